pbem: turn
format: 2
number: 37
time: 2027-03-02T18:00:00Z
round: 1
events:
- {event: played, seat: No, cards: [2C], right: no, waited: yes}
- {event: drew, seat: No, cards: 2}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 7, Zoë: 6, 李: 4}
  played: 5
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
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
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-04T18:00:00Z
  id: cf8448e1759d8502b8dc8fe0bc17b014
- seat: No
  ask: prophet
  optional: yes
  round: 1
  id: 0ccbbeb20004bc88757c0a87b40e2f49
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T13:00:00Z
  id: 41b092f720954d2793dea8cf3ede037f
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 38b0c0f32805ccf8fbd903cfaece2b49
rounds:
- {round: 1, leader: Ada, turn: 37}
- round: 2
  leader: No
  turn: 36
  hash: 61c2d9c407baf565e4f0361615e12235d3a15f18f126a6ce3294f8948ed7a5ba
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
previous: 61c2d9c407baf565e4f0361615e12235d3a15f18f126a6ce3294f8948ed7a5ba
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: af74bb2812aed98fa9f92a195e61d2af
  counter: 1
  seen:
    turn: 35
    hash: 798aadc227bf27b7871a6246f2bcdcdc2f6277c5867e1fe9ebc70c123ce54037
  round: 1
  digest: 89f5fcefc03bd874982c921bab6721ec39dcef0459149baa79b12bebf4d2fe6d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBLVTZt
    c0ZyYUNOajFHRkMzQnpKeENIZ0syTlR3V29ORk03U3RVNThzcVRVClQwcUtJVzJa
    amwwNlpsZFhtMjB1Z2RWTGtDaG1RdzVFcG9xLy9qME9XRkEKLS0tICt6cnhOMXY0
    UnNkYUN6ZmRFeERDNEcrV0RtWnJZOUxpdzdOUkxnam0zekkKXQyGytQuL4R5M6lw
    zFeSJUvLF6q5Pq2bLrFWDpD5LyOYj+rNwoxoRlSmuREJZfKgRKXkhK5zpDtIfue4
    icI2gsI6yLEK1xSMafLKKFC/JlFW0hw9bMVFKshN84keJdbt51f97wpTBTgCogb1
    +H1VfgbOlGM4opUUKmNMrvnyiOVPJ3TeOa+EFsuG8WH+WaQOy/e6kjbNJc8Oi8Bv
    89+u5p6rNijCo/NKum8zP1LHlKi1/coOHnhL11zhSJOONOvWKQhqHxD49Kx0rB3y
    DkyFk1ZG5KxQvLFxjkrWPl4NRK21h6SRJawy0iZo+W7W6JlRzogvOWAENqcShA+s
    pBWm32FewifCCp4g3c24Evy3jVb6wA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJRAb20+lOikYhx2wlFZ+4klI/lkYihPpxRLpZN4/+3Ah4rDOem9k6s5kw
    aOeFRafqNpIU4nw4oquViHaypLSA4=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: f22ca04aabc4c1d640f11b94199dae179392581d6989c9b877c46c1af2bffa3d
    No: f9158ed43e013d96daf74fd0c0283884c1d4d77b9d978d821760ff301d33f3a6
    Zoë: c1c955f73811deef8b295d26bcb8f20d474a35789132d2c2f5464001d64acc9d
    李: 08126359158890c111a09c9aa5b0aef61d14d83546a62b3d76f19578eba647c0
  snapshot: 00201e6027f2656cc36336999b6b33a059d55b49a6883a9af68bcf6753f1f005
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyAyU25m
    VjUxY1ExdkVjMEFpc0xaVmlQSGVWOElQSHVnTTJzeDF2UGdXRVdVClYwYnd2TVh5
    OVJET2VCRmRKZ3BoRjRGeGNwTGFXcXF5MjJiMzIxc2VsQnMKLS0tIE9KRXN4bXpB
    dUROUUFsZlVjZ2sxN3NvT1BkL0xKYXEzMUl2YVJvL25VZ2sKqiWHItQHeRcsrIOV
    PnqM0U+p5PObLvFzo/m649PLXcsXCG85pDalA28hZxGzxylPxEJ1ER3i/wmRvIPJ
    cSj9QdEeROo6OsmuyVW4teuTN49Ws3+q6u+nsbR4Ei9o6o6utu5SY2E2W8tNj3a4
    bDsbWRQSMuMeDg2LHAWsNJj7QW3p
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBGSmda
    b2dFWFpLcEdjclFTdDFaRCsvazJ5aERZTW5OdlFJQXZEc1NCaWtNCi9ZVFR0VTBF
    N21OQTFPUjZpN0lqWG0ycGtVazZJRFBzWU1GQ2QrZ0k4RFkKLS0tIE45TUJVYU1Q
    dDY1Q2MvalJ2SHhkcGtQS1Znd3g5SGJnaFFVTjZlbU9oa1UKuFljoyXO/qFuUj0i
    alkI1PXWoSs7wIkdZAF/b1JRSClg8JUatNGCjLog3CQSuY52e30fn5TXdDgJeAdi
    IYvRlW/MHXEi9uET4xU41vgpaUaYsmboXTqVrh0CKWoEhI4tbEP+S4usgenirwK9
    1HPiOrY2YVwx46M/M8OdVrTIcWw8fIaQ+6zWos9v2YX3+FBhaWJJQFM8X7QXCZVN
    ruk7zPTq4gT4PNgLHGkC
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBUa0du
    d0lvRVdoamx0ZytuTGdpMmhCZERYanpaT25rSEhHaXAvRWVwUlVZCi83OEFQd0Jh
    U3BBYmxGN0cyWW10MkpOVksrd015TmRkNGJtMVNrQW1wY1kKLS0tIDRwL0pFUTNT
    S2F6bThXYTBqQzJKNkFMV3V2K1Z0S3k4Umtpa3lPSVhJeE0KgmCVcFMDQW6+Le94
    msvuTwKBg/PtZFeZo9jrblnTmpMP3fBLepzSPz26hxBRhPfnjJX3dIqMSKFhD3XQ
    uojHKmOa7m6vyKwCSbaVfCJZlFM6A5G08g/eW1AIUlm+LedEk5h8SmuIiummhpSO
    HKK5dAS09GIgKNsZpoGLrlmYbLRKwFS7FbzB0XcLJ1iMdIzHEvn7GoHDZ9MRikO9
    d2qM6UZzgMIP
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSA2SCtv
    dUVFcVB6MDh5Y2NoUERMZUd1czRYaXdEc0hjeGxsT3p4L0RsMGhvCjJWRC9OSzRJ
    bGFCbExnUnJlQ1pudG4yY0F6SHRiWFpTa0pPQVFpUXh2QUEKLS0tIFhBQkdGdVJY
    anpJUWM2ZTU4ZC9LcDVMRnZGSVErdEtkK3VOM29KYUVLYmcKwIC9Shtx9aXpQ0+1
    e0n9wHBomXQ8VIlO5wmhhltsjj1aFIbZGiENJemZnIQBEBpfcoPL3gNM6BGYe9Jv
    1OP8xJRw8LMYdRt79U0AmfFZyL9shI2bI12CSR2ko2SJrSUJ1ApW2LC9yKwDk2C7
    VAlD/UxN3v1VLerEZPD/zohcw+pHhQ3AFGXizzbWfmIfdTWyRWYbBJ7Jki2u
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBhSEN3
  S1ZCZFdIelBRM0pJaVZhbjY2ck5mNWdMYUFadkprNzJ4WTlER2pRCjdvLzVEUjlr
  VHdJWHlzR3FyUlU4VExXRC9qMmhhMThhdjhTTVAxOU44bXcKLS0tIFZYQ2dhbDI2
  MFRoUmRXckZLYjg1ajVSK2IyaEhacHROZmFpd0ZabTlCQVkKj/y0MNQjluljLScA
  hmbEcFVBrJaV7qVeykPc2JmqvzlJSbn+wa6wBrdvrTCEITuV147/N0BfWeDpbww0
  E1pG62lQ43uJVDeKKEIwdiOlrUT4uHUTiAE3Wam4KT8kO2tXikWwefOXdpP1k3KE
  38iI1/tprzLIRz42k9gWU7DnkaZAeM7GPIDB6fWMAd4qEhmUQ/KJQud/qjFX3bDw
  eaj7w7WYv6ngHPCXLLXxtZs6TLaEFmUY//JOITh3JRbiTq+BGZC40yQ/h8pS/nLJ
  W14zh9Rr/v1aKVV74ALeiym6oHA6PNlDbB0xgvRsuiBpXZkRJIS4p+euISSNpKEV
  QvZQXjHjk0NAYtIQjh2RZ8L5uPzjrYkoNvv51dmp6fJ8o9J5Tb2kgE3s4A1Gkz5x
  ScCcHv6iCBL3EcbunujxqZ8A5L5z/I5M+5arw2XE3tBfEdzrE7UFB41GuOrWcY+e
  aQNSuvDKYAfHb8k6d5d57XpZ3PsknrE8/W0ZPJfOubDyiDImUcRp0TdQeOhGUO/u
  pu7GVLSy4oNtRMOBQEuPxdV3S8KFqdZD+kxFeBqq2t9BrFogWHgX4SqfcJY9pwdB
  NaZSN+UoLU53hFBPUcEm1MqHc7/Zjxio4ZTSGQXTzEVgcNTXVUW6K5bwiwpHEara
  pD0wS5sTYABXs3j85ffVI8cmLD+nNqv/f3tm13EIxoPqX/iAn2h6oQyNUSPK4w5j
  MmMNKwSZT831IoaXgYB+qI/VlUIwcUmnXcgBl7vCVT2DtB4nBgqaTlicPnD6Q42R
  cP+NlPb3QzV76SnKzj0OR8IixzX/GufoHs3sPMVROsr3jMtE0lH1KwUkySPkbagC
  b06I9PKZsuc19ZVeA7ovCJ9ygFM44AaxnrrsKX/ZDGrwSHvRP0aswa7mdMC8ngoz
  /1uPB7uSrzfAErKr4YfdGdFu/gr/wd0HOtHzjMo4PPamSIReCQPwT4THhjmeSqGm
  ZEOVyAFarA4sQbOx+dGaF3Sa+LLIgHEQ523YcQ5VXPsXIzhlYu4ukHcuQ5tg/shZ
  Es9d/fETjGybWWGuHCpvsxqRaA15D7qZokRwfalvD0IJqSqFVzOYEK1Y9Q==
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
  ZDI1NTE5AAAAQFsJI/yIvUFA+4O+87xUjlo6+JBtJrZDpuSsja9fMn1LoqFbMQ3jQjtB6V
  ngZN7aeLI46wB7Ks746yBxS+2mOww=
  -----END SSH SIGNATURE-----
