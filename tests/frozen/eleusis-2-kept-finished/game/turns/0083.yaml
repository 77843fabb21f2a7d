pbem: turn
format: 2
number: 83
time: 2027-03-05T16:00:00Z
round: 1
events:
- {event: called, seat: 李, right: yes, by_hypothesis: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 11, 李: 3}
  played: 9
  sudden_death: no
  expelled: []
  pending:
    seat: No
    cards: [4D]
    no_play: no
    turn: 81
    sudden_death: no
    call: {right: yes}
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-07T16:00:00Z
  id: af4da3592d59c7a44196fb7f548ec3e9
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5291e651ac73d776548c7fd24c3c5c21
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 83}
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
previous: 8731bf0ad3d1974e356bf81f80077e507ac82ef2a8b8b0d9ae761c283ee847af
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 5100e12b6fc023267950df3fd659f20e
  counter: 1
  seen:
    turn: 81
    hash: e934a1f384e29029995ffc4f1377da5ee2551e94821bde3d94fddef6d525603d
  round: 1
  digest: f4e838c840f8421f9b05cc35f8376d2b50f2a28cf783da70a2400182f00c37ac
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSB5N0Zu
    UnZXdFRlV1hqdExDNkhOS2ZNbk4vcVdaeWVCdG85azZmTkM1ZkM4CloxRENVU0Jw
    cFhBd3FpNTB6ZDFGUExkUzFacnRkKzNnSENxTy9vY2puYXMKLS0tIGlmYUZsWFRW
    YWg1WE95N3E4QkJiYWZsNkNpbUp3MHBlZFA1MUNQclRIdUkKUQID9mYinOKFvTRE
    50En9eOBr5gyT8FV+ItsDF/9ok+6z40L9Vl37FZR1o9L2RvSpIEfPZqx19NfXAqD
    8CDIKhjapCEZI5w7EUnUGt450aLoNnVVR2SatZR8EiUXMD0e/ouhaBCFA37PgAO/
    EEeFTUlayv4HvYydf7GOKzMsksfMoy8oTZBi1D2TDUm7WR9WV7yeZrOO1epAJYa+
    xh5OwT9WSFCtgsHo7butfiUAw3Bebu+Ur7WH0I/U7UxUmhDOItLoPNgTBtBoBiRi
    uAps6k+sLYkdPObK74bxV3QxJZA30WoZYm0V7Eqmno5Wi0fsGF5gU/UnDmOpeBSo
    3iKOL1N5XO9vvhkMh/Xgaaf6nBwYsA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNQcs7oMUaqS07Kdxx2Fy2xng/jIvqHPTqoPsJgQIRQjRhJQFshBRhEJlZ
    jH+0FngSGGiRXCbmHPwm33ZWWU3wg=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 34669bfb16459f56c76025cb160060db8da2a82fdf7f013b9de39a83e0e418b3
    No: 812de6136ef3c8f1919752ac67ddf1da02652b12e8f22395a803cbc4accc116d
    Zoë: d0ff7f334e1f81326aee317af575d132f75f07faba51fb7401cf3f2db25be029
    李: 7796e27af9d023d9e56ce4234ea2291fe247772ab0faa33b2c543eb54b1c4632
  snapshot: a4395bf94ec7a6b9584de9082cfd4ac5788b87be8741dd92c260985f456f41a6
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: af2013cd0b4b7f798419512542c2f9b9777970a8e509930fa4bc97fcac530a11
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA4TEVa
    d3ZrQkxNVzhlV1N4R2RuVkVSd29RbXdUNFM0U1hBSjIxdHN4cldrCkIwOEt2Q1hJ
    OXBtaHhKa2xGUWRBK2JiMnBNOFV0RFcycm0vTGhpU0JDNk0KLS0tIG9LYXQ4cUVV
    cFlyNFkvRm5xTWFPb0s5c3U1R2lYaERuMWF5SEhmdklqKzgKAiyI/EUFutccyTcJ
    9EtQXXqFeUuBiFyGVrgo0q05P+wZvNa+NJ0zsP2kQSqzRqfuxPEBQ3mb1piqq8Av
    goG7uFNpDKS6zUI4EY7xTRHe/H2e6Rq0gfvFgzeGKnK3SrEyTd851rdoK8k9L0Bj
    Y+xZcevoW9x5LgT4NKdxhQAwZhBK
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBiMVQw
    QmYzSldKYUlGalRpcDVkU1U5TVdkMHA5NVRjSWVCUXFBaGZXZGh3CjJOTm05V1k3
    MlRHMFF3Y2g3aUVtWk9UaVZHSmUwdGhmZzliOUo2T1VHbkEKLS0tIGVrcnhqQWlH
    NG9UbHhRRHFJM3lLUEUzZEQvQmYwQm56YkdFTmo5MzhGY0UKeXAyJTyg6ByFopbM
    gpapmyw/79PJbgI3h3n2tFgGKJq8gXEWBrMBC/9CgM5e2p6Nscaf+vD38gt92pAU
    xsIh9AyG5VDG0MvG2Sz2B6pa8/23H57OJxolnjAHytpDpghhj80qe00/T0nWnRNH
    15xxrmcOF3NYWSAMprpAFzm1fz3mNvlnxHKolODwa0VNfTQGhF3OTxXUFNtohBtT
    QXkCjvp/w0oPJMzb/aV8cbPkgTYtwEveeIUkz5kyxZb66+e+HQvOcYta5IFp
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBJUkNx
    VWpKQjZUaTJFN29RMFE5enJlWVVuZ3RVN3VNWktHVW4zekZqTmlnCjZsVEh1V3ow
    Ymc2QlBlOUxqdWVHcUdYRHl5MlUrRS9Tc1pGSjk2NTlGeWcKLS0tIFUwL21oaUI0
    M3g2VVJBTXU4RlA0eUdiR043VGlOcVpadE1TK1M0OFlGL0UKCqf5aLW5ElJ4HPU3
    MFjAKCU2LZjRkTsNbwbxFI0kVuatNpH7aMrA8xOJsjDwOvirGanxWFYXegT/BwKX
    cpIhOoYRCP8KtY1TWdPPlcbJvqcBpQkjRL3E5GpLWWcXRd8OTXkfT9vQVajgwveH
    X+uuUi2ZCgFiCnnBFCXsqBpe3gddamHoxHEMqCsABYvfa5v/YFPufigI7k62MHwX
    dIGBPNBx8yZ8iS0630PAajEWYbQMK++ODP7oAok3n7dLGVChy/sO
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSByczhU
    QXFSV0I3c3lNV0JWUkFpTVh2T0xkREtSS3lWY3FFaU1EdlVuRDMwCkIySzVRQXAv
    ck9GbHBPVTU1M2NTV1FiZ1MxLy9nT3FOajRGbE5GdG5PWmsKLS0tIHN5QzBLUGpN
    NnhiNTVnL2ZRWW1yVGszdUIvZXJ3UlpHRkM2cXBnZEVKRVkKJR61ydntPe0gAKUu
    ua8lkoCQQJfO9SmYx5R8GUBBegZuah6Yk9jRI98cNto95ikeIBHz2yYVv3BtfvrM
    H7ciAZDUMMFVh4V87z0FV8UNhOsOj5Fr5TdjC14uMi3bcgh7yBZCPkq0Gougwguf
    5tnzUrWKAARDELzvm/Bzd2ZzuCugrvItLLP1cSh1wDAtRNEJVgFN
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSByZkhi
  VEY4UzlEekNFWHVlMmVycElkRHF0dS8veVhYbjNMc1FDYUgvL1hFCkllTkx6WUtR
  TlRvSFFKMDFndGtWZ1dlaEgzYm9ZWFJLSWg2enlhZWFEbkEKLS0tIENpTXorYXEv
  Z0hCUUNXUUR6NE9DMExkMW90bjNWRkhvK0pwZXIwU1RXbFkKwiYzj6ST3xQTSP3i
  xkaDtipg4l+GDF3mnafvmSdapAqaPDPqRwffg2lyNDoOCT+HNokuqNKaFuH3HUfZ
  OrUYfO/N/O9QL1XgK/jNrJ3m7yaGxUgXE1y7a2Q0YMJ7GXFW55UV9ExzuV35QNmC
  QQLuvSfYHwGZeFYhQiYPqtBQXPrTLnWmtsfon583AJ6HNslmBTgVPcamEzrhXFPT
  nxbWNbyR3aTfP4aXLVOcD2+LuNi0C+SaRD1Dn8zmQM8BzJ+FRCm8gSb5uKXlEN5E
  i8l6jJNXumcCSkWVrKonAVJBmq+bq67zn4a+DTjo7ZX31o5GZkb3WWhuH/LNXGMg
  DIpB2f5KB6EEdfAEvEu+kqcK8jLthu/5V9s2Z1cIj8VtpOK6EJRFluYDZjfVbtVd
  vQyr8VNRqDgqh3TFvSFIy3JL1M0+PTomedrg3aQ9xYjYhTdI09twM8GWHqLS4TTY
  3z1wu3m7rVnOTVlcVhzF3GglR/bH4a9SmiKeYQ+2GJZDRpsY7hpmB/Pq2DdTeusJ
  zkFcG40wHh1X0dEPi0aDynIutU8zCRKKMYM5mFOdJ31RiAkzRggkQfbopWvV+fGU
  hSdiQ8NF02NZ9mDfJMs2OGEXiKN8U23lz5/FVsOqwvkEmo4bRYzqvflLkCTv+1bp
  JicIq1ir45tVBje/IvzalzkTqbhfOuMPHlMTJUCKWHZ4WoLU0DjMAjK/mYLgn4u8
  PVYzDWN7kHRd7EUzxdDPGunq6r+6PTvaCPuW6dPvDzX+zqi3ovzrgURoeGENpZwj
  tXPIqZAj9uTsGbu01HH46yO24wzcvBIYyFrv7wcBYGQtsp4FclSpyvEtmQl5mtuQ
  4HMdjrAew0CLVW/nsYhgy2U/IisTLT2SLfOknAnokIWk1kfLQWExHTGwRIvJDiHB
  GG3Df1mKiN2folbqw7KBZ5OdFrW9RaWgBMA9N572UOGM0uJS6prvqFzoI8UtEJ08
  LWiRYofVgSZvE4fql6t1gQ42tHoGptOh/l4Ggr9z4KCUkcqwgLh8XY2Jv1q4XTJl
  ViHxREEnb54nzRYgMg==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBiVEcr
    N0hPY0pnbVVmbERJajBtUFhnY2tnMVY2ZWkwRllLMlE3Smw2SXc0CjBwbTlWY0dM
    U09FcEpKMjlBZXJkWDM3aXJ0YzBsNjB2QUVWTTNGaXZiTGsKLS0tIFNUaW1qblBJ
    bHozK1JCM3ZLTlJZWDRzRXRWTkVvbDFwQUp3OXNzcUdnV28Knb+4r+jXqBzpEJH0
    DOHU1ponXafJ39cuvnVkm0RmBnDyOnyWilYpN0ZzkWvMcm9Fo2oPFg1s0UYm9moB
    hkP2HFXnKY+ny8DzsJut3y07d2G8lwTHvXduYZzzhxnv255x5UIhPHq8rKJr9WmI
    6Kg0hjNpRFT0UfERZfJKKGIw1B6QtbAj5GfM1FJrlZG1zEkkSkci+9ftokJVWYQI
    yKgjHDoqmaA+2jwDtJAmdRBnqtQTI16V7bDadgfwWuJPI6jlfi1Qkuljf+WwtfH0
    FuHd7dpK8O8dQ70YUkISZ6UAsQG9tyOPJzVBdgJls38KplOIDY802uodbXEqIcHU
    bQOXOHShn1CibjglPQwTYWFoel4SL7McMZuqDcwGVhCPzxBaFQxCj5dyiN59Nh3f
    mv71FZCoMYosZOgF7ZX5HdsaUq/bLbA2io145iZYAFHfU1Ia+gkCDDc2uWNfL0Tc
    K7yJ19fANu5SGzWWIa7uvo50/MFAPIJRMQCTMiiqYQQ4SQX1EpbMTILDkwjBaez9
    gZ0LRr8vXbitxjxNDxaj1DM8AxxPftjiPAYnoM9NU/Bb6xuX4mD42ne+JVvzy51C
    1uKB74F7+8+nkEMLni6dnrGDf/nSnJKdEGa1SKsIfIsU9L1pxJ+6ljwOGeXmmFxh
    buFjCQ1pZ4Dmgb1w+OhRBjiwerz2nLFW+q0bcHR2Jn9McvD1NaYmUx6Q3UCVN6b9
    21uN3YLaJkCq/u4OabjXZUzk8JEyAJvkwvn4iqJhDhFzpacZG7TYFN2RaIPm3gpo
    P+79pEXW0P4HaWfy+wTBjyetDRRyj/vzrkvBKzXtLV9jkISioYViaNX0Gvr2dTpB
    6Bg7OCBYGmAaasWNeAxsMcNwuKqls7W+pVDq/lUDoV7aMC2U5ie6ZT0+ccn1usVc
    9j23XhqVWQ1QQNRzFcAIhoVrnLz0/2g82pQmdEKMsq8k7jwfNbXGW4auS7GdiQMo
    hSTnJOcl7XFZJ5KeCtLiXROejclf4h7yRxrBxfCPuKjJnewyZ68Aomj+xZ0rL8xo
    WPRW38nG+zzvW36iSxtxVn3ZAn6s7siL3tSkhA+JZyHDkPACXJHeoXNTWF0jCLat
    jctNKJogj4j0KMPiOoTpfdlGShNHtu2Ws/Zoyfcg0WU9AYL0cUI9NVgXj7MUbnic
    huAXp2noZzfvpfs4feBifHo7xPKwxmO2n6JGnCIBfgyfcqwFMeOafJzCk6QFUJ3e
    5LJe33R2M7Pq1y4pNxiafpB/aA+b4AHeObbKmZgoRGI6TrWLE86ETYVByRT4oNIB
    NTgNq7VmBQcqQqTWJHEjaChFMFVX3uvemq9Xv27nv1ssNtT7r/gmFKzg4Vnk0hVJ
    Sr9eZ63koskwbJnkf/KSmfHEnQ726iDjRcyEd7MvfVICVDwiVS4z22WfLWrWMJKI
    PJgFYdW83AgyxpQ/RB3mufN3tf7qIvT6ueSmzfN0n7VDSBPZaL8dAoi/8zDz9qdg
    OMOpA1G83zgUSTA4C8+4+Yx6jJIL5oCzKAb6WCjGO1F9GC242I748J9xVSDVSd6J
    nQRgirVlFRqWAEvqE3BO46FgovCE
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQL3CqMmTLZ4L3D6BI2rferYMKNdcF8U5hDiGTRO2WWZMR/FhO9Pfw1bKgt
  kEiw56tcAZ25R82oR3YsytZrhjCA8=
  -----END SSH SIGNATURE-----
