game: eleusis
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  guest: no
options:
  hand: 5
  deck_out: end
  prophet_auction: no
  sudden_death: 5
  prophet_sudden_death: 30
  keeper: god
  rounds: 2
deadline: 2 days
at_once: 2
