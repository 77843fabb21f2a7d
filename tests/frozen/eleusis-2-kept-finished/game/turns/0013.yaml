pbem: turn
format: 2
number: 13
time: 2027-03-01T22:00:00Z
round: 2
events: []
table:
  god: No
  mainline: [3D]
  hands: {Zoë: 5, 李: 5, Ada: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [3S], no_play: no, turn: 9, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 8, status: kept}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- round: 1
  leader: Ada
  turn: 12
  hash: 2365c4c9f1662f16d85ac23951d55d46f111fae4c40bf9b300f3860ceb9ce5db
- {round: 2, leader: No, turn: 13}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 2365c4c9f1662f16d85ac23951d55d46f111fae4c40bf9b300f3860ceb9ce5db
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 12
    hash: 2365c4c9f1662f16d85ac23951d55d46f111fae4c40bf9b300f3860ceb9ce5db
  action: {do: update-round, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDSv5CHsJAKBmU5QXNZGp+XJ8uML+LWCGTfpckpCjR1zTZk3zNXLygtFHq
    zEZBaJUd6vv2aPue63FNtKoh8wOQc=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: bdb888609b66b23bf13416e42dbbfd69548213c4b0ea0df3619ad77e49da2ada
    No: 8af65fed839a8affef60eff476d43533ec416a76178da63ba2269289d32a906e
    Zoë: 48d2c65a390135f514c65d80e4001f5959223d87ef7e7e07ea739ecc3c22762f
    李: a782761c47e3d94bfb3f66101fa3021a6ff1ecef2ccce3f3f55edd586b66281b
  snapshot: c6f01e89e0d6d1b1ba8055ee944379ac49ec87e171f2703cbece745dd473731e
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBRUDBG
    NkgyL1dkZWpjU3E2V3hTTUJvcWVsQ012cDJjWm5VYTlFL28yQTF3Cmo1eXpxQWJm
    U3lhSEdZRSs1SWFYU20wME9yTnBHMmt6ckZ1ZThvZDVNTGsKLS0tIENoWFlreXVn
    NE9vNkU2cWs5UkJHNW5maFo4VjNLUGVTTmxySjFTSzlWeDQK4iMOnPCvGL/hmSMj
    SJtiIuoICM3B7Z54xrX2mJJqnVWpR0XyQBvRKKHzfZ00mBhNsctLlFJbYxLKD2Zt
    sm/Op1UV/f7pvDheyvnQOtldo4o8C6oP1lnYkRUQMBUZgtwVUH4veM0Qff1dbw5i
    BasklMzOqu0Ve3p8VlPTzNpWsQLPWEoCYnsiQu7ntllNMy2zsYirb1Wo4gvI
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA3VHh3
    NExpcWxjZU1tcGF1QlMwY2MvRHJYaDA4cUU4T0pTQnkwNVJieGl3Cko4ZnFCL3Bn
    MFpoQ2UxbGg4NHlDdjBybW9wV1hubzlpZjIzcU5DTDdRZW8KLS0tIEMrRVlDNVhT
    RHhNaXIxMk5JenZCY21tK09nczNUNDFSV25SekRTTlVodE0K8Abtv9DxDm6gkbd2
    DJ1KF9/pSkJKaJYnHz22Zyh4wDDmzYpsnLAgUkguvhJs0C5dl1BXrUzbR3mCyELN
    iLuAdgdqf21CwFYP7w2V6EVa6rGvO27JYGWvAluxv+aGG7Bil3Er0SlxLRP+qyOF
    YLk5lIq+kAQuAc40PuY+Pgy2USy5
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBJUU4v
    dy9GQUFISVljaWlhUWFWdXQ5MGRjaEdJWmJqQVN2aHg2a2kxUm5NCkgyTzh4bFFs
    eVVZSUQzODBpU1U5Q2VTa3JCU2RSci9iSDhZYW5jbXJ3K0kKLS0tIGIyYnpmMDMy
    VU9WVXVacXpETlp6cFdoQllNbU1PMERBZFNmcjFkUUlxZk0KA3+NomN0S2WLBPdi
    OgmRWSbsIwDUJNMy0TslXRU6YlZmhDOyknf1H4O7rZijEqJ1hYTxfBAjTjwQrbpb
    dwjW+XS6DelkG1Do0ryYP+GCKxLJi9px9wLPGDSAQfCpdTaEIq9J5myFE4fGC296
    63RD7g6tmFP4+KQpyVD1sjpu/WQ5GlmF/yBvK+o0EVgZjmYXnhrOpmSybPFZstma
    iz1v
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSA0b216
    Nk5WYVY3RmtzbnZic3ZZMnluZmdiL1JBRmM5bTJ5RDR4U00ydHdvCmV5UzRBSWJl
    SHZqaFR1cUM5Qzh3SlJjWmUwejRjQ3VvbE9ZRm1LeDlnbXMKLS0tIE9Ga2ZMS2Ev
    bnh4ZjMzZlRzK2RjQzZnSUtyRDJFYzBhaHhCWFZZVk9OSjQKfzn4wVXff2Q34YlM
    BFEookG4qOnv8458kZdWvauND2ysurmCrBz88DwtAjnsvHegqct/ntSuUHumtmp1
    Get0EL1GtmaUh56pMn8ReIRhMVLnI2J8xrnKNte/sjt3qIjOu3GDn2GCr3m4AW41
    c1pewPUf9T8CWGkfWFXL1qTHS9/gpcZxGQwuZ+rQiDfnuA2eQpd9TAcabBWebpJi
    r2cv
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyB1N0hj
  a3ZyaEtWZjN3aTFyYlBScFVmS21yVjYyNTI2QUlZTXZvNlI3N2xzCkpMV21aVnA2
  Qy91YTA5eVZCSTVKd1lHSkQva2dOV00vUjg5RFpPOEE4ejgKLS0tIDN6TUgxc0Nz
  bG5lcElhdzhqM3ZKZzM3YVhQTDRpemVOeVBpNzAyQ3ZrNmcK8wz6yBEhti8DYKbd
  Kd00aGfVHH4gpFm+fiVo5myvE7Gs+GGTBK4/2AvO73g30C8/c4v1M/BEOMxkrEf8
  aEk+z+jUQb3eK0MhHafGkvLO468b74FHsSiruQW4c+3s1zM4KgwLzEF1Q8fdcZGx
  8DhHJ5Hufns4obaDQvv811ySwuyxC5HDbtyssryBAUYGEXPbvU/VGyzLiBOHZdcN
  rRuUIwXFCwbKIJBtXZLv6SyvFDQs1YkbOvDae+FugZHJwPV5i365NsKJ32BhZYGF
  qlZ+6mNZLVL4PTvYyrsVyz8YLPUFtz3xzHrHKy6BusafPuZkX3Ptfn/p5h+EwVMm
  6A8dOsM2CVFBCMQfRi46ThgAPvQ21qghXTy7//O2Ztg3LbTwMhmyopTmgLLl0lBp
  hjJODEDNtBEE9OsQNx1AL7EoRFthnBiekqLPligQdmWQJIhlDaeMWikZPNe1f+f4
  ROIMSLLujXS6FREuhHvhM6LvHevUIUdQ5H+khCWIpeZezZ6HKeyXhCjG7nztMB6p
  x2M610pCbRlXQYQBu4ZjhnyEgaCHUO+A0bdLZc2vbIMa34WvoOCT2nIsMVVAhXRj
  6UuoTCsNJFJyV/YOBOkaBOR0QE+hhNnvLv5OCLMm8cAGr1r6w7jYB1ZPImCzvKBV
  yiNdWD0ony2y89Fhh32kcmyoEev2H1WTHzMl5UjGJ0BSNax9vUQgMMrUSiuISnzj
  zlN/cW1CEAtBCuAarvlwGr85wYIm4b7JZfDwLhdvjoNgKukTW/9NKSPJcbHZznOQ
  UQmIc0H6MP4Li3ZhaPPzP3bvI1fHbcZwS2nxbC8qneJjRSH4lirgx3K5bUYkuexE
  wZVYHJl7Fs2h9JwVBZwZ16rKZZyncgVRqzmINSu3VBVu3ceDsloGZl9sCieIDYt1
  R4swveD5mW2YZI1v6Y4gL0j95r76PJ8/CocVRCFciyb7n301Qebu5mgtLYM744hh
  QjzVjzcnlPlTLQr6APKseaL6hopE2M9QALHW9KNE9ZF61BSYH9Rf5SxVD74eHxOh
  0dR0/ZGkwXlEqY8XUkAB8iKlME5qQTgAGixcOfMXo74mqFH8lU6zN9PBAbINMTWp
  AYZONuS28mjvEkbynq5e
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDdMN2FOQSBqNnN0
    bzkrUVExQmU3ZGdiYjhWNS8yZzRuYzNEYkowclRYaDZmcnJ4cEdVClVxTS9hQ2RQ
    eFQrSEd6WUNtWjcxV2Z5cFhnZUxkOE50Z2ZRU3RLZlpzU3MKLS0tIHpvNEJWT2lP
    Q2pXV1M5RldzckcxWnliOUU5TU9nb01ZWFdOYkZxT01JK2cKD2aih/YhIwKtNCx5
    K8BzDfmClam3zaGLj6WBtO1xhUkBITmchVt+HiX+DmK4GTR3XYHPC7YU4RPQJK+F
    r/g6N1xuAibR21fhbbGFbfLTrvGgMT4IxyZeTxFfgpO3lkOcYSEUXQOrnOUZf29L
    95LOgX3dXzsOUjmB6/lzPozMzDfBr+X4usFEnnjiQ3I0psimB4zCl20N5YGdkWkS
    nZngogwOcXFzhzdeelk/0ncCgUaV5BUbDnD86KIwwWpiBOqeJhuV+mZq95d1aPys
    yekXMNWI3K7Q4GsIdhVM3X8BrpXv7CRHi/jGRwsUriI1CBh98ZnFi5VGqO0Q6Icb
    4LcExGhk8NDFPW66Gor46n+ZgLqyY5zIu82KZobXDZbQQ5llfAlLGrX+Dfajmnly
    +LvXPpHvsKYcFvcxoR04Lcf321EFV/X+suNiptWydLDjfnVmMTavdY3DCQSz6st7
    3tErLMHSXN0tRpg2p9hIuz8ci1g8JQuezza7hOvG2Ut8ixTmxGlMUO8usorWD6w1
    ntRbuqgckaAWPiDLLQN0rWW+oyKSxEHcLi8Dvg9xE76DKTyjAwM0lgkZ2x08pXNv
    KwifAB5CFFpMePL7ijAOANcDpzuCmfPttjyUSyqLqrnx0UMONv40Vf0klHSHoJc/
    lR9nTtac/RiLItCkHWJsI1qFa0oycQXdb3oF0uUOEffhPcPIYqf8muK4otFFvcTB
    /gnbuwb7CanggYeIJtWjKqBv+hD6hgZyWPteM199Ngk9x1GWQ4jMlxV8ZazCj7l+
    fAc2NngTVqxHbNYqK0Xtuwc62E4K/h375bJFvJ+P3uCdfv8ykaKUDQ0acLQV9wl4
    QVdq+eiregD7pv81MD/MBQIYfCZ8AIjY5FEW04cMGeFUb9MV9ELGyxTs8/YwaNzW
    ChanI2qhpnAFI1Gpl8j1CJqlntT0kMzpzjaWoliUit0EdPj202kYwM6qDEZ+d2MX
    DjSVLAvuWN7fPBAVTHJdNBBfMzI37JTZ0gEHFiW+nzstmHEU5/hjGXuU2k6qLxnk
    qYYChQHVvAZCs7NR2W3bSH5g1eB7KLwvsCAIg4ERsy14k1iUsPNTtUJm7qxBRSmG
    SYcx3yUwN4DWo6bJfELyJtZAjnTSMGtcZ2ap7MKY9NwN6T256UkWE1X75asG8ygh
    /F7dZjfM946lRTRzIBCiN5smt2ns+Q035uLR1h7A6vkN2tyO0PHke4L8/BY9ig6K
    wddAStNingtyzbSwpssAytH3EJGSM9L7HnyUlJoWP7lBsFNH24cRX1JbkU3b+OYk
    Y7QG08kqTOP/dbt0QXdwxT1tYfACBcMi4bFDK9bZ+AB5TTqBMzwo/++1jqJdPCyx
    64WlPqhxxRnR+7Gr7rWnNIgPJ69E0aDpSWziQZjIqy+xbX/dX4G45a3UE2Jc/Yk1
    C7+OC9yfBPD38SA+IvfHdZp7CPS86XfX0NjZwrEaTGK6r2/Og7GWCEleKZiuHU7E
    vhpCNY61o0weFbivnIMN6I0+wDhGTqjWY37GroAUzpnIgZfREFlJ6VOrFiuh3oWc
    j1kx7fppembFCs7YS7EOGpzUaPS/
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAgbW/EwmGRL2ckgeS5uihQNLHmV8ztOPwXha3j1pRc2DqvTvDoIKWuwXk
  gpIirIyZ0Fb4H+YqamniuSg9s6mQQ=
  -----END SSH SIGNATURE-----
