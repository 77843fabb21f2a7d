pbem: turn
format: 2
number: 7
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: rule-sealed, seat: No, by_hand: no, keeper: god}
- {event: dealt, starter: 9S, each: 5, begins: Zoë}
table:
  god: No
  mainline: [9S]
  hands: {Zoë: 5, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, Ada]
  resigned: []
  deck: 93
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 7, status: kept}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: 2055a7f6b7af7420d47030e13b5d3a7c
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 45001e60cdd57f265b231fd49f4ceedb
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: c2a1a10712e512da296f5d6fb53ca3f5
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 59c579ce953ffed9f7ebd475181f4ccb
rounds:
- round: 1
  leader: Ada
  turn: 6
  hash: 92e938958dcb99bd9db49d1f6323e36f76a42a56121052847ea8ba411496ef00
- {round: 2, leader: No, turn: 7}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: 92e938958dcb99bd9db49d1f6323e36f76a42a56121052847ea8ba411496ef00
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: No
  request: 6bb11720ac3403508b359e11180dc057
  counter: 1
  seen:
    turn: 5
    hash: 2b750e3ffb146ad6ff0f55f8208a9962778f062589f80b06ec5139575bb2a66f
  round: 2
  digest: 7c699768bf4d2e75585b8c788fd0c918de5daff4479ee578f5cb23853e86202f
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBnQkkr
    Rk1rNWtUM3A5elhPYVBIY0FHZ0xGVm9VK3cvMlJCdkoySWw3UFFnCmVjMWk1cXhL
    ci9JRHQ0TDUyRkp5dHdPQ3ZDWWVuMHkxSXdoc3NWVVVrcUEKLS0tIDBpQzh0QzFw
    bHIxYzFTNko2YVBKVWpEaGpZekZpVFRrU2h5S0xsRFFjZmsK66UhfTu75gqQJgRp
    bMJJWRYSTTrvgT7rG9IA8SpU/JqHhJfUrcGvq24T2aBvzLZAnkHZEY+zbWZlgejh
    9pWUg23QSXfmLVdVHoYgTgT9o8va72nRbY3+NUaM0Mrei0caXTi30VCMfWpnFTdf
    rMpxIE2b4o4UN1kGvN8/TkBoUjd1OXYB6fAV5ELVOMDApHFa0S0Y066V4R8icxVS
    aI4odhUNxkbYVJqZwVYrHUKTfcsCFkLmcFGbSHAlbZj/qMpsJTNHdYhCQU8sqe+n
    ix2/bfqWhIPSeHLOB/6s0o1AhAkDrFp1xesL7Jk2XVvpC1VxhgtXCL6IirKn5fLc
    qAcnbZgzUixEiTScZFPTzblH2gkdxbWP9p3o+YOpWg8hDeIfAuF753WO6MAra+eT
    DOBWGQDO6Bl+P5IowL7uIqr3fTVQCatzlSgtPT/nFdm6sJwiYkESZ4JyOW4AutJO
    pGCM3MF6qWrUinJSVlA/mvetz8nrw9DlpQMXBcdzA6jWFof/hcoSAEuq4JbZqzCZ
    GfqwMEOy4KoXHx8s7wehI9vsXRMtsHH9MbNHtq4qBu3ts67Z1thl5IC6puOb/3+7
    7coyuJKkPh8FGNXApO3+CPvJi20C0etjTuzY4nzcZ+dfP2m1nzmon66bKF+Ml3RF
    M95XkLbaTqyzWfyJlrTevPXa948w78MIxckCtZdU1WkfQLgkCbEFSboATIov0MsJ
    qzTUe/7/WOhUjKtOqp14hZyJmg5nu/Q4YpWDT9HrjsvZqLVK/4tOfOqr0+W5ks+1
    8Hxhh5ZwrodYYIbKw4S0aNYGck1M/+CBm3d8qaIuyyr4NILATtYXL15ewDMLOFLu
    spNmsTyB/T9JOTclQSTNJWztem1zzD1qklClD9dkvCPBQrz0M1Dl0oA04qP8B16A
    k0h9PLMWpLn6h319RuoCOafip1IRAmKzT6ZMHsaCWcbxXTqJFWDFXmqQCVXiiKAP
    wP0wBlO01qBh2wk9U8mHnJrM+m0xnzM48D8Veb8tXLFZqsJCEh1V9EkURyf9YmHE
    AwJHQzU+YRp+J1yGcJY2GvDCiVg/TklLuCbj0x5gU6BnsD9Lry+XXgmu1o5u1bOc
    EEWESfW/rnHjZe3SkrxAyIqPZ/r04ry5oh1XMYGI3b/ZUKWd1qKUDVJ4sW4sSvEP
    DOilO97PdL681qy22kbWxEDJVl6ujuHKH98iX4wIJsOC8Zyx2HcYVGc7xvSwSUCl
    ocZMIJ2/sbVuFhplbbAENGRpT8t7RVMVXq/rRPrs+VIfbDMyGvf4EQqPyiK7lIEk
    RfoSzQXNDtg/EhNDb+On1RnIkC313rKkYj4wYih0DDJtPiiv2ieUxlzxoC3ZBq8F
    5TeyrmF6rdmF4JoQO1VL38o6T1sFgB+9RA5Hul+N8EIpapnpH0fhS/AQah/8tWag
    0qYDIUGcspVL3b9xe1NWtq7nbG6eHSwXS6GaE/wfRW8noeTOAA8hlJVlAcbQyg9x
    169DGZs3gt3Zm2wqCQ83hWw5lnVCI0QXFWr6YS6JBEjDvP7/mmTS/NrWymrPihIb
    cpVxXubndZH3FVKqxhP+jlUwFmiQHAQsWCDnEFX4NldWo556hWMn6PHdj+UwY7ji
    RYiF0xW1WQlvk+kd4HCDBkWEca0XDQNp1B2VlSTvQxYiQyLgTYjAteVZiK2fimbS
    df3pbFaULKKBZ+v/471hUalbs61A079cMpoK37xA5QxfHu7mqOeijRCsoWloF2s2
    pdoC0ocNVDsWUf85F6UOkeegb0L2z0hdb8hVGhGjB+2wAOwIQP3Ri/V0RoAD+Gji
    ZuEn/7I/lme7eyEv32a6BTF7ghEXYPf0iE7J/oV0zcS5mwIeLYPoAtpb7z+pKXnK
    D68D/4sPxzIJ0ebmAZapNtrh60TWAwUdnbRObQN5DZ3Qr+1rSrzi2iZR54R+Lv2m
    TgmbqgsNgA+QTFCR2x24wzy0/Q5iYdIR+QDvuIwsiw/JWEhjih7iibgreTlnFLGE
    ESSV23ci/cIoog4gtMerVIq3+D3fooQBP7JJyve1o4Vi3+wBDIQCJsibScuvOxr0
    pLUN0qkhZ/Rx8CFfOlElbngPJe1WFFWaJAV6HCiqfVUXvBrE15TCbkBJBLaCIpwt
    9bT+Ti/WX1Qptkqy1JxTvRaobqVyVqzoMImlq2ZRJo9klQa23IocjQxluT/ZMmaU
    D9oxJ63NK9pDfLrdGurw76o5aTd0s3b+LLRhspunku9xO1F4KDiP40zlXPV7ntRx
    thfv1JoNJvTSYxSpMfeb0GgdU6gLNihTw9O+DVLFfkR/OmOagF+hS9oiphMU3/LY
    2CIbg1gvcgzH5oY7wsgPyGv+xxJj5CVLLmq4iYJJy/4S8NTb0qNjZbvxtz0eCDGN
    IFGws492nZBdrKCjddILWPGn762BsTsziIZh/rTJrjWO4VDMcfz0cBKOTnz64MB8
    slUXnSUMIiYBVXDnMTDobDNDLyzUZ5MBZ92ZjRTOKpBzJYX7mICGjswg2ezG8T2T
    VgtBaW+jl/Wh6JI0haKixCofflYcbP3HXfxbQxdu9bTgZ9zyaDkYt3sOvIMbuFkT
    esnd6EpJxjTT6J18CbDiSM0JNKbO1Mx1Pdre71HujuFQyjUzzlH4Do14vMSLePfN
    7rzscJDlI3CFIL4pGmq54Sxg7kLw0nx8YA2B+ZgTKa6bZrry1a5Iw9gXWs41D4M9
    T+CPchs51Ji39ENCqcw6086S6OBPWQbT5vJ8ccV5b0Hfd2dBvjMYLjahRaqN8n+n
    8AuluQDwroRKhZgml90BiWhEQ2TUpwGQk9ZmTGSnP3FIEezbBkTG1da8YNh/SkNr
    qNl/Yf2bJzzmOBqaTiHmgojFt06CL4pvEn93IWjO+oJWCdJPVGfXgXroqoM8ZS+r
    0sSGms38tURVCoJ0tbJLzS6flYRQHlWZiuxTle7hF5IVGBul3JQFj6/HpR8nMzWL
    lUXzfAiixB9ul1rua1a+xKRBnYa7Qd99HU8vZK1rWAT3577lTwCklbdNy4v9E0bQ
    EoaN4Eg8AS3eEPJJJTyB+ClUaJXvIx++/mCJE1szjA/w73MdYiyNgvloP40cTHnv
    tRpRPhdJikLJ0uAktg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfKk3R6lEjIXsJ1dQO952z6SWvE
    JiRvBoec7twjKOT0QAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQChRX8XixKi5ytiUnSWc2lQaW2VJ6Y2M5vTRyWvNPS1TrNApUu9hyPhRCY
    +Zj2ElhipIdhJDXIhcwm2+166uCgE=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBZ5X7564noo96H+pjbOEFSQUagjM/HHdYvkGKIbkB2u
