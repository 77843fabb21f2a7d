pbem: turn
format: 2
number: 62
time: 2027-03-04T00:00:00Z
round: 2
events:
- {event: called, seat: Zoë, right: yes, by_hypothesis: no}
- {event: played, seat: Ada, cards: [9D], right: no, waited: yes}
- {event: prophet-fell, seat: Zoë, overthrown: yes}
- {event: drew, seat: Zoë, cards: 5}
- {event: spared, seat: Ada}
- {event: sudden-death, began: yes}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 11, 李: 8, Ada: 9}
  played: 10
  sudden_death: yes
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Ada, Zoë]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  - {seat: Zoë, cards: [9H], right: no}
  - {seat: 李, cards: [QC], right: no}
  - {seat: Ada, cards: [9D], right: no}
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
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T00:00:00Z
  id: 0b4f30d05cc5f2eee0b368231a6c5adf
- seat: 李
  ask: prophet
  optional: yes
  round: 1
  id: 4f61741d36e839683962e7a49d51d4e2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T00:00:00Z
  id: 9b09fab30bd63a302c6d936fce9a59cc
rounds:
- round: 1
  leader: Ada
  turn: 61
  hash: 8ed6430d33ba7dfee3c1de0b76a013ca147f3d093b2f41cfba19cc9bdf545397
