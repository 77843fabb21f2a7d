pbem: turn
format: 2
number: 35
time: 2027-03-02T13:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [AS], no_play: no}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 7, 李: 5, Ada: 5}
  played: 6
  sudden_death: no
  expelled: []
  pending: {seat: 李, cards: [AS], no_play: no, turn: 35, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 80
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
  - {seat: Zoë, cards: [10D], right: no}
  kept: {turn: 8, status: entrusted}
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
  due: 2027-03-04T13:00:00Z
  id: af74bb2812aed98fa9f92a195e61d2af
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T13:00:00Z
  id: 41b092f720954d2793dea8cf3ede037f
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: e073ca345fd11d860d69092dd9248974
rounds:
- round: 1
  leader: Ada
  turn: 34
  hash: ee8f9ec48b09fd22a353892cf312a3fa7c4d4a97af53ba58d9c466bde7657d16
- {round: 2, leader: No, turn: 35}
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
previous: ee8f9ec48b09fd22a353892cf312a3fa7c4d4a97af53ba58d9c466bde7657d16
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 5382b6f42f117e3701e61d59e1a75be9
  counter: 1
  seen:
    turn: 31
    hash: c8ebdef044e916ade6d06e9c9a91101c13fb19251507796957171419db525343
  round: 2
  digest: b167bac730b1d73d61925d7945294090d4b503658960ea43ccbad413ac095189
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBaNHI4
    NzRHUXdMUUUzbHhBRnZPWFNJZ0xRSjZ3YnBVMGswc250WTlBZXhvCmpxRDhjU3hW
    QTFmL3UyYko5UU1QRzM1bllDdkxtYzFDYjZmK3VMT2hRdlEKLS0tIHZlWTF1K2NG
    SWIyaVYxcG1lNnQ1WXpTdzhvb2x5ZkQzOEQ1WTFybmk4UDgKi9hCffNy951adxZC
    zkZTyklz2WS3+jG0w7p1dmt8+TJlAOdlNKU/1jBpXUVVd+BtcDuIEpOkM7r3iTd8
    X/07AuaftReOGO6F/dhoB+Htgo/J3rp1r49FuwQnF2vFMZObv+oN+AfLpkzvpipI
    bKwcKQWfay8Qd8Bxq1f4Ta2xnolJc+o2wC7e4Hlr1Cqw84wRkremSeIZ7RolaAhP
    6+OWU7L8RHELCAVa8SUzFH3xI1itX+KEx5D1gOzIQU0ZvtxfbEi+Ixs3xHkz6O4i
    1xsyjufudxFWj5QdwVtmMQc8h8s2P8LeUQLPJpcy6UH0iGytUwtI+cMlx1AeqX/L
    corqDLzg76QBicRyWJETsQ9Ctg+6ag==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEPMLTIeF4t0sRdBH/dWzuAXp/VVbrLJSBMK4Hep92RGK4zfteJufazVk+
    POL6WmGZh6p+GOojd/p2spt5ap/QA=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 8a4a9767109881851f82d5d9bde89dd9b1cc289108e5999dd1ad93c0e4091d90
    No: a039431ad350eec3b23add0bae284ec648347a9ef9a7da3ea64456f0752cf081
    Zoë: 728104ae1fb243843bef87a44889af0cf2d6f7bb5456feec9627f26bbbd1edd9
    李: 0386acadacba30b0c4675ccdc3cd17c871b51c110275743a85e333c35a2c1852
  snapshot: 48eb0103bc76c95d96487790be0374f5fe4cb2b8f26e517f2dc3b4f62b7ca91e
  kept:
    Ada: 66fed951ef36c224edb449e049d2328e7e44c81fa34257bddef8cbba662590ca
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBucVFK
    RDhFNTUvbHNTWk9ITksvdE5QSHl3MTBzTGo3WTNrekdONWs4VkZ3ClMza1lNdnJq
    UUVvcHdQYmRZMERwSThHaTlLaVQzRjJXTDM2eTlGSmhaMDAKLS0tIHRHZFFYdElE
    aEg1U3J4RTRvVVVLWkd6eEk3WnNpMXZiZE1ReEQ1ZlkvOU0KjUI/4g/4q8JI8k+C
    F0tM9WfnsjvTWT4Bg9DsENav0l8QOfRhPweA2ErkF+mzkISHoBC2pA2fX083auwg
    z5a0LjLGdw2lL0gDmoMqO+MUNI123Pldfo4E4RBhcgEPJmguX/opiqkx3Bvn8RlA
    kLEyw5tDAhyQmSmSBkm76QfEn85j48+uY04cqNAAWmU7ZJnAywGNQySQFI5AOmNE
    aS6e
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA2SXNo
    M2FUamF2ZjJ6M0VPb1JYV1Y1UmFrU0dCVkd3WmNjL05NNmUrSUhVClJwbU5HWUM2
    NTQxa2NVQ3Nyb1RSd0hiUkxReVdaSVJzNytyV3JFbUhjSXcKLS0tIHJLeGo0d0Jo
    SGNxKzdGd2dTejU4Tk9PUzhtd05DTStrczdTM1hWS0ZSSUUKY9WgnzkRafT9XBX7
    xtQCGdYmL8apkUBy7e8El9grdFp6i1XHU98BZ7jExK59Lq7KY0dHb7wcg7SRggNj
    OPWmb9gPlCjCXr+VE4E33SnJW+DRP+AqjM1Sg/9fE00IoQlRnVEZE7+WRMS82Zmb
    kmWzGS98LfTQ8Tg3o4vOum56OyUxVuRUyifJWdy+yOgRQgunZYsGflvvW87j9oz9
    umDzD/imvJRyq1Lo1JaytjyTT0b1ZrcuVajhoHzT+v2YhgtWZ/LtqknfjyQ+M+5a
    UNj4k0dWgay//vqzZDcwPyLabBqa6+pPFUHNBzwA6D56SnaYzD3AVvETUh3tvVtY
    z2tcRnIs3agY/xHk1iWsATP199P5MpVGRzR1G0VsjMJnaITRePp3B9zb0Pi/0YPe
    9GlEswTJWEKiKS/DNttG6LZo6nsZi/xdOamlFKmVJj/zMGwYadGQiMAUBLzLVtIw
    i9hOm1jmvDSFMlF78lVYYt/3+RucXHurnTTy3LzXM29C+HEonVloZnsgM+JtTyZE
    +i6ncj7W2aPyexlkLu+qGA10+MlaO7gLBkjOsDiivf8UKlGaZGI5yP+NevSTtFdh
    lel4FmFfRtqNq88UM+cUNKQyEsaYHc8R8D5VcB+GoeWS4t/EX4Pp+OoP2SCIbkLE
    /kRMJ07DwztIDE1OC6nGwRmyb5agD+Rxfft+zFvw3teNqFEel67NVviSywgYyH9j
    m09kno4u1E6ZY8yKVyb0Bt6qAMPSP3oBjfpAU7OeBZ7NWJS4Gv2z0CoN/1zqlgXw
    KkiqOAP5m4IKG77vLb0Momu2/E1f2tQWhQHR3vWDmN7uEUWtORed8CKB3IKyXhoZ
    9ze5cnY5vbpoLrLvjkpMjDAkqvIV/UnX37hxN6Otiy98L5HcDlN+mYUrxpq3VZcj
    l9BChwst/1TwSrz3FqHazEJDN9VLPKkTCVbV0YtRSdiATKIvXTu5wJhZDOeEsBM3
    dve3gZWSJkzfLTKJSrJC+Hh6Vl/xuOII+hrvzxNEeyqJM0AEyaRgx5/EJowCVGKv
    yDTTPg43lmpwWm8bznw75yhFx9gMo3q0Dl03x8ppFMB1lEgeDl+afkU0JXv0OUJ8
    kCqle+NyTA0TNn8cMHb2BLN6F4Ao/a116jqwWC6p6wQ4MG1MSc1bEVIFQecMUhxU
    ZbLP769LV7CEWatrGMiwhkJh82s2L1su2jFyE7EawjJ6Bxf2DvMHxzrr3/B0nZe/
    dtcdzjDzxA4rhkmCifoN8+uiAWzLPAAiq+L0AIrdctb5SCFwImoO66vX36pj0YLs
    tPgW3ceguDje0+IDCDWzWoaLQjsIW9xmA1m0jFVHld6Ltr8O6DUac2RBuG+oJIct
    jpwTYST8Vgz8exJUeDOdLjEB/nT2ZVLKLXDcZwUTCQNVNWTe79KtCtOI0B6BOgHg
    BluoTFaPOvtALoGxCWPLA5YveMLqk0lvkovO3FLHJvn/EUlZEhKH8WThalhKG4Bc
    /FRl2MJyDeVwEkavcLT/AK3AoOM0/+3uoLWWqRh5mE4TLZ5m5w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBkSmpP
    UjQrZjh3Nk9KQWxFUFZhNndoc09vKzRqd0x2b1lWRk52aUZRdm13Cnl3cjdVZW1Z
    akpIeTRuMTcvYXV4cjk5bWtncFp6Q2RTb0V0Q1ViVVVUU1kKLS0tIGxaNkFzUEtC
    U0RvdlhWNUtRNG1GSnh2VjBHQ1R3bmFTOS9TSGd0L3Jrb00KD33EOlS+MJu6y+Jp
    VGBGK0w5/CGON4irRVoz79bdtG5kFbftO4U28vQv+55Q4kc4K0Cp49r+3i810ura
    0pjI6r8HYodLMok/Dcgjdk3TyFM3Gxi1PrJv8CKbxshf8BiAWIxUELuQXemcu6y5
    Cuf6kqoqDThZIomWHnMJy73HfDy2NGMC1mSfAzowd6Lj/eHk/LPfIT/V9o3llwJ7
    840qVAG6anGHO+1G++cZ
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBvK1NS
    Q2NWdENZVStmZGJPMk1Cb0o3blF5MnhiN2xiRFVraDZlOGtndERJClVON1VUL3VZ
    ekxZZXZiL3BHbFM2YkYwTGZ4WXpNRVc2dFArV3diK3lSVU0KLS0tIEsvR3RSMHZH
    QndnT2hlN2dzQ0ZiYmdHSzRMcE9CSXV6Q2NrMncwL1pqUFUKYh6bW0CBmBhaSJml
    95wAheNHKOIQf+LkF1tnfZOSQ9P4rNPWEahwOOom0plQmOEfJk6TJb4yAc2bsH05
    Pj0UG07+jzp5hZWa3mCqV7oI4jFCmB/Z+RR4UY3sT8MsU+tTq3b5uSHtIRRUe1cP
    8oqcKlgK5+2Hxa0kibUd2I+YpS5dKN7HWXjGJpX3lKzzysok+gqBQHbFWpY0BJK6
    hukc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyByZ2Q5
  VjZTMERWYnFybWY4VmVsSTFiYzUrak9VeUhhM3o1STVrNHhIK1VRCjBON2lHeEZ2
  d2tRNzhLdU4wR2Z2MnVEbkZCSnhuZzd5OWNuWGRYNUljZDgKLS0tIDV3K08xZ3p4
  bFdyME9FcWV6Y1BmYVVGT2ZEeWJzSFovdnRoRDBUaDZRazQKft/c4CgY6KCO81eT
  qfE5G3wmuSXyekRH3/3cyehOJui9qveyUNsqZYrCkQTlcLNw2Z5ry2QMjm1gst95
  TKlwUP+zlkIyu72MADDqtotcZP6ymgwWLTGz63tHUIPL/U+abB85bG1wsHo36cvh
  IDSjukmS4xsLaQau7XwnQ9gluuRVuXx7+A+Y31xSqsdrSyiN0e2elXqhV4KjIcgP
  tj4CS9QXcu9IBJ/hQQ0/UaEtgeb4OObe+IrOl9wStExVJzgFEOsDVDbw4jas4seh
  nopsh16C0kuJzxrP8ESDr+0qptos+FnUVdo1pohHidlPYOH+5kR6T6s1uALqH01C
  CC6nEfREbuR7UQ0JxADt4tJDm4di86DZFGqkqx4GiyqJ4xilGccI2D9Mj+cGYWMn
  57OoIBpcBmWPSOgkrlOkK5cc60bGfzuav+Wyr2iEOBSJu5YI671rHEVbLaLDbvPE
  VtZhU+/vNfhPWoC22KrTVjggYKZdx3TGSSKf5mZmgMAqEmIEelt7X6Dr8CSmOrd7
  rpZ5v/GDnB/DCQ44FhXPfuOmK0x/Nmslv3b9nv5Tu5EYaE4W0r6aqa1zWgaJ1b6Q
  gZhIcwJavDrwU37gAoTteom8oemdgUDClobM0TtapoyszznTarKQUYiyZ5Jr+FkI
  zWjBG+rK9OijlhB9WVdmKe/NF/IUZ60VUlIoEufu3hco+wXQ8uHwS/gaYcIAts9S
  bbNpTc6DfLqJhTSbb9kUejAspe2dQflQ4TjS5PqMTlLDs16Akg78N63TGUEcn97k
  hP6Y6xuGei6A7iVLxlUhAICGMcSQERCWN9GFSX3BykqHMD9/8H6YmYCt8y4Zi7K5
  FDZI0HuI1O72c4zcIHUJrZVojPRMcXJ5MgJI9dgR4a+/OikfOT4/4IdbN+52eiTH
  nQSRJjKrEfqMsSEJhhZdpUQymfpWH4dcUMMM6MXS57pqqwzjngwFxr85mMo01w/m
  p/PAvDcbNFQwIdIE03p6e7sGIR6OMqog8/p3OmteUmIMLz9vaq/9Zp1hvlwINHnP
  nSMM0ND9S4yRWIY1xv311cn8Thh9tmRSHHJqMNoJ+qfHR7g7zauT30uvP567kZSD
  yS/6XnfZwE0R0EOB2P0hyYJMDekqjuyP6ASXt4qSMHHT/fIldYsPfr+Su2i2gpNQ
  jiA0JJVF1XCcv4o2ZFhkL8Xd/bwYOeWfPdZ2LhggrTRT4SM6oX6a1EUZT7IAEP3+
  Q5lrOuM6yMdA+uST7x+LgSezqPdwQET5oKQ3JAvH1wiORfjlzICRyoI450KYGxrs
  ww4n6kxZ+hvwq0O9V5ng3DeY9z84gYNbGYUrkrDsCR/s29NCYOIC24Z+nOGHE7Bu
  Hx2iHoKx0cPWiq4cDziz3HkDeVn+2PzIQtaEANYI170/j63knSQ0BJ+mYJ3Vniqa
  CPwchbI5k/E9nU39AEbCRMKW7g7bz6gPoJKw0iVTMG2zj1Z2zmKW6Ydgn5GVBcRR
  h18UuWoq2eg1+QFSWPLcIfc6tDe2G8Rp/WvYVFzDGqV04jFaZvCljh/DhrFW3Gn/
  8goRZBivkyvaOP+k/8lT+ijelBxyXDum64wP/Aweq+JMSvtP92NxTqctEdhI5za0
  LZwOrr9YV8Njrsf+oTi8pO1oI21pNRsVSnpyDDUph/wFM9Fq2Rb9AI8cjO2dDyMh
  BxrWfUWysmFSPXUY6XbtWuhVwNQ5mRWVvz4Qnp/+6KNCnoPLeMtToYxaci/dN6V5
  jJUGdyr/6wl/uLzBPs62shi9KAsK37T5rHZhNpOnJnGs6voZpL09Npo3Y1HaGEzj
  PApY6nV9h8tsli81BvOkD1unwiz7/6/6ZJZDCCQ/V9v+TJSUHLE0uLz5R5cDxbkj
  fiJE1N7a8T47TKJYLrLj7l1pNNo7Y8vTLHMbE/ZEGHUpTwT5T7O9YxTMV9HSDzdm
  FS0XkcS2BRHBsS1sHAFfM/4+HLJG1gZKAsqmRXdyAgUGR3RZqS/ZX43HCRG17AUX
  5I6tMq6JWWych4MUJUO0O7oejkRVnfmQG7aU/Uh5Ddxxw8nS6r0lALOUtzRoYsS3
  kXQlc082SbxGfjtPIE362yQGzT7aqY3TAyEAJ6KRu7wi7pX4ez0B0hm9eFOVmmIR
  qzytGKzXiEvDbd5cNVjbhoAsnJIkblPoB2zhyUCFiy1M8OLYn4QuXxbSomA4aMpg
  j/i7otH77iYMtkgpIEQWn8q22ElwbgBJI8gnOJHe+HwIkcrR2n3iJJgSTE92Jx4T
  vQpEPEOtwJT5WNPKYW+0ndmuP+/XPeVaJ9ZI64kG1ACvUs+Vx/oYbHL6PIM4KOom
  75KqXhgvqQYZ0Nv73Ov8lDU5b4ciumutSdaY4GGNOIMksCNwHvhPxZxogY7PIpLO
  Ya51JmJ3Byi6i0FA6rNAZBRM0ckJpAg8eLTnYT2/D4WeKtXP0LiusHtytDCr5cSf
  CA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBlZXNx
    RHlYL1g3aG1iV3ZrZ2tsOFpZOU82L2J3cWRWTkxKVHFZdjRrZ2p3Cm9KRkpTZWxz
    a29Lbno0S0tYbk56dmpWZUpKWnNPbE5qbWFiLzROSGcxMncKLS0tIHJ5VTFVcHBP
    UDJlNGI1bmpIaVdGTDR1VlNDcmo3R1gxMS9SSWFYajloTTgK2N79KHG/zx0BDZZo
    LDeHIjMwVzyZPPwoJ574h2lm5B+QbK0elNc2WQoiRMqkauu8giff42gm1A9Uvo43
    na5CSnk3o4wE1JsyBKd9Et2CIRtGQUqqUWM0M+3VvECpbbmT3EvdKGoNs4PKBr3k
    4ITzvGSoVQ11zjfg2emlbFMKwR7D+4fbghiQGFW2xM5RR4uytnkIoreLiwPnaF+S
    /i4pCk9K9rFv3E2fjpySr4MCau2WkQXcgSP3jo7S+V5+c+sV6DNXxAYUsfXygHYp
    GhWspRm2leMnWJOzHzm1IjRzEcY73i5g1VXCksW1VBXQr/5U6N49IpTDtyd6DV2N
    Huh1G1EGM3n1ey62NtFT+vhdUoGVaSQT1ffEMPo/5NS1PQU7XlKpTmPxaAEoB5ut
    HURxOg39gVjvZvFssHSTsnEKV88izbkn+W9Ezik3tK2fPtl+mgHaohxEJEkPHujV
    6NQIWswHqEBDjogZmEACEahFfAMvx3vni5JqMA1b8RPGQcuxvgBaY/OFZ1/g8LQI
    j5qHiPIDykPsO18m2HGEEnJW7n4kSfXSOt39pOGb4xfLRwv8ZddaTgaTfdzlrkET
    7vZ3AnJ2JbzdvhfLBMZ3e7fW6F3hcwSLXrT3a9S/RWEyC6OfHPwm2oroyjolIawQ
    8uZ/Mpmh2YzMSfwvo18aGK7R4r8MY5uGI554R4iYw0ssZTLHc2pghD0ahSUO9lx5
    HQmgflf7H6hBzATFGclQVrj8PB+NcrlFUv4nik2Xt8Wttrfy49iDnFA37dh40Bge
    8fxeXLBZhtbXkKbnC38LC6alC3HZ1PdklAlr0+6eoZctiKvHxWQYOq3BW+hAVbMt
    ENTk4Oet1b0aTRi2ceOEi2a5//K+OSNIRB495nX5VPtWyk5yGDbZFgz/h0IQCkA1
    U/bxWHWBbeXxeskaBsNpFoCJk0hyHvc6Q2W9yCqzXbu1Xxe4dmbIfFpBc/95ZhKB
    sxE6S4NnZ0HjZYg0KpiiJB2cOaNxhTYGfJAUdCoidIUVj4wfNoTaxpncY1dJyK7B
    /oQ5Gc+2VSyo59RxbJ5pKwUqgJgsKSDpAQAKrbniiFL+jI+sZiMm7c44i4Bj7KDJ
    4TNSS0GA3vtQrf6K6xATPWbyArqIqzzy1eY8vJbzS1kC1BaqrMGVw1DP2lo61ocx
    Yh54QRucUHxhAxeG57iu3xvPQyx8cgVUuSTSXL2+zS/L5DRm2QnqpBbnuOl0/1or
    IH/+oln3t1V9dMtVZX2BTLeqY/OQMHrl7paCAQOeJB4ANAEYF4aJU/o5vogTq/KD
    LQbEhNPutVz9/+ImbKJUiJFjZC72x/2I4Hn9NYMi20JvKxIY/i30RV6FTyfz69MY
    zZkDmmBsYH0WneE4SnFn2uDwVZsOUTCOZihwuy1e7Snqwt0dxkXb27zdwLlXXgI1
    SL8sPfXFqL3nr7Bs5qcMzHp6g1YPaLzmZoYBDxvJtguwgSx5Kw214zhLga+ehapi
    tVjwbeOlVWeuYK9qjb4M2cpZ7udMPqFvC++hqzw83yPhiD8ATka8RTL/d4vjgyLE
    ajwu/qVRy2VTc5Fl3q7pJLTZ6ajL
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCU3SvzIGyOZfI/qCg/M4hOwt+Gj2IxLsHxUr3pE9VicN4xfYNJOmRhcTM
  UyTEBjTc/JHV2s7cjOMrRvqfNIpA8=
  -----END SSH SIGNATURE-----
