pbem: turn
format: 2
number: 5
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ed}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  resigned: []
  over: no
  winners: []
requests: []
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
  status: joined
  guest: no
  nonce: d626e132665017a39befc79a3c9dbb6fb4ef30ad707ca887497a5ee996a9fcf5
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: 326b4f41de026f3b09603c88f5d6754628c5b3e0a47ee2dcedddc2f0a177662d
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: Ed
  request: b82450272c2cbb8e6a2ec484b2a2fbce
  counter: 1
  seen:
    turn: 0
    hash: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  action:
    do: join
    nonce: d626e132665017a39befc79a3c9dbb6fb4ef30ad707ca887497a5ee996a9fcf5
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgGL3ru++tHBeNrKkWm2klDR3ijq
    IQMDJCB2kSLg4irCUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNmW0fF+zqUY7kT66rA0Rq4j7UHMhZfnD07hn4QZo/qL/4DyQZ2nWrtFeY
    2NNm/HuFawxDDu2FzFfg2v4KXVXQw=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDpOMKIkW6ZaGZwzlo69e1kXE7Yp0V++xU2WOplwfT38ZE8PMKfXQNp0CY
  vja6eSszA0qp5mfuVCIjWdXbJX6gE=
  -----END SSH SIGNATURE-----
