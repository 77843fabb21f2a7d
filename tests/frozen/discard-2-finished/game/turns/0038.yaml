pbem: turn
format: 2
number: 38
time: 2027-03-05T03:00:00Z
round: 2
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [JH]
  kept: JH
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 1, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 7C, JH]
    Yes: [AD, 10D, 10C]
    Zoë: [AH, 4C, 7H]
    李: [AS, 6C, 2S]
  points: {Ada: 5, Yes: 5, Zoë: 2, 李: 2}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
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
- seat: Yes
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T03:00:00Z
  id: acb451bcca95e7010a78ee1dfeb2bad1
rounds:
- round: 1
  leader: Ada
  turn: 36
  hash: 1bd22bcd0cb0bb4c8f169b81006cc26e9ce671879f59e381f2b93fdc3a956f9b
- {round: 2, leader: Yes, turn: 38}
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
previous: d7d8ca3be107889cbc7a6c60a3a45aa447bf5d2894aa4de60ecb5d1da841840b
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 37
    hash: d7d8ca3be107889cbc7a6c60a3a45aa447bf5d2894aa4de60ecb5d1da841840b
  action: {do: deadline, seat: Ada, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLL6jsvMb6qzWwzqpT9V0G5MDBBr4xzuOA3nR8btZSk0I3H4/NE3uhPXnC
    WX+dQyBoICAxeOM5AM+97Wy4xENAY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: b84ec72f41532dce8e65cc383f6d676ca90f55ba479ba0af4c14b7ca10eb1ee8
    Yes: c6ead718abff925c177ef91e478598e4bfd72da839f9d3644e2d212d4a267e80
    Zoë: 0f1475bd246961e34adeacdfcf2daf28bb28e4a257d427f25983797c0355a336
    李: 7542abc0f710fcf2178d265c28e3656befeedf730e882d5fb19586609ed8c114
  snapshot: 231e0f82c4c42762903b124c9260ff57403193cb21e53f41e8d213ce2dae1a63
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBWUWVm
    UUNQL2hUUVRyeCtJRmFva2QvWE1BL2FlZDZBK240R29ETFVxU1ZVClpkSENRUUlG
    Q1JhZGVMb29qWE05TDgyL2lVaStRK05VTVJCR1RNYkNGN0EKLS0tIDM3R3U3djZh
    Y1Y0aERTL200SWFlcE5qZHBJbHB4aDhJOG1JbjI1WE5PK0UKqUqVfkSmpOZIeBgo
    OBUfvwDreKR58f0xnt6hAEFHqWsIyX5Rbp3k0CrNhSjomYPryDlH49k4poH6KzyE
    zLM+nCWA1XW6Q3K8JxtZxxPbcX4w7ozN3s9IYKg2jcUFzPAo8wW7Uu6pqYu2iS/w
    3fSr7H1pG5OvrRwEk/gjmu2i9pnsmArwCwuZDvkH37T51UvOfiPQy+xtcN0nPi2/
    1xJssVsWZYr8wAJ2I/vg9YIHPTX+/Cs6wYRvmzz7ru1kqkWrXim7xWVh+QWD1tb+
    rhnn4b+LtSmZX4hg7XEfsXyenCRfCqtD5Wckd6PPA5EJclRKOxPswZA3jgVWjsA9
    UIXdn2EalgAVmTTa9CpHjUSRK0VLCvzvHNEWfV05EPjgEfdl9KGVPRYWO5Q1vw4u
    ZsL3qqN2IcJ1SlLtoNfzHGq2RlC7DYxLhboZjoTbYvllsM+/97YvULA8Lw==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBFN2RP
    MGdQd1NoWm4rZEpSNEV1NVpXM0ZoK3V2WmpPQ0NuYStTQWh5cldrClBEZEtpVGE3
    Y3RpRFR6ZzdUMmlwMWdnSzJwSVYwTkpLZW0zMEhnZUg0VTQKLS0tIG5UbVB6ek9m
    UjRmcWpDdjVNTS9uQUlRY09tMWlxdDM4Z0JTemsrZEJkODAKQ2vy4KjUdVD1rV6h
    qJBx2YADg+pUG4rrjmTqHt4nc63BgUyMG0RmFin0QySkvsZBHsSONK8A73FyLsoY
    YB7aD55CAXm1ghyDUCAVqtPze5zQ1nCZcntc0238t0Kuq5govVmxUPYoW2blPPZ9
    4t2Cu5Fae79GhEuvpHmPZuj2RS1A/Pnp+ANnwPzdA04qTd6SUk5PHumd4HV9bnkN
    PPkMWgyCZED7kaW7o2/M/WWJnlLY3FYC3rryrTVZQG7MeARnuhFBOyCb49tkTYaN
    275gpfOk6ziHjNW0DMenMKo1us1FUGZjPDdVDv+8H2l7yhwlNbP7qoGN1EbmY+q8
    VkffcgxVbqu8FjXxwVooLN+QuW/J44kh1GyFVhdSCJZ4yPuPJduC+jR9/84WhPiJ
    6SnLlY/f0jBzH4AEXuwv8JWsx57wlxrdmbiWGyK3uxb04Pf1vUdGLYzScg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB1bEdB
    OXFIWlptaEI3RVJ0YnJzUXpNSzdReHdRY29MMUlhcDg2dncwU0hBCkVPd3pXZ2k0
    S1cwdzNhWUhmQlc1aEFiMDNNWktqTEMzbVlUeDdFTlMxalUKLS0tIFdDZnZTK1hL
    M1oyUytsRWVyQy85OW9BU3VhVFRMSG5EdlBJUittdGUrTGMKtghv4mqSYXDC0Adh
    JDLl0pVVOn9yc4EsCWyZB5w8VrQ8rqmMneqkl/OXQ7gdpkKOD3myAvv/LciiqvMJ
    Q/kOJMx6eMrsU9mgPN/iAJvpyNBhXZrs26hTPYTGi7sbnvg5zmHX9n/UM9lavzZ+
    fk7PH/Sg3LsD0LPkMDIsO3FsGyBwt89Dw8UR3osHpLTpEY796/ONpIVewke/ZHzd
    2Dlpf186MSLlWgrgqevum9+Ysf+KKHQk4eAh2xKSzbAggqH6+IFgBCJeBpcKkMU1
    AMfSFbi4a+EkjvKQg+TE/7/lO3718IVJsnNJzdYOj9t8XpW+2U2OEEYd1XZVRX12
    pkoks+itA+kZmgBtvz9kLdOIBqzqrjbaI9eZUtcDhF/7+mKf04RXQcuZULw9ezJo
    kKEcPtrvblfEs7iL3SekvTAf4Cm0VPK0JeeAVnDppjScNYKyagttR2pLVw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBGNjlv
    Z0wwTDFNT2lYYU5OeVZzTHp5OENGYk1ZcnR1ejNhWXZ4WmFTMEU4ClQvSjRWM2xN
    SkpEOFJmVVRkaUt4SWVUUjMyNG0zSWFSVUNwdTYyU09LeU0KLS0tIFp0bzduMWg2
    MGZpTFJzZHd3S2FMVUplRmtGZjNpbkxDOG1YRXpZMkVNSTAKwBEU7navdorpWKm3
    OJ4libPsJJnGhWkuQJmkk6eQy7kEiiHYNTRnNbRY1VvlVZXgVf2bOXUn1Q3E7hC6
    Vz/wFaIuQNxnVLmWwtRbEVeyJzvlimmMCt1U9Ae4qRpH23NSKanI74hGTDVm5IKK
    UYZcz0X05n0JxxpYOYyabFuuDzokAyK5oAp1SEpjCvD+h3DsRmpd4CNFmIvZxxSc
    vhhDbX6jiEOG8ZdhYn+g/Nrq7awlp91kCGfV5Sx642+F0W9jABYcgwUuquAiv+xB
    BV45pXuTNnM1y654EZdndWL36ktc0FWsDFx2GcjlXyVo2wIsf6mkyFVv7qrMe4Hy
    tVUvHbzxewkG6oYzoHLU2SDwpoyr1v9F1lGuW2t8OuXy/igkgVQUlJSdzvlQvVMv
    3CbnOpKSwA+fH8mmTe7TCU75KDfNmz804tl6LmdmVi4ADYLokR/6RiQBOQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyByN0pJ
  NjlPNDBvM3ZVQ2dzSkt0YnZzQzdHU2hDYmNDREhDNnFVTlVRalJzCjJvaFcxditH
  bndTaFJWUENPNmM1TEF1c3d0M1pBYVZnWWJlWVJnSmZrYWMKLS0tIGJaTTFkTlZI
  aFZ0OXJGK1JTVUE5bW1idDhoSDgzeVBwQ21wOGhjeVJpMlEKW8NASIaRWFH6EDf1
  6qp+H015h/vYiZiVo+T9aIG47XU6+GQkdbp77hmZoDcN+OFE/3ARQ5QxgAPv2HLT
  Mdj0sbaY1vdgdj4+cFUPqROPQlq0SvYPdKMAnGmgw7HL4nJSCcsAAVVHb5Y0DQAC
  eomiBLNQ4gqSgI/dNQAInzvO9EPtV5iaFzLkk/X9W9cUwosOg07yqDYLXv9CBcSo
  lp7kTdolaIvppF7l5+oGbzXW1504DVCH7+vDuoLlOSDJh+Pc4ke8Twk7AoNbDT/n
  IXzKPZ2QFhrFB86xV0RmO7r88Pkp/G49BMSIIPZOIdy3WUiH4jmIROQXiYWx66vu
  OhO13nCHWjh35w4Xntt2pz+7Jy079TC5ZEREONDhOFU1L25BxvyAOOExa2bPcd6r
  eteNuzI/cd17fP+C60ifQVVwUg7IjwqqALUxIeIh5QZSxOgSkpZBfNPsJb4tg/gQ
  Lyc49rXiEuNWSSdtnTbJJx1Kg/ITuWWr46ww0yTXi/KKiJ0TyKrXGfHZYm7t1aSQ
  B7Q6EpIYpYJuX1WKmsjvoQ2UEsSPJ1Ao1QVGmdVW4J+QWtCyKUA5pRVS1s9ZSy+n
  ZAEuIfbgB7nO4tnndoDtsFpwrVcgtfNpsoRXnSw6PvQx57YZ6dfokOQLK6mYUZX3
  +IPS9qBKdC80WFxkh8zpD5EiY9xNYL6W7rALOoPSe+L3Bmh/+/dJAbndFWsU0QHM
  a8fGJtZdaK2CPIPgOc0rRpxAhCHCw4TRDx4PccLRHs3HG+jrOxfKWYRLLHsz85VM
  uChDQqbvs4vxVroHbbSKbNLMKU5MnIk9AQJCNseLZhDZOFfcrk0HOr5SM8rhFRuj
  cPPlBfUbWe6Qu0i0vkLmGY+zohMxmDPA9D8KHijJ26xzZXtHOL2SXxYttqw3HKti
  iLpGGxIXAmVhbm875dczWyWa3Or9mImC+x5PsKTnNkqN2v41feIl4Mwyyc05nTh4
  4M6gpyipt7QIREQieMDRwgBOOTo81T7MWJ38HzoJIM2mKA+JWFjB8jEIdmHtiwQS
  b8iG1D182wYVVWG+G/1GyHm1Yz/T/41yJxzXcqx1+QA2HmwtMN/VK37t3YE7pyZ9
  j84fbzTBKWRjD84PLHQXqTlnB9GdzcVxgOD2fOjRxMwNfDS0MOz/QJsWBEMVRC1x
  hEyecOFYNeS7PUm63lNobBHOVZTxKqZSDydLLk+FQKe7ltI/h/LDiBecg9IqiqdJ
  VfvgfcPGppJ0Zme/i0VWPkuqYL0EmZ7yFgxZ8Qi8y7EySkQ3bOraOZQ4+Z/Ywjlf
  oA4QH8uvXuu8JuFnQLI4YFfVZseOG1R9/1E3rpBssokcLqQ2mIErr0DWuMRtXGEb
  qaiIykt0z+AC2eIaoSl6uR9pnh2gCD2WmUt8loMsBi4BtT2aTTUOZ5LVdoAkEyHU
  pNVD/Y0zAU/0t3KEAaEcrtFs8PEbqDp6RAIuzbm/0LOT5W4DNF5YptvJO0cevKsq
  AH2DzTEaWjph6obQm2X81fDCmCw0Ev6VSMKYK5NJ7GVQp/v4h095dGDaHAwSEFKe
  N9H6iYNSPNIieR8rHefJgce9+OYrb1EuJpd/oZhEbCIdlL+oLFhwUZVZINOktRM3
  WgiaC7RfoEO78pg7I9G2E3ZRURoCbIvgHrUjPMqGLCH111YYTe/ai/IZm5/73fJT
  zqpPh4ibRGFpYvg6snuiuuYEg5doIDmwdkmyUpGVIEgR0BmunwqGHfYAqx7EHfqR
  2mMA4W9KEV1u05Q8li/Jv8qNVbjkF9Xifis5P5W5ptWw
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFsQpyZtDMD4bkhjmIMzITO6HwckTqmbpNuZrp7tBtJ7j0Wdt7AowX2197
  Pw9vRWM6Zjolk3uftgcVsQRIwylQA=
  -----END SSH SIGNATURE-----
