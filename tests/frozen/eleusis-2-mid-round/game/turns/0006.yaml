pbem: turn
format: 2
number: 6
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: rule-sealed, seat: Ada, by_hand: no, keeper: god}
- {event: dealt, starter: 8H, each: 5, begins: Zoë}
table:
  god: Ada
  mainline: [8H]
  hands: {No: 5, Zoë: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: Zoë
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: 2055a7f6b7af7420d47030e13b5d3a7c
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 45001e60cdd57f265b231fd49f4ceedb
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: 6bb11720ac3403508b359e11180dc057
rounds:
- {round: 1, leader: Ada, turn: 6}
- round: 2
  leader: No
  turn: 5
  hash: 2b750e3ffb146ad6ff0f55f8208a9962778f062589f80b06ec5139575bb2a66f
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 2b750e3ffb146ad6ff0f55f8208a9962778f062589f80b06ec5139575bb2a66f
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Ada
  request: b64bdd2c0e28e24d0315f4b137d64774
  counter: 1
  seen:
    turn: 5
    hash: 2b750e3ffb146ad6ff0f55f8208a9962778f062589f80b06ec5139575bb2a66f
  round: 1
  digest: 1375256c312034ea4bb23a78932bffab7e0a29e130ffdd5b862aff72441426e4
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyB5QkRa
    eG0wYS9ZTngxcURqdjUwV0VXMkdaOU1VMW5nOWlQeGNzVlNBc1d3CmkxaGo4U2ZW
    RmRrS1pYM2dFUkNla1JwOWJHUXVOQTU2cUNlb3JVUlNoSVkKLS0tIHhwSXl3YVFq
    UWpsaUdwTFZWQ0FNVzBNLzV1eExYODd3dHFhNzVlL3BmVkUK2VfEQq0MVYfMVnqh
    oszfSSbqrtEd/42fM9eA+KEqRumvSeWWv9qMItHAbfFnXchwrg+wcHo2IGeGT5O1
    6iMSBHX2k/JTI0BIxdUNKrj5y/UfP4mEo2lQkALbXigX3YQg6iq3R1hDnTBS35e7
    oU4HqovwLggi1gZeGC+9HEtnkAhI+dyp86cHrIJhZKXj0V0/mJ0nN2gYaoVktZHL
    SfARmK4jdzIn+CFZVWiA/eWCQu7er088eFQYQC7o/bT3zhRYWyamu0DcYeJ9s3RF
    JGMHIGk9VDJGam4zgAo4gMowHrpAxPN8oJBpP4yCZ/m5UNEgMW3oWQWYX91KDkfL
    HMuowdLEVYg9KwQ9jnP8QFeaAQhBH2TXY4TfRz9MTlLJVRtn5aGyEXDD+1lccO4X
    14BIYAADkZfmMqHBaTrSKGSLxfxxYSyCZ3XtRTJzf9IZvSme/7oJSd12raP0eVQa
    qURKkH07QCMFB0zGHffYFE4KlgSono0GI+GVgTuZgK59vxUgOdlDlgtoBCpAxyxj
    Wyk0zvrWw08hVHbpHc7jLFIbJswqNY5xid+/zircvlUD08Z/LOhJPoctkJlBl/4N
    t+U91zeLz1ankfowCMbUrQkO8Cx/nhEZtSSBClvEYjhOD6TJGMQg3XnalTqrD+3Z
    PvB2q1apUMdzCJYKnCnL0S23t8aqTf6dlKnQoHSbkwYmCDT1+E7WvNgIFPLbXZam
    LwvDGu1ykUJft90Hn1QqAKvILjl/w7kYCDFSX4WDGjlKLncqwD8g5rdMEWE38xo2
    d8g9f+nGmywvcSxIkuZrQv5kS8SDxV2c6m/rWqEn5yAGmWjRUZPok7+IMdgBCTI1
    lr7EMmAEC9jKw6LcGfN1spEZklBtWN3duHYohSLRicb4MwNKanYQWYidJu01yoyc
    5ykfc8uK3NRx1cjiTsnwXzsckYJAoUHxg+xt2A/K3kZ0vSpZqxdDX3A9ZskZxk6Y
    jaMSis+BypL9u0ibz4Xm79Me5CMuhgt3H6iP/RpVGtdgwQZ/PrP4hEd0XcniPNzK
    FcgZzyW7wsluJFmAmontFnxZj37NYffG1OOtQAI3uafWuSRA7OtiEbtBoY381xeR
    pLIaH+/3dg5ZAnmlyKiLjK8Irj1RpTld8aPNnk9XjHS1Nf2eBKdSr45IUlgpiAyf
    kwb/juwOXSzhRW8OTCVx76Z3ObM2d7p/7gr05+SWmkv6TmUC7G84krTInHjWl7BL
    3KRCVKPF/wmSFBbIWhnSROIENYtmJ/KujfGeYXlIpEgVm8oGTqAFVKOP5QRJGORB
    6d29SVYkftOA12lOK/MpmKCK4gFv2RLfH62cKvHRzuMjQTCOWpCFcEmRkgZVY9uG
    y5AuJz4BG6vuWLYm0QBD+JkuHs2u8fki5iqcfPkeCDJlGTV2tRF7M0WF9qBtkK17
    UNDBgiUNlVFN65+2zFLq8YFrm3SjDlmUUSB1EaalWa8icVOdhISq9+dnovxVwGJQ
    G9gdxm9Hjk7fx3ZiPjG3IAnDiYV0Lt1twfXFPzdkhDgT34wFPpbKFBdtdh0Cmd/t
    XBZPnFvMEBT4N0AxpbTuSWFVYOw7vMotprh2kwoMoHSdklN4koZnIsTmAlDFz2nq
    zN1CvdOuba7JA6WS5txnPF/mta/SmgKX3qynbH8XabmEWTlybvi1yn1zAhWY0qHV
    Y15nXEM5USZ+uI0Zni1w1I3LJ71LdWaOjc+j826EEdLpTiM0uiCpe3e1QUOe2+jx
    r9J4fdZSwHJmxaeTrULcAtsAaCQcCbUlQgf0EJFrgvaYw+EmdTLBVcuKym7G2j4g
    x/8YXcXmtbgR2dLYSA9QG+n65gtrK6zjpk/ROkU0Cz9yXr/PkRkVgYeIaDIfZdQN
    B5MpxD/OdaQvt5uT5KzUqI8A7v2sQ2AlkgNE8hsLaRK4jOP8/LQ8JHEOODAMz05D
    0L3WCYXwlbmyCb6+onKXfAootErd5aDt8tT1kFDxD6A2K6DpaSMLyZ93FhskvvVr
    5uOveQvo8LapMP0VlEHgVWTqgTr+lvidnhYBM+w6B3WHwh/UWcqx//m0donvDZgZ
    3kotZqlMeWajNWv/vMi/FbJ+Gf/J2ZiYFK1rOgJ8RLFFRE+/VcyFmzJZdqfnAFgp
    Uaso/B/UlwhNeie8ZRHfSP5mjaEcjJ0lN8ND6EWBsND5RCCg6DmdWkkYnDNAlz9I
    3jXFbPaX+8s408iLwYjMownzLfBFNNpkohWw/oDBr33vgoY/PQtaEOg56lBOQeN8
    mXxGeHHAJJN8VSwP8PUaavbs94Gd/SmBK172sfejY0Fc37ntPd6ray5au3Psgfv1
    jMhaym9mS/KdWapmyaXQoHdODHaQgUGuvz48HIbV6F79ox+Qv3YRL8jF1BjKRD7r
    bNtVjg8WEAvRKQVZO47LXUqZFVBKjB/0sjA+jZob5JyVR3xV3FmN/WWIw0blhERs
    4JOn5AnX5g1GQw+ajjbXfC5/02t/B/MafsyDKce6vMQRH/sr2b3be4oI8UtIcWFt
    /sj16hAaxKJhaj3wVuFN0SFhsX66d/v+SHOzUkSKX56//Kr+q1A+v9CAyWdM1s0o
    mben3+jImqtV/H8+BbzNyLTBBwvYcFUZpxhSv/nD6jMpHvHjncAmHh2DBlKFP8CS
    Os8Zkl9XeFuKKOYYAciP3KwSfMD6AA+lxeNvEH1EfQMzdlxKT6CW4agq5XwUB49Q
    xaOh6LbvliLYLCM5/BvPL3KgN0LtJ1afZT2eJfu87rZ6pCvcCKLQARhIo8c3ZpYb
    qJypZBRzM+0r8SC3ZX9GKhzl7IYEKzJ0y371xBIonlAMhoN93OchYskdeNqxvWJM
    MvKj1ls/hb3HpxBL1TmNOv136rAZMYyT4mTYv/0sC7rORI6OHdXccxOkW7VuZgV7
    l3D8k4B2QIEimGhfR9jA50g6vSa7vvil68DDvXr4O4mzQ06MQV/2gJkXSeIoiymh
    MB8Ko95+fKPweEhZFT5qmsvQPpI/BvMVV0b2x2kS4LNJ/bnqtwzgu6Lp7fJq1izs
    SF6AWE35aobfK7gsy+gZAfboG2FU4jmM8BWNh8YzmUfmem+Sor1lXKxK1c9chSgZ
    8g1hgp+KVvQPXEC/UoQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAga9KD4TUtWSVc9opKNN9pS50ao+
    VQFXe3dm4qzGeYYWwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGmAnEkIyhLh2i3w5WPenRD+zdAp1Ec4BDhxS0fJzxjP6xTXrKZbG8W/6y
    0d4jsHdtiRVgkt5aNqbZmzNTFNdAs=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPJcrxbE0WMuJOlIbOFIzKmFUAaiaZ7EIC9exakft3Q0
digests:
  envelopes:
    Ada: 67602f601128ba71ab8c083065eb9bf453ea5912ea8e53cacb3483acdad06266
    No: 016c7c68022e40801d0d0dff75a2c94c77baf2800c6d34757b86e19619441bbb
    Zoë: 30655604335cde82d4521c82a7332c75a7cea96903f029b142137f0340e284ee
  snapshot: 7ee49c2cee8432460e121a17ea6918d589099717ed7b48a99b9a1bb6627a14cb
  kept:
    Ada: 9c2e4f93d378b869c227da416f90d30ac496ea87cc0d2995e78bf782d76329d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBSNXhh
    NXg4MEFDbFNnYjI4bDNGL1I5ZEN0dDl0RGlyeC8zUExoOU9QdWtzCkg5RnZDeTcv
    R2dTVGtsOWJzcEFuVjl5bG1xcmp3SVNGTVNLaTRmVCtIelUKLS0tIHBNVTQ2NmFH
    eEJ0UDRUcEVmMmVoVm0yTGo1T3k0V3pQajl0aHdPY0hSa2MKmxUC8iyXO4ffDBk3
    fyBJK8jwalwEBK5PZ/ErrE6FVBO3FHVQfP5tYVM6pGrQZeDMYumVkFUnlnZ1Mpx3
    qt86Y70rg+m1t4358H2WALfPL68rRVtQI2ThbSR9UIJmkrhdcl/Kfa4xDNd9tfzE
    trSFbLmm/gnesj9srzCTRhYFN7Af
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBoeUUw
    L3YzZXJvK1pmNmoveFNKTVpVTmh5R1I0aGxoWXBsUlc5b3J5dUdjCitoSW9kNXMy
    c2kzYlFGWnZrNGVSN3hpZ0tzNVhOMlE5QkVpUGtQM253RWcKLS0tIDVjckw5aHp6
    c0tEanQ1WUFBODR0amJDWFlya1VzTENmdlFSeWo1cFQybmMK7rscqVasJHYRxr6f
    iXnSm83kiiNgT3HX89OQNwczkiXlWeSNagSzTBoXoGPYIm4JSbocTwv6WMWaZHDA
    gOMZey2m72iWDNwfwOdfTVdi0jzuIce/u5/+P3Zy1RHoYheSyJr7/Pnw9KzIeif/
    aXEbm0kftdHbrq/vkNprNsZEgCiLoG0qNzs+2KSeZOHOfIOhiZutopfuJsQD4vNX
    Ssp1
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyBzMUhZ
    K1RGaGZTVlNxY2NmRlN2dUZoOXdWdnNjWlZtRXdYZTAzYm1nYWg0CnVXT3VkM09S
    L09pTCs1cUZZVlVrMExuYzJ3aUdjUDRFVlFlcW5TZE5qalEKLS0tIFF0UWl5OWF4
    czhGVThtMU4vQ1VnQlVHM0k3V2pEem9JVXN0L2hVOWJ0cVkKjrKiGrRE1t0QhGp4
    0VU5U+JlhZo6rOuaBCOulz6aOUELHw5VRqb0l2MN7uc8D+aVMw9IJQs0KrXrX9to
    KCOXTgc/S+sKZq/zuAAvUXxSz5yCdTtGirSEiAMun20P2z3ilqSu+Da/81XKFYXE
    pS/APY+LH82VtSAei1Ev0QjspzpBx2eivMqenCD0AK8ZA8ur4zpgVjw0xz4GaQqA
    INXF
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyBpY1pl
  dzd1U2s2SFV3SlNOS3VBQXRDOXc2bWlrZnVXaGxhdlRHbHVEQVNJClFWU2M0WGlO
  blBsVFNiQmRYT1ZXS2lBaXFHRzlMQXhTYjd0a2JDd1VhblkKLS0tIHd0NkU3SFQ1
  MkkwZzZiRStFcnlsclRBMStQS0hxbUlOQUFoemM1Nlp5aFEKdu/cW6g8E1FSVrKH
  Op6M4lG//uAG9b0iY29+4vnKAjFmVUmWJsRIFupalZlIlTGKqQfdM/OlZ+0YNrUf
  H4mNxnVjjxEvbKmo+WjqNB5G7Q9GQPS466u+79tpIVXDx214vJu8ksU+YNY7dJ5g
  gJRkmIcWdgTb/Dh+a2UQylxxBvN2qV4zZGVBpCILsi8Yu0bv4dx9S3i5MNuNzirz
  XxzPBJFOMi3h+SIDp7XUZjxqvWv0VPLosRUuQrQIhdOTFG9gAV1+ibuhY2N0I4Gf
  0IhnN9C++OAsy9MZNI+HAA8Rc/y43FtCL1HiHOr8QzjLzH/zbEUrwXUyeQH4kN1A
  f7LP6MX7GbtefdHY0BMleznlseyMBn+EN45fHjlFeINF+rg0FdwSOyO7b6EiXlhf
  WkSpG2TtMFZOQPqrGDnnMifwHMobKelmbybZ2gl/VJ9DCbrjn5bg5bxJAGBKQ7v2
  TmozI46ytCvWWKnMMh4XmIYkhmCRMsd2TCqK8AOFcra/fcBNQDCpKR02ptnlD/6P
  a1i2uIPkGpoL+Vp7StpQ/ANGeWnid/QmPot7uG3bMsqhgMe19XLU2IHoDN6TdWwv
  32GX7dVGtV6INEy1zDYmx9FU7HQHw7VQV1b7fjyiPfKoKd14u944u7Eumf+FOSBH
  7gVIjvZNvLQd5ud4o5LGWTQL0NKYOuklVxqOVYX+A8lp+lG9Sm+3A+TIEzj1kMMm
  DDkFBnmGimYPFVGxJA8as1/IlPG7uIOrgUrCcdNSVn2ec6JE3veoSAgsidmxb7cx
  egKd8oGXL56b8V0UhA1ymYumXMDVzSBmwJ5AuhueXo+w7gQO5zNoIQgccu6VKvdo
  RMiJXjDOjugkCxA71HSjoQRsl9juP5d3Gsy0S/pPUJbzemDE2sWPWJQ8bKIIsXGY
  7t9GSBrLEbdWd/xQkE1m8JdZeBQxOendOYnkB229KafOHF1akEEg3E/AXK9E5VvM
  3OIsnv0n7ywW0xjGa2ZcIeJyKTdH1aeF0Q7hiHVAiBmi+WpbRL9a8qC4gduDUmos
  avmViz9VLiufdGGR8Ll9Bt8S4GT1H1lxbfKdsMF84wL4qQTT/ynUcGAQFq8+IMsr
  gMM6k701Ew==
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
  ZDI1NTE5AAAAQGOaYFVW9H09GPRXeG5IkU9SwToMAOOHZB7YGP48qKVJQLgH4UJO3XXf6v
  yxe/JkNcmNkEsYzq14d5lMMVLEXA4=
  -----END SSH SIGNATURE-----
