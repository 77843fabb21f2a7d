pbem: turn
format: 2
number: 30
time: 2027-03-02T08:00:00Z
round: 1
events:
- {event: queue-fired, seat: 李}
- {event: put-forward, seat: 李, cards: [8D], no_play: no}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 6, Zoë: 6, 李: 4}
  played: 3
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [8D], no_play: no, turn: 30, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 84
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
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
  due: 2027-03-04T08:00:00Z
  id: 587eaae57e6b1e994237d18e789350d2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T03:00:00Z
  id: 4b1d7b0a5873410180c4078665edbc3a
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 0113f81911baf195fe1217ec3ac68c40
rounds:
- {round: 1, leader: Ada, turn: 30, queues: {No: {turn: 15}}}
- round: 2
  leader: No
  turn: 28
  hash: ddf8af92a97e2f4a781d84a135d429cd6e4b68732f7c761e513171ee580b910f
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
previous: b14c15c64ef11cadd57c4db8dd21930a6dd70a1a1344fe34ecf9261824fb635b
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 29
    hash: b14c15c64ef11cadd57c4db8dd21930a6dd70a1a1344fe34ecf9261824fb635b
  action: {do: run-queue, seat: 李, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKM2mqH5WYgMEKNInSFZAgpjUI/jTfTy44Sytg8NdPOwOF/w5fUjIyBN1N
    W6xSWcYzDf7rtjsN9jtvX2dKfUEQA=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 6c0d0b98ba1f06150bac8d4e48416acb1b64ea54b66417c3ed700c50bdd55979
    No: 02a33191cafe7daabe7ad7350eb3b765dba817f24745e7c667a7d78e84247457
    Zoë: e1769aa2b99be6bde8beaa845f8cef7a50d115b888764a9b9dfd18f046cedbb1
    李: 90f43aa823d3da4ff7f9dffcbf116fc51bc48f84b9832606bd9773f87303212e
  snapshot: 7cd0fc66d07afa12414c4c99670f8bc7e8895ea1aaacda0cbfdd0db6f124d16e
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBCUDFt
    dUhGbXZDTU9kQTRTUGZFNjM3NisxOHM5SHYvWDhuQUZLWjZGUmtrCmo0TmlTWjVw
    VXZzRzJtdGEyYTFIODdtcnF1bktibE43aS8xZDExVlNGbHMKLS0tIGtjQzh3WlBu
    bmtLbEp0eG5MTjZvNXFKVFpPRXp2UTBVaEc2bjR0cERUUWsK1hRYc1GDpY4XBDyZ
    Ml++ncD393yU976R/W1e3A/h/M1zmNl8WRI8P0z76SCQrq3bwkk9SfpHRPmztWS0
    2c7FuxitzPtPvfI+yM63IgAdjAOTsPoBw2IOQ/I8VeWZJ3NdJN08bX1ewg2SKr3b
    gSnAYVJI2BahaPlnDqdolG8FKlM5
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBSWUFR
    R3c5M2ZjQVFmR2wvZ010eDlPNmo1RUdHVmRXbzMzcmswc2lrR0ZVCmRHMVI0akJW
    VnovOXl5RTNlM2pnWTRiV25wSlczMUw0Z2ZaTmViRXNubWsKLS0tIFdYYXNXNG5Q
    ZVlQRS91bThLTTd4eDVIcmpvaCtNUjRFellISDYrRFJPZFUKJ5SBcQTti+npy/W6
    lIFE3L90khqOTVxYIBeTzBX42UtQg4XXTJ//IDfYCUsdJLwNvGiE/2+gFZGuAZyq
    Ee9mhLodDdqujG5R7xy9fuoRdsmN/X9fXCoz/sRHbdaifkw5ADdUqpRCPMexuAxy
    Cigqjzj79dCpKDUwkGtoNr337sZIRZR3oEu5ptNRejXM4xthpwwp0PC8MjuKTEeF
    nuLhTLqUXvMP
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBTcFZp
    bzBHNTQrb1M2QnhIUHdNZnVlZU9xL2w1Vng4cTBBRUQ4VkF4MXc4CjJnUzREcmJH
    akg5VUlTazEwZEorSHdpOWNzSkx5SWFWRDRIOHVBR1ZrcFkKLS0tIDNTMFNxckRW
    M2Y1UmFBdWs0L1NZYmlXTGx3b1lZcDl6eUZiZUFtVFVuVlUK33Bon4SCJX4DupGC
    lQfVfT8QKbo/R9sszMZw2A+yb7/P/wlJpLYxjBCJrsST+bznORhxUc3Jmh3y8Lhl
    YKFEf1C/xm5EciDPBFp+2SqSZb7zqUxF6LioU0KhEVi9JynJ8G3XHg3wVS0SqFTd
    8XmkuBrs1D4IM8xUikWvF/qU5hTkoA3nWwYHzPXfP6aP51EUx8FObt7HpT4bPrMJ
    lNvqrxkpg8hW
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBPelph
    a2cvenVnTkJtM1pnTVRIdTNmdytyMDdyU3I4bGU0d2YxSm83SENvCjRTSmdadkpS
    MmRhV1Jhb3dlSFB3SnV3K2NuQnhhN3hYTFVEa1VkVFkydFUKLS0tIERCSHdnKzd0
    dDNtNEdkTzgxV2dybVZFQXVKbzhtNi9jYTFIU3BuMyt4QTgKTXCgsfPuzfYalYIU
    2ZeOTUI3liGI7DLT1wKEvVuJxm8VhnxR//Vhs5g+N3Oy8u3MwOe6z4au4OF9deaP
    fVYdRU/pMKde0IOppPxlTewdV86SYJZKYiiALs5ZvAknirD1G5sRqKaSv8KAkd+7
    pkYj4B7eEqEL29ebWv0sXm+tQmnAlvqYxDXxrm2UVBIzVu3xIGqpaeM5qfkD
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBSLzNB
  M2gwYklGV0tPZDR4TG9oZGxoWWZ1Y2tCSWFZU0s3RUl1VHZBM2lFCmpmVkpBdFl6
  ditteDF2VGYrYXBkSnp6RGtVeDd6elNwVFNLYnQ0cmtFTW8KLS0tIGF2T1hyVG1l
  djZmbFh4Tm1LU3FxUFpPQTNmYTVDc2RaLzY3dmFWSjh4MFkKYbuuecGt+CNBSE9O
  VlyOcejHqqU0hlmxQUIA8xzJ49wuNPCJ17R+D/B4YZdAbYeNrjx8ibbgghUKvvfc
  YLfWMlXZU1akTnWGe1j0byKs/w9+mj0ejSEfY9Xcii9SorBktlbLjBglYdtg4I5q
  tfAOVEztoLaDzcN3Bc2ulgEjtXErkfSvdkdVvZv76pc24oYH4KrH6xyY/eMfC82z
  YALhJStQs5x8B0+U4EvddTIjzVTuM9vtProoX4xKrPlQQYQCS2lCUU9QE1KzaQKm
  JTT9g+uSM15LxZUA3W8/1ESe3eNPI9pjKdXcD73CwbS0HDnGgK5BEYchy4goMd5V
  N7pNZU6tJkXnfJDkLxvf9kGknblIHgfnxiDXqhU1c4P0acJmBIn5pmTuWijeIewy
  QMWvSGkhBFp9yIeZgHGPZW7/nekoNz1EjTO7B0y0JAuGMEHPG18jxKtBIqBNyvTA
  MdHCA0eDTxm4MuvjfrJgAxDw88FccOyy2qmLFByij9pOMzmWGXdLzx5P2r/0A+3q
  tfvmWPtzyPtBHqfTHhugJb4XGFS5vsh0ud2r6Clp2if8MsP3moyoLPgrGxMidbXZ
  Gdh6JQKX84/wc5lGVBhThapXLSApj52VAZwsazKwMj28KZvaPoOoSibPHcWvu8CI
  X6rfSOi2eaA4FyWOmABsA1svwhzEY3ze2i4btZCTNlmHVuUaD31dUrYX2SssW9hg
  2M9SMpwoCCIQeNooSxX7dIT5XjsQnRnWb5G5U5N7wrrZFaVN6a7efTGjB6jO375X
  ppzysev+gL31YxhLzTHNL+6XLikRa6/KTd9zkDJ1GWNSGdmdZl1QcWuTlMakOfqD
  SqhSQN3IUCPiy7QXc71QSJnFr/lm/wq8PtnDVur0sp2o0W7ukFYZAea2FtZdeh9D
  qYpR/eOh992EOdVR+qHlQunKgvFwM5Tc3NdymLbYijOPI2fHLbyXsbOnxWw/heFn
  RJBSRIVesetcsn3i2nnv7IqOB94Q3M6ouGo0iGl21fL5oQ5if0NPweK7Ne6k9pmX
  PxUG+YoheRPt6Lftw7tGEcRu3J5K09Kj4Bn8QV5WU8TmYmZTF27cdyTHoj1saOii
  +w==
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
  ZDI1NTE5AAAAQFlw6CNeZZYseCGMhDI6iM79YprP6tHp4Io0hxmp4uSnbZLvfHxIX22iW+
  BiZ7COUzCevby801kWKjkDFL6hWQM=
  -----END SSH SIGNATURE-----
