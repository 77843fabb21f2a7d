pbem: turn
format: 1
number: 2
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: No}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: ea0cd2a4f38036d655a899f3b9f3f658
- seat: 李
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: cb23aa417d59bf7d65937d6c7cbb0147
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILU+Q7gXs5fknW8Pmg5b1wRA1aGu/we9E8JZ253DbBqw
  status: joined
  guest: no
  nonce: fc21802b8d426abd1ad1074b2b98db14f53476d3578948a85b27c9ca0f6d9778
  request: b8528a95b85485a82df8d5812e59b1be
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFBU0qON5sVatyiR+92KwYLpvz9oKLCiNEIyqUdSkBFP
  status: joined
  guest: no
  nonce: 81799b2c8f35e821e0e31fe43990934385d5333b163abe90de76be7b9f5da344
  request: 29dc3cb4ed7a35af7d68e0ecf98020e1
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG14JJQcBX/JJvdh2pYX0ydEDZNKddNrsANdwp3/EkvJ
  status: invited
  guest: no
  request: db30181d6e69f8c6969a09617cd825bd
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIINNYNl0xIVVqjSzG4ehF2ie3UC5mGfVPjvsd5hb/Cfk
  status: listed
  guest: no
  request: 304c419baf532ff70c95305ffa43f81a
game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
previous: 98acadc2bdb7ebb35a69b7e8d345b0baef22055b77cc8425ae6c8ecf97991bcd
move:
  pbem: move
  format: 1
  game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  seat: No
  request: e79142bb2922320eadd4d4b2437703b0
  counter: 1
  seen:
    turn: 0
    hash: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  action:
    do: join
    nonce: 81799b2c8f35e821e0e31fe43990934385d5333b163abe90de76be7b9f5da344
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUFTSo43mxVq3KJH73YrBgum/P2
    gosKI0QjKpR1KQEU8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOZhBAXu/wniU/ogN5B+vZFg463jezR/VC7vzc4yE12B+7KyphnKmx9awX
    PoF/y3Ql7D2VosS2qqghr6Nlr5NAM=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
  SDhwwko3qBG3AlDRsAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDCRibZjqb/6WekcQdhM8+T/VW7E+CX8IuT8iVYGt6+Nm8aS6j52ngoBpP
  lJFm+F254YEhGKhwLBD8fqnGzf4Qo=
  -----END SSH SIGNATURE-----
