pbem: turn
format: 2
number: 22
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queue-fired, seat: 李}
- {event: played, seat: 李, cards: [9D], right: no, waited: no}
- {event: drew, seat: 李, cards: 2}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 6, Ada: 4}
  played: 4
  sudden_death: no
  expelled: []
  to_play: Ada
  may_declare: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 84
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  kept: {turn: 8, status: entrusted}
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
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: d028f9759b121fa6e2f97b633cb7964a
- seat: 李
  ask: prophet
  optional: yes
  round: 2
  id: 8d70c811282168c76cbfb13aaa279a11
rounds:
- round: 1
  leader: Ada
  turn: 19
  hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- {round: 2, leader: No, turn: 22, queues: {Ada: {turn: 14}}}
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
previous: c3479070a548db7256cf3ea375a1df94658f05945921cb5984a09fb03c5daefb
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 21
    hash: c3479070a548db7256cf3ea375a1df94658f05945921cb5984a09fb03c5daefb
  action: {do: run-queue, seat: 李, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNZ6mTlp6ESomNzzpHIHA+IUUFi/rX8K1/A+srzxeIjheyLRrPhMUUZlJQ
    KRC0BkvYX2IsYxQemrGHnHmW3edAU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 8ee42fb260bc0723661694b4035496082259e2df5f6c87888a93435898b40cd6
    No: 2738c7571e722e6cec1a955bb5b506c5a9da32a418651b275258e06d52490360
    Zoë: 9ab46890a5e9bec2780f5a00aa452eb1ca41948af614ab9fab0d38dd998db6af
    李: abf8d22e8956e394c1bda6c7fecead45faa63c3c691da8af2f80d79b6fc28536
  snapshot: d79e4e1d7d09ebb9f05e2110370380d865afcadb26103fcfb05e2291269c524b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB3QTMy
    MjRtUjdHWTlGbEV5KzFaQ2gyL0QvZmFkbFY1SG1RM25HY1ptZ0NvCmFpV3hNR2FH
    R25tbVozaUZxcnNLbVd4QmR1WENkUkpwMWd2NU0wS2NwY1UKLS0tIDlnTGwzQ3Va
    ME0xUTBwUG8rUzVsUm4ra09vUk9jemRwRlVWak5ZYTJ4UHcKHp++efBcq61qp/Yt
    ekqU/n0fMyaOCJVl42godkNBa9YaNSnMt8OUPGyT8wjeOQJfdrEKT9OzVX8Mg0EP
    4ZcNPHHm8GXIoYSrhfnDt1bOloD3/RLkI4+Mbaj281U1MXpyTpYizGK58ThGj5YE
    L0a/JVazdF42qcLTUPdIKPgCHjprYA1qKWSQiv32UpJq0TttRguiynQPKoX2
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBYSWNx
    bUZ6aG04eWJ6NUxtNTFYN2lMMHRsNFVtN1FQR3VkR3NhNE85elFBCm4vR215TGdE
    TS9qWi9jRnorTTRWQTE5VWhzTGtjOE00QXlBdXp5NXpUNncKLS0tIDROWndZeHl5
    NlM1UTBSQVQyZUd1ODdzVGUrOTZYa2ZZK1ltTm4vZGZ1Sm8KNqF7LPG+n6zXJElB
    3lHIX9Dc3zNBFPALql5O1b+B3yShaXCaA3/2u+O6WAmZnTuQ4tapz4cfcfCtUrnX
    vLLn/fYSgRKzjHvAiiCfDNoOso70YSt3VBjYhHM98sVF68a7YtTySHmmh/FgZosD
    P/w//laD8y6SNGkTXBkiWVC7aeKq4Xgv5PlqbQ6jXw/9nPMN/srK7S+wTBrS2cM5
    4UBtrehtKLDOjlHaryPNuuQP9NJS2iLpSQFwx2e4OkXcIz9azqd0p8/slpw76uh0
    JMk756IvRr57Kp7LuakO2c/F4ajJMFsAzrn4UD4zvPB8CbFRVaoARXebyKAeoZCB
    I8TP/0RQ8gOpXoV7FayFET0jKWNLYhWTGAPRgIs5xWi4eo1fKTxwLP7zyeB9uS2u
    /ghhc1G9qJDfg8pJMNkjDzezbdXVP5ad5f+ymeJAPVPTHybbho+j50KKy8RWvZms
    X+tL6BAmlgkUOtyAelr2pgZiqQQiO8Fp+eY05Qxk0lEa9cm40DlkLs07YtVyiil1
    ohmSLgcdxm2s05ZemQVbjkVxk0+E59HhgwI9xsEJOlRvRmGeVjUrnkmiVgyXCKwB
    au5AcSUTGRPvaarLHbJa6K5SX/cE94W3aWP+pqcZAIRABBIoASkn14OVOHZ6hMa4
    szvqLta3Xgh0y+ydTQKme08/bHGe4D/6ia+PItYl1AJSAi6EBZtB9Mb96rvsxcOB
    HidHZphgfHcVcJzERqwh0ZEpgkKw5FnCcyAdKojFIL0xAHu4dHLKE+cb9ZuKRslU
    DBWFBKq+U3rve1ajf6oGcGjjdjiuRgSL3FKr+mipueUtfpnduKLUunGtBeDHUOw1
    BRbYQiQyGNq9xW9DL+KHSCNChZ0oiKWPzE7NtL+266LzyZDvzUnVaD19bZ3eaFAu
    48ap7b9r17XPX5YNpXloM1jzzXsKTnz5+VcKtjTX2vjg1Hu8cQy5K3+2ztUkkMPr
    pMUIVVsHtk91wBcM6fCfb1Ydsb7xktnkC9CySHIUlg1lPFawFRivdIhKPkY3HOFp
    Loxg+ZijT5XXxJVAgKcsvcG9Tu/fzil3OMeM9ygr+LwU8g9Fq91UGHV5x1jYl5RQ
    QaK9qFQX6vvAYiDZ3wDZzxPDE5aHDPfmhN/i/1qIlnCr8u8+TqVcBxKFgkUa+9WZ
    PHfyEPn4j6VH0LMw29nKFOvqlngXS/jHEwslV/0myo2IpZODH9oA36X2/+2VJejI
    DvYX6DHxd/GfXHewu/9Cc6CY+yEzeImiwzs6AUzyG7Q/T15PmlEoRaPCWEBoivyP
    SLbe8BJ1AdCE+N13oeBRDnIECBwG40tlbG8QDnbrE29LVri6jJgGrDZdXNVdE3iS
    pYYZNOKdrtwSeKJnkstd4DE/z9cIq+cBiUnX6/Ms3w5xIhYZGyahlihJCaAmVjKU
    r9aElDXk3TTyKjXfIYFZj2EhIcA7rBS5G7nj/mCO6ft/WTdnZKAoK2T1IxC94Ybr
    P9nFIwX6yyvH9PGkVCc+DAN/w4xcchyDrpu1/uGVFXogz3qAlQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyAzcnpz
    ZHlvQXdUaHBMSFcwUUxEVk1WVmRDSktTRnUrOFYyYTVQQlpNTlJZClUvMVZpLzd1
    cHRpQXZSdDFFMkJqYzE0a3MxV1gwT0ZpeFBHSGJDaUpSUGsKLS0tIFkwTXVZWFA0
    T1BERUxVS2VwbGZaTnNtV1Y2a0djNWFsdjRlZm5DSlNTeW8KHfzLmwezFWTGbPhh
    S+vBZUSTcMDPrM3gBC39yfDar2bciooiUwdDaLPqFv/myridzfZ05xHkHPs4g9xf
    9ZFp2xOC9QTbTQTEdNZ7EWjmsW/ImEb6pVEIP3CLCPMa0TfvPAanWHhaSoDm/MCQ
    3c+k0eaoAg/h5FZWN7B8eAy7M7CV9lVAB5rCcpQlWrN3d6YOt3xbnOUC4M1WT3U6
    v9OhHGijjl95
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBOUURZ
    QjZwUk5TWFhtenJ6dVRyb0NCc1IwNjBoYzlCSnFtTUdjQ0x5NHgwCmoreGdWUE5G
    WkhBYjlzcmlpVlJoOUNDSjljRFpNWm9NLzBlaWFuQXZPc3MKLS0tIHRKT3ZLQnZM
    UnY4MEt3b3R5TGlCb2U0ckk5bmNuQitCM2Zmc1h3OG1QQ2sKzkGXzscqzNxI/fcv
    /La6DgKXlFRtfWv9GluS7uj8xLGzcq9QhsGYBcb+2cT7L8fQtwuQN70dbW/Ytx/B
    TNAitc6YfPfeUzLVDj3ejV6cignkxFIVP1ZRwk5ddr/RKTE5ytBgZ3AgkiYB22pU
    RxTmiqkE6W1bALklgNeV6WlDNvVAYoY52wsvbikux/rNE51ttE1XS/wOM4W0ziA6
    gMYiOplf4K5U
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyA4V0Zr
  N1V3R3pqN0gxUmRrRzhWelkzVTV4YSt6QVJ4ekxTZDR3eFI2UkQwClBRbUVadTRk
  MkpnS3E0RzNkSU1abWpYemRMUnRFYVJWR1ZHcFBXZG1WWkkKLS0tIEw3U0IzYkJG
  RUxyWTNjaW1vNWRERHJVUWgvcW90UmVqZzVCSGxrdEZxYkEKs1XLCxnG7HiZmrD5
  UUZUK3QOYH+KCvIwmVws/FbAYS48Ie5SYL4WoAAlyzGBxY9L8IOQ2fXD3CfV81MJ
  RMYYx7oVEuyCG4zu9qKOgcU/CRGAx9tvO84vsp1ILziOEJPZmZx3gp0U7El+SpIL
  82oHML4jXNHwLmqXbWsvbqZKhlCwsgqvcHR9l/4VE+teOaawo0RIM3e9jBYjvRVF
  2iLeEbOJ5fVI6DX8sBCO0URl0KlPUpLrjE/r0baWbuyvReT8McajJ/vWLe3oCscF
  Z8iGUG1lJbPncPwQ/4MzGV610bbJO4XAH6LhgDHCq686Mng0Qe7lFrnXRIOIO1GS
  Txbb+VqAPMFbXkxKPsN51eMdeXPjnW/BjWF2y+YyvhEz8kXEVeTZKa7x8hrMmYFj
  cDs1t9QkesgwHFZJxF8+v0YNgJGMO/SIcKEXPUOuTUItD7wbpHQ26N+MGnMei3YB
  FFNvhdRTcmI6qsevMjvFH45KpZmx+jAHOJsbVBkO3OhjJGuK1Znj8pz6e6E47B0i
  iFYyqAazne2pxk19r9rKwPMEeCeVa2cEbCexG7snX/CbyhYbN5+TpyCaQldZBZfl
  ZcoDA5OQvN2pzzkmFO9cien4PKJgwDO9n6cQrZHiaPtEbq+uULIN/Z0wI0O63zHn
  m4NwrX8a0cWppDamJOyaq/bHdoxjYtBk6g/BWt+09b6Gt8nNnnu6xnuL58rJ+iMI
  F7VlwTT3wHLGUWgsjLUjK9bOFnqdQGNOQLKVrV6FUecGhY11/FJaiibHiVBF7Ssw
  FIlvOjT1ozqy80A+492kQuGOKftXM/utoXwwQ/CrpsQGUV+L9GIE+nP6JX5i1rMx
  kkdZwM2m1TEDw8drV0LTTY1LOPXfW/XSv/bMUgSQYkSOs5TbcqwNvHNaTB5IN7ih
  I+lqqdUE/ObI5dLdVFNZl8v/n8r2j7phPXwt4Honu8ypA384BesUOBtygICqm4eo
  Jh35xubrCPOQzrr6of2ixZt3acrBpuhIn2nuRDyoZAjQtt7zHKkfbE/JkDoB7Y1V
  2lDHRHteK7USOkX9JnV7UPJhJsD86OhkNf+8YGBgtfWH752yXYDuWCry44UAVkHM
  ccoJlhRPeLcYmrddD9mw82mCvdcJFtFgnW9LDD27J5tVmLJoVxBZhQgl0Gz3FZM1
  UtKokc1hVh2LF4XGqN8keBsW5xLtqibca2zVpUbieps2scbw0UEUFbTKHTjA1Lde
  5FThPdxB5IB1QBqi44Z2Csx3citC7op6BqoihLYFY5JcJxsuDTFkC0fhax8ee8/M
  tHXcH6aVEoVudZmAPmki0YIYlT3OPcJgLe/Y2mkhyd/BoeQPMIUwLefNPYcfYRBT
  LCdw8EGAxqIIYH5/hmQj5F7zvUB9Oi3PmIHFYB8oMFIoBRSjchRPo0oIhtQJkM+e
  +AUpUtFB1yRGmttXJQGOaAShV190KKGjjctK/c3nnA9l4maO0+5yyNEfwsL+Gl8l
  O4YylVx2Gb0rUuzWwocSjpgoCQbg/fgrQvghMWB7TyczgE0m3dSBXUWI25eDr+IJ
  DeS5uMwUI3EqWFZ+ixR78u6urfXu0DmqvoLqKPtPI9QZ7LxZNlfAeMTy8q/BnmO8
  fMgwfIessONMfITgeYkeGvK78N1CJxtG307tMqcyeYmA562A6ugWpFrzvCS1Oj6A
  LTVZ9+qvQQt74+HHQvOespZ81roueEuuwnBZXujOr0jRB7YByBJdzrcmp14ayfZM
  hO4YQQDkVBIecQVfTNSU1I2S1OLGF2KTqJPMZGm45r0UGL8deOKYodPSvU2zuMHz
  FcvBJlaKfTX4KjKBZLhgCMz3jmNosXEWCWwOWB5U9ZBRqkBhuMilNUlL0jcAh//7
  LAV8r0Avik9VUTW22l3CHcgiSoukRf0hDGFsyZ6kRoJn/kNlUx2C69Mysrbw5etM
  49QHHnCmmp/63SZrC4lF9Ln9OY8kz9wnnQusdWuSHnYZ7A1FNMqiN4jmk9xGIa4Q
  pZ8YlaToLqI2YJeT1zS24lAWGHzA5kRsG7hYvJjairh9ny++FIwyUZ6/hd78AcWq
  bnBIJRKij9rYerF999Ct53iZ+FNcZ7meU8oh+i3Ue/O1EwCJu1X0ntg46ECR5vNy
  Y1fSfr16M8TnhSLjfcM/QvibsvQqiCEW67vAlbf0YJ1LNCjKlP6TQpZuugeJ2jDX
  X/P3zzTG6+i9Lpd5zybxVa4TZKLDuT/A676//u2nPiXKrte4j9GeAO5byYYEQqPR
  XvQrycTJN/0R7hLVY2enbY6UsnamX7PdqoRfZZuMFBAeU6PDfvOWGm5yQ3oROB+K
  h9NR51CR0TRYVd7Kn7r0sSDni3y/hZTRMyDZ2j4s/pYi2GRicMrhw+ckDSM9sVNM
  X652MXfePwf16CZ3ZEwlel4Aip+HkdZ9++dGzWfE7ChkMzBkxDvw1F+auI3GWWo7
  HKs/gflETQ9vDKDITLj2HwB1Sw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGTXwQcfKqM2rj5uB+eLjbnMAycdGSDULjen58FkIshgYCyNQD3Fg0GRQp
  p+lWoivW0y+OyKWdSYOHtrmSrrfgA=
  -----END SSH SIGNATURE-----
