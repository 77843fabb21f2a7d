pbem: turn
format: 2
number: 61
time: 2027-03-04T00:00:00Z
round: 1
events:
- {event: played, seat: 李, cards: [QH], right: no, waited: yes}
- {event: prophet-fell, seat: Zoë, overthrown: yes}
- {event: drew, seat: Zoë, cards: 5}
- {event: spared, seat: 李}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 10, 李: 3}
  played: 7
  sudden_death: no
  expelled: []
  to_play: No
  may_declare: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 72
  decks: 2
  prophets: [No, Zoë]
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
  kept: {turn: 7, status: kept}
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T00:00:00Z
  id: 0b4f30d05cc5f2eee0b368231a6c5adf
- seat: 李
  ask: prophet
  optional: yes
  round: 1
  id: 4f61741d36e839683962e7a49d51d4e2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: call
  optional: no
  round: 2
  due: 2027-03-05T19:00:00Z
  id: 766d08d9e38df53fb8ded041f89f90bf
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 7b96dcedb50f0f01973db927fece570a
rounds:
- {round: 1, leader: Ada, turn: 61}
- round: 2
  leader: No
  turn: 60
  hash: 752f0105679cd3c8e5779ab8044a8753700a29be8c9cf176f3c87273df0881e2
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
previous: 752f0105679cd3c8e5779ab8044a8753700a29be8c9cf176f3c87273df0881e2
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: d172ff3e685b67fd119c3df3373de61c
  counter: 1
  seen:
    turn: 58
    hash: 4a8227696c278cc453346ba9d6e7a8d1647a70ee16820a1f7d0a37f19ccae9f2
  round: 1
  digest: c5e630cf822acb187817c43e7e90b037e02927ee28aafa9cedeb18df7c3c1d0a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBWQ2ZG
    Yi9tRmpNQ0EzWTFSOWo1emZ4MGJKVnZKL3RpNWptaEwybVNJUUhnCk9TVnQ0TWdJ
    M2ZTVi8welByLzdLSEI5ZmFsVWx1SkNVZEx2VHBTWUlic28KLS0tIGFEQThlL0lP
    WXRnbUM1S25WWDBCU3k4UCt2Qm5ZYWpRRFlpWTRzakt4cEkKy60yoHBJnqJcnYPM
    juGtGVqwW47SfTwvmqfFBfVMuyQY8pSyfT4gNbVmuL1fxhgPV5tO81tfSCNkV7Rd
    Pv8V/W8R0aOLzuXhZ8Fu6a1DmH0fdKDhrrsAI4GINeGwnqij5mIIFKvWqYeHupb6
    VagTRjMX+zE2YbtQaaOGJ1WgrlrEKeoFtmdxB0Kes37I+n0G5r/5t0/6mazG8hUH
    ylyJFNOjZeaQl1NJrqU3ZrU8PlPq4ZSRFWyLCNcTnYNeS//G+PgKEcj3gj9YSqih
    bqXUllPsANUqwCYoADxXFt1o9vl6nR2Djda4lS8NLcZhwM2E8JTol32lL8LPmkhc
    lPIxzfmx0MOPruxtqGCq5rvHC5DysA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQN8PN1xH9FeT1ZvkPJUOi4gsXu6A1Oxt1LY8Er7xXpnZvxw4BLM/IUy9Bj
    Jkn182hD3ShgfCgTPL4wllhyAS5Qc=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
