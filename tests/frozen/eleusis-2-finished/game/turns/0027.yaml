pbem: turn
format: 2
number: 27
time: 2027-03-04T22:00:00Z
round: 2
events:
- {event: auction-opened, seat: Ada, asked: [Zoë, 李]}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  auction: {bidders: [Ada, Zoë, 李], awaited: [Zoë, 李]}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T18:00:00Z
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: 460daed6270cc4441b189f4872674aec
- seat: Zoë
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: dd9047aedd869a3172b13cd294112832
- seat: 李
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 750f93be284e416a19428dd65445710b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: fee55fb68939a8f89ad9ad2aa4d339e4
rounds:
- round: 1
  leader: Ada
  turn: 22
  hash: 0fb47b98ad7b899e2e03269870e06110b3a08f7d77bd36cddba08565f404e9be
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 27
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}, 李: {turn: 23}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: c8b16fa51dd30e821c1fb0148d4650de3e0bde5347130327ffb84a86b997c8ec
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: f2dcd3807886d21eda0b06b89e0c8694
  counter: 1
  seen:
    turn: 26
    hash: c8b16fa51dd30e821c1fb0148d4650de3e0bde5347130327ffb84a86b997c8ec
  round: 2
  digest: 44d595e0d972c0e78c5e6702b77017f89289917ecbdff6a088966ace72be3a29
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB3NFRu
    YUcxY0Z4STV6ZlU2RUFrSWFvVjJYVjhhR2Z0c2t0L0RtRy80c1dZCmg2YWo2VlQr
    QkU5c0dzQk1BaWpDSWxFS3R3L0U1ZDk2OGVCeVdUWVBGM2sKLS0tIGtHMktuTGRy
    SkRCVXdHMElvUENwV3I3UFMwQWM0aHYySmtiaEExbDRSc28KblK2k/ZZwYwyAuxY
    /iSkMlOLPvFMy+PFxU/ROnH/0NqS1L/aLT5a9F7K02e07QonDu9+QFUU/KD+/n1G
    YNa0JNGwsfgiJgaLPMhJxV0LadNr+Rkpa1F/2S2sROc9aST5bAc6bjYFtkccgCu9
    r/eXFcG5vBnnT3tt+PMKWEiIc+5eTtjEKPulo/qP2nxc2nJEVNpQbWmszUz5UKRK
    OHfsFOfc249jvj/jKSyhYoZjBe02BYyobhNm1t4YscKcMg5uzfBCLmmRJ6j593X5
    W2b1xEiUVsdhZGSvi/1mg0K9wsNpXSMHqkZNVveCjmsAoKBj00gmzxGI9bA9GvT/
    i6a9pBn60nefOdqeWD8rmbmLEdZf0w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKm017Sqs4Fa1EhZ56QF8/eqEvoIqGHJBdx2kXTEB1ifmdmopHK279ReUr
    ndSL98rELcpj8bAQYBaNoVcCAfsgc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 25f9e16d816c2f80a5fb5d36bf7efc3f097832925065144c19ae6c97945cfe3f
    No: 9b959bfaf8c8219a817d544b914ae1ef1e2845be3f57f0b9dde3f1bfcd9d6177
    Zoë: 5c6294274be20367da8b810d3cb6ad028140e7fe9111accabe88df3b27a5f375
    李: 2a2afe3955e573cc236ff53f1f662075cdbd1bf9dda4346ffe6cc4072acc7360
  snapshot: f9088596ea2dd4d272c644c30907d9bd9c3ab702b47e0791e1a1784d642cc3b4
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBGS0pu
    ZFBXZ25mMU5lWWgyV29FVmQ3eDZ0QlhKa3U1bDhvb1V3ZjhtQjFnCmF1VFgvb1NT
    d0lXclcwQzU0VHEvbUFRcnhNc3loeU8yemw1VlpBVkFXWDQKLS0tIDhCNy83RTFj
    ZVRxNWQ1bmgybXNUVDE4R3BIYkdTa2xLRGIxdFBqUnNLZU0KYXVXkzwmJXvz5TJl
    s3qX7yrrZTsrGEKvsneiNto6m9K5BRg69+RqvVu2YP9fRihLHRXkv93dWge2+Wnn
    P8w9OFY4nRGSVQV3hAnaWrl2gpa8cwW+CAt/UrwwgmPriiowLh6H8JWqydrNj6r3
    pfjwQab8JBcPeW1EMm31DzHUJS7DQzl6vCPj+2FQq/4szB4e5vXGbftatHcv2STY
    zdFx6s+pl86Y
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB5b1Fq
    bmtSRC9ReFZ4cUpmaXcyU2RLMFQwL2lyeGMyc2Y0WVBhaVJ0Znc0CjFMWnhLcmZQ
    MGw4ZXkwZDZ3T1dqOTNNNVltVDRZbEhpYVkrRE9VREN0RmcKLS0tIE9DUEVldkt4
    UENpbktCUWJxNDk1TGFPd0hYMzdGajV2OGFvOWRtb0paYkUKTznJDYbTn56xk7yK
    4yy+c585KjCdFpRGtgiO48LqxVl5rhIMYc96QC2btFUhGhyqL+ktHQ8jMM0DIq1U
    8YxVJz7WE/4UlNdLzVLljR8h4FwM9pMrg0In8eH4YDQX4lSkKY+BzIgSMArbLu1W
    QlnI4Jh1lTXrqY/QslsGNrffxv2vcmJAQgb1E8P4k+HdLb691sq9wvA6ydJTBRw9
    F6lCDIkQuVwGqnUUbT7/hOKO2SX5T4Va2vqnJmPgQR0YvRe8lrjX4Kiud211YdCY
    Kc4umkzQ9k+O2SIi9NKbZb7s0u5aTF1VT7JFS+iBtcAcec369xaaeOab1wdH2FLh
    BHXE9tZS12RoJAE7LuE8WuDsNB/2ECGYLdlDwpaqB6fMcN1b9TRo0BLomhOjvZ8W
    gbQkfzorAAc2puho2kQ86qqAa/AXvJfSkqLnymNApw/SOyLN/RL7QgifAV4R7Q+S
    Z6wqTgku/d5bcLHR+/oDJhJ94DdGYT1ZJCTzueAXf4FOBBcgxMkqfKL3Jg//RZBP
    52yoCXelcyBxcotBcHtLbowJKQh2U9d7/i7ejGPs4iMs1Z75+m9jC5Qx3c5uf/he
    VpGp7yR+u3x/TmoLjYL48smoJSg945vPhyA3a2Q1HE8iLC6HzaNg/giXNmLtyg5q
    Btemrzn2QbRJQ3ah3CUKarkcOdDjYwsAD6sT7xuZSx1AMcnn4L/KBKDiqO1xIhXg
    qMVfiUnk/JbIwuKqYVvzplMORNuVmdGzVTUqpctO53D08+nNDLVxcKWDWFc7Q9P6
    uN91sqQ7eBqsAqc8tbW8U36xFI6XYCvAUDeUbeDrXUjwa7mAW5djS+HO0mVSvwwQ
    pdyrPg44t3cyBpSClS/QE8ZZrVcpTmIEtNzKKcgHQLzMG5jlJ00S5OCj69YOOYj6
    3dLGSUi/6aVzhr1MA1pRzZz0h6OMyhpUFMgO/KBRjE0DEC8D4kGsLJC0IU3qfa1R
    q8DmI8l68QD0wWrlcDDrRlbKVQFY3k3Ot5s46dfognQeRrFbBnyn352L/H8ara6/
    v2Ogt0nLmYGMKQLLczkj3oiLaTJcexBd2tNGQC7qMPI17wHpR/yP6eyAdD1DlxOi
    oiz08UpRlk+LwbPdnaAetfm0GMlMgpGv2ec4NJ863YTpl0RnW4wd+sEfnutaz21p
    kMcDD12ND4bWXOJ0+7ejecU4VF4h++TvRLtjlOgrnOOzFceUiWgbcTr4k18Yr8Wg
    fNzeJpytxSMavoAPUriLVgIVQR2djXOy6apnfph/VrtHGAWDK1Sc9awk7r2t8qvq
    TdR8S9a7Hdwmqz3Lsk9baM+HirP4GfL6k1lSboQHdenH9X5wC6OTkEfGbm51Vk6s
    f++X8UB/xsBwAMNbOUi+HGZwzTTA6d/c9FVOko5QRsr9tT755GNLgB3eMgo/KUxK
    dzXY7esdiAkf/QIQGMZXYt//Lun0c3N1/cLyl6wIRhe53WeyALPgRiylnYKa0jXf
    cya2BgPLeBIoY+wJPHF7aiPVkh2hhHegMY8Kqk8/SjpuGACIsQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBQZmZ4
    Tk5ZQldqYjd4cVBZRnAvaUZKa1hpRStNRlBLR3RHSzRIbUFCMlFNCiswaFUxRWwv
    RGpBa2dqU3dZUmxrbEVZUEVXazlCMG1rNTRPNXRJK0U1Z0UKLS0tIGlwd0J0Y0R2
    SUVaWGZhUmNDWE4xdWZrV0R6L0NSRXdOdVZUcVlWbHBWdGcKTQNaihM6swcVdkkq
    vvTeNKBY6C9dCsYm5INsvwmX84L8ZZi59BWLFuBBfJbTQDc2sG/74ZnCxkwRR5gn
    bXMbzhE4bRRh3mNc/p9awYtosvBBZEPmYkd3czt9lfwwHOSQopzEtCmFTBn7+qL0
    FLHWhtncZRTwya4f58IxZsQfsXQzitv3VD5KAO0KxKwpMzdJ/PR89CcrywCnW+Z0
    5S9xj3IM6Kay/uk6tWb+kXk/ATlLAIv2y5qcYIjZ/Z3EqWz5S6FXZWpF3LFfzwp3
    EdVFffBrZXqcFHp3HLKukUjWYrdctzvLFLT/90+7EmcdMY//altthbrekpjNfqe5
    wMi3wUrtYD3LSUCdJR3zP1bMQ8OeTCY5OP/cVJHXC9bKkKlAhB17TGQn920cd6yu
    DLsljs/PH7c8VaoGiR0HuwALb3fNjBObluAPyKlb0xKpb0sDZvY97fVKZNhyavIh
    5adrAAGeC1NpQ8Grvf+4KegnD4qFwVMWwB5t+T7YguG6FTAt6osyMcy61uwnsQ6b
    bN/0M79A4DTH9OwRmzfuJ8FEsg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyAyK2Vv
    M2JuMGhGZUtqOHFTNlZBQWhCZlBPVjZSWk9NdCsrQ3ZmelM3QzNnCmpDR3l4MlIw
    N1NKS21RMFN3TkhKeEFML1V3akNuSlRyaUFmeTJaUGp0Y0EKLS0tIERDVHMwc3pC
    WXg1VjZpTVg2dDlneEJiZHNrU21yZnhGOURJOXRlS0pjZmsK0LSAg56Hxsm4yn0g
    bDudK8VhCc9kM23It4KnuNh2zxksEDK5KEdD4wsBkBa+FpOBUlgMsQVQRRejxovN
    AgOH3jdU+Nl8cDxiIqZQsje3FqlNeMO0HnPLz89LLy1VptjXKLAenKUOtJv9ctDn
    hnjWimCJRWByC84pzj6a/qBLisqWeq/khRYaygan+FU70ZvncNFquq3hEXk3
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBIeTRs
  VkNKZ2kvV3RzWS85ZS9hSTV3OWlhdzFVVlFkK2ZLUVYyWEgrSHlJCmdHT2Z6enQ4
  R2M4TjZWVGFoODQ4eXJEeTFNd0dqNHV5MU1TYzRMWHdHSUEKLS0tIEpiR3llWUkw
  QkhJTWxpWVBpUXU1RjlOOUZQSXBYamlnZWdoMXArOXBTUTQKEy1D/mFnI3eNdl47
  dtflpR1td0HgrVl4VkzGxecTpz1ucR7ewj11Wjg1LI8UpuEgEmnZBJ3MI1J/HRcp
  qm+x9RZTP8MGFx4BFksRw02rIfjvOO3SqkGqcC2JffGplYRrjBdfkj+4Ue8YU9pO
  CWKUdoxsXazzEu1BqdADoPSYCUBUfLHytD/SjyOLOktHZrRc2Pxbjtd0/nVgdy9Q
  ceZR8uUwMCTy4DstN1aGglMexju9n4uMBJNC9+XA38Errb/WtVJx1EO2Myypgd4D
  qmNAs85zQ8ozBsjGAskTBH0Ca1zZB1yRQQ8dQKUW9JnfqJdwEW8k9A52227XfOPH
  YbeyLRchMQy/4M1wtd9Rfzhd4N1uWkUydwAWCWbtWvk2/T0Yscqu1IuIJNNbwk4w
  sHPtn3yVTqvoD1FD1qCIfYEG6i8SdX4KfeN+TvR69hb52v3eZOCZlEKK4GM5ZG2E
  OZCmKrWq6lGajY9zIuGSyCq6iLR6BbXWCPy2cVFnA7R/zL8nG4ZwRbVBvVhNAcL5
  kGjBf1Mu+qDTGJOrtfFi8A82/AvkfJPGWrmJRCMcXieQVuaCz57y0smeVeWRUTpL
  +NYw+gI65f5I6TdwRuakA5h6v1907TlMFE/Uir9AZkxITXz9n0mTHlsuatK40gUv
  fmBhPN5u5zGVmDaBZVqvz/d9Z4W4Y2jh+MnL4q1xtNyD+bojL7FG6unuZWodP4X7
  veKEBhl88NxT2DMXAkHtjNNmMN458rqR8qX6/7ehYLrO+rNiTl6F44Ckk4tqkYxs
  D2XRSC2mGR4BB/oa1sr2RBafsp5v7a0+PWSwf9fSQri0l4CDOVmRWOTLoqQZclzE
  Z2Vpz8PxbpqHM1hga3hPnGb3AWEHCQ52R1XHPQqZzvbfpLzSZn+8sVGTSSWsjKLB
  AblRtmoYFeIRYrOtIoE0k1izg8rCUwz7RQlCdFWpQcvfJbWvK8BN/z3ocJRfjwE8
  8oIaiQml8bham57kPqkehpUxgImRDDQOpV/vrKkmffpF0H64aToBWYzicvZhNCQl
  +jksAgUz/ipW/PevDLQqqtWQN/MqK0MsLW5XVOn7zcqDuB5TPZxa9t0Cg6x9B2zD
  i9jv3M5iP9uIsuIdFbHw9oBmAWvPAYVJ/SCYpbBUl88F9VTpe9PFQGlNUOXAF78+
  yvO7WkzlBkl+o4c03S2oUdDj755f3FKQaowjHFs6yJ70TcnuhMsSJ0zOnCCFhqgj
  zDn/hv26b9lYmkYb5NCAYY21IJdoKNY986LcRtZ1Wc9Yz4c20tdXLIjJS03Hu9Mw
  msKtUC34wSP+zJlUrigzkBMdDjzziJuzCiY2fp1wtAfHuqvun9wsvODKNbPpsaGb
  w+dAUMaOiH/uxqxQVAMsWixQaL5eSZM2TcMQ91YkwcRGrDhatRUK04DQBxCEabYG
  uj10Smw9WYEwqmX+wuhb3POW2dS4yRnaCQtmHI0h837ADGVsMGV3Tk/nuI5rr5/F
  JCs1wbTR2+gY67k5OSZ95W6wvT4WXtjdZh9wbOy+BpqKLFRor/JgrEEMQeE09zbT
  zmGPasAHVY+FEb4xEa0VIW+Y7zLOW89rFj+FFRVzpRL7k2VeSFj/NZychBACLvvS
  AAHMmbO+jlZu/YPN1d5LNM2GiaTpCOxMNX5z4WJs0PJNPyCal5Hhdp8e0y5VbRys
  A3t6bwzDIPy1IWrf4W/ch+PGoW1HEUNBfTdbJzsTbfTCIG3SgWVDtKSEH1t5EvZ2
  fgAQ2WW3wyG3OCOR9sMDTcXVc56oSWmr47lZsp5CaKiyyPSfskkVM8CPosTKMrQ4
  LNfFWY1ediVrIuNj/YjUm//1imGB5z8ZOVQtXH3RuVadu3Bw0sDnX3kyFgAw3u6z
  RlEjLQm7MSH3jJ4HYSo825dCugYDYU3b+3FCUARty/N55kOKrgm7g5GrO+R4CP4E
  OBJ82Jcmczj+LvkvcDK1I+a7l2UxgtpO39dzVMmjqxKZb+X0tPzGQY/j/k6TS9E0
  nHTYspwoc3E6Ecf/I3+/tls3R78jGdvWSpmVjoMwLRmhl1qbzw/Lyv9ESzeCmli+
  y11ti56JDkPJXhVkmqyT87WIJGd6n0Giezp3tiYUH6KjMloxfI80+Auio61z3z7w
  TFn2SbxRDjRYgM/6UG2K6UKA3+HQmKhRgm5DcPylMQ+xzogsjc4grh6kgtQBdybs
  nm9jI8LcfrsdV/NaA/lu3em5Y2ULCqvG9VCiVYETk4JFYNd+esgqZ7SwoLdoWi4A
  IOfMaZU8njV2GhW+SD5I3SCZ5yR5Y6bAYsq+pMBHjUBqlD2eiP6IUsY2t9tfJcNi
  UfLSnCoIdQZErEc6jYs4B6H6j5mlckIqQofJhOmyZLpyqqCxj3vFdJnwyyHLHvUe
  1n2gBRKjMVEUEuC6PqHhrQKgtN0AWGSCgfOJljsrpj8DEz7XkTpsN+sLDu5pSais
  3ykiid5WeRGZ7cGFIp73RDw8y4rb+rmEwBuDH+XbCmR2O6YfhCP3Op9f5MM5CxOD
  SLWXscnCpxqBvv1SagWRg+WjgvFa77fXbeZnn91qCJedk539fiKGB2IoaarPKlk7
  k0F4udttpxorWFWf/Hn3/MXLGgEgFOWmAIjloB7OXkyTsRFh9o6khUJVPfP7kZq9
  yPZDzAl7Gw1qQqQuZvUEMB8+rtSzZa5sLw//NAcxskLewYbueighcyY4LNykpN8u
  kRwbk+qsfdPuA1CNZ7VzDR4mpZT9p2+GoYoOTWN1w986JAZQkp2EqZhmY76mgXtk
  VevuHlOAyfydYN7/BmvQxEbuaBxltCasCZtMa0CBw8KIpOz+O51yOMN0tO5pTkg0
  ntjgso4kkmw0+NhWz7FWWZuB9VkM7VKsZiW5ZWXg8Q==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJHHxgXAunCxvXRTHsherIMfof5A8YLuc/JfSlZyriS1/eSZZpiPRNcWVV
  c4X20zz0W/tcNy0T0HmCXgffLzQgE=
  -----END SSH SIGNATURE-----
