pbem: turn
format: 2
number: 11
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: queued, seat: Zoë}
table:
  god: Ada
  mainline: [JH]
  hands: {No: 5, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [No, Zoë, 李]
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
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 9
  hash: 2f1e5957c95be5c2544ae7eaa54a85b029fe6a27d70a338d3fc23b5445ce6f7a
  queues: {Ada: {turn: 9}}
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
  counters: {queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 4641629407a477a25ce09adbf6d9b195694725d52a4d7bd618e113dc1eb3eb2b
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: queue-1
  counter: 1
  seen:
    turn: 8
    hash: d5d2f4f62ac9d0bc84579adb0ae3dd0f4770ef2c8badb8de082d9e692e423f3c
  round: 1
  digest: f665232fc4b7759ec29beb1f8dcb81eaefc5205884f3923f68aabe0dd2a62b72
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBwT3ZV
    RUJRT3lNUzFkdXNmbUZHVmNtbXRzdzlyMTRlM3RBdzc0QW9seVhvCll3SENJNjQ4
    K1RjZWFFdTVnakJST08vaEJRVkVrRXJzMFNxMVZJU2MxazgKLS0tIHBPZ3JjdmpQ
    TUNXbE5TWEM5Q1RnMUhYWHRUNU91dFFjYnVxUXFMN1M5SlEKkHE1x+noQE9PRxt5
    zstXnpgxHs0gh6qUGGhhNtaavnkL/bCqALQNm9n4aCiEdEuVzC6IiIpgWPpGprFD
    RQNO/6IE+otMNaoKDMumXomQPNqbpppCa/G2PKL06esdMZqAbSnFZU0oKzIqGWhC
    QTGgkEDEKqDl+Et4rWvdm/GnwZSmGpUorGXanIgSN+9WRntVh4gwH2qxLGA7Rk5a
    ibChOSdab5Zyr8ySX/B1hRjv+gRLqzvCppKMfF788J4sJw6H8yOc1bRq96xBbPEe
    TkfoXpst5DkDaQadwl2r7IF8KyUFPXgqjpks2RzFIjk2QvEIoVGssUGxKEeIlElW
    C1g5SpFu0jB/l5tH2J3JvqDCDPmKRHLYxbfKfG8mK6UNLNV6J8dO9r7n8UVaFU61
    VZpL6V9jsuTOYvxnEsJpW1KASRIDCIPvx5W17eI3jCvHPl87/U9aST/17K3gugIo
    /4aZzBhlTzXSyx+NwB5/sP5LB44yEjICk+RXdfxC6wClprT5fVu0Q8qgdrJITOBe
    7ADipiv6o5OyalaUgBbeSsTid1pa00rb5m/FwvZ2t8GshEy1rJSGQvCFHHLCs3Vb
    v5uFkhsUUqeaEOwXPAE9DprdHnP1K1rbDOukyiWGYkR8Dxmdv63VOEo8sAsAFqya
    4G1ttoTZ8mZaGpYgCx2JGtmg5rdLOFz55e4a9dXSB/R2brcPTsnbEYdOyqOqzieq
    iJGeqj5BYE7k6fzZPb5hndWOdzDUgnCJM07/8V2I+4vJm9nPE02Q73BgkCTUoIQO
    G8SymXKmtUYjpXDtwoiJ0I/VxTG7c0j/t26AYTNMSlJNwYurPBo+cJlonjyVuF3i
    RwmtknSGyOXRtaC08oukzrdYZrUr2xfU1lnQDw5H5u9GYyVEDEM9WmvsWFuTw/KZ
    f+ibN74+IwZXDVjPYHuPTIyeUCc99/j3izZkWCWnB2DooPFAlDOKqBiNOpy9Jqzb
    A7DdGv1/VRclvtw0pWXEKt5TbonoE8CWMjLsAMo4ea6WW028VKqVIS6grZgXHXWf
    5/yUALBpOF7EvvQbopeXz8cS3mHV57GOP/2HFB2K+S0gViOGwSj9bVMXaNYM75YT
    6uBvyEsSzFJmnUGBZA2fJN25enWnhd13mEPhd1kQa6oHsxAoXN5IhZh5SMRi7xFi
    xZrrYd249NsvqyDhMYmDs4ESLnoN7XX+vZZArV1bqxLcBQk32jhTx2dHnB+4fW/L
    OyRkuIUT2P1NCCcCDqv4HDpnmuS+B/LntrXDiOO3fh2TP/xFeeCe9HGfhrDfnUqc
    zgMNWIti6ol2LL3gNFQsyG7MC76V3pF/UHbuJg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIg0GFA8HICo7finTAha0+cO7qMzMavJqztyDDxhOyAMsOVHzH27RJKZ2e
    ryuAco29DmB5cfBG5UK2JHhxkI4A0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4d74e6892dad335d8f2da62e373e288f0d4663794b1a665f456679476b645730
    No: 5f478cee11124d397ef29de1566e0d18bc047cc02d19a243919fd6f468837331
    Zoë: 0b5dea8df228055c25676dffede12d816f6d10632be8bababbaaff2380027d4c
    李: 7e2e4884a96d4f615e29e507880deb764a13bd87c937184169128b7f833e32da
  snapshot: 2ea3f958e8f2b7202a05b178bca3640cbe1b2d0a64ea4f8e4f70bc4f25e8e4a2
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBLVlAz
    eThja3ZoeGtiaVY2UE03L2hvTjBkNCt0dlU0U0NaM0FaWE5wdndvClUycHlQT3RM
    WW9Vdm9XZU94dllrcXRIbGwwMTA2LzZYa0xxaDdYNGRpWjgKLS0tIHlOaVM4ajJj
    dS9CQThZa2U4UVdsM25JbS84aFVad01RVmxnM3R6TnJEREkKGJ35qnalv74WFJEO
    x1eeEY1I+5/ZiuAFHL9NtJbfXm0iKuPWSFioH58medo1nThkDqf2HHSH+Uj5lvyA
    OTilIe8UDubi0Jw6YDWggcZkSDwAEw1BV2UzlJNN84CIKv7kVz07ouhISYKVBjny
    WRgzqi/cCrd38Tp87fFoVKVpiyILjQ437kBhTA8pHxDs6kGCqeGXW0DCSfvOtn7A
    OY17OvMWc6V2Mbhlv77S+O22eF9U20BrkDmMJRfye1iJAHOL7f39FcnBGrATy+JU
    KZetU/XnA4Iau8eg+owoo2UtE/XuGpqv9agCj2G/hxp5Fm5WoEcI7q4bYVIXpxFF
    xF/SaTlDxpeMUmXZ+PJ0OIjeAd1lbwORvkGwJKl+nN+od6JB36JSeGZ/GeyMT4Av
    MTGK1ZNX4SMyzD5fh34InXLCYUstivAB1WRbwb2sAlInlrHl/prZwisga9x372vb
    uHH3WYmSnya6VD/BzVAtHA0+wuiNA4k4lgdx72DHIJn8Zj1MPN6LafCd1lykqJYT
    z3WhKk5fid0wWbf6mtI3IWRNRbRVIc8GfL9UgBviIadFaTeOjev+RI+VV0Te31m8
    a+fOX+BAe0hiKo1O9VzMByt2nvHuJXVltUfmf11kmvdQsEITfVK77RNJV7AFAm4K
    7PwBgd5vqZJ2odxQYw5Mx0NI2LsYoj+tWNGkEW3pFnNDr0ChUxmlZ+sBH+//H7hq
    PnOovG5NIHThqnahdDccrEQw77e6kM5ZznUlBdUSenyIk7g6Fd8DG3+1nh+f2UYv
    4AQ7EPJm4yaDOgkUg34VgAOCV4XPa5AE/2I34CgdRdm9k6ui7L27voly9vDuAcWv
    5+1T7xqFzy1gs00S55ELP8afbo+ZSfUxzzpG96yILd0yLCzntBDDt/ngER2CHHaY
    ufxyNANcjW2P/gtAXZQceV5iCkK74uOmTp0QLaEUQEK0imCcq/KN8m/9c0OK8ErG
    FK0ow9obBrYhzoC5Toj+gc1UBjGNZ8MYhto5o0jGDu9F64kzYOg9d3wWPS+FXewP
    Mc3pI39+EaRgyRObDmVmTwpoPFMBJOXWSKwfAIuJW7tk6PFBXyPw1n8WTp/QdNWt
    70sCGf93jktBSwnDazxVMa9do6DfKCUYiELz3ZyAINvsX36XD6cvsUrM9bGI6AvB
    1O2Je2AvjJ5rWSaAFZOVdwsVsaitQKc+weF8HFKf0k5RNd4X3ExBEmDIkNaO1vSN
    t5YVNpKIWX9YgYzUYRU3YcxyQN7glg4h4ulBPm89nPeqdOe7KoOtzcSohI6tgPfj
    7Th15iMAAiqthTfIi7xATo0rKl4TanAShJUXsp7LO+sJ3q89Z1pes3+9JSbMwHLW
    hg79YiaFJLGba/74HSgFZ9pOI1ucEaH3laoIxwT0ep72WqhWXK0khByM/z5XR6kc
    Tosv6To5gOgusGW1A3LuW+AYCmC/vMJVTe4zO3mVPMeC5gMADEoTkDvDp1ch20ul
    jeQvUqSvqKsg/PQHrngLnKRbhncO3eAliCymfe0rB77ac/eAbA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBSd0dR
    QzIybU90bTlYZms5NG5BVDd6UUNSbDB6RkhXckhNb2RjcUJBdEgwCi8yTjhWbXVm
    c3FEdnJVZUFBRWt6YUZQUWs4TzB0ZzBoQk12b2tSMHNweUkKLS0tIEkvcGdkL2Q1
    QnZOd0NoRWM4VzRnZGdGSkJUMjZINnYwSnVwd29xU2pmckkKadMdAxAVNoIOMi4J
    svrYkKs8ZO1fry1X/+4dHQwbsiHp50DvhCXUszizCdXnNAq1t+YKPTWN5YsEwIig
    hecTbD/vBY5IlJtByYUtRzq6AVO2bypy2jQKPMwfYKhBsqQsy2qfBZQDre5DRab4
    P5cxMwhdrluDVSwEvdmM4BE1hhja0BNBUhDOjfDg9P+YwqLUf1F+ewJ4rVvlYpwk
    R44U
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBybVY0
    RmwwRGU0VHUwd2NhaUhualNqK0c4MysySjJKZ0V0UnBFS29VVmhJCjNmdHhJSzRh
    NU9NOVlZUXdaT2Y3Yyt0bzZ2ZkcyMEVlM3V0ZjJ6M21CVzQKLS0tIDJIZDRFdlFq
    aEZhc1JQZmpWWGxoazBUYjRicVF2K1BBa05zdkhBZGwvMW8KhKe/xz9LWGjZ5TCR
    xLVuQJsG96+lQaijmXS3puOIvYMIC0ORaQlkV3y6YZoQYQG3hLADnZT15/P6zVav
    v8JbIwLg9OgkFJQWmoqm2gR6VTog1Uo17isUeIOFf1jdyFQPhY3hWY6M0gJHWVi6
    tnzH5t9rJ4N/WxRSOfnQiTpDF4IWREfqo4W5TGnxc9mvMTrgFQRS1uXG1L7ycmi1
    MivI
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyA2U0Va
    SGRBVXVQblBydXJoL0Naa1pqenlBa3JhNWk1VFdoREdnMTF3VHhrCmhhMjNlQStq
    dzFMbWRRamtMajBTOS9VR0hmZ3Bwb242S3k0UjlQV1E2MGcKLS0tIHBWTDZRUWNl
    bXpkUDRyK3ZjdWk5dVdueHBDYytLQnR1b2hxcU1iZ2d6Q0kKVYhTyHIJUgUukNdg
    D03sePd5tV1cGKUb5TGKkgoMPYqta2JHylyIgdFa35g2lwffD7/FCE4qExsI6wxy
    0pqoiDrpqK6vC3G7EZMR9MeMslLHbcalELPHlC/M2ErGBtrFiOhkQuPD4N6MiAb0
    OkefOPO1heayNxZsRv7cgCa452AP2qi5Wtc9clx+gri4MSrN8rIKeU7ntqC027Gk
    fQBi
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBSRmtx
  VkphZU91MENsaHYzWTgxZDFUUy9rdTdWVEFqRFpoeGM0eUlWa2p3CjRhTHpmaTZ3
  d0srM3JKMEEwcnRpR1Y1SktmZkVLNUFXVXRiR1p2a2RzN1UKLS0tIFU3R3EvK0lX
  dklaamdUS3M0b0xBUWs4MTFCc24xdnhZOWNvMDJNUGwwTWMKKdHOpSIxf49gzWDY
  BbqnkHew8XBuKrVyJHe4G42rmnIURBu5oRjDdG2khetQy5tjixGNW+7Wgfyb9jy/
  U+vytcv//jkDi6+p3PGxw1A8PP1X3zhBqkWKKn/boUMlod3WXN6ga5UXwKMrBXRO
  ZnJkQeigXXQi3f2xFRmH361pPf3SnmvGp5aXaWrQKRB8ETzD/d/zhcMw35rXehIa
  PSdBpK6mOoBdw9251JqJIjFIWqTRIcssLA3pFmImwhYJGsRvA+RerCmSIc5QnA5q
  DWlhC9iIc6inbqIggzh+BOggo58LFQjQ903MjU8iNAv3GLneW6iFiRdreaRvfm1q
  tvZkQRZnqvPMMWilher0p2wYeF1yKbfHYI5dq3PnlTlmXfGW9VV3WZ6z+gxaHDRu
  gWA0VBOkBfn7HfpLTSHWVSRnzhIxC+Dh63uNULq7LPVEUneDscaj87wNkXLTZE2O
  9XKE+nzNsr1TL5pzrgnzP+zfNJ9qxZ68Q+AwT/Ct1ebXidbSk3xXOUNeEY/eBc2P
  ElU5evhCXFl0XTPXqbhwUXJ7zmLU9wg511f8bSs1OVyizGW4QQdw84CvOUvseOu1
  FbGz+3VrVkfhtZuM1ynpB90910DefICYD0PSKqjnNaiM65J97dC5RTeJWZ1RJDBK
  I1pDZ8AE+KAoI9dyxXXwnSEbmi7hd0VqUb+5GVQmtLENaEzGCpkTAdDR1iib0PdF
  dFyLX/fmRljha+6eYZjiuRGr81cipFNMoziQHKG3MOgUclpMcyuLJrFGwliTs50y
  P/MSfQ+HHa5S2jrvr7MV1jFX59B/QMznPBJUC7mZrji+XOOkxuWJ1pz1ZL1pHAY0
  CvXAKk8X8bp3ceLNKTRYbKJpO9or9zxSXLTnEQM/gSqQRPyrxWMgsXwDA7S9FoQO
  N/d+q1Sj2hEYXlRtEZdrUTTFyxxNq1d95AZZ18+NffdCkv7zH8zEdKRoZlzdEgOm
  0od/+xoFJPsBc3wRlAOQMdGV1rUbwyTMFpPt2fgUXi09py8kEfT2kls9JcNl8L3F
  SObPQxXi+X0OevvVZITnhTGNZKSGeEWKa/InMtnJ92ycy2/jfN/VYQ6i+A2wvKYK
  bk7VbuNX0IRhGYQcTq2qEiKKmfsolPfGrH6Q37XB47WeYLcC41BeNQNolimJ0qVp
  //T6WeI5uQnH8bH69/r4lovD4rtadZV1Q4R/oKLFPYin+tVvy2q2VoCML8VUlp6+
  y+LgfTGdnQGMT5q4aQqR+7zjeAYVH/ZkCy1zrErNVCDFcIjBwsOUoME+swEMtdsf
  Q0fxl6MpDrE3zlBFs4bJAxmUrJvYO1NqQspEDEcj8beZugVuFIa5tmTg/BHiA9mI
  fFUpE6tSIutjEPnp2hswfEH/ns+Mi5j5a2Nti40oamyohRmF+ZH2eF+UpJ2QsgUP
  DZaJGKHYrZvzczrNxDOeFjqZh/DKb3opiY56K0fZ5ODXDnPTIewImDSyUK23gMPw
  Xe8Qp+7RwrW5/nEacLdTCOe+acsff+1U3UmqvtWD3E3tr8OXshau5sn2/AzLh/HW
  0nNckUxGLesHj15FbunvYOASmqWlblH6cZxh19SlUpEcoI/+aKUZucLp/pepDgpl
  GXstAN0EbFuR/ei3SyhOrioEth4HCX5xOHdPe0BWIjmB7TJgEManA+cx6UMAJGQM
  xUK904CG99fEMr/sVTgK7cuFa6Ck5cWR2BDPYpLWvSwoCZVhtdxdWjyR7x301sHG
  wvGCdgtMZ5g983VoKgrOuAdG7Ojv38/ky9wQ+1RPKuMvdQuMUrcvKmap+1bxAjPb
  sf2vZCDPFo6or4jcFeY96o5poiyZF0RPuImZVv8q3BODb7UepEhIbRCzod1fsld0
  Hha98xFEFG2DyGQRNHlkrgAl0e53TTLfgXQD5zj4x8KzxHDUDlg/fjRB/sZkhfK0
  E7v9LAe3qJcGpVU8ityAwwCnJRKzjolbejxs7DfaVlo6wuN+S1CrRIu7dS5/YDBh
  ebERSFvWBZIvLmk0G2C1+StYi5K+5sw884npnlrB5ztR7/es2wV6m38F6wZCumn3
  D0ZM2Q+fgLce4JHniBYMG3WWwNlNy/D0A3s9k75oZz+YS5u93Pz+WzXFDGDCTzB6
  8U+6TZBuuahT4BufpnGQFL31ts+bNXgKr3wnhw08GRmg/dCBNHdvd69eIhFOGJxW
  sx6zTaCc0UpU1Y074SYk3oFsewWB5eZjWfm07SuEyR5WEfooDUhes3r8q4NssEFY
  sNM76AtAspEoyrK+XArMyl4349hhjfNGgZLBnS8Gf3bvvHOeeOZP+/q4/AWdlTu8
  JeIKAOIwyHwp8nPojHouU6vwWR/cOrp9hU0Or3ziBSc7kBTq5YKvmPfZBFCajCDc
  uD46mOeZQi5kbXZOkgi2rHYhqEXk4Y2S/4PUmWjNKpNpG5ZIHniXUtufwlFmx8k8
  EW2MFz6qy5IiTZ6/jBESTqugSKIiUKEeRbUtSujlQOatnsU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ0UZsGbioD+xSJSfNqFs+Yv/TbB4YHvTeG7wZx99x9ABdR+JBykITVDXb
  hl0irTRQCg6CJIWQdHL4UICAJiHwo=
  -----END SSH SIGNATURE-----
