pbem: turn
format: 2
number: 15
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: queued, seat: No}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 4, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [9S], no_play: no, turn: 10, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- {round: 1, leader: Ada, turn: 15, queues: {No: {turn: 15}}}
- round: 2
  leader: No
  turn: 14
  hash: 48e8f8c44f881459807017c5276454b23d1fad58a89dd36245d21718e24efd9d
  queues: {Ada: {turn: 14}}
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
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 48e8f8c44f881459807017c5276454b23d1fad58a89dd36245d21718e24efd9d
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: queue-1
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 1
  digest: 23df11981bf6ecc674a9341ffe207857c84daba8268acd4e2e7850726cf472d0
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSB4Rmwy
    STNiTWh3cjNwQVc2VlM5cDdYK2tlTFZId25pTjVWNVNuKzZjUDNZCi9nNEFEZmti
    QTAzeXprU2xnYkp6cnppaHY2UkZCRHZNOTNtM1dQeG9PYmsKLS0tIHRUaGEyQUs1
    YU5NUExNbkREQVhFa3NtYnBjemdUZnlBaGxEdEJxeFlLWDAKXwO/8ig+ZRoRMUSK
    0O2BSSxROLXLtuzAhmduCDJoQt7w9fjgvx2D4pZtkSGMpDd2NWc9QeuMPWborw9N
    FvX0nC4eky6sKAKeN8eKD6jOx8rUhrH/ePqJ7btg5nS7gn89zAc6oBPY0Nyf2RSC
    sqs0ItAZsiMv4uwaJNhDwkc7v2xBrnsBy6nbfOvHz93FmvDOlPAn+m7G/uostRK2
    9ZTBb48uk4v5xA0whzDvw533HzyClmH1NLvLMKiQl1GVNLyOyvt5B376VLaOVn1h
    /tYcU7tyEJ4hj3/9X79Sh9lXcxm2wx594qJRdjEwXQJiG+GM0HM41wC7KqGG+BCg
    Vo7kiQ1825g9NMPibN8Ovc41rSbYHhtjrqGZJkmvcs56IdHGHmuuMPlObH1SUpdE
    6iarNFrIjFvoUkTokP6KKdcXCNPxBijqDSJfjSEVTSL6qk8Aav9MQQrkmTHMVWfP
    8RTrSorHOuO60AzH0DQfhpO7Uq33zWK3Ii9FXAJEHbe5R3r5FyJWTM59UBmf1l23
    Os/mqQ6YuEZos1tKKalJ0hc354qWa3TsExZTtepWrCpCb+UbbXvqdCraTij3/MbF
    GP5wlcHRVSy492A1WIswPq4UCr3QEcuJd67iz7FvEndCPnCm8NM7IpDsjD9P261u
    sxqm/Afy6tXcTN+xXteZDAXj8J5WpoaMLiSNrw/MMcOS2DTcE4xVmefaUGrJVIDh
    ghN9ugzwi3tNeR3iTNGzmmeEAOHptuHu2y9eo9eoEpcZq8IXXM+pN5v6KTdKf8vH
    w97/tYLZ50g0DM6w87Vb17gM4+19J505+W17/68oEO+jZIxKKwdn56XkPV/mpl9M
    d1ftVTa2s9lCcu5r6jfWDnAVDyXYg++YSt4ymHH34w7T0Lwe0VqoyCqMmEpRAbod
    895/5dyya0MlqpbO2o/fn5fOmmsKhFEnck7fSp8xWM8upNTMd58/OBdWXNazX1b6
    JnBUs/4n2XPuM4s50dRV9yMN3uRnb36YoDPkAWtXySMowsGZugF6NKJOkICns+b/
    mJtPNN0izTWQ/p5hU1weEmBSzC5Ye8UXhtyOHPdkvBJ/FrNTkldXmMHMourIdqX4
    OxXir4RCYiICkZ5h4OmFM5CD2GRAiTjEtPfvQUuxCZLZk+DPlN+aeScWk65DB7WN
    GHxmWo+B/NlUve4xtN12s3M1Hrl4Gs1Eus/KzMS7ALgczT17yGgVQWc58sfmbKbN
    H05VNbQra4BzJWGu9tLjgrjciJDyNi7rIM96Q1p8ccrzD/sV9S+hN4I9NptutXsg
    SyLBpsGq6kRqBk8oIgL8lsElP7NU7YHEwMM=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOSuCj1C49wqY9WvKBZbkjMNU929o/Oe2OpLUmNpScwKPSRVRHrVMHCv8E
    m+3jJwM0sCKUs9VqBPWaYQaYh8bAU=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 4d0758136dce3eb14c4d9bd466245ade06c91713c0455a5504342be589e5e293
    No: 638789165aee4cd39b6947d57185a8b73b17af1999d7bc858d69bea77bf528a1
    Zoë: 2da0f2523ea0a46b0ecb6c96e575862a07835f6b92d300d92f67829058385c6d
    李: dd84a918a1d8046be4e4b882f09a9673a09a54df12b055a5fb7330f41436fd42
  snapshot: 8f28eae5cef1b8c0262a6a3e1185653de019fea1848878c52b038fa1ca85bbfe
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBqRFZO
    eTBTRWZ6NGIrMmlRY1BoeDVZVEkrbFBwYkRxa3kwRGFubjdZR2dVCmcwZTVIdWJ1
    RFVsR3JaSFg3UjVIWHp0ejB0RExUSFhmTmZGRGxzK2NqcDQKLS0tIFI4ZnhyVFVK
    azZGTzBjYkdOY2N1Q1RFd2RjcDhuRUpJbXBkd2VRRXhTZUkK+vb653RWZZsQUdsl
    8+3U0zfTwy4ej9gdxD4OQuot5yGGldwyPrySvbIYBt+qbKUblXQMqtowPNd/hMoX
    ukU+DzhvyeGDKp7D9OFKxW9qJvucj7QXsYigfjbzghpvCMevN0BmU/2vnQ6BNmYG
    81UeGp8r49IePueXswyfru7stIJd
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAzYWNS
    VmxaeG1HaG5QZ2cvMzh2aHFEYjY5Z3ZLS3BJN1RCdHBveC9XNmpRCk9neHRNZC9m
    R0NLQW9qOVNLdVQ5UzZZZGh3VmZkalFkN3dIWEdlK2hJWlEKLS0tIGtFN2w5Rk5X
    dHhDbk9LQzd2Z0lJNXZqUDVvUVEwYXRtRGpQQ3I4OEs0dFkKsKLx1Quod3wkHpV1
    LyKoEv32JLHHYH5hbgjGIh6bAsNtqXiqa5J+KU1l4Abw/CYgJaWEm+O7taGR1P0H
    YwwQNRh/uIzq0eBJlXE2RoWkVeZ6N02MLffWNQUPr3mPVi6ZTR7ujPZKt9Tpn8MA
    wp+W7SmEledMwhdgXWPTgUx9NHFuELUYPW+MzzsP//xJYtjHuNkl+ghqp3Qf
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBKQ2RL
    dzN3SjE2OFZ0QXo1bkRRTDJtRE1xellZSk5pbFcvcXdRaDR2ZFE4Cm43bUZkRXUw
    MXhXaGxhOENiQStjNkJpTzNsQnU2UHBTeCs5MjFqZVU4eEkKLS0tIHBZalRtN09W
    SkMzUWhuNExpaDFnZDRBT0hDSmRicE1OcEV4YUx1K3pVWEkKw2JszRrZX5K5fVaS
    QZ4SzW0rAVgqbUPrmVAJJtJy2Vrb49vLMyY1C5N6P3blxOUVcfp9pfqv/qformhT
    5zKp7e1kEPGsdeh3uFB7HG/83bX4rNI+Mivq7LuYxorhTRhVMmw1rkH723H1qFiE
    M1p4FU30yh9uwjo4N7a1z9Waw5HlCWwX5JiRyVDjF+H/m72PsG1X4dQoZAOW3kAg
    hlWs
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBuVHox
    and0K1hHb01VYlZoeENITDIwcWdWeGpvSUxldm53aFdNVjBvTWpJCitudVZrVGxL
    dzRmS1ZuVmNKeXRYZzEvNSs2VUVzL2lZZC9YN3VQRmJ6WEkKLS0tIG00NVZpbjhO
    cWpwNW1QZVFGQUtTWVE4TEZKTlRTUEV2NEhJd2hRSHdYZ0EKHHABRVpuECaUAgqR
    ewswYZPb7hmDyXijhTgfVYKsMn9dzaLbtbDKwHGkOIQT6QcqCjEA7nb8lPPTrV7m
    8lu/qI7x7AuknimGw2EnGjTfxAmPgyTRLAlCZNKPQkGW2ppldxtALYgxG2J+TuTX
    GuxPr2NP2bYH9CYJRPJ7uB5H3g1ehpJ7iSJV3i3TM1kEbHHLJrPxBJUoY0Ww7Qza
    doFh
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBPR0F5
  R1hUaXk1UkZ2empTOFE1OGhTdXZsdUkyL3U1bDcyYkZTMm5oV1NNCjgvb3JZVUpT
  Zmd5V2Q4U1k0NW1hcWRpYlZjZlVSUHhLMjEycEY2Y0JMUGsKLS0tIDNzc2tWUEZn
  ZWhVbCtQb2N0U1MrMCt2WVlPZFJ2SEFmdUZLQ3NHL3prbE0KVmQciZGJnK9TBxXZ
  W0DeQ14a6WRCbkX2BQNbzbU9FSVne9SJVGfg1TVne/KI2Zhkv8alxc7l04jUlzhl
  BQVigOvNnT8TZa+yGIozacP7uREMBRFzB3Q4XZAXfdzl0/H5Yw0Xnec8v/1JhenE
  WDcGhdTYahn08KUnEDOjT2lgerlgPpWrun2pjgXNqoF9N3NczFArghBsqFZFg51f
  TVGhvP85uuTOFNyWxCmRL9+hqIPUJvNdt0rxiHRORwhNZHaJSA9XxXX9Z7J49J+N
  CeJeAENfNB+gW2QRBRWaXtMSHcllRdVDmUyNlC6Z/VC7s8Q3WOifE1M0/GWhazlg
  AXfV0pKgTJ1CJ79iIkejJamYArrXiefPVXyYkUfx+rOwaQjKrVsXBGO6pno+I1gb
  ToAQ6o0ebnNyeO8WyAQKnkfwqu1U5C7QamtVp2BYw7e0htP1kdoB1m6nRkXglyv3
  R4jKW7LAoPyk1PNr9q0OLAkhtxzUsIKzCBGqM4cKvCWOofuKsu0GGLpL/zTHWtOh
  3RLmdWa287O2020EWPjYulX4ZPi7o6V9nZWd9X3oeMhPQTmVM1B0XqAC4cXH75rt
  87ji2XjSIT/le1DILN31LfZdwE7gOKbkOP/EnSAEOqQfVEwURnVmmL4kmfz2/Quc
  CKWzoJBW54htL1cZL9Qw7zTkVVNtXPeGhTWVwCeyDp5IjxL6FvOBw3WyWddpQHrF
  VXT0rYS2M+MlnzSNE0ny86JCnsnIQCtAb7poNwCxdS+byCuiR4QivCVmDPqGhXwn
  lGVMITA3jApN9RUI91tVgx2CtRq6YAWKSsXmqy+A4TGYD6TeXoh1ZYOx0ps/zTp1
  xPLJz6RNnnvO/yFXkv4yM3B4TCmGCJvS7lTqhrSk7Piqxvq++qOdQO4FJOd/zv4G
  JcSUnzZu4bZr/dBLqiXuZivlpEuGasgCSNQFdSgnpbwIN7DnXNFdAY46qouovau8
  y+hvtxQvfmMFijZbUgebDTp2qRf07rxJHXxMMjPJsxFcfBuX4mrR/wt5VMIMw1TQ
  UagcqFTum2s/W51u0zqtR4j/+zWEeDmNdvgMLJwDEmGUACr3a7bYlktNqAQ8vLD0
  WTK+Q4GGBCKDIQOmug==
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
  ZDI1NTE5AAAAQPHSxZYXjRC53ANtMzo55B+LJ8ENZJI7G3kWeUtAC+ooIbJ+82UJCcSNxV
  a8K9TnDRIuX8pde8P7C9E2HbAJqQ8=
  -----END SSH SIGNATURE-----
