pbem: turn
format: 2
number: 44
time: 2027-03-03T04:00:00Z
round: 1
events:
- {event: hypothesised, seat: No, withdrawn: no, kept: yes}
table:
  god: Ada
  prophet: No
  mainline: [7S, 8D]
  hands: {No: 7, Zoë: 5, 李: 4}
  played: 5
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [8H], no_play: no, turn: 41, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [No]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  kept: {turn: 7, status: kept}
  hypothesis_kept: yes
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: call
  optional: no
  round: 1
  due: 2027-03-04T23:00:00Z
  id: a0843cc7be0f34fc85de9b73ecdb6c4e
- seat: No
  ask: hypothesis
  optional: yes
  round: 1
  id: 94fbadb739105ad3fcb25993891bc552
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T23:00:00Z
  id: 20b9e75ac603301164fea3498f42023d
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: e90b0b2fcab303359cc60eb587bda902
rounds:
- {round: 1, leader: Ada, turn: 44}
- round: 2
  leader: No
  turn: 43
  hash: 4db72609b9e1f18c2b3a0a2ab45e6e50b0923dec8afeca58e1fab97c19ef5e4a
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 4db72609b9e1f18c2b3a0a2ab45e6e50b0923dec8afeca58e1fab97c19ef5e4a
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 29d53c1283cf63b6c9f7dc4d77c983a2
  counter: 1
  seen:
    turn: 42
    hash: 255871846800fe9bab053bad6834b95ca2cbc9bad202bc5a6b2c9899ddb874ba
  round: 1
  digest: d7b2f5563e829e42c9f58673331bbf0311c9f6be4c00c0975fde41922d2ec5ac
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBFSUdw
    SmFYWEY4eW1haHR6TXVtbUdyRkhEM2c3ZWw5RHBIR0VZejlJekhVCjhteUlxTFJI
    SmhhWkZiUWJ5V2RHUFRKOFdoanRjUStSd1RoZ3JZMWN6SUkKLS0tIHBia0FsRk9a
    eXhBa0ZmdUFRWWhzNG85R1hsemJtTGdlcTBGU2lLR1hsSE0KiFYy7tTu5RWjXv0/
    OEmAz9OEkBH8q+/SrC5O7MV0oFBRcfOh76HVGilCAjQUbkkgEvVHIom6kb/vTf1O
    poacmETpU04Db6zTE4nl8dGsxwM0LCtrtMRNK7Ninh5BQKULPO3k9Q5+f/x/VWiI
    mcF8pirGkxB9aLgYeduXHS5BeCcLcqRPuVOQfIgbdI2tW7zcbu0kR7Mh+/i9H3B4
    qPryHByt1VAXxUzE/SbHoQyQMv/uYtT+AgrKcwkgniesKyjANQmEmcWuG9bPn6lR
    3IqekXHrqgk/fodJJxD3sRK2SjLwf8K/SrmeEtnHncIDlNeP4Va83P/7zsioFCj/
    A4XQhcXgKg6elLB4Si2pY3sjpHSwWXH+bkDgjALlqll83+/oW1FJoCBSOBXLlqqh
    GRmwvjd6C1RFLE/x4x0EECuMvVuSFZ1K005B74OlwUbjI+WPgFSb8QPJoHbfUOGl
    Ar+ratCyPqRMybIqsZaz1Kq+qq26T6/uhtjJBrKvYDyrW3c9vBY+XiDw2xjKzWKE
    4/47aenFMqveIbFyR7Y7tkObiAoOwnjPfn991hwyFPkyi7hmOm/HzvzKCEY6/ljD
    0t1lHpTRa0ilDof+CzQ1g6GS1HHsqxdgt94yeL5PUNDuxlLnEoSYsw2wgsclEAGu
    fiqqS1zJ/3SuOzwVKRoH5CcEpLT2UgK4F5GmeC398X0AlxdVke+KsSBeTZ6z9rjf
    xFuh+8L+ibwaj43TmF8QeyqRLK8nJIIpFTbBovQmBdZmDKDsYI9O9lEMptWHM3YI
    iJSdVNGQ+2WY6cLH6SsYtXiKupKAMIk8NprVXmDILSRHFm9d5zIc7rqW5zbxy4gc
    pondlL90AIDhLyX1VkbysPdFoqRWUJsj8IOaEZKFkMNGNd4ZBr2OE1XQORQZPwxb
    uT/WiJI4BYv/eP9a4KcWGfyt46jyTP6jWGaTKGEthz5HKwAk4JszvzaAbXr9weGF
    5Kjo83ExU0aGcyJaF8xBEikD+d0VJbbQ2oIy5VFdXDkI1u1n20thwPeqTlv5xdyL
    QRtHnnnOkPbQ1/JksWyHtQZJqlUIjHe50eNrFIk1aNzaWcVgyxp1SDKXKVKXkfsZ
    4bv9ixJTMe8cD4D6SGhJ/Vf+CosqAtKmiqjk9ILrcmtJgc9PSfoLNZ7ROoS8JjR/
    0qlB1IWPUMawOKoLDJ0Z+BLGrwJTQeyZU7ODgzgsDnGRgdJm7wxijOo9/uY9i1Cc
    2TSZfgRATrnOHNT3RhzBHwgZ2aB601B4Ia5cKVfjE0yzDZK4a6bWh2liFli7eZYj
    X8sxNy4niNFBm2E6CEuxxXNqqdwW3KV3VmlaFj1wVmLZoX7xUNwjVU/frMvV2FlA
    9NB1KCcoGDGeIeW9GJ0rr31gISCw11mr7us1U49QVTiK190ClxCNwIn2Z9W5Aup6
    7EYLbfwE59+J1uduydAJ1cfQYOfl/RFYo+JxiuQJCFnlwi+d8oCmPjTs8wHN3aTi
    lhKmVTsPKSf+eCeEME0ZU39t46j27472pIDiG5EzPrGn3qnKG/MiXGcFl8LQz3HR
    Cfh7HrFOqy/27EUvWRD/41Wfc1KVOTRB6z2ew4NIlxUpa7iL83dnM2M7c0HSB+J/
    KXkd78xvQ0ki841D2vi/LK8rnIy+iUwPmfcA+7jbkZdqDLM3iLWiQl32MKdK1oXk
    SdRsVZnoogr8QGWoA+7736RQS+vbFWFNev8kEyPcQuZ2zAYMZHd51+tjsPqJWUpQ
    TF2wD3wDuFxcz0szJUnebpICZIsrdzDqNrc/WtLnXSvyhZJIXIXKJbD2qj8ea0J1
    Uz7gjQDJyWsIrd8NIvmgDZCW0KfYtjpn4x39YaiAGCk1cnrpJNtbzBf8GJEep6vP
    EQX2v8CZ9wosqTU2jUpVeIJowHf0saPm8Zh4ojIcm834QCr7wQB41myQ7n+qbtO2
    BRYBIQoLdnkPFkohxkZOWl8qbxtcLNIvPynACek6Uhjgg6Wecoi6dLtoA7yNtMKD
    v6ufQiU2v95hEEKp3JUzajBRHVKBd+Ln5aUhyD3lu1bIRBBoVwFKwbfy8bdA4Dsi
    /X8PjARG2d9vLMlx1iFbIPVtz7ayKN73o7Hr+sIRuMsYsfunQuC9t5k/l+ext2ve
    Bzq0/oROyX9Oa6hW9NBu6j3j/x2tHtp1C3e1TdNqYl1HSeVH0CrOo9XQQAyglrIm
    uhmZ/IfIXcyyOZLUyFGiVeFD+TW/V7abht3tJRpE+jgf7qMJ0ekSHefm20oPDaNq
    xXI1x4KyxWJjeqHD277It2sdGFD+m5F6fgt5moTCxohuEjlPkeuLVBg9QkK6kwZE
    Nsm7vIhMRc9SNDHRjEaG+MBjC51ZqDCRQ5Se6J4ZLY37Kt/JeCbukPHvZYu6yWZP
    LWGsGUuLdWSBu76Z5TenI5ufthKhPEIgt2zvIKMnKnNDwegArgW84HCqB+UlShII
    sDLbdzi1cYZ2ZIDh0mgf0YEFnU5gDxybxBsNhikV70Rf66DPWGho/e1LIW5SITw7
    JohMgYvOJElUSGSdvSWhmCn4SNIrTiQp8zRFLrBZnE/hfOjZ65hx7YLC6mx1ZwFr
    SX+9k0F/YsqLuyISNhDxIc/JOUfsV5ArbNn5R6a+mKZARGkJ7hlFK1KZYyRsODJy
    iSaJuqf/tv4/Bw4zp/Gnaz18xH0ami5emNDPRHIflX57U0LTQDOUi+NCpc0p1eIR
    /UdDPY8jfloX4E5XQSGrh1cOR6I9pDL5N/XoS/fYFUwBS7Ytf/0IUscwrMzOQtb/
    HGDFDErzq31DdySctky9z11oEla7mVenG3aOCEeL/oEqFHjMswht3BxviQp7mYF4
    gy7Y7AkJm6VkuSGG4Hw+UdMOFteSHL6BZmzOQxvKetuIg9KqKhav9M3SYxEmIOMI
    FzEBSuZgBL1v79Wajy4kHhJdGr6m723CNBbUucNA/i9c/C/xeTSF3FBP/sNqnBSx
    49/86vUYKjdyxw1dZ4rqCIKmMFIblmJv4r59Jl4MBGYtD2Y+ZxeIuG44BbDSdf1/
    TFeKYSZxqSjJrW+6iMTeoCiQNhuUPtMQc+snWzbOZtOZbsoeXjfnKoIau4EAhXBi
    QA47YMeCokzytbG5OQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAZQSxUq9VhRGimS/ZiLXRO7mVZY0c0HqL+fJydJw5KfQS7DwFvTm1Q4v1
    wztQhjN3SzrH81R2ExmxJ/kJ2HWQE=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
