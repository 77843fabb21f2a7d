pbem: turn
format: 2
number: 6
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: round-began, round: 2}
- {event: dealt, stash: 5, aside: 0, begins: No}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 5, No: 5, Zoë: 5, 李: 5}
  pool: 0
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [Ada, No, Zoë, 李]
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
- seat: Ada
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: ab76cee1efacdb08400d985014a22d45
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
- {round: 2, leader: No, turn: 6}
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
previous: 2d18e1b8fd49728084a02756371bad81f9e8bc8f21fb4b3a09f025bc390e0b21
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 5
    hash: 2d18e1b8fd49728084a02756371bad81f9e8bc8f21fb4b3a09f025bc390e0b21
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQL8YyvZnndXrlyvvk/yfSxw7L/eghpyc8R6ktRo6qsXeKI06muG7qYgYpe
    ztD7KwGjIGpkVZR0+Q6FfWRAGUYgo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: e1d10ae3688577e61ddced84b9f8c1795a9b64c249354312484288d9137aa7de
    No: a40105d5e71bf2b746db937b91349ff9e39ad0ee5e12d3438dbc509bbd39a221
    Zoë: 60092a8b7f1c7f6fd8e1f02cea5fcf82ca3466267a63164121109781da1e9a9b
    李: 6a0e852f768973676f0ec55b3741e5b2d7e776994ede4b2b9aa64eee3cee6ad8
  snapshot: 76ef0a52e546b82a3b6f91bbd934159fc8a03450196532abe563434fcde2b3bb
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBJOC9w
    VnhiSXNKT0paY0RQd1pLem5idzNZZWx5aDZ6cWoxUXhwVkZLeEdFCmRNQmlubllJ
    TTFqOUFXa0E0cEE2UXpnYm50RjUwMjJUeERCSW4yeTBvQTgKLS0tIGhqVm5wRnNU
    ODdJRmZpSDIzU2h0TXdNMnRFMVFnTDgvRlMrVzVIZ2pIYUUKDQVf68s8k7izAW8j
    /xmncku4DXUt6BH5D/JaiR02g4NPMbVV1e3GkV40sTZ5NZ6rJRBD9as/Glnh4jff
    hYqm/WGrPt7D3g5mK5yFnWJgdQNjT+uhIzGsxGTGdSVlSWA/g9MBfrHaYKn7qFCp
    8Gat+8VwVcrTM7z7VQ8dMVHdgZ5CfnBbaDOtfTze1w5jEV1ZmkrptIFHdln5ZPoP
    myIlcRzOb50w/h4+GxPx5PqG9hpm1eEpwXh0h3bTLSKQXelWFGXjWkA/B2Y6Pmj5
    6a2Qh6SpykWGGUWoi0T9MG/oGDcKbprj7gaRwEPbevP3lT6C3pi19/jT4pK3oPTs
    WI4ACvMU3F3nzPp0Ofnk8Ch+xtBY5z6drrEqEUTXB4HjgXdT0rxOdUFly4iRVlYQ
    TjUzFI1VudaqA6V+6KqWzQmUFA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBydk1l
    RldrUmxLS1VXZGphdFJHdGQzMkxVb3I0TkNPZklYTHZ3NTB5eURjCmc2MnBkWU9h
    cWpMdWJmaUhOQTJJM0pKWkFUSmxsZTcvLzlpRzRPVTBlQ1kKLS0tIGJOcis5NGcx
    RThvZzNMU1ZzZElKczV5NEpJL01SYjcwM0w2dmFxdVgzbXcKsD0FTRLLiNSBj/9i
    bPwe4DlB7ROypm6Zj8X8YcP5i7215t+FNlXOrAqPvh6e9y9886bjISpTVzYLuKOT
    67olLZM7Ry1v8rbejxyU3MqDIPVigozqNOdVGzvNlLIXWDLIb2pDmwQHOaciY2Ib
    JzLYR32gYFBg01e3+L48hOb267DAGG0tlOi88To0jk529yLRRugTFdoazTTMNwVA
    1dv4ilwJws+XT3daDmApW1W10n7xLpJpUKO5MzxWmBVLtx6/AIW1fY1WEQC2dFnj
    sZ1Mk2AbM7wgO1FQYxmh8TIiu19NhT78DPZSlzNbgGDRFcABj5hvyGm7wXLK5lUx
    0+h4ClR/Dl4luONdGSi9+4ul6qnAe5wQz2RauHMpP4qgewM0L9R+WW4II1uyZ+/x
    xBHNf6OgWTxOw4rb+YBsM8qhsQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA5UGJw
    eEt4OVp1ZnhiZTUyZzlzVkVPU1hocjJGUVhKZ3RvMzRwbGNhKzE0CndtaE04TjdP
    UUlIMkVpdkhXSEVZKzdHd2tYejBXNHM3dkRyK3NXSnJzUjQKLS0tIEJZZ3gwNnRP
    WnVGdzcrMUx5VTRsWnk0Tm1YekxiaW0vdnlocGVUQVlJenMKely08EDNkWivODBx
    xhflwF1ovXs5kBVAWRR6b7KmicyCaMxe1Le3Z3eeRjcALBvcGb/wZGH1jes3sn5U
    8qBXiDxf3JDTs14iM5liF8NgkImjAayp1FgQuzW1fESa73OLNG5urtqNuFQr04ca
    1X8HVdzGuOt+hkkTJ/Fh6WlpbuRS/eVW3qpaICklvxY6GJhoMkVcUb833gxr5VzM
    Ai+5Vy7w6pNAWGFnw2OvFssXx+m3vmogNm3tdY3gFvf960B5obxpFb03wo/BT8ll
    h/QnLNhs5WZ6SP6A4eJo+XJSqIu9vKhLvA4FEd/doS0hdrCO1DjpKG42zCF+xSsK
    CIjg8J131yV3civtsc1GwFFfiCgKsvQopLM/Oc5DXBAx+srRfbL/pKxHptr9TpAc
    4hdVPu7kgKxUnfhobMDmv297qw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB2dDZW
    Z2wxZi9BMW4wSFNLWnF5ay8yOGh4UnBWMVp1ejZjT0ZOQVZuYlVBCnpCSEV2c3Zt
    R3YvdCsrd0YrSERDK012NjhQOWpqekF2WE9iTVlzUy90VmcKLS0tIC8vT0JPMVMx
    bWYxdmRKOE1KY2FFOEl1azgxVTJ5U2hFT1NEQkNxbFp0d0EKkazZquT3qXb+Hxud
    plqn82nn2kQcMWqtM3wOszr9c7rdh486JQSDFZHKq90UH4mZwXntIoybqRoHVLht
    DsNuoWog2s6ALyBUg6/8WLXpikYZW0Kkcug3A9UWwhMCBiRefpBG5nKHgC34DFRg
    IYJlA+7jZxvV+KGv+Wnd2Mv28JFG6iMPM+n4eMrI8BweNZp4X0R9FLjHPJblnTnG
    a6DbZYaffpH68BAKhwBfpOs2jco4CRGCWgLzING5cnzcoNmJ/GIORrmWol0MAl54
    tN4yE/RYHjuqYTlkf9Xd+cjW3wV7tuMUbCbSu8I0xHnEPtkxzL4Xq2JST70pEbiW
    6/iP3Topy47nOnadrcHna57oCvbdVPWC52eDYthRIwmzDcUogDrj0+UMBym1xpwI
    GaYVdyKIfmp/ATuv6b1JVnD97Q==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBKR0pE
  MVgvSldWUE1Hc2ZKY3dHVVoxRFlQNE1KR2pEWVRueHVyZnhacEZnCkw2REt3Njlm
  RDhsNzlsdDVVQW55M0RIM0Voa0twUVVVL0N5bEVlcnRiSUUKLS0tICtVMzArRVRQ
  SUlJY0xaVUJvSTMwejJSdG96T1MyZTlnVWE5TW1UTndvcjQKTwxpByADixO+4yke
  KC6HvB7Av7P8rhhDXN8PTmy+5OqttP8ZpKpSMq2528k45hiWtlLEKcEzU2olB7n3
  t94pmXiv2l9IF1OAM/Afjpmsxd4CChhF2ZTLKWRBFPk4Bd4j4RASAA+v/pbzu3Ii
  AMvoYSMfphZRywjEeD8nomILPDoQn5sA7KHVkbj+vCiOLj7JOme3YBt0xAMeOdL7
  Xn8wpwQHlrINyi+b765VVooarXqhQL2hiDRw2ug8w5Xcry7eh4T5DbOojWkhDGSS
  ZFtOsWYzUFJRkj+7u6yP3MSkTD5u9Eo72CtADdcaW+pYbCUpqQWM5NVuF1f0iWYU
  r7IY/iD3rLgL4N0XnLBpWl3C3XvA1uFuU2GbGBFI8lpfUx/9d/7YpHvI50oBxZeY
  KG89q5E0mTReemG50Ra5YUtyKvleSI5Ub/pcHB7eY7g02shOiCH7ZhlNXVZjAONk
  NwnPrgPqJRzDbwjxWQxwyqGeUBJNjAs/1fJdkPGG3i9IlR/+cUQ+v6pMQOOtURUN
  sXEYamaRQOFvahKM7QtFIaTEcZfEwqCRoeHeB47IzeMJMIXvXMQsnMhpWe7mycPq
  AnVQE9/uDPlXnS5yXs3aPCE4SELYnwsfaDto3GZuzDln4GzKfRlkaZM67/895hab
  zDDeiapOHPC7qMYKL+wdKNxqmGoM8wnGcL6myWtDeDpa0jd8s+gveWxK4X+2eMJD
  5n4mSC0v207aQQ9hOrBgpfP2fnTfCgLxrjCT9g/1fR4UA/kSXkmzTahqfA3F0WKr
  i7OeaNi02iVDQZq+39XtWCla4mqqJwSHK43zrgOBt1dY305eL7trSbySCCgJnGhR
  UYm8RspEsRia1qVGma6nBDPDhcVmbiYBHHPupxKCS1r25iAEW6B8spcmvG0JqbaM
  izYuM0TKbHfCuAyu8/Wr7TcTsDH/sNhrYT0YmIHAt7lPCay3iTOt0mVLFOQU4egu
  tLLCLNfrCBdSAHnEidHYR+Z2p+bFGojIKHlyf/MU4vWc4zOhagglNGKmeA2OiDXd
  U7O3TwlPgMgAuL+FA5fEt6r2wocWHiy9B63T2pPnsxHgApAC2cHQM3K5dRA7cTja
  xJH50/A298HL+amYmoCpP7VAAHvBl6hFz15ZDQrsrnUhjCW0PX51eT9FVEK+plgj
  e/OgG/GF1DyZ4XL2XX7WYbbsmXpLBjumY4/pWqjukYKurNPoZCZfEBxgsacF9X5v
  rFp82KaghtafwlkWfTdZjuTgplMR010J0wmRr5VORKJ6QEdU5ed1nQY7+SFS63C0
  9dXfisT3gb83K3QbsH6TI4uD9IgLHC13FKEU5ifik3t2Lh1qRiLhULO1ZPw8TiZa
  tKYn5bj+82EXE4n8So1qmSmAl/fl8CFK7IlzGufR2bIMU8pRDt1rm1GXN7R260R6
  0AM0y5TPNeXlLNJLtTHrsBzUbKGwCXw9U66U9QAly99wrg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIHi3NzVbGYHOpOAF9OtTmwzM1tvksfJdKhECJzYri+QhbMiXQWB5u9dVn
  WiSDijgs+tavgVRk8BJLtZm/L/Iws=
  -----END SSH SIGNATURE-----
