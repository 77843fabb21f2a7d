game: eleusis
name: Friday club
players:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICppglShf1i25Emo3QCtLc9KcqOfuW+kHfVFmsCF8Ngl
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  guest: no
- {name: Zoë, guest: no}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  guest: no
options:
  deck_out: add-deck
  prophet_auction: yes
  sudden_death: 16
  prophet_sudden_death: 10
  rounds: 3
deadline: 3 days
