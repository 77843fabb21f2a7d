pbem: turn
format: 2
number: 1
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  resigned: []
  over: no
  winners: []
requests:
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
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEefypwcAXI0c7/1ZkdwVja6KA6Ht1UZ0gAivjvt6/Tp
  status: joined
  guest: no
  nonce: d35e1bcc9603c8475d0e5576571aaec2326d8f74fc4e6e34a38af8afc2876c6f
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
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: Ada
  request: 4b5cc8b50944ec627a1e1a0e4a1308b9
  counter: 1
  seen:
    turn: 0
    hash: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  action:
    do: join
    nonce: d35e1bcc9603c8475d0e5576571aaec2326d8f74fc4e6e34a38af8afc2876c6f
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgR5/KnBwBcjRzv/VmR3BWNrooDo
    e3VRnSACK+O+3r9OkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLQtV02kBBzqrt4nrK8p/s9EEay9B23IIfLGo0n4KGeSNTsex/tR5zU2ep
    zigWstHoQntrtylhh3VNSLJosPBAw=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQE4dcVQdOArgI3hlnXsSXpacp6vd0RtcN7/QZlYqPcysuhjZy08A9g4DPt
  a04nfn+EgN7ESZ2eaL3NLASUqVJQ4=
  -----END SSH SIGNATURE-----