digests:
  envelopes:
    Ada: 76e2cf6fa8e367ca4d8dd2359451973f31f62a1956dcea2f43f9524bd2513aeb
    No: 1cdd4963341617c6247319dfaa5bbed3db722ed271cc9c683523f1f499034ea8
    Zoë: de01ce727672f8d61864f822a4894e1905760ba18634b54ae28b67c8a5446918
    李: 5976d5fcc3c12d677c5d9b099ca9c44976c745f4ebdebae3850430476d07c426
  snapshot: 4f57079958d124c0619841dd67f8e3c9f324f026a5768bef16920396d252ce33
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBRaGNr
    K1lvUU91UHB3YXVHN3VyMXhoNG5OOHNhTzFteVRYcVNsZE40ZlVFClVCTFRqaCs5
    elhaaGRsZFNxK2FPMmpmNU9nUVdvL1IxMFpuRGdIcG0rZmsKLS0tIGIvM1pBeXh1
    Wm04N3Z2d2d5ek9RUVAvS2JxY3BQalJXdHJMdXJkVDB6K1UKyXvUyfKf7yiVdb/S
    OGqo0/FTJvJRNJWFfd772xWswR7fGcN4pEeU+10CQDniSj37oYYq/3QwYeX8BoUr
    pFBf3tXKou8sQSbglLKehUVsZklXcRaDgRay/ciubKug247MYcKXE/+mgPj89QZS
    DxQvnjnzboM5JhYpBxa6mRl+q052
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBZUXVi
    c21UN005YUZtTnFZY2JvYUtpZHFXWlpYdUJwVkJXQ2pOei9VeFM0Cm5EYUtlTm84
    TG1TLzdYelRaWm9GRXEvL2Fsb1pLdi94dzJURVFaS0JFc00KLS0tIDlWazlxTTls
    b3J2NEpsWjZRR1NiL25ZRDdrT0FUekxkSmRSYThUZHlWVGsKJjlRiRjFuEkwkUhH
    fCtAXcTT4/b/9BJcTEZdkXj8XBhA72dqSnu58PwlrlPqL+NUgWNWRGJkz6FLJUMV
    3NRUbPg/gXRxo6lHh688tddKq3iOHLSEPUKFrByZ8CqD8184cm4zVpsJLY4Si1An
    bKqJ54bhJBTYdS7EKN0xomrjhelICXUy0r2fnvGyh4G7YcuAvvUtFJVl3xx20F3E
    lxDkBHA8oIBt2/ZRupCBgp7uXnQL5l8UQVMNJjSj9zUkwk2m0A7Ri71zMvKq
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBSUlpM
    bHZwNnJERGVtU0dxSDd5SXUzZUJSWkVEbnQyY0xFWExRMGI0d1dvCjJRNW4vSnBw
    dmh4dHlWYWxJbzEvblRhK2Q3RUFhSm1IL0pwV2I3ek1XVEkKLS0tIHN4MnJGYVlq
    d1BDMEdia1QvbFdwNGZvZDBGRGFOc2gyVHRKYkxxL2xnZFUKvL82QtGJC+JtcHcV
    UdmmF9lAa6lQ0A9auPcxonVkE50rcmCUeo+TF7ODEif5eQPa8Ys83ZqSHxhqtee3
    F/b4uVXFiIJDLGL4Xf+wSNiYX7EdhUuoTm6jqEO6myIz12kSpn0XrRg2VZBKRCW5
    Tezh9ZonFJRP46bIKk1ROVJ2wVeYkmQOWDNL2xPBdd3jO12TK3F4tKagIrcZU5/k
    LeTF9TO/pHM+vySrx2RPt5nDUNmPHfrTAvOSJXUC9v40
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSAwT2hE
    WC9ma25FZXQ0alFSMkFCMERlTEpHUlppS2ZEV3c0ZlFsdEQ0dGg4CmQ2RkJNd3FP
    SGZack12ckM0MFN1WlJvS0kxdlduanF0NFhrK0ZGeWZTdFEKLS0tIHdWUTVMOG1n
    dzlwa0wzbXREd0tRZmk3VUdzbU5lSm9YTXVoa3pxWVBXbGsK+PRHsOkujMSVlCOX
    94Lu1ZpLXE2HhcatmOwwJn5Na9fTj0Gb9UOgzqAUMrpo7lnpBQG1qAieNygoSHoU
    D3mbYLdHKmPcDPmu805F5D733Df5nCUnBGjDQg8A3GBSwf5Nof3G8eY+gYVxXHtw
    AynQQBVViUw/xnQLXMBHGtkUxh00PJG8XAGyESquxIEMkLzhTrxr
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBLc3Rz
  ZXFaQkY1RGxRUlgyd0x2c1o0RUJZaFNWak5qQ2RhYnRObHZZRjNzCnB4aG9rMmJn
  UktHS0FFWFQ4QkRPZTJGalBLZ1p2NzdUTi9iSzdldmFndjQKLS0tIHFUdmcxNklD
  OXl3czdmTHFpempPY1N3SThsZEZ0dVlWY3FQWHdobGEzNjAK1jJ9u7WpVGITpf3g
  8k69vQki2hCM99x4T7F8nIp8DyVpUg4n1oi+VoRNdt6VyJ4hIiU+kiWVaAeHfQRl
  DA8kY1XJhPkQ7/AhzBahk4yXX5VYLmwGZ0L8vq4mG7OZsky5aTBF5c6Zfr+hFlWh
  PHNvC5IW4H6LxPNmKyN68dB9ZbfjGpMy1+m9EvaB0L8zrx1TCsm8JhvbNKGi5FWs
  +VrllFW6AGJGEyDsfPzEWWaKcnzOe2FU3Vj+Yh+c1xyOtxopBhjYev9R5tqmVebF
  QiYY1CEcuh86W2dL1dF7GfXABS8a2hDqAVcJwyk6M/+YtqPY9cLP+b1hs9pwQFbR
  yighVOyDKGr0StCIcYoUs7W6CIxDan0LGVG+vIodStfydrrc+nA1yIi1FDLWT4jP
  JTjEY8BLSFI2ozVJt3tnJo+6S7z2+ZvY3VY0JIBfvKy5Yf7IuL9HAejQLpy6gDsf
  G8pv892sZz23WwFr0q3PyQlyxrxt7tfCFBf1aI2gsjJMAEtU3WY130L6hUdZbpoS
  iigP1ZSJipC4OerwLbtAdCozvmdqi3RDLICW3QwovVrUsb89ERLfP4E+kKE9Mk67
  2TwmYFYe7Df5Vrs0b6Q8QtAeF/311MncW8IYcoCPSGN66MubWVnYOtMsUvlha2h1
  0iq3zEgGLUeAWyMTCE3U+gYBqOYQRbpe4+TqKxI8TnsxihgajPdCItZI/qGPwrjX
  eeSzutis+oBtKEfilYdHwXLHdnfkPSRGKGq5LvBaUkkoCAFEyiNhxN/FBfFO62nx
  Kd7X3Dm4VkHYrPaKRzq5HdEKQXf2w8nJxduxG2hecCTvP6lyO54dvOizQMy3RbZt
  YUuJzndAzmlqdnv1VRGz/hHGoOUoJ3BlLdocDK7HJKBmKgNPaJx8gYcDNOc5pKZ+
  vj8eNx39eQbfVkyj0Oc4zrcJIRSSk+AdoOm2VsGadzTPA4l2t5wn9K4Nbj4DCwr8
  1UTILVkMJVVQUpI3+86pPleMxGJ9/nljaZ6WhIY6JVe+eqePzUtsaehKcjb70mQF
  JcCvo2p3Kk1Slemvn1bdjRF+KAMxlVWmG2Jg+CQTQw==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyAzSmNX
    VW1CNWNEc1RPS1kyOVFWWkloUms0czFNaUhTalpkbUtldWtPKzNBCjFZRURTYVl1
    dDVPWU42RjV5Vk5mNU51UmFwQjRvMGR1alRDTTU5R3JVYXMKLS0tIHJiS2xWL2tF
    RGczT2hCeUV5cklIa25ZNUY4aXNJSnI0bHE2N3huSnN1RkEK9p+ql7sdCv8HsT4t
    U8BvcZNq3nKroXjf4o+en0qkfS1r09Mt9Np7X8DmFv1c33UPIwTY0O20dTuSfiGW
    cbzM1CxHl+bKxgni5arK4A/Wb7qZjMnv/qMv5hSRV30nDksTguW8DNNrTmqJFq1m
    GzJRQQhkT6EhS0x3HOqN3GHFGnNb9jL3PdzYmnf6q+ypa+RPkdc6VS45M7n83fCS
    hFICuChB3e8ekfOTYmd24XtXw1C0ofifYdbgrDiRT14RFH7eITnPSpdBi0b/5fli
    g9PL4KhLH69c49kKhG4lUDI03gVKSI0wdsMGO41luhWLkzaSs81MapuFnUGAN+Pr
    gHq0oOB+yEl71c0PsuGej9GwVP2BlE4pogFd8yQwcVB4nSY7AC7V3Bj8jewQ2lMO
    VyucG1kp17Qs2FSxq8ut/2UHBbw9nIjoi2EZFN+RKcU8zaFjKcBdOJ2unGU2E7tj
    P+7gOFY6p+67WfCYnTJ4dauJk4vfDxv4H7hpHIeKnPEiu5SYZB3VdB8Aatw9RDES
    zKDOPTWeJwpay0Ute2/TqfuOnk7FQHR3fTNOd/XGTqYnmyLpZmQnsTTckDxIY4yI
    O10gQZ0M5ZMP7LnS0FzGPni2Xkdyy9o7rS/f0PbNuphT3TJvclNEQ1BhanWrPzsj
    EAGtoezTv5Hh1gYXrolunbU0CUQcfiuoByeic740fwTZejfszyQX+51+7i6nHdg2
    m1aD/vNRd8lCmAUBr6LF6C9Axv9FepMWF3dZhXa75aac1tTJtdTLe7thK8GoMgHl
    YnBxZV98mrpZmrP/DW0LgxUp03ztFNxoS8lZo9rsBjQCcAi1WpSFyNKZ13JVKHmz
    WDnMrKZu49E63JBOxo7qFmui1ssisUmY7BbNJJPcCWoZyNcq6ihWISrTdVdvOLFF
    nLZ1Yqpv2YKmUABA+3xWSweLnCM2E6yeAmo2QCTC1IxFFfMF12TefDk1dw87tXaG
    1nqTZGxugFX3EgQaVfnyWvXTPlaM7oKGWircur1gTgXJ7mGnVmMRuM6NOezF/AiR
    cC1y0tXhnqH/z/ase9t4mrawesPia0+4IG90oRhz3M5s20ZUnVSH4QItSnBD972E
    8fQsBmBsGNHDUDP88bd63YHxaSVUtyNF5FQYR1NBRBC19ukcUTZGOVW4pQqkhFWY
    YcXj7/92O+paE/1DIm7YQfvYlWNjw9YsCeHUZpFQueg2mbS12+jBCmhL4NTAuM4i
    ObLahivbB6Z+fiJSC0EtYLB+MVBjeIpGeSde0objeZtBzz8bXO06C4TA9JTA9QFc
    gNcuaHPIg0FYJv7cOOAZBwr/+VapSkIBxs3F9nTo8J8cE0JdIwN2iuNq9rX1vF/l
    q5RIRjMzFUPYNHVa54mMhmaoVXuWI0HUn4usC8kZlmM90hcgrMJpCXn5crIa5XI+
    lvFsOFyeYiQWJHBg8lxdwFDRMnJA+ku4sDQDg1Lk7tkQOW6TtS6GAWgwnPPwRA0Z
    PEGj+mJE5O0gxZouMqtJkgtwwnw4dfHbJnZZnW8LNbo5Bf+3aInCoda2XeRZ8bzX
    EFHTllYtaAyH04KgHg1QiCGAx8SW
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEmOBQNPRBxHwuxLCaZG3xJiEDsqvedquxdnThIz27bF1Z0j43dTF+8EJA
  BLaCe8Ehkf4oJHJ+ilYBCzLjFBsQ4=
  -----END SSH SIGNATURE-----
