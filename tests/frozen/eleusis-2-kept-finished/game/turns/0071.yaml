pbem: turn
format: 2
number: 71
time: 2027-03-04T15:00:00Z
round: 2
events:
- {event: played, seat: Ada, cards: [4H], right: yes, waited: no}
table:
  god: No
  mainline: [3D, 3S, 4D, 4H]
  hands: {Zoë: 10, 李: 9, Ada: 8}
  played: 13
  sudden_death: yes
  expelled: [李]
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 64
  decks: 2
  prophets: [Ada, Zoë]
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
  - {seat: Zoë, cards: [9H], right: no}
  - {seat: 李, cards: [QC], right: no}
  - {seat: Ada, cards: [9D], right: no}
  - {seat: Zoë, cards: [4D], right: yes}
  - {seat: 李, cards: [7C], right: no}
  - {seat: Ada, cards: [4H], right: yes}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T15:00:00Z
  id: 257e8dc62e238bb3d7801df968c3a380
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 6c405a5dd9cfbba16ab3e67eb324ef5d
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T15:00:00Z
  id: b9e64feeae780fbfe1c55a6f75670cf8
rounds:
- round: 1
  leader: Ada
  turn: 70
  hash: 9a01d647a6bf0e91bcd30ad5e06487b3fe8db1166c92fd84c6cddd0e8b4924b3
