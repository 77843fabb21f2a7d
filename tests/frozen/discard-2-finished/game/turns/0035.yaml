pbem: turn
format: 2
number: 35
time: 2027-03-04T22:00:00Z
round: 2
events:
- event: played
  seat: Zoë
  cards: [7H]
  kept: 7H
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Yes: 1, Zoë: 1, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 7C], Yes: [AD, 10D, 10C], Zoë: [AH, 4C, 7H], 李: [AS, 6C]}
  points: {Ada: 4, Yes: 5, Zoë: 2, 李: 1}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T22:00:00Z
  id: fef72e98e18b0baed76113915c5feb52
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T22:00:00Z
  id: 7693eb4a2c435a2e3af6bff790ca94c0
rounds:
- round: 1
  leader: Ada
  turn: 34
  hash: 8287ffbc92e1579f8bfc101d8d776201da8aed8464e21fa8b2537733e2097e4b
- {round: 2, leader: Yes, turn: 35}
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
previous: 8287ffbc92e1579f8bfc101d8d776201da8aed8464e21fa8b2537733e2097e4b
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: cdbc4cb85ed3fc0a42be2752c56f20e9
  counter: 1
  seen:
    turn: 33
    hash: 316c9d9833496beae9c4d81e54ea750fac0f696121a38a28c0dd2fbc32a649d9
  round: 2
  digest: 9d266271e48cd06d4ad3938df231cd36032c38780b461aed4255a84160f0b886
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyB3azhq
    YlJXRFVFMWE0cG9hUTE1SkExZDhWUWhwdWZzbGU3eGR4N3JCazJVClBuOTdSMmli
    KzdRWkJ0SjM1aFpINSsvYzhMMXdiMXI3VjIxZkhXWHFSMlEKLS0tIGl1LzdqZ0Vq
    MThFdUJZbzhjUXQvQ3c1aThHMDdVUDNRb1hOd2JNRmhWR2cKCa3Co8CLg6e6uY7g
    eb8BufgpMVyl1nBfLtvz9J+R7LLQx+K2485NRtguvC84wu4XkNxv/dq7IPLoakb1
    J6Qxiy6OKMoBn4s40/rba6bW5Zcuwvk2vcRaPnyYhnQo9n5YcaeQ8GNbhtwPplly
    PqgLcFqrMnz2vc38NwBKQSVUa3bwmLqZLmUi9xEh5N5UBEBZcV/q/9PqrICAb0l5
    hGFBR2WExJBsKnUbstaJKRWudHjhD5fK6R+1+OF9Stb2E7pWiVHpGyBVNX6ayw31
    fdD+4uF4ZLAAgcz3n87sCYZdouDwamft0jZRvlc9WSQQJ55w76hjE8A/HBXAjZaE
    7uvh9ShIorh/rf0cbTrZkjnEOwq/TSuvmtKCpzuzTw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGcB1R5GldUQVitD2e3I2yyfNynKmbFhvCk/YqCYSLzW8Uz3oh+vlK/4z1
    TG+rczPCRtwvnkZmfu2lQ5/4jUfAE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f2bdda78ef26edb1faf46eb0cea2a9bf5f5acce680816dc6c0779ee268beaea4
    Yes: 9bb96f38f770425f68e45d2b7244a68ee7ee306d9cb333010ed48485abfb9816
    Zoë: 9ce127631a836e75a0bfd36cf9b0291e4ef40cbe9165de325b24e4d8cc597d11
    李: 7b2ec23dba1ff3638c739af0cefc16d55236af9e519aba34d2ee4948a5a5d361
  snapshot: 479c3d26620b872159c23ef41d9dd399789994b722becd619629da8b81eb73ec
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB2OWUz
    WERNNnFkeEZKNm83UzJlWmNQYVNRZ2c4ZVBPRVhyYytNYlVKb1hJCmtnaml5Y0Yw
    aktnSituRzhOZFZRV3pTbmRiVkI0bW93emlETzlmWFBWcUUKLS0tIHJqaGIvWStv
    YnNkVFVHaU5UMHByZTdMb3k5dGFEWG5QYy9LY2p6WEtmb1kKCDtGKoaFqOOUdo38
    AGd7Veo+c23iR29UUuPCCMtPMxjFTqBqIqa8BbkJqevca/xzckG2f+T17bilhvKH
    IjDdZBDEXe3xMw+mu9RIzAQjPFi2EVQe2USZq/b1iafDXV5TKiVchkSMfi4jfxV6
    4Fr3/imGvOd7FRNHPHtUO0PWgVEzDOJvxw4k5eDKjJ9SsfSHy/Eag+d8JopDWBi0
    e9Rj68U/H+gBh7YUHdzDyGqlFsBshlalv89uVFw05CINCtPp0fAVPrQg4g7ycLkw
    VvegHJj6YSrigdHcW6YJhUsUBzFsHZDxlNlZFWTpIYrxgtD0UadV//Rmqw0xiBIg
    N7orgP1WkDf51QTX9cpN8J2LYr4so9oT00/ziWkSDX2K6DRu2KGF2cB65iyA2kQx
    lmyoKJJA5c8YzGTRQpmeARf0EjV4V+hfGch+Nbkl2lWwulZvjkzl4OZNZLvAP2Qu
    Kw==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBwdzhz
    dURMOWRKTFU3bkFaSmd0ZW91cWl4UCtNcS96eTNsYUYwZVRJZlJZCnQ1VHR1MHlQ
    LzVHNVJjbnBxdU14VkpGRzA0UzBSZU9idTV0SFh6SStENEEKLS0tIFh1aFA1WVMz
    UDI5NTc2MHluNnExd1ByUktiZmg2WWM2MU4xeFVyQ3YyejAK/rVv3+FrZpIjyrEg
    BIaHx25RA8G6XNCeH81umEX9SSgVdrY0duCqxayb0cSu+/HdLZJmnG7OCKmHtOEU
    Cwnkbr4yguwOfFsQlczRWBzszu/jhezsVz1TBK3Kba/RuUcdrmUIzs+szDuekpca
    +YDfYrZj8kR3toHYaq/I9cVHqQVtWIZFrdXwPCsePFO72iESexEsSBa6l5N3d2oK
    dppnf6bvdPrQJQoBopD0lBR6xwopjT9lKz6CG+TL1xhP3BK2BGNMvj1ui/rcgbW6
    KeKzfPcfzNUiQzitPkdC3DYhBuAAE3ckoG1rg2k0WipaTrdxNv1Dq/8Mh8+IqVt4
    wlJFvQrsOvScBhzE/puFktXWuLjjc/cwDYvVIB4P+ahs7OylrRJVA7/MRPJPI9wo
    3c6tWpZBPmMOwj2WWdo4vjK/FZiLuUcZQQdD9BR6wOn8uCIP882e2GYC0g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyA2S1pP
    eGwwbGliZEtaaXNudTAvZVhPZXB6RlpxMkMxd1FISGh2WExlK0RJCnJESE5XZkhT
    cmVkVENlQnIrdC8zbHRYK3piZFliKzd0bFQxaUF5dmk1VDQKLS0tIGwydWdYMllv
    cUc5QWVDTm0vOC81bXdFaE43aFNGcnNYU3ZPUS9NM000d3cKQLbeZ6ubFHx+4F41
    W+Ysrro5OvKc0wNHjhV74sI5yZu7wNoNsDod1zqFV2b2jyzGuPaFiR/EGna9HaHd
    04Z+wTjlUzQ7fcBd2weFoO1Kq2JqC1KnRQ55/X2Qhexrbqtjkod7JZ97GhRzY6LL
    /sNsmhBf3EwTY8MdTmU9ERr7cxE3M+crpfnbeJCXkvqGnlfcTaliuJ8aCBOuF+uz
    5sKcC9D5N4vR15/55iDbX9pPvYsUr5m2tot7zTetWbwz1EgjgOF5Hd8pasKhYaWE
    HHETAXPQiPT16nRddwLf6f8Hqc2/nPEiRaMvrTekDSRmXDFTSZEMnRops5bpkDE9
    0DrvF8o9K4FjkuzqYNhiILIX2HNehXxaGDylEJ1HO9GGQIHJ5IPDrTKghJKCX9zl
    z2LCJd21kH4bZDV3fKR1Dkcp9cF5w60Mv21ru9qRFv/TvRz6GezkqlG/Ng==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBodksz
    TVNMaE1zT3ZWNG8rVE56Tmd0Q0FPM2p4UDJyZ253cStKazNuWjFjCnhUaFdQVS9p
    bDIzU0RER3dnaEZvNE1uSXhnN1ViQmxOZTNrdGhwSGx2RXcKLS0tIDB2TExMRU41
    NFZLUHVKN3M4akVlVERxYm4rVThHMTV1ZmYvdTdHdE5DaU0KtEWbO2LLSy00qhOK
    QtrymiaR5uIdwAiRFdbPMmUZJzHwGJtQLDR7zryGLrC4EjwL1iPf8mO8wkfHOpMM
    3gY4J6boCZ6Gie4Mmm/Z2D1JTXgpmtJTP0EZ8/3gLHoBulWED+Wc/Se3S8O/KWGG
    oz49j/aVjOWAjAVWmSQudRvm1NU5bhsmjxbUHz/70aP9m1tAOEbBMWvKcuHEqNo+
    kFf6IePARP9cGj9nZKhqzDJsoNVuIMdTggl16t5AV8eUK4YGeNERhh+O7E+w/CeS
    3HfY/VKpbIEKkuUhvpkKAhEzkxUI6J6eGqZiG4DExUixVLBQ79zbH0oloYaCBuu9
    IQKMUW+OlZnWjoRe0PzIy3aitE753JE+Jtg/QyIf5Oy/0GyqeNDlRDF3vAJ3hZo9
    7fpb9Zg6NiMEfbSia63kjWnY5bki8YWhi9Dx0LTJaGZm2nG/2i/sTcTtQgtFPGIL
    IA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBoVVIz
  c0xZS0h3ZXcwaUlob3FWWmpjcWtYNzhvbkxwQ1YyZThINFA5ZVRBClhzNWM5YVh0
  cGU4QUtJREtkNXkvanRPVEtTay9rUDN4WVhCWkdoYVl1em8KLS0tIENmQi9DOE5J
  UTFCN1owZVdCYjU5eHlKR0FHOFFTQ1pVN1RtL1pxSTVIMlEKSry0517kNSmTReSb
  5KdJIyxzX9KrXm5ZlcWxRRiV1xVqR6tz4UzV5IHTwln20y+jKxhRf30BS1fF2bsG
  R2OEJSV++MbolzdwoSrwdfNEjEYIxTT9x8QbYhajdstYeS3tLzH/d5U6E8URsemo
  HRc+A3YmdWNzvJALcn1+ooVY2xnXeAjn74HCvHUmNc6j7rtH1McVl1fLlaDprXU8
  8uIJ/GDHbITIrDot8YBVpsfF4DS5h22T8mXP4IjP3BOGwNc6HWVmYhxdnXUOXS0f
  lrlD7rwYKFCUNEFkV4L+aKxzoMQ6+kIFQizUTemlb7a6uz1FRlrh1d2hTKPlhlvJ
  ihey0qqRqiTD40+ZgjI1+mI6ze1C6nhcnHpsF1Zl++H93ncseIooRcu5uXQ9hVCH
  Vi1qdqbWeqz4j3kc4cprgdV/ZKXGPqoznriEwqDHP6gasbNBGHe5oi+DZyZ4G+FJ
  gq4gHaikcQIr3x7LpIK021tvvacJLgZ/YpWZd4eLo2Bc0hq/yqszhAGa3hiouli3
  YWODRfqTJxCP6yP8hUuNZWzoTiRSiqhcPaJu5KkEzHlP3LuCP6KzGYLSKPlS53Ze
  Frc9L+1hkF2msWceyU7mTrIdT36x34ec0Vy/109rAUYqWhK6qBmsjuRA5QlwBG8i
  xarDbIPPF1XOx5CCZ1/fB1Rkf0G0hxvhSHjWXVimUH1Z8/riaiZQjcu84s0YCmm3
  3zuyePjeVbi+L3miFoiY6x+LLMvIm1kTnoIqw4uUBPRnfcZejPdeoKGk198pxyPF
  vc+hOwq+LxGZahLO2nnE1zcUkng5muALj8mrtHlOupCxx4cdTtZUyYNnNkbnQn4J
  u8Y+oVD6IXfebRCTpOVm/wgDpbRBz9eFLO/d/11y1cu668IU0W5naAV4VET6YD58
  KX2tCc0yCDNs4s0RXSwWsozycgRcGNNDABz2QBt0mD0PNRDyq+hWgT5UQd3R7p6N
  LDQjJ8oh1y5XH/6jcn02h7m+lCxYgo07VF4mBZ80iuQ6zK8fy5JNq6KopAS4Tv/u
  3ti87DcRquBDl9/88ltBkwfV+o8vPeTNke5o758e4qIB7MfMtF3+W7Fq4l5C0Zzb
  weRQv/sRNPMViKEMsEgThVaV3KwTWue2IVmPiR3jd3S6j/FBWfi5kAxOa2P9slqH
  tk0VGh/lBSdPluKUow2viEl+ocTRda/Y+b385nU06bLDnA6AS8frGIq972Gr3CnU
  n8OeLmDSz1ZBR12VKS5xvf/fuauyKs7zkPxZbT3tyjXD8Clg3OgD85ncxf4clfPU
  /cOZYHjI7chHJZYbo7igJuitrCYw0OcDRaM51BQKVvmfg9CWgy4/10TXqi8cjzIW
  XyE1dVS0K9GA5Z3pP03UveGtHwfEPZwHXl0L6rAaDLuMCm0paXqJQzuj56yb7RO0
  LscZmi799PnW+q67Ch0OurheKlIfM+l4qG3oODvGlaYYX+zUWBaK1p+O1W/sjn7i
  hXHYQp2tU/3FU1XkJJ+ieIHrBs2Qph147w+qDvCB7Brl6S9kK4ZIGm9LGhbqfJzQ
  SFY7W529tTl8dYuW/noaytVixq3HUtr9NM4A44M9E1Xa6VDvYZqyrt79n/HCDy6d
  vJqqaAwwWEE8lyw4KITG1YCDOXZ6DvIbm5LYMZxvNZMlqjPFmPiZskuRJ80Eh3CF
  1BROO+8kWUV3gMDqkEmepEiAWUZWotJDV7DcqA+wrII9N4hKLgHXQw49qe/jITdG
  RFXtPOUixMKfFesMoVKWafRu4T47mPIgvzow4LeJQGP3
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAXmRdIBlMGM+DIE3ZoViro2Z81bDJlxM3tBkTW+y+3gINmpciD55Qto6u
  yrKyEcQHJxQ2VjZCuieoGshdoghAg=
  -----END SSH SIGNATURE-----
