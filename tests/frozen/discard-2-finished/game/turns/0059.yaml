pbem: turn
format: 2
number: 59
time: 2027-03-06T19:00:00Z
round: 2
events:
- event: played
  seat: Zoë
  cards: [9C, 3C]
  kept: 9C
  points: 6
  bonus: 3
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 2
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H]
    Yes: [AD, 10D, 10C, 2C, 6S, QH]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C]
    李: [AS, 6C, 2S, 7S, 8D]
  points: {Ada: 7, Yes: 11, Zoë: 15, 李: 9}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T19:00:00Z
  id: 4f365bc6e8e7ef8d7fe98a1b1a2ae025
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T19:00:00Z
  id: 16529df0510695627f2893b969f98022
rounds:
- round: 1
  leader: Ada
  turn: 58
  hash: 8f8e436eb3540b18d1e049e8455aaad30e96ed135ed2ac589d6fe510a38676f1
- {round: 2, leader: Yes, turn: 59}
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
previous: 8f8e436eb3540b18d1e049e8455aaad30e96ed135ed2ac589d6fe510a38676f1
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 28b985c0a47320cb8ea7c9d8b05a273d
  counter: 1
  seen:
    turn: 57
    hash: 9de04b5ccd2b285c307c18cc41182dad09275cbf163143d2ef3b9c888e384ffa
  round: 2
  digest: 5a49600b0beeb66ae8e47c023f5925cc8b6df54c66385ed2bdb8fc98c79899a5
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBkZmZS
    ZS96RFRJV1lIVFVjQjRGQ2pDMWc5TzB0TG80OVlWZ3lvZXpsVGl3CmxJMUQzUVBn
    OE9EMkxidWlVRGRlazU2ZmN1MDZYNzhVOTNZL0k3LzJtb0EKLS0tIDV6OHhxYmZ1
    eEZaZHg1VGs0d1lDRXAzc3lNLytIM2VabDZmTjdRWGJKZTgKDnEiF2LhWtYd5NiZ
    ZAVxmpdpg/E7m6fNjBANqjUyWAykIpdWQa0KOZJdD1pUKb5HIx7ncM0mmTWktsDI
    mNVum0XTFATWLU+XLpxkMmFtKqJS5XtIVMMNgdaujNh1poHhRZYq1agt8txVDABl
    vRY+76AMcCKo2lcdquJZNz9JVpGbQB2xrfycoEFQH6ltdgdcuaPNT4d01VqWjLY2
    tA7VC7Z68PPlCE/PH9i1z5C/ZprITJPKshZ7nl2j/Aufy54ljWm107aWIuOhzycC
    WFu2CeDWvF3SzR4QDbMOt/jJCtC0uZ3Xqb4X/S9XfLPgonEo6U1JNu8z1gq7pRe1
    LZEGL/4dmB44wOmopad2JNE5nY36g2zrMtLlasKrjw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLO5BstNckmXmPeDflZdjyQiGLqTauTnKKrNYhAqLsAkbwuntmxkfjlkkA
    cq7ik60TNb6RM6c3Etq3IepY+avAo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 34d9ab60c54a85988bade83b13bbb96bf296eb907497129a5c4ca3f207079784
    Yes: b9ec47ca649b73470fad7674baec8134958071410b8567c19529d8c6dbd9070e
    Zoë: c807466239a47f4e40b6564ae00d32d10af5eb45b73df0d599bf9e3ab480d812
    李: 46b79521b70869824a5d2f866150e5a20d871fe2d5c47e4d032bc7b396ba81a1
  snapshot: 014812fc9601c926dd0132838b1cdd33816bb1edfee8c2ca4f013db35063e285
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA5RUhR
    UndYWFAwZlF5bXc4VDBxTHBETzdqeWQzTUZyWDVvT0ZUc0YvZ1FzClNOdzNpRFpR
    VWZ4RTBqQ3UvR0NVbW1XZHU4aW4yWjJWRkVTVzlVL1FUbGcKLS0tIHp0U2NaZDdH
    emdCWmUzdlJoUmRuLzRFclY0OGR0YUtFVVNmQUNJN1lnbUUKLJ/w8b/diR3w71OC
    FQ2rG1gdkMzxLYTZ290rwcno1PxpCrNPhKlnhv3i05lZJtZqUTqlMnJpRhRo5/rZ
    4vcX96B+4Kz4zG1Nxoj+xAmjYHApz936C7GNUTu3zuTUqF22qbHfkO7bDRueMcBx
    roJamxmqyA4LterIXk4mzxiz8Y1tiVERG6SjnvSmdB9MVopJaw7LthJe8ktvmPbs
    oXbTePg0IMmORaMxQTc9L/PxWPQpJC/q+7x1CTrNufV+1vd2BL7OwWiiXP+DnoLj
    EzhVmiBqnfNWXdcVj/6rWWMC/PSuj2sz+PMX/iJa3qDoqSQhoWBA/YVOb1Ca96tT
    v5JEJGLN3Zw4dZqclNBMJC/R/ND70kr0hRqtIa5ZJLV+vDxxt+fGX3wYAhLtDM2b
    dYI=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBQSW9n
    c0I1QnpDRTRPcm1penN4cWJlQzhhaWVaNWV4MkpNWTZzU0tTdW1jCmo1Q2U4ajB4
    a2hTdFlrdnFGWCs1S2NhZjl0L0lqNUFUSFgvbEdmWkFOODQKLS0tIHdxK0gyYW9x
    M0RvZ3R5TlB0K25wcjNWcE1pQVJqQmZYRE81L01mb3NyQTgKCe7aqWBkhKM1GtgZ
    A08jG4ZNwQpfFAVYwLevFqr6ux9V48fYXebGOkEExRs8hPpmI6tn4z7V9YWReAE1
    mnWvzPfaxBNYCEcEVTV4XR1TU9WWy9YSMm4IEdKY3Zc96y7GCW5N7B+YDdkwqEPg
    H21+8VzjGdR+Ua18To2GxZocRGWQbypkFSyr6+PaXaEddXyjhJyepzyLEdhbmqPd
    c1+4LzYcLmXMRq9ljRk+poc4Rfn1MZYFT2qxiHLCVzPv7nCkz2i+Aoq2JNlsqODx
    IPbEhr8P0Z+bBmPLAO1QNd4kUeGW8C+Xr1NWDJ77OvVhMwabeX5JP/VOJzK331hP
    QG2chHGguBGTigDU3nt587zTTAppqxJKip64gX2+s5QDrJuECvzmI1LFLNxaLSno
    sBU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBHbEVP
    ajNvT08xK3hNd0Q2WnMrT3N6b0wzRFZ3M2djL0pqL1BtOE9ZM0R3CkZwbkhpNWRt
    dHdUMUJNTnZuRnlOLzYvL2Vpa0V5emdTSEJ0REQrUzF4RHcKLS0tIGVJN2NTQ0x3
    TjdnZ2pTVGxlSXFDWVFJaG80aHFmR2tUM2NnbS9wdUVkbjQKcRyieOcOwiNnnkFN
    tJ3tnhPjA9pn+/Pob+p/RmL2ZmFPTic/X/u5w7ONNZc979Ad/7XQnLKCHKYdSXz6
    X9MxrXFppGUFHircVkyoOYlQb2yH92jGDgLqurGQ6AZbPWoTqpZX9rQ3fY+jK7Vi
    ipaXoULtINpsi4PJA/dYQp9jgy3QYw9U/ac8ni05Sz0QnUJChGmshyfJqMK/3eVW
    g/nLgZCX/U+zRNkOiI2zj/xgZnVn5nbKo36yomYPzpiAjjRyVk1RB2O1XMY+A61b
    eKiGsFgMUv6K1PkNuAmPSTGCpSpAnkmiKl2zCUB/T67H28nxynkOMeeg43jC9Wz8
    ocRcPveL9FMQKHWp6j4YpSfCGJn7ArwNppuo5fKwMP1Ow637wRKmfQre0okY2zf9
    qzc=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBQZ1Mv
    Yi90eHNiUUpxSndhMjF6Ty9RRlJRSGFobzZKUWcyOUVWZDJ5ZFVFCitCNDhTUEth
    Y1lwR2V4QW90YTdFa1piSlA0ZDhudThBakE5b3RxQlV3T3MKLS0tIGJQVHlXTW1X
    MURBUnhJazF0eVpVY2xvUkNqTitnT2dBVWdsZW4wV2hDOU0KupnyV5wxuanN0qlx
    XNrrTIKBhXaUyfJRYtPhUsfV3owveu6aqRFvxl0IogsN9cVBWEIjCUngv51V4Mwf
    byr+tjo0FTc8lESH2mlJ37qORUtAE24d6diFKE4h+tUfkmlBxr7/qBQWXaa/YRHk
    ANtvpHFebiJmXBqx4Hr7eqePNmZ0D77epCfsRiMjFNmgnjV0q/QSLUQxt9W2V58n
    E7Dgk7Bt04XZJuAR7u4NEdlwZ6ACr3j28q9pzZdbIyi/p188Z1txTviFzmpGxm23
    VAXKE41ivCh05mlKVosrp/BFS0pIDcDXHiAuzicSzlXTBY2kvaEOsc95JcvRvGkd
    vrxL78DF7DAXwbMIP0xjUVMZItz2X60TKdLUdCQNg+PMuvt65neM8SoSa9EuU144
    I3U=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBSVnVE
  UXphaVNhZHplcDZGU253cVZJcExHbXhxQmRyRURxT1VJekg4YnlVCnpnYmtQV3h0
  SURTWXphemN2QlNlZnZiVEc4YSt3R2tWZUhaS1BHdDNrUUEKLS0tIHRyNmtBc0Y3
  U04zamhUMUJDVXNpN0FETWRZdnBTS3A3UkgvQTNRZzVSTmsKgR2b8B/JuzBa65sS
  HJx8p8k7vp1YgbpkbbcvBHEFZapjrDcBMn36q9256aCaHWUcCcuncNEgjqnDL2bJ
  44LRTyghZR1ODQKZG1mRWSO0BRYzItEPLJO3m087kEvkjNspo9ysmMtiiaaM8EJs
  Te5eopl08jK2RF5umho/0Xc7haNSP23DhRvnQWIdM01vDwwLFcEFL/nl9gJKQCaV
  41sb5b4nZMZZNV3Q5UWmDt10va50eUSR1mN5QQ9psEobR9KNlvI9aTq4OIQhobWJ
  UQsSkO9DrfSJugalW+bofTOvROASQ8D12L/Gbf+pO3lMEs8ahNQZScwj7KzWc6yc
  oeIqfWsfmcjbewe+jkH79EGUjQckNeP5U8bcyCyXKtP/rwceGSaAOPWiY1hyBvOn
  krBd92T1a2A9Vysw4jHX5cZBs9c+U00lHVkiOgbNRcgsENtdxZswTxs4OZq/EFOw
  WryEW8M2VJnfkH5Yy2Yi7s3rhLIwYSoPGP2BSWBT1OX7aqI+hghRTXLGclhawqXD
  HkL0eUB7Pr+3BKpUbtPJMGfh+CCk5NdNR3rl5H5gXEhOKZ6JcuAv1j33UlrNJa11
  q8uSFMG1NA2Mz9mflbv6P1ii3vGF9N7Nd+UbOtT0aYSI47S0YaOACWzdlaI1m3RA
  sxdFhQQocTtpDQKoDWG722yzyZ59LgDIoOcj8vEtohtmGNGCb7zeX3/YS7YSZdHz
  kBXaAWJ3siaLvQagchK9zWROe2b5pscFIACpYr4OVgEa7Udb6TISxE3RjjiWphPv
  tAeij+mb8ztnlPBD6clxK6Px/RQoFMTovNsx8f3RR8DNFf2/6WmDi5masYQwKRRO
  IFQsbFTUkj86R3YG9XisyAqKcJzFRmV/ubrj+eqXBCKZ87LBArR42p2joUcV6HWJ
  +pwmvo3o2SSOj1sliH/cQX9vk8X9eDe/SeWanDUWNv51nNjJhqGFJ8zzjYzQTwqh
  d1Vb7EImUFkVRE3aVaEAt1klGKEWdiAEohP9HchH0Gze2yxm+zBdd8bU1NTQ5EsK
  rzIFknFViQMqYQY2pagyZWgeT269ps61I/K+263RcIdG0hi9S9vQiSx6O8Bgq2os
  oNc63lMBuabOIXuu6HOBe7cySnsSTBc29n8w7Wr6Au7qylwsZi4afvJXJjmtxmDH
  rNI3Locz9fg7EJEFrCXgY/0nDN2EdqEzMXzE/bJM/YEhep1gG7GXctXjkNihhcmg
  1d4higHhIm8zFwXHBIeONVZfI3epNyR5dzQkumK/UU6GJRBcNjnBdWRgGWjFi4KX
  XN+TALLrwVYMxRhLBSq255fVrt+uN5Q+0ZfU0NUHquF7OUMtHTSIeaUMXqOkcBie
  ecVBaCHkgrGHpKHI4ENfC8H+YgS9GRxrvetP1PNHFHY9pPPj/yPDVi3F/Ptl/kJR
  xS1EVXCxM4QIZ/SI+7lbfM8YJi4XMRfngJ+bz6/AIWQmuArppO2KpmMbnyY0i9TL
  4zJ685kk60SnN9ZBLvHne1lw28zB+bN1IONXoY5yRqQdqNin0Q6YR41/848SqoRs
  Zg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNnJ7iKBRmU3QnQ2BbTtcNtmRFm58CibQC6Pd5/L9Hn3MH38k1wp14eMdj
  kegu3ZmhWbkYOsAHEVBO+OS/oVPQ8=
  -----END SSH SIGNATURE-----
