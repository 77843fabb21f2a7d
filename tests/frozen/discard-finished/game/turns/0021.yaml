pbem: turn
format: 1
number: 21
time: 2027-03-14T01:00:00Z
events:
- event: played
  seat: 李
  cards: [5D]
  kept: 5D
  points: 1
  bonus: 0
  gave: yes
  discarded: [QS]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D, QD], Zoë: [AD, KD, 9S, 10C], 李: [AH, 7D, QH, 5D]}
  points: {Ada: 15, Zoë: 10, 李: 6}
  open_cards: {Ada: [3H, 4C], Zoë: [5H, 3S], 李: [KC, 7C]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 5
  discarded: [8C, KS, QS]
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
  due: 2027-03-17T01:00:00Z
  id: e21651eeb01c424dd0d49d626d3025ba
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
previous: b1c7ee9a0b26efdb5639c692a3b60d85ecf65b5d86f16114599dcd14250bea99
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: 李
  request: 97aa14a3d1dd5047b346469e0da0e42c
  counter: 1
  seen:
    turn: 20
    hash: b1c7ee9a0b26efdb5639c692a3b60d85ecf65b5d86f16114599dcd14250bea99
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSByR0pI
    QlkwbkVaS2RmcVU1bkl1OVFNclJtUVBPalhyRTF6bGdyUHQ5OFJrCmdzeThtQ1px
    SzNPZ0drbU9jdkE3ZUFvWlVOMGp3a1ZSTlFVUXZrckhveUUKLS0tIC9peWQ1UGZn
    TkRxdS9Tb1FPNWgxd3JyOG5RcHpISlFSUjF2QlozVU5URk0KikwGiEw6YMY4Vork
    eNFDpMTgyydqtB0zB1SAVsHH9PYoCq0WcdYjccQXzd33HbbkCBsUlp42om5KGcO5
    w1VwSKXWvcFyyDTmrA6n6npiD6maMTkBj0qBdjg2EXj2HAitZs8bSLcWcURwkVX1
    VuXs50vb10GhrNu7Xur2vcmvVH7SMp2SjDgZL437lXF0B3AyLrfX81oB0Nt29w0L
    DLLFH2fwdhKNIpyg0O9oke2MUiOGPLBvv0yd47hgE5sP+a+9uo3cuZ9U4SBUOVx8
    xMhd3/hsEZZMSN5iYxvXlzqSv8UcVwfwiKCJjdOOjCvtySOtmWbERlMpJDCo+ceb
    UjQUnvC0BYYzxDl1hW3Y6jCq4FNfUdVEmExY28HhW8xw9TltZO8zJnhnpTHOvMUG
    GIojSF/Li0QbaVbYu1ZMY0CvawOSaOPmRi6akEm3ZjyWKnomj1ftFzEqeyechd+p
    +8u/i/vjPb+P0XaT5r+rmUJp1xFAvg0clgKxUz8NGNmfOb5RuhZ//pYX+wKQ0Tif
    vf2zGvYBnnlGlaP/o/IOneicIovU/T76TcPv1+T1YWqUQzssjtMUF22xEqxVuO/y
    /d5wsSGwAeEtpc+BYA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgt2yd5/EPFXzwOjwH+W8AwZGvJn
    H1Gxv0Mslof7Ayca0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMJGSZsXg9g4Z6pJUAuJAVwh2WOzNOKR3xDjmYuWq4YEb89rchbs6HpoOv
    moW2/BJOQLF49tZ2hifcnlM5NkGAQ=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBMYUhx
    T3llb3hBaEtmOTBOd3RlaXZCRi8vYWhESFhWc0o2Z2VINUpKVzNVCnVxS3V5eFgy
    R2dNWm1rakhWVHVBYmFYMmFwV0ZwREtKK3FlNEQ4ZzJKc1UKLS0tIGdDMit6RFEr
    czdoNFZ2RFFnMmpWUE41RnBoampneFpsTkRIaGszZjVHV3cKF9JCi/evrC5PORSx
    5Rq9gCdPTMt5QkdORDu17NdfSn3R+TVn0nf2wFXQZYjMNJamcDm5bbwv5Sxhregf
    TPM/myW1gJVXsLXE0BqF7Qhh6C4xQRPAfAy7efduWLQPQ6KD+r988m0z+z2HEgz1
    5aY6Ix8bZynNHwtUtFJ+EH8aTYTuhYzyStY1d7imf5ypXoHtPEPEKk95gMKRJWx2
    HdG1zb5xETS07e091TJXhD+ZIQXBbJ1UviWPb2jnMsap0ATDviKfAXJWn4pnYF/o
    8jV36CyH2+X4AKhvNobhahDe/XoDk+4WD2nuGi6s+KaV825+GSiq
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBVTGdB
    WU5GUHZUeEU2Q3hjSDVUSHBXUUpEbFVVZWhxUmQxT1g4UEJtWFZzCmk2ZzBXaGx5
    NGViWUFlUVR3d2Z0K2hIRVdrZUxBUHlMRVVHcFBzK0o5QjgKLS0tIGp1NUxETnA3
    NURYWE5vblNVR0llUk1SMFMzQUpxYzlZL1NjNDZ4UmljQm8KFYW9Rm7txAi54i94
    +ljNx0z2gio4br1pIvjBCTCjbfqO169EkPzVl1HlSU4H/evTd3hpqNpk9QjIDOho
    2Wbp6/I2ihashvykaaswuZTxvJP4gfx+oYbu2Ii2yBw5iGaZvnt+HxWfha3+EKuf
    7Hf54NwvqqLc1sZRjrvfIJnfq3O2JSJLNAwIcc1AQq7FICp7uj7MbzXwdvT0xoVZ
    Qq5R2LclCy4Hdo3XdvcCeq4obv8K00XhugW/pJ+u1ER0KLAYBje77H/UAiPso7qz
    AJ3bC2szFooA0KlnnGjAPt9EBQPZkhuDI175vGIZXjrIfTZ6FTl6
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBUb0wz
    cERneDR5eDBoanJva2JFc1J3QjVsYmxTZ1hOTGlYME1jM2ovUlFzCmlydUdERm9R
    cUFBWnlQSzZxMUZ6aGpScWc5cm9ZWVJzRGJPQlBwYVF1OFEKLS0tIGZXbkFsK2U0
    c2FhV2tBb0VZMXJTbTlsZXlyMzMyVkVBb2U3UlhKeGRPQ00K8Uo68uX2tSMtvNGB
    Ci0fcY5zprWu6ajpFJlcCNFQBk3hrcHWJ4VB/XYmxfH5eIPQrPB/q0e/mE+At8Qh
    OIjKzQmW3wWhiUUOxMkwuTRGbu7/TV8oY6+bh+lqD4hHMs/Smj/HmUZRZBsxwLCd
    zJi9cAzHy3trce5KBuYim7cCSeALyj2lmva822QC9F7NP0AGSCF+YSRwGst+pD3M
    VmbxviHvR/OB4H2Mxf5zfR9Tg1w8aI/SNX2/DRcIqvJgkm92DBjiPhziHQ4R7iNW
    Kkp0AxY0zEDTel+3GfzWTDl3PQ/JIpdtSGhwPUUIT7VRB0WleFzq
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBSMnUr
  Rnc4SzhFUXBuREhEclZ6dStQdzlQLzJwcC9tL09RZEx5T3BSTFNFClRVL0tnc0lu
  MUxqNE9tZ3B0RWxpQk4xV2lma3VjVUZMOCt3ZWRGU3cvSlkKLS0tIDBRUmo1ZnRN
  bWNvdHQ1RWRMY0RrWmtPaW1hN2xrL05TdHZKMTlmRFpjVGcKDkh9khSFKSWlUHhl
  w1Rnz8wIha95jLfKDS11pYTBBIhI+G7v7ObJUKd5TMaWxHnubeG/nhMnkkz461P2
  +lRAgtcISzhTdCn5jWCcQPLK8NO3GDuTL+PgSpnSVM1uj+whUPZh7+VjtVIO3X26
  a/aMenFXJJOeo+mu7pcZ99ltoal+vbpuB8Urf1jN/KXprSdySKzlNN1yKf5I4p0L
  uUlWT/YdEVKIiiqP+jvgxmDFGWVDVPm8vsJ1zzzU9gEGg0Hi/YDHHZtVnkt+3jjy
  SSTQqmqMmy/z+iOP7QGwV2nLOcI7dZO5fmkMPZYx4ZS8FDroa1HqSfsbwqQJqtxs
  yDCcimhohL0i6eQE4aIXGkbumEOsXonEyPXUuajviKMOgE4NffcawRyUEEJXt1Ey
  VLaDBDkkno4+phze+GztajOjU6sVZpHmzFRlmiJT/nzJZH3qKoNtW4A+CpU3u0R+
  IzTI9qcDaX2PS7NNkSWx6E8Mf94H0weMDQDAxnmggcbWxBi00uqvfbtZYA6b8AMe
  8RhwHJS9xbT+jFfDaDMWrY0TiqBNVyBJnyeSw0OIJoiP4KgWv0sV2Z60kvsmHayF
  OHk1kTM41rhzNYstzplZFipMPkR39a6rzErD/WP6nl4MePUSq0vUBu8rB2dRQPmp
  1mTgfxUybc5lC/Zxfw7PUybKC3GxPjcymzw1RP43jnM8VTly6KyoncFznkpuhl8u
  amAyJEyHPKOKztJ+snsFkXdOvWaTyDsiYbcyl2P30u1zEm4bRSWKNrESQJiMwn3I
  1cdgj4v78UQWeff+xEGNBUU9HPtI0Xn0ev0YJqLx3Viil5k1dyXgd5HEPGqH/o0V
  xXsysHn5CCSoxRgt23jfpTePV6Z9VJwGhlwe4aBSOYotmpAFRim9XOl7JcR+/6VF
  hzZlEURUju/UTeryt7W1l3xzrWpZPAjdB/nfxP07y5b7+eUPUjhZ/bwdATHnIhMP
  xMWr0RLufxSsp/nhAcJdy1yPCYV1HiGah7wSLRotyU8E9vJzUkW6+D+mtctIZnYU
  6oaWvnR1FVe0H/daC4RG3XsxEtBa37R/WBI42jCUhlgl9QvsI1UHpSdEvRuPzBWu
  jCI2b2uNRAg6Ta1xBVCk68wtVPDZRXwzUurU34xi3aAIzgF8qyUgdKUVfNpY0CqG
  K2DeNtIipR/R7lf6MLXVirskXfQrIcrzsTxgupVetWvDak4+7rEwtiWFEOPD/rlO
  ur5jhhQwDAjppCn58vrgaPJMrtoZGH9BLPqLarjFsVwrXnqfycA3/02TwtvWp5qL
  765UJ5/OplXc5hH5fQ8wbzu1+UVd9LPI3MJ0K1+mjKFgdnYgNX33c86Wg7X3Ay2D
  Ve39XgUyhcxC1r9wEIRTtjFNpG96pLeTC+oxOUwZlHU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNhuhT+qnvTHSf46/mhxWTgpgXlr9n2EKPRIvXoBhlqM9vKAkMzeRzWOUe
  wxutxkR76/I1P62Qw0aH3NgaE3Hws=
  -----END SSH SIGNATURE-----
