pbem: turn
format: 2
number: 16
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queued, seat: No}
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
- {round: 1, leader: Ada, turn: 16, queues: {No: {turn: 16}}}
- round: 2
  leader: No
  turn: 15
  hash: 188f672cbc4b7a801b4c0a6794a71a28696842e7e29ae62c7533cc31101ebf79
  queues: {Ada: {turn: 15}}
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
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 188f672cbc4b7a801b4c0a6794a71a28696842e7e29ae62c7533cc31101ebf79
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: No
  request: queue-1
  counter: 1
  seen:
    turn: 14
    hash: 2a859d4234bd9bf2521f78f83f6f7130b86c67e5684e2cd7cb754c2157b0dc44
  round: 1
  digest: 7a1d56f937c9464a2242bdfdb17265022b2a7724db6a07b2e45281a35f523ea9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyAwcGE5
    eC9EbHliREVlNXg5ZHFBRlEwUllSdEJLMmVXdXlySVlPRWloOTFVCkp2TUZiV0h1
    bzRuU01iNWpuQXBIMDg5bUh5cFJOcHA1OEJWZ3dCb2kyWGsKLS0tIGgvUjBaZEFM
    SGRJVi9SVVVyVjJrSlVEYU9rNzR5MDlFNEo0eVRTK1NCWGcKnih53Y74Y4lXgvIY
    08KpmJiG/igcAeYHnIUpcNGtxa9gqq84aUb6Bhd3UsdPll24EbTjvsESyBMqsmii
    Utzx+g8ZSK00sPQcwiUBSzCh5/7z//SZ8EZ0P5Zxb1b6xpft48pvparisvaF60Rc
    KpjK5LgTFAzSVcY8YjmmaJ+O5snn6DtkdM6mmkwstkaUR5uCTCn/8oXL91VAyNxD
    5ygIbgC7w53BAy746yNeUjsEF2c3iugSfVu3nY7Q+dLYMnTacKBm3XU15qmlIm0B
    Ayyby2XohU06Dc/vWSG0Y3UtNHN2pVOhM6K+DoC/NSLdkuHKlUvd7W+Mg87nSAeH
    mvZNs4EdjTvRvpZbYK4ASLVnZ4RqAX5SgH8TyU1VIRCgcidfPSCH4BIdoGtvP5LM
    pmXbBqnUf1Ti/zB2k3VLsFWeB5kxMKTgOhEFhVkeu0hDsYjOZ10o7OOsm0PBGqA4
    P9ioxuc0i39EfTzEhKzRcI/RctprOxnJg7d8u8hmM2/GFjl6jiMjn9kEJntrvQ99
    Y6u6jokkApnuDvBCFYwqVOaTT+Xyp5PJU59vjyzw4PgwnPJhI85ECaMT75hgKtaJ
    yBvzzThe4t3lc94q52iLAnTpnytIrFbGdakUtPqVKDImbjnl75k3UUWuQYsA45+V
    8rZfb9c5N1vSHXr6gtgjiZydbaaNpzZ21ojV9SzRCylFvqNKTSEj7vMaxQV4ag2/
    vyrd0QSBCrHqKnnz7iN6NCS6kJeMnCEw0fFhMK7yD3gSQhcEk2uHgHAS3MwBLCnK
    yWgmcIUKxjAfUKmW1GHc2eWC/swv8JAsxnrK3ZT1IFK4FkYoWOVQJmGbAXjtP4L5
    USE16LcbyxlMKfDKoi9VQM4765bYHXNxHHekCqZzfq5G14Wd8e+tlon4W2F2YK0O
    BEFxNknpr0E0ZncGFXKgMLOLG5Fm60LmFESzvxgcTB7DO+AaEDFkkJSkDmizuiPK
    dNje/pCBmzEItJJpetUaxKF3ZZgAdOeT1S/EGZ9aqRfF4WdZurGec1t+KwUxh3/V
    sEkbxC7XZszaiHLrQdc1mgU0bbUwFBgHPC5yEW5ohJhh6qso+XHojkxRx6YwURc0
    J/7qJLjqldr7OJkfmGOoqSCxGD28HgdaND9JXo+1sLyobnrGgPPS4cSykNahY59o
    aYfK6DsIBGUeFL1O8N5ch8gfFyr4oVEvkpmjTrn6bqVzc7vOXUF2t3/AwNdZ1TlJ
    ROpEwc3c/x9j0hN9abEZFPIH+N3h/w7tbc7dlqT8gSUQc9eUJ0MVgHLSMNdpBEcp
    Y3UiQITQ4MjU2k39Ipr1py0+umRXeY0iKCOPvjhMMTsxK0wC5J9R9KlnzX9yWV2u
    nXvzBAh7EHCzodq7nJPRLGsiFm5+SweMYWyeVmIobbIR0UJ3AlLfAiNiVW7o0+vO
    SM2t2Q4g0h1sq4zyprl5IxNKGw4GY5n3An1HvazZ2OaSEzPnlYh3DsXZAM1hae4i
    V86qimUycdSwe1KYbIf2d30mLqe31zsT49WVqXIuo6Yxhgx/hntLKDqFMHHAFPji
    dezBj+snLx1YRqZUXiRRsjvcJg6M5lJHAIXtdB+JhtnMIXFmxJCY6uCgoiRbOVPC
    bU320xaoXxmFyJG8sq2cnJiy9/wuuRIwJAXQQbLt7HEtRSBCTgLhE8pa
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgDeTC+49nhPmX1vq6x1A1JZwaqu
    cvlzpbEL1k6nrq1t8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG6nYqTfBFvVXkL/jHJbkR9cbatR4mmiHD4F57BcKd6PAXozlaZOTg6Yls
    3jDJc4q5m0CtOqH7TaO9nGU8TuJgM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 9dd8969c2d25f69715713e31a9546d34c615add496a6501bda4f485f37158ada
    No: 50b3e9e5e76c85e847092f43bf38289fd03173fa828055b0ea73fb5d8d4b8c3e
    Zoë: 7208ef8372c599bb118254caee312cff3b59d1932fe861ad84c03ddc59e50fc8
    李: adc85de539d1cf20792f40541faa2f9944d0851cc4b7195c745e14ac42f31045
  snapshot: a65863d80ba44c19b45927fc8fc3d2749d8339a549014faf040e8a0af9e81bfa
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA3R0Vy
    YTFMMDdDY2xra2dsejdGT1ZWcklKWmpWTjFIcEREb0tvY0RIVldZCmlHQkkybjBU
    b09SZHQrUWlhTjNBYzEyM0xYdTIraG9yaW93eXlyQXZXalEKLS0tIFdMbVBFZVgr
    bStEdlJNSFpDeTRkMjdrN2ZDSTJwdXNGbVBsZHlJMjRhd3cKPZsjEJCayJknD9No
    VTivu2wJvo/HSHrCKorgX88wIkOovXB/gyWx6YD6qzCOouxgXyzORh77/Cqr214O
    zMrFOnroNs4dQ7Nb5icfIzB5X45+L9HqfIDRCK94F68w43Nw1QCOhNuZVuSarLp0
    15anzV5ysHdgdAy866PkEW09hLsAJv6BzT0GzXo6OuSpzm8/uelJynwxwJTWk4pR
    cy5/q3QGh85j2uhMblT1FrJbDmFBKRaP9umfWleFNukotmp64qEBr3lglarUvuQz
    9at1rbhJsjB32lowxSFyDsbDV9inoId/G/UIy8sq9zfKjIpE7yoRVyQhsvT20CZA
    IaNVr9MzsBtVGNdVgWNJMo+6cdUBFnzshcl4v97S2NCWWWCNIqOCOHW+7E1jLJVW
    fgW26drXwxr3wYiodr79S8RhmJGEL+38l0WZHEuifvcXCjM19BfRA8dg3/GctcCx
    X+54xxdMcQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBVUWhU
    aGI0KzAzS0FmZUNrUUQ5dE4wMmhWMEs1N0RrVjBtUThFZWxkdnpnCklYWlVmQm9V
    QXFyY3dhamQ3TGJ4VXlXRm1laTlkZlZMcVRYcXNiQzRQQkkKLS0tIHZCdFVVSjJN
    QjYwU3J2Ky9nazlBKytqNUpkNGRXemlTY2Y2VG4rU2JERlkKpPSgGs8skH7Qmroo
    AqAPTfrs3C53F3gi6QaerzgB3CaKPv1IcCEouCSYqUxn0jdxtHTDXRyXGHpUoxMc
    Ax0pJgx37kbkDxME62RchSxuTykpa7BVu+J0eE+irzZBciGNs9S2WPLewcB5FGzV
    jaM2sb4Fkr8AGG+sztrEfLuHWPxQLs0IuJveI+4Ek8rpkTxK30A1/u5+nO2rQtmw
    73XlQex3P8eyhCwkq/aIZfrHiHWYXxDfkOx119tAUIFqfJ6E/6pff4MOEUOYYPGg
    3Cuw1ot2+/6eA8gpODjJDNdoKIe4ZixE2lluO68TVpc2KyO0AQIvJIolK08GA+cS
    nU467LnQkFx4oQufwohZRi7E5LSiC1SKaPkhKPI0XXz0NHbcpYkRpO5OiphDweSv
    xiLZHUjQKvnZ8FCBGzvzf5B4e3d1HuSdCukvzS8gIZ3Y5hqEmviQqa0+a8JOs5k7
    SAbxgBCi1w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA3cDc1
    Y3BuR2JDWExDekVPY2lUUzNiV0pXdTBnUWZSalhEMmExdFFnTWxjCkFvR0NjTlJV
    Uy9BWDE0SE8xbmMrS0t3QU5tV2ZydXE0ODJCR1pGNFBCSTAKLS0tIFprSWdLeDg1
    cVpsV2dKSXpUU3RYZTZwbWNja3FScEwwdWgzbm5HbG9wcFkKIHmMKxrFZFInXhwL
    I5PAdurE/ivSWCAPhGETfmtdCHL94APS4LvMmxEM3gE8tZ2lF3U0i4OfIs5zV8rD
    1QkVLBBX5XoM/GgxJjrDEbAcjM0VXl7MOQ/8FkkH++lDEIi9Qtb+Exi2ERyBoiqz
    5GnK4CdKGrYxR0PumRSDTlvSlZXAhR3fqlDogGawXTkjVHuh7bFU8MoprncK3fHR
    FNKb3v0o/mVNR0UznOsw9zfxSi0nm/RgIAEdR/qqBQGvgpb355o7FLyFyzoPDbtr
    Yn/Tw6oQMCdx2xBfygdad0oXsYOSVeGYRTL/jc1RWzgeMPSSgrKY25Dwt4fuN97G
    humcrGI61ryXvEmiQGK+K+Cmae82oAPVrRgSoN1SSppDBgmyVF5lUMLnc/gsaMPQ
    ExKra7XPLUKfsVKJV6U1YZIQ635MRgfKODB6FXHcgRcgzeZHPc6qjfet/RNFKNCo
    iL4RrKHp3A==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBwYjdT
    aWN5SWNMK1lyKzFFY1JUQjhqemZMZ2drNENhY2pVQmszYWVuUlFRCmY5cmVlS3U2
    QVh1eHhCRlFMK3FjNHlqa2VzQVA5Rzl0Rm1Rby83SGNLSU0KLS0tIGdKODhzakJ6
    QmJEOWEvRjBqV1V3Unk5ZHZqSjJSR2dpSStEcVFKazc3VG8KlrlIS8nx8RtWRI80
    fw7BgZ4tp6KGDBKOJUhH9ajsNyewV9Tmnxt1x8u31zmYSEh3XtqPEmXJaY98NSEt
    0ZZ6gqcQ5UmQHDlkWXBjgurcn9f5GXXKjinEzgxQBNPQ85s1jjIbHx8kPqZbex2B
    nB4SooKkxBnq7seTOjeF7ttZM5DznroxuqlwlB7jmeXQyVPJa3ZWMbpq8GGmt5ti
    CkxVa85X+fJea52vg2R9kOWTuTGQ5A3sAW6uUPJgbhvjgndsE9ovSfezXQOpS8gb
    wscHwUgolM90gXqR6LckJDD6YtsCqxpnE4mcpsdps42Gmy4tqrX66RDscNVLwQtx
    EoD3C4I4l97gcfeurR9gdU9V+XdnCcInNZtj+r/JiNfztCmmnOIS5fkRs/NWl3wZ
    Jf0yAFnClqiTUFyw/wI5JWZmb/6HxT1Xzv+BERJFFk+wgceHCmLZ4Pn3P21qTwjP
    s56kKhwwmQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBpUkQ1
  bzBhVzcwN1dlWFpjOVlzamlnVVh1elhPRkhVV2N0WHFSL1Z2YUdvCm5TMzl5dTVE
  dEVGZS83WlFIcGJaRWN2bkNJZzN4aEdxaXkxM2Q4ZWp2UXcKLS0tIFRlbFc0RnQv
  SytuMUJENGxwZENMZVAxdUVoSnc0THJTay9XS0Q2ajgzUXcKherOfu3FQXOp6CG1
  BztVvuc9yO3lMcQnYhxwHehKVQHZLpTnqNZ9NsbXQvWgThX3jRjgsJU9QEkmdhgV
  Y36ecTsAsZqXSZI00NSsz+iKcEfqnjEgSmMB2PfLsiX1nE3K2ImC6IAXSb0+SzqR
  hiXk2Kw5J2CXsjxHtJAZ2IbaB925EGjEQ9Oon6LI903MC32Q//MM8ALbkvcXxqt6
  bNWUptMnQL6vAod1ATT+VCi4sP3DtG7ILOT7OHqIqi0eoxNkkPvH1svB+TFPSbfr
  lKXB0A4Qj5VK6vLeBVBUQJFLDRq7joo16ExLaB/Nl2ERfOOv53alBvFfG52p5rjF
  Q69k0rqfYivqn5vTxuEy80XTSgR96WNrO9xx4CO8OYR+oBw1RYuKkK5X7G1GS2ol
  eW/gx9SKo6M0rvLNZpD4lgaYtrhVggI6q0+a5Qb9q4EJ+YtEnieIQ/S0XLJ7igEI
  wWyRiw7Fisu4lSLblfgBV4jRJuvTVOUqM0TtHYe1J8i/PON9mgAy2NhvCkCrH1wF
  r1QLnj8o2XfCtskxr5CwTGF4SlVyXxnb0iNVyDRjh1SUcFalZvNJBLh/cd6DgMix
  9mYK43ld8PFN2W+xuGvcFVALxz8X0ww4kl0pHL3XOBPjSG/Nf5ph6OBnTLN0K5qu
  i4Hr21k3mXRNVaEAj0v/4CmmhQHs8PD3hRbL9NatCErt5yjz8NP6fqh4Y7a3CKg7
  pQI3UoOL64eAqP6F+fKSoRNGjREOZtkHWmt0tZYmwMIfsth9qMlPILl8xqa+hNX6
  KiCoiaGkuZCVGAUIViZSZS1l7Bws3RJejH6SFpACdT48O3pU/ZGQN+JhDnsADUo7
  ngRSxEdQZxe0w2FGHEFV111il/iLUXu7d2yZJqZmONbKmYXfGsAQt7smgcQMZZ35
  wiHTOOpIka9hS/L1xROzgciUUW/lhS96WCqvGWWB9sq+M+gaSsGcco6xcDWMOM8w
  cig7nGKLOCKIp/631/zTlv/me0ZpTAN2ESC2dxPtcW7jnWDyIw4OFC073IHn+gxp
  HXV/JirgDNRH4cQGaUnIgdylTAL68vZVfPeTpHs/3aIhceaKShSepTcKG+YxbLlU
  QSZaIsf3xR5RZyBQjxOFYs8UxzhL1n2Sgbi8HoH7O1ukohcwquR9YFNR44WxaFwA
  c/jrG1aTaHJaLSmJntbSaSEfxjHagrTUizx6znXTyRQ+j3cldIMTIyj3wPAKee08
  a8+6dwk0nbLVX+uvrm/b4+qHKuafBKBH17j29GvkrAFLbMM81Wnf08Vl786GnF0N
  gKLXOG9McMc0D30Vplj8RtzYDIwqOOr80Oc3CPB5xUpm6wJe8gkN+8BKejCB9XTI
  m/kmFvry0Q/hDrCvPUz9hAFs94T9Z6XR9pDOSVT+o7s8nX6YLbW1/tKqOlgmP/tK
  Lvol0RY1DjANDRzrGdl/mJHLpsCXKbVRq4B6HN6rzwkyg59n+5N4YWiH7OgMkFB7
  7/y9jhA6iACADAmOstF1ZdacsnKlnCO+xJ1ygP1H+p+/2LwfggCSN+sXcscSsrDO
  5XzMX5Ty8D1647AJVf7PHN1Y587ZHkOGfOPkzK2ruJR1+3/50A5usATBNyGOS1SF
  iCt7XsELY/Qn4SlQfHYN9u9A9VuiooxDQrvc247RneZLNSalfLOC3s8PXCijWu8l
  OmYAcdaIwfQZV0RtRo0DeF9KAdiiTE2WgFghzhlZoBOjZDmSB036m8XDH/QvETcZ
  FODaAFXeic0hj7pdwbEZXtwj/RTcXX5Ezs3JH28=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFhJM4SBYO5YHZPjj84Sl7niHmJ0U5HbSZmKW8P24DVlt+N6OF9rbiSB3H
  w0FZzxDo0ybK1kj/nGZYFgR2ehBQA=
  -----END SSH SIGNATURE-----
