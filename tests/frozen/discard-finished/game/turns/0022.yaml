pbem: turn
format: 1
number: 22
time: 2027-03-14T06:00:00Z
events:
- event: played
  seat: Ada
  cards: [KH, 6H, JK]
  kept: KH
  points: 6
  bonus: 0
  gave: no
  discarded: [4D]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 8
  stacks:
    Ada: [AC, 8D, 9D, QD, KH]
    Zoë: [AD, KD, 9S, 10C]
    李: [AH, 7D, QH, 5D]
  points: {Ada: 21, Zoë: 10, 李: 6}
  open_cards: {Ada: [3H, 4C], Zoë: [5H, 3S], 李: [KC, 7C]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 8
  discarded: [8C, KS, QS, 6H, JK, 4D]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-17T06:00:00Z
  id: e00f7592737e849c75de4aeef05b3f3c
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  mail: every-turn
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 1941f96f978c728c46bdc3d2128c6f61
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 7ecfce73e73baccb1696206868e2632ed101f384241cdb920158c14936099027
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: e21651eeb01c424dd0d49d626d3025ba
  counter: 1
  seen:
    turn: 21
    hash: 7ecfce73e73baccb1696206868e2632ed101f384241cdb920158c14936099027
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBRdDkw
    VlFSckovejBFN2NiNzNrTW5NbDA1dUg0MnMveVhQVm5JejVtKzNZCnBPa3h1YXBN
    WS8xbXA1c0crSnhkNHhsUzJYWGxMdDgzbXVLeXY1T3BleVkKLS0tIFZuY1F2b0U5
    TGx4MmRzYkNGdWdhTU8xWXdpeWprYlJnRjVEdnA1KzAyK2sK6Fp850E6qNtIX3Vr
    nFlSdsZkADKWCXapQsvWG9zF6Yl2ccBePLxhtkgwK5ySx8cMsvmMSbiztw706OdK
    3LNlikHjVWnVBYPXIALKckFs+85gmaH38uAjKSPkyWWySjKZ9yIfhAgFrZjlr8+t
    s3hdQe3mamMpvF6K0IEPmitM/mplAEia72qaVUcQ2RYvF2/usA68F+Z4MQqtvYrc
    W//FJXQ0oCExRxdoJZ0Nu62BQVjNoGNpDpvJSg7Us4n8Vb6T+ncjePegCGPeGWja
    fB64nJZ6hxnKj8zA9fptwxvwT+/IiEy9vDCCxEuYbaeR3pFXsNL4yw43Sh6KkMZE
    jpE0h4HIUvxXWjmgbUOze+LHl/2J9jMuAmV41Nlxze7ELNSo1WDxquDUlz2pl6pg
    u2+3n0Yea4UZEmbzcCy767/z98vTW0umacwDlAOK9Ucx4xa0Ji6zh7HjRIlJ0BQY
    lzoM5fdkPhF1nUG1/PScoYbOafmdTpWDwECQyEjlNQOx4AjYr9zuv7WtPBKsuNKx
    p4NZ5LoCZopSIAyNPtIKR/WGASoSL4+qxChp7UxHKajqeYsZbkx8XPA0Lqg2C0oq
    voCAU06lvf4/HqBtpg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQE1kJWznGjhCJ9TD0IoF/qwjOUIrtqd0iawIkTse1+DQDMEAm7SCaMEqUg
    aM3mzBccJfi/GIPFcNXdBmXYTe/Q8=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyB1Um45
    aUVqOUE3eG1EbE1JTVdGSnJRWVRjRFpUeUdWNmRkYlhQL1ZjZkhRCjlJUHphWjh1
    M3ZFZldSSHhBN1dJc1loZGNIbmVqRmZTcGUxS2U2emhOancKLS0tIHovYlJISU9j
    Ulh2RkVFT24ya3R3V3RQUUJ0c1QyM0llV3FlODRIMllBWlkKr+3NL90VggTUapy1
    O6sDmf05TOD2S2uy/5UO/F3KfYzEosVpVRJX837uw9t+kcYxlbvtoCXiMLhrCpoV
    KAt+sdbfFhnkBMw7d7l3r09DZUTnvt8ploSViy3Kd/Q2rCzpd84qiJc4Hfg6AMzo
    ep+dG0xCdu2SUB5fVlj5Rz4HbAItTL4tQ4m+qdomn8CAMf/LWNAM0WQFT+B/B3Wd
    uVit2rYbubgTc2JQI88BSn3h21o1oAE4ajq8vpR2QRD9XQ4sLhx9WXP5ofa0h3lU
    sO/a9w14YlRvR1xqegLfXcgGjiVOxeeUgz98Qd025Zx0
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA5ZFBR
    c2lGYXR4WUlnNHB1UERHOXVlRkJkd251ekdkbXpVOE5GdHZIUUZRCjlYQ1JMMGEr
    Vks3ZEpKUENWSkhGdEoyNmhyWEtMejRNSDRVYVVOOWVBQjgKLS0tIGUyVzMyWUcr
    dlFmQ0s1NkY5dVN0RzBKR0hzWUxIUG5DbmNxVVExcnJLKzgK8XXlb0a/14P6Mh4v
    QwKCGCBy+OVzoZigFKL+QzjGMtDMJ8G+lajZXB4LYUdLlOHAtNz7KxXzpQINaOxF
    m6JY0ZihdmPgtMV5BJK0Ko4xbzSePxE2jkZEx58AazzkXVTDabc3ZGBMic/nFNWB
    4f24QOgBV3oX86XnqGB5tXU0tUQ5vIRpdDkInoz9wCZilnwAz5nslmEJA73DJuDr
    qRIDPCXWfw3Dige4pXzXha2cW+L0HE0RrZHXBhyMS9D9Bx93nrHhYKegRnkaGJzU
    oPBUWh6juKdeteEpThogOdZSja+QH8rjrnjlzj2+pg7c
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyA3b3No
    SnNVRGpuM1Z4czcvbFUrd0ExSy9PTHdybFZLWXlRTExOY1lIUnpnClNKOGxzNUt4
    QzlpMWZvNHdJT3IweHVtaGM3ZFJETHZEcTBCRCtTd2ZERFUKLS0tIFlTQjdoNFdm
    Uk1wNFg2WmU2MkorZ0RpTmN2WmthU1Blbm9xcEZEZWxQWTQKT/fa40if8v/kwFPj
    cOpdel59s0Vwox53XniUoZsKTx7hhKY/rC2gEodOuGUNo+9ZMJXYJnKXFXnvepBJ
    VIpMWQY30u0dk9QSvNw428qSBxY4iHWTMUdM9kX6WocAF5gOX0PSipdqBpv9U0Oc
    seFITe9Y+DcZIuBX14HSNfmTJu0wwNhYdMJjRl4MCjTMIfNzahwfsKT8ewEm8FSW
    t+Kw7k+NZllzN8cuIotMCVZ2BcEwtbuPSk7GT+K9Ni1R9/6SCyZwhPRNzCsq5cIY
    ryIBjKfQQCxKvs/MSlOWdW0kPRdMB+SI6hj6OX1RnCB8
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBYSk5M
  MGFYL1NWbm9kWEFEd05mSGl3UFpkaGRrZWp2ejV5RXZwOUQ0SG1JCjNWQU5BMG4r
  ekxmVzhpUG50OW5xZGNmMVdaNW92bVEzU1lTQkIvVmd0SU0KLS0tIHd4SUtLMlky
  NEVDQ3V5U1MxeThiUGtZREQvWEVZcnB1ZjVsZnUrYVdGeWMKNVUBlvYnia9iRNgg
  w+wDEICzqtboR4fWJAl9sLA9rxRXn0ylkL4HPD5vYkuydxOk80prIPK3aYJadK7P
  uYWGmLjLpBRXoiYU31MLYieItRQzS9tP7ucQxxJUN+Ak6nnjwInndczoaAA05SvY
  KOyBl3lDEq9zLTARA9ZRbI/p5xLAULLpBqtI53tMan0YZ/ILVPWnXERjEdZuWh+G
  Kko/ldOX4pfFTO9UK8U5XVmZqrcybMW8uMBn4FM0JlD58gEfsj1PyhqTS7XtXzFE
  m1xEI17XhiQvDwhqGa96wTAUq+jJNcg8OHKp7soGcoeSl4lr8BfZcLhdKn8f7idS
  NCorw69NtXIz9s7bgoAt/Bhkk02tn4goFlYeyLL/A9U/DN2KM9sbprwOXpFnfOSi
  ItthP/T+RfITPaYXF+7uLERrFFHT4d2bjw0W8zV3BUJ4qAEATty+M7ql34XvT7dF
  cRB1FrM2gTG8hjJWvp/0e71Qz+Jio3dvPFqi0jA3Xxc9HQOpS2JgTEx1owPe1l4M
  zCBfvZ5VwkHtgX7ZsefxJs9bTOc3nQd+ZySzEeM0oUwPpeTe9DOM+syu2T+x12J4
  AscXitVmg6628qD/QRZEPG93DGpccHrcTEj1ZIozjrvBeO14Zt+4OLEaP880sVVk
  vQzk6ASKagxgQL74mn+k79BBZNuuw8nXG2IBv1tqeJjPvj6RCZKJhv0R2x4QxyfV
  Ri4u5FTVwFTs0S5FTx2jhtVQB867dOY5maWRmgfbF6kV9wgDrtZjJvbHXP23z+6W
  iFtx18lb+Ulm3Ca8t84TYVXqIrQNEgQmvsBnMi4PFp5xZ/NKNHk57myGOVJe+Bls
  CiRbk6IQtNHtCIpROmOTuv2/Bj82poRIRJ6SGEqwSX/KMoF1NbrqTKNs8kngIthY
  hs2ycdl1i1qSX32IZTXEST1o5tRoNMOESR9D1DKDWmUyQW4Znkgm6wApm4IPsFZu
  R6REvZP+1+1TysaYbmdh+ypjRGrQ0E8ndbzb6BO2UzmUArpkgGSVf8YixnV9f5RC
  I+D5849KItP4TXi6/8NKZXjahm9IK3/ODuX9lH8UEw5RPonbWgwxldVAjmDuK4gD
  sCOuwNZgeB8nb8Y8hHEuHjWoxHVMJhfxhurp8DRF7Ihjg5OxBz8RgdI5JNelYv9X
  Xc9gSMkmamkQfEHiReu05ETQHvr12KI7Sfc4Ghvs9k6jIIAt1FuaWw8gr2Knm7Il
  lTJIBoWYaPY1KcP+1BAY5FhRIRHD/B7G8uP6Uoi15ySDvbxkv7XqMPwNQ7JItK0i
  l07FFy1Q3HsXp68ERAWco2D0psi+9NKFfx6g7SwQKkNk1HCJJ4OGDET2cXagwSA0
  d3eyN5BclzvK
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLbSxwKT2wzMIu7T9NL5VK1TufPI8u7Qy/cr0g1sbEVpxkBittDTtqEzHX
  R80aoXRCATG9wtZbkGE6/7UMydiwM=
  -----END SSH SIGNATURE-----
