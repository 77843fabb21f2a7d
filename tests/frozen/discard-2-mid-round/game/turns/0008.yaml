pbem: turn
format: 2
number: 8
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: contributed, seat: No, count: 2}
table:
  seats: [Ada, No, Zoë, 李, Ed]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7, Ed: 7}
  stashes: {Ada: 3, No: 3, Zoë: 5, 李: 5, Ed: 5}
  pool: 4
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS], Ed: [AX]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: [], Ed: []}
  contributing: [Zoë, 李, Ed]
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  id: 271ba7d8bcbbad595d3c67870ef43221
- seat: 李
  ask: contribute
  optional: no
  round: 1
  id: f021ee61c6c6295192696f57852f7337
- seat: Ed
  ask: contribute
  optional: no
  round: 1
  id: 8a1a55f5a76e8bbe56e9fe2997ce7463
rounds:
- {round: 1, leader: Ada, turn: 8}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEefypwcAXI0c7/1ZkdwVja6KA6Ht1UZ0gAivjvt6/Tp
  status: joined
  guest: no
  nonce: d35e1bcc9603c8475d0e5576571aaec2326d8f74fc4e6e34a38af8afc2876c6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK65M63RfGf15AD20TDtKzC5S4gLJbdT4mEglJqzWbzf
  status: joined
  guest: no
  nonce: 5159024d4176c5e714e06dfa59842688e93236bfd656b5cba44f98da54cfacb7
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIApz+E7jrsJtqvuEA1ACWpUWFnK+Qp0SnVd4EJBSllcS
  status: joined
  guest: no
  nonce: 1304e26380a4b85b4756d088267b190b335a71ec7877b028964b0b679ab2f253
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDkoKU7XmYnbFSDIIemq35w7hMC/D8oPot//P+DegCAc
  status: joined
  guest: no
  nonce: ef5b21953482511442739ef9f722c60106d2452958a83a47f40279161893b96b
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: joined
  guest: no
  nonce: d626e132665017a39befc79a3c9dbb6fb4ef30ad707ca887497a5ee996a9fcf5
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: 799b46a137620f7b51f9aed871b82384d41bfe1b44673dbc60167ef8f533d559
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: No
  request: 96f2218a56f47e34dced9db0b471c0e2
  counter: 1
  seen:
    turn: 6
    hash: a89268df6de7ca3652a9253c79593236c1710cc8c424dc068d458e8809a59367
  round: 1
  digest: 36f8dab4ba48a08076df62437e73d79db43de5ae2cfbed895fafe8649828ae8d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFFVGY0dyBGSkgy
    VDB1ekRtcjdycm96Q0tIUVA2U29FTzd1Z2RTWDR6blp2VThDeGlZCm5jeW5rUzZj
    bmhvQkV6NzAzOTNpZ04vM09Cc2FCVmRRNXZ3L2VDSFA3eFkKLS0tIFhKRUhzS0E3
    NFhBZjl3OUxPTkxJOWFUeW04U3E4dTV4RWV6SFJvSXlmN00KChLe+RaOPgucApra
    3FWT4W51uvzhFDHFAg/aGbJU6Eny17c08mK6XD7/9OP9cQGDsHM6O5E7ZbIy8EzO
    eQmxJt2c/hlrLAgvt578ypT66aIOFEYhCw/P1j6ww9PMatM1/Dz9LJaePAXgut52
    wCb5JgvnmE4NUihtYIIPXwriOsIcLvB+PUDyiw7i9dCVYIlOYxudEFhBB9mS3Jtb
    b6HyNaAXEB85a4h3cnkrwQyWYwYEHIohMHdfZZ+tY2jisePyjytMeLdm7E5dV2n+
    kl9Shh09ANmuNebGadt7YJ8VpCBvtfdszOs=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrrkzrdF8Z/XkAPbRMO0rMLlLiA
    slt1PiYSCUmrNZvN8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBdxAASRMubV6qqvRJKgeXgr+fm04SuuUDNlYroibUnVFHOQ6OtYh55bA2
    1cIInjNkd0h/dgjNiklgdZ/HSg5QQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: cdf42eaa30f729dba5f9d36c69ae4186796c954f39298641482f27500593436e
    No: 69b31b8a5417c7afd318b4e1814ab980416ad3c9fe02bbdf894ce42bd2f149b0
    Zoë: bcb55d02247946e3473ce145f0124d29cdc4d64a0347767635aca7259a2ea802
    李: 93ee0c15be8e61ea935c609c869bf13576e7aa83cc21862b0f6a98b580ff14ed
    Ed: 2e8c251d0d4388cc0d06010bce1018467bd92b5701a952827a5ac060cd09595a
  snapshot: ea783d958ad7eca3793a9ebeb9b1418e729e5a00a9426f63407ef3be9c7be58f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFd1alk4QSA4RmhK
    OVFEem9lMjBYVWd0VVY5TVBRSjNQeWRSWkM1WERSSkRKTUZ5a0h3CmxHd3Bkc3pH
    YTM1UHdCc1BoUVJPOHlJdDZKMDhUMWE1VGYxeVRYcjZyQlkKLS0tIGZRcWp5WWRO
    Rjl0SlUwVzcwT0xiUXFMVCtrQnpzQ3o1dVQyclhwWVkwYWMK+0SOdnBba20pjhG2
    ZvinooztgkBRKyKv60iiZGnwfovYtqKYs9XilV4roYK0X6OOblD3LZavBZPAV/Hj
    izWcpxpIYbMkelVz6O5KL2woAzcwLDN7OVo/ScOk2LY/+A5uNJbSj08rpOfB9NYs
    Ej4C9VddOMJgx3zgkwCtJ96fGEsEytBDPa5ZHeL3fh7mp8Smyie7stG8RX1LHng1
    jizCSyAk5Qql4VFJ42HOK/zJPEtY6yvw+LI50ho/SE2wTvrvjH+gndxSlpSw6C/F
    sxrihgChksB3kXh3TUkU/uPa4xxvXcUODn6lsPa5yl/InkeOytO1pMAnTFNqeJbP
    0LFG8Br9QyoWl4RHPLqk4mVIDKrb79h6TX1t0pr084xcIDwLbqt710Pt6E/e+5YG
    tNHziD/GjpPhzRMZq0LVmgVDZnPNwQBGk3IkcdMYDfw=
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5tN0Q5USBYWW53
    VGpOSVlhaTV6eTlxdmoxeUJhaFNBY1QxcTBBbUowZ2tFRW1MU1RRCmFkaS9Nbjdo
    cDZmeEU3UzNVM1JvaHUycS8vRGlvdmVqQXp4blNTaUJ1UWMKLS0tIEowNjYzTXpN
    a0hBWk5GelpQTjdaR0h0T1FLYzZDeVBCREFWTzJHUWhZdE0KKE0Fbi1EQTr4ObSh
    LIBz23l8fJeEE7ccvdJPLDWJ7Ck0vJbhvu+7nMySbtd9Bvog3KTEOlNLdVVwkRZJ
    I6XJZJ9OvihIMnTjAhrWGU4cnI8ljcW2zMh+X9fR0VgsfeHFbMDOCqkIAcwtHWgX
    XP7CSl/XZ6f7mLOGpgebAc+WJqfYre2+++pslcIkUMyV2LLSmUBxNJMkbm7WAfej
    B+PAolODaeDoR7cFBYN+7KXmbSNLh1qeRvU1XHiG1FOE/HK3T0Fw6VIpbgZpErOp
    nNYH2AxXudYiR//sNwPl4UP1UTmZaFgcU9dIbuPPzPFKb2/sMp4cFSOqSB1wlAmr
    EkqvPzHnsbMlg8DHo+imBaXQgv7Nls1rrBFRZVleYfRBrwGpmuz400ZTwtXpnLQ4
    NScn9GlDAtJB72/3gDpfeDPPdTdMIF5lx/fJC0RvXhk=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IE1ZT2l6USBWRUtU
    V2U2OHBmc1BkTzg1dlNlVk9DdGQ0UXhialV0am9LMS8wSUdzNEcwClJteVBaVFN0
    MCtBT0ZYeW9MQUlkbDdmcTd4RGlnZytPSjJrMjJ5TmgzeWMKLS0tIHo3NlFkREFp
    Z2hEMHFFbEJtMHNuclFiSURPbFY5b0xRc1NVWXZDODUzZEUK+L1NZWIPf6MBuDHj
    jfvIhhITv8jvJcJtWM9byQeJYxs3qX80yKzVHQWkCT325kQX6VOLUUyuMb4trHaw
    j/GAurmo0xbgWjYuPlwORaBTHtRXa8EvPAIUk9AwZvIO+tuzjVCsoFzhHtg/IgSE
    V3qD/29hJIkkVwZZifOuvIe9itXzhzK62XVuUPoin5+e+1x4yKL2rnIW8MKs8imm
    +xfirXmBMyXyNjzOTS+n9ealDDtmYYHI73q5qoh19Iu/Gd7+KWbyqsPEtjDwsccb
    /OwzEyn/jEu2S+nSH5ANaRIJqHHqI+R2NtZVbhp5zT+kiREklncO8vq1oKetDtvi
    xaQGPVL/5CWrrOaddCIrCJJLBiA6D1sOEFGaNfvScu1insrRoQIs8DG0z36MmSNY
    hiYe8k0Lqaq1c1ziNz7mOu6au7qiNRhLqNgL7lK6zjZQJwiAPZ43BnBzVB8=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFc2RVNTZyBBZXh6
    anNQSUNXdjE0WWtSQlVQK2g3bSswU1NsbUsydWZ1YWx1SVl3MWk0CnNScWdUMXdx
    UVlsdk5mTVdZNUhSbGtQRnQ4anYxaUZUNUVOMXltbkVqQzQKLS0tIExzOTl5Rnda
    bmpnKzBINGhFSzRVZURTamtyakRwdmtWbHd0MWJmcDEyekUKKFLSTDmAbYQJmbZp
    ibxtbEjsxXlXEYrg7ND+1EMIFjDVkRnrlBMy+bHwaUIFKpoAw5uepV/QD+ghx9Ht
    iB+hhQ0TFgUwNH1gJzQZlbyshdhHRgHbPtv0E+z9gG8TXFMIEIaHuFlD/R/HY5+J
    sJ7idSoa3D2yGDyFWsNPcikcv1bvqIvSlLmRCE4ZrVblE0ii1ZX3DzeYN5asfemT
    S3ibaiDiTuAbs/s0mCvdaK3JIG+kUQQVUodEiqfxIkPirOeU5yXZGTitgSGR23D1
    6qLFXv7WrQhzIctwMzr3oM1SZlDlcQ8H4aAkr1wYsuA80OSZSll3b2fKidPhiXA4
    y6iyWv5MjKgrX4MKq6O8NeQW296YexhZskBT1Eo1HGaH9+XTfIp5oZnKQPcziRaL
    aX3zpHAgQ/SAoY8AAKKT24xShRbjkRhNcIOs+U+s+2qN9nNAEIAVVAgeSFo=
    -----END AGE ENCRYPTED FILE-----
  Ed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFF1cUxGUSB1SkhG
    M0tsYXhScjZ0MWJZV3lMa3NZQ0p5elYxN0VZNkx1dkJieDBBRm5VCndNSk5MSWlN
    ZFN5NENLcUdVMzdjcWdSd1dUbW5kZmY2UDAvSFo2Y3ZoL0kKLS0tIHMrMGdsM0Er
    YzFQdkRjb1k1OEhWK01wMS9iTW9kaDJxRnlXZGZSWjdYd2cKV9UIr6K5b1lYTCEY
    RknHRcJjkdREt/pE0uLlEtyHPcBh4hKAJrlkHf/otPL2LI+nNj/MRdpbE4VHWhgU
    wBHTPZ0dz/cmccVMoMtkbZ907kFueVo1ehhQkpdOru9SJW1CUOmRwIURGHcZzPZf
    6Koxi/kHWQxw1rFcm9BP+kgFxma0nnaSIAI0H6/YIY5hd8iYi4LIppMSTJWAZDKe
    11dubFCRrkJ5V5B1ZRJ0Ys5rnd7Z/xOhG4nveSdq+4JujkicYvL27aYTNZpdQFSH
    FcynOmGxRdEaRnCOdMYeyZ5CINQhmL2zf1yGTcy7X0VjI9eTlYIMqDnNTd3DuWmf
    9rD1jM3Jn3m0I/GvpVGh0aGJMd9tBRFQIIFXpjBzCMy/L2trHdcQzzfmGpa6RbnG
    vfLi0L0y7DbldizAgicabGZJO1BDSxuePev3p+JN8zy1msjyM87a1ZDe0QQ=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFFVGY0dyBxNEJy
  UEFUZjYrYUR5ZHRXZkNkYzlrR2VDOXpPSTFkZDlveDhuQ0dMWENVCjBaZDFqaEtz
  OWtnVFJWcWNub2V1dlFQZzdIelNIdU1ESUc0d0VTMzYwSzgKLS0tIHdSWkpVUkUw
  QlZhM1dla2dObE5qWjVMN21scGxEOVVhdStpMk1sWlFmOU0KUirswenDTFYu4hZ8
  hISoBKvbt5P66raRd3wxHRtjRJNHEIrm2iROdwzzwdQTFVI5M2JKnwLBQELdHl1z
  2VzVhp+sArg3UisZN0i18vDmxg2DJCDn8OO7VIUNY8MvCxXSiEbXG1OIkwwyllNs
  33O5pZ8b3Ds7EZjLkwv6cDf1hHlg0KBRQYs0fxHdDnZpwsZYSHd2OYebWb143zCJ
  gsaWYtqrk5Yp4dCpSQBHa4Y6qGzaWhRL4W2Mah7ROMCsAEZwsmbDSBQM2vmgF026
  KOtZQoosqsV+iDp1qQ1TPEL3Ijt6QSjvbtk7HlgpgFiJU8B06zqwvEEzgBdZw+jh
  R5maoPkA6jI544PCPeCzt6Q+RyIF+09HlZNCj+n+iTuD9ibXHMWSJei1kxU4g+Go
  r7O0ng5HzFvyVcRm6yrbgh42Ln5E3ZE5R3ZXOOWVW2xYHw1C6KYuxixWcGf9las/
  CQEdGbp8VpYH1zBPXjz8hZ8MTiYZ6Smr9qByFYRQqeV+wxZ/s73wruhUwd/PA8As
  TZh7hHRaMFGvWJJ4ltYqTq1LdwRt9RNjkz3cIkLfnegU39TpqSFLYPoDKN0Vs79t
  93hL0EUOfeHzmG6t/jx0NNOr8N5YXVaBDpGEUZ5WfmCOremvt17+yZaF4QilO/+3
  slhfPwDI1xpnVQ+vXKrKGPRVerdkIe0cXYJ0KsEeOu21OnwQxFGD3uiy5kWUTJCk
  i+v16BupgnhyfeVelF0Jly1DU+cs7r4Bg6m3d2Q3q2UNiOhTUbgUcJ7784duY3et
  cCxLA68Oq6FkyMOCMQyOWFFhbcyS0y1rRPOg0XAi/qihO763B0kYnoTsCu7aeDw1
  Iw8BPSfIsuaxiMvftjCqTbcypGz7f2ezfpebFPSwXbZ6t5FpDG1BFxbzvDQ/Y3Rl
  jvhrUNQDCY+8NMvmIsWD7yg3nybZcPjEObe/yFWRQc+DXVgaKcrYMF0P+eq+RU3y
  wcf+PUH3T1eTY2UXcMERpVY9iWCkRQu6jG0YNjmqQ8GkAg699GD6pdvhpRCGggdb
  A2vaZPMJXdc+G/+Ms5+tpDAl9a4yMqNav157OaB7zXnqMzogVv2QrQmipizzG8Mw
  gG7InKe+aXXAJEoyDlzLjsjP78kT6ZzYyCiEDqOSywKxnpOsZvB7zbwx9sRfMRDn
  4zkIuBMKcmwwGjt5rafVVWuGi+cyvFdVBh3B5mwNYPbJQlhXoU8rhXbHL9nRB6CK
  sbeisiyE53zcmmD/bDXsIC1XaMUTu942kX1Mjt/TupFUxv/YXZ6RE7LgkT+achzN
  p3GD5OnpozerkZEI1moof0W4XEo7rMib6axEiJ5+d42W1/sfDWKbW2y2LzU3Jfk2
  qbsBZQmgzTnZ3TaFyis5QexvARuQGez7PdipNwwEFKqw+CmWU217LuyJN1UojMYL
  XkObfTXTbi0C8/X/+ARvIjvsV3kUh0dr+d8UVrkYbuRGuccSH+2mW3/O/Gmd6ORY
  ZI228FqyzLi4ysGDYsdKW7bi8gArxARQZsPbm78BCS1hC1Kk7io8Zc4ZoDjhHbHL
  u+U/BK8YI2Len0FKn3S/IMsI7Q0kBpCIC93mS45bOcy+My4ndXT6HFB5XJNtKUmb
  O+0wFgzwcbSDaEqEo16Hi5DVvoST/uD4yN3PsrK+L3cfglexMzq1XjvmflvUPD8/
  T2bGmPMYiFg7RYqOerSgNQBlf15Va0v7Rg/39O8393WnPmgK1XOzbtc5QhhYj1AM
  JGb0kHvSx2MAHi6DnV5MQqc2inlJFTqXvualdL654kId8iRmu46nuju8NAZpATe4
  P8c4iXUqOdX84ULx4sD9KQcIfljjrqCrVHVbaydS4ribe2W8E68KKe+pG14roqQ3
  Obp0sw4taVDxBZvw63eIn2d0kHf4kIfKmHlVJ/IMI1LBzEfCSjaWu9q/bi2nhxlI
  Qx0wodqByjGhqzdrceV+umKGPnNeL/vUVFBFVhOJo2OoYuTFdClj5itdpYBHzy6N
  CAOZjj7dTi9NLhvsJ6xsLWKlLxdKXHMN7c6NXPeEP07u3pc+qB20tFigjzpHgAXI
  dWABA68uVn+kD4Qke+UEWggYVN9sJi9JaHoJXfZ6nfL3h+82YRkVJ/1R8CQxYGyR
  chYosp/2ik93f2VHzeqi6y0QbnWZ2958bEpY8Zo/F65o+SuJR2+Oj/h5w3wKKrni
  vauwUrlxEO9yIGBHbWv9DEAbbRb16OPuNG9xjjDwpA6CFvBM
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNfmEic4Tmbfj48y2tl1ztNntalLZVjrw7xhqX6zpIdLZAXjC47OAIcppV
  Ak39Qywxsh81xgseDrxFEET0QlKwM=
  -----END SSH SIGNATURE-----
