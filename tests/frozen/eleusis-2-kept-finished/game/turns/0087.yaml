pbem: turn
format: 2
number: 87
time: 2027-03-06T07:00:00Z
round: 1
events:
- {event: played, seat: Zoë, cards: [8S], right: no, waited: yes}
- {event: drew, seat: Zoë, cards: 2}
- {event: expelled, seat: Zoë}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 12, 李: 8}
  played: 11
  sudden_death: yes
  expelled: [Zoë]
  to_play: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 61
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
  - {seat: Zoë, cards: [8S], right: no, turns: [86, 87]}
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T07:00:00Z
  id: 2970373b3d742aa0172e067bc4e4ef2f
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 87}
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
previous: 2d20cdfa5d05e0be07912134bee8b1a00774ea8ae761dd8355bbfdd142761129
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 7138e92715b0f74d48d5f0f7e3789782
  counter: 1
  seen:
    turn: 86
    hash: 2d20cdfa5d05e0be07912134bee8b1a00774ea8ae761dd8355bbfdd142761129
  round: 1
  digest: a714d3554ace566bba09cb851c340e212b8b59a610840770e655b25bc6ccd18a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBteHRj
    TVFTMHUrZ1pCbGloQkRSMFdHQVlCdDZ0SDFnNlR2MGx2VHlkeGdFCmg4WDBnV3pp
    QUxTVXF3VmZIQmZpRE9QZTRsK0JFcis0Mk9pcGYxRGsvVkEKLS0tIDdGVVNHZkMz
    N0Fja1JzRi9NYkg5RnJXaWJkOEtaaWRyQ0t2RENQTkVqTTQK2l7nAXJ0Qv2h5n6C
    ELVLZG+Ym+xtkh/DzRYc5fcKlp4z9/36rVTsgj4ncBRWX/o6F7bDZCXSBLwssL43
    qoWREmt+8nN1pd2gF6JXpfRzq3/UqxK1Hb7+PCH66Qt2qK6APjGKdrQ192WlB2tY
    ugCnJpnjgn4zu9MuorjB2tue8qd/3K3KRnYXewiOnqZIkD38OMP1YxTKE3RMBBTZ
    rFRSvxVSqPA1sCNx5Isi44uVU/fG22VLLGzRL9KcZ61jn6MUupLO3O0UZ+8oajlc
    izczcC32hs3moBYf4EI7/k/j1S28vk0QsPIzXaA1V47k/2KoQzlv7oVZlnqRotVL
    Qolhs74q9y9LYUaPmo+9v18OIpHdGA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEGIi7bzC33oVGjCavnastMlt9z/mP1enCDH/RhFPWfa+aBiCFj/Q+VdF5
    0df2dPnf/5M0rgdUIdGEBQVB3USgY=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 07e765a4178dd4441db8ea71364be129c4f4366f406ab7d8ccba6a9a9fcc8eb3
    No: 3cde203e86d40b7c63994c8af29a00162220cb9413e325b2c9c0fbadd042829b
    Zoë: a7b10a9c3c9a221327cd00c97fd47afa203f05a9d56b16a40e84a5b609d0a68a
    李: 05f99d9bc33008b7a1e830c3216a73d4ef3927dd684eddc3a473a9017251ebea
  snapshot: 6e40c60d9cbd012473880014c83bdd7c2098a1855895638751f99acca4404aa6
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 38a3e3799e5a887bcfd1f3aa739e2aa7cab2b0e29362c9d056a7877653d6db4d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA5VkhY
    SFpsbkFid3MyMktZR0NVZWYyaURZN3c4Z3NDczN3UTE4WTVGeDFnCjhSdHpVWUVq
    U0tTVkhaM0FxN0F3TVhld1NCdUtKSFlmQkZXR05Fc1FEY2cKLS0tICtZUUpUd2pI
    ejI1eGdudUR5Vzh2eFRsTFg4UDVjSzFwVFdudWFLcGZjSm8KI8XKD+kMrRQn6Jq0
    o7+YDQdJKVKa+owNrBO20nqw215TabNAC7amxhqt+RviATTGag7gK+se86IzpRBm
    Y8pGQewYfw2HmhzbBvuIYOCXk7Sq1cvLyoN9MJ+vDcU2wszb7nZt1xbQiI0TV94U
    3+cstJrXKlM0j3/fns1g41hKlztL
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB5UUdM
    eFBMWGd3MXFzNUw4bmR1Sm1hQ2hwaVBQbm5Ub1Z2MTF3ZTgyQzI0CnhVL28zaWhM
    N1VjM0ppaWJHaHgxcmRNQXJpYU92VlpJL2Uzc3htRTlrNEUKLS0tIFltZDM3S2c3
    Q1hNdG5lQWUxb0dyUzhkaUtBOVNSRFFZRUhya3NSV3RlbWMK4Cpqo7nh5hRsCzDv
    kyGKqGvhwlsUxK2yrtwEXsDe2YR/RH/HXpGuF1dLH1u6Hlet86bHK/vJiwx2zi6k
    hhFfpVvsc7GpqICRujSedbxvNb7/tiggTCO1EBgitHHulAlX7hD+GInyongFcxe+
    1vnp62oP0zVslIR+14XcOell766LSdtIZyD9VEbX88iIBEY31BGcw8vph6AZ++Oi
    8zUVWInpaNPA/8CVZIHEJ22wdV9Wl5Z/xQs03FxOGleNQm5rlOVYr5lGlmAX
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyByd3Zw
    QXlTeVBCRGFWdFdLRjFSWFRRUTNiL1prY3NPREl3bWNGZDFXZXpJCkE1OTh0MWsw
    dHhaS0x3YVNhZXB5L1B4MmFYaEFjS3VWSUt6UCsxRmVtMmcKLS0tIDlnZkx4dW5Z
    N200QVBCOUhHV1d1UjNjU3NsT083emplZERlYUd6T0lEcTAKZ2TUrM4SJZ1x2e/5
    eroPaAC8RuVSMPkRKqyQX8aQOXVf0QkrY+8ZbmLuIXeKlgfo/dz1st1Mg0/xlUOB
    TGyvdg7/bD7HK427QMt2Av0IUoQ5cPUa+JWmOr8zu+Aq6MrFbVfZ3OGzRmOj8Ej7
    jd5XY9M4aPYo8pVQ+1kf/lTRsK+C7zghXP/YciHoZLdutqgR7IG+5Ud4JDFddnSV
    0y/Rdd/a/Iyue+iWa55EsoJMHNBcBCUIgZUfPZhy0/+rmUyXj/Q+tNH4EmCr
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBQdVUv
    aS9ybEwrQlBrby9rTVRJUXpLa1lNekRoaFFpYkppRDlCS3JUZFI4CkV3aHJTTHhD
    cTRYbVo0NC9EWStLRGZ0Y2hmSzBiVFA2UjV2dW1BTkUyYlEKLS0tIGUvMXY0am9r
    VFJ1ZG5hMjZKRStnRGZpZ2lzdEcrSWcxekxlRkVtV1FDcUkKOglI51P6WJaMm4xN
    vT2rcoJ4l0h0JIM5fcnaeeyURKMKD9HaBwqULClSSXWti6jqe235fClzXkX1GyiP
    hXGIDBG5l5SB1+Oh4RMrLsEx8TuIYeKlBJoksB86xXPD05MG8Q2k08jMfg1sMiFy
    OSBQvRbHVCscX+Uqiu+XmpBS9FqFlKGUUTj8lqFs0z67n0g1Mll3vixT9X8mqLuz
    q5tVvwojO8JM84nc0ghLAfC4rMkS
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBjd1h3
  czNNazJnS3BHTlNKSGkrMVZlOTIydEExZ1dPUXpQOFc4c2pWMUNFCjh2MmF1M2Q1
  RzJJRHdMdFVuMnh5dzVJV3FMV0UycVVoeDdIVjJkNjdFWVkKLS0tIHBYMlVaS0N6
  OFBGR1JPbndyWDE0SWptU0ROZ3Bab2lQeVdCZDdGZUhKck0KljLWJe83uRPBTRJj
  eDCNdlTZ3ehyMZD/WrcxkmHfBOapd9x6RZfg+kugPWdBbmUnAXHxMkeTxSL2Z2WU
  kL9AslTvdOM8zvVz1wnhmawdv8XwHOnCusVkoKsFor6gEwJAc8eMOCIC9+ZpTmsk
  hYEbrwpiJRXIF+kEcSM7LRgFhNH6KuLlX7C1q+9amK2ptATntEY0dbJXAsUnYJKI
  nj+7CRdG/zlZ7sN1jIWxn47nRrRPG3nXypTWSj93Gqgjy/lC2vK2VZabF7Vrsgk5
  dfbjXn9etmruMjz7JqbjPgdKCojCoq501bDgNCiOSKydYNdztK4z2o31hYpC+rvu
  +cVYQfzPa4lPzeo19Cuo7JU1KuqI8sr3SrlHGgBGe+Z+zWTZo5Qkm3vXyS06Gpfr
  PI7M84Aaa2ZvulPCp0WMA466CSyOSmdRs8XxBZAwEZcLl5BjlIP4wJaTWK6bPlgi
  ML2j2fsvngvktXgU24OPvl7X7BELermhNQY2ynZMOeHu9NOnPKOnB/Dbnks8VNJf
  s0x5HMKr6PpcUikyY+e5ROqKsgDYdU+RmKVBdebNt4uj7gog1Pvx6FYnPqxX33+R
  mNK/f94OCACae9DXXoPzDy/gIQkL9zWQcmGW0Tnc2m7pmBVRtyqaaFehRmpvy/PP
  ybbnhl+9eTsXl/ydHsPNlJHz1j5a7SZJjyrhnXvIwDiOh2uL4RjQAHlT/AD8X2j7
  ojdQko7GT/fU48Y6RhxT9EHgVsdHsMATLqBwUGnb5ljYddQUVnljiPOH32GQv0ff
  AOWuu5wQzKlCowZ9ogcjdXxuAun8JmbhcmVULF6INV9UwKdr81lqxkYtIXNGAtBG
  Na0XtXaPM/aiX+1u37f+b2m0ZK220TPOjGCmiwJT4sNryX4rlg8+FGj/MLEvRCOR
  4uKSFkgTJTY65rRM72frZHs6ewwCNyQ+oH93X744vEwKA/LHDG7lXzh7m1vlUs9A
  0h5KSj0N6LT2n9/oBQQHgGzg+LairmJ+ob5B5toA8OXfItf1zcZG/7prT68/iETL
  fQL0mRvOtQ==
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
  ZDI1NTE5AAAAQPUMsBxwWuL1h0AOmUA7LDp7b4YtCaR+j0LP4emrjvRzQLitqsJPft0A74
  fZihZ6RP2luX09L0BpX/siIAdVyAM=
  -----END SSH SIGNATURE-----
