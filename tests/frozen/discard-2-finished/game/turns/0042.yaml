pbem: turn
format: 2
number: 42
time: 2027-03-05T13:00:00Z
round: 1
events:
- event: played
  seat: Yes
  cards: [KD, JD]
  kept: KD
  points: 3
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 5C, 6S, 5S]
    Yes: [AD, 2C, JH, KD]
    Zoë: [AH, 3C, 7S]
    李: [AS, 4C, 9C]
  points: {Ada: 9, Yes: 5, Zoë: 2, 李: 7}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T13:00:00Z
  id: 8b6655ad65d99cd76d4705c60ee16a27
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T08:00:00Z
  id: 4d087d0f4bd179275c651e1d886b7daa
rounds:
- {round: 1, leader: Ada, turn: 42}
- round: 2
  leader: Yes
  turn: 39
  hash: e8b125a959f8ffd4dc27295803b831a0263d6b129c64cdcfcb80694fa7b330b1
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
previous: b87575e0a485697bf0f57fffb83718ec808cae6938072d9f467025d5b5cf2341
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 49cfee9ac98d83370b23a35500075d49
  counter: 1
  seen:
    turn: 41
    hash: b87575e0a485697bf0f57fffb83718ec808cae6938072d9f467025d5b5cf2341
  round: 1
  digest: 6eddafd8e82e62511a8fadc3ea8a40e016ee2e36f212b409bcdd805c6671bb75
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBTenBK
    SVY5QU1sRHduZmwweWQ1K3ZoV2Y4Y0JRTEVvZHhpRnhCOEpTeENBCjNyNndOT3hr
    NlJYSk9wTUR5VGdCclNNMnRjaXRwRTV3NlhFdXlnaVl6R2cKLS0tIHkvOWdNWUVT
    SUlXbHFoOFhXcFJ6elJXMU5qSEZrZ21SMnNUb29keHRRUUkK6LO3FkEVG9w81N+C
    Ucp++STflPXTGjilU9bi3gJgTBBV6DDToVwMMDgxIk7M4W07AIhT1VoP00WgJW4D
    ZuRypbUmOnuDkbc0ZXN1zAIIrWbFx9GVLNiZXWG6oFyGJtkjZg9SjDMhatgyHpIv
    bxfbjlRBNdAOsXwKIa1Am/CRKerF1HLfp1BYug/x2E5ytBj3hn3Y73rXXpJ36orz
    tOlE7ccnBZM4jJtO735AC2h/2qIMAhbRImWt1bZZOKXQJu7YIGC5U7luHXuy3ZrD
    LSVqcaMDp3ztofUZiRYOVDjs+Dz/TISJzVQGA4OhPGDmrRBJKas7s9ehdYmbz5zx
    uSgVRT4D4et04OWtqEkr9mQfCSXE0uRiGbfjLn8S
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD8tDDhY3P/jC3yhXO+r0MP0CFu2kneEVflAwCcuXzsnrdeirJWsnKsoed
    VJ5qPyzhuFCl9VtoqNWN43FGH4ZwA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 62b901e60deec0b68c7fbe5ffa11825b574413cd900bbe8f67917c9337b1a64a
    Yes: 813dfbf54fccd155b73b7af4fa46c4679a1e1d933700feb27489899a13f93a01
    Zoë: aea0f902c2a9ca661d988cc62333e8d48e3b454138f761e05f93173715417302
    李: 97007e10ad5880ad605c5ed718fd8dc06eef26e4afd543de91e1b36242f6b7eb
  snapshot: 7be5fb3820b56ea45bb15fc986948956548606dc1088f91251658d5323ecf08f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBXTHp3
    YkVQcnlUNGRNdlllNVA2VytKRHZCelJlZmxPcDZZQVdzQmhqcTFNCmZJejhrNTNp
    WnZSQ2l4WVRSYlF6UjBkc1FvN042eEZkSmZjaXFwWmR1VXMKLS0tIENkZjFycHIr
    VDlZQU1CeStsbi9OUDVrbzcra21tMFhrQ2ZzOGhuZDI2ZEUKrLfvXWBK75pj7n+o
    Jg33gFLhPXsJjDAvd5OR9FjmLEVn/eGIaDibVqjomBDaUBP+TnqfDLXhRrcWrogq
    M85AR2LKxMpgSVc8uzBk9TNMmKE7jhOtAtHcNfKj/9BLt6A/3hhB2hNPJn98W8VF
    7vnpteImH8gvCLHsoK2PHoom0eZP6868sc1vECLAVhSLKRSlDXx/5DO5AnF4HcIn
    B2Kh00yaJU0U0k8MM36JKgn9YhPzJ99ZWyuBxhJOQiEM/wrArQKshDUlKcc9sn0J
    Em/pXYxa55XoyfhzvZBstgMT7cSkCU9uDTFgjQ86QgXOl4DjYLrCLlMU3DI+KSxf
    l6a6cITwFouLoiisOD6rU4B3SCrl9pSyugrg/CIaZ2//i+nN5tUsrJ36spGQRHzd
    9JKT5NEDEX35AhMQCrpxskFmkkr3EgDGleBXqPyW/TAk2UaA+h4=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBsMm9Q
    ZHgxWHArVUxRWkRzV256SEJrR3B4VFFkbHRSd1lLTTJ5Y1g0SW40CmJyelBDUlVW
    QTVGN2g1Z3l4NGlJQk11b040UlNHZ3lqOThTYmpXM0JEeUkKLS0tIGsvMlNVdlg0
    amRwbVM2aDlVclBKSE1PNkcyTG1RYTZUQTlQaXlJVHVjaWsKu1NuWCO/ivVfopzq
    tP6QYTib/rmeSp3nyXXMBLN2Zk6U10sxmjHaWyUAq+OkDqOOsleEdm/AMyD2XmML
    qz6yL+BH0+u4GhjgOoBhPLrhOrMF5ibjvrutu3IayVgIp9dFFEqhRBH490B53sFO
    J7zmP6XqMJ4J8Qt9/shNdBH4xHlCcxowfk12xBgOGkOvDcsi4wvlNhwdzP9iU8Qp
    ai1XUKAAUvJRX4vcyIw6QBEI4Du25Jf+z/g6aKPf+k2gY/vd/aLbdTy+uubTEGno
    RKMf6fbiVZJKVRAb/cdQRD68DDpqZCLD+M8VEpvqhVdXYiBkPPBxNxajHrGzpbZX
    W2JITSvD28RoglVTVuhkl6ahJRf+jC8jyfO+ytfVYwiRibVxxM2Q1BoSWTr+K184
    e9H4dNAZr59aMqjGiXIrLvEm7PJFz+BzeVh4I+xQVQN5IpO+eaE=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBFODZX
    T24rUUdnQVpKeENEb05LMit6L3BscUxCNG9ob0QxN2NaYmJLRkY0CkVpY29LcU5w
    ZndUanlUVVYvMGVwdU1WUVVLK1VjbUt1M3JZUW9QTnBoWGcKLS0tIE9NdG9kUmtO
    dlhGcTVTUXN4NDVMczRNUXNsc0Y4Q0EwYVlnYzh2amVGam8KKJX2GW0MdXeTT62G
    FJf7RHDKfxPE0dsO9MbAZEQp6sYOHzFwyRwSB1/WMNn51nfBDGwZ1ESA0I2+I7Gv
    GV4BRSenUO5Am+cfXZ0L7I5Kk55XIYvQAyQSQKG8MYgABbyZyjfq5/cmw+F6IAH7
    u9dSpCi0b9EcPQlVWKB4y66JZZ+B7IbQmHOe6NeWMNQ8YLctx7QyIMgdAv5ipmuD
    DGl5w4K/4ye7PcI3EiuBOLnzwPjQrXCBw5RCwOMedvD3dPJFSk2I+4YMWbk+AZfq
    FVbGDidUC55C5SCJ9JnXKwqX/zY4KatBhoL+0oxW7Zw8Pg+VGau2nymxKCC6BM7j
    KOoHXyjTjeeh4TFcThMvD6Lg4+3rS6Rlro+uTZHzseSrvTlKV//ZwXlyBARpu5x0
    ABbObKfdvmpDBH8YuEs+rfS/MpHRoK+dflmPIsgqDD18MhQ5Z4AFJjER3w==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB2ajR5
    VDFBMUdPa2UxN1N5TTcvV201UGpaRGVrUWVmYTl6ZTVSOEk5emdRCmhqZnRheDZs
    WFRmU1ptV0xYc2dvckhXM3VEN3BMRUJzQWdZR2JDcjYxZFEKLS0tIDZMWndqbVVh
    UHA2TEw0RE9RWi9FU2pRcUVFeFNWMk9oS1FGVGlRclZJYXcKrhyuTYIk6oO5m3JP
    vZFHwTxwK/7xyfYwjTy9nY4sFVWIbLbCm01ljjSHj/GyRGfSoL2fboHiWfNiK9iY
    Uu8SJWYZuATeT7deBx86GPm9KYwX+uFUTNYMFOfC1QET95MMBkKjDoQdzsI/Ae5c
    YN5p1XEQnbRHkQ92wC0xU6EgZFYBL9M0PvTrzHZXwWIrh0CEysbQdairS5FOrdV/
    RSegEoXNI2dSfHJmzdKti/vya7PhgBbNpu0/8DeoJBcrVqJ68WzYP+YAgVQlquwx
    H4A6T+uRDBosgMmDGAE7QFlotp+DEZhJGNizG0j7kuRPO3InQMPGUm8te821kmG7
    eBVEPb7iD7KYRiIiVIyPVkRxcOT8p5hb6WAK3t4n/fqq/bwnYAqHZ/q2wtrTAUZI
    VosAOwPKkCjdD1AfGRhOn3P3SF1KIpm4oOZGGOPah9UeB2bSqnVheSQx9g==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA5S0xV
  QUFzbm8zZUNJUlJ6SlRrd2xJZUp2SnpnQzJaNmtQdUdMV0I0K3drCjVRdElFeWNF
  SGtkS1pWK250WVl1ZG9FbVprLy8vZmVtdkpsTjZ4M2pKYWMKLS0tIHZ3R1JOUGxS
  SjJ5eXhMaTFabkFza0lzZlB0c2ZuMFYwb21iLzNtV3RGS0UKpUT2O/3Ikjk8u+rM
  swuZfGZCwWzCq5m4DkknsF3gaQn2TX63oWDgFGIq70FQeEkeBgyqfL9TT1/8bvOB
  CBU3nBH4TISAlXIofHE8if2MlTNrWwZMKdF0dzK4g/8+p90vwBXNNNa7UZ1qJ34b
  8I4wKOT69HuX+xKN5uC3G9lTkNTKtA5wX3J+9MQAjQPavUJXeOgKwcVc/iQLI+kL
  6dGssBIhOa8/6QzsTtslIs5iE1cZt5GLhzO4WiCZubDuxmSkXI8weFAo2+Q5I9z9
  6+8UZczFeqpLnatwRkE7lO0bGFn6DQ75ZSozLDb9Q8k42Y3+zdP0KwAAzpRPo9yV
  bExvNGxJxaxn1TAFKyEUtn9q1FUW7HaYEJhiNP2xFLaD3/eCNF4nkJIkc1NBemNg
  FrTPaAR7O+RT+/2vPVS/tj12YgC18NLMKKUNtb5P0mEsaMBbF+xHKe5UwUd3II7w
  8vLBcwVZsfAY9g8aq59EZLHu5sK1YyZZZfxgjnVPXj0S4XY0VO7gU52i5H2AFQhW
  tpF/wwkL6bgQtwTuF7K8z+cToUS0JS40naze8pkn8ataBAk3HsTUwIcMbRd64OvH
  nm+eCsT3F56WYfdoPRaoFzro8jzPGDCDkPZ/FSOCEoOVKDLEqeughX3Z/2yhQ+dv
  WDeMfu6s/VSu6Z/wPteJMBHyxeuR3GOwtdoA8JgPiMG+uc66rtjLk7bq6oD05j5E
  hldMzfY2ttZXB0vVtwwhz+nnlXn7phITXuAAE5LhZHY6WCx1wFdtd/C+oanjYjpj
  mYGbo9JI1y11TGjD4O9iqlMuYRSqXs4hzJMerlWBnmVWQNdGB1cAftVuo2n1IQ0a
  vs1fxbqiqr6yUzIODWFL3pp0qhwPtYIt2gGn0F6AssmYZi7U/ycQsu0PrkiVlJpz
  9si8gqqNEajYVx8cB0ykD2mteEJB1v+BoJIiS8qtXwlJd7ols3asPab79DHiwXHD
  WEqRT7HF1TgSi8sDDZVjx6wQKxccjog4LTa7tO/hYI7Xkk/J6fX1/FhK1PfyuNRf
  S0p61TQMjAHXZtAUZxYSZu1toEpFTFxvdmOQCb7/8c7KTmPPcILbYzewEtA7xth3
  FzUiqCpBvCTUwNsP3sU8Vzqu4O40nH7NCn9pEcf1fyp3xCNM8F9mhzrIaGxnU/Z8
  lNwuIg6V52UhRcG+8zMx7qgbrRVWBvnkUknSg4fAex/pUFBrtvbdXOY4Q6atSqn+
  YkG7ahhKHRzs13ZT/h4YwGjgih/3bhmlRpT/LuzZjaFncMwcmKlMjGs5422pI0LZ
  2ZmroUInu+bt6cT6IDxP+YomH4F7JZcpbqBSuGg8yWa2XSbbitW96s1cQh1ZkIAv
  dKpIjJJe8UPxu6NmODsEEHuger65z//hhB2pwu9RNqffYUE8cB1LloHtyTI/fRPk
  +PJHu+fg4MmMTO8QyT4mYtgayum/BqdHO9Eg0Pyvws1kSoLBEzEZbkskbbzBYDXF
  6X3GEFRZASjPRnqwRJ0oh3pwlSTJykXGMNrAsM0xqVg8s7XEFtbTaK3y7EacpIqw
  ciGRNa3GYdOSGw4a2zpwTFF+/LdJ9cz49ELsKgcho0uKS/pDDhmTkvkK9m+BEulc
  k84sAxRnSng1l4dSN4oqeNDc9QrNR+TFmyoTFZXE1BoM6AensxKRb+XTDc79a5F/
  CGIL9I9l5Xy8DWNrap3B0jdFfMdOG/MHJliK0rXFcwpNmfKtAMl22L/82nsAPXDq
  9HTBVwGcykFVWnWyX509WP7f7XBUawH21U5eW/2vcq5eR5g=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEOH6wLubsu5hpmX3kJfs+tvLIq3ey4C7AsSCEvVBKHg+9eWTNSeL6q/gz
  veINrIPVOiJZFBHKrq4c9hRR9M6gY=
  -----END SSH SIGNATURE-----
