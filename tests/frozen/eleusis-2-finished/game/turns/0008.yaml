pbem: turn
format: 2
number: 8
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: rule-sealed, seat: No, by_hand: no}
- {event: dealt, starter: 5D, each: 5, begins: 李}
table:
  god: No
  mainline: [5D]
  hands: {Zoë: 5, 李: 5, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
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
  turn: 7
  hash: ec41e9e21ba8e89cf14f7612566ba7e9bf4a4392ad0c5565b25a2236bf4b4e85
- {round: 2, leader: No, turn: 8}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: ec41e9e21ba8e89cf14f7612566ba7e9bf4a4392ad0c5565b25a2236bf4b4e85
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: 9bfcea63c7150e2ee73b4b4e3d89e50d
  counter: 1
  seen:
    turn: 6
    hash: 033b2dbff16deef3d0146042f809f1c91151b4ee39f26095c001f91fff6316af
  round: 2
  digest: 50f3845116c0a0d0a72dcdcc73b5bd02ee5edd86d99fba50f7b14680a2e57fc3
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBXK205
    dy8zcnpRaWk3dHJ1V29IYjAwdEpYMEZpRTY5dDYxZlh6SmZuU2pRCk1DUEpUQ3FH
    NlE2ZXBFcUY0aTQrZ2E1NVlyQjZVUmp0aHRhQWJKZU9UODAKLS0tIE9JeWN6NDZX
    MmhCNlZWNGw0QVQzZDJPMkdoQmRUMUhPdWhQbmFlYVdZVVEKhkZXibseLQW2IfcC
    /PReypztLbCB4R8EJi8A0SY/HZGq3xk9Iv34mAC6kMvBxrxV2E2O+6xdZK7SAJSi
    JmIwErt4Q7QnkWg4ZGPkf7IjI+qS0RfxHqXyM4S/Ksbn7JzQoUIPBUmawu2YV5qm
    5Fedekiux6GZxAB2hgFBzmQQeI7lvBgzFK3BSXyFzyGy8mf7Q96aWau73htHaE67
    jToM6qb9gSI8rjEeIax8ocnFfRsgQw9sbuNAE3jSTMDikOVYr1yOBwnl1QKW9DoY
    GxLrxy5Sv21uGXIDdVGfmVPvPP/5kItXA6Y/89tt6L5OdM1WwIsbm8Ka4aNiBkNE
    p1MftBdf0UVfqbmKkxjgynAoe/YVG72XgOV2j2Tb1Dvj8vToHjqWkLKr6l53dmNj
    6pbUboIKUXtsvM9qEUqrrR9CnEgoDlkTUfp03SSP29Ih4zppqe6tbByeM4rIeN1w
    JZFdvcP4ClqDzc8hIKp1wIyHoLvPsGT41JtvO2nd0OsTz1aycnKsJdCgaRjTnynF
    xfRtSRQQa2HQ+0jQgR4SnBLInrQzDRvMrxVaXb2q96CEo4aPOcuPKFTPTGa8iGAI
    te2mwULBJZbXd4qXiyxetKkrEsrUGV4SvPfdpgtaIh6zIjdPQ36vyUVZcouaPMvL
    LKdCSCNjVV0/wIVeLYbd7MfjYSSazw0/0csTk/CpokOU7N6g4+bsLHyaE2Ef1Nks
    S7bWC2+Hn7XL2YM0TtFVqRXURdOhn50z9oEyDgnreMlOZPmq6AnnwssqbMZBMyj9
    J+tcuUnVZiZwPuCTdPmwE7Tkqg8LcT4HDMhUy7kFtckanwXxmmnO1Oqim20iV0VL
    TrNVy8XGCdMHnTQjk9+y/orOS0VdMWsn2nHgLswBTMiJkgmY6o3MnXwsOIFdJ+XD
    TBRMMxr6P87yqF027ILuXoWxsyNjAAm1IquUuhnIC9oQ1hThweE5AaUzOzp7YY/3
    jYTX/HvdIy3q2+iNClmeohfVHEmboykdXkBQA9v3nxYOYr8FbYmi9FCVSq/o6kUQ
    LtIA/gu89ZDoyNOBgJZP5Nl7aYcDqA6fT5zBUhqqx8UoDcKhccc269eluDIpdcw+
    tZSCVxzA2ouEVeUrZySCL5wA76s6b2Ylj/p3wO5Ykwu0NPrOSAJXuwscIi9NyQnH
    cnHSJxchNA76GJsX1iKI1ERuIm1EuV7sQa6N5Js3rr+WWOqnTfZYmtPfup2W4/QE
    VhFlhKPW1benHSFxG4OXyl5aqE/5vKBwhm1eiZ2SRlrgX0hDZn5lwC5r9xUQ7fjw
    nWp9cPajJwcLr3HWK/14nb5TPE86J1cxADHTKGcj6fMDwNmBvFx5benpnXrmqmJv
    RomnUTS0wRB1yxnQM1TJO175OqCK8ZG6/PfyqsxB2YgiTS7G68VyfTBpau2pqlIq
    gByTxNVMenqrF0WuuVizE/ptooNrjn2spjmjn6lkKWZJcNUTlcaPNfx1/8UoZR+g
    5ZE9lqTc9d2jffwEVJLI3WazWgjSE0WObToYcvIrv6bm/sI8Hb6VVRiMNN8SUKnP
    khSer+CUOCu6Uw8Ot+/Dlc0l2yfsoRItm4DZ4ngojPXMY0t9toYC+2hM16HwyrBs
    g3EQ89x1oBTPdtRmq4PdwsqnKGkGw2SdO+2FUtzeLYzhoxb9DHmEIEN6Wpbx7jY9
    7fMLNDXLabqZXgJcPf8pSj3FwVFWe/o0qIO7G5/is/IFK2BbhA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQC9lpu5FQAaAlD0z8RATDvyuySbH76SqQqySx6zein+FCNeF7jomW6pz5f
    nUmAOEGwyj9ZXPie9G864J/7jC2AA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: e50b7fb656229ae2fd6733d7156c7ac6d8895d1e65cd9d00a3fcfdc889aebd79
    No: 10796fd63446bc7f9cc3b1332e52d3fc4c09e5ed9b6a97bceaeb81f1a0884786
    Zoë: 4d204deefa453f4e646d3da64789dc4164f1625950884e9eedcc7cca8dd9637a
    李: 30a2428533dea921ec0aadf10a8858012d590986c91272ee80020e2487f4cbea
  snapshot: b90e8614b5466c3f7fe888b7a45a3e953ab792d561a96d51d191c189344626a1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBQckdw
    Snk3aWRXTkY2MW4rQ0VGVlhnWmpFOEtCNXEzcE9PQVZSdkw3K0NVCjhIdHJaMHdF
    b0NieWxRdUo4OFV4aGF0UGNJdVg2NFU1N3ZMenBaM0NLOVUKLS0tIFQrZ0E0cXlF
    cS9TMXVqYlAzTnUrOWY1Q3VQS1NHcjVHTExWQk5GY2ZFRUEKqGJkmoYw+CogtpcY
    PHK6wVM5l7nGezMqI7EmgDMwCJDyOD5GPwCW3puPVl8TEVshxtNzymNIIPhLf66H
    mS6H4tlzvf5XwmvMIpdobe7ir7bkCn2Vx1C2UmXGCHnzBSamNYx2SYpVFauWUmxz
    POXk0aRzWV6xnUtvEBaFsdDCDWiENjGbA6LbzsVqbYmP0MiukmKmRlZ7F/ilaedZ
    tSwW
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAveC9t
    OEtkeGZYZTlkSGNpOFJ0VG9pUXROc1JoVVZOUDVkQ2xIa29KWVFjCnRETElyQ0I0
    b1o5ZXN0eDlmaFM2UFhjM3NjQnA3d3ZBTmFZL1B2QmNlNlEKLS0tIGl4VUN4eTNN
    b1lra3dPNEpwbG00L3E1WXluU1FVTklMdFNjUnl2TjlQaVUKfNSrL2FG4BEE+uYt
    nmehDmGrwyvJskIVhTvKQ8dOWnFBaWGmRVt71O/ZfmlvgN+ZDhpFscMQ0MAaJpgj
    /jjaneAK3vOqXOQPlcT7osaytwSHJbt5itJaWKPdMY1OTy1CT53oPWF71/aG82eh
    56gyL1e+d7JXtNapNpRT9+x3C3fpYB22sp6zoMN3P19P3ydAlebjMgh/5JeQ/8Hu
    Yraa53NXUh7SJ1Sd6veUS4xrilbPmCHRVOXbqtw7I4uN31nx9KtrbmGG5fKiRA4o
    emT84prv5G00fZBm4l90NlEjVn7pwfTXIbzTXK8k8eDDoUeWM88RWuJk6gJcq2PX
    AwqIQ9FJyqnqdPYhWNA6xxuQVCvKNBKA8JUYV6kyDniTq9HdoY6FxAbQNDh+/W8J
    GEnrT1/1n5ewXBwqRO1iaQ2F+zSExBkzB9LAMKJXCHfOcmzgpPSK+0SCEd2yE2Aq
    P3GdprmXIwtuu6I00u82XIbb1ygeuHx7qIN89bzP1u22j8maRsFYdSLNeqQfe4L+
    wsQyGrJ0G5RsbqKNGyUo3FApRhTmgOAI6NSpN65/amoSl8y+dadip2yaWetg2ayx
    S2uaACxJuMSlFpA0d+W9Ystn15hB0HOJuU5NWtPd1bNGDauajZdlEaTRdyyF7Yag
    U/hpbaoWC3ctWlYtbPcPEVNninbjdKWhbg/4OnKynPPW+9/F18CsgDn+jjuvVz4N
    2T27R6DscEFBb3IWI0p5kjoLkRdAdA4DaYjmBcVYbKnRDr7LSURfEWbD5TUDHkWF
    zw+ts8xYcLdFRnj4Grh3dGg3gWgTGcvhFpBQT6+3TXXZkb5Sm2WxeoMIrikuriyY
    4zYtlReOjaPNdVpFcrGl8g2ffJbw7FCbBH8lY5nQuIc/lgMdUhNRbUR446MYrKCz
    js2ykQVbAu+EsE+CURMh3++pYTeaRhjg4SsTlr+BcSSVRsMDjsqqFddkv2NOoMYX
    KZl9iYbkzoXqdI/lebce3JUhJXnEeHYeuYb9DQ3af1Nauab883YeRCsRJz2/KOe+
    h9IOJVy/EoK8G/vd0eeE5wBoxirWPEoJKwwco2cVxkzzgoQsODJv0pfWyeScZzw1
    YTgNEu58ut9gyhnMshdBCqsom6kuNjbRTybsppoA7744vDQUAAkXl+93yajcIdDs
    HnofZVkb27K2xiFYFtTsmoozXnJXjdJ0syH0E5z3l775FSmWC3yH/sf8MtTk9ESi
    hFDO7Tfilev03nbwOfsvUh8zm2bEM42ortfvdaZNfwSgJ0mTldspnoMgJE9I7C5V
    JhuktgdKyqGVPfEOTpMFhbwEgn3BJ5HRzQsPLL+3FPefDqIg26dbwGHbkqmHq7hy
    nE/v8xhfHG4xbB3ZSAtF5JXTKLlbyMrtV7nUVrvo/qlYnAYB25+KXi2LrJz2VX64
    MWDObAVU72DSn/jY82tZh3lXBe4liXdhg5d6d5W0U6S9+vK3SKk+tzVuv4n9DreD
    HK39Wi214/kL/Gaa5fw8LZZTbJkdtSn/b6pqIN+jixc2aStp+A==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBDTGI5
    ZmJpVWZKanlXWDFEWUkzZ2ZuNFpsQnFvYm1zNUpkRnJLVVU3Q3lvCi9EdkxmeE9H
    ZUpzVUJKUGxqU2RreTE0MVJhb3ZHVmM3VUM5TzBlRzBndGsKLS0tIGkzQWdrbVMy
    RzNGdU1GNmI1cWJlUCswd0NkTnoxeHBoQWtTcXlKbVlML1UKsvvEoaPGGVEWAUdD
    EfCIgGHOWdgEminj3FxhrLzOZsnGYFg4ki61FTo28WWselmRfKqzW5mJiQzwvAHq
    PIvW8iKVoFMCdf/rcX1P0Ooti8zdDTzotdG1YYc5fwCDegl+eg4zYDtyK6Q7tPF9
    dFyK1Yu9cT0DO+A3tE6f4+50UYXvQXSciW9+WHFW6W7NlkRUDTBxQBnCFEBaLYun
    3e9P
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBzVnA4
    SExzSmFNQTRqd1hKZnR6b25KRDdqdndBMjVmeWgxVzlRUkZrbVhBCnIwZUQ0bmUx
    M1N4WlQxenYxNjBRNndjaVRNZll5Nk1qelJVTDRQMCtpMlkKLS0tIGdzR1JiUVEx
    N3B6eUFhMS9YZnM2eGFpWmZpVDVJdjl5Rnl1N00yWGFUWHMKSNlFQSitaVhOoWjk
    5OKmpU+VdUQEckZfUswnc/dS/aG+GzINDWniBzYajB6FMveQPOUgjJaQJxqjh54q
    UE23kG2dUjJY1qfvN+FssUqSTwkmVHRiMCyL9Py77G+KUjNwW5AxUcL0ordEZmL4
    jGuN3UXE66IC0FMmZcwn6NI6WKqA3v2uDvB697/+7n5ate/5TZ1K10cmsQE+fVK1
    9fTU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBKeEp1
  ejVzRy9jZnJmQXFiZWZmQVoyOEZqR1REVUJiSWhNb2xTV3A3Q2owCm10WENOYW9u
  Q1RVZlRQeFdKYUlMNU93emZCRm9oUGpGaE5laVlFVEdxem8KLS0tIGhnZWZ5TkJz
  cCtENS9OQzRPNlpCdmdiMmdLaTdOL0R1NFE4eFFldVdkaVkKeHH1ItK1LPbal7J7
  m7Cs0Ha1XfQ2/PLMc+IA5Q37hVd03yWII8K2EhUlF7h3x97ifWprpBi5TuBwrb5u
  eMMqwBjOQxVLR/4PUQoyOas3fwhVVuQpogcHNW1q/RmL4Mm+aZZ5AQZmJOWGZsdR
  supdMtohY2cPYvYfjeN3bQfNjvWT7OuM4qWbDREXcIuJuE0FkLzWdWwY8waxAkxU
  LdO1bq2mI+MDrZMQodnUFfGuTNm7QBNHkJVP51sIGwD7mikm2SMYjxZSuRli0jM5
  RWDN7hQ9nAMHiSw3XemBLJwFQQNLenbtK57+hSvLYTKW+bgoW5wNhmfiOozyY+gQ
  uz5tE369gMv00pitQUwQWnUH748sAvX7D5HolQTganMm4yKxbyrNNra25ZwT7lDi
  M6lkjY5uI6n7RNXesjWpUJ33PZXF5Jo+6UsqQDZ8jL2B0Y5B98qa4C38dWpRsFHj
  O4bpSGNPrK0QwdTotARPH6ZxGKTIG+d4gFvVS7KLmbawtt8zYQwEZueRwt2Bisaa
  Oud14CezJKR45KYv1MS6/dn7rRjLMStz/3zjGHBA+BMeVv8Nv9M1HBydp3WGm8RO
  bxX7jr5D0mfovBaCHbDuh2lU/myDkhx8P7ihUmY8w2Z2jX6T66yhxbcycAeUdqCm
  D4Aev9E7P0wgQ/0TJZ3VSyb5h2Y5Djo9ai7XPu++G4BVovDXQ+zAFNMINaGWfjay
  wmbyjrV+60fcHPDfBd6t5L+11Zvn8/ON4R7fTrKqDuzlrpiq4XM/zZal+OSV8Ptt
  qYrMnzzroTAQaheyw/rdn8/eRp2IhsgqaBPTFxfJa2D+XOuGn+D+HVNpDqo+BwaC
  PH/5RWBHjTEHgG0odIxBhWlD++qQmDgOfNOkPgoUCTd+XedfwQAkUtf8xpLjuVpo
  nmTHIxl/qOCwoZWGVnLztV95yBpGU2ZjZawjwK84Ml5ILL6Bb0mdIG6eUdA4w+rp
  ZzrMMSAnVsuNFzbDsR5Upf0f18vet7DjvgFTPpmucDTRBVzEoMN1YevWXFs4Jy5i
  ZCvme9SUy0lAG+BOlQRx0zPLrDsJ1lhE/pCD1hz4ZPpcmbKs4b4r1V7tqMkrTQwV
  Y3XabuwWrLxMAqkI4RhCOLIUmvtOqXA0eSoxyT1XwcDCy20njx0TY33bIKih4rM7
  MRpgvxvK9iSZ1vfv3EJ37VksMHfSeUA6/urQhOlluHp1/0YYwVSXpoa1toCASMBL
  1RtCUIwot3Yzh6lYmGDyoYRubZO+s5o4hzDjz//s98d9J6dGA51TLqWDnvVKZdLd
  J2YaGw0Iby6g+1kS70qRpt10BKMu016uz0vysuHhOJR5mF2495nqFOCUyX8gQiWv
  FqbyQuQE/lY6XGBthG8WfR7d9tTimW4pA6nn7oRfm5b3Tkhm3tidrG+YdEe0f5r7
  NCj9QDuNT3hnaGSNqMb0kNuuOr+MK/o+jvUc8s6wXDIqnEfLgoxHIr2JJ11le531
  JNXP97y5u1FUXtwJz73oRAVDQbUQxAkbntDzjXRiRx7GMN4MzD0fdkbi8aQwaCH1
  Tj4V9glpeNPTbAGFx/9aJenfB0nA4W87+8f8AvfwmylS8PzU38UPSxlZRn+YliNj
  /jUDyBQFgMXvuDvaB3bIXClEk0HtsvMttNqeR3MhncXoK9B73XK2bo7Z1LcR7T3x
  H23oIn4H5a7UkymfwhQYpe4HKJFGi07VzRQM+LeIp3VfD3Wl/A/yKgmcQTaejLOB
  eGveqsYdtaHyKxLcBa8rkF4uSDM1sRX0vEF6Glz5relFrZTOXkiS9d5ovmj2i5DW
  LQEvt1jJw49ZxpjCBYa1shuPDbSzlEY0FW93h2KnxpvKjRzYfDY/xIbCiAdjmbH9
  OtHft1DlMoPtn/JRCGQWAGksx3CCCAQULC7USn4hsy30BCFT1dNkxZioAwyy0K16
  kQ0onFKXo6kFFy0lKfF+n41ZvhzeTZU+48pBz/f6wX+sKXPKXZxthPrqnv/JcCTQ
  uwDgcjRpot8JcZiaT000I/d9/uraEzBWxNANOdJfDisq+kkd1DNOMqMKLnOuKEGy
  7bjY5tVgeGoBldGeLsbeA/ZeTsJQKzg0dmcAPTIL0YOB/BzGe+APET3OF3vv4hNz
  J11DraOQWwvcw+PYQwfY3cZfWorsoWza4PlQLvQ2+dza71IGNeeV4ghr1sGZPCsV
  PpdqNItaRZe7TD1/QF7YCnKskcgSxpYw9ZGy//Rhp70INkgjdrMUFyrOV7uAFX2c
  r/VipZfq3dfum/8Pzc9M9wNwG59sZ9Sln6rpFdgfQ09JQZYZBTbR6Qphye3aF0w+
  FdnawdGA38Wj2ZB5IyxxsXcrtcPmUUMUabh81D+IYXNZvcjOFWoelI3x9fOHY89X
  5LyJ0v+n65qVjez0bVkuyuC6mCcmGnhtmJWsfCm2D6K3jnUT9Am7828CLFr69Di8
  nFPMqXh7TvzEAaH6IUEugcygr0T71gyWHdV4tZIyDDwRmn5fQQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLHEWPMxMvz0lPaWvf5NZqEaF+MEoNWIBGQvZDQZWny3La+rzWmlcKSqh7
  cvNtzomgEWAuw+/LJbLsluQlOkOQA=
  -----END SSH SIGNATURE-----
