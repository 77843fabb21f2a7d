pbem: turn
format: 2
number: 49
time: 2027-03-05T23:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [7H]
  kept: 7H
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 7
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H]
    Yes: [AD, 2C, JH, KD]
    Zoë: [AH, 3C, 7S, 7C]
    李: [AS, 4C, 9C, 3D]
  points: {Ada: 10, Yes: 5, Zoë: 5, 李: 13}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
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
- seat: Yes
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T23:00:00Z
  id: d8c61042792e7fe954831a71da04ee6b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T23:00:00Z
  id: ba35bd376dc04fd54aad55353b8ad74e
rounds:
- {round: 1, leader: Ada, turn: 49}
- round: 2
  leader: Yes
  turn: 47
  hash: b5152bc5024062c326f621963857acebcd64e337ff37b17416e6b53fdff55a44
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
previous: 0ba72e54a5eecbec6296f3c2dd62943d12e4b8c26c573c4549d321ed23a9ccc8
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 48
    hash: 0ba72e54a5eecbec6296f3c2dd62943d12e4b8c26c573c4549d321ed23a9ccc8
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIKC51PMLNnww1boTCbA9PHI+DBpUEItFG4Nb1GHQSdVwUEcrMwD6saK5b
    Zz4ovcqvZ5CaH+r3XRnKE2QoFoLwI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: fd356ac645734482d1af3eab31b7eb8eefa14dd9d87db5d846fe6766cdd7e42a
    Yes: fc6dd72950ee909417bed0633a007ca9fdfbc8f6514e07b2d05a1377f6d604b1
    Zoë: 6603c7944ad5a0dae3f5f412ad500c27031044944fcfa9408c55e6d958a007f6
    李: b46603101c0065ec46998a5de04e03966ee0b7bddf9ed43795bd68e526b51bee
  snapshot: d41b4c1024c5425fce08d7991e14587cadf08a001fa4cff67016cb631026fe94
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBabFhD
    eTdERkhmTStRVzhPY3pUbHlDZ25UOWJGSlFBUVdVNnZnaWg2OERJCndQbm5vNHNv
    cVpoYWI5WThBL2NIVjRlRWp4d1p5NVFuRzErQWtBejY1VkkKLS0tIHp6bWgvL0Qx
    STBxeVVXUG9jdGJWTllIVCtSNUx5bVVwYWROeUJMclQ3c0EK0NAdulRv8cBgqzhD
    GnIK4Q5P9+0fnVBebjA71R8qkZqnEtRtNlPBsLuUYBWufZusTsQQd/UQwivDo0db
    brvp6ITR8gcFzc+MMCVkpL3ujxUENSfIg6g61WQBV3QNiC4EpEGzBO25ZsPfglVM
    hZq9Ihw2fHFd0RvzRaz/5zsk6mocLpa8tNn3zsh8sGJ9XptpePpi4La8LOWHgwMN
    sGdyF8dpWAqjRjrOoqkkgKWVlHvlLGWaCj/KfiqBuFBU7aC3p5jUBJ+Td7nn5U6l
    LddYiJnp73cMR8PMMypepeQxmWdUH/bdOIGwfhryLUUwlh0D3cQpc9SZw4qvEH0b
    UKK6eIJ9OsSAoQbXvwnKS4O/v83aicILtI/s2CNS6pKLDi1vpM95pApYj/H1yKE8
    3ARzpH54693RK/1ILv414/FUE1MYxpN9qwPmkfLRa00=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSAyb1Mv
    VEhoNkdDZktJOENydlJCZXo4dUw4KzJxOHBoWVgzZUVBLzFEOG1zCjhWSmFDeG5q
    WTduSUE1YTdOWUd2anpWM3VOV3NjODdWUVBMeDFwMDhwa0EKLS0tIDRqQTBMWnQ5
    YXp6UlBXemFwNEdSNUl4NHNFQnlJd21VbnlZcmpkWnBoaHMKhOcazP+d3JI3FCqI
    ShuOwowZOmfVMT5wblwgrTVj8U1ETRaE3/g26iYeCsXWAu1Cl8afWjqbwVSKsofN
    Y8UD/k/esiPKZebZ2sp6GQ/gTwCeu7dcD+Jgy0VwDIFRrOX8EYRJnTJquJA5Qx/w
    NJ67AJiKVTKtpxJGG2dDy1mWWXEVXbpKdFgSR65ZhtoSzLmIRpkq+wjYMiEi9o03
    hVI7V0FqsVWIar5eg5uFkpIYa11aewS3k6SX6bYiIuWkKhWF9xNRSLJosCUABDM4
    FNv1dydKLGwoqXtEROP7Sti/vXucenB4OR8mDQlTHZKU6QgXln0IAf7Xcm8375tA
    M/cm3y7lH3XfG5yUF/Hk7/kISaWZ5UgbfYA0vMI6FcZ2nTRQxSc+0xyK4LVA2UKO
    Q9I4m8iaI7Sh/pmD4AHhvWlc0yzxdKktR6P9CPxG++w=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBJTFJ0
    WDdJYXZTTVFIWUg3VjNGV1JVSkhvNngvR1JkMldGWDBxWjRLRDF3CnFPcjNjclZr
    aWw0VTBiY0xRbDJheGhpVXc0WEpxNlp1Qms0aVl5TWM5Um8KLS0tIHUvbHh2NHdm
    Szg5U1A2MlZ5YnlRWDN0WEo3SWVDclRVNEZ0WHhLQTBGRDgKl7RZ7RxVIeIHNvNt
    u2MsKAdbPRruRDkATOiYAKCgOGSqD7GSLjEY1x+TuxbSpHc17hrferZqMHnxXt98
    uiDCu9kJIODiqePKLqiJBWL0xzHKJIHnGAYEtVxyB6u5Abmgljyq7hRbVdnNwlUE
    vUurpanDSN5do8zjNvoqisBgl3E5SbtQcrRJ62CVZJHhCGLDtYRPST7hkmUkb9sh
    HW9qjI+D2ZQd8aym9HK+jKO9onfOK7TS4E/Vb9aMcAfcpezEBgtW9yeCJDKF2hUP
    O3myECg/y5v8vW1xj1PjqJiOEkyF0VGVvnDQX9ukNDO2wWZcv7VTWmpX6Gg2xTSu
    RUNNQvLRuPPehFIYQ5zkORO46RQleCQ1qC/JvxLEWcp9A6jvtHkTHewUKP5jrDwl
    ScPvyzmY5wWk1H1qsWW8zFnU6MmHVmpMrYXwURBj8qo=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBnYlNT
    bDB0bkVtMDI0ODAvN0xBVHZ3THM3b2RvSEFya0h4b2RhTHpISVFVCkRqd1JVQ2JT
    TGFWSGUyRmZNTUtUczluSWMxdU5rd1BTbndwaFJLRCtmMGMKLS0tIDdWaEZGUEly
    NEVtanJEM09rVTZxTEY2anlabTI0akdSVHdldTZJZVJiVHcKZn6POMCJ/Sgcr8Wg
    8EXE+JVH6NxJIIly6MKPWyiumRe99iWMub3uqixnbHrYI6hDsm/UCfujLPfPpwNb
    fHqguNN2Qd8LYgdpmVuXWmqYQAqGrsZAEk8sNe93ov3MM5C0gMhObqGfHvGx6d31
    f8mojzqMLzJsdGmMSmmPKyBtq3zDLcFb2NRgVJ7pS4ZMkIlyN15AEQEQQfh912As
    7/bHW1RNj8X0xemLycBgeA0ZUKsXvBVctO/3gM8QyizhngD25cj450+xRbDnJG48
    J934Yr0zNzncSFkOgOlZJJDAUFChojoWs2YIR0izZJI+EUTpD0XX/5Poxn9JHl9k
    rSiMbZJ5sV0QvexckqQhrfoCXkfQ3+IPJqivjTzd5+L6ZmBH1H8jQZsIWT0UrIkB
    CVULBjBS/Ni+xvysKkC6zLCNbD+Zvb8PVldgc8Vwuvk=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyAwdnkv
  N3B5dkJRVmVNdHFJYjFMajMvYUxGbm1iblg5KzlwWXRtWU44bkF3CnB4c3NTVG5z
  eHhJLzVvOHhwTDV4OTBNQUkvUG42ZDNUaEZyNUV0SjNIL28KLS0tIG12VTNWNHhq
  cW9lbjhhbVZhYjQ2UTJWNk9RRWgxMjVJWDh5cldWSGhlUFEKicBx4nvFH6q6nA5n
  ibnh/pWdgBmXDPo4UeDYOBXYf4Odr0CGBIpmnXC1kHuC1un05i8OmBylgGEoyuJB
  +shjJDeC4Kp0PgETocS1Q83rwSX8t6NPh1BxHfjwBL+3jXHaztC+qR+Qo7Q3I+ew
  yBM3eFkh+ZZ8QTbgFocWUAMyJmDu1ySqW4vCzuyOueRH5oWx8UXe+zxYAXotKFkZ
  G0b71j41ofCDe72JVkVVGi88ZIQIOFqYH9rvzi4HgFxC7alTN/LjbzDLU7kR32PD
  XY1wFRJEV03PdMUs1FG91QIir6JjwdDV0EUjfQB9ZgWPhViHAiTST/Whu8ooR6h5
  zBo3xVJDdiNj3OVGK0t9vNjDWxCN2IMi+84JR0ALU++ktRABg0F/p7vxQKuAJqT7
  7LxoXroNIDoaEpc/6k4/oqfcL+akKM1tGugqXhgQKX5rj+wLD3or8T91BvvzGeK5
  +kPeGTRGHov1rL+6NywZe55ImGnDe4qzSBKQTluZs3Ed4bOf7L19Ec5T5/sBJbbZ
  gnB4Twxdteg+vn9VVMNq8ENGp8Lm2J075BXaWrvvT52eRio//F+giB++Ckdl2iju
  PXS0Oe68eoGcpvvEtcf8dpPprrRc1Fi02IHU1TCZyltefmFG46506ZcfbNgLxKWx
  OWOcZTTsLIbgfF8wGycIu53gM0FekYrMh8N6sCdp5RRAb/Ko95px4krP7PJa2aGP
  eN9QLtJh1S5Q3utbx0OrQtx66+ERsROIM3Mc72IcPW1srVg6M/IVYLP2QKwLvZWt
  2/PyTu6z4AjkOlR2EyAFFRoJvbrR/Q5ncyzJsdkWgX/AYgA+U76Q2K6fc8Ed9EFX
  FPqt/VtbIvs2JChoUaUg/VvG2Km1Z2kHrxlKXb4FbCFEAeZ22P6bpOnXggfXGBdJ
  oV8CeOYj+7nb1r3V0txCh9orOmYq75owtxsJOv+mC6nxDbyGVijk9mHTSFdm1cpV
  LG0JPvMRpxIFi5CzW5lFuBPyt3Joqrh3rQEDKh8BgM2wdTZ8dOfd7mfUHCqF8w+Q
  XvBlXO6lizlBOfae3DZU6Opqucme4HtGREuHaKqEUczcwCF0g9x7Wv8wGzIu7VxS
  kPLqPxsIhH9aKQH03Dehmn1jUMlfX9iDJDneDp4Ox5OmwcENJghxXE6x8XQs4ykd
  8Hdx20rdlSBilm8Y82ezAqfuTCU9BEDvTYEF3dUqwOPIwH5jsC1hrm6K4741ahD7
  hpV/Cx3lNtio2hnjFWfxczg1YHIYz9jwA4NeL6lWLTwZ5gBJXlQHce39c/tW5pdr
  0ZFKMDFB3mIgiCy8l+MyRszVA/tMrUSFrCAlz33q5iScJSuwSh+vWbiEPmsp7uyP
  USIXtv9SEj0rhc3+ayEaFMXLAFcT7JeTPc5JAHQdewNVp9TJbBXw941h0vH2Um3F
  raAp64+pMPU1FLCZ7GZiup6OTdJ2CpBkxGBJAlsUyeHcPTYFWpY/JQVIPhn56zg5
  is1x2pCUpFCB+4D2APHKKldzKWPyY1i+9fXCwOzVc2bGZjsOpJeicZe7jbkID34s
  +z9auzLgXH6d7lfV0opFPXnnzKxjU/ZhuW7t+2Ljn6M75YR0zXHY6JSbebdERgzG
  +QUZHzLEHb4vgE61oIy3bRdCqEIdcSUYo44AoNa+UFaehFoFNEobgp/H+mHFG/85
  PhbXc3T1fzWfgaZMLHqaaKN2bHPsp9xZOlfoWsXnamKWjNAncNGJRIEJQbQq3vcl
  JHvcq628AA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAA5HfqTHVPQUsEXPkFn59SX2yhUj63C1qo2prpHC0K7+tuhctkS3jizln
  Bowwe/zbqztddMnPbeyOJdKoF9bwQ=
  -----END SSH SIGNATURE-----
