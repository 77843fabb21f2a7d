pbem: turn
format: 2
number: 51
time: 2027-03-06T14:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [KH], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [KH], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH]
  hands: {No: 3, Zoë: 4, 李: 4}
  played: 11
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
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
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
  - {seat: 李, cards: [8S], right: no}
  - {seat: No, cards: [9D], right: yes}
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
  due: 2027-03-08T18:00:00Z
  id: 000710aed9579a442ec79beed16d311d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 196c6f542fe10fee4d13b5deb8f7dd32
- seat: 李
  ask: prophet
  optional: yes
  round: 2
  id: d32e4342173243d02908047c677d1a69
rounds:
- {round: 1, leader: Ada, turn: 51, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 50
  hash: d826b7934eda861b4dc5325a1b9d3eb5262abdddebbcd1981dcfd12fa0de13d0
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
previous: d826b7934eda861b4dc5325a1b9d3eb5262abdddebbcd1981dcfd12fa0de13d0
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 4c78a40debc0e4420547a7b910462f15
  counter: 1
  seen:
    turn: 49
    hash: 1dea634399556c554a73e2c9a53c4ee204d3bd84dd7ef856aa738305dd1af7d4
  round: 1
  digest: 2234dd275736c876693ef1c4cca0e82a80e591cd410a28779a5f8e22b966e5a1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBGM1gw
    eUpNVXNCZ1VKRlV2a2crbnQzRXZhaWQ3S2N6KzJLQjN5czg4NEN3Ci9hbDhuQ2xE
    cDhrZEk2YkUwYkhQaXBOeDVZbWYxRzBsT2gwb2VXbXRJUVUKLS0tIHVSa040K285
    ZFFJdUNyNVh6M2xGSU9QM0JBenh2WmJsMjlaekpFdGtQaTgKLOH0t4EfKTfrPhZA
    nTw/IrIgL54L23KDoFvxLP5/zcuv7uAILFkXYv/AasFZ7zUVPLWz6+zuI33hDkOx
    WD4Ktn6Af5hYOaWemhbSNOh3nFfGKdPbN4V0VvTuiQIZqMQk/6PHBDCpJE6HfVHF
    mPiCXpuJgrZRgJoGMrrY5zxrFdevJBW8EHJhJXmmpkRyCmkK3yfVepswok50HZsq
    wvCIJwc0lD0qh7fONdbFVeuKMKxli4FOkdbzrjI49p2zinxXt08+XGqu6xqxv6Dt
    QwetL3QPuotzHalnJ0VFmInq7uFj5Aj03asUQcr7e9CKakBQ7DgFZk05GZFV0hUE
    GGkesTTsavRovWPWbwDsz78C0xFU8g==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCxCTnO2qeHeCpKxV3EUz65RwJJB9W/YkMpuJ2QFpjXBQAgfy3wpuKHNse
    3OFXG72w8dD/FEEGrmoD7wdZA00QE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 20711ae278e7434115a205df19024b994f4fe78eca4ce023b2e4ae5c15dd0b3e
    No: 63d984f3954efac466f1514f5575278e3f2b6ddc7274cb866d28d81ceb8e780a
    Zoë: fbd09db16db883fe4558477573ef6dfadde38d4dac7d6e5430d852e7c2e45046
    李: 3004db3b23c25a86e1c30e9c7c8c76725f2ea0f5aea5e1d0b11657953e984aba
  snapshot: 93951f4685c1bb1277eb7013ce0a4e3044d1677ce7bddfaaf521e613ba8ac0a3
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA2Y1VF
    VHNYV1diY0EyejIrV1k3QVZFTmxJV3VaVHpwcGxMNXc0ZlJwcFJZCit0UVZWKzI0
    WlRJYjE3STdLN1AyaFdtT2Zld2tRdzc5dlM4MERGRFVaZUkKLS0tIDltbjJtL1dH
    cFNyZVpGNW0zUnRjY2M0SE9vR0JrdnJqZ0lrOHNoTitSamcKJAyjvkli287OFbeQ
    lBl9wfSJllHXhgdXQMap9HWOVK4ody5fDd2G+c/qVpxU5oY3BCUlhVSM6jKmZLCj
    WHUFq7ZaluRhnKx1gqpFufvuRoyfSyMRlMsBDCFtaNiGiI+/kGVrcwD6oSi+WLDp
    gG8UAdCL+DNb7/PxwcpBWvgBN0qzuUoRWDN5CoS6OgBLRybzguzs6jAsQNMwCKRE
    5utm7Heg7/L/pDrVMEQSdUUxXexTwbEKmG6wqUcvatmsWm+mcJm25w4s3mfAPkrf
    rIymCQzzVyV6q5/i2i6MnktiQDikDuha/mi15iZcnI5o290CuwuhXoV/XFMh3Yh5
    qfu47nRo5EsBwoXQ5pBf309dXkgDQ2E/ytO37gDXMpNpK06lbT05NtvwPDJiijQL
    6HRri4aYTCnIkDOFfiIZpFN7za5C+Ur0QlXdLljMKXifnrF6VOpRD3qTwZ43NyDY
    onN7A6czbKcPhYfO2TZ8k3DPbB1LaRYMmxkhvSH2MZJQOKh3Rprvbo8O68N+oFVq
    mNF7i4jqFqAxikvFww89jzvcxiJFhnDZSViGlW2TE7AV2WbmI3e+6tuXyWCyF7D/
    oAS4WaZPfqzsquK7Q2VkGY2ucIOzx8QkjF6urvrFv9qF5DxZOt0av3t2ao0a/9Ry
    p5Jbs2H5nzCIt0AVlqxoHc8LxKIgZvezqNMdwwZZqWCIKth1twj2MfFlh8sOAbvJ
    fCktnnl+qY/RMsWabyOKx06qDQob0O3CLXvlalG+VqPzDBR8Gc0dNW3SrkoYIJUx
    0SBwz23tDsmPmhSL4bl0qkeqqtTfDXwU681+fuwwyfmALs1YOsnRL6lsSSpmbaeJ
    gOQ0ajt8V2AS2YwXcGO4EBrFL+edBE4d1OQO54/5ubFm4GtdHVSQ2rMPDQ41eEKP
    dLN7h5y5LSSDCAw6dsKM9/SW3UmeSxnS0Uru9IxRpF5vj+DbrJVsb2Gk9C/zSiKa
    I2MvPC2v3JUu0YedjJVLSEhF9k7X+LDvftHZ3SRyVZwLwaHBq77bEmWgar69kvWV
    adSMTAg/VV7nwYj/ay4DMK/3vWWBYVXrbrw3cuuXMcgAaEBkLg2tF/n5XSWGyTTp
    GJCkECMOeIAdWYrijmnG6Ixt6PlDtTpPRax9nPCoCjyBjtnjDaVmeORYPd51v9kZ
    dSxPpvXfL7F+mHI9PyzaRmOsVPRNY3riMP0s9qfgwsrd5LfA9zyX52RQiXe/cT12
    VGKjYigQ43scWzEcQi7EfjtsRX1QCjweWGZAsHeECmi74P9dsNx5BR0/Sv4XRbSv
    EkOjzRA/lq+v29f0mPvrTMAl0bWhTVesgt9nHPnyIc8Jw/A2lc6bP7RbSnIs46zA
    r0FO3fBoLy/hbyLuS1Q7TGhQpCPTj3Fa5EN0dQVxYRtR5t15HmMwLf2h4AA7Ck8v
    FCE15QFyIROyDPBXySK7798awVLmiMQ9323at48vl6TCK3QlX5fEbhcavuzSnIF0
    D2JlU5MuEpEVCQ45Q9gwc7nWD1epi28m8SPi4QM1+utRGaA3lQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSA2ajE1
    OGhjK2RRbDJHbnVIb0p4ZzJiUDBwS1UyT25SY2VqRDdMakJDWDFJCmttdVduT1p3
    V0xDckdSaVI0V1NSMTllUG5reGd6eEJXTzhrSk9ER0ppVFUKLS0tIDhDREp1Vk5I
    eDcyL1gyRWhYdmV5aGtEWjlXUDNGeTJwUnRjWG5lREcvejQKzGG60xV+HRbu3Ian
    WQoZy+s6N9PnVMZBYlGManBAJWDJqF86pQ4TSbhlgUEFTr9ytJ0Rn5scQZlDv7tm
    CBuKZL9+wGMxnlVeCCheWqGXvqIaP3+GIOdp8eHzJlyXFNnHweoV7/TelyyTZZKE
    sNJ2HKnX0VIyqPk1dgJx3/KGiIJL/i9ZUeWMwipGMXVFqAqsSvrB
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB2SFkz
    L3U2WThDYlJiK2E4ZFlXYWxPbGgvcVlPVVNYZTR2aUpQZ1M1cEE0CjZIcUVkazYr
    UHlsKzUraVpoV2RwbnMvYVFBN0VXM2hHWDB6bkNUdTgxODgKLS0tIE1MdjBqN2tQ
    WXdRbnZkaDZkWXNXdGkxczE2Y2dHREkyQ2RCV1MycWw3UUEK5t5vB5ewS0XDYO0w
    7x3UfjE8VIECaf9l5VY+cA0t7vQ2sbY4wlpUCyT+U9D21QsfQSduxiVedrCnHVY4
    VbpFx8ABI7D4LRIXOor9xNsv/wPtKiBvzZANuGy5ebDjHZ6mx1iPzqB2aKGy2Hid
    8U2OHcusHSuidTDjWATBhfXa5UQ/ZzD98QqdaMZgzylmcFf9kkCoxJ+TjAnWsWMu
    LxHHtCDf9klXbs7pNTvZyNi7INX6NeNJIvI+9766S8fYQHEXGE8cViZiqwS3a8/G
    yJBYlwb1Baipp5qF75hdH0mCtgzDg+0fH0dQYgG62U5Doe60MnEIrrqDHJQbHTQZ
    SVfm/hRRbFaGyrnzFmd13mCTIaCd9mhr14F3UssW38ENbPgrLY0RBvCCU8x825xF
    S91vYVUym5VGHXxaNI2yz/8LctzxE8rtmE0Ab+eU6JZuKWtwFgsowzU0PG0rxJK2
    FLvDS8ktxkraZTiUIUXDQ7sjer6bR99BSFD+9r7AeYYsP5v9742R0JZPTXs6TB66
    T/GKl9I1OFweMs2X0PhL2RREfqvgw9GlGb/0Kak2ZBW3tbANtmMDu6WA7XLpU76J
    TiOHedNuFpLD9ddTdtxjAwqrOK2wkKvZ0gfSkAZLh5BertSeonAc6SqrdDW56TEb
    q156wiTFqvTBmbOXDr/jvLQN1eHgM2l2YrkbtIw7h7kjs0xpysTAxibD7Dn6p45o
    yzs8GiL0guLtA8QL1IImpBUkcfWbBpw263tsdhYF3OxkTL4zBGoCWBWwoI3Xnpkq
    kqEfkQ1rdyVzrQoy6Z/1ODTYK1C1bZYGvai6KbO37sEOZy376EpQkZHgAoasYC3O
    FMokZvrWdNWsSLItWNnzk61lGqePwuTiMUQdPCtz4GDmBN6rRWfa+l893l5Zapc7
    a09uk2wkv9gKs3MjmYA2qMbkmFEPVvuY+ueINkJr9g0T2dpkPiKkRFGHlz2PNoO7
    trDr/5rLvJFg72HIE1BB+Hu7bV63CuuGRtckusbxlmVLZyS9YApMzN+Xvrhu1B82
    JidIT2pIKUjt1QlhsFNLnIfyMbQ1hA0xe4RYRxrYThH9Yqlp7CHdNBYc0BStKli8
    3XMK7WTnvUqOODdGL88jqck0oMCD3Qhs5H2Vp5BPNQLMW3kl5IheodfxN0Ke4h42
    Y5mR1IEYc73p0UCrksFL50bjtTUuLyQDpl/uTBZI9KTCDTDgNc9qg/6BlG5lNoqt
    X/46lplnVZRW8PJp6iYKHfgTljxaSFg2J97U4WTKNANQq6G1Vh7pES8CXTejsKbL
    3arL1Zk0HDKc9SJyPn6SNr9yZZJ40SCtmbgjBW/PC3AnfE19DHoIL9/pDPYJ/YM8
    3DTXcEJDhbeAo/VQG4SvnGvbR6fH21hM9EvAylkBDX26nWeO/gLPb13XgjuCXhGq
    YmNxL/zOb1utyeVc3SFBEnFg/d9mjyHOg+POexclXh5lBg6genuONmrpHNG/FrQp
    V2JC7HPYY8wXMNO40xzTvmv/PoiqNmVBqdX2CJHgzldonqhlva9BUtsCAR+Fn7KW
    UH9zmySueMRevymF+w==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBxOHBo
    Wk8wWEtFeG5CWmd6akFsM1ZReWNBeEtqaHFWY0svZGtGbW92MFdjCmlPV0NkaGZp
    ZXFZSWhNL3dRWG05NlBGNFdwUWE4WDh2MzVJNmpiN0pOQmsKLS0tIGduODArZW80
    NWZGSUtFZmxKellTVUFrbWNlaWRlc2JtSDFJRXVoM0ZjODQK/fPBrzfhrZswOzK/
    y8i9lKLpS7iWV1Qeh1DoOciL4IQZPeo/4pECW+E/7avFTj9JekOBQXbv0kwJDs12
    SQ71UfByp9Yn1YxN6l6jEC+Rtbmkjj7p790yDN8kaXvq6bpCxs2H/wmcqJRmHhC/
    U2Jxg7KFS8xliDaEFizzyf/Ti2VItBPpxL6XCEC/t4Mjz6njI8F0nq/WrsgF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBvWVJm
  Uk40Q2hHVFEvUnhMTVk4OTlIMEZTM0ZQLzlaWG5kOWUrMVdRQ3dRCjJpWTlYMHA2
  d0ZZdUs1ZS9MMlZRYklYMC9KcDJwQkluR3kzcUJyM2lpREkKLS0tIHl2Z2dHYmdi
  cDZidnF5UndjS2tmVitWaytLWnRMVWR6QWNFck8xL0YvN2cKewttAxLBt44vSNDT
  BEaAR37a0IkgkxMskTydqc7wKvgJVEBM4sBgD5kaFlJuz69miKNSN+yq2JRlxoaI
  YedjK4u3URbBzLhJLrSJjvTOEvLoU1cbTlQlPvSnyRKHq4Axs15f7aQDnKvFkVUS
  OMs3acVOArFB2fR1tjut23pfxv1vtQUXqAaxHO3kRv0aAwqiV5cS4jsyyrfkLzSl
  OKeZQo0REqHtiYYrWq6Y7pYdbQV3KguKESlSs8pT6oR6F7UI+2RTWj25vqonn+Vt
  KDjaei5WnMKXKuKhg2XNVtXAWXxG/Sif6Mzk60TSpo/siLWxRY51cxeKG23CeflM
  sZErCJ7JbncTGjsRxgQmCIC5LCd5155T2C0ZIzP0upO5/U96ShSCkKG7pIi3Ahem
  OvyJMqvHSmrBpHdmS8WJF7WBEBKUZj/0+PNtmbjY7RGV8DzNZwjQyKfuXx43V6VS
  1951lbwFsgtOV/bq93jtTaxI46sygyf4bjEj01h2fQirZHZDFVQ3cO3kWRom1LLD
  ivyc59Q7FDS4qRzowUG5MhWQxtbizSoqAdDGw3YsBA2W8hTtVZoyJJ7bugI+6EK4
  uvsRaw50LmKrEt4MGQRHMX1riq22VWdvR74v4ZeGpm23kJk2Z8i4lwOiwCDHnftI
  zYg7OcnN45Av6OJvMMyvHXjO3/C7on7o/39WWpYICeamSb5m+LpWxCa1g5+37FvR
  6UW5QHa/ySljUjLedp5Rqaw0T5hevg8zA1ewJzVTaeLp//VQlFGqfCr8RqYH/k89
  Jx1cqzSy9AaiHDgbveDHY3rnxI5qYQahXTRInkranzTEhQoZGiQ1piyowzlY2Rcu
  d0vLf+p40XZ6cYpeMQlGwvgV6yhD+JS3L8+CW46byboGVJINea2d9JGdlPYcIcCJ
  4K/d7/1833T3dgwoW7s5fs/Xp+ONsHulmxdHNUUghx7V2Qb0JjRrpk69I3PTxH3/
  UxLVxWzQ7ZD19WFMvMIwZCCWLVdhQfoSmHfc0e/uJ1JM5Orpf0aua9dWcACGmaQV
  6AVJDVa3JeO4Xz6S6Jp5++K15ir0d1o9Fb32yV9YZog0VMDc9wRNp9iwXa2EHwXJ
  hXmoOsSs0KfHDdu6vGVffgK2tmDrDQAlYy3aKVG8b8DaZWw4euOTe6SrJgDX+I3u
  AjC1+jZfxqt1T1sKQCdJClUSTmRlqQ+RXXxhWMe0pXtod5a5qnhM3Yes7EzGfB1x
  nw0gA3qpjyUbpPmikKOsJkj2yOn+j/3aBtTU/REdCWflW1pdNbZIc+GP3FKW/ggo
  67U+pP8l5Ya+8oK45zr2+eZUTAgCgnQLLEEloO2Msxpz3GCnsNtU8J811l6Y/j2F
  LDreQtKsB5EH9HRiIAwpV1l5k8E3QSA0eV1Wej1LCk9gzfBlhKbjgorjQfq2iY7P
  ULGW70hSoFcQi+i43R8wx+GIuG1MeAm+Ao3d7R5lyYruP0PVRKfKjmQW86vFgcUS
  IlUJWZbMOpvmTsmxsfaznn5eBGzdF1fC4U545MBK00rlxWThHE4Io+OoGFCr0iTb
  /ZOIRpg5CknEdxVV/5rA/wfHe7jpw5uxWr78WY4OeakUook09pd2g2CfXXD/aVvd
  /opfG2kZj7Z/lyUgMBvnXwvT6zzdpyYXsIA/Cf508Py6dBWdcFJ/WrinGcjcl0eN
  mMrM5FH0oH1N86QlUyvSs5Nny0yPdCXbykIT+Q7J3NoxYHr8nJhMC5b/pZo5afCL
  EhJK3rq+ERo0J9Qx7A/aH77iGxIlbkJwa2T8LVit257NcUv7980F8eR6z86sRb5S
  cgvqqNgCq4lKEq09iRtd7qhrvXZ/vL+95ccIUqtNNz8fZ2ZJnJwNMu7A84c+n4N6
  PRtiHKYFnP7kzUAI+g3Ox0+siAEGJgx76sz9dyLvTt/8nIofZ7JMaatdSmbdzGg/
  5m2ziQyh4/xVSZplBMalg20Ql7X2nhij5ooSzUguvMZjs8oK36DOA6uh3Ax1kjwz
  EJp5QQhNTaFTH/tQx6p9UVZMiGOwHmsmPXOfgn4L36saNu0Q7XhluxP1HRb9LRLz
  YfLghXzpkak4jzu/PmrTv4XLDEKsJrmtXSgTxKzYyFj27ajZi5e+gNTZagDzreYC
  c6RCnsSCv0/cEFBX//eyanEzDClfxXeBof92U4YG3mXhfvyQ50Tn2bLwvBgfxPWN
  FBUrA/mEKzJy1DVQxTShIPQLjHPAzPv1Cixjhm1YI9cwJs7O4zwPJ5xDZCrHzCEI
  W6wLtCAA4EYtv2RgYXsSxWCsUEDr7+lkWngWBSE0v6IapFt+AQEoVEW49thACJ4b
  e3FTXb7tzC4lKCJfkWXzzZtNDHrQbwnlMX98w9wr2Ss1SQQVvhqENA7EybMMXHmn
  ynyc0F6LQCBLpBFOAlaHxpxAE41VK1M53ilT4MOUJoXy5l+GnJew+wpogaCN/6fH
  CLp+98oSyfBcugyVxFVJKkWMZRK+D5AG7K800mt1zkXaROmXTF9v0r6oMlk8ih4E
  IH42syzCeVyvyKdmcaKqxxNGCqoOB/gvP7qtYWQnADOu4hZ4JvkSo9ZV5hgzZxWp
  30azR19Ivsfa1vQCbtOvyI820DGFAfIlIsMqsw2V7XOHKKlTcaw+mR8kbCglV7Zv
  exwFeDsk30wPsb8kRCbd4Op6vf33R3f78+O4o+rz1MmNs6kT6mmxwj9JVGS8a4x8
  7JlsUbe7E0jMSxNH/9uObcAd9R+hwEF4CxCM458e1Sw6ogB28nf5FSOdjecwSdhv
  xCNxAJPYpEn8/M6QGMIbA7sg1vVfvg5pLfs+chSwoOJoO11r1ypOEEYGbJhae9Vt
  5p5RFTEGO6c6oZ0wQWONNOzDW1V0A94An6BtWUKIRdYqlZgB3fSxKnmuqU4sFTjF
  Ah6VKIxhOzxRhPsFjxTWKZrI4f9oQTx8bSu8xUhjupAMJil+pfN+DKwBBu2kXCrp
  Qc2B+9R0/RAY2QlvJldHNGP3yAPx0fkZ7Aa8y87vZ09PGTHS4tNk7lO1g4YDcA8B
  oND3PhMf/UZvDVNj/dTepZyF9fF5a38qio8+X74gQSfQaOQKN8eJ7wi85KMpYM8U
  +5Yi/0omAbkF6hO+KK9DGCUgFtsziDUfyKjPqDXpZwgCUpILBo1taJfu+7yaGLkr
  c5HIWmIsta78oTb0szbexjxMgwe3Pk+gzb1Gnv9KhJu7U/1BxU6dvBiCKlJgFp1T
  I/Z5jDhwLD66ATUZpTdrPf4cVYoHjobGRhlZtLZnUwMcEXvluxjRt2/8p34WGNQ1
  uYlmVqbqWWSkHFmrbsCVl32Vco9U+bLstcwQ1uU78ApwRr2zlbRfM6/cDjavSnYw
  htM0eViPvCrjFOLGqxkUvNhmHicWlK/j+ULbrsI5+fSFbh6gSVWujW/xdLda7ShE
  oJi6HDvJ7MWyG1WMfJkjfit97jV+5oNrbksp+Fyo3PGNMMfxgvt2YfRl1f8btagY
  PjVJeTMH546UPJk3RElFUTGWK3ulgdz0w6pKhuBltMHNNioPWTlZyN1D/iVtWpmF
  BMqj8emnzcDEkJWMD0MOGB8DO5QktfWiTm+H87UjiP3z2DERiWnIR8OBmA+efMke
  V6z1ozFjtiEwabedMqyWGmTwFr54v0A8/Ehb95UChTAynkD5BMcfUzb3SpmNuYMB
  cQAYr5xIragTw1hT/hAuhP4DxneaBlErh2mFadiVOURkVSYsWG6Hx4PZ3YVctrVz
  ojDtqkR2MHDgzBKp8UQ5YsgawSASnqH7/cCtU1Fjap6cUzoYdPfnVO++y2I9sagc
  4QwGtYY=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQN6p0CaNw8B72EFoerBZNQtxwEPoUrie7Wntg9jYgLXnjdOByi2E4cq5/v
  w3fAeMq2PyEJlAvhkJ4CzbMTrrIw4=
  -----END SSH SIGNATURE-----
