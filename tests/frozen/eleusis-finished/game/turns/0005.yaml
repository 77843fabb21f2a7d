pbem: turn
format: 1
number: 5
time: 2027-03-01T12:00:00Z
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {No: 0, Zoë: 0, 李: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [No, Zoë, 李]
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
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  due: 2027-03-04T12:00:00Z
  id: 2c93b2378513c21de544e4102e2d4d78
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
  request: 314cc3d4f31d1722e4bfc877e630a8d8
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: 54b790eece9aeb6e042f744cdb5e3d7879f52bb940d8804abe96fe408e8f69fe
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: 54b790eece9aeb6e042f744cdb5e3d7879f52bb940d8804abe96fe408e8f69fe
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
    av4nYVY8Jdp+KNHdEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKUYnKi6itkGDy3arEWtmXu7fhinHBNeDVdb5J246ysDIkAHowGzda+lEV
    AzYXQCAMyeV1eYfnfu2NzIOzAXNgA=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEhnUi9tdyBMd1dT
    RXNMK2JjUlgvK0RYQXlvNC82S2thenNjb1h2UGdLdWNPNCtDTkJZCkhWR3ZmSGpF
    Q3RXOEVOS0trUG5oRjlIZHhwd1N3clptWktLSExyV0lnL0kKLS0tIDZFWm5wU00z
    VTZkTWlKUHMzaDdjTlY5WUtENGoyT3pNZmJBMm1CYnlGY3cK3pJRyPuJIPi5QvW6
    TskIoDRkurtlx71Hj5ZEaTMytUrOVSYLBddS/Wzn1vdA5dxw7tkmFpZ8GxU6QlI3
    feUgCUMu8SDJFZCOTDT657LNyrsiV6jA1DZA3fS0tvIYzHlRTA8QjnEsXCKhuwGP
    iru/h16lLbiBDxnrToXUk7kDX67b
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNRWGt6QSB5aDFZ
    cTlSUlJBdjlBbzN4ZG4xMjFmT1lnTldKZE5lL1FFZ2hJNDNOMXpjCjRwRTJNZjIx
    R0plc0JsYTQvdktaUk5TZ0YvS3oraVRjNWdUU01KbE50Y1EKLS0tIFpjWnRTc2Np
    YWo2cDVZM1JtOU1KRkRoQ0N6Y0lRRVIvV2tGN3NxWkhORDQKxsXrqtSoILz0i7EE
    iuPLE0sWEmAvAfzcOnFG053bAVvXWJYPTPUmyR0X6YFxC1ASj7HWyQ6Al7kPJsTM
    BmQcM0Ue/S9Ty714cXfpmZjQWwghcqAEyLh59wJRc4K7S2zCWs4iOMHw3KK2LUmT
    oBQ9IEUl3jMavV25A86vXAl6dR6x
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGR0MG1KQSBBc2Nh
    bnh3U3pBdk44Rm5BNlJnWHhUbmRnZjFxeDFWOFhqdEc0WVBIN1dJCk9FTWJDTzQ1
    ZC85UUpKMUllUFA5TEpJSTF3cUVOQjJJYlFFMGliU3RsbEEKLS0tIDU0RDhDY0lW
    S1JYeUpzUzM1OUVHK2tSV25tV0U0d1JmQlo1YkZ5QU53N2MKFuwIMLO33NDRwIms
    wLxnN5LrmlguCWR4wuMn87ThXAOZzMLu3opG257pAuTc+2bgGSbdGvIIBK7tQE1l
    5HhBjqU0v2mOGp3b8Ar6EFvzcSkLZgTwqx8H2R5zivp6d0pK9gh+6s3GuiTFgufN
    ST1/PqnYCk5zic9IbscCqPHwkCEe
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlGR3JZdyArOFNM
    dm93YmQ2ejRUVXdYWVR3UFk4RXZxcjRKTW4xcnZvcFNEOSs5amdRCkhNVWdUWWlN
    dVpzYXczSEphVUZoMTlXU05zZUhoSm5wNFJZbFhpMnl5ck0KLS0tIHkzQ29EUjhm
    QWVHS1kvTXVUSjl4V3VFSDBFaURuaUlQS2JVWjdpdE1yRE0K1XU86ZVonqOwGqtp
    ZoyW6WyD84jnnu+UQwnurikpwzSm74F2enTEQRv3Tmf1m7+LJLKkOc5rxC02yFKY
    wohEF2An/LiMC9kET3oeUU7UtAxM34nMaaHopZrZskk4jIMmUTPq3+7k8+lSw6Lw
    YIBhalSjDmY8L8NE6OnFDRkb1CQc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IExlazQrQSBURERM
  aC9OU3F4Q3BVMXpMNG4rQXJTdEFYS3VFckprVVBadWFXRTRkV3dnCkJhelF5K1JV
  Q1hnOVd2djdxN216cnJkNTZxamxZU2w5TU5vMFFGYmhTNVkKLS0tIFhOMk5WSG5T
  NmVZc3BreFIyYVNnbkNmbGhNZXZiV1RsbEU0QS9hTEdoT0UKP9JfV7JZwulaerHe
  0jxMTa0/PIAiWaHxA5j3bYjfmp2dICqbb/DiD5n7yysA67QfdPysDUi0j2BaT35O
  2TojVfcemDC18yrCh1m4yoDGl7wAOJy3IdwRJcybc1uZfLOGih3Wf4I0JSfB4f+v
  Zw6gsARRkDf8G/6FtdHySOg9m2aXTLcRrbyhligHbCViCFpKm8m5KEgCD/8i9hQt
  JABvAuMORtd8NUDBAzNEfJkTrsUo6jBqrl7V5ujBghKwnzdCc8Q7IE6CuR9wGvom
  Svjg74WtBacqyWxxJMm3Nve0QBqoa9f9iw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKpx/6Tl39jNZI9GXMuIQXCacEeKI5TRrbRPsW+RpS6THbEaWlaf/hKdIP
  31FKeaEjttcgeaIqAfxr/6Sg4IMQI=
  -----END SSH SIGNATURE-----
