pbem: turn
format: 2
number: 32
time: 2027-03-02T13:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 7, 李: 6, Ada: 5}
  played: 6
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 80
  decks: 2
  prophets: [Ada]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  kept: {turn: 8, status: entrusted}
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
  due: 2027-03-04T08:00:00Z
  id: 587eaae57e6b1e994237d18e789350d2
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
- round: 1
  leader: Ada
  turn: 30
  hash: c15ea6205eb3d9f2fdad2e604bd3a5cf70fc3782fcf9c49568b780bd13098f23
  queues: {No: {turn: 15}}
- {round: 2, leader: No, turn: 32}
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
previous: c8ebdef044e916ade6d06e9c9a91101c13fb19251507796957171419db525343
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 0113f81911baf195fe1217ec3ac68c40
  counter: 1
  seen:
    turn: 31
    hash: c8ebdef044e916ade6d06e9c9a91101c13fb19251507796957171419db525343
  round: 2
  digest: 9c3ec95256009935582f1b913329c3c71aed0fdf74405cdf4dd4b6de88988e12
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyA4WVZP
    R2ZWL2xYY0NkLzJ3RjF2YzJKdklYVWszVTVSUlh6KzRuTStVZmpBClhncW1ySHEz
    M3lFeVJFQVVPaVdPWTJnUlRaWnBIc1hXTTM0QjlSWUdNUncKLS0tIGNNU3lIZ0xN
    SnVVS2JZaWEwM3cwSGFjRmc2YVYyOE5QUFZCZm5CYTF3QTAKhXqXyU4iF5gKxuSB
    MpdOCeD9flCQQOZFNsfCPuk2cncolhy5Nqp5tzzLDXC+s9hrSOHvnXZ2BnaBVQgm
    6ZeI4mlQTAbCWC2FhqyDfwQhnWr6ZU2Vu5/RO0A28ghJb0tCct64J+7hWvIuXO/c
    GxMt5F/FvVT6JwoVABYdhR7chbzBjB6bR+t6SxpLVuqD9gEDtRlm5+RR+Y9yy59G
    v+jIkbDo9ozCurT4sRCv1RbS8sipb/jRNBTP61a93kSkJHssuUAufLgsUFNGHbdS
    2iB4TDEfFQGmQLzf8D50Wir4B8Z4upmZvLBbQzan6j/za8UEUdG2JuTm5suFsJWM
    fAGx0wskaGi7VzfGHDUEjq8NJlvt+t4jp/4IJY6jqYQR2oEci2n/DFnjJCJNhX8c
    qXvqOEmXdBvOL6BW8MNx9fskaC35WvUPIWlrh8u/mydz/qNR/1An8VGR1lfxPtXc
    EX583bao3Iw47j18UoFijOho6T+s7QHwNiHfCScTo1H9rSX7o9pO+CPpcPpZkzXX
    NCvbQ0x/CGCqaHh9JzVqco75sDmB74FEr0WBxiSAJ2be1vaALVHSnYc4MdKs1cg8
    Is9+PvdQQ6OM6rXkslQtVwFRZMdMiT2mNX/J3F2j7TjXmEbFqYScbhwWlSOdsRv2
    b893HppzMF0mzxzgyU06sAk3rd+EBKiZMPgD6a8MxwK0XP72kKDc/WNjJYPMtevR
    c4P7j4+y5uqMQYFjHPzznpsOd+v7AMFMMd8lCplavMOlh0o7wipVxYHQFEkzSNfB
    ioxUEqQKO3DqIjY+9h3Gr+zfUF3M/9HAsLlRe1ztqIxSlT89jOmP8SRFyWSPgZ7n
    ZGmQOnRfPmtUlr36BLqcEMmxF8A6uksMPDbeSJUmPIGsYgA/TTh/WfI/aQB1NpqH
    5oDqKDQgCmUeO3jnHzkDcTqstzvwV8abexdks9v0+iFldzi8UHYcL+Wm64m5aueW
    pfcnQWRrzSdYl6Y8gJftXH3gX/40IH8WZqauD5EFRqOcsLYy4yM6vz4igfeAPKbT
    BAPR9rcJXXXBf9vLimgKgX37UjrWpxEr1SVMv0ogM+VQSKhF9Q8hV9VNLvssXLBh
    vyARyHP0BilW716A6onCoK38QU5JgLp/ytloNK+cH4Cdg7PzDb6KM9/TkzTecpgc
    2oVpJueA0a2EBoQMfgv876pnEQaYZ1VC4UlwNH3Izi0xKrfiNvlUlGratr8Wj1gb
    2Disg7as1xCfr4YdLIFI8YfBzQ/miS31qIsgE4fNn9ZVLfMW7aO1iuOcHwUnBl2O
    LgyhI3IaGQEP0syUNlK7sHK1rEfB7LMpj942nx8Fr2QNUf5tsJX02oUTMrzkBeY3
    Hu8HDDh8aR27/gXrPcwTpxdWmGBgAG+SqUccAWb6rdePx6CKXGisSt9fgxRB9iqR
    zrCNeN271p+P/EkCqsyuQkq6J4+vXdqWYrnAotSKtYJY5cAQqN2zVHRZAa4iXXO2
    a8hSK2TdJTKlfc8Q7cTJK2/kyZ/K54h6ExyrWJGo377ogZTyKq+Xy9dvKlKjrGW/
    M6XBOwIPI7saQA3I1T0XsQBQHeuFydkw25k2Zne6D4n1Q6kNmvhGHtFp4ZqGNfY1
    MA/Ig4ALkxxQIdXkCeIH1XXYhJm0DbD24NDlEK9eMXStX2b04Ne1B4lSxHbq+TjF
    c96IK+BtkUT/++4gK7vByCxo4j1DctdTTqToajX1/HlZW3Jh3ie33gtSR7dsiNpY
    nRPvmaTK0qT5V2CCgyEIXVdJ/thHy+1CiCT/OG7mvP0vqGNdG4woGkxnA9od9LPd
    gy0eHfI757KiKqkuKJw1kFGw7Y0Gx+2MnpZzhgu+7zXcuaeAyWNQBkyGC07zvSla
    RNYnAedGEvyyX7hYtVNefdaUhbRicdCUqksBwWzsC5wSLQChAI5+7plwMn50xv/6
    S1geTZMr60avcwq43GSdlMNbm99aoX1aMc0zS41u1TQGLu8cuOupUtOGvuSkpTOA
    QlSpewLqUupqsUd2K5y9Tj+LpagxbXWDPbWkCMXFvWkfIqCIX5zOJfPaYaLVTgKI
    RdT4H5Be6N7vj7M/ba+QVPuomkvT7WUWd//1Ivv0D3J+A9xDw9eE2XmJmGAg/wqD
    YRsc1BTlh4aq9PME4krZynK9pnJWzzZHEyahBhTyJUmUqqEwiJaXbe/c9OPOQoaF
    BIop4UeqkGSlILdiQKz7Y9hP/mwNeRNsgqAuzn5Mu0X0hHfGB5R5GWGnHbBVU4Hm
    zPubFej8uLir9BX2iBAOwifWyqKG4N+5adVsTu2rzJwrgAnxNy71D4/DRSS7EzCp
    LDrgvAWsvfcNElckm8X1t5XdGaKWCve0fn2vxhhELhQoEKFyRcqZGDtFkOCRkpUV
    BPWA7Sri5qAffaaRqpMRJ/LIs//qNY6ry6daoQbJ1ocsI8K3QBxtputmi9xo9gkL
    7vfkkBoe0IJWL+hgSTMP/meO0DKCXgsJxeU3u9JX6h7mUMyugMULWfBYO35+Jo5Z
    l+7SefswYUnNPtgZ0UYNoI0TZmGqLXfq7avC9QvP3Y6e4sfs1x6k993+R/Qn3NLx
    Jsxrrx8UOo60u6lGmA5r7xBbzzxiDQtQNUqsyC1ebr7213UCSkWjOaPIIPGQ4hox
    NpjUX+Fm+sqaipXGTB1SFNowZJwijc5FPCwAmrsdXhXcRRLa/VZ1Anc3j16dfT0I
    jXyO7vgKSzpPP1jhQrkj/jdji+erCYOTP2hraKuGGQfYfSHy6NtCvofugQ2iDBYR
    bW9d639rTN+aHU7ajgPF3sjfJ27L3K2gBqlUq7pHe38aBLmSW2p5a6FaF3QjNs/l
    t0JfRG8JDeKDR6/mV9QEUZGtFlC9QAqbGAm6qqh4SOX2GEO45I7oD+yzphXMzHlE
    mN0AypzDZl3QHIC6xNRAX5skTw6Vl9zVpnUG+vm+j+oRDHHI1mLM2SH8EQnHr2C9
    LKNDTKSvmBGNRNJjMTd4XxsWC4oHyh2ms/0NeWBWZpV9haZDv262M1KMEaau/vaF
    +atvbYjJmL0W/nK/QZQ3mMZTzJn0er71xAHAvBIrTw84IMtcEn5l3VWBxhzjkJOb
    7TlG6gbPWGejTA698cE=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJPNnrAwFIySrNT6PV83O0y7OiAsqKukmdF0zNLsDN1kx6uQcbq4DAwALN
    j1YquCWc5wUfEwcpTl64xRb3Q4Ww0=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: fda05366e76d4442d0b60bf1bb334f5f0af7331b46cfb983373c405cdf80a15d
    No: 77f84fbfc69c87dc25c7808491515c35c2fa150d82ead484719fa79385dbfe58
    Zoë: aacd4672c8996c68d113f1742538c2d19390299b3ea8459bf5b1532382568819
    李: d5c4a36c8ca68ef8762b1ce829444ad0fc2b54d130461e56ba6f70a36cefe8dc
  snapshot: 97f144db45a371a31083fcd7f54775469cc53254cab448e4bcd58f4ec8e5dfdb
  kept:
    Ada: 66fed951ef36c224edb449e049d2328e7e44c81fa34257bddef8cbba662590ca
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBnbDRh
    UnVQU09PbFVTMHdpNG5ockpOSnZNOXlBZTdFdm90cHBrY210UHk4ClBmS21zeldo
    MS92NUVteDVBbXp4bjB1TEpnUU1iajdPSUd3d2VZTDNwbzAKLS0tIFloY1hBdE1S
    UWpKUnFvSUVlWVZZUU4xU0RIOUZHRDQ2SlFCV3NhWHgxNFEKJPQhdrPMsGGAUA/s
    GVheCIdW/HtngQwyDe+ID6T+FgwXVX1DSdqdAzuKP4qOO8bfAnS78c44OgTz5SVF
    NV6k1tnwvXmCelY2bhl4Z4iTYIu/+kA/toV92kTJLN4rcqj4NC5zIbANsQMSLIxt
    uPJaWNJvwkPtGAMG7YBI7b1CiJQ+fY71FXKLt4rtQq1h31KPnMVMzgwPQklaNrXI
    tx27
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBpM0xM
    c1RWVytDUyttUG1JMzQwb3EvcjNvNWJPZkxQMWd4aWFwUEpJdkVZClVpRjBqMC9h
    Vnl6UStvb29JeWIyU0Qwb3Vaei9iTVhnSFI3cmgzaHZYTmsKLS0tIFBtblVPeWgw
    VDROYzhzbTM2VEFmTW8yZFgxTjBsYkFqVjh2dElFYnBKRnMKXmSMxnXMRsHavS//
    1D4+Lu5iCNzEm8aGPik0zA4EqX1N+xY1wT8LKiKRxMLR0hyY/7W1UIO+SGw3fl3u
    Z23SDyLPcaP0/H1AVriFxa712o1jslqKQBuewnFGWg60Fc7AzDoaimK/wAkXENyx
    Yafilw/igqwqEQC6HDqW8EKWnj/bptY3bz4WvjaQ0kKtr0h5JKzpEPDAM8vqlzZ0
    Kc1ySCJlbmBh8Cdoec/fYXlEY3/cAO2InVvEWaNgRmeN2P9/o3aqTh5VitYM+Vak
    gbOCnbbHK3SP4bkAfG1s1K4W6wEtNHmEG3mDZOyp2klxo0kLICxkj+v0o6L4tSPZ
    coxrop25cUqbuviukF9RLUeedeIG5eAyQGBrvtoehAqPl11/1ULZLwYx5595tQE1
    4IIgr6zMme86ho5DZ/SUiU+5+hD6ozlblHRyMGWZLsBF+pOeVt/2S/PEJA2bcjpH
    ypfznaw/O+3KoXv11PSkFsCHRxyK5AQ7Lbprz7+LF+iRNVutRT/hDWKkGH1NpL2h
    m8AxHzxpLaM865P7evYVd6Kpfjn/cN/uZJ02XXKhHVHhd0S3sIV1oNSZXgf5IkWZ
    2fEqYdObMXlvIwY8NjiFH/0OhkwqAvgFGLNjkKLucptEIFCFraKPndumq6mkOs8Q
    9bcDVRmg8z2TIQLd3eTIUdY8OzzZmqGo3stxiuf7h/lQcCoOJH43TfkNkqVDcNtQ
    57pBgkBaBnlykZWCouxBADygFXI2KsQfTE5qhUeqsSCQK4HsVFTRAPwTrvddDF7h
    RhLgt1WTkWWx+WSOS+mpWLHIG930NL1Fq7x+pzfQV4MoH1mAir43CRq+ovXb0Cn6
    qRp0ZRIGaZUKEYxFGo1cNGyg2MvLj9OfNKkD0irK6RSMaYe2QZdf56hDgqRqWHE6
    SpChzxYgFl0XDJ/AdtfqagYwY67g7atkR2G1G3KMrt28dzXGa70qAK+Hjxp0jxZW
    DUhQj6CjN/lM6f7lIBeQSUEgNzlPXuI7WSth8hlza1IusuGeUH8h32PHeFMzGaTG
    dbPRDTH0wHkQos76IUDlfow9YsdtJQs0LTPF3rZA5bnJPqcYOd95584ice+ZTPUK
    P3CD3mE9bmLP34yDzAXaS5y2+j0BQbLoXJFFBTXXW+PLe+NSccmaKOEg4n8JZfdR
    /7VC09zGQuvArmORfe5wRYbg0VIVFlzrDZHH42zvEngsSPlEuOo7nyrxw1SJxs2r
    0ujCPbzPE9e+3PmrT3b69ULZmB9ig1BnN5SiBPg3M53R29fLsSeIK91J8IHsimKP
    uZxs9eyw3OCIhPBRrWXtWLsHDEYo+3UbZsj3zEGk0VY1pR5Y7a0SajiSjSmlZT++
    6vPEwV70XfTTC6CiEfE95hBhSJPKBv0hOSv2F1zsFNWeWxSwXSoU+vP0XAbYB+z1
    T7GrZaTRcZK2I5Ke1XvpKKkbGr3CdBCVroyPWxxkyoLueG8NRyDr3huJNlhgfnwR
    NBoF7RRKqOwVvI8jF99Z7nFuoB3iI2Byp9MF0aOFfYsVs8ohWQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyByb1VX
    VTFBUDk4cEk2WmFkMk5UcDMzM253QnNPcnl6ZHFTTkUvenArSTFZCk5XckdnUXM2
    TWlKV09jOFFFaTJaUDErYnI5cVpkczFKMk9sNGluMm01dGcKLS0tIHJsbXFVeW5h
    cmtjSXEzdkNuZ0tST1RSYU85bWtscm5SMWhJNEV6djBJWGcKhdTSP4KIMZEQ+w0m
    OEqOFV8k2OOtOVaBRDBmUerIIrPxNXHFqvvJAcpUmkLBTjHjUTUiNDrmnEZMPX75
    7m6wNigcs//gzCQ7dRb8kMBlTJsoIFauHFheyJU7qtu2TVjkpyFudX3nRIFQ39la
    W68y9URve3RpCMBxVYqT8UT0mUFAuWLdhfXGS6Im4FuXTXheluM+fJnu2G1xLeWv
    UW+xGRvhY4v4kUrMap26
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBzQjcz
    ck85S1pJNmp5UVRSalVhWGIyMmVPUGVzMU82WGpwQjFtUzVXOVQ0CkVhcTZtRVNH
    dnUxVVJmODJySlZzNmFCSC9LUm90YXRGZGY3ajA1UGpvWVEKLS0tIE9najRMaVdk
    dWdxMCtNSUdFL3o2Wk5aWUtMQkt6VFhYVjRWOWphcUJKTWcKeJQJAqIgipOOVzii
    4AsXkX4juOWX7bKRQiYaDP68TRTHWpjzByyUNL6z61PzCC+9nY2IkWJOYahYKCc4
    x0st19choTxS6f295al8386Uo0+tAQa4UCwD+dpwU8GOyti0Yo7oLtaBA29I8lm6
    uZQGcjl8xi7DTMAkuxbzPWfcNXZ5EZUh8/ldUKxINthPikElAPw8qcnD+6mzxoFV
    9QsgHbVf+rVR
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBiMUE5
  MVh2YS81UHdyUytqeENWOFdyNlA4NW5uWFU4YW1BSlh3UVVoWDFzCkNIR2thMHhH
  eU1Ja2dXN1ZxS0h2dld2VVdYNTd2alptdXNLajRCdjMwU2cKLS0tIDhxUS90cjNo
  cncvNmk3T1RtN1lHUjRrVzNISU9zczhTQ2d6L0dWUEhRN0kKiRjgw9LA6tQuNG9A
  wSn9a4xsgYhRcZg9zCS9Exmr4VwA2vQR101l10TWPmwC3np/DRBhSaGBLVzz1TsI
  JMuVCiOiUqnQDZJRz1MNHyE7OJ3QGq7oh8LUDry85Q/30N6KzinM6LTWPdzPczvm
  5gmAzNVzDgBzbXZ2Llhj0yjpbbERZLm+ZYLdXDSPmNwW6QuUIitcpJ2hrFqAfi4G
  YxOZZR9v9RMYNDia7eRTJBUN+smTi/vdM/u0yhgxxY1nryKuie4Qf05xT3u5B79z
  lZXgtVqeS7fH30573CmF22p9WD7UpGhInRehESgSg8b0O8Fv2XbJsE9W6IKjKGLH
  V8Iw4whBil0/inzPnpn5QOOlscRvDk1+4nnb/VA4EjMGrjwoamqQLp/qogLrgVIF
  Hg6xBLRiM4D2MNBn8WCjYp7GD1u1LnRu5oEKksuMob9vxkQI6Sg0A/fFl0A4YKtG
  K1r75W3ggIxNiwRN+op3kh5+ftqp1cxbeWEHOTzDVaVLr/w7gcb4gbsTZzZUq6KF
  QAJR4Ze8JeYFO/7B9U1hfQvs55wl7fk/PCxkjQPKU2DB9grELbfgdh8SdD6rCrbN
  MELpp+LbE3SuWirSXjfyNh1Q3+370xUI0ORlwENeKUinQ/XuZrjrFuBJXVZmIL6c
  fCBfhDPIYLut01NrS6tYpONWXKEco5hFBw5T6QYrMHdlm2+tHvpNtjJKahVWl+Cw
  NzBq2HivOKKuIQus3yil7FujIC/h1QD6B4Ut9xI1xj6zlvy1La8CB+TvXp8nM40R
  nb+DzR5j6lv0okeqru9ok08YmpqTwxDnfHdp/jOyHJp/8eXtM+THf9I1kzD796+W
  fAvzBfZASA8lUCFzudbT+cs3IZbMkzP8N59IQeT3w1kQA6UsjOvy16RBKBru3BcQ
  KFKlIZkQVW0Q2GIzvNIJNQMISubYnDy4xstH75Sl6HXOdW4TgElxWtYlRGwd1GP6
  hWrdwA0BJsPYva51MCMyLF6fNkrkduwVYntiKLL5H/8xTMaR6XE+MQYziCyD9kXh
  8bDOyyXrPdtoj33LXcDKobKSOnums/tAzhNwYo+LpkyaWJr9ghGabgA3U8nNMhMN
  g9MUni4c3Vi/0/oc99JtKecuLOtKQ9iiKyc4kRO1uT4pyEA02syFbcI8/oDtAn1q
  A2+kU0tjP10QhHTStu98ZJDHBals50TjRhA/FE7JrBPGNepofK/cTSD14yXcHuBp
  MYCB0hGipeVExaFUdsub9qOh9NJcQLRes9Yv2m/xZmUsn723Uvpd5IC2+YiY51oX
  B5vwMtSGeVxahcNCq1iMN9+pHGrFFJL/aJVhSdXfAWLLMVBJNritAwq0hzNbQdyZ
  DXw6BQdhrm22Wd4HT8ANWXjA0G3kKXYHi4y4bPeorkBfxkMn4mrV41pRgmZg8bct
  ReJtkasEIdj6P2eRA7HSO7PYDv3a3qhQ69I4dQxfX9RB2QlXj6mY0q1iEJJdUQUN
  DhG2szj3lzRyc97VnU1h09sm7ofrmpJ9bKLkkFAnoojL+IIh0Msn20tFVoHIRMvA
  +BzorRB+zHXZvMuxGx7t3ntFCPMQ8FCZHQTmLz5K5IQmtU91aXmK8lH/2k5JmHPf
  abjFOKqUaCAgBbljdOxr9r8+SKm8t5YCuyXUIrq8QgKooYsjgiKHQRIJ9QN5f7KF
  hI93/k/dRN2CBe8rmX58YS8MYEHsxeDsb889pghnAXX+FgeccM0x8CR4j6m48JQQ
  fC9taBfODg/wO/h5TgQhgWvOotD4IOTroCdiW7Ro/mIuMg85sWm7CxPNkPQMGmse
  nbCfL9qA9tEv8Yfd1Fm48PFjc0WgO9Qr3JfcbF2bEFpAra2Rx8aTV7OlNwtQAbDi
  jIsnIt4xfR93dASpdHVewn48XL3OI6m3DjRc9qNM39HIlsTWw4zVj5mwwKfauM6u
  dRLihKjnLdNFmkc2WDHh00ish+ToLqUSXGCOLfTePGfskwxQLSGFtizzrZSAYfTq
  shWjWKvkGMcVS3vlnUQUQowbXpiYp5IFnmdSS4NdCJ2Ls0Gbnfx07bafJOvbGwyk
  m8/G/T6sBezTALIyZO5jUcOezNU38tmEeFD3on2XNsNg3WTeoiAldPbATIwluv4I
  o9nnW8wg20wG+AHF2M+HqyZMq5e8TnVMiMnLbX79A0TYFhHAtPPV+HgDu9FEYBPC
  0iD88zwrMX/F4LsZo3D6pwo05VRs1I/4i2d82b4wXn/CbK7B3a1xuBa5PwyH8w/l
  bHspq1Oq3o4Hf4Kfh2jmq24h/b+7QpZSysZRTJXJdFovK0AwyiFEXHZ5nW5iuySD
  Hgrhewj94uLPV1ckXqDfgtBS2EVtpo8v3snfr8/JuB1k6djLHQ+9J/TD2nNmtykm
  xeBCcFhg1IG/VCvBfAkpof/Bclwq8wrCL81NVyhwCeBmfW2yml2FXm6rXPrSUudQ
  BHtv0PeSzQ==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBlZXNx
    RHlYL1g3aG1iV3ZrZ2tsOFpZOU82L2J3cWRWTkxKVHFZdjRrZ2p3Cm9KRkpTZWxz
    a29Lbno0S0tYbk56dmpWZUpKWnNPbE5qbWFiLzROSGcxMncKLS0tIHJ5VTFVcHBP
    UDJlNGI1bmpIaVdGTDR1VlNDcmo3R1gxMS9SSWFYajloTTgK2N79KHG/zx0BDZZo
    LDeHIjMwVzyZPPwoJ574h2lm5B+QbK0elNc2WQoiRMqkauu8giff42gm1A9Uvo43
    na5CSnk3o4wE1JsyBKd9Et2CIRtGQUqqUWM0M+3VvECpbbmT3EvdKGoNs4PKBr3k
    4ITzvGSoVQ11zjfg2emlbFMKwR7D+4fbghiQGFW2xM5RR4uytnkIoreLiwPnaF+S
    /i4pCk9K9rFv3E2fjpySr4MCau2WkQXcgSP3jo7S+V5+c+sV6DNXxAYUsfXygHYp
    GhWspRm2leMnWJOzHzm1IjRzEcY73i5g1VXCksW1VBXQr/5U6N49IpTDtyd6DV2N
    Huh1G1EGM3n1ey62NtFT+vhdUoGVaSQT1ffEMPo/5NS1PQU7XlKpTmPxaAEoB5ut
    HURxOg39gVjvZvFssHSTsnEKV88izbkn+W9Ezik3tK2fPtl+mgHaohxEJEkPHujV
    6NQIWswHqEBDjogZmEACEahFfAMvx3vni5JqMA1b8RPGQcuxvgBaY/OFZ1/g8LQI
    j5qHiPIDykPsO18m2HGEEnJW7n4kSfXSOt39pOGb4xfLRwv8ZddaTgaTfdzlrkET
    7vZ3AnJ2JbzdvhfLBMZ3e7fW6F3hcwSLXrT3a9S/RWEyC6OfHPwm2oroyjolIawQ
    8uZ/Mpmh2YzMSfwvo18aGK7R4r8MY5uGI554R4iYw0ssZTLHc2pghD0ahSUO9lx5
    HQmgflf7H6hBzATFGclQVrj8PB+NcrlFUv4nik2Xt8Wttrfy49iDnFA37dh40Bge
    8fxeXLBZhtbXkKbnC38LC6alC3HZ1PdklAlr0+6eoZctiKvHxWQYOq3BW+hAVbMt
    ENTk4Oet1b0aTRi2ceOEi2a5//K+OSNIRB495nX5VPtWyk5yGDbZFgz/h0IQCkA1
    U/bxWHWBbeXxeskaBsNpFoCJk0hyHvc6Q2W9yCqzXbu1Xxe4dmbIfFpBc/95ZhKB
    sxE6S4NnZ0HjZYg0KpiiJB2cOaNxhTYGfJAUdCoidIUVj4wfNoTaxpncY1dJyK7B
    /oQ5Gc+2VSyo59RxbJ5pKwUqgJgsKSDpAQAKrbniiFL+jI+sZiMm7c44i4Bj7KDJ
    4TNSS0GA3vtQrf6K6xATPWbyArqIqzzy1eY8vJbzS1kC1BaqrMGVw1DP2lo61ocx
    Yh54QRucUHxhAxeG57iu3xvPQyx8cgVUuSTSXL2+zS/L5DRm2QnqpBbnuOl0/1or
    IH/+oln3t1V9dMtVZX2BTLeqY/OQMHrl7paCAQOeJB4ANAEYF4aJU/o5vogTq/KD
    LQbEhNPutVz9/+ImbKJUiJFjZC72x/2I4Hn9NYMi20JvKxIY/i30RV6FTyfz69MY
    zZkDmmBsYH0WneE4SnFn2uDwVZsOUTCOZihwuy1e7Snqwt0dxkXb27zdwLlXXgI1
    SL8sPfXFqL3nr7Bs5qcMzHp6g1YPaLzmZoYBDxvJtguwgSx5Kw214zhLga+ehapi
    tVjwbeOlVWeuYK9qjb4M2cpZ7udMPqFvC++hqzw83yPhiD8ATka8RTL/d4vjgyLE
    ajwu/qVRy2VTc5Fl3q7pJLTZ6ajL
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEb+M1UUxymUkXyPmz+WpbHmgI03gTVsBuSG6kx/w3wwURYt1MnwZpmB3e
  0Fwkf7NxuaQX023EQnhYvLzPEVNAU=
  -----END SSH SIGNATURE-----
