pbem: turn
format: 2
number: 15
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queue-fired, seat: Ada}
- {event: played, seat: Ada, cards: [QD], right: no, waited: no}
- {event: drew, seat: Ada, cards: 2}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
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
  due: 2027-03-03T18:00:00Z
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: fee55fb68939a8f89ad9ad2aa4d339e4
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: f2dcd3807886d21eda0b06b89e0c8694
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 15
  queues: {Zoë: {turn: 12}, Ada: {turn: 9, fired: 1}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 9b4d3a21d099c42b75580d7cd3dae4db24466a88288c639edfe5bb261dbda3eb
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 14
    hash: 9b4d3a21d099c42b75580d7cd3dae4db24466a88288c639edfe5bb261dbda3eb
  action: {do: run-queue, seat: Ada, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKG0ircm3eEfuGMYqNQI5jSYpx8tc/fwfwB/ELpM+EcA1UdlZQoORWoRyN
    O7Sgp9ZSEyDRiQDzxzbVCw/M/7TQE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d850d0a915526d195f4b7efa1916a7bfd0ec61eae9283d3684520524a9c155f4
    No: 0f0c76b81a7691915e807faa5b44c34b19d54143838139126e2d8077d0df1f81
    Zoë: 8c64dc0b26e0a08074a645bf792ce18faf5ee70c0196ba7142e372de6e98316e
    李: 5071105a033b25beb1af48193c8b056ee7c4d7f7fba7c61538731d3bb4eec9a3
  snapshot: dd48321b91ea8da0be8b08d640f76bdb7dcc0baaa3ab38c03098f2dd7f30f702
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBvZ293
    ZXUrbDk5eE1meWptcjkzSis2bTgrNVZXdlVZVWlPRU1hKzRKVzJ3ClAyUDZnbEkz
    MTFoT1RjbTY3OENPdGJYdjVjMXRNZGM3dzRzeEZQbGdVM28KLS0tIC9IMWNEdk56
    a3FRbmx1YjlXdlJuUjFQZENmSUxGZDRXNW52dWpXdWV5Q3MKIP1ZYDk04VV+vg1O
    CBXSWE8beKcd1CHGLk/Fq2idPjMySm0bNw/m/kWhxeDcrvgGT+bKsLo4bgOI2qNa
    XyZDKOD4Plj4It6CR0RpWUBHDB0zllAYiGnLD7qcWyFU280lWTH1M6a7AHVXod6H
    nV3reRFNJMxiYmqFnf9/ai8ZJ6k0NDe/12qUdhYUvWXKdT2BpK8f0nn8JHKxFrk4
    Fr6cPiUbyAjU
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBOVkN4
    a1hUd1lZNXlXWlpyWDN5NWZ3dG9RWmxFbXJWa1VLYk9rUUViN1JnCldBSGp3R2tX
    WFZFMTJ1QTJyb1djQVgvTjVwUmFJQXBManNGcEgxWGtyUm8KLS0tIFBRQnVHa1lO
    KyszdjNqSkNjbjFJVWN5blhtKy9lKzdCaWxtTE5tdmR4RTAK8IHxdFU9Kw6YdWr+
    d+W7x707+EvyViQhoDgnzvcder44La1IFhRb1eOOxSDO++pEEGbGooOFXV0XQ6Vu
    1+OBM1i8jZ1/ynw++fnxpVDRn3Avc1oLf3KDgYyHRCnWW8EmBBJpSMOkeeB9yfPL
    sRg6CdH7sGhyvPYgDYPXFNpHfshY6wqX7AMZLjEL6GS+33cb5ztM4FHE4ZQfZ7LA
    zfuvpLPhL87Nsx/UzdDw3PvYqJipQ5bPZZzOYuLBscF1M8VTuHn9smnpn4JhqyAo
    8CoDS1PQJOwwanychbM981Eb1CD3EWYLJHeMsonJVo0sw7TNlW86CsF5ADnkzZdv
    f8YJQEw786I6w3sVa9qEyw9eL70L6B4V3k+dI+quNV0C/wsAxeXDNWl+R8fR3S5y
    O43KauDJO4uuGquD2zLcDoRKJgFVMpeQonZMYHUaBtc2na8LpiPIUMrfabz7RpF1
    sqgY5CmUeWp8/XBXqqNHVuJRg3wPHC2QLgGW1mMK2xfzWvNEXfjYpbK/nF/2tdM5
    wWFisVSgqyFqbVpZh9z/qApwCkohaiDiwnWKXpMFlM87FXQaLmiqOPTDLyzt5Qit
    9qoWND0/KKKbEZ2TamtkiPEsZntp0/wDa5U/b6iih3PrU40n0syB1/WdELHJSutt
    gfWr9YFian8yJOfrSxWN77zrYBCwdyUP1BtxHzVEq083U3uPYq3K+egl9g127Krg
    iVoweTcPv8VHs9cV7TQeM6tgJPXT3mrSPGeAhLNUM5EqIYCdagNIb87MOtJTNkWY
    Jtf34HfAh33AyuzgUpq+0LfOwCV7LDdyetMYJEIKiHsTshkxXVRJcICO41CnR5ru
    uSfXLUfKtGCZC52Bsjdug+7OukOy7ucEzknkv4iVNqdxa5p1sx7j9Mr36IgwvPWE
    VOy5hyJqQ767H7/wOc9xXO72YlogWZY9ZYaRC0r3L1c1A4JpBly+Nn2QbGtZZ4V8
    yCir9MNfgEWkB9VOsT3YAh6XpvoTpb6mrKUJFIQPLFeSpDpIYSE1yyMwr0sGoTLp
    bynKPABb3NblHZcEpgLC74yg+Kda4ULBp/Ak7dXDdMizUiMPEWU0/lgldPrmK0JO
    Ai3NBlwW8JrxtywcVCq7+QDaGq+idq1gUf9BnVh3P/pEbeSUPhUCco4LZV+S/IAV
    hOsL78KjoB8Zabu+7RftWVvo55f7sz7Y8cKJnEvYmZCvSNnfklFSvST4hGHzurP+
    ZTpCx+GvA5O0x7etyqyzEuf7YyTa+csL0AYQZEEFvyteIPTcHh56X1+dwXNkJBt1
    kZmcJMkCnj6XL1EkVGze1jIF/pKhc3wz7NLr3MbrwGESvxlXXecUpclqU/4Ui48y
    kpR0LIWzblRJeovu6i/3UWpUncFV9Pvl8fdGihLVTPGb9vMA2GgcQb7AnABfKsaB
    mJ/wP50XnHBmjlayzC6++5uRj+52CJ5E5+0mDmZ10Y0IbnE7QIe0Lieu7hZABvb9
    11C9U8Op42bmbZHw5SmNz7yFnqqbu5HEhvRUhL4FcFPIylP/2A==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBsUDhl
    Zi9oYlZnQjRIL3FsNnUvR0VVZW5jWXFlNzRhalQ1QW9DTE0wczI4CmcwMzNMaWE1
    RytUQ0FrcW9taUE5Y3BFaTlmV3I5bnd5eFlZeU9SdENzdGsKLS0tIEVURkdiNmhX
    dHJVZmdJL09RdFNWMEhwMFJWQkp5SlZjZnhObHVjUFZDM1UKe4XFRlHkSxPkDMgw
    91RLziJg6KJNmY5k9WhNHy0PRbb2sH5IkWofWQ7AF7gO2j7u2sLz07lM7eChTiLT
    zUcD8rTCDnv/1NAS+zDn2zvHOm8ZETYUl32uKN04MvjG+IDdLtGrO1JTcqlKAEBl
    NXKQ4W0dGP68erVzBaL/nlRNvaYLd5y99JwPxfpEEhhnm71pZgOi8aHvDc6+jGBK
    tDWb
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBVVDV6
    encrNjJnM0JnSHBlQnB2QS8vaThIUUdFYys2MUZqc252RWVxTUFvClBSM3BZNkUv
    YzhjSmkyUEFhZmtJVWZoNXdXYTQ2cWtrUDN5YTdVajJjTlEKLS0tIDM1ZTdpT1ZO
    YVh0QjVHOFcrdEVRTDAvbDRxc0lYSmJLdys3ajIzSUMvRTAKm7DD/9FhlxbZohzo
    25J4cj0Hq3c4A9iHwM3Z8QBfNkYv7uAnEL5qIptKL0AlTA0JXWJBHaxKU0ENuIM7
    w6OfsYL9PSRkkUlNapOqQLfYFN+GLaFR4V0QWNS7IKh19ty3SfGWjCIe8cMoVplR
    CB94vFJ2LczOcEWh80Jmeo9w1naZ1kg7CoOQt82HytuHNEf4t1rjdrYkm0pX
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBROHlD
  bHAxTk04Q3AxcE1lMzJwWWJJMmcrZmgxNHBjM3BoZkczcjAvOUhjCk1tZzVjK1RX
  aVlaLzgwdFVVK0VmdmllY3poNk9EWWdBR0gzeEF1RW5rTW8KLS0tIHZpSnk0Y004
  SG4rVW42bWEvRjhaNEgrZ2xHaHkySDRRV2pia2VtMlN3UmMKAnaPodi/DVBU7oYY
  fTijzu4ZTplAHbSwbomeq2r/hkLmKrzQ1cnjmI6l909MbFRSboRqQodML8QCICro
  c7NhR1tWds4qB8WXLfMpQxe3PJRZhaWmSarx/OBY/ib04RFfCV1Ds+Ivc2j8sXYY
  mvpJPQ6UcexGu/LCo9Dualb8Xc1e4bnroVEknTajPssf4cI5zkV0VaZ/lQ2D60+k
  DsD70OlZ/CbIQH2tj1e5G08vQYZQ/wlbLIVcWianM97mzIzVwo3dN1vocwnAOzFJ
  nhpnz23uR2m8c/J3HI6uq/neaaNrn8n7e9EapBAVLUglyp2mcuB+cYuFz+GvuWIY
  W9sdZUW2hkqCwATV0jNz5ITPG9MDeOdJzTOcTCaPH97bE++vpve3qsZMkoHt3tNZ
  to7wGwJupmfqMLj/RiegUV6+yliSFS8TMpwwc81iZHVFo+Ki+ZjBgAZpJQ/WBqIE
  3QWGa9MmQ/U/QAhD0PkscoZFa1YqbMIRxrC2gIMzT/Wb6EDPOKxSNj6EEWsG0H45
  JLiVmLIHYOgG3Ej3eywY4Ec5kMNFCZ48gf5NnqqrnI+ccOAXT+fH+NySy7Amzfz1
  ytbY8lVVyLL8JzSVHGoe5IZ8JXWMWCX3BR5HVlxBGUenYjkqEr+FS/cifSh7o7NE
  i5jmnTDFwuIYNitQGaaCKeIBSi8AKui79HKENEeOb+hezIYgsrdQwnuuqMx0n/ZU
  B5tBPEkypVkbEkit22+5Y9niQvKBP8tKj9hMImlRaS9s9A3VUgyW1g9oQ+Yqv8Km
  tk66un9dohwI69fkVcgYFhDAXrlHfNhhaQvvsquTX/A+05l5GpmVYsDUB3YgtvJ9
  tQDqN0P+yTmPdVEKUOdRCOmOANorBuBH7OH8eWzEN4v7cXxLTL0ybGtCp34IG0sD
  P9aqaJReGyerP4egnRQ8zsm4K8tBU015bUn/e9RLdmDksh8uHjOF9BE/I0saaZYd
  TioAjFb46w/JWf3uttep+Yvz35pU1oyHv3u0Bo60w2pNl6Sm9A53bu/Txc0GmhD3
  yKPdGIKz0kdj+37i4qnayKMVzHjZGyVmJU4+3uLbb2HbJOR6BYJmCCYvSJ+KUsVz
  MIRVOUJlJFBkIwZfZUQaFjWOLLKxWUImG1UrgozTEiI2kPVSOUl0IZEkkxTHgIDl
  wwcAuzY0k7DesJoFhg4bg7RDfw54L2h7n4sAttDfPMdj8bDeE3H3YWN3TN5qeZCd
  XRjS/m57npmQto96pYnwzFI2hWCRHV2klajVe/qTkEGSs3bQZKeyFx0IEReA0FIW
  E5X4axMb9ko8X9e95WiEHPoxPuRr84JCEmHFt5T9uajxdWLHnQom+XARe2wER4b3
  sf+pUVRKi1/Zf6DhKyhF0EM0/FW9iGtdJdoE8nIRODhuZb65d3icyy20ydpBsUh2
  mspm2eZzmoGQwZOdkySizcBYQSMoCfmOrnkcjjNTX0UGh6z5o4irzLcGMq+vLqgl
  QAVBxjZEIVYbttaIaNbuot06NsRhUMZBqF5G/Z6eJGJ2Nv+TwtOuzaPQBpJHVpc8
  oTBpUK7FWh0GCKyAx7tNSulbdip+XBDyQ1wjZqndQPeOBw0jIsMA8sayOFB0u567
  gHawq6J4gyEqJhNS8tQD/9Xq9z1kMPvjTgxgm9r+8FlM1UoTbFN0YLeXx2p+7Tju
  anN0hDBlE8i1R/J3lKMunl13V6E6P5Y3VwS6F7mAm9ibHkTnaz4s1hZBXNfzKBLm
  sAPOjkG3LhBaMzQj14bCXXpyzTofwDXZ5HCYL2WTWL7F6/gO763IyEZ2WcNJ1YZF
  iXGrQv4NaHPClmBKUsA2PoCtFoOQ3pmJX4X+5WS862u8aoyBmyJbJL+KZhbn2KBo
  WrFe1JcFS4tZEMYL2ukdVuwPHg+RsQYGSVIxQK4ysbaRM0ex6mQdTeA8xEzNeIXg
  UtGYzPLa49644+90sW6+8cOurTuEuRsL2xanswC8hWAiKnbhBYdjfCL0y1AxpuoU
  FC9BI/gI7twbjjz/JyLf+2LcAOFlTD13XxfVXNSh3T6JliF6x0vMfDMkUe5foKZk
  Ie54614/Hs7f2waiE8SHOWuB+6H0W/pNxgyR1oVnbFHgGOWdxYNBy0108qh3aZlb
  +uJ5E/QuUDtu2GXD4OL3f3TofzOWXfGWc0mQFzp6GX5+c1vi6AHom20nfkFN7Ugw
  Ug6BOXiapyfgmjIrRWcc4H9dbdUWeU3SEAjJfrtW/p+1Ur9k+F9eQWExup9m3fmI
  F3z2IFMrDGnTLyO/QNgPtfYn2ZActfc6rcwhnVgmi8r1PNCn6stjmgLDn2Q7O2Pm
  afD8GPXvfx5mCU8WbyKBMgL4JWfbBy2Lb+PyuYY9XkIvyYTY6NvAwVNwoCfsL9Uf
  hrZ9ogx7rBOTd2eZOlRwZTeFszKh3lam/cbGydLGytIwmfzQOqE0dYThcCGt69Ul
  8Ug6ONrSxPq0QguM6Uc8OqZRcfY3/+SlXg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMRK5IAwh/KOj4S92EjmJo07+uHWuzYu97Jn5GARqie38Nw6gs0UkDEPHr
  L+5y51qH+pXJc1CJEtVLo7bhlugQo=
  -----END SSH SIGNATURE-----
