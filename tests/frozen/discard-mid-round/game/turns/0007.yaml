pbem: turn
format: 1
number: 7
time: 2027-03-02T03:00:00Z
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
  due: 2027-03-05T03:00:00Z
  id: c6b2e0a025c25b503420990e757d3cfa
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
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: 99f0c733e3cd1db32d0e20c2c8bffe33fa45c9a7feae416a327200934dabf58d
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Ada
  request: ecf52699349b00d3c7dff614c0fcd166
  counter: 1
  seen:
    turn: 6
    hash: 99f0c733e3cd1db32d0e20c2c8bffe33fa45c9a7feae416a327200934dabf58d
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB2aXZ2
    MXF2RmtYZ2VOZnRpaWRDcEN1bjZWMjZwT2pWSTRFYmplY2hJTFVZCnQ0azRJOTFC
    L0lud0ZpUzc1NFVlbW5TVlN4Zmt2dUliU2hsU1NnL1M4cFEKLS0tIEZrWDZ1a0o4
    U1QrQlVpOVdsWXk2NlZTcS9hdHlFU2VBbEhBL0svVWhYTXcKH1UZrezgu/K9bLQJ
    kt2vtF5+SrP7I1XPGPd7l5fe6ieUa4jgI3FBsv5nGy5vzE8mGuzhhAf3zdJ7JoXx
    nrUknw6XDtN6Brhr1dTRprzVq2piSdDy8QrbxQ5KMMpb8SKz9FF90uJgZjpYyqjz
    4qwG1ohovTzbMkGszw6Ajr78cVTvY1iqIBR0sYGymq72i9+PVNLmulpJOjDt4DqF
    vmU86JsJRKFsOt0rnjkmOmwG8Njaz/E7mtsyvMtLbZ8qxhgGCUfpNtfsqIwOY5Vr
    /xN5EYfQKhlvXnOHI4E0wfSdqGVawafZgvyuAZ43d+HYAAD6MVscliF/xgPLV1aI
    ZEkUpe2f3KY9UrH8frrORrJHIIDkzgVjBUPWUk/ytsHgiU7kA2bI7BfWWYz3Upz7
    LbgVWQ86MmTB53v2MgoGbuSMhcjBuZQXKWjwGMEVGJCRWy7VbahG0d+H5fwGxOId
    05iFUamZIa6bUWy6rY4i/pYbB5UJb+fPc6Mdz/d+7BHuhuz4y5oXcd8gE3PR/e1f
    TDolmOdzsSdJTQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgFZRvpwIwC5Q4rdnM5f5jejs2nU
    EhoSEsgvwwTGSdqQcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJ/6CoEzCiEaaP9Sc804TVJKlYmA1DNpk7XmAMnhMWoPyd9D25h7p8za3p
    ce6072sU0wDIYKRywx/3yHSmt7CwU=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBQSFp6
    dHJVRTJ2WW04RmFWNGM5YkZoeUtyZkFUSFRJTmRqeFlpNTh1bkVVClVReXdQTUIx
    TFlLLzJuaUpOaDY5VlJxMURaNkRyS2lvLzg5bHhMSVJ5UHMKLS0tIHc2U0w0cXk1
    OHQ3TGJWTXg0eW1aWmlRcytTczQyZHZqT0wvQTNqR1gyaWsKtCRk43ks/u0zT47O
    HCTTT559hoeUfWXcBzJCs3DkC2h1o8Qb/nSkW0+KWlQ6rnXDLugEP+F+GcltZJ3z
    4i3xDOLxfQf1Ja9ITR+rhSRgk6yeoDupFaZQOdxq8eCNELD9BVou+Tf5rrvkBId3
    F5TJp4OT4cVYWSlMWdMLTssNBmBMdBuz0iAVtzXGGlANJbmg4e/9YOjLI+KdO5mI
    GrzbL/Qy8Ox3eEI3cfLLF2mHKzKOcLxqiI/DPzdg5QhBq9MU0v60g/MuSKuzocQD
    tY4L0lssVkWrKJ6FtIrM1oL5af49jzxgnJ7CP9DkO49/tYPjR7rbu+h/09BqsecD
    4GOSe14TeOk=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBjbGpP
    OG5UVC9lekNZS2Z2bUF0dUIyOEIzRUt4M2dsUktEdUNVSGZENXh3CnhzTmlKN1RJ
    M2Zqd1VEdjdQNkRIaFZYWEZ6Tk8wanJlK216YWRjTmZ1MW8KLS0tIFVjaTQ5YmUy
    QkJTbm0zbklHYldGWGR0VnA0cFg0cXRtVGxEMHFrMmY0UmcK2vJGAMC60ohEw88D
    NB42yyzGi+DeuDO3clYJsdEuEvBqD8j5RcshHnhIkskeToHaeQMq+x2IKpH7CpHV
    CIf/et71V2Y9n4PNWg+fPRJ2sIJEUALSkVboC2ckqodsXRvZiCnr3AqYpJX/PimR
    ONiUQ+VedsAxUXtfyV+fCGSLIVfD+vFZHkmzeSVGtvx+/QAKiNe3Nc4qeeZESMjC
    9edcIecGqwPytdgG+E1YcqLzO5jFB5neGtrbhQaDM0QZ102dBe4tmPl/F3S5uHxq
    C9oiDiwY6y/Clordc6zg1DDY1mKShg/zRLEBbyO1kSVHIZ4/bYoCdjV1KwG6KZ5U
    JCI7zpvHC1Y=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyArekJO
    d2M4Nlp4a2c3d0pCWGg0MXo4UVB0c2I5MU1MVVFXQ0VCYkJLLzJFCkFCV29xazVa
    REM4VE5XbFBTazh5MHVhNld5Y0ZMWUtSTWtrOWhONnJ4VWcKLS0tIFVuOE9MN3Ru
    MTFLRmlvZFovZG00dHpEY0dKNE5SWEZpMUppdUtweGFZZlkKkppvu85dY7zR/7hj
    di+NkFhXQHaQva9Pdhe/KcJfGwaXnh7RYAl7evmi52Zb7KSHpUmS0sD4V4MOOmOO
    Gwuyden+rxHWg/h2JV6oyCxFpp5a3zhODsjdkCLsy1Gh38gaJOWdZusVZ89yaFAx
    IU8m7ss/f2ObkRqFElhoG4SMxEpFT824aOem4p1T4LekxB/j6cf2oM/qDZeTFeyR
    sGTdE+nZSEoA6GMovOJKKkwsYDyUjr9fxvC0YDhgfGu1BGdZJOYxU/l9VzeXyCFA
    a0KrKuKDeYl/Tw3niOzsjbbS7ZsrA8JhA+dKmkArCwBgsr0pP4XtJB/yZUAKNGRT
    PXDlKP7uFJE=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA3WG0v
  amFzbzk3TGx5dzA5TjluUWZnWUtqM3BkSmZBN0xFR3FFRlRhZGhJCnNRazFlTjhX
  ODlMQ01vNnlRMnAwVFlxdVZrWlh5R3hvaTFKQk5sSCtDUjgKLS0tIHFzdEwwbTIx
  eVJxRUtKNWNrWFRvK2ZhZWMwQ1ZwazZjU1U5MUlTbnM2a1EK0wOQTK1ZAlNa0pFq
  UY38VyBgw8nhZUgkNPrGK69TdEj9uQ5e7J+iDaSqL/HpTSU3I8a8AzIyTxKV/aT0
  kn7fFlq1gqhTXrOdKFan8T0lwW7KhZNA6Ipw8noi7lcku5EmQX75guqcJoVxLhHQ
  dc8lw4uCeAdNMVDqyjMZ2xed4xUwK8finV1ONbbDu8fj9UtC+pemTjrEuZ2lYyvB
  jz663v2w0AwV3p8a2sKuL+Po88XY968lm9XNz63DvOWUkBaqHmZGZcY4v4L81a2C
  Ge717Y569UBj1dfPcV9gJScGt/xHItMun7UWm5AAFoZhYcQRoJsKHKCIQEF6YVSg
  lBxBBn79oILsutkqNE94TWEjuCsd5Pya2JkNT+dwLjZfutPgqvFiK30VOCHZBgWh
  77uPco5966vk3S9/+3G0TtxHod4de54QAPI5noxKnEeoScP4v0sF58z9OW7n6cea
  dlmoRtwrdsp6OeZCv5iDxRwt/i7rOUVZabpnIvjZaXj1g7oU3DPClyjzk0VLKCrI
  KY+3uVu0fmQ93tUsY1Cj48uyIc3nG8fqCCdkFlfO74vCueT6NjJgrd8x25bKvU9y
  CoFUaBvOW+hGxv1YYjlO5qnUSMULVLg26oQv/O9lU976y8S5pWd+fekdk5AKaw16
  3rZXNv1Y8ruHIjF5rSfKdnyZOfM8YA+kbIBQOqk1Eiec1mFPtCkWXgY7SZp/KS2Q
  8d0VbGFYqZXQ77qDq5/b8ycVdrBwl2xxn7obacwYwITGxsh278wHEP7iDnwgnwD/
  RyBFYUJWqAiHBDtkkrsFkSmBBThGbTG2y9sZ9+RdPIEjl/P9o8vu9Eg4iVhk34V4
  Ibq9ZObiUDdgN/2YAHERAN25nFj2Y4rOj9Bgl7yn5rHoMa+AdsJL+RbcJqAcm0R0
  p7kzwylxlPAOLtQ8fSHQJH16KsbEuz8K/4NuasfmHpqx/IImH5c80Ub0XGUL4DDY
  su2qjrtFXivXo9Lq7RepFmDN+bbTXVZ0q6kf24bxgV3C55z8QFBj45jZklRq+kny
  xVMhtrWG1NLnyx2K1hQQzdLX32o+rkqQcTJWc6THrcNYv9xdltBhOQRiTtjO+LFb
  9lHX1Ci+OnQagRJOrjWPkiOogJDtNFe7QZWVqj/9Oit3W0sn6p2oHUjFkCFhnQ/T
  cWmD+KOz2jvgqMeebRQ8ZiTpq0RIUohGDPbOCGvnhwAumBvi8ffm3q4yieKT/qYt
  GdxeS/rp82lmIYvefq5QpiKF+sEJ97ujXef3YcrrSlpnjxn/4q7Ck4QQz3v9nK6E
  J1uYpRLGOt40+QguXtYVhqug1NKuGU9wIWF0aVPmV0Is0z8iDEFipYqLtrOut6OP
  EDEbBWk80+v8+T+zMLG0KOox+hj1dGNCwrE4mCqc
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEbI/nMaRA9fP1HgwQ4V25wBNRPg592mA+4umIHq/1Ki4w5SlcBVmeeLbd
  tc0G5EoA+LEEdO8FVUCPppLYH+6Qc=
  -----END SSH SIGNATURE-----
