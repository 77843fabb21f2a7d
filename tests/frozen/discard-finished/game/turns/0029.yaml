pbem: turn
format: 1
number: 29
time: 2027-03-15T17:00:00Z
events:
- event: played
  seat: Zoë
  cards: [6H, 5H]
  kept: 6H
  points: 3
  bonus: 0
  gave: no
  discarded: [JC]
- {event: reshuffled, count: 4}
- event: played
  seat: 李
  cards: [9C]
  kept: 9C
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D, 3D]
    Zoë: [AD, KD, 9S, 10C, 7H, JS, 6H]
    李: [AH, 7D, QH, 5D, 7C, 8S, 9C]
  points: {Ada: 28, Zoë: 32, 李: 14}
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
  due: 2027-03-18T17:00:00Z
  id: 9623b6a9ba082951f967f90294fac907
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
previous: fee335fe9a7e91fe3eee0e19c325020a98a89a75524c2dd86403d807d314c0ce
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: c57263fee4eb881097c589ed310cbe14
  counter: 1
  seen:
    turn: 28
    hash: fee335fe9a7e91fe3eee0e19c325020a98a89a75524c2dd86403d807d314c0ce
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBOMmRB
    ZjZtdDIrVzMweHBLSThacDBFL2w2N1FyN0lhcDgzck5JOEFWeTFFCmVjT1ZQRHBu
    K05ZUXdBRzd6cmozMi9ZN3lPZjRJNHFhRzlJSmg3NFRRdTAKLS0tIDh2Z053dVE1
    SzZ6Y0VTd3NiUFdsOHNsKy81c1BsclJRM1dVOFZ5VHFFMmcK2V/flx7OTBA+KSMr
    ZbsDZZZw3JLcaql7lnjR4xSdzk55NPAmvBUwM2UVujHf0iLJwLA9ITm11c1R1bis
    5ip4xq7nyzMFLGvE/douG9/fQRkclZ2LqXP8oqit17h9b7nfyCKP38RdfRpbFGLQ
    0hEM5H82MMgCcWRYgtDuD1R9cFWN3uOP1sf9qEFhpnEY5HruiuLSVmPFRWHveLFl
    9L4hVvuLfjndU6CXk5zJs8zCE8L1n0mzsbjM4K2NgazKOM04CDZdWE67sEFCkSoE
    yQPdSIDjeMwC3mn3iqkvMKDYaCYrW6uHhl/KjxJaB4PUY1xRnZWxhxMpFUJz5fKh
    gNgUyzzSzG/aJbZ0D92eoHGNGwuyOOY0epFvIMax3HaC9oVXM48Ttrm/odSsaRK1
    6tVGKCGniAzrFdE4uAPrj/KrtDaAg4FBAkjMJFeFh8uAdHDRhAjs6NgT4BTosyBS
    G1Zp1Ocubd9qOLnYCT8q+9fK/qWr4DhHZ3XCRA/cG18CORfhJXtNK3HD+a6YRENQ
    Mkdj3+CicMOjfiBDFw+waZFK+M6X5ND7gd9ZPK5It7CsclO0LpyiPJc6VfswuKEC
    AjIZzZeHSpZlYxx53Q==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQA8UomxTEL6/N6BmyL4sR13oRmuG0vfWFmyR1KQM9xN6egshc00Sqs53nE
    Xcp5teCp09yU5R3wq1VH8WGfxmaQY=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBwVkF1
    a3NjTnlvV1JldXdLNjJ6eGpaVXRjc0JKbTdPSTBDalVhbFNGZTJzCkZSQVYzYnI4
    WkZ4Z01WQTZJaWxMdDBmSS93M3JxY0JkWVhSNzhJckRremMKLS0tIDE3dXJyRmRI
    TG5RQ05UbjNrMHZ3VzBETXpRemxEY01mZXZuUzFUV3FxeGcKIk6KFRJROTE54i0v
    9aG4OAIYCD5GFcf6sXozIAtlIXxz7KxK6Dt10wrfkUM8+HbbqaZuy3+ALxXapUQf
    iUWr9aNr6ZbsigHEuHYcW5/bGiarVMwdfbN3bKGQYD+rwB9GBrfTqw0dNZJlnl9x
    LmH1RZc6ETM+H/fckJ0yFMtTYEYpwyJbiFHzTocQvZ009KGWIxCkzugtM9BkYiKs
    5JybqmkVV7axKzNfstpvUcKZb9BtRnAXc98xcnoANCiS
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBYU0Ir
    d05Rek13VkI1emZieVZmR2s0WDZrNmFESFgzV01kUkc0djVTRzIwCnZuNE9YMUtH
    endOOWJzdEI3Qmwza1Vhc3BLVlVaQjhtaktIMDhudjl2cmcKLS0tIFZZc2dhWlp4
    UkJWOGJROVhsMVROZG5XeHB2RHh3ajQzZzN4OWVhTnF5V00KTloQlmjr+IvT/iF6
    jiGQoIZ2pZFXygvQXUv9b4OdRDUHtA1VSS5NLKNYycijhNQUVs0NykxX/tNIvsSe
    sDjsjLfNl/z4cCSI0T7KbhSeCH8Pwb6vDHRdRHlq7ZjAsRERJcTlzeB4wwQuDgd8
    A5RtPZm61FO2KNVK5+SWEXQLx3a0uqKsdESqWHZUPLs6fGVGKBvZPypci+t4SZEN
    RRtpSGQ0Wn1/5rTp4Wp2S/ai68xXHII2sB4e3KpGmzk5
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBQcmt5
    VElWQmFIWHl1WmNQQ1JXL09IRDN3R0ZuZ2RNWE1WaUp0cjZ6SmpzCmU4ZzJjWTNB
    Y3dwTHBKNEhRaDlEMmhmZFUzYzJKVzI3V2dPNGNWSHNCTjgKLS0tIEZVTndaOUpR
    YzVoNEpBbUQ3WGhZZ25Qdk1wbDB3cnhNaHRScFE2WUsrVEUKvkJ47rWUQZb16tI9
    RWkOQLtHvOabI1/UGUl9fPHU2BMBToom2TjBxj6m4/PerH3SGaGdWP+pOXbzU5aO
    GF/5Ks32WMXz/dKV+kXBcvM4V1z57vKX0mErkffSPspCV5D+7/GLL+n+r9Tk+itL
    i70lB7Fl+1+i8IplGlZ7ETPt360SwZtWgHB41bI1kr8Hb1ocz+51vZqgobTse0N2
    J/cHOrHbb1QDjA2BWHGeybTNbL0t/ZV/x6wq1S3K0aiL
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBweUxQ
  cHBWd3dQOHc2M2FsTUNTZmxzc3kyOTdKM2hBREliZVFrRnlWdmtnCm5uc3dYSXRi
  RFhDek9MTE52cElVa0pZdWR0NTZEUFRPREU4dlVYV3g2R0UKLS0tIFZ4WGh4QVc5
  MWs4Mk5CTmhLYUdiUHY0QXQxRTV0eEROOFczQW9Ya3NSclkKZT6XxgsJsVRtiNv1
  AanMZZzKCHU7DbVS8BQ9mah6HlQLOCjl2EJSO87CG6+3FZD07DRhQjzzGTt/DXBd
  kNZvAHsg7SUNucubEPrAoxYnQcC9or/VCfWPcSuwQNi2aU4dYuc0tW1/F2Qgk+Cc
  7ln9FtxYekyOZ9vQddhfE2nDdTF/Vm5OP6hyKOuQHxqWIv8dvkh5YyXGCBXkjLsZ
  VUh40ObbNsDpXYJSSbB3HP/vKTxBiXCxqb6pwfv7ll3RskSdaCJRNZVYRZ4Me/yi
  ZxmMZfyfuQ0b4WtM7KjUwsxuOoCKM9ndZZUS44Gw28nddu2fbUFNv01n/8/j1oq2
  wH26YBuaiYB0wn84BqMAWsuoYkzKDtUeW+SNPkLpi6+Md3IyggnsAFajV3ato1LH
  jjkiDFugt+cIe8NNhZzUmx7lISQHnJrFqpJ5Dq5ZT5ag8J4VpRMp+5/Xof2SEh7N
  BuhQ1Cb11RlxyUrwgzrQ6Vvylm3HKNaZIjxsREZvOH5gM+wiA8lbkdoxmxxSJFEK
  TmStiF3IaBJNjDZZq0lC6CcXZlXtRSE5gjcCS5v/Op35Go1GvBMm7sTBTUu0rpwF
  GxBfNuhubDc0XknGNYz4xnl/1Y1NTSqzDc3mwovBRC+xYgDUvmW4xTHkYmryua12
  Ozq3FLwDTO2kUo1IRr4O81kt6GeceRZPWW5onJy/t9VfGhL3iTwGHbbnFZ4ABBDC
  98SVUQSKFf2ATEPKiRdPu/YqW48gw/K6KQGz3GYK2+ORCtU0Vypc5aGdUL9T2jPB
  3mpcIIPzHrYFUkK68hMpe4pekuj5jt7xgDFDOv6SJPvyq2Y/QN+R8LlYBOAmCPVF
  0yh4SF0Nf7Curl6Xr3uXFgouwKHKprDJaHwDT/3Z4GYnj6JDwvg6lL6i8YVuN5Iu
  jss/7eViZZ6AnnnHvws0aRUnzkhgPyoqyiVUYlKYEeQGKwOOaNIka7NQYyPtASha
  uujDBPdOuV6FTe3j8NqJ4QBM4XdD/KmMbZZyc0Z8TQH5xQZjJFY+aPl8akcMYGS3
  o0wlpBE3LhLMnO3iaMDx2oAPKqcCZ7vdusllZ4aQNUkEDES9VSYHBdw2mZUJOPTe
  Lzg1bkHpc3Zatg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQORVnfuWm0EUSMxCHUqNBEFNpmzdNh2fCou5FgLk0hmqtxc6oajZqq+GqI
  pM+QnqyVhqVYLF9OzPkaIB+4RcYwc=
  -----END SSH SIGNATURE-----
