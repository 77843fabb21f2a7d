pbem: turn
format: 2
number: 69
time: 2027-03-08T21:00:00Z
round: 2
events:
- {event: played, seat: 李, cards: [AD], right: no, waited: no}
- {event: drew, seat: 李, cards: 2}
- {event: expelled, seat: 李}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H, 10D, KS]
  hands: {Zoë: 7, 李: 8, Ada: 12}
  played: 18
  sudden_death: yes
  expelled: [李]
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 59
  decks: 2
  prophets: [Zoë, 李, Ada]
  hypothesis_stands: no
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
  - {seat: 李, cards: [10D], right: yes}
  - {seat: Zoë, cards: [KS], right: yes}
  - {seat: 李, cards: [AD], right: no}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-11T18:00:00Z
  id: 2c7796a2261f7d70970d172ddd0f3bdf
rounds:
- {round: 2, leader: No, turn: 69}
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
previous: c182108a2a3fa65d6b8d590fb89e9b0bcdafa49fda67a0bcbc4adeccb0eb177f
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 6f6e3c0c6615f806d7611e1e70f65c44
  counter: 1
  seen:
    turn: 68
    hash: c182108a2a3fa65d6b8d590fb89e9b0bcdafa49fda67a0bcbc4adeccb0eb177f
  round: 2
  digest: 8ce34a1593854ce565cd09e9bcc12bba2b72b8ab0281bea480c7e75c883a318c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBPWmdn
    WHFvcGl1VWZ2Um0vaWF5OVlISVBpVVMyN0thczRISFhVejdTc2t3CkkyWUk3bWRn
    NjRMVUY1bkgzemVBOWNtVGZJU205Q0dzV0tGS1Z2Y1Z0TkUKLS0tIFVoT1R2UW5o
    R1BuOHppdjE0TnVRV0pDbG9xV3QvSGpjd2hmL2hDL09rb2MKx9WphlxBU1JcljvV
    PR+qyQJMws9BT3Z3NNLTkP4k9DqBnYhL2HcoPCpFAdRn5C8yC1n7+spAcl1PcLmr
    QwcdCBXr/PzCl4CC8VJzryX9m4fHmwU1TguZJkXEJrWwRcXzSb5oOnBNtezuIHdW
    jDGNmeYx50VYptJtbuBDFicnsITh3De2sVyrMXAj+eFwft3zxzAXL0bZ5ckQ93sH
    NcBlHba2skUQ3Z+CZ4fvKuTqP5MlZd6gEQmmUn2UPCntowVjmZYB5pouNU4JiWhs
    XjpzZkYHj8lyHTrNXyPxSKwgmtZ+5KMFL3zKhf2frL4Tr22IQ3dV3dwktQskm/T4
    uHYm6dDD43yGiHYXw51atUkpVo/YPg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBNFfjUxxzCjmV/NEMv8/N9KnVF7gRHDna4348dhPXAqGsLz3mPcpPXdkj
    HDwTUdVoi2q2cVMRjv4Sit8m+9yQ0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 49cd82092bfdb77f14e8cf52c00a64a9d81358d526e4469001ac0b149a2838f3
    No: 197870ada98a586fbc3a62f0f3fb85a5a5c8c0c44fa1a7199076146fcb2f80e2
    Zoë: ec76c91b549112668b9c244d521f8ac9d5cd6774e7b62eef8ed3ae6070b6ce9e
    李: cf2fd0a47e51c8e8d2dd3e8ea42c43dc8a9d562848c018eac7e8a7d30f56c533
  snapshot: 526160c65592f00036e00735e8057ec5995423cf535a13439c4f69a23343ab00
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA0Ymxj
    SURScGFNR210TTBYTE9VSkM1VDcvSGoraFFEblBRcmdyQjRoblZBCnhxMWZxMWVE
    c05qTU5RM3huUmtCQ05KemhSM0Vhd05yVzRSOTd3UkFpODAKLS0tIFFDNkcwYU1i
    My9mWUlidlF4cURRbk9va3pNOTl1UWFmanhSOTBwbzQvUFkKBhHg3rTCODhvo9DV
    l2zSd0tj6RZebW8Exa2Lb0TIq5iAQWzDvlyHz0nbIXD3N6dUbv+0hJQqrkrRgnIS
    cCEBSGL9tJBv+0EDzA+TvUjQwGTKS/0jjcqMbxHdMTaUn+4jv0sYKrE12v39MixK
    dEm7sMDhLK8YM7hh814OdOlthlfKftFA5udAIGvQt02f8paA4aZl8dH24EPCsY9H
    NCvzBvFJQtuBbRwJlz4FeUYl32YbHdULo4xts50NxiZs8eGclWzdwUngy2FP
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSA4elR0
    ekpFZXNRL1hDRlNpTkFHY1hMb3ExZktGaEd4ekhnWXNocCtHTXlzCkRoa1ptS0dn
    Tm1TZWhOdmVFSWxxeGJ3OTYwRU9CWnMxZlVEOCt5aldLTEkKLS0tIGV2Y1VzMXQ4
    aitqalora3BDM3hWcDJTbXVWRUUzMnVHa2hGV3pIbk8xWUkKcOFgPcX4K/81TfN1
    iSAODizYFAYX0jxNX7HkxUahu6WGUbB9oS890TKpY8/UIugEV5wojuTzluyQrQxe
    Ikdvj/K14s0B0JoLDIrvqPlCPJzxxOWIE3U9ZFVGSsdp3IIGLt6V5EG2WAXScfXI
    CrScc+cvjqtDgu/lChH8RgNdlxdBy7NMIcFVobHali4jePnDfH2B1mN21GGDjOC7
    r7uWBv+eYXuZIhsfH/GWUJfQjNjIkZ161Y4PUDc++UD86i4fOKtbh53EnRAhj1q5
    Ziux/bc5mWp6tMhZpEVL5gv+tfpVVShEIBWj4Q83nJ1gRu+G7vo5vDyplyIDVFRs
    QQUGg+f2JiqbDunV0WFKRvRF0UVpYjm90zy7otINtNij9cv1gwFp+ABnvZFnJnzd
    9g6ZEdE7j5cWsQ1MitPXUkQ5hAKEPeG49iyGQCG0xDy1GeoIVE4XQBKzv7OK3nBq
    1TrcV2AxvNAKGNynhct0Yo7j6jXUcS4C61lB6xiflgcJBPiFEGaMTTd3Q9c8FbgC
    2bKj2bmOAo0IIX1olw5Q9Zha9LHdaHTWQM56KZw3jZgiHRHGxjTDntOPjVQU9BpT
    r7wBjwx3ZEkICrSbXzn9lr4WI27J2wfEA6WjtPd4ZI6oVXOsmDsUchSarmdD7i1E
    oEkbo7z08RSkp1wXaTjhmSLmmfyLHiYwglCdNGkDW8JsKKlcXNDLgS9gFMV2tWR5
    dQEC+U147iqDev5XZSA4Qp4wcdGMfuQwBGQGZiJJ4PnfOpo7Vy6NNldcDRP2fyef
    2NYn6odqqnZgZ/XN4/4sjfQDbVsA9353FgGQQHGwYpVo8pMyb1kJ9t9tIY5jK0Cg
    UIhWYldvxKFH+WO+cn2YcMpjNvw9ZymBxGUumVtCBdU2XmFnE9Bf1mORCRO8o8Ln
    UyFgoBMd2k1Yq1f/WAsByDvnTlmaf/2uXFEaM/RW3G2ffUz67Hl7dmShsffKajcE
    lWG4qzP0pEDajYZJI6+KLxCSGyki6Odxh3K1DuvPs6K+4zlZC+zdv1AcxwIih9xf
    5ny6ajt3V+kZFuB+XuZCEk9JTKruO3juHxferUgRibhZq7jAw+yBTqe+ULOXdEMa
    oTPY4XXkpxOqs9RSEu9YGadDPHBGFqQGYpYgnblv6UJHl0ae5HE35aCNCK8LFsfc
    QAKJIL1Dm0dCnawatfHxPVZW55hm3C/U/VqftsVtYIrjghytENVNgh5gCuu2rp9K
    awSGgyHyOaAaP4a7TLSXbeFBqUkRInMx0BsyzVSfbHjWliCkt7XJZ/Laxybctr8J
    O/UmheVngq60GVHFJNUjNLpWRygr8l3m+dkuLAoLJJIYrkByadidQBphGka//I/8
    Rkz7Frv4NSvivnRDffaYBprF37QahQAmQA9SR40SV1WWIo07VoKpB4kuXQyek4wS
    /6g0V7LrEFDRoLiADnnP71pIlBSrbFCQf4zyZIvmjfztOWLg6gppt0611LJrYjOO
    X+Iz5VE/INHNNAlcfNkmHVMMHhowdjb0whAWRAom+y8nnEyizA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBsRjBh
    U1lwdHRXYlVYWjdxZUYvN0NxRWlKQWR5cVR3UHBMUTZjRVpXcVJzCmhUODBrMkw3
    QVFMSXIxTVJpMldnWmVNaEdvbWdPTi9Zd0ZXSzczeUd6VW8KLS0tIHNVaDVCbmhS
    dWJDTHhPTmg5U2VFTUtybExHQWlXSjRjS2Z0aDVTcVRsaFEKumyLW48vnYUTIIec
    cx5fkeCFxNrHRSbZe502L1kthf5I5FjqihnwGmsHPEewaV5eZhO3Ve2/0Yhcgb7d
    j8RQc7j7a4PAFy2JwnOc6/M3FARu13Q44FxWw+Oiv03gEFMXidIHpTrQM809K1JN
    q9D4KJoaT+bmPsjwD38F+Z9puWqnu2VnU87mBh8VcpWN7zK389cr3J3kLpbkdz1p
    nurYsqAZRJotAL91tnKI
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBlaFd5
    YUxOT1pmbWhobzR4NERuakZibEdEMkZxWTE5d2FNQno2WFNxQ0JjCmtPUnRNK1FB
    ejgzcXBoTU9tdUpIa2VQZCtkNWd1Q1ZSNy8wV29jNFVNbFkKLS0tIEJLd0RIWllr
    Q3Q1T3ZsdUh3dkViU3AwNEcwMUtZRk5tZHhrb3ZaKzNpclUKeY/DilGmEsdz47pU
    69YXRlQVE+Xy3ZM9XemONf7iZS87P3vymxnOVcY8ZGE+u1Thcs3ynWctOXfN7p+U
    gR/Bxs6W4KIyGIe9whTdg0/Xc1EVIP5Ehk0/t7XWkFTJXBe22EjGBTypwpWSbSMg
    lZJRXQoGTAvqNPPrWGCM0/3urtdGW2bC757zSmJqgG/0idcV+Qtt72pIcw6TPL9Q
    UVqwN+omRfCWILFhwZFoFaoeLRhj
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB4UUJw
  OVhoOE1BMVA0ckdtbFpCMkRnT2hVZXl1dFRYUzN2aVRTanMraVI0CjVCRnQzQWo1
  ZXlGdFY1bTZjQ3k1Sno4MEVBQlRNNVFPUENWbndHMzdqQk0KLS0tIFBCUFBia1Rn
  QkFUTGFhcmhDckw0Qk1mcXdrY3VNZ0F5OFhOZ3U4eVlqNDQKbnOqqZmM+hN7GIR3
  ss/PZ3aLf4D+G0riKRaFL1CFBMjsDjKFfQS178q9yTIwyjN5cyPjf/COF+wnuQdt
  x424hO4I1ruX+Z1P6sf1p1hxdEPZLKP3rPHjtsW0pvSyP1/epi5RmvXnzi78eGls
  xfmTrS4im157OD1yjcTSmJSf2CuO+Q9IDxnwNCOYtBxXpF2hfK3sLU7LCYk2GPv4
  V2Gwbvkgyk5e1ZOE2n5p9Ca3G2T1mTsMhlURA6DEUk8bVcTj6uLAHrMhfWiFGxYT
  RjdnSQ3xc2lbckTJl9tBIkYBCIKQFR7Kz706YmyvmKH6bTXitsBekVTjDsiUTxZv
  JnBmvUaHyjxF4txOHgAzkRLXt08nGlr6fHKmgq9BYt48mmdnEoWY/G8OLibx983X
  SNM4AHBYcnrahf4avCwBnyNyBq4414g0qMAnZPJF8nJHyIbtBFd8QjgtMPQ/kJ4v
  myXaRIQX3gyn7uUaD9RdfdC78cUlE/MkEosfhq/iA9o+UI/V0QiNqtofkmDzNZSg
  2rGh+0LJRrYzkNQxqe4Z3OzU47aAEsO9ysnqogMk1oqLuOxbkZBBK04o99MEe1ao
  E1LMnFgJuEfFBIHolPYfTz0CMWPoqme/HeNKX+ch42fbe9H7WyRpk6N14VJM7LD4
  FkbUsvyojmHPjyPyzNCAT6YtC9bxJFjSWC/Rab9PFRN+dALVlO7vhss7mmryJYDa
  2k1PL+DQdiGOj3ttk/tu8a+aAiM58hVuKe+Resk2xAn5DhlPO6s8rPN1bGNhmITK
  obiTFTeUKQXU9gzSquc+DWguTpb9Kg9yCBXbyNpJ1QvBItTFH7PTlMsaABUTzu7t
  ia8L1zSJq2vY9n1BULsZ0MgoZqqAOX0fqKW4v1Kv3t8akMF5TecIofD1O6IwqU1X
  8EGXa7UdwlapjiHbeUQa3VUsJ4RgATvLat44jyh8svMxEds2hjD5smAV1gVzUreX
  djaOpyD5alJW8KugtaaUbbTqTCMP+2rtwXCEBeOgwm1cosDpFDTpo6lc7/5oAbwB
  ZJFU1wYOMQ9UuqErCHs/Xhi3lWczh7FlwWxllQAOPAwTzbwtbecMLc5hOqafDWAy
  6yaW8/TbQofA76CT23yECj0RFBn/zOdpN05Cf+ZFuzcrC219Lezk45MEyqpGHSr4
  skc0sRFpnUaLf9L2bE8gCTkSeFzNlCyFXrmtR2ncKQ9Zp0BZ2Qy6kzSJmAfX2wZy
  YIcCIheMf8qQQMo9XtBvDf8EH1uLUR023FUaujPVr5aZJm5s3LvBJr2kFlFpdH7a
  1LJFXrI1x6dOaQsAo3JepquBFkgQUcTuBzs9O547XD+sLHc1uBRoG3Wn/SQlQeUW
  QIHj064YQNV+RlkdV6EwfmwpTL4hk63BJ14aRwLj+hU9ze7XCGnPhVNqoNnINe7b
  uOlgW6sPazFVkahhPlZ0ZKLL9i5NFurqaRNEs+XFdf6w0ud2hkF1R5Kp5fuJDVmh
  r8naJNLjcGIQPla4HY0b/i6W8HIlgYyPrWbGtXlVGx6mf11zyaiAAfP8tuMMVFl+
  aPkAxxM2D+RhBuvstcpsLL0mu5IA0cU4w1RCS7zlqD5sOnHo2WAWXQ0YMdoPKnUa
  Uz4Do0AEtECHqt137h8SdJKq7C3IPMBcthRwlLd/dTzytj8OEucD/eb/b95OIz2I
  +5Bt5o65HsMmoCJy0GUeSK/i8qVsGjRxP5fPONVgzXvjoWQbWiIngq+ifNop7Rmb
  ANIu9Pb3llkLDLxY9iQX29eNgUnjbHjHUvX2w71bjAgo5sP2KSvtFqQGSHfzM5hf
  zCSdmADeBGIIKCfv5x4xnVAT15OyrnKqSi8Ur+5M7fw5YLwAWnof7As9/7dFCnIe
  uhXtyLnDifFLr3riz82TmcCyQK9JVXk6qI5EMUAOxDy8Bo0i5iImyd6foEooWhQ5
  N086GmPwvr6DNi5/bweekU1VA9jBwZfEpdovi3Kxs+iLnJ9iXkQmetVjs2OFYVCn
  rc8wKAynLaOjz59iVxLiMZfGUm7/2y2iYjf0bCcb9wyNzv450My0rnyuYQubnUJC
  Sxx/2eKAMz6pxj8cs4qJl6asTL/48K8EupwISf7FL72TiZBMqwdtd9W6u385aZMp
  cZpTIhBPCbPUiz0WY5OBjA6THldljbrE3RR6NNn6gQUIpkU8c0SYhXd6GeVuU+LQ
  fn48GdgvRWN08Dxyyi4ZwT8/eJ/aF804el8PQ6inkTfO07zyDyaMAkF8QFv+soZe
  OVJfsXCQy/Kt9Ql/Eo3BdTT6ZYrmJ3xbE/h9xCPo/QT52zOst1tNsXn+BmTgK/rw
  OdrHYbBe+7Y7FJjaiopwen4wtEUtke/87ndlsZVuFzLePj6eGE6N/oLipTpPRK0V
  YseuhymSRtp6dbtIGoZ8oX/eiaOn61QE9JO/yFAv+RGDGTzJKMICkVl0q79jEBEU
  NPU/W/lO3/QOREWpE0I9U4cctTTYQt+dgkgUDj3CqJoPr9GzvrjuPnuXwv7q7176
  WfqKQSrtDtLtKJZU8cpU2N8AN7E0z5f69JLaTZIxXOR+7u/smSAl+tLu/0pIIYR+
  1KU26wl0iNlO32efI+JxuZPICZskh2oe5FubzSHQXwFPBRP6KCe+UDAOzIrX7bNV
  xeFi+3tD0nq2aqF6LRte/WbEC4QhwiKdyLrpaYm2yTUbYlDNJtphai5MDtTmHGCD
  uGhtW/hpEvtZEAbgUjOuFsDaChA6MLIULwksCaaAqt+9dxgNttiZRk643+Ez4Jiq
  3O28JiBOVA33Wjt+HPbXJHbeWt1aC6wGIxKYHkwmQjeifOFLbENxsiswKj+Y1Mkk
  ShtkqYZEPDl7wiDxSvH+zd07R1HlEZuIQaMAvKCq44Y0gN4yGIrkHv84CdDcifJt
  dyEEPQnEEMiau+kxZ76WKgAhEP4QtuQn4AhA9pSE1GFSnWLT7bo5ertBKFaFbe3x
  3RRHbq3RJ7hEjYNw703SnfE+1t8kBZxZOHZv81FwfuoYLxyjfFfhs/MU7JcIuo38
  LdPaSHcPxYbvnvgxZ5sFLwXGmDr3l2mLUbVARUD9thhy0gP2MibehNUD887jEn+X
  iVP7J9oNiC1IFZVZF+6Fik2tgoKe+K0zkHsW9TQIzzLAXP5GMVgWiyDjYP5LP0pr
  Np46eoQREcJeqqOTUMH9wGPkmIgPr9YkppngthDeuCvMhMcqybMEfpHItkI+fWBk
  RyP0CmjEYLT/D3M9FLXuaeBpMIl+Am9UJkZRjx27+3mRIyozGnWgXyz7adarN9Zl
  CP/HwLt1ap1sxRTWNXYqQA1ve0X6IrkWfL8JSeDvo3cVsoxrWPVCeWJiLSzYqKsJ
  HsCIP+TjsJaUlEJH4pzCEE+IQfLfbsH35NDwOyMYfSy6ulsfrIScDnoV4h27pS9u
  3gTurEsV9f8RbRWTIxlUsxnRFN4ssPYU62j9RxMYe2XedlpMqWMrfZQkTdIcKmyy
  fWc5mHk56by0pt5ERLx1jPruUH9nV4YUTaFS5nsTVdMyXWztb3AHs37cS3WFzH8h
  pImCGW9TURrmVD8vgpnnF68KhZJ1dfQ+mA7OwVGnG5wrMjFKzAoMjW99qmnsJ4Cb
  OnPMzyi/j18XCnF7+7q9rLApdBnG9fyScTSROSmoNLoa79wKDDGaqNOObAkFh3LT
  QadROnm84KJhLgGLZJfvOlha/MG2OEr+/IwOtAbu1c3IiCuI1zpnUBrL7vPnwHW4
  FCOP0+tStWMjfjDn4WkPODtDg1YN7tya3rX3dhl4ii6IL6pFm3U6hUKNHzgJvC8q
  5ni27PXkwZIplr5bD1JzZB+k+8H5zUC+r15/8JK2bm1L7tRhHiTyvik23eZ5yyfY
  n4ZOMHvuDwuPSkVIvem92J8Qxd/qc9srKkQ6l66ce2wFBv0yjucAYwzPp0yhBigb
  5ojkgjzt58lptC0fXDie91gHp++HGskj5UYwEX+Cc8mWj1cJpWqjIToSZ2A3gefE
  4y3uc3qvy2sAB+I52OfxbblNrgIhmvpDqT9FQsdNMrJjj8gOIhA+4q90tkvsxco4
  lu37Qk+kgVo/cf1/WBzSLncRrbCGxxG+XiIIdJa/eN/v0QMIV8J6hphF73W6a1VP
  07QTBva1p4zKhmFCmcgBJwgorn9tKGML9Mh/xq2ExiXQlPOo+DFixWgO99jPUBbI
  nIlDCKKxCNv03oMS4zm39F2azZigV3AorUxhgpBE4Sp5pFks3Xs5j0Oi6uNRgILD
  eoNzQxzsXOqooZlNPikNPefbOEaM1VWmcgxGN6VW/KQFG7jFWx7juR3Aa+hOQX3U
  NyGx4QsJjqUkK0Qg1EuPLAN4O7cANqOTTLHfe2SwXryyqYnQe3BwYJyPMHaNn+JU
  KCHq3WSRREKyHzfz3B/yV+woNdnbDzFyjuvb0vhUqEQUQ0L0+O1/LG6602WGHD3i
  JTo6kw1KFRsCDPL7YZ4L+XbJ9z3t1GN1mUEJ2Lhh+3NjzKLcfTjOFvA5tRSdD3Qx
  VJZxNAN7L/ugoVNC5V3+M6v2m4DFbx0SzetRneS+w8t955djOZoYZx2a+Y1WredW
  vbJgZoP2pRhdU5SH/BONn285KPngbXjB3oax5j4gVYAx/1nv06d1KLHZzPO3M1sf
  Zh2bW09503PUhH0axdikYo4EGPPoq5Qw1rSRFL3blbuM/LDf6KShhHsi0Oxty4/z
  5Bj2xkF0wXtvhQnAbQ+ZUzWsZ9jmjwgZHCodPMLB1dG3HLLo26m+1bqfm9DA/uJr
  3Efk8eHkzDvqQux+4Nbgu/9PR4bT5iW3xhrAHLwN7GwmSNUZXR5dyKrVJwEuggKj
  DRYm0jyWC76fzZhsUsa/OCtazKDQkUP433vvO937jGjrG1tLgRVNBQsEZuBXHAgO
  PrXVNFh0aA/atMNpoEsuDzh0Vgg9EKApR4G84C5Baad5HL/3ckO6O7ZD6YE4JyQ7
  rYN3wae1JQcuSbg34pHVYKfs/1fPeHpf/omhxwpJw4WH8s9WBQIgmIuL8ZUxglFb
  fwGfDLZH/OVfn+wvF/nirB0uQcWL8UvjkCyfzmtJPDFc/JOxHyNMyEhra1p7I4rB
  c7j6QFqFKBZZXxAVndVfV8Oqy1B5683nTPoVXt3G7FEVS+koKgUEnqzdWMlKwYV/
  qi1uYapvtZZQNjWuF2Ep0vrqeVGtbgwGgv/bbP7jaoXHQKXoAVdskEpw5HOh9h9v
  xLC+2m7OA+cVwPlHYWgZwN08Q5B/ThtK3So2Mcs+DrbcuLHREsVO0/CDxsk7e36/
  EC6XZURFtDH7l7vGQS4FwGWeppJ6Gs/GJm+KYiktvDkuGfAgyJFSm8A7eIxFB0Nz
  RYGIPeN6W4UneJufmKQS9blOYZizqdLblZDi9w8UK5J4E5y5wQHPzLyPgTTA4p7U
  Xe6nZjeU258zdOl+jqOUHxjRmC5HyyDZjQMsW/WaMhP23CxHZm5wGDMSRWDW0hFm
  2E3fWk9/AcgLENddkGobm4xljV6coEoK12IcE+DTC23LeBimmsiK2V7b5CdmYVaQ
  BYLogroZQaBTFPbk+Uv5OFR+bpJKcvzicrQHTebLipLDLAGmozFT9QFn5xVjqFj2
  GPm1JJMDPUcKh4rRQXtavZOQ+IzS49TR6S5WqsMtXFdbeMwjuFXYTnetvCHxr70i
  l8w72DXnRdOiJrx8TfbazwjSZwXZboCGttD720JoYbP5q90Ly/Y8gG4oHckp9vNX
  JYRrmYmW2GrA9a2RYsQnyo0LZfZAOrkCQaNfF+QOHuMwRHYQoZ8LN//VkaEqXw3u
  EPwjIpNzf4S8lErFcNvLf2iHhKavdPv9BZs/+bxaj3nsALTqNmhLzBIWzj4p33Z2
  SMaGHIdheBjm5gKZAKHAS4NJcfN7pLgKXxGZ3w8mNXA8EbJHtowIrRpq73kKUlXG
  a3nbXC1oj91nUyo5atrk2zYLwfD+f9o/OvzF8+QsdmPiTbvpyg5R+1b0yQnIu7W7
  Kr7myC52+BNHYoRYBLjMJejCjsaaarxgV5KKu2ib+XUTUhpTL4LhWCoWHF5Kgsck
  hCuPDraBJyVv/Ofu7utwD6IVEd1+rpUah+6TyiYySYRgXRgnthKXAYtCPe2Hjk7k
  I6ILcMMinOTf6DSKytZFmR4Xz8mc7gECiUUNFVr5TjVl+GGrq3lztoFWk5zVBbN/
  HJzCsSc+25/WOz+tFYtOrbTdt0NU1cZn+JJBr+1HkXYzz5mKf1TYSuhy3UGuL6ch
  S1Z5zerEb2ImSF3SLHEl8e1GasMEcNObMpsuToNNG9C68Zh7L+QXYeuKT+7SRGjE
  mSAIQpik5Nj0uJF1Gbc+fJ7DXGmvAUb04lbO3WHBFpyIz/3T41DRqLFA7lkk4WKF
  2EIh0RmiiphM6ayPhRp8INX3G3XmbRA/uPdxcBB1VYLQts1ZoNcPBngUyKL3v7bU
  zXAPtoVJZZ5rLxn7/+6uuHVs6MuREbiu+OK5pj983VkvuSVUD1j7JPwnrB4GkA3r
  HKeu1WfiO2xI5X9iKn7AOgwuSV+W
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQI48d/HXbbju5nckPnxY6AHFy+3GrR4/RJNvY5jmuWUWW35fZdX8cBMah7
  IW03hxOULU5yqySCdBxPbVhDmfjgs=
  -----END SSH SIGNATURE-----
