pbem: turn
format: 2
number: 57
time: 2027-03-06T14:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [10H]
  kept: 10H
  points: 4
  bonus: 3
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 3
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H]
    Yes: [AD, 2C, JH, KD, 3S]
    Zoë: [AH, 3C, 7S, 7C, 5D]
    李: [AS, 4C, 9C, 3D, 8H]
  points: {Ada: 14, Yes: 11, Zoë: 8, 李: 16}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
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
- seat: Yes
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T14:00:00Z
  id: 7de145e656dd40606dbbf3e5caf99778
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T14:00:00Z
  id: 28b985c0a47320cb8ea7c9d8b05a273d
rounds:
- {round: 1, leader: Ada, turn: 57}
- round: 2
  leader: Yes
  turn: 55
  hash: 2c472d52fbd71e996bb8af1fa53e3e01d3dedcdcd2b74dcff663085a877ee88f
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
previous: ba2327acf8447c0600c4e14af9df4e63dd1c2920438f60114098f23e35213f11
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 56
    hash: ba2327acf8447c0600c4e14af9df4e63dd1c2920438f60114098f23e35213f11
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJOhxsZojM6Q/MBlkgqC+3QptAp2sUSOqbytN9u6ngag3+FV2ZMrdl8m70
    YmaKwrnZpGyc9XHYHW2cXrMMlJtg4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: cf3e170d0887601ed47becd2f9df44db85e07db02e976eafdb08bd8910ff5c58
    Yes: 6d6bc57a28ff256d5703438802076eabe88c79572c076fe32e490db93c5650e0
    Zoë: e185dbe5370749b66d8d54084de8428a26ba53bd9672a91940486d95b7621ed9
    李: 9ee67eefdb5d57f1f29acfa2f8b358dea61b017552cb932c9f5add97700a8aec
  snapshot: 0d0745084f8361ec79796e889485623fdaa39aafcda05765c57b438b56fe9373
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBTbUZw
    WmVWdWtNWjRhNUFlbkpWd0QyVC9OQmNaYUdYN2RrYlE1a1MzMlFJCllhN3RYcTBk
    TVJYNmYvcFJ2U1hZazVkUlp4RXJwUFVISkNYOGdEMGV3T3cKLS0tIFlGaDVNb3JT
    T0tLbUl3WUd0QThIVy9vUUd2Z0VwaVM0NUQ1NW8zZzVEQTAKfAvVMVNHhaST21bV
    4J4yzcjNohvxAQgX0KpiQwyx+25zbNLgNMiUPmoq0PHjkgYIwGmdLsgwX9OlKPhz
    kp3mgqBbPt7W2i0PEK4j8ZGn5oFE94BvLbcY6wu6E01srvxAAt3HI/IjMo3O5rAr
    EZ92q7zPTRv2o2PicrNnoIYPW2iOEODQfE7CNdSUpWsdNVq8rz2dPje9YE/MfU9j
    XoTvq51eYi6ylqJFtKH+zdvapW6H7JK+dZPZ+EECSuCnX9jxGXiAOe4053KaFg9K
    naZYfHmsRcp/jGcZkSVbzBJmEC43XuKphRfRBaST431ZoUUgc0PkHu9LqWXYU81I
    UrjiwTyx4tyP1qC5tv8GJ7PFlcGfVGNL4RbCQ+0XWFQGAIgm8HiB4veT63gRHpKL
    47Ib7pRdkls=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSAvVGs5
    TFAraTBOdlZvQWZzNkEzVkdMM2U5bDJLNVYzMzZianF3Mnl6YlhBCm01amhuQ3RE
    MytXOUp4MURUejVqclJoTnJ2SDU1UGY3S0hoUWhqaStXVFEKLS0tIHoxa3lRZnNy
    UWp4UVh2Qzg0d2hrYXpQMVI0b2xrcFNiZTZlYklEeGdTTmMK690k4pGdiQVvfD/t
    4HUG4lRcgzcbokiOvFWAUr41ohEKqWOBeYSXGNTdLBzESoXV/SJ/VEV4hKIho53L
    ed0HclM079Ml8aJKP4+ItzOGpM6ttjMiqESvw6fR/QSxmW30fU79BKDihPkvWjIO
    7tm4N97G0NYWr1G7XnXQQVpyO1FSl/YnSLZuthIA8IVIM6Z/KdJkppfH7hlTjwMo
    2QaJ6C7CeMgNrXcRmQQ10bg6wCbkmUPU3iuMC9yqFlCCZcZ1lwnODneAGbaAEYqI
    V5GIZ57PLISubgGZ7KdAzEH4dzvJ2IwcnfqlDD1K0Vt1bhvfZeqKbm9Wc5nWPjtc
    sysUJxjWB9+0qTAeSt3toSjw5HEIwG0mXaTqKOy0EflC3jGE6TkFSDyJ6dfa60yQ
    13RkDeONffs=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBmdWt6
    Zk5jaFJNTEhGR0pLZWoydmtCRUU0VlFDVHBKclJVRFVObDFTSTJ3ClBtdkZKRlMy
    K3FGUUVYVXkyVzFCSzRvZFl0eURHZ3FrQXkzbmpKWnJzNlUKLS0tIENXYi92bmJS
    OWVXZ0JCZDMvdTZZallGUVBIUkpUVmN3dzFqRGgwemtRdG8Kg6qe8zDSlHBI/nzY
    0vykr/BT2CnhXMHUMsHBIF68WSGdHAO9MOJgrqftackpofTh0DsxGXka0uU1ekhI
    +uXK6OG2iEY9JQ2KKjx319vHEkqMSxJoRpiRLQRfBNnHDg2AVV6Bwl00ZRu3u6BK
    jeqAKvEJQaI/dezzdj55tH848hU2W11L/7iWIhvGloxrru2XhfWOJAnQl8pUASEc
    5hx07zDzcNnlXOZZvAHPyNX5mJ+IEALmhef+m33t1OleXo3jVu8AfYPr7HhNf8MT
    PrboD8gMrlKNxQtyvcQ7gmCSTH4Tu6c/kLUUra0U1BfDVuKutbtL51FS7PGFpz8Z
    MXBC/reAXaTdD/twqLSv9O81K5u2e7OrK4njHspzBmAZRpEEoBhN9nOVUel1/J62
    mZx1jkykEE4=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBra1NU
    bHluSmdnR0dqSjhBWGw0dHpsRDZhWlZJamR1SFFKY0l2cVBBaGpjClE0c1h6ZnBw
    dFVjMVcyNVRNdjFIWUFaVDZEWFhnMkFnZmI4UXU3UVhxemcKLS0tIFg5RjEzYlJ4
    Z1h5MjROdG1OeW0rdFExSGNOSkU1QTBZcUI5MTVGbVR3OGMK6QZzQo+bEuMS2Bfc
    W2zQCDWIpfrdaxuqeLdm9taoWhCBLSdsmOWouK+U2Yg8E4pp7b7hFNio5cBsDKC6
    KNzDoOy1P6Tlz7DILRIR+//x5aEVWeaXTeYBqhy0Asi9G9/pb34F6r4UF33/Elxs
    b2CfH8HdV7Apj5vVF7ZyahJWBZPPObNRYxUkG/hmuhtjivtnR1UiwVwn42S/z0nI
    8op9DpXrP60C86Nwo7QEM+SyAfLsr9jKF064vdIUw3PTgk+/uOQd5e9b4S11WcPu
    ni4Z/anL6GzTFg9dkCibCSu85PChAM0sgJde3TAmukAByCmFFB6hZ+mPlQQXlujU
    WL3ESpfaHxry+wu0L5W2ezwsgY+lOxFqxR7K88L99HpZA98QwTehnRc2ZRjZlzU0
    2+TEJ8mAKmQ=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBHOHFQ
  ZjZEWWhOVCtHMjNNUmw2aWxTajdnZEhZWm5GcEx1MVB0UDk0NTNZCjRIRjBqTFZt
  b2E4dXB2QlhES1kyR2JRQ1gwcmNjRlZieUpld3VSZTY2OWcKLS0tIE1hTWVTTnd5
  NFlrVFpDOXV6eENXWGhub2xEYzlvbUNjR05obnhVUk54d00Kl34EQSqsmfXjmzBz
  Fjx7t7XJhc2uOMsQVvcubGAM0QSQlCXpZQHVsHs2DKTdzqXSB8mL8d7Tl/QKWwOy
  5bQv7l6V4tbSc9D4UwVnB06yNl/IOI+WgDaKaxgZ4I9ctYrC2dGe+d1cYGbiWYUQ
  xhaGizERrA4h3sAxbyvJUvBrtdh3TUs8QDbnHrU1rpdoLS09jOoom4Lc+zvZT+kb
  AauaibFKP7pCdnRvmk6RTmRfSrLiE+S8zRTZ02IgEcFJnKBFg3VbmPG8PQ/fI8/S
  Bnhtmm1Ksp+2zf/CCVVLt7JqzoxLpajMgpLFGDPnpOEXRQP46Y2mL2uIUUOvv0ox
  znflafeUgmaHmzpuuq2zY/52rBCanzVLncoFUHCBe0tTdZKsK9miQfbVSykhiSFA
  yemCG22p6Q4XOC+9uWRr8QsQpwNigbJpaUtHrYPxpSWoIugj0M3+54qTu7dZLr5g
  1g6aMFj6pPdqYZHMYrA+ySS2pfl5BU6tlhPZS3x3SZoOJdHx6TDAkCSTR/cPMiZz
  1PmjcQeZT/MQmkuwDwZc61Cgv2eJkxVSN5AaxPchVPBBUUf+wjgVSFTFo7HS0GO+
  NRAoqFaqpiat+QQCfxr9rvTekas9eeoJYB6KY8sTMcvLEv6IxxVkhac1sYN5Qs4A
  bXgPlQnRg7sH1PYPaXbtVVrY7wwqSCP45Mzb8Sc53rPRiMAFq2vrRBnQn6jHRNTc
  cbocFVRe91GGrcDwov4zpCRI9XwE7zH5cxfmgMlE16Al3+vDQ8hemi541a9e4iGP
  l4AVOuWqnX0FXAR6ERmsg7pLmHxZZx0ZSUoTOZank4l/mj3uL1tR5uGzSjcHyuxc
  g7hLHkoVzpp2i1ma9EHsloGg3HKTk2Vr0a/DJH8EQ9x7lOgsWqoCDafq7J2qJpk2
  gle5ohA+3uZyvzMph//QAgD3D9mG2flKij37Qus1JvPXM1q1Jvbgu1gI4FACHV4M
  eHu6DUMIj3sk8ltwjDMV+rItRWURDYtzxKzoHlzx38y1PQHyeMaQ9ODQqRhD6e0U
  AyVqBOsijn9U1fKySqEBuV4uJtDAXbgJ8SWboE+ekHfJEwNKTDlEH/6cRnsIRrNG
  jLK7Q3snwcgimA0v5bzYsZPSUgrt+cEvEWvUYBzQF/t9KnXzAmtlD79ufKEeuSvc
  GFag/FEUd0v3xBrdkDhOF8/Aiy+BoCiurRVrqgHKVDi8YIpSK0JqsyBrxlVdH1hi
  xYwR8OaP3brY5U1OXhiOto1h1K1PRIGuNW8X+iy3TDKf1gDAPc6uebLSaNW7n+7q
  IAcHUQm1tZYXJuAXjQkMTdUzIoUw9mC23eVw7GjMUSOFtzwTeNK35tYrn6ztANh2
  lKWN5ypi9z3WJN3Qg0hnJqc73+Q+EjIYfU4ae1oFSI5NlNN2R0BL3HHVdHidSOa3
  i/MHzhZZjGj3PYG7ExMU4j8hYo+Kt5FADoj96QRUdpN8OYqB1gktJRJH684JrERa
  Y+3ziaq4AE5t1v8pOzKxPoJeq3GlB5tgnuoBPAPVcbkvfxf1wK9evOiH7WI8SqLj
  M6iFhoMz4S2cmkRu7HhpshLN9qZjUM6uhakpPZymmA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGQEguebLLQCv3NZG+crQzCpkQ+18MAx0PDklKsgBF3fiwTFwsEY+/kBBX
  Jf6q1vjUt4r9ZHFFQNZIsenzd3IAg=
  -----END SSH SIGNATURE-----
