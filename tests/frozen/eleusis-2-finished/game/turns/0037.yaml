pbem: turn
format: 2
number: 37
time: 2027-03-05T08:00:00Z
round: 1
events:
- {event: queue-stopped, seat: No}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H]
  hands: {No: 4, Zoë: 4, 李: 5}
  played: 5
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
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
  due: 2027-03-07T18:00:00Z
  id: bb7ff13efa10a350454a7f7c5b75e361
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
  id: 65e4c307c9501df989c54430375f61a0
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 37
  queues: {Zoë: {turn: 22}, No: {turn: 21, stopped: yes}}
- round: 2
  leader: No
  turn: 35
  hash: ecb887e2406c4a9efb3f672d9373d93935f3cf4f6d0ee525f8e7a500454e288c
  queues: {Ada: {turn: 20}, 李: {turn: 23, stopped: yes}}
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
previous: 5fda4834e721f317295d945edbd923ac632d942bd715ca1eecff3bea349329c9
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 36
    hash: 5fda4834e721f317295d945edbd923ac632d942bd715ca1eecff3bea349329c9
  action: {do: run-queue, seat: No, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEVH3vRLZHYlB0HmzRg92rceV0Z6N0lvXJF0X46hUlZMQbj92z4YhvqCWv
    hCffrbXIwrC+i8BJdP4MLMp14jtQw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 48f88d7bf550b753542896e0e5696e2b8b4e6ca22a27ec9b5c7a7a901dcaab73
    No: e729a2030fe84b6b6daf521404a39d69602147ce1f57fe0be8812998af9b0717
    Zoë: 7432b48461778b3248d6bf9626925809c5a02205023915a485e23ceae7d9b509
    李: 06353abe59ea6cb123913746572344b6c25f9b4346020705c2bc76c288ec097b
  snapshot: f7c79bea5e431c7fdb49922fb36b6bb40b6ebdf2e8e09ad41050e613d16a02af
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBoTTU4
    bEVST0RBeWNOVG9HT2hLTzZHTlk1TGtheTZWaUNiNGJWVlFZejJNCnlxdit5VVlt
    QXA3THNTbXpYbEpBWHlXREhMdlkrUmlSeVF6d2JIMDRmT1kKLS0tIDdTM29waDQw
    Zi9jWGVsZTFlZlpqMThlNlNISzl2U1Y0c21pTTFzUXBvTVkKUwtKMItlF+TnSu/n
    GJulTLUPTO/Ci4ldR1pfTAriXQ6KNwGMbq6uA/aHQuSOVQKvq4tkBe4ZGEzGTdtt
    6BMW+fbLiB2n/H/pqvADEOsOee0GkIjZlcPt4GVascyP16l7lFoE+PwSXcan5hQi
    JbvJU1CEFcWhxj6VoKEKqsWGfGqukRAPnJpXRN2PnQDh8syYJu6sNgMOhO3Jqglz
    cfCFswaMf00AbyQlI33UwEeMF9NVFQBV/UAg6iYhOYZSu28/9UCVMTlUyA6qUMnY
    iLAeFSb5pXMggIqsamv5FX5fLQ29c+m35wByYBp2c+BDRnIY9vCeVQOZ0mUAWNgw
    MucFt/bbj1rd9ltY4dhxxlDRVIsQ9YjYLnYddiVc4IQKR2Vtd9ioZDNjn/rfKqU6
    QpGqbwrmtpMuhIyMRcWrDJOE1eu7ooVkwh/1osAO4trfi5UCJ2lNnHSP5MBxRVIk
    xdf2co5oUfSMSuLD7L+tqcZLt1bdwPRN9feh1wC4bz7PB3777qfmkWpJXCJ8Ton1
    /VwR9reSLBM3tz5F2yNVXecOti0Umz3lEmWQdfRZPIj8chdfFW0+Yqd8Rw/RBS77
    4cp25SxWT3fS+hza4S0RfX06MG/o9YClIkxBKGeneJv5+3CQyWDgh7+Zw9n1nYNJ
    +x5PhVayXUQpCoG6oKlpMOMQSZVNOjROKaUNQdeVNfViN3pxzwrz/SO/BF20YXe/
    xmFrNcxo8/Otf8uGwqPTsrr0/yBsiFFQ38XlCoc0DsWL+36HaeQoJpoG1B0Fir1G
    aUlT1qXlP7kV1ctJqofD/FtfccvuloqhuIMkiAGEdZt9GoJGFjMXdeW7ZKb7gyp5
    ySOtTBD6/us/Awv8uIHWyqlyaiPSc1J/eaoKA9jIZY9AdE7ATPMG0uOpT74WrBnF
    DugcHu1I1anTVqc8DWMuL8fLYn+Q3TrkWHN7+B+6j8vwEidhdaLVTSQrJCzlZLe+
    jcJK9vazYTskadqyJQ9Tg42RPfWypzGkWgMMSrcpUW+zlA7RbND0bzn2ufucYMoG
    pd2pouDjp8GUXtHwiYgy0u/bOXAQ2XBRYXwpqYosF7h2ShqiR1tjP9DT2NF9nIUo
    m9bP/gLuNSSKYN+bCN4E3FkCd+AbODkljVZEP0IqBUeo8EGxkTstLBms7qPliqgZ
    edG/eDzgTh7qSqFWEwYlASrFG5+RXQBqhbVIbOZ9CkFXQagDcpk38tr7sTTuUOxu
    oFLIMNA2Mx+g9IZd9dJRuJcdsRhiBU3X7UTJqTs7LaFQ7tiUgiU0HWQ2cSY1JXN7
    NuEJRCdmJzeu9A0LqcPvTKEOuZ9Xig3Q+dubjKR+xu08/469Qq71csrtcpTyAtNL
    jiyOS48drFNeI2h8sm3QEoBRinlf0+HLH6phMU1rbkvNPHXLovBGlj3rBm/dx15/
    Gsy7uGNyTr8bFQpHytD9gtBWVwUBSE0bPuierD8AVac1SZ0KXUORFa4+Pf+3MALv
    V8x4H6QYcW+jdvjHS6xHWh4kG3v5Y6frWysCuIoEZzT8bpWV1w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBTWnRn
    alNFSDBBUlJ3RUNYb2RpQmpjV3V4MGNwK25IeFROakNydWRqWnc4CnVHNEhGRkVh
    a20zb2IwemxRaTZ6YlVoVkxmNjdvUm9tWG1tYkwzWjMzdUkKLS0tIE5BRUlrQnRD
    eTNaRWxoYmdIRncxby9HejQyeXFyZkNtNllzbUxFbkpPUTAKMaioV69xsBX6Xk16
    mKr+K4PwM+/WzFo7lbqsr+Zv3nE+2njE1YLUdPnumsq12KBdCCxbrmKkrSIli0Gd
    tg6sRuhB2JFUD2ypkLupg2lJI6KaEfNVPdo0dehmcprP0v9EU5J2PoCKoZ4WWuy6
    jiEnHLE3QWZYrYkeeBDnatGf8S7EPOOOW4Bocz+IzAQgir346YgX0xdOsxE3m36m
    C+/QJAwy2ZtW5rbAKT84SmuJvmOgt7M1Ni6iLjjl8SvtC8gd4NO6yobo7w0NqFNX
    8i0mPc97rpj32W49SX9jnMeDPAP655c124UIFwOcwSAWQRQvyxJ44ZZnzueb/Z45
    y4cCAd/2XsVvktraeJ6VfNiV3E2pWy+FRoROWrgc1kBS2RSDS5tXVmphWBFFiYm+
    sLlWU0e+8f7unmJP6h0KB9SZCbETy4NFoAIDf7fxGv4Wq+FLKBxUcGF7qkicUCqo
    WpM3w5kfh3gE3FOZnlQ7eEuMaune3kcf2WWViSo3dROUuNbqhj1ULuJgkfi3ZaGD
    vcwUB2+7nHEIyu9tzQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB3M1Rp
    ckdVYVRCZVNNNHBJTGNuaWxReE9JWVh0c1dIU04yMlFaMmpmRUJJCkQvcmNlQ1NR
    aFQveVZXMjlPa1ZhQ2VjdlFpdmVIZnNZTXVuazNnNW1mdmsKLS0tIFEwcnBZbjh5
    NlFaUDExTlh4SW5VYVYrT0NXVVFWTWxCeUZyTmp5U2h4MGcKSDJbm9z2OmnAmRq3
    oSB53esvB8ppG6stNwV7d7v4wQ/cd2Ej34TEKiQ2WpC2OrmTeoqKgZeK69RP1QpD
    VOhiSnS5owZpbuHr2kyFQKOEQdb32mZcJC9Qc4pSruhqsbgFwqhg89ASEnqy32Bx
    UXBc4rb0/qAXS3VUMKDoN7jiXzTwqXlMK+MnKq+VxK7nhwhOlNd1Es5IiP7sN0LS
    635vnAmfWpjF8UjF/41Wt+x/MmLV3qE3/4CTHfdbJwAV9O4I4/n42P6hujoNB8zt
    aw38d0696+Ya/yUyK8MKMfWzhv4U53B/Ba0dXS2Y50lp6/Dq45mD1w11xawQpc8m
    7GEsoFvDLbnD8ddo2hvFAuMNd26Yfam9Xk8z2/HRRGesaC8XIDp6x14jmjToS33V
    FNe/Yq7jEVZJd1ACwFOU+NXBY4EUP5TCr4ELgwUzeuBdoMRqhKSQG+SzADk/FCjb
    r0a5/gMbU2MJdyKRFxmmsezOm8UVW+RoyuadeW81S+WWHK0Nf5Lk5SRbKig+rTGh
    0pfZNSRPoLQZvQyMGUE5mG3eGhZCZs1MA7TlWBmXXgcYiOCFrzIcQHxBZPfzxJxq
    KLafE54gRa9agE8Z3D4rmZX5zrj1PaWxY0sYM88xdyNiQkBfgyY68cEwVWyEmJOq
    PZYaghKlL1Wl6iwI4w3UeXUOddJ0kF9CFhTFy481j5t2O3y90GeVs3AtzQsQj0Qi
    B/9cN99v7Z/t0iLhMUGOgs7VtMvDcoTmCSyzioGrU9bDPuP/lwzb7uRY56yJUZtw
    LYa/HmrbjvH1aSc/Kj7zMwID237XICETZi5PwyLdf0wISRSAVzs4V8ahcaMNL631
    xK5T8Z8mTMuFdxcGSrOK8oh7shX6b+oUSjz0Q0GdrE6fowJDuCk3a3+922jNdiMR
    73WS/S0Rv7gsQ07i8t0WMFcGoOkfHI/d2IZG9E3T7cqqqk/RV/wSHvwayinmj0lj
    4QJJ0GzWUCkhY6v+Qr+Zs3ndn5yEuceKBn9rAEBR34eXaTVTuAQ47W9Op9C+PsWM
    KZjQKBq+MFrMAEOobGbKAb7yC2o7D/V6n/2ezvPC95+oB3Gau54leLnMTyTMshWr
    Pi7A4idiqeViKtEMQcY7CTw783Rk9mWLKwcifhRO8L6npo+F1nUjY14zwg4qti+F
    wfztNxI18Dql5Kl6F78cNluqgFNhwz6rbIiOlaIG0RUiv7S/4gBJjH6azuL0y+xu
    ONRi8+6CI9VHvFgCwMhJ/bcohwsYnvlw/oqte8yYMmGUm517rje5vCxXQ1/dTubP
    MfMaFIUzxXOII6icLFWREiRT7OnwglyLErIYLaZyI2UqISyjrOOXv1FvGCkLc5mq
    AkJyL5ZvhQLIaNijbzJ0Rd8DpHiHUmFxwXMKvqmXeWDeRl5qPYT49+4wMtX3BMpp
    /4CZX5NgfQBLoVvxTq/B3oRaTZYDxh4JXBfshjZZfrNml9XPF5c1Ey2Sof/rltuU
    w6tccq0apWdyU1d728LKdB15+SOGi63ryljFak9KGNRowxfbvg269jjLnScjEsfb
    1Jj0SPJOf1w9+FjnWQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyA4Q0VM
    YVcyYmsrUmZtTk5ycGtPcjJoUDRac0FVUTBYRnorWU9IWnJiTGpZCjJLQkQ5L0w0
    MDUyc2tZVjFyOVZDOUtlVFlPR1JtcENaKy9ha2hidFpZUDAKLS0tIFlhcHVkMDA4
    dGZveXB0WUFZejFZaFZnMTNYYmdPaDdzVjNycDVZbWRBd2sK1VvRjzvWJ4yxlhAB
    GldaR1WBrWK80G06zRXV+uEhoyR96BFKD5BTloOsNp2sjBizvrCPRpuuCvBv/ERL
    RMX5/5izD05HWVb10jJIhQPkSAO/QPZSCoMoZm//epn2wLMbQZvQFDN9xRbHHJSq
    9sPDL94ioUTfx0o3VQtHReXi3pX5jvQF217fMUZp4jhXxD1AgGf/bnGjt0qgp3iA
    HEzb
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBZWHJM
  UDk3Kyt6Q1FlUFQyTE1XU3d2aXQ1bUpnZDIrYXU2dnc4RnNKejNNCkQ5K3pLZmtn
  YUV0a0FHbXB0ckV4UXdHTjJVN3dNUDRMazZGbjhlSkxVT2MKLS0tIEpVWDI3WGc0
  K1ZIbGh1ZG5IM1JiUVMvN1VJUkRMc3JBYzlrQnVTblExNm8KsRqVwxQ0a0wCIGJr
  vJmBjv2C7mzbJW+Yq1CpiImymKKE0CJMxHwqKg12vmg1sGWQpS348q0VKr7gf/l7
  koKHYJGqhbS/UmSrdX34kHQaPpYSHAuErxOJMWRDaNUUysLN9L2VZX0QunwAcWyR
  vQsVn2CJO2F4CbaM6W7i3vJeRL/8lhhtOTodD6FkouwwmT802IFWr0u6CLibxlD6
  z1gr81RiYXmKjqQ4EXsCbcCtcqaK9/EAWSJ2V/8pxxHv5CffRIS8fQ8hehL7r5yE
  ro7gVYBUrYHvN8F9cn+sYFWyaLwemLB/re8TpIqWi6xOLAdo0Scqm6TG1gRreFHH
  DhzCBqMn5x6d+gkdoAlpAexlRXsa70si4f/XO4OcE+CSbuQnUVe2xlP0papzFuJf
  /xwH0Fb1iu2ZI1MWF1DKpUbztPJWk9FQ2MICluWzUu0cjTxfNf0xkOD+wC2g0DcR
  AyK0Ke76C6hJ4NCwAQsn9EHbTuoYX89Biz1+z3mFOF7XZvKtVwmz61iC39r6V38N
  5KGzb3/gmWnmFrxk6r1FxSFPrRNn9GVsAQrKgERa+yCxQ99nZLmHDCyOFQvi8xsi
  Fvd4IUHnl+Ej5o1W7lHTdfjP4TFcrqSBJOT0LyG03UjjV8oFO0svSpB+yPC2yMKc
  GKdMjYK1i4EhC8lS4WaUFfeBaZrS/9l/swSz4x/TAcn3ocPKAgiofS5Zo6l11LSq
  embVg7M2P9im6Xk9pDqwWmBukwI0J/YsYr8Mij3ur27AYJvshZiypjR1EAY3Mvpk
  cboWXK80/0RTtE1PoUZDnd/UCn+dofVh/9oCfGJeBj9ny06guAQgo4l3RFgBA05K
  IvwtpxxFP32menpJQpII7tnPvAhaU4eifBqXBz0ccaNmbfki+UttC0oG/QSakhjT
  jlvhYNpvoKYhOWdxJWr73JtB3yckjA1SXbxlbtodOPibOl7B44gM6m5ZvMuNaSZb
  t0ZAo2jfWOnLAmUscfzkGWycPEXDcFeu0hyzBgwmLc95RQ/NRz7JL6G+v4bK1f+O
  qbW62g2BU0uaJvNcGeimycOx8lysQuvqLDsx5mdORUoEObfDYtcOpwGMrvPXAXUR
  FrNmRAATy2Lf3Ai0+1xs50VgXHeWX+eS3zF9EnV2jSg8EQ+mkjCYQHSbSAdfZa0u
  4bw+m2FWhTJWIxR8xp/54uhTHtd8I5WfHb1SVuR016DimqDhqt0izJJmP7ViL7a3
  pEEq+f2ZemYx9/h2gGyIbxkjw9qwbYgcUxl60JzfeuCLNEbT22DjIJ/ZF61YYbAk
  d07I3YflFdwgziGw5+FLAC/ZOUp5nml3d3RPuWVKLY2HQpkUrfLxtJVQoBbEyrrj
  ciMYnrDhuAQcy+ArZYh+u62m8Wp5KFG0GNeH69y2lCaLrCOwviAtM7Q1gFRof2PF
  g+VyNUQxIF07f1NrcFMoconJSm5AN4vWxhCYCr5k5KPVW6fQUpASDzbBIVWpYFk4
  YmscujJJpbbEttjnfIOIhc4KAFyUVzc8+Mq6TgWEaxIj7rXIlRLfukQ09V4QQYYG
  oVMcgvpWDklYTiXeRMWqp/uN+k4zqmdtN1kgIYOLFWoXNdnoMbYyQx8TTiSUCU9z
  rtjiYImw8C/f9ngrv4y7MNwUAc8uSNRbqtf7lmSrsVvb4wPrAGgmdWRy0shG33gB
  r5JuWro1FQnuFPz5ISDmOfs5qyGIQLfgDM3B6v3TSBJ/FpmRmAAr0Inh7noQl7z5
  rmzZAy/2OaRsd/ybEEP6lvz3kUZ2UCx6VkGPld3XkNfO31wpdEZoQRhcc47TZoAv
  LHEcmM5H7ovFh4fLUau0nKcob84d3P017BjRW2pVc9zYVoPb8SOVCiJ3DML6bCKD
  8iTJim8P0wMntk2UGgM4SzhBQ+7LCU1S4X7HjIo0egz4atAHEq2uC4RTK7oaOhi6
  87Qi3w7hmc9baJMvHBeJNaThjHk5dnseDGO0h/2iXray5rKVdt/H9zDdfMqRs13U
  QrvUUAScSqfr7arHZ6ZvC1X5UZTgl6HokR6+sh3o4YBQ5arFoW6yyqt9X3cv/Sm5
  i5W8tOVzoSM8+90S2KS+qOXZ1fQeGiNNGi8eKy0Lj8/v0cNmqpqyYkAdSJzesGz3
  OOYuWT7UPnZG2TKdsxgOYVxqhluLIS+hMl01TtGjXOdf/ivknoMeroi4LNPNr4Gn
  3l6oFLMgJ4QTDGpnKBoXEpZ228MmbC8q3tIadS/0LVsGdtV/w43EsksAsxP+lun+
  PvnfDPE0+pm8D43K0aabVfO3JrG9HobJFu1/2dAglDm453k6FzDxuKZsAw53ClfU
  3h79DAZmocDbHpq6Zx8/ShJnpR8e9vokHUu2778s/p8dePhx7KofXsIpB3gZY6iX
  fghlWwVmxmaDl/fwkWkpvoYjnb1L1IWF1Yj+UOd6JJu0bXCoYU6ud0EgESYSV4Ti
  F+K001SS2CBqnGbhIdnJmfFMhe4MgaM/ltF3pwBis/3rxPOx6n30QIsBA6casNuc
  GlEnQFq9r4pplUBwJ5tAg1q0YFWT9jPkS54r+s9iBnIRSQft38Ya3RrFSSnM6HLb
  HJ+cXprz72jGlvM2Tt0RB0se6FOKJUA1zpx7SfM+xccEEgeA9nZ3MW92+hE66fLL
  PyLe0LOwrax+3kDleQ241/jl4u29/GEqpWy7l5Vf4L7lpzCw3mjVGjyvs3IlDWWk
  UdHci7iPFatKFxyerFiDJGZlSTTsvS1mce+KSaVuGwTuCUCZ13idYc5bRwD0kVJn
  U92xKmGc+n0IS3zMUNOGXwlYUJMsH7JT4YoIh7T5pFY3yU4pbEMbtw/SjVmYA574
  90/wACQZEMLy2H/gAQQ9T/ZpmKDTHaFSEEHDbuo4g/epJtrRWcH+h9nXWSwtOw5S
  H/g5RaGISUqmscOp3WZ+qeIOXn70Jx1BdKKhK9VP/iFQE3y9tUfQ5E6nJJw6xVXw
  nGOZrBrhARgrdvAMxJCgZEycK9EYb38rIkvDpjSeWyMs1VQJqLdueOgjZxtXQC4g
  ijb9mYApyG6VBkVpkDn+9fhhr0MllA64mVrTL64y00rnjSXtNFt4l0YNxoGcjhg+
  mH3B9xNwSS8QzC6CrRp//8tDWCyqd8ecwtegQibjIj9fVHf9HxzySPcQd1G8uRYs
  E+9bArDPrfIiAKyYk48uiaejZlGQQlEZhPpBjjkkdy8nd9PdET3BGTAjCmOfLERx
  MgqHyPOGensecZazIoaafo4d1fwuc3MLsDsAEwjUubhQQ2Vzh6tVP0SsAViCG11T
  PH6PCoODYNqxiI2L9kQ73SfYQaP7WB3gwb6YSNZgAvncWNMfw3DTa4MqWT1259I8
  I8+XrNSxAh46E0zeoQHUn0tXw372wND58auVS0FXtZR0G05ygp3R5l4dDkW0m8og
  feXqy+1wHEPLbqaTPL3uQd2psvpf+L3XKtcKGOhXQhkiNjO2Y0xriXx7rX5x2Qbs
  AakPS9wl3fK/gHIF5gRlqj4i0O5M6MAGySGbpCROZLkRdfrGsH3StdEv9JdOcVqt
  c8MpmfnX/X8QowvoWMJJWxsWpTew6WrCOMXAUJkFYfLXP/GLaECXoo/tkYcuhHyK
  gYJKFTaoe7oM98BXgZKGatVrnh8bBEqQzC9gc2DJ/j0bLpt9RqSDPahjnDwAGkop
  ZYZ98WvRj7Q76tmr7qoFK1+WDZjGUa6LRT1wjkLz485e2OZA6p8N9KJaEkvAybOS
  LyABFMkcVaaxHFZheY9gdUAfmcgXZFU0nbxkDuNwrzZLEgHiWM23IW6Iizp8A21J
  M4tiKjLgmE4+stN/evaaxucUSP17O5ub+BNm0kZTZ1lsg0fv1HJNrlOlnvzMaqHJ
  Z2OSRp8l161cP3Ills3HYa90h9A+dp0EZ53Rco5j9xCTNGGIMwTfdevtDu3d3i50
  Bg8ZjEU8P5T65GYwUnGVK5uIAsoaVzQkAwLoAPD+VP5BguDEahQlGEThfnJyXEl8
  T0XECaRO/awyjrSeac0wpMA2vgJ8bGPlD+3DbR9alzJ/Van/EEATudDkHIyMRB7M
  OKbUKo94mlaOGJhs+F5HhcsCf4cPmPIMiVXXjMtXWxrt+KSK6jV7d/MjPHC6cHCq
  ZCthVvF/i5BELHeR6hC0A43IMKFZXFAf+c9HXmRUSbKiwQZTxSiy5Ew2ZR36Q2Rk
  qnUHON1/ROdm
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD0Hvs5fpn//JX7CiGXZiqKmwbcwd1FbIZcHITWBDkj2DV1MOksVT4xem0
  CC9Xakr0NPmTLvcRksR3zIYGsWRgM=
  -----END SSH SIGNATURE-----
