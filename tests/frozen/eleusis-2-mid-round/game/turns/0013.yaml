pbem: turn
format: 2
number: 13
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queued, seat: Zoë}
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
  turn: 12
  hash: 73f10e2d7624d0e552f964e3039b1b8e8ed9ad75419ac01142605687fa2ab7fa
  queues: {No: {turn: 11}, Zoë: {turn: 12}}
- round: 2
  leader: No
  turn: 13
  queues: {Ada: {turn: 10}, Zoë: {turn: 13}}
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
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
  counters: {queue-1: 1, queue-2: 1}
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 73f10e2d7624d0e552f964e3039b1b8e8ed9ad75419ac01142605687fa2ab7fa
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Zoë
  request: queue-2
  counter: 1
  seen:
    turn: 9
    hash: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
  round: 2
  digest: fb970aec77e596d2b1e1f52c5a9b4e2383376b7272b6e334f5e0b761bdf41cc9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyB5WDhr
    N0ZzY3ZvY0NFWTJtM2dPNi9kU2l2UDZiOGMrNkEySThPZjltTmxjCkVmZVNodEg5
    c2JSQkU5U2sxOEJrbUdpM3lUNDNQMDlTa3BXa2R3RUdXRzQKLS0tIHArT3VLVGRM
    OGVWNG45UkhadjVNZi9UQmV0Z0lsZ1RnV0ZscHlreEIyRXcKJK/Sfe6XFpJqmj0y
    XYg+xKXUUTQr/fw0qoC9cFNjNGggGxknYGP8H7eDB2D/KZoiCLA0GYQcIOJ1DoEl
    CcXn7IumYsQmg5Q3/X+yJhbKt6AfLkX4ST02BH8QCEkKGHcLJXs8HQX9MCLBdJOz
    fbAjnym2vQYOggHM61ym1IWAYgHRhCjU/ikCEzb1/FRW2XlvnHYwUslyjFMvjJ55
    aXsk+2E/Cma6ukdHvFhqU+8XV26GaIIeOitX8QXuDP1tanETsIPEISSXnGdWz3yc
    rizOoVsV9XBGx16vfXjedVIxXV1JMwZ4f2cK9XqffqOwL/U6Abv+oMbBCFjhG9hv
    b7Dfe5BAVuSpOZWjaRJRHfel4Wdi5HwqboyOBdfllGMh4dHsZWPog/zhGs3byQfB
    OwsZmn5SveOv6fdWeUYkBprvSNnPtRUQLcvQIYcA0uXdG1CWDO/FG4LT5rFUnahA
    NXZvYeoonxAHjqCFosdOKH7j5dJbM5ugI4m+WL4EN8X+nPGnHtif8O+muQHnN1cB
    KyL07t4Rf6woyEaFmdrYHaDi3rYYCV0O7AKb9RA/9EfT4FrzJbuOtgZCWCzI1MPS
    awCeKBLWIcnZiWXt0e7gUYFheVpS751/f1KQa/aM2non5HBuYk90+21v7OIXYMAe
    +wCykDPi/qvRR3noQm64Pq/t2b/3cPXePebyUI060ZLxQK+yoGGm323+KCPaj0kf
    /Z1cmVpWFbMVokvDKVp2JCJHxDdsp+Jvi9mksB1ZNhNZc5EIuJLcnMqRbIX+eMVh
    fq+xZVe9eeLwYfIYoBIrdnJOLUNsUCZEdMp7SpSbmMqTfCwWVBtuvXL1NvaH94ao
    3wfXdiCkJMM9p4Dj9SDOdAG2ENmPTtuEY/x7FslZSSJA/Xw/klJjPqooEazQ9q7J
    AX4old26lFpN/yG2V3AMhiqz9oT1CU/hL24RN9VN9daYlP15DU/BYPRxQdqoPet8
    Wsio6gJuR8YzNgpZd2mRl5qU8TXhHwDfmLPckWa8p677WaarRY0H9al1IR2pRnEg
    C4oFRlsg/fICjTwq4KW+8Ds4YNMjK940wKW1+KMwgwQQ01x4mGbvSQTT5ZM1k75r
    RklNc6Zs1v0YOnRqU0PPDz7NNJThWlP7I/x+fjO4UNFf8MLjwkR5IvNzjfNh5+6a
    Yneq3KlCAEKEwBA1CDjSKSqxv7ZHKAWc/yhBfIkOSXA8Kt/SMFc1x7IxLWNtXwzO
    XV89aNa03VZhuXYb/0WhhiJ+1r3+6Z+vogRMLS0iWskLf0b1wc/WowrPG5gXgeCI
    hvino2Y6wRGeMn9ChQywiULxZyHhJ74xeVX5Vg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgVhcmwPBYPm+UBBHbA27XJ26qMj
    uCx2veA2XA/a8uSR4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOOlYwHZh0immYyp5Xz4GZPuiQ7e9zWLVHBEDqRCzE2qMEsmAcwhqDwICL
    lkYaJx75FdIWkHqV3RcFtRgsEDiQI=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBZ5X7564noo96H+pjbOEFSQUagjM/HHdYvkGKIbkB2u
