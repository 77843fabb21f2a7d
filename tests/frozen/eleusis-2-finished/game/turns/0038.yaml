pbem: turn
format: 2
number: 38
time: 2027-03-05T08:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [KH], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [KH], right: yes, waited: yes}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 3, Ada: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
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
  due: 2027-03-07T18:00:00Z
  id: bb7ff13efa10a350454a7f7c5b75e361
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 66f478fb5029ec7bc3264349f2b6e0d4
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 37
  hash: 194c089fbae328fdd91caea4119dbfe2698cd29db1c17c72166cc6c29f6fa863
  queues: {Zoë: {turn: 22}, No: {turn: 21, stopped: yes}}
- {round: 2, leader: No, turn: 38, queues: {Ada: {turn: 20}}}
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
previous: 194c089fbae328fdd91caea4119dbfe2698cd29db1c17c72166cc6c29f6fa863
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 65e4c307c9501df989c54430375f61a0
  counter: 1
  seen:
    turn: 34
    hash: d0e5882b1e34fb459861d64849617fa20e1b9e6619ce3a6430ff446b45369e55
  round: 2
  digest: f62e7325f8691aaa319bda63d04180b1089468ff00dae9f7f3e2ce543b0e4796
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBtR3Bp
    U0lGdEVKbEl0T1ZvcGdmM3RMS0R1OCtkZHBXUUUvc0VnWGxsU1JBCm5oWEJiQ0t3
    RUJYM1B1SEp3WFZoSTY1NWd1TzRzVCszQnhxRGJaSXl5WUEKLS0tIGcyU3h0cVI1
    M1VqVVBkVlorM2xTcE10dGVtWWRCMjBLcE5vU0d5Vy81M00KnYvUq58DslnorudG
    Oj2J5dclEVB4EeQ5abqrilJSQ2ZDUoDfcnXYEoEU2heV06bAbaYJTrSPcMvqPIh5
    KBdUP0cdSC/UEGz6IiJKkzKZG5v9c5toJETN4y1NHI48843E0deliy6A6IEYxadB
    /72v0g7J585WOd9cRhiZQ1AHb4MWIwFQZu2Eezb3aEGdCswRi/hXvIhb2/WVtki/
    UEfY/rMY5t0/SyAf9+Bvug/KZ/po5Ye3G3G0VfwFbsLQIhr7LjRsv8RjTYEjPR4Y
    NSbKVMMyFrCY7UjGWYNFQI0RdEsaknWIpC1oU7ar8XCoAfEyUrf13HIw9zaAKydS
    sfQyJXpQe71RBscydOEfQtRaYxuE3g==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKdtOpoRAAOkjxv39ACgg/ob6F/vTXMxIMdRsx3/YgNv9mnfhQcnaO6T2+
    x592Yb/eBoOkoCLIsxIVtmo9XNEwo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: dfc780617a6dd90d197f5a6e92877d11792a8d0f22df95acc3123c05ce998054
    No: d411a1d049cfe854a90852dc0e8c57297ececa40387faddf32ef6713353c746e
    Zoë: c367b04d82285a970b55f3a67efe1fa6ee6e8b76babe364fb01555d65c659b47
    李: 853e092fdcd662654ec1864218647385eb21ebc9324e470a7a7e852568dc6915
  snapshot: 495b2525952e7ee7be62d18d1b8abdcd6b0ac632a8937e1d36d65c35e6ea0be7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBwZkEr
    NDRBTFJFSGV2czAzeUVrU1FOaTJicXh1OUlBYzlYMkszTHRucVJ3CnNMRy9OZ0lL
    UEJxaFE0aHBKUzNQSEdjV01pUnVZVEJCZWw2d0wxeHA2YzgKLS0tIHZJaWMvc0dM
    dW5LaDRjVjEyUFZMWm0rc1Y5U3RSL0EyVi9KaUZERzBINk0KmvnX7A5ma9Cx+u/0
    cdRUDBMnQbcwfbPVylGsUirrtK2tTLi6ShzJhhFHn3ABZnhA3IDHZR8Mi77ddLv8
    sjQM+jyDVjhBQ8CyRQ7iZURGeMFr+YnPOEyh6iCJh8CPKz0BoaaM4hTCdDkBDCOZ
    KsHhMMKwMJ5BzaQeWkjzMd956VJO9IqugmGWf9WBAC64QCkX+SXcAvx0eh3AgGnG
    3FjOoj6Z4eZF
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSArQUZy
    T0VkY1ErcmllQ2loSFk4V0o1T0M3RnJkTUZMeVFkVThTTW9MelU0CmNPV3B2SHJl
    NFowNmM0VGFEYWtWRzY5VzZTc1htQTQrc1crek5MVmp1UTAKLS0tIHR3Z2g5N3NC
    d1pJSU1Bc1EvYmJvTThzVW9KdzlGVDFZa2FhaU1xOUhvM3MK4splVUPSQ3QdS9kT
    qKzpIKXl9RyhgZBdhkjBHh+AJPNIgwE3bPpPxB1akKAwthfndckIPy3Di1zb/Mlg
    wFytg+jtIZlDSVldBHynr9bsyf3fMeg0ovWgS+aNwqT+bUEt4t/f7vm/1MM5f9Dr
    R9HQvYXPk7VZoLROn12prauyYkgT8947JlASlnDgfy1416WlqUbNVF+WjSqh1Oj6
    ECLt6YRjaLBctVdzZZQTTGBT0D+CLfMoohTt7U1QHxA1fU3Vh+PO3Rre/JjH6g0N
    BliQ95objjxl3V+DBIKanFLvocR7hRBCQEFyHNTb1noh/s8VyHqW9bQqpMQubsPa
    nXuC+MzW0jnQLe7GXdrikGH2uP4Jg8wXHzu6UP9zhfJGjeEEFCEzfEetMbX4s3O/
    y7Og6GdeYQwOUXV/v61Lr8byBwh6+KbZhKsOxXSjPbXVNPD/WZo4Fpra5AWsFz46
    7UHozYYQk2dM1prxqx1x2LpWALCe9q69xgu5KH9qtAJ7k/WIXEhH3O77jXF5QiEe
    OI52sk9YsPzNdhjcgF89eVmmA6HZOc8mgy4TLKZw+nZseWMJneHe7UQoig8M8lYR
    CZeiHSx+4vn0A2gPhEnJUBFugAqOmqpmsxIsJ5GLfOqkBpL6Zv3m9SCAD7AkQZ3q
    SPewCXTdrSK/UCQ3+8WMUHfuCqOOjYI3uXVbl+cqIiJC/9SJGltbrU0y4bTvcM18
    h4zL/PXJnCtmN+6VZlJe6XCczQf2yxA+8Jfx3vM466/O50QBkwwIjpVYuWztFzP3
    4VpFoodg8BKdLa4Gbont6L5ujkzhHPuNnw4itbBaSZz2ik+bTO58FULhM7XxqnBH
    wztv8W6a34VqfP/An1ElkfUx5RwZXqX1ItFrnnNAVt1kpcm+r9nUb5WJeHdQ0JMV
    khLyY/LZh98ygRs4u07AB8wvIHrnR8N5gzJNLGtNAaoa6eVPBiAFQlBTBwrgURy7
    0CjGGJ6YYzYHKTv6i0SM2yv7an4za27tKxg/H+RZmpSykx/fq5QVI1v3wSrw3H3n
    BEUU1wSKJJMKwyhW2ooCstjQBalgDmxo40bPFacpIBDouMZ8BfBJy3wjr2w2aV8w
    2F/cy4aSysco5b3Q5nqH8NOsziMfdPgmkvIC0BMFr+7CnuC1Oy+Sn9kUHJqaMHxZ
    vF607H8T/dNypsK8D+6OE5iClGpKmVp9zdZYi+GQ0i6lamjgXQx7y8jgelrp2pvF
    k1mQO+bXF9BljG11dsp5+ntl+zeVcr832lmFx1RNOvNzRkRJjWQdq30w8fMpej94
    M2gA6HdSnoUUYL/u1N3X5UvWHSxlYUYNs7SJxa5FS7L6eyrcS7mTNsslIVJr5Qgh
    D+DRbr1jaiDL5y4WxIPy+39i3t4Hs8iiAEYS24f7DB/Ebh7HR3z0QAOuY9Fgq6X0
    ytr6wuwvsJNiBaLGVG77279gLcgtkdtLCG9vRVEl9vWCRjiCZrKh9UBVLGMohnqM
    yw1dr26VFCM6K3jbs88Nz/JmyEsZMuyF0HHzSAoOnMOGQ1pW8w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBSeVJ0
    eEtMeGFKOHBEa1hFSXVqMVZrQWFTaFJ5VFBQL2oxODhhdzM1V1UwCjFMZkxPenJB
    WDY2OVpLZTNJMmVUSldmZGFoMk03a2d1Ky9BaWc2T0FKRmsKLS0tIC9Lak50cGp2
    Q2JtRjM2YjRNdDdnK2luUURZTWZ3ZExTY2d6S3pmYkdqNEUKzoHsxgG5lQdR+lzi
    MKNpTeJOrXAVS0iz7LvhCtJ4C8Elm4xAL7QOFrAXMmag5Q/hvY09nO74Y6hHcfPR
    +c7ez24zYAka9hUgv50jXuFcXtcoOkxST8hq1fgtqnDZqHIYv91czhMmu5kuBudB
    XtCtTOYFr8C82LRjT87bnMBi340PDcuyqF7n/DX+mF4smelYX3/F4iZHKOhTmIHe
    5BLer27pS7JdVfCYrCEPwmcvCdGCvEBhgQ+HlLuIS4TVOpwp82/zc7ridqdka49o
    YplGkpvhKe+jYfprhs+Kh12WdVthRGgEFRzpss6pmODXkdCQ/62+kJZxwG6j4M8K
    tC5V5mheGd868rSIN2qFYiDI01YUajaQyVRriyunVsOBKmjQajJlGjllc4DNK969
    +UDmU+/71JRazVFSXSpPgfBNF2SD0/9xnsVkFXbgn3d5D7wCAvDKeHjslfnQQdIV
    +KpY949Koz79A+yQVCBMuLqzy953Bxbj+6RznwTesqijjnDtHXQw3WZSMUuyIW5r
    vgf9BgkWXdsqd8P9m3W2gun56yiA0/fLrNEXL+8MyDolyA9EV8J2nOxEFJyBtop9
    gWI1XoTDhBjnfA4FCJS7hgHpHpMd8qNb0Pnf28nhamFFRVANrS3cf//JFeBb4zWq
    GpOpLwU4e8XkR/Nzl3pUYXgzdr2VwgM5uLtUA5dLquNqJ387SfCg5JS1agMeArsk
    5vYok/atzC9S6bPZd3DpA/dT+NrK7gXGTlwXVOlz47CTaSWDCIhDI1x4uR7VKvGC
    Hq1oEBlBq7yL0s8xuRvlsTa2JpeVIZNoV40IMgv+4qE0oH7EFfVgvlX/M8/MD0ZA
    U6wL7EJYpV2zAai2nqJncZtzLvmsPWu8DnNdi3SzJP9sdePPCEmh0LEsTaq9FlFg
    mxbb+9HITpfUraE7WgNORMcBaqo4kZLsMX8jY08Al1TI/A/OiEDrCZCTrjD/Fym5
    tQM8EkaWXE2m5tc9Xqve2Ib3WeBcavatxHrwctT06djDYcTrN/Iy7XPf0/EJaxU3
    aRl0Y8SE9lZa+cbIMPRS1bRlAjNXJ469OQk2gSeA3uPKdGcByFLCRWsi/ASJ0W2x
    b6Cr3MKsoLEsxKnCM5gpPhpZLCMjZwESta3wvqEEmk/OLN+G/tOtSjucyYzWErir
    IfuLeIAbgChpbkQ74PasKUq69eM0Bm/tPXMlKaWLOHp7/l3oUn4eO4Z4RqSWjgCG
    XLnO0bIJDy7pzN0M7hAFHgU1JUPYboVTcUfGFIZq4dSxMne82yiTplBSuYsOlrLt
    VstGriGnx9F15jeqxhplcGQG7txeEaN5M3QM0FHbhFuM8TACGiKv5f5CIHejgnCy
    bAPF5zIun4aZypBbRmmkroMHmP9AsNib1wsE4IeAJD5BWFWu9FW3xnIbmRGouIsA
    4PjpXRrzRgxOplKAzFQjY1cllfmdXhLZybcuDdlnndn/dlBzGdHjL9ZZRAL+YR7o
    4AD2WXlmhD3op0QEfeZJT0ZIdBDlYjEd+eoiLpiz54Bdt9lJ6DglhS9dRbq1Da33
    2/Eer39aXfsiF94UDWXAx3NyOg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBITmJM
    cnJCL0c3RklnVnBwdDE4VUFETFFiVFdUQnNBQjVibDREbmRBalVNCmdSZVFzNjhZ
    dTV5VGdQbVluVSsyZy8zRVNueXVBUWtVVkhvaFIybUU1ZHMKLS0tIHRZeUVyZmV0
    OGlGcHo3Qjl0WGhxdi8vUVRFcVVGd1FOUmd6Nng5RUtacHcKVND3IfL8HUGGENXT
    0sN3qB1YWxScczVO3Qy+0HWFwSFekx7ya6xqBRf1xWwhy+KYuSzG0RcHlYIfGbiL
    NfvSjfn8jNtALXrdbP9rkiB2xtN+XPmIh+bKo5mXK5DQe+jGip1dgUiTCWnGogWm
    9W4iRbp+MWmkxKSkJH4OaGZPNWc1TRMaUA6wxYDr4GJbEKQOLZXv
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBvYS9X
  Ky9sekFRYWhjbmQ0emhZSlN1Z3A3VWtxZEZJWTJCMVZneVBEWGpVCjZQOHFwZksy
  RTh0a3l5R3RpMkNvRWxxK2RtQk9jZUpkWlR0YWx1dHBiaXMKLS0tIGNVQXhjOUhV
  R2ZQd0tpdzZ1bWNVbU05dWtJbkFyekdVODlzSm1TQVgzcEEKTxWG1tGG8i34A2wp
  F/iH8smzRVvXHiRhR8nJyrMyAfWqt54VjmADWr9g/OsddQt0Zx48WwW031zE+34U
  PttHmEB/p4CqkAJRMgYRJoeg9toPHfongfo60SBDiOGd2xs/G8ltrYzrRFabfu8O
  /qJ43C0J6C0w1xLA6j6gL1QU8O9Jg2k57F6ET4w/aCz0znj+SB9QnYvFGqByOYFP
  OHS3v27yaVbhhXXKqlTPcYgoNJ6pz2UioQTCffi6p5zD19LmRm/YEF9y9nc9/zQd
  zrNYFpvVdUq4JJIcnrJNbfYsE+k4agutHWECy3O2aV+sqoKQGcleevL33+ULpL9t
  yoCa2Fxb3NC5D/EEOf01ugtP9M5kwzOzM1LwkyrNmXCPEh1lJAzLc7p8fJSa1Nni
  zWx0C5TfSLNUR80vy/iGEDpOcUM2PbCx6sUoy/gwir3UxEOEBCIvyKy+OE6rXe5d
  D4uRiIuwUnZgN+FGG0uH7n80CaypCM26yzt7oyfDRjU+z0V9+k3q3+XRoNnDfhUA
  jYkrMGunicwvqfdTLvlZsZZpJiuB5BeumaQmHxeoaY27RxlicY2C3Jcm9NNpDt27
  Pcpuo53LtLbUpcBr6OYPz4xosnCHgLKQ/j92V5bncems2/jI7n+nOonSD2yGgXIs
  tlrwXVAHcnaWVy9XV6t+VKlnvrr0lAJciHmlrrAo4oSQPDfPK5I15vvZmV8g7SvY
  AzaaVf509Oq3uSOl9CxBxc72AokRZcMmfYt+g6jhO3jP9X0SSji8LseeqJooPgTk
  MV9HYc9UVm78yQl21nEAEATGLRtMnY0JgoT2BqG61u+iorwbmDK0HK5MZuvEzSW8
  WxASEaWRwYmggwioNDOCdoKvFVe9zmGOOXgD/gZVva5R/4+MUUik7f39bmg1qz9M
  pWCkuFuAxg195saiDbtVjmEmzH+ErkIn3lXu7j/9hBcxcR/Y/vA0/Mg8qLP09Kl6
  sk40zNm0nkMLoINq5Sh5AsSuZfWg/Brlpk2GbQe/n623v2yMtiB/VVIvOK+xaC+o
  PhwwecAY9V6VqF41+HpnoojK2uZXBewGEFEsQwYjLnQ+IJ71945x1cFPuEeTN+e+
  EmccVvVubP6zLRQoPlrif+MAJCmvpqvRpnQKPRuF1RYkvipyreslcoWObYMWGHrh
  BaM/dks9EjBDluJdEqvf0fSXsu1BX5uHvH6jXYXImZG29CYGUiP2za8DZd7eEU1t
  EmxnyixesWES4d6oUuvN1qfOzHBV1csDO6Qr2v9k3PUic2rBOzV5l8ghFSBuvR9+
  I9L2V/1tkKLeUIzFYMNlQRm9MGo0Jcejuivt/CxxPe24wtxd9tCuFVZdqMP7JtWz
  AM9dz6Jl8QlqFR7BpStAfnWnfLVRQMBY18iRuKK2fmlTyVvbWMkmg14GLqVRa/Kv
  1RvvPJwAbOH/8g7YTJeoYzlI3nuubSMdr9d9zo8u3dE3Q+v9LEbdbiWGZOx3TEwb
  WbPYxprpE5gaTzsgXdqvASM9VKDleMbXrQtX20uCvqNY0ty1Hc7B5sF4/OPEx2wb
  AHvoHX1XadaQjjrOoZ9Wr9rCNv+L5VuhGfVfnr5x2F4Z1tDsLdY8eb9W8H7tESNG
  RmH44Kgp68+ai8oLXIcVHCmwScXRlnqV6wjUxUVMA9Dcwb16etoe+wJV78XLLJoP
  SrT4pCxeB1POGhPVSp3qJYAa3AJPfg3YlSdvZVYDIs2nwNyFvdaa5QNCJWqoKSfx
  lmdcPzeWmnkFuds5/+x5Qg3vxB5o2m/4OXm7lZHB8NhzrIJdeZHV2B6pglxfNqyQ
  AYVHuP2QmLPoZ/PYhYb2Qv4q8xCV090ryl/8FBIZANIoKS/lg7JnRD5xM3+EeOFd
  Tyg5QMmkFGJnLhI0XgkUoYFP6q25crKJ2oV15iRP+fxjY5j6XuftmV+5f+t9xleI
  LVWQmX9Y6lmhVq740QwpAQn1NNhpgvyPTOtr2XAd3g9rrm6iXijJaqXpXuD2QTAi
  76a1FDXpoOS6GvlX0q1w62rjZ8kKd1h5jTk+/OAlPq+3Aq0+nxt/zNSNjpx681fh
  oqHjTIZijOLQr0QOXMu8F0QoGBbRwZ616XZNZ4CCGxhF2VKnac3MmBhlZrRbPt+V
  BPMQ4kLoLaXNATQdD+mwtAByuJ7sRlSYET4XjOsn7O2/0RXcOTa8KoUydXbWyJa7
  +oynUxVib/n/faU5p/YAE5f4PRpe3GdUHQoaTuudf+HUr49AGKnb/niYMDgOwKEI
  SyAU5O9E9Y/aJPJGfXDhY/JvLs6LPHzO4vw1xqKJnKnEj/GQwJ8j8fak36shW2Ft
  Onv4fIhHnxAQowkJPigjpO0NomS45br8AVwCuChg4s2iQzVVD66SkOBO12KP4u37
  vLkZMy6UGOZzsQIkjAebc5tR5yJRRlVd5LwPKUCHEc+6mPirTCmmk3YB76nEKzyB
  7vcJ5q6cwkh2nq6U6uWtaueeJzdMciiN9PuKZXNgpS6458kVHsGome5bqMWQXREs
  O9jFCSLFteO01kqvFnmUzg4NIhol1RlzQf1rgir7MhPCki2Ucai/zRsl8exOlpzN
  z4AH1SRIjzI+m+aQ42CiXpCjntnQWUMz3f0xuq5fwRi4b6RhotJKMa0lr0sCXzpX
  JkCiq7idgk0kNors6iPJZdgO7HWE/DFdjfGIPP0N7SP6JHs5xhudexFPCxoICe5F
  L4ampqq+iNn4xURD2FxGWc70lDSYqE4sFScEwP5KSWb8ueKtiq5ufZPiAL9+mDTR
  ydjHlfLBp8i/M/hnbfSUTBSpXI99txuTaxOve9+q4+6tZthH1biT1TTrVMJPZUIL
  y1aRqC1e1I4WeUWhhWXoKb5IsuT0fgzs2Vlqkz88rtDgTyVzf+wC9c+In4BV2/8F
  kXfvhnTxvkE9O3yqjwnzI0vmiILpMKKOKybrAPWrwi6r/d0DT8CRSO8b7Caj22vB
  Nt5YtwAtzo8ULBczRys8MkdlhIULl6XRXDyGAOxmydGwPdVinuUSJ2sMtmeR0pdw
  czzmG8fOPJdg0hNLWMqZKTBEI4EE63eYnc5vAD10CNhifZaw1bWRhDMOZlpjl3Dm
  57jPRdGlrb8+ML+Ucx7Ojodp3v9R+i/LkvsglSkdRyD2+Vt3MGC7cRlb9JbCZXAp
  gM8pIb3zPl3KMu0whu3Mjt43+jr55WCu3JpUWZZmPT0S4B9QdtbhIWRJGMpHo2Sy
  RixxD1qafGQQEITsLlUg1vvUsoHDaoKgFNVcXBOD/0QJfEzZj2N1bdfACaVBErs/
  4RHJLUbAan2WdgQeCJsuC9AcqHOUj4UclYMdHzUl5H9iYlamLMJ5cKoVEdfVZ80B
  gnUt1a5Q3LhREUqZ8Pa6O0eVaf0R0AWp/N+4F2jWJsExE47AQ/oYSCx7SvLmzMYs
  dRpOSskmdQduRtyoODUJEeGbLheencvOfrDLzD4p/sPjyiZtVPui5oKV+7LEHYqr
  O6Sxk02rOqa7yH4scRmi+d1m2cJ25I7ju8wgZkK/igS4xPx+kOT7YrfIrxD/PM01
  CoGFvMDBEgTJaVPnRGwgCB+573vZhEZzO6/iIwKygSviAYjJUo4FWMr5WC7HPr2S
  Khr8JMrXnyEn3FDHKELyuqGJkECyCYDELnylHl+7XDnpx9u0oxVyL0XXhGhkgKgl
  TosiECgprDd0GGSkdH3VIEQlOtvcg/JRgyyFKnfmKlzKCxiLXjFiNvhXcnCGPPhc
  ufNvSAVtkXhjVTpNNfJm5IjbP066bgt+Bb6u1Vro03DvCbVDwLZYEY9pu08AW0T+
  mheA6/JW5P5XeeGaB0EaRd0jFMZtit0fu9YYG+gfnhgLP/sDUhPJ84rjEBN382uc
  Gw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQItIjuJO726WMZN5g79Xe0xl75xSXyLnHupxM9XInNNzpnMN4TBFTGlx8a
  om2eAD9h5RhvKVIaYvYQyADx/VBQM=
  -----END SSH SIGNATURE-----
