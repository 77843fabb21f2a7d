pbem: turn
format: 1
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: a8b0c08fa4b04d3f8c9d347843c023ee
- seat: No
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 79806a0d94b1805f81088ed6f9c53798
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 116542b95b8763115a748345a3829b18
- seat: 李
  ask: join
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 16517d83914d75f934bff58b3e567ff0
settings:
  name: Friday club
  game: eleusis
  revision: 1
  options:
    rounds: 3
    decks: 2
    deck_out: add-deck
    prophet_auction: yes
    sudden_death: 16
    prophet_sudden_death: 10
  deadline_seconds: 259200
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIMLT0/iwhCnBZCeMukDM5/KHne6mr+J2FWPCXafijR3R
  nonce: 5de4a20c0a0e5a6a0fe9917b7b898b9737e266bc91da96d4782ca39591177784
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOd0TAhX9XaFcojpofIamTC82kU5QF/H/EQxRs4a2+R
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIC435q3HyUi6H/xEqXy/Xi10ykmY+NSE4C63fS6AdFT/
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDQwGLmm5By4nF35hpoITX02r5qzWC4rcEFqjPTc/OxL
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICppglShf1i25Emo3QCtLc9KcqOfuW+kHfVFmsCF8Ngl
  status: listed
  guest: no
  request: ce3b6a27a7bec589d9a458cc9b2ae72a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  status: listed
  guest: no
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJrREk8BIYOBo+yHUZIv8YMYvTztBpDu4v/GqWVi1VGp
  status: invited
  guest: no
  request: 314cc3d4f31d1722e4bfc877e630a8d8
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: listed
  guest: no
  request: 0ca00e9a89b779c9f232dcbf68c91464
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNYk6RS5aRYDjgZtYbTK5EEmOc1IuQ8q4BySakjnUyhQDXHGs3nog1Se/n
  3ryh5TEfjCN1a4fNln6nlGwT9jnwA=
  -----END SSH SIGNATURE-----
