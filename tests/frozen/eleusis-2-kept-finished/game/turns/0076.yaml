pbem: turn
format: 2
number: 76
time: 2027-03-05T01:00:00Z
round: 2
events:
- {event: played, seat: Ada, cards: [AH], right: no, waited: no}
- {event: drew, seat: Ada, cards: 2}
- {event: expelled, seat: Ada}
- {event: finished, ending: all-expelled}
- event: rule-shown
  seat: No
  rule:
    says: Keep within 1 of the rank two cards back; king and ace are neighbours.
    rule: gap(card.rank, line[-2].rank) <= 1
    where: []
  hypothesis: no
- {event: round-ended, round: 2, scores: {No: 2, Zoë: 0, 李: 2, Ada: 2}}
table:
  god: No
  mainline: [3D, 3S, 4D, 4H]
  hands: {Zoë: 11, 李: 9, Ada: 9}
  played: 15
  sudden_death: yes
  expelled: [李, Zoë, Ada]
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 60
  decks: 2
  prophets: [Ada, Zoë]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  - {seat: Zoë, cards: [9H], right: no}
  - {seat: 李, cards: [QC], right: no}
  - {seat: Ada, cards: [9D], right: no}
  - {seat: Zoë, cards: [4D], right: yes}
  - {seat: 李, cards: [7C], right: no}
  - {seat: Ada, cards: [4H], right: yes}
  - {seat: Zoë, cards: [2D], right: no}
  - {seat: Ada, cards: [AH], right: no}
  ending: all-expelled
  rule:
    says: Keep within 1 of the rank two cards back; king and ace are neighbours.
    rule: gap(card.rank, line[-2].rank) <= 1
    where: []
  kept: {turn: 8, status: entrusted}
standing:
  round: 2
  scores: {Ada: 2, No: 2, Zoë: 0, 李: 2}
  led: {Ada: 0, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: call
  optional: no
  round: 1
  due: 2027-03-06T20:00:00Z
  id: 6e7b4d7c972634bce4040584257f471a
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: e08aa4ad5aa0e0fa87069147d1b008f1
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- round: 1
  leader: Ada
  turn: 75
  hash: 94ede8ed9f3716fff43116d341d259d5f3ded6f20368009f0e29795e9e68d63b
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
previous: 94ede8ed9f3716fff43116d341d259d5f3ded6f20368009f0e29795e9e68d63b
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 1b64c1bd2c2ce78c97d34bcab297bffd
  counter: 1
  seen:
    turn: 74
    hash: cb4259d8bb3162a5e71a05f991062c923079d621cb9f03e2f8c5a5e034d18f27
  round: 2
  digest: 4fb3b9bc452d415856faddc9e127957de39e1fdb4b0bced5763bb0b7c7669941
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyB6dTlO
    K2ZxcUxmTDV4OS80Rmk1TGFCQi9jY0RNQUQ5MmtvZVJUSDhiSmxzClR1bXc3b3l3
    Z0ZTNlBIUS9odHJwQ1IvUTRQZjl2WVJnMmp6MklST2RVa1EKLS0tIEZCWEswUzFw
    bUN0VjdWRnJ3Zm9MS3kycFM2M3EzUERpdEZmV09hUDBtR3MKtnM9A3Az0rICwW5J
    9JV+YQMG0B3C9N2U2lMl3zkgZAgP7dKOogJPluxkmGij088flHvi/BAbqu1ganFE
    ithQ1D5t0nEphtfKb2ZzV9SHg4fGYo+uR7LKmGhBcZFNgvYNgIP+9O6iHrcgyd3N
    7Xwye3WBpv97Cai7AxXELkvNFb8OZJn1TjriEX/JjublKCuv8ejCR02nE7V018OH
    jyWPDQcylmOkxKAjKelfA8ngOD1CLgPbUO8hqj6QXGVCL+APVR/IcT5uXNFa16c9
    yB8ciKCYbnZUJV4varjVa4NXLUQ3bwtcb1wYCu/Yb6JoCVJ8xIxIfLtXoA3kKYgp
    MGY+JcyxdCBRIYgL1em7tHQ6MRd3wg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKxvs5iMNFSAdrSQ8BUfmnxWTs6Cd5sUW9KAcZ8C5bsIm6Bw/gDQSKJ8XZ
    UOQ4CYm0RPYCDOcZPU0dhk+WLBFAM=
    -----END SSH SIGNATURE-----
secret: 7ae22187ddb554ac400000acd0610ee5291c46e993e30b2e5af5b07bbd27ce47
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQA4f/f1QcLSqPS2hdlyFFxu36JXwxtURql3LSXSNIcbWE/yiOHdvNvQXbS
  EgVmRgXfgfWpRn3/Nh42DiwM6fXQk=
  -----END SSH SIGNATURE-----
