pbem: turn
format: 2
number: 9
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [3S], no_play: no}
table:
  god: No
  mainline: [3D]
  hands: {Zoë: 5, 李: 5, Ada: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [3S], no_play: no, turn: 9, sudden_death: no}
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
  kept: {turn: 8, status: kept}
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: 07edca76c6c2e6c69bba5c445d203f0a
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- round: 1
  leader: Ada
  turn: 7
  hash: 80bac1a994f4c016af4cc5d9219fc678b41eff4ea185aa3467da5c73ed0e0343
- {round: 2, leader: No, turn: 9}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 6af9489f3944e5f591ca279a39c0256110c1a264ed9baa9eba0a32178a6ca0df
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 29230ac78c28b3dce66156ed024e79cd
  counter: 1
  seen:
    turn: 8
    hash: 6af9489f3944e5f591ca279a39c0256110c1a264ed9baa9eba0a32178a6ca0df
  round: 2
  digest: 9a262f1859261c8007dd30ea1d6544a5e1a0f71cc2a63a914ed88be6958858f9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBTYjlF
    QlJ1cEQwVFhVL3JzZ1ZpNS9mZ0tyOWdSeDZxOFkwUjU4WUowcHlvCmg4RjRIK0Nz
    UTNqeWY4VDVsaVpzd0YrTzVjV1RUaG55dWlzNjlwenNLR1kKLS0tIFREdDZvMmd6
    NlltWVJUQ2pITUFpRHVyT3ZOb3RjMUFtRVhFWkV0bVl0cW8KCg0RabxrS8kUna5l
    9aV0Mdwho1csx+ZpwTb/xrEbib1Tjl/Uvnn95w7k+Hxd3BA6YyMUmqArkFX8Qum7
    wViM9jCs6QitxSIITzSFWRrQi/wJMgUrvz3KEETzHi3kVZiP4+Jv5h2dOqOFJaf/
    Wg+jpB0WuIWrkMfNTXy9f/R91ZGEWplMdrABxYDzAxBNhQHHNwbIYfmi80wBnlDp
    bl/OhujzwjdpELW7FSzZbiZgBRU2gJhc4iuI8Qjwm9HLBaU1CUjbWfOUtnrvNLSV
    uTAGlb4V2MjnUaeI47GwYXoCGLdb7+F8qvobOXRw2y91FWWdWI//R45/+5QFXU/v
    If1xN0vMJDL5db2SxwR14ostaRd+3Q==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAggxr3SoIPdyqOBwgbGsjqsk2uuN
    huHv0++0F2xsuep7MAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEiyZpWuDMJ9863iLzY9V9RAUZ6wkziSV1co4SpyqF/SHcpteO0Jb5CbEq
    8NV0+WJJeaf/V2XCs7s3uVcn8GEA0=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: 82ca7b0055df4c4364bc8c1f15874efa00f27e9997683d376b7f39a7dd989a17
    No: 7a09b66322ca2df129f2433194bd2ecca3abc09729d72e97bb8873a44af20110
    Zoë: 945e15a3a06e173e3f2127ff4dd89d58d01058ec20d388212f510f3baea0c9f2
    李: cbf0e9c42db937317926ff76ebc4c427a74bf738d9cfd24c736a9a39341b6a54
  snapshot: 8e0285b2cb6de1edbde4f20a7c02921fc7f5b48090d104bf091bf19c0250595f
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyA2akw2
    MTlGY0c1RFhteXp4cEFwblhma01WWnhPOUN4MkNETjJpY01vL0M0Ckw4QzRGV3cv
    Q2hLdGhVdXV5R1BoM1ZxaDdWajBMOXRtVHl3bFRibUE4bDgKLS0tIERmdlZkRSsv
    d0I1ODE5T3dDaGdoZ0ZvVDNQVW9BZU9YUkRFbGo5SlFqT1EKkIZqMKcUcSCBLZPs
    xYOZv08BruTEBKFcFbQ0+V7evwN5RZN47OsSXqXF2Int2xWeRNMyrrNm5+92sEp2
    GUXiCvvzwzZesh3YQcn0csBG8sfcjPhaKxjme4iBQLLgkWhyz/uGr7MwUu+DINHE
    PzqlDgsuajtDLLwSnoB5CqwltDvjWjo/SnGkr0Ft2YNLVuWHBOs/E8oZERJN
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB5QXRq
    R2QxRFQ1OUJaUTVpcFpZMU5LWitib0hZWHA5dEpVd0pQVEdSdHdNCmZCQ2NodG9K
    YkR0TTErWk5KVUw3TE1MR2pJMld2QmwweU1wTWpiYXd2Sm8KLS0tIEE4T3FtczVm
    YU9ENitLWnhQcjdPV0JDc0NJZUNjUEp1OGZVd3N1ZFoyd1EKX/utzAifvL+Q3/O3
    qqh1NTOVFjbV0frc9F9y2m8lk/OwdneLQpXHdfOG7IGPA1Tn8sIKPgS8Uod5QYeQ
    ioAYhd9vHt2pjIGzdCFKkUwWvWidekKlE7bEW6r2A0Cn6vmQh2zvp0KSuf7kgygv
    aCKWZJjbmvxvo2G5z4/BfW5otMto
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyArUlB3
    VzgzTU9YM043SU9Pc0ZPMHBWdlJ6Um1Wd1g3V2daeWFHck9BQXdvClZIZ0UweHgr
    QlY0RVNRdkhnYTJob2RZdG1vZ0trRjVqY2MxMzFFb241bncKLS0tIDdVaGJOTXFX
    c28yS2szenR1OURTb0lPRG5RRFJpWE1WRjNPVEwvZ3pqTW8KetOtDoMUPywGIvgz
    Bx2NvZJ5uIbTf8YL+o+0eZ5pt00NRxoAxJ31UbEBcuEZcYYslJpkM+MRq0lHBqtH
    5mLqQGqWyQ14147S3aJTvDm0tJb70KXPDUiDwQoQiCv0VlMlt54RM3G8QQckbigH
    1xkpJir018AgYbVevyPdOzYr4dsABypN9Dilo1q5n3YzEmZu+YPFBVYl/+FD0oGS
    pg6y
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBJdGpu
    c3hXOUh0U05pUU9ybXlwdGJKeW5jdEtrZE04Vm8wM1BUQm5DR0hZCkpzT0doTTNX
    QjB4Y0dUUVQxWXpZaGxhQ3gwMFI3dDBhalVBWjUrTEsvM1UKLS0tIHcvZDNIb21G
    enlqdFhRRC9tSi8xUFk0Yk5qMmZUNmhQYjVJb3lzMWN0TFEKVjIovVVrg/nQ5V2J
    o8SgCtQQFFv2neDljWzXf7buY42tYV8Sdrxwikju1a/z1bR6pRBu7alVr7KXjv8b
    O6q0AZ8jPqspp65nsgEBzWfiZJaCUl4Kyg/8h3xc9tpu+MCoZxJ+x2vgZWL+R2va
    PhVlPVOH806erJx7lDtEk7S8cbe6z7o3tPG2SIDZyRAIMj2jDf+ZK5kQ6JGPWnbE
    hEWX
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBuZ204
  aWxEd2JORVhYSFlOc00wUkJ1VnhnUVRJbUtSZXhZcFVmZ3hmWkZRClZGbHdlQ1FN
  U1BOeEpoNlczYTN2OGNXVmQvN1U3Z21iaER5TlBhcVNTRTQKLS0tIFFyNkVIMHdj
  eUZzTEVFYXo0NWhLUGZyT3Z0RTVoMjFMczFEeGVCalFLeDgKhZbDmO49JmcuilHf
  KpmObOSlwCBdRQf7vxFY2MpQS7JMIDZ1zt1P+r7Zi2JxZ6YMOz0wk8RurSETdLFr
  3hY1sDfbf6t9UNb9Xpss46Qw5qhAVTWlj3KRKR5Qt4kq9OlsZhNrjgmLuXmAlIWT
  vHqkpq1FwICe7sMojQr5SKRBetTx/lYDlTrMlZe2pbhu2z+5+azqps8E2A0fBm1s
  FlI+Bispo6LMa5HZxUVg+/d5maWlgjGvr8ynkwibUkOIaKRDi8ZSrF5HeXkk5WXy
  QcK4vOHqD1ZC3ZujhbbOM7Ha7/bKN3UvAImlv/RsPbbb+wkY023OUVK/Bvqxln/4
  nLAZfI5ZVMOL9R6olTNpwVtuM/99UTsigD2zjydLm2mCb6uR4OByb97EZH+szHPO
  YBlSM2iSg72wzdLUctvO6QvYtwIffivs3FmsBMSwbJUoto5p0VPLuG7TTrftvQSB
  bUHlcaRyeJLMKZwm9dpZsNEfc3auIYRfn8RXuaPK4oSWaAZsPUeSg1xvAGUD6pWc
  6TIkZhxjRLXJkvbpCeJp0OPK9mVUj5v4y4O0vSZzzupybquI7f1SDNl33o25D2XU
  21xWlkS2l+1c3IowE0ChUUPNUET2/lFjwqbmVM4o5sd4ya7Sph46kdTedEvctl+E
  zhXt94+PrVIi3whZngJ+Cw2zgWNy60KJed6hof7fYvHsuCshndLmT9vRfETUpd52
  66J+7twP5eWrxHcUH/5RGImalstN8gvbDVMeGhqDpUTjyWJPDi0VDVrTlVe2JEsS
  GylDivChTXi+oOAurB7FKYihDGVpzogvcKEECupSj0bT9oVGfuK7NUY3qy43gHyP
  Xwx6zLYLZaPUkBEQOe1b8yhDwB8xzBEppmkZMbXa4dIFmTwnDOWFfYKEWZqE90MA
  0l0/FvNXh3pPBhskD3uANhzn8M3qCRpoJIVYiYO0XuGRFSkz5aEuqdX1CsdcK0Lg
  u/tFDZw50l8mv8nI09KEh9hSrRhEuF87FPQ1TI4wf0qw6g24rNbrSSaznMRzr+UD
  GRkVh4K0zHa05/nOpLmAD2JJUN2s43t9co4GjvazuStpyP1L80fSdJ4bpnwpFq99
  Lz9hiVMHqYBhlw6qlmN6
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDdMN2FOQSBqNnN0
    bzkrUVExQmU3ZGdiYjhWNS8yZzRuYzNEYkowclRYaDZmcnJ4cEdVClVxTS9hQ2RQ
    eFQrSEd6WUNtWjcxV2Z5cFhnZUxkOE50Z2ZRU3RLZlpzU3MKLS0tIHpvNEJWT2lP
    Q2pXV1M5RldzckcxWnliOUU5TU9nb01ZWFdOYkZxT01JK2cKD2aih/YhIwKtNCx5
    K8BzDfmClam3zaGLj6WBtO1xhUkBITmchVt+HiX+DmK4GTR3XYHPC7YU4RPQJK+F
    r/g6N1xuAibR21fhbbGFbfLTrvGgMT4IxyZeTxFfgpO3lkOcYSEUXQOrnOUZf29L
    95LOgX3dXzsOUjmB6/lzPozMzDfBr+X4usFEnnjiQ3I0psimB4zCl20N5YGdkWkS
    nZngogwOcXFzhzdeelk/0ncCgUaV5BUbDnD86KIwwWpiBOqeJhuV+mZq95d1aPys
    yekXMNWI3K7Q4GsIdhVM3X8BrpXv7CRHi/jGRwsUriI1CBh98ZnFi5VGqO0Q6Icb
    4LcExGhk8NDFPW66Gor46n+ZgLqyY5zIu82KZobXDZbQQ5llfAlLGrX+Dfajmnly
    +LvXPpHvsKYcFvcxoR04Lcf321EFV/X+suNiptWydLDjfnVmMTavdY3DCQSz6st7
    3tErLMHSXN0tRpg2p9hIuz8ci1g8JQuezza7hOvG2Ut8ixTmxGlMUO8usorWD6w1
    ntRbuqgckaAWPiDLLQN0rWW+oyKSxEHcLi8Dvg9xE76DKTyjAwM0lgkZ2x08pXNv
    KwifAB5CFFpMePL7ijAOANcDpzuCmfPttjyUSyqLqrnx0UMONv40Vf0klHSHoJc/
    lR9nTtac/RiLItCkHWJsI1qFa0oycQXdb3oF0uUOEffhPcPIYqf8muK4otFFvcTB
    /gnbuwb7CanggYeIJtWjKqBv+hD6hgZyWPteM199Ngk9x1GWQ4jMlxV8ZazCj7l+
    fAc2NngTVqxHbNYqK0Xtuwc62E4K/h375bJFvJ+P3uCdfv8ykaKUDQ0acLQV9wl4
    QVdq+eiregD7pv81MD/MBQIYfCZ8AIjY5FEW04cMGeFUb9MV9ELGyxTs8/YwaNzW
    ChanI2qhpnAFI1Gpl8j1CJqlntT0kMzpzjaWoliUit0EdPj202kYwM6qDEZ+d2MX
    DjSVLAvuWN7fPBAVTHJdNBBfMzI37JTZ0gEHFiW+nzstmHEU5/hjGXuU2k6qLxnk
    qYYChQHVvAZCs7NR2W3bSH5g1eB7KLwvsCAIg4ERsy14k1iUsPNTtUJm7qxBRSmG
    SYcx3yUwN4DWo6bJfELyJtZAjnTSMGtcZ2ap7MKY9NwN6T256UkWE1X75asG8ygh
    /F7dZjfM946lRTRzIBCiN5smt2ns+Q035uLR1h7A6vkN2tyO0PHke4L8/BY9ig6K
    wddAStNingtyzbSwpssAytH3EJGSM9L7HnyUlJoWP7lBsFNH24cRX1JbkU3b+OYk
    Y7QG08kqTOP/dbt0QXdwxT1tYfACBcMi4bFDK9bZ+AB5TTqBMzwo/++1jqJdPCyx
    64WlPqhxxRnR+7Gr7rWnNIgPJ69E0aDpSWziQZjIqy+xbX/dX4G45a3UE2Jc/Yk1
    C7+OC9yfBPD38SA+IvfHdZp7CPS86XfX0NjZwrEaTGK6r2/Og7GWCEleKZiuHU7E
    vhpCNY61o0weFbivnIMN6I0+wDhGTqjWY37GroAUzpnIgZfREFlJ6VOrFiuh3oWc
    j1kx7fppembFCs7YS7EOGpzUaPS/
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEfeoPkJ5/vAjd0wd/ILLAUs+UJp56JkoQLiXf7UZrGBVOqpPTpDKgZ39d
  st0PG2rk86a7hGLxzU3tpPADEQLgs=
  -----END SSH SIGNATURE-----
