pbem: turn
format: 2
number: 24
time: 2027-03-04T17:00:00Z
round: 1
events:
- {event: queue-fired, seat: 李}
- event: played
  seat: 李
  cards: [4C]
  kept: 4C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 2, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 5C], No: [AD, 2C], Zoë: [AH, 3C], 李: [AS, 4C]}
  points: {Ada: 4, No: 1, Zoë: 1, 李: 1}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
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
- seat: Ada
  ask: play
  optional: no
  round: 1
  due: 2027-03-04T17:00:00Z
  id: 379f1fff001f056230cdb20e64ef349f
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- {round: 1, leader: Ada, turn: 24}
- round: 2
  leader: No
  turn: 19
  hash: 7913c4d91d53631accb636d43bd7c2667c6c21a0e5e52c9ab42b65b9339c7dca
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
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
previous: 831a373b644b013fb8e3fa91a077458139d65c046c221a2a56ccacba54ec9ffd
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 23
    hash: 831a373b644b013fb8e3fa91a077458139d65c046c221a2a56ccacba54ec9ffd
  action: {do: run-queue, seat: 李, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLjH5QTzjzE5Kw2h2fzYd7y3lUozPpM0N07MPdtX9tp6lm/XicWdbG3opQ
    7/+qLsPq8Zs4O0WX2Ux1Djh9IkWgA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 45ce1d41f1498b7130fc4c40f0b007271687dcba97019adc80b0683b133eefda
    No: 7c6ae3bccef357e5bd0310680432c6634b7a21dc389513fef0a18177f5455b83
    Zoë: e91efeabf20a5aa56703c3cfec1caa596d5cd2d9a8b097a1f2e44e91f1e9cf28
    李: 36e5db8598cb9865f7571e2082a42851c11b659f4df910282684d0286aede5aa
  snapshot: 2461d703e58b2ad467eb48af580d74db725925715320977ddfb85de0e8785d85
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBiV0lh
    amI1ZWtzZ0NGdWtQK2FuZ2toK2V2bEdQRkNQeTk4YnhxTitKZVFrCkhNNmhRZzR2
    QXY4QU9VN2pFNEUzOUNueHkySE1ZcEE2SXp3bDZWS3kyNmsKLS0tIFFNSk9nRk85
    N1p2UWJVTkpXcWxWTmNjK1dVMTZNWmFNclB0ZjhENE15WncKFdCBB/MZ9dqc1tT3
    er+9l8u3EWcrCwL4pajEttfjcqPfpnv7PXbvFJwERUMcpXXBhZrUe57iTdn1xWiD
    sKfgj38rwvp5H9enEmj271kdhqSksGuicwIji9n6iFlcGQYkZvQ1l84x5yOLlwCe
    dGKrbizHX9frhx1C05gvidv5SJZWNERNpUn4keXxajYUhk12/uB1C8vrlsDnXXLA
    zod9FnSLQvQd3/hZnkOyGXkT5s50XVcFVkaxRDgEfUzyzHVIQ27pPcIbL/PrXFRy
    sXm8KY4R3U2pxKc/7yB1OpP9TdHXGjyxVMEhcmKJ2fzD99hRDpwRUOLQ07//v7/e
    m07CaHByTQcLHvrbzZMUTNcB4d0v0OHLr/8ds+Aafm4b0QYlxR+FbQUD23DNfB5J
    BmWcnWFC1Z+Rx1rVUG49xCkiWDUaB9PKZ+7AWSQAm6fpbu0vg485lPXp15ldWpY4
    Tw==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSA3Q3Zv
    VkR5LzJka0M1eHdLckxqMEI0cTl4QXZVNmRwSkVyWEhUZXBJaXd3Cjl5azk1VFpN
    dUpSdjVqb3FXZ1VZcGdFZktYcWdnT3pSUEVWTjcyUkJBMlUKLS0tIEtVODFyNjAx
    WEFRUUh3cGlaVlJrQlEzK2Z2S1Fnd3pRK1BJb0todGg2SjgKKNq6to4PlZD3/ed9
    FpMB2QxQ47xF4nEf5y1FnVt4qiSscI8+3jhN5PiWqakkxB6CYjDM828dCEaMg04u
    pawguq3UkrzsYR8KW7+xDr4vGgydtD5iqqwS05N8bZgmcY+ilBch0uVDmsw11mpI
    qmPafCYdcR+/+UMccXvhXL+uICP/rC+SALRjHW4R/PP4OlWqZxwfQuLsVhDgSOMa
    NSLbWg4+nlxxyJPF/xaEcA/7pMBigcqGHtt9fPGbdhIzPrCIZGzQ2/zQHYQhQ7Yz
    EcO9QqQZKrms2ha8J3qa4qrZ+9PK+XmV/HA3oREu7CqF/q6m5pcGiR0ly+sAhxgt
    18LZP7d3sRD5f1rd9+P3Y9sF8N+1Bs5bcvx9LkC4d3muzSUe8YKCS9EFJ8N1n8rk
    yQBSuSHPbSrq89juvQQDO4lOAoQFv1foE2hfKSYrENc3xlkKoPZMQI/uEiznPSy/
    dw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBlNVl4
    b2dKbDN3a0JhaUh3R1poSkFlQ0kvT1BCQnpJdVF0NktIcEZZTGhBCnFSSCsvYVp6
    WDBxU25EOGxaSC9UZ2I4dm1wc082dnphY2ljcDBMcVV4R1EKLS0tICtRdWRhbUxT
    aWxrV2lSRjJ6Q0dTSWJSanhYL0hEK283T0NMRGhSMm4xUE0Kwwzh+H7zo/YErbP1
    BTTjI+/6j16JIDkOlEAnQVHxC24sM/Z/MVRIM7pt0HHnp3wPDNPBMcM4pDt65ROz
    Hh+Xk6e2AK8VxVsqYjtdQGO/SqWstHpDIoUOcTQ3ARR7V8gh5xjpzyFXbdduwA9E
    mgoVg2skXvz7L08/tCe1exLCKDyBS3ikHF0Smhn6BHiAcQICI3AyS5m7vthi+9Dl
    zai/N5nqKcVxg8UAFUJ1rrYxc3jjc+bl7ww/wLxVsM3UeaVz1tYXQ4GKl++MX4JD
    lLZ/j10xTOJbObJ5UUA97M03VO3uMlE3i7GrOK7uOctVyfaQvUhM67QteOPZG34X
    OMxDvpGVSQRpjfG4zOmb6WdqRvTM8EoTZu8t60X1Vqpq3MWLU/W2eKCF9m7WS4ch
    7gWtQ3Sd5ZvYPkEdqg2IwZ1lEIFkiDI/15k2rBIiK1n4+jmmuLoY7/K3VFEYu6z+
    Xg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBJTE4z
    b3FJMDgvV29nMjVqUExWYTUyQ25QSHRlWFJJM2svejRUVTExV2p3CkYxTmtXVnQx
    MEhpaVkwdGlWOFh3VVhYSXJHcFVkZTlVYzZXYXM3Z3pWSnMKLS0tIEdCa2NqT21n
    aHY1MkFaWndveDlIRkUwaUR4RjRIOUIrVGVFMW8xK2ZYbncKBl5D64593sxMYIHW
    6ezFkIcJX8O+A6MU2xJBEGw7hJnoUxruO/9CO4Lwh/25aJA9c4heohyTvJ83yK7q
    Tq+wBNUngDHirfg7iLQbUKPKD50/04ZFefY6LQctkjaqy2JzGZUBYU8U9AOC0bwT
    A0zDX+lysiy9qgp9SwBvozaiU412fxM8YFPwgX8FPmaBnbacqB7T1o9FjiYI2CKq
    OICgeQgW10qaiAqN33Z1XAokcb6XpI8XXWS/ZymfZ4VMCh9brvMn7cwnwOsA3t89
    VvPB/dVTvGB6i7u1js2zAE7uDlk6PDa3cUy5HelztvkGMhHOyz9NLL8SE11I7PiF
    Kv2N41xbylZY9xy8mtjqGaS6zbxo42NEnPQkxRS/d5CcWw3xSIH6slSgCITEsg07
    Tw6yWDyjTck7XNc7Zo3QN1GB/E0C3KRyVGGyHg484QMUPXP6YHxge4MMnZfcHsHX
    Zg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA4aVcz
  U0pDdUtXVTRHZDNkV0wvdFlZR2VUZGZ4bHZkTVN1bWs5d3VpNDNBCnZwYU0xTnY2
  OGRzTkZZOTNROVR1S1NmRnRnZ3NndkxMSUhuVm1WK2NGNFUKLS0tIElxZG1zL0lv
  V09JRTh6THNWSkV0NjEwdXZNcGtzWnVwSXE0WTZ6a1RtRFUK35DD4MXrx92zNysB
  WJTNHHARVtXuoUHGzz3Mp7L1EPyvghBkOWLmQfDcslXX8D/+/0MwWJe0wOKaEW5N
  KKvdvnQOe2pWM5MP2mFGw7nYVJYLLO/oJJKJi8E3JAOMiJUHlJoQWsZpv8H2dJGw
  +z2vPjNYVauvaqfZe9HVRjUUM5cv69rhz/Djjo0U0qJDaVdxpBK//dOVv/L1vAie
  4X+oRZ8/7oNI6KeJhRZPFDuBUAXe2X1WLaAmoicBKy3bxna5z7AC5HQQa8rJS1jw
  UdRxCKJNwro9sYaXrpqihgwOlROdpx/D25l3r6yV9AgGGWy33ymdsqpJ54Pmka5U
  h/73B/XyaL76csenLVLpiQd7Gv3D+RrT8o22n0gLYJducy1jX+vgj1vjHJzjf70W
  DXTYmR6sKWPgnGQ6Gr05UoOg0uUi4zCo+Ct0Bb8LGsbxRP+E25yzKlTmoYjYsayp
  6TKIEivnE18gFMxiLeaCby3xeY1kKLAUjngUhLRy0QYsA08f1JVTR27LVtQu4LzM
  7nBpHEFkdnLbrnklClZa4Ue1OIOCT8mJqopb74knFZlspvXjJeIUg0thu1ljitHL
  ibMJ2DWss8Yf0oal8xmqPa6Q1qvl2B9cHgm4BmerBmA2AQS7fHoFcW4tngqQE3Bi
  Q1TpdFWgwaofm19Lw9yXMq+ssQksxCM8Pis48+xtNQbNXyMGTVx3JxZjx0iT6BsH
  i48sseV9cGTutx7gUToqGi1ASij9od+EPbmLqENS3uZAsH5mDf0K+Ou9pWOpO4O1
  6uAkZO0E6Zqvk8EXNd1p2mfQ/+5+JhTZ/5jDdy44UhOlCyLNuM5WBmwPkU+Rtxdd
  wZY1rqakS5BeTr3wbfoUc4Mww7RYdJGYEHw/rAXA7w/z4k9o1jbD4ZCQOp9GDru0
  Deo5tpGEiFgMDLAk5AqDTwR9lV8zmxVyukQUI94NO7pvI7MmG/B+j4NaHWFz/Te8
  1uo4NALRBf9dJ6Ru26q9rzfud5RhjxsmWqM3QFQtogVaK7UkXSNTHT/Qh5wRCMYK
  Nxaz8+cg1kQwLmytE0WywFJWx/Kitnn1YJCOyf/kM83/npKXjTg1KSvX17JRkeOV
  H4h+k390cbg6j2fajile8ZbaSJ6yPzp0qFzTZTtBhKuPCjh1seyno7WBvfRtqYtI
  pdvsMIPA1HrHE2s+bv+uYLCtBZ0AaqCByApM3fMadvYzECjsBpyVGxMYPnaeNXh/
  hTGhSUvF7BTZRXfmVLZ+nG9K5SQ14mPo2HySV6bEN9mB+t4YXlKobq+iQsPblPi7
  KRaI7ls2WRn2ZVPGc5fyJ1j9rrhljaObE7a8QdJaAswTbsIXB6WP1ombaRywuVge
  qnC53lw4+Pb6kJ+l4kGfqyuzV+ObQljb6fW+WYvHabyeSIRw1uaAjhh8h+Satjfv
  zdYP/Hx8bWgtBs9Y/JwIPZVRa85NVjV3tkrUs/dBRIgKOAKjw7le35QJ1urQqFCR
  VAoBpT17F8GADPhjacZziHR9y60StfBj11TkEmzsAd88pVg6eqE7BPiYBHCSGJ3h
  oBrXKIFY4R0NsfxAm5H5KdVETaQjbr/ijT6SyFCo4Dz4WzmdR2qa2cElutIX7RD1
  suk3nE4lFyTd1s8ff+OuhuZtGpm8YP8JjXRu5cpidg0axwYo/WLg7DyTqauoFhTU
  gkLa6CqweB+TUtIazpc2elpnZ3psgHxOjhg7jdsQA5+sVFNPXI3lkWeAeBQ77TU9
  zvNj2R7yFDLpfDWfLPjy7qNsifjz7t93i2V5zUc=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQH6m8ItXAT/YDxjPPQ7akb1WQjx6kydbM+wWMMEN5N+Ngo3//T0LJu0xs7
  74twLDwmkMaqprgXFNUHEiQQ41Sgg=
  -----END SSH SIGNATURE-----
