pbem: turn
format: 2
number: 63
time: 2027-03-07T20:00:00Z
round: 2
events:
- {event: played, seat: Ada, cards: [9H], right: yes, waited: no}
- {event: sudden-death, began: yes}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H]
  hands: {Zoë: 9, 李: 8, Ada: 7}
  played: 14
  sudden_death: yes
  expelled: []
  to_play: Zoë
  may_declare: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李]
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
  id: 1c634025e96230e398f80208589c588b
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: c8da2f06c0ab3f9897d23e469a50befe
rounds:
- {round: 2, leader: No, turn: 63}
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
previous: 061409db86e2ee28741f4026933b9de00cdf504452a96f43020e9f0bcdfedf5d
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 209095906049538d28579a491c52bc23
  counter: 1
  seen:
    turn: 62
    hash: 061409db86e2ee28741f4026933b9de00cdf504452a96f43020e9f0bcdfedf5d
  round: 2
  digest: 6b729166c8ef53db7496a904f9fb9e91ab1fb0672a905b568a9d776aacb028b2
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBab3Zl
    LzJNV2EvdnY2emtYNjRNZEprS3gyRjNUVkVtTlJhbHByYjRyNkJvCm5xL2NlMU5P
    R0VGdGp2eHc2RDR5MXZ5Z1E1Q0lGQ0lXRVgra0UrV2pTd0EKLS0tIHRXUzRnK1V3
    YTRSaEZ6NGYrUzFnaWlDQzZzVjhrVlM1WWduQzN3cUgzd2cKgyirWdTO4gpgCcND
    1Zw60OBZjCzHmVAyPWSCWsFzjtTnJyIwrkLz/OvjQJcxcZNkjnuwJEpKljuBHlsz
    enB/zCNkpjgCJGxFrTGmG7ulOX5xkhqDxXi3bGu4dWbNtNLt6feelc/1478pWbrI
    CBHeKqT3Dne9gU6FBghPYb0AKcJRl9g08QsA4Sw0PeiLEoxqoSsl9Jy/AIVj7uLw
    PmXFy5jIrW3lEjJAD0PI77fSkHivYu31bnTbSWS8+oQfrz9VBfSkrXj38ppXrcOb
    zQpUeUTKorNuxxeZYmDv4SH5PjOZ/kpQ2RaScwb8jAYERtdg08dO98CLShSDUQec
    Mf+apcYkUVT7FA/7Ko1+Ta9jXN3GdA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBzDntkQDO65siutN4XaOrIc4yimLsRxrT+L4t+eJ20nxWc/EeXk953No3
    BcBk87Pn9QTk/EASDrCNBhwm/KFAw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 09a7a1f873a9b4a06d98e1c47d3b8262993f8e14a1929e894697ccfdea6fb374
    No: 470169d32e59b9830964c6c7c9a0e3cc1d9b037b520a418dee6119606f927aa4
    Zoë: a138437db0f446a343cd0a27da1aa6a28b19967e24101157ee55f85497941999
    李: 8a4b6562f9a34a54673134158b6fc2428881fb75f24a9809be521a14becac5ad
  snapshot: 77a61ba80c644499ddba44149d5ae3c004db27e9de826b5819f39ebcda2d4dad
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBYZ091
    Y0tEMjg2dDdnc2pFRHUyOUVNTGtsMklyNk9sSnN6T0JEcS9FNWcwClFLejZRWGk0
    anlWU1BVelJ6REhacFZvb2xYa2NLa1NDQk1uNVdlRVZrRGMKLS0tICtIV2xUZUVn
    eTJzcFYxdWNyNUdzMFVKYUV0RXFJeFlkd0lSNFNGdTlrODAKBSdfE9Ty2LmOKpUp
    J4G4Y9I/QEZGlEjmmTyLutNGZ8TNNTFbnlfsCaGe11SdvQy6yYBKovrEtYoePt+W
    YULu7sPJiMfG4nYR028ny8u5JoDQ2aspBzCfaUJbk5rUylMHbSBGXWT7lbwuf6jC
    95Tg5fCNwDlRlVxbZWgTcFS3qx3Epm+U3hXIvYjfG6+3aZRBp/jhl+UeNhx/o/5y
    hClwWshgE2E/Yh4zNxJA
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAvaXND
    UVhONG5KclE2OFRNckJaeVJjZUdWU2dERnBrY2gvZWcxR2tCT0ZJCklVZmsvNEVS
    b1hEdm8xbFhxNk1BRTE2Uy9qZVh0V3BRVTdIRjdqU3RGeGcKLS0tIEdFbkhSa0NC
    U09xeUpVODNIUTZuWlFYZjd3c0tTMDc3WDNBdUcyVVVIUkUKTVOlrb5C/CC0mUNH
    1pp65oJQV4U+1CaZ4/5EvpqrM9sB0nsTVcdd7HpijzPWCeQshiKIg3lLbWynnETl
    ltGL0D9GUDXrUVitlgavp4YhIc1jrdeGM6Hv3yCeuiYPDkR3YS9MOg3D5ZWnxorg
    lpxl1gpi/qeXlK7WsdDeUdINjojRD4YjUIq6+ylyrJVPvjY7qmWwAWPYPW7Mg3Cy
    Gg1IGa3GDEW32f8o3Fs7CUjh/62P3YxXmltewswnz253pdE62uaYxiWUhl7ZbWOB
    Qne/fgZIl5vwwUnYBruly1LS7b+fRCFAHWWOPKrUhbi9077+atbZj2bTVDhGS78e
    e1kgtn6Y74kKTolzs53pvjzb82WsxtCwJILKStYhdJKKsjbINj5YiUcTb1zYJ5Q7
    P2ZjUOaNHjVAzHoemqRdaKuqYCcecKmi9ZTLAp6yoQQTJk+/n35sD78aE+aAPLZ7
    rbBMXpCABH77liP56mAswaHbO5+xYz6UYg5NS6ECgAy/Zr1ST04iZKjSXBUvJg9c
    S8wJKMOU0kF/dz1eWdfU2r1M1b4/17WFUhzDAxM+rt09FAp1fXkZd21IP4zp7oQf
    ZvAPqaMxmkyfPy6Y7jikXepHxhW012f0ZbxOGzlwSX7OrlA3F6lgk/OY2IDTd3aL
    HQODPcN5tjVp7sbJ6Bj44zxAAMHMy69HYDKCy3vNOzfL2CTMOUFw8iD80MU3M1vP
    zrD/h7bK+k4eHZlOXMnV+0nxOPSfkjyggCb5Y4U9A49Xyssy6YGfa2PVXYewUFZU
    5FLkpwAJqO9LK/06d523+dBo+S76UJbMSm7vmtIweFqWNr5ong88tdYUYajaHsmE
    7TeGMp6mJVoYlCaeNqOPvQiVjJHCZbnokiEZdFnBtJ5TiEIYxLAHUcTtTOu5CHa5
    rH9tE3vAzQz74CzGH+8Lxgyf4I7MzDHDxhmNoEDWX+DHaUDSKmBfJrRy30pfbGPi
    WETvBcTmlzz43w95CHRiNbBKzsyjHAzXgiwdLQ4QdufjSl2I/f93q6aU6rESL5jf
    Q46xls4p5zQlIicOhxruUy6M+qxMGiipkmj9C8zuptHwMyWBgwoDc4zGn3WVEOPH
    nyX4CgWuHakNjViTdFJvGmE9kGJ3MbmeLLmtJHr8oueefF8vuL4Ch0LoSEMVbFVe
    VXyUiVPmBimmsc2ffCiIy49UOyfYCWS881oym4eETWt2pWOlxFhY9k4r81OgI1BW
    guPDQ9tcD8hu3j2RNVkYNUavFLtXhfBqw48Ji7m2aoV+H4qzuv172f/NpO+722UU
    ZJGaZ+2uf8YZXToG3Fbum9qYf4t2n4X5BmLKcE4Sqydx3ndTPGaeoucXPzL+cDNU
    jIJdungHYpmbNmkIFHZWBOXtLhNuOtxB7Gy1TXBIzZp+AZjxxD5tzovewUk0Mnqd
    0ukBIkRgLJX/V7B2AHfDxm70tuS+m9ti+zsU29h1dMktCSBBVgHEAOw5obVUL9Dx
    skqmXTRz9v6ENgVDJAjKJNNpJUr30grLfJNgeH4lUFKaOnGV1A==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBNZkJV
    Nzk4UlVtT3Fxa3diKzRiQ2Y1N2xWYTRCMURtSVJDRWVNVmlPNlJVCmdUUCtENkpu
    UFVSK1FEOHpFSVQrSFRHL1RpVCs4UDBrRGs4YXRNZ2hjZUUKLS0tIDV5cDIvYXVx
    WUMvRGtKOUl4Z2JiZklqdXF2ZVU0YmxoVi9iOTZZZTYyVjAKvuRs2NLIbKXK6r52
    NslqQTs8FBizUyaYBFZ8zN6D6ZE0SDKNjfEZUYQtofowDmXiK7+QcQQ88jnzi2aE
    d+5Kx3Deo5Vwax13wNiGJmJrRiOwDDlFV6n7sdTCW8PBeXtjXE7ZN1tZ6ZvUO3Qn
    XjAHwV7ptU75TY4RlOtQ+Xrr2yQ5KLlGAjV46ZK43I5zHS/QK9PMCchVeLl8+SFz
    lyGWZtXjYlmY9bsR6zkdVDaNYGsdQErymiiT
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBOb2hE
    VHpZam9DS1J6TngrelVJUktsakkzRC96YnRYRzNRVldHcUl3MUIwCjlpZS9FeERW
    THNCQmtITWtueTE2MjZNekhCUW9qQUVpZ0tZOFFhNi9WZ1EKLS0tIEZ6Ly81cjZB
    SmVHWGNUVXZZT0Y1YThTc3ZCYmo1aTRLTkRsYVc4NUVZM3cKK6U9vgvq92sX7EXf
    47jc5ZlsuT5OhRHrqdLPepllc5izS4LO3BnWO6xEfYu6Y/8dRYv6qVAG7aAD+A9m
    cNi7tgKHtOCTDEqxrIvmoGwlBOcgggdI1c7qbaL6EBzHMX8ly2fpaFA2RTdkRXhP
    S3s4Cjlucjo4Zm9nBXA5Ctp0dFmK1HuJulgJLziyjwtNBiYQIzBs5PTs8U+zs6NM
    qvxlpschQx2XRTNjNq1MsjoMnO+i
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBSNDVZ
  cW1Lb2JyTDNKcFN0OVRkVVJoZ01wMG1TT1BTb2xqRWJGNDJ3eFVnCmpwTVZFWTJy
  R25IRjFCTTlIMERGQS8reXJNREc5MGhFL3g1eC8vRkp5TUkKLS0tIFFaT0U3cW1n
  aUVxaE5MMyt1U0dXTmlKM3MxWkdVcmlWWXg3V2NMc21sQlkKMyFHEzjnBvhPkEu4
  J7+Sne8CQaXi/a9sWPzwe3uWVBRimLTPn+gJJd4z4wScWXjCFqVnZFsxyCY8YQoG
  HNX99DeWn4WyhmpZXkKp8mAgkToMcbKxgQsIFO0mSAhdxBquZA1E2tPeIR56Ajxl
  AkSh+B6kKV4/4FKhYa5ZJSYyNpNy82+ocs+znZoeUjrHn4I8Z5jnCozihx7AQsnu
  6cnVT21LrqGGLtXnq9Dam69pGh9KcZZYVe9O4k8Ykf+gcVAwxhizakrXsHlW0dsC
  sw3/XWSCvrVSsDcO2PywAghG1WlPrypNj8t3re8J72NInjmuvrBJenKwi90nIQV+
  bTihi5nbFs4Nl30mNgv2wCHrb+BWW6CzF0VANSUD4yk82EqcFyLusgMSLNngLehe
  jjH0OSJ2Z3sMLwnIcZ2TNhOA2dsYmz7Ifo7Q2cIL57UMDtr1riYQ9mopR4ORNEFJ
  A87oQLWZbMWsyPqGtK0am66RwOKaoBISck3UcQSd5/CyeTS9/uFBaKV2Lkzf40ux
  VIOj7f/oQaB+F9CYbBCBbKDiAIpUrop+aSaAdbBd9lUqt74O3gLGCjPUdquUAIpA
  J6vkB2a66I6876oEeu2hTfDYGichAz8BT9D7WrEQquFgApjdFpAa0myIIlItP6w+
  vDmWq8Zz/pOjDceyqGkWach+V5XSIScUfGnmoinZH4vTleQmYLY1cR7v3Nitv6GI
  akt5UWKPLMySIRtdUoDY5JcY682wvdFEWP4kioPOiRmwmJchX0pzEYnlLeO3SFXW
  ZpGDWnr/HT99uAAgNMXkr02dHbuWazQRQfXUeWjkW/uoqjA/4do8/BDLx+SjwLVv
  Ha7fohw9kBD+AJ1IK60yUNXu6T0TkUhDGVxb/8fSYoWqGxPeks7uZRHN2LGUSKzC
  PXqy7kbllhlLi8EeGqDbGfY5e4RcqajM2fxvDAWrUfVdehInQ0H222t91r1kRxtu
  lsLiwI4QD2znuOCemrChDNwfc8nzSFgHrffUa35b0HA9ZViH9TG1dX/OJSPrus9d
  RKVzhN5PqTrbebhXm3XV9bCKtiiTThroJwl5HSVITaZRaCchNPi8UTlesAMhXv0R
  HXK0P608ww61pK3gACNhUVgZVx60wl3i3oSwGuD1xHpM467paVdY5v88tkhqmXcU
  uOG5h/6E1faVktHAAKT1KuJ9xjpdN9ZF9exA6JsuU/yTizG7qjvPedYjY81n1aK9
  MubJjs4cnR4H5F1WcXh6F13OqiEMqCW+P/nQNJPh/FonVSnfR7WyxLP0VnC6L7By
  A5HZ/YsZLWYJNW3L+0S7T0rRjSPQDZkcoyI+yFfAthanma5m2cU5Mn+Avc17yT5G
  BCknhNxZjKOovIqU249W/L8t7YKoWLAZTykO+1CdspTDs5PauxPXrw2pM0QcXnOm
  XpJrFInE1X8GmWkPYT9S6TWKfevF+aHqt/lWhuZQJETDhTUs4/qjYh+6Mxr57qGX
  w8iuhU186L0xgZZMv9OZi9RPX/Vu5WaTf9wQw10li6hfHVkd2HcEI7PDsBKH46H6
  exm5h7GccwAycCzQG33JMhHgkPqls9/mt7DULzxCmy4by9vmq+AR4+/AOOJeY+Ef
  LZ3yCpXvBeyxSdCp81das9OkQSOIaRZ4E6e9d23nwEZLyRfAH3Sh3eXpan8b8qIx
  LrU3SsXYgulGtodOqPLndV2ixvCvQLHF1mezec0QDzE6/EIYRlHtXhMN/MjaJl6K
  w68MquWhTWpC0hF0xr7DxGvmzXXy4ImfGp8WZNo9udNRY/VfO0fx3Bg3uZ3oZb4Z
  7v78pwutgIH0uEjU6tvCE5rokPRnlSaWy+ZdvnAm1s6kXJMl3ywT5drPP+vZvuj6
  Mj61bWYy6m4yVk8bG7jKwxI5eOjsKknRwUfbUNEDZ54yjDNoHE8fLIEhRBlk4vBW
  zv22WvyUlJNPP4FzLM7SL1Usu6xGiz53VlK6H2PU1xOCNgO+eZAtjEdovjPodEY5
  lDZKQ5pH01WoZQk32nnF1N/oBUE2CVrUp6K8t3pfIu6tqUBDti6mv/CmbGJhdLS6
  Gd8HmIHtWhY/cnCBGPvMNHERPLNFsS6GLjQi8coAWmw8pXONUsSga7aLY9nToII5
  PrsNifsCC2PTj4B8X0YsLMqwLrdMDXBr1tsKj9FiLBacWaf75vXGovzliLnnM3yy
  WQCkjd3JwnNj4zNki8UA9dy+KVoIsSqu+XyiEsOq7Q+4iNTTLyKXbIHTVwCVwUKm
  VLTyUmKJIspbAo+7t6jc6r6LUSXryDHFms+SDqrx95MzUVpPGr6Qqu6/nP4wqXaX
  pfFNmKX2ZaFUWxLWZiIvatx4l2bjbBKtiV0CJjh3h2k+cSKjU8HAdhZErNPJ5FT4
  PZG6GyzjaXI+pbfcbTTpB8B7Vx6CPp4xdXgrSdaUPlRGQ81LuQVpOWM93hC/BSHp
  SgswRsTPCReugd1VB276VRhTo8yf47/wTNjYbRkb8jYBFKJl4Ld5VT1m7Knk2D7G
  dOFKvLz5n3IMuqtjDu2vUigLCe3z7ijHG3wXCetinB6kQ9DW7aGCQQ6r3Tx17CRu
  TjSr02Ck4L3t6Xn5RorWZm59b7l1ghUAFOf8OU4C/dWEhW60bPZmO/8PMocJoEyO
  RgUiSznxGx8Xp8RtywWANNrEljHL5Tx1sSHpaj4NV8a6d2GRNPdIWMlluUFRYVkC
  Daar47zDd0rDhjxSrdP01n3du9bWZoWFEruyC+3suY0H4YYY4cfG3JyLZQMQK7vf
  kS2xRvLXPA4OsvP4rckXBXofZS8BuCO2OOBSC0H0+tAMo+qeA18lI3/qK5NTSaZZ
  rJiDJOnBbwPENMh6PObzL4C+S2oLjq28fP3B9hAweO5m3ZVmCByN+/5CJrT3zVGx
  VCMn69jNtsMZzRVCr9JFCmyQgZn5qV4aJjhWL/5A+nHJ6EOi9uADpDh2FsMRl4TY
  ewjqBViqX22m6qmlVw8mCRogko1D8xHHG7ad8UpZyHJVqiI0ic6QrJbjaHtqSKtt
  b0At6/CVqok1cHETuUIyeRAUYVFn+uaQt9ZqeS0jmPpjqJc2J1N31A/JNDmk8hmO
  qtV04rqhjt4opf5Jsi5quQPICu0PgmQ2TwTy4jyX034y687yuE1/CHCbHOFOrWgX
  W68NcT3D73z7QY53sPC3Zih8dRP2Bb6NDgZ0QzgT/tEXqAjNlLxYdk0gYrgMrR5P
  I+nJLr0hHbl/EsaOZxG9bj/15ES2K65RTXLvZiQXGxfgzS7o67B+uT+MqU8FpRQ+
  LxVS8ibOsUqUavkRrNzxMAYQ1UElsTRiRs7zJe017PWUuUL39vMoeGlY6x9qUHt0
  1ujyuY6KvFIKo8Z1jcA4QMccblwOXUz6Lhh+miYSpYafhQl/b3eyooPMHJJrZdCm
  MBWZCINJotUUxhEY63lUGDD/5BImhf99Wu+iJMD5t5bHc+wZil/AJ+dKK8jgDdZY
  3ZcS9P2O/DUo9AcjkPNGeNYIJXmC/HkEZZPdjgkBRyIYhIr67rTY4AN840+oM9Jf
  fiPiZEtCK0n2mOGT0TNeowvvfq2rKfYYdkOKczzqwTwA49AzADqWD44wegZRF9TK
  kXixmcngtP/zKHsdgoO3u2P98eYOelXfLjmBQdOSOesFAu9VA4M3goTswcHAKhGE
  IsvVH09Fdm6m2p9khk5I6k7Ud1jdHlmo+5Db7xncPx8Sp0Mo+c8X4YAP3aZvTYr2
  doyuZKoAohTzyrV8GN3id59izubu3X/uWVLSKddaha2rC5mx435oaho92oOKgd2V
  86u8WiGo5bTpQHKQCsJuriYAoRtUbJE++oCvvKOIO8KGAVnIY45Q1JzwV5/Ki5Yv
  ZMpwtUn980n+Opm+j0Vi770rD+VAXS6K2yX/typT+Dk7fjfdYT92gVn5k2SvRTh2
  6j7kJp6JJWrpLj9wUlexaSA7JIihSCH3LsxFi6v5gQBP99cnGZKX6UJXL+AbfkEm
  ZS/kLv+8A8pvZKZp7rrSJpk2FtT2pwlO1dHjQxL5JybESlHCgZ+DhJISu5wuSMYj
  a/M6NjgONyFB/kmFk9rv3pRy6Njlrz+uKdxQHwHhRXGdzeDAw948WWJLW294l8WA
  z/35YdebytZgdnrLBnYt7FPw5MBWGaV7DsAC8jumw86KBNcECVHNWflzhGLjxb7R
  HJ6gOvHJRtKRWgFsVvXskC4m7K+yr273qjv2D1Pfw/5GEpveLTJlGPvCqkrgjWB1
  mP2OIyrBigfiCF86XJZZa8uRFLPQrCL6IFAb+Qgg88oCUwOqQpX4QYs9aImz9jIs
  Dub329O3ZLMdOju647zRTu19PEAFxrjLBWnZ4xSdEjHh6vWawpzA1VqaXeQ4XyWN
  OxEhOgbYMdw+CMNc+5WTlm2hXYAVYqPiNuCgWfKGoQ8nDRcsNwpgp+oof5BHH57P
  Kfr4s18Zo6vbkw+/cc9tuRhV6Oz/CgVj2CsVgzmG5HcEI78aHaRf08rzG4XmXsI8
  /B7MqL0X9qZ/lbV2m1fZXpd/TNc2mFbvNlK3OkgEwriP59bGA7q/5xBsjfyb/QkG
  VMpTrbXlSMzW45FN14OehHnFV8N1f7SIMRFeD1gJFlp/MfHkscmGFZH5dEGC4dI2
  2Sz9N188BYrLZ7RQbQA4Kvt6AotPn+4Qu1qqOBULfY86sIJ5pdGxI/UeCh8RP655
  XNJae68DWPxfx8crPLSCgNSzodrd1BwAQnKg2rLIMysWE0QzSpN0VLmCZb2ZzDUe
  Cw9DMKgP1WbEWJLMPeheSVlczZOpKF/Z7e1jsxo2hIYeC610uEuqeE+5krVI0oVk
  7BnDi2PFxEdYHGfSujtPIS4FzA6htfKNLoLGTVE5jgPXJP3ipFWp5R90x93O5o8I
  y2iRASLbHMCaoVZWMBEDY/vgyZSOziKKqm0BwccVQ1AVYokycKRKKcWdNN4h0dUw
  bZ7L8K4xN/z1PjkmSgxJXedpfeOFbLUJZfJKZ10r6WE/BPUEzB0uf+ZJKiZUpG+n
  90kBpO1mXFbLUnGAlFc+FbKOxXTnYQC1cZwGa7RjYN8N2ByZAMFnCQdvaBFfcoj9
  jFfyFhs2VTuVzw86hs8zXZlqMEYsjtIP6sis/DJ5kNdsz4jvOa4jaWm0KIuRqwXX
  /3JpNlt3XWKSx86u4Q4Kpt8=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO3FWbwg2UakQdlH3+1x7iSMHLLAqzfAI5HHAyANZHspGkP68I+DJF/y3q
  WgtKbkhmrLj11U5NKIGl6IOR8TMgM=
  -----END SSH SIGNATURE-----
