pbem: turn
format: 2
number: 53
time: 2027-03-06T19:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [10H], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: No, cards: [10H], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH, 10H]
  hands: {No: 2, Zoë: 4, 李: 4}
  played: 12
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
  - {seat: No, cards: [QC], right: no}
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
  - {seat: 李, cards: [8S], right: no}
  - {seat: No, cards: [9D], right: yes}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: No, cards: [10H], right: yes}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T18:00:00Z
  id: 8ec33a5f371884c4a1526400ffaf5cdc
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: bid
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 86b8012268287a6eb756aec57c8f6c4c
- seat: Ada
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: 196c6f542fe10fee4d13b5deb8f7dd32
rounds:
- {round: 1, leader: Ada, turn: 53, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 52
  hash: 376abe80fcd6b9ccc07fc2b81c8b1d82a69567d8b9026cc749faab5133648394
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 376abe80fcd6b9ccc07fc2b81c8b1d82a69567d8b9026cc749faab5133648394
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 000710aed9579a442ec79beed16d311d
  counter: 1
  seen:
    turn: 51
    hash: ec8da0016b135a550440779450622216a846af609487a92d8d8f645da39a23c5
  round: 1
  digest: ec8af1cb685d02bfeb3a740b42aa2e934cdb750710491e05ed32e719e8e01b47
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBKSGhL
    NjJxMFdOcG9QTUcyUWVPbVd0V29aQlJ5TzZkVEI2V2xHNUVqeVY4CmZSOU9nbU9N
    VDF0NjdDSWx2cy9UL3NYeHVBL1V4MnNWNUg5T20zdS8wS2sKLS0tIDZEelB1ZHJ3
    WjJGSXhlaElmUWx4dEc2N3FiUnVYcjNBbVJISlEyaW5aNjgKeEN09XDuIivTFi64
    NRFujGS76dGTeLjgFStc/Rmk0sgKtuFzf9t2mokz+vCahRhrnKjZ8n+eEUe1gECs
    iM1JKQzLGVUHyHfKJWQXO81N/RxMFD7X2r3kQ//elFKTX1qM3eEVFzXG0JBo4852
    ZWe829J/o+TBLKq3EN8nqgvqdjz0vU6PoEkQTXfmk53YOyqwEgHa8ex6xGB0Q23u
    D0K4qZMiSN+BqJLqyzYRgNVQyTUL0trV5LmKoqa2AR7qoxcojeP8N/NwHcZCMZKi
    aOcqLMP8Z9uD0cw//v2Up25b0MVDsGp3NqIuAyqIIBBrZfk/yBH+QsC2pmt2vtap
    lGO2+6VEUiOOmZpdaM4bBUuMQmXK
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG/ifqmXsF+/PjxSRNQJ916UgNKNeUTGFRhME+fV9+N96t6PXYozC0+k/l
    yqkRQ1lS32JmOUGBOmjDrjFiYpYQc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 526464136083125b9e0ca72ab3a0a091a126a29b10d961a96ef16a11f82f1e5e
    No: a4cdf1e2147e9d3cce28e7381a7e794f24631997e29087d284286dafb76a5b91
    Zoë: a3840c9ac5a2d897edd47804e1effc490de1e7ed8b48ec2916bc3a74a38edcda
    李: 597c90531abc110c34e40255615bcdef9b02200c7a0fcb17f9011aac80b31c72
  snapshot: a3d60ac76b0a5cfaf4b6226c0368b8ed2825db9c725c60b33ef1a920890f8bb1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA5aysx
    dzFTQkNiSmFFZUtkVFhkN1ZMdXZkNGZHaDR2aGpUeis1b0d1TURFCkZValR4RUE0
    RUNqY0diVEQ0R3JCVU1pd21peVFKdVBuOFFiRFVkWmZMcG8KLS0tIC93c3BXTFdv
    VGZmQWZrVXhOM3hFSm9UTTAzVTlIcE50MXpRTnJDbTNTNGcKTup9eNPzh9IXawjX
    BnRhIdqQLvh7KNH/7vWTGem/ZkcmgkM/CuTC6y6iSPxu0XsyXtzz6AKiY3KbhneV
    o2+PiwZTTMDhrHBFzYIaaCioMsP+enKRhvHUxHUX/UbKN7Y65F69Ks8qdRg8Num6
    cXZ6j8U5/eJuN/pVY4nmgNvx4jCMKYUxdUyqQEdZVay/uzJkHHuw1GObsHGa5cWS
    Q4qU5/Tt8G3/MPccQvFx/Wwu9wRG6LFwdsvR7c/BBM7jmAvxFzARV6i6IUZAuQPV
    X5KLUjZ0sJzsVBRbtoc44IWl7krzuvkGsc2XmLD6IX7Y5x20uy2LX8nZO0Qs2W1i
    YyGUn/cNfNdHkmjSTfLOYa/m3grgdYdAkziBUy1CRyKeA981kp+cdFaNKot90YGM
    /L4AXfpasJVwEUI9u+ndv04oMap0BqilJ9MJgEV5BffSpJsU74A+or78xq9j2LiL
    De4az4fC6QYLMGh9xWS/lUV+Ojo4CsvrMMfi7tWi48zOJ+RYk5kkCVdSthpKd9eB
    eOH0jrJBTwbp1nyIU1okPtF0Xahb5AjMOZqMoHpcMU+zoI1JYw4LGKP8Ga/J+UCH
    nKECNn5Gme+jDLs+CZepwGj1k7eKBsK+TJOdTkrNDm+EAZVYDF5rixHVcLdBhoUI
    mPLfPBXzOSQR320OeI7bZj2Tf/ar9SuDDYl3h/mGN6KOCvVYY1/3zuFBW2nEX+ll
    3A1drodcX2L3ukrbqGUZdh50Map5zXOMuMcughxujBetOEcFW/QjKkZ7Tdh1lqxU
    7R56Mx1YztBEuQwKvBcYLjdTV0rKwSHMv4HbZtEMRWHhx9bzy/UE8DwyGL1Bqa5Z
    jnzFBtZvdjKoVv+bKZsRVBlcPZYTbB/pUFcytRhviHkk0OPpsI1NnKPa1clZ5mVV
    YrauIsMvdazSfoo94MXXMPiT3XRQCwNZmvUW3kTz8dEmjA8GiyXC/+23kxDzaAw3
    sJBGP4xGQTZCqWHZQrhP1S3tORIt9v6pR958/PMCmQhLMwrVtmg/8seaBnAjD9BR
    igGiKhPfsvocwdTJ6xtyxjwl0BDJJVaTNpQjzAbOV6vwuAzLZzZZVhEYCfFroKat
    qO5b3lzDxYk0NtaCl7R8Q4RRBPCYhtEloCIrXG2gE+CDiOq+a55Q4vzkD79tfoKG
    DSQJ5jeaMGbwxdJmjXzB68P0VDW8FSK5wMddKTtJT1atpy1SyRnKOUZbZs8/xTS5
    ZJgPPvEH3GwTtoJXFy/oqsO9Asuz/S1+TGm94wAZdrBqWFS494wO7GuYYPsdmkUm
    VBZ4nwJAR2UMI/i5FroGA+eQ6X+DUcH9H988deQVUO2CJmin8xywfrR3uj7ePqRZ
    xipM17v/tFV1aRpEjDj3SGgHZZ9EOX9Oj5DcukWoEvU2HYRZoiYCh3yZgDL7TwHu
    TYCYzO3qTWlTQ9jq+5DeRpheGpb4Irqi42qjP9XoQo9Al7BeKtqtdgZJlyj39b9g
    UDzw87rDL5ejU//mQ2W9DWUbPv26z2FG1266Son7NWj6wq4ZEQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBmVDJ0
    UlkyR3RaSjNxK3BTM09qenNCQ24xczBKb3M3bUdsQ1V5RU11bTN3ClVkR0RsN3Fo
    THZiUENSSG5DWDZIakNtYkNTTXo0N3ZTSTZlbHd0SCswSDgKLS0tICsyM3hPaHZS
    NE5yTkEwUTJ4NmIrMWszODhqTnpGWGNXaDdaVUFTRDlUVlEKy8bA242j+CQm+5+S
    5ZW2XLRAtjNMqVuBbapjUkaHJgJon1PPLuUuA53NTeuUs9+1MfsBromXyATfED4L
    Vmhyvi2qlgav8ov4OsLdfO4eGZb0S5DOBlBgSrziXb7YNqSnXRQH5ssGc0YGwsQX
    xJ93VvTAMGCQ5acDDAye46I+QGGY3Ez8HJhYTVKIFliS
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB3NDhN
    L3l3KzRLTWowSEJGb2U4Q0I5WjE5cHk3VzNaTnl2RjhITjB6Zm1BCmVGV3RPcW9o
    RXFmd0RtZHExNHFCOXhsUUlMT3BVdytJeHgrakxYUXd2V2MKLS0tIFZRZVlxQTJw
    bm9INzYxaG5EYkNqTFFIb1pCOVlWa2NPMkdrNVpSZkJIWXMKSLjxK5A7OLs+sz7S
    FbOOC5b2o03b57zQqigb9t7aqc0Vwp+UySCXt6Y+EaGbYhkZr8gECcvNt3hg012c
    kMa3+vZpxaAYYxUIyJkRbqplDsnETZlCtTZ0I8otOgfiPm6mIsadKLohwXa4x8qI
    gvNf/v4/hyiLJu6mLxwN/BcMF2nyw/tlowXDGf/kA5YV15Wp9ltHn98r65/1bQcT
    fncHOpIKvdy5bNeJziPnsU26fiZ4dAwuBMEUAM4/SlWmbXhgmSGqnQCUoyfsgHEW
    Fy8dwnJr6URxFBWJbLmy62843GWvyDwKFcSLTBK09mi0D2mNj5Twv0rA+ZM+nawD
    GIGWTFW7a23acTPBeVXHOhoQDXmeIxoQesDpv/sTDKfrvFUgqlTYR/DFyKi7YjqH
    sq1UbTDrXU6eOYTSkQfsvXD/6De2Fc/I80Vxmo+NbXV7YsrjBz6GasAEcuqguV6+
    oa+JnhHyXbI3AmDjPlfch7F8jikm1Ar8iyFtxhMnhB2AMyKv9sd3FpY1IvuIZbXD
    tU33jImAmfX/OrjdjYiyop5Cc963dhOqiI2k5bQRFUVzUlyYmNo82pkf0DzXoOa/
    rcrViGftiQcjDOHzZg36a93NcwnPQmYs3HCHJTbixpAhIRzLXPD88P5RPFZbYDw+
    eEJcKQP/E2ydLha0bOPgDA9Pxr96W9UIQ7EEqtnzfba3GvBeM6YRu7zi5r3p2W3x
    n80mGys3Lx7CpwGrVE2spxZu+zTS0MLfp2a9IXp4IfLnVl9tcn57Ns6ItJfZNmrN
    8yTtgdjTgrmkTfYd5h8acaaxyCDIlpuqpDP1hJneCj/1l3v/0QJ4fW21KZP1HAJ4
    u0LMmSVhdewaKlU8DkEUMyK7t5ThEIfYVIYzMxXnqqJsiZ/oO03O8OG5C0y7vQnH
    yihJintovfGTs7kMUfxyvJwOjTE48zCP+9cNTB04v8tLj6MxzjP5b9eQVw2IvGq7
    EyRCxfieg3/W4I+rjd1Bx5TVryXGKsuvdrTd1ppc5sP9+PZGyqaA1uBFsHaIlaBV
    kIXwoKDtchKqgY5FKpZwD/IpRNFmu/lm18pWzSoWfBpcTgue/yVwbdtsU1LQo2r2
    7/R4ZNt8so2cw5yHvex1GJQ8t0Q7x7vsMepZR5pT5yL1XM3p2PM56RVJuKzSDITF
    gK4suehDHW54jrlWpkpJPtCgYaEK8z9CDy5bdfkaEVs5RhGBan4onWmJkEcUj5Qu
    fixcFL0h7CRYbT53tSz7HYajuC1BDn10jHCZphrTTFLzSetO+4bY/QGIEInc/1M8
    1hyz0aKp+1jVQ8lm1+bi7TpCTqfpdT+ZTZ1863EQ8Z69ZoYKuv4299BUR+RPnnca
    HPsYmnrLL8HWEq6h3KZPjPWkFcrFDmjxZ62TazgX2q9Ob0ur9wtnDfaNA5zreCY2
    NTOPP/K4IbYzlzdxTeWckojbr9shraqFvQY6/s906aqzHUcXppk7F8xzVZ3KgkgA
    3hSNuiipWU6oO2Y0ipM2R4lUjYgx/dSuDl4k6pnCL6Vnt0GBTVkaXdbDec1AyMZQ
    CW84/fGYo/TBX2JFGg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyAwNk9i
    eFMrcS9ZYlBxejBFT1pBVDhsc1BjaHlDdmRxS1V4a05mWitlRTJNCldjb0MrOStr
    VStVWEpDQm9rdFI0OGVHK1Ryb1pJOGtMM1FockJ6MzJGbW8KLS0tIGdNK0tIVWIy
    VmludmJlbjgxclFsbGFkQzBqcHYvR01mSDZ2UXhCSGZidk0K7Cu9ZCKLJufaI/Zh
    zQLI6ne4N2h3r7sZXIWMiVbSHGpV9ot/Hr5WlbONPomaUdLZzo/GcuYT03lq58zo
    6oEJNCuJxXOBMkCA05tjpxeWeSg4EG231F1jMn3b/Gj5sMFgutYib31ck4TWutX7
    Rzt7bIAV9Ar/WxA0xlm1EBvQTCcDJkWtTNh+4bd7YBc9tiitSySKY5fTgN42
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBhUlZM
  eXNkWHpVUUFQYXlvcy91M3VuRVczR3FnS293U2xBbTVvNkJUVlRjCkxacEY2bkVL
  UHVoeUx1aThIRlQ0RHRjclA2clJrZjZBS1R1bTBtRXZGbDgKLS0tIHc1QXFTM2sz
  NENYUUZHSSszR00rZVNRV0w1ZjBxaUFpMTlHaWIrMVFIbzQKg4Eg24Nco8+wE4eU
  6+f/aO2KcFNPfd6cp40HGNKN8TJr1tzDxC8Tf+7dlR74Lr4nYJ4ZjqraBImX5Qcf
  DQbWXukyD2KLl/6KHw09O3gCvYFA8yj655qX6NbI6lcLTfF9ByIixZp8Jdw06exG
  waSZwB7c9rQPk43DLdlb8eBnszRByqVfD5KQZ5heT3KSRt2fKpaeZTRwLhBtSuUJ
  3zDPhEgZTjMTqMMrP6m5MFtil7AIcQ7GCVMoOfpNip6NH+SpNftwI61QqCqOZttV
  JsBcu4IBdef8P9zJ5Kod6FE5ttf2LM/niYxvZ4tiX0zL6jQtvct02wgmlrVp0+Yc
  qwspdre08njnrmFrE7RlG8qstCEImEb9eJwooJ8/gGC6Q+bTm7Jv89B6nBvqiQ43
  tbISw257wdUZbEuyPUJ91iwcVeRRNxxlJXO8wtsZQHlk2rqtdh0PE8xsEJrotJIl
  TzABGVSPZHuxvPinyTdniOCbe/KpD+bGIJkB6T0VFwr22C9K+9aACrnnKPYT742l
  4h3fKeIR5WBy0zchtLKZQ8KqOM0QvugYLfwD3WNe3dQGrTFZYRA/Ho39932dJhS3
  kW9vPHy+FEszo8C1U3K2hzy1HsmT7rqM8bN1Y4eVTYGMbYnKoXe9T9+Tv4Qw1Dcf
  oUpTOscO83u2Nam5RqTOS6YCgQwgTxU07NUg07HuwGgWeFW9QPqS8hUCakKK4ebj
  T7XBPWdd2iSExp0DZFrH4OqFN3t0JLba3LcjRfT3fscgOGTXL5nUog1fwJ0RPRDJ
  A0vjiAqotxiRfAGcUmh5Sa3TLZkRFg/9P4h885+hwmeVhDjExjP68ZAlzs9C3UC/
  bkntOQ/y1KWZO6nso7NTVjKlbmTVMYU9+PD7kUCZqHQOBdo8CuWAonIa24Xh1pDF
  /YVgByGuRFuEP+6yAGSXu7TLp3mEVV1OcZlxQ1MnqQVzU5ttgyX5l7rLzDXezTiO
  tcNy6SwgARBXYT5FxdE5Wj4lvmgCZWYwfW67mXSj3/TLQKHuhIMdTCMCaQnOLqEX
  I3H34JxODkdSBzJgDwfUL8X9uuNozlNQAtB+WFknz+5QjP6ui4kZXFqOXQHFOdda
  sATWVLY5X0KlSmx2jkHewaZ8DXfc6IcMf/s+U9ehvxuY82MzdB90CE6sjnXddWzX
  UlS/rpd30PwM4x9SzzzhUjEeNvj/gIeIjFuGbyS98WmjBtqwFVmCqwpy6Zwkh/9B
  15XPtYYIM4eDMedAuD63HfJVUGJ5Jb1iYYgq/QydHClQg6a0O09T4pA7ER3Iasr7
  DVylMe5dDUYwIgmaC/vT1s8lQdt8KHjMjtOEBe2kt1RVhqLwMDw2F1kgNaqvLH7e
  6byimAio2dlCMOQ7GnqcyuglafS48i6vYL9oRMvLMz9dzElue7zqFpi/UVUQG0hO
  kr57NjYhxcbcBRdsX6CojLrt4Dx3vMy6uwcyqollHL1ZG5YB0nEDkdMRHDav+++t
  UgMkNxUv7oAhu3COj9b3RzgpUeRU59E0dzsmMGuI7QVFHZlM0sLABkaQVy9ZSfPW
  Bq9P9Z4T3fC0dT0taiDi2EMTAAWUe7u0OPudtAp/LNpAfnj0phGn5P4iiGc+KOjR
  zNKuocbYzB0dPdVNbYTiKduJrthlmtwd8CsxiEKNzx2rap12y546KLfetIVyTihP
  VTJRA+Qe+MZxuGRE8+vD0nwLJcfBxmcFRNBkJwS2eTK4/938CufHO5CBj64/i7KA
  rXQX97yWBguJiEIdDyvWDp1uaSNCMXwrUqNyU/4nwHjyA25fR86cBGMkRE6TZKyf
  oeFMdvQqtU4FdRnWT2ifb5xyyp50UNmXgKRWOTnuJLj1ibAnrASYZ+N5kguL5akd
  94pAwsZHxrpY786mZDrXHOAt/L6FBpLZ22qUz79m5xHrwuyw7D/nEG5MU+cCBmNN
  8QR4jo3iiNLSngbex94uzSMHiC3BWXAF5Gi1FK8jr1mPTH/mRYXJ6LksqB7GrCN7
  TLaZ3WDi5VRNBRW32ZVPAE3gFRIuP6oKdiX8lhTW0MEt/nuy0M66UEi8p7eMGoyq
  QY2yD1ns3kzpxvGZG3z1sIeF8Nj2/XQ35/bHRm8x99Grlb61uzS0HQtvrtTRAy8r
  8gN2hhFR3nvH2lMXCgvum1W3sZBEgnCbSmloQtisQ9M0348S1cCnWtc9OhSau5CI
  IYjWp4coJce9/AFs3uQNRsBDwheoLa8pFbAX6MLAuAZgcFQve8J3ScWSq4AzzZvA
  i/f/1OPzxU1BccNcptrgC24LJ42I1ppK49mNKR1bm7wirUMgxOKaDKlQC6Nt+rf1
  sVZcB16ToO15D4Fd95TRa3vqxNp6tWuJllQ5A/N/H2J26oXu6+oFobdDvOo8kbCl
  3frb5PfcPKxY+VNlIZGpC+ANoO4oB8Lc5+7BiofFn/Dc2G2oQGE6tRNERqnjlHYW
  +MXhdTQhSXzAbP7VZPQz01iuhwKAzq29ZGbJ3a+GZura6lYamoHQmArR1hBXsPkK
  BRN9XFfluNCy0qI3ccCCl/8MRllRf0FFGT+dOBiNAZ6HL8+vlMHggsNctHzlzXgO
  IBTTYsMrn2JREBBatvU/ao9psO4dGV3pMRKyFKGQ423vkxHLp9/+oXxGgyaX3W6f
  LnEN+zjfNv5vp0dNqQRQYRqtq86YyIUYY4Xk7K85nj+6XFrNUPspleFeZ6jnHQ3P
  V/u0rMKrc24h2OeV5P8i1em4HyPig+MBXZidKJyttvFQ9ADXTh17CCYSlLd9iaML
  iMzB6nDUNcJ9jYrpvvzvMLmtXWZfZdCv5oWensfwL4+h39pSkMG9RyZjruaPz2hU
  4pjx+oOSapHVlFgi+FOb9w/2FSE7aapXjPL/b79rPRiXYaIJa8F9qFX+RytOSJQ4
  uEPp44MD0dWujOOxqIsaJnqaiYQKeIYUxwGfQw2ksqQZRyr7Ns6+fCEUXYXlTlbT
  VKo01G6dQcUWJPcVt0Zz9YRMoWQDnn3Bop5TIL1u8a9+Pn2YdWBoI35cDW5ZO+Ci
  LvfOwTRJhDltsTfjTMQzXQetRi2pe7vz09GO6Z9ve5rz4FtW9F/q6SNKXc6Uw8sq
  Uc7yTKSEbg6E+Irdqb4BnejdlBWDcJLwNvDdQX1S7IF6HH/a6bAWd2B9UQDXdnAT
  /kbEyAZWM0quZcR1JpGajQeKixc06ftoIn1lN9PxETrquxp9k1KQrmDMiOy73lc7
  v2j17ARFDoRK/8FgwhZ70ZzrmoiQFa+avpfTg7aBcBV21ZwwxQaPh0ktNAjKJBj6
  RdoTwJ7i2oUe6QBMsv5tcvalKLIQzM1am+CA3ep5yO0dKRGHkei9sQWc9yQA4XVS
  adbn+Ufu2IhYk2wakSo+WSh0YncSbFMJ30AYscPwOLBZh+sTdEI2GYB8sqUXjE71
  5UToRYMOKMCkR78uH1RBHPBJyInCmi5h89lbX4t0v0mBrRQSVBgkWXiG5FVOXu2B
  wjoV7XJA8UecLXFAs3ePL8Lq0K9vAikrUr2eCXhWZQHmlT9Ac5coNU9qJcy0NLUu
  HtgcQOwLM6mdQ+QUv8kpBOEIHuGOP6n46aQdogTn57hwe0ZGJ2GkB4x+FCJSzj0f
  OxXC7ABwb/q5Ckm8BCSwJ0hrj8VvzNhkXi2cGpL74O/xkpKEKau0+S6Tch+pAVll
  1z5oHule7u+ZHpzLHsrNFJFXG0JYyXuXlapXm3NI/gjzmjL1x9qdR6WUbSqnT5Yp
  uZkchTGHLY5W/pWMEYyuhrWr8/JQ69APdPxfieQxocl/SdUxdfd15iJ7NBvkS44=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD2nqB40plBaxsPttN71MXd5Fi0xQN+XXibFquAalTWJsu/TjSZnGq/TYz
  dxq2pj9CKM2m3FnPEax0WmbhG1hAs=
  -----END SSH SIGNATURE-----
