game: discard
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF5nUvAJ/92xIQMVo9O8OkIogNwt6Tg7QTuFz1OfKQn1
  email: ada@example.org
  guest: no
- {name: Cy, email: cy@example.org, guest: yes}
options: {rounds: 1}
email: referee@example.org
