pbem: turn
format: 2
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
  due: 2027-03-03T12:00:00Z
  id: 5809dfa7b43791eb2e96c57341ad12b4
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 9c9ee684973e779cd3fc4c92808cfe28
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 826f2d238300ee75622f9e7f743848f5
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: da1fe85a3dcbb7518fd505a00b977d48
settings:
  name: Friday club
  game: eleusis
  revision: 2
  options:
    rounds: 2
    decks: 2
    deck_out: end
    prophet_auction: no
    sudden_death: 9
    prophet_sudden_death: 5
    hand: 5
    keeper: god
  deadline_seconds: 172800
  absent_after: 2
  at_once: 2
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPkE4NV6C6XyFeiuM8pH3/5Z8fT9o4+lDpQS0+G2R9Gx
  nonce: 36ce6528453ec5c367a373adf7843a8a77dd3c5a7c4731f2aeffaa40e190e73b
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB9FjG4kz6u8viC+W8cxnopVIl3Sx/MmFRWQ20OqGyCE
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKsc4m3sZtwLQm7/Ci3sZ4+ni7xcAz4kq5e1yZF+4DK9
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: listed
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: listed
  guest: no
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEkKVPBP0wPdicammxIRyx5zsYFIV8U2kKDf9Qpu/5pfCP4VD+NY+5jNc2
  JzA7FjO9lBB3kWms21+hzJY9373Qo=
  -----END SSH SIGNATURE-----
