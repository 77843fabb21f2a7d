pbem: turn
format: 2
number: 36
time: 2027-03-05T03:00:00Z
round: 1
events:
- event: played
  seat: Zoë
  cards: [7S]
  kept: 7S
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 1, Zoë: 1, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 5C, 6S], Yes: [AD, 2C, JH], Zoë: [AH, 3C, 7S], 李: [AS, 4C]}
  points: {Ada: 5, Yes: 2, Zoë: 2, 李: 1}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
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
  due: 2027-03-07T03:00:00Z
  id: bc0d5b4a3018daae301ded87a02e8c30
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T22:00:00Z
  id: 7693eb4a2c435a2e3af6bff790ca94c0
rounds:
- {round: 1, leader: Ada, turn: 36}
- round: 2
  leader: Yes
  turn: 35
  hash: 0d037a9229acff0bf51f2eec366115287a04acb98c0530598745efae45274b98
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
previous: 0d037a9229acff0bf51f2eec366115287a04acb98c0530598745efae45274b98
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: fef72e98e18b0baed76113915c5feb52
  counter: 1
  seen:
    turn: 35
    hash: 0d037a9229acff0bf51f2eec366115287a04acb98c0530598745efae45274b98
  round: 1
  digest: 1805e56da70ecbebd969401d037df5ce335a3a40a58cfa87931512e6923b0821
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBTYWRL
    MHFHeCtVc2JZd0wrRWNFVDlQc0t1a0pka3Y0M09KamRKdzhycVRBCk9RVjYySi9K
    Q3l5bFhrTTYxaDlYYUdoTnJpc1pJellvaTFUaXFWTUtmNFkKLS0tIG9zdlRVRzd3
    ZXRSMnVuL1FITkZMREw3M2ovbnl4SGptRDB0Ym1UM2M3aDAKCzUTksQTMTPpZFJw
    NYEMosQ6L43k+e+54D23pVJnofMzXMqgAZtF2RKtHgM/t8EXVa0Hw3Od17ICGN3L
    MNNPbV2JYFoYhxwvvUFXC84QwtwFYGnvM8+7BbUXrTh4ojG+60zoRAPwmF4V+N7Z
    gDTu8/sHcJ/QYCzlykCU2m1mT5EwKjUDgeryBWOMi1VHdX2FJGR3e1C08FQnpBY+
    Sacu4Lwx5D+uy8CHSmdqQqVTQpIePuf0FDWiQFqw0yanUR53rDZG/6s7FVXCjw//
    5NuBCNrJ2V8bwXIRr4sJRQKgs9tsjZ3jmVEPIdZ7VllD3XrcGq288tCJAwEEJRhV
    Jd/mcm/jR1Mrfc9lGH5yw65F6mzFxR55aVJP4TD0VQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIRBkwIdGvoiMmI9qRprll4+qmAj+wVI3m5Wosxsu937lOuAQIKl7lEPEb
    fqzeNT7DT8nQLrXiicfH5l52zQiAU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 17d010e5e0ea102d9ed2571329adc25c57d141dc6fafea5386963c071043047f
    Yes: 4dff4a5fa98ac96955793f9d4e84ccdddf1073c67c57d617c40ff9b09263240e
    Zoë: 9ffd69086d47325ec9c3069e4e19c8204a4cf48f4db70eb0f6d697b0b90e83a1
    李: 8350adee138bb63286d6ca98fd3bd22ad30f1e5c9ec33dc8ef6398c3dab29f8c
  snapshot: 41a263c8a61520a49a7edfcb920638997ccba061f61d09907abc61e443b495ec
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBrNDVn
    QTB4RXBmeEtBU2lad1cvY2RXbnArNUdIRnJ0Nmg1c2x2emZoU2xrCmpVSkJtajR3
    UjlXaG9GWHN3UmlZRFFCVmwrTFpYOHZHcndGWmMvTTlHNG8KLS0tIE1udHlDZjlQ
    ZDEvdmkySGtOelYyZXQyRDhPV1E2MU04dGtBaFA3Z3A1bncK8ITZEf4Ii6dQU4mB
    /K+rLjD5HaYcEqU+15NiM7usK0XV8zoiJwOKVRLg97HGOss0S8Br5t5+LjShBddO
    TibmNL0FndMELSsnuqO/sHFkpwlocENlK8rgIxTS+WvIyj8oDqRpPAqzDCWDJdv9
    pivW5AAojvyAL4DF+/z+BVQi/yqCalSGX9wvaNtytmJq5Ougo6W3E+KZ+VOff9S/
    NC+DwDh3jg+HtvsedCuPsVv0hipeP/ziXlIQcVocm2m0lbJjflHWEuVJrjBOO/fF
    mqdTznz5IHiYnWMcRG4roL5a5vCApiwGW56s8aql30snuCdu+w/G0H3AkB6Z4sjP
    p0nMGtXSew+Jqd7f64mNHAFyOER5BeC3lPCygR+FQe5LwmScBTH81kiPddyaQPCb
    bfH+NyIkxyj4ec9Dw6jGqeZzz3GEUYSLkMQHRqrRl9dTr9Es3nksk5aZKQ==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBVOHJz
    S3lSN2c0L0ZTdkdPSDQyc2NPeGdKRlM5Ylh1eEppaDVxbXhBWVJBCjNPcmdwM1Jx
    STJvQXdvNzlVeDV1eHZPRC9uZEdPWG9BQ1BLKzVCVjR3T28KLS0tIDVQL2E3MDkz
    MXhWT29ERDNpdTZKTUtHdWlPNDlLZFlsSG5VMmZhMGZ5QlUKu7UqZ3aACdSqZ1YF
    cXSGwrLRgKQobzWHL1TTMzKs4S2hnsKMW4zkrEEk8qzDcaUzu6c85WKgiY+vvzR5
    HSu247vNZJ9bsQDFdENtBuYUkfi6+sTkSg6Odc/Dducu2iCuVqoDYWwK/CWHIXSS
    0rDjhLe0GQ/UKAOBdkqOkHlosV8z8/KJhAXZFn4ZKK1SDzUgEcdhxCS5dKBomnHa
    2E+3A5OtwOZPM1uViJAwqvFW3i6zQ2ww/9XyQ+9OnLYSgk0hRRdAsXfEi1RbRVup
    kyofqVDjvtcj6Ik3d1LNsRCaBiT5uhJe+Y8rx3rlifcF0q+FkyuCzExkkSXEI+LH
    L8zjtlf0InLBmxwjIGFH6Nf2fRPO1Ufh1lB0wvDS2fEebHUiqD1frw09D+Nwdpz3
    3NWjjRpanOtntzr51T3r9W5KrqyDFjFJWlt8XUimybij7gErHekornUR9w==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBsQUll
    MkY3QVhPLy8yYi9JNWZNSUcydlFzZEhaU1oxNFd0TnJneWxOREJnCmV4RE56WmdC
    aFF2K3YwczJDMk9aYlVlLytWUDN5K014SWtjd2JKcGE5UTAKLS0tIDhoTDIzTjFu
    TFJyaXpBbjBVLzlHQ3VFeGNZbmhod3pnc0xZOEFZNmV0WmsKi4036gHVDf7ooXRS
    J3tzACw7ywYHnHVwWlZ11Qbw7UspRlBuTGRA87352iOm/ges7LLtYq2HW2LEbfGX
    lqjOYMHN/fZ/6Xs6Ig9tmcsQJ16of7JhfqMCqY9hC97kjpa6sVhyM2XuxZ7vFzEK
    gQuFVYr/vM28/8ak+mftXKI1LGZV4uDvwqO/eQ3G3DhYUOi+332ndZ4qQFh7/SzX
    +CCA2HMycfqSn3fuAgJA2uwVXdx2UL27HSVKlIU9NBSOWzmNMTLpMYjuD4IdMeOu
    hqg3KfFjjYDlOEENTVwVcqQS5eOyiiriTCiBlkoAfy+6TTnZKDMVjC2J20PYMwbs
    yIORvBkJoE456YU95Esmry/B3KzI14ukUlVkIhH6CTdmH0aIE5UIe7KlE0ArL2So
    7XNeC5R0Q2GX6IbWAXkhgq1X5qx+M4sUKlpLw3HgLSNqkUBp/gYZRONnCw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAycCtn
    NjI3andBZHdrb1NtcjVlYnZYbkVUV0xDcU53KzdiNjc3QlJ4TnpzCitQNnl2ZXlI
    bUVrbnhiaWhkZ1p6bGw4eUVRbWZWRzhhTW9iZFlieGNPN3MKLS0tIE84dEltNHNx
    T2w4VVF2VlF5cElHYXVrQkNwVzB1RVQ2a2NNQjI3RlIycW8KWoJyjOP0PajEgFNR
    M+OIcaTFPArIuEh5M0q2uqUPMjL3Osks00sw/ci1gmEoA50E4tgXZO9i9IlkhSua
    693IReA2iXM2HSBjclaqEqbo/Q7pLrG8vISjHRJpcTp5WLrTd5zXr5or17ZFLPqO
    SRpYK+cFZub4Qyl1bUvLFrCzwQnWL5OsWh57IvFiEzfPjhkSZv/5BHY6zLO1x3Lg
    +GVfy/KOJSMOmDFiwFgM38M4gSk3UZDPDwGp38G6/bVtvmR5Trdh/9afYDhWt7bf
    5GScLYMsLQNm5wvuwvEtt/c3pB50G9ZURJuRylia6kf8BRd5WSsCjApItWHCmtxW
    g7xkPS/TSZRrWZTbSZFBbQqxjdLV7AU2pwwWOHe4k8rzwUsnypuD4iQjSbzQvYZr
    j04izlxUREjqSxEJEMTbaibwvGyPOihIyrpkEoW8jbQXuwNyUTXdQerEvw7+/2a3
    aA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBLZy9D
  Yk96MTVRQU1LOHZBRjJZV3VuVmFBQlYrclNVeTNENTdFSzRCYW1RClNaMnhab2pE
  dUVpZkxUclVTRXBrcmNnTSsrQSswK1d4bmUvZnlLdXR5WE0KLS0tIG9IWkkvQmh4
  d1o3V0RGY3lwRnpHbC96Z1BsdlhKZlRvVWV1b2xqMnhlM0UKzj9UoII3+JPeaDXY
  XLV0gtbwRDL2RsVkyT9jhW3VCRJEQzGiCUfMgrDOB3XRg9r5H3QBZUuXcfQ3U0gk
  9EBbK2+pIYvGQU+yJjnbiaOQ2MsWYWY5YTUdWlaVm3711YEmCvQpabmSUtuQA4tL
  RvRGIAWsYpjOE4CIdjt+41ucATE0lIuZlIeL+9nkm7+ZZO16OCMb6Nufn/J5JTmB
  RHCjsBi8n3MAjUdueLYoTJ/X3hpSFbMv4+mul5VpcqcUQEnORJN0NrDbTvomRxcb
  T7dhoCB/SwjVVVdc/B4XV2kLzyPZo9vwN2sDVJTcHrSgn6TeRb/JWRNv2O7hQKL7
  HPw7PQF7UF9/Uu5AU1+gQ1d5ZwCzjc5rlQ+9uaH420dE3KjSnGqqzhkBtKvHf9YS
  abJgaEEuhUsz+1Q/QkmaJNZxvaCMGUiMkxCtWb1I4Elfsrlx9gzt9y3i9GCftb0t
  8h0Yb2iLmpR4E+KhsK+kzVsHReLjaRzhLVUpcWi8vzIZjIGX/JFUGG3iQuYWNsmd
  4f5YuWbKzyNbG1+H/S7VcVPPyNO3mUrI54aUcBwPYA182CzoD5puQ+2TXhm/4K7J
  mfaw8J4Po7sI2ZiTxhzoIUGW5rlg9e4bte76Ae6HVrLRk6TSgLuwp+lmQY0s0hgK
  pCdsAeR+CNl9jE1/ItMoL3azH/VD6JeCBWx9UsHX/gfnMMqEvhOle1ue4FiHgj6m
  y+VZ7W2Ukttiqj2I78TLWg9VzXwrNxzw7esNS96mhc5+TMKJxlj3mf6nyIkdh0D/
  f92qizHuD/L6Wcd1ZPXo/Fewb8hOQrY7u410d71/t49jyZXkMe5rMXA02LJIZdsM
  eNeQ8ZRt/Dbv8r5otn9GdrGwA3JqWWdZGhrTAZAdlWfapsUv9YiQ3NfVosQontAm
  EhwZXoMPWfDkVEEFebGKoLpuM26UO3ZrTExEBxlfVijPeEhuXg810IUW3PHpnglZ
  EUSKmkORGUhXdclbC1GGswqlYeJ4icNW0i1RP7rWWxL3JOB+InWC5fj0JH6fTTd8
  rsrNtZouEcEyWueW2b2D2QS97/2YVwD+IBooDmZ7LxXIbXxKjV3Hs/7u5NOtPpHu
  71XqHG5dsVLHIbyz20COUJgEhOGtDKAOZikgxjiCGUvRvQFy9KXy4LlDF+lGYHfP
  Mdr6BPeikChmSzhCrR/Sm6K5DTbSZiu4SnYrjBol7cGR3B0GYgFGWYHM6H9ESNep
  LhXadtcXYGcf9wqVuX9iHmPTx0GZk6O7WRlRzL5899fht6nPjexLNjoQMfWBb3Rm
  6LR0a61NghuuhPOYbwk1Gs+Tl+wh79lFOJhdF9oZv2oMMzpzipZYuHM4Jnl57oPH
  /0gRSA7+nIDAIV7Fny62PKOlVFfdE0aKjy4ac5nE1FQ6jxIBnE5Je/c1OuWEpnin
  G9diQN3pCx0xmQ00JP5knCEcWmhZaKVnxhQzn0wDPHmd/MZF+ASRRqgj4o50fltg
  98P+ixXlPEkjUURM1QlwXnQ/60DhdoDdxOXsN37LQSfRaCNA/+mKjXy+e+NpbXud
  JGadXzCOH/0QQzBGjsDGXE+USNraXNE9l81kVC+m4otgjJLgtyVSTSWu4vdloC/S
  o0bwqOHx78pcjpuoM0WuX5uq/1kEhUjhs+s/Dr1j56pNXWGJe5WxUhElNFcV+cDK
  rKYjf2b8A9r2I8Y3lLeKUXP8mpO+mR+fNr0C+Sf7YA+aoOom3NBbGykVn48Oj2BK
  haK/bAmbLJbwv67D05i6pZubZ+fu1EnbOp81tSulMMY/
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCvYQGiAHaRNfyL7hOhScoF9f6XepLSDWvhJw/e1b2vWS2mHxbUKjAMMDX
  hlK4zBl+XzoPQj/77Woue7hV3DKww=
  -----END SSH SIGNATURE-----