digests:
  envelopes:
    Ada: 26ace39b7b9b6d73746bdde7bb2f9dcd173cb423f6632c51d2c9c54d32341f1a
    No: d4c9a6d0546ad5838e9cce41bb108f7f95176a076386b65debae433847a41c94
    Zoë: 9f7dcdc55c6119b1671ec69ad53b624786fb49f64ddc2ad6831a8b49e2786ea4
  snapshot: 4b29b746a104caf2aa81fd256fd92f2ca6beda4d610b031f337e4809b8fb1118
  kept: {No: 3fc74781ecdbaaf0c27aa9605f65623f9a03017fca35ad45143b60362397d501}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSBoM282
    QktYSnpCS2xoZUowbnFZRFNORGhneVN4aytpZS9aVEdBRFROZ2h3CjUyOGRQa2Z0
    bFQrNGt2b3RrK05sTEhWSGMvMUhkODlLaHdyU3ZVYTdFNkEKLS0tIHBndm41bFMw
    VnVSd01sbXhUbXNrUElKOHJJQWhBeEp3OFNYV2h2SHh3VW8Ku4JXXFeDBf8ye61D
    tHw/LwMnoWifsy9rD9+Yu48yj9R2feJzpmJMvizwj6MdkNzy/YkWGjEu5pYA+lad
    rLzFF0wrcC5hG5FLejert0XFhQX10/2q7PUaa3Gfnzny0DHc1fyeQd2LG9DtBdBz
    Zah+gx9dk/8bAxbP1KSuziyNXmtEQsmbe1GiclLQ7c7ENelHhC5Wm6gP/SDTraFY
    uStl
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSBCMmFw
    UFFSOE1iV1NtdXptY3RJU3VXZ3ZqV3VyOVV0SUhsb0ZGTDNMZlVZCk9uSExRQlRo
    aGR3dkQrelpCbjZSOVZNcmdVNXovMjE1ckFEQmdkUHVVUWsKLS0tIFprMVAxa2ZP
    MC9lL2hUYk1NazdGSm42VkZoQk5Jd3pDcHRibGdpYWU1UDQKLfH64BAiAj014bOT
    to4o9WBjhLxMykR6yFeHB5wdXeVxJmg+xYo6F1l69lFylNYKfVA+ZuXQ03N+GU99
    y4IMg1G04SpMeAfh0oHDewmNtaXyZ/iZx2l1eDc+3LxvQBl6bSPDzUdVBystLpQ4
    H+IKEXKPAFr3hEG9BGsNhCpkyex0
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyBXTkhQ
    dVNha3NFVzgwUWliT1NJMGhWZ2REYUJoR0hYbWJwQ1YxZWJzazFFCnFxMzJ5SUhY
    dEY3NllWcmtMdE5tTm9DbkxUbTZIbndCMC9qdCs4NFZLZlkKLS0tIEpaSFg3aHBE
    dEpoaXJhTFE2S1NBczRVZTQ0S1YrVGxvT0lxL3lzTXd5L2sKBVdimJXEbJbnwtFk
    qpk5ER8Zi+KWchAMgwA+bx1nY/0S/wfWm8m3bv/HGm1eZAmRADP543krYM7uHS2k
    ClZNTZrBBtyzk3o4qgfq3rOpRen9fNWHzY2byU6ssFJfbj2P98w0BKUyaqrIsnXD
    nVdYuTuaX52rLtCeZz9bFMbGajDd5TdFTM1uNvZ0GsxOj+BfbB4vgf+XUzG0WlAh
    wcKL
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyB0SGFt
  VnlkeWhWb1pJbEZ2Rm5TaDNoelN5c0YxVk8vbmVMeU1waUZjQzBzCnZsbXc5TUR0
  M3JPazZ5TUE1S2Qwd1RreURJTWxBV1FGWTJJcjFJVjhnM3MKLS0tIHhjQXRQaGNy
  WUNkNHg5VkhoR0pGbDFZVnlkbVdsdVlWWlY4T1BpUFNxUHMKRaj4h/aQQ0AxuPQU
  aILZgTtwHAtxqlJIHT2nb7dPn5yPRzGI3XEPapK9K/rzJ0muKKLgzNJ6TSl3ecRv
  3Mz2NPxshKYeHqjrmYFJf762RY9LLUgnCHDf3mHkRabwMt+vViafooAwk6tLz0LP
  Db1aJPoWlrXafA9K3ErRVUaYWP/XdTOu1a4smUafmZez0WO496DZbCiwvPmhxOds
  gajZnpD2BiPYYF9PcjcPnk2/7fMaJ3MJHPcfNlVzoA3L53KMl2lxNjIdQgJ9iFf7
  hhw6n4IC1rt3lJcr9DFQjxzVM7T9cHEwm7sz4FBnLj4QS6Q5+7pZO+jJe2MyDbUr
  DkDXarQ3uWZk2i30OHtzzNgWmxn+VLZ9MW4dT/WmGWfW/7gYGEIm9zJL8HvlsHz4
  98oh4nrzLzyWgL1qvDL69AFIu1jgqlofgxcaS1ueoZDC6VsJkFzJtG2PSmkf2cdm
  HRrTh0MPIZiqscQQ26k1L0Q3EsULw838a1vMnwvGUNKZ3d4y9oRnZA37KesVf2C1
  tKjsOvieHsQBYe0PtMkNN6coUHaFTFVbl8CP/SjHK7R8GTwHvEkq08oMG/QI2M/R
  YgB94nRsfTVZEWeTBAs3XOHyFY1/v2Vr6r7OBpNkA3Jhx3VPeLxtBoQYdr6MSRkn
  nSdBveYCJpocAJws2vXzN0LqcEgNDIpP3ImsEJ9ujRfBS9fOj8X/qwdkWou7JCMr
  eChnxAisRmolsgDz7CYw6v7opwN1b8m9KMsPsm/NoUolcTVmQjf2ZyeXQtD88Cve
  v84NDP+hLBVJgEfiTSOUlDVnDdhx46bsiU5elWDiZBcJ7jktRCMXI0xRm+EqhDjZ
  EGk4Dm5ksB+3D2QCEViK2c1CFPbgXnazw9SOGkUcMmIVvh+nCjy4M7rs4kiAYmql
  G7trgTqejKXgNI4NWCG6TpSnpV9G0ubD1+Niw0mh84lg5VbbrgUVFR7DkkbytEHE
  pwuLxvaR4IbB8RN9fzZOkZmAJG+qY8+W4yZiu3uSyr9s5kk07czLR4EWkFOLNdnU
  BI8wJTI98oxI2GBvpPa8kmMlompoMW/uV/zihWIi0bfEgw+Oob7e2yymimqNe22w
  gxL3h6T0GaLM
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG9YS2ROUSBKcktG
    d3NOZTdFMjVSd1pDMjVIeTA5UnY0dnNndUdtNnRlRzdhZzhMRm1RCmdScFZSS1pN
    L0FveitpckxwTEJBOXpnbENDRExYVmREaWhEZm5XcHZCVkkKLS0tIHVEZG5EMWFG
    ZlB6L2J4Yzl5dWQ4dHZ1dW1yc3U2YytYSElFUitHRVlmWkEKo/mujdqPFe5Pu1Gp
    /VCXjgayTQsIjDaeqA/PXS0UXScksq/C5AwzOtxvnyd9dVf06TEcg2p13NIyL93d
    vC0FROLqUT1FmFkEK9gtN3vK6fgcOPglmCGVZhFUN/WxPIb+o7fbmVxWYUcagg16
    I+slnkQbZQpjhHK8G66+mgJnslBxPRSE96Sa6ZGwaeR+nJUyUTUvAe77w8IrxgHA
    HtWgXPUmmfoU+640iZo7j4GXYg4aCmsyosujtqYvGv/eD3J/fkURbLoVpDLBnAVC
    VLV+Rxoi0lUhgsdZqiw7OLpyjYFQbsYTW/1OWerkBhetZQv4VAvTJOKMd5rXug4I
    of7BJrw9eFGcJiJmsghAz+Ktx1rc/fJqzlSWZogfLUtS7yIEamk44igmTZHvK/oB
    k20mon3wqYtcPAwJgal5rcI7sJBqEeY6sF2ksE6/Ws2P9clBbAg4kEP8pkPKJ9L1
    4Y+5IU4ATzzRueRkuBYvSiZquEmjCgA6ov3NPP/YD+ZmIakcl4wwFGL3m1RtFQk2
    F1hoBJ1Gw3VQo18iiKvb+rOkbL6fWVVJKn0JvZNboAJIr17Abke1bAM5GTmu0tzC
    SVuDxz2wP3iT6oL/H0siaKSbgjFU1088enBdwfakjbDmkG9BQst8Q+h1LUsnm3ZH
    8y0eSt5sfYA0s002YI+gClp9v9e38QHU6VvtdHPTWYWYA/uIdSGECiQDh9QXLBs2
    SYm0fS9wwcMam9PRZgarx+awp9Sq6h9RBaOh9vem1mssrf2bV5/eMggDKgNl5xtR
    mokSN/96GRgM4IQDE2PWUAoJoRFhz7b89iacIsnxrqa1ul7GgojzgtVtzBL/Omcx
    GtpSIDi4hwdmwJV46ik4Ic1bTtWhq8rP3wCQedPp7fjF7toqVtLQErwpZEEDdeef
    wDU+mD85ndaLbpMY+iYYqXpsGkALkz9O3PX5UHEwSDjERpLaG5jg75SsUGa/9ZMh
    WN3eDXH11RJBw9lcTP6XPwE+8Dm8v00DpffZ9OAbaNlFrufXn3Tgwx+/0ghsJnkC
    Fz0ibnr4wXk882RJso/GTKnVNDZ+0LQWQBz03d7e0b9Wk3mKF6Ga5kPVMIxxR5Qt
    w+2CC/vm5I2oN1bruANwgvf3MHZqyl/aExYIkMLplCmMIbCFyJOQmM2yEZ5YsuTD
    sAPEavuLqrgAvN+E5ntEFohwOLRo88ILxhFGeBLyafOd1XLh4SCfgqa8MUHEfoRP
    zQLpxr6cgLNMUtxy9/S5dKJC0Z/CrW7KHgKby3J6aIKYfG94XMeNeUVU9rUiLT5n
    FPYklmoqI/8SwoVF68/YStkX62QJMaopoGqRcQGM/DqPff+TxCdAQsApVSjyjMUp
    +ay5LZJ78Efpe7SneoB5uzz5LJtIZ5plEf+5QFy7mHl4dS4flU13RzFxVeWW/k8/
    lKMJBRztLlBG1pbeGnT1vXriEp1x0lb1F0hqIMJ0OnvtspOLs/MqYODmi7SrPkC/
    qCaY0fZuC74OTgyYcNI2RYiSqoxkuwwks35C4KLPq4z7cLcc2hhBTFfRGbKPnGvB
    sRKCsMFPb0YxuvXBrGmHGoPDtfjK
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQIl8qPITQuErcHmVDB3eoB6w5kTXjccKENezbgR3bPPHFDDBQu0xgJ9YnR
  ZmQwxKLSdFwRwtiU6L1wodutPDZwM=
  -----END SSH SIGNATURE-----
