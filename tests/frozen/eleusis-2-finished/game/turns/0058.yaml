pbem: turn
format: 2
number: 58
time: 2027-03-07T05:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [2D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: No, cards: [2D], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D, 6D, 9D, KH, 10H, 2D, 2D]
  hands: {No: 1, Zoë: 4, 李: 3}
  played: 14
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
  - {seat: 李, cards: [KH], right: yes}
  - {seat: No, cards: [10H], right: yes}
  - {seat: 李, cards: [2D], right: yes}
  - {seat: No, cards: [2D], right: yes}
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
  due: 2027-03-09T18:00:00Z
  id: 399da0674e00a53ef3e6a9fcb47678a6
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: de66ef5b71911a50af9392e2ef1eb39a
- seat: 李
  ask: hypothesis
  optional: yes
  round: 2
  id: 35876db1b3c407f3e4f79eecafe30f81
rounds:
- {round: 1, leader: Ada, turn: 58, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 57
  hash: 8e90f30c06fc43025013f0c4780a970b2f7ed690b8f4e72cb8406b1e9fe7051a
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
previous: 8e90f30c06fc43025013f0c4780a970b2f7ed690b8f4e72cb8406b1e9fe7051a
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 6e3168852940dabd8024d5b56d092395
  counter: 1
  seen:
    turn: 56
    hash: 87d13cfb7cd50f4da3e6cff692f1933a7d8532a5ec5ac4954d3908b9b88820e1
  round: 1
  digest: cff183d58af68e949cb08f8338625e825e31afd5ea7535f3fb6eea489b3fcb6c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyB3cjVl
    Nm03dXdNczhCZ09TRkpONkN4SDN3QWJQQUNTUmt6bmp4K1dBWGx3CkR6azBZUDY2
    anR4L1hwUXo0TzNWK3RIODlpcUhCTG9lU0lnaVRhbUVZMDQKLS0tIHl5eGFvUVZ2
    TVZGVFh6ZVJ5OHJrZkE1U29yYkdHSjlnYkJGT3cvZkJTTGsKSSP6LzHk53weTUEn
    Bbv3fBTS4Hizr7+WVn7KUKDCua5XUE4jfHUll4skbeD4hrSG7SjU+3P8DAKJc2cR
    8k0rC2jvOEq1qk5B8bcgRBncxRU2Jj9aPKGfIS2CM31F4OkKjPM91NGZGOdvidS+
    Ou1YLsDdtf41SGbh1iBOR2r4Iqt0aQb9BkNCFPGMIIVQhe70OPu3gED5TGiFtvOO
    WoeevI7XphRYEquieAVx0GWRmba+lTGhBHwX5C15yQ6FRulHac0nhiUrLZx3XlLx
    227WvIfd5ElPLah0+PrVrc5B8Pr4p0gYC18h5sYZwVpnSVkh8YUf8h3yQUHarNZt
    Zn4BP5BEB+QRxUhSvtNT4gQT29RR
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD7NWJc4tNAwLxB7JMXgkeC+amBsCYK/B4Z46ruQmHtFpdCV+d/iTnvVe/
    ZkxBy4hNfVOuoJhj0tMQfHRFPGRQA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 70b81350d721c70d8d1f98133bb2046d3f9ed816d00c275b1d797ebd611d25f9
    No: f59248d3481edc51356b17a15c44923fe5ed8e60c3ba0eb874f399b892a33b9f
    Zoë: 31ca1f294e6ab49e51ba30e11494b342843b9733b3e4ecfe638ec87702fb0c82
    李: 2ad53a04464f8204b1eed2a39c83797247043e6bd68f4043b177cde30acaf572
  snapshot: ca2fbd3c9adadf5b326323eb14c5a04909864480b1227b364f77330c29e5b7b1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBFYldx
    WGlkcXZETGtKbG9pZHdxc2F1bEJYM010a3VINTllRVRSd0QxQlFzCjFzb2k4Ykhy
    REVZMi9Ldk1UanQ0L2lPTExZYlNQL0F2ZjRhMHNUZ3JHUUUKLS0tIEN3ZzU1R0dk
    Nkc2QmZiLzllY1R6enFEOWROQVlOTnZRd2tQam4yeVlRNlEK+w705lYnl77mdeCO
    mFV29AUp7dux6bfWqfUiNnZ1NO84Bkq5ug8iFu5KqcXnmWyvBMWQJT+/ax/w9T9W
    DYTvMI8NyGymZez9DjAJfGh/N4hgyZ3YnqPGErz3CfM127xxECucA6zu1zsf+szk
    zAOzug7L49nMOOesHXPEtbk9KiHrXtweIvrCYg2aJ5oXi/vtK/4ROurBPFwUvtvn
    PfNaso0Ae89hdB9+8vVripdHptzzBH0lvRvSmUCJxy6Y4/Oue0Bb64BWQ4MKYj1k
    QYuQ8zF1WUXyjv3/+wYYc6fjHos5ydveAKMpW3FYcvyLSC1+rRTjJeBiDSz8T8zC
    qbmeLlQZLvV5jKmh75Xha/hUoLG+81ue7kO0cDUNVyV71KGmbyadkxMA9ssxoGsK
    eDlDBiLY2z++r6JEeF9B+zUDxSQ9JK3YTU+M/pdgO2b6QhgDrVl01jIKonf/826L
    UeORvfZxbo+zmE+7wv09XD5s2SM5njKKJrCjW5W/fQhvGEeN0BalPrECGSVty/mo
    wDco8bwEpTvrSyj9SwcvSKlWEg30nQn/50ZqlSzIQMInAJmtl1+3LCG+eRVqmNg+
    QLuAyQ3yCYQ2IBdi65GHz/TKZUfUvoVNdQ36lu8tbQYz6G4TfxAEj3NZJcUjEBgN
    F1lbaoZsR5r5Xt7BaAh4Q96XtF4OXHirtTCnWWK0ly1sw265WFEVgOP55k10dEGt
    tUGjbb/VV5L2v+q0N8P8gRBqA7c2Y45inic1TPs5ucVd1614+IHF5EYLnbaTi4aG
    WdlK3o4qR8Y0+sZFtubQAkME0ttis/bTHGcWXLppEz5e1RpbKBIHGLucsJBoYTfg
    fYkmqPQo5YLyGLQo0o01HNoeNNfaKMoBVjInOpkDdYv9ipPS9vatBDQJr5z8EAV+
    J4Mkuwz6TC618lrhe992YtIAXrAZuuKWlsJQvi/n3roKzUaRIomkNaFix6ITfgBf
    II9kCsMPw3gQZEoSirNndgSpS9I+1uNSYMdrfmJdd13UEJD9aVSFB5bQoALVIgA8
    zEQTIOWFScfOKPodZEbk8en03CTcazeokw3NoAXMGo6h+etT01CpNGvgHKEwzrPC
    N1EKCnW8zMoff03PH0A/ruelxUc9A9ouQcq2AKzFEyEyFUSmw+EWg9ypuOHUjP8V
    OfUcYp2Y15uhZzxxQ20K8XV/kqO+0TIxuqsDNxOUYbdSFDmj+Ja+3+PFM1QHAZrl
    R/B7kd784X82U3c7Z6Vz7CIIQDRnEPRgMeFW/QffWpQSrYLnQQXpUQIodr+gc0m2
    Q10ofUBJzpRwgLgK2Sd+eMqRK3E4g8ZLpZgzM48O14U0jbz/Xzu0V3UxS4BN4uw2
    iNTrbi8C8mQ8uMgcQuBpkPaetpET6VuD5NXinGE2AfhYDWW3U4wwBfkbFS42dOXM
    /6r+9RW7cgEO4WqVVmyI+V7ViIFA7vBbquy9VLpBxhGd9L0JqJbjbcwBNj95/896
    neQlbB6IwEOUjlzhFsbBckW7y1ez56MQPgjtYr9mAcDQT6Or6A==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBhVWdP
    eDNZUXVhM0JhbFNjbmIxcDhFMkZQNjQxQ1M4azQ5bmZtZHQxdWxvClhFeElsVUFH
    a3NOa28rY1MxcDZQM2VmWmJoSHpsb0d4bDE5N05MdldtV2MKLS0tIHdBVEt2bTBk
    dW1DaUtMV0tmV0dpSFdsUms2bGg4d3VFY0VLOEd2REc4RzQKIVpR2LujLF1PSfqB
    LBY5ZeKNLjlbzBpnvMTK6+2mG5OedU7Y+tUKR0KxD8oUvVtNkSerTOweu60nWToT
    xUFV1KtpN3de2y0V7ItPtn9WErVnmoz5N+PvUDAXps29z0wkfi9B1ASVc1rsRqEB
    cYSK3ZPE2s3BbYxA+NvN3j4naPeAcEDs/pRo
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBXRTFE
    ZVZJNGwxNWRRZ0RLRmNkWWpaOUloVVJqdWk3d0N1VldmTnVubkhVCmhtV0doaUtB
    SFVsM284eEJ0cUVjRVBQV29yZ1hLSDRHeUc2cUwvZVg2RnMKLS0tIHk1Vm82aEYw
    SzlPMjJBSW1OUTBMdTRLUkVOby9nL2JXWTFrM21VV2ZBVGsKr2HK21iO2VBeTv1O
    RYImDeYAUKA06j6iDP7Da3iQ2Cw19gR2sNsDdB50hKYK1hMlgGbzQSCiMdW3XOIK
    YNg0JYsXwA2PfKC9pc5VjmMN54ONUf0WeaHiJlknALP26d8wNjSPZ2q5jRmHiqGR
    R6WzihLVbxVpLEviCOd5Adr42hKzQD362NyignLmvf9mEZIdS9jV3fCEKr4s67pw
    zKkC3yOBiWmhR8NrgYce6Et42QCgMUHdjWr3/hZR8Zv73mj8krBjK6nhKNLiQnmB
    g64gY/tbzFk+JNpe+n6H7LgX6VEdMoZn4rD1v175YmjRPKy+N1OWc/IKU0FhwMl0
    TNOuW2SCBkt/EPAxPbd8SzKWy4CIYuaRjulYK4yRrJ+C4JPVZhnEdDrn5XJwmTcj
    EsGWz4skm9vdwyvoim54JPn3TsXj+2m3lGoJK4HgTmHCEd4hM4n17VRIjcxsEy+m
    SyX322knxLWzKKan8bHqrfJUczIPH6FEKSXiMPD7rVBHaOskSnJe3LAwjiiK+ZWg
    /h4KV5Ku1chNotIr5k94UZ6r+whwwAmqMtCylF0iWm/Ta1smEPfFg4i2n5HO5D5x
    njUJnEDs2dJzePkPZFAD3pkq8ugq7CrYC0poX7Ai7PM+MLNQY6t2jZnj9yslcUqe
    C9ZlNAvY+X2k/KEejnJBmLBnD1zMohaDiBaPugJtMO6ygu8lw1A6YSN2kRcPlk6l
    I+XTqlcStdGiXRdikGk1j0Eq+Mwv/0GcHlsw1+mDj401iJh46zH5vjVr8gkeOlPs
    YthF7AiQIiq0GVTCpoTSFlGVFWh7RsiQoOE2tPhy5SnasvEOFb1oF6TwIN4k5iA9
    p7IkhgLXyt0uKjwEssTx6sIaItam+faU8GJJHy1eooz7BhgXvclZK/+oZLZJb1p4
    U1d+3zCU9m6pUQSN4Aeb1rmC5+7dR+zOLftNoeiXKnRMFfyPJQwsYkTClqpcw0Hj
    bC9Nl+thLysCsCQNh1XyNdo5sGafCMnb8g5bZViI3i+8WfE0Ok+CRf1Re11V0Bcp
    CGrOPXTc5DwOLlZVtznZcyL7pFEwmokcXi60r7CXdkMl+poxtd+HpZPEHANNjwDI
    qhfE0QUBVt0ahi8HAG0MWAgLC2ZS197yaRhd+BY5rxFevu7omtO4VIHJBxXGdYKk
    LV03EblW2ijIt12FN0zlIyEBb57xCaoRgsP8jJgoUWlj2whYNCGAtj+c5BXkKDpj
    hTU+0iRrJ3azlokxCWUennTthjiGVCAGWcPsQIfgDP1VkNVqUKAam6IctltWI/Bq
    VOkl2PnmpKF83lCRlm/7y57jNcJN3s9GuA2801gZX6iiJudyTGxJuHfax2Mu/q5p
    QkfJVLnH2+HPUyGA7O6FA4OTz8BWax1XUaYDStZyniqUMKgci7G5/A1V0J7tWe6b
    697SYvl/dYuGsDqjSBvDCK2QTJmrXOjNNUU9PMkQdA4k84qhl5KBqGaLgt4X3hRB
    fzq1r0kBqkRuyqLtIugDNhWvI7o68om+MnS7ovCoZyrdVx4trjvhbwonPRFO7ENs
    uV7ZAPP5k5atUrO+Cw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBRMmFo
    YTlFaTBUUjhZMlFQR2xYQ3p2dzFvb3c2Um42NFhtY20wVWZQSmxrCk04WElrRXZa
    Y1dhZU9KdlJuWkgxbjFkN1VLRnQwUldRMldEMDlDek8xOVkKLS0tIDFscWUwaUcv
    WVRwN0IrK011Q1ZLVGJVbFU1Nk8rOW5LYlNybXh2MDF0Z00KaAfnHe3i6TCub/bI
    CB1J8Cu9VfAexQlz9uxLfl8qCMxlHps6R1g01MIIDfhRof5Pn6hhKc+LAgT+ebnE
    gEO/1n8HJYY5DaDHXloPI+Upl46cEzrjDiJkVyvUl4SBGl6pCH6ZMAhx9Rzmub1y
    t0iN0zwRu+iYjfJl69X+Qo/hNP9lWtENZyK9CBKq8i6oCHfCjetM
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBQcE40
  V3Rza2NtaytWM0RKL1lEOURTS2hHWHNlZThnVlBCclFoNWp4MG1nCmQrWFVhZy9G
  YTB0UUtOZmp6UzBoTzlPWVhNd1hKMUo1MFlGbHpiMWJZeVEKLS0tIHArREUrOUx1
  Nzh1ekFKemVPODlZWTBTdWFVMzN4UW9TOUx0ZkdlVU5QVVkKsHNl0fbFOasrARzr
  rOPQ1rJt6cLNpp1+BeI3XNkmwO2/B4Qs3sU7QuOvdo2hZT/MDZj0yt1XMwMe6JBN
  B4kGPASiqAOhKvOjIMN6bIiDGF1RKVt/WpBZoB6jEmLjVU2efLD7jLLMRs098zU4
  CIk4zqAC7heLAEjb5dt3A26XLfzDl3nlkoi3g0SdD7pkBp6o8KRyt3P7CW/y0K+z
  eT2ZgmbLmEldtIYHOJHbDaylwreYaUujZw2F4bAtlnCyeL5ZA7VUS7tvgwKXcUuR
  1ibkZyZFNBa4+i5NU5TUGm5EDDs+vEQPPbpHnegam5w9x3y48U5yGpBYB0NHmy+t
  m7HkZOlmrTwfj4W4jpCOU35rscGtv4QbnV6ObMPYYcoDHTFzWsUozxVIioPJQuPn
  unFBhdagMRp/xdiYwYTvTebWL9L3M0x+t86EDni9nuOwBkVHTtgzFfB89ljlYQZy
  otZajH29YulSTnYEOQuwn8rpRZmC1qQjiurDpaChY/3BUve/tAF+bkqg9WQl5Btb
  zUvLHHnWU/HsmwxQ1Zp8gRDCVfCUi/mdKLsFMvotffTvD6X+ZOFtIp9eM1n9AZTb
  EQQ7h8REXKN/ji1Xqt/IwJCEKUCJ/GZsjk6ZlWmxWzFrE0Ryu2PIdAo4f65a77VM
  iK9vXZ03JYqeSOZunuDV+yO0aMyv3tOpHRzzR8hwdyzWuRs0BidAmnCAdaQturMu
  pYpo6isD924R0Xh6e2Lw8SdA7jC+49sodamtVsb9caSVc7BBjFGTpFDfvvc/la2+
  GVGwM9uuDGh04tyvrFXF1IXjUvMnwmED5n2P3EFxqS6499+cJAn3qjmicOXIiHmU
  GYaa0xDcaaYhEr0QO5AF/cEKU4KDDzyTEtjAtgxfOpiqXBFpClReMcvm19Wg5Rya
  lXfkFjLnkVt/KSpeG4bewtQ7EBA3U6c3zwCjj4JHmd7PN5cRl6qypcAz8dCt/wAW
  TXuBuk25X5krLIYnPwXY4G/57N1znTelztUMp5atgKMByfKZY68y7w+xhlfDdUK4
  59aIA9n2w5AucMt4tsj5oPn+ptF4V1bWvWQ0vNMKc30mWb3q68diDE3atRr4fhub
  RfJsrDmAPnngN5NbWjxOm7BD7kasHa01miUisU1mznLILbiljYYYrs1kyC9lsQq2
  sCt54Zya++qYVsfGLx056jikfR8rfHmx/qJUax2nXla1CDeUbuT0qQIy61hC72Mh
  70PCSddBtCXDWiiukIn+51KWI7hfyAE/MrVV3rMIJ3bbUCL83mQWkRgQnT3rFrwU
  D13I+q9jiVCJnv4eUZzaymhp7TCW1b+vA5oTa+tMLWgtyrgBAbnQokLrxMEA2Cjg
  mNhgZsaJ/6Ri+hUkpH5acfs3fI0+fdRTeS6XUzQMJrzKVBzBig+AGr/UJPpZ2IYw
  W1yhmZaiVH1Z8THdtjf6r4WtDBjSt4Y9fmfwOa7Eo4KKcMBPSulTCBTCGCKyMDPE
  /G6dkdGAmZd36Buq5mzTGIJQ+BSueJgEzcT/8ZvEvUUpNMv9fUmuftVt3jkhg1f5
  WVOySB3Y45dErbHMIm0ikyiZ3yQC2w6sUmuIOda1SEJpZ0u5I58rG0sgjQJ8VDag
  8trMG8yNEifldelzFD0/Qn18deEOVbsC0Hbw8m1I8G0zrpUUd1VZGFFjsa02fqwG
  3+Itan1NZASMq7KtqKvr34CxJwATFJK/Ir1xTlBgygZIq8ih2Q5kW3VhLlCLib9g
  B5pUp9iWmvwbTSVzt8+VbEkzY3l5zafEgLqXuwh/e9QIAk88l+KfMeIk7894f/Gm
  C4DFs32a9R5nLrZdpKqaWPMyTZyzFZzknukgZS4zRcRvIyuOZmXKnUqtnakDSyxe
  RrezJ8S4PziQysDPx5H8cIUAuhP7Wei9x8BYNSh6BEG/PETF1olLy1YHTCpYLtlP
  DQQuklr7baNrq+e2REmp0kIuNNKxDh9CrzIWgcKJTBJxIUs8btm34/UcInFTUPIZ
  QkUagiC3lXJ+JrSHxHElGNp4gc6GIEmeBzhwKAuMVfpCtkY/+AXEJVV9D1RtzsAt
  K8GjWVrznRYx3j45U5gaSx/n2VfItn89wiCz4MrrkoW1iYqE8A+CXvTWpuR/fM8Z
  bl9u6QFux4YMXoK9PeO7ILo4p3eutgJsvCf4Zf2Yd0MhEmmg87Rqn00Lfr2lxyrs
  UZm+/fd3M7/8aUux3nDFjxcN2BsWH252YQ+/hwrqwhrrUe4LklEtA2bZuqkObSYL
  TC87nVZP/ELGYX8bsGfpSAEOx0m4oJJaxY7rGC9EyaKzhsgmCuRA2x6pFd6pCZSR
  pQsQ9l7Tce5veq9iEjLZ3lPpviyJRpAobrP0L7LRclAKBjcjNg4h5SO06/QM1XRu
  dnpTvfck8tTYriEIJMNqY/vT5DsA/KJXi4ohq1GCMyVwv9+KDm+OB/F2XzI82jee
  sUdcN0MA/PLYOHv1h7ul/GDCbyXiPsz3A9TRqQrg61tWHQVprOIaO4qV15M2Wj3r
  3EkbywiEysheD7uj0HQtMlM+EDbD/9o6YkjGqBTlcwR96URcTDFWRLdMb2ylxmAR
  xhZIJyOChTJHwf3GwxbA23UX5AWruV+zsghW4vFAgq/uT53LQ3kqcOOsQtTJqCju
  x+0KIh8TnKSyzW3veXvkeTOrOxWfNJh7UExOGynbO8WnjWaUjjPrucgeoFkLMUzJ
  VMVbs9LV0KBBlsd93byE4LLI9NHS7NA0U5IDmnB7Pph9PERh/P0I1hle9Ku3EtbE
  K4E+aCLvxxqoJdmvlv2HzWDvDqNhWgtQnpISuIjV1pg8eyUW7iRDxEuzu972LT0R
  ap7kv+yyzJ6O6sq8VcNcXgueIqq8TtIl+7msyxJyK2ittGUoRUNOdh1dvTM21x1u
  QMWTKu8Toyx4YW3n9WcJmJWyewQ2574crvYEg7BDjaKr6egHJSnXiokUrK7kJ51W
  YhIX8IuMc2MK2T/9R5lAgIivLErWkJrL/UcZTT3aKS7VZLQ2/Nsc+g4caSw8yY0X
  K/rmWVux+FGCG9v0l48re7Wt/YU0lQqQRP4EtAqI2UKP3eJQSkZks9Cy+3fEhU6e
  X7VfHlcatwZ2JSPbKknrgkydGv3XqsQ+R8jYXunBA4DuwWNPelCuFGFmpFO/0hHo
  HEzyuGjrDj/1MDAmUgTwYatNrAF/M0pl34Wz9oX6JLj2ZLrGDZ6pgdIzjVArxOiC
  El8ZCR23msfAulH9XlzU5Kpn8zEtac1ECgHaK2UMnXbRe9LR1/vvj6SgNzR4Yvle
  rp+HOb4GrChUwxTnGxRycW+56Un4ekcEfyX/rfqISUEqmIsn7fBbE0QHgG26QEIt
  UmNba4J0/TZPY3mc+UafNaIK7SXSSxXPcXvCJ00byPPnM2QMwn6UeOVqgyBc5mnA
  Gnr1t+C+0yVND+m/ZTjXbQefN03dAiIsTy80dGDI6USMnKWov+KV9r71uWB+Wvaf
  gX4FoHHXdOdRdLSBo1vBWhG2HkBWK0fdL7r3vV98YzLAlgkzjdTpLMx5OCgi5+Nn
  0wLEiWiYaQw12kwd/OSGU+38uFXpO4XjZ6nz+2wPLOcXYfPqPCDAC71Q69EMQJCF
  a3JZHmOgLXYL5NFQJsNXxYll/+SImqjwtUjbwp7xNn1ySV0F7W9SFfCzwxKwL96/
  HgUBUNq6eYCBcbHtwhYtEjiqlUdxEIvm3tsNBehZjKWZeCLa1bV9PBK1We4dlS6D
  S/laxpYYXZ1c/YHMnhdk5wpTtpKL6C/VhRF3dBCd7rmkrNg=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQF8BeCGCf3OilxzjYOKXpyinsu8CByyR697aC9+PyNqNdEVzfNXJj8RTDH
  auOD2TBJVH8ViAPEJYNvEcLw8Hvw8=
  -----END SSH SIGNATURE-----
