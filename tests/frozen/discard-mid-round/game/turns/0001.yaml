pbem: turn
format: 1
number: 1
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 489809be3d10c1bf978088c79fcc8185
- seat: 李
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 2bf7a9602ff70b20e19a26ba26c824d0
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFdOWCysf9XQUY10tDBvmmC+Dp0RCjEaUm55iaveYzdd
  status: invited
  guest: no
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: listed
  guest: no
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Ada
  request: 258d856369cc7caa2a74ab6c901ac917
  counter: 1
  seen:
    turn: 0
    hash: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  action:
    do: join
    nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgFZRvpwIwC5Q4rdnM5f5jejs2nU
    EhoSEsgvwwTGSdqQcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKHKdoIAnsyM+1WNgzcFDPFxjEKtzQQ1R9LrLjYqqsAKtWifV0CAMGKrw1
    cbeOMHv4MHhwqOhVlK0FtDcKMtugI=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQN9qou5iZMVN5DNaHaqoIDOtLW3e/51sQuL1s5FVNpG7JDAtDI3BH2iBfS
  sK5onwhO0MexEsGxgbU1VazmwpfQA=
  -----END SSH SIGNATURE-----
