pbem: turn
format: 2
number: 10
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queued, seat: Ada}
table:
  god: No
  mainline: [9S]
  hands: {Zoë: 4, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [4C], no_play: no, turn: 8, sudden_death: no}
  scientists: [Zoë, Ada]
  resigned: []
  deck: 93
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 7, status: kept}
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
  turn: 9
  hash: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
- {round: 2, leader: No, turn: 10, queues: {Ada: {turn: 10}}}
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
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Ada
  request: queue-2
  counter: 1
  seen:
    turn: 9
    hash: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
  round: 2
  digest: 65a72e3b43d285866750100779bb3d6913364357fa586d4bb249241e5005850a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBSOGFj
    MWNMTjRVcHNrbE5XWElKWW1TR05oSjkrWkhVUHdKckttTlZlSVJzCmRaVmgyUU5L
    aVFuOGZMVU1xUnE2NmM3d25yVFlyT1hnaWp4c2FSNTZSd1EKLS0tIEhka0gvcWRo
    TWpsbytxRFBKUGd5Q2Y2cjJYMk03OUd6VDlDdjZoa0VoSXcKWEzMe62LamgpHv4n
    nqAw0gAeSdl8Qw7VekI115INira+HNQbT6Cw2QQodDY2yN09pjym7ZvSh/Plt3cw
    ueJfqx2I7gXl40IZuRWDCHOuWhChpV2F8RkvMj1T9QIt3kmjxt2gYUKEg7kddwk+
    b78JNJtKz4pUy/A/5NcQiKw87kMxoPYATkOSaEJ1qM1aqEEFIwWdabXaUcyRoR21
    66WXStNieOf89hq5BphXKuDDsfO+HMgiVWauwcbiUQPtfUUZX0so5ZGzscQlZHmZ
    o5TwCPXpFzSLzZqUCHCDeJCbYcFQm+V6LjGzyJDMGF4VR3wFvIJcFGI7J4MqPzW3
    8Tbm2SSxoXasqWHwEmJuxfrYn97rWCXHofTA8Eus8PqWuE3DbJU+L8E/elwmlNhJ
    tnTIBiFMxBDbaJ6eRugJjFZE2PgWIy4gaKGALJc6+P231NO7GTlu+2RuIzRd4vXJ
    NEjjCXkl7SAB31nIvYz6kNraDlplYXBfOi3hdHNMvpU8cdBcwlURh5EfVMcA7nt5
    WeEYlLqVu50aPsUK5HQ7XshvQmoNYxTHxXUca005cy/D+WtLbC3ggcmTYdNAbPpK
    HH3TgOo4CqW3RjCFeO7HTqDN2szQTPd4AYqOjgV2LKVzeKMlzNl6R8/3nsFLKC/4
    4Ty9ykDT1ijjIVSrifcY0dCh1AU/YUsFbgMbikidsSdDWXE8qYgWaYw0PZSdhb9C
    03mjQ4AGg1F16JZz+igbKqbmlugyrqW7wxgkyINuNN9sBfA+RL+uurJVa8v0njup
    n9dOStCxFQIgRqUoIbB3sLP3wM924+0ciCPQalYqEGq0FGJAA7XV20G1bmJ9PoAb
    oQ7aS7xd+wXN/CiJtVmdcb7sDyQE6+Jy+zh9XiuyCz+Ay1xFEJovHHbmYJuxyTAQ
    HKVEAoLFWxjBO9yvtRtdlD4cEQr19ZEfvkIULi3yeSMY6ssUDJaCURuo71/5iSDY
    hesrrIysRLaU0k52hQ9GzImqGBH6jhHJN41oGOe190MLTe5UHP5ytzAyLRqYtloo
    NzOypgvSfKoc5sR+Li5/LNEbMYt05Rh5igdvAJRZc/RhzKPxvoT1054kMU/WCNj3
    bSqt55aChOj0fuwN2/UUBf8EEUIYtCJkoxRwBSkd5IImStiZNXmA+LIqha10FhYA
    EO6HgS83ThgIFcKny9BXfxO8RRHZyQTdkRRIOlV/t6htiivoIxRAyG6WUWSLmpNX
    VV0rkoE82LXNoN7Gxkb+AY9IbtFG7LUZSccOqQS8O9wQ9ENC0WRAdc5e9w2KLgz8
    QgVbqSTxv4lEiHN1uHVhl7KO1DpZIeLjL/j5
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAga9KD4TUtWSVc9opKNN9pS50ao+
    VQFXe3dm4qzGeYYWwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBXSxfCQERRp5Uaqw3uXiDQv+wgYa/shZx3L9OhEnZQpAMux/aNBKY/Tmo
    iY7+86/5d88UUFnL2V4Jl6TC59Xw4=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBZ5X7564noo96H+pjbOEFSQUagjM/HHdYvkGKIbkB2u
