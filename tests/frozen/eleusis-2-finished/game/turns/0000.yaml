pbem: turn
format: 2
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
  due: 2027-03-03T18:00:00Z
  id: a2f4dc0d9d4d7206b42f991dbc22a086
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T18:00:00Z
  id: e662cf6f1b6e2773b5017e4940338b5a
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T18:00:00Z
  id: 0dd97aa3f10ed9d308d052e5a263b023
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T18:00:00Z
  id: 45f120b0d1a07dc29d32be9a6ec9a095
settings:
  name: Friday club
  game: eleusis
  revision: 2
  options:
    rounds: 2
    decks: 2
    deck_out: end
    prophet_auction: yes
    sudden_death: 14
    prophet_sudden_death: 30
    hand: 5
    keeper: referee
  deadline_seconds: 172800
  deadline_at: 1080
  absent_after: 2
  at_once: 2
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqF2lADT8PS+IeQGNeithlm3UWXUTuUngLtXXrl29vB
  nonce: 3a2091860634a7242ede16b0d2b8c9eb9de4e8f08e7339d563d037b1343e37ad
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKus+ikL63DxVL9MIUEs+H7iJJo81p51jLYRKBmdRf6t
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICqlmHFfrEI3Ql+nlh6yOvSCnOisq5G2SXHRwiAd1KFK
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: listed
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: listed
  guest: no
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGb6rdCrDuFhywKaKjO+dadQW2tkuPqkyQ9mqDv2EHPr9Dz/mwGpnAqf5M
  V8pEHvTbTExX9xa+gqH7nFBVJl1gs=
  -----END SSH SIGNATURE-----
