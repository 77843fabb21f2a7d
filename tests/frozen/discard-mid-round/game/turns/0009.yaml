pbem: turn
format: 1
number: 9
time: 2027-03-02T13:00:00Z
events:
- event: played
  seat: Zoë
  cards: [KD, 2D]
  kept: KD
  points: 6
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 2, 李: 3}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD, KD], 李: [AH]}
  points: {Ada: 6, Zoë: 6, 李: 0}
  open_cards: {Ada: [AS, 3H], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: 李
  discard_pile: 6
  discarded: [3D, 9D, 6H, 2D]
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
  due: 2027-03-05T13:00:00Z
  id: c21c59728d5175981c1560c6ba44a70e
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: d3aa51b2466ddb27d2a1a3f1eeebdcbdbe6e350a8adcc5cf07dc1953121a6680
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: Zoë
  request: b02ac8fb38041cbe2eee69a37152ce66
  counter: 1
  seen:
    turn: 8
    hash: d3aa51b2466ddb27d2a1a3f1eeebdcbdbe6e350a8adcc5cf07dc1953121a6680
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB4RHhi
    ZThSZ2xaTzhXcjNkL25jcmJ3ZjVvQjJmL001OXRNNTJxQUNEdWxrCkd4bVBMZFZV
    cnp0VTJPcGJmTWgyT0VHM2hXK09tMzROSmloQ2ZtLzhKbDgKLS0tIEFJbkRmK1pM
    SFM5eEkrUER3STJwdWFZQ2I0V0FXb3BiRFBTc2FIamVnV3cKvzyvrN/4i+71hH4u
    Pgf42ajKtwpxnsf79/CfkrFEfnFHsOQUgJZXRTR+1oszo+1bcKfck7WtO8eNVOC5
    l8KhCJVnjvWui48fRTp6BddDu6maqOSK6S6IOrdwDlbfnz9bNwRV4lL0CschdHqi
    LwSwM9Dvo74Y2cDnBi7EQ5F2zkkDlKGqaKgBT29QA419j/b/BRUt7P/ygMOH0Sza
    kJjtHOdhW1QRegmhuJJbqdBgaIBE+b3TohMl1LPr7EUHdUON/kxNoL4GYC83ufLD
    u7cHhTtHLOqjuIDq/EyD4Q67XS4LYSbKDihaG0b3bk/o5SWCn4pb6gaZQl1lU+a0
    OXaCsoCZAE2dmvTbyYxpuDQPRQVG6mLMwpmGSOqFkc+q/vh+8RLTeLPKpse6Oitf
    eD4prOXEzi+MZhf9b2HM9HSk8gBoRkcrZP5eGRsQhgllq0qKzT9Zbwx4XxvvtOm8
    RB/M4nt1XgCmcFCKf2vMllpckJ1/FA6oj0r6fSXns5OlCHgPKJOAHHA7wAeK9vjO
    2YkgSo8sEeTI4aBROlTaBV/zSOjznCA780hclCI7f5uHGqxpy75GBnLSjBPGSSyf
    De60CNWKF+Exp2gvnA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAmerWhjEfgQeH/LLg4uwoaalzNLJSkkGIBWwk0oysYSOAiRt1iGC/fl43
    Co7jksS8AhVdSDmOkLWvxf4eVSkwA=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBFMkN1
    aGZ2UUJzQnRUNVR0UzZSd2p6bDhjOVlrRVRNU1ZjekxycjQvVHk0CkZ3ckZkREtu
    Nk4va1dQNFl0U3BOVU85dnAwWm11Wlcxb0hvYUJjSXpXQTgKLS0tIGoybU9PeGpx
    NUhzMW51WWVUVEhsSFo4UW5CdlV2UWE3OGszaDFaOXRKSXcKe9T0qA4HKUpcqgec
    riqpNunvpNF0dHt5HKDkCzDUB8+e0jTpUcpnHkt/jymJYjODhp+uMhi2CAOQxfuO
    +5MSe/iPgPVfCly1fG6sXbc5bfO0lBaRNv+8AWTda5ktYJoRPGR8vjxZjfpJqoCI
    8gKM0tFa7lmRtGVTX7NS1po5dSIKV93fTn/RDabM/EWR0IbVggV2E/j9LOilw2T5
    1JCsEcbEzckRAfpsHfFyQ7icaltfKSDCAa9H6YN4c5Ga/jjKHnq3lq1iDz3tPzlS
    KAWVogdVHWyz/ZYpe6Kj+rNiZL8JYxLseOl4tCVIy/rm9/YOSIskBMwA8VxstAEq
    5SY=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyA1ejc2
    VkUzRlRxdXd6TFJzVFNoZFYvMkszK0Y1cWtXZzJGUmNHTkVoSzBrClQ2VGNLOUds
    YkwvcDJLZnFPei96SzFzTFdTbThob0pLK0tPcEFzMDFqZkkKLS0tIFFYbmdMKzNQ
    ZzBySzloMFVpeUZiOWVtTVgyS3d4Z3poTWdaL1JlU25UZDAKkeFZ6Cl6e2FhAAfz
    QA+VyzesSnecbVkUaUdQSxbXQHGFI+3SR9R1xQvcVcr35H6EUhoCeMh/JVjXlMwW
    ysawoNk/aDl3Bd30NYqiRbrx9I1lRmDnMm8AmocDl9i/S7+lhQLweOOCdszF1lUV
    tND81K2KdUw7xW7LDTfr2tnnUlIBRx5R4WwK7RAm+lzrSeAz73QYtqYosMeY78rK
    6UEXaIDDSUP0y9FC4WUmjVdi/fB/gJzVfMZGxENGeGBBpY0VxToSKu9nL9JKwkIP
    fRYvseAABDR9FZedhOUhRReo4AkD6SoKJ8KA/wKrs/E8+CpJoc1kL/Yl9f83mcSW
    raU=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBDNmU4
    QlV0QzR3NE5SZE9yYTBpZEJVTVJvTVNIWm0vc3ltcktYSlRiSGxBCmFkalkwb3ZL
    ZlpXWm51emNWcHBlZVJER21qTm16ZXBOeEJlNUR4bmxoZjQKLS0tIEQreXY4YUh1
    dExCNFlYVjQ2aTJReGMzLzkzcDdqcHhRcWtUc1dacTJIV1UKtlQkE7BNrvCdj9/M
    1ALr2v3X3G/aP9LBbKkpBOWRxgCgj1aFkyq1sBm37M1cry7va5ItTRDoeVRq/JRn
    zyc8PjGrb/YW+Ib8XtuVAVMEfHNQRdWtfG2lYOjsxpxJZs8dVxBEsl8ndOKUK0sQ
    iUHf4cj3YeZnhXN7QW07T6GMgShMIsAvx89vq7YLgdCuSQVpkpgzqsrW+e5XpdBb
    jsBxh1GLmUgY047mT0hr7mgqdyM5GVbIet/uUmsMZFa3SOGeVty1TjZ72uVijxzz
    skGtfdQZiE9OYY7SK6pHgiYr2nbIW77R8FlMpJjvO6M0YMxnecakxP7tkERCHZpl
    6z/IZsGVOdU=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBDOTQ3
  c2NLSm92NEwyNEJrS1ZVcTFMUUJoRDQ3T0czWGJvNUlkZytEdEE0ClVqVmsxUERu
  dVpyRTZMNWhuQzV6bUNxeUluTERwdk1QTGJWZWxqLythWUEKLS0tIGttbUJaaFIr
  YVQ5T1UxQ25WTXFOQkVleEJwdFp1eGdHc2hoZnZSSmNiZGsKFI8wBsDBOIQZXw7Z
  2LJkJRNBHIFaU3Njb00gAfZdC8nBpd5rMtnQg266WgsZDz5yRik4rfjFVKiwU3jO
  VWUUThJKT7xUGTQ3yLzVT/IzQsdCfmDRqM0J+wVq3RKRYiX2Kg+quCgrZrDDw858
  ue21bahGk+fpQ/0ztOlbIeulnlpDTQA8IF6Ab8yAnkMBrQStivLzLyNdJGzKg5x8
  2rC0gRiE+0iY53JnhrqE/x5pv2kGUJJF/VFCJggGdplW0kl2BfwgZk6SltT5Kg1l
  pl7CbIubijzmgej0XI+AvjYmThAvHiYL6374vDRMk41zBTu+KzETMK2Q9Sg/xnZ2
  LnQLfK5hLxQqVUUMuk4/Mm3HdrgR+wlq2jE8h4DVdshtuFvQQjhZvbY1vu+ni2Hn
  xFCIN2kAxLixQuCpWx8d0MLfwWt0wDdbgcQDuqkNszJxo4QQyCEXzrah5FNVQNNA
  +SWUjsyijVVKH4I1cxCFa1X2jJz9E6tIiw/x4ncgaG9+Iz67b5cIecqbMCUgNsy1
  HErFIR/SDog1/fzWjVyKGGiApNopbefPzY5e5D9gYSKla57ngDf1AO1kAaTzBLA2
  qbasemdF4ms4dF+XQg7dZEzB0jSGlAYfOj3LzLRsSiHEeUlMjlbWbtyz5wXyhgDp
  0eH0asXfTtBwolyrFoKdySjoK5aOKBesLBMiGO561+S7zbLY4vyMkIzRoKNxz2wJ
  7ZgQuSVUM3prxzpb6cg2rY1gdeWohRTgBfeAs/F4oSQ1h4Kdl2Au1oYAiWaFMkCT
  C5bFxKPGD/JWktbN9FrrSD5dX9sE4zt29cO2DTNpdZfIcL944PBGd6u02QtRkPCF
  C1+UKwrGuosQB1e0+rtveltcpwgm4qRJEZjN9XQAZRWoWjck6Hk60D0kKQaltpzj
  AMUpNV4tDwrpVLCl9NPdXFwHHhcU3vaPjyi79MMsoyiW/GZfVzPnxjEBtILJAOrD
  JURg+UGVlh6I/BExKUpuIgHs+xdAiEVbgI9Q0RHGQ9KreHAYfv0rjU50ZWxKFYQX
  W7B3g1wSBlEAeShUjAvIXtryJjI9ultIvkngS+7MAG+BRw1fX6sjLjnmB/0C6191
  7XgUNgYzHCBvS+7uJHyxqjBek94ApVKbTFXDbcs3csgqzl21wSxKkM7/VBzpa2re
  i0wNoHk8R5Kzp7x5mesDFHIwXZACUamzuofE8QB+gDmZvxB1VqGxTTgd/zH0zWV6
  sO/1hezRukgWBXnljtEXYNkIqtleAqiXKd9N12/hYCIE3HNVdv+Rx1HoOVBRDAeH
  pc2YioW/IKqMYL3YrpQtPnoEwGIAZ2ANmvwanck6u/90lPTRPjuX8bjdAWZgWDkQ
  QJvbJ8Y3vZN1L63kr9plHIwRvZ+CMvctafJAcCQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEWLZPI3Wl/ZFw4Eku3g3/VjCsn/jLRgb6p8PJCwKAiNrA9xtLoJDda65O
  iopcENskLvjwqq/kIzkvI87MX3ew4=
  -----END SSH SIGNATURE-----
