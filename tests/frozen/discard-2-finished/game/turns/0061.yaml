pbem: turn
format: 2
number: 61
time: 2027-03-07T00:00:00Z
round: 2
events:
- event: played
  seat: 李
  cards: [8C, KC]
  kept: 8C
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 1
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H]
    Yes: [AD, 10D, 10C, 2C, 6S, QH]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C]
    李: [AS, 6C, 2S, 7S, 8D, 8C]
  points: {Ada: 7, Yes: 11, Zoë: 15, 李: 12}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T00:00:00Z
  id: 7f247fff17455ab05ebe0a5c3f9571d5
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T00:00:00Z
  id: 9ddeeb2b42d53a1593ad7653ff68c9d5
rounds:
- round: 1
  leader: Ada
  turn: 60
  hash: d71c0723f14b90edeed387baba314366dccfddcf3cee2332e4a983e7df8f40ca
- {round: 2, leader: Yes, turn: 61}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
previous: d71c0723f14b90edeed387baba314366dccfddcf3cee2332e4a983e7df8f40ca
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 16529df0510695627f2893b969f98022
  counter: 1
  seen:
    turn: 59
    hash: 4218ea2a86101c0e5fc404b37176a72f92317caa06133aca01bdd75f3f5c7db7
  round: 2
  digest: 10c21433862d2fcd7986f65c4ac57ad06220b0c10a1bc186b0cc42942fb7e38d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBramJi
    cGx1TVpBTG1LNS96ZlVBeG1lL2puWjI3VFdrUjFWS1ArUkRuWEhBCktiV3E2dDRm
    VVZuejk2QUREeDBBWG5JS3hLZXNXVDk3UmF6Y2g4aDhydkkKLS0tIFNwSERYcU1T
    Z1RBZENjRzZWc2piZytDSk1INFpQaVNpZXpzUFFhV1NpSjgKI43yeqvGy6e5zKYw
    Dz7QL7rwOZiaix5fWb6yU+GeugbaqZKwFNRKf6PEzV8rNArN0b7yXqx5KoWcAh1F
    JB/W8S9bJieQEIIgV0wBMsmqiYGpkCasCP1yP+Nou1JH1T/MwnhSopIEGj91Ps0N
    SRu5YGKi+yM9bL45qAnLGW114nJndYT1vMFwmsRjL4+znv4Y7UpAWawTCwQqIrwn
    Bb7HtBeWBR4PZ1/HwvC3XE+HMCznTQrzK+f6iRcNk5MGjKoNkBAoCfKTsxTSmk54
    bzDXhiugbakIXsu/WF6L8xxMB3BV4JoEpuUkqt1v+FcCBiYXW3ppORdTC8mZKeQV
    TiyRafkT9gLO6xy1l4cWnuh0fCQ47Y8B3tS8y0Ak
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKJ/EqvmpzbQd3yYigY3Nkdvj/uca9UDWxu68XjchYiLjH77xZJVu1c94v
    hsdWcnWL07z7HTG7QvAVl4jGIjOgM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 155b2931c7cb8724e4ff6320fdb8e7fbbb9fdac33deba55538e995451cc37010
    Yes: 61c6df86b4fc7dada84938f23ff760df8e7bd21b029babe6801c92e7c7832c9f
    Zoë: e2649537ab15a61817f4c7560d3016e36a06c7f5e2c9438589b66a38bf657939
    李: 62a3d9b5cf562d3cc4e3e183338ba1cc696067e04b5ad51535c9f7328657ed42
  snapshot: a01d02c285037722b4358820224f844c72c03438c58886a66a02e72a42ecc36f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyAzR1Ji
    RHdZT2g4MWdrajhQazFaWjUyVDdTK0c1Z294R3AxanBPajcrb0RjCnB2MFQvYmRS
    dDMxQkZ2VmJUZ1RpSnAyY1kzc0tGd0VKWDlVVWVwejc1emMKLS0tIExxSUx1WS9C
    VTJFdEt0YTR1bU1nRDZjemhCQllPSmVuZTU2Z2lPdm5xSTAKZ6LimEHt9M6STGQV
    bazIXg2qwhStX0XDZIiUfE5iZyEwA9D/MfZEmKMKEtMvpuwVogp1Xt1HZGaBPK65
    TniujE61Md69xeuM8yC9krYn/Mltl9rvYzkrEmGh99KmeosYyawhxfS0DFJJPtse
    Rhse7aK+EVg2JoF29ROjJT6pV1PviVlMoI7cUTmIylrhUkEni46E2uzhiq0OHJE6
    ivhmdJZXaPNCoM6kC30uV5g7iqsbGNd1IMJTvqHk2KIhOyEBOAdah9Y5q7U4BvUp
    wDRZzavyVoLkRcxtbIWgL1/3CUsEvTdDAINfzKtxpuxd6xoJERr9/QsH7mtDlFJX
    DkrB0Kp1uB+n7aX/hjedK8Gom1ttOYtNi3QZMRTiybSlYAqi4zc9Arg6qRU=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSB4bi9o
    UUFFMFBvbXMwRDRuZjFwVVVwUklXbnNhT3VXdG5lRUJadXdpbFdJCnJablA1Z3FQ
    Zy9xWnhIM0Qwa0VvZzAwRks0VGFoMUZqTHdJY3NuaFphZEUKLS0tIGdkUTRCRzg5
    UkUzWmZWaCtqb1BRbnQ1WGtId0NrV04xV3dld2ZQY010bHcK07m/ZEBtK5EHsN77
    FPYLLeRahjGbzqWhr3FwtgnwqNUMi+H7OS3SFDBT6/dsE49Er0ju66a261lHnndY
    bmHxAWAjo9lAINYdmlmLq06fpScpduiWEYox/hH9LSRj3a0kdEB38Ct0TojTYnGS
    njdYsBVQrdu/pX1iFp6EbpVizCjGr625EZ96UYMDz1go39k7yIFub5sgc+qsrHRB
    SHNAb05TuMSSFBT/qiHh85bOnRyNSoKgWbloBQ9QuunBT6J9ojnIlBFBh9rxbRD4
    IoNkSFFa0mdnYaeagWE6zbV3uY4XXiZ6SZalnCmbvwbCMlmaO8nOtRdZ+7KZjTlD
    rzi9jub4OCBC2/P11IhDjdHXFSix5XWADuLg8KVF55v9lvF+G9Xp1A+gDm4=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB3aEdN
    d1BXT2hXZ21kbG5jZDJQR2tLRkVwNEU2eFR6NGpnWTE4SFg1MEFrCkdYblVuS2N6
    SzlNbSs0eHY5dXJaeXlOMW05THFFYUttQ2dEKzN2MmkwZU0KLS0tIG1GVmQxYklZ
    WGhYaGRuRFZCSnlaM1dsQ1lPc0FEejdxRUIyclZIeEJuVTAKJMb5t1e32sbNruJj
    DADHEmEA8vj5ri1wpZGIDGVeiXqob4dsafSiqm3fmlrc77f2jPgXm59Ly3lLAFXa
    Cj56OUFdlEPXfBtdz6I2kzwLQBK9FQQRdkSAPOUkbROFEC5qi0OlOmfYEld8ImkU
    +pfp7gs4DYXBlgpH5X7osG971wyT5ifehT89DcYoc7DnWo3JYGdyy0hmwQWxpFw3
    F25uHwchna270l+52VPHR/tdZIwGNxMOcFd2P/VJmM7DOLVhIZKgaTITqlv3k95C
    qsLb1R0xsLEm0m5rXhreCNVD5TRG+mADVQkQBYG5RcTBCQJd6zA+RAfIpKGyQVWJ
    KVGqwI8KYkrjLmUR6qnZ5llNIBdEa20o3EK8feb9/ZQGDWy8bLsWchC3+ic=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAxZE5U
    d1RuZUtycUxQVVBtakxTWURXemNiaHdnaE1SZzZVSTYrWGErRjJzCk5zVjBva2VW
    aDloOHlkeWFRQVh4WU5kRXlIY3lYbnM3NC9scXhRQjZZa0UKLS0tIHk2YVVsQmF6
    YU5JbEl1REp3RTAwL3drNVQ1U3ZDMndQcldHVzJ3TDB3NnMKueQ4NJIUNquD6/6O
    zVoPaI4pceQKN6RfKVE99UM/cxKZARUEu3OJB5hfiD8vsq2vumVvkV2DxjTUsa65
    O5ZM4+yJMeYF45cUIKiZKr4czrb0Qi6bZ1Z2LVHoLLOK0/A2cAvGaU8paVIYnga9
    xCPkfLCKb6dVzpP8QZdmE8KrChI5ez2ePUzBMcY70GzZsEr2QyLtO9wmP9/IC7bg
    pdcu/Jc5ec/UbOwem5chyGPydaLYVkaIPtAMYP0lDrfufXTVf9txsdlmscsh4jEi
    G3iy2qe9n0Nh/WJublAJNUHep9wQHs6Y82FdIJXipjiPWs86NmmuWHqpO7rPuoxj
    /llaWS/VL66iFj0O3R1iCpSKAO76AQTw15OiKB8Puu8FpzJuFlRw9HuTFOQ=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBQRHJp
  TnNVUW1vSlhQYnQrVGlDMm1FdmVSQXZoZk1CV1g2NUJBSnNzUTFBClpTQTluYTNY
  R1UwTzFqb29QTkt3RE5HZUtWbHFyajFVeDUvWDhhaVlGZDgKLS0tIGFaQWJOaU91
  NkRKOEpldURKSGg1WitqcnFSdnJZeDRXSE92WTc0RGt0aDgKFoNPbZPRD2J4t1kj
  ijiPWQ++Kdjo+dwYW5G8SoMSCkDvd3z08xjtd12dwwKJI+3+lB0LOzfisRCpw3F5
  Q25k6mq9AIGhI0uj/i002/CbgB6MVKoHHygShfyxje2XjHtMkYxeEyI4cf26lnVV
  J7UMmnFFPc2B3BgxuGlg9RdEThIjkLX9UY8T+LIZnVrz8U+/SZN9KIHz7GiwN1Tr
  QfiX8Skj3KGolH60qCZ8D+G0hq2iGraWcSw5llXwa6Gr3d5y8XNFPkt3ZR8WYlNh
  2OCaIKAJLaPDVwb0/TYQjeLhZX8+Y1CfUVOMqxoun+42a8Nb6lRBL8FjUwIb9SmV
  VBRpRjoVtavhW7UNsqhpXTmG8NGNiDPCXB5YJ8pyQe/i4MdU8C8K9endyhwFlRr4
  UmfzFRZMdgjFLEYhZvSR2ZDbZ1/3tQVNiw4iX8OnRiERoHt6iqf8l7V9nslAlI8O
  ic4Hyo9nBrYaNJ0L1uPqM7mk9aRUfWbCDeXn3HazvLcy1ltn0IjWl84kW1dDqlJE
  mSgG1e1axrftZeHdXUg24xusRih91rOwGHLpecXKvCqwm6H6gkKybP6tih0FDQRv
  gfTOW7107OUHHE2QZYtMPsmmCX8YUF88KuC25WC/n2mnBm+ZGFLsvDdFZ+4ESg0r
  tyWC9z93zfeR3pYiEphvee8mnRG6LvDgQhUMSCtM4N5YPH/nZv35neQaqTUbC1PE
  voI4Uw8d7tioVcANk1hhUKLbd15GxyMAFSnV3Jil5v8hKT/RbeN4sPoAG06JckSb
  Nnvvpd2PpCyl5tadpoqKR7yb+JL3PxMdxALQCmIaqQ1pPY+DusjxQbApcnBLXDkd
  pi2Nm/WXTgoskQBncbAmCsViS4CJwqhgF/hRG6FLHENLGtA0anKarzpWlpHoNvo5
  a/gVUGsnixmdmwzBVWNtr1llKx/CVDDRN+jQl+StSKUtMa/krsqwCDskS4Sp2NqQ
  eRAcejBTBVCBzr7I9nF2f+fpIWvEciokbWvxOXrxVFOzgQkCtKeu8OBXVbDdsmLU
  HFVxqxRhpp5zB7TqrauC0xDD9licNhR0OQqeCnWFUAN8QteQ904egXmyFPUYkz2P
  xUM5Ic3mJqIKFYML4yOqJTbEQBtMkF1HcANwdOve3GmXX2U5q8e29tIwJqFw355u
  rMymGClYX/dL5dsFaugRl4m/mf/MBb1MSWC/+rwqWoEyc5GIAaQ+ygkMxGOuJUxe
  ZlX7oaCpv9rudkp3S9tFEUnQOuObiAyMTKjFjXVxgwlXopb5KZofc4NOpcXf1Yyo
  aisIGvPSXQP1gOClTYhW8LTDRWLMGKEzD2eLscs507yY97rUXB3BW8LNhUd+eNAX
  BKkrKiBuojtWOZKtObfJugm/Ih326ZVe5ebMPpxbmxXwC7mG8pHCeZnt2lLO5QCB
  /lEq7Pbf2T2s04sU8/KzbmUMULZHHWemxdTvK26A+YnQc0ffWcwh6ZHG9fJ6lAIX
  YJzl5Np4a/t5wPPZZPMNRLs+Bg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ3N/wj26LSLIZ5ar5SW9yLDcyUjQy6ZoLJY/+Hcjd0L8tO0j2FxPJog8O
  aj6u7XhnFP4asSEPzXWAlg5dv3tgQ=
  -----END SSH SIGNATURE-----
