pbem: turn
format: 2
number: 48
time: 2027-03-06T09:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [9D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: Ada, cards: [9D], right: yes, waited: yes}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 5, 李: 5, Ada: 7}
  played: 9
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 78
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: yes
  hypothesisers: [Zoë]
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
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 1de10f90da1d711dfe843bb8efc1d9ec
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 47
  hash: 561e2a602f1441ff5aa2b706984995251aecc311d2841d277f3a09545416f200
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 48}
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
previous: 561e2a602f1441ff5aa2b706984995251aecc311d2841d277f3a09545416f200
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 7bfb025438d9138c87b8550d7fac552a
  counter: 1
  seen:
    turn: 47
    hash: 561e2a602f1441ff5aa2b706984995251aecc311d2841d277f3a09545416f200
  round: 2
  digest: a45e5233911075e57493071f2db6eee9755e8bcdf139f15f7579ca17ff17f27f
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBoWWg0
    ZnhWb3JBODAxU2E4VDNhYmJwTDZCQVRRWitZS2ZyZHhFbGtmc0RrCkVXcFJTM0Ey
    elhpWDh5ZEQ2SHdaZVdUdzg4Q0tDRFlUdEdBOE5hY2hONU0KLS0tIDdaYWFtRjRF
    MGpnSTRtM2JObTJkNFE1OW1lR0NmOW1qMkRhVWIrcU5lZTQKaQmNkZC71fKIchpo
    AP9bWuhVuaGNysJOaQGae5YzvERxTuqmiWE6VyOtaHYumPM0OUQXyPdXk4YjxJSP
    ohF6ma7Hpb5FW6MUstqGZmEoGKw5hNQEFVvo9K++qOhSf/1vQbr17FNDHk1v6aDQ
    pM0nPdeN2DElh3n9zNgvDURPN9lPS4Ki19l9tYIRp3GF0LYOq9X+lVuYTP+m0MtK
    5dNwuXQZXa53DRg0vJl3DsAbsq1k3FB0xgcfQqU05juFTToiuJAnp5FitiOQwTuP
    dCcjgX0pVkvxkbvggi6rwnHVBQrLGseqtqPc4JENPRrm5cUPKHutph6X8lZ1UDzY
    WoMXiO1xRt9wyOKXGfFcXBAHj4xoiQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKYLz49bwUxo+6rg4pYBzyJ4fuwM8g2420pY9rj7i7RJuPL0skyfqzts5E
    WM1kYS7sq33PMFUz9XoUwOUHsIagg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4a32f97e67e1e812dfe548c8377e71f708be14d7f589de13125a186466ff53da
    No: 81f3a95cc3c27eb11eebe21e4a52a5581af7ed2ca5e47f3b488fcc55868c12ae
    Zoë: 9d6787163b248bce14e62b9bbe870826037bc452fe7e496068e00184628ad9e8
    李: 79c4af34eb537848bbff9d80673654b9a4d416c5d4bf322c5bdebb0acdc2bf8e
  snapshot: 9ffa61bbf6ac900094af8fe6ac58496d23333a9ec31ad710669e2492886897eb
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA4NytX
    WWhqUVNtdUVyWVREUDlNTkg2eWx5Y2ZhWmJOOHozZVo4VTAzbWlrCnpOU21aQzZW
    eHdSWEVXSk40ODlWbHJGbnA1ZFpzaHpPTVVxNm1CTXBXRjAKLS0tIDdiRlhMa3Zq
    ZmNkYW5sQnU5cEtOSXk4bVZHR2h2L2w4NW9pdFdpd2QybHMKihVb7xKVVW5/GM6w
    p8xHub4FfYQHZkPXFYOPmX2mhl65Gr/vAoTX6I52FGknmVZa17XoZVg6lE2x2IJW
    jncBb3jUHMjRDiE7IOyOAiFeQa3CQGz9fNcHEGNCvjs4i4A/hPIFaGhzbGMs+qYB
    4+P91TZm6AkVDnbprd5l7w63FAQErdxkfX26K8biG7/TcZQ+5K3JUKvACqIgctBP
    uLGmbrVJ5RPOBB3qdeYW
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBWbmFW
    blB6Y3E4WDdVQXZTMTVNZ3ZPdVNsbXZndzF4Q1FTSGN1TjcvU3pRCkVVWXJOL3F2
    K0VIU00vb3NyWEVTVFEyLy9zcDI2RGtucVdOYjg4ampteDQKLS0tIHpuVFhqT3pm
    SU1RUllIbVZidTBLVWVTdFlEUEhDU1hUeHUxYWNvMTVzbTgKflq9xsuo2pw78cE0
    8StTDhW1x08hv6XP5KRy+bzIOx85hJzzxmV/KNcvN607y4FUBhnvwxgceN91A1cq
    Ys1QMTi5o7yqs9GvkPeXQ3zrjKb1nIRrNgET9oHO+f12bYqs5RcQt/u2vSF4jZLw
    7y/CdnVTeFQ9rN2NvXDsY4JGMH85lbYCgulq1/s66eHboaX4sXVcrAOO6a/gPeJn
    g5w9Qk0DajlaWUBaWfZ0ROxgDGryrvN4hqfYdzPLo38xBckoqjOQVwzeaTL5nduf
    XcmfDDQQ8grp1hViNZ2kVETo9NqDCOAz8BzBTMsQS/OEisilFPTQdM3Eq7J3yeyW
    bf04XYlC1b4hbPTI35d+2B8X9xFnfJ8vaES8TUUe0cSy4JQzyDjbjCzvtl9FQd/z
    7P01bjXVMQJQRt39K5cP6LyYkLyVKVnyp91pkEst7fCwIhh9ew9wewh6fW4uHMYd
    i5NURZ1Ym+cExPyVoqK5JQ/igTh18vS6TR8hmoPYTVDoztNCOk2b8RWvxc6ub8Ex
    f2UR00T0bLPp5Cuhq3Q7IhZIQGIF0cAohPsD6xQuPsm0wvP4+TO1VMIy1wSaV9eD
    AiOs7uxl+EA3zJwXsR48XSwetBCS0efLhQTEaWTDkBxYd6//jhQ17H5AAFN8hW2m
    JsJCiz13C8oJxZAsbvhMhicjgs3wo0WsAxE1zqVDFJ7Gj40IIBsfLseIo2mkzDHI
    HSj0NznmsjRjiCpcqvCwBvMm4rNfmtlR9Yi8nTihc4RwuW5uCZrZFROEpLfYcZfY
    bAWPJJBzfL6PpVYLEuKvOAvHHMDQuV63OrjfDx0H2oDkPABm019LL9nsE+Pc57Z3
    v20GkaQeQyh16Xvzr8FsoZp8Y+iYWu8YF3E0oQXgk2zp22KJjzgtdV6d/iQtrktd
    S9nXuRQf/orJwDe/GdAlK0OgqSwVrapxm2zbK+/WyLYiit/MRvZCQWrWtN3SvgtY
    jtjaJYJtbQmiGdiGhVoDnLuuef54sSMwz8tFgwv+UL9rTkDkBLisba7KPgaMl8QZ
    z2kNYr/HQM/KvWTfiEd2IDxnF3jeHJfTfO//G9aTErj21iN/W+B9jcHfx71/NAJr
    2lhcj5OxDFi4k/3m0XbN2Jt5oUv8kMNtI5Fze3kne769xQ6Ypcis9Mc1KK1tWi9J
    JzspP0mUJgxn+J+j/7W+9POXE2XZ21Kk1bFfXey6TMoVcbKZbTvDSw22eWYQWUDX
    G9FyFDMlFPAqANyv5Qypu9tNiLYIgu9AxOP/DxfQiq0VRkCqZf5f8ZUOiJnDAnVv
    AcSiXx6yiAR8lhJctCeC1y4lh+OppFYMmU4GlrfHAfuTH79CQyavRp1ZqNp4YbXO
    T77p/GG6OGq2kSr3JybtCH2dMYgVoAfil8fDd1AKfaAuQdE8on7+pp/cSnLpiKru
    fUQn0KMyZjUX296VMXmn2THE21jAGmySBcNXXoWv+k1weZ7pAzYFlrXUS1pzXD7J
    h3MVKi5/6CXucK2Kr0/En1tadTkz9ggvg/sB62Kg5k+4f1J15g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBQbHNT
    NmRQK0IzVWxYcDJJUGlzYUNSZytiM2hjdGd4ZkVQN1dYVjR0dXc0Ck45WXc5eUdj
    cW1GQXRnL2JoNjZac21leGYzSTE1QmQ4Szh1NHl0dXVuYkEKLS0tIE1PNTF0TkhG
    Zzl0dkswam5lcVRxMkVXUUtvUkVOS05GOTIzc0tPNE5ybE0KDXZaANDTD9Z72zSW
    pfQ8YENm5ZdhnxOHwL3XliVVgTPrOZxpxFQDx9VwcCaKVu5+N31diBNV/clEazKn
    rZKpPhBpT57vmG+4pM4Np+V9zQJMrOMe8C6wsrlhUykpip/fFqsi6ZBAgY7WtJeR
    YwyMwKdzf3AYwB277v/efbRxKMqoSd33IpJy1GjXeOluz+uw9BgMRhRAg1swtNlS
    y0CVOb8lACyUD9ALsm8vLOjGAjuhxuJJ3+jBYg1DLKDg9T8SFlm9gwLCIllQMpDc
    JnXnNBcidJXAuqka0oIJl/8sJiWiabcFZz0i0OV/ZW5mjW1PxIiCvAJjxIlnu1mt
    0MBoo8+YdJ+s5UURi7REJqDsfBwXTdq0elbOPlMCOhdi+YWhiETixms6yQtKmGjh
    3uWbGqsFT4n71qkZnRsF7oaia700tIsQzBh6u5Kt7OhMLD1dsoaxXiGEKHW+07gv
    a8SluHyz1nU1WnFuOR+E4OMLTuoVDdiqcbfbpEBLVnOgohz4WQ0agCjPXF+HAkrO
    HhFvTD4eNTPG1p6+lbp+4WioCJxmz5pyYP98sOBh/JJ7eBpZKP/5tKzZATJz0EkH
    O+BVgFe01taflYlGTYDXwMURmtA1Vo+dRepaWLFyl8VJmMiIEpGUNflQd4sDXO3m
    BmgvU9xDXWrzVIx9BRUCK92l3y1FhoGDWa/AV14hF2PKauirfz0/7bUOrPOkhP1U
    sF+jdY0MJe7sI/b3Cz1s6UtLqNUazk1oA0IPgdLwAhC0zdlt77tT5pIIbYuZ+3GB
    lBHSkiSRdT5YBwGRB3ZpfBUWgM24D2fxUj13y1WGRcTdXzx6GObj3kGzRBe+bWcs
    jaGUHFwgZsK7qNu2/xpQDcJuwQNNAc0cH7U3v302WWHqC8k3iP0+JGYXfQ/vdqDG
    r+B3BhXkSm8E3/UMB3fJLkzD2GlDqeZ53Hau8mcDWKe7Hn5reQ7TCfwzo319qX4C
    kb7gxY1g4AbjHvUrFfEMWm9txXhSboeENHrQc9rXbZ19wOzKyLJPgUrPm3pDumbC
    LJTmiXJOVCXfrqjESGMzWoLUpCipIcTqGNVBg9xAfd3IO0j9b6qP1Xts0WSIK7ey
    rKMwR//gfR26pfsy8CT7IZbkvbmMy1mcFX0FWr9afcfMeLIHTwWtngrp4YyziYz1
    nQD9YnKcQ2q6p/5nvKNWSlqjU63VwHRExySh+lzAEWPEuEXt3lpJBiJpNWcxkIRb
    yI2NxCiarWdqrbX6Q6H4fu2lCG3nXgnAFCIjxuRy6o01cZ2ZT/rL6EV7C/eRDVkX
    vaOjRCUarccAa2gn5zrwqyVMV3RWp8zwAtBaLwPZ1wYuOY95735aA7At1VsXsnEQ
    7a/Bhcs94Ye2dt+U+W3uVqpKrHqloHLwjU9F2IktylUzbwWL7jiXBQ8HsCbrMf41
    PTvzpFovXz57SciAqEJtRMThn4JK9tpiGqPyjI1Dnjf0QU0yEPko3AiTS0qY9NK0
    NDxdRwutt/rknXZnmlDZKyXWiumbFBen6ur7gEJh2sDR+Oo3W2rve3GfKRSi5Fjn
    hw6siW22u2BiiYuyRuTGOAJnVg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBKOGtH
    bU1obWoyeUdqamxWeVlZWi9QVm5NMzYwdUtZbjlMSE1TWG9oTFdZCmk2YzBZUHkv
    d1NwbGZ2ZHNPMzdrbUNIeFNCY1BNL2ZWT0lpQ0kwLzNNNWMKLS0tIDhycGdna0ph
    eG5DSWdIVjQ1cE9ncjVmSi9tV0pVTHNJVFNtcVZvajdESTAKNHoLaQqeB+KWZnFs
    vBe34l0N+KPJdUtqxZoGf2Xu6XlgH5OmmmZxnBSc8EL2zOSIpM7FSs06bal8fly+
    IgvzMbvsN/RFIBL8t/GPVCTIQDY2gG0+Vn/FcNVeFAVQvSCzxlKZ8qGzERSq93dR
    6lmVf8DMwhbAwRo+NjBZqZSGs/wzbggKAIe870HeCGM1U0kTwZmId6/I5oNdsSh5
    cfIx
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBiM3Vu
  SXhuMnpabjBqb0NFaGpCakcvbzJKSHJVeDZnSXlsYkh2S2tNeXpvCnQraDJCNmxZ
  NHpLWHJoYTM3MWVmOXdHdnJjcnlsQWUrTCs3L0tJcW1WTkUKLS0tIHZUUVYxTHVX
  ei9iS2hrUEwvWUtnMFhYVEdjT0h3Q0F5dDlBbjUwOWpXbW8KhDA9LiCkYx89UVgZ
  fq66Ulsqtst/ZcBSNsQCKHHlJPBdTWFwAvNLg47sqMyvGWJX26LjmOjgXWndTl/u
  fp+OyuTaEMw15d+KQ0Af3jwzUHQPJ8ZuQlvE63pXXO+b0rOwAXT/nQb4OHIYxwd0
  Uu7SEUHaw6WxYZVqg3crfwGxuFMrAiYU5bs/6FX/IdsSB0RE8GCk5o64n2kGD9TR
  24L1NfV995RggZ0yM2vBD1VQ8aNe3NRXRg8bHsfyUn9AouilcGEdurqYjabjf2F+
  HfUQyIQAEbuL1Tm+3tmPtAMVZLwOhsAPGrAad+V3X0AlVd53wn2n2hyyeWwLXFbW
  bdqpU3vuxq6m/PgjClIVmXezXK+scfKvBUy90PVdj/jruc5A4Z5SZ2m8R7btAyzL
  dWZNZhwQBbgrc8GqDIUXT87FMPl6f3HY5YY2DFeLdBX9ysOOWTCqE0g+audcH0/H
  InOCvZjREyC/v6ai+WHZH9ef7fR+6UDDyLrsYflTYMl2UaEyBfgTlMw8iuJUl23s
  jvN4kVtkfzXTrk8tedMJYUSEWNJJ0XnA1Tilfx6l9WQPfvrOwVqDxP9KpikQm3fD
  114ArLnITC8R7qJia/DXegcz1pwjcGUyv0eWqGMejl/c7/mCw1utXdAsOej679c5
  r27kcPJhjSRRN3sDGOt7hxRjelGURm+2SmREde1zbc3/H5T7G+kuKKjr47YA5blj
  KialjFPzl0VLnGGcsB0O57MbXfbIG2s9517DNcxpLdvS7AjTH4Bb8SAL5Y/YGLMZ
  cGEHcTn79gdh6WPxvhFN1PXklqBF/uGF8d2JTK8XN2ZMfnWJGAYeToCmtbLvtagb
  q9tcNt3pYR7pPJCqqnEkBgwXgjoMOLHLxHXOyyaqo//Ju6J/A/my7Ot4+FSZdWNb
  j2tzYmYQqOrcUF7QxrkMUUzEqlCiaiU/bwshuMoR6stZDEzL3j51+viAdnnm2K5f
  WEYN0kiXQc+x9n65Zbmn/cfJlEbwnd17/tu0tS3sVN7MXYKhDRAvS11eDrOU7Z5/
  2M4jlcX8ntQ3s+MEBVQVE4hR+QDPpRKRtpMMJyYnrTAPV/fkDuBObiB/rBl1D3LX
  TLClLH+nf8xzQkb2NzLquuuAOYBsOKsJ5eTI68tVZoNrUdktBOFQAubZ2fiQLh0F
  6Tw3cjAzDQgsEJDjomemW4OOKpp47N1NACjeezGVQg1xwscjNuBDkxsT7Fk38DlH
  Yf9nP8M80D+SeJfWKn40nIISAm0tpsQPMt4nu0jsszJzC1Hm+sQqVlN3pPEqSIVt
  bSaMyb4hTrdiENiUO01QFbA5jL9AJpFVsLRjO/8kqhhmtGnFKrQI8die2waEJ5Aw
  o++75LmHtAq2Xdg/AvQVwxdDHqNXwwfxZCzRnEYybrXWVu5YbTtDsAq5WiETOw6M
  DjjkS3/4SxIauzz2tJ9DN1urclGZbdz5LiOAlm4pnZtjUtRNteBpbFplB5nOe5GU
  kLuiedJ0AxQPgNQb8tKUhUrE8KJb3vO6iFJPRwVjbhqrfFUQDMHTEepNiIfg7Yoa
  bX5Zcm2U/JyLjjXPJZYo9WV//Nh0jyK3rB3nzHdc7nCj9ghG2Gv9Zlfi1mzDIuB4
  1Sqnv5OV93BulbyuyBO8ZCExgTh1tZ1JWGJC3+6jwVOCHDjlM1Uf83anlqLOq9f4
  Emzvh4ynQtA0sNkBujrFZQh9rd0jchcjQA3xiZBBLmLwC5hHgqwe5wNIsP8qQ92/
  uOSjXZ73SX8X/k9at8FxebGWIl9VJfGELVmq3DPeGYxyp/cFtByClUpgzHsyfARA
  MI4UycrELElEA/YcEu/aDQq/GCbqeiNFDNTtSzWGmpji3jQAtxt6syGQA+ukUayO
  9pobEaYzYp689gl45sB4vDD4CDm6AngE2PDEQzn+VUuXvibBCM4SllLSp9fEkiLx
  XxCwzmnWg7CnO49nwMfqDB909xNMdTUDuREvFxob9RY80CeWIyaStdQ2xs54LO17
  ZkJ1Qfyvt00uROhffEyZA3RA6cZ133vTN2d8cg+4XH7uRPaBEFkWxMkWtn5vzu8+
  7ubKQ9Pqiw1tkrLXeH+gbeFHyBgfFYHmSFeiNWqCY/jMo2i8Pe1QSgeslmvNdOwM
  xTEK2UyneRxfE+XMycswFWo3f9ciaX4qK3XAobjsjMS2BvrKupWmbVaLwO8k/JtP
  L9qNFXjdFXft9t5veGAz738PTc/3gBlO8krDSVVF5Z87EpTTvVvOo43C5O/k+lSh
  kYmdYPR0yYJgLAVwb3MhkMIs10suqKr59I+pwG1Zhfs7y+0jxj5FeHBI/aH9oOJI
  V2YyTpi4h37Z67IICfZvsWPaZX/w7c4IysgSP5Oy4CGlS6ZD1+eM77oA9UeNriRF
  qXAPNd9LCLXbL4Y8aQRdn9wxmkLtLRpZ/wYYgPELrbimvlQv4e5zL5OZTM0TB4tL
  q9kC964N8twU+GPLxrrR6o48Gzuzaz0IvSvJBPIQ0chCTq6+TJesfx/G8tBVOzVz
  iLHLZTZ2T2baUzwuxHMkmM9kw2m4rSRBunz7sDqMq4sXMJbAAKxsXtqIs3RIcQKl
  fm8aLraV/rNGjCQYLD1nAAXMoBCiWl+cezdf8fyYPwQfL38kmCRvgKGEOGMDTlKP
  rdCB3kM7CTbm5Uh0O512JXka3sX3b6GQJuphvwHc55NRNEEMHJ8TiarQlXHwcvy/
  5yIvQONO+k+4k6vwsJ0JYTQ9wlaty+8VpaGI0EGUcxQM3lPlq1esjf+6z+J8lstC
  T2Cfh6g4FNO2WXHeYGnLEdqJCSokpYa+A++v/5alKSQZhKqdWHhB7IIXy/xUtoP2
  YvC1CrYUwcHlwG5m50hbkNjSd2HJCTGg8o/lbFGtfvbcjUI9Fh4QapBbrdlodl2x
  a+KdLZFKKBxuqfsWyJsIc6ZHk5w4Ck4nJ/HM6VfvvLJhZ4lC7R0Fhhi/9s8rMIod
  D/jR+jA44v37bKX1N6tUzbn2RGxf61F2/HDwIpxiPana5h0oVSIdFZN6v3COht42
  MXzFum8G+CAv7XfjBwo9ihhrpePBcSkgO5SeNn4w8LBbnjqIDFYgJMEey1/AjIRW
  wzp1MwiNEBQMK2e7AFq+jOxbBcDUojyErzl/Xje9auUh+JOzdCFkr/kGxG9U9fuM
  /S49Kbuk8PVxkdAXu3Rt0X9Ozynuf7G7/cUR6zTuuOhAGR/hZN9JWnmJYY7FY37M
  Odit+E1AzL9sgoEDa7l5jnlXE70exIw8VjPtOiTDuBFSnnapqtBTq9CdmGDZjfOf
  79hchLyCrkO27WxS9/n9/9fqxqE/j1D8bY3uxEViavC1pIlpkYYWJrZvngsPAaS1
  gSti6S0DOjYzpQcfbX9d1Ez4eUa8+XYHvdr3MWMM3eilsmfTZgUcFl2LAxZqGl+I
  imuWK4Nbu83GpV2yANxCov7pSnMskenKAOGdUhlJVE7tTH5qfTvdbRI9JAbCD0Rl
  EWD78zawEPQ/MY3nZJ0rmEmE0CqoRQ9yN9+zNu+d3Z1+FmN+HbY7uxMQ2R9c5ANx
  hcc8KsdfF6FCCkN1BqxVoK6oJPMwTyu82yUOJDs4u+5BI/EXPr6GYmr+fEPyN9wi
  suHbrZtxlsIz793G1nJQ3th9/zIG/Ma/LvizPpKdKbBAe9eS8TOXgAiqGYQwRIFu
  QZW13ggaT0nG1vJuS8TvcBF2mpaBQSk4MkM/UljIRPGasnvGNZgyBnK/tZQCS0yZ
  g6WpVrzGNBCTUK8lCnTisR3L5Zw2alce6hvI3EY5lgBxAug06f+2ZtKAk0X2V4v3
  GnubZwxbktbxjyvj8Hu4uBPK6A==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOfnaXeYpFcLaLMddmBW5/dzZpCadMJMDJh8KhzTsCo0AiVBOtJNU/uUI4
  mNu6ZvDgyKShcnyDp8ct7tr2wO9gM=
  -----END SSH SIGNATURE-----
