pbem: turn
format: 2
number: 4
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: 李}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  resigned: []
  over: no
  winners: []
requests:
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
  status: joined
  guest: no
  nonce: ef5b21953482511442739ef9f722c60106d2452958a83a47f40279161893b96b
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: listed
  guest: no
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: 4fa11538bc25aec22eaac7153883f73bb2ad7960d9d6f870d571c91ca711c7a5
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: 李
  request: 72161d12a5a45634584f2130eb0e884d
  counter: 1
  seen:
    turn: 0
    hash: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  action:
    do: join
    nonce: ef5b21953482511442739ef9f722c60106d2452958a83a47f40279161893b96b
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgOSgpTteZidsVIMgh6arfnDuEwL
    8Pyg+i3/8/4N6AIBwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDMIAjyO9BRy37ihX9aKrrjCbxZ+HcmZVVP4p4r0OG6TZ1isHUr6myZ6nP
    lI8LuuNXEM+Wc04DDskhw0ZmrJgAs=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCcbTzVX1J9zGXAHYMHykArb37pNqOh7n6aHOdqc7tEROGiuedgpSyGNn9
  KQm6ycu+AeevD6e5b/f7oon4BgTA8=
  -----END SSH SIGNATURE-----
