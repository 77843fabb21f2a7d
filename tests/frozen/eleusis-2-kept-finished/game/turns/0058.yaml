pbem: turn
format: 2
number: 58
time: 2027-03-03T19:00:00Z
round: 1
events:
- {event: called, seat: Zoë, right: yes, by_hypothesis: no}
table:
  god: Ada
  prophet: Zoë
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 5, 李: 3}
  played: 6
  sudden_death: no
  expelled: []
  pending:
    seat: 李
    cards: [QH]
    no_play: no
    turn: 54
    sudden_death: no
    call: {right: yes}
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
  due: 2027-03-05T19:00:00Z
  id: d172ff3e685b67fd119c3df3373de61c
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 3fb6a77c0fb848191f20ca62b574fb2b
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: call
  optional: no
  round: 2
  due: 2027-03-05T19:00:00Z
  id: 766d08d9e38df53fb8ded041f89f90bf
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 05d313fec40e156310223a4eff741768
rounds:
- {round: 1, leader: Ada, turn: 58}
- round: 2
  leader: No
  turn: 57
  hash: 138bce041efa76e74408dbca74c82ab5704fa52ef52e1880a7429851a5d9f14b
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
previous: 138bce041efa76e74408dbca74c82ab5704fa52ef52e1880a7429851a5d9f14b
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 9acb3de7f93ea6fd4c27ac750e486e92
  counter: 1
  seen:
    turn: 54
    hash: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
  round: 1
  digest: 6cfb1de20300342a955a9a555899e50fa49197d2eb02b49d37b9617e4279d79d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBUaDI5
    bTZ2cU14SllTYzVFWjRBUnE2VHllSDVSNThmNlplY2hRSWdJbmtzCnZRaXN1Y05h
    OEt6REJZUU1FNHZHNXhOODl5ZHRoZ2FzdkRNdzlkRlIwTGcKLS0tIFo4SzhJY2pz
    WG5OSDVYTTJwQ3FHUHlhbHhQQlBEMG0zRlIwQ1U1SWRuOU0KN+Bpi+SbWoxZQj2D
    t4lFuLMO5yQP2Y1SbjLiOWtPGXmB9lRQjo9S4pjcCcvspNviXaVf6TWTdTO8WAfK
    vUsfFQrT6Um7lnhg59KXlUhP6B2s2LgpHiuGr6RprPF3x3L11+wKnj4h6WhNr3YU
    CmvSR8lYY2T4tq7CGY29iOiES93a9ILtS7GXVkbeUh5Yy3mqTD5OCHJ8CjcAreZj
    v90PpOKFP5klEUFSgq0+99kyBCy6exImzT7NWdINflR08uDnwL3X2G/6wpAX1K7w
    NqZNQ5/xESnuhrvytcTUmTzRxtidAlr4UeCRjCDRVrICeJJ7ZMjoOAyILGcvjNAY
    KSvp4T8itnVgtK9UhLdEOKSxr2FoF98=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDf76efZ2U/0bZmEWhO/fSL1TfFMz/uyM7CTDEYjnehFU69iLQn+4/ND5i
    QKNd7h+PkN2SSBHr7s7XkRe9MS0wg=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
