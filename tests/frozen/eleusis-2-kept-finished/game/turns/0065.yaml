pbem: turn
format: 2
number: 65
time: 2027-03-04T05:00:00Z
round: 2
events:
- {event: played, seat: Zoë, cards: [4D], right: yes, waited: no}
table:
  god: No
  mainline: [3D, 3S, 4D]
  hands: {Zoë: 10, 李: 8, Ada: 9}
  played: 11
  sudden_death: yes
  expelled: []
  to_play: 李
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
  - {seat: Zoë, cards: [4D], right: yes}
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
- seat: 李
  ask: call
  optional: no
  round: 1
  due: 2027-03-06T05:00:00Z
  id: bb2c7e6cee42c7db06d2e73c321f622f
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: e5524f52b77c063cf087312dae367f4e
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T05:00:00Z
  id: 6288e41888af438fab899315dff292c3
rounds:
- round: 1
  leader: Ada
  turn: 64
  hash: 7d320e2ccbc27dadfcd016309c929c85292aeeb8017b95176ca7352d1f7fdc85
- {round: 2, leader: No, turn: 65}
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
previous: 7d320e2ccbc27dadfcd016309c929c85292aeeb8017b95176ca7352d1f7fdc85
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 9b09fab30bd63a302c6d936fce9a59cc
  counter: 1
  seen:
    turn: 62
    hash: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
  round: 2
  digest: 0abae5d9fb5961e1de9811cea99a4ce754ad3aa4787444ad9d1904e934352837
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBwRDZp
    b240aFJ5bzc0RUlVVEFYNjl1L01Hd21ySXJtcU1TSm1qalBDZTNnCmxCS25aNy9r
    bUMzUTdXSUJ5YnBXbjdtcnlubnE2aTlFZGVuV2JVR0dUVlUKLS0tIGV0R05oWFg1
    NFNqZHY2Ly9vbTgvMDlodmY1WURaTi80ZjZtSmF5blI3RjQKeQ7Ca1ESZkYgVBWm
    AVS5h5GIyxvBZXaqrteNBEKRDL4Al4e+NiLKCxDMyNHAlLtC0tkrcotuOZhr8F6g
    LDJOG/lOPiabZIsJ28NXT4StyDExxM4/zmjN2xeOQp/2uDZl+2tqlFZ9oB2gMvfd
    0Mh7uccWVdDHej7rrh83dzQR3xmwdG9kqPuR4VyY/ne6WGZn+wq7wWYnavfHM/QO
    Z4ENduBH6W1OOHX7QygYjI8W+bYxb39T1GklYyOZtA9MKAOUctQDYhACfrH6JMhV
    VNQtXoVvKgHJJ1dag6mZVK1Gf4SdVNT750XGyK/lTD12vSlglEXHJUnmsTLeeACY
    oXL7BWDNKZraBupCtiPZDKN35mfD9bU=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQANQd1lBSAu34ZVA9SKDp/PhKOunzOHHvJz66fAI/KTdSkoAHb5MMR2U4S
    EcabZDRwd3jjFdlfk9JnRW0UpmkgQ=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: ca8cd431adedcc75259e6cf06f7fceae5c84e83169a83486eb019bc6aaa9053d
    No: 2bb4ba59ae0857af38658391163d7e5ed6eeb0a24656f07ea28a2fbcd5ba1685
    Zoë: 7fe6e9d9dfe4e41d2aa7c38c1ff42af3dd0a42e3591c13000888c5e65413228c
    李: 248e09bb30493837d6db69cdf478133a30d41e37923031c5452b52adaab2af02
  snapshot: 4777a34c0e4e62e1830e879e5188554722f6e5f4a9e8f3ee98fb49460334d89f
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBCSG9P
    WUppU3BkbkFNbm1XcExZVWE0RjliNm00YzBHdGNFdUZMUm5nWVZJCmlzbjdHVnNP
    RHZwVjdsOUkvdWZBZHFyUUh1VTFsMEJsYWU4ZG9jQWtBRWsKLS0tIHJsRjFRcmdX
    dm16TzNnVDhMVXBjbmlnTnY2QWM1ZTJBRi9lNjhSU0t5TVEKbZwMTWp36PW5CeAL
    OVqLyC7Ki71CGwY/1AbqdqqTSyRLPl7k9wvbGUxn9dG47N4f/TFLeQzfYmbnh88G
    gesxPhX8qVj+sGdxT/hIJsUGUJBky9bAW9yX8nHF2li6oVr862F0gjEPIEINmCZ/
    9IGWq4xUUK+QybwyTRyFzzBnJ7M/Qu/O0OdHVzKd9caLmiOIkX9Y3y6PxsDoZG9w
    aWl2hUqm0mdlexNOyV3GEsk4/hd2EAUQkhCw
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBPa29O
    NzU4Uk82d0R0UStTT2ZEcFJZaTFoSW9MU0VlbHJTelpVdWd2bkY0CmVJLzFabi80
    U2JJcDh3cXhYWjc3S2h2eFRXTk5rMVVkdW9ZSU5yM0FIMTQKLS0tIGhmQUl3UEUr
    OUJVVGszbGY2OVJNakxtU3dHa1ZENWdBMGlSejVGVStOa3MKxaKrTsxF/QoIDf65
    rsg32hB0/RT5vwjSBn7C8I2jhIMx8YM4mMYclCyPm+WPw4PgwcapuTWYXhCSp2wM
    6CF5g75ZBnigXE75YuHvOvvKu4+yG3iOyLRGh335Lib1Er0n2hl/hBBgk7fCo7AM
    PHq11kinDIDN4FthXZe6lpt6Dnymvd6qTHJiYqYw+cZz2j2HMeubiXRwt2JAxJh3
    2ky8oZLmBVwbJXJMk6Cyk35ooBWxwuMRYZbJ4Li+Ibf+wL4AKX8WeN0zyDg8S8vv
    kI+QguhDvItihzvmTSbK6fggkla+yJkH4qqP6YGiK95Hyyr9JvzOBXA307U5GSlu
    C82dZzlKGzx8kQp2eZIHlHLZ02kCOQ+y67CfMGkLN/TChG313XfD2AwPDGIQmxMD
    4kSp5RWV9Q5cXguxjRbaSJR9byFnMPqmfQ8oPzTCOJPkcZgBwqFuE8g+7CnBhqNw
    MkD+QpjE/WeXaSrXxPMIMtT8xd6j8ZF3T7HOr7JvYBDPSXZNwQC2pKVUP14bHVHv
    Lod2/bmtD3297nzXq3pmtVnasBFrEQJjPjpuNPQsYW7sQ2srNcr6fBri9VU1Z3vL
    U4gKJ4lF8hC//tPKzwt/gdEy+KcqwJz9mRqiCMjCkt778OebMTku5dtEEMw6gEve
    KqXGV9HKQR1otuVx5nhBnfnFn/rXYOmTSPI+P0QR0cDd0POPNbyWMlRWbI4nhxsW
    EVY1/zIS7PMPeG8YNDEKPCo0sH51hnbI2/0/csPSkuTzkMm3vKlbc8wkbOleMlkx
    Obc2nB3uJHbAqHlntmEFSeNUa/szi9eHGbGOoMozuKsVj3vcf0VnQoQQXWNRWMKP
    GmZIF2xVtnUvKWJ2N7bvi63SI0GSh+TBwhs356In2mHW3X/2fUZaX6P6kfe17RTA
    MbEJ0SwcGzIi5t4/4/w302nzyBS3bC07VuCfPiBitOucvvKEQojmJfOBsKkCFmqv
    CeG5Tp6O3oSCuLQU9Wj2PoD+kpxhKxYHWkuqQ5j3gNn3S9RBTuzz15pyiDaXCRMQ
    W/6gnMUNylQa4HsBcXox3jG9f8rTHShPmQbqdO2sip9jaqNGIL539881sFtprQvv
    oJyYKOZFEbCPR1vkgZC5WPZuEB5SrFU8MFgFBLPZa/dQQInZxwfdpSVMVWFm5VuK
    3gqz1+4d4Jp9lkeJIVELnjej48S5v5X5TftI3ov8TJklz1zoo37xzPSsuA68ZJ5V
    /pLXcfLmeY/YZRQ0YDdLMWuUO+1Ewdun8Rv4TkZGvvTFFQte2uyRSpGS0Ow84/TO
    cdYDoWNZQAsjgUTZsZEFNYF8f9eoeCfjMcrwNkd82dhtwEUDl0VT+kkQ79XXECDh
    9Zwcf8kuwSeeIxvQzTS3DgUAypgvXX6dnUqH9z8JGiODnGlknFBysYXSFWuEeMgA
    0eqrMbd3G2B3gc/cl7s4eR1bJgMrRCV7kdsU1VZj291mA3+rOgdv89d2HuKEa3rl
    Zt4Xn17Ic4vk5NcTomKDsXX2sMZukvKkr4djhzbjR+apXadjng==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyB4bkJ5
    UVNoR0gyb2IxWjBZY2huWDZzVlFVMC9xNEl3SUoxREFRTnRPT1dRCkRwSkVaM1c5
    M0FKRVpiQWxLY2QxNmFCMEt1ZjZ4Y2xZMWVLOVhnVUp3YkkKLS0tIHVLejkrbVhX
    NGVlWWhDM3ovREVCRzJ4UzRwbFlaeG4yakU4dmZFeEN6VkUKQtO82RVpNdQBWxE/
    /nhAnsPiLp43Py+k14JDWAmD+2CH/xLZqPMIVPtg7blkHUAKfmlk4zN9fA+9zNOI
    46M6yKUkWmvHBq7Bkgn6Vtad7RduaIHcC9vyAQr5JFjQZ65BPcWaPrZIZ9R2QTkD
    HVPU/XxzoAS6JRkEXRqpUSj0Bhpf078veA98YAplv6/WStcWHAeUa8qrtDKAOuR7
    LLNm6JIVdFtrTSfu9rdd6EmzaUObLWKQN+M9wuglkj7R
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBpeng4
    cU1TTmNaY2w0eUVYeDlzSWdxSGVWWFMyZ0VobVZtenFHV25vQldFCnlzN3pweVVa
    Y1Bmczc0WlhoSzgrdk1ZVCtzU3pmcS8yVUQ1RWlOMGR2bFEKLS0tIGR3ZE1YejBF
    bzJJUkhIejR0U1FFb3dIZDNTN1VFR1IwRTk1Kys1aGkzVnMK3mlLf/zLpdnD1lEA
    bTQ9cWF1tyyIiPmvGJO5RnBRfrkx+2/6hsNVvIyJzoW6WXzE+f0JlOe35IFV8M7M
    DQNRLMz48hpTTuI/BCRQxNHNTqrPCmMSlWDptImnO4iVHj5Ep3SyOZIHab3N9Eh+
    TTet+5rlVFagokJd3tWBvJMiR6RTI0XAKTMMWWLQRSdPCijyZh+yynN0elzQv0xV
    xP2yA9Cr3Os6vOFrNQFu3rtWRzoM
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBKRzl1
  RXppNkI2S283dDdNcnNGVTJVcVBHaWpKVi92Q2Nzb1BjSU5RQm5VCkxnZExoS2tB
  b3B6SzgxU1JrdDc4MExDYVZmNThBY0Z3SEJyZ0xHb1NickkKLS0tIG12SUpKZGdH
  MU9FdERoWmIzWXcyUkNLWFhSRFViZWZxQUtrR3VrcWdIQ0kK2gXeRPhwU4Mas04y
  sZlAjIpBkViUhh6xS62dx2RYCjlGBZUodRUJmotXSUDCalWwH/7hhqbqxlKIgkYN
  HfjOP9UX2gM39XLSw7wUXR4WxmgeLBof/ImcrTGwYVKVSLeYpX9v1cS8+Eqby70C
  WvtE+oCFYfrAbFdpfHTtOTKgI3Z/YjSHW9AVlhIRESjmR8v17TdgTAwoiEQ6ebYR
  BYq59X0j3/cbMyW967RAi+ZnkozzVsnVWK7x7v1Hq//dh51dCnTDsBcpd5mIttUh
  WfyFYtjjvWAiuAEL/6Lhp1vyT2NpWN6tX9343yhhhNNtBEf6sBDkb0SAqBDPIGhj
  dxRjWR491UiOU/JbPodX09y0oMcypSr26fZg+TZa7qwChjyp3PkYeXd5uaM/s4IY
  9lGn5ZLKxBOE+3vtp2+9cFphLTZGlM1RImDFATOg6zkOuon+5RmtsRFsE9fW+pCy
  XhoRf+FoFFx/7XTSpyssqwh720WOlzPlJvM3N4VWS60xzwO8VEuguul3dxUeiNIP
  qiPa63LrYgQiytMNE2F+NgIligiVI8D+PK1rQBEnNsFJY58nasUBVh8/ll95cq2B
  Yl8VNPDvV2ExN2TtQT/mMVjgArGEmwaW27yU0BpCaQ419KQ2x1tIU3gSUxiyecoG
  lYIYiDUK5a8HRJk3Xd4HuEveUKrYqA3mTOHsBOe+iscok5By3JAbb0SoZPp99gSu
  3Vxvmj66ISuP9UAK4ZSn7nSW2rH0NEETHA/tBehCCZ1NYN67yLAIwBDE2PtCrT5T
  JpKVn2ibg15oNveS40WGCLc86luo1AsO5pWlJPoMrJfTNvikNVY5kghABAUtP3Xn
  u/H6NfG239XmsUknelq9BPKMbjoSjJ6efd2NAxbMDzXs9mieQS+/EYM9lPia0/Au
  n2oM+J7xRZDs3UCa0/Lnr+nU44yFgg1gIQvO1xblnJn2Re0Kheb+xdWzCympZ8hI
  tTqDIOSX2BZ7TxKXOC02EVLl7DyuAeDE+Ht91FQSFneprFT/WgVKrfIpPxNoIk7L
  iL3e6y2VHM+knEK44bcrwS68pZ5gGglHXX046IX90yPIlmuxG/cT+b+OlGUPq8fo
  F6tTsAEdm90MTTOoUKF7xK2PBeWGPPcxFISBL/zqQXv9vWZFOcEXnndtLmCOXVca
  P8xslRsX00atMg6DJobFP6bHOLnYeIygcwKu8jjNuX3TE1WJQsuttU2oaLtaIDw1
  t6OhtxpO60JppNWyVHPWVSNDU9EsoVnt8oj5vLqhHBrZ5I0hu7+n9kd5WoWt2yhT
  GaEUhOUSCZpgjpO4noHau09SI+fmNChjTjLF8ayfaJVdtrdED2JaQ8mXIYVRgTGD
  8aiPFX8GbawbPcAF/PbmQwYuTFka7gPNTivn8pR1BCpnevqATw5hDmYXFEEQl/jv
  ButQQoGakJuwQwjgKD/aJutLQGAoz/Bh/DSTd8aRdDVMw7h6T/N0ZZsW7QbGSUVZ
  SB8DbS8jhmuUp8RURMPM4a9+Jt8XZ6UFp4cpKzC7WA4y97RYD3LYF/rUxG6RGHiw
  1QteBXQzgQ35L6EO7uyyvjo11uoRCIdzha9eK1HmobBlkb48eYDY4P11DhU98aN1
  Q7k5fXnLvE+cFnNq1nioRTsYE3vvBewDs2887qAH3wXVUhfa/jFG9DsBE4qcRQZh
  2NTEcgXaruxxyTW89WASmmvQGdSGxQ9Vv/uRabspWI0rPWoQY2sPBKURIPBpGwVs
  eihzFQ/sL3f6mlkrHGjRdp1+RBTQxVfilf1wVjAV6oycwK8QRJDigoGI0JxfHplO
  V1vWli23fgBOwOwCRSb3DBZZoNIjPNb517HO9+yIwHKaR3UrGzz3GL97CKqIUWEX
  a9yN7gwYGCJ9JhGUvemDMoiMnE5g6LXqS1ZmN6pzqvM5suQlgnTZMC5yxoiZOd0T
  evOtv+MoJPWVmOGhLpo49xv29c6oXj9dzOY9b2c8aksylv18yEQhd61Pz9a/Xbuf
  jCCXx32g1p4t/7ECbawAmKt3bHYmiNc2S6ZFzSzgvek0RfLVfIAcHPtXyyJy1MNm
  SLQ9eBo0rsuf2Q9OTZLZ2mA8gkS/mTnGQ6/wN22CE7ImbHu0y4ogfK2c59vezhGw
  UF0i/bHuf97Z0oG7osmNvybIpa8VhGmQ9L7PTIX5CiTKRWGnzRiuyzFTMI2HF3jk
  YQQjHKka1XXTZTN0PrWHslfh2KOqAIvsZtsD43/OYrjqe6OGQsLqZwtoF+BysVFv
  KPHFFEXcqZ+NlIaNFzPMT3s3dlEbuck+aLriYUtOBzbyj/Tyo93j7aSa1rC3Fog2
  r+E13emM+8qi6cKA28ut09/D4VbskWWCnhKP9lwm3QzrjDmE5g38EO+lxiykEd/t
  OmhX8nf6x15drp0jH1zOhHOEzLXmf6e71A==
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
  ZDI1NTE5AAAAQLI5BqMPTgw6a03wc63irMZF8/Y8B86c0wSW1MEnYyKMh0zIW6eitOFpKq
  v0uXI7/br8CVKCaK1vaIG3+1npcw0=
  -----END SSH SIGNATURE-----
