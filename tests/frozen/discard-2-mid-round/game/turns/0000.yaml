pbem: turn
format: 2
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  id: 4b5cc8b50944ec627a1e1a0e4a1308b9
- seat: No
  ask: join
  optional: no
  id: dcf5ff2a33960d27c04237e67e2741ac
- seat: Zoë
  ask: join
  optional: no
  id: 8d7bbb768d989371c0aa22c5561d4c71
- seat: 李
  ask: join
  optional: no
  id: 72161d12a5a45634584f2130eb0e884d
- seat: Ed
  ask: join
  optional: no
  id: b82450272c2cbb8e6a2ec484b2a2fbce
settings:
  name: Friday club
  game: discard
  revision: 2
  options:
    rounds: 1
    extra_suit: no
    jokers: 0
    draw: shuffle
    open_cards: 0
    bonus: own
    discards: 0
    stash: 5
    partners: no
  absent_after: 2
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKzuDY5jXe8CutEzS5qNGWoqWH/SfGoUojq9AQHZxFqC
  nonce: afe74713238136ee4da1c99123731988c2c09588e2fd93c3be764f9d6b122b9e
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIONqyJbhxktkhTjA/RirGX1CZrC3oW4HtoDinDeidiQb
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEefypwcAXI0c7/1ZkdwVja6KA6Ht1UZ0gAivjvt6/Tp
  status: listed
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK65M63RfGf15AD20TDtKzC5S4gLJbdT4mEglJqzWbzf
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIApz+E7jrsJtqvuEA1ACWpUWFnK+Qp0SnVd4EJBSllcS
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDkoKU7XmYnbFSDIIemq35w7hMC/D8oPot//P+DegCAc
  status: listed
  guest: no
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: listed
  guest: no
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFtQMaRAXcWYUf5kNE80HFvNoyMwNMFgMaP+E+NfS/vWUd/o99ZABiw7Zg
  8gx9ybYfF4HlFcjMYO8v7BmaIN0ws=
  -----END SSH SIGNATURE-----
