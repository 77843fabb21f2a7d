pbem: turn
format: 2
number: 5
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {No: 0, Zoë: 0, 李: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: dbb112d30d0fd2d0c61c731066ce09a4
rounds:
- {round: 1, leader: Ada, turn: 5}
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
previous: d8d0f0a64ff55a596c2b22f3fc43395d32412d279f25ebe90c4b3ba4638d50aa
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: d8d0f0a64ff55a596c2b22f3fc43395d32412d279f25ebe90c4b3ba4638d50aa
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBgI+NblMr06pP7KmFcsX5xBnTgnyHIMiH94EpmbLzqy4/FYUVZtEd38ri
    BrpoRIPuH4CBQfrQKvBAItMBs1Ig4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2c7823459794c76c022b7f8191a15640a32cd7b73ec81ad8a9d9256067370f15
    No: ffadfc9052d76477d2182ec9f149de34576278200113e44c4402ca78a3e58217
    Zoë: 4400a236bc53952fa14601221dd604e58316eb0b44ca0155e886ea631c5fd86f
    李: 0f8c17cc85e4a224371d322bd588b38ddda1fe140f0499c2efbd1dcb0b80318c
  snapshot: 8669154f3a1992a6c94f48c16abfcf0b3472d2fee5ad673921e3ae60b1484aa9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyBYTS91
    TVRzd0xxR0lhWG1LYnlZYTIxQ05oM0tacm56K0o5QU94Mjd5WldjCnZBMjlGd2Q2
    eXduSEpZZEtUbU9ibVpyc0Z6bERzbFJGMDRyUy8vZXlGczgKLS0tIGVwa2QyMFgy
    U084S21HK3RKQjUvcjhUNE1GU1JLU1hLbGJzSjZ6MGdjeW8KQ9JzQPE79YJMAQo9
    LfPTfhxZbleQgAskLI76UjwmJvVPfo6jfytJmVA4K0fbqsKAJ2qK9ubWe3aR3/OL
    FO7JL3+07Ig7gNWpOlaeRfEfjw6btWMIrABq832WULwW5T3B1CcCkHk9ITDR/Z1i
    f2mVhlxZkqtmbJUgtmglSRMcgmDZ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA3SWxC
    bW42UVJQM1FEYXZ4cTNTVURKNVQrenlGalRWNC9DSTBYc1Frb2pZCmNINUM3UFk0
    VHNlM21MaTNOUVRReE1NUktBaGdqVVNZMk14UzlBZitGOWsKLS0tIHQ5angwYjdx
    eHhMNnBHdU91L09CSDVUcm1MS2N3SkdmekxBRGN5M2ltaHcKw3epWiMIX/9h+uwj
    Qgb+6mXixsk0GsQtpa6zKY06idlOND5strHIwaIrHFOZ0XtTCtK0LuG9GRfG1qk1
    XRgIvmSumcw2HiZI7jXKJT4ygofBifFrvnhDGBQmevqZldh3RI28YH+ceB4mTgHH
    /YRWVesP3EdU3FgTSwcw8JEyP8WA
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBreVpq
    K1BCYVlwY0o3VHJnNWNzOXlqeGlZaGUvNXMvWVI4OVVKMkV6UVhFCjk3TmhvUHFQ
    L0dEL2tHQlU2TVRGeHliZW5aSVZXYjkrYWh6TGhseHVneDgKLS0tIGRYYm5tY3da
    UkdrWjR2KzMxTGZmNTB1dDRSd0hsZlFEbnZzZ1BHa05UM2cKjOFoSe/h0Ls9kY5j
    OJB9XhVCG9zC6VPXEsI+6Fvejbtl5CLrZo/eaxosWaAEOjAOxgr+eTx0CLchTV5y
    XLxJ5ypFyrQju26Y2X6fVU425TJjM/hgbJzvtKsbgKmGLZKLkaicPc0b6h9/JXWR
    M7v2EdA3SuVxCxP1zT5TxWhTbudF
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBqTTN6
    Vjg5ZzYwYUYrNGVjaU93TkRLVS9OVkhMaUZTRXB4VFdLREFRVm1FCjlyczFTcDRE
    eDVLOStOb1ZUc1EyTWJuMlBCTHBBVHBsbmRBSGtYbFl3RFkKLS0tIHFVMU5HQ3JG
    WWZXSCswMVZxL1JiWEhRY0dCRHhGOERvUWNNeXVtRFZjTDQKzl4VW4wsNtleTDL0
    xMs7bQhx13moJ87Md8CGd3J+GbJ4kCpkjlCvkgeF1RUAUu36EGbLVL690al4RFKL
    /+OlW/bqMDqB0HvsTYMuzzRrFuTK0mSqN1vYX9W9Db1XcsThQd+MX06rf7h4qaoT
    ifE9o6ZHpktbYfB4ekBN5fi0+A3l
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBvSmEy
  dEZFZ0N3KzdnZzQ1QWVESy9sb0JjTjB3Mm1sYnRCK3VTYTFta25zCkVPM0JXZWdJ
  eXp6TGlpc3hraHF2b1llanVCTjFURWRwb0JCWEdwQ29RUmcKLS0tIHZLZ2I0d0tx
  RlZ3Q2lZL2E4cmN0K05yWW9EMkdFTkNac1dPOFN3cmFMa1UKZr/QfRfgd1xScRUI
  vj+Jpzzyufmrv2gxRUImcwLm5YGPSPIi9hfEC1GXyrosCs0rz+3h7GgMXy3AMB6r
  yScMcn1vEYZkCtk/B2x3AKY45YCYv6027AmWZPqku+2wV4TdigcSDvCIkeNUkhcj
  rUJmaDX3DWxIYG3bWjoQ4247zZE8Ip9lU+LzPD+egOecJ0Z8sDfqJ0d73rL+/Kxr
  s4spW3ptGi5w/qWa25kNp7DBnvgDQ3LtxFgDnTGC8lx5MYd4bZHd49HtvRYiUUOE
  fmoiOn/0P36csUrKRPbfDbQKAitXyH6tCQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJKQSXKGl5JBc9aIoNmog/DLVPqEMXEO6AUdruarDCmu0l0vLWwYRZKYun
  6Wa6xGTz3aFDeP8Xzq2MlhmYrrEg0=
  -----END SSH SIGNATURE-----
