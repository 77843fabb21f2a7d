pbem: turn
format: 2
number: 70
time: 2027-03-09T02:00:00Z
round: 2
events:
- {event: played, seat: Ada, cards: [JD], right: no, waited: no}
- {event: drew, seat: Ada, cards: 2}
- {event: expelled, seat: Ada}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H, 10D, KS]
  hands: {Zoë: 7, 李: 8, Ada: 13}
  played: 19
  sudden_death: yes
  expelled: [李, Ada]
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 57
  decks: 2
  prophets: [Zoë, 李, Ada]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李, Ada]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: 李, cards: [JC], right: no}
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
  - {seat: Ada, cards: [QS], right: no}
  - {seat: Zoë, cards: [9C], right: yes}
  - {seat: 李, cards: [7C], right: yes}
  - {seat: Ada, cards: [9H], right: yes}
  - {seat: Zoë, cards: [10H], right: yes}
  - {seat: 李, cards: [10D], right: yes}
  - {seat: Zoë, cards: [KS], right: yes}
  - {seat: 李, cards: [AD], right: no}
  - {seat: Ada, cards: [JD], right: no}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-11T18:00:00Z
  id: 1283a7b635a8e31b6f2051d79aefdeca
rounds:
- {round: 2, leader: No, turn: 70}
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
previous: ede7ae6ec674961ad4ceca17e4f7662d0b85b3e61c85fa9e0e191747a9194e05
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 2c7796a2261f7d70970d172ddd0f3bdf
  counter: 1
  seen:
    turn: 69
    hash: ede7ae6ec674961ad4ceca17e4f7662d0b85b3e61c85fa9e0e191747a9194e05
  round: 2
  digest: 7cf3c11287fbebbbff0812d97234cdba11bc7275bced4415ea3a7af6de3fc14a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBvN21G
    Q3MzNnVNd1ZSZVBxN0gvOGhIRi94QWdvVFFaZkg1blVWWlAzTkFnCkV6bnJLY2o2
    UGVBeG9oeVFlaCtwdW5vM2IzRjlrSEJuSlZkZ3EyMWhZSlEKLS0tIDZRVkRBcnNi
    WGgwS2g3WmpSUGlFclVtTVRzMndKRkR5MUNQQ1RvSWdxeFUKuoYE/mENvKsJ7ZPn
    jULgHIoV1jHd6gBrOzgjE/QFrEQDhVtGoIO+j/2x+6WE+JXv4Qv9ulT+FtdT+Y85
    K6Ku6wCt7h6ESFLba61HKGgRnNAt+wK2whAMGuszmWauhZoFEP2aaIwFjQ8ZPGqj
    nvoP2UXWni+7KxrFLrEsfM4XAAgUyca5WCEkTOy4aQ8JW1eQ9EiMc0tufoZLzSbe
    XMF1fBo5GfXFf9yqRI3vGSoNXQ2IM8GdCrqUEPOR0TDk3rg+VJqNL16HNXqNWFVM
    fvpS7cBOiPdu6wAcnCzlSuK/baSz6KkgqNhSA+d2eiofN2AuJeLhq/YEstYkY0Tp
    Tsy9bwQMJBEQJUpRTkoGYzv5i1VLbg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDbgN09wqGSdefiurUAXwbSVw3P5zC3R4tlgVrnEhdbHXAZTPA3V/HBvQB
    qCzxAJ4dNhFMxOyXk6OXHtC3F8rw8=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 95524c84e55ad18fc36465a6aaf130aca972ae7bb0e7c13d58849ac15988854e
    No: 5e3a5659a265de3b1820348978dad8b2b49b4ac29b813aee8a7518e5aee61614
    Zoë: 241858e031684f8666560f32302834ad524bc00ffa464938c09451d8addbde3a
    李: 36557cf5b751d5913434579a47d6066b3e5fac41dd8da083ebbba2bca7ac1d0f
  snapshot: 2ee456ccd90d55dcc156506539a1bd9e73479746089d980350792ae280666481
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBRNHF1
    ZFJhVWVmc245N1E5aGNjcWxGOHY4VG02WHBuM2tFQnBMM21ORkJNCktXT1Fpam0w
    Zi8zZkYvVytZb0FXS2NUU09lMlNrRzdkTExqSEhoa1BQQ3MKLS0tIGhiaWpVT21k
    NkpaT3NSbmZVckpWR1RSTUhxRHNYcFgzcmhkaWJ0UVhNcVkKnH0Ga2hIBQwLa90N
    QTb4oq1JjnwbOPwPevLhNulGHypMlhzYqyYl5J6Zyanbcxxd9G7CPSAkS/UkNZlU
    RfQpG7tALaQ3DiDb5BZJiUY6Gb4W6+4evCldMaO1BUk86RXeHGiQNMHwx5qjmkdj
    AGyIFCvFYIMKfD8UOl1mYpluVNFJ1qDKPxJ9iO+vFw3rumle/pQBtwfv+wsl9WDl
    J8YlLT8k8+6Ed1YtasWvYSHqO30dVXMuNDxaA/JxxW9tGP/KI3cT2obdbMsU1M/W
    KxJC
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBQVGNm
    N2lqYyttY3dORkc5OHFGV00wbVdiMnhoVzdBL0dhekYxeE13K2xzCnhWT2xOZzFq
    Zm9wSU1vSGpMNU9YK0VmRTRIYmdWbnJ1dkVXL2ljU0lPR0UKLS0tIDMzN0VLb2Z2
    ZG1TQStmMDBOQnRSK1lNODY0L0RUQWs2VVM4VFpYSUZsejQK3NU1rc9ikrxtSt1d
    CYgECoEHxUJ247HTGtKwGMVJP79v6yoIo/Jw/hrRSNBV5c8UDWoO4anV82IQwlKM
    j1Twr91Rqx+nS6ws9o+0bez1TS+AjAw/qUTz2hwUiPKZlk/HaPTG7vApQzu/a7GV
    EvHk4qC2iowLmsVOhhmfEJC5jFURlzfnPpV9IKRAGTrL8dyOmnBsra/3E3k4uVkW
    24FtMl13mpPthYobRvb0b/o7OTFolT32MVt/GImwciKCwF0oZLkBfHzBU3baahxY
    g/TYDUxp1Atpq4WqhhOAEqzcY34HQx57mBIG+iwiuKy0vCTZEfmRnzm2CwU7j94I
    uFe4H8apBF723FOCDFuzdnlrr91F/6vHK6iioxTQ95k1Djk1w7z1GNPWw4XZ/Hb8
    gASvwdcOZBaIXHhsJcXlohYwurmlEJceOaXd0X8nw/pR+w7daFETUEpVJIpGs7eW
    jBiZDFjIven4wSOmgOBGZReSu8tGAeAXfiZuIhRogF7+uSX4z2VtRxyIcXUKOrFG
    TgQzyl9arzl2px3N7dpHKKmpjF9KHGO5mtYM+X/wAY/4GyMgdJ68UePt15k6htDr
    KWJStzj/Q50/p4zCb9E40Omo23us2peCcCwHXbmus1zGeZstWAvdI47mbunct3Pf
    jnvFOwFeNEi24TGy2oEOfhw8wuUD/GVYFLhEtHfhBmU4dHqQLs+4b5mK9tb2+rrC
    ZtLJ7DkUZC2hKGELgNB7R+x9HvRJT+aS8VdEcNujbmYFQBxwjZ+uIEkaDtooGVSF
    5QZs9WtQNhkoUkbQNgISMSIIi0HeLcPkB+j1nBtXbucPO3PgMiVX2GbxUDt7M2+x
    E/K3kZou7lckV2zq1UaihCeid2J496pn/5dYN1kyffZTAk5/saBpMAP7UCRk6aeJ
    StIE+tWe2+sDIXEOZxOAHvP19eWH3jEYfxaSX5hg+b+WTk0xdMhmasbaRF864q0E
    wOzL5YloTur4rH6cRV3a/8rbSYIZcNjPiSZhUjf9J4Ac/O5lHqGzx5OUbmKoXQkp
    3aUjUw++4LDJ1BGXq+3krh/5OTwjqwcB4uAtIUyDGk+2MzpdX1TRJAPwn/S3BOBq
    A4YqQEIiBHvahW4/RmItHCcoBfhoZVs7fZjfzWZEuVV91NovI0hL7AaYlkQJKx4c
    aZN7kXMNfZHpp7wtlnAVf8eiBkypPCXtK0w/eXjOlU069FUct7Amf1OR+d2OVqbs
    Ni++mv36ywB7WO+WUIHJ7EOLyPLFSMFjcvYJEnwuoOZMc4F7JjaVjlZrUYi11Mrq
    +JF1sRvBkDwPq50xdr54QsmIxvsc7hnsPZD3j98aPJiXS76NzGgfiCjWre8pu3Br
    8KZfCW2RcuGcJNoFs6i+nsyR6KKod3pNy5zU6VAMqrr+U4RjZ4xvs2Cf9lzsxcZP
    1QjsHtOCtOmOBDwDd6OAL4xSKYZdaUITmLoObIXOyWFKJqTXDmEvGCKBUXnhuzEY
    nsVBazfh2u95oLj8l2bXdtFTpWCVRvqjweEuUnbmXwyvq8o8mw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBqMUlj
    UmtreENqZ1doR0xSRjc3SmxNQW44am5iY0RDTldJL0lOZ2IycWpvCnRHRmJCMVVi
    VUNZSmZBanlyZWZyQzFwbUhoM0lHTng0TDBzdGo2N2hoUTQKLS0tICtNNHBxL0ky
    UCtoQnVUM3VqeFZSVXZPUzdOdHhlb2ZUS01vYU9xVGNLNkkKT2lXdr1rtEN3xR9i
    xGOBhgT27BrYLWOrenVVMUxunppsykKn5YE8Je6JCqDk1Wao2rpdkDybmRRhjyly
    gFCaLNYV8s6fVIgSX4A8TF8FlhbKYRHlz345GpD/q4RYsUVov9yy2kAzz8Vc4Jkc
    dDSpQP4KFnLersqqNteUMfL8ZcgAr3uG6NEIqZ2hqZ9pPLdnWtZv/HT7yQnh675a
    Xa1E6xR7qmStwZbNI90b
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBCTDNS
    dU1ybWU4WWJ0aVZhUGRrc0Fkd1dRcEgyc3ljWFFGTkZOam0wUFhNClNHSzFhQXEz
    RmtFTEYvdFc5YWxhenU2Wm03WTZaRnRpQWVzSU1nR0JxdzAKLS0tIGQ0dmVTcGFx
    OThOYVVkR2pXQWdBMnNKMnJ6N3laU1FKL1AyR1RtTDQ1M1EKeRAiO+Tghw7yKZZu
    ihV1RN9znGKnfEMSLsyTjdJv3Sl/haPtOESe9e3pOizJwMSiKJHzg/72BbvePKL3
    Uq30wee2U/mho8IR6IBg5OfuZ0gwrJBpIarTKeAkrxJok5C3ccfTSQBymepc+SSL
    /pOXD0AszaMS+uasEzJK2tnJsuCehss22OPLTUkdiPHATGzsZ9q8YaaIg002TDv2
    WQw2PA6OcsmdSaOup+CcAwgJHWUt
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA3Y0oy
  MkgrYTdKeHpGRFJBYmJvaUxwMXRxWnhOUmwxb0NFTWZ1ekRJRHpvCllzaWxxRVFo
  MzBTSnRGakY1N2Z6c0kwTUdqNEJPeDFYYlBHRDIwZDRxYm8KLS0tIDQ1dE1vNUNj
  eGVIQThZeUhaTm9DL01GcTBiSUhoVzhsSWE1RS9RaEF1OWMKR+CCc0BRWt3A55wG
  mnJiFmzCAMZnBTboXkDDdF5hSkGB7x8oqcA1P8YnLs5fn/0ol7LM8I2Y3aH6OvTm
  gYxuqHh1qtaU4dLKElaaAoB3aLGENZB/RBGmaJYKZaX1K0mnWJhIomHA+Gcx+jYP
  buN1D5cOHe3WT63RJ8feEqwXfEO31pSXgiuUnm5zgRMyHfE3a3vpzJpM6hi9FyLY
  w89aE8vsxgkeqim5ChwxUP/+haJrOPCPkwvKNGcFeK6rrdIzmqhtpZUEWcc46JQM
  D9U8OfJTIesM17C8RT91AU3eQD+avNvaRloHVZ4do3L9+b3cvKK5ghWH/yKQEj+s
  d0cDhvwAFhThxcMt44I1XPHEirySFqD48yBI5btpjtCv2hDNeEKIrM1W8sqm1Jio
  4SR776OxTVGlbwgdK0zbuAiPaqjOceNJMzY1r8z7I0i8xVub0VD/mUTyaqw1T4VA
  kPlQiULZRGZyhnFFm0EG6Jbj9QdKH4zgNMOb5sgBDlHc1N8RU17xy87ypG7bMy2X
  ZB+xovl2DThzSgRxAH6YUDdhboPSima2q44Wc2v09LILywQxQR+BOo2x61/XgVaD
  YOcC8P4KZfvdDrD4AlSlwQAbkXZwxvKwd5fP19TndPm5WjGr3xfMPqc+TzqjgpXK
  u3zT5ItXyzLm+nYSjjRqaS3/LqcvyJRSB2V0u73A8cWSKawWQHA+W/7Q1DQdr58X
  W+afXU6b+Zwm1K0L8I0QA6u3OeD3vk0r69nQyMNw0FIJ+2QgYoXCjUGRT2Nz8Rj/
  28dUcTvh8fKhWH3ZPHr9GxdU1P03q0i4bkfD220yPwCvQ+ZUlcx+HOqsLQp34FSu
  T/lfwgZ1PoVZHUBDNSdQ5IgNAea9nx/INAScLvLIOPf+LK8LH3drn9+iLXd8Uian
  ajpzs8/Hj2IYvsv2GPzE3oG5S74x12sXszJ4Kx0kB10aOpdDaM/EkjYH+Sx45ddR
  tvLpFNe3VFjKc7vlzNIdgIpBNzAgxPuLAJxcPBdF8Fse/UUBK3sbDX7oOfcnhqLD
  15fLlZj1oGc4i7/XG36Ea5dLyh+zwNU0DkaIE6zwgOWrYf9oo6nX+ckq43py+AR8
  +abpy6FluFTcX+3xyn1ZLTC6lFqg3NqRPJT7kcdOFIHTBqaamdMbkCHb3eiz1epE
  t+FuphKNQUMiJ6k0Nf3ApPmHXBJ7LBtztl4AZyyzgQg0o9vE5gvU6Ch8Xv0+0N0y
  AQxOCZtfs5r8YQKZfJmB3T2OrqEBhX736S2nnSdexm7DTyiBBSp8kMA40iFSTnA3
  vjx27vGBR32ynCd1ojFCR0Z6HOQ9liy4Od9BTGbUtGV8rB3DB8rQjGyghk5NW8Mu
  pcEZLs8dNPbJK7ZfwNwJ36TBs1S4Hk1ieG7GLnnJV4VdaieLhBQZpZuKLJbypoTh
  FM379n4MkozxOVXHUs9U0iIUmJFVn3u954eSPlvvPVxK40f9Ez/bdO/anTfqTQEN
  v916089iXAEny7C1tLj6+WFCH5Tl/e/AnHj6/hGHUG3n5f6M2DMV+7xks9KRxYAc
  TJ/l6AcX1m+Mux37kVfFYmEoHfxg4zEYTZ724d7bRGfAf/Mw/kiBgwfUDtp0YQ1r
  i3GM1k+mCo0g9QD2Ifhx+kjexNQOmPqbX79K1s2VRL0eNsX4lqV7Pqb8nTw9pp/1
  p+BJNSSbIe2N80itgAcQOPdIn8hcI4aKMqUXAGQUH11X8uXgdvfb8orOx0SJZzJM
  vzwI2qX3H6mW1eLzOpDZmcpFYRyc5lOBe6rye1VSovl81qb+emUkKkhvF/MkNvE/
  /nqYR9itVvnsbnPKUw91ewhGIne1uVexlm15dx7rfgRZ6Yx5+hZBiEJ351lDcyYV
  cpK/Xt8HCpuZtRlCrra40+xXkbCo5wZRGQhyZMI3cNDP8sEqiMQmbKfG9gWkoTfe
  wzbMWCmS18IEvhwLusj6xYI7lFx+rbVZ2iwwt1RYrNuWKb3WVDbaTOGdo4jAa2Gi
  uyTarM5uN2Ou3h9bUGXvlJFeP+pUVeaLuYaCF7bLTEFYFjHUJHoiNGyRKN/0jl7r
  jxTMrWNw+H+rpboWXXvsisDKCEXZj8eaYfUjR683uUsOmpRHG/6CWyfn+oAYo37L
  gC/TTrYjGvkFuNI90E/D6sFQJFoBwnTdw9aKWUvZTJmgE309Ce2ZchC7aMzqP488
  EkPQ6AnNqqUeWBLecvuIrNrX25KuA3Z10vzLQ5GCrntesVadtfROjR0vQ9AxJFQo
  e977cGT/Vsja383ppV/geBD8fwZ6ZtMtVneg4hclqDD1x75DsBXhrZw3FnTBt6GC
  qnCAPMPyEo+p70gA7OAmDuzhv/snrr5e2s9UIuvzokfnqZeFz5NYcHAa9LRQUBP/
  jnWiKeXoJAhGWquNiKHw3Kex7l14mE1x6xE9F0nUVEqWG1Y8xQ34pP3i8PvYZVMI
  W6QgIrK9H3j1cY00ZuY3R1OmBETKoKby9Q+xQeU4S7I0lkfWO1UUfrMCjI26kpXL
  YKcYN3UVrksFjhwND+RKNwlCfsUGrXM3JX9MZs/c6FKWesrbRcqH2KcHqanpGlRt
  ady3ZtUR6KvuRdWNh5OW2sXMSJtBql6Z9SSqKirhgMLDC3UcH6j4QYZF+kyFcpF8
  PzpD1o9UegVExlq83C5H9IBYeSue5MGD1+NGCocvK3cQS0JoswtitZV5qOIVsdCv
  Qliu1iKE4pS3yoljvYnTG1Zg6zaBRsZmRIWxS+Bb9wS+bw9OIl/CkvC0OhDKHg/V
  bKMt6CgX3RJcdBt9D7+I6oFf5fL0DPPBpg3G1yF/lNlOxZNpbJwFG2ISywjuYzv5
  rqYRZVHhUNV7tGvzFYea7xB8544VlJZpsTr25W8mp/NzSJOfFLivHVAltXXJPvHs
  Oheq53Xbq0dnKNUK2uefJfJYdTxxRdQISMxN3j4iPKezfKGFNMazFXPl3/eYjjhB
  vvLKUuEou05cF94pqwKftbCocyqEXPlyj4pFuNaba9ksLryHLPWMw9FZa71W86xS
  hHBTC8pIYmqPHNDszOtsjZicoH/Cny9Vqod++ApL2j4zKUXUyMiQNKwMig3TN1Xt
  gshBOUe7o3CO1ueDrtdeTBRqcSRWS7zUake486NQzE9qz5gLMytywpg0VlJn/dmT
  m+VPuEsZ/v88kIcJbwSJGzV0S2GydgsRx/hom5UgSqelYlJmW65Vx2DiLoLiVrS7
  XtkDB40S+vtITrrW0BiQcAwZh15Houv8C6m3Gv+uxzLLeLdydZDaG17EKdN0Q35O
  nvO+6c/gz/hXE/nDbkN+hlmm8tCzyFp4Pfigt2ZWpb/64p5SZFIGFrxJE/NQY8G8
  cJkIw0kvGIfZ5xTfDnpEluyEL1+1DXLyCKyoG562KoZdHU2ttxIsp3QrgO2recSW
  GCDTK72SrPDm8kvRh0VDm1g6ENqWTr7Cqi36yqvnpVgHDiyd24jfcIo0RZdWBhOG
  /vOg/JHDFbcZivW6ndAOgPIuV9UCnYuCQHzpjNa9DUt17jSC5F7Jj0veCjyb85OY
  I3ffp/FF5CABwrh+PmcSAtKo9cxkaimzaJJnqvkzz/v5djyGaQPRAUQsgcjkiGCI
  N0Iu02k+LHdAZcwW/71yfKCxPqf7K8fO7xtVwXFybPCnrgTtzQM+fWhUl+shJi0s
  IjzcCROn6k5zIFiMY9y954jVVzZZoQgVN7xfo0O8N00ceucCwg5Xnx8/Ppv+MW/M
  X5KSHyK9lVA33PuKvrM4ds7UmzShiyXQaC+hJkVcHNkkZL32MVsSCotievu3b9OD
  qqlzjj4yP0sSgG1tjFPLiVM6ezbu8Ab5m3SKzh3u1SZAFNA1gOO1sSe+BU1defFS
  zqnYRQRYidg7nE7dYuorxwvkioMzxNP31FA3rs2Cmd+Q+pOaXchf9Vu5hzeDvroG
  xXHvbsx8R218FSFIAbIK00UVOeGGkeVoYlgtQjb8XeddpB6UayXBq+XK+P8Di7G/
  U/Xr3oA2ZOBTlx9IlE2kKjDVEBHigmgWgP2Qj8UjxCtaSg5VVkqQmGLJx7+YOWSY
  +zPaZqYu6tvIO/azEpVLepDw8HLKngVEK5sCXg9aqKOvHLcAu6SCqtvMVVtsDbks
  ASaJ3iBacY0+op20B5nXGNxKnqec9JXoPiz5UMUrXa7J18KYXjhDqLnrXXIpjGSR
  THCVu7p0cogV4OLGNp3Bc0iadRlluN0pEo9tNm7+FijVX6MXxhPDoDO7IABvMjTs
  QrLDfw0SlYIfxxumHCFM0tOkpPQU3wwv3LdRMsZcls4cvBY6k1/f8nKfyveui3jp
  XOX9yEOeFuyEQaqh309D1JcVGP9FxJEYINc5oDN50N4Dd5zPpvWvIxEgtkNIkFZA
  dpdqj2Ssa5GvWh/P3BVVnJMxECGp+3/4dCNzl0ngZkEA6FHhFpeV9c4Mau/4Fo6/
  xKvy9qq/uIL0bWv8oaLqktCENSBOO6C2JP+3BQq7O6drA2NJSI1rb3c+NprvvWXs
  ZUqmnsiMu17sVMJ1IHksIZgwDUhyJd/kG53mOzSWznkoa6u4U3rnf9mGiIewazm2
  cNqFjCiDzlibuu9NPtX2zDuJV7zO5fCfcakuS4VIHabA0LVb7FKGVAlAWdz1aBPC
  7Hxton2oDr71n0ol9Eg9GKVLCUufchPs3RfrVi/HdCFXaH0fdSjSno+7Lu5Bf3tg
  Nhzz9WCfcfqJJc2FRWNPsjNPrwqkYVN2SM+4Uy8xXouCnCmHojOTKKkx7Gy2EaK7
  az+0h4tHuh7NUPD9lThVKJgBc9jemRUw4JamfUjcqbx1swxqzosvdRnWmJh0xl9I
  YW9As9iyixAGAhhM5zFu6XMd2SAUx2mrdChARR8VNaBMBObZlgcbq55MsjzJUaK2
  JvHhpPZ3ctNkbWtMdEpyO0tYrYLECD/W6GI3h1Klljw3FT6Nea2pMKUXBBfxi456
  DZV2xC+9Tirwixy+ST9BwEBn3tM8MVFPLZ1b6ZM1pvi+UCFUH/gtr+kCOUZmn/Ft
  r3DrEOl9HZAvpcrQK/DhTAhOGpxlVED43tYVPo4uw2MyAqvk+gC5TNdQ36qEvno6
  6TylD4Ajrnwgo/2Ff+PcG9nfN3+XjIiMsNXYf/0zKl7bu+5ENeUX3QFrEzNHGnzC
  eCFBuRplVHWJytYfWNqbgHHeh6+5J1K8OBYc7xb1nMquyAVzM6QF+869PQCJyu1c
  JfXFb+PSGsBKgzYhdzDhcgj6/9tEtd0A/ESOE0z7cpBwNlUr2n/nl35gGZs/qa1b
  aWXgz71MW7sT5BnEVdlA1Wc5zXn9MUiqMYypbDMdEbLaW8OTXM/toIaR4kJA6zJW
  59nD6x9HYyVG2v5T5CZDMSGAdj1kyw2yRtUxhQ304R12mRm1AgTBD49KO6HiSdtV
  N2IN/9RrCQTA1lboyXnKSwSpiYYvkZkQ41AT8mT3rVoYqASPV9DAChwTPjMo/9op
  V3eSD755ZYte5JQq1YkGAGOvioNHmwmdJKbxga8X+PkKxwj5aMrZ7BQHslBxW64L
  nW2BWsCr5uFDDpvKAdxkxQY/P1HgL3DKJq3aCooB8nTrEA3UIOhz0fbsvdNRheg0
  GslU+/zbtLIruHaj7bQ1zrM4jI3QxTuk8nBKK1XscSh5P0kuSTXt5qHf+S+mZ/Cp
  ZtAS5SGFvkX+JwfXh6QTcnh/IWXhZ7gnpis2SMdsiO39eX88M0mnlL14hfwopPf0
  eOZhPMP/BLwW0/78LSuF4Voj9744I0Eah020r5U/dqQEfog84Lykq/w6boOKn7C6
  eNx3CaWpboWUDPmyXdj/NFJVYMC9p8mYO9s3Z0lzNqkdTmvGGqwYUJqjQxjJrLXJ
  +dNvQpS3iH7D+PJR9/qBRSM1sa5jTWJJFemNty2J5cLQxzewP2Mc2FWJ4hm4KevM
  ZJ5yNSGA25CyNGPL35yWgqtFGgjlZwIC9yMUbcSRoc84WCz73TxRMp+t07Ro26PV
  VbzrvyleeJYtBHsvLGWkHyuWVNp9XVqui0uEflEZOsJsm8vcmDycC9JjeaB7mPNY
  pWRxlgeFEXRQxTRTitsMyiFZZclJ8+nyxuDmp0Ip9WrHHWFtARScyC/bfLsM2kJe
  MtZuL8BjXp2OQcl2EFO0CMW0ZbGQQyQlZrWOFLtVTCAxC9QrFtvotJ8ZwePc6JYu
  EyunrWEJ83Zg2lS033vrsyhBSSMzPD2PNwzLIKPwPUvJkBsWwxKUhG8jQCESRAaM
  ghCqnQbTnR1llvbUUK/x6HcRdZ8dKTZx71lVNv3YjbVIPM6s+tsOxpkgkHM4hZf/
  9H5LDv2X/PZtO0PpIptbUlvFz0wYh/ERO9i+sUt/tw9cOFD52JRTrhB3n3qij6wp
  geb/CRSB1RVO1HbyR5NlPljANf+eb0GKYIDqQBY7G97a0bmxgW0BCNQr9m7ixkOU
  Rqn19mIWlRoVj6Wz2anwcJuYFMNKN6r91KcFZCtV5XC+kpnu1W3zx3ma8xNOfi5M
  xgUjBNLSA+MPL50MTaXa
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDXi8tkQIM45pijIJWype9yNoWwzngBC0hUqnXIwiyg+K2vsGTCMmJE5W6
  ghFISqvfnI4MsTFO6XEguI72f65g0=
  -----END SSH SIGNATURE-----
