pbem: turn
format: 2
number: 23
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queue-fired, seat: Ada}
- {event: played, seat: Ada, cards: [8C], right: no, waited: no}
- {event: drew, seat: Ada, cards: 2}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 6, Ada: 5}
  played: 5
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 82
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  kept: {turn: 8, status: entrusted}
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
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: a74379c1c9ab07b845d3a96a002912a0
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: 2cc90332de33c3d61dd103fbe5132b6c
rounds:
- round: 1
  leader: Ada
  turn: 19
  hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- {round: 2, leader: No, turn: 23}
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
previous: 986173e7c463e51645ae9148d6c4d8874fd314538be79753a92c0899c4012be1
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 22
    hash: 986173e7c463e51645ae9148d6c4d8874fd314538be79753a92c0899c4012be1
  action: {do: run-queue, seat: Ada, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLSE82YDb/2tOV5oha8XDwQJObUUMslushTAcqRJhGRY64MBIwPppNFKMX
    f0nHyRdqgsX4ASVP9tGwYKCNbR5ww=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a388869fe060b45898b678e38860b13f62b84142492270bbd2083f9ce498e4dd
    No: 76c5a6a1fa8200dfbf9d7a6770a9e033491868140dacc4eb8d24095b8cedccfc
    Zoë: f5e0239f24c2ba52902d94e0a21b1684e93c10b4a85e46eabb7431316059064d
    李: 04b76ed8761ffdeef40519717cea4ecc88085fa0de4e45928428c9bad8ac56a5
  snapshot: 91bccd2995f6ae02fd9ff6ac0f27fe638372096b821db001daf46ec7e1a3ac57
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyAxTjlQ
    K1VZRUh2dmxiWC9hbTlIcFJQa1dKL3JPcVNzSGM4K3NZTnUzSDJvCkNYSHdzTW8v
    VWMrQy9QWmx5Z09OOUF3bkdscytqK0tlMEJFNTVCZWsyRlUKLS0tIFZ1MkpHMGti
    aGdjNmt5TndVOGhZZjF6WitNUENKWWRJRDRWNDZoR3lVaE0K+yGGQ7eGdug1LsTk
    tEXctrmOOC+UrNt7ss0jgXG4z8TjC99zj+KNFxTodBgUPquHQAeFRKeAvbT0Pw3p
    L3iZNI6cHqsBCQS8VJ9MYB3V1f1F82iwq2o2dhYHIfA2sRBbX4SJknKZOVxhSgHu
    cet/0HbMd2nQo9aY4K2T7mBlkOr/TXzq7AgZZL+ot1a+V0D2v3ZGp9xCzG/1bqnI
    b5YP
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBmbDJJ
    c1F6Y3pJVTQwTCtJbWErNkdWWTh6SjkvQ2djdis5VC9YNkxWRVZFClFlak1HQ1RX
    OTJ3NFNjTnFuWWF1Tmd3TzQ2NXkxaTZiL2RsTHhJRzltcHMKLS0tIHJqKzI3dkNP
    SzFnVGswUWJhWEhwRWl5NXVzaXdNOXRUcFNsNnF0cG4rckUKUJu3s9oEtS+qeiF2
    gZ9eE9u+uzWothwzSoA1QXywOaZhARo6KmZQsuKq4yjnI0Rtiyf50WIffdecQB4e
    ssWoh764pgSsIeZXaP6MqPvSp+iDBKEgApj9Z1JY6qN4kFFT5/dWwMygh89KpBrs
    ZURIDuMjxB+tnpt5TsWfAaYnnadmRzsY62s6f2fOlA7QAkj+YtlyI4sVdWMduTYE
    McM+2RSr5UGvLdY90k+8pH8bV4JLm4PRIVAip/2/S4PS9BOPZ6n5JnTZj9lHasTa
    WN0DwRex4bj7nlru3OvVgaOjoGMpnsvb12ZEHml0+b3TZ6ipCBDDarAH/GUQ6seV
    OHfvDjB/VPZaQvfU+kOVOFV3AdVBAGiBtiuUYyY63br86tt3kXXTizuj4RA030b/
    opfwHnfVvKLv0+8y1f68nAZU/efim1vJ4eUVU+9vgjrI4tCNt4DX4KSfO9nsGPu+
    qMePXKQhiXrVb0ySMuDxeHroqrvsB4tr/gqkVOGn1tBUZmdlXG48k8kGvk64cC6u
    6HzfoLjHvFz2pWHog7t1dHEM2otBCQ2+0NhGQno/AeilonVzsI5p8wmZNjnqG8g1
    fPbD3IZx6BFDsldvmXC/pLtDpM7SAO155O6PLBTbOswwJykphdhocN+kNn19bm4u
    k/MQqNtA3s/wuw+ckROEvXoVMFKOKMAAAv/S8iaL5eRyj7JpUYY1tBW5U+D8liJp
    1IK/SvGDkplO4GMkYuAadmwBNwglVoqRJCSfCVf6GCScv5pRKGfjR3jnmwjQQzWk
    pObk30XoU3nKD5ydFOCoKvCN1lIzc6XnaM0MTFUktoMqMISIJ+ZnDI0B9i/4oqAY
    BaO4MN9w7PpfumZYlxqSjlV1Soj0dAOukjDo5hTt9NLWYUKa14zsRWSa2y5MJlib
    UO5us8d2FMvG2a/PO6pKd1woFW87UpBuWwGd/pccbK40/EADlYnAh2dGqlMiZsdC
    l3i8CK5yk6hpXSTMH6Xday5yV874kERZEOAATtTflqbTZZuoD7H0ltwiNeJyJj+t
    8DFHHYV3iL02cveyO5nDEopMcLLpOgq0N7jcasWMoZSyCPt5oLiyajFdnpF0U/Se
    nk+c0zo1ltK6UKzUs2CNmJbxd50dAXx3rHs9b6CBI0C3PhVkF5qjXl8VBLWfUtwQ
    YHWPQyg5KizKaySi468lUUUKtfbT/2YJndo+lQ3XkEy/FLWHla2Z8fTNc/7UZ5OF
    DRzy9y7DauApe5g1TshBTNUQPxzl0sD8wLbUs4Ff9kl1KBeoz0Jh9jPHklHgY0Qa
    sMqlVfRO7XQYU4edKoOs/uVKBOoxnZSVkTh4Caq/MDPB9X64xBQBs9OZ+8Exeui7
    /r4T2KWuhYvhC/KGgYKUKLBMs755HKancdw5Jqvy4CrC4tLkF3RZs6MBfZrBSJIY
    04rkA8JTX4T6S6tSxZ4N6f766eHrH5bJgfNG1QIdL2tU3p5STMGzVbqmN7uf/GzX
    WbpBCYV2N7RiZFt6rwRnZkEMHQuiPNmZQPDrbc0zs0hNJxK6tw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyA5bUND
    eU5vVUxRVndiVHgwWitFcVp1R3ZJRldyS3BxWkZ2eHF1NTFKb2g4CkowaVRHUGxk
    b1lUNWFFUEZxMnpMNlowcVQvMXV0UkFrL0YxRXVQQkVlVTQKLS0tIFRINGcyaEM1
    a3dYaElMZW9WN0dJMnNROTRXQW40VWZzcEtvZ1QrZ1gyeDAKh81MYMflCT4udiNl
    65HrRn5Uy8Y/Onzqy6ZwuBMf0sjrtdE8vEJp+Cc7Y6B2OIPDxb0aczUuyEaNn71A
    tyV6gpVoVP8WHOsgI/A7prugDYXwS0kG4ADgl9f8LojuSedHddIxQwMpj8A9Ct34
    vh0+PfQuUDS++JRCv7epxp/bV40Btc22s3Bnce75g29QtnRryyd+Xb/jzKsg2tWP
    kra+WeFp7F9S
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBtSkNN
    WmZTUkFVenhwYmliYU44cHNqTW9IY1Bub0hFYWEwMjh6SklsVTAwCmUyaWU3Y0ZB
    Wk1CR1orcEpJbTVBTjZMRUxWejRpR29YQzZINVNncExpM1EKLS0tIEl5QWs4eGFT
    ZWFkc3hET0JUZ1pIaHl6ODZVelM2RHdKTGxtZFpKUXJlQ2MKPHEWoR4ebsi8Hh/t
    rrzIOV54En8tiDzAIfctk2qIiwfndsmJkujp4GWoFmysTNNkLykLjxcLA5zLiaIg
    bBM3XkBAW6jyDQiHOaIlJ3k0X6UzFAErXPqQy6Z0ueFQ7HqhuHjTvM81Gd6M9Yrz
    x+OCqrDeX46w80K4Ljsq3WZWRnrqpgwaycFXGqvZB3m5CikdJcF2R9ni+Tb3H489
    EkQwoL88tEWh
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBVWFF3
  RzNPMlNTNlBCWkhQYkhFQlhWMk56S0hYY21NOEdFejcrenlRTDNFClp4Q25vNlZl
  dGhpN1E3RzFvak54Z1pXcSsxaTVvR1V4MER2eEZGMlJZSmcKLS0tIHF6UkZRa0ll
  UnlZUHlkUE9rV1J5bXJ1Yk5SRld0VVhkam12L3RUZzhLcnMKmsmibrXimuvQZMsq
  LMuCt2y98JbQl+tZLA+7aYvWAhWDLTo6wuSOcOOVik/gZfun3QXnkKWi/QQFM1Bd
  2IGAxz8u80jeU0Lg4IM7BXrBxg6x7BlMzJzL0oyrsT85E3e1T9UH8pecbF103NQp
  4QaCUQk1E4AOFjmr4NChXxBk9B561TUmHT35jkfjhKHUOgmIDjOLBIATwCsdxDx6
  FORz/TwguNlP5l0BDEFA3zDtPQBGQGkXEDShUK1vGErkpu4LCKK/v/Y8oTWLw+aM
  hFBUKMTNM24UcBYjEXb3EwELDSWfiEZQ95wthm49B3jLVg4o463f6Lt8s3O0nViT
  4qFAPgZTsGkQTpc1jYmY19Zcvk3oIkPoyKsoSrOkcpTBQnCttStkuB/Q3xuVwZLS
  tx3bpbh5M1r+WJBJO9YVPOJAtu+8+ewb3J9XtXu2kuF+nRsFQt6KgqMcl2iZOAKa
  bsi8x9mCbAUxfMvlkbKm0/dkVcJwC1Th0Tj9EGjVXIJI7fBsJZDtVEs3v5TWeRt9
  X5KrfE3Rjj583pZkkTfHVH9jtGFsQHAcSGHzgDOrGYdia0yrY+Z+rvZHc+l8LaEa
  lVg1kDqgn2Jr51LjUTqVg2c6ePMGQPzj5/J0BFMGwzdS60yBQKHGh0xsZZDvSwul
  RMKxmxSdFj/Wwgrls8UV77CNZr8x4akYwvSlNbnBsKpZoeyCcsYejnhbJYgndseX
  FB+u05N7EfSa4DnVzadEW3q4BxZZkwL93tnPVYBw28I9LkJ9UmfeCmtOdCFbDAUD
  6ZyEdcn9pwQREj5v3TMYXmM58JuzMAkeqa81gH0mS13dS6hQM/AKlbjGXmFvrln1
  co8dxgKMiMB6BJKtOv0/qwXBrdv/fLIXjL+naTrYMMHErDxZWjEE09MRb2neN5kM
  W4kjsQtsNIbQCIuesUzHW/vg8+X/gcnBmctW091vWOiKC5pT5xeU3OBpChci0jr0
  gCoLZZYT6iuTVVFwMOWcWERAHbXlIMqy0AS1IlynrfgpjryvcgQ3a87uL4jOmczl
  vuGxYIzeO+KHmf844saUvTY5TKq+8OnD9aczQrQgA3Lsq1swel9VU1vH+KE4RUEd
  7Jfjmr4/jKkjEKSr0ALrn8VEYhkKn1ej9rBdOnMIXMjEXEwPsLnI3zA+fs4acmtP
  kHw+Gqzp+kBf3McBUtd/4hR6vWhJJAUb42V1PdReOLPmo0d1hZDAq0+HZd7uoUb5
  PeMow4gBqMMKc+gaexsfLX5WFAQLPVr57AIjApAxQAPOPf2LvAIh4tqhWacSFltX
  Ha4JoXFA3OWhXYnfBoXkW0Ih/rDAC4WSzhptscyXxawEj5M6+GA5jRQXpFQCAlUm
  u3vLm+oYzGeyl0Mna+WntcNBpDVEJPuyj4zgjtai2PCONdiGTh4rnvz7jyfER14l
  uumDDbslEgLVLae+opZoafD5ueYP1nWcwAjZv6jje5qssMsSI9vDgQiM2sIs8thb
  h+brf4DWfLZYt7q4imWMAKxsOOv62X8CNSwdyG3+qF3AuiTaexSAypeyicRjaDaD
  RSKKy2EUQlu/w995oroBs3TMr3jcva3GJUTLpfid1KMH8SracYsWRuUbEKacLv2o
  Jt+73+AHjzaRxhBnl04Iu1yZGCgUfJtI7bXz2WjZBmDNLM0kGrqy90/i83tSxmI3
  AC9NQbdwqR2miWqqf9BGVjtY/Uhd7PoT0EtemFr+eYRiqg2fa79B+agOZheBDNog
  dk4Cl8bPKdPYQDKE5PCzIJqn7Oujnvv49BassMtoH8IK3shvdXM1j3jciuqfVqjs
  uFst4Q6aCCJ+D4rruEFbjFkp/gZAycMfdHvmofYEAR/W0N3YqiXh856pbHRWpesU
  lBVHDCEEQ6o1tWpgIL6Ylx1VrjYwqWoR20xVDl8fHoybDY/1aM4rCWmw8pPTH3Yg
  YTiBb2bATb2FJDx/eTTuo8LJXt3I/dNUFJnJi7T6lCheOi4Z3hvZKfBH6DMUmUQS
  1W9E64tikXoxBMXmH62STltcTQDkzuzoEzvcFHp/XhHyXfCq/ZAPLti50FGBUiLT
  CiRvSqm0g1pLAHTOZc51E750Zj90I9RJt6JzV1D13p27cWCzG1gnyh3RzYSQY2Q9
  v6F9mlRcC7W/9mTiTaAngcHXJtNbyKHXG3vp2AJHPaMRDVEtq76/FN8zYIecYAtO
  FMfa2b6Q5exSv7hdmngyL9sUQrAmSvdRVLFZACdXOPghE7UZERJydrenh7wGbJbr
  pnemcm9ZZWaJbzvY7mbEU8XYkvIim0VdiCscKI+Yz3tHDGtZNaIP1YJp2BLeAxfi
  50I3YNnjzuD2tk87w6EOuavlKdwb0Nl2EXulY7DS+YHND0G+0CzOS28cYToxU6MM
  ARitddDVPQT5HpLy0BrbTcXsMg4qiIMBkKOPdTXIsYfbsF8BmF4B0R27mPvrHeTR
  zUaMtYG0te4i9gDLrw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQObWF8XCJGbCXHASUk1hR9Jux0sCLB/FJurccUt0CJwzLJzzwRW2ypNUhm
  ybGFKlySPTAZMgOhkU75PuB5GbsQ8=
  -----END SSH SIGNATURE-----
