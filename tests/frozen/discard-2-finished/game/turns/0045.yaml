pbem: turn
format: 2
number: 45
time: 2027-03-05T18:00:00Z
round: 2
events:
- event: played
  seat: 李
  cards: [7S]
  kept: 7S
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 0, Zoë: 0, 李: 0}
  pool: 8
  stacks:
    Ada: [AC, 7C, JH]
    Yes: [AD, 10D, 10C, 2C]
    Zoë: [AH, 4C, 7H, KD]
    李: [AS, 6C, 2S, 7S]
  points: {Ada: 5, Yes: 9, Zoë: 3, 李: 6}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: e28287f8f94f3213794f433676a4769c
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T18:00:00Z
  id: 58a578c21ecc518aaeb91546431ec4d4
rounds:
- round: 1
  leader: Ada
  turn: 44
  hash: 94293260e39cb5c9885ccd56d8d12b504a0ae3e68fcb2559f8d372d4314e9eb3
- {round: 2, leader: Yes, turn: 45}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 94293260e39cb5c9885ccd56d8d12b504a0ae3e68fcb2559f8d372d4314e9eb3
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: d9cfd667e90c6a7f8b4d7224b21892be
  counter: 1
  seen:
    turn: 43
    hash: 9fcbb3a75a72d13bc11dc6acd4dc8227f4a34cd63df0b63de89bc4f95ab1acc1
  round: 2
  digest: 7d164b207a60a2ee3135a2d8a09868cf9a1f7730eaab176722bad30e5147759b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBYbits
    QVFoQnkzVXhhZmNiN0dLbmg3dFhCQ09lM2NORFB1Y0Eybk8rTWpvCll6ejY4YXph
    eDVnbkd0cW5GZnBkOVRMYnpXRDhZekNoUmE4OTJFK2s1d1EKLS0tIEdXeFdkWHNy
    Q1BzZFdaQ0NBU1kxNC90TVRFVHBtTnliaTJndnRzTWNIWDgK2XRlgKsNOaFYNpeu
    70ViVjHGTTRJ94V2u7YzaYd/CgCfqjWIEKkrHGsYfIKMulbWQcU4bWoYe4dPJqII
    ISCRY3EY0hrahMGIw36FCnNSIP9scofem9DfvFd0G6tiicOVp3W9bMLnQnYbGxlb
    6gM4q7HJUUt669UTVsMtzqBUDL2IX/Xd7DW9besU291IZ+INgHjlm+jIjI2QtRy+
    JjWpPfwfa8YDx8Ul3QRvBaHKB/w8EJZjiw3ncNocdDQF4C6ptFTGPrk6mzt5yooS
    RxwxegPqq1f0eIhPv0JoGR3T1dvwI4eh4Q4QSGVM+4MT1E8sEtIj9IqQBXjOR5K1
    2PGZK5iTGZAhuHRnnZ3nSsuKeYY0TCX0IxTPCjk/
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAsh4sSorouVBxD0hTNv8By20ZPih2iOjB5/sloFbQ3ujw1CxKFi0wl+Nr
    igwtOLqv5HI7Sp5/cBD1yyjVI6sQQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d2a62b3e13357bb8dec91017b9d47fb2c215d45cc181652e53900651f781cdae
    Yes: 89e9967ef8beb4087f6bb278182f197d2e8bf4f91f71b903daa69cf059ba0a34
    Zoë: cbfc52e3ebe171c19ca181ad70af7db151caf4116d456e9fcf723b89b09f06a5
    李: c41c8c389cbf20b3dfd851ba949b17eb98026c65399bcb481718e0768ff2c8ae
  snapshot: bd84ba8c786d22052be5cc91ca037f582ba43e151b7df2563727836f0e2ed2bf
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBaeExS
    dDhXaktUbkRSS295cTFLYkRwMVdMZzMxVmtMdWViVWoya0wrWDBRClRtTEptNktx
    QXhzM3J3TmJiSCsvSDVLbFNYbnI5aHpEdXU4ZTlHSDR5YjQKLS0tIFZEMjEzQ1U1
    TnExcjB1akFJczhwWGZWcHZFbEF0WXhjeG1hSUpXNXg3cW8K4qQ2dUWjUREC9GZe
    TFytrZFwhfp34N3RtzgsfvMFpBZ/gCqvZFyTGglbNCZ19tbGEH8ScZM61TXSMWaD
    CFZEPY3aC4VP/0aZwb2PaxjoNnmc9fDn3r44Skcdy0Oac4+rix+aKJ0oq6Ci7BVL
    nrKrR2JFqE3gdj+99aicc/xFTWNYL6bCAbIdX+sAmEtz1K3NhRwo7g9XXjOwOPyT
    sjwsafrwXBews0d+1SdsGLf1wou0uSIzMFVcCUSzDd7JAb+7fFrVq43ESdvFfTJV
    /eBCZTpk0gZ+G6WXCK/P4uBWRqDPkS9KnrGr0K5ZEM0x1DF0i0ygF6qUUsb3UJ3F
    EfutMjAPNLdHe541CE9sdJBSINzOQ7vJLvZ0BxgPXNZkRNbnt6O2KCWABc5dA20+
    5NwKZQPTUIapOARp5VVqvxUTKqCWl1OAN4MqiZqedMyAMGLtmjSj6jywJA==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSB6Vm80
    d1R0TFBOeHJOL2F2VEZtQXMxSXNjTWpZUFZxN09PanhwMStYb1NrCmFlRk5UOWdt
    QUhZU1pxRHZZdWxQSWlUcUdOeThIb0h3R201aWtjeVVVcG8KLS0tIFNxOTVhK3FH
    TUVXSzBhMDhLNGZMU1phOFRTVFM3Z2NWYldTMnl6L1VaR28KXGLlg1lOHPfW65Th
    gtHDHrDP71unCPK/XDg0FzU/LRGwTCDIAOwg1gYK1FN/kGL1MwbX+GSvlyLI0AKg
    ieDAxC/LSwSOVm6lJcuINq5834ut39rXN5q0we45Iq2u3aj1Fcf8k/g86voRhRac
    6318OGPn0/5uS/z48zViRo7mCHbJ9E+jbdMGMBl/t/Z1EdoLRIzWVcbxqcJqvcF9
    MBYeR/EuoTncIyetW8FByMnbAQpyLbiHuu8yW1gk1V5uj7CwaFHb3socLf5X0ksu
    pzw4H9ntLyCKaca37Y8q7Sp/G+EwkQ0X6FDXefr/ytXa1mO97LdSJSCFlGtXfTSI
    JtVcgTZ+o8WxpmTolSlrn4c7208kPe2GUFEXGccB10XsYGR4OxQk2VsAdD124Ehu
    fJfmD/0/tgBDJghJt5vixaLWSxk0+4NNW12G0o9xXidQ2BkFbeI=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBHNGk5
    dXV1RDhpKzZuZmdKdUJNUktrZWM3NGV1RVcveFlYbUdpT3A0aUZZCkEzZ1JMbE92
    OHMwMDBKQUxJNHdHRDNpSjlpSkpHOG5ycGxyeXJ3KzlWaDAKLS0tIDEydThpTndr
    Z1pQb2VVb1krbDZtbWg5M3BBOWZxYUEwNkRiVTBiUnlFL3cKNfUm+2AQDUokiTnU
    wfQOrD6+wlzuoM2a3AnOUsGvpvbPm1UTMunMlrTwpKCL9iXSvqvm/Y1c8KGpUIum
    sGBwCHDt50J+50AAdoDpUNfEX0+YOpfc8ZxxHunIWIlNNx+t0dMJSPB3QMK3862Z
    uZgJi+Yd1TH3fKam22As8GdCNtJyeesFDET42pZzF8bkpjPRq4j+okon/nObUz9z
    myckc5m1mGzE2lyg59GYj7ZglbI28pdT2kv3/+w0HA6wEC/N2SDsvZ/MnKVpH7Cn
    Q2U26Lt8s6kipGNQ4NK7GjHqJUW2KreLkzJ6eNGbchW++1Ft8WUQxp7CyzX4P6jc
    vzvSWCBlTve6vmTKU00+x4VskieKG4LorNimVrnS80ziyxgF4sRAZtyWL8TZ9dOw
    sxHsMW1r4TecUQAFJrro7K0I6/NOHSeSct38mMv1e34Cgwnu4z8=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBDWWZU
    MFlVT3JPYXpYd1FValJtZFlKQitya3VoN2NyNmd6QStPc2tSKzBjCnBlTlRnRkFs
    RU9rRjBLYUF2WXFONE9YdEtKT05obUJOTkR3WUhOY2lBK00KLS0tIFJGN1pIdy9N
    MkZnOVJtRnhmL2VyUmtYa1hmQXg0aEhkTTF4dzRDVVJGaXcKFX3doS0dwPKFhqMJ
    udaMBCF7sq5tF3OCe2dwdU/8fETKM3KHolQOVtBmAm3B8UI58mylw8YxVc/4YBJq
    4Kesw9WKcr/SS9x6g9s4SDflDVx59RhCcH4FKizWbgvQumx9whhw3FejuL4Lh0KE
    4e+zaUK/+snRS5wpUpUanOt/c3QAhE+U90Fc45o5jMP6tu4JEGSTKtDMeOhUzJmD
    CGy4obzCXDvOQ673e9f1CFkXy+aNBYivy3r9y0kEinGliqDi2MMkpLMqDt0AgDFy
    UNP+uoIMqj4tFH6hIqv8GH/UBjOVdUZHS5/Tumt1F/GecLHwcd0JFFOgzGbA7TJa
    xcEtr9avWxVHE1EqLwtbjOOLK2NIJkRHmETZJB3jK5useXGYOc4OybKsLlZia7xj
    GtALYE6dZBsaiNCrrpi4npFNg6vHyefUPUZGD74pCO3p/OawXzA=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyA0WXE1
  dG5oY0ZoTk5YYThPSEZJUlIwc0huNXQvNDFERjRXb2dmeDhucnlzCmZyS01BUlZD
  RGhjYTZkLzYzcU5QdGNqK3JoYmdnYWJkZTRYVTlIKzFtUW8KLS0tIGRBZHZzTEF0
  cWlGRldaajJzV2ZDNURKdXA3V0RPVEFBRmJMRk43alJXZE0Km75jIlsgjAtWsFQb
  aAecjt9iQC1tbTE1OjGNcXk71rvxC/BFEzS5QMUGtkUEXjHWnxVFG7sNIu4ox4B7
  MiIwPNM0p9SyfRZdjt/n3roF9Biz7sOK2eqfjMFoQRieN406Z0fz6Ryo8gy6B+Zy
  3OaPwD9BKCMCKK/Tyhz6HXQgjNn9euFsIhX2Wp+zvQyihl89v2Uz3sRhwEHQPuVC
  ByxxSjMJJcYUJ4hy7GsTK6iscJ3omrHPo1I7mUeQdzV4MdWpB60A6v2uulBN1t3h
  eyxmtlN3XZDxqgrNcOu47sHyJ5EhNZSVhrT3d/nyGftl3IQIHS6asz1MV1hF7ct3
  2xg5NWV7YI9WrBZwgm/DJ1xx28F0zehRqc+7V9fg9hv9Tvn+5eQ30KSI+T8whHpl
  mQm8cLVzSSLoybXenYL7PfX4D7z3TlsOKURAAX9bkZTqlLa2q5n5Obv+PauUCNl8
  xOsfzZV2gdJUc+p+YuGIXkG62HF3v6tDBU618Xpan+QiOxPIzWkhQrW11eNV+jeZ
  ankpnic67Z+G6YdTHsijIro+afh2Cz6/tw7WuYh8EUZycqANubQ/DMtl53noQPJa
  A1t9qi9Cu97Nou2sfaizeO5EoGyiAtztJ7paZAWZoeLGF7NrIJ+Z+IfIcv0YuiT+
  owu+oQdfCte59olNX1/GXEDqG+Bx1izCR1K3XTNOXDZTOWYIESK8hU7UQ4o3VXQb
  g0vBuHbXGPoaK/1pnES/mT9SnRcjeY5FeuQZ86MaujLEbcaidZk5SYNFC8+9N+qf
  hEwkQbwC8NGptSCJQVEcbeJm8LlhHmjn+SkojwTybnQl0hTiKK0p0mB0VWcKHvA6
  o4HLsfP15a9w3Rv1T1C8BZ3Wr/zP1yT52PFGPAaamYHBvoRK3fdqx2P55zCgRvLr
  vJhOMcMonIoi3N2hg/nszxnGDSd1LjV7/VIuzn2jY30Nob3coBmE2sDiFElYYwd9
  gaoU7+OAdpz7HUM5k8AX+BB/N88R9uv4ApxsSPH5iURsWwyJSMrZvPbFkXynf/2N
  maVbq6s6vanF0j1tEqW2KQ+qs9LGV9OojXXbZonlonTjymOuIi3qOhUcsKPBZULL
  E0wrCcmHvxwoICj0uOPH1HbKqhh0eZnt1fkMOx+czbYy6LyPguCg44VYf4S9uCup
  9FWufZmUTCGimyBFpiHLuiRddNTjMwyhK8NLZjhOIYKMygT5newhDtKHARQXELiz
  f6iRa8fvCqTbqa75XBobYv+cbCrXP0rD6v842NiZ/ItlHaBa/A6aXXTXr7h7Ed3C
  3XwnS4C2aTzFK9pT9EjqOI6lmBvr/8Nu3hvJXgH2bIcL2cBdE/BlwfuoK8/kcKjs
  amPwD1OUwWcQ4/zjae6Dmqu5raPYTTz/WQ+G0lnwR4lFvTOtqnNRsIaj8JqhmWKH
  g/wo5SQzxtd8shzlo9jF8O0O0M8fxB84CXRkCWLGkzFqyZhEglpt/E14B3zMnXW4
  1TOiZmQLXh3sAryHZbKJyUWPhA+eq01cNN0qv+aT2DsgZuHfT2qE5bnOIud6JHNX
  Vy7KQy+cTl1D/xzbbBarDsef9yvFhiMw2MwR81KocLEpj2CFXd9RVQ7QSf5oqas9
  ub8fEKGTt4ImFDV70woT08IoxoKebg0aRCLVrosFs2Nw5x6/IpGCtGI9EDBFbJva
  6Py5C/80LWYHd6wuUZaBmBRPwR2mFCkbg81F/2gzxtrSPb3/jkS9U56jxtw2mq0j
  8ljebFSLuA73uV8VV0rp1l6pYowJTlKo+xVxTBil+B8ITwuB
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNxc5J+PmdzWY+IJIJymBC2d36rX/TUjePqW2MvjlRj0o0GRjalc1Q3FtI
  LKI1J2ouTtATAknP8YPMJKZMAlsAk=
  -----END SSH SIGNATURE-----
