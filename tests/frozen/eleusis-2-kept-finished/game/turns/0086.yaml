pbem: turn
format: 2
number: 86
time: 2027-03-06T02:00:00Z
round: 1
events:
- {event: put-forward, seat: Zoë, cards: [8S], no_play: no}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 10, 李: 8}
  played: 10
  sudden_death: yes
  expelled: []
  pending: {seat: Zoë, cards: [8S], no_play: no, turn: 86, sudden_death: yes}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 63
  decks: 2
  prophets: [No, Zoë, 李]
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
  - {seat: No, cards: [4D], right: no, turns: [81, 85]}
  kept: {turn: 7, status: kept}
standing:
  round: 2
  scores: {Ada: 2, No: 2, Zoë: 0, 李: 2}
  led: {Ada: 0, No: 1, Zoë: 0, 李: 0}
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
  due: 2027-03-08T02:00:00Z
  id: 7138e92715b0f74d48d5f0f7e3789782
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 86}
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
previous: 3282633204e2912483cd9921962908fd6024a05e0f71e50378103f469586de1b
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 97132621f120053ec8f130373e72405d
  counter: 1
  seen:
    turn: 85
    hash: 3282633204e2912483cd9921962908fd6024a05e0f71e50378103f469586de1b
  round: 1
  digest: a899d935a04613d6b3fdb3e3f8afca4a9e0ce661db934210232b379d747d6bd5
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSAxemRL
    d0dqejZKaWxmV1BCVVFLL3YrcVpqMWpGcFY5M1lOR1FMNnA1a0VRCmVRNFdxRTZH
    SHh5VWNBNC80dkhWMFBrVWNsTzRtdEgvQkFoTFBZRlNydXMKLS0tIDc4cUFReGx5
    S0dOSDRXQTJlK20wMUtURUlqd2pxWEQyUVBxMklWeFExQXcKcZEsPWmERz+Hiv2D
    YkUrYmkiuC231R5fouhl/Iu641zR8xwB65NOUVmCN+NbeMbaX+4EB0glZFe1T5mW
    rBiPZBXX2XHxwtUhPIt1mxS7ufv3nP6lY3Kfh221rCXPd4vyRg3SxO6AzGT5s2Mg
    rRGq5s/2+0iDpWRhqPa/C2L5zrIoNhz8/nvkiQEPyQ5aYLL9UL4IyEiMMKdA80l4
    YadglyhESdxSzHP7fjIoZnjl8o0n44N/vlVVSqgxuv959l1NhncS/dZ9X8kCMh+d
    0+2q4iCNaYDVYDhtT9pa+rWZH2GFCIB2ZIeuBrX7Xq5kezFoApblL5PCaGEmvJBY
    qV1fmeJ3x+YanAqHZvjyh+lnsU6nAQQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQICf+TlWUPtpzO1siL0d/cc4IWAYJeuZ4i2XchJbIzt0TZrcJkcIBa+aHg
    ZH+RgAo03j1pWaIlFYHU0oYLp1Fw4=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 4928e5389c80b583250d04a0f667b3896c3b7fcf27fcc5fef915d3490bc68f02
    No: 2f29e7bb63af6e7617524dca3b39bcfb406a8b5a1d6efe010ef5b01eebe26632
    Zoë: b1e35a012f0c7f19126d98e15e439748c9f750c04e6ea1a995aac6491f5a2c71
    李: 3fe3070b81d71ea2bf3f9be02aca5acf2bbbeffe955d0e059d69fa1d79107ce0
  snapshot: 2b7f7a0da5ced6b0eb8092c18443d6fe54f6771388e988fd4223bf730fcac438
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 38a3e3799e5a887bcfd1f3aa739e2aa7cab2b0e29362c9d056a7877653d6db4d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBSK0J0
    TGJuMjdBVllYbkdhdUVQWUFXbWNyYWllYWZDOHZjVHowYjhrNzJNClJ6T2ZsT0NR
    U2JodTlmOWpRZUs5azZINzBtYlZNbThSVzNZV2ZHVGZib3cKLS0tIEVuK2J4UHdq
    cjhpMUFvZG1YWXFxT0xZWlBqem1Wd0NQRjQ0NGI4cCsxR2MK1omcCgYLiSW/PRPR
    glWBarBxCs8fhgAeIOqz+Oc8XIrannhTq4mRFUGPxRqVsJcEwPtJZIn+xDL8s4GP
    CG8cpiF9x89/C9DQ4OyuhvT9HC6SqDg1l847skvPIERTML7u0sspdBKJJjijD57/
    opo+rBRyQaZPkV+cM+Cnn3Y+JG55
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA2bVlW
    b1ZubGpESG1oWXZCRlJGREZZUWZCREIwMEp2L1NBMG1VWVNkRXhFCjlGeUZFWHhP
    T29DbTVKdmJicDZmcWFLNFp5QTZvcUJobCtoLzlYeldJS1EKLS0tIGxOQkVJU2Ja
    dmlFSlROYmQ5djdvYVNxNGUyMlpvYWJNQndxSFMzZ0lScEUKllhOQ5nLL4CCTyjK
    Ydru62B+AgVyoxsLE7a1x8E9Ss2MVVjA2ce7uLKltVm1ntCKZuFsdja/A8RTa1gr
    ketjdGdMBR/w5aGnu+lQ3VcN6cpo7wXOj/NzQSNYy44VaDLc8DWlB4rL9OXNAAQI
    eOeyAQjWjlbgTfGdXAd5/wz1LQcjDuzx3ykSSzPfGBHRzmua3N0geZAMUzt90Uyp
    MwN4sWdUqntmB+5vHyh84wK7Gf1J/LGlaYxW16YMgoSu+dlOsBwRXtGG4uYQ
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBwME1o
    RjhHQWFXTGVZZEtaSm12dnlYNUdsd2NoU1hVNFpuamoyVFc1ZEJJCkR0Rysyb3pv
    YUJYdkZPQUFOekh1L0tEa0hMTGtKN1RSTC9lL0RVL0crOEUKLS0tIHZmOGpZSGw4
    N0lMZjJIY3RKZ0o2V29oTE1KNmdlQkZ4QzJDYWJaSjBRVjgKZqP8hy9WrfliSwa7
    vL6PRCeZLH+cA1Y1Qu88JCtxzMVmHOncxi/RXjFTw91zWIBVy/661thgTVcbwdiO
    jeo7ehGHLidYbx/ghGIABztrCG0l7e372HrVDz5dbtrxbu1QBt6FY5hLFJ7JaYy9
    TABiY9mkuyZ6+ZCKggioAT4awwxXG6mcIwEThDu8MzwdWH2AF5MhcRpCrrLuea4w
    EYro4D7vTpcanF1pRr1/CLb+gw0akFk5wNIipkoTbvXx
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBrSnI0
    djNpZEtmN1pPS25pbUhsZEtEVnNLNnIybnVndHRzaHVYYzZWMDJvCmprTlJsN0Q2
    MXhDcXV3aG9mQmRvUUJrT1cvMDM3Wi9yNDYwRWhnUC9JMmsKLS0tIFVEMElOU2hU
    My9DcC9UMHhuTGFmSERMT1Z1azZNMVVqb0owK0R1bTBsWWcKBhYXK9YQBCNAgLq9
    wK4rKHQhqj/jzU4Dbq0zZ5Z9agQEjMCC0wWDoQqOdtjotF8XGy0LNrQwhKG2K2o1
    LXYLMeM8On/Q4iplurjpabrYeiSc2LZev1LXLS4sqpIRZQ7hZirkBeaAUfIdslth
    CY/0DLRyU3fV/r5ntdsJy2GaoT1b+rTRIV6UFUmuQN5Gyd80nAmD+fWvloqH7tad
    mYQhSyK1ELvHIYv8EUDNbYa0BybJ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBCWnpK
  Njc5SlJEQWdKUzIxakZ3V2ZtSUpabW1aMkpWSy8ybUtRb2lCRVJRCmowbzZhSTV3
  TUkyb0F2UlZ5VmRORmRPaFRxd2tjUzhya1Z4U0gzejRNY0EKLS0tIFMyeXhZSXJC
  VHlkVmZheVdQWXhLSWRZZHhadDgxdWZPUkdoTXUzY29xRFkKGTrtGpQKCuLnTwU1
  abZZHot5YcywE6xWgn0xd8GpfLR+xPFvF/IvmNe7+4hqZ8oD4zZ4gM7TR1Y72kaO
  RiL5x5d3z57Nh9I5x4zdFwcnXEtHQFQfbuDklqeCCTKwVOxluKDf5SBP4Qya+kpY
  YV8fDSXbmZ+vWw4fBzdsf8M1BGwfndJ2DvqW/9/Eamd7/0FDIyEVrb8vMNiqQ1j1
  kO/hlNB3M9dDiTlmH82GPNpXGvPdRGqudqeTaEnB8LNPy2RaZriCO4dLx73LZURK
  nHW7FQ8Nn19vEjEqsJIR2mctgvGAwypZ7Eya36MTvR/JXBDkHkEOggaiTga4u7sF
  9/1pPJiaJefc3sVD8mzpjGPF1k6DOh/1puEm7LIHw3V/h/6LHb9+4D3xO7cbpNa8
  y/+2lczAXZ59ZlkmRcMJ2FO28Dgtj9NMitM6lff05g10bD3V3AzclJyMx5jNA4xo
  VCB4lgfv2JNYg8GeUzQfWkv0wkXTmJPxK1cHI3Bt6dwd7GnoIcGvP9clRMg9FPtG
  hcHX7fmEpsBWQegOprsocImhaQOe2Pw9snab5L61RMhwKHavlc7dNTxMjejxqJ09
  Uv2wIh6n/Jso0QQEY3dm6UPP+JMsPBFGbXba+xNeF5LhnBUVwFg9Csacl8g/k50z
  0h+tDhBy8+V1+QKElin1VFjn5mzO7H922WhxshH6yBFBGMc5OcJOMIR6Hz7veoyv
  yO8BZFyomd+uYzuSdckrIYFjWKTuByiG2bcwYEsYx+iYV37mlrn7hpjAgWLVT0fU
  X7Yq7tiTn07SrtS0iFV5O65OoB51e28EcLxn3h4Or6Rnd31j8+NqaxVH0x6IPlTq
  kYPhkZuY/ecezKx9z3Iubi3Pc98pEiy1YfeoTf4Gv4FtxAy3oQU/nuTXf+GvTKMm
  8/oHXk3FR17bchgmlgNNJgZ0gmWAnRlTjSkM4eh3CLWod4TF18C2iwtY26bo97Kq
  tDtj6k5/bMCcy7xEotpQ9sJuUSrlS7LvC/UhQ341WSbZ+l95QhoJ7ZvSgIZOjdmU
  1OIjuB1noQ==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSB2alhF
    M2cySE1CdDdmVnp1dXd0RGhQL1I4NUtvYXJlNlFtQnl5L00xNjJvCmRLd2ZjdEh6
    dTJXcTJBNWRsQ0tNL2JuZU1KUkJBRmtRT3BxNytwS3QwT3cKLS0tIFFhdEdUMW8z
    TUpVOStxNzc0K1RxYmJqZDhJV3ZxdHY1a00wMHVYMWxNWmsKMMDO1JFdVIWbIMnd
    IDzokVt5DsxegkRhPD4EKNe/2/NZ+0xtJgTDP8G42Bsl1n/22QZ0Tbw1qBpMSpCN
    jd3xwiHy7HxieekX09GZPYjzXRt2G3UqADEMk32YhteIbuIsuqZ3XEJbkaqPhcNK
    BwlLwjbGw3tWNhrlhiQg0RDQwi2aJF6CTNEqapgB0xOvZzPmAG3H0kgi8ocFlzb8
    CqL9CH6vxjNWSm4+16abc+3XyEoym7YNrf+g2XJ51q+lxvq6gdxZ0khFkbM+8fAu
    Z5TlUAo6nFQ9cUtm9Jli+YfNCOh+7l5Sil3jsf5TrGF6MV/n5j2t84ek9PC1mH7v
    Mzd7FaU7Fnv/bIYylCsrBmSOzgP9dlkJRPKXeXzonitKDXlaExu0T5kfsfsQKESe
    uGl8LdwDfgVzuGEAGVIluLGkiB23HnP5MSx+fuaOPoWUIwVciDDxwosyY4sgf06j
    2JLi375pGBPATzVZ8JzbCxbyaRYW9rNFZH7BNrW2U3f7fp1G+s5+KhZB0rUdH8Y9
    EjU40cUdZn9olFaHNJD5V2fRfN7uwojSeD7x8ZyNdYEJIkVZYr7cJ90AsSzg07IZ
    /16S5B9rNoLoL0KS415S6bV0Z8f/40/ZYLPmLozDUEGIYrytnD+4WK2p6zjHbvyy
    OIbF4bkzpNuZRAVot0u2eTBlPAb3OWmuja3wUf1dmFJfzMfchOTpG8xCOPoEUSKT
    mzlAz4v7k8e+0BqymlkCluzHvH6jNCkDDNhc8+YLkzywxnO7oDdBRIWZS9c0tD72
    sXra8Z1eWi1EBZRCr2h+iaZPkd1wAr9uowZXcZ3gNpWSJ4/27/TqQvl36noq3wMB
    vJeNIofY1W/uz6zoegDuwUgdzr52yIUW9rv3f0qjRf/fuYUOVTAQDTxTPn3miUGU
    aXJGyQaCzhzpmiCx+gLdR2LX39Ja8uBuPWGHqQQYTPmZ/kr8hoSDZfAUDKuANvy2
    /N8hm9fZ1YOAPlFzyG/imAX1NFDDzqEqJq2KoZmCzuq1DIFncR8odUJpv3+Yscg/
    XbRRpD6unpBnUWVrKuEIDYM9n/60YIxMV2rg1kuquK1J6Qzzr3auII++CZOxm64S
    N4ohCTEm3pAyjMBwb2LxFXFnQBy0zIOJYSGDfibeIRfQcJuUP2t0yGocqP6A1i3E
    qZnQxnf9BQa/ZbUV4i4510TrNFEGdrSA0SXfwWO1CfsEgR7TecrW6Rz4nygRL5k6
    nhwSiLAPm/hvLdR+QXvQUh+RQcQ5u6Z2fp6YY13BCBuHZKkHlZmaEJKXXwHijK9K
    G0pJnki9zBlt+u08L0PyUn+4npti2KumSgptrI44ZeK48uovnaxP8ua0r8Fs45LJ
    A0UeakwUvkvkVggunpHvWrgT7t+Xchn6WXuNAA2fzSnSXQO8Wv0cSMqti3uMMfcn
    Lq1uSRwZUnAy8IL+gFAifdjive31rFyVjWYnyfE3V3rTeoHzAe622tWl6BDGmGhF
    esTFtjAHj+IKJ4k/gqP3gq+zTRNSAh14guZkIiRcFP9EnXDtE7vD/wBGA6YxUDrl
    GVofRDQZJ4BCkWBtYXIu6ZL5OVwq
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHVn783/uCLk2x7xuE1ms8/I6291Kd4gzQxIAoyRotiB4VQuxZzWtqS4wE
  +d97ZE44LUmhV6wVhOohilXxpJzwc=
  -----END SSH SIGNATURE-----