- {round: 2, leader: No, turn: 62}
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
previous: 8ed6430d33ba7dfee3c1de0b76a013ca147f3d093b2f41cfba19cc9bdf545397
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 766d08d9e38df53fb8ded041f89f90bf
  counter: 1
  seen:
    turn: 58
    hash: 4a8227696c278cc453346ba9d6e7a8d1647a70ee16820a1f7d0a37f19ccae9f2
  round: 2
  digest: 8d7a80a71ad67cce45d37b7ecdf2f39d26c852cd05faa069048c915a66226caa
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBzL3VQ
    SlpKcmFod0l0U3pSM2drWjZwRk1nandxdjBnbFMxSlFKQThId0d3CjVCOCtkTmlN
    djBiZHU2UlV0ZnN5YTVpeFptMW00cnV1d1Z4ZEV3dlU0NXMKLS0tIEJHb0Z2eW80
    eHJxMC9SZ3hCUG9KSmlsUjZvbytRMmd5N1F6K3pCZjVkelUKrqzTgouNOvj7s0CT
    JJI+Nm4tNA6urArOv4PHzevr2yg12zyFBvoSMbLl8kIcofpe1TcpqDm5tuPKB4L+
    ZfqHbvOfHmNXCNfc9VRRz+TFgUVkrl6K/dE7PtfherhICwaTQmFHK1cCgZ2ePNuT
    5HrAIJKqmZKRiTYoaqzUBIQ6iKSmWYoJJGrYcZC2l+OT3aYiWzkJvN73zXqTzgB2
    AtL8TFu659H6cSBZ6yeqzZe5sas8DMlf3f8WmRITSRwwRBqRXlncjwqKRKQ+AVy2
    mW67/R8RIQ8/l/tu9hdE+xAZqMvcJgphmwjC/5PsLM3T1ddsa+3U9buJ0yBMhUSP
    QUKCHBZMcJE8CkB2ZM8ZXoUu9FYz/fA=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDFNV9fgO8W2q6UvUFslUuvI6ztyOxl0GCW1qEXT7fHvIM6hKHODKAaq1j
    joAuIB4hm9W9QAgHfaaD0WYYzTKgg=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: adfeb902f6f1ec0530004e8c94bde9d5f6d77263716cdef9235809be2488ff00
    No: 2558527d2df2a12047ee20ee82e831c351afdf4a9380dd0bee9286d94e6edd81
    Zoë: bbb3361a302d622a3a4c38e2c6921f2d80f720c87bc0dd562bad62ac8f336526
    李: 18f6c0d59fe93853463fc3c3a9ea387e5600cff18b255d48b82a99cf534074aa
  snapshot: 5cb35e90240e6ada9b0c3d4b2bd07dbb69c23bb534c8560721929ed6a71d6276
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBoTTVq
    clRsL3lOdDdUUDFFZ2gwMitLdlE4MGY2WXNNdWswdHFML3RQdlNvClFTTG5ZWjRh
    OXJmNGJzN1lEeXZKSFkrc2dtVWpRcWVnTVZqVzNVSFhZNm8KLS0tIDBzY0YzK3l5
    Rlc0UWlpVXNCQ1IyQms0dW9NM09xYVZMQW9XZVJseDgvYUUK1LHlZ16UQOKRFq83
    PRARRFuqwLMZmIDtDVDBvQ5p1e3d3OIASpEWWZTac8nnPd1Th0D5PgTKTqyFgnY1
    VnSEEkpb/bhrW+P3rnrh+BCBxYt+MXgeo3RbevTs+4Vu0x19NXdQSXwiP9iOgfeL
    a8kTB/vG+IGWTrx/FNiDv7hFBR6Da/Ub5p8y8iW047gkb+ZXRji031wYYJ/+9w1o
    XiBWr808T18SyFQsFUpX/q8ggZhCWZOkRibW
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBZOUxk
    WGFHeWFkNmYrd3hlOW9nMEZpSnFtZUpTeFhYMWluNFIvcSsvVzBFClRpSFcrR3Nz
    bml1MVRTekphL1dvaGxwcnFvbWpSZER2Rnh4VkRMSUszNTAKLS0tIEdzeG54WTM5
    dGxPc3NpQXpMbmk1S1VoeTVKSEVzZm9Qa0pGYmlGOGplVmsKf4+g7cQg1P7z9WyN
    8bpLpWic0kCq94hyoRGLpIdewhE9CfCM7cfRJHe48t77erfWN60btM9km4sRyZkJ
    g9E3HhmHsL75fqMLRz/siO8NfDzTzTNmCfbBWSA4a8OGctIChqG7w/dEUbCeE6g8
    iVLEtt/IdBb/kWyFLb8kQEu2CUK6ykx8PpXeciqRd79BEeeEnUwA+Nlx1vfFisZU
    LsvoM6tWDQTYNZq9OGBHyf5h1CmD6o6c2FLpXvLBRqRpL8O4pP3hEB+IcEn4PVtP
    dEim7r51RnymyK29tG2PvCHBQnpFUZwu0Vg4RmAtzB7U8aWJ55klY8/g2UzarlSH
    BXygPQKgACeKl3lWy1/V4YV7dq6beUnodlww/0bAYpTSVql+uiuLuZoQbfO12Sag
    vxZaoSpg9CGuDV9AbEABfhVwmiltG81y70JFDhzoYdQxbtQL5GjUKDCu1FaVxz64
    feF4RJWuLkTYNx/UFmwC7uM1BQyOEARlQ9LHqH3Rc7AYue9PDzzWff1hAZG7sSD5
    1K7TWStIAukehYAdA4cpIH45cj0CEaOzvAzQjFpuNYmE7MZth6Hq3b8QdGvdLCnD
    Rr/VyowXUFam9Ujv/KWx3LNEK2/y7Q0FUjSvYrMnV0VNLtOWHkaNZk7k+vw/t3Wd
    S8m5Zv+93BVJvzXABAgnvFcz+7MMSVQcrtK/xOaRYPd87ZGQ9sP0yCDNh33Wx9zL
    +SmaYgtsCwZN9qk3MhIm4yuqgjKzU2RUQSFTAtJUehBlJ6CwRFdikIOIbedpOn81
    EoQ7ija2H1YY8R/gxwoHPYlaS1QeMJ3sE78Wcjw4UtWBFAdTSEYC1N5snAQx7BFg
    qB0e/QNx4hTZbl6g6Yn8vPOHENS2PZiTKHXSr6SqTJH7hrvOK0zryvPFmJRf67Y/
    UgrN6/Wl8MKZ9N+IOsvvInKP8fq6cz2Q8FXdjgKxe93uhyU2usu4UhQP7chAIIJF
    AJLwyXLIG6OpdhCtlW0BCHhgXoqT1epUezu4FOqG98qZhRHDWoS1nu3dTRvZ0/Ru
    QwSZPo/d+6/6ZcVlzQQKOhSPp1dvA/oTZebDXNzydr6PG4941CYKJHUz1KSo6mjk
    P5hgZZN31IfGwblXB9tqbuHEqTaYR+5cwYPwTTU4t4ZTNTQWnCfiWUnPzpj3Ug2+
    GR97Qb/50eZ4IZ0bR46Um+ymnke6hP4tbZn7HKaRKhMaks79B8X/6O+k24pNfNFR
    Yi89GhJd5DSJZ2BNWrazSUvsT3iRM1ZsR33R6QMfHUUf5CNYWS2Yf/VYifivRS8G
    K+lAbqj8aMX3S1IgPdWG7R4XVX9r58GebzZShDsFr9RpkfDvuL/1eha9TyjMxWLp
    ilR8i8UAMNjYBapdEAqg/AB9U3TUl0QcPV2+OC/k44bMm0yWtSpfN5CY5/c9ysHU
    Uh3r5mNfF/F3igne8GP4xk9ZNmGJS9Zu8O+XvbP05YXYucgs+s8OTwAGSxfDUoGB
    bAheTAbF2hvoAaaLhwGiz5fWCc++PauztN84B8/sUwkFIdKazw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBFSWxF
    cVpKYm9jWklURFQrZk81QmY2NXZ0cE5yZ3dkWFVUcDl6RHZPNkc0Ci9kMExoYmJC
    OEpLVkFEc1RHTWNRdkRVYkVMenljSWRPS3BIam4yL2Yxa2MKLS0tIE5PTWlJVnU0
    NTJGSG1HMGpJQTFabTB1N2FnclZ3RGkvM1FYVEQ1RWlXQ0UKPPQuzj2fXObucnMe
    IzwNQuP9e09tXs48brK2VWJlvTS7KI9HrEYAtGtDy7edJ8j5QbWKiOlldRKZgLQS
    KqWFccQbb9TImEcjOjfjBizPkivG2K2qm5LP/rWmOaWkYlNNSUAdTUdEOPsQDOIe
    EtKjgJNcp/w3WgoTcepkXSpgXzkP5SVdrtWU6ax4YWZ69/EB0qja3NVo+XwHEwVj
    2XE3OJV9a96bCHF7ecx4S1jNF26KT6JDsDnkDJ/YV6VohtIrUEiL
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBTT3FE
    ZE5MQzJZeXBIeXJhKzF3Tm5MRTFlSFFvejdEaU1hdW82MjFJQndnCmxoWjVubHJy
    VTB1Um9CUG40eFgrUFUzVEFUVkxUemlVRFZYUlJwZzhVMzQKLS0tIFNuRDFsNWZO
    ZU5aWTN0SWdvay9mQ3NwQndSV2poV1pmMEtvOFUwc1huSncKj/30z0KEz+jJJHol
    XfF0yh94TvenUFHNTQhpaXe9/K/QSplsAfQTXDD/CWZXMuTjGwpVnFeK0shTlN4+
    NFYhM0KIor/YrhQsehFtermO2goC2WIZIjQCgn6WrhwWW6ODHpv6lVJTAlvq163s
    5FcJJagooufx/McDBGdig+GaixwrKOvfLuGkJZXCzswDbFBdWP9k5HH2XYbl0227
    Tqj78a+0ExwBe4ry0giuZJDnv5kt
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBzK2pN
  WEFvT2tRdSswR0FHVmZpTEUzcFduYm9uUXl6aXFBU1JpSXZzdzFzCnc2Tm9ZeHB2
  d0lFUlh2UitFV3dIZGxvYTJFL2lqdGdmakx4NGRyYUlxQjQKLS0tIFlwM1ZmRG5G
  UEpmU3JkaXhYdEpBQzJZTHhKYnZFazY0bDNEZS9PWVdZOXMKEjg2BCtHMroOdyuF
  BRPW8Evd2rO1QaEUWRlfZVVAn8l/Qi6Ab8oX0HhQPUKbGDohYCC6yY++YrCRqw6n
  62uYpKe3V4wwE3wTNhnCHfRv9mWvyWhF9G0wxRaZPnsqMC0KV3TSPgXwY0GPXqWJ
  harsKtOU/n5ZGefyQf27TYoRO/pqbawuSHJyfYu7jaIEldDU4d1dfAKflvqTCN26
  g6ZVsoKBElU4NoknZF10mtquYv/Jfmk7XAWWU+lYcRN4DVtyc8uskfpuVYRwz7qk
  yU7BlQgzS9R9n1tkiVH0S2z/Bv7iCmtLVi4sIKPq0m2ZzRDFmZ5RKLWmRCCeHtuP
  xjX2ymTCmAPJq0iQdBT6AzCIC/mkteYphGHwmQmja6VeuiHka+nKl8siaPTpCfPq
  TfSC6pUcJ35yUNG0CjU/wf4Dm3pJjgjLPFAzimo2vjCmfgyPbde3Bz6tKp7WiLIb
  YKHJ2Kg8RbMFTxFl8bcUJy11ncDKfQH7TsxwAkdEE5MvbQjXm3AN5u/ZCbL2IZWb
  y4dG9/Ue+Apx+yBWOII9uUQR2E9UKbML++M3pGY9Dac5BBU8hbTVIJ/7Ft/MzpNf
  YR5b5OXxY31ZP/116yujQaIvtCY+wgTYrIFp4DATzjyooZEQyzEiHVw6ylEaDyd0
  R59+h3/qFkx/BXcO0/0JgfCNApp7lNDk3q6YNzT9H/sKGBhofvGWyOJFsiPVkWMa
  r1cjj+YLRAtGp+Qdr5RGKXjjZAGnDbkOm1Cop9wg7Xhzfttw/LTtTpsaxkRAtBaq
  GjwTMbBhsCou2zslLGWb/dN0wrJl3kKkA0x0IO0ZKWU7ZKWHyRqpEpjvJcB83DTw
  CEY3BGIuSMAobpjEgfJkhxJf1g27FgX1QY3Qe8tCV9lGLBWh0wX2JDqqk/7zdrto
  V76PJE3XIxNr37LY0KjuyjBnQlzesLwKSpL+rnM6TZqMD+QFe54TRL0b2HNYvGs8
  P89KZmkm8g6+ecXfJDjhaV7w0R/0kevELYzeX/Jt33ZIxCAWSLAyIgZggqk7upuV
  QwjwBBiqqWp95r6dqqGURnD2M6AflIrlQPwCR4xsCfG5Yyx2geEgcQ5HHOKPRDoB
  48De98mqB0W3F3h0/hmUGVbb5/VwXy6/27MvNVJYGwLzm6Uc2pnsVbSpWseHkitW
  XMHjXA5DYfaxYGt2WYvJMFOG7U6dBFI+7WBFWVTaQjiF+0w5d4VBiEdrXuwlE2g2
  g5/RmLhdmPKZvpE39l7AzluGeApaArsdpc1/3hL75xJLqSiXcw5SXiiprrXVC5hp
  fh8MXOGPt1VmqbcYgo5XF0TXr0CFd0pF2EtotvCKwbfRcZKOzvwtVE/+O5kfRC2y
  q0L9Yki8yr1qTRcj2O20ikn3SZye+B8GYcevKlFd82tPo6pxm+KXrvy+32MNxRvW
  J0faaeIOASKhIzAJjR//lI3bmU9yzf0zjQw2PeJmmn9OoJL07d9FDwRDC9OtO+Rf
  Az5BRkvgUKNJ+qZ4Dw59AGDYg2A9eAxHVqhGIl3DPwShxpyTqMQ+rlKS5xgdE3AK
  29nfE0QKqxxO3Zg07ycwrBZva8AOi5frutj3cAB16szyxDCX25PPM2EWT/VDo066
  7a6roQppGBw23GEjYWRDIBGwmEM0tePINqoVbFEilAYiWLE0zZAhvfCnoYhab5H9
  4cr7YT8KXT+rvuCPww3204dz1U4ndUoet/FS80kX0MzMpTT5H+DHFNXaq2LKX0i/
  PPfqGmhI7GkOp2IsaPvssj+kEZIMB1ZWFioh6ubUtI6YpEciWcTw2Fnkebz4mIDY
  LtyfynPMAPw8gSVpFwAiOKSp9SH1aGA8mxKv8S+1KZ+nT9wMA44ZaXyo39uu2XAj
  Kqw6i9cqbbXcf+59zrOiWAJmJu0Kg97Irv5JxI7ex5/MOwbTIHw6xoj6STMvVa9T
  BUx/fTclMDYXlafx+KBiqilKeFh7Q+E6JUiR+3kEOkwVgME5ygNvVHProwGZzfM4
  lr0M45abauYJqQeY3u/YQGU3e1sCZqo7PELL01QzohO99BaxkW0vEiKaRwUCloMH
  h+SBL1N25unfZKI2OBB9SwISqjptQR8MkAUqL9ANm29uNEB644NkSstL1/QTyeJw
  SAJJml3Pm2+5Q2uSplvEo1vwIGwL6HWu0ZsvEHTvYaSEb9kz5QkLCZd5cajBFkrM
  qlu2//ifffKJpNg2EUx1Th6NTXmNPD8ZUlrzdcUxB61UsXubxilKD/F1kgP6FmPU
  YwLrYDZrGHSyRo8JrHllkKbNRGeiaKStaDcibYZuSIm3iTidW1i6FV3TgvWtSx1+
  p5UVpJ5ze+j0dwjK8s99YJ9aAZo2cAYePOwNZnHkg6BTp02PIEKGoaaeAHK36R0A
  k+jM3QEb4MeZ/ex6h1C9pCPfLkV8Xo0B/K4QvVonZA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBSM2N4
    YmdiV1JpQi9UQitqOWlFakdsY3YxSEljSkNMQThWNy8zeWZ5eGg0CkRZdWZ5c2sy
    SGZKZHNnVXFabysxZFdlY0JLRk9wcHc3TkZxRnZ4ZHhucTQKLS0tIGVDVWliMDQr
    ZCs2eHlmb0kwaXlWdGxYVVljKzFjUEpyWnpCb1JKRlNuWm8KRZ8oBVsOcnYl6dEg
    uTBzx9PX+Z6sEHXN+1ugdum8J9jmNg9ZQvoyPeMiimtARdSpJ49E51RtfpQCXV0r
    wD3NgeZjdy2nLJM1eKXgBTTx6t6wq6M8mWq/jwrAFLW/iGHAuay+adOIaqT9C7XK
    IyuN4asbtZKL6wNB7+DCBDH1tFsseTHRdjW1aW82L2NbVKh7TEqDAR+4f7m9X0LP
    /d6Z2KRGxN5xo35q/AVQFR0sG2JIlST+HtcGtT6OVHA1heH6pDFQOE1JwDVp+0mz
    1npRh1de4dC2rCiow2xzbARClX+1Pg3fmMFkblwbk5BWqyqU1zJg/+tpvLq2eJE4
    PqX+hyETtw0SxNgpPkxiUqABAZzNT6PgSGZs42D2y5/KszxfsBrv3MhEOX58VUJU
    SzZIateWOET1/qjhdtz/yDbyN2XZhsM0v7yqx2LhQFxVOvJ2FLhTGvJKCSV9q/Ax
    TOHbjB13GOorOVfXOa/MPHoi8TqaYmeo/wAfQS+1jkdFmkilvqgsO1WOmz9q9a5y
    Ewvux3qVgUVxTFyNErfeFsRGYWdOYCdTiLplL3gFeul/vMkeX1MgYzlqc+dqEsNo
    lc4GHGfCVxyuLhyxLH6m4z/etY4wYD5UQPzXnVlvPgynrWPkF2gQso4h8LQmf+E2
    Roimd138dh76VTLmZdSLUY9ndgKGgN0iutJHU1BzuZ2pd6thEzK5v7N1cKfRNrRZ
    r14bZqyP4Bh/ymn9ah7mk2zubShv4qHaIefcZ4g3ud2zfmYcxFbszjeDz9T08U1B
    pXwsjfxU+1NDN12HgMtHl7ePCnqYA9Sh10oKFcP7tC83UMj5bcdvWfhqHj7jjZln
    1ctv2EiacwWbqojdkwjNw1H48T2rQdGNobDHrnjbTxwAGPVlGonqMK8NrN9ZX00b
    D5bWPSTagIC+KGewztGVvP6zX5ciP8Px2iCJZXIO/sfC7oCK8TCwYD0mR3AfZ8y7
    g43OQ7E4mBz8oGr8UJ4+b6xyzL5DL1oP/jC7FEEtTvMBX9wNzPBFm56zDRvZlKy8
    eYkhWG5Pd082UUlfkn9mXRKChx8Gh8aY8CyYPDEL7+Mcw9azQt8pST+YGkr/e2DJ
    qH7OPcB9f+3sqJBLT0F89m4lu8z/Fg0kDfxu5ssbWmEK/7IgfaiMgjU0FSRllLnO
    vQ9YhTqqLuxr7/6vxMN7XVvVX2FmfTpnU/Ryf894kghNkR1Vhr33NDNHLPrg1JsC
    IQUEC1BMOK/FLnG6sYhxcHbINCeQaBaCiFFJi94XLxSsGuIr5RDZTkPT6RBNN8hy
    AnAKnZ82Ob8gMuCTnq9o6+n2l4O0Tb/0zf9B1OHu/FEuN1vgAJdYOwiMDvLVwnEy
    izcUIvghI8KmnJBlRgl0uDxX9zAu6pGshxH1gZTf9i1e+HJTh+jYoSnZ9apjYPIN
    26tA/0Su4BAGiVg9n/w5jMoKVIp2aXsmCQDwOwU2Vr86NZZawmjGZqJ+wjPwPqDy
    MzRd+sstFyNQaWlMeWB7dHMcVs1xNocTES+53Tk3NF5eWVzJfRhr7d0T0H4KfSgH
    00nWNZ+rZPoj/i8iq/WlMfU5vMc1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNXzdTYQMCzp/gGUaNv3uloyljkSPlHNGGzTcwswn3Rcv0ozxneuTvfsC0
  NRLlxFcy0heA/V8oas3O1ia8Jtnwk=
  -----END SSH SIGNATURE-----
