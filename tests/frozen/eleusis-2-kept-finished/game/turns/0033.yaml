pbem: turn
format: 2
number: 33
time: 2027-03-02T13:00:00Z
round: 1
events:
- {event: played, seat: 李, cards: [8D], right: yes, waited: yes}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 6, Zoë: 6, 李: 4}
  played: 4
  sudden_death: no
  expelled: []
  to_play: No
  may_declare: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 84
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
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
  due: 2027-03-04T13:00:00Z
  id: 21c17bcbffb64ec566c05eceef175713
- seat: 李
  ask: prophet
  optional: yes
  round: 1
  id: 7ae9dd579887baa087168c3c48b22ead
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T08:00:00Z
  id: 5382b6f42f117e3701e61d59e1a75be9
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: e073ca345fd11d860d69092dd9248974
rounds:
- {round: 1, leader: Ada, turn: 33, queues: {No: {turn: 15}}}
- round: 2
  leader: No
  turn: 32
  hash: 3c5a28cbcea2925cb99208a4c65da68962c79e4470c6cab83b1f2f42afcb3ee6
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
previous: 3c5a28cbcea2925cb99208a4c65da68962c79e4470c6cab83b1f2f42afcb3ee6
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 587eaae57e6b1e994237d18e789350d2
  counter: 1
  seen:
    turn: 31
    hash: c8ebdef044e916ade6d06e9c9a91101c13fb19251507796957171419db525343
  round: 1
  digest: 13296f5c83dff2052ba3e02bb23c4faafc1b738c91a2b8a2f1bc9e908a6ac7bc
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBTcFRM
    bFhyN3Y3WnhlNmxGS2JPUk1DdUF1bVk4amM2VlJjUTZtaW1RTnpNCjZUYVZIUURL
    a1p6UlpTZmpQaVg2eWtkbCs1TGp2WUp3NkMxUFZoanpES0UKLS0tIDBnNGtkTmVX
    RFNyd1NlY1FrRTdLRENZaURxd3NLbjUyRWRwTERuUU1UbWMKmIAOhwnMh4/6q6+I
    5vD9K0x+KQriKOLsvFoGvmnir3DlX5DtGlxhVg+NCSyPt0uMYDqeVTGMgyAmOWfH
    b0Fj8h+LCdpX0FSALkuFf2vMyBLg2UhhCqoNpOFMv8wZXTvSeoN27YDQER8m9poJ
    OpJL5OXZ7Rd3XpOD8L//LqP6I7ohJAfnJazxfCErmlKKgH3OrMtIUbUR9mBhXheQ
    QxtEm0d7sCo3pZIVjSY2w3mK+m+Mk6zmDNQw7EPEyj5DhohnF0kgQSbp58RucGX7
    8KPfFRR+wVvIepW8lpChm77f8tkIezz6X0myllkuFlbH2AHeN3O6s+WN8cvt+9dT
    99p6O9FYJfvUES0aL4AXJqDw/xkXFw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPgEZZLmXmvGBt2gZ3fD/3malP4znDee2ckaGQtmwAYmKHnaFnxEqetinH
    EsjwC6l317hQE6ldBii32nwgmqqQM=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: aaae5812ac68e87ac03e350b107fac56afc7a8b9c68a61aa61114570cda95ef5
    No: 4596a26b4bc6f9b95325da269b4483fd5bf0d1ff76b357e9b5d6f10353a6772d
    Zoë: 1f694450787381dbe61934bdbe148fad6c58a58c85a6407a14a66a3a74974366
    李: f39b0e546462363043bde87a88699690d509f10fbd61b5f3fd005b2c270ab834
  snapshot: 69556f2520438c98ac2efb55556e735c2aa9b1112a5a22b87bec702c4720a042
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyArNnpw
    dTUvenZRYVk2M0FDK0dLaG8wcUtlazk3R0c4TzZrRHo4YVVLdXd3Cnk3WnFwenZn
    QWQrZ2V5UkdZVkRLa1VtbXBBWXF0K05JVWI2bHk2Yml5YmcKLS0tIFRlby9zUGtK
    UzhTOHJKa21qNGtySVZrVGRMcTN2dVpMcnM3ZVQxMUxtWTQKv+eWr6N8aECLmugc
    BV9PYRL0NlEBuke3eDvdNRvMDK7Fa7oSz+YJgToViTsQooACzKu30M3GoWG0cT2/
    k/w9czS2422J6wOCNU+ErmC2/JX3u5Cmrn9bHV5iJUu06TmgotFVSuXIOcP76gGn
    pWzO2p8n7HoIuqY2cVPkNiSdlu66
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBURGpE
    aEJaNXVSS3hneVd4cDI3eXFkYkZiRW1ZQnBkVWczRVdRKzNaTnhJCmNjMCtwQjJI
    QzNTSEtua25qRTdJczdxVGY1VVl3SEZ4MlhIUnhHa3hpb0EKLS0tIHNFSDErY2RY
    UjVnS3F6TTRmV2w3Vjd0OHlaMnB5UU05TldJM0hCZ2lhOWcKrUV6zyoC6whknJ42
    7JuPCAOrroLlBmIyQoYo/K3YCufSEJiqKKuxOAUIqA1s0fZ0jUf8gzO6rrxn0Vw3
    GMKFD/NC4deH+E4C98jGgUyxioCGzIfCTDrLPWb6+gK2sp83TtoWwK+wtkv8Co2T
    VC0BjW1efCs8L/XmEox5y6HuGzTVewYwSN9Jh+Euc3nJjtX4LzToke+B/ZNPq6dc
    9QdOgsEBs8KA
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBGUEpq
    ZzFpZkh2TURER0hjbFVUS05pUFVkZzJQYkJmZnNpLzVWcUdDV3l3CjVNVHh4TU4z
    Zng2VUYzcWh3ZUdNY0JhRXBZaTJRcmdMMFhPbVg3WWlTL2MKLS0tIGhETHI0eS9X
    MUdyLzcyOUM0bjNubGViOXJmeTJzL0R5aVZCTmNNREpxT2sK4cA4ugrCT0qVHYLK
    0tcDgmhdBiexhTroySDFrAcLNQT9C8o/m+5x0easeJPfTR9YTzMX7hIwWoCzVruk
    QvdBqX/1x3jI7W8/OZ/cvmf6dpYZRiTKXhXY0o1//ucdreR8DiNatupA4xtsgOeD
    kRSTH9Cwz+F/7NH+IhsqeKb1qgtYbxUVbTzvnb35n+sZA782X+1sGOobis4ebPFd
    CaMxjaN49M5Y
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSAxS1VN
    QXdKV0lUd25tZllJSGZOU2N5bE9mQ1lEUFVXaTkrQnU5eXIxZW40CktibmErWTdH
    N3dOSENGWmFoRGpBRnNJNkszaEFjdndYSzVaelZ3ZlRqUm8KLS0tIGdaVWJGSkFJ
    Z1E2WlpGYWpYUytja3Z6NmtVbGNrdDJXODZVOFIrME81ZkUKPpA4fR++FpFdEH7+
    kboFIAiWHU90z1f8gXAqi4ku88FmBLgwZWQOT9syG2nw/9+0lvl2ghJj7mauBs+n
    Yr24GQAzsRIN3jmJXz2hF7F8Jo4qPtPRydB1CpE3Whe4jILFJmamtfmnl9UXmP4x
    B44q6V8BB5oD8adPG1RPyGs30+9WJ92q2WVVcWuhl8L2d5FOYWd8rkCLVD1N
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBCK2xE
  b29pbnp2bXZIYm1GbFFWd0R2QnNqNEUwcytzU2xXU296T0RYckNRCnA2aUJSU1Nz
  SUtOeDUyNS9rQjNrWHI2YnByd1FlK3ViWHNkYTZZS3hQUDgKLS0tIGFrSk9Zano2
  NEx0cWlmZFpiVW9jMnRCOGRNN0pnM2wrUThPMDZIMU1YR00Ko3cc+wadc/5jeczK
  NC+eL78HvHC9S6I74aEN1iqgHHvLzkuceFbqag/wK1yfOc+L6wmOKrVdVfdvvQRo
  Mk/hIk/HXcz+LCNk8l4kNwduvVxU+QXoJgYM5CQImlVPRPpUO6JXMReFerBtHt+6
  IMQ5fqN4yHf4EyDLc2wCWJGSeDpPVaTGUDi+1Hctm74vnD6L7iNtleGPQyndXHP4
  rtEdkrC5vD9Xz9niG/TiP3v2OpwxEqpW/tm73QxZQCXJvh8ECNpgV9cVeSb0rqqn
  gUfhCQumMHzVMS2QhnmgQXCT/VlYmEaeZG77e8yv6Higf0lqGfgVPmT1mKMnZXyK
  uUuLOWxXaGTGVHIrG4gA4a8D154jug0poLQO7lvwJyEuRPqJJuJoCqW9z9PWJyqO
  3lRI8H6MZjlSognfTHNasGBQyXc5Fq8UTNor8Yc6qHGpY9cr9JFWCJukq4yr9hQi
  uBcT6KgxVocGiPXbx9ALTY4KJVJ5jhJqL4p5Sv+AwXkcmkrGr2Gwi4kHJbUsRski
  h0RYluVUfw/22kn/ysNekrV9ykA46ujCwbpulI7B3PO/t1thvDRrd5B5pxcX4db5
  T402etlH+bvcUvUwGSAkevl3Lfnx5/Uu9l+V4444pUXq1eqLpzVPpbCzcSmbea5u
  JV1t/pswgwatSmrfgUK8ut9Pk81imZmAfOghvDb4ctFM49ckAli3vWP4IuaRDYlM
  pmBI0A/Jm2Elwt8l1qCvS0c+qNcIsCEiUq14i+G09zrMZscwlFcw1oH/3uKAiJcu
  Jh7fshIJXspCxOxR9b2taJEEbH7L8mY+DKNScBj3U0m2sHwJn7gGiB9ey56/hwB0
  5y0bJIyx8S9znxJH/9+hXGJh9LJMDEmdCP35lr6q6JnglikSn65A2Q8u14EA5E/v
  nb3UI388rq8gDaNSWqkJp2gLs7rNlfXLXX5/p+dAtIamjxSOuWsm8ekVcY2D+fPk
  uu/Q895nj+hITKfyafixPXLXT9BGdhAPsOz6i0B/1NwN3XO2RGdo8KVSjyjY4lui
  WarK2FLhA0uO0IYtulvx1brwa1YRLTU5P/X4cZTnYma07KbiFjiE8jUBFFDfCWDO
  Zw==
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKQg/k5BnL9VqhBnspi4feO1ZHKhWsFsk3SnBxQyfpq7pTkwRP0QFVG/s6
  7r1kxSXBvk5XHHTqb5w/0fLvCqEwQ=
  -----END SSH SIGNATURE-----
