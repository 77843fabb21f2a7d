pbem: turn
format: 2
number: 68
time: 2027-03-04T10:00:00Z
round: 2
events:
- {event: played, seat: 李, cards: [7C], right: no, waited: no}
- {event: drew, seat: 李, cards: 2}
- {event: expelled, seat: 李}
table:
  god: No
  mainline: [3D, 3S, 4D]
  hands: {Zoë: 10, 李: 9, Ada: 9}
  played: 12
  sudden_death: yes
  expelled: [李]
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 64
  decks: 2
  prophets: [Ada, Zoë]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  - {seat: Zoë, cards: [9H], right: no}
  - {seat: 李, cards: [QC], right: no}
  - {seat: Ada, cards: [9D], right: no}
  - {seat: Zoë, cards: [4D], right: yes}
  - {seat: 李, cards: [7C], right: no}
  kept: {turn: 8, status: entrusted}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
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
  due: 2027-03-06T10:00:00Z
  id: d70761cd98db072ed2b2b017ee418c1e
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5ec129be54d7ca26c3848b90c2a5b903
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T10:00:00Z
  id: 81326fe233fbbf14c0cc933452065c44
rounds:
- round: 1
  leader: Ada
  turn: 67
  hash: 39114ff929829ce0e47b22476901679583755c23a220a5d735d6a455a3365185
