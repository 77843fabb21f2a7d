pbem: turn
format: 2
number: 20
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: entrusted, seat: No, by_hand: no}
- {event: played, seat: Ada, cards: [3S], right: yes, waited: yes}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 5, 李: 5, Ada: 4}
  played: 2
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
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
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: 6af2a744a62bb0a2a5de4cb2914c9a19
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: b25acd58e608d71b59c83341507fd751
rounds:
- round: 1
  leader: Ada
  turn: 19
  hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 20
  queues: {Ada: {turn: 14}, Zoë: {turn: 17}, 李: {turn: 18}}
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
previous: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 282c8383b81003a4f799fd40c3aa8616
  counter: 1
  seen:
    turn: 19
    hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  round: 2
  digest: bf2762ac55faa87e0b7dab7a89591c0d3f4258ed9777932030c331ba0a137040
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyB0dDQ5
    MGt6MHNnWjRwZmtBRmRtUzB2UnVHNXBGcVRObUV2NDNqcldyZUNVCnUvNVFBOVNN
    Z1lMZ1dpZldPRGdXNTUyQ044K2w3ZVBFcjN1OXhrV1kwRFEKLS0tIHRKQUNoekNy
    MFpYVkk3alpkK3d3MWhMNnVnUnREYndaWWlxd0h4T08wR3MKc0Ip5+68sJ9u3VwE
    i+yunKSXBXba5yWEzkUXnV0gEpUKvvr7mzmaqSoJhfImKaDeQKFkP2qOd27XKP3P
    8bWewWjk4BYnZdhXOxXD+mG99owh+o2ji6uU+71Eehzjl4JTNuYpr89taq+W34PJ
    Arf5mRGJdTqLTqp4WcJeWkWeRFGFM0lxRze2f3m0UZESsKMmdRGDpl6Wq2qHbXcs
    zLlPsZzWnMHc1nIp9WBVhn+ODeuMX39Z9F1lALXM6UJEWDyf4yTw4xRJ4ZHF+4S3
    7gF5WhnP1/gsRHvwoEEQ5onR6nE+iL60OGoKD8wGR4E9AHGHNtHP5K55UArJ0Jxf
    wk/53+DyT8BGgMrjtk4+htWoxWeDJRTrmhL3EuMY96XlIxJY2W33mU1ph0uJ5kLu
    mzg9zOFPjCMJfRK3ExLMTzmfGy8Dbm0cz+IcEGw5ZsLBPbA5ctmJ+JhNSiRuklM5
    iQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOYEubLirPLhA+Lf0ElbIl1SA8eHEOhyrixzMTpyx5LUi7zNDz0hA49H5L
    nh8WLKdE/wjVC2XwGKAk4bDLA2XAQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 72d3388e3a3ef83e7323cc3949dfb82650753159c57aa61e985054d83a845294
    No: 53927dc5fcc05531c5b5480a516892eff59f2a6d7b3e40f8b792f16f73ae842d
    Zoë: 106d8d1e6b266434c35815ce2311a3fc1d3129d190dc71851ba727ca274e46bc
    李: cd1f8eb82ea518ce1f2d53718af39a822d98ac1551082770a7eb9088d1b5ff0a
  snapshot: bb6b45bb38de86bfab941ca577a1e823b8651089c992023b201f646f123c39e0
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBXN0Rn
    dktsT08reHVhNlcrTGhmNWYvVDdKbGFWSWRCNU1JQ2JPbGdUR2d3CmdXL0JkbU16
    OXhaYmoyekc3ZXlLWlpYN0dzZjZRNEpOUDVHdHRHZlIraUkKLS0tIGdsTFA4T1pm
    ekcvRyt4L2Zkb1JqVjYwdE9GZ01WaEowY3dEYkpXVVNRaHcKxZ5DzGic/k1vmvpW
    23jdhD8y3iWUvvkTASvzRGtcMCtLICyKkr3FIciRIrYs8U1+w1jqcFuTgU5ZlkPs
    8pZf2V20SHhoWkAHiyo3UUZLFN7kf4C/S4OzaumfmX8XJhyfp63ykyI8Gpi3flue
    HjcJrEYAqPTE2Uep8epZbNmYRLDPA1juDmDCn6ZyKY2dd9SvJB/SdzNsUTX/
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBsbkVG
    S2FBOTcrd0pkQy9HUWZ1M0lXakxWaXdZL1ZkL1VnVVI3dGVBQWc4Ckc2VWZLQWZU
    UFZFUVFHMitGcUNRNmNVSFlLYUZWZlpreHhkZ1dzelFTSVUKLS0tIGJXSEhHUHc0
    UGE1cFZSL2FVNkdPMndRV2pFbDJlUWlCcTE5dEhTS1BLdzAKplqvTgm3jZDsxrRl
    1OYsFtabS59qGPCA6cUQwPzZf+pDEySuJI39Gz/6Fd0cqLfN+xuCO1Y3JYiVVozQ
    UsHhkWTBnY2ipAnPuJGS1ErWJBJDWU7kx/AGexa4SWN15bK9dmb9KuuvB9oQNTHg
    LschYZ5Tb9Ol7DNcMLi406Of5LpbzUOiZQ35gl7eW8a6nkzVj4oxLYp5NDlieWZN
    bCtpxz2y/hX+BGmE/7EKrWh/By/hIKJDoj7B5DOL7do5dWoSExRQH0Lqbo3dP1P2
    SAC26vU/BOcrZ1C9UQxRr5Rw8ULoztQ5/2W9DYqa2ZN+Gs0oHgrCtyCvItQakQ2B
    rjucns00U/MSoorPoEvraabCLCYIQ71V8BZNKomp2pIKqyDfNuz5iqhtkisLZk5d
    XqcBsAZtNMdUkHokvl33CJesAa+SfKbH38sxlizRzFVXm7SgLM4B/VKS6nXbUInv
    qPLLHgITAYB4AlvZ6ep+Elo6P042BauuyOewjqGF3DWrCEpFIL1Bh5wZe1DJTVPn
    n32wPsZuZ/TffX3vZWWCEevMQwOlxF52KI4N9R+VBEL3szHf+1B1WeG5xa/0nkvt
    uHBIK8a5mGDMht/crJpd0nnxxgYggAn5u0LHhxmmk/RjjI4cW/yKtXlgibP8Y7su
    XVg1sO86K55cPnPcbJR3avUWDpYPJ5rhdkeMwY9DsgfEudaEEVUxKpc+t3M/skFk
    kSXvXj+5nakdEciTGWIDsaSnovj7HznRYCIfezWZOPAAVRdZSnjCwDeyiHJxCuBn
    59RZgqy+pU6ttneKFIAmi3n35JH/N1nMjdnEyX+Yj1a87+pqhdp4QlCGiS2BLnUm
    Yc3Rl4y3oh+Ru3DFkIl3JQVUz0Qrj8IJoyJh+xs9TZ1FM5UiFIak4/4lrsxVIDvR
    hltcvXMgSD3Zcl28CED1CdoxL8AneB8hAIXHhGzLb+UHsJuu+gbCU2SPw6Rsj+Ce
    hiBVHNNLwU039YG02fU6VVRAcIyablcik27HarDhdzJN83L1BuRvNziJ2sISv7uQ
    jbuLzN/hdD+jZqOYuQ7jzUm8DvHf/VsaEaAxpK5YxVhWiAogqmSRCgaCaTI+7oja
    HcQMKU1OJicgK0eWtVfhmjgRC7xP7tEyjlqTQa+FWFbAcibfQtyJRhWw0z4q5W0c
    GTqUsUTXd9mYFcbvqnyfLqzLjm5fzdCnC2O/OACIB854P1WE5Tq8JB78FGRp4UrH
    YyYEUujtmZvVT9DnvJWsqR1KschkDvi5lJadn3bQnAXKkiBrQrR8Mb5u2FaDfWhr
    /9bMxSC4n6J2n3ZdOXedbUHqYf11T1uREl9LMc2LyfXN3Cgy9wZSD0xyO5tcIsEK
    4SvTF7DDvucm+cAvcEY/b4QtGwlqASVzuPH+yC1uVnjb0srFOiQaBsdKV8/bkSqa
    svc+aKhcHTzE8ptECSXbfFmQqTCo+XInslB0tzmfm1WzJ6P6CWO2MzIfSzYxfAWV
    qTOxeBDwTn610dhUah822KLhUR2jMJ09KLhln+5lVIqliGMDWA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBNaC9i
    anh5TGwxMnVPY2puRWI3K1NvQ3JNV1JlVDhLT3F3Y0xGVEg4NWhNCjIxZ0ZTdDVm
    Ylo4bmx3Mmg5ZTZSRHF6b2FZWnp6QW1kR2I1RFRDUjc1WVEKLS0tIHprOXlVL0c1
    SnJ6d2NKa2ZkOUt0TldGNXFQZk1wUWJ0UElZZEN1QlRCRkUKhRJmWupyrnXYB2i9
    nzES2glamMFll48jXdOT/4Xgv8kIr4HLt5twIltB6dvCrXwMGsp/3YEMd0TtrujH
    5DsH0Uj4CjiA7+DcZ1Z4Bn/9jfvw3yTmp67ewtv9Asa/gcr1IgJIksMEJhUZ8XYT
    5Qz5kYmLUNXXHl8uBbbrqdyGb0NvKfXD3QMqNslENygiYkL58JHQ04db0psPtO+k
    U/et
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSB0SVgz
    bTdxZVhreHJRWFplSWxiWk1WSTJ0ZWtJd0VSdHpTK2UzdXdsK1F3CjZLbExUU3Y4
    bStObVZsaDZTWStqRk96Y282d2lJUk5pcU5oVWllTlcweEEKLS0tIFg0UE95MExD
    bmhtTmNGb1Zqd3dZSnViZXNxSE0rTUxEb3dhWWxDcVlmZmMK70HKrfzDWryTkJ8B
    Kf4pF0rcjxiRoiAPkRaAIjwSr8dxdn0U83s4LWrhqRS84HlrRx5KD3cLrRvN8BVQ
    6mQb+ZgAi7wsHUHFY5Q/Z5Rx/TT4rl6J/WsTwgFQOp1V2g9jzFFy78zDNDvT4t6G
    wNN0//vtoYXbXkpBG61ZEXUyuz3iZCt4cd6GNq9ipXcQk7VLT4XopWJvYWaHdTdS
    CXbF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBMZ2Fz
  aVUyWU9PWnQydWdWRXZwT2NuL0ZLdzdrZW1zZzZMN3Npa2Y3cjJrCkZOU1A2UVh6
  aWZ0Q09UOENZaERRamxaL0UxVW1UeWFsRHRiWmhXUzlKdWsKLS0tIHhUV0s3dnFG
  aW9nendOM1p2VGMzZHVxU0xrQkNQaHI5S1pmaFBNZDBuTG8KkhpCdg5LW4HCLo00
  j6GVv/kaS3TOKRHycLGx36FL4h+z1JxASEYRLDemElOCT2cbloxScgIe+dhfq6Bx
  7/quuDqJvDTBUeUIwUxr71/NVJBJKHRttd5Jb/SeNhN4Au//REEMYlbAgmuJb9U9
  OCDccri8qiHw3eN91oHMx+ueNRepygbBpoQ1Ycq08pLkTuwxZTV920zWJnpKXH1r
  Okf6hg2NxdvGzoENTPZMhkN8nb/L9kh/pvgG+Ncvj2VgM/rp9pMmiP3pD7LnxfsH
  KpEgH4Nwd2EccLZlALUklUrSPaRjp6jiwuGZSkMj0LJzdugpayR6VzEP9bhwPuao
  3C9RLRJsokgejGHZxsLagwX4xqFiRD6NxCkShZC3xy876PNCzXZIXtXHKO2kkGBg
  PFpIQoC6htolEquNct7qNZXYkvN3PsDMLgdISKRJFcFfTh6Z0Bn59grKM3yibgze
  SCod/hH+md/fU3NjsFc62n8JN0GjdBhJObE5mh1M1WIbJg1G4dq/PuUbldPVd17W
  SiNDRyapJAwmGLBTuvZpmRsAMv8MZi+QLf9Eqe+DFozx83iGalqGd0/vYZ+0DdkZ
  7kVWsnnyAtzKE3UTF/FpUDIfrOQ/nIATUzG4zA8Mpu0gFL8svwHXy1GD2RvPEygU
  oN+Y6Ha9epyCnchl75OK2zAcXckwiz0x0698wC4dzhjDXAmI1BU2E5+o64rnrZts
  Q4eZGJQIfRUUANBYu1FbXBt7B7ZrAuXFbJTopB8SA12rsY3iuuAHsViUW6YpsbzH
  iEuGl6gg2qdXYIutDkWLBOcNFFZbNuE7ZFF017ErxFW2qVQExPjBIswXDW0nI/5v
  hggI7j6Y73tOBxsgIJD6FnMaUW9sT82PJ/sHdU6FB6njyaEGcs19YgVELTIws6oA
  B6SMOc0yr2ks0oQSZrxmlGChsM4GExPaoRNqlRfLIvPBEv0F2dtSnTox8ybqx0F1
  4NsPZ/yuXitqCcsxE2M5rLJOm/VBskQ3wtQQSje/Jg3CTKW4kMo17QLM0mNmIG2i
  qnG05NcRZc1z71YMtPanfHXTnuKNwNZmTzoIY0E5Zgx7fZ0Rmpnq+6HGo+k2MCm+
  IeBIQkv/MheAu1M36BXl1YTFJtnXgH8CbXkpFXgD16D/6ukR2h0wbi20JD6ffVk9
  kCXn6wvDQAIM9Sq7ZHAVgLO/nnugQMfIP2a6fjnw4F4nIMlbcbVHjN5QLm2SY/I7
  0l8cCuqA6GkHcwujMqA9QMWWraHGOxa2Wg5ZjPYf5z0Pb7pbWDkHUdepvqJo4ctB
  Fok2eSR8h5kL5D+M865brE37vukq78IGfnZb//U1Qpxx6hBdaRiSuW88LVGNemmT
  +hXtdR74fUM9QV7RkoyQZ1dWzaXfsuYr/azrezhDTVAder932oPCfvKJj6DImfRy
  qB2XnhCThNUZ7gcQJX+8QSXTLjcrwEl3SnKr3kg/zG9ErJGZzPpZxIo9WpwNrVWW
  dQX81dpy1Y77Xw2S41FY+MNyx/dS3w1xSCsJT/pj+zZm5/cwYAQfmJXw7IBzLrO5
  kjK6LVY9THHZL2anUJ55Loeh6qrCeYvJRRp2+/2TfmGmqwJniSbsctvryfRIGruC
  lg7LHBN2OhNxj2Kc/QFzHFjAp1HEXChP9lUD/CqT9p4dFnNlw3SA6soNxu33kLw1
  E29NYu3hwqKziDLRTB34VdhGzd3vyLSJ8FzGK4MA2M1xA2nCdCG6wp3BdSUgM6/r
  np/JT7pC0lAyf1XB+o3oPn++YAXs2HyslKBhDgBUA2LI5QsoWhj/k57lM+IEkNu8
  mevOMLtnIbKi/LTFRxydtOjDCrhLimjsq9ozXpqZtIpkj1lVLivLC0c1MDnGm1ue
  QIJrs+kE+loU5lcE1ttTZAo1nwqyYPv+gTYehUBdD9KMulC4M1hMBny0Lnch3JnS
  ohMqOnswqTEF0Zm+9HkwK+VJy9Bc0PpzXqIeMaZz9DiYXuW+ZNn5rAlWBf/JXKLJ
  BTQbj8te2vcKib9GRHtCMRn/oG51FAYYnUHpXtwvwnSjGBA7Pqh7yeFnX9u88vzK
  LRwTZdbD2QmUwaNPieOCGa+rCxFJcQx/4hBlw1S/0zA1MMSqHzhDLFCijhQRJG/H
  exNhJpKsUAtKb/9TKflF/bw6A7WCS2QRy9Ft53zlYnsYtOacYH+FNBMoIow0dEtH
  CyAOfuECk3tewU1xNU+D5pXZWq72ol4NyZ78Gf6iM9o/h9+v8I9nQMAXItLwnqkk
  Jd8UBLIgle+7e4s83QQDct8sT+LW8mSSnILjd/btS84560lym++HpqqbBlNruflX
  zgi+mCwZG2i2X6FuyNn9Ot68RwCxL5h4TEo/eU7hSJkqGovV2NHbe0NNdM9mbD86
  bRejVoZP8LeUbc62WWY2ilGm/tbMjumR/CCjW18aze8u6+iCyFvTdi+uys4sCtVb
  HdY+slJL+IWcxv9p/h6rqBwj5itECiW14pobQjxEGw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDMl4K95XL+0/v+R4px2LFB/vgv6dl/ApIJjWgnBUiryqFLzJkgAyWhyUo
  oyHZ/brvibZz9+6Upx8TpohT9AEAc=
  -----END SSH SIGNATURE-----
