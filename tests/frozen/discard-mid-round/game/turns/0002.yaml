pbem: turn
format: 1
number: 2
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Zoë}
standing:
  round: 0
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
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
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: listed
  guest: no
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: d3823f4b58388f9298315aa096796990cbffc11104cb664cfa6faf1bde69a0de
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Zoë
  request: 489809be3d10c1bf978088c79fcc8185
  counter: 1
  seen:
    turn: 0
    hash: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  action:
    do: join
    nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  cosignature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgV05YLKx/1dBRjXS0MG+aYL4OnR
    EKMRpSbnmJq95jN10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPxjkGNvf4+a7ZLruAQ+BvO8k5iIaS59WOXOPWtDUGQHUTc0DaO8gmU/hV
    8xu4vtMsWhujrXKUNK01kV0CAYkQ0=
    -----END SSH SIGNATURE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG0fJQ55vzdLyEUr1ONpOKPXYiEA8e99DIF7SKa/TDor7LHmdbA+M3EcQq
    ur3Qa/xBsGRnY69PmiPNlsvSsW/QQ=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQM1k05MXP/O4BN8TDvx1SduYdwN/alKD8ew6QiT6DGGpNlzDU8uCJDhcLb
  JSlqjZwsKw/kpHnV4xA45pMcRjMA0=
  -----END SSH SIGNATURE-----
