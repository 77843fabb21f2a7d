pbem: turn
format: 2
number: 44
time: 2027-03-05T23:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [6S], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: Ada, cards: [6S], right: no, waited: yes}
- {event: drew, seat: Ada, cards: 2}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 4, Ada: 8}
  played: 7
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 80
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
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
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
  id: 8f4885fb2fb7ce3958a7e68d1e33e596
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 87be20d69b6c971ebd79ff07733c542d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 43
  hash: 64ddc13de3642696471d4836a434eb2bc2b6cac256fee172ed7ff59466d57579
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 44}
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
previous: 64ddc13de3642696471d4836a434eb2bc2b6cac256fee172ed7ff59466d57579
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: fc1262784c396bd2b92c6dd974b73108
  counter: 1
  seen:
    turn: 43
    hash: 64ddc13de3642696471d4836a434eb2bc2b6cac256fee172ed7ff59466d57579
  round: 2
  digest: e02b1f53ba44cfc4aad3092d0649431e2909cf063687282fb4a1046ff90666f3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBWdTEv
    aTcvVEQ3RXR5MU01d2FEbmNXakhONWFHb09KSzhYaUFMYmg2ZHlvClAyejBwTXRk
    czBDaUdkNURPVXRVTndrY2Z0VDZJMGloWDJ3RUJNeWYvSkEKLS0tIDJzaFg3N2Rm
    UDJYYnhLY3NWaHZtcTAzZ05WM0J2REdaS0g1N0JQNHVjRm8KGXafVXI2ts439z3R
    yHkXfARinbQ89W/ysk3LKcSCK6bzpi6CniUIRpLDijpnXr1e3yIdwJBgHplZ8vnQ
    4yrN4kDIrieddPGjNYeK7e173FSBbOvYaWxZiaakUeF/bK28//WgT9hS2WQCE39i
    DDusKy9b5JFGdTZ3ZGEbxtkV9xghx/HVhPFNLn4n5/xqwK9Kic8aScumWMSKljfu
    wgV7RKq9ogsaf+SNAVpDiO2Kn16jT0/IQbfLa6XRcXcwAtGvhGKt8275BNzzNfbF
    kazerwKjB6m+eR4Cig4zz5fzfOuBz1BbaK5VDqKb2oOTRu4Z1WeIvtNkxacGy/6X
    zDqJQjvdimlA+wQg9LR+jaYy/LJYPw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKW+EYlYpKgMGp19PZAHLNDA2IzNEUQmxkW7suTWQxafTaGvpak1682aaN
    EYOf2fpj/SQ+sQo4n0gAGGeU6FPww=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 7fe59da001cdacf19d33944c7e66ba72a85c291077bdff55b2016424ec4f5b01
    No: bfb12d4716441869f899e971bdce56583f5ea084c5b381a09f218599b4311348
    Zoë: dd76cb7afb12e1e785919b3fc78c7d79f91169ecffb08f51212543f8ef4d5de7
    李: 3c0c62c9f704f8d30430bc9d43561e60b689694dfdbefdec2f516d1393a4c440
  snapshot: 0b948b966ea1bafcd9cec06481786c55f49c41d4fce3dd94917156b6f3d385fc
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBkRHU4
    K0xyM2NJeUdyU2pCUzdlVmI2Yk1neElJQ1hCMXFsRjQzM1JzS2pNCk9tZUFrVmVr
    L3RZQS9Ibmd5UkRkc1BVNXQwT2NIK1Q3NTRkOGZGTmJVQmcKLS0tIEtXSzdlTzdG
    OWl6M1RFY0FqOFJoWGV3Kzc1Y0paNmg1REJCM2Naclp5Q3MK1SlXxnJ2JjXguD8Q
    9TRfv/Xrvjt08CUOZh/3pmSQo/vn+bur5s2pZcI+8YU3lAkWyXgbWa/ru3EqOOlA
    V7QLPYuP6JazjH6RO4dQrnRZYL9wn/6N8lKU53Y4H7YQrShapeluctbTCFGHcRMx
    93NzeN/7mOrUHSLAVpaky3OvQLTJa9tgc4Xu6hzrlk3Zp0kyWu8/Dbya88XynsaR
    /7ntzTfEFtSGB9uxcOQyIEUD4H37
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBWbEF2
    Qi9pTXhzSUhKSm14NXRYN3U0VE1JSHRTQk1YeWNxQmJTdkpJZlJzCmZpa3lUSDdL
    UDVSQkVPMkRtY254Tnl4dnk1ZWRldndYbTVMU2d2Tm8vTlEKLS0tIGtDZ3RGWmtZ
    R29NNG40cEt6dlZjSVFjcVlVYVQzKzgvdHlhakVEQmwyOE0Kde1zIknsuStCBQpY
    r2vx6y6UvTl3PXDHyKrPpoRjRevYYOfpA1C2cWBIRU05KrAnwLDRXRygHyf7FiOK
    JbXwkqsJ32jtbm/4XBkiBO5ZyJT8ulGItBb/iN0TtUOvLGiLATO5pD7VGVMXIrjV
    t5dU2XFQHtalEHLbl5k5JR7SDs0sB4p66+09aKro1b0H0smbY8Lg8Xbiz3IWQrdi
    fn84hXCARmuuP/y5vx6TCukNOCoepu0KuWJfI0KUF1eYx7c7sYfHchgehyr2Ytx1
    uqnPwISD3KRZ1bi3QXOxlPKdApb0Logb1aTGGhI8qJCODmvzVBKzvZFzvlcH0S4k
    CP08m9VqToWkpSiNAiW9kPV/x9Lc9S5LUIkrJqAiy7ue9aPsBzllXar5VnwrLEpA
    MIGtwKOyE8V0AwB1Njwi/44dL0umgDQuT8Vthoh9whrtAzJfQ6S/pP/ZRk73pPpq
    nCgOV14JvbC0Av4WQvZmNe87Khrb+98C4TvI68V1ZYwLRirrCHbIWPYlwDuuI6FQ
    AtUQzSarsU0pH4hh75cpl3hCx6KqWidKMcjGRbhphIr94gQeh+yFkCRFKVcOch2E
    ckj/niaD4hQzZrG4AnbAJgnrN6LmgExBrwfc0/YpYWYYozMQIuFsw3ECG7zCUfwQ
    YanygIf1JcFn+H7sb4Y/VFeH3JBcdjLS9vxMvFu4oV2l4UvZyyM/sHasOBMG3IBC
    /pNRikQCsi+iz41xd1DgHKCv5ocII1+FGOxUnU91xKF1mFu7K35lk7VMe1ZmuXQd
    2i9yfgdV7nBsW7KIA/17x+9qASo5K1WvyMTQ5i3ggLo9+uck/AQPgsc44y0+9JKH
    cr7KVgU8TAMNZ0BgDtOptDPbYtM2xP+/ThQKQoHQlBm8Dh0hj+xiFNt4AK78Dx3p
    1t66rgJtyzRVKqjSvGpcM0ZVfj5VAg44VphnPfY7HvUy3NA5jP1aoP9z15UMFtmq
    g/I1FueyJcRoAhk7mkwrxt/dPXxz2VlWXJtJCIMcGjF1jkAJSrUEu+NT18moGZi2
    OJKZ2QtyQfTnxMvr8Xsruw/VepO/vH8WfnMUBN+OYO6q8G3lBdogD8ULOpLnJX6w
    04A0lBouVMyUDxPxdcHh8Wt+MfIUpzeJOHfvCoV15wdupNjMK8vrTl40m9rLQxnB
    3JLAVrP/w4a3I42Rh7pKdcIdA/oHTN52tuguJ0GyLKK1watTXetZ+tIgz/TXHjjv
    YgGz1/XKY425hR9w1ieJhpd30a5y23js9GbfuwydBD24ALn7XHBGozHJDPZg6sQI
    uwgWJQKcO5rPE7jrzdqOdKOTq09WZdaEhSQ9Up+sGPc2lyj7vnwQffw1LNu/x7Ai
    sWFSpWyQMYXTDsnvR3dzT0LY1ImICpoWB19Zk1R1W031a+eEMskseW34pyk5uE81
    Ojz3Vm0LN23Nl+Rz2qEYjhabMR1l3pw+ZuuuH+BjQlxp/5KSfl7gUxcJypn+HIkg
    w0gf0mGrZoJtuUYvcifnWDpOP/aFHv0naEd97GPPsPktlgOW3g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBWblE2
    Uko2NzNUeW9CQXRMaWsrNGZxbkpOczdaQUpka1ErU0U1VW5TWW44CmNKaTdqWkE1
    TGd5eWlLcGtTclBsMi9YakJXeVpCcDhYSDJMcVozMkRZUFUKLS0tIGNKZU1ONkpz
    cGN5bzREdHp0ZUd3NU1nWkdDNzRUcHpRaUN4Q1h3LzF5K1UK3hoFI8ic/NHK8nRU
    TS7aVwVrqOPhGElJmUcHj8t5rvnhCdieR2X3cr3CzVAGKJsTQDaRL72z3BXiHb3R
    SscfV0DwxSp9mAiEG2uexT2Wol1ck2drrAXjI/eGlrs5MXUOW3lqVgXEKw95Eudh
    DkfxWCh32Qyluh//ev6h8kUgej3GgKGJGbhFUBRCqvA3Z9BP90xGYb31XoqP9njW
    B5MnL4HSlgMqzaa4hHUXPHrMqw1zbaxXrZTT9VraRSLBGTiqcRr57wvMLOleuWKl
    rF5GIKyczLw1pJOvXbJTaGowjckxPJHVyRcR7e4qFrb7PyT8OoAx51q8aGcch5s7
    dF4/pik0hEIYZH9/KcqxiXjNuGPTGDyfos5GUPu/7YgFjq5G/3drgeqck87EYR63
    tTJRbRkXkGOuSAhlG+iNDdTqJY7ZAcsGBu6Sef2kvq34FSm44/viCIvua/WnA7Ey
    dkKzC466Hi4kXz482FHy87oPcDKX1y/V7kMAA5criveDoASBarkMT7S+sVXRGwSY
    0OvGJPPxMKM8IBh6Hw3z5fFvBmGqqOY5G3PeYO6QXbgYDieQDcL/DIyoE99ErK21
    KqyNsBockzxdCUxtZY/8zquxAYKirz8ulOv9rMPKcNWAZL66EPLg+4xAfTnRWs/A
    4/o7ocJKiO0qg4CoudEe9WNyoSmiAY6pxQhxFnxBWhhfYr7qxAsXoK/bTZSqGI+n
    0f0kLt0C1omwn5lr0r83HnjrjbptiU605cReFzyBFCsmjWY0Hty7HIaaPoli8nAZ
    fFGGFFgPK9o1sPVPEyn17FcU8Bg/fQdIvdhNkcPhUpInYhdl7FsUJepTi+YdGgea
    l5lxUjYyAJNAhY9icnC1H6MeJ4aDMuh45YQyh7sGUnynMRrZS5pooVW0rR3iz6lO
    m94dBw0nercSltHcyujqsU8MGOj3HSoYGGhD3Kzu+jDvdcDNBBD5FBqhrjmFjWNL
    h/M38+yEQ9t7SMvlJf5eJgnQ6CkLsp+boXZVkDOCPZzNbO5Ai347NMDEvbU+zRJO
    v5zJApTejybgQ4n7XF67CJJ6LHGKERN9vb3jaiaPqcadPnHLHlgPPO8HKq8yaI86
    zNebgrexKu2k0d5e2/xf3YFhGGBxSODd02BWCVN+qiCVXGs7ulEwl3tjNI3d3bZA
    6koi4dJm//4kpF/4OMMtK2jAhx5Glw410vDQa3pjGigy9Xhv9snPHdg4QDv2J3aB
    LmqpjflXneBMU/bH65yg2sdHuOG6wRxQjrEgQ0FzFXiwU+5nZTh7FwfrARnSRtMS
    FWlohft++/pQGU85VJ6JWbMuxegcLuEx5BdveM1tI7lWmHbBS5OMx8fRdmdK8eKj
    xcbc4rSy2xSzI8iwco8oVH22D3JO1rWfJFpYl9Jx3iJr330NHxEmrtpWqfqFtVUG
    RYp0KFqSbVCXg6h+2wwidDQb9FnPsiq77WDVILIuj2L4B7OTQZv7nJuw9rDVQ2+U
    +vX+VQE/fDEClLDuq4OaXdCFy7zuaRmUiO5Q/Kxfsdt4ANnoTgxf/Fyx+HI+5VfN
    oyq1CunGSKRkgjz/MX3o0RUXXQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBKWm1k
    SGV1aGdiNm10MVJEK3k4bEU4ZFE0ZVJHS21JMFJocmJaU3U4N1hrCmhOM3V5c1NW
    b3dyU2lSYzI5bFcrbEowSlN3MGNXbEVuamF3N2hzWTB1bUUKLS0tIDdzWjhDOGVN
    WmVWRVNOdHkxTndRekY0bnBBS0R3TlZ2OXpEbEZ6TkVNSkkK8/ulSxslX8NarmoP
    2XSpetHi32QVY6VUEccsfCPgw4dBEMGpQV9R+h18M6vyRm0gOaB2fZ2+tmvQH/cf
    UpyWnIl1PAHbuseHPKTChuRQ9WfyPhOxoxcjGOcw6+Hzd8r19GZaa0NiFEx+Libx
    rFl7fr5shL5BeqA+7EWP+n0ne5Awo3y99kLFWWAbYYKYG/xByzx66yvtLCWQ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBCY3Qz
  NTl1cTYyKyt6ZVd5cHJlYTBZRHdWNFQzT0JGVTlyYkp4UlFoNmt3Cmo0Y2hUV1kv
  Ull5TlIxVU5PQktPdzYvK0xoTFFXaEtVQjBWZFVzV1NFY1UKLS0tICtGL3ZvMTBP
  K1RiUUNmK0NJNmh0WWhyTTNTRk9JNlpTcThpa0VnTmwzeDAKFiMdu8QXVEOJpxI4
  AbwyZt7wPPXDrbGYTLp9xDWvw7LOCHS+FvCM/JKLa58OK4yhi0qz99buhE+Rslv7
  /dnW/WwbrXB6wpojHUIv4dIJxdgx5vgi87lCJ6SUydo5Pq/365MemTZZeyEVsS79
  Dd3/FYuOOJFIyExYCsXN213GyQDotCms6S3nCBFBWankq+EcJclfZojXfjVqOxRt
  obLAPXkh/2UKs0a4O7kNBE3UR4l+oj82HCK0e6k6CVNOic42DN/uvFnlXWuku5Cb
  4mn7kRmhGx4TMsx0lR+vCoyd37XzrZ3w2ssAckKoFJ/Vs1S67kww+C6H/8HwiuTq
  kavbqXIMcfd4lIcFLQdQf3mCRS6pwTIS9lCykL01B4tIiDnR9RI4ALo7Zd6YZR2l
  vCLOcye6LLAgKPOVczWT9Ta4D4bHXmD+hLpNIiIQMWde54PniGahPb5bTkHAQQBl
  MLKqLR7aGAu6ecfd+NtqO+ZyH5RPllVsLVRwFZxR9PrRiLIwP8XuKzt14LhP97qk
  pbK01dvXz7AwbnI5qq2cnREPZbhwbsBOBUhLU2yVVP+yUqXYAu1uObe8E5vrj7ul
  4UC7AfPtU7JjhN5f00JnMCfntuJGNKamIBy/y57EXOK18hfZCucfGCtFmhSFwWJ/
  VMAJ23JywQcx2k5h+Ur1xYY4kBaZd0PQCdy+mJmiuI6zZIY29JkrJRobgLgw5UpP
  bjDJYxm8JtMgas38599aAl0hr8+YXwIfVyVaLpNSqFzKKAgb5pxUsHLhWzU29xWR
  XiHPKxW21MkyLzHT3PeXFCti4JkiGOMrVyJ9SRw+SWAu3zUj27oJ8aXGkWGdcCFd
  sqjdyvsh8qSWxl6lrJDd4XqFgLLDCy90itsKZtq8gb7wn6xLQ1Mc9r4NKF6k8/Eu
  9xv/CNLmr6likx8X1uxXiN1OtNIiZHjufPI6GrxTbf8qLazZh8I6rb6b983AZrFy
  DzZZL1JlbMJ0vYD0ZH/gkI3Q2Av488wbU1+6yqerpIJX3l0QNFZ4MyzkgPLn+Vjs
  R7crzBqOveI4G281w71ewQioFZ/U9QHWy2sfjTFmW9PJO9LmRM+fa6BlboL8NdOr
  GiA09ynsU/Fxh+WO3SA8ux+TLA/YHU2+MPiQ8xHbkO75JB5CEghwK7rEtOeT42pv
  H8OxAJlRmBT0VY9AJTVs0lKiG6Nlsy9DeSwcxe8S2sXPM+57kMd41vGj1V2eJc8k
  pwXB0JunpS2UFfP/vf8kziGIKlvMz2+GGywB5iJeMsZHvnLaS3N03ohd5jaiqDnf
  IPbkjumRDQFa52Pme94NydCJSrY3x1exWXJ/p75IEA2PzHL2JbsSE35Qnyft9Nxt
  /ZlGRShWp4BDGY3AsUazoTmBOBscqeos2brEJ4HDDEG98Lh1O/dUu+KqW81ejnMY
  wTTWvE2bPxHSCgL3VoQMp+Jw30Ew02a/PyS2ISldS/8qUfNa2G6eFmcuNomaEJlS
  1oTkQZChWD4lC4iBsD1/uOSf+ZozK/pDIMxk6EO7fIdVViDUPS9Ln/0QsaTRQUen
  ANnZXd7UKBnSF224rAaR/BOC7Q6NgxXRHoloH1AmINWSz7HelmYVmpxTZThvrIjb
  +2+QrUoSfoSXzZk9E9j0HT/4xByGF39kBL1fFxrIgf2YmU4KdtdUhWwECXPJGlXd
  4nl+wnzUp0aVn77VuKE9sJOhFBFvUKe5Y29oHI1EYzfqt2rjVHL25j/+/3qQZqM5
  YYAA7Xx2nKgV4vBLuzAGXfPbNKKmlCSOK+JMudFBhkW+Yrgh/vFWu+0/QqaeAKKU
  92ffingtT54wo58gU8WARtoX5YTLniNLFq7dnubXwnPhmOHhy9wwqSwCnufEUvIe
  +y84qxp4CzY3FYA675CHIaseamCfmDyH9RbzANuVHPGye57vo3WZmTjYylnUFDul
  2eJ+cZ2hq0q2sz3+PoK4Nh18cTaC7n/R/Fg8KEkKtJcoxmVSkigO1qDE/33GV4Et
  RpHi885ClzrJB/c1gHZdbhmX052q/DAorpgltAX6Wve3IN+e0gHoo/wYqPjJkNk8
  ljQNrGZsDZUW36FfP9oxzBsOwW4ywb/CviG4ghTIaaEyXnIJh+9s0lI8ddKr+NsW
  mdu6yjH80THmhKP0ZWG+JuLUhRfkZsmHU6KzTlWMlketgaWEBljT+DpHqv8XWl2s
  3Q3CM9jcl8Dji4kq5+FXJ7M9FQi6vwee05dHhLb8PARw/8N5J0CDmvw8NGVJt61o
  St6PosqZMuplkqkun0hLiOqnj4BAgZZzam2ZG43Tsgvh6tB4siAdlWK5YTwUnHiH
  ogcOJJapClpuh35x/HDOCHNUVBYtDeQRAEfGzrjKx+BlL4MoF1V8yf2Zjd6+TMps
  DKsaw3/ljIcQJ1qeGxSTYBKLXtG8fRprKtOQaKTPcmiQUa+SPuKCyQtj/Mp1VT9E
  fJTYOG/pf4E1fCcCx85JLUpWS/yPaDsfGFsdZVQZkJIpQbePA2bqC/yh5xFsjZIO
  CU72lK44phjJU/Q53ABCrVCKcCH08AwWuO0oxBj83qO4y+bLulvZpL2mQyHeULv6
  2XOWMz9HSo0pEFFijmbbwIWbtN3EFZ/XJRyqIzUplzjP76FlCp5SC/0NIX7Zuvvb
  nJGet8guogrjd1iCEeZIn9ZpR1nVdV7+NaqlwzA+/Rn4MOr36P1EDYyQvtLsijME
  I8ExqpK2qBwyepTLA3eFyroSHAzdmE51NfGWzrpBgF0GxQYKh02KKr7Ufl48PxUE
  GDHmhGvgK4EGgUqsazIMAPrl8k0vvOPFs7Fs4N9rGguMqCYtDqSjjz3TD5uSb2Gm
  u8tVm3Zd/Rl4hPxxAftEkOsrJkm1pQ3lx213gT70rzvGOt5dthUpB7gXu9safyq0
  NuouYeiUfXQbpdVwdzwIrNPPQovAbCjlwDHS4Vbfi9SugjraRzrkoiQlbe+JZkNM
  hdVe2+m/+Prw8PAVhvXMd/lyK5THs2cPHQ5twY7Ac/JHb/HDfu9z8vBCtpDw5dnK
  DkiQz9ksauXl/BOZfHwdTtl3EoSV3ZRlst1dKEG0aGq3lOQtGmlBmYCJaUcegKfC
  0+t8b8aEyYR4ObZi5TFdK3pLa9X9mQYD5wyP3Z98xludYzJSK5hRNcythS31rGij
  V2q5f5/h/FimFgt8tkfOrcFC6nnp86iH2eyeN0KlAqwzmd7qo+LiqB2mhsbStjd+
  wtzqRNH9npDDaSKC2zTCzcBBwfVSoZDV5r3duTqmwdzdgishtv6qH8Vy5NIEk4j2
  iJe2aeRXgg6JfJ7KP5JZtuxHdbWO9dul2LoNhon2YNAf3W7mEx60l9b9QRAkm5PO
  ylnrfvn4K1M2guaL7gpO/oM/cb+p/4/syrhoC1MPhzW3BqEKXwlrTZAV+R4pjway
  sdmhLOeuPFSvsmM/MwTsna+G18VGu5GpuDS6JMDiav+77asRCxSbmuq6BJtCCPbq
  H/nMQfIc7NQf4QqKn8EhUPrJIol6nt0UYnBmIoY1cw58A6xmQTsXPwA6bQ0io7C6
  /iSg2yD77sTmmREMaz4TC7PtBvyRpbVPPXQzMSF4folbBiMvWqcI9ytO7snKbqdk
  AHYcxE4v3M/XMzDrTkrMO5cDciu4k3FDcOcUED/Ad8K5YxpCRSfXBTo4M87GRFs8
  5FL2uaEaEpXp60iBCCrw5CmqlvEPQGtIFjVw6AA8RAw4ci4E/W5LC8nncdz5SnVV
  PcT5gIrSLBK3E7h/+8G9ydcQ0SuoEziYOeHGlsG9GAwm6bmv62ehx13FQgn5jYCc
  bxP9hMVbVvGtSYnhXzoiCOoHCEJ9ZA1+4o9WuT+4Fg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMtAQ3qiMvlQ2Qqsh6xn/38+nz8i+HQDhtfKypK/dPwlph4+um/ODQHxgt
  XVV4j076cjLkBxWg1F8CC98YDr8Qg=
  -----END SSH SIGNATURE-----
