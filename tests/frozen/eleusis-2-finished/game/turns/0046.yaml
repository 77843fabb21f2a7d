pbem: turn
format: 2
number: 46
time: 2027-03-06T04:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [JC], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: 李, cards: [JC], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 5, Ada: 8}
  played: 8
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 78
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
  - {seat: 李, cards: [JC], right: no}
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
  due: 2027-03-08T18:00:00Z
  id: 55d970fb93296c1fc79346c95238306e
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 7bfb025438d9138c87b8550d7fac552a
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 45
  hash: 6b717c4bd1263c01b6a0c1cd65455f780848fdbd18c597729c8e320874ec482f
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 46}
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
previous: 6b717c4bd1263c01b6a0c1cd65455f780848fdbd18c597729c8e320874ec482f
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 87be20d69b6c971ebd79ff07733c542d
  counter: 1
  seen:
    turn: 45
    hash: 6b717c4bd1263c01b6a0c1cd65455f780848fdbd18c597729c8e320874ec482f
  round: 2
  digest: d635341874d5d77b3a972932d7ed5204a5a4198c5c96c91a470d51894493d1c7
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBJZXk5
    R3h5STRxQ2FsbEw5M2FOWE15RXBWMTduNkNGWW0wck5pa0ovK0RrCldEdWJ4aS9R
    MzhjVzd1dVFPcDZtYzhkOHQ0cGQ2bEFGZkZNRTFWUFlyMDgKLS0tIFlpV0hZZFBL
    YnBHc2lvaXJqZkQvQWlGQ0F4YWVOdUhad0dyd1dvd0dyRGcKTgFr2rBvQiKIFcR8
    eqtLCYVfh4qauCnMsRx0bb9UCz3W9TRxB2/MR1JxZayRM0vs/70HsvVwjCOu0yi3
    990kgEhL4v7BHBZ0hiDC3BV6iRJuDZzmIMOOopr2bTlJFflBmDmy3tpZNCQoaTy2
    9pnXkbyO19yh7oOmZGkOqd83K5YdVU6t5u8TPWzzfn2rrM4T/5+THO21Xpt0k6+4
    bOF9jujSUuehCdCmspoX9o/OOFM1nh0KGrriXv9DuUbBaKLv4GAowg1sDErew3Ob
    JkVKf0FImHREUC+MZmWOo6PIpsDiVHQrTOME6FzYwzZnwUoCqs5upNwLDFKqbeXI
    GpqXdxceuZs1UtX+8q0TsomfZfGTrw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLDkNos6Kv6OCpXQHnZbEeVcwp2Pg6iQMcM7j2cmwPfFVO9DD9adqUov0V
    e45gxKvKIjFz0HvUnRqHKh0zfkKw4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2152ca76db0700deb4279f73133e33f7b47c1e0b4623cfc2bd8c30d236381a47
    No: 2f7c6b3544af0cddeec4ab361070c52c781344e8f9929781705ef7d8f830df6b
    Zoë: 3f668f06399019ae76441a66a16620ca219361bab9586690a36c2f056bfa18a4
    李: e4df955a5451982973ce49312c6d47a9dbf0395e0b3257150946a9128b4371c3
  snapshot: c18b191d5702b1d8ff7c8600160387bf9b48ab96d4d68dcf79acab160c4a52ad
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBZOFdR
    SGZDMklrS2hUQWRrWjJoQ3hTbnVmZlVlVjJBK2VaZm44MG9qN25RCkZaZTU3WmJu
    L2JnNHpoMVRMRzM3aDIyTXRFaCsyVnpGamtaQnZITC93WHcKLS0tIHVGSW8wVDlp
    NVF2QTYzWmd4djFwRjd5ZEZXc0VteVI3ejkzWFB2NllOUkkKXsySJLyuKPnTUMbG
    AcTqM6W8u7u7ZV1Qk94CIjwe+9jdNsBbq9q69zhNgt0D4ZVrZT0dBDl+yZreSwrf
    TdQY+HvtqJneTWEamnnPs197So6FLS6fUtp3S1Lv/FuSI3ARDb3R6PbpzBAmbILq
    HqpCVQdk+PfEBW9dzUE/aYBosY++k10SwXKDjGYdmHR3NaGGCwEQlSBjrMjjZg7+
    pPFopJ0hVIX3d95eM3IfiD/VFFxn
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSB2Mzdl
    WE1RLzVoRUpEc3d5R293NUF6TWwzc3ZhaHFhS2NOdE5vZWxvWHljClRza21QU0o4
    MUFXWW5lZ2ViUlBpL2prbk5VTDh0Y21kZUpxK09WVjlBTkkKLS0tIC9hSFd6ajBR
    RXRENXROOUo5Qkl2Z2lNUGtvZlBlVU53VkRyVXVyTmRVVG8Kwi7qRbEwSP9sGMXx
    u8sRNQGuz6R2gpDoFJwgxz1N8QNrV7HAfVMApQIcABKaMK9xmSFR+6tvBlfyTjLV
    LaZPd6H6sXtcl+TtpWyVlHBOQm6rkyl5z+Gofw/SG4EnWQnPjeQ2ixD0C5u7DoF8
    sM41iwRwlYch7EPE+BauksKWkiWjk4UsbCPrhnm2hM59JQGOOk+DKetPOQHnN0jf
    DfxmLuvTJoqcwbMurdnFS/ZRKrmedpsWqgJPF15ctVNc2LUd+591S7YPtF+MB2Ua
    PkIptNYsEnNrsOrW4ZosDZqIkRIlOLbOXYNrYki3ZD7OPNOx/LlL4r1VwlR1k9kS
    0hT05FRFy4p1UImoltIWZsrbkuOjCwQXlOSmJKgrONYJgmYgQDMDD4S9SfY4MlW/
    eaKPpGsrRqrEkHKIVeeJB1nHJchqoAE+mhAY0vwGPqc2U2OefrnnoU23hEXOOtSm
    RZTEGD1jBl03tlLjDO3ZEHoHm5uZq9heHHcKYNqA/XD8Oc2xdLbUBEevV0rEQuUd
    QfJRJ5lXGo/GX02rx7tXYLrbEVBVnEcigc0JbVfBI9SfbFRA2odAq/cSuvy/sq12
    6cPjgMkv/0lUkFDK2ylyiq5MPYlesPAZZIA7ehxHtnykrVaJ5ww7j+gDhEoxy4kw
    HwWf1UoDJHyURgl59BD8U56lEv2YzvSwOqyGTn+EMtLR5/NO0+NeVXbsvqnQl+wI
    P2GoltNSkCwVxs/ylbdUVZc5Xrh+nS+3RYH/5NKbc6Ttnn3gcz0RYTxKrIV276NB
    FqHAFB4bsrlM6+Ipd7acO5PF+4y6LchSpE6kuUszg5RG5IeR6MEO/a+g9dQpB+Ev
    yMy/nWRjXYVP8knt/mRpz4Pg53rzIhemMUsLRfcFanggB9ewoo26n0pWPP7qmTAu
    prqS6LVTSM5unZ4FNU1dOk05Mb/RZvBKe/PxkxZLQ8lpQ4jP90N9PkWbNv20V7W5
    H8ysafIO6hIuxxzK0E4iiue7lemUzq7h8JSt5iitQRL11Ls9EjhRrHXHn88hW3sv
    cE2qXQPuQXKdiDUFwFEAy/niqYHAIzEJlXn0ZVmkvHFd/+VsGftZQpl5a3BHrSl1
    LIgH41BVek18y4p38mNd0mXraSziepfekWtwlo8XpohgkdX9wF31N0UB7zsJy1xd
    jgHFyRD3sZ62gvoJ3rVQlWppDYmzSgn+tYcEhOHjiQKg7VVGMBGtKS43FE86N8Aq
    Y66rht1uTuaR/UpxEAvYAXGjxyvIP+cqjcuzULmoyIvtEDogFjY4WNrpv3I/KeoE
    iDZ6zCKMptDsxasq4GPpH1wo5BFqH0V/d37m1Ph4P7j5FOlauB6Tfa9Mmp44iIEQ
    3haGGQKNsH6ZYXuaSqIjrZ/i2cNFouXyiuzyG/ah1ynqJMOqfa1QEoTKHreOQLke
    DARHgiNUATj2ND9JqLzCffHQl+F4ExzAfqLwhDJRjBmxJLzScGtwgqB3oo7Fnlui
    e/boJmdSsW/ZTRlqnMmatw42B3yd273I8b5hx8UWCI1T9O6DmQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBYeEpy
    ejNTMEpLakN4NjV5K1RLdEhKTHFkT1NjVlArakRLTDNBNzQ1WW1jCjFHdmJ5aHM5
    ZE1aQWdhK1NkTEM2STh6b0JIcHQ3YmtvQlVCTFVNcHlsVWMKLS0tIFhOS0hPaHVl
    MTNkL3RKbVBkb0tlNldPNTgrMWNkNG5KV3l1Vjg0WUpVUHMKXh7HhZz0VA2hFWJV
    rpSgTR7yYTh1afwHH9XaXN3NPck7vYDABJIFKNyTwR91rT7iO8BDw4CGWvEECW62
    AhgBXkJz5vbke/GaXwHShkMWrbX65PX5o9dqGPOio3hsUBbjJlJPHSqqJfUbBQVW
    HBk4SmNERC+9sTmO4HTsoMFfbuSZukrwcD4ptBf6KgbRo9NFE2Whpv8kznlVi6Wr
    q8BwCaTy3GT/pTs+/ogg5goSfVi0R9NlpTutUOQN86ZGKQZRRELV+gTo+sYsDYV+
    eR7RPUMkLVpOa7nNWxbFR3gOu0BWSj+X/Ys4609FPOQglCZsEvmltYhuxkrnVlvs
    OtI+jypERl1z4/XpMagWGN/OoOG77521Ih6JthjphsnjvXidlZ9RAijaR4Aq5f0p
    r5DLq0NlA5+0vcHxsFSsZ3eIrCgHTO0sUeymdYPFin0csvzaLS8ok+/3yNptLB0+
    pTGeQr3DTax65v9yUOOa9e1Mc7VqeRoh4bbM/U3ok/o0j/FWxE9do/XzW52FZ6vR
    r+CLNhNSJNoMsxq9CVzglbU5mFCEN//W+d5FJpWdD21XTuPGfCcQ7CiSOHNB+nNz
    N/9bGdD+7rUVwhf6Zr1K3ISDBlrKy6FC2RwI6BPWrblEU63WsRnLhOWHrNfkTsFK
    SPPuZKptbmvznIVG1saCEnTcbWjq5AVPbXxjic/H7YVWCDAYktYj3d2VIGNqX9qa
    oiwGakwTRAwm0amSdjdx1gHEFD6P2wY2RLudPrSgalQsEUMbfpp3kLOfJE5tdY8j
    5vu/n+0Pr4IRWAOaW1w8ZWReJpWSrcPu1fUaelBb1HhRLmMTtp1JPZYMebVNDsKO
    eg/j3YXx2h7284zIm7lwAOjtkG0uKoRVjFJWcTNFQU0LGHLr20Wt0evmYe1AQfMI
    PrxXrn+Oqe58cqe0a9FBN0f4piDUMc3qEGV1+6rX8ne1uRsSb8cUMw3IwjKC9b4S
    Uf2nXv3I4sJpmaN5nH4Rq6eb5R0MLCiH/7yFw4SRDvu6E4Co0vyQKOOtCnCUpJhL
    N9bvBvV1qxmM5k5/H8zKEXMDPblievjLSCADlqofIEr/ChedtFNyCYChtb7hA5yj
    QBpYyzpyNrOLWuYno0AGqWF5KRb+M2SPDHjA19CslP5o3mBxLIygjhElCP+6SCTy
    jbn0m1kFWDVztLkUQbljl8ufcUqCQ2DJ7ojKUwSkFOb7H9qhT4RH4LxBz4yx5eLN
    S89iB8R5OhQynLnpGHOGiNAwvisj2+4zaDsdXOdI560QtZzVX9jSLah/VT3yJ7G1
    n2NHltWc8HHBhf1Q8TLVhmHUOpj9cf2autGYUi9LBVkf22EGrbAHzwhQKplwb14Q
    boh+fjLvL4gqwkyIgPEvj2E58qr6b7HBcyh20SWPo3+kHJ8rLmNq9qwl0HJqykzV
    H2aG+kjYAyEV2P6fR1GDgzDlQs0PIjtgOHi9XqePVoO3YEfppL4QuuA5zrhS/Rov
    hp1jXdHUn035wXx9+7bg4zp3l/l4FnLCKr0WIEY+Kl73cwo7oHfZQ1fzQjLnmfSi
    QQ0dcbZ2LE8nWXY29jljyt6fEw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB4eW15
    UG5sSzF4aWZNTmF2WE5HbXJUL0JFL2ZQQm1EL0hmRWRZV3N1YmdrCkppZ3Q4bVlF
    bmNJU0tDUlpzSkZGSkF5S1NJTVZFemk2RFZMSzZXbW83TGcKLS0tIDZHb1llMW5u
    ays2c3dLdEIrVXREWDBnNm1YYnFwb09EVCtuaUpmMkZEbWsKSkmZLwrZ6WNkxWYG
    m4IeDDxY7oT1qrmDBJfKFsqOxoSOOQd26Ky3unXNao4s5lymTAhViH76wpown0AZ
    8yP8PZFZNNcLGoolG0EeA8uAjYmSbQU3om1eu8iaFlfWS1duQ+N8KmGXpZiaHOpl
    /600TuXYYdZvfilBXQJ29oquKYI0geC2Q1d5onX6BHqgM6eh78suABpM9G8FXrNx
    4PVF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBUZERa
  aVgyOERQQ3JqWFcxSHd0b2JKUTdBS0tjN1dPVUhqSU12L1I1dXhNCkxYRVl5U1hy
  YkpnVnB2elY4T3VsdmlXWGI0R0lYdkNER295ZGVmNjhVNWsKLS0tIGpQQlNVQW5t
  UmZxamNjRnFHUmMyMnhXSEZ3VmdVNTZKMnlXVWxSSU9Yd0UKhSwl4xGidjhdJLQf
  zng1xb+2G+f+nXvVmLjpcT8TauakaOf2djaHfjBB/M0LmFmI1Fhjl3u/c1Npe8E9
  syH6/eaWq1iTLOXoV/X7R51YbL9Itejxg+VrvVzC9hsVafQMGSYLYa3CC2NzY6+l
  jydkomXdhfkXlgwNi8AmrSLN1STxDkzQoMtHXBfQXFY+X9KXFlpL5xRS5RcgWRNw
  IERjPaCBtpwGwUWL5JNny2U4V8V+vT6HXmtkcnNUpSVpU1KVPo3EJlqYudOG75Fn
  AClRv9dVe7NDFVG3N5p4YvyLz0BfqWevFH7rr+NZtMKA7Ddel8J42qd3x+4RqnGB
  /F/tEDzvfA+4D7CwQM6PN23AfVnbcsmzj/4WR/RV0YOyWTMQZKQqdklWqVgh1nfq
  0nkFsrFX9UkhPug0CE93geOqnFOjj0DqADrhWMtg7ybn9/eWy+tTFO+sOjsq0rZ/
  /oDRbJad9Sbse+C3C00aFtEQNw3f6wHvht9OPEoxsVbR76fivLhmwXBzyqDXLDlh
  jrjMlO5f8oNh8PcQKvz7/ddtCXt1Z22nG88WwVRgShJZyyLeRln/7A7ww257Z6HQ
  vjND6cFvx0n98kI2NiKJzHrdr8GEUADBpKZnIIfbw812jkZOSyVzE1Jk+ZslqKaT
  dOIuu6FX0EHca4U6AmcUjkvl+8ernCr8Ky9qJV7OqVmJDo8ytpeaRwyZTG6vAxNn
  TCMrTtwjnPSnVRzojgbWrWFYgfpPZiKfkPKpAvu4Rs3miD0Xm7G/h3RymGW+qTza
  QxWnC2Hjb1OPPte7nUkb9nEOgylHSjz4vVpMY8fGFOVAD8hHBrtahdbrGlE83/uw
  FZMJbKFp4xSZPmRXDgvIz6MytLLpn3TqkO+wAIeEStg0oubYGS1o0NbcwTcOY8/+
  fwHJFbnKExKDAQwpee9xAW3LGANOqQmBkjHL6SzPjzyB7LuntvYQ6kWeW0chKoW9
  +fsTGhuO7TNKGjfyYVdc1pBhlsG8OcUQE0U+rWhZir358RzZz40e4kLuz76eawRp
  aPuz1uzT2jowi9ZAzpc4oUUttMbPh8bjev3Tw4x6FK7hEf/+vr13fFTO8OGtHpzg
  CiYn3FjUdGpqGglQH0S8EaF6kMUejof/d94U7vPLNP+w0/ANY7/ERJRHYv1jZnyl
  7fiBZwmZdGSTClMrHcjvw3L1F7qelmOaD1Na3kqM0rGga2tzNnMwzw7gb/UGtJ2E
  g6mH6zXqORF+GjZdyDaLzYhj/uStcWGFJpzsYBZBA/Qu+SzwwgWAZ+zr788X1sEZ
  VxRITjXLMfPRy/8c7+iNIIgLqbTHkud0pJyiJsLZWB8iJ6DWZOiztUYaIR1+0TQQ
  CfbciGsSN/+UEQD2PT6tiG8Bs8JMziBI6W8kE8nXlVoXZmDgIB+pvfr0SbR470+B
  559xgmJn0XFiHX2TrUzpg2AWE4tCsBqL1q8XgL1H6c8IkV0CQ/j0Qw11cu4/E2Yf
  X+qJJVIwUrfUdqsUganynVHsjVqZejthMMcPceQzP5ta1xzwFd52Rj+R3cjTeO8e
  LFHDLZlCCxxN/WmFTSoEaWOv4LWZhu7Pguhw4pYCbpH5PQ1k4pLkxeihJx5ahD7N
  uF+xsdGELsZWulup9oiexmzcAsG8dbI7Mn3RF/vfXc9MUF1oPVC8WqHaMjNxZiea
  lSxADYZecEc2fuBLW0ytaeAI9Z3NSmzGkCQUBE73vlMQin+s7Qr+KcsV1e3YiV63
  v0IcXSZvollTLSG0thr6MXVfQxofCvr24OyFOv6ffr1RrKPXEw4HJeKMrQfADi0q
  ToWpKgc2Tu9bz5C5J4xiaq3FGNNEW6DsvnxKhAxee4HA4FYVqfYIySFnxTmKisgG
  XC6FmgIUah5mR5dD//QVWYLaUfGQ0mD/U1QkaKqrPQ2ascGZsli0pT2OqdbUhZ0E
  4jtItj37xcoHImQ6cxD0oDk6KIYMRm51qwbKhdYMB3A5YUMWPSWlofneP8CUjdPG
  2C2VjFNJQaoQ1hxRJ8XWLkjmgt8/gpuTbElyF/Vd8QD3Mp8EkPQlu5Fx0HYOz5IG
  iWRdkV5uOiTC3FxfEAd5gQ3s4v3jRZnlSJ6Yoi/Gh8jj/diRhnfVqsGHZXN5qzlv
  8/Lb0UKrRoPBNj0LUz1LaCiLBNGENU56NAbXT781PXBnjgtwiQLi8Rlo3e4aD6Lu
  R8H7cfCBnIlbEpCn0XS65w11caW5WL46mhPNflddJ29kguMF9wtLi28gRv9VbfPP
  YWO4Q0wPrzYdWA9PHJZaiTewCpztPoX64N6z2YxbUZ/xUmdt3O6Yjk8wGMGTlczl
  B7fvcOSGMBZiMBImLDT/TSBw7tWfY6MWTeKAELKUs1QMr2mqcfoyOXuy99g0g3J2
  aHXQKKq2gTq8IG8Eg3+1/Y3Ha/xoXIifZTdjirrxW4TTaU/1LV3BZ7e2voo4zHLA
  wue7/WrR+ULEQFTkV+hmytjy50lEs0jm0u2SJtAZfZU5omhrmHfl+9B/WIBMgfME
  HiMpBY6GKBEgnthojzPXVkM3cfr9Ph9aMXe8VUu0tjPiHXqCprXbW8X5njdVvS6z
  0lhIbAOuHFF3pYundUuIRA44H9D5QTf2lotWpn1ZNTTqBU3NvBggFI72nbLDEv1c
  e+OFssM0bMrhjTS+ENxWsNtIEqgKpVb+jjS8F5xSLbN0e7kM+NJ7ZX1XlyTUg/Gx
  DPE2O+vIdVAI0NOF3vw+oZe6sqtujfL/vGSdySkabxJIe1VifafrEs2zzKEE7aBz
  LGX9DyjdeomjA5o764IrWb4zm1QjwRQdEz4+3AgB+WBb4cczzBVK0ZbZDntAcI66
  YVIqiTyxbvlHDi34GAwkTw7u2Y91+8NKAyjTWWWmMWvkSba2IogIeLlRPA219gPx
  Hqq9RXAWpO9HGex4BQCZDLjv0LzO14Or7h2Pd53iHT9EiPhZ2FFM6DWusDwJ5MG9
  gWFaQ4t58u8/yNM42J4e0KVDIyL5Me29Jnxi24nRDPOgVtQGRUJplfhpiou4GhF1
  6EaEFvl2VC0GmucnN3a6dhAC/D+khKo0oAkRcdEKowGNCimjfjDnD/ZM1PUJ4Nz0
  9kF93Ua3w6iE9WYDoGdAkqCvMtp1qudqVLwjl9uabMtaIpJUauT+e6P8v0vDe6LR
  sVZkbGqAi+F9os9nFLoInf4vuZ3GzSPQYDAmzlfb9aTAwhWKcWK2+yxtf278v0V0
  mKeNR9BXFUJ++yDlY2Tz0FopdI4d6rbXnkhZ+zrLedgTTU6uIzf9OJHMJD732MRC
  lGm6PiUpIs2eZ1SDEM5aCd1istDeLp1ypWgXuBKkviYaqW+aOMpn8qP0YSq9o0Iy
  2btWIp4k6do9yu81489oveMkl3lWUslOEXueguM/WW+TUQgVi0PPVlqwzyauKzMQ
  QZeEyRSx/swosQSbJn5B2RV1TMKvL1e/8gDfc7kioQVsofHAy5FpUEyiypn4BG13
  iFrX6xtjj8Gpy0zNHNsl1zBxSeBRFWkXi7jTpwFQ8Gx5BK4Nkr4HnjEuiRE41pHW
  7TMSIn2heHlAQXNR7RG00X5maSGWN09bSn4PlJgfUxi24pq1gqauo6nYyUSyv2K3
  si/7hpu3EUcejpUzcIpJFT5F4xOa8YLvYkCGWx1xw3W4vfLJiCwqXW3Wl1YM3GIO
  +neIw0/zP5EXLxcAsPSGtfZ6CLFJ15ugJUtl9QnqsQruVuJ5QrgGMyReJ0bhzT8q
  4IMD7T7NUxNIxDHAHsmRNhcI7Zo0557k+UWQWh83J8Neaq94Ul4zHwRMrBGavsjv
  vvR8k3K8UaBD7E3AFJYnhwF3j3ewrGzTUA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLhl5C7jkygU1pQ62N/hwMyzPtJj2e3CvLMrDcP2H0poVhP7Ax07JTvzie
  AFeocBY/P6j5fbx0GVn8vwpXkozAM=
  -----END SSH SIGNATURE-----
