pbem: turn
format: 2
number: 54
time: 2027-03-07T00:00:00Z
round: 2
events:
- {event: bid-made, seat: Ada}
- {event: bids-read, wanting: [李]}
- {event: became-prophet, seat: 李}
table:
  god: No
  prophet: 李
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 10, 李: 4, Ada: 7}
  played: 10
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Zoë, 李]
  prophet_began: 10
  hypothesis_stands: no
  hypothesisers: [Zoë]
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
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T18:00:00Z
  id: 8ec33a5f371884c4a1526400ffaf5cdc
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 196c6f542fe10fee4d13b5deb8f7dd32
- seat: 李
  ask: hypothesis
  optional: yes
  round: 2
  id: d5e344a8561b17bb3c41955a1da4718b
rounds:
- round: 1
  leader: Ada
  turn: 53
  hash: e5dc317b401b4df73965a1d237d0f27a4ae82176d24b5af94f62323af87ee0e8
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 54}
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
previous: e5dc317b401b4df73965a1d237d0f27a4ae82176d24b5af94f62323af87ee0e8
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 86b8012268287a6eb756aec57c8f6c4c
  counter: 1
  seen:
    turn: 53
    hash: e5dc317b401b4df73965a1d237d0f27a4ae82176d24b5af94f62323af87ee0e8
  round: 2
  digest: 4e36392f1057b698d189d70bdeb3cec5478ff75bd23be0599913d145b8d4b156
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USAyclpw
    Ty9kYkhteDJrQUliaUZTS3BrN0h2bnZ0S2hKQmt1bVQrOW0vd0NvCmJWT2VxSlNO
    cER4UXgzaVBMT05RUmFMNG15WHM5V3QyRXhpSEJucS8ySVEKLS0tIFVnNmViUVhH
    endHdzFVMFFXVCtZTFdYcGdaZFpqQTdXWFh2S0ZwVUZGcEUKTrEToY4I3iooDmY3
    Mxt8i8O6ns/IUilTfmveFDA5iqmRiaEqure/ZyMylHBYVJ4oEN1N7rxw9Nih+s4N
    KbjQlxVMJHdrwd3ApavxcvSlrPpBMBOCgwRVYGqMlskpJv7LKjy+jDjB5fzbxPwy
    VCaFHkinZzlsnSHm2D6EO2FkTBv8J2d8HeN9CmUMW1p/XA4ptSupk3KtPIgC6OQ9
    Oq5/H/xDkkHZK/i/yrxruqSw6pZ+SqOSU4610SxsgGgAso85937isKSxycECHmvb
    FERmqjRq7dLG4i79CT7kv2G3I3AUHv7vtNOCkTbL2yOHYMW6UNhVLtAjcFilDe9F
    VE1YLPLKzxw70cpYV/qIdq7ONA62eA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQK3IzQJkrtN8omy3DILFnKeZ7pdW0YSU8cWDscKylhWYX86+GFOAEmrsVG
    gvuvJgppu6wLom9P5tqBNItrAUJAg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: bdf013b67a857f8bf2a18c5321e3869d7c353411eb59a1e8d252ac5c76cccee7
    No: f6ed2e93f6d420ab2b8653163e2a20696ed0aa70b5385cde880a4af7c33deacc
    Zoë: 5932b05408b04e7e4b60a52f1bb7c859b3d811bcc3c2ab08f999bc14e56ba421
    李: a75bd1f5c1ba40d39fb0bd26a09311fc02012e4c05ee40a888d849f61204f528
  snapshot: b7628192a89fa5ad397cb85eb4297b7c67b74a403313a32d9f20e2fa00f011d2
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB3L1ZY
    SmsxaVFTbmNMRjV2cjZNWG5OVWE1VFllR1RXM0xpKzQ4YjVvaG1vCjAwNEpPZCtY
    a3ZCTXNXV0pkZWhpTlVLNXlvMTN1R2lTVjBXQ2R1OEdRYU0KLS0tIGpGYmVQUS9E
    bnFMV3ZPM2o0dVYwRXpoYTg2cVBsU3VVSmNWTVRxUTdzNmMKhW1bxrNZFSxk7Ng6
    W38YOQky9ChLzJdQ1qg+38xYKIQ+Bp1EWLYV7JBk+CcpD5FaKt96eVShdU98Oi9I
    5m+EmeO2vGzd40SW88Al49te3R6qpxZa7TgBhwpaeRCZGYeX7PHlB2YiBYPO7wx5
    GjVqCHgd1Q20plUjOpI53BUOh6R66ju+YmUxqq6LeDsuc1UxCRkw5mUWLrMWlHnq
    /eKqnud0Yk0wrnwKG332
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB0b3RF
    R2ZFNnRXTDl5Rjkrd0NXeDd5RW1PQU1xdEd1OEpYZS9JRHFRSld3CkhSUyt4WVdP
    WDBYdXUwRE5JZzhpclpqZ014QzhZQzdXdUo0UXU4M3J0a3cKLS0tIFNZL0Y1RTNx
    L3dTdEhWNXM5ckRZVDArRDFKcVZVSlZJdG5WNG1hSnI5MGcKM0dMGs9p/6HtEwp3
    RNKLkM0SIXj7Me4YEl86nqPEO72+ltRuzhU6gLjPJiukIi67jxSwucc17Jt5/Qsr
    Wa0pAm223NWG8mgjKU2b9214oDfFOv2ydvp2B6oScBr80kxaELtiXW4BcxwylRK2
    2m293Ma7AAZhkbfDlgCxtJQfjxOkDmMHMfAKGmvgI/xRYQ0EklIwAkDo6GlsicYB
    D6ACG/rvnUqMKA6SS5NLA5ZbbYSy3w2uEi2XeNMEEKgnSnE16Auk0YcjGZbZMHv7
    KX3/90rx3Dg+wTIwimQImUUAOlMJLut7LTWNC/l4z7o6XIVasOH3h07BwHcyKWBi
    QeRStpfqiokAQatm8mA0yiQlccxY0Lx4lSWSeB5q8eFhxPoP8oXJQ9CM2EhohNEC
    BEm5gVITIBPWGRN1pCsQNvjpEe157Lv+5/2crP5I8Azg2tgNs+jmgiUJiObtVEF+
    g9usHKhRvuseiN0n3TiDwLTQiQjxKv/CjCTqYSE6DnYljFsb6VJ+RCSXxtD7jdkr
    NgXUNUmGpKYTVOqKP5J8ED1+9MH8ERdnSTsEcyuPVypOTjaSiqPGUF8PG7BNzu5o
    7se076++9bqp/xYWGKaw7JFIj4wZuoqyrYcmksG4WRPpI07dRotx+J66tCV7yx/v
    EwgrZkDepoXwUbSiFJDNOfOJ6frv5ZRJB0FhkdzcTmcTOJ7qShTQTz9Kf+zyAgXK
    VH1NDvM0PVjCQQ4D2cwgtz/XDaImZucFct+APh1VUxLO58XYPV/blFGn9qxbz8R/
    dFxOrD28P8t1Z8Q4ttrBoMLLvMt0hBtsFjFED080TrJulOQLhBumfl86h3oLF/q9
    97PaMeDMs6RyCBH6Xn9lNTX5dbbJOUZej0IjFNErkLIAWZsqI3jBl/8Wx8Cvo8iw
    hE0eeAOFUy54EgbXtGBYC+/3ukkIrmCfTQCU25plo3xfe1Tj75Rqn99r2RlzQbVY
    p2qLyZ1kHc9dGnbjbW7RF2Uz/hA1iNRQx4DdchTBRFv7bSKQxUKyzYz8OaY32Qaw
    gHzfWj190SojBsbAv2XE7nJNEzhL+rcHll89k4r0D0imsRSQsyrlNvu+bo+7iJxx
    SelxxHeCpMV+p1Gg/isi563f6dX15a6ZX2SDzk4Ocap+4RCTGyiKmVZQO/5VWgoo
    OaWx9fW7J1+XD7bwYvTh6sWP9eW7aTtI7ZtCVc6c98I28I1V1f0NgqPOVc/C2dDy
    Ko8eZ2T2BzRzrZApPGAkEQyxB0gH/mv3hQ+R6ZoW3AGoJsmbk3cUfMzotK/EgxKj
    bfezw0CZmv3DC7bBt5JIgQ8DWxmWJ+rXcZKX+ac7Qp3huJjTCJsEYJp/BZPyDgUf
    lYg+B7lOc2RaQgEhpM6r4HKuZaGytrIYQozLLRbs2aGggbTYhDHz/lNMj2SdiVgG
    QNsE2f+V5cJuz4VWCKCWmzAILqMol/bW7in0eIBNOmoiDCWTHSezLNQpPRRWoF9F
    itUprM+YaRAkCn7XzT3ucO6ap0Zyhn1042pJdn60miXACPItOw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBoeUkv
    WWp5dEFwYVhYcm5QdFFweXluM0hKMmFqNW02RDBYUFdlQzY0SzE4Ckw1TFIwZTRC
    eSsrS1VkNUNiYVNKTklWbTZqMWJKMUJnNDQxMmtua2IvSjAKLS0tIFowcTFEUXY1
    SSsxUG82a0ZDT3dnaHdoR2l0WmlYVVdWbzJHZWVWNi9iVGcK9lwWcU+rmYrJ+G5W
    S8jgav0tllwx/nKktLzwCd/MczE/zby3g2Z2gEtEVWgHteHS1BbsBrbWSTidGq2p
    tkmwWIrXezy/rE4mdGQC0IacOsB1aOpLCAJv6RwZUPUtzEhrCYJ6FsxMwJ99SQhr
    1c89s+6r+JxCx+5kP4I7eCqtSLA2JaBigohds7NSlC8v2ZhD2LZHdegy7E9IltbT
    8Lq5hMXBqFA4C1f/U/SyWIixhqNn1Y57JhCBo8Q4lIUH
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBlVi8w
    S0RrTEE3a0ZOWGJiVUlFWUszTXl6YWRpSWlFWm90Y0dWUnFXNEdvCkVuK0FVbzVi
    cFFseUtxZGNUVU1DdWhyc1lQYzVVb1ZvOHhzc0R3WmVmT1EKLS0tIEkwZEFSUUNQ
    YWY2QnVpbUR1dDFRdUxDaXNRakxhUzRWVXZjcHN5UlFXRDAKyGcAresb9s1wqjMm
    D6KLoLLYGy8eedQ4rtA+LLiJSr75o6HsKrgZmqhIW1C2bmnxASiuezJGZMa+O/j7
    A99RMEW2yxrpCzIZCgrXQohfmL3jd5eDxCQDb+WDzJjQk3dAt8fhIBPwh8KDXjBh
    /wfk6EeE+zdVnKnuU92MiTWt9uBon7s/1BEoOAl8AZxE0e2ySyhG3TyQmH+T
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBIZlVt
  emtoendQcXRiQzdXWWpKMzVaTnFndUZ5NElTZHVEc3hCRE5hdVZzCnlWNWRLS3RT
  UmpNMk54SEk4eExOdVBxRFBCRTIzekszYzNmR2FBVTg1Z00KLS0tIDJ4eHFVRTA0
  emM1WjJzSCtlNW9Ea0JwbFk0VVdWU0hLclBzSGVmTVkyM2cKRQEl3kdVxKeNZoMQ
  QWfotrSouh9//IQX4fPuQVf2Q2enaDSKHPcpWqfwbK6rRo/iP2dX/am9VG+x13mt
  q6ZLCXVXOSYS3boPuHH3onDk+KTU5bLESR/cCWUdD2cdva1pcKFTevhj0sFS17+B
  7xMRvSgt9IfZyABsmTcJDtZx7hfY5jO9c72u570kG0LiyFAHNLkob96Km/n22L/F
  g3DX7P6iDSrDuSGOB3GzdqkSuCEr8rOoyKVvPAhdV/blRGwLZ115JCo3oJErGFgN
  nSxM/ejbQw58c3WglbodHKMaSDqeSnA5YPs6geNQkxPRrcaiTxDYoQ2PC59sOekC
  /Z8rdy3ihOJXyhvHDnGLRONTa3ZV0ndKhS4IDZPHJ6R6FSip5O5JsqzB6hxvF8zM
  WrtiOvF2XMKJ/3EHXp/uzuisDgOIyGYQ50Xx7CWdElm8egBtBlqMRr7D0MvQrPSC
  YKmiSry+3l8shmwHTmpdnVy0c6pVG9sAchBcPyUSSoo8fZHrA70Spgb6sPUfRkA9
  GopS3zAr6sFrfSF1qgoIqKfk6tD4z7Zeo64yvp93j6TBUPoLG28kKwrIX2YT0lYH
  L7XJLOfok/93//W4db6GK97v/5SixHhQcvoXFnS5TylQ6sjMylYRz0niy+A7rVHN
  ULslnyk3qWO1cfq0tV04MksWGeFc2KtVJreF61CXkgIDv/JcCrIIFparrb2cvqWm
  YYPrwvPRGiL0Gd7tMYgS9T4pujj6i1BHhfIbhiSU8tdoRCZ5RVsP9HUrIqxsPAwV
  qoUxEtqFou49B1G9kwEn6bNQqgZBDU40+202TWFa8+4G1oql72zLzGyTM3nU8ht2
  5M00SuHJBy0FrqseN2mCTZd586FPhDFs+UWcyy0AzAM4HtWcGsFYpBq3LpPmQn0t
  zdbFMKY31OsappcpeL15If7YMvEqAhhYWughmoEjEXNmiLie5SKS4y7fTj88Dloc
  WAyPc09Am7UYvOz4EbV8gtdTy4ZOIDfZE///3Y/gJ57GEwn6rCXG7eV90fPo4EyE
  A+/29mfBoz5mHQdQHY5iam1BJHgg4KyTS2KbxbeJaRzuH3XLIyunHah5/Pf+7K48
  Zc/eRBoz+GUi4QaesTwwvgqSU/mhkcsvyhAiZuNMAMxdhXQiEnvXLolCKrvduAkg
  KU3lS/oNu3g5LzD/lYrNq6OWkotoeI38aTYvxDYKINXX1UgSiww47tJUjCg6GhWQ
  IcEr5LPLNcyrHdrVFNiM3ByTtU733O20ESaXcVZ7nQUqB9u4vpY4R4qoaCTTdH1G
  UDLTNyuhb2WYAddQl8r4J03Tj1nelTAce8qGOTMTfO+xnSUmXQfOpBPUxNlMDEUr
  Ar5ovDq2U/Kv49QYPxYBa89oI9QBlbEIx0+nQOahK9dJ0dXBnaDHw97RY6z2xkMW
  3izoTvPsLSvwYFco9cP8UusztGc3iXwkbPD8eXZx1WOczsg/Lfz5UoRf7zmG0wSK
  pjAF/lnCGbzHbeEYQt00F/Xvc36e0DTPjI5AHPE6QValwewto45F5PAaoq8ulKtZ
  XfnmIbJyg6B2enon77h7EfJt3x75RU+jWZmhr5HVnuuahW7Fa8HCLDKNAU3OqJ97
  qSGzo5LQ6q3D71BDflbo+o1AYcv3cQme0ok9DA91HYaQKoqER8mbr7mxZeXEcKpl
  2TiKWMC9vP3UiIOwdehCEyxJkanuAVd4Dkdjm5MzV4O6AOcDeTISb+OqW9xh5e8U
  CPsM0+hJejEIE3fsUT5evZNkRLA3NVunP75U9x81gtxmF5SRpCaAw21L895ayyHN
  Gb2vQZodd+4QbSp+22UbWjKr63yKBN8dfkTyW2qLdeui6rQrHZ9/l4A752VZwtr1
  2qLidZboKS9LQkrUYcFdtFtan756kcI/xP1K9dyTb0N4joOlR04o7HedY7FpbW4I
  ENVWwhF4WFgGEr0ujW0lVSeXQXmCjMAeHDf1QSZ+3MNAbhwOR2Lmv0MdysTyVDjf
  ZYy8fG0Ujjxftx5KAk8v+xUnErz24YhKI0FyeFR/1mm2Gr3G+o//1EbzRCwg9kXc
  lY67WZI0WZ1tkhW22UoH5cDkG0yXlcyW/XdVOrCRM02Qc4qM1UW2gzjWitPjHz/e
  n2HzntJDxmYqhYw35jbhjsSYMCjnJWtjkuvEyyl1BSxcLwsy7U+ZHb/YB1xNQCXS
  Bu6forDyXdhdXYvO9JMLvgZ5Jpan1cwB1vLVHmRTStcVbiZ93j5k7/dT6GWl8Ia5
  ClCclpPdlwxg8LbBLgJBCc9/gfdbV8CquEuN3ZtIDApOsebGJuSibB8xFzYsl7Cg
  dSKZYZ6JfOIYhrVU4j/H09jDDyRMDPNkl5/FRsUOpTZvSW8NqyFxeRQlLQmfv8bW
  wFZeTLrqX7P1ax0rW9mUx9yxJ86d4s1S1+n/oi+NmMYeK53ACOJtQyvjp/Yv3mLv
  QgsYoPeYMkBb5r9mNz9cSkoPO90eZlBfEVo/HCgXwNkCWktZP8Kd3bJ51nT1W0Dm
  Yk6d9NXw6KkA06bzw9XFH6Rk+dIiAVFanjlTf5bymKKTg8qqpT0fCUyiJjHvrjXa
  jQdrKZTY5LpTn7MyP7ORzNzg3I5rmuLoQr1kUyUIeE9MnggclDDjf8BWxLu8j/9y
  NFAS/rkfmRP7d4C6oS/XyuS4qV2sAcgIuEElod5j5nMLfM+RirERgKbR1jCDQ02O
  PkuyudK/9zbRFOrw0JSt+fZZVPJHa+LtI6D+LQJB/JZjzIIBCdmn8v1N1g559/xR
  2sCDwPvc+fc+MwvWiHvUhMxxFy5/zn8NTSZ5yi2UQO3j00PS8K03oL+pvzGnjbBl
  cNXCab5AGcq3awJUGod1TkNGp3cjyEDGHkiSH3nVQ0Td8AAnqH8scTnG5pemO2ao
  u+UZ0x43VFkQaOMQ5d6/9fFtDkegbMiNts4IYqqcbqp8DkEWhpE5h/LB+hfep/6l
  ZrWPt5EFnk1Z+de2vkGbaoXYpv/im/bEym23MMjCpCdos05qI6dN1YW+5bEW87jc
  qXXAfNAhrhyUPL+fmQzYHOVxwbTmsW8U8aivUtVWS6jMfN9oZY/M/KKPyKt56qck
  5e+DETngcuzCC4ruGEYqhQaWCQsSPUhP1bkK9BVN4MlzFKtGL168HU7EshVueYu6
  Jn7RbGkUqtOhw1+7NPm+qzwHztTQrN8qOijML3Y7naI+YKavd5cQOprBnuJHEQTJ
  xH322/gFwpeAa0bUOj15fmKFrU66QVsAQ4Q3uj2lgSJ0u1LEOr6lMgaAv7ndk8U8
  LfXGwol47BuYGbbwcXp7J0ovnMxFJiZkRC9PSXPa/UUdOWCXOSatLAWaHXH+A0rD
  hpTdoPs/zuP2NHlRtdHjAT1apygbBrkfTvKTtUx0DFpiRP81KQpIhPomqbHW/NBo
  P1emBsbxmov9slqTULfCxbMjM1bgUhE6tarSgU5EO1AbtwpotgsYbschinNcE01H
  v1AoeRR/vmBgp+oyy9oIIqRXQuxuqB+shaFm+fWMPpJ9A8+xYtero52fqB8ZCMak
  0SvIG8nS3NR5LrDLrx6e8JOsfwXH9d/W2NpjW4G17571ZMC+xMu/4AE1C/pFcuiU
  PFWOVIA9rkBGyh9BSwDbhFkV1pkB6RHJxMRJTNbrKgXSECwqmx1RhGD7Pb52jIhM
  FwBWP9W66wqePFX1rfst8q+RMhFyajkR5BXMysjWssc5PyfDjdobxrlBwWbc7FJQ
  8aGuFmsSeHGXWqZ4blsf+5nQR2hCRJ3LwlazzXzw/iLPegiWq8v+P9FBxONmEOo4
  SERyfK7aK32P/qozDA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMdUQXrtkP3rJNaW8YgvYLl08YcsC21NzWEBGTHgW6HrSUAX496hAPWlZq
  ohBS2zfW9Ubq5UAhLRV1v3fFh1FAY=
  -----END SSH SIGNATURE-----
