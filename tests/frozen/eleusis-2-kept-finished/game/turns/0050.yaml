pbem: turn
format: 2
number: 50
time: 2027-03-03T09:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [QC], no_play: no}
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
  id: 6cb97539f76251e7b6b226febfb92f19
rounds:
- round: 1
  leader: Ada
  turn: 49
  hash: 1704ef1d7c25e59ac8b2bce40184334629f4b0d7c1b2a9ffe69f1b60e09ee1cc
- {round: 2, leader: No, turn: 50}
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
previous: 1704ef1d7c25e59ac8b2bce40184334629f4b0d7c1b2a9ffe69f1b60e09ee1cc
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: b0dea3da3161fdc208d055aefe13d07d
  counter: 1
  seen:
    turn: 46
    hash: 2d0575beb89db6ee7a2a2545c48380753290a8c4a82b5820168eca09f92bc220
  round: 2
  digest: 5ce2dca30f96a8c80ddaff4377544e71308f569206ae9b5afa62fe1b60cf3de8
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBaK0JY
    QVlvbkdtVU1hWEpROGg1bzVXUmw0eWwyYWRrQ1Q5NVV4MVNZSXdFCm5FeHVUWnZq
    YWVaenpyYWVnT1QweVR4Vk8yR3BUazNPMnhBYnZZQmhIUWcKLS0tIEpQTkRIK2NT
    bk51VXZmL3lVKzBzeHUzVkVxbU5MWUM5S2w0Rk53b093NWsK5O9QW04FnmI6vSGN
    GDkMwR+Ot3uiSVIy/ydTEPdaq8FRmsr1QxexfN6+WV0YxORcJrQx99mv5SzBiatQ
    9+M29/1EpPt6l0S67Hd3rOZfHJvw5+f0noRs1kUNgCAjVx0PaD+Vm1XlyqrZ2XfA
    u5WVLHg0o2eZTH8zxudfaSI1vgEKXtWF51u/p8wG+cdtdIjIrVtzv9iPNnnHrD+3
    mHyPvZsOJDEXwIQ33ypMhv0fe/RQfsMClhUkB1b8COun5+5pFH6oIcsPQY5oVPqE
    vEJRO7AYT7S3AATKuhiTxFoLyWitSxw3kSuqQRuCLtW5ZW34YwqbDQJyQ7LbylNV
    D0Qp5yimYX8b+HvsGoI3sO3EvmMf+w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMGIu5xmGaKuBce2A3LMcQWDxFl0Vc0l9UUhJLv21wgNyVhbD5BdoPagAq
    i0/lxoDwYnoZLbACJYc7QDbtZPOwA=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 8f9148aed28dcc0337e49e621fd45e6736a933f69e9e151f92ee366803c4f874
    No: 0ccb84f97d85fbbb5d6ecb178a8f860d698e4e562769a53fb8d955d9ece1609a
    Zoë: c1baa4f33a673a956085bbd9f9d70d4c6addee73c82742489a21eb8831263e76
    李: b9f23b07c6ab6c1b45a26b5f9bcb9b16d993938ac3b1307fa0a75070960aa8f2
  snapshot: eee2afe2a357114c7cb6123091ce43d9923e89ff5f16568fc8f72b6866ceeef8
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBOSmFQ
    YmZQQk8yRHErR0RjU05laktaR2FMQmZWcFg0aWJadU9LZmRmZ0ZjCjFMcTRybnNH
    Uk85YlA4U2M4QWdTekpzWUl6YzlOUmdpYytrNXhIUVE5SVUKLS0tIEFDdWZ4WXJF
    M1FGMzRIbUVXWkQ5STVDL3lFejVDUzBGOEN6NURodTlVWlkKelRlM0NdltUwOzJL
    /nnV5RUGNcMUSQu4t2MHd7ZEVqnpEM2FSyteIdBey9y+n9nnwARaoQ9+kJSYuBYR
    PrlfbvbhJbJjui8iQGyN5z+3uPROaL6zemkN6SAftX8cqk1mCO/7A1KlYslnetuI
    qfs2acUirkzrUs8dHzQbgotg3yU5EAiOi3HnrSTIzph66SvTP4fs50Z1FOKEyJkB
    cHPyaUeh2DOnd255DrDOz4bnhMsg4aH26zah6J4qvHkq
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB2RVRp
    YVdWU0lRVVNPZG9BWlZWd2xLMzBnU2ljUnZnM2ZTclM2aE5PL2pRCnkvaWRxMWhF
    eURlUEk4Q0RHeEZXTmcreUwvb1AxQ3hDQ1ppaEJPUTRlSG8KLS0tIHZmZVFJYkVC
    WkV6N0FlK0JrVWV4UEhFWFRjRVV1MW05WHB2bDl3eVJjWDAKHE5Hih6CxPJMGHKO
    xdr+jj0jswfwK0tKhMaV931p3wUt/mVlekTfjETHrooNEV0IOLCvYD1oIEJ/DYL+
    khQdM9M+W5S38CWkqJ29cpfnWWPd3MaY5SD8TFOM4T2QSxRfnvxnXQCyleQlBsFe
    5Ebpi+kYCm9yizfWVMCjRp/w6xwP/kUZl4SpwEZI6Sy7/CwT2N2DRpvEH7JqWE3S
    VSN8esEtiAu6QBRqklVFqg9k/G/fL++zSq9LTzfgr+TTVFqgvgqRCP/zLPuafTzi
    ZOZbH92yY1irYZDIPMMkeFXxgxlsKNV3Pgk4zY9ifgV0jNSb9/jKbVqYrTFPVwCL
    7TqKUdVcwG4O9NugtGBzn7xCcr1R++ASzTGs7XdsszjX9nuTTlJiiIYF8MF0e/wL
    ypmPzzjd7wr/N6w54kfdAJKGncWU159RKagQ9ZrP8PQ96WcB701fj/qOUlBPP7uT
    3pozRnEdEoZR0W6UtGbrG2+yA9AxZ3u7jfIj3Wz4w+nFHtkoxEx5ev2CGFj92AFs
    Vi7PxkP2lBGPo1p/dfRBolkhSsLAmCpAGQq3lm6CRKTLMzjCIUkHL9toaEempYVa
    kXDxb6htP5KxTvKkZhBy87YBEBCpg3UKk+wbC8pTLWqznB5hcw0aMAJqn8KXa7qQ
    EURst/1eOICgy5xnaufsvPYvmYHsuil1Tt01fugHr4Zq+bsJVOASmBqbcorB5s7w
    JatjysD5AVnHaZNptOjhxuIczvplQdl3EndlAHbRnrwHAa/EupQoiiWfqvClxHW5
    dA3ywGD6FXi3VuEV25N25uB72tAgh5JsmzPE0mXvi5+Vv8fDxEjZZk2dZ5ScSEo+
    9a2pIx0GbF1YdeZrA55/xgNzNZTkyI9KwlGv8FPdC1AcnDUqH8zoLjnVkMd0Q33a
    odJL/aLKfP0lLyI/4HmWOkbzxInUhWl/QsZVUnPNDd5/03PSsCJfc55DQKh0lyQa
    VH5cr2kvXEnMJn/vfKEjo5h6uDuy7vr3STc471bpMz7aMD1N8t80/2EYkLxvKJBV
    LzXwzoQZpCZ683EYzMnGB+MYNR2EDBQINR2L1K/X83PkElBxwmwe0ItTQcNPmRZG
    NnhWvCDWfalL8cg9MJ39DQflU5Nfn92MhTv4WGqyTOSczCZkuzXuRTrpZNddTlr8
    9b9PC9Lb4MhFDthGS7cCGrrJIhRQeoqXGYww7zCFWyauOVxkuHDlwPCGmy7acPiZ
    Hl13U7MN2Cn59rtPScLDP9pzfaztgT8T0T1yjmvpmmsf89r53kEyppizgMuwmD/d
    iFUDsGLRkLWOY25lckiq0CebVUuY3rMKqIY57lGtH9AJO9qtfzSW+WjzFkO9V8/w
    O/3KWCS1GbJ4OU/sQxOo/ZDMH0vR4FMWamnmCwV4D9fGyNupRcK46EmmfANPF7Vq
    X2vaIvr5zOm/WJIiQbUPE+t/7s5raSQrqIANExDHdPIWnDcgDRhQnIqi/8YvnLoq
    4NdLch5g7GbLaabF43L0vJmur1aa3eZw6A56Ssf8GDujky1nTQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBHNlAr
    OW1uK0ZWeS9nTUNGbXFBaU9mUTcyWFFjTG9zSzJXcVBadkRQcjF3CnJkRHR1dVpy
    OVJkWWFEUUw2WGd4NWlFd2EveG9DY3pSWkZndGZ1UW41cjgKLS0tIGRrc0xsWkhs
    Sko0dkNkOTVCa1dVV1VRMFZ3UVlHeU5ZMC9HUDVNNnVrNkEK1cRmFludYGrTUVWQ
    /PS8x+JFznj5pzu4J2IPdTPkzj6EeSTfg3MrQ2PCOVQmGwHGrOKrg2PBOYl8uHk0
    uVLXKr/UNRrpWa8tR2SB9t6KPyvJK6SYrMDjFuMVnw1gfmQbm4eD+6Ki69nKwr58
    i2c4KhytwZMamiSUq0Matc7Mx+Z1fjn/g9fzUFHiVL8Ziy9AcIHBFF4SHM9T2Wk+
    /oFzPheO/MoY
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBGeWhJ
    YjFVMUM3Z2E5OERIUkhQT0NPN21DY0NpS2xvaTRwakR0NDI4WHhJCmtWUWtNYUNt
    eGxkQjA1WElTakRXenc2NEg4R1Y4akJ4VGpjSW0vanRNMkEKLS0tIExvMkR3VjYz
    OXo5ZDBxeU1ETmlrSHZYWGtGZlpUeEVET3k2dXRFandFVmMK4abJrdUXEKGDkmn4
    XxS+WO41TjDePDOVqjfWgcadtJ0DKOqLW6J8gIcAhp2K91jpv/POl8NfmuJKcBTW
    6yRKampYeHx7jx6amfGaaM4UJDnp82McdPGTi2QhbjsegEutSanH0S4urfYMi0R/
    EKiJzsaz/ED+xGZcDKkqKAKXpKx8RiT2UWLbPPgQDPG3gCnuMTfbpEE/KgJWY3t5
    RFD/ypENAoby
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyA3Q3U2
  MDRyM2FIcHh6U1dFeStrckFZajl6aXRva2lCbjNFRTdLbU9NYkdFCnlQMnBjQlEx
  bHk3V29pUnlVUzZJK0Z1NGkvNXdsVTJlQnFtSFZXbElQSFUKLS0tIHBFVzhPdy9y
  OUZOK0JPQWp3QTRDcis3NUpJTEtYQXQ3YWRFUE1MNjEvbUUKxHP8UqkdtBB1++36
  ruFjIbKxYbL2jjuY7acZ6+kiIkMFhgqB9UGgBhDe63w9+pt/u2VcNpZ4gcBJkvzK
  vDpjYg2TOyiWjkcZuu5mPCl3HUBwXKx13gkTfB0CxPljmOaFHQk5BQI5/W1ZDbJB
  RW6yOiiOZINFru838CqhoFsOah9ZpNVgTocA+GAW+IVyAbGsgCyD7Sd2kdtXePJ1
  fr84TqlA86pDaPYZuEooO8wSDWF8JfAIJAwiUChlJX4Pzp04t2/JGYql8BxskJo4
  YP5jbgp4kWsuFqBPjdVrmKxjzBaTtGX+mPp7eH4KRqGfxxKOYVZntQmdWitxEq/6
  po72aXUu2XOKOdAeE2bvmsvzAByEri9uiwFsrw6d6U1R+XdOPVAvH7qrQCdLdBg7
  d6rD3fYWgWMpM+gVVbUh0MM/DdM4D84/hWhzujT8hb72OBHDZm0vCTwb/LJTkP4C
  8TL8oKJK8T+iV4/kAD1brVMquOZizFx/MkgEcvtBQDQu0E4404ygDC4XGS7LJ1f6
  D5P4oJhd8maPeIuUDVs2etn8PQFF3EjaLCPQKhDg+aWT1KWzscuF9juRmzivxhxW
  63Dg9BZJj0J1H1uckjMhJGNSDN30Duwe0+tlKwS9nbIkznXtds+urpPJgVeIj6vM
  /BIhpDb5IePVSfAQ8gGEJnTgDLMf+WhpOrqNOt+YH3UZFQQwuypoAXppxLjNv+eb
  qoAziSdFrpt2zWtb8U8i2Yc2xperdvt2VAMl9uFtI8H9jOTDWEHB6jNNjGBxS1yD
  6RLczhCcAXer6LjHpiOJY7ABJl5H/b0HpS8tFAlEwr4veX5QxPwKGmfqmY0UG8AN
  c2rn+1bebas73iUnqC3G1fJX63bTyiOFyLqtbqlSMeZDiTE70fKsP13n6l6DbocU
  0W+4YylZNRZQR0Pe+aaEdhQDuU8ro+Za36rxu47eUSrpMIeWV5TahDydExR6cH6g
  52bYazDTAsAe6ifzP6yQd0oA1yby23gu9On+MRA6pHkmQSe92AWvq5rfzA/Dsw1H
  LCLtEbTkoEQOG+odXt8t8gdtuwd7qcvj//dooX1CttFC1mKUd6NzwY+U2f3dmLW2
  o7RYDRhqKdEKVv/Dx6bkJlXw5S5xeM+2mQv9u4JhGn8NyAj0z1PHcA8zi9bWfDss
  2xz9lJDigfW0zkhjCfaCminxttwI1+QLgnsa/C0AK7iXKiQwl2LT1XyUxAzhToAQ
  Y24UF2BH9Voh0MStxCIWay86evamXrg7ltNRzOt6Or9Ib47ZFKXoz1kmaDxBvOdG
  ZVmvMM/i1Qe0DIm8pghETMGISRaVQA6m5ICT8bSmALeM/Pzu9RecVMosGrPRuyR2
  7x/pMol6POM+U+CKd6UAv4WJ3/wA7jvgFxqqXrnD60AxZ7Uec196WqGOhxuT6U0Y
  hG+Hk8JkOLQ+YrAntvTZWxxVIhq+8BlG+Yp5rNRuXsjQQVKHb4edrTV2H1I1HZu5
  79JavV7c6/bzIX0KFhtpWR002Rxh6edE/GhF9q1ac57hhd7qxi/VY/P8lcXZUIGS
  xnPevvEK7CdiUoA4upURto2SLDlaDWSdNQgMpG81o47eqqrlPYkQNxFTWea7+QCy
  ZnuRthiNXDwTkqZbmRFyKptp6DhEwhuT9upe+sAXocilUU2zRQ74hZvh/rAJ13d9
  /dMi3ydtRlnn+GP2Z9aMMFdOs366WPH1HfBypUsg5vZBMKBlNnFdbL9GF2ZG4xg2
  d3ldmqwSir1ORpeKyI8Ju02NiKqLBBQAPAtZVyb23mZuKJiC4erfaVlWQNNOEZ7k
  Z2KSraq7OLmQGwKi10VaVIj0UGAXJTQL3Q38FberAQm/1+IXKdeBls7cVcfB/vXK
  P2QbgZYg5kynWIb98W8lQW15vDdHBMkzZh75ql2Xxzu1rfzC9qM36awX29uzcgG5
  t+WsCwd3Nhm3JHFWE8ZASNNzP0MlPvO5mSg8nBAr92SSjngOgi64MIr7XOVg7UDK
  e5J1MVW1YMGTd5YGSw9D/TndsC4K+Tumf/iQbkXYUQW6IzL/RdLQcEHK3zfLyTYz
  a7n6BzipuTmLVxdXSruHgCM3r9vAkdGXGYSoCc4hrbFOJ1fTEvB4rJ1r2b5Qqwu5
  4zNXirwFgkCsbh9Go00jrNQJvnO9rVfCyxsroYZfU0GX57fWzYBNLEJc2kKkGvl1
  adKSvv8ngohqh95venWUUD/jpuAHfwE8i19GGV+XjqJ8bWUbVKaMvS+UC4NqdUip
  rVXlfWkSfqExYlKpDfRhmUsEMK/BulFUUUa4PD4uzSApRIILGkemK1OIwVgldmo4
  9rlhj+bWf5GQzSFiqVfWKtKDxWgvo6CUbKUeYmrYkOuPj86N6T2dCpog8bJquvfX
  IaPlwActhJmggf4tl5iw1kesYoMY4uKp59duFuXtK5YCwj5tdA==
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD2CV3HBve1AuyQf3bLPfODljxehuh8gEkHyfww0ZhaBtEeL5laHTPvCBl
  12K0Rs+GL9xixBo+/SwAgYrGRDfwM=
  -----END SSH SIGNATURE-----
