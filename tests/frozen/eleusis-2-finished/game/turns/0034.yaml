pbem: turn
format: 2
number: 34
time: 2027-03-05T03:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [6H], no_play: no}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD]
  hands: {No: 4, Zoë: 4, 李: 5}
  played: 4
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [6H], no_play: no, turn: 34, sudden_death: no}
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
- seat: Zoë
  ask: call
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 021e101892c68b262b31c78f2e487c41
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
  turn: 34
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 33
  hash: 2c86883504b4f7d883864b1180494189176ce9d5e6a948d86c102f0be17cdf4a
  queues: {Ada: {turn: 20}, 李: {turn: 23, stopped: yes}}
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
previous: 2c86883504b4f7d883864b1180494189176ce9d5e6a948d86c102f0be17cdf4a
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 246cad510cee4204aa533b2945874d27
  counter: 1
  seen:
    turn: 26
    hash: c8b16fa51dd30e821c1fb0148d4650de3e0bde5347130327ffb84a86b997c8ec
  round: 1
  digest: 545b484730075b8a657d152bfe5d199f90c72a4a75e35d7f66ee1ee0f62da095
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBFdnJJ
    L3daMXg3SGpwbU1oV1pYdzBXQXN5UjJsOWZvY2d1Q0t3K3hFVWxVCkJyVTZuTlR3
    R1loVGQyYnNyc2xZRnRzdU4zUDhXQmpzcUtPYVB1NlJZUHMKLS0tIGhQZWNXZ3h0
    RW5rOWJDQll3N2o3R2I1T3FoNDhXbWNaaStZZ2pOZUpkQkkK/DYXBEJnp/a/XAPg
    /+GgECpvmq7biSSb8JIeVSwdjABS4uGbPg/YRs7FkXjvdTKRpMKyqd6XWtqs03gG
    zHN1c6oqKU+0w0MsdiP+sDVcrnQ4Hsv3MZYQ05mpcLfi08mErpC4SaRBEP4oHeQn
    eJXOEYVH52NbRg8ytqOsP1/CzdwnjXy3mxm9aG56kb6zjlwheI3zk+yn8WIiRVnc
    t9WNPr8JVlLDkwqtIcE9QTN+wiSX0PY8vF4sSAwXMss4KA5zNsjiHBi2mLH6CzEn
    tnd8GXCdfyXH5WsQH7L7fQgHrqtmDRAXHvy+y7Vgk4rzqFDotM/nE5Xm1IWXIqk0
    ObOoPcFGXZhpF78+c1Fs4z2IqmimLA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOLTo8HgOwZwO8ZIijZQLGkos+8p5HMuEtC13JbNfdC8OpvmBXxNMDqy67
    sHcxcVyQBV/CmRI1FyDukQ41W+gAU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 1d088a2197a93c712b189401c3f97c849591f0cddaebd28d58417edaf168928e
    No: daf4644f728c740292eb1e6365bf382b3a9bdd2b999ced70e09cd061da7dcd34
    Zoë: 0c81ecc11327b780e8787ad1ba3f69e61792e096cc3a2f63c51ce72d7ffd0d4f
    李: 76d766a4a41868e5a026e04066f22db11488aecf4377f3e4fd474ba64f452c60
  snapshot: a83c8ea5e93fce49fb0cc2cd38b43b6b3e1cf20cfaa179cd324ba5786914ac51
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBNbzJ0
    NHdMMzJWb1g4alJBek5XTmhHMGt6STdDZklXemdGQlBvODNpM1ZnCndZNGhOcnp0
    eHpHSWF2T2RoaFc2ZjR4OHZHWXI0bVN2N0ZxdFJJRXpPQXMKLS0tIGdhOExZQ0Zk
    TTZSb0M1Y2l0Umk0N2JEWi9WNDVaV21RY0QybTRHaUcxUXMKOrNcbn4qVpnG+kOj
    4Fm75bKLpsg8ZLjlF86WE21Lau/vRL9sTvx+2seQofSx2fjw6tdlJ3V3FCSqkugV
    /OaiV8KdE7Abb+Fsufvfu1seA/7SC8O+Re/xTM0hOAoj7xPnq5/x5sA/FyiZt1g6
    r0wSx3UxAUzDJP7P72Rn6vJ128Gr+q4mzwau//vjaqf8WbvHa6ycsX8bzGshNXnc
    zDi7ngFBhoBKsRZNA5rcleJwpl1HHzwk1NoT0XpWVzCj/NUSHp+FWH0g1IkdzBeg
    BHzr/PBoQWkLs3GTP8J66bMMdcQyrm6rooUybB6dLcF7o/hce+J9hCKzDlhAwemF
    gNKqfOBSBxdZBb8e5gemrnBH0eGhwGFzAPwAQNZ3FblhOiaRZXeujZpgrSWFAlmd
    MHh+dgGyHYVA7/SmKH7n+/+sLPzYOXCZR9w59GKkccGC+iDgc0S0AW7I7iyq1xKs
    bsIRtub0/Ea2fD0F7SZwnIxBqK+5Tvdf7jpmGKrvrib8NeWwLwBkE5IFh7+QwgX4
    Ly+lJGjlyWC6uPv0Z63A028iXn/87asV07KelqXBwlZL/T2x1NrbsHU9c8gcx9dC
    UStqO7kd2uRnvmOUMK5+tG23Hj0vcPsdco0FVMFZOiST5oOUPO1efl4pKLE2BRN4
    /cVJiKENLUMk576R6RHk0uIg4/gA2aHlekiygZflNbyCdXIthm8/EFaNRgfpunI5
    vVzI53pewEETzI4NIzL+YnpKjQv6KsI5zGu+lPveJryV9xICgcUzRwywqxWzVG3L
    h04OFSDsegHhoAlv9P9fFiWBo+VpXtqM/rzw7a0x2PwXeqjplmKHODK7kmWZ3Zx1
    uPEXoik7nXUzWojI4NRvgxIINhPiN4GNpzSdeoWjEz5N/NRtAnsMNZC/arBjB85T
    yaf07GRaVHghOWpOE+PO1xVhu/c2oxx8zjs6FM5XXxQOvIxQYfSD9YN3gM52/PJW
    94dO4FVQ+znejANNxmKPbd4FffHI2PCnDl7aiz9doF0fiv4EMdqulS7OcW9agkYH
    towoAL53rLz/O2MjZG0VMcQOEZGJ57xnYA4RlJe6ZsV7CHOIXuxcp/IkPu8IlQkU
    hB/D9zAqlvE4c/2agTdBGVJPOcqzXeueoaI1QWQyP7L9TtX0xApyMFjU/qTvQHNr
    qJMGY5AX2yso8SP+t0HKeKyVLTFMEIkkk7CEHeMHxKEoQayQUU9n3KUIvm8uI07Z
    0UytntVoRkAYZ8MxuigmenFL4pJBW4ekqFsgNr4AgsbfNdJJIjVUgVEN2s3S5cTY
    fe/ypi8SFTGyEQyuY4eZS03X7NMJ9JIpCX+i8Me5HPWZQZwUMUa9f4mTD4U/Pi9K
    cKU3hWk0yd90Q83bRelnJ8oizLSn1N9SW8lxor+yct7O1us1BXxj94tucmbsF9JL
    jZ3RLoy3iC2zxaFId2plJMKlHLSA0yC0AKTET2ZoG5ZrOByXnLADIJQqGediCi6i
    H5a+sfMUx1u6pI7RNj3ihMtJvtn1gU7/Vb2ZMcwDuX4DZYUf+w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAxdlph
    TXZITW13VGZqbERqcjZoMWJXb2hBZmpXbitsUFBlTGdLSmtxQVVJCjBsWVgyWWpE
    eEc2M1BaSS95YWRFeWhLQTQzOUIvS1FkS3RidXAyUWZRL28KLS0tIEpYeUNvcXBw
    TmJzQW5MTWlha0FONUF4Mmo1ak54bGVUWGJhd0o5OVFUdG8KjzgdbD9QFTMNyMwu
    LbhDGW6tgnZE4GrXZw3vSIEmSYG9PeGnQlaB0PiKsrFcbyuqaVI7xhZxGCTWC6pJ
    Qoz0MjNSsuyh2fu8RfJyjEZGFFVwWEA+l7X5S0zp2UKTwyoX2teGVIxXforgh7XY
    o2NQMz4UqPlFIeIEOkVdkXnA0jJr9uuKRqEh0Bj3FAIuDeXRnYHCr8JTdpnr
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBLWUJQ
    eHhlNkN4SGpkTlpYaHNxeEZNNFhlZFowZ1lXSVpoMUNsMk1tU0FVCm15bmdiY0oy
    ZEVtQ0RWYThmcERPSitKTzVuR1JERW1VNkVjb2FQUlBxL28KLS0tIDhwT3I3MzRt
    cncwWnAxeUJieElDditEd3dvNkp4aUxKeE4wdjE0VWdPQWcKuayLE47qrzpMvRXC
    3MQv+ZCUMcyBY6IYy4h28UXr1GgaFuVf5zN6aJQBoZu45SH6fgUNTyAiQ+AmllBB
    auy907B6Fr2DK3fT4EacyE6/zT/h6Ywdpz7gkErWpnejOXijpj2kWbSZcPT8kglY
    5qB52bQr7jFltNSFIpXqWOhK6L4kRVcJxJH+i3vetj6+P9cOelWjnCs3JLH3
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBNWHdy
    amdwY25paVFOcmh4ZnhwNCtOTzBnVmplbkhGbHNhT2JEY1BMSXc0CkNjaWg4UzRi
    MmQwZytQRzR5UVdlSkp6RXlFaG5WLzR4K2R0QVZPaVpHWVkKLS0tIFNxdTNoYjQx
    ZXlrYkNCU0UxYW1ZaVphWkJ3R0VTNis0YVIrVkFQaTU3K2sKxpOGLBANUxTfzm2d
    CW+cO9erQ6BjfGFZNBhOZ8vf8Lynufcp+BGhEkOPNZf+F0jC/cia5dPNgD2FeshU
    4DADAphP2iGIrky0MgrkMxLlLAr04pFpGbIWtOh7w9sAWwm1Kry3LDmhdqZAEoLa
    EoP4N5IUbhoXAL4vNCJj+OBBLLLkOFIf3A9rz0vDeIyzZbyF7j3dKQSQ1fgclnVG
    qzoM
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBOQTNF
  c0FTUFBQYUtIU1RzYW1vVGZaeWxiUjRySkxYVGJORm9VTUVrZURzCi9zb3hFSGRF
  Umc2REcwM2I3SjVTNjlhM3Z3VEExZjNvdDJiOG5HOFcrTE0KLS0tIGw1OW1ES3pT
  M0d4U1BCYndUZ0loUHFiY083OFZsa3UrMExubkZhSTBoZkUK7LuVN31z+v3aksiB
  XXQYbwYrfZLymHg+NsvZ11js2XCjz3LmEUJqmQBXxN7vi430i9LD/SjoSYjU6n38
  Zd3pFUXrWrdI1Q+bSq58XTsxFtEGJaiVsGmbe6tf9W4fH1DmK89JIp+WD1maCY50
  Up1Xqt/bfs6Tt8q39oXJoX4j6jDadR0Tc0JFNYmFfkTdbFLJFpSdr9dBIxBauPZT
  bJPI9c5mTmrLsUsTC04nWjXlzNPZmSFGBIHHgZejC5FCZ+JkNz2l6xxncvjxpabQ
  363l9bRw/tBP+SbKBQPxn3Q5dq2lYHyIEDQWo9bDojGubS0vc0qKfls+c3MpYI4Q
  4e60wSAQtRqmDE0jdieqztfiDApKcSCTwav3To3ROWiXwn1+3Nc8FtkeRABmZJ5n
  YiiaMPpWX3+V/fb1pBlzaaiHLTsdAGWJAWVyjojih0z1e+91ZbWb/3CfFTDfh5js
  S6OaXcL2o6Y+ZvCNDo4a+rfhYVj0uJKpsVKgSjaVWp1wDPq+t9rxfmLCQV5NAoTe
  53WUJz6LHsLQtHPuXJtmK8CNk8BmlO9i+YIee44Agw/G5CxvAmmzcvETqfHuJ3TG
  N2/Ox6EE8aFYU+4B1MjaEz81svMYwtl3CmK6n8OioQG+wd8FB/pT2yzKP4kQT6nt
  PfV0JT+Uy2kTdAcmsxhORuNxuTIdwUnSFot8ngjL6R+U+phnrpmJFNt7I1bccctE
  eDVsDmEIuSd9crKn6TlCZ4M+UCNsix3urcVAlR+nvDzt8T11XzzuwL22qamZy/HF
  skBqTCpil91tx+8c6vQbCftLVFKZlb2tqAD2WJ0b2S+PxqwBo0gPHWBEzPvB0SMM
  fmiRpvbkY4WCkOFO2kqF9VsjWYgsMxIgXkqBoPpDoV14v0BN8MDn31GmOy7HV8TX
  /ayKpVnf6lpYYjj6OI9EBy7/8PoSI5+I6SxMYsBsikdFCM+tsJnxqklB+JcPG6G0
  BchpOnCxslySk9MAJPfBqsO5mdV02Kq1kFGsAmLn43ix41fuXYQwgmsFdj72Q68c
  WsmAlL0ije8Xkc9UkRue/WzTZ65Zll7ppQaJnF/p0QbtGK14QELU6tnlY1nuBxL3
  ysYF1qbNiisgMJtkip7/X/+wkfoanrUvqA/9OGw084gLsZGZe+LAzn2EIuKXMB1R
  tEyvaxq6Qij04Io4F9F16TA2HYxHXO2vaC4Kjix8Gqokq1VQxlRE6fIFWU5UHoWF
  2+Bq6ut0K/lmDAa8TyT/ONu+WKZ5oyVTi4Nr2hyIE/STgO5uDkQ5WODjaZlTcqtj
  XMhITrWTM4Y5GDsw9DQ6Z20PEhCQ5DsDjAW273L6hIYOlgKaR348LtE0dZu9/Oqg
  DJxRZyQ0CI8h5bn2XzEKslFcLgV8WWeNDg+LFxLtecaFjjhZYbkkyXbKkGphRVdH
  iyPECRpkSJVYssGiV9E9KV60A3yCNYjacvDyp34487JgsNVl/cu+WEJKS44I0GUl
  4yBINE3eHj6d8AF+565Z9H1Xkc8JmBhT1oqKCmc0jDlm40qtRtqceQAGA+2sXMPQ
  l0YSmUFcTMaWTyLDJnjulTJtjJcPlNVwJU/rNEbis8i57vLQ5j9cdd8yYDXzWqRI
  2wjrIVimoE83HWCh4tiB51nffCdDtO8XolfL3DoRHUWRBqBNOLhtpZdBPAm53k26
  Jr6NyyEMUq7Ixwk2PbHICVIPv2xq+C9is9CbAo5KwUM1G3E6AZzly+NZEdY7BPfh
  MwC3Z9YbLlbJtE90E8ZfDxdLtuycRYrCfVUsifmApggaYSN2qt4ubqtN7mcLLgEC
  j3JHgKfzp8fOMExaoiOQgyhKPOjQch/G7G06M14Dg+gi25A0rM+V/JriVuoCw/1N
  reyAyRu3YX98slzMZWU186nMsn8jXAMNOHqIOQ5hFdmvOKzVkPcBCWG0z4nuDhmB
  LBDG9MhYMO6/9P1m61T/YszQFwviG48qaXKmQ575V5QDnbggi8D9DCeY+glrRmWM
  gft2XiJx/gIu/ELG+bJThjYjLCm9gcqx8QPsgSLaFEJgp+rzyI+AIEX8EMxGOYoJ
  XVrVkd0NnI14Uxzihkxlttp2R2f1cMKgWvW/9QRuJ05HFypQnYtswWjOHY5sF0mQ
  hQM0pYUodaW3HB8NGLvOFYZHa4MLYOZ5OdMOhuf5iKRTXz3z5iVHYW+Nlile7ITm
  a4CipE77/EEoS+7i1FM16SHwotdDvOxR4f/gM/hnc06J02vACyo2g0+wg7TfFDcS
  0kuMxAIwI4iKPEaCreHAiPgYugL89aPKFc65F4WYaIetc1VzinRRga/W/VAKNcVw
  4Ycaagbv2RU4yebKid1ChxuvvYbuNt2vMf4eDmI8ApxUam0dwjDfiwNSxlqqZs7P
  fXeNl2rg5dTlPW8D0NoMw+c7oGrQ/ZGqZZYnPrNAFySg78qpyjRMewC4RGSxr7C1
  iqo6VZkW36TPzck=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGpHkku4ie+o4I1BvWcsslLqeb0Qt74MKW8ID/rMXNjAgdodqsMg+dyPbg
  DXaUZ2/XFHQBvWve787AflR3orRwI=
  -----END SSH SIGNATURE-----
