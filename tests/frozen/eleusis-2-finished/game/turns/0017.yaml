pbem: turn
format: 2
number: 17
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: played, seat: 李, cards: [8C], right: no, waited: no}
- {event: drew, seat: 李, cards: 2}
table:
  god: Ada
  mainline: [JH]
  hands: {No: 5, Zoë: 5, 李: 6}
  played: 2
  sudden_death: no
  expelled: []
  to_play: No
  may_declare: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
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
  due: 2027-03-03T18:00:00Z
  id: fa4ac4d13b79c24163559483c11776dc
- seat: 李
  ask: prophet
  optional: yes
  round: 1
  id: 17de03a29b213264c81a7ba15173fd8a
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
  turn: 17
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 16
  hash: f9cf4215b0835b6a418bf77c630c0194036375287f6d45e28b733fd857188d1e
  queues: {Ada: {turn: 9, fired: 1}, Zoë: {turn: 12, stopped: yes}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: f9cf4215b0835b6a418bf77c630c0194036375287f6d45e28b733fd857188d1e
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 076bea7df0a60a4f8a56a38c535439dc
  counter: 1
  seen:
    turn: 12
    hash: e6d8267ee6e9d7117d2e6006b39c645aa30a003df0c1dd8ef3d83701f3ccedfb
  round: 1
  digest: c7082b905db4ee2a8e5d7fa9a5aba6a531f5975d38aa37677055602dd38881c8
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyByRm0w
    TFBNeWI1OWVXQnpCM2d4UlpXZjZVb3Z2dk16VjJleUpVb1JZcG5ZCnkzcms2cFpO
    b2dDMStVMlBMeEd2b0ZFZ0puZEFwTWNRSUZqenJuTkxrU28KLS0tIHl1MnlqS3FT
    WEJoTTVub3JlOUdQd1A5alN3U0VlRktaNWEvKzJTOXo4YlUKMSRgxPhXYOPogdBz
    HlZmSPqzrC451bSalZdqFEJgmQXBVF2T+xfCRDAJSBIRMkylThauDNdJCnhzZcuh
    O+QOvEHH+J0CCwNTEs8VlOPADTouKu+IXUvwP0cewAJYytjf8/sGDmv4zH3wJZOm
    KEvaa72L60W6diJGSpt36RCPhes4KnXET3PFMj2AJD1cS4mIeO12TaEeFUVfvc1C
    ONyAZwRJkrwsPXGLWVOToDQjBbpOVtEhz+xSl6zpr8ysQOG1zZjXwKN3Zxs0KtG6
    6MwAttt+1PfV7AhPOwvCtyCqJL95tSwU6xtzTYfMp7eQoKxs+l1lNN+oAOK3r/Qj
    CWvMuXWg6gUV4n63dPldBVOERR4o7w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDtL24zyaojEbEpPrfLFdboNBAnjzlQ8q/cU4SzTWbjPS2MgMktUdHLPBU
    ADMPNyRCGcKzYXUawRhjSqjcCQ3gM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 76b87efc147a321f884b3ca153d513151c41e85166abd9171d7773739bec74f0
    No: 43478f63f08d85805cb25446d09fb1421567024af96f0ce41fbfb9ecab56441a
    Zoë: f9110374abcb3972f32b5d67cb9c92c1862cc6a8489692d2e7cea956da8cb1ee
    李: 971fb542fa9ee22199d4807474944adf406b988f3a0fccdd82278de590fd72fe
  snapshot: 0a583a9c479c17cf1e8ab4818827d05f60a5d277548bc0d78fa45ff98439da57
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBtbVc1
    ckZoNWdpQXNlMERyYk8rd0ZPSmVrUHBXTG1lS2NOaTQ1UkF3Q1QwCmhhKzdKT05D
    b2xXcllJZDFPdENSNVV5clZkY0lRSHdsM1I0WEFCS04vMmMKLS0tIE8wVjJUSEVt
    TG1yZmFjbkNRNHhWRm1VNVRWU3ptZlI5eUE4QkxBV3ZYOFkKPmyDG0gK3yEP/L0m
    fglypXiPymSp7AkQZkUpA8tmMT+jgce744riD5D73LKk0Le/j6lqq2k4WGUIq4+U
    6kZ1Wk1dv+ZKJE3xDjiy4E/280Y+gh6qX5vUKFFrFQMkCtCNrKuvFM5Sn6HnZHxf
    YsaGxh/Az6D3okz8Li+lbCa8Yeokr6bF8FUHR0UaAa24OO0/HggvA9uYXqt93iN3
    jPSqiPNrxQEVCnftJT+BeglOouwNqiuRDn9LHKt34TZrczf0PF88UrDDUBHvOGPl
    4ufmHfp1GgOD1kRYwOY8u5sEN09PZVYZOPl9vOnLllCGeU+anutlZMDlnExmt5Bu
    LtFftEg0yorqHpuYkw/ElhpmHdMb2A5jePwYnexRC7A3vbN9VD8bAhWo9vFvvol4
    1ELMZgxU6plgsI1rrWJtLQDJIlQVv05gvk8+qAA77w3LHy8Rl81rUjm0NHXeDTB9
    rFrmsqZOTCo5krLDOH2RFii77/GKKa4U/nINbJTAS+Bt9BvMas8O+uOXFtmSduHM
    TKB8xUzGvM9sJASmtoUcXvrtQSBOiUu7qqqvaQ6xPEMDDeySeX2y6ylVFTfeXDUc
    o6IaGS1FOF+5SeIEfRq4mJ/77WzPEw1pew7G4l/WN+TTo27MA2MzqKsk0s+qdmfh
    aIqFUHX6fZ+cr866rTSkr+i1368Y21c+eddKXQqAvWNymSmuZqoca315yQtOuKq2
    MgikoVd4hU3lPWW1kvcfGYCpmOTmo9Vb5LGy1hxs+0ORMDKdrs5tvJI9Y/7wGib6
    V3+PLjgqVRG+4dDB3JsU+NjknmakM0sv+uf3oDrzQXGQDDLPXCnFJpPiJ2hi6+0R
    EJzirjwl6t6jZlx5rbuC3/qhKUrQZ0jMTHi0+wfznKzm4ZivOyejjJasZwA8JC1h
    isWTdVtnvpMdOWmF46ENonb0mv/eb1X1qEG7kDLHVI5+Xj3ZiaTF7PQ9unMlx6sb
    oGlSAimkS5yHHD3xXBVoU0t+N0IMvrV/v2+beDwRkdSHwFRO9xzQfOfCytct5xjt
    Q++x3JIBbw0sRBfYm8BK59HE5ZG4byzHYv2jVryZoXtUrqKSY2ZSGuCexDVNAUqZ
    SalG5Geq46d0OoRhRmz9/PA2q6V8U8mKegxuquoWRuyAvuJ+v8aSuYLhn4EkyMK1
    ULKWNSkRW+M0nfibLyVIvJh6rKSvM8x30mJd/CmbcbEhFnYeXZnQ1yYRzKGrRusU
    mq3njQ/mG5KANl1XsRo9a1U8umRfDRnYxWh4lW9snJ+eorF4B2NXYmFh5MlRs8xb
    0SIoMazIyAZFL3QnKQCFN4G5oAycwpi7sAoe8HnvUHHJyE6MvkwDJHA3VckvGk3h
    p1npQ2ft7qV2SF0nQ+0bkNsyjjQzm+eKl+TFj6KKcPD8paC4jEBRfX2BNA3L10Rv
    u+rJVUaTKaV1XZBz4mhOlVJnqYw3wOUliKHux55z+y9LHUSodpTXeFGJrBKqPY7+
    hxQZ38cFN9KWYZYM+MmfedPRyWrRNaH2l/gFJDoig4EhCjkrVA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBGSHJX
    ZlYrc1dTNE9zNWFYSDRpdVIwWTQwWVJ0MVpsRXR5RVVmaWtPQVdRCmpNZVE1MmNw
    VlRlZTRIbFBKZ3h5OFEvbE9zMTk2QytyRE96Y0dXWkR3eWcKLS0tIEZuVzgyR0RI
    cjVvZEhIUEdUWkZnSmcyejc5UnZGekVZbHlPNkJHTm8wMEkKzsVjHhTiWPN3XGNU
    r33u0qtIup2bENskJx7P+z0S0yN6OcqGlJXSsnc9Na/H2ztvYSu/ZpH0preASSpS
    GCJk2JdF8zbEZsbrKBsqGZmmztiXrt5zIshwLKOsx7Kk34XnLWGcDDRf9FsDIiRq
    AGfDC22Lh6zlNPIGi5v2q6iwk4HCKw6Xn8M2nUBYNaoX0tqdi24f4ArMd226eoww
    Phk9
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBlQjda
    UGRuVTlPcFRmc1NjaFZjSmVwVThCYjJWU2RtY3kwYUpEbjlGSjBVCkw2QmdVTjB2
    U1RuKzhYcy9qQ2xLSW1CemQ0R1R5ajJQM3hKUUdOaU1KeGcKLS0tIFAxcmxub3Bu
    UEVxVmYxdFNVYklCOGJHVEdHd0VGOXJxQXJ3Z0IySFdqUU0KgP77RdbwgoA5Jp7+
    nPSOTIjtN/nJchQD6Kv7BvWTHVcEvXyIvqBC3CI0DuXmT/DYi66j/R+rlHj16Wlx
    umdhOuxMNIvcyqTmDn4Nh7Ae1P93jWpkmucfLfql+73rcSta/Ly1hq/r/6bYmMh5
    slcp3xY7OPbwKcS25yjVtI75tFk7bu6h81GALGC0QmP+FiVN7SLGB17zn3FEnEiV
    4hK8
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBheUpp
    WThyeTk0YXY1RzRyQzhKNXZ0SDZ0R0ZxMUhjbWF5K0RnV0tzYmlJClNpNUh4ekEw
    QjZTT0tLWlp6RU9mbHd3SmZpcGs3aTNyZFdlVEUyY2ZFWUkKLS0tIEtUYWhtWkYv
    TFBYVnFIR214aUdtRDc4OW56d3BUZDltNFZ3QmZaUUkrYnMKcX5w5ooolbCOk0OC
    yv6CzoRHfxwBNjzf+ABM+zuDHPe1GeE8aB4ClyuF8PTdMRcI4unbtmCMLMXjKOYD
    ei58fgZ0U5OL2M46cblBD6Wxr196UeeJJwwtQkSfNie75XjfiDu4CnH4yAWl3/3m
    N1GUVMTAN8uu6L2Z0IjxoDKwGCV/FreN28VLQqazQf8oTJst/Fj0tyOsBhSNYXat
    8yMU+4GC8tF0
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBRMW55
  MzNTMVZDWUVEQ2oxOWV4Y21Zc1hDcXZPRXp3RzNiTFYvQnNHK3hBCnhFaFh4cmhM
  OVFnQTBrOWVyZklzSWZaK29lOEhxbkdmeXhma3BNeTRYWXMKLS0tIGdnandxUjVE
  VlJEdy9LakVwNWp4ME1qZkxGSTJnOEhjdDI3d2paOXRqU3cKVeYp0np7JynrRir0
  pZyJUESBhixSzLbmI/BrJW3tVoIckBFfbB56TFoKgxz7DhpGCC8hKU/mWeyeDrCF
  ba0MtKLKdR96seHBomdtHcbYXs9GpZgawhuac2TxtkmQSLbXLEa3sarAiXH5eHzh
  8vR82yIGcodHfHswrv02ejGCdKC40MgzfPVq9Vh+goiNTqWZfbDC3jFclzTLBuHX
  x6TZMByDzVmUeTRtO4WHN5EnYLyDjBdJ1i9RhteuykU5QWGl14V81nvbZDLQkyn9
  UZK7MKeAvQwbbpFuQ7JSRws7JZuP0FCUH3xRAuJrv+JMwvAJPsbN5+WNVROd1u+z
  dVvHEmgQ8Ac8c4GjPdKuCnjdHUjPZTlOcH8ny/p5J568dKqQIy3g60tQcGrZb2Ke
  hhgnVXXM/c1baeGDihgAiiZ/wkzNy9ltKYhHANlFBLRBnA/isBu651H07IOoj7Al
  J7L4Oe0DjdgLHY98hXbavpsNI4yMcP+YXOaUOpE8NOrzcgJ/dMWugZzb6oRIL9Ch
  PszCp5KP0KPbr+S8+XyZkOs/OGN9UozcEsgxT6QePA8qPRa33f7y1UevDLsFHNCZ
  YS6e0Tny3tKj2T+4UDMK5k0B9PHNZSUGuATdEC88KK59HDWcE2OUnCZ//SYK7+uG
  Zn53U+66lacyRdj8qcT7ck+zivSUuiRRNTsfix5EbUkKkwK/6CgCYqpHnPGX/H6W
  1UpL9+I672w4U8K5Xo7j2r17wzla5fDtR2BzKJUoL8vcSLx/z396UEszhK9geVUY
  /Hlsfm15dWd7IBZ2R8xO74td7OWcYigyil0acPl44IPfLJ/xtdZGXCKnrAZd7NCY
  j9xOWg58A8zDWFm+Hh92DXpDCEHU8SyxSzxpoYt6Mkvyl/K5r+RtlCxzURmxLcyD
  pxAbBxANzdPZusz2fcmMrKNWeKHuGKffOW3vkOQQhHRSyux3DBWfXsTzpRnXaAk9
  FRUnZJdLcWo9NdmMP0dxVtldN94fNXXt0AJfLJQBQKzooXivDkuT5jG4K1ARssB8
  KmkvdRUAKfZYmWYQdWy0z+ZNIqYATaX3sXF6xuR8Rh47wyeyJp03vcbeybmYfcAx
  hTjyIWf5h4fjAccVVQNJGV+tJVL6kjporjYSwuKVppVT9gp4OZNCh3RHN4a6jAKF
  5w8NRR8Z63TfIQJSTGP83GZiYYWFeU1WmeIxTtWyUYEvdF9ct8RuLYBJOvKBJNw/
  sAnahLZmV+rP9Bm5gPOyrW53AZ6aZGJ0+6myVdg2drN5ZaNmjFuS7EbOxZYbbxMs
  UfjtEJN9sh1DbNZ8TMrKJgNnG772LhfnzNo7l6WJc7B8WH2OJQbCDc6bVIVQhD7K
  hpnBf9SzTlz12VC0WsAmYcaVH8odH+0CGvmgfps25hko4N64p2dRuZtnoY8WKxYR
  Cgsp+JcppzdBe9e3MQJbWB8snwl5s8jcLHNrHGkfiG6MF3ZNooCBZAiXceskTbSY
  M/siqw/+pUKnf/PsQNtEt/qwTHVS3YDy1KFlbTFYyGS5WDS4PcSnrC2A2CmuCJAW
  6g2Bc5F6yyIyKdRZ3I2EohY6A6RCK8gb65nff1QqEdaA7jmZW5nh7mPhmG+Piz0E
  N4a2tLmc7G1oaXXdLEXBM2h9QiJnRTVSflH1kSc43ycZvrYNs539mDrSRH8BuMH/
  FfieH46VOr+XPFu4e9Vjoc1qutKFQqU7cUJmz6sg2aK0doZHj8GkIUSncFK1Hfcg
  3Nhdep3lA49SBox2kHtVfkM6aqJPt8B/QJrZP8LjUAla0VZb2x1ql+6gBk7ktsVQ
  BQueaC1doZieDUH75Phniu7OYCrXOWBmoGnDzXkawZ6mdmcgXYAxthIxQ1jrRqHe
  Dkc6QucKJLWeqVVpHI1/sxaURehioZQAz9JkHvN/GCwaRj64TixHmMOlZrRYL/1y
  i/M59D4oTp6l89Y8axJpvrta2n25I6dQl3IuWpqFlyyPTcR6P0x/EEXt4kYAmI+e
  kiTe7QJaBEdmc5QYFng3S95qeA32vgGT6UvQC+SEw9K5iRODP+GgJIsoSv4jXx01
  3z3wzRARszY640TQgKSMSewVaSWUNmxaVIyDEDOMJ3CMe/oNlJY1T7d+o6CIezjK
  zDsT7ohyMt4V+s8mFZ7MFkKtCpq+P7P6lI6BmUTHB0ccrpmIXXP5GLtAK7p9D+vW
  SQ81LpfHSYCF5tr8/CjmJIrnKdzEsn1vXxz0lzLqp1ozSKO5q7cYeMhXRsp18UcT
  kMym1wwTB7HesG04lh7zyc4onYdJ4eLKpCGSgR16B1Kil7jmFcHAIhImjZRcelRs
  QOCc6W2kWa/6/0ZdT92/kaK6D5nOXlPfnGoW+/646ubpxlBIGFjYa/NSc5Sk451p
  KlijJETPe1GdDhtQCQoTwXV44UXAgMi5YMHKaewCFOPOmX5AYFUMTVEx3dcZNrR9
  nf8i6V6C+3yM1GCtUmIaQMviBCJZCUq2X3FbzCA=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKvDVwvaPEGZWkLsL6EuiGiqwugsn4sAjugLFPapvVtKNdB5jZDafEN+m/
  vPergte+ifNljLwDqh3e/tBonNZg4=
  -----END SSH SIGNATURE-----
