pbem: turn
format: 1
number: 9
time: 2027-03-02T13:00:00Z
events:
- {event: contributed, seat: Ada, count: 3}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, Zoë: 3, 李: 3}
  pool: 9
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 0
  discarded: []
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
  due: 2027-03-05T13:00:00Z
  id: fadad4dce3ba3175f8c6dbc4a8e7efa8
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
previous: 6562fe8c58a596bde1f890314d85a342b040b9fc958a8129cce55ab378711900
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: 81462355df72747ce764b772d5c74745
  counter: 1
  seen:
    turn: 8
    hash: 6562fe8c58a596bde1f890314d85a342b040b9fc958a8129cce55ab378711900
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB2aXZ2
    MXF2RmtYZ2VOZnRpaWRDcEN1bjZWMjZwT2pWSTRFYmplY2hJTFVZCnQ0azRJOTFC
    L0lud0ZpUzc1NFVlbW5TVlN4Zmt2dUliU2hsU1NnL1M4cFEKLS0tIEZrWDZ1a0o4
    U1QrQlVpOVdsWXk2NlZTcS9hdHlFU2VBbEhBL0svVWhYTXcKH1UZrezgu/K9bLQJ
    kt2vtF5+SrP7I1XPGPd7l5fe6ieUa4jgI3FBsv5nGy5vzE8mGuzhhAf3zdJ7JoXx
    nrUknw6XDtN6Brhr1dTRprzVq2hpTtH/9w6MxAsZNsNa8STmpQYv1ecxPGlZwar3
    t6tX1IprsT7bMkGqmwSB2u+ncQ/oOVP+Kxkl5NHmm6HzgoyPVNLmulpJOjDt4DqF
    4zdu65sMSK07aNN7mT11amoGoorezvc9nd436JtNb5wqxhgGCUfpNtfsqIwOY5Vr
    /xN5EYfQKhlvXnOHI4E0wfSdqGVawafZgvyuAZ43d+HYAAD6MVscliF/xgPLV1aI
    ZEkUpe2f3KY9UrH8frrORrJHIIDkzgVjBUPWUk/ytsHgiU7kA2bI7BfWWYz3Upz7
    LbgVWQ86MmTB53v2MgoGbuSMhcjBuZQXKWjwGMEVGJCRWy7VbahG0d+H5fwGxOId
    05iFUamZIa6bUWy6rY4i/pYbB5UJb+fPc6Mdz/d+7BHuhuz4y5oXcd8gg2qsUdc8
    1HRh86Sls+Z8/w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgFZRvpwIwC5Q4rdnM5f5jejs2nU
    EhoSEsgvwwTGSdqQcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAiGsgUfrsnb1bVS6b7/avrygSk7OvgReKqRBzubrY5d9Oo7eypSghmiZk
    0NiJIJo2cnFmSPQk2YQzmFlhofQwE=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyA4Szdi
    alowdXlIOVVKTmpnQmg4OHREZzFGWks0VmM2RmxqR3dXY1I4RndvCkd6SUF2NWk3
    S05QSUplRlhIOVcvdkRjSEh4dnV0eEJYSGZ5VXgrSnNGSUUKLS0tIHFjaE5QUit5
    ZmZTaHZXeXRGdWtNUVpnM3FTUjZDa2U5aG1LNzFUZFBORTgKUbzENa54hjL9qpQn
    7KyHC2/d3oH02u2MoJQIwopgiuMIE17sywmlXNT/7128M9ywo7yooSu/23IgSMZY
    Vek8jhEKaU3aKQaVdJuVA3f/4wQh0Lm2SgAu+AhI6nBnxCcAGz4aJHdd0UW7WE4P
    /WvbpKpMtgBz3CfhKONMVxSB37GTqshvMOSWBAYmtBN6apM1cLkEqImr1AE+E8a4
    Z7znSZu/Mi4zQyBqHMAe9gpXPsS02PIIGWKDhja0pgpEORDGfKHr8ijZ+brEtxNk
    BThgYWyMlBaS/WMBSeRmosABahJJXscun6jSZyoK+g2qSVeptVpRMEelv+EWASNd
    UWIXlHi9VJ4=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBocUw0
    dk03WlUzeEdDQ0lnYmZ2QXc1VkhRWFg2VmRBa1poMkJub2RlVjJjCnpiYmFzcTFw
    Nm9FMlY4TUpDT3JMVDJaVGt4R3NzcTY1TkJxclhjdDRtajQKLS0tIG54V0RjTXgw
    UjVlWEpYTjNDQTNpMk16c2dxeHp1VndQcS92a2RYa01UckUKioXwiMJLkZVoUhM4
    XkYYipDU6cL9SKhc7oTPABhiHya+6UVdIimaCQpitcBT5RtgXuwLKM7tuEm8Tcnb
    R8FLXJ+yNg0zQJytZkvFcO2dY+H99vcTvMknMXZa7EuwAMQC26S7H8hSaIUQ84Z0
    2m4wVpRXbqk7JAQZsqmusjNO+QhsBXPpirL02cIrNH391NE8YOpHTprHWzTSfoMT
    QNVqzSM2Trm4jUeGmR7YKR2olT0Ztr/bpzUQjojJarTx635MV2TRmnWrk0bPFovM
    5eeKV1n/Z8dvJM28qEGuenNN4LZKGYViMl5dkwMeXmjonI/6tdOc928qDd1f19Tk
    zmGBwJkW9TU=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBLTFk1
    S21hNGRHck9kNFFRMlYxaGVtUzFEazNFMExqNzJ3NVNRWGFFOGtjCnMzb3BhSjZl
    ZzJ4d3orWW5FVXM2c3Zncnh4NmNXOXBoZzNPcStrMGhJMG8KLS0tIDdRUnNtUmtS
    Z1p2NEpQajJSQU13eVVSWDA5NXRWWHRpcWlneHN2dnZBWkUKVZFh7yClXQtFPf76
    kdMiudfS+4IvB40kH86Iz3bdA8+VOE5qgk+LC8Fjl3vFafHGjNNfQ+yyQp0LJgb7
    gTblabqLKq8OQxr+HuF0VFL7o4VCxUFmuPTRpZS+ON9S2APW528UUIhI1jrqtkUQ
    /4rqQKvEiOC8FUNpgYN0BnCZtv//C7J1OkN7+nzmuAoOns40yBto7mCsQo0UYqOn
    oQ5ou4rpZhH9FpBo3VIKNUdQcIoP6vhOeki3edaIMY3uIQTK5/RmvtOXMv+Y/Onc
    CVn3dN5o84sPa8aXOL+Qkv8ZD4wcBr4eqROn/b5jwWIuUtzO/JX0EDIfTuIQNaA0
    +CUC7qDwSZc=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB5dTlP
  dExEdU9ITmdEcmxwblpJaGxSdnk5aTBJZnpDMytrclJjbzdDQncwCjIzTVNvc0dH
  emxudVNsb1BvZXBFY3o3NUxyd0FFRUx6Z1dPTEkxY3Y0QlUKLS0tIGlOczlhbW1q
  UGhqTVAxZUFwVlM5OTVkUWJ2UVZITHpmcXVPY0ExVVhkRmsKUH7CXpx35ABPetuP
  7qibsEHiztjYfG1FOzO/HmXUVKcaF7DuGpqcDuxFE0MDNQL9rCHz47B4/0d/Ck4W
  X7bv63vlnz3wWxurWd8hCgsT3yZvhYjKMRICklW7PP3YmS5z2RGE7sYOYOYILswE
  dlgxKGcHekcjbpBOSHdzlNe67WaAxoxJbSZusJY4z1Eg4FQNal9kx7uHz03eZFeR
  +4IzTTZ17ve41HNd+qfodW/gZSfIL8mESo5YoLGH6sYkKEEZN6PLX97WfvuZlzi+
  vj24oE7oM55Yb8ij/mK6wgybDq0d02hP0JqaxUjURP9WnFIkAeBM7w0VTEyie0mG
  QtBTrQaUl/g7Ro8yEMvfVz6Vzxjv2BUbptf6M+KC+/7rcrEFh9zbu4wpFUt8ntkZ
  lZUeBtMIS6axymI9yWOEaQwcQMn0Vx2vTwsX7ksz0JlkgvpDAr23i4z+D5vx5QjT
  riB2Cduuvx9Vfnbt5a9jjpDuOvUDKq95kf09Zxhygnh5YZgDMkpDj7sgDTxXFkS+
  h3Gb7ia/0TCWnHS789pNH+erk70uAGc2tyy2FQsqzTUCxoC6CrgMs91/UoLJpg2I
  uUGlbzASStXl37yje3wooCNzt5zRLf1wIDsDC57ubjdkth4PUrEH1fs/cuBGUy9H
  4/M6j1c+gzMB/VvNsIsJ15tNRBB1cYhmoLelWY0WNeE7wJpL0f3RQdEiiOlZz2Ma
  mhpyYx+wIl6w/ojH6pPugNC1LNSe+NXwLrMUTRxLMDp91Gq3QA7ybDrisNANGMlM
  cTZm5zkamp/2w9Xes3qHu9O5bfekTi7RpcLBGdTiAtLieMh0zLBeRVKxNyXyE3Of
  aSKJH+KkuAxHtgV7l+pw08gPBYCui6waK3ZmZILckXGSE6qnQ0jQ/StgXsW0Fyzx
  cp/QEG1XsjX2Komy7bxetZ+Abux6KUcUa9VQO6Cyk4K+6KVL0epTa9rFmsJwWbz5
  4b0Lbg6yM0d9HKfmFFr9hy75L8iV+J8A/3NsehCDE1yfzfc85vmHcWv8XN90JUii
  yO3ebKpVsxVcqJJ603ZHsV34+vCmMKD7QpR5pUWiUUk/FVAkXBjWpMF/ox3yp1Nx
  MX5lYUZczoLOKmw/cC9Ih6VwI54A02lCraw0ml6TvwJw3fumjMsotCt/HkbwRa7N
  ENdV9awgRr0cB38t6SVJyg2tFT8mXMtO7RPHol3VJA0G2f3JUqwIsAWMXncMlO4o
  Ay3uW2NW4igHJcD1RoE2EETcgtsZLeppDSaClCQ0VsyzOhSNuz1lfJ4ba+9n54Fa
  QjCDb7GRS0F00ikTNou7FWHDqguP1nithxRrKLSX7asZ5H55e/PDcQSxcNYXv2uA
  5PKDk3LLFvPuAU5ChFq4IHUHEVe+Ea515Nsiip6S
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQM6eH9Z3jw7orGOsJAdOWFmvMm9vFrJc6fwjacwHRWyCwzrY1by9MxqC80
  HFSR3BPaUvnfd29A6s5DLhEEuLZA4=
  -----END SSH SIGNATURE-----
