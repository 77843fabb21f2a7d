pbem: turn
format: 2
number: 51
time: 2027-03-03T14:00:00Z
round: 2
events:
- {event: hypothesised, seat: Zoë, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Zoë
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 6, Ada: 10}
  played: 8
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [QC], no_play: no, turn: 50, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Ada, Zoë]
  prophet_began: 8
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
  kept: {turn: 8, status: entrusted}
  hypothesis_kept: yes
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
  due: 2027-03-05T09:00:00Z
  id: 1cc056608c80311adfe64cf4907e89f5
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: c2694f67ac7dfee5920eeffbb4a57ae6
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: call
  optional: no
  round: 2
  due: 2027-03-05T09:00:00Z
  id: cdd3f4126be142197df2182d78001f6b
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 13f651b306e55bf2a5a27ee76c8cea03
rounds:
- round: 1
  leader: Ada
  turn: 49
  hash: 1704ef1d7c25e59ac8b2bce40184334629f4b0d7c1b2a9ffe69f1b60e09ee1cc
- {round: 2, leader: No, turn: 51}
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
previous: 59ea313717f3cedaec58b5092c04f30ab869ca845c60019858a9d50e2be98dd6
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 6cb97539f76251e7b6b226febfb92f19
  counter: 1
  seen:
    turn: 50
    hash: 59ea313717f3cedaec58b5092c04f30ab869ca845c60019858a9d50e2be98dd6
  round: 2
  digest: 49a4372c1588ae3743539178025d3460153a69b57229177ea2565e80eb62a0da
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBCS0FW
    ejMvd2toME90c2hQeUcyNGRKaVRrNlBuQTd6WUk1cHVPNFJoUkUwClB4TGcyRFpT
    YjczUGVkT0dTMzlGVjhHMTRKTzVIVlRGV282VG0rVHJGMHMKLS0tIDUwRGp6SGIw
    SVNObTZpazZLYWNPcmp1cHo4ZEtmNzRJaHNyaC92NHJseGMKjLNlKnSY55M8bUOf
    N+8+fVkn1fka1hfjsBUiwnj0NI3II/Dn1TH6W8goH4V/BQX7sfkXn0s1mvj2x1hY
    DsU7pgQrONRrK0MGYaHCXcF13PEEpxS3v6MYSIPBH2TYdxjM/Afz/asYujZdY01B
    nFpidzh/13UNmcTFnjiLfjzNI/YoxqOI/qiKDD77JEtBh00oExym4EOhWoBHn/w9
    OTNVGe9+yB/C7m56Bvh1GtZOkeLqeMA0wY5fejeET627igcxl7F3c+kFZfUXyrvJ
    K3f3dvi+3ZdjaW9s3ZqNz/3dArSRRbJS+YCOwxIWjPs9ul+omxivQuQ5LDDdvM09
    Xg904qb/oHM4m3fPkKoTc8pBnX/q1QI1q7ZpLkv0kvET9Fx1DUVmnNfqaRtN+0Zx
    Qz8Nm3kkPXTLbgwsq4iZhAV/Y2Zry6Jsqx0bC4CG3i/WG7L3/4ISjjo+YqROJ8Oh
    H8G5sVDqi2uKeQ7M1pZGkbJb9vw8deiDhUbPKgZhiPEt4r9daQhJJ5LkGowW0s82
    kWmFf/EeNPf06wStW4XVLXenrSvv9y2KoQ+e9WxXKXIAJV6+vxdDC86TvS9bVmV9
    Zyygj++JHE7igzSBwdIsdHYiiVDfijaRehGz1/44vRawQJzfAMSgRsbiNlxeLJGp
    +HVGFQZICB27+F2EanNIR6cjod2agKDmG3yFSbyb/nq9Tvvcq3uZg/qPw1Aftt/f
    8zjGqeB004bQT8lx9ItEgFVcsNC5L9po8O/6sBwHJpN4mUEYFTnxyb8aYXZF5ypL
    9lEMTZjdeJ5B/w+2kvN5S8HrJZahf+KDpWjiTEyCaNP5AZx4vj0+z0Cvi4haDUPC
    0SgjcUq5nUwYXO7/m4pJ4ulA0KBqIFnnQ/s0syev2ORyvCQ9F5WwgsoTx3/BWHd9
    PXv+sDOYXONC/7hB0r6ws/OJdk6CKi92Ik5w5e40iEF5wLVzBHabtBzyUSWCRT6t
    kmg/pg1O9ofDk1UT26ilC6qnQqOkUrWtci7AmRj9ncH6Eb7kCLJ6+SdozrpCKD8y
    22G4YG7seueBmz9qeOyTYBOoWIxtEEOkzcSzupto1NV6g+F2LccbrojeMWkacbqX
    enjIQVU2d0crz4NEaIbyWOis4z906wKLfug37h7xehKiDCnr6qt/B1BDHpo3xakR
    7AdFQR/2f+6zH8r8BsA+RRy7SPUXA92vVJjeBQCw3BcHiZVN23d4fUsBKpZr4Hf5
    pRzSEMyP5Y0GA6y86cYwCnisrgT51W9CfpnJswgmziqQ5bw7ttNP1TUnhudR5eR9
    +UcEAGTZr85X4/lkiCb7d0X4T0IAvOeB7yDu/p/BdzPk3CEgJhnNkl5i72rdWa1H
    Nesda/pbG2AAUN8m5OXkHLSV8mk+RME4t+Yj3+OTbPeF1Uw3/Pm21rZ0GqGvjrdS
    THm7/Fs3qqD0rFFGaCivIvw0FxxjnszFHgpZWOOzqvmdX7mV1HqPeOVmHDYKKNz2
    46ZSo9VH5EGOYMoGAuz+EtXtd4/E/EXa7Iiw5Fh67a1dhMDp+9q1MPwhSBbnCp9V
    tO+X3GeTMuhpxW63e768/N8VQKH0RlLDs0NnF+X+Cvbc4xeKZA8YvoHUXiuqvCSE
    clIlQFHEFzFgXgLdMyM/QRqlhDOxUAibNGPgfmjQpTmD5VIpm1orVFutapU3Fuf0
    VZxiuZl592Y9RhN6SmwBCSBnAR2lExkU2voOlDXlenANs8WDbC4z3/kN4YjkR2bU
    tFJzRs2INHQnKbbZHl6ZHG4ST3xN3ee/+Ql3351w7sxQUIiD+Gsl8CQDoUTfk9nv
    d9OXECQuCGyB/wnGDvG52AiNu4K3IOygX6zld2e1HLGZe/KSfawTUQcSL3XMw0o/
    KAfjZO0dcnC4Dttp5ohMxYsDG/eBakrvg9fxc7GoRxTwbpPfmjM7oq+DHeR7h+7i
    2wfh/+un5RoLY+GUb6zsgeYDkwprLZalpj2QjHoJjHm8gMV8ZfBd8S1TA+RYvz8F
    LaR/N+XU9+o9AD20G90npf632N3088E6wIADXOFxcs/i+rmX1lHx35s+flU2K6rR
    NYWAwLLK/hD4kQqC2NNbXeYBFW16Kpf0UNN0WiAmGjSNe+K0woIZzn3AOqVZ3E6A
    cSzK2i8pPr0/higDyhOChFNTAB1D+VE4ifTG6vyU3/v7TA96l7EUGBAFdV8Sp+DG
    g6mtcjGt3W1WpZnguu316ek96aOazl5/WGJSU33DGihgEmfX95oUBaiWh0mDiWXn
    KpwC/F73T46oLRuhUQmGCHVBD2h3x+s8aQvRUpc/tw09fj11janHXET9kCkeR8dw
    Q8TQ3p+p/mYMiqheueRad1y7aVMiOZUFLoW8z3aEOgJzLR7lh3H6HENF514mkSVu
    cehUbCSDr7pWfl0/AGm3LSAmlZo6akg45bL8gdJpbf+GFBaqOwf8bHoamm5lWMQr
    AiMfEHazM14oNAddAoEKojB+qyyqObLjK3qx8A078wzdB4qFbw5RJ0jg+KQ+LXbm
    B4HiE1iUJzMvh5VATdWBV2GwgM2NIRY36VMWVtqXMJhGPB3xpB/75LzYggFtZnxN
    nYjR55CQ2jkWlRWGBt8fDvW2dXw4oGCUs3bU1ZhWTkPHXQSsnioe9mbredi0fozi
    weHUJgENhyxBHKmHFcz59058nLA1xO5m31NjmSz2KJTNpLEaE4j0cfItp3DITym7
    D5LR3pPAx+GDIHE2N90RPCnApg94Y2DK1yY+oA0k5HLkK9GO6ouryM1t4Y4NqL7O
    uEZ6aD98ffPrJyqRM5XeRWoF3zgPtymnCZUo0bMwPsg7N1ooJBXgQU4YsUvHaFHa
    B+3gvwPEAMQvy9VLs4Jokc2YD3LBFTKQMhcr8tOQkcj0/J0FN3Z9k55eITg930SV
    1Dtxd/PtzfnWOhRK5MlwT425KBaKHENUZGINCvlTk5BKJkcMJSw49+ZDoc+vzt37
    Ac4Ijna8bTZRPw05zT5FtD7A1QZu827RwlxSv/OluJELXRXuxDArFAe8cC+HYCeb
    LPMHUYHYqPg5JJYS6GI47GivZ9Dutm1Tt1nMJ15V5GkZmSoYkToeT2ja5wLEyE13
    L/Wj2LH8r0WkZXd6Gt4T
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO3Jl1LhLCUgTzaYzSnu4Wf22LdZtnxG4mescVZzuJ2+39VL1pMOEq1UDH
    MIMZNbN4dPRR+OmVrfTT56Z6MpBws=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: db2953b3b01ee8a1c333f1b4664665694f92fc874d2d043bbce5064101b6cd21
    No: 4ce553262a7a2f1db6650dc68fc101b461b7631f61430ce0a2a50c15ab8173c2
    Zoë: ec57073eb3ab684e1945f2d0efff1d92842bb172a9a822bcc462fe1d6029c401
    李: 58f8fe81c4643ac55db346c31986d64f32ef472572ac93513920cbafa1f4355a
  snapshot: 687f1492269370d5d03809e78a1841409704d8ad11e8524b275eef5adf189de3
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: 39d4dbdf2f6a9cbe721ace6e0395caf3769fc47be9154050819f9b14a1bdbee9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBrUFNG
    Q2k5YWVNUDlGRGhlNWg5bVRManNQMVd6U3ZwdjFZNnp3eHZwN3pVCjFRdnVZcUpB
    UlRJNXN5VUNWQlBZLzVMMHpPRmxxL2dKdkg2dk5pczJrMHMKLS0tIG9ScjRqVEk3
    N0JicUZXRUxkRzRQa3ZWRytnUU5yYnExNE02Y3FkUlUwSE0KoQsZKX/gsnmJBOCS
    jxYXlNrdSmAODWpWkIfqmUYDv4xV6huRB+aKNzRJ+v8cI7+75DvtTnhrRpoUTlPm
    cWWjtN6k1dmlFaD5eHpYQhIhJYxSxDzck5jlGCtefXnpueaN1vmlpxFink0Et4LN
    qFdNV28RrI63ewGGAAh1dRGN5avgu040t8YQvCjFAICHvXxG/CtM1joJzXOSPTSF
    Xxbt7Cea8/ueMTE3MR5Ti+GiykeSW3qdjCtmJB0rM9/g
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB0dXhW
    OUp2d29mcWo4LzB3cjEzdVBpMVRxaGFGVnlOZ3pXYnowZU5jWmk4Cm4wZ3FzeWVs
    ZE13K1IxeXMxdHlkVktjMW1vNEVrdjlreVRicmNVMjBIYzAKLS0tIHBwMDB2UVky
    SVZNMjQ2QVBZQkErUmhFVUl0alFtcWk3c2djT241RHZFOG8KE8rXKLJXBksnIfv6
    E2gIgYWgic4nU9rlnkm7p5vaUS+2rkb4nNk2xqurESSUrmVssqpBGC5D4OMnthnK
    L9V9xoBp/1abSKapoKDCfCkiNqtcD4cfLJYtwSRtAQ1S2zg1QGsO59bhjNgjcyN9
    8z4jNT8lWStNJJE3b0ipwQGXpzuVUazKeMYn31Vf5inzRhWbLC1jm1l4tRhJCukI
    8ffTZuhj8TdDGZn7hGwOdVI9AdAusFJ7kStEfePuWRUkQEFqxKw9D1ZSuso2nq5k
    Z+Q5cee/adxYzkpxOSHyfiWLgoKWaNRMtpvJ/dDK4O6IGpbE+49+YqGkkxBBmzkb
    b8ToORvvN0+MkqsCCTy3Zh+CyD2qk73SRogxN9I4tSqbqm+LVWt/XDIaVJVG6gK6
    8aQPwNUg4cK+xHfUpEbkD0oO/it2XQ2QRAT8lHPy5m1TSC+L/03KypjBz6yQcRRf
    nnFE5GkI7CDdXK1CSUet9VO8UbaiqKa4H9iUrerqvx0NkRyBU9mRBj8DycsNIPPc
    zzYaKlhV5j6Pa0POdJUDkpdj+W8dbLMWnMYgnt06rqHNmxZDr9olRYkkcJ8/UmyC
    XJ9jcRV5g+z6ZaXoiM6NfnJNm9c++04VWkZ5JRmPjw8PkFypl44TebZTp8TOkWp1
    cWZLyPbSPpPoQUyilDGeoPW2IwFGd+4gwS0C2suEYxA4v/p3FOC1GrHx7KRN8hkh
    ZYwuGQde05lWDG+B60gqlHQnkU+dNuwrky08LtYrlDV5lRajaeHim7efSG//QSjH
    56VEah0PV3l3wHI6mY6oH1t2qlTSNd63rJLvUneMrmj/SRyuB9RZ0t5bir0hy8FG
    rKeKNTYpCzN6f5vJmKIWnkqVN/ej0kF+TYJZNQ8IdyICtUnRtuKqdoMkaL1AiTU0
    RT0holwAyE6P0UdONBl1kXx9vfMJhEXwkaam03p0eG7ICNEhU0G+o+h3zt9lpE/K
    2K45w6+RJSGEVFD5BjbjYremtNELeJ0JAorYIvUjorFg3McX+OG8wojrud7Y9vKh
    b2z8dX0ym7Qt1WJuN3giq06tZC/Cj+iwCERrxO3DFfC4nJYAtZbuInSBGnOTcgYk
    MJ17OHgCPQJ7F6ZQAIuZwqtidAoDsaAl7EjlND4xDjoFpaAAGmwpnlnmYhafLIOm
    +nq7V+zq42gaFbU7L6EgPUCzDTzIcky+ntnGj7jK1OCqIoydfNUcVIFRCj4vf5ov
    hgOQOvc3ttkoYcR5jVRomh6upSlAr5vDf+OuiY915LPXMupmwoDZXw3+EjVtjzQq
    7NfFNf+gyJ8Lms+5IlP58csKmR3JhaEFTkc+qfq0+6OggtHLby//WERx0ZRHpSI1
    Z7+fb0XIv4VM2TCuFlaZZIe40YAKcFkeNBRKUDiY8XnyIMvn8E9LG/Ay7doPNt0K
    dK8ttcK+k0nSGQwmPeRAmA0GyteQ1XuGBmG6r4W9LAJRsqTZ6eQFZvRqxFKeuQt+
    1iaumjfV+yHtJ7nMsB+1yToC0+X1hd5F8M/p9vSkk7jdLTRdcA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBQNmtU
    ODRsNThJK0s3bU5QelZpTmsvRzB2dS9LelpiQTZzdUhCeTMzM1N3Ckp3NzhzbVd5
    Ujd4MlBKa05UZXpkZUlnVlkrYk1mSWU5dDFvZTZOSCtLb2sKLS0tIEtnTGNSMjc1
    b2xtZFJHRzZXdTVOcVIxNzR0K1NDczljK00ycGo2eENJcEkKOLpAM8BrpaMFwZcI
    0OIVAksYJvfPHgDl8k+ghXFYQsY+9F5d2P8XbQQfZ7r1uOOCgpdx+TbSS+kLok+D
    LL7dffIA1fiiW5eUPgqi6aRL9tJPGSJZv7Nv5pP7XCmZjAXkMaKn5I64pw7bTxVH
    lFZ4fJU1ZUlK6rCBpX+jAoBntUnlk53+FoHWBp2L+JFMgsG/uhWP59YRnJc/BqsI
    lCJ0fP7VlRQ/
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSAzUk9u
    djRKcE5WV0NmRFRxczdkSjdjbHE1blF4d3R2bUY2aVgyNHY5S3hNClRpMXJZZWEr
    d2tvUTVZSzRTNW81T21tVFhqOEtia2pWL0FMVUExWWhBalUKLS0tIFFZNFpEMklw
    NmoxSkdlVkx0cEhtYXNldFBaUjBjU2traFdIaGhmMk1LQUkKT0rTu5V03RNUYhrv
    FRPW1gcYLo+5rn0sNo6ZrIjzysqXUUW9iqXTMnFIA/g0lbHVCMVFHGyWinCKa4w6
    YcVCFfKWIPHi1Zg1jVbUPc6ViK6Jj7KWqkudVRmQFrb2/Ig0D4qgASjn/JFVQGqS
    8a32KPy6MW+lweeVZQWsEkUcjAe+E4DPLqB/i0auBvyeiQp7VfU7/HMatCy+L6Fs
    wnOoF99JMKB0
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBVZEI0
  bWVnNWVkNHpsTDlJd1gvTXNpeGJiZDQ1SGgxUnNTOUxxQTI0SXprCld6d1VjN3Ri
  cGFaWHgzWmJBRnpjS1BrRUtUVm5qY08wS1pjZ2dGbDRLYU0KLS0tIEIyc3QvL2x1
  cDMrTm4weDc5R3h3TmpPNDlsRUs1WXpLdDV5QjhDNDRqUDAKd3nHLJ9XRxI2KaX+
  eRv+1rZBbk/RXeEIvZUTxRLXlyyHoeYF28kqMrTcszzDXQq9/HWv2Lksb1Rz8tLN
  /oQ2Eju9WrxUXnVpAZR1T2rkrLSjfnwlC4h56OlyjV8y8zA+tkEQEh6EIsylqfUQ
  bH/kNRnqX+btPACdNEH6s3FU10Z2DkfN6FszwBeO4MuYgcfUyepb+93colnMlvZS
  4OhcS862JzoS4RQNrZWXOrFTLQrYFrrei7+Ud6JMw6JpYYsoaFqCchNZJ3gJYKYA
  kubMX5UOTyAH2IxXS5uR7itgwJ5Y9Em0iPRJkSXVxFec81vNL+4fCRk7QfsHzCQp
  0YSdxSoWeyBg6HqZMDXaWfkHE5q/yJiEv5NeKnAQ844amTvGueRA/JP2j7mUfjOd
  aNSS7G/WIOCqzw9rywHX8bX3uODdn0rv4SwgT/1X8kkylGw8V3RQzUxsB703w7VQ
  0blbkhAxftN5XMYJplT+oGecxTtNEJzSR0UOv95R3L+YwdqG+Bd8jLkqhGqhfDAW
  l2ncyj72oqWoOvNuNcfI31g7LUJj83r9HKYkfk5HHmOzRpjAxwjzz6esFkapdq1a
  kn8DDNWgvfR/h6rD72L8jrV1IYbiBKM+6ZglBbyn4ZbtuNAp6fGXo8hzowmEVglT
  GM/ti9Uy+1jLYnP8q2d/18mBB9xnYXwi8h3sbBljgiVqt78Iwyw0qsshg6GDGO32
  NF7MQsG3+SQa2Rno+JJhhsNYLKLfdKDwCVZ4bKcNvqIcB3AcqJbB9FQPjxdILY4I
  v/4opDwEJXokiVcpVLeX0h5zAY9enAku8ohMvBrQkcjJJZlDNBUX+YD8W+uLXzAB
  O6lUDT2wWal0nEHB20O0RjadhO0/NeRnPjonC0O6GuvvJ8zS71OTUNFxI6XY8sXh
  sE4SMukm0fXCG3JWis3/L2yrS7/7/aJUuBGqklilnMJd2olSEUoyUznt81D+ovAZ
  7rF3KGvrd5O4cScm3T8hqvvb+WSVaQxu3wkOks6FHTC1yDUZbox8FL3a06z80KZm
  52wguKY5eij9l7lDhoG12CFLRjU8/5yzEvzkk6KmeVH6OTFO28xyg+nsPYakDmpR
  PeDrKWHceWYEINXv4Wb8sZtFfh0k3TnMEp6N2hQfQTxRrFJG7jhD+0sQA7/1pbcm
  kH5fIPKTzMJY7RnpxnJ5WHP4YAu9S8MpZh1HuRQ9aBQ5gz+dJVgQnNM39HoeEcUn
  qL86+M144ytPAKDx0nZD4BBxHUpNKfoyRZqy0BLVGsXS8HKA4M1Nvzg8VVmrxKH3
  YehqdR9Sq4M+Qm4v8tnn8hlQS5psePTrnt4m1KLeCP96WsbuMESMw+29ncCtVRIU
  3zZFaITEj9e6VRld04n8T63UAZ+ZazyrNYDdX7fLTyk3CbHxFEqQvCDCwRrbOWrx
  vPJwajPfwNWdJCFazhh1DVdiDmE4sNg8QHkrCjtqlRk+/v1W+hDXtsJmKzYGBW9j
  Nxwur5XiBYav/NrwlifP2JWqKdJZ1eOb8dfJzUCMndIEqbACAcammEiQPKDnuJ6b
  cfZaS2OZeU6VIcuer2l1A/TS0vxPrGHYOTxO/Esa3lNZIpSndN4vm1RnLTXA1+ks
  aLnkCUrMWm5mdlFaepUaiBtIzoTNFCFXGrfBSDMTewpXKj/9oGeB8gZMQzbFlurd
  jNtn+sUeQZ8H+dwh2CwpafYmc9tJbubo80fouKkKUMFfdoxY2GT6JzvNgD/+bqat
  lwbW3T0gg3amY/1KshdwqOmHDrcwhIBNhQMlKfXZqqbgjc5dHX3uHC06pReSZT7l
  TMJ3RhVLkf83g6179pf+FE0iSJaFQ50rVTQxkAeTgKv+GEajcnn5TG6QJlt8J9eS
  S/omppovfSn14Jv/f/wDLWwtfHh5fJ0677R2T8NptJvX1bhMm76QyoFzveekEozq
  yTtHc8vFjAqfXo9rX0OqMOlPCcAsHDU7xzyhx+QcFzRFF0harZ7jXHkxHpYlQwuQ
  8OOg1I70sSg6AE8DXmCmLJN+tsxmIRT6QuEE+uy4MAuMb0rPS0RSrtKyNJmxSpVJ
  HTSGLv91w0GWrvV++3AF86PsXyPHKRUmd8KDjP0yGvNsKVdJi2KOnluc9cFYANEH
  KOZe0S4T201tKi/wavrVbjRMbdEP2VonzcVQw2pwf1uG85CbU7KATRx4iAlcG5x0
  TfSD+hzSu5RCfZq2HsxjimvwFmYEBThol+OBFfph3xhPyU4m732tAIEhWxNKmzpR
  DODOobovPAA2K3YzTm8M4WB7oXvSu89YKmSwncFfJkDcARsJ1/O/6beRsSE/3ETS
  W6cy0+wQOQfgNrCBA85SHKGa2N8bXs/81d56c3skeMu9+61fGdtwfiAWAquZUN3p
  5hxfiZbmn+Tt9H/SkgWQbsMX+a2e3HJOUu4OSLA74WHbSVo+DA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBLWUdn
    VjZEYXI1VnlpM1FSMEV2aGtVMjlNZ2VNTkw4Y1pNR2ZyZ0Fib0U0Ck1EMnVIVVdu
    VG5jY1FtY1kvdWI1dnZjeVJhd1VyOUEzWGNEUVVDczFCeE0KLS0tIHBJK3pVRnpi
    dFYxRkF1TGpWZGUwWmpuMEpEQ2ZDMXRLN25ZOWUzd3lxTkUKZ8JMDyEaU01hEnzG
    3Z2rO73Zunhl4yQkyCQKdgC7qCGtIqBzxBewbVwq2rDXlDuvcsUmzfqB5L8bktDy
    Vbe/E1uDFRuoQ7WFQY9HFpaF8xQB8iXXs0k1TgwBkZuYUgPmZxCqaqJF5FXCbfH8
    33Ko0XOjKkOajgzExspCL/iy+Z7tik5bjyXaJhJlGEdcBH9n+NCZjO4NcAIndWWD
    DLdd1DH6GXccpHCuJ7hCjstvrLiH+pRJ+G/O9aG5bFQc+PLkgLZ+N7CrLrQToh7X
    79A8i+fvLyby2hwBEKdsS3pdCFaAfi7jESfVQaKhh9fjLm7HPZCeLgBIYNMZyRpQ
    KdPojbYvEIg0pklK9SU8+4LFAwwUNO/SnQo0JE+CPnY0lShDS6h2sfvY9PlxgbLe
    SzXw2Rlr/qcOB5FdbOK8q4VNua98bLVW5v32PubrfLNurLKjOaHpY8k/IRrDGOFU
    hh45PcgH0ccSlPvDPvnOP9kFNSl4qjx9EKMivl2YY5+9XeTOo6uvrSa80/1zQnYJ
    h7gz6SJc5RgRklJGb2wuz7qrPm44g9i3cLUrdSEG1rx8JhXXMqT+FlCcrCxc85ZT
    UJ9G8+zUY5kq0A8ZT6rhqA9earwwB+dws8wDrzZslk5Pc6gnJWOGKem3ZmSWH5sI
    U3kxiGOVqkJexLJw6JKVEUeIbl8t15e637R2WH5YPgpf+ChAJMGBEKfkBAMXz1Bj
    65nAL2WDvLZPtGs5li+vNtRYxS5o0m+zDQq4JGcyUIa9Jo87Pfq7qJDfFVpjf3QO
    BdhudZ0DXjucuSTSEYAo6GaGaYBtFT4N/fHYHGjxJMr3Cce87k+ZmUOqyXwBkkQv
    s7cHCEuHm8JxkoEoR4LZ6Rf4DIHOfnbSbpYdbBBhlR5IELYjsjccpp7eQ/eggtNT
    T0i1DVkwCJLHWqumPgzYWhPGJuXsjwF70VQnf7XpoLKUYKox3CzoHLBJgqkeirce
    s2GZcTiyykJv81b48bcZw14Dz+Rm3PhgR2EDsmSDmIvCEk+yGhBxjOuL09pWqrhK
    vV7KL7+MaZAV8OCrpIgT3qrzjkf8Jhcy+mqWpYRuYLXUcaCG9WssVULocVf3rucV
    9JKGFgV6Nmp2W3cmvHX7IUt/3vxyXe0Zf5JqThmSWP5H+qhWGroAQQnjfj5cSE0c
    DHxTr2Z9ExjDU85FC1R5e5z6EeqdLp0hxiTm4MGk6DwcVikSPQWyslTnur664H//
    di0qQPF4fOnH5VjWWi+3w/jvpZs1tobSGuzsF8lj9gNt4UhC4ukqaV2dcZwbBL7M
    POqkhGJyKhwWWizNqheMUUE9cfHnZZvgmbwk5pAHDoA4OHk6g4K4maOfoT72fyAp
    nuwavGeW4NPrIDnEmxmAzLmfDdl7SjN6Q7f8Bi821c8rqUrXtpHkUWEUWj2/sOK/
    jAhpF541fz/epNmM/2d8bSB7RmEDKPz1TLm+5Z9WydvAgvMxWeZ36dJP2el+Zg+K
    Xg1lQNhPSc/twgP7dsD0+6Z8ChpTGToXrzRHhbCfre6HBQ+F6e4wCEnwJrstx+Cm
    PCdIdpq9A+Hs3ZR/7e1NZBWNvhT0
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJsEJm9mTFwGI8xyNPI+fI/8FpALX6hcQaTKFPNUHNEUXMM9Pqhn14LeX5
  zpGHBqfYIwvQn6PV+0eBkD3mnyogA=
  -----END SSH SIGNATURE-----
