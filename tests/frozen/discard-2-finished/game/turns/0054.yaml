pbem: turn
format: 2
number: 54
time: 2027-03-06T09:00:00Z
round: 2
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [5H]
  kept: 5H
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 4
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H]
    Yes: [AD, 10D, 10C, 2C, 6S]
    Zoë: [AH, 4C, 7H, KD, 5C]
    李: [AS, 6C, 2S, 7S, 8D]
  points: {Ada: 7, Yes: 10, Zoë: 9, 李: 9}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T09:00:00Z
  id: 29ffd8339f253714a3feac657eeca086
- seat: Yes
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T09:00:00Z
  id: 84762926a3e2dfd79065bf3af4551010
rounds:
- round: 1
  leader: Ada
  turn: 52
  hash: 5d61f4183dc76bb076da18f8559b096707ee85f53fb192eb226ddcba652d7263
- {round: 2, leader: Yes, turn: 54}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
previous: f999a913ad3d55cf1b474230fd3f8d7be901aa8773bc1b43d2da4583062ffb08
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 53
    hash: f999a913ad3d55cf1b474230fd3f8d7be901aa8773bc1b43d2da4583062ffb08
  action: {do: deadline, seat: Ada, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQMeIhVoUsWxOdwqJwfsWC7O9YA/M9pUbc5THVZLpQxC4DlswlhbHNbryTY
    tYKsfIiO9zhnqU9OGoGBfe/rZ6TQM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: ddedaca325099c3fa833e6c7b8559c5b9347aafb7307057c00d87aa073056339
    Yes: 6b4aad5b6e363b9a092548d1554a4cf968369822084638ff0c9323558c2f48b5
    Zoë: e2ec81f2a028d2a17bbe8637080265881b6b1aafd2b4df8f2a67d0c541eecc5a
    李: fb9050ea527d15d172c9fbfd9fdbd1ca889b129bf396a4871246aff0921bc85c
  snapshot: f42b915971052ca6aad86e8c5a1387410c74ebc022016b5462ce6bcce750da15
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBTTU1j
    aWtSVzVZeG9Gd3dlM3RaVnRCR3hWZiszTHkrdnFmanhybkZtZEhRClNZYTJFL3M5
    dmN0TDg4anJtSlYveGRkbmx3OGpHa2NzNzZ1VkZnZkJ3cTAKLS0tIHFLSmVOS3J4
    ZUVBb0dpRHJ3TXhZSkNVZ1I2SVhZelRhbnUrZ0dsbUJwblUKAri5cxuzE4zOwkC3
    PO06ivi7IQwNKGZcET7iKbNnl+OJnVoqtaCa/qaFqCSytfuvrYIZU2NtdGH0MsRn
    T+90eFmOGb9PgV8X/k5gWn57Ut8xfnnfUKb+SM1uG6ldWL3WKOhr3gUYQ0ps7Sei
    QG/owTgGptptQaLqdCa0xlsCHMZIKyJx25gGGP5ULju5H1a3HklG0ggM3Al1FQvB
    0WIN36ZA0ypHhW35bTb3UXCn7XlwsxKW9obHf3Cp+eVzdbzBv3EOVjjO3DMxS1wp
    lAN0cMypx8s2W4FBtCXZzyHH0z7Tj6sYV2iYQlFwe6GuXDFB/imW//K+brWYl5V/
    MJW0niNSu41LYFmqNd78LoV11J6ZHzp9BoaNh521lIXCi5Z1sXKr8jKPRxg1BnJ8
    Su1WoSfBGK4zkPfdS9w=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBNTTFV
    QTNLZ0xaMHcxNitwN3Z2NlgzbWdaL2doMW8vd1MrSEdKWVNuNHdvCjBkUk5rVHdr
    Qy9yRVJURmMxTmViK1VNVi9hWUJSK0RVQTc1ZCsveUZwMnMKLS0tIGhqSU1vYm5N
    UUNWUGJRY0E5aTJ2cnhIaTM0eFhBOVhyaUpDRWFzTUg3NlUKLWhOFX0J5/FJnbzR
    NFTzgGJXX96IhlTiBFHGLb0EFEoi9qIam1GERjRKL3S+FL57GAUOGeiipLNUmbVm
    JefP0YsU49vbqcYOmh2mGampRI3Pht7ZHgaZ2sf3J4xF32sJixepRZ3j1H0iVgUL
    bqXa7BD4E8pSKvF81F1rUv8WRh/K81rVKA8jfOdfA8dZ1ggOfo0kP+MxDUAQ1Ho3
    ZB7iQNUMbJ0YhOBBBOqLNEMOXCieK1SRl2XrYRVsg4zAwSfxBofAdile45e4pf+L
    vffbFmlOqNqjCPfhMqHGaA36W882XyUPaP0HSoU4FhFdEsmQYIv/EioMlLd3GO5u
    +heLQ/OQBoiup7xkXsFhH45kMv9SZ4yAsyCdIti87HLl4jxYWn93sMJpSkT7T/La
    x06yf9Ks1gwyokCtwyg=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA4aW5m
    emN1amg0VDdFcEp3Yy9CZmZDRzh0QnBidXRjOWdFVjBYYTdqVjBnCmlsSDlwVkZM
    M1dVUThUUmZ4c253ZDdqNS8zaEdMY0dYcmUzTk1pMm1XMGMKLS0tIEo5dGs5Q3E5
    YkdobXBDNUV1eTdKNE93SmpzM3VnYjBUS2tTR2RDdlFGdm8KpC21PbSb8+UXxtuG
    WrkRNLEwg7pDmrn8860kR66H4ONgTLpdAFnTsDgFDoqI1+RokcIU284MEh0QS0d1
    F8oAZEkjkPOS643qYW4RS5pKSN0kD3LltGhPRUCIPYYVy/pCOus8qWOhSH8Oe7xL
    XhnsB+3QRmCiY/M5DNVYy8MmJaNlk4WD4W7diJ4Z3JmyiYQ25nozbGgAPHLX//q7
    fQlInr9u1nS+gJxmmZJ4FzTiZJCgC6sVerwW3eMEssVgBGVx2d90sBUsAFZgbLBX
    6qG/2QRO19/bE0a6E+LI9kFDhdzeZUEmis56ZY9JUVKlB2goECqMyL2t/ibePly1
    jB4m/2a0lEanYhI++eDFgUupj+GtSj9gO/Vl2lwjv+MQDROgGAhDj86ZWm50bJGR
    1tKg3vVKxVzcLwGhDpw=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBxK3Nx
    RHdoNkZmVmhUSUdCajZrS0pmVTlINmJSQXhjSmxER0szSldKY1NJCkxNY1kwUlFW
    YzZ0WndCcUwycGsxRW12NXdkUDZlQTdTSlJUWUNadEcydTQKLS0tIHgzc1JwOVZC
    S3N1SjMwdjRrSTNaOHFQYlVXSXRqVFJNajE4MWlvUnp5dmcKCQSv8J0zA50L6sJL
    szZNdKa2pDMthMZekVf4w5G7M3QYGaBib97h9/NuoL+EIXo0cG0Wlf6jFi3eosuk
    UNA5thvTlF3hoe/DWMMPKpEk69yqJArD7Q+FWtNVj8no7+8BM53IYobOsBfiy02K
    hhz2DAictwNBBSU0YNof8o3Dr+Rs6z7mUWHVWtKs6/XR3CkG3h7UYbQK6EH3So2L
    jQJMrq1w7K4oSKTH3z6gq7KLwv3nniKFMucH1PJypWuA8pGYeRJzBlOvrmpmElIG
    vU9B7/SzHHKViZ3wp/7sAVNsRGafoJ8xs39j8JESIrYoNckpi9QRVdkCtclUiybP
    6+Qtqi+RKGmPQBsQYw3s/SGrs3SyRifQkfbGDa+W3cfZE9Ehlnmcpu57iEOEJRgb
    Fpf/L3jXnyrIB7OACQ0=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBWY2JV
  WE04WStkN1hiVWxhblNTbE95ek9WWEkyVTFTWGRlVGhyeUJjUUN3CmxhYVlqRFNY
  MEpWblF0WFhYM0pOckkreS9yY08xVG5ET2tMb3NyOGI2OGcKLS0tIEhiT0x1R3Zv
  bU1JVTZsUUJRSWlYRkN1QjA0U2xra3ArMnhLbUpHR2xSS2cKxMpMvtK2zFnXLF+1
  Z002nRZimWYP4EUguBrirk9UTnieLvmqqr4flHdH8nVl5sh15bro46Gcw7Zmwf9l
  8gFwqeOV6IYDmMwOX3oZEkmFSaVIhLX4I+089sw0X26GZRSEUOdEKw8kqygHVwXT
  5Koc2G7Ou4GI6EcxZtPzntBfcEQ9aMgxv8MfDcUOoutrtt7Jnad271SGTtDaPPtG
  s0qA+XulDS7+ALKSnG1H9wiJoSGpR2aqS4ge6ObiZ2aA8G+FzCkiiZy8QLyX/DQO
  fekkDy79+t7OIxpyB834SJQkEhUhAWmH006Pe5C6E5y7wAU6/A2a5JvBLbhByZs7
  8wNCtLLFqMtIZHPCuSWS2W0fV9UkLRVLNBZAZ9yIQk2BSM3dOL3qHmZWCUQFgkk+
  ZIa6CSNmLpYBaBXO/G3UWQdLD2xRLsngz+5VEodqzL+mYa/K+IUA0NuGWLX1siDK
  +f8dNEAfxEq5Ugq0b4JPOplV+TeWda9N1N6w6CMs7yt7yAr8YCjKgzUg/BNz1oIF
  cCrWmeSG24ejzc3N+9cptacZa/ycJ2hgdbYq+i2BRf9tT9a1HcbWLtRhSLkRu/ah
  dagoDCanto7o692CWcC3pO5MIn/eLdybb/CacmBM4IAhKHGfDxuu5JeBwJZgqC3q
  3uy+VDBtUzF44cNLUGoMMei5oGXom8KkwjBqkdBQ69SULAwJrLk/Rjfwc3NHnFhg
  KMOPI8jLhbtGgbkbUFpMfkbMM8NbfUcuVRPAkba+u+Gytg06dbc3eleZNoBKaXwT
  LkEYDtJsR6DZYVNdohOO28JwIsRkeT4sFWyjg11VGmnmdSR//eKCZCQ975a4HahK
  7QET6Nt4Hi8WOZDWofDLxV+FnRTD2HNR9UBerzDejyRi5nFYxUoy/Dd9RYiYJVg8
  5S2C7Fx8Nct/bzqEWY0F2U/9R5lTPSGCZXcwebwH/JhiGFPLRx974khxrQgfplq1
  BTRtNJ+f5cw1qtUT4oGJ0p9Vjom8Y+FJCUVAkPAXSisEKkwlVr54bA+XIlO+TV40
  j4Cm9nr6mwnnjNE9jhJ0btSiiy6P7gFCEnIsdYONtLn+I6z+/dkRY3ANh+jt0oKB
  oh2DGCn8/SheW5Kjylx3YCpQzHtVvt9oR061BiqkrNxPDPotLc0EhE3VqD6ON+ZE
  t/vnpZlWWoHdKBEB6d58GoQJd0kARyaQwnm0FWctaV043VVoPkSvkW69nvghGWlC
  odT/oZ6cmA5BtAFSC4VWKkHg0PB5dgH/IucmVvK/oA18+Tprj5Cqse4JomqOo9m6
  ULgriS8nnilbjJGFFv3C94pKzQKZth/QVoqsvIzUFKjEFmnEqAHgGUFb5xCoA6fd
  Y8W8zBzgrMCnnnUrCr/sGD9RxkTleLS0LGTAaWHHmpo34DCd5XEyXTHmuEmQBUf6
  OpvyRUq3Zu0qdiDxytQy/VFKi/H4hRrxq+tsSCZVHm3lmjox/+LXHV6HQMp0XS8i
  2wzoJ/0zKiS6DD6xgJM1M6YDHTnbwaC2+DsV4+5AT/dvVM+gZnfaRLtu9jd/8A2x
  l+YW/Zj4q9DqrK/S3Uxr4sa5FpkEqwig+IwDYwMc0g1P+nFZ5m0OAbsgqw/w1thQ
  bMrzYH530zf/onDz5Q==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKvC0UoECOSY/Dh+ZmqZwPaMsCMDm3xa/APGaHMxb5xhHC9S0c1NbkkdZT
  Am2drK8Bl/Y0FQ+GJMuMZp2ubLTAw=
  -----END SSH SIGNATURE-----
