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
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: a4eba1b0d26b1f198f8796a991da413ea68a0c6991d9e8e63b2692bd0252e7ee
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: 李
  request: 2bf7a9602ff70b20e19a26ba26c824d0
  counter: 1
  seen:
    turn: 0
    hash: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  action:
    do: join
    nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgepR9HIju3iGcsaQNfJ4oL4m0wO
    m6i5O8IealgBiCzi0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQN0D3v+ZakHIO66fQnDW16+IYakCttTdUSn6RepynsItn2ntwDe7X/PMNA
    bTMKOXc+TnUZblq8KLdWhdm9xaggc=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAUHLnAuNW91V7OlkRUtvuzuDG1Qb1k8W0OImUH1pDXYXuJaHwgO5z/2HD
  gwNAuWr0eji/NvI47yPTGQUjoZ+wI=
  -----END SSH SIGNATURE-----
