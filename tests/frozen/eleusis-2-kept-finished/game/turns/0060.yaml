pbem: turn
format: 2
number: 60
time: 2027-03-04T00:00:00Z
round: 2
events:
- {event: hypothesised, seat: Zoë, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Zoë
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 8, Ada: 9}
  played: 9
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [9D], no_play: no, turn: 57, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 71
  decks: 2
  prophets: [Ada, Zoë]
  prophet_began: 8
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
  kept: {turn: 8, status: entrusted}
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-05T19:00:00Z
  id: d172ff3e685b67fd119c3df3373de61c
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 123e3120fbaf9ed7998822b8e4c7cae2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: call
  optional: no
  round: 2
  due: 2027-03-05T19:00:00Z
  id: 766d08d9e38df53fb8ded041f89f90bf
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 7b96dcedb50f0f01973db927fece570a
rounds:
- round: 1
  leader: Ada
  turn: 59
  hash: 03bd5a5d412e277358ff1e84617e3f3d7a892bf9dfab55f9ee490637015a93eb
- {round: 2, leader: No, turn: 60}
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
previous: 03bd5a5d412e277358ff1e84617e3f3d7a892bf9dfab55f9ee490637015a93eb
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 05d313fec40e156310223a4eff741768
  counter: 1
  seen:
    turn: 58
    hash: 4a8227696c278cc453346ba9d6e7a8d1647a70ee16820a1f7d0a37f19ccae9f2
  round: 2
  digest: 5e455d5c9994f1f096a45561ae1243b76701a5dbc3244a56b24fb3190a95e15c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBmS211
    a1p3ek9HN0s4Q3EyVi96ckVMYVQrcTljbEVrY2ZJRnFHS3FtYUZJCldueXhwT2NZ
    SFBzd09pa1IyaHdlYWR2WGhyeXJiWUNPMEd6T2gwV2dERFUKLS0tIGd3c25HNmVq
    LzdiVko1NGVFMVlTOUt1VW0zWHdBUDlTRG1WN0YxMk4xMEUKyNXRsx35GZw8OvlY
    yNBPHUcBfu2qEIbZRu/0LEA9HTPMk3yT+9YnEplxq+FzkNiPp+GAuaguAb1VBsDw
    E7Gmi8uNFiqREGYASq05t7KOWa1evYt4iXSB2uc4x8C3W1KUqy44G/tvPGIn9pXQ
    /SrH3ePoYFNh+X8TbC0/xO0lD5Lly/SXuv4tsxipIDZjdIXzsMgTIFUfyZxmCnub
    Dj8nwwoX6xWs4R91KwhotmKwJDu+hO3XSSVYlSum5u8RXAznEhWcYYgjVSr85rPL
    Xz4W1Q0dDNHTkivUpeUW5WSkZXbTeSdWY8N/0wMYWEQT+2R4gsIDxht6zX7RGike
    syThZtuYlZ69ewZhqstwFPCF/alj/IkozCqN6TmTWN/RB/DesLs9tpurWV7C0/j8
    GvzADYNUwZnOuFrcmTWdepCznGox7ZsdUuupyNj6hxdZpc3FmmMj2qEzLD9SlYgp
    fXJBOXbATkhAO61BIR1E7uJsgXt0npwGyoKxoE3KuxlhRKo1r84tpIq+FlbTkQwr
    Jq7Zqkgil11d7gDyYBn9DV3dHTo7aWMZIHRcFS08wln/4+VZXBUVzACcAx2RfEIp
    aeRtZYG9BwljSrctkxXAInoyVruynYnxxyA6t8+YU4439o89A7ub5ND/dKbNGMO6
    WH8giaSB16UmjtKDJqA7DOtDvBgcaHSq1E4CJ2Y0R/UB6Fu06gsMz03n5SD7fX1N
    0MeQ0zN9QMuDeoVuElXrKDDGuNKNF+3b5cdhPZaJBBJa9121VW/+ErPHJdOPXH1O
    3fm52UZgkkWYT5JORUnozgI9fBeLf58ZtqUoXiCaHOPXTM5hJvxPlzX/zrzPAJ9O
    8fxKjJrt4T/CCtPeeAGiAtSxMS9avAAtmfhmL+XDWEBoFt+/kWHWMHVf6lwSU2Rq
    ekJEFaEm43m0R33EaZeIJHgWjoVRY05y2UnmJ65hgQHP5KVKSsf3lfbIjNWrg27C
    8+iY2y31WFdrWHWqA6PeqefuSGVXLdV9Kp78/UT9+b2s+UYh/yTPVfY1ZTFypV+2
    0UksKcBgf56Y++X7I9xKzvsSblUbQAOUM4WKLl42bBSiilkWeIhLk986mrZ9xQhr
    muKdwcOzRSQ6aTwSuiZ6IJRySuXBwGCIIDsdVkv9IlybvLEqLNFNoA/iJEGtPn1p
    q2w5vqKU22Rf3h179V5UVrSsTXApB+cSEYvuBqDXQtDMCRsMzGJa8zY3spMb4omN
    GFgLKxcyyA8x8Im9DSoyTx+jjV6JOcShyOyn4q/YNyb6VH/w4MM7iPjZR0sPztoJ
    ZH8qOFJ7ZNpCL4atgthExYB7nVo9wLUgdoj/iL1oBk7n2chc8e9I8RpTa2Pv/DGg
    yNEBFEuUZW01J44sxxt0g2XeZ8VOKxeLPV5/2nfkA7KewKYeAB4ffLMKf5RvbYgm
    kGJcRetDMBJu0p6219Uc9kYo4NSP7NwGkYHbUFiIWm+qG5NgEEwUDgWjuZyczrA2
    G5zI3aJcs/iu19O2Ndw60TnkH1Zoo4hG1its5AnaJZ0ox7usSdtZSQRnjWdXPAs0
    mkYs4EcJR4iVXQQZR34X8OVguu9agvTDErgqj0DOxqOfneyX5eqDfady2ONVB+pH
    TX5GXi+6iOjytHktutJmghpUuGcOfEBkBz3a9I7CzPJ93FNmarziHaVwrNQCV3GK
    lMNfU+TwCLd04CLn8sZe+ihaARZSl8HmhfDpVkR0OtGfO+eqsDDa9L8ye0AJRzh/
    /E30CI8p5VSFOqzZ25rPZBiyzMRvXvdYChB+BsK1sfgFrMldJgAseVOJuvdV+hRV
    jXOo/EFBilPefOqN0df5eq5GxZC8+ohabaGcttTGqvyrMiResPBlB8fcKa0N+EV1
    10TEQR7ZqDx2rr82S1WASiqlOZ+rDS7kvr5q585MJZbT0PpcYa41SkNnV+54drog
    G4OhuLJYRw4YX7NixxWik/A1gMoqn3vVDlyYPb7Kr7AeIy6HxfX+wKTnn1BzguKW
    pkLYBz8t1MTyK7rp4pAlA46eQKoDrOA6ustgfkqQ5BO21/AdNZLdV3zu/EcptDbl
    bTD3O2ddIb1FSY2nj8zHIb2BvQrxAl267QXi7zLZ54PqFzegl8rqZuqRzfj2bizi
    8kAcL22Iwjh1LYtZWyNYSxiHcem/sr24e+XBx1GFytqBDwocRhNj388FnUNowmYD
    0NmP/8BnaaeHzNVu2TEkuL7AK+8XcMUpD/Op1lN/a8fqu59Zfuus4WhNyBS6QhVF
    GMm51mGLWVXZaSIL2Iej6PpOeRk3Kyt9fmkIDmLjnvKDweNSf6+vg25EywBZdAjy
    smp+d4Cmv9V+0N2GqGzpo4HwHo0n0rS0cShGJwUmnE2gtK2dx0inavvbpvDHyr3m
    hADrl+BC39+0SR+KWoZTjhzXbIPr3cgc49EJ3+kwCUdXzx+dhiyT/02W5dA/7h+K
    oi+k9mkioHZyr2m3yrKSFtjBywJLZl7XDm/ViZKIiBbDabgdiR6jKrCP3neKw0D0
    Umi7fR8VfP/DJfw2ZlFAmu8H6xiAt5XrlWT5yWJicUzW5kZWjLpr8nj6dlyzSylL
    hfiwrgvRgmOCMERnMwiT1COaYmTHA5AM2IMO+F3bzZUmkILH6wClgzsLY1WAZ3oB
    3P7rU0xAw19O7iPUY0432s7omg3GqAZ3Um8Xo5E7cnrFu6zjx8oPvy0ewiP/fxso
    fWuUZDxdZ9Gv/zzftuDF5LLXyCaPkIFfMw7CN0mD7Q6xn6C+fbVmdBYlnpYYDKik
    fQVchI5R3847wZDsU9kaCzQkNcTKAKCJQOKuuYl84acXo+YUy0/Wy3wk2iiiZGkJ
    AALgVh8PZrqDY39jq1l0pssm6cFpJCv3yTnf4S+RHKhe0Qt9CKXk4j6pnHtB8+So
    osQzVPKQ6NDI8diwnguyu7aMCKPczrOrOzkSaqIo/pCuGsCCVpJdlCWV/shqO7sU
    TkAf7KX+008e4Yy6WOtH7/m/5y99qj9Ss59bw2DBRSrVIUurpmdwuwPzZG6tCtHS
    ElA95f9jLnWfIwTDMM7kXegDVpQrkKOJP7psKWkn7gl9l1LvEBx7F4xPcJ4mNYs1
    QOYEZq7DN3xQ7st0ZzIp
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOnnEiMjZ6mIchB8NwY3ivlkVHsQs0b46wtShiq0IfyJ2xTOr8vYH6vBCU
    oByW7NFzBpirY5r7YLPxTCU7jR1go=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: ee1f22ef58f98058531371f10b5972b3830cee87ca60c2e8772cff34b83d1bc3
    No: bbf4afb8eea1d058ba7f0b659312f6162de63bd859e2bb28e34eb8b5525b611d
    Zoë: fda8010177bbd58c6f09a3789c8688ffa7dcbef85dc15a3bf26013d6f9e86b43
    李: 1ea308630f48b8dc2473c6c084515d31e79ab4e9fde312325f210a6a21834426
  snapshot: 1957c60b93047ebd89bd3b271b288c9fabe6f139b4eaba2480b81429d89bdf44
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyAzOVVG
    d1IrUTZMazRidW9SS2N2UXNHK2QvTHNZaEZlSTNGVCs4b2lhY0E0CnRjVVk5aWMv
    WkJGbTFsQnpQVlNXcUl3N21wZU1NVjNWRHk5WFU1T2R2dHcKLS0tIEp1eUpMTEtz
    QkFtelpWUVQySitJK2NoNHRzMFZxczBBaXNORCtuLzFrVTgK/tvoklIscx88vvRu
    jQTzDc5+i2xaHu2J5Ypua0j8KbqsAzlkGCuNjT0TQBw756oPTDPUteLASpfTuucf
    6S7aKouz+79PD8r/YsKl/bIb1ktdPzVM1K5UtQX5UoJByzm93TyQZAVsCHBPNUjn
    cT4HdgDQN/SFBsp+GUC1JCOasGOvZrGpLKUofwcnFyDHUVzn+3l3WGzs16yhzasZ
    zbEVMjUp5gJK17wxUHi3F4uqnmDbrRo8OcDg
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBYUGJZ
    Qk9Ib1ZCTmVJejEwK2I3aWVvaFFScDNoMjZRWnhZMkVZajZxL2pBCkF1WlR3cEtI
    c3RmaXdKQ0pBT28zZ210MjdtT21OS2NldUk0cm5IT24wdlkKLS0tIFJUc2p5dGJW
    eFFNbTZaTUh5dU5ucittRWFTb0xUVWxCMnNheWtVMzVWRnMK0qoOM7c4Ek1V18Rz
    zZDvBZpIChvj/4gUyJwFZ0bbEEZgVU78GM1eSGLjt908THk6++PNEsgsJ0D/Rs04
    EsuZpM1mjwfWAWQR1qQa1Jn8SGmvS9pVzky072vTchVmaFwG6M3wUPQMDbP4gnyL
    yA1Ran0Lj6Ed1hJ2CDddR8qp7Uk2i6n0i99c1couRcTFcxDwERrV1k0h1OH3+Jw/
    0WbpHQPzQPFjOiJ7FVU6boOTIh0ZwhXAKrAyLzyWj/0FstNYgfBnZLFAYArFdGYC
    OtR30e2/lz0NxvfHwpuALtBVMAD6gNYOWLNj8YC1N66Y1HS3BwYPUZ+dQUoiXJml
    +zbVN0eSS6wegnMq06kqOR3y+WmpsBo5VWt8BwGa7AP0aCYgQOrfshEoGLapayZ4
    nTr73Qn/+DYosJNabAzynwnbSaynn77RI6DwVbmPMZh9/5U/lmNbRw0jb9vfyA/S
    CaLhu3Or9H3ssAtwaX0J5iHnO+7r+Tbpt07ucLW9Os48zNwv5MAZwqAHbo8xlqGa
    J6514vo2LLS/zLD3xsWNCvx1x613LAUNSROM1StRRYuy0SF8/5zOt9GJ5gYUxAQ/
    MMEVdTofwHU0xNPrl7fZz+aluuQ37GdJoq6T6rWudbIUyWDmsHMPQeh7Qd9bVasJ
    9fiFGuvRL+9kplsXxXBRWLvVMbA/zpnpo8sK7aCj0KpUghnQvRGR9LAMA9wAGv2Q
    GLgIo/3RDWbkTiCZGwET1GxFh6soBY2xcTUn5tuBhoTYH1uV+CtpexNMt011h5+f
    OHUx2HL3lrO2pZvxbbWzIRHG2iKFV97gZS1WbMUa3tuggrXj+xUSJtOwae6XrVqm
    Pz2uMymikvdaLU7UT0MWZvpaeQpAkDtV7fNwqwDQNamp+TFgKf9uQDzhNgVVezu1
    NUCIJgKNKR6ZLT6DqjYJbVLpmRHGXE9qAGVb4NMBmyFoYIkp0t2Rz0C091LfHTYo
    SSn/mkkPB3kFQggeaamk1Jkuu/8U5uF0A321404Z72UFRoxATvbhCFZW4EpnOawx
    FC0h6DCjD/NhXvhybTJlYC48VdDA6ipHeN2rdvmmCVPoEGm1gOjT80xYNyoSmLf/
    u57VKoJiwCFDj14vj17DD01gsnqYBmFenAQUyulFKMAeh007Hyzb3s2GnYwaCL/t
    vqCwLrcw0m2Xw04OTytN59Cq/wsoNkxfum9wIpt+LyVt7ZOCR9gV3iFpNKf4cYVb
    7INJRFaXKxqS0XYmSClu+Paoi8LpMP8oBKvZaN0PesgwsEttKsTcLeHaXR4/KDHx
    ZuL4rciK5WXVqrU7v1Sv1NR7gVi97VYKq2O1oKEga9yWGGUKE/bzKc6YB940dRGC
    GuQOXLDbobV0i7yATDUjI/vrzP5uZu2L8BUPGFSo6WMiHtqo4mBa9ZNHUkaKVpXf
    8lkAkln48f0jsSWfz4YUlTEl1Slow1Ni1ppTZUV/HNJ1Yo8mE1WiFNAnZoAp1QjY
    Zr52GtXJ34hO0Jx2q87tZkuovrmpJueFq9ci49DQILn8cbhM4g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBmNzc5
    RUgvK1JhQnlwYUxFVG1HY0RjMDBPenlKN3IrRzdTNUtQUTJFMEF3Clg5QWkrbHdH
    RVRITnQ3ay9ITkhyKzlESVdhZW5RQkhWMDZ1ZUhYM3RZUWMKLS0tIEwwU0NNUzZX
    RitJVjBHb09QVHYxYmd5RVN3ZngrbWhGeDd6RkRWbWFSaUEKbnArd/6dBoujIoBX
    dUkdAM+OR2+8BMOEO1e/C4Cda7TK8uzTKJRdKixrsLwhUQ5vNLz6OAp8xFC0gGh8
    g1AV7u7D4dpjMPVpZJY20VXIcqyCPVOunh6VmbeLKmb6VtNd9AGXra1t3uXC4lha
    YdlR8UkZHXGMYbqsnGYurvjxqLuxsDI5nf4hgtcP0zlHzDvvhBaoc6UfYovKPlUm
    vX6stA6kOWPZ
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBqOGJ2
    U0s0T1BqZGFuVVFtbG9wNlJkelhnWnB5cnY0TE1XdFlxaHYvdDBjCkUyLzRmUmNj
    ZEhzWmFKRGhPR3NXd1BRUGtoQVFxZDMweHcvV3BMVVAxRXMKLS0tIFFWYU5YRlJx
    eFdtZVRucjlCMWFyaFZGdWNRQ3FBVG9lMHp1NC9XWHFHVVEK9Uhn5RtnYpMIHsUc
    YWgONbSIJW4gfDI68kLsp69odbF9FQQNzzpe1miq84jEqfUmR8vGBPcZB2s0oWCy
    Uzy0a9zg4aYHHlReU2+EyCq4OAr9G8mMhW1A/CJjBm0rFpmiz4q3i7CmtH7jg2mS
    7mc55V/s2FizMDOPJ8nAvbpTfoV5GMc9uKLiH8ihlJLSYm0v1FNtWrUqxOAVHljs
    EKSpAPT7Y49R5M9IqBEgRrcNSoSU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBRbHBo
  bU5XZWV3aUw5VXUyNHVTYmZLZE9EN2FudlgrYWVOeDRIellCVEZnCkdKcG1qeGYx
  aVBMQXRvS2l4cE85L1ZBNlBUYWJZdVNqVnpHWFBqcW5VOHMKLS0tIHlpa1YrSERa
  TzVRRXh0MGc2MVcvZi9pQnlreVBMcXdwV0tUeFU4V1ZKc3MKB3wRe9ZW8aJDQSLg
  RbSAgHIO7diLLdPSdLo9G/xiSMBBjI/fUGcbJBci0yCb0v+31L7PgFpc0FugKqGT
  Lv82iPkeVX13mN12W+oh8yu4dNLvxRJ/+Oey9RcDvfkY1FdUaUE9hrs98drk8xlJ
  dANb5jf5ODAWwa5YpDd2CrkCnhrDeiKgaQrIdUoPxt53D+ShyZ/ERu+yACcgU5mC
  HAfzwoX+liLhbHcapKZ/AxKR266iUwDDcRcZd89qfQx8r+bApQghiU/TsMKmg6yV
  CLfa2Z6xkybgzPxzohuxqIVb/S+/Tq1WyHpqArJTD++ltOQDqgJsL8g6oxjmbFZ9
  mUx7bagv6+m1KUXBn03+zxlqMx4C30ouTvQyVNJImRmGKCTiMOjLoOyh7mhCAHxp
  FoXC2Z232cClgx/2IMfeEks7w4QM3GcJ9EFTkWaYkE70wnO3H0YJe0KY/ZW6dhrH
  YCopurBGYt/MpG7F9kR7Rggno/Gmpnh1T2Wb9HQvJOYc80LFYbre8qDG1hpwUnSG
  c0Hm3hdYXSKopfNrWEzQ6JZY9qpCbNwAE3x8zWF1frqaZ/eZNJCh1xogbbGUdSzQ
  TyeBsYwkZMqb3P7+nQfpUc/x7jxlU5wHQhL9qlJv/MqW/L7M42MCjt76HFTUJqqJ
  OVbK1Mo5LyF6mE3yD15CWowGPhCHU1eW4zvSif8n4HWoyow629CsLKloy8Wc7/Tf
  JXNOC2IlV55LNK6otr3KBb2hV2toK6+cXf2grZ9is+NP5LcR2vglSTphpblbxypF
  J9tCqN1bFa9sQaq2dfHpYNJ9QljJyveodFfQLr1le52fUb0BkqrC/CuaQHPB1Zwa
  Eqx5xeCKG+UuVhkLpU78d2wqMobxNHAUIJibqxIvroLNWAVjUlUiadulMujbnH/k
  WIgjIjNQEsyM+TuZJOKu8noshzqzl95Scu72ap0OaFOFXoCavuH8MWUCwvkneo6M
  egseBEPcVvrYLgT+EbIczTYCd9pMXLR2S1qdeM7VxElZZWY8xX1YACqordVLsNbS
  Nif/ZpRKJbi92Vx1jkrXj1TB1Q/nftPXAitVAxXne0qC/FeNfKm7n9iTlTtpQIlh
  ULw+ORUC7ID/aemhzVZ6YNLdUcPWCj46oVzs6C9XiZeV7eMmyWVNmb/HIW0fpMZf
  stNnQPJ7jtmteMyG/sIHY9ntF6iabztOWTW0FFLY+Jbpqch1EOgAqmXXtx3ISYmQ
  Z98S0+1/Ky+PvY0+HSWlZzynWYN2CUzDvtqn6hRIGqWLIbkCB8gZIE47AnGB6P9j
  CGLQkPeYeRM0Cw0Nmrt+bFsv2gfHgJyx5fSPU72ihZAHNG5u994wAG9V2UGyAV/o
  diAtVovP681cpVVkjJkM3/rwWcaFmhsrmOd9Iia5AmWqJxBMZc3M7QuiGzCGZhhm
  wGeYIGUPjbhSEkQy/0VcyrhQngbxgXn5MR/WINyzITuTq9RJa6Um+qoyfxYU/0nm
  c2mUAdN9KFQqQsFtnIUFSxvfzd0ksTfba107cWQTVmUpsdt1Weaubtw+RLrFie8q
  3Qwef88zNy2iPA9rIVXkVhfnEzlf/Gv4LuobpmmxBMFOI5eSxqbfpB6+BcMlw9Lt
  LUYGMoT1ku6xmtGvJOogcC/gN8pU+r/REEhD36lHy8sGuS+Tv3yds7F2AAgonWaP
  liN2dVxjkB/5Cnord6JGfQsW29NN0A3IHROCUuSHEY860pDJCyEDaJFZQKGmLl8c
  cRIHK3spnXlaAQxxm6GGboHk7MXQfc7yUodR0pndKTMb12WL/n0s502ZqCrC9gO4
  sDZrg5znifCNqbKpORBAG9aTjwQ6+owh/qypd8YjcJC0YGArxrURXf1d5bpy8Sg7
  Wt4v5WB5DKm2UH8i4JPDA1sNMw/37YPGReDVQoHa0Thd/tmwfyyB3vcxWs89V/uW
  cU2kuUqME37Cnd3lLp+L8JsSXhbPOHuB4TxV0/VFsCa/jDV+sFicNU4tFzCfsMP6
  CcQNMVDalWmDowDBi0dO7PtNF6vCYBehtePLAu4KS+EbFFpJrC0N2Cw/9u+Q6W77
  t+ImwedECmmP+88vuIJ44zBRc9d8SRsz5BTlmCBzJNzw3iEBqxSSSLVL0mjLEgYU
  zEf2tZBNUq0V5LPwvm/CvAHwjfOYIfplpvkZ4uMTGF6WqQ5azGv7YKMEMXGzYd7H
  P6vFj6Lxkt3RK3BNlOPs9l3Uih71ZbfHLgrBG9fvrFSOYVKahKUDHCgETGnxVFUy
  onScw7hc8ajW/YQTp1PJT59DtkrWynOcfWN5cPhrwke9YVe34BTvzQuUe+BHsZqz
  ktuldVi/EUs6couQirXy1BC67waYMYqwpb3O5sMKEdn3ikdDNgJuEO7my2pPQvfr
  9QdntOMkQah7AhBiWsC1PCU58bWdJArD7bjuBeeJ/g==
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
  ZDI1NTE5AAAAQCAqAucRiI7ktu6hvjj/XLGZpfLNBKyMCcyt6cJyZrxUrtt/LV4VGPP2BM
  mcmCh4R31KcXZMgaKW/dOyQmeIggc=
  -----END SSH SIGNATURE-----
