pbem: turn
format: 2
number: 26
time: 2027-03-04T17:00:00Z
round: 2
events:
- {event: missed-deadline, seat: No, ask: play}
- {event: absent, seat: No}
- event: played
  seat: No
  cards: [10D]
  kept: 10D
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 2, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC], No: [AD, 10D], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 4, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T17:00:00Z
  id: b3e0f9622c23c4d4bad8636c851d4d3f
rounds:
- round: 1
  leader: Ada
  turn: 25
  hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
- round: 2
  leader: No
  turn: 26
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 25
    hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
  action: {do: deadline, seat: No, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBXAHDETbN4MpUmoXxz/NcObiadUMlMXaTpzwkk5Oy/303AiPoKsiN+VoS
    Bb34D9cCowadcS9NVytyve2yALtwg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d60cac5a2f335c6b17931022c4155db14eb79bfe180a073b13ec4138fecc60a6
    No: 8f6cacdabb41747d47b8e12a769935e525b25f83d6ff49da1ea469d1b385893c
    Zoë: 2c2f8be3775c01e6b6c49f32f694d580c787160e3275b43283c21aa889d77991
    李: 1af74f12a1ff8ef42adf885cc9ee38e6d60ee0daa1f6db91210ae2c96e3e07c2
  snapshot: df54054dc95cac528ddd12c30342362d1bb9638707906b377af1136e3b10a93f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB6Y1FL
    c2ZxWFcvVzRnUjU0d1Nzb3NYbWM5Rzd3b2VPd21VMURjcXlOS1dNCm5KdW5mdG1N
    dnlmMnMzdTg1cE1CdWQyN3RKalVOWkJIa1ZpN1M0NHU4bEEKLS0tIGs1RGpQZUFu
    MHA4ZTFyL0pNbWtDTHA0d0FDcHpuS09XMUJxaTN3ZUcrcTgKYO0fSGj/rzxfE+xo
    Q1UMtGhqMGWCPjM6Nd4boSBQJVEWLf7tLvTFq0Ax7C4mHme/AMnrMwkUW4WX385H
    WL+Q1CvlmBUAm05lcLYJlVEZnU3g5e2We6IaLBR+1FDUyWGGlUiVTfRQkEfQYgz7
    U/OgcO67CLaQPZDDN/BtnGORQdxBSxRUfThBNBxEJ0/Vm8ky0cD/xnWt5jSdyL5G
    Buj3bhJaVUE43IbYLLcrTmb8jam4SFPFmEBFycGhdihJU3uMPQyBkqSwOzkRgvLa
    2pLNAn9H0ueOS9bZk2kNGywM7bFovB919r4jfACTXhlpyX1uqmt0dzqe9TOZLQMW
    RRmKXo/YroY5btCygWctpwtFLsjGl8JXdvxlK1eJmsuijNVh5ybhEViX82exZu8f
    s2bSf2VRwFEATpRUQipTx07jC3hxoqs0TVElfySPLva5Kp3KH2kiDpt4DFffIRPH
    6TLUIbgiFQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBPTEtQ
    Y1MyeHRhbDluc1BldGV1MURxbWl2dDRjT3VENDBKV3RtVnkxcFQ4Cmk3aGhKbGZj
    SVl3K25vLzlsLzkycm9XYUxPKzNtYzEraTczOWNkT043dHcKLS0tIGpJQUk3T2wv
    aldETTBtSkZCZHd3V2ZUVXZzQjRsV0prNTc5ejBUU0ZabzgK9TrkHYI+j7zQ+34H
    lX2i8esufnOjecpmKALUpnmQXpx04cxcL5EuYK15lTUIMf+8LVHwoRU81g3UX038
    UUOEHar62ZXZvO4vos0f6HMzuij1grWV8dilOaTDMpVwnDvF2NuedAlaKTK8UC8X
    7IMRgsEuItHOQVTpRwgSwHJBwbgcD3/3ZWAwXsQSsxpiSijD1M0p9ZGA0sX3jSYw
    S633oFGoTW2iJhFTggPoDOC+CDzss+W8Yt9GJ1Dv14VcaKR40tFRAT0jW3clm/SH
    fJ8IwXocmkPVvop48nLfDMuYllyiG/UQ/Y8Vw4SmuZQAjx58UKs+BVqyluVJoqlo
    hmKtDzv7IQb8Rqc2SP0Qxh3VCUYidCRPUhTXWW3bdGOKM4qU15aa1GPMih9qmkYu
    emZxNA5TH+Ms4sg0E5YNp/but+JzEmUVgrabd2t/wLPSSylfm1lfjFvWobWRO9gG
    3g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBhNSti
    SnFQSXZJU0hPMk5YcTA4RkpDZFk1VzdQWGZVOXkxRlRyTE8wa200ClkyUXl3ek8v
    ZTRjRXhCSGtnTFJKWFhYSWR2UnFkNXB2OXJmYjI2alFvVDAKLS0tIGpRVzY0d1Jh
    VnkxNnlLOXFIdlJGajZYY0JLUzI2K0thQ1d1SWczaGNjcjQKRwdk7i5HqYwkSDaG
    kHgz2TUq06JdReDeuaq2t1OYdSJH7WJE2RAtoNgLHAn+x9tl+nNWwlvioSF8s2Xp
    xzQzEQbgxzCfldCJzoOXop6fINIQU2Bu5qkiEYNL5WUK63LCbDElkBc29byD1qX+
    lRu2y2D6H8uV2oaZqzO7qXY3pVcjWQxqRVs/hqY7zLVdCZC6T+oYTN04/KSClaRZ
    P1rnxlLEp5wpSA+xu5DQJAQR38OMxp6SEXw3Wg3NelMUEBthtIR+81R44MIL89oT
    yZFZlyI1ZJVAxxyq5eavwjx+PC/grQCaNCWKKn/eoW5ZrrqV+iL/Bf0HjvpRt1UW
    5L8QCG4mnb5I6EIEVGSZo5uAmkEYwSZbR3s8TK/0lIJll5J4xN14FI9XwZaaTkUK
    rl4Cxn/eTf5FssACN+0yGIefZjY/a54X/gwMVPNECevTTHmomh0Bhxf1r6U42eYR
    Nzp+OZyn9g==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBtMEs5
    SnRwY3Y1K3M4M0N3ZFoySy9TTlhoZDMyM2hsakR2NUs0ZzZmMDJrCjBFMVdQdmRB
    eFluZmVpVVpOUmtzMXhPSnEwNUpUTlVmS1hrZDE4bXE3c2cKLS0tIDg0T2JIYS9H
    Q29iWlN6WGZOUWJHSTNxa2ZOd215cEp0TlNjeHVLTVFaNVkKa3z0uD1IAPpMrAH6
    G8NOpUd5w3XyR2FDS2dBeGyejBgbLcQ4ktIamai6YGCMrZk/109FFapnFZt24cHR
    wh/UeIk5JTN4R9OpOYiLhtx6r/cVTP2ZI/jQillo4XeP5Bo71lbrUkUINgyY04mF
    6GyPHrdL5ZVoXLWJre9VjoayJYeFHzClqqDkL7scmnI1BCkQYcnBipEyEnbNf6Sr
    QMrC29NqtEJ/M3QIlwKN5gcntIBVM4MXl5Z892bSiBVhVbberfjH1CmAE96mU3ks
    aHf9znYD5gnJPfpPxMZDKbtsleUEltsaSGhsafUhnviagOEXrkRY63rGRL7VuV3M
    Kt8WYshCpAvJkVnhdzgrzUUUMre21zIF3lJ3Ul/33/PkFMpzk+hrYCFuHoB4BON4
    0O5Xo3YZ6iGDueoKPNQ2dur2fVW6luEA3wFj2JueuzgOkMluN3el8QpZwupIIG0S
    bJgMtKlzTw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBReU9L
  RVFlVy91aUJQNDJ3OFVOakJPMXdsbkdIOW84ZmFMYzB6bTNETEFBCkI5SE5CR2Zl
  dXBHN0w4VFA1STgxRDVCN2JKSUNLWTZodWh5NHdxb01CYmsKLS0tIFlZdEJPOUVT
  U3puSUxmMUliZTc0dGNKQzdHWXNER2hTdnBpRUpyMlZYNzAKAM9vzeoa4lrLRFDs
  t6WkBPLxekCUptftAOh1hfQ2p6GBMvergTDsgYDxGG+NNjLIdaQlhhuEoPyjIWbf
  tgh2Qvfw8b7/U5jG29arsYljMuNWyojjmr5cLVD8QaCMX+NU1ndZugjflDoebTkc
  DEMr7mg/JokrS5tl3Xpurd6smLKkxEdYeA6i47ukOrFv5hkiMsU+z3AlWV58H1XT
  PwMyR86lsZeGsTF6/FoN6zaI4Tc7kzorvQvP3B37idsgyMIIXqb74iLKaIHrXHxN
  8B6w9gmGDppsRxPugfQLv3HU99D4uLnjwdHJG/vgUU3m16Zd6hj0Caebp98PxRUe
  pwvjWKty3p09p0zJ+72epvPJ1Q8eGI4fHhfd3v+y/SnmkEDkyYEnHwvGSOoM608z
  m6IVgpyEo3niXi22Qehu4lG9dxS+x+LSZbvOsuoRauXEEj71pMapHGGEAm/Pv2O9
  tzHnf9zier7YDoUERx/pRBAn1pa10xpwNTjmppYGhZaWybK4kYaMj64+OVOwdycL
  DiKnM5hqVcMXotF1ArplHbRbOmRzqBd+zkK3B30azhYKiif/AVHwhJYa5K4hE3/f
  OmgP/CTTnAkjPfz0rJ7VaqcYpc17A8vozj+0TnTnnvKHQbieDbfYTceetsya/pKm
  lO1ZO8pWvrjacVQZgzdkWKyYi0CmWSxESIfTfK96JNV4QPuC6BXjsq5SpO4pkhjK
  Lpa+uWWh/yS1tFfbnW/yVQG85P6tWzVJD4tlpljJ3lEQE5SKFVhVwdvZSUO1tUm1
  hTbpohfuNMX85eg9AeYVV2alOUKhjOY655JqG1Ow2VDrLNWYMZZ/foLIXtI5l1Eq
  Sn33xFBFpa8dRqcBWXXjrox8DUtK5vNZLxjJXEIzr3f9R/00sZQ+c54uATZxTZYk
  K8P+En7kedcw2p0hBeucqUKzrZrtPcTaaCeXn6mShaD1Ml8UlKGMn9x6o0Nwa6mx
  eqFxSiDstZa3x8hiGKCZFpzMucXKp2qtgk9JEpnxpuMEt0AvtRpfQVEYrd5T8zhD
  i3y5CGRy1Oxy977GUKv5ashA7fhY5YYbwbIDF3PF7q0BeJwM4ugyxDYc9Imig7Tj
  jd9b2JwZIjg2cstOpqt10GuqrPXBB5JW1gsCfxQouoOpnu4aq9jzbPrewnvgjY5f
  nWptid6rQZjwvx+0VkNHgUCjj2qK5TPx9OvDXrajssO2o5wk4MNHsRMCKj91OqPk
  fa5vVzsMFVPPXng28DSmC9aTHZOA4rvPYAoLo4O0CPz7K6DlG76uK4fFJ75tj6C7
  KnorpGqmFnax8M5mkJXi48MtuwdBqukXGRYiLJF+DUmVv7ZaTqNRCJJDl/W6OpE9
  awRocz3t9lGiMa9zUC0XZdIl9dBwUY4Y2KJecfMWSv70sE72vsEkxNZwcHVa6Zo+
  G0Dx8pWvIvzoaNOTihVF9m/79lL6Kxdh9qo4mU9Eqt+BIosg0D7QGUPllZBVPUB3
  ffGy4NTx6NWzGUdehjuhKmFTCOgcEDBUGlVE5DBEPvSagZ6DPrrC0xF0eFuTxDA/
  Qm7muKkd+A3Oks7fzj9CanIKKhRVdqp6+fSN4oRux3gTkJasgk6zU2kPkyaAc90b
  RCDlrXjkVGN77Z2RAGA5GFjVmaHE6ukBj8rYtA6CisPf3qS5/T/41y+1Ppp3V6ZU
  iL4/eNDLGN/ec0uCnAUO0Thpn4Rev494hFT3ZrfqHcVEHbANee3/EqGSgorFoQk3
  qUgxBQdFmyU3kEs4W0pRbmYQ2pNidSkIJeHO7JY=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDi+bFnQkHvK5xHmr1PhGpgMF8wgnM6a0jdbLshgfOxFvj6qgrykOPqSMb
  gGz4uE1IHc/7/RRnPTPvZZHXf9wwU=
  -----END SSH SIGNATURE-----
