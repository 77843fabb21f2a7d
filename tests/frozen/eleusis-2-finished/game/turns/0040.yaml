pbem: turn
format: 2
number: 40
time: 2027-03-05T13:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [3C], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: Ada, cards: [3C], right: no, waited: yes}
- {event: drew, seat: Ada, cards: 2}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 3, Ada: 7}
  played: 5
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 84
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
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
  due: 2027-03-07T18:00:00Z
  id: bb7ff13efa10a350454a7f7c5b75e361
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 0e6bf6cff2dc6f6606cc03491eab45a9
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 37
  hash: 194c089fbae328fdd91caea4119dbfe2698cd29db1c17c72166cc6c29f6fa863
  queues: {Zoë: {turn: 22}, No: {turn: 21, stopped: yes}}
- {round: 2, leader: No, turn: 40}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 2ceebb7af0ceb8c84ed7788fb12de4b462e561d83045d3ea9f98995b09ad3db6
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 66f478fb5029ec7bc3264349f2b6e0d4
  counter: 1
  seen:
    turn: 39
    hash: 2ceebb7af0ceb8c84ed7788fb12de4b462e561d83045d3ea9f98995b09ad3db6
  round: 2
  digest: 0628638042b8627f78fa221b9a793d28e3d7bc976a675e07f64373d178c11eb3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBoZXp3
    ejE2V2o4UGF5RTBGZ0habVNSeWFpOEt4ZnNBblpwZmhUSnBOa1hBCkxNYWpnSWk3
    Q2FNN1FPSTlGMHdzd0ZNZ0F5MDNWOTN1VGFSZTBTT2VNaEUKLS0tIDNEL0tFTGJM
    dGgrc1VtclZnK3E1ZkRlUE1lM0NPWWdrZlI3M0hWeUovSkkKfU8QVc+nMxlXo2NU
    7tRgzNWgHqVQaZ/E//X/Q1+soZY2Uj+5pELASGFa/PoNOt2ZNC2tqLCg7Nk8g/mb
    1fpwK4c5zjW5SUALlKDT81VogCEk+dFzPmPN8D6WqIRYdK/GT/JCV9+UIaYH3Zku
    b7MS6t39fGeYAKPEi4XLB5nin2MNB41RegA5rwpdOrtjb5DhvrfzHuEsuCaV2Uov
    mbi3jF1EkoVGH9oXo+Z+yo+4bHHYYMG59MiZt9dqsB9mhDqGSdpIc/DzPf4uWI8e
    PbONjD5ROzrFCcLJxHb7kNYeXvsoI0ZjhmC3bmgBCc5Xv1Ijit2gT+hCtS2MyayK
    +SiUgYKEs4ryJXKowpHnbXVU1UlBbg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO7rgGm3M+izPLTCu+K9tETvo+6t1B6jCy19WESuC5z/LOae4ghI1c1DrC
    D9duJKQV13OaMEke7mYxJ8PPqm+Ao=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: acf4695371cb55de20b5a17cb89c84d18897f24261a3a2cdcb2f79629bd64bde
    No: 42b3ace36938fa89e76d80b384c0b2b3984d6622c01902fffa3b043fe98103b5
    Zoë: 15a4211ccb54b343ac5c32b8b6cb63e3b8418a218cfcb82ee0da35f9edfd9e42
    李: 10eb33d51a43f4955f9493b6259e416aad9075089c95a63e2a38bf9eb2341323
  snapshot: 6ca89bd8879deefd3cdb7b96b42f13b14b6df7c303f49cfba5717e2bcbaa279a
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBSckhn
    UEJVeklGZWpOVnY2WWkwODJXVDhVbmd6ejNyc3RNWmw0a3BHb3dRCjJCU3NEY1FU
    QlpZYlhJS3BDN1VLNzNubjVsUUdEakhtWGdQQ2diU2JsdGcKLS0tICtJRnFQQWNR
    bXlpeXp0RDhMNkhMWk9WY0o1NWZvRStLOVlycTUzVFZ6S0kKMmU4wR9CmGZn6Sjr
    uuHELcTiCdXOZkjVe8sp8BR2N8pHw8vfqSn6E8s4H//FBGvIKy9JTswIn/oTBolD
    0IyP/KJ4m1YNaYHmv4986gru3oT9BIbhYGde25EXk2V4WZIXCi+5izWAlUtCpYTg
    cclCxj+WtUEfoVNTtpPw4ataQbNSohCK22UWwo4QAWDxcvde5rf19ZTy7+Y1EpNv
    SHfQjn4ZW9g7hiFF7QyZ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBrL25T
    NkRacUdVOG5TY2VrV3lBVjBlOVhYdXlYbzUrU09FYzBFaSt5dUU4CmorSWN6NjBY
    R0tPMEJlVDRhc05LWXFNYzRIeFRvT0ZQOWpUMURZcVY2N0UKLS0tIEIzcksyMm5X
    cmpvS2c3cnE4NHpDTlBUa0U5ajcwTjE1eGtua2M1Ui9TeFUKOxMGG9XcLSHt/Hae
    buJbLP9jrHY1+SaBpfKSsSIIGF6oohhYkvHgZyDFf1g2osCYdJdlDSCGHjft6zxe
    V+ahf1MvuKJfSzYr92JfNX5bMrOPz8GklHa2+5vEgImti/W/Ime6GLrMCZimU7ib
    hlEBcda8/fmigt9c62hdzwwQMjeqXj3egPSSuDpjedw6wI4XCgSuk2GFrXQJr9k+
    wZGbE67dhpC/UpqFjfRsFBbQUWpcgDkZbFEta79VkT8oXPRLxClcTWgHMeGQ+xTD
    vMeD7PqMaSDptqLnYX8EFbDjis6e4CL1xTedUp8AEQ7zCWjKPK716zMVFP1tbgAr
    UWWTAkTpXoQus1yRaPo1wHNkDWRWDpxcJHHz5bZb6EdugqoJaBuPhGeoU4hRYn23
    zme/G1aKITa5m2q8Z/H6ZnRFXKsXu39d/owe80fP3aM+PgrDE4JUXm9HVVhJjP6Y
    g/lveBlDzOPPSNm0hmBgHgwSMsA/QBfuDShNrTys2UVJ23i4s2MlLzWG7Bp5DGva
    QL9Z52MsKEOgsojuPYpWIPOP2fvwC2JWODlYVfXcZz/5T0gXnIeXp+qnLFQY0U1I
    wUhBIVe35f6HMB0BhGJ7NlMULkug7zbis8rpFF1xYO9vMxizTlDvLAC1SCMxTtp6
    WnylWlO+kFv7RSLv5RCxgP8pHDPrhH78T54MJvXFWpmj0Ne7FKTN/T2ulRIIPERv
    F/RTtNwIJkYgV8dJ/XC1DJF7nPzEfhvnIFRUJfK33afHk8jTjsL71Cto0p/JcNBq
    v4sldWVGiXxq1M0LePh+SXLfaug7TJWYxXm/jIbUuKUwvTzavZ/DNpQvVzxCCbQQ
    IF7mOkgFDOM0/SSVQCx0v+HZUPoAKDWERYoz/3mE2Fn9dUmxzP+WrTYR+xNM28eD
    KR1tAQwDz5ynAfPJPI1xYheTvhN60KshRF0LT21Sv5oBi4JqqScbIcfC0+IfNAQF
    iwzLw+odz4e4xlG/a9sFB/ssfF7cHFWMnSinurrNPCxWh7/jjdZCr2VxpC+VPjpV
    OpMtB/Z5lvxA+XnyKehlw8VqbJcIDK8UxxiMD7Ab/dzhv3JZflz+2KSdCN8hFGU+
    pyIFtGLfXTy7g8FOV8/rwBRgXi0BGp0cTuY5U/OLEwWzDJ7/0bhGhpSCg/tQXxzg
    UnH3wvb1eWrgd2cAhuRmvSSkkeHRTkz0dQGvALL1jXDFBtMVXvKVw51S27jECNVb
    nmAalK4D9PPisYZpq4xLl0DcQ5gpL79AqxXKHlbIl13GqdWNygV8UgRC3UOObtKo
    VGqY25zU8NigmN/HDE7mKlPEL7AA9uUrtwLLf4jB39lQD7+pZqrbkbFU5hLQgcVk
    KaatOkSCaM3Vjp2HIZXg2sgi6hffKrnrOMoLyLOGkMf2cBGbfyaXMhekz/5HVmQL
    SGVGmUccMMMFaW4sVsKAUaYkqvVhtlAZeyZQOJg74MANfzgig1/kMR1qYQPlm9f5
    SRW/sZ+MgmbzuN6Q2O5IR2dYTWY0xlAl9pjnXCTLmewXBGYcLg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBQM3NT
    eCtCNW5PZ3dLem96Q09yRjlYbjZnTENZUVl5elBwOUR4MklzMFZNCnRYNjhGVlpE
    L2pRd2M5SU5LRUUxeTNiVTh3Q2IvNnNWMVg3b29pWE0yZ00KLS0tIFB0QzJKYkNT
    V2tYYlJlbVhXQzN5eGhkRU9qMlNmVkNVUXZXVTM5cm1uUVEKVnllR2XTAFobuZvU
    EU7awTcfowqOkCxZI/xADF67sZqapeOH9bAVt8e3g5u5iZqI2RWSD3Ivl5wHXEs5
    F/Z+p+exRECBb/SHSW0hnqJ7QB5UGnj5tatNN/ZQUG+6j6xSUbB9AJ7EIQ/bVjao
    yQJXCfkeaG5opF0aCvR5ke2LG4fCKepSKx2ItrC437oeudOOPjcDiglTINthk8bM
    Dl7SxuFkhRSJM69mVASOYYQWyF0iagV1exzHbXlLS5Zhnls9TK/q8SmvxPV9IxpR
    PxxzxpkuMQd7KnMNRP9YEhHi6U9fVBLyD3xyPr7xWtWANyLc7Unkou9FUbaHExD+
    dj+tX/u6ukmW1EWagDt43qg6XTOruHAXdDWJldlAocB6TQpy747mVj9K7lHQX+Zo
    4lZPgbQYHeW+MbxpOzeMRLkGPPnm2h3KaAnjo6/zZJIK2RQpMw+Sh5iTX6jkhEJJ
    d176mJSdrm4XlUOwxf1JOmsdJtCnd2PaBLI39VK84XLofc5jtq60eigawoCQooyU
    9kovr18jWa4YfF5Co4kNGX+o+9aq4AydqmN/VL6roagtrlKQ/2v4sM6pLDRZuIuj
    ZLBKr1qnk0lE7nS328nG53dX9I4S31hrByAJ70By7fuynkiRQtTac0uloxzFJp8n
    J/XAqz4hTWMB18l5rmeHL6mhUL/LqEZsxVnoGwUULBmUFIH5sNECPy87Y1ViSkhb
    YZyK30W+PYANIedLl5NOsOSxJ59D57Ao0KvaVohV+RNjt4YEOt4Rt9Q8JYEir5vz
    jmK4hWUkxyIrs+o+DlTmRi3BzSmuNgC+k5tLAmkxbB5yPkh7q7qkz8rqkN4niqHq
    a2aH9RgO4vCCY7myx1QKho/j/fW2gzYHs/cmwQOs22wkfio0f5Nm6+Pl4Gmohhwe
    q8hrlAnKqsW+NAXp592GH6YgEimi3Mqcx4IFXTpuq25wKrbkj4mPqpizWxesrujQ
    NFkKMD2M68JbJALt6PZ4DMTL+KGBFS0W0zxZkVSMk1YBRKRTVK1ch+LbmmYKGDgQ
    BkbCD/5iRt7Ikxu58P6yFS76rZduUvvtV5sM9/7zKSMpyVJnz8/z4vaZi6dzyacz
    Fx8VoawObrEKtjm1A6Y0roCYjk7eTdOjgCRB2JhUKxPhY0Vgvz21YvaCJvKZLLL9
    zwN+h6z34X/Qsm2a5FyED7GwyiGELD5kyxgq3l248b+nXQHTMWlqgNmzoa1+fPGs
    IsO6wEfEy7RaCg6EeMz6uljwQY6eMLprLwKk9kgxnb8hq9Zg09bU7uabICWtQ/QS
    bmlskI4O9JYZZZtW63uHrb2jI785frxclfRBSLC3EB36WmOGzf9nE2AVjhOtAyKr
    y87+QLoFgS86jxtmfyh981qAKpti7cEQXvTQ3mAZ5wyzVw+DllPxKXYM9woXQCD6
    qnoByMbDYrsCh1RXVR4gCifERRKuVMftwXccoOKCvVjGUe/8hk89v2nOWzVquFFk
    DRN3S6JEiZ/SnuXqIVAdVQFmxA/xk9U8w82r+I4u4KNMAxnOK5LVE2RiiuG7Dpql
    xhRwrLMs/hcXkRrWcg1L4fvg9Q==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBYakhq
    dnZoVlRIOXkrcVVrVU9pQkFnekdyaTMyelpBN2lnOW9LWlBCUkhFClNKTm9OcDBz
    eWswWE1wUkR2Y0puM1FtUU1YbENLR2k5TVkzK3NJcXpObnMKLS0tIGRQWWxBNnU0
    eDZ0Rk0wRU93dW1DVTVwbGNEWXlPbEtZbGZVemRaVDlnZUUKUfl7cqvFUNnkcXJN
    18epHYFb4TRlAzBLPfK5rNOR6qQ/qGaSREr0PFZOArqYshLAq8FdPWvraO5qu0Rv
    aqcnA0Po0W++EV3li0qDXtCVWAKMJxYLSD7q0km0pC5H1+0KY0cAkejk+flTwEuI
    GO9vA2/h66j1r4fkVfhYN6sjgmk/xyNfH558s9a+3A78ImNizp7C
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBjcW5N
  dWd5dVE4REZwNDVLbnFkaExZNEFYWnpWemY3Y0d1Rm9oZld3VFFBCmdDS0l1cWF2
  aWxOMFhDVE5aSUpURFhXeXdSbDN6SFNuakl2MnFBbTdPOG8KLS0tIE1BNjFRMUVN
  TVNrdmNVS1NTR3FnS3dFVHFHU3ZBYVFobTE4cHVHWXlMLzgKqyt8sEq8vEtZDcxG
  yDxKAbhfii1Z11STzNHJd97PKMZPY90qxpL5OMIaTvOIczRf4GID8xouLxm2bvOe
  n8QGkrk2GI8qLFdtvydNJy1VRXqRU1+ttgIn3sl5cAGJamNigQ0GDoK5Png4RzVh
  nlic6QAfZL9nQP/ggx4Y8IsSamAGXe44KXUJYS4TI8AIRiU9NWhMgc1li65lJUpj
  4/TdfGQTouHkWovWciaRMD2pHs47CPRDoJSqZNW+GJxm6ULCDTCflUDUo5SL5Vg3
  MEa4StMc+/uUZNbz7izEct8pRf+oZf3lynGfKYyKqzCJ4yD1ds9NHgNNQYVlpOd1
  04TGtzfVtYrJAVYD6e8KKAswkWmOkTiwBPBVfe3QAYGAb3dNivk0j9I1LLmGXiZ/
  fpGyvHROLsZg1ajpMgK0ai46AKUXV22B4Jz2xrCAb2+CtDNp1LJi1s0J3JF08Gk4
  KboDL6PiQwNhKYouM1jMQXVoxbADI/Y1/msrzbTJ4FDx88TqJs00Bk5QxGrdjDME
  /UnfSla2IqCwXV/mt/yxLRCSGhVVQ17xcJyzYwIOQDEuS3H9UEH+WDTV2v4zQaTR
  Y5V8kImj0KZtk58mAJm1zigoelun/QTXLSu0TX868K+Gx+qQpGz2RMZ+6IEfep2i
  HQpUKjqxq3DXcoIpjERMhVqfcZQrnBYFqhRwEPrf1LgK7g7gHx+hlDjlhvR8dmqy
  IEO3o3ldlSp8g3Ay437BPgIGns7CGCL2IMikwmBEI7o8p+rLR+i97O37L5ahm/Vp
  Sp3awDUR0toGX4+daCbxJCpBoCJHjDTHA/EcRipFum2AiwAvuBP3mb/u8f1pPB+k
  OhRznldAy3QjEvsGcGg4iroe1jlD3eAGjk4IAKdJ11Whe4NE+O1csHLOlg1luA8m
  7dQB0WtdgCGbLOqgT3qcyvZ6CwtBaHd50XVhhE6tPCJe4KYDvgYhS6FMpbmBxpXv
  mF85uvWzIAR1dSGRJMeHBVlNKKHVafR33AbL8Vq29c2AdWXpACRYnEiY47Pc0mVk
  wE7Vj+xwL7MIH3EBf2YyXR+EdBKkvaET8/R7hLc4JAwyH6B1RPIhWPWhEkdCeKdP
  uTP4SSdWMWXOdGkHEID8NiVPU9G4B/lFPFiMoBYYr1uxJhMhizoiU7/XEeIvu0Xe
  oLRAzwgJtFDwRH31J2KwrlnBs59kaqxTRmZZQMMTvZQmTzTvMlEDwT3MUIKX7Z9W
  aQbybIZiAQTH8Mureg7WQNpg3UhBWD2u6e6gEPtRUHjJeU68QIagLQ3wnUlupzf2
  RsvUbpAtYEfhznwM97IKMg7lz6sYGzC4kCAiSXbBwt/6+fgdXNCgXOtaGUylkeE4
  yivU97drpzmzNA+xe0xqm+LgvkOe5LOgqpganwLxnvU4uKjdamLvYRKNs6LuvHQp
  VoBfjCNQ/uh2Kw7dB26G/oi0r206eZY/0fMaPhw8ECJ1iwrqwVr1EahN+hT9yP+S
  xmXaOVGUtDAUjUBoXKKcYxjeu/kImHQyz7x4JD9w5S/Hqo1OnvdWqovwcejX/fpF
  BaI5fDLiT6Ym0HIT6T6MPo709Y2H1mi//McQSEMh6c3HLtIFNaEU1V4OZrWz98Oe
  fV0ZP+kZxvfamn5ciucF8T/k/i6asvXz9rYT2j4wKucJE5eufeih060I8pmzplZJ
  sApSWj75ZAWlfviDWW39E2p5rOxcKWHKw69rHVtnMQMoR9UHA9SRToGyy3mcS+18
  YSQ+SQAQ7cwTkKHuUrBFhbIqa82q4Z3jnZ57jjuY3XT9GERRp2cdFUzet4PCSmcV
  3x6XRw04Kzah7+NurWiEjy74LIjCs8RBmnmNz2nrAN45EioP4cNSnSqnPVqAL0f1
  59C8CH+HAJGe2utDmwhZr2he3nd/38Lp/z52V/7YhqkxnTS5A6TAGz7jI5FCKoWD
  zZsgqRccm5jyVuzTywK0q1V7u7tKqiLY3fo3tOzpA8a3gXEGLfGY0S8IJY5SokaJ
  ylOcZiinkfhd6N16J6grxdoRLir/mncdRxJ9tNFvjCI7DRSIWa6HX32hcKzGW+T6
  AmVnPsvI2qlP47tsl3r+AV+ZZMVJg73k8kdM/ZivlZbEnjlNS9OunKzK7X1+TBTO
  e3mib7IsCTTrhQMXSbohqDUKV04Qe11jeZEkPRwpCmqMswmIffDQh7cwVv7eUaAv
  qGfw7Qx0rVCw/w5II/mlCXNh8XkN730qo4eq3g/kc31E28iGommbbardWM9C+LIu
  kx/gIZW1fqDlZSA4ZSTMspQ6S1Zo+I8CE+Xp7U6t9DliFWeOmTSR28msZ8LKWGk8
  ZflCxbTLZEwZ5yUOWKPbFbMXTUsNGD4AZKSh4paEcjJ9Km0cmeYvBIlCMKrgAfmb
  m0DckHY+qJLnvGX0lR339pMgtHROZILrtM1a5wKVIBoVyknP9WyTevuuNa+rq7gY
  0+La0V741JSEWJSsNb99BwqFnTga52G66t431dY5w1Qtu5sepYgJWNfjIfI+lwYI
  OtwqiEx0tiDUB/5GPVRMjs9sniPnwaR3VKCXu9iHzKZDnhIpmaeuU3iQGOClgZ6e
  GObILWgdxA+iauJVLoXJWouLdnwLFiIBjQrF9F4AhDw3TtvuC1P/NJIv2hxtMmbH
  z/g6Fnhgm4wRnlfgJyWKPZ8ylM7Nmp4IUqjyD4PGE6674AZUOiuKB2+G9yVOSbK5
  4DKdxrR8IULz5K14xvpH1cmcx9U5/a0rJKCMFSW7FfHzN2+6r4eLeAibBCj07u9T
  QrydwMhK1gJLw5hnLdaR7iRd5vz2cFPPL+EZAJ01HQQd36ZqOgXD2y8rot7OESiB
  acNEYu18Y6jc3BFh0rqy82wvnJLv/khlpYO4IcKWPQRB6d0sJdZLvWIw2Xuo0Iks
  xSWxDY/W2gtDjFynvQ4DpDx86oRqak83xDEZl3YkemmI7OYppM3YzMzJ9vxkqd/8
  7SwGeet1usck5++s95R0D4vNK5OjTWs+bkftTOIaq74TWX0EWe35EmL/GAc6sywI
  3w/E8g9B8GdhhE2gPsIP+MEKM6VE2KUuZOWpxesi2qrpUNarcRKwBqvU0y5DwsPK
  hPo+pTp+RAOqv3dxmkiUL7PxICN5bd20UJW7tGenYYYj5ziqGHTPJGLyCDXkWeTg
  pvZOgEeFFcLfBzm3Y7FHtZXc6cgMJRtTbDjWUZBp+nDBcihGn+P8fryOcjwUAq1r
  vqgZDg/lOv/+4bAXeFafKKP4fpmoilXG87VjbtKcKMaFuMn1vALp13ZUiDxbL0rM
  hKhX3cMy77eFFINpRzkgX73l2mUniaomRd0lAZBPfWyW4cYu0bfs9jxhKgOAePsE
  tX6ZreSqX9du0sQhqqIZ9Ru7Mu3qKDeS3Vde53lbNtyadFu0uv6iYm9xjIx03tjm
  6Fb+9Q4ydRizDStACLkOAT/986HAEG2fcm7jp/KPPdANm/LXcyAOM4J3LwdGo6Um
  1ExUuWUmQ8V2Fk19oXCO46cDHe+E/U+fgNhTvEtQ3TQTa8m02y78ISO8lHerGpeX
  8b/YKzl/5Hki3CeoSgLR826yjUNxzWAn68tBsho7poBQbxCodCeenubDez4ZNQQE
  TXiMDR5263c9P7MDUt+Pk46WrcVxKxKQDbPGiNpyIl9nLeO0RuTTAHUCsVoWvwrC
  EymhRnqt+FNSuFlBYbipW3MUpFj6mriBvxngioikYkg9sQB7Mpt/OcHxD9p/EXhA
  4+yovfUlvHZxqAoK141obGerAeP7b2B1Mt5YqLzqMgXMmTzrzxF0k7lOelCQjM/U
  0/EVEsugZEzQ3EpZvaTXu7XMvh/Y3/OZZ9uqGQmcrLI6it9U91Y4V/DlfA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAB6yktSE9SuYauazK/dqEt6nnblJdVfpddzIiwBNgU/tSivtdtPipXHGg
  Tz9O0Qz8CbjqsHkQvdydKFKUOwyAI=
  -----END SSH SIGNATURE-----
