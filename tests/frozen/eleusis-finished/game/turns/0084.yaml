pbem: turn
format: 1
number: 84
time: 2027-03-26T13:00:00Z
events:
- {event: round-began, round: 3}
- {event: god-named, seat: Zoë}
table:
  god: Zoë
  mainline: []
  hands: {李: 0, Ada: 0, No: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [李, Ada, No]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 3
  scores: {Ada: 1, No: -239, Zoë: 1, 李: 0}
  led: {Ada: 1, No: 1, Zoë: 0, 李: 0}
  leader: Zoë
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: rule
  optional: no
  due: 2027-03-29T13:00:00Z
  id: b3ebf3f649a77577a701b094f5febaf0
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFPp8Wx7b+11kHelb7mhV1TSj/X/KuLNB+GX/NMrLHNo
  status: joined
  guest: no
  nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  request: 332fca1c9488c0fe126c2adecfcaa71e
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  status: joined
  guest: no
  nonce: 3e8131f4fbfe2657a9ecc2b80105e56d5be94b9111a6f5b28fe705098b7bf9d5
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK6lRRYRYcaR+VuWipVUnY0l0kEtCrcVbudn68VzwKBp
  status: joined
  guest: no
  mail: every-turn
  nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
  away: 2027-03-03T00:00:00Z
  request: 899a17080a0e3d2beaf9860edbdc4bbc
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJMS6zPGhL8ALcp0Wp+Du0R6iTO3k6izA90V7KaMt41u
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: e96b0747cb2d808336f5385b52cc1b6317a35b9d09aec4e83ca3365902c318e0
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  request: referee
  counter: 1
  seen:
    turn: 83
    hash: e96b0747cb2d808336f5385b52cc1b6317a35b9d09aec4e83ca3365902c318e0
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
    av4nYVY8Jdp+KNHdEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLSj5HFUPIRae3HlJ3UA9uULIv/N6xzbP06A4euLL2iQMaUr2XBirolorV
    vekjRO6EdvQN9fyZzSEfCjUx582QQ=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFkYldtZyBPelg1
    Q2JmOEZidWVsS0RGWmRMSENJYjh3L2FLNitod2xZdWJCMkFiL0hjCkRQS1RTeE0y
    b3NET2ZGbHQ4dFVISG1NWTJjcWpjMHlFaVZSZnRuczdzeDgKLS0tIHVlQ3FqcG9Y
    b0h3N3RwQlRuSWNhV1cySW1MSTlnOU84NStpeHRDUTI5cDAKbIyp2xMnX+0Bgdfb
    hPE/2AF6g7OT3WQuPLUBUpAj6I30pDOqaL1Fy02iooGe8kNvNADr23fZPwawKBEo
    Hb2mlbEqYCw9M07g3mVX7VR16RRgy3Ry10CAdAS2ggMNnpymEajep1k0/FG54gRu
    6+ryNEr6WILru9plfSwutKX1EQIR
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNRWGt6QSBIVjN6
    Y1F4ZWluZnVXczE0MXBqeWdwOHpnRUF0Uk9ZaVlXY1VkUUdFK21zCjdveHE2S0ly
    VTlPZkVFMGkwRi9ZeEFaVHp2WWxpYjNUUlIwb21ndGVqTDAKLS0tIHF1TUk5SEhm
    UnZGR3lONnZ4S2ZNc0s1TkhzblZkL3FnajdzZU5kN0pEYmMKeel/wVwbjUhgB8EU
    fNrhSzPWN9xbtW3JGxbHFajqg0W/WRgaz2QsheJges+JuL/HasD8s9hu8lR8Jurm
    xxYb9+tOad/7MSj66gkQym9HK9C1D8wWJjub751DndXOBZoBdS1fMCVjGWjNRPzs
    wmG7emDfVmtT8LRwRaIAoq8A5RY4
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGR0MG1KQSA0aFZS
    c2s2QWxOM0cvZFVYQ0RKdDlXWUk2ck1CTnVNT0kvRktwak1tU2lNCnp2S3BBN2Ni
    Z3U4dkNKMkdidUw2M3F1cHdOMlNFWnk2eGNJbGxhN3VPbW8KLS0tIFNnd29WUXRM
    VndTUWdVTk9RcGpFcStpQVpZbFN4TjY1NUwzRkZGQXUrQkEKvlToffTEjUVyl3Zr
    YPkFM+FFtYSujTJ8kX2WuZQRqpbJkOdLzW8ydgrFvi2V2w6chjLVZUX8uySEoe2n
    fLoxHXO9mOyJVqouCsyRX67NRlqGH4IK87k0OYA52FSK3nw5EXUnsVTCNYbI95zk
    BSWMICW1zAwbTLrlOWcj/cdiH4bd
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFsNnBHZyBPTXRz
    WW82cHl6dThHWmxMVXVoQUZDUFprMWI1ZFVpaEtUKzJpWE4rQ1hBCkQ3eDllMS96
    ZndqL01WcEIwZEUyZE1qREpydFkvUVRIaWV1QXI3WHIrMncKLS0tIDJldjdzQjhi
    ZnBJa1lPNXVsUSt5NHlZUUtQMUIvaForNXEySnFONk54azQKWAOtFXzsCMmWG6rG
    PGy0AkgOKNcPLyRhrjyX2TNgOL17Yx4mTJjbrZO8y26J+3APHg4rteSjdR+NKAhv
    /tbWxnyw0Xrt4+G7tFwEpxqF1yBop841GlSIxagGrs+92lXTJUxa4DwY1xB6FsqX
    CyMpgjLXa1ZSbMQPCYIrZawK3Rj4
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRqeGlkQSBRTDZL
  djhsTi90SEcydWZUMHlvZCtWQ1VqR0lJN3p3ellSbkRBSmJnWWpBCjJ1OStIT1Ux
  NFdCSlhFZGljbjVaTGxqWEZGYkdWOHBSMmI2YkRjZWkxTncKLS0tIGZJb3Y0eTV2
  UXhmelFwNnlZWm9XV2RIZ0Y1SUlNR3FLb1lvTTNLcXVRY2cK8vLIF3ZZSckKB4HZ
  7GnFzuuSlp4lVIimbI2nKBVB9zjap+7oSTojaqp3rR/gY/d6+XTfVJuY1uyTa23N
  aUmJx55zvZezZybkTK4+HSxT0YI1K08lbjCSiFgLpdzNKltBN1RIcEea5cv6AygX
  sATgsu+DZmVb1BrpuUtQ9yQuKVXdx7e3AXe+3gBWeRzD9VYCBk5eOAi3uaDLaLz4
  vYeowwv/vkubcV/Y1pMnVQXnLj3kuBnLSwR8ccPGeohWybbpHNXGz8BBgDxcrhoN
  g8DdLKzDLdDnRKBD6j2zUM2xMBR2W68=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOiDlC2eB8CJg7OtEoiZ9LWWxyrRcG6oAt45Ne2rLw5s0eNitGpjiLiZrv
  rnuYuZdrH458pBh8jpKyTeLVt/cwc=
  -----END SSH SIGNATURE-----
