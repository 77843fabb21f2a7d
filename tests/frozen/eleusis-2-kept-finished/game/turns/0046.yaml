pbem: turn
format: 2
number: 46
time: 2027-03-03T04:00:00Z
round: 1
events:
- {event: called, seat: No, right: yes, by_hypothesis: no}
table:
  god: Ada
  prophet: No
  mainline: [7S, 8D]
  hands: {No: 7, Zoë: 5, 李: 4}
  played: 5
  sudden_death: no
  expelled: []
  pending:
    seat: Zoë
    cards: [8H]
    no_play: no
    turn: 41
    sudden_death: no
    call: {right: yes}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [No]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-05T04:00:00Z
  id: b65d5bfda9b28dd493bc494fa3c90993
- seat: No
  ask: hypothesis
  optional: yes
  round: 1
  id: 94fbadb739105ad3fcb25993891bc552
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T04:00:00Z
  id: b0dea3da3161fdc208d055aefe13d07d
- seat: Zoë
  ask: prophet
  optional: yes
  round: 2
  id: f970479afb7d8451c1bf019d0b3ea3f3
rounds:
- {round: 1, leader: Ada, turn: 46}
- round: 2
  leader: No
  turn: 45
  hash: 994f5e224f92432c19d50d5d7852123e2ff9965af8f23311e879adc2c9b9c861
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
previous: 994f5e224f92432c19d50d5d7852123e2ff9965af8f23311e879adc2c9b9c861
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: a0843cc7be0f34fc85de9b73ecdb6c4e
  counter: 1
  seen:
    turn: 42
    hash: 255871846800fe9bab053bad6834b95ca2cbc9bad202bc5a6b2c9899ddb874ba
  round: 1
  digest: 86c2f7d7998188bb92eee41e189fd668c7106b36c3b7e3b36159df885a44c6c6
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBRdk9S
    V3JIQWh0WXRXcy9IZG0vOVo2Q1d3UGV1RS9vdkpVVFgzUTVUdjBRCk5FQnVvYWlY
    dy9JZkpyNWIvK0Q4Z0RoVzMzMDRIajl1b1ZVb0RXR1RXNncKLS0tIGZZTHd2dTJq
    WU5tcnR0aG9mcm5hZVcxcWZmdFhRMkY4dklVdkFRdlRRVDQKUDE3NAQclfFsGUnI
    0oydKKibZMjltYafGI4FbXQLiuiOu4gyuQ/rwwEdT7W5k5tqDUdYxRrUYTIV57iT
    O2YUmTZY3qK1oZVCI9t9mXbXxQHNodbGCJ32vrQU1H2Pqj5nKJwtcnlQzUOx613z
    /kmqzilOlmrQ6X7Nx9KSJXELHgqCpS4u19bPsS2HoWL/f3SP8d3MMnHff+icoA3e
    lXVYrceM8S7Y1PMeSKyRf+b9+GpMihsbdjKjsxSJNmQ7+Q4LFCXvtGZ4gLYymr1K
    u4lqTGxc/HZMdhNCXGn08+vB1auIgk+adnld9fwTIvz+PSHWYGgmAvBPU8VMI0RY
    nrTMX012C0/8xR7jBTrTOIGryT5/
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAvJ6dgu75HEBCe37QYXguAmyikV45EJoI0X181OqHYSJxzMamK/JQ/s5t
    yRsvXfn/Pn3uW0+PpdYBNWQbKkoAk=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: 92e9c5fcac0c87d86d70414097e199f3e82286d1435fd48ae26aaf0e7d934b03
    No: 3b8b2e145e992da03f24241daeb4970be6a6ec97d47fae051f87265cff2843db
    Zoë: 1f60e1f737abc7d5c5c851c472aa8cdddd235f9ef400dce5bb54d282d45ddee1
    李: 32b935e5b624ce9c8718ce48ea671aaf98d07d4485478b5e991aaaf5d0f33790
  snapshot: e0df4634a347a6ff6f43fb3e15ea163f17b6c25d3a35f20142ae7b7c514efe1d
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 41f17daf5ecf69a9d76be6792bed66f5d74c4351c36015fe41ddb4f988e79e96
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBySlFN
    ckViZmlxamFjQmR6VC9oZ1VZVHNXM2FiQ21vVzZDSnVNU051WlVVCjJ6NFI4RkJR
    T1JBcDlDQWhrM1IyYjhiUURQTGQya2lkVEtxTFpGN2hCM00KLS0tIENQY3AzQWl6
    bmt3TkFJVlh4a2NzQzhhbjBxRmU0YXFRS2NYTGF0eFZJcUEK1n41lrdlzk7iKhII
    vZE5A5tq1vWGoQK138i8q8vcwKetSsKlCjKV4Cypl1LA4jYIo5f+nQtkMM1zOlUU
    QlBJ2TmaW0eWLJPZErGtXrnH6Z0JoMBHymDVL+JPOVLgPUt7iHzCzlQMzRYmPG+s
    kkTcXX91eqYMj1KYGMI23bUvFove
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBJT2Q5
    ZFE1NHZISk1QUFJsZjdPMGR4WHRCZTR5NEFVMktQeGxQdUFmVTB3CkVqSXNkR3Fo
    M1NFRXUyUXNrWFl5MnVrd0I1cUd1Y0I3ZDFENkJwSXBnOWsKLS0tIDVjeXJ2MUZO
    VEJTSjlFcXd2MkhSR2JMSVpNam9qb1RpblNONXFKbmdsdm8KPQgNPKjGGMELCSSy
    Xprc3cBzoi0FOYoWSqQ/OadJjsyjdXSRg2+9fbf54eIZl6kEB4ikRdvL62FnWJMb
    bQJyU1VqQxn70QgLnfjeCz1FBtza7lFODGNhyoLl97iqWxSd92E/9owuE4XVb8AV
    V/731ypsfEk/w6YmFBX8uUuGq88cUXKXtGsOkKFa1vDTsoM8a/R0IR8fuIgMz5wb
    HPTJ1FpvoAXZM8Rfgpy2
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyByLzRJ
    OGxOUldGVERyMXZvK3JxclExbm1GNktvSEFHWEJhc3hhTUZXWGhRCjAxK2NWYnB3
    cGdqRm50Y2VYWVJ3Z0thZGYyemhyMXY1djZaVHNqNzB0Sk0KLS0tIHgvWnR1RE5y
    RDh5TDR1R1AwYmd5NGNnSjUxZktWYlB5K2xybjRCelBDVTgKE3iLux2SaUm/g9wV
    LuVz7J7umla+Uu0tfCYQ6Dcw8k5QKL7kCLEwB/ubAS9l0eZsVm8ddeDrEjFONdOj
    Gm3WTI76KILFSy94qPu81hfQ51z50ZOe1NwI2pIgY0jVn7TpDo/7LksHFF1TIeH3
    fdxVPcrdufSGjzkljqVyg2ecoFcxmqje17UwACXaInCXFmdVCwtjM52ZQmXbO51F
    M3TQ
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBXU1Zi
    S0RybUFWNThVVStXL1dCOExJZDd3Q2ZqRW9HdGozQ1V5VWxTVHdzCnJhZk9pR2xG
    K1BYZ0owdUdVdzdQemRYM1c1U052cnJXQW9WMmkvdlpScEkKLS0tIDB0NVZZOTBE
    YkU3eU01dWZGWnpHMmtOa3FFUzRHVnRPdXdqZnhUY0tHOVUK74HSO77iUgAJJeKZ
    sKkOjsvyw7eytkg5VduTgfyncRJgO1F8yxUvqvG6BmvGaPHiPgoQf0EjlVGTm4eX
    HfwHTaS4zQYPHiE4cLsrBLVRxzjaeV81z1n71OjHDRU3uAQw69u328Zaaau3nc+3
    fHGrIQZINyAvxhfXLUPEJTAFdGWCB357j79ePs80K+mHHTODTNBlFNQdvWky
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBGdGhz
  WmRJM3Q3c3RRTUxSdDl3YlNYYzRLdjZVd2xqS3JnMjZGc2FKOTNBClE2MjUvdVdN
  VVBHbWhoL3hXc3VpNkpkTDlIM2FWaUJnOTlZMTVGR0dZVUkKLS0tIDlLc3dITjJJ
  azUzRzZoNlE2ZlV3RGpjV29aMEhnMFpQWGswMWhaMU9vTjQKe08cK7odG9yCV5Ul
  HiM8raHplGzPr5NL7sxrRlyDeo+vThJo8luMHWdjqFBowOI2pZpNS5gDEytanI+b
  PZ+DEUZw//3ee60Srwi3zS6vYdmTWCorbnQ40RgnG4wr8Q8jIGvaEqugO4jZZbOu
  gYJiglMDiaQXsKJ1QQWIGfM0IZRPdxK+RgX0DL5M/esff9FI0S9jCHsZ0uC44yPA
  u2hFUwPIjDjFx8mhKIcqBXmLZiJgKnfkBASe9yE5cBDPhVG1UPEHyXjIFc6FEaA3
  6y35O26DcHaQ2S0hkdjWzGJqAyNWbdTUZcOcXrWevrtJHuFKjhnwdUYlkjc+zG1w
  NP8PAZ5LRHboHDWcKxRPxmu1gI/1GvTKd+OcAhgFDGQOyYXr7QyUBy6pvvsKDUm7
  h1tTmU2uGcVF9XmRYmAGF3hxY2DXokJb6FRzy4fJneizxr2mRawdzASkGkINDrJA
  8wHVODg3ODW1DrYfMVWAV2aQbwLQS9SGN7lIHeBS1OAPAj4dLyXmdMgoJdfD5Vnu
  1bf4/Dxb0ykVFTv8Edsbmj/y/sKa3cgk8Esu/Lz6sMwnLNXJbuQJFaP2aPSh+PKs
  jcepme2XfMbFmTiJxVNPXC0Mp3qprtwx6oOwj+15ri19oGsrtN0QgKGmIHXlVW1f
  Fj6oEbtTLTRWvn0XRowR3/6kpynD/D+BNfw0U3mLFOHtBMFqHIzvsGPI5D7pdSsm
  64DUhI5lhNwUEFnRkOfELCC3gxA3Q3ic5ffE/ckz9VO3iZpHObD0gobM9tSeph8R
  TbJnuq+xXfk/5/SCc1nR96Fj73xjHPlh0PQV7/jIFIr65H97TjLMsqxb7QNV+Gmb
  2zC9+vjhl1M9ypAJW9nt4SIAbEvK74ScSE6u4oAl1sgp0AfShkycMcCzUVlRgrNq
  Z4Tc0SextkOTXTV/VPNw7mNZlsZIil2XuUlnKLZ8kQset18aBAY+cvC+9Zj2VPNU
  f2TepD6OHcmeavLcIylnmuSxljZxrk+U2eF8t5PZn/GReAVXyKFDEab5RbgJcRxc
  1h56Yg6rMihSYl9ps7Y0aSMY8PkCKt+JbD8AI6mAEewTRLqUVg==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyB5VTZq
    TjBMUUNYTmFFOFpjcVQra1c3c3gzazlpV0ZkTW5nbEp2Y1hUTDJnCkpRUGdCRnkx
    dkJTUDZPaCtZQ1Iwb0k5ZmI3MHZZV2NiQXpiVEd1NUtQTW8KLS0tIGJubzJmYlhO
    dDU1dStybzVycGhvUkMwRU5Wb2dZcmFOWFVmbUhJNzdCYU0KY5biKgYc7Cx10Evr
    KQp/3CnWJWpsoNRse7/3DlevVTCAL+kvHSbslBotX+dger90ajplmMD2QIqeH+SP
    qGdd0TFJ6jyVKnFb2jywZa4q+00sx258zVkdxMJxksu3otbjUC4/Ph+/gylaWYwA
    XxPgqB5YFszhmawqq39OsTIDatsnqISSg3sr/yL205pQNbYnskirQ/BEFw1R7ODx
    scu6+dNXUzbl0kftnibCOAjdYQ2Q0SBokdLURnLzlrqI5cA4W8aRyj4MoIJgYFTm
    vzAJu90yo26xZugbZANG5/4MyUTIRGP53Y3lTmUeF3S+5ax4o0xJXUpmUDIUDlX3
    YDuxLNFKQZSGVnO3UaOpmKSNQNtbTSQdtzQLz7ijfTmsP8SpzTh1wbZ3WPNrckvm
    q4VJHq0kK7vdYTpKrGqGSLEEkT+uaz2/oyYG+CsA2576/Bw7L0NK7bygHhHdfM9Y
    C+7Zs5sJG2hAP34c9sEljTBWzGxgw5NaMMAkrwb9RwVbZBOsVmrElEY04wpYfdK5
    8yc3rfRgryCJRMWZOafwZ+xIJ9Q+Kb/Uz4Tc5j/BgqVlCDNxC7otAxEzR8EiW3EU
    OcCkuVNkJJ8hJx/IKlN4lBymt7SAIK3A1LGK/t4Ad+g60AwmSbK0Gzf+QxXeOjmH
    KNb2L462TYzv047UrbdrtgSGjzE120NSfUa6g2E+HWbzhRQWqhQPYP0godiroor5
    Lny3eWcfXjC842yln+kywgfHw2SVrKSeGJPw2VQuFxJMCMiHLbWlofkZ+/ZMGFU8
    ENYZP0lLIR8TWvS941IhXznA9YbAehgDm7swa6idwCLjcEt6t9aioFk1xmQIECGn
    rr35LHlUycOyxcHJrPYLRoxYADJ2H7KlieIUob1a+WRsVf4wa05Tfa0QVXcfKVo5
    JRi8P4u+OeXEVhfugMzJZjRXtiEu8soOj/mEdvq7P9zQefV/IclBSSPAbdtp93Rn
    sZPR2jYpSjbd1vmON5z5cnVa+tbR4+lPvFybH9yqAVuqsOKf5mPe9lRW8WGlosRZ
    ACPMs7/7p4Wp/KohZbUL9ZlaOYkI1TKdseCsJ9v3N+glARhoaAAe4caAlDsCCcNw
    C/YwCShuKORY2nKLWXQwH9zO85dDdJ8jRIMWALyNLuF1mcsZsY4AmugElp5Bhcs1
    ILLqu4LpYPNHmgViKr4A+pacdgZ/TccW9JBsi03edjXX6NLdJQ7egxB/IVVyC+3l
    55Booh1cUVuZaNZ4m2OToSC4JWjHxTnSQJm0gElj/w3eghz097V3/8gg6F5G1alM
    ehLeUEC1pMI05lk2PU6l6/cDD1fgZTwIfoXyQNtlSgTMN23UrDJdhykFsYXRZJUd
    Gi2kK5Gn9LN06zQ7C8VcaLyy2EGXogSpiSEFaQjcoic7vY4Uj0B5LvLbuF0EJyJY
    I5hvxW6/0A37In0kDruGRmqdvhuo1UOI8rHxact1h8io2HvZZPjdc3ygcaoBVQVV
    LlYxifB6RZ02HOSabyf2WmqWwnof2Qt4fxXwF/VZE7OxpuBCIn/vrwTTtIrxj7Pg
    5QKcl7Mit1hJt8kQw8jPe7jGquro
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKcac+qlItVs179q/DA/zbceoolzG5jMxSx0jMpYJXPYvgNeEZoGium+F7
  Y6qjiOyhXPCj4PxcmHwY0E10cYEA4=
  -----END SSH SIGNATURE-----
