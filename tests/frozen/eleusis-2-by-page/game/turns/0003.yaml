pbem: turn
format: 2
number: 3
time: 2026-12-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, Bo: 0, Cy: 0}
  led: {Ada: 0, Bo: 0, Cy: 0}
  resigned: []
  over: no
  winners: []
requests: []
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIItG36HNHUav8Bzxtd0kq2PiuMxWqtB+DtQtvjsZO5cH
  status: joined
  guest: no
  email: ada@example.org
  nonce: de3a4d30e7f8468906a5cd2f4c4e67aedd8b508aaec250a24e0bb085f5d79314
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
previous: eaa002464c54e6e611ca9edbb3c9c0ea785ba6f85af1e99eadf81a4ffceba5c6
move:
  pbem: move
  format: 2
  game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  seat: Ada
  request: aefd36014f7b3d33a6a40b55dc31d0f7
  counter: 1
  seen:
    turn: 0
    hash: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  action:
    do: join
    nonce: de3a4d30e7f8468906a5cd2f4c4e67aedd8b508aaec250a24e0bb085f5d79314
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi0bfoc0dRq/wHPG13SSrY+K4zF
    aq0H4O1C2+Oxk7lwcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQA1DHJZjnh2b3ikGP1cIhqGwfUHYeOD7+P+pwvM3fe9VfXhJEkO/G0EXU2
    KTsZCPz0xLXNSwDqmSWod7MPssTAE=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
  HCIdxT5aruW9CalOoAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGW/4P/hfVN02hgrClm/9TPrLNmDAhu9GU8FoajuOMWD04ewcji4X1Oxhx
  leqz702NufrqKuNcwzA4af2BKq2gE=
  -----END SSH SIGNATURE-----
