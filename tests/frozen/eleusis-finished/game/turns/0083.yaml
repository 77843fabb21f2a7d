pbem: turn
format: 1
number: 83
time: 2027-03-26T13:00:00Z
events:
- event: no-played
  seat: Zoë
  hand: [4D, 5D, AH, 2H, 9H, 10H, AS, 4S, 9S, JS, JS]
  right: no
  waited: yes
  card: 9S
- {event: deck-added, decks: 3}
- {event: drew, seat: Zoë, cards: 5}
- {event: expelled, seat: Zoë}
- {event: finished, ending: all-expelled}
- event: rule-shown
  seat: No
  rule: {says: As I please., where: [], starter: AC}
  hypothesis: no
- event: rule-shown
  seat: 李
  rule: {rule: card.suit != last.suit, where: []}
  hypothesis: yes
- event: rule-shown
  seat: Ada
  rule: {rule: card.suit != last.suit, where: []}
  hypothesis: yes
- event: rule-shown
  seat: Zoë
  rule: {rule: position == 1 or card.rank == 7, where: []}
  hypothesis: yes
- event: round-ended
  round: 2
  scores: {No: -239, Zoë: 1, 李: 0, Ada: 1}
table:
  god: No
  mainline: [AC, QS, KD, 5D, AC, QC, KC, 5H, 5S, QS, 6D, 8C, 10S, 3D, 10C, 7C, 9C, 3S, 9S]
  hands: {Zoë: 15, 李: 16, Ada: 15}
  played: 27
  sudden_death: yes
  expelled: [李, Ada, Zoë]
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 50
  decks: 3
  prophets: [李, Ada, Zoë]
  hypothesis_stands: no
  hypothesisers: [李, Ada, Zoë]
  by_hand: yes
  corrections: 24
  plays:
  - {seat: Zoë, cards: [QS, KD], right: yes, turns: [19, 20]}
  - {seat: 李, cards: [5D], right: yes, turns: [21, 22]}
  - {seat: Ada, cards: [AC, QC, KC], right: yes, turns: [28, 33]}
  - seat: Zoë
    cards: []
    right: yes
    shown: [3C, 5C, 7C, QC, 2D, 9D, JD, QD, 8H, JH, QH, KH, 2S, 4S, 5S, 10S]
    misnamed: 7C
  - {seat: 李, cards: [3S, 4C], right: no, turns: [47, 48]}
  - {seat: Ada, cards: [JH], right: no, turns: [50, 51]}
  - {seat: Zoë, cards: [5H, 5S], right: yes, turns: [54, 55]}
  - {seat: 李, cards: [QS, 6D], right: yes, turns: [56, 60]}
  - seat: Ada
    cards: []
    right: yes
    shown: [2C, 2D, 3D, 10D, AH, 3H, 4H, 4H, 5H, 6H, 7H, 8H, QH, 7S, 8S, 9S, KS]
  - {seat: Zoë, cards: [8C, 10S, 3D, 10C], right: yes, turns: [65, 67]}
  - {seat: 李, cards: [8S, 6D], right: no, turns: [68, 69]}
  - {seat: Ada, cards: [6S, 9C], right: no, turns: [70, 71]}
  - {seat: Zoë, cards: [KD], right: no, turns: [73, 75]}
  - {seat: Zoë, cards: [7C, 9C, 3S], right: yes, turns: [80, 81]}
  - seat: Zoë
    cards: [9S]
    right: no
    shown: [4D, 5D, AH, 2H, 9H, 10H, AS, 4S, 9S, JS, JS]
  ending: all-expelled
  rule: {says: As I please., where: [], starter: AC}
  hypotheses:
    Ada: {rule: card.suit != last.suit, where: []}
    Zoë: {rule: position == 1 or card.rank == 7, where: []}
    李: {rule: card.suit != last.suit, where: []}
standing:
  round: 2
  scores: {Ada: 1, No: -239, Zoë: 1, 李: 0}
  led: {Ada: 1, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests: []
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
previous: 72bf6dd3c9125d490a64bf4f11f4db26e9082c012870063c034bfad674642e6b
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: No
  request: 05ff412bd22ee67b7aaf5aa52666ac27
  counter: 1
  seen:
    turn: 82
    hash: 72bf6dd3c9125d490a64bf4f11f4db26e9082c012870063c034bfad674642e6b
  round: 2
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEErdG8xQSBCTkk0
    WlpPN2xmbS9CYVJYNGhNWExXdlN1SUY0K1JkTURMOGZuQmwwT1JVCnVEdVpyMmVK
    TkJnbUVPQVB6bHFxdHFTUko0S3ovSmJId2w0UldiM203ZEUKLS0tIGJkaXVUMEZJ
    ajA1RVgxKzVKMWFhM3Y5bUNoY21ubkZxaEJVcmtkbzlLSE0KpD8ePxy4BY0kTKzA
    ol+LQHOXC8YTMdKaiP62lceNONJqgX+sgDVzHVsuuFIaWalu3bKTOFUolHYEQgLm
    mjNxEKIBz0UupaXeZ2aagNuJixrVWmH5lKlJGC1GD0tWLDvOkTpqp9uWugUW9eoD
    5+8nmdUlMoiTvJBT2//4uy6re8lS2RtvJBF33DmBSzhLId0RVLDbdQo1sp8Hy+vp
    WGenVmxHkYVRPESUX3pL3Odc1fEWSlr2zPM7mNnwtzaCoX9wRCYnNeGF/R3etfDq
    AYQdwseEzRhgsx806vmzVWSdmpKH2mzt7RvywRbJV5wimgHTau+4dGPSvYwBiI9f
    a77E5TRwhYK0iSfRshm85f2sMiHcdjMvpKGw6EGJSToiNV2XJg27kp5gADxtmGNW
    NXRDQrgzZpSGqjTm/jA8hyoq6o9XUgBsM7ygE3XRS12ERdtX+xa37n3iWnwOXeAr
    SiXZEXi0j1DNtdcoyi7EEE8Q/m1TxNM5XNjDmdUF2zes35jeI6KD56iWKo2YPrtF
    G048iedzPIb4ADcOMnQpBjtpG0NOXreNTRnf9hshJW8VlJbV1kPjK3rU+ysPJcGL
    hWVEhLs=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXsstBFK8mRImHQJ+ZLrNEtTMtr
    gUxZTZxWgLXTkbwf0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNpbj+MkG2+rr/ZogKZCGpALk4/2+ISgAm+fijuOOttfq7SqRc8ruSB8y+
    IbvfsvLNaNdT7xEKhHrvAIugXbegY=
    -----END SSH SIGNATURE-----
secret: eda953010bf929b6e3baca3c06830f979a51226bd32f6fff12872ee5914d78ac
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJM2kT8UbISVrJuzrmGLXuONIj6F/zZ990OF0dpl5Ls1KRSOia6CMEEM15
  fxFS1j0J7dMaulQp+mWoTl06KQyAM=
  -----END SSH SIGNATURE-----
