pbem: turn
format: 2
number: 53
time: 2027-03-03T14:00:00Z
round: 2
events:
- {event: called, seat: Zoë, right: no, by_hypothesis: no}
- {event: played, seat: 李, cards: [QC], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-05T09:00:00Z
  id: 1cc056608c80311adfe64cf4907e89f5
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
  id: 13f651b306e55bf2a5a27ee76c8cea03
rounds:
- round: 1
  leader: Ada
  turn: 52
  hash: 6c32bbbbce91331a300559fca311e811c9b0b6adc0ec76fbae43f62a502ad9cc
- {round: 2, leader: No, turn: 53}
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
previous: 6c32bbbbce91331a300559fca311e811c9b0b6adc0ec76fbae43f62a502ad9cc
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: cdd3f4126be142197df2182d78001f6b
  counter: 1
  seen:
    turn: 50
    hash: 59ea313717f3cedaec58b5092c04f30ab869ca845c60019858a9d50e2be98dd6
  round: 2
  digest: 7898e911274c47b727ea511e23e5b899e1c8ecde0029049ed39f3fb97b21e9e6
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBvbGZz
    dzQ0WkRJMlgrTVZUNGRBRFhwb2RCR1FFM2o2RG1lR1FLMm1obmhNClg1NWY1aHVZ
    SnVXQTVIQlFQSkFENG9rbTMvZ2FMb3dtMENKdzJMZWtJTVUKLS0tICthV2NVWENF
    OFMxWFR4OU9LM05OM2F1MGh6QnR0L0w1bnkxd1lWWDA0bEkKH0mbvT+LmiD2YcQ2
    ABYSFa1irwafc3i4XQkHKo5LoFDVJvvt3AslP4B4X0hO4QQMXtKnbDO0wdcPP2od
    +KvHqDiw3nZZ8LSM6luddFjcfE5FAJQuSBH9eR0dxvpBZ5O7ZquuVOi/NSCB87QN
    laHaosKGnc9+wgS1mTFTD7aVMEsK7YUQufxN2UOaWgkLgO3hvgq++GMhmDRf7cJo
    Aaac9d21l9EcXujzjdW4da46YPhKu6PrcdzqI0KjNSMYeOjxXL7s2QEOSSUB02S0
    YGOoSAXGAhMNuMEuEXBkzrk116M2dwaP3ufKGWUXnZOOULt2NYtLDpNe1fI/O8Zb
    e6lyQO1KaPJ8Bi3Wruzi/uU/eU5cJaI=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQH8l2wuI32XIUZqzwxAGcmV/ig+UpbnHufaRzzAftL2Rdv1aROpvFH/HpH
    dNfrtuvAOIFoevKuY8ImMjxfe+oQg=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: 0e659b74e23d549b209cc3e4b279056a4fbb2f5a1b35f298068722c926a31598
    No: 8a3fb034406178ee8026a8168d749423bfa1303127cf506008cd3f72e9363ae6
    Zoë: 2654480016470510c3b8012ffd676b41851df378801f2804ea25806582bc491c
    李: de38e0a11cfd4319861172c378fbb01c4337efec9315350a66b4910cad0351ac
  snapshot: aa37cca7ed42f2a6cc93a9d20ab0fdde1361b0dcf5fbf01db7195ac334f02874
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: 39d4dbdf2f6a9cbe721ace6e0395caf3769fc47be9154050819f9b14a1bdbee9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB4MWRU
    YmhvYVcyWjMzNFd6TnI0Q2p1RTFDODBlbUp5ay9aY09TWGYzVFdFCm5Yb0VIVS80
    YndKUkxXMC94RGZCK0NHUEVQaloxaW1ydEREeSt1c3FrUVEKLS0tIHhpQW81dkxP
    OU5aNEFXbWRKWTcxNU5YQkRySkNiNTNJNjBHUmtNSE5UZlUKryAovYNNE6b9cYGt
    3MGKdeMQbqTZ5g5ZGRo/S4pmpVC0hWIeI+J+aY8Uk03DT2TZPpQNTFJxvBFzHbii
    J08Ze6BPqfTbu/HQVhNx0gZ2hjX7wZuVsJHGDjKo1tluIS4VZ+IXCt/THXIS+Y94
    hv69DaAXs0QwCdXwkXN/BFpNzCmjO0DtEJRNl60l2dPewBKu5KOUTH2m/lm4Urc2
    AiMCipcfHu0ml65dWUR+7D9ZVNNqByBZaiFBxdMV+Vb6
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBoeUVM
    ajFIZXdsdngvbVBNY2RCaFlNd0VPT1pTWm5qWE40Z0xYamdreGljCkdxMXZaMXR5
    VDRlRTIwZWU2SWVuWWROK1dyM3ZhVlErUGY3UjduYjlxdUEKLS0tICs4cGlzWStC
    cEJ1bnlrSklyM25jQUxIbkFoTDZqQi9HVlZhWVg4M1NZUUUK+dTYD7x4qPcfuARN
    MVarxzCFq5EP5ytGngviMw56jfWjV+4UeDmjFIgnZaIkieroZG2lK8uBQWwxKVvg
    /tBOvdpQafy/R6B3eyo6LiVxwVv6+kLWys0hnSzyc4cEkBtol+SpJG8H8obq5P2K
    /OYW0Heps1nlvgY/GaW5whnGHAxMkicU+3n84eyQ7OtbcW37YaVJ8irDJ1gGd9ho
    jrAUzEZbR1qKtpjS5TqkpxJWNWFN2CulEHGZky1/LSCr3IfoPd+eGb8GPwIaK2FW
    +gwQTwWwxRCngKm1vnsagv6soWrNHbJs+b7odTJpO/hE9neBMCvuxdVRIlM36VeS
    mUYqz04+bQbMdigQw9QK13EUtO5G5+vf2WKqPI+r/qwfFIjI2L8zCB7WTmK7NIst
    CB4imn9L+jA85R7VSTpCstq1UZwvOS9Bdc34+bEcuSKNLbHqRRnr2t9SoopY6jJj
    8qRgyj521IpEcvZmQoDf6X/3+oiCVT5TVCX+75X1zJnniV8ZvcWLOEjGZJwgr++z
    hP7obScgdorMFQ333o/y9wZGDMesdZWtphgjhQe9QLkNTBQcIZbq20VfWCW92onb
    2FmFh0uiE0nunqWINb23DmbQ6PVoMB6wOxWekXp1f+Bd5vv5p6SrOns9qozEpXNn
    cChzf7GP0RBMHa75aTbvyzAILI2ahVlpN6iP7oQ6VV8muSF1+oQh/pDtXHVr0y0k
    rhHnE4TWb4CDTaoUOi5HKX+uEEGUEm+MSmgk6RtMqw7Og5oSJPrul6SLlfPwoFrY
    QbDux0F4bssFVbW/3kbF7FiqOr4zH4fhDOdyDT/J9aauQGkUFlI4c3rdzZejo6Vx
    WhM6QiHdD+zbekvBDKQt3XGF373b4GJoSs1QDzIAsg4qjK/U2ptZk8Iw36xj8DzI
    p5DeHv+gI7QBqXwTi+EpGDaiO7hgO4orTcn2aRAER5MaAgicyizFRp91GeSxfJJ2
    oIZA3s6f+KrMQwbZIDJqd3/4BtYp+KY9xV5VBruR/uSgOtmja7acfCskRBSArWvD
    5m0dhdyayH01AIwunnayHd0IIgWxtc8hcPQgSZKfEtnEiaLax415RAe7olqvbwE1
    yG2VKg8cBlUilGI4KOKfL7fcCrpj9i2rXLWHvtLz+zF9g96W2xyGJ7CMN/E0FqM3
    kN4OSSJowUv/knLj99ULtEJxToqk6Gu2IIHcn+pmLcUkoH6O36/guvNDY2TFihs9
    LY8hYJx7WPgiyMNjMreb8duUKyGqVlQ13OkoErJBrhNAZukAo3TgfmaEnxXS2JLZ
    eA7N5uylkODcFnMcTxWDDV4DbS2+B3GyQfVxrwpojAvlMjJxPgw9pw3WuQK958d8
    uLXlEkRVTA0F+BfHSjE2Gbd/6TqGymw4ctYCx0jwmktY8G3H94GABU5Rb+gaYR8r
    kz9YX0MFAxFtToL5e0m1OCbjG0+FKNZt7GaKFPMgdnzOctz6/SyifXgW/ir9PCmH
    mmdXXMQWXsdEGjopKu3KKkSJqOH9jGNj1uCrgVwF+i0vayPLHQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBub0hl
    NWppc3lRQlNqdlg4TUhwdFNKU0NlTW83MTB2OE5YYjVkajVRNzNFCjhyM25rdGJN
    MG1vYXQrZmJYUjFSZ0thV1RKNEJlL3NVaHkxSHRVUU9xVzgKLS0tIGJ5Z1pkejN0
    YW1maHhLUWRoci90ZXZ4STlQVk9JOGo2cDNidXg3TXZVS0kKKfJ/s1ySuQm+ACJP
    vu+dc0Zml2itdcb6SQVDfeF3j2xmCNBPf6EiquNwQaJhHKXocWdCzy7gf8w6jzUB
    QAdrCWV4VLQTtrzzcTOrx8efPgUafQaD9dlnkDLSgVCZzkXaHQVw2soA9LTvAG7P
    xl/a2xs0SVbGgdSMkT/nf0vpI7CHe4bTz6uR5mo2wIef7EOuxtwtDsNKPT+omodQ
    T3YNjWTez187
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBGbW41
    RnZ5NE9Ub3ZITGRMeFBaTUR0KzhPU0ZZQklBKzlvYVJOOFVxNG1VCkZ2VkZXR3JO
    amt1RG0ydG9Yem16Qi9LZ3IvdEVXSkp5SUdKMXVXdGdHUGMKLS0tIFAyMEVqZDkx
    Q0c3ak9LdnFKNWlyQ0JTclJCdlZKQld3MUx4QklWbXpGUUEK8lL3UWgnYDWq8EDc
    epuDeYWdQliRut8Gx4YRyVCimkwak6MfYngSBkUIgsSAP5eY71J+g0TyZCAfZsll
    TEsTgGOf2rpJqWc59mBRqJp5mFU3tYCiOQRMcC4IX4+2wdvWFNlVvynMOSAkfU+n
    1LUBfEGNJzhejpcDc/ILBQ8IHWcHwTo8oohFdDKwf9mjCmruhoZsyl/MzkZEzfVU
    kLYyn/2gTrSWmL1XDmPVnzmy3Qdk
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBqc0Iw
  MjRjeXRMYjBoRllYS1NxZmxrdE5mWU5TYXJNS1VzUzlYWi91cDJVCklITXNqVWdW
  TThMcTZ1MXdjQVJxVFcvV0NVc0ZPL2E4SFNGUkxnZm8vZjgKLS0tIGtxQ28rTFdW
  OGNxYkNSS0xweGRtQ2l5WVB6QzhGL1A3UVBiL2x1Y3F2OWcKrqofVLa/gyf8adv1
  dwYjVuQ/FUyl7jjA7kuAFkHbEyhkq/ysTDNSy7w1wHRKMTzi1pndf5BrqIzk7w5Y
  JP/EgJ+xHVWhOqp4XVD2oESxd6MWTrysopYKxENyusAdeme+h1MJ6PEpnmPcMi5R
  sSEte7rZqGd34n/onywGSfKb0NNKTl+lmh0WCCQ+n9FEek9+YXwng/CN211PF376
  fS3ITnUexctJUUAabTudJR2G5Gy+H66lz7p7l2wGKXcdLpSR2Wudy3OIUQ3Hz0P7
  lVzjrNe2c1rKfIdthY1KWoDzzdVbvIe4l8ofMul17eOP5x11rZjjii36iOF3Pz2O
  Rp6VBIn7nbKKFU6XcUJoYUDcBx5fPctbu+joyiuvDBkwiWaMNUHaig2Kro5w6ohr
  CLhwHSGEv8AGaJBcynF/T4QSJWy6b1GdBEa6k9X/8olZd/L1N/iL7Oo2NIzCnp6g
  NqeIMeht3RcJ/fzMq7Cxaeed3z00s5j1OpMY6q3en5FF5oPT9f1vlHXRjioYI15d
  thv9zGSIYq4smbJw3VPnDane9C+AP805ZmptEfevPYAIolvnO+xDenn3lrirs+r1
  bVnXIqVVK58gdU4VxA3DYrS9b6MolLQxYAfsL4DAf6RuaK83nx+4qF8rj0iw91UZ
  7p2/NOKQNJQEvXbfNe95OcpyHMo0i01fgWbWs2v8hpKI4E5VAZXNTzvcsAiLtpyL
  Q1pfkA0MjihuTdM6NjMVCxo2+ZnX5ae8LGw+Ir84xcIEjw2HT21L7FM7//knC3yD
  IXLVPbNK2GOCdjsP29rQG+nyb0wrlXEPoSR1umoYvwLAmExThBlhU4GoQ5MpyJVi
  0IEXfoYwcETf0BqXrBXawn7yeGOuAxPkTsTop1vDL/4QPHaxxlKfBO9xRkniXzeo
  CoTKYhaHqKlh4mlqSq7BGTvmZ4MbEPrd8tBo/oyD8DWd+1iqN2+XGMtrJgpWgTIf
  NjQMKwNO4NYMT9UnAszwy9tBtbPnwatIh6oQQk6/Ad4hcMEuhK5OmQHrjmpvx/nD
  T7PdCvFcWEvTNb0T+LywvW2KuwoUF3oGgrJ3e3EPrJwjMBps6QvA+ZQZzazGaaZi
  B6ziV+VcvQbW7vCn4YbO+8eTC4XXo/lA2jaVrARd5KytFgUYdYne1a/qPbJaVEw5
  o0EHOmNzKpKHb3vht7HCzFHDYeLqEW8EwRkEXeAaHCnWFsma/ubsQA9CHwu34OdR
  4j9gkkFezGjo26vGVfuPyXQ2m61RFuoBQWfIF+6OV/UqnILWoJn7Rhl7CVX83UZY
  jXdLQPsQsAwnjCyCcC/q2jmzZ5a6mnSnXNdKyiDxNBEZkjZ0naCFYaCTwMTiwqJ2
  cn7yH38kUfkwovpSkfRxIlvmYMEzUzfr97MCpG68ZHd9pfNwlPAf4yuFpEUWBVOG
  e1pVNVBs0cgqPjKkkR5pX34X/TcXwuWlO/fqG/ipRmI5IeAwuFJvCzcyfMXINHel
  uCgk0zNOPQ7CDl7GoMRN1H5MbFjfk4fwonya4qrSMPBkhlFhqooe4XKVUtR8YS6+
  MxkW/JmXwsA6og1DMwEr+BhBE/wYTGcYV8moJRhVXlU06GuLo3REvc/uP2g8z2/L
  +DNSwXxHxqj2pKEtsCGVEBZk24ltLCB0UA1cTX+nB9vOdL6MxVhSiIobSiqx+qdF
  RYDkUyqz4+xUZE8V9C7JDIC23myB0nVzu41OzKELm3Hn+fy7MQbJlY4QbXdh/l7E
  Hlx+567ZyTU+daHwSC/ENqytDtblDngrg2n059PJkbqK0S1O26wbzjgZaCKyDUMh
  glEtDvNgOWqhKbuP6ZOgLf7k+rq4DSydcTXrXOcSHTcGiM+YFWfHNwr/ew6K2r2f
  ff/gFKOM0U7lHI/dP+xc9TfJxzjKkqPWfp+kgL6dmo/yyiT5O3M5ju/8XeJJxHUw
  IuMB7gjUhAEey2SqGSZZLDdmtEVoOXDy7/h9c+MtpvZL/z2wmYrq3jRakD5NaXtH
  8aV6b7P+kyhLB2W7p9CtZt2gHtp9BwBpL90OpqvrH/bYtPMAx3xvq6GghUrfqw8M
  XENrazEjsf0BJ5ZbQ22+MnTWNT6U/M4aDfsxqWLeO2nk9zxT8MORD3o34AR/HwdE
  k3e+ItkmOdm8QtCAjyZZfeIbHqdd0mGVNJBero1/Xn412wh6Tg182IXoUwkR+Qfk
  AbLGZAS68OcchG568oWghu8cgkhkYRgwoIIdXOe7tPjqxUVUpUkZsHDZOJYlQejv
  NJ3l39nPb8K7z4lBMhNULel6G0G8fY5JAi+HyEHLP1DMDj/RSjZWFGZUMe/EQJf6
  povNzOkkclzfrrNmzzjmv6wLv09qofNMFanbrVFI8b6W8LddeYtQmwLM5JHUHgDq
  9NEvSiw4/UgkW/vQBg09GwQ73wNSLGyhOA3SgPQbGMVp3tk77g==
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
  ZDI1NTE5AAAAQJ+TXPcUcdbB3aQ5H5/x0PqStmcxTxSFjMFB+7Ww/LOWXKsf7ZhXqhsAap
  YRr7FIWNIvH5Jx2vBid1QpKJAHeQM=
  -----END SSH SIGNATURE-----
