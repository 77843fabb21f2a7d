pbem: turn
format: 1
number: 23
time: 2027-03-14T11:00:00Z
events:
- event: played
  seat: Zoë
  cards: [7H, 5H, 8H]
  kept: 7H
  points: 9
  bonus: 3
  gave: no
  discarded: [3S]
- {event: reshuffled, count: 11}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 7
  stacks:
    Ada: [AC, 8D, 9D, QD, KH]
    Zoë: [AD, KD, 9S, 10C, 7H]
    李: [AH, 7D, QH, 5D]
  points: {Ada: 21, Zoë: 19, 李: 6}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, 5S], 李: [KC, 7C]}
  contributing: []
  aside: 12
  to_play: 李
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  due: 2027-03-17T11:00:00Z
  id: 9f47878fe10fc92b860bdb5149678e7c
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
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: c9ef81a14a092aa763c0bf4c2add59b8c2f7621533ef86a60821a173dfd8fba7
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: e00f7592737e849c75de4aeef05b3f3c
  counter: 1
  seen:
    turn: 22
    hash: c9ef81a14a092aa763c0bf4c2add59b8c2f7621533ef86a60821a173dfd8fba7
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBxS2pF
    MFBha3BvbHg2SDc4cHN2SndEVWNoQlBjeGkxbjBWeHl1WEZ6OXdjCmZKVTFwbUJ2
    LzI1Mmc2ZVBVWGJaMjVrVnFsS1VycEppVmp2aktmTjNBcjgKLS0tIFZOeVJZSSsw
    a2tmRkl1cytWRXVKRGRjSDVrdzNJS2hPRXJLeEh1eXNnZUEKKFSLi02kRpKG1QVq
    Jf/IV6A2lKPrROgFLcmT6vsS8lFxB5GlfBkm/ZMzps6AKRR3rsPZmwJ562/zXb0r
    KUUs7+Npg0iIUogr5tSTR4p+LCweqpbJQ+aMwhyoxbGAfmKlkgwoZKZIM8FLs416
    1WTFEsMl22B/1iRgvMR2mV1chJg+Uxe/0lZ9/vaPqeKzWiHpg4VA3JqQ5YydoXpY
    AvYNF4Q/xUw4doRZqgEH4jEKyAk51G+Nay2v/4l2CgqljPLX4slJJWpPFH0cRSGZ
    iEU3S7U23xmoPbnhXigZSayPJl8y6UgEr+ZrVfyIaRr7iTRIz1uqrPaCXFewm3DN
    uXapP3nYu5wbNzNTdtLJWwhtt28mgJdkmFYs0136onX5wF0vdfxN3jnRMECvzx0J
    dS5LO5etD4nJrEMXlF5abiLgJNCvKuARIwens/ycvXUxBzw5JESEsd11FPpKWwlU
    uwcpgjxksgotvMY8y01V9MrvYgt+qMXzoUyMCuARcv9tqXaCuSf1yvW9o7KENRz1
    yvDFTXppaJlAJxIEdVmZrrcjELSyxzjTRKnXy3qp95oYNKHm1N+sRmQOZplsZ1so
    j4EVk/kiRF4P3dI7HQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJmIwalfZzAPGe3oLXBbFducUs4F8+UuSFs0DPSGxkF/uJ2bJSgkoTIHo6
    qvC7dEH4BESjYxiA45HenNPnesEQM=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyAwbWNQ
    WW1QNmI0dEpTZVM5UnFZaUwzdEVPMm9tNFJJeHFURllxUERCekhRCnRiYm5aQnRl
    bmo2SmViS0xkbmtvSVNOMUFRbVh0TTl2Q2JnbUFCZWhkdlkKLS0tIGhzaFdQcTRO
    bEI5U1FTRDdaSGlPRGttK0FQQmRpVG9pclV3Rk9Dcm5DL3cK65SkzSV0NaAFeMHK
    IxecYgIDSPYejmfju1+qZ3o0kZJ/+1S9EnmI+UhFIbOzIvYRCr0iEj+2ZEgcu90x
    vCZ5Ifbg6pGLSEXJf2myLS5Gid3qjXBPCAf38+Sqv/6HSf9w58HS6Wy1EVfLnG6m
    j0hDnCpDYxF4pqpBL62mHQVmwwwBVEX99aDOLD421Mu4+tc0cucBY1nxtp7b9tSZ
    eJjYy1mvnftb/J+YITdVbirmmVutpeQvCEP/ATljcdrM5MXxpMhJCSsXMpNnjplB
    KONDAe4RgyYmPV53JfYYImJ0B8H3qAxY2+J6
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBVVE5x
    WlNSRGlnUDRvQ2o1T3ZWQnhxU1FvQm9xS3h1V2U5a29IdXJUM0QwCmZ2V3p0a3Ry
    U1lPdTd4SjE2b1R3YktKSnhCS2pzdld0VzF2Q3ZFZEZ5d3cKLS0tIEZJRUFvRUNi
    WkJkd3ZlTmlPeXdIdUlHV2xKbDBRRmJxUGRHU1FyYjV0RWsKSrPnPbJxx0MXUDYH
    A7ohOr2NkKXV+Wex0LRRHkczHwBDr8BxyvgmTjgJLK+XMsDlNYVDsUGtEbBaItgA
    8oAaW3ad8RLpT6tTM8GYLwFu99lUzITxcPzRkOG7R8fXq5pBGX+gygX6yQD1aQH8
    a7WOSXagm+uK0VdyYvCZSMLKkSR6h+7TokrAW8Px2ExyGLMVuYYKMONO8o3dHTb4
    rahS/Gniq9ZukGFO9hKlqVBMy0UtCYG/UTT9wmi7MqZ76hHmnIuI6OKSRSl7Jy1w
    DMs80BFtXCnTdkcML1tXiYp71IODeeb3fmDs
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBhNTcy
    NWYyT1hzV3BnQzFUWHJlR21LUlNWOW1NMlF0UDVDZEVxT3NVdEQ0CkVJcFhVZTA3
    bjZhQ2NFL3A1ZnlQZmJjMUs1WEtyMWo0bXZrcWt0NXZuRWMKLS0tICsycGdxb05o
    SFg2MU4vZGgxSXArQW5MNng1anJNUWpZc3FUajRzNkdNWE0KSJ611NgJDYKBzJ7J
    f7+uchsJVp/faBJXF5pLm8BZUeZTpVhm7kiEaQoBs2DYIOqkI33iiYfiikSaAw/s
    uFe77HOWJwzQGed4/6ExLEQwUtShCAYaI6SqiCwqsPiPyXanlz85nfca4J2o1Bmc
    0PlDHagBX9aqg7ktHJYnoNkHkAsTMAXu4OCwmpvOv1QLz9V9JnghUZ1nOymFslGl
    w5qRQmQL0wBNpnNTQV9Q7rKtwNeGxNCv1niRwQD39SaCWx3y0oSajvjxQYiuYSPn
    Fhm6sKVE4yvy0rMK1WvdlqiptoFy6C4av65y
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA4N1Vw
  aEloMGE3VWxBb2tIUnZPTjVVaGF5Q3BXUDd2WUE0ZmFrNnBoa1FrCm1oV2ZLVXJL
  ZG5yQUN4c1E3YUlBMWZXUUdtUUp3bktLZ1Z2eWNmQ1ZYSncKLS0tIFB0bjBYYmlz
  M2M5ZUZ5V0FSRnZZRDVpR0pCaDUvUjFxanVxZlRJUStUR1EKKf0CoKvOId/nU5QR
  gZP7gTuWBvF37tOWWOYepKXLS/by83TvJQsEo10ru+ey7Oa1bC8H5asg8/Bb7iQb
  pSdXhnrFAFF+LTLgZ6m/bTn1pyvT4Hx1BMZzrWLtQxonl33xIQkhlxH44wQzrnZU
  qJNBlNkYt3hJKmJDsY9eMxlYkYtyM9byYbEvdK3k5gmvVEcM1qTI4cXkOdTa9xSg
  0PmhQuLFuxj+OLZ0RLlzt0RuUrpQaQLbp05OaKB3+zgXd/XSsbakqOdc/C6vSC/K
  KN5JF7jHYAdbPS7stVfCYYBBW02uHxOS38lrIIW5ccOPzmdke1/u6VyiQ0CFhMgq
  Lnbp/RDZa34p1qAJCInkzoff3j2RZXYOEOp6j2mIr/KtmB4Bi4+q5fPI6RhQVpyv
  4DQpIL/WsdDYwxPz+4auLEw6+6P5iLYYL0djcgJvfWP6hc22ct/qDAS3cTVAlUuT
  96OuHsqrDd5fbMR8sx4rmQs6janM3eEMVD1mmRUaNrbXs+cMwqIKUPBQ+4T50bQT
  HD1qAqX0xp+mzUJgWmzfwYjuExOigeku8H7vH2pQEuSnooOcpcI24GtOlWlmS5Xh
  I4M5qE/SfwhgBTjbu1z7HZRk+/AJnPCERMg0IW+BeXpEHesjS/3xYLlXPuI8bgZd
  FHg5+e176AlbE7ynX24rQm5kuRnYTgZwpioVT05KuJIJ/8woCh77y9PFG4hVI4iW
  5ga89fFDgZiOWEjWJFeruv0XqgTufLR4fVFzboaBD7ujh/Wbz0Zb+subpB6mN27r
  DdFZLsKZk8x3MYUheEwRh7Tx+8NBkiTgzoIW0uYyjTQOiWo5H6jnlEkKAKU2TzDf
  RZLqVH5tWBk6NdCj01QeQtJ8Bn05kYAMwF/OoyQeTB0OVeQrveyXJnBi/r5M0GPx
  xyadSqdYH+/JrodBV9w9DZG3f0tli4p9XuipRoOa6pSHGCAnCHiwU+raNFtOsh+h
  9a/j6ISC09e5/fjRaFpUo2r2aN/+AxQvokTSxJuDXWM1DjhPMvjcVcxDwh7mLqSn
  RcyyvRUKlPDLy+MT21Tm0+ebrcoGJ8Auw/Ts6p0deonAhGIdNOv/u+n8gCKvntOu
  3PrbZ3hLt0xuWju2zouce+cSJZj7rmhJKnvml4F5V+SOwr6lmZrP9zbnmWZjMFBB
  7OTWH/tF9VcEvA+VwCmNI+GwNlh6+136GDmIUnJaQMngPfXaQPkVQGtY9ZcPYdM9
  VEWhiFQk5ksOC97LSuqfMbn/kqGTO35ZAQlxSA53hGimuIDBRF9UuKCKj62aD4bI
  9U9vuZI9LH1I0GRPi0VWZ8wZ7DBpjnn2OCBv598JqT2Y
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCwaldYnYlSHS0EsEoudrH/1T27XVbEwoGegT0Vcx+6lAGAVOz35w1QN75
  4iRZdGy+PSvcRd/ljBr1WBxa14Ow8=
  -----END SSH SIGNATURE-----
