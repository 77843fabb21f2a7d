pbem: turn
format: 2
number: 41
time: 2027-03-05T13:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [QC], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: No, cards: [QC], right: no, waited: yes}
- {event: drew, seat: No, cards: 2}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H]
  hands: {No: 5, Zoë: 4, 李: 5}
  played: 6
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 84
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
  - {seat: No, cards: [QC], right: no}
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
  due: 2027-03-07T18:00:00Z
  id: 60e8c2c93b13a87ccfb4e05d181dfb65
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 0e6bf6cff2dc6f6606cc03491eab45a9
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- {round: 1, leader: Ada, turn: 41, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 40
  hash: 21bb70684744b9b1738f85c3164f149c5be992e65292b388f2b897f038ab98c4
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
previous: 21bb70684744b9b1738f85c3164f149c5be992e65292b388f2b897f038ab98c4
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: bb7ff13efa10a350454a7f7c5b75e361
  counter: 1
  seen:
    turn: 39
    hash: 2ceebb7af0ceb8c84ed7788fb12de4b462e561d83045d3ea9f98995b09ad3db6
  round: 1
  digest: 3f1099dbcc4fddc03520dbc14f199903b7d41b6eafa05fd3b8adf24067861071
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBwaWdO
    UEF6YVJ4elpqaWx0U3loeHlhTE9JcW9ST1RtVkdSbjdqZzRmUWw4ClduUWoxSC8z
    MFl2TzBtcmhHSWh5N0VSVkxSbFRvbDUwU3lNQ0l3N3RGS0EKLS0tIEFpY2dOVTdo
    MjdmbWI4MDJzVjhTWFpobnJYZ1MxVS90N1kxaFJMUS8vZjAKT8pGe+IWQGQFn7Pc
    45XalOMW2mIlCO7wPFNDqHdKXwaZjjS9gXGbVDTUZbOiiFbAUBg/jq7cVKdU1J+m
    t5AtB9NjWVGoU2+h67kxvgzLLhrSkMoPCtwvYxVNP20lb2O2Jjei4jhDyAxDZ83E
    H+JWuDjYSsb3FtzYLuCCVCt4UVVwSwZ98qmr+Vrtzeq8AwOHOUub1E9wRDtfIW2K
    /wDaPIgMB3qQgQRD5JVE0QQkLCj2TdzIEroJ5nVdb9R9eVcpHW+IS/OGHDYIU2kU
    OZK1wODlCwvSjVawAAcDAg0RFBLfJ8okKE26UiuMLUf7tpGSxn7/4Jibubnk+uGX
    CkGzSndhmZCclYSltkiR7n0db2UB
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQC8rpG/zHfiwUGOAyyoqd3tkaIhs3rMOMoBloRzVezkQgpdB4u2tYmCiWd
    znrP1pVUrS3hq9XNPdbkEwwumP+As=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 06872372aa3506f5d23e70a3d1e9b7e1b803897599c0ecfb5d6631ce494f2a54
    No: 046d6ed53f266cef584ddee91160bda1ed030964769d33beaaa60f2ac69edc17
    Zoë: a45e92a8852870771eb98ffcbec760ce17eb0d0eda4c7bfadf1698769b44a16b
    李: 28a572fe23ced7e850f33967b8bd9d91cd688af41f15764b6714cc901c8a8af1
  snapshot: 09eef7495f06e2d2c3505cd7fb8e4360313dbc172611035c046e23fd55c8f4b7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBSVGU2
    alIwSXNmdGZnK3R1ZnF1Zk8xK0ltS0NPdW03eTJwRVJhbXJrTVF3CnFtTndhUmRM
    Ylhhb0FKUmUxT0N4NjVmVEtOODdHeUwrRlpkRDRlT2xLR00KLS0tIDdJNThvanBW
    VUNkZzhyVmNnSDl2d1FMNDhvRVEwTGR2WWxOd1UyeGd5bzAKMVPVjpnEyAH6WN19
    ZpBzBA9R6WpAT+IIamUBAYrLIXGRuWx1nGBae+GJdafZXNXGyQfljVQne5VSd+wT
    PkvJmyGNsTZHFhgWQBmYGb7fdskY5IEVgym+3YDjl7eRoPDPhC+jcJqYlcT4LqJO
    NZW/JHY5xWikOozjy+p8gl14lPrzgmRsw5FvUeQQd37beriNcWjlJB1fBfFi/9fk
    CaFWOXjc4MNTWiqliwkXTsYjEGPwrCoinlPhSjtXwOdJCcQ+w2Xu1OdfSPL9J1Qh
    T8Bo9Yi/yH174lGYiIZrvgjWnUlsxeR3zWcV40Q0U0ONkGI8bEq6udyiFX+hjDwN
    K+g0uzpT2PmcC0mqbK91W7bgkoBNR0UhAhx5DfysczU5toDKNJcsoD+ClBAatA+4
    I5rPUDtcrqFr636FInfIPNMkCXdmN+A51ROU5UxFf8zVlaGQkX1lakvnLwGyZBsm
    z0Vd+UUAdPdcFqIGhDYjKLEkxlYqT+GpCFKCsGw2XJPEoYdLPUu68G1NWcP2wsUe
    2dramAJrSfiYkTPGjNjvFyKnJ049wwiOw1/AURcyVbdq7dzQClotQ7gkerEZ1VSI
    9miZMMtgtKlNOqjxFZ1ICoGGpQtcsv8grEFgLIjrgs/8x3ZYNj8tsemi1Ls7uNzR
    f9h5kvGIs4qohM7nOpcLZXcY41wLLac0mMBtL/IJjbllF+sUUJbOR7FpTQGiJ6/G
    T7SuhD42ZQMEoX3Te1/jeCzGJQu4LUM4u6KOoJ3yqqvOk8IuD+JmW9zgGlnGGpLa
    R2g9mB50qu26x5yKvqz8/LNJDR1N8BbKY5cRybaUUGZuFIkuySYdSunb9U5oDrTY
    IdR5TLlntdjozOIZ05U6/wAF8Ed78RDJRI25MbeVeh24AUtq8vUv8C9K7FkbQtfI
    Hc+Y2ml7e0TiQj99Bo2jrldWp7A5czk+Y94RpDksKeHeiqoDG9vOCXKC49e6aBv7
    XwG8LMpdrlmCfRS5yMk3ouyo6lb2f68bxDmpNDu9FjiHiqsRM7eD4YghRSpCe01c
    de73L+cpCzKhJxTgDJAk6QfWhwuL2iRok9hCa1UORYXxpmQty38OQP3rSJegbPg3
    nFOwiqS1Igsmx1z29ig23+44bemLJCZJpNp1ORuhRHf6v8Vo9Nlo+FZsVse5E3nd
    SE5cV5xb1J6Jd0W7CGmFql6HNDawRoXmBFqTlcqu6SuhSwLT4OxEAIcOddFhlybO
    kFqPRLqixcWbAmtHQMjd759NcJJWFyLn9aKxef8V0/8h29utu5fdC6XqcLGjzOfx
    RcHnZOIVmUGqGpOcJ/EkgQXTVjsMHVvVbfQ90ZISwrJNs+lvxMK3/laMUx6mswq/
    l0flUFLRT4jOZdfIrHcQIJ+561kPj2TGcWHN9UAFaIQYELrzcv423LtGu7nLQQli
    rDJHwXqXcedxWTrQIsPTcTVoBuwts/o/XF7h8TBGzrbtAtnf+tEOUZWqK4/X6+45
    7AwvVDGBXy3uXYcauzDg9MeLSNTnuTIXBGRyhuxJWlLCJDW77g==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBWZ1RX
    QjMvVnIyVWVzaGRlNklBbWVFQzNyeUNiVVBMa2U2S3pPaDhHdjNVCkhMQ0hsZW5L
    UUxad0MvdmFCZGM0ckdDdkpMWkFMWHpid0pqenJ2WVBPZncKLS0tIDhqWkNIVFZJ
    REJaRGk4aGd3SzdsVkxNSVRaOFdGV2lGWU5TR1ZvVDh0TnMK5ps9J4mGMr87Huym
    YD/J0neTV9A88ZRXMXot9DNzVzXg0/qv6YXWWZGR4550bVnKTB1Do6H2I0xDjTbX
    eeUb68SeZ2p5i/gvKD8pyWKaWu3zykUzWtDImDceLfRNUAI4sRT4UqnuG+f6GoBH
    Enbzzr7vECnqeUYt7O9edyEMKwogMgYeCFl6W9o9jAorAVRjX/8VdiBxerNWD3Qd
    qAA7
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBacnhW
    ek9YWTJITWlnLyt2ZlJNV2FrdktxR1FjYmFQekp1aEV5WUI5WlZ3CmFDbVVrWmlr
    V05OZE11LzFHWTBvOSt5WDc2aytFWjIzcGV4MlFpcFZ5UXcKLS0tIExDOWJQcENI
    Qzhnb0Mya2pRbWs5c3dqOFMvZWZseUNUTGZPN0xJTk84bmsK+Mq5OmSnQy7SPw0y
    aqOti2VHTLzUdu8PCe5O2I6LUCKsRIlvJDtN3wAImMLGb/DFfCgVuJcwUslCjR3U
    P0/wGLo1SBl1UN/gTocFzCVWwDx8LegaxDQCUa+MpiOTqOpYBkKgSjHAb9WAj7gZ
    m3lW0jFvp51jRyrG272MpwaNf3laOA5vnC9ZbmAdbdrdxI0RFC6l82QBWa2A/oiH
    Ckue5k3JERbMvvv7mN7YNONKJ2aMZB7aAw5McA0+iCb7plGsXcrceCZ6XKvCX0sf
    HQ3g3+l30L6o1Uj2bUDDWK8wTN86Rr+fZwEfrIBp4D5jfHt8/1Cu/h5wDyHqxBVD
    jzX64BcQxWefElOF2Ir24+DcohZcZnlQkO840p0cW382IqubLlyTFHpudPT2CSXA
    aUiCfwYWKx1T3Nc0udOBOwXdieyPVXMQWgj0UrD5DSvfYZacr2lcA/7yNG9Z7zTU
    acp/kZGs1d+IyoewBwqBymYyRljKFCP0AQMoAWnXE+IZswNepWrBKaEvuCG5W1RL
    XuFaXv8NadpSGSIGVX8roAYXK3JM/AiCnna9UUj1ZdF9XNUGI0g5gyF9iDe6QpiH
    ljIazv7l4996K1jUtQbWfdo+rUxtUByVDnsSYqRsC8loGQ9HwbPYuGEki+dtxaK5
    ZW4OfpFzUBoqaEzbIf4sleuUeFBMG94JrHug8Bm7QduotP6f3qwiZZH5KYLyaK/Z
    wYGfSsj/thVbpgd6E6Wu8CZdgU1j/zghsjcIZZ9JG34Y4vZuhfNA3sGrPKKOxIUX
    u/NUhJs/9Kr9j2TYQltMU39GKhSvkllaFrmm/ALmAKBmyeZXYL5Yn5KqQtQxPiwT
    uzbMW9iaikuuHiV/oiFJFk7H4NfjKj9bap9P4TsChn+O4ABzItdfXMLQmVx/xkeh
    vErfb4MEWJpbjiroR36QOVDrOr+0Y50VG6U3PoH16j1wyIKVurA5WZA8lg6pcogW
    dfol5eT+ErhipBu7Py6ERA8g6LLxhg/hBvfm4u8u8wgaSrXjjW+/5Zv9yAzyALrt
    g852av5j62XE6VEl58I+Uuk60sBIB4VLdhI+RaEP+Nzwr8bsfWXZaqQ6KJWGGX3I
    2XIJGlyq2o4dfW8B/9J92WbB4Y4z4i6bI/BxtstkPkaU1+3+VTZXBEmj7aJk61s5
    VkVt+d8hkPTy8o4pBV2kNU5H607FdmFqdGis7aJSvEmapPCi96Jz7m8I+ZtxXDvn
    wI0rKyp4DrCnOUvyWUJbAjaLkFWARTIS30Hp3Idi2F5gYF97fNHiScvnFOjrCqW9
    I7UvW/b6dqK60RitXzXiTTjI66XMk6epVv/eUkmndo2BIFuZVo4zkRRuf2C7kCdR
    6bCaJaClCYJ+zSN6+aNbU2SvE8HdcX0IRMPSvMI1rwr3Gy+HXEvV2x/8AHY3YR+H
    Lw8xrr4z8W/bfnQWxxK+N6CXBEOt/40snJtwJ379WkqPpYf4VCct+QZfbGrPw7Cp
    pZe3AmCFKUxj2Tvycrv7HqzLGW6OYR8/JVFgLRqmAmMqGbIU8Q8vkzH6RyGmtlyt
    BPRIujwe8M2e2vVJUg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBEVkxH
    SUFtRWxiOGZCdGxWVmgvdmp5VlpJSFVUdEVqbld4Q2o0ZGlGNm1jCnJsNVNlZFZp
    dkFUY1pKbFZjNUpOQ0JESmQ2TTVkbFY3eWl5bHRpeGVZVjQKLS0tIHZpNGNGTzlM
    OHNMbzFpenRMMVR4ZUtwS2hpOHJqa3JWWHY2QTBXdjZFSDAKIPM1JLnD4kGQJpXR
    /15gT6A3fdSB1MZG5A9RUbH/eduBmrYwzeFU4ferE22fkqrrL+D0blosq/v4N9nc
    DgW4xj8Af4Cbv+7rBsF+0YeFUNTWAO6XWz3WkSMmvDYtAbsjn0vDTRPXfRIs/+9F
    IcN69Q85tYU86Z8K7LdlXcW4uzgJlW7IFfcQ3Ip0Dqi0omL/jUF5BRkxSNuuXlsz
    g3xH
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBOc0VH
  aStqR1RYY0ZtalVoQUhnbEprQWlmalVjZ096a0dVbW84TXltZlZVCmdtRW1qemx2
  WkJRemYxZzBjREpSQWRGRHFnZ2dwWHFWVGJRd29sdnRhZzAKLS0tIHJsZmJmSEh2
  MUNOZVVZVWpLaHM5aXY4NzVXMlZpcG41cWRQMVppbGpKMkkKSdFX2FdhKQiPFhhc
  g151FEYaJkcs680tGqkkbMV95kQ1Rw6NSrC4PwD23cGKu1+pTzYh+PRO4BNg7i88
  1QnEjYKV6QSTFJxwpkMtyaXxGslFRpvvHDODSdRFEPpgqGmFiZ+qd/BeHZTO9vwX
  EDNE2uIbnpkXpEoWDhQ3T75tcI9DuvHDX3KdAL+MP0FUSAI2Iy/PuazkqMs3OVPb
  mVksTr5c2BbYuX1DW7mE4sEG6IFP6DFHOKf+38SOokJZ81AFkVmoCKNLmpXu3xju
  hjuI9RmnhL4dueum23U8lg5Roujfts5cp3oEHFaBrqERXl+XAl2zNJux+xAa73xL
  i27l75icBP9JRSFSaPGDQKl9NVKx8NPHKeHurilho4zcmUBVOD0tBANQM0dYmE8E
  bObFSt8W1ubcXKcStd6D9FODv08REmTGCfKtgOo8E2JfG1nIOcc0VKrkMrYhq8YY
  G7l7qWShQKVgp3a8Bnr4j6uCb94jLAunfkeg16svpZOnktCe64UnGMx8X9aGvMgx
  DRf5Hyzxxx4UVorm5X2W5PolCMrEechlRjsuvIX/mUdoOy44xRylb+MeSMJjIqDj
  lMdDznoeJTAvmzJkBqNZF79eZRj3Es3cQxkq3SCvstfaErlGP367d27s67xIqpgv
  oJKQnSmf4PJQAh/NGWzd+Fo94Bb/+paxqRoOrd/2WLm0/VS6LEhBR/Y497joS4++
  G3IXTOsOAoz0AG7mPcvFbuG9N2vnYC1pm5MlzH6k7jgbEcfC2em/ZFrXWI/QVzUd
  Yth7/mf4S/fruNIrA867gW2zPMe11Xok6TaVz56dKBEWLp7oBr0GCWjuzn5ScFob
  4H3f6NwB2iNAU1n9DM2XIigHKL4k3MShnzulOfuA/CDYwVW3lSOrl/DC/UVJOLH+
  61QvWJy4bLm0Fj91lmutmKn3p+2/g62DGI6JUszBkLdJS98/tXeTzuZQGOiPi9vJ
  pnjt7XgjFxmGbY3on2O63hl3xvvbLZXNv4ukEZnRchv/MmtWkb8Adz+VwHSTH0qR
  iLYplB11TqVlb1oxPNZNZPI8uVQZTp4koYlVrVx3eekLERvSPe3vn0ol3hnpinRw
  3rlmr/OjdIxb4rFmeIutSv98tSHOYyzEKphx9R4IFdUbw5oMBLVI3EHQ9tc5WoYF
  3TNrKcm1+kLbOwaCukjDpaBhMiuKbFYwEI0Qt9QT75pvz1FaSXXW5Y2MyaAoatej
  LvwHVs5Ob09Id7GlLKHWGmu6z+Tlr1iuDUV4EmPZ+N3aHQUNf4GL/01qKw3zmPD6
  S/byRCA7m6cLkotXnyvnIQcDHgh8DC/i7Lf9kTMrzUI8vzwSr4FsUF5DQ25tJZtQ
  NqjhQPeEnJKBfgtQ1Lm4uLhwXwVGst1Ih1idv7JoaHFkJWNAvbgRqSnd2VNy6Cea
  X3FOPIVPb205c0r9C6yZW4TRAKxOvoO7YsTaZ3I36iBVXwqM+6UTn2jwf0f8OBVX
  59c0I7GUzHYm1TsJdHTHueQ6aV81rHwoIHvOfYK0ycWbURQQy28aU87f8y3LUP6t
  adMP5VZVqc2TiDVmIO9N5JR2WA1u3DlV6FtiYV5e5g4Jfr6l66IVmo/Tb491IAzc
  Bi5ByzDF3Ql5NrYLiFU1tr1LbVBSfPR0e+W5KNRaL3jY5Z+nY6irL7l2aBdfy8B+
  ww7MOWI3tPoYS8UeYuXN5H4dcw5AaDvdu5kLnArhMpgrW8yp3N4eI4lAMm43W25Y
  kBYxgHqzhExo4BJ0yzwN2ooWryGj/Ps2LVUklnGWolZD2UiuvxmS5dOVRllhuNjP
  UDgqjYCtZqHKzZynouLEfaL9eSIUTVzBz8IlIiFfNiKBCVOdZXeD6ATyCgaBVvMm
  tC6FxBPETST5hJ4llCEsbTLy4JSf4FCHFgpezuYN5heyDCWfbcqJX48BzBwU0LL1
  +hOfIkxCWztZrJ7Pv1W9WhDBZfMNdvaYJDuuY6EfQ5Defx9RPxKkz5tK0gZkLHBo
  phBbAqPOUn8iXYcmPUavTgSS6/4DobudCuKYO/pWVxvpu5GoXPkisEVBYY2vKEVV
  e8tX43yzfHu+4BYvahbq1cT8SSOz6JsN+9sv67DEjz/M+qCgoF75SIExgI1AbRpT
  aIQoNZeKq6TgVxE18XRMU+Ruuu5ceZbXemmzraZCO0N7ilz9J4piZ86WjOTKqo2u
  nlzqHtbrQZ4N0Ir0hma1uyzvVrwN2DU9jGOIpjXBH8YTbjAL+LG41f+UugQEeLA0
  LiUxzrsN5TNewC4zNotViC7/NLKjXaDeHQP4egCLVC9TF2S5Mp2kpVbxZc/ba3Xl
  tmsXCuO1z/v3pHO3NYY4cRImNIKRqw5Yaw11e5B2qBCmYFe33I0w0zlbfMeLcxkS
  Pg/msLHod5sNe9S/3nGb4Nbkjq8FkTZA2bu9CKlMuJqEubBkgnNy28jbfzMi+VT1
  pZmWKyWGZUBM+VJWHDQgveYkSyqn351qRkIM4INxktIpLSihxNKlJ/Gr8wRTRlET
  ihDrydqfhn1gnhVYyvuVXDSUyxoH8NXEppGpbxRyq6b516l2a+4pqI7QO0WOJXyR
  sCFJT2ynn40k7FI8sqMbkrlGAyE0LWNtykBdxgkZQqDrgx5fMOyVixjjap+QI36d
  nOIUKTRxcoyTuwyU9DiJNw8gaEa+tyLqHyyTrWFpDzjDCa4gfGHOc5BFTd46v83z
  PIQarUPco9zJsKAc26Oe3sr4oW/uzZGbOW2/aIzB4I8t44Em/MI+pf4YW3JdtcnC
  1nvxz43LsfqYPqLhSsbKjV33RvpdCSTvQQY012diutHfCCYUlEqnoT64p4zPLz2u
  tyzCYpKmN7Y4aD5a9mZR4fVkvtKUbyDUidOX5i3KjE5nV/ou9FflNWt0MST7hSdt
  YCUKgHnHTHh7zRW4TwKKcUg22yIQ8tYkOxsYf+g5zSg7VxGiovXQpPw9liby/ru1
  zLeaYwP567lQ01T543elu9U+uDe60AP52y96YAwkhrzpgcaEnN3L21yWt3VzJmPC
  c4Uomv7Xt1YQ6Wq5jXszk9WIsemLDqfp0HOt1/o+s5Q33rrOj1h9Kdfeq9HoadbZ
  tk8d2IUhqQSC7RLQNODzaoajOFcyeykD7sOoTCwTDsAWjQsh5vcKwSFdyV1M/Qnp
  j8oa/5TJwsAH/mSGAs4/GKxU5Izd7UasQj36ryqeTO6jKvHnfEDX9FluY7S0pEUv
  CuvM8oP5u5mKMLWatj02TzXJZKTcs9UpzX4kjMmYFbdyu3WKbhIMjJGYYTtn8Tmh
  1oABn6GijV7pbYqz6SAPNrLEXplwPnX9jT1Zepw/jbuzs3Pm0E7CUtynKEFAaLgW
  zrIOb67N/lha4B9dzviWRCFO4BigdKaMj98uxXl2/CAMMP+Io+o9cAwAeiISxD6e
  W707dGJciC/MQc4qRM11HGJP2MQ5fHVleO6tjyKP8jxk5hMFJMwscL/TThY4vCsY
  qFnAgXe7SuGwOJzwXyV9+BLOaNln4h1r0RvAEpZXaEjaYgBl4lSDENtGFQZFoDpS
  pt664HvF8xn6yXFEVCC8NOzB7OBcwwn2Rs9EAf0W1DGrSLOPVcykiFW6rFBSHpvW
  8sqnIbk/xaYZwMn48cBEE2OskVnTJ63IVWGKLYds9aHMVmDwj95WX2rY8Xki4tAw
  icHsKmh4P9pJoIlbQyEvLoTwoaLTtw7mjbYySoBX08KcrsyYeEFNWEcOpYRq9hVX
  ksFiIBui8wTGXDFc+SD+knT/9v5bqBgwpJMXoD1jsZ1L93SDfzg15JAl2ZZYOdF0
  RZWkTEYzbSNrQZg03e5tVPuUL/S4sIILzSNqlxEXF9sjPjg=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDBuNTmsPBpPt/85r+z17P58BCDhWO9CFjamg6IbzmcpSqZ8XElVlPCIqo
  mirJXqFgS9uqASGqhsUusnGkXLCAk=
  -----END SSH SIGNATURE-----
