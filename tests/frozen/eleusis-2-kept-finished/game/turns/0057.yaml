pbem: turn
format: 2
number: 57
time: 2027-03-03T19:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [9D], no_play: no}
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
- seat: Zoë
  ask: call
  optional: no
  round: 1
  due: 2027-03-05T14:00:00Z
  id: 9acb3de7f93ea6fd4c27ac750e486e92
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 3fb6a77c0fb848191f20ca62b574fb2b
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
  id: 05d313fec40e156310223a4eff741768
rounds:
- round: 1
  leader: Ada
  turn: 56
  hash: 7036efc76bba8d4496d1f85e6160f1c32b98290d1f1819e417c04cb6919e8989
- {round: 2, leader: No, turn: 57}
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
previous: 7036efc76bba8d4496d1f85e6160f1c32b98290d1f1819e417c04cb6919e8989
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: ce74da173c0229a83855c86aa2ba8208
  counter: 1
  seen:
    turn: 54
    hash: 2ba922abd5e2a44017919a330350f0bfcb0e40cf09d67a8c36f7f5eaf3f89ffa
  round: 2
  digest: e220005b0cf87a0cc9d3e114c94d184d123202e72ee6783b8752265e734866a7
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBGb1lF
    NnZ0Sjc4NWVJdm1hZk00THJ6c0ZFbW9lMFFLN2swR3dZWEVMY21zCjd1ZUdETXF2
    VkFaeHg4VGI2MHN5NVd1c253V3lUNmxTSHJnMzZoRSsyT0UKLS0tIE9Zb25ZRW1T
    NzVOajlOSFpnb3BTNFhHNUJzS0NtMGdRZ3YzR1ozV09INHMKPQ1nmqsoyKIS0ByR
    jjRpHg1OrEQm9WyLUtXt2fV8eGJwzpUZpALv6IjVocjvC1aV10iU009NidTALwLS
    fplnHQHRBbUfpMCH4/y74Kvleytp15wWK/4iT+LytflEr/boZc8h3DkSokualB8w
    E0FQxFTCXDe+iFf1FmpVVuFVHtMCs4+72rhND4QbYMjiibD4WsX18rCXtTKj6DJl
    t/OD5z2dHEiQu707Ndrk8PhcznWlBVz4U/ni19wXzlFsv1+8Nvjj8CMshFwE0/2u
    /gKqDXyfE6TnSPgB68NRc+/7fMWAWYnt7+o1uTikgcOVRh1zSyBOWVWaKgub0zBN
    5t/bz6UlNui3LF20OmSmc2wXDA8LFw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQA/3zAxHToA9lFaeWzkLWqTsE4l+avDvgnwKl5Ylw65WuhSOARfN7JHvcQ
    7d44sGLx8X6dVR1Wbx8YEROWN4uQI=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: 41e0c15e91c864ecf4b1ba698bc4fbf1092c8d10eb2dc8bc70c22c7b6b7f72fe
    No: fd8a78255a72df1c5f504675abe449fbc7295f7b9e885f971a3aca3122eee0dd
    Zoë: e974ac779b8e231722849ec6d58f8b705e783c509fb61ebec35f1facfb702b2a
    李: 477de63f9da2f7c005183e557b013a3946080fd903553af86b5faad6ddd95596
  snapshot: b321b32aec9891659a57537303e19a780946a81de8e0318ba0299d6856db57ec
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: a6f8e5a74e2983fe129e0ac909127280de41b634a8349dbefc7b60e7e7df4883
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBJd2xH
    MTFBS3VFM1QzTE96QzhSS3FXTDg4UjMwWmZqdWM2dUsyU1llZlQ4Cmx1MHRpcE5W
    VlRGWFgya0xma1ZsaDM5UTIyZGJrWjUvMS9SdWVYSjNqQXMKLS0tIG9KL3U3Y0xC
    TGtYUXhOMGhMRHZ0MGg0Y24va0NsTVhuQWJLd2E4ZTNBQzAKmtJJPNdTLsQyht6K
    aTJwcoUjp19hP7F/+7953vpgXFgomozJQ0tclkuYZFHZlgrJ+IHn8JivL/cupizN
    wdovPw+JtucOBTuFlcS++51rmOyKQfPSqHkoR0OS5zrTcDh3wK18uH785Dso/WoB
    yQnHTWEyMTIjImT16nx4T9NqdMSSN/Kausw+AHslneK3jZGcVpqKAPIrhke+YMc1
    Wk0kUFUWAYksxpDQNiVE09DvvnDx9GYmwCLt
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBuUXFl
    U0IzTmpTSlpSMVJ5VHdFVXNXUjcxRzlJWmQvUjJvVFhVM29Dc1ZJCk9BTUNlYTlo
    N2czN20wWG1nS1k4bDkzNWVGVitjSDNKcVhVVnhBdm9jNWMKLS0tIE5QeTdBWWxa
    ZE9wM1JJczhUd0ZWKzQ2alJFeXUvWUdRQU5Kd3lXWHBsR0kKIQ7+8OyDRvN1fVsW
    RqyXdlLVe1bP1uyDCwxC94ssP+OoRHKiinHef3CFKBlFCznoM5562ZUa9MxKDxtJ
    t9kMyluRwZZVUYkgSWVAXvJCOGZgxhdEP9ZwVWvxG5WhOn8u9eoXlITUn/kn6+wX
    eOeiLyJtnLNXd48DBFsOQf8x6VGU/vZbBPyRPBHndL9dJSSBjVmekOwExPRSDMyG
    o0G6rFeQQ7zUNFSFsnL45jj+BpKFdYZul5p/UO8Y3QhWkyvMTvDrJzMygb2oD0Zo
    EhkhxftmQ/F+F+vBbHsrlRydIWj1waXNUbTMJ9C+15fhIDXP43JCCn8EU6NsPv5w
    J0YgLKYwsuFbwXrxd4AFTUGoCjgYn1AQfTJoke0w9fRPAn1PwZ1OW8s8vBtmQNOu
    3QWxA+5VDiU662vpuix7jswaH7JZ8tiOoSBNY/5Ddd78fl2MfqK1b4x5hgWDmsx2
    I8rPyPnCTmuCj6tcZvF/KMQz5Rf5FpFBpu227d2CqlK1DEvFx7PTrDbUXHaq3R5U
    ez5NpfOXxGjdm814VF1eYDu7HshkRivWA+1BVgo35XB1E92i3/9RS6mhP0O1U8Af
    825VPPDgAzKnSbXjzVMfGxG7p60C7FcNjSKzdB5k14TQXmlEwT0cveOOgloSVBmc
    ss06oabgqwY2rDOTiqCE2VBF1qkuUu/e4mgB+x5N9mZXQibmJqH8NoAPPQSxB2Ti
    wqGLlPyzQihUML4eS+0QcgR0RUuAkSim8EN/wqCw0/XPZPkYctZi9C+eXmHV0e6V
    5P52Q6JAm2MaiRqkHU16Dt6KdaNnqr1v5U78dRI5QuVTZTP1v+bD7984QCWN+s2D
    c9uZMR9LFtn9ojcYMSeR2djOghjhRIrqA9PKKGtJ76lfDcG4beJBR36XTroJmPXD
    L4DpYy+QHbp9CCtzSpw+WNE/rYRufJHi8ZmtddIx02qEnew7PdVcmIN4z8eM/p+U
    euzT5bq/BcKogkShugaJuC0jF8EZIH+Iz8Gr4QC2gOJxoEf3dE7prWSN3FJyqPW9
    FdXE9gsMarNVt/0qcDvOWgwIp2+qf6Qt0hPGjdMQDuDcayWk+h4i7M+HPbUfhBj/
    CLyMSHTkh67GIeqqNjlS2h4NPpSSl3Ec2HqJansUdvzmFyc/Aqo3WK5eODGW4VIS
    z32NOEa9vAXkiw1Lnh5rQTP79VzVS2QlzaWzsY27agc2yfacHg9sX1KsUXFqFP5Q
    SOlA1VMQrXxRjesr+0ql11cCp72XuwWzBPYCNpm0+9z9lPdiaCRg24x205CrRLGw
    RA72iv9zjDDyYxT6N/pAw8oWhQuFx4Lg6j21SJOV+OH4tP90vTxKFNAPOZKBF047
    BFHrhoDZlQGQcar3sEZpEspIjFJt/QFpaeqwGIpnQxD5yecCR31yz119cnjhSemi
    5kFwK121lQ8Y+2xyT+HwMEpmm173yhjBm67mHHywru0z6AQTW9rDy7eroD2QO116
    mjsN/QipUOwv9/pG6DItS3mV4ih7oarq4rkSyW39MrweEwwg9w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBvU09i
    WmMvNm11OXNIQ3Z6eHQ0RFk4eU5UWFpjZHJ2NElBRW0zc1FlcHhBCi8ybXk3RERZ
    cUZ6VVpvRFB5NmlzbXgxRXpYYndXRnRPdmxaNWt5U3plL3MKLS0tIGN1Tjc2STlI
    MlFFRTFrU0E1WTNYS2o2cWxTZWlGQ1ZYSXgxQUk2Wll0ekkKbSJ4jFtHynlRsgGP
    F6pJMS4lCIfIG84V4c/N2hjB7uLc1z7pAGaBA0q+uyxaChOr8KexCSxzG3xIG3FC
    0zXCVzMTnPxrzwKQPMvXbyd4Vlo33SNt/qCjjKM2z7NPPmKZVcHKuyoWXQzzumtr
    FvUIIFSahKPNpij9IGzxbogGxLwFDBtKtgln1MCm5d8eD/EIS+Sm7QxeWujy6o9U
    GflApXodfu6Q
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSAxaUIw
    M0s2am9TdG1nMDNHbmc5WTBsNWRFUm1ONlk5UUVHOGxRL1F0NkRjClMzTk9wbXdo
    QmpscU94d0dMeTNzT1hoVklZK0JOVWJ4Unl0VGVwL21rQjAKLS0tIG1iS3l5dzFB
    cFp5bmRBN1hRaG9JSnJITitEcks0NWRYREtTdTg5RFBiSVEKob8lD0ZwwXoI+yFv
    o9q4nI/nvjyQwfidmrd/Xsag7NS1jGmYr9iQOFPBjIwi6dekZmTNVS58SwnD+wcB
    QP6fjQmklvp1a4wCfhPUuzwcFTwjPwFWvnD3/o+gbp8rUQAGhisLXQ90woFSNUR2
    mLP7c3260Y2vX6J/bI72hWs9zy7iPyqXHEEM96AYzOGRp6+naTSs5YL4q9HNWoGX
    PmYvZKzePuPoFoP5h5sKmvGJROo6
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBqenRY
  YXpIR216S25CbWZJdEZZNEs0UXBPcTRiWGN1MTQ4L1l1QUtZWWg4CmZCUVc0b094
  N1BSTjZpY2c2bjh5VjQvTkEwSHVNRElxRy9wSllPSWhiaTQKLS0tIFpYR0dpbUpQ
  V0pZcUN6ZWhGak1qd0JvTVMwWVpPait0QVdJblBjY0dNaG8KktH73M5ljhSzBuaE
  vtfEFnTZpmTZY9FdEq31+no6whdQ32+2OJZrw0yJ++xF9Wt3pXdXdEAcuKD56UHD
  +blqyoEsoiIl+ll9zgiBfo7LVaLLG4CVx4T5QXOW0kMi3I/+9ciIfA2uQyiAqsZf
  07BJ+3VU2W75uALFvI/79c3L5JQm96ycZKJJHT1+SAaUhXLqPL0n2c90CARN1Has
  uFHDfItqncPaYYZuMG4y7PCtYHj44ywjvwJ6PHM36rYPKzWsBi1Y9qYH1jS3PUwi
  xVbUK80520MAKxgn3vAjvdFEi6jPTm/6gFmqBfOJgguXj3e2atzW49larGkjI0nc
  /z9KgvhJx3B/IqW2kXYqLaDyoVLvMqKngDoJKMgWzwZSFfhttuPgn9QoepOhyebK
  IW87jTGm38zRs3V7d/PeoKXhIf/BdEPAoc9vWR4Jjsq6OXjJLKGJG+Xp5xm19uqq
  P2d91IqbCBR4LLXfmkx4wPT3aGkZuLyi+zRUX/8BjscRmzm27Aff2AFnfhpomzzL
  LKeGIqbsXsxRvK9IWLpadZY8NEbu7SHa9vMGpLyDNp9erC8HXKvTZ38x0M0w2Vqz
  5ddBww0BVQYu89JbDAtqvD7otMz+tOyZANgZ6p2NggU1eSnFn1Y+mTtX1egh876q
  fyUkTwku5M9PB1y3M6+k5MLQOzDHB6h19RB8G5woB7rzD5vd4pZxCs76AQkjGV1i
  SHCJUzelIKY7UU/1Y6VVGkK+JVwvA0Vr8QVgeC9K042IIVGIFw6GIwZ8yDa8X/xe
  UQsUqLeSusCcynIW9ZN5hyV004YCpZC9J2o3JbLPZbFZfLf2ktg66KWf94l7tpGi
  uCbMIdqjv3EX/JDr8Vpmuoii9ysK8je1eOdamzmcCDT861vT3Irc9ixKncI/4s1H
  Of+wC0SXLfh5Q7VFC882Tj0CvncpuDU4LYv9Kaf61sj77Dasc76uHTT8SMkVqkZr
  G+SGn9GAqJNVaZSNiESydPAwMz60XFc4W1wkZGhtBaZ9Imlk2fkMfy+US490jSHw
  KuMP78R6uQaZEDMgn98p2MY/p9LqXz+MO9Yfd8VVrMJzEBJnqmIxGeTevLqDo9Hf
  mnELU6uaWGAOJDz7SViPsby5P22XbdqMaxsk0PnTa6NX3vX1J3vXrEn/mboW3+fN
  sQdGGUyJ/opL4l+QICg523FjRpQ8QvIfsLkqBEFEZowf9CHgrF+Zsw5WaBXWii8R
  xF9paD3xs+f4m88+cQ9kJI3PydRUG8N7XdrpFidHdQxMws9ols+GNXk6nIsUsf8n
  HA9vrdPpxihVlN2luBCH/4WKmGTAnoG1n1q+mdaNfkbnePdW8bRoxgT3o5SGPa1K
  RUtOBLkKAWKoynURiOO4drViJ6db5yGLtJFcoqVQ2Kf/4wopBFpo5iD3mDjfYYDm
  n3d4VFsnXkfe/MjbaJl1TIAp7KpkCwkYMplUQdpFA1hiYZiCuGxmu1fzQG52z7p+
  kqaqYeijVx2dOOxN/J6ekg5svS1nJRcV3CrAaP9DmJznd7bQWyvNU99jiUo0+5ni
  chMP3e3lBdBcxWNxUikbp6GET6O90mgtc/7MnSwp69Wg4iulyDq6q3i78ITik0p2
  jFyZS6aL5tufX6SNMHT2qvlR11dmxG7HV0SR9JTcs2dzfs6vJ7+AWzlEjdzsfR1L
  7SGugwz7vswcB+jf3WbvEnzAiYZlZyKLRX8ueHP7rzWn/YOw7z84qh890t8a0BoZ
  sg2ATIjyAQZGuh4HARhFFi8kIOYR6aP1p49ydjUqHVLnGDB985Ir/V2/7t6zJotZ
  C53t1CMcIJFkrcchsxDFpl74mWoju9zEgnYpZYz5J4ZwWeNtzLjLjzsv7USC4Wx7
  ZU+FvlkytUlglrrA75ilJFkmHF4zHj6qENoDew/6QQuE46zXyB9f4BtAI7+r81pQ
  TbNnNseg/tULpUitJ3jt+rWLLS00X+MmV4+5c0YJMgn28QSxm77kjWzMIdhKUmyh
  DUlxdMcbWFPGAyWPm2t5kC+gHdAKe6wFjcih2ruoZSRPEu/ohGVePueb8adW63V8
  0OLhkcFajuCSzoUeOE6nScizuaIovTlGF0lffl34w0Fve/P2AmI6f48vgVxtggVo
  JyYbXCml5J1AM9/nlDPo8oXaUFyIdnBxWjiYU6W9//9iyqPef+3e50sJ1y2VYKTv
  abHKw9cv08EISGEdU3DBn5HVE/7Vn0rn96IQaAhUZP0AobKIIVP/whuSLphq8OJK
  QdNRycOEnd5HffM/AqjM6r+AgVKAlSM4ZU78kVcITqCiD3TF8ZF0zz3PqVSCkgc6
  Q60FG5u3BlBxiybI+zsEdYNgoFHEXMCYz21aAvkLXOe12j8E53GpwlZozssZ04mh
  vb9HJNcTA4V5Nzss3NERLf9RjqPThcbwoRSrDzElLQ==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBHVkV2
    V0c5YmtYVHFsOXRxM2RKOFJHZy9LSlZvWVVWZnFTR0RXOUNSSTAwCjdzVDAxcmhE
    RDdZSUIyZDNIRmJhUGNxeHowUzBXWTNBYzU4L2dqbkRhY1EKLS0tIHZBdXkxMFI0
    d09Zem9OSm4wdndOV28yd1RYVUNFS3kwN0ZoRUtRd1R1MEkKt2Da2t+CPPR+2JiV
    vX6VmGcrfm0Xzp0I3W4qHGQKBcA1Ug1EvmOu6Z0Pi7SKYE3TC4KFKViZcYvqfIBE
    cEcQ1ZWK5JXNXapWOJfcTqOsXuzs7E0ZHGfBEU2hf0Qm2dpCSjb+wVbfBWpDk4hE
    KFWHocbo9ZhmloZMFU+EWKWVMDlkVygRtGJoq4SnHBunmoFxFgqtwp6hdMX2OzdA
    EzhStAIxbZvAWnTX6wzKRlykfv/wrCBNlBEIouuVhScmcYoaKXyDBQsQKns2xQPM
    duwOYlZKHtBXpPSBCAyuM9dmbKzxUEamwdAQ8R0KXXhzHsCTY1MAgORrPDz0RCna
    T78KMyaJXPM9Rl8Uf3asW6BQfxH4bCtCn5xjFykb/Gw2mPh4RUdwVIcCn9CjwFOX
    Tik8w12BDV//b5i1+M3B9Uvfy6vZxUEi+NX/+Ko8u5HxFGKldRz9mlxFegcXjxpI
    PRQKexxDIn+6Pg1iMmh2TdNDqHOX+lggGK78/2fEDVO0nFocyELZuiDNMisjutkn
    +MLiJ3KJhfsEur2fTwgDifJAf8kEBH5AkGYyaVEjOf/FgZA1haRjbTNolqW4s3Xe
    Wv4jpWON0XROGBUlQMDJpkpvfESjMFgW0fRnTP9MKbTLLnOjc+DwAVEKU8iskA7D
    zCVBYbVjla3QIq18gueuRBt4oU9/O1MX8Xhwc335nynpIifNTiA0QHjGIrYP7ULQ
    PdY+0vAdARBNi6DQZ86A2Jvvh0yQx/uEEsxKttDJhtxBv5gk6cWJTOGmeWHSsnd9
    CFgt+UrYN8KGDSiKWcxUMjoT4CAikvNCuk5bsivuXaNkug7KCAIE7ARNKza5DY4a
    EbAEaXWrwavyAFz+v4L2OLFnnceAMwXpkXdQbig9DUl5A9W9bwpzbAYMZWNmuS/D
    7L7ESkQxVV4vuV4k6R0RabCIwdAuaqdV63OB9lDgjok/LGOx/SOvyw1somvBVA16
    I+V6OX/OaOYP78S8siYtXjAyzcTVny84gimQ7/EyyhNr7nfiB2509enxCOoR6Mz3
    iM3G3QIsoXfWptAOM3oONTQRuxhE4l2QVnV3KfDgK9N0EjCs0P9ZBki+mcKLLgXT
    QVji3tHAgTLNUq6aYPKTuK+L8v0YFDbTAjC0sEV/uPbWDogto55HZiTNPI4uLzG0
    rkKb2b/p2XTfI094UzVYXs/3NoX8zZkosjmS+Gi4VH/1pqhoGCo5mqvefhHKZMZ0
    lmESw/aFyCbKfZ0p1Tj2MpqaDGebvsDkAmN5aqrE/pztg4GoJXl4nfqlbWGs0ZjN
    1WHKkpaeOhx0OtMwiIK3GJIfNtd2fn7fdmob2WTY101YrD12D9WpQYiYF7DWKjJX
    I5ZeK3CSk/E/y1MPafSFKHKpKvFx4tBOyyS5tGqAV/3DKSNZskNwv1SrINjtJMwe
    9ky+p+NFOky8lEO/tkPy87DiLutHFYPleFObwom+x7HhJLSjdcGlHaN+1eE5uVzl
    oP2TxZ1vrZtUYTQS/TQyPw9qwLpqAlAic8aC90xkfh6kFs//dCJxFz7MHW04evd/
    xZFPMQJmp4CIOAIggtVD6jkUGCWS
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD1uS1NLUwlWCcEJCNGXU5mQbjZGE5XevemWAwK344yAZZsLMMP0BkZKxD
  VTTZ409Qi+1Q90/2okdqAUd5GQqQw=
  -----END SSH SIGNATURE-----
