pbem: turn
format: 2
number: 12
time: 2027-03-01T22:00:00Z
round: 1
events: []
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
- {round: 1, leader: Ada, turn: 12}
- round: 2
  leader: No
  turn: 9
  hash: b4321b33444edaa1923b91d52dcc29f0074dea25529a253dd5b8f1ecdd7cc384
  behind: seats
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1}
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
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: d0d5ed0c35abf0b48226affc1a1feb63ad721ae847831fcf62fd62b58a86e224
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 11
    hash: d0d5ed0c35abf0b48226affc1a1feb63ad721ae847831fcf62fd62b58a86e224
  action: {do: update-round, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEXU7FuyYUZ6oldf+hW1LpW8SU7YPCFdmfXYqcJhs50s5SqWiGjgHKJUtJ
    Rs8M02OhM/e9k8U2pEOR7H6541EwU=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: f17929a8b8c1620c980b3d5f3f3ae1c2e2d194b4d80d5921ca145b977f40049f
    No: 28e5388859588fde51b72e89e80bc2f96f14948f5fe53d31b7ad35ababa63926
    Zoë: 313adcbb108e8dbf796825c172c6d1116d97ce39f17a8d62936f1d4b548f0b36
    李: fd0065b070001ab9f41eb20f283a59772fdba2eb75629a32503f8f4351272861
  snapshot: 6d143378a4fdd6260ade33cff267ce99962f6e1026ee3661f6e78edd6877c548
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBWV0ov
    T25oMWJXbURaL3AzMVFObnpQQk5Bc1c4YkRCR0tWWXVYaWdJMkJBCjM5U0NtZzVq
    aUJkUnYyYmdPTjRmUDJPYzEyVGRyNmxhbUdZVDRRZzdxakUKLS0tICtuMzdNcGda
    NGdoNVp5NVlRTndwL0N4Mjlzd3pLYkFoVHpTMkp3LzRUbkEK4CMrdwFMU1z0gyYm
    n5O53Ma+Qor3qcXzzXmhTKMlmWmN/1tYW76VK5OwY6X7OuRD2EdgMil++tSPIBCK
    /nOv1karz0lySvTvCZPO5Cb4bI8pwJuKiXbcxk18XhiHAz3gwqRkX+x6/OKpziaD
    oaCjnrxT+UUmOraPlnHZ7dJFH/ZH
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAwa3Bx
    MXBOTlhNejlDRFhYRE45c20xdUtwMndpa3hYRjJKSURkSlZjYlNRCnhzM25vS0JH
    WUNxdC92Wm9OQjZpUHV2Qk1qNncrcklpVzdxeUplN1l1c2cKLS0tIGh5OURZSlh0
    TFhCMGNkRGh4R29aUUlVTVl5SHhzN3pmZCtkdHBZRlhkcmMKcZ+BfBaYn57NV1F6
    cg7jYjkMgUIzC9FuRZwD9tTS8quZ8asRcxNEFFWmiRL6X3M/ceCOMiFwduQz5D9h
    u+UeVUhJuz5CR7gQNH4MfpTyiWcrGWWBFcfwmaz/t1rGGG+cVU9gT7q66HSqFRKN
    0rRlyywR8AAUUgoFVEU9ZFnddfckBjK/Heo/d2JsF8rfMf5vlJAfjTJVwD3K
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBmWmkv
    ekw4Mjk2Yi9xY3dwZS83S2Q4QmRibklVejBCT1VBMUNzWURDc2k4CnJqSmxMMWEx
    SDkrMlJwRkpORy9tcFY5OWJSK05wdkYrQ09CcTVpMm9KaVkKLS0tIHU0WHFTYWVB
    RGpOTXczT2NjQUhpbGRyazd1dTJjSE5VRzJJRHBGOGdxYkEKaEpsq9IF0cPLz7yk
    S0PMv0L8xbM4CBZK8hF2JBp+ST0COdYTmTl/Xhi796qSIWzrPfOq/YEj/Jz2Q8mK
    7QvWNb8K0Bn9s7aYzUtLCDqhr3NzF+ygNjpzHa+uVBAownLO21Tpxv9Xq3XQsBjs
    biV7rWJpIeaLpWUTB012TK00kxfV8J4cuVuu2PWkXoMDr9mZeKvHl5tURixj9X2q
    GmXx
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBPNjdn
    SFRLbDF0b2JRa1FJUVpMODV4WjMzSE5tZWJSOHgwYUNhdDRjVVdrCkdHRERXQy9V
    RVAvQWNubTV5bytxRnhITGNUL0hnakkrcUVka2NYYUk5NkkKLS0tIEdhKzd1RW1E
    RG5DOWpKamZjM3FtUnZHQzJSdHgwQWh2OHNONG9LWmhKZkEKOgQGMMxMN1l7vRWm
    LGxi3ZYT2ZrSQouxQ7e1clYDSdgwUtHs7XSQH2/KoDVj3Wi6JlnjyEvRsnoHhI1q
    ZEwJkhGNe8MP0QnOlwJDX4IGnridwsE8apIWhFV3qck8AW8uwdfVDygLx5wNAHoO
    FOdKDg6iEwGH48qEHtw5/JG4o8UE79g2Id5JbB7zmGRrLS8BeZlto7bCXnzY90u8
    SfY9
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBQWmdn
  SmRhZFZERHZPdkFuOUYySkdMd1h1NnhiTVplTzYxMW5lWWNFRGdZCmxTL1FzRElp
  OXYvbjBGMDhtQWFmOTZpRzJmNjREcDQrdDFtc2JaOUxvN2MKLS0tIG54OGZWUkJ2
  OWVQQWpsekliWVRMRjN1RzhOK20vNDlmTmF6RXQ1VktYRzQKfTwOjbFctvZlOJrE
  GRiAFv2JPt3ImlFAtx09MpAqfkV/4RTyLR1w3hC7p0Sa8gDYSIj8A1Gkj4QVRSWp
  N83kv9dlVCOo/EKzn/bd/UtdRECORjVZ2vYxCU6OMJR1vmKKyCJ6BHmpYPjy1psJ
  QkcvJ4v5E1p1A5evgxIro5Nvg+5SXdwv9/NCrMKFoB/XuOnYwyJtJhsoU40xAGQe
  QxqFcXhl9C0xbJHPrrU3RV0cwfVNN7pu9jWLFv0n6vvILTksKrfWew4wmITfUVh2
  iO4HHgxt/ATgCh140yOQBhUQEcAHOS+KcxNcZ1uTzgtrhd93flmF9oMruoxfbZ1w
  gdy4XrxYinSPJW1N5l8F46BWQPlSE3fckKuZzOQp7DM0bTLq5hZUDTGnYGmQasxb
  gBs0/Lt97IpiWigUJUawBl8sKLT/pLnQhfVMRmohao90zy9B3oUJxj4TqTf8mRk8
  1+TDV9V4J5DvyqkPTUbAjoMfEzRUtPRAq5I1saymp0FjepINVZTjRCphrPl4Nf1T
  soFQoo1ym2jspzFu23hWzZHuprGnAjCfvC7Z8KS+yqeFq6PdQ+BIoYKcxotWi8kd
  izB7f4V8P9P08TPo+xJuXQM9PcXsks9fPG59ZjZx3soeSmKlgkhpdK2dHZewxrn+
  5CiP8yB3i5DTsqufcI+maw6n0FQdj7tnwHPDqx2QRGH6YMfW15mu3sJLhjCnj+cl
  iBtUMVJSBBGf+TOSqdY+MHHT7CjUhP+20Xojw8U/bdCe/t8l6ZURjuK0m6TDNUDf
  kw78zHgDMkxazcBo2ochEfz2ls4vEJe6uVehD2SzGVoOBJlCpN+awLajPPp/zhs/
  71g8V5dKYQKPxJ8H4JogLBV4Oa16sWLPZcrC7eMw4llt/KzDlPpknXav62n3/ElL
  dW4ixmXOgCp/kYFhFRVRzQhHv7kUqlo5eFnTnYfw/+0HQ37PAbWbLJpv8sPRX4GQ
  Rux/VyyFEVNfIek4N3pFf6IiYdlsRq36cjmyLydhd/4jMT1XY4tXgQiZOgOrRD2T
  NPy+SRjwcBOAv/QdT8HH54fPt+GZEYr10g31pyuTaPDT3hgZqwFxYrZ9jVVNbe1V
  5rO2vH8bykxdhX5jfg==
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
  ZDI1NTE5AAAAQP7vrh8ijosjNh9rYBGmgAR88x/Q17a7FSmmBICw/RyfRkYUqEcoy/s6JB
  jK24DiB56JamOhtCm5MaWXj1OzEg8=
  -----END SSH SIGNATURE-----
