pbem: turn
format: 2
number: 6
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: round-began, round: 2}
- {event: god-named, seat: No}
table:
  god: No
  mainline: []
  hands: {Zoë: 0, 李: 0, Ada: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Zoë, 李, Ada]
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
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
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
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: f4bde42fafcffb7a69c451f42217dc10
rounds:
- round: 1
  leader: Ada
  turn: 5
  hash: f4521f5823c5576f9162ed0af086260493ad72f9310768b75bfd4d8899ae9cf7
- {round: 2, leader: No, turn: 6}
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
previous: f4521f5823c5576f9162ed0af086260493ad72f9310768b75bfd4d8899ae9cf7
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 5
    hash: f4521f5823c5576f9162ed0af086260493ad72f9310768b75bfd4d8899ae9cf7
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJXkcBB3a6t+CExcpBJPAUvLlD61+bEgwF/tEgVrsNeEl8EODxqoKrEUhv
    rGvDvm9IH3q17fheOArrtWw8OqAgc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 35ae0faad3065b34f3ac7a71cd4ba661d70630d9e14f2960de48eb35625becb0
    No: 1b79d0dd4421184e58da5afa52f92b38c4440f3216b3990c22d52c5c974a073f
    Zoë: 2c6e10dda951fde5cb017ca5aed10c44ebc5586d1671f66bf67ec019964ece50
    李: 7376a04b35fe4e39c9c6b3a4a3daf08fdcdbcb894446c74ae7bcabd146522048
  snapshot: 2966f84da3674ae28d6ee9a80c366a9eb3cf197511dd60dcbd6b6b703511f564
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyBmL240
    aTFWTDVuVHdnRmJzSXNMY0NXS1RMZWc2ckpsSUpJWWFkeEx4UjBjClJSblBDek1M
    RXBYZE1YUWZXWXoxWG9ueHBDNmthNFNNRG5vUFRvSHM1Y2sKLS0tIEJ5Snc1WkJD
    RVRHSm9xeWxGQnk4Ui9CWWFuTXFiY0V6SmZ4aFpEY0xKSjQKETyU47lCM0J9B6Fm
    GJixfIhAgbsbf9My/yi50o8icsGG7wUy2uCdTVpiZdoQVrYOXStTdvEEKt0dMcpf
    PHYVt6fsH6A+IMhNScPdf6T8jVxJmxUeeebBHMj91R3H9HpadOJWs+4AOfKsmtFb
    erP6idUNEEuFY8HqkYIhavzXowT4
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB1RjF3
    MmdwbTY1WHIvb003VGVDclprRzYwdlh5T1FhM0xvN1VBTU90cUR3CmZSVHc0S1N3
    T1BSTjVwdFhsdTd5dWpsTW5BTWx5RHEvWmY1UjB3ZStKc0EKLS0tIHZZOHlHRDZt
    ZW1NaXVXUXVQUXFFaC9EWkNpM0xsLzBJSjR5Yk9aN21iMUUKTNUyDq2O9Eq0UDOv
    Dc6oWjNoSbBpvBSYV11lydbZzm4/HGrsdKCfapsCX9Sh0OqDEOPH7EU8ydknMZ/T
    8Uka4Z5aV4ysIFXHDG4PjXqhZmKSW7G/u9g5aIqjFMlCQNeTLopy4U0AikV1w8J9
    MTIIsbv+YziqdfiXoyVdVab2C64/
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBZUGxv
    c2hnT1RHUVNVVzNoRXFGQ0tvY2N1dUN1Ri9lejJaS3BOQ3hvNGdNCjNmOUpYdFY3
    Nzg0UUU5VXRENzZJbzREc1dJRXd6cVlRZEVMcmZxTlRZWVUKLS0tIFhtWno5aVM4
    b3gzbHB5MW50dEt0RkZFajB6bFlxcGJXMDNRY2VsN1lLbzQKE8/PefQDhZdkT1M2
    iFp19H7O1qDEuYWqJtYF6eZmm/Db77nv0TxCf9Ss/I2M+q82jM+GD8fPVscNoepP
    SjbN/rv6EEAw3VAhsSqDVm+5Q6jJnwg59tvYg5n0CmiaR7lCU/Ql7sIWC3k9CXZX
    KeHM6fqrgiUOw/6oGyfx5KNpIBgE
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBxNDFV
    cXRnNDNsTkUrTzZLcGZDOGRMdWZMeW1qNTBOSlYrTmdEaktZM2x3Cmhvb3hSQVFI
    SnROcDJxQWNKaURFL3pBSDBjNmJicUFRR091d2dNaXlHNHcKLS0tICtyejU1d1ky
    MWFBTEtMMjZaNFVNSXBGb21tUC9NZHk5cUdackpZcFJqM1kK6wF/6FeI5pVWhO0Y
    5HqnG02u7/5DCc9N1NOCA0b58ghLoHyA2ISzHwe1lxlLWFVh8RfoEy/PBnNNgR5z
    m4MUR5OFUs8DAU7nnaFI1lPw+S5GJL/9pW8XTovjuNkhemMamLTINYQSREW0DFLa
    FUArciMUlD3iR9x4TyPGOcoNo4fu
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBYdHNU
  aG00VFNqbmVncVY5cWlseVlvNEVCN2o0bE0xVSsxRkRMVzJiU2dFCkZvK2U3Z0oz
  NGxwbDE1QmhlU1plRTV1bjJ4eFRzMTNlNlMzR3owaFo3bUkKLS0tIDBNdTdLQ3Rw
  VnlRU0lobUYwalZKWFR2OU96U2gxUFcvZXpNTHJqYk1VYUkK8JfBx0+0FlYhuXW4
  MNmRPUsCikIqVX142zz/TEmPTjSf/ORuoCk8XYVXOxNfOmMZlQPue6hSqehgbSPM
  thLrs79N27FplNPq0Vuy5QolN4gbTWvBBY/bwSzq+OAzGqXly4mWiJ8s6voBn7LN
  wKwREmHc8xGsjopkL0WqTtHedR4KdyPn8txLapq7rcOCm/zpi/IPLDcT7oQkAPA/
  69x7UiVE4RlafGkYeJCtI17GpKCnLg+kKPyNaBxg45VStRA4XABjo9Tq3hHwTQ7a
  s7+6lC2o8PSaJgYH5DQx8riJ3VHs9Gyyb4Tr
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLjdHeXR9guy+HCFR5/XmADGNbruBDtbjeo6PFcvjSXScYQHdx1pk2INhC
  kLJqDiV2Fbm/FiN0382HaVhL6bIQI=
  -----END SSH SIGNATURE-----
