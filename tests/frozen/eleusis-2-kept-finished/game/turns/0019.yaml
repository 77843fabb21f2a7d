pbem: turn
format: 2
number: 19
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: queued, seat: 李}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 4, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [9S], no_play: no, turn: 10, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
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
  turn: 19
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 18
  hash: e58723229b3ba85a5d6f1645b1427bf3ba78f70e19cc0ae3097f39986794e234
  queues: {Ada: {turn: 14}, Zoë: {turn: 17}, 李: {turn: 18}}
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
previous: e58723229b3ba85a5d6f1645b1427bf3ba78f70e19cc0ae3097f39986794e234
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: queue-1
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 1
  digest: f718ede25c8ca615090dc75ebef837a675f37ee495cfb885f78bf7da99076e89
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBkTEY3
    NHFuWlBKdysvTVVQN3k5OUI1N2Z0QVcySEhDNzgyM3kybVZGclcwCmdNQ2xGN1Zl
    dFVMdGxUSUJ4b1ZEMGxMeGt1anJSdVdWSGxSRmxxSWRxcEkKLS0tIEluMTZscktW
    YXFQb0ZUcTYwaUlURUtLU01URnZaTm8rOXc4eEw5UHJuaUEKqmnY4ZNksM9gSxU3
    H8XvLEWVOrsqsp2MdMa6T/mGSAxDu8cQxK/VO3sVuahKCF3ougiempwpTTTmjcTA
    bTt1Km/lyNIAewyMicj+VBUtMl38T+FCc29RWfZNg24J9x6caRbAa4zJDTakda9d
    O8BmJuI20rwnDC6NEZhY+XPRBuIaHX16pA1dHY7MkB3Xg8d3Tfp4WuQiN8p3c5Eu
    iYguT7s0sikN9JEJ2Sg6H9bAYvfMNXp4rj61lGhwvC/cO5IUp2945vGv8I8cYA7B
    ih81iIQbrC+FLEn/fvTrtjvBrMnArjStdYSGcrtn9NbuMH8fxSpCpvjDcAcAPymW
    WzNaQwVwK36B5C24kSTQILbonmCwv/MxExiwXJMQQLI52Vmvb/q30tZe7VyramgK
    1eYkfwEkiFmi5u/zoDvk3b3uxNwzVU9HbWJ4pEO0/80p4nOYZfF/wNkpf10QmMUE
    K+b4rhZ1cSFbK/+eXTMWmHw4DU+nT0Ji2eY146uH30TnqOaNZIcJ/zn0Vw7DKvTo
    K8xlRwb8VyaTLxFcJTlV0PXlkBuY8YlyJtJfbgsgL4ETFzi8xuuDku5xSgulHMbS
    AZOuMRwNsv5EhV3VhxcaOKhdQBeKu9hYoEgCF6AvgeQE8fHrRnd1yAglH6c1xv3L
    9F1tuRBhH+4lTFdxUPKywHU1w984Jq+/Jw6NNvfEnopAq+GZoNffWh1Ooxujv0W2
    flvoVe8gNFebIis/J7i8LPaZRr4+KH3Lds/BXBWrDtqD5Ldm5GyLb1AekD3WJR5V
    eCREmFwVKt6k96ltHOBgjXlcJkDl4a78hBvoGbtyhV4CpMxvF4PWmKGGUwRt/eUt
    R8wFI4ItDQE/iZbZPjH6G7AMWF7Nsj+mvvBkwb0KJXZOAIyjJ4UefOehRsuXxlhb
    63+KoYmxCye2hdjWzAnvH8e/ZbItynK+M9Q9/i6zHVxZZulaLuhzRLKJUZo5bVQC
    pKw9ZN5wX0kf1TSSf6+cT7nHqxo8Gmvd1YtdBmDfYlWhlt7/stZHOwVWuPM23v+d
    ZFqjMCe00mEfDOc/okbOdd9MU5FXJnmpoxLWjPr2ZKq/KZ/wRhRmeN6plaaghcAO
    NW8sBQ1E6rI/1KgMtGDJU0ehJi2gvWfiWiT9qwU5SctK2PAIYz0sieK/DyMERODD
    gU3U4atOo2oCAAaBF0HfiPtEDAK5fVefZbI9I4kiFgW4JIsTjxA2vVV20OYTeZii
    ppuu8U0mdMZJOYt/6x/9YNMr//8A7BV25VenW0kyIpzVTg2w/vYLCXCLC3skLeZ1
    E8JGFSLialRI+m4Y8MAe+DqjEFILOV7h9327
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIkD7Q9rOm1fH7I93fLW1W/Y3VEVYYRGUnGRQIiU3u8bT+uSZohZ4fHiEt
    gWzoNMd7raTupcTwlO3jPPx1i4rQw=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: fdb0d100986fdc4aaf7614689767aec73f800a7d83243d7cb96ae57934d03c65
    No: a892dcca6ae9c0f9ddf1881413e7532a6227a20354a15c9c93261792dc7c1bf3
    Zoë: f6fa659b2f00c99a9c422f6fbefafb8bd6c4e2884227ad0bb7f530e124ce78ce
    李: b53e10a34bae44cb0a9ff29c50fdf4a3412bc0f622a34c618f01ab843f7cf270
  snapshot: a11d5c39d8c13c0d99b6b12721018fd874920dd649e7e61674880b32eb492f91
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBFSFg1
    WERqN2IrUGdubVJiWHNoMW9MTzZJMEtSRWE3UTVCaWRHTnh1MDFZCnphV2Vua1E3
    UEpkTmg5WnhqMDhJQ0FpNFM2WjVSdTlHMVlLRitJdElQenMKLS0tIHFsVG1rdURy
    L1JkYlFVb0NUK241WXBtRmFiTWt0OUN1OXBOU3JRS2FQVmMK2XfTwjA7WLhmShAr
    0O87qrcyh53VBycVVS2/qT7LRQddLoM7CMddcmVyiiYwhbJV64NhFofV1Dq8kh8a
    xp9QCPpypYaEZ97Y4cGVvRgv79+IlvHnv0tfVr7hYJGK9N4sQ+7xi7CvkC7ZWgb7
    JuJnzF/UMTCIhbO2DzLDIcJax/Su
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBhNjdw
    SGsyZmNMb0hkeXU3RmpVc0ZjdnAvd2xYVFZ1Q1RvVXVuRCtYRG5JClNjWGRCM3Zv
    YzdKUDF3dW0wa0xlVnhPK0hiQlQ0UFJLNWJTeS9EcjAyUlkKLS0tIGVpcVZWZ3Rn
    UWE1S1NyREFYN3dybWtBNVFsVkZiclpyYldyY1BKMEcrRW8KgGU9RnOFEaCTOZPE
    aWLGogStpS7yrAZpDNSpUKsup2YWABZMg0wDXQuPHUjlQjwZSQ1GQeP9owokJ1Su
    wOkw0rgqzm7jA6tpTbWnW+1o7Eqg3VC6vD0QB6lrp+Zfh7nD60bH+gUiqSfuCW6L
    EUcnFEwfjwxsEYUgOG3SRlJTmhSxAl5YeKKZe8Q8RlJ6fMg4AqRPtJhkp+B3
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBjQTNM
    M2xzRVdoT01YZmdJTGVtdkd2ajZYZTY1bStLNXp5bW9aaVRxS0FzCkI0ZFJwdERC
    RmpadmtZK21WMVpPRll5Yjl2UWkrUzl5R1ZHZW9NKy9GNFkKLS0tIGMrS2ZxRkVy
    cFlPQm9QaUVuZUlRbXgrY28veGlQcUJ5SzIyRGpYOW4wODQKiJ7QE5eu7fSkGqM7
    FmLbbT4UUYOg5CqgMLjFRRRMOsm8BJ/lQq7J6iTU6Jg9cLbPNnXlQGcuTaPjkmAL
    ca/NrlO9FJjc2azTrK4iEOeaYVKClviiLsiQuUgPcgu82AcVTNam0byN4mTYM/Iz
    Q3861uxPK0icNcyUUE7K/iuqkHN6ovsnSz1lLD/T62cTBP/vucPl4h8nB5H2vSII
    xeJn
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSAvd2FO
    NmFIeXhvbVl4OHg4OXlYdElNd3M4YS83Qmw2RDhRQiswb1Z6OWo4Cmh3bjNjeUZ2
    NjJzcW1FZ2pIS3A0YjNlUzNmbFBrWUl0bWt5eFhRYWRzYTgKLS0tIEVvTFYvd092
    MVp5bmdDbEQxQ0NwYUVvZXp2ZFdzUmZ4L3NoMWl0bE9HT2sKntHosQSvAuMojXGB
    jDAtMCODIx98Gj/WLn18X+0m/cy0BVW9nbuG1MZYl26FfaqkaWLmdw9Uy+l2KpE+
    m+r/hKcihHM2BWfoHmjIFstWmJLSP+8+56l10OwslHZGIq2GxPJXbATkjiASk0yv
    XxGOHSlU0Jv0x8pz0aYRLtWmoLCzzwbydDAGn10qap6EpYwce+JL48f6iAucARWY
    rvOv
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBTcTJK
  ME5RalVjUEt2UUt6SEt1cjhEYlppV1VhZHVQMjJzWTR2bVZlWTAwCm1SVy95MDg5
  d1E1NmkyaFVsWHJ3NkRaSnZGTndhMXpVWG55MzBkRS9XU3cKLS0tIHBDbTFNODBz
  UGJCRDdGRVI1U05LMi9FM2VvQ3k0TVZmdEdNZmQyemlQRlUK10S1Ks7eSATcaYF4
  FIcqF49iOfPa34DzxuUwOjLdefuvbkQdJhNZ0mKk+4Ok9hom/QgbflSyrSX0BqVA
  Uvxo/FojGJ4g5AfY8f7iuXzfnK588IlB1/d80E9zxEAxDwsPHEuHVs+/WTpk/f9m
  yCBjEIWdUq3LPscI+CCw5Bi666alvO5Hqba4wC4SH9Ob9Z0bVN3wnQem9fp2uwC4
  adqkVVT0dXt5fxpILI53RzzLerjbqCz9UrEHyhY572CqbuwcxBpAFvw12a6tUJc3
  mUDSZsmKPMgNcjZApr5fAXHW5yg7CeZh5lqxOdCtgeGN3bfsczCd2lSB/tFpqxBL
  gzGwk/F3Cb+4I9HTBrViWlnw8+lOcIJIrS4dJboJqOgOr2rFilVPNHY9eRr09TGt
  DKnlWzJW/kioLu+ayMD9vwC7FcZx66UMfAYZCnrerngFYTLIQRiF6tiEJIqmK4mU
  9iPhkFFVMNNJypFDZRmZlPiYPMR6VZukrdA07uchmftUQ25nfelAh07tX7xzzvKl
  7RAlR8eSpA4ZLzuMuhTAFZylCtY7EToQ0O61PoLpfRkR9k41KAbG1N9Ce8eYEGWO
  hOjBFTt8+0K+nV1bk2gxyraeuBeYjdK1+uxwywv2ceOHJh43XkEuBisMpIoplxdC
  IZhWcBYp118qxmAS/aFSaVXdcQGkXa9/KjQTcD3HH//oEiCK/O0J+zo+wmK4XNVZ
  LcKyuHKtDSrVLv+VbxybHwI47QaA+CClE93YuZZtcJeNsT7s+jYXRxw7CLuA9E/v
  1G2/rEC0+TzfGUB/ase8gvZUFfz5+mQtMpY59D6t+sm8MDSadXmqJu1tq/cT8qyd
  krH3h5DyLMkWhN0t3pnciMB2lrXuW6g+UkmzIflh57PT/AMXgbLLPh+it91yQpAy
  C2t3ifLGAO5pPAXx4PgP/KOkD6WR4IDDh6pnMEE1M7re2/bDsMiD3wy4nqX1GS6v
  CNnAijUtm9p0fV0POiioHaDeKBS1xUSRiWifPhev/fawAJGijYUldw46bxUT+fC6
  QwTDFu0DzDQLR+L1XZgzK8wD59lOabh46D99mf6OlqRY1hJwvt/ceKPjRCgYsrXS
  xb1/hNogWWdKvN76Yg==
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
  ZDI1NTE5AAAAQMMYNl15aLguX08v/U67zR+bdSXzCDwlFaWmexKNyEJ1ymWRNfurRw3/tc
  +1MiBRUrBAebhp//iTSkYcXhtB+gA=
  -----END SSH SIGNATURE-----
