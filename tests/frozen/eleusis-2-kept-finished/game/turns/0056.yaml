pbem: turn
format: 2
number: 56
time: 2027-03-03T19:00:00Z
round: 1
events:
- {event: hypothesised, seat: Zoë, withdrawn: no, kept: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 5, 李: 3}
  played: 6
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [QH], no_play: no, turn: 54, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 77
  decks: 2
  prophets: [No, Zoë]
  prophet_began: 6
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  - {seat: Zoë, cards: [8H], right: no, turns: [41, 49]}
  kept: {turn: 7, status: kept}
  hypothesis_kept: yes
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
  due: 2027-03-05T14:00:00Z
  id: 9acb3de7f93ea6fd4c27ac750e486e92
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 3fb6a77c0fb848191f20ca62b574fb2b
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T14:00:00Z
  id: ce74da173c0229a83855c86aa2ba8208
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 05d313fec40e156310223a4eff741768
rounds:
- {round: 1, leader: Ada, turn: 56}
- round: 2
  leader: No
  turn: 55
  hash: 2af3860628a0788136065f9c72ab441e013d14433569d0ccf86eec6986887c59
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 2af3860628a0788136065f9c72ab441e013d14433569d0ccf86eec6986887c59
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: f8f2d5ee53a7bb0f3b6d96482fb251b9
  counter: 1
  seen:
    turn: 54
    hash: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
  round: 1
  digest: 6fadd6e979c1086ef0cd20c08953e48be9cc3d2fbfdea80fb36722b11ae77027
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBjWGVy
    c3pDTDJpMVVNRkVsSDlKelNmWHZpbkUxUUcyY2pUVDYwM0FTWmkwCkVTdVV4Q1ov
    cXdtOWxvVC9vbGh3WUxuZ2s0ZFVFL2hMVk12WkxCS3hTemMKLS0tIDBRbU10N2Np
    TXNIcG0zakJLcGxkY3owYlMzK2NDS2lOQ2c3aEJmd3NWR3MKBaZJkaJqOjlLLpda
    7i8EpRExsKM008+GJC+OGHlLmm3U1fUxclCgkS5PQS1iWh+1oHYt8TZSbhEfPetT
    KCm5d0NNEPZ+3UKCbkN9AI7XsarY1LpW9SaWmaCLQGQArEQ1IljQ+0AquUcrtjIx
    Klu3vQs3TkPziy66JTFWlm3yImtLLDPrhP26GfN/pEmSa8T/JlNwaEybrHM6DBZ7
    HikumWlQxqmBSF1EqaldlYWS3o7eEc0ggqufcqdkip8jGw4WqjYK98yonKQAQmSV
    s2vrbWf4/nRSerTIY+/kHgqbTd5bY2p27Ql8JRbXe9ngFvcURuFcmjcbUhRd+seH
    pz8B1kFxfuI9YeaQAtKLL7BIkgmdibVdr/VXY4Vjudma2EyxJSe8yafkjtCsK0Oj
    5TS7SRlXAjyoXglCTNB5Qd1P/SwLbeelzXouzKSPq5PzbOx77FYe4Ql4YfB8nMl0
    +rW9c6HzPR7Vi94Vo0YHfs29x3nwKqINLJWjJ2ZYJIrdFlnlZU4zPHRjiyMu4smm
    dKq650SZI9L7Nx3DhF3lmjWbZXGkinrVBadKmSjVXtNnzesOcQYOyKQFv0wIKchV
    0gvbDX/AynGzAHWeiPw+KoWd1I6UVjdaUHpO9NtAavHDHyYHWzriWS3CDUjXRahN
    FLP7/kdid++dnu7eXcZ2BrnevDnCqhZDGq1H4qOAv32hrhlCqxsQKejbbvXwOlmE
    61fmPzmf8jGv0ui5q3uDx3sDXatrR/6rXJVW22z1lAnaUfV1SvjqSyBzG150At3Z
    FfZ+zFVcTJOAmhdov34yNwoHvEvitJdreb5drGVi5c3Wb0bkdPXw2j52UFcL/E2J
    +u2GDB/h6mpVNdSuCi5LZaKkk7ZkBxAImrvAj9YMbVW9QfnAc0v3bsuNRJ0lMuP0
    2o5m2X5s9PUloWF0seGRw4W7UC+FTM+l4g0a2tP54jyvs+oj7eQKkMN0mh4mjlIN
    KBnzFtBtH5l2mOUe5acz7UjkoeQEoEBYZnnMiIeFfHBrQk/pHoC35ugjO5/yBTq3
    RwvAjoe+4YnMdsFLTLdHuFyvCoWDCld3Vkt+hqSsUm5dIpEUF6P2Pwj3JX1eQA8h
    /G6c2qoWSnGR5AFMdeLlq1lPK77zEFWkYHN+pemayclUyyTtqMNn8qqwLTtIRM1h
    SCvqTqyFWstNJ7XLd3K2HnNIWIIbvvOsDrlHWsHFephgeewtxiEJnLRgtyiSIXQg
    +QAK1Y2h4NFHddI6gNXla2VXl47XLnpZR9qmQ+EvnZsbu9vFWBfpt6im5KOexSyw
    +x0oILPBlUMdzylEibNYGMCObMnw0nVSUzPjMXMDHcDXkoIKsAFu210nEgCxsmtj
    VWB/2WClg/aY2+JHYYH84qww221YnvEWuFcH63ThFPmd1s+nH/2BQHCR9qtTYcHZ
    J0oIYjzutyFGZ2dF90kuk4eoRswbCSKmPIIu3CazPLiu7P5l1kY4NYmcJHNtKGMN
    hEv1KceX/kOekJ6sdE8JJkuGVv4j/iM+b46eEGtp9W7aX77/tMEbjxYQQ/oD9ymj
    ctb9YMiuf/alBSnhO4GkxRflQcwY8W0RlfNA1kPNjr9U7NVZ4BVrG3Xec59Vk2zU
    H6QCdvSEo4FeEsmh4+jbHFmcxkFqx45qaxoCuXsW1HXc7mToEYJxoWOgQNfVWHcV
    8ckXpUnkM71h0iNtaCAtibcoKYQmNAFFfiZUa7UF91DY4XimIWrilVQiC8oZBOoi
    4gB3qpJbGpX4rQ33Y5ky1Q++InoRS1rpCBhmtEbJvySv74shwsyuzudE7S+B/aB6
    sLwF1w9Jw9c8ddphewayuhTipz4nZUpv5BYuXE5xRq65zRbe3f5D0755SktdAnDt
    qs5989nKK3dkrtwB+efBeMQdz7FYmhZbDpwL2en2PwhnulWl1tTlBRTo6dA4jXqe
    pGW/lq7WgKjVvpJEMbu//JFIgJ2PwdrkWKfHo+aXWPL3PisKsGD55vyP8nlFcxyj
    7sfQbz9D4Cc7/WTaLodjt23uQ08CWU8SC1Arhjs0UPLNTIN1trtltRwP6L9LMY/w
    4cQa9g1McpzrK8XWx48mETgxm6Qh8F1KCwMN9ILQ+njBrLAneigH/BtQ/F5tchys
    +YWHUjeWcx3cS6N+mwd+LA5jF4B4zqJTlS9WJTa30HUiLfdgORyLeXbmHtA7Yhcr
    K9BNLq4CaRaQy91tGTlhAPohJw/0FyyUYyNFm2PDK2na2a/pSdFls825vb32GAcy
    Fv5G9nEuyse4NPHELiKoiI5vIo6AcJII+p3HGjS95Dok/bvw11gDI+CnuSWsfH1U
    K9B8dyIq5o5otUV6ETCBR25HQC3STN5qyhamvYu5f04x92plSwjLnZxwp3suH1zU
    TBUrpHU/KoKw5God4uYe86pHAcG3e/Le91uKg9pywSgaVjZRhiQPZW+YVGrgjRss
    yhQO68hqpzthilMGgJHLhqXYNWz04TudbK1dG8oD7gUjO2bpJw4OvLUSTS+G/Sp+
    cvfFzCXTw+q9BNnVFRiJC+ddfrrPiMeSQZFFSHlvQCuIyOU03qgODKw+APMM1Jf5
    V0/kH9tx4BKo4RYm8YnQxxwAgZwbOaj+qTYLBS+z2KzmLPaDCifXGfpEDi53qN14
    tMc7vTe1P7YR7X7e+BApTUKGMfU+nftu+zIpktUOXcPKtrOa3/dh8hCYgNHy6aIi
    QAlAWrHzuaRc1Sk9u7M5qx4GIfJZCSZFQ5hC4XX1rL/5pA9wUpqdwjJBpA8/Ut1y
    RYvl0FUBb/GAnRi/vpiIk1hNqg4cCWKtre10Ldv/mrgzV6XcOagIlo65qK5Vbuhu
    9vNpZhyjTIuxS3oPRV6aSp8BQFYdt0y7ncz7W0RzAUeuNUncUmS6wA4XEnA62fCa
    fWhg96nVBZ9tc4nGPzWnIRKZuSxm3R5S7oOjku94xHoWXpVcX+osUUV+/ngieEpC
    7fPI5i4+6zyywiehQboa05N+ELV7LJh37aJPIrAWU2DEmh+ciTvsS6En/bD6CqWJ
    D/Xcc+h9FDjWHEpfMFO/9E5Rcb7FmQJGkSeJnDpD2bEVse/dJaDRiYCRlp5rV8lm
    zQQrwCdhvYPw0Z3QrzIY
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFxf6FpcHuqjvB81hOxQoH5EgI3TgPMxJ+XbQjIVn+ryZ3flYogzRACDl/
    NNklWrP7Atre5kvUPSwvhOGGykewE=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
