pbem: turn
format: 2
number: 70
time: 2027-03-07T15:00:00Z
round: 2
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [QC]
  kept: QC
  points: 4
  bonus: 3
  gave: no
  discarded: []
- event: round-ended
  round: 2
  scores: {Ada: 33, Yes: 27, Zoë: 33, 李: 27}
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 6, Yes: 6, Zoë: 6, 李: 6}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H, JC, QC]
    Yes: [AD, 10D, 10C, 2C, 6S, QH, JS]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C, 9S]
    李: [AS, 6C, 2S, 7S, 8D, 8C, 10S]
  points: {Ada: 12, Yes: 14, Zoë: 21, 李: 13}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  ran_short: Yes
  discard_pile: 0
  discarded: []
  revealed:
    hands:
      Ada: [6D, QD, 3H, 4H, KH, 4S]
      Yes: [3D, 5D, 9D, 6H, 5S, QS]
      Zoë: [2D, 7D, 9H, 3S, 8S, KS]
      李: [3C, KC, JD, 2H, 8H, 10H]
    stashes: {Ada: [], Yes: [], Zoë: [], 李: []}
    gifts:
      Ada: [2C, QS, 5H, QH, KS]
      Yes: [9C, 10S, 5C, 8D, 6H]
      Zoë: [2S, 7S, JC, 10H, 4H]
      李: [3H, 8S, 3C, 9S, 2D]
    pool: []
    aside: []
standing:
  round: 2
  scores: {Ada: 33, Yes: 27, Zoë: 33, 李: 27}
  led: {Ada: 0, Yes: 1, Zoë: 0, 李: 0}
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
rounds:
- round: 1
  leader: Ada
  turn: 68
  hash: ce6fd978ed86626667839d3db09da236be0c48b79c031ccbda3f3ebe633c1081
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
previous: 4d819de502d6b32bcd45063d27eb702568a71207f588312afced8edcdcfba8bd
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 69
    hash: 4d819de502d6b32bcd45063d27eb702568a71207f588312afced8edcdcfba8bd
  action: {do: deadline, seat: Ada, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQF7cPT7AEkblgfONCWx+QJjCjvKEpaNLik8bBcfZwJeoqBjgZEi8Te/Q1R
    Pee6f4uKIFBshpBCZjBYxnfZAdfgY=
    -----END SSH SIGNATURE-----
secret: 448b5cbcdc09b841e5d872ef6f3a1f7c0e3ea159227a1ca2ba9c65753e1d9a32
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFwn6At3MgAkukIr07ElejsxrwGMjReeHiR2CVx+gSeruMUkw72IYVIy2J
  kG4xjYei+stYei3SN+Agx1sWOFVQs=
  -----END SSH SIGNATURE-----
