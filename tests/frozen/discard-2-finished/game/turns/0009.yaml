pbem: turn
format: 2
number: 9
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: contributed, seat: No, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 5, 李: 5}
  pool: 4
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [Zoë, 李]
  aside: 0
  to_play: No
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 472734c6c5ee33cb1a7e7b6a0ba5fe49
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 97997fd528ec0826d7354df657a14460
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: Zoë
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 9f7192dd55e206e5084706d9f4996d83
- seat: 李
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: a890191427395d0d6c2521e1a9d59a53
rounds:
- round: 1
  leader: Ada
  turn: 8
  hash: 2f9517416c892c54177903710c6f0fdff11e8b180ac0ba6b1444356e3813fc4d
- {round: 2, leader: No, turn: 9}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 2f9517416c892c54177903710c6f0fdff11e8b180ac0ba6b1444356e3813fc4d
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: No
  request: 3dabdfc0e6f50748db84a78e05eff053
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 2
  digest: 201d2111e24eb3852f5a4d5b0f149a7a6c9ed3259f3ac4cf3f65b55c775d7888
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBzNCti
    bnR4eWc1T1lNM1JYRkJjM0cwUDBSL2RGdGFDSE55ampWVTVheVJZCktQbnV6YXd4
    STFEY0ZZQzNIYzJLaVJMeWp2WGlqTVh3bzdBNFBTaUlod2MKLS0tIFZXNHp6R0pG
    eWhUT1M5elNCNGYvSEdjaTh2Sk5ZbzdyZ25FR1d6TU95YzQK3M1XPOMFzwNYmp30
    lDECK4rAd+GZf7nCUblsvRYiwPegCbB2edDfhE8HbZWDHNhwbRYA1ZnwnGS/B6mY
    EdlOBGitg+9Pbao3XwbxfVpHqgt7tiUmSVQUut1FWc/9FhhsBFoiHAwAdUC84Iq4
    OUjnkDC1pXIYs8gXtGj+rBeiwxGB0wZpvphg7ibi2LACYqZZPEQ3Yi3eqTwj82p8
    S2/aBz7IRTlaz8ifF9JaTTlTIaP47/QgeVnE8steuQ15LElVFtN/NfD7cFyuyIp1
    Fz0+0XgMQba04MzXCxmrWnBvmTo5wemGutM=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgDeTC+49nhPmX1vq6x1A1JZwaqu
    cvlzpbEL1k6nrq1t8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBkVLYG+ZQ7NJrz0vU2qlID1BMgQRyYYyDcbPON3gfiXQzSsNx5+PqtQvN
    Z3eTTvqHOdly8RrbggUHpscV0SHwU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 1c6d7a19a714991d4a3b0ffc7ed7bee599ea4ce6a168340e876a71f205aa9f94
    No: aa9e325aca08c18b66810b41c0dab37abfdd9b80486b4c8f90274c5eb0ff8219
    Zoë: 89181bbb9369b49853e08b8d98a44f2c2a4fc64d8f4ad270876e26679e7c7746
    李: 09bcc48b6f3cb38c7fb5e3ecf31666148d3764c6421ddca193f9dc41daf6241f
  snapshot: f243c45e404e6717ae02a6ae7cb6650c27703af9ce38d01d0aeb6e188a55ed7d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBGeDV2
    TjRHRGhMQTZCUFhZalpmVGdoaGxWV3dzMmJ0SG9WOHFQYTZPU1U4ClBCTXJkZ0lM
    bjY2d1M4clMwRkJLUGZ5dFJtUjNlSmlLeXk3MmtXa2QwcWMKLS0tIHRsL1JDaGx5
    ZEVaOTREVGpFS0JkUjUyZHZRR3RzVzZZT2Q3THFDYlBxdkkKSHLOCUenVIeek24g
    8qKN6fhswECu4s2wP47UCdw25epF9Ud61YQA8CoAK/QSHIXqlyyJTpDkKYciBLf6
    24DOSMmY6lAJnhc3OHmp+/0BNHtwty5oaJMkOph0yZpP/Jt83VLF/dUQIRn9/nBh
    dCvCp50rUUOx6XWv9+5qLCUBTZNRFyUpnmU7WFcImd5+ms+zvK+bXTYTzVqXV2H0
    q7M6pTZxshEcPH10OgugVWXcs2oVJakQlNursy+MdAN93lNDRamGrUXx6WleLJHh
    Q6BBS10yHp2Wn08EinJBxiSkzM3g7dsDbqL6jZbAfUmCtKHL/fGNLRjSE/IGc30q
    HsjUlAf1/107d499oGFOBxOnJlm0f+g0/yynMxAGXLhrWFmSpehATrGJGZUHv+PP
    0WtejB6vZkrRPVvHHXJ0PvwPEe5odddyVEEUyypGmw==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBwMkkz
    ZFM3dFZSeGJwaVQzTFFJQTNRYVZFaFlUNmwwd3V0bkp5QlRwL0hzClFoSFNBRkFE
    MGdJdDBJVDJXemorNnR0U1hyenhUU1g4aFV6czJiVXlGMHMKLS0tIGZUOEFQRlJL
    SlVMU0R4cUtvMStEa2g5RUN0dGdZei9sYWhlUjcwYXRYSW8K6Npa00GFjRhZOP3J
    wmRgao5dn+zzGoJd3bdhR2ALCJnkJEcD0mIutXmcUpFf1E23HGd3oEiA7Q+95/R3
    dz0EYSJWBQOPYa1W8o3Jr4//IyKKDC40WczbvxNNTHyzq10iv5PJ9mRan2TAhAS4
    uwoTJG0v+ZucdrWPa57mb0Fv5S9pz6vD9Gx5h8P1L6qcOMh5kixwkbspe/cEx4lr
    gXQAkgM6FwAHOdZCKGWWxNRrDUR76RsiMKZ5QILkxMd0wBZCll4lCd5tjHUCSTXo
    +jV9qVBbnulTUMlp9LjmUMHhd2YKULOBkcBcNwAR8vXMWm3UEd6yu54RujJ321+v
    duEXkrBzJuoDfQnkj7mIC1+l/kUaMcABTWlNL0OVhXs0+qVMt4lpa7bneaJVNPfd
    AxaLUkRFRFAjq7IEUWKwbRs50nc1ahXex+72mcmk7Q==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBzYkox
    Y0VVdmxNeEhYUWVweHJHWnQ3R0ZQeEx0VFk1MHo5bE04b3ZhZFVrClZ5RGczOXRl
    dnBxQTREeXBTRVlpNHNESS9OaHVZbjJ1ZmJwWFNkQVdFencKLS0tIEYwakgwa0NM
    MmxJTDQ3VSs2WXYzbHNJSEpkV1Q0L3hKY0krS2ZMVjFGckEKsyJWZdinWixYOElK
    /xZCk+oGQ0A4trm3hcmPg4XuyiWaKUcZ9AthKr54Nf6NRq9AJ6LEBbqjJ+o2YTxI
    GpMyU4FF0JenFtLvNKBqT68rStgMmYnQ3cBLeqxO4/RkP6iNEs/jHm9ycAOjencj
    2Ojk/yt3bqEiFmLKWBDFAcX2D8VoqgoU0CAvrx/AI4Zv2MqnL2ttJ5a7DcDSnH49
    nNH3MUjiJcFxOzvxMW0ODLXjeQYyzsCqvnLkfvLJdQ9SunFHfV+b29w27UuLZZjL
    DLPR3lJeUpvp72ttkF+xKiYV/osIpN8J9zmOMiDMTa0UcCrn3Moh4Tam2FUNKgeM
    V8z3mkS6tYRdx1qTzfSmiKL1xsTuLx1yYRnoNrrDMtQqcoGO1YGaYrSWjA/yVH0p
    FvCrW4YH/hqO/OF4xF93HFV8XFoNvr1pMjtspZ/5A3DZsjxG8fjT7oLA3A==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBESngr
    MDJPcUhVUzlNNHZ4YTBZam81OE1FNitJQlZKZzhVVkwxc3RqL3k4CkU2Vm40UENR
    dTJuZ0xmVWNNOEtYczd2dThJQmx6dGxacEFxYkZPT1FCTXMKLS0tIHBvUk1hYS9v
    QUhLK3BJRDZNbk5ReEUxNDVjU3VxS1RmNUJ0dE9GMDE2ZzAKhdc9Qitv9hmKo4AE
    74GDp9HcHoz04HnuwKNLnk4DlErSSwjokjbOcwPC0ub8+gIqXCOfkepaD8eYAM1x
    lDGnwge6R2maGpw2jIswtCISJCUzeAO3TohldlWs8Qd1lMwT6jff+8pztY3ZWEv6
    Ujk91CrT95H2HNkTdj+hPQmvBqE4JXDDkSYkPje0uhaDK7yZxzKg76WDynuA9Nu/
    eHeQWm6RKhHitqbzGPAJ0gMAISbys2zElqzHbprbWVZ2lnXEG+t3w6rm4JPDPeiY
    jFi8OHKXyLLEnFakwjf47onIgc5LpuGADst6kijWNQnhvQEboRRQhWlcQPjHJYHP
    HmWDiF9XRL28PAItJ5gglA9mI2AC1cKCMMmSZ8c57dVw72Gr7BXdxFI1V0pO2zvY
    BFTSYhQU8QCTayKbMjPcweis8ahT88V8eVA7VHN/OBGt/XNGqId3C8FNzg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBQQnVq
  MWpHbGsxU0VQaGpYY2FzNURGNmR1MlIzQWdiN2xrV1JFNzcwRGxFCjVLb0ZKUGpY
  U0JhdVZwbVZrN01GbGJWa3l1OUJ0UHdrcExQYTg5Yk5ySjQKLS0tIFdJZDd4MGs5
  NXJ5OE5wOEpiR0ZELzR4MTdCL3VveGdabVJvdXFQK0gvU2cKLvI+3LGvz8L1LfWx
  vvReAkNxpjEiZzT872nOrfRSrdgs2iE8HN5kKoSBRRiMVRUcQXo7EBoEQg7XcBig
  /VJ2GNFng+iqdeljJUoFr4LQ4HgaJozMnNmi3nLR6MNBe71FWPkwqxErHmPXX4V6
  CP+GL7U0WuS3nAnc8rSwNmSLa/nXJ1IAwKTfWmDe3MvuFoMYHF8A0+4EdwNfbDM6
  AdjFSo0wuG8ZP3tx/+nrIUEyeE5yovJiQLjSs/Z44jPwSHU/0h2ZdAs8HMXrwe+W
  ODeyZkdqAiwpXEJfYAft52wHl5YyFjzj4mjD6tJOJMTlQfSvb2CJsfMyMuErwCC5
  g9Ob588uufUycaI7C0DhXZqSg++YenpMZzuGASOvRJkYz5k0i3WSVy9M+NVP+1cI
  CpgIKj8hxUPTjxj0+AEz6TWTCetArYA2loy+OY80DhyKBwPQc7Rt7dQhwcnzYh9W
  fpgTi5c3EXZWPYlZlS8IzMWbG7uNUFEwTjkYOy3BW106z9nJ9VQ1oTgIgSIl07r2
  UZ5MX/MaWfJanoJ74UNRBAuW4Dl7MBW6+P8h46jMwdaJOmeweouxpQl3zSTDr2KL
  6dJMXAcn7hdJjEHQHmGKlDyRoKMNKFX1NVQ5yEgkQN0YA2tCW902uFTN6PLqnVvT
  7DL3akT02PUtyn4jfodHZTXogw6riq8uBz+p0RcVSQqDCmm/MuxeAZFOW/fA2W+i
  H8Bh40EVpRLnUpyBHNpu+QDq7PnxKaYECnjGZfChMWbVLadJxmYfosNdeodsoAwk
  ThBYZZfh8Itxooc3c9eDxHEmKx0TKuL43eIElWqF/le8wuybybAXluhGsUN7ke8S
  pewry6KikpHDzTwKfBQ8PP8i7VcfQ+Ckc5JB15Jx1gtXJFU4KsuxkZLWGFLdip+/
  Tg7VQwEMIGSOQxgBhqLBm0jBN1KDE/llVvDp43RZ9T3ad6OG5/E2vNQTH9lGTvv3
  3HP6XlaQD22XF8EQjYtC7eWXkd6CoV7PT87QGEEYQujDlCyvEEE9WNA6iBgcoN3y
  oo+o2W6lEBmlPYC2KvFFh0nLb8aoI3upvK9t8xbyh/Hxw6FCs/Q1aRWEFAXtx0Ne
  rS2LH8YIaib7n75dLTlFpLn4/0BbPC/6SHvLYQw5Xih8SOnL3N7SR/hGSniy4kYF
  IxL6kLvyyAgo4F0f2SUHQa4EY7SBRqZT/OQjYcY9DdUynTtAQ/FWK3IuOTanMo4N
  og8/on0lH9KFnMzyZFxxvy3mrgwRAzaVyKQO8YaF2XvnbE5h+XiTWHUV2JOLrIve
  lmus154rM9wQIS2pCZuhL0fAg4N/yYikHrsJDpay5ruCMz4JH9/VeN4/o6A/AiJk
  9hiL2KXZL7Ekca58YU0u7gMNr5Rqo4iYiaHbTy8M7t+O1z75gAJvegrFV+1MDX0m
  8XhIrD/XhoQ2l/32F/TdJCclqI/n+fbe9n9gC/TxOo6l0H5gGZPtgFHm2AQS5+LY
  CEU44DZueb/N8afKMaVjuoTD8ximNkDcGPGwASRZV2m9VQ68hTel07K1wH1NbI5Y
  1t7AirlANVxtIEo5ZISvoHnA1fx462b3BkeRhrQ7Dbo850vCxi8TNqD3fqfiukvU
  ttiOZX4QxA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ90An2uv/wD/fZOkfMaCwPRhSdgLvSBRyQ/6ceEDgr1RWKk7JODCnMT2p
  f5xW8fa8zSO7+lLQyIYoo8vH2Vcwo=
  -----END SSH SIGNATURE-----
