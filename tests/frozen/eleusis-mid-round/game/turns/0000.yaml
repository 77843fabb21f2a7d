pbem: turn
format: 1
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: b77f921da8b4b25d04dba6a7c5ed1215
- seat: No
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: e79142bb2922320eadd4d4b2437703b0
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
settings:
  name: Friday club
  game: eleusis
  revision: 1
  options:
    rounds: 2
    decks: 2
    deck_out: add-deck
    prophet_auction: yes
    sudden_death: 16
    prophet_sudden_death: 10
  deadline_seconds: 259200
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIuklVneHufbx2YlxSibcAais0l0g4cMJKN6gRtwJQ0b
  nonce: f90abe22c9bad846d2d7a310a818c311cdfd135fac8171398cd7fb62e844bd8b
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGkiL3uMNWJXdvPixSTWoVhLqyxqjaOgkiBu5/6VLBK7
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIvf+Dh116jnT745y1Rwg+3DS6PiyRXIwQPAqYHTWdE6
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILU+Q7gXs5fknW8Pmg5b1wRA1aGu/we9E8JZ253DbBqw
  status: listed
  guest: no
  request: b8528a95b85485a82df8d5812e59b1be
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFBU0qON5sVatyiR+92KwYLpvz9oKLCiNEIyqUdSkBFP
  status: listed
  guest: no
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
  SDhwwko3qBG3AlDRsAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHFGdf7qvK+8JI+LfavvvcJUAGrM3KiDw5fri5vr+/nqVqGvyXRXBfVL7Z
  VxwHBiSnwM7bJvFJ1P/nzeel6kTA4=
  -----END SSH SIGNATURE-----
