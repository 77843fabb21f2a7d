pbem: turn
format: 2
number: 27
time: 2027-03-04T17:00:00Z
round: 2
events:
- {event: queue-fired, seat: Zoë}
- event: played
  seat: Zoë
  cards: [4C]
  kept: 4C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 2, Zoë: 2, 李: 3}
  pool: 8
  stacks: {Ada: [AC], No: [AD, 10D], Zoë: [AH, 4C], 李: [AS]}
  points: {Ada: 0, No: 4, Zoë: 1, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T17:00:00Z
  id: 2a5fc91541a5fcb0df56fa95fe810778
rounds:
- round: 1
  leader: Ada
  turn: 25
  hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
- round: 2
  leader: No
  turn: 27
  queues: {Ada: {turn: 15}, 李: {turn: 19}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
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
previous: fc73e5c3c7f12f122840aba18a5b98e98902a58e54547f61595eb3f9acc0b7c5
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 26
    hash: fc73e5c3c7f12f122840aba18a5b98e98902a58e54547f61595eb3f9acc0b7c5
  action: {do: run-queue, seat: Zoë, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGdUur5UlU1HkFVyvun9paZMvijMrLkSQyX+rR5SAe4UFhUt5V4RgSl6NW
    SqJ9lA3qMYyBIH4zSvW04zwDK8aAs=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: eb47032a03997ba40b2566174f0f707450949e1e73668537e15b307aa914c8a0
    No: e94e9cd9754c685c96d3b9d6ffffbfca1fad25c5f5cff6279a894ca0eb18871b
    Zoë: 19bfc7056fb64d499e049a94df4b97c8a2d026b52965f9a2fde28aabacfc6d31
    李: eb1d308e6118511c66dfff870d5951e09a74c53c0882f684f39cdea6382dd6c1
  snapshot: bbc5a66404037bec1d76b2095eeb5f64a0be714dda99e12d6f1781f647dd601a
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB0Ykdq
    V0tIYmJkZnZHUlV0YVhYQjRPZ3BQRUsyc0xCR0NKdktQcno5NVZVCm9ZZythZ2dR
    UFRwUVBNSGxnUHhXNDhyVW92YkJGckozaXB3MDZYSkY3bWMKLS0tIEVTaUJWRUdU
    NVZnczVVZUhnSzlzRDBYbkJjZ2ZjU084STVQR0svSDdOdUEKmNo82ghQ3xB7758W
    bHZnKE0TK/U7zQv1VAXeOQuHwCgAqGz/ADWH+/k/3NP9mENYaRA3a5fJ6TV+q5k4
    xEWd7H4xZOf59tNUG0Kzl3x/ykW1bPHVfPkF11xHxn6AH/glRGY6yjaG18Bzj1IX
    8dUiAMOoTzrlwyaBGru4DOWjaDtYmtHEQui1B0anwWxuDwWspTl1sDPWxW3WJZsZ
    j/lZxZYuUztL3HwP0C38tLQjPjb84CEWuqQ8nFNmvfd/ccoJWVFb3bqo0ia/Qz6c
    YJaAttqu6qWYEqVhMiVUbDlWJo2atN3imYmnJR1lJPt0xzIMFaGlOElkZRWaqK1g
    nTdRSQuvvo9K2hQ3fYo926CC7lwFHtWT1bTbwBUQRT1vWM9Z0s6rxVXlX9mzM4N9
    nizcetigZH7J/ppMcFoCQMazQWF1xjMFKnnvEgOM2TrJUmMZ+ze/yTMEeM5hziOI
    Be3KIHfWpQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBKazBr
    UXNjMGNBcllVK3A0aktqeWZtY1F4VlEzWFA4WjBLK0hoN3dIdGxzCnd6L1gvb09i
    YWx5S1kyNWtFQy9UaWhMS2UxcHdTVXNMMzVUMlZVTHkxL0kKLS0tIERYY2NmdkZk
    VklHaGJibTUvbWVCZXpMYUU0bTJqMVFiNEczbDRhVUkwaEkKoW7bq43t1JMhbY51
    Gw5FWU46EFsMUSJmP1tJdAjGKS2TF3b0FwvjYyB8nNWpA8l514pBiapspFd9mXFl
    /9+UYAZnSKCqpY5FTUnImSxENdoYWC9W6Qbut8ABCXv9uD2G1Q1XHqNCXFo2Mekx
    ijqjMxd5Isg4LqK45ueQ8IN83JuX2zYby0OG7FAYmNhhbe4+T0efypcD9YSRJKDs
    oUock5N9t5EcGR07IgiQ7dw2dwQpeBIay5Hm7ydRRBJRdjEWSDhqIOZhyOkmQHYz
    i0XMNUcfZ+RqdSQXRKieqCflKvIJkBlvF3wWzNq0VWvalSl9rSs4Fr12RMYfCYim
    yCwAMAculIlHvGhmWBp0lL0caKCYheS9KQxCnkDPQZo5yGY7NFWBdkqMBldPmgMm
    aAwkG9FFVeaE4oalkTG8e0ZboP9LrnbbUktFT5E9ymMEG2T5dciW+c7SOSFlxq9j
    tA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBNNzVV
    WjFUa1h0aXhxZXRNRHNyN045N0NDNG1JVDk2NXJBc0E0UmhCMEhFCk1qVUUyYXR5
    cmR6SkRPclNubW5yTmtuemFyWVZXbXUrenRpRzdvcDM5NmcKLS0tIGVCQ0VtMytV
    SDJpNGxLYS95eGFiV3U1MncvTmJReWw4ZVp4U1pZZHdtRjgKOQJOO0SV/eHO3Okd
    SqXzPFrg7zr5kFvCkG1tsFu/Km9pmya3SQ+GCNg1iTkv9RTZiDqLaDbnzyjgXBcj
    3mN3FjN5K1JegOKfZp0VzqCQBPy1upQCdS8UI7iCPDSBBZ3YTQXqLvjVJzRX1PIw
    n5Ar653895HVPr7SbRAywW4NDXLQlOaVkCALba5K+qQOsionY5fu1FedQPD6tMDO
    yPsrw0f81BEID3dxqb5b1ndcqpHrgo8rBRAvbYYoYZk9d9t26JStP5grwDxZuWlx
    iN7j9tfTnB6wv7c+OHIMJrYnH8TxqRxmt4aSCWoGKddB+m8kJ536mzWrQtLVCzU6
    MU24ljS2Uw+S+zED3gLYr4Wlgf+d5tB4gtj3eRJLmMGw1yoigppIfRI/V7O4/iYD
    FCertz2g7J+pyBxLkpgfI5cJ9TO5/nWi1FOykJ1L94jYiCNx/FRdnVMV/j8JISlA
    Og==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBOV2cr
    V0cwVEVBT1pVbFJneWxTTnhHdm53ajNIdzNWUitQM0pGT0tWbFFVCmVuaWY4cXl6
    ZXBBcXpTdjlWNXFsdE9jK3hDSCtmS0FpKzVaT2NGM0tCaWMKLS0tIFZGeVkxZlJL
    TWNvbDFvckN1MXh6WU5FNkIrUWpOWmF6RCtNTWkwbytZbEkKonvrTeBn9edpKA/g
    SlGhfr1Khzfhm4JOQFKA5sWRRpen7VnN2c4W7nCaRF+e7N11sOKPTtTPQTd3JXZn
    RxEdrNTS15MK3uZy+F3hOuToiP4SVCPSiHaRrT64AvUCfq0sWsJLxp3XeA1NNGdQ
    IpieuGwTRp5F+iUdSsPqjdiDdcreLvZ93duFscQVHh/yisCsYgoVokpPQDc9g6E2
    lr//SnTOk8PLdKoA69UV07o/vLD5nVSP6jbGmXV/uhJkRpxsOHCCqLp6clNN2OYs
    2wZ6S0dhNxHRTKbgu2bk5RS340WYM/DCJ6vHb1UL5Z8eKVDmnusGB05S3Waszj5w
    UX3AQaUUjI8RI0YepZWrE2GBmdecw1CqGvx6z0MnYXiOk7fFzcnsTgGGmyvVWXtN
    6/O/T+XmtQQQ9rzWl+jZ5A74x7P+Gld/PMEn/EPdP1e+OoYBop+1rWzXjIZCN8gl
    Q9c/CbdNkQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBxVkVV
  N3FKUzZpUGhaTW1CR1puYzBsQWZqY3ZDZEVlc2NRU2J5Qk5VUUhVClVUejRaY243
  RU5vYlVkNm12bmRjcG9IdXY4N3RpVzdjbWoyWHpMS09DTkEKLS0tIGd0dEhtR1pF
  STFiaVZKck04Sk1MVGlEVno3UklSRC9VOUF4UWRGVmpJc0UKaFfb/7xIakfickt+
  M5BYKeofn9g+wHsZscwUqblFvbEgziFjI7Mg1hd5mzYbWg5UQRY30HDnyf53Nguh
  8iifnYKQQHpzsPwzf/SEfSll73Z2/NtGHoApCdulWkpGrpeQ0eg14c/IgzUjPzI1
  pzdwFbjOYlk1qiDETnuTPXWUG6ncD25imqEeHjWMpRJiGL4+BavCfSRDmVZVAA9U
  rObCbf+hHfLnNsBUgg+Y39/TQKh2mnegp7nU+nOPcaTi2mqQrg0IUEOEodL41BqC
  tGHXbZxVojInAskdXUphVS0dJCHBSena0tL5zbW8n81JZOTOsXovad/B8KpdHTgF
  Uo1YH5E+ghT09PdRkqJK7HvQVX9k7D0w1pdJfUvLah0YX61KbvlMfAeH6XKRSFNl
  OCDCpg6yK4k5mqNY8oOnRbDwqJ8Ct6UolS4c25uu0PnUDqtN/6J6HgsVzrrOX/PN
  q16W0HAkqaetqdLjBU0xFRmeEqLfLuEkg0mt944ezc1Eha3BezztB3+E2llqPfKa
  wpCGToS5ceB+D6DN+DyTfV+NCgePDZ9hmPN40Ae4L59Jn8Dr5XE2QhTOHBilut1p
  pXfwl7ajAjvyDt/GJKCLUj9hdMZrTPHehDIVlPT4LTT7oOeEIZOVpgB96VQyFQI1
  fFuEaI6YJU/M2T5kx3ThWCE0uzpTWo58zur3s3Ro67BMdkz9m0zTJHLE6KrNa1Wa
  RsBKESVvRgLFGNt+UdEUQpLLLa7kQDRMQV003XFc9dEMdpRK5BbWc8sWelwlufIl
  M7ise9u/982a+RMseywksndmJdXmNY1K0KwjoPy5qWnCNcoeulKbhd10SMGp/yPW
  BAtnXvIzU6MiOfqxSH7fRYaOs83b1k05+Vyw9y0t+DKI3cB1g2M4r1GB32lm89BT
  0r+7xMsr/SbqtwRw8XBH4FgZrSdFvUMgEMd9FuZfAxL57DGQUUP9rmf6nZ+q3vqG
  HwBbHFHEc6aUyi5J+Vbk+TPHplvUipwEn5hNZ2cigz/nFH/YctctmyplT9v4jQkE
  SKNvP12JOEotXnAXao8kAngt7FB6wt88417Z9hlI6ajCdFj7owVP7KUog/pDghRi
  JiVIHZsr+KsWT08TyF5YiBY+AeGsuRp//xkJ0UEqafp3EOZO1EbTZTo7EERxzfRl
  Q8qCb+b2mKZG7nEfCjMo1NV8dnt5ebQfSiABDNi93/b4vk9GcIxOFxV20wrIKDjp
  Kt00Ryae5WdHNhxjQv2QMCwonM/Hy/Opd3EToBdcuJs+tUXsHCqsO7652S76OBXl
  YD0M+rNIi3N0I9E6arNBb/J69f9c8esbavGbHJlNFTWzw4raK0IZsnO32BUh8r8G
  LkpherNgHOOAs2bVctA/pagQFDPuqt4pw7yiOSoV88WjvNA0qqFs5mFbfZM9nCDB
  JxjIARCZ7FXjwUjUZxHdBpKkAsa+UbffoQY57zMAyg6Uow8m7rWYUMTlsKnY0H6h
  HXrBP3hbebrlavvJGPz+YFdn+ZaPktlOG0uIl7ZmDuViThOhTrcqV1orOz4gtJGf
  VqzwEfj8AiaihOTcMmP7YAfj6YyVsPRW6cfbXoTpWgV+AQyFC45HGLT2WRSK/lnz
  D6ATWxwBRih3DBXyyljzPCfOdG80r92ySOqm610RYml/is3Q5rFri7jsrHguZgEa
  mhkNUayTiHmNREVFpIBtMlvSx/FlpUmAvZ826QN6ZtjK52tmtB9CX0oEI8CpM5v1
  EIqlIiBiIPmdkdvqWn8uzybj9bUDeVno61gPmwk=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCV9Ae6o92IvYLHvEaOPW9e0L5FzJTZbJmrcTpJbkNhy4K85MWVqgBAYQA
  ldkciBhrrDQn9q4Il2X/ONO1T6pAM=
  -----END SSH SIGNATURE-----
