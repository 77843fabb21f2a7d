pbem: turn
format: 2
number: 27
time: 2027-03-02T03:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [10D], no_play: no}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 5, 李: 6, Ada: 5}
  played: 5
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [10D], no_play: no, turn: 27, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 82
  decks: 2
  prophets: [Ada]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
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
  due: 2027-03-04T03:00:00Z
  id: 6016588c0ff0d6e86c1faa9c79f80858
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T03:00:00Z
  id: 4b1d7b0a5873410180c4078665edbc3a
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: ebd57e8b974ff5554c35e8c1f4dc51b9
rounds:
- round: 1
  leader: Ada
  turn: 26
  hash: 134a12e0598b78cd11fd75158d44f43680878ca7f4e2cdde82639bbbc4ba9ea9
  queues: {No: {turn: 15}, 李: {turn: 19}}
- {round: 2, leader: No, turn: 27}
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
previous: 134a12e0598b78cd11fd75158d44f43680878ca7f4e2cdde82639bbbc4ba9ea9
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: a74379c1c9ab07b845d3a96a002912a0
  counter: 1
  seen:
    turn: 23
    hash: b19564fb10be10df2abef53a3a084dc37a828e5064d8bb9b79f8586051baac3d
  round: 2
  digest: 4853e4da378c35a4915fb5221af458a20ce5b8be6d414554fdc7c65c79917d4d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBVR0ox
    Z2NHWWk3NzQ3MGVad3NEb2VSb1BRZnY1SFZpazNRaFZaeTdKcHpjCmFwYXpTenFn
    bEFNcTc5RmcvbHUvR0wvTnBPZENlSUpxemhqZWpsQW9LbEkKLS0tIGVQODVmdkh0
    ZzY2VVVSbGt0OG90S2FmQ2F6ZGpEZ3lXS2J5SFFpcUZPb0kKwoS5m8OCcyOnfW9l
    1+ixemBb8RUvn2AWvNDavaxEf8tgIk3epVuP+p8bTbX8IWfovvUwcDKaGWzSV/m0
    kD/PsFqcnyrX9HimnMysEUZRS/6ymgiKQ3A5XMSzwGVQWgocXvy0ch0KQAWFyATm
    Wj1NQD+pk12wGJX4FQO0sMb8GwRq6FoVjo60BvtX/EHwqx6QxXSXqtFAUSwcpSGc
    bMtbtwNfDErMaKoBE8U7olC8VZVmo1vJjpv2CLupE5EDXUdkY5Id8KoiaaJ5BfID
    Co6SlLyjoy2DT0mzIBeLFe+y37QX8ClpVn2r1IjoyU/TxFIC8E56OnDK3lrUfGqw
    3dxU02AEg/XRxpYkHAf9ZPdWpZdNmic=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCX3DQBp42CD4nqRusWYOnrtecWWW07kJkOJe3Rkhg8NnivJ38w5EOQJrK
    rfGdXJdSO6Z0/AJoGl2eq3ygaBDAA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 47125904579e339c2b7068b7ff725b9dc86e3a239c1e944df531766b81fe8ef3
    No: 9e1372e794268c145db7824fc4d330fa55016afc4f6d697d86b563c544e7b71a
    Zoë: ad77f3d98767017a00221070731e4577adb8188109106544f3355806d20637d1
    李: 419a6a0f45a4162275f2f7d430bcd26dd181f7d520cbc1a012b81cc0a10e787d
  snapshot: c5879a7ef5649255e1d5b4c82c66ec1c9b7dc5244c22376bc0592f8873cc1fa7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBwUGNR
    d2wrOW9adlpOR2Y1SHJQNmdRdEthc0VYbWk0NkZwMjFCeFNYRWo4ClRhd1BXYnB0
    cjVRbFI5TS92U1NXdTc4OTQxcmdYUzZFbmd2d29LcnlQaTQKLS0tIGViTElOSDFj
    ZFVlZW5BYVFzcGdoeUZKTCtrZ2UwSEdjMDZXSDhtbEdsdlkKJSQRfSJrM8CytV/D
    78GRt32yKO3Ru2TiLN1dS/Hf514QGdF9IX0PnrxgGUibnKTDq1+8eSVfm4wCVaR/
    KfeAybuA5wySfR+L4c+ooHhuquuo2nW6W/FKj9V+6+S6V7rKpa6iDs2xe21o8XuB
    utj4TUZpCkNnClE9zYeCNqcg1XPiuo8njJGpfIHqEz1+UEvr9L1PQEGI3niss+v3
    OL0z
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBRZFR2
    S28rSW82SzNDQlRoNkk3QVlJNkFwVTZOeFdIT2VmRExGR3Y3aDJrCmNMMUorTTFw
    MUcrdURDZkVnNEZNMVJaSGZBVUc2SS9VREJ0U05tV093UHcKLS0tIDR5TjhTdVZ4
    d1hNcklrNk4rZjYzK3RXNFBLVEF2dGtYdm03QVk1bFR6UUkKzIE/LDKVQyMIGgNG
    4/gaweqOFiz9Y4YWz3PujWIZiI3drSwOGSD46pVSk4GMVtQ2tbF54JiiMFB8ooIr
    kZvBlUTkibEpq7VabEZ0Gon3YBimbnB9BYHsikJ2ByOWtkCnJGSeBJi79TrrmsVe
    Cc9y6Egxfzhaei0Zf7qF0eEfGnS97LMQUZmn6inT5DvhfoCeahF2dYockNiA9sF0
    YYWVDmsso37CvolGMT2Y8TYsRCHC6ksfga+bzXsSIS9XIdeZUyJWE3i7uOMTTp9l
    mzd5EmTYqc78TNmMjt50X1Or4crXT3iHZv3fe45uNNyEDaHtPqWiP012O4e56Wnq
    gGgNpg+NbMazNYn67iGnD5I/BFubbLg9JeDfbI9G3K/nI9R9XWIF5PPeYF5EYXkj
    2oDOVqqjLa6FZ9gzjrgodCimcPSL/pM83guHUzXTZ8C5Fjvax/WPKtG/FNmiROkk
    dotLDaBKTUOTZHQPA2LKpsBcQwkRopMtcko22s+i5A2QXgZISmF3jjlWKDZI9W2W
    q+K9sAl+rqZdDUmVkGl4PeB3wRBRGO/+PD4/8xEcUWlDKdELeaQ1prRNup6UTaJ8
    83TRXtXlA7vCggoDv5L7mWN+66gwWTLKd5mdeERmrAAzRJdCSjXXKMVTidEefMuT
    YOCENiMJTBCkpMdTf6vgWq2q3u2x1SzXFYfPySwKOvPj1XuAmqMWUSMGpARhYgko
    /mt2njnUekdtzQZIOX+y/0rjk5exBuAhgm1Eni8STj/AZQBO3V4OgcECN//0r0ys
    M1JF+bEW9YtBHS/vaPIpnnvDrd/n4q/YsmcVM8Wb697CYRZtaZxUbqc1sK4wtgtO
    qxEaotRzRkKTW3HOsK8+c4wjg98ehREJkkeWWUSvHbEnSmprmOOFA0yDV0v6LpZK
    GKWNsy+hsGSa56MB61mwQc6muTDDJmZLO1cOmjmB4eHqcVcB9yTx5OFUqvGYd4Gm
    oDbKKw2daUk/AyaBwnozSPo7dZ8bCWl/B8AAaygqdNVD2Yd8b7brZX90nSqnsmZW
    iozxRA1S4RWGBwjNTDP74sFHKAMn4HQKHf3oWVLzDViwp/rRtDWkxMp+kZJmxj6f
    AnbKSBvAvgRdCzlv/2AWqFGm80kP+2SSMeK/IXJYOccA4oZdJEVfk7VL8sNSPRLP
    br18M96asqUu7bF/sV7j6vcLyxUNGU7Vdc3+AwlHk3MYZkBmuE2ncdACezpWFNxy
    0q/WOx8Wr9epuHk7sh84NnzLCYSiABb6lv16elrCHekhGlJ3QYWXRbCkxVYPbvI9
    2D5lUeCRzsKA3MTZLHIoRv5ptkEfKok8q0coYbQ6LpTu9PArG7UGl3ly5Po43iI7
    OCHTEW6yYqyIIVHDQGJDOX91UaBG8UVvffXlgXZuWuC6lkXAKzfpx3MFU3nMujvN
    +uFQR8ElEj5nCDgiefTe259muz+Ua7ToeT8VccTFwkpzm2k5ocYq/BPSczJgm1i1
    cg3RxZykujq8HFByPfFdd+NNtFPWzpjdbVp+Pprl8YSbDJ9GRQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyAzL2ZU
    aENEQjdOcWo0YUFoaVJ4Yml6VFJ2OGxody9kdG9UY0kwaW1vRUNnClJGdXVCUGs2
    cUtSR0RsaitGaC9acHJ3M0FOUGNMSUhEaUhwNXNLWHZBZUUKLS0tIGRaWFFwQnZF
    VmZBRjRhY0hCdU9iMjZtMkc0aEpQMDY2S1dnQkp1STRiS3MKOqb5qLdoGhzGEAH4
    mSEBQbdIzjqF/EOI2aprSLzy2j54Y8eYFUiIkzGtuSAPFc5KoGH5ynDSHeVqSfxb
    W/Ov/cQ/vHmtTG8dU+m7YU2xYJoKSb78ekTzsGhvZMugnlm+i8WjV9yM+GAYclZA
    VWL8awWmWvqbKR9gupCzWGArN5iZJw87qtVhG7bQsvLAeOJNEH+cZkxHWRprp+pE
    NPq4
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBHTDZT
    eFlMbnRFNTA3MGxwZWRMZ2cvNkdEN1YzaWdKMWNLdTF3VkpPMGxvCm56YzlQaG9p
    Zk9wSjJsRGFDRWdZN1ZNM2lhaWlvYk1ZNy9FcXBPVFN3T1kKLS0tIEV1S3dUSUFD
    a21MakoxT0tZNXR5L1hRR1Fvd3J2NUNOT3VwWGxaclFkTmcK8c9lpioLWeEAqXGg
    P4WWz+YsmPQT0wD1Ju3Xx+de++gAIVRgw+f+GJLm3eZowGlNih7yjLmRmfPLMbGn
    jdfV5KxBY47yJofToYcshUIvKye6iSP3KaBI30PPvVl65qq3xSwM+GiGqdAMNOQF
    ldoT+YWbdg7EWodG8kpIWawVf7wUhzLMyGE53Po7/B9br4zGStrpCe1KexQkIiZ/
    u4n1TEBl4S02
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBuQzBs
  ZTBiWFFQTmtna1UweXMyY3Frd0ErS2lwYUxMbXc2UXhDMkRwMzBNCitoSlVKcFJJ
  V0ZndVNLc1krN2VsNnlxdmpnMmdpZEhrK2VpK3U2bkk2bW8KLS0tIGdYU0t6cjRK
  eno5ZzU3dkxZQkU5OUo2SVk1dWpMdnVXdnpwK1hNaEYxRjAK7vepbm7s/D0C34xy
  UihXA6tRwJmH+s6Ayn4UFViwRHq6bVdquwafG6cPA4fhPLxVyhGWgONlOIoWac8s
  C1B+FH6P2hbOnFnGEmsTuM7VcgEQhZESel8Kqxa023z3nnA3l6Anh0abjIqKqS+D
  gxLsubZBiTOZtWpAhqd6/2bmTUAZ7EwzOikboqRiS8XWH7xjj1RL9oazv0nZfr1w
  DXNUCY+pIkQ0lhoa5SAWRS1935bNGhFy7JWNJdSPX0XMUr4ApUeoVkxx+8D0XMjr
  kMOo0F+F61JjOjiPXDIu0hT+YeM6P5y8kD4P4tbzqnztxdttTOhw7pA/ElyQZvrT
  csirWYcK3Olc9YgW6OnN1m/wd+m0YpRh65bAX1nyyMgxpLe5t3NtzmJPjnRf/g9T
  zB3gldrKi2ZsQyT96Sa2N0nOPUtbRJNEVmDmAL08L/bNEFs1YfsJQfsLCc72Jup4
  gur5xZhFZry5Fgs9SLozOQKsCivPHSNhwKrT9/ykFO8wgsRFnZLSWFtjUs5MBciI
  VGPzp0GQyPl1UESsszf9zkB4fbQAv4UL+/hA295tXmb2gWsyfyMeuoEzA/g18gxE
  YMDORviTszkG1ImLzXPy+kLjEzY8o68S4FNRul4KFfal3n/UulzvG65uoHLb7ZLj
  q82Z4RvKhsiW/3Q91b3UZRF4bUeayYhsjNE/ZH5dqgx3Z8KaQkj+q7Iq5gtAvtSv
  8XUe/QGND5gk/qa5Y1aRDhrKhj5a5qlHo18K8YBYBt5DSAL09O4wp9pE3k6segpR
  YByfcmBsbapwQbP9Ld9Fmx2S2COODyFhf5+fHFahCUE6OF19T51wPTyr4ohD5LAx
  NvrkscjapPwcekKEQTFtVRs8u/NulbzJWplpuPlfjJFxGgOSbwkH3ja9b1KpbMjh
  f9KDOnLVisQ//yJ8G8CasAMzSE8N3cZkwDf4nULkGXplvBLD05KYRxCN6vfhkJyS
  OmdaGIlKlapQ5DsIJoxrj9JHldSex4LCN9hObiXcps0Mw4Y5t8ggIPo8X7p1C57X
  oPCCVJdtYuuOvGXDDiLuBskaXll7BFzs5WK8WIx90GkUeltWrOznJ2fzgGa7Or/E
  TzGIyV1DbvytrVtVfEV0lw+9mDUYKTryJBhPCoZBSZUfgRu0oCCz0EhLMrGfaKoq
  FCJbv+aB0ApZxNwhRqazYh37VAETr0InQjtJwnYZQREwF+guJ8AnH7iA3pIejKTZ
  SyE7Ceb0d6mWWCcer9Gf3+uRawQh7ubDhl7zZH32ulGV4bRIH/FVxSm1uRsA0G4G
  nQ9+zuajIbzZNuLYR9ABigd2aYR99LpsGimAHPl9Fy3vnOD/XASS8aLiBPBnmXSi
  0gESgCyJo5VOJtUCtgyWSDc0w/ANymYzYZ+TvSu+AxocunfKjRgUvIsRak1c2LkZ
  vDXhycfmdiyblp1/ztwLinN8PZ+aoo8vi105KXMChllY2a0dsPFZxmRCiAtkdNAl
  26SiFaIJDad+GmBRO+KULfnvqbLp+qztOpEatMvKsJ7Z1MJvUlwb3q5T5p3BEkQp
  7U0rskHRh49mYk5f6LwRmzEOsJvDgpP0CnuxyOklfUUv6WK0D34XpTulNw4KZ2qf
  Da1GEbFsrNcIzOOyfeIWJMV96bQFC06SozyfvZnPTn2tagsaN7EPsMbzpUmwTWJX
  znZ/fFrTjvjR33Ce55NbsCxvdnaTGSl5ONMUg5IvUBJGZG0aXD1tYD9NWEVRMtud
  sPpdq2GwsUwLDgR2Ygps6Op0Wk3xM1k1UGJZttfIZ37/pbzyXE3ZwKyHT7WAhXBN
  UYrcjWr1megrgGON/5hb74FgMnzHnl8F3yeDt+vKgOalsjZOwGC+sfOIaSOpEBpR
  uV4AmXGOsK7dHp7UovLRvWdjXeWVXVO3HVxvJPOyZq5R1C7FhkOvQQeI5iqi0Z+G
  7hURl+yhNB401vWfD5BpSU2c35RcernQsUTE7sSSZY2Uhu6AiEMoDSWPw0VIAwpG
  RA5pD9d9V+mCbYidUx5qmnLqW687FvgvzHbdBNlHGDqkP0mf2l72i+pu/JCVhTrd
  cL8g08hl/7t749ZoOAu3xvzZFuKa3GpLn99qPEsNCVMiYiEnHXaQD26V9dQ5CPXR
  ocwx+W/GGmJYX8Uv85PHTo9kHFwko3wcpq/Pl5Kp+gj8/e/jYY342RUk2KBhRYph
  w+zkdUlCO979nFk4wZXqhSTKRLSdvVcHA72U8YlobBohJ/tlbn0O6lxoLXrRQ9RW
  Mbbx9bmUt3EdmJqz7ZdMFxQXYZOg+dawKGqz3Aa4mLekAVr2JJL5h32TV8Lpsc9E
  QOu5Shh9TTg+hrH9MgC5YJXpm0h6XXeUAmqfFJ1oKSTnPt0KBmXpjjLRCKz8WeP1
  zT/t0PaN2Xb43cToHWSuu9H/MlXi6VS5e/AGGuUdPg4AlyWqer2aAWfGZ2zM7lmR
  KkNrhe2+Bg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEO33OfHMToowFmiqDCuUbSpjeA5O7uV3lmuALmw/MHKxgQeQ2QzkFpSDg
  BUvhrExfMBmN7mq1DRTIORELWeUwc=
  -----END SSH SIGNATURE-----
