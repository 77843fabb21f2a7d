pbem: turn
format: 2
number: 12
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: contributed, seat: Zoë, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 3, 李: 5}
  pool: 6
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [李]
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
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: 李
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: a890191427395d0d6c2521e1a9d59a53
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: aa0b49be2a3cee31d6478dcb3339072e0fa814d55b8c30e2f43b3bba4147db09
- {round: 2, leader: No, turn: 12}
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
previous: aa0b49be2a3cee31d6478dcb3339072e0fa814d55b8c30e2f43b3bba4147db09
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 9f7192dd55e206e5084706d9f4996d83
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 2
  digest: 286b175727e316f3a7a280e6aeb433ff1f642e9c2a3a3e3158e02a6c7be5c515
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBTSENH
    V2FzVEt3ZUVXb3I0UzVoWDF6bkZkZW9OVUEwTDJsSjZEd3hFK2hZCjdpK2Q4aExK
    aEYzYXVxOE0xN2dJdGJFZk14b01tSEtMaitBcjl2dUpuU0UKLS0tIEJ0QVNET3JV
    TzBLUlU1R2tES2JON0RpMEFtR0JUdDhGS3h2UVk0Y3VoTzAK1pnZiArcjZ3y55/A
    SzGTNn/et+lWVNxIk4sNjWzBWlELDJB0CZUC+5k70SaLIw2GQ64Vek2UKX058W6a
    +4vNvn3YqQ7URZMU1rXOHDZPP258TK+YVxRwfkjGChKaeGuRHlraSZdeRAuYhH1i
    1goaOcr7UqJcFYkhMGORqH2A9TH1aZh5JLxdUheqmFSlPForahDhQzyn2Ss9Dzv4
    P9WXcaXJutvlFY6nE2GH9Sk588MXCzchKVw3ftFI2wA6N0h10DQ8MuZDdaIU1JKY
    ZySzgV9Ol7LL6cy/Ch5sqCxmEKoyW/ZKn5bBHw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMG+7pr1z4Q7phUIjLorNmmImWo/gGRX3WcBgUyCYMwGIip06puqGhSNCf
    qMJoWp+vNxTBrDTZvpDkbTxYttrgI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 1523e464c11ab9680358c09d73021b5d8fb54608a65a4cb11aed8abb7fd33642
    No: 4a822a3f4c2b7bdccc24e2f24bb64619fc68172e34f54d452a35df382b7b4b58
    Zoë: d8b6adff12abf79344bb9f6a8f78a319b4ede595339f7a34c0a9a1ceb773cae5
    李: c38b5984adde6d66cbb6c701dfbcafd0d2b127383f3033e9f2964fb2986f32a2
  snapshot: a9770a3eeb72e5465c613f5e6ddb2f880e41c0440d77f255c0b0f3310e52d6b5
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBkelpz
    d05WZU9zNE11MXJhSWFWQVpaTTZrQndBODZVUjErc1EvV0Y1NHlnClo3TWNhR2wv
    UDltQjh5MTJsS0xTRUNwZFlKNkVqUGVXNVJhY0JuWFE1bW8KLS0tIHk3NHNIUG5I
    citPSDM4b0RRT0dOSHV0bGhGQ1lTczhSZExjaGJUQzJJT1kKymCsdpIA4Dk0Ayb6
    Y+a/3FYPAc/SSJ/L1eedlbjTLq7FVYmd3TyE6aiQZbur2PrWFoiLkrWOxYttpu5W
    7YfVApW/qbuoTcGTCer47vCm75ZJF6I8tKmWKzDm6vxCtByG41UrTzoD1huv+I4F
    pC0lFZQwUs16mmebpMWAbaRoU121rnX/9KoemPWGtC2BIu9m6PSFvzyvRJf59uMg
    irD6Hfj7BXT8bOFEzlP6NuUyQtQqDN7NHeUBLWFClRjxKvPnN9LRl2KU6xP1UCa+
    1S/gMXk8C9TQieHSpfqg6E489XeAkzL5hPDz9cnX8r3e2WAu/GesHqiCG26rbgd3
    bg0O3yC3tbHd4iwPOa16a/jlyLkWNCCd/GHP0FvCHgV+1SJ4+xkJ8v0CCu32tahv
    aH7RNxbBsPj2HK1QmqYQ9odoYLHZQHTdJytKQRoa2FwA21sRLmh/P2J3tQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBEeGVV
    UGszaFpDdU9SVFBLSlRoZFNvcjcvcXducDJtWU9zWlc2WEFqMkNVClpFaHVGUk1O
    Q0haNjJtL1FtU1ZwOVgzVyt4VzNOVmhnMHJqZ0FlT3k1YzAKLS0tIDluUk1qU2h0
    SXlNTzJNbkZPNVdBL2htK2k2bjJOdkx3QTJPVXpPRmFvOW8Kl9PEBA5I6sBC8kjB
    TloRvBc6YuvHhPqfbl0Efj4KtT7tz118MFcm6yq7yDT9skBLMw6AJexSz3IJ3BtM
    Q0aBZuR8A5hBpne2tkGr9haozLOuSqC38vbDby+VwHb3LNU5lN/fadPsrLjU4Qi/
    hkboiwpUFROr1p51Z/HxNCem8+aR5dt4siqF8XlyJ0Eo66O2Az+QyodpnoqvKqRg
    /eYw0fZ6VHlc9gkwN/AvWT3n43VRkTXabVAbsq+il0+BcbxZt9or4/UKY4GyALMv
    JRhmrvmBCIJbB3b8/JSvorGaqbg9ETUZN/OdLiAKYOusQfn/vcTw0kzpoNvrT8y/
    up4LaUt/+d5bAqwONCYMQ3JsdC2jhs/iYhkHpg/w9z/zFG3j282UNNNgVVvkqopM
    iHJF/RdvNvtPX8CAm+W/cAD2iQxPX9sO1cS5dCcwWZg745iD07G1ppS8Rg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBUUUF6
    R0NPdEhnbm9xQU1Zdk1OaTR3MXRCKzNNUDMzbEQ4anBNejBJWXhVCkREeUhpK3NB
    d05yNDhWSU82SlptaVRjbkZsbWIzYTQvN1E1TC9aaUluTUUKLS0tIFR5UkxNNDhW
    cTRVblhBeWl6cE1KWXdtc1dteUNxRjBTdWUxZlNTOHdoQncK8Ml8GEOd+ip9qdX2
    YEv7hq20kXoU504Q/avJoLzXsmffrQi5r80KT5zZjhbEoRWmyWq7j8Vq/n0lS6tw
    qiSFhn/EPmNefKEP7IFMlWuhpc+1Y4dxzWyfq2TufihOzqmKeIAdoJDavnHNy7og
    zz9+gn+BJevfRAKd/te9E7a4Sa6y8sWD3cei6S7RAntnq5vfAO66kWfS3gmVrIAV
    a0wH99cnmbNSjvp4KX7+1YMiu8sG30KSXPwfurzuZ0v+NH0qd1EpAKUedmDZPPHx
    FHCitM/B/12MMEFbbbuq10LatSiIie/oleGSPBDbPM6xBOXc9GLIaJ3B/glumqKo
    uuIACJ+CSzxxjPzeHYvarw+50fXlxoHk2NWcc8lJaVrh6L+gmoq4yh42diugcHN8
    vwAzt+aaaxjUnLOALmft+OnhqCBmFRxsNX0GICT9MDoZrjVyQ4bTSVP0qQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBZcCtC
    UURIeW1ZRGpRbzl2VWE4NnZxa1NlNFhxbURDSkhhUkpUTDVSMUJFCmZFVEFGNklJ
    M1ZMRVZoTGx4YkRZZGFnUUVzK3V6OENFSkJvSVEvd0pDbmsKLS0tIGgzYjlrbnhE
    cHhRVGloRy9NSzEzM2I5WFB1VURTZlAwcDFCWkVJYzN1RjgKpDEaLvosKw2ojutn
    L4T0tYbzW9vb6zkA2b0GoALRsydRUaWqwxxGs3iw67bP7qquDwGkWYm0EauAKtaq
    LyqlXJT44zpq+AGwvS7hs67s7AxXmeUBWq7jwvFVA8ClikN7lBdhnO4/i7OXurSU
    S21Fv62Y+YNfMd1GbC3PF0yYMPf/MfqG8SkjUUo4JUBWZYZK8kMgaeIofF9iOf1J
    PJZd7TjhOHsFS3el1P1n/cZPO/r34hooZzQV0dUgzJb8ypehhAPQQC2hZIOHDlrM
    dXLnuKnA+XVAJcZDU9m3FHGScDoj/C4NJJ4H9vZ5mCP46CnrdcTh+rU0t1MzIILV
    wTz9+ev4eGIiEiG2G52By/mXtVCB03A+wJ7mprgrrzHokvipi9kod8TJgWfSVkL/
    ieScmePx1ovE3NYJ9KFcdqQNmpB2R+7TXvy3a1kuAH68SrqwBqfo9sFx3Wc4iLMn
    IDHT8OkFfg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyA4RFNi
  MG1LUElDYjllMzgwRlRXTXRtcWRLbXp1MW9iL2tKNHh5Si80bFI0CmZzYVowQlBh
  Q0J5K2xlTmtRWWdySE1xUXJua2RvU0tjRS9ib3hXUmZPbW8KLS0tIFpMMVhzN1VT
  TzZicmpscmMwVVJ3Sk9KSndqNTh4eDJNdzVuSUh6cEtWSXMK/rfr9tZy0eHgrG2r
  EppBpFqxLdEq9Hcp/hUqHYo20Y9ibYFYCQu+c+jeRlhY17tDxQCjzk61Pg7ZXRLd
  GSx4QpLe+6hKgMTHqwH9noeE6C9A++i9AwY97CDTwohBaONi2/7D3XCxV3YTZ+su
  YCgjAxRRb+J0EauO5zgRUAS0han6/nwg/Lka+vyCk9zt9AV7+IVF0J4QBSCGqlK2
  1+FINPtLxdXbqBwA3FSWVMmV4Ib61QLdfIfB4CHDYbdiWjXqAMf6jze8ur/2lUdR
  jfMtpjbr+hkPFfvUtrpuSly/ioOOxZ4k0mTMsVh/WiYlF9xc4I20wGcmugRAXfpk
  qxWRM4oEM8vK01fWxNXLFmxeLPkFB8YQMKd5D+nvDr7viJaKfuXpBom/fXizNn7/
  SHGy9w5BbGTawavHmY6fL+4SqYbDmV5Qov2ldZwV80wZ6SmRCqkgKCfcHScZyxab
  7DBTkiorbEBznaxRUmFsF0g0ycTIArC8Hi+Ya7SRdG3W6of545I8om492WrWGpIc
  cIBiGyRTkW+hSaQyA/AnV0OEo8MLUf9gE4Cn4tQ0xviLN+s5xsy+diGnuCLCPgJ2
  c03S3BhindfItkNc7QcTwDdbt+7S0uHREp9NKNnvKaOGsQ2CtiP76y/sMV7OVjt4
  ewy7QJPZW/CP0zCcrtxxWGoFj8+QLudyHrTD4jtXWpw70sGNHI+idQd2JK+3u1/h
  r3eiRhy5crcDy0aE7838EudtA6kFMFw5YqHOrQxOLumCs5m1effhDZ40tHo0Kav+
  cEPKJhY1PeWmTLkncKEY0m5lll7BSzWEntappUcVJbvLEHvh3OLkgXg63Keol5WB
  ubuMDXRHRZdmkg0LNKYfYpzrTOugeGzRASJXMjwY4NgR6mV+1rcDtjS/mvii1SS+
  +oQI7pGlsurSqkuRgAvFT0nifu95EaY4fqIJ6ePMIfRLDi/RrB9K4OmfPPSMaP1p
  hmGBBucwmxnez080XdTBj8iN0qdNIhuem2YuuvyvE4v+snWg2xY8Ko05MYazFGtp
  6265VjpDO0YxtA3MjS+UicpKnYo9AwNRfERGeJiQXvJDsFHPMvy6S1ghzXjSee8m
  ccAVp+xNJZgqrE63IuXKw74d7I9Cf7ZRc//CbmMtVyT0NBgNGcxiu1T6NZdyRHwb
  tb+kFK1chfFhD7x40BiRVT1t4AwiBits1Qu3KeDlOjfSxz4//IdkNHnTQ5VGU+GB
  8V5tPObRRRDXe7ED+swL/FBvshmZf4NpBEb/Gmz9C3OsALb+zSnsS8nBRzMsWwmV
  56VZxPC4wiNRI3jS3XVnJqCYGDpbXfOZqLNdCbTETcm9hfCB/CmUcSxVtnIklOTn
  oGypG18tHEdUreLnq4ecuI9VvAEuSpEbloUC1mGr5SARFJGG/1/oOtBMHRRefXHC
  ZIoBQLpjVCzytBk77wPMKICUgV4RKREipASU6LtlZDd17pKduFt0JzIqVUNgv0ND
  1gxksvHmQiaC/Ua84oacMFfKAobmo4yaAKm2+z5u3mj2AKZOxzc5ft/FzUrpTrUs
  zCxeC84o2PJeQhbliyPkM0VsLn1N5lf4yEGYEkfC/bSFMZOZHno17d33MQQr0rOV
  RmEuaxoJkGs6PpOXN1bunYUuHXq1fdmsyC2kXu9x1GIuPK9MwPxdjS3UiFeq1/AM
  P83FJHojQFX/c86fHDm/LD6V
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKPis4pgn45rIdxidZBFW6s6LMR+0SI2+S12iVo7QWWLumMtRZk91RFD8K
  E0iJtDaOQuknbqI/bwbrqg/YkNLQg=
  -----END SSH SIGNATURE-----
