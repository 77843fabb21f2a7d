game: discard
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  guest: no
- {name: Zoë, guest: no}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  guest: no
options:
  rounds: 1
  extra_suit: yes
  jokers: 2
  draw: pile
  open_cards: 2
  discards: 1
  stash: 6
  bonus: previous
deadline: 3 days
