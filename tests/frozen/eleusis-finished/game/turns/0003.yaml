pbem: turn
format: 1
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Zoë}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 16517d83914d75f934bff58b3e567ff0
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICppglShf1i25Emo3QCtLc9KcqOfuW+kHfVFmsCF8Ngl
  status: joined
  guest: no
  nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  request: ce3b6a27a7bec589d9a458cc9b2ae72a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  status: joined
  guest: no
  nonce: 3e8131f4fbfe2657a9ecc2b80105e56d5be94b9111a6f5b28fe705098b7bf9d5
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK6lRRYRYcaR+VuWipVUnY0l0kEtCrcVbudn68VzwKBp
  status: joined
  guest: no
  nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
  request: 314cc3d4f31d1722e4bfc877e630a8d8
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: listed
  guest: no
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: dfbe9b8048e3f36721e722236c3475efd9e2ae58a6548dca9591898e87d15b52
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: Zoë
  request: 116542b95b8763115a748345a3829b18
  counter: 1
  seen:
    turn: 0
    hash: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  action:
    do: join
    nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK6lRRYRYcaR+VuWipVUnY0l0kEtCrcVbudn68VzwKBp
  cosignature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgmtESTwEhg4Gj7IdRki/xgxi9PO
    0GkO7i/8apZWLVUakAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPGQ/sRvAcpg5aaNGC6pWadLLuD+DLMSTDchqgd51M5zoq5vmr/f4hm69U
    gZLgNqgRvTYmKVrBZnNjaF1UoztQc=
    -----END SSH SIGNATURE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrqVFFhFhxpH5W5aKlVSdjSXSQS
    0KtxVu52frxXPAoGkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCq6qLyB2vo1kOlbAZLaA8uTKLxdwsmXJAEUDvA5lG0c+BqXAmhCbF6LaW
    10vgT57iRCAd8wX+R0wzJUf6k8CQw=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQI8Hybm1OfLA4MZVQEKhmIl5ZAbbNftlo6IfOVK2h3jSbbFZ+7mGbcOK0L
  xvWdH1eRf3pHY5dAfn0YnrLJ0cJAI=
  -----END SSH SIGNATURE-----
