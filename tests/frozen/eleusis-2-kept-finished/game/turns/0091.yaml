pbem: turn
format: 2
number: 91
time: 2027-03-07T03:00:00Z
round: 1
events:
- {event: played, seat: No, cards: [KS], right: no, waited: yes}
- {event: drew, seat: No, cards: 2}
- {event: expelled, seat: No}
- {event: finished, ending: all-expelled}
- event: rule-shown
  seat: Ada
  rule:
    says: The red cards count upwards by one and the black cards downwards by one, each colour on its own; king and ace are neighbours.
    rule: (card.rank - same[-1].rank) % 13 == (1 if card.red else 12)
    where:
    - {name: same, expression: '[c for c in line if c.color == card.color]'}
  hypothesis: no
- {event: round-ended, round: 1, scores: {Ada: 4, No: 0, Zoë: 1, 李: 4}}
- {event: final-bonus, seat: Zoë, points: 10}
- {event: final-bonus, seat: 李, points: 10}
- {event: game-ended, winners: [李]}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 13, Zoë: 12, 李: 9}
  played: 13
  sudden_death: yes
  expelled: [Zoë, 李, No]
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 57
  decks: 2
  prophets: [No, Zoë, 李]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  - {seat: Zoë, cards: [8H], right: no, turns: [41, 49]}
  - {seat: 李, cards: [QH], right: no, turns: [54, 61]}
  - {seat: No, cards: [4H], right: no, turns: [64, 70]}
  - {seat: Zoë, cards: [8S], right: no, turns: [74, 79]}
  - {seat: No, cards: [4D], right: no, turns: [81, 85]}
  - {seat: Zoë, cards: [8S], right: no, turns: [86, 87]}
  - {seat: 李, cards: [AS], right: no, turns: [88, 89]}
  - {seat: No, cards: [KS], right: no, turns: [90, 91]}
  ending: all-expelled
  rule:
    says: The red cards count upwards by one and the black cards downwards by one, each colour on its own; king and ace are neighbours.
    rule: (card.rank - same[-1].rank) % 13 == (1 if card.red else 12)
    where:
    - {name: same, expression: '[c for c in line if c.color == card.color]'}
  kept: {turn: 7, status: revealed}
standing:
  round: 2
  scores: {Ada: 6, No: 2, Zoë: 11, 李: 16}
  led: {Ada: 1, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: yes
  winners: [李]
requests: []
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 557b484e40181851131ca307225a7790e31a808e01e20c74718f4e5d8549aac8
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 1d7e48702aace3411853a3cd85210f21
  counter: 1
  seen:
    turn: 90
    hash: 557b484e40181851131ca307225a7790e31a808e01e20c74718f4e5d8549aac8
  round: 1
  digest: 52e11ba2d211abf72524c1acc900f56f28e3dd666384eb4f98ca95dd1bcbe9a2
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBIOXdi
    TW9TUVRPZVcvcnhIOWxyUXAvQzFvajdENzVoVEQxNG83dENObjFVCnlYbzUzT1lY
    akg0NUt1Q0RtbUxxeFkzTnlZY0VhMGtMZk9TcGFITjVoVTQKLS0tIHRhRFVwMGZx
    ZTZzUXhadCtUVjd3c1h2ZjBTSzRHVCtSSm5TMEZHU0JVdFUK8KVBsy9RdFPjkMXd
    jeXw1y3d6d53oFsxv1A+nsxXAR5+K/X0w7wW32OyplVZIFYr3bKzSztX6J2wfR41
    dY/owg7KQPqK9LmS8m4k7HF//5SP0CfZNO+xH6jbgJUQgSesX/ROIAqjkG4eqhuG
    Wv3IfWKUGJWFWuEL47g2jBHn26oKlh6OGXBhRQ9LCNkMsrMU96LEBYHgg0Vr/QSI
    AMYU6XKMaylCIgNXbbWLSOTpIYXooMUQTLv6hwv3rbB0Njvo/xh38Q/HKeU1jE15
    yYkIj04ScaF2wqQsNxD+bgMf6yKSVbIxj9LdR8wvznFkZ9SQ687T9u7HaZOuBLRE
    Zh52Nht92e6Nfqw+x+ios29mFLW8d7KW1wErNN2MAbG/oePSTfogbluwOUAeGibw
    Q71fMfv7PpYl7n+/UrJa4wtOB2ehbV91Z3jfKBc7sLv7+d1tEi+n6D6+4st3yt9I
    TLQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOBxAjTFI7iSpMbEqAWgFNnmDkQ0A9+vLDc4vED/YE7u37WxO2vN6yoCiT
    KYgiNWawx6r5ErY+Vz6sDQ5czKSQc=
    -----END SSH SIGNATURE-----
secret: 246d0360f1208195ccf7af455e5ae8484bb674b5ccd871770cf060220df52523
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMTep45WMeg+OCCBYW3QzzyHPN2UIDG6GR26PoYabwgrCPign7d1JFsION
  z4iWjjPONGw6B/Zp45R03XOLZJyQs=
  -----END SSH SIGNATURE-----
