pbem: turn
format: 2
number: 29
time: 2027-03-04T17:00:00Z
round: 2
events:
- {event: queue-fired, seat: Ada}
- event: played
  seat: Ada
  cards: [7C]
  kept: 7C
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 2, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 7C], No: [AD, 10D], Zoë: [AH, 4C], 李: [AS, 6C]}
  points: {Ada: 4, No: 4, Zoë: 1, 李: 1}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: No
  discard_pile: 0
  discarded: []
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
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T17:00:00Z
  id: a8c8c5193adc3dfe5d51e588358e2bde
rounds:
- round: 1
  leader: Ada
  turn: 25
  hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
- {round: 2, leader: No, turn: 29}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: c0fd1df8896548caad635801c1cc3a3c1d2b3c795636b1eaecb5dcba59b91a3b
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 28
    hash: c0fd1df8896548caad635801c1cc3a3c1d2b3c795636b1eaecb5dcba59b91a3b
  action: {do: run-queue, seat: Ada, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG740bAov0K2R5HFmBGo2PxRaLpSkYuXDDW2l9/Gr2a3RCWsnNKtGcmONm
    N8D1gtgfHqoDFnvhHzuP23GPDbPw0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: daa64b01793f9357a881c109bd373923a818d66594fdf3dd555489fe6d21ed4c
    No: 83acde9f7801465071f92ca1a3b8cc8d4519de7bd97f2195b0916f55fd29b50b
    Zoë: aed9483ae47a85ce997c37cbe0f373528d24bd632ac5abb2f6dc7561ee5c341f
    李: f307e6aaf21dc35c93a2e13d8e3bf24ffde62a38fa7012fd2115ad9b18ec72ca
  snapshot: c2bc88e61c635df6c19338b43fe9343f899601b49587283ba27d6286ea9ffded
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyAwK0w1
    SGNRM1VhRHRKaWtCZVFLVU04UHUwS09UeTBJSUdQZnhDRXVVcWdFCjhnT25xKytZ
    eGlkSUpET0p0bE42dHJYZElnd3krU2RvK09TSUJsOXhuVGsKLS0tIDhJbmE0bWNH
    MGFGSzdvSnFKYm1Id0p3emdOdTRGdHRMTS9zM05ldlhqTlUKxhXfOOH7Eh/UY+Vq
    0Pqjnlkj9mPR2OLIfg5WTDIdg8a5fsd4RB/lsXcfrcbCtxXXtu62hAchI+UtZ+Of
    He7Z5uSUkTWEL3/zp+86BcgUdsqwyR76y5ZypcqH7HjwyxZA0NTd17XsaQL4YzMA
    wvK1s7nFGDjIiyYRjNVHKK99ulKwD6DZzOprz3jgnJMXt5iUgd+kQGDvp7szPJHx
    bX0xk6FmO8Yel/mnk2hsAdhQe8vVx+eYNJuWg9aIvCsi5q3oy49X4DTkMr+WOVGQ
    lcQ0KDrA80VKHBZds7rvhdCip/Y/wRTXIptUw7w1DPtBqsidxvbRNkii4Q5o4kZl
    DvnfcfcFxzCka7KJnq8BhiPzRj8sVnOTnVXSTDTEgx+7TV63PZ4MWXhqOOZNHpWx
    Zen+S2TZWxUAoriaCiw/PDWGRvsq3231x9Lalsd/FwaDXL3SLqcAGVuXyoGyB7zm
    GA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBNMTdw
    c1RONXNZVXZXaDBiTWVnL00xbjdhdEhMWUpFZlNEWXhqdHlsVDBJCnRsZENDNUpu
    amRLZjByZ0piQTg0UHU1MXQ1eDlmanBJdTdPbE1JM0pTSUUKLS0tIFNaZGtuWGla
    Si9DSXcxYWRYWStSaExZNUFaMTMzcmVrOTA1NkhySVN4ZHcKfNSYsRNTgrBwcM+v
    1Y189z4jg3lDIxKBA1WaiPwyQ/uprtlIGIYY/DR3y3xz5sLBTHhGu+hUsYb4vrYH
    +icU/lNc0Klm8de6oQ0XNeY9EhDhwqQUB6xMpur/IM3gbGPWYxMi27MIOLc+IS04
    WHvRO+73rgqxDgOsTZfVPQMxKD+Ycrgn8ABOy0agyrC+SCyAkw/gkmKbXtcxXSxA
    hjAeeDvJllzjOI4DPLm0E9gvF/ooXY4CQqf37loVvLEdk9MmcEzrxW1vXJBZnMqU
    gmts0hpoTcOvp30yGVJ+29h5J4PaPAKRo0d3VZcO0qcuc5EDd4ebMsh8Cv4W5NA3
    NPWaUXZKsow6w6o0cm8W2GAyLuPlhC4aG6IBPKytLJzoo2Nb3V7LGMM7uJ/B1sa9
    Zh8yLQen94GQrbqj5wR3EE25JTpv5bc9/gGb179H/nwjk/ZZGucMBLN1LZ+NWtzM
    dA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA3Rk9W
    bW5JL2NuMVNtQlR2RU9VTmw0azh5NVdYYVBxV2pWM2xoSWJCckFJClhGRndFZExy
    Y0dHbWFacUdjL05MWnNHTTRlZzZXTi9uQ3Z0VW4rRnlxRHcKLS0tIGc3Y3NIdGpj
    UXFKc0FiVGNMK3RtampqVFhVUUc4ZnhsWHovY0xkeXdka0EK2t/e2dqT4TRN5sug
    tAq3k0quf2yACV4AP4Bn5gGhictgyY5LDIrbXdAsjVeEBA5540XAgl3B45qkiczg
    wWn9NThwYANd5+qoJHfAJ37PSL86RJgejWIRZDfnErtFmwXVVODScOHgJmfz0cJ9
    RZMv5kHExn2g7gKOgCxMJq+ncSwejaZFR5foLbjiYm6t/YSIEW7hUl/APiYtXnnN
    Q3hSJ06prCk8Y6m/628omhM8GUYNYSz7s+ErfCZAopnw+WpuFsWjQWagGz35U8pK
    XuB+sMGiKWEiKJLtyYiBb6PiPrY3aF65iHCAN1ioV8Ms3VViBTKiowxr6ktRhao0
    xMXb4OdtRGHvCqLw19QIJjS+xFTNbOYqBdnDcLWOoxh9gS94TuA8QLcUAjl4B4hR
    EpCmU/j7UZ3JdjkwgL03G4pRMq4ZvDIrk150E1NKxsFWyrFYDyYIrwLgsjmS0HsW
    Fg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBCVUda
    RnVGRlhPZ21YRjdzbW00Q3NhSm9kaEtNTHArQVBUajcwTzlXQ1cwCjYwYzN6bGpB
    L2R3OGNJQ2tDRmE4Q0MycW53U3hhOStDVWk3ZFVDb29GRTAKLS0tIEl3azhwTVZv
    WU1rbnhaVk5iK0Z2UFZqbXQ0NTZwOVY5Q3BQa2s1LzBobk0K/k15Vuhq09fVeHGw
    9bOY3eWm4PSbT0he91y/fvUM46pFJfXqGB3UXk7AJxAT4opSB5snZGvXBiV0B/PJ
    HiLJDKxIrB/0AcORjij3x39IhU0kacxXpcwLSgCmEWrg8aCEG5AT6i0c3wi4bR9P
    4NMZVXRsCYXET30mE/t5kDwFoIDCb5CLBUVM2L7emMu53yc6Uakm1AtixjMbTAG1
    36bYt3XQ0iLp9JaVnb9CuYZayZbGXp6lFfNl+dQpSU26FigwLBfS/M9puyTL73+O
    2L4g3o6BBfprvHOhh7vVoUlgwGeLgOpJQtf/V13oWKksRpRGdthXtWZOcl9rEbUV
    4oSeU27ittxRaZWl3Xg0ZfVEDy3uNM8fgb1vqYeGqZ2DQ5Hp/yGFromLLtuCiCn/
    flos+M8AjMp0lfJcGzy8KCo8We+usCCYtAlxYzUX6xSz0awzqXa8N/i4wA0X2C8Z
    4A==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBLaTVI
  MFIrNDFaLzhuaDVSRUk2ZW1UWkFQTzUxaFJYNDVibXBhbXVFdzBnClViN0t5anh4
  ODRvc01BdnpkSjArRFVpd29udU9BeU1icEIvUWV3WHVLVXcKLS0tIFBSZHBTUm9I
  Z3BoYmF3MHl2SFVoak9LNnZlMklUODl3Yjl2Y0NzcDlCVEUKIli62DAI+u5uM0xW
  DJKQ/gUVbHGVF84fV0qSla2OBYsXeINAG8ep1aJ2Jnw0C0zILDr95Sc9vHzFl6bC
  F6q2kRS3Yo9F542MxbuPEOHXrDfOwxfCvHjaJZvmiJ6i9dunpSZjoGqthsvvmWzK
  qG0niRcy3loEZlBA00wjmNlfKOmoyUrOMhKNVCoDfHsteq7r+/XMuh5+NQ6Z5Yuo
  U+dqjuU9Pkg+cuci+bmphQD9YBHjmUwctPOiwEYJGDsvTkCg9SruNnTT3sl5Fsaz
  gbE/J9epKhtfIBgzDaOzfKBn/rvi2fykElLyXK5bVRrj0NouAWhtw93Xxars706Y
  fgBelVsFszYRPQV3VsexuUMxBDVcM4iLv0oEd/qxQtzQ38RW0q/qm8B52d99uHVI
  JRFB/L1B871FQ+KURYlHX9+0GBZuO8S0xnITE53ue/t9gzQ4gmiij2f/NRtuu7A7
  IE3zYSdndnZjOI9EmM5oHKPehBVAU5ix5zC24FpkBwbysr5Tl0dcB+09FcAyxYl7
  y67rTH8dvoAXqZXBjXogE7Yhpfl3eydlJ0uuykVLjmQOX9A4NqfwBqidBi+neV4P
  jbtth3iMWxesYCHNyvStbkYMGChS2x6776HaY1qtObhWqi6pDG0U5IydTGS1hBO5
  vJnKVXo9j7cpojQWuDTPY0r+4808gMG1UiZwQMR2H9c6h1Ih9+O2dI/aeF6vjv5t
  G8sRlQqFC33vX5Nq6RMH3dySeC+8fVJEKsJiAzbWxDS0MIytfzSvHCMX/XV91CAT
  FcDwSGNLEpFND1pmHJNG0Dmjg7aPvB9l0PVV54nPVTUTnBUMewCd/R4RYdf5Vuk/
  xmfWLwplGg8CUulZ6X0jIFqCZK7bHrlt95XtQNReZvlCxPnqjNEPHrxMP45+INzp
  HlcJ+jZZJlFZfVVYdJYSgdScCe+kE4bkmOsReBgv+rESOkwk3+e1vUcIaN9W/AUw
  drakCWIcvngsVM9Vb/456LQXTxPlq09cq9Pff3/+efVEpj4d9DG+ycv5NWuqD/++
  rx6j/zVj9tj0tqrTXuodvnyzjVbO++OvctgD9vgzqpuJJL6lu+1vJctGuE946OY3
  r8/kUnXD/pusYavBfHTJNykQlu2hXTvOJauuENbZ2q61IwmIlfgzYG8Jg8fQ4pX8
  zP3qMOChLIhIsqU/Dnay0C7OWIQLXyEUnyL7AG9yzENSKGFxJBaV94I8LY3MV0yW
  ZUy2G7tXun1OtVSSze2Dr/+RxfSTlWHyaEv1wVVNxiwwOCLeo0MtgGuAKznNS97a
  x6dBOBV9esua0oZ0Fuqoigh3E2vWfNQZmtzotei+T8s9s3iISHrWSxCvadOs7SZv
  8Wsh6KxTXElwKShVY2Nhy5BlugLwcliKFe4LBTNpLxmETQPcAjzo3a/N++TBi8/e
  bhARSfKQ0G2KFYmdKE2uZJE9+/iB2SmQsAYWkAykuFJ79N2bevJSo4Rybm5hAHVy
  L5VnN40gdRR6hhhunvhdTiJpSJ3Z4r2SOoOr/sSskNhZgXiJ3lGGB6i2bJQBQbKS
  zPcRWeTcRBek18/QfNmtGvtjohQj0xMISPyqOtDYBY0KWoJsAeitUqwaoanchiMa
  sQM0xkSLp9w6uOtfo+dzD/B8q+Q6RM2gwjpj0is6NrX3re3Njo+WjPlA8Jr5hxGI
  qqO99EZi4PbYRZgru06Z5HhONf/FlFYUDV/LS9ZnkyASR3v3xphj/BA0yXEG6Ock
  LKvdR69XqAtkxLtKsfiXnvVw85yoWMW5ldPz6OQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQABvb0REw58AxYYpjMYZPORIm33w1B0h6REYkQQ1ane4E5H2URit3IpiuE
  CoZBTr/6NfM/bChBYcWlB46SQMrAo=
  -----END SSH SIGNATURE-----
