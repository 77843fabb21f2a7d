pbem: turn
format: 2
number: 23
time: 2027-03-04T17:00:00Z
round: 1
events:
- {event: queue-fired, seat: Zoë}
- event: played
  seat: Zoë
  cards: [3C]
  kept: 3C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 2, Zoë: 2, 李: 3}
  pool: 8
  stacks: {Ada: [AC, 5C], No: [AD, 2C], Zoë: [AH, 3C], 李: [AS]}
  points: {Ada: 4, No: 1, Zoë: 1, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 30a8d4a9f2efa5d31538061207cd3c20
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- {round: 1, leader: Ada, turn: 23, queues: {李: {turn: 20}}}
- round: 2
  leader: No
  turn: 19
  hash: 7913c4d91d53631accb636d43bd7c2667c6c21a0e5e52c9ab42b65b9339c7dca
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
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
previous: 9280c259dbd8629d93a86292f81669018537241d3e3132aeab7255454cae327c
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 22
    hash: 9280c259dbd8629d93a86292f81669018537241d3e3132aeab7255454cae327c
  action: {do: run-queue, seat: Zoë, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPV0emCHTYlPDvFPjeduBI/p03rgVvGEuDifc3UzloSZ3v7o5jiJUsauWu
    7TLOcLl1pGt1yc6N05OG4Ik24hlwA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 567850d86fcd29c6b080f042673c00d86934f1a011ee68313b2cb6bc7292ea49
    No: 5a64fb1184871559f4299d308e4ed9a992836cb7ceeafe0df0fdce8c1af8b04b
    Zoë: d56b941f78486440f2baecefbf2d63ed91ba53b1fe64fc4d160abee2b800554c
    李: 35442061cd8a1f3cb313af7587fe312529f0d590668a194f2e7def893e0b9339
  snapshot: a3b6337d86cab17f7e3f5af1bba4006b48aaebe9f18b3444307ad2748d519a92
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBFWE1w
    SFc2WnVLL3hQQ2tENm0yYWpsWHNjQTd2NUhYd3p0UE5lZ29BYlhBCkVyQVNQWjJ6
    SGF6c2RLL1R5cWovc2NCNUdSSWRGMU1BWitQZFZNdGlGdjAKLS0tIE9zWVpZNHFt
    VEg0anorTk9ZODlFY2RUQ2thcWE3WkY5NE5paWYzcWVSVEkKZTFrsTe5+0/gXc5o
    MWyMWEocch/swcQVDu09PF3SheQIHYLVO4PkANbeq01z7EyeaeAYUs/LZyWttVKE
    42k1GAyiR6XkgWXmg+J03Re5SkcptdMGNQ8RuX6ry8T411p0Q+jND1vVyttJWK9y
    LBABQvDO4x2uZraUXlHFsqaYu2xyhaaY46kiC/uY5KlqzJORMti5m+EUDk5E1lis
    Bm5P+lgKS/crS1TJHv6difgBJ1faFqqpIGZKswQl3v1D+zFDMUX2vtFoCb2SoiZt
    Xy2uIHcxjYsBmm2EL3GcW18IbjUNlK7lAV4mKNdWVh/zuu1ioF6rKT1+d0AS3aa5
    7epo4gPVE+mvRvIFgrsmiVR82cW7nkBSLlcQO/616NcAfbylHCHWitYbqUK0MWB+
    lPPrRh5BiZTXQw9BVYLuVvR5HqunfePRBGyixxTjkGBjZy7Cf+S4yzTpinGCWwB7
    xQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBxRFlo
    Yjg1K1E1Z2V2TDhNaWxlTjdWUVRFSitOclBuZU5QcXBLTzdIWmc4Ckg1bHFLT0ZV
    bUM1d2xoblBMRzV5eUl4MXhiSkFQci9LbkN6cGZ5Y1RxN2sKLS0tIG5TWHltd0pq
    M3pVR0lYRlgyUFBOQklNbzh6MGp0aytpblRVQ25LRlptRXMKwJg/J+3qv+Q+6wbV
    BfNm1ceh8oJ/0hB1SkoH6M2/jl4hzUGWQusltmUhKn7zaDNP3UVghwDyTaoWJoIS
    RK7tOQHCbboNM+IRwnsN09WPNEYn4+wsGTg9otIwgh/qS6KMRDIPXXfeuTYZu8FI
    3Eguk9ohIl66AxzPYjfcT6ggqo9QTERT4xjajIi4YEKH6KHm5UK2lKyNQLOqRVNn
    2x2wdkc0qnrheJ7ljQRHwE0atzgLClFptTH51U+yyEeik8U9V6igIw/4XhfZY3nc
    rn685638aktsLNNQRcM9uPD+876QFr5qmzsYaPylTQDdCroC+WToemg6sVb0blK0
    n+oamgvSD8U7dO36mWrrnzu/ta8NiIH6zXcAXkBYC63oatcxEFzyaulZOKIP4vgC
    QNo9BX+VKoqGVtmaOpbm7cnV6lld/x/u9rxK+c9GxEMXJrAkP/4AFq9bq3RfLLni
    IQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB3SmhJ
    U1pVRldzSEZhTGgwbTR5OXZoRHJxSDlnWUZPbVlwTTJVQW9VYzFJCmx6Z1pHbDhj
    TSt2bFhBOFZJODJFemlWQ2pzcHBYN1ZtUEpGYTZwbkptdzQKLS0tIFo3M2VYdFpz
    YWdGd3hWRFJzdFJNZVBQSzE0UUF3Q28vYVRxU0lxSDVFNEEKBBBvWhmlqfbjudFy
    B1wCTUdFL8R5SNYqlaYaZq5nA4/mpmOuE87bEorh0MFv9XHCXpwt4c4USE7/BmjZ
    RFuyAEYm6ehFEvRC+4VshqoG0iYaii7Ad+h+hIJ/8XNahpQIwTePqQcQNi+/JAjc
    vjIi9RNA6Id98Ej+5qWyEZQPc8D1uoTlx97XVu2faimVY3syS7UwHhvYlJWhwUqP
    /RK6WZ70f6yFHoAorxFP8tTyHlU8GxGULWvrfmfNUldq5XIbvZlj+L1Y/bp9TZPO
    /sAvQrlBb497evV93eDHPt44/dA8QH9PLYiCbT8BERgbddrercRZM0ZVO6VieKXH
    nv5SM1/KMf6qRE3x0FRcbYD3uJfPaF01B4HtTFCC1NOyBBEp1N33Uf6I3PZ7+IuQ
    ZQGucOEmDATnP6ZcCB3R7xmeBuyYLQx1o0BXpDY/03esHvbmNH2zV+VYUfFoTgND
    mA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAyOVEr
    am9iK1JWaU1uREhVUzZ3R2JoeFd5S2lQZVNJd0p5OFZKQ0lGN2pzCjc5TXVPaW9m
    ZmY0dzdsSGErU253MXI3SlBBMHo1TEpDUkZGNVJXVExPakUKLS0tIEVIbDdUY3E1
    c09xUkVJTktyUlZiVmZzSDNXTFB6aXlreG1EQVpaSWdGWjgK4l3zPQqAXicE/388
    8YBwcakTjFLGPvzudRr4k9AKnVj5mP+eBXDjt1LDBbpwgKh6PEYdttX+PeHNnPKD
    5l+716QOaQKKwoTuy8iSMiF+kObrea9Q9+lgm/jnQFAcTbZtctEq1p/dnOhOa1va
    A2sGmBgUgoaKduK30OtDVbyfBP+IN7y+PNTuCZBNeSFKJNHQVGLVOEB5VNVGbfvp
    owfIv1qujoczo/azA9dxJVdpuV0imEHv4aaFEOgiw7MIyo5tuwr7gqd9Um+vqj9S
    tcjEz1PTx4h14gLsSZz4HMLJG3+UlOY484+HuvpdRLTpjTDb1WNAd6d2IJp14fLU
    3XYAbcLAp+JSDMCEPVxOdG3x/nQRpEAcLN8bIiANDmd2ohSYDzfDi1inO2irAu6n
    8srSiJaEao9Wn3roobqMlX+gPVRDJackve52UbCWdL6CgQ1SIEiUZwevbI7dfIta
    QHGAb8J6+g==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB5NUk0
  K05DZE43UStmR0p0KzIxdjhITVJXN0ZhRnQ3b3I1WjlSU1ZKeEdvCmJlU3VkTTQz
  Z3ZTUWdVWW1MWmlwcXlBdW1BVTQvQ29Ud0N4dER3QVB4cm8KLS0tIHltQXBJY3dj
  Z2pYcEdpMFRoZ0gwMmpEbkU2Wk05NEdNM3p6cVZNcEZiT2MK7wHndG+UGeA3YPnV
  C3RquK5SxqHWrLC8ckkZd9xQkop21uISd4sUwqXaBh05Z7as5CptrnqbW2Nt+b1L
  YoLmRzAKgyeMBC6tt8zBnUJ6VmRQ6zweVPRtBe2lpWJ860aQZyaWN1X2mpWYPLkS
  W+35VMW9XdFurDj6kyJ45XkkwZvBQg2su+9aV9U9rbiFlzbpljSBFN4Jbe8Lne44
  bsXtNf051JTed1B7G1BZO0KWFYDQyHhqPMwFsxfB0kIz7PHTXGg9ZogqHs5WSJyq
  TYX6pgkOYA8aun4mcGdGcFbsHEviSzOuARSAnokqQb1S+4CC4USFbLm0YZgo2b1U
  mhldnk+IxJTX4EKSiF29NjmEjDwvUGgD3yx57VeGpnxJTcjdzClS0NRYMoDnH3Yk
  M7lL5nFsxamd0+3+pmpv3qFElhyqZRSlmDB4UFICyFaw9WwNOw6DFGjWZR+3hWVP
  XcF85FANbhs17MwaeTZpi+ssilt1Cy5kTU1yv9bEsgrw8VoxptpxDRVJXaOl0sr6
  S26oex1FhQuE+ICqkRnisOiNYgLJnhkYOCgvXUtWFGpb9YUAKf6gbLxMFCsj3IG+
  WFeKZV5wVIiQfZESlxzMidp/7kQN4qShxJ3VOKrM6udJ6an7lkjsVMhyPBJVQs1z
  8c6ry4SGfirqv+RB8nbZvLoqzs7rXbRxjdHo1j3qo0c7ePUycgHiFgDhJWGcASVC
  oTBLnhIafHUkETaY8qbwu8l3Bkbfzc/7je+VJr9Ga3S76ClAI8rH+JuK5ski3Lu1
  2dMpg1Ty77j1Y8i93x720/gnofrlFOUjvnjYQkQWTgPOQh34DOr1fpN8oNvH7F+B
  xDPt8pZbIDmcF9+tjGMfeS6PAjyq0iWFJqUpbhtV6dreXVtmZjhC3Ndr3Y6V7SF9
  +9Tcy7AETCWxmDmh4qW4ebCFxYXn3KGoqQWaiKGiT4+5dnj1XCPxZRp3H0Vk6EKT
  2mDV/Xlx8HPP2eLlYUN4p4mzJtGSIIqqkLtVIeqO+SY9lN40tGk6vVYJAI5eyBsp
  mL+pv0zl7YhejqFYIl4n0kfUj3e8UhT/pfcMzsUNo20oRJGfUoJrCy/7g9464STD
  bbF4jHvff27I3pnWVpJ8u8a2yJhiAwgUEdXYlbRG5/1pFPQxzTlJq44pCyB3kC4P
  vc+D2MLIAa+ksnqCLTBig0NaRbp3cTRaM+hoh6hh/4SCXVDsDA8f801LHEis2UKN
  oxV02NwsXmjs3//aDHRDLPexDXygRDcwzE2bymh9Vk9nhwrOUdundhkx9PUG714z
  cTgCD+Akz/7U53xQh71zecemyESLBR8mnDrG2U3m4B3PlNdiaMVcggYrnfXeouXN
  5h5NSB6WHFvrknVqfFaQAuIjAUy/5FoDFldd2uxwXODJQp2iWRssdWMrYdSxON9d
  ZtbUi8bbqFIHgftaJpJRsar3HR3c1MZ6sKYvR5o7mDKX3483NEWDrfrOX+/qHwsy
  C9tcBXNH6Q2ZBBU3jOMzzZD5ilOsdw2frUKaZgDB0GHnJoOpNgofcYvTRrBx7lkc
  XK0lBB5nVXDxgBS1fVQFE2y/YFVaKbbXjNE5R125FPBxHrlF2Logzn5fznUcsfdz
  4x+A0qM/INfnu/V4y1R2anF7KPvXgQ6ywiOsDjNgnEN0cKHxhR9+vo72d0VkM0U9
  J7DbYIj2dEvDMFCJNiKZ9eQ8H3A3NpnD6ypN5Vy9jAZ9YD9ljxsJgV6QTLC00GCO
  EJoxAapgzjZiLe+MwmAgPrJ8ze49LNBAM5T67jI=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCJDhC4nyFgQ/vJ02g6Aiy1E274N5zsCZ4Lm0FknAVsGrXaGL1gUcKQyl4
  8nwwk3BnPh5VpDlLD33ThynI+Rxgw=
  -----END SSH SIGNATURE-----
