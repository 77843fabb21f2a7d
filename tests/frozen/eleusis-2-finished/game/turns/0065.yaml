pbem: turn
format: 2
number: 65
time: 2027-03-08T01:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [10H], no_play: no}
table:
  god: No
  prophet: Ada
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H]
  hands: {Zoë: 8, 李: 8, Ada: 7}
  played: 14
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [10H], no_play: no, turn: 65, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李, Ada]
  prophet_began: 14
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
  - {seat: 李, cards: [7C], right: yes}
  - {seat: Ada, cards: [9H], right: yes}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-10T18:00:00Z
  id: c6d16f3b69152c8519bb734b9f750929
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: cc5429f248efc158f43351ba4f91514a
rounds:
- {round: 2, leader: No, turn: 65}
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
previous: 65fd3fdd5eca9fe3e2bbeb97ba993b9fa43a92fcda05b03f9b89c6c045e2b4af
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: 1c634025e96230e398f80208589c588b
  counter: 1
  seen:
    turn: 63
    hash: af0769237fc8febe1f4df3c4559a1907129d0231586d0f2985bc267939fba512
  round: 2
  digest: f1b8005af64279b1b210fdc5bc5b8187344c519cf84e67d4da7103e2f51df068
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA5Rk05
    cHY1WG9UOEorbWhZSlRBUTBIc3RTbllQbWhRbmpickVNYm5tcFFFClg0dHhyWmx5
    N3duZXZBSGRQYjVqbzhxS2g0T2pGTnAxdnYxc1Q2aGRnQ0UKLS0tIC82RFZHOXB4
    RVpYd2QyVWtRZit1L2pDVXJqUjNrblJLYTc1RGxQVFhKN2MKb3RTV1VLB+tThyFi
    8OkSmhK4qlqaw7I6iDCIL+0lGRBeStHJ5vSl5mIU33aqAlb67rkPW9MRcByS9wf/
    pQScR/6iHrYThO1R4ke5d+RytO4WMODczo2rt6lDjvw4G+AhYZ4zFBkd3rSu8tYo
    IH+4pULYGEcDnrS315n6b93cmO+GMolK1idlE7zKSIoNTTzatXfDkdTqfERCBrFr
    psXKFTqw/1ODp7YoreWSYQ2R97bWXbQWH6PiamX7vHuhiTdyKoKNrUK6kvpV5D+t
    54Ovn59M/eYVEg7vomYudLMoMgiHhtT0ITbW6p0Kq3qFIVhK1K0+1L6RoZF/TAh7
    XGy9RZ6aO+iGnP4P0OF8sxVtBWNSqkw=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO5kOW/25sJN9V+VCDtPgknKYATTy9CDiTG7c33SasD58CiWvyfgDQyVbJ
    gAk3jayjjdJrKhNq5QW4CPO4gVkQQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 833f747e4cab1d2020d8b31b6d16d1803aec7f5b21593312b2998e57212b7a0c
    No: be28cec9bcad932fd32706b6fcd0d194933303e5b5d7f50cc714b3889fda9109
    Zoë: 0b1418338e73aade47693f9a939e6671b568b9576ec53da4f48e697d4b9a4658
    李: daef4cecf271be5070705a741cbab06bfccd51aad9b7eac2c7d4ee405b6982d3
  snapshot: 934b4261fbe365562c68a93ed99e95d3453f48e9fb5f920d63bf5dd512a2cb04
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB5VlJL
    S004Kzh6ZE5OQnRJc095SGI5N1B3ZVdBYXZjaUpob3IvcnYya2l3Cnl0aVh4VFpB
    enpLM0FucUh0NlpzTzZncGhnZHFrbklpMnl0OUVWUWw4STQKLS0tIFd5UElONnRl
    ZTZvcCtTdUZYaVl0aThybHVaSnpMYlQycHNMUng3RTAwOWsKdZ+lI/3hcrxiZK5t
    Xi96tM0NPTWDUScHQg7d/01cauRMchRm8VvGtYFttD+T4jagO6/SiE6cNkJUOTLo
    O0VgQBMwKDLXEi4cMPNyeRF36FXvrnrjjijze7mnFs9SdAloc2xxRkXdMYOWcHuA
    XzZgt5bL7YKyfYXWM/g1ZTNX+cXlFYmy4f8WkQpWR4fPdcqQ7Mf5ug++s4FrkVqK
    Kp9Ajw1BkAQgfkMbCktw
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBkaysw
    RGl1ZmRKZ202SllSRHc2Zk55bHJrT0lJVU5kcE1QZEtGeVViSUFVCmNjclNoTlpE
    Q1p2aDA0R3ZTb1VUK01UK0NvTlorVkNJVW5BK2J3Y1pKWmMKLS0tIGpHUFVwWk9Q
    ZmY4ZnRSOFhPVjBwVGErNWVvVy8vT0VBSHpIcWVyTE1KdDgKXPLrlzzyXFZOmZAw
    SApu+EiTjxxo+IgyxXXjX5p3BN1lXDla5tadLyjkGsuoTW/cre1bg9+aHyfzwf/G
    07nYs3SDXD8JQ0Dx00D8fgau39pD+AXTrxiZbApurkah58qNEMewVxdlCnjPKdZU
    XHx+FeAIQRol2aHfoFaJ2VFIIKTbpyf1p3bN0/2td/IhoHBN7ZSt2qfF44d0iX0K
    ytGV5DVVSPCnmxLXu6HuOnLFUqKoiGbaFT0n3becGIH9ld3KfKXzuvCGLr8TVmNX
    9MuaIXxSy/RPddsSZCV73sfXgqgk4PZgM7TOfqvNc539OlCn66mX2oVhBfPLwSz8
    M24C0okat8vVbJ5wnv/uFvJW900W5YuT/AmbbH5JX0AyGhi3ydAGAPfafHPn42+j
    5wo1uanyerdsVtB45jvx2Fj/8z/kP0O3BxXw4RNLAUFzDHrsD9c8vq3YhA92f0KY
    vuHxtIPGB+87GaZa9oJvvuQqEwVjyCtN42HBke5g3xTnQ1rxUgNvlIT8DtJMD4Sy
    Drj3DKIfZ4FyQ0Gwm4kW4EsOkmVRQGKQuGlxdO/mjQ+g1F2ToVqsGDaKwKFtT1GM
    1yNCNYWJLC43COz4RFJSBTxao6Q9BGUKkwaSzX2AJVed5NcDbKr5r3w1+EdTyiAb
    DxKg4BXQR+kCbKjTS5mBNd3rrncyhbDIRJmusXy8f6qGMHIOFa7jQC2LA74/RYgt
    Ta5zgV5o0FhFgsJjoS3pJu1+p4iEcHxJKDAJwSiQcID3i1PJc7oAhECaVfy+IwIe
    qReQdISf98lUinFTHQZwr4OELl3LTDd2s6gLbROUbWKWAepTuEWXd9bQGPT3lkui
    1NrJfQwREHljSaJLhzSXHFdRvUx4NbBQyYSKGt1Sa5hu1DbpPgvO6cOqMIB7cmdF
    lM+PmyMYGjWvM4yd9Qi7S+gOXEPGWDQIIDDHWlMpHtclf1Zvot6wOaIiy7xUWKCE
    6SzGsChxN+intN2EhOn/aUKA0VGu3NNY/7Tyln2SgJ/bkfopfEnxRWF7hYMa3sD5
    FNHwRM0qvGkxHm8Y3wa0A5cPBpdXo6jwdWcawbclARiebHLh7XZQUjZkWAgt3xfB
    duvnYmXOrnSN4XkklLHtHtmpnGZQH+cEsCTgZjibaCoHyXcT2ik2wle6WGMU5g5l
    Xn+uFSm8Utsk5lKXQs8Cob5q9cbFZb4tjPie1w2ni2Dym4vx/R5Q0AgkiqAyUnUY
    pEALDR8UHO/qNwlAOz3BeAx0/jhuds7oGBgD4vUsm7jJfjj5Bq6FLZswR5BSO4kN
    zoTJwMCCwA22nBRfWUtaHhE5ZFug50vh8NcfqtwzOF20PwA83aICiTuF4mwKEN2u
    tKo+0NaaqKxkIhFPZlyGBI7K+EW1FLSi03HoUrfgvdxpO/7LNSEdqF7uEYLIetOf
    FBQ/EfuPKWadOjvB2W0UbOJ6eoEpRmgUvTAYfqCFyqqqraPjSvxnk1sxCAXWujBa
    MP4GEubyIxFYt6ocahAPxVopPdusZ5ZkEWWO/7tN8xkFMOLITA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBMdmhD
    VDBQQ0Y2c0xwTUN0aWhIOVBUWFFRZFptd2IzRGMvY2VEakl4eEhJCkFrM1dtOFha
    bFQ2RG9jeEtmRTBzMUlOMEhCeTF4dVpuMkRIMzcyV0FIVEUKLS0tIHFISStQZjkx
    Z3NsWnUvUk9KcVB0M21LOGRTTEJKQzd2elBLRU9mNGhMOTAKmigfEM8cj1pFbtO4
    6dLV+yhDGxEmm6C0R8uu9KcByrG0adLi8aMs1HR6wU19G0c+Cadoc2PrUaW6mP2V
    g3ltvI/ibTsy3LXJo0v+tJKMHeEY9DKxEtjj43+sKu8xeuoZIIGN7Hc+sEQjFKCp
    n5tJraejj9+zLWMxY8NbfKgSSPvLzfgElaMOjCfKMNbMzWATkzFnS+SUKKQfW5oe
    I0WgToav9wDasxcowenyyeyMLq44
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBaeUpT
    dFRPWG5QZTdYbGtjWENSR1lFeCtVMForYjZWVFpOYXRuMnRWdUM4CmtzVUc3TTA3
    RlFhdktPL0cremJ3Mkh2SDAvMFJmVUJFZ29SUEhIam5JSUUKLS0tIFRxeUgyUnRY
    RDlDU29yb0Y2azhFTWpxOS9VN0lzQTMrYnpBMEpQbnJIdUkKSNkG0AjUnqtRyrJT
    SxL8Uc2IGMbJqIK50EBuxJdaaNjybdKl5aioxfqtZQIRds0YqTt31v9Ixr4ecdUl
    Gi0tAdVVCC+ySCtpfvYR3sFkkzHqmm0rQj2YCeDdMRi82hHVZCxOnoA9gp3qhlc4
    6tFEMrmbLI7P5QVTbKFrMJ3eh2aWMqUK+6navZcj55zTASNXvchRPCpJO1xzQpYJ
    PlN+R7KWWSSu4abhR/YzjDozHbVU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USAvY2Fm
  STNBeS9RaGlHU3ZFSnhmOGpoK01rWUs4bG1wVGJNUUdkNmhOMEJRCnVNMjA3eDNW
  SGlQTnZSUFlFY3lTVUkxZkNxUjdkRTNBMWJNZXhsYm9udm8KLS0tIHlVbUtiZGJI
  dHhVWkFWTFEwK2o0VXp5b3BoMnYrSS9Hc0M5eWNVVlJ5c1UKUjwmDD7U6dIJQk5z
  VMu5YecnsVteSJt1N8Eyiurbhp3ID7ZheI4CmuqquiZJzydLz9/PpZmZg7sfeR99
  i8ihwkPxWMZPDBGZTTVJWY/jJp4d+uS9J5XziJZwjYhV3benutKyn3NcrzgEzsP7
  9iCftNkHshm+yKxuHz11lY0XvLOSsXHPWTvVR4waCZAlRfxCCPVSlCussJ4f5vfX
  NKwnvAWVid+Dehcf3m4JnZEpmEz7CGjmgt3LbfsPkj5L9dhCfA4esPBIOti6S+zq
  hINX4Ig9yDbEsrNMwRE94/OEgCu8zxsisEwnReZtFMFkrJjFGohOoOkyxRDcjalz
  pK5lsTL3uUa3e4FFyrd06mmfeCElnRuzvGohyB9zl0wgxrsQHAaOE4jw96yYKBq2
  41Vv0/Y4YIo/C5G5zraC3XE/FDUt7D2/bPBaRAIsMha255zoeIssnbN7NWrCj7t3
  Gq9aHNutCqLA5IJc+QKRcN/wsTODrfPZPH+50/gyEqEYd2zuOmlsau2VvZlf32DX
  zQrNrvrfNuilxBQbtFUiCcXyw0S4tKzn2Kq5xGHp3hytPoHSAd5PwRX5a2EjlzBF
  xspuYbMXkloCTsttS3k67hhFYkEuOl7mzHo+S+w1gpWz9GH9tGO8yZBl82z6cPFJ
  UlJjejxTZ4xOzjtHXSFlk2j72AHoX6FsryO6aqvcVMZhM/JgFrCahBAA6uFnbq4K
  0Yib5i6MrTd9Wgaa99mMCoKD4GUiFDfP0aBRrfukkPt3xu0DhtsZt9GQtnzDT/ye
  b94y9aYzIkYRBiKTsbJrPr5HG2j2d4sBq0fMB1IWnRJbJYWW4HGCDl5ekXP9YEoh
  Q8FhNUMZwiHaupJQljVBVnr7q/Q63dlsj3t+KTfTYZmuEMM6qCimEyHHJ53C3HC3
  3I2Vd5ne1xQoV+kWvotS4tXA/JZ/LvjC9lirDewc2idIx5XjktaI9vh12KxzpWY2
  xjeMvVl76ww/uFK3oYRI50L3z2hIRm/KTHcllEiINIKoJo96hA8RezBpv1n6AAap
  ATbtiz026tf6XO3QumaH7OvUN/BD2nMqT4qb4x4jyh1/AvK3mPceQ7gpMpxx2u7q
  xEz1b4f9sYvfx1t2YezfqirohcTxKzawCYIDd1LU+VaF+jMeAxhsd/jCECOMZj3A
  iYfFSrZPDGWMDaFsW+XAkUp+rulsbLHbi4s/NUHmk+oIlz1k6rR6tjQTii9E9yBu
  npu0c9PJ6XXBu8KxoKfcA1UzLnSwP9/qLZMxm9ElA9WeDoAWZJl6Zic0DZC6wJz3
  n+1AsMSk7eC1/i0NuCBkt75NlM/IcXJgRHardM+wa87zBTqpsbNQBk9tLlo/iiap
  4ZvXxgTCQIygVQJPSZdG+iDrTZhGSGwGwZjuZ/fFsxrMBMVHzdGBi2JMH0M9Ah39
  72vGBS58WuX/QFGw+jYPqjKJsnA1YsksLtM0aZhh24cPVTXE4s/ww/KZx7ceL32g
  lj2Sh61MYygfDviYKuya8YwyMW+xRVGmEOoLuVvQ/nPutgZnzeP47tpo/vCLvyjd
  SQDGV6t23Djv7ksiYepoB6C/0ImA1xZ7Y1X77A33vlxhEWiBHFp9KWTEjfM4ZvzG
  QYYMEZKv4DGm/+PZoeA+YJT+dySwvNtPwhSum9Pw7YAAVkMOwnOVZeqeLcXsy+R+
  mtZ4F2KYsJq/UkX6ITF0yRa3LJZ1P2H/qYDvS3sR09AleUOwgbevDhy4TaF90kCj
  ubGejj4LoZtmW74yo33e05L0LsXnu5M33f/YWkyfKx1jrf6/Eypfxnxd7c2Z/rHy
  v+lxZXduA/0i8MVGkG9ljq+rdQoMxrqQyPdTrxVKizBXiW6M9xCzZWlT/WgHry4m
  RDhlIksLfgs+AjOgii4YC2ZkPcs2K51i8xPhS452ObXyhyda/MdnrL47/Gz3W0Qz
  qsa9WW5a3Kf06Thi/Y1/nq77KFNqBWTbDlamNFSTsu0rVHqU4RrNYu0U/y9FOI1r
  g0Pkqth9F6Eku6/6d1l+Vyz2vDiY3GYS+ERmRBwi+DxUHQXPAhIocLZDMZ6djQ7P
  ZNaD5/lZVbi54pW1rcGDh4AtmlbrIv0xKabLwPx1dl40kDlsntH8i2iMZqTmUjPs
  xoqZv8xOdy8F7deldxvmt9cL0RLkP1PiSWW/3Am2etc6q+spJhxVLqRX0f40U/pS
  llq5REIjuO/e/H0pqiA8Zb4OY9RNPC5J2/dDPvUCC4tpYHGVEGgsQt7sdp9Qg0Gn
  +K+0mK/FhwtWcNxb9r1M5NUK5sFp/nbF/+34wumQ8iFp3KksYlurXhfwllJM4Axo
  ufKtPn9sg8ZZu9oNX91EczbYurb25ArP4cY65+tiPFafTaZD9vStXMdhQQrGt++5
  fjALJjM2FcPaLMkHPAx4uPuRyDat3BtiD9YB3qcqZqcqG0CpE2MCPqn9mXgmYHV/
  2r1q+NGRIPrU9rfI1S5iGb6MVdS+BMmEtGn1hQAMhv+xoA1g8TaPatZFTLkGaNUs
  1jEM8AbpMPQdpWKyhjFVbpj0O4JuJ/ak2PtDszQo321bcKYBPDJblEap/pIzb2O8
  vMnHTbDw7QZkLcmqDjxxXa0GaaEzOUbKJU9XBLZpqF1reTASq3BgI4YhBp7ishVs
  SjHYqA9QyeaVFTFxhAVHU4Gy7WgU036HyDfNjKsIgoh3voYSecIuS3ZW+mYVbeuK
  H3/YeQOctl4Wx3GOqpWAtu9vSIeDy0LegyNQAtc29hOMRdN4AaW7Ds9bXQyf5oWt
  5zHOn44mJjrI//mz0IIIWgrdUsSFfClpqBukIt4BiNxzmmDtKnn5uVgaNOySLY6m
  OVyWLBy4cOBFyJU/hceA5Oo/wkUWivXOW/lQ72hSpilocgmndNsJe44zMMhCjvEK
  Z7oLBOh7uPg2JJpFCgIZkns4ljOlYetIC36n6Ioa5wD64BgctgLV6q5YTvVQmDXF
  WWjsoo4TL5EXzjjJ14P4sDiFwCIYf6x7uAYqVv5aVR8T/oIywiTzg+mCuiygoSqj
  UxQ2g9cHNua9ZRcbrhQKa8CA5B82jNCIMXM199VtrvImZER6JeD+XBdk3xU/G3B1
  WlO/T11fhu3WaWEmm/BaYjBo/h+dApVXCeJqjLtKizcZuKpwH40wVlo7pP4oZI+l
  SAJoXpOkKEJwtfxvcD//mUHg2Gr0E5n2hnSxgOuQnQw0pvXsZl67b1AJvrCaam2z
  JnAKeaG9Da97QhrybqXLv8esAd6B20up3eBG2bWoGGK+0FsR/soOl+oe6p/vrGB3
  WZxBzRRVK9FbToVB+zObsk7zFSFApWY3IlvhJZfMg90/T8Pw9sxZGPQVmCTepQme
  kpacDJoXtfbccXwuaDqZ0onNgq95giyRSuQeyHKuv1Sv2FV1GIAitalE5oPNKjs+
  8PhV7/cehySpGYtKJVHJ5AeGCdeRlqGiq6a0BTLRla1eFvAdsPWk7coJWgVmEOVD
  5Ow9fdLpHfmWowwKanFShFmJuVzb+P4PVyvX5QcF8QsT0kZzDB7XELcGc93xWW4+
  7wVnvWogtDhK03wXSUEksmOfRQSoOCabLMMEnJgu6wrlB70kKWLE5hobdIjebc/6
  3o2H2fK+JoHz3BAs9WleSd0+Z3z5yv49Z9ylmOW3fci/kfHM9z/eUXWI1fyHw+tg
  TC8gyN96Z8Xgnpe/5ed7pCxAfPAJ8oO6OQc/xJWYjcOkCAtpDm8ZSP44IjHj5/P+
  EX5lf3mzjGePsh7RMDFwTo8xVwu7KXJPefAvQMsK2FzrXFmhj3lnuzNrFEexBSTD
  8MFyzcpReak+oSK6ya1SG4gdnOeJjHZuJKIsqtgMnC+fz38PaNI5V4IaVeBrUhr0
  MCd8vSQ6P+16lcJcsOD7hjtozCLTBv4T2+Lcm0JL9LWKA8bgQgXXgGZN3474BXlh
  MzPNl4DoQlD9gvXwkaIuSFirAVEOz+TMz2D41Ltx7rjoBQeLPb1Kgwc3yISBG7JJ
  N9gVxmvLgPJ1fY4aG9oHCYxZ7lTpZi4vWxhcfEJZTDqRf86aHLC2/45NVJFVO20k
  hHsCbRHR4r8SA61cRVKEVnG1/PiSzBrzKCICY5lWpQMUhyooPY0CrdYUxD0Z1Uvf
  7ZAhqjzEUcApcR1UR7htGmb8RmzNZ1KNX/4GK2r847YwKPTHvnpzvT4r1QArBsZL
  pknHTd56KB5K9aJlHXYk66wl2CYO1OUt4by+GIqx7ADMr5q/MDEAzNZ+Wa7DB0DF
  b9FWW0eBDtSX1xp5q8x1yORhXdqgqJSiTHh3bNIF00jtLu1As01kZcKbcI4OytJ1
  wmFv/2WWQOzmASr8L9iJ6Nm1rz0rnFp2GPVllyQwBJBvifKCEmbiLxybo+CLCz7o
  mQs4kkziP/8SgRIrkkfirpFShRNtVg2VXiMZItWaOgMRh6w+MIhXgahQ+z8oPq7r
  p+eLWNAhY8vK1wYE6vTuB6A+MhRH/mjPuSo6JZ8EhmdGWj6WhptPrHOPPPnfC4WJ
  B9vnQqenS6p/YkD2k1fTltmBiHDJ9EI7xjMZmFVtzjbQbdesqoMD09XRXGAl2tZi
  QJdF2kQ2Ixu9mydfR0jf6XEuV4MAIRtqntKF1hrCnHYs1XfDtZZfhpWTkPa8Qe4w
  OZZl58MBlpVrFuqybVvf/Wr3II2koqLgmbiTg3LuJCEwGlXxuzDaOxRtbV8gTAqn
  k4ZhPBPxhLy2OZh2cT9LLUxc85px09SySR39BRUxCUD0SrOTp25ODpAdxek/9u0d
  pkYDwfr1uemMu/pQmkxsIoLFVMg0x5v4kqyBJ3Ce0+5UonYAOTSj9pgICJDlOsQA
  ccrTqD1TddhWZ5AHoi15TlbBtXK6ToxcmwNR9qJ5gCiwjwUZGyqCUt+cVnYoRrb4
  SOq6Fd3TwAV/2GqsqUKH7lpsKxyUc0Mv+F9+l0xjZjpqbZJNO2ztNPCz8DZMoQqd
  nfYqxyXt0ZlaTKEO8VOkdyhIRm8OZvy3BicgZITZRLBVn3/f2QEIFC//Moc/3Ovi
  tGkC2kG0VMLFGLqirR/sZhWUo1Wkj/NFMfXZE7UJRn73fl3N5aczeNR+TxEew2Be
  1AAtFGX0L8kXQSkc7iLY5iSxppbs9b8DzCWndu5Y2Bhfrbgh8AeiHkBh/KeRzwso
  MFJzxHgxSNq8Yqo=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLiFLAJAmgJohsLXm+Cyh4r32ph9s3edJvBh+8Bp9lnxuYei/t/ToZtmVv
  fRm96EILYkxSf24Ua3K8AwRTOr4Q8=
  -----END SSH SIGNATURE-----
