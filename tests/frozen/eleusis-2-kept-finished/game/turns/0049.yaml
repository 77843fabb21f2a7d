pbem: turn
format: 2
number: 49
time: 2027-03-03T09:00:00Z
round: 1
events:
- {event: played, seat: Zoë, cards: [8H], right: no, waited: yes}
- {event: prophet-fell, seat: No, overthrown: yes}
- {event: drew, seat: No, cards: 5}
- {event: spared, seat: Zoë}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 5, 李: 4}
  played: 6
  sudden_death: no
  expelled: []
  to_play: 李
  may_declare: Zoë
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 77
  decks: 2
  prophets: [No]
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
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T04:00:00Z
  id: b0dea3da3161fdc208d055aefe13d07d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6cb97539f76251e7b6b226febfb92f19
rounds:
- {round: 1, leader: Ada, turn: 49}
- round: 2
  leader: No
  turn: 48
  hash: d4a86490f73022213383f2da4f400fdfe82b007e6019f50b9497176702225fbc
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
previous: d4a86490f73022213383f2da4f400fdfe82b007e6019f50b9497176702225fbc
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: b65d5bfda9b28dd493bc494fa3c90993
  counter: 1
  seen:
    turn: 46
    hash: 2d0575beb89db6ee7a2a2545c48380753290a8c4a82b5820168eca09f92bc220
  round: 1
  digest: e7fe467271111424df53d9529e39b73b59e1189fa63bc89c342db5d62317f782
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBKb2Zu
    VGNiRkJ3RTBhem4zYjVGaWxBY1RLUi9kVC9PMFZkbTdyK2RWdGxzClFLQXc4M1Jr
    d3hscGhRajVtMkFFbldORUpkSURSUTdJMjMyandKeHNia2sKLS0tIGhBSjRFUzRq
    NmVDTFZVc3FEOTRrVERJbTZaRzVrMU9vS2hLM2Z4Tkp2VW8KEHyJKyoTj3dFEY1D
    dFxP6gJq4VzpTi3Wd6pTK2kDAjYiVS6LI83/plgR6Z9w8AwvMnn3FqT+bQkDj8t/
    JqCUZlx6HOFNeV9F3zjA6nXnEYuvbVDZ0kRpNsKZzb6Cd6fKrVvxeCCI82VYvw8k
    kq663pxs304ekP/ULwtdhha15oC0omi1jm3L0RBmxXEk/J7XB8dt2SSXxTF9sGNn
    mxz1auf/z0j2/CoEfzLaHwpzFgy5ItdB3NMvdE1mAi3B1K8hRfdhhxo04P/v/TKz
    dzzy9vquKrr4IaRONc0bhc48wkfvqLtL6as9tgDfkoN1bDGHEB4NxFNiV3Ff1uxz
    0wx+0lBFiqwM3rPBay4FvNM7IjQIDw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQACRN7inDsUcv4FFWLdyklUvrYV3NdYL4xsxVLRiyp7B8UbVbxEaSKfLHF
    ElfJpCEtCGmzLa8E/y5VniafNAcwE=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: db5e1428e29d9e0dfed4acfe1207f70312e7327e58f025607f54c03793baee30
    No: 16c2806c101ce725e46975843ed264d760a61e2e36d262bb41cf274507576dcf
    Zoë: 0ddbe86db6db5e9b2edb1bdfb844d903f7e2465404098a5624ea23984fd30dd9
    李: f482f0b699b753ee67bee7b07c1598360efbb960a7dbcaeb9cb10b6a168a8cca
  snapshot: a4baa5102c63260d2b2bbf0661bc4f7021d1b6075451ec6af929aec0255682f7
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBBVVYz
    d3BJN2lLc2ZLeG9PbHIzNFgwcGs3VWpva0EvTTJRY1crNHpCeG4wCndJN1VLZzJq
    N1hyVjAzZFllWHNEUU1xK1RQSGt6YTBBUThWQjhYMmU5S2MKLS0tIHBEWFg1UlpW
    elc1VFZORWt4OUhQV214U3kwMHNKeGg2d0U1R2d5dm1GWVUK5VhUzo6BUuP1Qvlr
    MXkCWFf8QrHTk0loZkl82v1XzG5j0KtMQvjRpzd7tvj3mUueGP7lrr8REA0NWhrs
    pjAX2NyeKw8eH1Yd5ypDhEnfLX+TM0VvhSb4COyl/58m1ly2N9O+YECc6TSL1qKP
    sly6hDWyCxY8CadxKUYqtB1W9tnO
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBTS1BI
    dGpmVlZDbmZadXpzdTh1eHpydnNKMDZGb1hoRWFPc0xyNzhlYm1ZCmVaUFd3QWhR
    QVRQUHJZL1NIY2xnSDloNUFvbkhtd3NVMjd4b0dFWWFFbzgKLS0tIDZnYXZaZTgv
    V2RWbUJQVWNyMmF2WXRvSXphVzNTUnZsZFhPVXNoNGwrL1UKzKS6PtnegK9qnvfh
    i1IRrbs4jLFHLlHDbALs6Sp1en1AT0hmkGM7OdHpgvTjNLSSC/Afrn680ONDGUMA
    sHWMiQM6lqkihjHblHm6Y8slY4Mq1HLWgA3zNcV8iFeOqmC5uWgkrrFIgblzNuw3
    6SjhxFr6CURxiWlPYnXtf1Ta69/UWFW9fOe5vMNz9qKLkLPLoU6b7wnE5rz4/+nv
    H+2CNnldJXDBqzSL70tymw7GUBJquzks19Rdft5tAx+S5s1Qdoy4zBBhzzSi
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBlTVRD
    SXpkZ2FDNW52NEJYbVF2T2d0aVNzY0lYQkZSa3RyZmUyRE9oV21FCnhYU3F2RnBU
    elNCeUNpNzdFMXdZa0xLaDdUcnI5ejVDa1p2OVRvdjk5bUUKLS0tIHRUNGFITTNw
    Vm1ody8vTitIZVFKdlZCeVY3SjZKSW9HMjgxaEJZZ0FveWMK4laOnUlZnyRU9NyY
    DV3lq7Zlo5Y/TW42dbTMH7CU0aMtFKIyxKV43TjPXtZgrBcIqr+3r3f83RkhMXwB
    Ies2MGPFvmrePSbG2OLKsiEbdoiwYY6D35dht4J11ofXY1+NtSXi1ISuKvpw6E7z
    EPhPsTG449KqS5tUWZLVOjufnFyVvfACMZJilP4sPNv9xkbWmZyv/SYfvMlru2rb
    9kM9
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBweDJ2
    dHFTTkwzTDhpdFdTOWwyTkR6VXlJN095Z293aFBTRWlTcUkrWGl3CnMzOWRWdWpw
    SE91cHVESFBzY1luRVlEbXRzQVBNUG9YSUNTWW0vZ255NTQKLS0tIGxGamdZOWlH
    dU95NU84NVZ0R0pxdmZOYVdKWTgxanNObEgybTZkbkR5R2sKMXMfGbciO4yihLxA
    wBId/JaUPcrA23kZiTsNtTMoxgNlOwX2MbPAf74L8zKy1k27gczu7UFoIADX35kD
    xadbZNMefDRAohadpryMZ43ikkQBm1EahuS5a+lngXSGItfZN+5CjIFKy3VSfrcz
    uzWLBOWs/FO05Hn26K8KYq33LvM+4qqtPa1BLoKhERkczgBAKJ2cZkR6LahU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBlM1JM
  eVBtdWNCSS9vNExyYWFmMVVFN3o3TkV6bTh2WG1LeEF3U1gwRFNJCkNWK09RYjcw
  KzFHN1Y4RDJ3ZlhYZ3dSRW13dXArRTBhaTNINGgyUmJzSjgKLS0tIEwxK3JncWVh
  ZmVEQVl5WmJtcGFBazJaQTNNWXVBNkM2d3RhOWdneTFPTzAKZsRNmBcsylkoBBa+
  hkFnUK+bsxT5zGog9E8dBNQuMEaNnIBMXv2A93c3iESpu10cmhBojYQj1ubTTTPF
  uRCNGOMS5cLwZFDQ5WKRyrqHFsYtNykq0PZeRrmIA+KvgpvFjsBQjhYh370jFC1R
  1HqUSxeid9HQz1yOpquFeDySsRlvt+KWhqzNceqq9jveAGFTpqP0olQ8Yb11mp8I
  GYA+d7fHlDryPKKsctCrKFhT3hYKfyerqm0xVO/VmWB3cZrjjdeiZNryTqttH3ld
  l19nm95HaCudj16HEKoI8kz7wpa3XrDHCk6MVbNi4jtq4A0ZstOgmcAlM5oC/qcK
  rmrlpAbHQMaR3cB77k/exM6IjM1cePYAmmOel/yzUd1vuuTRafVpI0a0Hzbk9elN
  p1VDbYYwcEYUHx5VhnVZCXHHQL48MHrh5IS7jBnvWEm3rIy/VOFE2r97p9X1IeDX
  Z1aoo00Mjk40xfXbslwVG7MADYb+ay6+rrNjFBw3+oQouXww3xbEG8SAQRE8MHDq
  RAjM2a28QbCkMqk2rBksn16zVt7u6FWqpD5rP0Ucbkly+1iAwLTAJpdop7FvVsZf
  oCMt5B7rLKm3NILcuifZvjY4rVYjfWoUIDsRk7NTNo3ojnt5ACOocJeflqKx5l0S
  tLo9hWH8QzjIvuP+8YsjeOK2oU25PYveplfRi8JM+93PUhdi1Rtk17sA91YHJzNK
  bLWKR8BdHEOp1gXVeSzXvUfS6s8+3wBzkKnAgJquHh4+uds0tE9CFioLMZbF7WkW
  3bLx499egEsW2Zltod926Rck1phBtF6awUVg+KtjKypFwNEHCOnkfa8yxIBaiiG/
  d4ZIO24S8xORrBPz1QkKQP99JY2JtDO1tW4dC/5aR9CyHxMY+26EZunNRQgeIPGu
  ZJ3+fIsEIv99UpHlE4rvabQUBU6a7ESQWw1/N945aauB3999Gzhq9B2ruaOzEVwt
  FLADGIpYB+lzRhiyiix64lOqW6G60q74hZyG9PBahct2YspI2AhqXzdozQOlG1aP
  GNxwACVdO3BhWc1SMc2QtinEhhhJy709MC7IQjc10BDYbL8r2A==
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQM3ksCcTzxOTmKRfVZwKmKTPnxh2JRMcAWXk0iUvWZhmWT890una1/413G
  avpn+dD+3VsWLn1PevBbFbUEFsVwQ=
  -----END SSH SIGNATURE-----
