pbem: turn
format: 2
number: 7
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: contributed, seat: Ada, count: 2}
table:
  seats: [Ada, No, Zoë, 李, Ed]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7, Ed: 7}
  stashes: {Ada: 3, No: 5, Zoë: 5, 李: 5, Ed: 5}
  pool: 2
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS], Ed: [AX]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: [], Ed: []}
  contributing: [No, Zoë, 李, Ed]
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0, Ed: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: No
  ask: contribute
  optional: no
  round: 1
  id: 96f2218a56f47e34dced9db0b471c0e2
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  id: 271ba7d8bcbbad595d3c67870ef43221
- seat: 李
  ask: contribute
  optional: no
  round: 1
  id: f021ee61c6c6295192696f57852f7337
- seat: Ed
  ask: contribute
  optional: no
  round: 1
  id: 8a1a55f5a76e8bbe56e9fe2997ce7463
rounds:
- {round: 1, leader: Ada, turn: 7}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEefypwcAXI0c7/1ZkdwVja6KA6Ht1UZ0gAivjvt6/Tp
  status: joined
  guest: no
  nonce: d35e1bcc9603c8475d0e5576571aaec2326d8f74fc4e6e34a38af8afc2876c6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK65M63RfGf15AD20TDtKzC5S4gLJbdT4mEglJqzWbzf
  status: joined
  guest: no
  nonce: 5159024d4176c5e714e06dfa59842688e93236bfd656b5cba44f98da54cfacb7
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIApz+E7jrsJtqvuEA1ACWpUWFnK+Qp0SnVd4EJBSllcS
  status: joined
  guest: no
  nonce: 1304e26380a4b85b4756d088267b190b335a71ec7877b028964b0b679ab2f253
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDkoKU7XmYnbFSDIIemq35w7hMC/D8oPot//P+DegCAc
  status: joined
  guest: no
  nonce: ef5b21953482511442739ef9f722c60106d2452958a83a47f40279161893b96b
