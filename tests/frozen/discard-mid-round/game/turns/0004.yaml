pbem: turn
format: 1
number: 4
time: 2027-03-01T12:00:00Z
events:
- {event: round-began, round: 1}
- {event: dealt, stash: 6, aside: 12, begins: Ada}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 6, Zoë: 6, 李: 6}
  pool: 0
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: [Ada, Zoë, 李]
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
  id: ecf52699349b00d3c7dff614c0fcd166
- seat: Zoë
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: b19f944815c5a5ede34708c34aeb2a57
- seat: 李
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 0251555dc05dd9d4edba332e0a49fd19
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
previous: fc5cc22be7e5efd19c4dcbf4c23e59a1dca70585a69a7d095933b6ad41df139f
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  request: referee
  counter: 1
  seen:
    turn: 3
    hash: fc5cc22be7e5efd19c4dcbf4c23e59a1dca70585a69a7d095933b6ad41df139f
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
    /9w7QkRgHJ18CuAXcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAfYQ7q7w8Izb4iNbufM7TtX0qbcoCks4+oINq0g4nqLFyhDesCosiHeek
    PuA2okB5vqzHsRjxcOkDObcunuHAU=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyB3YXNI
    NlNrVjNwUjBZcEZUbmt1Q1RVcGxaVjdQeTFiWXJrdWlEd3g1eXp3CkVJUEdWZFNq
    WXBZRDJhSktqSFVJYTZraGNpQ01sazVLZkNTWnJlOC9JNjgKLS0tIGk0Q0NMMG1o
    NUJRNnZPZTJvUkc3U0c2Z0JTU2ZLMTFKOC93bnErQTlNRm8KqXnX9RukdWs+ZLvt
    V0DaPYgF3ofbz3L/NXwZolAv0fv8wWp1e8U+eiDb9dEAqME/Qt4I1VE0Kf6ldZoS
    9kVRBy8GyFgH45ZNMa3kNx0j1f5+E9tJeLnsBBSeGivaGr12E9AR4kaPFfvP0rUF
    2DmDQT72Eke5h15apma09DkjlnjrX7Sbe/pNK+xGTYmg0AGXHDHCcCSnOMAzoZ1C
    nDUusQtGrBjqCaekFMEnbBKqhSfgeE98MPgq/YBt87Bgj866LOMWs7GDtDGRZ2ZW
    bko8PQUlg5NKzlVTN9phDQxfAyQ=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA3c0F3
    MFFqVGlTWFB4RmpvTlExbHBwMXU2dVZ0NE9iZFZkd3FEa1R3MlJ3ClRIRGk3SHRD
    em5vbm5YdnE0NmdUWWJleHFPdGowdzd4UlRTNHc1OURXbEEKLS0tIGxQY1BqcjFh
    cUt5UzYzOXhnamtoakFCNGNoM0JRRVhmMTAwR3B6b3FVaFUKEIgNYMSTsnnIoY+w
    d66UxX+SaC6ckYg4HdmOQU7rzFXWf8QCGFlFulTL9wOIOy5HmHFwPyHqXReJoUHm
    arubMWE17QDwNHPbegwX1V8+xnXHV8nvZ0Nt3GyTKr7em9x7Z1gMkMfMgEXHZVAM
    oEi6MQ0CUNAcnBORDvC1w7GTRixVdto6h++PgqnZgMyS+NSqx++aEDNHtDZKFTc5
    ulm0ZHLu1PQSG5SvaxKMWadpdyFu+a6FNv5qCQwaiyfgPfr3rahUIss/nEAP1OMh
    K/UFppEmvT6tGU+q/f+ESzMUroQ=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBobzBM
    RjhQdDk1Tm1SN0dhSkM0eGdtVnllQS9IOVBtVFEwZmdPTHF0NndZCmdWRURoanZD
    NUZ0dEovYW1EQUtZR09UczNNdlc4aTBQTHdOWW9Oa2xRa1EKLS0tIEpMYzlmMHYv
    SjVnMDRRZ0pQN1JxSGp5NTVkNnJBY01qR2NXRytEWXREVDAKjVD/yPczMEdX8spm
    f2P0/7GWU2vWAlYxqR2fR1BDThXK8m8GAOIRQvBiInVwGOvEO90Mwk06OKCL9Kuk
    j8zDwKgMAi3bkSdxkEryTDX4YaL2aj3pyE/fwHx4m9NJJPQzpm3g0H9QKMa/eeAK
    1UZ1XYmit9jQu9EQrQ6xJGtB51KR2ozdTq0n6gcZYoL5YobdyelYx24jpdOtjJqx
    P6feDVZuks7pzxpaYLsEL3kQLhxPLiYShLwQWyTI5k/9XoUWwBJyo6lHOlssJGfk
    S2D0G7nbtjC9xaqwixTy6xWp8gA=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBGdWxJ
  SzFPWndOQlNseTBBSHE2OHV1NTVzWmdzam1RY0Z0WHRLZlVNY3hRCisrYVhoMkpt
  RFNrVkpXVzdtVjJ3OWZpeHhaY1plOTRkeUNrWmRBQk5NeEEKLS0tIFRsYnFHbkRq
  NWFJQUxCamI3cXpyRzJXU3dyNEZmV0tZZ2VCMEkweWV2b2cKfoMGQWTA5agUwHaD
  TOyQ+NrLDKKaiSugA64/8HcDM/0rTYxZyUzJQCQU9thKo193e04sC+XjTp0Aa56P
  1OmdkTFCib7/bYid5ilJCG2+06YUBzG1otKjx8NEgbOYq/Ot6MOHm8Md27kM+1TO
  YWn3jzsEXWgQoDKL3Rmg6s5rQZC4TB26KOZ7SSfUtwNbT3c4SvsIQtQWnXNWVqLh
  ALLKiRqFQsD7DRzpRUp7oxNUtS8P7ydRG8DIlK/DnXKORaYKQGpsQp98mDMY7LG3
  hHw2j+fzqhlK0khkmHm1qOdu9CJ7KhTg4vkfJ3gIfQcillifOK/hhDaZLU5lpTk6
  MQrYILKGE/0sx+/XQhydlYX/jXINe7jpUhPBs6XPeeMf9hEXcBCjBk+smMxdwu0B
  N4oWkE3Tm37t5zT9JFR8cjbqC1bp0fJQNPc41oFLZ8ZKH3ANunEzNacZ2mbAlIdg
  Bs3n+6F9Mp2Z0FO6ll74M8aML46DU7fMAFUWXQipRuOxSFsk9r1aNuVfLVRhBbtI
  SIVrEz0FHwuAqD9sdR14MbH8VMHjpm7xpL53WwHIpBKR72oJ4c4TzrqS9PulO0+U
  Yii15CYWc8swrx3tGQQ5aPPJ69ShwhfRwhF+FGqIx0hQQMl29DdQB2TlQomT7gQc
  b1GCf1ML4qx1Mjq9j6Y0nnXimI/DwjfenbDW74tcFhB15iKaxIFyM8VEpwS/UBNm
  RjyNvkcYb+vSXOB8h1JTd88qJVOcsI+75DB4k0vV8lZnUqbSjxfqFszpSe1lL3er
  SyJ+tzfI6Uy4zOZrYScWjEAdtGHZeLy3DoJrejoPxoZhsDEhWmKRCCQ6LwG/+JQ1
  r6McBaIazgfYFj3aMQxaSA0ktq3z28x9FgUWXZS/Ju4jZxMcOk6JAvTgFAussvjJ
  1KXwVZ5f53euoyAzcVI3/pxjb/zQd0w9++Li6tYNDF2/Kz13l6k4LNZCR8UuSeXI
  FxTbYYgWXxFStB9ooka8TBOQcIjyB86RgogD7nwW03I9JiYLRf5ffVrlYlsLFaAv
  Q5nNnfFb93ZqU3N/MNbe23uRbXF4OX/blrprj1ztwrbAnRVhx273mrk7gJFGvnIi
  ZMH5Xss/SJyCHg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD+1QiEjODe7SHAJoWu0L8giJQPsOV79ZdyeyTxeYY15JAoAtvkms9khcZ
  cdvzkNm+jXx+sZIIDj+95Q2qX33gs=
  -----END SSH SIGNATURE-----
