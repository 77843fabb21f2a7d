pbem: turn
format: 2
number: 24
time: 2027-03-02T03:00:00Z
round: 2
events:
- {event: became-prophet, seat: Ada}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 6, Ada: 5}
  played: 5
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 82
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
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: a74379c1c9ab07b845d3a96a002912a0
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: ebd57e8b974ff5554c35e8c1f4dc51b9
rounds:
- round: 1
  leader: Ada
  turn: 19
  hash: 5323d9a2389816e8679de33749f201664c2711434b8ee0c4d0b911b172c84e1d
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- {round: 2, leader: No, turn: 24}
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
previous: b19564fb10be10df2abef53a3a084dc37a828e5064d8bb9b79f8586051baac3d
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 2cc90332de33c3d61dd103fbe5132b6c
  counter: 1
  seen:
    turn: 23
    hash: b19564fb10be10df2abef53a3a084dc37a828e5064d8bb9b79f8586051baac3d
  round: 2
  digest: 8ef9c75ca755684ba946146375c2ded9f2c0f924701368e78fd62ea7dca3ae7d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBHT3Za
    aDRyeVJKT1puTVNrenlyZUpnK0dVQ0Z6Qk5JV3BoVlZuQk9kSGxJCkQ4Q0kzNHNs
    RXhrd1Bic0JVNFVYMHZZdDRkTmcxd2dpRXBXRWdIS2tOY0EKLS0tICsyamVZdVli
    Vy8xcllVY1V3MmRQZGI3L1JKZHRPN0VvL3UxU3JDak8rWHMKRWrMSjulR6X7PsJ7
    +lpfkwKej0UMxHiIYcbBEX5Ej1Ml2Czh8d1Z941PdUDBasivgAyYBAt9WbNjZntU
    RogY74aVGnTF3cy2pbeSfPTIYwR2VLe26bqdjI3LsrkZr/B2rUNkiVOR11OXLEwS
    KQ9mXfvHzUU6Ugb7Q/KFPSIx6Gq/3HeLcIW3BNYwz+rbL76aDsAREj5kIobvkOvY
    7F9wa8sgzuKAiySIQFOPAtKNFIFholRcI9johOGJOnCtqu+Lu4NSKCUzf8ad8eTh
    AbiqykxxYkQKJ0bISVr0QWJPrrRRDTZW6NKlqCfOyKeJls2HcZeH6epi0EOunwJW
    LmZYh5E9cPs/IRS5Z5+TrsZgElY/Og==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJlBPDDK9NsGJpeL5HKgdhdPMJN2hqUZstVrZfxLV87Pi5BUCWZ7vxKr/T
    cuW0LmvK/XYRztPft3TP8aXlVtHAk=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d35ad0f7024eb0fb2c7fc9cb557fa1cf59dee2f05b5bafa7decbc393757678a8
    No: 18f9cd6afa1e4f7fe400f6a30726380a0e43d0ff352e76b5990b40c0dcd468a3
    Zoë: 27a2b028319c5701e14b096a8850d68a94dba99b1d7c70e73b8b6d73f87df314
    李: b8d8e42a6ea6c3231a5cb6604e27fed3f8d4a8324edbe2a49e8d4f2f52b2925b
  snapshot: 864f4b37c2aee87fec4b597da901f920f7edf6cdf49e870fdcb3dff4f966532e
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB3aE9i
    RUVZZ1VwVEtnOUdTZ2x3dE1yeVA1K0VKSDFVMGNrWVdUcVRPRVZnCjhuZ2NsRXBF
    RXJ6TktTUGY2UXZYRFdab1ZGUlN2VEYzY1M1NmdoQ1p4SW8KLS0tIDkxZ1NjMGpJ
    RzVmSzc5Y1ZzZzhVUVNMTS9GaEJRSmxyYjRjYzBvWnRDVjAKaDzitc+1WUJrXc56
    wxMvjVKWm5MQU6vw78bWnwMyT2rlzPWkkH5ldimSX/pQQrEfO9fTcmQgcYy1mf+J
    K9Ybp8iJv7OWD2BOyTPgtCQPLAszfbLT0auvG7lLq1fkQeo9KB7fxkmD+sc99GI2
    SWLBrrmXj9jYDwfLLEl084s2f5OuafP1h5zDsCsCEN7yIzVXzmfVex2i7k/CvO2T
    CFQV
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBpaUla
    YlB3b3dMTlZMWVUwUGlpYU9WanRkK2wyNStyYnBlaXVkTGlIY3pVClRDMVZmTEVj
    Qjk3TGV4TTRZSUkxSkVCOGdFVVUvRlZncHZZMldzWHJnRHcKLS0tIHJIMDFpbEpY
    Y1NPUXEyRjJzYWUwSW5iRzNJM0ZYQTBtN1czcUgranN2eEEKTI0PUBXf3uqn85iv
    mwzx0I433N4PHNJIEOao0n1CpLu8BduwnydT0BWGA5jPTB+I7ak1OHnuvLSrE0XH
    0OGm9i9sLq5vj8pzoQMKuzZWQ3YsNrLb0IzW9TOtijh8cG7OjkvRxgskAXnF42zO
    5M1hUOMuGKbu+1VBf+d7GqQAqittVpySMpsE8NrC4FfNnL1cMREqJYN6bfH4KD6D
    DQB/ghOebzfVSbucJlkfqRwRy/VZUXQ2lF02A/wMEczE4xMlz/Ml+eyGIe8uPKHB
    iaQ1hKCBdI4d8PvYlgGUrUrfsv/mVb1U4tcoCDGZwVBHlZAPdkK+oavCiby5mULo
    YQjcY5fD3AFp2C/ECAp0+C/QbvCXiX9sBYGpr2gURLuo19pRBmYSeEuxNPio3NZj
    4l96DTEPNrs2Zmh3PzHE+4GF2XXCrauXKjD7blJ59wRC+97E6ZhQ8GVkjpPNf+D4
    5oMo3T5CdimTeY7RTWN5dVkL1ncFj40PeKHwLg9GuT3O4KdnBBL88/zOU0jVqf1J
    CMIYOe/wnJpvVRiGOXgV0pWyXQyZZE2aw4vYEdKLnSwuVCLkK3YxFpYbk512wssU
    Z1qUuwl3/68GRjXsN05i+4dhVbaAtoWGFBFR5C2+HJOB5/sgZ7Z89GFCmMzc89U2
    SQnfMA81R36AhAyrumatk7fwyOIGuSonmYnSJPv43KPNSWn29cx+s9cFB7Zn3D/d
    BMVp6StCnnMvLFh0IXyYv2kiMol06p8BkihL11NWh+JpvxDZRhSWMNJGTTyNFCrI
    +74681lzh9drnf4vk+d1NC30QaQk0e9XYkR+GvSkmyhGASey/Q/Zc+igtBz5dp9k
    I63VdCL0y7TdAtV6VULYyHysqEKHPbhHlPunKNL7npgoCzcRfAKGEMDqCVhfLY1Z
    HjMLHEWiTAsShFE8y8+TWNXzt8FuwCNhFa3FFubj5BAZg9InOkO01MaEPfVLUlIc
    7dYCBLvYA+YShGnoacIjSf3pE6EEyOeIxJ5FV2KnisBvqV4P29K+S/LPM9WnNBiS
    XHnaswMoY14H3K9eloN5UzRBiVk89Nt2DHQ5IyOuMd++ofhEuh+4JzseUr3srOn0
    3K+crHk/cu3lWaTOL9NVprWPD+GA4kNSB6E2zfKHDQv+Eyg0HjEUgfviyS8XM6Vp
    UDRom1/LQnhiwzw4y8ZMhtkFynuj71XU/KSsGpaE21dK7O4kJGZeE6beMDPqe9JI
    27n20pA/YoX26Ijfip7lsLbS98RSr1gO9COjKp/U42+MlmXnT61VWBT7cI7oKZMQ
    8lwC2V25fBJD7yxzWUCl0qMVH75xw0yjEWEW4I2s6nmCxvLcb/EhSQ753kec2/bQ
    z21Jn7sUtGon80Fj16+kg10ZJPhEcxcvcn2PrSDBawnGqkxlh2shqsNfEi/po40c
    FdUeBsek7lQyf0kxbJQF3lmiT0y3DYlHiOhUHEtINAW3wg8bjGZZsnaKsaaRX0+R
    pTq5lCmcylmkifxYqAdHl4jBojQerPT4z9Tl2TjmlBS6MAtnvA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBJVnQr
    R05hY0t1eERwMHdlZkxRNzJtTTQrNGp1WlhVaWh0NDdhV1V4KzBBCkowNWh2N3JV
    MzBHVE1URnEvclIyQkVDN3RRVDdxWHhPNDJMZ21ybVBkN3MKLS0tIFpPRU9mYTFC
    Q3M1TUlOS1pTb0NTSnYyaFFoUXJtV0JHaXIxbE5iNDhBV1EK4oEaFabJteJdTgji
    O9igEtRdJU+LD8TPBVTkia9VTPftHnrbFgCmXDeU1DiO4cu1xNn1qEJbeK2nSVzm
    IKn0eZ/hnTGfkGdwoR1uOXVudfVeJtgx9mtJaYAHyCVa69FWgWhpJtvjTqO2a34U
    h2GA58wNcEtz8Rmg9W8ODn6ozJiTw+gRhn3wCeKsq6XQ0HIxJ3qZpOa0I2eVJqXu
    5pqoDXXvqW/H
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBEQ3dC
    ekk0TzZDQnRSRDd3TWx3d3N1UGFaMW5qR3pQaW9LbXkwR1dmNVZvClBRN1k5aHdD
    OUdMTStYUG9yRnhTOWRZM3RJMHEyRlM0ZXd4OVMvQmtkbDgKLS0tIGcrdkV0dnhE
    MWF1bHQ1UFlZc05rRlhldXhLSkU0NllrY1h4c09wd3NINDQKJ+fviNK74jaIsuG0
    M3tYIQqXns6PHfmQlkW5kuk8qqRRccGrv/Jze7+mS2JIXq/4jTIlcTIbqeaLdza/
    bgmGwxeSJ840cKNFENtt1kfJvkb6jvkKVziLfOjRGSTlff4yR4uUNKQXCVfNaQpI
    PY9J7VS75Nyx6ZmN/X9leqSMd3PpyVORYBV2PaoN+fp3/WAQFEZUbjV0JKq+A2ds
    a63OAjjf65Tv
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBZTGlI
  VVBKeXpXOVRIL2ZlcE9lSTVOLzlZQklVSEQvNmgvZFB3MVFFSzEwCmplaHJNV2pC
  R3MxUzMvTkc0Z3FhKy9WeStFWktGUnJoWVFyZjRlZzczcVEKLS0tIG9kRFRZWkFt
  RkZqZ2Q1VldCQ1hReHlYaVJHaEdJd0UrbzBXRXZha01RM00K5MyEeJ/suXTlc/6T
  VwG5YBk8oqg6TaBKhm5sAg75x8X5sX2JPzNQeq3RVimnF8SHZr8DIH0QVSAG1OLM
  +tC2lWTyGDvwKbkOmBhzgsq6zu8dzl/Kezn7Xwr05ig1ytwN0hfHOgnVoh6ri9pU
  2/Q/BQPUNuvmUr0FiXTg1JPxsosV07BmYj/lzrbsjtMiHa1yosNCDgzGETCji7s5
  0f+3N/LhvJOx+V+so0y5EISOyvfb16WTTM1oZAROWB9bJX1rko4tIrSyuI80TI0I
  C4/fK8s/RxF7juUrRXyr6g3b4fwF83rSGQU/G8z91f6IfhwCbQpyHN1eSwh4mM5G
  OD8YDOft1Mp419lCZ6ZgrRs0lKgwTSkDi0tN0Cj0MdVxPYT1HRLIiUcAu172LTQ+
  6ZuhjEXmhdF3qDuEHs7M6ZUPSFGIw/+xneGuW0eSlTcCMsNYBCdJWj2uSCy6JBhR
  +4kt+2FKjOvb8xgMcTJyns5VMSPDhuzrK4Dve/CrAIjMMJJDji4GtvKxFhO6IFl3
  2pdlMtYBYUvAv9Vyk0AStzK33au8fAaugON3qRGgssY3dap/0ahRZs6buEpOnwQk
  Q0xFI5qtK8SUE1LjFL3VcNsn6Dyz7gGtJyYaHLkFu0JnvnmDrp1+FoVEQxdYoeDF
  47BjbkmJj8BJFsG5UZlHlwV5cIDTZ2tXd5j/bh7aEhKuRIUx/kBz9u159PXj9gje
  pAU7FkQHwY8av7z55dWjywqEva5Dbg/ADOB7a/cGho+FTOpbdUYzBQdz+Rt7O1mD
  ePILsT2/HYFo7YSQVsagkYyJ8Ge09aGCVfzFhNdaqd2QU78vQeQ5ALjnX3jqZP94
  iQyZKOq/I0Jd+O23Oc26qNKu7GiyS0kxwLQ5lMMct+SBuRRX6jKlbvymureYcYuQ
  EPXRjKsm1W4bFpYS9y2FILaeqep4g7OWCv1fNPcSW2rifAotFC81sx7xmSDlRUn0
  5lA5jp9GaGVuDnODdvk7+6tqOLxf6x264JxefDdSOZASSZTD3/qeFMDAQQ4mjFmc
  W6qcULUlMfK06pbWzzLkr0qmEMsFCuG+Rq78LMQ+rgnW5SWfjzRepmbkO+8CzZAp
  yHWUA1qrZZwU9sqAt5q0WrckhTGutP30nwmILra/ow1wCVFUNa1s6Rrbd5DUnT9a
  5dGfpKmU7ZHTCB0RBO64VrjDts92xg6P16CYhnvH1cELuXfuKOM9CLqbVuBoKEW8
  Xaa2GQ89/uP5aLSO7+kq2FSY/kvzTn+ez0gc4DLjJFUC2ob5Oro+wJu82a3yQM17
  VQrA8ImWYxMm14P8kSu1SeTngof73Jwy3eUlHTAzNZPD1S2CfeuajToQ8V+99J5F
  xOut6lCVp8Pg4zrpAX0PDSSVDgmU+qk1vhFIke0AorDWZ7WIMzlG5OJPKqoh4w2+
  JrhLHhyUOqfTdGpd4Icf+xV8fqtXRZ2Z/of5Xwc3RJHdCHyFefuxHAYvXj662pIh
  z8Y/9cnfBkmeONjUOxQ5gdrTNeG9sqh0IZd4CTxOG9HiuxDgCM0zGann+6Z0wKqz
  TEyYP0tHaYM6b53i4BENqZ/K0zrJCXBDr2BreFSYp2qts7N4TwCObY/N8JhaOdBX
  0x++QpnRJmq0K/tlofe1EmnN1J/Bbb4Ra6ySwVEK3GjM070i5swZXI5u3G8HMIuQ
  AX3gPOe+hftNblH6Gy+fuYJhocrsulbqHPIIOYB36XV0L1iPfeZIbxaKaIfp/yGl
  R3gXK7p6SFHJV+Te7jFzCILIeiXQLbWdTxopKRFMydNw+8GZi4tS1BcsGFFPM0CU
  3k2Sc9j1H7UjLeOdw42cQTgH5U8P7EKX1UpZuCDGTpMgHOwnmDoTuyHMaN51SF7u
  Ra7OGPZapi3qGGGx2C2X78WiboR24ILPYa+xlW1mV5HnNiv8yKWfgHignUoI9mOv
  qNWTsRE2bPvHLcKMBqKa3fgfl0HZZM/esEg62qdyKL51/g87bVTH7QI6QlLHRtDZ
  7Z3bdAHmTtP4Jp7TDvFkIwaM1JqTadOgpLMnvtD9OOyISHi5LA2FB1UEUpTQIJ/X
  LPDSUk7jv9lDPQZDehdH0LSfVfgBDzoA9vjrBYyFbJqnIwrJSEPII/sDfoKRfB5l
  XjycxjpOGgaJzIjRR/R3ZuxyCJ5VOum4UcsekLan7Tmjpa/Hgt5UbNFI8OUKj2Fk
  ezrTlE5mGWj83gF04DCOhjKMTO3S4GErnBPks465kLYtsh6wRtyz8Ca9fEvjDexb
  hCMYhGmFUFHGAhmtl5leHKSSVeGES62EHJqqAi89HJ8LYYaBqzEPp+Iy2Rog5ZGC
  4hhabGg6UlvXG/Yn5e66nrGZ/cYAbXLRKnaWxNo95CgMN8QvR3XuflcQ/Mgc7byQ
  6F3U940Ehp1HIJ7sdPXZxxKTjGmELUGfFXMSa+zuaBFtj/mEcOW/pGmKxzqxiV8a
  y+60zkYsH0LroY9t+Q==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQESMeFJeCouxczt54OfpNz+NNF0NTSzJZ3Cwvqv4KgQ/K/YK6rXZ3KWqW0
  uO46eN13iuTFvFAtcgSlQzS3eMgAc=
  -----END SSH SIGNATURE-----