- name: Ed
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBi967vvrRwXjaypFptpJQ0d4o6iEDAyQgdpEi4OIqwl
  status: joined
  guest: no
  nonce: d626e132665017a39befc79a3c9dbb6fb4ef30ad707ca887497a5ee996a9fcf5
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
previous: a89268df6de7ca3652a9253c79593236c1710cc8c424dc068d458e8809a59367
move:
  pbem: move
  format: 2
  game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
  seat: Ada
  request: 606e565bb6a22feeebb72b4ad078152d
  counter: 1
  seen:
    turn: 6
    hash: a89268df6de7ca3652a9253c79593236c1710cc8c424dc068d458e8809a59367
  round: 1
  digest: 4b301768a11f100672ab0e165e3254b3e395a7591fdbd43777f2b5103dacae98
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFFVGY0dyAzODNN
    VFNqYmFRZTcxbE9BTWVMWk1vcUQ1bEQrQXk2L2gwbUNzT2xEbHdZCkFRdCtCK3lZ
    RWVHSHBESjJwb2NHRTFvV2RqejFST2s4RWVicDVRblpMa0EKLS0tIGIwWlNoU251
    L0tOMEp6NFdMZ0VOaldKV3hKZDlWYTh6YmJtOFRCQ2VNdWMKozkTMZ9IUBzliXj6
    m1yvfexaTcfjSSRNG9M8ufHvzbnbp4NBp/iz0xWbB7rZuKlzCgpaEImg6Qzvv17K
    ZPxAhZH5Ttx8Mk2+zQXSrRKLNHwy/AFXbkHU5iafxZWuQ0gmXg9O6LfLPg+KJ+JF
    91PedjK1ZQTjmsmMrq2+Yto58iptfHxq8DS8hG14qjgRVzDqdVQjCeKITXOt+lNU
    NO4CkMvIvBZuA0chuVPqpcVzbnn1O/WUYBUsBXzGQxQyqP69DZ3RQPjxrRaE4MhK
    /b5kT0/cN7bthcjU+ShICAd5pomMxC2ttgn3
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgR5/KnBwBcjRzv/VmR3BWNrooDo
    e3VRnSACK+O+3r9OkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKijnILWzd5ucx/x5Fx/umMxZ69lKcUOqRg+u8gmZy+Ohp8HxhM1sQuuku
    Y+rG9LqIjr+Nv+B2I3e2Ow3/T//Qg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a74e24f2aae253b1c75e63fafe209468ebb035bfb1faa1f2adc2adebb9069b33
    No: b76d5cf2cfbc8a21ea0da28ef1fbedc3cab0934a8b6bb5d752985b13031c1b25
    Zoë: 349f8abd24e32a8119dd553079dbc511c49b4f3b9550bd320b81283680187bd3
    李: b95778ad8776a8bdefda31c5fe5340013a1727eedd28d9aa3906909cdc3b09a0
    Ed: c7717289a36370c625b559a6ebc928ace4914e9d2915316cccaab6143e593a2e
  snapshot: e6415230b38c9cdabda0b7b1d93adce1435ace6fabd858dfbb6c1094e8ce0a3c
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFd1alk4QSBKRVM0
    NVFtMVIweThkTUEySFRFcTR1TzNEWnBwNkZQc2Y2Y2ZFcnlrdUJZCjFOQkZZZXMv
    b3c4VWtFRFlHcXhDSVRRaUxFQVhoVVJYMEhSWk94SjZuRUkKLS0tIDYzd0I4NGI1
    a2JETE15R2hsQmJBa0d4ZThLNW9FNnpLbGdoUnNUbkFzdU0KuiXuMpZe3kqvZIoC
    xyzP0nLEVnlCMSEl3f6DRApZa2Nq/1lsbFLWLtDKnuNziJJp9SZxmWQ5EfI+Z7ae
    8Q2z05G1PbXfg7geW9vX75T/s3U9UWyT4qN/rB5D/ZMKMBNzmQi7SrnsaI+na4d7
    WwpvfoWQE64+Yv53Iu5fQdCUKtGBpbZgMyQmPeNCYA9fhMOyF/qix9F64OgneZj9
    WOb8E88tIdSF3kRleB5akorQifRVdAvRMMtAOyF0yDq2hXheEJiaSayKdqtuDFLQ
    L22wFihyMu40zTVmxtIGXbtWH1ugvjobgAv3AqIMAeeJhI0KgXcBaKmBH4XZrkg/
    05cs0ZR96TgkLr6aU0SrtRmV9SlivRgQ66OMlyUU5AADxf/0GBsw9XOCukP/htUA
    ZfTVE//yvW1EIs13c8xM6YFGVJ0=
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5tN0Q5USBIczNu
    RVhDQUFwcDh5dmhIV3lGTXdSRm4ycWY3d0VhcUFmZ1dTalIyaEZvCnVqWVBYYzJN
    QWVBZkNmRGliUDZiUkVZWFNudC9SZDNrOGNTdjhrdnBHZEkKLS0tIDBGUmxGdENM
    Y2NWcVV5b3ZqTDJRMEpUL2NWTkhjemcrWGoxMUNLSjNpU1UKjEoETcLN+5v8Fje+
    VKhFw0Z4ETS/72A6MvHM13OvjaxsrBgcfln7QSR1+vFOKd2C+jMAa3hEOc63lRdj
    rJ2ZUOPzSGBz9LgVVSnrP/IsZEzEjsd7iSZ4w+dX8vJe5coIU/MN069s3otSEhXZ
    wvUt/4+XwRz6tYQXr7TX0Vc6oZqARmRMe8ThybG2jdyi/xhF6K85EfJYOXS3VX+j
    fRbL0A90BHMQvOUKSC9nNJy7PF5dgFIoPXCHKPHmwqpElh3PyeXRT2nYh4tgBIQ8
    qVRUU/AjEszxsOA5LwZVzVJEZKRhklxn+vP0Z3GawouliiocY+/IRgAUS3MY58f4
    SiAFiqIH6mSf3Kzk2v4J04ugGPKqg57YCEBfC5K4SZjCISOW36h6javuBW5NQOm/
    tI2BekOqOGg/y90wW3diZOc6iEtFZM0Ne3+ZkhV5lUY=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IE1ZT2l6USBHblZB
    SkFEOWJ2UlM2SDU5Z3JIYlgrUUtLZ3lURk9Qa1ZHMkRWRllRTkVvCm42ZTJTQUlC
    aXVxR3VxbktrTmtxTE9GQVZaUWhvM0x6TVZsQjBId3FqamsKLS0tIHoyMk1kSnZX
    NjM0OFJ0THpybDFhNWlmMFA2cHNLTXRNQnI4Zy9zdXZEQVkKP50fxgq9Gq2Jp4qX
    +NDxHK8XL3J8tB0YAcIYym7F/jGJ6HbLlL51LKxuRvbT2SCVmIsvOEzYcRWfZ3Yw
    VFr/fDVf5KWE3SxyTL/rEmyZrF7wC+Y8jUFCPQCshFqcM5iA+xCvh9zA73VbSXt4
    V4IAhOzhgL9vGI7xOO6WtB+mPE0uXAAwboiUc5wcYFeMYTAMMbpdl6NWF1uX5vIv
    H8hO9PGrqw7AkcH5b2+mmRcWmSHFSxKItS6dic0eCvB6Qmc+I4/TMUaQA7FhkNwW
    6wkJJ1xP+A8YwEX2VMlQAEtn7XOkeoIp9dsgGijBVgxfAdFjjANpDCrvoJ0TZvZD
    TVzmfMntoqY4rUBPRSNbVRSpRu7lETXhcV60a05W9qp7VxoK8M0EmhmKQphnl7SS
    yoBUIw/fCXgFe0a7R7jl1pOtHNMRZEbebCgs3qkOio0=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFc2RVNTZyBNYkhF
    WnE5L0VUSlNpYkl4bmNpa2hpSkUxamsxQ2EvTXFlUGM2VStTOUhzClZVRjZYTjdP
    SlJxQWQ0dVdMZGdRNlh1d3QyT3lEZ3Bia2UwdC9lN0JGbFkKLS0tIEV3YVJrU0Yz
    Y2dhVTVOT1VTSUxUcTFKcHNCMjBhdHMwMTUydC9PUUxUaFEKscy6LcUGYbXOLkcR
    0H3YvQlN5VvHLMVB0l7053ut2Jjpr/AO3zDuB+HM7jPmHKF2III08jQ5aAld5P7p
    ABGFO6/QjBV+HKhtP/dBKUoW6Dxx9vr4Jx+MPCnJrJk8HgfUl83BZp1PM5+54dmI
    AJ04vtK5wjCoyzV/bjrmFSLYTvjYcQnfrnqgaIJFh8fggTREUlUEQQR08fD8bKu2
    38tJnTlowA2iVOa0wCi4oIYYdaJZHRjAcsQP88yyWSRRJZjzWYLki8Dlg5AApckJ
    BFe2FTIUavRi1XQnme/axxSal2liGBFKjsmY4xV+6rigjGD91kfM+tmO4IsosUSi
    8QIdFNCTi/G9WZW9VFIhhm08G1uinvHkZ8mhKZwYJeDXY7EHP4Oy+C7iw6iOBb61
    aHDTbsE18/bmVMAmMuq7lkAviSYHm3VnKCdwMvilrAs=
    -----END AGE ENCRYPTED FILE-----
  Ed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFF1cUxGUSBCUjVw
    eVRRNVc3S3A3U1g2ZEVqWFZFQk9FYVF2UStBbUtJUWREZ2FwTkQ0Cm5IUGJoQ08z
    Z20xMXZMTDZicTVCN3hTa00rR1BJYVl0REVoK1FHbkJLRDAKLS0tIC9OUnYvWmg0
    aVBXeW5oSkUyR0YzT3BlMFRwV3NqRExmaVpIL3R3QU5vMUEKuQczV2D+XO8uskT1
    MfzYxJr+Nyl9jBBIIMYhgw0jqAbUK4EZaKyE3wH/oTiA4IodRntpJVMzl90cuTfe
    JKb72AL38Umesc+tCIH7kmESopKU82LU6czRjSv1NXU1hY00VRbUvRS8TPLxkGIl
    gSkxSYk9cYDqz4u2KCxawNIGbcry1k8btsihhO3I2p05vwwWhzhPu0jo55hYszMo
    wZRWE94+hLSBGLSlvkeHMeXotiJZ1PJDqkkMJeVl1TQ5vCZpNp5PdzTv5o91UQZZ
    gMFWszDrckLamv34BpOtZHQgKY72IwptIGkbEnyOKGTieE3ZhgFBCcxCxeY9EAuT
    zQ8LdmMxUHX8u9M08zReZ1D+CorSDi9bfjU1qIDsmhEgfCn+z2k54+Wi4v6tQnup
    Zcij3E3SVOmdesiPFzSzJf7OP9cTidDuZcf9EM2fKpk=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDFFVGY0dyBpaktT
  NUh5VWJzQWZidnpxdUFSaDhoRExhNlJGejE1cWRiTE9ZdDdVMjNRCnJZTlpJVnps
  VWRVYkV5MjRwZGhGbDk2U05SOVNraEV0RVJmTDFxbnQwWWMKLS0tIE4zL3l5YlVj
  MDR0OXh1YnhnbUNLTGxpNmpKbUJhSEtIaUcvc1IxRkRmYk0KTusBEPI4feNsjsl9
  ge1yrAOziRSaNLx7vu6S2k4WWMHHMp+CqAWC7mH9M4bOgtSs+U38CVXz86ZEKkZv
  vp07C9XqHXttXx2QK5iKfbvaQ0VAv6kUhPvaFhr9inAABwwobWww4sUGnKWf9Eho
  /o8xC4oKv8VPA25VEu7gL88oH1vVnthfD0UKL43V2u7IoT4c7ojixgnwTdDX7GBq
  Pr4Pscrpp8ImwBFgLpSHEecfk9zWp1Z+ObtQQvX0qmSTn0sHED5WisH4PMViiYw1
  76CAfTQDu4y6G0yPVzLExTIThomNM9AxkB8PCTQPAizvmzHnINzEHJ2xiR8Na1w5
  Y/f8piWAMf7EKoTRyPYA/LQAsMyJMFrjTQhaPSD77r0KaX+zuddlD/jxif1iIEi2
  6xhks6cWm760BuA3Hmxzwd94tWThBltUKiDX9TVwvCcpPyCtsN1utTLkl6IQNRC3
  mgfzxlWo6dtUQ8/9Z+6uoN7/+Dn0z/IpcBmECy079why4FbuD6bNRvbtZBoRlIOT
  GjS4CvTtcuVueN3xAYuo+V9qyvB6DSJMKk/tLQieVlDoqgKOeSrx4sQLUxMRJ0Fc
  CsBmcLpsVtEb9Tis4GyCNzSYyV5gBr5rUWGz3umZ7LzJbZb2GWmgbCxHESdLAikv
  t3I/Xnxnm7n6tdtoq6bYS+NSNA90/j2qjP1mITNc9vRU77Y3j6hNtmWejnc42UO8
  e6ZHo3yOg8ieC5Z6RSChxHe7kWKOevwkjrNjv0KBAqPKuSPt5dJKQyGxRshaoZ9S
  VMM8xI4/cVC90t0bEulFfY/tPxCQepYoMAwqG2O0POR3Btxbqm0Arit3fRd5zgrf
  3jn8KCq0CriZtZt7H+zQffRDbKZ0wsBhKF3fkhuqkHZ2X7c65yLg7v80ANtbTgSf
  e1LCD74aVcdflMPusy3pe7bnbkKNNzRgDvmwHuofTiDqDo07FbzkZqQ9W0+UVWFH
  6qU/rfAvCjrg1JiEn8PJ82jY4EX50qAp/wkmLvX7ZrX9Pwhy+CjKJctZgSnzwsQ8
  N7tZFD9NL44h078iiLcSDWzNvj+WtEFrd/rW/BFPkVNwIft8KsKQkwFGIeapYy3Y
  S8yZ6bVUGTixzT6wLaHZO4R63TSouG2zisz6xerXhk+g5tbR4gupGFLxKJjcxgUt
  YUEC/gScOnHEXU97O9QPqYtIwlAQvMtHpqlDeEzryTLWL2j6v5YICYcf3TOIZr0+
  do5aXg2XXRCYv22CAvYLevteh5/fSes5S27jbhF/w3A6/e+5fdZ3yj6nDJeaVgej
  apSlHP9MFzDzEQcilz38p3oASJamoLq+ByYE6NSndIdU5HA9NzcQpvtnQqmO/Rh+
  FjPCAtAZNFlR4OHDqzcOmC5qtHP6kqIfAH5rzkMb7JUgUqP6burpvVvASMoqQbo4
  O6rMO8ddjxajF4Rc4qq+SpGP/CSfIDK/CFzVdb4+FDI+q9kKcdF+krCy0EcsHkQ1
  dBuQYeDn4VCNyRijme7Te6nodE7syr50hb/UD80J+/L53zwEKhprtbGjoyNSzLSd
  rsB3vHbB5bl3sdmBPI1IueIKVPYplxP+sB629Yyz8P6S2gaSMVZ+nWnik54YIVxL
  w9ko1fz1lrjmpBvbGCv41g/QQRXXV9Yu1QLywdPmf+A8QHDytS4qoMcesmUKbJeN
  C9Fp06MKg7Tr36uNgF6jMqYx8gkByhevfbUQWXcvWkrP8Ygut6B+ijhwkQsh9gvs
  KhJDUNPCl1HDxBzeNNRSaNmLCZIRwBN+zKkVBV76hot74wb7OFsPhuAqk2mnxyGH
  sifHtMAIvMQfEmewJNtLF2TE3fI2eO7V66ByN0D5C3ijG4eKYR+Pkwd6TqjZ5zPr
  ZUJOj0/gou5Eujnu+WeiWxGSFU9PMcWeMWnFQOIxEriPYSF3RKfLBq/sYAZJgELf
  Q8C2VgH9v6EmPkmXHyvbOP+eCq8x1xInSwe5cKksC8p+knaLJ+9qDu9nLn3iUi4D
  OEvENARQxS/9RtH/9Y04T1PGSYiAA0fbLQ0vaObAFmesVS+YOBEDCE5lZS8OkqYH
  FJVenbAnz9awFLLdvLPZ4+5YZCIt3jVfN8n3bsgEcbEAQ0Nid2djLFd6cSxJppqq
  hDO7iIzvqRDUqfzD9w==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrO4NjmNd7wK60TNLmo0ZaipYf9
  J8ahSiOr0BAdnEWoIAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAcrZjlgLwemjvP3d9OvhxYSi18lNtV1J0luDRF/pt1VDruZZuDdNbIJLX
  6LF++rpgiUBdNqsQtYM3vRFXpeWQs=
  -----END SSH SIGNATURE-----
