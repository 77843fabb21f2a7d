pbem: turn
format: 1
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: 李}
standing:
  round: 0
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests: []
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
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: cdd462ee0e9ba6ac3a1aad4dc384f405dca209bfc67daf0f6e4651f9316d3e49
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: 李
  request: 2bf7a9602ff70b20e19a26ba26c824d0
  counter: 1
  seen:
    turn: 0
    hash: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  action:
    do: join
    nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgepR9HIju3iGcsaQNfJ4oL4m0wO
    m6i5O8IealgBiCzi0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMAD8jKbeaFwr2n6Z1XRAt5cGWCygnkrHQzpsBR2xruCpk7ptzG0+GRaGw
    /o9ihfQ0yODlQ3J/i/bWbK8vTWXQU=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKUgLU462glA0u60m/TDekbCGn20+tJnKs58qs92dFx58RDQSGfASd4e0f
  Imayo49tgePT05qCsZYbZi9UcRJgw=
  -----END SSH SIGNATURE-----
