pbem: turn
format: 2
number: 68
time: 2027-03-07T15:00:00Z
round: 1
events:
- event: played
  seat: Zoë
  cards: [KS, 2S]
  kept: KS
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 6, Yes: 6, Zoë: 6, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H, JC]
    Yes: [AD, 2C, JH, KD, 3S, 10C, 6H]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH, KS]
    李: [AS, 4C, 9C, 3D, 8H, 4S]
  points: {Ada: 15, Yes: 15, Zoë: 12, 李: 19}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
  ran_short: Ada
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
  due: 2027-03-09T15:00:00Z
  id: 3a4e60ccb0cf65b0cd77416d1095af8e
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T10:00:00Z
  id: 21d9f6dd36cd3ab61bd192c1c90e5702
rounds:
- {round: 1, leader: Ada, turn: 68}
- round: 2
  leader: Yes
  turn: 67
  hash: fdf5f5d1c69027f8c5a58356460573e1fa79cd0f28e41926c47f100af4d88e8c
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
previous: fdf5f5d1c69027f8c5a58356460573e1fa79cd0f28e41926c47f100af4d88e8c
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: d403ed759e17b2d5fc3ea426d6dac017
  counter: 1
  seen:
    turn: 67
    hash: fdf5f5d1c69027f8c5a58356460573e1fa79cd0f28e41926c47f100af4d88e8c
  round: 1
  digest: 24e748ac998113174597588e7b383b24949f81d40b0e1915202984a647081d1e
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB1b2dP
    Mmc0UklsY2k4S0wvK2wyMWxiM0hIdHNVaHpBaDRFZElNZXN2TEdRCm9CRW55Z096
    WUJWaFRsdXBGQzV1ODBpMVF6WHhPQlZUL202UlFORHpmUm8KLS0tIFBQZWx3RVBL
    dnZDdmgwTEhUam85N1had1pIY3J1Ky9ldENuTkxNMFh5NUkK/rRf8LxDEjq9sIWk
    px5U0oJQRJsb8flW9+mYgmNFlaCPUWKxRT4P3avfKHCts5o4mHSvTZKwJ8f7saxu
    1oxf7mAlyprxWnbQ4QfA2UOI9jUI6E1atBO7AdusdNCJQ8EvRAlHemJDw1ITden5
    Pft5yqSUq4ARAnzjyOEPRECNQC1rtCdM1I+PgVbq9ri1aBX7wXfjIJZckApkGqDw
    VV1f+/+ZkH5cblfbPO/CsmjpypGKsseC4BXw7jgQFTTVWahaiv1+mCJsSHM6qDAc
    foPr/fsfXGE0XFXZ7Q977yeIQc0R0umtY5JTplezTfbvPoDwHODGjTF4cyHGtWl/
    j8tTWxN1T+iuqgeM+Z764o1E6kDVE2Lagnjr2gNeSw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCucxzzRr2Qs6tUcSZwQILxokjISgnPeECQ7LE1H1db4WNwXhIvFkQcvWP
    SwPI6cZKhgMxUNZH688RBGFD9cWgU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: ca145072279685f184ababa6318c41e47c0631901d023939f199ee8ff898d395
    Yes: ec0d7548a738b81287b79a1af054bc8b5985332578dfff2e5db1029952030d3d
    Zoë: 1b3a4aa84aa6ceeb1bdd00868caae3726ba13922fabb484bd80567a8de7d38b7
    李: 9cc968f8a84686aa7ea9bd6fd719c047e19fcc52072d49c4b47d9266bf7b1b20
  snapshot: 3883bc3c2b90842f94736b71fe556b424c2540f0a7a7bc0bc0ecad0f9ec6cc6f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB0Zklv
    ak5xTzB5WlVOMHJPb1hxUWgwb3dMS1ppMUFKeURtZUx5SUw3bzA4CjV2TGdoTmJn
    MmhEVVg2UmZWdHVnRFd2eE85Tlk5bjdLeW5Bd2Foa1lXMlkKLS0tIFJtVURPVWNz
    NXlUS0I4UEdJaUhSb3RHdkpadW1FRmVLUTV3Y3ppbXdNd0EKpHAzubWMQ8vYma81
    5okg1jKVwwlt7SUOyxh5FJZpA8pa20sQcXKGK2kKZmOxpYJleua5seoVIQMNAh3Q
    2AXnpB4o2XQA18TFtI5J+Ju2QN4cGPGR3JdDaPIrYXEwNoh9y8xyzHju8K4vNILN
    k3unLlKSzXN1B8BLNP8avz2RRLv05D8Ra2F7V6ARjbaB1MH2fA9tjaeKmNKGZaWU
    QoRDq7QgabdGliil8dcs05iV97OMzJ7Qc/CowSksdr5IoWHNeW//iILVdH082UzD
    0tjigMM7mkj3kUQbJzBULm7Qps2A29CkrZFS5maSbClzqJUcGRenrtg2LYaP94Up
    9yJCx19SZ0xWskruHNo=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBBUnZW
    SXZiVzNUU0UvV1VVVE5jdUp0ZkpyYnlZR0prOTkycTQ1YUY4KzJzCityQ2o0ejAv
    UTFtQmVYNnc2UHgycjY4WGtjaWdwN3FmVlg5TnFTQS9NQ3cKLS0tIEJSRVdzZ004
    dURCa3FhUkoydkZ3b29xc003NEtqeHFoYzJMS1J6dS9UbkkKnsx4m7heyHTyIXgG
    2kM39wWNzrpyIMRqSp9RepE9/KiNjl/BD1QQNx+4QnMwG0pAkKyEH9T7kFZScPnB
    oelLAiLKX2Swqy0SQHBPVaW+MJGJQkCYHRBSs2/tiXZWsRz6OQR77Mas2DbYSq4b
    EIsWoyoYR3P5dumiJqEp0bf4WSPbNAeJwhctXBQ9llWmmKXSIsYg6Cf7CSJ31ZuI
    QaxoSQumMfRNG300AnU1PT9tN/at/Mmrpw0+u5cFLyLYIfUelWVCfn3rJbrtxdbZ
    Hf+Bgv4sVflh3yItev7+1X5dIpVAairLPCDvOSJtHvOaBt0BvSv1bTKnDxMQKdWx
    NcUpYCnAbkZwU9paiPTNA0zP69s=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBDUldo
    Z3lxdWJUR1ZtaFZBNHlDRkxWR1RBa00wZDZhT3d2ckFzSUFaSVVVCnRhaFY2MW8w
    eXh2NjVQOFdwQVhJejdwSklGS3JJMUVXanNCZHVOVitWcEEKLS0tIGpTL2NOaWlI
    dlB3dWZ2MkFXb0FseDI5T0k4VTFHWGd4THRBM0JmQWFoemcKLR+U3lP2fkfM4h68
    N5oCIGS3HRFwuOlu1XYE9n0973z7FO99Ge+On6rEUoCTnBDvqH1uJ7vLMk9eqpsm
    xBoq9Vq6DwPfZgnGCL2rvfwlEac1GYPeNpu6+M7KlTj2FvmigRlxLH3pn3SLE0n5
    T1skLQlTtC5e54fNAzfbSnhAMwhFIU/BE9sOtqvFTUwVYPPlmI+MOmNN2upCEu9I
    8bHzSLK+oX3a2Ew/cMa1boWY3tx/NWwshRVZNnt5RhSXLA3lRGUfeGiOK235o3sz
    /WbKr4+Iq/y+pvvGIMk6IUuIYmJ0lA2+Tz3YDljeryMGs1FO8Tb6zCCdWjD0vLZm
    KIS0iehcuNMKGI2aRQw=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyA5VlZR
    eHc0by9NNWwyY2lRY2hRVVI5eTVwYnFDMmVJU3hXRjgveHZHdVI4Cklrb2NoZlVN
    Wk5HeVJDT2Iyck9FSGs2MkpKdDlOZmJUYkh3WXFBdTVrZG8KLS0tIHllZWhOUVBJ
    K0thSjVVWVNxNmxaSGVPZ1ZYU0YyY3NwSlVVNzJLbms2d2cKWq7LnHkHb7tgaLUq
    yI4cqPT8thPVQaQY01g53OepN9cN6xayuPUR/sYSU/eWJat3rxsRPDGrtl9Y59HK
    A14hdcSEXFv/1dvFAbhMDqSrd+KXjugLGuf3mAYdUVBvC8sk5GejkdzYwrnBBPUi
    pgh1hspRJ/HeKITJlPcS5VgeyIYoZiy8srkyfajp5CvUIcfkL3E4+onHyu45vH3w
    p7d0lbefD2oJi6M/XTY6pu5kn3aaGiXLyPIhgvf0Gg04SqxXYkaDsrE8JedTP1K4
    Fmbr554vLWE+YO8ABbDvQyj0m8v2H31heJbzV5h4YjHH99fZZ+X6x4Dml2DjvOuR
    CKqwdFJsNsUlHkyi97U=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBjMDRW
  cHF6b25RUUcyV0c4RTBFZ2t3akF5NjRILzhEN3FnTGY4WC9yUlhrCnRKTU8rOHNu
  NklGQ2hXK2VWS2NUeFJnUGo1bVBjQjgvNGt0TjU2QmZjSzAKLS0tIDdNcmZ6V0VK
  dmZ1SW9pMXV3UDRLbVJYcWk5a3pkMjhWbHlUNGxUeXEwMG8KqUMYNYQ9N1RrbvmF
  XeBIZC0MerGcbQqqRBQEi1BB8owz6ElQ/lHHKMbd3uFW2WB/0wiyzwwm/xXrmMv5
  W0wyfoOBsqDeASu5YI1Sc+UJvzd27VxxFBAwWaJAgA+S31wXeE+eGcalPVdU2ONm
  n7E4ks7TY/0pbHIIdjuYiVcfzagqA7c9ZC7oTTDn91f6g5ieGKUcxnr637bcQVcx
  SjaO2b6Zae0Q3RX3Qa/WRAm5GwleeP0gmEcFJGadD79UPYbRuFamHvu/xOHeSLyP
  F+vkvjOURdLizZm54TBCH0EUWflpOB8sFmpJngS4LVYfIS2zFxTa7TWg5ct4HHs9
  X9++d0s1HuIuIYlvTkp5fbYWnUasOvTt2IMNRc8G+CAlhPJz/zOcuUTNdWAFlWuu
  2Dea4KytJxhm1CqoZg/EdiEiLuBo/UmZKqsiT2LhHT7K8hU7gdhjPC+wPUEtNPIj
  chSrHvMW5MSUS++jD32EE9Wd3G1M5SJeXlDcKZaFPVocXrJDexlLA5krnxcAX9SY
  oK0pYkzvfO9UoB8JPTNMHRpjoxQ0RtMxSIvn23A/idgg6qeleeY1zLW2vTklFBAc
  4wxtrs7+OavNqFvGFgOHh95itiMnJkmk4rQ+VAGFYfSi8yGmlXFMwoXr4dmJ/ky5
  k6ximVFktYalyuZXbLtqzAnOWvHj3AhpvZOCb7a6rC4/2Zc8KyJtfDwkbL9tlwkX
  y5I57z0t7sgEaB9NLQCpVjCYJrI1EfcQMx5KI8Fozhvc5THTylDzJj/Kx2pAh+lq
  rob6LRTRZcqH+yfnNx9ajaO7RzIWa9D+xnTYbV4GbbvIw1TXLDS0QLyrVPQug5PV
  o43ipgRKZ8D+QGVunKeUlX/9JOMlkxvZ57sQZ62INZb38/lXxfm32fy2u+HHGOUT
  ikhk/2+FO8WK09tOfnwfcM/oGsRq2moK+dfQJYTHwZ+14XmdSBe0mdLJWflFP0Pc
  9ZP0PT1m6+uECvLT7yNaexLePHcQ9+js2REzwcfKYgxTa4dhUbJYgMSZ0m3fOBw1
  rOUxPqmzeqPUY02YNFj2ILoNx8bSkCc97mu/wNqDwx9MikuBVgfRoNrhhFHhOdAJ
  3I8RzxJisWJI+oKZkEPgHehCDXkJxjNvWEtjtP/FQu/onQwHmuPajjQqKolvSC7/
  viG3PzljTC2oXkr0nRAoPuMPN0WylPd+kqtfJgVCgv1xyKjsJxuI499x5BWgTwvb
  zfASayEsUso/Fon7llo/gcAX3CFCAmdyoFV6nntXsa4N4vb/jS/gVb2rWmJVwWMm
  bU53aCUhuAXT0KxMmBKuN5cMDFQ93TWfYU7PRXc2zqOIj/02unr3xmORYoucnRr2
  XfDNhWGUNngq+lBAsko=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ8jjXyMvNccFXKjCiFjQwtkK8WY5EW4Q8a6pueYYlOv/GNHxRIDWBgg5L
  WqSfuJSyw0HiRIpGWVyfaMgFboiAs=
  -----END SSH SIGNATURE-----
