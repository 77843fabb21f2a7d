pbem: turn
format: 2
number: 4
time: 2026-12-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {Bo: 0, Cy: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Bo, Cy]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 1
  scores: {Ada: 0, Bo: 0, Cy: 0}
  led: {Ada: 0, Bo: 0, Cy: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  round: 1
  patient: yes
  id: 6b0d445c4e67acb38bfec9ab4781669e
rounds:
- {round: 1, leader: Ada, turn: 4}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIItG36HNHUav8Bzxtd0kq2PiuMxWqtB+DtQtvjsZO5cH
  status: joined
  guest: no
  email: ada@example.org
  nonce: de3a4d30e7f8468906a5cd2f4c4e67aedd8b508aaec250a24e0bb085f5d79314
- name: Bo
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIKGeHlVjRuTLvUWI15otZT3BwCr8AHPQarmQqLXKxnS8
  status: joined
  guest: no
  email: bo@example.org
  nonce: a08fd04a5e34493dc92ce406a39470b5e3455797701c12ea2c67a47194497bbf
- name: Cy
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBIdU2SEdbdJKEDmXnrYwGIWK9Ub4tOldi6BcJt51tpd
  status: joined
  guest: yes
  email: cy@example.org
game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
previous: 6aa7d9b9f9eb98505bb4af5c521abcbcb9997ff83f1e4d620f721dca94c5972e
move:
  pbem: move
  format: 2
  game: 40cfa742ce431d841dc040acd61ef584668d4e5c26762d6707799f8a4a5231e5
  request: referee
  counter: 1
  seen:
    turn: 3
    hash: 6aa7d9b9f9eb98505bb4af5c521abcbcb9997ff83f1e4d620f721dca94c5972e
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
    HCIdxT5aruW9CalOoAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGjIFDM4YTG8waKalH+2QM1bALnldr75ENZ26apLTMXhPXiz9X9+ydZQ2a
    7QkkYGT9Hhcm4GCKNjBmF8Q1u74gw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 98702cb7c673a920b790d80d24ee44d7141c45c58ad8fb1c996cff921b4d2f01
    Bo: a076ffc19bccdecb6238ed5c4ae360da6180b0c6967623bf896223a227cce8d6
    Cy: d039b20d659fd8d09dcbad02446affb47615eeacf85cd09c29fc057be081312b
  snapshot: a06329431ed3dc3eedf844c11417e5206086ad194ffd0c06ded8972234de015d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG42ZkJXUSAraCtY
    NHdtRjdRQ0lZdEc5dGxJclZwamtuenBUbWJnOWZ4eFpRUHpZNVZ3Ci9MT2QzVjV2
    bE9Cb2lHUWp4Q0hFMjV1NWZDQ2g0SVJCSTJCMEhmY0FhYlEKLS0tIHRKeTJVTGxD
    L2d1R2FTYThSeUFmeUl5NEtBWG4xNE03YTdERzR4bEdmTEkKQ8d2dL3bHNPX4O77
    9nwk0NYBcMe9e7oWVbJe3vx/9WIYS94IkOVAw6MgpmtEjyffZoj+G6oTRuzYzp8n
    SDkPRyzmb3CSCoCCYrP/z+qenP91LF8DGI/gQBTaQAE+92pM07hN9w2vJ2bnwbK2
    qN4zMO/tjUPyTIxIduQdb4Z7jEBw
    -----END AGE ENCRYPTED FILE-----
  Bo: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEVhdHloZyBmQ0lI
    VUxaMWxSSTc1OEJmb0tySXBjNFNGeGZ0RXB4OXRjc3BTMmNGSm53CmJ2c0s3S0Rt
    cEk4dXdMbWlmZGpSVC9ualhtenRFbzNDS1JhUndzOFBtNDQKLS0tIHFac0JNNGxz
    QmFoRkxGZlJ0MzA2VkhjbGsrNTREQTI2SitnVXRWZHFlaW8KcO32oW7iGw918Gjb
    DjgZbsCfxUi8nLH0wGEk7B83MqJiFX934pUFFJLdLoCeSt+PplniSOcYYdvaXHKK
    OJcSBiqin5Vk8ZI4YDIIbrEZpgxFG+MGKbQoebYKKA5Xhm2vKA4WrXZUKioRM2fc
    W7BAsD2uFzkO6UKkXm1mGGvW/XB+
    -----END AGE ENCRYPTED FILE-----
  Cy: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGtYTkdUdyB5Q0di
    OWVHbmN2WHZPWHB0MGViSUxjYy9uaXNOWVkrSE9vQitydm9uMjJnCk5vd0FvTjhN
    T1dqV0xMZmg5ZHdCTWgya0hSSnF6dThCZ2RSUHh2UTNTYUUKLS0tIHlsUFNUcUFR
    emRWUEFxQ2VWVmVGcnE0RklmdHFRQ3E0Z05rZ2NvcDAyZ3MKxme1Sp1QEc3enmGq
    62c8RahndxmMV8ZBLtLouLJNO1gPSceqCIiQTe1PIvMU1CF+oN+6L68yPY57LlvU
    ZcNZWO/Cc7/0SEAxtWPnIDSMuBsmm5+x9eLCHdWZy/QGmBOLEXkCvDJq9SxO/UFB
    xKlmx394s0la8XbVf8uqIBnTjWVQ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IE83ckpKdyBVNWZy
  ZldkRElKczJMMFFqYkwvSER2SmxocEdSa2pnQ1J5OTAydFhrTmdBCkkxVU9ZbDlL
  RFcrSkVFbVB2WlFDVFhQUC9NN0V2REh2MlV2M2poUW1WTDAKLS0tIEpHd3k2SEcx
  eE0wdzVKRlByTDNkMTVuZ1lUWUVJYVFONHhKdVM5NGh2MFUK6N+kw6mbaqGZ+4CQ
  935EAz3L1GWuZP8wceOCoBA5p8RuqeA5687v3bXqdYFPTQOhxT3NLfZcfCOdPoKD
  Dzlo7C/QAscmESRsSmLk51+t7qSl6nHXcj9P8I3iNLtS4+n0dplIVAECtlRHR4S9
  SIAzNSQ9WSvFxQ5EBNmpq+jKVDe/dZ+Vsg3XAuKOyA1YPvj7CKKgtQB5lRlyOSQH
  cwHG8efqTjS7vgCKVj/ECyzCw4UgDMv++9D5wN1E50G4FgarRjYcOLVocCx/DE0j
  823ANcn6s0bo
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWu4jPai0FCxvl1en2aDJQbEhMz
  HCIdxT5aruW9CalOoAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQK6ZoFzLuqV4fiI3DYtgZGfaKjGLIeosidwqTriDnzGXLXJ5dvKRNjOdsI
  blm29gLt4IF0rlfHjbgndQB7qopQg=
  -----END SSH SIGNATURE-----