- {round: 2, leader: No, turn: 68}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 39114ff929829ce0e47b22476901679583755c23a220a5d735d6a455a3365185
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 6288e41888af438fab899315dff292c3
  counter: 1
  seen:
    turn: 65
    hash: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
  round: 2
  digest: 985a3bc7f0a7eca8c85f8959d391a663e7d6e05fb01fbfec2aac48c761c7c2fe
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBKZDVX
    NmxnSGdRVUlITlpMZEJ3bGk5a1ppMGw5VllkdXp0dFM2aVBYeW0wCjh2WE9YVjhI
    cXp5UWhQdjlXdWU2NEQzL1M5Y1NPeDR6bzJxdDhteXlqQjAKLS0tIGFxUXhMT3lM
    VUpaK0Rpa2FDaEJJZ0MzN0UxYmJab2w5emZNZ3VmY3VZZ2sKjkb75Y+k1ZLyHJZm
    uqxgu1EkNPSFXjvXVd/bG2zCn9dcEfzJjRBwJbQQjN3g9KpKjSvnMrbhALpQ8qxJ
    eE1ve/zTWGRxQweHKGF1m05mRr3TjZ8VWh3RNAKJnF+a/ofrJ06RalXMT62dMxV8
    J61rgDXvnn1RgzQaYSaIg19FOcLb6fESMGLbL9J2QugcEjBxyNCXQQvy+55iNWOr
    nK6N12/qE6zeXZ/u7UiiMPr/JTBOpFEG3jFHQBZrIefNdUF0fXff1t++MCS9YFvF
    YJ7D/qSNGvE2mVx7tTaEdMXrAZq0LNNYyPhyukxB53qiB7maiL1NItPLY7r40QVG
    1yya2u+5RZawhExiHxgKEBbjMK7hmQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDk144Q1uC9ApwGW8QK9kM+AAhlAzbpwVqL/TQ3m/57oh6WaTUGTq4ufUV
    R5dSjop4C3EDZE4CuiBP6clawlGQ0=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: 8ae49cb51975a6fd0fa631878c8b275357cde295d7f94f16ad35ae935a78b8a6
    No: 128ba454d2c8a0d89ac108e0edac109a4e4840472e33a3e81f0cb7fe4f13d2d9
    Zoë: 2b284a2ff1a68204ebe3b925e4f6b5620e7781483b1dc28f74d9fd243777efe7
    李: 9061299e81dd49eb74c9151da1d79a4a66b2fc49e2b17a02acbe369a9791e7f9
  snapshot: 3f51bf54560c214ea0fe46d1f242325051b1a49309e8e775eea031dbba6da8f1
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyByRm1o
    TGhEVW9NaEFVUDhlUjlyMlN1UWpFQ1dtQnU5MkF2VmszRHZyZEFZCkFGODVYekd6
    V0tsclB2bXR0bWV2UnZYWVQ1dXN5MGkyYnI1aGI2ZzZSNkUKLS0tIFExTDB4OTJF
    cHBWZm5DK3pmYUxoVUw5eVB1VGtHMDdrS0VMcU5NdUd5QlkKC9w28xuvZ1x4Sl7z
    ohAeW1pNhJL8sCkmjb+NBEHwdOrFDfQ/l0gwS9eCxuNlToDcFU+mC4p5mCfjMl6r
    fbDYr63Bo2+zwxikrEdR4Q5x7ZeXwxJrhAYN6rKj1HHRBzEhGbv4UR9F5/9v0Zp4
    95JVg91S7ImQYZof3toM1/k7qdDP179P1bvjLlvgKtd2ly14HQnxZwnOkj3wzICG
    /J8apb9RMQ6wRM3BT5DCxbPvbFieR20Ahodw
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA3bU9E
    UDhPSkVtTXhDS1YzWXhmQVNBSGxXQk9OcU1mOElya0gwcWgyT2hNCjdBNjBRVGNN
    Mk1IRVZlVjlXcFhCUUFYSGFDSlRlek5JcDVBaWpvMU9lek0KLS0tIFQvZ0I4TW1U
    aGNyc1ZFUFgxbTM0YTRxd0pTUUw0ZFJsOXJkR0MvSTljOEUKZfIwe6DERjeDzMfx
    bjEuzMZKGz8lQ4tjaDrZqvDfhVdtAaIMVViGB1EODDpUGnNuDuyyYMuh+bdpCyCr
    yNHcT9TTDXCAi0uPBjPZZsiEmNaQOrDjjY7Wgxp+oVB7RyyvKxpP0Usg/pHI9GgX
    GKoxTBAtKHxaypS4g0yImUWfI6gJQ9y3zRWMUrIIDi0qoyymL949JckhgN7EMpzV
    eLah/cWe1/pZcQYGftLD2aYXwHzXoM9JRYXGvqySFshr4JSDeSh+qoEaQzFDm5XO
    6uszEKqCP+w+t2WjcGMFvEyqJQys1PJeBnBtbmT3vCPwxZXmu6COPTHnUZG3Qi6Y
    3IqFlwBtSznfwoHqTaBd3uBGra4GWbsyhMxqoQEN0kbP/JOweM//RLodIPV3L7gX
    /zp/HQxBiGNdSMESpaAuuUOFA3g9G5qIOzmNde3Db0CY2iDefsn7su83Nu6vgLHb
    4dhyaEcx8HFU2rp9gYzrlbyKQ1AG8fdhxpMXT/UhmYRk4smaZyIio2BEoiy5owS+
    gGBk5iz4EKdN7m2Q2DIOd/T88gtQDWSEylwZ/vLEfuW/hxBDeDzI2i3COiO7c4XO
    72C3w7de7hUs1oGCEEnK5yW7vI69FkHe3Z0k5E5gz3byXTD/Y9HFiLW88fCTrj2g
    NMUzWpvHVsuOKJoluTKUQM4z7U7rW7zaW5hD5/AmqxMZKUuW3nGNrtcUxk2dCoi7
    rAp6eqXL7PhaZVufGPAjyslVVcdtECblVtEdOtNrYVLKCnlE/viwmGpdZfwRtFp7
    xgmAwRzG/N2AKGAqHDiLOIAD4yjj7We6FkKuz/+vdrFGPARLRJGfdRyVHd6iRhmJ
    pnPjID0lfiNNP3AJ2a+X7T0Ys1HMb3nOpr643kv1yK3aqGrepzR2itme+F8kXlJI
    /WUt1Tdc6vdFK1rBYbpVioPftT5FV+5MLU7C+y9RBRAlWZWIA1ruzj7WD1erdLtY
    1gIGVCBldFs6K+mPbrxg7VOFpqUqbxP4yokotggz1L4fiQNbTnK0WFyvt5g2dFkF
    64C1BksyFRQ3lZJ0/rF00Xn9i+xiVEi71n8CvoanPsukRQfvc8UG0iAok2fVwCqO
    YGVaoi41hoasAj7nzeN0UDaK3hTsfMmIsGm8EErJjIfLFsKfGrSbh++C32nCDnC1
    FeV5wv51+pyxpJ2rKvSLyeQE0jQptaS5Iex3ScRBqLa+2XCkSyG+O5AFEPhuTtMj
    r5DuWEtbkmNVBGXuCTy3yCijA97FVqUJhnfqsibcHYo2MRF217WX+Le3hs9fgU1T
    lfa/hebNe/K0Cn+sri3rwvfneDz50e5Q6oLuJH+ogN5zgLzjg9kG2W3uRE5pu/M6
    tQD64CvVmXCzdHucbwVnzFCBtyKtTxt4bQULLHGcgBo2zM4ysdu8kMvEWh3e3Dxz
    6UA48V+FxKz52uzPGUnOFZg5TB0pQ5TqgfkUw9GlAzddIzGz+duL6/xDkd3Lo8Oz
    KUdxBYCBhNt0pdmc/YmDarhG37gHe3sEwPcUUHWuewFRK8xSIw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBVRGNU
    V2N6SldpSzBKNDhFbmRlUVpZN1JYclZlZEFvbFp4SzkrYnNLQzBNClc1TFhMMTZz
    ZlNxSWJPRjNYek1ScCtKZ0tXc1pCZHY3OGJTdFl2TEVxRGMKLS0tIC8yQ1hSYnF5
    NGZlTEg5UndmNERzR2psYXZmUmp2TXY2L015aE5Ic2E4ZFkKmaXKcioNCC/d7BwS
    QyZd+iJbkka32oF1YDVQBNXVgIunjw91JZ3Hy8mNhJRAbHw5MO05NQZC4etCpgbA
    tBYiaMSTnW64oBrj+kf2u69Jj6apCWoNL1Wa9Wo7lKT1CO2sFZVr16jMo8XG2+3b
    SvCzOMSZe9zhdLF1w7SQSjX7PqTvUh+AbmXIFjj3B13wWzIHlnPBTsKKPv6AlHR5
    MOgImppk26DMAeEntfcdf2j3DZt7yC9h7esWhfFUwmTc
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBHWTlz
    RzRKc0hEcGxLWWtoYnBEWElUWFZKbTdybWplZWRMUEdhNWdDbzJzCmZDaE9PNmVq
    ZnZxQnZ3cVV3YW9WK0k0dHVvVVdiZEJ2RElZL3k4ZXg2b28KLS0tIEJld0EyUTYv
    Mlh0MTFvSm1MWC9Dd3NNTTdERGZrclRuNzlFa0M3cUR6UmcKtArgX2iVjR4ENhy5
    GcUa55d4EdfCapuFy0EbjHeyLW+h+g6riv9to7Hbi08+skR2n6dcGrFdZZ4HFQMe
    vgHkrDCqJG8eMti4q6tGjLFcRoO8anKltHJU/zZb6SQcLBNBcogvpJMmvPTCE33E
    0UT3n2DqK/zMMgod/kMt8OyGjeCOYN9wsi313DtAm/nouoyrEaoh3ST7kKEboCwq
    F7lZfPRlHzHcGttWhGTDCS9SnL+tks70baXd
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBYTUY1
  OFQ5QTJ6ZHZYU0lGeG5iV2kxMFRBb3NCT2FEbFlKdUx4cDVEQ1dvCi84RDhvTEtP
  d3lyVEFDa2xYOFBCVTVKbWNaSFZFVU9WR1VoUFhwZDdTRkUKLS0tIDFPYmNCK040
  VTRMVzhjVkc1YyswaUR4UkRjOGNjU3ZrNFAwTVQwdUQ4em8KRFjc6/4CrIZe0NWK
  6RlpqS2opEo7qoEtsm70VfAxswQlLM93s3XH4q0U5I7iulXx4mSRCbcxB8h2HAKo
  9DD8odLNCsYwDbWeGYtu0xIJ620yEDnApvHmoHXfYcAwG6qG2Py+7fq8UkUBKm1N
  qCZI2v/xQAPs7CX0aMWa0l0q3MVnucE31hCaQbniYsipVR2KoS+iSON643vKeTuB
  pT2w9sppf/OyO0V1ouL8Am2DlRcy7+x/88bJ9i4tzIy7+FDYvDaZY61pstFgNCsP
  NhN8n5flJ8kvCYJ3fJY+03dzbS/dTPB1YaBIgcsRxEMOmhEPoU120NutoDYScfrF
  wuWnSwZYktKbHon/LgVkwqAJWqlvFFfEjzRrLkFfvXJqwzEHW3CTczhgzhIVuDED
  U/OFF7u5t38zGBlb2qZ7dtOS14GfxH2UBNkVfialIe4EFCWDNodbY9Z/8Wa0+hHe
  hB8W2qGyXK7jIKxVMcAeBFHIYTfSO+o0Sd/T0BxvYKba+lL7m9GeaAuqb5EtA6S8
  QHBf16lM2HzGnLluTx8NZFJkvACnoCB5xuysI6uP9iMjzEtgbvM4obHtG8RoxgMu
  risg8cVWWUocYXrb3uHfU1FXrMrY+VaCC7RI9hgd4fB3iD71OQfH2ADKsCMHyqSQ
  cDdDZrPAzfz1qFPUMkQawAYAP/vfrHjC6ob6gmZ+zSKq9DI0d+sM6KP+mcSZ19VS
  cnRlwExss64PCI6Gw8lZ5uYQwDvJ61TjJWUG2lrqqkG4+v9ZGkt/ccf94PX0adsx
  QanAmwiTFpOZzQnh/444vE4O265uV/0Xw9KnToeoqj8HjadzbBjrwX71x7rqTjhD
  wEAhkJxh0Z8SrGH9pPGJbdiv+CKW97OlnFaiUPcDFHV7Aev1dQa3x62ySGLp6nxg
  aRLKVBSGxYAeZcJuOeTRKWi0sgpiisDYZdba2WImWEZGT5DOHgE1tlHu8X6B4Ca7
  dnoeAAaHEXl8YBWneS7jMbbkGtV3/QsfOQXrPEspbH9cAv5ksNu31DbTsKTm1QYL
  WmoRqKNhNInY07R2GAmli0ELhTookiycfDxpITi+u6UFL4iSfXJboSlmcJ/CbxQc
  D4TVSLj+LIqg1pUqijlC789uvUZHJpWp8yi1yy7qkd3Os67O8p6tz8TpuAwo56RN
  ytXs8tzwgf/TyPfpBmmEKbrTX4fEsLUFBn+WjPXOMpO7uEo/SI+TcQaXRfC6IpXd
  N9sMIkKiphPnDiNgei5wFAZo7MIFveFcehOSQkdSWL561ekBupLqPG4UwOrgZFgn
  +zn3xp+DXa41ekvvCjFmv6HXWVsqYHjPMXe62msc0lHj2yy9Zhha2itTMOA88WHF
  u3/zTmb9KEyK4xv1t/fyohdZQSH+OXd3cXTkpC3toUlCUTYiC+bRalCBsN4kaImx
  SEEYny+57ZCarJFZRx8P6hVcmay1djDFBIXB2ai3b3vODr6enSSJJeEEQNUHBc2R
  MP4vQ/fshjz1vofbmwVojybmAmoEvFnusve7v6I4J//338CVlXF13PFbIlxRbRiH
  41DSQiCNC8AG1A8EHXO59/mbyfgxYWjv+gNmFa72mCgDN9F3x7PbFGBVfeevyu0i
  aLmqOHZftjGKc7b3o05FwzJSXxtnaieEBk1jt+9ZS3D6a2BYbJ9ERTCp9QKShnkA
  X0uBebqfQvEThu3gVzdwTIrfuUoG3hgm7YlpQ6Wk/2d0aB9j/eCbWqsSLvfCa2t5
  8hlJRyFqeNWq9AOfCP7M/pxxIHftw+qDgUVT7Rd6nFUdMMYnQOwyDyAftWSFKchu
  ycsecjX8MO6guTl7Vbz708J6DsJkgZfxv1cCgC5Liqn2raJLy3OJxKxWzlYhG5z3
  d21CFIbJRgGFSNdXaXJ23/zg33jj+sETXm3yNLO5m+k14lcerWut+3DhKcEpM9m5
  sbcTet8NUnnwAhq8yv18WKEGE29rMs3NAjn2hsOX+Dmj9LeOoDClFL561y9Uugun
  YcR/85CJRu71gM7oP1kKd+i7OCdaUjOaszUkzXCUpMecGwiOuAw1ciwBw9ZI+L9b
  CUy/IqWigprK9rf0h8ri04LFYPkPEELQplHuvzruLJS0p2h68lLhO0bbfqXKcUcR
  tBmM+uoyBEQaAowoUQhMLjk6VJUJfdXntNZsoASPbqc/bkgSzs//jASNarEz4Zrv
  k+vsoTHbeqA+M21yM865i0bYvW9vpzpmlZP7xj+4BuxFYIDjMfuapkktgpB30lvF
  BI1hBb4k4ApDx+g3MT1flvGTPy8sjomJ3PN9NvRceDVVyqSmXZbQuWBXmeK0+0zN
  siu+ShVANlQ+FI3JTucqLyGWrMaLMtiN+dbhEVXf1vBkI9haetXKgxj07qh7caAV
  btrC3iMnTHaPPIrQUcqBATaGEQ==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBSM2N4
    YmdiV1JpQi9UQitqOWlFakdsY3YxSEljSkNMQThWNy8zeWZ5eGg0CkRZdWZ5c2sy
    SGZKZHNnVXFabysxZFdlY0JLRk9wcHc3TkZxRnZ4ZHhucTQKLS0tIGVDVWliMDQr
    ZCs2eHlmb0kwaXlWdGxYVVljKzFjUEpyWnpCb1JKRlNuWm8KRZ8oBVsOcnYl6dEg
    uTBzx9PX+Z6sEHXN+1ugdum8J9jmNg9ZQvoyPeMiimtARdSpJ49E51RtfpQCXV0r
    wD3NgeZjdy2nLJM1eKXgBTTx6t6wq6M8mWq/jwrAFLW/iGHAuay+adOIaqT9C7XK
    IyuN4asbtZKL6wNB7+DCBDH1tFsseTHRdjW1aW82L2NbVKh7TEqDAR+4f7m9X0LP
    /d6Z2KRGxN5xo35q/AVQFR0sG2JIlST+HtcGtT6OVHA1heH6pDFQOE1JwDVp+0mz
    1npRh1de4dC2rCiow2xzbARClX+1Pg3fmMFkblwbk5BWqyqU1zJg/+tpvLq2eJE4
    PqX+hyETtw0SxNgpPkxiUqABAZzNT6PgSGZs42D2y5/KszxfsBrv3MhEOX58VUJU
    SzZIateWOET1/qjhdtz/yDbyN2XZhsM0v7yqx2LhQFxVOvJ2FLhTGvJKCSV9q/Ax
    TOHbjB13GOorOVfXOa/MPHoi8TqaYmeo/wAfQS+1jkdFmkilvqgsO1WOmz9q9a5y
    Ewvux3qVgUVxTFyNErfeFsRGYWdOYCdTiLplL3gFeul/vMkeX1MgYzlqc+dqEsNo
    lc4GHGfCVxyuLhyxLH6m4z/etY4wYD5UQPzXnVlvPgynrWPkF2gQso4h8LQmf+E2
    Roimd138dh76VTLmZdSLUY9ndgKGgN0iutJHU1BzuZ2pd6thEzK5v7N1cKfRNrRZ
    r14bZqyP4Bh/ymn9ah7mk2zubShv4qHaIefcZ4g3ud2zfmYcxFbszjeDz9T08U1B
    pXwsjfxU+1NDN12HgMtHl7ePCnqYA9Sh10oKFcP7tC83UMj5bcdvWfhqHj7jjZln
    1ctv2EiacwWbqojdkwjNw1H48T2rQdGNobDHrnjbTxwAGPVlGonqMK8NrN9ZX00b
    D5bWPSTagIC+KGewztGVvP6zX5ciP8Px2iCJZXIO/sfC7oCK8TCwYD0mR3AfZ8y7
    g43OQ7E4mBz8oGr8UJ4+b6xyzL5DL1oP/jC7FEEtTvMBX9wNzPBFm56zDRvZlKy8
    eYkhWG5Pd082UUlfkn9mXRKChx8Gh8aY8CyYPDEL7+Mcw9azQt8pST+YGkr/e2DJ
    qH7OPcB9f+3sqJBLT0F89m4lu8z/Fg0kDfxu5ssbWmEK/7IgfaiMgjU0FSRllLnO
    vQ9YhTqqLuxr7/6vxMN7XVvVX2FmfTpnU/Ryf894kghNkR1Vhr33NDNHLPrg1JsC
    IQUEC1BMOK/FLnG6sYhxcHbINCeQaBaCiFFJi94XLxSsGuIr5RDZTkPT6RBNN8hy
    AnAKnZ82Ob8gMuCTnq9o6+n2l4O0Tb/0zf9B1OHu/FEuN1vgAJdYOwiMDvLVwnEy
    izcUIvghI8KmnJBlRgl0uDxX9zAu6pGshxH1gZTf9i1e+HJTh+jYoSnZ9apjYPIN
    26tA/0Su4BAGiVg9n/w5jMoKVIp2aXsmCQDwOwU2Vr86NZZawmjGZqJ+wjPwPqDy
    MzRd+sstFyNQaWlMeWB7dHMcVs1xNocTES+53Tk3NF5eWVzJfRhr7d0T0H4KfSgH
    00nWNZ+rZPoj/i8iq/WlMfU5vMc1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAj2gL9cgXOrjMmJyX6WijMNCTAOBO+on0GSrM7N8GHnxLNb1+Syezue49
  6QpGEDOIg1AM+9GLup/y/whrY+xgE=
  -----END SSH SIGNATURE-----
