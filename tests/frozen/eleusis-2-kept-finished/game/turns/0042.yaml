pbem: turn
format: 2
number: 42
time: 2027-03-02T23:00:00Z
round: 2
events:
- {event: put-forward, seat: Zoë, cards: [9H], no_play: no}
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
  id: c3f889642d85f30232d19ce33d571875
rounds:
- round: 1
  leader: Ada
  turn: 41
  hash: 65aeee5240db7fbaae6336ef1931b07904ef905411cd9151f83ba34e81c2e03c
- {round: 2, leader: No, turn: 42}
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
previous: 65aeee5240db7fbaae6336ef1931b07904ef905411cd9151f83ba34e81c2e03c
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: 6429bfad3fa1f5c67ce8b3edf0f8eb23
  counter: 1
  seen:
    turn: 38
    hash: 271823324e3e3db9f921aec029dd1f72c4f6a31017a59563d945fa64eb0de45c
  round: 2
  digest: d8b3039d9f794ab3f3f0da0ef5fec96228eb3241576d9f606f3aeae16024aeb5
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBZSU1o
    ek81WHJlVUxNaTY3M3g5MS95SlY4VVVlYlBveGxYR3hmZDRBRWlBCjlOSExBblpR
    SnlHb3ppMm1wNHJ1OEYwS0NHWTNBR1RkQzB0cy93M2E4S1kKLS0tIHZpK0hHOFRR
    QUdNMVdwNlNjZ1BXbDkxeWkwSGZJb296VXRTT1ErcmFLa1EKNUWnGwQjyaaIFeEn
    2BMKFZkQOrqsIw/+KUwNiSDEtRz0tm52yk+J3TJG4T2HZvl98uMekfqEtySI34eu
    4rzN6KHTC0eqa7HAxXUEK4xz8kBlVSNmQhtmB7rDIAZHl4Ww0PNtNSWQczISPzwW
    C5UJRSD5acICg+EOhXqbeJM7e5VguE3OzUmX2RVop0v9c8TcuXL+2bQnr2fSnP2d
    4EjZEjy0NaWvDa7i2BMSGEVkrWjy1A5F+Qz41en0hNlCsqRWVM/tn2uT/BZwIrdS
    VjYfC6Y/NWJNs9ETUrnV1aDQC/Wi9XhIN2srCC2KtzeF/UrraCLElMuhj5yD/Js6
    Xitkt86C19Yx+JLUMDPumkzUCnDzNlk=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLuuLtdUZRpojeGjg2p8H4sfknsBhQCDpcWPhK1i1SFJRixgwZrLIGALal
    rE96m8FkGXTYJrB9lfN84ArENFHgo=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: fd3627731d8809bb42c120197e817d92ccd3959152de9099b1edc505722d2a70
    No: 1fa96344056a5fa61266f94b589ffe5d835c87b79965d1f9bdf2f18ca323062d
    Zoë: 49811b87c3e8d21fe129923b7135a1a82fa6ab0749852540ac42bb53b1b5b8f8
    李: d0426263b0166adedcc00fceaf8bd2c6f278967d93bdb79795b2a6e0aa911586
  snapshot: c741031c6de19a838be4f4652a2aa239ae17d448d4c04f7a471e7b48ffeab15a
  kept:
    Ada: 8912994c682ec51ac4c2240f3058bfd74b22928cf6bcebef08b3ade2004fe712
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBIMkJQ
    Vi9pbTZYOEdDS2ZvcDJzb1gxK3BGRHJHZ09NdmQycFZXV28zZ1VJCmRGdjIyV0Z4
    MGlBa2o2Q2dkaThaSjVpV05XaHF5MWFDcTk5QXdlY1NqbnMKLS0tIGg1UE5QemZF
    alhsSDJPSkp4bjY1WVVnOHJvb3ZYVk1KbmRRcGdtZXNlQmsKqWgTNXsuw02hwLh5
    lthWs1wUXZJvT2GU+RSDlK8X14xwmG9b40TWpuJwSjl+cUo2e+XDOKWfber996RW
    /L7zBQaoL8bsCbeAo0FCzioUh4truZaETRDTwP9xKy3SGE6OKeZhGdY+xkqiTPXl
    CmayjFIISxMFq9BxQjIgvcSDCw+2tBoXqRuQ3HgMJJE/X3cDtbsVCR0Y09W168z4
    MU1R
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBPaERO
    c0FJdGljdkY2UU5TK0tTekNlNWZMbThQNDA1V2JtL0FvZUxCWG5zCldPM0tQOGpB
    dmxWdmwwZFQ4WXhsOG9neGVrZ3ZBMDFMSmtxcGFtMGxHYXMKLS0tIGdlOHpnUzlT
    QmtveUxiSVgzOEdwSDg0OEx3bE1XSDkyNlBhd3l5N3Z2Y3MKI2xxbhAlE2osAGWP
    yIVxUGpJqSdelsQjML998jxZmLgy+gSeWhGCkuoaNrvTYtiX2blijERHxL1Akicg
    rZphZvQ2V8JhvIfSPhdhULejbM+zikOJqU9ts5xB9E8C4X7h/89NtVOV2NQf/Zzk
    9TJ9UqhehehFcFlb46OzgQ0Gdh2EP2BJaZtWD25y16N+n1YdmjCjVvf27R5zKWO9
    el9hAik91Qs/gFD5TJWJ8iGome3+FAKnWXnsbdY0nRudSiETbpjiBlv5Mqo0rK5p
    V7ch88HfGInkZwQVpatvR5SCPwfwaMmRCjZBzlU+rNfVdsEG2fyyOvmOePOD3QFg
    ecCXqfpOQHHXv6q32FLGdgbr4y8J/DRun3NChUeH93CVyrdWpz//0W4v0tx0ov7x
    mw2QMTzAC+2E3/0T9Qr/mQrxeEyoKjUTq7v83ux5HJeG6senw7lshJAGl1AjS8Zm
    A/ZUE696SjuEyAm4x0SOBrSloPtWIuMXo8IhlJbWSI9iXcf1VBpvlFQkYKqVm35/
    qoy4g9N9AldcqAkIYE7GbwE2qZjkMPuwTz67bE89jS1Raq+rVhHBpdM2KN3HkcUn
    7mmqguhXLqWIrS+13ag0s+/qvwHXTZ3HcafXverodpe7wcI11BonsK90Q5OHAjcj
    qca795ZXNABeJBVtaWIAJVndvfbvatxYFjQI4v+HjE5fK6uScnkS1EzUUe7ahDMQ
    h65DhSsKV53KTtpEzI0qjcW1XwxFlMMXsZaTq0cbTr9H7xhGS6fqPSxxINSbSRVc
    RI6SDxbhYdYaaqKE4WokpeSK8mIKnnLPJjUIqdJjWm2kOBNzHR9SVw28xjhpol/f
    ARz1EXg5PPu8rgkeKXq/ZbifCKi2iodyo4UAQ3mhxLhIm2sVAO9zklE3d59PsAfa
    o3r6ubsN5A5xFlcKFpI3MkEeAvsQsqGHS/T6pmxXzwBbBSCFf1d4jjlaqSF5KjXs
    lnpnO0vh0eb8Yuxdfva5fgCtot0YsPSz9p3e8aCboeCUSLrgLCsKAWVdxn+7Zy5a
    BTmZ8aZMfibIx1B1W+T+KqojGQWmBiJ4q/z6etYvr3yNvvY4hQB74bZOV9Ap4/uj
    RYy+fMEHtt1kIDwMLklpBq8/B0epBXidKIkY0tT9keClf6/X2PoEX6GVJcJa4Yi/
    l4MihTm3BSwXHTR9tqlnuWj/GwuhlYHIMWCjHEzeV31Go9HPwLE1t019wYWbJYo/
    6Zv6AeWFlA8fMwWXnQQKbmMvtxLCMvhX6FiHgy3b8JCbQdl9B+we/0+wYjdIpKYq
    w08c1J9Ub3l/i+YJa0FemyEXxMYtnzmo8oe1q+2gHdJg0dH9XmnbB+yq5Ug/B/US
    MixM62tnUIjw1RCX4heEFCBUzZtczzTf63ubuY2q6bOPj+v8ndnYcNHR36Ikgd9K
    0XlaeWSaxmsBJtBYta/Jfv1AXO+05vn8eIun94z1Zt48ZWYdiN7v2fjq3xbRKV6h
    eE9WduN56745vDKzDYbl52b4FNempmGaFn0oLrmYka1qh3ImnQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBKUjBs
    Y0NJMUpGUkRqdFc4MTJkS1BiWkNNZHVOdU96NDVaWVMyZjB2SVVZCjczaG8zemtX
    UnUvNFl3VWVNWlpocnlHNDcyZHQ4ektNeE1sRUZNdVZsTUEKLS0tIEJKM0lLYXZQ
    bkxrRG9NblJvTW1jOE51VTZveEFuMXcwazdyZmdqZWlTQmMKwOqjdlDWpIv3FRBs
    VHil/rrPMVk04Aj7yVIxmdnuxrpCxzPlezucAZwTkfKaQ4ach6gzKEfg/zsXNjCe
    133+EuGnxDQ4H/n36USssCT/q8/Rtk6EuJc9MNh1vlIB86/UubxPLnx1DeQYF52T
    xB4CXRIH2FG0XIr/e8//FPLWtELiukCCm/ghc9hRwX6dembjZV9Ep7XaEke6csOf
    SqJFiFBvktbi
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBON0dn
    VS9zRk9HZkt3czNPRFJiMGF6MldhdlN4dFFiRHlhb1lOeFpDWW5NCmt1dlpVYzBN
    NnhXb1pWZW5kUjZtcUhYamZSR2FEZWFBaDZyQlNKN21WYzAKLS0tIHViTkVWRWtx
    UVJtT0ZHd29TcHBlZjdpRkMrMXBOcERoWDNhREFhbENvY00KZCZH+0im9KKFxgM3
    0YJwajY6VHu9zNW0M7zB78+9ufYzioqultz9yY7G8W2HwcaKe9Fh4ZenB/8oZszi
    v8DdZUN6gmnOctOm6pmP8GZP50bWKg7xTXW30fbVD2MpZurwFLWHIcVfhOIgolmN
    Z4j8g/GhSLac32KWfRIMFnPBirTW2y/JKo264IZNrUnBVQpI3S/TNwrecNO9TRvM
    VfgxJdAptKfOpPQ3R8It
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBuVGQ2
  WXdUakQ5Uk8xcmljait0d3hvem9rdEhCczlSM1JMSFFjS3ZhY1RNCnBFODBYWUo1
  MXkxRjEvMzRRRkRMVjh6Z3UvazF6Rkt6dS9sWjUvSzNTQ1EKLS0tIC8wWFZuRS9I
  Mnp2MThDNzlTU0VvOUhhdVQxbUhHRFc4aU1GdGNhYUFhcUkK5SivFTtUPXBQNtlQ
  RTr1+p7g32CW8WktF4gKof6+FcEpUwgXVV01adcm+i+fWYljaDq/0ph/yVrlqYS5
  DKdsT4cnQRerjw+XZx06BQaBmTXaMxBVIn6hSOUsG1zEJwvZMJ5cXcLJXi7iPLzr
  sAmSJKqOLG56zouuiRpkrxcTY+FVXtFBfAz0gJkSn0HF8u9/Hpvq4ZeZkmhDZJvY
  zIhCo29PcHrE61D+aCgTyyUOvtbK7dtl7dv3esqR2oqJl2ADk2eCZ4YX20zQ5nIK
  cVxqf7q9ba3tXZ7Ca9qli/9B7APGhTFBiKGE7qQCyjtaIODsjXWFGlySKIeIT3Bc
  uAek8UOnwGM360OpGWckpD/tSrlJlpARz/z9l8eIowNzhJDIltR8KiMKRbmnpiFt
  G+UfFx7NuOtNs3U5VAOQf5y/kLUFhvRZ17S1F7tsatIlvmCZLAhKA6O9k/EMxMd+
  ZbQ+EBHSyMKmI8zYxahjG+NFnc+iRGeYITugSmR9nL1UvSjmHEAO9RYrv1xNiSXi
  9NCksCDGmHrV9JFbKjPMGQXxizc2Ft4Vn6U2ob93l/qa6CFWOaRmt32P4gz9jTIE
  qDSrzJ/zVfcKwlKjncc/0DBBptTvtP2dc1hmSeT/F7+LNGlvdaDz3Z47Aheu53RX
  WVoxTdzRPknUmJFOX4I37y/6AGE9qd1+FMi87Q83EmTE5nFF7mvzUUMGdR//0955
  FcNBRorTwCXR15ougjO4WGZSqactBx189YUrNXRPTksmQKGdObgWFQrabq3wAOOy
  pXe6o2+L3MJIkMCzPp35cQOYGrBO1XSGebF+jqgnvzrCviiv3CFsaarrFh1CTJSh
  1DBUd1ai5xca/ZmB+F30ImY4j5xlWdfV3tkwV7KDTrEfgx8/sJE88fNw1j7BtNN2
  Y5H9dSYJbjFCgP+ZhujokcYAN+btSi9P2a7oXEpU7y83bvnQ4lgm6vLIOGtJ07Un
  xSgC+uMi+NZnL4w3x2rJPhulRRlTSfFURnmVCRlsTtO+0ECWMsFN7SsfTgiZW9ll
  bUnxSTCjkNigZ43/pvmCouEmlQQkAPP4X76bxb7sjlw0yzdw0IRm4KfnJadtjE9c
  rXMCUX3aC5SCymOcZdHnPwxCloG+hExQCfACPcCC+zJex6v9zIdWp7pX4JEvP5gZ
  GlXRjdhjcE+04T257f0g7z2dGlsoC4bV5lpROyAmjl/5NeVctmn86Y+qu5MztWk3
  Oe+4Dz2Xh701VfWv4unn3JkFhIMn11DRoTcTr8FzBRtGBmof4CJnqfS9Oos8pzut
  EaVln/vMj08jUiNUzT/U5IRF94HrZBFvaIFjHhYtJPNiCabltE/zg0DoW494IRjt
  To3jRXmFneUvSCL6JwVYtTI2TPyo378ieM/QN4Nws1xLYEVpzFEJMz1lQbC4jS75
  3tIF6fxvKd2JfM1k+TCQdjiJuEPpCmcenFEPzPKDnYtf9saP2aDyyrpmH82LcVOL
  +OmPxnqPIxaq36l5WOJlwpvg2aad1fXVSIvxjRSH555kYuvC/L+9oX2ufH15S6F+
  NGsDlNTthoUfOC+QBORSsPQU5r2o8CzUDJ3VGD8glZyB5ZrTlZ/Hg3V1P095lCRY
  fsRG7N6795JGALaVr29XV2hxFhqVYu0vHp7qHDJCvcvPTv3j5hO8dH4RNcCtti7M
  j1nstqS92aYXTeoDDfiVrIBlYt1+I605OzceMuVLgACFy3w57vgS3KIKu4pYQbVU
  RKbK1sZhA3Ut9IxoJiHvN8WWn7O2rblVXIoFmmisKdIJ/ePmgeJyv8l4DlAiCNJX
  uQNTEQMn6of6m6jB7bS5jVSTZd/maT+8NzYp20dwVKaAUlSZg4DHXui27u1LYLME
  MQWIQ0l+13cHzhUuzLRd+Kt5YkBomMmyxuDHvyUXGW94tYIeg0S4JWUaRIgRiyWZ
  lQH7q0ahGifGZzZi0utrZSwtstnYHt1JsvC26PtcFASrmrj0YrGYfNpZgk5YF04Y
  z/NWKeADVYeIJdEpybLrMtILqBXzroEwDaitxL0Cv2Zk/rxjrhP7fncbO2PxRwl5
  Yz051+FDseJM5sB3UgjuosbyHwrRWI8rHkfOyL01S72O1WtJdVkJAfcCUrV3qGmx
  th6QrcOB9QWg+rNSbqo5jha1aE8pL1il+lZ0z6OC1NLLE+C555FxxmZcZmtfoS7A
  5QE36UtLxAZnrjcGH1JkbyhGNLkHw11vcq6tJU6DrUoaou+HI+1qdn81RO38KW80
  Eew1bM2lFllMp6N8qOXWVxwQcT8GS5mQNGlukbEta37R3OKz5medoQb71e+6oWfh
  M5FEMfXVzS5Hu8qNBq9ZNFZbhHWYjgQ7czSVYf4rDIRc8plefSnUkf1NpU6aODEi
  fZbeinnSx5koO3DdoMHZDPBXChOWvW+o2j44DZiCQzLJpAvkY3Ldqn6KwA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBXNmdn
    UUQ4ZjhpcUZ1MWNjcG1oa0pEcjZ4RGdjS1B1Y3hEanRsd2dzUG04CnA2d0lYWnRJ
    MmpPd2pRamdJbHg5YkdrUmloNHFUN1RpM2NxTzk3K25KMmcKLS0tIFlibnhKMmt5
    WGhPNnBoM0pXVmk5aDZkMTdQWUdmTDV1RjlSQlIzWWQ3Z0UKdMFelpAQZI+rBEwD
    vTUiOSB+3STfpOR/xDpklgGjx23bEXQlHagvCjNzDZtaiNOQoxiirpAjx2Vl3NTV
    oN4G2pTyyx5Piq7JD/O7QrSZydX6D/nV0KvUuay9GC96Xt94zWkAPB3DNRfe3lwP
    y/uQTEa6k8g3D9twidnV4NUzPzk+m1KGbPvRqvQ0Qh5Pqa9BhiqDtJ4z6CmjgOcS
    eGDTBrDGP3auvemEyH+Gt2HKC+n0e7nW7Cdw3CHHBnMzAJrYhyIFDFW7eY+kGADR
    zcDfl7OgwlfB4QrQcRQLPLfDu/padPQxPGGl3T3hRfPPA190mz5/Jq/mpJAnGzBm
    KKuyVOPJ/wSVuORddauSdSuVWb7NZtR6WHoNE8Hkau8o/Qi2YwVYlUZwGM8Clpv5
    itP+pLmLbEHwIYlB7jjFUxhXA94SVcgCsTYxGxH9nyuVtKoCCLZlaOgnlY0YR399
    5TybBMJYhZz79NfScjobFkabJkMz1vMZdZzvJfCKqz7NzZrfDNIIrS8cx53p27yn
    81MYQkw5cntArxlrdFDGKsOvJSbfw/Q7uX5vxrtS1rczYDWm0dhh+4oryZwxYiQl
    WLuCqkxFLt4Sk9bla7s7yCrASTOSnRX6/42C/xaQMrm7pDxqmcwViBLjoDLsOexd
    F9XsaJ8c3Blw73vu0axDyHoi6M/swkgCeey51Y8AN//cLj1DhrWVzPsAdLpCqrUc
    j/r6DQLRyoZpyhUTqTogX/R7d8v3OFxWSierE7dE8Wn9u1oZg+0tALd4Tu4GQbFf
    fbLA8e/ibNka6ytme5DolR/XI/bUmCH6/wU2dgQHnMZn44Vs1ImCgQM+9Ib/H0Ib
    Y7aljm6QOshUXzKPkMuCX9T4KgoCIr4cokbJO+SpiqUr2xz0syLBieW4xR5QPk24
    971PXkiZIOHl6UbFV4ZnLY2Y+y5M5p//yEvxQ8g/lxWr8pYQ2Eu6JHK4+AhakJXd
    rUHgt1qJtFVgoMxcbetrll3RNsliyEfaW2RP3W5xyl8u8jXG11Z13AjDVxVI/ejq
    ZmXDVTwxmyjN5E8yWqBSMoTCIHPmeE9jr3VLblQ3XzbSaN7lI97evPYedu6q5uax
    IZC84s4TSAh0MtnduYNbaUi3ty5zp7oAPFzxiKh7nHWocUq3DYQHNwtNJOJCAtdK
    i1x+uPu8Ysy96wwlN7NJwyror4XS/8BqMRvYCTNH7JiZIPO5W5HW/WatCPO2OS9c
    4+SHcUOTZB2HtbnR167AhImRxlkMQN7CtI91pcUrJpo4sVv3njaQbsoFJNTYZ9dt
    GxWfBj5SzrPC+f0KEVBzP5tge3sW7iV8W97wIlIctv842aC1bnPZAUPgIT3xJ3Io
    AKW5gxeaidCZOqSWl455CevjvYaG17CTNmOL8dDErB5kk5z83u06Hn+aj46t/Cme
    ozvGRy+o8PZWifjbJTbC/kYjyA3eeRvRiD2g+IBoEkDVFnKTpf4BM4hR5zIz1dbY
    f/uIZ8VqfibzEy02RMZxjhvCoz9gCWkkQx5+9BtxNuBa7taF2gnmF/+ST0okcbpG
    25pJy9/9tNvvU43OVmZXcqbTeQLt
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEEryE0IlCP2zJwwofNKotSB2qtt6BSkbDIlvXMCUH3ejY3TeWjZO7xXAo
  EhnQ6J9MBQu/1UiARpY7JQ+2jWCgs=
  -----END SSH SIGNATURE-----
