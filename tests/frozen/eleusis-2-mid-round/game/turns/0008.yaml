pbem: turn
format: 2
number: 8
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [4C], no_play: no}
table:
  god: No
  mainline: [9S]
  hands: {Zoë: 4, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [4C], no_play: no, turn: 8, sudden_death: no}
  scientists: [Zoë, Ada]
  resigned: []
  deck: 93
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
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: 2055a7f6b7af7420d47030e13b5d3a7c
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 45001e60cdd57f265b231fd49f4ceedb
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 9d5c7d8ab4dbc6dfcf9500a1cf188f3c
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 59c579ce953ffed9f7ebd475181f4ccb
rounds:
- round: 1
  leader: Ada
  turn: 6
  hash: 92e938958dcb99bd9db49d1f6323e36f76a42a56121052847ea8ba411496ef00
- {round: 2, leader: No, turn: 8}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 79d991009e8e495ddfcf08858f9b22c09880f178605b4c41cb65f64bc1e2c515
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Zoë
  request: c2a1a10712e512da296f5d6fb53ca3f5
  counter: 1
  seen:
    turn: 7
    hash: 79d991009e8e495ddfcf08858f9b22c09880f178605b4c41cb65f64bc1e2c515
  round: 2
  digest: 7872ade397084fa3faaca5f040d2fa8909c8e14da17124bf770dcec01c36ad3a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBIa1ht
    cU90WXIweC9SZzhBWGNCdjV5WXlDUUZJK0tLdEZNNkpCQXFoWFNjCnUyeUpMV3RG
    ZXFRd0prU2g0TFV1RTlGcnBrdFRBczhxUGxsTnBDVlZEWHcKLS0tIHZucXZBUGd5
    M1ZhZ1c3SW9ic2V5Q3JZWW1HZU1KKzlERlNXdkFPTUVtcEEK7j/FXZP4auyK5llc
    l8IhESBcJ7TIe0QK9MNBIRbkp/HrDG4z1mRNLqhX6vP0y5YtLQ481Ke1AmZzarMo
    8ixgufIKwmLX+e2Mqd8+uimQwQx35PgM7YIjVp3SdfTlyRvSyM0Qk+hK4/WlkCST
    4FJrsXPKyoGNIomxVy1R7JYfcDg1FI7YNfcnZWUYHmqdQm0wMMjd8mHQReHwQD8j
    1m70nhfmhpTDgDwXmH5oEgAtTdUpK0hEPkd+ImSE5j/lpqz9yXtIwfICHPIWonCY
    pzLECpxhcYglrf2SlM+55v002+QsiwHID8hnA5yqofP4ZO7zileXHsccA3s2m9sz
    QaGKe0SCV1tIvopk1Zf4AHBUi1Poqco=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgVhcmwPBYPm+UBBHbA27XJ26qMj
    uCx2veA2XA/a8uSR4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDED5JpfJQzbQci4q9eph2nRtLbuXig2trGhdHSU7w/rJxdoCzn35bRJnE
    bGaLg/+FQ4TY5iO/urJhEEaTJz6gs=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBZ5X7564noo96H+pjbOEFSQUagjM/HHdYvkGKIbkB2u
