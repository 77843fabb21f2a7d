pbem: turn
format: 2
number: 66
time: 2027-03-07T10:00:00Z
round: 1
events:
- event: played
  seat: Yes
  cards: [6H]
  kept: 6H
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 6, Yes: 6, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H, JC]
    Yes: [AD, 2C, JH, KD, 3S, 10C, 6H]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH]
    李: [AS, 4C, 9C, 3D, 8H, 4S]
  points: {Ada: 15, Yes: 15, Zoë: 9, 李: 19}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  ran_short: Ada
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T10:00:00Z
  id: d403ed759e17b2d5fc3ea426d6dac017
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T05:00:00Z
  id: 7ce6097b6c40d52e11644c8394d7e3bf
rounds:
- {round: 1, leader: Ada, turn: 66}
- round: 2
  leader: Yes
  turn: 63
  hash: 8dc2d078b763f413a9bf69f6f30c39581818d1973be4b33a45b8d621df7eee67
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
previous: 42eed7c148d9746b575cebd06b3c55fd0677f5be6c2ead62b3666eed9ea638ae
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 9214ba461684fbdb1e006d4f1e11769e
  counter: 1
  seen:
    turn: 65
    hash: 42eed7c148d9746b575cebd06b3c55fd0677f5be6c2ead62b3666eed9ea638ae
  round: 1
  digest: 28676a8a45c77ae9c660267329732b4f51c2fef7f7b4c810ab93adeda1fa4966
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBJT3Fo
    NEM0ZjIzWWFWcUp5bW1nQjc0cDVJVmFmYU8zOGNFZ1NPK3RJWm5NCmtNMENDZk5S
    bXZhM01LeFVmWGU4Nm1KbHR2OHdCM3psby9wdWxmWU5ad1UKLS0tIGJsUFhjaUxJ
    cEJEWTFuNlJ1eWRFcHdEcWhBOHhxcER6bkd6Q0NkSjU0emMK//G6di172oDZrhkz
    wcYTmv7p6uTJYI5BMuBDxH4EC1QVftY3TOzpiLZxzHj8olTqXr5RlK00L7ODOiC1
    aqtfFgZLjVR2Aqvf4sJnH1YWRflhShVGWeYAj0a+53QV4fknYPFHwbTmipz8xfZF
    OmCEALgWieN1K/gKn2Y8Y2KRc6Z+XCGpVU826sjfhZPY2JacCoWuzMoKYtKCfWMy
    DiAKAzLvl1Pyec9H0i/LCbQzhj1ByE0V70PRBg19tMKviTJnQXFnYbFNzvYiOLKG
    pQh8py2NzJU1tzyTd7U7iQBsh0tNvmFIxiUGvCxoS4DT42N3DO/zHE7PGF0GiOW8
    +mB5YyNnSFoOi+3WcQ1cnjYQ9HcwIjfh/kHhCgws
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBriDCW2RQALVBGtoA0OiDfQ2DKxDRi6hOCrkfXkxvNFytWN2PJOoIVGXc
    N5+aNahC834dhAJTEBvGo2krtwLwQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f29308b134cd4b5bbc0463a1f31fdecd6a4fddec3140fe19cf4c78d71b43142a
    Yes: cf1a6d9b7c2fa978a63adf6dbb7d7c4f5a8e029c7bd111ea288faeb176d781d6
    Zoë: 30be571a6f870b6e6568649761bd916c6719e65a66bdb5a168b024319a66056c
    李: 770a33e3b5d466cc50ea870237112475a273a9606e4ac74875a6a138b52d8514
  snapshot: 185605abf47e7e71bdfb0402552f20474c9b7c3c1be08f6a22685588c0353b01
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBKWlB2
    a2FYdHpWOEpZWGVpY205U3lGK3VLOGd6UnVCbGRGWUpjNExNZlFBCkt5ZVIvZXRn
    Q1ZVYWVNUnUvb21ZYXJwajg5cTd4RHRlNzJFcGpuRWwxTEEKLS0tIDdHUVI4Zm5E
    a2MrbnJ4Y0ppVGNZSkI4K1Zkamtrc0JHRC9mNU1mL2RiZzAKdSAG1TPN14/58zzV
    B7/gwhoWP0FJQ766meP8rUzMJlfUilTV5gQiNKJeHqMXfl6D3tSbYzosWyqyL3MD
    /GWYlqH9uqkzv2AJs/WgboWN9esbPNSZMw/poH1eeajfeitB+Q3T5UOWWQ0OWJFN
    IoB3l0xqQFK5ISyQ89eyOAzhCR6BBv87X6aGG8OvlHohhQk69dLdg7XZslkZVz2q
    HvDATBJsT3qmqkrWSWMyO8m+/3ZCknZlH0SebdUW4z7AD7cfDH7Mm7v8nqhaJcRO
    M7JlZtKn2MmyigJUCtydzJN2XJifCFsKEIamUeE5yayf2L4e+Vj6IYxkMD/3Qk3q
    6xJWZiQz1VwxsFYN+G1oUT+xqb+4KE3Z+VY=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSB4NExR
    Ynp5TTdkN1lSYTJJcllUNGsxZk1LN0pDZDYyMDIxU0NrQUt2S0FnCkdPRGJsUFJF
    UkxsZ2hNKzNRWjNhZTAvd2tjNVZGbFUweTlDM2tieGZZeWMKLS0tIDZQVU5semkx
    ODJuMnUrNkNZSTladVZtQmRZblNCN2dVemRseFZCODZ1akUKrBYPEKer3++POvok
    NKmmnaZCxGkBddWt8d0wiQHIexAmbXUQT7Kaf7ztviNBPMqiYFsIZKs+IBncdv00
    OkyipeYqhodZeWKUvUVZT0pk9qyIjRP0nNO8k6SbzghqP+kJe2MwUJO+/AaP0gto
    hXBPi94cRWqQJ0Hz/7SQaoAFhCzR4flKw/TQLZOJGY/xYUkIcH0v9lV5gRG9ARJh
    kAC+9xNqChWyvZJnqGHhRNEc4tyKFH2IgA4lRDNAG1y0HcnywlKpE4lQSmPMS5b9
    b6xiYUiZ8/tz0xcRCR3qr+3o3+n5YVLrihEvQQacKMuLDMxcsoixKM+BUxb7iByn
    53fMtRfuNP8FUNjElO0usOUjCfpVGhhMAUA=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBlb0V6
    M3AyY3YyL2NxOEdZdUR0SVZ6VS9FVnFuOU9hbDZ6alNMY0Nlb0RZCnZ1ek9VT0Zh
    aHhiK0prUW40cHhSR2tXcEcwMm1XWXorcFhmek4rdEhBL3cKLS0tIHFnMzkyUmdt
    dTJsUjdJMHFwUVJLQkwvMzlXbnBFeWRmV0Q5enlrQkFGMXMKvv/ohBLVvW4NetL0
    QbbsRGRBuXd0IdKdddRDLQMDxZkEysxxirOpxhnVxCQXOmlVJO/fbiUfgov7I9Tz
    tjVe5VcZfr/JbyAh4JOP/pj9i2dDklQVr7XY+Sj/GHMVEy/PRxhvxCTAJQuWPS1L
    xaL3fQKrxbayRgQyR7mcQzDXprhp6K2BdC2BK4wwkLH0Q4QSX6rF6KfaQcGDHsKb
    yj/XiNggIJLyLzcc7LA7egt8ueseKy3iOtHWdoR0rtej80E/MLrbF4ehtXJqhRsk
    HMKmU6QM+5CRaV45XnyV8O+lQzN8S/rmE564nTnJXRpHaQYWaaAS321ycN88bUDz
    XhGd5GCP7Tu4MZPu7DDHP+XXU+g=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBRQzZ5
    QnlDVHQrVDlRSWNsL2tZTDUrZkJ3UGJoam90d2M1d1g4V2lmWGxRCjlPUE1yc3VU
    NEtFVkFsUGhOVzZKbEh6U1c3T3JhOFo5bExZRkxKcDllL0kKLS0tIHRKbkM2VEFK
    UklHNUlzS2FFOVBhTVMxbE13M2k0Zlh3bkM2d3JPK21jYmMKH3W6ZVF6hBrAM/C1
    Fr8QU0mn6cqrOjpL8pK3UrPNtwnuDjo1a9Z9o9tDlBaiB4k/LAaN56reNUMn2OYz
    8ra0lofMuvWTVHFqQL0RjGWavcaB6ZC7sbLr4N8uD6MXgxl5zPbeHmp99X7iTRc3
    flJm0fdoh7GNbCIEwAHHzd3/ikqJE4upRgWTPMaFVePFE4xicupCWF45zygyY2a3
    I1EX5ojW69No8k2u71/REbyYGiRnvLVsRrcSogQWhS6pav92VwtjXMzucfyaQj4D
    GFIU0EP1AhaT69DVltQhaAxCUyA80odDg2RU45YR1AXFrlG4ZXxlzOE4h6P4+6Ei
    E78y3tP0OAirOD6yI0njg8b9/QQ=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBNZnNq
  NnFxYzVXMFVUOWdpc0JoaWdPRWtrd3ByMXJLTlQyQnRGa3F5bVYwCnpqbjFuRlg3
  ZThHM0hpcHBGbXcydGI0cTM3TVdtOWNEV1JlOVRWOWlRYkEKLS0tIG0zN3lVVHlW
  cnd6R3dObFhPemZSaG5NTVR2S1MwWUlPTUFXcXZlWGVhdjAKrr3BWGqEIO/qJQbH
  8oncmer1ClTd+zw1xDNRMvKKYVJsTWPrORF8r3dQIZPXrWu5tEp2u/sIieeCqUzg
  9ZVMQoImnRTHCKj54ekKdnSkfviLuPEEGboizc4YO2TjGalMRMQzYHkQdlCNxoLh
  SjRRJbPyetkEvCbRBVo2EJzwTNoZ/Faqrgu0olTwJum6HsSTF+1kRXTqBwJmxTFM
  Xc2RJk2Oe8hHqzfc0FM0VORDIaKVii8gOTuxrf/qnagI6+jA7y5ti2wzcdOG4R+E
  q0CQCOWxj5+4fbEg03csQjtqkOWdHnvbABhcqUh7K8cw8GmkykqF2AOPF9oULZeW
  tUz5mE6zIi5DPuKRtHeJKMgHLcq1/u95eLvp5p7bngW+B7ty/Xam9evUtrwAU3wP
  us2lFC3OmVI2oyioXr0b+HjJxKl4AFew2AwQ3M1UbvDQXb2kycWztcC/oIc7VNv3
  adFaGfOH6U832pqQA+7/ixGCz6fq059hqs5hrMZfrGeGkXFB+OanprhFtIp64Z5K
  3mLlHU27cgmkHty3X/HjyxZbD4P6wXD3fJhK2sizj+gQfofcX4eqmFmNWJYs3yKR
  107ECunkPFSWGpY/1fJcyb8MsuwA8Hwa/ir6UgbCmwmJWUbIpq57crBSdxxn97Wz
  ORX6IlSi3SsWUfm+FvrA7F8IB4S3Roam+MhyZJtk8Z9dsKhU64WjwiMqUesdvd5P
  9Mx28xyp63OBCFiM2fPycDrcwUu+hp6W9eoDKgu2kPIT3Dq+D5gw9kD6szDRKUPC
  ERhQu0XgGtTIyrFs1lsx9xvqswiliomgkRUS6EmqxroXgTcFpwQKP2qwMnd+dQkx
  BZnz/3Wh/BIYKhi0iXCo1EgkznJvXF1+d2rDU6p4id5VrcmxyYYBkwUubRFpaUwT
  +6mRlo9dmiwfcChZHY3G4tcGFCe7DLufE/5RxNaS1s2OejdO2K4Eul32y+bnX1s7
  art1bxk/jzlpHCIDligACPT5pngzTZjED+Eo048jij4vUs+31bzZSdb+ztUdRgxG
  6ZaMG5IjmL16NmezTolMhutxtJfLU8D4VgorggA3k6sbShmo47NhP/G/p6j2ZVBq
  1Ax8U9ZyUYYEpZ9yDTZPAdQwXzLRgRV7Eilzsa19bG5GSmN9/Lj+bUu9JVtSDvXj
  7Iy3A6ZjgCEkP+oykfs3yPsyhb5omyHR/ghbzIV278/8wb5k6Ka/xdjQ2VfshG1B
  KniSLqdqfIschZmD2ak1TCY0/kSzrNv44W+KWekisGICHpL+zZCoH8+03WMeXf9w
  Y9aTz6ZYJnbZzhlBQGG6VBsYf90guZgl20eBdZo0ieKnWXm/WCXBEF4Z9ZxE4dRP
  egneEm9t+ZiZwqJnhGGVFt2AjQyu6qC1+DZU1WAc8c1TWRDoXps=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPBwEFSTzrdnkLBJaZHPb84VK4ROUwUiutKnePxJrFqOAeOA1LOY33vnH+
  3wbfoP8tc4FnlCl+kTR/63TkgpgQc=
  -----END SSH SIGNATURE-----
