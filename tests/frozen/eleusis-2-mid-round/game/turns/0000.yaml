pbem: turn
format: 2
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 2e8747d51359a1a0c52dc22a8fa12f59
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: d0d8a3f27eb93aae37bc36be5bae57b9
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: fb5883e925397ce8c262fce55e14ce30
settings:
  name: Friday club
  game: eleusis
  revision: 2
  options:
    rounds: 2
    decks: 2
    deck_out: end
    prophet_auction: no
    sudden_death: 5
    prophet_sudden_death: 30
    hand: 5
    keeper: god
  deadline_seconds: 172800
  absent_after: 2
  at_once: 2
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEF6VDVym4Z+yn44YjvNCz0Hf8xcA/BrCHhUoK7gUQXu
  nonce: d843d99493cbf662f9fd123bebcccaaf8e6a192aa9867968543644b937c1e5e9
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINR3AUvLOXhNq3A/WYuqQQLa/qdaw2SEOME9XdOL5c/a
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOAcG8Yh1eisssHKf7t7kc/uAwV8a82YU03z+6idklAp
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: listed
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: listed
  guest: no
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD9B+LOhtaV0FQTpM9s6YH0aPpLgVFyDCyjMJRfHpfv4ClHENdhcfTgaIN
  jVy5p1b04RG24o2oBWBOHAhI1JrQk=
  -----END SSH SIGNATURE-----
