pbem: turn
format: 2
number: 74
time: 2027-03-04T20:00:00Z
round: 1
events:
- {event: put-forward, seat: Zoë, cards: [8S], no_play: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 13, Zoë: 9, 李: 3}
  played: 8
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [8S], no_play: no, turn: 74, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 70
  decks: 2
  prophets: [No, Zoë, 李]
  prophet_began: 7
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
  - {seat: No, cards: [4H], right: no, turns: [64, 70]}
  kept: {turn: 7, status: kept}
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
  ask: call
  optional: no
  round: 1
  due: 2027-03-06T20:00:00Z
  id: 6e7b4d7c972634bce4040584257f471a
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5eb01d46c30fd4aa9df1d9cc37691464
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T20:00:00Z
  id: 1b64c1bd2c2ce78c97d34bcab297bffd
rounds:
- {round: 1, leader: Ada, turn: 74}
- round: 2
  leader: No
  turn: 73
  hash: eed30513f09dcb20d63d864247db84a04fbdc479ed5fab4c956c91b4a7a2a624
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
previous: eed30513f09dcb20d63d864247db84a04fbdc479ed5fab4c956c91b4a7a2a624
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 257e8dc62e238bb3d7801df968c3a380
  counter: 1
  seen:
    turn: 71
    hash: 3399603ba3ebe2eb6f2f88218cdf9d4522e5bc45972d08063d36570d206731e9
  round: 1
  digest: 608980bea3c558361ac89b74e15b8a536c054855760a121411e5894549799b48
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBkZ2lI
    eWR3RE0zVU1DalVhOVBHV3IvbFBjRmxtVXdnVkd4d2RxREdKTmxNCi9pY0V5S3FS
    UGlkVHRheitONjRJNmJ3bys4aUpqNDY4eWFWblJKVitrVjgKLS0tIGg0T0N1cy9r
    di9nanU3UDhKQVd4allOTTFMVy9GZW82RXlTTEYwODAyV28KjK9YqYDWxpmetwNi
    lwdWwfW7sbVubHbf4XiYyK/zleTKA/E3a833fm7LiugUGBVA3k1Ma7Gzr8pQnlx9
    e/aOyO+o1L4thPgY5vClT0SZ1R9fgV4Ufa0+oxgBFKSFyit80jjClm0SyttUJ+pt
    UT1NNlHmzCZDE66c8vwMWjDzKbrK4cI0ulHiNWMx8MGY3KfARECgov9TcG8oipWj
    mi1zcBE5JuIz5aJObjx+O0XQFlIoN3ndCN5aL1WFsFmESEIib+jO+Rd+VVM9Zaw0
    U4BL9cQcNW4uYN4Kgu2NyPxOn9Z7iBfoHb9gjTcahBqgOwqM9U1ZFc77mMgfcNlS
    b2IBAVwBKyE5ST8dOPsExpP7WB/5hlA=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJO5WTXY3rq4xKmvhe3yOwYxVN2lhVoNNHkn2XwZPhjvYqJvayayOqkykm
    3zgh5AsnjHhE+mPn1AeNqDatxncQc=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 6042ef9d1c4dadbf0e726844fb3facd74be6c838c222304d7a9848194ae6cfae
    No: a79639e60478eece857a47d011aa86ee7b4242e15eea91105a93f4e87bb8a1d1
    Zoë: 6e1289a94342fa742ec63c5106abf1bd5fae7d3042a58700418d20ee46d7076e
    李: d99e6dde31b0a5d099c9b95e9e28fcefdf20e6a96de4e69babb1576dbddec2a9
  snapshot: 3e417de21ca7a6cf091993d060ef806469c2aaba9fd0dbe8df09c4c2ad3d5efb
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 85a0d60ea9a6b8dc01f7e3cb3e084610ba7d7c90816209828fa175437b4d7099
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBpNXRZ
    NHIwdklRbDdYUXUrM0RnSUVjZTdlUmFOV2R0RzYySEFVOWMzYjM4CmtxSjhpSEgy
    cUlQdnlPOXQza04vQ0xkUHdtN3g4QmlGc3krdjlXWnl4bHcKLS0tIDRXY2gvcEQ1
    OVluR0Z0SityWExFZ1BOL2NwTmcvS0JJcjV4dE81cHlhVEkKwoytSb4CVRh90s3O
    NlU5TkQrHfPCCYfyx4IA9t+i0P+x3/kWD4cvZzY7I8HuWZZpSN/0QOSX9moY8pe2
    OH9KiNjTXf4GCZIzVftF/LNnPms4qaJUMAi5JT/e1LgMk5zd39/TppoeCE9Vx776
    IWbgNGKpROxtr0XnW1mPxp5ywDQP
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyByYnRx
    Uk1VQ1dBNUpCYU5SdGgyUVo0VDZGeE1KdWEvT0s1TWR0VzNZVWhZCkorYmtSYjFF
    Z3hTVmNSc09OOWk1SGxZVUV1OXdIRDhnZUNyZHVVR0Zrd2MKLS0tIHl2OGM1ajRH
    MXpBWXJLUUdka1lIWHRoNWdCeEZ6Nmh2YVQ3VEJKdFJZemcKZjfa8v9qZ5UB8Yzj
    aQEjhqk4V58mW/dyQeH0A/xRN+3EE8RP4RFr37WQYXcFjLzH5DzTV+GmU3b2DGch
    lrEF3xB3hZiNAE0sDhxSOmqCnE3yZkQ+skqNuUbt87LzuCw+6dSPJOOCCeT/bHFL
    YpTqG8jfP4lKYYL5669eqQ6xOXez92eB9FAdL6z7ev5DUBAqtNhwCOWGI2gJHDo7
    fy2BENNwQ8/MR8Hqi6XOReqPVo/QE+oUr193vFbD+EAL5Gpi9V2jwxd9Zj3rdHia
    TftJ
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBDKzlF
    VldFbXJVaWtWZVN1NlVUdE55SytmS1REalpZbjI4WVFvZTQ4OENjCkU4alh4TDlK
    OFBZWno3aHFZcTloQkc1ZnhSaitmc0VIWkx3VUpaOThJOFkKLS0tIEFqMnlHdmZC
    OXdXK2IybGV0RWFtYnVmSHRLQWVHTjl0LzBYWWN4bmoxeEkKtoHm2peRXk5AZqHN
    RSo8hORlYOeYI+kHGDZy8aVmXahY3vo83aDU3gTdjEirMa4RWxAeBv72aOx47jHl
    D7cJeYh8ooVQ5JW39jU0pxX/n/icfGcLsCJMibId2j6+Q9l6sjiZ4nEumq24Bmhv
    mX8Yb2BAoEf0xu0hcX20KfpE0k7QMWT0PInvwp72b0bjHuuJ0D9WZ2tUZnuF6bEN
    Y+q6T5LLFcFU/5FUZfxlSY1b4JQmxVM/d6jQ
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBWWnBC
    dnBzY2lGTnlaUGJFbDBZVnI0bzZVS0ZxMW16cG5peEozSFY5a0hVCkZ0SnlQV3JE
    bzRLYmtPekZDYVNZejE5QVpJODdRL0JBbjJGcTlZZnBITU0KLS0tIHh4a1k1QlRx
    YnRVS2I3ampOY2VPVExXRnhucXhqa28xQlh2ZTF0ZEpGZFEKeV60C19q6d3+yEdy
    irZhD9XuIi9qiXHP0GZUYOMOZAPhc+MHrvaeE600wXpFtRuYe9s9DBs3WTvQ7yjW
    PM2j29FlR5tUJ/5kwoSNe30Hj6sTWQM58tH6lb2OGdqlkBXaKTtHZ15801UaQ0Nz
    RndBDhGf2TFojTxy4qGERfAYo/bnoYSBrQ1AID1hNJnSc311UCP1
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBEeUw5
  LytCQVZ2QWVTaGZFWkFmT3RqazFZRUpCeUFKSDhjY2ZhS3dUSDB3CjVrMHdvNjNo
  Wkw1ZGdiZ1pqU2hodytkejNEUkdLYVlqOTdMWXk3VFRBcEEKLS0tIHFVMFlQTDJv
  Q3A1VzVRY0JaM2R5QzFMYjRVZjV6SGZ5SEFlSkpzejU3N0kKS5+wT3OH1SK1IZnE
  hiEKvuoBzUWLBAWenr9lyZ7GRt3IlBjQ0iC1jmjSfLlR+a+t84FMlSfwvEAADrUt
  InuMpWnbQyYb2dfnrdgU7THOePgchnjeCj5VApXk87Nsvp34ip1NOXEslQ6jP6s0
  4C4iSCbD2zpMbrP4StlVVOxow/3MQwWAiuVg8Ol3K5GWNQSbsVAiSPiiFQniKuzt
  MKmINsbZW9LEBmmzyqFiqLYF6oOgjQUzH5cmuAklMHK5MwqLtK1Qe4Y1TLVbNQoW
  JF1AFSDdGplqo0aAtwA5OTguk4cXhpR2TGBx0drAgC8LTc2UKzQrROLd3RCwsaY/
  F31fi8AlCEgE21IRczPLOfOyotoJ4MeI7nu405fNPpUV908yBnLkPaSpWrs79CvS
  GLm9i3CUOc9cJZ6kx4tvbiYh3P2lOuVRui1hgCvX+Cd1f+6E0r4bLBNcNTkTWCgS
  Z3iwAcWH90M4I6CK6s64E5ilq5pRHAdWKzac+zd2PlN54GkcVB3YttqHyrDGugQ7
  0eAyznTmPwH/d1dqtiFTDB0UYgNYsWVYaMvMkLNT2c+v9VDWbuwfPv6UPwKTz7dJ
  r4DCAyKWC6QQP4kWF1yRApWc9gdtojhDMYICPh8X+l24v6QHB5zHhZWSHG4WfFpq
  BnhhPq58uao4g1bAT+ka46jJ+QCEIHABCn0NMl2SLyUFAzJ3zuAYsWDHp928mMmu
  718AmNjnQoPksWB+na0ez1uJt/pFGhphoJAnVks/Fmt295IC2vu+7F53wCmXPRen
  5FQJcbNMpc72ORHPfmT6UjlzKI+v5iWMEmjX7QYm2/nvanJ/rEI6DVx6eeLza0Tc
  Ju2N7mGPR7fJSPOTQ624TLFZfjrUie7v55dDpH3GzKkdXy4HzwhaGYw+CxEp72Ce
  tei8/miAVlnzf5v8veiDZOhC44a34MfMsjifIL//e5adbBTdcYZGa6GKWsL43FXK
  s6wDux7t/hGL/JRQjv1q4SUdSE0q8SEXnrYnyRdebHt+hAXQmXczdXDKQAVHB3fZ
  oJ57AXYE708OI1wcEGiR9Suu6A==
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
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSAwYW9n
    RlZ6UVduZVBoWEZOOGZ5M3pFK0VnWGduTWpWMnUxVkVKM2h3UzE4ClQxekRKUTNX
    RVNxSk5kd3oxNzBKR2IwMmhmSlpMSmZ6WnEyenRrd2VwVzgKLS0tIHpIbmE4Ny9r
    a05BOFhmVC9zeDk5czFYWG1SeWp0K1QvaGZVbE0weGxEVWcKHPqvXzL0of1HYkXS
    VBuipt6XZ8HM+Rf4lmEMeICNRLIaraN1/EgWxOX17E/15bkrHYbkGskR+vpkvveu
    csHiG8CQyZxqy2gi5SKRlFrhiXtkVbrlDyAOeTN+tgvKALlOP5abY6R8JxFPVr+b
    YLtxB5bH5e9LF7K6AxTJ1MmQDiXyXNSmTiUwMrVYv9RycvBaYhvP+kbWhpFN8RNg
    UjzCyi1D55yhfRuRNtoRrQnwZPRAWaeNxMerOY82j8bfCxxZCcyl9GXqBzwmcDxR
    7+uJReemW2er3QmLPxgdL4NgHxlB1zjnDV3tArNnEcRxIXbzSlHshjs2D572Ff/s
    Wav5IK+BjpPUXVhbLRedgWtJoR63rA3dfT2P2t+5j3VDzndqgo4y+J3JtlAmhKIf
    P1WzGOdOrOrDK5+P/0MqdWoxi3MZ7DyNycGrvhGFk9i31SemEobsRPPVQkThL6Q5
    us1Ex5xu/3pJduuzL2K4kOtGXgsva8VaO/yQocm5jWDnDl6QOCVLnHUd1x5Y5Ywh
    i+qNHnDin0ekuStk0N4VvfrmGah1adbY3jBLS98BCIoa+qoI+6ds8xclW2CMsRW9
    OAvm+sUXY42EysTv0rPWgXrZiAApZ+1FpYE8UNbej4mUuJKEdXeFreAF0cMFI62B
    XNXqTB2PdUONGjTEtJnvNp/FNWL3aU1eACMFF8LSa8DoUci/YDcIIZBbiXcPjEWC
    Eb80hLGSJHk6qlPXOjLNqbpNndYm71If5studWmyISvyoZ6U69LdK8J4sc7GiHfK
    DdnhtZQ4LncxJcnC4+wfMHHzir2ikzK+7mIgtm/gC5msjAJB4LBjeXLFcbHDbU21
    TJed2b4KhWIZKcbtUslRuR+hhH1HY3DggnSFQSYEM+Za1joJ6EJ5gfZ+1KZG6ZJf
    BY57BDEDetbhf5rM98NDanw0gNcmcnwnkJjOfwmI2qeA2YMc/slccTiuPSoHIQIH
    +m/ItW4P/vrDq7PI+flM4GYTAZ2qdAL/iN7VsaPIHIpnCxRkHdVWQaF4RsFjFxVF
    JxCQYRdtAKc5nC8R2J8DJMG9yaXuk5jVN9n0TQnLl7Qq69EWn2Bsd9gqqLfK53nH
    l8GHFz43lzefj/R+AdEI14X3f8E0xAMnGJbG8jr3ywQMOd6zQTbTie5DGJI1ZS54
    3Ph3l2WPdbqJ+oWAnrLX4jttj0m/c+iXQMmF9YbeXjdkJHDjix9gtcVqm7apRmKq
    HLKjJMjpcSa8PJx/HMWWy4WYLYWxXLgloxfMzxT5Tl61ClWCjCaOR01/W/Kt7sPx
    p7YP43+ZGiwEoycC3fFYodZpWUCh+bpJ9CxTR9jiDXh8GFT+CratWhi+6rElfvve
    INQuGYbWvYbxbqAYdg7W9ZpbarUGgrnNvwQr+t5JLtTKFEqpP0UvMn3yeS7+nssM
    xMfQ2PQ8jQqOaMFKgOsR9H+XEVlHlZGvFVO+xDmitc955skn6iIu1vJwj2/6uxth
    2CtyrwJrJRONSjU3CDWCKbXfg88oN7HmkiSwrIE1Qz5nhAGYf+Uuh2yw32HiozFh
    DRDbmdVyDxPtMSu7aDiQqv3rf3Ik
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPXBV8MQpQrmJFbw48p9izEooa9UzA/cAnRzSKec9p13FhxuaQ/Y/0GLYi
  XEN2C4RdP59CwXEbAzNeLaPJDkAQg=
  -----END SSH SIGNATURE-----
