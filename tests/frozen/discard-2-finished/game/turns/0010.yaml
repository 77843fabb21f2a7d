pbem: turn
format: 2
number: 10
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: contributed, seat: No, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 5, 李: 5}
  pool: 4
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [Zoë, 李]
  aside: 0
  to_play: Ada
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
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 97997fd528ec0826d7354df657a14460
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: Zoë
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 9f7192dd55e206e5084706d9f4996d83
- seat: 李
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: a890191427395d0d6c2521e1a9d59a53
rounds:
- {round: 1, leader: Ada, turn: 10}
- round: 2
  leader: No
  turn: 9
  hash: 39831c00efbf1cf2b6cdd192e323662006dd339e1cd76ca3dfb147287f7edd3c
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 39831c00efbf1cf2b6cdd192e323662006dd339e1cd76ca3dfb147287f7edd3c
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: No
  request: 472734c6c5ee33cb1a7e7b6a0ba5fe49
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 1
  digest: 271a2127051b3def5ba694f1b81530a0f129dd6afa85b196f8e7f20d476fb56c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA5dG9s
    dlRUV085dDVzeEhTZEkxOHZoV2dGaTVUb2J6dmx1NkFQOU5VTFdNCkRLZlRKeEZy
    NGszRnM5WTk0SHNPTmh6MkUrSnFTN1kwN1FURGVHS0NVVlEKLS0tIEJ3a1pLUGxT
    UWVhK0NrYU5SakIxcWh2SFEyak5BUHNOU2tUMk4yMzg5UncKzQLieTQz1zLmHE+K
    N3U9pVsR2U8yzNKUSyF9x6rupI2eExwPsUlkmwPcTmtokoylPeXbQMpq7cB3TjyU
    1iIRARrtbVq/RgdNDRedb4kAvoDBWhhhSQtgpFGTmqeKwnNdT5eB1qStfeZn0rdQ
    5YUwv4bbn6F8OixMafAMEzi3N3GXRjaGXDhwWJaAThkAazSMEw+alpqx/oCdihOZ
    RELmpDHevJZBlWMQx3QuONtPJmjnJWgyeqVnwtgseBJXMPGJTGNEDLodB4vYbPnK
    vAyhXoFeVSdAEpYdslco/Ij7Cy0KxmNG748=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgDeTC+49nhPmX1vq6x1A1JZwaqu
    cvlzpbEL1k6nrq1t8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAgslcYKrgdx5K50z1Ln8xcGOxJoUzoDjpsGQqdZjxiTUfKm8FucDoaiLa
    PwnjSJ/R/PIuXcYHtxAAzomd1fvAU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 41609e856603a54abcd8ca975038d9eef28ef0aa60dc3cb197268655955797f1
    No: 5532debb36e03424edf34712d907efd86f4a1982c511710a92d6670a54dc9378
    Zoë: e373e91cbd5e240488aca3ac958e184bac74155eff59b59a481b8946f1b2fe80
    李: 4dc8e311f850b18c43a92be8dfe096553d2135dc66aadf76898c0495c371c681
  snapshot: 83736b19196c8b6becda9ff7a3d15dda72948d95ec4b3647b1b639f8ef5de8c9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBHSVlo
    eXg3RC9hdVp6eEIzNGdaZHJEVHpIK2p5dlBsRll6MW9wWnk3dWg0CkhjakJBOTFB
    V0QvR21KNWMvSUZKdmdGa0I2b3lCM0tGQ1VEeW5XcG4reGcKLS0tIFlmWGtCUVVs
    QjMzNHI4UWJjNXB5Z3J1bzFCZmhPWnVaWW1YM3BxSkNnWFUKt8Jn511TLrx5OmaJ
    saIzBZrT9B/3O4Zr/wjtQvtfpMlEkeZ32qEQfI4rugZmmrsW8mgVPPALNdNksF8r
    Knh1N5CB9Z0jzV1ecf7l0LE/drVDSU6p5VCLnwbNS4T5UOgcPVwvMmyfIwqzJzco
    VNzbtHhG8HdAHEVRj10U3E9/iyOraY3S11iW3bib2ND0iD8JhCbiYLU9ctDBJql1
    ATYxU6QTONEVR3Hc4aXczuKisocI6EGEG16NFrP5/zydBw93lvqNUYL8kUaK/G7N
    4Co/wxi28eV6zPCJGCGWYnb4lwJZLT6Mke5+9llOJid15a9CJ0AYGXBTIhKCoOF0
    2kqhqFYzm6R1DsezDEgAgQgE63I3nmGfdtZuswkQ4N+jjrR5q9ONw474BYrz6+ed
    p1WkL0zXl5Qa8evMyfDEbap6WRDBJj3Vwc4LPi4qTQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBaSjRi
    Rjk0T2VlYUtXUUI3Qm56SnY1VGR4YkVZaWt6ellvSkcyMWJOWFcwCjYwZ2xiQndi
    am9tNjd2TFpjUG0zS290bmZ0QnA5Umw5UWh6dCtsSUFwYkUKLS0tIG5Tcml5b3ky
    S0hJb2tjYmx3b3JZWmc4L3JjQ2pCUVZvSURqS2hvcTYxTXMKM44NBxcZ9zwlxhgp
    PNwhcje/N9WV/LIpD//S19COyUDtHFUr9LS6TXi4/ZyatXUrl/RuPfp3h+teWxJH
    ibzwD3Sicq76hsvOhyVGUS7OZJA/2uiXcIQ5cmycxVBxoF4MjhLf1OnnJiUgYbWa
    RJEnzT/BYqgN9tzXPjz+72tAQJ50Q7q25HJSXgxdZWf1ahwouYC07+dl+qeAzDj7
    o+64y0MT+D3daH7lBUWRKhkU7psjSesWeThiSeHyiVkS6ba9d5YU5bMe+1f1ry3b
    xGjPgKVwMKGoYnrkJW06fSekhSP6fmixHDDAqQBq7NtHOZbsPAR0k518zL5qIh5U
    K0QkXsf1+nH2hQtJHg/wQLVxXrXjZBQDNn/t1QnmK1vrSyoTzsJUqmG5P+KKwI9g
    fnj0A37H5MGrSDgOK8WLpp03k3RcWfwKYX6nq/6/5Q==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB1V2lV
    RWpXZFZhTzFpWHhUeWpEb1gzWXNOTVRyRHFKQkdLQjZIc0d5dldnCnhPVUpjeW5i
    alNPNDVpTjhyYnA3cVBtaTZUWVl3WGZMbmR5UWJLYTF2c0EKLS0tIFhTcmphK2Q3
    dFFPbFV4MXd3QVJmWnFndjZuY0lOMFFtYWV4YThVanJ6VTAKmsrUUlCVa+NSCEmd
    M2tMnjvCfg0eWyFApQu6BTcVrkWj3TtL3QgZVQg6xtHKYCDluXEuSUPawfHsIv8K
    /a1W4TU8R9+W1dhCY+W3b3LisjZ30krudJXur0+jSvkLYaIBzDJIK2aMdv6+w31e
    7I1Bt8hpqO+EVZoZvDBeQgUpAozqvinYLO6XRy6jvB4vQLKM0Cp6qYdhTRcWQCVi
    segFJv8THEJKV79YaGusz6QUOKj08YeVdQjFgIpYNi1et8bc92lE0ZF/zEgt146f
    KpS/FfSNxLAuFLSbP9ZqAWRHmkM73tn9+TNkPxHTX/us/Xzut4813v78pdDjvMH7
    an4yJS+YVNjmTYOJ9EbJXDmjYpLkkW52F4W1Y/IuVGQmnApirpmjwK7kafGH16Sl
    uTF3iZP2sMApDC2UmsXt+bRZ9nIBGBAZc3G6O0vu71cqR5F8TTSyk4JOKA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAzNXN6
    eUxoYWJtOUZremd1Tmc0aERUODRvUEcxQzRQS1dsa2Z1TkRWL21zCnlseEgvNmtq
    TW5IelhaUm1PQkU2MVZMMndwRVl4K2sxemNtbVVvTmphanMKLS0tIEQxSDZOVk1Q
    YitMKy9ET29hamhseXl5c1JiUkRIaFhmbUVyNTZYNjNXeFkKlg4vIW7jkv3nfDRi
    H4FCsEKUgoy/jZ3E4fNUaHFJGDU9VRFQChj1TLws/2jGZF7BQOx7WSxklheWKHmL
    LF3WEdI8PImnTBElt/yMGuKyavCVxCx7z4lweQ92f0o0KFCIEqD2CUlfe43qJgui
    U9VDhe440KgaHlZ2Jl+crhxRnkcpuZuGBwxFOrb0J5K+h/0P1dc6QCD30n5EBFxu
    Cm/c9P90tsacZO00sDbXWzRZDm4rsYAol2p7Ese0/Nr963hRxbW0CUkHshKhnJZR
    NRiJHBrznXzksZTRHAKEqAGtSa6VWRkFY7VWHkRGEkZ1K5zKW09jDobU+cp3AM7C
    TWCNuRMOO5K4RRl7q3jRgNz2o6za4w2w90lIXIcPlZtwJhiRrBW/nRVU/eyA/sSQ
    8Gg6DZZ3fI/vR21uRKZ8SBd55CdN8GXWR8Tk4ivTLWW7ScgpTalO/NAPDw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA2YVdM
  bC9uTEJKMjhMbHAyemo3VkpUODZTNGNnanJaQ2tOUmU2WmRLZUVnCkVjM1k1dlE5
  RWt5U0tDV3VnV3gyaWR3RkdreHJZMWJCNkJ2d3NhdTZtQjAKLS0tIFRoN3ZlT3FW
  RjMyRG5UcWRFdm1uMURFOVRVSGp3LzF3RWpGQXIyOVNJTlkK3FTt1GBdEZZL2tuN
  R8WaswxTyeW9rTL8SAWNAAYbLtB5J8Q4j5/XwT77ywGCamUABH4CxZim+XiD2mC6
  SCbkfuzcwP+dWxrWgHYG7LO95kivkWBlnXKWyuAEFK8oPsSwF14VqZXjBCitaatl
  Ygx1WwVUiZxP81Oznpq8YyYqLZ/ZmPuLM2Fbx/WLtQoJfHxO0DUbhJ2Ucn0pCdPX
  O6LwIH02HEqJqHJS2CTrTnb34y5Uz7u/KHbdRhJWPHVzCXfqx0KpmRqLZiphQUuc
  376L/FuQRTy3EnBbXUXzSIqfsGz38IxKo5hI1SoRnxgAFT66CyT2duLbDTXqntEW
  uhqzRbyZcTAjZBxOr6hJmx7JVBsZKHeJ6kgLpRNAIreDg+1F6YaTQrzClXd06jky
  mmyEDy6NKyKl6ahfPMTwVmo7FXzgvTndTeQiaTmhkuS8h50AIymu1VDPlHFw27bJ
  lFqa9qAXtAfC5mB7BNRsj+t44/ytuZPPebELMK8qkrsyeaduDwzkLD+ToQjBTBXh
  fM3qyPjFrl7AMwPGkNmf0Yx/GKF7fY4O7itzCN7fZtaLDnJ8s9FWlz1BwTulmrRZ
  Wkx/Pyf5Opw5vgILGZ+iOS6BrUsZRgrViVArc6kgtgAL3HT6jmV+vmYluPuvOTLX
  Xg20O+HqaFYQY8JnIapHaEds4mOvW24nWIk2/4Sd9D+IcItUx5y8Hxe+3DC1id7U
  wroL5/WPxX4b5hCDO/Arb/4tu/ofAnueSI0x3jNN1S9O8ElAcMjIb6/7b0WTyx5n
  vl6z9sl+CZa1wDKAoHXdZ6gxkwBNWw1VwhwRImTeyd1zlCHN+mBVnQTSloeaupzA
  xcJt+ea6QCDHGbnAGR+NsmD09Q2P/sVrdpaLag6pLIWEPGtzvE968vHBeVl4yB/g
  3VgS0kIui4iZ+sexJmUUKnGtw1OSuzia+XO1Sccr3VNaXl/qhEl8iCqLMmjbv4yr
  O2v6cr0Pcpg0CKygDu5A7RWkC1y89X7OE8PSx0AeDBMweL91lrHj/mD+jELMwLIz
  139fYVtxX217pb/FCtIPT3XeLaNwbaw71czq0T2EBoTGwGf9FBxduDGipdTHqi2q
  AIYYyJfJN9d/aOQ56srLiyawGw36kaLf/da+fTpBV+WwY40X4JWd3ztghq2tdMen
  Y7lakoPaTbAsaF0wWuXrqDqUjnSTbT6nOxBMm4zApi13Hz99wi+qw28YaBjZ7ZQD
  Q4ABEzWXWAO13JGdRVlpXRhUkwVdEmO70W6TznMqGIBmb3kcrbRwptO1Wv6z72D/
  d1u4EjMw6AUyMmGoL+tJ2jtmdyz6k4hph6yNeanCfJuSjXyb+DAqsq5NEpuRC2r4
  5dT5W0y5M2lm6gQ3tiFHnKS1ImFiUtjrPk4EYsofK7zHy6rv7f/doME1+GqAK1pK
  jp2LUV1p+f9BK/zzhCB7XV3AOAt5DDb5qsm5Zp0rr4mR5Md1YBjF5+IRee1FE91X
  P4idMSJjNykSsy103k5oDqHgvLluht5hjdM6vekg/QzmPhbeyF3ltb0PSLnNlWwu
  uA9e65pfoeRDzvYrocpNtNfFVGi5bgXLkNr63Qbei3pVIZKQDy9HA2YsXnPQxXPc
  XNT8YYC2+w==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBnOlH7YaqWzbExOo/JTK4V0zPVXt2jdLQIPIBY6hNU4srwSK7+x8xSQDa
  Hds9J2or6KCgTYwl+Lvf+Cy2OB/AQ=
  -----END SSH SIGNATURE-----
