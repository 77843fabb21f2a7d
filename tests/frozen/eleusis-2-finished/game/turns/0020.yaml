pbem: turn
format: 2
number: 20
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queued, seat: Ada}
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
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: 460daed6270cc4441b189f4872674aec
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
  turn: 19
  hash: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
  queues: {No: {turn: 10, fired: 1}, Zoë: {turn: 11, fired: 1}}
- round: 2
  leader: No
  turn: 20
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}}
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
previous: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: queue-2
  counter: 2
  seen:
    turn: 19
    hash: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
  round: 2
  digest: a781565e736625711a55b8ea833d8749aa5bb780e189d27276b32e3c5aa8be6d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USAwbmN5
    d3dZQXpSaVRHaWxyRklzd1dtZGZqTGxLTXYvVGhCZGhpUnovTHpzCllmSUhvbTlQ
    U2czOG14V1R5YnMrTEl2NWpOalhrVDdqRGFCSWxFVW8zRHMKLS0tIHdaV3djSGpi
    cHVId3NzTWxaK3dLTEhkUUswS2VJcVZ4T2J0OGxET0xRaGsKdXk8nxLzBB4h760I
    1QHau0EZY+uqnYKj/9y38DFgPD7XQEOzKRhWJrO4tIVZZWWgVdIjJ8jnJBDwwJfI
    fNi2XfvbssHlEmSk10wPeCvJctFbUNPFndZhqwoI4goKHvAQUe69hnYmP+WpAXzQ
    Q3DsnA24e0HBQQzAjV+hrYKF605VcYTPZuN0+pjbmVRI14YZgmaAttPg31bLjq4b
    XkTurFpkJTR/bzNpmJ8/qzE0nlLZgeLO1womBJq9do8Y9wzyYsAZPtw1MLcMIBYM
    6I6pXUn4g2vRNx23KGWcWpITlVBD9h+TH1UbQZYPDP/xmIEYbW1UpzXqQnNsmzpS
    IMnFPJUn16SXrhL1Mgq6YL73zvzWby1ffWo3TML0OAx78uJ1iGT1jmYMrIw9iXoi
    UyxjwJ8eK6c8Hfk2ujjuYCcmpfiCU/TIny5EOACKd8aWcTEdMAvHb/I6/HZQIM/I
    FC2GJMZLveO1pFIoiKJELk7xWl5UXoFuA03xDGkXzpvjLpL7VL8T/f8372Tkddux
    w+VJAWsS5oTHfZ2yf6DGK8/iBwwvOVBnoRA8BBrV3nHolJgiCZHWME/zRLltSOoc
    dOuslpBOdVGMx19l9jf/j2Bv3BCBJokXz7cvjM4O+h8WdCC8pcfdDyA/R28ibfdM
    BUoIn0gph81xUOiYwZA3Gr4jGmo6l6HIWJ6oxH3LbXtn4uw0H41dJ5WPaXupUVWm
    fPrGs6SCx3r4qohlv9UOmsIURfyGhhU25kS+HV0tR1eGaaubHfGuAcVT81UHEPMl
    t30Y5t67mwv/EpHyGpy0HAo/jO1X3BMAU2scledaNdhQhZsyIPIOXM5r5WnzF4Gk
    s/crDzIIqGzIhv7Ww7quJw1lQ42ojJ7kwl6ozIqBYNZ66eTQCK0ozNoKm/5jjjNg
    rk1fYIyV7jm1sfzTOdHWLkEJYiwwibo5djdWC1sMtijC8I9NO0+BCzh0mRLiErmq
    aiyE/8qsANGR+oIIArCk1zbusGyGFgCNY7i6Xibrox6lvzSobJJz/+AQI/xthcXL
    V7yEtw3x6oS8vG30+X2HnKOJzLNGaOz+hn7CJ/NCAjjffBS8ck8VIG9yhMAe/5Re
    hJ97ERwUS2PRhIM1QjMLlI9YuDPn3YcU1sjcqIROpbd2UMuPGzUjUFWpPIqRe6Ye
    lj680JOyK7tA9pX0udk/8a18U+G6aXln7urhJ9OEzGO92XoSg/PILdtqsvwZYZ1o
    eXL7t9Dq08TdjEfIr+KeeS8iTmoGcZIBe3CSGlhBFVTzxiA4jOP1BrANPugY/QJs
    BR8p97rBbohWhurFcmtoIIbNi2RCbJIq39rS
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIm6dX7x6vAWBkvXfOvJ19ZqJJSLvy8PIhCebGBfDJnO6BXy2AFJsOyzUx
    yOQHMtTAUBV570w0y5dQPcJbRjUQU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 1be4e48a545aa066a459817e6995a4793a8e956684a6a26565344010ba203bc7
    No: eb7b0fe4e82ea1e5dd893ab9943a20f1997c840b3847eb0fa9e032592784a83b
    Zoë: 53c6c75ea143166a657667496ce6f85fb4966ae2417b23d6ea7c0fd5436c2c42
    李: 25c34457a0b122f80d167328be27b549009682b650d8a52514b2a06628ce31e5
  snapshot: 75684546266f7a4a31efd12eb1f9b5fc4de5835e2ac6d706461f01a63c1dc8b7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBQY2Vp
    cGpsQnBINVVtNlJ4OU5neit2bjNmVm9RMlBBMVUxK25rV2p1V0NVCk1vS21tNHYz
    bE5tc2luR0dtNy9GNWVpM2hpSkpZTC9KZjdSQ2dVenBGOUUKLS0tIFBnbjJ5aU9N
    WmtyK2kwbEkvTmpqZ3UrV1llR1YzTUpmcnAwSU9ic0RQWTAKdifAWHoFNBqPoUUQ
    X39ixVvv2aa9sUZTCGCNqFeyBXVG7lf8FYA5rBu6y9uZvBpIdXh1hm3fzZGZbffj
    2VGOL1OdgSuw2FHO3M1e+p8t/KvKGTog5iXK2AWggZIBKslIondJCpj9CBoQiY5p
    n6gGL1o9Tw9pU6B9KP7ZNMczCGfF0fN5gpYWpIZ+zrO1wc9XXupX8Q7/KltfgwfC
    /XoXykCfV8+5
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBwOFE0
    TXV4K0gxcDVqU3lRbWxNWDBROERVNFhQUG1OWHBhaXU1UVVMTno0ClVyM3FYaEEr
    dDgrS0M1OWYvdkRvQnVJYkVQY1AxSUVpMG5XNHJDUGFsVGcKLS0tIFRjbnUvSXRP
    SWZoL3hSSER4M3lIL0tsYnZSb3JoSUtvemlZWVErYlg1L3MKdtj86pFaFGSwuPw9
    4F1S4J/AtQvQas9ibK/8MsYW/9w9hcB3oXhkk2BzD+C4FV5CKoZBeSY9Rra8vejI
    WZzggxPqsEDTF2+KLROGl3SlbgagpUYAJ5cx3NLe4dkp6R7uiynVe21f44EpCgd4
    sIlpdbfFEK0pcHmUW3HtdPbayE1GKK/Zy/esLODgqPc0QxF0eIPAf9/X9iUU0Now
    ONoLFFYEiDHvTdV4aGuTJPxVGDF7FvgSGIa6DbeFXd6RYizxXT1n62Dsg1I8ufnE
    zsKcCcDzkYBHSlNoTOFjETss9VckMrnUdfH2uLgNlR7roF1KqJfj8mOG0cWEMeqr
    7rS6oIdhp24/Tjefghc8wkl9ehzrshQszxoVgCyPbkW7ujtVTrlGiiSES14ULNjs
    sILQwKiZYKqIB5cGt9eKTjDvQKuF+JnFA5fdcJLFe2bXkihmszzeKSclo1sKsIFM
    HbqnKAd9q7zaOkVUtN9v7UI5bNrGjwiMFZHrBQ8B8SV63VCvPh4YDhp1S3STqCk4
    gW556FJ3JtvkzmXPS9/x/iSSfRP3HaYNbbZ9rmTTnHfVUr8MV1oJPWS/WROgi0of
    i0l+vz7EFIaJNyZ3ohFZWcAJSJnuQnjTcPWlEMcEg2VPastTZpRN6N4uFehwaOhL
    yZ3u5w/dk5HPBiAO2p257egKDOj6EYx6XYVt1nsNMLN2hAQ7ZWHn1phAjantVp6k
    K12bZjn1h6dFEVcSEY+K+BxlqdWT/hyR0q0apR7aFRPL8ooh48yQryvvU2pbe5Uo
    tdV0QVD45j3DwuL9flpe1rDUGINCHIc2h3GLI9kDlsbXz2wvm8kXU7nL635W0YAD
    cZd67xzws7rvVnHIGrESymT6VUYr5J0cuy1N/aQORK9Fzt2rCrtXA16CON0yh/UN
    E8Ik5Uhg70Q3EDloqL6J28aemoGBO3CtdKFYKUmnmbul3c520arp2yC/2cZ5xEqv
    MRyGIGwQLCw+N+RAM81LwGtoW7pLd+eNHBZGTWbQ7m6xhBXZEtNFGxYxxgZQJtYx
    +Jk7+UsetiGas9j2AG2JtNsYf+w7gHe+/o2f4dAusRhU3e8pTlqyu//9eA+9izhg
    0V4Jjc3+nfXU1Av1xrzmIbAzZfR6DeT//JaWv6hQrFqPkCeJdnZe/esKo95tiRwr
    ojACzjrpIleayvvU6K2YhuSbgNED1bJnPxLpwhzP6SWDDnGyA9N7cnmwawnaNlBs
    xQNlvXMFcVHgvu88iQl/oUOMZr6AeWWaHTL3CuXATbxEw6o9FJfJvfQmFZirp2lS
    JSxLxpNbQY60S+t6FGzYp8AQMCW3gdjcuICDpBSQPv94WXdJesAK3GiPN0KClIZ9
    VOJopaKMCasQXMPC2C0+3JMchn92kYDCp9yFNgvlmdhGqcph7GENcV5f/JcoNaSr
    GBnEla1EJXu/pIRUCQh+ssNYu47HlWYhjAT1CwRqeUFR1nGjERen09FkoBmjvkHp
    U20wFjKnooWR8A1jpJCY5JiRwwmC+2zdKz5PwIk3MTxw5S3a3A==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBoSjY1
    cDIyQmhhNERxVWpUSlYwMldPVHhnMFFKU1BZSEpOMUlEUlQxK1NvCjI2RWlDV29p
    VEZPaExqcVVJR245VmJJWS90bVE5dWwxMms1YVd4QWZSTHcKLS0tIE1LaFNQZWI2
    MU5sQnhxN2M2TTBiYU5HcFVWaTVmNHVUNTZyZVlZRENpdDQKbcXq4h8nangBFf4r
    u4rGXaUoKYRw1w3ol5fgRYnSQy1N8j0YRNh4iYZloHd2cVbQ8VYUqzQK4qRAo2Ig
    8IQ3/5o0llMYzTqlx8hyKLgcj5CRyhSG0FvR2UU20O8XXDGkxROSR10pppEvTqWN
    GIkNa5QEFGbe0WvYPVyCWmu6ZOZZZoPpFOtZol9s//DuXjS5doCiWEuI+n/5rgUW
    HlBKupEmIytgZhwG9YLmxhRW20n4dCf3QI7QptfgDky4svf3hKYfB6hJ3xcw9Whj
    vMK6G+MLF4nXLVSJrN5n1Hl/APXP6FZBY22QBUo6LqJrlXnYkv+MHp+at2HY0d3d
    G0lP+/1j8/sIG4OKHAKp18aJGzkoragpauwVBh13IJpTaFTC56N6Oz2DoJJke4f/
    me53Be9Op1QGdsYWwOo2MeRv7YM3k3Sxre43SVU6+UB/gDsLxR2SWb7YLY3idhRK
    f5dMQj33Okir1bwklaT00TGAKC9nUSdquNSLAg0vLlPMaKhbbiSShZ+W+x+Eydoa
    h8c37mu6edu3uDszAte4AgP0kQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyA4WUlN
    eC9WdXBkdHdiQVVkNDFQd2FCSklwRVlwYkpvUkpuQkppR1VlWEI4CjJ2UHJKeUJm
    T2xRczRlMXNqZ3l1NFpJY0xSeUVVdy94UDJ3L09wZFdtUkEKLS0tIGpJVFNtYzhO
    bldIU3hiTUREdG9Ia3FYSzNwSmdaWFFQNDhNZExMd3NYbjgKlEbSPaquhkQwmIjA
    dfG/q7GQpbFT4ewuiXXvwxyXQUtpWx68aT+mfeuaV0kB5rb0/ToGDwPqvq77KzI7
    PEMmnNEA8Tg8S2G60HB5ES1nWcdiZ6xuQq9ykpfcfmecMDTdjeeQfvkYA6pUmEck
    vxCarVcnC7scThn/BRP8cNirKXrwB6ebuZfu2yDNJiCa71iqJgEA5D+yjbgN
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB4dFE1
  VU5jMThaWjAvb2VqY29mVStuRGFEUjJSMFhIVmF5TDBwTk1hTEJrCm1hakVjVTZK
  LzBOREw1VGR3L1hVdUJGbG1DNm9tRXZvZGZzWHl0SGNVdzgKLS0tIEpSWFNNaTJZ
  Z0xqbGhSdTV2TEJYTzJTLyt5b2tlRlc0RGJ4OUNHSG5qd3MKcfYGwnIMkLVBcO/d
  x6eM6gKknCBNaPEEwlOuXSoGlm80qpzXjLyR4BsBD9WyU8a778FHTxql8yBrSQTg
  ZeHh6nbT+Fj9GJPySU7AowaX5S0kz8hKxXh+ZC4vkhD7z3jSiIDe9jlw3/9Cys78
  PsMNwtI/aVf1PgNYQBMTq9eu8bI4ijG5HWW3GtaVe2meXaqGJHcIdi+SchCcC2Oc
  etzaV5EIdOKUsrvdxpd1TKMzSzYN0b2t4bHcfuerzIfuruJOhWKF9LvZbeOtSoup
  kQHyjKIDWYyPCCxLs92cWpSm3vpnYscTP39ieg9bzPRdTgm+FwnmAOoqt/7JpSqX
  jhkRdfoyzFZXU5wH5xuOQZona4b3ym93F+OR64B/KQA0lEuzSqtmt+dBjP1jc0+3
  DECeA2uj5Kxq3zua2F00y0uQZEl4M66MWgc8feLSrgSc7x/AxgAsuA6NfAFBCZLg
  CmoK8UMO3z6J8BjN5e1jKRdOus4TMS6Fcxb8tnVVmaQ0Uxkn/tJmgB7vsyc9sMfw
  05pf03YAELsotOMU0wwCM56XA5aGTpmr5lkuXLzsUKHazjydyjeU4yG5whEPIzFY
  NXZyYYlkaE7MuRCKv+wLTQjYUH/Vi6AP9d0RysNdAaT7/a/rRH5iOM4iukP4fHQq
  PoPTJN3GsiPeL53lUQlazCxZTh5z2zCitWnGoekOsiANPnzx6yEP7RllzIa1Dbmp
  tzIO3MC1GleRcXG7jY5EvJI4K8gsePSexKWyhTIj31NYuRrGY90UTuaEIHEzJyM2
  gB5HuqsUzPq94FX0q1ZQ2AOqcN6A+zfx9TP1Y5homRNDvQ04PQe3ybIBsXlUpwwD
  mK8H5DGJLSly1jfuV7IFkSPppToe7mecXHdwg+mkgSj1KEwBWMzt22B+UIfjkPnb
  GlFms1LnuxU+/069nU/NQ7Txu5Y9CPRDG58CtFxZdXbm9iR0p05FAj3M/9nCaX6n
  ZSJwsaIaDCB45sF1lffs4FshV27ClBO+5Tac1IdcYcQDWzIFquTVxrEVLilZQN/N
  8Rfvani8qqysrchYq4e7pmDIzsN2E/CzcFFJaSJaWizvvJLN8ClewAwdacuea373
  i8IIe/jVOZ05ndovC7T6T4pTZUKRqUoyMZklbdeGqZuPuuOUhhkaZh/sd7RBZuY5
  enqLie5fx9rFLTTRa/DbCGNxjgXZ9QgmJeqadB/3d0ksgEzgj9BO6LUMouv4cAHH
  9JW09S/C8wPWDBJ2ysBuA/AqYgSwsdhLQyZbGc3ew7ltBqaXss9gvkS0hVXyKdCl
  ywlswrtLb6FAXhi2MwdzPlyUX1AWCZBcB1tBSvN8XhwmuSW+iP/KUfZIScesS4Pj
  hHoMbPmaCWOcpPfN/8uwaSXQHyMGQgOi4i05+JWGk8c/JfEaCgsr4n+6p/urDXID
  wO9rVK/gMAY4nvrUUqe+e0kq3ihD6YwKe1ik1QfoGmyGj7lG48GB8L/4xsBo6h2s
  YDZxFo9wTm17sOchyra9KQJlt8xYyeXm2hEJWjgAzFpPqvwKGxC3w23Tp29MJ73G
  nNDeek/eRLwGVlAjseh+jc+QrsMVJN5A0oCDpK07k8Bkf8keD2xvgBqqtMGhg8jW
  ZjwOrmwKvTarWEviVlQZ+9avrTgCxFxFYL6hfobV6WbKdThrchSxkxS7aQ+3b3BM
  ykeRnEdLJfAicawa8XQWICv7PKFqw6uNzyVpsHNaFTg3w5z/gGuqPXg1+AB5/fqs
  64ZL5DnCy9kUQRpODvRxu6EUdhTfche9vu7boTbV9Wr2doCKj6RWIbmhsAKW75Kr
  jXBkuaAN+nbm7rBa5kVieLNbx9FOKTt0nxnuwOq3ArraUuXqRls37koQcr0xwwU6
  jCJix4CJtAFd7XQ1Guc23NFDB96CRQtq5d4TnZ9KYMLvQSrvHbtTiiRCeGGax8Vp
  FoJaiOiDKfevDdpxu7SnYCGCPNlRvR07RYHyYaaVRRwGZP8a4fC+Td8NZWaAwsH7
  A13bNgw6BouE5CusjhDAZ7N8r4sqNQ6OYjfOWR84J8nqR+aLUjtvPYWvM/FXYvST
  +chhlARLklhR3GCiEF8t9wjbATh4PE2rOQXCJJ2MLPd0DuY0j6VCmH6fu/jo2nJi
  v+9Ri5U8gNjzMZ6Pds/ifDzWaszryPz1Ll6EQN3/3cB/rcc8iZjLybOYtAb52kgp
  6dW54XAV5m4DLmhLVz7QkMs78iuq1p3hkh8WLFJ3wcsRP1z2M56EcEAEIAlKyIl9
  3giF/oQg7Sk72NYSQNYoId5DLoDkN4oAMjMkPPjJrwIjZ9jSZtuJgxgRjy3ute38
  zBo5JSGQQPqPbH8GYCyccOtwIuIQT8vJfjCN62OSNXQzfP4I/EHnxGr5O/2T6iuK
  M/Fka9+xBgM9+y6r4GHfy4DD5+dfGfqoQu21G0rhPR+J7QG1Q2z6nvY8YbtlweOj
  5wga2CkCMpyszTZydjG51wNDoSllMnQVosF/P2mpenXSFLUhUp9GWUM/FzhbrYgk
  CY8vaTIh10KRmuswTFiHsEV+1Tv/8fdIIaesh9LBJ2OzUdhd7hKxw/ZKLKdNai5K
  FRw3Ib/C4usWx2B1nNUpTORmq4Lr5Z5C1RZmSlD9XTBZJJwNEsvoJl3zyTiO9HYE
  EOehda6xpUVV8/46dHjzMk+u7jwQkKGBUIBqTOkf8f/5f4n2VUJCcqbn/qFWxscT
  SsK2BK3lhHt2OShUQ3At9UubmrRylrmuXaH6ojUJk1f1vG6cgJU1cgp5JkBzoiIr
  YzHF/kDqjm/qx34noshW399Jm5fU04EeGJ9O6DKLt9M3hdwi6kZD4K8=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCriIUnc4u0/gV/ljJv/s15qNih2UOHCGJ5mCNxWuCjZUquBIw1ZncfX78
  GsIAY/b/tOCOiY92z7hENgRbz3YQc=
  -----END SSH SIGNATURE-----
