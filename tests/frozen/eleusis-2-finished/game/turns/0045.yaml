pbem: turn
format: 2
number: 45
time: 2027-03-05T23:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [6D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: No, cards: [6D], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D]
  hands: {No: 4, Zoë: 4, 李: 4}
  played: 8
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
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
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
  due: 2027-03-08T18:00:00Z
  id: 55d970fb93296c1fc79346c95238306e
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 87be20d69b6c971ebd79ff07733c542d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- {round: 1, leader: Ada, turn: 45, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 44
  hash: 71a12fb2a6bc725d26652cac8024705c49f65076f58b0c488d58bb8f3881d101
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
previous: 71a12fb2a6bc725d26652cac8024705c49f65076f58b0c488d58bb8f3881d101
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 8f4885fb2fb7ce3958a7e68d1e33e596
  counter: 1
  seen:
    turn: 43
    hash: 64ddc13de3642696471d4836a434eb2bc2b6cac256fee172ed7ff59466d57579
  round: 1
  digest: 603a155613bf72060f05c714cc7ac4d75bed8e2f8bcb08b90d0aaa4bb0cc97b2
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBaVUV5
    SHB2OHFQV1dMaEs0VWFwUXAvQnptdUNtM3NBNlFWYnJ1RldOMHp3CkVnTDlCc3I2
    K3g2bis0NjlMdmVuT2RvUEJreEdBU1RQeXpLNVlPb3Q0RzAKLS0tIEplZjlqcDdo
    eEZXVitQOGY3dEJ0bW9UZXdlRmZBSHM5elZma3BJZ2Q1QU0K0tj+loWmkU6Z1N36
    CchQvdJEliKtRfhOogrBs1fMatMwQfFIwzwEaWAmNDqILH3YvdDgCnGlI168RJWQ
    RtYmAA+pm6B/oe92l3Y8dJf6kXe4luQWJp7Pw4W9v6mals3sjrpD5ttil9ayL/4M
    Lq5aejeMfmAvcF8J0o2BKmLivIv57N7zkXo+VQEBwh1AEDbqi0FteCpj3TROo1XH
    VsCYmFVnLBoQ8FFe6oddf8LXRAiPet37cmrblihTOy3qUB35ELssYBVzQ2fQU0rL
    R9/idlgbX+mqUErlXvIFMdzByCPFdvoUXovvtnP1ImwETdE3miYTFBmt1Jp7J8N+
    pfg4+zj7c1s1xq9VoBv1IjeVt4hZ
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOMfk+qudIHytxR29ZVtNYdY48E3xLG8SFnRFMKnT83OUJjC7Ld4n36WQU
    TnzlZV+xSo4yGTxf64nr9JezXUWgU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: e68ea4ddf4950b22b55e392033c1b390a6ac9b9f7042232a66c874ef193df381
    No: dfe1b5093d4243abcbf8235b0001b8ce14c55368ac3dabf4173bd5d8ca7012f4
    Zoë: cd6ec4e18904013d5c96c1f227899f57f5ad29a4a0126344e8794eb02a875796
    李: eca6a1c981b46a722308d9932110a93fd8866a75df230b14837e030f83e546a1
  snapshot: 706c078ae6cccc68e0d1c347c0bd4e7ba97625827fab2047727281a28410e267
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyArSWJt
    QzVkNWhzL2lPb0JzdWU5VnRVeEdBbjJVeUJJVWk0YXZHTVZxZHpNClJLYjIrdG9v
    S2FlcFJ5MG1ETXdrV1JCZTlhMk9QOHJ5c3dhZHJLczBjem8KLS0tIEdmSnJYSWF1
    d0VuKzdnR0ZNM2NRK29pU04vZmdNa21RRXlISC9qL1BuaTQKfxLXXSaM3wmKRQRp
    Id6MuBr7ef5CdLYyJq8mlp54/VMLH2urCLuos/tgJ0yjh7fetWQn5iFLhCoht7o8
    F2XBdBHW2iYEX0wxW35nLz3h+pqOjBEkv2oXOEgZEMgyZ942z1kvkky/A239xE6n
    T5Cs2mL+kB0UUH2kJWaAlyDEP150PX2AxZLRyGnhfYnRBBUn8KzscUMEBA8aBlEV
    1F0PZyUGrCDlt431kHNJuVMkPLzNKiUoCE3wHAW5leVtdUcfW5yBAhIaA47Wae7Z
    bxe4NaoSIP3c1P9Fce60MqkV/MjSnRxhCeVKMYSRc3cVJxchrDP3aWkYwZ3iNvUe
    o0Z2ZrrfPpSdSCZgdc5aOQiq6OIs0gcfwH0kOmZ7iRPlGo+/u3u4Ab0Y2tBsnETT
    rKQiSDEpRLB/7WYFJXaoaZzyb79XCxTPBfnsgyWaB9sZJhQry6TqXXgCg1rHXfw1
    QbOVFrxNI92Ze3bQP9tglAUXBRw6poHy1UyFlmwUETBQ2eFlUaeid9Jknwm0i1A9
    koZwf7yzf0cByuuVrDJx/v6TFuCI7g2dBGczBToZi+o0nBCTrAqzPh58d8oNsW6N
    PRbPtxYU7tQKXJs16b/prPosA+Jo7cx9Bzz9eSHeAANu6WvoQBtQrH2kV8433xUm
    zmJyCv764lltgAIAyOVpH6mQ6ED3q3eAQIyvmUzhrnIxhpl+R58XMPkdVNw4pyVH
    /n2NM/jLNfxehsGPzjRwTVd6jq5hX+Kcw0gs0OnLS37XZu29N6NFdAM7ywj9iroJ
    l9MbUIf6u9PRPx2MoTNLIIYTMRNjTnycBtP2ra4RS67dymRiliHnMLMV05q1IMhg
    GvKtFyjMfUCmVnvIhTwm3w+ghG/Mghxy+dZ3f1nxfRGwTWBpk2ztPft14ZmSNfWq
    23CBjETOGPR7nfPUS6q7bBrU3CBwl8Y7ub3RnJ+vP2x1gF6jAZXl57dRQgQx5xH7
    mou440zbnOWrYW5+fg9HjEv3FhSiqnGf0ctuBEsUnqic+iqaOm1m+2wFJMVHBdRl
    T0AFskBd0vDAdk2FZRSt8GCMKKWgcdO3yY9aAX0E6HVhZ2SmVlxrlIn4t8+WHoqo
    BZX3pm2tm8Ung5Yd85bAbbCD74UZWyM4s1Cw5feGT2JPz2HjUSrXWdi88666Pbjr
    FUSfjrXa1RjFCPB9gozWCBHOyW3P1ZmIPIQgJXt6GQIbSGaNL64oSx9thLGRB+ZE
    kbwSRMzCtug7EEKhqalqnZzHm86GyUF2OadPOjEBhUOAsqeTqA9pbKBpopogcjhM
    NNHAtPk38dQOi/zD7B3mBc2M18k3873K+U0DXtq8J7ZV3OJVt4t+X8+wKcO+pnAe
    arEp1cG7Ky3LphFHtzAfAE1UF7U3lb3wYz5UxEUMtziAThR67wEJe2TZOfz2fOJi
    ceJEoD5iaJoLkO29hZl9Lz/0xgoJ9ur2sBAv16nZL6BmDpnNsIhgrzDnCdN7waga
    +pUaehPgkKHNXF5beu2qgIKVW4XqozTzDbbRvkL8Td7Y0OPtLA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB1b0ZU
    WEhyd0tVQWpWandPK1JBbndLenUrNURGbFRZaHdnQnErQm0zaDJ3CkdYeXVFc1pV
    S1hLK3RPRXZYNUROUURiamY4QU9lQjNYZzk3OGgzeDhGenMKLS0tIC9OMGZlQUNx
    amZjc2hGS3ZKMys2RURTOSt2UnlGYVVZV3ppYlNqc1J2Qm8KVR6WzNW3wpIRT1YD
    D6obD9JiXcU0jlSjv6ZydpK3axRbjTVqyEL8ttiQeXF1RsTbKOD/sySc/Dcdt1o8
    KuNzHjTvkJ++xf/LLHrzMhP5rvefIgXemr8gebM3aDlKO7zUrSwXdQGbkc05kaCl
    ON9U/JvwDCLwPOsemWA2JHMrOWd+LBfpcklRvPIN1FocWAgN85+wfA6ws88z
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USArYm1O
    SDdHU1ppODk0bFJFQzJkZHJLNUF6c3hsN2J5dkZzV2JwK2ZNbHp3ClpUUmlaS2t1
    TkN1REhuQUh0UXlOWFMxRUEraXYzY3EzY2dzekhSa2U5djAKLS0tIHkwVDFvMEI1
    WXBLWmZGbURJUUJwR2VrVEtlODVuOFg1UFAvbE04bkxhMWMK/rfbdnLA4bsZMuSS
    Mun20SHoz0SVk+ENf8D1beVDde42LmhAhiO7Z4SLuFhrDwReYv5I5XBHpIvvGpCE
    2XQzfZGu6lZvNEa/1+sMoMfjid9XcxEfzdVdzN5g9BHX28JJIaWph4xeyJdL/D0V
    PRs/YaT3bfdXfensRTOGn9m/KB7ykTKu6FxyA1te4Q5BFtaCIPOOCwEhKPYZwHZO
    8rAn9pUfZD59LFDDSajUY9Eb9cEXKJ5YZpVC/1OOQ3zY9o66Bwj/s7Ymb50UjNs7
    hw7zZ1m5YjR21FyvOsu+I93nQAsfBA3R/FX8agkN3x7bUWYSTbmBNCD9msG1gbRx
    oHHj7fvXeO0M8y7Ch7fPzUGLMYPmIZVzwBhwIGbq0HIOJuZBP9vjLEkokqpQZNMY
    16NR0AnU9BTxh/bVeMChG84TbX47EBTW8/rk0Sjj2ElY2MUrCVfCV0NEJVNWp7b5
    TIcr1ddy8n7q431L0pemabFsD52GvG2u3n1GBwulIO9rsDybnNm2pcJF92o3AEVu
    q7rOAFa7Ceshg49FNLycWVm7q0YXuKA+pIuwU45yYkBrj57qGQmHf8RkvLz2EIA9
    +GxkZ3KUUqQ/tx/Ih5DzzpN/hL1OPWDAC0iq9JJhftmimjVB2NL7GtYwAa8/2xDU
    uNehVr7Bp0s0iXc+W/EsNhclf6s2GKtZHWREjN1vvMAO3+FGqtLJdBks9fWMatZb
    QL3icVTF743AkQIHuHYNam8hJcM5Aoow3pdSF/Qdm8Fo53zseRW5W3MZGGPjxo3Z
    0GiUekos27APhMWwOqSg3Bl6dwI2YFAcLh/cSTvzrXuvMf+qsKJJwdPHMZztyNcP
    qZUiUqt6rb9HfpTYcGdVcpVhAOKioMcTDijErb6hELYmIKUMIAsWakmZ4QKuT6mc
    dihsHnnsbX2lDq2cV9utEmP/noDcM6PqzK9+8NSc0Pwf7EMl/ujyJ5NmS68YfbE7
    FzVMNTTCC8RvgKOLqv2TqAp0w8rHTj0P7RQMXJ3tkk98accJzRqnuISO21R/ZoB4
    9qc8wtO9UEKnfGQ5eNz57DMItrLVG9YCd6fcTM0Z1nbjINkIsy1N1j1pO86g0JV9
    kzYa9j+drJfQudyOO25rK/QR86RPhkWnLeQRnFxAdg5eX2oVqD8vOGNDHIn9TKfx
    ywQL7Uh2uoN0Jr5CW2byIw0cQhfRKzS6vFg0lOIk0pcqCwxF2/7Rzwyn1PCt3cKH
    zoS6ilCogjxQluw0Uy7IFJZWh5udT8u75EpE16DlBNlZa56xL52U38bN1GhtNbn8
    P3eTDoOUoOvmy4nXBli5LVQD5ARr+6ByGCU/zewGj88OmU5gvocvQh4GnFAMPX9h
    k91Oi5Qy7gl9k6FhQ015/kZGPUvWWlSA8i4V0Lc4JNBm9jYB8RlSWwQGAnp5vp9P
    TFWx8eMB1I5+WwQCX1rIgsTqSVbg57zVTUUN4WR+KeNH1eroPXIIjSiBJS517Fte
    K0e8yX09R3JoEPACjKS+ixk7SpMVvMb+FFM0Oy6W2zE8KbGZ/XvmZWRbxuh2Nnyz
    /OulCxSjt5ok8ECQYw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBMVE1V
    eEZWdG5GQmxJWTdYWlU5YW54RkdrYXBQcUhpYndBTVJYeENadDFJCmZWWlhFd1Jt
    UkNuM2dJM0pXUlVvcnlKMTV5UWNnN202WGVYUGhRT1d3NjgKLS0tICt0aWF0ZmY0
    Nml5ZDJxaEhsQmh6Y21ad0xPNnpwenJWVkZOVDl4b1VSTmMKqg8W8DNlWowrdOsF
    SQ1NhqEqZ4iqum+NhHtchBLrvrgYZMuSIy1CsRPSANoNGOtqFdHkMKtO00vxI/GY
    T4mN7ei79fZUkrX26yGoR+ATJ6Ka8BuEa0sNQwsqkYL7/SNyJr2X3fLx2qdNe0vq
    ntexpem8ptJwyl5MCTpFYfiJp4YVVdny4G2t7yQwX1+BzddE1EtJI+r6YLP2
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBOclk4
  aktFcXNuOGE0N2hYSkQ0OWgvUERidCtXck0xOTVZRTIzb2dEbXhFCkIyek5SSnZC
  dFNzZ0RQZzU3S25RQTZrWi96Z3JTYUN5TnZKUzQ0T2tFdGMKLS0tIGEwK2YrN0lj
  alNlUWpTQ2ZVMXRBaXdKL25Vd3A5b3hFSHdRb2sySzFFSVkK49pOjHu508tKdFrU
  ooNSZq+nUVDojSpKTMIV6wqE4p17kYxue1sq95lzzAT4nb/4Xtb7dlE+DMU7n6FH
  devyIrg7wzCP/PfsAYs3A+FcU5ER8D18fx01A+L7Sbw4BF+mx9IKZIYV5CeACXI+
  fShKD/RkZ9cM2xGPCvu06VboVER+rHm1pX17UT6TiC8/ACL10Oi7OEmofGIq28kS
  Z7qwq0OGkeXVEaYgGiIAQsgkEvgITyvj5EEWkpXweQRZi9ntzQooxd8EGB+/Ffio
  22UPftARiiny/UyNVDeapsXd1hFjU5+RyBZCJUfR/ZwBBt9e0Nt6OcrdRmMBgbvN
  dhQ+aYUAdnkAYUkJpXWVVvBR9kn09GRL92B0u5TIRYUnEVGGB4n8eEvtL6nt6BVz
  K6+0KtwvYbUBy5XY+OqIzw6HMsfCAUU6tqNdMYno44Ccs0ZicfClZyBjWYBLh97e
  ER0ow6SnuXSDnmccVTfwfmvMeSRbSMn8mOEb/Xc8iOFztJ32RCqNJZgb6eZ3OT0f
  JF5BugiqxZPK1XUJWoVMSZC+6XpSEZZsu8VSHo8hffbCKTt+O8mSdFklNgsRTzRY
  hkyVSf0bLVJiSFdfW2J2+4qk2nfmzi6KTpj+6HwAy4EJv+cyCkn1+qXOHGiN6IRN
  iZ8H/kyz6upzvKbp5TSfkvfrIwWSVlOr2Tt9kgOmEaMj7rL5BLb5ZnKA8j4liq02
  gOeIVdOxPsM7MQLm9a1UVPhhHtScsev2KQwbBryeGJa1wsBMI98BLvoggPHHIiea
  fnkaVP/2Nbka/Nopc5nSRLaemdpH+PW5b8wlWLwKqIxu/DJ1ZN64kicOjMlfGcz9
  0GjjZjoLcuHDAWrG3idT1XfqC+KUODM8zcsCVP5YtSVuTvZ1dPQQljuaM/fGTe0X
  8tV9ErxPgFx500DdOWeXVZHGNkI6EmIeY/jUFdKNM1VkBiD43c8eS9bdjAP2YaCf
  CPqw6nMPXdC3KGdGAn00O3F1YJgKaMpbWi1z1GsW25YnC9wpWYnCbybqbhTaeJcz
  FHUVGpDKbP/fVY0Sy1IpCtBdwKMFEd6dsi1IJ/hUrSpOUlNy/Sv+TmTLqxN5zU/T
  uQKCYSGrpoglTLDMTssT+9m2tEyOeXhutighOhQxZEfSHuxCsFlHFjCRg2c77aBz
  euzid1Ma5IiRd/05ry3M7A+2/c+3l72d0fypGDlGdeHUj71aN5GoluwvET3ae5V3
  4ftoeG5SVQdHSvsjJE9nklC6mQhDYSJ/AqG2rkOEPLgmqrmQ5RqyROd+3f2NiKTe
  RuOlH5Btmj/vBDAD9XprOt5fHD9GYsGn1UW40vZojCuQ2CV7zIMw2FGoXOXCFyZN
  nrpNJf9rrUAI8+EDGcunxB0YLM9UzT1eP3J2mYFwvUKGdldirFLbbSCO2YpqxsOL
  dihzpXG1FASoXwOpWvZcpAFmMxMI8tL9mNtJZwELUGTtZx+2+RElZXZReo4EmOZm
  KT0WmXfleLUfw/a3PzBNq2FBJPkUh1sJZDI+5yb4QUPfScZlzugqTxXbl7FWRY79
  /TK3paSoYwmcRic7mf/WV0HDesB4T+JQ8XFsS9iTDZmDBecVESPYYbRINCt/zUxv
  RDiRVBIBdp2LTpJvmMMyKShXYX9iotaWVrsBpkzJ8iTl4WHM+rr7FpW6MtBoNm8Y
  55Ikye9c1tD6773PkolWdez0gfhdTU0dPeOHx/DftgiJd1+1v7tSNjcwAS24gYfK
  xZC27OcYszLG2NkbBow9PSpH+Ew2y1tEuM0A+0hueeQOcKnko86ZATMK7Uhr+Ww+
  9XBExIEy5DqTWoyOcjhI3oJzkZcQ/uhDhU1zegUnpe620TqefuVQtNbBzJiOnV1K
  B9q2BzE5o/LnVORaopHao7eQEMKQ+tuSfg4wGrp/2HQ7W1JaUV2EPInrT6b3iMYC
  FG7ZoWMY0+kLWd5pv8gBzRFb0IRrbE9HbshBND8ZwAxNYI7xFEr26DUAc9o3z5lP
  ycI9isFy8ReZmCfn4/8ReTvOtLPU8KrSqdgHMKMLIlvxzajNGVW+WQK9ETMB4tFg
  jkoGlbNodsT2d9CrRqWWLOAIkkI2RuONPirJSOT8IZMSkes7Cuk8+bvwuT30agbP
  zK+zfyB8YFLW68Q9pIrfVd+lUJXX4mJkdsC4MpT4RqQgk5y0eihnOS6x5i5eaD6U
  Y+6mtk0oNecIB0Pd5LDX4RE2ROFviM5gdf41G5H+lOjuci+taLX96pdyxbga39hT
  emt3v5wUyDTMWyK/NbkDD19PiCV7LH7z1JCwCn8sHDtwPe/W0kjGIwuNgKZtdXvV
  pl3LrP/sFQOPU2fBsIQB2R53RPV1OMcGQ2u2KESODkyXluqeBW5zX2FWBlGQnS0p
  vwJf1d5o0+OnP0Nvl3M10B/i2uBxMQat0SOlsYUvm8UiwC/Kko2BvcJvXj6AVMX2
  ULm4C3tf/nnNdTMszkEfL5tjHpSDetR9bojD16CXp+fNoTsJWR8rveMiymM2Ft+/
  StSO1hagQ8OrJnYFL2+gwU9uboh1DO31Zb/nx+UJLvn2qXnpHuv3mikKHpuy3Osi
  I1BTSMa0K0ZGG2w+CtNoV9m9BYLjjLXkCfvX23hUTTR/Pq366tFk65A36KwNh4Fo
  8gf74UZx2j+pUQwoux9ILObLf0jZOk46XGBGU1CfyJsSZ+7aCLAvXm1UDzZKSlry
  z8andgceM1IhNLC7gIIUJh5Bt/C8emq7C9GDGXOXq84oGGuAn8LtdkzUwETPG0oA
  zX25lJlQI15+j8yH0Vb33jxx96w/R+mFcPx+TDu4ZI0YU3NKbjNOJvDWLyJkrBDb
  wUarvgZNH6kXGOrewCrFIbtzNsYpPOZ7hg+E3E6T5xPLUrTwoTfhsHASjGs7WUya
  InrWc/xqw6n9cFNbEU3q28OeDTA9GuvlQS5anFp07/A6m9gFB2hXxTqERpS2Lg7h
  rhXFoao3UPUByxABZkLiVgHhCWFf+RKfffZRpGc6P++Z4PKqOYDVmoqQ3TktndZI
  VFfji9oZ06glJXqePQgcCLBTdWkbeXM8W0CeQSU7gsqMeOCFvrRgiCQUp9qySgm0
  U+oAJE9qYopsaoqnNk2FxARlrovLo858o1ELeRreMUm/zwqIkr77aZKbfUoss6yv
  9HDidmfQhk1dT8cKRvzkM2fGAXSL9a5QhJYOUOdfbkNx+xvjhsdnVTLYX8F4yTS6
  /PkoeGo03cGpO7n9wi458bjynhwFk8Um2bZ+Yy4IScfbqQdIslRLGXdhxRuloRxh
  iGo1TcryPRf5TYflv+xKpOepXrYO+IvH6cvUpax8ew2XpXRriNewVtoW9di5gfIZ
  8f9+GV39155OYP0Ro8rRdTXGHj46Z1l8nv2UQ67MbNg88qQtDWJWtnPR6yW+mirb
  B57x/L65nr0XpUteHclaYTYjCkp4+wZK5Ku5hsSodlpsxUqqoHkmz3yIhhQgN2/M
  yNIbX80FZF/pBv1b1habb78zZnHS5ag+eGvhGW7YlwldAmn5YbTNIU/eexqcajtt
  cmW0sXF4aB6e2yW6I/puGq+jlx6K2kQKqFVF1URl2qPU+akXWYt5hmli1JkjZnU1
  3tNds3EXhDpOuIAxIe+EWYtOnCAw1uXWJ1XRua0uby87ahLSoYKy7ZBSgAdtQEDe
  vRvJk25k2TmRAwGXNIZLBnZnU2WfbzWs0gX0gy0ZPAy6arGhczOvtmD1CQ1ueWTC
  Xt5dQxnELwIj1xKgrPtf72t4bD2ogsDYwRThtgU/g8TswRzRx64J4AKEdETRP3Hb
  qz6iBZf54T6p5hIYwa3ya5NLKozmgxo=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMzk3ZNAdKhUD0lEhDj2I71ZWUTr6B4pOVzBdwn3CAAyqdwtee3xCcH2ha
  q7PoLeG3NXdnAoOulvvmIMgTj2/wY=
  -----END SSH SIGNATURE-----
