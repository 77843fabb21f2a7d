pbem: turn
format: 2
number: 6
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: dealt, stash: 5, aside: 0, begins: Ada}
table:
  seats: [Ada, No, Zoë, 李, Ed]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7, Ed: 7}
  stashes: {Ada: 5, No: 5, Zoë: 5, 李: 5, Ed: 5}
  pool: 0
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS], Ed: [AX]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: [], Ed: []}
  contributing: [Ada, No, Zoë, 李, Ed]
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: contribute
  optional: no
  round: 1
  id: 606e565bb6a22feeebb72b4ad078152d
- seat: No
  ask: contribute
  optional: no
  round: 1
  id: 96f2218a56f47e34dced9db0b471c0e2
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  id: 271ba7d8bcbbad595d3c67870ef43221
- seat: 李
  ask: contribute
  optional: no
  round: 1
  id: f021ee61c6c6295192696f57852f7337
- seat: Ed
  ask: contribute
  optional: no
  round: 1
  id: 8a1a55f5a76e8bbe56e9fe2997ce7463
rounds:
- {round: 1, leader: Ada, turn: 6}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEefypwcAXI0c7/1ZkdwVja6KA6Ht1UZ0gAivjvt6/Tp
  status: joined
  guest: no
  nonce: d35e1bcc9603c8475d0e5576571aaec2326d8f74fc4e6e34a38af8afc2876c6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK65M63RfGf15AD20TDtKzC5S4gLJbdT4mEglJqzWbzf
  status: joined
  guest: no
  nonce: 5159024d4176c5e714e06dfa59842688e93236bfd656b5cba44f98da54cfacb7
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIApz+E7jrsJtqvuEA1ACWpUWFnK+Qp0SnVd4EJBSllcS
  status: joined
  guest: no
  nonce: 1304e26380a4b85b4756d088267b190b335a71ec7877b028964b0b679ab2f253
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDkoKU7XmYnbFSDIIemq35w7hMC/D8oPot//P+DegCAc
  status: joined
  guest: no
  nonce: ef5b21953482511442739ef9f722c60106d2452958a83a47f40279161893b96b
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: joined
  guest: no
  nonce: d626e132665017a39befc79a3c9dbb6fb4ef30ad707ca887497a5ee996a9fcf5
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: 05b605bf0ef3919500f8149b242f851edaa89f401b098adbcf3757912402995c
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  request: referee
  counter: 1
  seen:
    turn: 5
    hash: 05b605bf0ef3919500f8149b242f851edaa89f401b098adbcf3757912402995c
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
    J8ahSiOr0BAdnEWoIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKQnSIUUDJOAldseFk+DtjW7lubHWhmQs4L6OTWDtR2zZFayw+51DsIjpW
    RCCXIe1fY6nZmzluK/l1fMxq3VQQA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0564658668b385f1f3efaf95b467a0ebedb2eb22c27f5ef47f6647e7d209ef50
    No: 840af22d6618505a6325d8f6510b6becc046561cfd7b2f64c1ae1cd06a48e2fb
    Zoë: a5176e4f2c8d30429a6d31871ca18e71c4722119eaa01f4c4747de67a8668397
    李: 23e6db9d12486ae2733c41a3e03cd0df506d2c3002156cddc2899ccb2b176357
    Ed: 7d67240394d6a9b56825325bc9a7e6c089353964824af439242446fa3cdc9139
  snapshot: 9e5f4a1ae8fd1bdffed89341a1c36c6ea42e2f5eecfe71f7ba19de1b2a069702
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFd1alk4QSBsR2ZO
    cVJEd212Q1JFVHVKSm5BRWdvY3IyeFhCbnpEZWl3akdXVTliWEQwCks2dExFRExj
    WHk4OERRdFJTZ2tkdnp3Q1JvMENwWTYxQXZoMkxob0JodU0KLS0tIFNrVFNtSXRU
    Yk05NjdTZ0JJbFVLcjd6a2xIcFFpRVVaM3ltamx0Mi82eXcKQiEIgzLpfyy8XDet
    6jZzjXa7c5n7ZL7A1Sa5oC7dcq1jaRyTKOAxp4WePpnkl6FCgLiKmCE0uwPQimU4
    U6AA7tC34+SCmZMQIBmUNbKMsK9ApNXxPhS4qjs8JB867RQe8afak4XBMmxleHzp
    49Qa5bBSMhLKeQ54d89pURTs6aW/4yQ+Y+afxmy8GKIeFTQo/MUhsmuLJSWJ9xbc
    oRRZbmlf3h9cnTLYpp8hMcSCgBaSWaUeRKt4Y1sRKO1+d7yc7+pG3qVumPggxpBS
    VvmaMivOl3zH1rFMnhW/dqp4e5E9tlFr9ocyBv0OcHYyo8KHWbdnPY/5gBs7YlG4
    5Cz+rCwB+WLK+PaMs4CDgJ2QFZAI4cmbN8/slWgYrLGZe/d9125NI43PKO6fqO1S
    rAWFez5iyClqv+9jDGORQ+ej+TI=
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5tN0Q5USBoN3NJ
    bVl3dmg0QWVvaTFhZnFuTGpSSHZoZVBmQmZtbFowZWUrUDErYzJJCkNva0xZWjAx
    dzdlL3JOTlExTllrMDBySE5ESTZYN3dwS2o3TktCQldMK1UKLS0tIGl3dzRXV0NN
    SkxLeTlQSkMrZllwcERFbmM3a0g2eGNFSlRFcDQ1UVhVMjgKRkhX+FFLrIH5M8GU
    +v+5kbJa7WO7Qa3ZbT61RL9uEpdhdIS5wLGU84FU9s1CtNJj11DNz8+OHtQi5Zpc
    i5yiTTeEMldr8vxBU1cEvCC43KGptN3L6HNXkfv6ZjRZcygLnyCbA0KAWDroHQRC
    Q7yVUURo41dj9UOsJklW0tkuzXlGrY/pbjElmJNbvLXqk7hPwlR/PPZSgEC9dDRp
    dDOeD++u+uMBdWPd0EXoMo/Duv7zljPQNQUT44ugfE90K8/ICE0JBI85l+GXOGy7
    IDUqcPqEVO8FaO81lC6kYMe00YBJyE6h9QcHQ2wMZEHp8Ihag29anJUEfVnkq3wZ
    vvI07S2/rNdsJ+fOJc6ucxXdLk6tGXChjecgfTIJvwmHSqaexq5pijnUVNTXUVZt
    dL4zDGNc86Bzvs14WTQxnLgAsJ8=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IE1ZT2l6USBWVnlx
    ODVDY2lyRXY5WFJpT2xuUzRJbitDWWYwSmF2Q1hKa3Q5M01Ebmw0ClRIdmNzTSt3
    blpCWjhTUmk0MG9TNHpJUlUzWC9PRm5tMG5jdEZ1cExyUkEKLS0tIENubTlHaEIx
    V1ZiQUoxVUU4RGRkZEt5ak4vU3dlU256NnU5c2pDRUlXcWMKVrfs4Ym+Iv+AVwY9
    s1OHwCGQNItyokTnOReVyTVfgMaL910mus9oTuYqOOS6D/ejQHrLocg5aKtKNPJN
    YMx9e9RHB+zVpaT2wF2m5UNHc6Qbxidv027TN+MG3sCwC/kZCoCfpJvz+rnZNmfP
    jVD9z9otdYMaBb0OLp4AwYXi9OU2D8c/aYCcC8INUDASOCq+J+cuxrhvAIY/NGvA
    mvLUdUnry+hepM1koIKCipCbDHUnAlfMmSwqVFzfg85Wdi820XvWp5kbrqMsKHDJ
    lu7vck3jyI6h5KV2032lbwKCDkY/xv9V7aHcngsdy0kU0jbkmK/BNTiMn0R6P82r
    csnYabQ8lM0Akix7N/cxZDb42c0iMEHXkyzKym+rSO+Kfv9H8Cfkyjn/Gcq80rXt
    l3KeTLAkDQQiMNn1P+vaUoXCEXY=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFc2RVNTZyBnWEE2
    MGdaS09Cb3JpVXNYbGJpa1l0cVZ1YVgvYllIVncxTktBeHFhNjNrCiswUmt4TFlQ
    eHA0R3pzUGZjZjQvY1VOeEpSUVRhZVgvVUVJUFlqcWxQVlUKLS0tIHcxc2kwMjhR
    TmZ6WnV4RmJlSjZGUDRQYWEyZEV4UUkycVo4c1VDQ0ErV3MK9f/krhqSrknS4CAO
    0DQSstHHgTwul8XOoeh08IzGgpKD6OUqG1Mxbc70GJXNsqgEpyKJiftX3N9qqWqN
    MldUCMYpYiv/nav1Rh1Nzic7M+KjBGO9HZwkkadTjGwuJF20rtWAlIqQbIbPN2LU
    +zCDS55odZbNLIVegiAEBfbUGkLAIG29wmKR1DJnV97p1Wb5cyoYNnav52SDfTu5
    z5mYjlLzJoQ6SQgvVTDLxHqCp2fMPwFFDsHbNZTXYLUWJIR4+amsMyGsJeEm0tYA
    1nyf3TctCfHxZb7OmVovpAKXWWOReYCpl5Ku8FfuyBMprR513UpufdovQuR2FClb
    wKXnDgse3LAARI/kwMnYa/SgfnBSAHbjdOOX1KEgH6AI6FGTt6ew1EOA9KQ4UfUH
    ddar9qX6RMtT1RXpZUeGuypsto0=
    -----END AGE ENCRYPTED FILE-----
  Ed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFF1cUxGUSByZjNt
    d2ViWjNIYVdjbm1HMWxXVllHYk1FalRiZDl2RmdURVFJSVNEZ2dzCmEwVDl1bFU4
    azFjL3JYaEZEYUZueWRIWThBa0J1dVpsODhSQm1TNlg2SEkKLS0tIG80cFFuMzBW
    ZkdiMGk0N1JqaFo5SEhKNjlGam9xT2dnT2FrbEVibGQ4Z0kKCD0uNtKTRaGcdRbG
    /GRjuq9Ua95vadmSkYBHGaB+K7KBx+8qUpae9tI0AroySvAw7EjStkab84RFCJmK
    O7UtFVu9kx+/32caU6aoMeb6X0RHH7GGfGiEiCCuUYoTyQIbtnqsNe8O8wdC18ms
    N4vVwZCb7vtNl1+iUrZJs8hVPKFkTIukZlm5FVO6Ph0988o0OA3gJvSkf2gvSq9M
    ESP5bPVO2OWBTXwMd2xKu7B04qKw378gQDB3MDH+SlPCLvatyJ3N9nMK3v8b1UN9
    yXioljV6mAk/61OUiPJ5wKkiMlR9ZlOGqQwRp64iPelwEOFGtO03z5y42T/WufWu
    kbx2+zLrSjPJeYVM59nTvFrqGoiHyfDRU97HtAJQNYLPxG/jtsmfkB14TT42pjlS
    hRiNUcaN0dxV4wa0bleIAr480Yo=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFFVGY0dyBiTFhp
  aGZIUC91S29HV0lXTHpxcnJvaERCN0pSUW5wQ1I5WCtvZnFuNFgwClViOHZWNmF1
  dXFOSk5lamJZMkdlZTNmMzlUNm5kZGNUc3pZaWhpazNkTUUKLS0tIFRxTjJGaVR1
  eWI1d0RYZFJKRFRBRzFVYk9BbjBJUFZpL1VyUjlNaytMWWsKNhKjmjcb7vIR7Qje
  W6RBUOBGp7UchSU7j8XjbnsnUPVT8KDI8d0eIzzseylRqulCVQOSCWPAyORmXwb9
  dOiM2rtj3RnF+McjuvUO0I6gLcb+auuOL7ABckvQzreOgLbBSczUeLu76GdHrkbh
  x2trG7PImQGKMni9emEp9i4mcD/FoUj6YDAIUTzNcd3UZ+NPz5YDHnusey1SIExP
  yBChbdmFGKnFAleFSJQro425tLsSAbQ79a/QDyu2hJ32FrBTckkdFtOpuJAswJd2
  uCN+b+t4aI485sWl5IiKuDbEeXcX6QEvGy1Mk7/GHRW2mafwY60bL9IjVSvnTZBC
  yQ5dbUSCr9rHbfyO4tfNdyGIPAS7wXFB6/kETlEEHjE4eZJZTav2GDm+D2wIjqII
  9Nwd777epJPYGEWzC6Q8UulPonkX8vBeuinCaPvSPwo87i3JqrdADkjPnC0gcr1v
  RRAwRcBMj53tb0XZU186rgl7wafjjdhDZr11MYEHSUenZtdsBkpGDUBxFqozNvci
  M9ji/rgreEmPW5lGRdy/blnD5S0nh4raVrKOdY7OkdNRgNwinSJSoAnPbj9rz0m7
  HoRixQj3QEnko9cy/zAhFSo2xQPJl7m0xuLSzhm0/+iPwCWYRRJwNgfGUKJp2E8o
  yDs3feyHwHNaM8sov/CzMjqEgvqC6YcTL1lUHKpPelpz1cSoe6PoWGY9sleqkrGC
  TCrntSvCNmOjf51qNOCVzj3Z2uEbIo773vgSGyvqpsgibhvoE0W+AJWBe8a1fyCD
  ht7s/YG7b43nkZ+FVfVoM6tljCgrAbM3/BJgHDL6KbdGFEV9Rk6ewheUkJ+BUbO2
  /No4dB4/dg7KhayFdDU0gtM0DOrU4eR3u5wed74i6N/PlPDu4YbU4wmJ63/VFrP4
  NnIZff9XIG1wS14GYGSAbDF/u6+TiUqqUQGraUCHD5OZiGs5mAT4mjUCOnmZXg4O
  e+1qw/0AQx9Oq9/nK4BXi+sY+mS5LPrsZwdDZqW/1Q2nikzHWuwJ5IDjf77wDWkh
  OOyRqO3w2yQmW/4xeUitmH6tsPRkkfx8jFU+MKbC5TnH/pXR3iF/HHG/Ddkr0oiF
  TDKcuPCQAAmD0UhXqJpQuQhiLWNR//JD4Aij6BCjdzuZn6DowUIiiQbtmTl1dTFs
  6yGwvPL1WLe+8FrfOp813JSclAJuLOBn6FIQ2frLC//n3y7OSgnqx9PIhFkJJoR2
  rd3k+F0l9t7ar0cAtBE3XrJT27h8vKpgt1M7txw99hAOjWnoGxMjZm3FYzED9wd3
  bYO23hysT4gdUVHclCy3DEaTcy682xfOjoCf4wt8d9hPhxg5F7Noq4ole1oMC72r
  Ff+AUrRi0i3vD54HLZY/sY1XH6ljJty2w2l4XiMOiJ0ZApkPougjIrJtvPsTQ4TR
  f+EqaqMCJWX/OX9wsWjeN0ssgpWkPgsJZStAKib+ukk1r1bKh0gPOf6P5K8lgKvf
  OuZ1jbPuUuCXdWTDRKzda9tlPsSjw29oc+73VdHzUOtJa66hVW2cGDQIwRm6SKj/
  Lxx58MUxXQRRsYkOeRXZof06DWZsUIxDL0ex7cS8bTr16Ggr53bdr6kgoAsTgBxg
  bU3FwvI5E/PkU4Jwhj53ga4s0q8UXG4djbwXASH4Hoes1qrvZmQzYYuaQU+rLXKU
  q/mx0MYtByS3YaR3Hgq4RBUh27Ten6Wy4dx8At+ysPElg2yvm7MgCYE/J3azm90G
  S80PnXj/wiFkaLKpBef9jvJfX4oF4mv/OlOl7wRs2qjFUka3EOsCJO95n1Z7x4ZY
  IZHv6y7+Y/hetL3868P3w6ojNr+6UJbRWXMjVbfhZHcu9rUz7LgXOUBZzA4MA7A0
  J62+AN7d5csT3HpTqFhy/SZR94Fk84xNuj/uvq4xdTgvyFlOTF0Qo4OBSBv0z9QT
  GlJ+BcnmtQVByM0bVOqA+oaW1t6wQBXMzSm3DRwJkDyRkSMx7Ah9Qsj1WjrvvGyO
  gOr3ZfTWxZ80PNfPS/AO2Nxljnz/TBy/bnxgDPjk7U0Zqj/0Vgwo
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEhiBO9YqruiilhTOuRoDg6be40tbGPlP66f+9jKHvOnG3gF+cRJyUO/L8
  cgoLoHvIUJdlwbIwzxOZWjeGyiJQg=
  -----END SSH SIGNATURE-----
