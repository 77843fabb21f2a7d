pbem: turn
format: 2
number: 62
time: 2027-03-07T00:00:00Z
round: 2
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [JC]
  kept: JC
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H, JC]
    Yes: [AD, 10D, 10C, 2C, 6S, QH]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C]
    李: [AS, 6C, 2S, 7S, 8D, 8C]
  points: {Ada: 8, Yes: 11, Zoë: 15, 李: 12}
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
  due: 2027-03-09T00:00:00Z
  id: 7f247fff17455ab05ebe0a5c3f9571d5
- seat: Yes
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T00:00:00Z
  id: fa0da47d07405835315ce3306896bd4f
rounds:
- round: 1
  leader: Ada
  turn: 60
  hash: d71c0723f14b90edeed387baba314366dccfddcf3cee2332e4a983e7df8f40ca
- {round: 2, leader: Yes, turn: 62}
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
previous: a5faf484dce189664c17a97829d25bc9910ffcb467961bcff8c24e5b409eb89e
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 61
    hash: a5faf484dce189664c17a97829d25bc9910ffcb467961bcff8c24e5b409eb89e
  action: {do: deadline, seat: Ada, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLBxREAekBp0xuMEiXBr6rkK89GFK0rm9IIrV8QiIJSkCzNUdChiSKNf1D
    lllkXYvYi6Yj8nDbbSrTT4PzTjBg8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 8f97feb80883cfa6859f6f61f8c9bffe79d9e247be4fbdb4767b7593eb0810ec
    Yes: 3d3c0f68b8fa8178060a99ed3917339a8a85f072aee2177463b25d223d8035c9
    Zoë: c4b1652c15a5a85780fb654241f802b2b24514a80b1a263bd04282802a20ef5a
    李: bc17cf444eca0263d3374906b29442eec42b37005a0820f3016881a43480b8ca
  snapshot: 66814b5fe1ad190078a9c67ac4f37d9b6cedbdb5b8a7d095671283e26eaab27f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBvZktT
    bWc2eW1CVUcrbzVzbHMxT0RRdi8rY2J0Q1pBamZIUFJKZkJ1c0NZCjRZTHoxWEZV
    OFFOWmlRSjFRalJBSDBRRFU2d1lXN2ttMlJtRVUyb2J2R2cKLS0tIEhQZGpLbnhO
    UllQcDZnclNldU1nOUJYN1pSWndqMTM5eGpTUEVBV2h0cDAK9GokSfTUkWYP2xQh
    hifTFgxG/jJybTVl9mIYj6MagY60vNOaMkWSDrU0kuMJGNehshamAzXTStFTql1U
    idmJVrD2BE4n3Ud6EULcGOUZoVSYRNR22jbGEAaWlpbDAMrs1mpiS7qCU1JW2tjk
    Q0uTI1J5Mfy5VCq3HNUc2Al0544ymkiUdd1v90/bJ33CJ+U9Uy459tKtf6fQAwdt
    B2J/V8FQuis3zjLrQsEK4QQHYtpSyGfgolsDh96/9Wd6Fd6SMydLxt+SLsmesfyC
    0539g3VW9b1Z4C4q1WcMX6g9W6/hVw/tV9JQQ9z0HuXaGhFyHcMCxZfalnoLH6iU
    GPeOeue8IwGkA7FdbDVkIjSGgpKQaAQf+1oG7sLwIo3vOHxF2qw=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBvNEFm
    MlB6WGJFWXZPNUV2YU5yRnk3YnJNbVFOY0lMQkliUGxIcGFmK21zCkhYMWs3RFp4
    bldYZ2R6ZFMvbFpNRnIwSzJoWUg1VDZ2MGh2K2k2V2oyNEUKLS0tIHE3U1FQU2Y4
    UlVENFFjanhFR2pSYjNtN3gyTzBjcWtuTStja2czNXFrT28KgjLyHaRhDufvqp9u
    VDLsTe8bLU9LfFj1r9N8iPccJbJzvJczEAUZ3fQpogBqhpOa3p1SwBNEr9BxdJLL
    oeLvaRAxxxaGZyZzv5RRvE4eDgW8zbMGQQFehiXs3cMBMWwjDAnrZgwSPdB5qwGo
    0T0abVIM9Abi5cmE9xHE3u2KeYzmajKVjZZKbtsgGol73qbvXjPFPDdgNVDvPCJy
    N574b6161fRkKOXi0ea5wjyph3Ps8ES78kbVq+P/TQlKqv3DSfL5FagsuwfJUM7i
    UNj0vsolKJlrXtGZCdccLBucC9sTqC2qJFqfVG6kZuYBMwftPeYbLMUaDNoX7t26
    1uuX3IbZuLhIti7OSqchv0cAOWbA2xfqUlBImtJEaKH6ebgK13g=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBUSEhh
    Z0dxcU1RVTNraUNva0VsYTJQaVlqanJiZXg0WEdyTndrY0ZDUTJrCjRmZ0I3aU5J
    Qi9YSGdSNnZMK2FEQWZiU0hGRVVhVDZLZDA4Rlp0L3NnUWcKLS0tIG0vQk5GY3RH
    c3YxU3BLRFVJSlZrNEFqNlZYQ2ZKbXB0S3pSL0l1eTNiRXMKJXY+K53IMMbCNCdG
    8RRA7ujqUBp9YMhRgsQ8stFrMM8JNQbeVlh2PpuuTp9orGEzHR74r93vpCiVq0N+
    kYhtoonlTrESaie+LGf7h9GV8kYbQvf9AN2ZMOBC/Xc0rjWh23FRzy7jIKjKUsqb
    q+0Q6Er72+lATF19yRDH32E3OWUz77QFQ1GKCbJdWO9iRjsjTQUQuvHqzu3UFmPb
    QeDpMG8VGbwUb5cN99bQUrKM+AUpv0Q3oFGba4KA3AIfS3fD/4Q5u6bIBEdo1AD8
    Qz5ANljx0J4Rx4kWFfbX3Ijwv3WyMx2REfYkRDLLYqMh5yldw/7zA8jEfqMsnp8n
    +J8kgqi6LwQ3bS7leKwhr+uUODEiuX70gpfN7PAOYj9ueIBs8Xg=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBnTHph
    bWlwOE1JZWhmbkkxSDk5aENaTEU0dTZ5NHJqZGQ1YUVGaVZYY0NnCnlCYVROa25R
    Sk1hOHdDQTdEU3BkZU1xSDNwR0pMMFFzOVNjUjBTa2ZMMWMKLS0tIENVS2N6YThR
    TUNrWFEveDJWUTJBblZFNmVlc3lmNkovelB5alJoZmo3eTgKxFou1j1GEtazaI3w
    aB0eSJ9XXUXsOOBeTRdU6vuyYeXZB883BDMWSA7kELiGyyFWmY/37Qub/cjIvEIQ
    hsjaXd79O+4dK3anZEk4wMPLUz2Mhio+HdSV51AMt+YwQn6kOW1dR5UA0oBd8qC9
    16tRwVDv0FKBnP9zUIySLSuyBQy2pAkD1mB7yydVk/+vM3zHCqRVxfHARvrrJjVE
    FCJOW7InpANJ0MvM6lnLvnRfvkFDpgamhDMkfPffvs+cG6jWUutR6VRcAI2q35S8
    XtzoB7+fR7uSDDWdsprO3CKsELMtkXUwWy/CTIuPpWB4l3m3TjICXBl1y4+R6Ctv
    hNJzbL3M6aCO432Q2h76TKZYPEFug/pjZQVxsLlQ4DvUKrXTgiU=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBwV0tQ
  T2FGWk14bUdFMFN1OGNYeXM5S1hINndNWS9LOCtUbHNkeERmcnlVCnErSUoreHln
  dzdPZzdwOGswWXcrME5PT0NQVnJBb2VQdEhSamJQZXBTNlUKLS0tIFczYTN3SEh0
  WVFGOUx2ZmZZS1pTWThMZ1daaHBhZkdvb3BOVWxZc0dVNEUKFPsWy+t1OHLtLKYw
  pwGT5/pW1P7HVIvBV7XLU9APqm0LYeimXXhywzwkVp7JezVD64mxpm40wSQfl7YV
  PcNT1dLeDc7IjZyembLnPtcC+uCHjJHDP0yOcIsiiGlDK7ZgvDOUHL54yt23CSjz
  iYDZKfsMWmU9wZtY+3Qii/4xcfrc9bdAtapHDZgTG5v/vMIQZx/DjSPPQVouXZv0
  WRUPOnHr3TvO2IBZG9oHPwJkVcrANmxu1+R7NRdVn/JY1F2sqlJxxH+R0k5hYZSi
  bTWR0qNODVXwQx9xXgBGqgyVtHrNKhM6+ntM3jR8B8jtJkJD4IEZ9E6lLPj8qn0i
  R57xjQcaHpbQ4xBpH0oBJXYfZjCe1JmvIgockf7ZNJ+oqcX9zNWv03bMC1gP7mh7
  6gSa5E5avenH/C3UILe9UpiViv3YVWMVoe2fWRv5LoQObhIk8SwhLbSr1JzTgKBs
  NcItEOZfevTO2W/BO44fZ7ALWrPaMV5bQr+ApKHBwrgChvAVcAhMxqMXJXsnhG5M
  9qQV25vffJmpyPK3ir5Z12hECIo5tUnYxqSr+t+ry870AMhyyuVCLjP6hf/dBP24
  YJSpQ/o+gRAmMGykSbqWprMjQOKKuFOWxkUgbCEdMgTVlB6VtAzebtjgS12RNGXn
  TfutZdKo8PwiAb50BPce2QGsrZcLWSX0r/h/5bXgcsMQqDVcx3TYQFsfY3T1INUq
  +QAXmZWvIauiHnVb4n+PMWkOOtdmJuu+Pld+FheKEdP4Dh4QRY37Kf0wgmVsRxDC
  VQwlIiswNDVc0NUwgSnscYY4ULpQnjJa3DOP11QBbC9Dr5CrV/rR3lhBcVJ9jqw8
  znuvFcm9kgsE03vYZsWLcQB1YvDHFmiPekEeHdQnqo3egSYuN+zTrwSAq+yqdUp/
  InFBx0N1XujzfkJrTZzZa3+tWpo0A7W7CkiNMB89C8IJyttMV/1sgo74O0xh0nwt
  NjJAgxSpfeZXE7WNk0i0Kz98ROFPLkFScDIABd6BycQIqelRkoQO7z7bStBDO3OS
  9VA/V8gCwFPg0EMDYOGucH4Bywd1eslQGx834HI2Nug+cQ07NnN3hC1Ak0AmH+ER
  i/5VF3zDTVOREhIz+kMQHnwI18ZBtinfWq5qBAOP495bREgiXSiVPvAH4ZlD5Gax
  VobLZg7OvVB7Y4jnLkkjMYYaUCdj8jvAfqhOha5cqlq6LMpE+ZeceZ9wFd/jobRg
  KJetJ9ov7rNl4zsI9A/TN9Zs5McwqXgX4QO8elmED86b/ZSEuBAJftqd3cnCcqW5
  llV8bn/snlqwdEOpeCrlyYs0RBLD04Ivy09/EujCo7j0oiqLfQuQqahU4XEr4JT3
  TbA9d1zYKM+94+At0IyoVkPqbOOwre5A3FUjNjnjy1j5B3avw3OeBa1oWD6/KPpN
  rcaXeP+ebph1SCqOCeTWUqU1m5pDYShaXWQPjoOgbkcQENSlkkw=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLm+xIyAZrBTze78/nqornjrtO9oHxLp+lgakAjL9nYp7OMgzeqji4lrL1
  fPxnCRDppGF0z2+/2rdYFLcZH9qwg=
  -----END SSH SIGNATURE-----
