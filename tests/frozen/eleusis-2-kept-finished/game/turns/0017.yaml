pbem: turn
format: 2
number: 17
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queued, seat: Zoë}
table:
  god: No
  mainline: [3D]
  hands: {Zoë: 5, 李: 5, Ada: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [3S], no_play: no, turn: 9, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 8, status: kept}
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
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- round: 1
  leader: Ada
  turn: 16
  hash: 29f7db388ccc21073fe1901c9a5e9decd3a4237709484027e27b016afcad6964
  queues: {No: {turn: 15}, Zoë: {turn: 16}}
- round: 2
  leader: No
  turn: 17
  queues: {Ada: {turn: 14}, Zoë: {turn: 17}}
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
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 29f7db388ccc21073fe1901c9a5e9decd3a4237709484027e27b016afcad6964
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: queue-2
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 2
  digest: 1eaf81b8ba0633858532d434fbfaecbfba07e709a317359893942c5433fe47ef
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyA5eGlB
    MC9yUzF1M0F0ck9yWTU3L2ZaT2tSK2JLSnh1K3dxdnFhN3hKdEVzClRKOUREaGJV
    Q29YT2lHdndJRzhQZTlqQWRnZzNUdU1ZeTNHVnM0MW9Eb0UKLS0tICtURmc1RVBq
    S1Q3bEJSQ2hGREZqTFNWMmpuQ2U5d1pyeXgxWnNJbGRScDgKAuAxYzGq0h/Kd8ZR
    0vLkg5mxEMppJicFhSPH7tazQ7EMkwPF9t+csiLBegsK4+C8KgHkqApsyZPfIiwY
    QNQv/FGyvEP1coCnaK0BDHbX+e8uf2L/DBmLX8rVIRMDVl9oMxVlVZtRSdKfNazj
    K3w2lQeLbadsnvDhUaVVCGO1QbogwMUvFXS6t6X0/1Y2fvlSqPRrpZ8VMDn1rvku
    1+5rOi34TKCwgqXV9K1OVyPcEinl6GLBVBxxdwktkSWbZzfUdC5OsUBoqzrjANVl
    YN7WnMstduoIJtugMQ70Eeyqi3uty3IxJghIgYW5I6L0Rf01scRqaT/9gMmejI/h
    0OaIHBWVDqBXWSWnVTah27BpgKtE6wKeVPXw8AqCT4rdwwZ84tUcGm00iyS0kXn7
    yZ5yq1hbkjfnUSLF2goY1LPDH/H+dHjG8742dYcrIg8oy9bHuCF/NuaHfEHpnxpO
    BS6ZCnC5hF/VrRlyYXV38UVl6BtiZjh3sbiYWKysh/eTlRkq++YO62yNoRg29gMl
    JFTh8qgEE3AOUmllDm20O3AOLfhrsNEfNFpU5V+kQlr5aIAjEzosJ6pKia4MH8bh
    P5pFnl4TKt3oabIrAGfIS6WmO8WUADPslZI+hor9I8gcHTHaohdmyDTBC6lIub9Z
    9zhgQKsM5wgdVWPo6t/OF/h2beK41e+Zb+ncV03sti67sHhQslgNa9jv+bqw14yw
    QXbERkDzaA/5NP3XsEGEQyuCeTePlwFVmsYwUWpI3sV69PRHrsERyVYtzoQK6sne
    BSkQNnKHLMYc+RXpAg6nRohrattYteXCYH3yVQs/APROTwav8tih8TRNrMoWBoSL
    V+LmPALDb/NkqjSPhNjkXjHfi2We7QGXaLwut2D45eMRwN9kvUwTH3Iro1EGkr5m
    sUCM7gGJcqRw49b21X1I2ZgfLYcjAToJXF8sDqbSbTj2sLxCdC2gpUdMY1dsJVr3
    tPc3wGc/7PtHUKAOgRmCcZj3DXriV4vwqqVJUCoUqryeyGRUGqCVQdRQMr/r/q9k
    ovHL028uZk9pkrRDhEH+mYujSl2q0yxFVifJwQMgoh4Uanfp82fWFbUXLjVz8Go4
    VlVgFDJUvsjzOgJfLDAANNMcOXErRPWIYMcHknWjPm2ryFr5A+e92Jb8QxW794Sq
    rkq+BADKee4vCbmZFuJN2fDQ3HYYZH5wR7DEWoSNmAEU33BkjfW8yET/Jld0ptO0
    f3AQRNDC69KSepgO5iB8ZT2uMDJ1oOsYNIIpNBQBa/Orr1WenhQDY36CZPoMxUWn
    3b/+56eZ8Gio5IT/jiBBybpNxTcS8kmlN/XpRQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQH8lkSWwezLx0C1MoloFQeDbUKiwQ3WCl3fbPloAoF4wQlazpxwOKgLP2x
    11dfSrAtwyc7mu0Gi7Frq+Gb5mWAI=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: 62bbc49de31e57b940964be4dc2e73016f3b1a55e8d14d4f335edbf50dcae57e
    No: 5505b92fc6c17e926ffebf36361da3a259e12319bbd6cebb433c7cfb331178a7
    Zoë: 67ed5c634cb52a0761d992ae056c53ceacd103a63400d2a77e59bcb95f49904c
    李: d1cc150114fce7f511c50b924b5c3ee6dfdffc01ff70cf298180c39850cc2c0d
  snapshot: 208aa5667f31a296f166061fca0df12e2d0b6f562618cd13a563ffc84f1796c8
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBscldF
    ZGNPWVpUTllYa0lmQUpidFVnYXFBTEZ0Ym5XMjlQNG51eWlJOWpVCkFKajJVTitE
    M2w2elhtUUhYQ1NWRVNhS2RmNDJ1YlM4cEJOUys4VmhmQ1EKLS0tIEsvTXIyeTE2
    aERRNHZ6WFBqdXNtVHdMWVp5cHV1SDFGSnB5RXlYenlHWm8Kq/1sLHO9H7RdHI4K
    iG/0veUmMhvDtBlgQCFHmO8gstNGKNdqniba4pN2BUJVqG3Hu/crtTm6WRpDtSK/
    +dVtWWRqv6teiIZWUg4b7FhnWQX9xO3gsxwhO8574SS+CPWT55cUtFrZjqdYNklW
    SKmLoki6k3Ng1mbVxkeVMipz+lBpzcQIcI3LvAuC+hLA62SVkEPjA4Gpgeo1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA1RU1L
    a0hTaStVNk1RS3VyQWFULy94U2Jmd2JodmtKdWpzREwwWVVXTXlJClFoTVA2Z0s4
    VEQwYXNXeWFwN1hWR0h5QzlVYlNZdDMvQ29GQkVWSGZCdGcKLS0tIG42bkw2MDRy
    RGlWQnZUNmswRk12cjNUbHUzSFFYMXZibVo1TmlDeG51MlUKjxocqURYWnhKcloL
    4xJfSWGjLh0ohPG5A4yorcaWgkR57+AFlO5ODGdFCcXIuzjY4THH2WpOhhgVt0Hc
    ZhZIdkEQruXKhxi8yptDih+ngshhf5zEynoJq1l3b9rPsctD+mf8QcJvFt3THwWI
    AX09kwYltb/5UtpafdlOxOqUGeWE
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBVekZN
    QndXbHhENG5ndmNLZDF3Vyswem9FR2hLK3pqdzcxcWtwM215SUhnCmFhcUlZcm5N
    SnJaeitFSXFnZnBqMEVydElDcjkyQU82Z2NidUtLemgxT00KLS0tIEw4ZzVaaFZT
    YlBDN3JVU24zZWM1MmRNSko5R1VEQXh6OGkxZVQ2YVVIeDgKAI0SmscXe3eKQnuO
    sTfuFGGUdfvqoci3Jd536bIEtM7WZVdNDC8iLWF7lz1DbGiksJRGnwQ6zszgPfIJ
    4B3bnH53xvJTU/NP3QXH62C8yNA5rw2N1pzGUV6xlvwwSRVOE49MoLtAv4D+qMru
    wjzCB9GcShYZxYpTOKWnFl0AQE1n0PslYwziKDraNqYnn0o3PUcYIgQrk+tICM+3
    R3gx
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBLc2l6
    RDE1R0l3SEZkbGN2TzdFZzZlMmxGc1JUQjNHMnZ5SEJGWkJSK2wwCnhLWUZSNnJj
    UHdFaVJYcThrMzd6L0VSd0paVEE0a3ZCc3lFN0JKaEJlajAKLS0tIGtsWFc3V1Fu
    ejdac253UTE5K1Z0RFVsTXhhQXpjampXMU9mdDNzZDNvWDQKIdrf5DzX1Noex6in
    jEQqo7womy8ij0yXsYM4X1nhPy88q3CbdU1C/I0mA9DHd026buOXqBOYQ47KPPrO
    7YJIkqtn19SUSFrIWPTz3rw06+TQ6MAFl9uMMknIoDWieZV+svpHgvIEntePN91y
    PXvmuZpvgbpcutTX1G+rN/TtZznD3tZq5kp5xYcoO+HeUC2h4jwOTWiR6rCMCM/t
    t1hu
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBPRlJZ
  ejdncGJKNVpKVFk5Q1IwbGNTYzg0ZXFsMnJKNUloUjVuQld3NEFFCjhNNEFFV1FQ
  MW5ZYk1mWXYyUUxmdTczWVNOc3JUOWxUWU9tN1NRNzBHaG8KLS0tIDJFYVNVTjVu
  Q3p2QjBNbHNRYmtQcEtGNUNZUGU0bjZnNXhlaHUxays1TG8KmO02w63jTLhQRIPr
  NVlzecO0RfwHKdJNYuhOO9R+kDfv2sF24ht0ObTVpd0BR2/cBrSOFADOexEXJ4CW
  1iQaRnAknCvP5BqjehMFGXk1a/ELQZ5vlFt6ZoliiqhVATKSu5Cs/0iFwJPCnymd
  cdhjxe84x+mj3vFPxLekPScRGpe4z9TG8KmdwWPgZq4E6SACfqCFoyInYvAKQ3Jb
  6Myu6zDcU4NXDAV7zhAY+BJ3x/WXZtEm96pF4wPy/8C7gytTpv3qJ+8JXvo6disk
  lOuoY3jsAh6tQfSeQWeH0QaC6J7vGqgMpuYRLT1/zT7WlJcmOCPtB2zPbfQUym15
  gP6hCLvEpbbNK+CTB9rPMCbVvT4SB2c9fCY+3CmSgjHGrcuVeL4RlKaFpRe5k67j
  GVIwCVlFRyrvQCFqP3yh1gyJbIKlLbwRjEQCZNMN+/oe+IXJZeov1xgEQgKHq9NM
  3Zz2DqoNO6ObqEUcZcuQpvIPOdvpV850oOAZn5lQ2xw0cuhEDixiMYeptEtvw0CE
  GRxbVyA/r0HH8xRvKQnJM5v2kLZFb++Cke6zkMR42E55ZUAcvHZ2UH8JSKHOIJNo
  FF1CFhQ1ZEp0lxbqwoqCeliygCdiyjBTnuT1i46zdNbmPhtO4ryAwukJGABPTMdY
  gUkT6YuK4MliEy1iGG8HTqTtHs1jGORpLOkU1aq4e7dHfGeqbMi9PuqlR4V4nPMF
  +1W9SZ/DPRsE5xeyuPN8GG/Sy/mNjyLWgTImoXYcX2ynBp4BOh2/yTylt5idmrl6
  AdOuYg0piMREcXZQKjlnZ9+67ayupdo7nGf5/Nd9/lOmeGCd1lFPX/Bf9Eq26Ua5
  qYVuDQbDQFIlbCXvRFHeOAhAPi7P0j8NR/18t/EnLux1GLbk1orSxZUDOYPHKfw/
  q7vbOlrP0IaZTEXtBHaTkNwmSUAQlgI7OnqF/dFrUDgbAKYLPFhx/zcnmkRaE+Aj
  dJP50atXdN0nSkq4raolTexr81hqWasve8ZGJp+YJYS6Bkcikg9N9GEoXhM4mbDn
  g4XZlANp2fNsSQFnF6rQuh3ZeHCycltrIgx0wpDhipEPlKy18fSzwcDzMZ9eRAj7
  gLMMy5kK7KpkG6XQJwQG
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDdMN2FOQSBqNnN0
    bzkrUVExQmU3ZGdiYjhWNS8yZzRuYzNEYkowclRYaDZmcnJ4cEdVClVxTS9hQ2RQ
    eFQrSEd6WUNtWjcxV2Z5cFhnZUxkOE50Z2ZRU3RLZlpzU3MKLS0tIHpvNEJWT2lP
    Q2pXV1M5RldzckcxWnliOUU5TU9nb01ZWFdOYkZxT01JK2cKD2aih/YhIwKtNCx5
    K8BzDfmClam3zaGLj6WBtO1xhUkBITmchVt+HiX+DmK4GTR3XYHPC7YU4RPQJK+F
    r/g6N1xuAibR21fhbbGFbfLTrvGgMT4IxyZeTxFfgpO3lkOcYSEUXQOrnOUZf29L
    95LOgX3dXzsOUjmB6/lzPozMzDfBr+X4usFEnnjiQ3I0psimB4zCl20N5YGdkWkS
    nZngogwOcXFzhzdeelk/0ncCgUaV5BUbDnD86KIwwWpiBOqeJhuV+mZq95d1aPys
    yekXMNWI3K7Q4GsIdhVM3X8BrpXv7CRHi/jGRwsUriI1CBh98ZnFi5VGqO0Q6Icb
    4LcExGhk8NDFPW66Gor46n+ZgLqyY5zIu82KZobXDZbQQ5llfAlLGrX+Dfajmnly
    +LvXPpHvsKYcFvcxoR04Lcf321EFV/X+suNiptWydLDjfnVmMTavdY3DCQSz6st7
    3tErLMHSXN0tRpg2p9hIuz8ci1g8JQuezza7hOvG2Ut8ixTmxGlMUO8usorWD6w1
    ntRbuqgckaAWPiDLLQN0rWW+oyKSxEHcLi8Dvg9xE76DKTyjAwM0lgkZ2x08pXNv
    KwifAB5CFFpMePL7ijAOANcDpzuCmfPttjyUSyqLqrnx0UMONv40Vf0klHSHoJc/
    lR9nTtac/RiLItCkHWJsI1qFa0oycQXdb3oF0uUOEffhPcPIYqf8muK4otFFvcTB
    /gnbuwb7CanggYeIJtWjKqBv+hD6hgZyWPteM199Ngk9x1GWQ4jMlxV8ZazCj7l+
    fAc2NngTVqxHbNYqK0Xtuwc62E4K/h375bJFvJ+P3uCdfv8ykaKUDQ0acLQV9wl4
    QVdq+eiregD7pv81MD/MBQIYfCZ8AIjY5FEW04cMGeFUb9MV9ELGyxTs8/YwaNzW
    ChanI2qhpnAFI1Gpl8j1CJqlntT0kMzpzjaWoliUit0EdPj202kYwM6qDEZ+d2MX
    DjSVLAvuWN7fPBAVTHJdNBBfMzI37JTZ0gEHFiW+nzstmHEU5/hjGXuU2k6qLxnk
    qYYChQHVvAZCs7NR2W3bSH5g1eB7KLwvsCAIg4ERsy14k1iUsPNTtUJm7qxBRSmG
    SYcx3yUwN4DWo6bJfELyJtZAjnTSMGtcZ2ap7MKY9NwN6T256UkWE1X75asG8ygh
    /F7dZjfM946lRTRzIBCiN5smt2ns+Q035uLR1h7A6vkN2tyO0PHke4L8/BY9ig6K
    wddAStNingtyzbSwpssAytH3EJGSM9L7HnyUlJoWP7lBsFNH24cRX1JbkU3b+OYk
    Y7QG08kqTOP/dbt0QXdwxT1tYfACBcMi4bFDK9bZ+AB5TTqBMzwo/++1jqJdPCyx
    64WlPqhxxRnR+7Gr7rWnNIgPJ69E0aDpSWziQZjIqy+xbX/dX4G45a3UE2Jc/Yk1
    C7+OC9yfBPD38SA+IvfHdZp7CPS86XfX0NjZwrEaTGK6r2/Og7GWCEleKZiuHU7E
    vhpCNY61o0weFbivnIMN6I0+wDhGTqjWY37GroAUzpnIgZfREFlJ6VOrFiuh3oWc
    j1kx7fppembFCs7YS7EOGpzUaPS/
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOyyVv90F3XMt99EgL9fo/uSa7qjBh+DUmRgU3SD3ZDCCIk8TmdbPjtbtQ
  HQ3LUI7+pw3/aMa9EatDXt0MyaFAY=
  -----END SSH SIGNATURE-----
