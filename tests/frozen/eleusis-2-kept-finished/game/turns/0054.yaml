pbem: turn
format: 2
number: 54
time: 2027-03-03T14:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [QH], no_play: no}
table:
  god: Ada
  prophet: Zoë
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 5, 李: 3}
  played: 6
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [QH], no_play: no, turn: 54, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 77
  decks: 2
  prophets: [No, Zoë]
  prophet_began: 6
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
- seat: Zoë
  ask: call
  optional: no
  round: 1
  due: 2027-03-05T14:00:00Z
  id: 9acb3de7f93ea6fd4c27ac750e486e92
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: f8f2d5ee53a7bb0f3b6d96482fb251b9
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T14:00:00Z
  id: ce74da173c0229a83855c86aa2ba8208
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 13f651b306e55bf2a5a27ee76c8cea03
rounds:
- {round: 1, leader: Ada, turn: 54}
- round: 2
  leader: No
  turn: 53
  hash: 62b81a1f2576b516021efe706f3d8b779cb64f45c775ecf0243d39c99371dbf2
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
previous: 62b81a1f2576b516021efe706f3d8b779cb64f45c775ecf0243d39c99371dbf2
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 1cc056608c80311adfe64cf4907e89f5
  counter: 1
  seen:
    turn: 50
    hash: 59ea313717f3cedaec58b5092c04f30ab869ca845c60019858a9d50e2be98dd6
  round: 1
  digest: b9ae95abf89a4d4f22f64adafaef3bef66fc8f8ed3aaf026d12c22b0011b0d0c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBRMU1M
    Q2wyLzN3S3VDd1FSY292WUh5UVl2Nm5iZjR3UEpIRUx3eXVTS0ZvCnJvYTdtVUk5
    b3Bsa2VKUlN2Q3NDTGYwRy9IZUdGdjNSZmR0ZG9CNDhTMVUKLS0tIHBTbEozOHBG
    a2lSTnM1dW1SQUZhVnUyRVJNaExyQU52cGpuSUJ2TzJCcXMK58+1ZbW81u7oMqFA
    x9REaZxrYUDYqLHUNy/yLFr0pS39vh+0dk47bYyv7zQED8WupxuUNmM9kEB837CK
    /fW0d+7hQA9pUnJdTrCCoqMqOU5M1DzWzlOdTYMXaGeiToPWvDgiq4fiyvn5aWz+
    CD1rcGlmo+ImUavWIvRNALdU+JwxuvVEzYLGTIE399me9w2bGUf0onpC/qGxRgf1
    ri3gD6ODstQNcF0DgXDgo3Id4fL3iMyaf3zGBZYmjUmcuGTxYm5zriMglaD1Y5HW
    helY2+82S+pdc9INFgSpagmMryVKb4I1L13i0DaWRhwRLz2fHwyNztpiN3huIY8y
    MBulIpnkyxGxMk5isuPB6y8wCHAH5w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDG+LaHelDKq3Ev8usbnCW3IZg8gx7RDcltI5fM/0Oq03UgjZvrdqpXiwF
    wLNSwR9LMHu7zHZzvruuBneJh16wM=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: e7cbef383c8e7eabda1f3ba6e6c25ace0ec564ecbc57a2bd60f1010097e965fb
    No: 2301a0a142d7176ebfa9a01ece98a4bce91fbf91ffe07b8867c202b7a6c8402f
    Zoë: 7c89d2bd73b4a4ecf76127182da928983483c593fd9e1045edacc7cc61a2f897
    李: fee159d25ba7582f0ef7674efd31829d4e835fafbe48a7dcd8745f0b9d78de00
  snapshot: e24afeca6354f214ede4c4899a1b71f4c1ef143e986ba4aa134cdfeb795bccb3
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBhdG8x
    OHVvaXhmR0k4T25ZVHlPRkx0QStNVnZjUEVaYjgyZGU3Y3NsMVhRCkhDcytFamta
    R0tESEFnTUl1Ukl1c1dPeHA4QkxuWnlhVzFWeGZ6ejhTYWcKLS0tIG9lZmF0cVBz
    d01YMFNOb0FSZnFRb2p5YnBoKy9lS0NxSmo2V0tQTStIMlkKPgy4+okRm/WygYUt
    3rFEazKC4m5uBRY8t4vLYa6tnK1q2y4nUhrx4MvWwkXRpyN0io0tLHsAclBAIIZ2
    Pdp74X7Is3SOjq1KwJSnMB7f004fehjc5vkRhIjth3YGpWS4PL+2xT8mBwNJzQ9s
    TqNatg87dVQEhel8/ITCvNjTPtyo
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBUNVlx
    SVdJQnlVMWNmZURVcVc0dVNLRk5oTzdaTWRYNU1NekpNclA4QkRzCjdOb2xSSzlE
    dHB3Y1pBRG1lMlFMZ2pkdHZqL0NJMUNqNWNWZE9jV0NUVVkKLS0tIHNmYkEyRTVq
    Zy81eFVMcnNiMU5tcjRZUmpGbGRiOEg3Wmh6L1l6Vld1d1EKuhEZYA2XAWDyzfGR
    TGDsGtsi6/RXDpbHhrscqYWSbQo0Jhf+SxU37AawWKi6uoauECL4siFIvrBIl+L0
    7jvzKvMrTSq+YXHnHh2wDUWwE6lPcwoZGfrVnSP3VXbLwK9Pua41I2x6i7ZHpr0H
    yH8HpxkO0SbmQVdYBNUtLMgJB/HjY4UzhUBzRAV3OsBziQeE20oAdDziaVysYK/b
    /q2DpD08+Absjt10Akm7ckgUTR8PjBlsDMlpw608uVnYsyYK3jm91/jfTh04
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBQMWkw
    ZitKOTRpWU5FTkYvdVZISGhnTDBmR1dWdVpBOExnZDNjNmUyeFhBCld6SDFTOXBn
    VXp2SzQ5c29IRGpTUi91SU5XRGZsQ053Y2U4V2JVUFM3d3cKLS0tIGZ6NG9HL0Z5
    YS84V1pWK3BmaFB3N2ZoQmhIRDJRS2VHMEJjRld2ekxsMWcK/2q5l2DdV6rP/Yes
    Af56MWrNrZQ4/2+oBS0JFsKXMkrgFm/JI+qe0wY0PnswtwOJyRaTAXzsW8DR/ocO
    SeCyDGmnB7xQ3bsUvjqOV99gjvlDZ4IiKn+cc4/jKmbArOT9pqXh+Spw3ZPoggUC
    JixqyeTZQHlTN7XKkbk+BzrAW2Pj3acf2zbwmZCc24n/hdGvIGDJ2oVmJ1I+NQG4
    DU6K
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBFOEJh
    c2NqQ3VzOWtHU0c4TWNPeFZHSzdCbS9rMFphQm5XZ09KU3Z4dEJzClZJWVlaWGFx
    NWk1eG10NkFxQzF6TVlpbllsMTliOTduMjVHU05pRkdlbVEKLS0tIDFqc2JqVmJ6
    UHU2aFBQeDlwN2oxcDNKQjRoZ2tXYmc4L3dqSWFoUFcxY00Kr58lxHmXsZK9ilYp
    rM9tkZzWWNw6F6pTvlv9V7iCEsXUfRm0ic114Yll8XjyoMd5kO8c9nGFM3j2meAG
    B0uzCQqbBOC/CyEceKmNZbIlUqzd6CngzaMeLnx7yRXopQmUJw3ZjxTixrtWVlJB
    unalPS2zOLc4FHzeS95eHPiJfiueiWhXPlz5PMcm6Vk2/GluLGfE
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA0TGtn
  eTRmdkNXQVRVY1phN1Q5dE84ZWZmbGVOZVpSOGRULzlRS1JsSzNJCkVRWEp6ZHpI
  cEVGOWEwbHpXeHA5SFhjclFHRy94Q2libzlPTXdRV2pZRDQKLS0tIEdXby92OGJT
  dnVXQklxcXFrUlB5Z2ZYc3MwT2FBQmgzT2N3ekJ4RVZvazAKKbk4A1elba9oVMds
  /3QrIuSZJSCbPkWPlxb6CbRuB8s1OUX0SIA2ZWm5ZDurucHbGWrq76oUA6QgR8r9
  knbRrERB98oKG0tSpftvs3XVsUw9bpdIdw53dBy+N8i5426gTxcJZg6XY9iTF0BB
  too9EaSRqf3hbZKXCXaYpoz1LhUwYPEx58qtKmuQmU6woABYNutOEcc2f6n74Maj
  kjLn1bnyUb7baBxQZGiHJ0AhTljJEEnymIRer5KTBSud5l3b7+gguVQW/orSqXwD
  PhG6OcTp1iWD988zfu9QJHqgleYEJ3XRmSsiV6OqN50M5iFRHDfeOTlDaGj2W0IV
  tRN2Ktqa8vgCr21bqmYh08wPYfjNO8xE+SfZx47bPGK3QdNG8HNeWWgCllBINOue
  xzObaQ7Kbvup1/6YkSO+pgyEVYrVoCnZaIgehlNjlgbGCvEwE+mbfGUTXwCYdf/u
  ICliA1iQBgbZlrLQWjkMJZ2/y9+IWZZxgst7WHMRDm7T5Jga9qYeqkTjS/PtGMEY
  NOlYlU+6QvrfhLYgS6oOb0h1KSRqyFiG263dc1SGAo16qjYeRl3rsqYxajf6Pwex
  joST4c2nHL98aDMoPaqvMPJKpRnPQrsEVub7eDvGbd2sgobeBw+Kq8v9PmzX7o+r
  3S5XAK5e2V4AyqYf0/JNlNkZlPjv6tM0Jxvaei4wnuugp1+Mtn705T6eyZ9gyDMU
  iAruqWkIeACCT+PLDOsPfwlph/lCv/dpkm5NAeoKmsljvGjR9PNIxmUyvZnVWRjM
  ljWWGDkjDD523QCb+FKUnwoX1XRZapZyvYSjgwqHOdqr5VicLRDNfrvf4JSh4WHn
  lCRr0PJoS7ynp5CTg39BoJeh6p4jF197lMz8ZoH+7g6maQ7C2WOWYK+VD80FZMB4
  vwDqowwvVjFSriwxyJ5vVrjqyEVp94+LbEa1C944R3TSLWP6kRLu6pNYghNacHmb
  mumLU4XCLK3OsBfx9XE5F5m/j6oR1srNW+I0yzGUt1NYBfnKxUqOYsOnoICQskMx
  8nf42i5n2JxG94DRXxFsymzbo6hxiV8oqviaJtR+Bg==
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
  ZDI1NTE5AAAAQBL/Bmx2nzQ7B7IG/o5Sg3/9G2J5zjraiac2pFEFP1BWot5x1MZP91e8d6
  pVr8QqPsD1mxsMu4phzo/NoP8INgE=
  -----END SSH SIGNATURE-----
