pbem: turn
format: 1
number: 18
time: 2027-03-13T10:00:00Z
events:
- event: played
  seat: 李
  cards: [QH]
  kept: QH
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Zoë: 1, 李: 1}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D], Zoë: [AD, KD, 9S], 李: [AH, 7D, QH]}
  points: {Ada: 5, Zoë: 7, 李: 5}
  open_cards: {Ada: [3D, 3H], Zoë: [10C, 5H], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 9
  discarded: [2D, AS, 9C]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  due: 2027-03-16T10:00:00Z
  id: 4578e6a20c874de081acca1a8b6bed8c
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
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: ff12cf951e5f09f25022f1daf2728fde95ba30f7ac9525a219733ea665b4a973
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: 李
  request: 32b4322021fc8cf5a0dbab84ec133383
  counter: 1
  seen:
    turn: 17
    hash: ff12cf951e5f09f25022f1daf2728fde95ba30f7ac9525a219733ea665b4a973
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBKTldm
    UzVSMjV4YSt4bERSTU54cFp3cVlxdEVTZnQxUEVEMjdWRmFFaGkwCm5uM3BFdU85
    R1dRZndvYkZyOE1kdUNIUHByTmJ6ZWVCS3ZZOSttemEvVGsKLS0tIGVpaFY4SERE
    K2tFTzB6Z1NPOVVYMWpKbGI4OGxRZlRCaVMrc21veGQwOEUKGKrdSa4UK4Yr6S0y
    ilyM2cezWH1o10rip5hqIekCExw7ue7EFw0LEcOiQYV5Rl03ztwnopa/nMQjnPsI
    7B+CGyKT+rDyugjOTzY3HYqGCcrDZg75SGjMIAQe1RE0AMFjXxFpzVBj/kBF9tIw
    iMpumYWQjl9cP6X6lnGQPDEDjuUYMyr0KbZeiNWah6qcykquN49Y2ULtXILSCqtp
    ICU1qEVXLKeBrVmcgcgubTAT6dHdZa4bOgn81Yer/lFUDVqBhB5iA7YVMPUS0e/Q
    K79kv7/vhTBJUhlCpMlM1GuyLdpIFwx1QF5RXtgTB3Y9+lhgfypN+hhEI0MHhFBC
    72Ycs6H9JThtZSnve9nrk096lU6nGercEhM3KmfEYhXw22mjtEWAjgNm2fpOn6Qy
    XNRXY3OcmbfG8PhdFQWx1+vVVSwy03vvZzv6jcap48I1iclHO1BAR4sKEUdDLtaU
    PXCnUMxKH5nVUD4l93KaJ2ms2Ejt8zzLS6rgGOwN2J9s7hBJKSTjp4CWuuBkZyJH
    IDmLD/4ekQYKUVO7szfAikRkj5sJHihLQKkbQmx+AaEnuLpMyrZ9wPM3aT5bnKT4
    oTiEuwRbtZqIBGuI8w==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgt2yd5/EPFXzwOjwH+W8AwZGvJn
    H1Gxv0Mslof7Ayca0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD4Q8sfUD6FEd/xK27fOK9Ueivcybb4k0+shp8pkHNF4DY9Bt6PkgkQvDq
    XUxRi4lfy/vfpOjpuPMnazXxHKQwM=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBhZFJn
    NkRQWHV5TnNWWHQwRTRrSmdtZmM0L0YzOWh4V1l0cG1xbXpxWVU4CjdXVGhHZTk1
    WWRoUnFNeDBKS1lJb25DN3lBdlNSR015a00zVnBtZmJObGsKLS0tIEQ2ckYyM3lK
    VEZEUjFKZHA0QmoxQmlBZFFRQ3Vyc1N5aG9pZnBwUUJzVHcKslN41KDjPONSKU0Q
    +lk+cbXbjx98o80pQaxNPHHtv4I0EUi7N6q/3ipGc7tv/43NCtfXrwzO1bh2sLFh
    BZcI45jAZ0xvG5RPxEUxGjlwz4jRFmHSQmL3Q3bsPzay4ucAxJNAL9zgMg+ZJX3c
    NwettKjdLhffir9A5mzpCVb3hdMn8gC/g4BRiz0SSqruDennukw92tQcZFPOPuyc
    wUM6YBasCWcg1bNeZ6zc5M34FK9Uk411SWk0GfiyqnJYXbkjcacLa4uHSc669MKR
    C8o31nd+SJ5yW/KB5NRMcuD7e5YtT6h9V234lOAknuqf6fGdn3Y+ySEWPk4=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA0Vk0y
    QUhRUlErSTU3aXZVM3F0Rjd1cnFPSWJTaldRQk5Ub29mR0hGcDFjCmhOOU1ReWJT
    ZENyQWIyOHB0ODF2elhQSXRPbXB1aVBMQmdTRi8ycExCdmcKLS0tIFVudElWbXFv
    UnNCOGYvc1B3RldGcVAwT3UzTzA5dzlVVk5zamc4VHA5QncK85FpeC07ItGvfPci
    1kNGx08dsFxH3TJdcgehBvIgmyYTj0zFHNOTYqShslgm+xHzLaGixvxFrZpF4vQ9
    FYTnfM2nv7OyMzYsGDEDxf42ruG4iiW0mjDaaZ0KAl8aPiri0lcM9z19TM+xgB81
    kf7V/RnoOeRVyy/5I7CnbFVt8IJhURSbe+15ULCj3XZHaOTNiNiA+ZLyCL9dnOnQ
    TNaYYqE6oSYpqvytdq03mLRCIH9qgGnLNVEhgHokBXMHFkp8J+SOZOF3pIHXwlzA
    Z/wLgmsPWlhEVFh4M0vmP2kpp0UJegbotwfysW6RuKvjaKNc0E9yF+Y4ahs=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBtMHZN
    WU02MkRaUitaZHN5ZnNpdjg3WUxaU2Q3QXNtYm9hbGI4dythR204ClZINWR3eXY0
    c3BTSVdGQlRWNWFjQ3RVYzlZcnJYTXRUSytxSWpFcExXN1UKLS0tIFQvaVhjUGsr
    SnJZQmFPQkNucEhGMjRSTEkxZDc3L2k5M0lLMVJUZmx3TVUKLrZZdFDj0s968pYj
    QznnKOBzg87gxAxFC7dwboaQdineegWK/STuAwmwgo7gFzTJ6NJyLcp4mDKSIcC1
    DGL5zNPljRgaxxcHcWG/4XN64S0XD5Bb66jrT3V+VTZ8KuHSQTaYqlk041ubOuQR
    s4dj7p58EkdMxmHKUW4HCdIhsXfig5LyvHll1LYsrz+W1jEgwkr8o9d3ecCWo4vY
    umGMkDEtyLra1Am6riLLnGF7EBZxGMnSvqBKiEO09d+Bgu8PcAQn0GDhMUBts8kf
    U4ABi5x4BWhlK59bwSBkLAJtFR/ts76VTHOwzL5uiddISvIXqFDal+nGeRs=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBTSFNF
  NDhSVmhCYWJjaEJMRG04bk5QK2taekNjZ2U2SWNzWWlQeThYNVRnCjlpOVUvODV6
  RDA5Y2cyVll0QXFxOXdTVEIrUFZSQXlRMENhQVc1QlY4ZnMKLS0tIEFxQ0dYRXhJ
  TWpaalA2SkxGemVNZUJhRlZWdW9BZHpWRCtFUy8vNVE3SEUK6wd8uujVa49EfeyR
  LYxzcJA2YgrGfQxZ2yDXxBt34cq8FojARu/XrbABkVhe5HZmn9xQjqgYHPcCduK6
  X+AM74ir5bSE23wLpOmbQKMc2kMPQMOGhCG9i6x4ExScBJCqhWG64cHJ+MAWf2ZY
  ve38YrowXp0oLJgcE2wpaGbBDs2Bnha8pnN+5ykrMyKvKLPiK8SkfYrkLhLnLGVN
  9L255uOkaa+HNy+lmg/lfiZLLqLZ5FawpysSspnq/VOXJsSrrnA7x7dVoWz6z3B5
  dIDkKSBEF5a6PxIZMIM+JVFvd/A5fbRj01PAA3QQ6nyU0L7dqsX2yXeUScWRbdxo
  /fo0YlGFVUIcuBGKefRCp3bHaJkt7QYj1GzPhkab/IJfU22nI8dTuRKG3OdbOK+i
  fdYb0FvqtdHIX7FLa9ZjYKMGrN5Fhb0/7OageXSG0Tv+6oxZXBY2JdYNxOFisGij
  3unkuIuFgo6RwWBSraBfRxUcElBKQLUcj1BvHw/GoVGsmCq3zuS4olKph6An5k+y
  /kGR3jfn2Ds/LyHIcdZdbieqpIsdis5XATTA9O8p+NavSTFOUAFFA2fGbnCVJFjt
  nNKrRv6gxTwo8hIWZv+S4NZbyioNDcVhfr6NF6IKYmQ/DODWagMWPG28E5OB2zFx
  z/r2d1FSaTYW5yNSJBqNWn4Sv114H0TnyqJh8/5C5heR2X09oHjTPwwd5IfVzBzK
  yaB3OotQo313frlyf9jnrhk46iamUtrIarwRN+SeaN0TTgdAqoLjn8P6oLTkoOSj
  oFSQeWpnSnHQuT9DdO+WriEVvtOgSzAGjR2mmgZN4myP6bAyZA7P8WXT+4YYNWvV
  qhEOei6e59jJOREy3OrQpLG+gLEdOaikuMsdh/faH9D1SUxScHyXXLxOAuEzwUme
  UCWKZdLGeDTZfzHwtxrQMZ8EChFolvUoV+dBYBXMLZ5QGG3fq+AWapoUUp4hxcIe
  2zxhoPWldVZMdUBX2WAiTB8Nx45pt1UtdkWoxEL6NaIhqTBM6I20jFoUznWWoei8
  N6zxSjEJVqe2A6sRHs8rH/JfspVWhSEc/KC0y/9q5qfAVaOGpLRJHFgLc6Yktdoj
  hLoBZrMA2TGdvy4xLxwjXdqbJxK6xsXmIh5m7C/IplxHQxT3zp2UzTCv7xsmtBkA
  nO9lW/UHmrICcGk8gcNycU5BNJqx4X2HabtkRYlk4LIqZ760xjrhlyLHx54Vhz/8
  J6V/qDTpnZtlmTB1Nx3GQBjsnVfiVOsjAm54RrzcKRlkePahboTb5IdFufrMw5xh
  /8u1YfMVsi7wIlpqL7o71cwpPsf/44NHZ00olZmpkOfUKLV6V1HKmto8elIkuoJN
  md/rTRDUGDjMtDxYM4WDqsIIaYNpipCWyZXv67hs
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLSKcDSj37VvtIEYr9sAG4ugI2MUuq0zuQPcPsJc5tvWf6e6B446GTH5W4
  CxA2uQ6L+uP+FCKHfMY0heJO6EUwc=
  -----END SSH SIGNATURE-----
