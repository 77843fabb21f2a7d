pbem: turn
format: 2
number: 44
time: 2027-03-05T18:00:00Z
round: 1
events:
- event: played
  seat: Zoë
  cards: [7C, QC]
  kept: 7C
  points: 3
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 5C, 6S, 5S]
    Yes: [AD, 2C, JH, KD]
    Zoë: [AH, 3C, 7S, 7C]
    李: [AS, 4C, 9C]
  points: {Ada: 9, Yes: 5, Zoë: 5, 李: 7}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: e28287f8f94f3213794f433676a4769c
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T13:00:00Z
  id: d9cfd667e90c6a7f8b4d7224b21892be
rounds:
- {round: 1, leader: Ada, turn: 44}
- round: 2
  leader: Yes
  turn: 43
  hash: 9fcbb3a75a72d13bc11dc6acd4dc8227f4a34cd63df0b63de89bc4f95ab1acc1
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
previous: 9fcbb3a75a72d13bc11dc6acd4dc8227f4a34cd63df0b63de89bc4f95ab1acc1
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 8b6655ad65d99cd76d4705c60ee16a27
  counter: 1
  seen:
    turn: 43
    hash: 9fcbb3a75a72d13bc11dc6acd4dc8227f4a34cd63df0b63de89bc4f95ab1acc1
  round: 1
  digest: 0ce96f6dbc690ad1a821628e0cbf8a3cfa0b35dd9db5c1f340d9287be94cf07c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyArTnNt
    dVZLNk5FTUoxSmxTeWpZYUlRVWpnV3ZJRjNCUW1PNkpkTFg1b3hrCnhrcXA2UVVU
    T09JSzU5dmdiWGhEOHlDMjUwTXhQb2FnMkhyYktDQUZ1b00KLS0tIHJqS3dHVzJS
    MS9sNkdiUkVhNnZMdnBZNXJLNnh4bUFXREpIRFBsbmVJQTAKj+AjLTDkH2U4RONg
    0URlVt1mXNsB2o09NgW9j84Vy/qhQ5GKe6+NKi4owYLRB+9K0GH5N39l7NFhj0P1
    1USZL4BeqwOh2aM2vNtM05CLYYhXe2eA8dWh8o5py4D8bsZH9DPuG5xHrFImAB70
    X2V5WeSOYRX8PNJ8bAX8rb5RqyNn/oIgE5NEhY8cF6ti8PtIbe+jU/wKy45qr70B
    faCYEDy4kY3sVsFdU9DsgrV69InwILcUtHJ198JyJm8Uh74Y07ptDEDsauQ4rz0I
    7EU4VwxjIzdP4SKbeP0fK7vnAHOUF5zAH1xy5qTQnuQQmtfQbmkMt6zZTdgzsAVJ
    EEykfyZNCtv2bR0j8j/DhJhSPr+peRnQdXNCjBNFPA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEMqSMEkGi0Yi4iyz8mAkFGLYioF4kTpDrS6fMQ5unbOf9D2Q1GNVxUjEJ
    AvyfQtcaoEYZG4RDeRyTlZKWbnJg4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 42d3a98729484380f4b1a9f1d2d42a3e6375a5eb13ed1b02bbbb6f945bb7e121
    Yes: 863df1e33329847d5d8d64358d4ad3e343ce777a9f4a8a54db326f9ecda71a14
    Zoë: 2707765404d137e74e82000d5731b889f14f2da1fd042d36c557d34c0facb1ff
    李: 73b76d30aedea21f5db1c5f8d3c5a0a6ced6050516b085027b0a049ed90dd157
  snapshot: 1d2a6fa684efe6c5914c13912c0f9c6032bbdba1a38b88155f08d19053d5c1f3
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyByYnVB
    KzRIV056U1dRNHp1VXFySXBjVGl2YXpkNFoyRTRZSkpJWTFFZ20wCkFPRGEvNTBl
    SVJFSUl6aitacW9Rd0NVSG1lTS9pdTJ0TmY4RjBKeFJiR3cKLS0tIFhFbGNqZDZG
    SkVsTS9VZDhaaEd1aUJkdGVvTTBvSGNaaXBVRWplK2ZKb0EK6ahShyi/c9VSlxaC
    tch+WWy/3hmEI4R/QDEaIir300GH6GyDOhwaeFNIjr+birZLK0tTIoRX5gQrOa5e
    lT36Luuo7rLFQLmPVleEQwUcOqoBBdIRx/fHkutiiTz8u+TwfJHPacFAHDcRYuMK
    ObbLNLDsMkp1gcfxsH9mvRH9z3h0v3LWgXI34Qa6iz3Uoaj1gUOxojpUoToOQGdM
    fUkVq98h6tjpzs1Qf/3P1JSW2Dt57WGz0R7FO9FJbkjZzVFWLSQH5rEfEtKo/Dom
    wvPPCPre9oMOW39WDRDb+lhzT0D8/g5AEdbORrz4/cl0YpoqXtXuJbKcx5cpMcA/
    AEJOC9pwTnaP7/pza/gDHDASKpYpVoOFgqYbSwXjagEVMiw7+g2h1yh1HhL3NPZw
    IiolvJGofkZpNRToiiWt2Gzs/MInbzqkFM14ReYua+DWxbjCPro=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBTSkxE
    WDIycFNuVU1JYVRndlJSVmRJMHcwWmxwaU53V2FkZnlFZnNYVW5RCjB2VG1uQng4
    cjhOdVFMTWNsSDRYc3B4eG1nb1pvUG02alFaMXloVG1EOWsKLS0tIGlCWDd5Y3lz
    UGJJdkRzSXVFc1E2ZElaRURqUDVNdmxTZEx2NXRhSzlOY2sKKTNC+AtIJGTi2DB6
    MpXoAJsY3Ar2ip8BH5k5ktA6pCzzqxiCEYZQHjc+GV41Iz0AVvGmUCS8VaAD5hTH
    7G3xHd4s3ct7DrfPBCqoYEi7SDGLdY3N3Z4w0mXGHD76m4EyKnImMjOoFd4GBYKI
    y8lT4hw1+60INhH/Fk/lR6+WM2FsUdGmKsQYmlw8gWexcWsQ1Po+F8js1meY//kV
    rVarOIBE4NnTod+xY8M13sQPIzWh1AHAWL9ph7bP0CDThZOYvTAIRzEoiXd/5w8d
    oMTkNYyIEQPGhDfAhIVpObo4/j9vYMFjHAN63fMOV7UQ7XStX2qMYry+k0lPcCUt
    9PY35hJRAmbPB8OuKBzBJpojKcibhpAnQl6gJUAHJSkUSOoW7rk/mFntruUq8P1J
    kAtb3WHRCGDWjypxkO7VQbC3Z+DMlTbsC2PDb+xpCWKlVMbCCNQ=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB5U2hs
    b2RsL0hQS3Y0V0JWTUsxdGlRS3Q0ZkxIa1d1VnZLblAyUnlUamdBClkrMjJwSHhy
    ZTNOeTBuL0syOHQyZ2JUczhtcVlvMGR3UnlYQXJCQ0dzYUUKLS0tIEhtamZhUkRw
    bTVmK0pRWnNIK2ZhdWRXR1lJcmxrWFg5ZGhwck9JbHdFTEUKHo+xHxZsLt0izFL1
    pRg0Q+fA68NHIn1OP/LlKaEbDR3c/h8y6LSL9OietrIHC0EK2PFy50qt5v/r2381
    fWTVlGJuJvHLQzDzd4sKq49h27auPPoFzfAm/tlBOXYLqdpmvqclwLAjqY2UWoPE
    x0w2+m5rHlUMncmJ84DYqRzcJQ7aI9OBislL81gF186U+S7JQ8/UfJj01tuwsNoD
    uRMAFKq94OkvnkoAsit5RtP7JsH2Q/LLthKH74rlxz0Q1e7GEdLj5gd2RbbvWfni
    fKEF70zX1mH413r5WZbGrI84V9joVT7tyUSDuH/CFQa+oXGqW4EIaJziqMWSAq3o
    5kccCRy4rFmFL/grc+SdNHJlYstOjSdxTMNHTnanHMo6b+paewcfpsKWKf4dVYqK
    z8VP5W8XjKu0tQYM61W8M5SSSRGEFVDBnXMBG7LwjovNcA4BWAE=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBrKy9L
    Vng0NzFaY2FPVjlxbzhTM2tuQ0c4QnpBcGU2OFVWaERHeEFDYm1BCkhjblB1Q2cr
    WWJ2Z1FENHpTMEdLaDFuUzU4alNpazg5NXRQejd4Rk9mclEKLS0tIEJBRlJXaGJ5
    YWgwYmZ1Sk1TZHR3WDBGWVZGOVFyQThHOWM1a3VnWSs3YlkKGo52boEHszDqVPsM
    h3a1JyCBBZbExtZy1krnqmB/yBO68xAQAvgnbi1wxCqYsNTna+Tngm1s/1eU3QnQ
    N0H0HnYwqWTeiQkOJknbwH2cV75d4FkN/SUB53oinyR5MUl+QNTp7Vnmb+E5Ijhn
    MmEJRmuQ9BeeR1jA+wQ1QQ2uIjamSHbGhLnM+TPhbQF1zZRB1OIyfbRdFHlm4LbV
    InSzzsQ4OQO/A4+N3eRbsw+zpcILoZt9l1fxysR5hlWcHyC1FEcdPaffwkaHxDMv
    J4CpRCm3Lynr9qa189Sl0jfME1T8r3lNHr3/0b0UVqZkysL2v1ba3lbcI3wWEMRa
    l2AELzi0T3tGAbE+RtLWACDSuPHxUN9x3rstyBW/jWgqBlVEgt8NNRWmfpDjkCDR
    MX1aOMsSNEo5Nz+oNLQU0tNYLw7JQgFeKQQu7tj+koAdq7YFRTWE4NphMw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBuaU03
  OENnQ1kvMDUxT2FzZkdISmZ3dXo3S3pZTmwwejZoUWJBQUNHL1F3CllHcmpHaTh1
  SitIREp2VlZ3MW9wbndwMlpMMm5XZ0hlMm05WjJjcEtpdDAKLS0tIGhNT3l0MEgy
  RGhJbURMNG1iUDFDVzlWeE1yQjB0c05JOVZQbmhoaVpzd00K1v391ThSRwXvqu4T
  PGhHWzrYKqDFBNvjiNdDn7mA8pOoU4NIXzs8BpgMDtKWsUn1mk6SS7SSVom3NMFl
  AgsVDDB5YqFjyaCkFDQ0F1o7ekkYg8He9/Q+w+f0D9O8AZBOOT7nMDXY33ModO0N
  hnpS9IohguklzsOYoU3o0OHRuBIo9ldC6nIiOXr1z3JnnPLslaTXVF4nhhECmONC
  /LsL3zj2mzfxLlr0MnSBM6opiFVqbw8Zad5dJkXg+viUnMrBFVviBoXOES1BFJZH
  VOWBJX6nF1taCcAcrJadz1SNix3U/xvB1GL+nPqOAEgpz7Z21z6pP6L0rkHX2JCs
  nlwPKrhJzob/VBe59MK3zn3L+SKHzV1F/L0A0o1kpletpnu4j0VWoIBhM5jeKRDO
  bvrtVt3dwnLJagX2DozVlOAWpEkB2RZEUmd1MK0JFn2baUmpzzdi6tQNKT7GsdWR
  wUhnv9HbQGqwgZnArovhYzv2gdIaPYQ51wIyy1K5kiTMfG1HvWrmE1LE2kE4KydK
  9Vzb+p06ebOqk7MCBlO3/kB9zMiGSx3vmz5GbZWek0KJgEHzQ+hgHduKXqepXPaQ
  WkNcZzYsKg5DpWYgQtUEK9+eI1fJJCYXCHjs01+8OqkkFiO4LrLEpG6yQP5BkvAv
  6xUFqXdAOkEWyEosCmP6RnIP0oOxQLwcYWdyG7ZaIVF/Ls0MGaAu1wv2zdt/C69b
  EKUcGqvtYqtVDQTRNsdogdVB48TLcoUKfHu1/SZ9ZCl2VOaJehjpzagGKkG6ysUK
  ImMK4DO8FjVcnnfEg9kVWW4YnY7KzJdajvkNA5orBSnzWGvgzJyAGcQ0FQz8Dg7G
  /UUner8GcyDtrP0V1sVFdBQH/cFESFAtt6WhOVeCkj3bgSsjT5GtrGwVW56p5hNj
  /1uZFWOzKIkwM+/RRV/BwewdjmPNEINoNFEKryzBmATPPhjLSWVCFF0AsaIQV7gD
  jVNLGKl7fUOR25lD4eSszVAUIWRgPIXEeOEfEcSYCXkBMItwx0DSwx8IzvGZaoRx
  tJ3DzQb9847LUoYFreSwyO7LVifjQrhUscShK9vBs6CDzdbq8NTqtm6xIJ7EtNUj
  2jdVhWQuinv2ru/epfabyN3VteaAELCjAgDYrmlcTIRDD2NgIguLKFHlAdnnfvBu
  8NseD4Bb1t/Lev1U0aOXcsYgsiibxXR0Kg7lR5pumlIRZsMgiy9sttWnIXvPHvlH
  tUFsa7IgPF0ip1uO31FzbGnRgfnYNkauAQxxk5KinZXIoqGs511OMyt9stp+1uHm
  hcTLeYB13Dyaz6GRDbQbpS8C9PfVgQk4F6w8Dt2jYG/vFg4kkIE7Bw4eE5U3q3gL
  hspqI00fy2dgz5hEEZMxl7l9qrsiFld5HsbZMiixH1RF+9kOKIRXif8EU7IDP14K
  kDwqnHSYlH48D8ADL+sJjUOa8SRUVyfTNCtMJDV0OI8zsOP2RDjSsvS5dXn9N7Bs
  uOvcwFeJR5FikGz5hYkoIsKjTTCAQNA22fQnD/dHVHMpFKYSsgxQbOM9THuw0b7d
  KyplDa1hVFzdkJxhXu+5vS4y/n2lmqNZCFCSzDxeZ8H2PNXvwFVDhxvt/aaLFdFc
  lpyzgLp1QRTuyUbTeG7Mqt8GIuH0jYfcwnIQa0WD0gZlF77HsTYPAWy4WKvkxMlX
  spjNBe8o3LxQMcAgq7GyaroFFFfjwgdph0aF9D+Y3yn0gHQB0jBUPamxp/ZvtFAD
  m7d1sCXx1uabQWSEBM4vJiKbxMVmG5ZAF6FMBeS21AfG+3eR
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPRGojb2Cz9aPQ95dMvKHBSw+1cleCaGD8gmnc/kPShIzAqbCnq8l35Mic
  Avzrac852wLrLA4eOrK+90lT5l0QM=
  -----END SSH SIGNATURE-----
