pbem: turn
format: 2
number: 43
time: 2027-03-05T13:00:00Z
round: 2
events:
- event: played
  seat: Zoë
  cards: [KD]
  kept: KD
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 0, Zoë: 0, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 7C, JH]
    Yes: [AD, 10D, 10C, 2C]
    Zoë: [AH, 4C, 7H, KD]
    李: [AS, 6C, 2S]
  points: {Ada: 5, Yes: 9, Zoë: 3, 李: 2}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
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
  due: 2027-03-07T13:00:00Z
  id: 8b6655ad65d99cd76d4705c60ee16a27
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T13:00:00Z
  id: d9cfd667e90c6a7f8b4d7224b21892be
rounds:
- round: 1
  leader: Ada
  turn: 42
  hash: eddb2045f980701917fde03396470fa3576e977aa38a83320a391bcaa329c097
- {round: 2, leader: Yes, turn: 43}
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
previous: eddb2045f980701917fde03396470fa3576e977aa38a83320a391bcaa329c097
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 4d087d0f4bd179275c651e1d886b7daa
  counter: 1
  seen:
    turn: 41
    hash: b87575e0a485697bf0f57fffb83718ec808cae6938072d9f467025d5b5cf2341
  round: 2
  digest: e6624a05781e3a246b3020b4db1bd1075ddfe75fa8371b10be1a014e885a0ac3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBCT0pp
    NHJlMTRMRWFTTnV5S1FpTzhhdm9FT3VqaVJ2b0k5b3NaWm1nK0VrCjNxdXBHL0pn
    ZUhxSXVEUTNVOGdLZUFSeGVTZ3dDMWtyYlArSEMzRGpwbFkKLS0tIG1ISU56d1Ri
    bmtUL3VvUVNLaWhoQlUvMGlVcHV1dDZscEdmZkgyMGFDTjgKvfWnghLQaOlb4GVe
    8wHMcrldi2IN/2EsQocYR5IUzmH2jkUuNY7rjxBYaai+AfIIjT84mlfSKMdpy5hW
    6km2/yzV8m8Sc5dB8CIEaO7kOkdBo6YU0xW4NuR5WyNf4dIvPf1cyf+vsg5hYsi/
    10JYMEjwDoTUgnyIfHEPVjb6MIu1vTB8i/ZznJYSDLwhY3OX9kleakEqB9ZocfAe
    O5EtRtRa0fdu+/J+eVAc7bPAHeSQRDslPb9v9FmjOk69ez6GKqHPVzkPyWB9dF2V
    5SnTKuGW/zk/5auW4fOyVozUAc9tDhtHpE84cNIHnWIqDkoS7tpbBdIgpWGX1A0J
    OKiAvVjujr2VKa6a/KlU6aPuJtjOm9JhvvOdNMiGfQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCqPjMzBu6lfwnNVA8aFfivXp9zkLtJ/4DlXpRKVFwLDN6AQ+rC9FRIhB+
    LRXbDI3hU1FX+FEyxX4sBMufxVNQo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2b5220f8f6d4acff420757007364e53bdd7983266b1b2c2d0cbcb40ca62e1882
    Yes: 8428749299e17a38a0ef3b361b5801347f120cd7b883fae6ad36cde22577b5db
    Zoë: d1c66bc40f9f88ea1c1d2b4ddaf570ca80aaaa79f4bbed2fcb75cf1d23605297
    李: 87661fd9b1ae8e692803a0959c58a4ffcd9e46f283ea3f6eb1a977b605b87caf
  snapshot: 323b179be6a9afb9209c5347e12d1c2ecf6ae24dce72e3f914f0db6a8d09df2f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA0WnNK
    elBLOWVlVDFIV0UxRWJEa2hUbExRQVZhQmxxZUFGbFJ5dnJGYlhFCnJldXJES1lw
    ak1VVGFyWTBia3NEUWVUN3g4NDBZZFNNbG8zWWx3MXU0VVEKLS0tIE45QWRFM2Y4
    YjZDcmI4OE13TVFianExUWYxbWZRZFVueHVndkwxbXpTU1kK/0PBKsW/IrDgSlDi
    X66BnEGpPGVB5NNy+d1G+cwf0To0MZp2GV37ATsKOO+esJIRYGLiJPL29DG5Jv5t
    wDjpHsvmQ4FBuG3DDqEsaC7fyZ+OWZ4dmVp4Ar2tcipXt0CphW8lNy4CV6PKcQeg
    iRbyY1NTVSBIaKv6yCIde5uYyWZMGcLeQX3RURWaHB5Tl9iseECk7F51L7OPmor7
    k1SrwIIrQciPFEb3yBusKeEp4ylK8h/XaeVWBVlBx3UgGY3QLcxAtD4dmNe/B1rN
    +PrdgHTLEavy5gnBfcxzzQVWU5SySj1nU4jUq86B2+Ibr0rUN7QsYdT4gHf5EVq/
    MmuoVUKiyNHyPhNTYfIvM0PcdguYrattxwIZ2RrZ1Ay6FrS9Afq5wBB2TgE/vt71
    NQbyZ66VF0SHaFCp5XY/q9gwe6z1FovSaFIeWfVERSaw+qeoHAwQ2TJdWw==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSB3Q0xS
    Z2h1eWdzcnVwbERVTHJ6QUp3MUY3U3l6TjJvaWJWWjdLTmpoWXlNCnZkT1FGbFZw
    aVE5OFBLc3l5dFZMY29oM3pEcVYrVHFrdDhSV0F6U2RabkEKLS0tIG9XRHJlbW1o
    STZSTXlHMCtBejRiYnExbFdWTGFYU2hCd2o4eE9rSTlBQzgKYBsIRTjgNb269VAm
    tEUrcNN8ZHf/hsEUk0lkiPIkiKcrx6t7zBPbUCXcchX9DfyVK4rVaVGTl2SWX+bY
    AZtyp45AJ05xwCDG0hU1X8xfJ4GQPb6BTE3Lqo7MbbaGAR0kqzOrfxhvuy+ObZSI
    dfvoRvk9b9l4X9A0RrJEaSsDvMLgqIlwvbk42m6Nkf1RmDGH7fcj1EJIaLiSp7ap
    dhnIweqba5YpuO2V3LkAkXZ8efmjxeIC0eQGEke6EieLSO6OmIEfhEn0xSvEUrM4
    1ayT+DHkd5cnxpkfMSeC0Ym6WjdbcwLs+ysJi5U4vxNGmT0yI2ls02ldviU2IXER
    Sox4YqXvQllRyoPbky0TWajtF8I+dDLX87cNb1XQMBgMXzHbzkkwppry5AD/Nqs0
    ZXfX2eAPU/u4NtOMRaEn6CA/wxgX4p8Xf/UYICdv3jUjDtvckQo=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBscG42
    Q1RGSWpiNXdqRWJvR0ZIMFV3a2lrMzN0ODFTanFBWmxreVNNWUNVClUxRmo0Wm05
    dTZSekNqVDNCY296WUdMd0NCRXRwVmI3MnY0enhsKzM0ZFEKLS0tIGVRcEVneUpS
    WmZ3dWpROWtHVDhwK1U2TGErSjZkaXJqSWZxVXZYbkNNdzgKipRjzxvtQ2f/tJeS
    AZdD4MQL4hwI7I29MPx6WLGWJrzhnJG6oYC0b1bOMt1dWqV2pm10qlFnKqQ9pF99
    MMu0Odp/122Ac9rXtxTpJGniCW8hePQc+anauOcVGzSALcfyeGktg5FYMLeCBIZm
    FC1iWfTXyjsbz9Bo/+J49pxsLve8NojonxsFV2NG+Xe7mLkXm9TiweYXwip63nSf
    Bu+Q3ywRGAvu2xltA8Y75uTEyNf8QUqUa0i0FEKA5QhjilA2QDanhW8QTq29OeEQ
    T6NwHZhPCxfHR9En8w/L5Qj7jyEcavPusANcQ5N49RsAXP876R3iJFTMs4a9mN3t
    pD4ycF3r22gxMEkG1Xz21OIie3vWsrQy2J7d2e5wydb56y9i+DuXN/lwBawv9838
    DKgZIQugDVU5esXUtk1URD4G5QFTZX5mg2OR0JOlVt4GWIuZHoA=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB6Vng2
    MXYwb0NVVnlGbzlGR0VLVFJ1bVN5SDl1dUJ3ZWVwbFZrZlV0dUZ3CnIwVXRpdjlx
    dk9vMEVnQ3FINWpyWnJXbXNuQ0VWOEVqREUyMzA1ckIvckEKLS0tIG4xVTdORm5x
    M0JnemZFM1hDYWJXV1prYnhDaFErMTMxTk5oNlZFb3pJZk0KHn0+e0xissLrAxJ1
    jPGyjog1wWqf1MnC6RpmKgEP3Ls2PvGXy06Idx5tNSgsDuCYHwDFNfiHsvAhxnW6
    Pw1fg/yB4yAMVzuXX9kOQ/VQpLPadvdEC8Gqe48GCKCtEBGLrU25x5yD5ghSH0rR
    cbh7ldZf9Wr+p3ErodAS9pOqcimwDa84kWyxs1KN4m7IqzdgpxZryWbutm32fsvz
    vHDFH53YFgNZKcLLKKcymFJzRs2OgmldRV0JGyTVPvk9nzhlENnE9KVoRfLl91Bx
    I0MxJ1Q+xloNyB7iQv/ohAnp+Ca4xdMNaC8k8qwl4AvkL2wIQcGBfTy8JDrTqHan
    7N02+MqMXBfkrnfB8umm7Mnpv+zFnvPquQx41mHjHK97/nvebome9aVKs0/6En2S
    SbcRl+rfFmsudAHodUI+NxyAASBPWermOXDA/HyzhMFWJMzL05CW73ZBjQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBhWEEy
  TEZ5bTNlZmVldnY5d2xlZnZYb3NlZXNGdUpuSERLWGxUTU5OSmhjClJTRWQ5TnNR
  enlqSUdIdzVEcjcwRklpMUZlRFY0ZVZHSXllSzh5UE45WGsKLS0tIGcvMUZGZmtq
  dlp6T0FBbDc3S0s1OGw3ZW01SzNkQnFvYW5BZFpTM2xXNm8KGMtfffelmPPogBkQ
  /a+GvDhtg3R9x0jhiqHgn8cNEmsplojTJwxYJBkx2rbCsdwro3/JzncuUYCRrMBn
  dG2fCnsH/qo+U3fElrsHShZjk84gD0lPAz6vw87x+4cV6mw2iRLAASMO1n8mshig
  ybeicqAkl043WBD7s1GM+tfSSlropyiLrQetn3p9r5taB48XqNULWJWZd/y+IH7Q
  xNog3hfXcMhj00uX+AmSFf0alYsURGcZ3h8UpsLEnKwaEu7TWb4Lp78mx1cPng24
  Z/YsE6cRocQ+HKJ2Ge1mJkS3x4rr2M4newtq1A5gDWGteC1Cw9+r6LsqJKyfd7hw
  +vq6XrpKI91FIwY2zcG6mYWkm1mo7X7HqcmNY0W6db38CWQ7W/dy/tjW4iwJru9O
  87ZktDXE4i2TSsFIBuKnoitdkRXO9XEL/TahGYWxOQv+xXgmBMa8YapJGc19DtCm
  g/BBhlIxhHpCq+xSoAo9cpDIuC4rI4zSdyHoxzr3+F2Dl8LbrSZvCBhp8dWjHoNI
  hK79WZ2k3/S9aaXyOvj9woC88+eJXWqtW+aaXyZYgBRnDpButrKbuzpqlSsCweTi
  g+4Y+NRSKiovaF56oPJ+M+b+OnoLZrdccMiwkBGhLrqWb/njSfpfttvb1QwuWhvU
  yrbDJEpqrvc4cu+wv4wzpRnvR3DG9aif7MaSaeQgVB4JSEKy00xcK/E7BCXanj2F
  m5cwCMsw/sLO+LVBFtaE54Xd8bWFKXhbo48yXz6YJkeTaw/s8aezpKgDrfeKZHa5
  O96W82nLwC13XV1eC9fo55vmSl1VJdnfgF6ROsGjG2OeHA47Yg/3jA9087Joj4ij
  SZaLhO2cA0quiuhf7aKr3zgsNAlZZ5rKjep0v4FTYMdIyfR7B/vYKRGvWXH0ApzM
  noiJB5Qro3MOHrQ0pOdIGATU8KD603tOTU5cImQQ9gvr7kv8TnasmEq3Cp2kOe+/
  Tpl1bdvK3DmXBhD5Md/ZkjHQZMPasFwiZNaHYNxz0Wns84SK1WEYK0hGTPk9JUDh
  /IFt8rBbziR7W6iw1epgh/pLyw2eU+OoUkH9DSK4XpziCBjVY4YyBCOMmdvPx9rm
  SucnlUouNDLpx1ljKidyO4LO9KKIylHpiqxdYL1cB+4es8wBDC04rYAPzVy92zqM
  PeqdxgufNXSf4m6hrABRhpFNcwkjpw3/x5F86AkzbjhM+jmRhNb4PfUo4heI2ER4
  4SRhhcknLFFuW1mFzJp1i0bHBQjiKgVB2g0uMFGF8laNkbohzOXXgy/H0jFd6o4x
  dP7WA0Vb7vhKErh3P+lVyrmMxMHrv6gyEPPmEakmM82g/18ICvqtFQ2xhyIHhFIh
  3wMm8w6p6FrUykE6LZn5MJE5QUseIBwJKlOx4esHqewJQn2Yb4dm5rQarbJ4wa1H
  D+CetO9yB0P1f7Ov6NPEpQHOxZbaPX0DDbswTdSOKSe39EHuVCsQhbvzBAZS50Zu
  VqsBIqRS7uyAf3qIolxxZKclPnECzwih5mEVMGRIICoq3Fb5GYmhfQ35o9YFtfdz
  BNeLe5P+jNQw3/KAdywqUQsZvl/yB9p1koQlHdrsAF0LHRjlQHc0LE8q4BOJU5Ak
  YwDVfVfU4xrxG9/830RtEWtXUkvEzN5SDnBbyReHuadphxcuwZaXrY5LQrTMdWbl
  jMXHRcSgNzgTAgnuqT3G9NUF7OYICwtS0TThFSqkgV8MPSNi5BwOlVtgTdnk3BxA
  jAvW0EGk0OMpcjQuv8rN2BL2L2bLLDlVEXI5ki7sLpn0B9Q=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFO9kJZmVgQTUMu9JI5mJkm6G09L+nmb/i385Cb+6e3dNicaLG8snIQa7q
  D9AkDlNIZ2dAA3P6NbHQ1LEWBRsAE=
  -----END SSH SIGNATURE-----
