pbem: turn
format: 2
number: 67
time: 2027-03-04T10:00:00Z
round: 1
events:
- {event: called, seat: 李, right: no, by_hypothesis: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 11, Zoë: 10, 李: 3}
  played: 7
  sudden_death: no
  expelled: []
  pending:
    seat: No
    cards: [4H]
    no_play: no
    turn: 64
    sudden_death: no
    call: {right: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 72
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-06T10:00:00Z
  id: d70761cd98db072ed2b2b017ee418c1e
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5ec129be54d7ca26c3848b90c2a5b903
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T05:00:00Z
  id: 6288e41888af438fab899315dff292c3
rounds:
- {round: 1, leader: Ada, turn: 67}
- round: 2
  leader: No
  turn: 65
  hash: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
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
previous: e0fd33dc9345740e22ee83c4c570aac405b69c43fc6406d560b2135d201e77af
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: bb2c7e6cee42c7db06d2e73c321f622f
  counter: 1
  seen:
    turn: 65
    hash: bb6254bc4c8d8e856b99194c3f810f5d97e11a7ac4f27610337b5b64639dbb89
  round: 1
  digest: 74c0c44ac5465dc2c8ce13c251ee781831e1f03b0f03547ac255765e953f4b83
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBQb1Nz
    VVZ4d29PZUFvd0pENCtIbTBKQzh3RVRwNEh6Und4dmZvS0h4UWcwCnhEdGxPOFZV
    WlZiTjAzVzQwU3VMT3FoMEtud20xaWd2OHBvYnovVFBkWjQKLS0tIHN5OXI0dVVG
    SC9UaDNPcHBtdEx3OENXLzF5WExVRGtONVlTUkttOWw2cDAK3LK8h8jzBNnJMGuW
    tA7K4TNG7ZHeyDhYhyWfGnT4gLav4k39pkKfCUZF2o1Hnss4AA85AvgkuOQ/DcPL
    lkTb/GzaRoeh3j0dOUeth8xY36IopsS73Umq/Pwy6Ork2AOpUwTrPHMWooFSPpNQ
    gjSymFoq7ZX/D4c6+lQeh1Z8SXGcypeP6dEgXs5hIEeMeiDe0Vc6uEvveUlSVs3Z
    XewEWplNOy5Tg35BjNYo3ZZdc3BKEGxm9H3AswNxlmM3F4p/20+8hfJhTqYv62PJ
    iML2BS8YoroqXZ0GN+Wj5g/WuV2Vn+tIs4ku2km5MS6XKEfFaagVTeYGPQtezXE7
    HkBe7NF7+jsaRaIu0xqPftGq62N7Jw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFZouxQwlLrioKshGcOZ43to9RU8KH64CpHTXMBgIbAWq+JomC1+zSt3dy
    Q/FTVf0xtDofez0JexAB82hWTSDwU=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: d6809512074ef9f731ea23f05f953e8bb65cbdc6b65ac205ef67af014ea66819
    No: 70429ef2029e933968c3041d3b8a901ef7f5d945e56dea772c0ea6d97010f4be
    Zoë: 0e94059fd9ac9c89290311c923ed83f213b19e59bf800cdda4956a9144d7fc68
    李: 32a2011e6d5974f6025c3f5132d6315e84813eec85a0edb4e5603a99160e1a23
  snapshot: 13b5487ff5cdfe3a20b4699163fc672c924b5597514617e6a38977710d34d44c
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 68d6bcb63ac88a110a785a85d667e155aee8a0756fe08eda4ebf3ccd63bac56d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBEaEtm
    U1hBbjhvM3F5dU9TR0tNSVNwbis5ZGlNdEEraC9tbnEzK0JmNFEwCnRnOE1WRXk4
    ZGYxUjBDdE5VK1ZvK1kwSEhibkJnS0ZTcUFDcVo0cUh1T2sKLS0tIGZoS1lXcmg5
    bUQvdTBjbFR0QThET2M3RkU4QUQ3RlBPLzB3M3pMZGNmRVUKsy26mdn+2mruD0Rt
    vYWprGwP2Xq3GCkmBQ+OpGoODUn8nnL5dhOJV0pLKpVVoHvLKHIrnS7PZK7I78A8
    s/vR9S9c7pXIayN3kWMEDGDuAXMRXqzO+/Un82Mlrh3djEyikKCbHgXpib/mOU11
    zextpvU50nEds2Qlnngsg7zJOpc0
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB3MXJM
    RzY1ZWdaYzh2ZmdZSUN1ZmJtOXc3RU1tQlpROGNBY0s3eERmM0R3CmllSk5mUEhO
    bFhuekRWOEVXd0N5RUNwazNZQ21vZTRhK3BsMkVnNWY4NU0KLS0tIHZtREpVekR6
    ZTlxeFBQbHJWRnlVTWt5dEQzL0ZSdnJoS2VmQnMvazJydzQK3feKekum0tNgwQpv
    VvLuPh+cV/+3VcnAXfz12wz/pycosoTl6Ut+6UuhEyZHtRzJm5aV5CXjoMFhUOFr
    AtUPRAjFnNFb5u3XEnNFcaEml1a2lcR48JwPs+8LO89S+/b1pftRQOrSZj6MoKLV
    caXeCJUEsg3hbA2WZSg1L5aWRklkUeNXzYS+qbFkupQ43BjGXFxjBbDu2sP/xJ2W
    hHBrfs/dACstemqZ5i5Ln/KRRnxH6No7X2M+Rmo0KJ7OUSAHEvmi
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBvWVJl
    Y01qSUFncnNpM2FxRUt1ckdXTXUrSGNMZTN6OG1vNjEwMTVUczFvClVoSlpPWXBn
    Qk5kSTEyME5FaE5nSXJKNjVscTg2bmt6MCtpdDQwSkZKMlUKLS0tIGE3RHV3alYx
    ZDM4OEFNOE9TOHh0dlVWMWRqUjRsTk9rK3YydFBQSDhMR1EKS2O8frLi08eI35MC
    fzzrdgBWI4U2QnHiN8KhGU3Gs+AD4jKHuODNOehQXko4/qw0dyBGsnzBXgXJyoyC
    R2Ax2V/NzLWSsJa8Vg1NWz309WG0y9M3d1k9E8RpPSwChPo+/IO+f/tN+Z2QiIpo
    KqwZN/BH6+l6Wwlae2s0EfVlBEZwQruq/878pV1e3HOYAJEfnUWSSEwZNEj7DLYz
    4vUHBHcfkBsIk6Em+tOYB++HSS2EvilhbHBSE16PGP1V
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSB4NmNt
    NTRrbEl0S0RtS3ppQXZaeXdMbkpNVmdtTnV4TGMyUTNSOGtsaFRjCjE1dmFWY05F
    VG1CSTBqSnFhRnZDeXNjUEFaRmxTaWZVcG9jYmE2TDE0ZTgKLS0tIDQ5T3V6VHBK
    VmNPeTFETlFyb1d3NGIyckx0dEJnbHN1NW9sRk1rYWErTUEKeuuc8soSCkdEFLrT
    D/akrl8lg3LW/n8ArtPpxopILMPpfLzwQHJb5s61pCAZ+LnvuFRkO2V69Xkn5/Ms
    yk6SfcvvpqUAiE9vxTBV1sufq57RJxNR0u8IXHsepjbyatpcyzRUE4Ha1V9ywq1F
    kfAZ6bAI3+p4jthSITU0jB0oFyO8VXAIi84eYEn4ZPothoodxq/C
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBTNVc3
  bXJVVVBZOVZXelp2WG16K0ZUa2M5dFFLZ01rUmVZbjJCMTZaUDNRCkR2SXlmaDNL
  SXZRajR4NDQ5cUp4MGUrQVBvRVdrOG5WZU1VVDRldm9GZmMKLS0tIGF0ZFJUZE95
  WWJ5T1YwWmZIcGZGRW1wQUZHbXZhcm9kWm1BSzErWkFRT1UKJZld5pMFDrAt+vdx
  ctwuBCQyTnSam2638nao2Ii8w0u+CuoBdN+d6jy0MAYPwycV9jhU+zkYzgWrIb+n
  DnwKMEJl5YAWP2d4xtVZKqn6mhzw3UAGoynCe6oshonDTjYtgYSNV7g6fOh7BZf3
  iNUkqqr3riq2y8LKZPTlvZ+upQJ3JYCLFuzl5mPdORjG7/LGlbpndJojKTFN+ZZH
  PHnZfHROMmuHp2h+G0jWJ5G8yJTK3mX4QhFLLy0x3pOoS3q6EW0K+SZ50ucNvq48
  OXOFntpKs7qmdsIULBrl1wvhqCkRV46SVw10rcx7a7PUFGnIC+g70zeKosSRjMcj
  XqpFWd/hWh1dCgqQAnnV+TdMLAeDM+qNenhqfVgRyJ/Ao5ZEpPtzuYsAWgMS1oTj
  F1ClP3RFPC3Gn+6pbDNWhCberIUFbQe3bv/VryUMd00XmNQ+562IOw3uHimPyieU
  3cSrmfdE/UynJSXA+WIZCRY8nCFPFzq+h4PeZ/qNv8nMrwh0CYoABTn5n6Qpz8Th
  YmmEFAGfseraCWoucrSeydRdRAlhVqNVCmdtglw+iGchhFFpO9JgcMJs96ViqYxV
  zLghwYNhIZ2Yg4VndRLMpsd0j+M9ZXkKkQT5BeRX0b2nvrkRZnd8b7YGaFhtLvzJ
  BsAdU1Pr+/8w+PUUeyXVcTZGb9Kc+mA7tmCTL+Ms1CdAqxXwe5tpnn6DKpPGzpdA
  U7CHJKvjuNHp/iB1IrG9kAAvLmr/5Ic/EkFaWjPkzmAGcB5k9IxZm9dr/rHtrBIQ
  buaxzV1nEgrY4obL++0buAknmI9SucpbAXB9RVUEdnJeQE/+G4LKNnriIwZkii5o
  MC0A2FvY2cezXrCuMzuQRglk8N7Gada+dQTWNfNK5lr4PRa6KsjypUQutD8cpTPl
  BcUYjTRrw33KAAfejL5+uOgoUaMvsh6upRwLpnCr11jcDtzMaT80oVQuTnWwmdVL
  PP6VLjLKvxsJud+TN0kqdqzrFJqmHswVONcr+tbYnuJqLVs9882e4JhjrDfhfKMB
  Sob1LdmLpquP0/o0ybUd5w/spx0OMWjnoA==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBPZjBF
    ZXZzU0hGUFYvRnFOaXhHKzRabk5EMHFzL0ZXdm0vZTJ3djhSaTNvClhEK1BqWUxw
    bUc4QjBrcnlEUDcrdDVyNm02STZHTGkzUmVPWHIxOWlKdUEKLS0tIEc4ODJDMlFT
    cjQrQjhoejhqdnhzbGhWOEIxSDBoMTR4VGx3dlo1RnhBblkKeXTJSPazxNJQVSo7
    6El5KkqMH31PRNfblycaJyz85++B5p9jwiWWNGqYw7BxYiK1SBJnpdJoi2FOVpfs
    bkIdA4Yy0WLHQbW51XyLcHE/kY8wmVD8BNpyrilvOJyHawlo5e0z6JF7L13CKSDq
    i/6HvAx2rnXgd9Wjnu1ZrP1cOXpnIpJtPbwVktGKf07HBoSvhqHKTdtfJMslMwIm
    BlnakkkuQ5tU42TeFhXR02dREt7UGesYWxvTi/KzHRC1otNTjJcqt4xwyvDA/fSz
    nPHZeWu6uk6z+Dc2eCLCmA9x4mdY+9azD+qOJT1i9RVt3D2r4xEDee7vPql5PIpr
    inm2PnNIqBNauaAF+bW1HleTqro16Ip+wAf2TMm0EsQW0FvwhXT542/RxGRPjCM0
    B6mIjnaiyuAI+oZ2v9Kv2PEofmjvvwePxcdzp1xnVto9TIgyjjCKBlSMCNSJlNKH
    dOvhLeGFhqaQ8VocNGn9DW0e/Jx4nWq3bVGffhUb6cLQyJQvaBw/GcKnS5kKEmnR
    HsH8vS+iX78kh8xgOb8QBM5UjdkNH1Hxsmu5uutT1c/cNyW9CqTauXTsklXT58Ow
    VIbbUBh+4Utx8vcdpU0vuwFG1emRtzLiDS51bL1flUrsyNoqfvJy2JqAJmvqy+o/
    Wfy4ujvpSHe/k2sZpsRY4Si1eJbVsdp0haLU+Q67lkHeDHyB2pmZnNYEHtvtNME1
    PQEkc53eiyyWnRwlGePilvmlC2GyAXZLoo7pBXetx5by+ahYrEyJKWHL7uXL8754
    ONct7EkwHlreOOIX36/xjABN4BqCY+djvKvTkbLpuhzo20Mw+tw6ZyCuWLdGPDEB
    tmt8yrKKfGqObb5onspo3rqL6I/vha3VeayITavcleGx8S8dMrcAXfqVeAyQMR8T
    HDhhgaTCN8GYZunu/ftN0u6y8xIq2IUT/7oUKemoJiTYOkSFALys0q1M+uFi3du+
    /gPSH01qBQS5kmgugrupzlI4L6sGHIK21TxcuHA7acJuLi0I8xvO3TWtsp6PpsmU
    QcCTAnDwzvIhwO/kkcZFPJUsZXaE3DV5nAxN8RBuR8BcMbB4XAYN/Dsje2CarBUa
    yF1f1+iyoFVxLw2dXbvTPphvDcVWYiPDqjUlRV0AvnMk34Ed0KmnVADyE+kZK9on
    7lyzaZAyoXyfvCGtXU33n/PV9ejNFPdBevAUdG4JkmMBMmhLD/O2Jr0nfhZhRd03
    7R5WFmVdH4owmvHBa9Ishp2iRDRv1rSGTKoViDLAH7Zt+qpWEyHxz/EJCQTVzB7b
    2BUJMzCAne1VyRtlr0EkjVY/P5oB/x2++fwHqP2eFerJntIR8dgLcmfxMgL7Lhl6
    sAJLQl671QaVvCDNRuOmdYy1sxx7SmayEFgHTwklLpdlZfT0X4Vwz9NOnMOBbN6d
    vf4MFrpAAbkVZVdvTMu/+kE345KOlDc/xHXySX30sl8O0WPzwUCGOAY6IqVSvekc
    lY6U1+jjFidmT9vKWCUvOKNVCD6sljVKOEFKk/9+E7rvteRMO5CubPFd+5/QoYaw
    OqvDKiRD+mXueSaziPFcboJpkZrH
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDDyRowX3COFjl5DAjntP2rr32Je4Zjr2Ody0uVuQ/AWnZATPSJuRTuo01
  tTgIcw1j15m9LCGKsW62hkzftHZQA=
  -----END SSH SIGNATURE-----
