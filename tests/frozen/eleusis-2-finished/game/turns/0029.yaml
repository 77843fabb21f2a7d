pbem: turn
format: 2
number: 29
time: 2027-03-05T03:00:00Z
round: 1
events:
- {event: bid-made, seat: No}
table:
  god: Ada
  mainline: [JH, 8D, KD]
  hands: {No: 4, Zoë: 4, 李: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: 李
  auction: {bidders: [Zoë, 李, No], awaited: [李]}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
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
  ask: bid
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 9cb73b5a21c057f34d38bab815ddf44b
- seat: 李
  ask: play
  optional: no
  round: 1
  on_hold: yes
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: dd9047aedd869a3172b13cd294112832
- seat: 李
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 750f93be284e416a19428dd65445710b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: fee55fb68939a8f89ad9ad2aa4d339e4
rounds:
- round: 1
  leader: Ada
  turn: 29
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 27
  hash: 79a902c0266256547667f5a89ab1c1094a332674c54eef3de3435ed40f3598cc
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}, 李: {turn: 23}}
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
previous: c193941a59252c4c901d5dcf6edee0503fdc88e13271c0a8bb1af482872c758b
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 411a5d16d7340720a4bfbf35f01ce399
  counter: 1
  seen:
    turn: 28
    hash: c193941a59252c4c901d5dcf6edee0503fdc88e13271c0a8bb1af482872c758b
  round: 1
  digest: 81f1bbb32649cfd03df6baf36c0e26ea9c4de96c08407f4fd40693ed3774a957
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBzZHJE
    OWdGRjB3TUdyK0toT2p1TCtlVGw3bUFWcHU1RDhSdlRvcGlFa0M0CjVTU3VJdGtK
    aFNvaTEzaHI3dDhiVVdZUWpBalBIL2xyUXREL0E2UDhOdDAKLS0tIEZMVjJXZnNm
    SXZpR2xOL1plK1N5dlpXN2xhOGJZYjNKcURGc3E3OWI5S1EKQxSacBv0xdaZ3HDR
    uCcDDcM9cdfmXZNki7ulWouuorwXcVnFMppRZkhb/qIE/Lsg+QIaw5qPKeHcekZt
    2HJ5Ehw2mJnSxNp2DQ4F6grBs/jdz8xVKFkTGhm+jpqCWMYsjDHFhqOHCixsIHRY
    Qt2y6vaYitftzkc5W0GDprhinyVNINwJ0XuHjdtypEMJHI/CrzOKgRmXhzbplrTW
    x9QIiymoT6v0cyslw8IQkooJL8zFVA4V+ks6OEPe3yGmHmbfAA8SMi7I3W7N25pM
    Wz3ttRFtGdNoXJ88127iZbJXF1JdyS3FRziHd4vmSiU7zjR/vzIp/bNspSht9KRN
    a24pWdYr80GRyur5/i+BBvUOraaQ
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLYGa5Ofr/NhqIWqxE43rL07uO2J0ZPxEp2EwX3efnEzxd414ImsLSQHZI
    CTGVJcZuIIBMVjNSCvYuJOyi/CNQo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 285b6d15785e942546a4ae896e3bc422275cd3615cbbbdafa854b4cd78991166
    No: 59d4ca53cab813078ed344fef24620b404f5e32fa18fdf4c89e5441a83928fa9
    Zoë: eb02c7b98f097550b9192eeb634070f013a2a4c4fc437babffec74411af788a9
    李: a3ab809afb91c56bd6cbf1a061056bc5e15e6a60503bd5a0d9422f98d3a2cc80
  snapshot: 59e83de7be07f27d8a9978009eda2a6fd1b42945ccb74804a36f1ca84dd7dc0b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB5SGJC
    QzRnbG9aM3pjT1RpZVR2UUFjU204VlE3Znk0bTRla005T3plclFjCnNiNy9uS2M5
    ZmU4QzVYTFhXSzVBNEdqUmcxN1ZOOXlvbmlaTHpJRnlvUzAKLS0tIFl0UTdiUXJD
    Z1hjOUw4R2dreTJmMitLRE5GcS9jNmtYaUN1cXhmTUoyc0EKqMlB+cAehMFA+gQy
    6ckdV166YZpgxH4Omo6YJXtiC1wR9Z9q/2Hfv1LdJd1icd/XeD/wEfCPo9PTKDNl
    4XrZuDvXEJkZ3TvtUZzCFkF72WK6AKmsUWjanOixBmtBGD/LGIJXAawhlEiD3aiv
    SrAerOPtvgkPfOM+VU8ytq72KbSq0qUfaNACdCXdqiCrEGJ58kCvlB/wN56rK9/J
    sy4uhr5QpO3Ps6BAwf2Bt76GB2haugDtld8pJ44k/h+gOXSCOeEOtJrqCENHyIuV
    rJOJlAhx2il/6bkIDdzM1R84KfHMLyF2JPl3FbxK6SBJundTS97Mhd1FNVhupntQ
    Q1qB+F8PgDpD28hOlsE1Mr+eRsQMClCGPDS0O96TuCu5xLc9kCsOHJzLFMmUDOgV
    ukyxf7q6bCU68DOyb5t7eFCN/IHFt4wikqvuL9JuMa/vviD/f7zp9XZPb9VQXa90
    1C+Rl1LLTVuDnttPo4NrpXwqwrSuRaA8WVPjI4Y7BSuITHXG6Z666n7ffVyPYClm
    UA34JCxeqDiajl1wgnjgu0Njfqk+ZJFIRXIQk2XBY3QDsZx9T8dAHeiWzm+P78EF
    53NT4x7VriCtemBSQWWKn12kxe16wg+wRxUzft8Jx7oW9KWnQwrPhAjfDUTjnu1D
    n6CwXCL3SOprt/2ca7pWotBDDBmgBRk40vxDnhI+Pr6kNHR4lrgHLMeXtjjbAAXU
    VMWNIr/l2v0pzqgnpI8GwpKkthsATGuB6sHfutsaQMNDatYT3E9u2DWZiV4jZx7x
    xCvwskg9UH9Se8aEwNKfDzGcDTKE3Tt4Zb6s1xb5e2WQAtv1RDylT3Njky3fHJ07
    cRXVFoI5o80dzCcQ2MBQglNG+xkGe4R/bS0d52Z46fNTlwkWa2By+B6eS6m5ThP0
    ZSNYaa+dAQZbdcCrF4gX8c4WxLoUsG7UvsWY7Fory8UpeweSYcwTuy4snq+hb/MQ
    zWrZ2TQa2tn4a+KS+o4sFAz14GElW9TFafAauqXf0p1iutenDksHMrIqvQSOojhT
    ORs/weKnhfMxSl8wXhDcw/mHHWZvafknxLoRA1xy0FNzgmqKljs5xmbgSrB0pmPf
    jJ49b8e/6qbQBcX2AcvT72ZXjoIeMBiAE+AFQDvgHAZSavQ3IpZfCe4iLLn9fCLm
    fl7WFku8OveBFTpJkTaehGs4i3BillGKkdADG+uxQWSytJhO5Ju4Ea9AVVbxetZk
    LHj0TRF460stUB++w2rJR9ICDFw0kYo+VVK8XP/67jsqBgTN6xQsBKCqKICXltVq
    QPjEDm7jK8Y504nw8olh5y+x4Knk9jLLvWh9E6h2XE5+2uBDVtxH0dHasGLY90iu
    gMkKK0T0ToTf2GrjgJ+pDprwF0hoGPgpzKqxzf/edM12c5lFpRJA5t+PKTmb1Lz0
    A+8CaJCaSkBATXQJVFCxBoqLSpE6rV0oBnhfttoxqbaAkHi2It3lzLkMm2Qe0Lsv
    yLB0LiV7AlymGJtpqqHUt5cJCR7bfRy2/pR4KF+qAWp70JH74Q==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB2dkVz
    SnlTZDF6ektnUzZubEZNTWdKUXpRQmdNUWlMcjZlOEtsRjJFNVJrCndObnlzbzVH
    OUJzTlRmYi9adVQxZDJjOFNaYzNBSDRUNUQ1eEx2eWdGTncKLS0tIHdWWGhCdEV0
    MU5PSGFaNmdwOE9udGdNc0daM2RJczY5UHQvYVhGQjlhQncKgoJ5bQxnnLDbbEKG
    LllkjF3TyDk6YpaeKBBabgCP2rJ5jajvCpn41pJ/8ySIBCVxRFOxwJC3yscNf++n
    NiooMmN+Tt96QBkEHo+46g3SC/95rlZ8f+JbKH6YJs6BVTl268pNn6dYlnmDlpkl
    u3cQuVXqI5PJQZCxMQcrGzsX+QMqOEZqm3w+YmoeGRZK95MaG527L1LJ1DG2
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB4Uks4
    aGppN3FaNC8wV0FuZlJiNVc5WVA3Z2FYYmtFalBXTWtWK3B4R3hBCjQvbW1JOFcw
    UVRLOTFPMjNFYXI3MU9zb1A3alZzTnBqb2VESUdkeU1LbmMKLS0tIDNBQzZzNUlD
    SjBiWEp6OUdFQzNHUjFrR0hRK3lzWjB2d2l2NTQ3VWRrazQKyVts1O8H3j8eeGDY
    ChcKBscOizBvwr5dUUtiAzOpZU0RFogTRnWtRVU3Gv6BRmd3L2HyUt4yGN4jyWLt
    YeHQQGUcct3SraWCLkB1uXZq/e2w8l4+MXJp9++y+nC3gGulUNGKYpP4huXHwhbz
    NJkD2TzjQ1D3lQlR7PxFUmFotY4oTB/w22qzMSMd3R2wxKIoKApKn202N3Sv
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB4Rlk1
    SDFHUWVEWXJ1M1N0SVNqcTFlb0xPVnl3b1RpTHRUVFdnUWdpbDJRClBTT0tBSDZG
    SVczYXJMc3phSnRqcjVwVzlReWlXYS9sdmtNM2E1Y1Y3UkEKLS0tIFVXTWxoTVZn
    NlJCNmFtZEdmV1ZNRnNNR3lQQVRQRmx3bm9TTE1Fam01aUkK5ZwnQ9Fu8GhMQZKE
    dkfBN0Lovyzg9+No7S42RQGgVE9jAWzDuVxjGD77RH9hoOUYVgyGI/cA4JcaPWpx
    B9F2GKERfGttMW2JU1B9hUD1I98QRJ3LFCsd3HP2u7wGUu38qvmbNNyquXlO7xrO
    whdwvuadzt5JzVFWDR4oyNZFr5i9MzIzKdSADn93ny5uxYPRpCmZ8fFLoIj0uV0p
    DN/FO7W58Nf8
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyB6Q0RQ
  MWFsYVBEVGNUVFovdU1QUjEzMnVnR3FNMkhXaTFIQnNmay9yUVNzCmFkekZQbGcr
  MTI3NXBkUUZBd1hRb1o3S2RjaTZtVGp1Nm5qNm9VbHJjV2cKLS0tIHc1QTJJSWx1
  MUJHRzNIYTIyNld4eTJLdVpjWU8rOEVsTTdlZGw4S0JNM1UKIVN2iQP38TTKs1Eg
  mq0Z7xrBiY9B5Q7GSyh2zF2ohdQfUMlEydQZ5eKzHEV4Waq8Vp/vGPengExqFpDP
  eNZl1ZO66TESt9bpqCJbn8kKs7GAYerLtLHxcV+nDP4BFHhfSnyx4eIB30ONxWXl
  KoenX2S2RkM54MnYA5C/qm87HQ+Fq7t3/dBJGuXikOWke4ds01QQ/9teFUy8Sm1D
  O4jbNYl7DMYoDtg1+gZiX7s/vttborMi+8OtKxjAmBAPH22bW8taBGFEsKg/b05M
  NtRwtO2lpE/z4F5NJDs0kIJBgypKSkNTrjvYTvhT8OBmYCiaixXFKV+qpr4l+DDw
  /IuBBlGN1oiSXcqrd80EmI0Bzjc2PuA8kQ7eL/FuevrjpRzunHb+1B+xojyq8Ej2
  e0nNUX+VNXGOAIzg5tL0sNg19+veYW9qIBBeVemRXBwL+c2JSIy9UVEmtvZv+Lc3
  wwgSa9KfUl/Haw32FtjnvYbzKWyHntIqnp5ESjl/IlIQlNGHazrcwJAbsccLrfnf
  zspM/QTcTXfeLBx5LHwhUcGV1QVeqWwnVUwY4xUmbXDhjRuDZjD8lN6Dl+uvq1tT
  uhO74MRsjEItjXj7Df/chQt1MT2VU4/WKROg9gk3Y/yg6uTxpRgMNuVZFayGk0hl
  45mWh4lIRjHuiYgBIiD1Bu3EAs/i3tB1zC+BLCM5nJpGg/VNO95hLKlhDSq2KOpW
  Cy6N2EnT36FEfsNRI2yYHCfhapKMOLqiJphgQJF1W3elv/vR+kmlpy57KkPBnWtG
  AvxTCsr6ZaK98gXtZAruE2QFIDwRGmQC13TugUvYNIR1k7Rq4p8NU5SbS99BvgbO
  j98lSqjbl2o8e/GomPLXgcnZcFHwtnx3PKdPXDQJ5+l0wyAjT8m+0hS6jCUVdew3
  sEpYuewTf3r/c2SqxuOnbVYZ4lGiMkhbe6Vq3mmnq21LW6Wc0UaV5XzCi1JkQ8h3
  uhNJdsKPpVY5cU5zqvsKs7grjewayamwQCa3QJB7ShEkbDEx2dM04cDb9WmsPyZn
  IlHz5FdiOe/s8QpYiIMVOhI09EDcwMuPp39zyC/LOYx8RS68OL47NREQ5HcBeAK2
  0ZgdyLAQTMmgYY9/aCeNsBxAyE5K5LSZKzYbEyAvwQOq+PX9xaU8H/zG9xwbzxSn
  kQhVKoUTQDNHB/XEV3RVLzhCDZaJepAMmhjuA5L/2n+u8ivFUR9mcPDiQlvg8ltT
  2DBDP7mupcYgRDxzVQ+yC8h47RYe/jNyi9p1A5HgLO3Ymg95ASNjen9YXeVtuk5n
  Lou0PR4Cd0aKQOZIJ6CBis4tavHSV8GiJigzPZaxcrPLA89r+EFCKfEbgqiPGE76
  lxp/6C2HFwueL6L4esNAyOxxwqoDe87Ovl7npptWohyDeNoUUsne9JzmDRJdvdZY
  8GiiTp4lBx/62BN+ocw9qIYh6ZGiVoB6wUVoPlYC/98teiz0gQGH3WQ/MbACc/1O
  BMhl2YRuERIpVlVYTsNeEcSbwBQCi8sixs5t4MG5f9HdRoWtEStaeGNBippzR3AN
  ZNyBY2BDNcWKA+8BCpieo1aTvUtKWXCDSGqQOCVyyjksQq6nl3kRF7SQtfr9XLkZ
  yC6huKR8AP2PA5L9NBfTWEn2bclDYVAhQ6ddFBiroBwqazeGkg8zOYcDCmL+OrAo
  S3+EJwiV92jHBDmUANj1mslHCUUNyw9jmtRSN5EVqK5f6JuYRh/X7CDXlL/4/JAR
  JET8db20Sd/+z93mb8/Wblra0FPslGFFP04ObNbghmdhwWBKbL2ot6PZq7kbtAtj
  Mb0QXdbEcOf7d7+nRy8YzRSfwzMt0ZjXzh7JTdYu1q7SPZVOd+9jikSNXdFtWg/v
  MWhfu80/tQFn2VLdKvSKYVS4x5KMOagrAOJ2FoPEDGEAE5Kli3QTdb98Qe60NJcT
  jOqaKGjeCNvVGdnkFrZBHZZNtiVywErJtzq6sbf64GpDHcjZQKPr224xLkHeAl5q
  WBFQg2SNCD86YbjK2VigJdWcOAxibzlQKuI104YbyduOtT2BTsi3teA+HK7S6acI
  V8AgbFqOLqzKbswemSbDTtrNebBTrZNWdncaeKgLRIPQYZRFfnNiz0kUyyz4MueF
  TMJzOVQFRQD6UGowJIdYXg2pUFfXDbFa3fnsgTBtfm503iq/KPBMZOzhG3DL0z3J
  EEm3sjpau3UdwVL4Ap5VpQUWE/s7ntrxP+flrKkLmEsDPK4HgkoTRAq2X5JrBiPk
  nHj108MdzII6dM4Y5J+BGX3dh3BAUYDzuqAccKAY8BwZaVw8pXIdTE89lH2fYNxQ
  hPUUh7GMWUbbQkWQiLvpKDBfApjQgbvDTuvmlRC89+LIXl9CuqdUHDqXJEaLiYeM
  7HQmewDkqKSQJwIc5FG7f2/tMIJ6rXbzIVaIOnHTzfz9uuBXzdAByjBBdLfuVZGj
  ZUquymx/8h5NtrGe58Z90Uwla47iBSPS2A1cokrP8MFcmz1iXP5U2K4/WcO5p4zR
  EXWV0r0=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGHtxAmB77Vy6VanbbDKzjyf3SX29XOaRNyAm/2dTcaf+ZRNKxHgyao16V
  n6CeEAJA4iGIY6b/vviEe05VmyFA8=
  -----END SSH SIGNATURE-----
