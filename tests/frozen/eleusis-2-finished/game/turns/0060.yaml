pbem: turn
format: 2
number: 60
time: 2027-03-07T10:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [3C], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: 李, cards: [3C], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH, 10H, 2D, 2D]
  hands: {No: 1, Zoë: 4, 李: 4}
  played: 15
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 80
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
  - {seat: No, cards: [QC], right: no}
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
  - {seat: 李, cards: [8S], right: no}
  - {seat: No, cards: [9D], right: yes}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: No, cards: [10H], right: yes}
  - {seat: 李, cards: [2D], right: yes}
  - {seat: No, cards: [2D], right: yes}
  - {seat: 李, cards: [3C], right: no}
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
  due: 2027-03-09T18:00:00Z
  id: 3cb9d8810c873d5770280622670dda3d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 738ab7ea7cc52142f0ca70035a486aa0
rounds:
- {round: 1, leader: Ada, turn: 60, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 59
  hash: bfcb7f39e3baea56756968a88d6b1d0c0c3545ac34e4d75231a16e200e847706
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
previous: bfcb7f39e3baea56756968a88d6b1d0c0c3545ac34e4d75231a16e200e847706
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 399da0674e00a53ef3e6a9fcb47678a6
  counter: 1
  seen:
    turn: 58
    hash: 87e2dbe3a2b5af610628e9fc513df7110ae86a8b0193f0adb7b0d472aabbd6fc
  round: 1
  digest: 8e6aae39d8a90b766889fc498ea16c0aab7e64bd8e1641f846c3e2b9e034b231
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBZRHhy
    QjVVbzZUdTB2MnFIMFRnL0t6OVBEU3V6TVROVEJJd0dVOEU4dWhZCkwzT3lwS0hL
    SW9WQ24yVmpFN2dROGhSK0NlcENDS0NYcjRVQ1Zzcms3U2MKLS0tIE1lcG5VNkk1
    NXMrSXN2dFA1eTQxVVpnZFF2Vkh1VEd0U0wvbHJrSFh3Y1kKe40+umpUPRcrGQD5
    XF0wCkgA4OfKrWssVC6//ptg4xMEiNpazddTcpocQZ61JrUO9ZN1yohoeUmlQ5PC
    ePtaSmXQoGiHvpMt6TLxfKAg6UxD7XHKMSWqQtrBLZMyqFuS/jdFCMaH0KP28rWX
    j+PEDZuLUkmy/7YAa0HlrpFJ/LWCR0x+LIB8BUpm0zDXR62lwzL8tdMZEdPJ+a9f
    T55ZQG4LkNDCvsyJWVbLcs0TyoMX9yNz6LkJiHcJEOOMIKwXhAr9jeqMr+UEIApE
    mnwauydCzUNNWyexcsSodDJmbODWcrv4zDwNxKtMw82weli48PHPTta7t2eJh6uv
    RgXyFpZpBrPcSsKdBbkK/l3Qg1Q6WA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDrPpaqxHX7QfAjrZfPW8fLaiBI0qA5bvIZC1kGQuH1Xm4PLUsWdIjQCA9
    BxWDhcztiyKx2V8lMJaLRPC2ZVDwk=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: b5fc9060103c63feba0ef25810b2ab4f66d2d151a6a779e251c1b4880e7b32f5
    No: 5b9cd83db23ef333f05651134ed165fbc3c146f7707b8586479cf3d03f85aed5
    Zoë: 67f71a29d44fd69c9eec4483801b93c273d60919c557285bc64f16eed192dab4
    李: d901abe34f2b751d8610e053d6b31fc5ef5129b092d8e9be6a4c9322d18a31d3
  snapshot: 8baecdc33e03fd1396763753cec6bb13cf3893968440d5ace6df99fb0595a0af
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBPVU1u
    MjAxRk9DajNqMkQxeVZZQVF3Z2lDbkpyS0J2T0w1dG1XZ09KR2t3CjUxU1hsdnhk
    QUM2aTBuZWdKY3hib3p4UFp3M0QyVHRaK0sxVk41dThNTzQKLS0tIGs4c3JVTGhH
    bE1uejQ5RFZiYXpxNUZnenNQSHIrd0FsQ25TUGhCWmFMUmMKaroBIDzj4rrxE11A
    rI//Ly+lYoQPEBpCgqWm8p19YPc+UJxNBQtibBganYo9GNwNqLKXH/3ril+q58BR
    UpbY8jzv6a/uztPxk34TTSUneB8FsgN75Hngsj4Nyyt5Mx40jKIn5ZKHU/EX4CQG
    sCCz6xmZjY/hH62Qj31IFhnbLe8rMGDeagwLHgZWJFA5/ZdEE4CMB1LROwj1X7pX
    77mKbg0c3SrzHqnCNL5BumbRSJo77vIrIDUF6UgX1DHQDRT5fZ8O5No5Xb3m79TC
    a/dEts5g0ULdckIb6TCjdfa72n+XYpOjjkb089xb6T+CSg9v6Q8B0AwGPvbiQW6K
    oGbXMOdaBpENzflqKdD1DlsoqzGr4aWlZsacRkhaxkPh1NNqo24pJ2V1Es88BqVI
    ieAD1jJBAuNRdH1nPEOtSkUB36jc61q2pSrSjjAbFYgY/ZN3VcUYw3fdXwO1Z7XR
    sZQbdhqh35ibCK9+VDL4VjSH2DyPnfRWrir5YVoe/UgeaU2BjiE3HQV6Gt3Swq3v
    ESZcHjqVyl8PkvS6Pt58mXGFLZ5AQPkrPN2z/3Q9QQr8mcj6y1glGKXAQOnd8LBu
    f6Wp6HJEEJEvL29Gll6R5xZJ2ZpP98mKmFTHD/URh6DWagZh3WMlrNXfIBuVhYM6
    OSoVlpeVu5nHmljAXjWwCdIz/uB00vPkvc208a5fw17RISxw+TkVb9zXWe6JkKYh
    QWH2T3EbSm6JpFl6biyt2chcIggm0Z9hXWh2yZYIN5YgVo9e4uSf4YNyiyiPCSIn
    5Daz6X5lomkEo82uowRLAcUN4OxO4DiblAa0bskiMtsIqXSdEcLY//JbzNSaWGVt
    /mAd/xS9uI37MKphr4bd6e7UrDhIRxSJHW0w4MuircCDTOS0+uYkhxHXGBRV6eFG
    CYTrtOFgA5DK4w9QSw0QMPlSFLIkh4FcdKbHjwJ2bidSnUpsLPff19+GKXcVKZps
    pJ3PVlshy+KhDVPNUO90Wiv94yZDSd/PG9m1Ks4nuw1ERga0IZHcz7vbfjhCm2HV
    RlBkOtB2G2smNOMIzusJR0Xb8M1jUzTXp5mbLYC10umajWFPPzPUuNMabMXhmBUx
    fa0oQgUNcvYAmQbKXTXzs71z/St+u3HmQ7Ryv3201krk527JrbEB98QWV6R/+GEe
    V9A44gyu61FPENI5gbDm2c2YUaUKubjqOFPSD4V8ZrUSBGpIQF5DWOFHfq6e6h+n
    t45BWDDt8sN99stHJMWYNSii65s/xDSYs9uBympfGKYVNTWWMbeX4mEztMoZmWiW
    3WKLDwicr1Aa4p5ryqE9HihXB99FkWSyMcLMerSCbXNprwQRUv27JzOKVa8ckwEE
    jnkklFUVo3WVe+xxBtTucilQIyf7ByHYJMOkCfv+eKBcfpqlOUZh0o6aGHT6tlvm
    0OP10cJ0WEVAOfZA03klLGxYrS1gHmAj2HrAxLy0gRZHMnfMujyTsj0sC4Gp4uKv
    jlsRLNj6zvaqWsB8xkd5wpMxrS3dz20oZ5P7xo7xKGwwjc3vhQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBuQ05t
    VStFNUJZZTd3UHE4akw1bDRlRGZOMHRGYVRobFVtQ0MyNGVyT2l3CmFJZi9pbWlW
    VmdBZnM2Y0FIRjMvR2RoY1NZQ2VKS2Iwc2hoU25IanpvbmMKLS0tIE5KUUd4TVlL
    YURCaFVYNHkrZXM0OUNYM1d3R2IrbW9wNnRtL2xsaUlrKzgK43S4ZEOqtMndl7Rj
    nDKER2gpUEznnvfCYgwROk1bDa0bQZ0ezkyo2zvqi+UB7zIVXtICEnanwOfzYCH3
    lHVsydJlQtlpXg92jq3pOGFjFyZQS1rJcV/YyuMWkd0hXfFGNmBit2i2WAaDqAsW
    bbKkO3jVv8A0fgghUEXdPWl79rq6AjuXT3l4
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB6MEI4
    bjE4U0dpQ0pKaytNUWk3c1E5UU9seFV4dnVTVlRKeVozTDhZNFVzCllFbGlqcndt
    dDI3eUxpZmFMc2JYM3RkRTV5dUFVaGFXMXNaLzVRdDJWUEUKLS0tIE9jVHl0UHZ2
    OHAvcGFNK0hOeWpHL3pvUEllTytDNHJaNlR0ZkVPalMrTW8KBnuKblIT0133hMsV
    aszFRCEkuJqJWDstNEG9R7wYzAem7z1x63qgiu2m7i1+cRG7mK7X5Y2EqXqpoaOt
    10Iji64fGMr95On3ClBnxApAHS4Srn9vysGkKAo/zWp7R0qtoen1Y++rzLhreiLV
    g8fxghOZrenwfqvco3+PKkO3vMohd8m4YQCVQeVtyihx7dvfSL6P1ePbyQZUIgp4
    7Gncb6gjOov4qF/kg/kK0siimbPNZn3Jnblfk1WApATL7PXGfNjwmMpCNCmB+4O7
    f6OL/pdbwwf1H2prR6146mdCy4hJ70rBFDyXAzafDGXAN41Xt45ZBhjwDhD5fRhn
    MkA9z+Mwq6Pxbh6eNvn0BhtOlRBMCdxKeqX0eeenkT/jfdEPaQIYkJNo3p8Mh61m
    hhi20J/adiErCWGk8iuxcq58fKqD4y6rbEauMBuvywvurPnVgfnSoB08qgWm+fl3
    0DXhuobRUNOVikDOB2jB4NZJDXqW95IxH4OvDap4irSGbqZESf6cjAu7G0JFAB8K
    ISUGatNyslboYeiFAL557+JoZ2kKiYvIYR+boPuD2zgMydeds8JK3c46SFrirQtb
    cRR1q1h3Ep6TP6nhocVjZc3xnuliQQ5t1/8ISNDVPucGJcwCoybDgERTGwVuo5qR
    4F7+3r//FRTUP/BP2SeokB5m/0k+REhkAXBacW0RTJUSw0VFXYeUN9p23E2mXwl0
    /7FMf+L5d1YkWa/5YhRqUW8m2omPcgcueIoQV9hwA3WHxXTbS+EFn7oELj3pGk85
    IvJLgeGTHAV/5fdY96m67PzRGIlfwamF+QtCkyutFDaWd6K3C8QfwRhQ6B6f8YYL
    vL8JCkoISQDqptste2LUI79KMSbUQHM2ZFAo8+2fkz+jnefUyt3o4nXnDpk0jp4N
    R17bWWmpsUq9ZStCTme/pzwUwNqUeeUm1X6BBWtjpvJdb5+Ug/TpoWUeJft7wAj2
    lw/OjQ4DpI31JJLZ4PPKksIkx5DaA/9SKI5mXqzg22ZgnTtStBHc7/puDoM2ZW0l
    qIsmOicjepy7M/rJW0bs5dhGdL9ZheuSrIMJ01qtd44pw/l6fvWwmj3z6vvvH9B8
    qcfMoAPFPjbO21Q0HDQz3FOvgInBKmzP4A6dVD8z5sdwrQjvlSdtpx3T9p3MDj3N
    rPpFA1Rvs15fyQb7uWmcb5T7J/LCnhqIY8sAavA961vuw+eENYpLMaVPww7Yy/Pe
    BVSLdhHkdi1obXeV0a/c5LZodhcf5ilofaCbMrwrf6HGY1ZkNVmivbzHtztZECxq
    55eSRz7YAsdwGgGkAgvtxNr8oLiqwDgqoISReWT3NZM1VrKyQs3s6Kq8xqEJxi03
    2Hf2JWMjXxRblLud0rNYFH+2Mr4Hz43//xzZpdLLnvv/w0B920dEPldpnMxpE1ZF
    V9LPE50jet2W0+XAJqnrzy3evwporR0ur2fSCCijDHQCIzFVizu8mzfulj6AZAwT
    mgheYxjvPo5reZJamuDHZ/JUtuHGOOfvfDpt/2NdyEWJdgUei76FeqsIFh0YxYRj
    nNA67QWdpuuxL8/4fw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBEUjVT
    eDh3b3dQc08wUFhmaGdSN2czRVkyQTRQNEpJOXh4MFpGdGhMVHl3ClJtemVMcjVi
    b2RXTjg5ZmtCUEd2c3RFSG9nT3ZOdFpuMHcyTmh2K3oybDgKLS0tIDQ1RU1qaTJ4
    VGJhdHVGWmRmUUxIblZBL3VTSjZ3eWtTNDZQRWt6OUZnNHcK/xFMDhEW7fHr6F5g
    Sb2iOyvMBmWHT8iG4q850660TLPDzyHjsi95CUrgh+mgqbkA9CtJkUfd90062kXE
    Su7fdPHLlm0j7QJx/cZi6qH/76joqZKbTfZQ7ZypnWVUphNarVmS5+Notzbz7N36
    LLTlDWHuDHtjR9H6ZDi6o89iexV6rdMcCLn+97bR838rNNwHNEuM9v53cfkZ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBVNHlF
  dlhUOUEwOUhJYnRaVjFYRlBrZEgwUnc2U0J0Ukt6OHQvYVVnVUNNClVTSDBHdkhq
  SkhscSt4YVhTV3hXVTgwUTFZZW1rb2FrNlJjMWxSK3dxSkkKLS0tIEZlRHR3UG1R
  NEpOUnZ1b1dYQmtWTWRKS1greDJ2SlBoaUVNUjNvakc1RjAKrmkicXZczDDWfXDg
  4GV9m/FSLOjT8QMJqfz4aGyG88ckPmO3aVL0s6ucDCTuYoMON5IeRzfWnY4a7NYk
  QCRnLj4XoH4Cbvd+ac1WBUlixydTQ5Vu13lkJyZzKsb9B/EB5LsWbjKYp4qlggcU
  sTSYGFcdmR2woIi5iNJwiIzpHguxgVgWDvU1k8nAK1/kmk9GNTkwkSK7YDUOWpxO
  l1lv04NWHuIW1y8G/cRHsv3DKTAXwBzqO5WCdTqGy7dAxK4q0tjemfM0lW9Sqnra
  Jmy/gCfntBG69shxkxLzP4bfM+Dx3zDKvrXJcohkh2Z8ntUHS1aVWqwTOFvPMqu0
  8Q4N1Os6B8+jcrifLGipnX9H59XDo5nsS+fnyxbQ30u0nMyrH7dlsOUZeTzPoVwk
  ak41Eq7FrOsMHqKsHgUZn3U+bRssvtzJjMfxoBkCRGv3RGKonHLNi4t8YzOQt+EE
  xYExqzfhmEEDZ+pg3GCsBCdo+NEPlk0m+0rkhi+3oOebCBqqP70XfZexAZwkZYNq
  kPB9wUqEMKnuR1rszrkzdoXxZPZcVWLnqDUds258f/mL9rBxmTA8RUg9umJhN3lf
  1GoQG/XziSB+4Eni2A+/QtoW/tytWbrC6Dk/zOlVlVqslkQnATScsgMLLTTnm5em
  C5L23U3ZOfWpsg+scQVgLoApQ3tOSUC5Z0P7NnOhLTgNEvlOqGHLPw+JhuUwpHV4
  LLbiphAHltPkucuvq+HjkwIUqRIq23YbVBU/DsTE5ufrd/wgChtrZYUYqOqs5jmX
  uB1kI5a35/EKvRrS603QhhtWTKU/WatF/kKpjRjbl+CooIcEZRiZlHXtWxTk5Ct9
  Iz4V/D3DxOftsaNsLTVgMOOWrAG3shkAUcTWVGIoJRQH5E56hTAXbFoNv5G0GKNY
  95GmmvWaEdKF/fzrFhf9xq9RkVtvnp0Qq8NV5Tr4zFOy00PL54vkBBGNH9vLVP2I
  Zjsbp5RyrI9uItc552EHlhzX6YYPvV3YlD590sID1naCboVF8dgEb4+NXZxzKjF5
  H/fR4tu8mcPz8Vy6tu/QiY94Abtbxb3L+tWLBZsIC/rdParF/BDYL9d+jJrw9tGn
  Gzzh7equ8JBbuWrtFWLo/fhJDuijxwbUsjrsmvsYOptNXDAhLxhLQQ0NB6bvj6Zn
  eGVWkA5TLuoM6+kWUPL2eMqfdEruLadSrvygx6Wdh8ZwtnWub0s5Tv02HNkdd8IF
  OxEOBmXTLSSJ4/jmKwFje2pT/WYPQmY+wKgpJCN7uBTxVo3ZhKnqm3utYGgT/XqM
  n0ASAeC8fLT6Ue9EOmZFfLtSlw1vicCW/uCAHDpoe8K7lJSQLcKb/d/P+17pybpj
  KzKv/cQ6nPDLUdmqpyvslr4gcpGGJAlzLUmXUhFI9kq16cGCqP57w5xUmubx/8L9
  GegVJqgH6qwOOf7vCPzUN8UoS61rmSgYzjVtf2rLX2BHPfcg75bLIIjPw6nItODk
  6UPebGDaMyUxbPkNocvNrRk0LcxJYZ4tKVJptz9hprpkfUBu8A3QqTx1rmgwTW2b
  C0qf95nDAll3gpIE8nhfzyTNJcIQz1U6z0xhItnDJhKtp3AW6eUe56h1jnHbFc2w
  b9a6G3dyLk3WgnohKbhGQmUL3s57aLLgkDdOZtkiUe2RwBXPa1Ent1G3U4CXR9Q4
  BOT4xueDw354WoPkVFyAYycH25KkMfDqehCNmuhjrDEDrT4w1jzdBYS6biFLfbu+
  VnsxxpStYLCiRi5bSd4Lxn1/5cVtqRGP+vM1+MnYiHEnNR7YCVAdpomicK1/2Gpi
  bjJMyN5fRH4qG9AsvOD1BhZ0uM6ltdyqat8tvStt62xiF8ol8aygCprx0GJJYNsn
  CNeXEBGgVHXC8RkKx22B2nvtpd5gr9oQoJYstHm1/C9UgelgGpLSwgiSOh6C7mBj
  EJzRUyL3UlZi4GjYF6prfIPSnWjII8Jhv/5oWg9X5XAh/byVf4INbu0dXTCBVKbz
  ecDDMAs8Nd8NOOBk7FJPmMq0Ka31CVU+HfqP78qrINtwJrQ5yI6k38JWCBtFMsb/
  UHdIUjnRd27x3a5AWUAkFCDCvob3eYBrPf7t0885j2+qwarGTRQcijQUo76bvVKB
  5wLvUzz0hotwaqlZh4fwtMhJa+iQYPlDsPe8w+76SYqvlu+bCIGZ8VV1QZqsrGRH
  YabsGanysNnGJ5rBR8xZlqP/B/a7S/NMySu94ptLe3XsY6355B81Chtx/9yzaOs+
  zQDzlZU8sDOQf3bnKZg+vEymPUBZCKIGlOaWSgcJ4pKlOVu6o/D8KuS8lUf7PYR3
  y1eJ6a3+sWkXrUou4pH3LzxUyV6r0XH2O7UPuYqFOkP3k+QQpG8k5EW9rzNX0YnH
  yWn0QdEh2pIbjgMbzICDeTqgSoSfOATHe6E07pvICPDEMGNLUnS71TXqlTPSWngE
  MmRo/M1ZcTDjt2dsKNhBEEoW5TjoLkax6dQz543h865WPQvb88CqBc+ZJ5EQiOSZ
  Gzv1vap9OLe1ZrYdj5cxUxyizdvdfD2EB6/hUerA442qH9OefYPsxLeK2lzKervB
  E45bXt9hiZTm2NXa9pGdJwle+E+fsJJoLCO9SQZiv9qUj7d7qEhAQif1SMmKcgD0
  9LBRxrrRYRyOSRg1Vk2f4Z60bdResgM/O7LHPEgZ2AXJPQiLChr5DdoUoyKZBicW
  eJF/bTLKY3Qof7coox2Ag4vkEyAqyU66XvOboX27drXUj0tfMcU3OtchuiDzt0uU
  3L4fdMFYAyUmwYZFzFOfgp0srmC1CZQEXhn1GKb1rWrKmC04RzeVjqpMw7YXOr1m
  qaKmVRk5FUr4EgpOyRg0Cu142eJk9lKtFqLU0zu2hT7C9VAJyGtlfv/5PcUmuenV
  /U2vYt8LeolseWbBWkIuDNuS/JxI7ahNMwYLL07sAz1DVUrxruMrCF4C7mHFH/o3
  27gGuO8Q7cQVOCufbaGH5B8Ai3VKpwf+K28dbtm2FGGkEYanQI9653gJLT3VsPH3
  6bdFzDTKc12UM2+5FVVKUHvSCDbHTy/dpCWl1WIzyHBZsx+5iE5+qeO2qgGBP1yi
  LeRpVS09DmjiIzszHOJxK3rYBkPNxNoU+7u5SUZFCBOKAiLiKqyxmnmr5ht1ciaP
  9RiNJX7JqDweZCUuZAZ37gTio4gpuiIaiPNgiPPS5tyEH9bp3Rd366PP9hExhxS+
  /I/VARRfxd12m98aa4NadrLczawmRzww3nTMIulpOBevGz1PBz8GoACpKG3VLEjM
  HLr5bP9w6vfBzuzp/2ULoIezddSKe9JKc4+fFTnr/7s3Fmhw4VwhDiEuoBAA/kNZ
  qztds7ZGAn0SYXM8zN6QB4loCKvN3O5c5+ltDsHAyh4wNb0s1SraiqMuo9s7t+DO
  iPHBZ57OYxUABKc5+90mtbN4R66qDFAot9hsEtUTEbBGMPz+3Q4YSubxkxkuaFRM
  M7E359MwAROmzzUTWp2vsinoatKJZIosYIkKAy0QrxuZue3K1xIeDSPv4Ur5+vMY
  WzzZVf88272dtrZ7Kt2qZtwnfQ2Mr8ncvksF+BcC5RbVcF1O2MSTTt0MG2+MuZZm
  gDX4h4MZONyqDbXY1lMQQzL2+XLcC50FP2Y4igl16LtBpnDhh9xJXFD5YvnxCtBc
  MKhF1Jhds0kIwZWFlR+DH0Pj6rySPm4t9LNRn7oT0t9V3MPO1Ju59VrIEg1ytlem
  tG8nw1MRbixW8uZUfwktCu0qVsQXCuSL5HvGOA8=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGdRsjRtnbaxq5Ul2sYlxhVKd4tsNFCaHo70VplT+eh4ZkG3KTfHzIjMTA
  4Lc1eBiHGfS58AndrICPuL/ItLKAA=
  -----END SSH SIGNATURE-----
