pbem: turn
format: 1
number: 10
time: 2027-03-02T18:00:00Z
events:
- {event: referee-skipped, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [8D]
  kept: 8D
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 3, 李: 3}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD], 李: [AH]}
  points: {Ada: 1, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 1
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
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-05T18:00:00Z
  id: 8bc09f30db0ccdb42cf0d9fa3f1e0cae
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
previous: 9c24aaa807fda5cec6cd2ec880bec5255e5345e9f0f4851b63b482647800c2ab
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  request: referee
  counter: 1
  seen:
    turn: 9
    hash: 9c24aaa807fda5cec6cd2ec880bec5255e5345e9f0f4851b63b482647800c2ab
  action: {do: skip, seat: Ada, ask: play}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
    /9w7QkRgHJ18CuAXcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPJBTB8yV3rV7Ec3sHrSI3RTHhErFQT+spkjgsGFmEGijwppxhCsyjeL7I
    AjO7ZCePbXfYIW09tTAq0Q1jDyuwM=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyA3aHNF
    V3dJMTFuYkJTL3Fkdzdhdm40RnpqYXpFM2g1ak9JY3lvWFpjcm5RCko1Wnp3Ris5
    QVR5eW9WdnlEbGg2cVVVaDNiaHNweC9XTXlSVGgyVmhaeU0KLS0tIEVrbW14Z0pT
    dXI1TXN3WEZLbk1lU0w1L2xKWXg2aEV5SFBLVjFvOFNONEkK6za2zVxZ3HdWedVZ
    QdPgTySr9fnIssl20xpZx+2qtF75lqTGRTneKBLLOmiSBmY2cfWQupS9g1tyttUQ
    BL91jPD6GX5HKdVRWrUC6hUwdsno1L1r811MJ53dI1bpZPveM3R8Z+pkvpYIX7nn
    PNJ/nzvKvq7GO2hefL9+Xu9UNQXQ0xEFgYb+jZlcKCDUKYHAts3yWqCAX/XkS6H6
    i87RTdzCCfeIYlUKixWQY7RBqRfskdge37FuUOtacgvL/o1kU84wVMyknq8JkP2e
    wwrW5tVgrjwsehDmThaFOtt6p/7wjQCa4fzdvIXYN8/JoNaQX7ZAZaEaeU4QVf3y
    mOk=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyB6TW81
    cTdyVzFvRGF6RWpKR2w3U1hRNms2cXdjOEpTb0w1MlprS1Vid1ZJCm93NWd6ZUVN
    Yks2UlpObjhBT3R5WXRKWTdMd05IbjhVQ3lveVRlSGZjMDgKLS0tIGd0aERLUUo1
    K0xRdzRCd3pqTnd6ODdGLzdmbXNVaWJTWHc3dG1EaEZJMVUKBa4T4bsjlEvEfGfW
    0GFJEn5UAFKtpSodb0xzTEMPtLQr4mM9E4lTwIBvJuOGYMx8vMT0EhTLElarM5Yi
    TQuNLHbohCjQsJC9AIZCXRWWpDvC5z22pjeDH5uNYze9O2lwfYYHt1+E3N3RDDA/
    KfxXfteP17QKLB8m/K3jJEHvC9ROwIBEMyHJt2gtgMmoxmw7JWhdikZ06GCgjDKN
    3jAVTw23xCuwnoRZF0AKm62HKi0fRzcNEcvqjUyLDaCpK+dDB9EFHfd7qmm9JbyT
    6fg0pxuLp9MHMvFPdHXjhqNl31c+moLrI0HOQjrqofRjM6yURlc8Kax9WUEpJ9BF
    4RuOiiCDiZU=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBOU0I0
    MS9JSlA0ckdHejBzVmZqYklDYW4wUC9CSHVrYVJJcFFmdnpYNTFJCkZ1YlBSTVpz
    OGtLTVp2RzlzL2JYcElWTXFaQ2xHM2JONTltV2VmWk0zNjQKLS0tIHhqbURpaXpk
    aVMzK0plV3lkY1JUNUxjZVFFaENMejhTME4zMnpmTWpYc2cKYzPgwJuZzhZPbCxm
    nRIT+x8tbfS0FQbzc/cAmHErA2r8SvxeiF4aFnv2yJ4JaqbfAbnG3jgumGxAnUsy
    IzjJ1xnINyHywwpyv+BSIMWZ2HkfFwTxvBexa1b/nGWEHHFtQ6DZ6v+ETloX0ipW
    jDBTB7lHkYQ1K0c63xpLXvqBP3hsiMyQahUlYhiDzdLB0ifY26x8vuS+H6MXOTrg
    UklRM33Q/s8RUu0RnRyuUTs8BDF29D1dzz7tUYOAA1esC8Mi4tLdk0zNo+FSI9aI
    Uco1eKqGvCqxSN6+V77dloqO33m7Ik2CpHMXVqAXoR4Yki/SPQhHfm9rN0ZjwgCN
    En5e3GdOLzc=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA1emc3
  TEJOazdXRG1WWUpjK3crWUhLaEtYdW80b21ub2dhN0Mra3BZVUNjCkxqOTR5U1Ux
  ejUvS3V3Z0dCU2lBckFiYjlqQkJHYXhsSHRjYzhFbXZYaGMKLS0tIG9nTUJuN3NC
  bGJiOEJ2Zm5TT09MSHZoSnhteTFiNGFQYzU3cnh6T0cvdTQKaFCYJo+us0freW0x
  q/qy5HOM9yih/MzJpR5+Iwk4/sH7CbERo/ARs5BddS9nFHxHIFT94Vxp/xYq+ib5
  7+Xe1UqDRyvJb/Gn5UUMMLMHHs6jg1QsO4XujyIneZwUo7InOj+qKxVPyc1zGEiN
  3VMBC0s+BDTN36aZ9bPTIXxiKrGDMmb71LsiH+K3NlVBdkPgE/J0dCrcgUTVwCrh
  U/+bHMaO6LFYMJEqL9nccvlMlZ2KWM6msK1XzSsgM6NC30qot4CpCnaM0gXDJApn
  r3DCVhuRnlWQ9vFxZKnNmeaUjro1xxDo2mi58a/a7PcnuUcT/NMMU+i+OHsea+Y4
  rYVS6Ao3mA4xo6bYwy6pwpkUjB2n4gdJEhXq5CVT57bId1XGLEIRLUVDU06o9lAT
  H0naeifkN+IJcrMO6jHuCnaRkHvtnZKEhchnHWOeG0vBCkmxKCpaTPYaz2L62Orh
  DztvEJAaZqsDoIvoJjt694mXW+2bGdWCOi6ddz69FAU+y4MFHw+wU0zGhIsUFwdZ
  0DL8ADAkBKjo1hmZJS+qRUrtBVJc53XMlXAHsLDaIl8XaXCKCtE2UQtQkaL33zB8
  mW9XF1rXMIcmfMOreoksyMF6RkCMPVVBh3GxeXAj5247FRCSONar7hBrNuKi6NWM
  it4IubQuqQ3TVNj+5i7/+6k+gSdjAmlSmI8+Yl0WcnZCcM9awbguWVipBurSevFf
  RfGa9eUUhzpbfbylo6AVX5SqB3DlQN3OilMsTB+8kSP0hvT55k2hVkdr5PAbkOHm
  cxTn1fmvJnmpTqIuZSg4opMNL6SkNZYHD/y6Unp6xhdxwe+8x2JOYI0EvU0OlETU
  hXC+vOdOqhAPZAnIwafLlBK81rhY7osX1nzN5gHNVWwB9LyG7ITj0eUe2bhVs33Q
  XzHKSOTQn2gqEKtvTsPJE0Y14KjymAel19QZo5CxzwAYBdb4BtcdBQyux7UfHfiQ
  ywvZTT48sV2C1YMwF2zs616YSMlw4fCfcmlMGkk+MFzGRyqeg4t1xW+riOzeeVlA
  opK32fF15+XyBAziSew1j+/qM1XHmIZ1Aw+gy0RERuo4EGKMOqamtPU2cJCqmF+A
  wCxJEehO9iXqfsCoOqw1PLyQAtt62CB43Yychzec6Eszqgf/4uVX1ISlZrZ/5zx4
  5SNH6bCh+jh3Dc9kycvEyZeaAJYzqP9Vvf47d+6aVFYtTKYD1lJpAginlvIyFHFe
  BztI644KiaZttpc5zZmIfoV/m0recKye8RtQd1Epvzp96XNY0IjfqoeGSSYEJwLd
  nhIXh6LUebDh5Viapy36fG3xBblWQZz4eAhwKShA8NUqDGBzhENDABrHM1V8nwMe
  qq9PKucMB5QLSgQO/leMSfSh9iKhC8muFJxejyw=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIK+pFO86Kv9mXpwuPwxbRRzS4FERWvL8xaIyWplJ+VTL7tB6iq6ScyNGR
  +foPB1L8vC9gMddeL3NJMvgriaWwc=
  -----END SSH SIGNATURE-----
