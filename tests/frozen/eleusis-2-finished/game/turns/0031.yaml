pbem: turn
format: 2
number: 31
time: 2027-03-05T03:00:00Z
round: 1
events:
- {event: bid-made, seat: 李}
- {event: bids-read, wanting: [Zoë]}
- {event: became-prophet, seat: Zoë}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD]
  hands: {No: 4, Zoë: 4, 李: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: aab3e2c6a31d77ba4c4cc6bbb936a99c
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
  turn: 31
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 30
  hash: 4a08bf80f0b3812e2e2e9caf455243e55418cae504d22c9269986cb0412acc39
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
previous: 4a08bf80f0b3812e2e2e9caf455243e55418cae504d22c9269986cb0412acc39
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 9cb73b5a21c057f34d38bab815ddf44b
  counter: 1
  seen:
    turn: 28
    hash: c193941a59252c4c901d5dcf6edee0503fdc88e13271c0a8bb1af482872c758b
  round: 1
  digest: 305fe1b9a4696870a029a46017f72cac66877d086b5557e2c27f01e1cdc87b46
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBNaWpW
    a1lGaUdEY3AwRWxSMEhzUTYyZSszV3pEeGg5SWt6OXAvaStaT0NVCnhFYXArUEdM
    VHBlZUdnR3J1WXhrMjlkaXRaYlNvbWZVdGVKZnNxK3RENDAKLS0tIFRGUFBOOVBh
    Q0g1QUNyK2l1b1pibDRYdGhhVlpGREhpaFpnVXVuRTV1RG8K7zJRdR5Q20AdRL90
    EFlvMN9MtAwgp7NJl3U3N2Ci2wsFRgOpoiDS39DjCW7JcqLfHNpqq9Wqn+QlAU2y
    xjTguj+MgynhTM8vt1yRUC8ZYnHMq71M0bJDxule26p6GaD4mGWMfUvLmGR/yFcj
    ubxCpsV2k3XM1+J5Q1upq39WYQj78IN23+wufqKLWSNZKEmFyWPGXQ9dZNBXVg4I
    lB4stXP8YR+N3WZfE1yfn/sKWZbabNakIYWfSidQOqW1iCw0MY7lOMdD6VqfWBWT
    bvixc7YFKWJk8n9ACTWWrrva8zBU91Zcx9OrDUNff2TxUmYLUjKopjpm0AsETOr8
    8HrdjhGd+6RRBvaliLvOGjChzBVhGg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBRv1QTNKJKy88Gz7asxBztrYp7AokUV2lO84kDFD9Sm/5YKCEsRnpav/6
    xphw61UpuVV20Tf46LfqgiTgTKIQs=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 5e7d56d292e52d76e41e0391ae94c159045724ca78ad1e915b21d34576368ce5
    No: 1da4f2d1597ab169b976abfa48900827837d5a409aa558079b7d51800dd63721
    Zoë: d64857f7384135ca53ab2f572d32bed67bfd253bb4faec9f9c242f8c0ff3be8b
    李: 8142472cb422827c83ead1d38df08ea3753fcf280b1b49679d3daf1be69a0fd7
  snapshot: ea9a76416508b51a466558cfcb2b61a0bd369d770b62f4c3a0f377ef5f95fe35
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBzbVkw
    ZUhCOUFkVjFCT3lQQ0VJVkMrL1FycmZHREVMajZOM1BzMmJzdEN3ClJGV0grQ1RW
    MUZ6T3BMMnpmZlhDQjdsMW02aWxGZlhXa2lraklOZzRpQWsKLS0tIDVlc2xoTkFj
    MG1paVc1M0ZzUWpQblg2b1ZqZHRyT1IyRWpKMHZLaFhWYUUKxgbXm64fJ3JpXZDF
    uAkY2csq+OIzYKDJTUzsm64Sy/t2iUXJDRhz42uwSkqBMjSrZTQYf5n/9KAmmepB
    Lgn6bJCVDpb4eWGnyNVD7K81cJdd+VmIjx6/m1blDTdcEgJ6obARC29qXQ7T7+XY
    hOktdnjAFWclwcvrQobbAuqgq4RSWaqD7tyfLTwxQq9LZSkk/zz5M/iKIIpcMO3K
    wDfIwOmT8fVcZ/fuaikJZRqmejU6KxTik+alTdFdbTUql0RwpUu4gvrikbg+5agH
    Hfq0YIzqnCwBaF2spjcTLZ9YbB/Kkgi6mzTEAT3Xmp+4/xvCfmU5X9TKnbugLUJv
    8tNbFmT4SHaFf+CUpFpbuXqab8DfXx4IP3kRQYOcXJ/jkfjpdXU3ZlZTOJs2GY40
    zNpHsUbGVKSCFP8WdkCyx1t5L1FE7d9c0iYDMKi3RGN+yszk8pXU2vBKlOcwqdnH
    knfJd/U9Ofp/UO/YxBG3LtZ+wnLhuyfzyxIIyOAOsYoFZsilneKEw1cGHZjOiAl5
    HjLC2vEBXBgFZ8k4nrEhkG0F+Onvx7s7D1GWfZsmUWgBbR1GTWEq1B+wWyOACHuO
    dqlEpcda1MnFPfnbaiBQMtCd+7J/7gmRWP+fJHZHHAlQGAVHyTDmmjKUqV6kEfkr
    NT4PYyA9bKJaNJhsK1NwiNXXVjm/eoY3yhpuKqxTPAk5puUUrQNm8kNAuH033OZs
    UWSOlEoKOAoBx8KLiBDbV9q3XrYU4vrto2UQ+dme2zWD4yGxxsQSAhBG361x1qX1
    lhLg/G4VBD5+sN8epT9TfNridEyImTJJycBVYudbTk8YxZicySLvg0pj6egtie4x
    o78ZcbbgonSl+0yRibqbGex7m/Kx+Ywjji/QRUfdfMn9a2tYilwaXyoKiIKkJWvr
    tAAvbvGlvyc7fjNIdyIIaWbok4X2JiQzfLX55MXwEE6y3vXg45BAwSI0rAIr2ivb
    4iYs+DvUnM0KfIhqTTjIzXLtc4gdBK2OYMWDEOvDsbD6mcStgnOktfdKChlokmJI
    Qq0Y0EWBgbkxW7GiJko1vk+qYCOEj3hryZrVYvEN63ZW4b4+2HDGH/Iu2i2wL9Cz
    crLfhzA6LD86wpKrjinVR7N+Ij2gUTRjaH+ymgAAzmJ73MZeMfM3CZnNQfAqqEjV
    gOkFtZtbkmhJ8VP+afyV8vtVXuWIbh5z0WNuYsWePNJGeCoSCb9AImPefocDYFmD
    fDZWQLC+kRsckeAnDNoGRQTRiplefGGQLQLAnlKhfW/z/QqGt6Ppvd/fjpeFdWnH
    aFpabdukiI7fDJxXzIFKy3iBWP2RmWq8DHwHTECIfNjlBPs8Gaeyn0oehkSK3sR3
    JY/z9/5g5q9nMurnjURh6hC4c4H2ADwyAGcb94C3m0aeM/yEev5TBCP12WTbiPp6
    6yQ540wUY1RVWxc6aDl8mC3QwcrIo5tFchLo0LEmE/pitleZxOJgGzP9vR2ggTfF
    2AhD9aeF9F9AervypJII6nF0Xz2oD9XjFUGiEjW6SU59cToFgg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBUS2xM
    M2pNcHJXczFtSFpoc01PV0o4NHNjZGo0Z25oa095b2dSKytxZFUwCnlVZ3htaFpT
    THgrNzcvNFNKWWpBSmhvV29MSHNiWFZjTzd3MGk5TVBQS2MKLS0tIGVEdkJ3dUFz
    OUs3aU9uY2pIbGp6VWxCdHRGQTBnR0xQcjNIcWtqOEZHejAKEmxNPdZ3iJD3/Ghx
    qhzGbACP4D9MjBYwfNJ79Vij4tZGN61hWKuKb08PrntH9tzFmu7W98qWxLxKNFYU
    gNoSAcn6ATc65dNEiNkaZ+uOJU8DpaTZeNuOuWpcovLuGXjl4Vy6JssdzbnAhEar
    SR3MJe3ixDkefLZcIF9spP/+iCSOQeGG0KPEHiKhkPWsfiuMILQ3kKhsdDkX
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBFK2Uy
    ZjE5bE5OejBmQVBVeVNzS3UzbFVMUEt0Uk1NN2NyQmNmb0tZcm00ClQyNXhTblF2
    SWZDbzZMd0MzRGU2MHVEd2UrdEF3Rm1tTXNHWUdjMFJzWlkKLS0tIE9BQUpubTlE
    VVBPRDBEU3ZYclduSlMvUEcvWEg3QmdibGwxUW16T0J2cjgKTK3E61K92Bci+6AK
    UvqFdI4EdK7KYbyRtkJrvvBD0doqRj8ga/imdjauITUQVndasydIqbi3NTIEAi23
    RmgeJctz0V9lxwIX+Gh2CaK3HqTujiFYE+8AUzz2iYhe4GJrc/+SbXsaHLi0xJ88
    Iym94Zcv1QAsNAVrjH/t4eGI10pBdvu7CjQUWS8oh+jgFtBlTVn7prm3CVcL
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB6cEdX
    Nnh0N0VHd2IwUEdoTG5iL29qWlV1UERNVHZEUE5QQmVUYVRRTW00Cm1uU3ZzRlpG
    MjBZQ3B6ejh2RVFuQi9iREZuSUxueURtQkliUHY5cUg4MkEKLS0tIE94QjNUc2RI
    ZjBNU295L3pxRkJXamQ5enhib1NsNkIxMmFsWjFMMlVLcGsKgD1s0/43y/AYQHRI
    OhTtqMlWse7NXxjEBmd0eNXynKZTfa2OWgG5AYwpJlfT8Ms+g+FB7nYabiCPrdo6
    cIJ5sgjmiAcBgPfuQVBEr/tgEmGT0vvSOi+8UWtmjI6E3Ri6VBqkan2Ov8CT60Sb
    5BRhPoXTEWaSnfE8rbOtswClW1R2UD668sK/0eMas8bYunbLD9kOXFyJTLzc95od
    YvJLPY/jcdK4
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyA0d0Fq
  UzErSzZjVTY1TElzdXgrbmFBZFVPMXNoODdDMVdvbXFVTDdtVDJjCldRUTVrNVdj
  TWRNWEJIRTdaRm03VGdYVnlXTU44clNlRmxyRWtSTHgrc0UKLS0tIEFRNDlsUm5s
  YTJaV2QvT3VwYTFtZWhPTC9yaHN4dkJSbjdGenZKZnZpT3MKsXdshvbVYvHv1g7H
  ZowgjPCko2vFZ/ocR/tmkqDck5Rfm5sHAwwbQM5HRGq8way3iKTt6gCNlN0nl0Wn
  rS9HdGWRQPuUh8v5/nXvjCdjyWwptCmyJR5Ta5ak1oj7otsMnD89jftQqsyhStnu
  qMJ4+M/+aRw0NAzlNYhs8Rghu5hxs3dNLarH/F2tsLqLp8b39MqL0l+3mL9MXqyn
  dKJkdZQ1/e1lKTVQ0de71CGVbspTK3fw2BKda7PEp/oxSSSqhF/ZZpDV95OrBBn0
  8p87+AJYyUGzu/kUOgg6Lhqmjsgddq8qhgOszUvG3NOwpcAEjIowY+5/gm6sMSOM
  7GMy4/DJ1GI+E0TZJKi4C2venXHQrp6R9+vibThP3Ov/k4VmhS9uoNr9HJhQEkmn
  8+klkWO+5ioqKce0P0OcAqO9lWbqNaYBBX061fO9v4IK2mh/fF4b6ZUJA1+foWVk
  TM4HIht720vYIidBiOtmCaGqfQaSQKQd8vI8+6qc8qE9HQ6yG0sdtv7xU9MSPLTb
  24Gnfk+t0rINmDAj1/uLOVzBxfG7+RqYBLAXmij5xSq+Wi/VEIetIisFjFLfb0VB
  fn1JHMNmCTwzb4lwtAHgUugiL7ZoQRni76H6oL+1As3DMhqx3jdnB0qHacdpA+su
  aMETbtdnJFELFMtlXVn1VSw5OlDUEc+t+VACHNEKOz/xl3gUSsG+LmH4KaZf+i/W
  WeT1D03/1aI5ioR9PGIhsaoMR04yOwv0F+SMNVO2N2wRhP+cWcTuhRxWNieCQlwY
  O2AtqX1pukHW9Juf7Em650EsoP1c4if2OJ0KXQAPrfEXX+mbKYa5AvsfXf3fMdx3
  PPb8xcNz8ArgPOe6xZoGup85g4QgnG1uXJwFq6u9r8HKHCrRZ6oIpm8DZGopwMI7
  HIfO38d2nR3Q7GpuWauFCKZufmOG3yKLRTVVS+qdvHtQSDgpk2Gxd2q52LKU6FEC
  JX5BIZtG7Ae8R+xWhMtOLhe2AVAkinsJZdrFIFllXawie1Oe+kgrfzkhpdDl1fbn
  ZAmoaW8zP+3+7X5J1wamD053cq+shpyPttKwkzpI5Puy234B/aV2G+NCzXn70lwa
  Je17LQOnHrN0AwejvOofnXdSeaJ3TCCZvqFal4Aai7nCz9FJvlr9/KW8+l6yRKgb
  3kZN3nu7+n1Z+MprthC+k82AlLVY+3T/UfIf6Ui5EY9lRCmqflYMIrTBVB+rg8Gp
  0ZU/hTl2EXAZ8aW8F77YO36HsAIlJ7M1ilI69DR247js8leozfZKH836ResiijWn
  dvZSaBZQ1Kix57Z2ANfDAsgXyhDIa/EWIkXAAZtdMsYJbZf5l/2hFX/WDashA2WG
  BQzFeIhLWJVzDRs0vs+K+ALQCChC+dly9ZHpaC8qozlNLeo/btv9acZNgTA6fVsV
  xU/noOJe4SK9RK0GScY2YZJNROo6zbvGeox9tqZrw/3Phcv7CQFTogrLerh03hgO
  AVbYogjQaZOzLXec2SwNd9hnt7wT+YIIXgFkr+jDxfNTRWNUL/84t6dFR+n2pXS8
  BCc2wcjW5v3FX7MqdIN02A+lc9MGIDChVBVjPBxq3GRf2YWBdgaDCKLcdwUBG7K0
  F71+842oB5AXKs+bXvM+O1KyJZ2smvHPbtkLV6/POjoQurLyREvOEL+UValr6Fum
  QMZ2UIJqN263yTaNcUti+SkPSsRcL8V+vtV5OcYsK/8ZYcYTf3abp2PpDI4M9Nql
  P26uE2bXzqQtSzuT5KM7s/PT0THEK+zLWsU8blyE6Mmg8rVivNmQBAILZCxQEsGh
  i9Jz+gVTjop7y+FCKFfRX9G841iKQBq9HnB8vryN8XSODULblBX45UXBHc/RLm9l
  RIUcUc53uY3+XNLRXJsYCXO7e2DBUzpDzPOxm0e2kdbyTXFqLDLlkayUiY1t4hO/
  PAGHU2JOnAeir3cSl+0K4HZWacShJiUXPctQ0hcSZ6D+PBe+hGBEvyhG71RRVhY8
  xTn1WcZDPjVTcWPXghKQ8hw1Dn4hMryXz5s2MEcBpNU2UDAGhic69c0OEPLtoh1n
  TmGd3rksJT2Su043UF4ST0IPqwXVJDTDhYRhKiLNpUmRVyioM3BPJFFRFY2l05zv
  QykfT/IKUKHSf0wUIYqSxeW+hnxf9rroIe0sf7H+6FBgqO/Sf/J0qZUWNE9G11ib
  03bvkgxaA8U6QEKCyoY0GYNkdC8KmwLw9+BorPLdj8bXQXzTjUv3zIbmFOdlcm+m
  rXbj0hhyZ65c6S67T2cFv6SZ/Is97K4tIXYYxj+zLfXEJ49sl+Py1lL4PgEgfUDu
  EghL6Nd5vLcIqhnpq8DW7Wd0qoUGWXuTMMidGCxTZJZix1mSdnk9l44yWRXyh8qF
  jJaRIOZahYDaZlC6HsVVWjt20o8yA/uMT3IaE+alo2oQYFe89j+SUSQXGC6ZmyIt
  c3zSdNDOKkiBzhOEak9Y1S4=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEC9KwbrKUk1QJ2095zDQqcKbHIyfOAYIpQ7+0r4wb7+hMLpl/nRVtdUlw
  3n/8P4S8MbefWyDjzxaYgZOJ3OOg8=
  -----END SSH SIGNATURE-----
