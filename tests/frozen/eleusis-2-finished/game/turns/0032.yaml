pbem: turn
format: 2
number: 32
time: 2027-03-05T03:00:00Z
round: 2
events:
- {event: bid-made, seat: 李}
- {event: bids-read, wanting: [Ada, Zoë]}
- {event: became-prophet, seat: Zoë}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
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
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 65e4c307c9501df989c54430375f61a0
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: e708300ae21315a9911ba167d00146ab
rounds:
- round: 1
  leader: Ada
  turn: 31
  hash: 99582d1880188f01d28e7c7be7ea29e1b9b5506cf447af6fca6e9ab03bf91128
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 32
  queues: {Ada: {turn: 20}, 李: {turn: 23}}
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
previous: 99582d1880188f01d28e7c7be7ea29e1b9b5506cf447af6fca6e9ab03bf91128
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 750f93be284e416a19428dd65445710b
  counter: 1
  seen:
    turn: 28
    hash: c193941a59252c4c901d5dcf6edee0503fdc88e13271c0a8bb1af482872c758b
  round: 2
  digest: 57c8eca8c4f456b952b260240fd30f7aef305d8b6dfc61c38393c39387c9fd0a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBPb2c0
    ZUVtc01MSzZkVGVHNk83UlM0ZzlnQ2lHWk5vTm1zUktZSEVEb3lrCmxSOC9TK3JO
    LzhwMEFkR2JBU3ZwWXg3T2R6NC9BdFpNWkkxQkVlMmR6bTQKLS0tIEUyNEk3WkFL
    djg4cUE4NXFtdG56VnBYUmFRM2psdmxha25jTUZ5K3hpNW8KiekIJ1cq9YsrFaPZ
    CarD0pjvjFDjT/0MK+9CAvWW+L5lh8wswaqM3pAfw0LA2fL/Gb0ERHM0kDCE7Fe5
    xNLMED7VkT7L5eL7NrfPeaHLu2Pq3luicv4po9+nL8SvgMkTfbI2QhK7HEOowxXB
    FJfoNrdzcBF0OiE66S/PglO+wFrd9hnb2V+TYBRtInys5OXZmjokb692+/7+Ilzq
    voRcCJxAfllNVQHtU3l0h615Q9q6+WVLwsU7Fa6bRRicu2vApxEQ1b0UJbTntW2+
    uUC9RiPIdiCQkRAGg8UCpQYIFR40DGAWABClYROOBBkGl2ACzTX/PmGDw4kH1cjo
    XOtioD0w9nnW7zoC1nvR86bvTX+j5A==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIGuuJ8edJYcKUDypiQCYpjyFUrSYAVb6I9MbY3x5To8Vv7SXauVyJbanN
    VbG5dP299TQIY1B7pt16BQWlZg9Aw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0321a87f277caa4fd5c8d0208f95e93047f09a2a71ec63e25fce3fb7168afce4
    No: a1f20852dd0e83bddbeb7d391e32975f0f7ee8484abba613dfb1b598af076553
    Zoë: 18f8e1227ceb5d6088c6361a62eeb9257b2acb6b89a908ac7ffbc8b60ba7738e
    李: b63e491b62ace3710d53fcd45ae30c53521ad0ea93d8255fb1640c67b6645281
  snapshot: 5951b472f735ca985ec9a49ff6c6b0d116aaf22575294cb089e713b64b86c4a7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBBSEhL
    Y0RGbG15L3JYVi9Ocy9KUDhacmplUnIySEQ1a29zTFlGUW9WYUg0CnBKdjZndXdZ
    bDVUSEtkVmZEZGI2WmxnRHR0dFBvTlFKVHVuQkIwK2VtbVUKLS0tIHpNclY3QUg3
    NVc1enNya1hjdzdBVWd1QnphYnRpM25LTzlWZE5yYjlDTzAKKtSYeZA2V+ZYMlTb
    eCFHJfiLBEGtqZWoj0T7jCG7OYXLaAtrHotlfjra+pv5632mXdtP9m+5aANuEvcm
    KnB1ZguQEH3NQUvqoW6+lTbsN/dx1+RtvmFTX4p8OIeQYaSBwP7IRumFpMZgtb/O
    RQEwgX/CYD3/tpDi7ckHzREvUTC6TqEMUgUXkP8NLLYhfqWEq/Tn3+TfuGBtx4yp
    T7a+o4e4Ma6C
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBxWTVM
    c2FrT2NiQmlkeHFDMnA5a2dJVVB0TC9ySDAxbEFSemhUdWo1VUZJCnRpRThuRGZj
    NGdGNWpuWWxORjBWZzVJZkpEMy9GOHVQUldzODZtblZqdzgKLS0tIHBvMmtnSnIw
    QmVaWTJoNWYybzd3V2lFODBwVWN2MWtpRXR6d205MnNhMDQKEVPnkLvHCqTN6srq
    sozhmGdQljZZ7mNgcjuyDA/owjvdHMtdIlx3SgT5wOZgUoGeJbdSHyP8MZqZOw5o
    u7Zhx48AMd/mEauaL0wPjHIoQVBqux98QI0XZqm4OW90k/MYb2xNCE/gqtHj4ga+
    Ktx+6MdymS3iU+garc/I0bcjbfc8O7pFyMRJ9WYpgswFEchRRGbZmQN8omr5ubJ4
    j9wGWGdVdr+DwrtO5SFuRqTFT0VR7X4V+Y774UyspOJ6gV83NNQUpeXjT1a+89ZO
    ZxJMNwnmg0hPmpRIayJRPeLnXdelcd9+GaY3NPAHqe2RKdepj/VtMJg/3/XX91m4
    FKHg0yQwz3X/LHklFxFn7VJgHerTeGNJenoh+H4YiLVyuAySp0lfDlAebBNYlE+f
    omwJ4rXGMuNTtXSXKpGXgFpNwgwiNvtorvOqn2oufib8NdaEVHP8ztHnVhUbB0/7
    GqCIkVqoSbj+f3TEludo7zvIzrRjqU6YOEfIgHkpUOcU8JP8V1qY5up3eQ8gnfdb
    8MMCLIOV/xUhhJJbMBp6Yu8K1jBRfngEzsZA59WyWOhRqRwwjt2ymsVJno1DxEmC
    HJSnwJEw881vXp1lTcKRZ69UeKSsuL/B8Ihvs9JJ+Eipvx9z2Iij1PHGMj3LNfJv
    dL07HflUq3SSEOUCTTb5AcI5lRhh3in6jcd9s0I94yb2ms3FAPAXDFMnYBnZnKvG
    MTgVU63Bj+LM8l5cRxJSQSSorDuRrBeHfaYIt9rFywesF0t/FXv5dgj4bLntiCD9
    ARQrx2LOVTi5mytjW3Pq/a1VxwzT2P8rS6+5kYhAA07fYzpXczeqr8IObD2Jl7ZV
    6R8UwJw37U6JXgMJD5v2NQsr3IaAMGVJC83AJES5aTuVFnqeEQAIjJ06XFJWPC1F
    ql8S+0Wp8ODsYVGi/HD26WYlIqM6KWxp1i1OJReNG1zFLH02+Iw1RxrrsW0CWFvL
    Xcx27rhpFvgxlH4DepFZj76rWVtwUW+qTy+QjU15UhjE7vnEczkzS1pAikVE8qoY
    d/8szoTuv5zh794ubl0dxECQjZT2nhzWDDqRYIn+upd6yQkrDwxxFgUaAALR258i
    hmJeOwsFDhOAIzXYvzEGaGlta4FaPAFhMqOr8PrbMbaSHwR/B9/FJA/GizsP8a01
    Z+L8FrfXBWwI9Dd8ZCVGoKT6OHmBbtWj12fzfUbUZ9GlQ0sDmMGyN6hYDB/75zsk
    XpmxbLNWJGvBqyFSmplv0B/vHN1KUHA8LRhpucUHXLlrzwNC19AmNcubcv8OtoEV
    YrM7WDuGEHdOVke60L+ULjchvSKikbRnP4Z6MhcI1mcGqvM45mYdYNIakleKSGdt
    ZBJG+KF50jRTcphhxJMVshvJJ6j4sR/l+0ZbEkU9isMFDeCMMjBmpmi5ftcOzGMF
    RXacF6+lqpHImdOIDkpBlJ/W7ZyT9/J0mL+q34lP42J+EwtFhUu2ibG6yTF23LEI
    BYJQnZqXu9B6hyxECnCQWWChZTokgplhTVMBYEGFMJcqOG7FLw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBTSi9E
    UkFkSFdxQjZWazNsNC9oMDc2M3N0QmNDZHlOYmNJRjJKdmVwY0FvCkJRd3RHZmNs
    T0NvU0VUcEh5R3lXbHhSNkM3NGM0YzJERFNvd3h0VFI1azQKLS0tIGwxWXlWK3R1
    M2dtTDFrWkptVFVUT1d4QityZ2k1bHJnUFM5cytzbUxqVE0Kxi2O891KJR2mIfYj
    fxdoc4ItRKaMKjLx0V6vL22eFkHosggVUaamhLUDFcBW88xbzEQrjNtcMX7JM5yo
    gIApy4/8hNaI74XapM73A2C88lqiQXD00owgFanhk0Q+UYU4vVMLHyjvcVYpAVBF
    v1xy8ckTVBPBszieGcizrLGzqFHbNv06ZEyYzPyh82CCWVyM1UH12IjHPnljb3D3
    VICr
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBXQUt0
    dHhVdzFEYUxnZmMxdytTWG9wVU1ZVFlYek9GQVZKdGhtMW5rRmc4Cm1SR0w3YmV4
    akcrcHFMU1lDcnFNUlVZSkREQzkyMzNNeDlzV1BXRkt2OU0KLS0tIHBCL3M1enIy
    M3JYVjRZWDl2WW1aa3A1UlFTWkZnUUMzdDN2L3ZKeXJpS2sK9us0CRTo+kKLYLBz
    eynyXjsl7vAHYohKbZPVieMmECvVeQDZnLgox9DxxZ6/1qkLflJlbEar8S87BKRH
    liRPF43zJk3RDBgZMyDdSvnrgxAVlaQLSRA1us5Y6jcJVQbN2bPCWtkv1XnKHTNs
    iBI2jgIDhQRiE5AF2F5LaQet05jo4mv9P428obnz0FkKOgW11qlCM3L5nNHL
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBBNUl5
  M1VFczVGNE9jdU1RQkQ3MFNMekd1cDBhWkV4YjQ0aUx1QUpXb1RvCmRYbkp2b0du
  c0tmUnYyZTNDdWU2d29kbU9wMGRaWFN2T29uRUVyNzdEZUUKLS0tIG4vWWltOGNQ
  Q3RTQW5rVWpBZEEvS014WTBLWFFhd1VVQjZMOWgxZ3N2b0UKlfG+eOou0ngb/e8e
  3kVMn1PjoSQKLHkfNT5kW+/QKD/TFMJ+2EdpjUdnKRq81pUd+1YHk1DWNze4Db1c
  P11rAfhSrg/FAUuajIBThvgc+Bax4llJNZp0ywVtonrs8RWubp9PeBftiSHY2GLb
  qtBnoZGL+esMgxx9PFbobBZ0eUh5gGIB8SItbzVrWJneE6b1vHu19BHcR4oWBQMx
  4hksOdLLNKd5TI9y5qnXpTkHFfsIQAlgbe1VrK+kY6zRP9cZFwHpN1I5TheUEYlR
  9v/UuatWm2D5Mgog7I70PYldubp4/PlLbZ40OaySJfe+dmU4j5z7Rx7JWuMSlDJr
  vsopzsMuXEwi4ssw+9DUbd1EWuWnonrOR8c9Jx8x44b6c9Bj+LG0KN8M8xCW3Ok/
  gtyDz7goLCVuuvjryly899JMhRCbsPnOvIHY+lST/pXzYHLqKHG9Z1M3r15oM1Wk
  E4LTToxnb1YG2I72Ejxs+5Vf+Lo4yh8TssLPzTYuObSyfkNtCq8BhJoD1XXqpQXM
  MtFPOMtd+lmHSlVhlhAvBcIqML62koLfY/Qjepg8lKM/MK2DMAy8p9yUZbJBGsOT
  n8tnpbwwLfvZYhnCPYxpFurDJadTBaGm9NHEozkA+yOZ+spgKPhyQgZ5PyHVmkrN
  J121cWxr8mHF2wG60g/rpUbPX7VcZfB2tJ6kQjDfX8DNNiOeKUrra74fiOSjjpO4
  JHyHudSIL//rVynENddFeJX0txvUKrjluBbKzXUPQ+XnmqbsAVeKBbddwX7k5LKP
  +9nnAfePJc0JvScAXLHRiv5ai12J+rHjxbEh7D44ibEY8p/gzgXllWXm9PdQjcoU
  kpIjyfK3EFPeCoESxnRGKubKNiYoafepBC4wSZHxhumLj/pdHGddUWo31BGh5P5H
  CI8znVud61efzd7fKRKq244h6gnBQeP51ZYwccfD2JiWuvFAjoXd95Kh0vTLAh9A
  mm/DcVQMGmeHY+Y5Ra0yunBv/GvuD3uM84r2kMtepAdrrQK2v0qM2OFRLmDDE/PU
  2+mwJe9jtdFGJNbd68iBPuq0zmaZC6FIgnL2scloRyPhkW5XnuCgBMW4m9cp5yFy
  3NYj4gzZghI2snKtvk4g5VlfRwKWUQSK3Iy73bWcIwD4nlf0BXZEhh9UWfMJDQJ7
  cWLylyTBMPtRBbfd6jkOfLhOeZuMUeiLCsN9IuWEUM8QtjkK+AXLnEQF2EgGEG1N
  YReMw1yPte3oFJ+2DrvrfC+RKsDPGyeKE6k3fluKTfj8idHDZlkqvqoLMmRXxAMQ
  /spHajiIvHXkwLl2Ie7sFTmFNxhHDzvBAsrWziQlK3bXfub7x7MufxuAboG9xSM8
  OkCyLg2UgX0W2RbxAMHxzGMu7v61zSrtbpMAiWB9encMhUjIm6NeTFyrOoEYS7fj
  uS1vFKP6fK81QOp0Uh0cQeqWR8S6rIPhRiKqyAvI9R4MFVrycW3uTCnM6llBRV38
  7dASoseZmHcec2JSQH0F2HY2SJx1cBFP9LJ1jNBJcuaenS1aJ1Py7IWRADxnTdFJ
  R5cedkKLFm2pYZ62/G0IeBWR7duyw07bTYot0UDxei7TQqGhzgAUvSvKVvESpi0C
  CYoE+5aYk+8OqZMwlC+b3htsNsHxY6y4h8iQpJU0oP2c1k4AaenK+IaIGWSt+u4q
  /D/TPHryDcMpNwCRJdEfS7aQ7E/5+yvWbz/dyIystLCB40t2ehfv5Io1JNRQ+OSO
  CqwD3STWeXsmPoU/eN8s5+yI3ROc0iAqLt9z3Zw/cO+i1g5wEIc9+NsXycBMXMc8
  ZRlkx7diRMRuR2Oi2yrIvspkQ1BRdkm3pdvRTMEWsSyZ4dOcIvohndXaUsgmOPxD
  8RV/fiajFJvC3W/aXe/RUyTIIWzDKhVkx8GghWi75SubCAacfO1tH+ROiTobTHkx
  AVBGAmGErHeLmZeD0oM4VNg7OtDv2CYr1Isvshfo1c/+jS0eZpNp8Co/qtUjBTj4
  A0AS9oraPVdOIudQ+wzc0djrTAcV5u8RjDUALWN1AGKnHMOCPDn33KEnIUgrbBcf
  0EiAX8obNVqKqZMgjv4eQjmKcy3hHRzkAjQOdc3h26WWqXZQ0DLViF6ySJ+VWkfY
  a6p0n7V/HM60vW9vFPlWIht3qDbqOqqnF2ciUL2A9+dINEMit8tSVyUjqZ7VtjlF
  8IWdEqx0/qh14GXDxuen50fDwis8j+cdw3vuOHK/XZnfqlOKb/n1aSEIRqfpXKR9
  9bUxMJnCPKvHuJKqCb8jMOURqAuGEy4pw3R1lPvTCQHCNQkz3DxOUp07kI3wrRsT
  VYKUf8haiti5IquU9CL1uFdsvwddXgmmu/R7uUr0PV8UQUqUWpMlxgN9ELKO69YI
  0A2O/oH2IJ8aNEgewBpq3ZXwPehtG1YqklYSpPk1Isp0sr4tyu5j6eCrO1NXHrnj
  14oHI88pa7YaXe2KPfXjgs6BHsqlz3ZjpQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ7VjGHyDC95PHQrg6sdhhVKjFI/134ajZ6PV+wP9EJATh4N0rv4gmAoEI
  HDc6L/PLxw5K4Ugy40HwpIWCsRkgk=
  -----END SSH SIGNATURE-----
