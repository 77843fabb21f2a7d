pbem: turn
format: 2
number: 25
time: 2027-03-04T17:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [6S]
  kept: 6S
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, No: 2, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 5C, 6S], No: [AD, 2C], Zoë: [AH, 3C], 李: [AS, 4C]}
  points: {Ada: 5, No: 1, Zoë: 1, 李: 1}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: No
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- {round: 1, leader: Ada, turn: 25}
- round: 2
  leader: No
  turn: 19
  hash: 7913c4d91d53631accb636d43bd7c2667c6c21a0e5e52c9ab42b65b9339c7dca
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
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
previous: 273d30ef87f58672648f4d3a24ae7bbb87d8912acf2b929f26b681135ff0d680
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 24
    hash: 273d30ef87f58672648f4d3a24ae7bbb87d8912acf2b929f26b681135ff0d680
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMD0wlY2YJlCGIObnP/TJnqsgn1/ZqapadpcRf5pHh1+VTpkn9AhnLjO5/
    xUaUHtCZ2/+KAsT6yRbS3m6NwnJQ8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 9e874c45975352ff7a2dfe3e6a326eb3a9315e999bced2dc98932b727e4367e0
    No: c224a1b2b01c0105119afcb2e3e79f938466f7016cccc78f8a826495a80b6ebf
    Zoë: a85eef4a3af91d7ad624ee59ede745845e6361887546d15e7ce66c53f427a342
    李: c390e949658add24212fa94b88c5a6be151535d45d761c6876a36bbb33f450ef
  snapshot: ed2bdf17756a23542777e0ee83f0dd12aed0110152f35f027e583adc2b4f300d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBLdmcw
    MmszQzFtZGxxa3VZalJyK2VxWktVY2xDSks2aVhFOUw5Nlg1U25vCjczcWZiaFN5
    YWJTUVQ3ZDBOMFdSeFRGRU16WVVoRXhzL2pJYU9FTU9pdmsKLS0tIHYwekcwZ1FX
    akprejRhYnhrRUhpMXlVM1B2YjlDUmlWRFVBY2RkV1gvSkEKQy4gyITizCltOfpO
    lZv4R7g4TK4uwDN/gc65UUu6vb/tZbUDS3VqqWa6bhgn7XShNl4iOo0zkNlb78ZH
    KIx4AXyMa6G3R7WXm2ts7HUXtz93sIdeIr7NhQfedTa8ouwc8+4zPJVoY+3hW86d
    w+xnCNYPqIR1O1cM6gY+1EAvUy/QP+ipCB9TOfjANI6F5+h/7H5HPIDSMISn1YdG
    WZOWZWvskcYzqtPylAv7gmGnMHxVc0BlJTDiGIOCmkxOrwBX2F7XVG+UwCULiQ+J
    VYLSGwDWvJbIG0x6feoHiTycpExa0z05V2fUZ3snP2RiuE2hXcVK0xk3MoaQpKn5
    7syu9gwW0WmQCzdTS5hZ1xEFzIsJKuKc8usAcA4MxeJnbbjbPdsQZ2ZOGTsgeep2
    4beOmbeUSA/lobEVm62HDfsXKfDfueGQKZhkXpac6eP/zHDSooOFOvovSw==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBjaUJy
    bnVjNUMrQmg3VFFqVWVDaDY0WkpMMHBSYUNRVnZWNzRnb2VDdEhZClVYR1dhTlor
    S2d6ZEhJdkhCYlRQQ1NxM2lFVFV0c3ZmVDJiL2dPeVhrZlkKLS0tIFVsOGZ2eFM4
    ZjdsUHB2MkhSTzRSejhpUDVnbmxncEZsamoyekY5L1gzT1UK9bXfbLud+0cPuRl1
    RLqHO27zvS1eCkbzmNsyUHaEdf/L7/4t2PIRDgLheA6l6d+cIMoa6NTfe5Q5cjyU
    e2CsjeqUszv3XnyrfZhcenROBJYh23ZIomejMNuCxOsehG1nLrQxJbGLlxczSRw2
    R7cAwTK6jLzDG9BwXbXTqx2Y3PLZxbXeNp60jx6EwCsd16rtqVWmdO55aCeGXnaa
    67pA1HrG5bY00h/8fhN+tzVNyl7nZimPPiXl41fSFMmxBbRcFkAGZivkH93W8+hq
    r83L7MuIYyw1YGMdDHnOY1gqRR0zl0iKLCWolbZWyZOqV77QX22D8HeJBFH3+thH
    bDvrux/Msh1L6u9tjawlMEF3T5VcOw3oUsC5qu6ZanWlODEWXaPHmXEGIuRr8iYu
    3OnovPqcq7oA6zlADbsOz47BGrwyEL78yRFh+g4nGNAzt/Y776IFoErIHCubuHTC
    xA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBvcTNN
    RzhGTFVZajVRS3BRcDY2ZDhhSXFwRUd5V3diN2RMODZDU2RIekhvCmZoWnhHMCts
    SmxrbXFZY3dnRUVrOGJ3em9RcVZMVjJuYUh3a2RWNCtGYzgKLS0tIGZpbjZ5bHcx
    MGxWRXdnT2hYZlkxK3dlTi9IV04wTDBGMnprQWw1VzU3cVkKGaHVs2Ugpjw5I8JD
    p0J+7mUx+gW3rU7XsQdbe/T+ph4lfKtZ8Ogb5vzWAKU757JXKFvR6576ks3mCzFB
    vtVmaBuYR54lOGe6S8j+xT2EafUDs5PHs5lLPC1qSBZ/N5/BUwmOGg9ZjLfiO6LY
    QDhTu3Pa/ZAFX/NvtPZy5cWMVEuPMLBMZp2mGjj+1xRJ818YaQXGtga/dvvS/LJI
    /ssf8KuK3ND0GT54FKFrgZGbMsEKdZ6NhFZx+eHzz/6Q6RCu03uGTecbhXro7utP
    VCR5Z238RUQppNlB9zpxqWXebkWgfSsGbKdIFg5wRNCCizPTrj/3eKjg6JlOtiU0
    HOp0Xo6HGH0aoZF/tB3Ar37ho2WUYgDXO5RHMhUkH405dvq6lIVq+9LvCrE2+3RS
    q+cqYkLLHcBKU5bRZTAZrCaYAD7pbu6Sx8gNqPHzgDIHtGVCoQsjNwPHOZ0F3BvX
    6A==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBkbllD
    Yjh4VnJBdm5yZS9hSzhmVDNBc1NmVDlwdGlyVXNhWW13V3FVcVhRCjVDenM1Ulc0
    eDJ3Vnl1WnBCdGRaZUVOZlA0UmdwbCt2cUpRVDBJOHFDd1EKLS0tIFpVMGxRcjZT
    NUJWZU5DUWpwOGtSazByVmhuNmdJQVI1OUpnZTlvTzlUdU0K3fwBr/cK16X9zJnG
    bmUjVbkH02zl4AXeoiXIt+x7o4+OYacQQo3GPioy8QStGdBdpwB7NDWwq6XsPPen
    kE87oBUVqj8Egq68PqofAFbV6NIJAk9rU7yCicnCzsp5VoghHJfKthbdVL6TVB/G
    vjKy81m0q3wRdp7ni9tyLDlRnFbj24h51dyV/bHS2lRXYfbCQF0R6sHdpQO0Ajf9
    bky0U1qzZ1JEnUFPzAg2tBfOGXWA3Rl8Z93cfhqnk0G3R2tyBpmOA4ed1b7XsvJW
    NmHvD+CCPssNbOC1RxuMvoJmAPMUfUWxGIepr5Mvd2GC/uVHY2iDwGHW9zW8l5tt
    PBa7vwwfSmkulovCAz8oF3BYBL6ODYmINpX+qfz2L26MmZ4ChtSy9kgajeBP0AQC
    Lmhn4Oyfk94mgEtHheh1/VJQRl/ipP7ZsHWGKsdyLxWxc9UFrmrZZmAGuWuIH+Ni
    Gg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBSYkl4
  b3NrRzRGdEo5THlXMktjVkNleEVxbXZoSGN5eUR3cmdPSVVOcVgwCjg4RUJYVzdo
  N2hiZk9GRllUV1BFd0hSZ2pYVHM3dXh4VmhyZEZUVHhBYW8KLS0tIGh6NkQyaWRo
  cnM3YWdqQVo2K3ZxU1gzd2lhejVLN0NYbHZIZFRPejdjeGcKJ/S6BG8qT5RVSSAy
  IKHaryw5Ffk+nsFzeT6mHMiVaagI6XW0p+XY6l5r8fnOKNIMv3NbwInTHiI3IYD0
  mMfAEx3QeHgSix8CRtTo8i/3czCB5yAosFHypF5DGAMXxaPwHCpjF0jMCLPYfqmT
  +rvmjZulcvmu+zHMgSu7jE+l/rcLOqFUhfrxCtF2FMKerw7k9p5HfX2F+sEeQAM6
  TTNlRmymeWpg5anJDCjw6I0kuk9S1ZHwTQJB9Vun2lwFV6cjYlQL3JmLd+M1pTFL
  6JrxIZddr7A9LYXp7SNFpNV2IFX93/tsWD/u2yeeACaeeqZm09IkY21EziBBA5ub
  HwGHUTAL5oBB15+zglaXC+H1ykWDP0niGnNrb8e7e1mNqH2rLEd02aAgaVqHl634
  tLAYazMnsAPZ5FijW0xoTdkuX+PV0qYm53WqXXJ36nUm/IlTSDV4nVp651jA/hYw
  vU2G1Ds5FjbV22b6CBwXyKs49F/ZDCYyRzhZtdOCVwz0kUiSDIHklWV5Y818bCSB
  fvPVx7gN18e34rZNoSs9xXrH6+F7VrwnbcswRZSfTjANFUN03Y6OtmtqYjnA7RbR
  R3Wr2dFNj0FjOOaKLZpDvY9jCdpoPWiNCT8LiWD9dv6aTJVmgmcKNuTF0FEZa8z9
  XDxJ4mj294mC+VcYhOzwE3fiWU4t1XekpN+3HyeB2t3QT6uKXvtfBMJ6q+LHmKJD
  3XdeGWU1wr5QwS1AFrY9ipXgBjsYU2xhY7RnqIS4DLnV0TGLNHwSstLAQQlcmW3A
  xOTOHz+70fKLz6adEU/5kJZR4DnURWjrRQO8TBgnV8k5wcTOzuTCqmPgvZGbtfVq
  B0gea+y1U2aBLTwLBA56C8t0F5a9EJ4Lvf9M/DkOffJTYjc7zMQBoKVWYVJyxpPV
  ijHLn6u/2WOOa2FVDipfi4laeoNpIKVM3zv4SyJSAZORhFzG7KD6LKPDV5AxkrWo
  bDscoXzMzIoQQ6KAFCnJS/ZrAc1rsS0KGGOp15eurxMGs7CwU585L0PPa3c9RbQO
  SDgGeuD8t8OV2+6KZl+jzT9+nZowCJ2LxNW5XW/Q9YeZPtNsiGdP6BoYzTFRH1jt
  6z635QS6qBch3j90ktbVGKO1s1DEMVfRJZ2PmjN+gkcPm7bA9W+nlZrS4/bIUSO3
  jADyEYhq6n78MbJnbLq5U1cigFOuj9ezyOywwvxKDZq+scytT7CVB/QTknvZ87Ti
  QxDP/haWkRb6YUjU+3WOD2+td75VZkSQ3qJfy9UFZFth82drow+cvZwFacteJTT6
  kmACo3sJKyPpTI4DkB7nutdi5TdiekzFkuQlmya7nvYdagrANDMQE6Q2GEne3Zui
  XT0FxrNfIGYEN6zEPyBLHnojz7evD2fUUKaLdZ//FG5ruJFswjVIpoUsNqCpvEBN
  fv6teQEPlQ2tjTOHUiguf6jzvpmVDo3Cd0gQRcF0565af/ENf4c8FVTRcewNQ+et
  bXzYGHguMgt0StK6EhTDhXVA9w8mrkZhnCnB0R2k1r0CHK4ywBYx5BLFERUBFE0a
  Jklmbu8hFJ6wxl/82TrOZa9bvMBuH3uPvmrKCPt4lihoEp6B4vo108+mEab2TSy2
  5ECziXjKanMbEtxbRV+0pUp9w+H0CsIHPbA8//b5KjwrgTcQIZiHnHNZVPWVc2P+
  B9URCFGZNLM3oIHssz97VuhiaawR8/sfp+8570j3e6SIzylKpqLQO0KN57VyyCVI
  C6GOIvujavafArCPORsTFe/NNT4irQ9FqfMl98Q=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDSYza9LukCQ53CDVtkYY1CiY7Kra0/3ukuHPm/LyMF+15EV5ErvTxDh32
  N/d9iyDgnZMA+jE3ZAqnEnr23q1Q8=
  -----END SSH SIGNATURE-----
