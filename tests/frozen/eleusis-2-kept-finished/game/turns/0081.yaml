pbem: turn
format: 2
number: 81
time: 2027-03-05T11:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [4D], no_play: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 11, 李: 3}
  played: 9
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [4D], no_play: no, turn: 81, sudden_death: no}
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
- seat: 李
  ask: call
  optional: no
  round: 1
  due: 2027-03-07T11:00:00Z
  id: 5100e12b6fc023267950df3fd659f20e
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 0d784d018eae7c648500a811f2b59786
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 81}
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
previous: 3f71ed2d6e2f06511bf28b4b1f5ec347260ded075117ecacc7b021f843703d29
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: c2e94c7df87d920673f225da6d6fec43
  counter: 1
  seen:
    turn: 79
    hash: 928e082312139d7537baa0e635619de2b5656975a1d625109bc03329af1a25be
  round: 1
  digest: 33a323379bd85440c6df1b5de51a1df027b30ca030cbb37aa761800481600add
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBLSlBs
    bWhuZEFua3lyZjVjeG5ROEk1MTJmelRscEl2R3NxSGVJQXNCU1hNCmxvMWROd1A1
    YjFTWG1OUGY4dVJMZmUrRGFGZVlZNXFaVVc4bnBsNXZKencKLS0tIGRnUHZRdDN4
    U05xdEhiMzY5TVl6RUMxcHFFRnV5SkFyV2R1NGNmWGFZdVEKLmq3iG7/8fbUeHhr
    Jo7oohYR6UsaCztI85ujzDwNOtBdmyWN6E5vy3sbmdVAJZ//kjfsOjZsiCPVXXZA
    LBZ04T/EcBIwZdcBgJFpWpbJcdbHbWsFnzVb9m2sh+ta7VdlxQg4mwep1clPUa3v
    ombEyljjyyV/qL4e4qp08mTuwLjcAOLFZeDOivsUByyqA9n2i3P3ZdJlki046Gq8
    HxNEk1fOKNDb9yt7bvkjHHagyvUNu3viP+QKIx2REIbI1zX89bfYfw9zlod09vJp
    qyORZ4EQ50Lhn5yzpPelRjn1DHFdYW+gEZCGT4/PFughdG7UolNu4pqWZKmA3b3w
    JU3neZ33XyJLtWnEbJesFFKIUAhU
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOVdeqTPy17gCO523FnkcqyatA8DOZGZNQKBgLSBL/mOUQT4b5sp2rutS/
    TqDnnh7WoXbtgBrEoDP9R2WRV61gs=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 1becf3345839939b5d9912a6f7b742c69d96e0da6cc97c7f8198c72f5b76368b
    No: c29591a52e352ef004932cfd35a56281c296425aeb25434c65f82f2dcdefa425
    Zoë: a0cfa0389fd7bf2027c163fca9ac8efaa9854d735e2eaeaefba69e1512f9f823
    李: 20f646f35d4aa2bf9a5aec040fed2ff819cacecdd7d497ed8525620c1601e630
  snapshot: e169269f7c18003f5f91354b330d40c69536802ec33d3362574cf4144aca58d9
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: f55cb095bd4e6a78542919d455befa689959df51ec17c089380d8e96cded3603
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBOTXNT
    Sm80OHhoS2NCZnoybFljeGtSSnBNRUpNTU5XcGhlL1RnMEt3YVRFCk5TNlJhY2lJ
    TlNGdHhXckMxWFVpNXB3SzRGM05ESFp5Ykd1THpjV2NJNk0KLS0tIFQ5ODkxcHhD
    K0IwcFFSQ2F5WGZjOVVmcWtJYWJ0MkozLytMazZPK1A5bzAKBUumeZeW9Av4nNAk
    ydYZgmP2ryZ7mrkj0+H0Cq94u3he8W1D0fkxwRG1wdeD1/dweyo6jGw/FKzrdZvs
    xxbQ/FXK4HcBrwV5UUEzdOwBzb8oufvjuxFMFW7CyjGbWjfjdBSbohoqDk9gK9nQ
    Br76+5MBzpB335xGINIHphWAjmSK
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA1bGsy
    SjgxaGUwRktQSEY2ZDcrUkQyNk5kaU8xSjAxTGs5dVlFR3RORUJZCm9CT1BqNmFM
    bE1hd2g5Y0EvUnVCUHZ2Y2Qxc0pnL1ZFOEZKYUlVaUVxbzAKLS0tIGZEMUtKM3BV
    cmNvWG11ekNMSzF4RWZHRExGMncweWhlbjZQN0ZJbW0yWFEK3xAZEFmx46gqKXwA
    NMSiChdP/L8XwUTEenmQQ/8P0iM0uuMFWlVwFv1yrH2Uw5Ft2v72ZCjwZdT+dofy
    +1wO4dFgvicM9wdfp5MYRyGjFACVWTj8tY/NIGIwRpOt9Cd2f5Dd6ZJq2gXjcUQr
    Bt1SbtK383eRHLb1V9shjcoejv1UIp6DroUS1FgfdbTLO3DheNGBmG3/RSFXgcwb
    GfNpXs/jCrAF+RLxSP0sqOgKZPgtfHpD6pGiQ1Rj/jFwKFNtGmSDD/0AeKsj
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBYeVMr
    c3JWSjRZTHRkZjZ0SXhvYVJRNlhhVFlxNW5TMEJweXg3eDgxU3k4CkxGM2dPVWxH
    K0FYWVBlcXhXdVF2SWY0Z0M1cVhnajBNWTkxMXppeTlkck0KLS0tIHZFQVdsY01X
    N0N6eEgwN1l5QS80K0ZKQWZBRmJqeEM0WWE2TkphZkc3Vm8KGoo8Qa43uXcFcUl3
    YUNkOseuwuk8iKTXVXaDiU5nXh0PEpBGJBNtp6marxxYLhx1ItQ9JBJGjDDhMU56
    YwiF+y7Kq52LhGdckcB8QxgcAx+sE894Pfl39yEP13xqgHD6yJJ2w5e5J04tEkjd
    LAOTY/ueA7+kvJxRohM5gKxQaVly2J4aJ7ZCyftt4XnragW3Dm37lXmGD26N0m02
    yxyZSAYP/a9Ab+/uuAfsgBU0tSeK+q7anWvR07zJT+wg2FT4FdxO
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBlTjdv
    c2tiWk9vdURlTmQ3TTBLNW1rWm4xRExHU3FMMzlHOXJpTytrTWpJCkRpUFNwWUtT
    NEtEVm55SjJicjJtTEZvS01LVlFsc3JpQ2kwc0ZmMFZwdzQKLS0tIDRsajFnaGxB
    b25odEdIRnFxZjN1ZUF4NzB6NllqN3N5d0VuOGdRdExodkkKY4t7K1HKsI1g0p+o
    ozF2/NKRzKdeV+zu+u8V/tiTYfthNMBBYFjzSp35R7d75l15RbjOKu2/xGzsyUvn
    okFLK3n4kE4YKwn8ec3a53MVMx4Q9ketnNY/BdA2xD6RP0ydUzreIdrL4deBOsqY
    Hje0K1vC6JRESublKiO2ahzDf9E1RTdJGMLzEPQdsz4QAGRHIrDm
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBDallp
  N1ZtVE1uSEJUY2t4UVM1dkpsVzBKcFhYbTdqUG9xeHNYVy9hTWs4CnVPTFJSWUpw
  aHZrRFVHZmlvNVhxa0VpME5oVnNBRnZheStTRFVPdlVlK1kKLS0tIE1PQWpiYVcy
  YUdLMGdiSVBzMHFFTVpEdmF3Ull5RjVLdHhRZkZmdmdmcjgKzaYGeYfOu1tktnSz
  tWHz8tAN3y73hoCgM79G/ZOnRUGDjFDkRcfo9zSMOhOfjxOSFYhCn8g41qqwEWt3
  XNtvJ7xYx7llwXOGYYAC9WNjHnhaZMhlOq/KVOKRix/JNe2gZwYuYs7+9aDj05gN
  6LJRVe8Bp7kFlHReNlfN9GCGd1r2kHeTHltVbWH85d3OG+S3i4TKcmc00guXf+OA
  xSG6I4PINaxuLH+WKgrtqLzCagrwe7nQLZuLOIrNmBfGPe4Ifvj+R5+5S5RMz7DN
  bQzse+0WRfS3rOszNCjbioMJt6wkumROX9ReIB8fqgZ8rRZGZ6E8S8LdWJVrhLI1
  SKN8j8P+bM8H0nL1ZSpL37+zF9anhoUcGV61QW4wvrFI2UuAxEP1i/1o4ZWJElo5
  VCLnLwWfB+NgtM8S8kD/YoPcBjrSAe1pczfqrl1Ue8npN5PFrlvNPGsFuobV/gGV
  bwD800h4UsBk5NJzepyBiUDIcQkLIarQlhxxZwnZxJUlO7x3iU/vuQmuuN6uX/g7
  bvWyUsr77dTuWwmcwdQYKxFV3ICLThEUD/dtN/IN6RiiZNum4t8qR7FgWM+MjYnt
  AiInoFRJ48ScDMti/81/69RinFgHTdw4Dco00PwECP+kXnWMlur+KMrz0uS3BSUW
  pz2pzR2t62Vnmx2bybwGFK7ICkHvrLyX6hwo32jBffWTUXLo1Us/0UWKfiJonVkC
  LuTyA8ddQ+dxQcScdg7+uftTBixQhpymmBXg1uHRVRj1EwY50cBtHoWiv5FZJ1Kd
  hnDdElbuAAU1EH8ufGTXxVxqh/T6W2umML1pPuITj1S0XzrnCp4UvYSRENl4mPEH
  PVGQl6N7NTPL4pFkhwPjWDlaLrEhVL7b+k7lLnepsuQBA0JBRqRgX4j2WhtndRFl
  eGOTI/3PmdOcs0wBrBE2m7LkRM36+AJi8RrMyjo+dfUksddCR/+coY0i80rmmOow
  zF5UmOnbslbzhXd8X8ShlORyGCPxzySBu1uL5Vij/RSrAeYwIZjGv3Myb8dH9xml
  NeAxVKH7UQVx8/QIjg==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBJcnEx
    ZCtIWllnUE9sbml3OTZ5bEVoamV1bm1MMS9QWlA3L09VKzl0NzJRClUxVDF3R3l2
    aTBsZ3ozbWkwa1p2QXA1SGFsVGlmUWRsMWZXTHpNU0t5azQKLS0tIGR5T2VVZThH
    Z0ZZSHpENE03RG1aT0VuKzVwRkxqQmsvOVRHNHM2R1hZQkUKABjZFDFbZxp9bPEj
    9LCi7CQJzF+L3kCxZZx2dSPptf1bMMItuJlt7WxJ0bLECr/fe5OL1aEMoBOqJYd/
    JILHX2bJfnuxE9B3YK4eox/Uh2qQ2Cc/uRKKRpnb7pkyPJ8WE9ouCLYa346Sor4F
    GVn8WNbL6aobZe0QF3HfXZjgEpuBhmq1STxaqFhRclt4ZUrc/ol5PPEWPi9FjgOG
    Zv3kUESVcbh+964V2n6wzKmPzN2jgh217VV+SATCw34aXlbb98LpFmLNpzCkjz3N
    4AAxqOEf8hlaPDPr4CwRfZYdh2a6BeHKF5WawVkglj7qK+/rs0cIXyApQJ6xeyU1
    7Zpixve6yGXmxb8jiQH7G9fSJNncW/PqFjD/Sgbmz12+V+Qm1m+h9ACMgZlPzabw
    /PV4iR2rFPLN4dZt1Ry3l4+pWnQ6uKDT0bY5M9eiUoNklNsQamlZ/GFZ4q6a3poX
    p1w12JKzbfFEhQHvkrCI1aUPymJJBIlaHPINXW6LtYfTR/J/veeMMzZi8EYj+c4B
    /Yq4GbughDo9SfgKUS3hm9UlLqseSyg8xV3DWRLQwjlKncGh3gbHNWWYgiWMQ92Z
    WY4C52liwZvmHBEFPHUxsit7MWDaST4RdLOmg6CcP3xuVCTINOiaIHlUWGjtLtjC
    vphYTFXI2BGTBe7knRQZXHrneA3gOpLtIql9pzAnbDslBh70aSCBVnQFfZsYzOtY
    5jME/haksdtoLFIU073TmsgbhQ/a1xHQPxGb62JlXfFtOHhmm1rg76HLqs7xE2zc
    mP+4TY8m0Bzf/rK4l0iAsuMwoKpVzP1K/kMqL68kyBb++p5/C/PczJgsJ3THb83D
    6G2L6vHosJVgxy5nSjYCxg9os/6MskYi+5ke6VOV0cOlfH7jjayqNAc8ydu4CqXa
    mL/auvpT4D9Mnt5hO3dDfr3j46m9L3Ri65zhZIR2gBAff0iNp59E7cADMk9AlxVP
    uDa7CsJePp7HIuJOx+QaKLRuR1SSwuwFMBBoANQFd2sXEIGfbXrnnVVfRWar1SUX
    84fZ4IOf8pTsISIj84FIedGJCU4UDbjq/qUgBQSgQEeRvnBrZayW7+8b7EV2YMLy
    VHURU87opYApufAwsDOYO+A9wKWl8axoUx02jfeqhsaAwA7Zhy+K59tByWG7Tb1W
    Fxe2wo7Q/t22yNe/+AUH2dFbeHzXaylWIzGFBPeFGL7YKRxAbUYIdQYq6nn65R3Y
    VSBvaFW+J7f/w+1bq8ooO5Zgu8mbbvmmnaTaDO7A/F5ypatO2OjdOWUvmeg8qIS+
    SxdqCJjQkpWbzgGYgEDTxOVqD2ykUofSKneUaIC3YeuJ57E182M0xVMA8URzWhb/
    KicqWDqqMOOqg1MGwvbIIFyte9cCkLOd2fo9MzJRyRcPpVUypqZyJ006Twz3ztU3
    Fcn9Kl5/90R9RRUGWMEY/Kc9Z8qnmQWcTFiFYcKRi9rhY9KzjMngkf5JbOdQV5Y+
    MYR4sDagPBYFtL5FSJ9Ox4vh+81cEab3ZbSmWj54pd1Vkv+4WJciSZwzxzb2238e
    vB94bFMOef/pcPShjN0iQd5oLCLP
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMs8rNSA/caaX759rU3BXjo2MZGZ+WWX50BCD8DI+le5YgSYWc1RuZNXrI
  +u1/RMOVwGcbdvL0SaWpg9J93vhQI=
  -----END SSH SIGNATURE-----
