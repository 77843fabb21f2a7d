pbem: turn
format: 2
number: 68
time: 2027-03-08T16:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [KS], no_play: no}
- {event: called, seat: Ada, right: no, by_hypothesis: yes}
- {event: played, seat: Zoë, cards: [KS], right: yes, waited: yes}
- {event: prophet-fell, seat: Ada, overthrown: yes}
- {event: drew, seat: Ada, cards: 5}
- {event: sudden-death, began: yes}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H, 10D, KS]
  hands: {Zoë: 7, 李: 7, Ada: 12}
  played: 17
  sudden_death: yes
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 61
  decks: 2
  prophets: [Zoë, 李, Ada]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李, Ada]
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
  - {seat: Zoë, cards: [10H], right: yes}
  - {seat: 李, cards: [10D], right: yes}
  - {seat: Zoë, cards: [KS], right: yes}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-10T18:00:00Z
  id: 6f6e3c0c6615f806d7611e1e70f65c44
rounds:
- {round: 2, leader: No, turn: 68}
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
previous: 8107fc506ff8199613e7a0ae9cfb64261c0b18b2a76fce6cb59098c4cebef39a
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: 6c052fc0ffa5cd98e4d6375059935025
  counter: 1
  seen:
    turn: 67
    hash: 8107fc506ff8199613e7a0ae9cfb64261c0b18b2a76fce6cb59098c4cebef39a
  round: 2
  digest: 267fc3f5918dac32cd541d2c68103897820fc3392efdfd681348d1cd2585b761
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBtdnVt
    aHF6aWJ4UUJUVW1VQ1N3OVNsTUY0S3M4WTBoZzNITFR3QzRQdVRZClV5SHFxeEZJ
    ZklZdVdRV2k2VjNVaGtPRCtsQ3A1R3VPS3MxZHY3M1RpLzgKLS0tIHBHcTY0aGdT
    K0N5QjYrMm5XbkVtTGVWek5pYmlqQ1hQbHFsMkVwKzZtV3cKlNoxMnzhgjKjpBfr
    5Kq/CB4CcXVPDN04eB9kqwiZh/86b4UyqHTUHh8Q95RqDq7Yjp/lIgtvNFy001FP
    YENeHtUirj18zfD7ITIQTYoV1RABkTL8wDpCYDnyR7ILO97rHGVJHi+9X6Pan7ts
    saSZgbLoMom/0meOAX3tQONIFbMDH6PTBIsr/O1hWALC99l8cdF7ZBoYFv+ZKIPq
    ewVgNkDWjMj1hQ2eY1uqu0ENPB9ZL6h9TVRDEZe9Dwym6b5dIgXB2kucIyzatwVW
    36vz4kKFWx5/z8s6ng3aTwZCaVaUoLq5WsjassQ5XtLCOvzsW4YsYxaYARmOJGu+
    jBg0s/n6WwQ053Rx3lwXMz0BZs3q8PY=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFKJ8mkFSdlmRwjsdwHrw41R7sZZiyCmixGmjgIrGDt/PikXY5Dz7U2xqb
    1TjVqvRaMuQwdqcEhlY74p0snOEwY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: bcff9598429590ed52f4d01a9db6bfd1f5e1eddb2e6c7b2f3ae86bc56beb34bb
    No: 44f77517ace67c3c85cc3550bf101104b680497ff76958fe37c88995f2a379f9
    Zoë: 089db8bddd33dccd356239f12c3d0a6b1566e9e74dd6bec0be4dac3fdf28d254
    李: 92387b36f5934cf570996ec777a65d1c88b6fe5d127411cbb4379eacc3caf4d8
  snapshot: 37634c441362fff6ccaab8e1e31d4225ea48dd64a060eba82f2daed34f04e370
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBsUmJM
    anZobGR0MVRjSVN4ZlRkMGNEb0ovZVJ1QXhXRkZKcVR2cFBXakFZCnl2dFlCVEV0
    UXovUmJhNSswdmthVENKMEdmaEh0Wmx2QjB0Sko4SmZtYVEKLS0tIEFGejJ3QWtm
    NzNZeTB1c3NEbExCQkVVOUFpK21xcWptOFdWWXBWUVRrWHMKeFVZ6WsRG0ya+ovB
    Yd19/GkswXYcvjOWt6mfbIP8WOe+d67uXKEVeX4oRhW5KFAvJg0BeQvy9ls4kFZ/
    zp5v6xfPyh3IgKKFBpRSWN4trwNAdRqU7kZoQgV2ndJBvJGwGijxLP70ZAsJINf+
    kUd/t1Jk/C03SIZ6Q54hcgHpi3Yknjz2d97CbxXz7omha63HCz0ywm6jIYcdiB+n
    HmPTKpBU551P1ar1wqmgsKX/rIB6XznzC+IbK/0SUeGbgM78mp/95pCT9YRc
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBmbUxx
    Ym5HMWl2REVVTitERlpzTEtEcnVyRXdIUTNCL1hTU3h6RCtFbjBFCkV4L3d1Zk5w
    b24wb2gweVdhbE15ZmtlZGpQSVBwQXJSWk9FWEZVSkdaZGcKLS0tIHllM1owdUpv
    bU9lTlRkWk0zdjFySDVLZkVvekREVnAza0xJQUtZcFlUdEkKHPc/aJvrCbdPVGn9
    dV3Kdy8SGsgjq38+chfSsEOXzZlsN7mwq9Qo+BjMlQaxYCVY543NJuNYF0c6pY1t
    +cIlWOOihjfd2LQg3JNa6Ap6IXk3fOh+98bTGu3tMZtWOl4yDtvvaM3KJtWEgngU
    oTOo3hzOhZ0+GTTwst5x0/0aCxzJYzcmQGfg4Dx6rqSpfgeAt4tO9rwpFLOHXVY2
    Ni9wLbalT4+BX2X5DN/4hbIFtyU4MhkiP/hDxthGJJ+nO17/mVdVPffgAPhuQ41N
    cwBdB20Q4CIr4Q7Pd/ZHWD4qMY0wFUDsv71wgbZ0x4VTnXuaxSIz0DTz3TQPWCtK
    jtmHcE2n3MOJKqvcmau1KUfSHtyvgLwmRy+khq2M/U50Vp5jMkqfm5fwVE/+tRe5
    9E6G/syUvLaAMUGL1V4TvGX6oYAIAa38xoq76j9sQlk9i9tuAnLhLDijk5v8TKDz
    BDc3NPKqPHdrXcO/DjeRO7blvHG95auMY3RLFGS672NnjmFdeCrtWn8GCFyYGAR6
    9dQs3jyjZYmcDMgnpsYG4hgmrFLO2WMT2x8GYvWTTP9JEMrvrxz6PXLfSSyGsnmk
    hLImWWIDQxKoBeJAKC70kHGfav4+AutRtRYA5Jev03CVdcxb6vZGfXLE73evXSLr
    i3nSGDBoeEruTffm7zxdmrDHNMzvDBkbavXw1jF/Vmuq9iKTRSCURSJj1cVS5O+z
    0guVNv0PJrevQT9JcKN01B1kWenAO/DsO0edJOkw2A4K2VP7dP0oPUw94DXONdUC
    plf3s5FV/jWmz+rO5EL6xXqeFy2oz+JWrwYAsTpxfnlZlZ8TcW9NIbx5DutQk8pV
    v7YVT/qKMqGIvg03xcsOMtvmpttretcNtseCfy2V87Hu4rsurXsdV5OOZnta33LF
    nI1dwB58F8LvLHQEMND8uyd765e6ZiwNwWOiv/yYjxTUtjvS/lsxQ2POD//v3nQW
    boAAGBHmGKuHSV80NhaRXJGTnM3+cHdwTEnT7D/nOu2d0OH5K2o+qUZkQolILWSl
    ATCTzoOpuNcSCJtJxXHlvNOXeELUl7OEpreaf8b06Kj1FJBa/wENrSNclr2LCdFb
    HL0WJwllR5y34zOKCWdCTg93Rtblx4zNx0pS7Ql928ywXo/TgpfFzWP2AJ9zr2zo
    3Tcg3sY7cnNnAMu4iHw2KsSi+cKmMDiIi97b7D1coZTwBhgMZCL9aZBkbZGnRVfM
    I6qV0stSMri3B/8BypJNuYDz0/Lul96EQuQuPOc38iK3IMn8oT/ImRyh+hzo5PBn
    h5E6i7AsM3HzQWDDixWqcjhEbcLJ8GCqZdlwkH9pJt2aDa9JIBOJ+jbIfTSv9T/z
    BoiN+l3qAo3euHeiq+yopy2wIbPKH/M0r6uY/Hh1eYWcMwfrUVMcTqfNIyLBe9Gh
    h9eztHWBRiMGushJc+Wapbf+zcxYWsxBev8EAJpdOW3Zjgh2Ba02l1C1d5mKf1yq
    6vzIbfTE+jW0HV10GRHHwHskiNNFegt/eFGIpoFTzH99bkImeg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBUNzBt
    dHhVeHIzUHA3QjB6K0tqRWpaV1lPeFJqUFZZQ2RMT245S2M5OHhFCnZiUnluMmJj
    bzFrTmkrOFd5MFVtemZ2dmhBenVEK1NmLzF0VDZIK1N2MnMKLS0tIGZHWDBRbFQx
    elM5MDJ1Z0psOEtCcXlodFBEZ3NReUV0QXpNU0J3NHhKNlkKyYWEW6ez6enj+Fq/
    s4j6s2mN5l4pfbELL44XN48DHOk3h9LO6Gpkdq8VfKmuYvUpORgn4a9FIEnNZH4R
    cuSBQ8EuuwvfelHapXzepeCJAKdpqG2lTp4VpJvJ0agOvjLLH6NnJUHjugnTBRlD
    jyil8v3jBHScbDBsP+Qiac2/wGg+tpsKZ8iwj8sNPMXIH1mj7P+CghS2aG9bKAgL
    eOZjG/bxkL9BWtM7VESt
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBROEN4
    dnFPazBxM3VaRXI3Z0lsTitDOE5EYlZYZzd3OXJxeko4TnMzS1RRCnFDM3F5S0Yr
    MGd5OVZpWXZwUnowSlBnU0t3T2JHWXdJaTlDb1FrVk9XS2sKLS0tIDZodGswSkFG
    UWx5OXhJUGdVRnlwVXNYN1VtemJETjB1bnZFUWt3R1VRazAKxBcYBPmHZNPEi4hz
    j68ttU8VlRTVW22rPh6eUa5KRTfM/wmTBVIMRpbV3Vohwk7BBdXyGX3exF0BUTZp
    TcUO4mvFRQPBT7ff8xT9/+UuiRSDytCZjHRzkLbVwTpNuTTwrRICPoAlQ41QumAm
    HGiCnfI5XcW6W/f46I+aR9kx3TJoZ+dXgJcMbe/GN+cVX07ay8/ElzE11LJHNznd
    xTXpCedgU2vCMQFqz3ee
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBqV0RY
  TzR6U0k2SW5PV2J5NVJ4TTNGWEtjM3pMcE94SFprN3FFNEZ4TkNNCjFTWUNjQUZa
  VzdYaTlXREtOYlhTVjBYL2V3SXlpZlV3SUZla2ZFeGdtWkkKLS0tIE9VM1hmUlVh
  OS9mekg3R0QvNVRZZE5iT2ZaelYzTEdvMkRlSUpEYmorM2cKffaqTdSroieuGBJF
  /liuPBRRFfzyyBbTCC9heuYhB75bX3a41bUvhuwu5qGJJv+G4Zwpcgqzjl31+svc
  MJIxxmKohf8tHHcU1x2foaA0R11TDEB3sdP8aL6WRzIbM0daKc4Sjf56ekZPnBwh
  OOxPKtBhda9i3xcLWUiIFE7n290FymCbknz8RbySPArjqESXDwGjFPTH31oVlzQk
  wMRGF48EHlIrjSBI91t2QbzdbxQhjYANfgGPMisIJbLtAfwGdwf19SCkQsTcrWa4
  e8lkiYFfrgWJ7HpNzwLe3tQIiU4TnQM1l1ovHSDZTnOL+0ehZN8xtRWPycz9p3+7
  59d32Wz6u0GLuxzHmPcTbjdK3YZVGoKCO9hX2qjCiVzeVYeQiPBKjscs3bPNH5tk
  pTpwVkLPxYf12Ow5i4MScpky2NaQTHhqsL7ggWu9pcMhtt9nGrpmh6HjgwVGz0O5
  i4yBzrB6YXA2iCTzFqJcG87qj1rumv9Tu8GbH97Lq8Ymy9Gy/KcEhaer0CyxacCL
  IkgP4cH/iq+/pF7yDz/8Y58UzH4Quko79DtJpwtSepAPdVg2Vz4R2YqfXXvya9n6
  Q/TTWNeMHXM/mgZRIYgpUumlWhAOfubrm5HrF8WNDaA5SCzKOq7pKBaRIhVQt3Bp
  xBDos8ZvVYpWVmrG2MxuL4SdMS5cnEPHx2vXJ0s/YeS98Y7/6GHWitmh3gMPS4UD
  1qwe4YvHpEi1ICHaUkSH8sHI1mJTO435SMooB3QlGiIx7XerYEsE+svTBCK/jv57
  a7Bl1y/2+tIV8xOK2yZi36tY6r9PBT/6Ibgz3lVrs56GybX3dLQy17b7nRDl5ahd
  j8seloZyx5ToTsZbqIgb4eolbIX7AxmYm4zqKMkg6hlkY09qgw24emyhLHWhP8PL
  f6WTLj3ftxcgz+9kXM1EQkIYt37QV27+qsvfHrC5Fal94z5qzGIEwHGwTJfUsCCU
  L/xZuDHaCQiIlIph7qdmoMYSZYkFCO8bdEJ/cvKVpEqtfODCMXIPVqMyEV+ekpuB
  WuJ/wcls4WyCUUb/bS2ezRgwxZE6qNo6blQuOmelst1UjmzU1IS48A6R8Ntv9rtg
  BtcINj8n+aisfcbAbCF+7p1Sn5ub/RodeBLTsZIkj4mewhp2hT6fffp22fToSwEO
  hPAkVkSq2kUIG3ixa193KCbsmfakSMDJHCDEvr60llaGSmYmcf/gR2r4HuC+U+bu
  5Pkk439NLqhWG47VoHCPRS3zUssn5hEBI76ux8quPiBk3uX0OUrW76LzX55xDH2J
  IN69p/oNhKpq9z2OJUKpV3J2yTg9CciEZRdAynkkxlrHYyQ0kmqU8ZAvbTIUw8Jh
  NGuiZlvjdrYYYvQolKr7jr6liBzbNbQ4EWXPe6iRZ/XT34Zq4KaCE685XN2VWvD8
  p1CInIXF3MBXCqD0m6i6NVg26ZP0wt4yIA2bNPXyR0cfE8wip4lXHf/bbvl6/XDK
  nAD9eQmcPOZpqMJ3MUcRAn8Ya48bA3Tb12UNt+Uj6Np5yzeMqCKzF2dRNZl/CRsm
  2gFH7AxFk7FKaXUpwVMJc/Xa1GSGBO08wg+jajHpINPCuCefAo+p1w+YtzHdLJE+
  bXbkbhcG3AbDLjbH5GWLN/vNjFrjvyUBaF2GGgTlHDppLifD/UxdUpIEl9ZlbPxf
  2k1U0ObsAAZQZIGR/d1ZT4TSxwUXgIe/Sw6bok0INE11OYcY03Yc62DjsAELidGK
  OfrI+c1f6oX0hAkuRmNDdBWi+OriNcO5pn5KEVdWXUiYYoIqg2H2VWKSCBn6gdyR
  SvQC1K8id0PAJqYwgaWPz59IF5LZbAuR8ntM9q2m+TFYfl+qpbeFaLc6NR72TQ1B
  lGjOmpV8WiLucZ1omozWbkNvVnjQA1fQ3NnV/EiOpDIviAobz65k3yZ3UbUr1pIF
  /DMUw45URHdsYeP5t0DSSVuPFD/yEQY7h6ha4bdMT79JI5xjrxbkm0v6ailmnwCv
  fJAk/gr+Z+vfJWv4XCp/PahXd5OjAvsL/hlVpGoYCowV2rrphr5jVoJt2foWLm+R
  WQUxRa6wgRQeBqaqesmyUuPRycU30vD4a34p9KXpdJy9hmyUMAFlQ9DpVNvVIZ6M
  oLpTmMX9W/Kvz2/vbbEbwEXJ3CuhohcCWDHK4UIWEseuavIugtJ38PG9SNcL0wCA
  uqcmP55+z3iXr5lxql3taHfCPCic1hLv0uPC58TIW/+DxsLhdgWtQIgQLDLSXMbS
  dE3woGNXTylz5XXV7IWNSwnxE7QfRz8wckKqTbf3miMgcqUBRvE1ot5RuXRzFyun
  p9+IPbkcvP/4KLaVTJou1IfgNCUrIo2r4vC58+REMYw4IKwuwsRSZ3L3L3wxCqcY
  Efjqx/zccV0sVXtJ0/dPdcxJMA5W59sSVaWON1xeXbrgC/p9fXVn1nFD+zQRix1h
  qfctHcl8yJ23bsdCxJANOReU2zAugoCYfloiqslrDY/SdZeIlXiRdM0p8CQ0q9Zk
  wAagDhZ0qghqvAaK0BwzapoxSDiJZk7qYUtgBj9eTS2KshSNOP02V0yaCavZzxTr
  h/8ms9oUf5EQjhWUS5NPbvnQiM/EtOGTZ6Pzn6lAzAkLh0aDCqeQZR8cFXv0pdlT
  DdwbElRvrF3TpBEQwrIvV94x8kjZvriuhCk6hv6SkUudZ0OViLfjfoNmrBPFz7qA
  rO8/Vyo5gjYxaaNv8DeG/lFGEFKddIAdkZtsopwLnrKGFXliNOUChZM5G0Kgd0+d
  IJ58f+g+NjbuFcN4QscZw6IzRH/x8PXHu2sgmH6TJQQY8O2Ahl6Dn6ZxKwJfs8dx
  llxy3EGHxG9yVLR9Q4WZG8LHj/BoQvrYNgFfaLao0Uhh/3Gs5JNXC2eNNHIwj6fs
  X0YNZFhudNx0NMIup4EPL0WIF5QmPj89UlIxzUStdT5OgVsu+6l2l0Ua2vcbDXc2
  /Np6/9yJDJrgt6Cjfc6icN91GAMw0smniUhmJU8iZ2+cAtzkhqI92vy+Nw+lB31U
  Y9v47siD4kDkMzcllE4mD8Mmw6/c3DDXWAanTqpgapAAWUDAyhpFdpxg/W5muj/f
  FDVdANYAtSAZvYzi2PgVZjn1II4HRyFVSf4iqJR8bzb8mhyvVeGL84uCB77fA30m
  W4TJyCCh+DZ4MoOJfb7kZWdGW3w6HlBIU5kK62Pzsph9buhsqbEwg56nj/aUjRN4
  iUUdN4ey+6zXecQgm4qSxtFOA62o4b+mBxJCNl95IamM2cxeaAjrho7Ga472GSJg
  ScLKZ58krlXldXfFZwcSL0yhKbNzPcQTSgHJS+LmQZCAl1Ud6xQQT9HLiMMFZg0S
  KbYGLCV+IJpRjA9+oNTudIweB202PMMP3V7zMLT+Qa7ObAzAI75CYVlFehGlQdVq
  NutzlU9dCG3jdMDINeqwQ9dlKF9au8FSvCqO86YINmujtxu91NDRfjILdl/YsfZb
  Ty/DDXbjlb9jOwIGpSCAN8SWwRG22hy85VX7FaiWBh7WO0NRWuVDwlFNhkGBF/RR
  asBfy2WWGiu8x1eC1/giroD0U8Lddfhi8Kw/6uz8yyFq06+Uqiw9jEeVWh6pcm/S
  ugOAzRE5s4Ap1NnV75ARpysyRx6q6+L7vW3OaM0IhX/wt2S+K5bEAUrEsnWfaSNi
  sjJKQzMRJKkHhS4ua22Tw99gWeuFvU3Nuze+wArkQADDl3qrOPQQIfAAxRfCKy1s
  WatBrShXV/3hcbTry3nZiM52JxO/xY/2/NLSuK9Z9Ib1RGnS2k0T3SkTCjbi83SO
  WvDhHfytC/hGYjlsUi+kEE+jgN8Ftvr+wSqAnZc4zzfwNHMo5VeGcYPs5aeVD+ed
  nfrOYTMNenwqKgqj1ZvsBo85X8xGQhtOn4bpX/UeW+C2gEP7sqUqZ8fy+a5NIPDl
  usIHHh+pQYvJEP6zd2Hq538I1sH2aDGNkYWUaNgrumKIAf1Ac0NiP0/J5Nz8bUDG
  9Z6zPepV6o6uUyAT+sMB4yYR01IAxmbLfyG2goRDCsndP5m2Tq1jzzmLFUpqH3S2
  sq59cR4ryK/mmkijA5tzAQqNIUvBhSrCtPomlD/T2v/b9F2PYLZyG4JGIoWX16LJ
  V1jr1lm6aVjIi3APp4QSMZ8F8GD4sMNfvPOpXNgUFWk3kBFAVIU3T32gYX7Jcyn8
  kSLiWgPJswwE+GwpT1OzItUQRoVjhgwENZP/dzVvBc6tkD+KETRKOu/juILBPIfb
  vdsDgugUfbtSvF7G8wpC0t9TtfnWAfQjAmTPKQhhg/27BVovJOFk19+H1SqpIVXl
  wYahLrIksnOnBNimeSw2/pVlZa7q37zaUJFhHdDc53SQ8sB8+GfIyUOhlodB+QTq
  ve8JcT7KHtSpVQZybbWazWaGcSLeSWhTuUWGAIgKvc8q3kcpg2Jn0G1zFFQq2Zlp
  2gEJRLM4ImyL8JS7Gl6ze2Mlxqr/QToRJWXo3gLMB0f5Qzn5V6KmtyjAqQuIugq/
  yoV4PljO4sGMMSm45CmX3uP0MC8l0tNxHV1qrxr1mAAhRNhA6iWBkDBUgIjZkAdr
  ZcrZzrANCUts/CQ2S3Nb6s5XYQyZyMjx4EKsnZZtnErHhq68/ZOpWsbNO6ltRRjO
  cRJsEFZsEmioRdQN+srIAFIIPHCLiR2DlSJDnaNY51E2NdfN/N8MGyu3PXxhaxUt
  aoyRJ1/Bpv9nW3rarP3YzPWFH/DMIv58RAoqYsyTW0ubvvTPtnM6qZWP9/EFv7o+
  N715Kd1Gv7SnvjWSBV2btC0MZrR9FahubRccsiGEn57xOXoFsl7MyvipNwEKY8ID
  sh2M2z38DddtZFSECdze2paLQddjuqv8g4RhaKDQGzUw7I3kaPSW7foZ8ys1tL6d
  ujF3IY2V7HWBjFv/5YvbAVOCbTOs5xFOSCnxkTMfbyKPyuuaktZeYeV9m6obNIXC
  IV1RYIAHt8xD7wIWf8291m8JW8v8l9d+gwKKznGvrgp+AbTnuAUs/WlZPwIo/uu8
  sPwTR3/plv7omPDBxBz/hOcczxeMZHg2jNVaAWWU+vnqokJ+mFeESAnNGIGk60lt
  X7swOQk6Ff6CiedrGYCgTK4wXVim8+Y+dxzO4UuhXZfiuT5Zt2YzBMTacldUguvV
  WPTO0G+BV/lN9DRCAN/zvsI6cnM7v7GfqNoMHwAanTZkteq1CTAkOgkEQCBWfKUn
  cefaLoCBTmqW6hDT7feT7rZLAQVNnF9wohb1cl/JRKzlvjgGrIb8xvRXWhrTBSxo
  E0buYMx4rAnC6wmrDhrK8VJpuHxzGrB7vvckRMPwDKjjYR4b+ZqucYkY3MsT7p+K
  q5QfEtToBvaAEgtS8xepnWmJJ9pQvu4gIdGavgsoaUkXl70zK7cdFeQc4ATb5vZl
  xeOReFp7qb+VCdmg4lYOoaHYnI4rVJufNfxXM0MuZgB5EDvkadAGlHauVaiYYhQ+
  thLxYQqjL2+Ux5Rmws4MDBbYMi0MYYK+vetU0tnbqceb/a8KjsKOO7BLzpS9Vo7h
  fexlYLAve2o+lyCyKP/Lofq6A0o99lgbPAId/0VTrXipxU+qFV15de2N37Td5NTB
  uepBDZXEtxDx1NcZD+bv9bj/syP11MjoxmI5+iZVTYFvpO2F362SSGAdR/ASkBeQ
  vlcXHKNT0m2p/wPUYOb8S0RgJ9bcRxlrh4fQVSdgr9K15YgkGbWJv8j0O8T9zkGv
  6iD0MhJ5hAZuW0QTea6azfErfzfrs0Jh6quqwL0npLH6r50AecbAkRYF+8Vvscqn
  +bn4fOq+ZuXqfD6cO2tFvQnZgTuCyHQXm0dc60sncC9lAuix0qq7piUobcdRl+ib
  kIQNMxJ/ZsIKyoA6t6QlphBxJo3QZWbIqtgO//D14yOmVD/ckW3LLWwkBHQIXJaE
  1vrDFkIU1T+WFpgtB31ToTWPyVUvA+RfFuKXOvCBoDbZ2xOYwFz9OK3yPzRpW/h/
  kIfBIKBzjiV3P7T71jfqCdXx/BfTHPokvWRMVJ67lVNuUwMA6+nOGmTeSQHcLFkG
  L/ZQEKk6re6w2H5LpxaOsqbejCuwwLqe4iKGSQUEW0lClgAf6Berd6NiQ3QqHBsk
  Q9Lfx/9+IAYjRZyIQVRsMAUny9ERACo5u7KDId3dHAYxynl2gkpXKc9nIz/SJI0m
  oKnJb0hh2gfuNrrWpCX2QmM2vRlNOuMTWUnT30uA1uu4OniGP5wRMsVmkruRU2gi
  EltVHv3Kh6omieqrmmLJsWOIwC3A1KSl4A5x/RtTXqyFiOXNR4FKjSLL/3eJ88Ha
  l5kZaCAudZfx5t+4u38YTFVChCx5j765oFJ3CFmLbr4z3qVw3uQwqBnQXN6jTZp8
  q3GcFo0EH7aZNYIWjSSuhUgEAOpSfyzdx6OJHRjxH4hyApgaiv1gOEp1txAsCf0F
  WyQ6uwCe1fN3QCg6SGFJvyUgItF97afCPaUC+e1MfhzHDMfFcwHs4/fhfGP1xYuc
  KrimbWHfQ0E12zAuAjjAG9nVGP8Qn+o4jAbD
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG12W6V7XxpS6caoo9jBl9MYsLaFRDqQd6j/RDnp52JCxOBvAe57WL2TMn
  Epfmwm+2PffVLduBEKBZ5x/gYcGQg=
  -----END SSH SIGNATURE-----