digests:
  envelopes:
    Ada: b6c57360f6fe7714e5bfb93ba2e54d9d1918d0f5284bc6aa5d3a1c3ff7c7448d
    No: 0a46bb3fbdedbb7fd399ec49e4bae7c36d5b9790f92d459f8c5110380582bf56
    Zoë: b0c15614cbd6718bbdb9487ba1681041528fba84f6b19ab8be857c22c562ac16
  snapshot: 34b13193ebc19259cfcffe9c2dad947e3709e317579dac73a567e4bcbc53de0a
  kept: {No: 3fc74781ecdbaaf0c27aa9605f65623f9a03017fca35ad45143b60362397d501}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSB0UHdj
    UTY0YTV6ZFlhQ3JYT1Zsb3NzUEVKVU1hYjdvMjVRNnNLRUdXeDBzCjYvWnpVV0lX
    cVpoYWphZDhFUlNCTS83ek1JaEc2RUJjQ1pDd29kUUNGV3MKLS0tIGh1SjVDd09S
    dUtOWTFzUW9HSlk0bGd0Zkc5SStOMGtvVHpkdmhKeUdWNFEK1O/VhpthmwUNP8yB
    sR7RCb7FL3sUxu827IFBu1kz/tJSwtBXMCrqoiOhLkuCyn6djM8JNwJbL+Qbn6NE
    i9ISx38MFMvysvVkfI0ky/yAeX9m/FACBNT8rlLGDgpstYttumnBaRMzY4f8g2ec
    eSMtHr/JyvfVK9GFCWqd/KaSiLmoizrds7HS9Jh/yCOO/ArFnJauTDzeyHFL0yeZ
    iZWc
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBiUG5v
    TUZNYmtDSVNDN1NzUnptcUJyaWNxVE9ER3RUcUM4dzUxZTNrdXhBCi9aK2YwRzdT
    c0RUd2FyYzA4TnBDZ3RWMG5TK0dIVDFZM082VzlCaHY3VGsKLS0tIFhUcWtlVm0x
    V2FRQ2l0d0t6eUFGQVRIN0gvdkJjOHFNcW1hcmdnTHJJME0KCeZyEee9m27Wjtfz
    jw9uhYRKzPiA4B5o0QgpbS0sQm0BN9DtpI/kD9hbfmT8Ib02HKwDCu2s98ANrYsE
    NpX8R/DlLN5fgNsWPWNGwd5Nnxtrr3CyjXHx4hLIXaMYGtMP/4fN/F65G5HgDuRX
    2x+qVh8W4IuFKsdBdmOxqW2VblF0
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyByODU0
    RjUyS3N4aml5RTgrYURQNlB5ajFCczIrK1lNRTZVa1VqeGRsWmhZCno5K05SQk1q
    OHRKMW5DQktjTmRjVEhYQVdXMVBHcVp6YWEya21jYXpaMTgKLS0tIEt5UU80QkZw
    MEdpMEdNd3FQN2cwbmVLS0FWVzk0SGxSKzJubi9jRkpSRTQKeZ5jo7eROObuGDbc
    N6RllFYymqpVXw0WwOkJ+effDOPEMrODOUhQzPKpz4B3o9hasEyCdGrt8jcYjVkO
    GZJHQaxazaDvu5/avxybMQzKew6+ZiW7OGNOIDnvJkBiNMgK8gupzf577clfwDyt
    rrmPn1IqCvxrAqzbwkXb/hIQL6ssfm+sMObKIEdV4NB7Tyo/UncdhDWgCICb
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBBQVdu
  d3dMamNhRy9xYUlFdFdOZEswUHl2ZFZQR1RteVJkQXQvMmtIYlRZClI2NGZKWGRh
  WnZ3TG9DNll1N1ZBeTZIczJ5NitseTZJa2lOejZOK3hDUDAKLS0tIFEwcDFRN2hu
  dytJN3I3a0pxMGVDL2QvSzUyMkhManNKNHhLbFF1WUM2WmMK6DBo7Nw8siQd8k5z
  oBnhoaXDx0+4gC3zKkcTCKoMHGTfj3jChwk0ky2sRfJ+Hfqkr1TGDiNlsH0QOZ9U
  H4GzngYduSK4ARf53cqXyX7tcA3aNTV+SHgFBVsI2qcn3rLN4EWpMwUUfLQpCiRK
  X14piUwzGgaO0IJ8sJ13jvy6Uc3RhB8M7Zr501NEynJYx9WFnqoqOWaa/cMGkL4G
  Vq/dRuUG2Gm/GMjdNG1qjBtUczhCj2pGWG9HQIc84+n0bS6groE5J6uxgeMhQQN/
  WDqBs1UWySdS4NnW7SMivl7VvHGiTjrAzSbeK+/lGv6EqapD4bitnLCtmJ043VlN
  mQn6DTplnO8Fy1rs4G+Iy5ZwFo/KnwmVVQD5tfbviytPD0+IkKMrGYmXPWnSmfbc
  pcgh5aFCUcrMTHNEo7ySKKA4hh0lRrb0Ng6EZK2RhsSwtzOfaaN6o+Z2fPC/mPSP
  SRJ5VClcNjaMX3/E7Z4X6yrhd0WxupXcv/GlZgoiOSx0kTpNgAzyIftDHsqwnYXe
  7crR96yyc1kcZ0ZZZqAKXVvX+jxubMiDFfdtmelBfwnZf3BapB14N1fcdAKf0Nhd
  M4JT2uz+tE40WN83nfWGIO9/Z4MfU/ydtcPCUG2T4vgeD/ivob8jQn2UZ/8wSMFc
  /VFZE6/7+vUT7QJMNMxvrTeArPQmDp732qMSHuecZgffbimIKAj06aGHxVn6pEt+
  kjcxDXmTSXvcO+xHByQZfK/6wrUtzgXDxR8i9/V9jtPO/QAVZ/1COB2lwYJUV/gq
  weYbmG929JzkA2lO9yzUF1iXFy2Zl1f/zZrRkfqKPXXGftdkFVhYrAOf9jipRHTv
  K/lGaDNIj4pCsi/7Uf6PBS1m45pdnq2kY+8QGc5k1/+WPg08DoQqFyRNT+JzU8tR
  POtORorAWjr1LhmzAjeOmPzjDFCa5QTpan3FrLRAOma3sZ3Sj7N5+U18idKnDNr4
  kO6kTUnYU5idn6FaSeHdUWT/30Yaz/UZjV4A3RqOCXridlwdVwOxLKl1SBle/H20
  AE5DXUu9pmljRblDJ2nJuH0UkWmTJSVU4aF0OkknSEIL9CgjbehRtagZ1cUEoLVu
  a1Pv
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
  ZDI1NTE5AAAAQBfhO0KE879kEVXSBNcTSgwuxMZnZpWwiUts+EY5j4qh/qClnukMVcVAKD
  cErQNAZEqV1/+yEZOVgG3UFcbauw4=
  -----END SSH SIGNATURE-----
