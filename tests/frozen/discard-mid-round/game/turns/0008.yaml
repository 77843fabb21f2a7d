pbem: turn
format: 1
number: 8
time: 2027-03-02T08:00:00Z
events:
- event: played
  seat: Ada
  cards: [8D, 3D, 9D]
  kept: 8D
  points: 6
  bonus: 0
  gave: yes
  discarded: [6H]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 3, 李: 3}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD], 李: [AH]}
  points: {Ada: 6, Zoë: 0, 李: 0}
  open_cards: {Ada: [AS, 3H], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 4
  discarded: [3D, 9D, 6H]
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
  due: 2027-03-05T08:00:00Z
  id: b02ac8fb38041cbe2eee69a37152ce66
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: 55c8715afe8464905d2fad13d1c6aaf1481c64fd39232fd0298aa5f06b002c0d
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Ada
  request: c6b2e0a025c25b503420990e757d3cfa
  counter: 1
  seen:
    turn: 7
    hash: 55c8715afe8464905d2fad13d1c6aaf1481c64fd39232fd0298aa5f06b002c0d
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBvT0Ey
    VVVQR1pvVStscmhtenNoTDBLVmNtREoya2puYm1WcWFRdGk0NUNzCis2N0lRZWtH
    cFhhZ3JLMjhnNTZmc1Q3UlQxWEZSL004SVBYL082NGcxdW8KLS0tIE9wSENqbnRu
    ck54akpnMWFLeHA0eVNPd2RGeUpidnY2VjZSTUFwRnZhYUEKfSPJJNI71AoPBSBQ
    BobeRxoDmgIfDd3n8X70r5R8oDFLb4HFH/blgBhtXMj6SlXI4CtC1vGaD21Os7DX
    naU8Il9MQ4s9DrOS2is9FYO6HQiyg4ceisCTrYsGOKD4nXXzy/Y8hcSw093dww0I
    9y5RhO42Lw7nNtzCFBSupSaSF9wcadC743j/N1Y6waMG2wwKCJP1YJoKPvrMA/26
    5ajkrzuzOWWVH0n7vCWmneUIibciBdTXzG0auz4OGJRpEN/iQ0u7koUH1IhEAwgr
    Y+8iwkJZsay9E1W1yeXzxRy0An8/RdcQGfkZbRBOdppVIMTdtqp/HqNNfae+S++P
    O5ztfRzHE/MWMu+3MgWYA8xkhcwz0NiycvvMmCcLnTFn+XXcYoOyQr2IHVGUNt1Y
    Ok4bDVauaEzBPcxB1kF8CL/s6llQ+BlVk2I0w7rc50b6HB1p1gVZYQkmbTpmvxq2
    JUw30MoQESAtdoWD9ERaFzkp0P9c0ML1kNzeQ4s/ogyLwCx4gciFd7uY9lENneOf
    mzdvVsxiX2xDmSlnKV+3NNKFRg70BobA4ONcQGTybmi6QYRnh84jiTX2XUd+y9VA
    6NtOJs1CGqAVpRjiCw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgFZRvpwIwC5Q4rdnM5f5jejs2nU
    EhoSEsgvwwTGSdqQcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG1kTdyKy3xyYywuVQUMsxJzPhiiWIu/iVL+1QLIAe5TMskl89ppt2npWG
    GPkrlI9Rd3K7GxaB5Y6GkED+xNlQk=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBZUkpT
    L2tEMkY3Z0E1STVSM1ZXSi9FU3N1cUNtTWVJNE5tSTBscWdtKzE0CkY0QkNhNWFt
    aTR1OHZKSko5SitZQnBFVDFSSm9qVm5jZ1VMT2M0VjFTSE0KLS0tIEdyS2FzSmVZ
    V1VEMStxQWllNmFaVVJIVWQxZDQ5N0d2SmduNHZUTExKMWcKB7mrkl4TCQSKHUAW
    raaYdOisIk2u+89h0Ln9oJIFMZOAWZgcm7MZQv0V5JDWC99b4wYnxAsJD6u6GrHV
    sro5ByDaBRgk3CIomSGwxT3gi7R7Bu1RrKDc+5uME5adsYtDYMLygcaI70mfUBrj
    z0jUBVTd9JnyMetWqhDt5d3ldC6H4AIyQI0miW9nwjGEzTNMwFn6zWC+cbI9/wHY
    WISK4vakMwy1g7rNimKzOplBNZtLYVhFcF1o+fwZy3Uqoia2b9uKfQ4FQHEYDsM8
    R4/38UCjqx/muq6DwJ7+M7Be12B2ezHCmM7zasWrh1pimefo3nZ27KsjNfaOxPCM
    YVM=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA2VUla
    WGtlQzlCL2w4YjQyNWZWVTJ2WWp0aXpwalBGV0YwTXRnVk9HSlVJClk4UmVGR0hO
    RGtDWVRYWTF3Ty9FVUd3eGhxdHpOSmQ0czZqa0pMRkpMZWcKLS0tIENyYTJTcUdH
    TTJXWjJKSytVc2o2NFBlQWczd3lJdE9teHNWUTUwUnFFeDgK2+cjm4U/Ld9scne1
    sMGTT0dGvEIycHM3woQ7l25TbxubdzK80yIb/l+UN9PnCMZKQXaZakZPNwGY+WI9
    b3H9RiDv+MAvBtxc+yTL70jL3JfjZi65V/pkgyipw19u5M2xuF1jxK1q7zAe2QR6
    alRbbXjsmNvN2B+oo9tUeIRP0ptrWDv+hq8x7iQy0UQJbN7gFxS0AjjCwpvumX7z
    NEy6T18pSnMpatXgijnj7wNuK2w9kgCYcaQcRlbQ9/V9SUqP3GlyVWk5cp9cFiGs
    B2S1NZdxJ7F8Clc0WL0qlhbqQIKefj8OJdt8/XjgHtcuBO2da/rWdvnhXiBbPwF+
    Odwy2gO2hvw=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyByNU5G
    TnJRYkFZRktST0xRT0lwYUI1Tkk3c1oxK2lRekNESERiQjhHalZJCk5sRjJoVGZI
    bDlCdmppWXIxa1ovTDdrZU5NVGJmbWFJWk9Vd0dCMDV6VDgKLS0tIEtYNHNkY3FJ
    b0JUZmFGSzZyTzJJai9SYUVXNFN3NUlNRlhPMHRxMFE5WlUKnkbYaSQU04Czmcmf
    Hco/QbEt2Xmvzt1AE+4/xA5KogG3UGyqidNLeOS/gUXYb3UNa4OhSxlkmCJVGFH8
    z2uMsGUDT7K8xpxzWwxtzNCB8pM+w8c/mbKgoUEwHiaVmwiyFws+eFNH8us/tix6
    pt4uVmK2LklxTz9lNP+5N9Nqv25K4S1ErFlDYX9mjVsgx/io0hMn6vfRLRL+gzSw
    GSN5gcbXP0TA3T3vJ5ep74Wllt9yVkJHPxepN0K+1N7FVCQCYyn89anTXfKStBLo
    a312h4uYu2Q7VwcVnu/lsVcwc7EDo3iajGKrNJRXZFq8PGq+psHhKH0OQrjGI3RP
    60jxIVyRQZA=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSArZzho
  RmhPT093NzB5TGVKeVdsaThNL21hZmxQejdKWVdYd0dmNkIydUNJCmpPUW1GTEw2
  ZkRSNWc5cWFiclRFSktXb2JDUEt6RXgzQXhxd3NWM0JmQnMKLS0tIERHTDl1TW5z
  aytqdWRTNWtudEFEU3dKRytVcFFQTi8yR0FoWnJFQzIwSnMKHqHMcnG5vKDsCIZ4
  deAX2h43sVAPRz96AulTwmdf1vYa4oRM+4n62Aa+mK3M2COJkp6gJCHPtOPwnsud
  DP0RfVvklwNH1fryVZPasd6Yt398qAiBqzpeqeu2VD9ZKwKvJ5j+/T2P98vDee3k
  RcoQgauO9Bf16X8CjYg5A6wAnNbT4EDmBEzxGCNOlDjHzIx4QL5ShcpwK4/EuD1s
  o9TFPhD0QePDeBX+wu7I6ExIR6HyYGvy8yPbBVb4BMu4C+BvftLqkK18foRYsbt1
  s2yoez+2o+74A0eygCooh7dX1Ks+/X+VDSJplyKdHbdjpRxX8EBOvHnPCZhJfjfZ
  SyLPIyeKaq/au9FKefiWp6cATOuYNxZoGaV/4VW4BHHF1TM2Xf2pVTPoFGhEJAQm
  aRNYGId4idqPmeW4ZqkORkSWvBLhfjKV3T4rL+dNMtvRBpUgBX6nTuD896n0YUJ+
  6nTVARO3NEYZe2HRO6DOFtav5VhyrnnQGCGMGHA5Qp+kFR2n5VioYn3ZKddmEluT
  9skhvOinrRAgoK0AL7vvlhPhXZR5VngiJMJ95JrKrLlWbtlr92ECsYlOls5uq+bU
  qfRa454jskatpeF7nS4p6jXVgXialDWIaKlHpSIVI6IUXtIo8TYtn5gzWJfbWhuq
  BY4DHA7HtPfdXh4oFVC7qBsl9vuHSjmNNpC/u0/69o2AtnoKxbbvsUTzvdsIsa6y
  oHD1RnYwsU+c74dp4ZkZnWRLBjm9h76DekBjDGga5TIpUzNgxZvbW+vCHKheK8Tx
  B3XbqBbFtT/IB2KQMlwzv7G+y6/aXJO7/HLpyRbKtDuJmW0qgltR2KLBvfppY4K+
  arwZK9AP+L2BHajN9nc7O5Yrp4s854xEB9r0KsSiL2jpl25lHPr4gGfdAiGzuzsr
  5WA/aJ80PfgZ8Y5ApLYG/+Roso7K/3RMLHcBc9elXFxPtRZUyaFVuwtmow/qSQBn
  8aTJWB37oM9p0Ij4BCwitirioj+Ox1TA/xbxn/KV/Y0xRm8jBkbpIw7HAvrTWOUu
  P+vEnGzL/9o8tun22nlpEc8ih/w1rGTJ1v8Fpt5KPCuFuk8fYK1poq80OLazuAoF
  2Ji6j5vif8xBzdcgEXvweyY9gju7xVmUY6a/XotC6Yf97BiFdy8YMDQNOONRS251
  3U7/wuk+24m4NMdwWnRBUpqMBrcsM4W0LB9Iuth1m3ZhWY00SAgCbhwkxrtCdVEr
  WYu7+cEAS1w17ltLlrKwftAEMD7h+0EtQJz2X+NVoZc7Sx6B+h7Ba6RTV5O7qrsj
  czyTrKtrgM+dh02XbALrdZ408TNuwKnGf77X1Vd3yi4AN+9tUSEi9SszvOS2k3Ny
  Z6wNIPYZxGcsNNrKFfPsKn/9XIHNYyHYlsmD9OQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGVO7kyGFId7vtU3Q04bLm9p1zfTdq5ZBsZzBjtRm+sDlULBTWzglzxE4Q
  hwiVqRjiX1zid9SsiG3xK0uwpgCgA=
  -----END SSH SIGNATURE-----
