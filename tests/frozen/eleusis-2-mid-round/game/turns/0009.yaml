pbem: turn
format: 2
number: 9
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: put-forward, seat: Zoë, cards: [5D], no_play: no}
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
- {round: 1, leader: Ada, turn: 9}
- round: 2
  leader: No
  turn: 8
  hash: bf4f790944dca14fde7014cf71f546bba8020ab7927f769a6440df4cc5f35313
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: bf4f790944dca14fde7014cf71f546bba8020ab7927f769a6440df4cc5f35313
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Zoë
  request: 2055a7f6b7af7420d47030e13b5d3a7c
  counter: 1
  seen:
    turn: 7
    hash: 79d991009e8e495ddfcf08858f9b22c09880f178605b4c41cb65f64bc1e2c515
  round: 1
  digest: 8ad6920b521586d16b7fc0e640ec0acdd7e1a3820d0393e946e4fe274806b618
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBzbmo5
    OVlWdlBCenA0RCt0aVVGU3YvRzlSYTdkajJ1QUFTQVdKR3p4dWlZCjVDOXBwclJa
    Vjd1SXh0cHRLZTQwbXZhaFJ0SHI5N2VPYmFIVnE4NVRzbTQKLS0tIEhpd0oyeVVI
    WjhRWVFOdFpPOEFvOEhPNUF1Qm9rYXh3bC8xM05HcnFlb1EKnqwvudOpvF0lR860
    wGeHdPTitAIjBGcILfm+XSauOrBKMtdm5iRGBRwQs1S7lILnTbU+17Z9FS2TV3Lz
    soRjwghT6QGH9rq3LI1qyDH4RBVKrPftqWVsLSU/Yu/vZklTYcjQ8DvW4VV3pDI3
    QA52yA2eVulMQHEDtdSJwG2udJV8UODpr5R3Ikg9tYhgK7rIyQfKTk6VeVacP7F7
    NS81LrgVoGIt6hKYnf6JspGUa9827AUZ5GSHQfLAj6X8ohg5slji9OsePmXz8qU0
    P0ERk33jBLst5wjo+eiH8vTF6afGRevQYi777+hJOMvDPPc6ilEdMnLrP/c+ghcZ
    LN6+c0HHrp6H8A+2NQIORWYF8IMsFKc=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgVhcmwPBYPm+UBBHbA27XJ26qMj
    uCx2veA2XA/a8uSR4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQA/Nr3+108fKFU9BrETQV7MsdbzbzBCOTBax9LxKQAvvBawKgklechHFW9
    Pw7vDLo2UxRWCLFDncAHr3HCekeQc=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPJcrxbE0WMuJOlIbOFIzKmFUAaiaZ7EIC9exakft3Q0
