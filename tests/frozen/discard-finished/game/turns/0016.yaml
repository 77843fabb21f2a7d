pbem: turn
format: 1
number: 16
time: 2027-03-13T00:00:00Z
events:
- {event: chose-mail, seat: Zoë, when: every-turn}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Zoë: 2, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D], Zoë: [AD, KD], 李: [AH, 7D]}
  points: {Ada: 5, Zoë: 6, 李: 4}
  open_cards: {Ada: [3D, 3H], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 6
  discarded: [2D, AS]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-15T14:00:00Z
  id: 1cdc70302064c1c6d3026389e2d56236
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
previous: 4846eaba9d3aa061aaaf84326607b49c0bb2fb8c66ed1513e825b6588bb7d9ab
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 0206d656aa7fa470d7e0d3900989b79e
  counter: 1
  seen:
    turn: 15
    hash: 4846eaba9d3aa061aaaf84326607b49c0bb2fb8c66ed1513e825b6588bb7d9ab
  action: {do: mail, when: every-turn}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQK2QFMbwXqkDcGZhI8uBv1jZBaF2l6RI0wTEn9hQgQuafYwPv5hk+dJkJm
    dTnANGAPPeDAnwPeLW10m/0/XbfQ4=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBNVnoy
    ZEhob1NlNmxLMWkrVEhMK2NlYXdMSXVGVFFJYW4wd2dyS0h2TFVFCnJMMDZGMUNr
    aVViMllqUFJKakhqOVA3VHhXc0g2Ymsxd3lvczdDaFVETlEKLS0tIFdGMFNVYTVW
    OFVXcmpQZnN3L21RT2RualEwZFVzcXVjR3hnd01LSzVMUzAKJQuIAIcyu6Y9U4T4
    EAOw5HZCdQIF2XfOrYtX+zgs9aEEsaMJzn2T5CI8Hijkn582EhaWYTXCTYoDZ/rA
    F338pIniSWfZxGX8Ban1/Q7dcSs/cfbjaRF/iqvQkR1Si4SDPuPT6FtXCht+7YAa
    PVw6DhHcKkEXXq8Og8qmI6tnxtLSDw3JenxcnY8Nl5Bmid9rGQT91s9i+Qr+0Ofo
    gUgePy6ZQKokICmt7d7b0YPTUfh8R10Pzir9iit3zh/0kKEl5kCvMCvjQxbCcE5U
    /kxqjRaET5eyozcSntEN4xGhWWXJ5Se2H6eHkYJTPW1+GKxqwa2cpK/P+nE=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBkVEV6
    enlWMWZIbW50aHZCaGw3aVgwM1RiQkRsWFBFOFZpVmNucGhCNGtZCmpzYnBuQ0lE
    di8wUFdtUmRHUk5UcjJsYTMrSWtwT0Ivai9oZHBTSlhmWTAKLS0tIDhJZmFTanJI
    QUtsTVdYRnFtOHZjZ2JrUzdtNG9UOG91NmM5clJsaS9Mc1kKbhxGCXMmLsqwFueF
    KBT+H+KB1N0qj6tmNyjn77f/FaA1sTr5zDRRVJB6q7I2iES7RWTdBSAATkpNY9gV
    P4YhtZjHP6ORZ6iuJnuaiMydcLRT0lSutUEVms70MxY1+760qkXzAnShJ36PG1ns
    IrToJ+QqJ64NL/62/mXb6QHvTBX1QINBJnEwSkGAd6rftwrn+tBEIxlH87AZM8Im
    63MIKM/qsXF+NRrkw2S7X9A5n17hB17natsnaQ6c7Kb5PgeZcBfKyqXTp7Xni93u
    qWWawGlBSBB9h8WxSm29M2Ej8CeqIzlvuYfsbO1wm+HcKHGick/Blp7TnzcLS6CR
    zdM=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBHeFlP
    elZtMjF2ZGNaTmpTUDR3QkVuZGtURjFENUNXNHgrVmFaWjNPTVRzCjlZRlpWMlpT
    OXhGQTdQT3BhN3p2a2RpTE1JV2FuL0RSTE9rRDB0UjVtWDAKLS0tIEw5c2hZWlBp
    Rmp3R0F4ME5ZZzN0ZVpnektyT2FVUjVzNkZRMzNtL0E2aTAKn7HjID6jUbkktze4
    iypje4+JlDtZKgD9C8HAtkKj21IGt/9yO9JBQkZ9arncHJdo/qdNRzJcsaP/kYy8
    gDtvsN7WBI/1DfbSbPxoY7t/Tba/BnbTP4sJUDr0GS0HFg8JgF30//g5B2p7dJMS
    S8ZoNH4Q/B2a0uBDaT1FMAyE2ebbodLiFqYcR0g+/fOhK1Az10xbbHQgEvDgM0Oj
    pDlYeP5zRVOd2g7VgussB7VdzAe7CJrmE5FeOqqov8G150URfb1KZFnYA1wlJCVU
    a1wUUZEXW8eULrJk++Jeu9QgZApyzYNA0daaL7Hp8UYHyMPCuyBQtOvhHFI4qH9x
    Lhw=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA4bkhp
  UXhtSXdOSC9uQVhGOFdOUEJ2STJFNEkwYVlIRlhCRTJSVVZET0ZnCkxNSTdoZWFE
  KzZGRDhPUWVpUHkwdVBBTlh6YnNpd1BUY05ERzhuZ2RUQncKLS0tIExGckVtWjVk
  L1BBMVc3dENVL2pzUDV5OE1ybkw2Z3A1QUtYY3JFKy9pd2MKOtLze5IL/QX2f70P
  HhwsmS1FitlmUaRFptJKaHUq1s5KCXghoQFfrEqtWaTUQWDHE9ehImOG4CPQC4qR
  fl72PDH5So/hEVw3plhSiHiGs1yuVoFtVzSKDv7hS3aYZT/0hOXtudQm8JvF7gsE
  4I4gkakalW6UiIjE53SZkkTvKRE+csABKmt6TGkBLnBoyH1W+aL6mca1BN/pGBgx
  2CiKUjlSy3dO6shFK5mRi+gXHO0pDNqAt/rQFAbEB4JCPExJLGJFxAhBVpXX8jyc
  IijhLe0CUw0OOYBJc5Vh2Ui9UGYPBtcvm5uyoTM72A/1qXK8UGn4kJRqfSyVaiBH
  CvBa1SfYD4iFPJPCUiP1QUZ9Eow0JrWZnAHjUEh8eoadbG+onz8Tt53xy7HDo+FF
  PjoDyFoGbbvXU+IQ7Tq4LgGCFQWnkvDqzvzh+ud74YJu08mgAIaOpkUP+5UQqq8m
  vPr+GzWOl1ifY3r/XEZ64VL6zw74ty5ZQ9+9i9fLbFDz71U3QdztebwyX4sChFyx
  KgyI0fNTtYyhZt6PvgiwZSSqy/vvPWGIQh31mtAcYTgfy9w3NfURwoahNAht0iR1
  9RBlAw9B4xj0L1a+piVY1b7PlVX7df0R1oz6qvhFvrbojWlULdYwCBMkZxTD4peg
  oE7UzEC2k+hmKL1UrlSnXD2RpbwEH+lpqh8R4xFGLC7ewmF6+Jdz8eNFXaCUgKDH
  VGiG2FfEbjtDwLooMfZX71nb6OW2dD9+LvRmpE46DWtRV5kG+5vMvrNPvRbq3mEV
  zfMb7RTWKr3FYbIKMNYjrB6FirkHcUA4G633zN6PGXWOiTN0DoKOQ/CV8brFRUwJ
  VX0F/K6yEameMkiHYNqtv4Pz7G8HX5AWe5cgr9eig2DB9p0zvZKXcRhsZyHle9fv
  28Pmz2GhSwJFfLavaa1Rs3YaiI4/s5H76LNDq/2gOyryXzf6nsJlM6r304M2XmN5
  bnHuErtmP4SPO2/iUQnNAeZGw7B6uK+f9tQD9ka914AUHcSjWxY2t0bHJ/gCqM/5
  G9IROB1FPAtQfD/SPhd7sQL6xkj+AD3cnf4RVZ/PoKest6Djd0KQFxkLW5aIxJJK
  Yq2SvONQ0a9P3qImy46Whe31Xp+RQo1G+Lpu6rJTbcizQW3pOXFNU5Kdu5CFjyQR
  djQAl9eBgsqriy0TuAWgi4R2EZ1HnxwF3JgpM5985pZdUfvkU2NyO35B/lvuFltw
  3eonirWBgHa7d8+MlQBE3QTSAss/E7QpeHKj2IPY9jS4L3Kj+yiyrZ67eSA4Dtog
  bRo+0J7FAkdadshHwzsUd5sanCePVWpbqacdj0eJmaN8kC0v4zRNlhvUdZuGprJ0
  ltvNISzgA2Ck5SMGr+HpPngjLZub7abmk1aMcx4=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIsk4bSmjHcJhvvakNI2AuNA5GXce7FirIuP0MK6M+38Eus3KaqQWL0tCg
  n6CH6+9lLoxZmaHELobCjdiS9m5AM=
  -----END SSH SIGNATURE-----
