pbem: turn
format: 2
number: 55
time: 2027-03-06T14:00:00Z
round: 2
events:
- event: played
  seat: Yes
  cards: [QH]
  kept: QH
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 3
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H]
    Yes: [AD, 10D, 10C, 2C, 6S, QH]
    Zoë: [AH, 4C, 7H, KD, 5C]
    李: [AS, 6C, 2S, 7S, 8D]
  points: {Ada: 7, Yes: 11, Zoë: 9, 李: 9}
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T09:00:00Z
  id: 29ffd8339f253714a3feac657eeca086
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T14:00:00Z
  id: 28b985c0a47320cb8ea7c9d8b05a273d
rounds:
- round: 1
  leader: Ada
  turn: 52
  hash: 5d61f4183dc76bb076da18f8559b096707ee85f53fb192eb226ddcba652d7263
- {round: 2, leader: Yes, turn: 55}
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
previous: 56771f209220f1653b568e6ed01a6c68f1fca3dc4365a44ff9cd4605b0756a19
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 84762926a3e2dfd79065bf3af4551010
  counter: 1
  seen:
    turn: 54
    hash: 56771f209220f1653b568e6ed01a6c68f1fca3dc4365a44ff9cd4605b0756a19
  round: 2
  digest: d2768b0b51cd5f0b9178e20a85d9ff52dacebb1173307aef0ca9ac9407532fd4
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBrRGhq
    QVkvMEVLTjliL0Q1dDVPY2l4SkR3a2kwOStSSDlzTjZpTldFeFhvCjlHempPZVVO
    OFcwa2ZWM2libnd2ZCtLWlk1eTA2U1NCYldnUHVLQTVSRVUKLS0tIFp3enZBcVNJ
    QklqTnRTcFEvMjJ2NHdKVXdmR0FDb09Ud1d4eERQK2ZieDQKhwEIv8VJ5rH10fRa
    LUOq2YTKNmK5owM/3Siq0jaw7yGhb/LtYBGiutCxXpOeAAchAQnF29sJToE7FNES
    rOLhmPcXfzLdemfbdf9prSpqxQCxOKXapYa2DhuA6R1QndiOHxrVjo5uCs8eDV5Q
    2yXBQqykHsVWc+gkJd+cj3FrEVaSfXsRmcT9TflWgYishSvG+pNKCUIOU/no/DTc
    Tv7BNySbap9g9k1whfDOCyP7gZYngoXXOepgsNkZyvigPAm6Sz7v+ikVqPeQG0J+
    BQlw3jlJElQt8ZYd19u4gaqAZzgLt6loevGIVWUAOrUUIn+Hap7vNMOX+5aQVWTS
    5C7PMz7ixRTg4au7h7Z1WqsfdufY+qoSxRH7WCBW
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGP5XaV1op2Qk4TfKn63Cnr643009og2Ds1FQWrgRA/j7b6M6Hjg+2bs8W
    elTw2GqWLnRtNhtyUr3+tK3je4ZgU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: e4a362e622c5b629aa78b93ba6edc89f8f62baf95de9257d605db42ca7031e73
    Yes: 073048a5a043b02526c7bf5e499f23fdf7bc3d84b01f0d780ae8f8defcae2db3
    Zoë: 15f4146b9540de7209b204528ce44861658f95826cc62dba9809f3b3b1686625
    李: 39644e35d3386f7a867fa1e0ed127f9a31ca66737604956c4f10565294cf1348
  snapshot: 0707806f063aaaffb7fcf03ea0b85d427cee3a7d5b79a1e2d0a0aaad79ca46d9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBudGVx
    Q3hEdXUyZ0t4Nmw5UmllVDNwaENGa085VWw5NzU1NWRtaGNkdUhvCnpXR2VXY1FU
    ajF4MSsvbEhNdzYvUEo2Ui90UHluNTc2ckJJNVEweVI5SkEKLS0tIHJXSDlEY0F3
    cWtMUVd0MDcyRG16blZSOU51cHpjVEk4UEp0dUNhcWkzSFkKlCEKiUeWbzSOaQnR
    sBIx50ueKQsFfuCahzXJyWcw1FEi1uPNldj/2sa+HhzYrLnKVUAqCNaoEEWgLY/7
    v9z2eh+ao9LvgWOAGJghBP+RtXJJ1cwM2icOohg6bQvqR/yDvDSkCZQHrkjI4Sao
    A4bPzUwzvPLNm8mk0V2cTLDNJVkS+Big2FNEElQvqOQT/me/Dem/yjSFvw5LXbHG
    P4/iHgSiwOZ3/TtaBEIdgWf+IYnJ8m6GT4r49mecY7kjyZ2AcMQ6I0Nkq4lmjMhO
    Jc+jUb3UeZJJ7QrKd+XfOjSAMHGBFJVL7YfLwRARfaKH0xx2Eo8S39jIluRgX6LZ
    8FTR+b+nTp2JvhMMZs+XYOXLTr5K6qNp4KovXIQdArI0V2wYOaBD5WvBAKkAtzGZ
    6VDiR8blFqA=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBvQkVl
    OXJPUzJYS0VzeFVTN1VyVm53WWlsMmo2M3F0QWtoSEdhVmZTM1RRClFTR1gwWldq
    S04yYVlJcVRrdTk5NVpXYzMzR1kxVEZ2ai9JRlRqS1N0TlkKLS0tIFYxVFZPYjV4
    TnJsV0lNNzJvVjF5OEFqMUVkcC84T3pPUCticzZTRHg5dk0K7Q81mbghr3e0QuTo
    BElzQRxcYOKeMiRjFg3E2y0e7OnYXztxOGGcrKbhK2jq0bUmH+qInmJ3Obw0UEFW
    qjKANj9qLeouCm4ezw77sk1fyYdn6JdUQffP6MUsFGGc106f1Kk8RTxQgUZJaxZq
    qtW70IcgIEItsTXqMZF2ZocYI/bqsNvAHYgShbTN8aI5mvBjkmXQI22QbWAUMOWO
    vPUhC4RVV9wrrw0qq4QLE06Kv0bYDKuo+YDFHOqXYKPDtu7u9tjcSdbAvXZhopSz
    o2upn/U5dzmG3Zvlztv4SEOLY88PuHb7ykWp4IGOR8QljCc8iICIen0aia5YzsrQ
    J8sV43XOvkeLQbyho2hDEZtAIvKmTwztHVVYpR/aO7UT3ODzEeguxaM24c5FVimy
    abbTBk1rLRM=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBIWGh0
    cTVUU1JwbENpR2dNVEtjZGR1WlZkR3BFblQ1d3U1VHl3OHc0S1FVCjdIYis2UkFv
    ZTlNbW5WWmhnZWJuUC9sdTFrQ29DOFdqY0ZWa0lSUU5ZZDAKLS0tIGQrUEcxVFpS
    MEdsZld6eUFpYUxDYUxkR1V1R3VWYVJnMmZEZ0tWR3dWU3cKgVve/Xmw1t8JVQEN
    wVbNKDO4X1P0XLW6GtomPhhy3FKMWb1Wugcxqww8WiMA4FmQyAbWO2Wu3MUh5v+2
    1VbKUBfblS3DNnZqPY/ghS0vmDYwWCbkadOI0TkZzqK+FBg1d0LKdZB62nRZfBtz
    M3BhHifXH6T+oglyLidC3Juy+p7yqdNNQW107geb+DGT8GzZXGgjzVW1nRrjhtVV
    3smoEQuSBgL7HiKWwIP7BMqa+V5w5ijbzspNvSvn+hwWrB90VyGlAtpuGofFxO1G
    w1wtYTr1/OLAJmTsgAVe+r6s3pBqdfarU7s6oyeB+P71kqUjmGh5IvxyVEEICnSa
    1UTaUC8e4lo0IxZyLq0FyLenZDm/SKwCqCjfJVSbAS8uUwA8FA/InBO3WhQc5K2o
    YSU/cLwOzPQ=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBsOHZv
    S3JldDlBSUdVckNyWFRLYU1KRWFQdmdySzA4T0NtWlNwbWJCNVJBCmVMQkh1Wk9C
    M3pkRlZFY25vT1ZUdU9NN0UrTHdrbkN2RFF2QyttY1VBKzgKLS0tIGpOZDIyNnhG
    bTNoTVVRQUhRU2dEc1VnTnhOSkJQUVptbk1tMUdCSGJndVUKmJaqEbmbsX19yhLg
    lDjkvawd8vV2ueTxYoeY2+NbYI5Uy8I13CSHzI2CiuBFegc9IGyt71LrLF1ceuPW
    pxzuq+KkyY79yI8p+G6ddhqmqdYbEzd/lSYcdf++naDjvOzOaKT+EoWGyaijboU/
    W13unxF1HFmNr5SSqBXtJkcwY9jj22l6goGqpATjTFFj0oavgQ7Ylv+ExyZu8Bea
    TUptnu07CFZOi7YUR/KNxVZwxZFIcFGPpJWsnnsfHYBpiiQT69GRPmzsEED1Ox4G
    RqPOXTsJJnsWxEzY/+ooxPkIYTiNP5lxYaqRNXvn/KskyrTgDtQHbbWeDGAvfqVm
    GQrWjL9+ffyW6pcJcnjSj7GJEn/oUKobXwbe9mOuKommGasqGh0JuLG7nOdhorib
    1zyFxy324GM=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBKVkli
  a08zUVZKcWlrb1FPVyt5aGxOZ1NjSkcwOXZ4SC9UMjc0emRTVXpnClQrVUpzcm1r
  K0w4UUZsOTE0OFhaYkI4akVuYzErTXhPeTF1RjZhWXFMMW8KLS0tIDBRTGdHYkdT
  UWF5M2p4WC84azdMU1ZkMHR6QTZJVkw3YTdkdDF3ckNKZmcKLcQSIF1jMyXg7Ht2
  ncZsB1wAB4FAR8w1TJs06sl49VooPDk9L9eamJmNAi24EmSuWMcGfJmX1GoCCZ7t
  qiBabGPL6VFXBPljQM2mXPW/pmXhxGzV8UsEUmGIahSVQaZfwjVS7V1Syjp9dMVp
  vc1Iq9Xb/c1ofoBRQphGfuOF7LaXwpdVDZHiECwR6Mk6/MMgGRF7bVW2jMmNqwqy
  gvbMOVTKB/oRzCYgAP85E+zLBd/pqAsgTf5fsD7AaJISZ4AOgvh+4TDcw3RK7reR
  LFTLk4yUTlyn47oebJSI/Tl2GfP2u4v80znmxWcfEWKaZLw9PBfcdu4UReMX/bTZ
  uNU0FRbmB1PGDAbZ5NkQTLXCSs1r+QvpWfuacXzyRGcaejxmraoL1IobH3Wtofqp
  dsxUssjZPbSyjMt4sOx6x3BVHnE7FBXenUAp5faOfKGCpo5NS+E2DpPv0L19Nuhv
  tsUsopV16AmJiYrNID3eAVv02Ax1LhV8aRnFz01fu3XD3KCRZlarOmi04XqiVvkq
  TXUdLSO/XzxqjPa4J3uevePNMBKuQlvVxPbAydU/gOW3sBoOFtwfDecPyKbxEZ6n
  EJFj/m8J1Rh6uZm49/HctRdSuCsVAgD4SpAmSfUd6N9hFK2VJgLmZ43ij0Xjb6yo
  b0cMvcHeCmciZ8hHrA05RSF/rbHUmJz5B1cikgCge1pz2MmA5Luw4qqsc38ddBXG
  HQW0F+4VolCYBL1jX+Ryoc29copZFSdgsJQSkryAdgO86K2bRQdUO6JNuw60LE98
  9FDgcdlKMadK6Dt2m1YwT3/wX5nGr82fDqCPKFVpcvtW9Nx76DxawRL8RSr7iVAA
  WacAsJ9yJHMLyUG+8/nxwucKr5iMEIRlbKBSmlnaiqDiB02IeiTlpeqU7LFgx210
  wkZ2DXBAhYY37bObR341o2q0xbvQxP5l7rwsnldNvU1/uOpxKAz/kL0W64hc4QsV
  fH6Fpa7UTDEkV03MVh3Rl+j0nNTLNimxx6Z/SpHax/28G5tPmBJ7CIUanYA4kCk9
  GmbTc93NSQKNEojb1u0iV4FUHpDoSOyWBrTU/aqWK1Y4rk9OkKHJ/FG3BmKCEP/p
  AwERJa3Xf8/2y22DVPWSSrrPc11bcrXfRcF8fbSBGMM+bCrLD/Jqy8MozPt5k/mO
  QAkNRJFGTeeJ4j/UfyxhFQ61U7z2/uJt5rvLT1nf3UDj3YvF+OEm1qXtiExrOUDh
  YNUDD/smd5j984PPjMzvE9gbcVVYm85IGAB5RPjAHOKS7wRZUY6z2N6SA4uDojJf
  f+2qevBQgZZBGgPc18tzhOiktp5xXNv4DGabOKe4PbzOckWc+JE1QbRG9uWcsrxG
  nwfJb26UfWUcDVlY6uQ7luNMA7JjfVn1ly1qLHfx8IB9Y2OLW8uhxgl8kJQ+8luO
  mc8XikM3RCebiGPyeN2MCRbBZiv1BitAaAtR05mTCm02CKNMtEaMuRnuf6AevJDD
  JW3UpyJkg0Rj3zN6IN7TclvqE6JSseD+OHmc6JPBIAZe20ZT3sJzWRsjy8km3F98
  lWLgz+Uxa/8i9LH5fDv1ALd8mCDrNVi0N9aFrS6QTA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO6aBGWYhLmd7LlPBL1YYkyMv5V3rZiJvGs1BEs+I+7lYkGAo5SvOIjo44
  stEsRsqLvL3Z1jZJyIjINYddiQhgc=
  -----END SSH SIGNATURE-----
