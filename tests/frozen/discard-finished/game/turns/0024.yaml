pbem: turn
format: 1
number: 24
time: 2027-03-14T16:00:00Z
events:
- event: played
  seat: 李
  cards: [7C, 3C]
  kept: 7C
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Zoë: 0, 李: 0}
  pool: 6
  stacks:
    Ada: [AC, 8D, 9D, QD, KH]
    Zoë: [AD, KD, 9S, 10C, 7H]
    李: [AH, 7D, QH, 5D, 7C]
  points: {Ada: 21, Zoë: 19, 李: 9}
  open_cards: {Ada: [3H, 4C], Zoë: [AS, 5S], 李: [KC, 8S]}
  contributing: []
  aside: 12
  to_play: Ada
  discard_pile: 1
  discarded: [3C]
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
  due: 2027-03-17T16:00:00Z
  id: a6b47a58cefdac69abfc1a885e096eb1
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
previous: a7c02d41a1bef2dd78231368a992e71cc78b6af7fe29cff14092e36e248c7d86
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: 李
  request: 9f47878fe10fc92b860bdb5149678e7c
  counter: 1
  seen:
    turn: 23
    hash: a7c02d41a1bef2dd78231368a992e71cc78b6af7fe29cff14092e36e248c7d86
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB2anYw
    bHk0OEZ1RG9za3VMTnYzT0FsWThoanBpemltWE9NT1VWWmtBdW5JCkprNHMrTEt2
    a2lXM1pDdmZUU0luZGc4NVV2YkRTT1V4V1Fyc2VuS1dsZ1kKLS0tIG1jM1psVEVI
    QXVVR0p0dmxGUVpTRkJFSyt2dnFEalhkL0RyQUxrTGE2RWsKnFvM7EmrXdUxoXPp
    d1dXaFB5Ae+2DOOlRoR8hOKBfD/4vnc7dWlk5RecxFECOYlLiG676fwHjImw7Gwn
    2MwjYxuuKa4haOWZCtNLhoEIjJZzI//2qNYUZZKMhDafxvPTOBV7JLEzfltDSh+V
    wEMmcRgUx3gPPdrRlnjoYTdwiFh99NT8wvY6OJ/DnPRsfQKOm+rRs2D/qvtGWD10
    v0JhmKNrwbwAg2bknioC7iZ1wRBXFoqGQaTR3o+bUSDkoyxbNSt9TrcppCraSRaX
    TtrHdnMwDtlNYstm9MBowZWWwBWYFstGUj3pqEOOovUQd6qs8Z2qixJhP5zCNmXy
    5mTt13VtrqUBTLVhuF8b1v6Hg0ok6g6lOS8DF4bZYF0GYVBR5T/XAV1HH5snIS0h
    8oFqQZA7rQpPBjyfNhFd4IwwKVqr1W8ElALYcD4260I5p0gSDm9Ho3rNxuGCY+nz
    6PKUP4KgZuO2cVZtRuC/9XTLz+bWux2ai21VhyP5rD6mrykIb8nmUTCtuSFE8dwl
    7z4OsYQymY2gylnWtvKvRkFctSCfiyI+FF68aQMN5y6Dh74QlhbK0cxYzyh6zMDa
    5muEGclyaDczLk6isg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgt2yd5/EPFXzwOjwH+W8AwZGvJn
    H1Gxv0Mslof7Ayca0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQATRFg69BCaMyxE1JaQ4nBRtLt2rL+2FiiPgDWBVUalObFzPB0fKmYUKS5
    fv6meMZLbT7P3vJQI4i7wYjanZOAo=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBJQjJ5
    V0RPV2hoZWFyZGRsNTNkcEkyQVFmaDdKOFpMSFByM2ZLdmhPR2tVCjdLU2VYMW93
    U3dNL296bmRpaWw3UTBEZ2hBb2E2eFM3OEFMak5Rc1JCMWMKLS0tIDhpdUJ3MFJk
    aUFlb1FoYWQ3a01WMWtiaHgyUkp3cXB5MW9vV2liNkpNTEkKLFMwPRVagyi8oHzR
    Me3toH2YHlprVWXHCxqwMg2dSaUug5Axe+U0RLJmU1jYvXPpFGX7UQqIAAj6/Dtr
    sNDMl9YISg5nLBfY3E3Gncy9ZaFzyS7IttJjw6bdYsSQMEZOAGab48BhiJda00eJ
    cmoTYREbYmZkm1myS4hGQMWDPE78dVt5prkB31JaxHNVtygMNMWessgcQlQn2TGS
    SCgW119dxkovqBH2VyAyJ3Ga2Urvi7wGq9apoqvl/g4SNnRsK0m3bhr13CHiALKw
    2g1JqH4SP+UCVHIaIJ4LrCgpgxZW
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBCeWpT
    UUNjbzVCOTBtVEZnRXo4cFhuN092UXliTE1XTEt3TXl3SDlJRFY0Cjc4VjFnRXRD
    WjJvNFRUamRNa2F0ZVpiYU5UNkZLeGUxNG9OZVpRcnpDU1EKLS0tIGtZaHAwMDhW
    RmZ2cGlZRHFsa0JDcS9ubnlvN3VCTjRaZ3k0S29ubkp1bnMKx5YUjnm6fP38nHK5
    Up0+EQazSboFe/11dmDk4/2ksAIkryY/W+UFZ70O2mgNyKUT5eDq466/9ib9nszz
    AeyQGZmdBt48uktkCKMzyBUmnsPGZch7DII5lW7yRsfo8Nmj/TrCXgOJTuGSHZsc
    gTXGeeIAtNlFSR3Xx2FThgOi029+hirGK5VFkr6YS1L6eRduWIvbylzJRffP1HAl
    rovhwG46b4PZzf/I3T0aH+F9pgQUuYV6AZcTsoBkaNpfSaif39byKd1qXH0gDCu1
    Fsg4+t7PbOIjuSmzIvo81hR/OV/k
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyBnWkF1
    MnNiZUdBOGxxN0NSekRYT091aEJDLzRZNWFHRURlUDN1OWRsU0VzCkh5ejZNSGJl
    d1B6UVpwWHV1Sk1teFBFMXBQUEFuOHpoNGxZb2h1aDBoWEUKLS0tIGNUQkt5V080
    djBiVjhWS1BrRkxGc0NPVnh3MUZMQzhVbmFTb0RiRHdHdm8KQYa84zUaokYtDk/n
    zzGCUlmH5gMnz3mhijCfibW3ibnLGSx1KRZfX0UuFMc2EtLMJdriI79LmS00xqhR
    OztH055BIREM78eMMdQM38Neh0b9bKP3qNKoEZEUGQFtU18m7UqW35kel2glYtub
    BLCt/bIl6HeNrl4SiiUYHEic7TtZYV0Yrx7b7JCVoLg1WxnjFTSxxeHAESA7VHTO
    6SQwKs+ibxuOZGlna3Ez9og5rS27hby5PoWj51KjvyblGc0vbcrvXGdiiPPQeO/x
    Gbv6yAatwsXxpjlADXSln346rEca
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB4TU1N
  RnUzUVdyZXRVd1VUWDYxdTF1SUVwN3g4QkJwbWt6R0taMGFFYWhjCkwxbS9XdkhC
  ZHIxMng2MGRNNXJMamg2R0tScjQ1Q241ZHlzS3NvdmRBemsKLS0tIGV3alJaWlYz
  bmFZdWxQYmtxRVRxNW84dmd4RExEcU5FQTRVdWk3bDFLQWsKpOnjqR3zsUx7c1PG
  oCHNk47NkcxFi+bkSL8Ne3AlVCu0QivjwMcbdxJS664Xt/eaE3ZrxRImVDHVH7j3
  P4cPBanjyRYApTXCzLkoddV09BhQRJlwr9TdTyP4SlsxFnGppVkU7YyaZ0bl5yfH
  W6TVvEz9FELfrkCyA7tOvHNsyY6whDUu32o12eIKxW54UamITGsRZeU0JEvn4xsD
  JokrD5424MUnq4FXBl8kwb1HCIFQ6rWwZC23DoXl+My90J6kt0vNJBrY2vP9y7GY
  MQdG853f919JpWR+3Oog9ppKH8UfVSp8xe2z22nfqP4DgAN+lAmWuUWxIuedc0l9
  hJUCREbp4lezfzf90oDny6soPoW4ljSDIYknwFWbG8LeUYruyV1Re1zulA8AsHk4
  LXWOtgeW4YCg4BPFWQIHwTMiz69pefWVV30fXdx6ehuLL3rDyuMLqLC83zQpiE8k
  qRdkwI/4Z2QB5y4e0meo2TaQCSF9/wpR8B6epVlWEy2c3Ft3lTcQKYpESy1HYDn1
  /hjFpZdg1ltpbREGkt1KZvkQ8PdPCKRrP2PgHoP9SqnezBHz7Fdb2D/IZMiV5+yU
  G5jMbMINUeJJcjQ0CjJ9afBS9NHMdr2f4MGcwT9GRIQW89cnmPf0b6FrfVXr9nQ4
  rHUTc8wm5/iavYUzj6uMy7+u1N5hrxdAvQLaDZ4k/NpoPLu0XYF1Ma51C9WJW03I
  ylrceKUNvuRBK0abn5lgvlmdrgYSWFFawhudzb+SOl1e7liK/hv2ArkfEfapNqZV
  u+I1JfHROMrxP/s1XRKe58bh7FCctuSiGiZ2iRn7ISfobyIgIOLwwkTc6RrtFHw4
  Hbokf/dbmXQnSaaFwArinBNvVIlA+O5DpMVGDU1QjNMr4BEA2Zr4E8TA/EwttzHn
  AwMTbx2aXOKP+bMn9PqKgKPx9llHvcV+PLMCw0DFv1+1ajGS+VRJmiR4V9KwiNTn
  4fAiSX+1dL00xziA7Xn9wjMJwpqsL11pNeAd6/owKElhOsHBTKUAJpQ4HFJLILBf
  i5xUr7ROD/CY8cx1ULokGkD5ZWs60028mjnyR3oZe7BVTWuRnjAxx9vtRM020A6w
  Vj27yc7W9hqfYbYRMmqESPYmld0U9/pJapiVAxjVnzvXlxruWHovyqBw0GJ3h1SA
  b5uW6MjxePDLeqFS0zYrJ2cBDdlPNH992pSkGv004U+2S0hYRsT0ntIjte90mwSo
  6dGvZs+DGTbKY2ixzXu4TTdEzU9a+FszJLdy2NKBOamgx5MkKGLsmHTJKBL9b7Rr
  cgCeriaAx7k=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNaMcUJ1srGc4SzBcstgV6cpuWiqTCZ2UU7cT/tDauHZZA9ux/Reu7Ex86
  233MqsTBeKPT3dfJwLKRcFjLhzFwA=
  -----END SSH SIGNATURE-----
