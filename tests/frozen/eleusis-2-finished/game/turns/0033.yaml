pbem: turn
format: 2
number: 33
time: 2027-03-05T03:00:00Z
round: 2
events:
- {event: queue-stopped, seat: 李}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: aab3e2c6a31d77ba4c4cc6bbb936a99c
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 65e4c307c9501df989c54430375f61a0
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: e708300ae21315a9911ba167d00146ab
rounds:
- round: 1
  leader: Ada
  turn: 31
  hash: 99582d1880188f01d28e7c7be7ea29e1b9b5506cf447af6fca6e9ab03bf91128
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 33
  queues: {Ada: {turn: 20}, 李: {turn: 23, stopped: yes}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 2c75edc38ad1c438535d140ae44607a4fdbf83f177ca0df43a6960d01821aa72
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 32
    hash: 2c75edc38ad1c438535d140ae44607a4fdbf83f177ca0df43a6960d01821aa72
  action: {do: run-queue, seat: 李, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOWsV9/BfZWjn1MwZE/3EmZZXruqkeopvNtog6j39uTGmEQv9tRvYFC0v/
    nslZIQJrani5AA/qHssNwWuY+pYQc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2c759e4c3d0ed2ca6b5fdc99a628f3f0e4a51bf84b2589e42ffd3e05d0846de3
    No: 2e6fc87431d7e64afaa5378fe5bc751fa03e72c4727c876883a5467a4a7150d4
    Zoë: bfa43e22462c9bd06090d4b497a2c013198e9ebe6c0416b160edb168259ab07e
    李: 847810bb0b9753d1b96bf0fee93c652e9c6720b610b301522ecb9051a8fe6fb7
  snapshot: 336df5b1fecf05e181d5e1d56ec1428ade12d3082a44f6c655d46e1ee565f6a0
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBXQWdR
    MC85WjgyTng0eG5RVnhiZi95S0ZyR3ZtVnM4d2k4b0x4bmcrd3pzCkpVWDhtc0lj
    Z2JmVXdqR3llaUoyQVgwSzRHdGZTUkpDUm5vNFZpSGEzbkUKLS0tIHZDYndTRWoz
    dDhoeUhlRWpxUVU0eGRWRU5PYzRraXR2NFUxYW1vcEpXd2sKIn1MuQXIzQ6QlMVL
    UhTYHTmKxhs0Zyiqpf/IRMUKKo7anFnc+ASfF+zmAsIKuMr9wXq1KTkCBJjz+HZT
    f6RRZ7BvlA/HjfPrsJqcWOU22fWjRlfVbsLjky8OU8GuYvgR8XLq3Ie4jh7nPxiR
    EO/SBw/1JDRWFCL1oO92jZHmdW1aT6ft8rBOBIS2Wj9Ogd6NQOTg87UaES7q8gW6
    1e3tK0ipcpZg
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBsYjho
    dzBCNTJtWW5NN3lCcEwrQXlTbEhvTDhpL2N4UVhVMllyTmZuSkc4CklueHEwWnZi
    RHZudXV5cVA2SldjM3NEbnUxcjZ0eXcyTUNuVEMzMG5MY0EKLS0tIGU2UjR4M0hY
    Y1EwbllESE5ITnNoVXIwVXM2KzhiNURwdWhCZ2tOOTRCWkEKWabsK0kE6Oxhr7oe
    JcUWs05mg9VOFZxXLVEhz4ZkFjojPtNr+eUs41/xYb1tlHJdTY0+8PBsSO07upFc
    XKt3ERWn4Li66Y5k8ly1xhpa0SZwuHRzGRLkxiG3OQQWIY3Hqq0eMS/ybDQAAZZY
    X1Atu5l3HujLcrjZdR3Jp3U0ReKQ6GqH7HPaPutyyl5pbXa0aaIlpTyNSk/Ftce5
    Eo5kA190D16jyWHUYyWC8FtYweLZr++SJqfZJ2H43hZt7R5zR6BfCN23kPNkUBhG
    it9Hs1G+nTjAUswMYHotnSfYDQxlBaWzgACMq+z3Oi6jSdErIDZDQH9DOc5pPAdx
    uZzrwU9UplYBa7NU8uElcw1m6I2SQFMNftWcOwsr6LWNxvuWwfQtN6MUFtJhRypL
    fwSQb98Tntz1FJM4r6+Lbsz/vM/v47s8zBTvX8laJ4KXY69chcuzqGnDxvE1RZlF
    eQ4HiE7RugJNUsz/JcVBTFQKw9aHSaKY88AAa7Zhi3d5mZ7QYcKJKI+O+2CN5qvc
    nsjEbfr1yBQuRwk0e8K+mKCJhp0Rx6tZJwvw/DFW+qqxB3QYFx/MgHNQ4I3iOwAj
    q8JF73vPG50gr5P1Uksqyv/I3dgSXwrgblNDohgOwwO+XYveuY0TwzWUTVO/fjGa
    67aVtc2qplHcJvRqMkGPOriMGcz4GtluQz4HmvTmhzg6R+oI31T97hvyLVQch7cK
    WuPz22vuPYAsmPWgL4SjDkEX0hmQ8ezI8LQXDcNFWt0UKH0Du9riafgyZr+omfGq
    qp2/621yCfswTkaV7wOO/5GHv7IPJfEfdrU5hsACUJje28V4acgU+x6ajKG5FnhM
    7BOcaPGosFDo2yHldKjfnmjC/bofnvmZTgAvqvaUDI7Iw7CCCqtFWFgeXjxTlSKY
    1In1d7ahi7cfj9OuJhnM24wtWVqdd7uxK7a1G9yJfCpagqfIyGbbhzr4+ouDOlIP
    oL4q799QCiVuBgeoNFS0CoeV6OcLAjqYLtPrK5DiffV6FN7v4VyWs2vRC3zWCsHb
    3LZuOMZzhCRrzCynh7Qy/I46/JHVwTGLQKgLHCWwhpviYsFSpjgPqekOwrYxsq5e
    axF7ysqiV9cC0vnOpyXOisQ22JAQ7T8dVm1wl3Mfu57XADTMjV0uBWXOQnBN3zgw
    AtvP8HiZ+dtVvAQ/xrjk6V443LOrnZv/Y+Fk9ezz5z4hYXV08DgfEe7T+ZlC6XSb
    588Z4vA0pnlpb9cwPwNNT2tHwUiImoXB1A8uRAUJQ7c5oPhA8aUhw/L7j+4e2DC5
    bEboYTWk0N+yhjnxIDlHUIk6e32ByrHgghO2lQYqOcqoFedL0v/GMIEVgCjnNL7Y
    ytMkxwGHsZtXkLS9PJPwyrgneuqrw+YaQgSIDHxLpP/UE46yJmQniCQiEav+JUDM
    YPxcGRqBtW59mGM/5piOv4KJc5S3K1NSvKkmcIAtQrQ61erre2I8bbBWFLrNvkFb
    SAvptF0KYNV19C5uKe7/gVh1IPP8xioK4L0QCXwfEjwaIC92QA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBXRU5N
    ZjduY3V0ODg3aEFFTHVpWEp1MnhDM2dWOHlzaGg3cVFMOXE3U3pZClFianNhUTRO
    Sy94WDUrSDhUejVmY3JGQXBWVEZjSXMzdUdSUktEWjZ5dVEKLS0tIFltTWYxMlBo
    MjJHbnhMbWxtbHJDdlRUVkZyTU94S1I1Tzh4WmpPRjBnR0kKgTeOGauCGQdWxNoP
    gjdbZy6kdDMrh47d2mNQf2zRxxg0vhw8R52Y/cQl2XIa6YCLU26kKYHWUTYEWkex
    OudkQp6RicJYpkYhMfrgw0U3JUSt6HfuhwkZNAOCcKFdYRf/MKdZIsjg5v82tgvj
    ePBb6+lKeY1fJx2F7839+6BVqcNUXkLrAV6ByCrt64Cg8uYBkYgcDxY/jHU46QC8
    Edy2
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBpTVkx
    NDh6QnFIMGd4TzhZTkk0TDFReW4rZWtIQUdmQ1VZY09Kb3NKeFNNCnR4L2RtTDly
    eHBMR3hVaDZKd1dKb1JyM3lVSEhXT3NseFNyc3E3SlhMd1kKLS0tIGpqMVJQVTN2
    UkZPMzB6QTRtZWNvMDNvOFdxSlFYWWxjVVBzT0hiMHlwMEUKWvSfeEiVfkB48eXR
    rYTEdEuEQrPMmAIM4+DQra2rebTQ4jGVk2kbiWn/nVqTbwEqnZerizueSxj9pyR0
    e3sEk38ZpiDH2m0gCSNBMHsHUG5l0e6rPQ8k1nwVMChO9YmuuwFXuZYhQM72TeTT
    JeDQEbt3YFA57yLiC9NmZP+lNvQuMR7oWtxLi9ZIVLXdwlqfg4E9Iact2MlMf660
    diLHqJCwA9KSGS0cF3VuhG/gLhZv6xCrIRmJZgxWeaT+tGxJj9q5o+nF26EnFkYI
    CVAanCHGvhgnfHVhzHNQU6rNTsKe8icYK/nYo3gqsiz6NPMCzwveR6IouyltRDFj
    8pJ+ZkeI07aBhf1NlijgyfGB7jDTFVoiNw8yHL3KyNUMoi4YyOMsvL8cOp87D/9A
    Wrvg/3WDs+mRTUs/JLhJturJlpjSLi2XXXC3zJAEdaa6aMBxBdWzjv86RgJthfk1
    nxCfYr1ZpHXUi1+D1y4ORn4SNteIZkgFION7jqCWLk5PvZIz9nzPo27oHsLyaPDT
    ekIG9ZHwB5TDwFqeRw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBjMENw
  MVhMaHpVcTUxWDJvZ0dIRzhJN2Z3T2x3d08wZ0d6MVNNWFFJVTFRCjNDdzZoajQ2
  b0NqandUam9SYVZPcHZiTjFqd2wyRXZFV09RTnAzYUJYaG8KLS0tIDhhVGcrRjNm
  bzdyaGhIVTR6cGk1YlFUNjREMDhleU1qTEVwMDYrWTBMOTQKDaCXZArIj0deAqVK
  xXOZXMufgkd0w9C2qOZxofpSxmD4lwTQ4BOrNnJBunQCMR9J+vKdmJP7VPLvYJTE
  3yMztaIMT7LsFcNQ5h3cDZ0NvBgijkaN/+44SE8Z5SJ0aFfETIngL4NhYhn9m2Fk
  Y/XDaVAMlKZw5fJqBUFiEOKzRO59VdyjstAUJpMnfkOIUvi5V80Z5FHkX8ww+NK7
  oQwM6QYEXAI7FZ/OwtyjXY1565itfNbrhsU/1gAbbD0xfIQPyX9qb6HQr2gUX8Y6
  u2AbIzJAkUHPW0ATyzYFcPdehkIS7P8YXm+vK47RRK26kkO5Z+terHPGJCEXxH7h
  2Bd2LgqDzt1KGggmPTMhKNVgphyK9ySg3y96wciuDSzv7ZSI6/tyQnqVEhcbzjn0
  mcYxFiD3rJoaZXupexfjB9EjgaNEYg2BzmTnTM0xu9yiESxX2hGQjNtKVY+oUxyd
  DfSX0tOac84iulUyQlve5R9lnau2QU55+8fCryYkgwH6HQJwQ8CSLtkduUChzuOy
  nuo3rXBNFK4XdZtTwjBOMU7sV7XWMuNlqT2ThoOf5lmYL9y1VovPGzMxqhL7Cq73
  DlB8BecR8J5r7AuppTG6UdsB/0nkKISlrXIeLrxwjLFZLDtbFUwbeJldDiojJ/mF
  Au/5OF54p/CZaG5J38fB4ouIf9/fpAw78ScDpqotlwINP/e71BfAAd88ZfL0Tzkv
  56zkM7Uv8zrA0cjQWaqpZbcUDB6/rnA23pRWNWvyENajVRwgw4svUgZZfbUPfSEL
  KdO0E2sWaCol/DBpAJGR18y3Cl1LnwxNx9rhewT7GPcFsJMXUqZwdAqoYpzi4Hz7
  c3hTCHL2hrJZKydx/0XqtUwDSxT9nlodQFohyMZqBuM5MDQHwrufOJ6v/rA0KFil
  q7bS08K7gPsG3rOLvqbJQOiuxcD5aJLz1g/pbSe4o81pGHCecGONSow/iYwPMFxk
  t/D2D8GBSj3kPEQDBtWCwkugjGZnYkQB/uVHiE8F7ecvftb17lJWnEXs27SBohbb
  1AOQ/YnpFEIt2cMQlVqJPRIKOJwJtq2td00j9D1wcOhOTiB7Euk4SzCn3+hSpfcB
  qMvQ/NWKQM6xcFHI7ZeMUjCgzVEI6e9XxpIJXE4PsCnvjOsJ/1LuafIv+VHoRvgy
  t/D5QkMhguK21WVf+UjxpEvh3wG/nkfOgKQFhuRZp6Ll20Qc2w1culEpHPF2fzCB
  O9TV9yy0q2iNKi3Snh/vv4RQ7HMiNTbrE4PN2vlpR9V42nnfAyqEDfzro9YmIEPi
  3GyRFmhlpd6GeHiLEcPTgTap47VI1lbw7tuRx9Mf92gcYR2XHfZxct1Bed/FL9IX
  fFWrkbLfI2CGqai3QxU6WmzG7dNtYY9N2iI3SotS0ONbUSQxwBk5AEmZ2GBR8f0L
  gQl0Fj8rd066Zi2IChB7IqOOjpaLJq+Cf6ZZpS+VTPU4ruVj59eSxMe7Wcew6Er5
  5yGoYqdpdtiqOIE06dj4IMZmR14Z+sVmRvYJY5oCat/L3ZyISEbnapoOGInJSNHE
  lc2CQqICY+o6lFkjxAjJO9LuojrMV41+3/+km3rT40fGe8HZg/G2nfamOVX6dl8D
  bPFn/eWwK8rfLzklXomg1r4s4BZZkCmDnTA6SXU1WeCNpUx7dT14EEsdOf2+2KhL
  6YPmcroxDWujKBDyfYrEMsL4vAWUC4gw27OkzBytwyjYWY75CD9MD4UizbtUoq/L
  xHOraLqVDnXtofbHMsBawTuGIkPCeLMab5Utjz2sI6c/DGY2zx/dMs9uj2Axs2e8
  fwuPS9lhY+jz0NSolmH2vfMe/EC8hbnUOG/dUM9iyQ7okCKja229luJoECoiujXt
  2qcYtztOGPLsH5Rad9pp/zoYGmcw+7Xn7AIUgsu5N3WUzDagtVT+1ryg8qOqA56I
  gHC7vj0SplGHsiMKLY+lqGGfhKKmqhs2U+bLTvxzUmbPXoKf1w/GTmGzizPinHc6
  gv6U+QHbcI4J6yIJxmyUIpt7mqh/UuRdFw2ng/opX8Cw7MkzlZf6tYbzOfs7AcQc
  Lp7fZfausQJZAoAvyCp5BJ7Wmoqmj6X2Cg9HRCCMX0JWP2omFqBH3V7NR1p/WEiO
  gJXgb+B2GS/MrVtdWRSmCswvW3esX+QUG/4H6JbFXn+yHkw6m4ZoXvRjkohUb2Bn
  LSu6mKrldRVyjo8qdRplCPTcEibKt+GwRdXd2jhdDcbIxTJYBCDbjD8WLkaq0RCD
  o1OLK3/q9mdBLCnNjKbpfoFlk21Io/hZORPD9rrjgt1BRINFJnkgyrx8o8qXHxHl
  w8USip6qaiEXvST8hvR1cUDT4y3T8engqWNpQNPbpB5XPlw+imZk0xkWryelx2ur
  70E05BEPEMWCX30e4OEVVHFc41GJDn9GyHAk9oEH4DtD7OZ+NHVwQnJxP9DejcSZ
  QIMzm1g0UKLY5NZbV/8M0AEVVmHdCzKsRLCYrWfqXiQjQz17xjTYA1xM1VBNDjLI
  7ElOGjiDn4ZhdvfswtN84KhVPIxub8odo65Zy7UVTLz6IwmTuIjVBWiCZMcZ+kpY
  AW7HGn7nQ0PZnU8u7JEtS9YgS4hDMb4YkiF8KjwG95kyzqKMIXZ3YHp5HRncph+I
  TAtxS2xVUNSKeVV9VjyGQCXp8njsaA+Y4JWyZA8468emNRWDiatL9pX4wIjY0b3a
  uclqBpzDPI6AQKXh39Cbr36vXFnPb2DkWZkDPCalNO1DBD6LZBiW2J9LBTd5icTa
  zhW6AIIue64cqo7ZSn0A+bfztpOVbgcVutFKBrUoNH55CxgeyDwAMFU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOuOterTlUD32MJ0USGAgKfiw3XPb3uA6oJdbjDyzbsc7L4arYcTJtNbzb
  Vv8Laoagon5QLYL2VbUUEvPmOYwAE=
  -----END SSH SIGNATURE-----
