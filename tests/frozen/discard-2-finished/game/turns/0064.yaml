pbem: turn
format: 2
number: 64
time: 2027-03-07T05:00:00Z
round: 1
events:
- event: played
  seat: 李
  cards: [4S, 8S]
  kept: 4S
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H]
    Yes: [AD, 2C, JH, KD, 3S, 10C]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH]
    李: [AS, 4C, 9C, 3D, 8H, 4S]
  points: {Ada: 14, Yes: 14, Zoë: 9, 李: 19}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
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
- seat: Ada
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T05:00:00Z
  id: b52068eac14e66cc697bee5484b2f045
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T05:00:00Z
  id: 7ce6097b6c40d52e11644c8394d7e3bf
rounds:
- {round: 1, leader: Ada, turn: 64}
- round: 2
  leader: Yes
  turn: 63
  hash: 8dc2d078b763f413a9bf69f6f30c39581818d1973be4b33a45b8d621df7eee67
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
previous: 8dc2d078b763f413a9bf69f6f30c39581818d1973be4b33a45b8d621df7eee67
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 7f247fff17455ab05ebe0a5c3f9571d5
  counter: 1
  seen:
    turn: 62
    hash: 02c97cb18285cc48328759741b766bc5fc0b6e2a6a1f1a8421914392cde7edc7
  round: 1
  digest: d905680cf4b8c83b60d636e09467c162f677c799993d76a962463296d75fcf06
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB1SnQ3
    ZlNzT3dlVnlXNnI5NG8wOW5oaTZHSElTWk9ScjBRNXJTNFJRbzNzClNBaDFPYUtP
    M3R3c2Z0WlFOVlNBU3psVnRzenhNM3dRc1FzTlpLSlVQQVkKLS0tIEthY2hrbHZT
    QmlFb1BvVElZV3g4eEFEeGlzczJuU2FVTSthRDRtSVpJYlkKiX6MNIJC39Lxrmrx
    luVEluPQAaJVjT57q64qt0GTzCiGB1P7NRKClY0HF5JQNk/C7XTpzYK1kPrhH9PA
    Bv7+vxC4hi61QMKVMMgI+mzceAbWcCGesYLT/X66Z/MilHD26DXQswWzsLNtIjFg
    WkNe90sdi98EUR+M/NC4/aTe4JQD4+Wo/e1aJ2+5DNq6osUMQyCm2rsdrl1ZO3BW
    KFU5LXI+I96oKC7ZlBW0o5IKCiTslN4K05aTS7eUrFIqaFVEo2Fiu+I4TZdlDe9m
    vc3ZPClAfLZ85+Wscas/N00UaNrt4aRxN6GExVEEz7sodGpX303Q9DcNtGlXhz7z
    MHH2AH72aR0FhF9Mpo5AbECgHwjQALTC3euTtilg
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLZnI6PxgDQUHhQtUTgxGyUs8QtoaAOdy5qYHO9jK1bCYwGJKPKptEnd8P
    qLCzqyWJWyust1hdOPMRCSYQv0PwY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4935bd7bb8e529ecf32664a5865c1e9213b8ed29ad65029186e6b87a3f0504a5
    Yes: d53ff488656ee6d739bff64bce538326379e583e6ecc21a558cd7a0ee5783072
    Zoë: 26dfbaef230bd883da27b4b1787cb3aaa3cdcdfbe21a40d890e511b2e6d10ea7
    李: b0408c05219505071e369ee2019a0b3a120e4c2f3c654b6f461b8d29b07e0e1e
  snapshot: f80477fe5b4e480d9e28cc75794e8987706723a989483ac5071f8cf3e6bf0a2f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBoNmx0
    N2EzWW50OFU3TjZTcUlKcEVGVkFpTmIrVFRSbnRpdk1FQ3F2MWxzCklBVFNNSjdD
    MDBnMkZRMVpzVVpiYmlRbzhyM2FHVTNPbTlyenAzT1o4WDQKLS0tIGRJTjFtcXEx
    RzRUZlUySWFMOS85amo1MnUwaE8xOWNyLysvd2tLT2lqUmMKiNwrshskH3Lmd2qc
    NXbvEz2LOff0kI4nDTziaVmBpZrRtnK8afIWLQssbRpfmmQfzxovNwI68LCaccv4
    OFyiAdMm0T5w0ytHdbz3Ho2+DUR3eFTGE1D425AtZT9Xz35NVixGqjC3wPJrbTbT
    x0uTDa2Xqf7zoMSTUKY9/7u/FQ9JNDZfnWesA0fKRr1o0mXJaTmxTRJlt0T6VR1n
    4FIJDbapdUCGwz80Y7oq1YUXlTfJnj4y8/1Vu94er9Op3gC7gFpyTaiWidakSwWd
    oauV+UdiiOhbUatdetlZbrmjCwDoXn2ho0BUGuguNmmB9PrudrxK2E8nVSklwbTE
    GoJxsqJWDdgSNki7/jJ+j8Oe38XlQTlWGwXjP7osdpXu9fLxzvQ=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBOT1Jy
    RGFVRXZ6ajRpVmdhNTRGeDhrUlRYUjVhN0hGUFA3bUxPMWc4ZncwCnVNSG5iY0R2
    MkkrWTRiM25ScEZxekF4RUptSSt0RWlBOS82WWh0ejg1NjQKLS0tIEFFcXlFc3JL
    eVdvUFhtdEYyT3R1TjFRWnNnZVVmNnVkWGdGYTNMdVE4R28KHkfRVk7tWo2Fpfau
    3NauYyOI9y7sJRjcW6qZzJ33ui55g7CzzMHLDhD3dlu+Lm+fTz4OmTOKr3Pu7umm
    FMnPEOyYgUhemThiLXsJ1VXB9XjMnLk4VuY3kuL76aSbcv7AFRLiMWhcEHnsxKqm
    cGtTuzA7adBzXVFh5l5uUJjNhT0wt42WTmu+YDBG09kmBiLDXRjuhhO4eNvXrV9E
    Ut3A3wr9yUtoD2/5pKZ1TTdYUHa44ZEio5KYI/aeek04ym2XjzNeO9H5X7bxvjL1
    1SsaogFlIixQoGzj/KVnO8I8WmWFUBsgEWb1dXb5j5TQsE5aJ8FY0uuwnkLuvUYk
    vsZPdQIu4015xQV6W6VqDBFUSx28o6UP4MhLmVk91bMES08CKF8=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBsZ3N2
    dG94YThZeldRbWVhMXlFRStESktvY2VlM1c5TVdzQ1lySEVaT1NjClltS0NxSFhU
    RVB5WHhuK1M5TWttY3ZoaDQ3bDE5MjRPUTJKSTNLUVZWdlUKLS0tIHFVQjRpdlo3
    NTVVRkJKaWdVMTA2cnNIZzdCazRyNmNaOWo4U2lJRWJUelUKjbw6chs4sMKOXbVN
    NjFbvSkMd8BIPbIlIyjRqvY3VUV3jBaYQ8tnt8HNXKnXDcLyD1awUElpMPfpxniL
    8xYxd7k4MYU1GLAZKpWuIpZRdeRCl4daYBsKZcuVxXVYtRatCYGAlYcpSglZ6EkQ
    gN9L7Mf0HwY3lkb2jfa3udSC3E9FsCo5QRGQgQuN4H21Hs5zhvHQ0yp/T5BagDr/
    0ggfaLJ15rNqzrKPVswhYljmpKVOq9Gxpp2lzX71Om5zpryWPBLkrv8lAUm+iZWm
    sxYN3uKOhVYwKaaa4n/+Grd9r1NDM9rnQO8HMf8BntTf/1f/oxsgRjb6KBljcja6
    RYecl16kbJbCY+y913B+JE3fSI32p1hlJAEyyNitCuYHKaNpGX0=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBDV204
    WHRIV1BzeWhTdHhta2gxU25ramdMN3VPUHRCVVM5NHJRK0M2b0J3ClYxMkF3K1pV
    VG9UYzVyQjQvWTVTZDU5Y3F5bVBjVnpLNlFJcmlSZ0xZaDgKLS0tIGFnZXd3SEVO
    WTlJNjZteUhLbWtUeEQ5UUNhQXBTSGFHWnRyZG5VYUFKT3MKYpIuEch6RtE3rhjH
    wpbGZ9d8x649IRHdvcesnz/zWeBTk9gIg6h28Q32dNZTQEKaMb+5pmqK3flyRJTA
    C4gpfjr3vioqwjbKmAd/Lq2hV0GEPaHs8AplN2OnjROOUVW53mssh1+6vrsC6+Ii
    KYvWD6l24y2KLGGP2rZ2X5LWtKSfsjy/9XvXlDHN0NC1FvSTMml1Ysrtw0qb1irR
    FPC1llQCQ+dqa/WySf4enLy2ibMzP7nJZs0PNY/mCT136IhVEJBS1KtcDQTaf4PE
    Mi931CH5+nCfUJw0pbSwU9GqtdZyPeztgVgjhFNS6QuvwxCIyjVHQE6aofEPLtN/
    kyscZ4x6TojIcc01GX5qvtSZ5SR2HprYlGPW71CSp93xR0aR20M=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBmelhU
  c2JSVk5IZkgzeWxLR0M5SWxUOEVLNjlMTVllZS9GaEN1S0xXNXpZCnltd2dJdnlu
  UUlOU3Y2YU85ZTNnUUkwRXZpV09UUE1CVExjajJiSGFRbHMKLS0tIFpZSzlsNUIz
  M2FQWXdWS2l2ejY2dnR1VkVHc3h1V0JFekZYc2F0T3hra00KBh5dh6pqK1An0eci
  WpqABog7E1IC/se8AmDoZm6lndfMZFgVRRgSP4jsG9QInlypqbF5UtIUDansvW3f
  H+iJGDqfXuQr/DH/AtORt3NKee0tVJYXglNurC8Zw5CkmxMBx0fVRe3rGRDsSQdz
  d+9UtZfQA334vk8kIz5YxnGScg/V/xYiJVfObNntTcXI3kgR62Hh1U7EeL5A3/P/
  sVY86+aBZXTA4scZ5PQ9fiewDZikiTgqn8Si701+1SmzE/aZxhZO/+1V2l/gpm4q
  6GQJUUiQfz+xUPMDakZTYJ9KV+/Vps+r6780ENdBbRcfHZtMiLJav6ejEKGpVl/r
  Uz2IZD8NNc4od/6Lj9kB21gsIgsH/ptWZP+G7DW3RCgCUixQIzpINjoj8tjVFzOc
  w+Dx+E0QufqypgMDT1B2Mg/cLFB7s94eVt9w1hmVs6QqS2z2iCzLBvR0TutaQ53K
  7geWsBhwQdpg0DmbA/EiQG3Mdp8q3ldeLVc3CqnTgYUoGdKG4IoPWxCRzqIJigJ3
  l91qBcanfK1Wb2/P4nsul7Fvhh481zICHpvFpLocUtik3/Bzo+z3dTblUn0c9P5m
  SX+zHKMwUqILQ5+mISNId+yL5O7JGli+WBn4SANNGTFvtNHL1J/WtNUxqf5TWSFt
  wvVQNl610zsWRqt0THRfs2o0Z8xUQQhi0h5JopYKZP0vFzV2jv8mxRjkPQe27Pxe
  vYUi27qVySIY1UVfCfDsIQVZsGmlhbkFaL5gkciYLDWSYUzWNMvzDMc9TRTPq4P4
  XV0Z4gHcF9XUm7EjzD/KGTdS7LilJneb8dm1Sgmwhxq6ck8W275SuUxARu6Iv9qU
  FjhN/HOGszLX2J2w82IBXEkchM6qTj3i+cGleuPjprjLf/YCM1MVNt1BhXsDGsUW
  6/DT0gUIsajEKapOik3O5BOQhU/oxXmkw1mo7qyvkkyYq1tAwc5JzhkfTbqCland
  7MpM+r7eQrNaJG2HZ/bwh8XsYCNPF7xlPXPpdwbs2edDpJXGIj57lovT65rDOjvB
  pEazbFX4dE2UdMWWl7e75/KtE90m0fm+0LeQgvJZogFIJPz9+LxmUNbfvWYXky11
  XdjXARUfuOfkWkDU88OTwE6yY7bmWD4iQaq4v2ZFzDnHXXl2j3VWGY+XYTCOV2sy
  tymFJjthsjrmzINTejm+Qxh6E8Zx2inwrU+hboeWkRI0XHJTF/ISia5s+RXqzC+O
  KkwSugOl4NjJfK6gvtjkolkxj/6m1eIWJ8KWLIKfG9K0ac5I16xupXpFGvszZi+P
  POdsTBb66mXP/HTmXbNH44OBhGuMv+Vfsn6bRpOE7o9ldggOFyHomlH95pTXKoau
  aTdWYyCdzrB6+wxZKbytce7q1DobtunJPjZ9Lka4AnLmY2SaKhG49fQTdjB4VytE
  UPw1IF3emEiXpt/TCl742Mk18Qjcs0ZnC9lgFzB1KSMBUqOW3Rs=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMDN6YTH5xMfxjhVax+elAAKBtQMl1jNWK+V+VXbzIK+CsQVDRaPatyTu2
  YIr87DJBXDD+iQb9HzqpQDLHQ2dA4=
  -----END SSH SIGNATURE-----
