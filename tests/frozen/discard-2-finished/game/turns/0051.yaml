pbem: turn
format: 2
number: 51
time: 2027-03-06T04:00:00Z
round: 2
events:
- event: played
  seat: Zoë
  cards: [5C, 9C, QC]
  kept: 5C
  points: 6
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 6
  stacks:
    Ada: [AC, 7C, JH, 4D]
    Yes: [AD, 10D, 10C, 2C, 6S]
    Zoë: [AH, 4C, 7H, KD, 5C]
    李: [AS, 6C, 2S, 7S]
  points: {Ada: 6, Yes: 10, Zoë: 9, 李: 6}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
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
  due: 2027-03-08T04:00:00Z
  id: e93a135a5e5820aa0cb4cc341c28a80b
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T04:00:00Z
  id: f00d727d6701ec4bb66013979d0867f2
rounds:
- round: 1
  leader: Ada
  turn: 50
  hash: 86f7adf412fd70152352647332b20b96ea904595d9f74bb332f8cbe4f0b2c235
- {round: 2, leader: Yes, turn: 51}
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
previous: 86f7adf412fd70152352647332b20b96ea904595d9f74bb332f8cbe4f0b2c235
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: ba35bd376dc04fd54aad55353b8ad74e
  counter: 1
  seen:
    turn: 49
    hash: e86a86476d0de1ebd0e9becb87650ff7319db01e35a3242d322fe1174b6e2138
  round: 2
  digest: 0474c5a82a4c334d9464f1abb30db337716df87c8c5ee9a7113ba194afc1e481
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBPNjNO
    UkRPSXBOcDJ6Y0Rtcm0wdDZzT2hSUVVCL293VkkvSWY1cWtVTEhzClA1QVYvcGJP
    N0plazlaOHd6K3pGbWcraXg5c1ludzM0RERpOWoxOGZmUlkKLS0tIERiZ1RuRjdO
    OFVZWWIzbDFsUjFTVVd6cDdraDNmL0hkckMva3pwOFJJMjAKMYPa8vhGgTCI1At1
    wtlCT6DPoHBVnclnExE28I53n00vILs8Yd087qoG8uCEb829dzflj/7oOPMNQXxb
    vNiKxZamf9SXnbar4ZGZDxpOnetDPTabK/Z2SherMNVbIBVdgRzh2nw1lt1yRuNR
    9AzZKBpT/oeRrMgvkf3hrQa4Elg81jC5N4HwMc3gqoBM8MijhLJyl5v86nqpUMqZ
    UjkngPj5qII71GiLFY6eTnPYRnLZsO6QrHYPMy78CIjR1ybaxSWE/14RsnTRiwUW
    jd+Mr6yoAjc0cc5NsteyxTkPdGG5QAtbWyenGFdR4EMy7fJTrsVI8U8uiLPVDEvZ
    xR7DneXihswbWOvhZY1yrg1oaYC3xgb4xuat9gR8cw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJBJEHryUC2cwYFv46yGZwFRZ9tlH72U0Xif79O8uMvcFag3LFq59hRHJ6
    McA5W8dfZRSrZOtUaSw3qzg8klIAQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d22a6589ffd0154dbd0d0cccff84fa20d0f55290749dd66ac6865bd2d272187c
    Yes: 9e5e0f1f00dd9076b50a6f71550fc1a3c993f79632f6f1de4494d99d3a756745
    Zoë: 22924c2caaa18be307f083e05dcbeb52f1a74d51ab75293ce16d4fdfaa725238
    李: 819924a8a8515b55a3a3f50826b224f39b2b415cb43a5dea03b46a7531bc27bf
  snapshot: 8ef7b55e4a8e233ef3ef0818397d8a877167bf24bee5b3243d297bf96eb7f011
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBOOFZ0
    TlhaSlQ2U0xSUHhZaFd5MVJDN1N2Uk5yYkZqVHZhUHgrWE56VHljClVxVDAvUGVZ
    RzdZWGMvMlNPWU1TcndsbW1hRnh4cUgvbktrMFhmeUsvb3cKLS0tIHdTWC9pY0Q3
    YkQ2cmQwcS9wU1pNMXpZUEp4TXNjQ3lGYmZXOWgvSlBoWlUKiTNlm/JtzV4VoyiL
    MkY7alDx2ugwXUkefubNE44jiY0dIvNY3SH1FwHtQeQAdIEdWai7/7xsDdlm+RS/
    1tOzaARlLf6kqpNg37Fvu4UAMn1e2O5TSpt7M/L5SLcTotFl5B4Cz5WVwmpjIQxb
    7NNb/y/ezF3PCWZn6fUQAQZRHHevwxcdDk+rRm/9q2aHyDdtHN4/rS9904GJ8k2/
    JfMEDvTas00/5DgAqXxsGoe2nDFy5IiCvezLWuE0D+vwLUI9dOnxAUhlthixInhe
    QYZEglHytRU4n5p/bMk0a3QEnBUto9J3UbFCYihxDPIlfOwOwbUcHAj++pkhWfvG
    7XE3+ppQdSDH/uU1pH8OPdnZyao3uUJbtA1tos+A0wN0uqgkV2SZPFwQqBO2bg4w
    eUsLKy4DHEQQsud1rk/+P4w8q0knSTi0vgA=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBGbERO
    OE9jVWNqeXRpakZQNitLbWJBTlF6b2FpenUyUkx2MGFHc1R5eEZNCnZNZDBWUUJN
    K0w2b2g0VnVoUmhYQkxRdDJMVVFMVXF3SVNKc1lHdmt1azQKLS0tIFN4Z1NJT3V0
    K1lGbTNtM1l4NVRlYmhCK0txbzhnVDFvTnpTTHJ5MkQvbk0K7cuRVBOS/lBFAR3w
    YPR+t+V621FGsDkJXx3Coj5IotLKH/DWHylWKbN+TReUZfjO1Qu9gqdIKamFQ9tW
    HQPDgnHtzYOL3CaDzXFqF1I0CCO6ld9On66njU8oq8vYXs1RMPbNELYD6VUNw8Tf
    Cwr/j9D2PX4p5MROlOkSIg3AVWTUcJ8o9GjDz308dOGu/qu0P6voJ0r30eA8QUno
    cwImeUgciuu7J3K9TAbG1NAY1CxwZI5CimBdAuPFn0m8q6laWR7iRu/yd903gn7W
    M7r9j8AHhhBgJv6kf8fy97lZUQkC9EHOn59ZtaaJ4GMvQ8VluRaMubh19U0cMmQy
    fKmcwUFMO866Z0QSlRa10EXxqWEt9x37pYy5kCdgesYaIqU1OduAJLvUc5HQKyJz
    XRXYqzn/mITMYpn52yMiy6WDkyoQw3FBGgU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyAzNnZP
    d2F1Rm55VXM2MDQwY2lmbWNDRVZRbmFxdVJ3UExXYU95dGhMa0g4CmNUY0hGbkJ0
    UTNTbWR2Zms1Q1A2b2NzWk9lNFRBRVNkNG9qYWJXNTYwQW8KLS0tIGF2V0hBOHlC
    VTRhcExOeTFIY2NWdEQ0a3cwQlV5TXBhM01rbjFDRE4yWkkKwJR3fWHH7sVVPhfl
    WVpQgVP/xK6RfeHdgWoxVESgioBbqObdhe5e5xja+hUN42kwOc0JZnf0WKpWFsu8
    jcIRyu/hvHMXMLpVGLWWzpgHQ4zjz5h3CtKru5ERHXB6PYJzw1o0xUH4MNNR+Qnn
    qBY+w8PBCXxJhEj7aPR6lwRfU29QWOeKcTJyyCJwhSdoRsVemxxO51fvc8PNJqmP
    iD4apYMXuiEX9AhA6rusKCYhyedHptJUKHOENSvOmcZdybOr7mit1CMmbvVdBBrb
    xKnCzIWzQFfORBkRF1bAJVR40dRf2jyK/NDRx8ihp13afUK+3vx71ggju4SGeFzk
    mk2Hvmz8tCXUmCjYgTZ/NSe2jnOR51ac01cqsOYFUYr7ipMxwMZj6QTyGYIB65q0
    UMM9I44CTV9nNnDz7mmYbautZPRmd3CM2Sw=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBFbzZu
    RVpYKzhUbXdSam00NlF1RU8wbGpoN2NxcWJEaDRCRUlyd3paeEZJCmVXSFBTbEFv
    RHU0cEFPcVJ0b2JEWVBpWXIyeDRUd3FkaTBaRVNNeitrdUEKLS0tIFJhNHBmK29W
    a2tRUFBIOE1mbWIyeW5mNTZ5eitPRTBBSmZPWDBLTEVGQXcKAqr5dEQyAn3aqvwT
    k81o4WKPwQjYSgb7O5PC+XhYxEt3HekaWGgTZjiLU829Z5jtflqSUywc4zRd4/IN
    av3tDd4Y1ZJUmXFxykMgTI5oJXWkSYEDwlbkuY+U9vdKH549HQitCn8tF3RZj4Yh
    JQGSq6rM0trEgONMhYVH3EDijKBgsPj7AGNVAlkRecxLHsfCptiYLgEWni8SQwPM
    q8KZsbXgTQU3f35ApdtEHbGz5bxeoavUopmAIPWmaX+xsC+amxDsm9CgJ1W6J6AZ
    j7+Nr4rpW0fMOjx2JGJ+Tz0HtnTd4aDU/ucxA1X9CxtgqhsCyGvEzR6w/wiPkboM
    1BK9BaSu3yGtUrDnJwGfxeHiWr2qgfO+8TBwkJHROr//PU5AX0zJmr5IO5m+2G5f
    NAoMg4aLG5KK1eQh6uQPBMPhI80K7gqdh/o=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBrWkhJ
  ay9FZnN1d1E3bHV1NXdxa1pmdUswaGQzMVFWRzE3K3VDcnZXeDFnCmtlV3R6NENF
  SDJRM0NLMDRXQlZKRlJJQ2l6K3NHaE8xL3FwYWV0NUl0a1EKLS0tIDl3OGdHYlMx
  Lzd4Q0tKcWdKdzF1NWJlcHQydTdLTVdNYjd1UkkwRWlhNUEKzdKppeBBAVxG5ldW
  lDKAfxutSgTpDcp5MzWJAvLUdTGPzdGcLHHeLQiggMjoNvMPNz0tGOWu6AG9BD6n
  evSrFbRQteIuKEINZROvx0hqDfzh6ocmUEedJo8qONO/LdxIL7lzSJ9vVeAEeUhb
  HdZNSujRVCIwMb7HRxpWGhzCnwqMP+gZ7c03VU2C6+cYp5Hj3ml/4KdCs0QOrtOS
  HbZCIRFNY8dA7TBtbyqHN2ZQdR6kNi6N8ovHkxqmGG8g/RyIvqYOrnw8HYsCOUcM
  +yge6xGPRoLTXVAdMN+qv1Wl3wQS8gwzZRHEIYDelqJZVmFpcH0c9BNVHOYLmmbp
  sw0EAqBk0sk3s/xU2Od83NmUqi6+V7fe4J/LqanW+BCgwu6fs+mJhmlm2okootjD
  wx5j8SPl+/u5FdAftBBO9RVXqo1ECAVAN4EOG292kRKTd1zHvwr34RDw32hTiMLG
  gZaQlyZjWZ9RdPbr1huN4znr49l1p/WrWRNi5Vxl3O+C1RE2KpsTjMz6t3uV+xDM
  1vz+uaQWH4i2udFSvlC/b2UWV+v2KCHg42fEJs86qYJxzi8/8d+tgdyhLS3kub06
  uoQ6rapy607JfzSAKmaPzmzFrr3KT5/Nx9HH6coLghlpMBPZwzGsBJ8Zl3dDmkSZ
  VhOx8Z8L/DtBcXrqd60QgzJlksRm2rH2tgAM/i8/sUxVk5AIqzl/An5g1ldg/gco
  MsyMQQLS9429HWWo9qkxI5/CuW4y+d7w1NzuP/kmCepU74F3JaziJ77EjwMa0zWt
  BbMP18yr2KcEJDwlEEM40D1vWdMBWVwCdWApZn5hFJRWZPg1ooxX/Q2Gw5kfv8mz
  a10wpvUodFmabA/Isr92kGJq6uhQ2O9PJllhBjsxIaQc87dNX1NBkCwQCM3BJKqV
  pVBmZ4bGd07Q/UjBKeW6tP3yRKt9hi0SNKvFCxUg+agUowRsA6AXjscPhuFrHl0N
  Z+eHLDANlP3e7vfChlNbV04VLgHAnPs6xXpHzkVVjS1n4r2KUrwuPhmcX2L3DLPp
  qtLl6lo4pEzGC1tT79zmvKqnQa85NEeUYAKzJLVuxZeubMZX6H8gy9yHZbYQ6H+Q
  4PSDuotY7d6WbcfkTuAzXuvWDmaFeS69BYelkzdUR/NopuFxWeNgmQl2JWgvLn++
  iLOoMI9rZzxZhwwmEm9oggmCxWM5wnDI6iErxyz+QAtv5yrWzyuMfqGL+WjhXZsb
  KHogclpEoEFlRBKV5eklSVnuyeulR0dFlMj9+zvGuoKuom3YeohQ0IOPjRSGxzZS
  b0b6pHIbQZUZde96xDVh9rzo0nW5n4G1xiu2sUkUycpjuSwCWc7bhoduLjFW6luZ
  jz1EFZ8Wv2eIdjA/xhZS7GWAHxaBwD/knJLn7dysf4AKQcqKo0wwpXhBxEsC5r1S
  ClGLXda52/2ko7mLGkIwXZT1UV2p9CWem7gY+8j02w0pmx+NM1Fcdm77uOg2nwk8
  0CLGWrYGCygHr1ZUCFZlZcOM9UhE3kIuqiIKYpFC8vQFD/yV9VyrDmrPyrR++87b
  NsaPvTp5hpRj4Ax0UbF1n3JLWUcxKWJ2VDU2F17UsYNRe1e0fPZy654edMZ4F8/0
  Mbk4sOShfk/3O00HKipdzwqjGarMaUPvR5utHOGZzgGyj43JNLJjkshiy+zm4xUC
  TaXRPbpdWHyig01ag54AKFFloFdXHVmkYQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQASSSP/J0mqQB44FZcU7uDnsWzCNy5yGOeMUPTMVLnIkIj1xtOFzVxKibL
  c0i59A7wRIp6hFtfddVaY1s6kLlQU=
  -----END SSH SIGNATURE-----
