pbem: turn
format: 2
number: 28
time: 2027-03-04T17:00:00Z
round: 2
events:
- {event: queue-fired, seat: 李}
- event: played
  seat: 李
  cards: [6C]
  kept: 6C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 2, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC], No: [AD, 10D], Zoë: [AH, 4C], 李: [AS, 6C]}
  points: {Ada: 0, No: 4, Zoë: 1, 李: 1}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T17:00:00Z
  id: 1b657d48b0547e920d5bfd8b5b4c6ed7
rounds:
- round: 1
  leader: Ada
  turn: 25
  hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
- {round: 2, leader: No, turn: 28, queues: {Ada: {turn: 15}}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 6d7ce20de64ee11e5e2116b8d53484864268464b7e896b64d0342ecbf83f66b9
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 27
    hash: 6d7ce20de64ee11e5e2116b8d53484864268464b7e896b64d0342ecbf83f66b9
  action: {do: run-queue, seat: 李, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQC3345zErqTrS/Bto13dKpNyNuC+F8cb9P7BE15q6hepwwgRzofDqxBAmM
    SfNFyGGLLwy/3QA0InmD/xO/uTqgU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 3914574546551382aac88171d1753ad1e2e5c6da65b092e5a4d60c974be5ccbe
    No: 16e04608f374851c2c150253693600776f985cbe540c7a191d5b705bac393b9d
    Zoë: affb5ae773c7642c8d0be7d98901379713d946a3987f0d050afe57b832f04bd8
    李: 2258e9da109742f05006081c977b6c85f0119c2678ad7d73fe83a0ab072f36cb
  snapshot: 962fa8c7b35c40713ffa7ca8a9a441b2d575075b896a6bcb1b2193315b33250d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyAvd2RV
    cElOTU8vN2wxYW9Dd093azd3U2VFRlVZd0xjcXM4RkFiMTd0S1h3CjlQNHRLVjZL
    UE5vNVc3dnlobzVrTlBONjhCY0k0MnVjYUpJWXRlMWFWOWMKLS0tIFRmeDE1Q1kx
    cURpVmRXekx3VEU0RldnTVZObkxweDIxMnhkS0lzWTJIRmcKFnAb88q0QMuAB6kZ
    tqk1BsOaaLR41juhQS9MzEUanUDbJhpMGzenPOkEdHFv5me96cVUPbm1jtY5ACoB
    Am5yRmFg8e/7XGRBuhFx+DEtFOhlLgl7HkXqboyG9nZkDtvssRwXKuuNOcurjy55
    0+ebAGWQuxJCxhBF1nJjSarIvmj4eORBwC10y2BUv6oqj1fa0XTAPzVVBrTcyIdd
    iYjc2SISNMUXxqPqyHs3nTQpObrmkTPTN8UY+QmVFUsWjeWHr6PMbyqUhTkIG6ck
    38U9vRVOxEbu8WUY7L9bjaGvtRzvY6XPwWA6uQgDZUBMZpsuGoudr5+bj1MjM3FS
    w/tqYDZzaFlJKMYEUvYJG8Y5QYFYQzVGQ5kEbrrbfvMN17MI3bqE5DRjOk+e1+8z
    iX18XCbG5ux5JUZyQyzBoDF8bWa3KPDGo7fwl3lCEeAZjEepG7+TNCstdpzXWrED
    x0UpmDNowA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSA3K3hZ
    aDFub3F2dWRoZXVtTXZGWE5vU2Y4QVl6UkF6QlRIbXRwLzIwamdZCnpOQklVOUZn
    R0ZCWUhKWm5BTEZVZ3RUVUJzelJTQjI4VDF6bG9MVDNTZncKLS0tIGZVaE5DYjVF
    aW9qcDB4RDl5eW9MeHBaMG90dkh1NHVQY20zai9wR3lNRjgK73nTz2YAvEDh/14M
    IJY/PEwEwXitExy4wfeXq4s10x5U3B3JxgKzK/KJQCQIGB9oGvRZ+CcDX+WHvgGm
    ihRtbKRqkuqYFKew5lp+0z96bE7YQCDA7Eg059IWb88/KY9+cMT1gOIUHjIpIQ3y
    3DIzNROCTdbbfU2MSFBm47SqhpOI1gWALk438crIAH6djRP9ZSLzVJZnxzNkUkUM
    z0IAqFj/C9r9PcChEWkUJbkX3jNFG4HVXkL2+2vlkQZlRdGTenJLGTollqsHxcGb
    f9PqQPX2SWIMpj7qVEC9dcsFi5q3fI8QPwQMuPVbQUUceH/qagrYn+C3gpkPS9x+
    vhsWxNyjd/Fr2nexLzKeadGBLSBL6j7Dx//1As4poDaNfZL1DRbHdtp+UrQ5jNBv
    HDmZeRWfybb07bp4sRy2NlFJ4Zkx2ybejtPP8ztrZp6IWjBoLHwXF6lSPiiZfXU3
    0Q==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyAyb3o0
    K2lJdVd4WnNKL0JVMkk0a1RhRlVRSVpBUnpBYVJPRUNLUUFtWlFVCjlGUE9XcVVE
    U1Z5U2tSUXQ4dzFmdEdIa3Z2MlZuZUpQQmtkckJNdlRJWEEKLS0tIEYxL1BSRXM4
    aHRxUWFmYnNwb0NzcGZrSEE1amJHbFBuaGxiZmZIalZoTW8KjQmgGei9Cg7d6d+Q
    OqYKnRDFgk92LGDuG5nL5To7zSEi0jX6sNE5NX5+fiFOfnWXdmO0lNcuhGnZeloK
    5FpJISyRgWfic6Vnt4M1GqF85bbaQ5O4es5z99dUosxJtoyfLLiTEDxuvKKTJc9/
    EANUDHidVA/AUzLTGlsh8Jt0FLC4tRRilHmwk1w0k93pe/qZNO2U2QpnDps7/SzH
    2Jatj9O7A25b1d8TogTMkhXT2lXGLVpjKI5AHeCrTOdGv7tuHaCKte4oSfbsOzIn
    F1KAv8b3FzPK01OLy+bPkZxfq/OMBWtMetmAhceIVoauf9gE+uiBHo4R6dt7yp0D
    KG2PR9p19UK20fpKJDrJWecSD27/frQ+2spyEVbDtvwxir9sIkaRxtJY++30twxc
    JFWLKHq+D654AWcQD3i3Jg2K6Liq3saONDdsVp/oi9uk+AjCLs2iL/Wk8b/yJ6LG
    hA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAzeld4
    ZEphcHcyTjRMc1dSNCt6c0NZUTcyUVdnWEhCK1NFTm8vaTFNNzJNCkxSUkc1NmE4
    M0lnRWJ1STRwMDg1bXAwQWE1M0pidzM3SURPR0c0MVRBdUkKLS0tIGdUekVrTTlz
    bm54bTJrc2MxNWFNZjNHcUJRSkdlZS9QRElYZUdOZTdZVHcKS+YHCezXfchIrKyP
    4GyKYkeZ96d37KgtedqnQGf9StxvJ0SRmzWxd53PT9u1PkncrJdC0/h0a4tMB/Ld
    YHq17erLtTz3NfCdb5/bWmNHRkTWtBLqKKq0+iH4svPAx2lM+4sbsvWumlfM8o4m
    d5AMijYiZlZ8A704e0JKpnC1yPvFUCP0JnPVVGqHvPK8Jq3KZQkFnxOkine+3U9T
    IVdG1wN6TtJoDGXPk5gSlCxmt5Ub5vzWWsgViih3mlJoafD7mbWf0UmqfcWSTNl3
    3jy9pt0UMIe+xlN3Vfu1PjTkA1uHdzAzSE6gZdLwrxzP3rUli/8boF9XvyClIkB2
    WzeA9KZeAVbVaiGV74z8Xee+TzmyPLVE2Ib5RLoHwP48fKeHwii+IWUsEU0bKBxl
    T0bVdKCbk0OCbh4JrXJOq7bJUzDMKuSgyKIfsRlCRV3WwMdDuEF7k89NfhgAeg13
    uw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBDVlNq
  L2pIT1lhNmxENHc0MDl1eXFQY2xabGRxbzJQR1EzZythTUtHR0RvCkZNWTBsSFZF
  NnVYTlR6VkhocGhubXNyQVdCT2xUWTc3VEpJcmtJWmhqOVkKLS0tIE03MUJPYTlD
  S2F0ME4yVnhDa3NvV25ZRHRYekNDMEI0c1ZhblJsMThrV2cKrVlC7IlyJtY/DB+w
  70RYhSmx6cm4ON500r7ykHp4QsXgqGn2IgGU3k5IyatnQUgwKyPIDlJnOHwGpGbB
  euxBr1kMHcLfeoo8Wxe64VTcQAdsKfKjb/UnGXPbgtDhfGFj1rvG39RoPgo8onQv
  yE1r7vsJ/6pY81WwDBVsjjaktfTGDBdJmemOJNB1/7arAR7GiIQ4hDEXO2f1r7SM
  JJ+F3wCfa9tOhoYkTw6WPOuqhJWyVDqqKkhpb2PLvarn+f1KmCDb3RrDG+e1EedP
  a5R6FU7Qcop4af7ZTguVkfB8a/Ro/Lfk/8xhl1e/IWa4VEOdhw3Vz9gxJXEvQiYU
  ljuTBmznMNbsh6aRUoidDlMRjAEgjIuZrxNo1DDKTffS03N2ysq4RuTIsLnMGGCZ
  Q90K9YtOTclKwEOMxeCPXN62YRykEYmSOmJ2ZbOPeF2VCWaNM9ppiYWhF6ESlfTV
  hpWUkT7yV0suxOACybnCqWnHYeIVFl47e1C/HXXYdfQ//bM4rklHaEGJsiCEFVbN
  38WgOT0QRk5upz1M5YtO9rmgedUetK/9EKVw9BybgWpLWVSvNTaNUIUidG4/hW1v
  EDpziiSpB0QU2vaZDOD5yF7Q9TC9bb05juEyzKUWttHIUrIa3ToLjXueZpRNsfJe
  Pj+JRPnNibP/vD7IgalIUi7kamXYsR4tjbcnlHK4IulKMMoNuNsvXUXX+kiwjxW+
  ethllI1X9nHO9UbFUUbxFhR1azPdNHMOqWUGzcVPuQuQ9ba+mvhxiALD/z/VAy4a
  pi32liDOtmZfH9iov7meIJJCd/xDciHo6NRIvWMvq7XssPs6+n+BSaSngnRJNG4s
  wF++UCAEjXAVi2bB0C56ZNPRTLuvE9ohChN00nvO5/KDrBRsDLNRZtBnbzk+5hr8
  bqtDoA+H8DTzX1S5B0B9C79g7IMBs4uhP8OE2qRtg60GAL6PDzDpDU7lGHzLLXqT
  ei2r6QEGzLYDd8gvJplzvq4s4qvgy/jhRm9mA4ix8IlSjZ51cPW+/4fxzt5e0IG0
  A/IOWJOPVcWZr+ycl4yvO8kgpJLvXEH7gR+9Rrs1N3h5HcjbG+HWpdscNFONRXQD
  yY37ZFdHQj6JcYu6N26Y7cpgoEm/hTW6WM2B/GdfYIrI1JC8Ip61XIINepjBb5zB
  gdJWYPUzmYvdwxehiQsLlBeDVxIZLdITlKlxJgCGG4+IlD61MGK90GlrgtUY0oc4
  +jdc5v5/6Liy6M0zwHWDhv/KBaPWivxCn/psDrKjPMLbv8qIjFl7vFg6joFhbTYF
  o21PazsZKISpFRF5AeCOSQF8Eu6Szouq2jHwLh5GNiXfCSoLYiI1b/C7z4ZKrXq4
  zsc5boy387Akb9804RBiM/Yg9zhNpdFH+rlvclWYI17nXTjqYr2mo5LWBelE8Jy8
  k5jqJBl7oWXU+0OsyCEyGRsSUTy/6drLzWrmMzBW/Xw0YTvmd9URNIe4ehizIehS
  iAgdFXc1P9h36zWQQ7HARLPE2QSAz5MlSEqKXseVkxoISZ8vODuU/D6V1dZFXmVs
  bVnpdfXUaIte8rhxro0pe2Q/mvmh/9Iv+EfU7umKzrisOKYeKDEEQFfwCM2wwOsf
  M/qf6OPckSKXU5Vz/PDkoqUr4MJ+tQHr4bNp1UjcbpnWoG4FY0AQTg2yNOLrjuPW
  Z1mX8HQyGR7yG8qOn++hI5hgKeQxbvg9tO6YMwwOT/27gpNLgy8oKrFW6T+t6ltx
  67URgQZG9SQ5QUrb+xKiV6iVmc+0OQHvnifcIiQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGXJIPbn3iiaguyXnB3LC4k8j02BDAgkJ2IVNKXOFhOltLsjIMj3RdFwZC
  5ihzXb/QuIQ7rA1d6dclnRd2X5ng0=
  -----END SSH SIGNATURE-----
