pbem: turn
format: 2
number: 52
time: 2027-03-03T14:00:00Z
round: 1
events:
- {event: became-prophet, seat: Zoë}
table:
  god: Ada
  prophet: Zoë
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 5, 李: 4}
  played: 6
  sudden_death: no
  expelled: []
  to_play: 李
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-05T09:00:00Z
  id: 1cc056608c80311adfe64cf4907e89f5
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
- seat: Zoë
  ask: call
  optional: no
  round: 2
  due: 2027-03-05T09:00:00Z
  id: cdd3f4126be142197df2182d78001f6b
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 13f651b306e55bf2a5a27ee76c8cea03
rounds:
- {round: 1, leader: Ada, turn: 52}
- round: 2
  leader: No
  turn: 51
  hash: 3db85b8a82a074244b1f651e277608488483377e46222fee6c6493c61ce31f8e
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
previous: 3db85b8a82a074244b1f651e277608488483377e46222fee6c6493c61ce31f8e
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: c2694f67ac7dfee5920eeffbb4a57ae6
  counter: 1
  seen:
    turn: 50
    hash: 59ea313717f3cedaec58b5092c04f30ab869ca845c60019858a9d50e2be98dd6
  round: 1
  digest: 636291caa843ae571f6147f20119ceebc945a6cf8c6ef0af388175e19ad8f33b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA5NkZK
    bjlVY3BRdnJhUEdtcDE3VFZZMG5BdDM0ZjdUVTZYV3JraFhmZjBJCndwbVVPOEN4
    dmxjVEVqd3daTEVCMDFJWk5wODBSN1dCdUZQTGRrcjh4eVkKLS0tIExsY3hYbDdk
    RWRXYTJqSXBpTllhT2hIS1padVh3eDRlK2Q4eGpXL3hZRGsKzSQN6RCYHMow2SYP
    OZon6AQa+JZ7qYvvKPj33OL+WPC3JEXvLeHYCNeHJ4IIQg4GHCh7qnby+lcxD9uy
    /0LrWzsT9qRT6YiPTJE7dU0tmzbI9AT/NNnq5b8ujEv8BWwuBuLofcKiXVTj6cLL
    1JTbk3neROowNklxCdsHTX+1OBrWglAm40e7APdopYx5s/Ut+nKzXZypiGDCz13A
    yjEVGIeoBesR73UeR9R10NYYIJrqy2BfvHfBQt2AE5V4MIv6SamJlaWXxMeLeANU
    73XnnhvcALHDYOx8DgVt8hf4wcPZlBG0V/AzkVp14CFVC5LgHRil08a23jeeXl7b
    etZy+MCT6RXZ60d5p0xAg9vqhUFXCxU=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGiKHt7yKAUUgdJ9jI1wi/K7sHkqZ0fckw17Ks9+pJ+JbekXQcs69UFCGK
    LC6fKdWRDw4zUfPaCtZ1ybRlu7WAQ=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: f78b25dd2570fa2b4cc48532aba67a04e90a197f5c2b6b6005e4f2b937fbb5b5
    No: 8fae6b634269a9e46d6c7966f4a0701eb6077b64a5c2c37a9c13caa43dfb37cc
    Zoë: 7e6783eb487d556d1e12187d34e9ccbb10077031d25938960d4aa5940cd4072c
    李: a153cd42cae230d94ca913df89bdb651fae1d2ff58432a15b7c831c8b7101254
  snapshot: e2cc31991004f6ccc322f02705fe24a9b5515c51c7662857a6889940e92b3380
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBqYWpl
    Sy9iWXJ2V1cyb2Q4TFY1aVJGL0NiRmlObWY5MTQ5ck96MFA5MGxZCnpFTDcvd1Jn
    WFpPTGhiNG1OQkZSbFpua1lyb2lER3NvbWpRbjBrQTBzYUEKLS0tIGFEN1FCakRU
    M010bTdDMnBIRktJK2NCQjI0QWFxdnZKRGg1ZGFtMVBZVnMKOmC+WNJRUpvCwwT1
    hBrglhZgUMBkUV4KQXFOYuVKUg3xeI6N1FO50m/xl8ZFWrqE2yptFIIgBgyn9JuL
    zEJgWZbd/HoT7H5dr++C7haQS3xtx9mPa3gx1qDfP2U9OM/Nuo6JALNbsZ1xdp0U
    IRGOZ7VpeLnGqVmKSrGe2YP+375d
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBQWDBy
    N1ROQzF0NHdVQng0OWpPOXAxa3pjYzR0UTN4bTNiVjZGbEdrQW1BCkRzUTV0RVVu
    VUZuMWFqS3U1dHYyYlFlNFNsK1BPdUpKUzdEZFlpZlR5SkkKLS0tIHJzb3ZPUWEy
    U2VLaEFiTTVxUWhkWW92TkNCUElnVUVwanRDOStJd0hVTGMKUln4WBLwN/wOdCg/
    ZvCCsfMb4flVe8ZuYd7ieDXOvY64ZNbdOYaluOYYgQ5tB4PfxS7fXdtUagR5GnqY
    4emjeUPflg/w8rZnrsz2SMuvuF8qFic2YI9VXWkKQezwco4I8suAEZsS7iHz7+XH
    hgXdAgSJBZK6AAWuKC8KIfoMLy82tYvG0si+1rdXK7guipo5j8Hr197FXKyA3b0L
    9qL6DSs90QlNM1+mcVlL+OX1SVo3q6Cxyo7Ew0w6OwnK4fnHjUjd0kYSBgAu
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBTdFZQ
    YUp1cGhrSUF2NG1jenlTVmhuSGt1UGszbzN5UisrSkxPcmxqakRjCjJKMHpHWjBZ
    bFFFdVNRazlMVjhqdHFrMzJYeXdqL2JwVWRhMUVEUm1MYTgKLS0tIDBwWHJYTnVQ
    Y2dKOWp2aTlwTVFXN2FSak03WU1qdXhlaENnYXArUWFYVzAKKI2PjNx+PVBYhy4m
    G4TXVx8B/loB9xwqn4OcseSp3lMeHsJZREtjdl3UVGqpenNr19b6c8cFKdsH1q9J
    9eeSUibVlhLymPF0YVmCh78tAmPzTf6RyDVWMldkDUm1el7Ufy/Oeo9wxot/WAVP
    76RF41Yuo4lsFPVkWpT0yYnvsooVz0uNVU8ta1BIzurGkG7AruKTEJDlRSH5k7Jb
    2WC/
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSArSkhx
    dEcxNlBwK2V5Rnh6NzNHMytyWjRaM2tYMFMxMjg5OGJyRW0wTG53Cjd2d1k3ajlU
    Ui9CcVBCSWFTVGMzTzd0MVZPeVpMM05OQmc1ZVFhdmR6KzgKLS0tIDVQbTdLcE5V
    bU45M3FTb2ExNlpOUGo0MlBwY1lKR2Z0WGJyMFhiTzNEZ2sKMt3n53IFvbHYdr8A
    Kryg/z+VTcXMhCjOCXlyc/ZTil8aP26K2TshyQ7i/GtX3HT8gmyoN9K/BFXF6FBG
    kqseAQXsAx2du6w04xrwOtDh7wci+H7oz5uvBTOldtkjO1submu3lhU7ABwD9se6
    JCHVhSI3+0GUfcNdsKpnYuJy2PP3mPvtm7fNR7IgnENDmzAHs6Uo5CdAMzAU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSByelZy
  ZTdqbFdOZ2dlb2Q5WDZ5SFU0aVE0a0xmZ3o0YUQ1SU1TNU5MRG1ZCjlLNE1SVW9R
  ZytRbmpGOG1ob29xR2VFaks5MXRkU3dQazkzYWJUcTc1NUkKLS0tIDloeng2QmEy
  eGhyQlJkTFpIS2ZyN0hqYkk0VW5YbDU0MitsT205anVyWDgKwtekJQzasLy2FRSP
  v0yQUNwty8pMZLhouNon+/lxPhPkumr6xgN5CkxWtvqN4Jtt3lU1WKW6wex3oPRE
  TIgWuG6phfy1c53ptIO1zap4WsELlIzCy0cgGmqaojgtgw5tIFQwbDqx/NgaIaj7
  27AOtVWHOpdyaUktziM2JeexVTnk1RKaxEplamFkXUGuBJfGcy7hpp/5usqj7k6z
  tWVRFG4XncpckJ3Aua3WWer9KnhP6Q4kPj7hLPdIMWnkfnLFLi0UIUB0Ce9P6Tqn
  bOB4NrI/IYepmSVWmiew3/mu4Ys2UYBCul5iG2t3pxGJyTf4WNW46dJD4yU08hGb
  W7aR6W82vPc4r82SQ4/Dv75jSAWnjvQfpu0TET0EtyfTLEYNaZfEMCr3H+fgiChn
  nk/d9viqQvOF2bUsP109NkPBmNIwtOLYVDeB4oUsrpKhwr8POO2XlT7YAAIfDp0e
  /RUyQp9Orh0slypFnAZRJRzEVGIRJdsmQB9rNT8vmK1oCxo1ytwDxK/7KHPCyqjS
  KTlgYPq05PEyfAOgnHllnD9SgcUCeDDOYQfqRyuK8Fqj3zZad77+5GN8VgSP9N9R
  6mAfPOYrCDH3bK7038lKhQMqqWgPhh3hDLanqpodIR5Vxd2WJmCEnR1QEAMtUF/v
  6IBTspwQMggQLkawWI1oiEgK4RkzaYYLnFH78wB7aj8ySLYpsn++twrcR3bZTD4u
  Vz9N591rRzmx8l6pNqD1CH8aCZgZOcgQC4fzuTTzSPVJJfAEdAWOL5nDvjaPvPOT
  Ig7n5oQdWfl0sZDm8BHEzwXMb6pV+G7k7xfHSSF9bF5MMaTXhqvwVfcOk7pT1DCu
  itjZMwc87DX6atcwaLTGykD9O835bPF4NNXNmb4oVoajJO03tLYxHKnHIjCU9dNo
  XcpaDUmCZQjq9AEbVROjWG5LLpfLvQ5d40uAZfyb4um5Rx711WBXZhcnuH7cgn9C
  /hV5GdsuySkz/bsSQ7HTKgU/1PNfc+TuchOwluALA1ybMbyObhddR9B1/Ka97Ajt
  aPsm2+2sX2RBgfQ9LLDgvXNktgOfcYaGKEiss2a+2MN4HH3gQQ==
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
  ZDI1NTE5AAAAQFfiApSHh+gFdJvUciZEeWHt55P4Nrw1nsk0CjO4Sf46Phv6/6OHCg/pwy
  2dDTS4wvMHRRwwv/BSIARkTNhnkwo=
  -----END SSH SIGNATURE-----
