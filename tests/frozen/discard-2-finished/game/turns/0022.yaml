pbem: turn
format: 2
number: 22
time: 2027-03-04T17:00:00Z
round: 1
events:
- {event: queue-fired, seat: No}
- event: played
  seat: No
  cards: [2C]
  kept: 2C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 2, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC, 5C], No: [AD, 2C], Zoë: [AH], 李: [AS]}
  points: {Ada: 4, No: 1, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 90afe1b224ab3943d86031dec4e7ab74
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- round: 1
  leader: Ada
  turn: 22
  queues: {Zoë: {turn: 18}, 李: {turn: 20}}
- round: 2
  leader: No
  turn: 19
  hash: 7913c4d91d53631accb636d43bd7c2667c6c21a0e5e52c9ab42b65b9339c7dca
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: df7791a739ff987bf5918e37d6fe58a19daa09bcc5211089468d0f18156bffef
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 21
    hash: df7791a739ff987bf5918e37d6fe58a19daa09bcc5211089468d0f18156bffef
  action: {do: run-queue, seat: No, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCZqtFeMjM/JMC38rGOFLWEQdQpvUJSUi4ivZhp8MK7w9f5yZxsaV6TfX0
    c84Aebs2VGwf+vKVEzxxoLLO5jYAQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 3303968314499330bc883ce9bf2568a91d1b02356201e70debb06979d4f5a41f
    No: 96e884b5c238b5a56ccb9fedbbdb6b7b8eca4088ae9d4b2d7dd418edf511fe25
    Zoë: e800a3ccf3e02ddc54cbf3f65efffd700711006d9cedf7c3d087e31e2f54cae1
    李: 230abd3d3fe4e59dec1f2d40cc0b504e7bbabf195e3979386288e48102e417b4
  snapshot: 55aa4c03f8e91a56d8aec44d379050f546e01e555da82ae392fe632d907df22c
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBRcXZy
    aUMvbzVXaCtWL2Q0ai9kbmIrdVBPYXpSL09RMlRXRlZvOU1tckhRCkQ4K2tKRU84
    N2t1TWRDWkllWlp5SkpEK2N1K01UVm1HMTVmMGJTVGxVN2MKLS0tIFM5VDdIek1z
    ZXNGYWRDMjV5QkRuNGVJZlRGclJMbFZjTnBXaGt4RTUxMGcKXi9t1Qe3wDA5/2wW
    43nh7jvXBcKXhAX2LEoJj6Lj8BlphR4znRgeDa8NemasEXscxgMmFVYk/XKoN7NT
    d0167eXW2q2X8o90hE9ftzRXfRsznbCdE19G6O1+QZARiO/41+QRn/XR0ftbMSuI
    CcoqrktBeHShvbwlO8+BF4nMcllZ9GANBabEWq9gizWGzELvq/N0pnJPIp7DCqDh
    Rc4leoekio20DnPtL4XDgcPRQgiOvESTHsd6+N4iu0unVaN7KL9xrxQ1ZHC3AAqA
    +leK2xbBqtoECZ8LU1qJR9vyLQozHZch+YprcYBXg438+MvidSbhm0LV3U9MZSj+
    kKDcon5bbcK0LPz+bVD+XMKHIkN0JnmVPV1G3iS5ebEnnSmJ6pFAl7ZJ1UFjYZ5C
    B6iQY7yzbu2P2KY4fM4rf/sX635rCKnOWsyQVYWdr+3xx4kd2hsDpv40+EbqBWmb
    Wg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBrVjJB
    bkVyQWg1MDVUVUNRSGI0c0lBL2FXQ1BKcFRpL0hsaCtKOUw2Q0dZCkhWZ0tvYXJy
    a2VHamNQMnkyUmJIZ0NrMmp5di8yNlBDeWV4Wi9qOVZrbHMKLS0tIHJEb0w1aEV6
    eTNvT08rMW1OUXI3ZkNmVDdDY1g1YmhNK2hyS0ZqZWhVSWsKsEstOKBYepNDeTVm
    LFCknidWWctKASz8f+RB98e7UEn/hHt4VqnhzAoAtABVNPowdr/k/cgFNLQqZCHg
    Pa6qJ647ocEx1JC6lRsSy0BF15ixispWT/qN/4c/3i7GWlJlKMBjTcolR1SzmBBK
    iuTqX/quKikh8GqH3PJ/w3ce8mtR+YudsHCYGDa+vNpyAIwlEuO5Bv3jDKNabhBc
    kgBQGUzKEacYYd/PLPD0+VU10U+j0m9MbLjJQP/v/kVGiFkzi3kHTE5exM7LleGV
    pDU37/Auw4fHZ7LYCPfbKWqmuaquWYb6G4Jk+Bn2PpLNOyf9lgQTvvCD0yA5j+VA
    Hf2bLjtxXJT0LGhyjDVl4HIla8QHQSLWX2zlzDCl2gjqwfaVgK9fZV046b05BAJT
    vLdzuzo1sLabU37jmob80eIDeLbx2N50u2xWiCAgR4awzJ90TjU8EbM/I4D4L7zz
    KQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA5K05G
    OEdKaWppYXBIOFVmTGRmekF2QTFsQzk0OFJZdTRmdWtwUVNDb1JjCncvK1hudmEy
    Qjl5ZGlyR2MvcHBKbGFnT1JoL2hqUVhpVHpCR09abTRnNVUKLS0tIEhHNHhRbU4v
    TXA1ZWVtdUQrNjEzenozQ1ZUT3NYdXZCaFMwdHZEaFNSMm8K6FggHPoh4RuyU1by
    gygxBern+yOJOv4/9/oHSJI6kfnjTH77elhAW8QIXxPE2igRbRxKrQUq1GohybQ7
    WZkF+7ODDx/Pej6uhg8C/fiOCT3fMuShMXEdsaj+eFhjKHtbMD7prgAQqvkgeJug
    kxKlfhjfKFChWOR3HMmzl5Iil62bqzbXEK/NdlariPei07qQIVBBhsCeBZuwuFHQ
    yx4CaaWqqPzdOxUr9+8ab6JmO3MI870Y/usxBS/KJoca+2J9GLiLcCjCNOb5GQFN
    ZSzSddGEPw8p53X3rsyR4MT4ZHrRvVlUczKDTo/KfWBrX8TTAAd7dEZ+toNrh2pc
    iVyZfMpOMoaBVv7vQQKtZ0rtD6jX5yPHF2+nocVMEvTBWdGporkdcaN/ojx0nAyM
    +6L6OZHpGyLFGYZusgflzLKzUquTwFVIvZljg6h3noAR5hiFbs6Nvy+gko2Cc9zs
    3JJa+6BaPQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBZMExV
    OHZqUWVNTStmOHkxZWhBbnJEVWZ4bjBRZU9CUnpReEFjOGdPSkV3CnhpZkMycEFL
    TnBWNEVhR2JkRmF6RFBhK2tVM3krWVFxWlZTbFNpV1VqVW8KLS0tIE84Z3BzdkRM
    Q2JKMmlkWklMZVVxRVM3aG5pY2ZFbFhBUVRRdmQycGwrRXMKqhIjlzE74Tt/MAIf
    dQfWYCHw99Ktd1ZvnCx11JOuSKG86HGywhA+P3pi1ImmepdnhAFkAzziyUiBky1z
    TgR55Q/vkLnJOjp57rYNHKAsbr8xAKkSG4xV1RUvPyEzuaNcMhjEFpvcR1cx01xK
    h9IVcWfnGIgJGj/dPamhO6Z5r6Uwz3+cwp3WHAk1tJwVK8yeWOzTqbrhbabPQMsA
    m7FN3Ae8dU6rNL9Ue+7AKKodNKZAUwjpm0SJAWZjdxySE655cc+dVyM195AyQhZQ
    yrWey3RjkB1uhBstKiBvIG0Hk9DSe1MfRHUmELW584K2tK4nRHbQMxB5OUbnXsY1
    uWBSJc8/dqWX+v9G7uPw/NX6Vz+SkRCgbtlxJrrwgQ3/mT75qrE6wlpgV4Hn85gj
    6hD9zQqQanvPO47y9TPtb4FD/Bzgq2MIF7RbB4kwUE57QDI7vBvnTQPTBi3rY14o
    fTY6kolt4g==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBHNXFN
  WVU1RWtFVCtNdVJueTZhR0RJUmVSQk4vU3NpTUxnSlBwNXJzRG5vCjJEdW1LV2l5
  NVNCbkN4RVB4OWJIQjY5emVUNjVqVEo1NTBJZU5STkVybTAKLS0tIE5mMWp6UGVv
  RC9xQmlnRTlGdUZlRXRtbXA1ekdhQUpBSmhzTTdRT2FnZlEKAiC2fHU9DsI/ad1W
  fcu7obaDxdY3SV9YgV+U5CHEV7+2uuXhn19liaAKJ8089MtW9kLOQWgfhhwqm9sj
  cpBDED7TM8o8gM7TKxvHOVgzhHaCkVphycY1Vt8pPTyiM/7jOKd48LLQc8U0Vo4f
  Y9ZkffgFlfUs0xW10juKAjmTIK7YR3gPheY8TI3508uUKmqD9TVQc1x9I2N/yifg
  VkSgOwK8ZIU23E85XVC6zqlXbWUPPrWoqMDpOVCSyVc2dZABzT0w810cjcksU/MV
  tSnRB1wd8bOHZswVSHEPjOixkBP183ee3YptUknisb96Z0o9vrhG8qWtPaU1dxlU
  1qIdNo/vsvM2jmVioHM5Hf+i85vgBIUPZqA1uXmtCk8yB+b022w8JcdxKKp/0bAa
  0xddzU5n74BngAXMSWkqHAjgPDUFg/Ewzon6gQ2uH0Fc9lB+UBQroO6/TwN4HQuM
  bj/YaoWvRAFL5b3UMbi27YDs6DLEsRg+V93h5RP9m0ky+PFVQLO2Sq3/+fBFgvSQ
  mN2aDlIrq0xIQ29jmJOaugvu4GyoElYOhblw9FBqGXxsf9V8tj5lJFvB7DESlrTh
  kbu1VruG/f6lwUo30DAtSDQolQ2staVWdXPGCE3w75jOJlfFAmDs+K26D+pdkvK3
  Dj8bctuj+iPXOQTT+KULR61jGEKQthEOE49RDddTuk9ThHcXIffUkw2LflXYH2mu
  Z9tPiTfGZYPdfOVE0GMWZJu1rmTVAYyFw8lszVhqhP7lHgTtjPP/UQC5IbhSg5Eu
  pzED+AGV1W4psGIA/8Rc0DSp4vUKcetqjGwQpnvz2qnH7JSMXocHkJe+VDDj72CV
  NuF3/SyGjtH1WfcC2io5NH7qVZoRVisJPiZce5ixe86WZZsG3r10zvO3aWVlSB1Y
  I/4ID+xGEyzVtyeQqSyY8ZkO9adndk5qK3pWPtun2wrj2eMY4l3rYxqRiQ4RYQtn
  fzNb8A9dAs/OokZCPLq7bPauK5iO3S6WRweUnCktAXvCcPlemd2oEazZWLENcyeD
  IIbLt/pFFUhWs3fJm4W/buCSC4fL9AQHNJ0xnQiHpsciqQrLWSurckuneFfNrOVY
  sluLkIS7YAH4rbQyaqu2MyX7jh5nYxTbj0FgsMqbCjk2NTYiQPFFRZKnDFHOHHqX
  dFFEUyf4vhS4w1A2hboEF1FvT1LwIMOegrFf/T2qQIOrIHYEqvvjXG2t5JNu9PaP
  AKPlooDRBRTB9zYkzHU3B8sQhOExjmIzE3zKNMBSgUOceaEVksMMni2pY6v2zFCn
  I77Yh1vc3IwF3/P5CgirDUU607iWzCsVB5J08j6tu/Gysup5lvDhFv5qMCABdbjL
  WcjAmZneWpNLAUNiAAetOqFjgiCCu+4AMTtLnW5xrVu3oWK4pjhMLKrWgnFwMtrw
  UEmTFkRBqeqZZs3TNOSTNcLaws6R+ItZxwnnUTUF9hV1XZkOfQ0jdAyb3V5fxPRu
  0WB7KC8rTPqvsOC51LpcO9cv1+/gzs/PAxFOFlB/wVWz7jxUyt4pXLiaCPXQqhzI
  qo4UEP5f6Rgy1H8FUij/Gywtoohk6F0Tt7mJhveTsm8oJWQAUy4CQQi/VGHNP4nM
  ZFpxZMrKiS4hUfmu4D7ZCWCGySCiTucKFkn1D74D14CKifgnCA/U3VEow8nGESux
  nrAGk805mcS8aUAymEwfOL6Vg3SLw+9xch4jnaLP8JYicKbo4aG4BqckkcekrDcS
  wjk6JF4gxobYZ2xSac+dFW9J3HR/le3wo+Zcm6o=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJR8YP6y+ROT1AWf0w702BaT6fjCAFH/AavVHpwIO1hRBuIoyEtx3Ow3Km
  6uirKWKqgT3QNo+q626eeoES912wc=
  -----END SSH SIGNATURE-----
