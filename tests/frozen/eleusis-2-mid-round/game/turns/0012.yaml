pbem: turn
format: 2
number: 12
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: queued, seat: Zoë}
table:
  god: Ada
  mainline: [8H]
  hands: {No: 5, Zoë: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [5D], no_play: no, turn: 9, sudden_death: no}
  scientists: [No, Zoë]
  resigned: []
  deck: 93
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 6, status: kept}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: e4a9299a22446514cdb9ffbacd2de1ee
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 45001e60cdd57f265b231fd49f4ceedb
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 9d5c7d8ab4dbc6dfcf9500a1cf188f3c
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 59c579ce953ffed9f7ebd475181f4ccb
rounds:
- round: 1
  leader: Ada
  turn: 12
  queues: {No: {turn: 11}, Zoë: {turn: 12}}
- round: 2
  leader: No
  turn: 10
  hash: 6f84fd06d19ef7e336ea2aa1524dcf10d25f156034271ef6021c9a95b20da1c7
  queues: {Ada: {turn: 10}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
  counters: {queue-1: 1}
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 11963d5f2c16f22e5fb6507317cabb9f4e070deb2953ecd056b194cb8ec2df9d
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Zoë
  request: queue-1
  counter: 1
  seen:
    turn: 9
    hash: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
  round: 1
  digest: b44986cb8174364f52df98e0589dfd39312be97b499a976dfd6bb3dc4cc37f51
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBrM2dN
    eDBYTEZNMzZnV2pXTzRtSzM2ZWkrbG1Dd0Y3SllQdDNaekVtVm5ZClJacXVKbjYy
    S1NhOTl2Q3FHajVxQldXVWY3bzNjaVFnUFVIMG5rUU5pUzQKLS0tIGw4V2M2dmF4
    WVpUbkV3cExaTWJzWng2dHZEWGtrT1hud2lpRXR3QWJKd3cKjX3W6o0lc/XRxnb+
    lWJyvyZ/nQN6H5yP47hROqlalrGmbRVVi8kX6bMAcjI8/p3WPW6UQJRWOXVolyvR
    iXvqJSI688lq2DcMEL4e16JzGJy/APoFno8ky5IPjvUXwqALikX9WlVXWwrBbeGR
    xTrAmBOCFmNnoL5u0xenP4wMEcxKvSxph+2WTv2M7o5edPhBVMbJcKu0iPbJMAHJ
    oKGTOdfI4kjpeoq2DMySqcHCL9DGiTO4yugY8QQrOPpqO5hZ8zVx/Q/UVMFjaSmW
    rExo/Ef9Y8taQbeiZFTaKSFNpDTx8LONOYMqHavXdLzpFoaFtEZMUy3X/NmogH3N
    nbBo5ni5UIH2HqUDmaGiTqjgfglZUY/ugz8FsJXDujsZlbPfKI2bRhZ/Mc7wT/Iy
    4JYaiQ+hWq1xbjA8ihllRbILkpT2wqKmqU9r8WU1kCCOCItOMIGdETjY6ETZw9Oi
    S8io4tLZutDWxIj3k4okEG7ng179P2U+Ql/3zK4jX4zuFTQcgGZyfhe3/g266OSU
    7mlQNIgY5TDMiapAceltmBJxx/CbAt8dINzfhlOPUsyi89VcFlngbJcqApryOimN
    PDa6NZqmL0oFXFVw7E3wPkvCW73ud6ZhN2MKh2aDbP6KNqgAo5paJnKUsvq7pqa4
    qoEzcMO2W8l9zSLg7CCwNZ1tlQofvlSHKaHgv7YcsbIhbjoJydbUZVYjaax3jXvc
    NuO/flsEzaaT9ESSn3RKCqr3R934nuDhJ3ZCHAiWLdj2UmI7mU/gmnR0pWRyXnPT
    7xIX+dQM4GAZsmlFDOjBP5OWM0pNy9RDEslZOT6iaKIAbPAnFd/xAXwIYxE/BliT
    cBHGsmDJQBPOvWOFU3UTJA5B2iy+VTUWBJ3F7oPnsIIJCRazrVkvCUfxNhvZ4I1k
    T3KEle62hD4bDTlqLNI3S4uKSTQ/hxWxZ7TVzcTd+nt6HNFjqJz/q3s5hJ4TTVrM
    xdntREBj4bINe0+qYi9ZcERqLDJHBKyX09+fIHKalAcqSshxdTcFeQNl5jUXvKy5
    RLq9TzGTwcXsAzUiBDBF07uDqvEao1DpNGLsDYKCQNrQr0znqVvrKqjbhVfmEj+u
    YxMP7IPjokvmWkq2+DIlKoZfraMqNzIDnCkPeu6edMlBE2siWR1Pr7MFZpfQOeey
    V2JK7ebIGG6shxYG3G+QOI4NEth1uzAYOt9S9OXZCb/EuFqXb5+zxxvf+i0KwK9k
    h/pr+YbX9bCZkfZB40AqOYDPKsVBr0Hfng11DG4+OQrHpH/ea8z8JSkMENoLO5bA
    JYW2LsqGONMlqAaX7wdR00oLj2yUL5n1uoD0zA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgVhcmwPBYPm+UBBHbA27XJ26qMj
    uCx2veA2XA/a8uSR4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQH02kY7dzXBAtiyk+pd2hNDuqw/riXOyGi5hEBRSd6QomGUIxUWtbjoshz
    Th9h4EI6nPh2+uNYEQqCo2Eu/cFAU=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPJcrxbE0WMuJOlIbOFIzKmFUAaiaZ7EIC9exakft3Q0
digests:
  envelopes:
    Ada: 37302517e0d9c31e28d2090af529d80f34c88708763b31817fd5ed51b1adf0fa
    No: 82526830c02a907d964914540c9231c4c1525f610cff21b8ae9c097cde035c8f
    Zoë: 7e3da6f1a0a86bda89e82f3cd8979b2daa3da0030956a9c0057bb4baf03f2709
  snapshot: 08c2a698ea084e59e276add7a670c50ed106393d06d941eaf23c1708f80f87fd
  kept:
    Ada: 9c2e4f93d378b869c227da416f90d30ac496ea87cc0d2995e78bf782d76329d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBzUzVn
    d3hrVDJqQThDWFB6b2dkOFQ5TFNFeTlxM2ZjcGdHeStiVkJNRUZrCnNsNkdJUTV6
    UjJQTXkvQXg3cVFQQk5jTEJtMlVIMlhVMW9OQm96Mk1XSVkKLS0tIDZ2czdPUktK
    L3ZEcEljc3h1anUxbGNlRWlUdmpWMmR1enhSWkFmVmx2T1kKbN1GMrgQ7mNNC2qZ
    68c7eMnG2qqcj0z6yEevg648laXRyL9PWHjkAGFliFj+poMy1+UWt5HrJIPF44Qk
    zTJTzIRhV+hdlNHXRmXhKyCeyGOwTKRDwA75hfKbwb03yfVc5aRWPC5xQ5dcTM/T
    HzjCOdBrCft0Z/uNm7/7YvN2moYG
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBCL0Q2
    akkwS0RZY2RpTlo0VjlMcWFiMDhSQkNLaUtvOG1McFAvalRtUEhzCk5aWjZWQmZx
    MUJxS2xoSVpYSmtkbjE2TmoxVjhrZ3FJUllOMU1HMUlWOVEKLS0tIHF1OU1ZNWJP
    Zk90b1dpejdKQUc4MUYxMUhqWVJVenBxL2psUmJuMDJvOVkK7APudiMf3bJAzxw5
    +lKKb9yTQ0YxigSRkUPY925n+IFLuVh61n0MKlxTXAiyahJrDbrhgcGhAbFerSBA
    E/Ply50vObS7S3Q9mQKnN0KwSQhjjeWPwxv4QNXQEBTI3DGmsRWG8v72rwj1zkPP
    fbeEknFIqx0AUxDFW9WEmbONSwYf9ct7ldVpoz1lnx5zyyUaiqZ+4nxDdFnJWBJ/
    +RWD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyBsNWQ1
    R2NmVWc2bHhFRlZiSmRMVVI4MEVXMU9lL0Z5YlErd21qMzNSOXpvCkZ0bDAraXpl
    dnM0MFRCYUFQTjBCS3R5aDFHdjdvU2FBT05QM3U0VnZxY3cKLS0tIENlcml4SVg4
    TzRzWUkwa3FHd0xZYVBLdTFPbXp0cG9scHRsWWZiRFNnNWcKhffgpmNf3LVNhzJt
    VM6CvHlEJ1HbWyCZHyvq4vcHrgKkAIXZAFhXMecBSm9qhpQVn9h4gpZxflZehdqa
    twBpWelUv+KI3F/Kx/t7yT8D7cCwo3F2yM75tScLwTAI3rZkpou8cuUQvja/U+7a
    6rXFafLnLptW89oR4tcFiP9k+SPv/hXPa44HdkJRn8F3HI2H2MQd3KBl/FzT
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBWckQw
  d2xPNzY1UHQ1OWkvcGhmVGJjRDhUR3lvVEhvR0VrV04zYWJUTHkwCkNLaXFpdUJD
  cCtTSU8rUEhVMWlPTDFtTlpZakw3d1VoQVlJRDh5UGNEUU0KLS0tIDJ4UGVnb3lo
  Y0o4Qy9WeDF6U0VsWEgwWWxqVWpnUDhUZXVVMTFlanMxeTQKqAHqopI1BKj62PPe
  B9n9901LplxUawSww+7PLGuYpQtbvMnQh6H5GHE3NcifeT3a96bzYkU95nQS1cNi
  8Luw92wN74xk1vsJB/gmKKyTFiPcviRbN8sCsVd1lFdM6SxxsLx5YMdYlUAckdNC
  eR77XD4+OnTgOjHRw/CIc6pElvV2su8PO4fJxLvXyVqz0SsUPvK1/1kaFvcjSJN3
  MMILCDapThlTT8CR+3XRmkmkMZhoVbc+PDw9FdmQAx9fm4Gisz11bWMxCfkLEVbm
  LFNT3oHD3Xo6gPoTQUHcHDmsKdE4Dcl3Wn5VX7pPjM7AAHmtkPf5KM3DYTmvWIkj
  l7UDGScfWwyGlwy3ciJx40IlgyuXdCs0Y2P7pQ/7Jcj2OmjFNTM0V1JioHEXUJ8x
  lXbdJczEyOv/Dh+MUxMqCy2hoPI2y+dnNN6TFWMy7l215+mIziX/Jk3NR7HdN7G+
  /flmp3CWYyG1c97Y8V80/lOyLwfx0YGPp53FuiidRZFuFtgiat55RKCI34vcKRE/
  S8olqpFXMb8gLXPkxZkEU0VsvRlfSHHA+bfEZN+A99sZrD7viL3OsJtEcqTwEErM
  6PvaLJba+P/e+vM4WQbxualJBBcPPDUQyuLgnXZld6yWJki8W2gCYquFQWg8HWdB
  yfisEcCWXhZ/XiI1x9oDP64jqMmbkHYzhRZFdVXg+Q3ygHaUyn4IpiY6pWvpScUW
  GAhAV3Uj+8K7DVRX1NAg3m51opn4RqR41nCVlBQLOgaM2LxKwAEcXiHQEyUc+Dja
  eRbMczCDTfdjgvlzePewP2cXjoUQvqAQlw2hufpDHM+fqdBLsOgwdGypqbk3eRDm
  mzjdGkNe2QqFQG0+CweFPkLYRluBBYXLhUNoMm3WVYPHoz2JrCbOlUGgrEFhvTtW
  l05/kQz/2FvdQqOb5tmJhHrUtxFejG7NARrvBifTQr0YN86hRqDZwyYHEzKZ6X7j
  B4LpBlzaoIYslwk0ZqTlrDb1n+Zt0Zymu8LREdwDAZ4TqOVSVjGRkoxU3bt12Alp
  6nEzYLBeRKiLYrl+HgWkWZFLqZF6/2mJSrzNz/Om3CXY/FxNBAAfWfq54aQUVbSP
  5g==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEk3dU9aUSBNSVhX
    UWJZK2xjWklkaXc5V2l5SUlzVWlPblpnNzdQc2poQVBya0M0YVNZCml1ZXRtZFZ3
    THBiclZWTFVxYURSNzhPc0RGQVU5bWcxeFNueFFGVFNxSzAKLS0tIGthQWoxSVJ3
    Y3dxNWxxeTRJd1FNUUVTekM2M1IrTzFPSlpKVnZxTnpGQlEKK6xT9vEbqzqvCfZF
    1FqFyQN019wzLfxST7fKL5kGRUGvccY+R8NMfXNXt7tDUOm/FBkCA21JDS4uh/lr
    ofulfOVJIOUlYTYQYcyvuCuVhAIJwJjie6lHHAqCoXAvirZ5JJcaN1IZNCKgK55y
    oDmhwynogn7riC0GsY5wMpkXw5E9VfQII6SBPTXejQdCZSlmBdMmBVg2St668YEa
    Oor2HbpaN22iFqOzlacmh9alMDtN/dLXlxafXkWh8BOtwmt3DbnEPHAEQXLlKGiQ
    ZIcgM5sidDq4Edr3DV5Giw6ul5Dm884e7OZyvZa93RD9eLp07UwBXjivC88I3y2K
    bxVroJuCuzmaqZNT08GwNA/Z6DjYccynzKx8w9vmUnuIN4LydvTglEkIBGWAvqV6
    OAtEXRA/jflLEM0Lg7DJRCgyUQGrksFAeJmF2aO0KUg1gf0d6ADUD3oZNp9aqxGj
    mwVIeEyirlzcMU/nKQSPL+QISxy639XxMwD5sA3wxOfHFXF+cakfo3TkocBSiG9M
    mYK7JgYTKx1vnCJHFc/Dgoxywss26vLeBlmG+zo1lh5cvlKn4OreYWPkqsuU0FFh
    93claQMxpEBYvx37tAJQQ1riRztg65Tw3U2JHj2SJojnUDbcYHBSNElNxs+HHh9t
    Eptj2fyifRGe5Dv+U3QgCg3PS++7VNn2yZGXq57pt0f9RcfwrNad8RoxVA+p7PKA
    WH7AZsoMcohHhtfTgQKSiFeWX6y4Mnu58lyiZUxI/23Xr5Y9pwZfYWV4DzJ3p9Rr
    Ic/r25IqqqUhRQ7gMtxLfKr81lX42r+dgusZX0aB1asA13QEHv7MLWmhRm3QJEcE
    ntzOd3mqxrbFwBRlV16Fu3W37fLHTBMCzU0XGxvzwy7/XLo5Y4BjACHS2R+wD4RM
    Jiy3ckspVQIpS+iiGyKJ61N7F7HxHsogWfpZ3pA5P4Oi8H8L+GHjYlBNXuxESSQj
    8rp4mJKLg6UndLPJyAIuFWqH1G6MqSeDcnlilRG9VeyeLi/Cvsh5tqjQTGXN8EuD
    KxKHWwZ3OYCD1+cIJb1gCMU5cEhrsEb5ljZduo1SJJ4Bmyv1WINYN64geLUW19Vw
    j6oFYwZnfaKPMsfw+VlBZdqZxri6l0RI7hQFhT/wJwp4Rwve0JRMd7cAG+ogYReP
    WNEaPhXwbR213Q4MDRPiaPsym9lun7Q5OAc/6n8euxnIZxfh8gAy7iGF6yJGjK2i
    fMV/6jCeU2hXaNcTSU0apbvbTZBQsvMknPh/fBtMPRYuogxQ0yejGu6P/Gb044Tn
    cSkBmE/JjzucAGFYtqYEv5dpqN4C4O+s3KL1PsfNeKk5U76TygSox+cyGCHHSoHu
    7SZtQDDJGwPoocQBWTWgbC+dnC9nkXBEzr9DSoEVEPKW5MNjN7MjCKN9CbcQFBnl
    56IXubRuKr9R/S1bF2nmI3TRgQHCiU0vWcVhMTYlHfVpoEyyyObAQ9H+675bZk1T
    3F+RQiozGA7qjJzJg4Ll5ITjDLIrbR2jIna65lfx39pSfO81a3NEgpRCozVy9V3E
    O0sUdL7TTk7ThWixmxZbN1/kBqKn
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQL2SVAPjSQkNJjtM+x0qpb7yZ5466KxnpYQnMN7eHHV0xGoxB/pEdhHXb+
  9yycjU1Gy3wUiFLm8EX7m0Xh/6Mg4=
  -----END SSH SIGNATURE-----
