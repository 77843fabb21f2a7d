pbem: turn
format: 2
number: 47
time: 2027-03-03T09:00:00Z
round: 1
events:
- {event: hypothesised, seat: No, withdrawn: no, kept: yes}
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
  id: 4e927e38ce55060e623005bcb5aeb51f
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
- {round: 1, leader: Ada, turn: 47}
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
previous: 2d0575beb89db6ee7a2a2545c48380753290a8c4a82b5820168eca09f92bc220
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 94fbadb739105ad3fcb25993891bc552
  counter: 1
  seen:
    turn: 46
    hash: 2d0575beb89db6ee7a2a2545c48380753290a8c4a82b5820168eca09f92bc220
  round: 1
  digest: 40a50b076d3fe2102b23c437f1c4b7af0dbe513ec87b48f4ba50b03bc033546a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBDMERh
    RFA4UkZhRkVSYWZoYVZaelNKSFkzVnN0Um00MVhGczdMRm5uZmdjCkFtZ3cxeURK
    T25PL25oYkVpTy9aZEp3aFMyOFFTRjIvSzBSUXhyZGh2a0EKLS0tIDVObVZhaEdV
    RDkralQrTStoNzhlbXZMU0t6YUdQMjBBTnpNQjlvUVRQakkKhGVMLzwrE5TyAUVu
    C/znM6RlApFX/HgoGqffbmZAaJTIkAN2rIVp9Y2qeFoa9bIiyUzBAwVS1t/SFttT
    DptmuP9ktb97XmMnSDFzK375/zVYn7iTkTmLgSkg7u4awy03DaYE7caM7D+iWeqB
    D2/4UBPK0SjsTOV4F6Sy+rFLwBoTuEhGihYs4td12IOd5n3IkwaepgBsWVD9SnWx
    Fd7Nq8rQ0lvm4Ip8lDO/S7yPt1SO6weK69PcDZ6o50UYKqo/9xtVuPh37u1lC7Ij
    bGww3Fosvn/hV1whWz1eiV7WIowrjznOmDe/+vz3dS7cQHH8tdN/aKZueBEJsPLm
    IQjG5iSPrEJe0qXdpXirtJaLQou6rprQe1envL8BB98aOW9/o9W89CCIUnxv5/uM
    ya4c/AHc3U+gfINF9FSgPgDeKgJXFhSBCaG1aj85sh3LZ2QlwG8ugP1CZC4qlAJz
    U0ZaolShgkEA4qQjAWGeysZB7UasXN+og0+l2hob5yAm9rPNFqGqygUhBE3qU/fx
    3OY6uMl7xx2f35EiLx3wjZVCBhNfrR4Ni4KxjxmH8q5IgOp5oPHmdSUl3IW+5kzi
    qjIYmVvZjdPWl5ooVzjZc69Bzy9qEPeJPl2SxUQr0lmwhTHQBOzld1wMLoW3L+XH
    PQPoLaGffQck0SE8ipcznE6EayfcUxo2HSqkAxa9D0KesW3CKbUktzx7OHOsbW0f
    W307BFr64YTVnWPIw9FbNxYltq8RML2mg/VN9cL/iMU1Ju7ogTZpXyzYgxE0K5da
    BplGRVbbDxoYi1xl6R4J1upBaj4MIGiSOxs+qSDIDV5cJKVUfg1dSw5WMdkrWQMH
    aYsBK3WbPf+cAej9EOCcSKYAXv7+yaNu60B+CNDAboyI/lxmoFdIiyUCMpdJFIEY
    FuyFAR8Pd9QVLP2TPEReDdXEopS62g2KHem6BX3LyZtKkDmFqpXGrEsOBszJl006
    NHOKTngaM3UKJD84B7QKM9CujaCGq1VXCqdx+Z/c/myRM+5WBzz9JbmMcsL9NlCQ
    FoVkFPoi+qgkMxgT1SAwMdY4gErOHXGSRu0ZORaLfDDbkDZFap+4b/4IB+c/SsZ1
    oaDxoi/LtxwrF6l+g4XO/peNKHhyUuhdl8mwq7Jq87pBiCMh5HuUgGtsbQXTDMRY
    jrE/oce31gtvYoRwv0SR3HpI0yAwFttK5vstzH+oeOUrntj2iJqtN1hj3nmi/vCp
    yGsV1LxVkPuojb6w02/8TsLbLmDDLHOJtraRFLUUOtlsqTyxaHa2e58JPyFvmYUD
    kWrptfkfQ8mtCz79fMTPSH7j6b1vpK61LsDtvcfTbyze1bs1vrdrWcLD8mgSXumj
    HuaBLuI1Zc1qylf1/z6dzMGu7vmgFSOAHsRJCG8ASrDn4coYKtw/wuRJPywndX+6
    urL4Pl/BEvoN6zz6gNdbePHX2LSuQo7JD0WYu1GRYOaCydhxH2+moLHRUeI+FvQy
    feASqBPgzZsg925AGCviBxf0Bo9om1CKLLBwmzWf29kvlrs/fCHwpACKm9SMpvJQ
    J+6vCHd1ySfNB/0Cko2IkmQhDeo9LzCMCjruBz1tqOiDVuyy4ralALDmF0YnDdKX
    M9JnIzEYrF4jmRm0j8tOyU4SMxGNWna0rzC8ecgVJXEm7hude+9c7ntaGDiAekIT
    WoLa6+iy/WrFoo0qMC4A8F3QIlSoHua39yHPx49JPCR27UFc6XHzOX5I0gvoKPqS
    jQbdo00USiOD6jY4qqndUM9voVos8bQdbb6iwqCEW9sZcFkselMqUgGNuxTm9uUp
    oSFpwNX/1X/MaDXXjS/OeoOtE/xk8hk3VK1Q3V+KsOwsAnN0eUZuyEOT6cUI9q7P
    AN4H/16xMTGZ8hgS/VBbPQDQWbiO9iTXi7Y6hZ2DfY/M1/cMEXUfNejHcADMC6Md
    VV1ShYpYoAMPWqMsw9/kqvH9QZRs0ug9cj1MvFlk73VrO4T3eAntoAFozjLJNIeU
    EwRch+MccLPo8ySXJpolud5eoeMit3VYrphRlEqMwNph5Cb1qHZa3LHH1dVErD/K
    IscAukeDZBDtS5VICjew6ppWPJ8shhtsjDt5z643eGtVvCEee9dsyVU9LBBQ4ncp
    b71hPy+u2NP1mD0L8JoOYZRMCwSRNFTCal0G3ZYM6qY2/N1q2ynTqO2oGMDmgjmL
    T6FgWkW/qS8O1rM2HrA3156H5JcTDH+9VJM7LcmsKAa8qOwUtZxGUV0z7sx4VSJH
    BykhFd/OaO5j7PVRLpJy6A7ylWGOOJDFoETnzd539MagdpXA3jway90lHiSwiQm0
    8gEzFLL/CUeWlULGbMgQBTsoIEFP54rnKOEP1nRIgLiOUfQexWKtf8lQQUakAr0o
    90BGTUSQttAuTnMXPpXRke3U/Z45slpBtPxEI7TfDpmms/o7h+5gGIb6IkDlaLdI
    XpohjpchsSMzPH+vsGAI/AOkBkoyw1jsFKuoYq/hmiT6rgn+VsIgjdtlDDFu9lLV
    EeXiSIN5LASB1nq+ZcrNbx/3i51j+MaSQAUAEFBojHrykJFq6UgCKdK4wQizPw/f
    FAZp7ELyBJq75JHiRP6zoh2sVErEKM7FtiVGP8Y4wAmF8dZ6p7la4es56+FPv03r
    saeZznA3q0cZfrUF+Mmc+PUz4BmN5BIjIdsBoIkJWQ8hVdmG9jkzEf+4U4B9npHa
    oA835jBs+GwUIaG8f/hvoL7DasJZdthLWfiDzAkMaP/tXfhYaBWVYemwpfPGGcRG
    3uvPXbOSRHaPyW6jBXDWWjSB1u9pFBzr8h/zyoHNqRXz2WHSqR0/aai4bMkUiVKm
    uwOyUrBzXHlOioPSP/KLDWuaohbe8tykXRCJsIqaAK1kcrbIBT7gfxQ4alFACEos
    K1E4dOihESB0CKXUwF97qzliRcbtVgpazvvGW+BDyhD26c9LwqC7jYl2DokdEVmE
    hr/C33TBGCjZc6GS/iFjjdJo3JqGcFEt/gHeiJLV+BWu/hpTcJ/9SRvJmmu/NcwR
    g0p9RgSOnsA3eWpCv8YSibLjCI6CTy8iWw9rrVPpZDY9YTJNdFoVunBqAhqqhzEh
    O7HMWmLVV5ehSKKU5w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOWsLERzPGO8sEdo7MjgoUQNOIGBasRzR2VypRCmBr1efXtCW//Mxdg8Bz
    xRXVFZN5JNO6YZ8J85oU1zBlF36Ac=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: 222e709c6efb83dc3fa00fd480af32f89566907e779701ba0ea724769c481d4f
    No: 374633f1fd6bf4da0d95aa767cc7310323a17121d1cf32aabb289f1aa1417de2
    Zoë: 2a9ca7c2ebad7836e9ec3e66ca22745eea488932adb8a9fbea4808392b7094f6
    李: 3d39bb185f4ad754454b0cc679fe5a0779dc7ec5821929650c4e240c3f52afc7
  snapshot: d95318d15e24eefb1a589df5be3c2d3278872cf984830283b7cfe66c2450c520
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA2UnV3
    Zk5JbXQ4R1dBQzVaQzdCc3Fzd3MwWDg5eXVFdEJYRlU3UnlyaEV3CnNIRFZiaklB
    akNDN2VxWEpHTSsxNGVuZXlsQWg1dllLdDNoMFlaZGNoWTgKLS0tIFp6VE1EaE5p
    c2cyZWNpUHJtU3h5ZzVVay9iQmsweXRBTC9BMk5aRjJjWVUKT9TNDjMjUEtlRdLi
    FUtS3p7zQn7EnL9UAhhbFv8cWNJxa/f1Kpl5Fhr23Uj+h4N9NKtLAh29M2K9ek38
    ZF5k4oR9x0luooUWl1zLirMeE4mJ6cwmTFFk/lpxO2NtvjuMh+1MfzAR/M9Kx1ru
    c8+gX0Ffjjge2anUqWt21FKzq2x0
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBWcjgy
    eXBLRitSYzkzUlJBNUpQOEhyaGFNQW11UEZDUUdma3FDeWFRQno0CkJXV2crTEc2
    MlZWTlo0dDl5VExRVEdQNUxsZllEOFVwd1MvdlpZOXY5Z2MKLS0tIGoydG56TExi
    bU1Ncm4rWThuUEIvZ285WHlOa0lheGNBT2dyRnVHQldWcVkKC2gfWxJHtEzyUhhm
    3YsAyAfiyeFu7wPDdEiYAbPqgbs96X44MjWEKR+yllimr5VJ0IJPVBQear266jqO
    57NWBYNOUfG920CwJPRGrUwRjI3bj4zvh6VPm6mwcuvxPI4CdR4nA3H4emaaXQEM
    XDn+S7xVV/w5h6J/6FyNdIxvirekjrfV+ov8dGZEXQpswmbid8EvJXET2fFyRA17
    rmmv3z93TDNsEHNgH2U8
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBuelNJ
    eURTN3RYSFRjZnpSZ0l4WExibi9BcGV1QUo5SkhsZVU5aitXOGl3CllZQys2T2dL
    SGdITDdSc0JucGJWS2NHODVXdlR2SDZEcHhCWkxSdEdPblEKLS0tIG9HaWtlWTJX
    QzUzNlZvalRlQnFHUExqUDVzcEpvcmRqa0NLTnViaUhhbTAKPI/fq2J8QIefpd9D
    UwLysrn1Dua5x3kHrJLfPJ6vv3ZEgc3pyMCBiSDM1N6rEynmtrNYpfjJcFFsQ1Cb
    qmJuOYvi6ZJy4ZUTX3gaEI5x5bCkPPYHlTUJHN7CXvdw3dQ6g8o3r9NdgUMwS3c8
    IJw51dsk4B66c+JhGRcKO2cSl4voJkrGadOoVy5ycK7M35C4I6K519kFYVV0uRyl
    zEwV
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSByc1pt
    dUE0OS91cHlNT21BcWNFY1doeGU1RGRxWHYvM0JZYUJwRUJoWlNRCk9TZ1hRdFlC
    QzVFMWlocWRXTFZ0MG45Mkk3WURwU3JZL0pzOGVOMUlZeTQKLS0tIGFLMUdGcEJZ
    R3Y2aTlJdS9yT3BmQnVWQk5uN2MxektSdlpRMVMvckhQVTgK6t79tzbtpP66fbkP
    EnNFJBu1lQWcU2NfICVWe0gvqx+cIAjPfpAsIgDrTPnxTlw25P8A03k5bFFti9qL
    r1Hsxov0bgmMURL1ChK1u11BqFbw7DY325o7rjcbuyOfQhM7uqTjPqkkv1idWPtr
    YXbEi3sooRtmYoA0k0V0b2+NJsKu2zH5EjaxXh+/IB/buN4BjRCLctXJBuQh
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBsOWFG
  dW5FOGxUazc1cW5hTTVJUzFIUjlVRjBKTW5DVHZ5VDNLdFJHT3dNCk05Z0xoaWps
  OS92TXc1bkY0VFFDanVHTjBOWFAyMkVDMkkzS3RTei9OYk0KLS0tIHdQV3BiWW1Z
  UVhlOStvdDhSOWJuM2VEMzYzcnUyS3hRY1BBd2tmRGFmS1EKR9XeL80qEa21D0z5
  We1Ex12beUWpLGgpsIZwgDjr8X+T5ZUBWPI4qtu+tMrmOz6GBgSi5pORgAmigc8o
  h4kcaRUzQ0xvqu6bp5aasDF2qFc+q9w1i3JQ+UBLwKLtOc2gk7N26hHZ0BtHiiS5
  T1rbVMoCrkcBD2vdE+YjHV9svKfm1zjmg9ZVKCRpIVboHxlwlTy17lIR20nG4GkK
  MDrTR523tuzQE2rexVr2LJvOSdEkYBG2Mpp13ZpnWRH4cqyBAYsVeZotJAtwg5m3
  MBNThOoaaTF2Uhn1bduZBes5lMJd63NIBBeTCuSLwzfyjs9qECpmp5ao+YkHBCm1
  A8Edhz1AWr/KOBIm+5LOw32UNsb/4EM50zkqiN0/1wGKC1yjPfqakn00mxrwKiKn
  SZRisdWBhXLxlugM8As7gvaz/htjWG98A7fMHZJHsa9BXD157ojX5c+MDEi9MTDY
  aLwygVeXKTxDHfAw0Gv4DxloMjDBFgD3DcVHNCwuYZukOUHIK7Udn1lMCBEVlAD9
  7PrqWXwDckTrI0BK4GtdKhjNpsn6Lmwb2FwtK1upKCRbOSRIqoDVg/0YV24g65aK
  SGnKFT3+CTNvX3Fkdy1uCJ2YxjLKR1npH5R4tIaM8vY34pbjZYWQEYW9bQP8WygN
  IwlyI4xpvnhfDWz2RxkkkNXP4DOQH9zDQYLMJjVAkhIWOOXfhpGHKKx1qzwkkBXq
  W6C992iLE0rkJd/mQsvfOmPvGiFzrVX6vG+MFjuM/Z9KnE4/nbKwe0Wr+xj+8qTW
  5wIuNRGltbs+oLrjl5lnjppZOQ6Y1jF008eVqHqkvENJuiNu6Hps0GaeIAaYbsTL
  zCCVOSck56Jm37FrIKFUcTS63cjyV1II7JcuMJTJ1CL5LtYmmrI5Bv+e7gOp4PU2
  EqAqPYLTOPPIAN4ZaaaCQF6uu3n3Cg7VmLkj2RvpqKpDF2nK12DUcAeUbs6edhjw
  WCT8yDM29HXfL8ofCtAwCpl9famcKR1Bjdm0gkpWR6qYCwh0Pn6R9FVamfZn0Agz
  mkJQkUVAgsxje7CN+E/eNXGyK1u19MjXxVoaY9r/bWb47qzoIw==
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
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLnYvuutm1kE4vWPV3zg03TibMKVl+0Ct833pTJgkRy5BxqFcsCMljcpy2
  5U2788s5FmOMLAjUcTkhLnQ1ZtAw0=
  -----END SSH SIGNATURE-----
