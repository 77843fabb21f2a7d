pbem: turn
format: 2
number: 26
time: 2027-03-02T03:00:00Z
round: 1
events:
- {event: queue-fired, seat: Zoë}
- {event: put-forward, seat: Zoë, cards: [4C], no_play: no}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 6, Zoë: 4, 李: 5}
  played: 2
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [4C], no_play: no, turn: 26, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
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
  due: 2027-03-04T03:00:00Z
  id: 6016588c0ff0d6e86c1faa9c79f80858
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: a74379c1c9ab07b845d3a96a002912a0
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: ebd57e8b974ff5554c35e8c1f4dc51b9
rounds:
- round: 1
  leader: Ada
  turn: 26
  queues: {No: {turn: 15}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 24
  hash: 35fbb3c3cd5f789a9fa3c96c0f72af5276c4429db24a001130480550560d5e99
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
previous: ea7e3c3980f11d4a031fb91f887d42fbf6f947d296b1b3cb704196be0b130055
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 25
    hash: ea7e3c3980f11d4a031fb91f887d42fbf6f947d296b1b3cb704196be0b130055
  action: {do: run-queue, seat: Zoë, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQM6FwJco97T/14DoPjCg3Fbo2J/dGgD8+sDxePpuJKN54jDKbHJ6Tc8MFm
    gI8WnYC0PCFS80+UrZVdCwQ6KGYQ0=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: b0c944a798d8292cc57db1096b6a5576f170fde2bd76df51ec25d620d1e17fb3
    No: 36e81c876fc5322359d6bc867f73342552afb1643fdd1a3aa640e6d856062bdc
    Zoë: 94c4884caf4a84954f130051ed3ceef6771bb223514dc62509136316de0ad05c
    李: 8257623e8f560cb397eee9819bc52079b291db607e1d8fca43792045813647ad
  snapshot: b045cfb2eaf9df0e1d88976db0312ef310a765db21cd4a37db8e388317bf5718
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBHZ0Jh
    SS83R2VJY2dXUFpWMVVlM2FuSTBVRHE1VXk2WFpyaHdlVkY1N0hvCkg3ZWRIMFBx
    Q1JwRFlRWVhGVFd6ckM1TzY3Z2dCK1JTa3ZQRTlzQ05VSEEKLS0tIFRBWUE5eTBQ
    Z25RK2FTZE9yVEovQnFrQVpkTHdDOE8rRVlveDdxbjRiZGsKOANAqW42fWpzQldN
    gZUw0oN3HhQ5g7nmon85P4iOmrs2kTWjxk9gJ5ioREEExFV8+0JbCPJ92/4GowC8
    x4ZJDbquMQtK7eANnr+4Y+UzmI/sMg4NhQC6tpKkIUP06gLs/f/cbjMR8lXMHcTY
    2eDei0UzSdapnlH0oj7eliT5tx4O
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBQRmxQ
    aDg4bUg1VmVyTW1iaVl3NGxGeWtDK0hNdCsreDFObnZyRjJCejBjClZQMGJaQlE1
    cENnQU80ZVZxUS8zbmdLamdRdUhHbWNQaThodjIwNnNuN0EKLS0tIFdOZFBRUVM5
    eDErQU1XMnc0dnVXMVhnNDFLb3hzU3VmS1pNM3FTdjl2akkKrZWCBvmfhRj9MKGd
    BF6eZloV4ulcKEEHAnRlG87RipxSxK2UmjiTHG90C56bR9JSlLK3bcgaDE3iJkG7
    jf0zD5R3sgRaxnl1YKpFLDUMvKotJm9/cZBfPaQKKVtwcA+9DJdhc0Bn/gwP+MiN
    +1SRk+wWQcRJm0PDiszsdHp8wOmDUH/voGAa+hdPZCkn/kF68GEsX/4VjjWtJq2p
    POX4yH4ZqtBn
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBDRUZm
    aGNvc0V4eGN0MWJQV093VmlnYnpkZkV2cEQ2Zyt2R3pUdnI1b0FZCk0rTU1ydTJW
    RU5UUkg2MnRIRFg2UmVZSTdPMmk1Tm9CSnRkQnpBTUZaV0UKLS0tIDd5b3FDc1Ir
    a2krOGtPQnBtaUJjbms2aFU5VGZUNGFnZTdWVlpFOFR5aFUK8Zl2rM9JTMplOqjc
    Dr2KsL8CFgjflu1RIGFvnF4Z/DrV7gnW464xe2UJjVlUjhNEfP7gNg83J61ZIUyp
    zuDv1O3FUFqLTGNqu3pHpA8Z8Uk+xko0UHyCU2FOI9iY0SBYkWGcoHET1iUDD38y
    FoJzf5cgZxuq4BL4X5GHKyhqknDrvOuiPdRAgBYceOyoyKLVUi8b8MudiNcu
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBldDFs
    Uzk0bGtJamxsbFYvVURMaitxNmQvc3FSbHhFRnMrSzZ2SGV1TzFvCnNPUWsvRTRz
    b014MFN0TlduYmdhWE1Ub1hEbTNoeVlaK1V2L2tLR2I1d2cKLS0tICtTeTVINjZS
    NUsvREsxWksweVJBOVVHWEFrQytjSkhuWEw0Y2tTQjdGL3cKPLJjQ5RMsCLZ/9AI
    UJQNG6YGzi535Yq+N4gDNpgp1H6LSATlDulAUcUM7s+gst4+/YRky1pldTHYY26k
    SJ6VuNxL+trCt2ss7r/Y2JN6rl+BiSJ0Bd+ciZKdIDLz923HA3HUJRr1Jo53vNTg
    ngcFSY56QXuclaNvJOAQBltBn8Hy1yv9vSd+0b90HRAV2mgVo4+cBOKf2JCg4kNR
    Jso8
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBzd0tB
  QVk1bUxVVkZPVzcwYUE4V0hqb0djU3ZPSmJSZXNxOHBSZndNZ0h3CnV6MDZTTmhr
  azJnSmtadW9LRnltcXV3U01SWVZ0eFpuSjhsckxZTnkvZkEKLS0tIFRkYzd4d2VG
  Z0x2b2FsdndoSE5oTUYyU1Y2cVpmNHQxV3dkL2Y4dDVmZlEK9Uspm3Ucyy0Bh35G
  lxAOGgchQ68HzXv3aL8hqDWkN1vzIbOA0LZQiWCVSl8I/WPPmwJeOMvpjO8KzKxA
  lJOBaST5Z4YClaYoqL98T3WpIHWw8ZPzEJ1BbH8y1xulwsDXRyADTK1yYswSASBK
  XJUTSWWpTWoJaBrnSjRGrHTTOnKGHLG7TiJXrVUSr5q2QeVrbDXB290FTf0bTYcS
  Te027TUdXZjejkNCNLFe50HXYGulYhN0WEaqiU35+a48YQGcKcLEvkFRhiiOm5No
  pu3GaPepysd+dvYYxsjxdwJ+0DL5NyowlrPBDksWGvMVWt6c+wE635BlNi31FvBj
  txxJxprcKcupbC2UlUZS28DkOh+LZkOk4colPQSIJHrSIqxYVTNQba7HagkX4zll
  yuFxXQkca5bnjt/7YnpCJAu1VZSULXmOzh3sHIx/7vN1puo4Ayto+MSBnjIS8Fdz
  okPEv35UUFtH9J5b90HlaAEejsipPe/Ao2RHx2jjlsebwySWjCYJFZrW0EotW1Mp
  pgPpQHGjbEz+RuNBybmUmB3RDW5/Eu7PpoakqbRUuNcEh1vsBntR42qS3zUMbeOK
  rjiticYPWX18XMtFhOLmZlfsRxoVhMXcXL/+mJEOAQUlRWaItEBHUjQLN1WOCMBl
  RA4F0+VCaR3Xvi0Y7ktKJbGzDRwHZzNq51vri8qrCBfnAIUUQHtXSAxxaRqm59Ac
  nkgJeDjT2LsOi88U48RYK6+tt/Y+yAto7J9Cy1mXO6HHibAzHjW+QEMRmogcwLpG
  0HtQOWMnMVDdOAzHXqgvTMU9K+j972Br+41QCDawQgfMZbtaOtphpEIksvTTWYtl
  Ck7X3SQtBmqm0JR1xsENGaWLWHZbPTWgD/203F5DwTkz0YRgdpFytD/NmmZ40gR7
  fUt7pZOuI7lQh62WXfpOaF3ucjWfweAyY31X/RnrIOXNSdZ58YZZWjUFjcFoqm8F
  gJ0/icOQ6O7f/LmNxFnmjay5Kz/M9/3ngT8FOpm2hd3BZzucMOka/XJmKyZUiR1F
  xPxynSExmhCkVnMMJMjB6IuIkh/mHhJl+yP1DaOiTUNTcxgBDOLr3WxhpurVSfxT
  1ju7jEdzJg==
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
  ZDI1NTE5AAAAQFThXbcUuatjPZhhDKyE3ym4lj++Gs2HnaI4VyyynjAwADttIhdkGtgZAT
  8kx1UtoDnNspOBH1Nw6ABAVTq2AQc=
  -----END SSH SIGNATURE-----
