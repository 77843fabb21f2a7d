pbem: turn
format: 2
number: 39
time: 2027-03-05T08:00:00Z
round: 2
events:
- event: played
  seat: Yes
  cards: [2C]
  kept: 2C
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 0, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 7C, JH]
    Yes: [AD, 10D, 10C, 2C]
    Zoë: [AH, 4C, 7H]
    李: [AS, 6C, 2S]
  points: {Ada: 5, Yes: 9, Zoë: 2, 李: 2}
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T03:00:00Z
  id: bc0d5b4a3018daae301ded87a02e8c30
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T08:00:00Z
  id: 4d087d0f4bd179275c651e1d886b7daa
rounds:
- round: 1
  leader: Ada
  turn: 36
  hash: 1bd22bcd0cb0bb4c8f169b81006cc26e9ce671879f59e381f2b93fdc3a956f9b
- {round: 2, leader: Yes, turn: 39}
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
previous: 25294897e244596ea31fb48f80246991712400c0f650a31e3bcfab502cf5bcbf
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: acb451bcca95e7010a78ee1dfeb2bad1
  counter: 1
  seen:
    turn: 38
    hash: 25294897e244596ea31fb48f80246991712400c0f650a31e3bcfab502cf5bcbf
  round: 2
  digest: 6d32ce3006fa93367722dfe35b78bc9d2d2b56646d3bb90e72ee71dc11fe161e
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyB0WktX
    NGE2eW01Y2hKSFZ2aHJlZWtPZlJBeHJPb0l5WHBFUUpQSXlrdlJNCi9MVElYYjdq
    K1E2ZkpOL0NWL1lEci8xOGVlblVWaEZXbUJWY2MxcFViaG8KLS0tIHBWUTliMFNu
    UnE0UFo2QjZwZUt4aFhRNitzQ2c1TU0vYW54Rk5OaTU2RFkKFiBTXvTYTbklga/K
    xO86o+/xH16bj++U4ZmmYfaIZe0cUdX4OOzHeegPaHH9ONSoa6HUA+abwCc8K2aO
    2DkhHezSbSWI5ioAe48G1nQ4fsFJodnrlg+Bi6WR5+PEbH5sqKcWNFVjHkRh0wcU
    zcvfGTpdcBRiD0V5aSTN7mBKDEBp/lm1Zu7UA5k8TFZxQCLbQhyCXB+b+NBmIFp/
    oxN0I9kWoehlfjSYeYOLd9PVWgSxkXh2lqB4lHsJJdE+gL95M2TjUd7crptCxwZF
    wAbK1r3nEJd56OOfbxQm3rOlKW6dY+M/VjJNDt5PmzNS9voBxTP6b2Eu8T7zwixK
    eGgo4bY9j1sttD822w2YYtn79ShVqwYDmqaKm0Vw
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBstXzRvAfuNJ5Bmtg9ApkjKjlsmpHPl/CrCmvr39hy+0gH9C/l8iuD2mM
    0cEAU8CBWF7Ydeic/xOuKFt3a4Xw8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 3be14e9f55b85016c2f45d955b88e258b4ded0440f5173ff7c3bccaec3990c73
    Yes: e3202c42a63f5e1b5acd1694984ee61bcb162848dad62af3e8d9686fd18c10c5
    Zoë: 7d4a44263732a48fb4da16e55b755937ba6fc17312618a95cbdd54e4d74197dc
    李: f404ce28b6a8ee7d0da55055b09b5ed66ebc4733e7253c57c11021cea1f23597
  snapshot: 657c067afc0fafe6327beeecc44797c82b531015daf6ff4f861a12a37bc41fbf
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBuR3pB
    Y2lIMlZhenNQclcrZ3VkRkZhMGhPOEl4SG10eExRSjl2V2txMlJvCm9zdFQ1SjA3
    TVZSMEUwbTlFbnZwRWVJVDRBWUpGaFROT2NBNHVJdW5Zc0UKLS0tIDJtc2dCTWRJ
    LzYyUDYrVHE1WUF4elRudEFHY1FGUVorMS8yLzN0aktZRG8Kas5qv7nAKjwX0HzN
    kKNFP5oZE9Yt20G8sVoVXy3ZSJcyBuFTDYJFIYTgAYk3Tskwh6l+Ac6AArCfUWnB
    j63sPAv3ji8SBtiMbTkpS2Bz3JTPmTW07Ooz0h+H3Z0wXqYFeVCHw78+keYw9anF
    8ULtjHqm0pN83PTKqgW/XAGE38M7+8X+IdCkmXMAsWPOM3rAq1y2oCJQ2iwFr8kS
    Xf0fe+xQZ/xRcog7mAP5OoXYQU/Q8OpbXJcW7KAvPqE6SyKK9IUpvvDFBRIEiZm8
    nvLv4M1FSgLh9kceg3qs1Ex7g5+c046+qhMgllJuCEJXZQd8BPVnowWnuFCeFDGK
    Ujzil6GRZIm5p1skyjdVf66TG8LJq7VIGwJLFArxXrLiBG8yOsSi97Dc4TwltWRw
    iFikzU1ayXgR1FxENNTDEfUyqNZWs80sGhcAg9xduDT8wY77bkYyFWpOyQ==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSA3OTFh
    NkVFRHlCNzJaZ01tZEFxdEhrK0N6Wm9QS3pOYlB5elpsM0swb3l3Ck1FRFp3OUtT
    V2ZWek9kdElIZ2ZyajlyeW9yYjc4dDRwMTNpZ3JiT2ZuU2MKLS0tIDRrYXNIdU1E
    d3paODRhMXJIQ1Y0VGhhWVhLSEFuTG1yOWt5Y3g3NE5FRTAKaz6cNxi+trviJZNs
    X3FlCvEYD1srAwMNLObISy2eGoWH828SEKTc9tV/vQmuRF/iBJwT26/LAORl0qk8
    zvTHq0+EvtN/Yvo0K187qyiDmOFYluL5HdWwtDD3ey6ko6og+84v1ux+BpdKvJE0
    Fed4+K6APEuR67Dg39VQzurANLtsOEMBQ/m3IhM7b3C90mhSUDY/SXaLqrRDIDUf
    bpf/x5WgUwnBHsPBTyYNERbct3cid6wtUVBFeXqvrdVwgK74ZtldoH1Qf53FaQon
    axuHQEj5DecAg7k516Av+EKbhFT79UdLu2Aqw5SHZ6yortzGulmdRBnk5bG08JT8
    D8/pRkljtrkMGrC9rVCwRd5CKqYONv0hxA0nnXkjjWVvEjSmS4Oh1x8vT1wCoP64
    LG3iKCl0NvfzbopWvv55ZO2+qSTnTlrIIUtUZ7m7LrrI3Mqxq9Y=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBMQlNZ
    eThoNHgyYXEyYktpVmdaenFZNnV4THlEWEppbGJpdkNZMnFkejA4Cld6SE1IMDRH
    MTg5eFJuQzgxRFNBOExxWnh3M0pJczFGVkpTYUdzWmQzTXcKLS0tIEd2OWNoYm81
    UnU0SVFMMyt3NUMzQTNGTmxKbEd4RmZMU0lVaUZEQXFVdlkKrPuVFC55afpbjVWo
    QlHSIa+6FOupToCc+48Ydta5E+MUoYibCsPRXmF8fhWsX950n/F8+QOf5UhpbMsz
    7k8dK+mZL49+QFoavh0MWAK536N9hYVUSQY67lQf4GK8/JbOpF1Di7AoysI9PXFE
    qEt8e5UYuaqEIPRTkjhCJEHa7tGRE6RYIfqDxrPkGsdeYGPi+P3UMWvsebuR6USJ
    5klBFbRG5d7BktD5anmd0ogPXUggMjWilBNpvYNGlYq13bvbwn7nLf2Xl91qHyPC
    EjRpFLHk7Z7jDr3b06zmgUyh3C3y5Fea5ryssLpi1B2Onr3nG9GbwssHdQKgNCmW
    FrGEFBmf41T3yI5lmxk5S7iQotiP3AUDCE79iwZmw0x37PBJrcGaCVmRp7IXybmI
    5ocWtbks5lIfmx/kRbG1iq6pIlWvPQMjKRQO/MtrsHzg8wEwElZ/eWjsCg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBaRlBh
    TE9wWEw4ZnBmZS9FVXNDdkxXN3FCdCt5RTJaVmRleXlsdFQvU1ZFCmlJR0J3WGpU
    VUlDVUJ2TnY2Y3cwTmI1RU8yMkg4dFp5dUxUTkZxaWtGMUEKLS0tIEQrSTRFT0Rq
    QmF6RlF1Rm5xTk82aUs4NDdQNXN4bkp2Q3E4aERTbm0zbVEKPBZjIxk28X4h5ca6
    jobUDYGtQfA0hHYfrVAo0bKdbmG2DRi/YTdf1JzAMS1q4iJd60K+v6+FyG/FF15N
    6UZogh+D9bvmm6y8nFeDPrP3XwYKHPLJsx+ZCeKGuBzKIwGl+MDkw4Cl2sia693P
    4D6oAY/OQ8T1nBjhyvKfrZ/10d1cOM+UqfQv+lwyQ7EFgOUuXcGepyyw94JlOZBJ
    a5/mRnDCEoSLTZvEfeOP7sOWpOd0e9K7IFPX2bdGJV5xdVrHHa8+aAiLhV4gO1kT
    R2Kov8Y0oJewGJeBoVW162QloiKCvwhoYyJAUQcMsIMl6/1o0ujJOavQ4ADj5qZy
    9xwOQd+XKbnx99peXghhAXDWZqapmyix1ir2v2Zlpewv3Dx4756WfOCyWtYZfIKU
    2gE7hcSg7F6uF0ZqJ8n2VQBesBmeILAOF4gcA35YM1cuhEO7oSW7MZk+Ug==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBUcWFx
  dnZ0bGlIcmlHendZM2ZBTmFUNmJONXBtNjF4Tk5zOEc5ZnQ5ajFZCjBCYnVSODVy
  YWgvbzl1SkRYZTZWZmVzM2hTSkg5TEVjWHM0a3lGajFNczAKLS0tIHJnSjNLU2Zn
  N3NXam0wSndZYlkvanpxOVMzd1MxRWdud1RCUlNuTVZRaWsK8hSwAU2KNZGLOXam
  ihSwqp2ZXXN0RUXTBAdZkXJKFSbA7ALux+WJU2L+PcrQQVH2yQjjnl5b1D3wdmDz
  aKo2qq0GGPgUHzIZVn8q8/BI1RH4YXUewIhtwiKaT3ysBTT43BjIh+bqGJgYSh9M
  95LdPkwMY8s1poL0pKRO8txTuEeEtqVMeNf3RwhouG1gh93x87RVxThz7BzUbORN
  MSDYX04cAFkZdtb96eKwPOaVm7XQk5ywL2H1KVrXaMDNwQDS5GkLzJ/advNffoKN
  rfzRHcedyBxZnhXwb/FXEEttAcAdOFpMwbUKKxVNj/TEaT673vCywFSeMYVjh7nO
  u5r5wYGbdkAPqPELncJQwTDBanGtiPSYTHvz8YF5Ov1pLOYiasnLl5mX7TCuu6aB
  Ikg80Fa7SNY0PJ0jbNMUTAuEtrZRaFMPs+d7MzLUEivSpCA2UMT3VqhQXY1m4/il
  9swF1mKz7Jd5Abun4D+R5UELe1SkDFqKBZrtkk9ssCisJQMRPGeyo3SRYV6jTTQb
  CEjCb7ZG68kz+evs6ygpdaA3b2jBoqaBr0NawxSOx9XWB6P/Z1LpokByWC2mgwjR
  3yufQPG5CbiVvVMZayTB6Nm+eLU2zHjA2uuPN31L6f8moB4QwITz32Ud5YpTJM2R
  ZuDDAEoJylR4550Y8m1fHHhULwSAZjZyTd4u/R63iylFJmGKhZtyK5vYknbyGef8
  7wnUB6h4dXGvrNwSczuEKLETNV1pOZpLX7Cj+QhOMQHEQ/PgTCnHVTZEVM4wuFXD
  4aYwy7KIZ+CJl4+5ReRgCi6Rzn8mfQ16l89bAtwje9rKpWBRnnTzSsO0C1vhG4xD
  Pe+sK02aV86R64/8aZ4vxg1Tu/bfjfZPwbmRyoeINBzmxgW0BB6pkOFkRoJPvsdD
  lc1MyOMkZt+DkB5g1+H2eSMeHYCZzRDB0dtlcE/MlcnQxdg4vZUU8i1VVIxI3yI/
  87M365n6t9QKMc/WuASvxnzRy64dOvbca52+EMDTqncUBvKPYqdbiviHFrLEtrjH
  kZbYvWqbf0wJ21zvNjbEEFD1hLFJ4VJMKsHPimKACXHyi7EorPSBv561B9US0CEW
  finZoJOAQJnen4zA8C+ua10dncxis8NdN/0ndftUgsoE5s/EbaMZu8Xj2NZ2nFAH
  X5wwZvW0nhrM+y+35xsHvDVcV2DzicaIBXJRnAF9diyrKKZ2DTNzBN/iO7cWYO7x
  rP2E5v8cyIIzk4A7FA7MTHLmXpKxEoCyq/Hf/I1kfzRCuhTUxBKFMy5Iuu80Z5sg
  rSXpQ+eKi6kOc2yWzFXdNEhnxxFmN1fj3ileZ9UDSnmh2Evl7RVAqP30gfvXG1Z7
  wnB6iuii6YGapNZNSYjOR4g9MVDl5Cpm7WLpzyFWjTt84a8X43ASFr9rWgEm1eMO
  /8ZVb+b57/TpMSZBAnQnnfNYMeO6d81mWsvmdDxr7yONxa3+o6ldZgxiYf4wouQ3
  UWfV0LPIBsb4DWGqAbae9Jnur9Iy7xyHaUJke+/GkyLbsPlzft6H68XNCCz3i2WC
  YkUftatbYs36qVcMC3xUhvF3rF9wlYa0HX36wXUMnqfSWdxsEdtzrfHCBM4Ia3zr
  S7YfP6Fmkhc5BT/AXgsIocE1HAOvs5JPXCVQgojG+68oQhUHvIkf9XjQzKcjJTUU
  bEMBZ7zsVPpnbmdn4Yj0YYqL5wvahKIgtKAQ/SBsQmoyvbIaRnuqb31kgdXOwxvD
  IH183ldIz9nOKM+SYuDlyZ+vRtSsWxAFt684BAC5GiiofQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIRV489TRd6P3PdMpnzChgzmh7QKnNBZ9woVNMo0PDy0O3Qgm37ywum1z6
  LlEJsDDY7V04DYuR/zi2y32cGolww=
  -----END SSH SIGNATURE-----
