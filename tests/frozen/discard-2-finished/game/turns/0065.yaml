pbem: turn
format: 2
number: 65
time: 2027-03-07T05:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [JC]
  kept: JC
  points: 1
  bonus: 0
  gave: no
  discarded: []
- {event: ran-short, seat: Ada}
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 6, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H, JC]
    Yes: [AD, 2C, JH, KD, 3S, 10C]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH]
    李: [AS, 4C, 9C, 3D, 8H, 4S]
  points: {Ada: 15, Yes: 14, Zoë: 9, 李: 19}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
  ran_short: Ada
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
- seat: Yes
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T05:00:00Z
  id: 9214ba461684fbdb1e006d4f1e11769e
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T05:00:00Z
  id: 7ce6097b6c40d52e11644c8394d7e3bf
rounds:
- {round: 1, leader: Ada, turn: 65}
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
previous: 6e8d5ba8b912d9cccf739415412182f60e71cfbc755cce2a8fdf5d16c73f7329
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 64
    hash: 6e8d5ba8b912d9cccf739415412182f60e71cfbc755cce2a8fdf5d16c73f7329
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEqKvL1LBsEXNsA5hnxkM3YJjuMYvgyac57z+ek01wlKKTW3IYo7WiUl7W
    tmdYXCKA7K1nAEaagIY5MeaM+uNAQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f3ece6b804dba8e2a930d8180e9ad7cf16aa85b85a3f929e5d4d2d1c6b36d92a
    Yes: 0ee3cdbcd381433dc2db1be0d04fac27c9ed951d862e421fc234506d111b76dc
    Zoë: 27f2fd1fe44d57971ed9493be2b49351941674d8e2ac319b86dd634cbd93ffbf
    李: abeb790c58b19702e2f9c9d12b27a7298265ff042c5fe7ffbdabe2e59d35e42b
  snapshot: bf8fa9201a2ca297fe4e64e4d36e96fc7bd47e59ecfcd349ec8b848cef192ff8
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBEK0d1
    cWs2NVJnMkdRQlJjUmRiNGJ2Q1oyd0hFNmU1bFMrcU82WWFNalI0CkFNNWdXVHYr
    eVdtdTlWVUVQSytFTlVYaVVoYkRtUG9FUThTcUtOdjhRL0UKLS0tIEJNRWdsQ0dv
    WkU4Z0VaS0VrbFJoTWprd0F1ektMYWp2QzNYUDNIb3prOU0KifQsYYG5dIlyMcYe
    EGbREQRFyYIGcz5y5TQmX7siu81WajuYPkLyvOWrkCOO9apEqnuFbqTwrFbKdbHL
    BvK75HI21oqTEMGGXbnbEyVJERkh0ZgX2WQtBg1/bb7Ds6k3qF4f3yaSqS7nR/Cu
    hst5zxfNfXei6kWEUTZlCKP6+YRo4SVFfwgHbPRzH+ZhQiWg4NP4m5RbV8Tz1Vyz
    oFtaglsPvxqRlIUJ2Mb89dNs8fZwmtJ9k/hhI7/NsZzaG4X4V+YSVjn3hKbCopS6
    KoZYNvLJ9kM347zNvCiRYU+eJfb6yYraPgZY4OaNUAw8TDmSm5DJFv36TpBoRcNw
    2sXo94P2Guvi6/rbjffJmdp2qUi2tsGtgQQ3IBeHAYE=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBHZHJ4
    dEVWSlRsRDFMZkg2aEdHSGJicERxYTBkVzRXYjYzSWVoeXV0czBZCjJoRW1yVi9h
    RWJVM1pHbHVuZ0pLZ3dwdldmNU9DcHpuUW5kd2ZjcXNjbFEKLS0tIDd6NzlSbE05
    c0JxdlB2eVJFd2phdlAxclZtTG95OFRiZC9IeThQN3NIQzAK7ZGHu7682Z2El+OZ
    qMhqcFWA+4AXRvDTILIA79+SOjD8yEgwEgARrgI8UIrks9F26N2q7p9VTLJqHJ8z
    RfF36xrZrJ+Xbyr2n0eImDDJ3/pusUf0Q5foCzRqddhXTNLR2Y6Hj4u41rkiNINu
    e9oOkeQgaB+X0VXUEj1fAN0KbFdw/uwC/oZMPSV6GeyLlzXxen5eYqV9/5OqJz8E
    ZV0GsysyqZIErQ9GjcGr6Oxp50YDvPxPAFiN/SVC8TqALhDpggxAmz/E6vsX2Oml
    Sln0Y7TvqCNUa9l7e8f1jntimQM4tgXTmhJQo13IxazAzFHau8iTYCK+VgTDxUcm
    ZOoEhmw640fW4lBCQ2YZIvEQm/pZRJBiaFsxu0o2yWU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBtTVlM
    SDdYSElKdXY5cFY3aHB2S2Q5ckMzcXgxWWMrMS91UGpwUUdIcERrCmpMWWZNQXBw
    SEpaOWNBTDlYY2xIdTBqMUlxZUFQTVZzODM4Z3pQWjZSaU0KLS0tIDNjdDBKOTVz
    cU1aK3loNHd5My9VSGF1aWxmMWNLUFN6ZnIvVEtXc2huamsKdGFtB8Uerukf/eaB
    LkeD29RjzqfbFcSXbunRpvVhpcUVYtxo0VOcrHTTe0A8ro44OyXIYQIiy6nyV1f4
    jFv3uXhg4osPFqNgh8Ud0Ws2GThbbB4huF+tikVWXrd3QXE4FZ0lgITfmMKvnfdO
    Rig1lOMtcy4THaynJasCkQ93rt6FTDTQZVHxQ2YAIndbUZYNpBTwcUraiZhV6a6X
    cZNpbUZfYQwtznNajE4nEMgxl2oNcaPB8/RbZKvVssjtU/uX5U1adLHPmD23U5UO
    wep/gUU/7+2PD2Pd1vgOvEqb29wpTak7wMfUBVUay4o9sMuwb327f/aNaB+OeRBj
    UXOC6s6qHHcaIH8YXruP7n424LGOrOLyJso=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBDTU1z
    SHA5ZWZOVWR2UnlmRnI1clZDZnc3RFRlUXFaeGNnUlZaSEozNGxZCnZuS3E0cmFY
    UExDTjRzRklhZTRaTDBwbzQ4WU96TFhKVFY5NVQrMXFFRjQKLS0tIDFpS0xGeXRp
    MS81akJLam1NWnlSWGVDOUpVSlZ3SVEwVno2NDFMMXBUeFkKzy3Jf0iYIzaRLzTI
    BsOC0aGhyWLB4BPJG5GuEYkbXUbnZqHUdCqbIhHWfM1/nmwFIh3hazbMCvuDuprJ
    eLuXLuh+rcE0OqKarL972sOfHrgnJ+WoX7U2POF/Dzo34xWyFCeFJ2QqJBpKfL9j
    O+dXsfjBOyRp2z1UBwPhSH0OJ7uEPaVmMJ65qw/EVpu0UJz9D6S/+xsvXItxDz9t
    kefGmLonHsrIvOSnR/4HwqV/j2RIQMJPLDlmv08wXWyvdMBWlMBiBk5S7aXqUUgu
    ISmP+SH+vNWSOq2dTKAr76oJE+BH1N8FlpCy1y8VfhYJI/s5VS50UWXBDGW/MuOc
    sgdURx0EFc6nHcLg4jW4RsBFbMer9FtGVBPG9Vmes4g=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB5RExB
  dVNVSk0zNU1BQVF2ZTI4YzBVWFFGektpT0RJaHRIMTIrNXVDazM4CmRraDh3Vkh2
  bDJ2cnZ2MDJad1dWMjhSMEtlUUNvMUcxOU4yN2t5ZGJSSVUKLS0tIDhqOWVkY3dZ
  Ym5PNTAzdWY5NVU1NjhaZlVZRzZOVDRMT2J4bS9RdjArVEUKn22QUNXvULQfjJcY
  FF4AUI7whikL0hTln8NnyKbsckmIxkLK3vuhAKKsJ2PFVMyWNILj0EUtBVtxWTLh
  ma9InvmASaV4YfynAB7Dv1DsPMsHcfP4K/e8Qk3lVzpLpf90/twLcitZhjL/TjJS
  wakL8G2okXEZxs9Vw88ntG0/IsmYRfnE33wB+4CSNlVSLzdwD+K97gNor4n4uDKJ
  B28XcXtNetP/tJg+qlMcTimxI8H8LUxBbR3uBNyZUAkhcbWzklj9y7h/LrPl1Oy0
  HN/gtgOXywuR7k/Mkv4GxHgHk2+crnDBDpiCG2q07fU6wNn+C7B9YG6knmSOs0z5
  GZfvFFHbjji5wmxPA87eBJQLVNg92G1mFKcx3YNam/dCWD6jwnj4y+BJ/vqTEIlO
  A/BBOGP+eB9UhhVsu7srntdzkPpwoRBfi+/MAiGOO2QHWdcLHLbIydbAzwA8WrfG
  o4p+usoHQ6zq5eEZmNCw8n50BdkHHNLY5Pgp99FCz8mggQwaSh6x3Ar7pg4xfRKG
  ZJEo+7ZZnPbxaaNf2SJhhMwr2Glhb+idbFVfGywamNbIipJytb1H7FCvinmFCgM2
  tjLnu/v2VfBRkAOQk4Ue8gcVGn2cwyp3qyjlbeAknJOpJ4vgkQ+jt9R4aAjR0N+S
  M/udZmKVId6D69o7G9A2V3+GWPd1OCKLvjm2X1iBSWJwmUmV4YKl1YH7IRNNNZVy
  WCPRua2SZZZc1ehtqJSksrnbq9jAQd3iV8u7l4enbserK/WSTcJeknRTadYW0PQh
  Aal7Y6w+87m0g0zrj09fJiE53NhKL4iPR6ReFF6oI0Cld6vB2/myj5t5/Hghbwrc
  f832kc3W/GMcsKNV59Sgw2ShBjNfQnIYz73PkFWAlolbCXwrIVz+uWmDmU1YRmV8
  rOLi7eMu73oDUlO0UE3kqvZvMjy5BilvNJHVa4QL8TNgQjabtcccxbiaatQZagEd
  fBOALwrPmhrQfiu/DZPRYgBy+HCYcmfE7DBh8JKAqPYAO2XPwXK/b+l8r587I8KC
  UZdeCCYWrPDPwkaAYnuoe/9Bx8lfWHN9+LPQL7Y1+DyTVX3hRbKpeZgHKvfdib58
  fpzj6LJVN3+Nvt/Bfmf+A9Oonb9+v72YFhA19ufGlDfA5ZYEKku13irPNDzkwDj0
  Gf2sMzEB3FV4dAQ2Y/sqb9RxXygAE+YvJ0qw0n/JszIemFxwahOHXvtYBsp7L/8v
  Kw/+6a6CbwOc1CC0N19j/C4MWcD4FLxVx7bZlms+nrx10ywqwCRDkL40ugoa7dkQ
  0VpAhU+F/OL/ZhN/oOu+I4Dj8vRJmYzTJJgFgvyXBKzhVxz1XuN8lXq+8albQWH/
  o5v6jDbP7QICv821uknGBIyhVo5abAJ9qt01+Eb1VWniltnf4Kyb/z7374ZVaZHi
  XNpQx+wTWLYPVkgfgPQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLynwM/ja20DhVqg8Z9dvCRXdRSYeubzZHvctRM5nvxQuJVS7hGpWT+1f0
  EH+b/hvcHsgAaqlWJChvVSy57wwAA=
  -----END SSH SIGNATURE-----
