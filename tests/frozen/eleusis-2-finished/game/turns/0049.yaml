pbem: turn
format: 2
number: 49
time: 2027-03-06T09:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [9D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: No, cards: [9D], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D]
  hands: {No: 3, Zoë: 4, 李: 5}
  played: 10
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
  - {seat: No, cards: [QC], right: no}
  - {seat: 李, cards: [3D], right: yes}
  - {seat: No, cards: [6D], right: yes}
  - {seat: 李, cards: [8S], right: no}
  - {seat: No, cards: [9D], right: yes}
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T18:00:00Z
  id: 4c78a40debc0e4420547a7b910462f15
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 1de10f90da1d711dfe843bb8efc1d9ec
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- {round: 1, leader: Ada, turn: 49, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 48
  hash: 127eacf04eee27e50a40318ca110822a71120199f9158df47dde29af1c83072b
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
previous: 127eacf04eee27e50a40318ca110822a71120199f9158df47dde29af1c83072b
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: af734b9f11794d6db8c6c68bbb232a8e
  counter: 1
  seen:
    turn: 47
    hash: 561e2a602f1441ff5aa2b706984995251aecc311d2841d277f3a09545416f200
  round: 1
  digest: c92abe1232e6f4145db0950ebe199efcf6e9b7ec2b118e63253e6084e4c0c56c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyAzSWNi
    ZE56eXFtSXczNEdTUURYbmVoQnNnSkpQUDdUNFlJSTdMQW9hcUUwCnV5SG9iT2t2
    bEdSOFBSejRkR2llUkwzUGtpVFpveTEvOXFDNHlWMVFseEkKLS0tIFVzWTBFbFp5
    aVZrUzZKMldPd0VjL25tMlFETHJBSDROYlh3RXdGTFY2dkkK0eSXOfyrpQO7+Xvg
    H0za3TUbmoYPK5tvPmzIUngF9Vn5VBcotRNwktjNVV6XQxKJ+fgnarbV5xh92YlC
    UJCJaKgDMzDKoyUly8Nv6bq7uL02ztT2AuEbdV5A4ixJbFoZrGlkxVu2zTBajKFW
    CCCbJBfJZRsANSIOytgIooVYubqWjuyLPc/B547gx0QgNHWK+7hJSygyLAyPt2Kr
    V+AfTIcBpD6su/xgyzl9PhmGQjUS8sjB1ZPPY6gkBYrbkmkFzJvN0tWr6gxN1ZeE
    T1pfNFVjns7kieezgbBRd7vGNdKy4XnT+04wO1HB+6s6zJKqYpLITg3d9KOBQzPO
    4Noqn+MZY5OMbWl3khL1Xh/UgSJq
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQN3IlEwVznXHb3WAghDXpIvcSUB6v/ae+GtsObnyKHUwVVX2xTJtb6b2QF
    qf8R5IOOodMmYlXzEEiRT8UfEYYgw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0fc23a733d001f9d7c746ba8210a5026f106aa24ee768bc28c315321c8d8d0dc
    No: 9f9351d52d07e969aa6fc1f9c82f2950b144e765fd1d86067a0c9d1a791963c7
    Zoë: ecdffcbb6cb6f713eb1b82c7a4f179f650d2eb14964692288b0dd9a904e781a0
    李: 7375f5bc2c1ce451ac084b1564936c4a720f66eee8e9b5f873653e24d5b9d7cb
  snapshot: b85208d5628619c544202b358e6de88265f62bd762d2ef2057852eb768fa366a
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBQTXE1
    STgxMU1XU0IrQ044ZzcxdFVCR3ZlK1F0L3czMG1mUTFqZStKeDBzCm96SjBtNVJz
    RHlNQmFBYlRNVSszNFBJcHM0cTVLRWZRU3h4K1FRWUUxbXcKLS0tIGV3OHVjUUMz
    Wkd3N0VLVHB6eGx6WHV4RnFCeElQT041cGZWMnBEL0dDVVkKutN8iyZ4UGDqftjh
    ifh6b1h6SDYI8DwkNLVAwPjKs5es1WxfI2XM73YZjCzjMJOp/qkGFR/e3LN0UaH2
    E3AestL2o/EGN56z+hPAD3WiXBnSXGDA/GJWgeaYdUxNja3cXCbO2QmZhEq7GzvS
    bxQRTfCjHGGeuVpeeTV/hSDZaia9wQOAMzBV0nKBmjX6DImmu7VE3adiJX6KeGjS
    de++ojQfAdWhn8aChVxT4RktSlKPzV/+1TvfsabKo0Sr4kZMz7yL5AhQHjeFDnYI
    62sBr+KGYVM0ThezeYm5RXHeZUKp0fNA9cN9w2slUt8ncRvgAbaka4JkpxNSv1zV
    fEklh4u9TlUBjMU3U11XBihHB9uif0Yw2hzt0AEfMR4zgfwEJ+0a1o4eoUqX9F7Q
    ZCjqaLyUJRAqIPbnERf3jUqsXIHcyeHcEyyQaqwc26HjvwrRfAmHjtvOlWHqFQVN
    qelAjhOAWq7Ox/BNMrg7Tx+pZ+tsz7uxWTi/G7aP5hzMApycSaca/gsgJQeu8+3v
    7blg92TaiwEo8RrOdg6uD7VRAoTnqNTvniiDM4WIMhQ/wqc/wdjj+alYwIl/74xE
    3KP5ig8HOp3Nq4mFeyZCm00OB+A4+ORJJ4WidQcnansA1osh3DjApPL1O2DxCJDq
    ivA9h4s9GYLbG+D7W41LRVeJAZ9wzLp9s2mILwfB+bhyyrk5hqam/dSwgDi4ZD5h
    RxMpkMZqZOSCi+40/IgWVuQ71XbTufIrlUtizcJBsQ6PLJSTHjiKF//xhsAJseFe
    drSzq8cc2vOC97QV8TPrbqgYf3ugfTOj4iOIzIAnfsc43XsxAkpY/7ZhO/uDPE1S
    CsrNJI+/rsTqP6xoKbnY93i1bzS/g0Ymg/PmDqWECcDMtw8a/zxFw1MGShxiR2Cp
    J4fbngeJokLYzoZclvkId+BTLXD/vyv0wfHWgWL0jzOrE14Z1M0LsP1STNsyTzqZ
    //KL04JETwCN718B0aefUaFRQyMpdGNfurJy/YpH15TISoTiil5g0QSxfxoO/t9y
    irAqiOueS7ClGf0EE3FWiH5xR4WC+gD95LCb8IV6alBEy8oekIR5XvcoQnoeqKR9
    O7kCVqzvnYqurWBJOTjEEtjuF1vYtgXuzJNUuLS5ggD4tr/oOv1w5y4P0T9Ui7sg
    agTlMj0KNSFYPhjUeGMLpsB3dE56tXiepQ8DL/Ogf/PV6Og+cSKv2rlqvCx4ttt8
    qclk2WF1A7vC+4rzWmv9hE0a/hlcctX1CsMPWBj8rkcO+69Z61XIKL/Wr6bUXEL1
    7Xjk6HXKdDhCJfNbgqxGjU7WSjpA8XdKdU2dykmqTfXGr7nIrXwor9xn5dMf9o8h
    Ng4lh13l9NMpd4tJ5sqEkI/0/co9yqeqsekRUX/b6kVXwc2o2DpovBc2gWqt8tfp
    zlj+ArVmNICpkwGVSpETyKStQw+HKqO4Lr5xDoZ3+z+brfuodwImSy/jMDkdjZEE
    x+zRQKaWOM9nlXkJV8I4AGd7lrMSnN8IgbrWSZa6itmi0TYXGQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBTLzZi
    UnBsZW9XMkhHdllrYURIRkh3Vzl5MUREOGRmSWdERHBDKytuLzM0Ck9MSmlENkZY
    OTVwdlovQmxHT3V5R1lnV0lGc29FUGxFREtFcE45YkFWNFEKLS0tIDFET1E0R01E
    MVIxWHM0LzdvZ3hBLzV2dnd4SjI2Qlp6d3BFelBST1V3dUEKSWzxjr34wKJeRscR
    A7r3Rioluqf3Gb90nu13SW/r6c1BHqGBm1j37OoiCksZrDZxMJPyWP2LeNsCjZUx
    iiikvIon/LaXgQ9x5UZsKtBRV6Lw+2Jss5CEkeEeT1WdSbvq+AQ4sQ0kK/j3+4a+
    VSQNdg+fG0f7IRK9Yl8BTVfXqMi1TYbYAiNuZQp/CLdDb4r9vATU
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBCQW14
    WTZScnZpYXJVVGZUMTVWY2pyQktLdjR5dEpzNFg2ODh2V2xzdTBvCmhqVDhwZEh1
    ZzNQT2tkOW1QVTJpK1k5bmJJOW5wcVZpK3Z2ZktFR3ZmTHMKLS0tIFFwUm44ZlVO
    dHg4YWhPNGlMc3cvQlAvUlZpUHZ3SmNFUW9zc1BMc1RxNU0Kj2DuiAG0l/a3gFMK
    qfPA2oRbygqET7/qDuoaSGGSxv7Vyy+9t9mMGPuT7szSCYkLoAjhFOKBEVvq5Jjq
    R8qPSJ0k2YdvruWinX2o8o5cqEKJXm2tyFw4lxGrN20ZJYqJACORH36ho0M36104
    VhbuccnwWt6OnRBlsbPplskoEbszb6Yq/0etaCNhOvloE+Vs6NQDQpYZGU/JspHy
    V3CKQJRtGV+m6DlY4ev3SG5YQOUoUihA3sy8aQz+pkU2sYoprtLoEminnc2YBENX
    1fUex/X7xKPWNxM+FyL7UNEJp7oZ9fddGPzjhJNAjbzBQEb5pLuhQzLcJ8XLKINV
    67y/b39MAmupJh+vDvhIr+uw2YOCQZnXK1Bfuv0XIWoRopCxA0TKSb3l6idhAbj4
    Fbj/FH1yypVkKRkn+OxJwoHaCsVXUBaMTEZDE+kV8EbOHDRC0QIWPsoWgv9VI/pe
    2rtetYq68fuJA4uwi0aelIrvE2HnjjEXz0lu4M+ewJY3+M/Le8/WbkZmPyDIIDNp
    Jx7XqpLf2Gy1TmzSdizdEPFPuoIsEfD9NDBvpoq/tZ0VXUaVj3P4KPBQs43acaQ4
    l1/lnfC/TuFQwC3zbaHkq5SHocxOg1B65xElVTzMJ7c7qhyyJrrQZvvnijkar2E3
    OWA5UZtE22+5hEy8iyrtqKezMi4CPSb3F9lPNJzeo37QM+j2eQu/xfBnIY4mI3DC
    kuxqyLdJK6KI+tBoBBp9y0fkoV59VH9NlU3eaL8FgWh7Bq06uZnmu4oztCJN5evp
    VI+adJe1Se5wXNspuESIumtmQO3m/MHFpkAKXDkHBGgEFMFZTT7nvunzZaGbD1Rm
    07ugID2Sn683lBMi1jvhaXrgxtrSIjat9o1onZtDG4nw39UTZ3ZUz5puHlSres+S
    JLo70ujRRMJhSUQKGLCjQ41cr18HW2/aJnFmfun70fbma/7Sso7OiG1B4msAI+BT
    c4IMRAnlwwRp//z7ew7V/GhpHFVFp3/2fOZuBuTAxv9nPyt0lhf9njYtsKlvgSmu
    AMRxT27wKMRVNPAOfOpU9PHkwLXfTxEyqNa9lkQ1dlR8qkDZ/fJr+JkqcYIn96VF
    q1Ios81ILdq/6MhXnCdARr3BarVwG2uVKoUSC9g4twizZ+CBRtZ0ssZrPuk+COfY
    BBlDWUgrYCVR7x/Tkmuq/1OaKMSmmapR1VQjVVDidlvLTszVaCPRowv/S28e60BH
    o1EIOdURnmOwujH1X+1ho2mZ6Ex2cw/YENpQGEHj7ZBDUfjSG3lfRatvqSfL5SbQ
    32tbgikVF3AXfM4VY4jPJUpPNnQOKmFAruv9splzdg+3rZzXSdggyvierNOjCk+o
    j+ZVFtNQrzZ8DE4VsrZWJ7fg4QTsXZ2zzjsNyrFEuzAc/Bz839wEq7AC0bKGmbyU
    s2YLopHOVj9cMQECKsMmbWazVlLdvNLpf0TEq8W1J4V/tvYUfmLpiBtWmMJHkvc1
    dWue0NQQiYFR6LTAr4ulzv9FNC5EOv+UofyePf82QKuhGQ6AmttJZNU5wamWGP8r
    +/rvvMwri5YAWMLclQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBxK1VD
    ay9hUTlBd3dRVzJyRVlremFleEJSOW9jVDIzcDFTZzlmVDhtSmxzClpEVXQydVpC
    dHhJcHNPdTEwaTUyMXg5eitvdldUMlVCUHhBVTRZME4wWFkKLS0tIFo4QWd3ZGpQ
    akYydExxTWhJUXpDSzR4OW1YTm5GKzNxTXpKMUxIOTkwWGsKe41rPPUMj8ruK942
    yEKTIlqPO1c5UydemTWkOBIT5yO0utCzhLt0naLAxKinOsp+/kYzKx6qfRGZonK5
    XZHbKvdinTfGWZ8wZpfyTImUb1OuShcC4WpSVA5KUp+EHtmPoB1hN6dHMeehVNXy
    rAwFFxuxZn795fSB/tdRTL0/tGBUH0Av/MUd1EIlU2tX2MbCcMJ38ODMKKp3Vvcn
    a7gE
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyAzenNu
  OGtLT2J5S1ZrQUNYQWR1bzNWQTdoRWxCV1YrRXdvZHdueS9ac1JRCjNSRUdvc2pn
  YUdDdmJpYVl2MUNzUU4zcG9jZEkyRm80eWJESm5aWjNvWkkKLS0tIDg5aHU2RnRq
  Z3BGSWY3UDUwWjV3Z01OQ0JNdnNvdGM0NFhkRDhSczJOOFkKvHndBmoPnehb0zgI
  fGaG/IGSzEYuHiyeO2sEbh5R+zEnmCuesYXqQSy5dK71VnwYh+svLqye+2kI7Xuw
  S0D1U42X8D42E87oNCrnavb6Y3cmYzuXj8lxqEElTxDJ/DCo3aPstga3XXyG3tl5
  yKgBWHakvCrCL4U6VXTb2hSN3gg5YD3ES4f4xFu6FHAoP9EPo/6rdyoODAiIw1CL
  0CcTXJG7dI8sdY1VWceSdrL1liJGAvv2FJoiYyxQRB+WskN5dnj/FhqeSjiuG0Y5
  7L2wWQRph45E8ZSh/9H5yltJAXg8xUwSgepqy9nl6mdhwvvNPE1tVYFdYFR592cM
  VsQVrx1U/5QjqxUL1X248qvIe2NM43jKRkjlyIVhAM6pY38jgkNmr3yPXEAsEkfP
  /EBu4yqv0LGjMVav3lZicLHpJ+Sor+JpFT5UooHFs4RNCcUw3fPuLsVJ7U0sFHb7
  vcsP3F0hW5NImy49k7BBifG4paYgs7FUGyVAJJIYwHRSKpNDCjUhr+xKASf/9IkL
  AacUs7VdDVHmQ6nPd6dWooFNYNJOQ73A0hQCIIxbNjIk9+jBQQVP2aow8te958Vd
  DiQIBrYG8wZTFxLXdwtucl2o9A1H228t1rUF84l7T5IKaT4A2D7b8Xz9UrT13tT5
  8RhpTC0B7CCqhn7+m4SaOSZp/EZHrg9k5u1H3VJHzBB+XtP6N+7FT05xZATXZvaI
  DdXWlvmZ60QLdj0hpauOt3DPBtc4ds4TQGaL+14Hum6Z+lADMSYc0g4zceCpsyaR
  Tm0tIP6jn9awKw9XVG/GCpn51D3linzVl54AkVAsddYdk3GrOjgQspslxQsdR/1P
  7IBCRdBmq3Sv3bx0NNwE8zqyAaL8jlvvNKishRN1ohHZ06g1GzZJT1xL36oWj50h
  u5kHu3Q14lUnDAmdjYIN+phDuNyxADo8JM4GTY+AGuC6KHrWS35t2ydv8Nu1rFcT
  QsrWjbLc0KDBERLMLNwS3bgvr2d1wuPtpF2/rVUWLUX3f+Ds2G9Rk1wPr+CUoOWC
  u3iTQ+BeBpr/C3aT13lecKHhwXBPK+oIIJXid+XAo1a2Vl8PluJWsPsz+uvd5Jpx
  g7Chrz5cFg5QbY2iZDGw/qCsYEdCdVJC1NgcxjYs7u3Kts1XE3LvelSziWv7DT4i
  ZXV2LGb3X05W0CePh8QO5f9JzLyw8yEIvj66oQgSZEa+i2TsmAuYG6I6hFyN5Bkr
  tu6/aUpMgKQz2Fm1ilPAL0DQGrWm8b50gRntc4iBUpAaqjJRt2RbYNc/39smNN+Q
  S3ExKR9PRe5pCn2x3bNgIwkLCXzkHzapf6Q//6ZLtqylJJcXsEAMpW8SdqPLwqP0
  2Y++h3tEnMTENxtQdDKNwxjcmZRB24yMuMVSibiA5gzMY1TZ9wtC4cc/mz+ud0dd
  HTt2damJs5uV2xavgpj9AKAzdhRxlZx5gNzoYP/sBfV0GoW6KMq1IQz06s+kQbbj
  K9S7V8goWjr5b9kVhj9puGUb9RlXPWanfmd/4e6GXz+fKVb5wLPr7E7QDHafHdht
  ykV8ros20AxL/piTGCs6vWjN8okSSDEo4yNOl7yatIdDYjUnerqDlX4B2hrJJCb0
  7oRssXDilecg6HSymdp6lmNd5WMIKWMX3j6Z/L+poCPUQ2RYEbv3yvK6k42qtPtH
  vJhOJNqlMD/gR7n97S6+B2tAY9D/uPHAuaST6b1pR8Z0gJKLFSeJjogYTTDsig9Q
  0HkxYQ4H5/Heaw4rEwGq3MisixtENNoVz8YUjt8QixM8bC8o45qU1ZVrBV0gKHzK
  lh52hlpIl7n+zR4n7QZ3/9m/Gu/NlhO7MZwwovH+J420Bb1G++wkXki0m3jvfT/d
  lp1sdHYFxOmeaJdq810ESRwDNx+cvMY9E9GqPbhSIyD+0xUpkmQ+VyoGH7KSmJHs
  3E/4QmxNwQ9xhXVzEO87PhwdXWgXNHk2EUOT3o8MGGUHS9gzhimxI05wCXVXnuDG
  057DawVG9V9ihVESmUDq5SxhtOWhvSbZ7r314jrIHbPVqb7k7BXDXgZiD5aZvkxE
  Bj2Pzyt12tatej00Nrv9HjJhVIh1OtPtVnMAY8Vycn3wsDF4H5TlHZVLfa7Obgp8
  MUbhomRBzqK49EhPsvppmUC6f2xIm075Wnc/Vt0d/yPH5YyfOTpAcL8w/AW9nWmh
  AHKz4vLXpkaoy+1ih5cALYqqHD5SkGa93+11u1QyFvLNNkT/rsppnva9Uzbjq8iy
  7RIOijiq7fdaayk1t0scwPmU7k3JqpJgtd6fMIvEgRAQYye8yBMeA8ILAUTAdRYS
  WtT2rmFO/ODM10G59X+jiAK2ZQvL7Ln3AjNER1osnUkNDamcmzdaeyNfNRAk5yal
  b1WZAjA/D0DiRlpBbBealFRCexPWjjSGRc9ercZ9tW00vYVKHmfbtNhLy/b+SLbz
  XGKL4kWX24xLlb0t2wIPTuGjK26RW6LHIlSWM7wgtWn36YoxjJCNcr/Z+x47dL0f
  5cT1W0oKhJ+qmC3FEl2EFW/WBxE7FmgdJ4uvPw5ye9kDQXwgQ7HbrnzrTFwgw8ev
  sg8pdPXsgmU8IVpk0OwZkHulYPE9ff+Hv4ZpNg2peWlbnbIbkrm5DNX6Y5pQ1o3H
  TtxecX6FCrqwm2JDoMYGjksgsUiE1/tT5eT/x65xeFqWTbnlqFOksGIZqbSYYmOW
  83lVc2rGu2PmHthwgFSluyU8F22j3BtG2rDcFufgTLmjSseJJJo3PRnlYdfoT8GD
  3VURabpqcka/iMDRbbOy766ooDQUcQ3eYo5BjPm+H80o10zfB/SuhK3WPq3b3eOu
  oNk1fDOksz+FwqvJcOnM2/O+ziMlUHyzSJehzT6AuX7MwZg5wkQzkY3uhPpHdXYp
  zpPNkqsPHKzpDYPvbMkDX9CZDzNSo7XpfWyM8NV4ClKhb1/fl0SgwjY/Qk7/mY76
  b0Zrx+vt54DwCBQrc8T/sKLl+Q+/B75VpyoY6yZFL5FvWKElvsyaiHdXNO6HIcfx
  iK0xs0MxeoZKNwyN3dYbrRBCReB+iYEUBdFlwT3aREb57wD1Q034moPz2Le5+e8r
  PZBt94Twf+Up4kgcQPOAJMHZ82N4iVzMTJ7Oy7FCelKMbQomqOxTqjznEo49/oGB
  dHewkC4IHmxS3FTsOsLxx4H6fq1jxz6nojo0p2sxgqV4NqHjaohOM0DCNBswu8Ha
  9wWe4iA2AbTS+2AZ2gSliRChr8GVDonhJSB+rrrlve4/CsXkrJo60cGtuCol74a0
  SCqWWHuFnqptuVMmCa+xFsQ1JuDYooBeVtINsV04GIUlUlvVvwJjyrWC6ieSTTxU
  RxSBlUwYxPlm5JNpEadW8VhpryxNt7RHjl7xYCm1xYiR1B2hUbdkhBpYfCwcQcVb
  /rqd0BClfp9V4hL6miD3Ovq7TiQxPXegHPGPDDjp+grmA14gs9SMxvShAWh1EVTZ
  9MnCFJC8QF7KhMk/0vAYqUpjpxJ2SM8kRPRPCNOZYA60oc61UZ47T07y65Uueh/5
  OdHf0C79xYcOStMNk7VCZKGXqGbuOI1nwy3obiNGbfksX0HzSBuQ/a6R3LR4CUyD
  YtozQNxkJTgGicMAb7y5eb/MFzc5ExRJuVWIpKoosL99IW07er2Yqoukd7QjvLTp
  0xRXEGuBdbHlFsK+iCNq2lhSKSKrj0Eibe0oiXzp6DKrOuLanNgtSIugLx8I3kpc
  jsBCkgPYAAhMeWkE+HA+so6vfHshzM/faCk04YtZMPE/VvP0v0FLWxSg+igTnKAw
  pDMKs5Q3MDqtTUc=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDAWUqCW+mTaM7NPIupQbQ9pw+y83U1N99Vo5S+z/dAA2L+emPIgEl/DwW
  N8H7Nzn9wZLEWMPHtZ64zBeSkHUAk=
  -----END SSH SIGNATURE-----
