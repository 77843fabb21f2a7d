pbem: turn
format: 2
number: 0
time: 2026-12-01T12:00:00Z
events: []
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
- seat: Cy
  ask: join
  optional: no
  id: ba156b8fdee10a72882038c8989d1c5a
settings:
  name: Friday club
  game: eleusis
  revision: 2
  options:
    rounds: 1
    decks: 2
    deck_out: end
    prophet_auction: no
    sudden_death: 40
    prophet_sudden_death: 30
    hand: 5
    keeper: referee
  absent_after: 2
  page: https://club.example/pbem/
  email: referee@example.org
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFruIz2otBQsb5dXp9mgyUGxITMxwiHcU+Wq7lvQmpTq
  nonce: 78dfe186bb257c6d37b30dc8f72eb2eb10a1aee8686d897ac7131c7d3205b9b6
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICROEeAtmP4Ji61tq/KwpexQiYtvvveA+AzJVj0Bk6CB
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
  status: listed
  guest: yes
  email: cy@example.org
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
  HCIdxT5aruW9CalOoAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAm5taKVNJ9avhXgnX1Kkaw82Q13Vpg7diRKFhNVP9BRDng1gaDXVBRUNv
  BN/BCY67YYhgK1mt0jMqAD7bFfwwA=
  -----END SSH SIGNATURE-----
