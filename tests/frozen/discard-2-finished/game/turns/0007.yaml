pbem: turn
format: 2
number: 7
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: contributed, seat: Ada, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 5, Zoë: 5, 李: 5}
  pool: 2
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [No, Zoë, 李]
  aside: 0
  to_play: No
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
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 5d8edb38c23d64023b1d0ef65a898993
- seat: No
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 472734c6c5ee33cb1a7e7b6a0ba5fe49
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 97997fd528ec0826d7354df657a14460
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: No
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 3dabdfc0e6f50748db84a78e05eff053
- seat: Zoë
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 9f7192dd55e206e5084706d9f4996d83
- seat: 李
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: a890191427395d0d6c2521e1a9d59a53
rounds:
- round: 1
  leader: Ada
  turn: 5
  hash: 2d18e1b8fd49728084a02756371bad81f9e8bc8f21fb4b3a09f025bc390e0b21
- {round: 2, leader: No, turn: 7}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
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
previous: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Ada
  request: ab76cee1efacdb08400d985014a22d45
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 2
  digest: ead18e8d2b8fe86860696edef164ae9bfa0f6a7f90e4659b41f9bdd0009511c8
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBsZVJ6
    SmpoY3JTT0hkR3orb0RiM3VhUUJpNjF0ZStPUC93c2srbmNIRDAwCndpQXJBR3pI
    YlFZYlFrSFZpcUR0WnVaYi96RHh0VXZnd21vbG40L0pyNjQKLS0tIFhGUENIMEZ3
    M3QxUzJaazdLZ1pQWStFOXhMVDhkLzNpRStSYUVjTnNaVGMKLbY70xVuMLeo+TZ8
    OyohbhVl8VRCw+Ehz0Rh/ksd5iZB1byx2ZIf6sNCManac3PqOR6FJFYixlp9NqiY
    jpRJVYWt5sDQfQq9HKCXc7g5c+REMMc1gvzO72PrV8gSlb+msxOZ+dbXvj0rSIIw
    W4KHiPotJWNN93j2xeA0p5PpyzUm0SbnxundbSRRmFYTtVpaHRZPhb4blDdHEdf2
    wScqhOvwADmU3dG10V3KLSzosvy0JjWs4p18T4pGCS3uzk5cNMQYzsk1NMVe8XUE
    bFGlsACxUIlW4ljEn1sRSLmuohzO4m7cnbGL
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgMBguneAUGfij8YsknCUz3YNPEE
    Wz3wEIIVR8vlCD6kUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNu+zM97qGC3nvsw6aW/XKqWtmNlV+Tc4WE0yqNha4rCCzYrVPaXcpf4nw
    qySa1Tl2DQ/obeMQv3q2aMmxQhJAI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 02fc625af0ea49fd65a4676f82da72009a99f27ea65bce1db25b3861a0d43561
    No: 8e6b70262f7c31ce314f83affe0b2fe5d16ac1225f500dd38d69aa1236610828
    Zoë: fea923848b106f660b5846e6263710a8ace8c6611710dbb0c115fedf4d14caf4
    李: b27be2e5f1378f6807a46fd4468c40f79349e250d74ce282ac9c50f1de825848
  snapshot: a33d0f99f912252aeed439b2d47ef6de0a436771428888a05aa13307c3192291
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBhdEY1
    WnowMGF5eWhyQW9FY1FBaUlCbDh4MVd0Q0o5VE9UM04vang1L0QwCm9lV1dVcS9h
    d0pmdVdhbVcyQnRJSUcvSzVqZTZsb1drUlhXNmJzM0lGSTQKLS0tIFFZdjJrTU1I
    WTBDekFCQUg4M2dwandJTzlRcU5ML25PTm1aMUd5dXh4Y1UKyVDAxREz7DHsvrms
    WQsTWgauwYqa5Fa0FT9rxSeKzgI1Il3IpJFjzNGEUl/++AYDWjLFfB2R/OE3G4t+
    HAxSvWe6/gdrtegZLisz4bSMx9LYwTIpmxiGe7Xw0pKaWTHyJ7iqM++ZwvhGJlKa
    KsJIvZILumEwAyD/J7TOk2cORjRlaYxruzlc9GrekPwNPMrjML/ElBIeorhuaWjf
    LXaBR0lLIL6y2O7U1SR/PtkYj5sM7fkbg1t0GJNBWNwunXc1FtcUMxWAUvBk0osh
    vCPpXUzaQkBKXFKPQElBlQU3Yh2GpzyafHOo1kJqHHQpR2v9CGsn8H5rSaEgCeRu
    xj3CIojnT0UdOmtJiJkoC0XuAvUyDxlAhulqPt3DYqam9ZB2cI2pNGEVOljtjf0q
    3S82Jt3oz8vn4GZleED0oHN+YQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBBdmkw
    U3J2QjRxUzRQYlFSM2xoVnRrR200VUZvM1U4VWNuZCtFd3RYaUZRCkpBWFovM1ht
    aUhaOWR4dWtjYkxjNmxObDhjNFNlSnVzd2xTUkdnTzZxTHcKLS0tIGxaZnpGWm1y
    anpZMUdMdCtLRmpyZkVNY2E1V1QxemM0enZJSHg1TlVRY0EKTY4+gamdYFtlrvdJ
    EzNS9he1rr7qjib2AcDfI86V3OZN6HK/Kxo0u8fkGP6f0rfpPQbiWbF9teG16o1G
    fLXZhk4p4EzCjQ0spdQdbCsj5SFT8NWj246SnWQv+56Ui5kjWA3PHv3izS++gcun
    yjg2WsMSgavLfNYXNvQkPyX0dVoQkUCOBolh70KlshAf6n6L+/EJdoIouJaglInh
    raq1pAGZUjzKoEZ/XHFqih654KkhnHL4lP8c1PV98PVkpSG9IxltiW8MzoE+bZDL
    xJbVJAskmQOgwzR6nHEAlSGGKM2ZDapQR6Luw+y0oJcfC9dKmKWVuuR564Z3EcSB
    Wy4KoNnVM4i/QFa+h+1+T26iiPLJ4mnnSg2H0mvUq3U/9RE7gZqGhytbN5LoD4ap
    +0ddXvHTL4e9BZGS7uiarX3HutJhQs9wgBRlqJzVcA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBJa0RJ
    VmZMQ0hhMDZpd2N3TXM4S1haTTFYU2VQNlBOYjVzajc4SytmbkZFCmpWd0hsdWtG
    VU9FQmdsVWpSOWtLUG45aG1mRmRDNGFQekx2NWtvaDRaMDgKLS0tIGU2M2JFaWNl
    alUwZUsvbkhQTnNsMUFhV1A1dWFSVUo4VVhvRk0yMDAxS2cKT414eC2oA73s0shI
    mWZM0b8TAkbS0CrUybBo8AHCL+GfKNagdB4q+3w7cr463Uri+LJSSJQTzgBKLxbT
    +a/1IAKy8KZQKwFBiyH8tg+/I2FDEI6hBpZbBE4PtNiPQYEkjROA9lH6a8oOKA1Z
    eTtleJsnIsusDQxJHaTAStnrnZH1tgxOHCZTGimC5WQUYBxQDuG2Yt8Tj0jXiMfN
    NZZYjngyjKMiPw5FfnYXYLuPsu/mTwzo29YK22xdADkXF85Yu+uJpnNOsInpS8+V
    1bowArj3hDXW7KBp1Opp3iUo89x/U19FOw/INjxPHXF3kVZo6jhZrPDPIBSXhXz7
    Y/nzsU1k8OGkB+3Ar0czumDsnCaWDyqYWXYTluCtp2hvT+prl7plnWQ89KxE5nCI
    WWXvPobtrGsZXY8o1l7l1caHy/r9Ux2JaNr6k4ABHw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBQNllu
    NUJkUTJIaXl4QUNEbVZTMURZSFJrbnd5SmN2ZFJVVlp4N3lZbnlRCm82bEUrVUlI
    NFJxN244UWVoelFpQXZvSWNhNHI4djdHMWNNeXR2aHRmLzAKLS0tICszVVk5czZz
    ekhNRllSa3JUMlczS1JXLzRRc2lIM3BmTjc0YTlEU1pJbUkKerLFR475x+LU1+E6
    U3Tt4Cln9n7HakSgdwrYvUqzsjZtjV0jO1sqlHi0C6inYpKog2LOhrWeRDx5wXZN
    BLq0/t00GRwguyFLvneifbECZ8bd4Uwp6U1qwRo+jr95OPtkPBM+m4myciJFXptI
    W/PzwOrmTrirR9sf516DC1ueP31XQIN9puG60+OWfnL73NK7vaobO2qyTm174XBv
    SWa/PS0fGJVHPywf4NRcA7ncnoHVCZeiRRyRjgt2OkYLp33/Y8AFPfbxIEv2qnLU
    4QvX0HhFMjF6K7BPIO5E/d/5Kq8aLy4nz1IzIdL01C4Ehw8JdF/6hWqb1dA0bvgZ
    SOw44YOmJvqykDe7QO4dcd7gz8RI01OyCD3qQeIXIZ6hvNKN5lkqp26D5oVn9r1F
    dMT971614VNH90Q8v7Lyx/r4XB0HUHT3SsuDDx/WDA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyA4YkNF
  aUhqMFpNMmZ0MmxLWm9USGFIK0ovMVM0aGJycEphYWdqMXpiOWc0Cm55c3B5Q0F1
  UjZUb29ISlg0RC96VmhlTU1DUnBPK1lRQTdGTWNiQ0xsU00KLS0tIC93WnV2Sm1n
  R0QrNDczZjdzdllQRlMrRkh1Q1JiK1M0bjJNcU9hUVliYUUKe8UaWNQgAOowYTGV
  BRHmXqbYlvRqoyzqlE0AvbSmWa8NI8ovisWCouCyALkypl13kycLCjDLFRPrv0Fn
  Whiy5MRXwg/758cLA387ZNeV4LYq7Vq4IYJ30TgHTuFNVPrwF3MM6cMC2sKHKTtg
  XoOq4nzftJrIpELU88cO3Ee7075EIB89PmrDXZ1Xc22T2rMG0CjgYvUcbTAZHbgi
  qkAiJ2JyV74LTk/uwmfNRnBJd5z1ACjSPvDaSQzW/itwPR6Q7PKQLfoyIAemHqkE
  raiZ3FzWRXB0VRZ4OMyHU8bEMlyb0UBQgx0fUNfMZOZtge5zlYOCgz0NK+8OfGxJ
  RHNq0y140ZtraWGYyDLa7jfzIT4X2PD736WUmjFzEI5w6b1qI5coywdZA6RvPIW4
  kn/vwDbi/8G7gb33nW15TI2eNocg51rIvNpTXsIlV6GBcHcOEaZH3/U4/y+TNpaT
  aUQlkkvsp4bwBtTAV0aV6egH4LRzhBMUKRph1g+1FYkIBfKFqgbSLwHHyNLvnmkf
  e8mh46PHyfeUiIqCpb0bj2DCILismpr56hsC/R+FwFH58xAng164XX9Ks6AQXCRi
  iWfaf9Iaz295Le161xdfgpIBn8KULlMD7ywFGDwB16d26cKRfm7MmTSkxyJEDqqR
  nlz7/isVr1xbgLe3Zl12wTJVDtSOEP/7RLyU7T11yB3LiK0RcQR69R+QegWtkQbl
  V3LvbBxR95mjpNxqKeKtIcQAneJYZbYqXUA/4AxyA7sL3GcAevEi9ldqtx5J7pkL
  u/1+4Q2+Syx381ABJMCUrHZLgGQizT1VK8UkTOZk6BoIHOk5aqtx2tsAPbYL9q9S
  UmNyBQFT6Uf+mqdmRsjhEz8ITnJK8+qMm5s/7KF8OOK5kNlibAsZf6V/2lCoj20E
  /rp6igsg0fhd+nngEE2LR/bWx5FhR3xw6BIos/q10rvh4cLQw8Q+ZqB7KE0BO8zm
  vjGEauFTe0r2nRNhJs86TYprC981mUQSHySvZlxESWnB8yudrSkYiWdQMBZPhnV5
  L2V0csYYFS9GSB/d54ozVCxjutQ0djkCU++RBZjdkF2uLSWphahLu4GHHPgGyRu5
  z0peUUsjN8sP/fk+kEOgMqdmtkOwU4Ig96MTQjHGcR/i0J1JiwyHCDajpogk7he6
  dwZq6scKovAa8Un3/DUckaQ1ttOGNHfb7z0y40YX+U9r7v66PE49rfAkXv0FRXBR
  a5jSzUkBwhdeTN4ooCZpjIS9plzlNpnNAAnomkb1Su5Pf0nfnI/CEA6xSqmcfXu4
  QClMXWAo8ArwjQClzF5qkryHR8FfRWABzWkUXI9WOqF7DVHUSOU9M5hS2ScUw7tz
  kkifAYNRsclBRu5sF9DYSlQgbVty0zYjgd0/4TpsXSXnwNxkRE+79LwiAAXGnytU
  eVZKpcUTipcZVE6TIHM3KAS2NIMVpHCw0UHdau+GOCR/Pl0W6rUgbybU7WrZx/ks
  8EPUVJOyYVFzZxsCGXwjOyfJW9Z/KpLvur1xv+zX/Jt1dp5YLvXNK1ajYKY=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMuKktR2fyLzr1eDZzP3db3ezF7nUfKOI7021SNKTLvZOCaZ/ujFlCabAr
  TdrHJml9HdRL2AcjZkE5iX9GTfIwo=
  -----END SSH SIGNATURE-----
