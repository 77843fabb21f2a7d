pbem: turn
format: 2
number: 1
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: e7a003c86ca62227465e7666e5e365b5
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: dcd118359543059aa1c6b4c7d8587076
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 9c1e05830c9bc038a8518ce219dc23f2
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: listed
  guest: no
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Ada
  request: 12c496b61ed1f7e144b53ca1714737f4
  counter: 1
  seen:
    turn: 0
    hash: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  action:
    do: join
    nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgMBguneAUGfij8YsknCUz3YNPEE
    Wz3wEIIVR8vlCD6kUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGCWjVMfEgMaOARARa+Wbwqx+WGSYsXojOOgBuxsJbp44aUdWdI16z3o1S
    wnVpIiP90ovd5FRH+gNiNh5ouJggk=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHQFmL7/nH8hoHUdlJiwU9pQRsDSo2AuV13dJbWsSrJ//3JySkNd5OfaOK
  o579QxuQBbkuLO0iRxj2e7EdO9pwQ=
  -----END SSH SIGNATURE-----
