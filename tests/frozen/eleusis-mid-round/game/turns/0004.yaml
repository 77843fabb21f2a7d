pbem: turn
format: 1
number: 4
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: 李}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests: []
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
  status: joined
  guest: no
  nonce: 985206dd7c342bbe41d63dc49f4ea21cc7d3798f560a86eca318bace5202e63d
  request: 304c419baf532ff70c95305ffa43f81a
game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
previous: a3af841cd7d31c3b61daac83e1b5ad4a4a9929b335c6a8ca6b4e7f9008244c6f
move:
  pbem: move
  format: 1
  game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  seat: 李
  request: cb23aa417d59bf7d65937d6c7cbb0147
  counter: 1
  seen:
    turn: 0
    hash: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  action:
    do: join
    nonce: 985206dd7c342bbe41d63dc49f4ea21cc7d3798f560a86eca318bace5202e63d
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgg01g2XTEhVWqNLMbh6EXaJ7dQL
    mYZ9U+O+x3mFv8J+QAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFfmdPglhgZ7RwuSVFgjGABNAAct168AS7hsahi1J0dX9JuV3hOHp8AbeK
    69o0vhJVMORsTtE1dc8n5ghuMCxwQ=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
  SDhwwko3qBG3AlDRsAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQE8hTVIIJ77B9eEQlRbol//iK8aVCCXr+ImVMokKaI66iX5FsMFNpeoZGW
  z3cFCKICK+Oz500z3HmwVwLrfywwI=
  -----END SSH SIGNATURE-----
