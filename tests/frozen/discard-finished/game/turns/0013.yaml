pbem: turn
format: 1
number: 13
time: 2027-03-12T09:00:00Z
events:
- {event: changed-key, seat: Ada}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 2, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD, KD], 李: [AH, 7D]}
  points: {Ada: 1, Zoë: 6, 李: 4}
  open_cards: {Ada: [3D, AS], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 4
  discarded: [2D]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  due: 2027-03-15T04:00:00Z
  id: 7241b5d73e6b4440476ad1221c8dd243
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
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 0206d656aa7fa470d7e0d3900989b79e
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 237c4d59575149d8e41aa3a179f3571d4e5b1589ce6a9f252d54aac6c8ec3754
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: 957251dce27945d685e87e9d2b6de128
  counter: 1
  seen:
    turn: 12
    hash: 237c4d59575149d8e41aa3a179f3571d4e5b1589ce6a9f252d54aac6c8ec3754
  action:
    do: key
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgFZRvpwIwC5Q4rdnM5f5jejs2nU
    EhoSEsgvwwTGSdqQcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNHllFx0kEyHSqUN2qLRD2YYQPmrQgDiS5AjvTc15xd7Twdqqz9CWDtYlW
    nbsYztBEMTq4Jb7pY7qePRqvyebA8=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBaWFIv
    L0VNSE1sd2lCamJ1aG1MNVVMZGhXSGF3TFFvM3R2aHhhMWJFRmswCmVJVjhiYUJM
    Nnd2ZmZYR1V5RDVHNUQyZ3ZVM0l2RGlZN2cxSk95bmNpYUkKLS0tIHRra2piK3Rh
    TUptQVEyeTVCZTh5WmxReTFQWjVpMXVqZnVQbGlZQi8yaE0KO6Cx+md1LwdLh2K5
    EdXUoUzcWGInwNE+ignWnDIioaMP13Fd34v+cOegz8fjgeU79lp9MlYkOCAiryDB
    PoTd7xg2b04D6dHCEeVcCc1cdk285jZXTgxg+N8wSCbWM8wDizVcG/5H84+ZzDZD
    K5DOY1I93R6/6ZoIPZcdjw6mdVwaA/3tB9242657m6BgKni/sDbu7lyCwXBAesMm
    czkwL4sZhoXxFj26iAtyx9Ebo+9qg+oJW8T0KrZ1o+fpdmyqeuvs1nIa+ghqUAwa
    RZQFxOcNTVvFpHasCD1fGUtj7H/cQKmiLQMR1+4wYvA+RZn2XExYJBxj07iRF7WA
    GZ4=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBWRSs0
    S25lY3N3OENiMHpQU0N2ZVZ6UCtTdkswTU9sZTJlZ3k4Mlh0NkM0Ck4rTzRBcENq
    QjlGbC9iaXF0SXJ5a2l3Nm96bDJiSFg2aTFpcnJhckMrTVUKLS0tIHNmY0NIUjdS
    WFFiSEgrQS85QWVwY2VjZHhBV1VEN1F6YlF2Y0FabEhZZDgK+7GBGMJcCeZd2qmy
    jgUvQB6fsEuk9ibLNIR/k7RcLsaBGh6QDFjrWEQLxBpTIKMTe3J+uGTk8+bRTnst
    MJ7eAY8VqW1LEyn8KKPq+EKQModYiY9Tit3xuB1lalxUPxRC7L1cm4jQgqbBX7Rb
    H+ekXaAivvF4bnfvdK8Z7/TyxfnjqtOAZsCQg0PHdUMWBI0+BJVCC5wlSVMrEtGB
    hfTzRPV9tF4zdjFsMHxiq4nkNfQ6HFw07zzd0Ubck1+1RRbp9FPpoAceyRHGihSE
    zZdFjot5MYCrB41DqXPwvc++2As4NwEUiKY5yOChJ1ElQtz8dDBp7sTZARE/R3t0
    KYY=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBtNGxY
    enNGdlVRVUJFd3RaT0lXOWxVV2dLa2NMVXNDNlhRRExDTG1uVWs4Cm1VYU5jd1dj
    Z3llQjRWdGJCdEk2NWVtdGdiNXpnajlmdldqOWR5dGRlSmcKLS0tIEFGNTcxK0Uv
    Y0k2MysrQXJLa2RyOXlOdUF3bCtPaGQvT0FaMkQ1WVBPK3cKUI+NBLIltsGxPZ4z
    ZE6sr6ar56NUqpPP0FTtJmcIxDI43GtdEOF9CyKH0vdMNS+uqks5aYDJ0jxBcM0Z
    ZlQ0LOSlxDj2wnjbhExVl6QCj3Dj71unTwxYAW76lSspZS1T4LW0UEeOO+sJ9ahf
    kXzmtYNJTQDBKumsC7fDHsKNNeKxeYwfFu0vecgRlGenhO6qxsnA/XKeA3FcHGKE
    jW4s9sDUfGzS0fgbTUw9a5UUUHJy5YAW1PyqH01iF8uywFCO+hdEvAAENoAthxbz
    zapwPd65RNhjBH0lO+2API1F2vg/CHtasEkwkWk1kLyfrRNFfIW14l7/zBindJzM
    Ako=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBGbVVw
  QTUzZmwzY0dlcDIyQXQ0Nk9EbHA2YVNjV0J6WHZxNHR2RTE4NFFnCisrVHlCZWoy
  TzBUdHNxY0kyOGFEeEhxVXNlMVAyYnJMZ1gwN1lWSWJQdG8KLS0tIFhQNTJHemFQ
  WGJZWVBaSXZtc3ZocEhxUm9iSnBHNTB5Q25rWXkya21VdVUK5+Q3DVpLWFWjmjql
  pJyEgrNKVq8W4NB2G41KxQjEOm77quElxwm2Li+DpwRU30FpzudT3NTc4cW9B9Fs
  4O3kTOnS892htRe3Y0w4boxRDCafy6nKfBK/jPvrORLEFOpmLKEsWIM7NnR5GA76
  J5GtUC6zCjrMVTRxr0RuAXQCqNL/Pg3eO2SeVx1Kifcu2MO0rC2NXOqeYOIQk5wz
  7/q7nzaUK3eFDNPwCDUK97WI5eIAiQN4PdQMGBmAFfRqeV74t1F7coC6J/7Ft2Fp
  gSh5spSOqtEPqgmv8OF2LzFV9B4/z673c7g99k9drtw+mXq0gkHnv8zHHEV3sZma
  07rZx85T4Ot374DRYMrmtkk1dzeE4NLvpB/u/zMiCu0Fwo7N+hJBuGbe7qiElY3T
  d6hAFKPjJUuki8j+dvvRaG20FNYDlDlmrpRrIu4ymQzyKnFrmYgFsiuKnJVy2+er
  UFViDB9QcnFcPz0C96d9D32kus1TdjGJ9nLyyV5rLgRVNt54emFekslkij90hF/N
  veDnBLwmi5qy2j4vCVjFQGK8q0slmbnaHag1a8/TQdKBtS0FZVJxqGCezMd1U8Nj
  fvPm+KMuTa9xg6It/ll7NyaoImTHD2+llUGfHXxO6MJ/vt2bLbMXCGkOPdKCPsKu
  SeTwkr/mI7IGjMT79fXrcwV10MMeg4TSiJVKcrTssySg9I3yAQf9UsJ/0RYgmLx1
  iiVe7/wqgVHtylYFTKQOeu1xau8yPZFjuALoVjXNHnd9cGpR1WF5g7IMjtNitboZ
  Zg3GYjllyxe5GZvFAiiX+vn/iQnH5jWao3g7ZXjy7K+rR5g8cC4xD4LGxMpUF7Cl
  k+nz/UKkPM9APaC1AtgaRcBhXzJQyj6J6TDg1i9KsUPOr2PI0Ue646SOEblRuzKH
  a9LS8sIWQXD8gX5wn0C3dRvPoGN7X2JzhxAJ0bNARviIsRQXK8IE1IqnUAQpQlDo
  9p6A3uRAZOWEAov+VtnktZdXNO2gbVramp6WItbycyiX5FimLtkup5qr5dB0/t2E
  zxCu5lmi6dbSrbW0T6VhkeirBrXXwDG2Hsa1mWj0bbTZtFVapmanJ3fRv/s7sowp
  ui3YopsASsAbHSdmhSDkf/Pe+iJMmJOUwT610eEPBTPBMcR03w/5qdiOsKahmKuV
  6q51/jHQjOg3diWuJvmupQkT9JoeCmyxzckmEcdEcBgEpIXX0NwK0ULc4GuD09/C
  FGQqOauPOtHAB+OKtVwqd2264PwlhFRqFnnzAVTNSUkSZLOLvK7ZsisGWnWhsuHS
  T6I1yMXK3asNzkn0nJm+zoWzE9H9sAdT36GVe04OoWq/q+qx01bbJdBZ1A88YxQu
  1RTIXjQL1K/BCjA2qUZQP6Lo8s4T1ipNko0TVLA=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQH3NuuIpPgo/OX0m8mfc1axB0Q85ascXqg8gp8AtGDKU5e6/ogVouoWifa
  KYbMIHmz7y8V7ldb7km4Yc9vxS9AE=
  -----END SSH SIGNATURE-----