digests:
  envelopes:
    Ada: 73358140ecfed3d8e2de75e7fc3b03e6454bf700ff5430eba42f2f6a96ca9421
    No: f923160e5ad16a1406a0a7e5deae3c715e4ea1fa54bc081e550b630a03170be6
    Zoë: 71d0209d63980be2dbb2bce5faae35f4ed2c2a99b236e32650d79f9b0e79d296
  snapshot: 97eeb8085ecc97538987924a84766fa851b519a76e10c08e18726ebee1d068cc
  kept: {No: 3fc74781ecdbaaf0c27aa9605f65623f9a03017fca35ad45143b60362397d501}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBEYWh2
    WEVOR2ZiclBvZFRleVRmMWxYNnZ2T3ZwRW4zTm1oUnJzd0dSekJJCmZ3VDFyTHJW
    VFJQV1dGYlZETGZIZUpHWnlJdWRQRThPdTlqQ3lsMlFEUUkKLS0tIDBtUWI0bjVo
    eUU3ZHZXWmVVRTgxeW5MckxWaWgyaG16a0lWcEtxeHdCQWMKgCpZx1Ur/Okowsz7
    QMwwQcrLSMzHQkSCNEVSx53uziIXfR+1sPM9cTCt44Pd1BjQf1gtBoO17urqGVif
    fXQxWJf1pa/r6for6lvUysy4BMf650dW7YBPNd8JtpG/hSCK8Ul93qZ6fpIw+Xu7
    tiahkHMK1ZCKP9yz6nYDHRuzb+dJVtqxdG/3isiDwAu1EvShQ3X6yt7dd6mbhCRB
    dXfL
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBiN3FU
    VVBNR2NobUM0VWxQK3oyUVB0QjM5cklPZ3VsaW9HZkdMVjdKQWo0ClgyZm1nYzAz
    bUo4dnJpTXRxTGFoelMzVWFZeWpnSXZkWkZhcWlzeHo0OWsKLS0tIHVONG9kWUh0
    U29hMUJWUFJUNFNkQ1I3R0Q4bnFtQk4vVHNDTU9iOFpoblEKxMNulRpKvGQP1OZD
    lDIVr85qpASIZtOKV42HxwIdSCJjvJGKCUWoiG0n+u+ZzsLWEdVQpalChhpSQJ81
    LfJG+uuSNL1Cf5pI2dyWyqaSpqgF869mX1MPvMawJJC9/Ahmr3MqRvzocpYMJCrW
    0otNxNtO3UClf8gq1EX8Kngu0aZ5
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyA3L1RM
    bm9kZW45c0Rnd1VTaGM0cnI4MzlPNzZKbFFmSHFObWpEVXdmYkVZCmQ0VVR4VHhH
    cTFqeFJrV1ZwMS8rbGlIeHV3dks2clZNWUMvU1ZQUWJrbk0KLS0tIFk4V0NLS2Mw
    djliZng1R1ZIQ1VXcjEvSHJjVEVNZ2kyM3RQaGlQS2xhd3cKIMHixmYE+ELqEqDV
    xLmH1e8AINCuwdXTmvNFGR4MFIAm3dMLqBdkeVCeKT0Lvet+f4EHrYM1UYxzJTlb
    skbZT74LcnP6Ed0RGbwtLG3tHyosdbe7FA2VzOROprUWjmCkQySMXZRzmn3NM0VC
    pfRiiIVZUlAs9ABsA0eekA6Elz9AzYK4JdGozS9LeHjrQoNDwNhZv73cccsi
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBHdUR2
  MmY2ak1MQ0JzMkpWOWFDZ1c4Y0ZJdDRXbENqTlRib0JGWEVBTXc0CjFKek1oUExx
  MVVtTDh0Z1N3dldITndCelByVjZHYk9Na0pkbVgrZmhhaFUKLS0tIEtZWlpIWHFI
  VE1MZnNEQWQvUC9TTkZjOUdFekRDWm5Nc0UvekxDTGNFTXcKPg1VTMcfkgOfwX0X
  UBZD0ud+ur7VHAGVLl21Mpuy+zw9g8O6fv1MOLy/mdM/g/favcHewMJs7+jJl9CC
  v4gDHnO7K84ow/OmTvXLpoV49k3lrEh5l2koHb1Y2Zv0giZwP7tuISI1KyPdkHFq
  AgfOswYlpUkr/xwHmAzpg5btkso06c6Ff3w/rzV3yduxR8SNx5WQAWR8VaHV8s4M
  W6WxuAETFjCpqx1ybVHynNqnrTfxw8pJ9jsrggc5r9kTV/cLj5EqMWNlQmQaTy2d
  Ty1Hy6ORGBwf7greJVmyORpSxEn16GMLRB6jdVNckP3ByT4Or004Cv3oy+gmILDq
  CCY3RMsvflwEA6y/yeyISZQ0VB2n4ukxdjZHRCTn/gB08K+PBjDkyEk45dGmoCsT
  DnWrkJwkB9ZA27RwDpvZqavT5zLAEE1YBs/BrCUIHxPX2zgUnC0LkEUSjjX006VY
  AOZSpU12X+5v0+e6/8Ueq3oVTacq7gPBkO78hBg64ZH+JQuafxgr4LHaqM+hE3MW
  60NWvyhB1ZNWBKtDUyDTUHKyaq/7NZNNNHhSltAYcDY1GuR6qnSwy7uM+eJa4flQ
  0TudwcZBJRxICrlErIg/+2+k19XA5PMXnTpDcCM4N9e2jr9pmJBpnyNNtKAZ+8JZ
  HuOMvM4sQGTo/FpR597XZXsp0mZpt397Yup+O7bXskzZ0gZCAKD0/T/PH02RbVn6
  vHChCtUvXJyZ6h4WOlPZJkh4Gs4T4zqp+ZzChA+CRlYhFwq83QW4V7HvceT6Qr1r
  4Jt8DpUBy10mkFAipNzdJR3DAVLlYVnA3BPOyO9IRwQco3Ic4XgWXwPUwL9rrI/R
  Be9J7RsVQaQh1Krq/te7ff/+E2egbGFOgf1rqncIux6fe5+7Y6QiIN0XUE7bjfcW
  SLXcLTzygPd2JnkVUT3bFlpQDK12dHHCK4xRDml8z34BcTJ4IMEU2Zh4VKnf5kNc
  4Ajsi8xZkXEdVdNB8U12tWrDtaN/oJmSuQ35bQSe2NyKq0Ws8YlJE5rAky7uxMid
  yRb6ykfx/hOlYcjsivvlirgBxafpABoKzszZbyqJnDIcmOD+dLR4cC3bhfLBRGPq
  02wB
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG9YS2ROUSBKcktG
    d3NOZTdFMjVSd1pDMjVIeTA5UnY0dnNndUdtNnRlRzdhZzhMRm1RCmdScFZSS1pN
    L0FveitpckxwTEJBOXpnbENDRExYVmREaWhEZm5XcHZCVkkKLS0tIHVEZG5EMWFG
    ZlB6L2J4Yzl5dWQ4dHZ1dW1yc3U2YytYSElFUitHRVlmWkEKo/mujdqPFe5Pu1Gp
    /VCXjgayTQsIjDaeqA/PXS0UXScksq/C5AwzOtxvnyd9dVf06TEcg2p13NIyL93d
    vC0FROLqUT1FmFkEK9gtN3vK6fgcOPglmCGVZhFUN/WxPIb+o7fbmVxWYUcagg16
    I+slnkQbZQpjhHK8G66+mgJnslBxPRSE96Sa6ZGwaeR+nJUyUTUvAe77w8IrxgHA
    HtWgXPUmmfoU+640iZo7j4GXYg4aCmsyosujtqYvGv/eD3J/fkURbLoVpDLBnAVC
    VLV+Rxoi0lUhgsdZqiw7OLpyjYFQbsYTW/1OWerkBhetZQv4VAvTJOKMd5rXug4I
    of7BJrw9eFGcJiJmsghAz+Ktx1rc/fJqzlSWZogfLUtS7yIEamk44igmTZHvK/oB
    k20mon3wqYtcPAwJgal5rcI7sJBqEeY6sF2ksE6/Ws2P9clBbAg4kEP8pkPKJ9L1
    4Y+5IU4ATzzRueRkuBYvSiZquEmjCgA6ov3NPP/YD+ZmIakcl4wwFGL3m1RtFQk2
    F1hoBJ1Gw3VQo18iiKvb+rOkbL6fWVVJKn0JvZNboAJIr17Abke1bAM5GTmu0tzC
    SVuDxz2wP3iT6oL/H0siaKSbgjFU1088enBdwfakjbDmkG9BQst8Q+h1LUsnm3ZH
    8y0eSt5sfYA0s002YI+gClp9v9e38QHU6VvtdHPTWYWYA/uIdSGECiQDh9QXLBs2
    SYm0fS9wwcMam9PRZgarx+awp9Sq6h9RBaOh9vem1mssrf2bV5/eMggDKgNl5xtR
    mokSN/96GRgM4IQDE2PWUAoJoRFhz7b89iacIsnxrqa1ul7GgojzgtVtzBL/Omcx
    GtpSIDi4hwdmwJV46ik4Ic1bTtWhq8rP3wCQedPp7fjF7toqVtLQErwpZEEDdeef
    wDU+mD85ndaLbpMY+iYYqXpsGkALkz9O3PX5UHEwSDjERpLaG5jg75SsUGa/9ZMh
    WN3eDXH11RJBw9lcTP6XPwE+8Dm8v00DpffZ9OAbaNlFrufXn3Tgwx+/0ghsJnkC
    Fz0ibnr4wXk882RJso/GTKnVNDZ+0LQWQBz03d7e0b9Wk3mKF6Ga5kPVMIxxR5Qt
    w+2CC/vm5I2oN1bruANwgvf3MHZqyl/aExYIkMLplCmMIbCFyJOQmM2yEZ5YsuTD
    sAPEavuLqrgAvN+E5ntEFohwOLRo88ILxhFGeBLyafOd1XLh4SCfgqa8MUHEfoRP
    zQLpxr6cgLNMUtxy9/S5dKJC0Z/CrW7KHgKby3J6aIKYfG94XMeNeUVU9rUiLT5n
    FPYklmoqI/8SwoVF68/YStkX62QJMaopoGqRcQGM/DqPff+TxCdAQsApVSjyjMUp
    +ay5LZJ78Efpe7SneoB5uzz5LJtIZ5plEf+5QFy7mHl4dS4flU13RzFxVeWW/k8/
    lKMJBRztLlBG1pbeGnT1vXriEp1x0lb1F0hqIMJ0OnvtspOLs/MqYODmi7SrPkC/
    qCaY0fZuC74OTgyYcNI2RYiSqoxkuwwks35C4KLPq4z7cLcc2hhBTFfRGbKPnGvB
    sRKCsMFPb0YxuvXBrGmHGoPDtfjK
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLfDB6fH7AY9JnIMS6Ub5+SaGa3X5EDaozJc0B3mwMCSL7mmcncfQJ8V+t
  6UOug3s6VI/7y3LdYdgSYb4Ry30AM=
  -----END SSH SIGNATURE-----
