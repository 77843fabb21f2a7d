pbem: turn
format: 2
number: 77
time: 2027-03-05T01:00:00Z
round: 1
events:
- {event: called, seat: 李, right: no, by_hypothesis: no}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 13, Zoë: 9, 李: 3}
  played: 8
  sudden_death: no
  expelled: []
  pending:
    seat: Zoë
    cards: [8S]
    no_play: no
    turn: 74
    sudden_death: no
    call: {right: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 70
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
  due: 2027-03-07T01:00:00Z
  id: 33ade80cc2ddcffb9996d537061cccdd
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: e08aa4ad5aa0e0fa87069147d1b008f1
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 77}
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
previous: 6ba24294a63e40f089b91f00fe0b8861732d55ed484620cf6784580c0fff4a6c
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 6e7b4d7c972634bce4040584257f471a
  counter: 1
  seen:
    turn: 74
    hash: cb4259d8bb3162a5e71a05f991062c923079d621cb9f03e2f8c5a5e034d18f27
  round: 1
  digest: 45c2036e55dd4055bf4087ed10444e4b4a7e3964c74765a2c77dc4b6a511891a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBlWjdF
    aW1xdkNLMlUzV1cxQVJ2ekk1S1lsZDRjaWlPYnVSNSswYkhuZGpFCjhCU3F6QjJn
    TGV5M3ZQckwzS29uVVpDWmFXSEkrOXk2bVZ0OExraXRLS1EKLS0tIDk0M2NlVEJH
    WmlYbjFSUXRuWmc2TUZBT0YvVFVtelp4N2hQTG05MlEzMXcKUjsO1xVpSS5xFEGp
    +/qHqAN00u/p9woXP2aCYPE7TpZfLI0n5Fav79QFhz59dIbfdtaLD/vB0e9bD1TF
    0lvkL0OJ3+X17/4HlzcNdiRczWfT1FeumVqTP78/8/M1oemPm9OSVS/k84KdIEPE
    uZ0MwRFqHLqnPJvyFsy6R1RaupNQLvslHG9FolfD05H5uHT+XR8y8X46BgN3sCp/
    xtT3hh/CvocW1dmhSlpl+OoVOqw782WndKB5llfzYsMbgD0zFsQUizzkv4UjTCRH
    wbkbFEeAhqU5odT/iOBO7sfVaB0my6Z2ZxsOLvMOFLnVG+kgfcSSOTCOgsoSSDOz
    Bv6fdNbWg93vpq+E6FEPzb6NYY2Z5A==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMaodgyLz1jOcQTOJ7SaKKaPRhm7Tf3S3DpKSgtGMcAVLYc90fOyBDVp7a
    ZIkJsY7rxXyBxqjaKg06ypjG7x8Qo=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 03a6f0f186cec9b9b109c30ec3ac459e04214d60a27c648de45487e7f282bcfa
    No: ecb357825cffd5b4b3c4cba9df35574ef3fbf5047a3207f7c749eec787403a2a
    Zoë: 932c3e27e238e922ee37a449e9d19cd3f8f5ade617bd8373ed4d78591008c8e1
    李: 350b5857f85232598e7ccc82b55c8b2d26f6458e6d78cee4a920b9f6f1954aa0
  snapshot: 7acbc8cf43e64c50c45358699bf046ee1e63d51d59f4c743385f475cbfebe817
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 0989d64002201d0c62af47de52b998854a0fdba3d1b2319fae3d28e7b852b795
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA0VFlE
    NXZTTWFQRzlmUGM1aHNrTm9ZS0ZYSjJ5TjZYQkhkOE9DMGN0eG1BCjJWZ2h5RUVK
    TW5HY0lTcmJuQkNuTUFseVU2SktPcTBrR3FTZ2FJZEdGdjgKLS0tIDNNQzBPenhk
    U2w1Q0NmYXhwL0JWKzFENmd4WE5wQ21LL2x6L0JVdGFDVGcKqffp5kA/nR8a8oUq
    T+0L9DtRFAze3GtmJ4ZlOKLqdWdbBREJQiltyNpjHL0TWz+ZLEulhlSWWXsswrjE
    0naiKHQHBWNyUq9vo0pRByRMB6jWApdIZawtsvryzb1xy4zkVdF6DMLzsZ1XtmR+
    q8Kt3uxjKrrkXg50SVdZq/G5IBtZ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBMVVNz
    VTlFeDU1RFJjdTlYTDZwQXhZNGJ3eWYrYjE1Y3pnZWc5QzhsUUFBClBoQlpFTEdI
    Uys4RTg1czJkS3BaME9RU0dhdzg3UWprWE50OGxvRVZTM3cKLS0tIEdGVXhQdHJT
    Nm4vK1hiTEZtRWEzWi80QlgzWVJhWkkrMnRML24waGlsV0EKgoFXaq485x3nMRKf
    HwBRxl/bqHKXbJ3O27byCTaUYhP58luQ6NO1uGPSY03MqV2bFQ3uS66o9X2N3deT
    C7VB3jBnzcmwfrdA37EADJc7Ei1OYyXExq8039ecZUZdbjuYMVeqVvDcMW58bXKd
    XOGvesyA6no2rKK/LAYGuM6lof0Uvl5xFzkxJ2G7MM9IfrsfBPF/XlCCcwIxJ5Wr
    cdNErzY5IlF2YjsZ+bHuTVrNLCjkedtQ1vmv62TWNN4NjSdIuckPHYTBtUTPl+Lg
    Ve7u
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyB6a3ZZ
    a2FUNTdwMmNoNHViWGsvbDhxeEFoVlRZTjdnVnErU0krNHhNK1RRCnZZRXJNNVFZ
    dGZkQzZGYk5oNmdoQmx1ekRrY00xR2w1eUpuQ0x2ejVZUE0KLS0tIDlOeWxLbjQ4
    cFFPcTU1OFU5QUEwM3lBVE4ySUphczgycUlyUnNXYyt0eUUKhDSTkPvKlinFDsvV
    kA1hc6L6Lfq53w1JOwlRiR4T7BpfPYdeMu/YIm9SlMXEnXy2zPqMGaLF6Jg5Inmt
    dEJRSYyYvdGOh92cN8TavDMcChUO37OMBqTDh/yt+ZPG3Rjl/CtUdjfT5LQW98Uh
    SKch39Oc/YEixKKkHFS+pLpDeNK7XYIcevN/gGZv1/m4vnni4CeAy74vB0nxkrO9
    vcS7DMlTvqd4Rd/h1cmUGoYmzc6qd2KrQZz7
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBWTkFQ
    dnhnSXZXT2hGZWtoSmlMdUNvNWw1eUtpVzdReGtpeGNTajV4V0RZCjZUc3RrQjl2
    UE0wMWJHdWg1V3hybVdWVXh5cGZlbXhWQ1J4WE9GMUo3aVUKLS0tIHFwdVZtQkZ3
    WkJiRzBRYWRoVE1VVVMxeVhtYXpkUnlWRDNFUkM2Y0VZYTAKZSGQ9cTLbaFuNiLP
    x0ZzTrGvjWIGInU+y4lxWjW3m0boutDWi7fqCLG4iJozbpvWuPeLC4Yw27Q4oxb6
    9UyDcsvloO3tzmJ010xeqUAYPmwJHVfMWoQoyvD7+EeZ+kyWa7a1UtYQuw8Pjfgc
    MASTK+XUdpbES67pX3tOcAsy3S7fjsfqdDBquBN2sw/wA4cpxbju
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBqWjZQ
  TGlSY25ZdmtzV1czTUtqRlJGQnV6eEEwN1p3QVcyNmJrV1lDZmgwCmY5cHRpTGhw
  NUdJYkdkVEJHeDJuaExqaTZjKzl5K0hjb1Z6a1BkR1MwVFEKLS0tIGVOSU5OY0I0
  aWI3cjMzUisyWWlFKzQwS2luRDZoLzlSRENLbWJGRGdqN2sKr5ix8P7CWuV0zhwg
  SyKXw28zrw5lS0vd1BGCtzLQ1lQ14hVb8dDfESPh1uwPbN5O8drNWvpJEMjgA/AU
  U7kghzESv9Vpuotf94kMBHfC8HvtdiJZV29zrEcbfqBMo0u3Suso9jrUQuPMfIi3
  CR7IJNMSkrBbSiUdZ4MlP81zOn+ZwmlkLxa45WkVcUQFXuOWtjv6k4wADQckjknL
  r/GA/41rzQww/xMzNcHyratUZ1IRK0K2WZgh7wbmd+zCmuSNccMWPu+BgVvIxDwf
  RQ3+AxtMIgvZIzMgTlxK7Vwz/ImG+lTWOIw7Jy0vYQXlltRLPeHFnZvqh4jZcRMq
  Mn9QnOaBT+UW/kEgLmVnA/dzxAiMpUsZNg7d717S739E8It1HGOfxalWZ9GmcS8K
  lLTVnUv5q/xvQSqTlvbI+RmVEkc0VUgv2Y3i1ICP0naN4MG596T0cJ/k/LSZqp/M
  hbzUDfTV+hGM29D7ZfoPzQOxCX6T0MgIWC+0WYyWujPaiHvTEBN0MYnRH3nviWMd
  Q+JLMk6HJyciVYL2YRyJO/D3HZ2KtM2menawIbL7sWGDiK5lN/UA5CGDXO0JbT7O
  OLXpBPv6IQT9qD6hJw6DwYsGgcSwLQaGc/bncbkP7zKYjnsE18u4OGanBuHt8toJ
  RWn6nwGhFJv45Xqx4MoB8/AjAl2+xYnkHaG2bYO2Y5nq+TkdlZzrOnw4ouqQ2eck
  Jty9gNb6RFgZhT3Rz6bkH+/AJkY2jv9Q7QbSYGsAHkowSNbKeJVXUxH6ZNF+kQhQ
  MfKn0OntcaULFfhxvRzHlB28ZETBxbJzPoKeBD+pSZhHwyDwiVfjhZQ3gIzOYjQ1
  OX+sUh4iB3DiuocsHXXe64yiD3oyAnudOFzSZqDNoWk8JQRh+UujpLN+OJLWPG61
  lmCSLJc8iLldZFQjh5bdPJRCPAAKXxd1BXxktIZti40sAZjfLH00Z1li2yzGpD5u
  4oRk/SARm34r1Ms3asnr1Y7PqXfhjWvfTpAXcw4rwjlrHartMSRv8kztds5C3k1c
  qbkYRcLF2f+SBiGBFKKXlqt2ZQ==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSBkYktC
    c2xHZWJESm4xS2pBRG9rVWJuaE5OeG1sYVkrcGt1bG55WHBaNG53ClVXSGZualBw
    S1pKYmZYeVg0QUE5RHk0eTJPM3VNNUhOYVVVeWsxSjVXd0kKLS0tIE1QeHVVd1Bx
    UFBFQ2l2QmtENkpXU3dGZU4rcGhpSk0yN0lBZ2RIU2h0WEEK4biWYw9dBqTeNP5K
    L7w0B0JDqbzGBfbSmlCUG5F4ozogJbIXyy440qK4S0QhkAyJDdaIOqT5beylKtBa
    MfIJKPN3Pvki94p45u7KcFzTbY+Sko9KIhkWZA95k2IJnDw83iVBiQzaVVp0a5C+
    gBKyF5csXw4YdeJN2droTUamCTDccb+kM2mxY0dQAD+oXIOTxE+Cg7h16hoG3qu+
    MWLvYn5jMLqqHagYFHGPpOSrtEUDDtv7cSSxu+MjtJPUrHQrTUpa3UlzySAgSda0
    bU+mYEH5mqhZ+fVIKhkE55z2UfJ81qebP/c0kiLw/gLkqJaeRMWMukbw/bv6MP40
    J4GrOBbXfTMXl/uuSWtprICw6INwylea7yVX9XmZffPHtgxrVnQADBLqJGHrQYEo
    3tN07g42+rjhaJst+HWEFdAvSlAWTxQd7pY84omuMhNESBVsECrVLR29Nst2012Z
    /MdCFHkxNsQXgWKsg+Vtu+7TEbGw7rvrdep5dNx9dWvYvv7/1jpWoBjF+UhL0tYo
    5X0968ojC43owJEbE6QYm6N5wf0yf1jEzMeo3qSz18pMJZSd5Aoxzy5SV1d5Ph2x
    ZSajJC9TOWV9tBJAV+wfZQdFgkz/yByGftiBfcZs6xBrFCUNXSDoc0mPsZZJOetB
    z6kcFv0J1gli1GjgYZjiTerkqvGibHkzNSnnlEx8uVlXtnF/RGXFjBROnxsDr4mS
    M++cbe9WiN/0fD3SfTWmx/HFowctbvmjB6JeHyoh4vI8PEOFXle/IX0ZMDaeYBZ6
    vcfXAjoHL10ZOhNBQntQK2RQcy7dqEH/dD2Oj7++i4mgmRi00aAE0I7vTrMNMjby
    zNuU3WHaV7NIk3ZTGWT5jAAXL5kvTxsA3tXnF45Ob62D9EjsQZUxe7sFdyh/VHik
    qkrtykpUYqT6HtCsvAp/lp40EFz24c/TYH2E6+3cstdQcrwhCN4bBhmk+MFfMAFy
    NgXfA/h2JK3Qm7w16kLparZXPECP8D39NC2SuTHYlaxnX2KhyLUid7LIRG7rxRbV
    o/vyfjqMnBihkllBbD0cPRgK8x6CJx7JTEN/LzltICeSQ5MUo4iujVOLINIM10KH
    denZLz/5X2JtIgkss7rdvk/a1LknYQAgQmqUPU4KPWVt1d8LeuVte+Ypai8WSHXD
    Mbo2F3wdILQxQeq8acP8/QpYTjya0qjF87KrWtiq6RFgt1SsByKhYgD/l5vNyJkS
    +HO7bhXs4+Nn8IYAqq1609wZReT2yk4NiohQW8rToTk0ofC+LhyPIjUldvOcvSyv
    4tdErPTwVP2wBq12qM1ONGrH9S2i98jRxBN7WuE1xxI77nm/gg+8jrTd3Xw8tYaM
    yXe7MU/akF0vatKqczJNXQ7pI9mSwue4P5Ffm8PN7RMmiijYO21U4l4OV893i7XS
    KlHHArs1YOmskIPDYb4KuaMGQYdnsIBW7zyI8gGxzbgiXkgLuxGO8cfXGA0Bh9Va
    yCS+YL+ZttiAAm1P/pi0aejV0zy3HUJlWNau25tQKXAhEyUSrKTNi6759eyVDnj7
    OKhrH4E/IUWhxk86fk+FEq9/KFzo
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDf/UCPXj1GrDsY+/9VJy6Q5DX05K27UUznF4hmCL8p3w5nQ5yTOhFnCBc
  oc7HnPOfJcaUSn1Qx0jdjCxUEMBQ0=
  -----END SSH SIGNATURE-----