- {round: 2, leader: No, turn: 71}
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
previous: 9a01d647a6bf0e91bcd30ad5e06487b3fe8db1166c92fd84c6cddd0e8b4924b3
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 81326fe233fbbf14c0cc933452065c44
  counter: 1
  seen:
    turn: 68
    hash: cc7bef99fe297e4fa5dd8c2f6569959f11dbda795b5dff00f45576c5ea8f058b
  round: 2
  digest: 88e8830ca9620ef32267d7c499e5a93b7952dd582afb0b34657484d08c79241f
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBxZUJv
    Z2dTaCtOOUlmbFYwYnZ6TVA1Sm9ublFxM28wZHBHYS9PUlhWYmlnCkQyTFNiNXdl
    aFU2MGJRMzBvVzBFNmV4WnFldmFYaklZckhuZjRBUWNuTUUKLS0tIFNTZHo4VzZ6
    d0ZsZUxjN0lMSzUrbTVJYkErMGVsTnRCVk1oM2c0amcxY1kKwDMZ1FpNcntRqYz1
    lNwhQW4r9jKvO61UZKcwUT/r5UvnYizDV2rluBQAaITilVLNyvNj40FnWhBlqMaG
    Ckddtb6bnDA+1B7XUupv3Eyp7K7XBQ43ggOIh1YU4729hbcsvJFWr/d6jCDlDdPj
    0YNw1OUHBHzPrkzdKiAB+6+mnbiLj9ZFgwE2FNEbGOF79RyGDWkPohp0GZA57ET2
    Y4mWeZxSzZNROa6+e2RdCVuFk7MVCs8RVSpv4unr1wOOCGMDpxkKKvsBPeoSv9Nk
    9t8IIUXeflnc4r6SwXFeaa9xvdCWGxWg9xXqlMBUu/T26jsRN7JXa2u5mROkwz7G
    umA25qmWcZosgt5IXZoe12LYIRNt/A==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLuzp2E1P9oMha+F3wR6O7tlaoVxp8otqsEh1n24N65+ZWm35WEkRtNCCT
    Bk7NNXgL+eSVksNFdMyGIgLNuiqQo=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: d71f7b3c34251f3432bcf05c5bb65d114d650592480c22fd44f5f38baf494fa0
    No: 095dcd80a3c608e743236d38ba0042af1f0b6904bfbfe4316a5394da61023fd7
    Zoë: e40579bceea9e665121751f082cbaed60f241d8c6f9c002493c7721ffb23d177
    李: 81764ee68a4d096fcc8b8e4d2e89845dc324b5db3195b7c64cf463743241f1f6
  snapshot: e0d913adb27c0a97dc0e9b9cb53bf3c8c64ca349a9aa3b5b8b6bccb5db9afbd6
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBTTG9S
    RUdHK1ZkbDRIaHVMUWNybWd1dHFCKzhzV0c4SXp4Unl1Y3B1THpRCnQyYkJXNGZH
    OFRuTHFlRllITWNvZTd3am8wejNBY2VTRUx6dmxmMlVOREUKLS0tIFFQeU5RZmtQ
    b3pmM3Bxb3J4L0xCZmdhNCt0MlJiaE5FMkxuWks0U0VLTEEK8RGxEjeBZsxe0pUx
    rjJn554E9lTvy1cqsGqEyfvcpn1ptny0GEDgZNqbmBx/IGSIadWTNj6X4BqfggCk
    W1Rx9JWcyVtzgHFU1WayGdRPADgNT+PzottRlre67VfOJEfiy1Pvqdw6gg7FNxK1
    Qxn3ZYI+E1rW5w7DhAE7d+iMww7FhMrckycywacD1Y8HnRK2g9wudZkEjuybAAO+
    8CUTKIrYaB13rFPvB2iLDbekz3tN
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyB6eVJt
    bG81cnJvWWdVZG1hTzBRU2lUUk1Gb3l6a1lVSkdCS2NOeld4TVE0CjJJcGFCZFI3
    SElVTUNZRjkvZkxHVnZXQ0V3eHluU3FqZ0FRdWpuMlNvdGMKLS0tIDNuZFZncXcw
    TlgydjlGbkloQ243RCtkRzErTmg3T216K0JsL3Z4dStlK3MKyzfzFepCZ9FKN0Ha
    uRIh1ZXDPUHvudZM0irmqvllc97nPGQ8hHtR3y6c9HInZnna905S3bshQRPo5MA6
    ByYDpGZ2yP8Y2d05OijZzFa1m5Imz19OKfxgvSxwZ/akzE2X+JSy0gIqdMer4R9P
    5jy3rnbuc4fy85gVOqn30qJkJrNcU4OhGJvQWArnrZA6zpCv0EUVIEBsqtvY06be
    SW5k63s2UKBHoBuJU6w0YaIbQngZe8eAZL0pGo829QwqCxo8uzgJAUDvumizvKki
    4ZSIAahbfZiLnsqN+YRZyKgxPs4TavULuvPrBQ0XTQQGBAbBQYmnZZGuREdmNTwH
    fui+rvZetqD6vA1ODznukeIJyAnD/1VCITFx0kXcKSkg406CUj8RUlpMCalqfvFT
    E1oNT8EBvTY9Z8FwvOIcTMcqCgFL4bMVOJxdd5i6GLjMZ8YfXOJoT8KqKxCpeky3
    lMlZjHwLstBqg/EjY0p0zH8569PUMuIMCQlGal4nFzyGwYuFGBZdZTAyxKDPf/Kw
    zcszDB2+eukGBhKhFwP2gWVmCrjSmTD2KW0LXPoiNovtRiHHKOoGI8D0E/KMqDmz
    eS/gB8WR9pD+q3zObSkXCbEuxgAclcFWzxnt1IqspK8QW1f4/Cgw3gZQHw6CIOGr
    Fcf12EBDcttGi1BLoLfM0V3xkp7pe/4t05nP3RkyJe1kQlG9J5LFfHXz29Z4YDj4
    dyB+Bg8GxPVh6gGtYf5sSCu46W7RFQa2KGbas+mtk/Vdf/zofMjmCKdC8/C/Rlkv
    CCw3hEPvADslui2lHZocmy2i8L2PtRm4xy0bAKymCBndaADv0NtX8wqCmsRi4nsK
    VekmvoJ605spvyBKqqs1eOutG0ve0ZCwpagwf5L04jaDRRsJ7QJMOjdS6jYNLWHj
    3Xi14cyZqgSqKlN76pcRRNYfi3jiKBrs+nyFpVPM79CNLQbOpB5BbgCXwEZmN7Of
    fmQqchgf+eXHOunuJBfoAoVL7sj2xZr10mGKNuw/sHdAG1dndV4sKqUMtIk6mJfI
    YUx9M1QZtcIEkXV5NsxJUzRq11/YuMSxShN0hDgN/FMFVuNhUeayqQO3raMWruwL
    ZXDiVk/IV7CAhT4dhiRcUy3neb2QOOvaNcR13smrVdgSxJftI60uCGaAHFD2gEwb
    IzzGgvmy33eimCUUclKvqyi77qMGU6Vvl1CW+O5eWNLS1sgL72t+yaIkiLVKD9yu
    0cB3Pb3VwyWSPForZEA5Wm+OppaXAKfi8j++UaqOH5iSYm47/CE2gwi4qa81/0XI
    CocBlwpW9/S/H4rFwpdXrRWcTDk3fIHoWFF41G2gYpXwrDFdTmbGN+rVoKKaIolE
    dF0dRpguGRwJJeHJiExcCeytKp1bBU9EjdpN2vHKEVHaveoV2HAltU3NhRDyMnkl
    3Z0nBPYOlwtNqXwRJnuhFIMvRABpioIQWVPXcZhoybCmSknpiE7oUDOOEvt4ogHV
    9mhjiex6XBODi3ztDQ8TZQ5EjVbDHpVCX9scIxtdx4Ad5zOFRw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBxYUVu
    SUxZK3J1Um90UnlkcEwrWkVBNkN4d2RBcXpHTm9QaS9ZSWZMeVFzCnRqKzlQN0s0
    bXBUcEJ1ZHQ5S2dYejlITUc0MGtsYzk5dHBkL0V0T1JVRk0KLS0tIGY5N2c2eHNu
    ZDRXS0dodTFSYlZweE01TTJWRllGT2lSSzZ6OHRiREJuWjAKkxwWpOXmYpQbH1mq
    9CuFMFqU6FRm/cl/hW/18MrfBkuUwL2sphC3tCJS7aqLuMvbJyl48Ayo4ogfTZaa
    CiLbEzpEVvV41bTKDYDZzlZ+FPzXG+4yar4qSdakji0v+u7ndEmt6KjFhdFhFL0N
    Uga7/BC0wY1sS4XzSF+G41G6FrdBgAOhCCMuEjaiZjEpFUD+OEB64OI8T8K+MPpg
    QkDQ0LKp0iZiyQveAHI9QFtmuCCqLllVn5G10ToKfjTX
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBLdXo2
    ZDZDUEtuTHRDN3MwUzAwaDh4d1loY0VHMHpidURLM0JvTjhhSWxvCmRLV3MrVjdU
    OUZHYVNDYkZLK1RWVEVsdGhDTzZrOE5CRlBMVnVCNzhNMzgKLS0tIENPWkdIUnZ6
    RUI2cGVNTmNEaTlJVlp2YzlWQloyV3ltVzJTdUJGNkV2bzgKGXO5CQGiC6EFOHnB
    6WzCz0QE1ZVLvQ6Y+5OUnj49HvOmEYobtlrLXacS+m16nDCG7cUvdopImleUWO2F
    SrG1cT5tSJac1/VIF1dv33JmBsF65gBSnIZgQN/L6+ln8jpiFT7N8xYulmr+1vgx
    w6Po/xUn10tHEPZ050W/+2hf5iL2/+WIWC1vxVfXl6KxQJ5qF/33QA/jtFcLbjqQ
    McQTmKvTHPELcDx337sLgRZzTifRNfrCALWZ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBuRjI4
  b3FoVnRrT21MY3hwZ2VNYmpRZm9MR2pnZWxqcUhEcXN5T09NYTFzCkpZNlBZS0NT
  SmxWZ0k0YjVmNzloVlRFRlZnRS9UMHM1ejFTeWc5UGdBTWMKLS0tIDg5dllnTGVS
  eUNmRVBsbWZiQlRwQmFNWGFNeUk3OVdhWGkzUDJvVFpYejQK8cK9RSsQ2BvhW0ef
  A2LvaBkwNkHr11cmbiFF7aMQayjVk6UKxN+tMLuXbpwOsYyHv6Sx6dOqD4GPyIZr
  FbSM+M9JSTFZPKzFD15PnD23GzbKVR2mGAssugjZdTVfNF097RHcFzvq3YDl8B3o
  ocbdL/P9uDcbnZboqrlr8DGUzYJzGlAupfcKPBmwnehaXm3yG9pSKe63J3wi4QWJ
  hdhPkgY7aaSPE4tkZ09zKxudKNxZjtAqJ13dTFHkrL/6R2xYDN3bXz4s0Y4+HOxa
  0ndp3yQLvdyXu5VNdX1n0lCDueoi0234V6VncZbHfBLRcx/WIVtrT9DhybXVWr9X
  KTpSBpdcEPdZOeihwq9PFyBMNkaIXwblvfIBZeou+CRc+xkkjnNkahpEI/tHl5N4
  8VIwh8B0Xp4RExbFBVsSYp1xQPOXV8rLx6EGTYG87AKIfHKZfWhFtYoYFIgyYPXf
  ODjlSQj7vm1d66IUrdO2BgoBXM9xcR/H+wYd2OUpZHwA/f/DMN7EDcykDRD16Y+J
  1eJFN3rhUtGfLZqHc18JJmen/W6laPiuKUvrXGxhBIjIRM/aT2Gy2fdlp6G81/RO
  bCvplxrOcwXGd1Q20TVqEkKlaRxE0ejCWQ3zJN2hca/1ArpqZrzwLpmasa1AhJ6n
  8DpW791U7tJURg2tsBisv+61fHF64eecRNlbCo6nVDPhhpJ7hRrdlwj5GAq4h95e
  kvm27X0LeNg70NBvmQIqiLxx/VCuj3GrAeidaMp75+vOlc353rcYS6cZa+hWqfZa
  PrJ5zCZ9OVYUm4EkcNosg1gXKnULRL5PfEcKeskblX4j5bl6+NgaMveN09IFe1Pm
  kV79NajUIEl5IQIH6ObLoCLTZtL6LRlAI0mF2MB/hTQwZG7dRQDYOJ4ZlyN9kiJm
  HzWF5XE2kmVr8uIWK8HXB7LD8Z1yk0+QGihUAo0dP1/KXj6td+n/4apzWD4aKyjI
  J0dpBu00smM4Cr2epbkD2ur+fQf/8aigcmdlP1W2mUJc16zD0zPMz/ukJx6m8tU6
  ObYmZsRMfx/7C2jTT3LvevqClMcgrqF04mIDTec9eTUnb79eJHq0MSgui45+I+LN
  vIH7ZP/pCaIpQ/ENWr9DWfeyoi3Yi/pHet2daUs67y5J6WAtfgaq9bIJX7C5l6cs
  0Agslu+l62eKg96oTGzOG7so1hfkolwDCIjsdRDyShGTuSlSKwP82KVhjNYzEmBa
  zhfBTCLDfDqxh5Pc3E7biQgsSJsiS/cECyS9D4S6uLavgHq7halcLrY7w5iU3Uzm
  G5C8qs0WTgu4JYDycBl9RATJYLWaOoyJ5HaBO+pzj6oAUjfZv0Eq47pM9YM5yZQ8
  GIctfRiC4WVflIxgAuqkdfCLuLkQR8Ihr5r6cgrVIST869YwGUWoPan9LgPoS4cB
  /6yyqevAoWUgB7F/uU9/SfzUCipqvgu+YbiIqM6cuCjSmkfCciAXul+qo0vXXzqS
  ETilqz/XKuOHKufo7rO1p66nE1nx66YR59gcW+ORcALO5AtsEezudDCk0tV463ey
  PbGc/xDgw+xhxJFZJ95NC654w5J9pHFpDHJsWfpzNMPbJv7Hnqg989LWDDeZcon9
  hl6Xtb64AgsVW5WT6GTzHuMTRPtu9FmejGHA9BruFVsIDlGMBGrm6b83INPAHagp
  nTfXN4v1pHg8/11KHmxgQzqhUlXx2wcHV2LwqxvGGWCDlxQVDM0uhyFLIcd5VwnC
  aM8kCdTgVktrMFU1xGfhioeXC+gBKnKeh8Ft3lXwTK4XT8dHS8ZFDoOOuLm6mJtH
  gdLU5Bimru0ZIOLjw6GY1mKbeQ04pVSW4uPWEFb+pU2KN5LWrQFUN4kVV3WPdpW8
  bo7luIeGCI58bktZxl3rPAaj5OnDlZMJecZ/HKyFHgFdgHz/kbeV8To8lP+te6uV
  rbP86bcOorJXtr9bN+iaGl3/ZtjLGzsjmQ9qipSEmRflFaW47R84/Lc3aYmdiBdH
  aeJ/qUJYO8chVdF2Ue1ENG1TDh+6GtocKNYR2j5FTvfv9O7raqXlMA5P+1SdBmaN
  RgnJ8fFbjq2YytVZ0WEpOCffvP6+nOGP5lzkgYlOIRSQ2NAosrStfATtgBid82Ob
  1WyZuZ725pomHCn8NZX1bxtZLtnPpnEZlTzwJ8EtGxKQmQgzSyN3NGdpenrXV/1c
  6HKO8bRx5pBWWPNcLVnbUvccB9bKlWQ9scJ73x4hKjWwXolcJNUHSf9K9Crgf5+I
  /8aczBzroDl7+OnOyNtd4wwbGYmcjLewuWz4D5oa/XIfPkcx+IvAXBcZJsfOiEnR
  mqfL9yiN0FuufaxJWF1BGHwYEEblwl4s/hyd/h3+21+ORM1KB7YPZZjv1Uk9HiXI
  JDgPHOjS3x4s6NrSMQ==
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
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBSM2N4
    YmdiV1JpQi9UQitqOWlFakdsY3YxSEljSkNMQThWNy8zeWZ5eGg0CkRZdWZ5c2sy
    SGZKZHNnVXFabysxZFdlY0JLRk9wcHc3TkZxRnZ4ZHhucTQKLS0tIGVDVWliMDQr
    ZCs2eHlmb0kwaXlWdGxYVVljKzFjUEpyWnpCb1JKRlNuWm8KRZ8oBVsOcnYl6dEg
    uTBzx9PX+Z6sEHXN+1ugdum8J9jmNg9ZQvoyPeMiimtARdSpJ49E51RtfpQCXV0r
    wD3NgeZjdy2nLJM1eKXgBTTx6t6wq6M8mWq/jwrAFLW/iGHAuay+adOIaqT9C7XK
    IyuN4asbtZKL6wNB7+DCBDH1tFsseTHRdjW1aW82L2NbVKh7TEqDAR+4f7m9X0LP
    /d6Z2KRGxN5xo35q/AVQFR0sG2JIlST+HtcGtT6OVHA1heH6pDFQOE1JwDVp+0mz
    1npRh1de4dC2rCiow2xzbARClX+1Pg3fmMFkblwbk5BWqyqU1zJg/+tpvLq2eJE4
    PqX+hyETtw0SxNgpPkxiUqABAZzNT6PgSGZs42D2y5/KszxfsBrv3MhEOX58VUJU
    SzZIateWOET1/qjhdtz/yDbyN2XZhsM0v7yqx2LhQFxVOvJ2FLhTGvJKCSV9q/Ax
    TOHbjB13GOorOVfXOa/MPHoi8TqaYmeo/wAfQS+1jkdFmkilvqgsO1WOmz9q9a5y
    Ewvux3qVgUVxTFyNErfeFsRGYWdOYCdTiLplL3gFeul/vMkeX1MgYzlqc+dqEsNo
    lc4GHGfCVxyuLhyxLH6m4z/etY4wYD5UQPzXnVlvPgynrWPkF2gQso4h8LQmf+E2
    Roimd138dh76VTLmZdSLUY9ndgKGgN0iutJHU1BzuZ2pd6thEzK5v7N1cKfRNrRZ
    r14bZqyP4Bh/ymn9ah7mk2zubShv4qHaIefcZ4g3ud2zfmYcxFbszjeDz9T08U1B
    pXwsjfxU+1NDN12HgMtHl7ePCnqYA9Sh10oKFcP7tC83UMj5bcdvWfhqHj7jjZln
    1ctv2EiacwWbqojdkwjNw1H48T2rQdGNobDHrnjbTxwAGPVlGonqMK8NrN9ZX00b
    D5bWPSTagIC+KGewztGVvP6zX5ciP8Px2iCJZXIO/sfC7oCK8TCwYD0mR3AfZ8y7
    g43OQ7E4mBz8oGr8UJ4+b6xyzL5DL1oP/jC7FEEtTvMBX9wNzPBFm56zDRvZlKy8
    eYkhWG5Pd082UUlfkn9mXRKChx8Gh8aY8CyYPDEL7+Mcw9azQt8pST+YGkr/e2DJ
    qH7OPcB9f+3sqJBLT0F89m4lu8z/Fg0kDfxu5ssbWmEK/7IgfaiMgjU0FSRllLnO
    vQ9YhTqqLuxr7/6vxMN7XVvVX2FmfTpnU/Ryf894kghNkR1Vhr33NDNHLPrg1JsC
    IQUEC1BMOK/FLnG6sYhxcHbINCeQaBaCiFFJi94XLxSsGuIr5RDZTkPT6RBNN8hy
    AnAKnZ82Ob8gMuCTnq9o6+n2l4O0Tb/0zf9B1OHu/FEuN1vgAJdYOwiMDvLVwnEy
    izcUIvghI8KmnJBlRgl0uDxX9zAu6pGshxH1gZTf9i1e+HJTh+jYoSnZ9apjYPIN
    26tA/0Su4BAGiVg9n/w5jMoKVIp2aXsmCQDwOwU2Vr86NZZawmjGZqJ+wjPwPqDy
    MzRd+sstFyNQaWlMeWB7dHMcVs1xNocTES+53Tk3NF5eWVzJfRhr7d0T0H4KfSgH
    00nWNZ+rZPoj/i8iq/WlMfU5vMc1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAtu8A+Br6bmeHe+TORiCC+DjSPo7NEacQp4ondlrpTySbqKeo40vZ2ASQ
  zcd7cQwPHbzXVS4zWyRjDmpKTfiQI=
  -----END SSH SIGNATURE-----
