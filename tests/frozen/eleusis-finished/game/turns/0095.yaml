pbem: turn
format: 1
number: 95
time: 2027-03-28T20:00:00Z
events:
- {event: played, seat: No, cards: [3H, 2S, 7C], right: no, waited: no}
- {event: drew, seat: No, cards: 6}
- {event: expelled, seat: No}
- {event: finished, ending: all-expelled}
- event: rule-shown
  seat: Zoë
  rule: {rule: 'gap(card.rank, last.rank) <= 1', where: [], hint: Look closely.}
  hypothesis: no
- {event: round-ended, round: 3, scores: {Zoë: 4, 李: 0, Ada: 4, No: 0}}
- {event: game-ended, winners: [Ada, Zoë]}
table:
  god: Zoë
  hint: Look closely.
  mainline: [3D, 2C, AS, 2S]
  hands: {李: 14, Ada: 21, No: 25}
  played: 20
  sudden_death: yes
  expelled: [李, Ada, No]
  scientists: [李, Ada, No]
  resigned: [李]
  deck: 24
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [2C], right: yes}
  - {seat: Ada, cards: [AS], right: yes}
  - {seat: No, cards: [10H], right: no}
  - {seat: Ada, cards: [3C, 7D, 5H], right: no}
  - seat: No
    cards: [2S]
    right: no
    shown: [4C, 6C, 9C, 2D, 7D, 6H, 8H, KH, AS, 2S, 3S, 5S, 7S, 8S]
  - {seat: Ada, cards: [8C, 3H, 8D, AC], right: no}
  - {seat: No, cards: [8H, 5S, 8S, 9C], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: No, cards: [3H, 2S, 7C], right: no}
  ending: all-expelled
  rule: {rule: 'gap(card.rank, last.rank) <= 1', where: [], hint: Look closely.}
standing:
  round: 3
  scores: {Ada: 5, No: -239, Zoë: 5, 李: 0}
  led: {Ada: 1, No: 1, Zoë: 1, 李: 0}
  leader: Zoë
  resigned: [李]
  over: yes
  winners: [Ada, Zoë]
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
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: 7996b58efa469884006cbff2e6e5df1d7a9821793a0fb453943acc1514b650cc
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  seat: No
  request: f7cfcf2d92563ed380d78a0c7e806504
  counter: 1
  seen:
    turn: 94
    hash: 7996b58efa469884006cbff2e6e5df1d7a9821793a0fb453943acc1514b650cc
  round: 3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRqeGlkQSBDSlZE
    dnc2REE0UGMxcXU1bjFiUWt6YjZ0SkRVdWhNREpnZUdieVQ4NXl3CmdxUEwwT0h5
    alh5bkhnVElRN2JJK2dXODFLSk5kMGd5S3k3b3BVMy9zMFkKLS0tIEFHTTd4dTgr
    SWRFSU1YSk9acFBlVUhyd0FoUHg4Y1llV3M4aUpuTk5jNDgKefe1l1/0hpira30w
    hcm79TABJoUUzSsANEbrKWoi8JHI8fb7NaAqqfZ+e55+nwBQb/l6FP44CgbzHxjI
    DnPhhceMU0tfX1ABAlY6/ekOktbvRVXYdg0OiHB2lC59fEONiPb8+yWfo4gEID/F
    1wbO5eTPSRkES/VzTfWQPvthHxLNX/24FvR789e+zjiGk+ibRSRc+sVaSBaXgUEK
    yl2pBM8XJYLaGU03aiItKfs/n2rlegcmfmjm+nNLqcJOPmHDNFjYOaiJZ8wGeyFb
    TzXYb7AsesJUx3dt1O9ofC8gmMbRBfP/OF2px/93yPbe9xfZpeDOzMGIgaA0jJrT
    bKoFi6fg35ZvM+7HzR+qK6tV88FVcOvh10U6dR8tKvi7vPCe+8NxKeohQmKR7uYy
    kv/7r5zDpzMI0xFp7LrVazpBqP8wzViKNM2v7jWdrlZm2jJUqot66aPl//6ifDX0
    eSvxkFelsg6RuoSUFgN2eoPlzLVDRR3FA8/lMj0f7MR4UNo35Whar0vptYgw/HpM
    Dh4QlQl4RyivFHzzk4cYq1wLUxgGCxehMG3cjbQhpfLNKErncGlUMysZExNxEulY
    2WfFQ1g=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXsstBFK8mRImHQJ+ZLrNEtTMtr
    gUxZTZxWgLXTkbwf0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCtEJ5tlY3Tb1da9sbh+LHFjxctBeg0Fx2DakKjKfIqo7qrvRYuXWqs9yk
    CjGsOcNwq1CQsc5EFqAuSSn5PgLwo=
    -----END SSH SIGNATURE-----
secret: 234305d2c975fb057b137221f4f9c361af2e3847f7ec72a330c789ede01abb2e
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLilOj7kyNm/kmNH1T7D8uFqCa6OpuaCVe5qZCuPMpG/RFI7rCsu+B9OUv
  q/6P5L/jMvKZUwLqfZqhetEixihA8=
  -----END SSH SIGNATURE-----
