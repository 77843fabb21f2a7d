pbem: turn
format: 2
number: 13
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: contributed, seat: 李, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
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
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: aa0b49be2a3cee31d6478dcb3339072e0fa814d55b8c30e2f43b3bba4147db09
- {round: 2, leader: No, turn: 13}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 3d720567244dd094e1f2ae505f25a91235fa292f472b4029c0c8b9a6505998ac
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: a890191427395d0d6c2521e1a9d59a53
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 2
  digest: 1bfaff2e01707a7b26223d29b66b30e79f8ce04caf5cbb8a39ac38d25f12d221
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBwVFY4
    UExRejUzV0taTitLb2RLNGEwSTdoQXhMdUpRcWhUQncySGdhMGhrCldGUDBybnJx
    ZGdsUVZnU25vYWZneEM2emdLaGV4TjQ3bXZTaG5oZzdGakkKLS0tIDU5TXZhT1Rq
    WmtCYUlWTHRtZnpyWmNiUVB5ZGV4bndEQkpjQWx5U2Vwb1UKVCB3x1nNLSEtOwpP
    7VMKsmNBttU9EgwJ8NfJUUNuju2oEa09cC3RrxiLV31/XNcbMLYpp8c/mnbY3k1C
    26/xsx6V5gT7kGE8YLBLDYFHiOJDsJjujmH34rTPyj8ju845grrU25IbyKRg4gQ8
    VtNPdvLGxuuX2tRawgxw/w2FpAz+ZyuGkufwBg0X6o/AUh+rr3WIZnOKsBCJvkVk
    8dHL/IaEhcaE9axvwJWZjBnnNQ2PjLKzri2vr1mR9XaVF5zuMT5Unj1pUpSNzPHc
    WKPlbmttTNmoYisTZiiBFK7Z93B5tLx+XaSB
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQF9OEih0mXXyUBzqrKcBfsPdA8jZbKqj9Gs2qPy4Jw0H8Ak6zYJl8w5dFS
    vG+25PGbwLQpOABe/Y91hK27o0CAc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: b7704266674b6a91b86afde8a557e966d71efa2da46f1bc555b040c0a8b32938
    No: 4cbad68c2f2dfbd9376d38e73558d15f8299a607c30970e5238e9f9069e90beb
    Zoë: e6a32d8f4e187f31aeedc48305a2b5e5aab0fc6d3b9c3aa7413e8d7831890c96
    李: 70b9f16759b0b2ad54c2f753c4430bb333b5b5b7053b56306e6ecc63b0f4c1ee
  snapshot: f0bfcb3b48d887c9eee561ceb1713cd413b9624924b84e23ecbe4828e847c102
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBhVjNj
    MW9ha2hqWVphTDdCRDFKcGliblFtRm9HNnc0WXJ6UHNsbmJweEZnCkJxK3JvRFBX
    alBSUkVPbjJpb0VXQjFuNlJaVEZqczFUZGpWeUE4dGN4aFEKLS0tIDdPU0pFdWhq
    MGpIYVZkWnF4Tk40eS9HV3l6U2Y3THViWXQ2a2RvdGxJblEKK7YuBFIAwKEEVKVI
    R4Zye79e76q4mr/Rg4HeOCznPmiKyiWfEo6+xKVeJiMqWsz4Nav0dyo+c+efu8Zs
    JI2lrGZx04fbRk0At3naGXl+tp5w38lQ00okEQsGyVYkhJfXbJ2HukcN0bvIuHF7
    jH1B0QKqov7jgp3ffpR4ni/tYfvkIx3GfZQs5bBEtxwdi3pFvFRHUeFjHrx4VzoA
    jLAQwxjtlky6G4BdgM7eUS8dmiWwd6ltfbWRtdxb3NAzdDQeBp+ud/pSsjogiuz8
    wUbikqjWf4n3fyFglmtNbKZOCYi/Bm+b9zJ3tWF8rIvf9KVI9rU02PvK9cH0arg4
    sooMZp8TX96wU1YeAsG2lI5aEfyxm9KHHUI0dkOkI6OX8yjIPWOBPHpRteDBD3Wq
    rWQc+ZKvBh8JG0ZvBvGn4c7cQSoW7KbIeYRpwAilewrdcSlIvFNRjmcJioj3UdoQ
    gglneYX7CQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBJa2Z5
    cGNLWWdyZENlME9nci9aTlJCeTRRRWljZnd4MUJaeFhmVXNlK3hVCktTbFJPQmxQ
    TWUvc2ExTEcrdXQzZlVJd2pDSjVmZjNsSUlLV3hseGJvTFEKLS0tIFVZK0xDKzFp
    aHJnVERYWVMvVitOTC90Vm5COUJKNW1OZW1UUHQzMTdLTTgK+IcV7AlTW0Twb31c
    ZLOtcGs56/MLaTcLVYmU6JqSLBGr2EfGLMjZWkw9Ixy2xWY+w2WmV0zaIhql0CAb
    oTddZUMlGUZgSmg3sdPxBxnY4NJh9GaLsUbx8CBg1jY0LNqsr4U+fbn3XBf+A+Jt
    YAVKZ2tYMKm6NrFqK59qnOFH+CeUg7zPU6kfZ7hwLkdWF9RJ303SofD6mQNVpXrT
    2nziSaqyssPQ1MTlogywvaI9L3Q74E4WEsfwTjqRAVluHj1okFR1nmn/XQt3XbJ8
    ImqW7zl6iuPMDTXiDI+1Gdux8DmkB7RvhPqvbTz/8IAGsndMmjM4edKOPvcD2u7/
    3JdJ5MWGU2TwjGglhYDJuUWGNlxQJYVrLjG55Xqbo7IRJqlGH/xZvBG/XnQ9zSpn
    VE3Ig6cf1OqhddXhh0G/BTkgYFBAD3bduKUs1htQNmzxbNcdURfvpE5wD39pzuKR
    ceo1/8AaRw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB5Qncx
    Z292ZEZ5c3ZFbFlPMHo3VlpwL0tNbkQyOUFSQVBSZ0hFZGNMNUVzCk5BS0JycGJm
    SW9qK0Z4RkhvckoyVmR0S2RyTkNCdEZyU2VLZU5ZY3hQSjQKLS0tIDVLZTlDMUFn
    UlJHeXNPbXhCeitMYWJRa1ptTzFralVDNlVQUW5Yc1Y0eDgKUU63F0iheMsjt7CC
    wMgDj9iNtneINFqvA0KDyJ2vDlrLghw7CwSNnkJyqRR1bfGnOH7MlVj2dYhbZvsf
    7jPX5naLobvf2facUUxY1/znCXSB8pUFLFA50s7IQv1nxF4XEncf73ZQ2FdxT/g6
    xN1JkqyBsEAGxHiVPA6dlFHwyzqPDxL5EghJSmy6QVuVXkYRr/KLSOAXGCjAJI2K
    4jG70PX69WQMLm8NuFD9z+hefYeqRIuWrlnWcBcMiVxlxUmyb/xTzqYCgc9ksgos
    tatG0+YAvnzXm7fROspl+z5aa3XMpKRIAP9L+KUMRMXL83QHT8qPNKU/v/ashxN7
    0/Ofj4yGxky8E9Y5ntcHCZQNt6IvM0B/Ez+rlc27l2vGNfy9Z9PBLvl+XTys5ycN
    oO+UFZ55G00AEE6lUqubKv1ZrhygDV16I6i0jSo5PSG/DhXHgyHxZGBHCGkDHVcB
    3LlPbC8xiA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBPT0h3
    ZWU1cm1Fanh4ZC94MXE0aDBlYnBvSi9DMGVPZWk4VHF0ajhkK2owCjJBQStBeVlj
    QjBZRWpOTmRIdCs5K0hObTZVZ2NDY1RyQnNnWGhPVXJvMGMKLS0tIEVEQWlYRTZV
    ajZFckg3eXltZDJrZTY4OXVFM285Nk1ZcDNEdmZvVGh6bkkKepxl2Hf3HlREuNJY
    sp7WQI2r1Rs9ni5lNzquZWrqw2eueIKLT02SlURuMam3lNnTeYxaapodO8M425W1
    Nj3Pn/Fq9wVegKVvsfk+rGSz9uXupIcQDSn2Yr+aXYcEeJAv61jmqtruDC4JMeub
    5V064t4PzQpTDqyY4tRJG2VPGGAe/0Z1ORb+SeDGp6DLWdBK6s/lB3m/kon+KejE
    N8sqMauaQUFq/nv6wPzkDexOxTnFa5UcFq3J9M61UZ5g+0URTqBnMHx0kZjGoI/O
    u/6tE6BilPGYoxmxGcH2THhFx6tiCG9yDz9Xi4ZzK7cgBo5E/CI23Z/qOfzFti83
    Wh9TBZ1peCrqy6HJcTx13jZSn06riiM/N3unp6itz7y6KX2bt08fqjt3i9wm+qyM
    u+zsihG8ZHa0jBdClpvjVpNbbYNc4xeXO7oEas9Z+PqZhxeykac46x6BXsml321u
    ABssi+TRcw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyAwQ2o1
  cXlSRi9NaFUyYnZPZUZzcFlIT2F0dGxQaFlGZTU1SHBFMy80dkFRClppcklkV1hV
  THo5Ly82RGJ4K2dsZmtQZTJGdXpnUGtGTDhDUUZ0MU1wMkEKLS0tIHpOemxwbzNK
  SStNajNvV0w2T2dqdjB4NWFWSzNmMlVqd0o2SjB2VURGWE0KCxKgdm7RthV59BDS
  c/vZRfnXgkAbBO182rAVb2ph4AwQqmKWfgtM/DUcR6FBwqXLRn4+M/3aT9ueUWAX
  TYL9T3EaRcE4h4WJ+wBTe5zf8iu/1xctGPfYNPTkrsTim6QRfYBlr6QZKJyRyNwd
  /N4oLhsfNju4g/3T32F/MNyWhatFHzO9luJxPX+EYsXObqRNDt/ohNXN+nMN528y
  1MrgmJuOQEQ9pamtJtMZBV+ndcKLTcN/DtwhczBct39xwySG8f8OZAsnO2bLWXCH
  o/FgSmDMP2tD49MdqIjXclHZXqCiopGtZIip9WMQFfcGzZrVqlRmsMmw7V53qBLR
  3EL99CKi0Ijr3XUDVg8oPs64gtEJF/85KcYTz/a8/qcMt3vkXhcG0Ppkp15eHCEO
  0+QYIdgEFLxyfMKKYoOE2wUm/2F8tl7tHLOCJZHkH01IZe91hu6l13mgDpV1JC4A
  tyYBVEahwYOOFN7JNVPLV/ER2yNf4Gf8K/vwTY0X/K9DU1DXBpGCGfKVy91tzRb7
  749BkuaP/jgPWMnPvSIoY6pKdj2Bo6PW25aUMpJimCCvABiGwn5O9g3Vv3DU/8T7
  inuEWt0UWql2nRvubVxj9lGEugNEukn+85afHXhW4FNk6UN8njOVWzpvR9Q/mwqD
  KRsNfRfMhBWV2Lahnibs6t0QzKNhRq6nTNhckgfZg/2CvGdoCoNl99EVqan7pxWX
  /WG3JCSPM+KC1r9GT6lSVAfJc0jAU7dfAMbYKdM2aikiqKVwkHzSD6WDzfUHxdTN
  aPJKJhNAjAZAw4XDGhGuHDtLfjOsGn6YlS0fxMg+dtINoUTpR+a2Xa2TgpJaXTRe
  /ic9csBn2eBi1p1iFv4KTh4d5GLh5kYhYhr2JP2N+TkOsit8WaT4niHvYyIUyBD5
  CAXLealfzcB5sYRTdzn4PNf5+AX9eZx1bMoh3IQky8IQVsOi/urBKpzC7y0a6+jE
  Y/xP0eaF5AYsJpESNicq/mkYAGhIGC0zuVRwF00Gmj3XUlSyf/IqegjRmtioKYcA
  wo/EMIrvwNm+Cyzny71kXSXgBCVMWWygyj8rbKrphCS4YA8hKu0ih0Muc4VfXGG8
  YfbiPaT6smBrYH1aL3SxzDUNriq6baTeggrU2zTQveS1hX/9TG3fuztNdfGfiyd2
  5IoWkB+NQ/FsPqWwxzDoes47rCPsH6ijiTVT4yzO/wERPb37TFkn1wx5fNQXOoL8
  hzzW5A14//rX4wrD0t/V/ApdmDhNuWFlpNyS162KLYNPkB6D3eni6U+vxoUgQB53
  TbJD1rI4pixtOvxjKMFaLm6H29SySeB3JSdgvRp00O53dTHiGCQbBxksjcHG4n31
  GQP/j4XZmLEN1KJGue913L2ptndRBnXixrb4qrRVE2/vIQun/lhAJspSjw3xh8xH
  q0I4VMsHlbGRHogVVPXELWOjjm84IjnbOoUvrX7aLPK1f8TMSvqyyMEpcgZxiubB
  VPsCFJC8NTlnJ6FkNeV8FYUfpknKsH9qKTyxCOCM1RjX8FrqcGsd+QOpiq0Q0D0d
  KGqMAL5nghUy8QndgkQVvubvfIP6TUBLULcckoLvdfBRNPbNeXzs1PWfKJQmu/7q
  CloY/S69XajeyH21t6zhtJ1rj5RVCkgoebQnWidMdMxdU1ntPhjHC88s7822nh4p
  6uEHMDUzwGuINdayHdI3qsId4UNVAOIit7PuHnG+r22hRW2qjStrRw0VNr3G35VL
  k0FAAr9pzcWy93lfPjIriED/DT2vh4FbFYmOZiA=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHZxjY/s6ctQiaJsNKDoHlbNUCGPACOUVydjljuosIlyFAOc1jZCpXKsb8
  3mJXVE25GivS/uafXBtmJcfaCL6AQ=
  -----END SSH SIGNATURE-----
