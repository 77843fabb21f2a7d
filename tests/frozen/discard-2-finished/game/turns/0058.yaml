pbem: turn
format: 2
number: 58
time: 2027-03-06T19:00:00Z
round: 1
events:
- event: played
  seat: Yes
  cards: [10C, 8C]
  kept: 10C
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 2
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H]
    Yes: [AD, 2C, JH, KD, 3S, 10C]
    Zoë: [AH, 3C, 7S, 7C, 5D]
    李: [AS, 4C, 9C, 3D, 8H]
  points: {Ada: 14, Yes: 14, Zoë: 8, 李: 16}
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
  due: 2027-03-08T19:00:00Z
  id: 4f365bc6e8e7ef8d7fe98a1b1a2ae025
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T14:00:00Z
  id: 28b985c0a47320cb8ea7c9d8b05a273d
rounds:
- {round: 1, leader: Ada, turn: 58}
- round: 2
  leader: Yes
  turn: 55
  hash: 2c472d52fbd71e996bb8af1fa53e3e01d3dedcdcd2b74dcff663085a877ee88f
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
previous: 9de04b5ccd2b285c307c18cc41182dad09275cbf163143d2ef3b9c888e384ffa
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 7de145e656dd40606dbbf3e5caf99778
  counter: 1
  seen:
    turn: 57
    hash: 9de04b5ccd2b285c307c18cc41182dad09275cbf163143d2ef3b9c888e384ffa
  round: 1
  digest: f29b7958d72037b113d36937747810db52cdfd3681c44b0847a628a7fd78f61b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBER0tT
    bG5aaUVNTzg3UStrUGNGdDVkZ0xKU0Q3aDhhKzN0cjdNczZaUmxrClJlYkdUTWF0
    WWhPUGhaaTJTd2hpb2lNVkRZTTJYM0pHcS9Oano5VlZXa28KLS0tIGoybDAxN3Fm
    MUw5MHQrUStGaTJKTTEwK1JsdVM3eWg4T2Q1ZkJORXMyTXcKpn6SlHsP6OTA9F+b
    cahJuE/APm42n6fJMHWx5spwOpw+792QgbWHjIP9Q1hZFaC5h310y39YGSf2HLwT
    QpFOQTnrv1D7E4YLR9Y9MvDINkVJ1K/s4X0niiZXtkrHSpoBcjlW37GGCa0aKeBi
    EVjI5rZ+QAMjKIAMKIBM9FIoRmtISD7NwGzcOYAmQpHsNeave82u40Tip6bgOfsn
    CS3Bz0l72mfpoGJdYPhhVVG0lxDfPl9D2Rqb/bxwVFf92e01/CHQa1FLs7t26QTZ
    PkJu2uk8XhWoGfclnm8cR+ILKHEFRC/+nKZd2s30GvbkSczgJ8KBpGubib5EvXBz
    q/0L6/p0aZP0Vd1py5U1eERGnFTUgAwzHA9U/HDJ
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQB9WtJ7K1CxXQ24dntxha8aynEUM5ol/arYv6Eo6RygXtyvG4zC6GKXKGg
    jErbKhXtQQNGID9lgmxtNGhyV5yQY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 99aff0de84a06a6c2f18da095316d94e1ac1ccff28c0476b8f59f9631f54b1ab
    Yes: b616c0ec6ecb3b04135fbdb624acee148dc07c5df5fda85de951a12ab52f6cd6
    Zoë: 93b2399d1d6f1019b20bd805e834a1e4bfa63815eb2ccb6884eddc75aaa9446e
    李: c6bc7cf0618abf4d22e0b953c8067c0c6794bf07425802a3fa13417d1ee4d8ba
  snapshot: c29ffda3a64fbd8ebbda405bdd6cf6dffaa79e0b50da73efc3132086eb633379
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB4a09H
    YjV0ZklDK0V1Y1RTK3pXREh2WUJQUkF5bWVGa3haYzExVEpLVFM4CnRqZXRWSVFD
    Yk5TRUVwWGg1WEthalU2UHoybzhNVXdQMXlFdy9jZE5EZGMKLS0tIGRHcDRiYlQx
    cXBKSW5YZGJ3bkdwdkRoeDZzQWhVamxERnMreVNKNmQwcncKDBkeUZO3REdOK56M
    fCwwJ1n9YeCePqHQGLIXvgGzg6Lk32y9vMHYmHiOfPK4msGY/pyqAI7/+/vMQTXf
    Gd443TPNK4BuKCKWVVdmEZovDwK8bzmOJ5WSuwwvraRG9pK11t49DpUPQZbMnv6m
    LW6LzXFhssUJbnPig8Qgs43sxdc+gK8kNwoTCZ8ufT84nEflxTGnhacVF1cTDeN6
    +yM+3PvPC+WnytUAZrPZdkJle4gSlpT/t/Ybp4NDwmOo0EX3jkBlFkd23KsAYm9l
    tFruUFdJjzrYNIyswTq/RzVFgxZE8SVIkC3MtYjwesf0NFdjsEcfdn23R1Hdu1RW
    XUsm0HEl3EifAiyiUTVpbql/0q77aH3cACRZqap3gV8BPZgKCQV6va05Hlcgm6V/
    owo=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSAzM0Qx
    RnpqeWRZYyttVFppYkRMRm4yQzc1Tk9Tam5JR2xVY2ZoVm9yVEJrCmdpWkhYY3JP
    aEpqZ1Q3ZkR2N2pYQ0FMOG5PMDNzNXBFUWFRSHROYmd1bVUKLS0tIHVxbFpXZDg4
    Qk4rZVdrVXMrKzFMVUtIU2dQREhEZEgrRmxBYUZFSFFRUkEKuflDpyhwZkahLAqg
    KSTjjwDRoXxLey3GGWyUCoJfSYo7P3BRzvhZl3KWexbME3SGbyNlBOKNf/bU4EKd
    5p3UdWw593D8wRftKL4qDvF6hQCK+wXxrlOYIgV5xtzS8xGCzi+tr4NFmsp3vCFL
    SkaDB+6STU5xDeiViD5R36PQnL85QsL6GjOyhIo+uOdRY8LB+s1F7snFs+EtVCp5
    Fdbpa36+yy0zH7fKbmzYbnK/DNjojPgC4RGjDf2DJlzX+9nzdMq/OImCFDp8PRRs
    udpsE/ur4utSfjiJTfRQuwJuMIl3tQ87AcA5WCHZ9ugJ82r64W4ySToPCgKEadZg
    q6fkjNPiQNpaOu404ECZk1TgNiunY1r8snaAvkaidHT1pUpCjvTIAWEIui5IinYr
    6e8=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBHN2xG
    dWpXMjNZMDBUVVpsM1V3bFc3bUJMNmx5R2hQOUpPclY4L29VaFhzCk5xSkVNUXNa
    TDNISXRDU2tNV3BQUUp1VnA0N3R2WCtWb1dSWDBKOUorOUUKLS0tIExJRCtJRkRO
    dXJPVnZpdmFPeUh0MlBTYTVjNkVRbXFRdjBhM25KLzhCUlEK1RuU3v20ip6CTAFS
    lrCwCt6uxw26SpoZfJDI6Fh4JDyG1UUSE5J/sWEJExPLG5ZwhDu0cymxjUr7HbOs
    nGafUFqdBoXVM05pvJgCc/0Yy1Xj9hjPw2N1eEPW6wvtIABWWdPKgQp+uJDuDlms
    Bggx0ql1QkIhV/gJs3l3QKwoD/+Bne6ih7n2C5doP31JepnK3Es/v0j+foL5DeOr
    25+/mLO07UPNisgzRmk0SHE7UReA7DjY43G7fWb8a2TdR/L+znWsfmcu+YvjoAth
    TD7FeM0QgBLi8tUtoch6LNu+xwsm6WTfaFd0gMQYKW64XMTRe8+fCEvLt+9HtkKC
    g11BsrjtxQh4/nHYvukEF7RIIqK0GEAHjAWH3DfCQiHWh8vulygd/4qm4rP6ivTC
    nUI=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBCQ0Ur
    Y3lybUZZRktXZEg1Mnh3MmJaL3Q1UWwxNDVyY3VqTk9QRk5Jc3dnCnA1SFBVTGpT
    blkyTWpuc1NXUUdIZmxWS0QwQmFHWnlGSnpiV0tJQ1ZhN00KLS0tIHl0ZG9BaXdZ
    OUh0dVl5M1czNnRoeWUwbW0vbkwvYXd2ZnYxWDFRcUZsc2sK23joG6flEIqbL0oU
    xV7r59Ek1Us5RZ5CZuYemWD7Veost8AKu7Rt6x0UxVwJ8uGPQ9QbGElM/BQjtpzX
    rFYUKK/LT19CZaDvoojbJCboAgpGGZ9pGgO0TETqj5QK1aJ6O3u51K00By3fXx/6
    m82KRXWGopGgYfa+BivmnHO5kumFjqjNrIahZcNY7vDlj1eYskc1hqOn7/gsPU9F
    n4rLBC+AnnyZQSpQnl4xwYr+1/vPT8+aCok9o9zRrIaTwDjQpVR1odh5DKEGwmaR
    o4wCQZ2Yl/Us95t+ohnr2HyVakBWKiR9vUblqC3iMgUtyLfiQaoYMSzODEXfGgCA
    PoXiMrmYrKfIUhndVt0E51K8fCu/TkV3Z0y4scSl9jN6wcegg2V7fGh8SpHr+Yf8
    ze4=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBobFph
  SkNISzhoN3ZHUk1rNEM3VzJnRXV4TTRPdFVQb2RZMnV0WlJNRFRJCjN1dU93Q3JF
  dUNtSTF3WnBQY1ZLOGlIeTJXZUV1bnJzNnB0NG5rNVFWRGsKLS0tIDNQbHFRNmtB
  SnRtTGp2S1ViekN2U1NQK05qZG5LUlMwc0tYK2JEekQyM28KyWzZxQ+Cl5vmTxj+
  uXXgrmm1i0Tb/hlUrrDa4mOvNDIMwC9cG9piAn6z7SeygivmJ7HKPYTrXq5YWeKX
  /qSVj690ngfm6/4pwjOhMfWroMLdHVJLwKoNX3ac7NgR8hYxLI4nM1uG6iCoxMJz
  uv8qqJpD4eGTU3URT4gE0YQEOMhazPo3c0H2OTDdnzrgaqdW+jITvHTrK0d0IHnu
  RUCPnlR0Guc9AmBMS0QBC+CJud7xA86ZQ/b28VmFNg0rSAnc3xu6Q5BVo6vrBc+N
  /aA82y0tU1Pm9wo6SZYSEiGrCMQm4HkkaA2XUYgslrknL/r/ojwMRslheKBYHZwA
  wK5wDgQ2y9skQuXZNqPbI+JIng34jRZa0/cp/sYX1fID83fyWr0FgigNtA/lCAay
  Y888fKUAzwhu1Zih+jgvbr5IgTyZpk5fRPYremItU4jBARttnTpBgX+pI+GmYiis
  i8pnkv2sa6vK6P/RuzdmEm4Ylw8DA67hfz8MA3QNgrTPwbS5o9Z5DL9zjggWDIvW
  XBELzF/y8UFMOFg/CJnrnimP2yrpS+SAd/BIbdTqmak+Av+2a/QaR4c/dG1YVsMr
  eTLTXSJp/1mnZGD7WShAs8Uc9OcpK0N76MSE+rcgMNr47FxbQzMU4T1aUk+lcHaN
  394kVuQhSsWjxhTe097DdUM9uRUlxf9pysKIl0C7Klvp+5/yt5YUm/ZkiW7Tn7UJ
  C36y2SHltQI+Gnbx+ZHFUCEOCXvJCJjtkUNvOnYtMAhUU+CV/ZAfG1qQnhv4UMB7
  Xl+mhA9JbGUS5OIa8xwWstp3fd4NQHsw7a6XgfWYxpT1h2CkrYVgtMemllz7zz6B
  eyQSh74oafdBpD+V+YUoOSJNk4X4U/I38+VJMRAGHMzg2SaWySiAVuxfKh2doVlk
  IGD/hXlIa+JDgLIix6UBWgRK0SJJ2d4LRWrapceYAA8o9k97Vx/GJmhBel5afUOU
  Hiur3tcg9hdmgApZ3igQWlu4s4He1nw42cOmkNnaBKyaiUySx7PChwNCMYBRi1+N
  vjZEQBIJfglJM9tqH5JV3DCFEMr0Z3GdaZRkBk1dy/SwtMMmNDhOppewUjx+lGud
  zlgnPXqYvEcqLZM+ACxkGkzi6y+UuIH5uXOENZkw0vh7CbZuNY5NBQRGX01/QJa7
  T6GAgFXt5BfhMhdrYJo5BNq1u1sf2A4P+OQWzS61u0GF+JXYDFl51OlPxPN4QpUb
  1LELw3CY1m68NK75hZBWL8jux77gfprnWjbxmIRNpNyOxKj89w0Pn/1Tq6Tq6qMs
  tZoK09SSd74R5Czgy/6lpysmNbRht1GCLrv95SHpuwFwewHlGJ4o2ufYPuE0hYSU
  cZCzKnoyyUBi0pEjXpoBxxmZaVfmKEkePHNR2ANhUMn4kIYLy1hCrw9IGr+YJ0y5
  cu0GAFv1yWKkGfw0C+i2UU9MzkOVf/OC0t2uaVPcGqdN99fNp3+4o6U8Zgi3l5kA
  e8wBcVCfN5JcEiian32rvmGf2EiCNL7IIoSlqXF2IRInj34+eGhpUQHiRU61P+0S
  eg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD+NGRIAAqCfJKoeabGguC+4DCqhSpzVCpTWE7IOzti+V5cuApntHtCnrN
  gEfKKVLBEq6E4Xn9g02huNeDeCqQQ=
  -----END SSH SIGNATURE-----
