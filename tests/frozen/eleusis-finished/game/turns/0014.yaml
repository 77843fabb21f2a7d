pbem: turn
format: 1
number: 14
time: 2027-03-12T04:00:00Z
events:
- {event: round-began, round: 2}
- {event: god-named, seat: No}
table:
  god: No
  mainline: []
  hands: {Zoë: 0, 李: 0, Ada: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Zoë, 李, Ada]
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
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: rule
  optional: no
  due: 2027-03-15T04:00:00Z
  id: e0e70338e73f7ebdb83ee3080e16da67
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICppglShf1i25Emo3QCtLc9KcqOfuW+kHfVFmsCF8Ngl
  status: joined
  guest: no
  nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  request: ce3b6a27a7bec589d9a458cc9b2ae72a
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
  nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
  away: 2027-03-03T00:00:00Z
  request: 201f8f25b25aae033416f4282273c8ea
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: 4562516c4e9608a8d384b1751aeffc3eddedf9369eded8701356b32217f579fe
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  request: referee
  counter: 1
  seen:
    turn: 13
    hash: 4562516c4e9608a8d384b1751aeffc3eddedf9369eded8701356b32217f579fe
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
    av4nYVY8Jdp+KNHdEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIOYHWfVOnYAKJVhTi+sDVxiM6n7hICG585twCcpJ+SKr34MQ3METioEOh
    OxYTXdpvSo+w0lqgQCozXs7ZhwtgY=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEhnUi9tdyBJZnJz
    UzZwNXBEWDlzc24wb3BvUTVoc2loSGt5bEl0WXF0Rzk3UGMyNTNFCk4wMHVLQnQz
    VmZNU2FMaHNhS3cyTWkzcisreVcyd2RBNi9qSmkrbEtTY0EKLS0tIDR4QnNCTVZ5
    UU91NDJvMHlXUU9tYzJ6Tm5oeXJ6eHl4RTZLeHExejM1V2sKdQXLnFMja+C1ElHz
    g4XGs0mEGDCrH8EKXXtNAFO+PCrMMbnLvO4fOQXa/6+IdhU8Yny/oBjHOnvtGWQC
    cjYb3qdVygasAkn1RBkX0eQPWbJWp2USwGMd8K/oOed9opv3avEbE+lvfwSJmYNn
    vAVuAu/CEZjwlKaw0b9nLBFgFgTw
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNRWGt6QSBlYWg2
    MityK3R4N3d0YmpuekRlTEpwb0N4YjJpODNyM2xRTGtoK0lPZzNBCmxVREdrQVpu
    YmpXdnVKREZXSkxGdlZlQ29sdFI2WW0rd1hKSDFFWlF1MXMKLS0tIGZiaGllRnlm
    dlFmU0t1Z1pWd1RHN2hmdGhzbXNlQ0ZmOTNsRkU2Ti92UGsK+RemUvPoc6JLXeFp
    Wy9RADH6TMZ9pmbzoOPGhtqY2QdxndpTlvK+t32AMRAsO6mKvyP86eg5MG4Ko7aE
    pW6HonlQbtVbrXrOcGXwf5uXpTYj8+FN044jZks06X3xCnj9dr0qVTKH26yY0cHQ
    JbHVMKsa9FrL6IwdDpIx4aKztuuX
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGR0MG1KQSAwclN2
    eUVBemt4VzhTbmJHc1hXWE1IT0djbGQyZEtwRUZBNVVLVUFQTXdnCkJheksvYTRT
    V3p5REdkM29KWDd5aVFOZzY1QjAyU3lweVU4SGFSOVJHcTgKLS0tIEFON3N6bVFR
    YnBHT2lPcFlGZzFaMEJYSzNSRW0wbWxsbVVyb0tZaUJXK2sKkzYlM+4KdBs4OmLk
    /ZkYfzZ1k9LcM2tO/YTNH2Jh59kZLenHFdleKBmfg1rMFUDIZ65KmcKXijhyYsnX
    kpcpqYT44WTyEBUWgm1jV06fvA7CaVEDr0YqlHac0ZwaBQB5+QO0QiHiF5p8bfhZ
    zjtvgybg4yWu+ZNKy/jE4imVlPay
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlGR3JZdyB3UHVC
    N0FzcytwNjRUY24xeDJ6bVBJUlNMYkN4SmJUUlNBWVpQN0hvOUFZCnpSVm9rZGpr
    N0VUZXpHVWRCdmxOVjJ2RXc0NGdjWDRzSDlXU1BGQTRWVWMKLS0tIGZDU0dUNndt
    cTdnVnJGOUhSSjQ0YzBzNEluSXhOenlYUkg4S210V0thUDQKR2SY2D3U5gL+ZnWH
    HogF4IBafLNyC6UlKmIsxDkvUfZIF4gSrKbFAkfW8sSymXCc5Ddnw51bk6m9Nhow
    +YyenjVhkkDMIkTxcKTKlIPe0SHHvx3iYx0W2C73aI1kcU73fynCHgttdGdrA+Xd
    i++FEbsq+ZaFU3JkTFfOoH3X0bgq
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEErdG8xQSBWTzYw
  QlpEZ3FsZjE5cUhXd2lvekRuZDRrb2VYNkh3blBDMFVZOXhrN0U4Cm9QT3pKaEtv
  MTMrNnhVaHV5eTBzZ1kvczF4NWNrbEdHWnJZSjVaenFzQ0EKLS0tIGZxM0NhQUNJ
  MVdCK3MwRzFVR3BVdWswbThTcFZXZ2xjVnNEWExQSUkranMKE49ai+gYelyJKZxY
  dFGaxDcwheg9fuzmXA2FE/+gtYm1YMaE2BZ4fj8w8OSbOWOCM69jze+9rOVmrDf/
  3eLyyp+xEzw6nchwheZvjL9Pibu1euG/X1MvM9ShdZs7dbYHkrNphhTv5DbXFdmS
  MNOIuvYU7nNlyFUcbWcAvPxh4dAt1nkGheuBq6X273GUo0cMGnyI0g7jCNYPkBI5
  /pRMJK3dS2cvaRKtorPFbL2LvufeCmlCE3eZbknQQtA+uuz+wunjH/mFQU+83Tfd
  h8+4yrsVVilEmcocEf6iNBmKoVZVH/a8VWhb
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQF7tj4mId5ziG6UuF1IWt5hLC+2kOSHSZgI3/kiF/wtDOKMcAZxPywnZy2
  JfKUy2YbLunAxek2ZBggy+iofP/w4=
  -----END SSH SIGNATURE-----
