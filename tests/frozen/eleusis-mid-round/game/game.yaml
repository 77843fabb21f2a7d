game: eleusis
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILU+Q7gXs5fknW8Pmg5b1wRA1aGu/we9E8JZ253DbBqw
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFBU0qON5sVatyiR+92KwYLpvz9oKLCiNEIyqUdSkBFP
  guest: no
- {name: Zoë, guest: no}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIINNYNl0xIVVqjSzG4ehF2ie3UC5mGfVPjvsd5hb/Cfk
  guest: no
options:
  deck_out: add-deck
  prophet_auction: yes
  sudden_death: 16
  prophet_sudden_death: 10
  rounds: 2
deadline: 3 days
