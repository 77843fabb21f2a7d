pbem: turn
format: 2
number: 11
time: 2027-03-01T17:00:00Z
round: 1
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
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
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
- {round: 1, leader: Ada, turn: 11}
- round: 2
  leader: No
  turn: 9
  hash: 39831c00efbf1cf2b6cdd192e323662006dd339e1cd76ca3dfb147287f7edd3c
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
previous: a34533d36cd28d05e2de232670d66daab2705ff7ba2eed5a0be041110bf2c768
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 97997fd528ec0826d7354df657a14460
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 1
  digest: 6c1ea9b3faff0ab944406c2b2ee83e35b7367bb26fda203e783e9c13e6aa6f99
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyByc3dp
    Wk5yRkZmNWptWkJBLzFySmRGZmg1bW9YSGg3UW51dEJ5YnkySFJrCmtFaXlxSExM
    Qm9kcUJvRXJsOG1XYWZHenBYVlRDK2ZZTWR4bDhtMDVpQWsKLS0tIENOSkZpUk1a
    elhnWFI0UkdiWFRFa0FtU0ZBMmtzVkc4MEh1YzBxb3YvL3cK5/RrCYrtEDFhdgaj
    lrvUvKlGdYc1en04Kd2Q53VZnUvyK9JvLcJLKMtzNlUNrvOXSTiRJWAgix7U8m2t
    91+GzCeVYp1c3NOW+AA7ylbtI/qazGRfh1GAJp8xy5vY8qHM3WIHJst18QBzvLgE
    zkIHq8vrf3yT4Fdc8YmG+5TSI6GTMPDQvj2uNQeLezKscVB0/nr8jb3dppLjT+7H
    4r5sAmS/xHeEdAw7PAz307MuKq2PZGbkWxSE7t5Gnr1j7pf4rt18bIyeS3QDjCPe
    7e2SVHpba8gYNVQRw6R9komkhPd2HhTJZFMTVw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOnxlXH9qBRG6NU35D/N4aV/1A5sGk9lKDyBQkt9mJb/0I+Khc9TXrq2OW
    /FA2Mq01BVmuylZJncyB18DA5PVgw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 3a594abab560ca8eb54149e191fb8f0e919f45fbc8c116a68357e9d905d48eb3
    No: 5ae041df23f9fd95e6c84d61c5f8af10aeee32827b9f636d15e31f6580d47973
    Zoë: 02f0ee5e51027e25f502149b4a74ba38d9ae0724f3d2d73db2d6250a74bae656
    李: 401aa0dd6873f4edd775a4792b7e27888f54a3b1127e0b9b521ddd329c118ec3
  snapshot: cf5a74e0a64e665ff4c44466aed34e32dc594270711e2734cf7834f5479399f9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyAvamlL
    ODhvMEE4UkNqbTBqQmhJR3prMnJFMnphVUhIY3M2VkJtaTFqdER3ClRJZ0d6K1Zy
    bGgzcHVJUEo2YW5hV1A5T1ZZUU9BeWlGN0RlelpWbVhEc28KLS0tIDEwNUpsNEFL
    SVBIRkx2dGdSTGlhbDlmc05veFJHcmh2Nk1naVBQRllxU28KaSN4MXjV7ynpnlqd
    vA77NFVOtl+e5TppOvk/WLjQzauhwfTipOPjJpG22KxSs/2VbAnUKO23cDXV8ZiB
    dWyhVamufaGbC/BrGGp4U1K/QzUYID91v20sBgtH+yBqNq4BZk7hMBN79KuJFqL9
    mJ5zrnXUSQacC7o8+uSOQwbMgjQzQnsZI6OK2BaIfD0lNwvlg/npdRbp0sVnxXy1
    R6LMXBEkMariCeZoQY6m4vaGFz7AHSe5gCbuK7V6nQcYGPu+1gaSgsSBJuU6duXa
    7ni6t+pVqShLqg0hEPlzWT4fb8tZKrJG3z1uma0Aa1zsL9/QY2Ja9NUHdZ+gmkzY
    oCB1EqB0xcMtlDfvi2J5zzGQZ58dgEAZq2k3B3US84bDDSyE1gCW3kHibctvY9DS
    JPxkaGHdJDntkIJj1c3RKqmV5xHgCtW/iH708AzyVJdr8DUMSzTWHRRaNQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBoMVM3
    Tmo2Z1FXQnEvelY0QnozaFkrWk1QVkM1VHNlMFp3cFdIUldkUXpBCjVGVDlTZ3M5
    Ym50eHd2VE02RUx6czgvaWs2SXhsZ25XTFhVQ21xRkZjNWcKLS0tIHZ4N3dsOVpI
    U3BoZzNHKzFJaTY0dUhNT21ySUhWaDZuWXlTbmVNQ0pNZW8KQIqk5BvK5hcsAX4K
    qmBwOFC1TZtHofLHhxL6yffQb87+6ml9u6lrVd/LbpeFb2Ito3S7sKr7ZABqyzYd
    VPW4HeKaz3LAiXqPWIxXi7/gf+mtN79HKbvPyF3Aiph43cQZIMjTlNltd/HN/xkG
    Rqc52trtztgMjM6JeQ5x98G80eGFWh9+M/Ra6MvuV9peiFyXOvuSwmXcBdTLds7C
    bQEGnIBaNdb/qsTKesH3KJGHqLVFbDoJmKuPMqOM2nnNLHNxeyQ3zpasF7raZxl9
    uIHhKOhb6Molns6yRtGbbbssAsDmThWEuD9GBVqQaYBmNqA9KeUj9S/4Hke2iNBk
    zDEP0PZuSujsmyjTBq0mllzluFITahRnm5U0KATxOl92Rju2bPLK11YnK6pNwc0k
    qjRgj9+BZGLZCqGWrymUF/IBEIMeSqEDpuqVscpQn/9S3zRmBc63+f8sIg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB6S2dD
    M1BSSVpNODRSYmpEakZDZ0JCTHRoZzRxdEg2WG12aDBnL1hSUTJrCnY0Tld2TXc3
    cHc1UHVJUmpKR2dJQ1dpTzQzSUg2UHpTVnFxeWljY1plcFEKLS0tIGQ1SjZZMHdp
    aXBOOHpPMUwrV2VyRGtpRTVCazdGRW9HUkxHOFp4NTZDMWsK3MD0QD0gQwGGb2xL
    7ufaCQgz5R0vt3b9YLzDy0Z0NB2e8RGnaiDFwQ9iiULGksRfbgVVSmOd1HboL5Nl
    zsClVdX0hBmlkaHecH/vmB4LQXtooTDqNouVNLe5WDtOBcQWzLlt8gDN4H2/XJHA
    rb2UsElK0ebg08MsVd0EQvrZ6X3NbsU/HPBoUNKNaB2wv+2IrHcihG0n2c8y33e3
    rPRECULBlzHyuczkCHHm6k7hnPPpgzha8U7PceKfJxwlst/730X5KR+Kzt1RjIi5
    oip8WTchM7NUIOdGULUmpasB9VaF22nSlUW+oiEQpCMkfzzR0DAkdDdeaanQ5Yav
    k9lp9kJFk+amcJBawdovVRFY0kWMrTKA6aFt6c84NAH3C3rC2elWWVadItfTOVPZ
    O2IonxnLGrkdg1KlV9lDxlNddj9lqOtFVtt6htTrt/n7i0InUxyREm8PCw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyA5ZTh3
    OUhpby9PREs0L1lRNWVObnZhb0JxU0U2WkhTMGJQM0RUTzY5bDNNCmRPamIvQU1K
    MGtTUG0wc1JQb0t2OTNDaUlXRUNsRjNrUUs4ckFKTi9JN28KLS0tIEhLM0l5b1p5
    TnRLYkMwTTFRdmQzN3lJMGU2K2VDalIrNFJ5VGRyaHpwUm8Kv+JTwGvAFm1GsbL4
    CgqIj0SofqIRUdo5NhYqP7ng18Vsh03SlnnigB1Ep/YrRCkcNjkRISBovNb54yeO
    gM5O1xQjhnZXTz4KvaWsTXLnPter7tJSaDUwE+oOtEvtX0qlpvG/P3qLCpGM5R+2
    G1kmEMAU1DmKvLuMvS31RsdbhkJXMRG6RtM4+mSlOvEDMJqQbrqOe5a8Ua5jjg3J
    HeKcm/vV41HGkefaOTKV/UTjtMog+eUd/0PpDVEuxWxJN3nm/zYXNGU5leR6N463
    gMs2JICCl6pfmcKJvrRjIjLHArhR38jiCmG7igCU3eM/UH2GsfZS03XBDMbiuYuI
    JNHf4OAgqsGGyYrWm/uvUxOu0uzdo3DxYlecXGStt/l/irPrOICdtGShjwbPvjRL
    gEu25TfpvvLm7ME6qsTVzfFvxXXhsEdTXIPSr1knSqhIPzSLWBQq6L6G7A0GqQgZ
    I5igc1J5fQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBEQTkx
  Q1pyMU1BUUQ2TkRxOGdmZzM2akFFSC9XLzdmcG5BVC92RjlOOWpJCkxoZ3hVZWpq
  SjViVStDZEViYUp2cTUrblhIMFJXcGxodHI0bDFxTWVDcFUKLS0tIGtHMWZBTkxH
  NldocE43Q0VxdWlTNUh0WHBpZHZjaWRETUtIZStvOVZ2YUkKVeIwA0zT+CTkIvlS
  KggeylL3lFAVolG97nut9z+q4tX/MGpWAG1rcYJuQmL867kKn+X0rfNphEoAefna
  OkxREV9DP11eGrMdIMmSLUBIfF3tDV9iC+UIKzbRpT47XQwUBVtbyqMWCGFPF5cc
  B5/g1tZlQDr3BiJ0wUzsqMG3QTIgfLDoJCyV16Z6endqss4cN7ygKiMHs3y2BwIz
  cPcKe2b6aEnc/5PZ7grkjtLyqwZyTJXxjg966Ac6x81P6oNn04ICDnBiWHX9duBz
  ZmGjcu74lPJ+k+oZyVbLFpIaS8dEBTEWOHzCoFCTiSOTflVX5JTo3RTpc6R07xbA
  yOAZ6Cdooid3HoR3wsaugTpvwYzDeNd8r2IpbfnPe/xECD+HN5kd/OVrRoMtyuDg
  850YJdOJ9XmJARlZO/Au6+6LzQ3RjsTD+08BZeP02MZu9aI9qChRZY7zNsnA8RkR
  04D0MNbIyYZAX85Qa20WzzhdpMjgUXB48rzDWIR2khxkL0lum1/NnQmJIYV0KRxd
  2pxUtUsdqG6eWSEfNrZAVzprdMdSalk8OpLgPiGEIHTE2wseIr8fxAIvG2pM7+Ie
  75zo/FduFIyRAxdZeoDypum7QLqdCymy8AjCRjRqxyZYgQfUPg9Ewf4zX+/9LDJd
  nBLR8fjh1pfdtsbnUvyqUyfwRwr65Qb+jsNbk1rXLOc+Dedh4vHO8OQYDKyHYgby
  czRuzEOkQFqqOYA4CP6SHdhSi6tj/waJabuHlsZP4Yri+7mcLgg+20A1xI2uD42p
  TY+KSPc8Ke1m5ihmipOYkWHTex7ggNW1Q5qzVfyPHh2G3Kv+xw8TJjq0gYfUviZu
  5VkUsHIkGvEjtLD6dqMRQMHB4sJ34Eo0ZKqGUCq6EdOX2eJ/W252GRz37AquTJ67
  ZABLHDvIOKbfqjaVF4tAA3YrGL6WdXhYzYlB/GaCSNuHd+hfuTSVB8OOTNn6+riQ
  i9rtaVpk5ZHcMMCWzNzaLydEk8bLp5eqocEJq/a978FJQhKMqewXkBOWSKB26HTK
  0xGAMo1xOcx8c8IktGAiTvoyB/C8pYUbGk6nVar2plBCwTFp0shUZY2j5ly8KEDY
  YBljxxv/NwC63ItnDCrL77jLiTLVDS02/81Aml2aPUp7Mgar+Tw1KSAhR9invkJf
  W0IcsZnkXphrp1SoU4EIEO60jnQka5JEkMOHGNGytdQwG+5rg8uO/0kXZY8anMcy
  8QSab79EeGE4CUa/IFqFaKNuyDfXNoE9MjNaCSu6T1zFdcF2cOYJICLFTCiInIzA
  Ky9deJjrE0W5IR2/M3Vx7II3T6dKD+RvJUEq40bH8HtpHoWEvj2gtAQeP7xsoBJj
  +4ULN2LYfGg/yfvAsqsOkZsdYMlKFl1RIDe7jEpaE5S88oDEjfbW1tB7dW5UW/oH
  MMIdrjUdbi70WuIbLqOUqF1MxO8uxB9GZXad24B5iEJC+BlqsvoIY4bieu3Bt60Q
  LFQE1RQOZRzoBsBj6HPagXqUxIEPqfvefu+7x+Hraiy2jNn+rfw65Ia7a6omAesb
  4gw4hIZjEnbaOFkG6mfIZivjush+jTAyO4oEtwGrBhXHoaB+VILE4LcP4ywUg4k+
  9X2oc9qs64SthTZRCw+cUKGkFMBPH5acDJGlfRId1Zygn6yvG8b1sVsme849/xU0
  mUPHW/CvzO0zolBRs4GOzt4X
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIkv2LZam4pbb0oBuKEiu9Z3EF9okdsxrJimSrYkXq4xiRPwyPb6VS/y9U
  MGK3DOGerLFBvDBoQnOA6IwS6M4wA=
  -----END SSH SIGNATURE-----
