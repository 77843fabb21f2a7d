pbem: turn
format: 2
number: 2
time: 2026-12-01T12:00:00Z
events:
- {event: joined, seat: Bo}
standing:
  round: 0
  scores: {Ada: 0, Bo: 0, Cy: 0}
  led: {Ada: 0, Bo: 0, Cy: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  id: aefd36014f7b3d33a6a40b55dc31d0f7
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIItG36HNHUav8Bzxtd0kq2PiuMxWqtB+DtQtvjsZO5cH
  status: listed
  guest: no
  email: ada@example.org
- name: Bo
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKGeHlVjRuTLvUWI15otZT3BwCr8AHPQarmQqLXKxnS8
  status: joined
  guest: no
  email: bo@example.org
  nonce: a08fd04a5e34493dc92ce406a39470b5e3455797701c12ea2c67a47194497bbf
- name: Cy
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBIdU2SEdbdJKEDmXnrYwGIWK9Ub4tOldi6BcJt51tpd
  status: joined
  guest: yes
  email: cy@example.org
game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
previous: b36969a70ebc59b714f7ad72e2b76d63c7f901b5c4b23da4002c25808d62bd01
move:
  pbem: move
  format: 2
  game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  seat: Bo
  request: 493d8b70aef6d04ef1b2598707123185
  counter: 1
  seen:
    turn: 0
    hash: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  action:
    do: join
    nonce: a08fd04a5e34493dc92ce406a39470b5e3455797701c12ea2c67a47194497bbf
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKGeHlVjRuTLvUWI15otZT3BwCr8AHPQarmQqLXKxnS8
  cosignature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6dinVKi7NQUX93j7U6AtL2Y/2
    GVe3NrM2Shg76C+ngAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEX1hBppxoJIzRo0KsH/gZuuXCNrYmmnoSb9KAgT4cY55I9jUrr9F5Z+KI
    z6BI8weuPdkM6c842zA2IKhp/QGwI=
    -----END SSH SIGNATURE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgoZ4eVWNG5Mu9RYjXmi1lPcHAKv
    wAc9BquZCotcrGdLwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO+Tf1pSbSkQ4x16K6Nu+BRenW8WW6xAVs8oHAlP9Jof30Ia/SsyRJFViP
    YufIeJ2F7fHOtWUc4hdWdmw2EIOgU=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
  HCIdxT5aruW9CalOoAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQILFRE+O8f/lnS1H6N+XeVtmQpTuKSsfPRby1yIXsPYELR+oyza8mEVPFw
  fht2miDz7qA8zuQxRZo3N6R0dylwo=
  -----END SSH SIGNATURE-----