digests:
  envelopes:
    Ada: a15015219ce26a8d41214e7484611116ef9f08f20888d7ba37f49b41156f8bd7
    No: 96a92badf5d2c6cb134a1c573ddd1938401781ce1d5d3fd22496b877bea4800e
    Zoë: 28494d4a771c82276d529c5323eda46be3c4f349a369ef76880dcebc8c7dc4be
    李: 93c9db6b480a9d2f966accd6abb10b2c9058a65ab5d6bd2cd8ab9ec69058886d
  snapshot: b36ee467151761b85f81df7282d2d4b406779a3878c891bbb4d8a7ea47e3dd8b
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: d6f553b40e60f1a2337eba09d40ba847c0055118e598ad59428becd2f58bf8f6
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBxaGpP
    NTNYL3I4aFVod0lFOERTd2NuWkJnaXpsYkZKNmJaYnFWVnYybVNjCkVZLzNnVXdP
    OHV5eW8xejlYL0VQSnhqdUxmYW1IUmNSZXF1YXNMUUNBYkUKLS0tIE9QNlByVUNi
    WTNoZ3ZONVFLOHZhSSs2TmlVUk1KeisrTmhEekVBQVVGTHcKsMJwN9sYbki17e3M
    XEAJ4/vgeALV0oPVpTYRUbyD4+EVT4xiAwUKBYnvoo+TpZ0zmtltoYWGrNocmDJc
    0U1mwhyWcdvmNDlhBKYpJZp+jY+IDrNS2UQ4/H2m0O4aB8EJbla54IzG70YUHaiZ
    mKI36LV6y/L8veSg4JaVVaIYas56
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAxMXFr
    dzErVWJtdWlVdDJUbnVFZzV1TDhVMUxIZlR1OSt4V25BWUZGWkdNCjVmVmdYb21z
    Um9ndERVdi9OYXZIb2MrbEk0YkNPbmxLNEwweVNHbVBkRGsKLS0tIHhRMGdKV0No
    TEZWZWdBZ3hIODhuNWxnQ01RbDcrNVNEZlBqL2trSnNVc28KZM+BG3tBXCPD7XL8
    mTJROwtrDc7TwNiwKmFURnKUlB499eqoOdxZH91V9ct0LY+M/tqDlmCZeH3XO19O
    vrbErekpkqo0JErcg2R4Jx8sittZjfwWmEEeIrRvG6/0LBwGeeIZgKaKJmb3COiA
    93yrc90gePTvxbY7L4YMOw6RJkz6H3KImDFmkhFIsqa/fxvnieAX1d9gwfL6eElI
    CzyOZOAsl6x8j7m0rRmKMBVQnZFuchgZzPhICFqCw4a+cD4yhAswO50JbT7t
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyA0dmcz
    cUhPakZDMGxxMFppQ1hPM0ZaZGE2cnM3aTRSa1ZYaXRMdFN6UVY4CnJYdFlDa2NQ
    cXpUcnJuS21WV2NYcUl6UUtmY1NhNTdESEM1cnFmK2RSOVEKLS0tIEFRd1BlampM
    SWhML0tSR1Y2a0E0MVU2L1NlNm04QTJueXo0Y2ZUZ2ljcjAKxOTrWx42Vp8pzaD9
    jfg7Oc+uNiAf3oYDOATgKigPFc9Rkw+awHXjA+pUhItZKUjwTkYFUksHQ4VpRTFc
    DhUN8bJ/MwKs1jlJXJSkZBwbB9gRt+Oewt0lGCTi3eqfmpe9djShq9iL8BBU71bQ
    M4m4COBo2w1OmTfhBJuStPFl76EkbOBrSnwE5Fc5sMuZGg+4Fg2mkO+AhARdm8jx
    QSsr
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBQc0s1
    blFGMjhQemtaZ1c0cGZnclFKRURDVTcwc2RuN3M5ejM2MitlUDIwCnoxMTR5ZEhN
    RGV5V0hSVHpmT3dPNTg5dXd1QzhyLzREQjlSZFcrT0FDdUUKLS0tIDhqREdNQnkv
    NFMwUFpBd3lldlp2RzEwVDkvTzhFU2toeWlxS0ZOWU0vVzgK+CgViNg2OjkNDDyp
    T4Y8RXM9sA8emDFX9EpSmjeGX5wweVYR+46iuqpDuzqhVsXeuIj7vQQrvbhMdnLq
    rz546BomN2Kf+5Bgq6qxPLKXAZ/FLRusdZ/0oIh40y2NBNvNn+kPcgyBVX1a9nrp
    EH/y6qarVs6Hu7RXcBHWEdSF/oSmLRx0PlkW6zAiuAvBtDkp/01d
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSAyTWNF
  R09FelVFc2krTmpHSkNvZTg4Tkl5dWpkSDREdzBPcmJjTzl3TDJ3CktCMzZmWCsr
  TzZBSHJ3M0RxdkVPSWx0ZWRxK05jdFpzaG01eDNyc20xSHMKLS0tIHM0QzlxeGNC
  SnFYajF0NW9zbE5IbmNlWUp3R3hwT1IzaDVDclVkcFN2TlUKYRwQji9nzodluZtX
  XspTvOB4KhHhovvYBxddqBKskcn5olNVUDTIfwmbapDurW+B/WB4Nmxdx5aC26yl
  NiDzeJcqRiifdt2O8rnWbiZiAxzqqX0vgCldlFQ+AJvHuA24VSYyKdA7ngiYGBEc
  69r2UIEwn8/l5TPib0FtOk2qqlZhzxzzW+KwHeb8A9uTIZcp9IwmsbErFP3aJhEE
  UxhaepI2/2BVjlr6mhqseoTXZkOTnVI7aBA/sIyoHGC2Reg4mDsztfLCVV8Evz/S
  F71qtlTRy+ngafZEyNtxWrdEE5JvpGZjXdCottlnpSZYiibknIW9CKEbxC7Q53M5
  x8+r/81Zr1rhUL+o/pcp++4i6PvMLXCZFTNSMlGVw3nrDN2WjqZxrnFf9Xim0xwL
  EhqIc60iHcIStoJ8q3vH8bEzdSR/t7tqcVI/Y/YEUTyO9W7e78iW3UXHytc5yrk9
  zQ63o1KaXxnQHRsw7KXN3TVuSEefd7v676ZL2DEBjDcjlCXZXrcd0032wiTaLBfV
  9C5RT5g3AuD97Cisv6Tc45Nx8uDjWWFXSsv6j3tzbc8faqdowDbaexcglfoygxG1
  +0Saw0dR5brhr84Nl0DfEzFBn1oZ2sJRZiN41bvmwh707uxUSHtBWFZAVueOlOMQ
  CUfhzdppoNW2sIJsm3DlLpJ6PGEnsXZqsZaamGaMujFrg2UQc9zSFrCt4JDO09p3
  LKIg11ZmdHdAWnXW7rOxgCvPRFs7NK0ICCC3/K5KI55WYvhJUrraND8Wc190mhNM
  HJqOt9w2aFXYCoiEOGnK3DEe1OwMLGcG0e+rNw/Zu4DWd/uZCvEkASlXx8a+A50l
  l3oySVR1wOM1KDWGar5VOy07wai3erdoDPkrzMj2rzK/rifgmgZ1T9UnV8BM3dQt
  GGX2Q7+pj9vqTxuF3asdZ690O9f0+t4Nll5SdMKXPmiZFMAlcGzET0Iv61A+ZTOT
  Fg96lQFQQHhrG8CVe9U8hBew56LUIkCuZTrBzNUMh6bTgzmSlAGJWp/GnIhdSBcO
  8SwlOiItx9UTwKRNXPrLPSZvOQ245t0OdIfDJraQpg==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyA5RlV2
    M0p2Nnp1MUYyOWhOOXhzVDlaSzJjaW1vY0ZQUXdOWGRJMnpFeHpFCmFhRFJ0WXpQ
    M1FKNjdxTVlQemR4ZERqQmRLTElRbkl2bGY0c2QyN0RCMWcKLS0tIDJ2bXUwZGI4
    bG83eS9VWkxKQjdtRmNNdURoSGZLUWdrN1h6dklJVVVCSWsKJxdjLGKoClcDZfB9
    h/stBlp1SSpr6zyWuKiXmuCQPGrYoz+O/++dNTXCFS6NItTMsGvTdagP/l6ak29t
    mBsCL1IgB+5ctPwQN724J92D0rPpEPApWLi3eEsXzaLdG74tktaFgwldpZ0vmHZe
    5KfWmteUMW3l0eVnQnYmVL1u6IGolECjx6tWSRBZdHRXqsA0i730JBbE5ZS1Kyj8
    ME2Hmov/hoItG8H5pEkClYDBIYyn31C0I6I62WM2tFny2TEZtKpSbmOJ/HA2av3m
    h96fVB5Tolxsa84eYCX57WLVmfdaY3sDw/SxVlnGQbnBkwtmMf2SY79aw3PRs6so
    rEml8VuwFK9vxA6JEpFd0Nk2WGdcK5hokQRh7ATuiO4hQPvUCMc2XA+GQaurXCJw
    mmKekccD2eL6bJxP07ZrEnkxBiGjtYGUu69En9vuCMwUUL402QTwl7nWxS32Oh5E
    YgsnYztde3VAUJjFjMolrhH3tt5bgfNcQ1H2vQrDgNfm9YoESkgaslx9ctNPYjxZ
    qgIx51k7bDxaO5dIaLdZsDMjDz0IfOLjJUCkzEUvQQxbqkTkLnFfjW6y9QW546+c
    vfYdDGtmVQbaVP5OeYG7gl9q2lPNF06Bn/f05CA9y20QRlXul46Fi6hKqzQJqwfh
    TVGvTn5O+5y4OTJX6gLEZ75AqbeqJtZx3RMG8FXdKrMla4tQ5Hm7h34I7k+/PKQh
    wtOvORbejsJAUuFVcCvbrozPz82Bpjl7bc1YD5Kr4vEUPfNwucz9l0WxPnwMtPY9
    csMyWC4GY2MKR3B7F1VTs8GNleMqRG+xRmLmWWyIjWZ8qDgWYCdXLEMAPijVbHg4
    HD/eUsfdDNd39U4NYvR3q5LFT2v8fqb0u9gXwFsSpVyBzpKF8xF/iVphcoj0fdqA
    K+J8gAi95YWvPYml4kLas5wc/tTXwLKD6cgcTyimKlTzPsuav30gZpzcURuDojoX
    kZy3Togd1aJEJygKeeESYgQ2/a8k6FHR9QntVLEoVlHfHf0d9VSeWjR0FyeZjfTO
    knSyT1I3YcCwPqSB9esb/bAPKHZtVM4N2J5kMd/2DqvMgtGdUOKd3hqXciCMJcRx
    b1GWJjdnA4mpQSyR6a9wGR9HgDafqKKerBkWITYGDDlMGwTda8eRJoHUxfOtqWc4
    zf0PmyetXclkItNLnJ+GdgSEBd0ku99OywoYAg9/kV+gGwuVdlpvc762EeYzzA2f
    fBc84jWSVDfloBb+8kTMLGXXHgMjv+gZwDnFE/3KVxYVf23QDgWY3KG/JqTs0fvE
    YSqSjtCt0i77U0MNRYLL9O6OkPA9O6NfEbXovtdH01NVSqK42l1b1rHbxW2OfbMf
    Icfw7xtCmuToGmMN7upTtyyu9TLaPDtzXyN5gSsUujokTwpJ8bZ4ExS6ELvrFHPR
    /vy/69GVWcF5VP6YeTlD9etTgCtddI9/A/B9eE15kmi+I6xRlrc0JkBaPaRjs/l9
    /ZjR1X3G2LNhOEOGvcXJ7TmaxMSkC70DoebVZ5pwHmpqgQCDyJ3MKay9PTTKDVJi
    7We8bCJoADXAi2AHZtMetmu7kpLP
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQICRVaqeRHzmE479ARCGcBluIMWAQjDbex2uXX+eCK7TJ2i+385nzfk/n3
  s+Xe9JDFswKIr5dQ+gqQdeRvLcpAk=
  -----END SSH SIGNATURE-----
