pbem: turn
format: 1
number: 14
time: 2027-03-12T14:00:00Z
events:
- event: played
  seat: Ada
  cards: [9D]
  kept: 9D
  points: 4
  bonus: 3
  gave: yes
  discarded: [AS]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Zoë: 2, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D], Zoë: [AD, KD], 李: [AH, 7D]}
  points: {Ada: 5, Zoë: 6, 李: 4}
  open_cards: {Ada: [3D, 3H], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 6
  discarded: [2D, AS]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-15T14:00:00Z
  id: 1cdc70302064c1c6d3026389e2d56236
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 0206d656aa7fa470d7e0d3900989b79e
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: f222dca01d4317bec0ddec0c6f13a87e7ddd1890f622e2b1916a90bf7b038db6
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: 7241b5d73e6b4440476ad1221c8dd243
  counter: 1
  seen:
    turn: 13
    hash: f222dca01d4317bec0ddec0c6f13a87e7ddd1890f622e2b1916a90bf7b038db6
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBvdUJ6
    OGxCWlBpOEVXS2wyQzQzclozelk4aFo0RjJRTUg5VnljN1dBY1ZvCjJhVVVSdlhy
    N1ZHV0ZXa2cvQXN1T0l0VzRWKzFSZjl6bVpHSlU5ZHUyMDAKLS0tIGw5Z1pzclZ6
    R0RiNm1LU1N2WEtUeEk5SkMxYUl2MlErdVFNMmU0L1hEeHMK9MX2Nlz+CtfbP8El
    b3bnrt7b2uEl/YS0PrFyjSjh0YsZSwlyMSszT9J9+Q8mfmu4U/nbm2z6ZODN1If1
    IR0NRJUUUzZEZW7Bgq/IjGF2i5aIw1XzHJtJRmcSxnQZH3orO8YOKVQC38bUkz9p
    L2UD6Xg49LUVBByrgYXg9Abk4D61FiENeHqxKeeLupKdctwBhsyHHo4As2jc5P//
    Rsqt0J53CYHciNgmpQv/IZ8zUoOil3zJ02q1OaYZUtUnGHrh8TYZ+unzxSPPVie7
    NMft4vD71UL6t4pv0RKr3o+0b+9bw02M71b2ucCDGND6sSRSGkPUCo5o0sf6p/g6
    hxoyTBDMGw3nJaHi/RWjmhzyfwFAuwQ7g5EwQPzlyy2glQgRBKrfMCAkJsGvsyPf
    YIuSJ8d/G9y8MGNR2JX+RQkFvWK/9BWyrTaoPlZ+237R0vuHXeGxrU70nb+chPCz
    /jzcMl7hsHB1rrBBzatXfzYyidpTQ7HhNI5dQ4netZUvMl/0i7KRDYjd9xFVu/LN
    /YP3cBUz+1j2HXt07aIRbZqM2LksD5mQcpZbESG1BX3MV+BQL8+OkVf+FUuUeG1K
    GJEsn0MBFCcpLWsa+w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCvhedpfgDlhxHDNK6uJaa58Z9F3DrzjpOMCldp9JlyeeuYG5L1FRbkulO
    Uf60YX+mfG6ujx8r3R9hjAwU8dKg8=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBxY0FC
    K0ZzMU10T01lZkxmTVBRRzA4dGhxL0E0TjNtWjV0V011dEJpckFvCmdiQm84cEFq
    VlJ3TTIxSlJ6VE5YK0JPVW4vbDhVajJPNUtHWXcyc3hwT00KLS0tIE8vRTJQakt3
    UzhXdGYvRlNtQm5nZ3ZwbElmclpoQ0ZhTUVVeGszeVRMd00KST4uKOxSSW3zw3nN
    6laN+5rqXMupN5NVgS7vfex+lZekgq3bnc4ABxqe4O8KWMqLx3E74YV/EirinTSR
    k5nS5H6Knm1c9yKseBpHKX5UKI34O0alf6vMh/PnYjEavjUB6c8lZeA60DMpHtze
    2X4JVst22D6BNn+IGMlg6M7K7q4KPwG87WGvwmN2fCjWVvH5H8VNc4fqQXohMyz9
    dZrQV7MfeW/rhr4ny+07xxIZ/aLsRsYhuxC79NBenV2DzPZ47+q7zn1gZH+pz28U
    EfgKgrMMO60aULnV9jX3jnF+vDomQDHWYR4+/a6XJ5XmMCGv/kMyuN0qQfg=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBQOXdV
    SFlwbWgyMElxZytvSTc5WjhIL2VUQ0dCQ0EvOXA2TFJkZHBac1FRCmtUMjRFRmdB
    Y1ZaRWNxT2RrbGJyZlVMM1QwcjNNWmI5eWZwalI5dFQ1ejgKLS0tIHZsTFdPT3dw
    UytEQkd3ZG1YT2JlY09YQklhZFhENW9jbEdIaWxHd0huYWcKDfL7emnZfkJsaVq4
    U/2jOLaaSeeufy3tcgzb/2VTXYeEiv4vGjh0k70slc04nR4vQK1mbqW59oBInXOf
    P22n7w8et1ANkFd/c0JkEpM/BDpaHJ03Lix8536eslKFmCmLxLWvEm71p+/k8cuh
    nKvSSKbqT96/3viv6A9bCe3RZEpuF1I+kKu1ysdKyhMxZkAAVVy0O+L3ildAEJVq
    f9NVP2KdYwMWeJ3Y3d5o8bBAz3ZxGnxC+Nm6ziHacNoP6ED25E/+O/LH7w8YZNvm
    kz/Ui2aAmfgvu6yEokCzdXVCGxOqKtwAdmpXThOMNDFuRV3M7LTkIHH2JxDOIR4f
    KNU=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBLaUZl
    ZTJKZFZnSFBnMFpYYjlKQ28yZDRYSXhUczJla0VpN01FMXJuNWtVCkcwUHA1M3Er
    UERuYnI3dnM3cHVBdVl2ZmdlbnlGc3RobWVPTmNsbHhhZGcKLS0tIHVnalZGbTRK
    VzBFdDA2bnBxdUtUdlBYbXk4UlN6WXM3TEhpTnFHQURETzAKaAhRK1knavSjGs8Y
    J+n0q/ABqdf87lEXCJeB3c6NbwtFmi1TTQwhbmBodJEkpVbwdRBS/E+uzhxjppod
    iqBTbsQQ1XgaW/MT9hBtGCjMwc4G+zFjSb4awmMiSbWs83vRhembkpYVfGenw1K7
    CTMCKOCEp5qWifABMGZiXpTANkSppqJ0hqCw7tIin/tvTkqae53tkSOavjX3/vd4
    UMqM2Vf/7PZ/0SfhLM1jYl1X42dxYrOvWHhQz6Jj7D1MUEKUWVxDuxnQnP6iXZjE
    t91W9zn+6OOFcvLpiLQq1uZo1+jjHwNx7CetdJn22w/5PBjRB3q/m9B+JoR0xw3E
    dS8=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBIMnA3
  UkVPck1KOEVpNU9TdWtvTlMwL1I4aVZ2MTFUY0V0ZVpNYUJVMWlZCldNczl2dHB6
  YzljM0ZMTDVkWHI3TmMwNDA5SUMxV2tSOXVnSS8xRXduTDAKLS0tIERnYkx1MVI3
  RUY1bjk3TFA0dEFFaWlCK21oR3lwYnRtU0xBdWhLTC9pcnMK3EJMGQbxbIBdUxkd
  rYzW1E2rT1TN7PeZmOX+qBIrb4oqU4Yjf+AQxJ7ZRX+5I9CpjnppDswQyQjwNf/T
  hUPl02B01AYbBMngyBZIWibt3bNvTT/gbNB+q++FiIhXyXzjlDTJX7upyWfbw0PL
  nn3NM3w4GF9h1BkT29nvPWkgx6GRyuZ0ETOQnnr7M6U5PHNaSMzo0Lm6aO9uwcw7
  RyLxGB8vrUdmlGL3/CSTxvibRDqLV14Mgjm6bDhToXIxGeoBD+48F+2ty45yqc5r
  fytuQqVzfvc1+09CO7t3Lz5t/ZGfdck1Td8dYLkNJFjJ+1inQg62BsOs66G/Dw00
  aYleeX1DSGCJ+2XTTmn5Rw8x6+DzJ8IcKfJCzOOyfzBiQH2ceA5wCco1a5UNYmaP
  9lXmYbWmsNRzt7nphltDZGZZSFeyM+3ZUlyaY0QT7S7XlQ0746AT9ZahoCPlmv0V
  eyXT8xx1RoKZFhKvWedFMkIxkEcCsWz/9V72CPE4P3p9++segjdjl3GpNSxC4MTm
  +B4LgPN8FAQGkfgmAMriR3Cb2HNQh4Eh/T9s0H92RREUODhi19nNrT5B/sRabfn4
  Y4/7H44HbwAgXbyDXApKylEAyKPp8bufPrjnQHq8XLbgXyAW/Q6CIaYI/I1+hf0k
  FvwAM29DotXhqoVyxaPMnalyzUXL82SerB+IZ8WLVsVSDXYm6TlbSNsdikMviz2f
  y6RY/fnD58lws7yt+crFtEl+X6EeIn/Ksk47pS0hz7781H6B9RQ2gzXC34NJNdQI
  kD3zmoQH5mHc89XQ9pUvOpyjHH2IRm24kbor/Tp2e8sThEa2yEDCn6n9QTHwDVX7
  x0Js2UHRO9pkfHo5pWVndqCkjg3ZZVk23GEkArMWtCt7UP6/VOu0752UGgIz8jw1
  iUGZiyLeTpa+A9Dn2iST19dzU38EO/F/sWT0Y4AN1VIcIKdarKCSZViUABdTz9fK
  fHv6UY7HuB5ptXbUqesL2sH/rBYKVVRuzVSF17lKPqGuZuZ3iRfUPHUDjrookfvx
  VC0Fduwf2JAcIvLLEQUs8gWBVfBGZsHD0YcoiL1LkKQ0NS+dKV+h5a+RWHfGo+/K
  5k4gCqbwYcNVM/+4wqDpI4r9ywwfWsAa7p0HXMgiXOHmRICRjSBN7N1NWZgerK7b
  aTGMfIIx/ZzYHc/kmvTYODIPig5edmjPDgbkUItnO09YlRiacHfl8lDLv8OBsE1p
  zT63ImK1BlHtPmnJ1cZRDWTYrlM28EqUEsI22dKLz8DhDflhib4r8ZQd1Glhmf4L
  i6EBGDegnrcd1yb+IaFZoyRYc+gBzQo8ySiwGLVbkBm21Qlr5voHtptN1L4Qt6wf
  QlkS7UqkYCgKNIZQLi/iGop5Rcrgqwm0MUFmNh0=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOxeRqPB3Eo8/l5nfpN/6zJG+I/OfAyPljmhSm4efigDwDHFZLgNUQ7j9E
  J0Uz6xJGogsgiJ1zIraVBx5EUZYAc=
  -----END SSH SIGNATURE-----
