pbem: turn
format: 2
number: 64
time: 2027-03-04T05:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [4H], no_play: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 11, Zoë: 10, 李: 3}
  played: 7
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [4H], no_play: no, turn: 64, sudden_death: no}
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
  due: 2027-03-06T05:00:00Z
  id: bb2c7e6cee42c7db06d2e73c321f622f
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: e5524f52b77c063cf087312dae367f4e
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T00:00:00Z
  id: 9b09fab30bd63a302c6d936fce9a59cc
rounds:
- {round: 1, leader: Ada, turn: 64}
- round: 2
  leader: No
  turn: 62
  hash: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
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
previous: 25d9ecff01b6927231642581f9c8b6ebba4bda0e1ce6a5a7f4c38aa9eb314902
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 0b4f30d05cc5f2eee0b368231a6c5adf
  counter: 1
  seen:
    turn: 62
    hash: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
  round: 1
  digest: 1421f0ae072452edcf06295c91da14858ed750e76b1bedc0c13cfc0e65da7842
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBTZ0I4
    akFKZ3hGYUQ5N3BEbm1ORFFVYjVleG81cjUvd2tPWmg4RGNydVE4Cnd2K1FVdjV6
    cnNjcngza0RzYXRheFY0cGZFMitXek5xV2lBR0FLc3dKOFEKLS0tIElSeUs2dnBp
    OUtYSlFjdDhrWFVDTURJcEpVWUhWbXJpNllUM3NYSlM1cXcKZVo3RH7SggWyBxss
    FKQ1EKg5ineVO7jBRfZ6LjNZRNKmb00LKwxhjikZUPUoGO+MVWTpDr6fE9RLBDh3
    SQvdNyEBuj3QkrmHnuFTaxWvTbUNIJ+nw2IEKXM2mrdY+/uZoXD/AtfdDouuuC4d
    iwC3h9/j47ZJwo2LBGR8YxKt49NgJyTZPQ9HjbYWAMKXQuHn4OOmDIetLh1Vl+yF
    4UWJ85qL+Pq5PL572lo4fWro3o1IKcGeHS7t9fM2T13KLwIPmTafwnlIGWydRKMd
    Lw3jJeTLihwN7aXTwyVqE+B57sym/PscnBZ/K0oQYgs4zUbTnh+42F6u6bw9rMRz
    lw+pbnP0nWih0nexew8bezFYQ6V0
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKeckwXU5PQx3YejrFM0vyJEAKjMRccX2xbN3+nOraBayaGfd5ccGbXJ5R
    T19/itRntDUV+/UMh9TAz1MuY/Ig4=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
