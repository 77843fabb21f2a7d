pbem: turn
format: 2
number: 63
time: 2027-03-07T05:00:00Z
round: 2
events:
- event: played
  seat: Yes
  cards: [JS, QS]
  kept: JS
  points: 3
  bonus: 0
  gave: no
  discarded: []
- {event: ran-short, seat: Yes}
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 6, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H, JC]
    Yes: [AD, 10D, 10C, 2C, 6S, QH, JS]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C]
    李: [AS, 6C, 2S, 7S, 8D, 8C]
  points: {Ada: 8, Yes: 14, Zoë: 15, 李: 12}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  ran_short: Yes
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T00:00:00Z
  id: 7f247fff17455ab05ebe0a5c3f9571d5
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T05:00:00Z
  id: 7ce6097b6c40d52e11644c8394d7e3bf
rounds:
- round: 1
  leader: Ada
  turn: 60
  hash: d71c0723f14b90edeed387baba314366dccfddcf3cee2332e4a983e7df8f40ca
- {round: 2, leader: Yes, turn: 63}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
previous: 02c97cb18285cc48328759741b766bc5fc0b6e2a6a1f1a8421914392cde7edc7
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: fa0da47d07405835315ce3306896bd4f
  counter: 1
  seen:
    turn: 62
    hash: 02c97cb18285cc48328759741b766bc5fc0b6e2a6a1f1a8421914392cde7edc7
  round: 2
  digest: d693236c57b1688e5fa3eb4944b27b00baf8644817959af88cd73c0baf4ff1d9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBtcXdx
    UkR4UTFFLytoNklsV2s1YWVMSmU2ZlZqRzFhMEl3aUdvODR3Sms4CllRekNYSFV0
    cWFwcHYreFJtTllIN1RoTHJzclcyM25NaUVTSFBnQzVtMEUKLS0tIGNPN1NHcmh5
    Lzh4cW9seG5ld3EwNEIvODBwYjZ4SmYzaGEvUk1Za282NjAK5pvCgC0Az4E5RNLD
    LuVy3V2xXJ64B2KCGWz2zHpcxiKG0T9SjNK4mNr1bcirbmQHEQF+y/VZIHKJSWoQ
    FzCFQMoCF86dtbwkNbQFZNgja+p3qHpVWjRrBw5V89RgwJabWvGmsiE/nT4HNOlB
    q2//WRIYEjRz5HsIgKVl3PuepdNiDc9E9A77Lbk89INN+OSgyN8zIJc9JroavQA4
    LY3+QXLCvp9ztkzWv4zRAnKe2M+p8kg/Ayid86lmBxe0QwEpfEjFBkeEe3GKuBkf
    D/9m9QBqH17vZx1YpMod5+syLsdH71DFV+DBQcMv2rbFzDPdQe/pySUj9aXz0uNF
    vTyUn0wwf/gufoDpmh1n7SO/Lgi5HW+ozeUfm1wN
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEjXfOpQgtgJgoajkUTlxrmpAUS4EKSvLfUk9Rbx5JONeA4poLLQjrUXrh
    w71niRFmXv2NFEE8sEXzwKZlBjQQU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 44751f00a5d055ef6caf58d1e8ff21ed989b09ba7f0e5426e5a8431f9de14c36
    Yes: 144d4636d40ff866009c00af92295e93a5aeaab76a7717c90e0fb64160db3f9f
    Zoë: 7926aa7c7879b5a0c9770138164e97589c8d5faf18547a0bcb941706611a26e9
    李: f42c3954f0f5d30d8f2c080b8ce8a8a1f5d66447e91eacc1819f2203db32edc4
  snapshot: 5d13e745cee477e187f3454084026383d45362648c3950dcac05609a380dea2c
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB1QnBT
    WDhxc2dXWGUwNjlmblR3SlBYMTgra0NtWVp3aGZoREdYays0V1VVCldrcVd3S3h1
    TEVoNVB2R04yNDJaVkQ0eEtFNEVXTzFKcFRuYjdsT09rM28KLS0tIEtVeWFURUR0
    QjV3U2pHRzJ2Q0F3TjE0eEliUlY0Z0VZTlBUM0pPVWhET1UK84CHJxBIF7X0iiFB
    jNmL/+fDyAzkEKslj39R9tr/sVj5WV+ZOYDByR2o3XApHAU7WF2GnWV8Nvq5W+Ib
    9n1IMfBBDYRae2TPWs2+hcI6Xla3ECYKa6YYYut8YTCke6nDrfY93H9pHx2RVag6
    xDSekyN+5Y/fWue5EfQ8/gOE6Vgr4WOcZyAEDFwI4a6NW/Bby0lW1yVnjbGmcMsh
    OdT4xHOgTP5arTtjhp67aNZJeqNHdlxx0FyBcn7NU1YbshLXoeAjYna87lcqp3Ng
    o9y7XSB9fR1PExH2KXguZbRvrrld31xC25y4LqnXwlENS9NxZsrAbHDCR5WnXkkS
    /bU5HApqBT0xwUXadmlRnLU9yiZemNPWhSjz9TgiySs=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBlQXly
    UWRmOHVLKzB1dVUyRS9BR1pGb1BrZjl6dVM1bWJNVnljUlQrZURVCnIzSzJmc0po
    TzJ6aXBlVmlUTkFLbWdUWkF2ayt5ZXhGOFZaUENXMnAvRUEKLS0tIFpaUVRTRStR
    NWRRY3d2R1J0TFlHcndUbFF5U1JvS2ZXMWZTSzl1dnhqeFEK9haHJFDVlUEWgKdG
    DrCmb/AxACrMeVOQrrOYVpQ/vGbwh+NdN2CZSN5lN5cs9RGC8wTUCeTsCzkhuOKr
    OKm8/+vXcCZ6tzSAscan+IVzKs291ovB325ukyurjxoOsfe8FaPdJPUEElzfkSmo
    RESLa5VswguxI9+aTbsD9lzHiGBn/mcE+LhainSaXFXb8H2RKO3qyNdFh3uEsGNA
    X2C+1ItI3CvNrCMJsfR6owv174aN7qpxnno9jr36QC8iIjdLw3y3WU86ALzLUVfW
    2O+T2Aw0X697vuJx5GPNmAPJlYs3ghOIKnK4JJn4Jb/GXAqgNQ8B5VPDXj1FEQqQ
    ioKauuOdqQjeVAi2exQqAQwzdxwNQjtHP2vATe5rySI=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB5bWQr
    Wm15K0hVb1BGWmhVM3NyUU10NTRLSDcwRXVKT1g0dE5XcXY0TFhZCmx6clZLWklZ
    Uys4UjRpSFdvbEFreGFkY2pHcGZPcVk3TFowMWJyZFJuMEEKLS0tIGwrSFAwdWdE
    dGkzMnI2SndMbjhDTzg5VjF4M3o1VDFYKzc5bnF1TUMra0UKdhJGbMYBTRO0MB9g
    K9uS8XuWg+F2TpvlzRn5FNWHPZ+KZrdJXJd/xjiafJkR+2HgJwIbth1zy4ryxybm
    p942kS5HX/7mrBmZObOmCBlvpV5+N1WkqyKTtN2fxGzM4o5K2yZDO1AuHaV/I0Ml
    PkJJd02SwgFbCNIFDehpOnbs9Zq+tCgyxYEuIe6oJknlYxM1b02CDMYwc/KYLgoI
    FKFhS8MY2XolWw7BRnZxwf+nMXGe4Ft8BOq4khqYAyuc1e4IfwEbG5+VguVMr0wm
    +db7XJcosWDieJODAhgZpKHR6aFfl1bfD1U7+cWYcXzarJAGu5bHuOnZb3AmWljq
    xvlQWk2FTCSJjOL+p+gqop9a2VQ5Wo49Kw2kw3TNPfA=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBSYzQr
    TGhoVzhQV3RBai9CNm5jSW9yL1lBYlpkUHFKOTZjNTZZZmZQMldrCmdPOVNRK2N6
    b1ErOHFQSExBRXV5TXRyTEczWFRJWjc5Q3RIbW16Q2V0UFEKLS0tIGduWjA3TjZP
    RnEvVHlTK0JuZlJwaFJVY1NReUJYQ1VuYVFaSGxiczlmR1EKw8zeG8x5jKISbGfu
    QBKldvaxoLlSsAOngGbYc0+hr8geD6i3qrscKrMvnsCVyNLy7LUCd3Ocfw4JNRFj
    tgUyPjq+EjRSTsA8bXiCgzlsGDMapdVaLEq/bGlcVz6kDH7gL8J51ZSWKoPPrOuQ
    r9XM0vfWylo41l+JbeS88Xs66NZ9EgjBRh+WZXcS+aoPBelfb8BQ5mvx5JSh5cW4
    fJfVf4V7jhNQLWOnHzwwOzkfdFfHSnI6FnmGocuEhqELMxHBck4imvh5zO9uYypN
    Tyq5W7R3KfGh9oiOd9RwxZpxY9kdTFEnkn9EQysf65TvRHswl5tffR1GyJ4Qzyeb
    J+sy3g4M6Y0/CGMFWdcUfBk9ZxbfsZJdGVk=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBkTVAx
  Q1M4Q3RRN28zb0Zrc09IU0ZqdVFPUGVjTFZNTHpVRWdQN3dZT2pFCmNVbTRvd2ps
  UlhtdTlTUXhLY1RLazBpRi8zMXl5elZQWkxZVGYwanFCL28KLS0tIDF5dHEzOEZW
  cVlqckNTVy9TZVF4TjM0VWJobC9UMC9IbFhzMzl5dkdNOWsKsDPElWackXxAbSkE
  XsVxtoSgzOWhGb62ID/BT3/ji9qQIKvx01etEncNUSYk6LS+6UO7NiX0DCv/8h4K
  uj9jJ1OoohApllivA0FW3o1L0oYW8iNxkP13NwWq+QYFeyJ0C9dDyzroF+op2n/m
  FfmP3nKK61ITu2oWeCDx+p49vR+bi87hWk+Bzn7Hce6BvXpCV0nSPCyAKoy7jLii
  5LshCnuY2PDS0Gi6EbIuYNjXw9HKHW+g5dZo9alEZevuStj9cOHSz2AHEAWth1Kl
  xkM3+7WccRCrE690qG1ujAtDC1UFr2WD8VU/2XcAZy9umiRpdsVV1WYaO05X/NBq
  nb9ce+Dp/lG/UgW9KM3S/aQZsoyS5/7RAJ7YQCSzhaf/mOqefe1Ew/O9sK1uTmZ5
  Vq7lQSoUR0ojX3FhJMSgLH6BlUn46+03whA6/9bM7HKB7G0oyq4xnk2UCxZ5GZv6
  MjUm4u7RhBo+NgT16rIyPcMKO5w4s3IWsAxjIifY5W0n6wx3WgN9jHk95Tz9FmtU
  ycISYFLPfvtl+SwbgenvJ64rPeGvau9BX149IlA9xqoXm41r6+/Htx+YXm499l/9
  xrxAjDltIMbk+cB8By53t42qoQsf9EycYyAL2RRpwvFsJvpiWiXMQpZns5JMB8vp
  3s1B2RE6CRD8H18/XuU6wXAc4vPt4+FPvpLxNglTvYzTPkNAExWFXukhlELg90pC
  he3dBWAKd5YaFl1FM8OJEYMZYXXxFpprjTu7vo6+iotN2XYhzOUXkQmcfMEPOFeq
  pe5nATA4XwDn0mKAuusimaC7xCiJ6BQWFuNm4E0hQyydBnVN0RpMO0knHXfWtMAA
  l887A7A2OtcqeJdCyQyD7zqoksaDF/E8TUxNVYmLpTMnS7QlDscXbKC2aTGwJo0M
  XS1+kuFiwNXyRfbb574JdCW6hOPQDT0lV5BN/3BBI5srb661c37JSk/2kQbCSwts
  jSpTLbl/5RAOUhKAeQphT0396/m6/7xo8t352lwhzX+rVL3f0zaLOns3s2rDgj7s
  7D0WbSOxzKttQ/2wqbL6L3mteLJN362zi/ii8q673si8jr8Wp71H6SjW4zs/pi8s
  ho/s4loE6Y3A/psg42o02ifGMRgfSLXWj1cAM6AGXEp262T2FyxXwNBSJZLmsoBv
  tif74cKuW6913LKaJpGGJBzel7jjjaoHrkMtcOdvs0tRYx8aI4oLDtIR9sf2K03W
  6J9TWVzDOBKIDFpebEu9GMPXwI/4aImwp08wdIKPMDdufEGL2g6YpOSYelVullWE
  LmaMTh63vcVwsHtYoQF6UFAnCvr2bI6wuxHWINRxIouL3GyGGRHVOkGZD26aKAwl
  cjb1axB/3Wkva5VZi1b443qCTZsa1uzuKnXhRJf4iM+W+OuRZNixjHP+UbILHcwF
  mN1pPoAbXt3TYSXGK0w=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBEVerGUG4YuO1KHuivpcLpCB4N7Md9lQLkvm8ASUrMQ3lH1bMTZxapKqo
  Vb22keYW7aICgVSUsmbteHlic+gAA=
  -----END SSH SIGNATURE-----
