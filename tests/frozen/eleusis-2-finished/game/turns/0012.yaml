pbem: turn
format: 2
number: 12
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: queued, seat: Zoë}
table:
  god: No
  mainline: [5D]
  hands: {Zoë: 5, 李: 5, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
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
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: 441b349f6dbb78bbd0a836785eec8ce5
rounds:
- round: 1
  leader: Ada
  turn: 11
  hash: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 12
  queues: {Ada: {turn: 9}, Zoë: {turn: 12}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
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
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: queue-2
  counter: 1
  seen:
    turn: 8
    hash: d5d2f4f62ac9d0bc84579adb0ae3dd0f4770ef2c8badb8de082d9e692e423f3c
  round: 2
  digest: 870bb48320737f99aa22e97f7f32178099cede48398311227d84b3e05bfef958
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBWWnBR
    dllIeXpLb0JhNEFIeGQveHZ2bEU0MGtrYzduYmVOa2JIWlo1K0I4CnFaM3YvaGF2
    cUduT1ZyUmRLZWNrd2FwRzROeXI2amx6UXliclFlVXJ4WjgKLS0tIFF5SGF6cGNk
    UkxCYitScWtvV0NPRTYxOHB3U2VRN2JpQ2NJWS9KZmpvM0kKNKxI2bt7tCh0zzMp
    tMZy0P4E0+7rsWxpkCxFd2bLhXSvysv5q7egzrEcr1NEKydh07bd8UvBEp/SjnWG
    oB5YfBlwetE68Ye8j+31aM8ASbrF43j9ao9k/OtjUjKwdajtngXOA1tqbU2YCuk6
    A3KemGGFSreOVDZRg7vWcMm90QbIsYPJeh7J3D6WpRpiyXqMsvuvQ/UQ+TsOv1Xs
    9Syx0bocoU1+YiDQVUjEmNHkrEVuhufY5RA57Gw+yw5td8t7d4d9EBcC7vlpx8bh
    KWlQrMErQoAfptr+E8/ru7lVA6Hk0+ljhtKQ4eAM7H8PTMyRPosCvJbQpPu9PrG/
    FdZggKD3XsfNYrpskCY6R9G24za1b73lP+cyA6oddIx3JLf2n2O0BPWzL+eit/O/
    GHEKk/h1gPj0qefWF62kg6SweUKap23wqXah9HFQpYlBc+c7+DagK0X1o+lpKzby
    gXccdvEKmNs+bfYnJ21r7bGp1ZMzs7piDbzfp8B6Dgdi0O6SJk4tCglmLhKRMDbl
    gkrjdOk/8VQQWAC4VYNODx2OMC7RvmuX30kv+0lkrduEVveDqRUC5OTWMDVN4I9Q
    +XAt4R23wjdsMCbBUQkaQL6HKUe3KI2Wly+c35crMIdR1V7KF0v0Gk/lMhLRSHzR
    Ds0M7Ev6N6ZcXgC+Es4kijGUqCeH3DpoSw29gzcbnzqDboS+kZafFf5AcqyxiCyN
    9qiaixv8nvRVf9+h5FsLHhH7pl0mdV0yc1P0fGAsOay32nDOC8CueRtfntIZFXjj
    qNrDLBKRIzd5OjBHGIFTSFhpndV/m00hkveGnz4nlOS9af3+oXp1pbs/cF+Six9a
    FzZOEhC2n86kbkb3VC+GiP49mKyrHqk+GBAt+IrhJ0QF7RC+JAYNuFyuB8mSQHiR
    o021A8JYuw8ivF2NYwUYw3RCPy/ibVwlxV7nUk+1Ydh3O2EDQRgGdxVH+BPHwKkD
    hfCK/O9ejfZE7jJ1Y9RwIB7MS9jMfgZgZvscujy3Ohs/w6s43hJrGiRHXhAuVqfJ
    Mlk3VduvvwgNxY9yn+QdQ6ulwQj0tMz0LDKPcfwRmlAIHdxaSmhBZyOhqfWwRbYa
    ObZ3GuPvmoSL93MJlE3eQS5G2Epyr92AIo/qheftHnsvmMhcF7MD3gzaFpAcVndQ
    kix0gtjuRK1TEzAwTyzc0DS6/NtUWarykBibzHQbCHB7wVTNzHyHgqRuWDqpiA3w
    IycdYeYFKDJlr+5064Uat8yTAhtXSMOqJFBd1MW2Me4ki6r7ikyKjW6FxRqh05Hz
    1nx5LuZYQiPuwRvsESLqqXO8b5V/a74ArmgbxA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNkOSawQF7WH9onVRhhm4zISuDb7CMMd4QVFTcCFu4V7hdIk8dXVDe7JmK
    I+Wy2iiBbQ8hqu6h5Rsky78dqxlQA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2b7d7c4e4c0b1804f3932939c04c37c8b8dea07a188341d2f49402e4c718e209
    No: f89ce1c8c3cfa6b5d679b39ac1a24afe18756a8013e9cfd4185cdb661dadd75c
    Zoë: 9ce61a219fa67f14eee1a15b126f246ac8ae705d921e2942c484ee7e95f16643
    李: 22ff5e2881be0c932f97615b4ffbd2f50dac22464c7f2d8c43df374ceb4944e8
  snapshot: 564f452f66178c75d7124f79122b1806e8dac405b03a7aa9e301cc19e76f44d2
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBHSFNX
    UGxXNXZTZVdObmhrNThONlBtZDNyY0duS0pGSEpLeEMvdFJFUHpjCmk4MXU4dE5z
    STVpOGswS2U4YksybGwweS9aZTFoQ2YzT1FodlltQ3ZTaGcKLS0tIHhucTJFVWNO
    bE05SmYzYUlIU0VoQ2FUcGV0NzJXL04rUldCaVphSno2dkUKAY5mFGT+269nV0q5
    Xwf6K1V/JbhhjE2dwPxdE3QfaFByO62pg7y4YXK+/BsZo662irw+wnwEU/liEcX4
    SCIfxQ1mQPxzHrA6kPZ3z5oxcm4G+z0/KU8qjQqOq38haKi3TeQc0jjfy5upTWoB
    2uHsmZeKNZ08LmbgtnepdRuRS282FuowJk/R6i7+AvRrYuyOtg9O1lOnQrO0S6F8
    pY9V
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAvMGpN
    ZURqTmIrU3IxM2c5eHBrR0wvRFl4cTA4c1BDdjNiWWR0Q0ovTUE4Ck5uaDA5UzNK
    RjlFdy9uT2QzUVNCM0duUlJYd0xUSU55dlMzVzNNK0RyZ0UKLS0tICs5NkRBTThY
    VUFZQnk0aGpQZ0ZwcXo4eWFkKy94TG53TlBNbmM4L2VSVlUK20hqp3XhW4vlP1Ij
    w1V6+lWMtMgsrmAFuxEJor81417g2Jon72sZLb1TJE+hxhSePbBmO3gbZnBUSoEP
    IU3EDHmlWpd/voGxu/5fRw9cAkUImCjrIsJbZ4TJCllLFX431OYLZD66EkzGSDir
    nfcKEgczUdtQhdXe7+N0iKkyGrrMM/QiObwCekfuiodHLiKpdO4SSPQHh0N1Usua
    hl3KJYwXqbGs4eQ5wtMAOZ+JxvH7navjVCAgeOYv/beTVccWQiNqyhmIwLZg0Hc2
    pRZN/cIZi7RJkjsxb/43EEJcQbZUxrsnQc4bl410HQjPl14GwxOUM3vps/m/NKqh
    mLUjNVuWs2tCmMUF7F11WGGFgtvplEKyf9r2jM4TWS2GGqtNx1NdY2qmQEoNIKyj
    ayBeSI4Wy9/bHu3rTLreA4zZ6TLYKAjWZk+IVCq2csEKXX7q/GFzee1V/UDACkmB
    FwKGHLgHeSL2K7nbKcRG9hRh969uKfq0rywxYSpFBXM9O5TSm08sH1LNNi9Ip45M
    Qlqnvta92x9xWJJskkPWMuCHsuC0+uCYVoPlUUvSxwURCvpBgbUOyf0T9RCiwR5E
    cqR1UMMVIDKpxj3att3wJqqURu7m2kH+6X3O/vD3R/e0MhbEOdL4o/Cv1r7PG7tO
    j+Td1eOu+Osj+qH6qeC/ieZaAw6CeoH8oVNetIUu5pdaNpsVhWU1OpAg/zWRojNf
    Zu8m+U1tnj5q/qaZL9QO2SWIJT+uzWI5dqlZ6Ykqn1Na/mcr+EGTJlV9Dy/ykIks
    dvGG5Lb25jgrIrfXNg9Xd9Dvv2IB3OYDODx6wPLuUKx9JTXG/ntUhG7Pa4djuJgW
    AzgLld+gudBo+/WHs3iRabom18pxDqENl/HRBEZRQOap9NXbx18upc72dyZ4NlcY
    6K1w96OguCv6sZjN1aSCcYjgAn8zCeJY1EsowJoNN9c80DhXz+68JWn++mMCwhEP
    Tp1v5t96D7R9A0V3xQap9Ophn9AazRq0Bk3uWhiHHWtIB2dvL/Mrq3OxDLIZGm7H
    2F/fymIL6nfJ9DR6izRnz81Tw+lWhNNFuRTcD34IAbiuPewjj0R6FMLC97DjqFKe
    j1wlBycIdZvy+MpLznRmh1ix1+CU9BL9rFop8tPDqYz/VKu/hVGwONGk7ZUdQUv3
    7oOvhB+WPm5616CWYjXpyI+4LccKfcYmxQXlHJNYo6XFlTDKonXpuVcF9Ngo9stU
    CDI0xF4qqSvTYJSLsbjcfcbkc1wYXz6h5aatQSjiUgVpPzOlf3BrBc8fLlI0TEM9
    tjjifIWjQ97pqNo4MEGzcr+iFjtnpxDy6nS4qXiPgDWgQHoExFURfXl/jycWQDYU
    bvrm1lh9aDa5Cgw/ZJH7IhzBdce9dbluyaq9R3TTwk0hCJFrBrlEzCXyIyJTEPiR
    gZXcwDB12WB5I97wamlmp2SoVb88OuVSWAU+kZwwWwi3kxn3HnQusTTiZ9naKvAv
    GMJEg9i6BPeFa4SAY3YdjgRw+HqGZRDlkoo4tS7LoGrWLIn+4Q==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBxNm1n
    Z2J2RXhUcnFNelpFb3VkQ2oxRDk4RjA2aTh5RzdpWGZ0dzhhcWs4CkY5N1crUS85
    TVUrTXhWWFNMdTNIRS9IczdHemdueS9va21JMUF2cVRxV2MKLS0tIHBNQVBOODg0
    SjN4VzloR3lpMlNQR0lKeDBWTVo5VXkxVWlYVTNEOFgyNWMKq8fi54ntGirSNZyl
    nfTeOZCf+YK7vCBL9Y5VU2Hno92OQqLjZHZZjKxqN/xR+VGVgz/VgBM1RzMz4i/e
    HfNEKZ/ZZ/0as1Lwppj4wTvo1Ux3bPhuxscAQfbM6Pug7UQ6ZG9a+hCpy3Dq5T6G
    eMOYfiQaELuSfYXPrhHsAel3VaMvPhwjCeljAxol2gszGoa2IAW4EJO47wRfIZCD
    oLQ5
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB6TEpQ
    UU01enplQllJdElra09JNTlHVDhYaGVDUFdhSFNndDBKdjNpNFQ0CkdGS05HWUdq
    MUkyQnh5M3JudmFtNWJ0YU1BdGJ4VFpzSmJlRnh5a3dsa2sKLS0tIHlpZkMwOXIy
    b1Z3RTdESTI0ejR6azUwRWNVVit4OXo3b2pDTkVZa25JOTgKZ8cg1m0uibPHlc2n
    2BY+2jO6K+DpIwQ7eXOeYmZVaM6/4zxDwSPLIIICXw/M/5rMQYQwX+rQPZURhhpE
    Tgf7TcbFy9c/dORhxs/DgBbfJ2ZAq84khgDsjLoN+PpbIufDLGp5XJHPNUNM40Dq
    1Ue+v/ZtUGiFAe229/UXye0JMswaw8rp2SrqmgP9bWDArhTmxsGgYZQB2hvslJwY
    MXlc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBPeGtM
  MEQ0NHJ2VDY4TDFnaXR5bHh6dGhtbWlPdjRwS01vMGwwMmpoQkNvCkZROFBGclZQ
  aGpxaHJTbGQ4RkZKV2FYQnRSZS9vUWlyd0o1ZFRwMHdDcjgKLS0tIERpZVdNMURs
  elVtd0VjRlJJR2NFZ3pxODVIUzJ3eDdXZEN2aitsT3RVNVkKVWp9SwNx0oZpbRAu
  0FNw3t7oEGpXlzAuyU6fKmlzWRxtIAN8/qmN4csgjtFV6DhUiuXwN7vQvY1FUSiS
  58oIz7S0RhxdqFn+sm67qrzUPA3TN7g02tUZVOxM/pOKW5sh8tBeZDU/HyJwPVAB
  SNAaezcxhQCX1N5B0gqB6QxU6bDWrN7OBqjK0Zz46OYhFx1nrF8s1fG8prjeMjEs
  ejSHk8RD4i5AV3nlP5uOnmx5E6iyPlTBGU7qmjXTasrJCS+kNWk9C1jiM4iL416h
  AIu50WADE5K2La+u1aqrG4UJFnCWAAZi0QC6ZraHB6Eqdg5QxFmMZImyl0jIZLG4
  cPMBWRlj42ckihMk0/hgB1q+iA/tvTjwdsycenkzUpRsFEQ/1akL+AAX6q9mbbAU
  fsD7Nbos986NpksSrwRaj6B+ePcg+MhvWs5gqi3rWg8KgqeOrd8Niq4MGQOOyfef
  pC6B95o3WFIDb5Eq4qIi2Why84mKZtEqfqjVAWh6oVczCU4NRmxEwpYGmWHeKSKY
  fF0zGXzLTHJqayPULn0PoHLSyA5MhxZXp6UTqKWZpcSaL+tGeNw5sC711ki8uWjv
  ssSeD20QXQHRr2a4EHeBkhjDtkroQcsAN6xi5KCQVn8zeBjx1pAgGMyJ7Ti1IdPG
  +flrwUd3COJli/Y32uysr74PgC3UJCC9Jy9ob8kw8p8uZzjRWPqV66OlessbW0ef
  0AglsM7H1SWbXD3MQE8U1LmeBMimpNlWgvOcDygA4wpMnzKE8enCqkLcL9kyIuu5
  mD9+gDu6fGJHicGJCpe6nG1+Iy/FmoDF8vRlzV8yXTuAZeo7eOmkAkfgaD3RGXKC
  HVVuDh6ZGIcyyPHvBfjZfwXM4rU/kljhsGAgZ0ZNIDN2CMa8oUfaFbPNRbCGkt5R
  FWTuVDQAMD2FZb6yJnZAdU9DI/cX3eOsU1c6s85MJOTF3A1s7ESip1o79+ZIPkj9
  VxTTFF+GoWCR2JZNFWWWKerncMUDmclj0hV2TitE7i8P54zvezkQBTxquHhhRYKU
  5pqi6C/yPEpM9zIyTTppZb8L3M7owPNim9L5cga/p8BHNalhfM2XwDd7vxWyoCpn
  mz09nr3VPArqdQjCFnjdAppxA9Tt9tg8c5ogA6ClEa1XmBylj8WiaO2XBJpwew53
  16FvP9toVbxAIDv+KdHT5vJ/grqvrIUuxC+FFTUFyb7OKAbyLyTQ6KEBZ9GPi2ma
  wHcWqd74tj12plGy6l7Fhgu8Lhc+FhfOZAprbMaU39LWhvKQyVNZhMfIZpWOH1pT
  GRxeKjCaNtHHu/4Egw8k9Q6MHM7+O08LFfEs3G5MJF9tI8sPFDTsLgBHE1ZWHdpL
  kLBkt8RtI5q4R88bSYMfODeKvn2WaNDCq8lq4eQa/Z/aZ85/QYk7rUY9Js8U0cJO
  fM4IC7y3ZFd7sOeFNEXVhOwFeaZV73jFf0sjs0Fh0zy34B6c1u6FfSY6Kzg9/1Gl
  /Ir2EeC3wGtpET7qd3JoKom2D5n/mZKvqx55vfLDvOh3iQBRMCUAr68/9I/2mCqj
  r4lYAsyAJJ654G1SMvBhrY1ML8khIQ1/ljc0SjwsiwYiEOXhimphEjoLw8GpDsI7
  DKPdhY2uM3JyE0CEyBJZleppgSa1kknvQMDdlCbE8MHmfBnN23fkHeQQWg/5vQfD
  zTt1NjsALFO+VGWz8F54NFqWFUEVQse1wkxKVA2b7eI48NUcD/LqkxG+rbuEqfb7
  h0JXRdawNgDrdoHlB3r427lyp1/SXkG1pBYMkKDAy1SmG3zQT7dExkXqHWoWqgCa
  lwcYSWUZg4RKTuypvd1wG362CQlM1nmLPmul03MAmkjIwm61NufmxJwLEeeEdmwR
  /3dbfrMjNqPmZRjKvwCpQ6nzqszH5QqErhKPLT/kIUjpDx9R3+UCVKWwA2xjodxE
  a7RjotK3zlC4dgbwdTtRH22wFER1qqeXPaRDz9JBytdGW0uccrj6R9D8utmpSPrb
  3Shqhh2vU3wQCEuHE81bnTynp/0HU/bG5Qkw5H09KiCZWL+ZJqCQ3aXnsJOp9Xkd
  aWxGSL2YCdqBVbLLYVlwssE01hwZdNbIfvLrwbOC8MEhfUsr4auN7tn3E6j1OY+Y
  MpITGaofuGf3Uui796mVZMKTHhZfRPXUWViO0fNx8j8it1v1i9GOaeyjEGw1uMMm
  eU3pxiM1vcxiwtICE3VVe95hfigTnwwcqMaku6sWIetwMLwDvzq5hStkK0X/io29
  MVK80j/w5/WtazpjDn9qAtUmv+ePY55kZtaZTdL+TL6z3/aBN0N8HYmEOmcpOk7W
  144+UruGbJKuD6EtFE1LZ9QYK7LiAFc7R8WMtqnf35u4aYHr9dClUdINq/BhLs8J
  BwwaOLjlqwrqpOAEx692xffRUkWOH9SScip46tF1ypam+JUYOmv+d2ifpla0fmtf
  voaNFuPtHHNzw3xy7vU7FQS4l+eFynqlaSESJfVBMy8/OSMY6Q==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG4tvUK0FzUqi57N9hBOeq8bklG6pat/ObCmZopAt+iFAW3BwtAwoXotnw
  BuYantkmIA+sQyTbtUBXCX+8H0Fws=
  -----END SSH SIGNATURE-----
