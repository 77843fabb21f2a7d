pbem: turn
format: 2
number: 67
time: 2027-03-07T10:00:00Z
round: 2
events:
- event: played
  seat: Zoë
  cards: [9S, 8S, KS]
  kept: 9S
  points: 6
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 6, Zoë: 6, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 0
  stacks:
    Ada: [AC, 7C, JH, 4D, 5H, JC]
    Yes: [AD, 10D, 10C, 2C, 6S, QH, JS]
    Zoë: [AH, 4C, 7H, KD, 5C, 9C, 9S]
    李: [AS, 6C, 2S, 7S, 8D, 8C]
  points: {Ada: 8, Yes: 14, Zoë: 21, 李: 12}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T10:00:00Z
  id: d403ed759e17b2d5fc3ea426d6dac017
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T10:00:00Z
  id: 21d9f6dd36cd3ab61bd192c1c90e5702
rounds:
- round: 1
  leader: Ada
  turn: 66
  hash: 88514d11ddd77e8177da7b7671ad00419304fc34dc18c9010a1276ddd84a64a4
- {round: 2, leader: Yes, turn: 67}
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
previous: 88514d11ddd77e8177da7b7671ad00419304fc34dc18c9010a1276ddd84a64a4
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 7ce6097b6c40d52e11644c8394d7e3bf
  counter: 1
  seen:
    turn: 65
    hash: 42eed7c148d9746b575cebd06b3c55fd0677f5be6c2ead62b3666eed9ea638ae
  round: 2
  digest: 62a9043ab495e1054533fcbe8d2ff3352a71bbc690a6804b291282899fd39839
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBSSW84
    a0dyR2tuelRIR3VUbTJsekE0NHlVSDBJNG9KZmR4dmxhb25hdndBCmRnRGFDcU5G
    eEkyUU53cmMzeFYzL2o5NFdHV0hiWEhpRS9HdzA4MTFWS28KLS0tIDkxcFduNEZY
    dXhuSFF6WnBlV1FVTE9GWElLTFB2dFp4ZnJ5UVI3dkJFTlkKzCYxbwtJ9eZmM03h
    VPYJQ7yBc9z8OZK4GoVQF++TfDkKGe/QyNqYuGqG3wRJSqzNKP5TerD0tW3gKN6B
    s3SZuLpozztyKc5ZT4Ivwjb2xACJ0d6bWvB2CzLz024X3S2GgAGIQiuGR5rdHcUS
    unDfDIbph9p1zAZYB/Qj6Zkst+X9OgK8yNFy5q76w/ZJRkBYn3+7Enrkf3DwqJ+3
    LgBhNHPaCnhxpjLRzFVeyVoOkdcfawPcR41mCusdlYiBbe0R0/IaOXZLJfNulLwg
    tvDZtp/lVADcJvM5F6QGoMIe9WNWWH+5FL7mYrNWKxXwCJ950TkRuyScoeyVP7Cj
    0OzbJQFix2+CPnZ5dARqgboP0CYu9ZlqawlESvnUCA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJ9noM1+zjB7FyhrZfdfseh7r5pVPnmSxNLGbs1aPYR8vGGQ3DpfjCW/N5
    PD1zh4VLtTMSizZ+gOUq04cjKdhwY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 9adeb72220a0c00d75372d7885bfa42536cb168f94ac7822de5939eadb36fbe0
    Yes: a3f9d770b6063e2551c0105b6559ff08879b748e6c6b75ef72457a991a645143
    Zoë: eb9212e0dc6acd005f18f244e0b1b85d0580b15c9b0e61b4aee9a51f23d2a19f
    李: 9f8a53002763ecc824bfefe4d3c3bd8135621abeaa261dc63ccd9d6256018603
  snapshot: e97ef69fab70fb3e81aca95c118fe5d5d6d3e3007d91a00d2e89a9c86a5c5a27
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBRSVVu
    TmhqYXpVNHR2MTJINjM0RWNUaSs0ZS8vcmRqNU9wemtpWHU2dlRBCkdabGhBbFJn
    M3MyM3p4ZnFnS3l3dlNiSTJJTlZWNXJDYi9OTzFCK3ltY3MKLS0tIFJZaVpuaEU4
    THRFRU1rTVlaQXFQSTRpL0VjSzdEenFyM1M4ZkV6bll1WUkKdRmNn9euZ86mMGOv
    02xpem4qpp+Di1rTuMJTsDNvqUnsaEiQY4KcwBEWJTLigZXemVet3mRRYKh9oQCP
    H4FblJARSnQsU5JlXPnZ4yKL8s8rOxmWFho1szlYZs/YnkNcb0KxQGZ+LSh5Gi9b
    O/rZB9H22R68WYbaYeuowGM0Yjb+7pd96AfHW3SrmFjq64vuLTc3MGwwcupGoKk9
    18xsSPr7hkbpEXPtnPCER8YinCxEEcOsYGDrGe7eZ1KBnpyl9aCyv3aXmVOipkmb
    9yZqxwPe7xiGqKoF+BamHJc90LYYlRjGX/J9CaUkWm1hUoz27YJCFM4IuyrRcJ1A
    fVfmXZWKBU7GnHYjRsZnxUp+Yc4=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBQZ3lu
    V1hURGF2Y2RYL2lWaXZILzJDWU9ncjRPVEhjb3g1Uk90MFNlZzJ3CkRUbi9sK1RO
    cG5TNXNuaFNwN1RpWi9paWpWS0xFMm0xK0VELyt5QkJNeVkKLS0tIGF2L1pNWVJU
    SU4rb3F5S2dka1dQZ2N0RkRhWWVtaFhYQk9nMERWN1l1MXcK2RXyJqIvi6EExk/X
    A1J1eHVKMJwbtT1mRM77zLTwdgv89jq45UAlQucGhBtko+k/56AImCM/OG5e9iEo
    AhaRTagFzpN1KZIfP9SS9plNgS2l1aWSJF3fYeCF3WXrX5khcla1FVDUHRzlqEG6
    xXfDAaMD+OSHcKXEOH8GvQcEy9R8TEPm62Jr7f5CpbtL5g/AXSqXDQ12foIDXTae
    lPA8WVuzrIVbqwMEvnV+fdjwlOGKICT6j1wFQ/hPDvPE8E7RzTznFnC0lCSh+Yhz
    R72bQuwdwTiiuLJiAM3UHvuzsWmkeLWySLaWsdiUZqWCim8j/pv0Uumzgs/nD7BN
    9CkFVixmog45xTMmaZRIh9+GfteVwSor/4g=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBDSW9J
    YVkyY1pva0FZUlNUTHMvQW5wQW50Y2NaRHZCYnZSSS85alQ2UWxnClVjakg1dXRk
    ZTlVSzY1aHl5ejRmN3hIV1VzTE00eTR1T3AyaE9MTWU0bEEKLS0tIFJoeVBqekh2
    cURHTzErdHlPNzlDSm1rTi9Tc0hLQmYvSmZBTFlQVjVsRVEKHJQ/Ys2eDQgudkB3
    V4b0i4FtIOCX+MTjk1l624XfJoUNUk+xQXOsFZiiHHhVI7JFg8S7e/Zzhx7jRdeA
    NqrmJX3RibT+S3XvMhkG9LrkhRl/YnSbC4K1ZbWsPxDm+91bwF+k1Rpewc+HXev5
    2DjIU9SVvtbre70tlClE4HLj10Ql0iprvjqKhzktgLxuDefV1sD+cCXNDuxQ77qA
    vxoMDKZKQ6dop5jsb5iBidi7z0C3ui/o6YtYNq5zaffZV+2LEmXaFnpUfoGXbPhA
    mB1E9r5+/H/O/85iYxZoed22+oNP3PpA8dVtudj+BxAeOVBEWjuQWQ1ifsLL6lF9
    EYuljwFkeqa3NzAb2jNPeIZjpaGGlg9NDI8=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBsWUhE
    NWlqWFBsVTJmOFRyVlhESjlRZkxoTE9kelpkLzdBa1hqWmtRaUNVCmdUMXNZNGdn
    RVJjVnlHRmtXbi9JWTZvMFNpOVYyRnA1dW9IQmhEQUFSUncKLS0tIDZPV2JMWUpQ
    Z0lOMktKNGlZYytzK28ya29xUEx1SVBpbFlOS3kxbThKaFUKWhHWUisosZYZYtfr
    o1yhjIZnSmDP2qgeud+8utkYLTQvaOxNA4cagsALcmAIw64Vdyy3FItLiVUjehNo
    0hOwIplqRlD4ITf3Kf6g5DK7VfEb3zH8nPau4LVN4mdREj8guBTXKNJHFVhnBCmu
    3can9AWnK20CdDGL13WxDziDwIzwMO6qgxtBXcykSyTtixm71w+QF//om4/9y660
    jypuMj1qnVfVHVrxGKRW98bTXkDUprWDcX9Auop66b9oEczKi5AHx1+4KeBmJXRC
    cnx1tyyB3wM4nrOLDiPi2b8h4icQomE3NTaVgsshXXKmL03cfMaxgwuPXkM0Peuc
    PYbjd4MAAG7SfpnBd0EscX2nLeE=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBBckc2
  TENUdldzVkh4WlB2cGl6ZVhJNi9HOUJ3TzJJd2xld3dER1RCOVFFClQyQTZKODNG
  enMyQndTM210WU8vOU54Z1pZbXNoYVA1Yi81UFdxcEJsa3cKLS0tIHM2R0lLSEFW
  VENucE4zUDFwSGZRMitYdGpwU3FwVnFhMythanFnY2w4c3MKWHbTE2Pyk9qEub4J
  IIwjwmY4bKUPr3JNG43A5h0Eq1x2lS9Py9BjNFgq/jA3x8HeBQopBsSO9pqffIDc
  qJ1dcpCRDnMX+ZS/UVaIPeivdYtregzyDk8PHBOArIrGiTY9udzSyyTDWa28pRHH
  bC3/r1hVNPaQYS8umXqKLSzv7JbTMwu2M1MXA3avLbJtepmaxSUFFRoi8RtekaQQ
  JPdWC0mGEipH9rfmOPCw2AMkCAkUbPD2H9spD8e2vu8SoF5/1VXU4I6uNrgxb0t/
  qgvzR+N7w/3izs+96N4Ztfn7fgrKQuaSHbtyx6l4j0olhFaVRFmS+jM3rd8IdUp/
  vrX3vzXmptTxWREpWDYtzsI9++s8nxIx+I1lv+BQVDca2EDMIx2X9taaOItDDiaM
  VM3JxkjJ5XG7Co9C8oCQZOQpYJjQZmrJV5aSnFh7icwXQwniRS0n7yMD0ipXH2ii
  QQ8NMmbr3l697XnbMSGl3t25QnU7rQmk9ksKR+HOss9vMiOCNsli1JbY64GZ7qtE
  pfEKHnLYFS5vt7J8zqbeVyZdAOqTzELG2Y5Ia5jrJZzZPzjqmqlnoS0xViHmYKqv
  d2QwJdnIy2Oi1trxsGxnKlVeTcLkXX9K5U0PUPWrKRqtMULdmpbAD3F5jCH8MEP+
  uK5i8rMyyIGMk89oRyqgT/9ouvIQgXrCDPoWPL6oRAYAqm54jdN2oLgFLd6xGmUP
  Ebk6lxE6RUuPTZAsXozGyyby90uJ/isJFal66X5YBdpYAqWQdP8R/TyVg7MwJmmM
  /sK1jiamo3RcPjJFTkSjbOoyNBmRBoIJCxSLHzj2IA1+kOcxBERoQKDkM97J65gX
  r2lUkjsR9ulr2WXELhbPsihFzoP2HR0AAFpdy95FFrXzFYxkKrQtLGmOn9GbpqqV
  cGZC6tOKhK0JT5IasaJLCngdpQFSstQU7oHfLo8p0tEc6RZtxYChgbq+FRRI4854
  MlSqlpW8So6a/66flf9EhyMumLcT2UP4y4oPGSBE0y0xj9FHRw5spQaQUa2ybtZk
  G9kR3CvphfBe0P8ddoC9omMXZ8EG/LUvO9Gr8kfYn4LHOKt7UsSEOiqIa1E1TVYg
  iL4RiJ4m35QPmYJ0+JF+5V5Up31RJyRGNYelFyXQHOmxqWhtXobZKSptsr+f49CH
  AChZuvBn0vylp15WxmfgTyW3OvwvuYk74WmU6uc2AdXWoC04x5PmUw94/3t+bLHC
  +injzomSLdJAKr2MtD9YpuLOUUgWK3uI26gACfrczziOFw3bW8AtJb56A1pAlCw+
  yUXvi/a4ieVt0ABmB+N8LJ1yvhzGHkJB5gKGxayfkVdOGF49Xi4Nl/3Fy55r9KAW
  ZiYanBmoLPGv4AEGLR4N5j3Igxg2tT1gM4VNDlAuLCuTMjwth38=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPO6egMNVG84pFEM+Ys671Hlz3P67hqWBeEvHaNz1rQ+NPnt6pjm78C+9/
  FIZKPBR23MHCnjVrv5MBT3GihngQk=
  -----END SSH SIGNATURE-----
