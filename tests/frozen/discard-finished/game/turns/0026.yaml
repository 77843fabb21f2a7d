pbem: turn
format: 1
number: 26
time: 2027-03-15T02:00:00Z
events:
- event: played
  seat: Ada
  cards: [10D]
  kept: 10D
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 5
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D]
    Zoë: [AD, KD, 9S, 10C, 7H]
    李: [AH, 7D, QH, 5D, 7C]
  points: {Ada: 22, Zoë: 19, 李: 9}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, 5S], 李: [KC, 8S]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 1
  discarded: [3C]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: [李]
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-18T02:00:00Z
  id: 12411fde0c836e305e6d4e73aaca13e0
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  mail: every-turn
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 1941f96f978c728c46bdc3d2128c6f61
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 6247704d602689ff929c01a98942f70b03847dad89d3fee6e81e953a0ae20cb9
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: a6b47a58cefdac69abfc1a885e096eb1
  counter: 1
  seen:
    turn: 25
    hash: 6247704d602689ff929c01a98942f70b03847dad89d3fee6e81e953a0ae20cb9
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA5QjZK
    ZDY5SVRsOG9zL0V1UTB3R0JGLzErYTErU29XODNRcmxSeXZCWDFjClJ4K2paVy9Q
    UU9VOHRRcDRCY2tiOWhtOHppYnlBbnVlTEUvamd4aEtCQlkKLS0tIGNNSnVyWFI5
    Ylo0OHk4V09aUDdIcG1tWmhQVDVMQ2laTmJRcjdUYTJVd1kKqD88XvJYT55lYvi2
    AK8no+JrCU/kjpmM+zwf4382enN/aPBFGK9IlWsnQF9TyaT8adk8T8bcBaX4RMAo
    ygbgyB0DiofYv9VqHUqtRfjf8nCx0FLOxrE831x7Jt9w6Ogd+VEyK50z68sDhNos
    uUTVDk/bFzwkKbZ9+s7C1xYDyCd1VWkp2dwB5X7AfYy6VgxXeqYzHx6m9mFOFVuX
    jM4ZJh3iuFti1+P4/ta945yER4To6Pra2pJcTFRaA6yFamTat+tU6chyBB23kr57
    mw0+Bi0Mi0EFaZcvwO+BBDAPxUeRsnA2Enipbxx1fZofAu1OHUVu4a/mrU5VAm21
    czhmZoFAHFuigduEZHfjKFCH1lloqfe0IPboI7VLQMvwkZQ46EcEA3y2oHXFG3Gf
    ARHNVxrXyAeCgHxfTobCvGkYLDnA1DFhgIyrrX3wT83m7BlcY1Sg+yEqqhg+EFex
    rS5JLCdeVaEJpC6L3DtBHUX/zIvrSomDhX9NYxNb/UGsWB0g/tkySq3dJ8pI6Mwx
    MeycptsvnTjvfyCUg1ZlZYJX2GigKhDzMspGZl9pROQJyc/noU221+f/LPBmKtWL
    boe1Zb5cXGMX2b7iXQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQH5Igpv5gyEkALPXKi/lGjY/6AMIi+WkcVidRk3lKi1H6h9SkmxZc+hMkg
    M2zGIh66w8Tx8UFkXYjbaTeG2fGwk=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBFMkRw
    d0FEaXFMQ2c0VEpkWHF0TmZocTJGcGxaZXZQcmIwMFYyV3VER1RzCjg0Z2VXc1Q2
    VGZRMWZKQjRFMzhtYkhhTW9rZE5ZbTV4NTlySm1EL3NlemsKLS0tIFRIN3hZTG4y
    WENpMHFTYzJ3cXJGdFV3ajFTWEgwL2dLQjBRRW40RW1OenMKhPFXl4rBuHbM9TjI
    aE2NXZj0aFpIBgydkljhuLw7mcdHKX6kUjghXXCsRfJrZyJF4IRxsoPX9kOcX3La
    6TSbmRB4vpPnqWccZ0S4PB3HSsuzOfJsBclJCcLMSyNaf4H9he0lS/8AwmwX6nt2
    8n8yBlszeBuOVkGYr/xpfCREWZ2cb5ljSs1YQ8QvX5M4IcbOJ2Y4iJzqwvUJcPK9
    yjP9TCaJMM2u0uYy0MHPoUSgGlHPq3R60jdMavJt/6jVeLCCAPg6YPReK7uoBD8A
    IR4vGDDZSSRzNxRmuGVd
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBOemx6
    dlBNWlFBcFNmaGNBeEtKTHNMSFIwcWNPM2ExVmdGb2NWRG1CRERJCmU1NUhrKytM
    czJmT3pxTkNMMGx2ZEFnWTNZOEdiQzVSV3lMSTlKSnd0cmcKLS0tIFlXdjBXd3FM
    d0tRazdHOWRyK1haenRNczRWSDE4Z1o2UUJyalNvNWl3NncKe1WZkayU18XXgtvJ
    w9i6DeURbwRJWlpTbddVJwzG9vVwFEa+xwmb73gxNb94zR0S/rUyGn3gJmyAvxb1
    JCtaNcpi7kHu6wZe7kh5rQaxdXAiErEqbOZVFVBHZLU1o6rKZcwKmzOJsWr00K+V
    XJ7MJC54Qny/kSKpnO6CgA69mVI5SYiRd55Zc2NS2hfgf9bjm0i/4MDd07kJa5bl
    iAOXH4m916MftHbkYiFfSFHiyi+YWFV72SbxTjPyRBQkYTb4xpzgAEd922WdzqL3
    2jxYbAhickYKj0ADmWSF
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBFWXlq
    S0Y1REVYeW95TjVSQ1BqcTdMVjVDSDJaTldSTm1qcU80MGhRTnkwCmZydVY2dG41
    ZzdlZzRIZWU3OEFRTzk3UCtiMWJUaFQ0aDVZWXgyZHhYTmMKLS0tIEEvQ2hINGJP
    dFlUQ3lrUGp6dVVGOGU4dkdkQXZkaWcvMWdhVGZEUFNVMjQKIuSM8N2wVLeXwYwh
    Kx1IpmvVLzj9UNcz7gIaaJM7kt8hEH8Iq7eMjf+aS13GjL8wkRAgA25GHUF6l46q
    oNVyxJP6/WLXqv1YxViy3TNl2MsKO/VEKpSiS/dQ5J/6br65Fh/6AGaJSZq7TduH
    MFAWKjmB5O7/8r6RPTpR2UlABc3T57bsD0jmbXAmkZTT6TjqD/IgpqH46hfMCLCb
    ID+L3rN7XdcuandLg+o3RaJgY0dMFOcECC6gEW7/ObwBRqfRwf2Pc+ryj2oOD6x1
    z2s+bnH1dlFwEOC2hP18
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBibmxs
  VFhLUjVWZzd6aUpxNmhhaEF5SmorZkcwYzZUYVdUc3hHMm80dEY0CkhrMjFySDFi
  Q1V2V0VuN3JCSitwbE9rRWhiUEJqbWpKeDlwRXJoaGQ5aVUKLS0tIGdtWHhLQUxq
  V3lNcHJvbEx4d2xaSkhaR2RUWGdKRGt0Tmh2LzEwQlozZ2sKoEwrdSErKcABJLcC
  KkyyA697T2IeFhPBPBFFzGKRh3NVRxASTF/fZw9Y2LHcTeQSDAYSzPLZs8PP7Qv3
  CedjdireUStLSPZwBjCzsSSaYx7UAnc8EzXwtN71jD4CpVC+l4hYYmhA9tnaT9B5
  +DSgLbYV8aA3oZtxGJ1ti5yLg9yJIJmYbrixOOD4UbK5gYd1d0noFPssrCN5/Icf
  ML2xKnQdG0IooaQviMzrvbS2k8Y1FUovxV7j1KQro+MJ0RPN+ZjiWE+4a8HFTOT6
  Bpf7j3vgToEoKnsBy24fJjKkHDvJWoawLn8iwL5csvuAmGErtqmH/Ws+Rpx5ouIj
  HqMedYBnDaUBtU/64bxuEE4p5qvrH/uIxasSGPx24Rqzhhdnip8z2PtWPaciqoeZ
  6O51ZbwjQ9ejPPAE5JqaIKIFWxB7v1vgPVbGO4awWgGm2G9raoyyiJivs53LUzs1
  yVomIosuwaU3B5Aa0VpgBOlvm1y3vGm13s3oRj1q4qwS1bLmZKZTmX+rY04HY9fc
  XcFDheiEyD6ObzvIAmLK4D0xTtKipiifArnpFvhGEVNR0n8V43c7lLPv3oe6NSH1
  ec7RlE7j9PbJLw5AUW/SMiH/7lKB4+D/4pNdO84ggSDZdZKvxGpTLHczqvYXnChe
  WGb0ugcsWubLhwb6DtJ5pxG5cX8EzV8WxH/pbH2hyW5d0WjmU7Cu3fuhmHvgl+GT
  vP4IYZegcTt+bIvyEFpTWq0GtCOCGFHf3l+jhsCxqb/ZpT7PGQ2HuaX//ODfhVhr
  43J8DYQI5SE1QLJMVqJF+myAWKqeww26liRKwx2jdu0JjWIcVutcV2lY/u0uq1o2
  E3YDd7fO9GyoQyDuHuGE1DPPpVt/78kuDSCN6Z52eWVrteuqWflHFUpUTsUF/UWd
  jNh/ROiTqVx3whXxm2teJHES7Ck6BT/vmH7EtMkdbS2zcIAPXlKbWiz0CJSpFoHM
  CwmRDclSeplYgEHHwg3hGJTAx7m/nQ8GXeuFtOLpgHwxDD4MyPSb367thnFpboQV
  sJTs+vG9D1eDBiqux4yY+qW8BH2f25aItHtmzzWQW6BefyuEZBTHY2KiSREqwN8u
  vrT2PmCNvel84Dm4gJjxUFnMK9Z5JJkHu9FtDjgiUAG29dpKU9Dz2foZkMOJfkNl
  9X9VJKmbpwSpWmN2VKHYVqSOdXJt9yop5SURPXBaaUnqBffQZYgb318/Wl5yOU14
  Fy2/4VfnMaYaI6XcD522ft3uywXKT2Au1UQwlVU21ts=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFeKWK94Y3A++G29fKYX2bOl6X0YCkZjRDLfHucIsI3P8QnRhtTSCRunyD
  tMmyW+TqTpJVIFtx5K78y/wD3EVgI=
  -----END SSH SIGNATURE-----
