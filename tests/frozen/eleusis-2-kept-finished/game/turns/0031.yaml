pbem: turn
format: 2
number: 31
time: 2027-03-02T08:00:00Z
round: 2
events:
- {event: called, seat: Ada, right: no, by_hypothesis: no}
- {event: played, seat: Zoë, cards: [10D], right: no, waited: yes}
- {event: drew, seat: Zoë, cards: 2}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 7, 李: 6, Ada: 5}
  played: 6
  sudden_death: no
  expelled: []
  to_play: 李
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
  due: 2027-03-04T08:00:00Z
  id: 587eaae57e6b1e994237d18e789350d2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T08:00:00Z
  id: 5382b6f42f117e3701e61d59e1a75be9
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 0113f81911baf195fe1217ec3ac68c40
rounds:
- round: 1
  leader: Ada
  turn: 30
  hash: c15ea6205eb3d9f2fdad2e604bd3a5cf70fc3782fcf9c49568b780bd13098f23
  queues: {No: {turn: 15}}
- {round: 2, leader: No, turn: 31}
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
previous: c15ea6205eb3d9f2fdad2e604bd3a5cf70fc3782fcf9c49568b780bd13098f23
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 4b1d7b0a5873410180c4078665edbc3a
  counter: 1
  seen:
    turn: 27
    hash: 57399606b6011c7690edde03b5ec5196e13a565a94f3d239cf9da22718157984
  round: 2
  digest: d1ad9a1a8c77470f4c47e2708b28549df44f2421f78ef474bf1b2a3d58ca7820
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBzQVcx
    c0YwUjFQYVY5aCtza3ZHVWxkMmJWVHZFMThFOUl3SktXQ0RNS0JJCm1qei9NVVIw
    ZDFFVktmdS9WUVBJSHlHNnh1NFppd1lRR05oVTlvVjVwc2MKLS0tIHhjTVcvWXVC
    c0NPenorU0pNc1pKbmhHL2dMSXF6V2dRenl3V1dGMjNja1EKH7tW4hFH17Wmpdbo
    qo7KhYcQnZqyFKlZB7HO16RN8K2keuq6B1MDntwUUgVNnbAEpR+k1kQmmZyaBnmF
    vTo30+IbGRrp58BjQ7ZM+FkyHCx8NfeFfx1iBI+rkoKpt7xdw4+nRg0rQziViRdM
    Nmx0xtaltsSeAIxhp6ZsXBHPZoG9YZurjPUwLNXSmMXwMsedq3/4mCJZbXr8ttp5
    6+ZgrDS/thAkC9cn38uoPuAdz8X8oF3lcqxVZTLkX7AZ9XZL09Zz6JulYrQN5M74
    hPyVZl8HyK/d5C5kaMmF59R0HApqlkVZJpjY7Wl55U9aF+3zqh5WuV/wDM7c/372
    P/zM5ZV1nuB1BCqsXT9YX79/W5XDZQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNTNQ8lyK+pZLq98CRDpAo9jYfAvjZGAdQ46JvPtOJPiHt9PipoDMVrSKv
    8xksdKW1ouYehpXn9nYHJUUeuJ8ws=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: ecd782948989a99063dc3606ac5a4bf0124dbcb74d861bc72fc303ec640db4a1
    No: 89f3221cb877490b75aee19d21fd8224586301b51712f07b4024a4e5423085ab
    Zoë: db6ff7ea883042f90cda49067e87c37e1cd500dd09da24df7e1c771d9149ae67
    李: 3dee7749b3d45f9fe8ab406ee97ab8b08b5b08e4a41b4907bbfef3ddd3b18ca2
  snapshot: 140c859eed66fc36b400ea3cbd7424d47e6e06c741ce9e24df7eb45a4c3049fb
  kept:
    Ada: 4769c56a7aeabe2659e7cee74e59955151c0224577ee2c87cb80e62cad4721df
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBUVHVO
    cDVaWG1scFRVb3hsV0dnTDkxSDR1MDJsOERuMXZhQWN6c0RXRVJFCnJEenNGaUNv
    ZEdncjlzTGlRRkp3a3ZVTDlaMUk1Q3VxR2xQMTNzZ0xhSFEKLS0tIHUyQmdFVlpm
    Yk1Va2xFN2ZVYVhtcG9XMFo4MTRGZUNEWnZUSEJaTTRlaVEKiHIUXN8kjyx0VNL/
    GkTQEk2uv3UAe8E7D7DAokH54E2kthKgO5JHz30xqCtkCoa5bjakAL9m1C/QmiX4
    yOi6gy1U8fkgf44m3hIfP4s9ziuuzcvleITNvyGARQHrFGUS+In82b4qSb5Tlqou
    ZWX+DYggRRvwrlhUP3qY9nGAS+KC5b9NHeSbd65ck6hp5syY5Fc9zHoifQbiQ9pv
    +TVy
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAyOE5U
    SStQTTlvMVJCOUdtMlFIZnU2QW91NkZDN21MRWpaRzJrejBuSTJnClkzbTBGOVhJ
    UUYyLzM5N0FJY1dvZWEyRXhTYVI4Smw4Ym5pYk9VdGp5NTAKLS0tIEdZOUJaSlda
    TmF4NzRhUlJCQ2VtaVcvUkFvN3ZJQ2hzOW5mbXRpaGxiZVUKyUrPrHHuD6zye+5W
    PQ4K9lbSzZOykuZf4H6WGbRcXfUU+1Jx9bbC9KX+nvlJzk9o1N03z08qMXwpthPt
    rKHwwaB8wgY6EHz0u9xGaIDA6Ja/PN6bmvE8UDrGcWQzWt9UJk02JBabCCv4e/yu
    ZDQkiSZApIvs6gIrYpdWFjcmOYDYirAtvwBhdxv7zQ5jqMc8hqw+MpintvkuKC3f
    BT72gnKWD361UnvcemzIbVJUwuuiBnATiboUSlolCvCWIu4Ozs76Xbrkef9I9g+t
    nd8QTX/qx6pgQo9JeyW0XMGJy8hcqDUOeZf6tRnrBHje7W9xwvtv6CZmZDgC57Wc
    NgFF1AyrhAP9yHFME1Ie0nPmXLHX6+wjyaXQgMtiJT65uVlMZuV000MbmDY1lo6x
    UWOVlrok8j4XgRqfECAJpzYLLr5NfM1nl+ULdPZ9aW1IZ7O0PuAtN7fZqEOiWXmM
    g1eWmBPZHrz4P7CQvJrKpc6XpGYtgSxpWMOBrujVBupB3eIEOcJmC2jVs6rn48nA
    tkgAQnrVVvsTO8qRwAjeUwevHfjwL5xLTWycPFKc4C1gwoI272IMKGhnmZvjAeUQ
    I2qJ3t+yof5wp5hAiw6fDrUr7Tg6KUVW4gSrKBQ4e2NLLmIiADyHRmJG/XKePq6Z
    mszYuH+Zq/zv6loKoqeU7My/PNwZbMKn0Ell76avD8p1XaSJ/Wfqn2fXmSHJC5Ei
    t7ZTMTGvXwMSapbh9IZDVBQfkJ1epixCAQhMHvq2M7Cn1ZGYmwdMaeXJ7fXpGpHP
    SV/xjmzaawf6mBeEPAFXyvx85oc4HVoD3y9zc23/usg9KsXni6+Dei7+99KnxPsv
    ggon8S6EGc4sKJSwJXVlVvfF1xLJxBOusm6/dQIJVIYejCbhgLb4nwNrdSMfgPPH
    ml+oy7cCL3KbX6jE/4YwBGO2oajpFKuAXOL8401DokpZJwyLx2LCYfZPmOaXi+Fy
    icfEAAO3XQCxI4L5Ez+GpuGIjB2jPZRHCgOAFDyK7afyE4Tl7EZwdk5KNaqLFQSC
    8DaZmOsNUhou2qUpeQxSyZhmEd/PDP7flJlCseb5LSLk5UapM3Y7JBC/8bhJ/xoQ
    +Mj1yy6HL2B5nEf/ynzCv8c3YslIAi5FFLAdbcu5t2+RvS1jEYAcDxw6ALRhNFI1
    VcTYHBdLYCCR+2Gh/hVd/lSLKqIbrPccj9h53vVrhS2Sf2qbxRSl0/c4vuQo9SL+
    PPJFc8p7B3yJbCiEuGwsMRqrvHznlGn3hqMFTJK6WH9zLz0l9zpHlHMtJiLqXW1d
    h+kShEAsSrPq904nnvI+BJJnR/5RG9qjO11a0akCQmUF/4rIasjktUX7P/4e4nzS
    yYkU0KPu8eSbIeiuji2cK2ryqp2DGuAbs6D0hZBpeoo9lzR1J5+lU6xWJIc9Ig71
    nSSY72Bj3BXYl9jmgh1urP2fzraNH/tfaFzAPskt7HqrYt7HbVXrAw6u5GsvH8NU
    XWykB6nKoY8Ihxks8XFiogemOfEQ12757X5/CRJH07PyR1jL/w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyA4blhJ
    d3BDNXNNVnZaODAzUCt0K2xJU0JHU2hWQ1VnWWl6M1ZHbVBmZXpZCjFqclk5Zks2
    WTNXVkY4bTdNN3JqZ0tMZ1gxaFJuUEhPY2Y2cHlISFh6VTAKLS0tIEo2MmdIV3Fi
    NnV4VTZRb1lGSjJMYWlGWFNFUzRoZDZ2TnNWMTBQQ1FzTDgKyEwzn/kYQEcAYv+Y
    ultQjBA/CSdSacYs0fGldDWBusldA7TsZ+VDNvZ8iMij91nufGhBHui/v/AdF/fU
    cF6J2EymiFnlomqdxvzEVYm2MbJtD8ap25pI380kRlGbHQHUdw1L5yAoh8/+iwys
    mM6qjG9+SoD2meYB9BQVLTNOXs4FKOXi31CKUt27xXeyou2IgMlT/NGAF5wMSgup
    bsHuJcVfCg+jl0Lv8Qx+
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBYdlpD
    OEc1bGJEcW45ZEtsdjFSZUsxSGFESW5HNzBadkR6R2FKdXZqV0JBCjdjb2xhTHY0
    cmtDT0ZXUURCNEhTY1dlZlRGVWhmOTRCaVFoc1pVdDdUTTQKLS0tIEhpdmwzYzVJ
    a2lqQ3ZKSWxKSGJVV29ORWlUdzBRQTFxMUdPV2RWMzcybVEKIFlmLDSlYkLJjsGB
    NOyHmHAfQ9VU0qFU0+VfxI0888FXOir9qLIqc0fFBC8s9kMd5RaRBXjdlktYon25
    PXNJF91nP90WpsFvSNVO37xWM+MianpmsOPcJzRCXA65pCP6uXRzFTqVywf9g0m9
    nUW8rcA/l+qdljk4vOU3jny1ObXcNClVmTmix/kom4ifyEXKjcy3cjGKv9NSyCSr
    l9dB8HpRjOk4
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBSQ25s
  ZkV4RFNuR096R2tOdkhvSmc2eDgxU0FGZ2p1MWs3c1l6TFZXTW1VClJHUXNuSklv
  VjRUZjBrOW5WbmpISTJmM1VWZFU0d2QzbnJ4L3BSU1JQWVUKLS0tIHk3UGZaSEhm
  dENBT3ZFbkdqTnQrQUYrbG5IZXh1VjdrMERKVnd3MHo0UVEKYoPVve1M/8XZwS6W
  9H+AzFyTJxSElaijuGdS8gLTbxFgA1itgk+sQ6mXJhQZ18A+v4eyimAtxl+fEAbI
  yEiKKHhoeUqmxmNRStiOXGzzBwRo8XCy3hm01pJjqlefSNtsRUJzjhiK0kr/zLUn
  QC/D7J9eVzSVPUowrAinDfIUdSR74HwSud7AhzqK5xf33AagPmuxQueCNxyPtQfV
  5UMBCgVDt4D0WWSNAFrCTSiWwmHuUSFhzM6Ype4s7ZpJwuzptioeWw+pC3fZbZc9
  Lpu3bpsZysP+l86LYVYFdRuCKO94s2/hiATMvuGKhVYieqPfyyNgBbkFjJqZXMwI
  zCXNdeRa0FLAD/uV/ciEkXNKyV3thk1wpJuz/W0gdbjGH2BFH5u4QUEU/wJHwrv2
  xIzjSQWsBIIz+jiJMHawWgI/GGwrGPxvceGM2OnX5QaZ9s8eCjKf64rJ/ZeJ1JPc
  ke2XwrdoFbsNwnYIXqnm9yoxnjEbIpH55oaM2iXXKM4yGLODdbxu/vrU63H5/fKR
  L2AHd5NmY8u+kprBSxrE/TrdbwP58c8IhEVrzWpkuN9yDBt21SgprWIYGvzIt87C
  LHxr4W616e3aEp2bjZ/IQ/M/mgbv0cE2p7LT+7BXTIvOpdqc2olBxx1qWQ8ZcAUa
  VwTBR2eZoPPB+2nORODVijgBvmMjfR5VUQEtn0lJaDrWA2Ul3vaiB8sLsX9N4Zho
  6m1JtszCkDXzUlozZnowyKzr1ygml6WdIBhAFZSFB9nMLctjlXcH05XZE9mHD068
  YcgRLwbKUHxzDIPScS+P5i28jr63ZllNZBvZYBGxL74vi1+4uE2hWyavWqL/j4H4
  1pyd4RepSn+y18l+uBKvlxDDX0hgzdHQk+xvkeW0KwcTekmitA1kT6Ep8DSGR8NX
  7woPxpzpWBegx8ilUVBWVw6b/dyHRczz5AnHnZD5q1sDoy3XdEVm1QUTe5+Db0Ca
  QN7JGQGrKHANu2TsMoZ67rycT809KdEvwl6ybiDlowTGLSPuT/Ws2u/5c3/pMJMT
  d1kmF/5/LyyV7KiCxN7hUqBmpdvWBrgMiWxe1mWDYep7TcYYZR9uvu+s0X/RQvxa
  2FpmV0a5PgqdNzJz4HhYEkGBghqNueiAyBjYVk9DOft4W7gzDInCr0bicO6bzefR
  nNskTkXbydsK4oE4AUuHTW4l6WIG5APq8b6D+9/POIaao7QTUMm/5P6ggfkeWIE0
  XNIuhHmi6JYD2mvlO/AVNP2N/jrFw5bRBpNwllZJl9IxosjIqFktsXWO+UQgtqDq
  9QstZXnFadPBBbSzs3XqNGXgYvoyRfIFOSzzvmwsO2MWJa5e/0oPfBp9BYlbXt2x
  4OgBl1gQxUSkaKnWmdEPOt9ESqQQOE+lKMo2ZVYl0bEGqcphm4DoDbzxMOBrgxRZ
  0ja0Smx2XYWdESmYcKIbeWo4AzL/xtMFRpn53kgfVKxZjE0ESMwuTY7hlIpFonDm
  OcoMy3glc7kfDJchaSdaeC3TbLuQnxVS2UqnNocgk911mGnyEtx0eF+ithGtrHor
  t0lri2KoptJ8zjugaKicZvuuv7e6XBDtLfSOpZnsG+aE7vuUf12ZUAm9dB7L/ior
  yt+UHtzzKnDgoCRnTAdwe1vyGJK+YOu/DFUTXtCyMmZRhDW1xrktZuw5TSAae0fW
  XXuoFgPA7PYDz3TrGBohurn0BWZ1JM1iLDJwR7ggpph9EoqxRvrELOEoVK5oX+3o
  y91S6eEBmW1e07NRuLGwwbC07M/ngtkdwiggryt3na3u7CgaX8yvi1qRWa5xLuQW
  z6Ss/RcPDm95IC/6+Jd/V4NuU4NYJVpHSIhc+sIbWPJAkkoLKOXybomsIdbZrDK+
  b+vjd913iulLG7q5YJX5LnXI3jOclAItAUJQ5CgUdjOAwTz6iYon9kA/dTAxeZ/W
  gcD0dhw8sYCb+9qq8riwtN0ofO/zszO7DeFAzUY98WqJ7AKt2wpqbSwALL2VpH0S
  yRY06p2VyF4wsQzuOV03h3LimQPnVaSV1oBjyiQr8sdCxfqFMUn253WMzo6fSYQg
  I4NfgdeaLWrAPceGziBWMDYq7YDpOe+hCb7AxZ0FHWpvPGgocHC+M0VopT0U33wh
  Y8wkQJw+KwwuQF3UKJaMTeiz9S/dAoulipVeeZjw8tr7leOY+s5wxJPi+vwC8g++
  Fv4C/2f23T9nxsC27g3WXFWHtDJUbua7VzBPTwgkeJrpk0alJ6rWD/I+KVlIpt/2
  PrPLQpTIAuQUzgNHGQ714fZGMatdS4+ce8Kzp7ncjl968x9cOzhQ4Isegy+qaaIZ
  OmxmIdbvWl0jqzm4KtO5MFbiedQSs0RRIDb/+Vj4dOwZ32cosE8uu/AKdZCOZsM3
  Qpn3zj0ora3AVHH0DdRp+bvWGex2ZBAgZaQZ4xhRkaixSxJ3FllmskDHybH1lIFl
  ux1PjEhxzQ==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSA1L2FB
    d3d0RmlvaUxnTldPM1VXM2Q1YmRudzN5ZXJIdWxMRFZiY2p0bWdBCkFiVXFjY2Jp
    MVB1dHZneW5HQVdqVG9uS1Flay9vWk1uOVF6b2lvclZ0MGcKLS0tIEhSSXROSEdW
    YjhtUU04VmVJTGFPRHVSTjZxVm9RV3piS0dpVUJaZGxGRzAKbtCx8Jw+WlXRQhV9
    /PW90RvO/cmVa5UeVJ+SDXxGbCYYNQf+VsLPvQa4PVFAbGarccKz1eW/Tzb3e1Nl
    8yenfuuFR4Im4pXr+W8SsFNWdswsUIvTUSH2U26r4L36MaiCYs6y1NFijofUvS9W
    o5fClqFEsONpvJ5G2eHUCeoT9aDVu6eCvpUpQ5FHJYPo/wkIH7fq4nIMHOIkoWW9
    ShJErKIORRQIoZCmUB9ZsE7aoTrU8Ay348h7sAIiGjw6AcpwSz/XnsGbbDeY5ghD
    fINijl9m7ICuNiH6GBjGHayr+ounueIIlb0n4yn7s4vRKeS+4QEIOg+qBZo8xjQD
    IxjpDlXEb+0Mw2cb1ekizgND8zRzhrDDTUkHCK3SZqUy+XFUep0ip4jImeJhABLn
    jhGhZNTTizXp1peMcBJE4xvtpMkf9Pu1TMWvf3w/w3GmIasBzSkY7KW/staJXvIM
    N7iXqb8BXPbbLjWuXCoJZnuNlyc/NzzHDtcNqHp0MYqyD31X0K76pABbOyUIfnBq
    zKQS02aYud7Wu5jHFO3g+4yNugYV1PcbmCMM+4N5bbvLGWoAx2VffyBVU+L4dZjr
    DJO6XBKNaSUwcHHFjehnwjIZcEx+TdEwGsFeRDWlPve0ZTkktTFhV4nTGGWJirsH
    z/Lan2BhMhIejXViCOeGVPL7ZKhzqomowGLpwdqMQe2uIzQIQ92R8SqfFpK0OFTJ
    90Iyzexzcs56WkD3F6aE/V0Xishyfsxq5gCuJsWFCItmaCxLsAtD2sRvAAeDalVl
    aBrCZGpuIU/L7gPvzVm5I8jReOhMOUchkcX+R6Fu7J0GGJ17jDtk/PxPWMazHoBs
    WacDC/JlHBC+kXbgjnDVaYL9hG/6BNN2nyrlqT+hL37ogvOX9D20cjG6Toot2noA
    vC+voWTmeQIWemgSqykUTsBIvOuyfMHKj+vmae/d6LQ1Cl6SDkP+Dj7zoFmb/iVv
    ih92TrPOTcBnm/+iPFsf3mxWzAmoa/FAr96cjJCu6bSRK4uOgQcLDt2CQpf4zrw8
    /L0EtyABeLCsB3+hajfeDeHJGd6oL3E1cB8YJ8e7BSeGrRtWTnoOcRNbcYNiWOSD
    Z87nNC0+8TVCeh/9ntCK57+Nci1fYvlj4bm0fKyselXiQ3/+Vug04TrNgbYKBnh2
    T8O/ngRCdFpM2TczvbONoLos9s2guBfHftUW9PKnrLd3xAvQTBezgWPKGe5lGvh3
    NjPM1E40z3Ow4nsNmZqp/nxTacGNIvUAwt9F2CY9Uin6Dzf3ScKpH7LmOLp+wYwx
    PnqPEiM3IjeNmIKz17+IZNZgR2rxcWF4UE5TJpawu6zEJs6XZAAu4svO92gVUZ6N
    cW43qs1UuCYgMsXrAG7nWfXPdacAlQo0nW7vldyndJmVoe6PAeExriWmACYCX6qs
    fMheLKwCpdBCXI1VXT5XQKReXpcw3zmyqfc5AWfqhlQQEbGzo2FSgXnFWlu6uWKU
    3wtMXbc/7TIFzJx2F+T9oxm8y0T88Lv7Z6UQRn6hNAxUNCSVU4fX5rFDF0qPq4gw
    P0wwmmKnq7onq+tx9XeFHV7JW2Vg
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLHsOfOLWAC8+8/jLUCE/aHvbE+1CNvYuSfNK3fT93BjTc/Mkh5HqpfMDb
  Pmxme4NKh8xjeOXLlRK1qMVoK/lwI=
  -----END SSH SIGNATURE-----
