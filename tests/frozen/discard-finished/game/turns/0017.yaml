pbem: turn
format: 1
number: 17
time: 2027-03-13T05:00:00Z
events:
- event: played
  seat: Zoë
  cards: [9S]
  kept: 9S
  points: 1
  bonus: 0
  gave: yes
  discarded: [9C]
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Zoë: 1, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D], Zoë: [AD, KD, 9S], 李: [AH, 7D]}
  points: {Ada: 5, Zoë: 7, 李: 4}
  open_cards: {Ada: [3D, 3H], Zoë: [10C, 5H], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: 李
  discard_pile: 8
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
- seat: 李
  ask: play
  optional: no
  due: 2027-03-16T05:00:00Z
  id: 32b4322021fc8cf5a0dbab84ec133383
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
previous: 81c2f4d658eb775f8d63a19b44c566b107d6355738b45d475a3fae2ac31f65d3
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 1cdc70302064c1c6d3026389e2d56236
  counter: 1
  seen:
    turn: 16
    hash: 81c2f4d658eb775f8d63a19b44c566b107d6355738b45d475a3fae2ac31f65d3
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBTVmdD
    ZW9TK3pTSDFmVlI5UTgycVVjUjRUaTY4L0NiZ3JxMlM4dlhyV3pRCmZTVlZRcVJO
    TzBkUzZaeDRubW9VaUVxUXQ3S1NzMXEwbVFBb3pZTEVMUGsKLS0tIG9CbFZ1Wk1B
    bVVveUdWakh5ZVBZSGNTU29RQ2ovQlBPVUF6WTd6R243THcKzDFxSa5Vw1yKEfbZ
    gquLnN3x9yc2CJKApBTzZdUO15TP7hVasBXlgNkqwHLo5jiYllVstzwmDodqhcmE
    YLqXj4cJCSlHf+kW4mBqyTl3/+qjjVRLTHy7eDQHd8nMyaHv2khu7tN4vxwh/Z7/
    w1SeyxVsc1mn2BICEFfpbpjeJPlCUSNVHjZ9fWrCI9IAldYgcdxNl5hSfjYLSSC8
    1v6KTUJf3a3JOVzvWGPw71YZC7S7FHiSOFwhPSBJHw+kTJ2kuNCGJgUZQjWpwCTu
    G/isJ1OGeHtafdiapbraYRCtjU7jtcDZAVtoSwfD3UX1OwZeiRbbVOrAFcsPE5M8
    h/lf8mhzEApXp6o1hrTyCEgK+CKD+/a/volTYepoNnLfpvBuPKi/kJ+V/1So2ctx
    7UCHMRftLYIQNoVdk98tYcHAnqErbmPY/thgX3hULw8gz7OX4gkFOUVTiiuNLaAT
    rUP/Uzx2QWvsWoTk+1tLWxy5xCUBwh/SIlzqQQLEZCT5ZPBVIZTWwt09Sn8RsVW+
    Bh29xTuPNudpqdhz3HkWedOMSZSQQCQ2JIopa3b0TtwFmyNyaAq6XO+bcjNlQWij
    D5+ry/DQhJJDpEBccw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJgPwcL9PgXKsg+YDgO42Fg6mlYhbmEkP8qsafoSlINYmW5TjGg1ZKHUKN
    ARRQbf5rFUykZ8UMRiozAiLf3SdAQ=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBEeVFq
    bmN2aTBKR1pjVDAySkcxL1c1bGV3QkovUXhueStub1VrcHR3bEZrCkhmQWhGOFNS
    U0ZNdDk4M2xvS2RuVVN3NHdMTHo4dkZDS2hQL09jOUxkOHcKLS0tIGg3SjArY3Ny
    VXlRdy9wV2NwbmJvbEVSdHFzUGFHbEVwSFVwVzhYOFdNTlUKGImc02dVoGVb1CDG
    42ld7mB7NAiaLRpl0SLbfLFE/+3dWymH2u7GmmAIanmGcyHXD0vRUffbUPC4q7aW
    Wb60hKmzvuRv55AUR+eNWEdbpfGIFrQPnKM5976PuDIXFCAnXODVOPUkEiZCFCym
    OelfLwDqiSvUABIFOMSe5ds9kqRtqprrAaSNz/NESf9lNNhd9cjgFaSlVjL4TrfV
    Ce6FflvFTgLeZMIL7WFZ7oPWH3V4lyQzVpiVnZSLR8iup2aVY6k9U2R51dM/XxZJ
    VB0E2Nn+aJ9VC537FdTnj2pUzrK8SK0hM2Kk9yYS0q3gSgkSJAnXpP68yk4=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyAzaG1k
    dHlJbEpSOVNCcmUwUEZHY01PZnpnWGNCNjVPMmMzc2ZMZFY3NlJBCjE2OVE5cjN0
    YUdHZkZVV1dUbnZ5OGZmMXgrUlU0RUJhYzJoeXNla0Vwa1UKLS0tIGJabFFUS0tj
    WDB4TWFlL29xK0JneGtuSjhTNFdkUVRoREpkNldSdm1tbWcK1WfAg+XMnI84CpUe
    BQNY2v0mHMUUlUz/78j0P/FWxmb3Vopqmg2A8vKaivKkyEK3ReGWuXsqikz7t5XJ
    XbfwXiM3OTbtFjusAurOaI/tGi8yol3ukV2Xhwst6i/484BeZaYFzhYuj57qVTB8
    40XL2heM3XydxCeoiaHuFJqJaMQIp8W7PL+DVFf/WEEVHCR7H4ep3OAGHfkchiow
    tlUNbsSD1vgliVg04kHeZEiqDzWRVGrKxxf71sg3s/gaaNsvnOccGw6nzdB5TbuU
    xFvUkCwP3RAONAM8nKBKJJ/N2hr9umJ77eWedwH8wcuYXV4sU5QvG8BwFVY=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyA2UFdt
    dVZVQ3lBV2NtbWtEeWs1ekllZ01EQTlwNzVEL1ptaG1aSVcxTGk4Ck1FSXQvWUNI
    dnh3NFdVMjlEMjYwbTFDYytBcUpzeFhlSEZxanJCSXVqV2MKLS0tIFZnaTNCaHBC
    My9teUdmNUJ1cVlSeG1aS0VHa3RuSlpjQlllQzdxdEJ6MmcKiiESyVpL2oqESL98
    G0Y1bGuZDcBlH8TO7nipw/6LwMqd8JlNAaz5Rt7Im+P+1iEmQJmR+7EbdUipCzSp
    oPzsVK3JAhXe8Qr9Xf5XiPVfqjaIU1aR9aZfyfDgyRhEFHAZWp+96hhDs70y/4Vy
    Jd7ws1N2SKnQSZdpry6M8aYP3hiXBtE/Yxqdlx3YeLgjF1HzwZmRWb7nHDy+9zzQ
    M+8nfN5L8x4gn7mx9+b8pDYp5Ur2dADveZUpx659r+vvTJ/o4R068yiStVl9vuIx
    Jn3OKCf9pFKOCWkqwrzPS3RJUt6T0fCpNB8flrbJSDvKYCLZQK3n90w+jGHVYQYW
    52c=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSAxWnJn
  aDBmcVBpeDRZQ2hDZktRNFZiblJnVmFjTXJZQk5SL1J6NEhTcTM4ClN3Mk9idzA1
  TC85ai9rTGVSaGdwa0ZLZ0UzL01jRDluL1pUdlgybWRmWVkKLS0tIHNlSGJ0YnI3
  MkRtV2RIYy9mcnM0OWtnNVd4OXI0V24zZmYxRTVDSXlTbmMKIFdk+BTFvFv8BUt7
  HE7ka8CbzwqVuzuMlvIgtwUT3Jz+VKt0XHj4KMERSXzMSNc//ACB2ydj3ySylI4M
  D2jsg8/3M2TTTfueRtpS2WKpXlBL0NwX51BVh/7Qk0BxVLiJ4SKfTcVPxuf+LIw3
  sy+FHDH+iJIV8Sz8BtnGd0EQ48rNeU6doUAYvnQXnCVN8/jtam6xmCRyunLUb8X8
  MfboP9h028Xg4NMblX1gIv7BqqxiD+O6rTp49rgPiTSqrxVPOz3WY04P78svKfgG
  zOzYU6YJMQ4uOxD+bBYul+JMzikvOZE5qdy5vr+v0UaJRSr000TFe4Ef11lV/F9p
  SSZTdTQBUFNHMEKr/5CvoK+dw3U7gmCzuuwaM5KqiAUITCXn00MQJ7Uvp8sCE2Rm
  7hFsOLkqpT2H4rSsUiEaRNtAQMbfRjxQHDuWMUrFb/uladrgO+2LNk8gBKMyjwEl
  4Ftu93WuZ/qLBHZYrl6/2th12QEQPwZjd6Gm9Lxbl8QHxWVUxtm474FIzGSeKxmY
  Zectfw1pbZVodOKqpAoVnyqhxzPr6N+v2DanmTsNWunUAgPxIo2qluzhZfMZ1tk7
  DvltPasr3Ykw4Xf3sm/2c39lcGC8ukpTJpSV74oQgZxMOYlyz+p3qXTmDuiF/IkA
  0rOWIm+iEJ5mkcqWPUYbFs7piXZ6DpOcLBNdHgCZvff8zvzLF4FgLQXOrKqQeC2H
  P82MXbI8t4LL/DAEJYRM+Grm/FJYSpKRVNgvWr8CAE+Dn6foj6gT017LI7xac/44
  hOMxeZd+ZcyIQBJGuyP7w13kRaS4smTZA5IP6Vm3UeGbxlvPwzVHllOIRIKIzALo
  8zjOrkYoAIiMZb9J2jsm/+F9A9VYjFg7hoB6kGm4oGWJABw3udE74xlgxgxS+tai
  Jhr6Ll0pQydSshRwwUejmsvOCUV1j+1KEin+wCo12hFFjNgE4DlnhPTsPtHdCDBy
  LA7QYu5mw/LlmHmlG9eHGb0hMi19Hjbh6asij8G+OIyBOa5l3w9gvEmGJIUAXDvu
  HnYhklfEG9r7k91NcsEbabb749SVz/SHYZrzyhW6SPP++Ipyt9PnMfN1B122EdEy
  5uNkguLOTlB+ypl48YLXL0V3uTwU5qvKYoEClJEkN8r+pYEHioIMnAs072xmnOFa
  2tjnojo11HGETqx3rh140IK6KHFP5QMPH5ynVdW1othhzU5fO2jCVuysRhnTuA65
  /CF1/CYLHUB6JGc5odxAnF9T2hi9beSF41DUGvrdw+TfDzXnYEI1DvrP6wwVeJe6
  Qbx6xH1SrE4Ju7+oHyamIF8ueDrEj3fJMuiDiG95Mq7jSqZ1l+20YfLvqRf2h0yN
  WFobl0NYPT92pFLlY8RgEMWxH6jsuyH8A6F7E+c=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDDRJoO/SALCCiIGm4SeJW0NlfSzbz1iZiZiIlAk4HmTF19QyhenznLWEM
  W0uPcZ46XwKQZjNYA6NakfnXIYWQQ=
  -----END SSH SIGNATURE-----
