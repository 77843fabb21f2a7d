pbem: turn
format: 1
number: 8
time: 2027-03-02T08:00:00Z
events:
- {event: referee-extended, seconds: 86400}
- {event: said, text: Take your time.}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 6, Zoë: 3, 李: 3}
  pool: 6
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: [Ada]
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
  due: 2027-03-05T12:00:00Z
  id: 81462355df72747ce764b772d5c74745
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
previous: 562ccab0f5a1c740828ea5d241b7b14702d204bb319837d127b6baeb809987dc
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  request: referee
  counter: 1
  seen:
    turn: 7
    hash: 562ccab0f5a1c740828ea5d241b7b14702d204bb319837d127b6baeb809987dc
  say: Take your time.
  action: {do: extend, seconds: 86400}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
    /9w7QkRgHJ18CuAXcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDBAWVtwx/azIL+7OC7Tnd1nvbRsMWuG+EJR96ABNKjp4nh9iDrV6X/mvo
    8obd+BaqJXoZ2m0gVBv2w6HhtbqAc=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyAzQlI5
    dU5vVEREQU5FWWwrcEZrR0paTkwrQTgzejJuTTViT1ZiRjZ3UFgwCk9tVmJkWTUx
    NnhEL0xHRzE5WjAzWUxlclBXR2JOK3cyZ3BsenQ3T2hMTHMKLS0tIFRwOW4zTldj
    c05RL1RJRW0rZHM0U2JuaHR6TDR4S05BR010Sy9lK2F3ckUKPrhDs1YGJZdP4Fvl
    LnqaOc1Ifxz6IBbQ46ZJMIizp2irYoTVoyFDhvsAR8SQsrQwYevjpzWm4EqToHlU
    aHKwUGOjH/f8X0KbI9XWelyjahkhPtXM04ZHYs4ZAwk6kYk6omLcZ/eRDpKBTHLu
    SiT1Tfc9ThQvv0ye/f2qppGfw03F/utWWfcU7qtWatQhwssAtxa39gsxMk5TlMOz
    NOcoA22G+YQPavVjpCroNzU+PknCKUEOTLJJz2YeCgfkRS8Euvb/yX3FePOzS+fN
    hMWc5zQRCkPuagGl4hKBP2P7l5kaIMH5ewACr1E8TLyQxsjeobd3CijM+VQvKVKD
    3ZwHWjH1AYk=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBnRXFl
    U01DdEQrdHcxUlZwR1ZJcHpEaUd3NkU0d0d6L0lNZFNrWkJEYzBJCjF6SVg2MWNu
    UG1jTW1BelZXOFN6dkVyS2dTdWJaOXZoY1gvMjVDcEZIb1kKLS0tIDZNYldrOWcy
    ZUxxRm82QVBhb0wzbHRmMXluZHdzT1U4dHdTOUxLMms0Y28K45u+ByLTDti/ZDuN
    sFS4Vg33tVa6Yo1w0qV0YO0JaVpVHwyDu3/Ck5NG+aTUXPHfL8J1/p5tzJ/ysFFK
    TbOL27a+HdmmhPKQLnN9RaciAEIFzGbsbyW+D7ENmn+H3hHZjYSH7oUY98t57BN9
    0FkPbIm/kMHZuIiLdOcmEJQNa235oNZtGYgga/tGNg7SnzjxnTBAd4YyD46D8ouw
    npJVS8BrWHsOfabrwoxUtE+/FVctHRcSQxpTpPhbwvsktaWkVrZoLTVfIyuqeMSQ
    MKVZ++Z6m9Py8ocQTUF1S6bTNK+LvRkokrseUR1F5ip4SEor3Sk=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBZRlZ3
    ZmU0eUh3RmluK0JNREpvVHArSitIbFoyWk1uZ3dZZ01uQml4SWlFCmpQWXlWZ0xo
    WXdXWG5OUExKbHlxa1dCYXlXZDVnUno3RkNwRGlJY25kazAKLS0tIFg5VHlqV1Q5
    eUw2Q1VIM3hwazJaYmQ2ak1SUDhoaURKYllmUXptSS9qRjAKwBmpDUVl6QdCjEnI
    eYSYrXeKUzcYIhvThiUpYXqNEammWJ6T/ZON/uVzFphgFCJyth/zcuJPIhpW60HT
    w0xYVkqp3N21bej6+SX2rI+D+fVimz0Em7KJT7ansP6MDpSqyzyM04RWSeYwHVZg
    3JBy5foVHC9M3XkdFa8+87i2ahj1Y7CL2nIy1JVQwrAKsYSKe9WHfDvEw0pNwBOe
    oaK+DbiJ6bK3mgZQturC7BSI2FQdCCUIZ3jD9EnBQIACcjpfWL39YRPtvGOey+/R
    U4zCY0UarmUX8aTgwzMDuPhm3TqOt3l5C4h+TDhhoU2MIf2rGj4=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBEbFVr
  SDhQcjVWbGkwWGc1ZUd2K1RCYnh4TzEvK3BTcThlVFYvSUIyd1gwCisrSVQ4cGJL
  Zkhib3FIL0tYYmVaZTVaOXd5UjVzOTk1M29pYWNUcEZPRXMKLS0tIDhhNXQ3bUE2
  Q3dVY0xzakpBYTNWckJBMlU3L1N0azlRRWJIMHl2Mzl5aE0KdHjgspMsSqFDmQl4
  S8ydunOkYslAqLrtLXIece+EHig0eXdagIY1ogpdWWRn925hw3GXnWSQPFOVC+Zl
  cnX2JokHsY/gb6q7AphfdvjadBs87CQ395YuNwAjzSv6HaDdXbrIOo2l2vNQNf3K
  GpI+TZR2oKoWC5DMx8ObGAHDQH0YsHEi1URMRaPdQieoRj+wV73n+5AhggeTkc7b
  jotW+dZr1c5ojlRL/zuVmRy01NjSHIIxSA6QBS5+OEDRBw/aCWxurLcVsJwumM/G
  OMbO75xdpzpg1Jsp64s3UsM5gwlBolqkFYfLfByreIXrj0dHH9TsmBKa3ySn9JYr
  WjcVyh7WAbNJA+uYsp59ESX39VVUSljbA5KeVMuRs9WM698w6uFYr8ku2uHNUwIK
  05B8W/D2mC7O+hfXlsJy2BxVUPV1RvE0EXqSg1dgFgQDaQh7mc2WOS1G6ojoU+ZT
  BQHELAAPKyMrxqfM+LNgTkdY7MZpGDlDHQ2rLBYfjCelE6KiSlA+KUwZwG19CFGi
  xVoDjueBFVyhV/6xnNefu/hBlCS5igHVnOqucacdrOtghj1rbmlhEkurqBYI9m8y
  wFRwobuQfcPDGKGTNQtkYGwfjosk1YWst4kAssb6uchcEp5qe9JsnraVInmgPcnJ
  4sNxHdO/DA2TOFoq8v0Tac/k2+oaSXSVT8A6cOYXxSg0B/gdCt1pdu0qSNyK5DCV
  CLmMWOyKOhOZyO9i0sn6KlKNnoKudik6BF/EMWLNyMYryuxERPpCDmkM5LiWdfzJ
  VHyTTwY7Ed1Kz9Vv8BjyMwyf6yBDu2ezMo61ofP7S3c8sabz2txzLZQDVlGWA872
  yWVHpO6QG0a/99HXkvrjFMEZ1vYFi/jBFkpSFe6EyCsXyuUTtSxmClN5mgyp/Sfw
  bcctfRsr2pmqGQ+6xxOo3i5/S9wkoW8Jn9Bd4+5CzK08a7KgB+7C9R+SX3H4GQO3
  i9RM/qneW1xNbUlpHID8CKYxsCrGmyfTfyCzQIlSeTwv22d6Q6WmtfdUq8rse2r6
  3qaMb0y2is3CwFOrPZwbdZy5PdLVHprfqv2HsSH17VK5RmmqIV0IsKDRLV4ItOqy
  LRZfYwK5mMjZ9Z8lFY/suB7/dDmmM/L4PZFwqeue6+jxi3csTiQ+9hUC9QRHO7uq
  XOuaK9CFxNIraFmrBOaphH7DKQsVoIOi4Sox4PdZd2GLQl/yYZ4xd9nejK4kXzmf
  PBVkhn4DlOdq+bLpbdkmphQA1NCOHPE0JOHVqcnmgrf68SKRIin0F+ErDm+6D5qD
  5iCW1YlfcQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDbjJPhTqUhWqsBCChUCcLd0+SX4lqZk5CAv/GZeeei856Z2xHwRDflmGt
  +etkoFaTgo3Qa20l+yCm9XGE8flQE=
  -----END SSH SIGNATURE-----
