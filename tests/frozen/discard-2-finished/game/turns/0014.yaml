pbem: turn
format: 2
number: 14
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: contributed, seat: 李, count: 2}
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
- {round: 1, leader: Ada, turn: 14}
- round: 2
  leader: No
  turn: 13
  hash: 69ff88803bcd02c3593f6f7b13e74360d2df29c44ace02fc7e45124ba1424318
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
previous: 69ff88803bcd02c3593f6f7b13e74360d2df29c44ace02fc7e45124ba1424318
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 09eef3d3399faa96f37991212d11e6ad
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 1
  digest: 1e0f86a5980240b43bbccedae3bd790ba9214fa71257e015f2c2f3cfa3bf6f36
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB4OWxy
    YU1PdlE5cERVYXhEZW5uOEpvUlRZR3FFSStBdURQbnZyaEQ4WGg4CnkxTXh0c0ZF
    cVlLdTI2VkxLdUNWbGU1aEhjMm5zejdqMkdqRmlpZHpiYW8KLS0tIFFzalduTDRj
    d0YrdTBmUHkzQXdLTk5EakZBK2dwOERCT3ZsaHZVUDVsL2MKwDh//9X8dDxpSZYS
    H3f17TGJBcfUNmUUEP5RnlRMK1JF83GpVQ/62h+1lGaHXvJODrnRAlu/9psPUcfl
    fc5pEmZuoVp3DAvY8I1PSzBTWpyqCKGHmqqm9wGuXG1KZHlY02AbfFIxBUluVAP0
    5AuvwBMdWd/IhXBYhywpJ/y2Azd+92Qq4ibC1KWdT/FVX5hJmUJgqS5QjxLJuIZg
    fgYAzvSkvdH4LKClBb0zvWlpP20hr8oOiopnDLSGtuy1P0z3EHvGZDFfFrY4JCu3
    6e+iMdEWbb2KotSXZ2pediIv/Qv65jYyC+oe
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGeAi4EeeH6sVf7up1andgkb43PVGoAZwNmHr6wh+bxOGINSem6FeoaH+X
    64m1YA6i1g1wQbIj/OzMRkmNNYIg8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 73d5aac75e99b25bb27e90e1c8e76fa6ae1b4f7ca27c4eba5940c8a2cbcc2763
    No: 19b1a54221b29ea117593a00355af08996b67ae789d991c3528b5ef99dcd50ae
    Zoë: a98f1355f35c6cb38a7b17cc70b62d7bb1bd418430156d04b8fa34e21043eba9
    李: 12998d9a2792edb9fc242c92146434584094fa101395c93d4cb07faaa2fdfd96
  snapshot: 8f83930e93cb267b882072b79a5bf79de8ca9e3b69cb413bf223b54a8637714b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA0enUz
    MjlqWi9oeENCemx3K0xwajkzc1ZQQmVzYnJpVnc2QWREaCtLQldVCmU3QkZqelBE
    YWVzT1F3bm5NdXZoQXZ3WmFydFdNcm42V2JwR1FFcDUzR0UKLS0tIGVjNGlSOGdk
    a1VmbHo3RkZ3T0dManFNR3M5dkg4Z1FOWmJwSDI0U2t5Y00KJTZL+NHMZHLasFoQ
    2LmcK8r9HYRi5evi6wSgSQLUfmnE5IgqA7pLfDwXtW++K4e56DoAa4AQeL0VAhYs
    auEWeX1GP1QD4hp5WOt+vJ8/PA3sPc/Ck9gnVV7km07Y8iygAY5lknhagC+WJVir
    isu5tdoyQeaZ9k386l92V3c8bKUewV2S3CfbK0gSBC3sh8GmnnnoZKGMILe6RcJK
    QR2vjRqY5I4SgBpRRnoahXd37YQg18Y/ITadSmydyg+t5i+G5YlcT9tg6oj6ZaQ9
    71UWhThwIpRo6e0IpIh1BOrpy0yanrYkz/4pnQyKpDG7vR/XJiec64LWJtdrEVJN
    pFSRcmykkPy6Bh+YF3Di6s8Y854E37CgiacryvO3xW4QPmDqRo9MpA+bnhwFYZiE
    CgjyWsCiCcp1/S9Eo1QoSXFzEoj+VZ5UzNsI6ibJ+mdm18m9J+LSmCdm5kMxK1v/
    /WCyyp5G+w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBDZ0xB
    QnFQM01aVUNsNHdiUzdGeGdtekJFNFhZUE9QUjMxNUdBN0FVYTE0CmV6dzJZVGVN
    RUdrYzdHMTIvbzJ5ekJIQ3orUlBqTUtFa0pyVERBSDUxY1UKLS0tIENkV0xKMGFE
    VmJ0Q3FiUzJBYnk2cFBvclR5ZktRVHRlbUZrdkpKcHRiUGcKrcRCgKj+WS6pGvyw
    fR+T7MocLEQWPTgrX+BmI5U6sJe3rpapEHB2cxQ3n3ZQulBECDZmxg+ofvCqFGWR
    dmtcA03el/zX0fUPrG/Ngc2SCpIeHCwg8XiWwI+xjGnfhyynFQSVDuDiCKNrQU/r
    lx3p6oQsiJ6PNz5Tg2V8Pl68IXDVmv3Sohoyuun5qSvpVI1C327++JZvqOwzq+XB
    1LhhTOSpld43/CGYX9r9ub0yyl/cahh33jqjT+mrFJrIhEdmJqsZRhrTBYhlZxot
    c04Cjr5v1SnZr/JkvehpzcRBfQxrXnXd3G/15UCQLNoG7iYlA6/OyIlpRQYVds9t
    ZK+BAilmHRfjJSrLsasth12q6A2KQdbUq9HVnslq1fGQeMuCUU/9QWy8V3EO6nYn
    DrWfjUhUUd7gjd1wY8P7lQQKllSLwmK6ZdoqY64Kfk4EFySO+EsxgEeupVf1Hn5g
    sLS7dR38yg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBqUEQz
    aXU1VHRPcDhRQng1alNQa0VxcVZqTEtEOXdmdi96WmNZZHNEa1NrCjZTQnJobzhQ
    czZQQ25pSkswT2Y5OFExb1dGTmNiNE9DUXg5b0ROUUM5c2MKLS0tIGZHL0RjaDJZ
    Y1QvVnFZMUJzUG1ZTU1nelhwNlp6QnphdlE1WGZsSVhsSW8KcgtE6RNfgoxg2nKZ
    6E01/uV69VtK6Pyssm0rvBsc+LNx0OCiESmKnK4zzFTux6THBaY8KIAE/hjFUF82
    rRZ5aNVO3To2Yp4I4tBFUh2OdRYXURKil1LA4EBzsYzkaoxOWLqifGbivxp8ZCn1
    pUSBPKA6qca6z8UIvpZm1WUwQKEk3rOt72lrrdDE2INKRi9CBZnKbFWsTRTxIu+m
    yQhULru9M+Jm0H4SExqi6YUiua+ccoo7sFYihTYWl0Kp5cMXr6eHeFiYSutx8lJv
    9qZGVfcJRndu0YpLw3wXZUF4OGfiJW6UOSpbSnvOKiLCnGzA0qGXxctkw9vU4SnW
    /YG0/eso1C3Q3WCfaPUzpqpEW+fC5GT5Onmk9efq25mffWoqbqnzCiE2h/QgwJdY
    pJygkP455soox//bzHgNFf8LTTPCGFy/VLhvAs0cT/uqpzQRfXZJTK8+AxQy+Hhu
    r7zhM/amCw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAvZzNT
    V29YUTg2Vi9ZVkd4aEtWcVJqTEMzMGNWY1lONmNBM01PZGpDWWpFCkNJckVscUMw
    MFFiZkxVWmZtclMvKzVaN0VzMWJGNlVkTlVSbXdPUXJCR3cKLS0tIHluNHBpTlc0
    bFVYZHdjYzk3UUJvL3d3NWdUcWJhVVh0U3JxNW8wd29LaUEK7jCd4xiAsWYhyRpg
    hK4dnb+xzd7PamQ9SrNSYtt/ziaKuYSHI1q8Vt3Rz9PM8y9nVRKffZX3cBcEWdZ8
    6Hors59pLMx6wxRRs6X1DXZLkYoi8GnN734gdhits5wzChJSUs4C8ODRYS/3xIRQ
    /a/bmxhSCxOa4COE+n6PcYLjT8oQcgs+P9m+NiKXTJY2drxVqRHyL9GDcOUHCq9x
    Wd3CrvkP9e4lzHSM2F6+i+kJYPu0Fbuj3wAIi5aILrSlkW6rjweXxfx5lsmCFO8o
    0DLooc7EInleFlY0GHBv01g1vXa+/Say1RLF3hsUEs4zzxljhFOYaXSipQajkzkB
    D7Uhg9EipNGkEs7rvs9RBZFmuEI1TAKPy3iVV+Iyvu+/7FtgPjpgzXwYWK8aQKY8
    xi9miWgADYDr+uhLkIuMiTTYYyOb8El7s63R9JQ7uQ6eEoqS3C2mcfcRXYqY7uCT
    dxmsWEDc2w==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBVbXZ6
  QVJTQUdoL2NtTUQ1R0MzMjNocGRPOHIrSmFxRnNJRU5uVmZ1NGlzClBWRXlScDZh
  eXgwUGVNeVdMam1tNUdOSjBkZVFkbUN5NERtc3RkNlQzOFEKLS0tIGlXMGxpR21w
  L0J5aGJGSndYaVVXcEFXNndIck8wcktUYkIwQU1aV2JHWEUKJ5I3i8jNft1kurL6
  oBvzki3gKPxnrC4rHOmD37aC3rve0SQYacrcd8gajE5LTTi3j1+J1zMw+6WIcW9z
  +v8WPXn2XwKgkDPAbobeQwIE9Gdr5/g2TWswop4mcfF+rZoh0B0PdrXHuFB42QP3
  BUBscNKrg3sk9uWQBGRsXd3ZFLoI5YvTqrM0FvTkUURogKg/oYdehv4Or82GbRlg
  t5IW6Z53+A5uHB+ZlloCF6FSh+ONj+6+xUNTg1OI9a7CeczFY9cS7LFgzpXXIhUX
  2BRuFvSDXarri0c0k/8Qv75Q/yCQlM6R6q4tgInTpoIn1ZDJde0v8WgRZPPsZR65
  HrEIOFV+kIfTwKG9YmzTeerTMPWF1k0mDLC4h8nirzHOxTbQUO4TK05CVkiz6Gfw
  TZrnsQ02MzhOA0owIqrQWA5lCN+PQgh7s3nq1t5SjoD+PSbpaHBgJLyN7zncDYUe
  x8XnkJhQGlMcai8zhE7uadSEgb/YNnJEXic1huSXZHRa6qvTwUJdOAea0ilgvGtI
  OaLyCYD5jKXjMSiYV2vx6iX41e3GruhZ9U7evIoW8YFo6UNrLA4/1MrG7/h8N5Bj
  cNnixF5vt59AVppVfCSl8xyt/sqQ3oozSpao5PrwhPJosNoW6L7PgRhzUxbM6Rqs
  KrLd/j2/EFhv/7EtMV//KJGqIo5jeU/Eh38fpLh9jwfrqpj1tKLvmXRkV+Juy6DU
  HxdUT1NJA/LjRP2iRv5X+vxHUG44EKBkrCYYg0fLFGgiIKs9WmyfyU5qCXYALH5m
  mzMpnBfxzAk+dZ+cxgdQ5CUVJGzm7Oew8AkguZCtoxu3hENZIKBbpubOdL25XhNx
  o1FSmjvxLZE4+Hjw58twt9wSt1NI92h7ULpvfkTIJBdbd2LBofbYfO90iJDDix+S
  QLiF/DCPla49K91MUZmHaweAoOM2PoUqVpeNVZrV9+5pCUnpcGoMJd7hLN9ByPqS
  ceURL2PrYusOUN7V6VKAiyi7Hrf6hU2Emv7UlyOZ/OHIGDRk3hp4BTcDQ+UM2ao/
  jgP7nPysS9Jz8EiB8XM4IPZGEoWh5k0cUqBZtVEHBDGyMkclEvS0kSyTFLB78hkv
  PLMb1cEaM3YvN83MXolJ7SeHwSmXXsRnRLzV3p4tDlfqV79HR66/lotqi6ipNjfY
  Ud9/NFkPKYX2DRo1ss8FxR3iu5oqtHwxlVO3UlkwyTUKY16m4zXumU0eZAKHvVrF
  poXm27cXRvKcSgiBHzdC6ooumXMsJE+p9zKAdkQ9666Rjwo/OT7cWWGxB5gcPgJ1
  f58HtkRfVOH5NZo3YYok1UoAkzCD+vbP6zburUyoVr+lxgn+OujCoqU4N60fPfi8
  1rH+9hoJmoQH+QR5BfBTvw+Iis9ERnmftOT5l6rdsYpzxNWghKQ1G7qUQdZ8mYoe
  iBXosLMa13lAg7pzA4yBkRfATA8ecEGIry1SRPwQb39qw41URG6TmYjpNtKZqDo9
  +RwgOHyciJPbb0QTR4Jn4KM2s2P5qPnGvAYN/coXwZxNS7TwWK19P0kvJ5mPh5Vc
  WO61NiZfKTZzJrOXRA8L5Tf1AnnL3ppLrZ+7L5CjZTK392F+r9aCSrAPV49nGUN1
  gmfo+zeix187jglyR5xlNInfJwzM/mVtwotJflju8ezsx+EtAIueX5M1ziB2NYmM
  qmPtnPp8IAPWWhn8AEpmATPxOERNmbU3P8xn8ThLTUZGCcCJ1teqb3wVTsPWRc1H
  NYzYGclATxPH34XWT0v9E91hYMB+PyirN1xHCEU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFN1JOPrPJLqOrtKZyZ00vDZlrEZHkktwPmhQBgRKTcjAustx+n9Well/h
  wyD880Qc1NSDcRfNWDHMcJJJjH4wM=
  -----END SSH SIGNATURE-----
