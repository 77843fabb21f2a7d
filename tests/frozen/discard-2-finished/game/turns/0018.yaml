pbem: turn
format: 2
number: 18
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queued, seat: Zoë}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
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
- seat: Ada
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: ab0e061de730cc27f71fb7c96e9f2894
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- round: 1
  leader: Ada
  turn: 18
  queues: {No: {turn: 16}, Zoë: {turn: 18}}
- round: 2
  leader: No
  turn: 17
  hash: 42d4ae9bfd4eb8cf15831b1d68f4ff3097b1dc21ea77f70ffc3ab7583017bc47
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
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
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 42d4ae9bfd4eb8cf15831b1d68f4ff3097b1dc21ea77f70ffc3ab7583017bc47
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: queue-1
  counter: 1
  seen:
    turn: 14
    hash: 2a859d4234bd9bf2521f78f83f6f7130b86c67e5684e2cd7cb754c2157b0dc44
  round: 1
  digest: a3d3847c308d7ac9ce31f981979c9a9cfe9866f1f427660d06989c4a597aa7ac
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA3aElZ
    SkdtRnUxTXd4SEpOL002YzFXdlgzNC9TbWtmRS9URTEyOFNwT0J3CkhkajR2a3dI
    RGZlYVErVGZoT2ZMSmwwM1pzV3ZUSU9CazRiY2k3RXZ4N1EKLS0tIDFRdTBpL3hp
    KzJaSnhHUFMzMDQ2ZTl5a3lhdHZiV2htQnRmeDhrejVQSGMKhrvE/pteOcc481yu
    T6VZwqfU/UAYB58p48HLhuuAxj9jxQupcIZDXRksvoKH6WHBDHYsiREzhNvNxLlD
    TEvwKx0oqR0NdBP9xdiTkpbpZxpsE3mu6OMyOktut8zSJsV+1/8D+FPXONjMygVQ
    GLmCKh1XpHbx6omCcpvYHPZq/uHhRHJ2lrhKXKjxm+qFRPzwsCRDLBtKu2gFVoPo
    BkChgBJqBr165AiWjHNBs+nRi/zYC6dR2d52vPaqvDVR6Behz6bRrxHHq+1+xYMS
    cL+slaE35c+U9F8spz15IRDBPB9H/Oz8EMe9ATNcGllzVY+gyyiUIuAsHYoLfcx7
    qC1aIzjtsjT5XRX5RgBUAz9EWwzzpNykGxTRnpyl0XtFYBQROC98Hbqv+P0IZn8u
    TH3FGPQtqYgNhDU4LW6dzKgHAG6R/L/B8ukyrVQYwdITRCkRs8DA8uLQCy2QaABT
    wrKQrZrcnqv2F5WZqo8KX2J+S0UdxwXPFG66+FESi/7Dybaf+59ZZMVvYBe94B6L
    dGtgKEQI2CL74HnZBogfr2PMc3dTulxIqoLA4Qg9O823K5Sgu12218P3HosScqHs
    ZrFry30FlDmLCZiiF4OCMVIivYPsVqmd8UPuwaRvkNBveLCRLoEDH3imwJygRFg1
    uu9rD72gRH3yn6NS0NtpdpojksP6Bf6Z4RbdKe5HufQIaeeXMHK2V0/vO1Y+bEwH
    p5WSA4iuG4YlmrNSNHeZYi26VzbnvkcnO2qSZnUheXzeE4MOejEsb5l8q8l8Fm1N
    uX+/xAPChTVSikkXJP7OegywYKNfCii5YSy5wwK2grG5NpmxOBAK01jyMjpEffVd
    MFuhBjrfHjpqkF8+9BMulNFCzp+pW6fMWEBg+4vELkBbhKnck6MMHdp72yO+Xwk7
    DpnSbknNUSS6YpjIONo7Ocan0F9+Y973UhVcLQWR5MWlbPIQ8liaetaghVMHvzsF
    6Bn/aPINI5URc9x2G8GX9fDs/+dwl2PvQLHTx58rlnoGSdsoYO8rCoTmn5sCMB1k
    BXhPwiZjSZltP5CNLttERzD9gOovxf/27zpyIpq2UuWERBhgNJgXKsLUutzE3cVx
    j/EZ9Y+2JNy19dzuJGLjUASbx7/fCYvr7yEFo5h4ZVn95Z94kDjq5nWrW9dMeV6p
    zIz2jgnXPPHvywZyWvZx782zkQx7gRzBbURHEUCwY5S/tfUZHaHQt8AFnVI7ucrb
    VFek0lYkUKqmZpQxV+pNUl0ppayNvff/1LqHHPik5N9KqRt4VGDhPNWRNzxCVyCw
    hXNYU18pQk/0ao2kCPyffS3fjPPF0uIyoHg07Qc2GLlkoVaCgQb+hW7HeGQlr3/p
    RoFfDrR/wXqYx0KvLYh87nXS+eV8V4F9H1TNHNd4OvloMnULezO2YkMhK4CLvC4x
    QCiAmWl3bCIsIwEZtfn+ezHnijEYNVxdQ+lOfF17eFQtvlcE0qarlXge/6ghPad9
    gtMyJQppZHHGDwB0hHgc1rQ6re8zWX/y+gRbUXeAnti0wKgjhQOdq56+65YhrFPK
    GN8XawKdztlTz094+zktVSqBsqD3C1gm6+vIic8ReLZ47kw+mMGvEnJfZITkYU/q
    LmvIgWcAKFpKfUvJ8TnGvWH0+H/BVLvqVIISSzeQrV+wv2sj0c6bldVTE9g=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLFb61s8F1EPt70kKk5wBpA8Sz1Odf7QZxCGJGOMd0b1s7xtV7VsxBKtjE
    ZuMujP6d7fZLQVvtq9CnFXxO5LQgQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 85742e8ebb8e42898772a574e476abeae2fb80e61b8dca3c4d46565807dfc029
    No: 77a8839a72427968b413b76c570a29f6518cea53f973ac77267f4f8c56c4e375
    Zoë: 29815c43dd2047f3b18900e9f154e3dcbac2c6d5c57552bed17e80e5b4d4578e
    李: c9bc7721802647825d76d89f3ec1a2f2d898e5d8b538bc1e235b51b1d12ab2f6
  snapshot: e868e5c7b196e327fc2a683442bfc57f8d7e99976abd173b9b885b633a8e3f98
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB6N0tK
    TTAvV0h6aXhKeW5PdGZBNmZYOXRUOUhDTzlYdC9HYmJGWFBNdjFRClQzRHlDUHBh
    NVR5ektKTXlnOUJsTnkzL2pwNWxGWXErT29QRmV0cXdNdWMKLS0tIFFPcnF2V2RM
    TTVQRmNkR3dveWhGK1BTZ2xlOXptL0laRmN2TE56cVQrNEEKvTAGC4uBSQDm44WK
    DFmDeSwQiDravDBU+E91W/iS5n58e1mlwuThC25JgjaAxzHWL0yfh+52S7maMpLn
    qX6xf8AffoTw+mEkCCi+bvyB7HUHtF3v17lD7nj2rM/K1D+KuC9Uy8XBMRFkQfKe
    Jk80DXh/wUATP3Ll47522+rmc7SSOvN+geQrisahseQmYTA5C3t+Kbd0Xe6qgjin
    n/ZJcJhzQwVJnXGShiB19FNSUm5/xZwvb2tguDGobeQmO1Kr0XVNqZW1poFkE3BA
    xDWyGAANcIThL1d8GisbdBLcRyZAUpGX2H3QEIkePPc9s3kyKHKZMk5bdKRJ3M1W
    9t0pZai+htyeogcJXKwmyKaHIoaVcXgt3F3Ak473F6CeP8Yueut0rbP67pLSKPcm
    fFnQ0a7tVklFGUIRSHk69EfSICU134iFPy+t1LSX9u6I4hPke11dACJw4z8yASFP
    IA9Y/5275g==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSB4UTlt
    akNPcWt2VUFwNGNzZFNkWFVDY0FyQ2hLbDJRcCtjQVVVVW5TWVVNCno4aXRUWkNC
    ZGxNWmppY3d2SUYwSjE0YVJCdmd0YkpCT2J4OHNTSDZyMzQKLS0tIHp0N2p6TFRq
    RkFFakNPWDZ2aUh3aTlIRFZybXpUTnZ1a3ZzK3hvUk1RbGsKit2DaSYV/YfRbX1k
    XjnDXR9CG1Z1/sbRHAAX4zC61Kyz9DVIIQGdvzgPsjrxM6Mj/YyGW9ktdtBDwGI1
    gra2kZecjlhs5nUqZM1/o8e2EJTo+s1db6OwvSwBWrSaK52AlFOnlR0mW+XpI3r0
    8fvjeVcYTyucwQQs6EXjnkBHh9kx2zfMuustN3nKTeY7sqELWQlbbdSa3QjlCWpA
    J8f53iOWy7qXwIMjthc3zo3YFbLOnBcMPmhs1Hg5hZ1Ov65AIECoptuZlmYED6o8
    gW3TpLTBmgvcLWzkNtzRbv/omBSmFaWjvXcimsv/Csx/fnU2QeLBCnYHkENur7ug
    uPV2MvaxXIrESPDe3opRi9JrmRRS6JDsRgu6+v5GWKVUpFw/cPGIkxn9RyHw7PLC
    PPPo80STJxlGE1p8e/o9hzitvpEG0ZKJuWIp9eueFaW1UNd6A5NVR2oBgXxkp13i
    T9XyvKBLPQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBRakNk
    K3ZzS3NqK0lEZkN2cllGZ3V2c3V0NnpTN3ZHOXlCVmNZekNpaEFRCkkrR2tLZE9x
    dkpXek5McldXbUlBeWpDSEE4ZFc0am50LytrOE00dGJJbEUKLS0tIE0xcnEzamVP
    NUdDSmJoS3B1SDdYWlVuWUVpMDJsQ01OT001ME14VVdkRzgKpi0QLRafhO2ZklBW
    eGMIWJg6oYxYPvyNzXgEZbOHPpRvymmo1LAcwequsu3omshTEQSKY/yaE+cl3I1j
    Znojr35r7GuKRVye9Xw6ozt9Ze+bM53eXSUnWEGNU90VpYdi+5JXEUY5Slx93ezi
    +BHLhq7Qm0t4XCn3hA0WEPqd9SDdJBbBvfTHubwAfRiJ67lpT5ys7/e0IkUwlt42
    g+LmOY8ocS/2e5txB8uhgxzNydz8Yl0CzIoU4KXJ3CdvlIoEUp/xlG6zlvwNg2BD
    FB8cU0HJ6zwjPANA+5oaASN15ppcFr+46mY3tvDfo2zqPlk5UH1b44eH+VA7YhXG
    z5pPMQ+c+90V5NaN1uaAXIlW81agw0xrFmnVQavt3/2mK5I89Jc9xC+9AWeiauqA
    1fsOBZ5OrLBaFx+dKwS+XcGsWjjJB7cC45l9FxIMZDH/UPPnaauw4rRfg9FbRuNl
    bK+UVOhFMw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBTaGxt
    b0RhNUJrWTdkZVhRZ3RENDdIZkJ4YUxpV2hjc1RCSDB5eFdqdURzCnFNU3IvWXZG
    YlNNMkZaTjN1eFlycW5TNTUxWExuV0g2c0phaSt0ZFRoamcKLS0tIG9vU2Z5Qmhz
    SjdvZ0IwVW91MmNvZmNXSHRpczdscGY2dFFkR1lCVG1VRlEKjivQdn2trgGWcfha
    1UyEsR5xybKTKH5F22bFahl578VqRp7OFhPZtULrrKyazOh11qmm2UvlLu51Zwia
    XkqcO4AfKAp4P3Fm84YE7abM9YdrgDI/F/ytjc3ayKyno8QZJ2Jqo5BI1ZHqO7eK
    ZfxVBk7LmMVFc7JcCRQCWUqVD7HsdEe0Sas5rvIJgRj6aSJ6HMthBMZm5EKRIfo9
    HrTTxZWR/0QPYMilC4Oi0+pk2Ni790jtRCmL9Xqp2JzyOyUn91agz4m1zQ64NyHv
    HJ+seGOHGSbR4uO8O6+XK4bSMbzTbuCtMn3Bm8rYJwlisJyLNF4v9WtQw099k0yi
    T7sEu1CEG70eTzaluZNaqiQWsNenB/Y/Qwq2+bbp57BC0RkEpjbpBsgggYETVx/a
    27gWoWQK840JeFULeVmO1BDqiq/0iJG5ipDLQnSa5/u+z8RGlovOzWbtjrxC8I0S
    9hvimF+KTQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBXTC94
  TGo3SStJU1BDV2tYQVFZYzhlelVkMTVqSGpKc2JSZDdPcnVBQUUwClkyUFVNcG5P
  Z1VFa0I0RFNWVXpqcDZlMW1Hck1LZnhIckhVa3NyMW9CSGcKLS0tIFNBVGFRVXhR
  Zm1jS0ZGU1NSMmtkZmh4dlRoOGJIZ2U5c0hSWEZyWXY1M1kKjNh0xx5nKzwiCG4l
  7WRgpdgkHklAddKwQBZPByhRILb/RQnVfZbnhWsAUkGEmXWviDylfCmwuzSxEV6o
  ye1EoPGdFQ8PW9jjLfAd4ENrDi9qW5uJbegxkEZxUV8WvbdPFCDP1VIzgSHnMehh
  YwbKMPaI7YR+RNQfLDe+9IBEdPdzIOF+mt3X+dpUQHeHAWOADOzj5p7RGzJxcUAV
  EydgMFDHQ6jj6jwpg19iGuqH6U7CwJmAZGPa1o1TRfbPiFCDWlR+xuDyLXYrE11Q
  cGjW38xKwf6P+BJkdJlAKiQWquJRbNDJSOaDtBaOi7sMlWcGb3xfBOxkzYL+chad
  X8FhoIDW9/aRlLHGlPwCuDpqEIRi9iig8LfG16cIVTGYLZ+nfnDOOC/yo7uYRb/b
  R909ijnMENrRFUQoQGTQ0UdPVG7dBVmAGuLVHqcY8kARwsJMFz8JuVIJ7BX1GwxI
  q0yGsm4idYDtTkroPFziB433wwg9h1dO7pvxiUYuPGL0kPpL5S96lXLYh/rcRgxM
  H9DFu1dqtHnmQ6olSUSjC4VWTTCLb4psid6V9Fi3R5JTrDhVBlgIC09Ur22AK+mE
  0A/Bdx2vQMIK0cp1hZgPfBqq7+atRbx/JciS8LbS9LN0oaFcNiyXPV3PF4O4Qgu/
  6PLjEy5G6wo9Sv6QCoX5nE5Xkdqoj8jKTaW1k4uQiSByc0TJRyZUJMJFDdGZuAUR
  obvMrxHDPL6uqNBt4ApHnEM+eA8uYdx5BgalHPz9uMyhD19yrZNswxmxKoKNkIQZ
  jIrFdS4zQB0DRmykZmLXrQ9JN+H8v09i1PzrsMmwx46+NosDAAQ1BagIEywxMnmz
  6VYU3eDDktGy+vxI/NknEoumCSsdVIwV2Hyh6hJP24SqFMh9mwdUWef9pr3649V1
  LDRKZ1QnKwabZTjJYZEA8M0rGz+8+YFqTNr1Eszhmlb33G9zpwEq/KSwjnvhvpml
  Lp6Ris/cveaP0ZI2+WmLkqZhHfjsqwwTIyiekXxs4b+m1YvoOlDrJLN3eQ0pAAVX
  WsdBa9/w/iq5fWDl9sj+44NqvlX3/+tKoIJ8t4priWQlL2NgkGsBQWCCyGchi89u
  XU9YVkGr1o2HYXMkx9xf2Odn9SnnyiQ0gmAvJBj6crD+lbhHg9lirunbjGc0FY64
  KDbLyGRsBpoH8JSFNwurbrHLcR4r8HiwHQYs3sfAanDHIk+xSG7v31pqzwVfZNMT
  xbaqN7nMUejec3Y76efGr3vlfyl6JRwWc6VhC6hUU6Ni6+9A2rFfW3e8bjbVUFFu
  cosZH5Gbs8t/6wpMk6O7OtojsIjvGQDARDGsclq/043pDrDMWdvZJnWhm5pOSQog
  8ktOh3VIRmXAld2HtOCf1KvO+qZRTdvKZ7thpMTIYEhSzujCA3UDIfy8jkkcbsye
  kYgjQH6e9JdZPr43gNBZ625D0QmnJHro9+hKZe4VLWCSJhMmN13miWEYzvMJ6goS
  ogwNzEjzviCNxfcqpUkpEhcDnY0sYM8pYd3lCekO1XlaPXzAY9lgsXgmEeWfk26p
  Gf1E3obGGwEUo4tWgn4DjBDhnwpq3f3pFJdD/ATLke/RzmxTpZwZ1yRsEK91xO+A
  ERiINsEUCr0fkaR4VcvH14gjVUQpRafNNH0tHZAA8zdAjHWjRPBuzuN13vHezrk1
  2kh5h7MD4F3QXuC71CoXSUXJ+TvZPYEkyojyaFJumXn47mRLdTRMIaUIyjcQrD1M
  VTcrmRrS75A68DSMHjOFm2IJHgd8WoEMkkb3JLg=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQECUScH5/jRbOqhujB9mgEhMNeKzpcj8dufDLQ2Dq/uSzL4twRP2PH/6a4
  9CJIm4zcVtgpYqTM4IbuFfLk1UVws=
  -----END SSH SIGNATURE-----
