pbem: turn
format: 2
number: 2
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: No}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  resigned: []
  over: no
  winners: []
requests:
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
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: listed
  guest: no
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 6d0fb59ab0be485d13a3bbdd893e1f0bf77e14a8f24598ce5a4f281ba076c23c
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: No
  request: d0d8a3f27eb93aae37bc36be5bae57b9
  counter: 1
  seen:
    turn: 0
    hash: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  action:
    do: join
    nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfKk3R6lEjIXsJ1dQO952z6SWvE
    JiRvBoec7twjKOT0QAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQK+wf29JeeCkTv8aYk0F4O/RnI2CV+HKxKrXupYljAkmgocc3tsfyWkSLI
    nRxOIn5CUQNCs1hoS8dW6WN0tIwg8=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO2Y4PUI0CjlWMN60UWpq5wKdcMwFFc4E/JaYhHptaG0lABa2JzvmsTnUG
  Zlg479RAuaRAN2n1rhu+uURY8DZQk=
  -----END SSH SIGNATURE-----
