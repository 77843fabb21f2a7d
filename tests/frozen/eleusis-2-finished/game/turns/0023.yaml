pbem: turn
format: 2
number: 23
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queued, seat: 李}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: Ada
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
  due: 2027-03-03T18:00:00Z
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: 460daed6270cc4441b189f4872674aec
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: fee55fb68939a8f89ad9ad2aa4d339e4
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: f2dcd3807886d21eda0b06b89e0c8694
rounds:
- round: 1
  leader: Ada
  turn: 22
  hash: 0fb47b98ad7b899e2e03269870e06110b3a08f7d77bd36cddba08565f404e9be
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 23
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
previous: 0fb47b98ad7b899e2e03269870e06110b3a08f7d77bd36cddba08565f404e9be
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: queue-2
  counter: 1
  seen:
    turn: 19
    hash: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
  round: 2
  digest: 0f64e7a96bf5ea6b2316f9ad0ce3bdceae79e80b0442df21b5af73f7ffc49b24
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA5RnpH
    R2Jld21ZRno3R1NUYWVMOEx1NkdtcEhLNzBCU1dKcnBnYk9wV0F3CnNHWWYxNXo2
    WWRORlM0T2Z4VTQyZUdFMjNTcW1KQzl4bWZCVmdXVUVJL0kKLS0tIENIeVljL3hL
    cW5YNit6b29HaGM2K0lZaFlIZ0FKK2pydDU0dUxpS3pVODAKrELZq9uL49arsL+c
    zmQtyBswPWxnVnmJHdXJw2FWbvj4xSRLhkDrfg3TqKE5IBWIuQSMBJ1rYdS0YPMX
    JRmbT6jR5yYiJuAh4o+9f+4oqcw6N69Y8OWXVTS+MwX/iVzHNMSesFc7wRMWxUHn
    uOk6rce3cHdBh7VRhetHaMBYlsjt6DmqwS8GeiqJno2l9dfh8OeuSyFvvHSWLHxL
    3e57Bqz43CC+FMRQF7CfQfCBi2bW4KMAT3nJEgBKZ57YJveTI+T7Ds3D3xK35Z0j
    KtgyKGI4BVEHgeMn5Nh0ASLX4x9wp4MmK5F3oxdWRCkejWG7ol5CR9lTmQkQfJAE
    OxNmuBeV3E228j8fgV4F2gkkBpqm+jzqYB715Ks1XvYINUN+En/+lk2BFlw/YSA+
    dO2UKcVr9x8jToOn4omq5fIr+KAerXwaoIaHcimqcy73gFS8YnNMGKADIfh/kGCC
    fLzi8PmL+WOm/IX57WNB9DAkgu6EekH2LxkwrYG1NCk6ZAW/E55SIyUcsbKw8oXl
    Jm/u3OHbmH5h0eUrywXFwiNsWTm3/Izn+ippM8F6K01IIFYBaMzDPbU2iaycF9Vg
    d8npt81xEjyl15URpBeckI1wI6HTEwAVcQgjF8hZy+7f9+C4sOB12IEp9EgY0hDm
    qlxR9FYtoONShFgJJa3LfJj/xK0pLwApEUWsuUv5fAw/F1IBJzU3VXTu1++Li/Hp
    JjOtNG9m/Zu+mr065yGCk/4YdsGkd+3JzabhMuC6NyJAE+RrVetM7bEVwR18Rc99
    O6U34LpOY+EGxlSH1p/nUFF17nKk+nUKzgMaqokTU/oeMG30nXf3D4tBQOiPBD15
    LiEZZQMF+65tPyVQpPV5W+JB+5X3C3pKG8agYg8V8Ds1LNkmL2KF8ObsLpSOBiM5
    eBZPpgApimGwhFegfz8EohGlM/6CWH5RcXOnjiNBxKi7nRGT1Ibn8wD0rIMHSKLC
    /Dg9vbWKuaHB/8Ax4EiNWwGuhFZ5u1RdBb9Xu4pqGp/HuLe2Tb9jscjoW7xpyLol
    aiNl80/cUgB5WLvj0Iyxfs94Wq/plWOIC5T/9ykYv5B5xXgXN2DTtKMTCfiquCEc
    mkfD4pcAQgvlM8kyPZYhe2/KErD3OZ1kMmfiDYG7d4nWj6Uy7oKPgkHDCSN86Gj5
    ol0G2NirSRUfYUnGlfHN427Df5Cb5vtzuEjKA+V5q4SzUWnkwGTe7h48vJnm5I44
    hDYoA9pm4gH4JtT57Imjzm+CdqSrpGyhc5VxOC/U55mIdBhnT5PzWubchuYGTmiM
    rUHZTWRCXm8f6RC4rGWzzFI+NqSNY54lzWyE
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJop71c68/chZkNZS76O66HJJlakGQCZ/9+TiUf2o74tCFXO/mTACtBcSF
    LOn8ddE/Xaq3/o5rf1RyQ2aA2AhAw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 6361bfcce76424710a00cf5fb869211167836fb93accd8870bf6901f1e4c2e67
    No: 71037ce60bff517192c19b790328f6b9ac5f61e4ec98e2549a068e2ed9dc6441
    Zoë: 8adb109d48ae546af8bc18c5ad8afce809c48a06d7aa9efe2e753da6b9af671a
    李: 1f5122b3c05f8c20d12b222584ecf2be2b4684fce00285855ae984b4bf255356
  snapshot: 6d0f197b9a0b71b5d2d1bb67fc3332907c6f163a99aedafcb6079a95ac055baf
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBQNlhJ
    cGYzNjlqTWxzOW5YSEN3VjBsUzV6V04rUWtXYmpZZTlPZUVHL3lFCk9nVGhaanpr
    Y3dMdExrOVpYMG8xUUVpajJwZmJvYVVLZmtrbXFPQ0xhOWMKLS0tIFdQWnExRUNQ
    Vk0rejlqaWFIM3RVQ0VNZ090MmhtUy9DWW5zYis2WE9ESWsKIIkv0RQD7r4q2LJ6
    hh2HNL2dxKqs9yQkXdMU7GwBxiU1X9dUG354ceVODB9tnNN27KjogGjfBiEl2Ilw
    YW+9rVRWlhxm7BJWULQ6YIgkCk1RQwfgAqnMthWAPn9keC3fXvD+Vxf8Q2q2wKvO
    3BOYpnwnb6S1nzsDc6vnsaGASVIgADoJbkzfsx1JOBCU0xMSFw6ywy5FEcLBYba8
    WrQIJvQoyQyu
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBXZ3NC
    eFRHQzBCQzlzRDNTeVphNW9SdURsSXV0elpDN1Y1L25Ed3c2bFZFCm41TjViV0xZ
    TXhvKytKamZCM0g5N2gxR3J4b2RsOEN2SGxqMWpvR1oxSFkKLS0tIHpSU3dSWVhu
    aUVzekVqc1ZnbmFiK0grTTYrWkNqRjRPNEhpVzNCSjVncnMKvxhE00fr+PbE3WKs
    sAPUFHMvcs7Xi6EJgXIhdvTvd05o+CfxdEjzQ1yKDCBVZJsrDsGgQ+rYCRBUf3xQ
    q6ytKowWH7Ap+VG6/+veECHpJves7mIrKRRw83w1HBCPdvOZok4gSORTRnKgl8hw
    +Nje3t4YADjQ9zE20IAQxoEIo6r0Ee91lwRQkyjROplF7L0m9w3Aiagjmz9L1V1s
    IxpoH1AJxa8obXr22c+MF+ecOlT+5z+XMoaCi9DfN+uonWApPSKKvpTuxm6ikShZ
    NGAiKEdxZSCxPHepqFH7twOkzHONxKvlif28DZowrVsa17JzbnZ4KPNT6Um9dMcw
    D8+mEKkxBGQ2COprehNP8JIv9Ku+m+A1U9gsygvSK0M6uHjTWjHbrocJN4Apa6o0
    qoEQhQhJ14GYRcKQuifuQfktN8Jqf8Vn+AFAR4C19MW5VVSqrbBfaTgoTTlpE0yL
    HUIX0Bne0YUW/EKKhduW/DLRbdm6+d/bTMDkd4bK6KHKDQoZyYapFy+9B/0n8/HA
    jCSwu2lc5UDaW/tMbOxIReQWBuC4NLLJx7+F/gXo2Tt/ho5xj5uDF1Y6LG0nzAJU
    Jmr6gUJyNoQzbe9+aru7cdP5iakrHKDvyR63/j2HxJeMdnrtl3GFqbnJckUhqkxm
    FPia0qzqYUy0PYP5yY5CvdrBrQkUXH3o5hSqSxIuQdz7GuzNdInX9JNafxkk1OJM
    wwb4dlcEdzEtKCyEV5t5VIpmxDIFlpRmruipXYg+KIoWyBtbPBD4CnW1n4xVaMUh
    6eCP3zOjcUH5LIpKta9XQkwkUccDt5r/vcedRFDAxkjkMGL6P+Izzq1jeHGJqVlD
    gsXrSwJFn1v1mjcQpWICpiYe2PBPobqE94GCVJScoCkeXbkdP8BYI//OsFreR6rx
    4Ql/065u7lKC9Z/Bh8VoG3Xbeb6gP4RPDf4uEC9BYGZKjWJ5hOh0i6ILETRUShKc
    HTyRaYnvCekmHDp8kwizUMxkWOzi0Vs00zvDXj+7cvadYCAyS3nCW1vUnrjtWrTv
    mPFgDMZzpohW61nsHc1ffCDGgXHk81wbCCV+EJ9ibFcP89qqqRbk3CpMl1Bf5Pr/
    vFwgwDhE1Uoz4pxCLCwP1/LUl3y4/jUc/7Jm/iJ7D8SlQr4P9AJyIOtmzDqJOI2N
    sJqcr9BQviDzZlRchy7YQ9N71TytwzbTkgT1JpZJRlR3dM0OJ7YkIKkLkLqXShT/
    bOoAR1cWKoOG3foL+kF5RgR1O4BO75P/r8SVt5UekzsLqo+MQVZUztL2PH8RAOMc
    h1gKlJTKgYOx2sDuwYmyOUkuzivrBZdl+JPcasRrCsTKpnsF8ndfQVCOr6/KNP1s
    3GhGmYdGUPsZbWsW0pSLuY84cHx2jhM2grGBvCIyqIYbKUHB97DQF5eatW/jjGzu
    8y+JjIizO8Edi7sWbucx7OGWDFYmcIUc8LchtoG15AgW3VexVOB4p4GNC06ZIor4
    VXXawk7FPE4GZHSobNwC7uVjfzbsqQhGT9EmupV7kjrIgG2OLQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBDKzJx
    S2RKSG0yWFhpY3g5MDlmenQ1Z1orNW5BSHJMa1IzaDVmTGNsSm5rCmU1VVNTcDF1
    eEJ1OGM0ZXVLU3N0ZGt0UWhBTE1sc1pSSTB5M08vVjdOWEkKLS0tIGFDNFdQYjN2
    a25UNSs1MmxyUWpNTndseG5MTldvZHc5UVB4Zm13UmlZNW8KuAsfZK8v6jSCKa64
    5ruT47pf+XFR03vpWV2csjsUu2uFnGyYUtAp85ctT5gr8q8JbgA1BV2q5+Rl5cYn
    Av8C9LFQEDq+pGWX//yPsPkzj8XekNB4McKAkfvaznylCheP4dxZ3vbIn/L5qX2w
    +QbnN4JDSCMSonLL0KFmK269WRyctrI0AgxRN5S5hD5TlU41UIFU4amIE/jUAAuV
    dfupyPgj52oG5sLs+16BOQJPWCRmk9gVdF7Ci9ynxC9EvNwkVHJIZb8ZnlqJO63e
    eRcLHNSwQThZTb+MB1Rm2egudIZeGaKYpR9UFthOQFOL1Kpgqhkcyn3vj92lq+Z1
    iWkyo7qfroxhhzybruN4XzHgD5DtFYHZ1cL+lkGTxX8qxVXR8X1H9EGxZIfBE397
    hFKVIaze0H2jKp14aBkahLN/8ZRyivx+U//2BRc9cmtVF8MPp1lBUjcg9CVoDbKo
    Vlyy4OiDJ2vlvDifXPxGS1bzfBzrkUvimO3Xt4WodfovvZgy4vbDuzSXQHvmwE+e
    jSBt0ACrNoax813ByoU6l3v/jw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBHc0dG
    YmVtVjVMUmp4MFd4MmdCblhZci9VanlOV2d0cFUyL3JvZ2M5enhBCkQzSzZteHFZ
    UjRKNjZGRStFeFF0YTFSQXc3QWNHN3hsRm1sZW5LTmpSSUUKLS0tIGpkWXpYZ0N0
    MU9sWkd0Tks1VkVtbjNBR2xnei9WdUw4Qk1sNTgxSFZKTFkK9mD7p9lRZLox0BnJ
    EhWYYz5fw1RW3zNG3bo2CmR7/HC06Dkvzht6h3V8flyGwBuUwoUSeDaAyr38xBbr
    DNsbpDyngUXaLZVC+y9puFJ0Wbd41an3sGronFu0Hy1ejwyzYv44yCmkRMXBTuFp
    poVoKDpyWQM5yDrkGgb+iR5J+k10koHXz8QIEIN6IyIxyJQAbf6WGyiGqs07
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBYTjJw
  dFdJMGJaeWVuV2dNZDh6WmJqWmI3ZXZJTU5TWlFHZ01uVUxocVY0CklZbUlUd2Nr
  WHJqQjhNNTE4TUlIZTRhcTVTT0E2OXhnUzByQkZ1WGR5WTAKLS0tIGJmWW1Pd3k0
  ZzhseXlWbS83N2J1NDcwSEtLNVhiYXd6VlRUTklxbnhLaUUKGiVtx2HIB4WM7chz
  Kq5fSMhfPLJotrgexxbiPRV3aRyIkWa4mvDdzoIKsgpsUeD2AQu8WJM/pK3+LLRG
  hHvVe7L1NzD7KfLmyhIwZrVusqMH4GiKZpoTKu4rtQ/94kFvVhz9N4L7SM49xTK1
  QjlWf2BnMdk+Ff2Dtl/y0RLlL+jhtEWhsD7NSK+DWWde9DWrNWlg4lxbHeO1Ko3/
  1Za8hpl3Xn7LQqLQ4NsmPtio6vx2skd1dPleuQRWvff4ZSKAlAsHXrWHBlQVHEAA
  3gz49rSQBKhHtu17grQ5NWG8Tmuo17hbxOHxo6ylg3y5L3EzUslA/sn609MbxFvA
  9wGw6OJlK3xSlEs/eNLbHuL2S9Mzmze0v7oHXotJhZDGNT0rRkDLB3+eM0hgNeBJ
  wi906pDVi0jJWmv/N6UYP/TEKjtoftegkbVjvXmqJ+z87EQDmK5pHLAFDKecaRMH
  PRNNCvdsX1/aqU5wpreFC06LstFiDsTUEd/i2Ub/5o0k+mAv8MKFUXdy5CsPh1n9
  OFhCrflD6JdfKSMQ5bJmtQSUaRqhcLfnKrsPUZXGY219iXp5K4JaiY318bDTQUwh
  nvTMu5BInOv6cE578ChyRWMckuHuUBCwtScmGEDJvCvaH/o0fTyOKjXByy3Toahh
  e5nW8gbQT7Yg3Q0Jtmx9euNJs7AvvPpYeKflk1xkmL8wqqHWHAh5fajEv9i6MyZZ
  qiHte0RheCrVCpm3+uTSktyaamZvhPpqa1D13g3Le9v+j3Ctw2eyScU4vJ/IJ1Fj
  u8YoeqsCUjC8nXhlyPmGRvlq246FlqJCjhgA/V7R47x9HUOe61EKnwlUwcNOX06f
  gx2XBBq+TfpI38P0ZxNMVp94RgXfKea9bEhtftvJystD6jXRAqKnPEhN8w9KBcUE
  JRXVy6qqGcwcQ5yC6EQaWJtB914u2BuJeXcHQP3k4Oxx331aZvADX90ak1CwgDDy
  tVlmtM6aKOlrZZVelBNXyy+2qmoeVeX7KmJIY4JXApEwYu9dDUolOmrQFcFjBPHq
  qftH1GsIyrlYgwJgkYorkRUV4G/RjhTaG9vBwY+bqoiqdmG2LPi8TxOSo5D93oaM
  8Ah9PdyrFEm1KKd4D27vczA14KnVMDZ6GKz5wp+udNS3uwebswMp6ETsPFbq7lKo
  ZYlSw05LzIZQ3wqskwyYBlxnNnUNdY9w2DUkyM0K6SOoGiJX/rmcKA1w27XaN5E2
  EoYR6ozK280+A78ZFmVQ0Y2hUadBVeBxbzpl0VMJlAiRqZPpJ0/H0vAhDoOpPSQt
  TaeiPTQ+dxRJRQuIRXnPICX9ll5Ums6GoU+jCEYBULoNKWPMQAFzSwYVDT7+VKa8
  mkOpi4ixj+qim5fmfQoj9nVksu3QlyIftssujOkNkbA509MrlO+tMZfOnI6uczlE
  9d1p7M4giRHu9MrHV2kdV0cEgFTvOug8EMayFb993gK7a7mGsG881w6fWb04K/E3
  WY9YQJYHyrFOx5RA3+ptT6n9M3s7aNpmCw/MvHrwjOgDFnuxTXThyZYtFmWcuHg8
  TuRO59hBDd5TeF3yDqDwrasToNusZVzoIvd5/0A8QpXtTfgdVgEBK1XMjp9hz8u2
  bIq0hDHKXKDjwXsIIbHBQpQnbZp5FAnsmtERoulG08QDxwOBg1i2TTjFI6fgUjeA
  +pbPL7CSKN2P9JadV6aaBOp4vNZphPB39I/RkuPmDljjx8L32T0chB5TI5vVyvwm
  N21jwatw+oVxJc7ukTTnseI2sV+23+f9a/1nNDnprCgELFxBAx/ZOwJPnqqyBrc4
  IGIE6ghyNtJWL45zXUykFqzswIxMDR5tuQPfzzXoaAUavwkGBUVaIZoapJzIh3+6
  5iNyR+KKCLd1tnvCE+OO2ey4sFrHCyV8dCXtILur1tihXM4MFgowfSr+5D3knOeO
  puepaR97kPTi0yM0F23YJe5JHgMVHYIaS3hY3jxDZ46VGoLRLx1NMelhzpCMoxWw
  2LwaAIiYsUs5cWWVvhudOdUxgHHPcsgR9Soz+e1Bk8v48t6V4YN+WP9l3GHvA6Ja
  xdDuDjwqeG4PBQ67QmtdW8GNl6DFkQEDstIRelku1T8GzXfVp32QcxLMOJV58o+L
  4icttqwG3HNyXblhOW3uVGhZgoTMSlyE+2GJTXC6JjZtOaWhqyuOgqNe+Cv5ocGS
  cUalTbBeBeTn2qb/FUGipr4geL7Y9Xthor7XgxnCfP3NCt1txoRJ+sm5zQ6VweTt
  dVzyK/uaTcR66SzJNt9WCBeo3KsVObZHyi2cLuE+0wCrLxAS11UcZIb8qCDWgTVT
  31Te8FxoQS1WGBBaM2V+Z2NXCyIGDbAOT3dg4Iz0YsNhGr7Fv7Uf0mZXu0EUcm8n
  eXVSzjzwjqeLHTDRDytjxv/HqH3NF8+R7EIiz+t59IYQOly5vkGTB5I4qonO0UQO
  vBakqEE29hS3q4NXBtNxB6UB+QhKHAPGJ7y6TE1K5mw/1NIXa8n/T7DL3DDDKp/N
  wGOysHYXTe/p27zK4JMYGffIdJkEzy7F5pioylhoZFEXqkCxNCjQVUi68NPDfJlk
  KLkPfTU+atVQOJHNkdR/2qVBdYBz1czMNS3q84506Af3bQOFqcXIYTWzAV4a89Zd
  RfMuDhU/wb97O63s4+b9vCUGmcXZ9W9EJv1jXnW2pMtmR25I7lgvbRyF4//BEJ+b
  cp65GR7K0Q1zhiygMF9VUz270tAcyxh5uF1felMrNR25HntUO/ptF/3hnnb5yusi
  SsNsfgpe3fA5FTilMTmkGPtd3gKQ9jT6nHMM8yJWnoeThCfliL8T8xg=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBYpuW7LYpaVK3TWx5cbOBbjGjyYr/w9ZcnmXy0lvyn/RQP9OAJwf328HS
  EUBjyeYXHw7f5DTDJ8gbiW1jaFvQY=
  -----END SSH SIGNATURE-----
