pbem: turn
format: 1
number: 31
time: 2027-03-16T03:00:00Z
events:
- event: played
  seat: Zoë
  cards: [8C]
  kept: 8C
  points: 4
  bonus: 3
  gave: no
  discarded: []
- event: played
  seat: 李
  cards: [5C]
  kept: 5C
  points: 4
  bonus: 3
  gave: no
  discarded: []
- {event: round-ended, round: 1, scores: {Ada: 34, Zoë: 36, 李: 18}}
- {event: game-ended, winners: [Zoë]}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 6, Zoë: 6, 李: 6}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D, 3D, 2C]
    Zoë: [AD, KD, 9S, 10C, 7H, JS, 6H, 8C]
    李: [AH, 7D, QH, 5D, 7C, 8S, 9C, 5C]
  points: {Ada: 34, Zoë: 36, 李: 18}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, JD], 李: [KC, 6S]}
  contributing: []
  aside: 12
  ran_short: Ada
  discard_pile: 0
  discarded: []
  revealed:
    hands:
      Ada: [3C, 4C, 3H, 8H, QS, KS]
      Zoë: [JC, 2D, JD, 5H, AS, 3S]
      李: [KC, 4D, 5S, 6S, JK, JK]
    stashes: {Ada: [], Zoë: [], 李: []}
    gifts:
      Ada: [5D, 3S, 6S, 2C, JK, 5S]
      Zoë: [QD, 8H, KS, JK, KH, JS]
      李: [4D, JD, 7H, 5C, 10D, JC]
    pool: []
    aside: [6C, QC, 6D, 2H, 4H, 9H, 10H, JH, 2S, 4S, 7S, 10S]
standing:
  round: 1
  scores: {Ada: 34, Zoë: 36, 李: 18}
  led: {Ada: 1, Zoë: 0, 李: 0}
  leader: Ada
  resigned: [李]
  over: yes
  winners: [Zoë]
requests: []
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
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 78641104d15bda8ac8f53588caca163be2ebb76ce72288ed4642acdff61f5c50
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: a9f90d036f9f316ab9f9c4e32798ec00
  counter: 1
  seen:
    turn: 30
    hash: 78641104d15bda8ac8f53588caca163be2ebb76ce72288ed4642acdff61f5c50
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBGS1Qv
    VlhnZTZSSTJybG45WlJXSkY3UG4zcXhJenkvTFJ5RDVPcVNrT1dNCmNFR21ZVHFX
    Ylh3VC8rSmZydGUxQWhTYnR5bzlxdG4yQ1BjZUl3YXNXNFkKLS0tIFZjVDhxYmVM
    Y3JSOW43OGdFQmgzUkltcVJ1YUkwekU1a09nRkw4QyttbzAKftkiWj4zKs+NQYHE
    oZ7XGceNiD/Ux3Zqkt647/Zu8HgOJJUTBlHS89ZbIcDNZaDLcRsphywmtBdP4Zwg
    rrwNowVuzL+l7369oLWvsw0LSr/0OQZeMUsbYxMwG5F7m0xltBx8oR9h2KyUxl3c
    qSTy1xQFgpeCCcaSMC0+LuBQCDpoPaymtxlfaS6wjte6FoFEfncHRvkilRNTb3CT
    YfzOpkIG70ewqx4lLj8jeUc2wlQMfecX+GWW9oWlLLOeQt0/QVwOYnWfRR6owU34
    rxdxk2M73buNY0fVH0X+OUtgaoPrSHaN0YsMbZHlFPBt1nqETnJGdYdMEhYuxIjf
    tlKhnqDEaHwS1R3H7mWQhG3qq/6940GQO2224+GZcTHsdrrZC2Lys5fnt1rZG1lc
    4uv36UmS/AEJEgHXjjt5hSpv3m9AFSeCSdIV7oBQgFwxeATbHVbF8xhoJWTPqzy6
    ewHsI071IFkJoIxgUBjwFz4/KbnVqqmd6oMQBQ7JEVr1RcxYDfnpBnAaKUugS6qB
    ITw/Yio68o4lzuELaLBHTjSYklf1A2AbSL7QJ0VgMJoifh1a/B0kqt/oxu4Ud2iy
    TFfwfvzmOidh9bhx7Q==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDO5GfqdVXhnIVfSv9JymJVpEEtLu1RLS1fGpC9PCwefSOcVHeWIb+pL/q
    pcxHK0y7ut++gOOcza62eRUqMHkQM=
    -----END SSH SIGNATURE-----
secret: 972af24a917294fce0e08f5de3a1eff09270e2e5a73571bea5011c324a2c7292
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKHsYhbYcmbb5Z8a5DikfTYkTRh6MkcGRLN5taHAEPnlmzLzFmgen3rN0p
  MmhY0CkdJFeZkG+e2X/ZH1ntV/oAw=
  -----END SSH SIGNATURE-----
