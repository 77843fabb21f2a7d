pbem: turn
format: 2
number: 43
time: 2027-03-05T18:00:00Z
round: 1
events:
- {event: put-forward, seat: 李, cards: [3D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [3D], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H, 3D]
  hands: {No: 5, Zoë: 4, 李: 4}
  played: 7
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 84
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
  - {seat: No, cards: [QC], right: no}
  - {seat: 李, cards: [3D], right: yes}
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
  due: 2027-03-07T18:00:00Z
  id: 8f4885fb2fb7ce3958a7e68d1e33e596
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: fc1262784c396bd2b92c6dd974b73108
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- {round: 1, leader: Ada, turn: 43, queues: {Zoë: {turn: 22}}}
- round: 2
  leader: No
  turn: 42
  hash: 2d4b41bb7450b059306b0348913bd1c723de429e56a2e664b572d7d1d7d6b168
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 2d4b41bb7450b059306b0348913bd1c723de429e56a2e664b572d7d1d7d6b168
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 60e8c2c93b13a87ccfb4e05d181dfb65
  counter: 1
  seen:
    turn: 41
    hash: e844709fbe2da846dc4d902e1463a60283400efe45895a73f69e0509f7a2355b
  round: 1
  digest: 1ca9e4f9860ec9dc2f455b2d4c0daf9ea7b51e3119bea82860e46a0d74e769bc
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBueHlF
    L29sYUEvbHNYc2NHa0FpdHEyM0pmRTVVK21KY2d4U2gwUmZjNUFZClNDd0dmeit5
    eEpWQnhrVmVLbmN4ZnlUYjdDOC9FZElINFVNQkNwU3FEVXcKLS0tIGxWZWNXMStr
    eUI0YXFGNjZWcllZd2wyQS84Z3BoU0lmaWhwWXJTa1F2ZEEKs3Fk8KhvahXL1hu2
    8tfsh0l37sZZFC8d6m/8Q/2eXQewsybnIC3WW/lDZnnbJ+y3sbiSEpq4bk0AO+q7
    aAocXgU3xpvPVofaCZXJnJlEeERgZDxsLFH9JGVrwrawZlM6zhSxR/qoG0y6AV/F
    KGgf5UR8QxHsjThu0DeDPsYaom58QgjskXW76esAOLnvVqe4OgWx3IM8+auyToO0
    qkjiHCXKIzVtHiMZBJZGwIDIK4VPyZu3rHkan1MQKuEBoNjvo7hEDSNT2FXAiY3S
    7+wuYeiHnFWnu1q97+z6/PdIthPQqadHlTdtrQT4HxP/ATwH1KAalqqX5qipM2fH
    66DImm+QBmkXc/fzX3fPz5lf7OFFwA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQN2EvLCYCi0w2ZnmBMjj7Ty75PC/1gyGOZdD0evZzfuB8wCttRqBGTKSoC
    dBV5SZpTK2OJNUxNWP8csinKOKPgI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d35ceb1202c3a565b91d78fead5c47ac69c1a95963e225ae632a4b252372708f
    No: 271efa48abd6df5292511dbaa28bcf60efdf3484e827e4de4071c624f2de822d
    Zoë: fea683248cc8f98af11e7ae57a87589ae0d5ab72daf19a52976a09e2093081a6
    李: bab42d8d575450d7d1fa007ec7607a549924416492b2c62c9be621a297f1e49e
  snapshot: 14aa0ec4dab542cc3aacff999f8351afdd3597d4b14c4b6da500eff083098fff
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBFVnE2
    RGdveXVSS3A0bmZWeGpsSHZOeFJBbnRhUzZyRG9uZUxUeU5RNTBJCnFKYlVYaWdS
    V2VlRlBtSnJNUHJ2MHlCQmJSaHVjWDZTUkVVbzZNdjlnUFEKLS0tIDJKQ21EOUVZ
    czRGcDFOYUY3OWpzOEVrSlZmbnEwS25ra0NYVzVYVFJ2TnMKJOVki46Q3WOUP1S7
    yJeJC7ZdDGpfc/aB8DNhZklX+XyGKiYsFQGvpgnrEQNYAXqWKVGVH1rEEST5lMb4
    9yszrqWjOZ6JhdRP0MRWd2vLlNn2GAnwB4mSNcL3cjXn5qm7yYvhiPgXArzBuMpv
    wQ89H050uTXeGrasfskmME0UsNXEqYe0aW4AGR0eHWNhdjgM6Wk7tg6sLWUSjHPb
    wlJiVDL8qmsssCKBXzJH2/lMxqsk/ZcxHBsSibU/J2hiriogz+Ou0oKtBl7HqkCQ
    9Uxhq514eu5F8D8TMvRSuGKxlkfbBIuX9kS0VvQvIrkIRu1agTzYEM7ZC7gjXqxi
    EVpX1fVPe4OsWaL0N8WK4vn7cWN6KHLvC8CENJeMJ/QsUgNB49ai16beAoGuJeYe
    9ZEj41pyU7OfLn4NbAW9KNrXtk+JDYTtfugmxLeQiTxzAWHKXUfRCTDA3yRURbNd
    8kx9sVocqpONfZ8JXJ1QwcSYXJMZTK+lnPGj+B2eX7LJmzNqPB05pIgw9hELdPF2
    FapKtINQtHqSaUQazm2UgmjHJFa/J5bfB1a+5nUdwnFFBawkK6qGhDDWvp5w8ezO
    AC+mC/2kXZhyPeiyAyz7tDzLcQTLb8tYP/fW5z+IcOETapEUzqQfeRJAd1u5U+3+
    OcgO3emBd5XmFDsIHDWVcVsai3gEYq0lrA/TB1hKUCkt9U8eMY7NlH2UrSQUKmHB
    FwbCu6mlbENc+C+7t1xHnerEMmOkZLxGMb1a1HH1BiaK53kCOu7q4SEWAgee0cHh
    0CGOfLPlry235fuzDfLyXciUcWkmuloi1FL60zVLHYqK3duKvpOpfHj+KjgvC2HF
    0zMTcbllZYIh0SQmUP6jWWGDZ+WFiuuZLBGpPcXxDfw+Code0HQpmep2pOPji2If
    NFx9zN9bPx9h3w8QrLvgF4hEdlcIM7oLf1KHj3KsqlE7OXkRFM7bW+19NNMeL/bp
    ipE/kRhRcMs76viFu8Ees4sEUXbdcLZ1jOHCxFm1FtPgMmYjicImXgRIZt7rgySF
    DChGUStIQQuvr8znsvEYw1bVm7JpM3whIzTFNhhifZR/uZ4rUYEjdG/dI8acHDAg
    PImKazPWES41lqp36N0MBsy4G/xZG1fbKN/NcqaZf7OBt5DMcDlaUVFK1hE+sT4m
    bdDvW0RJE7KLxnEShTFDS3bN2Mp+9r+E82mBvA6MlFcv/PoiDo5wXBIpw+NKdMjC
    rsil9N5BCUaayUZ5hfNTiBh/DrBtVkr+m9j1h5hqCVyFzvfmikDt7FhREFs9KrNE
    LYKI0ED1WlRwmyPsAkmqXJLvNBJQuDqth53+U8TuEj/NzQMuYdx1NawvrBQjSltk
    N18+FsndJruc0IbOCoNGnb/KpThPwIcClM9MeVxPlkZkfWS+plUqpng+RR9zcU8o
    mqZeu9m1dE1ykumbcz81Ih930/8Q04f1lP2J7PQlrj7P8EnOOUFebk12PPXw//oD
    cl8Hq8oIUOYCBExib305FOGw1oa7MjziDZDg2SeDZpFLJxICfA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBmZU4w
    czFIY3hmeEFqR01pd0xVQ2lUelFEM1BlditBVnR3TGxHUmV4ank0CitnV241b29l
    VG82SHZhQ0FtNHBnTWl6WEdodDZRdSsxdkRlRkJTMGFySWsKLS0tIHN0ZlR3Yzhq
    ak03bDNpQTNDMHpVcW02aVZYUVJBUDhGYkFsQkZ2eVhHU2cKxCwR+OchpRMOUy/G
    gzQGH/PFWrx+xK45LRv5Dl7XROXwd2JdaVdN2D5z3fKoeSUWQF0VtV3Q7NHa7/Aq
    SlGVHsh5pIxORxt8NuaaWLM1CVnYBFYmZ2ThzUt1YivzoQZvf38RH26KUrPhNhu3
    tdot5OzFDn8JhhyYtU8gZ5pY+9PNMtTsULunPSCXBFkbQjIJrNwnto0rgCZYBKZX
    I3AU
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBTUFJp
    eUMrTUN5NnY3RUtGRmc4cVQ0UEIrb29pVmJmVnI3aG9rdUxKT2hnCnRXSGNqcldT
    VkorVVFjdHVqMHVuMk54dzlWbUFUS0VCdXgzdUIvQ2pISWMKLS0tIDhXUFJ0WDRm
    Ti9IcEE5M09tekFzU2lKcmNlNWlybUxQWlkwSFBUQkFZL1UKPh/TNChZdZKhgY3B
    iFwJrNwKCnOEWDnW2jsyS71QHmacpGOY+wGPZfW+ZMzaCJ3GA6RQ9T8t1WVnhaXT
    YoFXXZBoHLijADR/I6rktPcJwCUzOuM6BhnuPA9GaGvtG3MoC8mpys33L0Y9NcJ5
    hGvImQ+U2fumZSCNH52zlXx0QDi7UtsFIhQ3k2OdwEFpKcTGr800B3K8ktuBNHFr
    9f7kVGnALKgSCLZdMQ0XJTlqiy6+o6Fs0ZWwA33ibUazHyle8Vn9cGqmWIg0NqNb
    4NK4gxGGYfg+GQBQZXR4UttjH+uiwl3xSm0zecVi1tQOuWAKHicK+5A2P8cBSmcI
    73ibJHQW82zi6k+t61jtv6Wd9Aetvjs6DAvyjW3SP3RdDZn3IRMgqC9eGJ5K+EJP
    qpXo14RfQtTsYQ1Ln2HEVWmHGsDoCPWwfNrSxu0xj7R+pLLA9sHe7ZV+aVw44M0D
    f8BXYt5BCuZ9a5Ttw1JclHXpcyYA6VtcCdJnzhxLJORwJ33CUhj7xVB1byQ7mosZ
    XmueyNbyuYHTMpv1Q3V550oyYO+rPgzfFememZtcyVeNluxYZTcaINxOQrZ/aMjZ
    bSSlswlj890WCqmm3C5ADXre8dx4kTXFYPRP7o37aCz6Ll1FkHvmdz2itvC37rh5
    C0XlOC9moXZOuvS0gNi2dwaR6T6MuaV1o4Szi9s1FrJnGxq0gcGCAIOvB5vOPu/T
    enW0pQ0ASPbESiOZD09fCJAEMgytBl//vRfQydh+kheZIRjQb6i2L5+fPoyrMMDF
    V30ngt7TyRI7P/6TeNQW7zhrcyJlACZ7jJ1ebI/pUvtRyWq818/5kE+6ZYj/xk6J
    IeEWI6ntv4YUX+6/ie/d65RqmZUDisrSRiczStooow6ItlT/bem4tY81fT2CnxTi
    6yzRWpmmAEgMGBeahdjSa4gGC6o/AhEDgFp4P8Oe/L3sX0xuTiVKJjhstlx8X2qj
    zJIOmxzxeWT/E9BQ1643GZ+vEb6Lef+OwYtQU+7nxS0FFHXt5u3e6EVWvedKZgXP
    DAd+l9EEg2nSK4/rLJxxBKiCzGWStkkXTEJffIVI/14OqIxMe9ADIzlZFRjYGxIl
    9dt/sGooaW/5VPS6MVXtPrLs2mKwsruPLoUsPaLuhVAQNMeW5iC5bvns78aAT5+A
    GpgvngJ2XichgZtcCqpmenJrVoQzyO0jAH0vglxiX16H/C5IYYoAvO6mlM2MUAND
    HWV5dIRMyzNBDSwnuHUWEgECD8vQnPzILB3HssV51CSU08HGGNFYbeCoTgDAYxlW
    /s7tTQ9nlQBj8z68IA/95hVDWaTaWfN82GFu1DW79cRltomEN5jQvmgxtCo/5K7P
    k9YuyDBarsggMhj65FrQ9J6rBNJUhCuArkglS2qSPHEyZa2sNKzHb63vKu5huu/v
    Z2quStLhBDtbTI8UxSBQ3HNIj3hRN84vaRdCzWuNBDJ92HvoolgYkVys5WCDh/Dy
    +Q/wdbaLzOKyA/yAOMiQVDha/AMWEO8pwNdWUc1gCNlK5JOjdV+oH37jjQNCYGTm
    ntYpwQifHabIbzdZdQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB3YnA1
    V3k5VTBxaFYrV3JWL1ZxWnpLcy96a0RDTkYwY3RCd0RjbC9RSGtrCk04OWo1dldv
    UVY1V3g0Rm1BNkJqRnR5WUx0dnV6RVEvOVN5QU4xZDJUSFUKLS0tIGdoVmJsQ2FJ
    L3FlYU15RVlUbW03clFNN3d2RjE3RjVsckhBTk1WV3JKRTgK09LRAFBvvQBfKxMP
    Ew8kdmgZzr62sYpjbS9Xx3uZogbwWpOzxLtiTJ+7orZRIb6sVnVg4Sxmd9+6f6gA
    t7U087C3ERMfz2MJehLa4PD/4f/fhSN+Q7MAah3LznMY00Y15Y+H7oFx5rnmItzH
    9QCo06/pHVfVpV6MBkVsaijBjMgXR8JweEx8sBfJFjzgcBjUQZiPR7IsfoK6
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBtWkNH
  THkwRWVCclRuZUNBNE5wK0VISkUrK2dZT1hGWlJ1MG01QzF5UnhvCnhTQTN4RHJw
  TGd3cHB4N3N5QXlXb3VMM2ZlYmY2YW50TVQxYUZnYy9rT0kKLS0tIFZxVy9vOEVJ
  MmhZbVhQZ3JTcjFmNEZrZzR1a3NOQ2d0N1FReFhITmFkeXMK6uLOZ31yt1p3Lzzi
  yuk619bAfULsgT88yGUXV89HfVJdzNSm0nsQ2xIG4Vp6WjAULWECL7Q2C2ffIyvy
  0dAdZxVBvhGiCVA8Ag8MmAdgA+nnYqXCca/7h8mkRKa0nhf1cpP765q7iqD5tKZN
  AWUYjroQLhb6M3s2TayuoEQ21DAQRXhuF8WXC1qxKQ+HmMEpUFgjF/YlrK0nyQTe
  IAoqAJOwpmXJ5ZWcrkL4WJg1xdeDVQThcTfoV6pW6M4Gj8kOTdF/PjIO16HYgSA9
  hcR/bLT4M1pNTQ3dH6beT4px97w5CYRSmf0Hsm/AoJH2EUTMd0djzs0/9pZR3w9l
  CupWTPkyx8p0gJz48FGdLwK76FddWSY5NmmfiRKl9m/dKVOwR1LfUT8c36z4FsXT
  kMDffH/QEoM+LjGuNP4pO3C8BPFmOW80M95x7X0ErrSyYEMFFYT3pgnFZ047vk4e
  qw3x1XjhDIOhc9VMcMCWNCsVGjfnXQ9Du2KjddS7TYSpO+opelh2m2e3Xg/Tv2uW
  s+UtKWkpuWs2Pzd1LFVzdp5yQaOdpOnjCrFCVHwGLi1pU3pzFk4UGQ6fiP9wV+ty
  gxTT8RPa/H8A6cfdtvxexZlkLD4JzFQq+O6+w3zWqnzcH2dGmtboCUJKCNg95kB1
  uflpx7GErrTXeulJbFO7dGXW7YaO1wSaGM5auqCwfZTMKTSSqBZOz7HkzjH/ba/T
  8gxFTGkEN8ePkqX3ab/SiEdziOX+LLJTb/jhDxN2lyc8yOj4612OjIsA7Xl9tCu7
  TMr5C86PTe8H9sx9wJJyqyWEmK6cCij5LblhR3+Hm3Ch4n3l4ZGoTvaWaFs6TLRQ
  p8cjnpK/dIBFrE8BWn0GEGL7TH8YitMe/y7K2qDnhoQU+nX0qEsfBNy66+3W69fc
  RsuUb8tBLb1cfWNs5lrhzXczbWhxJBvvgsXJjYBuluocs0UD4oBb53q/bmJg4w7t
  Ro6yuf2IRk95T6fzR+nIQa1SQyFNFb015ZFgZns25wqOoY0gxouAEi1sNXiY4cp2
  H4OY80neLvgzoPI1K73Qmi6N5eBmJur2Kim2IXmOgt1RVzjQ+ZE10c/gaJhXaFOq
  Jdxq9f3xaRm3KCbKoutnJvDAM2nzHK2sGceLtdphDpSayn3InQDdWkUCeEAqPUGk
  zANMu7NzFIBvRbCwEs+48TnzGvCuKhUtHb52OOnoSBZ1J9T7gUCfSMIvW7vnHCNo
  JXweG9FQOW9EjcmntMK82XN3wQDBe1IBED6Vckb8UUHs97DDIvt5PpYkp0vadpFr
  w1p0vp8z10CngdRbm4D6W56pnC3vGG2DHuG+vpA5olSjrsgB0mXGe9z+tjVjrp3L
  h6of3ldz7dTXY27UifJ2rIsRirJI5Vp4Lwpkb/vtf7Y+o4voLV4d1Rk75MCKZYgI
  JcxKIGFMHFcKUTgMPL1DeGbW0MTRiDyI1LmhnF9tnXFqMmwjNyrdW/TuiEZbyujI
  vQ110YmMmjYWikSaMFfP6b9zr8pHBC9F8oEk+LEEnDZcrcm7VR0nOyfuXh3NbMYT
  3xknZHEXW9Rb5RO7sXbTspgDoQyQW+IniIiHeGUWU/psWGBjVOLMGO3SkU5VVlfu
  zkmOalQUSibh9C+FOSPRmyzckw4b5J8gVzNw9xxt/R8AVSAwYKB+Gy+8iZrbryog
  WUEQGVN/YalUFWtG2NckhaB39I4uD8y0dbyJCAIXD1E2HHk8CMNa7V2NjJaPCoWz
  VzRRCVvhvQzEMOxpuTr1UCO9NSNY0boBwOB0OeT5eUSYxId0tGLlWZPZhjQcdheT
  WrOZqlhWc6hx6ac4EHqGewxABp1UZF6Qu6Z9onChCqdjaijkd8Rr9kziEASlsPVJ
  sLQuf36S+1385GTFHi2ZEtWgMIubnKwa2AqeAWAtUvzDb33j/QHUhC6rV6007SGE
  otJaYuUCaAljaolYEyUXLeTtPdk6UK9Yl9vnLYmFf9OU3bbALvhun/T8kPt8897y
  kjoVC3NePLQiOZNzblU4J70jb27IbF7NRBIUCwetRdlqxblHcHHcklVoUaAm8W+k
  TFI2Zcb4Ddedx+QX4xJslSjMRehV48ztm8new8jLRUCA+oRx0ixQ/fMuqo+xxlW/
  rvux+RgWk5UX9yDBvLOJgkG/pP4Y621qDK0wD9+tBpTvX70nTK8sR4UyY7JnqOur
  BwT7TKxoGQs4J2i9YabjcrOFw4GR1oBab+vRJ2dUWwCWrCMRQg42MYecWoUjgb22
  UAvgs3L586mFYMjprnlnTnHLeT+Ig6NZhH1+faMMpd94dWFm2cqUmRMBRvplGGBa
  ZrOkd3F+jdICX05MRY17pEYbhx61i7gAbrFBpNXz5hPLj+ia4YCwRBrkHcFuK/2w
  sg+nm9owyOaqpqRV5VgMAOfItYMO6MYoqWx8NaywYXXNn5rsMWY6AI+rmm5BeEl7
  A2YxMc9oSJ03Mb222XRhtt5o/LbOKGqbD8FKSaNMDeNMdQIhTLp/UWJ5dOGAbJU8
  OkApGIQsc0iSbRK2bDMV7vyNofzLCG5jPA0VuSUV05+K9+B3gQU7zARnFvTMc3es
  RlG5xsoScDmewFpW8ewTBSKdQWtHh4o1w/FDTvRHBH9jkGKUhJUUgshTpMzLsMrW
  19voPJ4rLtYGgV42LdH4qc4ubtzqswkv85GUSsabHb3W5WWNoxniyYIRYmMieiLY
  /yiqBePC4eqOycI0P8tTRE4NFR0g1+8RjAYDamDdNeVt0ssaNtWYxe3HuOq7nOt4
  pEP7bjzVwx2UZGB1FF8r9O9xIa8C8SL+EU0eWCPENmmE2ov3cVIuljmYuALgjxWq
  VPBPqK/kQP6+uieTWaDD1Wo3rZx22aa5dLqA0mSg9MOzlYcCeN2ckao0sS4+Bb0V
  e7rrOnnTd33bponbiZvIbgKPN22mgED+bfCrUHj5M/R+9GePBKP566itu+zaJv1x
  ZAQ++w75BtbJT+R5Fd0O22f1ylOus87wAOTUabIsT+6IU15NTbCLKTjdeTAy/+cu
  3kh81fMx/drEo+d1NP85oNd5VfgbDJIBL77R4cAv6bkHemjyKUWggBF4/sl7N/iC
  O3IdP4j/1R8Bm/EcTWFHW+nlOtjdM4G17//xccHPwTWaAkdcxGKfKWIlTUtT7pm6
  OdSHHyfLWNJ1JtkZBrzyjRJx3ADF4FLne9Chi+EmJNfEfx90oorH5ecpx3gppSQA
  umEh57PV1+WIRdj2sgo6qQFOo1An0rsLX815xSKjWgXVh2XpA4aGN+tOp33yqaBy
  +DwnyGZFvm6XSoJLVaiAIsvbMmd7GhR0H8+gcfVQQ8uTGbo/IaVV9xm9Vc70ikvf
  oG7QpbStbvGAz/C8Tu4RCXD/5unTbAXa6zLvYajzmBy1Lp8w1YGH+W1BMf2wdvyK
  kOgGuHxkOHIgZgk15WWQhcW3ts6J1PNutmdgv5HoZbH9EZF4PU4sOFFXUbOmDI6M
  c5wktC6eM49Qa1FPo/JDAeqHdKZd9xVxNYlw8KYRTx/CbyCT4wQQVtEfxAxSft4a
  lLz5GKKK1/1QtnqgWKQJDYcIllSwa7ZNvQRp2NbkLbDTo8LC+PVV4vY1PrOwhmHn
  aeTD0VIcZOiGrylfG6WvjJG4WV3ojlGeBNLJ6MJkM2VcvRE0wGTflJt5Gz8Aco7i
  p3+9JIwygA0vABagNbtBs41aaah3UY5306qZt6zhvybZlRGPOz1HmZHFMN0xkGeh
  fCqcmcr95YrHdc2ZHRJMVAjg1ZS/11KSrC60fKA6XMoWtvYvit1Ee5rfA0DgT/g3
  kdh9Gq0ZHFaIFAhC0qRIvl46nX97heZqMVNEEoY=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGVyJAv3KhgSx4Y8V0clSFuwgvJYLCmGGCm1rLU7t2GkhNflaoX1fVQIXv
  5HyzCE8LOCMPgL6T4/3IssEjTLXQo=
  -----END SSH SIGNATURE-----
