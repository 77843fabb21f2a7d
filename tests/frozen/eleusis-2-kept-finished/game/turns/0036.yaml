pbem: turn
format: 2
number: 36
time: 2027-03-02T18:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no, kept: yes}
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
  id: 38b0c0f32805ccf8fbd903cfaece2b49
rounds:
- round: 1
  leader: Ada
  turn: 34
  hash: ee8f9ec48b09fd22a353892cf312a3fa7c4d4a97af53ba58d9c466bde7657d16
- {round: 2, leader: No, turn: 36}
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
previous: 798aadc227bf27b7871a6246f2bcdcdc2f6277c5867e1fe9ebc70c123ce54037
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: e073ca345fd11d860d69092dd9248974
  counter: 1
  seen:
    turn: 35
    hash: 798aadc227bf27b7871a6246f2bcdcdc2f6277c5867e1fe9ebc70c123ce54037
  round: 2
  digest: 00b7a20b0717510d68d86e3dd52f787df2ab17e99e6b440812e5082ee5c905cd
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBMTUxp
    RDhLY25QUElBdjc3UjJ4RGJaU3czZXdvYnpYL3V6K3RTWUU2VG1nCjk2Mi9PR3ZE
    VjBxUFZCeDlkWXlpYjRYSkc2UWdLc1VySTRLOFlnUFFBQ1kKLS0tIDBlc3JFcGs2
    K29IZ0dkOThjYkVMODJvV0k3Y3FvYWhmMEpYM3FhSXM3RjQKod8Q+vGE2N1ukRSj
    ULszFx0P9923riJUQ+F2pYn9TrQtc6aWBC3bLG9nbo7Z7y1auvn+/sWF3xt5xLuh
    jdDdK5qzkV6r/opYXGr6XYTVdDxyngUAMAhme9y2urpaSVmU+0YBVLBtH8fD52qs
    mWvs1j1sbdcT+Q+2Wh+oH2rtg0YKhdh5Rni5MSXBSRT6GnoYMmidC5GwRdnaJXdL
    hWCaidGh63VOaSSvTXJVclD8/HhZnelRS11bEHJHZjELOmKPpZJy5ITKepegvVET
    NrZ7kW+43nvGTGaySyuB7n7NRv9+l8FI7p9FCo0f8mYb+044L7110r/Uv9+u3uWI
    vOaBe9gmY06tRI9x0LnK7dLNyFSG/tGUrXCK4RD+JeaO/n3tjptKIxjsZz+GGCol
    hNAK08HkWfuWONqhhpZvsc53sQW8JYRTSvpLwU9XP4r9ajveB0ntNdWkDsHwRrgj
    GiEVxwG8ZWG5C8+UWVWesJLGAQLd+aUl9V94VYkEA1uSlzyAz52x1bXYTWdeB4TY
    K7/6dX8qguy9u8vAO4uHFAgBlCtqKma04z2+mdWUoxTBpuRmcGaKZyHYoREGJcQz
    Ykh1TT0J0I9IwiczG0ygD1XzYFYWwYrUce3H7JmKugYUE7atxtszuYzXAjfXXWX8
    /drubkBXXShnSe5OA9nidXlmIM8BcIOMP9HEbVt2J69xRZMgzoFhPjtassmvkUmm
    LTubkytj7jDXk3XYFVIfpcIJyAdQIpQPcR9K8KP6saRc2zXuKMTVqj/Sz3mtTOhY
    8IPy90i+XwhZeTdF8lBpYAOWw2TbGliZULu5PuhdakRHWQzE0nm3PmE8Cosn4sgp
    jHey3iK0PChcoDx9Waa2EOjrEoG5ZhLr6QNt41CGDLGdH3uxNf7txdpdJANwtMoH
    c1BeAyuciOL4VMuAY6CAxEikfc1Gt5swIEoAR0+QpKrEyKpCuGO9Entf9Z76JcLh
    HZ3Ow2pjbAkRYrQP8l+eRp1Gg95tJY+Zc1qitwJsx9Ejxl9/agfYCMo2GHQgXzHX
    9u5VJFAaulcEIpRw9hD7qDb/649AgS5zgm1xONg9cbNISXHCqopn9r9JBRH0WgU9
    pfgN3M44PCVbpBGzHWHkGc3C05dAouzuGBotF2pimNeWS7+WC+u4H8Dv+Gn/XUXg
    /+asEclssaONdgZQ9f5MmRElenGlzifj3rN+sklJbkVuI3RPU6pY9a2EOedPL8dw
    wBTnJyQju/5pTJIW1yJjnmIGXZi1snzqHxsg/6y3jmjQ5RpzUngi71YjG5OgTi8B
    eqwsupo2K1rnv5YOXhCab3BpI9tJMBBq9JVyVmDGqvabFxOxGo7FJjAnOXD0jpuS
    hN9Ex5gIEA0+2iIV4BThdGHCZm1nNNZZqg8lWWo7WKeN9QnMQYuygdNGzBKBY6uV
    pLfNOKGmAjKWo4cQB9AcBoEoFi+qfdHK8jwBqaxjjYv6hU9YpdXMc2bI6xfAiiuN
    sEDnvLyQLT/PT4uVlzr3ZrqKB3Th36d1Xo5p9Ui5D6CHPmtql4WadwTyA05uJVWN
    wAgqFaivjUlYPDigTJb2IftjcJ9oQuMyYQhitPQw+XTDhh1WcJkYRnHGUjpF9uFr
    WxI7roej4BSTSP3AQVonX2yrq6Yx23r2mnTM7msTTbjYft7HVxw1Yx3jnPBU6wrA
    q268xhYCm8XMDPkYtJvaOngJuTM82RYpR+eu5LtpKMdpyVu9kq3CjwfdqXgFbdKc
    NB0QB0xzn+RolO+7Hngy9h4MMwoTskiYVHQXyxXN2Qgrq65O3dOf9W4fj1PAh94q
    qEwveZodwNThOLRUNTEFxe0NwRWO0X8bBg7/QmkGPsIqAkWc0lWwHV1nEfaq47wl
    pLM/ajbbTal0MVKIvi7JQlrDB1A/ppYHU3yNjT05HhzkWJMNuYUlNvKuhennuyMt
    LKEGC2SdAtPZAJmXSg0YZGGJQnkumrjYyRMqt854TfsYz25LCDwbcvvHWxLICAej
    MK46kpqQAHp6yXMC/Y9oCrhzlXWVCLZbXXjo2VLATKL/oohxk4a5fnrDFtJAmomt
    cAd4Olv+XyJ7idJ5XfwGsZXMfCItCVjf0RY9YFx8PJdCs8i14Vk9BdpLYgYUCJV2
    3YBWm6zuEumq2ituWP2mGsVYHSSbDFDqKPZ5cwm1PId7c+9mIVCPmsPRBStyq9LK
    6MThR0CN5xiMKAlBBg7yijGK8J01VFU9vtvN7rKaR6pu6/yUG3yCkE0Y8y1x0O71
    SIjE32EzUDoalkUjHxC04xhz+sBT5NAU7feYdZwnsKVnrnpS0rAoav+n0+PLnKy2
    NgCJgYX8MPEYQuhextRHw/0GxFefZXtLhIPODepq5mjosOJ/TfR5qh9l65OSizps
    gvUyDiCGjhTd5bijdS+SuaJrgUuQJFdGWAEJiuSN4162KsOTDSAuvEud3BIMz6Y3
    A3IDT44DV9JrgV1ZMbEjQtdH7dmtJjgsOVW/xRPRUyei7tkGXdaxU1Gp31+E3yDC
    dia4agfE3Z4HaWT3iuN0+rRLfVHUgABAZGhAnlCE0t1hOoguvlfdvzCnE9bne6Yu
    wxLXnSbcwmjiRPTaOe6sVKzkecAK3rj4Pw/7efpMp5vhx8R4q9Wp8rrn12dVrhuA
    ENJgYLLJg9OoeckKKpE58XBqGZC4mO6WipNI+uhCDIJLREvP90hqvGpqATZeHvm/
    xkySN5XqrConCXOsWJMRxWZr/l4DN7AZ+GbEyQidVAtOvJjig9VxaRikYxWZH4Sz
    QnZM8hqpz8mHyPjzOE6awQi94M4ZGOGxvZBrvPTI/0I2w00c+JoE5QpZ7o/29sHD
    RXd5HDYji5XZEn6tySmhxedAoVTcwk9s4YAuDtRskOfFnGzkj6GLYuL4KLVV9Zel
    8+pc2lADSt4dAefSK+qu0VsW4jjljzBPn4SB3qjpxgegyP/GEfj2jYvJhwlijeG4
    zXWjq+ouoRCjyFzkvA0hRfyI5cUOElwV33K5/Auok7sV+MToK5scXK2uttT/57Jf
    xAaHr3YFN6o+YtvpZjdYLSA9k/TVDySaq4pxpzY2x3IrGhVDO4tI9vYgoQq/7jRs
    cvp9wPQEHzEIQ8RB46c=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEobRMA8TT8EfUC0fKNQjl10UfX2L5MSC+6aCRleGJEHynXAdNVWKvukWB
    +Xo4HAPaO3VClpf/mspABrq/SQjQs=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 08b11d290f86091d6653c1c704edbd00b5da96ea1f9ad41208c993d3747aca10
    No: e9b2f05c3939afdc8a2bd35c4ecb170bc8a6417cb3903366cabffe3fed052ef3
    Zoë: 9bd2f8d3a14cfea3e3c3df1bb1a46cbe85b5358ae52ed3d5a585cd3642341dd5
    李: b7fbfebcdbe922f02628137a7512447859fcfa1b64e86bac3241c3a8f1b52d4f
  snapshot: 9d0bfb9fd52fdcf70117edcc764e999790def9345e95670dc81d59db6e67a7ec
  kept:
    Ada: e431e33b72a3571c9e98a0edcce4241a65dcc32316c696c1b72cfe62c7aac9d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBnR2lq
    MEZQQ0VCWUVnUi9IMHU4ZlFNZ0NNWkxiaHVGUy9Ka3VhaGFqOFFrCkw2R21yNWRk
    ZVNTNStzUkkvcklXR3BraTZ5a1IyWER1Zi9PRThnUzk0T00KLS0tIFVFVWx6ZFho
    c1VUZ1BUUVFhSTJmWjNuQ0tCTVVmc21BUCtLUFVXbWdGUW8KidMo/CrUDazjmJKe
    9bIbHmL8QqH8ZfFtA/leZ62RvyrU2ApNA9KmqeIcgtqeBMoeC9+p4VFqq2oQccJr
    y+I/N8eAGrf+Jz8hzqYnfPA3u/L6u/2lCJP7n+V+n4MeB17+HAuVSp8CZ1+11zew
    BgH1+cUZkl9UNvc4J6pupohZRjsLjctWowk9P90RUlyQUscW1kExQAqwNzzSl/bx
    4fS0
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBDc0ho
    N2p4cStQQjVnWWZRWS91Z2FSNVMxdWNGUlF0UFA1bVlMc21NTkVrCjBibWVaMk83
    VW5YTG9KUDR0QnBESjdRRFdTWHFrNFVyUVlzLzhFdmxDV1EKLS0tIE5rQ1NXdG5h
    OTR1TFFQWndPL3o5a2t4d2xMWGlLM0pseGwyd2VqekFtR1EK63SMEmiucFsu8kPO
    JP49xr5yDeexbubMEdph0x/+Du/Yavz0aIkgktbS7NTVaN5F+x6Buw8f/wqn5Zda
    FJRSIszurCo5eUXZ0on7ygIRYiAXEhSU4amEhrH963zO+Bh0EqNAoiJzgaQCJfNU
    MCLRe/wYQIYhydUozkb3qP/qUteL/Q6OO6KNaIzs3E/weIKScvV95IE9CeuXuW+z
    iS59OSab33VnYqplQHfIa7XF3czx+voGPSFXAhB+XCOiFwAjTB1EOsm7ZJKni2s7
    9DEgo2mVqBnJMualJ1EYw+uburYONsGtPFECkA6hoXkcZN6JAvJyRttlrPE//beZ
    gIQi6n6a3j6ST6KTqaQVrkbv/j78AgrdaD2Q8HGr4eL0JXB9Ek6lhWdE7Ao0t72d
    inIa0c7vcEgBHzed5cP/SCkxtD5DUTEfHOBhD7ZtFsj9lXDOD0Kv7dAi1JTwJxmu
    d++1kcTmBU4mY4BhWyhwTbgTAlci33+vm5oMy1r1M+mJDK46IOVFs5Pjk+qBbol8
    N4VulgM00c+xEC87V++51f1c7Q1qB/DuxOeDrQrPlANFJfg8CMwVWTwnaxd3iiv2
    47ljtp1lpbiYZ0xFtLeqSLFF6R/+LzQLgbH3fkyVt1xwncgJbETw7iv7wWxhdhk3
    ILcmvCqCwZDbeh6FmcH6o3D6GpWMA+hd0qY1zxI2r1PmxaUte3eY1nDKmRnn+d/z
    ldpp+/d9RCq9Cjn1K3FYPM323YDqXK8b7OQqpTKuXV6qHR/2pbIUGBFMR5Y+fQu4
    4hkFyplSyZN5mGvJrs8mJudZMYWeKBV50J/ZsF1/3hffcf8ZrLRUgY9wEVy+xQmB
    FPv3SR38Z08yJEixX7DTJs03c2O+h49qhhDZXuql3CcOeRrnBLNtNsWKyxvs5fTb
    Ppwd+IwLraIKEbYLLD7JoxAUEu5ZjOEkS2pAiFPMMTnZITqQ1jvvy+2eSacunMEx
    4X0Q0bDblHE5/AQctOU7I71WcSOo6csfxoaV5dlo7Id0BHPpLBi/o3wSbNkMPf3r
    W0kbD54Qdz4nMyOn3tIHPnLQ4YM23lWiWsjAs2COlMZUIhKPyoMHsBynHyDcT6QU
    EIehsGfofwIzMAYuvI5ACFiINwf9NDFmcQ1Y82i4uyMzWmGeToHkdBP95zzAM/XX
    T0ixIDD4jNX9rj21GqTY90DA+29ugDFBW2/5r43FyeCpZAp/Z+NGZ7zR1oblBHds
    RAG/w4Iv49RHHl6JbA0BWEBcEiWqw+/sLHTUTEvoig3WAXpMGpHrp2/YXRcSdeV0
    ZEYs6zkkask0ERY1Ey9gdFvP/6sHFKGKH//zhvkA+6BYxgXeoG7X8cmg14f+b4mK
    nOv0b7uHk9uLxk9AO6iyaD4HB26KPES+5LfI43Yi3a4zkgRcCRgczcvV+9dWIXmp
    IgcltNT2erer1iXB0qnLle3IjH5L75+EJp51RaV8aEngvKdSVAtxCvB/ipud8+eJ
    T1V/XTYSmFSWHQwDijlAo/YCVEpd7Y8r+VQP6/a7uURsOk7j2w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBvRkl1
    ZE5NT2luWFRIbGFzTGh4MjdhVVZDNWpweFFXYXp2dzBIQm45VldVClE5b2h5OU45
    aEVFSEhzZG1zemsva0psSUN4NXJpeEhkaWppa1hwUzVrYVEKLS0tIDhvUEt0Y1hn
    ZExLcjl4aExOckR0UnRGdmpXQWYvLytNTlRpTmJpSlBaRlUKIy5pSvhoHjVVAnSV
    ViKD3MbmJtM4jEG+HM4JDW6csR2rIajq5WlNlCR2bg14/DZ3Xl5mbwHwSPlkk1jz
    gi/ahL7ih+DYfs5JGmIgReyMv6sX6rBCm7+/sXWrVEbb5jxjZtGpJ4sRZDt/TVKL
    tDbEahOMmfxcMDmbG22PXyefmA4H6kEmC1wvtvKA3VHVuzVy08+g1hKptUY0hVsM
    W7yFJeiY+bTsIOBsYT2g
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBja3ZG
    bGlhd2I4WDVEaFFZRkdqRWRXZmFsNG8vZ3psZml5amc2UVQ1ZndVCjhwNnNXZTdV
    VGlldkx4SVFSaHcxRUhaWXpidThXV3A2NUFBNSs3Z0tyR1EKLS0tIEZvVThLOG9t
    V0svQWUzdkpnaTAwRlY2emxXQ0NWWFFtZk5WWmNXQXgveE0K6Sy1QF8a52ds1QE0
    QKgOSpL+iOruG3AYNmXCqbdhpK1+Cj44afLYuXjBRdG+VFMxQIZs5i2qEtTQG6BC
    4hhUD8tO5/dkOd0E0pIvF2CV7mHbgFr+v6yQPkz/VVJH/Q83rGv3UIPDC8EhorEF
    BDJhtAbr/gt1ipP7Nvjb1ibHt5MF2vXNriEcKep8HiAO548F2hxrV3z2z4AW6GcB
    16K7
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBTeU5q
  TzlocDZWYjhHZW8zaVBJN1lPQkJkZm12bHgrRE9lZittc0VLeVNNCld5alVYc3Jj
  ZERMRmd5U2VSWUFZeDBCWjRwU3B1dmhyaWlHc1AxVUdDVTgKLS0tIFcwWG9nK3R2
  NVpQUFVjRnEyY21LWWlwWS9BM0xLQy94UDh6a2JnREI5NDgK0AhaM5+EmtqJlNb3
  FLno9hy1cSWE8xsmwU2wqrWyM0eNBK01Lqc01MoAZTT1wRjxx/vW/ri95q8JxguG
  Du/RZLchDZCURvjOadSW1ex8TpmzVfFle+VDF8zvvkHIrl/Upjf31WlOkzVkZ/Xf
  BTGXCc1CuW/tYa89QLsUQdfoFHUvkSal2xrvYh05/W8I2Z3a+GfsNZTn4Gg/6spJ
  R2ms2hn8Djfh/N7e4mh5uZt3XwjBQnBT/cvZo+Qa9O7Sh5svniGc/GZshnEfWPfZ
  G7sksb3mSAUuRWO5j75v8BLOi/zNRJg5IkFmRu3ykyp5bKkLC7QJ+/wabplhvucs
  x8SnmRvbqqMFpr1R5Xbga99rBUoB24AblQpbMhKygJLhUf3eGocnIAvRRCq55AUq
  6lQIW7XUe1GmB/9FniuaDcxUj1BtLn3ky9AoWNpTbPDp2fyripIfvp3ZLOJhlGwx
  BMpnO+g0kGyZQTzvVgGYoO74PQiDnaUvXPvzNVEB4Ty5obOFm2ibdaBZ8JdApj4w
  nOsiI+poO0PFLdraZdpZ3z8IrFhWUD81zr5OxfqCc0I8nb+OBuJO6D2wVAuImX6Q
  y6eBk9EXDgfpjvZfEPjTtusJiDojKOIWst8d/YSAiiwdqbVGoRP1X5OzeU0RcRuC
  eKfEAFrJOEeuhHQ5yMFtwS7hHTVkFlfGKv+Ymgv15oQ0IbQeXdUD6kXkVO+ydaWV
  KttDP2hJ6Mh2MYX5s7wOyUdKs5OvTzSSH5EIrdOP1XMTMffEU+UPiJjldXYVfrNn
  1T+SNQTn43iNpZZbie2x88Lz957lx8Ln8LFKPIl0IfcG2JDX4ATpx9PedUpLAWO4
  4z+gi4hIdnLfR245IXvk9dHA2RRh6yGGuZ/Ka5gEstYWc7mSi7RwbYzxIe4VEk9d
  +j9LnwQ34n7DG7kaGhZPEwjKqnzPBBWeRuSEuDsyazbRzioXQLclilitY/J/RgS4
  ljP0xo8wmlgX9VRw7PS2pRZZMiW82amAr7MeELXgRWgg2f87HhmW3oIh8lG+EHjc
  WWaIIFgSCN/uCEQ3DgK3C9uMOiTKqKYL88m8Ws1AoNtE+fwQx589QhCqgSedbh52
  htlnwUPFdvQfOB9rpFlE0q10GIWx1GDGrnekzUXSuflkrqLjfK+cMQ58xTX9TYGh
  dAajfCv1D513ybjWzGPbbSngFSzh2sjFUIHIwM1xvkUZb6tzmRTOkYhZSGZRoLSp
  Ofw1t3jdM0RBG/xO4BVMo1Lwp8uY3fZcSAziK5qK2v6riTIBNXSIWJtwQmZpg78b
  MGyQ8iIiTyAOe3jD4fzWtlQoN2WE2FyiB8b8ow0VDwNWsh1NxZKt0ULXTfW2ciw0
  Ul/JQwjIRYmK1ZiCyP6pqe8zQfj8FjmfOyV4NUINRd4eLh8TKVZ8RcPtvQLBh9xN
  HZ1rXmPNdLmdYgdCa7xQrFvh3pBHcmn7D0UiGiFpxDSYLunkU/QEitSKPg3eTsaD
  LeJBDwQicOo8mUcX6FDMPapoGm05AiMrM9x9Zb9QIsQNYrlEq2HltGOR3//86Ea3
  Va4k5BHX21UglFWrwL7EDG6nGdFyCbczXy9IT1XqwC8+Z/xzZpqiiejK9f265QBk
  M3rU5EcSJ+FDPOa50jD16rcgPuZMWNY+pM3HGNuz9fKJnX9UGR7wx6v21se0+zoC
  RX+15Ji27KfrEPZiyfK04B4txTanCdIpp4sVQN6Q1NDi36sRaAUAxYxmK1ww69SC
  lBmYsnRR+UJEFXHmhDXSKn6ZGLtltsekpOT9WqUMMHAhkXO2Fx+S9GU3d4CuARB+
  KNKcvPR1oCg5eGpkeXFXNnSR9ds0S/WXK4+5CLKOI+3U3x5aVzZqb3CBbsXjSTcH
  zoc+FhFvPBVjdnRP4u36rsscHO+Ge45yXy8VyDwZnzeWAiIC5zQnXuU5x3DUOhMS
  I4wFo4oE7ta1tdrKv3Rv/Mqr1a17m6Z8bVeQfVLfBEnvNnpuXi0vQxIrPwrNoGnb
  pnaxcQxVv8scaLy17KLulGyh4sa7WoMzjOcIjf/6nSMRw40MAD6OzCt9HRh4aSHW
  2bGaAdaNtODXmXN/6MKnhvx0Q3RNcXggaFmt8mYVNLeMWlJfS5rNVegHHbawi89m
  h1WiOAohakOdTvMfmAwPWuULHnmJ/6Jm7JMcDJsrTCmoRjEwKD+jNCDVge7TFwRU
  frj9aQ/HdEHvqKjoLU4CvOmilf/zTHZXaUOzUybpmIS5tSq+28A1WxTQOzP3Ir2J
  RNbLl8+xr2/z/p3eiBvyQHt4uyacB63nHUOuEn3b6FoC2aO0cWinFOc/JCC9AP5J
  89AnT6JEVGIXyFuZALhAJSyiFnE40EHmQRzsxaAAmUTwYRzEr1fP7iEZVYmE2NPk
  ir3p9HMchkLVbk4pxZG6umlZgFVvw0fZVYNc+znd2e0DVzGY+XH/rw6AGUIhHoSb
  ew==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBnbzRv
    RmVDY25PY1ltK0pwRWJjdmxZQWJZZ3pySUcydTJUUkw3N1JlL0VzCmdyM3R0WktZ
    QlllaklnWU4vb3JBaG9VTGVSVy9UVnBMNTZxcWE3MnB1Z2cKLS0tIEh4cHk2Sm4r
    QlFVZ09tQ2NETDhFODdEUXJkZ0VOc20waUlWUmhMUDVJNUEK0ZaeR1duvTd7uf0x
    UmvaZD8SdigwTO8LncNSodkhZKnFYdvXDZiYh6++e4bEbhJDsbhQJsvLxkGEtOZP
    HlsccuPEggHNY4VWsPjzm2rhAnmCfblAtYzNBevwrTJU+TrrSWLMvnIvUievzBtE
    m2WBjRbj4C2swoP32rlQlqwUeg0ffaetjDpYSmzYn4p536fed69X3VhLNOvaIxfn
    HLS3Lul/q/hTG4xibN/v0IuPyrcwu/orJTpMEWrY90yXnkFp3nFT6TdwtGh9j08j
    z24wWc+9ymKEiLrcxZuep0yaxyKuqLMKDk440hx8sGAvAWpqB757QMKIjbCdWIa+
    beb/Yl78ZYWmoaxscpAw5uDy3RXxYTnEUSw09AO2XjCwI3/aEhwLFzpDp4Q9Kro3
    S+J9hQYQkYI+5QhxkNr06wianBkdFt1uDCLof0UC52rTrR3+fQFM16PiUeM5U0LW
    zZRxv48npvFHTwPSn2AkYvluUAWZwjWJ/eKjZNdC561mcKbPgj1KLL7fMKsQ/87h
    6+PDSApxKt+3cFjnzYYSWZhkNhCLrGmQMhA83NA50lgkYR71TdZU12LR4kW+bvMl
    uLntoFOPxVKOd/oWMHRu62m6dzVjGOHORlznbW9bYN4ukkryxguCTi0DRdbEhnoE
    fRsqHIJywkzaRETRCowuMFbSjCBg2X0iobbI7OQqiKp3ifb0SPgUXDqzaIpoE40s
    BgRDDVT7u9BkrDUea2tFF4phj0W2d+EuSCexCdDjIchhiqTaVt4fFu6pvyFdVyh/
    0oPDFdIGsdKFhTIPHSJmj73ipbKerfoG9qhHcA6wM+gT+rP0PFaJ3lblcYNPhp7F
    1/Ky8rrVQjgD4WZyv6Pd+oemcYefyVy5qvBvg03d+hEMz4fOPGhbg45MqtHq2xP+
    jOxpRkHDnnQfKK7vJfs1mo5D5NAssCCpb7S8PS6Lv8gikMmAlcoVRhtzl1GE0ZxO
    rWpt55A8sjTyTDbRSu7ftjOta//qJHSuEYEPfq4ZTuYaeA20Y2YAP4a4OVQD+6Hz
    CNl/RPNZK6VlW2+NywhtMPDEgEMlbyYACqFz6qAHLWgZBfOtaIjcUJEpX1zu3ywF
    CxZv7QqUVHss6S6vMTzXlQJ/mT51ctmomYXWbxWKjLb6KJsSzc6k2aab5LnAu+6u
    Nx7KNB9Zf0I4gHtmC4eFgyNAQ+gIKRasQnRzR4FVg7U6/6AE3H2g0DghFUWVmew6
    sHM7SGdAircELJWkwDtNev3X+IE20OefusaMgyJ6DTuxNL3E2O5nx9WKhB0MphRg
    QYrTnCwt2Fu3li/lrPDEf5+Vjo34zMfXN26dC6KkEFSbt4TaWVUmZ/zxU8LPOkoI
    jPfffKyf9fPHiNv48o5VVyC8XZLpPj+CcX1H7L+CfgZDUJefbz6hTfVNPGEcgKx9
    Wtvy0pA9fAW9ECIPe5ZmbQZf+iK10tydZZrkw3S+JWxAkNMPuCeMkOEU+2KtrVR7
    MQ7g0AtqmtNQGqqAGOp8c5Knjj9SHBM8meuXwSk+1bmqc9gRmWcCRNpjS9bLRrI1
    8lxdx9PYl7I6zWIvxVRZUns2WW19
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJvXb1Te6umuRdj7AItIC0CNRHi1ZGSB4NElko/MXv9BLb7Uw3tIkUpmsF
  Jr7/6ff55bAGOCmWuSqWPEMrGHQQs=
  -----END SSH SIGNATURE-----
