pbem: turn
format: 1
number: 30
time: 2027-03-15T22:00:00Z
events:
- event: played
  seat: Ada
  cards: [2C, 3C]
  kept: 2C
  points: 6
  bonus: 3
  gave: no
  discarded: []
- {event: reshuffled, count: 1}
- {event: ran-short, seat: Ada}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 6, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D, 3D, 2C]
    Zoë: [AD, KD, 9S, 10C, 7H, JS, 6H]
    李: [AH, 7D, QH, 5D, 7C, 8S, 9C]
  points: {Ada: 34, Zoë: 32, 李: 14}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, JD], 李: [KC, 6S]}
  contributing: []
  aside: 12
  to_play: Zoë
  ran_short: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: [李]
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-18T22:00:00Z
  id: a9f90d036f9f316ab9f9c4e32798ec00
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
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 8293eee69547d82faa6ebfa769df10d86eb02f844e92bc7942b67b76d0eaca2a
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: 9623b6a9ba082951f967f90294fac907
  counter: 1
  seen:
    turn: 29
    hash: 8293eee69547d82faa6ebfa769df10d86eb02f844e92bc7942b67b76d0eaca2a
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB2eXRp
    OXJzQnh1anVqZmpMZnhLY3U4NG81dVBMclVjYnhaUE9UOGtuVDBnCm03WWNEeThP
    ODhGR1lVV0NuUHBoSEhSdHRNNnc1MVVjaUIvUzNWZU9tRDQKLS0tIGwvK0g1bk15
    Z09UY1BjT0V6TE9vSW10MHJKZGhQZXcra1pEaW1BdzBTOTAKfG+oh1xxLfFsKNRh
    p7GSvWOU5h9L6HyXDRhJ/pN1L5l1ehbjAyMM5HkAk7Z7//tOVdAk2ognIHtLHI84
    RX0zp7Tax42hU+AcvucyNFKzGud5HypTt3O+5c7S2pnTzb24ILyV7N9U1xWHgM++
    VRn+89qRJXezSOGbpBt5MPeFMtcYnbRDZHIhsU2RvPDAngT1Jd534ObE9xBzpHzL
    7hg3YCkoxkGzY8UxY7jhFS3VzwRcL1ZlwbWFjJYfEoEttR3YYTQVTekL2Z6/kXUa
    tQ1Cn9CJCgcGBSc5sBOple/7LqVwYDQvHXbe0/xJhIbUj9q6tAu+sAnYEwpfyAI6
    qNiEfX7Q5o+m22oaCBdtxutyLYFGgeRIC+KBq9geBMVEEpPOf6TE5joOYg6qKHB/
    iMiPTwPCkcZXuT0uifvZVmlsGZIpb8lTdkRqU4fDlbLotpUe7vlv8NFrmiEicU49
    umgOSAbIAms6QCNEvCXCL0r87CA+pN68JP8kGlUj3CMW48BUSCX9JZoBIxGun85V
    w/qBvUJUvqGN1LPZvpTnMiVTQdey09CdQEoLXoUlbUSdZlvjoIPq7Adeen6r9Jwv
    UvMtip1FCgDgIDGBOQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDUvOfH0xh/VBDYZwUbGfHKgVIV27tMd94G82diZogHBX9hm4skgpBlss3
    z4/rhbBtp6TjjpfvFULZnZun7fuAQ=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBlUUVi
    QzB2ZmI1b3hERUM0U3hpVEM1UmxxSTBQekRkd1pGNm1XYmppUGx3CktIYWhNTkdH
    L0VGd04rNGN4aGp6S3EyQUkzUStoTkNDYXNLVzhHeS83WVUKLS0tIGtmYUFlWEFW
    VzN3eGN1djdjdjNUNlg1L0lVZzVHOUZKbTZtdVpjVTBNZ0UKch/E7Ce1q7SP9lOZ
    BmM8qgVqfpgnqSvVvBHLRHYi3nrl8iNBQDPqv3arMJtKWait3qWALK5jXmBARWoP
    NhhGeRxjpAyGEGbW/yAF79rkVoJUIpLExJwhZ50ua2VEmB/96J3f8B2tcfuFiX84
    et42Ft5hhw2H08uh9H+YpTScDuq7but6cCsbsr6sMMU5mOnqnu69KYnbuD9AL695
    hSk2amI4OY4gcD53fV2nII7idI+yeG59BP5Y
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyAyTERm
    UlhVNVJrNWN3WGhJeEgrbDQzUTNKRDdWZmdjeWpVQWlIbVNsbGdzCkszL2RnZjA2
    bDNUTHRYSURXbitYVlVHTGdmQ3luNjRBNlN4VkU0NURJUGMKLS0tIDlKa0VLZ2Ry
    WTFSQ3JaTFNJNi9jcnBwWmdFMG1wd25VM1kzcnpFNnJpRDAKFArwbH+/A6Srlpnc
    Fjr8bua4QZKx4T+IOqXK1zUuhT2jGuSAl5T2Q2eE4ruaWwi//u4kmXAVxe8ob/15
    SOTFicauJwW5QzAsJalx5bMZKE1clCaNOf5BX82mg81nW7dl5rEWkp/Yod4lKdU0
    aTETVtIKSpCTXqk9CARQIxtL0sq4EOWMiPXvqEZ/IB12FjSdb4C85d0pZbjVnh+l
    toWlmdt6Ugx0//rZE3BSYofkqSlX4yvHGZxu
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBqUzBV
    K0ZBMzd6RHdBSTRLZTI5M2ErMGZzMTJ1UkcwcTJJRDcxdmpzQWtZCmx0OEFFUTJo
    UFRiZDdudXNDdEFqMkdDNit5L1hKNnJmRDdtc0ZWZmd1dncKLS0tIEt0NDRCdndX
    SUQ3QWFkMElmbklkSzh6RVUwbEY1b0hEb3hHUkJpVkdTZXcKjzbyrMiDbV6DX04i
    GlWt2HpbuY/9mpy+gtB8d8j+JEMfU/xNeyY0wEGgEtxmufNUfYpfS/X+PcrAHn7j
    jyy74F83O/JBOJlUAmNW3rDSCPftrosp1BkqJ1DeRPXY1QyhM1O6TLcse8iTJbI9
    iiBC57Jli/eeD6Z5aVc8QGthQTDSw/0BeEfvIPSsqvFHshnl2Hv4qFvXuc82UEFC
    AihcQPg0+g8T7Ejcj1LjGeI8FLA59P6PMGZA
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA2Q21o
  alQxL2V2QU9WZTRnSENKdkRid2I0UGlpRitTUEVpRzNCQWlPQ0d3Cm9iOTRmQ0dk
  QlFraUg4My9pS2tmayt0SjlkdytwT0ZvYVF3QUtvcWF3ZEUKLS0tIGtUdVpMLzY3
  U1BKbkJ3UXRNdXdHQ2JvUW9KWDZJbkNuc1lYSmtIZU5IVUUKn7w2gio73iH8qH6a
  2T3vQyWN39IS2xDmPGmeCN4Bq+OzrhPIzq8eTVIVu3pAPAGJk27dmPeOovNarA8O
  jCy4P7rFmlTXYVWnI1KipfVdjpYw5gZllmmsv6kx01R9fUE9iWHV6onvkyV8lqkv
  592B+Ur559mpq3Go6OuocYbxFh6ERWS17E1DThIfYApbzuw1sEIDCiZ2RHeQz8Yg
  dDXaVi17w6MSCMF/YJLBWMfP84UU2pNzYvsN/0t+LiV3wjAjzh2JKWmmTnESnSjb
  mVMIM+pDw+y/Lgy5l5X4pWP7uquT4OOnR/pJuxqlIRWQVjQz4bSjOmAeJ9KbSdsn
  BOjlXU0wPzqpf9mOvATyQW7tlxLNxMBAEribIhd5M/7QzlEizx9qLDr/f3GHM12N
  UVfRpEOw1CxwiaTnhTVoIP0kw9rNaXyIGEvVC+coRVTqbUr3bC2QY44b7WmQhrB6
  lJJEhQm3A4oz0jMBQCN9JlEVVc18eL7lHJfSqa7i6BICqF6WS9b23FiLbvDofytt
  WqOMIZ95mmWOK14J4DWOxcAKfzAadhia3w+3PLVmyR3sAkm9DCF6yazx/s54AH3I
  ZWtjAhvp1byHMID1AaBBXsAGvLOBkulK861XL+WvAdRNnspteRgBqoYGmzuq2m8T
  75xd4f/8rwL/HbEjahu020mNUxLY9U72KPr0rTj6B0HK/4VxaO7YI99PZpZG4Qw3
  Nsriw69X0MXkGAG3gavqQ9Uwftj7lcBqQ4n7ufz2N6XvZtHMUgoqoISWqzENAPkm
  edL0z08F9cr3n9ww17RE31ZSiHibmrptbIF2fMOLnY/SF/mTstkWQ87XSMu2tsWa
  YVR96hPciOIRTFU38Mzpw1SC2HRKI87Dpu1EiN1fD9ZQVAymtaoDPNMJmSC0Ehm1
  sf9EryQkBSEoXUqBGxi+7S0X23egcirn/mu42Wipkxo3/Moz29koMuDZxlbV1uLp
  WCOWEIcGajoXs5hLnPKRdTD25fsVzI3beD8/h1qmKFvzDx1s0y+06Exbr2HptDH5
  5V3Q8K8mEbUKGCVASu/Hmua7YOC6xzHUu+cBMkHPGebCYBg9dIOHCw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOnaIBcj/OG03zl8b8MVmnLnVYgb6hszOJg9GvWeaEFiTri2h10Nj13ZiO
  Zfo+sOqgjcpCQou9IupASgM4fyPQA=
  -----END SSH SIGNATURE-----
