pbem: turn
format: 2
number: 7
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: rule-sealed, seat: Ada, by_hand: no, keeper: god}
- {event: dealt, starter: 7S, each: 5, begins: No}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 5, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 88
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
  due: 2027-03-03T17:00:00Z
  id: 07edca76c6c2e6c69bba5c445d203f0a
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: f4bde42fafcffb7a69c451f42217dc10
rounds:
- {round: 1, leader: Ada, turn: 7}
- round: 2
  leader: No
  turn: 6
  hash: bb95ba7ccfc4362492618df803c4acd7a443b5cc51684618feeddf2b8a72e796
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: bb95ba7ccfc4362492618df803c4acd7a443b5cc51684618feeddf2b8a72e796
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: dbb112d30d0fd2d0c61c731066ce09a4
  counter: 1
  seen:
    turn: 6
    hash: bb95ba7ccfc4362492618df803c4acd7a443b5cc51684618feeddf2b8a72e796
  round: 1
  digest: 304d225b279d5bfbd7db60b1a22324e0618372162e835dc8d3269c324d1b0d0b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBZWVhR
    QVFHT1RuSjg0WHB1SnNhNnFPa3BMK1lFTWM5Vk5vaWlORm1HeW5vCnRvNnpWRVEv
    azNOUzB5RW9ZZDRranNuWHN5VjJsek5hNll6d0Y1emtsQWcKLS0tIGVxTWkrYjJk
    SFpNSC9seUtBOFJlYW5iSWNpcjNMWEczYlpFS0NuQmhpQU0KNLGm2of6Bw3xedbl
    9772VPQIogOPr4dYgvEdYB2F0y3g1fRDvDGErxDRn55uI1LtMOT3p+vbSoFZAiQr
    Ky1GlLqT6wIkz8U0dPktJfki3gV5xHfr4DKDsh0tQE+u/PuroO0MQh0RTeq7SJy4
    Uh1OXDMwERb/sMuIJucZ84Hq2e2AOOybtDs64Iu4tS2LBDvAZTViadxYgboJ3VCf
    MCB1h3QjC5OEfchJF4yMhMT/j/5EZ4rIeEUGm0tMLW6/ra845f48Ta+BJhBVXgdJ
    zY3rJCfmSVMO5xh3TtRGdV5G3jAPq0i1b6kOvvnbRJF1amish3hegVqVAKtx8aIw
    vqF/DH+qmcI9t5rm/5XMEZpHQGVAX6EA6JHvyBMvHBhrJGmyUGpeTpZUehVW9O1Y
    n0HU4G2akjqKMSM/H0CkBXdCSYawHcdIvzZpV+Wox2nwS8NrqPJYFJ18hM1sVlZa
    HTd1e88MaQwVaU05bNhe3k+CJ/2vUg/lFn9RFefEIwSq+A5ipgGIxochqCwxr7Gq
    dLykJDYaLuW8AI3eAaeGJ1B31EsPW8FTbj24CnoKr3ol8b4zf0eYrid2i3X3uodm
    czuWXdbnt7b+mH2CS56+WAYeXG9shPoJ63auqjuIxWzfabjZxGwCyz+QovpBqL+v
    OycYXjh64EatD8ehcmhVMtOQGbO/JWIBBtaZrdHbM78+ivKzAXpjYCfDGjzIRh+E
    dBqKSD/mlqFC6EpnJkqC1GMqVLaSCwdG57lbENDZBdHYkTRrZFJOoRDvry88OUkT
    FzKbvPqot8kNRpXNjZtDS70D9jVTfdMewAVTy+n6cc7Jlqwh2CAf39/CJyG8M+vu
    eTAgsCFEbPZ7lnaJF4NJqF06WszakAXRz+jeNZQP3KDgMNq2wsjyyGBirAuKF/AY
    8IK/Rg10aoI1B0nqe3wUzVHmBKFpanbBQtOxscrRmo2gffI8TeI3Wv95MP9VvpNJ
    W+oEtnOkC0IvLxviQkciHQhSkuDMdQZBLjQXj2/syqU5rPtMiuyQv3iijVo40afT
    cpQqvA5owI2jFtoxJuMV1Br2aXsFiucYbpMh4g7sdIU88++7PGG2lk+mdPaRrXFm
    83A+fp3yf2o8KtkHOVrGqLiU/pECWsR9LnKlZaS3+zbfndMWcelp1XAmLoG+Gs5q
    mhpFjGLYmrdsGV9KGfuzm3OHsNuxeNnYax24QgBQMNjXmFAnhOhHy3GDayQs6r4F
    +zIepV0RNWeOvwv9FcPqnJwLGkaH7DA4PjcLtsEQdQXMaqwSRVS7tP+mFW9Ce0BM
    pl0S9aY+ZzXSICdkSMkqfyhmU1k6XdGbjlWxoWw+K+TSmpybRIxzIctToOBYqS56
    XKL1mXZ767dY4eJ063Vw15WrmqUhjPxvem+qdRMfaFgXkKFcEZvYY83MJ1DTAx2T
    QwVbEDp/iD0OaVlxCktREPuKhrqBlUgQgzWJuQ4CJ2QT5BccI5L2xbHKtekLqJEI
    cnVwuZqzvpbowT0SkpLBd1Ye9C+7aABFx1nSqQI9mqUdx0ZohNJDG64wFOtfIgeD
    +AFD+4A4WtSjY3GODd3s448iZ2kG3HxMksbuT+rJ/3fIXtfBFQOvEjGoJRD2cbJl
    S6A17Uq0Q7oRKwK/YoVY2lCIFl6Xkz+cnLmj7nwhu7nasc8JdFGZ07RquUS7NECT
    TVayEKFQWVeOigXcKtARif3OsOX9CAwTGUl5a1H+l7UEkC19mhbB1fNbaxS2iGdD
    Ou6Nj5HqQLhPQMWmDHad632r3FfKeZBQa/ZrgEYUuHtM0E6U4/YGU9QMn9ddCRiq
    4GpzBqk90DA7DTcSHsi9qm8vdTa4eS1A+IZHGnENWUIiFMy9P8WmYR/Is555tNSB
    VPOq/XCdq03aBbkVHdWW3+uMn3SekoGuSdt2kJPj6VHhiMov8pdkG2MFcGB8VsxW
    OihzYUFfVa/2LCdK4n+JdoFOWpmKND0iX7b8uixjyZujd92xOjaMOpDg9en5LZV+
    7FTkRl9yCbCmSa+X+Tsl7yEE26H+7LlSlZhiKq4bogem2JMKPj8b71Ip+3Uc21mp
    z0jmXsL5fr/tQuNErz2VCD3SRhuS2wNO2ycw3oWlutkf51u+AGA1Ipm4AjoDM3tb
    +BHWros7kitRA2kLQsmEjylRqr9G6VFsTEl8y0HSv3WGwM+qGk2W172ffSP7wWQG
    fr2jMU/3rB84co0GTKJW3NAv1ZqhTAIR7DxEQ/2kF9pE0IMHKx3v8kitT6g9onw3
    J7gaCmdWPFKZkp/aQKB5az9d5pYEyNTasorNW146yEqYvd1dFKh3E4jJ3NMbnpKV
    APfr432ilsJxuYZmJgtcAHw5IGyv6hJzwiY+Ss05UOtmByAV7a3jyJLXkw01xAVz
    h2mLpKgY1qxT2UsNW1Xm568DdTrdmyenCDpRnKHOVMot4Mxb8tdRQConNmLCaplI
    dZxOHocE098CAZSw//H47bcv3jwycAihT795bsFlwWGE7tapp+ECSqubt1Cy6b83
    Pn6uK7gtCRKPqww9MmyITkp9sYt0isUJ32hmOCkLQtCgFhVHKTvCPuQNfjvtgu1c
    oEcmmyDDc0Btas2bCRP5dITwJdbMHQu4c4wjoD2xIOtcql2CZ7QXHRL/H7QpI/bL
    LEog9O6eOn1ixiTKSeulOmTihbxEwXHx0xFmFv8Dwhaz/LmOnQWghyljIhEzNsIy
    olKeSTDfC2ZsXWqYVJAlTN0VLvoC2ABH5u5aqdKYxa+ToU1uGzTLFtd/WWQ1u0bY
    xKWlKdr2qy8SELfLdrJ9qZabs4tq8FOMRTFhfI+VDMDNVFQqQSjH8rVi+n3E5zbK
    cozMlN/S0W01KQFK0YrY1J9TJ20zMKpqRObdTFCnrab3K2KyC4fV9OuS8p8gc80N
    XHxiAMzSrXZhNyWa+ahwsMMufyL47D3RjrsJ3DsvOOdCTeRnWPvzp2QXKEsQENNV
    7I+Ak+1RS419Q6sRIKDxV/zjeHNxDQ2ONEF1AFv7OE3rTAMupfQSzKpnjLxHfIV2
    84uFgFOQIOhTLWVlJtOHukQ7UIU15b1ne/RfpOqLtxI2il0hVAQTkCRQ/Qyj10FK
    cqPOulldLDyuXGTD4MQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAggxr3SoIPdyqOBwgbGsjqsk2uuN
    huHv0++0F2xsuep7MAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFhPEMocy6bAoqfPq7+SX6sXRNMCEu9quxzG574KHJipCx3oAYrCNScTAv
    otgmt4nkxipmOYvJ+KHmqq1N/DyQU=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: d6926c004b7f60c75b358bf25ac47a3b83a8ee1bc77fd5519e6ceff9b4b84c30
    No: 90621902a73987fc5691c669fa3920758b22f0d836a327771f876e30069dcc10
    Zoë: d6514ea68aae229086e049ad21e382fb5599194587f801dfc3c2c6ad72e4fb16
    李: 625d0098b1ee9340d09931f66d9f4c7dad027952eceb8cd634f255ee4831d3f2
  snapshot: 7ea7072d214ff431188cebca0f0fe200402c05440121c15d33f9b55d0882c256
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyBCUjVL
    aG15elp3Rm1jeDBEeERjN3VhcndhNWxXVUJJM2xoajdHTWdWQVZrCkJxSGFLOWtW
    b3c2UHdlUktBN2thSE1hNVlEZmMzb1NIRWJCZ0ZtQ2JkYTQKLS0tIHE2SUlSbWw2
    ZEhsKzQwWDlhY1B3S2hreXZQRzFKRmdjMnlmWFJ5OVM3WnMKLuzdZsJQYHqd71HE
    FE57Axa/U5+NWA+LXGFzHlW6vULg9RTVkCuzZ2fwmGsFekRbtcjlcjyuQTV5xMp5
    c4X3rr14wpI0KvMC3pZJ2zaH1WN3MysTNT6Qi130iu4S2Zv/mG5XYoDAoQee8Lvw
    RD1WwmnplBthot9tONrgxFDVC4ZG
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBtMGUx
    eTdFQVQwdDl6aTRsMFMwanltTVZtZTE4QjIxcTdZOUQzeXp5M0ZBCnNJaVQ3OUtE
    dDY2Vyt5dDlnak1BOWJ1RnB6RURYekZENmIzYXU5RUNRSlkKLS0tIFNCMS81ZU5G
    UEZjNFhMMDdPUWtQcGlOTFZXRkNzS1g5MUhRcWRzajNrTGsKraUKIrcv+vvgje+0
    KZ5vuQyyCiJWrzTZKfTa9BC3gK0dDvR4yFWXTOEmNSRNKtjMtoBxb+ts7XMJE5Tp
    vDDJzfRacSupXS5mgSioQPrJBHrVBZhdzqdaFMDuf80vPmTrEQHXSXzqJO3Im2le
    LNJ2KFFAN2n6bXDI5Vf4bXe38LG98mNmQr1uLqPsygNWAHOhHqrK6323zlZTBT3d
    J6wu
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBVMEJI
    bFlXZmNBRXVkbGNvU1pTdlVtTzhuaVdwUnFsWGZrejZkVEF6VWlRCjdYSjJqRUxH
    dVNwMGVCUTVEM2NXQ29haXVaQm1RZlZwblVONmxPZHFXQ00KLS0tIHRVeUJKbjJO
    N0dsbGsyeU1xWG1CbXNtMEEzNFRZSkp4alQzQnpyNkgzbkEK2XoyCWjhhvZQHggc
    ndqQRe3sUpJownngabrjy+xyPagnd/ye+Omyv3ywWcaDefRH4WnQKa2y7VuM9vKT
    /bOSllA2pBose+b0A89nIQE4HOXTPjx2pb61++nNWEVaTA0JbbJzVKZN9mhQgFSv
    qJt9XT5eDm1AFXAFkwHPraLFqOe26Ghy4B/xeuhQm6ZPS0GmbG5zpnd+b+S30B2s
    56+S
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBpQWwr
    UkRJTDd0NDE2MGhha2ZmMy9oUFZRR2RvaCtISG5VUG5pSnljWDBrClU2TXYycnlz
    TzNlU2pMRFRWWGpKYThaYndvMjM1NmlnZXF1cm1GaUVxcDgKLS0tIDhEdWpYbVJV
    OStFVnI3WEtrYWErZ2k2ZERlUlVyNS9GOVNJbXdYeGlxUVUKyuyQXiYkX0eo35Qw
    2ny1GDn5jb+MCgij1V0+/0ixOEcQ5Z/vqVTEihOBXS9tABIrBTlT/f43rqjk/Upd
    QLEPkD9HX3GVgcI9mewb05GWpwfDTiEzME8TN+hx24yPlZqGZ67S/89CVjF1X+aa
    WLZYkfr3U8QKFy9hipTTSDKnT6zXuYRpcsfhI2/PwbtfaXBgPQ05geH/B43rnxsY
    YNUc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSAzTHVY
  T0kxMTMvVXVOaEY0L2pDSTdxdlFOazZ6ZiswS3hTbitnZjNlekJJCi9VZHVmUFY5
  ejZYazh3b0E0WWlRdExxR1Nlem9kM1ZKQWk5MlhSeEFRVG8KLS0tIExDYWhBOUNF
  aXRacXhQa3N2NzU5UENyWG4yTENOVzZlMEhGS1ZCSEFXRXcKJswll2p195bbI+R+
  Un8BDxVE6XMM4ltIrtM8MK1N8WbsWEMe9sbGmhDWX56Gu7u60WMRgYtziwXraHsu
  prtva0xwew5PEhebn07qSAzYeCtF7yjEhP0C/WHXad6wW0OXZUV8wjRpvplGalp3
  wKzcXmWBIE/Ah8d3zYSxhjNQ9uF1XhONSrjpDQdgqaHGnZ3t3+e8gpfZOGjIia1t
  I5Y/PDFNDHo1bEZTMp4hwcQp2LyVQ0oVaS0VoJfSrxcQan8TqVFERSpjMoilDCCR
  UQnCnxSPP61S4hejFrYwB0hwuCsNPSBDs2WnfmkNJJzJqi/fFnULTupjxjdUMsdC
  TQtvA00DzlcgZ+IEsoG2eUnEBkdILzgp9UoTw07cy7GncblcNDTNKCbAcX4o8Zu6
  JozVmwjGi5zr64nILntQR5IeNSzJVDx5TBQ6savSDnHAn07g7EsQ17tHDB6wb+jD
  CpjhTMFodhd7uHPpJVvvzr3GiWAGmeLeG/Wd+oYwi8PTAlvsZIVReMKYsHX+4z8r
  WJVZv2vCGjRuFnHKnhQa2QDNE0nHG/zZsoiVgtu/qt3BeJc+P1bB6aLsTZc1HEa+
  EElFP1BOC4iKRgxz4Xw9kOTz4+bHjCmE6G0yokKRuYvNXllixMnOI+c7/FZawGBx
  15tbXK8oU5q7KjomBF1GpTjVaDGG0jaWjW0ONcR3cx5PsnAXrrQbCQ0ddLOQu8Gk
  Muo7rSHju6lVKfHf5Df9zRPn+otamlWzJX1mFPcX+sLQOntnaRKQu5t9fvhLsVp6
  GWO2vSAXHhl/ASyp9y0jPhCoXmkWiHz8SKljWlbL0lm32pQF64z/1eCqLcAhhaov
  b0DH8qvRQKBy4AVttjCguHZDxC1WOUz4VIpICJjpeTtIW7iqWLh02Cn+gPWlLE6o
  o0xyEYNpajcrmVOQWx9nWbEaee2WbEBC8YkEICsvlB5lJ3PlIk1hjMdHMw2TzqZz
  J7L5rBqp4Bsr4+FY+Axhnu7NMU78rn37kFrvgxh5D1SYKwnlZEOhAbCLZrOq5ZqU
  bvXI7/yYW4rFbAzqry8CY8vOr9ggHc5d+Wy9UYOESTAyEY5O9GGJN6hpWrFkeb1a
  ww02elGwFZMp1C4eIXuetv4moQ==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCAJxKJ8U1oKRzDpl1BlkN3GqBkQ4l00SdMLENsTAINjiVM/nvRBvchch+
  b9gDP+evzITmVf3/zlVBgtJt7dGAs=
  -----END SSH SIGNATURE-----