digests:
  envelopes:
    Ada: 57c8ccce700a1c7d5e8f4ff05ee6bdde2ef1bb5d7230e6cde369d7a02c78f52d
    No: 02efa982b91a81ed122bf3893230060c2a97f0aa80d45a5c2c211b09ab4d6520
    Zoë: f004a53ac46ca7617431b6d3e6b4f176d620316baf3c68825b1f10ed078d2201
  snapshot: 6e51a2598d8043eecb69a2735c1963e4d9d952cd578db9964616860f5099d52f
  kept:
    Ada: 9c2e4f93d378b869c227da416f90d30ac496ea87cc0d2995e78bf782d76329d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBkd1RX
    MnJmWGJaSkIvSWFCSjczRENiRTk0SWtJT2IweTJLOVAxRVY0RjM0CjVhODFrTXhP
    NklyM2c4Um9UQ2xaZ1pxQllLMFZwWGo0dGNtMktSczdEYU0KLS0tIFpUbjBqQ2xC
    SWRweVpRREJacmcyRWZFVHdXNWlOSDhVRFZDSms5LzdlQW8KtLU+eYdP+VSRZWXi
    2vIcrZ0+eLwDMnW8pxqkYqPeLM7n+Doo5Dg+nX9unpspJ3Nl/2R8p+xHOmEU96VF
    9sSaQ6y5BwooJVsp5tXI9xNAA8tMEswVpa0DEx0sQ3dzmFKkzcUPt+wJ0YpH8Bx6
    ShcXzGCeBBY2cRNo3kkhC0YZA8tM
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSA5YVdL
    QjVVc3JsRWwwaytIQ081ZTIzK2hJVm1OTW1rWFZGclBFNmE4UUFBCmIzWC9tUlFq
    eGFuVDVOSDNrdFV1b0ZOd2xNam9nS253eG1zUEZ5T1JSV00KLS0tIHlJWUNJM3Bw
    ajhWaXQ3bURPRTJqVkVHV1pTQU1uSjU2MDJ1TnFLWFJkdXcKUhFM+PuZ5hprWHzj
    jGhdaO7ug5H5KyZoiMT0x4CpGXOHyQ7UKbimAwvzp9wU6fzaQfLSs9BdQxfUYz3L
    7jhbWeIcSubrLrFCY8yJTRoctGrI6l2sYMIB6WNIPQh/I4hs76BbF+L2lO3Rtfzm
    L1EX5k78rYrzONVN28yCDPabCdbWxHOVLXJSps0njKriNrfO+JHO7sljyknCgvu6
    oxp4
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyBwdzRG
    bGsvSjRHZjk5QlBYaHhBaWRLTHRDKy9JSG1aQS9hOXJMaVJqZ0M4CnlJV2Q1Ti82
    SzdGYUwxMjdsNVB2eGd1ekZIU24rQXFaZjdFSlF1VWdvQUUKLS0tIC9kWkVyK3lw
    N3llUWRpeUVCeVE1ejF4ZWRkRjlnWjZoUTh6NlZxMURuYXMKnn20FfwTKg4012Fo
    R9ho8NHq3v9/oo2j/aAZCniuEFDVr7TAgHxpmJ2UTsKvw1ixtfB6fTzImIB3v5Aq
    WguTbIdOcBtQsW98OZweCqy8pbSUjUAGbYIlM9oH0nZ9XqqY4gs5Kn3X/iUGcab6
    SIgdy868KD59j0hhu6Xd3Ef50NpumvuBCeTLC+4NLlpRNW6jxlzrwlhfRUkQ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBLWWNo
  aUNsUVNSRk1LeEhackNTUFJ6MCt5OGVVMUlhek15cE1NajBSVEZVCnR4dnYvSHZN
  YXJwSFJpcjNsdzNvcUVwa0tOblc2MXV0dUFVam1uTmJYTGcKLS0tIFI2VWs4TTNT
  VHRnUkN5bFJHMDR6T3ZXYlZDSHQ3alZHTjN3bHFSekJ4b28Kqkb/50w9fy+Kx9fe
  aClnROzu/rXpR9WEZs1GCKz1z3WBNQaBo46F0sOyr03KUsYFFjCeFe00FRrVBIo1
  lPZFP9sS8d0F116RgvjXHnrc9b5aLC21iIrRgkFsR1+ATFdo7gRMy77vMu2ehS3y
  i/wquAULpsA/mZKN8Y6qvd8lfYFolmLDDjS6Qli8RgNYCtFyxwnh0zWUm0Wi6Thm
  2NNo1oUeQbM128i30rUS05SPUrpvwMA7fFY+xLmcyD9cNeYaCafi4lY0uZziOczU
  7ILPkDakkvyI4fFbanFkBhrPP1QUp6k+kQb60QxS+qzccsKiuMnDVUaLN0O+QySC
  pG5VLMCfYjIkDEcAYlB7/iyKi8mpFS77ZtDDfkJQd3mZmOYPwYhb+D7UzlZglFgo
  DniS7fwtyGTul5It/ppVuCUYkAtmOD2f/+le1z5x7FQOVrUcBuviHSLcOVhoEkHx
  DhsPR0zOCvk1OQm7KrjHY2A7J91wwtnFSdOhOvyqeyWPqBlQGxl9TMBDw7iOwkUS
  v0adB5ohqKqihWBhhSL4uj/+1Y/qhIttDKnOH06qbu/tGMj3t5nFOZJQvjTEY7CZ
  8P1HYj3XfYzGWS6TluOZXmkucJ5fe9SwGqhvn86dkUx/68CkzeVAK/2CDVD6e961
  u3o5oyX2Hql0DvPSI/kkcPz7XOoIz5Zy9MJa5knuw7S48/vEg0HvzrGIFwKJ0YHM
  LS4yU9QiORKZG9zO3oY8dHmMg/V5QgQLeHx4+xCFk8VzNgN7j57drddlVAFZCAqZ
  GbphTjGs3emN/744P9YsQQ7bh1pNLWs0kyENpxqROKrz+CDZJtZ4ak/EooVVeNsD
  1EmbrfCF5aqBBne1Z8vNTBg3efb4iu7pCmMptp115D8rFwhH5CKxy0r8hhnlIZOF
  xlUx8IPLzVN3n7QY1StOdXlmat3qyf1dQ1C2odmK6j62Eic5bJ5/2SAV8IC8Ki6O
  GYgvzweMDlQps5ix6VhC1lnD9Zk7f9c3lhfOLmTJKdux1gVJRKkA8CJWmIQZCBKc
  N7KGj8wFT5RTXu9nhP7mJ+8BJAhznKKtwQthZAfkuA3+KN+pyY1y7cmsnHYvuWx4
  MA==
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
  ZDI1NTE5AAAAQODpBssi5xDV1y65hgW/wiuTCEOWm9hwcPzz4kSc40ybmQ0X/WM5g5rrGu
  Xbida1aRN8ihPcLGNBvGSoyqPZ0gI=
  -----END SSH SIGNATURE-----
