pbem: turn
format: 1
number: 6
time: 2027-03-01T22:00:00Z
events:
- {event: away, seat: Zoë, until: '2027-03-03T00:00:00Z'}
- {event: said, text: "Back soon! \U0001F600", seat: Zoë}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 6, Zoë: 6, 李: 3}
  pool: 3
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: [Ada, Zoë]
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
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 81462355df72747ce764b772d5c74745
- seat: Zoë
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 8fddebe62fcad4e03a14f787a1673eaa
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
previous: 9c04794899d82fd908abff5327f7a7037533a5fa8aad17cb5289ec2126f24dc7
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: bcb0dabd9d89aa8b26696f514c521b8c
  counter: 1
  seen:
    turn: 5
    hash: 9c04794899d82fd908abff5327f7a7037533a5fa8aad17cb5289ec2126f24dc7
  say: "Back soon! \U0001F600"
  action: {do: away, until: '2027-03-03T00:00:00Z'}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIH1rSUiOez4f/OlxkspWZfZxKvjM03+Gd8UfqGfZyi54UkqMo0i7ulwxJ
    kOIyLOif9VzMLHuKngQuELMrHYMgs=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyA0ZUlG
    T3NjVVN6aWN3bFVtWlpudjV3cTh4TTdTbHdLa3ZEVWtTdjJjN2hVCk5GbnlSQjFS
    TUxMNzJYSXQ2ODdrSkZNanlVT2FMdThUa2tYbUVVaU5TKzgKLS0tIEJHMVp5b2F0
    ekNFcDUwSHBnOFpWMjEvVGJVT2tUZXJkVmFnU1dnY3lVZlUK10mMBD+i9g1PBkX3
    QZmhTfQ46ViDu40LiCa40Cvtc2CUTxa+RTJLIqq3/xrIi0YKoCfsSr6B8e/AVa+R
    e2rQNBWybzE4nCBEEwICKcOxq2kr198axRosPfIkJzKbmyMAKj0kjWUFpkTrFTe6
    cXV4CI98IrLqwboPhkXxOyeqCoFZ2rrvm8efefZKN952IjlBRUZMWJ2ah1qixe3g
    B4beZ0OluXsquBs3XWqVje7xziMgsgP/KMawg/du1Rdar0MWyg24jelXBZAfKeXf
    UZ2sTs/S85EHaDn41nANC2bU7UmwO50TpB3snNVIqsSpIQztFOY=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBEbGtV
    MWY4UWxibjJiUWNVeDVON0xKRFoxRGRyNUo3K1BDZXk1dmh0ZjFzCkh1bERXKzNM
    NVdZdEdmbnRvOVhVN01WSGc3L3FaZmpiVU9ja2dGTzNpeHMKLS0tIHVqamo4TEpo
    TWhMelNFaGsxVy9nc1U3eHdKaTlsbWtUdTlSdVYwUHNESEkKBJAvqPvdocYYSPx0
    L4wYEATWaA7ezjm9LgH6ilY9AA6rrZ0H/qvDsmKjFF0r2yAqh9gFsiqkjk07C4XB
    OnvWTWaf+R5armHIQ+QJlGSL5i+4LnpdHM46hC3xwG7WdtMHqMi3y1sCKndUyGbQ
    U+BJh0wJMEMStwrxJI75bB/Jgxy555iblkOC7JMpgmiiWPfQv+W7cMfoj2PVuiY0
    zZlVio8bWooheugTd5F8LF7qOhpZRgBn3mJSUJ4MewVmMGqLJGrDgEbFhNBPFhYj
    yzP06i7kCTIjpCxMuECU8TBmyQoY43TRZQM+COrnKjIImqeHPwk=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBkTzQ2
    NjhWZGxlMmxERHB6V2Erb0ZtRm9QRGhKM2t1dFAxUDFqNUIzZVRzCkdoc2hZQ1dv
    TFlMRE9wK0N5NUo1UERDYUE0dUc2TVFtZmluNlZYUzRBQk0KLS0tIDYvaGs4NHVn
    VnloWlZnam8yTkF3UnlGNkkybVJ5OHRKWStMUFFWY3B5dHMKZiao/8559fjMx+K5
    McGsvjl1jlt+v/18bgcZQABI+lw1KYlkjCVmlfhRt8WdHEDXCt2UOe8+z7V8Szi2
    Kts6rY8ppFhSC5DjAQX75flXS/QVYVkIwkffqnJs138Fox1Tw6YR8ypr/6PHd31T
    FZ7myZpSYtfmz488FVxCkoOIfXu5aLPZIbzorQFnIczsFIGmYDsHjJBapfBJ9eKc
    z6Y6G97/iCGC8RFcK8+PfQUl4/Yi4N0fvWRD4NmPBYWXxFJKgfNqzZC7+y4ckwQM
    3zR1svhJc3hTcL06cRJ15EPnbA8=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB5SGor
  UTcxRGRhN0Vrb3JlUmI3OTlYbnVvNHhMd3hyNWxrcVF5YUpIWEZNCmp6emhwa2Fh
  bWg1M1k0S1lNU05iRU9KbHpVTHJRVlRqTW1KbERHZUo1VTAKLS0tIEEzNmIrcWUr
  OTZVV203VWQ5NU5QN2JUQVlyV3BjUlJBeHR4NkFkY2hWREEKdYuZiRpphvYhgw24
  vVV2Lg6jnAFYMYnujDjAU1vQzL4pPC/EtsejbpFv9hctIvF1/Xh3JtMIr5p/bYNl
  5fh5QFsIqyte8Kx9JkN0sSz5Be7zVuKTuRudQpeyTTcXyjYAw3LaV8y++CEtE0/V
  RO1dWyY4dfqpsYj+rOw0CWiXRZKWr8FD8rrt+juF6C1N3zSHkspjoNPp7JfaJQN+
  8uMKQPAkoulh88yNvlW5JtGmcyYV2b88hS+fyS+5PX9pNNQU38BO3YiuKw6JgrZ5
  rAB4e9IJIcvdQe49LDssmRPZufT4zexI3ZplabYiM+5kGqab5kZVMownIysqtBgA
  AzX6Zm+i51h1oniiLvdm36KYLStYPasz8//lSgEEDdwLB+TjmNC3YOjWFEycDDnH
  hHExyWSN9qlsxV5Ye3SfioEJRj2peld1ssnahcLlK+tlVhhwtF9Jx4raw7QQU1yk
  1PrlO18JjtqUuGSxlvxneukcPo2s98rJMtaM4GsUUcPdDZ4zGzxGz1+sc3FlnFv1
  Ok+9GD9YQg0WPwEvVmEliP+JcnyF5fBcTDT72adqooMbmHjopkEGqgVef7ossR2p
  dPAUNvnvucvBnBxMfu0SuKzvE/lStnQiA16EW/km8qL2/t8V2x5dw0/IZy9KPgPg
  29zzrvSK/FTcQyZkhhsSus9DRCghuLWYT9t6KNciDhaiqA05pYurZqBsanyilQgY
  3ovi2QTK/+q5W+TGARo6SVoeQEzSPC49ujXx5v5NQboHAiHqUcT76WaLPYfom/Hw
  HKjcq2sU0gkV7n8XY7hkZGvJnQhPYzG/Z5Ubg6VaeOR7vCRdDEf2kGczmrAcA8Tq
  0vceVMeO5fDRp3077Rv3CAYmipvd6kZ1RWhtIgXeaL0qtBFe2B2ap7Ej9+svw53t
  Ix7einwEqrupEOcDdknxJOJfiFDQvMm+g4WDJOcaH3AGb7DWw3aGd8VUL5dllgj6
  5p6qw3IuxAS940IBMRf0d2orhQbLEO0h0FNAMK3KSguot6zbW/nzzaX1c6d/aGDj
  VcV3wZtxL0mT30BHuNpVTo309TYzwtG58eFgdaZq9CcwML9DHcbOfhQ0jIyJ4Pes
  S8YZ0zZaljYNawZsldvmftLn0ko1Qxk+vng2HG87FQltGMrvAPZjthnql6sxVXEQ
  4MrdpEjEms6vIFra6hqn1i+GTgke+MuI+N5Pu7TCLkE=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOAOXuaSWk2P9N1gLktZN9LNeqoxuFejh8fUAF7ml/l0mGVz7PTSaVrCkw
  0BLqvdjFJiUz3sp+/3BoW7Lxn26wc=
  -----END SSH SIGNATURE-----
