pbem: turn
format: 2
number: 59
time: 2027-03-07T10:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [9C], no_play: no}
- {event: called, seat: 李, right: no, by_hypothesis: yes}
- {event: played, seat: Zoë, cards: [9C], right: yes, waited: yes}
- {event: prophet-fell, seat: 李, overthrown: yes}
- {event: drew, seat: 李, cards: 5}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C]
  hands: {Zoë: 9, 李: 9, Ada: 8}
  played: 12
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: 李, cards: [JC], right: no}
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
  - {seat: Ada, cards: [QS], right: no}
  - {seat: Zoë, cards: [9C], right: yes}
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
  due: 2027-03-09T18:00:00Z
  id: 399da0674e00a53ef3e6a9fcb47678a6
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 738ab7ea7cc52142f0ca70035a486aa0
rounds:
- round: 1
  leader: Ada
  turn: 58
  hash: 87e2dbe3a2b5af610628e9fc513df7110ae86a8b0193f0adb7b0d472aabbd6fc
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 59}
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
previous: 87e2dbe3a2b5af610628e9fc513df7110ae86a8b0193f0adb7b0d472aabbd6fc
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: de66ef5b71911a50af9392e2ef1eb39a
  counter: 1
  seen:
    turn: 58
    hash: 87e2dbe3a2b5af610628e9fc513df7110ae86a8b0193f0adb7b0d472aabbd6fc
  round: 2
  digest: 188f207e861a139e38121245cff9faafd7fe5de9c8c56d75563404cc36becb53
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBNU2FR
    N29FZ242b3hCQW9SRjFsc3VYTkZDU1lpcjBNKzlEa0lEa2ZWN1NRCjlFcDBlR1ht
    UHZCZTlzM2dCbjZqVkwvMm5sZkwrRVlUbitXaW5ZUlVPRmMKLS0tIHlxOUFUR2hu
    bVpRK1NRWHEydzA3WXFGN3RWcGdZWW85MnUrQU9HdEM1QjQKUh7PR68OfFV/nSIW
    NPDzuWlcibhbO5Gn1vFqcXxnbbTl+az24yTsKy+5mZYvgOy45uoStDKog3jjD7hn
    cjK1ye4nWl2bTIID78U7SOoic8TH8GmoDGPMbIMs8sYJA7a4sAtnainNAVCB+jaD
    Awo6N3XwXT/QHK5104p00Afy2TdUisqco/Np5SPreygtEeMQt2GR8w11NphnQu5f
    7ZiNow7o0t5qcwWY3NJfxiWmInMZf5BkUPKwyVmQo9UihbV+VTjnOtQUHuvAnt7D
    5s8IxKjjCjSKPiKC7fJpwUPQE+8D3CsDXCV6uer6IoM+EXdPI8V3zNct4dDAtpUa
    9zO6Unpb74lvp1CdhdoffyOTSQzDv0o=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHf+sdx6f+jhDK69dAMTcVOjukS2DA/+3CXmSD7edANpORqatbgirE4Iwh
    7hAE1/CKhFn+6foBzwjPZz5zY4KwQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0d45a6d464fe3915214255d1e5b35e58182f5f94b7a5a5da56828a7e8e908b44
    No: 2b5f5f88e266bdf5cf959cdf53f2e36e1eefc312af0b18a492720ec359c1180f
    Zoë: 0766d8e13ca8581f76693995cb5f908037350af51d3eda03974959c292e56f5b
    李: 31799a5aacc6810e1187d03b6b6fe44588e246719f97e4e5b60bdcda3da6daf0
  snapshot: 520a6118f8defcd8a0387145420d72e210e47ae486cb668c7a7c48128643e1dc
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBOTSsz
    MFp6TU9JUkZwWFZoTjFFMDFKdGEwSURVcEg0cEltUlZIbFFLbkJvCnN4QlJGcU45
    ZHY1cHgxRkNYamg2UXVoWm5McXpJRC9OcnpJWDUrWDlLSVEKLS0tIHBNVnY4czFC
    ZHExMWdIcWNRWldlVG14Wm5xVmRQODlmbUJNT2RPMStzcEUKmVsHDLJTWH+V5fRT
    1+IMBn5VvPjEsqkZC+JeFW/dkUNgc62iGRBiqMzSyP5n9pvGv+5O0Tq7sRrc0vTV
    6HgQVnKh1nfNFEQn2QmxQyIO42TesYriWCT5SBPDlz0tZTy+UuYUrmNusegox6he
    FvcEecyKkyK+ywrD6L2ixxLECpGnYQplI4jkr50d7n0yOSmbEROXmYv8QqPzkDwq
    enH1Ympv0AVh16DEjyfyeE7qwhRL
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAwYldx
    clVyZDdpY3Jld21XZXd4Kzl0eVE2K25WbUg1L3ZSdGR4dm5vdDBZCk92dkR5YXRQ
    aWk3eE9xbE5ydFVIUTlha2hySDR5TVJHQmhmRFUxbnNKVWMKLS0tIGdIVWk4Z05z
    UlN6WG8rVkkvRXhCa3BCMUpYQ3RObitGQm5aWEJabUJsdkUKMdRaht1hfuBKlQG6
    6pns0oC+c2tnQuJVVGaN4d+koQbMnqiCA+C2ENBFuV6LE+SOLInG4Lf6tKZnR/qJ
    pwo9HmYutOAhpePC4Py4oPV7CqIo8NAFcVhnySfrsKfEh4dFM2GfGOgvIK1OM8od
    fTsC+RsIm1a1cRfql0gOHuBeNfyR5eb1DXbTvGF3BDLXJuY9YKoDcKPFFaN0aMSa
    UarGbjD4seCuJOfLVQUNqprHdWwnSLqKjGUY8qwvdb+8emofFzBraSq4DQMAtvBv
    CmCiEOuaCUj790lFRQbYnClea2yzWgzGfUSUpuCMzNZ2LCieJdJ7m/HMJv25mRi5
    j7EfUhVOOKobnQGghMINCTSbvLMv+3FmjQFKZZggiH25r9fMSb7FL7yfF85Dq/Qt
    x5GWxTQkZf265HYh4a3XJj36sBJ16VnHBxD2Uqv/WufVRvZ2vFeZReV325LOJ/tk
    4XIMDa8aQIZBVnw/WYSpbZUQR5pTEGswkbxnqKDMMaqmUaBXlA5ABNURwoG8a043
    bEre8kFXucU1LyBOAdPgA4dXbApqBcYZ/9JWi62utq0IMSFsGfNK+2QOqTUIyetO
    l/w6Igfmaj5gJyPh3d8RaW3b6tmKC487xwdPCIWpCZq59EN7YJDALEQ36B1KE1W7
    RpP6NqCa0Dt5gd1QaRjJ2eubPPWAr9c96hHWbDoyD7oivB7hPzSdfWG670td+pdj
    nqBwoE+guEfgEdEAhPWrrQ0U+GvPy11REsc1CpJZhACh08rGs2ji42UARQsJA0xK
    qzXmG8X1u3v28sRbwe1zGtG6USU5bIz+Wo0SgocWkztZdKaoVIPHcSXpCHGZ9jzh
    6dhHMxHDiu52IBWSLiCsL8ekDNBCMiYPfpTX1iI9oQ6sT+miQTnStN5gYSvdaEPj
    1mRgpWXFKCjCniuzeDb2NxdBFSso+NT1zmMcQMMNquJ8LTLi2A7AuowL0z5d55nB
    bEM5bEHrBWL2rrXBLUVStLaKgBZFWVDKracvQE0cNO2TxkRs5ahXRqg71jEhXx23
    LlIf0udbrUpXcKU/C/RXiSk8GYon3139ECIIOmgTHyv7169GXRCqVbikdkeLONTe
    +HKzOVAj5kvJ0Z5zmHVR3GQ8lwyJ0TdzsJgBdD4A5Lfk4wD/MY4MXxR9bWzltPw/
    qmW+A2UKmfXnSO5U6CYoqeyrKSn5Rto6NB0ZzpaH3q8WlWlnM6psQ4j5xX7qvj6w
    k+0wV7x5SPzp6gj4UtXdS/KX2GxbAx5ATahUl/mrNNf5z9LNEzuBY1AFYL8RDTqM
    zmnlCSi8a2RWUlUsTeVaVHIPbUPqO9H+LkIHSH+0Q3bx5lfYnD7e2Oe2N0EIRw2O
    T4uwU2bnnn65TTvAKEasUKnN/xBVZ4r0YcdIEnwxv+1HcIenT1qK5MtkC11oc1R9
    xhj8lb5vUKx81n1EZfa1/xkXb+QoBnaZO0DrmFGeghtXVZQufmLNK7fHIG5eAHL+
    xyZC737qwJdKBtivVm84NeS8H0M0Kv0oek1EhgGVPQ6aYADRzQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBwd00r
    NjJqWGsrOHFWOHB3V2p0TDZYODJ2WTBSMW4rS1RueHVrWjVSUGlJCnYzeFVobiti
    cmpWTlpsNFA1OWFsQUhKV0t5ZUsrczJnckFUb29lNTJDWEUKLS0tIHlrUk96Rzkr
    R0dOQktKbWE5aTcwMTl0YW5PaUs1ZWxKbFR1TFF1dEF0bGsKDVnr9MdXChiUu/sL
    yQtAcrpnyxKLGdnsuN46FXRcDT7Pm6S+Ofjb3cBKJ28LtfhwWmVuzbEbvtDBTj/m
    blKsqIv1jAhCmjevGRzjIda05UNPRFkp5M6vTIYsxJBrktuEyoCXZwypR0PInFQI
    izbgfqM2r1A533ZBD1aQMCbJJjPoUEHHXDhwvkq09kYnVS/tsfA9xTpwYORJMWjr
    9QE5TewBg7ApdE9aFMvHGd+0FDpMlqcs4ZQz
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyA4WXBt
    bEd6bzAyZnM5d01mQU93T1BSM0plTVF5RDNoQmVFVGQ4VVdiaUdNCm9LZ1BCQXlz
    MVdGK2VTNmxOT0pkeWllQXVtQzQ5V2VvMkRtQVlJY1ZvNVUKLS0tICt4RXlVcmpY
    elBoZHJUNVhGVmRUS3lCcThzZkhPVVg3QlBWT3Q3SW44L0kKqASFGcmnei6FunMU
    J9dPYsbefW5/ZEDUkqTR9XxvS4B+hLwMljl/FoCN9l2nmDvZcTz7zOPpqNYW711e
    co0/3Z8msJ6Kl+NvsVBgdSx678RUbNQQywcpMVkD//qS3ApTJYa+4fA7hKwGv2d/
    v2P/gy+ZSQw17myQekCrRO+35XCGxjw8TGrtx3VULLv1mWXr+ZtqBGvJSBsopEFL
    NwPNpGFPY74pp0I1T8EzFL+O3Zo3Ng3cxnEH
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBLZGdj
  SURaU0RlWHpta3Y0YkQzc1U5bFZ6YU4vWUFvL2F4YmluTEJNOVZ3CmJaREtvdFBM
  UWc1eVYramZvYVFCeVYrcENCRkJJQ3E4cVVmU3VNNlQzQW8KLS0tIFI3Q2FuYXU4
  eTQ4T3lhaytDcFIyTGpSQWdpRG90SjNjVmIzK0g1SlRtOVkK8cQKW2ANdhLOdeBn
  A/NLuwGpy09e2tQt/cAjlv45w/dpqNKVeoFw7JVvO0EaPNLUcJl2qzo51qdASNGZ
  ddKss1pKz1RSmou23tXquZDbU0hhnAQ+5rDrdz3UtLqkUfGnO64w+rabEfgMdV4d
  dYNYTSx5c9ZK1WYuO+40iuiwbq57NDlSdwymE8j2DFm1hFDJ/0u7mwb3SmHH/Wop
  prco2lMM34wwYnbHiJJmkmmDSx+kFS5q/Y8fzn0P1yWwU8qar8zrYb5TBIhkK2UP
  u8iV94qP0iJQP8PuKM1u8PXjHhKh0l6Lj315X54KRhwGZWFH4nWIWT0RXxxeiwVr
  PZG1l1hTBIQx6VsdOx4hYAXCWfZrrxS6dq7rFtsSJdmQ2aam3kU4DUz25ovjv3r6
  EL4sE/jRB3YASIYsfGLOgI32HM7GJYIytRc4CdViG+KB/IzwPGts/Hh0MMaQyol+
  JUS4xLoG9VKg7GU1R9+SEnZSAjntR7J8zyEgsMEOQMjSOaxwjO34K2rZeywhZ19M
  oO7Q0YAqYvS3JCLdZcLUiWs0sXU5h6wwAS2FQSk9vpc4RQHnPM8AiC4+VANWi68V
  4/z4OXuqVCiGx5REZhxSUiEXWqFofA4sczDGgjFEB+z7XZzTq+3MRIsrF0ODZaeJ
  fj2n8FGHs6EChQDRCbAff70p9wGwZgln+zfGwm46Qz2+8SoJ3WU8MTJzxXWN/nvZ
  sntyDDGFs/EeOuD8Dh8S+tmit0HnVYTKfbU5H5yYpJMfYLivrM2QJJWKuqADWIzU
  scu9l8qR3mSOLo4HAryyBUUaL0vvu2WBPo5Q+9CR6Dz/5lvC/9O3l9ft/GNHWujc
  S64mbGnBVQfDY8CnnYtJ2nncIMIkB6X8QOPWyAyD1mi/Nix/N3MPyXCIPDDu8eB7
  r77z8kDrP6/+8V8d4lOUh+caxdS4EdjjtWQfOqhtiTElae/3m7Dw9a9LFZ+7TsOJ
  XtlVGTYf0eQdrOqLZQLS7gzvHZrzsevWGfyIGOT7poN1d7rnXc3nIRg1F6kfLI3a
  P5d09zZ21/FvwztKjenE+FlSsuxymxPSCs9KtbUOsbGVH1Q4p/pxwxF97dkkgknn
  dgc8+nGRuFBB7knYnC4xDAAAqZoCBBusdkG3b74rm6Nvb8cs+PzTO9J5BRu7YPOK
  jW+J4jkRFrDeryeXjpDBM6xFb0UL4z9QqAwKyevUknTKtdP4YQTjn0Yg7Sub8vIN
  UUlHf54yPUVQgxNO3UhzE76SbuuLRDtShQ4P6tCScug008x12w1MCBNfBDAhxyJS
  SbgJq9aSXkTwwu5AnxJ8jX3j9HWTxiDqQK9teLkAdJu+3yfdmD+WJHDgcIJxELj/
  MdCIEsPo/31xnr82AHSkoxDhiUwih8fJuiNnsjUjivYrq92xLPsu7wYTvQLnN82P
  RwzWgkVndIddDvI8b7AAPjLTseAzMbLOk3L5GJe2wo13sSL0lycviva67+Cntu72
  zvvSquWcK5LPC93XVQImSoJbTcaglUR1pijR8Qn01kokryFm0Hk/C38Ho91PvOwV
  qK+cwVy1Gany3rj+oEfAkX2N1exUI7DKb0/mzDlVkAOQ/zuBiUvQFQ/kbWnPmFb8
  KC0c6My6l/9rIl4B0GKsHbwbAE6s+m2wtZePA7EeQ0P9XNATgTzhzMUZzFUa7nxe
  AnJ90ce+qtJpMeUTXlz0UNZXo4JziQqeqdiaFTDS1WsIMibHo8ItY5BP7pDq3T+8
  dCCsHpPshnkVvzztoyqcATuXrtN/z8HsITpejgl9x+QLEwLJhkofSubt2lq93uDb
  KV1OQeb5QusB0mekps/WB77tFwXcjZlmz/fDXr4SVuSLMz7C2lVbF0kXQJBEobva
  Zppr3OBD30XCwCgrI0Rld37VPuWPv9vhCrVB6D3JjaBNix02Y2WDZk3T4u466ilR
  5UCTZV52U99gGYrFIqeVrvTlGf/CuVO1jHdOpg6EunH9+wZorRm/4hgduxjWEkcn
  MZhyU/GKwuvwTw1ahBfzUQMksOstQAJuWC0Q1zCggEJI+TPX/unTBBTx8ygf733m
  IZoHpMBZCu26sWsPzgeDCAtcjKMXx0oUI7K0VSNAhCeGvus4gKfzsRH8ro3JZ8FC
  m+j1hInEEraohIN9OEElNpzo/dpUpfkOzXk/r++DI+LTkNmPwM6E0sTL+ltPde7w
  nuGI2SNspvsgACmFR9ePEXOpI3TjPoxYYed4fIdRe7t7AB/vQcXIgxk/4SCYGJLN
  /jeLo2c1pl8DP+y/wxfVMDIO+zMjR9wVh66TL+grqKZJRnkVnmhLjW6D5yYMoomm
  nmxgvQacx8ZLsdtOTSkVEihE8/rc/4kLtbZWcfOjMWzq3PlXfX4vzPGvJFnZBuhl
  npPWjSYYVKBwUErm/kowCZfPysnxZpPBrFPYcXpN+BkTk/PP+TPEJhX7uZ+z7N8i
  isD+B2IUk21P9WiXv7Ckf2HhcAAn6EHvB/FDOFJusVXMjoLC1yFAPiwzdpGGjfcY
  S61JdnoX5TG27l+U8OAMaELK1/jcCPBXOJH+fFpLErmd58v6owcAHjatV3Pw+Sb1
  mwrXJp4dAYcv+tEWkd3rN+Ahy5J8aQ9e+r/y7U+Deru5GQu1Mo66/1CQqePo/jMV
  /KJP3kHAKVRcTizRn7GHavPO8qmaZwoDHVu0eGOqrsDGdY9UWaKbH0ziDM1k3MkN
  VCYtEbM/uY7vszzDXO06Y/uvyeUQ9Np4FvnCjSVA2BjBOlBQdLm2vJrW/pPbOZPw
  kk9YhGo5lapA3GDc7HcnxvVlmZmB8+I7b/lyRWf4J1rUMLgjZKvJihEYLprnq4ye
  jcc0KG3a10DJegZbyjbzBvJaUkNUSZMYRyLvUpD0y9JdwkhKR44yrEhf6ENOTwXi
  30bV4VCxTTTtXX5hCw+yP3HZiyrRPuLz7wbTQpOaP2ilRxPcz5ezpe5US/rhNTDZ
  slX1bQ//k9nqVfm0nf0YWe4GWAGfkQ7Qh6FSIyKdYQa8Ezix66tL57qIB+QrtKfE
  ShTbpV6caNnbhoet+nRMhGbeeaLr4vgM/ET1D5AEmEetqxJKVoHweQYXKfKugXLl
  GwOVlq5qBr/x+G2j0SqnCwvNmrI6v5uy4EdGNAQ4cubbQjsZ/aPT4LxVE38nGLya
  vD9gP21PLUp75tsUJroPtdKYCq3PkJjj+BORuXlEPaO5zQfIfI/baIMququrk6sz
  Jo4FSGkY/ZdlEDw1od/t8zcE0QwBDWND2OP2V8pkHijv3La56AqSUTTBYAEHvJYx
  kArK2iTq+JlSrdgaDCxhrysyL7wQz+kvHj24i/taMcAfmCHZDsjkqvTwRDci0viZ
  7iNtYhtOAFzHDa5ICv8n+XYGucRCznt0eIos9m+ekNLVIu9sK6SIcrkWr7U0LRfb
  eKdAxUnuISIKHTnXnDS9/U98+IXchdTTqiNIyIVt1NgJ38tj37H0UfA9D6v9TWus
  PfkxR+P/tzuSuWYyiJa2UfpcBBU+E4yOHQH/tPIkAxGPp3rp7L13DWyWlbKgRpm+
  g0cBV4cySY1VKiRwcgt9lbuFBdlRsaCLEv0WC9waBOp3n5uxhKnz+kMy4fuOqwGJ
  ae58FKkTi6aR6djD+ClGHWSN1RNxZt1o4dBq0DmkxJz7dhuSyC77L/4h51ZnR1lF
  FZYE4nslCQwREyUoZEnkmrWUmrnca2+SGCQ1UVkyLuzuD2IkJ/N1N00SNEA3lm2J
  Mwd8hZlqLHMBhcDqRr5Bpvh8JyBNtsaKkeiKwB/YOVGUFsXdPaodh4Mo8ujsG1vg
  cceahw+nrjba5S+QJlVdcWFn1BrcJk6H+Y3SOuxjfl+tMxE6B/Ebr+KQPoqUsJk6
  5wbeCOnc6fx96Q0xz4kv8eayxtMhjjLOZ4Bx85Sv6bUNQOLg+7stu8hDRMNVMTZs
  TTJl3LkEqNGwaV3VSIh95a6gImuKNlVCpAbWFKLbpmO+MTlbGu4Yvzm37S4B8DsY
  mSIRxjx0mSUcd6F+rM/7tal9v8tvIV7b+8izLCnwwvf63gGURF9VTvys4L+Fohkq
  RyJ2r1IJWT3cvGe5EFNLbVCFxaNRnjOTRNAPZij0W/NJ9KwTPj3wcYLJTsw5Xq58
  2ZhJIESKnvPcIhSZGTgPx4x2526DMCmMb7Wxu4ICx0bMJ5uhxTV3r6vmhi0/Uops
  JcvZB7fn9ev8nsKRAjv3PCs1bO6MtTwg6dLmxh583iVQIWUkDgTFge8RzMXNKgqZ
  +rmHxt9K3zzYc/fHow1kKLidGiQgMxF33njj0AhIKKg+bIYUfbWQ4OCs8lULoT9o
  fwF9Yb9rebyEYYWsXcSsKB4Gks6dioFVA5V4tQPWSK/7jw4tngMUlLy8oYy9Fcwo
  OyDWD1kRTuU8/1iTd3Vqjh51Qz85ayE2mifXPlp/H84PUuADFlWFu8vbCY95YRt5
  1+HmD2TPfWrO8Zug7lvmjrs8C0tVW3ix8m6lOaQ90qTbXy106I3KNo0EJzmwDqfr
  bfJA51RwzX7IjMI9gFhGD7aQ59I/oAgw/rUZYyOx+TD3kK1ndvOJvoBKZTJ29AcD
  MQw8neRQFd9j5CEuYrnl9RZ5ry4BulLSp7J7AugKR7KUJ6ROvAxloFh7O7yMId1W
  d0TPfNDb5WCjVvxKXu6gimDk8J/SXkuzMrN8K+KmeEz/EtYHXqAzAHDprUNoLXCF
  k9712x3RsfIfUK0GaC3Drwu8KydVhG6iY7b2X0F6wEn6qYpbLOGdpfrqdl2OgXrC
  ddNVMAa3omIFMFpwYPEzJFL3a+QCeDrv6U7KixicaN9chRkla7R2mcBiJ0fXQvxs
  jb/lbL9Pr89+G3AnVndU+0YRzA0QqkCdBTYO0rgUmYpzMSFGpb5Z5yX9tIfljC68
  SL1MN7Ae+JJNrQw5fG/BdKKlKeJGZr27D+LYwrNm7XN2vxU0lrvlrxZRhQ2IHDrA
  lEYH19bZLtf5EJ6RvPa8MdsxaFyQAYKg/SlYArvA1uyefnOWdsPzHP8yQH7wiTnl
  RpX3Fil9ssQN2boFvE2HnLLrXED7Ty0FxkTFgXlyK13aAhFQqnuIS6F60kz4ITvX
  UmZpTERBQZYrqfVg+kbDH6hrud47YkpkMfD3pjKOcTzWDijF83n6IgJwMwz52Snj
  fSfo5gv2wl/PG2ks/DJSgt+YMplQf1hZGfGftWU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOHYaOTNUcGC3JoHD54IwmVdKKLviJ9SzwqOKV//QDUqL6s5/YI4NJWX9P
  mb151MeK4bo+8Lh4wWmgMa6QuO8gw=
  -----END SSH SIGNATURE-----
