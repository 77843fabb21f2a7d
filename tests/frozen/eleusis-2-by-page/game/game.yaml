game: eleusis
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIItG36HNHUav8Bzxtd0kq2PiuMxWqtB+DtQtvjsZO5cH
  email: ada@example.org
  guest: no
- {name: Bo, email: bo@example.org, guest: no}
- {name: Cy, email: cy@example.org, guest: yes}
options:
  hand: 5
  deck_out: end
  prophet_auction: no
  sudden_death: 40
  prophet_sudden_death: 30
  keeper: referee
  rounds: 1
email: referee@example.org
page: https://club.example/pbem/
