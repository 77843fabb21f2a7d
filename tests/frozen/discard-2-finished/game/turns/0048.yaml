pbem: turn
format: 2
number: 48
time: 2027-03-05T23:00:00Z
round: 1
events:
- event: played
  seat: 李
  cards: [3D, 8D, 10D]
  kept: 3D
  points: 6
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 8
  stacks:
    Ada: [AC, 5C, 6S, 5S]
    Yes: [AD, 2C, JH, KD]
    Zoë: [AH, 3C, 7S, 7C]
    李: [AS, 4C, 9C, 3D]
  points: {Ada: 9, Yes: 5, Zoë: 5, 李: 13}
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
  due: 2027-03-05T23:00:00Z
  id: 0b22032bccaf6ff8ed78e8f1d5ce1cfb
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T23:00:00Z
  id: ba35bd376dc04fd54aad55353b8ad74e
rounds:
- {round: 1, leader: Ada, turn: 48}
- round: 2
  leader: Yes
  turn: 47
  hash: b5152bc5024062c326f621963857acebcd64e337ff37b17416e6b53fdff55a44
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
previous: b5152bc5024062c326f621963857acebcd64e337ff37b17416e6b53fdff55a44
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: e28287f8f94f3213794f433676a4769c
  counter: 1
  seen:
    turn: 46
    hash: 2170fd6f9864bddfb52ebd4de23a3dea6499a4ac1e6cc6671a0a0a5f4b5d25e0
  round: 1
  digest: fc80251711b88de3274e193803710f87a792898bd94fdd4ed2652f55183c775d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyAyMGJx
    L0pmSWswWmd3d1dHOGdCeXYvUkdJWEtRaFBSckRZdTZhUUhFSG5NCmUrTlJ5c0pF
    OElRK0N1RkJNYVp6U243Z0hUdktORmtQTFhpYS9vOENFaUEKLS0tIEREeHh5M2pO
    N0dzQ2d6d3BxSisrZm9GeUs1cGtCWUZEWDlOYm1QUDBDOXcK6DchZWMfL8/Kwb5r
    Uy/ik4Alf8lOoYfXA27Kxe+fp+nRTsKNA5b3slItxsPiKDB2wn+nOTmkBVTJCizc
    lwDWlocV9caVXn7nPr0tyzCWcB3MgDfF7WTDnkhBRE8UC1cPTLP6Tgc74gEPhDuI
    Ae8J9UTH46wXurJNrYyfY7V5wbnL+pWgxQ0TLSoYZLJKmU7cE8q0I8CtoPbf83kv
    MT00KBrQlOmgQM75xpYP5vd1Z3fonRM9ztfmaXTV+oGjUjP1qNtQvO7HvlKyZ5fr
    MK/KQO8WUju4t90zkhGQEv8XRRvL8jfQ6EjyvFxvPX8S4YZiEeMcaTVIH0Yibw7W
    QRigbSGY6ISv8jWn/xwFTsYm6GefROyvJdS8sccn
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIEU5EGxURmVN0zKoAiFjpC42FDnmTzcx7RKt5EeG7kSyihaFyX7Q308cY
    LdxdhPmqOYnNARHViuWwhiMRJ2wQ4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 9a9b5dbecdb7bdf1c5b01b0df7eccb9089589582ac3479fa2c60cba0a7127ec0
    Yes: 433938914a663b1dc5560d0180dad0bdee4d0f9459cf60b0fe19689978c7ef62
    Zoë: 740e07311ffda572e17330e77326bb32fbf5c7de1a5c2ce00139f44fe106c64b
    李: 5aa0bd5b63bb94d8b0e624826f4f188f23f9a3ed7872924ba79d2ec73f5f9967
  snapshot: 52f515f2407ef58381396b7ca5d9765d7b63e6134b247ac4f181791a086f6888
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyAzNXhv
    bCtVRVRvcFZGMTJEY0x5TWR6dWlpczI4ZVI4Y0hpYzlSRUwxK1RRCmExNE4zUG5z
    REhTMmxBUVNsd2p4UklYclllRG5vMmJFU0R6VXpDdzJtRmcKLS0tIG45Y0luMnR4
    L2E0ZlY1OGV5UTJEQUtROTBrTGw5R1Z2YURjaEtjT0FjYTgKW5xyL4jOjex6H7an
    hpzK847kvNFdWEXXZf5WXxjUnDE35rP6fKDj/pc3m6sk6SFx72cLPZ72PH70J1B5
    QaMRuZYW+AFSVFapB8d/CXZ0lsnSSSQWS91AEwv1t9ivVyaKHlqjfp4iiur4KnWz
    WBaidEcP3p1eRpzGMWGaDJEPk4bIr9vdoJptK5SC9FMUyrZQhKwrsBD8Pm/n/eV8
    CqImJgv3G4dkIQzkCmGo/bMEwFgc5jDvh93Fv0c7BJk5lycyYMTlTWuU3SceB47/
    DEFIA0Xq5FNBll1cA0pjMVOLMRiJPd+QOMiY5pkv0DTzmApMHHbCxHoWt1YLF9c9
    MjAOiBkVNZlMOJEdyv/uFZQ+VKLVlXr6A/zJDzDZComo4XcLvk1vC3AqTeRpm2aI
    V6Uh9tx1ENtbLtPjvF71SuYtPOcvmncr2CapMW8slCUcj5I0VAg=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSByR0lu
    ZWlXdU5qbndTMzRZYlN6L1BRSEFWOW9tdStqNFV2L1ZaZk5ScnhVCm9yQzlRRjlw
    a2EvZjQzQ2FFcWpJMHh0NDh6YzFBaXpnOUNsRW10azVaN1EKLS0tIDh2K2R0aGlN
    M251dkNYeURvRnNGVnlid08vbDU4S1VNcVRDbWhLVGxGNVEKBzg/+M21YqYqK6vU
    yKuCR9mbCQ8GCJONWnhJVWJDggDR2Nq95v3bHr5FFfVEZnCsV1I5PKHMsojUA+Jh
    7N/FezBw8+PISXNE4XXVLiwVxpz7c07kfWGkw20FJazaN6KeEd2f5W6brDvdNylf
    E+wxIj+PDS5GOQjigmwElARlBFz36I/guGpQe/3BI7pZN/x4UIEwfSHa6KzOC2VB
    vFWrKU1vVxaviuXAIm9quyhu9R4BPa8Vfu8GEDO+vdoi+sQF7JRcAS9uDDm6u5ba
    8TvrmJm8AtcA3puIBdsoaMzaQ9+e2av4sweCbHuSgCCL+URucNVMNp1PaepmnIny
    JXWWY3UjkkZ75AmtQD/AoKXtOspa1qkD/l7qlEwEb6GoO+tDkYiYoDqrD32biRgn
    ZXioaeTTyQhkK8n3rNlM/MuBUEgtOQKblPsmnw9UKIarr0KKHq0=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBUbUZ5
    OEtqZFFLSUkyMEUxV2hBTEFYUDZrdnRCMVUrN0JkaU9UcTArQ1cwCk1iamVMenBl
    a2lFVnZEUmg5bWRPNEw4N2NqVEtpNU9sMnVQdGVGSnJTMUkKLS0tIDNJZW4rWDVq
    bkJ0OXFUM1R2VXZjN01ES3c1elhMWWZiNWJoUnNzcW9WcDQK68RxgjRjem3Dug0R
    YiNGryhoC/UFUXpeltkISJnxEk/zaFuUn9E+vf5iVkZIl6NWR88g9YbXTXGoZHiv
    aDRPoic61zPN0txMZSD89ERJtupHMKBnsiNVdmEz3t3AzOPwaHSxaa7vW9ZVlKz3
    0EgSZ5wxfvClq1+7cpKRrQohYywV+pW9fSFz2US66SFynqWrWGeyXcYrsDDL4egv
    AAx7kMw/KTmydHDO8QnTdEI9ztOc6jSKHChf0eXRsrxFkX3b5afndbfoNpyIKNpb
    WGA+vnxNr880E18KFDJoy8WK9UIy36gmEJSqZoYeDXwGYWY1sE5rbAf9SdeeQyhX
    y2Ndrd7Fk/hOWKP7+h2MM+1U7ZeAxb31NFsCGW/7IyFk3v8hlsriG90IFHBf/yXo
    j7KTAh1YhTfZA2k+1Dc4nk+yKY3tDaThukIPqFipvT+e9YzOWzc=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyA0b3hK
    Y3dLTzd6elZGNFBzUmtxcGczcnQ0RkJlejlCOXRLZ2xnejZaem5JCjV2MTJ4ZGh3
    SkVoTUpvaVNrZDh3bGZrM3pVN0FuSzFOWFpPa0NkbDdHQXcKLS0tIDAzMUdFZTAr
    bXZkQVh6ZkhhcXZCcHNuUWtadlI5MVJRY3NiSmdXZ3dTRDQKHAuRIG/UtJHdVp+J
    qf4ZYoMBDxGrm7NJbJUA0jT2GcT5djII3WyIMxnOQDjqZ/cYBWPBkR5xdb72IyDn
    KbHveufuMIqvWixzY/nSTvaxi1GdX+F2du31CC5PbKB/zM4NOKHrKJjks2+4Y9qP
    OSzGbRyFr7pLBxsZeCWC1Oir0/7bTc2sLVjnIP66T1Q5prA6k+iAT+9+lIU4bsPj
    td+WmdMR9DWLctSHu2vuQ3Tg24qtKcRCSogFan3DAz4/JphKd0i0O9cIcK/oxOnc
    rd7OXm/A4nQngS69Wpas8rno1Eq9BdwAukedQ9fuaBGo+sZDPorQVSmaBWKi1HjW
    4BAj8K+oPUwRv6/QOeJLRw/ncV/p2RJZDfBLfyA1Lz6QLUumwO3hBI1gsENC9KIT
    lhOCNEKvOxr7juEGJfG1eFjbSDkw4J27bcfGzXX3I2k7+iCinl4=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBTREgv
  eDV4cTV5UWM1dXY3Mk1CWmxEUi9SL09ySm00elRPMnBDWTU3S1RNCng2WU1QQmZV
  ZEw0R1Q3VDl2MGxVczJNSHI3T1RBUzdIcWRBdVJVTmxBdzAKLS0tIEZreFNZN2NB
  Y2FSUVZKakpwNjBwOTYzZUgyc1Q3Z3lFekVoc1NhR1hqS00KOIx+ENB8FuTaqL95
  eY+5H7n7WsfggF/TfKJjfLbALDFJVIcOyqcUFSF6e8ZyvJ6JpdOUDyOzzPPfMN41
  OuIaT8ei3sRWhg6LPD+etM0OMUYUUcrLhmGm9AYDlFrpuGewr2Wrcp6i+PLl+DMV
  caFW4lUtQkDwEOc4O13C2fWWNPKWZFkARCQbtghpO8QDt2Jm54ahEv2EUI6En7Gu
  gLBwANUMFtbGrjkDiCx4eZD1eYQwOATa2nypZ5Tpsjw1IixlVMzY9gaGjzOImDzf
  e7Tk5qAB1Xj2P0oAhB5I9XowanbcOOVx4y3wqmV3bPaT2QWnygOV2wE4fizJCwH9
  6NLZ969ALDxM5IsQXoT4nQjcA5s0XP6IY9o4tJHkX1BQJofrFquFt94pnKDHJIUV
  Mx+QpzAm4SfmfG4g9oJMuAoIG+Q17q/ebw4QsiPsEoOhKU62chVQxeIjKcVKF3/d
  wNB8nb51fxnoY+aWAgySXv4JqljYcG8ipCGj3u/WLlf6NWhg7XU3AQfly/fEEPFg
  OC8WgNiS6f/wBDctJVN3a+YBu6Hb2Co0Xad2hGanpJgpjJHiFkvSd6rb2bwKD07k
  SnsK5TFbm0O8h+I08JV8yeB+jhW5vC/sSEqLMa8vYpT7iqMEnMY75ekYTpoGaZSa
  AA9p3xSSmhgpFCi+joFAHHSBCE83uR75a3P2uoa40FWqzypaLZtnLBy/A/vMXivd
  GK8/Vos6LixlB0qncniBzIcKwoRbBS1jGsXfef6iRahh21IkSxqStepTbZKEcV7H
  dz5778XTpKL15D7YxmlA/I0ozK13pvU3KDQttOmAUxYDMz4byLqlBO7ogi9y8fBd
  NBWIGFec99VRBJjLzZ8xaTw5XbyY7kLuPAkMFtlsUb1xwYzIkQnCfLqWg0niWSTg
  gC4xQSSCrVYh9cGbyXQjkOeMDUWVYWLFNzRxapn75xrLute38jTbo+V/AeG30miZ
  jY0zmIc37G45nT47LtgS0L0thvbH8zZKbpI3C4b3r0MLMkeVWbhwlTrFBmc0y1da
  J+WvAge+06waisi6a713kJkcYODV/i3ljl4oRMB8nGgymMenbtY8rI4dTtO9Bfj8
  J3Uk5G87PufvebonfgVPWpq2P38qCCoIKlRb/kL/nZSjyXXn+E3kedwLqVuxM0DY
  W03gZ117Vs/yKr4RiSoZmztSv7UmTjaC+93koMppPL+hiuo6vFhl6eGM9Zpp39P9
  GbXEK9YJd5gIlKe8nGY+TM4UJLxi3gUI0BxQ/U+KW4saED9Z8NOs1XFlipNpPUxm
  CGMqoWHYYRaxETL4kxLEvOO2NIVbxJbXc6PAXusOBx10exLf2F4dyXNLGC3ZU+Kq
  vYo0V9ZtPjwiVVRShc80zqG2Czr081lrp2Dhlg9OzFmggclkdw717tHvmVgPCfrV
  Qbp8Fc27/gIx+rRPzsaS/etWFhm0nc0egTe3fiswqL3SvLXc89BxmbFsxUliwWLe
  bph5mEaDFW/GIHH1/u/cMWHM/yoQv5j9F4Ve3gi+/WxUZN491pplzZjDnjB2ac6T
  EfsyCzCLsZ6oacm6sJycTaKiZt6gcy8iwNWCg84PwD7n6AQU3t6kaBeZfTkIwKEC
  7SpgtyABuR5ISv5WkV4f+ZulkrEkERN/FViFH2AJUUDnTbRjUZOUkDUraLaNepe+
  tFjHnvt2EwSBAr7DbvDRuR/uGUWnrBJkyGpw+8ueVF4mMlinf6STPymMn5H4ylT4
  PXEvJoBJ1cR0T5Vq1dHEE0DxHTaO8MkqV/CSqZCbvIkZfMfFsA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKnSA78RwgN9dJGyIYaeMamzXhRql53VlvUoxLO8LtOuF6LvPYXfWF1lkl
  JlNXq2MFMxkpuJkJWuFyCkc0fTdgY=
  -----END SSH SIGNATURE-----
