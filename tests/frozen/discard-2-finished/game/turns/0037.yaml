pbem: turn
format: 2
number: 37
time: 2027-03-05T03:00:00Z
round: 2
events:
- event: played
  seat: 李
  cards: [2S]
  kept: 2S
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Yes: 1, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 7C]
    Yes: [AD, 10D, 10C]
    Zoë: [AH, 4C, 7H]
    李: [AS, 6C, 2S]
  points: {Ada: 4, Yes: 5, Zoë: 2, 李: 2}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T03:00:00Z
  id: bc0d5b4a3018daae301ded87a02e8c30
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T03:00:00Z
  id: ac199c7390cf7749e281ed18e40830cc
rounds:
- round: 1
  leader: Ada
  turn: 36
  hash: 1bd22bcd0cb0bb4c8f169b81006cc26e9ce671879f59e381f2b93fdc3a956f9b
- {round: 2, leader: Yes, turn: 37}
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
previous: 1bd22bcd0cb0bb4c8f169b81006cc26e9ce671879f59e381f2b93fdc3a956f9b
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 7693eb4a2c435a2e3af6bff790ca94c0
  counter: 1
  seen:
    turn: 35
    hash: 0d037a9229acff0bf51f2eec366115287a04acb98c0530598745efae45274b98
  round: 2
  digest: 58aae9971f3ba54b5298067c337322dc842440dbd6c2e4a62a1b797eb31ed098
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyA2ZEZw
    K05XL014UFlmTDd3UWEwTFZNU0ZQRUhneHpaV3FSdTV0WG1yK0hBCktWMnRoUEsv
    NSsrZnhsc24rRjhsckRqa3J3TExQeUVDS0c0b1dNUjBuek0KLS0tIE5qMlRXNDZs
    blUxZ2dQdmFGd054VkJuYW1LaUwxa2M5UnRsUmpxMDdlTHcKX9DcZTdkRDrsQoJ7
    swIbKLPWRHZbqdvTR63Ka4TI3unMPVLePsnQmR4H8NbWHyX3A6N4uO9p3ALZL3GU
    BLjfZ8bnwyn6Gqs65FEW5xVO7INwoMcwZ1njJXskryLBAYeDPoMTx6zjXZByf0Dl
    NkddSnjDYy4BS09pQ6L38RA2CKm6AxBjb9C4SQFJjFNmuPGARqnOVTts0hvM3pVF
    Kb5GZLlSt8zQdM6jk4TxIiROetJI6ojQ2LhIo/CjPm3vBdmlD/h3RhoJRi0XI2nb
    7wLfzDwA0XB1dTESn95aWIeDy1RujElvJ4Qw0okJC+aoleegYs7S0bGZTMzxtjUB
    znZYR8oO4eVw5XDOzLEg/iKbk5pEKT3/HKdd79tf
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLMWBqvlv/X4YGob2zu21YN5kUbwEfSM9hifA4bSKGgrZhaPh9C/9prqEn
    gvBbY739LvFkHhTyJoYLM87aoiiw0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 7036aef605d052b9e5767941b6daebf29aa87c03f7b89965a9fb2871639280ab
    Yes: 6c441fa634b5f881cee165848682775fde5c61667166fa6dac543b2e81e1844c
    Zoë: 168b6ccea9ba86cebca9609e49cf94a3ce23b9f92709c55c3e485ad7122d3d4a
    李: f1dbc050a6fca313b8e1a8b381da460e7a964277f13b8130515575bf45e788e9
  snapshot: 9c055d420d7365f4210013e624c4cefa46ededbb30521d069a0580f3687618b9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB2Qnho
    L0xma295RUZTRVdNN2JWMFhqK2didDdIMGNjRVBUN3ZEZ243NEdjCklrM0hpbktM
    N3p6NTlMTU5uYzhGR2s0S2ppV0ZmbjFYSUVvQ3lPZ2srKzgKLS0tIDR6WGNsVGNV
    Rk9pQjZFUXlVRmNaVE1iZkxHOVk0ZDJLTzNMK3JRN0lEdjAKek2OyASiIoElli2c
    Qufut+ICX6CWF2uA1USCSMqxRu9vmL4Wg8NFddORvFnsK+W9985lLgV3D68ZcXcm
    6Ipzw8+KGVQ3WxrCd+Ued3OaT4B2zORPi6Ajfny6Hebi4tDaLzOH8U15xT4hJsht
    FVMCUg8O3o0giDyQKlj3MyohU405hpkfgVvdNO15tJXJgiTbyTxTCoRl4Tqaw+xB
    7YktN5bWMS4WON5RDLF+MabC6i7hP0jUHI5QKginaeVVP3NQpcImH8Mb5XFMHvtw
    6U2p+ocRl9DQLmqndh7k1/0fWs3eAE6YFoWedoCT+YWig1HSgjtowj//De2ExVT5
    /szZd+Gmr6+FuXN04IswUKCZOANXqOJXO9px75b/GVR37s7hIXCQX0qwfYsJmOKS
    BBGv5bpYt0Fci6dg0sJsJ1hki+1BKmspfG73/vQwv9eTPZ8eKZHcOBLlWAbng/Un
    Vw==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBhN3NB
    L0hJbWVhWWd2YTNScis4SHJpbEN5bzRtUFdvU0FRVnY5eDdKbFdJClN2c2xhb296
    R2RPN2FCN3MreHdONGZFa0NmeUt4WHoxYWNxNzFBcEM3MmcKLS0tIHRmN1pyeVMw
    R3l4Z01QZkJLNlRncGloMHNENHdRd1pWbkdtaFlVdVhFQzgKu98ZKEFj1qEMW6cj
    o9EDQd7KM+UiN02KzuViXADhOcc/0yFbi4ci3tWfxx168lGGdktUaanbQ4oxS7n5
    BE5U/PpXkhFbcQvC4GCAlQtaNfk9AmSnGFrDn8C0tufUwm04n21Q8GBhVrevvI/Y
    kWi81c1mE9G09lV+mUC3XRJE4BxBE4SQ/B6nkW83WS5/aLf6/xHUbbOpKFRXHZRH
    eeDPNLg6GA0RQUYvNuyjmDW0q/ud6DGwZvhI3RQ5Kqf60qZygBlWIoPNHpNTri1c
    2idGf93vabuLxj3sJzl4iYGZXUlWsRxltYYC2LRhOK2+4lomncjye5loEthoJWsk
    l183/bcvE3zEAvvZYv54C4b+vbC3zg4UhGA8V2h+dI4YrPueMiBhUlvEilWhNzj+
    3Qazyj8M4w8ybZNfSBnyPQxPZxejp0968TVrCK9S258ffWJ1A5IqnkEfzA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB6TXRE
    MlNYa2p0T2ZKeVdDZUNKckJVNHFLQmRkU1NIWkhlaENBa2lWTlZjClgwVkVQTUFM
    RHIzTXpqM2RxRTFYRnVMMTVERTR2MGlCdEovWVUrNmxWMUUKLS0tIDE0T21pZjI3
    NWZHRitBckgveU53bVlRanUxZ3IvR1R2b1Q3bVJyTFVBVWsKxmO+amht2iiSYEew
    tYNB2aHkE4Fn8u2oPxKqiMQXyI+FK1BYUjTH8AgQi/g+BznMtgr19XiqJIYUaRKb
    8/TEOh8KWKtAA8+eMLMQGSrZhTQxCAORQWYYQeRBUwlA9gZsXkoBWiKdt60bDC1N
    8VHkbuS+alsvMGAv4a22sB3zJ4WYqXt0l0tFoPpXk4Ty08kcob4N13YQuGeYUTKn
    YONGp5MP2ApWCGJZelDpTrZbDJdTr/F2cPAoOES3vuUWzPCngzWz17V/u96l6SQR
    KQjdtU6LO9pW4XOF6K2DYuSIi9QDkTkG+SfeFeQoZv81YDSNkVxgPH/O+XKsCSDo
    /vieKD2lQlEuBXgCVQTgTKQcd/k8gKFDuumjXYTMj4TY4SJ5hEnP72+z8Xdf1RGO
    AeaYT6jyDCFkZqtgdkmSViirntFAtkAkaK389EVmWIIi38e140BwDFObtQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBONDVH
    bjQrMGpwU3NhQ0d5K3FBVWN3c0xBbmZvNkhEQXc0WTBGRjF4WFdZCm1TN2d3aktS
    VWlvcjE5SDVQbzhOR3hsb2d6UU5qVHBFU0VUemZyNEJCVUkKLS0tIFQ0ajJpbWJJ
    ekJ1TEw5SHNKZkEyTjc0ODd0ZnVucWF5QXlJOGFQazMzMkkKD1agQB0MK2z6iBn8
    dtl1o4LUkF7ZZ0R+QabJNG6/syXmTUyrS0ZaNV8I+2JnCGL5Y51DT7ARL30Jva+R
    +LVi2GgkgCqRtGf2Ur/qn440qGU6qZwyAA+2ScZ7x1ajzd0IcLM4TP2mZ8/GwFAD
    JR7isU+UN4Qm0JaN9FvqLBfdE4WKJh3nFuDcUBcXawqePQCVxyN3T0cFllj2foGJ
    gxGokaWQGIrTf9LiD1Qn21XB4Vux7fcfeIGyvu+dazzrBAA66CvoeenR4efZJOH+
    AP+WwXaBOTxkEKWa2RsWSz8bRIvHXuqRJNdeOEdHErsEpIrQFlPHmxjgi/DJiz4n
    UHOs3E4+oEMUtu+i03FxUXI6lAKlRA7DbwHZ15ieh+wn4tt8V6tEmJtHztoREeAM
    M4yiIxf7a/QQxuzgGmkNEgzcy+MIaJ+pA/wVFctA/PkfiOuHpA2XqY8Iwg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBVTkhF
  aEtoaXJvWXlnT2UvK3hjWEFEdTlhUW9NZTZDQ21KcmtSMTVHTUN3CllWaVlhT0pq
  RmJIOXJSK2tCdzNFRnpFOTlySTB3b0ZEYUpQZm96T2RwaHMKLS0tIDhMSUh5RWF1
  QTlwOW56ajN4OFhOVTc3OWFwbFphcnUxczVGS2pFbEV1dE0KvKnpemlLSzigwqXw
  JXl/0zfCPU/0uprqljxfHB5//Hby3K0MLjDfEQKn52WUcL9+Tgf8OGvFgLGXAurC
  7zRoDbVU2X+qgf+E2WnR1bCwLp4S4XMFQCyEWaOcWIEg+hk70EmOLUNx1rWmxBEn
  NAjygO1wN9ffGzva5RySbNUm0jxX8BqMXnxfmIg2RxxmyE3uWA8/OAmKxPtcl40l
  AJ+w/ce6z4AnaCVCGPJ5iNwhhr0rM/v6iwQ5CGeVqRPC16Vd6jX8H0YYda7I5Z9o
  Sj8KyluBdUH1QFOhSvSCmGZ6vnMvh2962jJl9HJqy+c/8/a3LiIYhDm1GT0LixpT
  BNLzrZxjEuZjlgN2aHcj0ElErePVnCR2Zv7krbuIDm/fR1gP7xVYheLukiNsWKjx
  ke+D3MzTtoGnhNn/orF/9HsSHq9LQGaHydYqJhPxqmC1+TNTZ5g27AK/oyFyAglH
  GQemSLMKnKvw44u5aN/gyrV/WQ6QSQynf0fyM9s88uf26P5yxzrbfZmzMDPDa98P
  qdFWHdVlaLuJKxmT6kcSW5PpKpNGSNxX70Mo6DLfhbRMGV9xI2CpWGjK8BwfX6AE
  Ds7rrF4BEjeOg34ZNwZFJjqLbgBWSSdYR0UqJ2o97iOs/loCxPujrVsHs5+SUhkr
  l3/T68mDWAqxwOo22e9/4e6dPjDEy+cnNyXatS+D+C81wgWG+BloyxXhe/iMcPOP
  1GbmExE94RTuFOtBVC7f3aBEvR8lhRRup/3JAz2BIuNaLcXRio6qM0Z67Ouv7gVF
  nqz0ZmfM1irehV6SRYz4hnYYm0vwF8jYxeOcuFn+m7BamxKTHkkD0z7pJPLRK55G
  Em2dEIsW0rMCNDbFlKy9+5N2Qe0l3zhUo1TjHGW/sasgz4uBL9KYq/tVkZyUhn/p
  kxlxDprpHxAKfLhK60/keIQySLG99368mkKk5dYFXw/BgNtdN8e2ETcbGKLvtWRh
  ULSNYO8ih67OC0Cds6KQOeRhl7byKQfenRgcNTVrO3BYtuiYm3F1e4fr6Z+0flms
  ehyA+akUki7jHdWYI55Q9zbTeT/gp3tmIQtVnEVGbw8JgaadfoXrFoYbVmSpD3Ok
  /W8XUq/CqxZn+zqVnX6b7yO4MlfOHBxPA7sYF0TGQhNsv8kJecwAt58aDNNKyqlP
  O3B3rNYMF83UmxrckiCdpKBxMriye924I04C9IL+dYu3ZeGAbg2wc/ooZclY0fjf
  /tmX6e17pkx2XppLpH5fEueyh32pJ9E+ogLERak7cY1AbNXVfXaV9k7USZEDPkoz
  ygogkFN3E/vfPrKwP0hve75VLvMKoSf4uU/dOi1kHCavWbof1bUtemJeLa+EXmgU
  f18w/5l9M+IEiOO8DYlVQcrVX5OMpMNsT6KdF3yOUXMK68LqWXy6vS7GefTQpi06
  DaFTDoJtdmfRH1UArmvZVMY4iDkipNteKeaWBrDIrlZ6Toipg6ziMxt7dC2s5ZnJ
  HdseiC6uFPSKMOpbIkBnf213DL6WY6uPoTMpLAG5XgNKWHGuqO9QS20dCPKGb/L3
  k8IboB2cyxnN49pxuS5YlBiOi2KO8VoMt6sYoQkCqQ+/xWZKa/ZQgD0YX8gR0RwF
  fnIce7aJ55K2cpzsjv3bgZjJIAgveNA6zLjxxYylz25ItnT6nj8s9SUn2hqV1Ozh
  4oEnMTgwJAcDo3JlZn4fNx1WTUXuJ1YhGVREB8ezj+CFvPZ76iXdR18yGNvDF6k/
  YTKze3aptFaNLmaLoHpRHvy91Gv0y1uUcWisbhOg8UL0
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO/Q5T86I5sV16UNxUkaraEKSW3oCnGj3yV22Igpg8jnUm1fXSH6tqS6No
  TqcYqZ+N0iZsAr6tCeotp+K+iHZAE=
  -----END SSH SIGNATURE-----
