pbem: turn
format: 1
number: 19
time: 2027-03-13T15:00:00Z
events:
- event: played
  seat: Ada
  cards: [QD, 3D, 4D, JD]
  kept: QD
  points: 10
  bonus: 0
  gave: yes
  discarded: [6H]
- {event: reshuffled, count: 14}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 1, 李: 1}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D, QD], Zoë: [AD, KD, 9S], 李: [AH, 7D, QH]}
  points: {Ada: 15, Zoë: 7, 李: 5}
  open_cards: {Ada: [3H, 4C], Zoë: [10C, 5H], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-16T15:00:00Z
  id: 4e8591ade990b8347285d039cc3e586b
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  mail: every-turn
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 1941f96f978c728c46bdc3d2128c6f61
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: fd5c69c5b8055f970c4fa3d6496ee3f749f6e727178bade9626f735c0b2aaa5e
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: 4578e6a20c874de081acca1a8b6bed8c
  counter: 1
  seen:
    turn: 18
    hash: fd5c69c5b8055f970c4fa3d6496ee3f749f6e727178bade9626f735c0b2aaa5e
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSAvMWRV
    cndYTmZUa2RCZXVUT0FER09vUjVXbUdVaXI2QkdvL1N2SnpHb0ZNCitvOUMvdkdB
    eUMwdVpybEdFRUl4TERaMjRXbHRTUjBjZDNod2p6VzZWNVUKLS0tIGNDM1U4cmQv
    bnpwRzVYSlFQVlVhZWh5a3ZFK2M3bHRFNTJMY1RCbXhwcWsK1Z7j7LpntHqnagzl
    0dHwe+g2co52LL04kcxGVpbXUp9yjCiE/OpqQMbud7oFdh1MTsJzocSRfIcA2zzn
    9fuDlPpfKk+1pJ5mStQXhOKwH/JiWPcuNq8oYilmzxNF09rPuIX1DKhz5DWlUA/J
    h5k5TTQ2UuKHrLkIRLxCOyQb1ErT76gRCInYjMAS0T0S8LpKSF9rYudWHRWC2MhX
    PniwR8gcK0eucXZBlPc3KAxEQdGj364tsnZlEq9fnmr7TWbbpWi3lPkn9TXhLUyD
    Yk1NiSJhcWoBzZalJ4zXk4XnUWHWD8X6Xj8KkGWztVqYS05gUtqu5phKMnD46Wzl
    ghMNYurNyoVbMf4Xg1FDQphD3s9n4wENjjhD/epy6jFkqHyRpMOPP1jokJ4iFWKk
    ecXYxlW5d0V6Jl0/2IaASGsys+sQZ004U9lV97EcpGyAxEviPen/815FnPnaFZoF
    0RemT2YS70EaCUujm/0Cm2RMTf+xY+BqSMs07A9q2tNSn9i5/hLqqRtBOes2X08J
    F9hsXCjwhT8Q69FY4Rx/soohsZnTEnZcnkBkKonW/XHpWYELMUjn//UA0sMYwK3u
    I28L8a1CHiPZClfzdQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPcy1lNb8UZRgp7fCu/ftMMCT7bs5xTR4SCiTWnch7OEJVrGubaqdnyg1K
    I5s2SIVOYMI8aMUOJrNaX4GhyBlgM=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBEc1VF
    dUlyWFN2MjJIM0g1UHdLMFpiMEcrYXhsRU02a0gzNHpWUC8rSkJJCnltRnBiclo4
    Q2NvZTd5Smc2SHlyRWVBdjFGUmI5SDZGQ2dyMHliTVhreUkKLS0tIFZ4b1ZRaG4z
    aFArN3FyUlB0eGRsbmxzNHo4UnpTTWpVUWFSbmI3UXdkZUkKBLIL8SQHO5RNCAXa
    hFMgWemwYVpwnzvmp2t8fkCqOUOBuXaJtoLHCcT9S8Ow0+PGYZ+/EmdHOkAS5UAF
    v9+u5MqRRkuwO5qNwIIBnpZAVaz0krKQtcmeKNt4udqJEIId5sUciMC/ayxiDXBx
    IFKPvBdbdhFjUJdMm/fPCb+q7WI6ipJw+JarCcDR0w2Y2SyxtwK6J7x50vT5PUmi
    q4m/hiAgrvaqWAIuUNntSxDuZhmtCqQuiwlisCjjHEMXOJHXDIA15/p0RZHCXy6S
    SeU5wMyeH121adsfiMN/Q3muuTF/j34LLTH2+O/BqQGPl5SLqKDc
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBJVjl0
    NEdLNVMzTzQwTkt2ci9jTVhKZ1EwaFltUm8xdjhGR2l3cTZLVHdJCjF4dE1sRVBo
    c2NsRlEzZ3gxTWpQeDRvWGRuWVNkcERyLzlYcVRxVm90cmMKLS0tIFNsa1BUa3hV
    U3ZyZUFHVXZpeGk0ekFBMHMrV3B4M3doN1B3WWxsNGV1QlUKb+X4ncS9pavjGaT4
    Aek3O9+c6Tzb1RbV4lSGZxA7MnXZ6Ak8Ota5Q37YaFnKuGIe0DYAyrZc5krAfrzC
    NjzH29dAIq34VGPcTaLbOLmQ86PdAYgfM8xloraPrIQwQS03n0sj2vrFInrTzywL
    91SJH66zkHP5AXyo4/1d0FgpA84Rmoba/8VU3akpmq8j8s+OUzQRdFHTjErYY6pt
    qzLm616g3spstkf1g2uQfBqJefUFuiij2sc6edsqDkXneo02UmnyWBGk6XqfMLSh
    AeTwf1m2ysPtiWwI27IklssILoDE5lICrf3Pr9NHN4vPl8zAqwq3aTpGvJ4=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBBOCti
    Vll5UmJvOTNYSU5BcEZCWm5Wb2Mvc1o0Q2wydzJuWVZGcGVoS0Q0CkFyZmVNK1g2
    cmhGWURsMm1NSmcxNzZ1aDlGZUcyTkR3Qy9pNnRyejFycmMKLS0tIERtVHYyamtD
    VkQ5TEJTMVJUZGV5RHhtSy9SYUVNRnZGeWpna2gzRVJrbncKR46tPzCL7QLI0uLL
    xIlFz5cof6NLDzDv0cKofAA0eTdkjKxokcXhbZuBQJXEsS1lpYPnE2+ZBcyn79cb
    fasbfWl0AxdVBU53XUvESqb/RWL2DPXhVLClmRroC7vFxdtUjdxCFACiBDs6myYA
    Hl17sstBtrMkz0tPgtDDvZg9Tcfehhrk7AZ59/7zk/c4ypqM331UoUitRp5XzE3v
    shf34QX0JXemWRIGeq+ToXc75O0xl/ERdA17rJxwlhSAK6RxDv5hts3xPZUM1mVj
    ViKkct+fHcnoQEkh2NzWsiFr1U/AM2RDX4cmXw/Pr+4Kq/e3miYjVm2B+ko=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBFL1dr
  TytDcDVTeU93T1g1WDRlMk9GbVR5WmMrbXoxdU1ndWl0ZDNLeGpJCnVZeDU1ZUZN
  MG9VSHVzdnFCeC9sOHMydG4ySXJ1TDRheXkwR1BMdHErazQKLS0tIFhGaC9ibDJE
  RUIwMlhzZS9JWmVmQzhRc1NnaC9QSXBVb0hEWWwzNFNaOVEKCjMy4PeKO3APRA6r
  5Sb30L2TnC/oOn/Aw5SqQWoXNk7R6N015ApO/Vdyec1lNCtlWshBPyvOUOB7eIDM
  EwfKBQJH7bnUpqF63F/fZ+nYqxzi61JsNewtmU3zbNQ2SRdx33yvYcunouV8hVh/
  sFul3ZD0VU0d2Ve/IuShxr3jGGEo81km6+cBXbnSsS4FgcnWwtk1qcnn8LO9sQ/G
  eg7B4cd6pdfuuozQOg0VA9QxiUZKa5pLopMoPJffyzl1c/m4uweW1hnY+FOK0G8z
  PqRKX6Eu269pDrsxzwBMnF83zeXas07LTFKQcK3f2bG+bxluFsQY5NxiIDQGXTtL
  uYU4PP6ajwbWo34MfvweNEfdriblwVGB2x6A2rWtbO1Pvb79BwA+5LAR6NZcLbpP
  KZnwCdbr6zU81KHom6iP797HDSvY04AqOwTleLB9PoEDi+foSdLb7K4T2kwbmgv0
  DWUHUfxp72nK61XfxXclFZRm2ybkrD48YL9+rEl8uHIKYhpHvTOGVWb/MS/zYFKQ
  slANwrv9/Amua4J/gHoQSEX2VjnX2B8iXW0oYQ7GxpBEEP+2urdlXMgwYeSiqblB
  Jf8n7dR2KLVSQiVB8qOKUhkMKHSF5xKvH7CqNiVHzT8aEdr+GLLoMVrvIAECqQSm
  G0prvp1l6o/nrkp7nK3Ns1V9QkisVYDf/zzfiQXrUNTRMt/V7+VKh8RYQ5Bqty5c
  zAcA0xJZgMxCUZcviLKSn4OruvRblAUBPhJEgmi5r7IWqTd6Qt2JefWY1ug1v6EI
  Ma+rvDL2KtkdmnAGuIYkA3JK2JecbtCa/80SsRSh04q0dXpmp1A0IIJKkUOiecgd
  sNw/9K+auII5oSZoJRgEb1+pZyUVtuOGai6pp74dLMlIYMT/7mZ4Ue1uwr2BitUt
  Qbgi1vqO3QOeGFfSbmtQXKWAVSEcPKppF8dX6bV+/bVIcog6Rou7DfWn6MQUnrk6
  CxRy+5nWlaZP5p9HFR63owzYe0cY5FEL2oSLtXfL73vqgQ2Ond0pxEkDvJVfXipi
  slOxfomJZSyKpt1nvAPwzbGb0W9ss0cRD3FKCiU2GoWbHU97DJnPNwDFPO+lGa+S
  IFole9H23NwopRFuySdIwQwxgPnZ0YhqW2T26gYR08utntovDYmfct5RpJVKvpY8
  l0qsYMN6641c5eSzPVPH+wrw+SJk9N/VXHT5BIPIJDKnrFjUo6vUnNbXpk6I9vj8
  3IbcKNP1Z74hqvtwL5wi9/tycJox82D3ySO3gM38CKnrLcEN/qZwvQ0RStsv9NYy
  7nnbEKen1TadyTE4b0+e/P3w54aAlPliMAovNkZ1X8iItJUcRGfEatpiBlzVZXOd
  DDh9uBAWm767NqXOPKEQE8cI/dB1jF9DxOtMgSgNoQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQA49O+siR3gVEvbVIYAuva4mAdwvbPAN9ft2UTMCMurT4xh03MsuohQBbd
  dc2W9hPh2sY6+2VVxPpJe0Ic4fjA0=
  -----END SSH SIGNATURE-----
