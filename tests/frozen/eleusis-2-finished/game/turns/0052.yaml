pbem: turn
format: 2
number: 52
time: 2027-03-06T19:00:00Z
round: 2
events:
- {event: auction-opened, seat: 李, asked: [Ada]}
table:
  god: No
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 10, 李: 4, Ada: 7}
  played: 10
  sudden_death: no
  expelled: []
  to_play: Ada
  auction: {bidders: [李, Ada], awaited: [Ada]}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Zoë]
  hypothesis_stands: no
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
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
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
  due: 2027-03-08T18:00:00Z
  id: 000710aed9579a442ec79beed16d311d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: bid
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 86b8012268287a6eb756aec57c8f6c4c
- seat: Ada
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: 196c6f542fe10fee4d13b5deb8f7dd32
rounds:
- round: 1
  leader: Ada
  turn: 51
  hash: ec8da0016b135a550440779450622216a846af609487a92d8d8f645da39a23c5
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 52}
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
previous: ec8da0016b135a550440779450622216a846af609487a92d8d8f645da39a23c5
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: d32e4342173243d02908047c677d1a69
  counter: 1
  seen:
    turn: 51
    hash: ec8da0016b135a550440779450622216a846af609487a92d8d8f645da39a23c5
  round: 2
  digest: 7e8a0fddb8292cb6ad1c908fbe14133c248978047d1ab4eb23d1794dbafaea7b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBqQkFx
    azRPNjBJdXlPZE11ZWlrb3RlWVdQQkU2MFp6YmtxWW9yUU5LQkJ3CmZKbkhZenV3
    TzhJRnNieU42TndYcEczN3l0YmMzTFVwS3JwWWZndzYxOE0KLS0tIHBjb3pWS3J0
    OThZeFhMNmRZb2NTVFNTQ1VzNFJyVmM4cE5IWkMrUG1lUjgKXMGFYzpXfaLsRzxU
    6SWPOWiz2eHlwVwFb56QZUR2EQ8UHYuoVF7VTlrjgZyF5VIBLeGjjlkx6rU4BsYY
    r9mGMIohvcAftRamWVyTPpYY6d/j8Sgab478zPImXhN1SLHm80xWyqi30TUit8Vd
    YZv4LDktfN7OlQH/KkSg3INH6HqbRGfvjSytA2bUqEI/J/mcjXdBhkxpt1PxyoOQ
    GoVmBGz6fLkEJA4bsiiZHlKWpP6f5yrbQV810BU8mPaSCAMZLb5HZQfKGoQe1X1m
    JjAAzZhVVbf8tMvPE3tnxLHSYDg/V4S5ZB30nQLE2Dl0z1sTmdUQbVnSaX+3PxlI
    hLUIHY6qJ34LVNOOzHwvBgbScGDZpQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJcfaSLWDp7YlsEzYCtk8dRn/PxX5bWTDKy3aPwa4yMpYWbJJYcFdNbIy7
    MUxj/dvVze6X4YCyhPgJY0xawTzQI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: c9c82bff4385de3847b7baee5d1fc0fd6b3dc25f2ecc554892aa5a02988cdd79
    No: d495da0d283fbfcd0a938cf230d7707652544dfb507bdd06d031fc6e5e1a763d
    Zoë: 5a7e2887be9254b200ab919aa78f3aca5f3e6ea540a2478c3f56fbebf8c09eed
    李: ee5bcf73ad51c1b117b80a7bde8636f9a295b12ed76ed92fd2687c8f72c5b527
  snapshot: e1455927e3951e1943a61e8578e73807c60ec57dc6a2dc5c3ad3b2ff8cabc2ac
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBZTy9L
    T25FTVJUN3J5b1FNRElPRXlzOEEzVEMvZy9BQXlkYTBuazRpTDJvClpvTXEzTldx
    ZC9PbDZ5Y1IzMHY0ZlM5emFBVzFlTmN5NWQrN2REaHdIMjgKLS0tIDM1ejkwK3hk
    dEtldTArRHAzRVppb0VmSFh4djNTNldNandnbGF1QVJ3bTQK8+urPfwFC4qW3yzj
    +rj3GyPAWNBseWubiAvjOMyKkqKwUjdfrth8nNGScijZvP27Vcqqyh8zHhYlKHBD
    Mov+2qlc5OY3Ih5T4PMRX+aota0WqZPWPTyeACcUij38avm08X7XEksfRb+qaYG4
    fOEswFifXjIwNPCFZmpwjvmjJn4t2pjeLxQDXujWRUnvgoYZxvaTZNbsManaSbPw
    xk4hYKp5DLvfU3dveIcE
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBpcmlO
    S0hQMHJLdUFkTTdvMkdROEl5NjBZR1pEYWFDeGNvK0ZxbnFtNVRJCkxYQjFrbnhi
    dHZIN0ZpZ25ZZFdJVmlxaVhtQmw3Umtoc29qVXcxdk1FKzAKLS0tIFVwUnZDNzNU
    M01nUDV1Q0o2d3BaRmlOWGc3RUNtQk1lRzdXVllBRmtVZFEKUhc9Hd5r408dgswo
    KJgO89KAwoqZZbvc8BFC82Hsr4GRMtPX7ghV2AJuqS7/cJR3G2cdc1ijrI35zmY6
    JA/zFZOonSqBwB+uwXIwtMyjTUvp3mTiuCYly5fFlFZqbEu0h7WGrHl54/CXDeA3
    zWZBlP7H7oc5Necm+3GwrzbiFPCMsYNAV61Xr2+RE28oRVd0hK3qDTkl1/at/yJ1
    bkhHnjYsQ66rvbPp6+PY1QFRsKCyWlZWGYgFI9vEWpg/lAW/MyzHf3D5tptXDnCN
    42rYyJ2WymDbsNYmuvvyUi/7FxN5O7mFgKwGqQz/VydGACW72Uv4qIFKZwRM9f4N
    zdji3GY1jFnCqexXdSC2bAXsmahr5hlthj0mSfSquiVsyX1ru9fMJYwprkM+MBLv
    lxA7/kGoHwitmwrydWCg5tXZmnyXC28JPRPG9aRUEt+trhLUWK9pINvWY5fzAjrn
    r8eRCMEzMaxDXQ+ZV/WdSd0w6+nZZtEu601PVxTykWf/oLEClRNizisl71aQ9job
    CMv8IzaIAGpGcZTlLoEvVUviMing4YZbRkBKJXX4zxkQ0ByJ9RWm+VBY34cV4LEM
    f3wPoBSi9a+U1Sbhl0nwIJw/ikjHNDAC9N0BO+xfZA8yAA1dKVCZSEmCSlwrbFPV
    k/MF8s4UmEvBC3g7dBqKKmE+UwrgB/M5TAkVlQzyQHR2s9ZzM7qEdP0fziKIGMVp
    uNXJcL/tw4tkKbSlBIA6rXWT6Pjn9CoUm0UQSqOLBvpU+lO9ymKvg2RV86UnJIL0
    wTD/xeYjrcvFBT63W1VPKpD50LSzVsqpjUVNsHjgjNEBMs5Yp5htmX6FhFONEi/V
    +AXBAzvDG04tacTe+NdssGHpp0LKjFk2V7oZoeWmyck47p0upuw1U78qngzIKS4N
    8Iki7FMYS6K2DQM30JMZfizPQZ2THkLoAqnAroViEbsxwjVt9zpQl9pWTQge+pob
    HSAwOkgzFNSI/pTJoIHDbscDl58E1AAod3gKe0yRM0/5fr6ttTvSCYVnvsrZBRJx
    afFMtyTgPUP7en5h5WSzLpSL6mN9D5CFvsHX2GUh7pW5Z8mzaLLOvtBRDZpPud6c
    ty0SbZBA7g4p/ApEw4HOJXEuIGp1Y1Oqi7yIyTaB1wHgYqyE0DlUTWBpiDN78LSJ
    26P/seD39MVJdEM6TShRzrlWRSMUekpXnQaTKI7R4l2U7JJhjwR1iYS/28ZgMgNM
    pYedztlayAvAUun8Cf4hoWFWRcrUZyGF+InGcmQ9H2w8+cOK38i/cFb+todknukM
    gEnClpDRnwWe2tkY2fC4NWYAy8YHi8A3llIOHxw0Gw9xsHQiVc732hrWcq3YOHvT
    ye7aJV5Naa1pr2wlEw5fWn1C9rznnfb+cQdwIHcjtlAGzmjZZZpDqxY9ZFx62O+2
    M9mmf8f3BNHmYJAa0e2ANUYvu3zZOKhG7imb5q/nvlI+0t3A9tStVWrMBh5K05Ob
    23HbjNfXD6N27sjOBbxa9bv90p23j4fF9PYgvT7+R7JR1EgN9g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBuamhI
    MWkydi9xaUl4YlhNVXNTRmFpWFpXeW1MK3E1cGI2STFHT2lhVnlRCkI3eFM5cE1R
    NlNsTTVkTDJhYUJuWUVYblg0Z1h6WDJHZDdueXExeW9WS0kKLS0tIEtycFFncXhI
    T1JmVFZUNFNOS0h6aWFnTldQYldEL0hCYjY1SjJ6K0k2WjgKrgCvijIe0/ufxcuA
    xmi5llx7U7xTkDDMD+VqjTt2NN6JhE8pRkiIVRLMsvsMWSckG6U60O3XOgvYx/13
    NxfpZUC+PnsAqsMkGb5kePYC7XJlAmDS08pAr0nr+HKL0+hnp6nTJuqiEKZ+KpyP
    41Z7Ml5ay8fRbxdO0lZuLc4D69wEPkZcIFnGI6HmtOFzOMxRvUv1mbVWEEAU/fPd
    X+WlGOB1NDd2sFr3Wr0kUx5Dn9oxuGNwM2GgRSSpk1dt
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBWNGhV
    VEYxMmVwTDZCM3plY2RkbTRBNENYa1Nxc3V2dHVQeklaWkdMd0VBCnljcU5telVG
    ZVR0OWNWTE5LVC9sSUtnMzQyMWVCZlFBSnRjMlEwQWdibFUKLS0tIHdDd0xmdU0y
    WVVUOFdjRS93YTZUZUVMSDhJb0N0WDc0TkFjMEcwZHFiYUEKq+QhgzdfJ5wvN21r
    X/hBgIjAKNmJCDhql46c3T3hmv2ooOvkO1YneVxfAfSi4IViNPL1b0+3AlWxBQJ0
    AevxkVbAiD0NVaI+4pwjKkz/PwmUTIixUjO9Xd7ZERFKESM5c+dIiZ06EN6mhzPV
    rEERQowvA+9SQJQ2KdvAqs3NlU9Dn6tbqXa0mVc/B0kHp58J2/Ayvhpnr6s9
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA3VXEx
  N014ZHBZUzdpUTV0anFjSGsrUndBRGZyOHIyTm5qYzlwZVh6bTM0CmJqemRiR2I4
  Y3Noanh2WVphdGpEMno4akdUQjVJc01WcWlVUkplM1lzK0UKLS0tIHlWTEVadVg2
  U2l0eFdyQWVTclRtcnRpODFnN0h4VzRCbHNjNWhycWQ1MncKGmJoWqm8B1cysQO+
  1zfL6U1mDTTiPuxroh5faUfal5wMc5PIFeGq819RXxZXTu+k1/8xRMN/bp2KoVHc
  wlmQUNEOzjqCJI5VN4gZvlMj74HKtBSE/3o8ZlKH9bF08RH0H18Ue7kNFq7GmbLB
  W7+leESOvP7jWkv0fxTYtBV5OlGYja50+o9bpBp48Vtf6P+tu+buvFX+0qOAx5YH
  wBpmS//qJtpVT2lcwoDTjxaDhzIQhTHfqEUEi+9EYRlzFF3vvZugl/nI+jxrD/RE
  9X1f5UHx+87vC52PruYslj3E0kpICcYUj7LwXaDjK4ujLpEyKvnAb60Fe3LYQ0MD
  L94QFQPIi1Vqnyqe6GQUHRypTwMOV4oJB/tmbnOaSOKCvT0CdvpKEnz4KriNQIDi
  XCXYsZK3X2ru5zlesKcPGyLUVT7agFw/XVWxohHzksNkTDlojkavd5ud23jTIHOi
  LF6gM8y+k8/vTmBln8xbglXcQ0zHH6qNg4prjLedyhklJMlJ13WMTzsT/g0U9+3X
  O2Jcyj1kgKYsM/GtsK1alddkZM4aHHMMy9qA+VCaa6zj8VuPgTaTCiSgI5+gyZN6
  ZXUh4SvjnqKEh25md8hTmGBmhZOPdK4LWOam9Zsf0g7WTP/ayr/WtbZj/G1HFFRr
  ZNq7CdYRMBPhZHczZqXK7ne1+COrbH69vSQu49jABpFOlV0jZ51MZ4QPn0JQtbjO
  8tiEdU8m5DBI/Q4bZ9X2sp9P/DMwP5bXBYTcRb1wIBUrchFZWZ5c/Vhpd42itEi3
  evd3rClIRfCiO3QrfkeohOB6gpmM94UDUG9wVOiM/yN7CLijkbN+QzLfqwhACQuz
  8sq1LFqHdLS7xMZN/a+vDFkINNXJHwAJB/J59SrQv2FnHwBZajS9PjMaBLH7o3sy
  iHlC/gPOquTR/tM+MV6IvUhT1/R7N6qC3+7CljiPOVcTQbVUQuj4uBSiYfD5w4Dt
  ky9t55qEMVGtQGCqFOOsS5sei/tgYxO4j335ExBiIFqVKZD/vTLQgDyCDeoo94lq
  qF/QmZdt5LtL/bR7GDFLJC+SI5DCHwUyfvWfSU8My02TiG7bplAvLgS7krbm8X4D
  qmAUXqD1/rSR8GT33/1moEhxjMl1N5ku5tpkg1bNfcRt4AjwBOW1ScEbwNP+CdC7
  SfiOAJ4zfHxSNM/ZKkn++RBfnFwr44s9bc9uYwxB6bwsZG6ROHAOvd5pqHd/Ftgm
  RStfXU3fsZlfihMbb1UQO/IYtOjLxNVMYqGWapfSS7QMVpTzBmbrdYU+iU16zgcP
  iIngPZP83eoF06y5U1MxqyOXug2Ygv/MbuaySY3ya8QFzSdnXSVxTEaxC3FCxQ/3
  qIDkrKS5jg+TC8tkop5xykQRCJiRVMujMIx14oZbg0d9Aj1RxYL+b71ihf+AKbk2
  J+81EfBAhkflcRchrpli8MXCkshs18uoUa3s4hGQfiGy/OIaGttGmGnWHEn4lIsc
  fkwQUyHJbcO6N0/5KzV0pVWewaqJxl6rB8Sdfg3XSvyRlBWpTr1HpYeFP6apulkE
  GH1aJnLLi4ZYQU0T5gSTqDwmgO/GgaEP5puXtgbnjNoEV56InhNgusLQzn/kBA8V
  ujaQZaR3issPA+jQRe8XecTORvEyQgEsmLuc78wSwjvP1K0xr4nBvrM728NaYQiJ
  JDdzh9vi87JWyXJWjHRoPqtRMV162LtBZrYMOQrwDlCBlld4kHQeal/fjW4QTNmj
  jQZBZPR+ZjIVsXbJCKt+uMIIZM85hP+DOPzaRRIzYlJ2SJyycCt3ggCTiVS8EhAO
  9dUNGPWitzsYIzlQyduBoK8m12Mzzn5kQwngQg8XVtJTKKT984Fl1lxXHGZUQ8Ht
  HQDeqlDrRRoZJ+qJAqwJID1gJGeps6DES7+55jCDwJyJk75nzaR9T7AavACErRQP
  8wcnSpTYGB+gOV9ZrJ+ueFYXczX+Pv/n4ZzOapuXAK2xz22UrfDyImt5EtpFoMZA
  Vmjq5KUYgNQN58VF8d0bu95IW47q/CCEgUxNXs97iTMH9X4zmcrwgJiMBM4EgNN/
  BfKXRn+n8SfrnSsFYZc71qYpNFN/wuUuM357Rt/QcOzFhA2MuJn9klLinGCJnA6M
  6I901urhHgL+ThIm8dK3ah8DVJZjnJd+3XCZX9vfvt20NH3mDQWP2qQvTfScuOle
  66sUAIXrd3JHrjuUtSPNQnjfRkMLTXbYbBOICDapmZvo3iFQW+wQYvI9a35+mRIW
  eYuybFCeestqLdJfE8g43ehFk0obW1U9+5E95/nZ8VVB5mYKHRPT4Da3IbpmTxLt
  jT2dkJMgNRCq4ZjXYvavBSXrdZM3s9lUEvStGG9I9CdA1xL4/1WmHFifPoVL94ps
  xhXoDTe4HDXAK2sHitK1Oz+ukpXdLKwfqkY1B7ceC/cjdaYbrqHf1PjjdOB6uvwi
  sjJGf9RkJrvGnbHnw8owLLzMFm3Vq1EMFmrsLX5ZeS7gD2VnRyBqNe257i1DjLh4
  kW7KXbn3IcNGqoxAsqsK5KFllDFovE35ZlDj2lbJRgXaUZ6ssLCclF8ZqC4N6uL+
  f6Y7VsNyuWF+9dOX8454jY5t6UPYOSE8hWq0WZO/GLwuVtUj9HyCgM2TIvj6zcVE
  1k7lc1sh3Q9TRMlAK+N/liBB42sTbUXJzfaYnG2rqj10GFKqOwDode6z6+sd7274
  TPaai594CwdBJg+A6GHYsAJwmtNGlWIMPrKoLKrZv0beOMjQTAsW3Qq7cAYWrut1
  u6KHovEzDJW33SXozKZ6jr9Le42bqva1MKsBMmkp0241PXSbr6HTHP5uxNdDE1M6
  gLS7x6oXcR7j8ftbLm6/LKjOJJG4eVmWw66JcWX2WxccqyX+P6EuidyVXbVpqWP/
  c0q82n5fXejDS+aMQvtZz6D7Tnsi099nGrRulj59wpge6piUIKZxdsjvU0E/abCY
  iNyWoDTtd0k4EPr8C0651EInNzkuRg8AiyNy7laXL9YiJNgMSqiWp39yfOf7LlVH
  5SlqawLyc8h815KQOzkq764k7aqxXeV2PzEgoq7bdKTitCrpmza1M30lpyDZdqsN
  b47VD504ezviEuxKIohelhoWF5jDkDHx89tlS95Su1XAeejLIb2K0QBEc2Wt24oS
  m/76l4DmpnanbMI+1MNTGpgcIr4532DZMirZoUOeHBUYrb/Auhk9VdolFwzb9Azx
  e7hYygPGDui164cLwP8R/4AFhlWyH2oo7lh/fZiCY3AYHz2eRCPVCFwRg127awwY
  qGI0QduwzlehUvxKWOmZvyP7aj6RccCAztOPDkJWIh3AVbNvN669qyObkeI/OUm2
  KX90BKaIphvO03blsZLxkL9Tlndk6n5lnvKjSemvowHbJgd+eXzgv3WzexG/pOGa
  DouvDk6qis41sa910sI7uephH61iGQvcbQ2OuUNCX+FPzL8ZYsjcDTQm5YFG3xIi
  i0aFAWxzj3E7mng5rY/FBHWhJlkm5OgDLE7TdYqAEdkTnjJUZ5YY/QxX+qDUYu3y
  KaEnG+uC34fsCKOXuxfzjqQ7TCM3h9uj3PYYAeFB0ZTm20H07Q5r0FOQTOh+5uyf
  MkBpLYcOBIH03sLfbm/PKoEzkKmhPYT6uGqUZxdhtQ9c+acGHPe8nx6NzhL2qDW3
  iNo5WgHO+oe/UlaiEPegAOUM9ib4Zl2EhNadxXidTjt9YaoV266AGHHEblXwgtPR
  39fSoj0aYobsKJJbJT3wBUgHUOqL+GQmqfPl1hogQqUbB0VPPm3wiB/RIjRBqfPy
  hnBuqGBXZzSVEmaH0Io1agTBKrjREyZ1IQ1WELTuoqnnmE1F6w==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQN65iUI0EHVYajF4JSQhGsWZbn5Virga/EHpTmZmA5yzE1QnSrllETGL7e
  8Gr7MCTBKHbeD1vmCZg3CNVLXRSgI=
  -----END SSH SIGNATURE-----
