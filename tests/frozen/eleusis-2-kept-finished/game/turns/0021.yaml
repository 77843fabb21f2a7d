pbem: turn
format: 2
number: 21
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queue-fired, seat: Zoë}
- {event: played, seat: Zoë, cards: [5C], right: no, waited: no}
- {event: drew, seat: Zoë, cards: 2}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 5, Ada: 4}
  played: 3
  sudden_death: no
  expelled: []
  to_play: 李
  may_declare: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  kept: {turn: 8, status: entrusted}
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
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: 476db890e2ecf06f3b68ca431512f5e8
- seat: Zoë
  ask: prophet
  optional: yes
  round: 2
  id: 84dcc2e1b1864a6d26901f7b691e13b5
rounds:
- round: 1
  leader: Ada
  turn: 19
  hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 21
  queues: {Ada: {turn: 14}, 李: {turn: 18}}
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
previous: f31102c59ea9fd46b76eb1abdb28c8be870165488ad7e91f92b4d7f1ea9f77f2
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  request: referee
  counter: 1
  seen:
    turn: 20
    hash: f31102c59ea9fd46b76eb1abdb28c8be870165488ad7e91f92b4d7f1ea9f77f2
  action: {do: run-queue, seat: Zoë, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
    2jj6UOlBLT4bZH0bEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJzovL5ZGDpa3D4oeb8i0zHs+NXgUusJvarPT/ulL78eYCx/5FEnPu8IMy
    VUbKl5D3Q1+cyEr9ZwX3ET2UBIvAk=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: c1bf96e0974e33bacd73a3813b75dd568e6f8f6358ef42bc7dd12351c1f46ef9
    No: ed52d95b9eb0d845e8eb0379913191b7b18276a5bf8d397084ecad4bd8e0e3d6
    Zoë: e11f28d645d5dd151337b8939974e0e684e7618b5988b4501297ec1fddd56463
    李: 55d79233ab2a9322c05f9407c0b34a5ee110a982192e2d7d24a7b3b96ca8e67c
  snapshot: 7d7cc65a29a7bb699abc4263dd4d73ffc88844668b2f9cc09e5c05bde74c0990
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBONllo
    U2xPQ25EM2FrUE9qN2JzdTZiWk13c2g5ZVhQQllRdG03RFlCcFVNClhvZXV3UWtP
    MEFRTWw4cGdWMFVXTG5EMHVjbDhWdG5odGpUOWRXbHhJUWcKLS0tIEszR0g2eURE
    YXArRVFmTnp3MXdMQ0lYM25rRGdYRytFUVdpTm5xYlk5YTgKAU7TNloANdY28pKV
    5gz4xXK5wTh8DsMDypMqH3Yy/T27czWe1xtQ7VwBYYh97Rg5uEoo46t5NLTSMDtY
    L43DPVm3+IQ+9eq0gny9Hg7LLFjaeaA82lXybYLClFVv4RejJMCwWuZfuMEWqjZk
    mxU3vpK1ID1fPuXERNP4eh6XEJ3etepqADLLbHuVkAuiN50KAlwme26bNFGa
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBtTldN
    NkVHamZKOUQ5Q2VuRTNyTFpBZXNNWkh3ZnRUOWIyTWZXc1B1WHhBCjhPTXplUTN0
    eDc4aGEvRE5pcnVtTm5HVWpWYzVkQmx6S1FOdmpQbkZiUjAKLS0tIFEyZFRzZDdy
    RGlCNUZ6Y0YzWkdiNEFhWGRsdEY4L0NKTGdneGxhVHhqdGsKD2OA1F2OoyoldLcf
    yn/mN3e3Gl2DlFlte1iZPsNmhg0vrOQraixoQjT/vn9+OvP/jbBumuT0E+t9cJLm
    QaaJjtADZ1k38uLABG2ATA/ruCVdQh3Fl7aYdCoHC51URH5l4dhA+VwNcL62VHio
    zIauDRi9EYlj0AzS9ab0dPSDyF043vcfMSmth8V9VoMxzW+4YH3E46sQU6DNKsYq
    ga4nvh3UiIdYGAjb2zQxkiwPL4jxlVkqZilyMNrXdMvNsFFb2WqRzXspcn++72Nx
    XYVuMghDa+f1a5IEOpvYzECg6B1APYYpwfNmuj1phgpZbvY0Cn67S6OnwBpqkfQo
    nvTsMeOqe0pHoqalgU2IJg/f/deu2p60NEtTb47JMD1Uqle+97nFOw4AFhdLKD4I
    EWIkxc0mk0W4rAGT6dtMjFIurkCoUK/fn3TuAm9YvcuRcpqFN0QV9YE5cdOdEk28
    WZur9hTE28YC9wi4T2hRh+XXNJy9FdSfQl+PS8tAt0OJBus8Lwnp8q4NyUw1S0cd
    VL0S0qJIvhYl/J53YtzOWSpOaK2+36dm94LAk0IYSokPya5HGD5/0diIcM3O+nsd
    QoSI2yAmS5gZh3RzFhgQJHQs+SVHM+NkHMsUzTcf30TzWkWR9ca/CTadVCgt3yya
    /l5qpGHuEBqX+ada0qtD0KTWzttS1Dr/N+YEHtz73Hcy3fenJ8rA1YkLKdMB3uhJ
    fkzm5HC4yM9fxKGwMdfV6Gok2LBz7HLxr6jfVqthMAPsWDvbeLKXKHzlgkywz7K5
    j04Flz+OeS9KSWYzXQ38U9HIOEOrTqh4XhWInc6BaNK5+N+VAgw4GY+RuQg6/DpD
    40AyTvs2b3YwTJh2UzozxCqbn1Ccy7BBRVq5ykOTC/p1C5SB6JGihcHDgA4P3AZr
    kWjV+jCxOQKo0UGkUowrnl/Y9A5ojEGsRVHjarwOboRVRxuxzB8A7tazMuzrGl98
    cXj8XVJTfXenn0gVTN8mwLTrFwS3cBMtsn26lv3yXoLK1trn5AcD5C014ucCluP0
    fxlShedptcxSIj6oTGTvS2hR9Xy2jsRrLhZGjkFw08D6LUpZy+RZ1X5BOyZg+oyY
    S4jTe3x/ihvwkj0kb55OcP0I9qN/ATsJiPEMj7YKDgu94YakYw8WARsO4TDBQGOJ
    8CxIRbnoT1vWOinmtK0rOwLcz35JjnCQOuupZgUjuIBfh93OjwEHF0Kuksmb+DC7
    vScSjynVD0Ii5qSKTqJpkOFqWgCbTGD2JgCUX5n9DqwXdB389THyqi2tj+xSqtCT
    VSoVc9SDXYDTMDcoRFqnGg6xiL2DcfVm6SjUs9AqOoRz6fDExHXTWgAg5QXw5QBE
    H0TRZBRYunKS8Z35ldSnIQJb23J4KL1UABgsSgb0dgMY5vTpyw9tBnxxHbQp+4CA
    GqqeWDw1xnj+qKAuSxiHS+Q5nBS8AjFVCvV2VPG1hDjI+96CiIGgnSeAaCEkMJrP
    Da4/bqEG/Rf0f3jXezGYsh7JFDqkiM0d1/TIfywT8e+jndQSnw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyB0eU1w
    ekxkK2dLaVdLYWh5Q05DWllnVWtlRlpOVlI3L1RTVHl1emRsRW1jCnlzTFViMFEr
    WU84RHFUU2liVFRtdUtaZ08wcUNXcGxoRTdQaXpOK2Y5QUUKLS0tIHR0NGVQdTNV
    V3RjR3I2M3JnbjVVVWRLakk0S3RWQm5QbkJ4U2NBeG1BYjAKSaGZEeJ2uRxLcc2L
    lw2MRw7lIeDtootDl0DKZARw8lY0ibmG7rcJy0k0laHuvPEZLiZc0SzSQ70g2Gw5
    lcbzFNZeE7W6cE27ZV2cfQ+bCtHd0bIrYWlt2ltQFdHwPij+iqd4kJeNZcg+gQph
    CNKjHtjAICl0ArafUYFo16wpVoxbgbi74U+TyQI37/FQ/ZMAKn0ZVzy1cHvJY5xZ
    o6cY4njLANoN
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBJZi9P
    RHpqdlVRbGgzN2pWbDkyQkIvakNTaCtyR21NUGJvVEZTWUZWaVhzCmUwMDJVZWNB
    SGNId3Y2ajZrWlU5TXhycTdUSTcwSlh5VTNJUm5vNXRJWHcKLS0tIFJEWkc2T3pq
    ZmFXU2lSL01VNDZ6d1lKbEVzcm9VTXNEam1FK1hHbG1oMlkKd527LZDMFZdClM3y
    kS/4+Lohwi5iVAB++UkPa0VwAuyXbyht1b1d5C/2d/y1XMKC35V9xODda9SMTTXz
    P81FmMWVhhFO2nDwoX3OMA5Dor5hWM90VEDp4C2/TNISFTwtsgQomUeVlaMslOQg
    VGM4+PrRP1b8vz0nl/qXCm5+4R/0QEpVbSsr5HWeszFE6nEEAOxfFWLtXii/Up5q
    bX8w
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyByanQx
  MXAyOWZYSFBBTDF2WWFUaGdqT1FjMEhianZjcmU2WnBxVnRFUVU4Clg0WkJjanBl
  UFdTQlAzOHJpWTVPRWJJdzZyam9aMG00VDdXWVQxd2pSWTAKLS0tIDBGZFI4UWlV
  OWRyVmhvNzBVV2pXdTBUMEpYMFJTNVMvYUd5SnI1Zm1nc00KjlgxeqKiub5A1f6f
  KMJFuE3VXsJKT0qCRndgth1PjeC7jmzvZokEeyDUi++2zwLKate9eZU6Lddg+M98
  0Ur2oZ1muolnpCCq5Q51WeZPrqa400FcsUvO6gyt7MfOfzQYkgohh9QvzsXBuUQD
  TBW3mxJibI7FO8oRI6mIkcocMZtpPABpFiRJPLGHBm8Hidp07s5ZZFGIQsL/Xvke
  0WLETXe8H7tNcmilQtohNgwkG2thtLxY8Q7Al7n95v5QjOnsrQt6wut/F5Or4GPs
  Hvf2KXG9AMHeszlUye87AI0byKMYBFs/gE1xRSYJISnVlFB9nS0jvNRPDbu7/mhi
  kXgnG9KTrVKBr6XFBgBKtbQrL2O39pfOcu5qpc7vmym9w/6RXVvRVXq4NcUQikN8
  EyxCGL1IRJ/KCxsO+kAREw2J7xeco96O6tUFVntmYIxXnYk7iGuw6NPSARlaK5ks
  74RlsxGKPy3hQi9WbwYrNNwpv2accnIwFSUin6AuCv/S72coL7wLn+p7YrHqiLzW
  l9OML0w/8nLYbq7nFB9rbK3xF4gG0GvqFzz+6M/TrW4UDyQTgjdum2GdZMW5lui6
  D1A+zzrOG96/lEOzqI4pEmlZE6gy/J+HqJYqYYwVlSnP0wsVdOfwWA+k4HA+XkH4
  tPsiY5/h4ZxzaoRQ0AYVc6PUXpKcSOM/PdTEa2Rn7HnaNbD8rLBnRZVR0CVHf2nH
  jJFmdWNfrCIpl0xLAnuFjmWd55BURkhYuLYvhxtRCWzkV2ko2AqxyIcMrN0/E0Kf
  41txEQt49tzEUhIYEsBdYAW2AFOKjoK9wetne4GAYsD/nCPNyh64qfSd0t9tX/gP
  LUXdAM/JsQZAWBF52sdLUmNlNxyQuUUU0gXdJbbowO7L5EJ51+NSzdXwKsrMq1D/
  yiO7bri/Pj8vBZuO5YHq82ZmN3Xb/AWXkbVMZBeD4XiIJE2RKvXScu2/JnDUbv6v
  sAYXn++nBsd+dpoJQ9sT/Tfno/NCmAZ8IgdCf3E68xMFfa4gCI+gPUsXTYgQgpXC
  c38Du2EhcSzbvQ6QBcC7NILEOLJv6M9MOetYk8tfFb3kFVx303xMH/uG1jWe2zY+
  4ITR3e/Q97kD6uHCIjqap/i2Ie60KiQv8duGqqHFpn+sM3C3mIgExvTUnZvvhuWj
  3Ze9GgJH3+c6JxyndGpd/rTqlNkVKpCb1oGYr40YllCVXYRBHtOcpf/wnPTiHvkC
  konGWvvkupjya2cdl0ZhNOl5wQgr4X+471Tzr+UHr1s+FnsmNesSX7zhcWHe5f3J
  G9Pz/bdH1fuJue46UmlTeLbDbhqdLa38tg91R889qkWpk45oj2311+Glb3KZplXL
  k+3tObd9qS4hC0iXTA6u53QNOVJ12obWGVLinVrXDDlVFFea6DtsmoT0spbeLg2q
  76i/CDldqb7yNuTlDAPfG892Uef+7cQq3DggD5EZVZyPfpnSmLaejTVOJ6c0na+6
  Q05D5DDKl8NV44WlIzxXggqU8ciCj6txfssH4zuF6URPCOan56/EfR6tXSxR4udd
  IyAn9JY3Y7TU3GMBNctzA/tP79i3GAcGmJtKe4kjRwvRQ3acN7DV8CjlsKF/JoZL
  Jly+XuSYyqlxsDVV1RmAWZa8p+U0Itl5xaQjm+wfLSNoy5MOhz/eOHmeWUQy5KjG
  CoKfFkSUPeDaY/Ei1NvUISdl5ISuPV7tllo7W/ufKdj46bdBXQBdU8Da4ydqNoZD
  wx1JuaiDWPYonPP45SbvfpLFKZA47f1ExcRcO1nlR770wC5E7Tk84PC5aGyQL3rZ
  +HJDXoOccYcX4YhQUk+v3ijQ4Yc13PUVz7t+6VSOVLlZfub3q3jXug2+0BALZha3
  pEFg96F46X5IayLA0IJKks7qMgytJRk99lpdIf7LOZgh4Txb+Zmiz+bl4DRyOwOA
  b84EJItPaj+X87BxJ33ja4csZAM3rPnIKMA2DZOglahscFUk/QEauLfpTKjFjRYI
  L0MQ3FFZfsM+FOlfvhXSk/k+0bXOb8TXzEVfrPQQzc9TWdI09MjIrV1RB0zR9qja
  N+U+vdqay/2Eoar/RYdB1wmd6QenFivCTtdwI2dqUESlhZvhXpwg+S2tVNoq3GHc
  1pgJCFLSJkPegxXavTgJzDjqEL2iis2M2RGUnUbpOmi1D8OQ4KRHfbpZMAiXfQH7
  66//yqPs/pjCyyZJaDCI20sZtVKDTLr5Qj1jnRBf7PrGVgFcSqd6OCMXmO/oT/mH
  JkFFo7gYGK2LQjlLDPIeJ1HyDLpQKbl09NYa2aFo+1NmtjowsswbfZzgLf/LbLgX
  y1KpvIQGegn87Fsz60LfDAwlKgw3gmn7sYKX3R7bivm9LUK2TeE+uMIfBIC2QoZd
  JIl9wmJ9auKFd1IJPi8bCUO7k2FsaIQvDEMPF+2/j02KDenBPsl41irl4Rgklmsu
  JCV+PIRKBFKXpGUxNzsngZZv90P78Y5naA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHPeEgYhXMoHkDZxVr8B4PTkqTU/1/UHFvREyeDzVM7vj8kVL/PO8KNRWG
  j1ezvumHVh0yUj8psyM5mWlwnIOAU=
  -----END SSH SIGNATURE-----
