pbem: turn
format: 2
number: 50
time: 2027-03-06T04:00:00Z
round: 1
events:
- event: played
  seat: Yes
  cards: [3S, QS, KS]
  kept: 3S
  points: 6
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 6
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H]
    Yes: [AD, 2C, JH, KD, 3S]
    Zoë: [AH, 3C, 7S, 7C]
    李: [AS, 4C, 9C, 3D]
  points: {Ada: 10, Yes: 11, Zoë: 5, 李: 13}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T04:00:00Z
  id: e93a135a5e5820aa0cb4cc341c28a80b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T23:00:00Z
  id: ba35bd376dc04fd54aad55353b8ad74e
rounds:
- {round: 1, leader: Ada, turn: 50}
- round: 2
  leader: Yes
  turn: 47
  hash: b5152bc5024062c326f621963857acebcd64e337ff37b17416e6b53fdff55a44
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: e86a86476d0de1ebd0e9becb87650ff7319db01e35a3242d322fe1174b6e2138
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: d8c61042792e7fe954831a71da04ee6b
  counter: 1
  seen:
    turn: 49
    hash: e86a86476d0de1ebd0e9becb87650ff7319db01e35a3242d322fe1174b6e2138
  round: 1
  digest: e0dbed359e6a51fa1ab1e4db67301ab5f88fb4c034fd46dfa2fd4e67ac6b6e96
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB5TnlI
    OVh2c0dUb0V1R3pkbkdwRkxaQlZWL0pPYzRkOXRnTE5iK0MzMEYwCjgyMW9IamFS
    cG8xV2lsRUdKdDI0NEhJVzFHS3cwL1dlUWR1T1dadkk3cVEKLS0tIGZmdEZFaytM
    TlJNYUFaMWJhY2xNdnpleW1yTHRvUVpOZ2hiQXpWUXZuMEkKcqTO6IS85IfkKHSB
    yaskHujpvbWoeO/yXEQtgzt+EM+5x5omLnl7igeN/zH97tzGJZbOIi9EmE/DZZmR
    wU0RY24XHGGIT/08fKBrdjBywV10fker/cXxgza0VrKYuOedR+CQe00iUXe9Agvq
    3uz8rXh2PXE+J9qtt2VX36quJ6ND1NnJ1l5Jbgykg4IkzKEhhA4bW//ldwQGbAl0
    ew+ZTzprQbG8qkEZ9CJoVxA12N/okeHOKiYnARtTT2WRatV+KX4Rw8RnEUOpnj05
    8mSgj/BSqjLIFGQSkna6MsZduenB+E5cIpjJKlbOeoMPmiGmxB4aYHCny6QSwDV2
    lvcOF9oArFJqvG5GqCNJAAx43TD2HZ77ZeMnTleb
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQL5k1CGRQ2jqvono2QXLAiDqq8W8eOitCWIRKJsoRZIGKU3o/gs3LtP+Dv
    9MbCf4A+so7hSDamcF3YRWwhbcQg0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f0e8e26a0800822abad61d7e13a8bedf4f41dfc862d31f1f09d96e5e49fb97cd
    Yes: e85b75d8c4e1018cb7c59ea20a6948e10a7de58ee9cf67b313e172d3a9a14793
    Zoë: 8002738efd2185c1af215133ec9a3fa248640400cccd9990e27c3a062d12895a
    李: fd12bf5a1cc47b8aca695d976a3d34853e4f71fd7118a3cf22044234ebe245e9
  snapshot: 118e551c71f72ba3d206fe45e821056a39e0f3097efaca90f68492a7c9e04a8f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB5dWhp
    aUZ6NitXbTMxRFg5Zmd1dVBTckI1Q29iSitMT2xlVlI3RzlCWmpRCk9KR01XcThQ
    R3ZsWmtVM1J4QUZYU3NveDkwc0tmcjZrYkh2Q2M2OVJmT1EKLS0tIFVDUXF4c3RZ
    T3FLNDFlblRJVVdIM2MzRHpJQWo2ZE5xTXpNdS9ZcEpLV0UKLaxaRA5+j9NNGV3D
    zdas3CaMr9AdviUjSnr8Bo/fls/3+B8QvqNka63Twx5Lda3YOks4PsTNvj1fCcSM
    5vR7rNEEsaOYtZYhgHoaChLXJu8eNpeXk0C32xWjliFg6i0ftgzyz5s029Zw5eTy
    NOdKJf0WYVfFIJaSZlMKyW/MOHY1JrJh+1/xRBCkxeU02Mjs/lRjlmdA67NZzAfP
    Oxdz/TSchrLrw99Geg3Tm0rXgFTQLoEefNYrKlN32pO2/eyYhWJT0xuIWA+3HDxb
    Qz0dIwan8RsreXCvmL7g7q4ghsgc1tYFqy3sIflWk0GQWd4V1R0xhUaQi5P+pVcv
    VkuxF6WnfMr2mh0tZd01NXTIiIll7tCu0wXQzhhbISPsuJt7YsV0HynPp74PgfsH
    TmVqEE/Uf+6tRbFWxM9dPeu8kkldTKsKOEo=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBMWUNp
    dzBZOXNFUW1DdWJaUUQ1RTJYbml0b00vT21pRWxuV3VUL3hQSkg0CnNoRnhlQ2FT
    WnNxQSt0OWlYdlZhYVdGeVlJcGVFZDRpVkJuSnNrVVJiNUkKLS0tIEdLOUpUVzVS
    aThzMENzVzB1MENMQjhPMmNlSXRWd3o5QjMwdytpN09aVEUK0vHd3X/3h1gTrsyk
    S5q+h7PQ0oxNoEFxlnrnj/CHvOrZToAnduFUAUWxwMofe+5yI+YpeGqrC4Cyu4fj
    k008NPRf6lLhSWnakSEfWQel/ZfCvX7bQD0wsS+VlnQFf4Mk1PVgdxmxk6/0fnWU
    3iX7BMr/bkhvvsALjRCSj2nJos6TubzEUV5YuM1I11FBC9z8MiHQpTAi4z3wacU7
    ENfLNGtAAuO2XHSsBIufZJO/pSVkA1Ep5YIh5A3gnmGGwsZxsMIp1NfAPEEJEJEb
    FsEPtmOkTJQStYgI0IIZCVk6SmTFn2qoNMq46Xq1eJxVHyJHQkkPMIQ31dFt4pax
    XKzIBjQZ6IcjUnSyoHdQ+fBFAAJobA+IAavzfGm/LabJ1+9pPONerhzV2qRHSh3E
    AzJfdkiPosUUVsi82IdaVMtQspQ8ZOrdcwQ=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyAwaXNP
    c0R6WHBPNjNXRWNEU1l4S3ZTb0ovMFRUVmFMNVYwZXJkT2ptem5VCndncmI3U004
    cTRlKzFWRVNsbkNVcFl2K0JISmUyeW5QMC9zTEhEZE52dHcKLS0tIExNTlZYTlpX
    VW41L0h6Sk00LzBrSGRZamgydStRQ1FDeVN0eTBDRTZBa0UKnDynRPxSDF2+1KHm
    wmaROLan6iXsl3Mo3K5NVd93NCBaDJ+g0l0gwmyzjU/rl7NSQj7w/4v/fHFEC8ZZ
    MsK/pJjORgibB09/E7A2p9eE3fLMJAf4Or0R9DwtmvbAaVcazYOV6D8H468bui5Y
    b6PEBTgp0rPW+0yNtYZ0OzL6bcZehrHK/2oC89Nrdpy/law0tWf8Tr2Q9unBUYjO
    TwXkZkmTrAFrIZjW+hSEfElgYxoHbU0vnkjGWGRHZLM9+QbFV1ArUn32/8f22V5P
    ykrsXgpsVwyiVjz0zQQxbd6NIa1Jz5syfnsT5VebVgdsN1ku5D9pGtNMPcXISm4J
    Vcd22KQ6v0KYXi87M3/1easxA1ob765bPI5q5lEbMfR/AsSdfk5KCdGY9BlN5p9p
    Apkv1c5NQLdtH5XgIY6HhSiPlHMrjTTeIqs=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBCVldj
    MmE4a3d4b09NZU9sQmRBS1BIeHBKN3llNU00RkE0TktHVkUzaFRVCnlDcVVwcXVw
    YU1GUkVUOWNPR1UwSjVKdDF2MUxUUm9WVUM0R0lJRzltWUUKLS0tIHdlNEhGajU3
    bDJhMUZDTTFlZVlCR3JQNFR2THVzTFUrQTV5L3hpSFZldjgKffWppAGHbNkPfHhK
    U8JsOskup9qe6pGrspD0u+pDrrRr1BFWGDZqEq46SrUaGjoZR4mlBEQY6H1IDfU0
    0YCjJpcy6FSqybXMyV+GKJOAfWtH1/dzH3ILE986YTIpW7hBjI1M5ghv6AL3j8g/
    TrtGfhG+2B3NCH/aG/ud5YKlPZKlevAa5Hm1uo8M3ZTV17131tfqO2+Z12mA4Xx1
    0V2XyfmaoJFlslda+DIGS3TrtxpenaPlJENAGktdBc2Jdm3AdVm6+tMRBFOm2WmO
    zQobjk34wiIv17FYFFYSnsZozjAox1KF8RgFlP6xEsZM5jikVoRT3IIC5xJs83BV
    PU8jMnYFqolJD3rlsZ5mPcgZjaCfWSsGler9V/QOJ2i2GT668pp4ql9coVEMhGzS
    v0qv5qBDI82hFHaWDnFtQ9guqhRt2PDTM2E=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA1TWNz
  Nnphc00rN0FOaTdDd244MmhicTZqM1ZBVzdpS3V6cjVYYkd0M0hBCm1wMnFQbHRZ
  K0lFME5DRjlNWlJpOGxVZHFQRHMrOUp6SldPYkFoRVdwRmMKLS0tIEUxcFdWZ1JV
  clV4QURmbTNiWXZTTFFrZFhwbGFzWXJyRmRZR1pRVkNKcDAKl+HkAJG6jvnYNgFZ
  S09RbE2rfk8FeOMoqvLxpt9NagrKXS5oslDwtMrfrEUqgs1diChQaG8Kw80ozP/q
  nK1edB24mv/4BZsBbQUHo4kKBBzdEHgM+izuMr9CgpVsGYNnBvGZkWSVZgYzSnV4
  N0om46G5WxgDL1m7/Ro5ChfaEIxG9lOxD+hpnk9BEqzFxyICaxv51l3gMeGCD5K/
  7rZfRcw9lhstqHMWPxN2A+5GOqU8fxFgfpYMzB2LzPvKsVb1VDoBup79gvWnv/ls
  zuD2GIbLUw4FDUrsXOQ/f+rQUiRqxTyUna67hwemaNBmJ5oZe7shDONCR8hZ5GAv
  zIbqTGzMFKDc8oP3F+yDMW6kcpr9cG9Ii7Ei2SfWyEcvkBdKm9oG/0o5xs/n3njk
  hOQ/5Qk877NQgDDf6mkTLIid7UPnBMY4JBQc6kSmrh6yQoEzH0Y/RfU4TtTXZIRD
  JC/IDXoXL05vDepTgPUrxv8KtlcWeCVfsegEc75BdjrXjSqYLaBTKFuOOGFZqBSn
  66VystLwduiGFmFd53cs6C3nx+xDd5+eF5SEHM/esWXNl2JOk2xDHTCmtqagkXGw
  2SKoOxAvdi2nOIZHISg+dr/UGqYxpXpdU6SBWFn6e3zfuVV52j98O6Wogb8ZMr1S
  zZ//o+IS/sIJLdhilrBpDYfGij9NqTVjJ0WXpy0cP7veeCrk2EB7c0Y51Ft0Ri0R
  eZ3tDEMYgMCHZxsEKD7w7q8MsBP1rlRMTV8RjuZDghJNXiBtgn8WbR51Vf6hChNj
  wbX21dkUb1qYHNV3aUHUuPNt8a9Hk701/RCoVAD2gE2uNgiyWs5b61oBXfVKORo/
  nPo6+Mf1rXRKdTGXGJI0SiJabpDRPuc+M7rnAIX5fwbdVk8/DfpzSeB3nWVkXJ/e
  ZnKBkfM8+KyIxesn0LCwowKulR72u+r1pKmjwanq60aqJsnCoTr/TILGFUvSduMc
  rSA3FmPrH3Nx/kgoBGVl+fEJloRJuZHYNyZdcu4gkMJZe3mSPVSVxr3+vNZ/6EGE
  IccUb/DAZDPToNNiGf3C/svC/yigMG6AW5nA1llJ1Xyl2SteaauMqW5NZF/IBrpH
  Nk1QEERP0gk00OeCzyFJGqre5kQXySMfM0pZLN/4/XCnnl5Ot3Po8bwXNRuMw0TD
  BM1RR9yyd8j2gdyCxt8B9Q1Mx+SznAQY/rtyD4AKvxg56jGZilwwOYdyz1WHhwkc
  hZbSRDN6gpLEgeGzVckfbGObUbmWmpjZBaHrogp3ZA/qpi0qfe5dn6qv5m1+uLdo
  cWuMq6dlUl3MHBvwgHoK5nzcstAXKkZvSZwEKC27N6n74mBxckshXdYNrEIVJCur
  MO4OxvEySCpBtIwoCzFyKrTD7/AXMLb53n0qBwB7wHP0qp9ofXdfTerixaoB2MDq
  A/j9zg6GjlypKUkASQhtDywoyU9BKks5l3DlbU8JcpsKxfhAKIt66gxKqC2bXN3p
  Ds6nS7ijh6KFDfWBi4Gs4MYAuwiutW4UTdgLmd2L1dJX049s12G19q4DuwIWOPVC
  1otCVROSbRFWakmYIEC73X3rMqr4++IepVPD6qGwdi8GvfSV+ZNBeBlGYfNnQ0qk
  x7+MVk35tWgZmnPkr4i1JlTaJ0g51yFl2E5+zIP7DOHBHnWSDewShEVXDpQgFT7M
  DBvEOG/hFwxhusiL785MA8EX27+KW+bftw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFAhY3HhS7fpBMETzixJHnI8qh0Bju7wMq/UC2QgP3CUNkqHYxJf+9PqAw
  ETQW3jyYTDe4NaCrR27U9ibamC8ww=
  -----END SSH SIGNATURE-----
