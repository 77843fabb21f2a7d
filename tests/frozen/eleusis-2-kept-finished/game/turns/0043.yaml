pbem: turn
format: 2
number: 43
time: 2027-03-03T04:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 7, Ada: 5}
  played: 7
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [9H], no_play: no, turn: 42, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 78
  decks: 2
  prophets: [Ada]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  kept: {turn: 8, status: entrusted}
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
  id: 29d53c1283cf63b6c9f7dc4d77c983a2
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
- round: 1
  leader: Ada
  turn: 41
  hash: 65aeee5240db7fbaae6336ef1931b07904ef905411cd9151f83ba34e81c2e03c
- {round: 2, leader: No, turn: 43}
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
previous: 255871846800fe9bab053bad6834b95ca2cbc9bad202bc5a6b2c9899ddb874ba
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: c3f889642d85f30232d19ce33d571875
  counter: 1
  seen:
    turn: 42
    hash: 255871846800fe9bab053bad6834b95ca2cbc9bad202bc5a6b2c9899ddb874ba
  round: 2
  digest: 35e63b24276def913d9d322b0ebafbe5a12713cf750fb1293f1e022adb7fa979
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBjcnlj
    QmhOd0h4YTMvOUtwaDVwQWptOFVsRjZUYUh0YmFHbjBOMC83S0FJCi9vbS9zWVRL
    SlBwNUN1c0VFcWU2YUg1dm5JcjZRcDI4SkMyc1dkMFhrMjgKLS0tIDh4RXRCOVY2
    c3ZodFg1VmRLSG5mUFVvaWN3U05Iejh0RkVPVVRmMlRGUUUKqKsIAs5Mjqyqp6uw
    iW8YgHCvq2Dop32tDerAgL5RdaCTCCKG30LoO0gJ0BD4uitt6IDMlIMrW9ZuFyVd
    nixC7eHgBwqIELWnWF3oDJYPKQioPxblORT+yufd9xriCq/nkLscdUQVkZ2MY3Eb
    LptK0dENKg1QF/I6u2NVJRPNLu5hHVGvj0JCyY3nv8c3wefHptwe5PpdKqoMXCoP
    2hxPXJdL1MvyO2rSv2Og1hnValYfiw/Ei1y8t5Qgl17FEYyS1tsgytoQJc9remTB
    koBWWgCgBU/61Esu8/I2slYNCRxiLp9afvceFi7lrGXSVy+JHShVxaaQV2Hw7lg5
    GDkT1DgwyLBUAzyOZt1AvUp32lY/K2UD355o3lE1IkpwV3FqvM9wCFkw3YpeyPC8
    zwz/0j+PSDnBbpd81UPTT6ma8/EqHe4gPVEF9CNNZbTHkQk0XTnpf4obj0Xr5ODO
    pUtkzWnzHDhjuGTbjg6CGyhJEmrTT9FVINcar21bM2MZO3aDZ8/5T85a+dXAVMvB
    AlfQmsmVMD3Swqizs3egbJEJsRgA3rhSgKYwCHKYz53VbDbPfuUkW+qOuPrcZdmX
    GlOzy2UvFxEo+4nMgLCSgUV9gccyv0snupsZs+CtomJExl/iGo/uyuLDPDMYQIP4
    rSSRpc8tGlBz20RupnWf9m5krT9YsR5U1Saowq9nkjTzwiSXyiehd52DfZKv1UNK
    gS78MCwzgdIXqk2XCLRVFEy/0IA/3oziw+v40ryjEJud1dGy/Y/Ki84Yi5IQ59eh
    9ZcMFi1vAFNJ7F0OmdHmqhKImP9csdFWqxwhrXpA6XsT/GQU9HYfaFUdbL4fjkuH
    qAZlCKSREt1PP7G7A3uYIXkcSAjIQ6WdC0sRYTwmU7CAyjXvPsd7g++c2vEGmtdZ
    Hh7mQ0IJvipR72rGIEY/Vy30S2g7cgpWFDyTG9+YX4+ghy2y+LxMZ9DArxQz3iVF
    5KwRu5On/qn3B4ZRq73c05bdfvIAX2CVnkmOI18qVkJkQXtNFA/BOmfD2+0DGuGL
    sF0JJkh1PBXe8kne8RMGC1FeMOQv8c7WWAxfAIfSr1RBqMNOKduNSdabQilthacS
    9MxRKovoTa37mUSeRsrHH6D9xie100l7lyL77gWYQgwdIi8VtqkiU6H1n9sF9Je1
    I9EnonhOn/QX8U+qiJWHpeiLYlxK0exyPeVdpR2MMPS1f/61XaiM9E61o88Op8os
    g5QUWNMW0FSemqK6HmsSb9ocYZ+66T2bxyuIlw9zB3/M+iN+OzYlE80/wBdsS7Pj
    +UrAO5lmnzgCG/xon9FgMg9MmflXA2sSHsjC/Cmn2+C37zcAbc1zlinhMO/6xw6H
    wwViwEnK4EgQC81aN6gKmSGiSci3/sCq4bd/N0tZBZmlsh62MG6m0uVSxM5RhG9a
    OqrOfTI2qV89JJxPiWotQK0RzURjucopmzYhsx6rsDUoBRqLQi9dd9RGCblwdZw4
    vBhvEG1KR4tGI79bJd0enC3YqF7BOyFX7sWuCb+glh2HWtyzdjEbNkzpeLI83vLp
    2Pbcgg+SrFQdjkJyblYcvZuAPOKhJ0baMNEFwJsqDBiAwTDirZLWKyNbeaWYKisi
    fBdXJJ9S6VzQ69sBwoHGt8uzahHOjaRvumFxiN5b/LmWUdMYNcQtyCqg+EXOU9cw
    AmS+oy1Bd5SONg0kE8YSLkXuVNwiYcY93bfwzltCQl+Eec5b5Rb6mX/rcqtTIH0R
    zr9l34B/lv21K3BXTRQ1fvn1wtvSpjAUus6jiSp5DEfzBbe3cmvaT1eaPMjkOpot
    hUr9K+g5qjkQA0DxfZJKs89/Ol3TOZMBrFiuie5AvZW9kemmheexgJxwVFIIA37j
    aVhTBEMBZKi/6htPePcy3uCh+u0qaKaKp9ev+WhDMv3XCBfJGNMq64wYSvxwIeTl
    PPwb6aPndfoeV3BF+FSwpbWSQQU5Wnpp/HLHlxm0+nXLbz+l7X4aclNwwJICZOpc
    z8+9Rvfx7D96iSUyB87KqyodSv/7kGBXbPcSvSm7huPljuOIrPIfvXxvbbt5eP//
    eJukgjZ1gGr1UH898YhF/7nzXy52VY60I1V5y+865MLZGiFGM6+e1FfubZ26OClM
    W0TT2/A6Fe287mjCOj9BKHkZaLMe9VTC5VWptXunbfwin1imduPD4dz4Sq0g5mWH
    66iL9+/ULH9IMZk4HYAett27SSKp1vSyKGme1EV3j+cguPa3gDp4/keaIBXUl5Ce
    t/bLHf3m8s8rTDMGsn+ZrjEmRWu23TduURZs/KEg/LEbMIRo/sbu1dV+iv6o7K6m
    FWHXoyntxlkAAMddsiTELRse2sqL72JielPQ4VkS17h7hnCDh/tF88ROQe2pxEVw
    ipg5atAjMIhxdBvQ/xg8c6en/DG1jcXy4qfi3TiF/oGFYaqepk0w2asmgMQZFQX2
    mx4CD9E9OKhKIZCCVnuUwcftxsMGdExJ1SI2KCDtjpaKlNsvYuwQlHQkqzJAk7MT
    sneyHrOLpMOBgubXmVW6svCqmHX0yGL2eD4lxIWGWrVIBy3bYUNdjD8nulFKV7yC
    YPex2vtJTGeQBxD9cgUO486ebepluU6FBqOZtnVvD7TRGVDj/QIjy9psug/Lpjo0
    PgX/5vYfYxkHX9PTLfY92tfWMPxWEBda1xApBViYfEU1NyTU7j7LU7sXGJ1Uy9a8
    B6M878H/1SJ/4UCbzh2QzJCQ/G3RGpyj3ZPwWrVocPSnYyaoVsKFXgqROUk3dkj0
    5AOpO206hIDub0x4qgF3Wmr1f7PtslRsP41XXI3EhWvpcRit9InkW0oz3iUuUpeX
    QoquXGLpVN1sndG5TbNjkbFjXIECdadqzOFYI9bnxY3Ffp85c+tmdRpt/EfZkRV7
    FBa2VZGYfh9NQeuwXVU3CRGLlvtJ1H76lGmAgZpnIucFYSubdLuxma8JUg8soIUo
    hc7Kr7PHkt22naLqG/S19oNXktSdsOwQqhaC1p35GBfN4llL/2YUTCzHP+BEXlio
    BrYnrtEtf0TND1K29S8D2GzhJEYf4ElddG4u/xbu3KrFvm29lhVc6LKmrsae+snC
    0frn22eozH5/AcR3vDQ=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDEnF9MdF+mx3S+PBQu98adfQEALYf4hzLEQX8PPwOjaeteBULY4GVcY37
    nA4E8yOLhdaZX9TWUyz1hmu6NAcwc=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 8e7c717e8860a4b7a21e8ac6a946b732b55ff30bdf4b5891b6ca4ab6f914f998
    No: ac3b1434797aafcab2a8fb8df9361869ed810368e7d635f0dd7a49787580f6a7
    Zoë: 05531707c80d807b6ba628b24009fce292e0fc1ea34a9b75385b3f6094391922
    李: 606c030fdce23c6be568a6cf7815f043410557aa28a7c70279701ee5497052ea
  snapshot: 619e2dc928b132befa7bf695ba6759e7924157ef182666d5885bad1a65af41dc
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBhcUlL
    Y1ErUzMzTmJqVm5aOWVGaGZxbVFxOUhycjNhSGMybUU5aTlvRW5RCmNodGR5Z0Jh
    TUNCalV2RENyaGxsLzBkQUNCZktWT0pTVENjeC9EeXN1bW8KLS0tIFpRWDkzTHNK
    SlFOdUx5Y25HVkZZTSszSEpRTThUOVdJOUduUmNGKytBc1UKNAh5yPODMGJNoLSb
    0P9h1TPMekKyYx8Er+JsnDViNyvkBpcOD4BxOPQqVYHE9cRzS9Cro82jN87gcnbp
    gfp/1ZGixjsqDEe6kjsfEQj+Mysc76uvjUYk/+Xo7dEVl85UMCpHuQDCecCsyQjp
    gRJINWboBwcdsABuQBPfHLw1U/ZYrdkxX3P0HWQCH/hQPVDCJMg9a4htTD2aTQ4Z
    mId/
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA2RzQ5
    SEc4aDVVMzBsa1oxKzExWjdDYlJaSGR6OThQd2wxbWtpNTlPRUgwCnJCbjB3dzVW
    ZE11aWNueGJ2UHhLdmVSL0tzYnZRb0lNTHFMblFyNWM2UDgKLS0tIDdzU3d6VkFH
    YldyMEFwMERkQTZHSDA2OHZiaGxiVjd2bG1SQzVOeFd5KzgKwssycWoJ0LTwDh4w
    sBcyxI56dONgSZ1XvwzP72z31EHh1hzyuNm20ZL4Lym3Y/IY3VgmMJyp/TufuGJp
    5RChfcBlD4tKzKPlgBjpwQh3Iov8Ni5AXqUzocJGV6dXP70lnyDiFO+OvK9/HL3H
    s6iQV1XGa44Z59gDi/58Q3Bz+mgQXUZS30Xuu1vfirAqwhXxwyrvrrFFd79TTzJv
    3ps87Z0iA9tXtjVhK8KhqMAiE7vCsCFx4whp7WuU2tloKCXiIiMAxlhuAy4GeBkA
    vFiSrI8WgdbCCcYuxN5fORN5mxf47cJ+aaOve8eRH32FimEANc9FfdUdeNQMKlDD
    sV6+Ly0N4t0hKr7bF0t4e56b3R26CkTxib1TbFPDFnE7bngFACYufbicGLzjev/J
    BALzZm4FVHXrX3/Od2EDRGRY3qGVi3zHLkHzUAAY+0MKyeIzgh+qWHDsuU4hIE1e
    rLswJleIbpdDoIzbIrvaMOvLLX31FB0yE6sqxF7gGU9Y52DD8OvzbLmGCrDtjfg0
    J0SbSXjJXUOYjWpnIu7dzFgKTp8nksOdH/NX1Hfy1PrjyVMhp+B2a4R/vkY6+lVF
    Ax8FqkH/zjbrbh6vrNv1lP3GB0Ppo2BxKGQcTHddRGgjUlb5nojWTTI93ZB3JSlf
    XEj3qjJc7PCc3aNDVICaG1E8s83vSI0NWgqKY/wk2cxTz1Bv2h/PFk6EDTA9IsPN
    w3M6zbTHn9XQ99Y5sbN1khfi8lveW1Mj5YpQO7YE1t6Bzr9cNe9Y+atVvnFrqJG8
    jxk3Fr2GqKunSJDT8bgamDRCmuz7zO/FEf5ZsFz81j6trJFh33Kc9lfHp8s8/CUe
    Hfu9zBKBY3gAyXQq7ClXr+HlNS9APqCyrvuS0WMl1uLOKNhRbGD1maL1wjzcISyK
    4W79lxC1qBYcD6i0IPY9fcWxQhsBc3T1rwSMRmG9cowvknQYSviqyORVxCfgr3Eu
    34nIWafN1QsEErltwW826B4yVKUWPFeBVbziNBqtXan4XKduFDy+WLWnkayoyjVg
    9P3RyEWR+f1Xd/7zoepeyG/itP+r8Ll83FLhbIxCokzYn90x3MhjYPb3F5I3udtI
    oynjj76bcp50Y2aiO7BpetsWbS6NrYT0igf5IImAjZEQFI4O1beFZ1+9l+JEd1FT
    LNKuFA9cM6svEzp3EnT3+wYd8dlzLFk6meAIIhZRdb9/kPaqMh1m+nenToQbmlsu
    2neUvVyV92KZB4KmLdyg2VIAaN/c78Nt9LyayA9WCpCWWXhfhkQlhkXtP7I+Ii7p
    LOSnHNXx0u2OKmMLsA9v3Jah/0Ae8kknN/j/baamj1JpeFk3zlmgyeXgrEy9mb22
    X3V8I4NfB+Q4ce/EsdnnUPVWpS5nTLcDNSRrCyfGF3+3XXHs5WN79axIZrAQch1v
    C77OGkhXmdPf3ay5mLLr9qs9eDhdZB1zJOsCaZdJpSGZSDOFlI3IIuN1SNxbwohj
    pQej2RVGzeSGzfRu/tQccw8kiQKRH1n19PDPcvQ4+zvv1nD3AQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBsenJa
    cnZxZ2d4R0VpcDVzb05YQUd2a0lJS0xVVUVBaXpxZzhuOUhMRzBjCkRnZERIQThs
    bkpCNFJUUHdOVnNnMzZYc3Y2THJDVHZkUGg4YU5tRmNYa3cKLS0tIE1sT1FZK0VH
    Z0t5MEYyeit6OVVXZUJhc2pxSVJ1eVRTMGw3VWlYclRVeG8KfWEOhvj9aQSoo98y
    dpVxBv7YfA1YkTnHwoIbABkpYqp6seTRon3izRnmnERPpUEixQWkabzPIL0Kyuy5
    lL4ooSo0g493LuEUN88QXdZTJ9hayE4wseJQ16TQWd8/Yg1CXp192DbL4FZ9niCh
    Zef3a7fAP6lfTBcmoiukQtvcFtWqIg1DAx+XOjAqXNpB9/FZs+xfyKr2ggtPY1Mi
    D41sWG9gWHZ7
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSA4V2lB
    VWd0VGZ0eTdrM1RSSHVaQzBHUkxlOExFS0lvbHcvSzRndnZvMTJRCnZHcWdhOWpR
    eko3RkVWVzIydGNCQU1vaUFPVS9uMUZ6UnFrSDFIcWtOV2sKLS0tICsrelcvMERk
    Z1JZbXJHYlVKRXVxenQ3UW9jbWtpcHRrTVR5V2psTWhSN28Ks+J5ELfTXeX0TZQI
    uzRx8eNBElrHg0snSoTvAc9jGsW8Co1aB6tT8aQpkYymxYCuOjZt1Z1LqO6XayB8
    RofsDpXFfqZhoJjNP1PrkPkgUEQbudAaRaOLz3966YevT0mPqkbnOYpsAH2Knp1d
    upMeI+Kt2LrLX6OnNPyn9pU0KEn34UKj4oYv/FJE/NF0u/wVDEjxbAzK6x1yggae
    MfPPA2EVllyXVJ8/2TBM
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBoVUJY
  QXpZalM1ck9sTytwbVFWU1lYRG1zU1NPdWdYR2RDQnhYUlQwWjFNCmtLUXN2TEVz
  VHFidG8vVTFJczhjOU50bUdCVlJHZElKVHFCZDhuK1FMUFkKLS0tIEE1ZElhWURR
  MDNOOHQzb1NIcU0xbUNuTFprSXBGcU5QcXJrMGJiUk1yUE0KTs5uDp904BUjPJPV
  Zr5KPTKiaoA5561Sikx+1lLQFv/fD+PZKOKAfEmQapYSm1qJ+I+xAPAxSCzdZ0Ou
  BzdQQtg+f9XKyJcV1IZi4BTEtejefLJ/y1Fgw4GV0pe1IvFksFJDASjtAXVkbkJp
  GP6kyWqqrJ7Wp1S0tcdxWWHvc7O+X2hTd3UhJDuvxdQnl4SWf3KL2TUtP9phvGIs
  0+j6FbnVL1QnJDHquSYXVSK3d3j6ltcFl56xidT7AMw1+HW792cfUOtJ2u9Gaos2
  AaLNFLv8HoEDIXz6xQLITedqs2NYtMpO/urhwCEAIkIWgFYr7V4Cl+BPmTat7IAu
  zlhIyiGvrIBrlk0cY8WHtTpntglGtYqXL27t3wMzyYp49fjuq606X7Q+oR7/23Dj
  Dd1tiR+GixndUPUi/OC6FwNXpuiEpZ3OvuSLJRp7tjOzIB1ypbr9ZfUm3YjrtZnn
  m8dKiGnK3ffSFU7ErphZcvbPgUCWY0a0vG9bE8IPToZiXWK88E6cPWBquRTcByUE
  xl7G3G6fJYlivITeGUVQO246XTq2PBZ12j+a/4CxihoJEX0gTX1NgXM3D2s0DXEe
  ApMX6w2mKfmb/qWWMuRLdSwtc1EJSi7ECuHkEkC/WjhdW6VAIVFuLD0MdSMxklHb
  5d/TftciyrVn9ozz2rMA4QWTvdleid8ieeeh/dTXktBEXGh5vv/pjvf+dKfvzsp0
  csGoOpsPlpEwqa6Vh+YVb0R6LxyQXykmfV+5tIxXTY5U+tYqF2cElgGYYkCntzNW
  PYWjGoVn+we2OYefV8rc9Pn+KAercpBUSWYmR3AYp52Mnyba4ii82rBymjHoFKg0
  I3h5Im7LYeamjOs16eem97HTMl/jF++TqpVZDCO9aThjDn2f5NSxNxKPyvBjPrPZ
  gViu/DuwJtoruG2JnCAGyr6B2kLIaikweyEfETh3Ju7k2o3R0GrKPc+VIvHzE9I4
  34f0PQ673LoUlivfPqT5xPxV/YGSWiDF7mz+Z9qq0wZisPxZxO3Q6QF894EWtSUu
  GDUX+att6FboZhPZUElC949wT2yyiYC2YmSjsXLRhLgh8yA9/QbNejglnteR5H2+
  iwg7gDOSVefBhAWMgGVc7D1A1Ka3QuEnZxVLElIUaliQNA1PuSM5XXB9YF3DNmgp
  6FthxmNLii2qSFc40VwxO1drxmO8le8oiqjoQKRrCnhVNGMxa/QAKPUGUqVAfr4D
  RHY0EIUyW24JjTl9kDvBjyHOdO4YVCGHkXz1EJh6Jj/moPAm8hUaQcNE03dWNCz1
  CgRy5Xc/FF9M3y6YdZfhC8fMJSDYf7HcSDe7V64nGWnLBpVtPLVp5CtC74CW2+4l
  8AHY86BgGv3mCdCJ0iiBTiUKjNnZbbeuARWaxIPDmL0jgOGMrNRXGhk1WlGIamvt
  gGYLd8/rH/Ioztz8dsXY4w4FZH9LDWzglSwSHIz8vpOTg5M8gk5xeA4L3W4i5vS1
  7vF/yDeSG0DqKiydeJ4VXzFjtl4WZfnsoaeSuCpHeDnHlwKvF9HTRL2oNbaqv4hw
  C1zvwv1q9G/u0ntZamWElCLSHgPe1jbfeWuARm0iMUlAcpTHxQy1RP+9DWZGJ54O
  CAD4+oU/r8OhxpOfZcNs8QYZaCDm34O4BL8RCGyqwmp7jGdA4kZpxlkpYn/8nTgi
  9zIdUX8At3j0Seyd6ifI2MiAjzOatSu3emAOKHxoKClptUg6Nlc1T+E0hX614kgU
  tVijdrSJLF68bS2giHBR7pjS5Vbt+CPMx8xaQPpZOJmuAyJ7Xzrf7Odmqx7zs/sA
  RR/dblAvFs4b+rOPtt4AWoFRJ9KhVThafnG/C644ZghQbDH9HwICxqHczzsZ3D0R
  UsHBz4b+GdFrFVT+XFikC2YOZ07FTxBVp9xcN9cSCqboIXn8pSVSIW/Ss6PsQLyc
  W3uJ/6uqs1jbd4msyX0HbxweaqOykYJ6cIWmhyacYWwJd4XA02ypd9F4tJGjBZgN
  vsVK+G9uULOd8IzaAbsnkx5rqqcAw6yijOCkccYdTZO2a1sKOTaNPc5i42bi1YRT
  OJbhmjCuvSQRem0LWL4VUvQoXImN3Ht+BbEio4lElF8Ocs2D48PWSsLIXcG5mHvU
  npyMytFmcs2i6xnHLWmRtepWDDmP5aYJJGYVtvTKWxLKj2UybTR8WJ0sSnOG/nfC
  3lNLTIzFfDUY1nU2WWx6aNFwIbuWe5VSUTKNlMxYj4hfENcq9Cm+muG3a0lbamf5
  B9kzRhqtjURh3LJab6g0Jx7bUfQCIqLUOfRcIg0o81ZUxMy2nKyCySshwq61sOdB
  6FoU6vuyaASqY7PHhaliKwi1f0MzB/wCwti5aAgJT+rfZ0JrhFUZPR5PJhIsvM2J
  jv0ggVfn/2myAWWo2VAm1/GRrT4HpffzLmH7JXgxxhiKlvhl1gu2nCfJAg==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEwth+XDFdckgjMbZGOfDPAemWdx6hyTJCwJq0d9XqnmDalhHOV9GDSLYb
  OfArWhkKMpIKKwqozaw6BhSsApeQs=
  -----END SSH SIGNATURE-----
