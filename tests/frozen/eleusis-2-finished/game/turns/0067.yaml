pbem: turn
format: 2
number: 67
time: 2027-03-08T11:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [10D], no_play: no}
- {event: called, seat: Ada, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [10D], right: yes, waited: yes}
table:
  god: No
  prophet: Ada
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H, 10D]
  hands: {Zoë: 8, 李: 7, Ada: 7}
  played: 16
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李, Ada]
  prophet_began: 14
  hypothesis_stands: yes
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
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-10T18:00:00Z
  id: 6c052fc0ffa5cd98e4d6375059935025
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 05875acbbea019dcdca613fb45c58830
rounds:
- {round: 2, leader: No, turn: 67}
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
previous: 047d5094d6a1a78f350325510355614c6e0b942ebdd602f5753b516ad98c1339
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: be2d4a6e49e68ac055f9420fc61bba2c
  counter: 1
  seen:
    turn: 66
    hash: 047d5094d6a1a78f350325510355614c6e0b942ebdd602f5753b516ad98c1339
  round: 2
  digest: 1b420659bd47c31f26a66a5a9f1bda4986cbc18b5661c82893e4f5dff1f5d9bb
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBWdnBu
    YTFlZGZ0emZqU0N5c293ZXUyc2wvN2dvQys5Y0xYaFVuWHNLMGdJCmIyS3lCczY2
    dE1BMnRyUkJCSytQZ29tYTljZnlpVjdqVHNKajFDdnAzTTgKLS0tIDNLdHczb0Np
    RXJkaWdUZWF6ZGtGK1VrWmhaVmRrMlRLVjNPVGhtSGpobWcKrOD8+HoQYebhTP8s
    avgVm2kyiXvnINeAfJ0MPxC18k/6Dp6sJjOkGdd6BdLa1lOFv3bQpn4XU0ffICDS
    Qo80j3beuCElVErYN9Hh5f5cZCj6rI1LHPJlYP2Yu+xbE9B84uasPojm/FlDmkpb
    V6R5NvU1vqxQWttTsb6FrAsgGUji2sM47mhPcy4Qvi0jGb63ZtCWmfMb+czV3/Pf
    jSNkxJw2Kxwvi/ywSiI+NIYxnQ7uJYhLoSVkkpA0GSUZeRYoVq1CiUThsxKTX/fR
    gQzFsc6A6bvoro+WgwdYMDAXjDa0+VkpiI8dIq5x7xGFou2M2BrThkdyJ2OryMGs
    nmOGWv2I847fcVp1jvIsaseRTm72DA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJj7RJ9LLCNV1ts7h1t8zHi9+rVV+15xkzqDOhXai+n604zvdBq2UfV3aP
    5DYE767FkFkpkQV/riKzk6GP8yrg8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 73db347bb354e160645e652a6ce5dc052ab805324a8ea8ff975e820f3e5876a8
    No: d65c2e39af957b7b722069cfa661712f9419db05466ec0c3fc94af19b580ef8c
    Zoë: d89104d54f72369c48d993d764c980b5b229bc4141be3a04c9773c80aef43ab0
    李: b5ab7b5075a3a0c52ef665f1ad3858aae3aae41977bd9ac2bb2acd4e94bbcea8
  snapshot: a74d1b659b1c56072483addd36d689218460d47ba11888bb55a32e270da2e60f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBHTm82
    Zndma3pPMTBaV3E4OTl6U2xIc3hreDltNkliNGFDZnc2QWVnZFFVCm50NzdzMFgv
    bk9ZcHBKYzVxbEJhSkdRcU9mMWgwYXdXZ1hVbXdzRHozL28KLS0tIEQvN1ZkYnhi
    MDV2Z3hJSDJUZCtRb1RESVg4LzhCcVJqMzhBY2xnYkhrbmcKgc+YPFlH2Z52EjJ0
    p/yBIpplwdcV1Zxe2EWrp4gudWN9nyRn2dmJuC+duIeOZ2C2be2Ldpia/NUUHuFf
    IgejBlpBPBH4EYuVSl4xHo9p2/W09HttkKQjq+eB7u2RcpswOE+1vMLDukprTuOg
    gW2Gcnw4GWJu4e75hJ+efW+7UD4d3sOe8lGup1OqvxQEZ+UHqugcHlz/5+sf0Vjv
    nrZ5eFEVqlj5jQP4lp5ex3kpIWmvQW52925L7Q2F5hY2dTHuifoe50lB05ewODEp
    HEfoj8UW1+xP2I+zN1RGz+rzRqVLT4Z4caj4xy6HOHsRXLACroqt77cDZyHKVFXc
    xcwHgUxOERwuEW7N8nxelkv5Re3VKtU8b1rotXUiRSFf3Sjtv0UoHIYU3MUKr0tZ
    9OCbYymSTIuHU83mYqVSDSAyKbioNKH1evCt2nEzuwQELjaGjzKXVWYLpZQxUoBm
    xsi99gUoDU4q43Tnz2uF2zKArBRLByEt08PBchOnTvJ7dzo//QBdA/6ram7eV2tX
    WtpbshWXoqtrZQlJlEVgwisox92WNfL1nrGNb5c/1ne/vRDBuR0i+j2HJ0tjUE8m
    dsiFFOYZFy820FaWHETSE6e7PMHG+SN15lGL3321KIfABa2/n1givDS7Gj7O+jcq
    EXSCA7JgjaHgqZXnrZI8e1CICnFtEYwAWx6xJXPBgy4kcwmRDpYwu4ORV8JwWOQs
    UtDMtsrk90Bi3vKs9eznUnXIVK+nPP9Q+AU1792tcjLZyiu8EY7XhWnL+E3J7zZc
    KCz0IOXmLi++hKun5h4hiG6FHlfLKSCIvIsXe2UenVwI3OyooI3p3k9Yjr607pCL
    M09aO1HYQNs7neQ39423VYobff9luT3bl+0IHDlNt1695mO6axsWT4RM2emVEgi0
    4ZwkTk1JcyNC58sXFF6hpzeEyqUS//kX0KeK4EWyZA81kKTYQMW1LB2E+K9NixGj
    M6xQu2wvr/LSasqei2OAfQ/6eoixcZA0etmL4nGA2fViK7az8OTVBl2XQNI2Quc9
    jShK851FPyRXE4UjqtUZ3dlxK9qXm6NfCT+usLqA4qc1YJVleO6foDHqyxwufQQA
    Fgql2+uFAK1+PDMxHxCyeNVlVYuaDAEgOBVj/4mVYlh6+WJBAX08/5HdDHjIa0yG
    pCDOAoFCGYy79Rr648q7JBf8B4TNnY5WsO+J7ecg2ap8m0iA4O0P8SZ8QrA47xzy
    qfrZV0ShhHicPACryoE/qt2L4qHZzDg6uK/F7JfgVJg/4EWyZXJh5/YAX4si5213
    L1RKgcMTALQRGHM1iWS9zLwneJErEseIeLtdgeBXb08G9nszHr5whKVHnDhUaBUj
    HMa0PTXgCzAWXY+HFJ72ERUxaxGtq3hAPu6dFNBER8taRPYOgUsmDVmPuiQ92R+1
    3Hg6EHR5j2lLB99eA7B6hUzYsR91TVx5tuSvzSBxuf1+gYSqpcIluF/XAar/7h1u
    /ctjJeICE/Av/REsPDP5SC5yuiXj4kdx2zJEZUJFR5RirzjsPNxIwGcSO0iJCaJ0
    I7TJd8ohtHbb0BBrIDzb57VOaUUkyIGb/1n6nbKDQA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAwa3Bh
    MWxPN2Rwb0NkTVRrQWh2T3VOUHh5OUtjVEpSWUNSSGlZVDI5TUJrCkZBSEJIcjBD
    SS9oNHdodnNRdFhlbXR6Ui9VUUtZSFU0NFBmSFJ1elZiV1UKLS0tIE9oaVE5WDB6
    S0F6VlkvcUcveWVRMG9KU213bzJSSFE5T3R6VE9sVlVDbE0KE3EGtyvcGaPwyVKs
    VuhTiQ9zXWJJFnzHP/jCINlVu/+1u0AyG84BUpvr9qoGrmmQ/bEWegEOPK0faIaE
    7tqjjjPjPax2Q3UFnc64NJfdm3hc4v7FDfmk+uAf1hWwIcvnmd+aa3uWYOwrRj7g
    xEVRN+e/rPHuO8VdRNQvmQZnS5WJ0us+8I62aV3dDQJ+iEv3e89Xtw5666Wo5JrD
    jfAyyTDK+0g9xGGVkw1gcTIYyXF+1IqO5diB8Q4VNXCP3zAbW3UE1CUFfxUKNxJN
    s3//AeHQif8L9AWQOrnxRz0HetoWIopL+TrOAf7HEgldeXjQYZH9dZdJEFXEI+BQ
    1y/3P2H4zw4og/S9tlmoYJ73z7qGIPPL+aBRYnL3TsGtc6kuj29RzSugb5gvNBiG
    ws+NTNZbZx0/GjgCkS3JUelMX4GaesPWbJYeo1xbfsB4cSQEv7AP7I7+AW2DnjnL
    O8B6cWHeTLqLe3YwF4Yt97xgHqmgpyl6oSlpBX+YvUhpdtiIglQ54vSqJznuL5R4
    hKtxnmChR5ozZK6+kvzf3zS4JsjhLfVCfMMfF5Sml+HNiy7d8ai/qUvtY89VsvgD
    LweqmP21BX8zkeM3HCzL3VAoLKxn8/FLW+6K8kovLvuFW39CAAGUTcHwirLuoSqg
    7ceRhgKvptocm8MYOGdrNqDrLsZMLzxifDJehKkRPK9Rlbl0RoOosyAKaa3kdSue
    O18z89fG/rXtP9O5MGKDxVa2lMK5MNlaEUldX71G25TXWxhnScpD6sYs0K5bttJX
    LeC9yDXVgB3AAREACwXmvwpYZ2ty6igFrNUEPBqkmFJswtPAmO37Sweg0zuI/DTk
    rk4my8suGX7kyBK+xpgn5UZlAWz0ijZAU3x5db/zubsWvXb+sTSDORgG5weMcjzM
    MhDcaOscrNbEuMrdBteSTdJGc1u2Zc0vaurdHIUp8NRBeQgv041jXlyng6QiCDZo
    /jQC6E1+/E+oX34KTPKcgLh44rCImborrek9hrG3AJ/OciGFxOUVhrciL0l4XGey
    OouOPSYcIcZQpVve1Qs3C2WKmvEhX4rXNRKboaoI4YQi0BqHKsmiZogNMHVU3Ro9
    0B9AdqYyBY6jnK7w8R4SxBKuHF/ayt1TEoUkt64sus4kBfQwGPVC3wN5HhwOPLl7
    zJoRcvVlwrqMVISIe4i8Jd2waqsQ3AXvpFcGfYVvuriYESAAfQ/4AGcL9ztaIgWa
    cOlua3P2BWVUL27dNMKirzef/fnCec9NK1W19QgswhqCWuGF/v4GVI/RJUKv07/m
    +BNVVCgiZc1CYc+OHvDh1uDKjy5ZSoCiX2qLju84W1fKvawRAKuG68bF0F4W8Gls
    6VV3QcUkZiqeVwtsacCORldvDbqCFobJM/VWT1U1x7Z2jwXMk7ZnCty2Ah4NeZeo
    kGZ69pB10vF6FN/Aq06jl4OVxoi7BWYJlIzgT2VKILqTp0iGsKcgI+4YD1s11Ufh
    fIoI4e/4tmqR62xm+S8yAn5te6s1x1iFRUpqTh+64ihB6Jz96g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBPWkVo
    eUxEd0hxQkhnd2k3QWl3WkUvbU5uZVY4YjkrVUxhQ1NKV3ZTVkZ3CitYc2pMNDFq
    WWRWa2NsRDN5cHpUbkZOdWJLeGY0R0h0UG1MYXFkaCsvK3cKLS0tIEY2OXlwa0Vt
    ZWVBZERRNFdEWjBhMEdMaS8yVlgwYnAzQkNtTks2ZFpzaWcKk8O95QwBsKCvEJbR
    x2+fGuLTk+Nbkrfxy2HUyydYdXKyZe9CrZGNjrkYDq3v/4RLqClpxDYVsRxAoRa4
    1/XaMjZ0sGxfaltZiy3LKy0K08zwU+jLSulcdPllLKLAsFoej9Zcl4DtTgAQm5vG
    7aPfZgqwJEe/9vuBxRJYlMbJOC+x8ZKkUeEDzsRMDVjDnc8BJj0B8E0fcy6oOPZu
    eGwJS80nMQo3zVx/nToaUZTvApa+
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBGYU1F
    Kyt2VWNNUm9GVlNWMm0rOXA1MCtLM0Jsb3B4cjRYUDFXK0Q1Q1Y4Ci9kS2JpRTJK
    SWd5Zk80Sld0V3dKNmE3QlA4Z2NZVkI1SlBYYWUzMDloVVkKLS0tIHJyYmdkU0pX
    ZW1zTUJMZ1RxSHVUS3dkSUtMT2UreWQ1MytaWGV3YndUUUEK4YFRXNyG2I9dMDZ7
    oudg1mY/Rz942rzAPhNbFQpciswp8cSPOb4wv3hZ6b5DQfDNUiHtYKHhQTpvok8F
    w/X8fR2zey51ImmqKPRJOukKKpDhRllfO962x0GRlWmpGBjPuRrktd61NFMS+S6t
    QA1x3fJyGQNFa8vfml0iWBXsQ7sW3uekNAlMD/V8unTqtjHT7FqJcDs6SiH8iHcH
    9VuXuSawGS0ULBEK2mCF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB4SEti
  UU5zTzJsbEp1VWEyWUJ2ZEczdFNEK25UTmVOdGpsODBQdmFQQ1FvCitpTUx6ZEc2
  bFlQSmFLMXEvOXErQXg0THl0aGJjMTBGUnNOaDdYc1VZdjAKLS0tIFhRWGRlWnR4
  T0VpYjZKTFRVQkNMOEFPVW9LZWhhc2RtVER6K2pJSzBXK2sKGTxhlpz47QZIsx5W
  7P5xLn0ri9A0PIXfKZgNH0urnT4LgS7s+7CfVxdpFjlfh7oOWgDYuGSBxBMmWxk3
  wLvssqdf68IPf/K9HhD2+UkApJVbA6JVI2bU15ngS4NyAxdQ+Y9X02pHGHI4UWvA
  8/PYNxd6YWu3ayLfct8hrxOvF245wDFOQfCtMzBVIs+3/juJaKTuUk7dcUtNgpz+
  e/WKvnxEMMPHaiMB3lDp3jYX5MJ42L/9rFy/+eYIvnV9nzCVGYiUjLo8a8tukTst
  GcDEzBbtswpfO8W1MD1HoVDu7LscWcVLQUyZicy6nFpREN1JlFvap0z+FGEIYS9c
  NmAzF6kvrOgCPCz5FwIUdm3kd8T4N57SbySXaeAYtLZqi+YUeT5AIt5jDoUJ3a42
  H1X9boO6ONYElG610/4SP5qZ69rsFmx5cI2leTMM0bUBDtYFzY9zFfmzKPBguRet
  y8pxbQ2ls1LwHl2o+MjZxN3GEF82+/brlnNEU2D34ud1yMxvMg2Pl62/Fm1BKcs8
  R9W7EhaoLypUSDAG5NJ9hdgbrJcySBO+qgEsH3dJGbEGO6WNpYOSkbxXVzHYmULv
  o3M9DqiE3qSjZ38nLGwmmVmzXPfiKZMUOcZ5YUmIFDw40I0kLr7AKupnyaoyKAEJ
  7ZHPdnTLEBofKGH2iTri6C8UU1kqksS3ui5zbQtlZRVxgudDrgbxApKE9iuhfx7L
  vx6wjxBmoYFx97zV4q68AfARc07GeIhpwl8XB6GoJ9hLyBehLhRbwFZlHap57jan
  HMozOAmDC6Z0cS/UlFLN+D9qaFKqvT1NZrIM0maQPdEoIHLwI2OhEPoTqqVRuoVR
  veAX96O/KxsS+DMHD43e25ktaPGhY3saWxI9CSdmEOp3B0Je3yCYzoIb4+OZ3mOE
  7UPEMekKcTMzuKhVTsWr3I/hlARC09JfI5Vdxk2jqihaLx05W0q8lKkZLNubrVyY
  m3f2Wv0/mza8vUt5PbN1F11x+DhuxwKgsL3otkPt9X3qO0EB2oOmfGRd10m+jInW
  guXGiqBCfHCkop4A+HNlfWLcDl9Ex+xZqxNP3yHmRIGMI6/pQIuqTZ0azld+x1hl
  NR0iZhvGUDOLSS1r1v6kivfhd2fBU6e3j3NTQ+gSoVAKI6EHIjphasNeiAvtjk4+
  +prKK+weWXq1p0MGD6WgG112hEyAv/w8Kbax/FPx0ut1FPiUaZ1S9zBi0MYuHRqN
  zOBQd9z6lWYWJkjvKEdHZBbrTqs4dogc+zUpAeIlOB4C0LOImO90Cnf2LfmxqRYK
  6qUORXe7KKWLRqcni2d2vAggZWgT6VF/TsOBhj5c/Ulmz+8LHChSa/qbDowMt9PI
  8C7ghMcId1qjl/6HewbPoWKEHAtRiO1/gSWLfxPoRt6GZdB7A6AAHrneuu487vaV
  LrsFa9zfC4JDCOA9ELjw4lQkqFPwmnkgQ4w7ACAJu6TRgO5XIP/9rdw8J0O2/XXZ
  qdVH0Rdw3qjqTlRyt1f2IBop0ffhOqqMJyfoDVR1gKqx9un6SYlHp1ywDI/sy6jW
  n9urB0FPZ1gKIyRUYZI7dzeEuTJcgUnp1mb0t8/4Dm+Pyg3Zqu3gpjxoosWt4X5N
  idpcrCUSDXWGwh0T4UI+zKWXpj67rPMX/k0WTZToxyhwZwUxljraxLdVCbOz0fS3
  MGH9x8Tcu4mjjgKW6/mrXAP+W8oK1DEE10DEoL8wwaZXX+XJmFKSnRpnuAUZw6sK
  HgwnYnrX6OyMCiIu/OHKvEE0ul2ELjZEaSoNY0yhmp1VOvAPOWw2DgueElBoWkV9
  k5VQYyzetyXIT0rAuQLVR2aneRejW3/zonQRow7AOFqbq+YJl/3BckROHXO4sut9
  DhezAVoUhqMMbzznBw0Kd1bmCydgKm5gGYGVTEVqVkHtZGPYgvGUmLOPh92GdV1O
  cb4NQYZvSAc5BQV04Gs0r5AqFhOWvzNtxq9cc5AAnLmxr6r7DLfQP1LvsC7KgAzG
  dW7ytHtWWSSGd/3Sfnw7E3u0Jes9ZqjG/kdTT235ycZYgvFmFjSSKvpZrPu+Bqps
  tT93U18Kd5zyUrSi65Tn29TbNoCVhTd2gmP2//pezjZ0+VVINre/aevE2QUID6Mg
  0QbJeNhx1smA2Vn1tgmSBxkn2+ij7lgJzW9TzYuDt8XYeBsMx/o0kuL2YggGuj05
  1MWQBkBBz1lLZ0hmWWGSgd1SGMe5K8Sc0BlJQAG813kd0gMxk09HB3ifiuwSe+41
  q3w0ucj+eWX3O4+GFIe3nqnfO76a44iAyI6PyfdbcUR0LLkJUIDCvRUNfbeulbgp
  FG5B1UvZOfej9k/0aLPBLvGtFJ/qYipWgQU76U0GXR18bp4Fj2Ww7t0oGqbz9MlS
  4ivN6dVjjkEGja6S8FJtabPEWKyb89ams1JU0fYmlsamq4UQYdqQskPC+IL9qsNI
  QYOAGhXT+5MVCZsTmiVR25mIfdLkWpMCYBQLG7RkXq55oIXbiYu/8bFnVLWiYLY+
  csxo0A3SqPvbTCQuFVJtZVqJ0MUTz7r8AcpksjI/MsCYki0gy7GJqLZMs9vD3FTf
  G7eRpsfU7o9WlbxrQ9OrTWnScn13p4v/DcLjXWScirB9Y+sGkkfx55yLb+iU++wH
  iyEwCj2uN9cviJrHgmWXSRQC8GCg+NX4rzqvHUY8L445lJTUB4hbRPpYsw6j8wzW
  Qk3ylxDYYvXf4bE7Zap/N2t/HHxylDmnq4EjBE7WQ50kC58kqjhHJt0ioHMWugws
  3RolgAP4s5paJXRRbioCaOhWiYLijDAywFm7IWbOnBy6byCBQcf3X69dT2Dj0+hQ
  58SJccJqRcESOMFsYgbo3g3QErLXQsT156q+S2z6PDLveWzNbDTjpGDM+tWh6L8O
  gWNm6GiwJxawdMLxXIaiHqji6kC9loOuD/kuWBsaUsP5Uk2LoESo/Uz/p8VX+7r2
  Kr84SRaUrRAAVx/M0hx4mJKF1ZadrSQr0Kl+gBx2KrAdjXCtaWZST/LlWffg0Aw1
  KbCZi/8K/kt4YsCExLzNDLqFOAZoIE15DdYT2cu498r7rfU30O6uO2N3xQPEfK8j
  HExWpX0Rn6QIsqT/pDx8z3NG0LjEh2G4WccwBS+jJLhDh4CPxDqsT6kMc/28BHxi
  n5gFUt9avvxE5U/2HPP1vFj7a+flrFrd/D4TdwsG6DKAhXkkkEjb1uT4Uqh9k8+h
  CFPzorOf3OAhS4lUUyubD5l9qOt92fCBzwODPt8sTR5FIBJQoY4Szw1rLLqaJpJq
  U4B4wRDaLV5VfuF8FYTZWc3EeeyMibb8UmgwikLA+5FPlxueQUr2dpnZuLoZnwkd
  mytLpdyb87lra1yYGQ3Uxy4zJ8x72TZQn9nOrPYMcQMDoDdG+C4330VTiXQrSPfS
  M0bhfXmlmn6sB2LqRVOFS2jnjhvITLBTAgcBCgvUQ5mVLsjFRqdNxQIWmJeBTaBZ
  +a/stwZdG2z40BHZom66bhhpSgnoJcIqEi/7q6iClPltsCLCp123YekDhSiw7PwC
  TSx2QmnpyNvPjwDsYK7XiCCXpH2GvZCbUaKcQ/hxSeuKaJr59pPGelEQeaX2/5cT
  TMAbHmcZR8EjI6N+53sXHS0/Mq1nKG9rgs95lL/3p0TTh22ctLgpQf/g+XulJFHu
  7SNK5asYmDXAArDz84/URK/aSHdfy8OXmGEq18hIcu3IXygRe+4FjdbxxJe0gCDV
  clzvQk6A9jVA4cH2Yzb2K7s2FciSaIL2DuNeHkD9w9AxHtQC58+NlC1OO7izmYPt
  mkEyS1UeDOPyJeTDh6/Xc8CG0j4EN/dDzr2mGrnQh3tS3tSJzlVTEM8oP6cVRnI1
  tujegScn30o6dwm7PW6jNS4tpPrJvfIjU3T93EIslGKWR/EZDGfzs4tHNtcxXEd6
  iIlQcSJmcQyc6CmNyi4vws+BedEksWKqxWhlMeEbwNVKVCy8jBqxRIomir3LXdOO
  DXofm82PG8cQdzPgo0RYX1bT7szi57PTouJa6noswMQbCR/GgmBiNRcNMIZTJtEV
  udRVSutC0YKHzcD1zvqhR4FEwGTuZhVanAPwtUaVZ3WMfI60nlyadjTfyPwzOE6t
  75x58PPksDQ4QEA2oGj8gIqgLsXrQrFLmceGDkL/VHFmDIEtGENMMI5ulhJukmyf
  /cUx5dYPFPL7enBj+uHmwbbU4ReNQKDDbbfCXxwX992j0s9Hc6YZ9ncVfObpZqJf
  R3Fp3kT/kqWpJIF0Y0FyjbRr0fSYRJ90fThczbPyhLltAgWNAtXUDVa9iR+Esg/V
  ocal1LSrp+Ib4S1li44I97xRnwUDxEyOByENpscEmTRjo0uF9s1q8+VFin+nZb5l
  peSl6GN6pZlr4Qy4pYa11ZcWkIV2uydaSdhsKw0zUclnkUKcn8INFigBACrkYfcT
  t87N2EFMZ9gV/9fQIGuSkSKcmaG3y+IIhp75RfF3XbT3l6NL6L1FAC7JsgzWHTGv
  bdqEEo0OG4s4tSzAHW2H3DbRTST9IXf8fuwOmwNSBSeFNe1GW6fsnH4Zdggwq0Fv
  OUyOy5eNuNE4AiOXbKchF9RLJsdzZooi1ZsSzS6zWMQq+OmyFTn/2LNzj5TZ4kbv
  VPjXHA232/ekFyPEkeIFGsds5hdYCPUq101NUFufcdHz4VKXkTtQzvyWkv6f20YR
  HoH0xlHsNXpfzwFdPivu/1d96jWdWMhio3IiI/G4X921gMRst8QpGwGsDp5J2Zu9
  QvutJXty3ML6abDA7e0s2OglQtcbfU730Yl71dhgSSA6edbkN2I3M7DD+B5HHpfW
  dt1JLSWNqs7TtaBSjrcdP08ZjGqT1aG0PFNwuB3jeNYbF/F65M6xQZ1/OhawGmCg
  Tlc5/n1vZHjREKKK+0wc9nobHgGSGUgr+r9jS14t4+cLRQGGdUCtx3FZ8ZvVb5Fm
  G7sOPB3JXPupKDEJ4NKcXa4sEkOCzJEyn22/CRswQOUVeBNCUjCBQ8ufkEtLyrCt
  m1I17tOSNOb7xATr32bhCklx+a4lM/aIilJwVy5cMHwXUXrKwvQ5+/R0462aroFQ
  77v/6d2+J+yV//iDEHRKALgeifhVAraCG8+pNygJq7rv1twkWT8fUOvpesaGjNZu
  yeVHMcj1MQUNJjRJj+8uXRTPp3t+RISKSSBI0TD8EjR1Y9ID2KQjXL8yTL6OxSmX
  raPJjLeWScFddR/v7M5gbp9O7zSnpXU6REwqQsTGudkn7X6pXE/Ps9be44aEpCs9
  J7MUj4NBVIo35NjCiU1dq8G7w4s1qTddI/kO6pLzTZ+zQswvFtu+yZxxogVGnHKO
  bdVJZlbJAaEZIR4aw2ARpYcdmzyQUf/tvy+Egnw3WK7q2zmR3rrAfjwDNf+w7lCv
  F+bULAvuST0hm1S19kIfSXYStWa+7OGdm8m7ejS49903X2VOJCDMdtfGDamckPVT
  F/IvHVjPw7BeuFDpcLjpS+Xa7tGg7XVT1K94qZJ2Vhceu6QEVJppM1PXGQfOcx6U
  0NzqyA7fxpaMlrD5LfxfeNNXGfxvHTwDeD4UmvzYz5vsQNLDGgTSJyU5YeqFCLcu
  9uhI05Cw06zTc7DhSJQKRtKgcUQPYo8LOFv+dEeSZRXB2xEixLvem5r8af6hoIZB
  +NvTkx6X0DxvHpWKzM5tDIyP1Kb+Ke9an3VRZ7NuTvzxuOZ6qUl+bqYF96Jr3i9X
  xIy5Ucpe7gjmK6rpnZtCic4/2O4AyWYFr5dqK7L8ho8SkwQQa1blhbgoC/PjgCaP
  34Wt7MaF/KSAOxOPRoiR6xtCR4FDNi+a5dUYQDluGzhVnxV7R1nSvJIQNsGmaIpX
  QNtTqc8m7qotTadsQ8Jxt9PR6/CqqdYyrmUxf4ue/KA/rk5TMOMT5krvjRNTrF+9
  hOZc2OoSmbAtO754lH8I+kdB4F8pA5yHI9tpNjJn7VwqNt0JpX7NT5uUxGRyvUPm
  0NqtK2yRojuqQiJ+o07d2tqrf2K/Q6Gaf7qlOjx++wXfcHaiCX8+9EUzAE6LZOPR
  5Rc1YbSds8hT6w2hWY9u4eusu2NW5SBqCe5kuyjGizCJP3zIVOqc1YWk8PwxE1J1
  NO0qgk4VIRZiS3lhn1fkcmRnKDly1G0eaTCFitXwONi8k4d/3ijNOxupxsSp88Je
  43e5Zypkz7e/jiBmHtk8gl42aiMC2C+O5toxFBYBNEJ5FSzHAd/17MeNboQ6JlZu
  BesSqN03JWWZq8VkB/XEljM4drjFvBQrcHNxcCZfRMpkwqGzEtdYlpyOg6K1xWz2
  xgaOJuCULy61AmTG21Qg3n+7XT5ns9zbJekAa1HaLXbzzIW+ZrNm3LEPpo95CC87
  dUHwmZsrEV+tQHmRbGEcAvafKY5IxS49Ntc9JQ0XKwUeE2jyVXa2V4y0seeVR7Z+
  hUpqWPaXbgja23mnSP8uYELU6UpTYOOZ7LmYpCjXwnehK9V1uD7irM1YvvdoZcgu
  HtqMwY3x64FJwNirjrduli+bIVoS1htsO4xYA/PFppeR
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBZt2cCOLzLTm/Zxz6tQfwUYI/4YN3bwOFSaOT97o7wEYaHMEJcKI/c26p
  zRrF3LlBTN/wGu+LfAgjlMY08ghAo=
  -----END SSH SIGNATURE-----
