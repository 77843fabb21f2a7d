pbem: turn
format: 2
number: 5
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: dealt, stash: 5, aside: 0, begins: Ada}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 5, No: 5, Zoë: 5, 李: 5}
  pool: 0
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [Ada, No, Zoë, 李]
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 5d8edb38c23d64023b1d0ef65a898993
- seat: No
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 472734c6c5ee33cb1a7e7b6a0ba5fe49
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 97997fd528ec0826d7354df657a14460
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
rounds:
- {round: 1, leader: Ada, turn: 5}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 8e80704c9f87948459f990cb7df6d53eb3aa284b0ca484de261c9819b29beb44
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: 8e80704c9f87948459f990cb7df6d53eb3aa284b0ca484de261c9819b29beb44
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO6WQWpYElhqabpJnmecl928A6mbBgqLZUV/uj+LyxqX++j4iv6FvQXzzV
    PVnERcVtKVZoL4A6ZXRcobxVJOYgo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: c406b7cf2e1ff67c032c8be35047e331221c8ae15eadec5a7897b8b7b4950112
    No: 0614f5dcf787f1c4a88bb71247245e9d3a03a3fae66b23ad982ca6f966c179f2
    Zoë: 22fd4c2e1f88771b6b37214bd25eabc143c327cbd491b22953049b59be569141
    李: 82727d531ee166812d3103bfd47f5472cbcf77feb7adbfd0062938017d9fd398
  snapshot: f3b89a0c1bdbec1e23358f030157da84bf8cd9101d307677e82b9f75706139aa
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBzQzBY
    ajBYTG53NGlJL3pLTFQzRHpXMEVhZkZobVVySm9sREFaNWN1U0Y0CnQwTHU2ZkRq
    allaS0RKQUhoRit3L2QyaTZ5enVKMnFtUUJuemoyeVZ5STQKLS0tIDZrT0M4YUln
    eVR5aGVyeTh2NmwrR1hZYlJ6dFJyREVyMGx3bERuQ2VqVVkKyWiFVl5r9keEShzc
    uRLWBUUQap7hXfQkBTtCjVgsW0TvB60SpfYU4FGdGRYmo3BVVGs/ri3FS/6Klwfb
    P7kdiUQQmdVOADt/PiQ2UM+Dj2Igjp8rik6wvipSDleh3nc60SNfZA18hVp6Xokn
    nRQsZ6qT6vz2FPq7Y7YD3BJ/0WO9qU2goGyBkWqXdz8PEq1AYAhnlPp7alGnYdIB
    xoSKBlbUNIoiRhgDQUeknhQSwHFfZTgC/db+EuucxrfmWCzz3bzGPFRxeV7y8bBs
    +QPx6YERN3IorLcXiLOHTFKCZjt9cS0zKtFS6hqrVFFsRbHcNTGDvxwO6kasKnzI
    VX8hOSZjQvJNjvJEYzQ6Bq9D9Dx30Xl5nB5zttTB05DUsKAucmv0R8XnMa6oUy2o
    mJETZKvJfDxJ4GugYMbdodSoaQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBsc0lW
    c2pFMUVKb2w3TlBWak5OMzJHMlllOVdFc3dIWCtESjFqTWRCNFUwClBmbEpvOGNy
    czZLd3BvZXFPbnZxc2lKN0R3QlJZTWNwaG9peDJvNjkxREkKLS0tIFhZYTE5ZERS
    ck1ia0hyNzZTOW0xQjF4QW5Dc2ZXVmcxRjhlOWhvTU1VUlEK6JhGmkGAZmn54KDf
    gB8s/trhqurl/TY1Ppr2rNDCJ0IyFOZkObmnxLiTpMdxUWIL64JPtk7qmcVXiIda
    iNLcLkw5WkhP3ptTmfatDOraQUMb5nMmD6QHMnN18Gcp7Hx1dX4CfDJQlzue83Bm
    Toxr4FTwgObo3t1a2lxkmCY9nOCnePpyxEIU9E6eUAb5hxOODpeG0b0q4gBs3nro
    jlCBmXErLN95V1M2hnZ1obGSL7QwsOUXymuwRSabJR75Z5JBZ3o4cgcHFLelkuwZ
    NwqEbOShOOd+ZrETlt52SGdm3e63ZQF/mMk0lNrS6hn59CHRuGyiIMUP/eDyrIfw
    wcCYsiTih+JECA9m7QxKZgrhQ13ifGgE6oG5eDQyOFk46kYpj5kqFdkzmJP2ZXpw
    P18D+9gOaClpZNJQGTj+ReJX5g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBtdHJs
    Nm4zdStSQkFvcXRsTWNoT1g2Rk4zeWhoMUgwQjZzWHdSallTZ0NRCm9oT0lMdEdH
    Uy9nVUYrekNJU3BzaWg2eDVpSGUyaW93VUxzYWRWM2k4Q3cKLS0tIEVzNFA1ZGo3
    K0JoRVg2a1pJK3UxdHhwSFlvVXBrMm0xTWJ2L05XVjV4YkUKeGSW3EbnYbBYYTBl
    nxSjH9qJHp0K7i/CpZD6CxK3Cy7W+QD8KFZ35YNQhuQDY3vNzGiMr9p0f7yBq+/o
    M9bsPbJn4Ll3ndpKgeoRsJLgFVha91PXZSnbJ/MELJxME+oY2r3TycX8xcAaa/1S
    1kgH6AwpnUvZLK0/+LbNVT6VuxQLbFK2ABEAepHwSXx6Ve2rVAiEcIo1jzChtwL4
    39xnCs9b2eXpSN6p1XmUipSHjUco9f9X6heqazT7B1jCpR7c+o+G/RfCPvGpCIBq
    TsCkNIqQYdg93KFVoDR282UsPNVd+BCqiMWFZb3MG3jGLevDJcKpROsb0ESRhFHw
    1GEa1q7hdJ8ApKn6v/i4UCGc9xbZkeveMIr6R4sJ/RZHSFnAX0MytMio3gmuBjxH
    zFqNECEiHWwmVG/aVF2VukXQIw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBvcmda
    ZnBZdWpiVTF5L0pxMHk0ZlVvVndoRnNydCtXeSttZjNlRFRmLzFvCkNJd0NCNGZu
    WTNOekY2ZGVFeCtjRDBib1ppbmVSRUVRcTBsQmlsZG93KzgKLS0tIDVJWEszQ29K
    RC9Nd211L1FodEhocnFoV1dmWXkxa1R4dUI5dEZ6R0prSEEKquqF6kR0b4Tru6FF
    DNrIYv8ZmYxzr0RnCV7Cliv6ZBQiUQo9vwMowB4pqd+EjOW7302iq6MZ+DyYT4vr
    GNOpCLFsEf8V3C7fCsZxlhw+78BYkkKL9kaNWbXYlhZ4aKhT3DVNhQg7Y5wLNsmp
    z4x6MDD13ZSqOofFUD5m4ibqDAj5FlXsvVA/C943ZH2fepUJhMyccLkXdUhVfL58
    GpjYzhojKI9v+L/PkluV89Dd3xE4uiMHU0cPjaZkphHviN5ZASx06gHa5sz5C+lX
    zPFsjC0Z7Lq2Kt2ZCKaToJ1GCTnpgutvhw1c77/9hRRIamaIcdhxl3S27Tne0VJu
    XMvR220lLMHkc+/tVjqoAEaqhPaDZBWjKr1X3WeYbI4ByNC3J2wbiV6nvYYqkP6R
    K6t0AKIDbM4d++Sl5BKNSNLosA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBWOHV0
  aXFaZis0NWE0bWNodGw0UE5ucjJiU0R2aDIzL1hqekY1Ui94enlFCmtjOWMyL2Vy
  a05JUGJTdVFKenBwNDJ1enhKVEJnWUhiMGxRSHJxc2RkdDQKLS0tIFNPOE0xR2xs
  QnY5NG9YbXk5b2pGeTl4Qm1LTTdqYnAxQWd3RnZua3JkdWcK2Ryj2EMmDmPxeam2
  xje5ZXhKEik1rpZBmCSOe1o8aWmDxP/MAvTfbYTdr6sREhXJ80nrJptlVSnQ+NZu
  n0iqk0Yb6k6NuZ0GygbE/rmAgwE8ngYwcFJm6LhqdholOTiKqtAMq3eqqSkN8kq/
  NaUux8r/D0ZLZGU/9RB+3qp4qJGn04B0cdzPxrtTx/Ra3guuh8RCM4GE/UtudsYD
  uxB5wxSv4em9IOgrRCCm9xhdJhDcBMwX3U3hLnOP+pAsh9VA9XtfLJvc/w0SkEl1
  2DHAaydWtdAbHRDeGvnwLb2h6l0ycgs0j1r2iv/62FET10+S0YXenKp9tiGmPT2l
  ZoaNU4kSniDX48dJQArtbP+SPZ0WcMJXh8VP2Dh2DK5HkN+dtqU6Updoygo9wF3b
  HV8dQKlnHny8FCG1rBbBjKOi7uUpJ0Y4Dm3WK3l71iLk2WPomhKODJ15u6yZezTr
  B3gBAPW8hc6f00S1+nj8AlWCAetGjRXLoBfGLvzpjU0zVUR4P1zogj4CX/XtelgI
  5TtSV7Ka2mgu7JjFvJHwCEz1mF+NZkDc+gBm1yqGGHS40IC5QlDYuhsAwAJfJqiW
  cKTJler3lhdobET9YKLPNVaKe2AzvzW1XOvKYqzCBCIqjlqo9v6mN8LPGd+sPZO+
  Gxl+3rYbnowmQyG7nHirtblWh4H1jOBLYy/IUX0tCDFnfE4necsL8n+isXC83ZSb
  dzN7T1kQz30G8syYamwFETK76jM0gdxq+EJKkIqM8kEb07y2RCr8ybYFH5v4Hbdz
  MTin230lSMgDKdlE74Hq9fH5DZEwnoT7gjctoPjDED0jeUVIculGWxKsanQeHF9f
  plgg0AYXTuoojbA1delr1HDyyQa89wC+gtVoQ4OipfgkhhEroee9MNU1ilRps7X7
  joO4njAPRjhz8cJG1xHFBVsAc4KiywuvpoXazlM033aXZ/qDncqP+0Y+2KBThKHY
  gZn4DicznWcVXg3hv5SCIWeiBX/y9yfOorPJimX6J1cBeK4OyHIym+NcPwZ0Ahvw
  TwQJnBi1/gaNrbjc5PAD71AnMLq58utqz7Bh272y1LsvfhlpmVEcb07xMVDV1GhC
  5n9lV7ZXJ++eoLvChXpEcpwO6Y8xzsd3gsWi6LDAM8VXDd4JyDxUY88yIjd2PYBw
  HtB48xqTvHZgc9adDahzBdh62kTn552Fik+nS7jVZCbUqMI+1eVd0fHDh0CXbll8
  6DhAEHt0fEGHnpBryloJb+dMwPPWxDX7hj56hWqcZ0a+brbUpmzwJJWnE1jz7uE+
  JlzEt86SKTjp0marwk4qbQCVOdTedMAf6G8DDmH0m2Srp8oJKSLk1XASUfxwJUAv
  A72qe83+3Z7CQJmSCNznZcbwhG0j9RvuVSfxi/MeLpjmSPxmfuMIrf7/zv4470+Q
  BkKE3J8oDceP18AiWtjFzDvzQa9OHGAWDBIYNYwEK80UgQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJtWh6Vbu4i3JYVpgD+6owoCRyJYbDLlj1pBmo5cyztt01FU24xx+wyU63
  7nkQYYtmQvFA6fDFSc3MBmcoh80g8=
  -----END SSH SIGNATURE-----
