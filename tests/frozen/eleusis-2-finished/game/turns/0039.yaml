pbem: turn
format: 2
number: 39
time: 2027-03-05T08:00:00Z
round: 2
events:
- {event: queue-stopped, seat: Ada}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 3, Ada: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: bb7ff13efa10a350454a7f7c5b75e361
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 66f478fb5029ec7bc3264349f2b6e0d4
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 37
  hash: 194c089fbae328fdd91caea4119dbfe2698cd29db1c17c72166cc6c29f6fa863
  queues: {Zoë: {turn: 22}, No: {turn: 21, stopped: yes}}
- round: 2
  leader: No
  turn: 39
  queues: {Ada: {turn: 20, stopped: yes}}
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
previous: 22059f128a0a606177f91d175f5632964192f898854cc466281017c0068ee945
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 38
    hash: 22059f128a0a606177f91d175f5632964192f898854cc466281017c0068ee945
  action: {do: run-queue, seat: Ada, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEK457YIeyMgEpl8h7t4rZtW8l8N0zG5dcXMiJMny4uen4iyXcBSKfCoZ1
    dskfLTtOqhSGLcKwiUay/t9EGSfgY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: b78de94b5f737d0bebe6aa35bab1759bc56001212e94578fb46ae98ec2b10738
    No: 8ee75568cd10ffb5d72dbd9a3196e9a553df1942f910832769ee3c2795a60217
    Zoë: 34031da3ea8b047d56145727a5ecaad665544e422fd7fd735b7a20f805f6e66c
    李: 8dc8affc10b6a94d48b9664ae123cf147e763f142f18633fb671c21ef60a1024
  snapshot: 9d9ce6c7cd366b51f3523b533de930bbbeb0cc59a87ccaf376061c98f7ac4797
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA5MWlm
    elF0MTNJY0lMbEZBRFF3cG9KUk1zaTk3aU9BNmM4a1Zsb2FMRlY0CnEycm1jR2lj
    cGczQ2RXNlVZQWYraE5lYzlmRUZMRXJhNzB6MVc1d0pJK2MKLS0tIEVJTTNTS2Ny
    N1V2RUZSVEFtbGtWTzBjbDBEQ0R3TkZlMjZFYlRBaVhXOHcKrWXZhE0O/HJaab9w
    X6TQkxAgFQnwqXMaaJaN7TB6Y+qu6fONxooN/Ry/q0c76NMBEXw/lETZNyRP/5ZT
    5VjIXruGhzAyWItcfizdu2irNjho5wmqLAsv/eoVuqmaBLNHNKFaxDy99KqQP+5l
    OzbB56pqTmKrv1HdMu3+S0oJJg2+xm5quLcCb6lx6qTGyjFdZy5Gy5qJUWz/bN/D
    mQdW1H68Rz7VhKJDemxP1lke8AgCJ091rrS5cFMUS0SR+05+v0KOM7uUCxVeh9VE
    eGjxwKGpd7FwIqnKLahCJcSJYpmuPA9jgmj4eaMm36zAIh20QVR0VML481h1hRKz
    ipfORqeDZwVT0GtR/ca8gbqWJK9LxR8gKlokTvsrSOro1JP1b9ywme/XOGhJEhoa
    xUo2Z7ehZPfmihxNeqPI+l7L9RuX+s+aFNCC/Mz3TTtJEwjGFsJaZq59H8AQwOPH
    b6P7Yz+0jNj65JtZ2c0ZLybOtnIy26gRIlPL4OQR00fnB8IdWOh+lX6qf46Dik1P
    PtHl523gYOCugHQAmwJsrDfIt1dlwivPzQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAyMjFI
    MHg4cDJSUjg5MFJ3ZkpIMzVWNHJNb0lwVXhaNDVRbmkrd1FoVWwwCnl5QkxJYnh4
    aW9xY2xxT2dXRXluZUNIUlc4TWVGaXMwL1R4R2pyenJRNm8KLS0tIHIwbFZidEYv
    TVZ5SUpUVDRGNWFyZWZsM21hNmhGOVU1RElHbkhZS0hmQ0kKy39q9k3DvjxShD5q
    T1ZomNxVjWQHRfcvXrA7IH6JbhJDumZ3YX3UO2kT4LOOlY41yV81bv/VNRH4He2j
    CZ6Z4KEkGwAps94SGqFvGkc4nD1+7UD1eTGEkvbxBOWYeMZybtwoYtiltrgwJRhS
    L02GBmpOn5GGDv2Eu+7zWOi88AwC98nt3DqY5MaZJrbcArab1/A+Ixdq+w6jkCbX
    CMj3m1YGpy0tUsNuMEMqJpjejrJvV/7Zkv4JSR5W+k9Nw87430mAhIxd47au0VSu
    H+EgKLraQFDMJG9iSpzoHB4FpsTgZAqMxlzl0GQz2yYSPJUqt/DHs1nVowNwAvRy
    ZDqNaPcnL/nKhPy2fTeJ2x4BGzcaf8EjvEf3Rc1C2/c40ocWDX0hYAQ71etz8ygR
    Ws+8EeCxMQpFuKni2z8yphJM/IoVlwXvePyz2XLzDA/Ldf4CoSC1wtGFtnaLDVZL
    A0mcl3IrDxGlhYNWa2sM909VK6t3XI19gJUjcfvPp2ex/AVX8r4a2Rw+FPN9zt0j
    dgB/D+NfGCYcPCl7/hn+lMKXWsRPjnhFzRieIW8yfUxeBvN4dBiPgGI/YJTKpCqf
    rGzObjKHfhC2jiMxK9ZCLjjUdkq6PiP0t46TgpiW7pwOGr3pMiGtVCjoKDFjea71
    ZhN1XHGivHmJ3hC1LffBOW4+ZO2KaDWsvJ95xQiYcZJ/1B3HlhnPQW//06jxJ7qb
    6C59Y+wnclU8+8fjspdK1w44MDbxROkbVeUOy882nxjbp1hDqeZUudq62vhgHAQE
    XzuuRyw6SHqkeoCfSJsFaTDfISGTEtoRG/QfheiZVPihj25xzLmu5wDlHfKwspF8
    GSRN70zrlGO66IAZIVCzBZaQlB6F476FdBfayqj9/sKy+BF8wdRBbl9qxoEjbY/o
    p10bozU2v7P0M6JKOOW0363TydDfFz+G2JtBUZZE6lVlAEE1MQsmjw1uAu2uFwAM
    lf5CJzfIhVSR19fJvtZbZKMHLrQUompmKm9ZUe5e298SntdtWgLalubsvtVvIAPV
    kFNwQIHPj1gxe9yWw9nyI21R98Cdq6L7u6724HjhLA1cZQR7XAfTw20Eh42lxyC3
    rbUrFR1hxEgKeE4pfzUkCOPagjCuH8MTaQD3BfSBixYXZcBRmkCvt+uyG7qb1BRz
    W8uweiuH2Kn927d5Z3/ol8eF8vSvY1H6Tm0csiP4QCeWMFn5Qq/UMEqqZRtGj9ce
    j73hzv5quvhXa1J57WzkZwAccK+bxOrKrU+OWx2s0QNygP1d6CR2d/uBvNRz2uwM
    UJ+fNCYZYVXfvYJKB9nhpcZyKxjc/wGj/7GoFnaTtJedoEzlhA2/wS7tpHiCG1W7
    NtZTca4qdwO1nAv+2x2A/qdboECBHLG3ftL0V1jiz+vCseh/7hQO8+H4QuhGtLc/
    pPaLVdK3OZEX9/VulNhShxeuulFVvEV+HmVcK068JWXU+tzqbnyUzZMzt5KIFc65
    +wYW665dlFv0cQlFM4w38EZNwIloVRKj9C5QUstPQ1/9os02Bw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBSVjdB
    bldZMHRLK0h1WHcrV25qbFU0K0U1Y2t6bVZUNWdxbXRmNldERHcwCjVDNXNFT3RH
    UFc1bGNWbFduZDRyRW0yNUNMS3dSSWRsMHdnTnBPOTBWU0UKLS0tIEtQTmtvY2pl
    c2dUWFRhZWs0MFNKU2o2MEFGQXJEZ3JVeGxXcGsycUI1MlkKOz4hC8wABwgoWvKc
    VWPQlm2WpHbxIEDAYyH9wDDF6aJFkRpuj1IU6ZniHFrYUzZ1Q2Mdrj4WQq8NzDWq
    a7uhCHZTvuaLakSD5hzdSJsvUZ0JgpYhFXXqLILZI9s78/dy4R82ChjB5TSAyQwd
    bv9anW4nttLVoCjryv8oBLDIxAHwyPDqsgi2iQjntpwYrbKI++bOlTA/KdfVz19d
    dYRi0EjSb7uMXE/aJTa5qRNvYXpnK74jV7kGmBTIncnYlwuE8QBWBLshO/TmwhSp
    EHqUqH1iROdlpBXJSbzOZhH0J6pJ5v17c57tAGrmbQx+NenkHIJqYwjYbBAHLnn3
    MSkMsYqCLVZetJcw48lzQD9X6PnqpAgUNXVcDPnQXS8TFxfS7mEmExBS11llz8WZ
    jZ7D6+cSpIHfzBUgob9SZgmPDmblkZ7HiOwJbLXmI5vIzCoECyORV1Pnw7IzC85j
    qYRe6c02540LkE8NzVqsVneSdb3QBymGWw1dScQ+sf1lXqe3gn3CQBLY/oghOkdK
    Uz0/NOT7R7lp7/s2ifKnld7skMve8v8UK797TSALp4Ltddn43SE46ipuYQ2PqkVp
    5lYFs62fgv3RITemWEkZkTjkj0jCVcEJWD/qcR0YsOYBpqQVDM55ym8qbENbaAsa
    RWmgEhoVblxeL5na6382Qw8SXaENUWw3ijnvZ/VBPFl0WNlduutofAybpGwpHaAt
    j6qoj/tBxEPCcJgM3YBJ2k2v7D3z1NT99FtQOZH9gj843XnTc67iiqANXzQzKxhx
    eC6ecy0l4xlctKPkWhbxME+zTk7FGoBFDl9lNC51rGqpG/dXX7myyCumq1ghvIG8
    3QuaDuNWGO4YprmDzL9nTN5en9oU+ifl6iL36D4PDZ6kZCgJzZ19TDjXwgxJ5f89
    K2GMV/hONqx52o/DTsqVYT7LUkhvZc1+QIJdZFZQ7S7BRWJqlu8LGJCfeVDMrbcQ
    DvVo2+aoDdYBqIz4xNdC/n9bZK+ZVMNn3bQBdv1coqf0xxgeyS+aY2cwPUZZAwqN
    CnV4WP7INBUqcXpmM3vkcck/7ZRbRNk8wUEroFbhoLSu44gN062LdACxndZjMG2N
    6ACVnDlQJ67SB/2CI+pfQ/iWx+uXk8JbEo/ks3CDJv7x4kjhChyzdrnwYzj1QFIT
    lxsNuVRTfiCl51vXZGtpKpMmWW+hvNwFgfAwlaUBfXRE2dm9B03W+JEXWzBof+4g
    7Sd/W/QuF3OlXjajDEegkX+4tXREIaVrxSzbZMfEOTM0xA1yGy07l8IkvLGGn8ZX
    4vQQmAwuJSDNiYNv3t949c9h/JwB4Yzwz4Xth0u6PGUjwKscNzS5FTLrSAsznIu6
    74DkLBbOMIcixjxyNYfuTUYEO116Q0WKWhmCm/D0Tdn0jEhxKf0yaMjKxLHycwIz
    L0KPWU8+L/oM+0uRBJT67pZhlTgMX4xrByMKGEoRpZ0oHlprX6xjdgqEO/ZBS+Fd
    EK26omo7ZcZi5IDz7ML/PpxciLv8Yg6WAs0Wvdvf/yvdoHcU59AFih+S92kjEEEN
    sAO4BvA8kK1cm2X/q244+346Pg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBZY1o1
    eE9weGI1N1hhTmYvbjU3d0pxekFhMjRVaDMxbUk0NkV2WFhldVFZClhLVFZqVjla
    ZC9yOFpLVGZiT3RNNmJHaDAyUU1ZTUkxck5IMkRBMTJHUlEKLS0tIHpCUU5xOHRh
    UWtsTjYrYm5NVmx0ekszemFNaVMyRVV2bVhsNElSS2hvbG8KSSsCFUuhpmEf8jKR
    s1gc2U/zkf/I04yRc7Yh5Hryh90Vg+Hh2jNY/7MtdUVX+uP/7mRnHRKdFplHfbF/
    ZL6VPTMGjqNRFlqvMwrRmp6N1t1tDaQ/0nFdMHxbD/7HmFiXOp/bps4//1BARnWb
    PYv2n5f3HJrG6B7MAX8lPdZjHtQtPgYhr3/8uhoLmxZQHi5DBZxW
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBUcFNr
  ZE9QWlhlcVlad2FvR1MyQnBQTy9nQkVyNHh6aFQrc2Mydml1QW5vCk1nRVpQN3dW
  elQ0bzFsVzlKWnphZTM1ajhmem9DVUIwcm1ydTVRQXZPdGMKLS0tIENXbW1yeTdC
  WUdCMmY2S3lEcC90YmFxL1N5U2Z1MTRZU2M3aC9SZDFBY2cKaXjtDHRQrPAc4fun
  TZ3A3ZUeSO09clpUFw7C+CuHmikmXfZVB+hKtZi8qA6DzEiHysPH2uuuzgWhBAZ+
  TJpWZ/Vxr76WFxDSnSoLwHgKJkIEbE2XuViZyQ40/lz5CUIBH1hC+WjVijz8PVCs
  FiZDe17FWR07KP94c93UWqCKrP5jeNJvkrdGyOna2qbuo3NkZngtOaZpYPWLs/Sb
  XBGECL/fKWdnBHMRN2MBBpSodztdwmiTFy5VLzGoIc1LinHtyvkKvANIeA2ojbE0
  skMMq3AAbWrOV5iCEF0QgR9HtEIyeQcHcX2CMkI72M9ig6eAvvcINPCAT/9jCKzy
  Xl4CAyLOfdW4/7b4L9EmhtL8WkjPtgD8/Sen819015xbGV8yhdFSvHhYUrVR/zxf
  5X8u7ryHbTj/rQwfgIBdS+YVcWmDztfgg0FcJ+6w0dKKRmV/Pixdqcv6Cnd1DSNV
  lKf1tEncZCPWX/oZus0H+N2Pw+is/oNo3H6z9SpG83GNKx9TxQL6YLNZ4RJ7wlkV
  Dvh8QnxTfrfaVRr/G+s1HUeSELjUMVxwkcuMPEF5k9NIW5vyTmKumeqNTjN7GP6q
  pJ1bP0VXV4HdgLzC28VeMgnK70cZxbGEIvaQ8eL2Ys6HGofcTUfOTqzn2HoGrFkT
  IxpvGHh7xQgqwZCAAIMbTrCqnw2G2ytMaUpJdzVsNW8d26ZolPPzxfUQLO4emzg2
  Z5Uzq6cKdKUqVHKJqeyBOTWaT1138DoqLiYRk1xlhwpT8jIqStLIopa+fk9tAUWX
  ZpSVNJBMcd7p1HXKRgzujjTz5pOsYLJd/QwuYwF2pF0QN/HoUP+b5UbS1t7VBUN/
  Ba/7B4zv4ufhUUPxZH0/dWQX9C+eIDeRHONNk6xLgG5wpPik4tDszT3zYXo45b2f
  6ScbaNCh4P4hOtTwsWifzAzV0mwCedOtYfAHYeaxL9CqHw6WwMXQdnxDfVJnpGac
  Mb8oCPcHiTa0V3ml5CGhAvvHjUq+FgAKa7ARDst4N35pgz3Pq0uJAqYYmMsFlhGT
  NElSSkUhrg7M5bru/OyuHVU7dA/00nABISD+Z2kd/c1wzfTUld5R2TCDQVPTS/zL
  Y7xzwtxprOnFFbqLYmC3afgVe2UM4Ahvgpcz7L97oHgqpTmOtaThDKQWVag8xDG4
  2wZuja7yE3CqLw0qi86lF8O+qnYEz56FHfAXHqno9YF8qv+iufGnhxvdC0Z1bcsi
  ONlAbxOIMSYbcuNmxC7pTaUT399iRf2/gYSbc1SSHQIhwZgtJjUsR1ZuA/ngs8lh
  HISYkXs7xi4/N6R0uymvmh+3S8aMwAooVjP7eN09xOHc5JEshCzqDQyreltqDnE+
  1vX7ozHTGmLU2ZobCGs34Cu4+g/gMWqNVRlfMf2ytyreivtCRgPQzTgW+JIhtauV
  3BI3ujjJjCJPU+2JDI2yShimlihwCnTdttwL3Ve79cbb+IEF4ckK7efcjxmM+VxM
  DB5K/38EracUEix7R7HFtGI4EtwjJwnEfmF1EnXQ8tAGNXCgRxBkRqje66FkYoev
  vEnxULOXEyOWJJgH3Si5gFGojtQySM/b7FSDbklgc8EmqENVavhMux8/FYxkemwe
  7HtLOboVXRqc408Ij3S8z0GSI1DhSgPN2Dd9wrm/cIbTTKiz9RXuDu7hFzRu3Vvh
  jRm8UcOEj01hpb4z4PvuyKtsy36qWKiLZjDVJhkXKXVQ1vxnXULvMQov+S0zuz7f
  hK3T7WkhOsRlf0oSlktBhAXA09Ahv72mbUfcJ9sJPwXouVJm/3UOi3/aAHwPJ5HK
  glvp61OnsKRhtOex2D4XGWu1CXZCrC/Db/zA1/cKTfR+ddNn4fjpEPLLip8UaiNK
  3qmTgbpfHWdsKW7Dc3nX7WQXUZol4DHguzmu9Pl+A6pAIqJrXdK22TkC8A1O3LbX
  1m849YLp3SVew5b785RAVZDfEkHFt+MweKLvmVUrDzfd7Y1O7gkC9wbXgsS5H4kZ
  ffBV1wsPBUV1EkXyMYrPx4qqPavDMGust9N4rTjx5MzKMQt2ogcAFr1FNXs1jEmA
  Vlb083rZBMZSlHBA51gs0Pmd0W4zFBMZvR8qSNZueres5fdGo9907XAVEoutH2Li
  Mv7FEwxIMrpkFBWLNP+eP0sVSHrkKOccVU2apjjypA4G9yY8i7PEQdPyRQShGcle
  9lwoUZZbt4Ds9Ud05PmlPXDpb58TGpRKh4Vyoc6LNivWuAUcJ6vl06J/rdPS1ybC
  0KgGtwMm4zr7FRqNtiiG5U6bz8zexVcZDIK1m2S8y/zwxiKCPzfvVol1N84sCEqe
  Tnz9COtHPVr+0NDBMGOUX5XhqwKJLM7bTLVKii0mAOCzYMYL2DpHeQsgDKfHh5i1
  NQXQPbh54WjDAmwIYW2w9DQ+dj0g8NmLjt6ppb+WzbwLoZt0oTSURq2448VrqFm/
  /6GGRI4TpMEIgMPz9TLLkTT36lCYfkLtGIjW6uPEow5NhZ4my2oiLc9R2+ews3y+
  ePPuESg7qwSIR4XKPPXTAz8tGI/8keIqsesLB8hmWDIMdb461/LPJ3Zbz2dZAnH6
  Y5MsAKWhDR8AZ/rDSLehFUH6bAZKfPp/AOSMrlLhHK2Zi9dLM6aMANMWWZZP8RYJ
  Qq62OeN3W1GNNhJT4k6etg4XufiYM0xQOwXlKe1oSmVPTC4oruwGRRRcOyjbNWuY
  onF2CaxjHacF+kLh20cRJCOXVLt+si4svFQXDy7fMCBLmU5RbpzOHh2NLTQt4jhk
  8Zjdsw3acIVUk9og+xbDGjmWDuUEaxex0cLGqyOT/FRo5JBRLdbfA3rFAxcRdD1J
  EB2koX9lqF8tYD3FgQh/9xUcNvQ7jeLNZ/ZAFMa31GoyJqqXgJJp/YZ4PaJvaEGV
  EN2REG27FG8yGUTYPaZ5s4DwfTThEzaWfKQrDugtpnwq2CojlWHBNSC7nwCWfYjC
  pXIeYApprenef7QCxvnlZgC9pxE1Qk970dfAuCZEJP5WJAij8lwtKOf8oTAoHffR
  t+HSHIkU/M1XI+wdi6l3EUEmL9euuNb4ueAphKhh9CEKl+lJpAz8Rp3qW1zO6Vvw
  K9Uy39kwiM03ARGAmZ1BiCVe1ynak4/CL55tJ03W31Q8Yef2vgGjU09OFQCeJ7Un
  A1Vf9QhJQghfmYvrrqph7Jrbf9RUhqXRZcICEwl6vsJYRqK1ODZuT3v1fmTeOKAX
  tCUZTVZYYNMlU+f+pWnONwpzhZX4hPAuGI4ZF6/FChEF/AV8SKwrDQP68UmN2Ldg
  ae3AtAJnIYXTHPZ2eOvX/Ywsttiv0QMOb++r1YWhFzR8GMat8onIUf3yms6S0zKB
  tARX2syVrkakLn0pXpdjBHJKjVgH375RsPqN0GU0gAyb9LgVKhBNYZw8FBUjMf8J
  lImAuNXCSZBIh/gH94kaEanBSR8v2GYSWrjip/oweLaXU/ow0PdOowAh7HLCO3+i
  x5SpumRuvHov2a+7fzuI7FHClHRTQTHow6sOClj2Egknoie/SVKA0VAGtOV6JLmk
  rPReii1pFfYDe6/LPKfYwG63nUIeJqZ1vsxf1iYihPHmD7kwYrJEThuWQuJT2H1A
  NiE3qC2r5KBbv+Wrgcd3r0CGHYHOdsAYmxvHxTsKbDNc7BUC0Is3NEExP7L9Om+4
  afgsAtFAayw6H5uxPssdqd79ViBP+fYQcBQD5dPTMQAG9fm8oQGkfsmVPNTfvY7H
  01cuJ2FkYCPkNkO62E+sbsRc+fNe8lnXRjBSmsgYNFe7zKruWzQdJCqc1WNDyoI0
  4TkxfxeGB86UyRRDHjzZEzscl+LCbTYCXPKRkPn1dP6XuQ2vyFXbFVFaMF6O81/u
  iPC3CLZe1VB2Hn6H3jQk0P8Rq+6umv++/iy6YS7JHKiK7o7qEWzHfDhOe9krMqL6
  bXDQt8WfuPnqDtSFi+9TyrRDW9SKu64mhLkJj0vD+8AzKsqgGXkXqq/tjc++Og/p
  2R3fOLHhldnTeBhKEmG+TJm4404lXd49n0ilwYIqnAduMh6CPOg/qsrUZj4xsWYd
  6QTv9CeoR2RGxKPvjg0kjD7PkYldb4mjSZsI//WFRUwF3u0gi8OPC4fVdg2gXhjj
  gGDqzBA+4uewYnUc3bdKNrSWLeblhShSoQd8J0g2CrbYvZ3kQM95kQuV0NRz1FqW
  cbxjsQUYzjPsdKNACppkgoI=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEIJMcwcPpP29NEqnRnMOWhi0iX+0mMkhb+pi32c9xvsviYY8eHg23HyfH
  sgp0MmzLQqOKDt0wv0YKAFc7pWRgo=
  -----END SSH SIGNATURE-----
