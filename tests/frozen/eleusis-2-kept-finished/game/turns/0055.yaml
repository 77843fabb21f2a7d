pbem: turn
format: 2
number: 55
time: 2027-03-03T19:00:00Z
round: 2
events:
- {event: hypothesised, seat: Zoë, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Zoë
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 8, Ada: 10}
  played: 9
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 71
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
  - {seat: 李, cards: [QC], right: no}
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
- seat: Zoë
  ask: call
  optional: no
  round: 1
  due: 2027-03-05T14:00:00Z
  id: 9acb3de7f93ea6fd4c27ac750e486e92
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: f8f2d5ee53a7bb0f3b6d96482fb251b9
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T14:00:00Z
  id: ce74da173c0229a83855c86aa2ba8208
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 05d313fec40e156310223a4eff741768
rounds:
- round: 1
  leader: Ada
  turn: 54
  hash: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
- {round: 2, leader: No, turn: 55}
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
previous: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 13f651b306e55bf2a5a27ee76c8cea03
  counter: 1
  seen:
    turn: 54
    hash: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
  round: 2
  digest: af1af7fd4ff2bc0dd7036cdda5d5611f3132b3e019bc65e75e79be31d9607a5d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBTSStk
    alRjdkIwU3MzaUU1RS9yVHNzdzJpMDB6SDhPdGhlL3MwMjYzUVNrCi83d3FIOXAx
    QU5kdEhYTzlmTUpxMUMxYkhXUHlyYWJUU0VSMkpobG5jQVUKLS0tIEk3ZFptaFB1
    amJ1c2UrcCtxcnhYeVlPd2tjc0VCVy9QaGVNdHV6VXI0T1kK8acqUUZE5BPA9dng
    ZtjP7isGrMMiB6Bsf1/UIa7N7zr9aw7OVOknw8AqPOZIZuUKWwlnoHCHr59Pi1DK
    q+uK4oZtYfo6GHldDaSwct4dSrjO3iBiaKoVeMUdt97FIev9jLRNhSta031N0TC4
    NV03+8X+kJhIda/eRwAsqkhzVwPWu5nMhi9KpdXQ9Y+Zt2ze6IB1zZCQnZdqmJeV
    4q9fKHWPMKmOx+Kkw9o/PB4+yDcIhaXQ0YxZhDO6pzBB6ZRf6N/vAZvy0IEWhUI7
    Fhh861fwvHpJhEzaU5Djd6bCE3vxZBs+IF+TYSk949KT9LZbaazGL4xCYLH+QgMF
    QsYjWG1dKIbV520A6AefWc/G5AvO4pCGOaiXzJkABfBSHVnW4XWzAGuRl2K+v8Ua
    +vi6xEUpKmHm3lN2Yop4Eyfb9iZxsmTwyaBwUwGJL5WfFvEFwhArm5vDUccdWP6/
    5CmQGreW8EB+TuN1rXYPgJCE26R4JoZBC3gF3JcoC8j7W2oWz/rI7gHNWwqn/YXk
    fHox+1LqZHN9R/oRwBzjIJa1p6PD2CXdW3vMa9DgXONh0yl5Kqtf919XjeHcgWL0
    bISza+gczKzOgrv965EvB7Kqgm1TG1YxC6+54hpUp5NEaKaZxervcNhqsu7N3VI7
    2pFUAviNB/pfAeHYs5usiaiUvjWzQ1rh14W2znJerqcgbsMaUBhD7vHkmZhoVJeK
    vWRrdQCNA3uAxZb+EGthJWjqZTZm01w+KvwaM2BBHkAj3emAQ39G4HmXtM7YGZKY
    rCYC+NDHQbv5P382apk9P+48gj/0SzH5TPsvpREJ23KV/nZVgFzdaqU090n4HmSE
    MCf+0HHPQ/bsl/UYTJmspgv2fP/n7H1nmqSOADThhfwv55Cd9HJFstddmiie7MeY
    tKf2Fv9vYuPlAhAyJzv14fTIXm97Y/zpcR03RAjr55AyDDFxOlhg27QZlrXTFz0a
    Zaw3lRnVyq4JDCIMX5xVrAX15YARIc13ajGaUvCZin9dyEwa2/GV640efINEOcpT
    4vuZl3GPv8uC3Ke1BxBXcPwtY4N48xLQYnr9bFQ7/37Wg6xutTOvCtylySz+EGfR
    JaSdhf/P/pXiH15QzD6qYoRF5Zb0o6Nw9VdRO0Rji053McUvZO4OW3BZ3weoeYpo
    fhcQTn1c3pwnh70+2qFqTND23GfAZwcZpWuy5oR9NeiZSc3rzIhusG3Dx/sO/sbL
    bjLPCOPjDsl1zq9Nw8rv5PaHJslramZzk9y5d9VaBUqeBnkeGBJI2teyNsc9zzHF
    TXXG3GCuXk1KwDOOmkWZ0iQUt458jz+H8yEp9wDZWwnju67XnWigmuyiRu/irIny
    5z4/SlOdCddjDkP+QbpQmuiWcR7Evt7HGDcow7WR6juII8FRj0XYNIF8B57gpG1J
    GzbWepglVcCzvDeDcWpIb8dBEc+1tce2mCjWmS2Ipl/b9lMuXO6nMnvHr5GqV7kw
    u7d/x/uGY+5i80tsQa/zQfnpPLqmOB9rQtkzoLlYT7M6t7nr+A7VHIVJzgxDdt6/
    Jl4O01jjbSDOBe+jta0yPuk/GwOAVKcHSssN4a0PFUnuO+dXtxRSJG2l3+IdB2dQ
    lOdjR8nLmbcAwsFLgS1gSFvhS7Ob4GdTgB5wUiKWosm+peIx92ycIOspRo6vlTkG
    9jmFbu6X8Aa/OlboTgpY4YM7SiDSCXf/UU/WnQa8TlCDZtdCwz4rkukWXqoEZ8DM
    Cz9rDVAYv3stIkflHTBzxeitEDPjQCNbORJfDVYjs2Qhjj9i5J1vpoqzas/qdHqP
    YTfNzVjycfXsnc5EinQyAUJCX3qoMfu7rgHqCFXybgfItNhGvmRF5L9w+zTzQRLA
    ZeCnX5G/XK3YPch0FnJhr2RWKDKlkgGlVvJbaYqrukSeY583wnOqpX+85kTEgD70
    8VXVj6fJFfv+XXQoazDJldwGycnyplKah9m2qKpG52BLfTeo8PivCjHk/DLQDhUi
    WlDWsYx+2KZBPE3t9s8WSQw2nYaA0FZ9yslmgRVWNGt7pd88pJXCWOrgPI4pw8fU
    DQse8mUyPU0DcgK8AGVB1HedIH+yWDs8gHlo8RtxGBbBw3tWCpvbUrlqNCTw6bzK
    KhvmGjECq9gj8mYKnIdIRfo9o8ImNMG7bqC/U2tI+xABRSqNG1I+SwAsLm1i1Sqf
    RxZcYo2jJoqPReYTQHQrMkENaEmDYFZq/VNywErewmjzFO+3WY01O/nQuhzBYpnl
    kzMpGh8cOupS8LNLg7unwU9E+wJ5ZqN7RmM/SRMDh+CD8XdI7Z1zKCmplXabt4MI
    7XlM2awtk3+Bkn2RxIRM4HKZlLZicTfjwFQ7Dne0IeMPHRtcJEfdfHp+TQFtyJZU
    S057JOvbHlMTDZcHiPerO5HRSeYytstjuF9dF1f2AtsuyJ4tquhhx2SXD0G6jteu
    1QAExW/EEzOOhcps5gpU6uWxLaRSuco0lexuymtzY9dAAduzLH/sTVhIiqgcbvF4
    SnpuzOAm+2BMattfiphTuLQU9AqF8yNYFFSGaO8L4oNWJnpNTDmzHQBIKuMcIeBh
    CG+6X7qQxy+T6Yo6SGIhjwM7vnmJsBpAO4DIDt6Ldb+UadPSHgx44yYIoVzjbfdT
    V3fadiE9d8zg2QvLaGA0/1rIKemMjGnKo22ZJP59K2d4VtZ1aBqG7D62tGC+Fhrp
    JUUYn8uLyKzCd5OrEC9zEurJbPqvjTPxfZkJdNm10Xgfx5lDrFZ0xXJh2XsthqS0
    1a0VODroCWR80YsvkZbsy9PzXzsNICNYyuWRF9+Lqsw/FLEwxTU/kFuO7gff+hKz
    +Udb1MtlDINIlBRmI5UBDu4GudSQ/5YQ5ffmmlKPmWEDN5rsUNbAOKXrXuK6YK4S
    Qw7Eh9Tmj3QEGwt5eReCW2z7aX+8PHjmKupREMiMUsVeKrnYvbLH2HCoXZQOhmqr
    9P5ZJtCpVSvl9MA3YzSZdJmKXiJNIycDCG4O3Dkku0Jk+Uqhs6skndk5UcpRcJRM
    dRaHzwlRDTYLzoDIbCH4/QwJAfXQdCW0c1iO1BHmJNb5xYcaGO80NDKTIPUkW6De
    lLIcu/8vis3lyMj+7dGH
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBmZSy4Ko5CMppK6MCxuoJCAH56Ixc8XMsIJQZRrdWMvEchwYvER8lrQRh
    mUAknFl0cLU4g820Fx+eZdJPaCyQs=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: c200cd4db88bc0decb307d45be6910c22efff52da7001cea143d47f836c4dd8a
    No: 4e0c282bbee556f3bdf09e4424a8d836d1a092c5d44716e595148f7ec3f89280
    Zoë: f244b12cf0fcaa6c241fca61f4b9fe3d1af10ec5b8442a5c3cdd0e4a7bfb7300
    李: ccac90d3b2835927aa2e0d8f0be0c9ccdf291e03f56047789c8fdc0d7415d257
  snapshot: e04c3db94f786d56c9cca46463a1957bc17ca0faeeccba3ef5fc6fdce7955c0d
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: a6f8e5a74e2983fe129e0ac909127280de41b634a8349dbefc7b60e7e7df4883
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBiMDFv
    Q2Y3QU5qOTlnTWNsN3l2WC9OZmxoL095R0FmWGFFTUw1VTdKTFJFCmlWalRlUGhJ
    WmY4UUVVNEx3K0o1eUpQTXNIRTFnckZ4bVlKd2ZoMkFMZmMKLS0tIDVtSFFoQm8x
    VGcvclZqTGRrRzVUQmFNR0s3RFNoVnVRczhZZXZmWmU4L0kKxQcmwPjKXDArkiwt
    MEjrZhI+F1CgF2KvwezKw9Po53I4JnV6GPryeoBw10jcPy7W3SdHC3FJr/Z/A98d
    IXP2ive69twW2r5l53mnt7trCjtSZN4eB0zZ114IRDB+hiMExV0zVOxwYIpgG6pB
    CL9ZKyQ8DleURztJuz3f43vo8Y9oJRIR1I96Nz+lCPvess9pryhoSwa1o36/rGZa
    39B4hDKXd0o9T+4ocWKVnADN2sQINAwitw1qyna7F8qi
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA4ekxt
    QisxWU5JWE5peUNOM0dEbjBGN2pFZkdyc3J6RDJCSDNMOXQxZTBRCi94ZUdLYkg2
    MlZjSlFvNjJibjBWeFhlWEtEUlAvdk5DMHV4WkUxWUNhTEUKLS0tIGlyR0xWSlJ2
    YmszdHVBUGUwcnhQR2dUOStnUktjUEtlZWExS3FLa003cVUKN0FAOHR6T1Hazt9+
    I+G+zWAC5Qx8AYxLnIHthfByh5/ZTH3Iu4WF+Rbiif8nkmzUME/FPyVTpZNj5VGO
    zP1amz1AFsoWzJq5oATLfOb2CWxNmfPbVRR3sN1Mc4+B3/pPR6LhoafvcQj1i7sa
    I6QxhbK8viw005S6n9vcYbSw3LmSS8Fxms1wA2z2Wtd6r0FF5IROQ0vMvRDZo9ed
    0CsUR1/rO6vpPyNI0bGUxE/I1i8t2xPVtxV0G0qlOEk1dlLtcHgCvyloC+HB7QBZ
    uJQVjz2Vc+ovzF6hhLyJfsi4IFSxbHqo7jLzTUHnDbiSx6h6yu6xlzvZeIA89riK
    c18sG37vfRaI2uhU1wMECSwemedD0gS9Pm6pQn+rzY9gsDrUL8rKhwTemhh7gIVl
    DkzmtrXM/JwRW73Es1PsT/M2HOxjOlYp+xB0NolqdUWR8deuOY4LrYBBlkoK0vH8
    P2g96648vbsfP9TyeLA12E+91a7W5hlU8qdCZOB/9tAla1HbZ3PxM6JivB0tztD9
    42hqkt7ZJEeolbmH4K/NT3DIE+t2OfZL/XU9LGwcqvlGA47JLHnm5kYPO+I+yjSW
    A0/ZX2Lw5UwID+Vs0c747n46zLuHm7Ite8IUindNK+FKOHfuDxGTapPS8bJ0+uWd
    uH/kcFJH+GnM1b0uq66r6xcWLwAg2bB5akpZI9J2kiXCuPh6RmK4W9bJUggidXXk
    LaakuKoEU1joubhsX9h/bg1wXSUp8F5AeK+kp3C+8f60HVusOf3bMO41IkLmxlX4
    u0l+MTcbIkHNsuxzXMAyUJAv3BVkB+0f8MT6+bn9tHziwNMt8L7KR+jdKvQmxWPo
    2bGfjQTrV8hmi/vzjUj8Q2XYpvTGcVpiFZogC9tHlK/9T+U5Jk3D/EfNLrlpg2Cm
    dk5FYAyzGD09u3d459nBMv1bRd2RvUulOqJP9G9Ui2hSbHjz5Fuvbf7h9h/ZhouS
    ePH1Kq1/vljQwgtlOETDOzhYc0pZizaXVjm+fEBSzk+lUsAESspRb3teCbRQNqnh
    oF/4rxo7Zt758sRrW/0hmMWxn5Fq0Z7hHohTcjAq/WrhaLd8Lv+dL1hAMIFGLJio
    NtQmn3q0+8DUjz1rq32ZYYC7Nz5DIfMn2GI22eg+KJIlzQ7Hf9RD02cCjcmJ26fs
    NfIAimhm1B0Z0EJPhgptwqweGAwPARpd6rWwJMVr467j2mF6768rp8FMDV3H7Ya4
    c23po7P0chD6MK9fJ91B6D4YOFTnsBc7Us6OIumBB2EDJWUq7ttDxbweCM3sLnpp
    FJErj+i4M0gYWsqA79A1QLEs9Ks87bg5YH2AGbbfOdUX/qA8BhCOUe5X2SHcD/wE
    ERQXW721JMJh/p3bEcBPHrqG3QN2Yzps3aD4hTkeawhpxq9mrLFoHIiuk4Z6n6zc
    lUQTZo3gF1WOvS2opH66C7o1647QdYF3k8h98544yHSg1NAC1jeajG1gdQ6c70nB
    bFxl9N2fz8uhpDJfykflGFYaXDfVN6vuEyKzihKqi4WjOsHiNQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyB5RmtZ
    LytRNzNSL3gyR04vRjJYMnRDY291S2lSemE5WGIxOXc3d3V3TlhJCmtTRGlxaFVO
    dy9XM2RCT25ORjM1UDFJYjBGa1hjbHlmbkRLZTBEbE0rQXMKLS0tIEFpUmh2aitC
    bHRyUXU5cG1zcTl2L2ZZc0QvOVR2am9UZmlVNGltTzYrSzQKFiH4dHyMZLDYRrLh
    ERcuv7G4tw95N30C6z4eIyfSchITgDtg5I1SdtSBBHuXQTdKdLK5IxL2P4cETNCk
    ZS4htG7gGdW07F81rzHHa4jzFxmQ/L4tK5+9GjfKrevxzFZjtlNhC96dANQHlmj2
    dy4b/nmWpB9Nwx3mAehvbSDapaaXtDjJJX7W1bWamy9o0x7At1J/nE8l30zY7DSN
    3CRfC0LBJyFf
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBGeGc4
    Z1Y5V3k4ejdzRWE3ZzVkeTV5OEx2TVYxdkFsY3JXNWN4QkdvUnljCmYwZmFTOVNt
    ZlRtZlFJcmphTzJLL2FJU0MxWEduR2I4RTN4azQxMDlJRU0KLS0tIFo2YU9GVUM5
    OWFQejYxUnR2OUxYSytEQkFTTXd2eGZQY0NaOGl5eTIzSWMKCz4kV/xmsmu8el9w
    rtxnLb4kmisfG8yf/7ECeEykb4vFaQbxSBR5tKEFBIlJyZq0D53pKSXkKlnHcr3w
    zHRFD8wLklDiYBtRipCil7yzYYXyhmw4/Imnf0Oo66i6vlDNQC91zJIboTZmD8uc
    cKsnTPQInmWqkpQfjMFYMM4tI3SE2EJXOOVszx9/lK3eCKtkss9MJDqhG9tgVghg
    YE4H0fKgC/tcazmL5KUH7S7xxcyb
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBEL1d2
  TnIrU1loZ2E1czhjQzhXeW5PVlExaUhkTEw3QVkvejNxbVplRUVvClNDZFNac3lm
  NEdSbGlnZDNkNVBxRTI3WjhmS0RlT2FNaHpvb3M5L0J1M3cKLS0tIENHd040cGFw
  UHY5TUxUU0tpU0M4TFJsRmZ6L2F5a0l1d1VwdkJ0b0ltdjAKqiy6Vtrsb+c39vB4
  JfQPvwdowunU/ru+l3hz3fqo7/np8vSukRbntz8bT07vUNJeR2lKsEPaadsUvPCi
  PcKY0tMeu55zsUuppTXh12VvHNAiPZUOmwmXyQCz9wWCASn5l7uv8XtXvIqfSX+3
  TPupgFPnKyFfvT5jyVQJ2Aumqun4hOhX7lfuEPH+3mEsx6sDmibXgEGTrJWcXwON
  6rC6+FanFiBgHU7SNJDLqCt/pQST9GQioZUp8oRer6hEAd43fKH6WGXQ07s6Wdo5
  u9b68cobNX65aUpCa48N4RG04CEg/T/5mNQMvoD96D8mmst1kNv0HmW95Hxl8JwC
  CQZzbdylB+2FiVbV6qoBIhjoXzDaw8gbCtOSQZGPKxY+cSlpiG+646Xe7Ee9AX9L
  oPpxVvH8X3ytsFPK06qRhwTLn45SHf9hItsLZ+36TnbZdLBZpzurHIAV6Zz4wCO/
  96N/cI3MmGEv83IyRnnucuyglch3SpEvZE+LgoY5FGnhseZkWRT2HUgLxfQHFuTn
  3YeTGuIQtbINOmfVN4dtPew5kSQFXqXiXrk5evLUMWsLG23CUbLEsFSCu6JT92d/
  GJjm5IL2/Go9AMB043oMmzwa7gs7a+i3tbD8bCU7piXRvG6aYtLMUCgYbSC4H8qR
  HvQ0veM9LtqxxVEPpFMvG4gkjNNDyg79BpRloKRFBg6bDFRXIv1eCytVkPG1gBhT
  Q7q4kl7glYQmkk8MQuuz1xw7BgIQ2Iy5J0w36GPLbOrsv5kElLpN3vbXI/geNQBt
  ae3aKQxZs8mNzFOlq4ep7m6iU0RnPg0NyaDAtRMVCG3TCTD5OZI7PW44V8q3npos
  llB0J9hwQzQpKwJlFqCVMoXmmZBmZhkbe5i/TJ5AZAwMQp0AWAW0+nKmqwCZtmk1
  ENwAyEVfmKdlIKJkrnpLVr4qVDaSBvsE/28C1I6xnMG9moUVSZetAAoqlO862MDN
  H5ZZLXacsFxMgBurYfKWsZoVQIlK/l+OzZ30p3WWSIEgVXkgkMwQgDdDDg8Fa7/n
  W3AiDENPCLl84mV2VzHsQcX1p1FZ85foOvAJLzf7ZrgFuSBFOgbe6GXbK+VC37rt
  0RgfYjlfxnFuqHAeRHj8VLQ6GqB65QQX1Q7deUQ/PBCvtkCfzuJYsbArEFaibmRx
  JgMtdmdqtVGuzL7wXI/9Ho8EChruRtpb0CzyrdZ9A1TIojzjHWoU7g4Twwzagfln
  93Azf3PAuxhovv82HlzmC9lfMgMUPr100wbmLTbJTWaxEx/LiEJCFfsmSw0Y7e+J
  +KuhwNNVqyKxfns2vuuO7W/MnswmfjwojSGvufrfG2f9XAPnVblk1UVd27bOMO4V
  Z+h1n3nkv6J8Lz4mNk15vyovEllJtLKUG4twptknnpUvmVUa6/tFR8Vjwp6SYcVX
  yRO85atkdazkQgUoo2qXwZTWMmOeaI5U7l3yo5e2NbqM5x6qBeoP+i4dx1cST+GA
  S6aDVHA595lb67ygIYt62zSCWysL16Kh+xcNRnxRSZznNlbngYYgCoLEgC848ri0
  BT0VYry+5Dx+3vMCOgVW8V5zisPRs7b+0f+PYn2m+CYmqKUgMXet6o7GYwjvkPLK
  m8cQ5QpDnnkJwuwenWUhelLZHYq0e5WRL5IDzQow6TAsyW6wOprwZke7raCqElM8
  Dcvk+QFQC3G31958w86lz7TMnCZQ54cVi4tGF3kjwuAyL+KetI3MnfSitSFWJyk7
  OU2c7fr+79iYL04UE8lwxcmJcBTqRH7SKy/ZHH6a4/mc4DTU1NqvNpvLFyL1noQ0
  s78Que5IT2TBAugDUVfi9dITLQijyfvWKIuo5CCwzDnmuv42B93sdKk7o/D7brfF
  GqYbrR4pVuRcZBV7zjcuitjbDytnuGbrnOiDLf1I7I0+quF/IQb/zngXf1/RPnWb
  C89zF0186JhmS+PbUT3QsCfB3T5RgUDRzaRyk/UYDiasa86ixCxLDyvSORHm9N/l
  72iZvRfnIoKTRoVPxHGQM2bQqqQ+kDJj88HUbtUgEi5ynwEYG+AhUrqdRsEYdPWP
  cdVw8ANyVK6mDdLrffMkJB1aUk8szVH3Cu+s7Ys+qdF1ivlHvflAxGUqgtVs/14u
  iW7vtEbBgZNXif57wJ+yNPAq32qVn+dnumnmKya91W9h4htfmAZNhrU370JgkcR+
  dj1HIRgd+RvoNrb9pH3NVKTPsaygdnSHEaPn2nlQbAAVIm8c4gyjhn7GHdQgYwL5
  CbFkZ53LYpZYxwgc2hcuDzNXFuCmDVw2LeE7TbzYBhMR1vFTwd8lZXHg5AUQ1+J4
  nHZ+d2irO0pcyCnBl2LhpOnMUtSKXS9lbwP14SRBpwlMOSb5yYRVeXYJ0IMpP8Pq
  STTJqcFeK6ku6bzkDn6iQeG4HKz0aTYmVmWHxqUM93Vd9qdAIw==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBHVkV2
    V0c5YmtYVHFsOXRxM2RKOFJHZy9LSlZvWVVWZnFTR0RXOUNSSTAwCjdzVDAxcmhE
    RDdZSUIyZDNIRmJhUGNxeHowUzBXWTNBYzU4L2dqbkRhY1EKLS0tIHZBdXkxMFI0
    d09Zem9OSm4wdndOV28yd1RYVUNFS3kwN0ZoRUtRd1R1MEkKt2Da2t+CPPR+2JiV
    vX6VmGcrfm0Xzp0I3W4qHGQKBcA1Ug1EvmOu6Z0Pi7SKYE3TC4KFKViZcYvqfIBE
    cEcQ1ZWK5JXNXapWOJfcTqOsXuzs7E0ZHGfBEU2hf0Qm2dpCSjb+wVbfBWpDk4hE
    KFWHocbo9ZhmloZMFU+EWKWVMDlkVygRtGJoq4SnHBunmoFxFgqtwp6hdMX2OzdA
    EzhStAIxbZvAWnTX6wzKRlykfv/wrCBNlBEIouuVhScmcYoaKXyDBQsQKns2xQPM
    duwOYlZKHtBXpPSBCAyuM9dmbKzxUEamwdAQ8R0KXXhzHsCTY1MAgORrPDz0RCna
    T78KMyaJXPM9Rl8Uf3asW6BQfxH4bCtCn5xjFykb/Gw2mPh4RUdwVIcCn9CjwFOX
    Tik8w12BDV//b5i1+M3B9Uvfy6vZxUEi+NX/+Ko8u5HxFGKldRz9mlxFegcXjxpI
    PRQKexxDIn+6Pg1iMmh2TdNDqHOX+lggGK78/2fEDVO0nFocyELZuiDNMisjutkn
    +MLiJ3KJhfsEur2fTwgDifJAf8kEBH5AkGYyaVEjOf/FgZA1haRjbTNolqW4s3Xe
    Wv4jpWON0XROGBUlQMDJpkpvfESjMFgW0fRnTP9MKbTLLnOjc+DwAVEKU8iskA7D
    zCVBYbVjla3QIq18gueuRBt4oU9/O1MX8Xhwc335nynpIifNTiA0QHjGIrYP7ULQ
    PdY+0vAdARBNi6DQZ86A2Jvvh0yQx/uEEsxKttDJhtxBv5gk6cWJTOGmeWHSsnd9
    CFgt+UrYN8KGDSiKWcxUMjoT4CAikvNCuk5bsivuXaNkug7KCAIE7ARNKza5DY4a
    EbAEaXWrwavyAFz+v4L2OLFnnceAMwXpkXdQbig9DUl5A9W9bwpzbAYMZWNmuS/D
    7L7ESkQxVV4vuV4k6R0RabCIwdAuaqdV63OB9lDgjok/LGOx/SOvyw1somvBVA16
    I+V6OX/OaOYP78S8siYtXjAyzcTVny84gimQ7/EyyhNr7nfiB2509enxCOoR6Mz3
    iM3G3QIsoXfWptAOM3oONTQRuxhE4l2QVnV3KfDgK9N0EjCs0P9ZBki+mcKLLgXT
    QVji3tHAgTLNUq6aYPKTuK+L8v0YFDbTAjC0sEV/uPbWDogto55HZiTNPI4uLzG0
    rkKb2b/p2XTfI094UzVYXs/3NoX8zZkosjmS+Gi4VH/1pqhoGCo5mqvefhHKZMZ0
    lmESw/aFyCbKfZ0p1Tj2MpqaDGebvsDkAmN5aqrE/pztg4GoJXl4nfqlbWGs0ZjN
    1WHKkpaeOhx0OtMwiIK3GJIfNtd2fn7fdmob2WTY101YrD12D9WpQYiYF7DWKjJX
    I5ZeK3CSk/E/y1MPafSFKHKpKvFx4tBOyyS5tGqAV/3DKSNZskNwv1SrINjtJMwe
    9ky+p+NFOky8lEO/tkPy87DiLutHFYPleFObwom+x7HhJLSjdcGlHaN+1eE5uVzl
    oP2TxZ1vrZtUYTQS/TQyPw9qwLpqAlAic8aC90xkfh6kFs//dCJxFz7MHW04evd/
    xZFPMQJmp4CIOAIggtVD6jkUGCWS
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLn+8/PYbTcdbpMQmlAtdWxhB/iKlD1D5mcqSqgPCnlir7GyR0hBu7Ux1P
  elSo5X1QE3enXcuxErPpXOr1AAaAM=
  -----END SSH SIGNATURE-----