digests:
  envelopes:
    Ada: 4aeb1097932b7db20839c194377cd5762b31e20f5d14d5e0c7d42181fd949406
    No: 6507b97224f7c84f91d8367a664d96aa850de6f43a4ec502c790d2a67b4dcde8
    Zoë: 4a89f9702dfab8657510432d01fdfb40a60199bfecba27011d79aa02e4213171
    李: dff4597445b23ecc0c3a55bcb8eca1813caa0e2d45560a7b81bab04f0138cac5
  snapshot: 90a50b30243311d4bfa586955f1bc6b246acae75194efb848c4b67c6a1c8739d
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyAzWHMr
    QzBodG1yTlVlSHBGNnhDRk9TenR3ZmY5cXZxTmI1ZFlwN1VUY1d3CjFMMTljRThJ
    UmpxQXJJKzZuT3J6UWdsQjhMOEpHMmxraVlFYUFMUmtYOEEKLS0tIEF2bmRIZDZQ
    bmtRVytaWTVheEtvTEhwREM4NzN3c2IvZUFucDRnSUY3UWsK1J7P7TGVsqk5vSTS
    62fqKtuAEKTz7mJxD9KKZkSD74PdzdAvDtGZa00fuNNeOz0+u9qcmhnJhnWgyi4R
    ahbvOAGX5QtL8IcD3UWvbr7rzetvxq2tLUii1yCOO76W9z7cHntSqu9ubaU8+L60
    6/Qz7F6wWATG6q0uucWuQSt1bNST
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBNVE5a
    TE4rbE95WnhpTURScDF6YUc2bEp1bTVoeVZSSUo2QXRIMmFtUFZJCnhTQ001OVVL
    bmo1L3VmUlREU0lDaVVjTXgzUjQ4SElvbngwWU55RThRalUKLS0tIEtYaVlITTlh
    azBvM2pkbXVYYlBVVUxtR0NTNUdobWNtdnk3bEMvc3ZHZzAKpQJi9dDSFaFQWDp/
    qxSUurmeL9/lZ2uEWBsytfaTVkUlp+wPSt9UUyWlvC3cUyd9+f3TMG/tXUD/Wjat
    w0raxYdrH4SABR+nbBZKITtvajvRU6GIlP/wG6vxvDejSOjq6g+3w+YzB+UkX6+L
    5HlFktYOddkWxHuZo6PymazGkCmi8hpgVdgWfNPyRYqyKvpWVi1oQcOGMPNA4v7s
    nBV9ab7m2bCstLiDgEfAtFM7azzu9ajy5gm+zqLOQzcyOU+yTgE8
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBicnlt
    L0x2clN4Qzc4QWlvV1NsVzZRL3ZGWWF3VjVEK1NBc3BFWmkrb1gwClpXM2tsYW15
    UzUwRW9MOEl4VVpxMFh3QmszMTF5NU9YMm5BZERsMkJlQTgKLS0tIFNPZW9HSVJi
    UUtoSEFrWjBMdWY4K1lQRFQ0aDVDNXFScFE1WmFZRG1RaEUKVulzJj5eWLirgfqF
    16p3HOwrrw4ldDP8kfXO8ggfCq46nw9ud0clib2XMJ+4Mp4/+cI2w8JPFvq88K5k
    TUNeW2ezo+H+Ekn4ocWKtMyCcbPVUjHGrYKormPvqN2YEfjHBQfiwJ622mmcthLe
    otnpg23j5MvDnzmFsBBeQvqhdGT1FzGTHe0WPd4GwICHuazrV7DnrwOqwnzrVdoK
    GyvUVCH+O7ptoUE48DYjtnTXjqrT5bEwfC4r/7uKeqed
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBQNlBh
    MlpiS0Y4YWtWTklFR1F0UzhTK0pscFVjNENLUlVWL1JEYTliUUhBClhpdm5GQ3Q1
    TFB0dVlqN25HZDh0VHRBbys0cVBVcCs2RlgrcDlod2ZnUTAKLS0tIE15bVlxam1q
    bXloSXQ0cDh5eDJjZmxWNEV3VHhwK3VJbmVFd05jVGNHYTQKaG4sYDl+wzagbv93
    CMBh4+ldA1Etcj8mVfOOQAzBHRb1R8AwAgHGeoOtsCUgwuMhzYY3Xw1c7tJJN8hB
    RfGYyjBBVejfpePCYSlSX3WeXaloublAhiCueoCBXzh/CQ0bmcDiFLdQNKWDIxk5
    ob6+5KOHdCFrl4vxc7QfFwiJaEF6dO1ORiiss+SUpd/hcaYt+gJ1
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSB4SUda
  cUJPdmZPdUFaR0lBWk9tQURpcjl2UmZNMDZsMzdwM0Z3OU9XM2hVCmJISHN1RnNB
  b01SQWpjQUpDSGN4NzV2aWxIV1g5SWRBSnFwZmdTY2g0TlUKLS0tIEc2eHhudVRz
  Q1NtSlJ6dWgrb0djQ2JzWVRXQ2hnd3pCWUQrNFJXdTlTamMKci0Zw5nwSqWe/uHv
  /2+yXDmqM9+jeDaN3PUDZuUh4bUUg4MGv1aiA89pQ7hJwvVc9UQYSFmX1C+AbkK9
  J6uCLIPkWtbaxRE520ObgztxxNyUSiYXxXrynMXpUDaHtwX8XlddWdxSe6hRSlOy
  TBZ/fv5SBWXIWK9IgdsqP1QCGDzgfBIQxWOHFFXMqbD5yyiaqjYOhNN3o5MSet+p
  0wyLWZn5JmWXB9xLPOmPBWaMalGWLnKaoUrINLygrMYySYzxlZ64pP8tPZqGXP/j
  aAhgQ08ow5JNcI1DOcsdjlWyJar1WYR6bKC2N/8/woP+mB27na7m2ekBKdDRIC3u
  tILvOHonbiakz3jJUelJcPTarF0E/DGR+SMo93vJapqeNmWZjkJPvlEI+dElqeOQ
  y9frb/I/J9hSXVjt3D8LCfIxq7F9IsFsVlS6Asqdi8COUJLm2RAqVAuk7fKeQL1+
  9uESNMfJWVXopLT49tD/l6DAufqj2xnemGnNaugyyyIvcqoPGm2pMIruoEDAoRKX
  zrbTNCh8t4j/B8x3dOAZLMP1KUVZ//0tN3ONNpq/vhXOFF9gjSj9z7g4he/+bfWO
  Vewd9MqzOcAiGKn2jkq6bzwNFOAf2yirYJy5KDCB99+GzEQVM8Coje7asClEvqCs
  eSLsB4Ey02kGDQ3n/7gZmvx6lAevaI8vTwfK/sk+njdmxvkqthrSGrgbAanuNztt
  5QBQPDzkzDyrFbotKFUxqVp5/LEyHlXcLi7u5n0c6naH6pw/30tJmkIgaJj46eXE
  TRvxtuqcH1Dzz2GmvL2FZ2o5IwoPJa1H07HHjTyPOrWsfqP3Dw/FjxE89bAHx5Q+
  uovjoDyZEwCwJ9+GGkSYebWmdvSCUxO5NPZVW0YPmMQ5Lnhgz+BGH3gUNESEHQ5M
  OMGKAdZszSoXkG83d/nzejm3i2Cank4ALd/DaWtkWudsQkFCLfDUySCaTmDpYE5t
  itxhF00U9hexE5HYoUq/HY5fAZVQ6ExNPP9cif7TiLN1Qisk/eh7atHAWWVE9bsy
  fMoe2NBQfW4Cx8m38TZb//ath/Nyj0memw==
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
  ZDI1NTE5AAAAQHkPuwUHeIUmjDmRxgQXn9JNYnGtdvV3PizYCDL2+vTq0bR5Q2+cXDKeJN
  VfIjiTKDU2NNlMBg5neSiTeS9wVAg=
  -----END SSH SIGNATURE-----
