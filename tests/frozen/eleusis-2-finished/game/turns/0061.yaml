pbem: turn
format: 2
number: 61
time: 2027-03-07T15:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [5H], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: No, cards: [5H], right: yes, waited: yes}
- {event: finished, ending: empty-hand, seat: No, true_prophet: Zoë}
- event: rule-shown
  seat: Ada
  rule: {rule: card.red, where: []}
  hypothesis: no
- event: rule-shown
  seat: Zoë
  rule: {rule: card.red, where: []}
  hypothesis: yes
- {event: round-ended, round: 1, scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH, 10H, 2D, 2D, 5H]
  hands: {No: 0, Zoë: 4, 李: 4}
  played: 16
  sudden_death: no
  expelled: []
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 80
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
  - {seat: No, cards: [QC], right: no}
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
  - {seat: 李, cards: [8S], right: no}
  - {seat: No, cards: [9D], right: yes}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: No, cards: [10H], right: yes}
  - {seat: 李, cards: [2D], right: yes}
  - {seat: No, cards: [2D], right: yes}
  - {seat: 李, cards: [3C], right: no}
  - {seat: No, cards: [5H], right: yes}
  ending: empty-hand
  rule: {rule: card.red, where: []}
  hypotheses: {Zoë: {rule: card.red, where: []}}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 738ab7ea7cc52142f0ca70035a486aa0
rounds:
- round: 2
  leader: No
  turn: 59
  hash: bfcb7f39e3baea56756968a88d6b1d0c0c3545ac34e4d75231a16e200e847706
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 4d36fe0564573691f7d40d06e3f8fc05b3455bd167670a09949716d537e761ff
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 3cb9d8810c873d5770280622670dda3d
  counter: 1
  seen:
    turn: 60
    hash: 4d36fe0564573691f7d40d06e3f8fc05b3455bd167670a09949716d537e761ff
  round: 1
  digest: 6ce68e90d54457f1e1f3d64893a8d613cadd44f01090ffe4ed866d67f48a7e86
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBwK1lq
    VmpFWjI4RCs0VURETHYwVm1xckI3elJ0T01PeGFTcGxsL1NxU21VCit3Z0NwSnRI
    RmJaWnRlQy9zTkM3RjdRak1GMzZGQ29pTTIzL3FYSjd4U00KLS0tICs2NytMSFls
    RDVaNy9hdDJwd29vcTJKRSswQlN5dVAyRm1UNnY0VzJmWDAKZ24Rk4XlHUoNGVNu
    Gb45Kb+1nEjBjyjR8FTQ2hHcWsurRFSDJWDdUa1Nc28eQIRZ5TQi7yJCwciodM1s
    PMjQ/iuc9TrCWE8O83ab45HBjILSGqlW8ENsf9lAPtGyEUcDVXqLG9SP3FcvFbq2
    sYa3qkeekvjxyxaUutGw9Mk2bmuVoq3wyXj5uzehwKMRQLxIt2c1SaUiFGVWpAht
    y0+YlirB1OwExO6oX3sqkncXy01lxUDUFXsXcJY5O4Zs9RvJoUYX/mJ0Qw/reZyB
    gcmV/xvfl8noy7zkpI1Uv0qOdlbkY38pouh8hEEtQhtGRYCBEak2CndCvOt61KXg
    pLI3u3W0wIhPlP0zcM03btI1F9AX
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLOnG5N1woj4hA3EXuz2d1mZkyqojIdwU7FqnFiyitTbnWf3zrM8Nz9ejy
    UHWuyImFygPdhMSmCDv/eArS/X1w0=
    -----END SSH SIGNATURE-----
secret: 46a8ed6a39c5062d243104ec13b50a05721dfc1b56c1b66fa54004e031416bf9
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFHiUQi2aviBs1vSLo043d3dkn2k+kNclDCUb8RClB9m1xZMHemHJeUyis
  azxamkbOHhzr7t6xA5X6SrnuZPNg8=
  -----END SSH SIGNATURE-----
