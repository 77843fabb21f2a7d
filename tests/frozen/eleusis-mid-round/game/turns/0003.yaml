pbem: turn
format: 1
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Zoë}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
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
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBdz6IopdK3jSBUhGkOJ+i/0V2wQkL44PcpbTjsMiOPr
  status: joined
  guest: no
  nonce: 3dc70019aaa7a9bcb0461e1156288ac0375eff96046162c649b1d641adf31dfa
  request: db30181d6e69f8c6969a09617cd825bd
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIINNYNl0xIVVqjSzG4ehF2ie3UC5mGfVPjvsd5hb/Cfk
  status: listed
  guest: no
  request: 304c419baf532ff70c95305ffa43f81a
game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
previous: 4cb6ecd7ea1ca4abd8a076d4a90d2634a07986869a2f40101499c5d8d8453521
move:
  pbem: move
  format: 1
  game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  seat: Zoë
  request: ea0cd2a4f38036d655a899f3b9f3f658
  counter: 1
  seen:
    turn: 0
    hash: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  action:
    do: join
    nonce: 3dc70019aaa7a9bcb0461e1156288ac0375eff96046162c649b1d641adf31dfa
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBdz6IopdK3jSBUhGkOJ+i/0V2wQkL44PcpbTjsMiOPr
  cosignature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgbXgklBwFf8km92HalhfTJ0QNk0
    p102uwA13Cnf8SS8kAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKe5Y8WBQE+oQKxFP1keq0RazWI4Ww2I0IyaPcqM8wWaiHPibnPGDLaYue
    c/XKyuuO4h8Nu3jGkj+zNoO9UxGwA=
    -----END SSH SIGNATURE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgF3Poiil0reNIFSEaQ4n6L/RXbB
    CQvjg9yltOOwyI4+sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQE6AHm+tWLttnGtRzUHGbyHEU7tfV0r6orA/g3xCaLW2tWScuLv69SU9jZ
    i6ogIZ2aYCk3+KgHo69m5W1YFFZAc=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
  SDhwwko3qBG3AlDRsAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLb4UzXdR949QoA//TzJQhkHa/9DqjPLRJguRNWwqsdOS5tunwQpOyfmxy
  eFWh1Z8Fhaz7c5MQodMbsLnCaUoQo=
  -----END SSH SIGNATURE-----
