pbem: turn
format: 2
number: 18
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queued, seat: 李}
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
  turn: 18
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
  counters: {queue-2: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 71f1d0023121d4c2b7e988ceca0067f86899fb93b87addd7667c6b9c50900620
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: queue-2
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 2
  digest: 4433e3e2bd495a89cbd8f19c7b9f88c3210d8b570acb3d1da2e89cba03478a79
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBPdm0y
    dUpobnEzdGhOMWVGbllNb0diQVk4emZOWjRhRTBSZmFldnVoZlc0CjNTb1pRV21O
    QU5oTVVTU3VIYWVURnBId0wwc2JoQTlCVDRQRlg4Q1lNcTQKLS0tIG9TSVQ5cFdR
    UHZVb25BSXBLQTNmcmY4c1g0U1NuWWNYcGViOEFZL2xkd28Kl5yorlBeBOORKfa4
    Y31Kj509IgjJ7HpYOBcan43qkNS/OxX6RqFw8vWN8M8Igjiymws/zoTA1b2YF15v
    80kFdtUfEVjZYKIVUYqC6JRO+SDSAbjMfg5WJhnYP6qXu79vDrisU9AxPJBCPLDT
    2cOZU4YGwDGYOOyW9dEtRcH0nWdGbawunGtbYrAIBHDoRPnF/2GkIUAq5pEQO/rq
    xAOMqRi9rVPRvqzzgzvRS+/qrmM13lLifDzasOKiWXEz0IVMgoOifykVYonAFk34
    aN+DEQp41aE3oRiwsN/HCvGRGqp0SP7Nv4Cx7BWYPPQBwaSxFNm/7Gb/rjWVnE4U
    Yi7Pz8d4POtSyTgpozTbsh07EHZoY08iD3vkKTKAIeDjNGjWgmzPkaTo0bezolvt
    xiba6EuCpZJLyxclqgXOL1A5uHZ77wHHGIwYB5KGJwNn+DukeaeOZk74c1lj2/dj
    v5Q6AVQ9Ji+dju0rI5sZq1ePFz9RftgrlEjBchJa3r4er7S/ccmXejwDtx4kBzSP
    z9lHEd9nHHDVDzo054AJDwfAOvhlThCRMXM7j3BIbQz6ktJaD+7GjMXEsDvhKqm6
    YP1wgB+uTh9iR+yECAmzghhUOBUTFcBGHI7CZOUx/pIz+uqOUH5LjeweUD/3Oa5z
    DstQUpdPeYLrR5BIKH/X5tbAuGwIYdjM9WDhWxQitneXEIxgw4uSbppmUNHBWW0H
    kVxgiurgoFR3e6hiCh2+wjBGc9LVg8CNXDg9lA1oe3w2chf8K4UuiLRbrRPWJIh/
    IYhkUvXvF4QHlDvDaQD/QT5+UmdGPrk9Uw8Ry8AHuu6ei8JzRjJbg8YhSV/LLZnw
    /4NeevZ810FIK0/m8hA9rGI4BDsMep+KAYEw5mWE/8wwswG/rzMDxgl9WJY+Xk9J
    Xext89Zks9QgMRZkP0e2uFDjMYPl0pHExxezbPySCFI1IUvvOrGop6HKsEEuA2Dm
    BBTKbtpkDRQ/zkAHc1GU4ra5HXuFmgVn1VZtAWvfewbmSy1UHIVlWT6IzgIsPG4E
    2/J4nYdBDU5lOGCNqsX+wl65wgXr0b5dqC3UGquN/A28AU4p7+HViFAkFUikhvjj
    Eddr5n+8dzdo8rA5y2vHOJEW7c9iti2WKvVdsIZdS9PTrgo7Eytke/nIRIwg4Jef
    diXUxuJgVJ68lJbu8N2EHTWTvs4bvUUE5ppO/1otKlN7oANAtm3dZBJVfmOxUP2W
    38w6FRv8guW3bEXsNIU/gc9j6DGJvoRw0em1r6YrndHrghfo9XN4hcH4bP7qbu5q
    kbG/zEaTVaCpGOJY0O477iID8WPv2uMgrgCJ
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJQJaXyNVRvK6iG2qaqqav7sxQiQTiFFOAgHatgmkneOwgrzJ0ocqcvB6C
    xXF/atmYjMJNMvRk8DP36iMtu+SA0=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: 97b80312492f56fce5e91a5a03b203e843a50d9097dff9aced5750d6ae23cf53
    No: e1e43acb65d9cf53f1da60c9a3cb4cb97e857beb1695cbb2e3a750d6417d5dc9
    Zoë: f91255eb69b431ed17daa47c593c6ffc1cca0a612bcdf78aff7bca39b7fdef87
    李: 964fed844d776907b5440942bec4a0480e71d1de2865086983b8fccefc7b9ebc
  snapshot: 1416072c02a1dd84350db4d09692b49094c01081b4c4f630d1f2adb8ced5deff
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB2TWts
    cjN5UkVpKzNYWnFqdXUvMWxhRUJHMVpwbEsrdWFSQzlJeVM2VmhvCk1uZit1eXpl
    YkRaaVZHNlY0dVdwd3dVaFhBL2t3T3ZDZEdoZ3Yxcy91S0EKLS0tIC9nVzkwYWZU
    amphQmQzUkZzV0ZyaStjamZZcFlDbnkxclU1NXVaYTZGY2sK/A3rMP0U3Ub1fWcu
    bRwwuPV0LKa2mdppTdHZqzLXtcGvsw2PcoMY/7Nrr/3BNlAthXx/lGUGn+wivcIS
    Pupq/uq2xVichfXIh2d5oNFIe5ZmndjR1izvZaothfzvXPRHrnHpZTT8klcKI0hK
    lf/gJ4+fGCsx19dYu8mQadCdgU6KgJo/L8ZzWv/1oBVIioNvcraIbUqVlKlA
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA2MXdU
    QzI3eExSUXU2WFlBdy82bWF6Qy81RlRNRGRnL1JKb3NxNzdUQVFVClJqbE1lOHBS
    d3g1bHh2VmpRYWU0U2pRRTdjM1oveWFLS3JZYi82b09YOEEKLS0tIHVoTzk5VEpy
    S01MbEpwck4yVFFzNWJXV3JMQ0tvWE5OekJxaHJheDNKd2MKZrybnhkb2hOViSEg
    7Q99TtES9i0K3agOsHtt4WZ3xEhRtlE5iRZQvuP8wsAUHUJstm/bw12BmhlGZWrw
    YHY9RJ3dlbQkwpD9FO9lD7zE4yV9L6pVdaWvWKihMlsA2UwAuvc2Psbjkm/nmIRo
    VEGUvqJi4HmI4Y9b0xBqRMb8ZsAv
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBka0Y3
    SWtIc0xicFUrZDVBR3ZXbWRjRS80UG1JRm5KN3pGc21DWXpJeFJrCk1Zazc3L3lS
    QXp2T09JcWcyVmhEMllteUVMc1FiU0tnRHcrbDJqOFh1Q00KLS0tIFhRbWpIY3VN
    T1dTbXZnTjJoQmxsQ3hJSW1hMEtRNDhoWE5EZ21GSG5Mb00K+YrnBNjZ277je20J
    69puVretzg54SOnrdrbyFE1yMbOCVnxf/Ce5m99GxEbqC00deF7m5U/CTj035OfU
    c+UY2jcdPQsy6CQgt6UOnIPsxf74IN5iXRSfw2YhdR0C0/bjjAo9nbr4dBbvpkYw
    QO/4pJMDEyiazo5EhqPlN+wWwHooUhJqM28qIGLDfn/EQyXpMKrs1F33S5q70ORB
    8sly
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBuQ1Nl
    dzBCSjIvSHc1SU9ab1NQVXVNclVFMmtqWitaekx4VGt3ZzZxZmxBCit3WG9UTzRU
    dE9CS0VveDdlVUpqMDZsMHpFT1RnYkFDMXRXbHg3SmZkOEEKLS0tIFhWMkNZQTVa
    MFpidkZIK0hSUHFIak5PSDgyZjZHK3FZbGp4VTdrWG1uQWcK8hnNW6WiyA6EAbnx
    E4CY5vN5qgztuzRBHGzNM+FJsdRZ32VWga6CZnZM7HLVNtGSGDwFj5rMKHcT2+84
    GW9MfRU0EV0el5gtnvHZtj4Yy6pBuPkyvdPLKJqqAmKZLJb/+FSVLxuSmdjj138/
    dEdhsPb/zH2YCMhx5hOGEHWye3Ge4n9J6DKEtBvh8lnehA5nDol6eHR8/Kmcqxux
    yjb+
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBLL2U3
  cnhWeVRPS3BzTEZ5dkxVQnI5c3c4eVJSbHlmU0w1RUVXZmQzdGpZCnNobEZrNXdR
  UDhnMDcxQ2wvbUc2VWd4QXA3eFBkQVdsQWR2czdTMlg4R0kKLS0tIGFOenRra3Ey
  Y0pKQUJOMFQrbE9IdzhHRXdmM2dCM0YwbWh0YVJJcUladTQKwPwAv2D51Iyy6Udw
  pBjXcCQhYoFGMRK+0fLRJgilBlxxiCmjMcM26x+oknWcC7R6UxV7+yplE+hIRGqb
  NuzrDETiRnviDHky4a3mR8LTk9kvJ05mNCyJNx4cxBq3A5PjPUclekNWRQ80UNhO
  dyT2M8OsMlRWV6orH6B+lqLjwa0Yw9fOoGZo9yv5HZ40gxf/ItagAytWcieLr2ci
  Snfxtpxc25rU6KQcuDzCo4i/Dl1Czn0zIUrgVmIlSjvkA5xpMACtcWM2tCd5vUBr
  McoT2tC8m5iuiqePl6tbCoDdVVtSIpJjQUFyAsWer7N63J0ILP1jUBscc3FYlOMi
  5BWYtf1ED3B3VoNYDbc5NAPnZnvVvACGtbmFmm7hRmIe6PBoiJNidLE5d5hiJa/f
  lR73Uql+Cpd63Gpza+VGh7pyMp4f+Z2bBiP15Stp4ZxL3nKDAC5fMMIWQR2vdsJq
  rWTQmHK0RTTWwcEVx4FdM07kPc2YHrw5bJp+HHv3B1svr/qOuCu5ww01t2MW4TZK
  E6zGQbXPCwGOwCGD6y5HaXYC5Lv946Sj0x3sxgNqpyfz9V3EQD7yv+ADcPrcfVfL
  itqup5/Ix/fQd+7y9GUWppUvCdr0oOzDefgU2Vk8lZuyTyt9hCnOxuHodrLWaIzZ
  K+8hJrh755ZSMl8xkIx8581yFAwwc3VP1anp/DLTuA9JSD2yPo/5cVw3I0eWwBSh
  TZEU22iMB1rcnbTA6WrDTOG9844pjrZ3Kv5Jti4opZIQ52/dLHr1DPcJ6EouEgFk
  3N42c4FyQJ8lavwIA+HRS5fdVYRfI6S0dtgLFbrn4J6Uh7VVEPdUyUWCQFO1lGM2
  BDk1QS3uAdAX+K1sxwmAuEo9+y2KfEIggX4qsb7a0smZalH/1d52owSUuprkvs9R
  r09rmGUuqSPGuumFFMhkcgrY80uT6ygD0wuJ1OgZ169j9SFO0qevdPHN9IDPG5gZ
  Uippu7Slg3OmY2ta5URgn8wwv0BPdGcJTpmuKqDzQ2qCvMDsJC6hkjuoVlskR1/J
  v29s443eDDnpwtWNBk0PTF2s3cdPyz2wBVeoD8tPCZmf94MoQGh38wW5hpwbGf8h
  jz9NlptkNbDbhXurY3bV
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
  ZDI1NTE5AAAAQEZSqlOpjd71OAOeAwMIQnEFhraJP25VOfoLz9yQZh1093v2jZaosOHs81
  FMG+40umTIy/mXCGaa5skbw2IfTQc=
  -----END SSH SIGNATURE-----
