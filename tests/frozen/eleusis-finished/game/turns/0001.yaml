pbem: turn
format: 1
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
  due: 2027-03-04T12:00:00Z
  id: 79806a0d94b1805f81088ed6f9c53798
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 116542b95b8763115a748345a3829b18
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
  status: listed
  guest: no
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJrREk8BIYOBo+yHUZIv8YMYvTztBpDu4v/GqWVi1VGp
  status: invited
  guest: no
  request: 314cc3d4f31d1722e4bfc877e630a8d8
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: listed
  guest: no
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: Ada
  request: a8b0c08fa4b04d3f8c9d347843c023ee
  counter: 1
  seen:
    turn: 0
    hash: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  action:
    do: join
    nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgKmmCVKF/WLbkSajdAK0tz0pyo5
    +5b6Qd9UWawIXw2CUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAa15X/4sFJrwE2YBXZwo8J/d7Ce3yYek7c31qJqUt7KTwY2oK7GJM8b9S
    geww6WC1Q5vgbY0Hx7rmUHQ+GodwQ=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFcTL+eVbbIGqIWdmkVnc826sHroS8oXKgassDa3OixfvoiBgWY1fTHxdz
  RoL+Y4/45SHQEkVYOnP8djiMwoiAg=
  -----END SSH SIGNATURE-----
