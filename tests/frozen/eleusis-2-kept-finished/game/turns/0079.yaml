pbem: turn
format: 2
number: 79
time: 2027-03-05T06:00:00Z
round: 1
events:
- {event: played, seat: Zoë, cards: [8S], right: no, waited: yes}
- {event: drew, seat: Zoë, cards: 2}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 13, Zoë: 11, 李: 3}
  played: 9
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 68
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
  - {seat: Zoë, cards: [8S], right: no, turns: [74, 79]}
  kept: {turn: 7, status: kept}
  hypothesis_kept: yes
standing:
  round: 2
  scores: {Ada: 2, No: 2, Zoë: 0, 李: 2}
  led: {Ada: 0, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T06:00:00Z
  id: c2e94c7df87d920673f225da6d6fec43
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: fa7d6c469ef22b240c4f28c9865eb5ae
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 79}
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
previous: 0412fb6163bf80d47618c5306b4bd5e2dc4c70787301a4d703bfee9c50a66e41
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 33ade80cc2ddcffb9996d537061cccdd
  counter: 1
  seen:
    turn: 77
    hash: 7552d51020aa881c991c33bfb1e01c03f2d2faaaab733d579e62be39c9f32838
  round: 1
  digest: 295ce607ccea04181f16cd978b66b9485d52f7baf53012bdd03b38ca43e0d16c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBpZGU3
    QjNQSG12OFAveFdjb0hXbGtCL0N6YlNpa2NQSHBxc3lscWxKWW5BCkM5RkZsQUZp
    N0loSFN6NjhYN1dicEtTenpIZjd2WkhWWEh4ZzZrSGFTWFkKLS0tIERudnBYK2JE
    aE9oemxGR1M5Ry8xVFlMT3dPYzFwcno0dkhNdEJISWFVZGcKxXR2sPls0kvwIyW+
    edUTa2utH436QrLC9K8TcR1kRGnn+AYBuiRJ13xLVdUeGyw4u5QP9cCakXd9XBsN
    16karB46DCflWMgRp4WiVV3bvKVt2rWrujNPVYBNuJBXdrcv0DPSdFQh0ld8J8ow
    wvc76/+vGBa+cNQKbeaGLUp6/2VNtNlQlYd6YFBCiN4iApvTc4/D+Eoks01VTN8z
    gOJ8voNs1aeIft3tcj8cOVweAsc3U69VelahxjfXxhVxrnbAb2LeZq1Zu3NURxw2
    d5ZclxlGTtae2xFGM8QM2iorEFL/Y+Mo59dNYC/Skumb1qFKw/DiUHa9m9/wrgt5
    MXnA6jg4gBid+ggQeUeN4pvVsH51IQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDvrnwLXWOSJNwZjjLNo1Izol/t+Kx7bNy5fOc9JLXPPSMNu6oEXv+Skit
    GkRE+o9O6DXXFeR3Rw2Sk24LZBygM=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 2b7ec12b3074549a0b4af39ca68c7174ace8005d7815aca67ac5c91e5e469aa0
    No: c1624dd252fcbaf568f128b348d7bd974c6a38e7a8b879e9dfdebfd19fd21b80
    Zoë: e47f09d91d50312b252560d7259741d0b352b262c1be94071c70ea07ecbcd1aa
    李: 22a56d8cb5797e5201cd892206733f9803a07d6ddf189922e329db486033fbf7
  snapshot: 3cd318673a41239eee807995a7eb2f30580b5badb76257695e4265d8d814bc0c
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 4c1e8a4f2052f226ee8d8d334c820cecae7821a194921038411bb64b618d9948
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA0Slp6
    YzFyTjRqMXk2ZVdUay9sb2paU2twT00xMG9jZUVHdTg1MGdrNWtBClZmbkZvQXRW
    VU9BdXJpeGxqdmlpVHR0WnVubjVXMHJDV0psVUtHU1dWSE0KLS0tIGJRdkw0b0Nv
    dUpwbzRYTEVkTDE2NlFUMWpUOVpDb1ZTTGVyMEV6ZEIrMEEK1Lr34jsuAXthKkay
    mtrq3FfkSE325Ns0RjoRWD5KuSyW1e/otwzOiZFwG0Fc+qu4Y0txawWza91lJLW0
    JVmuAasEwjZgFEyWb4Itx0JBEr1oaVAmHy9uS2SMSsDTkpg850EILgqFqbckO5hJ
    befohQp5Pua8a1scNDEaIz9Bz17r
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBGSjU5
    ZzBjT2w4Umlya3RUZVcwN09way9uQzBTVklDMDlydCt4VmdQVVhNCnF0SnV4NnhV
    TUpYbE1OQ1RsTFBtbkc4S2hHZkR1UjVVTFZ1SFNrRURYUlUKLS0tIFNIaFpDTUxu
    Szh2WHg5Ty9lRW9mR2c1RGZnUW5hMkdNSHVVeHEvaTU1TW8KI3YoUS//oUoBS2vR
    qUknDDkmlMaicv7/2JiNTgFITEkT1oZ2o7L8O/JYFptiNKLl3qEE1pgXioSKYhxG
    A9XQKNyobMlRaRSHsomwQYbh/OcVnx9J11TvMSEELmauSN9baDNCaINTa1ZXVP+r
    cZ9eKHo5eC21sanYxaBJM1VXfZAffrAlnuQKa/PsmrWZFpKDJ/Q9vd0hrllzmFMQ
    fpRHqt3VqO0b87CPpOz+fT8dZ5nQPClsevtLrfAMOdzYQgHCXlS/VmfmGq4S8oqv
    k41E
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyA1ci9H
    VFRQanppeGR3MlVySnBhRnhBNjN3OHB6SXdQTmFlbGpVNndQYmw4CmhrakxTQmtu
    WHNVLzRZWklpOGhQZFE5Z2xoVjUyR3BmdU5BY1gxbE90cWsKLS0tIHZWcnJYVWNB
    YVVaaEcwZmNoR2RMcjJoTDB4aW8rbHVRaXFwQ284Z1A2dHcKgJfOplVbLXfRByES
    41K88w0mEMdbMF+9gh4fBWjcX9PwLEkcocCOg9/syLkuj5/2A62Q9XWgRgX+JIFw
    LlTtz2a85JOCVfifezHOblN6XzeHP2yJCJi2QrwzLxQO2WCLvw2kQ+Ko3YZJrIi+
    jAd5TaVQguPtLZMCSoLNLqoevUmVS0ACaAwMOB2VoKnrV3oBQa+ZXsLN3gMNtPrI
    5e1ZaecG/h0H4/5LmcxQRxfbqAYittPoId0Qi4U5LNZXTq8iNGRI
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBRU091
    RzZuSmhhczAzUktOeXQzUS9rbzllWncrZWtqZHgxUXdmKzNBN2dnCkF2NUxGb1hi
    cDlvZXE0QUp5MGx0VVRyeTZvV1ZWRUlXY0hWNFBMalZ3QnMKLS0tIEwzVGsrSXpM
    SWhsRjkxZGxEVWxrV1BBdG5DSXpUYlBzMW1SaThpek9jWGsKmBWYbEIzUIL1C8dN
    1NmoIshiw1DVTYUlWcmh+ngtz69IN2hkasMHA0y3p7xp/qMkW+s7zXqFWmdZR7zy
    kX3PD8SByItzy+b6lII/RzncOItgdLqzrHn6yHCMx4Tmb9AsnsK9VYPAg292O6bq
    y7metDyVp/HD1aU92I9bkQ8cvUFWcyexORPWDHVhPcuCLdw8mfj7
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBoMGdx
  U0txZURQRFdyT1BhWmhEZC8xTExNR0t5TlFCcmdleS93cTViNDJzCjR2NE9RTmRz
  bmNSMzRvb3hYTnhPN2c5SzhxRDlzYTZpTTBhQm1ETnN1NlUKLS0tIGFhcGdkazB5
  bzc0OU91ai9IbzhOb2JQWUdwZW14SVFLZUVDTDFYNFN6QWcK+YhkTnnzD0R2lKPX
  A5LQFCBVUqP1KMR4zCJRRGUZ2lhterRwCS+vkFy/AO5aCLK71VnZuPHFyWd5LAOP
  5Vr2F42Genp9/hgLAp/J6jzYmq/U4cfy2mttjfdELzkHVHdwmEm/ckSthYt1G9yn
  leGJV9/I1lV/jf+tHlizX+PCMj/3IHFOVLa3XeAiAE5c5g0mFyKKo3EbDSVSLkvf
  nlhqKDsAjTBzvmacCmlmWwbXFyREwzlnKZxNtMeW1fopuCv6p/vV+Ykgdujv7QSA
  nMSHYQ4N9pme1XKqWn/GLg795QXxzJePcSLcaE7mKtgFfWE2tv3cNQq1mBj45Sq1
  TyqBRzzqEj77dqjMFgW1ixDmdh1LRhdkJC+aEkaNhgQMsB4dgN+k3gkVpVDc0Z3S
  T23C6rQEnoBxdQnBCNGucFSKNW2Fj8GTe9KtpGdQRkO4iesPhWHbTwfRjZSFhP1q
  XRzi86rBfFgoRzJlDfCpff8jTWE0y9YpG49SpgmjYT41k+TlrpwwUwyOj86O40Kk
  WdhrpUeeyXoqLnneQkwaG0XJLi/Ejvo1bS5eQLWMU2c0e8b/TInRMavUvQYT2Owl
  3nlpRTpIb8PELGFjFiXguO8YrYbeGmYFfbO5u16lEzgfn6Paz4dcTKeOfhFQrJzq
  +ks6hbI21OBQGf1TUyggXXPVtLB30h8DsU1Nj1+AP9ynI1wEOxAnroaXeHVqc3F9
  eLrQY9VE75QOvp58CPOF9vd5BY4FhjDJCzqQGZGHvQ6BFdmojo8uOgz2DFoTnwCl
  DAwkKmTpfiOXplqaLpMyg0BntCQpKwDYnFqLTmi93mk3RXs2LUvAQeQHEPmeDMOK
  aY07oVIftAJBLEGDMe/bHw3alcOcPMGaW6ZQTlmYU23+RZxfnTBi41ENimkBZb00
  1/xRaDQnJULn7CYv0hNWE7HAklMcOIec6FVfxi1Td3J8qegna/Jnqr76o+Z2O2AI
  0dfR+YoaRdu3UxmpsFKD5jvlCTPuI826qTrgGo5IhdpUNv2v04/8WskNOkeIVncd
  5JyPGfw+oI6gqKWxA9atqb8hUA==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBEL3NR
    RDJjRjQzUW53dXNVT1MwdU8xNXNjbTdIL0gxWTA0Y3BCY1hzeDEwCnd5ekJpZ1hm
    S2VtVWl1U0hUUjdxckQ1N3E4M1llZXEyb1NiQUozTU1PSGMKLS0tIGRmbUxJbDRn
    VnQrVDVpRitXOGZoc3prVzJrVWdEa3NZUkJiUlNlV0dEU1EKrq6cF/l0TFrPgPtL
    OMv54BvzSpftQ4+1ItWHKerIMj8qYef8Kl+3ufpl98EoPemU2pu/x6LMD13aj3yt
    T4bQrOh5C4Zl468TSj3yrILwx2HcQSOhQlGPf/ejepHICaGH62b+PWsU50k7ZkSL
    JsAhM+Hr/8t+A/aKyLhDEbxI41p1IwvewlZYPWd3HNWlxys72L6S3URac6Iz6JGK
    2o+//bbqSR4x6fyWd3SHofccWAE+WEunImWTlpnrPMEe1HqnoOL258y9lqq7d+P4
    HnsnOWABfykxFwhzi6C3dDxsZmYEdlz22AdtDe9fIW8ZxuCdEbZeFDb60Sbdr6f8
    4CuPNxqjgjqNrR2MU82KN5Bzo3PPkpmCBOyUVebmd4ACvpedumt3rzDcTrAuHpmo
    fn3Q53CYCXLaJrzyLWwOVgCdFmT5rZ3yy8VUrx/WQtPyhYZKlqERprcFMegHsoZT
    2P92YNKVtIvYKsVQjRXOE7HttyH6VqzKdo6Z1R1rAdsP3G/inan/y6l2mp9UcEHg
    rCiMcSsdm8LN0Ioa3VZV432XGeTpI+aCw9l/uyAuaczYVhLkxa710xHP804lZkHt
    QtvW0t2ChDC3I+5ZSkaqt57hLsKoh3ttFm6wnmVdK8j+neOp+eAYS9LuaZKs1jWv
    WIqwxVCF3YrUcfDgBrspsHSwvFmXMvIZ8G4qgLPsPHN1Q1serCac2eWElWWc3h2V
    TTXJoujj3mp+wZ1ur39pINr4nbnuc9NI1Vs2w4OQbCohBGjZsMMAd4DRJGOgMSZM
    2Fv0uTduvv6pLR2Y3J67z/j7JboxfcxyXcxK9HtY5XHagCHX4d9dp6hRfsevHbh1
    4u3WYW8uvP9vW1hmzrlTnoKdG6Vv0apqkYFiI4JN08gm5fWtLc01wOjPpKXobseT
    CKGEsgKdFND2NgXQVf8YMbmTOaFWp+hVHTffWQNmNDVOK1ATud5qCnHBXpAFzr/l
    pYiDmGxr5sm0vABVfauFySdKbSUTx3ECgC6G/cEfGCsYTeaR4H1ndatj+C29PD6Q
    DE2qkxO91eriT8IevfiSISznUakY4MyNiUJaQIxrtjSZPW4ThqSEixo5VbQFMsiA
    qAOfaGZxOnAY59G1oWii/iesCtm2mk1SHyErfsNM4IFU7XHWtG8PyPoalKCCq4l4
    ZLNZKe915UyxccT0fVN+FECNW43driN0cbDWKliOM/zxaQGRIejeUSSlFxO+O3+b
    9tCD0mB2EqWwIoPxQpOkoDtrx74XO+9XbdClrBWF9WL1CdaUiDqfWjXvVzKivmnp
    ZR8AXHbTgXLken2egiLxcVKx9vArUpoy6i/VgADkzyOg9DfkQ2fGBO9wZsr8O6N9
    Ly4K4Eo6IHCrupFJplBhe1gAfO8Jzjo5eNwfHQVhYFPIVJ7O5sRIn3018RAHasol
    PtPGUx6Uxmg7ySiPEnDkQGRXVS0Hmw5rwJCTBZCcKQ3pzPyYsX4DDEGxANo5q+oa
    f10BnItvl8Uht3HI/gsZaMTyoXq2fxSLRu4vEPKyTKqf8FvfVVNstdeM0AGgzewL
    +OMppMmPJ7VSLoz5+kXNZP6QgTDj
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOm4rdgFhk0emhVDnUJLf9Kimv+ZHUQIV+HRJ06/+SwrUy0wf+Lb8ZHr1a
  pTnw38stXDksRfv69oqs/+OZ0RugI=
  -----END SSH SIGNATURE-----
