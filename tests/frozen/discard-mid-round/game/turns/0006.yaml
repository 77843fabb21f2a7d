pbem: turn
format: 1
number: 6
time: 2027-03-01T22:00:00Z
events:
- {event: contributed, seat: Zoë, count: 3}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 6, Zoë: 3, 李: 3}
  pool: 6
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: [Ada]
  aside: 12
  to_play: Ada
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
- seat: Ada
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: ecf52699349b00d3c7dff614c0fcd166
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: 10da6a05cb6b7c82e31962d5eacbdb4f4d748372a28948e248f2eecf14ee51f8
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Zoë
  request: b19f944815c5a5ede34708c34aeb2a57
  counter: 1
  seen:
    turn: 5
    hash: 10da6a05cb6b7c82e31962d5eacbdb4f4d748372a28948e248f2eecf14ee51f8
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBmL0ht
    Uys3YSthSlhzaStHd1BUVDFoNW8xVHFmZ1ZwTG5pbW5tVXBydFdvCjZOQkFweWVx
    elZGQ1RKcDVaTXVVM3ovaCtYTWlFN05FRlphMC9kYzY5NkUKLS0tIFprWVhwMGd1
    VE1aUmJCeUdnRGhENkVTM3lWOUNWRVZjcUdBSEZKcm1KamsKwd0JRwksYD/+v2w3
    Mtgaey7iAuyOl10BrMtXJWYjX0gJW/MBbOVopTxgM3sACZyiB3M33uQti1Pkw9j0
    fTvaJpw4hW/4Hll9PHGnDnrWPZoIjxiZEcF8YDVtwJuTNK6uYQ6ogjQg13DNRFUN
    RX2GTRG414gfYnRwceo6Q3FKMVU20s2+Suz0JiPMmrr8W77mWK5Hupph4/CuiODA
    DF5iqMWx0fHvR5/xo1xYo68dbTUApYe0vzKU2hZ1UvahsJse1H1U5ZS8nhxH7kMz
    o0/rbsnNhho0thA+H0VbwmevpaygzF6PPO3hMECAbjd0k115qwc+TZfjOrvq8Qf7
    lmSHFk3pQHYMuNwHxbLnVjSh+MrUwPxOueGtHfC7Nfuk5IfOq/ScPMiKC5WTrIzR
    TmAcXHD0e4aUbZLJOHOA798uRvi2njMmoAF8H5cCltzAEQg93TjMkvUrh9iKZB21
    6N9lDbz/JsYHb6Ke/2gqpz73ZLQpIqHaHRIjNQEjnECMYKEMREJFWXq7tDW7ma7+
    Lf9tURpGbZOrhw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFbUdNVGwSj92sdI/DPl2Y23T3EDTij8SFUwrqr3Hk2g96or35j/jc3FdP
    iyxzcnUmBk7/7D4C/4v0qSIhqG2gI=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBHZ2RU
    Vk05Tng1UlZJN3p2Wkc1UTVRT0MrS3kwV3BkSDF6L0pWcG9Mc0dvCjhkZFVqTklp
    aktOS3BhRG40S2pnVnhUTS9Cdm5pd1IrUVhvbzR1VG1QRVUKLS0tIHhlV0VZVTJ5
    ZGRIVm5DQll4M3IxTGtweXlMS2FJNjlpbDFjS1BnVEtvZHMKd/GDaGkxk3bL6X/d
    nuFCRl0n2KnwgBxQ7UpsQto4rZ5OiShMtAz8VOqeTBOYzDPPm6c6tSUimpBHhO2s
    JufPrrKhZL/25e6wllCYztyhxx3OuvlgB4umNKyWSD0ad4XkWXIPnI4sqfiTyYrc
    ZHWyhFIJUk3AH4rouXn3kxAxCpwdG3VMTXfaeZbOMf9DFl2E1ghd2hiHMQ92EIxQ
    0vOYvsPCO21ysxLDIxzMlzR+REMiPeH589R+DkW3aasddtPqPgUu/mLsM+SNqvw2
    nKC2gJGFnmULJaxA+icBA59Wq4UMPsYc3/gO3ON04dfkdra4sgE6uR8l+RmrBvOz
    t5VCPI+fFGA=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyByeC8z
    U1hNWTJvcDIzYTI4dVFGM0hJNmRSR2FudlBqVGgwcHErSEpoTndFClRsOFBHS2p0
    Yi9ubW42QjNETkU0Q2hUcENWT3k5aWs1b1dhZWEyZS9XZmsKLS0tIHFNZHRvcGwr
    Nm56cTFIQ1h0T05WaEFyV0lXdm0wZGxyRGNoT09iYlNKY00KiGw7VYN3U2vDIfha
    CHupfp8YYRfKV5CeyikA1kyKbRsignhiUWydoLyikU6Un100d6OvGX2oLL4fo2eq
    8TsphSWn4dAagXG6W2Q1GHqY5+r4julfSS6B9Qn5mCTv/gOm0qCzT9TecoyRAUwu
    x07XOlBBMrgIbRZV4sgMBecilWPs7eXm5+/RL/z99czq+MeJrjK1oNaDWbDPseke
    Pxj54NbNuXWD1FL9BAbzOvi32jtNNjDqI5gpVohJEZpcm/a5+y3hBV9Yf2e0pk0e
    bkaB2APthsFrujpufpCVsWSZutsZ0NobjRymYPpNavM43rfXOzs=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBNUVFm
    dDlkWG8xbzFRN3ZuTU1ZUHluQlNrbTVDODc5cnpHM3FIT0UvWkJZCkZYalJuNnJv
    NlFXQzFkaVZUaldrY0VCd2lNT2h4Z2xVTW1iSUQzaitldW8KLS0tIC9qRXUrS1Fv
    aW5QVlpBRUtDbHRlQXU3bmZJY01zcmJia3R5aHAweVVGUDQKjCUI66HQGLwW7IfC
    EL1TDBLzvEJpYrDjG3Tsg/8mdKurPZDSY8PzKfgaC+5Ese+L14xIGvRI7GdvOds/
    cRVED+zhLYbbwRSgbwdJOQMTwRe3RSZkfV+o+YfM13sNxh0ymACUeeGlh5h+R7EB
    QLMef1GZT9U5k5dvgeV5/RvEgXqJRAqYxMRV3AkQVXH1P8kP2d1or3o+XMVFDMog
    xfBTnlRfGXJCMsbdDxcdbFwn8yFYuS5qs53L1kyMG6mrCHvkgNzn1uaHoOurmrOQ
    QPfsZsQCIuaR7oNe18jChGAKOt/tEu6odXAAJvN15M3iYa4B90Y=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSAzQ1BP
  aDdxbmthVVF1cTU2VHY5TFlsZk8wbzI5VW5kY0JEZDdUQVJib2xRCjJkZzdRQVBp
  eEp6dTBLd3hIb2RndFJ0Vm5YSjRJVlJIOHFxOXNTdC9ydVkKLS0tIHlERlpNeG8x
  d2dZOU5Jam9kYy8xY1N2TkJROGV0VEZxb1FJM0tBRUUvZmMKsGovJbIhqCdXYcqW
  JreRkON+BcbVXZOaFF6QP/YVOYIoTmn6al5TEdGabOmwoDKlU9T8pwhqWokpU0TC
  kswnkXRJCf963cv8N8nBFO+XQqfGhR8wSwmSfzD/fmEDAO8LSICyhjUDyYm4EuKh
  VWB+ImBD6uvCzRWJmrkWtzGQbMcEKQt828mNOPZXLrsbPSg1Hyzq6Hw0wtMGEjoV
  z08Q/5F9H0dn2MQvhBOlJ7GdZBUk+LQdvqBdfVrinkAM85L0Tl2MAQx8j3KnQiCs
  ht85S6pC6z5B2VmRq5JMVzOKktId8yNp7nzEN0//rIjV/I1mknBHLerdtIEl7IW7
  skIjGOtVc5tDZNgo/Uhff04vlluPUCN/YdeqSfG9DfUvCOMKweTFU5sZBmv+IEW4
  8EHDkQwDbKu/i49fUE80a67uWHxfb/NsHgvTsR7xuWLV+px4hYGurr+yj2K7AG99
  ZcwQyeJKDlWhE45+3tBpBqMIPFf9M5xwbC+OjyDVGwJMdGuP98mzKuaSnowGX7bG
  huIsfrPWmaIvNVsoYt1ijgJQRJIu49yik4zZcu4e2y7yaCzMIo2C5lsg+cL6IyBi
  A6+fDAUNk/IQtNqN5iRTUB5S1iUDa0RZQNzn1cdBktP/8+WMm+Y10pvK4Wgnhiqn
  9MMv6xUJl+43qGaHV7vpcHYwUu5kSIDKBTg2EYPUiKNfBujMV1Cb48FeknM3ygnw
  G2ADONjn9jkamJC6mKvwZKeRJ9SiCqiIEl5ap8abu7qnEUAeGcknlRLUkoxMbNLS
  tnljPT1kRDrKi5A2SsADFe+LvYMgwAuSiL6QWh/6KUmzjASyV8yUlvuM2pIUillk
  0WW+zER+sc4lI1TOtDiOPg++pLWEVZ1bHG0DzWUpONty1G3fX3x16yCdNls45/Oz
  vBW4Dn8X1fNL5XhMemchoT0Zn9rLAUiQnn7u2cecIDbnt0IT06+TiMAUy8RQ/it6
  mKHkzS4zcesLwkI1mV/d2Zcl0flWy9CHu+v7anYsCBn6YOKWw6uD6hLQjjY8GB4I
  qILNinevPr5nsAPcMGwzHGXCIzfFTSuuo5NyT3u8JYLr2ZdK2/7LWE5iVkZAJ7f5
  4S/izADTOcp21tNAc8GBGT5gKJkIATmcH5lwjuukJCRjFWMEPSqWbnItMXPIRygE
  P4Ug/lM9VnK+ceF3ntHrDKIVvFz4a0ACinLeoXG/rEInAUU7c9+/1tf2pR7HARDe
  0UX+x8RGuQpkZeBaW+RCxwklWlTkukxyGsVhfLCI+1cmSUuA/2D/vvc9E3BvRrJL
  iWzQUVCflw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDWLt+0AxZ1U4vJj88GTtGFLS7u5iEfnQU6XsFvjFi9Rmjxk9aYIHaJzeV
  hpUalXu3B46+CP7rpv1BTo3GFAFgw=
  -----END SSH SIGNATURE-----
