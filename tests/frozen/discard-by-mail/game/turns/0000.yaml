pbem: turn
format: 1
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, Cy: 0}
  led: {Ada: 0, Cy: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  id: ae15b72cb4ea177578d923fa1ae50cd7
- seat: Cy
  ask: join
  optional: no
  id: b869a4034c1cbf49a91aa3294a73ee89
settings:
  name: Friday club
  game: discard
  revision: 1
  options:
    rounds: 1
    extra_suit: no
    jokers: 0
    draw: shuffle
    open_cards: 0
    bonus: own
    discards: 0
    stash: 5
  email: referee@example.org
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINsk1vODHKFL7Vr5YS1pSBSC+VUrpmUPz2qd1dI82e5E
  nonce: a22814c322d348fcbd7ab8d13367d0c3a3a7c70d4f339b1c47705ea5d7c6765d
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILbYQpdIeAkHKD5puZ4trZqu8dWSPH70FnokWBVEDJH9
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF5nUvAJ/92xIQMVo9O8OkIogNwt6Tg7QTuFz1OfKQn1
  status: listed
  guest: no
  email: ada@example.org
  request: be612464ac708041ead4652331876285
- name: Cy
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEvzRdOyoszCtsavk1oY8X1ZQ4KjFW59C6yjho8qvNLe
  status: listed
  guest: yes
  email: cy@example.org
  request: df4015121498f98b2cfed824fb321c19
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
  umZQ/Pap3V0jzZ7kQAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG2zdCOpPFyXZUN0uH3FXfp4ZU37/eSGDi/HH94lvXIfbB3m1hokqhsyAA
  tsPkljEe361PFXzlN1Yb3CPmf/TgI=
  -----END SSH SIGNATURE-----
