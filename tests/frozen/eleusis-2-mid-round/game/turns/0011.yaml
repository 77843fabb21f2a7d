pbem: turn
format: 2
number: 11
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: queued, seat: No}
table:
  god: Ada
  mainline: [8H]
  hands: {No: 5, Zoë: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [5D], no_play: no, turn: 9, sudden_death: no}
  scientists: [No, Zoë]
  resigned: []
  deck: 93
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 6, status: kept}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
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
  due: 2027-03-03T22:00:00Z
  id: e4a9299a22446514cdb9ffbacd2de1ee
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 45001e60cdd57f265b231fd49f4ceedb
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 9d5c7d8ab4dbc6dfcf9500a1cf188f3c
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 59c579ce953ffed9f7ebd475181f4ccb
rounds:
- {round: 1, leader: Ada, turn: 11, queues: {No: {turn: 11}}}
- round: 2
  leader: No
  turn: 10
  hash: 6f84fd06d19ef7e336ea2aa1524dcf10d25f156034271ef6021c9a95b20da1c7
  queues: {Ada: {turn: 10}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 6f84fd06d19ef7e336ea2aa1524dcf10d25f156034271ef6021c9a95b20da1c7
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: No
  request: queue-1
  counter: 1
  seen:
    turn: 9
    hash: 29ab9e84c437d88f88df6fa92b7342346e60e809c9db545a9c16567202627c90
  round: 1
  digest: 4321fbe5290a5c2e45a985a1af078a43017e0007f09ee3b276d100760af58bcb
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBIWVdm
    T2FuMW9UUmN1MUtvZzBkYUw0TjRuOWpkMlpEZ09BeE1IdldMdUg4CkVKcXBXN0dD
    Wk53UkJrSmYrNG1xbXpzT3huWnIxSFJ0NGgybHdvK2V2WFUKLS0tIDNxb1A4L0VN
    cXNyaG1Zd1lhUVoxN1Z4NTc0SHFGQTVGN1hYb1AxbE5JS28Km0XvvnQf4xvO73Po
    POWnr7qkjmiYhNx2KOeWK+kDk3Auz+9/AoXzgoKVoNkfl9uLRDFRfDnoX2eXiPRk
    wKJ2V4ELgTbjAxZ4whBkAvYeEDD9kodnVFqnDHe3sGS0d/B7EbQLYzw2Jk1kVAem
    JEKdxicFZ32hHG8ehTY9QUeuTh+QbRipNxc+ha9klYFgLW5N3PHFlyKmcEHjIdK6
    64JXhlaJNr4fi6FU0dVjr/slPt/FjfyAYrvpk7tmTCpkpbo9Ipe26vZfuq17t7xH
    Mnep3Hf4vID3wNTJ2VGtT9LywFD7K0S8A3DsuSEgT/MMKZ5f4iLL7o1p2wDfIjaH
    twZW+XTOhhe4bYOALUjfSmr9ZXIRJjb9NPUUA9qUQUMtApebYJUGgUm1CdRu5BPM
    qJlM80dkiHpdujAw5E/oR46Su7X5wnxcrqMALnFljHrptEZg7vpKMtALCrOTJtlS
    RVIzz0HERE3wZhO5+VxeXJuyGELaipvkp2qy0kBXC1jZ2wXvwtsuUci2pn+zVoMS
    8c4+qoi5UiOnqOxEdhfLDaKD8KMPC7zPPjkqbwJNkKHfrnTaomr6OEmKryJhVDPM
    OBVsaESSyWfO0VWTGykzWOYb6xGCUwJAIUVOZl9iS5lhE9I2GTz/YD7YOu6Ak6c8
    pGLqCbyHbFlaaCUe4kM0qEB61xBH1LtpcvZFi6pSvmy9I1DolzCZi/x674dzVEKa
    mIVf+kRboFsq1TnxsNDOMCBx7W03hkMwvK9oLIoMJfYF5jSCKry2R0Snf5uJLkHt
    eqFKKt7BuhJugylYXyN9xKNm1WhG3Ry1liXsRbaquVuxKr+oN7ofUxjY5eHLXegM
    Cpb5Jxqtow++hch18xUJRR60BHPpGmzdBPh3P1lp5IcXLq8yL+dwAKpb0HnDDlZw
    IUYvq5SI/TRDUnNOdABhYQTcf96VyVNt3xpG3adODO2cDly1e5hxmPjkOoZRJiBR
    X00oHCQY6qpINSFvyGYGz0vPn2WrEU3dKfOxkutH56Zam5YNlV7+h4L0XsQ84yTc
    mOkgdNyNtMUqYskfn11qK25hlIfB51cZ3KYlVyGPZUc5sxu7bHE2aQBZueZf6nrZ
    28tcM66w4+edQyMX8gGylzK4DzPi+9NJenEmeXbpq70B3eFZPXnf8f1G0DNOkYih
    PwMFC49F6cpdjt95JnfWyaHnfYlwAv8zyM/ul8Elz4FhRwWts5zYRfnfUugS6RVp
    SgK/S5MQxmtunb/qEv0yqfMDZGoOlLyFv/GeIW/mR7YrRUiHLZX5KBmfQbxl+bc0
    8XuJOrXsClPwDBjJwpmpRombjxb0U+6JCqA=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfKk3R6lEjIXsJ1dQO952z6SWvE
    JiRvBoec7twjKOT0QAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQETCNEvBakD8+vMAAE1/L4i/zwk4jvaTxt5YknxUe+SuODXdPbNwN197kh
    hAFVreRXb92RL2aZTiPpFPlWIDRww=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPJcrxbE0WMuJOlIbOFIzKmFUAaiaZ7EIC9exakft3Q0
digests:
  envelopes:
    Ada: 09eeb3409c7035380856243afc83566253fd74976fd8d68eddd04cb8f572cf88
    No: 0bbb4bb98b0d4d9b57c4e54e231872b9f9a199b2af53324bfe8a79157f0912d0
    Zoë: 0994a370a3e07b87c74c80272d35465888ef610a26ae513570f48173e559f7c2
  snapshot: 8ea7d8a5622f5d74046534fe567beeb53dc10cbca8ac3fc718cf9be7f47b5281
  kept:
    Ada: 9c2e4f93d378b869c227da416f90d30ac496ea87cc0d2995e78bf782d76329d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSA1OS95
    Q0NSOTFUVkkzcjhGMmU1UHo5dkpIYU9MVWY2YStZS2pzVXJuT2pvClpuZWh1U09D
    d3NVZWhpeWhQeVlrRUJHci9vUXZnZE5HR09JSTVPTWhQRGMKLS0tIEt2K3AwdVVJ
    TjdwcVdMakZYSE1PbFczK0xGZ1dqMEJ4ZUp1aTU4b2xwT0EKQC0lg02grna8rwaR
    g6iuoGzLt8gKivdq9/t33znmUB0Ec1u0bwLTti69v4GpBo2oWymW9aIH2oY3jD7k
    Nfxp2TJnhHPH8Iuh0sKLsSgQNKkXiFoDH1GwOtMdVL+2TVBXM6H7rv2p+TQxlanb
    H7J/abqiF0ECnVXSVeDakBYkqF25
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSAzOHFn
    Z3hOd3dNN3E2SmJLZjFGNXVIVlpXb2d1b29yaWdpcjN1Z3Q3Z1JVCnY4ODIxQzJC
    aEx0bHZ2UDhab2lhRXF4aVRPSTcrMlBRdktnbG9hZThUSkkKLS0tIGZ5TFdxVE4w
    ektrc3JQVWpPR2xBaEs0aEc5U25QdWsvL1V6dS9qUUlXbmMK8mzqPpytFrytD/LB
    E8NFjcbS0OIoQ1Ge6BFtQGH+nZnpCix71R2C9FrrmfDaNhJUDv2KkNffJBU4mc4W
    hyP+XOM2iiz0hfa6XkQoib47rU41ri3tjz8MgmNijMwRexPAilOrmhu4jZjb2Lxl
    Om9bybH1Cy0eJkUN622CI+hev4lJlcvWdO6HEPGnW99ycF6ZRmDSIBTjtUhFZxVJ
    Xloy
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyA3RkF1
    TEIzQm5QZEl0M2xTa2hSdHVrdG9kaTNEcVBlRzBtVUppU1Zmc25jCjRBWjNmV3ov
    MGlsVUxKTXlhYVM0WjlRZkpybjZzVHJZc1ZGU2FraXZXdVUKLS0tIC9YVFhvU0RU
    aXJyamV6dXBOVDMxNktmZ1p1Z0ZwZ0dGWnpiRklrMGRleUUKKKPXPT0GGQNO3jwG
    0qB4gPpB5W0zCQtjsIq0hh94ayTh8VnGa5TXa+zPzAFGDN4TSfHgDXDU3mzAS5i3
    SNSmfBoWILLeSAxSzQfx1f9qNF3/D5MZzB59lS6ghWQuLrVRlyY4hqNr1sCePsqF
    WWf6FsIb+bvyC4Wijgl3xwjsteCcYtURRrLp9vW2xV8Khk5osiPMB/94xT1t
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBvUDhP
  dFZKKzI0S0RZYUhaNkR0Y2hPcWNLQkt0Zlpoc3dzQWxSZjlMUFNRCllIQTBYRXFC
  N3VvS2NueUtTYUxES3U4NExlOSt3RlZVMEpsNjZ2RXNrNW8KLS0tIG9VeWI2S1p6
  dGxpQnpiMVdycVBnK3VBVHF6N1JXekZicTVsN2wvVE1TWTgKbbsp9dJzMeMBam6m
  Xb+plryS/l4awS1Wjxw3WUPGN3hhuz58YPFkg6YxzpJs63XQUksiRva4pl6gNAlC
  yi39M6hdZbQrQovifW11uKcPHZZbP//Z9evFVwJVQqD+B/g75J9AcP+v+RJ6Mk3u
  xBuloVLKIIDgLsgS8aigDC78fmojoCZG5L14w+lrfCd1zJdID2Rzy42339BUhyLp
  vJzwrhsoFVKF+OYKTi/pVS8C96lL9H69m8mKT/2hlLh0K2GDj37qE1bdPsqOGl6N
  kCxJvagtSoaQauI0VCkMWXat2adDZh/fzmTmz5AQlOgAJEjpIExJ3jwJOnAonwW6
  vpvVvm2lDs3tAoRvlrwpxXaw72PbT+YmXiGZnDem6SYo+/b4x9RRUyGQVtPpi2yA
  sRN8qjKiitkvwRL/dEDNDoAO9H330saTRCdNB5w2thULrsyTII4Go9OT1L7W33DG
  7id8bTKURAR7vGrCI6DF8IzTdtEn9MR2Gzl86bky0LR8hqis3ZaXyGtB7O5susz0
  a+N8i8KXpJnc2UohTRi5uf9K2J9HTteJwM1cgDUPc5QFjrKeybisU8jsVseeWJR4
  JdW6QPyqgtnvBNBzuPegQ1lz7adW3JR7Q/qudhfM+QbqtstPwOZU6zLE/j95y5KO
  IsfyAFHusg/FEjcE7g+tiLvKb9ahjGYw4opmuUJiwZESCRNWRapLm/03ZrtyIDLa
  0yjU/rI9LvW1z99GUlk/XCzvt+7w49tcdG75HFHRULpNreP2QkDYKiA7buah3/vi
  tza7eqLH8iQALKM4G6cFuKadHNulYytpzW3vyXVNaoPuK5fEYESj4bZIGbNMhByf
  m9NcYRwWb6PMm+P3XEGMTCxlw8+t65HORAvGXK3G62PmKkQZxPHYDbWoxkYIXr/I
  RvMmFT5SwWHFbkihgv1FlTV/1sbfzL9iqHX/um8EmOQxplg+8QPK32x5aIzhiQzy
  FWdcoAWv/aV9cJqU3OcheDckNrx8Vcq/ZBo2jqX1UihGH0DpkJdmLE9iZ3nez7qI
  TYQogpEjnz5i7W8lD85pQHwr+uiJFqd/gksmxl8dFKFQnahWcwpRYcvlEr/IBu8V
  qg==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEk3dU9aUSBNSVhX
    UWJZK2xjWklkaXc5V2l5SUlzVWlPblpnNzdQc2poQVBya0M0YVNZCml1ZXRtZFZ3
    THBiclZWTFVxYURSNzhPc0RGQVU5bWcxeFNueFFGVFNxSzAKLS0tIGthQWoxSVJ3
    Y3dxNWxxeTRJd1FNUUVTekM2M1IrTzFPSlpKVnZxTnpGQlEKK6xT9vEbqzqvCfZF
    1FqFyQN019wzLfxST7fKL5kGRUGvccY+R8NMfXNXt7tDUOm/FBkCA21JDS4uh/lr
    ofulfOVJIOUlYTYQYcyvuCuVhAIJwJjie6lHHAqCoXAvirZ5JJcaN1IZNCKgK55y
    oDmhwynogn7riC0GsY5wMpkXw5E9VfQII6SBPTXejQdCZSlmBdMmBVg2St668YEa
    Oor2HbpaN22iFqOzlacmh9alMDtN/dLXlxafXkWh8BOtwmt3DbnEPHAEQXLlKGiQ
    ZIcgM5sidDq4Edr3DV5Giw6ul5Dm884e7OZyvZa93RD9eLp07UwBXjivC88I3y2K
    bxVroJuCuzmaqZNT08GwNA/Z6DjYccynzKx8w9vmUnuIN4LydvTglEkIBGWAvqV6
    OAtEXRA/jflLEM0Lg7DJRCgyUQGrksFAeJmF2aO0KUg1gf0d6ADUD3oZNp9aqxGj
    mwVIeEyirlzcMU/nKQSPL+QISxy639XxMwD5sA3wxOfHFXF+cakfo3TkocBSiG9M
    mYK7JgYTKx1vnCJHFc/Dgoxywss26vLeBlmG+zo1lh5cvlKn4OreYWPkqsuU0FFh
    93claQMxpEBYvx37tAJQQ1riRztg65Tw3U2JHj2SJojnUDbcYHBSNElNxs+HHh9t
    Eptj2fyifRGe5Dv+U3QgCg3PS++7VNn2yZGXq57pt0f9RcfwrNad8RoxVA+p7PKA
    WH7AZsoMcohHhtfTgQKSiFeWX6y4Mnu58lyiZUxI/23Xr5Y9pwZfYWV4DzJ3p9Rr
    Ic/r25IqqqUhRQ7gMtxLfKr81lX42r+dgusZX0aB1asA13QEHv7MLWmhRm3QJEcE
    ntzOd3mqxrbFwBRlV16Fu3W37fLHTBMCzU0XGxvzwy7/XLo5Y4BjACHS2R+wD4RM
    Jiy3ckspVQIpS+iiGyKJ61N7F7HxHsogWfpZ3pA5P4Oi8H8L+GHjYlBNXuxESSQj
    8rp4mJKLg6UndLPJyAIuFWqH1G6MqSeDcnlilRG9VeyeLi/Cvsh5tqjQTGXN8EuD
    KxKHWwZ3OYCD1+cIJb1gCMU5cEhrsEb5ljZduo1SJJ4Bmyv1WINYN64geLUW19Vw
    j6oFYwZnfaKPMsfw+VlBZdqZxri6l0RI7hQFhT/wJwp4Rwve0JRMd7cAG+ogYReP
    WNEaPhXwbR213Q4MDRPiaPsym9lun7Q5OAc/6n8euxnIZxfh8gAy7iGF6yJGjK2i
    fMV/6jCeU2hXaNcTSU0apbvbTZBQsvMknPh/fBtMPRYuogxQ0yejGu6P/Gb044Tn
    cSkBmE/JjzucAGFYtqYEv5dpqN4C4O+s3KL1PsfNeKk5U76TygSox+cyGCHHSoHu
    7SZtQDDJGwPoocQBWTWgbC+dnC9nkXBEzr9DSoEVEPKW5MNjN7MjCKN9CbcQFBnl
    56IXubRuKr9R/S1bF2nmI3TRgQHCiU0vWcVhMTYlHfVpoEyyyObAQ9H+675bZk1T
    3F+RQiozGA7qjJzJg4Ll5ITjDLIrbR2jIna65lfx39pSfO81a3NEgpRCozVy9V3E
    O0sUdL7TTk7ThWixmxZbN1/kBqKn
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHt8tk7L0nCUgtOrGw/+JFLiog2AeGdnooRAjV2CgsVllrYK/KZuBBmFi4
  YhA0aUTdVzzjmI95hi5iRb30MHzAs=
  -----END SSH SIGNATURE-----
