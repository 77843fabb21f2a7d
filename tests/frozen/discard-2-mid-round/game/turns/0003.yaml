pbem: turn
format: 2
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Zoë}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  resigned: []
  over: no
  winners: []
requests:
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
  status: joined
  guest: no
  nonce: 5159024d4176c5e714e06dfa59842688e93236bfd656b5cba44f98da54cfacb7
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIApz+E7jrsJtqvuEA1ACWpUWFnK+Qp0SnVd4EJBSllcS
  status: joined
  guest: no
  nonce: 1304e26380a4b85b4756d088267b190b335a71ec7877b028964b0b679ab2f253
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDkoKU7XmYnbFSDIIemq35w7hMC/D8oPot//P+DegCAc
  status: listed
  guest: no
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: listed
  guest: no
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: 71d09c0589aad5574f37bab035aa358e057fc789e879602f5793fcb5874c8438
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: Zoë
  request: 8d7bbb768d989371c0aa22c5561d4c71
  counter: 1
  seen:
    turn: 0
    hash: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  action:
    do: join
    nonce: 1304e26380a4b85b4756d088267b190b335a71ec7877b028964b0b679ab2f253
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgCnP4TuOuwm2q+4QDUAJalRYWcr
    5CnRKdV3gQkFKWVxIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGUKpic58Hl3hbZOfS4e0rLbE6E64pSYzliz8kxXVJ2IbAU2pp4W8TDuMn
    BFg0RIx9vCgpgOVNjlLDqwUWh9kw8=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQA8/P4JoPIqcl0/9Sey6taNoptxbgMccu9Bw6xxF+jJxIgvMHkW6UFUc6T
  yO53vqigNFHJKZVZgQ3w8Ed0W3aAk=
  -----END SSH SIGNATURE-----
