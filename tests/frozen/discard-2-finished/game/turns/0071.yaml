pbem: turn
format: 2
number: 71
time: 2027-03-07T20:00:00Z
round: 1
events:
- event: played
  seat: 李
  cards: [6C]
  kept: 6C
  points: 1
  bonus: 0
  gave: no
  discarded: []
- event: round-ended
  round: 1
  scores: {Ada: 27, Yes: 35, Zoë: 27, 李: 35}
- {event: game-ended, winners: [Yes, 李]}
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 6, Yes: 6, Zoë: 6, 李: 6}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H, JC]
    Yes: [AD, 2C, JH, KD, 3S, 10C, 6H]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH, KS]
    李: [AS, 4C, 9C, 3D, 8H, 4S, 6C]
  points: {Ada: 15, Yes: 15, Zoë: 12, 李: 20}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  ran_short: Ada
  discard_pile: 0
  discarded: []
  revealed:
    hands:
      Ada: [6D, 9D, QD, 4H, 9H, JS]
      Yes: [8C, 7D, JD, 3H, 9S, QS]
      Zoë: [QC, 4D, 2H, KH, 2S, 10S]
      李: [KC, 2D, 8D, 10D, 5H, 8S]
    stashes: {Ada: [], Yes: [], Zoë: [], 李: []}
    gifts:
      Ada: [7C, 3H, 9D, 7H, 7D]
      Yes: [4D, 10S, 9C, 6H, KH]
      Zoë: [2D, QS, 4S, KS, 8S]
      李: [JC, 8H, 3D, JS, 4H]
    pool: []
    aside: []
standing:
  round: 2
  scores: {Ada: 60, Yes: 62, Zoë: 60, 李: 62}
  led: {Ada: 1, Yes: 1, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: yes
  winners: [Yes, 李]
requests: []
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
previous: 292ff7bda66ea5554ed5c1d62ec3c84b399ccfe1554af59817acabdae55801be
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 3a4e60ccb0cf65b0cd77416d1095af8e
  counter: 1
  seen:
    turn: 70
    hash: 292ff7bda66ea5554ed5c1d62ec3c84b399ccfe1554af59817acabdae55801be
  round: 1
  digest: a607d0ca3f6a581fb9c0681e64ddf4e1c0a106026d7814cddefa3471d5dd4081
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA2ZWZJ
    RSt1Zmg5d1V4TFFGZjdBazlHTzE4c29oU2Z1aWJDR0ZHT2xYeVRVCkdZOTg1Vklk
    NStaK0hiWFpTejlkMks2ZEhjMjNEaVpOdDhSazNWNHZPbXMKLS0tIG95WmxrR093
    VHFVMDhSbXYzU3h6TEFsd0lLK0ludXpWTTRFK05ldVp4eGcK3jdBYNr+dlAhwwIb
    uy7Iyxp8WLZdDo42cUI25PNNG6nn1wXtsmEWOd7JSv6V32l2Dtq1o5zg4lT5i3IM
    bKjjxK7tudMBN2RTG1UfU0+N+1Qn8trRVXwdDKTA1MC444GPWZdErNHZQ00Ybc5L
    6RbRHJi8WTANfL6itYTTIh2GWzHiXgyUnHRUagwcTeRPCc1dEo3RfvEGMUPyuokG
    wxUta4csudqF1KNRqRp4wKpLmqmxrsC4LKItf20hqesbGY0C81WHC+2GkbE1QLYn
    I/csQSTqyDMRKUg5+RglWKlvc15faybAkM4T2Gkiu8Mgcs/NfcI0NeGD/9rPbjr6
    oePDHtNt6Z6tK+asxwfj+Pkylz/JYJzRbX7JrpDG
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLS3STDK02X5riA2GIweP1T6sunWoWhq5HlrXOUFhLC2VzJeWOoKXTJ+bq
    lsxEYgfQ3quvNlgBqsVIuQesXPvAM=
    -----END SSH SIGNATURE-----
secret: e6dabc7ac6e90a76bd380eac4e19296e7cc6fb49ef0bc6c926b81e467f359ca0
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAE3SHwDDrWvX36Blfi7rSMdAHsgoz6vL/SPBhcuVqUTqoZOVoysGzCtOe
  wWrUh+kwcawIlqIPrUIi1EEaRa/Q4=
  -----END SSH SIGNATURE-----
