pbem: turn
format: 1
number: 12
time: 2027-03-12T04:00:00Z
events:
- {event: missed-deadline, seat: 李, ask: play}
- event: played
  seat: 李
  cards: [7D]
  kept: 7D
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 2, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD, KD], 李: [AH, 7D]}
  points: {Ada: 1, Zoë: 6, 李: 4}
  open_cards: {Ada: [3D, AS], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 4
  discarded: [2D]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  due: 2027-03-15T04:00:00Z
  id: 7241b5d73e6b4440476ad1221c8dd243
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 0206d656aa7fa470d7e0d3900989b79e
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 138561d110d943787ae144c0b4a6538b966b905904dc564ec687776aee1ec048
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  request: referee
  counter: 1
  seen:
    turn: 11
    hash: 138561d110d943787ae144c0b4a6538b966b905904dc564ec687776aee1ec048
  action: {do: deadline, seat: 李, ask: play}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
    /9w7QkRgHJ18CuAXcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNQchxV8nmHqzD/ecFwPbcbXvnJ5OUwm+uwQgK3gbiujqqYNC8+nbsYtbA
    rb7oki06p/lbPGbzptUuOT+hF3zAk=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBuelZt
    ZlBnN3M5WVVDVm5jL01ybXNmWXFjdzJvSG9WemM3emx1V3dCZVRNCkl4VzNEZGt4
    YVNSOVhhK1FYZ2Rhdy9HaWRIVWwzYW1tcHpWd0ZJbFNyVFkKLS0tIE9FYmpFOFRQ
    RHB3b1o4N1VYWlgxTmoxTm5NenpHVmYzOHNUTmJIdWVzaGsK9Piw4/bcJXIG4EAR
    evlcAhEApVp2HiXC3aHsCmkHshfZZSRiGR9/aFvHIxOEWalDUDMrlMZIsKrBZzaa
    kBbi8ddwmtgteHP3huscWBYnLZD5aRE08+sbgok8wxDxiRamid7J/1lCs/WirZNk
    zOsOUL78CgX5ug8mI0Ya6t3ivyMiWMWY040aprS4ASB9lV5OcgvHYsqcpGKm91+E
    JVzZemGFHIoCqU4Y/8OuHVr6bi9P6y7oMif7bS780AGxxx5d5ioHb0PI3qOUx8B8
    H6ByiWj/7xbPHfj0D96hFqkIa/xsmjEWv/fKvNCevzi3QXejtS6d/gtjUGDvOH7f
    QBU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBRWnpx
    TU9BVENSWU9McWdCTTdja0FINWZRamhPWFNHS29ocWJYYWovVEJjCnlrUGlKZksw
    MXNIWk4xclZVa3RhOWpib2pQYlNiNytOdlY0U2MrOVh4MnMKLS0tIENVUFRpdnVT
    Z0xDZTB4WUI0UmJrb2FLcnhqNlRNUnN4MTg5bVU3VGpaclUKkjwkqEE+zGVzC3zR
    m9E0yVXLxquLDaMVPAykgOmYYaPMeRM0rYuxOHJ5IieFBpWMBkE+1FpCeYNDUrhF
    vMDVPFnKgih+NEXuPQd9cyElzT/k84VwDt7nNuhmnlpsvrLuWrYTgqutW+ZB9haH
    t7RSyNYzd7uKfSAVa8UsRHNafnxv2lWPE1AdmXMe+k/11pmCxz13xapjhA8kczdU
    iy7UaxTQqMEoas964gvVve5hNuDDhferG0sYpPBi5/H5gnKfwGc8KDIGI861mN4j
    YObrksksxKkIOmz49dOXoxch7OWp9YT+p+6HVwO3njwF3s77kSAgd448s06M1K52
    1z4=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBlWlJN
    U3RkWWZKdjd6Tkd3cXczVWZmYit5djhFOS9FZi9Ub2FVTnJXRldvCi9sYkozZElo
    WElSaGJ0aEN4VStscjA3ZjRKTzVtTjRBbStTNGZGRmROVFkKLS0tIElvMHo5RlM3
    dUgvazl1YnAxK1p1b3RzYkgrZ0R0ZU9mN0FRc2RqYmdLRWMKK2UxoP+Gslg8WIvg
    9We15Wdni87NNVgYFro87+J/mV/e2Wat/3wSTxkqoF4sHWDo+LORvGOvUUz3WaU5
    qS1VT5pUxhiM3XegBdEx+xkdlW35DLJ9xM68tHr3N2LGVYup0gAjUWHic0sEHSQV
    7cwrHOBvor4sq+AVySevMBK2JFVYeMCMAT4TlPdmQ+746P87lSA1jb/SkLRO5mW8
    fFMGEzX09uo+L/U3ppACfIixlFi3JGcCwRsFeOIqDUv5fc1e/b6D7xbdJQsDpDlZ
    zOBLos4Frn2EpgRo32867W51OhwjfH/11Q0+Eb1+K7z5F0TEgEuP+eox2yRQXMkG
    bo8=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBKZFN3
  TXY0VU95eUhvcFFSUnpYdzk1N01CdWl4bEo5Z3VTYm0zVWpreGlFCmlyWkkrMnVC
  eVA0UkJrU0hYYmF1UVpURmQxMVN3VG52RFN1TjhRWWxmbUUKLS0tIGhWN2I4Ky9Y
  MkNBU3o2Q0tvd1VWYmpSZEw5K0pWUFRJL1lKQ2NCSDFmYm8KnmK6a8q4hoXYwWTO
  j7P59bThHgz4Seu3aLHBYuvdORb8LYvB0yAxOAVbBidiRpHrBhUavo/Ie2BPxlzK
  zUDR78FR9tB05DYBkLTfVUROU75rxolTl4stYa0O9sfQMLrsYEuDcz/9ip+oTwXP
  WH029fqc2+y58w5xNEwF8mkkaERX+e4FLtxf6Y7RvleCixd/RsXkFHLBNK+2a2su
  FovrZaZ013RN/8Zd6A777P7ipebDXfs/SRbgHCU71aaX+lb99JuGt3mNyTNiM5vJ
  NeU9DV1P9nP6NtaylkR+EV0ENc3vUpEZSdIop5SS2yllM4bWQNxAnaAhpXHDNhUj
  fnsIUzg1MJG1EvXNyjxvr5lTIddATEIUxlpyhOW0QbW+ChcCyeAC1TCur+lzPuuO
  yaqI039ElnD2TffCnMFSyVueInzrtxyITv88QHUsk7v4mfGA2FNMIwvhYKW4VYrj
  dmPlHVJN/mKZUiGO3DGPUXo1h2ljtodmVWE0dkri7qw5+KwE1TsByHRdN5usgAdO
  qWglMA5CT1YVf/yFRD37rWQUP95Kd2N4lxZNHf5Fga4Qpaame8xc663KfO8TP32Y
  P05bIxiVogrk+WqWjj6P9JVMd8LZni3x1bCBZk//eCo5luR/6i3UmAONm0TkSGPt
  6fjiel6ypjMcCcpRlMT6m7LLv5rWg/U9s0Ri4OHuCp2VPESRiXFDQZknHPrDy4CI
  it16M5lAOzLUIeUVYdrrp8bYM8vSWShXvTiSWAJW3vXOvskkLhfSPvwGLnjYYa4K
  JazgUH+PQAaBKja8eybnWXoGJrfLCzMFajLGyQTKOfesPN68zo9huX66eQrJ5YDs
  rBvwU8O3LUvw78nPyn/+D3QxyslPqT5xsl0z3LSG5nonk96Jc7cqhtFKmtt6aAj4
  l4V1QV/xtSsafNgi6fEEztbvW1gdUML5ojxEZqPOGsx64p60TX3pQIA8xzFG10gE
  Jr8DIEz9q6GPFzzLljyGZfbQ8/BK3BrPfjH/4TSd2EhZEynqPPoYt7xJdYIGAYQQ
  FGS7tHFXHT2m0tQDBYYMQDBizyMP7u9tr6owx6irecKjJEVCVmLsLV2xDqXt4gpe
  gPTQqVgUna6XECH1ktgJYNpWtTpAnsSYsLDCOMRKgYyFbQpCfzU9rGGXv7+LdY3e
  ZRYlQQ5TUe7FpbWeL/xRTfYszvf9BlasJ5gdftvfQdk/mgnq6Uo6sxin6oOI+HDe
  eyBxnhMXI7nP+74Jo0IUQwnjggT0t0JmL8351G+HjdxRnzOGaZJQEjr31sCCGtLE
  PaItR6kJOEwV7MstoRaY67OD6p5XohOabSMYC4W40J4coUX1VHW9rRJ8rCNS4UBd
  hNqcsGcO2cqEPk0y2E++3TPdiDZS9PJJiAF9Hmo=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFYMiEyXuXVjCY3cQHHy8smB4As1EiMqcImdIDEyjbAGtHmy5r+PO2v1sZ
  Tl6J8EC/rdVCQjWaKTrXs6c5f4GgA=
  -----END SSH SIGNATURE-----
