pbem: turn
format: 2
number: 47
time: 2027-03-06T04:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [8S], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: 李, cards: [8S], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D]
  hands: {No: 4, Zoë: 4, 李: 5}
  played: 9
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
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
  due: 2027-03-08T18:00:00Z
  id: af734b9f11794d6db8c6c68bbb232a8e
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 7bfb025438d9138c87b8550d7fac552a
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- {round: 1, leader: Ada, turn: 47, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 46
  hash: ac5c9fd23685f9feb6a9e6dbe39d65dcbd4f00c465c916b9770290638ac9d5d8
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
previous: ac5c9fd23685f9feb6a9e6dbe39d65dcbd4f00c465c916b9770290638ac9d5d8
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 55d970fb93296c1fc79346c95238306e
  counter: 1
  seen:
    turn: 45
    hash: 6b717c4bd1263c01b6a0c1cd65455f780848fdbd18c597729c8e320874ec482f
  round: 1
  digest: 285b491056b4bd8186ab1df4d830301cb45dac51d5b48ef7d321be2ac81e8023
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBCUGJk
    TmY1Z3ZHVmVMdHJVQ1E2MWtiQTU2UHN2VEZmbVo5eFdGT0lsam1BCjcxWWF1K3BW
    ZlNmSGhtbzFKVGJ2Q3hRMEk0REh4ejRrZnFVakJJcldlR1UKLS0tIE50YmNBWE5K
    ZEJ1Nk02TlFWaE5NajlVNVJ6eFRlcmUzYlZnVmlvVzdLK0kKxzjfhIXcaHSijjjv
    KwBN2atG3aJXeSeO0zTFlbcrK6P0p8Vv2FBw9uRfCaBUAd2uR7xEB4+cdEcQkutl
    8rjKFMDZslR8ZF2jpWIw4o1ITVOcur3hOto6zn0Qox/DLX13murHzbbIvO4rWcJJ
    4bpHLrRNBuoC+Kdrvo+8pux84fCgYRbdY0dSOWKkPqIEzekMHjrasWQNtQVxPQSY
    IFFbL726zEYEp9T1HaaZH1q5X/jmut0+55eqNFN7Is76dTnWqyLHsqxFvasQcceR
    cLIJxwqleuHw3bcdsUKvi3RjUNDfhXQdbHYaojjtGgr8WJ8jmyFffEaJ3ZvSFcBG
    ZswwwaNsfzmXYdAadaJP7s4MkT1jog==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQP8E8lgolm2WF3aUMXNrUVAKnypqiDtZ8Zwl+sMwlGRhtQ/AsHLh+bHBDL
    pzZ4fDyLDWaWDxThm+sDQQ0oBS9wo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 44cdb6ee6ba07e6af1056b955bc231c89105e174a4829338b26d0039ddbea431
    No: 72ea94ac91198424fa01003aa9a292558f14530a44c5eb8aaca879922930b2e3
    Zoë: 2fb30fdc30db50f55ed465cba1225adcc87f9da563a8ddec9e8ba599da482c1b
    李: 64f90f06656ae55c635e672a0f8f004298f3f870fc7e12413605cd691dedd87d
  snapshot: aed59da1fde085cbfd1050084f9c1e8c5fc0865da6149c23426431d1d6fa7ef0
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBxcUl1
    YlUyR05aaUt4WjVKdGM5dE1CN0NWdkhkQ3VrMU81eHlkVGFYcDFnCko1VEoxWmlJ
    M0hvcEY0ZE9kNGxjMUtYWmlwbWJ4UDhSVFlpNW5kc3A1NXMKLS0tIENLSkxpQzZN
    MTlzUWVuUEZmeUprcGhEN2FXcGZvQm5ocWxjenZGUHVNSE0KgMNCBdtMTieN+jfo
    UoVaIujkC93Zm9kJ+rGzNeSAGszvOC2G+3U6pdwV2CGz4625q6STKS1MGdZgGehH
    +0lCkkafgbtx12k+5AvMCskjLBXb2MjLK9jAnSb1sZZ3G4RQwb4xqWp0C2ddz8oT
    B3vEupvwyfnqnJ19rfJDHVJBEdxGhvtEEO8E6PVIakg8QyrUMfCTAdOA070EzC2W
    mHgKfilHB0hgznC4lyH2TCWsRh+DNNISKt0td2Qdgw0Syo8KRUHpOGrkt+Fkbdyr
    Wk1+DDm0Wvz9ZJ/zCQ+Bn/AcL82KB6/yJPyey73ROHKgfVNnHuh6rMvylRkGOuXg
    QVO3m3DN3id38YPJPYxSoe1dd+p3zIZBeVegt88+r/bA/cN4dFeaevBQTviQ2QEI
    0Pq0ZgKBei5JdQoeg8KP8HpIRqCaX+Dc6726Cca5oSu9rbvicVnyV1Ij5BzMNXfD
    qNGtuHJ5IyPElRBKjKj174fkXdXqeAt9WShjlC5pZRMwR60lemcj+AjqvPzE4BG1
    OqyzO/Not3c8gyrMtC/G7EFrW/8mbOKxffQ0/VzS3HJ5jJ8FgkbJ3evzilJEDDF3
    PAg3gyg1UDKjSAK4T6IntXHlE+KhMXlZv7x3kS2gk3Glw+E0ZA4lCUN9cSsmbFOV
    k0IB7g0KwIC7rMfITgjEgbGesf5+yiqS1H5gFSCVjkL3OjzI3DRVV3UJqZqkPQNQ
    3GbrfYTuBo/M6B6cftFizwPAY0fu+/wpN75vOxZNGmYpYnCXgfxSeQTUz8u+zgjE
    fYQRJ2zW6oh1gxVOB68WnfyyR1s+Nbf/ciX9O+ETNQRhPy7W4n/BNVs2nXnqvOgT
    eCp9mV7fs8xRlEntmO6oH+lgsM8oNylGMaLWkVof4Nv8lU27EQKrnj7pIa3P8XRP
    /njDG0XDp7bhUHnfIoHMQHp8lfUUUqP3p7afpdo8w1mnLvMKuk3x5o97Q/xUNLAx
    ZlJZmNZFXaev5T8y/4/vljKESCzcx+I/9eV64uHpEl0wGQy83ouzPmWD4vFPHjyH
    q/d0lJ54/RSghM57ExsixPGRGrcTZ23jX6vFwWNUVcLue0zplLTxU0vTYyRn4Oc0
    JZnpXLEPNvd2Yn8BkD4txOu2bIcssI2YFVJHg85bRgm3nYLCR3msAeXbzMhPlfPO
    znEF4AX4o6cXbs6dcSb28OqzZuo2v3Irky90uNGPD25uMo6mGHbN+arDjL1Flnrj
    Tzkyi544SXVNulMF9ytVtzakNTpO2QDSmrVAdqCKtM9W2mUv5Uh7vNFr4eOTOT16
    mIcZqQWlHZWiR4/Rxk7YTxXUoVu4tYHGQIy0XzmuZR8x5o20Bxs8yFkBQxNutIKr
    IIId45407Eiq3PDRZ5WYc1WmEkXTu7wtlZEayccudpx2gdhxkjSu6sG425tDiXSG
    FqaTewt0SY//ypXHyZ/ZeTbzRdqcKN0bWvYe2KCF/GiKvYsyjknrPwNAEchupG9d
    qYVKVN6gf1HmuAj74BPXRgLMLtc8HTrbz55QF+WC81jyKkzi+w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBidUFs
    WlEvdWdiRDEybHFpUFA1MHFKSVZRMjBVbGcvRnhhQ21sK002bXhZCkZOREZlcytt
    Zzk2TnY5NlQ0NGZWcW9GTkY2RTRnNnNUMnIzaFhEZWx5VG8KLS0tIHl0aFR2MUJ6
    ek9ob0dWNmpqYzI3TmYycHlHWWFQemx4YkQ5UWI1em95SWMKKJmrRnNDvTcMEjQB
    HF2Xx6FJJHd63RY+tkFrAUJY48nMXyhArNZi3nMVb4UfE17uYeqpMZstOOmgsz4g
    /BrPItyDMzR2UJ/4jkEchRf2n25P1sMUhvivyBrIo0Fj6jwPIrDi2zkSGboM/bY6
    Jc8bifM5hueyEjRzaATWihideoO3FcgaRb1ocks47DU2rQ7a5uT6Om2jT59u
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBLaVFT
    aklOR1lUL0tsUS9nd0lQb3JVVmsrcFZjMDZGeHdBTDgzRmJrY2xRCkVTREI3Um52
    WE10d2JUU3BzOEFpaFhUVGw1UUVHRXZDRlZBVzk0OWkvWWMKLS0tIDR6K1YyRUkr
    Qi95dG41OTlxQVVJckpuQVRTNTlGL2k0aHdLVTNQb1FzWjQK/PnDI3/qC675IB+t
    Xn5z1KHEbRYdroUrzkijjH8Jihq0D1lSa/XJ1Oc7BRgFW/rFqX6CK189IMXAa7TV
    d8xup+nDz+NAsUzrbhyelonl3/51Y/2JMgYkWXOxPBMEV2X7AbMTPi+AkymJNMK4
    7GM6K0ZT0CNLP27xjCT23sYt1JlWlT0uajSRMaORlW+MTt/sn1Zyb3DuV2bpHXSr
    AdItYR6/+TtG74YyE6lIOvMNyLAXp248stbe4MLE1Hv3fmX7zjIt6AdUVadv7B/1
    syHNSf6qPDAPKdYq2M0Y+V4i7vfshRkrijy0JRvBaTzzWrCn09nqx/3i9dYJdSGe
    /HHDhjW7Bq36t0L9b4jw03T9sUWaIU3sQcZIr+1+i6/7hC44Sywf4FVUlzYzW4B/
    orEHDVjdOsiZk6QB42zGiTllp7WCukEAZuqcK+ohUzeR31uwXSZaiOxlwPY1DK5Z
    ixaTklaG8dVqaO5xsYu84TEScjLyYeIiLfpOGYOU2cuJcxGr81p1deB2dHqJSnEk
    LZdxm/jzlbOyq3vb3g5+US+ngZUbM7qkgKOwc9d39RGu79LKIGzr4NRMhuWbL0Og
    Ps3XllzL2ZrNFx5+cYM4n2KOeh6Y8jI26OZPXyeq6ons7TigFpky6UEgWixVTtH3
    fZI2Ily6RkW7kRoZ4Sqy4QedwMt4eGHVJYCGJYK2BHQ9fT5BFu2H8JlxmH8za1pw
    9hnq5gXJ3P3z5i9p/HO2QkpE9X8Rd9HsqC8Da0PL+g4r0sS5bWicN7gp7cHzBcam
    Ks1RdCRLcYvwnY4CPLYXTFMQxNS647YWxfli6G3dA4coeufjF/IZ3kh6/eZv5kFf
    amgo4L+3+l00fyoMVslbjy5RZzyEUq1NHGmximmoK7YZCQa+i5XjcB2M7PkYdALu
    dZwMRzo+DV8mh7ADNV75Ho6CCTrC2ZBCZxsWrsl/MGDwAZclF/p+ZlcZUz31QAPh
    oLUvP5cTJOodzCo0qHZzRM/sEPuOoEURr9S7R9nt9bCEr8wbJ+QbAVVybSluvr68
    8/sYheUXey9UqTPnlCCNYr4s8xD/VAdOzVprbrzuWpm1ApxjoaJ095Uxo/neQ6Py
    HCeVi8LGl+tRXKIBkfTh3b0g7W4yGW49e840wVpE5MmAkHpZ9ifph2+JKL5nXmrk
    svGILCXJSFoTSyzsRiDAio8UBCeokCFoqAUvwOXVB7RNHUQTacr6UPCSRxDqYmrt
    viyXYu8ytORj30LUbL1WLZebVuxUYgvPUuM1rhGjKCqlBuHjHN2tH1t/86G5JUlO
    1yKnbdBT0pRDWvHy1o+tQrWzwcWwUZ26lCxgMxzos8BfPBPtfzkU1jH27klwynTG
    8LDYyOLE8R25dTFz2zFXBlhICr+9CqUnFV6xgs4XjAWo5w0fwwPd9BGVLS+mcBqK
    Sj37TABlOs3Ll5juWDN2Fe5ur+7DsyIC4YiYaKUZNH9t6meOQf5BtypT0F23p1td
    Z5jGxFYz5jUllDZk/B4igEedJs89PHWxZhX4MDvvNa1P+YNkNn0Td5QO0AHp3KNE
    gYdC9kolaj0LZXTlXA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBCejFE
    aVBFRUdmOStPRlQ2Z2ZpV2VaNGlrNWRraXpqb2gySXA2MmZHZUMwClpVWk14eHJG
    WlFndWgzZVJnUnVJVlcxeFBuSGovU3JrMUVEdEpRRW5ZVEUKLS0tIGZDdVZPdzNq
    c1dYRDFzL1Fxa24vQ0VNTjU0MEl1VlJmR3BQSG5qcURpWjgK41/w22dpnBJG5FJ6
    /bUdK6oFuEizGkhtlWy4PTpC6PnUARKHvpeoVT0T3XcSGXn+l8rXAUOtYjg5g9rB
    0WAsM/07wRev5bdHUT0jMtzUisaELWJaqQKxEc9pmE4s+fm+5US2XEMTUACUCW0d
    wnp2MpnMVLaJNhn/yJ4m1XmGRIVbOQiPRJIhNe1W7mI9a9KXDZaivqgYfotZWrUM
    ZppO
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBLbWtq
  OUNSRzA5SlJTMWFZOHVQQlNmNjhpajRveDFxb3RsSytXV3RPZWxzClZMVnhPR3I1
  ZVRxOXpnN1hMMnR2N0p4eTBHbXpoSXIyd1FYSjMyQzg4Tm8KLS0tIExhblNuUjNq
  U1NwNFVYcWFyb1BRUWJXdjdqY1EwOUNlWi9sczc2MG1ZVjgKQcPDRs6HNyVrWw36
  bof50eu/8hte/CJwy0bczrP4HcGJzx4t2P/J/ezSaNmLh0CoAV3BTun9BFqzucwt
  SVQABmlF7DubhBMbBk4jRlLfYJbr5PEUZansDev2CG71UVHP4WlA12KOuBZkdY1q
  sTcPhfH5wlM4IaFa2cjBBtlRPESYitn4Ow7FiZtkLBf0vKLJUl7p6hl4tnTIElhW
  QbOQtmT+d7zy1egXEsTeFTSliKFeLIDN+Ws2WGdAOfAi0hJaIWXSflLCph5Hc4pE
  mliU3noJReM60TiAFwaXa+AMe31Sv/dJozmutSSGh1PcpU4Yl0FgcwFrwnmkxufS
  v0IRP/lY5SCpktlG3mHFrmVK+8VQEppmRhMEop3kd4N/xMdlmleQSikhfiI/gADT
  OMrXsPuwifzoYOTgqhQBxXol2d8kfL8ys0TiIYDTgrXa4UNbJ9rs9plJlpnm3cxp
  OloaUWa7P+VRoLKOYv0R4qtP0IUoVBAAyPlhX0gAbr6Tj9WS3edqRTKBBaqWpbuF
  yflZAAI4aPssOLYyDlRdY3XOXvllhD8ZhFgSeqLVMGSu6rahu2xxRWF296q99ibZ
  1yXxFoF0QNj0xtoM3SSLMSh+NXCQnHdIGJy4o0wMUfkf/o2TrbDjE1zyr2j075N3
  O5ORZ/wQkLns2F69lQFwBy2vJ9s4ThakXS9FVmoM+NIhHyN6xT7751SqvNCkdmSV
  6Z6i+zCIhf/HAjt+CGDbF6QqzWKVweiEIiwfHqmUVO3MxAfgbFfBqcsOczWq+lcO
  TGHuljWatEL6hVXSyEaoE6QsSAJKjG2Hvhai0MA4TNcRJcVtXF8FNnnoJcSrXDY5
  5D8W5HxmYNRDPfruZvqfMK6zlBwvjJ2SXdhCo+Yd8JqLXLjxhm9o2QGIl/g1GWem
  Qxfqcb3/qe195GI+1JWCimzabRtcv1teGDsBi/htGRrRjxGba8MdKVINPL1mhV10
  trRwrtUzu4MxevcNfIa+B/vxA0vL72WNGvkQBjZJjvCZFxCRb+nYl6KOFQxqrjmo
  iuL9s+gvkskw0gjUee/vax7hwg6wR8JRr9jI0VpWS0fhHRJJHyEbF89rfyj7yl2k
  Gmh/Esg38MuvB1AgSp6hf0EhyT928WqFzQfg2NKNs09GtjIXWbmn8+70V+idTaj9
  VxMCxTN9VNIlsUzTEHEOXVi9pZeAty4/WgXtGQPb/jTyz4RqGKRcK2ZgCKzfO0sX
  EcC2Je3tWro7pI3QcxRNg/qUOs4GBLrx/H6PRxc4YmcNeRHXtl6BrnCR9QmZnWtA
  IDbcuh0bnmVszt4SQps8Rl6V/yW6IwI06WGi+X2SMQGlgkqz7eCp9jv/MR7FIZwS
  eC0kAcOqcjkCiMHOWXcWI8d9EacTwoJKR4lTG6VY79/ez51+ctvtMR6vxe9smO2e
  wiudBCO84cNvsUMUDMeYNIVAT/LxsMpu9WLIPIfZWZR/xHXLRMYL5HV2xcae5mY/
  f+1jzWvcpnME2+cOPGVKRRIs2qGI7UqnGa8Ic7PuiY4YTaKNXXvq9j2W+FtwzH9p
  VRnflmIvT5+IuMI4dsiFkuGrBjIwEtGJo5bbiQpul3B+aHmotAdFvXjIgnjKTjq2
  wiB8HziIzYjOEdy70GOi0qYQqXm1iKCzMcl/RgLY4L+yYIGHNAbZvaGy+864eOEj
  eudGwCzBTSh5F8L1rhk9VgCmOrKq7FnG/Wb2XH5NtV2eJco2AY4YkjD6LGTyZHjl
  urVAsEM8mfkbI/Eu3QaCjFPbxSf9b//HaY/Azmj8Za3pZENJBt9A3zR5gV2IIaBG
  SHEnLqdSF96ooc8ZIioJ3tDg+Ij16bu2fIznrZYBkMrk/6gjL5XTeuEM3s/5fsBn
  /UAftxQfoUXAZMmiBCkJ4A/3igxSuVu9PjizLnPkm5pmqx1aySlWETssZmWfcGIj
  Y0WWEYOx9KqT082W7CAbqmCAQeA/3yCO8qKPTe0MuLEdhuVONC5buNpxH4Dha6rO
  1G+SSMOyGgpZc2LLdHYW3jdTdPsM8hEtHIMpCl4IDAuTJMuSyV7rq3UxdjtFYpql
  PE/CVhxtg1xh+1/Cz2dzQwvuEdvRoTJD1reXTEmRGsBoZyUpYFBKyO8P8TKlCBCY
  yR77pJrNFCv1fqscvFqnhZ+64Ow8WR0Ee72T7JUdj5VzqBQBhfsqQYhZzjNcGJ29
  rSEu3w27mNJYTGVl07NeCY7/2ATzVXo9Hk8f4UZuUrBe4x+3JLMPweOUtx50kViI
  VoW0p8mWN6neC+t76O0Mapw5hq53/Ier9mL60xaJNBmLRcCLMcDWpTHvD+bCxV/r
  L7XGv1AzlwOBOXSTtsEQTxgiX7ym3iulM9TOFR5Jc0vh029n0okSM/i5jxSJNUBD
  6A2SGxnEpue8/3t3oQnONz30Uhb/ShQp/8kPkNueBZ5P7VGzjYP0XElAxbWW54Jb
  kua3Z6i27SFMg0rb60dEwn0/2gAJHj2eZAPXkSZ/6uxLtC1RFGdg2de3Y43L9M2h
  qO38e+qpSBrgYjzC18qBNiA/tpj5lHNNsY6tKxuW7QWwrUUreaIhlZdaVZNQGEm9
  TN+BWWvZkn4h6dYpj/KfQ+qxovcKq1Z2XvAl7t/eZCWMYA81pC+dq3lKukA1nU7Y
  3/vEPzCnLzcOsJxwvPDEARGnYIhet+YA9ijx8CrHrp3/QQTKy582gS/HND3kwQvQ
  C2cLIlKjAMOlIQojpECgjg6UI29qG7qEA5wkR0Fqd8pdTITYxfJsW6nv4IA6qm1Z
  RllX3LYekOrVMMoFJ3JfVRCZSbudRnCC8bpY6PgAYhNZ8xKEFdX1M/x3gF31RWAK
  vA3iloEF3Vq/tFDYyLx5zzYhhwpd5x8R4DFqjhI5f+YCITAjT3waZanLCWNNLWLO
  7QGRvKooJRuTVSTVIOjKaVHM7xLBV2U14tnDLxLL0QboFDgijsT/UzwugQnLrFlc
  EeYv8I2h0Cn7WCrHznyqE+FsHNCd67fwIPeJ4m0ho83YqE3m0SmChpaGZGYPhzce
  0F3gQmX+BMtxYZSSlGn/8EDKmfeOGZUiviko98RoG0hudgaxZl8KOkCQ4ZPnnZWm
  hAiLbJ6kbJkU980X9mSs+4Wd9XQ6BdTdAChdCTqSZCQoxfvNDEwxXJP1qSdqhmlg
  O+MZ0HtnOGp0Hc1B9CDTKYjVBAf/OL8zWOEp30jMG8znbhJFww7e4ErU5dcPV06p
  Po7HXXw4qYh5cfhgySykB5CE1BOs2dHMh3IXwx/rxWlXktCHE/CxtT9E0SuZLljf
  QTRH8MQTFazS0+GDETRObZvEPaRw9sRfP1QHg36bMayS4EbQ8o5S4Y/6SuLH4Rwu
  Vl4yBWZTmA5ivHLJeoO7Lczsl4FkarfZs4mXe7yrFdJcJ14uB1SLgIE1igHR8+jV
  743TvG/P7UOWK3ehhC7M460gn7l4Ko2qZvclwcvZ6xTFUc5ChcvFloFNOKGOH3BL
  GX0QXy6scUjWxp7Fqc9zd/b42uSiVG63CvWHW89723wTQIf7tyMv1+s5cue3Wmk+
  YXH+5YW9QGGA6Qk1pdDRA5175ZTHphRgFyvveSS/mWBWWlslKuF51CuDmyJGchyQ
  MmErpSvNYFFfQvyokNqhkeGFThGeCVBxRbqvtIjT8xWp1w4ALFrcKxO9jj2A7f38
  9SVvYdJoWpDiD2jQ6OcO0YkeyDd70xhjMaV2m2fN3yFAWFpBrpK9qI1CDdwIgAqf
  k418fBl6o3dUGcIsyRZNLwHIlAnW7mzpUzGjG7IHz7CmsTGdJK+4vSzq4AOJEPWw
  r2KyPJzHjpoNXFXx7z9bv2U=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQP4BKearV8bDmQql9Tc6VKDoq1tie2J4ZQNawdfUZsaq4SJC8N/+qE+fcz
  Tp5s4GCxvbwdTJyDxYiLX9zE5X6Qs=
  -----END SSH SIGNATURE-----
