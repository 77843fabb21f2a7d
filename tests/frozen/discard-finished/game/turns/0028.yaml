pbem: turn
format: 1
number: 28
time: 2027-03-15T12:00:00Z
events:
- event: played
  seat: Ada
  cards: [3D, 2D, JK]
  kept: 3D
  points: 6
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 2
  stacks:
    Ada: [AC, 8D, 9D, QD, KH, 10D, 3D]
    Zoë: [AD, KD, 9S, 10C, 7H, JS]
    李: [AH, 7D, QH, 5D, 7C, 8S]
  points: {Ada: 28, Zoë: 29, 李: 13}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, JD], 李: [KC, 6S]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 2
  discarded: [2D, JK]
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
  due: 2027-03-18T12:00:00Z
  id: c57263fee4eb881097c589ed310cbe14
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
previous: c14723f50f1ab00cb3e0ad95efb989db81fea72a9b6f0a761edf16f41672277f
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Ada
  request: c0b192a931c203340ad0c5326e040c5c
  counter: 1
  seen:
    turn: 27
    hash: c14723f50f1ab00cb3e0ad95efb989db81fea72a9b6f0a761edf16f41672277f
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBBL0NB
    TzY2RFM5V2tFZ3JQdGltSktVRzBQQW96WDFGUU4yeWFBVUVJT2prCkhOWk9rb09H
    d1ArTzdaekwyTjhtdU9RSWZLWWhIcExNaTIxdVJLMlZhOEUKLS0tIE5US3JpYlRR
    QXRKL2hRWWNQcmo3N2hJL2xDMitYdmpTS2hpcG9UdmZ0T2sKUQ93U83JvfrC2XvM
    H13hGv0u7Fe520iuJjUi6tSkH0Z8JhyNQg7q8ZVsH00Aoeb1Q0LGz1SnUIRqdt22
    4qhJnbyeuVzYtSbeg8h+PDweUgnZXwyk4NONmjYJV+TiOrmEv5pGxNTbHSlo/xMM
    lNAMZABkoEo+p9voNLhTZtelgAKpZQhZAvDps9goYL3N/KU++qP2E2Dt1oL7npM6
    uPiETqGhOdxtPI96MDFbZbjAc4r7thZoKKmCdbFndyoxd8IpAsWIuBlDcW9f9XSS
    5ZiufgR6RkcMtmgjdJ1qXTcCsPvXl+6l+wk1jnxBMJFmNuvzrFiXcUd5hxmaKZQG
    aW5dI33AAmY856yO7plV8WYD4tbzzngYbJRn339JRsZqYhW51Ds+zaLbhWtGMIh1
    kOzcnTf2P3q1HlLF5uJ63AcD0CWcqpR7if7DIkhHMYIpg094CCO49bky7/RkyzPT
    +kDLwLBpe5JPNhCQ3r0tpkFAaXGXV1rJUdXmIsWPbGl/anYfN9yoINvea8nio87T
    GfdXMeHyqaWCEXxQFFSj5mewpXlzQtckANMJWC6RbLSp3SC4K9G/Ic4wkmOxE3xs
    Sh0oC4rUQbyGiogzzA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgBptOlfCJyuCXuPcLTSWkwW96CT
    WCuswi3FeDb6ShGikAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHnfbqN9Rb543PbLBCzlef42TTEv2NPuD6BNLymFHVV4YCudjDkeYGpG4o
    R1rGAe4f5CigyxkCxW6wEFPIEbbgo=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBYcXds
    NDdUT1ZPTzFkMXFtNWRyYWhBN3JzeldUeVFMM2Yzd1I0WWZSaWlFCkp0aHdMbGZH
    dU5wTjZ1Ui9ncHlqVFBJeTQ3OHFWV0dSYkhHcWplTG1VMzAKLS0tIG9HeDlOVVNs
    dTRNVUdJeWY3dXJKUTF1UjhiczhHRmprR0FKY0s5SWlaM1EKE+McGwJcPAl4l0LA
    8pO+5Hk4FJdxaZzqlZdc/o8IOl5sNoZbmzNIMMDscKWTgbXt+4TqeLWQVgEGbvDD
    R4o9DcIGxJ652drnltUZjb3PMDVJs8wutk3kZjHtRAIefdvlA3OLZ27u12vGXKhu
    zM4xvlD1MN4qEi4WNYeXl5LK0fQdOZixuUDlDB3gvyrXv3aZauOBc0GdM81PH7uC
    Mz2pxEjUh8lfv2gRCzlCsa9ia+Uct6BsTnuP0LPsm3lJ5P2ju42oEjwkvpV4
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBhWjdw
    Mk9lcjg2UGI4aWZ1UEs0dUh2QnBFT0w1NXROejE2UHp6QVQ0L0gwClZKSndKTWcx
    blpGSWRMa3pSWTN1cEd1bDc2YVVRWStWbnRidVJVQU5NYmsKLS0tIER1Q1hJT1Zw
    MlI5UStONE9YbzR0M0lWN0NDdEZocHBKWVFaUVdJa1gyVmcKVxIvYd7ZrWulYWXM
    MF25ym/zgtSZgyGdrwfwcXTBuDDXgokS2n5hZwftcDtcm+jO0FCaEYHgtOUkrMeX
    hOrKQLoeIgus5RkwhhUum6EXeItvjbez5WvzgiGw0SxFVi+kWmIlZQAHQ1TxOv1K
    qLdz1uaRAEFJNBjeKZ1Ef8qgyDUwZdF/U4mKg+VK4uHNznLXLHWfrwTbjL9TONg9
    S/a5+HBc2jngcSUMva8Oh7bFvStxqrqFakExo78IOrwkJpYEVPEditcrRUve
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBIN2dx
    bk1tZlJNcGdGd0psUjNpVEFYKzRwaWFRT2hkVklENldSNndteHljCmFicWFqREdy
    TWdrSDhUSFBlOWhXOHovTkl3YXlXTEtSc3dnaUZZUWlYa2MKLS0tIGJTWHhSWk8y
    ZUtuaWVrQ3JWSjllbWdtSk14dlpCSUoxM0VvZmR2aCtwUDAKEkwYmcjYdrHEplaL
    Bl3et9JW/Enp3+x2slao1OCTyRbvkPGG1T5F0v2mDN1HFwD8XKYJjK5nxlJk38yE
    bs04DeUDOQWu8IXCBksczBDaT8+QsJuc3LGAmkIQ/jUwHKyCkbaX0C7tAh+Qy80O
    ic8tXOgnI7+bSGu9ZUxu0eUAtWU59pYk1jzRpaoT8IXf3Vf4/EFvSYyCAjr7dBAC
    CjMkKfweHwJepuRU1A1Qi6ezOlboeSf9UX1lpNOsMdpg70OgWZqgBVKaCDxi
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSAyYnJ4
  RlZmSWlQelZBVStWeGgvVFM1VzR6ZFRHWWtERXpxTmxLa3pXdkRzCkNVSENubjl6
  SWduK2NvWFUwc0wzemNZMDVlL3lhcE44ZXVQMkt4cXR3cVkKLS0tIDNkYVBQTkds
  OXZwSnA0b0tjbEFrZ2RJeHdadjNTNitJSHJyVUdRTkF5S00Kk655HWNt3+AMnxj9
  OxzhykgsTa+S/e7OqUZ/+jBxPk4Xgbz81qADnF/vC+gpwEjbr/YCTm9wo4CTgMrC
  NHwR4Hc9QPpK8Z3DqiwbAbVa3jBoCXMjuv5hvGUN9Rv5lLVe29oYe7Ev3CzmXbnc
  u8XgNDATdNm/OV5zFnRiPq69PAA4fChj5xyZCh1OJ04QDv/BRGfusH86lSlwzNDj
  kRD+T9EnKctATry8KKBYHaVm77AZFz4TxMSGT/tr0QhL52z+Onz3j5bvoUSdLoRc
  A5MA5Or+SP+3ggYDpX2H7xPvYNVtYoSYd5GkkNY7vtmuQPnQFK/Glj27dEkgkAAO
  kl6Njxq5DRJAdAFxjy/VneTkMb4xxSqt5hKOj5JpToMh5GUVqcxQNHqcEF4hsWEe
  yvonP4yZ9WVyBfiVUZwB8b63GQNwnU1yCzfi61koAdYbARw9NXIQOkFKPMJSX0pz
  DSSzWiZ+KcXjR6ccqGC4BqF/vKehgZFN0pdxMoHj9No3O+hUGKaLGFeuLdpsMYOl
  DCQrF57DA1RjtgBjKwoDMnRmtds6hvwd1TOlQr/4VAOGZKj+nPZf57qxwrvde9wc
  fUknFVEvsuhjTMzlJim1Wl8cSK5KahxMqWVLVa873It3m3RkJSBoH2JUAt4bVrqq
  f7Pq1V2yVdQZQM6brw0elGUqcy8z9RbPF/W5hdRlviLuPSYF2jK4qZZyw8NqmhBg
  NphrXw+i+sNxHnSlVpeUXHkNHDjTZYlH21n3cXVVavhw2Ve8tEbREt8kjBS/TVHZ
  JlnyK0KO0pP7NAjtLorgPAQ+a3e1d+J5RzsDZgohU0rwi2+wQeRu31pUQ4BJ/kow
  RIHwS6mbtA1Uz0jX8Rhwgwx/UBo9G4J7tnN9XYqN7JPjcLHb5x5T1e1vrDNDtqB4
  zkcH5otc7+E03rjfSBDoVIaawbv6NNsNjYXl7bTrFiKral6YdPCKCk/MZbtcsdQx
  G6byY9Zq2XvjC24QvoIjNwnzxZx2AeghCCkb8cZZfztzXq+dZ6lAvDu9nED5t73v
  sM0RKgXWI8vRv6bKDCzFM987c+FZZfyT17WF+hJdK9PWyGpi2tQHhOsOz7ujjGt1
  2Cknll7mZcJqs79nCRsoQODdZyUuFUGWH4LIeyGAyGKF9pR3NiRizigQhxGil2SV
  g3MLc1HUUiq4
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKUlyggGmdRcioB92Cws5m3g5CYI96V/JRGsDLlioy9aNQr0lY3G37Ntd6
  MnI07yiTlbJvpcfEjBALIoM1h/0gU=
  -----END SSH SIGNATURE-----
