pbem: turn
format: 2
number: 66
time: 2027-03-08T06:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no}
- {event: called, seat: Ada, right: yes, by_hypothesis: yes}
- {event: played, seat: Zoë, cards: [10H], right: yes, waited: yes}
table:
  god: No
  prophet: Ada
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H]
  hands: {Zoë: 8, 李: 8, Ada: 7}
  played: 15
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李, Ada]
  prophet_began: 14
  hypothesis_stands: yes
  hypothesisers: [Zoë, 李, Ada]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: 李, cards: [JC], right: no}
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
  - {seat: Ada, cards: [QS], right: no}
  - {seat: Zoë, cards: [9C], right: yes}
  - {seat: 李, cards: [7C], right: yes}
  - {seat: Ada, cards: [9H], right: yes}
  - {seat: Zoë, cards: [10H], right: yes}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-10T18:00:00Z
  id: be2d4a6e49e68ac055f9420fc61bba2c
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 05875acbbea019dcdca613fb45c58830
rounds:
- {round: 2, leader: No, turn: 66}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: cd854945242d061e3276a37fe051e1d1e84b39711a5129367d340b6b7368be1d
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: cc5429f248efc158f43351ba4f91514a
  counter: 1
  seen:
    turn: 65
    hash: cd854945242d061e3276a37fe051e1d1e84b39711a5129367d340b6b7368be1d
  round: 2
  digest: 74b8c83a28662e58f51bb4a47415db458e65999a0d124ecc5c21fc22b7850e79
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB0bEhR
    dENMU2ZqZlpHNFhlK25xdStodmc4QW1BTy9EYWNRZVFhZ1J1N1ZRCmRWeTFKM1dW
    SHFGWWRaZ1p3WGloenJlMjljZm9XNXFpSmhOSUhYWU1sZ2MKLS0tIFpCdlZnZUNG
    RkJQNmEwb3pVNlVxTUpQMEVXRnZMS2psT0RFek9HYTNlSzgKIxQdcencz9t6yR1D
    kbjGEXJj/noSn/OBRFZL/kVGQfy3L//ba87iaRncxbCVQIBjFiidfoPNCXvUy5Eq
    27tlqLd4T0vhOYZJ2/RudUcT8cc7FOYqxGju/TjD24wHahxTBhnzzD81SAxIcxjl
    mJ4oybFW/pwuCL8gUa/7UD+qpDASbcD0dlOsKIecw9sPMSFoQ2X8+GW7RzgdTbw/
    ZuA+wLub59UNbH6YRFat/kjwaZ8DiLTw8Dqx/Qs+2qktvwosiRuz8yj4kYoy7CYn
    Who6ihc/VrZdvYUb1PzkypL2v3mFheNgQwba2emtE4ggklWH3qugwdD04W7Y/KWT
    NzdARO2HIPcFCut59v8hLkMG8DXI8JZPvmVtjaQfCMmFRGo8KCMKJahslzcA7xjo
    7hrvc5oYZHtEmXsXBf2/mwNHwXbNuaUUG8h5raDKvWqjuuJpyXnKbc/0DTj/EVjs
    5BCcXDnnfC+EBldWH1k4qA0R5CEzNamYV/L/FM/rPaZ7hmmEAzvpXTHQKDveDPR3
    upfYXspg64EdZ1xqJUHtCUKBZKLYljw07pdZpfN8LZ11pyCLI2jX1ze7B4IAWrgM
    cnbLJGV1gNe5ir7min8/L0WSMV3x9bJqzKkz5AyGhH3PufWUW3kbMgYebEzHoyzs
    n7PshcOkuUzhG0P1RLBWqaU9Icso4XIsF+IemqHfHWnnA3OeeIr30Urr9XS0taha
    TvyEjqUBVyJVo2CFq9bzhC0r9N13esJzapt8jvMmcnjtPqGFOOMWbff84M761w3y
    EqLbvwKoKndVjyfji29oZjeoLv9LRfU0Dmc7nZh/ZKkd4Q5c79EOXMgAcZiwElfo
    TU0U0jQmIBhmx12gxAopBos/XZuL/nMEcGegWzw+lbVqNyh6dLaXemktTmXCxOnx
    4SekkeayL2/cwJE6CkQX0AMMk/T4p5nTUDNo1Smp/PWfIwjyW0uqDD+2u6nzYDhG
    crKLPm7QvX2uqQegYztXEaF5lYVjMGyMs/V6fz3ZUN5Qg+o9VILAb5ynI00Sdl9M
    YuZPZAlDWsVcAA9ZgB89XJtPh5us0JFR6T5BCKsjgxrzTw10bGLGmwE64CJLt8UF
    48J5f/VVadqLS39UpG4m7aq+UJK9x+RVd4VHXWQQCbk7a76PkwcksNCZCiuTIQaH
    nhkvR7UuswppMmSvVjdMVSm19+lkKmFln5MtkE/hnztd5G7jPCxJ18O3UmfedqA9
    GzUOzQv9pWF2XQHvDkpBMLEPZu1QG0d4zI+welMFWnsgVqGXaYVg8URVo8SPyOWu
    V5OTZCzmPBYmRMT+8jJKTgDBkYPeDVpykVFoM5XD+IkhgEB4beuUugTNuEQKp/0X
    TzZPQ1m7a6VO3f3KAk2iJ03HQT/OzlbBzjeGKiv/t5vteKLUljVWdiAYYUq9sZii
    6XDhd5Q4XQFqYyjJQhhcmjIKQVIYKyinLnTfp86hHETj0/UOTah87dk2VHTL/XYm
    rxtoR6/lDn/mK4HWE37ZbyTHE6+XIqHxkRUhJL/+UBuPNsx4H1kAUda4+hX8QjRJ
    EgmbQb+qk5HGwbSMDqDHYG7kB9unE15Vk79dey1Jt6PLoqI3CV023GIcF0cueVhT
    a0p4LZChC2FEGGirorcR7MesMxrIaHIw5YNejd49y4S/6qQ5Jw9pHievh/6Yh8d7
    iU6kEmdkOabfr/NxEJKS382yeM7k7PPvCgO8OapN6gluuSIwrxE=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDuSEOIwokHOHiIrNdm8Gx6DvF/1WULGPiba81a9cbAnPNAsLfSBnTcoWV
    QqZcI/k9b4pngJHpiN6qUvAGBVWwk=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 6f13611dfaec7e8088af0096426269d2a26219a6e961842daf15a5826644cb36
    No: afda74ce28b8b84edbd82ecb2134b58f6db74ca140532eb9300b1219b5061e70
    Zoë: fb42ea75d4bc2bf48031a1238887415f08a6d96722db9386ad9b904c118e4cb1
    李: 8c1d5da152885e948d54c11b8634e0babd4dc0c76f49e87d08c0e1e8297bbc58
  snapshot: 4368e99e8695ca50c4b8061322e51583440f93b69e89b677ed7799f2243e9552
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB5MlY2
    UDRJL2RIZW04QlhwS3NUSTg3bGZ1RE5vSjFNbmVPaWVHTGk4NndvCnJqSE43dXd4
    Z1VXK2t5ZHVUK3FFWUxpZWw5R3FST0ZScitJVFI2MldIbVkKLS0tIGZiWkI4QitR
    U0FGWkhmNmJ5WktrakRGUnZPL2VoZG5sT043RGEzbHoxeWsK6Zd73YSI86Z5YPTu
    RYTCEnXCx1zh3/86eOt1WsKfXXnMyraF9XL3HV+uy5+nAal8yt4TKgileZbGbklj
    9FfTHQgzXwkLs9WQ/EEpycfEdtvtOhxoBHjIbOjqpl9wPKRsLMbfQaNgDGKDHHFt
    5juCNgr4jN0iGZNNyvC8gp59nJCjdwmyd8HMGrURuisVGNNLScuYSoBBCeCkSq8y
    lDvaxsD0AFYmDLEFfcWpvEXP+EoZRCNbifArKGUl+4awlQ+zlZ5oXwejYo9z58eB
    /nLUq9Y+EwwJDqBJqHK+0/kJoAxEZh45vf5blonSYCse6182iRRMbESVhBXqc9KH
    NYE7YaqPpEBO1G3vnN50OPUsfhRg37FlMmiT5uk8rYQCR1Zf5sb8U3Dm9wHQtDvc
    cG/y1ODMLizrkwhPzuPeXqFtmhATFosiofky6hCPaMXSQf+0EJfje2JWH7A1/8jK
    kQMe17TIhhooY/q2ivsJYWNCoqhpaPTWJ3hhWRqJPoea8hJIxDw/eJiLthenJckv
    o3PUPTrF8SGbsxt3uhP6Ks9IuMklD2Dbcx47hD7WMTV+zU+9Ee3rmdKCRG+J8EsW
    snO6s6ugjMdutCnYDZPePNKmZ78664LiIXbvVgAHkGOMxSwsQBVegAufUOVPzODR
    hK08GnFPNKhvrk2SunEAKMOd11KWVN4Z7sPtSx6YeAuz9epV7N+gfJtEPuEfzMvp
    YBOa1wOvpGchgVNOeVOxcaajgsZiz0m+aGY08F2h+vGIMRq1vrVBMN8/atA+vOsV
    8K/kMGC4gfWJgGU8dF4FydZUDzwEEiwCYB0uC5WRLfJcrqkxkxGNE8YmrbIgODQH
    DUhGxPr7R/ZT1wj2L/nPZihsK+azwnGZRmhJFYOrmZrRQI4Fhf421WRuPeJmV8p4
    qtCFvlIpyxKnipMxW2wzn7J8ueAM95cMVJ4mP2CMQhFLyex9O8gndfW4z1+OmJjJ
    yVgxklQV+LKoBsPEO2TWF46DtwE4jF5LxIk7B32liSqtxzlB3DgXoPej/F0sn+yA
    0mLZte0ww4JSkkNo2zBTwE+nuDtYWiB3xBWJOdVOMZuPkE4bnr2OD446oHPzurHG
    Zc0NmrhA3YDtm0K4oufDUPVliv8g/djGEGo72i0zykONEJ6ra/oD4XnRapcNKQm/
    pUcNrGTaO5Ublz8HAU6faEEVIpwFvfgfk8QB9SW6mR3NIhaJVtgb8dWTQhuUYEDf
    LJ2q8koZdxEpjwajphslwmK+4ZFLcnXJWIjuzC4karu4su23ZxMs76jOSVemWHXh
    JAkH+0u3J7/GIQFlvQQlnpV/FYL/Il3iHO89/TkY4D8kxI4AkVVJ8wTyMfGiO5aX
    4ya0zfNAKUSjwJUDUoeLIvay0Ei4qcO6IuRTEI5GIPJV4Gv/M4df9MxFsqRKjXo6
    Kaae9iDquWj5SEMS1XeeGW2uGRSTGJeMhyppkjhfhffk6CaQQmbEUZC2FoKFWVcq
    BZq08a1Uhi5WDAI3BF1/eENkw7m54lBtTh6+EsSyYNq+N9PANIXQMJvMKhbu3xIr
    FjYnlwvbsoGCvli04AM22umdDDsxD12W/PED0ftBlQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB2OG1m
    ZDFheU9INkM2aVJ1K1psSHVsOFJJbGkybUplSGplOXlUL3JRNmhzCkRXR2oxR0l3
    ZGF4dkx0UXk3eVZ1S3R0VWFKNjIyY3NWRGFDMHh0MiszOW8KLS0tIHRyZlNIZ21l
    RVhSUlV2S3VmZ1grU2lPanhEZ2o2T1dZOVhFSndib0xrMU0KGiWESpOsIoIv9Dno
    9yppbb4zEXhHpKEXfK5S70onjh7d28hqedZEi7rMyMq1pyceoGBg+QBifmo85IPE
    AJENciSs1pjfSLZqcmYqQcRBk+asuNo7yzMKv0/4V1VzM84+UHE+Bozac4a/kV3L
    5PL5dqS0rFjOPv0+Y6Y5MUVRypxgs3pV2kp51+muRzMOXpIkogNHtP6CVlle00iA
    ZSzaDfOckV0aIpDAnKU9L8mQgAqGvAXXNaCaaQ7kwcLPDk5HahJOpWQRMdc5ieVr
    wP1eU+p8FXESb0f8QGKjiddplgbCxnqHgYdGTgSV5zvhHzy7AKIp95nmbkPPk/v6
    AxKOD54mP6I/piX1GG3kry/mbZXYI6MaPpfvdGJIMQoH/k6ETv6XnGOmFrmpFmKn
    LkHGq/4nmaH2plnrRZ7WaJsw+822t7vJGfwlwp4l2ZZXpSXCbeVQ2x0TfFbFC8sL
    9kBBSRZT5Enmuy1r+7rCyfjT17Dgzw3pijy/mTiXDdSm1gpQSZmCwo2dDYmmI1mI
    hJ1yOHEg+rb6Xpcem8eFAW64KWOe6u9GNjbX2GAuvJtQLBDyULIfH3HjnfeV+x/P
    wMGYi7peLrbnEK79m9yelfxGKIFKXiSSV33+Es1rGeF3ZnHLauOd7YN8tlnzt7hD
    uwFq3pcbIMJgW62n1wpuBZCxe8RbVer/t4fkCplQtHafkimJTqBFi1WDDb8rn1Xq
    T7QO5jab3J/8IQNv+aj6MJj7p+QJ4OtUOLJsfKz5BHKhSu2o5sgnTeJU9A2cJDRJ
    11bCpVmHtulUGLbCoCr3x0UZ1CjJwcigsQ0cANqKSALcdQY/xAIqkBB/ssC8mOT0
    uPCyJK6xO00PaXMQdY8xa3+UvGZRox371olZ+US+2kQY8vyPIPU/1V1Ve+f+xTaG
    jyGSPWuVagYa3PhXzu3OOC8dLYKZ2qr7sl6ckUO/mVzv3Mtqayh5whVsMvl1J1W2
    UNhxs7BzxLJyaxuRwYGHCcoxGScWpImiJOIdSZx343BfqctALNvdvPDxOrqDeb5d
    MnjX2/g5MKq+wwvJrAFWC7xo/3Ra+bCAnXyrmOoY+R+mgwIUfiIWekrBvDtOOjtB
    1rLkItlybuS9X+Avzm8OG/ldvrCR8cPDgPvWyfYw/tFvmCz+WW00giID0//XXxnL
    IfSEcHHL7ZWTcLsBASRTBhcjdMWRLHI1YkWdveme066XJAcI3O6saT8PicsKiKbv
    1c/HAxI4vTV3pEMbLBCgteBB3OAGTQyHts3PRy6fhvhJapVysaDyHWbx+ueOodKY
    CaKn4tIaSMHPJ/wgUsSqV6kMNKt8Il3ql5YFV5EeIPt6ztabA8GZTmgDWYlRDIs1
    oNdjMOpGVrwx1LI5VGOPTiQpexehk1L0VPrJb/lkFmQqJXS4SN5DjMQKOgf9jgmY
    kgNQUFSrzc92GBMqNO8wW0p6mfzdfuC0C5SrtmFbm1rK6rdqvxQirl6ywg3Yp2GK
    aAhayGOSEl5okzbOYEdJoNR1FJiHKDv1RAoZQKReHyADSUb7Qw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBZQXlE
    eW1tbWdhV242Mng1bk9yWHE3VmJpbE5rYjZQRWh3R2xlMExEdURzClkzN2ZEaXVu
    Uko4Uk90by9WRHM4d0NKL2MycVNlUWtnZ1hYT05LM0xBNVEKLS0tIEtQeDN2bVkw
    eWNQVnRsZ2NPWWpRYmh5a0ROMEZQeTc2SkhzL0g5VUw2SmMKEmBXOEcfLGHj4fsC
    KUuO2w/qaSmTY8VHvoD+tLs/qeacGUNh/Jfwn0pUBo5ZVXXlYCGTF0bt43oWelWD
    OF1P+xuqiMAEzF7oLQI+C3auZvHggZkyv+yF1HHj5PylyvBLE1lst74UqP012/vf
    RgqBxOl4PCI7pdg8vRa/LIFJ/mKhL9VYYEdJzLwHLrXqOWyWWowxy8UrDG6HB7PA
    JLZkU7XmsW1xF0hqsDdIARaYseKv
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBJQjZl
    c3FTWmlseHBTa25yUWNtb0VwTms4YlNsRVdBQWN0ckI4b0ZuVEYwCmkzNWpSTjJx
    YWhtSlRiZ0V4cDhLOWJGTWh4eXUzd3NWQ0l3UEl2VE43SnMKLS0tIDVWbFRwVktJ
    dHk1UnlxLzIwa0RJdi9EZHViMzN3RmkvR085dytPY0VKTG8KINdZloJBRWeJKVkG
    AfwNuWnPf8qh8ueKHwWsoadFW62KpeWlnVUHe0BIFPnejxL7xGQdYgmMwImKr7HZ
    GRcso+mV22q+arhfgcA8aO905neccQAQPBj6TND5OiEGuYlndaB+uZ0LumQ9h955
    Y5TUrsGBCuwBLoz1uOdG7JyfIpo5+VX8YuaNqwC+kOUuDMhgQDP4zfoosrTpb4B2
    luBAE3LcTuCTN859lcO2xBTjlcJk
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBIclBE
  c0EzTlBaY0JBWDNyc2hvOVExSTVKUXUxQm0wamo3R2ZCZHA1UFJFCitEelNGT3Fi
  MXIwVlJtU2Z2MFNaTU1VVHNxMFVlbnkvQU9TZ0Z6VEJRSWcKLS0tIFhNN0duSUVC
  Y3lEQXFUUVR6WTNENWlDRlByYWY0ZFVaWit1REljcGpRRDQK4W67E3bOGprHU0ez
  nSDa2N7jouq/D/rwbSAo5bcYZFXVfKATopxZN/CgrEyCldAFgG/VzC8XqIt1wKjX
  SIPCEIvpU8ukVFW/BkghcUVk/qEdaD2qMTgiqZYHddy/Y585+3JHuHH3/ILZK3PW
  XMwQ59lHaReslQgSjJojNpvOLElzDicFGvvAHDP3M6/M8bsVt58YKIPwcRbQcjPG
  SkyP/C/uQvxKuRXOgRr7pVuZduO5B6m7zEK/0NzQyIHX+OeXmZKXlObyEvUG+k16
  t8Pxu4Wd8xg4+4rlbMVbVTYrG/4lRCuamv8IkSevknQw/PCmGSSk1mQ+tTwA/Whk
  io6wM/sn0gN7EJN7EsPFaVSyjCxNOIVFpabkbWy3I48t1JwyFi6Bx4FWVUHwRbaS
  LsbXxRr3y1X9Pmr9Q7pLKJnyEQTtdDoFb8hFONyyDPdR7mgtY2MwZSr9b4g1gI8v
  2IbtZJ9cQLfPheJHFEqhY5Dr/L6DKNL6bvkjXoLPhDXn+zMrCEDPvfxdMXNZZv3d
  jgOzB6pxyZ2ja7H48fl9YhO0Sq6WysaQjFrr8qSUGrO5mLTxboXQ4oeoBZK3X+dS
  ODPvLhNR933w/zbBB11o7uTxhxNsIIDWgwe2Eu28GwTZEL6slCaOSP2MqV6CvApN
  YtcmhIRgx8sCGHk8CYUg4WfDz2/fGaWynSyTsuyjsRIOIUPW3lVqlxuo/BEWIYtz
  mGQMsd3likJS21J4/amWw4XW0xw3B6vn73FhBWBHsZEMckejKEv2WQo+k7fXWIUS
  U4QMB08K7jlrBw7CyPUtkwEF0Ua/jPZonQaD3UYp4L2q1xNXqgR4McU2ajhk7SlZ
  wLTH3fqIJOOhJ6Y6+nSn85to+OAsa4ZSxOy8i4Ty0phLDsuO+AqEZpT7acN/C+GU
  tGubgbo2S963id5UtmRXG1KW10+gcZ6QI/sx6F6erTeic+U9O4UJL4rEElA+IC0U
  q3ZnJTTD/BaAVQdJqhvezfPIzaFCNfA8bhVyWfO5DVxYx8fyWmbL/tAdrjzfPsEw
  aXJ5MHWkuE9uqLwossomtrwzEmYTxaH6mbdHhjOEY5KmyfwMxIkUU/bP2sB+5TrT
  HWZWnWvmiIDjHHtYxASGu/0TpKEsTWFg7dzBTLiGA7I7Lp8ZFWau96hscCWLi4ws
  AHRRDaWh1wjFj426DoVUEpV4uTamA1vmabUv+GmJxL3k/+hhcIf2YWtFs+TKMPWV
  IgoIwXIWcTVjNUJPcQ32sJp3xWJka/k+99hwgOKq/9nV+/l7jpcT9cVCbLXOBskn
  ofJkoBmvmMJjc3IcKkxWAJwxWXStPynQz8xbXhl14wR3FumL2lEiBaDdG5fofSY8
  TA04sss90KvKCBWikuCGPLFP9F8h2mnd8o1vvhYHm0pFX3mSNPp/8gXh6NeuqPCd
  TbvKNjaOyb61w0NFPlLwThVXb7z+cU7nfIpjlVpsosDVst9208nogJWQMcym0fjr
  v/5Cfvx11PEhHzgz0YNmiqVsw2459pOTSNjO0LIZkL19KQREe4HWr1uCk2f17EQf
  wiKObwtsVRRPFdFTgXiK6xvRAgwVLHK9AsZELX4vRc+LvMP/Ln6pHCMxaxcux090
  HBds17c1JG5N/7LpN1xgW/dTA/e7vb+GqWF7JA6ueEyMOcw34qxnUcbuC5Fk5G3B
  v+haKMzDgCHAH0yoE/A+/CrlwjTuYzdQrfZ+BOaMvLwuLOYMRAGLZnDtsoH0sror
  rKHH8oxqBiO7ezLqi7/lwvpGsb5Xv5lDNxLyyZrU4slA+CkN9shLeC7J8Oa1S/xP
  VX7hqMl36MXKNXkDTXwLOnVWoVrw9WB+twCc/fwvGfeyfaubFpwlM4DP2luYtBdB
  5p+kWo4piI8mJhKbULq1441OL2oEWu0A9zhqd7q3q8JKcmdwCEjLFlLH5cIYCEqx
  yXx+HjHo58qSns32LX5p0SdqylkX7pG/MfNQA5IZnD2NB/iU681yf03bdO28nTat
  Y/2gYi7/g72pKyblM8u9H79BikJuALWN9wyS0VhO6S64lr8pkIHTZQamBgVAwg7B
  02T/ktp5iaCxu7lJkgMw9yFXnhTwYnBFexs5NY46O/nlP+2W7l50SYybQU8LARon
  3HaWwaWEjpCX71EERnx+vfZ3DlpfLZhS9XuTkX33QkSFUELP3wso8s9lfBT5EXaK
  Zxeg2JuS7QVNoiRl/r1I+rXMNo99kPFnOmH/rcxRivXrrn5ZFRAqdOy0qZsW7KAM
  jvMZyzDz7VrNWYeKTZp32Afx16oFu2ZkJWdLPs3REJ4PUD69WVeUH5zt1F5GPK25
  XQ295nNfPiRL/xtg5ZCMPcxeZaNYJVMfugL+fjSCAFIShFmMuRY3KBvSpVSCaDfy
  olBs1tQdLM/KVYZa5jmxLRKUxEFDCESJNsqmMUF8dT3SI7JpXguuq5BQbt4Yy8rh
  I1NXTxJb2O6PhAzdl5LB5PifE+8FxqI2ziyK2U4mNi8feZzc0NDKLE8korOyXC3E
  RGIqvr16mgeREpExP2C1wwXENn1M1qPy2AKYDKtX7JP00J0GqiaeCO9g8sDl2KBt
  wSBP+DYfiZqwuBqA6l+r9nuLk1XuWr1WUkEXAPRLPElnTai6/K2VxJomwWWndbws
  yblog3aeI0YP5IlTUMmUIPRXMoEtlubf/cPiG93gpzKXlfE+KQtKDIxtunef27vs
  NSXfNJFlnv1L4SFzlInzsMtK7LQ9Jjr5QGvrRu6HopDXoML2cDvSR2zILkKAI3FR
  r0seVlF26mKrqnyAC1J9l5Ng1Gzq1ZtU/SYFQkAAIK4JYeEnEEkn8BQ9ZG6tdyqi
  yPMRld5GBrozeLSKNR7fqXZYOopyQO8SDE6HaeiVqnZvk89wl0Cix0qkQ6RTT3qe
  2cY5BsmNOkWqeFAivtd0PTgM3D7jrfzkf0sYrNtVnVk9Q4KBWG8LTnSdy2uMKtnk
  flJfrR3KZjmEtykfTQ1trVSj0aUotOhjZF0QGeVaCrihZFXTg5OkcwR+mpM1y+Fq
  9Bt9cy+IOxkWv4BUXRycHXqUePky3q4MrZ1xm3tL6QHLGIafT/OfmD1pE8x++r8E
  fnSreFiF6n014mK4poT1DySCtMjg7tQCWdrFSsxCx0PNyW4K0u/RDrVDKbAD/7rm
  RWZ9d7lE+pt9Z47fmtU2zehqYIhV3CVEUvsH64RVYQH6Yh1wMBtjPdj3bv3bWRZA
  QAHLHnNjyCHvevaDSu56xl2fEJlO8Tfks2JZ3i2BJNB1e/Lfdes9p+Z0jBan1E84
  oO4pZhs2Tbf/wdBhwnlZpiGTGvvG5PYiZDl+3/JdbRRiwICawBsZBYpWC36NfI0d
  uY7sY2OyyybNzuaMVDwWi/CpZeIWeq6OcwIsFZYCtLAQ2v84qL8XIGfrY1PdoaIn
  vsO/OW7SkLPDJwo4YC5qKzmGHaoWybrTarnMFGn8W+QEaywDyeQCiBQ1uKVjLZYj
  ZU5LBDuF/S00wzquIIiOFck/XNkcDDo8Oem8uYZx9m/TRRGFb4XvZdIvltZmM20H
  zXwjPqqR9/h4vhXo/SCC0faSHC4HMVFmYo4FqVVvpw8jMeiI92651QZx0kotW+ud
  Uo5hbb6l3FpqW5zFbZzSIRXw1iOj6iTpPgSiIaIKAr8844Pc9qE+g8EPU3pymQde
  dhy5aaf5hIB6XhpqcnN9bsaxnpI6e4sCyQ3kXcEZrQNNC//YcoRu8lymny/TcSMw
  bMa/VMPJf2jGs4HDUoyu7COT3rR83fURE53RWr1CdlsT6WoDYYM+mtnFDEDiuId9
  W+R6FF2YA5vSE2zcL1HyreeDl0Xbv8juj0QjltCRLTT/pe0oSG/D14x7xoOMqrYQ
  JjHA2E4tgvPCfPaKLiTVjdiJZWInjkOO0hJqu/Wet7HRlE/WaqP1T/I89zLmtnrI
  dWm99KI62UsFO6FAzYfIfCbqm9ecPKps2s0MlSsYuglTKsmqttGvb6pM2QITsr8q
  G7NxsI0MW+JjA42o/6su2aBfvWprV6advjkRwswf2BH+wXKxneZdYqDcr5IXUnNc
  vgk+WecwO1k0+esbduKxRvExNkZuYTMvXF0WmHvJHSdWyO0R5ZxOLiBelYYlDJ4L
  wrCg47a5e87lX+X8A2qNoRWCuFrc/aeWjb5E8Gb0r4VzlrMsMf6yPUQIOjyQnPNk
  NsRWaAULajVDKkf/IfZ2+qYqwPeqbFY7q2h3S4np488MYy2/5af35yLirH6vfBGC
  yKeYwJ+Ng2oqerr/jAjbLl6PLnbhdVkZ/BbGvV47LJNFQZJ6Z59Rlxoc6bGtNot5
  eQxZkxSoSqklMr9dKIfL3L9W3PsxYP6DJnJbtmfNvYzPn7Piw4x1x8nQmFUZDBWZ
  S29rDGgx3f2QwDBuGnekq4BVIf9+dN7nGVv2maUDFY/q4Kbuy7SDb1WgaVCO9kg2
  VDEn3Mx6fGW+j1YVpCPILJ2Bdwp8J8EvdKiLezQLtLuz+7qVNWr8VBl+yb38GXbb
  ZrW9WoKmmKsNr7F2AbuQiThHffInK65yIrR1lWzHnbOsh+oeen3cA64cjfYZgMED
  1l2+pJNUBjDx2YRS0emuL7KdlbcoAz+wXGHkavxUI/eW2wAtWx6+5hpUU1S3VP+i
  30uPg1hIVWhPMcONDYb2Fg2LxDfT/j+C2g46mlExp4WAlbOZdvhKOOEG5OiW6Hxc
  iila28AHOgp+OMTw/vipEUqUo1NWWB1zS5epqa/8bsBOFAnZcqBC72VnxDKykk24
  L8INDp25KaeOXq+42IRfI7QIU/MKnGX6Nzc3bNItEOlzLiZ6Py7o7CbzamdH76Qf
  utgtiF+cnihncTsY/h32b//+je5Mt24nc+ZH1HMtnrS8T9zPdS3YVowv3Rdn3zUG
  XxwgQ/7OezXKaAowW0pi0pZO9Y75my+H4t3uijkYBCysW/A03VVTqRy1cNrgAkDy
  9kBYWGWI5OvMzLxGCVu6PPORFZEhXfsNWh4U3BjStQkKE6X+r8qjQj2PazdBBzbx
  Lo+rGYXTl38q2shxMk6VLN136ZxUGkI+gS4lldZay0IV4IDZ7Li5R3i4q4gkFyLl
  r3Yrv5bkgg/OShiedo7Qtvch9CaaXTW1brOEGJu6HIOQQ+lpHj7TUhWNzNEoAOUj
  st4KRE0o+PKoyWXFfHOUokfjoVe0n1ywHxfXV/4KGLVGe8tgXOrqPk4bAHj+jMXy
  ZF0f3oiEceCCDaJjAWwLef9oR+M4VmvnrgU3BVPXZCM090MvefZdLJ0LMeaDweqP
  FtVSpMhS3OaTozOtv3LmHRTk1LtA0giCclZ5fQTCv84h0iLgSfD2TUCAYTCOzLEf
  f1WauxGZjaS91GUsTj6VYkCyiohNAIAXxy1w7oAG2hqcz/dLrsgCAWuTL9a/xQQ4
  vkJslh/2oub/Mr1eL2VNbH/idw8agrEKwjjWyJgGY//IuH7VM2pAArOvcczR9fbj
  l4cs6LfItkdvAotua/aKkqIwY3uiSv/VXs4NE0JekQMoxDaEpNxcIDMfXo4+RC9P
  Dvm9KaQGT3IhdOZ9FD94FOGgd4L1Sa26KkvrRrgx3+YP0tVCAvV+KTLmtBIvYeqy
  iCFnFAgUJAXVM6G5RPSvJunhpID7vqpatJwuMIS8yFaPrkCxPv0U08+W1a3lD9tE
  3NKib6PwZqpM5L1MIwD57nyW7IMYIo+dDR7NTX3bGG49buXTMEjHr7XHEkn8nuP3
  HmiRldkYn0p6RMhUjT6ZB77RgXBoVBfWwJwHf6Rp7vSRSyuAm4KxoaQZF2+Sa1N4
  dGT/B4d8FfKmrlwOfvZmgdn0bARCZkl/dQmLssxiLSv4iwLqOz0kRzETXD05FB4O
  TjMlacSqR+akcVgu/bpF7RMYWNodT4AJ6PTxjQvTd5aCKWNgvetI3zKFHRtH0FKa
  gb/jVBKHWjyG3H0RKCX3VA4THySwBepm3TZhVtqTMdAie1D2DzoHGuk1vwMWQFfd
  SpZxXYgi8hhFtkC+rVaJaBGP4Agq5rLoYuz5REWM0mWyuZ0BdnF3qysZQbclWcGp
  Rx6dwy1TGnTVYb69ID3zU+f6jolF23iFijM+mdSiCCY/uvPqQUr4g1J7/d1osFnI
  5MXS/4ho55Aq4NHw36XfHA5bi1hG07fVpisAXKRxry55fvCvVx74n79jhFgC0Sc9
  EVxR2SQbsHUEkoxjyl0KVwptsyD//+reVXaGMxyNOuxocSNtvXogI5z9aXP/UAh+
  PmkJZ1+bnaeURIgJUr6ZoTKqQgWh8yU9KzUVZ6VXdGZNx538mR3uLMgwBLMQv9Bv
  B9mjhQ6xJs32pOU+JzvmhVMOVI0pS0GCGvaykwrvZifnAIHZY1c56Xn9CPxMrBS3
  L+PUVuTsaQ8gfDRbyseAJdh6Co+SOKnR+5b2B8G8zjFxgjzmhCyTamD0Mfmd2pTC
  e7mciEA1QkrfuzUVPt47H83SM7V/Q8QXP2hU7vObECtDf+00GSFWM/uMWB20kUOS
  Ukv13+0j+KUVXjqYS7yhhutjuch7FUTetrb5v4oI5x0UG8GjIpqG
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKx80Dcog3Z2kyFAn5Gqnq6jSRI/RkPKM/BN4IgUfmeF8lNwVb/xivhBoM
  q5Pf/Dbml8lJoP2YQf1qBDRwHljA0=
  -----END SSH SIGNATURE-----
