pbem: turn
format: 1
number: 4
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: 李}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests: []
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
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: a873dbf42eeb6d4d722d0ef15d2f8a16f8abecb8300fdee4a3b2d397fd0feb4e
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: 李
  request: 16517d83914d75f934bff58b3e567ff0
  counter: 1
  seen:
    turn: 0
    hash: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  action:
    do: join
    nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBdjdBEmgg9+P2a/O3SLJ0wl9Sm
    0POuqyONAoaz9pUTcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEjs2cx4G9Z/qQOT6ZHTMuac8OiKsjgc/70uXtfGj1qFWq0oBbBmL2LVEW
    ohH6l3Gp1anzkcYefkis8w/Ug3Gg8=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDeACZtNP+npDjtQr3bF9E/GYjR2kATk3tAgSuLyiFKLpwCk7O8NH5it9a
  U+TvX6AK0OGvpwj4OMYEq61y0/ogE=
  -----END SSH SIGNATURE-----
