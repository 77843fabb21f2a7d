pbem: turn
format: 1
number: 25
time: 2027-03-14T21:00:00Z
events:
- {event: resigned, seat: 李}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 6
  stacks:
    Ada: [AC, 8D, 9D, QD, KH]
    Zoë: [AD, KD, 9S, 10C, 7H]
    李: [AH, 7D, QH, 5D, 7C]
  points: {Ada: 21, Zoë: 19, 李: 9}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, 5S], 李: [KC, 8S]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 1
  discarded: [3C]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: [李]
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  due: 2027-03-17T16:00:00Z
  id: a6b47a58cefdac69abfc1a885e096eb1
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
previous: 392c659664ff7298778bc212e88301c73b4b6d2598d073e0bb8ce361b9429ea9
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: 李
  request: 068434c6dd27ed06f79b1940d2fb7def
  counter: 1
  seen:
    turn: 24
    hash: 392c659664ff7298778bc212e88301c73b4b6d2598d073e0bb8ce361b9429ea9
  action: {do: resign}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgt2yd5/EPFXzwOjwH+W8AwZGvJn
    H1Gxv0Mslof7Ayca0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDC1KS38+VAcuZnN5V9OFKubag3Krve8WQFE299oLkPh4ZHfqBkwqLBg9v
    PW+z7rhSNba4Kkbw4RZaZuyjG8uQA=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBxUnlQ
    ZmYzMitwUFFXZHZGdFBhZWVCWDNrdC9DZkRNVTdUcUFGSVNOV1gwCkwzVHU2MzJw
    NTUxMmwrQUx3YTdJNDBMRTZGNFhSUVJqbUxYRXFKK1V0VUEKLS0tIGt5MEd2a1JN
    UlI5RThrVnFVVzJTL1d2eUVFbURNckM5aTU3aGZ0K21sa2cKhQHBCuAmO0hoeLOX
    MqfSHOduZsAkMjq7Bl4EZAu9A4q4m4JX72iDwHbopK+EfTZ9K2BwF66A2DIorKOd
    iSHYS07WTiMYXX0h++VP6gb3VlU+7503KMz01/Lf5dB28UvJ2uxeOZArx8JzsQPU
    cArTARC1eF4XAukmnhqPfqzZDkyGC2ybQnLy4Jug4ISK4aRkAsk0CtxhmHJhDKyP
    UGu5djbwT25XcqYs1LqAq2+LLVPGuArCgATO4oiFaMna8JVrgPwi1etd8kk8k1LG
    S+sstRcka1iRk9KTADevA3nrJAQN
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA5TTVm
    ZkowSlVMaHgrcGRtMktVeS8zSDVUSUs0ZmVyN1NNYjJLWkVOMGxvCkk0ZjBnMklX
    Y2RhejdyZFVFK0FhbjE4ZzcyUHBxV0ZBcXZNTWhGelI5N28KLS0tIFl2bXRNMjhB
    SjVOc2RobmFjd0hUYmtjZHZoWHN3TWxmSlkwcUh6aWY5UzAKzsKX29EodRcDSvg/
    EzV95kt8kNT01Xcq72FddDG6m/SVOKkHSCsibiCGI6aBsSfBiMlSvjht142s2U1R
    LxeyW+Xge2YDuuK64uQ+MB4teaWkVkvYN8o8w9+0BvoDRXv21f85HPQDTz/1A5YE
    B2knQJ8nW7K9FlG56KTRqyAuAjOBaOBvMnQtZMqeKPYxM/MZTTLbkCXMV96bmv0s
    R40FDA4K8Rp9+bJ2hAJDyN7oox3GliSC5S0qyeSEvi4Fi4mVx0xnPekekoaVU+By
    c4Ox8mqJfBQ1d67t8iCyLf8YWWi2
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBtbjYw
    ZFV6aXNkNjA5dVZPYnk5OWdGYWdyZ29DRTlVaHFuWXNnTXA1V0hNCkZXM3NkSnJE
    bUhXMW9MNDMxVUZlMFAvOXFYWnQxWmtIZlVNRzgrVlk3K3cKLS0tIHlZQmg1QkUy
    cWZTMTZJbTVNZEtzRGFBVEVkU2h6aVJBR3VWZmJNYjZ2SmMKBfSlRjENBrcZbpxW
    dKluqzhZXRYmGK6HoTV0MjnMNXyxuXA5HdkGrV2u0t9/xKfQwNk9WKcnOA0nbOWz
    1y6K9DkgXx/nuSq2A43HLjBGE0jpHvsnjV7borWv6PWiAws9TT0IezaatNISxfLq
    DU1Hl4Yoy1jgOzwgweyzKRlSiEp8oAslf4Z5/TOZre9PB4krX7TnjBtn9OA2NuAx
    Ax3yBZ59hYxnlNPNi4LymJ1hc8mcnF8iW2v17pvUHuI0wiktuE/P5gmsR9arG+fF
    uk1wd/8QK0Xzc4OS40CPoAPUIMj8
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBITE8y
  TWxCMFZwZDAvUnZyVVdKdDVFTDlTMkZicUwrcFN2dmFDL3ZlWm1jCmFOOHR6b1lK
  WDY4WW5oK2YxV2Ywck1LN3VucVlDVkVIcXpGZXp4OWhHTGcKLS0tIDNvSEtSdmk2
  UHRkckYvcm9aWmJ3ZXdYTTRBMjRDZmUvTGVVTnJQeCsxNTgKhMmrpVfh0qXqo6/N
  JgitxKLIPG2W2YXYqqvLM5yvdGUYZbe5Vpxl48TDSuw8FfjC55smgdWZZ+5FongP
  sozlSv0eWKBdh2G2Y1XvTtBGD3urf9hOirmjaCEeZcKveJ3dJzITmmkQ/BTxIIGD
  wQ18uMVFolVuwK5oByb0ORetPGl3oW4QFaxO2mtrdN5G7Rz/BzqkUgqTFfmUGH7b
  whNY0TWur0K5tZlleSNRVafcvdoTdt8tUt3iKVvRBGL3VxTZhH7S2Wp2ZkuP7rUe
  uTodwVcGvRKmPFTVtHWIL77kejRQLQ7HjcXjnPQ2Vn/3/KSCuM3q4YYKwd1SAjCV
  sczyC4cigK0C0gqGDaY/Q7ignW5bUZQbK0FZwpKAb1aVWOihQS8cQt+z1WQCg56F
  VQgZxwsuTWtFShq/ErLgLCBcTZWQAaRwI730s0x986vRL9N0Cd4UFiS63//gGojg
  pemkmuZbg8zNKdQVGOjAH3MAjKyQbt7f4rSFxb8z4XwDtXuocv4eRjtrEV3tjdd9
  6YXOVvrbSXa+zPPaxL61OAGIi9T0xM7FK30MrSrYdoqEpES51qY/rH5eKmjp1KTz
  E8ms1v8bRhfXdZqMCt8F8LY0fWOiQrVqMx5zMgXbfJukF60zwpN5/N925sI3bExp
  TAazWMuW2njWkgvDi7WiHOrJTendhVjJm/hJRBjgGWW2qLIpqFG9Kn0IL19SnTv7
  5OqD1RJziHv5u/pTJ7HQyIqZ/cR6aUoY/JnrFdnaA7mkmMmjyvkNoLCgXkj2MJp6
  BWIkFvDJE8ZyVcvuDVJM5PBm/IyKnEACWPzCETJaoeYQhDd+lUuzJA00rA+MbIvV
  cNgv9eb4IHjeDBcdJ5nqmD7+dn/JYsfdOeNSXeZuuttwBcD2zT5fVnGgK+lEgvM8
  RLPbQBOgSzz7j0iQPYSryRaZtT3qfxC/hDPsq5dTC4hGouLOYSRv2eWxQOJGkzXF
  BpHomO4s2MpcH05jrstcmspqZwWkrfw4jvV7MG45UVcyn5vlKuw9lUySAwFITzb1
  XmMJASlfsKrLlnspD4t5xS0DS76BwcMQH/W+aLSuXRrQw3vK9vCerXtkavMNQEn7
  hWGHUcxltcMvXMBvXz/o0pPUQyVYHa5/WWjxx225wChCfU/vdDSE/MEBD2X4L9Ag
  kPcC2wldRbDGcOYO6ljx1vYCKIbxOK9or83hcUGD1Wv6qRxU2xtxrMQjHEXzRkKb
  FmX0OZFvuUolMaouqHpeu0NsxPDJA5MDy+cxVt75r3wxcQTZW41gcpB+dNGX2A5J
  18+a0sPe12s=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHw6lyzbPAVceYGYUYMfnmGRryUdxnJIAEkXXf00Q4p4CT87jNrmjhcEKs
  RAtHJEDUb/d9VVWpc3CH6R0JNqAgM=
  -----END SSH SIGNATURE-----
