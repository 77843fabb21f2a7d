pbem: turn
format: 2
number: 34
time: 2027-03-02T13:00:00Z
round: 1
events:
- {event: queue-fired, seat: No}
- {event: put-forward, seat: No, cards: [2C], no_play: no}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 5, Zoë: 6, 李: 4}
  played: 4
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [2C], no_play: no, turn: 34, sudden_death: no}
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-04T13:00:00Z
  id: af74bb2812aed98fa9f92a195e61d2af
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
- {round: 1, leader: Ada, turn: 34}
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
previous: d6a7bbf95e7655ba235c4b7508a56356da000b28a69df48f8d86d560a6d9ad5b
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 33
    hash: d6a7bbf95e7655ba235c4b7508a56356da000b28a69df48f8d86d560a6d9ad5b
  action: {do: run-queue, seat: No, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIdrkhS11fA8YW/Bs+hX/5We8ziNikQS9xBgestInimRFLZ05LbKiT3KAC
    /AS74dUm/VFu8hfF20DBWZ+JQO6gQ=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 158fa9d263fbf06ef2f81c888bee83fa2254b9feaac9f35e2d61fba7eeb133e1
    No: 763d59fe73b512d60dfa1f893483bdf8a6ed6322f1e8fd5e8cae40a4dce1edfc
    Zoë: 7cc3afa9b7ecf3b79622d24532b947d0c66ee3fd9364b1e7f0d35a8a688c1e1d
    李: 561c0a342b50a59077d3e4463e6461125eb1dbd4a317bd19df7511e0032c5850
  snapshot: 1537c2c1323d900e978abafda9ab6d24af00057bdca256fd501d8a1ac70ea6e8
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBFQWlw
    T0VQQklCeGdTVDdHaWdXaWhWWEphL21sWi9iY1ZIRWpWM2JZR21nCkNxa3p1eUpt
    ZVlvcWxzUEtQWXRYdG1JOXY0SXpIWFlxL3lSK1RRdEJpZkUKLS0tIFYzRlpyQVJl
    VytlbFN3YnkyZkw5ZU5tS0ozMkwrclRxT3JrMUo1Q0RTYkUKSgcr/uevnyNPPfrV
    sgtpDJYs4w/mn0sku7nKDby0ttzcUD2XG1cXAj+dUWOFATgJ1CS9HGkLyzzGXvMK
    maFW1Gfzma5S0tuRg2DWXehg6aNMtHyu8PK7H5A6gbr5mWvyDxZfQ+quxeNOIfX9
    S1Y9gXCAV1GI/TdRg7s6Dg9yL0wn
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBFdHZm
    VytCbFdydHRnSlJ5TFRiN1MxeVg1QklPRDlma1BsY1pRVUJDVXhNCnhwZGt2VjU0
    OEEzdGU2ZFM3cGVlTXBLMGlSMGVzQXJYY2JZTnY4b3I2ZG8KLS0tIHdjU1U0ZlVH
    TVJPOHpLYk52U3BuRXo1RzBldXZVZU9hWmxkSU9zc2o3dlUKB6oPxqn4RbQdhz5R
    6CY/W+oTypuxRuln9+qyH5aaaPB8vb91j9tD+hJJvzf4WXmaCGDNXgbJa/WBBY1u
    rOPQFjYzwVgm2WcEnlXGFftkPD81HSFuHcoxtM3Ec2IaTWHlaHXTG3413hyg31aS
    beezjAMT7Ds08z9/TRhTj03klHajRW5n3BkVWwcufwV9XNFPIlKwLqkS0bFoSGtc
    hBPI
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBwVHBW
    ZmtEM2hYMkJJTFhnV1RBWXNFZ1FlTm9rQVB5bzh2WXc4bkRFbDFJCjEzRk9nRzF6
    REQ4ZmpWSmN5VVZsTVJ1RkZ6cHJKZTExcTM5NWZGVzlBcFUKLS0tIENVRFpBQXk2
    QjRUTGZrWDJtMFpBNEh6am9aSmY5TGIxdS9zNURTMzlMUDAKrif85OdKs3XyCDNK
    SVJoG9bbzuPA4e6Wnk7pqq06IDzT5I9/mxpnp/LCSsbcsj42i/bT3SSPrmR9rVLH
    C3gNeAp3hjwBQxPYAv/h2m9SelN3GSWqGFz3SJSPzboXCeDE4Av8gadrkVVvfm54
    Y6P/PT2GQuAl2lo1cryeWKPfcsBiV7UrXuLdj7PKa7dYCMqsojFhwa4q6Cy/MrXK
    KSK2m31M+IBC
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBIbExM
    YWQ0U1hOUjJGWUVhODB3NHljWHZkZmhETUY2c0ViUUhmcGVWS0hBClpMeUkrWmUy
    aUk4VHpvS2tvUUFpUVZMVmEwS1k0MkNnNEhhVytTR3pJM2cKLS0tIEg4OXJkdGUr
    a1lndUNiaStzRURwV0NyTDBZVlJ2Um9aKzUwaXgvOXpwaUkKXC43WOA8Otv1nSsS
    nbeTBxY11QPbOCoMtZvkURm/2Lopdl7a8hT82X1WQqzkYzlKb7QPF05de/fG8h2T
    xUc2xKpkPxjUqzsTinFh4FcNTGW6IzDmUEjl6kiWn8vYysfcDLslmH51Gt7BH8IK
    OQ4DejpDmaaNpGCODO4TW+Zup2VqlMNchIZsA4I8LRaWrGF2pg9B+zudfUiF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBWUFdt
  djVxdzQvb3dMM1ZwUm0zc20xaGxTdUdmZ2paQkRQektBS05xMGlRCnA1aGVSODN0
  Vnd5T2JnRk9FbjVWUk0rV1JUcGY5L3ZzTGFqM0p1dktIeG8KLS0tIEpNa1BlVnhS
  M0V3YTBGYVZhYk1nZVl1NXhqa1Q0WWw4ZEZSMktFWkFLbDgKR85qIxJPMrI1I7j2
  3WNXStYFA6VI8QwyDdSHGRxA5tb576Y2RdwXfVO8N1Kw9CsK2TAjruMuffzcX98x
  Y+5owsaqCI17mRgGLCagBhLegVdHpTiRby+fZkiQkkaNjnKX2n4YwsY/TFepYmkb
  oZYymr69zuk7Fuctd2sE4C9RrjHtLztVOz9ycGxj5pcHI1i7z+O3nLYAbFj3GTx9
  tkI+1Bvz54CAGAIbN6aCD5eLVe3dnlqDRepESFHP7rU0CH5MLlvQ6QXW4me35o9q
  nYs2ZnN6ZiE7F707YjYmN/Q1uvgYiT4wlLMYGeZ9CgMhqgPgzF8/GwfmRN2pyndb
  FidgMsLCanrcMbQoZcG0bXLa1E35baG8lJmf/aKj1Vv1tFs2RCnxsNsj6J6HCyZp
  qctEFf6V8AabvhWAA4kliYjLX8fuf/rMWcP0oUw8VE7nQRwNeLPwquJCH9BfcjvR
  L/qeLKZ77FtR1J/5n4oTkZM5KB6LSlMW1/NVnaKFPCwgZUZQrGmaSBjwOItrDXSO
  9KzJuX7YIpf7U/OfJMeoZlkLl1Ww4/UATSiaGHiKhegTbyX85r85S5A+1eqWwUYH
  EGNPlr/7R7DnqzJfR2om6oP+tCURW6C1MRhUDR/s8wrhI2pgajM1xBZvS1R8d8Vt
  8Hq69nr9XUUFAxShch2loU/cn/lfdpCPF8cB+nxn3su3tejxQmSWh8ZGpQL/yV82
  EHYjwyQjuZNijkSY+2Jkhwn+Hch2BK/Ufi9+Pd7V2GP/TWZy4M+73uHX7mPqdCnc
  tGjh8k3wAXJHs3mItNHCL0Zd0bmPytA8yGQmAfLDyoOf4K2yibQ9NfvmF9bXf1VP
  5CvNxQ/6deU4iKgkJVG0r+hzXGzkjMwIIxr0jG8gIMxp3FQ0mMTX6tcz+a1rgLW+
  Il0nTYeVbNAh+KHk+HnwUXvuRQIJjT+8vDWN0TYRD8IeFHxbBHENUIGPF9CCubmD
  kXg3i4QSljIQGktlba7kEp8pxjA8Ttq0nocTU8qQCHHNPFNXBsbi14JlG0vOEAV2
  JW6o5amv54qRvMFBv02FroDrrgEBIyGlIRNuHUOj1lkMKq/xUGd2twjmUg==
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
  ZDI1NTE5AAAAQGkcnXhLzaYA6YZaJ1GvbWzfPo6GuBe5xrMVnqiaerSlHUueFB9Obi0TUL
  KMm0TEisJlY4/BF0JaewBplHktxQs=
  -----END SSH SIGNATURE-----
