pbem: turn
format: 2
number: 40
time: 2027-03-05T08:00:00Z
round: 1
events:
- event: played
  seat: 李
  cards: [9C, 8C]
  kept: 9C
  points: 6
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 1, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 5C, 6S]
    Yes: [AD, 2C, JH]
    Zoë: [AH, 3C, 7S]
    李: [AS, 4C, 9C]
  points: {Ada: 5, Yes: 2, Zoë: 2, 李: 7}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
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
- seat: Ada
  ask: play
  optional: no
  round: 1
  due: 2027-03-05T08:00:00Z
  id: f12c566088ccfdd113e0fd1f26a7d450
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T08:00:00Z
  id: 4d087d0f4bd179275c651e1d886b7daa
rounds:
- {round: 1, leader: Ada, turn: 40}
- round: 2
  leader: Yes
  turn: 39
  hash: e8b125a959f8ffd4dc27295803b831a0263d6b129c64cdcfcb80694fa7b330b1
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
previous: e8b125a959f8ffd4dc27295803b831a0263d6b129c64cdcfcb80694fa7b330b1
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: bc0d5b4a3018daae301ded87a02e8c30
  counter: 1
  seen:
    turn: 38
    hash: 25294897e244596ea31fb48f80246991712400c0f650a31e3bcfab502cf5bcbf
  round: 1
  digest: 53712d6d03e2926ed0d6b9621a1c0a53e45d4db75866993554f8c49b95b9bb2a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBRRFB1
    azhNU1ltcmgvbjhwVmtuaXFKQXoxcXlLbHFYY01scnE5cXpNZFZVCmk5YTRuVzBE
    SmJjejFNd3JhN1BGUlYrL2lKdUcxM2lqWXV3QUZsQ3EweXMKLS0tIGY0SXJWbXlZ
    SDdQU0ZVUDllZUVDKzBkdG5qNk9zOEJUSWN1c2VRTE5nWWMKv1pLh/p9gA7JJNut
    15YbqM1V47V2l2eRPOo1yKIYrbEdPq8RxLGfxhK3fyqWBRhf7dToavhP8nuvZnf8
    ChGNHb8zuEHKxIAJO/ORPLwlTEi0nzHsLsnOk2o+iPRwNmTsI4I3kofjnjFurrU5
    FaaSydI5y0z2oTLuvXQtuukpP92HMYQqD/s0f0d5ScKWilmAbSw8GdUbJQTeF3Ur
    tpFO4ixQUZUT+2OmJVrHKzbedRdNezjg1xshdhLOEqZ3EKY7pi/o0lZJYr0Bq5mt
    ktBa/fK+ldfl1u8JZjfIdrlfARlhycJF8SUS98T//49Il+CFsHc+j3IDgstjnh+j
    te08Y5O5BV1CzY6UXTE8DS+ibFr+XyeCYdT0mx92
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIK515fHqDlC12Yg6QlQiNIpH9dJp6/jlj5S7WfD5F9ALp2aYh9Y37vutR
    zg4IZ6EVRkQkLRkMJh68IMYVTRcAc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a98b448813ad6589d95a442742f1858d29509c46493e1297bf8203d4c0dfa1b4
    Yes: a3b6a2b2cd09811340b5634b6894ee574c330acee3bb58e169f1a3f06fda238c
    Zoë: 5640673621fb6e60555e9156f16db7769ac7842ab2dd3c4fdb45471bb02c77bf
    李: 8cfefcc111347146ee25ac0936bed6f2d9b15c3a74583135e6be874fbb436bc8
  snapshot: 84384a87f52d659deafeb679b9fdd1683676bb7226f2dbb647883ad3d9790824
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBkYkpy
    QXUrTU1UN1NqTDNlcTArUXZoYWdDa2hnQTlDbzlucG02ME1selVrCisxTndpc2dU
    dkJaR0VsVk5pSndTTmNheHlKVElpOHI3d0V2Zjg0WWVwV2MKLS0tIHQzOTdpZXpW
    blBtRnNGOU9pcUF6bUhCMmtYdWluRlN3NnNOK1hFYmI1b0UKu2l84SXJf1pX1LCv
    rleww3x5oqkKWd6aaMN4isUjv77V8doSaPPt4Y6ClFEjB6uO6A/DIfLlFmOnEV0F
    ac2urYsIw8WXIHWBDNmAqJs8FV0Rup5hoxXe9DcM+v48IpI9LVDZ7Vh1asn0xsBa
    DUgKW006ZnS6Urce7nxeq+4U0vJerSLVizVnchxW7MVn+eoOcPJXofOhtM1kzdpV
    04SGtm+LJUBjwA3XjVTBd/RrZzTcVZN8nRKvGMg04c2xkn+i64Tw5bTfR7ELzv86
    F5DVGGqb3sWOUxs9EZuI5CgXzEhUDKBe3aIGdsGG/bS/wgAdArq9oveh+T/wx1UX
    x+YxSqLJUgY1QJKUD2oX/boOBYxTAiTpko/p29lI67EAEX44gopkdg5Ix3E96rwe
    bNPS0jSB1m5IqLE5Ho+RV/OZQ2H7GJ/lyaZPnPWlJcN8kJbmGbuO16Vm8w==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBvOUpa
    RWJGZjFFT01xVGY3WCtlRHdGVUNoKzAyWC9QbnZpMmF1aGdNVGhBCnpGSmhoSVRM
    VEpyVHowaW53QitnUFpiS0NDaStDaFRZbjQ1c1owbEVaQ2MKLS0tIG15RGI3bVJU
    bC9uRTRGQU9UTHdFajBQdjQ1MmRwOEE3dDUyWjVZc0lwbjgKWc+B2wDfuOSYeF89
    4AXteubNCPw0Tw/3aZAAkvBxBw7etIPUV4ZXpVEgTuYun7icjeF4inJ2Zkhnf1oE
    bPkAbwyuxT5ysD2eOUjEdkYPfqx5suN0xIOjma2j84ATPp853vabMwsE7udUfIv0
    p2CQtxoa4Jo0c3x1WNbTnODXDdNnNTmvRUafv76LfumrGEaN1nLQjf7TdIAHRGsh
    mCsPPqIln99oyGqK5ZkUmjsEI75LWt6ClDgQuZFSZXLLLTM6Gvv1Zmb6y28MOgUm
    xUmgMdEfDUVmYGBJ0R719d3y5xwZJzCt0kB6gu/ciBE61nJwCFIDVy35Kjtnw5c/
    lQgXaf1FqyAC16G+UGNmQ05sAA/7VbwP1xzaOu+rIeLPGUtfjU31HOEnpf7cjUUP
    PGLetjGuUmL0ANs5i35Bq0vuZB9R1CoAXonuhL1fDu+X52QxBjSzTxheuQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBKZEh1
    VzFmUVFQbG91MVZRM0oyaitnbjExWEZIODNDTHdZekVmdEdvYkRZClZlSDYrdDZX
    cExCaFh6bjJDVWk5cGdqbU5tL3lraHpyU2cxRTdPUHZpajgKLS0tIHNaNHNHLzlD
    VFJVRlV1SDc5T2t0bjVuSStxZFNQL05lSVduOXNMOXA2ZWcK1QKad7vhV/Xpl9D3
    TJSiropvSLhVQimN/nl0EXBz7lTAALOoI0nsbnpW15Y58NaUqBdelESbE1StgR1u
    fvlpIIJf+7vXmrJPx2Y+UCh2yEJPWryyEFfMam6lsneTHTT2qwYn7LReuDwwRwF6
    GbFEgFripZduilwMEfFJ+q+csqFY763r9RF8xLkE4E4q0rVo1fB3synN5lu7C2Wm
    WlPcfJi79xplt8rdVRC2Q3Wa8WvEsTa+Xo+wdlDnTlVPI/WyEnvI3GbwsAAgIch7
    +2kxK0M7C+Kmf7rMBI8bN29/GOSQ2hGF+agRIqMGS81xhAUro5rLnOweoBwHXG62
    XSX3UR93WtFXgm1j+FS8+yEkf8PYCAVVlOSPRs3zQsQaYA/iKyoHmsjmVLtWU6no
    q9I9f2xJd55Ey11xEG5SoKmcCkZtXzc/HYL0fH1aG2YtQ+amQodewgWq7g==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBKQXVo
    YncyNFJuL09KTXJLR3R3VmMzWG9nMXpFMDdxd0ZST2hQbm9YM0d3CjcwSHF1OEpz
    WTkxRDFnMW9MbFJ6Qm5pam9RUlprWEl6N2lWZjd6Q25UNzQKLS0tIFVGQldOeGlm
    bnREUkFlYTdTUFpxblcwVDgrcTVHTFozaG9PajI4ck1xaEkK6F+wl9dlfgBeLoY7
    IMBLZbXKkwC4hVDn0f5PkFsz3iGF+vKXP7xhvXULelDZqYVLD6pYPBbBY9zYeEOI
    4JCLeqhkqBZcNGSbXtjiIHvxIZljr54PYjOA2TLPE2mPmkJ2qkok4B/jjwwdOaWq
    vmTehUxTZXsYWfdjbrBGxMVl/qvjO9q5WE/rBTTT1QWA7QUV4g/36fBq6foMIZjW
    PT8jrK6z6rgXUo60yNAeuXDgaPdFDUgkh+8zqMJaVB13/c7NRO7YZTPO6r/sAvcJ
    F/smEoTNBnRFaQ5zt4AU8vd06EXJEmTuU69KFYdsL5VGBJwiNITzYPPCBkVmFpSC
    tjtWGS4Rexe2Mig0DnkOXZ51sXrBzKvCPq56kqGHlxqgb4W+NdXrZ86/a8d1Sy6p
    SosTjq720chYgthNUSGKDyZ9SWh0RdDcT00af+Lis0uJVA90G97d+caHHg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBDTlRJ
  cWwrWHY2cEp2SFFmQys5STExYzUyKzBuZVM4NUR1SDF6TmFya2tZCnJrTHZ4M2M4
  Q05Iek56Y21Id1hIWm1rSTJEKytGT1NjK0d0OENQbzBXN3MKLS0tIEJLdGNHbFc5
  NTNiSjFzVTJkalN5aDVIQjRNelUvalN2eSt0MUdhWk5kcjgKL8C6QWUzz8drEOM+
  7xxNgSQcuNFPUlL5OypbFAp2O7gtDBWQnLrljQQoOguoN2LoO1lQMTpx1ATrmSDN
  9h5wiiBC8pCvDHJBcaFIodLAuAQFuaPq1tCH/2MaDh9zXrQM73h60OS6BilYqqik
  /zKFtCvJFprCrpsHrnU4hPMtFZKH1dJG32ZfzFAgOHVAx6AUKg7/LMNS6xod+lsW
  mdZLrm91YtKu1DO6EVgtyk1vdrRrECRHerD4SK9aIZfLcGim4uX3hrQTDdC5Y1NV
  7lXCXnXk/V1KUrWBNOg8wF572h3HgVykdusVB8yMx1PkrevO0j69OP3PWGLckUqR
  tqdIVQPRvMScKMmtuVB1wbMEnwnIyCYL+iHk9bhmSSvDZWxMlFAF+spGKJVr3w7w
  e5f/hmozGiJx3X/2O/EcFeWcfqnIgKJ1lRd50WRpM5If3S5/Pv3G1tZfw0k927C5
  wbZ61rb4CCeJSibe1o6mz0CUqExkNOMNWtcW8MEo10CylA065CAxK6g3XveDRgVS
  dOUf9MOV5exO88MIwcT+iS4/pLUWpgyg0yDC6FK5qDxZcE5S2CYtn/MVOKPxbKTK
  mlozdD+x0XGSYc5fiqlLfZ2V7Fi33Uo65PySBwUiCso9qMS1prWL1qKhV3D3EoK7
  ygzKy9zRHTCqCy0YEaYfaBq/X4W0L2wpGmzf1IyrVy65lq3FoZ0P9YZNrGzAyItd
  hqvscE+N5YkiJ4ttMBvxv2vYqJ7UgoKvk5rfqQp+XOSnkO96Js+t+8lCNl1Jx06r
  XxqBZ8myQDMxZOhObGTxmR+ODt+hrSecIeYfhroJQRAFDbsm/eZrXarYxP7rPmjI
  i6zHtfD5fGKRNQq9X5ewPhJ6J3LrOouGuTWmE300c8w7y5NX/e7SNWdaCRBPOvvT
  rT5+di+CIrD0vI2NdG/3dDL+0Yc+xMYYMGoqJEQEAnIPUMBrr7KkdRdGfuy3IyV2
  0fQJdumhwLmY2Tz0LmBXsThdpjAUK53Ko6OlkTqIzOxeIZE7W9clb0cpbe21skvi
  2gxvVV2aJVkSaYmcupm8nRRRaclILV1kL6WDMtElOZDSSAHs7Em13ZvzzVOh7DcB
  rrJ+4FS0g6QiC7VsOKsjOuGV++DzerpXxmy0wRZUSg5DOf4Fg9FG8byIgN718yNG
  lnGNwU+TLVi5R0QLn60rXy8iVezonrUENUN4XJe0S1IsW/nRYHoJlK+daIS6kr5Q
  FROTLanwoa3EsU9p2dcU2UxounaTJXjEcTDBudOkY7QCKA4dKf2S6NN5PEWnYsqb
  YW1DlDFfRlTPTYBQumoILvodSwb2tXCLKWpcpeW/slDPbQKpzNWuRddDf4jV97fG
  rCIERI9skAX9u5sbU9OR5h4PrUVzmWWJzJ8bWKZFtLUTCEIL3JrDxcwEE5wO9kGv
  TCrXN1nMlrmptVb9r+LkOYFtVDL18MM+VBGSPS8HShzdxjGyAei7F/0ZpH9hwGQv
  1pYt2YvxhEM3lT1Zd6pMbdCOzlpWLVIxSQTI9gA+pn0EJMD2BwZAFdX0fdiG28Nc
  wtphRvq58GUbxONNgAwbuqJjelFEB8EZGUES0mpRnVtJFlYaXvuPnltwmdlEFJGa
  lHYZ6yDYPQoQlVRv1+uXD7Ho1RbVi0GFvIq6dPjnxIYllPUJuH2yNE4cbDT37RqC
  x/KHDyxzS8zVsTNV/TVc8p8IL97yVpt9TXZ2E+Imxuo+3TduhQy/Eia+vQlmB5vh
  yAEbbm3n5X5B9oJFL4NAEQ9qRpEmtav7CH78OA/OXWHe
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQB8653+4Rdjn56uSJgqrpT5t+lHylTRRM2ty4uvXYWGV7z8AomdaqoJ8j2
  aeW+Fm4hhz6Pvh7XVhXL39bTh+eQY=
  -----END SSH SIGNATURE-----
