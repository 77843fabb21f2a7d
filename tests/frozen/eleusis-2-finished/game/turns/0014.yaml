pbem: turn
format: 2
number: 14
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: played, seat: 李, cards: [AH], right: yes, waited: no}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 5}
  played: 2
  sudden_death: no
  expelled: []
  to_play: Ada
  may_declare: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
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
  due: 2027-03-03T18:00:00Z
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: 43205d51f1d5f635dcde9e82e627e782
- seat: 李
  ask: prophet
  optional: yes
  round: 2
  id: cde5b11c2e2bf9ea4f0c6fa88a515e14
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 14
  queues: {Ada: {turn: 9}, Zoë: {turn: 12}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 0f9ec224560913feeb327b5c95b04df9bb641e883d2540d3362d1c7ce211ad3e
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 441b349f6dbb78bbd0a836785eec8ce5
  counter: 1
  seen:
    turn: 12
    hash: e6d8267ee6e9d7117d2e6006b39c645aa30a003df0c1dd8ef3d83701f3ccedfb
  round: 2
  digest: a03ad8effa6472950b6ae3e7cc0d357f9943106dd3a6e3e3a6006f09db5ac357
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB1bDlr
    MVF2N3FudVNHTlcvU1dQbmJYaThHWHhjQ3AzbXNKN2h6NU1peEJnCk1qU2p4YlY0
    eXF1akQxbUtEUzVzWEFMQzE5bWxOcms3eTN3ckJ1TDhBMTAKLS0tIFpQdG1TbmxL
    TlZNdmsxd01rS3VzcEp2NDM2RHZnUjkvSlZGQWRxZzcvZ2sKLgHu+rdYVasptpnf
    CVBSsGDqeJubHw769LIkvTKJGH72vIuEfCeCNj1M/Tl/x+WqKgwjXg/7fgfaZz5p
    pIUGXh2YIDd8fO+BcwPuLGHvxNnzarcU9G9WU11KbsCMXbDa81CjMgQvuSlAm/0R
    r775z5fQarf47RkqvcOxxV7lBhNgt9TC/0MOKguGz7eWCm1qHUCuYa5ionuxEIHe
    T3UBQ2MttYjgAnQo9y3Q/FiLuphfZFMTbo3HVdM/e+U1IBwCqu6dhMQQMO9d90mU
    kahMFi4jN0DewrIFa6h8rFyOd4h6wlkbw3IvJvUpUtWNXHQ9ACOMt0KyIjE+hNEm
    0Z6es9UQY6PPePUsWMS0YBnytU9cqw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLOJQPHBBkNfTfQeWlLYPsK8GywqChACJMeZe6bK9kVqMEXz7Lh8HEuWL2
    B6ynjakY1SNM5zGPaaT+sccvEcFAg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 7a31d0fb6115bc359f0c0e1a94e589977f1c857ca0d7f0ceb65f3f106ab6670d
    No: 568fc4d56cd60f8bb3f6ef0da551c1ebf037c04159be06a23bf5268d2141b4ba
    Zoë: 2dc9d875178fb6b94221b8da8b709accbaff7265b7fe98fddd7fdc6e018e8945
    李: a55a27c5517cfb61f9aca499de65a17ded1adac8ddd9057d61922d6408775860
  snapshot: 9fea889ec29c764de4098e3fe54c1925d22219e228168d5c234ece45568e57a2
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBSQ2pF
    a0Ixc2s5b29oeWM1ay9RbUN3SXJxeUVsd0M5ZW9OVXZaS2xXQUYwClJSakpMQ3hH
    SE0rWjhYOG5BVXhBdzFnaXpYd2pmczFLVElHam5GdHhEeGMKLS0tIEhYMWdWM2JK
    QnBSUmpkU2JTcnlJWkRRc3gvRWZaQi9neXpPbGVuNFE3ZFkKJq1ccNpZRkVKhkEv
    A4P8V9zHbiWKTktb0PwYxa2b9qhMUpUNtNzSkB1+Mk/+mqZ3coKeOxYc1MSTAyC3
    4mvzfOgcvoEBLqyN57P/Jh5lgBS+QyPjl33SQwHOXU5M+vGsqoDsO+6MO70XU6D4
    hKgZg9qYUr9tSN9tolSsRNaLE7KopCyqltDZHYjpr13j5f5Mp9FgGNtMVpXlI9UO
    upLh
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBoa1Nt
    ZUo3aTc2TE0yejVLckRycDVxVVdJalppWkJZSm9qSHA1THdRTENZCmNOOTZhclc4
    M0FjUHNMS09vVm5BT0lPb1NuSkRaSVJHdW5kMWRBdDlYdkkKLS0tIGM1RVN1RlQx
    ZyttSHF2RkR1T0t5ZDZRMHdMR2VlWnVxWnczYlJqK0w1ZmcKmIq1Flq3gCU6SeM0
    DASD8Dr9aVfSrr03OjkL4I+/DLrG1XFRl7pDIgjU8b4+sjZfowrokt1YWo+My/Jn
    3NLyJWf7CsM6S14hA77k6vtRRc8Z21S2XE6yUnTV17eJsvj0DDPwkKUkemtiCMps
    QM0osoklwSi/IeQaPg4TIrNytKj8lIyCbSr8xfbM25mjeXqC4FDV7LuXgzny91I6
    9NcpetNq6lN0UbjAB37FyH9G2n1p1wCJyXwRv/WfPfUhMzmPBgw1upw9pGsMPLL7
    MIyZnJg+/4fS1mzjvWVjpLewNfn3RGq53v8MbH1KV82APmVJ+RQFEvJbnbZ3PP4p
    SfMc+aRkaNYrsX/0s8bpHPjVdWCXajfEqcWhg4wLS4AtuFB1OSFati4ZO0RpGFDF
    qO8CEpu+aKpYby2ilXs56/6yOtQK7nYcLESgJ3WDwjRsqLDb+D4cDtG4exjlNoPm
    3p871VUqV4cGeF2YziM1GAlULpN9q6fFqsVH+Gp5Q7hgzeUq33hsDFuCAN1f4eKZ
    aTcxfOX4hLGv5w1H3zySEbOv7Momr+WL4oDmv19HLWa4olGZCcdHiHeArf6TYzLJ
    iKSf0+k4FTUxWdAvn3nFuB47+AATCpFJwPpziEXYRzyDN0WHaffEodtVS8eOGLLa
    1I7Yn/saYC+NEeXfb+fR0kgGD/KYvnkczd+1T5/YeBU5WQJyFDL71TuiiZi46nQv
    JNN43BcCVtsapriHEhV5HBoYPj1QxuZjYgZhKHyjanL3XVcpjMSMhs5W4x4bw1Hk
    QVM/s50VhubCuCCIn8VvAmANFGSNwQHFF3a54meF3kEo5zejlcedZJ440YRdAmRO
    nZx8YGPGdZ6djs3PO+uW1dVbZ91wY4tLFzjQaVVko4bxwR16u9C20Mx5BrY1COdz
    6brtdDT4DdygPcu4AdS3v08sO1PEdCip3klEPF12CxXBFGIJXM3jCTYO3hpUVxPp
    IG8vaz8nFr8YJsQ1C2HxJ2qERiHK8pAQx0CY1JQq3CJb+VQ5fiGtPGHNEI65kWNv
    DJjgPBNGbNvs59JYaUVnKVOLEDRAUXZA7+ISfpArLNvQdzZlTl+0jPdjyE7XZOHq
    lBoTZZXy0L2QIm8TVYcSaR3fHtaXF6otRNqDzwzlUGRoiB9sxL3UMbkbxqDy6Ja3
    lPf7xPNm98bfViCV6Sce04eQ5l4rLVFhplzE8w22ClaCaonR45ldL3GDfnqWzMrz
    exk61h5GKhus3lyhZB18h7xhiXwHTrb+/99Lw5sDJm8ixPrVZApN7BSHYGPFgUTN
    JYXydh4biTqaoHftVujPnY4wt7GbkiID4taUrNQCkQoyBm3asr643hncnoFrm0EI
    gLed/6537iC4LVryNm+WlDXzj5DKgkKLegOvykvKN1hG6gOJSJp2FiczF9JLfAK2
    1snRYPWKzvQNAIFEoB+Jmv4GPLk2WZkFT9pF5S92DVvr01RXtjZ0tDOFcXPIF3OU
    6vdtW04SXDSHCfkKZB7ot9t0nzWiUPWWCtaY7PM6kvSWCkVYDA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBDMVRu
    MlNlN1JiZFF1MmpiYWR6YUZEdHRaRW5ENE9ZM0tXTFlKdUZCSEdzCjAxbHd1N2ZJ
    Z3hWWjgxMWw0bzZ0cmF5NXVKTTZUekREdllwckhYUGxKd3cKLS0tIDZwZStaeWVS
    N2FHK09pak5TazJTQzVIc05vMFRXaUdqbXgvUHBVcDlBT0kKus1AlKuwhmufhDU2
    LrqOS87UKozMcUX4lBGC5ISRX7rvccUtyylNvGo8n5XyUL3UZ2wV8/lnCSuL/G/0
    6ctSSEyutWyfx803qNdqft3TB2ok80fCZ/rLHp8lks6TKjYiT7Zv3LYrFIF4qS4k
    lIryQw6HHFPpuU7VakjF29Ln2pDhoVL8zDOu/5jUl77WynPo6LffC0JVz2lZu2AB
    Cqjv
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBWa3FI
    dkxkeW02SzBqcTNTbFUxRWlmRThxSUwrb2xORW1JV1ZTUjhZVGwwCkNEYkkyeUJh
    VGRhNk5VaXpNME41VTg3TUROOVZ3TE11Y0hKOU82VThQcmMKLS0tIHh3Tk5hRW54
    U2d0cjJQWWdKWGppVzh0TXFDRmV6M2w2RU5FVkNRVXZUbzgKoauW477B64ov9fgn
    PjTWYPcpyvDOYaEuY+wKFpjNAUlUR3ryOtFs8IKsMPBPAiRxUru8i2SLqa9iDOFC
    zeQ1iYUpgMXWA+64V1CMVo6DXRIzErFEmo1wv9FUrV4Ktmv/HkodJx4mKOVk22eS
    3axcRNXRHARJKX3FjksnLgH8O1qMSRMGlyJi4YqTB0D5T7B2oxoZAyluezpZ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBjRmpK
  a1Q1dWFTRFZQTkl2OXdhWms0N0lLZ2k3SUdtNTFiWnpVZUhKNkhrCjhueDVEMmJM
  Sm5MQWQrY25ZdW4wZWF5SEZoVWZKRGkwZEVnakROc3phS1kKLS0tIGJUUFYxY1Vp
  N0U1OGRvdDB3ME1JS3NxdXJtWU8wcmlOVVVOQ0ZnUmQrV2MKxlfemIvJVyfCgQQQ
  95g2PXnhhUhuqfUDSL+7DJBF7diYlV12HDIUmTm57PKeY1YMYvu2oMEs5PXhHuGP
  TCUngjs+cbIHDfH7ilylmrEjjNJWGoKiS2Fu8/BH/sR54zDz4lfBPeE5UqeL7kuh
  LtG/F8owNKdi6Eab31nlDP5XHklMoXHZTF4blsaoZBN0osylhrTNAM8l6WfLfH0/
  LjSWGVfXZb4h4imZNtKPzu1FJ6X9unbtj/Zt2Ba/eMS3KY/F8xgWm/KXGcUCrjQh
  NgQsMZGlXxW66RhO37PuA1CmE7ve4O1qSKck79FkEuhG9aYSOBdw1Nbnj1w/JZJc
  8wkoZCbcC9xQf3pGMwN9LfuXUXCwh69noBiY05jEgqA1Vmdkr7/rmOAKKFgqVd/B
  a+JjqfIVRa+QfvoRgMjjJpn+cCAQZZwgXIRwkI9uuIcCTWQG8Jworn8DtNy8A1Q0
  xJw1q5Mca09b8ENKhZ7HULLQf4mLuRSRKbXu8NGG9qf7rXYj2q3w6vBrdFrJL0Ru
  gCv4/Y14HzSPFk5MhD82ESHkObJ0sb7yBeDsxzjN2ELfMnRzhGjDNpZbGXrrsIZO
  TuUTsvSnavnXqS9qhVMrDWjE1pKs9D8kf/JE8uhahbuUhYClCYcULBPL8cZLD2yA
  XwWFl1w8O0kup7wHR+3Bq9oo7mICtGwL9MBIPtBpr0/fWvIhsn9F+6tW6rm2UJXM
  o81gVapjBjApExelalHw+ooUrIy4r2ExcjqoXaNhIpREdMQICFSxW3xP0IQQjlQW
  FOORf4XWUmiYP4NL80/nhn1UvxOIjDF4he3uP9x2bXFeZWbLRi9SEPOzDZnsTIBu
  IBvITZE68P2MtSXKOGjREZf2hYNSrGehCh2/JHjTN9NNyloRRAXBho26vPZWoHEM
  a2GduodU8+LdewcpA4tttlzCt/6EhgPFpoWvyih8/frvu0v5BlcpEJuiegCfww56
  uknivyfFl23DL38H6viwPXZg6QrkAiuZLLLFrV3HZDTCR9+L6swyDmnA4+F2RHWe
  LSluDSpSDy38Uy6bgYjclscS56zHN3BiBa0JYYguofZXF3DX8gsUL27agwp+WHPY
  T/bK2mB0kdyjI+HuJ1GlNiP8R/Ar7CXurJHD/IzlUsMrN/SCC3UZiAgMFelWCJlM
  O+u6oYxhpAF1xzsmejR8wF62P4WejdS1G+HC4cpGTUfDMDB30nY2DLMaFKY64aMH
  Nd53eRdSO2eFa/RnogBFg5K8evOukV1sqwsVseq9X0LStPhMFUEIbCdadEtFLFlQ
  rtUO05Fx/1+leNMPA/fq/AzYJVuqddYUl4QSjV380io7qhI4gHxpYg1/7Y/vlYNB
  FuzpZUEFYuJBaljoL+vwJ3nlp0/AlZDSLck56DoMpKUbJIrU2IkSFH4p9NEigwVm
  MaMQnJLMNhSQ/FXB3FXWU1fqlEShsx5V2jDSR+oiWF3SXebqTwzWcI980m9DcGqS
  ko6K1P/gh7wal9JJ4VnxoXlZvr0belw0NLhycGX0JDkngdBHT2sA3si4M7dOQwXA
  Fs9ssXdin3I8gMmwYeGNpL4HqWYyFQh1WspCPe6Dg1I9hPd3scugIXRH6snnmXOF
  QdmsxtAUGB6IKhnD0DiuMTZPRFq0QBc7cSU0R3n2MDpDjI2evz+zTMg81TXruJN5
  QAiEPl/UePS+b1J0pbgk/VlsstKtMf7LqEAUU1+VcLODBlN0TO2PNaPSm/KhpgTF
  yGvLNL/GVsaCSy7/V6we7VtESV5/PJxlFaxxyLjx3spqh4GrcRsUgm65dDO8GukP
  RTfToX095PFa6+cOK517h5C+ZkXSbx7x6241LjFkIC67/Y3G3KEd62bmiPDZmDzr
  LHJWAvC0Shm3rvFai1vamUWf7z4vh1opctl5VXEDBhNtt4ZfBEAPS9XAea3F39D8
  rcQjnaER1fR10e5/dNTgkNjqYDgVMfwGMNveU1ZBlzROjTSk/TPQoDXvqNwdIm8p
  pBiSsqU/p1kwGP+zh37IY6/R3s4tI6gpYv1VuCHc2YKfhIg90jOMbUaHgKWBENWL
  jW86hRF8Gtl4NBqTahFLzJhGtiuKkJVCJBYDDSQTbVdRqdQ5Zo4uUfsxGW9lxtf6
  NA9BgJrtDMPI6ZmtWvDjQ05xF4r6OIc3ua+fppWR786HnRapWcOqrbsH/2fyCrpB
  e5WWspDn8t+RXbJWzyqecj8L8B9tg9zent4b3F7FfBblkttvea/dI74xhbX1eDvE
  n9XuS6GRQ0b+qhejtZfwJH4RrLImJXE9IvWYs+qvwvJ7ggbNMT03OY9l7fMTqGM9
  JaBnUnjufUbiWjhW/phkyjMSljpjtpVnK37l8G376V2OQY342skwP4Ic3i7j5Ou7
  Z6O+vGyr9lgV6iRtWBE3PdBS2Rf6AymqXU0kPRORf++3WLilpikXF//lx/9z3GiN
  rmjg3RpFQz5perWj2NL/fS68Wu1RjSVN148cMzW0Tg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPmjZjLIzTWopU1iRK1zJVDYLQ5xUWVK5C3iXxJeWAo6FBq31mX3NyuIeI
  yxIjJNTzhoJxz55kvCMYXNUC9XiQ8=
  -----END SSH SIGNATURE-----
