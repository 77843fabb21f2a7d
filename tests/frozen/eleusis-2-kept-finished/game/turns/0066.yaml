pbem: turn
format: 2
number: 66
time: 2027-03-04T10:00:00Z
round: 1
events:
- {event: hypothesised, seat: 李, withdrawn: no, kept: yes}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 11, Zoë: 10, 李: 3}
  played: 7
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [4H], no_play: no, turn: 64, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 72
  decks: 2
  prophets: [No, Zoë, 李]
  prophet_began: 7
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  - {seat: Zoë, cards: [8H], right: no, turns: [41, 49]}
  - {seat: 李, cards: [QH], right: no, turns: [54, 61]}
  kept: {turn: 7, status: kept}
  hypothesis_kept: yes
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
  ask: call
  optional: no
  round: 1
  due: 2027-03-06T05:00:00Z
  id: bb2c7e6cee42c7db06d2e73c321f622f
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5ec129be54d7ca26c3848b90c2a5b903
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T05:00:00Z
  id: 6288e41888af438fab899315dff292c3
rounds:
- {round: 1, leader: Ada, turn: 66}
- round: 2
  leader: No
  turn: 65
  hash: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: e5524f52b77c063cf087312dae367f4e
  counter: 1
  seen:
    turn: 65
    hash: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
  round: 1
  digest: 1eefd7a9c769efd5904ba0f9b986f585f02e59f56dd45c40a74e4f3743e502d3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBKYkdC
    Z2lHeEp3TnFlb0graVdBSWY1d1VBb1dDSkg4Ni9lZzA2NDlLQzA4CjRoOUJkQTh3
    T1hqL1crWUZJM21wUG9aSGExLzF3bGZmdkJ3WE9PM1F4M1kKLS0tIE5VT2xpRTBH
    ak1FcnhUdkVVWnkyZnc0SldyRXVHbFR5MFQwUnU1YlQxcnMK9Po82QfWOv8oOn1G
    ZdLs9GFgJVNR3jjElY+pxWfzLaHtzYwwtmpj16Nw5vxUt1ZomKqnO7z6zv6mOc5G
    a1uE0OnMRx5Px3+l9UJXhQhrZagB8ISZkYpyXx1JOmIlSMUSZmR6ZEvfFXmvrKXD
    vobmYVENBb7mSZMtQ3U75r2hmNTaIcdijSjjqn9gQbVljgAKxv3o5WgYhv83p50s
    cqJZmWJX5WecETYgTU5rGQANIGecDls1NgnESCxQW/tJVyguFegNLh9PPfM4y2B6
    QgN0oRiK7ghK1Ad4YpT7LQf+0wdJA++33y5CQZzheeKf2pjKmfrZSVxRwEjJWNmV
    2loR70rX51ALA3WQJ5lOK1AaVx7BAEmm6DB67FHWFmVNyvLswfWKHaB2xIbjBF98
    wdmms+LBXj9MMFWUmLAhRsUirfqivFcidzdeZlEtYerlYJbrLwwfw/00aliUbSY9
    nAB4eF0eePmwJxzfBsGJINzG1wkPx4xLSSO5BGNL3JxwCzr5VbG3JakFcRpanLbs
    DUhk0kqsNnjZ9m2tA12yPDD1NFYxxNQThggWfERQxQR1vvYDOdcIqZI3qd86su70
    ipmRxYYDIboG+Slh2N89yQ4XrBolAe0a1wjVuyZ3c3hecC6GOi9C9yJLnFDtcvlV
    na5hwsTSESurZXT3P9lXQRnyNCX3YedRcw+fLZI4QrpAEZ6+U/qHHEK1oYhfC7rK
    /JxuTbAFTiTXjicUsiA9alZAN6+F6Hj6zIYVV5wsvxy57H/gZqEGEm8881OhIjpP
    R3VpbErf814DzsFIgZDsTyKxBb9z3NQ1KeoG5nSyf515Lfh7Bx7jMdB0r3XE/9ap
    JbPrRfDGxd27CMc1C/yuPc9QhYztojaavxal+LlT0NKq74V1gcQna00uvdyoWpo+
    Fyxw/vjgr73NA7hWWF6rk7Ee+W8iU/rCReEw7OYQWn6L3wI/QvLY6zxae9kScsZZ
    vkodDjpIlvXGN4yku9eRTNGQGIjRomHdiVlPklLTT2D1qqQW/wyKuBsYQ5f56LtV
    RyHR6oph5yDM2OJ9maMsM4H+t7Ugy/PspgFteNclahSE+ARfKxm7SZ/pDrg+xgJh
    ThBTLH8/52SmNJ6D+t/t5OhCoHzqncL0ON+qAiDHP7aBf0nazgYBW4aoPJQSm4zP
    /mzxD8+9X91IXM0tBZaVe1gT5ShuVHej61EnLViD7852AuIzPhJasBM85h49Wjb4
    whOCT/m1uzBnCkAn17Q1bNTdZ4RrozKIBXrAXkihsBigPFPEP40kNsWOXHmZfNhz
    go5uKftsJowWPoQa2dXvrwvxLFRdEBh2chFCzGSEFj+EjSSLVf+x97WK+vANzPVa
    0WVUD5k+ozExMsP2h3H1x+KiAD348Sylop7vxM4jmygULAuV3OOTJ1S+yokiaNMm
    NptXYm9HMR3LTfziQnD1ZJbcl4YNpmPLnabiuzn/OoiZFdVkBy9/qoCtEPZQAZaC
    vKF4EnTHrtwzXBL6esBj7V8hBhHlOXF1Wtvc0lcKLh56aKI1x9W3QwE8tRPvoqzX
    sDVTRHWbaUxY+3Kz2Fika77AbNEylRohEU34OFW/+1gRvs26RO5H4Tz2FLwXvLcz
    iaRcyMHdevlyRiDe8+f+uMd8LVWS3ssvkoNFVvPAFktSYdxQ8zaNjrIKm80FOjDl
    W/xeCHpOQN+tzzM9lyI/Mg3MjIekBSvJfzCT/f67RSExwz/vI6D/rLBNVqWJblbz
    CNsTzrnFJfC4I3HgBftoWcSzGvhxUGNTtY3FMKzBY/hEvGnVzTJqMyO9+DEHS8Sb
    Es7tYEfxlj14hBqe2X2DXvwcnfqHi5fvcetdbNa4J6IcIRl061YWhv8KvnphAwcD
    sZGFjCCEtTgmpyksoroBZlJrkCc9hCpGe2SWWSdLg+s7ObYMaZRhGimyhPtc/IDQ
    zcL9nYC6zYtm+sNGKtH7cgxraKezJNHHKrSxnY1DW6QP8OGrTropQoRijmzKGG35
    y4NQmlrkaDLx9Y9vW6Q0+kOY/hMnLbB/0dzROaFtVG333yj7uCCyNZD6SlzlBn3u
    +i0TzA2rUMBs8LiNzSRuDMj9DPlpWe48FoXh5vKTms1dAKl18oUtIgowoYYWLzEY
    Vmt6Xyv27yrPOOLCTODZeUAMcfaU8bX6zw2FbgtHoyoC4Au6qw3WMhwBrgwJ+gfV
    WQTYj8UDJkbM5u1aUc0J6/o0R5Gpdn3oA91gjCsXfvvHo6ROZO47L2AVPOrUUVvv
    C8s0ZGLNecBTTICy2P+R0/soIvM2d1rIPp7YMjDU/BIj257OX+dXtbbiKq4Sg4Nd
    qdVe/LTznW4ayMTX/WUBPqJd7AOhaKx4uqLq2OZXFI8ueJIEyxn7ClLU2Hc4f/Do
    XOWerarnJdaVK0eF3KIPYefILxw6BDBHUWwoBYf738yHtU7Lf0PPprZLcUzOskfp
    yDzvCdiFUdKAw7x0MrTk40d0k+3eQQ3pA7XBNZtxlK5cn63z3KoYDj4oL4oQH3am
    dB8Y1GBfyW+Y5w0jrXIb6RNwkY/3z1KvPtrzCgsZCiXPXDbZMGdagCw3uAm7XJNV
    8CI6D21S7z8CC46MdU7IzedS1JUoh+XZEDI3vUQqjCMjnCNOqAmsQUcCDRuSKy8D
    RjtcwkWl7S2oVAqpbu3xM3sDn3NKKYPuzMGJNTaupEVYb8m+eHiUiQEFy0jVuW+m
    K5hpw0hLwVSIrHaEI19NPBWY/G4ICyiTHhonCsqAz8IxzVloKw8J9cJQd5mpj+qG
    Pl8ioqOo7WgXucuTWIFCEumZ8oucEFNaPp9p/oH88w8FbxRFR6bS3XXkgnmE7jXv
    UcvRkg2XdfjfmrLrZ/Sz1RyKOq2NfJYOkhRF2eNUbKVbKzca6/M1wLcTTwC2XxSy
    PTwYbnApBDw80yXtXJ0kxBEWcfmbx3NFADV6NE+7ukyvLIb/Eg1/xmYXOfsSST5s
    ZUF2BriGVDAvyGTtICuFTe7YJ7QaCdInZQImyifeSTonj26Ara+6u/a4s6bYWZhA
    RPdDyLPAnyDNOXnA603mJfe8fYLWn6znUkwaHz4ACM0rAL9+9Ced1VBKpWR/ThPQ
    /t5Sos8KfX6mvxBVsBQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQP1g9LvxJuSFdJY1gvuDFgGWFyAxUEpU9Gc1hdIHajInHRMc/gYZlnvmpc
    P28l7Gj3bE+u2HDH/8hssE9sNYugg=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 683db97e5bcfa99f6fa593a774af3df76418cf6afacd6bc584c910ef933b9a9c
    No: 00b397c91478f2cc612469097c128883821684be050da88397425f4fd243bb10
    Zoë: 14e7ee9d8751cf63014cc082c0c2c51db208f5c344282b414a53e5b4a4e071a6
    李: fa9a5f44e632856652473eabac24f42b47a04deb7dc4c6c874d37884e079037c
  snapshot: 374aa21a8f20c907fb4d871cb95af4e559c8c384e41b07ebe0ae5406ea35d557
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 68d6bcb63ac88a110a785a85d667e155aee8a0756fe08eda4ebf3ccd63bac56d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBaOUlh
    ZHl1aHlkV1J1Sm5lY2RKSGtzYldvVWhwcmk3MVZDRkt0NUJEZGd3CmFaVC9TWHRq
    TldOdFpEMkduZG8xQlVNSm9pcnZpNnc2RFVkT2JPYk9tZHMKLS0tIGtBY01pSUJV
    UVVnOHljcFVtQmN4dnpNdVBLdlNUUTNqeFQ3TDNjbzhSb00KamRV3jpSGfm86FlL
    q27vC6lVy7YwNK892+EAbepHuFx64GhM8lPHYF6g3SS7KmM+kfbJOHUdrs1xxADI
    2QNS8eF65u1yXpxjLGtNgIrq40lELpqSKfenRbmNT19lWdz3rJMi/8CDnBqvcj2S
    sndnhOZQpP7m8aNUIKA/4Bw4j294
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBSZDR3
    SDhzWDZWeUZuYWpyZXhnVTIwaDA3dWZsN2NuSlVpNWhhaXhCR3hZCk1aQVVuRWpH
    VkRHZjNTaVRjVHY3ejhuSERsSzU2TGpWeVczRW9oQ3FwdFkKLS0tIGc4NW5nbjBl
    UnBrZTUyNTFYTlVjTUI0OFBoT3R2L0ZtZWhXRGhhbCt3bE0KGqf0998yvKgLGn9r
    ThNQ1/j4IQWOlIuEnqMofkd618maYQfioFKhsMzTKfpJqQ1mLuE+DU3WweJj3Lwb
    qHNSPocarog5oVfGm3cOXOg1Wx4ECBUaKreo7gwzQTn6PilftcXIL2nrQx/k0Xry
    Qa4fsEJNc0/KZw/NfK+zyjTiI7Wr7DbuW/C6bjnGgTMUhLIVX+cgHZKVtcbxZh0E
    PYmbC9KWcs8gLoS3XB6IE+n+KOGjl4r7bl+u7sul+pZgjTAAmgRk
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBESnZk
    bkxIUVhyMmtEYXdmcldSL3B6eHRuQS9sdmM3cDRHYVE4bmRBL0c4CkQwQUdtL0Ry
    OFNBWDBteTBneGpCMHpDa0JDR0xMdmFyOTZDMkhlWnhzSlkKLS0tIDlqMzVkWHF0
    OHNSZ1NPRGJoL0FCQ1Z2azNEZ05Xc3dNS28wTFNseUlnTHcKi9uFemiIhAgQIeqK
    kp8gFAoZExbT6wSEXeJgkzDxp1VqadycUG3FFbnxZ+qJHaOhej3GA3V1TKnbBtoD
    u1FwG1HC2TgORwRxsXicOvxLLCyUe6LTVH/w4jSCO0aoGTPd9Qw0K0eaF3mAm6Hg
    iEiF/wwCSM6srlg8YKoRHwK2SiltQyejVt0EBe5g/66DepGvYlFMrGjl8yEfp/u8
    x9GfvdnMGmml6CvPiTwtWY9oAxZfm3TBYb3dMBGtFjzk
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSA0YXJJ
    T1FlSmZxV0ZaK1VSbDgzSTgrYThCOER6UEFHT082ZTNJOGlod1JnClM2d3BXNmI5
    eW4wNjV2ZnNBWXI5bk5RMUpqS0Y5Zk5hRW9QOUI4WXdEZlkKLS0tIFNPdTUwenBC
    bkNwc1oxRWVzMlVYU2RZcDFiMWhXbmZFOWpqZXhFY3hndTgKMzVZdfXnQEkKrp8C
    tiAeyR5nX6tprPFUoQpEnsYgsxTW1rfpKcaEGDXY3zdg/qxMMYFbm1Gbrzcfef2B
    /gpe0kTN+i7eIZoMP1s5CAhAa/uExoHT/PHTRVjfa7wIfYttzqc2xOt5BZH/+a6J
    4BaFEm6imhh3ffnMSNC9LdsCNi2noHjuIsZid5h3BAkNHpxfhLYD
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBLcC91
  NUVjWmIramlhS1M5a3pjNGtSM0RzTkhtQ3ZFZWlrZUQ0alZDamc4CjdBTmlZamxm
  bXlFcis0WjNoMDhLcGp5c0sybFJvNS9vVjVRdE5aV2VZejgKLS0tIFY3RFhubk1l
  bHlGVk1iZnBwZUt5dGVWSGR0cjJsSDNBK29acXhFd1Q3Qk0KL81qSOrO/cEGm19Y
  Lek0cDerdwfSeFaa2JVICdy0qzlISEvNW4dRbfveKSrdrAEaj7+fmuXg5346bMLM
  zoKs3UW16BZIRKfziBzwimXzyMFPxEMdyaGSiBil5QzHz/AcJ55SKol3fk23l1Tj
  D74i4KMYGKHRAmF1Byy/pVLqL97O5Q7sP9LnnlApRqZmKppgNv3ZIVHYMFF3xrLM
  8oPaFZtySUIALDPsvtEDnXWPD4x+ilmsDgC/bxdlOJAfb3GYhwtwtfnc4gzu3Csl
  e1cJFJSg6KqT+gLLI7Th+YqqlFTa93EVJTQCbQ9Bi6nrvXuxbWSFoKQrUUtJ55Ri
  ld7K9MhPzvGGNYFe/dFBLrb0ccUlaEh9IPLP9rf5vmihpIsemZeJBQu+DwdodFlh
  xbt/gYqmjt+d4FN1xo5w4E/Q8F5EIvIlDm4+wfKGBbc8TK4gx9zrYLz2yrqlP5t5
  D9Aa9LeDcBPGihBuUXwuB24yOWwqUlBnjjUFj3rCn9t9FBmEFi+Fx4wgSCmIEaqz
  HyTSEp2qoCIvxi7ziqE7Z1JoxPP31efThizGavM4snfwspjrfZIugxQaOUbRn7HX
  KEA1GihT2WLcomQ/5CMsJcgCfacFCcxHWBz+MqBHfnwykHsxdxX9tROAskK6H9K9
  9JV4FAq4NWE+n8ZffDJobbV0uyRs82rvojTMGLNUfMPdGDMwaoWOfFmLlFI4jVfs
  fobclPHlwxmBpitMsysk2fN9xZ7phGPebnI3U8+9y66lAyeAFbEXL5gzj861wKyJ
  sUxsPELKuhX3YAGJJU3El6PmKIsqBRiUJjYPOROK9+stgzI6tZgbFHxLSTq4O/EU
  exB8kGaLAdFXZonLzjhgDztJKUBy2kcLH7pyZViIJdBjGFJROhdJOtqPGixYIRzg
  +0ATLLoXp4uDVEFuIhBeJ82enMma0hFwsfe+7zRRqKcYZ9i26O/AZpYAlTtG4+td
  6Voazsu3ktXRzIUbTYo2zej1zqUfr0IcjhipG8dYHi3q3w3mtdxAzbJFESeLb17s
  5ULld+PLROL9lVDBUHEDRiPLhcO95zVhlA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyAzSmNX
    VW1CNWNEc1RPS1kyOVFWWkloUms0czFNaUhTalpkbUtldWtPKzNBCjFZRURTYVl1
    dDVPWU42RjV5Vk5mNU51UmFwQjRvMGR1alRDTTU5R3JVYXMKLS0tIHJiS2xWL2tF
    RGczT2hCeUV5cklIa25ZNUY4aXNJSnI0bHE2N3huSnN1RkEK9p+ql7sdCv8HsT4t
    U8BvcZNq3nKroXjf4o+en0qkfS1r09Mt9Np7X8DmFv1c33UPIwTY0O20dTuSfiGW
    cbzM1CxHl+bKxgni5arK4A/Wb7qZjMnv/qMv5hSRV30nDksTguW8DNNrTmqJFq1m
    GzJRQQhkT6EhS0x3HOqN3GHFGnNb9jL3PdzYmnf6q+ypa+RPkdc6VS45M7n83fCS
    hFICuChB3e8ekfOTYmd24XtXw1C0ofifYdbgrDiRT14RFH7eITnPSpdBi0b/5fli
    g9PL4KhLH69c49kKhG4lUDI03gVKSI0wdsMGO41luhWLkzaSs81MapuFnUGAN+Pr
    gHq0oOB+yEl71c0PsuGej9GwVP2BlE4pogFd8yQwcVB4nSY7AC7V3Bj8jewQ2lMO
    VyucG1kp17Qs2FSxq8ut/2UHBbw9nIjoi2EZFN+RKcU8zaFjKcBdOJ2unGU2E7tj
    P+7gOFY6p+67WfCYnTJ4dauJk4vfDxv4H7hpHIeKnPEiu5SYZB3VdB8Aatw9RDES
    zKDOPTWeJwpay0Ute2/TqfuOnk7FQHR3fTNOd/XGTqYnmyLpZmQnsTTckDxIY4yI
    O10gQZ0M5ZMP7LnS0FzGPni2Xkdyy9o7rS/f0PbNuphT3TJvclNEQ1BhanWrPzsj
    EAGtoezTv5Hh1gYXrolunbU0CUQcfiuoByeic740fwTZejfszyQX+51+7i6nHdg2
    m1aD/vNRd8lCmAUBr6LF6C9Axv9FepMWF3dZhXa75aac1tTJtdTLe7thK8GoMgHl
    YnBxZV98mrpZmrP/DW0LgxUp03ztFNxoS8lZo9rsBjQCcAi1WpSFyNKZ13JVKHmz
    WDnMrKZu49E63JBOxo7qFmui1ssisUmY7BbNJJPcCWoZyNcq6ihWISrTdVdvOLFF
    nLZ1Yqpv2YKmUABA+3xWSweLnCM2E6yeAmo2QCTC1IxFFfMF12TefDk1dw87tXaG
    1nqTZGxugFX3EgQaVfnyWvXTPlaM7oKGWircur1gTgXJ7mGnVmMRuM6NOezF/AiR
    cC1y0tXhnqH/z/ase9t4mrawesPia0+4IG90oRhz3M5s20ZUnVSH4QItSnBD972E
    8fQsBmBsGNHDUDP88bd63YHxaSVUtyNF5FQYR1NBRBC19ukcUTZGOVW4pQqkhFWY
    YcXj7/92O+paE/1DIm7YQfvYlWNjw9YsCeHUZpFQueg2mbS12+jBCmhL4NTAuM4i
    ObLahivbB6Z+fiJSC0EtYLB+MVBjeIpGeSde0objeZtBzz8bXO06C4TA9JTA9QFc
    gNcuaHPIg0FYJv7cOOAZBwr/+VapSkIBxs3F9nTo8J8cE0JdIwN2iuNq9rX1vF/l
    q5RIRjMzFUPYNHVa54mMhmaoVXuWI0HUn4usC8kZlmM90hcgrMJpCXn5crIa5XI+
    lvFsOFyeYiQWJHBg8lxdwFDRMnJA+ku4sDQDg1Lk7tkQOW6TtS6GAWgwnPPwRA0Z
    PEGj+mJE5O0gxZouMqtJkgtwwnw4dfHbJnZZnW8LNbo5Bf+3aInCoda2XeRZ8bzX
    EFHTllYtaAyH04KgHg1QiCGAx8SW
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBPZjBF
    ZXZzU0hGUFYvRnFOaXhHKzRabk5EMHFzL0ZXdm0vZTJ3djhSaTNvClhEK1BqWUxw
    bUc4QjBrcnlEUDcrdDVyNm02STZHTGkzUmVPWHIxOWlKdUEKLS0tIEc4ODJDMlFT
    cjQrQjhoejhqdnhzbGhWOEIxSDBoMTR4VGx3dlo1RnhBblkKeXTJSPazxNJQVSo7
    6El5KkqMH31PRNfblycaJyz85++B5p9jwiWWNGqYw7BxYiK1SBJnpdJoi2FOVpfs
    bkIdA4Yy0WLHQbW51XyLcHE/kY8wmVD8BNpyrilvOJyHawlo5e0z6JF7L13CKSDq
    i/6HvAx2rnXgd9Wjnu1ZrP1cOXpnIpJtPbwVktGKf07HBoSvhqHKTdtfJMslMwIm
    BlnakkkuQ5tU42TeFhXR02dREt7UGesYWxvTi/KzHRC1otNTjJcqt4xwyvDA/fSz
    nPHZeWu6uk6z+Dc2eCLCmA9x4mdY+9azD+qOJT1i9RVt3D2r4xEDee7vPql5PIpr
    inm2PnNIqBNauaAF+bW1HleTqro16Ip+wAf2TMm0EsQW0FvwhXT542/RxGRPjCM0
    B6mIjnaiyuAI+oZ2v9Kv2PEofmjvvwePxcdzp1xnVto9TIgyjjCKBlSMCNSJlNKH
    dOvhLeGFhqaQ8VocNGn9DW0e/Jx4nWq3bVGffhUb6cLQyJQvaBw/GcKnS5kKEmnR
    HsH8vS+iX78kh8xgOb8QBM5UjdkNH1Hxsmu5uutT1c/cNyW9CqTauXTsklXT58Ow
    VIbbUBh+4Utx8vcdpU0vuwFG1emRtzLiDS51bL1flUrsyNoqfvJy2JqAJmvqy+o/
    Wfy4ujvpSHe/k2sZpsRY4Si1eJbVsdp0haLU+Q67lkHeDHyB2pmZnNYEHtvtNME1
    PQEkc53eiyyWnRwlGePilvmlC2GyAXZLoo7pBXetx5by+ahYrEyJKWHL7uXL8754
    ONct7EkwHlreOOIX36/xjABN4BqCY+djvKvTkbLpuhzo20Mw+tw6ZyCuWLdGPDEB
    tmt8yrKKfGqObb5onspo3rqL6I/vha3VeayITavcleGx8S8dMrcAXfqVeAyQMR8T
    HDhhgaTCN8GYZunu/ftN0u6y8xIq2IUT/7oUKemoJiTYOkSFALys0q1M+uFi3du+
    /gPSH01qBQS5kmgugrupzlI4L6sGHIK21TxcuHA7acJuLi0I8xvO3TWtsp6PpsmU
    QcCTAnDwzvIhwO/kkcZFPJUsZXaE3DV5nAxN8RBuR8BcMbB4XAYN/Dsje2CarBUa
    yF1f1+iyoFVxLw2dXbvTPphvDcVWYiPDqjUlRV0AvnMk34Ed0KmnVADyE+kZK9on
    7lyzaZAyoXyfvCGtXU33n/PV9ejNFPdBevAUdG4JkmMBMmhLD/O2Jr0nfhZhRd03
    7R5WFmVdH4owmvHBa9Ishp2iRDRv1rSGTKoViDLAH7Zt+qpWEyHxz/EJCQTVzB7b
    2BUJMzCAne1VyRtlr0EkjVY/P5oB/x2++fwHqP2eFerJntIR8dgLcmfxMgL7Lhl6
    sAJLQl671QaVvCDNRuOmdYy1sxx7SmayEFgHTwklLpdlZfT0X4Vwz9NOnMOBbN6d
    vf4MFrpAAbkVZVdvTMu/+kE345KOlDc/xHXySX30sl8O0WPzwUCGOAY6IqVSvekc
    lY6U1+jjFidmT9vKWCUvOKNVCD6sljVKOEFKk/9+E7rvteRMO5CubPFd+5/QoYaw
    OqvDKiRD+mXueSaziPFcboJpkZrH
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCQnN3deRk4edXuVM+D2clzPwMv6wk2+OH4KfjMm+cEV8qdA7CqGHWhUA/
  JonzZqCPwqrN7IOUAGcCB5JlUj+Ac=
  -----END SSH SIGNATURE-----
