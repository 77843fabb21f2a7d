pbem: turn
format: 1
number: 27
time: 2027-03-15T07:00:00Z
events:
- event: played
  seat: Zoë
  cards: [JS, 5S, QS, KS]
  kept: JS
  points: 10
  bonus: 0
  gave: no
  discarded: []
- event: played
  seat: 李
  cards: [8S]
  kept: 8S
  points: 4
  bonus: 3
  gave: no
  discarded: []
- {event: reshuffled, count: 4}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 3
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D]
    Zoë: [AD, KD, 9S, 10C, 7H, JS]
    李: [AH, 7D, QH, 5D, 7C, 8S]
  points: {Ada: 22, Zoë: 29, 李: 13}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, JD], 李: [KC, 6S]}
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
  resigned: [李]
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  due: 2027-03-18T07:00:00Z
  id: c0b192a931c203340ad0c5326e040c5c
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
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 9f83b7e5f51d4c5ef921dcf1f991ee562d6b8c7deaa2863960a4a13001342a33
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 12411fde0c836e305e6d4e73aaca13e0
  counter: 1
  seen:
    turn: 26
    hash: 9f83b7e5f51d4c5ef921dcf1f991ee562d6b8c7deaa2863960a4a13001342a33
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBCVkJj
    SXhsSzhEUERYb0ZoYWN4ZUlMRnlGU0JBR0h3bVpKUE1TOVd3RUMwClNhc1ljUkF2
    cktLL0MrT0RxZm5Oc2FMUnU3dG5NNkZjUU42TG0vK04vQTAKLS0tIGpQWDYxdEEz
    K0FQdFZEYmFoeTdrM1RXWmNlenVrSTkrbVEzb1VmL2lYbkUKHZtih0pxJpaW7sQP
    IOJNLbfTWG/Dyngyljg7XtUjwMXbZ8vV82YRMy8F8c9RdfkTaSiAyRwSgb+K2Ysc
    OVQcy63oLqikkFmd+9xHFwN6W7TYLlSTOG2n8Mbm41npB4MwinNAdmu39VBwVCTx
    txJX5yaq3OYVZH+qu77SXMaGQg1Q8OShd8i0rFg8ov96rdiFyOO0GfkIo3GQQSub
    4B3mb78x+NYARdsB+XCA85BNJDC9uIqwxF0nrAvbfHXch/iTgZjJpGipYaPPuD9e
    fICM5ck1V4WJVPfzz9/JbCJKqJ57kwXlaACXUv39mP0FnxHzpmsAjeiowNYY0kk+
    IYe2kMwh3FSHFJwmMm2Q/OIj+YE9XHfiBQ6ayGiwWU/6zvlPQRmxCay8RR0czKeb
    Dhs0HPrLStxwddY5AU1auzZ/Pda00WImtm/aBmwmBOTOO/trEFOaP6kTKrwWDQtY
    +wHsnInoUxXpf9OIfREE20Gr/H68rJ87PlvADvLPODEN0cPDBkqbvXqIBG6h6H++
    xCWA9kRljBWuo/YvDsWrcUKReFXUunxfDt49/ZHIwHUTy8DDcgJqbnpSn39jDGWb
    C6zEWymCobcgI4xWRA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLzGzOlPMtGKcD05K5j6n+ZdMnH5Wzt0H2yBv6xF3C0h15+NLp6D7nH111
    k4GfyN31u+gilQuUg90p+7bdjFgww=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBoSW5x
    YmpQaW9ycVdFNmt5czZBQk5GdUlJeWFJK1NPcE16YW9PUE1jaGxBCitCUzgxSWNO
    VGg1R2lPeEZMTUN3Q3pYdC8yTld5YXJiS2ZXRklXdEc0ZkUKLS0tIFZFc3BHdC9K
    TDkwTzR0bGN2UTE4N0lBM1JDYTN5b3pGTDgwOHlZTFBrNHMK+NVwD9asQKpdBQHD
    UxEf/eBwUrps9I1sAiPxIE8zamngMkRiPUa7oEXhVJpzpLrpeX2T7p86uyyAxtKL
    X2Lz7znUrebClrRMeAlzJUtctc31ufts/l9/+8ytrlcglSegCAb/1HJ6reFh+/ms
    All+SP5Cq3yDdwjJnzV6CbiDkAfTiMN8/RetISa22Nvqymt7Um9n/LHctebpnkdl
    h8fNYC+gigR7eQu6DK7Hp9dQhDJFxDtLSX+sUeQUxJ6XK2r0fr1HGSGJyJI/uGKe
    5fDJ
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBaKzl3
    Nm81WUtQVWgrdHBXYUZiVXZqcHdWd001djRGaU9BRURHdHd6emhZCjEvYXVHb2J2
    aTRteFJyYjk0bGZDRGZqTnhZTmlLUzdqbmltdllZaHJ5QkEKLS0tIElQUUZhdmFr
    TS9Na05CalkwSFVmdEozbG95ZHAyMFBYV0RHQ2xpaXphMDgKsLgHWzQM3BQIIRrR
    NQBN/LH+SNS/N8dslBKQ7d9GZkJfPP6bUoC6DPwaEZEm5Az+Jp9jpZ4ieINuwkDL
    36o8lknm8ryi1EA2qTWY6RiUz6T7EHojx8/SEcINuK2IWZIOzTWrNK41/NzaY5Hi
    FNYe0ijN0tJbbeuyChkAipgp6C4akvlJQQKYRdo3tL9iywSNaFF6Fb6mSvtCF3cx
    qE7S+DrpTkLRxnTQtRewAtT+N7q/8foghVktvRm41iegzp8BZkR+V9PuMhOiFVct
    hC8F
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBWalps
    ZFpDUGV6S2syTUpCc3BWQmVsS2loSjlid2pXZmVNNHgvYkJlVG0wCnZ0MmRXYVBo
    NXhFbHdIb1gvT21DVkJmNU0zWG1NRTRKSUlzK052UFNKaUkKLS0tIG93SThmbTBD
    bXdaR3dobHU3d2NGQWd2d3dZZERmdm9Ba085OVlxbmVKYlEK7B7vWRpMg55WKC1h
    JmFfv9j7kr6HvWbqiOnhAAdkmEHyznxwZtotOpMVg8f200vuzK4sdcM+BSzxyI9j
    MyYB+rm9w6Ohg003gLvZJueWdbYj6ePuaOvloo4lGjYPL8llRPLRsgi3QSY2c2Zt
    3CfCcFShRUT71kfuFDeRhf0i4nw2P17t+XuGIicyvdZacUKa8S4ewbzQhAWpfouP
    zLwgJJoGzRy3cZXGPI8wyOFiFhPqIRyRGoHPOp7pBCGFueez1XbWZnrj1mw8C7Ty
    5SBr
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBpUmtI
  QmZjOWR1cjE5SzFJVS9RNEFEUVBON0h1dERGYnFGcjdQZHJQRkZrCjd5OVRKRm82
  ZTU0Q3VtUVVtR2tYT0Yvc2dmSXVDclp5RmhEclJzRllZbkkKLS0tIFFwRFBCbjFJ
  ZVpjNCtCUUtmYVJFR0hJNXVWbDlROXJzWHNOZ1ovNXJRVU0KlXlu7Qxbas0+26al
  3KlNjADCD0f/+KwziUIHBu4NEovzYKrFmNUy83/PNLNmECB8LagCV6Rot3a4KII0
  7S/L6WYXJKkjj7Ls9woxfBgU9e+C8+rrEfGakjhQO5y4WfAPQfQ0QxSaVEmTyvWM
  wG4iiwhBamuU5Up2WoXr7Tw57Z4NDgfNgmWc2LSU3lz1TE1MMT2AXAx/TMR9V8Pf
  RHBeCSVLrs9ny9uzSxjcW6Wp9W6ja6ID1uk8wcfAg7n5qf0aBADavA5VrD/zpP7u
  3NMqzAjQZrcxYASoob1k4XEHS0Bc5XE8v0LFSaAST9QD0NJZM7WDj0M8Z+FBRMcn
  5SV4H9QRnX0k96gqY8LW9DHowLKGesil6sMkTgWk9GcRiZLorIDBrhS/Yr1xkVcT
  sb0swGSqCPLrKPEYeJd8nyidMWzlxYd+UY1/7lTUDR8aGKGiIVAKQbweq0Lif3v2
  4o6FI3BSp3rVmWbUYhQQTQfz5GOyebLH6Gm6aRgGoW5SiTkCIruJna5LNVH5Dc78
  93ocpr6EBZSeL68MCfok0zYAizL/WPoy3mlNoE7Y/88Pfr4zj6sc439BzU4ZVjUR
  FLgx36ESGbabG3JYhIJE6WJ5lhds+z9/vsgevzYMkKX5SKhYic9+mLmqjrS2fPmj
  LK1Dr3K1GOPCOAz3LP8Oxu2jE7nqiBJ7Ibt1+rCS2lkGLaeA5DPdIG4kpCjcGDbk
  vUM6RFksCICSsgpDR8MSS05WnN63IxdVwr4hnkUQiec8dfs6nBSxBnvj5Vobx/GX
  g4MpSTzq/bF3Tx4NPniFWa+JSUH3gNai+2szADqrERucSC5u/vfYoDkxjUL845bG
  ZB0bfa4GnpE+EuIw4BN7DeTvEI331AOJzFuBF11rAQRz6U3HaATMk0FMoWP5sQhI
  Ybkll3kUU1nYjcF0OOqsevKzztMi+DNN0G3MV+guUG+9M3qxc188YtfiL9W5PkiS
  xSnxlswhrJXX5AHUGdFRtDiepaJRFvQwcoG10WPsKCAIUgykjAeVVtCXqcJiYojb
  MdZVWyPfO5iUXM7k2VNG3ru59V5vSWwnOrW/yYkSVkB8jxhz+lW/unYAbt6D52no
  PIEV4H3WiB+sDV2PIrlI7A4KB064fIkBBb2OkeCzk7L8WooTiu3H2wH4eo0x3wAM
  kj+nbDq2HFleTxQok0jCQnXjJpN86VfbuVRWgJYwPBj4
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDQd/Mi4YY3RUkckaYdvleR+GAXZRL3kQzQA3KCDt3uU9oqjqz87GPfB/b
  GakYviryFCu95r1C7n+KAQAqjeTAU=
  -----END SSH SIGNATURE-----
