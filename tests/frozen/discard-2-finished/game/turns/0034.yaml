pbem: turn
format: 2
number: 34
time: 2027-03-04T22:00:00Z
round: 1
events:
- event: played
  seat: Yes
  cards: [JH]
  kept: JH
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 1, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 5C, 6S], Yes: [AD, 2C, JH], Zoë: [AH, 3C], 李: [AS, 4C]}
  points: {Ada: 5, Yes: 2, Zoë: 1, 李: 1}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T22:00:00Z
  id: fef72e98e18b0baed76113915c5feb52
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T17:00:00Z
  id: cdbc4cb85ed3fc0a42be2752c56f20e9
rounds:
- {round: 1, leader: Ada, turn: 34}
- round: 2
  leader: Yes
  turn: 33
  hash: 316c9d9833496beae9c4d81e54ea750fac0f696121a38a28c0dd2fbc32a649d9
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 316c9d9833496beae9c4d81e54ea750fac0f696121a38a28c0dd2fbc32a649d9
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 9f75f3cf8ca8b97c08ca94aad587c619
  counter: 1
  seen:
    turn: 33
    hash: 316c9d9833496beae9c4d81e54ea750fac0f696121a38a28c0dd2fbc32a649d9
  round: 1
  digest: 480855fcc45f54b86fb3c6a45f6d159952326b2ae7910e0376d115e690320bf4
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBRL1Zt
    R1RzcW4vRWVEUlh3eDN1Q0cyaXhKdHhUelZKMkpjSGR5R2RRUmtZCjZFaFRzYzZZ
    eGFoSW41OC9ocjhoNkhjZ3hBWlF0NDhpWWRsZGF1RmpkeTAKLS0tIDRNOUFDNjRM
    OXNzdVJBV3A1TWZlb1hLOFhsclZjNVZyd2xwaDhXQ0JPY2sKzkRamEKNxS3rmom7
    77MjfUZsT5JrYx7Vw3dtFKw9x6O5b0v+6OBUbNCeB6Kmp3kDVVsyaZHjuOd30p3u
    dUMlF1tnPsFhZhkzBT+6p4qo0MLGEwt/VXCoAiByW6Giacoxy5V7PIiR9hxZiv4A
    s343Em9Ca1F0bROgObyw3Lk56BRtiyC/CB9uMxwikwOP5w0p9HvOJ4tU6xJWA+5E
    zv0Tj8guFUnrfqmmLZJl6Y8AnOTvorvPNfPumQvWBVZWXGTg3VKIDAq7tw88nWcS
    xwaUZt6P9KtWqI7f2e02A/7D1ONlvChAFEghI7FSCZXa6kXiLUfbeHcQRtE+EI/i
    Ce5QkWq+dtoebzhWVowgvmey4RpdniLQGiLWlEFv
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQItwd+TV1tuITgValMijGP+B420Je5le2kyh1h8TPyqYoJrty+sWa1nJU+
    K90lb0DvSjZEDV6m3p/7aBOIy9IAA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a5f6561fe2fcc282770fac4d8a4ff622e0f604fee9f3dd07c4611b7386da7d77
    Yes: 0b7268c9e01d854205584d2efa3eefbb95065c402babae9d02a5a014c6d6fc3b
    Zoë: 84f9286e53b4895b4615c06c8b87452eb6e19ba55ada9b23f3ad1f8f040b8cd9
    李: 792c2c6ff3f632f30505ab1f7be48dedbebd0506d31cc50e305854c108ce1a69
  snapshot: b7e4936bfd402b1e119d661da4b9fa2aa58088c0212b37be48c9500413652984
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBWcFFp
    dXE5Mkl2MzlwOCtUTnJYVzlzTTQxL1U5aWpNOWpUZWVsMWhScWpnClQvcXgydnAr
    TFJlMlVuTTR5SlZSN1JLVVh1a1VtUHpXb3ZmaUhuaDBmdXcKLS0tIGxwY3FpV0Iy
    U0E5L21rV0pqeFU2OVFhdkV2UCtwQTNyNHJpbnYwQXFabUEK1pe4nDbiD0k8Uyo8
    /yjNepSwiuNciRxmGDAEddScxN7A2eaeeRACQle88fVbNIiJVdoPYKWly8rbiJcJ
    3QPPFjOWvfY42yCUes5pfjUDBwaNJ+wh5w7+ByTQFMhlnYnwJfM6VhSC6whcIRk2
    WOO61lgiLbSocEk0LbnXtZfKzbfOBRFnp0W6toq+wI+FqkWaX76ThaE36Ir8zmDg
    DURi5xTMhVuvpGj/MSkbTANZiAt3YWwUBgqKuzrpHJYx3t0m868i73RQ1aqddxGO
    BiTGavw9TslUyWkpUzIdMwWXF7OEkgKaMBWNOVX5T04FaR00PYN8LQEmhuCroKYG
    MDcZXmI0Bh/E2OaDbyoBymr5k5DwbWd5XcACLyfZjwrAbeYFfAyxX5I0O6qAnukW
    1vVZV+GK5GwE2sbV5C8FsBwdK25emdVsvtykFlJxAYC3ImGJeSQwelevbg==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBQUmhp
    bG1ZQllyck5ycFZGaTRIbm9MTkc4Zlk4cGtLdGtQc0NPdCtmZmhnCkhFcjNaNnZE
    dDV6aDY4NkpZQzBsUC9uc0xrRDNUWFpXd0hnKzR6MldrR3cKLS0tIHpZU0MvL2RG
    eEV4MHMrWlpzSTA5TVZXb0FmZUtybWIwWGRKTmh1YmdCSU0K9M1K18sH5/JpCpZj
    oY3NFwoqf4XSjtpNI99qpUuBs7I6n1mwfrIH1KHM8Xv06PW3wr6xxo8uBteCB0yv
    Yliup3yvXnw51nEsWaFF4VCuz9KVbLRXFrG5jFao3Y0ogw17mL3BskZkVTJhU5rQ
    rGoXg4hyrSCVxJMlPjGgpVr89Z8W1PV/MrrW1ZnWkkYjFlyeLoX3BcYeyb8dOXZk
    txyzMLk4gDawybDxmzGknpNHzOjw1XC/6PVsoov1100mxd19ohGwss4IB1bMPb12
    p+E1Y29cLPe50ycS17+jwe0UY8/6/aWjMO4eavJWjh7/p0k8jhlAPwsnPjWkAUBP
    AG7rKHV7am0AQk5yjrELNvEXmGg4zKnlXjU6UHmY94FQ15sw0S8M32qG6PJ1lJOp
    fkYTbDTSmYB2oBQl0hr+uTMawGihu0utni1qbQN01td7pHCfa0zZ2lfm3g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBYQW8v
    REtYZWJyY1FKZThGM3RiOWY1dnFTK0tLTzh4U2ZPejI2a3U3WWt3CnlPUFlRWWlq
    ek5CeUhJYmFPN1U4SXJsU0VpWXhaTU9HSHU2am5vMWN3QmcKLS0tIGNleldVRnVI
    T0Q3Wi91VVROenVPbTNGdjh2STVrSWIxR1FBemNnZmE2MjgKFsjSvf6ojrgEiJxb
    9FLPQpF2a6CSoRsLS1HnxvkAVBfNWI23UGXqMH18dmD5TqIWKO0eoSJkXSiJC0jn
    RUN8SHlTvqjYwgjA4MgnmVRZFpFyttGWGDJHB3oTlnqgXAPw/F4dmMcZffcqv85t
    5+I0fhb26qc3O8MqFED3W4i5B90BAveNDIJ3rGeA7duqfIujBAeGR3om8YrKt9QL
    PBU6ywlZAqI8PsBuJtKAQSKRAu/rtIVXEjlAwPszNP8ZgSpoCf/Z3fPpmwV1VuMy
    2nyZom3cpSZYxOaHUl4bxl7E1xwHMM/+30LmnCq1ThVaxWQ27yUNwXLhgm5Bev7N
    2UDv2MprKg1Wie8Jw9/U0XEiBnlsjkIxL2MeNsJK0G4TNU4jnMuy/o1lsqXEKBH1
    /s0/FomUkQfBRNRtHvilx99xLtZsz9f0zx4J9fGmKb1Gw7a8FM2YqsJrVRDOZTFx
    DA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBkcXFm
    WElBa2RwbXZ0T2FDWFJOY2h4TlRkUjN1YnVLY0RJK2h0WUJiUjE0CmFoT1pBN0pQ
    MUd1cHlFYXpmSUNSbDQ1YTVXcE9WZG1ob3ZUd1JONVlpbVkKLS0tIHpXMXVoZTZx
    NURycVBTMzkvVmNBRitTRkhuMC9Pd3JCWDVvcmNoTUMreEkKoNGE36KPcVEtuhcu
    a8KMq8YyiS20cee1R3h+voq40e6khxJXi4zbFPoEpovW+J29uxyOeafP+j9D105X
    K8KXZ3Oirj8dvbkSgoKx54xE1VVuOC9QvuX1laoZgyDcDOy5Zx0hPHrzZ9DWSpD2
    C3VRCilVkalxsR6G+l70exYHip6f+G8e4J9mWSmaansvB2hq2EBc2yfW1Ygo4eX4
    qt4iywCBXdpHSVJC6KqpU8vWxzVws0No1RdwpdiO5bQj934W/lJc2n3w/mB8E9Mw
    g0ryv9eDXDPt97u4/AN7ZmlmFLpU3Go+bDO6KP3/pUSfJTgiSUjxQAkJ/biGPaKt
    lUcfDJ4kAqlJrrhCcRvNQlQNQAqVbRag+Aq57bK8cr1T2FU730Adlij7+LBboZjC
    zNg8VsIXZex8W6EQjn5jo1vYEuYrKO4j0T0fShJAeCoTGUSPWOh/RkhMTluzqGdM
    mw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBzWlVX
  Qzl3SS9lcVNnaEU2VlYrWEUybFNFMldQTC92WXc0dFl0cU5pVVhvCk9IcmVkWm03
  YW1iK1poVzFuWFBEMmo5Qzh5YW1GRERxOGZkSmVleEVGL1kKLS0tIHFLa0dHaGht
  K1I2NDdzK0N3a0diOFdEUUVxcGlGOVlndEpzOExrUm5zaUEKILKZNYoq1Tin9kMu
  RMLGc1RJTyz20GChUyrbAA5JIA9Kb0IOgOmqXF6HBa7lgLRJkLsKYdmGl0MJ62Yp
  K0NS063bilx/KomAg4E5PrqyVW9OUWOF3jhtnYBKfX/6ZZcB2NuQeqAgOSFQiO7x
  3sx+woqLbzyP+WsqNBCoa7vtqrm1uiRQgcOEPoeTXLUd8MRNLyYUi4ga1aYl34OB
  OahEt/x70QBMoZJsuWmOhUgHxprjl6MbWFvuj67gZ98xAkKB8SRng52BXTNhkHbZ
  DLxX6+Ln81PvuhXeRrl80G+VikZUkpIM7K2vz073RJhCU6zdI5gOhA/dxNGnt+ID
  IC+P8lS5QHkqKmcelVm9xe9ABHWtXElWRK5+OHoSP6Uv6kMZP4M5s8HfoC+zI8U9
  VELybwT5uNgJtb4DG/SrImVraq71zJolnQ44Hbh+fJdfUx2GGxQzedA4HIX+QcXG
  /foo8Fo9LBDrE/AnhJFO5Vd/139cKI7EhzHGMkyXeU/TPa/Xy2OZLIrvC83+XG0v
  3agYPz2eB5PvzO6+g8BMWSTVaYb7a9WJQBndH3+NIhetrBUtO+Sw5l6MuT1YOMK4
  yh0y8RyCB/t7Nz/lXhQea8YrHgOS2ruzBaj8iebCxC75XrQye6kEZvThxhVy2vXm
  sJj7r/6rHSHzVunU1IKwENeGk7zQFm+a7vxGTZJ6sUNQQyG1mY1X+X1h4BoP+wGj
  Q1VfgCE+OWG8/t4tclufS1bZe3UylwIdWgdZifUB/JxZcGxZFI+SKbdI4/UkUnaw
  WoTPK5jDFJ5tw2GK2lnkK+CYLx5GK6OjpRJtthjZjqrg7O3fwHJxZfH5i5If2NG4
  VWDGSNTwsZRTQe40+/t5eVNWu4WmPsvyPkKagxm5A4O7nAcU08R14OxwWiRPCT7T
  K+1zq+ALbiUfZVVBWWCcbyn8qkyPUja4Ui6Uv17R7N98JiGjTaxR2Fh6JfG6nvCI
  5SgsZGMYzVP4rvEBGctoNeo6qvRiW/FpD5co4GfNKGjUD0joaQl1QI1VdNmHl9dQ
  cvwEJkXyEb+fcKInGRcf0agZfc7h66GnHwj6A76J/++aw4N5ctIDql8NUXgCD4CV
  YExApOpHhuzQ0m+O9KYfWjTsB05am1zNrtHxYTzvkkgsTLrp5lvO2Qz3bSJ2l5x7
  taV2nQfJEZwDcq0PTQfDpgk1hbQar5/Kbolms6tSNyfPNt7OkCWRBJA9dWpG8bCJ
  aqVLmRL2Ia6ORoQ0sPDhLBh9BwQRDJEz3uo4y3B0xxtmOCk+iLMLiGbGZUadCfVK
  QvNZphBp6B1NqDnk9Geq1en7CVgZhYPHruRXx0fwkHroGEC9EtMCowWGDI3kVP+1
  52xvW7X03Pm5ljeTImvJEDwHITMsgbZH9tNRjqhRDY3Ae4N1xmQ1HyNl5h92OkZz
  IB65VeVMvzLtNwmk4UQxHZ1QHonz7U+U78jSVKx0kVLHTx08Eo9q0/a3PzsjrENq
  LqIS90z3rHGhkWkuVwiBpJaf2bEp1gyCoQdNm3hKGoHWypOW/dwO1mAFhMpRvQDE
  dtL+8KnEZJy/+KfUKy0CghecACMp6cxTXQzxjNXY4MdFOyN+FeZaYLWlKhstCsUf
  uPoIcN/imP7UaLQlu3YlGS27RvGK9odo/Be7TJJZfdnfNHP0WrD4t1JV3jNm5vxB
  WUgYP4dbH1EwB2+PeIIck4pr5btHB3UD+8htV7pqSUFL8r9Td/NciLNiCOhNfbEp
  hfc+IiTfpFjWmx99GPjuFlpOQ1LCsMtIOgi9k+L8tCnb
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMHgWLxAjHjHup3+vWmzp96rgfvHTwSk3nEBeEXba1IsxE8wPP3O/FnNuf
  5lpIPEwiaY7GD+S3jB2BtQxcs91wM=
  -----END SSH SIGNATURE-----
