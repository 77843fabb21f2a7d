pbem: turn
format: 1
number: 15
time: 2027-03-12T09:00:00Z
events:
- {event: changed-key, seat: Ada}
table:
  god: No
  mainline: []
  hands: {Zoë: 0, 李: 0, Ada: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Zoë, 李, Ada]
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
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: rule
  optional: no
  due: 2027-03-15T04:00:00Z
  id: e0e70338e73f7ebdb83ee3080e16da67
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFPp8Wx7b+11kHelb7mhV1TSj/X/KuLNB+GX/NMrLHNo
  status: joined
  guest: no
  nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  request: 332fca1c9488c0fe126c2adecfcaa71e
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  status: joined
  guest: no
  nonce: 3e8131f4fbfe2657a9ecc2b80105e56d5be94b9111a6f5b28fe705098b7bf9d5
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK6lRRYRYcaR+VuWipVUnY0l0kEtCrcVbudn68VzwKBp
  status: joined
  guest: no
  nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
  away: 2027-03-03T00:00:00Z
  request: 201f8f25b25aae033416f4282273c8ea
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: 1ea5b8e8739edc5b38597f49ca1b717463337730db150789c52e360ceceabc18
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: Ada
  request: ce3b6a27a7bec589d9a458cc9b2ae72a
  counter: 1
  seen:
    turn: 14
    hash: 1ea5b8e8739edc5b38597f49ca1b717463337730db150789c52e360ceceabc18
  action:
    do: key
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFPp8Wx7b+11kHelb7mhV1TSj/X/KuLNB+GX/NMrLHNo
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgKmmCVKF/WLbkSajdAK0tz0pyo5
    +5b6Qd9UWawIXw2CUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNTWN0aoPEAqh4DXrPZWfZS1g0chdX5KerBNVC4RMT8tMUKDx4wbPkdX5l
    54X2tq0oIgxBvJZVDR+OiT8v8doA0=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFkYldtZyBZMDk5
    WnlNRG84b1JMVjNkUUhOM3kxZ2g1cVlmWXBtNmtvVWQ4TWV1a0VJCnhEMi9DVHkw
    RDZFQ0RoVy92bGlFK3hzN1VnOFMzYU1UWlpJRExVVE9FeEUKLS0tIDFWRDRXNGNQ
    d3hVM1RGN09IVldIL1pFUmlCSWJSQVFEZURSWVY2bzZUVmsKgZb4iCXyxO0KMvvl
    u2ooF3KBttzsJZrX+RNqtHOoqATIsDBTvkTB/EeK1odcJ5Tperh/Bb2xmgyodMrU
    BKrwERdQkgaKBW/5QgCzCBBnIgMxHvj1xHXJmBMa5NINVBUov5F+7lx6Ci3tjvHn
    obhpAG9Z6jj1ePsTBjmNJeCNgaKA
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNRWGt6QSAyV0N0
    VjhadDJsMnFScSsrRkttSEdEd0tWOTcvNXUzbWNnNDNWNm1ZS0EwCjdpSU5WL0pk
    Y2UrcDBmeTgyTFlOZk16V05oTmRqb1cxem9sWWVmL3p1YWcKLS0tIDI1U0FkZnJY
    YnRCQTRuZ0JmRkVVZEREK29QaGJFTHRXQWl6YVQ3NXFtaFUKc8it5JDBFz7Xwt91
    YxskOWkxFqi1ZX8kbHerICQqM3jvqqDvc+a2VOxDlCqg/FzVLUYL1InC6IfxHPO7
    STFtSlshRE+dFuKYJckK4IqGONFfgOiQLnzxf4Vx8bVUe+9EFaKSHHJlSoPc6o2Y
    thohtgjnb+bmTEkUy8kIAgk6G9uL
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGR0MG1KQSBxbDlw
    bWdlLzY3cWltZ1lLOVRvbXRZcTYxeDlRZ3A4RnMzdk1uOWc2WHhzClV4cGxxZ0hV
    TjFyZ0M3TmQyZlN1YUFmZEs3aWlEZkRmMTRaTU4wd3lYTnMKLS0tIEhWVDduUW1o
    MFhOSkpUVnp4N2I0NmFEMmRwYXc4YVBWODl3Z0xiWFN5d0kKmIG/r4Q92sOm9+hJ
    aqghxYDtf1+dMAV6yConn6uJpZfg/P4u7SebZVa3ZBLpFEN9sdaSwKaQ/Gme9nEp
    KejXu4BIWXwcc1vF6qpelYlA9DguY+TV8TXfmU0DZ1Za3a5+XmGvQwnjqLZZs9yZ
    2U3sQDZXFWQzDuE1668x8yJ/EZ3x
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlGR3JZdyBuRCtO
    MFhMbTdlcUJUZ0diUk16TmRWK1Ura0s0ZUZ4enQwUnJGTjJqTGtJCi9PK0lpajYx
    Z1BnY2dIam00NElpRGJqT2RvUkx3NDlOUTFuV2F6U2hSQ2MKLS0tIDlRWnBaWGhN
    bWxLcldqUXM0KzE0UFdUS1Qvc283QlhHQzBKM0FYc3ZKY2sKOwwVyX1R0uMlCL+6
    qjnj++694Wcz94cx9Ye3zzATLKqYmk7VPn6KuGLJ0caIc6Vg87NiyPjX0KJNCTvF
    bHRgyyNfFogAH0mP577Bkk53IMzzMhEHgkODbkmNcHFJs0RJiu5lYjXDFKHdwTRo
    B5U8lzsGubR2VdrI76Kikvrb9tj5
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEErdG8xQSBHY01s
  TzhOU3BJS1orL3gwaU1ZcUdlMFIyVEhrNjVJVTNIVFlxRUxhTW5VCmFYSmpnOHlh
  Vmw3eHlnd0lEcDYvRktLZ1VjRmJrU1ovUGNEYnV5a0djUWsKLS0tIEs3d1dhZTRh
  NTlDRUd0V1ZJZFBJQTNpa1dEVm5vZUF3TDYzZlozK0ozN3cKrZL/dPX9PkrbkyHy
  wy+XX97theTg6XU6FW0QtfcS/gRzN4ByXLltLA/iiOLd9l7sVtZwIyW9+JX8g9uU
  b7HDzWIqoLNk4DUafXreGpeBXrc7NRH9RtWM9gmACKXsCXSWERN2Ni6t5wYJoxMc
  aXs2R3NyfQB6jRqEVPydsW9FGEiwquZ4LX2KHLuh2CSWlRi0PPsit/7QLPU6rPmQ
  Hn0PA2P6TaDH1CUV0N7AwuJYu1AbIyWoEYDMQLjw0wQs6rDvzf17/7DlQ2YChoGh
  /rSt5UPM5NTbWKqvV2nm6IUfD7rTx/pelM9H
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDDv4b5ye6pA5cR7Ef7BJ+iFSk20aD3zThcW3ULVde7iA9YX8l+xAosFk8
  AfT5X32uVSyqtvpi/BjfDdMWmVlgg=
  -----END SSH SIGNATURE-----