digests:
  envelopes:
    Ada: 9c82876a6766927068b8184fbaee1a42d92f2ec75362a345dfb33a4a2a6d336e
    No: f5d6b58f23dd34496a1fc71a39100669779d4321073db5c2423addc89017041b
    Zoë: ed167b1b17193cb4761fe2b6ef6fd1d2ffaa3523bf700db1bfa1b928aedfc8f7
    李: a72f897db29cf2f38712ce5a8236f58444db329c8b02117aa2b0d791e769f06f
  snapshot: 48ea06de7d79cce654bebddc0e72e8fc275bccfd341fa70b0fa224d90216711d
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: d6f553b40e60f1a2337eba09d40ba847c0055118e598ad59428becd2f58bf8f6
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBaMHpa
    dThpajZvTEdPNm9RbjRkU1N0RSthZzdFd05lSm8wQ00xSXhrV1NVCm83U0V2ZGpB
    aWcrbEFTVkNXcVo5d3BhcVg4cmdqamdzb1BaQVBjYnhNdUEKLS0tIFpqL1lraDln
    RFBGbmp1aGx2NktwdlRZUldPNE03eDM3aDBZN2hDVENrdTQK7vGRuVUcJ3NTcNV6
    PbljgBGM/HqyRmOJNI/FlaXoRG0FWw2QlTJFuUWJNejHfEO5sJcyrgzxkQ1SlQl1
    zQjo9ISKwTkbolL8BgE+6DSHr5KSVKjSPpZlRPIxbmuvPeFV2+twopYmxc9xGDSQ
    bh3zxa2g846myTuxgSCPrYTgqeIB
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBuWTFk
    Vm9LWkVVMWgvUWJPcnhCMm5IZmg4Zk5tbjd6M24zeDNQOUlvYVRVCmxMSVVaUGQ2
    N2FTZ3JjcDZQK3JSbFRzTlhRN3I5a3RlNGx3c0JKMzhZVzAKLS0tIHE1S0Eyamhx
    VDg0aTVYNUlPSGQ3MGo3dVZvQjlBVnZsYXAyMUhVM3MyQlkKWPrpMrFV+DApsdM/
    jYXyngF5gBPFe6XtqB+oWZ3m9CrNySq3EwFuaq2H78Tw6CSShdPDEbmRzc2yFgCi
    3RDriHPak9EMnzyH2dT3r4WIho5ThHKEZnyWP5TuvvZrFn59++5XKqFndksVhO8H
    woCWcqb8FOtieIKljx5cChMpgT860EOAtG2TVphrayME8ON2LHLwQvQlJUT/JclK
    /CCD8nwgnTLv3m6BvRVYGYiRcvjQmTm/HebHMPDjlovvdhvkfUypoGXxtnxa
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBZdlVD
    eHU1VDBralBXMnJHVThscS9oY2pVQS9XKzFjMUhmTlFaSW9Ga1h3CmNuazdXUFp5
    T045eHdYQTFIUzR5RmNFQ3FEbisrL3V5ZzRSSUFJRFUzWmcKLS0tIGVaZ1dQOTgr
    MFdFaWxHZ3pUcmF6akNZTEpjWGNDb3VJSXlRQ2ZzYitHeGcKm6MnSRex7pFHMY6D
    B6dbX2/Z3XNQ7HCf9T35UmzVvuPoMahCUr5zNaAAxOPmSOUi0cTKeaUFXCSoRM4/
    ACcEJjMAC+ha65EPVfK/aWtvc1DDtUQyjJdygKCwGFVDK67vgpQLdPLTJPsa//qR
    89NFIjyZnO2wCspkP4TDb+DHwvxgIU4xT0QVbAbP52htdSQjPAYkg24rtDKU8l9V
    T1t8
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBrUFVY
    L3NZQ1J3cWp1aUFrR2NmTzErT01iK0Jhb3F6RFR5VVpEbFpMSTNRCmc4ZXlyOWFn
    dDBmWDdTSzg4Uy9ZWWpwWFhJRm8wc2Y2QTNUZUd3TGlqUmsKLS0tICtPTGZEUjVL
    ZHB6THo3YmN5cDhJUnJyL3hNcXdid3V2OW9rZHB5UXpyUWMKS3Zz/QfFEhZmnUiX
    GM9/Zh+zF/b7vNeOJhE7YffgfYLVMF3B+xAEeCOSa63wuIymTXI4sDgLtZ10F84V
    9UAIpFNpjp+WJ9RVOqUup6zPgpblnjbg34JGWh5GlLdfTkvTKgRJwMRtNGeIU7Ev
    j9203p8uHtWT48TwyWR6JIgvtSSSFQTB3/dXucyEWYwFXSKGH5Mu
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA5b2tU
  Qys0Q2RHdDRGbkM0dEpoWkhITXV2MDRNcnBrQjdUd2U2Y0ZNZ0RFCnprUmRIYVls
  NXc1dHJkb1F3SFBZU3pjMmpwb1JYaDhDdkhGbzFsY3hLY1EKLS0tIExaeWdRNlNs
  UUZkbFZTOWszOGFteUxjcks4QVhTUU9kcnI5Y01YUDIzbWsKr+3c0tyPcS/H+WRQ
  FIghAETl/QOluFMDHZmFSkOLTfhslK78lERiqwlN/i9DjzJaYl+4ktFMAxpzOtt7
  A+an2DSwNBsAAT5qLNNZ7FvPUOrqTIs91V9vZnxkUGPfjexhiCIah6ab0z1TuSEV
  v8XhLcAX3jLvrotosXj44agso08U5VG3ofbJAxp9OFg2UEPqcme4A/NSc3udR22+
  8MLnrxptbnUg8ZUTnGeOd/ohm8hu/gFhNxxL3ZgKFXZlMmi8JIHOFNwNVAB0kD8e
  4/IJK8ilwj6PYJP3xvYVipZFDU6rN8pJnL7QcoMyhHL2IR0QZ/8lUMYQg44tqgZ8
  TlgZrIZpFfzBfa5icFV4LcyU2fahD9WCugy5YOBStedj96hrZHjlJxylzdrOD6HB
  BJQFp329mbXVXj0K1/hPL0y8USA9Dr8K1ZQwxcJF3TBh/v6zyRF5g45aHuYg3cEk
  Ajgk4tCfLAdsPoay/JhBPa947STubNkRrqdLrZFdXj8wVN1RXAT8h98V9oonfpqH
  8HWGoKL+hFplk4mrwbOSqpFnq8t97Zj5VoBQ8eVVKXTpsWyIprveDhdIE9SlMJuk
  +19/F8+Tjao31YZAw4ljNtX9rLcOO9XFIVBetK6lY0Amw0Hx5rLPUzpVM3IX86Fi
  HqG/H2i2l2/+m3kt4eopLi6jG1CaMlTB0lfU0ljl+ERQhwRKRyfXP4w5cGox1Qzk
  d1xdx0C/Y5w8xy7urQg3qbiNJ8VE3aKgYxEmvoz4Lak2P5LPUCnIhRsIwWc+gZL9
  ffU0Z9SJmm3nC17n7teO/Hwx62AyQsYXNSFvcAd2QzFjRuwxUODlO4uv8LB0V7T3
  RaBMn9bTkEM6vjKRMmSyVgMPfjQugYLfcUYh+Nx3PC/wUfZM+23LIvSf3DfWAXTN
  4anF7/eRhTppXYkhvS7/f/MoF6wcV3bqXHJeJkIgGcoJOYGCLT/DIloFj0RjZUwi
  4GbpR9SjFa4nHYF3LGoQuxIGjW6oBK6MwXU1GCYjzBH5JBlM6Hy3OqyKnjGIEHgf
  USOJXYugnUc50JHwc3cQUckfx6m9Dx9GuI360uH+rg==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyA5RlV2
    M0p2Nnp1MUYyOWhOOXhzVDlaSzJjaW1vY0ZQUXdOWGRJMnpFeHpFCmFhRFJ0WXpQ
    M1FKNjdxTVlQemR4ZERqQmRLTElRbkl2bGY0c2QyN0RCMWcKLS0tIDJ2bXUwZGI4
    bG83eS9VWkxKQjdtRmNNdURoSGZLUWdrN1h6dklJVVVCSWsKJxdjLGKoClcDZfB9
    h/stBlp1SSpr6zyWuKiXmuCQPGrYoz+O/++dNTXCFS6NItTMsGvTdagP/l6ak29t
    mBsCL1IgB+5ctPwQN724J92D0rPpEPApWLi3eEsXzaLdG74tktaFgwldpZ0vmHZe
    5KfWmteUMW3l0eVnQnYmVL1u6IGolECjx6tWSRBZdHRXqsA0i730JBbE5ZS1Kyj8
    ME2Hmov/hoItG8H5pEkClYDBIYyn31C0I6I62WM2tFny2TEZtKpSbmOJ/HA2av3m
    h96fVB5Tolxsa84eYCX57WLVmfdaY3sDw/SxVlnGQbnBkwtmMf2SY79aw3PRs6so
    rEml8VuwFK9vxA6JEpFd0Nk2WGdcK5hokQRh7ATuiO4hQPvUCMc2XA+GQaurXCJw
    mmKekccD2eL6bJxP07ZrEnkxBiGjtYGUu69En9vuCMwUUL402QTwl7nWxS32Oh5E
    YgsnYztde3VAUJjFjMolrhH3tt5bgfNcQ1H2vQrDgNfm9YoESkgaslx9ctNPYjxZ
    qgIx51k7bDxaO5dIaLdZsDMjDz0IfOLjJUCkzEUvQQxbqkTkLnFfjW6y9QW546+c
    vfYdDGtmVQbaVP5OeYG7gl9q2lPNF06Bn/f05CA9y20QRlXul46Fi6hKqzQJqwfh
    TVGvTn5O+5y4OTJX6gLEZ75AqbeqJtZx3RMG8FXdKrMla4tQ5Hm7h34I7k+/PKQh
    wtOvORbejsJAUuFVcCvbrozPz82Bpjl7bc1YD5Kr4vEUPfNwucz9l0WxPnwMtPY9
    csMyWC4GY2MKR3B7F1VTs8GNleMqRG+xRmLmWWyIjWZ8qDgWYCdXLEMAPijVbHg4
    HD/eUsfdDNd39U4NYvR3q5LFT2v8fqb0u9gXwFsSpVyBzpKF8xF/iVphcoj0fdqA
    K+J8gAi95YWvPYml4kLas5wc/tTXwLKD6cgcTyimKlTzPsuav30gZpzcURuDojoX
    kZy3Togd1aJEJygKeeESYgQ2/a8k6FHR9QntVLEoVlHfHf0d9VSeWjR0FyeZjfTO
    knSyT1I3YcCwPqSB9esb/bAPKHZtVM4N2J5kMd/2DqvMgtGdUOKd3hqXciCMJcRx
    b1GWJjdnA4mpQSyR6a9wGR9HgDafqKKerBkWITYGDDlMGwTda8eRJoHUxfOtqWc4
    zf0PmyetXclkItNLnJ+GdgSEBd0ku99OywoYAg9/kV+gGwuVdlpvc762EeYzzA2f
    fBc84jWSVDfloBb+8kTMLGXXHgMjv+gZwDnFE/3KVxYVf23QDgWY3KG/JqTs0fvE
    YSqSjtCt0i77U0MNRYLL9O6OkPA9O6NfEbXovtdH01NVSqK42l1b1rHbxW2OfbMf
    Icfw7xtCmuToGmMN7upTtyyu9TLaPDtzXyN5gSsUujokTwpJ8bZ4ExS6ELvrFHPR
    /vy/69GVWcF5VP6YeTlD9etTgCtddI9/A/B9eE15kmi+I6xRlrc0JkBaPaRjs/l9
    /ZjR1X3G2LNhOEOGvcXJ7TmaxMSkC70DoebVZ5pwHmpqgQCDyJ3MKay9PTTKDVJi
    7We8bCJoADXAi2AHZtMetmu7kpLP
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKNhXCgYgrvhyNo3oa2f+GkrEqC5S7vW2Nt20f9x2wuNk+3niXG1u93071
  2yDWPM7OFm9dEQgazNxqrfV8OnmQY=
  -----END SSH SIGNATURE-----
