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
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 20bab1f6fb39981b47fe7e4abc48c2f7b96b95bc3db69103033fa91b06130f7b
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 489809be3d10c1bf978088c79fcc8185
  counter: 1
  seen:
    turn: 0
    hash: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  action:
    do: join
    nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  cosignature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgV05YLKx/1dBRjXS0MG+aYL4OnR
    EKMRpSbnmJq95jN10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQH5iBw2a1fNDVmY2o/Co3tHRlZDwtGYzH5UHGn3h6KUCQ9cCfzyta0wnRF
    maXK9aBeRCyqwn/QMjRQcSJRjCTQs=
    -----END SSH SIGNATURE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNkO7mrVb8bsnsJi001gPq8tiYA5MWYWTW1ohFuHNtXiwrYeGzXTelQFTZ
    +lS9irb3YyLKi2yfBBlA9pXBDqXAE=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOYQ43Gj4JyhdpMbgatI54VMANb8EVHrSaIjz2gB4E7qdf1v3QiKvS5qRr
  OK1HHkKnBMa9ccfUjFgLiNIal1mgg=
  -----END SSH SIGNATURE-----