digests:
  envelopes:
    Ada: d8812cc6a977b94d9a550ba1aa06332ad24024163751546af2002b0af2a37bf7
    No: 67191d53d903096af2b1adb323ddfa2149e2cb79c415fd7b6981305c6e44eae5
    Zoë: 098068acd764a7b17410790e9f9c27b4e214372dbd174a9a30bf83059963ce26
  snapshot: daf2eb63cb64fc7b3f1fc52a26865f55b67887b65db012fbe13d538a200b87d5
  kept: {No: 3fc74781ecdbaaf0c27aa9605f65623f9a03017fca35ad45143b60362397d501}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBFOXk0
    NXlGL0RXRUxzS2RGb2Zmak9nN2w1NHh5OU15V3pKUk9icDliZjI0CllxVGZKTWpu
    NS9BYjZZZHNUT0hzVmtjbVFIZXprL3FnUVo1Wms2MWhXczgKLS0tIEFwWkxqWUFQ
    S05mMlhQcFJqbmY2dWxsNGdmTW5VenpGcHZKcW4zdXp3ZGsKgQ6rXfpp5Pxwo9Qh
    I23fpWbU6GjJLmGn9yBvHzEf/cv0EJlZkNZuI7IjKfte8oDXqRCdzeZ629rsYBtd
    odlf/1a8fIPYcyLpMHtfPJJT9OG5kqC1IhWxm2i6uWSFcxunrpgEAd6aJwygRwBW
    Ce2viz6cq2GR6xWCzl3sXSIQBJEMGrJ5yWE98z/eYdrG3zM/RMHhguMbMwbcZk85
    uXwF
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBmRGtN
    akxZWlJkR1BPRXdLRzJZOENUUk5OQ3QyVXZtbEhLMWJoUmduVVhNCjE1Y252OFBI
    UDRyRkNkK2tHMXhvMWRtMjZQMWFwUmY5dkRFRU44MFVTZ3MKLS0tIGQ0UWdISVRC
    Yzg4em5XQkFkOWM2RitUK1hXT2JpQ1E0VHNiMXpGYk9rRTAKJBwXT7hVN0LawWg3
    2jTWhtl/2dMDpnOxH6dck3RAZeK9v6XKScvu01FpLjcbVnGqt0vbhElajDlRxl4q
    v0OYzmf7Nqg/SuqTegJZ2Bn3CpC/Z7c3haBb0PqjwUqWXcOBxBkZX/OkqNng8y/a
    KU0lkeVi1e9Y0rEcus6ofOvlTQb0
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyBWakJw
    RkNiWU90M0pqQU5QMm1aVnFaaFNTVmpRblM1ZG9ZQjZXZDdDNDNzCjBPdlBaTXJz
    dys0eWF3aTh2VnVscDh2S3BPSXhKOHdmTFlvTFQ2ZXZiVFEKLS0tIHYyaVoweHZP
    Vk9DWjhUQVNEeVdaakZaZ281N3Z2UndSVi9QTlJhWjhUNVUKMhwXmVJyy07OOQuv
    dE2gPjJG+WW1jS/i1PR/dWAQD2RSVim8bRLZ54tP4o4WDGC1IkgRsfuBwqPAEy61
    +52I0P+IOq0k9TddIjPZzAAI+zZyGLn8lMRZA57BW9G9SiNdecQzlW80mtRUH9Fc
    yOUR3V3PZ65/zzkQ/zBZ38OI7AWo0O5aN3SXQ4S9S/C7bhhMrOREHkipThlc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBHcDAz
  L1dvZzN0cms4T2dBeThYQVRiMkI2NXR0SHgvQWJmYXRwVVB0VUNZCjY5T042MWI2
  NUU5bUVSUDVDS3NKQWtNcjR5Y3RpZjlMQWhYQmVZSHdGWTQKLS0tIHI4bGFJV0V6
  TVJVSWxRZ2tRVm9sRmtMUHlFSGRLREloTTlzQjlkRmh3NTgKH+9bKjBcMSFWoKdn
  06W9boE1IWV3BtPZEezMLwZKU0skMaXZZBfc/ku3Ls/C6szSIwzO6ZgMu/w/WcK0
  a6evNoQGtr2MjBEgY3ucBhq0gSwEYoq+AdYc7vYffK8rm2YhUD/vDPXKl0SYyOKn
  lqc5zbWrhr5MePPPtFxBHUWzJ8rpfRN+Htfg386vK4aNW6oNwAM29D9ovGUwCwI/
  DpjfDfgEsTDuJler8+SLz20D89im2Oj9008WF0UdjwWlSGGoMhUgIwY2Inzt3W5Y
  oTMv13Biq61cLLZSzfXdG2+JcKZ3tus1hk4W/cwdePuSUxIiFJbPbWSJGT97s7XC
  s2lUEpLUyLmfvC5U7yNKa6cmUur4vltFlHt2lfuXCJ+8adWO0GkuVxsvVR0Lxh3A
  jlwD01m8usAUQsnh2ACPFLXOSS7oj7SA/cQlXiDUmL8h4mygQyRN5Bnb0d7da3PS
  stwra0at3yds7V3RKKn2kLlBS9dLmDteEudKm0O2jbvP0X54g1PYeYQAbEUK9HMe
  Ea5aEH7tB12frHt2MrHyuu3Qt8clgE3j9q+m0GUQGzLjMtBeopWQNp6jgxLPD4Jv
  lJU0Un/PaPzmLeJKm+2iN8OuCseaQXGGFyt0/49DfjGbjGvxM867QhGUSTzaWwpu
  basJW0y0hG/sd0/zD8VV4kgUwuZdXI1IZ65aECEVNa7j4aYxBYSTAgvRhNT1oXtx
  0MtyhH9eZUEgHWBVxIsIdqJMw6THsKRj4H1PvnLAZN07xwAa8E0Rx7s4XTh2pszb
  0SIW8x2mn/FxUjABKvPSyWGJ3lAcGDGTDbsEnUuA1uBGYuc3sXEpeJmBFa8ITT5v
  UkSegOfgRAtxMhmm4qLbYSKo81y0Ch4b4IXApY9HBng4e5jZSaZ5sT+ArIEp6/xw
  bYsIVAb7VnX90+eLBIFWDO77IoHyCTcfTDKyjFW3T0ZYPrsyFUXQkP/24oU5w0vx
  H0llh4Mvn6SWT88+bz/jEbGIyEouQCFJcwIyy772/lH7NKcyoYrtujkaUzHFcIvB
  Xy01kuOdd9NkCzxhI2G4zln4jjVGNA1fTFVKVldS6zsBk68qNHwdEJ50GEzdk17/
  DsI1
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG9YS2ROUSBKcktG
    d3NOZTdFMjVSd1pDMjVIeTA5UnY0dnNndUdtNnRlRzdhZzhMRm1RCmdScFZSS1pN
    L0FveitpckxwTEJBOXpnbENDRExYVmREaWhEZm5XcHZCVkkKLS0tIHVEZG5EMWFG
    ZlB6L2J4Yzl5dWQ4dHZ1dW1yc3U2YytYSElFUitHRVlmWkEKo/mujdqPFe5Pu1Gp
    /VCXjgayTQsIjDaeqA/PXS0UXScksq/C5AwzOtxvnyd9dVf06TEcg2p13NIyL93d
    vC0FROLqUT1FmFkEK9gtN3vK6fgcOPglmCGVZhFUN/WxPIb+o7fbmVxWYUcagg16
    I+slnkQbZQpjhHK8G66+mgJnslBxPRSE96Sa6ZGwaeR+nJUyUTUvAe77w8IrxgHA
    HtWgXPUmmfoU+640iZo7j4GXYg4aCmsyosujtqYvGv/eD3J/fkURbLoVpDLBnAVC
    VLV+Rxoi0lUhgsdZqiw7OLpyjYFQbsYTW/1OWerkBhetZQv4VAvTJOKMd5rXug4I
    of7BJrw9eFGcJiJmsghAz+Ktx1rc/fJqzlSWZogfLUtS7yIEamk44igmTZHvK/oB
    k20mon3wqYtcPAwJgal5rcI7sJBqEeY6sF2ksE6/Ws2P9clBbAg4kEP8pkPKJ9L1
    4Y+5IU4ATzzRueRkuBYvSiZquEmjCgA6ov3NPP/YD+ZmIakcl4wwFGL3m1RtFQk2
    F1hoBJ1Gw3VQo18iiKvb+rOkbL6fWVVJKn0JvZNboAJIr17Abke1bAM5GTmu0tzC
    SVuDxz2wP3iT6oL/H0siaKSbgjFU1088enBdwfakjbDmkG9BQst8Q+h1LUsnm3ZH
    8y0eSt5sfYA0s002YI+gClp9v9e38QHU6VvtdHPTWYWYA/uIdSGECiQDh9QXLBs2
    SYm0fS9wwcMam9PRZgarx+awp9Sq6h9RBaOh9vem1mssrf2bV5/eMggDKgNl5xtR
    mokSN/96GRgM4IQDE2PWUAoJoRFhz7b89iacIsnxrqa1ul7GgojzgtVtzBL/Omcx
    GtpSIDi4hwdmwJV46ik4Ic1bTtWhq8rP3wCQedPp7fjF7toqVtLQErwpZEEDdeef
    wDU+mD85ndaLbpMY+iYYqXpsGkALkz9O3PX5UHEwSDjERpLaG5jg75SsUGa/9ZMh
    WN3eDXH11RJBw9lcTP6XPwE+8Dm8v00DpffZ9OAbaNlFrufXn3Tgwx+/0ghsJnkC
    Fz0ibnr4wXk882RJso/GTKnVNDZ+0LQWQBz03d7e0b9Wk3mKF6Ga5kPVMIxxR5Qt
    w+2CC/vm5I2oN1bruANwgvf3MHZqyl/aExYIkMLplCmMIbCFyJOQmM2yEZ5YsuTD
    sAPEavuLqrgAvN+E5ntEFohwOLRo88ILxhFGeBLyafOd1XLh4SCfgqa8MUHEfoRP
    zQLpxr6cgLNMUtxy9/S5dKJC0Z/CrW7KHgKby3J6aIKYfG94XMeNeUVU9rUiLT5n
    FPYklmoqI/8SwoVF68/YStkX62QJMaopoGqRcQGM/DqPff+TxCdAQsApVSjyjMUp
    +ay5LZJ78Efpe7SneoB5uzz5LJtIZ5plEf+5QFy7mHl4dS4flU13RzFxVeWW/k8/
    lKMJBRztLlBG1pbeGnT1vXriEp1x0lb1F0hqIMJ0OnvtspOLs/MqYODmi7SrPkC/
    qCaY0fZuC74OTgyYcNI2RYiSqoxkuwwks35C4KLPq4z7cLcc2hhBTFfRGbKPnGvB
    sRKCsMFPb0YxuvXBrGmHGoPDtfjK
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCCnvIkDjD0WvGokf0G2ju1lhS3E14HZUoo4A2SAHFI5gILu3sEKxBLFP+
  6hg0RTClhmcf2Hnyd/fKVbweGkKA0=
  -----END SSH SIGNATURE-----
