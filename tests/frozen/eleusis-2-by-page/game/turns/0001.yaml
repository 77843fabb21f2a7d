pbem: turn
format: 2
number: 1
time: 2026-12-01T12:00:00Z
events:
- {event: joined, seat: Cy}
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
- seat: Bo
  ask: join
  optional: no
  id: 493d8b70aef6d04ef1b2598707123185
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIItG36HNHUav8Bzxtd0kq2PiuMxWqtB+DtQtvjsZO5cH
  status: listed
  guest: no
  email: ada@example.org
- name: Bo
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOnYp1SouzUFF/d4+1OgLS9mP9hlXtzazNkoYO+gvp4
  status: invited
  guest: no
  email: bo@example.org
- name: Cy
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBIdU2SEdbdJKEDmXnrYwGIWK9Ub4tOldi6BcJt51tpd
  status: joined
  guest: yes
  email: cy@example.org
game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
previous: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
move:
  pbem: move
  format: 2
  game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  seat: Cy
  request: ba156b8fdee10a72882038c8989d1c5a
  counter: 1
  seen:
    turn: 0
    hash: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  action: {do: join}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgEh1TZIR1t0koQOZeetjAYhYr1R
    vi06V2LoFwm3nW2l0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEMw6eXrc0Ytt8sPCLzsv6+o9/qGlnmghs/mnDVC1Bb5AE8IrtjGAPThKk
    zv7b3Vrenw7gonz3dXrhOt+HHajwY=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
  HCIdxT5aruW9CalOoAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGZsD4KYE26G9W8I/gHjXIRAr3lbmYE7FuEhQcJ4b8A8lLWn8fSybL8lAp
  F+Q5XHBxVW1nPsrTyjUORzofbxwA0=
  -----END SSH SIGNATURE-----
