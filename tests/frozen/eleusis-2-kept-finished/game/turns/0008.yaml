pbem: turn
format: 2
number: 8
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: rule-sealed, seat: No, by_hand: no, keeper: god}
- {event: dealt, starter: 3D, each: 5, begins: Ada}
table:
  god: No
  mainline: [3D]
  hands: {Zoë: 5, 李: 5, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 8, status: kept}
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
  due: 2027-03-03T17:00:00Z
  id: 07edca76c6c2e6c69bba5c445d203f0a
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 29230ac78c28b3dce66156ed024e79cd
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- round: 1
  leader: Ada
  turn: 7
  hash: 80bac1a994f4c016af4cc5d9219fc678b41eff4ea185aa3467da5c73ed0e0343
- {round: 2, leader: No, turn: 8}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 80bac1a994f4c016af4cc5d9219fc678b41eff4ea185aa3467da5c73ed0e0343
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: f4bde42fafcffb7a69c451f42217dc10
  counter: 1
  seen:
    turn: 6
    hash: bb95ba7ccfc4362492618df803c4acd7a443b5cc51684618feeddf2b8a72e796
  round: 2
  digest: 7c3b5ef130c754391fbd7797999c2dff74a43d658d72bd31a14d2c499a380571
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBkblZG
    ZHllRUtxZ3Q0L3VseWQ1V2FNNGZMMk90emVhTk43MG8ra0ZVcUJRCm1PSHd6d3h5
    WUNlUVV2UzZ6MTI2Y1Q1RU1Bb2NOdmhjZTdJcGI2M3BUbDAKLS0tIDFpd25oekxY
    bEVJaHRzZEpHclF3eHpzMXlHVFRTNTc0cSs5UkpxS0MrM3MKfJtegSVsPFsblr3u
    5nL0mTdEzAgad0Xh5c2k5ZrxsnasZ8Ch++ZuwuSz0B9fyB0gdcbLDvxvgnOERe1d
    Xk9xiyzGQ7rpd+djprKkWsbzj8aa3OJjLZyQJ6G0i1tDQoI1zxKagg+f3jjfAV50
    yBslljg43r8yxoHDgjfvQm/iyaErLfq9z1zYMF9zqUsvRnv+J2k0nqz0njtyhunU
    iSgrelJjrutqMQGTqz/SUa2Pk9A3CsV4zwBDVOYNYIdOTHpjkKYD4z54sQQEQ5kS
    SVevf7cAGqw5ELmPZHLq+p19h7CBP5nyb4lBHADUIvhlfEyUIQVdWqmQgqcVqzBp
    xqof+KxhBOUEym6Pbu9Y+1jxBghO9smAGwLcgXtLOS99PctEsDmZsOChi8f8VM97
    gJDEM4OdKbZ3+yoo93lyd8UkqV6tVD74AN2rl6A7p1X1NDnYxeP88Y8bx0yFrsHR
    0sO5Wx9ji1KuGFWx/oiSWQHM14Gc3cIvEdHCwf5lGiz1M+bQs/jQgGsLWtaN7ZNw
    85MpyU1Z+pmyW7IGZncj1NvrxSEk/8vfXtjXJ/fcEa3E73CaDCzLI7GxtIVpg61n
    oahuG5Oo9mXJMOquB6zGuNAQPNI+4Op9g2vAcXZOK1akH4/6CiRNsLg8d2sVROTV
    ZEFKiH5mqw+K75lwWG0cCKuIQlFc6rrvaUwRkU+Hnu0dCmr7y/YL2IjqsTv6ztof
    BVPF6T9pP1jJ+Ua0tK4IZ91bWhKpMitNlUFkqp0DxzAF/9vj0LDpnDq7q6bPLfry
    g2StZcvAXN+Z0ho7JS/pwPQeZcPH5E7PTh/nkNNDpRHC1ScgRG4Jkor6HnxTzGjp
    K5Fl5dkPG09lhWzrLSFv0EBsLHnwKTMG39gzRQhcxy0nzAYOItQKJteaF8lJrroU
    GdV17Bk2nhM2LpqwteapJ2vVMe+SconYoU+MEn9jwuRm7Gr59wZ+Q9AhtOm7QwKk
    CSwR4WGi3p6qvumY08EqMdnxgdr7TVxLgN/gRXWRwZaZE7l6UfL1nklD5r0s+7XE
    zi7WtDXmRNiCoTEHp2stfpfwe2ZqXhWL5KZNVxtppR2raaxjnEzqwEU3ao2zF/Jw
    uTKOBuBe/uXyqX1soyey7JX8uFd4j45T2YGCyCauIgoTjIrXCqYYNIg2jcBqcR4B
    mGutEHtR/WrxfoZLlp9HGlp8VZa4nJsG4m3UL0n9rJkCuA0OuBPnKMhu5akNQ1pV
    2WCz72w+YBpmT4WKHh1sVan0LYBWexqEHQNjpIy9lbbYHMeA+NP6XJJMF2jjJShk
    RHk2enRCDxGmRxY0MheAxA1Hsn4ocoR8AP2Trrj0qefdbzv7D5YEo+Hk3Um2zFch
    B3E3yibLqTL83GgkCXEMSTNVReCNEnXIMkNjgts3p3T41jD8MusNkkwoV9mdPTm3
    hvpQJ/7v4WNxvbgZBG9RDpU034zn2dBfqKpcGxyZSg+mUxNJZmIXjJa7Oche5cAu
    SVL1/vMqSXjctqWe9E8v9zHik320UypMmE7M7juBRtez97yzT+Ca1+tF2UeIuLd7
    sbitikNlo/z815Jsg/tJC6lVCrhjzR1KlVYwySAmwwFqa7vWvNAWWfhaXf91gOzR
    sR1+SBMAlO6XgVtPuQT7mRVBnI9wnI0wvs5LTmxbGfHFeyxSgYLG4zEhLwyV5pGc
    Tmr33oC4qXHO7Ge8O3GZVrd/k2/S7i5xYms4F3NjYp4ZKcX+KcyeF4D1W/JoBq8/
    +eUyTBRqoFyh9XjP48D4y+kzHd63CpQYJUZpYwVIQTRyIeeHQIcn8wRtZ6cGPHmO
    AyNI+Qe9Nfm3bhaWqUxoy52D0qNA/WpwDv7oLL/mquUKjP4kfQ5yBwutDHoWJZg/
    7QVDm/gBa9xVcB7UZJkO3UfsFJnP6qIu4JMYnTAlViyfRdee3oSHzfWOPXJ1/Pc/
    RaSYRncgB/8hih4E5DAdwDFfzO7Shko1G9zBxM4rrCKgMv6ZJE4oVwmkyAQ+9PE1
    LmKj5KV0zfy7dnKnuVo5kDFdm8nXPb0VSuj9EmoDG1qTzkEgrHu1egeKM1ZS6xgS
    ix6/RBucLQJtLcwKvzljN+tb5Su+4oFoKjXenmJHYTkRHhR6pgfEyguwBTuDm0q2
    L1h71409JlGHen0VNCnOHosyA+Jd6+sEIICFCRlyGnJNx/QdcxtoiffKGl/N+FEW
    amuMvb4w3i5AekpHf8WeY2xbZ9U4CSIzgheZhfza7/C2b0R4iKzKJc231ghTegUF
    j1v2eujDr1pSG+7jQleSd59ZuarCTRhPNQEvrs5wM7MnkIyvSioGcrl1w/OO/Ufy
    2e5CBkSMvGhpczObVv1r6atzEsNE0a1JR9Moel/lYIn1qeGg0ES8mqFzXFzA8Ko8
    hRhHGdK66+sETf5u/9HOV87D4WiUn/vyxvVGueXGPBAlwNu6u7ys4HUphnNOR4Fw
    gxZ6ILy9jXQT2ii+210ceL51VjvYXES/rBKd7g0BCBX6EspkSdAyiEcISwVUrChh
    drgENTDlyDsuSWrfukrlIeboIaY4kgJisWnQ6E88UoKO+ZU4C2zuOttV5mXm0OyL
    XEp5IqQA/AnfSSZkFU0NPVKdzuvX3trUvz50yXXeSYmCZsWaImFUxWF2JkpOUqSF
    djmfNaAapcw9k2yZrK+Bal+lzBKHZYSO6DO6WJKrmy8GN+hx8o1tH/QqxCuUaKgH
    7V7+5+LG4fLttmeJXZ0DeUZJwwuCLp1QI1iIW6qwzJMhWgUhEzVrW6jpEaQykq3i
    i27SnMo89ZF8RZVOhUFJKSwH4X/DJGRtGNlVkQ4CJLnBQzPHjG97JHUXRVteAJuE
    eQRHKF7gDH/CA2IDZQz2cR13ANnU4bYSQzVl+X/C80/mN6PiIhXitcLiW/vV71Ax
    lbNuyzTH8kTLO48VNDxemJDqDuIMvljHRSPKxdbTYyHovDK+owyE5r/7JKurWC60
    cKchudwk2vUKf7DOgW8dEJKAfhvCqu64XFsn5yOuupQFX3JQbky7WCtej5Eq6Gj8
    z2Zto6iR9Ni1AN18QUgLOPUg1KFrC2v07iz8rU38LAd8k5WwIdLavFqE0Ype4iPr
    NxgDx5fGc8Q5xXCTCQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEAvPYgaYsAWopnJOfv14KPFHBcFDCqYSp7R6ltfAP8vnJmWRFECv2PIOE
    /ZGwRRWdHkv5rRmhLUdivfODbSBQ8=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: bd4f855a6c315be348fd3a66b2f9154969a63e2edbcf6a4e75f5f6e98aea2f69
    No: 9ef70181fb071ca00dd13bfdabed110143e69091293f63b60cea71706b0a4e5d
    Zoë: 2e22145663d3f57ffdd4c7d0e5b1a4f62095d0de849cb5d2ce9c193a38880317
    李: 344c34b1d205881215e4d3932520ea99a7db379ec9718bba5a714f2d49b695a5
  snapshot: 5b5f3188a3d4040b9e64d0ed7b7f5268a999d6eb4e34672c929a16d899a13dc8
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyBPM2lY
    dDUyblkzd1owYk9vY3J2ZEtEZ3BhZHFJS2orTDZFT1ZKQXdvZkY4CnVMNnhtcTFn
    YkY4RmNpRVExUG5hTFNmOUZ5ME9YRjUrMVJrQkpTWWRCK2sKLS0tIEpKRVRQNGZ1
    cHhURHVVY053cVVqL3VhWFFlOUlQN2praC9WUFlzeVJ4V1UKUUrFpRz2J4HHCwSD
    W4DSPvs+8fFsA1IsR8OaMlLUJypuNXPCfGZNjBdY5VBw/SiTo/N5GFuBE3dA8r9U
    59zh3856dan31Ed98wOlaFT0fmiwJH/pSj/oZRWFk425nnS1LHe6/+rusd6l+5B9
    weYXxl5d1UtUpl4sbzM0cYcS6HvKqPNT+ccgMM9lWOmouyxIMAjrZdDHXI+oKYMd
    weqQ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBBTXpQ
    aVFGek9aYS8wKzdyMVRmSlgrTmJRd01aaThWZnBYVmo5T01hZHdjCk1PVHJ5OUF1
    UDZIVTI0cFllZHY2SzMyQkJKV3htMzg1MlEzakswMmVwYkUKLS0tIElYU0VoQ0Ri
    bXpuSWsvaU1kV0ZuRFFoQmZTZFBqTGFOeUpBcjVBUmhEY3cK2RTZ20OjaL4ygKJ0
    9NrHgksM+mZv21NgfU6j+etr2Ip84w4EK95L7w6nj28oDZV2Zvi2dfPSVQC/J/8A
    j1DYCcQAvjQ0+ll6HCorVPMIu7aK0ZoJBpc54Q6pz/hjyLqGaytQSRwWu1+EDA0K
    pPtQQzbrH6x2IimFY5zBw8C5rRTj
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBIMDBF
    R0VWK0lHNjZoQU9rTHQ3N1F4ei84K0F6QndTTER2WUVCR0dleEFvClQzaDRrWmZD
    MG5kM2IxVlZpQWF0MjgzWThweWR0NnVwUWphNUI2bCtVdncKLS0tIEpXZUQyN1dF
    UE5BOEJUS2JQQWgwMzhmTXZ0djRpejE3QVBNaFlNSmx1NHcKTpol+C/Q+PSBMRry
    xZIy2g6KmkdFEOWAS5rcflcxRWzyyl/8uajxHDUDNjVv9mwGin91bPCKVOlIdfs2
    Cnw/vlDn1la52IYZiVQ3Lvzp/BtQ+yk45hLk0qI+/ckGmAua6MEcgpJ2AvroIn6Q
    dO7n7enAxaniDx9zLAYDwMOldcdjxE+sHrbaXKDlYmqzQK8q2e1iObjL0OlDEXoD
    dl4W
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBPRDhv
    Tlg2TVdhSFlHSU53NitTY2JEMmFDbU9QakR1Q3RxcisrQkh6ekNZCjNvQjk5UWYv
    REk2ZUdyeThvODJvQm1LWC9ZYXRMeVhwRWhGUWdnQndOeGcKLS0tIEw3d2VUblp5
    djFNRjlXMWFmODk2OHRaS0FlNXRWUlRvWmFDYVJETkxUd2MKPA9gW6QOWeDwCdvV
    Eq1QBAqpsGRPVHRC22zmVkEkvXh33FHp+F6cAMfLkOrWsJyhEXwod2gCZUVDuXz0
    nwlcucUcQFq7HYCqL5eU7H8XaFVF+Vy/zIxsY/elB3HYLfda3d+T3M1K2yP6hB5g
    ijN686PGr0W2Mk7D3LxfV4Mxkx8oAP+ncgH4VlNF2zugKdI5mY7M0tNrNQFlDeo2
    5dMf
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBDQVlL
  ck1teEYxTUh5clVnek1SZW9qd2VlWTUyb0dtTGZ1WXl1ak52MFg4CkZJRmptTFVw
  aUo0THdwblZWc3docTNjd24vV2hlMEZGbk8yNHVpRUVTbjgKLS0tIG56dkVnekc2
  MG5XTG4zbFUxS0dHZ1lLTm4yN3BNekJEYWM0QnVGUmlHemMK5zdJ7IIFanvbFxhC
  IZ//LloFE/L3XNErsZvSpS1HcGxgvp+/BPM3Jhqz4VdzfIqSTaEBfmoW7O13wxfj
  a4jR5cmtnCTYZg62BWvFtOhp3o9JNhPVxnMg1zksrUPZieiFZk4yS8OKIB2GUHpI
  m7/cXodlqA4u7sNjUzVAyLjF5teyrm6FdnEWk2RczdoCDR2yQWUObKx2nGOLh5eH
  Xh6Hyz1Km94nD17y14may1/rJ2yPKtku8dMwvUFzF7oCGsOdo3HL+LhHY5VYaKFK
  V7fxRmVZq8PKMHQfA/8vCPi9Fhocx55O1EZB+rGIM0Wk3umyJMLPs+hDJ89+zyaT
  TajYtTySlGszD0UOPLlc7uCWhcJa/YVDY+u9yrVNROMfMc7uj7+LD/LSIhvGlAsU
  1Wly3E+NCIX7OMpHbDOPqTzG95gpCO8aMlQVGrF0ocK6NtDN2X9uhfCKky4In5WS
  gHmLSYY6L6MRHq8DEFfJEWvXXJFaFqPG8vrorsmx4BVJA5j/Yr/YaO1BqEQA7WLc
  G4RTUBA+QZJ92iwLxQVaC+4BzZIDCuUapaPya7bG/MSNG6A0yu5ZYsmlXxXdLcwV
  m56GEzr1NF/nuPtpI0b8vaFx5WoXsleB5Byfc2as+0A4NB80UUCzq/ltwOPeZl4g
  dC042x2xU0afffPJ3/f+pEfw/O8KRSGVtVvM+JZnoT00SY8kGEq9ey1yHO30VR2O
  /UcfHUM+btjHUJdI7IB+6wgEMjEXBBd0/a+666EYR927JxqiHWz5MGcVM/c/WSrL
  1ZDbxuMCfb2L7Q7lGW0O/N01OY/DPZiRe7xCMO+TE87GG+jk31HDfP/2YuxR0We3
  7Kqjf/PZXW7CKi+UBPa7hHCaGuAScZ7lz6p3lLAMTwlMLmVWOOC5RKxz/F8MkSiS
  vPPRzmRt0wNcziAEcMsREBOV7pVse/PRZn59GpA1NtTX0s0vsVBUzXn3u6JUdSrJ
  66LFANpfwIXZVUgK+m67uthEgf9QWW8LUAFrWWfTit0gr2GQwHX5wbTvnTNmOMlW
  eTGPE1R2nL3QDSuavAUxUxm7TXMBHU1zr4NCFZTnPOo517xublK/ktfm1jM2Qidl
  5cyAn+GITGBrTGguM8nI9vq4pZuQ
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDdMN2FOQSBqNnN0
    bzkrUVExQmU3ZGdiYjhWNS8yZzRuYzNEYkowclRYaDZmcnJ4cEdVClVxTS9hQ2RQ
    eFQrSEd6WUNtWjcxV2Z5cFhnZUxkOE50Z2ZRU3RLZlpzU3MKLS0tIHpvNEJWT2lP
    Q2pXV1M5RldzckcxWnliOUU5TU9nb01ZWFdOYkZxT01JK2cKD2aih/YhIwKtNCx5
    K8BzDfmClam3zaGLj6WBtO1xhUkBITmchVt+HiX+DmK4GTR3XYHPC7YU4RPQJK+F
    r/g6N1xuAibR21fhbbGFbfLTrvGgMT4IxyZeTxFfgpO3lkOcYSEUXQOrnOUZf29L
    95LOgX3dXzsOUjmB6/lzPozMzDfBr+X4usFEnnjiQ3I0psimB4zCl20N5YGdkWkS
    nZngogwOcXFzhzdeelk/0ncCgUaV5BUbDnD86KIwwWpiBOqeJhuV+mZq95d1aPys
    yekXMNWI3K7Q4GsIdhVM3X8BrpXv7CRHi/jGRwsUriI1CBh98ZnFi5VGqO0Q6Icb
    4LcExGhk8NDFPW66Gor46n+ZgLqyY5zIu82KZobXDZbQQ5llfAlLGrX+Dfajmnly
    +LvXPpHvsKYcFvcxoR04Lcf321EFV/X+suNiptWydLDjfnVmMTavdY3DCQSz6st7
    3tErLMHSXN0tRpg2p9hIuz8ci1g8JQuezza7hOvG2Ut8ixTmxGlMUO8usorWD6w1
    ntRbuqgckaAWPiDLLQN0rWW+oyKSxEHcLi8Dvg9xE76DKTyjAwM0lgkZ2x08pXNv
    KwifAB5CFFpMePL7ijAOANcDpzuCmfPttjyUSyqLqrnx0UMONv40Vf0klHSHoJc/
    lR9nTtac/RiLItCkHWJsI1qFa0oycQXdb3oF0uUOEffhPcPIYqf8muK4otFFvcTB
    /gnbuwb7CanggYeIJtWjKqBv+hD6hgZyWPteM199Ngk9x1GWQ4jMlxV8ZazCj7l+
    fAc2NngTVqxHbNYqK0Xtuwc62E4K/h375bJFvJ+P3uCdfv8ykaKUDQ0acLQV9wl4
    QVdq+eiregD7pv81MD/MBQIYfCZ8AIjY5FEW04cMGeFUb9MV9ELGyxTs8/YwaNzW
    ChanI2qhpnAFI1Gpl8j1CJqlntT0kMzpzjaWoliUit0EdPj202kYwM6qDEZ+d2MX
    DjSVLAvuWN7fPBAVTHJdNBBfMzI37JTZ0gEHFiW+nzstmHEU5/hjGXuU2k6qLxnk
    qYYChQHVvAZCs7NR2W3bSH5g1eB7KLwvsCAIg4ERsy14k1iUsPNTtUJm7qxBRSmG
    SYcx3yUwN4DWo6bJfELyJtZAjnTSMGtcZ2ap7MKY9NwN6T256UkWE1X75asG8ygh
    /F7dZjfM946lRTRzIBCiN5smt2ns+Q035uLR1h7A6vkN2tyO0PHke4L8/BY9ig6K
    wddAStNingtyzbSwpssAytH3EJGSM9L7HnyUlJoWP7lBsFNH24cRX1JbkU3b+OYk
    Y7QG08kqTOP/dbt0QXdwxT1tYfACBcMi4bFDK9bZ+AB5TTqBMzwo/++1jqJdPCyx
    64WlPqhxxRnR+7Gr7rWnNIgPJ69E0aDpSWziQZjIqy+xbX/dX4G45a3UE2Jc/Yk1
    C7+OC9yfBPD38SA+IvfHdZp7CPS86XfX0NjZwrEaTGK6r2/Og7GWCEleKZiuHU7E
    vhpCNY61o0weFbivnIMN6I0+wDhGTqjWY37GroAUzpnIgZfREFlJ6VOrFiuh3oWc
    j1kx7fppembFCs7YS7EOGpzUaPS/
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGOR0492RDVP81aPdzMN76e49gTfEc1RnDMeYIi7Joie5SjKrdf4Buc2YJ
  2IbdipuetCz3l2hW70oOTTVeMNNQU=
  -----END SSH SIGNATURE-----
