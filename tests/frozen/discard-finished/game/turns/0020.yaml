pbem: turn
format: 1
number: 20
time: 2027-03-13T20:00:00Z
events:
- event: played
  seat: Zoë
  cards: [10C, 8C]
  kept: 10C
  points: 3
  bonus: 0
  gave: yes
  discarded: [KS]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 1}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D, QD], Zoë: [AD, KD, 9S, 10C], 李: [AH, 7D, QH]}
  points: {Ada: 15, Zoë: 10, 李: 5}
  open_cards: {Ada: [3H, 4C], Zoë: [5H, 3S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: 李
  discard_pile: 3
  discarded: [8C, KS]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  due: 2027-03-16T20:00:00Z
  id: 97aa14a3d1dd5047b346469e0da0e42c
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  mail: every-turn
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 1941f96f978c728c46bdc3d2128c6f61
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: f53d7c4b75a4c16a0f3e61021f48ab8ee0a4214cb3522a68c69bff8d61ac5717
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 4e8591ade990b8347285d039cc3e586b
  counter: 1
  seen:
    turn: 19
    hash: f53d7c4b75a4c16a0f3e61021f48ab8ee0a4214cb3522a68c69bff8d61ac5717
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBVOE4x
    NDl1WFlmM1JtRkp6alQrMG9mVE0zaU53TFlKaFFxMzNGSHRwTUhZCkFCODh1eGFr
    WDVXdUNzZ2xQMG1OSU5tTjFHUHMvbDBGS3Q5dFA4R2VoWXcKLS0tIGpWMGVhSFYz
    dklsTEgybmdzTEhnV1dTVUxOdllseStUek5IUUx2Q0VFK2MKBrB3dGXDjCxe2Wdh
    gQct3T80J33/TAzlYQlLbYso8ySlSQMDXkcFiiJQ8Wdy/SHxgSUeWjv1W9+E+r4W
    OGR4CZB85XWxtNqebtit8HckOME4Lgo2JH+sZK00FWwIlCQ6dQZPhIyHhEh1BjJ9
    L4FESxQki5jCWzDSERbQWOPcZMPN1xTYBsdWJPgKLz0OlxRINCfjyHVZYqI7Wkwi
    gCAsYjP9bl8lPpH0tN9mu5TAjawpH1ClbS+c+H5Pgy+h5EPkXSFT7y4cVT9nYkhR
    dCmPJ1P39p6HZKAT8e+9IXVEzatqoAIDFU+nlic9Jpr1JNBzzKR0C4OVdPmFEkog
    Pk5KbNlAcQAgARRwnINbeyLmjQV4fyxoqlsnKll0pdj1ZN2bq1qlDc7Zfu3X9vDU
    HHNErNEHz2Oi9n5tRUfKPYO6Wexwu7ViHD8mGyDWfW9Ozs/DltEzS3qPO5XNPslL
    85fNaMC67gT/EHbipcFW9C+0VC7tOlpkgj4D2D8Cnuh959P9VcwjfmwkL3ERKxH5
    0QjLqsRHE8YtffhYpkN4zEskevZpXuLRIYGPDyFLeRoGueqpFBYSosjIqDCSY3PR
    EXhHzQoMGf/yXWLMFQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBWY8IFCuu3wbcr3EzifKBPR70DSFajS2TzgIk2XyGsqHQvTByUXYKt0wk
    vnDBj9zb8vs0cfjrx5FprMZgAayAQ=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBPaW5y
    eC9UdG9oYmxiTWNlbi9CZWwvNFBSUWlRbDNZSU42OVNGaStLUjFFCkdyVE1wT21E
    bTNIekVJQ0lXS1dCZndHbk1sekxlVUsveTErYVM1aFptekEKLS0tIDJLa25MQUtr
    QUVsMWVkMkVXZWZSN1JmUURIaEl0MW91MFJNWXRKS0FWRDAK3VI5xNUpJ7vBVgSH
    W9KTafdk6SkWhFJAkSxGfzZkoXGhRMGyhnRk5433zVyBCv0S6khLz2pz5Fa/Jp4c
    t0cuPgedSaEDoG+uJXbEWEdd9q1e+h4yFyNpqydA8lJu1u1A9+SyN4GQ9NoyLbDp
    opE9nyjqmD5Dd5OGxzDZQyLu+Rue5EVIpg4A82+K8jyDT6q8fMFAtUisy0kEVtpv
    S8dFVMiStAHzv1J6F0WON1ygMPDXn7hXpahHBlaNTExaYr2L9NUWTHbQiTzztzk9
    B4X2nW047D21m9h3Oi+Pe7l/d92ro4RlQqfdUweA8g6i4wvTcFle
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyB4Tm05
    YldoUXBWb050Mlpnb2NQb0pUVzdyMm1ycEgxRHZYb2llbzgyQmlNCm9UM1U1MHI2
    WmFYMnJ5ekdhWEp5NUhpYUhvMW5kSHFjR0ZpTlF2cmNLOUkKLS0tIGhhR3luZUVO
    b0ZSRXg1R0doSXVVa3FTVVBDREQ5ZEIweTNWRXU4SE9Xc1kKigNqWqhLHMw8A4fe
    Zg+fpCiot9DjnJ1vSm0lIvjJRU+ERwA0WD8ItTHKa7L6+WH1QYLoGHKw0r6TRJSv
    hyRPykfwOUAbV8ChNiOhkd5zOX4yr7Pz9BZOdGXWEOalzrKOgsnBJHTzyEv9epQP
    86O90Nvgsyai/KnRNQU1/DuhQpk3RiDBG3W5kCnOZgbFHriI0Bin1dHXOJFzbYCt
    mPIZ8n4GtLuI3WRHtrVRAOdTkpAzAC7T9BVWi0zWyU/vz9sgSJl19R/WST/lHwEY
    TY6vAqJV6tzpvwAh7dzgNn9/+J8j1kEHe02SV3sgiZVMvMbv+rrf
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBDRGd1
    REZyZ2JrRDhvYURMQlVjSlROSVV2Qk1OdUM0NWtTVE1vck9EY0JjCmlXeFpUTk12
    UkEwVHcwM3ZjMlpKS1dFOEFNTzN6SmowWWlLbFdNQ2h5YUkKLS0tIFZXTElKbEs1
    dCtmSUZXSGFPVnlVclozMkRqcGNsQ01TVnUvTFFBOEZVRkkK0MBPwJ8G9hqco+n8
    b2qyTAJEbNUUiQhgZwyLoI15yctaJPyTDW9mu6T/l5Kw/xZ0u7tecIN9UusMGKgC
    rNtffCoBLNL/XEIiQj4xYZZ8suZQ9V1WKH9kI4aSi7QgJiNRhH/umpfY6jW1ejQH
    htJbJQQvGyYlY/CWwur/c+WMiCGS6Vwy9Wf6J/Va4RC+DqqtcBYgCKzmVJdgtk1m
    TWVQN1coTALkPiURRbdlI/VnTIa1ktB1bjuBhBdI+XucxyuSjRi4vyzDQ41tBPlf
    ylR4l4UZy5zK3+3qQR1GlOqiQTzp1LluC1RUbe1Wk4z0zp5srwsKIPzj5cY=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBWMEJP
  TTJhTURjb1FHbkVTNWJicUtUQWRpMCs3dDRpZUg3bE9JT2hFVVVBCnJLS3JzSC9l
  YlNFdVJyLzVsSkIxY1ZTZEdPTGQwM3NkL1BDM3l6RkYxVFUKLS0tIFdHOEVSSUN1
  Z1RzL1FBSU4wcDgvRnJ5dGtGdU1oMEg3VGx4U2NLTDVFTkUKvtgpK5AmUTFol4Tj
  Z2ncuAsXIgGGEy3tGLgNalL/ecRm8e4s7OwLvB8wwhJiPOrp0C8PqhnCe7/KLAr2
  Tpc9pCyAmGzYjS7xuOmhrwx5xfEjP32wRhza3YuOHnD71wCXkUwh4k4Ax5AW+vP4
  cWgpFKL3Xy+I0dPIjoc3lvjRUyHCCEp3jKIpxQTBsayAhW4oTA1re/v3zZ+UEZ3h
  NtxL3PNSAVb/X0lWg540PoyXx/5txTMx0UAKmt5rx1Lc1VPi4icq5CzcuTUYXcD/
  UlR4ZrmWlHJ46gDlvsUIny94OhTjT07A/0VLkGx6ysGMkL51AwkwpgwUdd4bBLoE
  a3GrxdpUCSE7q9gookR98uuFg+iuuHrnK8LRey6neHRo3Uc7vtrQb9O/1EdevGGi
  WD5COlokcr+59G//AhF52fVLA2gQzzTO23mapG6sY2s9eSjLZ8Y9n6SDAevw3VTE
  c/Y8hJ4tE6Bs0ek+BOSlqkZVS6VOsGT8nehW59vPECtLL9CmaOCs7ZcGgsAXrpz0
  9aTAoN8unPX1cKiw9AUmBfSUFkXEy1rTVCk1saVHKFv+gxB6HGguc9h2i9La0vSr
  SRpnk0WVGCvCycP/OiLq9OA9SchjSDSqr/neULJbUh/owKOVYTBIQodySsbBOsjm
  mqlb7O9/ous9klqrKqOAY182heWnRYzTb6kzmKH+c5KBBT+BLYK42ARrItNfJdcC
  qQFLen3UpSwvIeVKD4Gco/1iz/7m6+cM54Wax1aSbptrp1+0CTJhXqGRtSxx1TSw
  /KfaVnKXwcBd/ffoxfUNvJEogO6/HTyN/nrSPtCk4o/47QZ7vB2AKEXon7ZoeqeC
  /Pgzx6JLHmA1PFJVNY9h2piiprAzI0PvfujJjmAPrNzU1S7GhUTEshny0ue+o60y
  f8mTuU6jv2kbLKss7LohmA5l/oijiAjn4K3tHxfN7pJFfe99YPpVWZgtnG3BJdIm
  X3IZKnW7JLA8iFnshWBrE2I3mNq6L843ET/1/drBhBgKfeKkBo8ugZasCSk09Keq
  yJPQSE7Q0ov108sWU+sr20W3PaOaO7kVfXTe4NN7eTjGGLrDZAvW/qDHt+C4mpWC
  KRZDOBJFr/akygVf+S9FWkUjVcDIHFZ1W7nBzVPhZLq8sBzlbww6rwTGglanYN+k
  ywY8MsvG5BZ3lH+AvIfNXs/Fb9H8rI8uVucg+sanlreFfoRSfC90l2JZ+eCoAJJ1
  6w4TQ/KW7ymwNhjVjQYN31LaE5965bqy+KFdUdlgSx/PW3vMJGiU2bAkNu5l9YQX
  o/hxZlDl5XW4N5PqGd+kukqgy5qqAhiLhiR+OBe1inWtfISuHaPzRlJbEPnWHjDW
  lTsc0ExLy55Ta+oKLmBcNT3fF/e2Tu1HzZ+BLedxUQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCFbpYx4/hAUkmZBVpp99XPjooC0BexWvV920/BbvSlSz2sR7xNfF9ePaD
  yjkq45iHaNf6JDHMduKsxx3R+Rxws=
  -----END SSH SIGNATURE-----
