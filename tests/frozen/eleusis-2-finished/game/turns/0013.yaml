pbem: turn
format: 2
number: 13
time: 2027-03-01T17:00:00Z
events:
- {event: said, text: 'שלום, @No', seat: Zoë}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T18:00:00Z
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: 441b349f6dbb78bbd0a836785eec8ce5
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 12
  hash: e6d8267ee6e9d7117d2e6006b39c645aa30a003df0c1dd8ef3d83701f3ccedfb
  queues: {Ada: {turn: 9}, Zoë: {turn: 12}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: e6d8267ee6e9d7117d2e6006b39c645aa30a003df0c1dd8ef3d83701f3ccedfb
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: talk
  counter: 1
  seen:
    turn: 12
    hash: e6d8267ee6e9d7117d2e6006b39c645aa30a003df0c1dd8ef3d83701f3ccedfb
  say: שלום, @No
  action: {do: talk}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFWw2QXix7+WwQCHG6D4dONOt5uJ756qPBAKaMaD0ps6593nDJVFJ2mRol
    efL0/Tarf0MUw1BC6jx+VlKPZK6Qw=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMtBvPMRt1oBlVTsgoqw3BneRpT3ZNuhvKw6lbilf1eHRBEApc4r/wFP/9
  3ccy962RAd4gKOr957V/SzsmZigww=
  -----END SSH SIGNATURE-----
