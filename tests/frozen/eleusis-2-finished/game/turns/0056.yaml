pbem: turn
format: 2
number: 56
time: 2027-03-07T00:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [2D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [2D], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH, 10H, 2D]
  hands: {No: 2, Zoë: 4, 李: 3}
  played: 13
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
  - {seat: No, cards: [9D], right: yes}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: No, cards: [10H], right: yes}
  - {seat: 李, cards: [2D], right: yes}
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
  id: 6e3168852940dabd8024d5b56d092395
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: call
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 1f6ecec00421eeb9524e9d643eac9000
- seat: 李
  ask: hypothesis
  optional: yes
  round: 2
  id: d5e344a8561b17bb3c41955a1da4718b
rounds:
- {round: 1, leader: Ada, turn: 56, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 55
  hash: c3d15254ffbe118cc72a6a4c492bab49145d9081cbeaaabbba55e60f4ec62aad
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
previous: c3d15254ffbe118cc72a6a4c492bab49145d9081cbeaaabbba55e60f4ec62aad
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 8ec33a5f371884c4a1526400ffaf5cdc
  counter: 1
  seen:
    turn: 53
    hash: e5dc317b401b4df73965a1d237d0f27a4ae82176d24b5af94f62323af87ee0e8
  round: 1
  digest: a22f27f1505ed8fd0ed2c3511b57cbfeb51207c3266f2b4bb9dfb224c7ce01f9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyB5eGZV
    Z21wb0RNMEhTYndUMUVHSGYxNkZUVVU2ZzVGM3BwSmplZ1RCRG5RCnVzaFl3d0hD
    MlFUbzFqemZQUmxQc2FmbWMrL1hqU2lyU2tUMUQrTUdoRmsKLS0tIDRmQ3h6STBW
    YTVaTzhoK2N2V1dWd0J2MXhxSlFxMTh5a1ZBSEZRRXNSa3cKJkNWGpJXaO8zHAQE
    tCGpkExlUXERjQ/Xyn/cSri7jNZrUwFedYGsjnPXm6PvEHXiwUTo0PB739oUQbzg
    8VoZuN67BPZhR8Twl+wBWQHe1Dktd9vShSpF5fLQWa6yQYe/4OCWcX91nFx1g50Y
    BlffCt3QrDZ0o+aHmPp8DSLFpFbnZyI66Wh5UNfxtd54uVpxczBfSpXfevx/LKXm
    6U/i/jlhSwKBUNzizqrV5KWn/gCzzEXKWsPS0RmXjA7OVTTvco+na+cxH+JngjpY
    dFVJtA2N7uEHZ62no5jbvWLh+GdX3IaUHqebzyZUugWgYvJXlcKL3WspePnJ1ETl
    oYrrvlWsMFQCsI39I0kumG6+H0PAyQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQA44InzzdeLBcvWNVwVsrmp0NjzDnaLCYDNS4vJLvi9wj1bUHYIHy3Ce7X
    U/AwG/J/zbgWeZyfWgUgoGRmb9iQs=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: c32aac58ad77bf4902fe6e0e0802935d619e60b9bf45208f6ea7c76d607c5b83
    No: 90a28d7e491b918bd1ecdcfba000a68c5ee95d70f76d788fb9ad0efdc43e3194
    Zoë: bb725624dd1a5ec910875e64bb933f1899105fccb8c4094b7792c7309592c7f2
    李: cfae48ba940ceebfa8d4563607b3e96b69e444c3e0c52ac1349d89b83d471fbd
  snapshot: fe958f2dfb32dc1968bf76cc8b52006ab56eaafad372e829ad726dbe00838069
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBVWTk5
    QVhjQWxDMEV5TUp1VlhqSkVjcGhRdDU1MjBycnFhK2dQM1V4KzNrCk9sbVJ1Q2xm
    MXhabXNYYUR4YXJ5eVQ4MHZ0VVZoU1RZMHhyNTJmU3d1WmcKLS0tIGlwVThTSXFS
    ODJlYXJSeWVBS1NWdUFxVDlZOHlleVFJdUFrS0prZHprRDQKucpj02G1TJYU+sAe
    hco5tGi6QHE6Dn1zhKezA12gIgQ3AUznigv0cS3L5EU2+0F6mBoJWNI5yDCGcoPz
    +eoZGoxdIY3Qzo5jWbCEqfIqOqf35eXjbyGwVJHM1GHjbjiuFlXu2qaC7s25aJjk
    3u6Caz8eY+Xiqep67rHM0be5D4/m+4QyHNdrIRYmsfira81IjGorwgFEvEDBVACG
    Jynb+8lT140FIWcOG+wwaF2zt7c7YGVfQCfA04BUzgyLaijT7o5e+E3xNjdmUA7W
    xSfmVDmFhwA2edKap2Ub6gUSTOkFRYqlls5X8FUe2RY6FfGEiMhjuAknEwZw4iGg
    oSHW+KE1nYVuJVEvbViKTdIcHmLT7xWj2tHv6Mvrtk/AQt+2yPGtYMSWzZR53dwe
    aXZRoCX1DM/v5U8/NN9GwCyQxbT3R55vlKHE8HR6dzwyrUdeRBzHaG5TOgXMp9Fe
    avWQ2GCXzMCaJuhGmCjJLuxTl0OWtwiNwVv4JUAPR6iuwBEJ/P3HzCWSVRp5hPgw
    P9yyYcy11bepZUNziDtFI4rKIfJtElVwLCvwno/2bgo7lyaQVTVAC/37NOF9IOv8
    4qhrB7ccubcJNLBUltEMQEx2/mZjdm/6BYId5/t22V0GdCJueO+YwwLHU1dt9VTU
    xGNM3dj5zXOYdHpiG4EwzbPgPVfdFrVF1V7daeMgk4SDUQ2/Rqy9dh3NKCf4mzkS
    JxSU8WlVEUyWb49h7iv6tN/mvqY+R/tq3bTZ4+RLCQLdLrG96l13NkeoJj9imj0w
    H+Qjkl24CPDmHu0jUIpQfP/wq62drT6QF7LYgsCHOm4+V/8c9z+bVoA84kF6N/QR
    wKgUwKzqfOs9OuPSbhTn+CPQ3ffCMVDy2VET3UiwguDv5H/xsBMp8Nmy77pcDIgr
    AZrP/d3YOzSTdm870FNm3SecTYRQEZOEoJL+aovR8wKvYxW74PJkBAFQjb71X8Mo
    gZi1NGeItqNVO3Rmlrl0MC5b7FTP7IefNrL+TL1OadwnHZtbPRKpM9UE82kDTGYR
    J5oV1gWulPQV/uIMkVurmyY493ArtmJaseJT1Bk9W6oR55hXB3huh7s34qEjppKP
    7B/M0ozWZd2ki53vFvoe7ySChZ4sQ572MHxmEyPQbAvE8M4/2wq833Zlpr5CMQ8I
    m7XCww1c+tSMs3m/OEt4LeOsOQ2Xpf920tG7z3MBlZJsrLqZtHvC1KcVcp004Ixt
    Ij/8GFtLx2fCyzrsr5fqFg5r8/1yjy+4ynVaLhzJqrjq6j0FRt55KRg03lDHil4X
    dyUJtgY96uMUBXsSaawXuaLtzGlVGavPBvF3ZP83J4hCqd4eXqg50oc0dlrrq+7+
    ISa0I65rBSS/B1ZD1dTnmivwj7r0Sxl8cPGUGR1efIurRWu5t5vbo58yVCD/l/Pn
    QKF0ZsE8fyiVl81PIBawcgCrL5HeQgeemNrFkdR9xezE0NnRdxzEHzZSMBGE9/qh
    HnXN47d4e+OsdaEDpCPNLrl8itAsuVNwcxoPfA3qaMibRQQkeg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAveHR4
    cnZOREN0a295SjBWRXREK1lJU1lMTWRSVDlEOXZtYkgrVFp2YWpRCmxNbGpSVXd0
    aDR0bmdCbE5UaDMrV0ZKZ2dUdjBhQ3pXV2VBaDNOek81cmcKLS0tIEsxWnpEbXZP
    cDVleklkOWd1N0tyOG1iYnNVZW5xMUxqUHVza3UvQldPVVkK04rRWoIY4NtGQjTi
    70/SHOtG0g9M7o4i62oKF3fqvrnqHWM4hyyGU3TFpfZg/VfGu+xJXACqG3C9Gh1n
    YLF/ZgcUqzGn4mLAYHs6bf9mda3UYUgiqS5yysIczZFNsq9W6LkZcmBuHeBE9WVC
    ddlHSiPGdjJ2WfqBkvUvEkJsgugHOLGhCGUfVHauxfD1
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBKRllY
    MWFvc2hxQkxLZGVqZVI2OUVVYUpGZlBUdTFQWUdQMHJiQmFIOWhvCjc3Tlk2bm9H
    K3MwQmZjRTMyRHhFUVNUS1doNld0bFZyM0piVjJjSmZPOTQKLS0tIFZaZVZVMTF1
    SFhFVGhwRUxrRzhXeFJuSzJWQWJYOVNUN3hRQWpQOUc2aEkKaWpnQqRgJr1NaTng
    GdqqMkOI4DK+gnrLOk212HLIwWT6l++ReATnia34uBsswOxqwshT6BsYenVjOheW
    5XAD5BlqG2RIQFf8UgXToZMccfCkBVW1wfRfQLMIcocrzq9xk92zvHNsHgywSCfA
    mKzzNiNwcsB8tUzL47PVYY0jUXNlUhSEE1iIVoR8PyyL4PQ1he7y6kxUfH3A8hFh
    Cl8yn+7GYO/uKDGOWwekEAr5D3BlO8/XInOd7c9+shH7voURIdJUWnb/cVE8f/B5
    kc0sG6bFxY8VJPDYuJGGCdaArfs3zeoGDW6s3rRkSL/rZTS1JLAXgw2X98rDyW0c
    xICLJER8AS+YoCGDwXuGa0XkgD2vC1tSOCxAG+9NQCmH8XaQ9jVIZ65jugpEfUsC
    LWITzwgFO5Tm7j/KMDwt/bEN4plW8GFDiIwLmhrT3/P5dAg7Uw3/f+TKVM8w2WW8
    wEZx1zdrJW0FMpxOL7yGfNfv40OZJ/OvvV8gu0T44q4dQMjBXCdPmJL8evkIbWz2
    oUvdv/CoSiSOlNOtdCwL9gRFX33VGNFMWjG7hFDcQ0WoV4PiZpXAOKmTf2pSI1G0
    LCobxaNpyFHJwHIabNd1L/ttnhI7Jbi6Y9LHD22R4nGrqm5917x7Dbf8E+nHR4U8
    TTIyByV+5cnsbfbJb11aKXoo0/DimrmEfrfujJaTo9m+z9LRrtDypRFdvUWdiUxy
    9HkGFKwtyoYqbyhNAVPYJlxi0jh/Yhnc8qVZsPz3QClphNyRlKmLbPbGKez108+h
    EKV2H9wQqe66hvnlQIZQdz/Eaz0dUSGVXfwTRoojGrrEc/8rv7gVt0T0jzU0ETjx
    wQqa8YLtGHqEj36poCKHJ/eFwoNqUZzBf+Qss18H0VyklQu7hnOU5HhCyb3HHIFt
    +/vWHVbDJcKEtQARdBXZroj2N0ghKVFiabdFTWoRbRO/Cv1RctFQYFOsaaAnDgxw
    /e3szYOmQYRY48gymyUxkfBOv4zHKTfWBLrQ1mwg4l81XxrLp32eLwuNjkwy9HIS
    G/mTUbSIWOFQ3OZx7jxXL8nY7u6nnJKeRY1Ci45r3OBuDFLgwIAat5ZyVUOeUcM+
    Ud9Xdga4Vv768R0W4gGxTWpMfsq2XBu0CxWIjs/WkFxUtq0mgJfFIMdbXLqqf3O+
    zjIwd0sto6Siyy8BZloygaO/TvfBZ95fD/gf82BvGzdgpXEwZn9uMPACDVyDgZbb
    afJBCDkNUFw/xchouJ+aRrp4f0xE1yldWhwxRl8sYqmFjfQo71qiAlvRvwWuO7wb
    HBLEMzRBa0ZAC9syCxZmQkROsX4Z+uajz4BJz0rUL14N1rRtoPsLyzyOE5xeJmR9
    8ajNAMe7/P4TQ2SUVnd/fKFZOxrGcac62t7pnkLH7wqgxpMhE3w42mbugVw2awLy
    2/7td3V/6+X4XVS5Id51Zjk/bvZhek+7Q8Uotb83mefjIKA4eCQGLqJjJ4V6YxgT
    +zdrPyZwAOLqcH/6JXETtBGcKyeyZUxXIvPO2K972Hdwy2rYw+MHwPaCZOwF/99c
    ouSN/0ZUoZBnvGjYDA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBZRzVp
    VlRBNjIxandxZnNJS1A4aW9Ecjh5cHV2a0ZoNzBieUkxc0hFSTBZClJlY29XRklU
    bmNUUzFVbnhhQUVQeGRHVHRYdmZXR2NBYlR0bVA0Y2tSWm8KLS0tIEVIeVNFeFFU
    dk5iVXYwUy9vQ2tYLzNxRkFXRmxHTjErd1pRNy9CV0J4MWMKXnMSCeFQEcP3MK9P
    fGS5tRkcMl4z90kcKE8vYn5YOTQqwxlcL44VKWFhAQjz527Fu4Qw/eLd2TBqFpme
    VEl1541Hb37XciyJycUPKl3VDKuhw2QJFP2HEvI8WDrUyf/yBPlPPrzMR8FCgEKH
    36CO4QDTMaLe+CC3Ox+Cld/dJPBc1uZKKyavYxGq4/KwqmxvInLH
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBCSXlr
  VXAwbDJGUnFOQWo2SDVGa2k3OC9jeVVqRXBxSXlqUllaTFBVOWdZClgrTnYyMGll
  ZzhLN2l3UjhqMlp1dmN4Q3Q5SjBZbkhzNE1oMUZvSXNHcFUKLS0tIDVvdWl4SVgz
  czZqYTR1STMvRVYyUnpkQVQ0aTBNKzJaWGIwNnFuWWFwN2sKRMZZ6Y5StBixfH9t
  WFZTfqBMKIs+jccdaMeVfTQCS2fFKbF9oN0rcOWdeaysVmqaH9rEKNjSiH1dndxU
  KAbsXJ+zotPPyO3q8YPY0scF1OufSeMIlicQSQVW3DR/F0WtKmjq7KYyvA7PGCoU
  ifsB6JEVrQJZBeInkq4Tk1WItP1DbJwFgs7BG2Th9zmTywD3QPcrY48blLGPziLT
  /sJQ+pxPlHi1Z20fEJCEH4awSm2MR8oRJdpNUWwtDoq6rvU/oGuWf89VRQUArbFU
  5FYFDedjdsuu2Ql/hYSxVLvi7hUFIKGl/XYGIIxnhcahOGTO4TpLswDzEfmrlSfz
  fv1Cjb5gpcGHibuqP+oUV9AISxE/BmAb4fREOJUk6sE0n7i2xJo5eSfrmL697trm
  EBxpFSMrCfRxKFD6eelXscIzHNRDEdXQ7mOHb9iE7oL+YxXyBRc5XB0cC0UPXlQM
  co8qgHXGWihY+jwDMMoE6VN+mTin6urWmrLtBRzoyHvxTWRcircBUIzdfbGVGa8Q
  b3oBlhauZ1XSv6N0xKQeMyzVn9W2M/lrarlXOr9YMH5k8XVB2JWXyn5Y6PctIv1g
  iOur1kiOpJb7HvzhlrUu5JxgcWKIYA2pUssKkzT1yGrm3DP4Hwib6mNgQoYPhkxi
  hSkosNvkJ7rh/Wl6sJbmMdTg/myQen+ppO3d3/nC2xUteJpKgKuCjeVioIuAB7Lt
  Qj5NtdzXh+BtJxdSM/Zv3lCDrAa4o4kIu+vMa4Qa0qOHTdDeeayg9aRCW+pw3ock
  F+4RWU9APsA93K+aWLIIKYQBLnTBElFSPq0IT03p1+33sLAOidxdBb6bHJ6Spi7n
  4i5XBKMQ6LSHpdhnBMDFTo2ErYz5RgNSoW1MngnCee9vz9y1nTpOoEloI8sToK3c
  O2EtnwFyisJ/9j3y/DjC4yyrw6owLhrXKmzkP2fcDLpgOghKWO5yJtetbn9NSKhr
  bWn4ylelCls1S8PcQbNti4spkgwws9KP37iZu9AwzbzXyD5xV1Vaf3a4Yjrff5na
  SX07UIB8mS/WFY+jugs6jyn9nSUCUXL9giBUl3zGzkNMs5tvgxAeKgekn8l2HSgV
  mU1vhyOpB4YXaYXUdCVyap/65S9musUmvMeRGBSmobheiOiDOdrlSMpVKLvOTUbN
  WCgYi6Xy2U34UqSY1wjEFHUuF2U+xn8O1QSby7mSKK1BjJAHxZ88+DZ0fzASI6jH
  rxyp21A6tXHO60btEq+PXqU4L0EW0TfduWwSNReN2ALvmviqI4aWTdBa7CZxNhDZ
  7076Dzb+pZUGjM3amVrwt1xIlxZxtOlH6y23jlSBhYEetzUmik5vQu0gRS+Ke6At
  xjeeHEwr1eGdseIi+1MLhHyl2WkdQ9UvjjRac7GIwZW/6ksHBqxoMCYUKX0ZLICu
  TnButphYFK8TJQDY7rsud3yaYeQbxHtW/ZZsZ+1zOE16LWPDyZQfTEapgWqnCQrS
  owNi8A0uLDs3WEQpOnqk3gNZ3+qdIO6lu6wK98QfGARvljbZ6wZ4apWtGNPG6iSb
  ll4txPYBBLe4hmohNtjRdZgZthHAQebJXoCIVMzH5RRBWCXiEHvanUBtb/+aGE6T
  S5e5BXLlyDL0s/H/y6EiKxSmo/6EYmBGIyUCn8m4D0yFPX8JxBa7MBBThu6fEBuP
  wbmVHh2p/ezJYEwSrVitLvaQ8yJcMv3Z6n+tRSaNMF6IRB6EfQjnWlEJbkZuRs5I
  ErtL+3ThXcUShvujtHDktSHVYtP+xeI8ZK6Sjkf3aaQhw2oOXmDPNPqCXN6Nyzqg
  fXYsulhsRnE9nhzwIBVg7vHPdTC2QV7tmFQCukyyKtjWcaOO6WSw58G1xNek/SMH
  rJtI3Mqba4RhBFMHkNTYox+w3Uo2G54DLmS0icf8lmsYgiiDQExP29fnykQCTPhE
  jB8AGlYevagwxt3OGLKhd3cLlqj+6KqeBRD5DUm3TnBlwb97mAGe1uoyIosDVyx3
  ZfBL3kk+RRUA4PWQNbyUpbwXHvr9Zgek/7/ixQ9/LB0nbidDsgfrH/gqpKMGTP8c
  Q76bUkMFEzDeXwubPgRVrXaBefjxYsBzIHzvvHGJiwoPmOfC+CnQ/VVVWy5rwhC7
  IvBZ0j2WZ0PrT93/dj9endnixpYD7CQb5U7k1uz6ReXLUVlis8EbKlvNiS+dj3Sr
  SIQ1UwpJz1SCwUTarWbtsrIewYB35aj3revNd/4ZHU1HJjtqhsaMc9Gh61zvJKVM
  Yfg8h/gczeOW0ZvGglvuY3ffbzGl543TOC0oJZbM5fCFloHgPVICL2dYfVK1cEDU
  SZLQTgO9B3pE0/85roUfxcOgn3IxdokHkAi0wpJq1JhbwjhGtBjvt3aUvHpiOZxG
  Aed3SAjtCxqSpX8wXZDuucNuPkUTbgncxm2fBKAhtG70oVYONaIhtcWHx3hFo3Jc
  uzkfIlHF/rCVcmX1L1CJLi/G8eNuztAsHG2N06UNEwlnillL1UcQ1IM65Mas2hoF
  yZ7/kVqTUmm1EMCarQDbxM7l6hzbKPQM5YNoft+oz/VJUXQ08fVCtv5YryPPwTnK
  Jpaur7StKx7HXXoFdwp/UVBdQ+Q3iiiHlcXMitJfiye2Pm8JAaGrOeTdsT6ua2v/
  SUWYHAMFPfoa7a+xV+mJHeF9kFnZ0MmS9AzH0v0Ph3Hm4mGUEV+VMj1vkaRRP2+2
  ReaNl0LCaLF+9pi62Ur96bRQM+NAC7VeJOzQ8KG+yLVwAtUtwuOAJ5mL+8C00oeG
  Yr4ixX+j/7G+oRIZb4wQhr/taclmVd/AUKa36e7DErp92aZGYWjI9fOvkTgucDfH
  Bzd7Z7l6v7dV5WQnexjf7JUCLz6JxeIv8jJ0QoMIYhHBtXo8+AenzejD2L8D7Q/S
  0xFeZUSK7aADO75t6DPlXdV0zHqPuex9cDbAi4YH+0WEfUaDMHfIIokPlw60m4Ql
  tOm0xqtoRvKlT8OeDyhwvscPhQGvOqUGWYaK6MhiDC0dk5+sXkX+7JEDKenMDPGf
  GX5z8/B2+W1RGCn/zMnjxXr5Ts/LGZvlEWdom/W2fjjgx9qKuAaqYZF9gwo1unc8
  6DfPjNBL9ngchnrk89OyVGIke29M2kcxiRwDKtCwwcqkyc1OZygXyShduF2Z/wUK
  La9H4n0inv/0ISbSE/c8v2VoFujWDf4OVRLqNJcFssdg+oW1wvF+TIcnWKcZ18TA
  i3480bg+OsfsnW8IefJMrPezYBTt4xduq1L57R+u8/JLfEV6Jgz6g72TBc6fGuGf
  xL/Va7d0fLs/BC7UVhki5erxG6+P0hFwpEvyIsvDLG/jhGfT3sE0uAmPYlvVhLIG
  qFt+tT8JalaaC0DH7SaAIY+1BNmj7fNn270UovivrlJbU6FSzEEbDMzShJDQqbPe
  a5vCojvqbf9nPr7m1YJpMcUu7O0zDphQEUHmR8iLIuJ+WlpFseVbkT0S+Q/Z8Vx0
  VAwYR9XWdtYWIUVEoX9crPK/6wL++sOWZ0p1PPOfO+U75cUKyBpbME5gF+4THW/T
  +xAWq/ttlbzmT1yIU0lS4WBvOQbJoJCDb7zDd6KpeZvgujeo7DmOAkaLWKTz7JhO
  LfZS937krzwHYMEW092ENQWV2EyDDrjTvtJCbDf3rkiEUN41BkFhOKzyJrBBpN60
  +6mDo/AoSpJYqFE41hAe5DfdsKdaF4+25Uz60ih75zxtkxy7S9CGVEqA0xFc1JcP
  FqzSWN7100NN9g+Npj9mOuWVj6NGsi+OIy+yV55LnxEz6SYkGqL6//A=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKXH5UZd/+gjLt6/0V0gkhx7zvp+TFX9fgkGvAcZmd0MeED6XhzJz6/v5N
  ArKnQ2kEPm4nDSuFW8vfnGmMbO1g0=
  -----END SSH SIGNATURE-----
