pbem: turn
format: 2
number: 53
time: 2027-03-06T09:00:00Z
round: 2
events:
- event: played
  seat: 李
  cards: [8D, 9D]
  kept: 8D
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 5
  stacks:
    Ada: [AC, 7C, JH, 4D]
    Yes: [AD, 10D, 10C, 2C, 6S]
    Zoë: [AH, 4C, 7H, KD, 5C]
    李: [AS, 6C, 2S, 7S, 8D]
  points: {Ada: 6, Yes: 10, Zoë: 9, 李: 9}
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
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T09:00:00Z
  id: 29ffd8339f253714a3feac657eeca086
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T09:00:00Z
  id: 237af1cacab0c064a2dfeb07dc8e5157
rounds:
- round: 1
  leader: Ada
  turn: 52
  hash: 5d61f4183dc76bb076da18f8559b096707ee85f53fb192eb226ddcba652d7263
- {round: 2, leader: Yes, turn: 53}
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
previous: 5d61f4183dc76bb076da18f8559b096707ee85f53fb192eb226ddcba652d7263
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: f00d727d6701ec4bb66013979d0867f2
  counter: 1
  seen:
    turn: 51
    hash: f08e3cc6e242b76e0f1065aa992bb628edce536fa11a6315f420dfdd498f8b74
  round: 2
  digest: d3cebf04724ee1040dd04246190922304397442e9165dc5905112d5fd4ea6541
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBXWHRT
    ZUM1Rk5oL1ZJdXlBSldPRTVZV3FjZTh0Z2tmVFZnQm8rQk1VdEYwCnlLdzRMK1Zy
    SW1YRkRKZkQxVExFRFdzVkRXeG1HUnEwVW1CY2FjSHBrOVEKLS0tIGZuQTNxQU5t
    bDIwTkFmdE9kS3dOTmxaYS9GYU9tTmpKb1I5OVozM3RlY2MKzqlDcBIq/TZ8t2TB
    Woz5wpwfgR83LM181ydV4JAdLkyP8BDjbBxSJPhJ3RzYHAda8CLFL3bah4jwXXfC
    tIhVKVC+lyGG4qV1wewjrHRimEo2Ofh6vkKFABaRqjPZIAUGGcFUUPaEoz+F3DBS
    mVE5w8GBLehcv2NtWftj9ESvalGjVc1efeJS0cemn7ngc3s/g47B7eMZlOE6MAig
    p9nejze6PiPoNe+2Aafl9un3XJ1TYlsRRaAxyjP0G3SwOLu4gUfZjHbt4++yw7G+
    tzIVHZMXs3N5aOQlbJl65YdYcJPEVpujWvKw+BApD9oKTkrLLZFhWJIyvfoFHxHS
    EUqR0WDhBMWwt6dr7lVGAxlMPO+R8ha+kmKfxC9j
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD4lihPgWVzlg4zDooCaKeGbPqOb7B0pexhegYrNY7v6gUQIH7dxBKm6cr
    Q8akstedtqzN0broOz+qm9BrmbGws=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 86d20e60aa22379a5429b74527230640aca4eb33685940689afe693fe927e6e9
    Yes: 72f08c2ebd6e432966ca11c519b508a6e48b89987d1167bc888c9bd92e207933
    Zoë: daf64092b865522a94cadc8f453f05df25a0021f909f8a83bd1ef6a1e8d67f48
    李: 5b2b40f678b01cf01fc60062340524f73c4729ffe42351c88e0f7bb0ad1c87af
  snapshot: 4371a15b2cc7e795d6ec6d09ebe1bed944a02d428a982b981c683cfcce6e31d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA5QktT
    N2lUQk8xWmFmN091M3ZKT1NvVXZIRVljV0RMSTZMV2N4NFMvWnp3CnA2aVVlT2Rp
    aHpjVWZuam40ejlCY2NtWmxJMTQ2NCtVbHNmNGpvNzJobW8KLS0tIFZ4N3dvcHBT
    WDBIWlRJbGl5NUt6OEVUemF0WStjWjdiRVBISE1vU0ZJa3MKUB43TMntK2WskWI/
    YfzBerhuEXx1TSkgII9EaYqxD9FZKPhxn4JD43albHkg76eXa2XyK2kB705Sl1jO
    nVSYaWkF7xkmgUCeeqzFDY7VhYfUU7ApwGrStk+E0d1KJwJdzVqCif9EHmICHui7
    LrDo50qIYd9zggrzr5NJFLFal1Bv33wOVXKdpqpO89ce57kf44yQg6rCZdcsqMTD
    LKnUh2R5DU8xp9F96jwD9QWV3UGn81pTbLunlvDrOmDdqQ/W4diFF7LQcfzTwPya
    0EWlR/aqKeQM6lU802r4EUjtKJNO5YZsbWdvooSGLaQ5NJvkBjtMuf5JZgGVcB1d
    h+mj4ZleyovxFm7ieyDOnknGaTqcdFiaH34d2t/9rJMaGatdQxtuvDi9ZrCEMf/3
    1RR/1+4Lv3u9iAIGIsjamEjt3jk=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSA5d2x1
    UVd2djVCcnhBK0NndmpyWVFiMGVaVnN5ZFpUbUVKMGt2Nk1uYUZFCmRPREtweWZG
    YlJqREJic2psOUtTa0tjZDJnU2diTFRicmgwQXN6NXg0RzAKLS0tIGRzVlVjOUZo
    c2pqQmVjbEJCc3U0bUVnQVIzaGZISWZFU1pIamVvNnJVZmMKa9XJtx1VqxctkTud
    GPRKbXCyg/XhCwVKGCcwQgLTWhQMFU91PdnSp3aCDw8XFKaNp8o3BQ8KTTMLZL0O
    KlTYfI2/+qakrGFyviV/whMSZu87w7gVpSBe0tWxd9agSFR7GeVxJBREl9J0uzNz
    4KH3QMtm9zzoRS1VCCIQkPwOqTGemXr9CID38hKEMHXueP3PjeTuOzTJ/tOetuwL
    FuWlZOv4TbZSUDq6r3BJVfmZz3AydPQ2qFbEeORYlTmOFHlZ33LQYov0nnKrAgKi
    XoN3kJsqGU2aVEPUGexyxeobGEs6lMhMNJakFpwDxPkA/4ib3wZ7497sd8XqAE8h
    6LJGAqolRb5Iy0EEQuH9WVAwI7smPQF/FrA2NG61Vjzb84IOIEQbnASCdFVqaB1S
    ZZDMiY/c4q/+0wAJUi06PvEqiNc=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBHSEls
    VDZlM1lPdktoUFdtMUdaa0doRzJqRlNUOUlPdlJyL1R5R0FseTFNClo0RThpZ3JX
    UFBBYUgzOVdYV05PZUxWNzdySDJnUGRaQlFBUEdkT2R0Vm8KLS0tIHVSQ1llWk84
    MTlBQmcrWC94NEJPdkVyZVhteGg4cHRZd3pnYU9QN29wdDAKdl81DzQEu2kRHOqD
    IWKNo+z68LN++5k2eP1TVUyqc7mNt6XGaYVvzNbT8qfaBe7Xb5uTT1Wi5VgDhUg1
    yHVU5AxGfWdfLv4dtoECnZVqE3V1MBwwVDU9KrVF5HAA67VYux3MwvBdDW0PMN2G
    E723deKFOyWdhlwhlAs/L0P0R3X0Um0QHOEesNk1tgWk9Wre1OGhMVNWvI86GvCv
    wA5bMA4UEBKS0R7D20qLclp6cjTZTYsZ415bT4Em/jJ4U120YnG3+TRo8IjEPRl8
    mfF0oCCDNmKVSbf01MPC8LUnCfbiMYmTSjXCXzHxDSqbCHLxY7JYBuFc05iYhC/d
    nQbovLlTi15OBJEWzib/GRk0Te0rXWWwWP5LI6gzlHxinJnwNaCO1wjcniid59/A
    AOlkct/iT/2q/IZkrUmF5zitBDM=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBXYWw4
    R0NHM2lwa2piUDh6TVVmaS9nZHNsT3ZxS1dSd3pFUlVaTjZPVGpvCmdIMm9PNFlL
    ZHMrYWlhK1o1YVcrMGhkWklCS3VWVkNROEhWSVJPOXhtdFEKLS0tIER5VHhrckNM
    dGJWZkJFblhod1FrcmNwcWlYeHNDRWxEc3FpQnlyVFlBb3cKTVOoZxiGhQG/rqql
    YXMDvzdkUi1HJvjaENN8Z4Da0tOHbs6D1lL2MKKUdgravpB4RJGyBmTpmha3UY7s
    PBBZj4AXUJAv4ppACfm6nvsT+c0qRnFmmZE6Q3UPluIVdffJfGZYTrgVXcj2R0q+
    uQm0M/dLOk09mJbnbrr2I6uO7t/lUbLzEo+oVvjzANGhpCR1h4DNwHHG4YY+TzPT
    0X0uVa+6e+g7H8zPjT64gTpwvSrBzY38ux5ktESNAxJhgHzxiSX4jA9GoJe+c9iE
    BSRsR4RJHcabsdWt1G9PrFqmy9DfiYETyU2hXK3nKOjxO7TGdf/QF2bbZqBo7gae
    jY5cwuWRkkCHG2hD++Q6OYmbpGEM8aj0n9NjFxr7P3KhDcu2uihgRJ+f97M8vfp6
    U+nfnEWmjMZfRKNCNJfTn/XDh1o=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBkU0M3
  c1k4L0ROdnppWG9Dci9yRnVPbWxvV0pUci84cTdyMzZ1bFNhOUZjCkcyMlNjOHhx
  K1pKVU9UR2c0N1N5VmFRQkpIY3hTcUgrMFl1d2Z2QXlGTGcKLS0tIDIvcE5ZQ0Vm
  K21mOU1tUk80ZWxzdE5DOXNvT2ZCSmtnZGtNdTBLTVdhVlUKgxQfWFyxrPtyDoem
  3Zxah5jacaSB6ll19Kn7SgvOBeQMFmc2BzUzCJCqB2Orlz+5wxTzny4FT8n4lCq1
  MGpcBzqeIGeQ1uo1Fpj+7cKyvha1Qra3f4F4CqUCV3k/XhAPm/K4Usp/fB6IHIRn
  wq0WO998WM/eXV5bbdEvZnKZiZCXQDcY6wWU8tTVI5K8gxf4pfTxcOJvldjscFjM
  4R6B8BJERfxq3vf19zfMQqeGtAwP8y5v9vm/b/feF3P1N6j+XfbCp4wAWuzv/5s0
  45NpJ4KVZlhSSUef02YGaiI1BLuJ8oX0ui/ThvexAqVo3WUei+uXvIaU3jsynXic
  Ceh2GRnSx78XJRvkAvMxfEpUJnhf/hk3ZYjvLOvsfbnQWijymtijypT8EY0tLXD6
  ap/pfO3yzawtLx9SQtrkQNTt+wW4pbW7WOBc8wvGljKeGLyWRhVxTzfA0Av3obvI
  XpIldg6G6WWPVpuZJDAqnNTQMsoHEC/3W+FwnTDahFXtLmlEqiLBH1jN90Ij0RlB
  arHZudqyBhhFD9XX1RNsy2T9FBPc6h2elb2A5OWz3CncWx8IaYiCPD9wk15GeQO1
  Ad6ORdOuQS2njKKhNBuKc5X55Xq8kN+uH0wKXbHJlHbuH0SgoUtqPukSocqU/RvJ
  g/Gya80uHNKUCJMQjU/t4IXf7p9wwH15yFarr6JD7+6vi5CyBydpLtIj1au84Yo+
  AIRhz+wCdLBelIfUVuxQQmcmbiIbg64G5MwgFg1zg8V4w6NY/MMId56INFY2sjGu
  m0Yt+SSi50lKRU+bSxLEta0/K/r+WMf+yTfarrXwpFCWxOEanskSPFO0ZnAEpTpg
  AD5Jw0VrnHTkldaMx3kKXMZjtRfheG1gdlcqlJDFoRYSCvVHeGLd/0QCdR0Ax0gC
  nTaPplo/ftWK2cPlmvb41v+gqespiTfz0wO+6MAwpu9LGRH8dccHxEnc2zB0TMpo
  2d73scgH0810iIbL3i5ItwDSVwF4XwK7l8IgX0m33WFFcwr2g6UFp5BerYsD+4MQ
  Qsq7K+xxGRf6dhktk+z7y9TwnL0KGt+R5gmOmqf9nkYze5406t/fMiprEHj2G8Wm
  d+x+a5yWjbR9HyQrahSAyrZEy5UavJNCMxtDiacgd1s2Fgw8yq4WqHIRn8dwg3FA
  aPOUOJhZo7FRFFIsyJfQAx6k0lrBrg8Sl3lFcRqBDsZASefIvutiTpOMB62ercZQ
  3iAwmIFkJ7BLbDYJ+HODznJHx3JqYNUybgPNMtqPDmrxj2YTsPxNy0BiY2fzd3V0
  dSLhgpvQNPv36M08Q3dMd9PKdO79cu4SQi22/BE+IAXgFS/oPLHvCWLklQNNEbXV
  CIQwqfUBt/ocfarQyxOqGoMu02Jpzl5U2E10HqCoS5dMEjoXsuWSZWVUDI1+bi3+
  hjH3PkY8426oMWnmPZxqvwc7JicZI9XabxGrwlqPy+6hbPAPghRBqVBoAY0ghrFb
  oOKay+8FdFeP7WfEddQOre59SEQHw9/y5k/4Gg6+9hm5oURYcVo0rf8OSpTkF9mr
  9fu3fY3zvpiNKX+yeLd3CvgIfCDU0flYvlEVbjSrOHclZd9JPpouVydBZPIYnkLZ
  aRQLNVB5tug2J37WiQtxI/dFa0cNMzcWBCPnNdX3gHQ9ymx7dM8wIw99RQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHHUBY6d51aMP2HwcuoT+bRnmUGeWwZZQj2kg9s6tiLXEVeE1WnRR3fAHs
  kINrTpGUIHcyV6nHY7RWfFzJpZkgI=
  -----END SSH SIGNATURE-----