digests:
  envelopes:
    Ada: a5fd857e617f77b72d826d5af297c811f276a95beb9f061677d9bf86b63070cc
    No: 6d7d0e8f8adc474fe63ef8e6d1882018b6b86786cc24f841d9c711f139fbd74d
    Zoë: 6f26a6248a8ec60d8f8768d2948cef8f91e99989e84d62859b3d4054b7b6f111
    李: ef631dc3af51687ac94dcce2b526b1d510e3216966b8e681deb1f834f13f4832
  snapshot: a50693f4a1222dc23b65916d30fa18038687c97d8fa7283bdc131fb099460aed
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 41f17daf5ecf69a9d76be6792bed66f5d74c4351c36015fe41ddb4f988e79e96
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBmQmNP
    REh3K1MxeVIxTFM3UndjNTR5a0hOa3hjVjFPdXY0YnJrTi80OFFJCkdHOU5SN1dL
    V05FOEVkaDJybmxUVDF3UzhMZGczcVZBRlR4aGFJZnd4WVUKLS0tIHNnaHZhbzVT
    NXNmeGtYTGNHcktuaHhNWmFoL0tFbzJvbWk5dHphbzB1bDQKrkBKpyGIIpA3T7LT
    S2W/IdiWQ3H8ssHHuKCNRXj9lTvr/P5bLm/Idl2oKUxBccCR8gv5xWueDKM1+aN4
    aHdjjifPWqE9EeNfs/hRf7oGN6ExhlDVdPepdYxJeEDLDpzKnmxK2ccaNSmeaT0c
    Hkss+QxDCpY9NmeNDCVgHQX2tmyz
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA5Qmwr
    UGt6VXhaemxJdzl5L0tWbUZPNnBGV3ZkdDcwMjFFNy9xallQQkdzCndidGEwRjRR
    U1piaEhkblY2MXFIbGFoNkNpeUV2UTFaVkl2dmwxUFFUUncKLS0tIDhHSjVUdXZQ
    OTJ1VHFWeSs5bXhMZTJFaEpMWDdGbUpaQjgzcWRnMmpnMWsKNDVbmNhFpr6ke8e0
    Y8ePAWzta0zlL5ux6/rrdZRGp6W/eNMXtDrsMplghifhMXQRKh4slPfI+Sh6/dXM
    HAFTlGETrvDypHyS0qb556O4WWoN7IrDSn+enlop06BEMS3DZHTpPKTwCK1fyhCF
    i96DSFaXk1vvGDCmkuyFlcvoTvQxoqxivzod/J+5DQqKx0j38DEtPcRh7kSrcR9h
    uw4QWHRmGoPnw19ccwkS
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBDdUsy
    dXhMSWlySmRlZ2wvbFBQcjZOWjBDRkduLytteE1yQlBkdnNHcmg0ClFpR1lZNlZ2
    N0szMHFNdWdMTXlaV0tJdnUrdittdXdydHJWL0dla0N5NzgKLS0tIE14YlVhdEFs
    TzFNK2xBWkRCOXJuVU1YbmpvRDBYNlh2YytVa1NkNHRpV1EKEN6bnWbyLaxxauma
    9zGVMqdIA2wAdHI8zBJBnJ+KCJoxWmfIOsOHa+7MMN8CA6KJE1yCa1VvQd5znCTr
    TnepShM+MGuXao12kSC/eY6rM16alvoG5jnRmhoDX7wtZSkSTMXfre3h2rU5sZ9S
    54uh9wBoUkGeL+dW8rOTyTVyJN/CTWFT92DxXExt/QsWjjAcjfNlRUW9k35Iyuif
    ZB5x
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBQUjhF
    bGtZREFDL2tyTWpsK3hIdk0yVVZ1SkwvZ2JGS3UyRWRvcVdIMTFFCldFMjNMaU95
    dkhwaVJ3NEF0MVhWU2wyK1J3ZEpaVDBBZXZOazlWUVIwYU0KLS0tIFoxWkYraXlC
    VHFjQWcxK25KQzBTZ3Ivd01ITERlNDJxcEtaenNVaEhVd2MKeB/LGLp5F8zi52C7
    2UPzuxl0+9u9R2j/fVZ+2/REBuegPFxrUVv33+l8qoNSBknZMizJREW3Qls3w0fA
    Fsg0DyHruLHw6E4tdv61up6KzCiQAr8i2h8smsVnlJWXWED+4y1LGO5RvKSu0b3d
    QdFB12uzgVOS3aYkMtUsBubMmb6Um5JHVnoxpFDN8Zk1vYJBLEOFk7JE3RZn
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBLOUcz
  WlNqV2hFbUMvaDI0ZXhTUnZLUm40VGpvb21PTUlHTVJDZ3NkUWcwCm03R01xem5q
  bmFlZ0NYVEdMdFRNMFhwTHR5SkhYVkRGbGRhdFBQLzJEQTQKLS0tIEFjLysvdUps
  cjQ1U01EY3MyTWc1b05BalliQyswU0RJRFFFbXBDNWpiNWMKpFwaUayhs8WB1STE
  9eaMvxxRgaGirDjLf5P5C63ZRV/z57oS2B7yA722NC9C2Tlo4T0/FxDAD54MsjiW
  SivHDTcjdy7QvrDZQ0Jj8kV62r4uQWwzvOxFs0GLCsJ+rdDKfrvT9k4Q5mh4ZjZr
  inT+pE+m6oneyYH8JBsGACXMAHJKk8vXDTeAokGE6xBIWHvVgK8C1gVwDWfDdqhP
  ceqVu+nkegelZSoGA4DQ19afbXbhrZbRHVYfBRzNquWRRdQR0kwE8bQkm4zx6Lw0
  BUf2yNFcCB+yYx6xhQHDAVinqj2z26XN+Sia+fdysE+zrXOhTC0QekSHw5kEzRH3
  GRPz7U4/f1xsh37CTFiZ3CnQEWHjQFEd95h6Iovco2t0EDUvhan5KgOinHSXmXrF
  hzDc+HSEJJcXe1wdtIg51atyAEihjb1Kngp6Ht76BeobnGcC+71U9H1agRrv18eh
  eGQHocfxrg8au2vIGHPgvz4Wm2QJm4mCWT3sS9rP021ylMXs8VaenydP17RfJSOf
  M2cBHsVvvhtZ9fJNkNRn5mwPzULNeFAMozcLAwwf4DSaiP+XPcyWOBeVK42D0185
  zJqQycTWrQmhPKa2vp/a0yvYunKC7UJEERYZmTf2CqIAM/nXOyZV/cQ4gZ+lRfi3
  gdcFX2p1SCPOCjwM6kH2v++w1i1zQuCH356iHlGcqOiiy/hgiryKqlsZJRVTcO87
  7WuWM0+Rwrt2KOgTFEYOoY50etP3nGH9K+S0vb7aKud6+ZYIw4/LfjltBLmhenHi
  P7KPpUOCbIv4UixVte7JwVbqyOFQVIEOn/TFF4EqpoE5A5eI18Qk2RHO8Mr5jKkZ
  cTKXbT4SW5NMypBVg1bQ05KBANQ9D+jHV58aXl0pXSaC+BfZNIp45tC0g+tdMvii
  vu0FoAEy6C127V4dyZD0dHSPzzMwWnu9bvIn/9F5CYlfI5Tw1E2QSAuHrFUme29/
  +UJXJoxgftOWnczdsZk2LGjDF6OyKXBJUUsn4yrXVhfd9rL4DlGJrEvrr4tdfspM
  U5ghWwQh2DOvZzlPYBXPzdJ2Ra0HT1yQd76LHt9KOLGap1DM4g==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyB5VTZq
    TjBMUUNYTmFFOFpjcVQra1c3c3gzazlpV0ZkTW5nbEp2Y1hUTDJnCkpRUGdCRnkx
    dkJTUDZPaCtZQ1Iwb0k5ZmI3MHZZV2NiQXpiVEd1NUtQTW8KLS0tIGJubzJmYlhO
    dDU1dStybzVycGhvUkMwRU5Wb2dZcmFOWFVmbUhJNzdCYU0KY5biKgYc7Cx10Evr
    KQp/3CnWJWpsoNRse7/3DlevVTCAL+kvHSbslBotX+dger90ajplmMD2QIqeH+SP
    qGdd0TFJ6jyVKnFb2jywZa4q+00sx258zVkdxMJxksu3otbjUC4/Ph+/gylaWYwA
    XxPgqB5YFszhmawqq39OsTIDatsnqISSg3sr/yL205pQNbYnskirQ/BEFw1R7ODx
    scu6+dNXUzbl0kftnibCOAjdYQ2Q0SBokdLURnLzlrqI5cA4W8aRyj4MoIJgYFTm
    vzAJu90yo26xZugbZANG5/4MyUTIRGP53Y3lTmUeF3S+5ax4o0xJXUpmUDIUDlX3
    YDuxLNFKQZSGVnO3UaOpmKSNQNtbTSQdtzQLz7ijfTmsP8SpzTh1wbZ3WPNrckvm
    q4VJHq0kK7vdYTpKrGqGSLEEkT+uaz2/oyYG+CsA2576/Bw7L0NK7bygHhHdfM9Y
    C+7Zs5sJG2hAP34c9sEljTBWzGxgw5NaMMAkrwb9RwVbZBOsVmrElEY04wpYfdK5
    8yc3rfRgryCJRMWZOafwZ+xIJ9Q+Kb/Uz4Tc5j/BgqVlCDNxC7otAxEzR8EiW3EU
    OcCkuVNkJJ8hJx/IKlN4lBymt7SAIK3A1LGK/t4Ad+g60AwmSbK0Gzf+QxXeOjmH
    KNb2L462TYzv047UrbdrtgSGjzE120NSfUa6g2E+HWbzhRQWqhQPYP0godiroor5
    Lny3eWcfXjC842yln+kywgfHw2SVrKSeGJPw2VQuFxJMCMiHLbWlofkZ+/ZMGFU8
    ENYZP0lLIR8TWvS941IhXznA9YbAehgDm7swa6idwCLjcEt6t9aioFk1xmQIECGn
    rr35LHlUycOyxcHJrPYLRoxYADJ2H7KlieIUob1a+WRsVf4wa05Tfa0QVXcfKVo5
    JRi8P4u+OeXEVhfugMzJZjRXtiEu8soOj/mEdvq7P9zQefV/IclBSSPAbdtp93Rn
    sZPR2jYpSjbd1vmON5z5cnVa+tbR4+lPvFybH9yqAVuqsOKf5mPe9lRW8WGlosRZ
    ACPMs7/7p4Wp/KohZbUL9ZlaOYkI1TKdseCsJ9v3N+glARhoaAAe4caAlDsCCcNw
    C/YwCShuKORY2nKLWXQwH9zO85dDdJ8jRIMWALyNLuF1mcsZsY4AmugElp5Bhcs1
    ILLqu4LpYPNHmgViKr4A+pacdgZ/TccW9JBsi03edjXX6NLdJQ7egxB/IVVyC+3l
    55Booh1cUVuZaNZ4m2OToSC4JWjHxTnSQJm0gElj/w3eghz097V3/8gg6F5G1alM
    ehLeUEC1pMI05lk2PU6l6/cDD1fgZTwIfoXyQNtlSgTMN23UrDJdhykFsYXRZJUd
    Gi2kK5Gn9LN06zQ7C8VcaLyy2EGXogSpiSEFaQjcoic7vY4Uj0B5LvLbuF0EJyJY
    I5hvxW6/0A37In0kDruGRmqdvhuo1UOI8rHxact1h8io2HvZZPjdc3ygcaoBVQVV
    LlYxifB6RZ02HOSabyf2WmqWwnof2Qt4fxXwF/VZE7OxpuBCIn/vrwTTtIrxj7Pg
    5QKcl7Mit1hJt8kQw8jPe7jGquro
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKwhTv3h/ekrskJ0IWtdKWFkGNMPM6kbq5/ZxsFRv3WJHqWzXzvfEMHpxt
  gomi/JK6Wdx6f5uDq8KvUjtDY8eQg=
  -----END SSH SIGNATURE-----
