pbem: turn
format: 1
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 258d856369cc7caa2a74ab6c901ac917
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
settings:
  name: Friday club
  game: discard
  revision: 1
  options:
    rounds: 2
    extra_suit: yes
    jokers: 2
    draw: pile
    open_cards: 2
    bonus: previous
    discards: 1
    stash: 6
  deadline_seconds: 259200
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILW4pqEvpfh2Pd2DzP3WoZ7/BuOf/cO0JEYBydfArgF3
  nonce: 1bfc165f6be459478a32e0698e83877016ec1527ad9ff6b0dd4a67b264054f7e
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIG5HqrAvtP+XDTCRghuF5NPerxQ7ToR8LQJUunImLlim
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBiz13e9KMh0VJRZ8U3sOYyPDiHUuGggF0QSF3HO9Bde
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: listed
  guest: no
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFAfC2YE4yCvcMCMin3jPaOHyEjRDjuc4/FERSakZ1m7EDQrtEadqi6HMM
  xxb5wtGtFodIQGGf5dhwVSWYqQHgk=
  -----END SSH SIGNATURE-----
