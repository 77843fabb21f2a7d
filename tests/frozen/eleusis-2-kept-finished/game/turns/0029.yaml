pbem: turn
format: 2
number: 29
time: 2027-03-02T08:00:00Z
round: 1
events:
- {event: played, seat: Zoë, cards: [4C], right: no, waited: yes}
- {event: drew, seat: Zoë, cards: 2}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 6, Zoë: 6, 李: 5}
  played: 3
  sudden_death: no
  expelled: []
  to_play: 李
  may_declare: Zoë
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
  due: 2027-03-04T08:00:00Z
  id: 88f0d5bcd3aae7b4c94b3af8b4ed1f75
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: 24f0b3175bdb81056d4e70ccfcd02191
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T03:00:00Z
  id: 4b1d7b0a5873410180c4078665edbc3a
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 0113f81911baf195fe1217ec3ac68c40
rounds:
- round: 1
  leader: Ada
  turn: 29
  queues: {No: {turn: 15}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 28
  hash: ddf8af92a97e2f4a781d84a135d429cd6e4b68732f7c761e513171ee580b910f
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
previous: ddf8af92a97e2f4a781d84a135d429cd6e4b68732f7c761e513171ee580b910f
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 6016588c0ff0d6e86c1faa9c79f80858
  counter: 1
  seen:
    turn: 27
    hash: 57399606b6011c7690edde03b5ec5196e13a565a94f3d239cf9da22718157984
  round: 1
  digest: 8a0cc7970688d5141158e8d12d804f4ec18e31dd9ad64d671486f5c21c4157dc
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBQQnhk
    RXhTR0I5N2J5MmFjWmhyY01ra2FOTEw5cFlQRThmT3luYnFidlNBClkwclRjRnR2
    cE4yeDVlN2hkanNrSk51dE1Hd2VLMVRtVGdqaXZJR0JvSXMKLS0tIHFhaUlKOWNO
    QUFQMis1c1ZPWlRWRGlLUnZMN0xuL05KOHBpVm4rVzZMMHcKkAPK7kVolOuFL71g
    Ub7pzXAvUF0itZvNaFzLUuUplyZcKULCRD+8vzLXz+xvDB+D8vpdKHzTgBwLas9s
    UEXvV7Rdf4uG0kbCXw3ZRbvMqspQE5t2q8wLmWATvSMzSV+qWeI9INlzGvZa0Db3
    jp46fBXdkflGWPBQXyvsyXmS+idrI8SVLyZhCxntYQk9sVQp/aAaMCcYeTnHKiy1
    APWrNngdGepwsAIPkCETBgZTYx4nuYh1KF0xIsH+Z3F7GJyFypZhy3wY89r5jzdM
    uZ8tknwJYFlOvyljIwFCTnO6xdTECLPBxrQ46FzWdT2Em8UYFv+EcoWy8bD5LpQx
    usU3GqaNZXhLqPfSSQBLI77TFj/k1A==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOLctZK+NicfH2hE4NoTJeLUzSnU2IWCgDjCmOeTcdCAxHtGt0DJlD6hWf
    jfqbRbMnlSobafMTBARfDgf5LIZg8=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 091dcf8832d40bdb36a9d1dd049bf47c110aaa1f54676757c3c7ae3a50df5581
    No: cc8c32d7041d2a7df0cfb376b5b4b0144ae2b13584a95ace2a4e43caa523106a
    Zoë: 20a829ea36d7950ae28aa06b3525a1880244e0a6c8a3a7dfc72374e63ff7247c
    李: 736b831de6a8bc54233daaf504146ee3d20401c850c4e0f20df387b6d1e01771
  snapshot: 69a48210454c37cc418270ce965afafc81865f3fdb13b2a6218177296948593e
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBqVnR0
    VTZHRnBmdXNsRnBmSGZ4UmRiSUFDV1dwMDNpaHhqcDJWLzJXckQ0ClZxU3lHdXhu
    SllzdHpmYkZidWJic1IxUkxXUkZsT1VLRXMzL253VnVoOWcKLS0tIHpRM2FIc3BO
    Nk5ISUU1eWRDbXZNYmI3cThpNFdlWlRWb0IwVzFNTGVYdWMKpJrLbY49Iw+8kjK0
    WkId33NQpYmRR1+bE553FUccvtd8alJZHXLOqX0b9LEU8QLWs0fhfyo9aUcZiY7d
    m5A6/FcIEmf3Ga+L5B/VAKSliobcCgwqVLPLQ3YXTWa2Fne7Hww6Njp0SyJIsi25
    vVqFuXshZnl72L1K4pK0ch0hqldP
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBKUUVY
    cUh4Nm9ONFVHeFdGOENKeFJpT09SVUdqbXMyOEZjY0xsSUdrRG1FCjU5VW8vMmNF
    dXIzVVhOUkVIRnRNNGdWUkFoMWpzaGt1eEIzNGlZd0ZvVmcKLS0tIHd3Q1lYYWFV
    STN3VzhQMGQ4d0JRZm5URXZVU09LZHNzN2xaMk5JQnZac2MKpD+/kjZfwbuD+Smn
    AUPcXrqU1ppIrKAtPJak2WGzZckWBL0MG68u1ssG/KByS6bNFR6i2RE5zAx8XM4g
    dM5+1twNjZJkP14ST4v0eMVOKkicD6gStKKk18h+Bkt9McEBb2+eBnEsYyZ7PiGN
    /H5+9kC0XGryISasjbGayOEzleWlpOw8IDqBKvp7ivvjGp5ZVOfDDykrzZPk4fZs
    2YXybpYVMrWM
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBYQyto
    UG11a2tZeW5Jc1lITU4vOEZGeUNDdFhMOFp2SzRZaE81aXB3Q1RzCnFobmdjZkEv
    RDRyTjJjblZENm5sOW4xSVBMZnZ2a3lhaE9zbnZ3c09za00KLS0tIFlCRDVPV2I1
    RTFtYTBaSHdXaWZtOUJuSDQ2QWlLMk5DcVBTVXArZUxyVE0Kcq/elJLtxuCsMINz
    ZPOio4VFA/ZumiVGDKTkchfKKl2JJMiPrCnb086+6MWXzJY+b/RVXgAoVx1JD03T
    3rdc+lUAvOV9MfOjAD3f4yFwaTYDff0jWSdSXljOd5c6QgT4HYTT0YwHjhxDBrQY
    PKFXf8XsV0OucA4uAoH9+dwNlqkoY0eNgqaaSBnKgk/swbAHuiGl7fj0zBOn+Z4r
    2ygn5bvyTXMo
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBOaWxK
    R3BJQVFXOGdnMnpCdE5pVUdwQzFSU0dmSEJiS0tQdWFGY3dwd1FVCnRVaERGU0I0
    UWdiQ0wrbm1pRVpaNmNUNzRWTUdaVkc5VThBMUMzSm52REEKLS0tIDE0RmlvTElK
    UmVuT1YrdUwyTCs1aE82azhDd1VwVzRZdVRsZEFQdXh5QXcKMhD1XTI/7j4FUgt3
    Mokb5f6ySPyZwZrWHFAtFvb1Ktm8LEp4W1ZrzO86u+MSoO977aXN5ztBlziQKJY9
    VGd4nWRSkAh+4DJQkVLpdsh03fId/qgnqSNPI08WJApYr1klUlNl538VETpvBczC
    hzRS/gF4vLFYtfUUfId/qdEarix7xb92irTsiuAUN2HUTzEfIaHzyxUedtBDRpJ9
    tFDE
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSB6TW9w
  UlpCTUZWYUNNaEkrTkJYOExVT3dUejR0RXoxaWpnZDVlRWJFdW5zCk9wQzdjdjRt
  V1hLeG9LRWFWSktBTE05bWlvd3dGZHZQVk50RTJweG9HNVkKLS0tIGFRRmtYZkZW
  SEdsWnFmQTFlWldkY09wK21rN3JrcXV0T2w1WS9qcnMxTE0K06gjvKx5lNBTmRbw
  ftfrnkyd/uQx08XUn7rEDsRoUxrK08e1K3FcDKkwmViNXpz17lAKKv7NNmjIn+5R
  tMCGpsnPrd6UIdylNTUeqvvuTlDQG+7TboLrN7+vr7RwxDmiToqEAju9JloURlt7
  H4dHke+1w1JDKJB5yeXcFylIyniQRmsDYTntSt6z+TNDv5PUm5og6zCE/PdMRQfS
  k5Gi8P1DN8hcPzNmfih7aIyNX6lLI67LFa46ICowZkuUiUQnrxNueBunKeRb4ngg
  nYPXBvAmSzWDrMPx1UXSO/kH+VLQQJQAeedBAyg2ysAzzqJm+ryq3I4fcFPDO+Tw
  Novh9Ku22zVrVkkJDTVs5J/vyul8B3GQuEUul2sjW4bwTzXtJlX8bcOFoKrhpGC8
  rH+TWc1Jh/L1k9un2IVbkwtzOE80sDXbK1BQfX4MrsA+GQ6n1ICjHzcUe9v6DEkH
  QFZfYJFxfg1yIlTT5kmjwMSHXA4zs5e+V7qPyhZtM51x2MCFFh/eZ0ww8+bL1cpt
  vcHVgWgzKK/s/mAsqA3mMMQRFmRwMiBuzfmLhjMnDkg76DGwQ1Th6B6IHaQIBtHI
  WX7cF1mpYmi5CQ8VXygQACecvsnZFgxRycvbVTiDZRhJC5ciduPycHd0hO8RmoHw
  xCYnd4FFgtoKtG7dfsd0L05skmW+292dcst5dKo/+w0r+tQ+52HcnOftjYwU2QTZ
  xgfD1xA2Rk+rKFPwQnzrUNleO7XVoXUMcZgjF9bIhT8DxBhTIFvrVFE25k32F+Ut
  RHqPa+9xth99AHz8PdB6UGQq5f/T0Pw6pSF9KY5eVoqUXStOxFQSRYR172Qpr29C
  Z2e1WVUYfwfxz42kCiuPTqVJ4SYDX5eBqhx5uZPiDqMnDYItJxMQd1NHBFM/u1Ie
  AAN6c0ZixbBZI5lnLqmcFrYdT5kHJ7nXhwOvQ19sp0R2XBsga0iWWieOS80cObU3
  cYKbAhRdhHC/A6a93IxSnFOaJ0lRFROSPe/xjtvUxJ0awQZYkUZR+r6fJ0F1be+j
  2YMzOOFH+Bb66Q4pZXerBggT8GHJEXD3UECTp8gtFT1Yl2buzd+iI/W3RWuwECGI
  gpGR9cTiOA==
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
  ZDI1NTE5AAAAQDIDH/0BmxShySrK9LJL6o5ZUH1q50r4EQQzbLCrDCLiRGcjsfloD+Crlt
  HDjBIOvuZ/P+SiHjpGhVX1hpwcUA0=
  -----END SSH SIGNATURE-----
