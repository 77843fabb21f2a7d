pbem: turn
format: 2
number: 69
time: 2027-03-07T15:00:00Z
round: 2
events:
- event: played
  seat: 李
  cards: [10S]
  kept: 10S
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 6, Zoë: 6, 李: 6}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H, JC]
    Yes: [AD, 10D, 10C, 2C, 6S, QH, JS]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C, 9S]
    李: [AS, 6C, 2S, 7S, 8D, 8C, 10S]
  points: {Ada: 8, Yes: 14, Zoë: 21, 李: 13}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
  ran_short: Yes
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
  due: 2027-03-09T15:00:00Z
  id: 3a4e60ccb0cf65b0cd77416d1095af8e
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T15:00:00Z
  id: a065d4aedd743cd1284b5af21cacf025
rounds:
- round: 1
  leader: Ada
  turn: 68
  hash: ce6fd978ed86626667839d3db09da236be0c48b79c031ccbda3f3ebe633c1081
- {round: 2, leader: Yes, turn: 69}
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
previous: ce6fd978ed86626667839d3db09da236be0c48b79c031ccbda3f3ebe633c1081
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 21d9f6dd36cd3ab61bd192c1c90e5702
  counter: 1
  seen:
    turn: 67
    hash: fdf5f5d1c69027f8c5a58356460573e1fa79cd0f28e41926c47f100af4d88e8c
  round: 2
  digest: 9bd83c50bdbd6e9fa7a236e956340b0c4ff1341a08f2f970c8b2990bdebc1399
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBsVVdy
    bUhQdWw1VVFyM0F4L1VWUHNiRUlKa29WTTJGdGN2SERGRVVCbUh3CllBMTRZM0tp
    Uk1zajJ4RnloT2xYbWVhSmxWa0xlOUpwMkRaTUJGQ3VVRm8KLS0tIC85VGJQSXJj
    VWh5YzE3WnBwek1reVdsNXdQTW5YN0ZlOUo4RUdNVERKRFkKbSmMQh6fXZKpw0bx
    Lm0W/rv/VUegg2t1MYPkwvt8PADlaPTcx642uPFT6kAie3BMnWh1GzCricZoQ/am
    qEnn5sCwYM01Gt5RbitPActxINxh7A9OY1LvYwc2ea42Ie0YxDmrGkClACFgn/KT
    srrSkDDe/zcgrbrJ+krc0rIv4iJxYo0LmkNgyrFZ+RlrG3LJnvsK9J93yuVhYUmR
    sgO9cI5zNf5fvA7Hm43kLG0wv73coCKkVkB/WPhpzo5NT8PDwUWRQoHAD9AcBwNf
    ANf6GWHvB72NX6FQkhc6lbYZG7NjrXeqFk49bLJPVbpegx0pjpk2mP3EREDxzqFC
    UJOiJ1+oBW64rJQxjHhkD91oX1o36/xsBdPQMDYi
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMqw+MRouhyhy4EsR0n7V97Dp6Ck2eq4wNFAB4F+dUKsUixd4ZGEF+C7AD
    HfB0GW9JpFAAqLdTf17bd2r/XEqgM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2cc31f8b317a0aded089fb3ef7d9b1474a1c484fdf7faae42f8ffb0dd40759dd
    Yes: e64ca8a6daa15c669d20ea3a25f406800b43415cd74d1045ea16138866a4ff8f
    Zoë: 3c392c53b301c3a90ef3f7090f99abe0706f8f8241b9abca2f9b5217a05e13b2
    李: 272db4d80f3ccedb113c1469ff76e81a47b311ac3df211d2cef362ef94582135
  snapshot: ee7df30e17f18b38e51bd938c2bb71763f8c002862b0a4f47a3394df8645699d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBXWitQ
    ZE95OVQ5aEIzVHpYcU45enNKUnFDdVp0RTZVZmtTKzhDaEFiWUZNCkZkeFAwWmUy
    UlRRaWhtVWpnR2VjUUhRRlpadVphdExTOC9QN1JLck5TYk0KLS0tIDg4SWN5Tko3
    SHM0UVRseFNYSklzZWhsSXFxdE10bDJGZ3JwemVmYXdrQ2MKfz7ZFxJI3ym9VyvZ
    ajTV3IONqX2oT9fXgJcwhBlZDL1LqlSqbPFKFw1Ci6WyAdxrFNswB7DEB6p5K3JK
    0ygl1lckbPt1lFYMtsxHRCyp+AdhFVgU3Sr7moP/UNhGuegEit5Cq3f+QMA3rMWX
    auPw4QE7twm/k8/2uRIEvKEgaACN4Jt9QQtDaNQBXD/faMb1sHRBJXPaN34WkkIR
    +PSkJsLZ09oNehVW1fNsyK3MI7vqt5XJSBBaRBVnvvxKlImXWm8ZsUlTbxJHyHiS
    7PBVmpaDSNg/HmEK4AK5U5oBq+daMnUSTxKo3aAl+2Lf4XBWF4HtV1wdM3eB+d+n
    6eyA7TSxm3+Ch+K+NDo=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBMdFZT
    c1RuUGFJbmxia3NYVTlWMk9Dc1RLWEYrZElsdVZ0bHFXd2p1dVYwCjYyRU8reHJx
    alVpWnNQcHIwVXlMNUM4RmE5c1d4c2lWK0ZLV1pVZ0tOMVEKLS0tIHBaZzM2ZkJh
    OUdpRjJRL2lXZzFpQ21oNWsvN1JhdnhUbHJDSzJOWEZqaGMKtMqZUinez30JFu10
    F0PAR/R4BwITItX6qD6uB6EqbBVXGLy9YG/x/eOFt8pNJ7oBPISP2RkviN7H2CO1
    B0V4DDDfq8miqYdeR+gehqEE2bQpGBABzo6KLJQ3QzcWK++dPBhDNS6dTn9Mpu7T
    igqCvzK9McOY80eMQBoPTBB5YHhoe+jHIJp+6r5tpeXAoR8d+VtxshaHt5JP4bKJ
    jZb05hjBdlhQydgimOMrg7daKcNxHjTYX0y3bIqTQD/DS3SNGYxy0VM0yag9mpkZ
    lLcp4M20MXF0UlFouGj9fLVJlPwCtzy/hY8gu9XzvkBlGAQqt94K9I7WfNagvxdV
    SB2Np40uY1hw4EDEViU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB3KzBN
    VXAxR0M4NS9ldFV0SkdwQy95YkJPWm8vK0JKYTBKeFRMaFFkQVVJCmsvaDI0RVZr
    UXlPRFdNSk9WNFpYUUZ3OW9nUnV0UURMY0JJUGFPdUwrSTAKLS0tIHlYdUVsRWJs
    TWUzY0lTTlFLOWpFVGJHSGFpVUpYVTRIUlpBdzZqMlRwbzQKqpJ2ujP9wop7q+9q
    H0KQVqTEuL6iSwllwPdSc/C2+GO2GIgjZtojnVIkufIFrOeRgq4hr+krEMWtiSlA
    Vpcr7J1dOEqYEklaiNhCDGh+as6DKL76sa6oUgWaIV/fEQ09egI+6d7gCBQz+KVr
    PjsX+4LL8zRlBwPT+sQUDbYWJwrGnPpBEUGKo5Z2zdXZS+ztWnHFZxyWw4zqeAni
    HEpzyL+37mznqp530a/6kUO2N/QHeq3NSGc/fxtt/yDqFDL1XjpobkYwuEuLgAk3
    CxBxLl0gIdLxBsKIcL54YUTpGBJ8ojUDm6F9XP6N9jUbYXu+f2xMw4CORc91Jy6g
    7nfkssidW19578ocUSCFzDtKtsk=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB6d1FL
    N3BkVHBDRmZkMGJoY3cvenVEaDZFQWwyNFIwRmQ1eE5nTzRhV0ZNCnZteGdnOVNk
    c0lURkxuYlY0dXM2RkxoZTJmMjlYcE1QOUQwZWNqUXZ5R2MKLS0tIFI1U1FaTzh6
    c1NXUGErM3BWSmk5blpNbzlQZThtT04wSDJjajVIZmxncmMKr9/Ekpe/yIQoLHoZ
    bVt5PqJP8TE1mpGp88aPIkZGxN6oczungrNYJ3LLmNCA+8B4kgWG4lukd9Oyzwr9
    JVRdw+AWa2ZRuDuOHmKuO5NRp19pYhgFo6cIubjEjbVw8f5RFAcS+OWRvvSlFYra
    DJ6hKi/arg1379bC5p5W92dpQoSQqzpLZuYy9A7n8Vd2HbCcB30yD/CslQJHHWjT
    wW9RvxLf3GFDmFYzYdGoQn0kLK7kR6LFIvWJ8sFb3YQNjUmR7Wmlf52gIpy1LCkv
    cpnlt0uxUqh5PeVpoyzf3fSCaZQt1QJ1ZMUSi5kS1nvcqoawXKYFDmIx9zjpd6VE
    MEIbOXaHUlSmplApyjE=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBOa2NV
  cTExMWxXQlRzV1Z1Sk1mODkyNGJtdXl6eldQVlpkdVBpc3hlUkZVCjZsNDg0bVAx
  djB1Tk1LWExGWEp2b2Y5L3BYdUJpZ2dPZ2NDbFAzaXQxT3MKLS0tIENsZ2liRVZa
  MkpTdGozV2RES0JwSlVoWktPQVhMMTAyMEdsTVAzbFhyZDAKmnEIgf3hklC42MiI
  j4A5UmAUsm6rHcjmqUWG05cGFr5OB4dWW+AeB14HU2PO5vTXxKVIsbvPEsCovrAu
  KAk3W0knx3r9nAEPKOIcVs03k09ikpS6B20olHfY8uV7Hz5hDl8Y9v5yT4UNo+/F
  rDuttTRb1TSrQKlZW83LBMTa6+4YXzTWCrQSj5NUR7BDjF6GWPn2ZqKEquZfKzlU
  QGraEMzuuI+ccRSRdzrGdVRkK3K18FGp58P6IO44ZsZHbyL5VgZ0PqS6DhndgBtO
  d5rb1UqlAv+MEqNrBZtHS8cHAj8F8x4z6QxQoDajD1fgJO5gQ+ilQ/Z+Di4D9Y0w
  F6KxSEovKq7wWrdrJa7pxr4L3Aa008KR25h8gj9Sz9IPrF42giYPFC3SHRbgXZii
  s+lOmzM8Zq4IQF5Dquoe+vIU20RE0TplBBcqo40V8wK6733kMLUfiKhxhJRX7gR1
  O6zlqRRY6gAkfzgM+egHajVsYJfQgSVU4WkLChPXDuyQe5q9JumgjdI92vnI7vAE
  vCY6303ttStoN1WqfGzsFj5YqQ/ulfdenJD5Mu0rUr+BaJ8nUSh0zi4OtT51dxs7
  A2TeXwtKuKjP7odfsFRyio/6mS99zYMg94skgbVV32WB38K1Yf4w41gmPgmfz7I8
  4uMLMZeNc5QC2cG9KGcF1GOdq5Hzo1K9MoAcji/lxiucrZ9NxkN42mOoiT+Hm7hb
  KkKzrwjKZg3bx4rDEOewMzOe6tSORJYOwILDaY9e2HvpdC808unv0je4X/JLgbcW
  pzClHY7S/DpglitjyBGMFO2m6LXTDciP2y1iT+gVkUV5e3EOrv7BePwQFnXtz3Se
  qd/Q3EvpK6mlyY4C3xAq6mLpc4MrJjbsuXhwSXmzt4LP9okklqjrN0dsXdWDOcpp
  nQFkLWrrKeXr1lsVYLyqSDPv6sktteXQHaplKaf2+Y/4SCbFTMq6aDSSLmp9gKw1
  tSyc156S99EJgrBPISdfwey1BbdaiiQWYVJFKJ1ZaVWerb5G1S8j9L3IcSaAuxEF
  yPTJxLJq8DZnSOTxD5qfZ7DFxf1e48Iqy6YYjYD3BNX0SMXS/G+1AA9BjNGe3sVs
  gDJ1+t8cYVTFiPMUAg7qo0Ww8OdfHpDc+vtz5aRSaE5M9/Eu8ysL+vj5jYhjXoCs
  VbA20iWAhx0du4icudtE0PgyI6A9a2hAiTTfS9tEm3bnybvLAQAlra49nOQQ1Gwk
  TqjQyB49Ys4RtCTiL91muFKm5wuLxHXLXmvnHHA7DvFltClU/+sdKtJDbsZAmdPL
  hCw5DsOl9a4VE9rX1ya28LhPvChtEcRBXvZBvp9JM+T57aaKxwfbzitbAFIpKz52
  Vym7cjGe3Ee2hpz1Ekc=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOD/aas37L0D+it/y46KiKouxPt3UradqwF8/zx3r0xW4eEUt29cjgFljN
  pKYcQJ4H8TMV9pBypKvJejtW3OJQA=
  -----END SSH SIGNATURE-----
