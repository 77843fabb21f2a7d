pbem: turn
format: 2
number: 1
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: d0d8a3f27eb93aae37bc36be5bae57b9
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: fb5883e925397ce8c262fce55e14ce30
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: listed
  guest: no
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Ada
  request: 2e8747d51359a1a0c52dc22a8fa12f59
  counter: 1
  seen:
    turn: 0
    hash: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  action:
    do: join
    nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAga9KD4TUtWSVc9opKNN9pS50ao+
    VQFXe3dm4qzGeYYWwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHjjDTfrHU8jDafPTtjaM8CVFmn6Gkd0OqmMyPSCNz4C5mGTOPc0b1fzxI
    XFtWbZPcfjFaybY2Vd1B1ESl0n6gI=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMCmze5HWPs5kP5D35dFSDIYFQ2oXMY7qy0DbpcQLNuxU/gAu7ovNtdUHg
  hzufT+OzkH8lFJE3mEIAblvsqB9A4=
  -----END SSH SIGNATURE-----
