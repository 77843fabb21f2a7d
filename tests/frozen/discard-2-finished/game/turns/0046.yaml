pbem: turn
format: 2
number: 46
time: 2027-03-05T18:00:00Z
round: 2
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [4D]
  kept: 4D
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 8
  stacks:
    Ada: [AC, 7C, JH, 4D]
    Yes: [AD, 10D, 10C, 2C]
    Zoë: [AH, 4C, 7H, KD]
    李: [AS, 6C, 2S, 7S]
  points: {Ada: 6, Yes: 9, Zoë: 3, 李: 6}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: e28287f8f94f3213794f433676a4769c
- seat: Yes
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 9247d625d18d88b9441ee188fe31d447
rounds:
- round: 1
  leader: Ada
  turn: 44
  hash: 94293260e39cb5c9885ccd56d8d12b504a0ae3e68fcb2559f8d372d4314e9eb3
- {round: 2, leader: Yes, turn: 46}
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
previous: aabb6dda4bd757e95a9d940e52493c612cf58c013fe7bf090170f01c8ce008fd
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 45
    hash: aabb6dda4bd757e95a9d940e52493c612cf58c013fe7bf090170f01c8ce008fd
  action: {do: deadline, seat: Ada, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQC7uVlPQcfeXTdPj23oD/6fHE3UtbH9euHR5LvI03EpBMbmNpb2A87DkO/
    1tT+zgDHi0b62T21O7rLzCImlQ4Q8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 8e78f9cb4880684adb9c8bb0c4c50605ddd650e31e2a9a858fae30447d685343
    Yes: 8467143ca56efaae238774f81dbf303f80615c23038928c0720804ce36ad1312
    Zoë: 6b3dc908eae2db56f743d73edf28f19a2ef2fefe9967e01b6fafdf8242623a0d
    李: 4141d459afe14b9ebbc95bf81b209a3e4e9c4d23e7257bdbe168402469ea4583
  snapshot: 5085ebbcdf31a4881b961f91d0b465d6d7641bfbe0c3b4db4a84656bfb108d6c
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBoNmZB
    b1NZdkxnT3dBZUd3cmR3UVpiV0syZ2JMOU5rclJaUS9FcmkxaEFjClJ3M0ZNdWIz
    RkFRb2poOWlQZ2NrZFhzYktiOEtqamU2RkQvQWtkTWVKU0UKLS0tIC9EeFlkOExt
    SzlZZWtGMFJoc2xNTkFUcEVRMlRjWStxMUhoSE1JSnpFYmsK1moU5HAIzVihTiIP
    O2nyWAKKhwotaHirHdRw++64rEN5QU54x2usBdw1R5w0THZlfMbBl7IKtMgXquS1
    7upKCM3QJRBgZG+B0C1AKw6AntgI0rbLqJjnZTgoYpzkRVao5pCoqApN4CA3no0W
    k+ZBeKZ27a0AeYbPFgQzKvwqZCTKTTtFFMRT7vHGFyheJbureyQ0u2BGewbr0uCR
    WSpH1P7D5ULelMPvWc5qZCXGzrQPzqIWjXo4uIdZZKlO8n4V6q3lWH5TP1OBSFaY
    cBfriZvw6kO+nYCdnuiVdrjTwm68QURarDDYqRlxbekq7XhLRb6ij0rf8SDZ+NO/
    Q714h8jT8mPgg1K69TGwWFRnO/80yDAes/nY0vw7aSEB0OLyVTW3YTBu7w2cPpnP
    UX0iiKwXxcuUlKXHad2xc+nyR9s9wkWO9jvkqPDTTduECIOMyo4=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSB1RFZR
    RjBPOEkzOGM4dHI0dnRTbW9OcUNvQmY4eVJGeFZJODFEanlMQVNzCmtkQTBmWWcr
    dWR5SmRjMmxFd3RhdVZKN25WamtrVzVLdVozSWR6TXJBUUkKLS0tIEMwWVdHVnpW
    Q2lCWnRFSEk2VDNBc1UvNk5jdVhrQytYRGNwV0NRdUZJNGMKn6vS7+J4mFrWjb5Z
    cZvubIG1Z7p0B5c/yIl1HZLxB9Mjz1EyXS/2SqmG0X7FpYXnCLrwRVR8mrJD70bC
    H2Ui3pMEfEJRzNA7E/UwnmPUX6zYSbqh4GGfiPcCU5MIc8immgyTiFj2VEP94Xw0
    FM0lPyRhl6a75NGLWnQPQfvirApnQQQdv8esDM1H1wJ0CY/uJLGK2ctcCi3YpL9o
    3wD/pil07jpCFdMQwUo6pCj/NH2jmRRCP55NpwhNOKG2/RoEiD/vOkyq5wWR3uzm
    2KX0WgBN9BpXa/f91OL0eMeStwFmRaTGHDFic2ie8xBlSsulj9FmwKITIwvdvRhT
    6Ijn4aikdTounle4zWN7FklZrz6hQfbJwWh3alWGVk0x/vWyly7wVR21Q+XBZs5u
    hTEMKKLsEG7tzWaRmlQP5rSmuM0815HRcEbrmgdwW+y4M9ARe44=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBxaElD
    ZkNCaXBoUVZNMG5LK3BzRlQ2U242NmRjeFB5NVo1WkJPYkpUT0FJCnpQLzRvYlhy
    MHFTTU1jeWVHdEdEWTJ3R1RnbU5UbUZXL3REMGVsOE53SncKLS0tIDZxRGVEcjhP
    L1RKQ0U2SEFydTIwY3RyYkZaY28wdEc1QzA5VnJaSVg5eWcKola5ytiX2tFptuZl
    /SWEUWVbvyX7Bgw3Qkd8/S9YGsQENtqTLkSBMeNJiiJFhHrLu6fM3mRC7tUqvXp+
    2axvEwHEMZMC+CoNg2rYazBs3yLINmX4b9Nfn/dWyTDEoOK/LL11t2ptoMKulw3O
    ZgcJR4Dh2YYVSoi+EeTHZseTeN1TeI3vzeRll1NLp7qDshOlyqJfYyPeZzf8t0CG
    L+YTUlcJftJkyJxYC3oIn7EJ+Qg4DIna/pKIZdmV2KljU7pbd9eLL4esRwV1Bt7m
    79CpSZ90jZYXOqQTF+vBR1g7EQ0P7BSX85U5gZDaqxXq8lKEkELJvcSCY087Z71L
    DPic+oDBVR0Btglqks/mQ2+RQQQomWI67lYlGtRldFV6r/II+kEPT7KZ0cEI+tsG
    yfnD9kHjDAKNau9DgUvrRev4kJ0lzCBQo3N/D34H2ka332xIo2M=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBOVldt
    dzNhSlYwc1Jsbk02UUc5TUt5MlJQZWNBMCtxRnhpSWJJWmRjSld3CmJqbjVwQnRC
    L082c25pNS9GOUdJcjFBL0NkRlpYSzAyTkVQWHpBQ0Roa0kKLS0tIHFpTUxCNHEw
    UDJHbWJCNjlwbnlRM2kzMmVsSW9tTjI0WXNIUGw2anR5REUK/ynm7mqu0PPdApVl
    QsgqnHJ3xKV0aaku11qXhJmBYTPd0f5o6Sy6Tjon60X5kwVonFxopjhDQxXURpv6
    lb5/a0xlSS9B4Nj/fYyhkP1SE8LQyubJEGOZYxBIA0eMEFSEx0twuMzBFYXHfxxA
    mbdFy5TVsO+Fv1VCiXH497lzDMYSIAcJM1BF6/n+96k4zTEwy5YUUkBuKEGbJD7E
    yRwXGgPZTkgcPDm8PFZfDuNsVOYIP8hAxkS/PkI8ty1YJ76Z5bNUkcHl5MkYAXU/
    VCW9/LIgr2t5xtMGdXFW5czTh8876nDLyTWoGVg/uwDWE+gN8HpBqVEX2rjM+bqP
    SGgqz+ihKWda0GxJp1L/8Ey4q7Iv8WtCDLQvtZGKM2qgEQwh+SAB438UVyow3LDO
    +KuV7smcb+E5KBeGPo6cp8ntqfN3crdLKSN/T82QlTxjQcSt1NA=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyArZ1hn
  TUhrTjlERmo1alp4N2o3VFp3ZmlJV2x0THNFd0s3OTh6UnZRdUgwCnRseGJxbnYr
  d0Jtc0FNNzh4emFvOUxtc3ZxZWN4cFV0U2swQWtsSHFSS00KLS0tIEZ6cS91NktO
  SUZtVDlteTNEaytpZ2xSWDRudGltZU9UdzREZkd1eGZzK0UKLJRaGDnZrOMXnAkS
  Y5IHq2cTHHKUjEm5Ye0lNVuadp9PkBT/kR1IHskBNI6CiMA05LB9xaUzs3kgdc3e
  L+I4i3axqtKXZmlmSVBHFsIWwXUlqG6+4Y4ULtC9brFckMFrxP1H5cMJw2zwcor6
  dyzEXb+V4aZpPRcTupQsJVB7I7fVf1gw35opWz+fa3u+UXbuDSGh36CR/YdSlCW+
  gbJyWR8cyPRAX6fJLxchdbMLs/5e8gB48Fj1dw2Sfff6V2edEJLiFlKsCwMIxQwQ
  CEfX/byICb16yrXBQ/H1jevaRm0CMID7c5teI54qKMxKhIBQwk6kw7r7FVYWYau6
  zK97ci0Xi5S1x2my3pDog54bXhXFyPGNIrpvEa6KmI+SIq8FvyRAx7HifbLgroht
  B/NPuvIgnkef5VRmeUEbwx/go0jzE9IT68kgZ2I4CIrKMlW0KXE5LHo3/hiPItif
  sXNmT5x8XnmNIH8PY2AiWsQzg9lTjiebsPTT8Y1XDu+NoFyIml+QDe8HYAhPG7C3
  dx271L3ynX3OPYJKHChGO9cteINSdZkJP+xUQzC8m6ggz99yNXbHLN3HM9F5TscY
  KelwCjvVJ9Yql847mYcFnHMqi8dv/Mt0B+74rWqB2u2OLB+cCEWrWVkFgauqWxOW
  ywayaBfSL7w1Jce6WKT3QQ5eL31AgC7qm1b1Jx1I4HZD9s16rRVI8dB+sQpcrQ7/
  oCQ08sQOz7KCmv9ViH/gdswTpJ7nWa6hTd/1KLA6Doc8umDwXuyo416j1/oDPIDG
  RFvl3NikB8oSeuzBzjLjnpF9YeKtl2FBlTJ3YRmyhkVVjTY6f94+Vu7shhgsRj3f
  bZGNPzJKGPKpp70LsvKaQyna7iyIpP8P+3VyKD28Xd8AoavYu2at1udjgsOPZsHE
  +0B9dNVR3OeauoKYzHkhCQYgzq4DKd6cnWnXlkHAXrN6YIpcouMGNEY7Q7Bv+fsS
  vLOkLJIA45GlY0tfyNm7ZtwDLIZHLNcDtqjlKbQAS6V9w0BSQgark5oMAt1sJaDn
  TALDWTWjHhGFbOliYrz6rv3Mrl5yELO7XgYPb/VrqbW7nLPiHnn2pngFmuMhy83B
  pqFE+iBkA9r88GBWKcdeIk7dv6yaFtr8RNXAHgCjzN2JOV6Jzu8s6JWdAH2vG9eR
  0Eo9Y/TNMplr7oOHdwUSmLl4JugpSRzLNGgbE3r7hIgtOP5e873WeW4dwUIwv8ev
  AfsyoOffyWlau3+p3y+IBxXZ383+MFW/nko8qz7jYC074qYWWfQkQlYteJVXNHuc
  whRxQ8EeNBjFtZCHmHA2bW6D8LVfLfHnbnaUGq4cmzvTrzInQJAZ3Wx8NRJ7UwWu
  ZodBuC4jZBXhVApD8xITsMScFbx7IXP7umW5qY7gzGdtg3Rhc1mWptQUaADHij6i
  DW+y2nskVIjFRHpHD8zZtCo57b+0ieZzkBfkT7kSER4p3wu/5IDy9j3KDKQ1SWcX
  c/8kUrMkQgnpsqpO5v3Q2XrPjeIMDaXI50HJjxi/HY7dMcquwwnIb8nCEU5g9J1o
  vMh2Uul9G1cYOZSmkJR2AAZwaVD54hmz2p4pTHV+idjs92w8bxBjVZikNljDV7DX
  QpFmnukTPJI/lccOyGmJ4Ot4KfB+PNTC67pnhnFwAJspmjHCKuRAvrAweol2XNfC
  l6N0G/czilEb6EzCBjv5jKmjx2gf8sbULb4ErQfhkT9M1SBFu1izWJDLD+n3HPfV
  Ad2JpsqnU/wzwlXvQgWQQDy6CYFf49omMjtLBGRU0laEtXp2og==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQB9ZM0mWiBSQmAUuqxrpq2Oje1A7g48nmq539rARIQ6ctTaBf3+KjQUvFD
  bmAo1Re0PsV2WiCKwYD9JYlQmGvwA=
  -----END SSH SIGNATURE-----
