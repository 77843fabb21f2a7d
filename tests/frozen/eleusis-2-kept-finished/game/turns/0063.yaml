pbem: turn
format: 2
number: 63
time: 2027-03-04T05:00:00Z
round: 1
events:
- {event: became-prophet, seat: 李}
table:
  god: Ada
  prophet: 李
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 10, 李: 3}
  played: 7
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 72
  decks: 2
  prophets: [No, Zoë, 李]
  prophet_began: 7
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  - {seat: Zoë, cards: [8H], right: no, turns: [41, 49]}
  - {seat: 李, cards: [QH], right: no, turns: [54, 61]}
  kept: {turn: 7, status: kept}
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
  due: 2027-03-06T00:00:00Z
  id: 0b4f30d05cc5f2eee0b368231a6c5adf
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: e5524f52b77c063cf087312dae367f4e
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T00:00:00Z
  id: 9b09fab30bd63a302c6d936fce9a59cc
rounds:
- {round: 1, leader: Ada, turn: 63}
- round: 2
  leader: No
  turn: 62
  hash: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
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
previous: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: 李
  request: 4f61741d36e839683962e7a49d51d4e2
  counter: 1
  seen:
    turn: 62
    hash: 90da2ba502ac7192854bf637c48f488c3d8a979f0ac9558ec13f332941443ce1
  round: 1
  digest: 8a36b91cbd7496db926134ca0d6b70c5922a548e032ba1ae0a10cf410f7d633d
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBWeVR0
    RHl6clcwWTBDeFJ1RFlVSVgzK1hFME96NDBOL2FMbEZENjVaWlRzClJlRGpkMVhH
    bkpsR0VyTVpyVXRGeHJ4bVliTm1keEFmNWRhVENSb0JZV2MKLS0tIG5JQkxTZFdj
    clhIMUEybW0yREJ5VVFQQjVxOWlUSGIzN0ZZeVFEOFpteU0KOwdwPr9lhAmidrTK
    4IUjlRoBErU6iuRa7tG9W11aNSEBCWZCal5tTmuPupRTLL0htmRTZo6CIO73i0Ab
    bNOwY2iAfV8tZ51Tu0+U7zah1KLjVHlPZ+9e9to26xfnvYGvgX4+I8m7vai2I+Q5
    CDj+QWZkoAH9Ru1fUu4Ww8xQOw/voJ2GZ89hWosz9XiEawjg6EG2CRNL1IvI7ZA8
    /hXg7jnVhsymL9sUphaHccxL5wKW7REAbY5kdiGAJE+Kj765poZ/XFIFlj7esseT
    f7Xh9BqCojG0HqEQ4CP4eAmcamVQdRl3L5wKojH7xt9fuE9cL2rCAMnY6zEO0yEo
    MPlfGb/5W9ne+MX5kenRj0cipWB9cw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+GqzTWxZmstr9aAXigJy3qzgOU
    nuvVeNolO9FbNghaIAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPqyYZcghF/SMXokKLgeTOvyUUrYCRE2SUDuWKPBVRdZqFSrrLEZHwkI/F
    pMki4InMJKYEgpNsb28Ys8xGjgZwA=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
digests:
  envelopes:
    Ada: a713aeeec3e13e181110cdaf6ef5aa63e7897733961bc107923e89e7ae94413c
    No: 70ede0512b01e5329e4285fc8b1d7b6aa43e17a0d879a9650298b634be609c21
    Zoë: 122b031f70d293b29f09e3c8c78d7e51d9e739083a85e10387fc19fb350c0589
    李: 35f95e9dd4e35e30a070621139b14ccb4149cbc77f343392a29d53b4d4c78de6
  snapshot: f7bb73a11e7a9fd84b1521993c45d9df269dabb752ea2ed0c5e40838fa519e6e
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBPTTk4
    Q3NnUHlHOXhwM2k1ZTRRcVc1MC85aTYrN2tYeVpmdFBCSDZEajNZCkRSS3NINlpK
    c0JxNkJkSFhLSEpVVzM3eTMyeTMrTzBOelhMTENHcVJaYmcKLS0tIHhNRmtYc1Ns
    ak53QlZkLzByS3NnR1dvWkluQlVUdnAvdmU4bTJ4R01pb0EKEFNLayjQyx4GZbvK
    RnQ7P1oNHhcw6LpO4W3EpmxRPF050gjM0122sYwFAQZUbT0/NJN/h6ooxwiVzRjo
    ryHzFTEp8FtdkP2mcWbPGqwkOtcfS0PTCKDC9GV49IazoIahyCd62JTxhd+ww+2t
    ZwTtPQxyS8Zkn8VufLVuFXcnajlQ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBVUmtE
    NGJZbXhPRURSRUsvSFF2bWYrSlJXOVR6bko3U1c0enFvbm5KUFF3CllwVVhhMDdw
    ejFQQTNKbTN1N2xMTGVsZHVPQThna2dPdmt5WXFpbnZLY1UKLS0tIDJ0akJ4UVBt
    ZElqNjVXZXhSdXZKVGprSFFLQ3hKWXdsMUF6UkYrNXZHdFkKD/PBy61d/+npK0ZO
    +OIpFhczvAIzT7hWxbxTirmmWOIkHTST4riVcWSAZU9KaJwdIC0I76L8RXi97Z/L
    F9xH9L6Q1YkzhX6JalBS0F3tn59VXCS15gllIl797lUtHXb/78p3DZoAs26FlCfk
    Gn+jp5Ygd0K0sAdcvexyj1AKvyUslrKIno/q2aGxawR/r9Myq6iCbec0EP4ivl4S
    zKCmwJliAxo71aXQssEDDQ7ErXDDQpBVuJekMx8kWgKBbWw8jyLQxlfjZ6Qs
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyAxdklW
    WklVUlVHamVMWHBkVTgzMjFERGl2MWgwZ1Y2WFNoZS9zcG1sUlYwCnBrRGx2Wkwy
    dnVoRmZYckFLdzRwS3JZaXI1N3RCaWJkT2d6ZnRGK2xLNTgKLS0tIExab0k4dDRG
    UE5mU2FtdjIvRW55c2ZhM2YxQVJTSHVkUlM2dmRpUDN4SlEKEAVBHCN18JBTiGBL
    7LSqFBGLzDBLPKZXvJDXghoO/5o/4/BBrCKiNUOzZok4zji2V82e3rSELmxeULVe
    P2eyP9UVUy9bbgAyVZPtgbVVLS5dfT0i6K5qiPQ8IsOyoesZRCmww6e1b7sDAPHp
    xT5Hof4s95GYa2gbUCXFjELXnCFyfhljKMg6o8SS/d3EYdp92RU6fe3+2giO4nwd
    KALlwFcdwW1SgsOqVggR1l1PuHP+d7bNxrEeSBeIrgF/
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBuL1lY
    dG9yYjh0TzFkWTc2dUY2am5wSjcxRXpURGluQjNlZTQzNytNRUU4CjhPV1NBazF4
    cXFMdVZ2OXJpUnZGTHJzRjBEUnBKcVRhVTJubEZpT2dpMVkKLS0tIGJxemRIU0tQ
    dnZ0M1Y2UTRiVkVZTjNJQ0FXWTIxUmpKMFpWSVdCQTdrVncK3mZN0psBhq7cbg9I
    FX53JZ2j8Wli1Lsvvrc2m+HVJLsnCnetRFKxRzPgTiZ/9kATBpTRyLplYrg+shN3
    MH90F9yKkuo1ed0KvdjpSsSX5Br9X+T6V99ohkS0FejF5USwMNZSbZIcdgHaeEtQ
    56qS913GelhagFvev3BvBvwkPGIdEyL3mVdqcSrw6u7dxK5pHpxG
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBQK1Vk
  bUpkUzVqZHRFL1lDYk9PTlBWQUpVekVMZVJPbHExaE4rYksrMG5nCjF4RXcyTG1Z
  ZGhpeDVERG5XSVJ3QkZZcXdaajFGQnV6ZnMramx2ZGRzNEUKLS0tIDVjTlBjdU5F
  QkgwMkp0dWFpN3F5cnB5dFozeDNHT1V6YnBnaFNvVW1JNnMKgyvVw1iM8NCE0vEb
  eKtHDfamblXgoaYLOwzHm2DKL3WP81+yBVlRG/bJHqLeQ5EBWdcyiu1jmj9Exc8A
  UvpNOwp/rgkOpwtLLC4GNNGxJ8c2hG/Zwc67vJ4ThasfNRDRKIE+udX/LPVBKzyc
  7JtZPECVMP5fuqULnPwxSWYsTW+6mh19of1E4FRL2Xb+IJ2XNVeOQnOkuc/T52Mx
  7/DdFPrSOwsDOFoALVtgqJGdk3hLRcAYdsI9oWD3Sj011Oyh6EujOWlht2Rkog0p
  wMY7gyAFmxgn2AO4iyExoAPILGkETfp8N5bLwgIAHCKBF9G4ZzDt4Vet+W1Su0ga
  Llbxl2RpORTZny2v3D9NKxEsxXyOXK7BWkXV+c548TfswNbrCQW5nkAQGKJiwLSI
  wgJQbP9Md9w/OsnE1kPJEg0vX8jt68xPWaAzeq6gPZQmNMuB9HF+KppFLMAnt05D
  44KXlM9GiDhl9AfBg67TJmb23zFUohJYFWAmPxXVvklJyXe4scB+A31Blj/OtNWP
  OPIXLypx09uv8CurzCsj2T3NYfwc0j0vbjsxWAroBAp674Cy2l6EGsMMbzk5nqTb
  TeiKOOg+Hrh44ozbLP6mnA7o+q1DF5d92Oq03j3+/aiFdSJspfH5TTieC05I914o
  zpTx+gKbEZlliic/YflKg7NtEFktdaU8oq3mvDNqC+ToQDZhtpfvcggh2kDeQ+O4
  c3RLVNYjCdTj9fxdTq5qFw/rPqVYPt5JUMdzOg8wv+LFyMAbSKbv8vJnC2rOetGO
  8NtN/Jlf3Vvm0yCaobD60Nnvrdmu5QMa2ViJp5qLM3siD6S8P82w4vcQMAMTzDlL
  WEnE+HWTFGCs2X7FA83NHd0ZgIt4HA5RDD1fu7EtD/cMQuxyw2mFjzfdgk93Iyl/
  WyWmyRnjZkE9G9UDzBBhoGq67lJS4Qf79Q8pQoW54IOCpjcb46xmRrE4HZwNOWGb
  /ABNhqqhJNvsNsLi510g+U2am2NcIEItxEhUp4XE/qpqTLEbvY320k6vyh8mBsqI
  s9C8YlshTQCIbQkjoRJ+BobRyDjniZd4VCV7dehWpw==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyAzSmNX
    VW1CNWNEc1RPS1kyOVFWWkloUms0czFNaUhTalpkbUtldWtPKzNBCjFZRURTYVl1
    dDVPWU42RjV5Vk5mNU51UmFwQjRvMGR1alRDTTU5R3JVYXMKLS0tIHJiS2xWL2tF
    RGczT2hCeUV5cklIa25ZNUY4aXNJSnI0bHE2N3huSnN1RkEK9p+ql7sdCv8HsT4t
    U8BvcZNq3nKroXjf4o+en0qkfS1r09Mt9Np7X8DmFv1c33UPIwTY0O20dTuSfiGW
    cbzM1CxHl+bKxgni5arK4A/Wb7qZjMnv/qMv5hSRV30nDksTguW8DNNrTmqJFq1m
    GzJRQQhkT6EhS0x3HOqN3GHFGnNb9jL3PdzYmnf6q+ypa+RPkdc6VS45M7n83fCS
    hFICuChB3e8ekfOTYmd24XtXw1C0ofifYdbgrDiRT14RFH7eITnPSpdBi0b/5fli
    g9PL4KhLH69c49kKhG4lUDI03gVKSI0wdsMGO41luhWLkzaSs81MapuFnUGAN+Pr
    gHq0oOB+yEl71c0PsuGej9GwVP2BlE4pogFd8yQwcVB4nSY7AC7V3Bj8jewQ2lMO
    VyucG1kp17Qs2FSxq8ut/2UHBbw9nIjoi2EZFN+RKcU8zaFjKcBdOJ2unGU2E7tj
    P+7gOFY6p+67WfCYnTJ4dauJk4vfDxv4H7hpHIeKnPEiu5SYZB3VdB8Aatw9RDES
    zKDOPTWeJwpay0Ute2/TqfuOnk7FQHR3fTNOd/XGTqYnmyLpZmQnsTTckDxIY4yI
    O10gQZ0M5ZMP7LnS0FzGPni2Xkdyy9o7rS/f0PbNuphT3TJvclNEQ1BhanWrPzsj
    EAGtoezTv5Hh1gYXrolunbU0CUQcfiuoByeic740fwTZejfszyQX+51+7i6nHdg2
    m1aD/vNRd8lCmAUBr6LF6C9Axv9FepMWF3dZhXa75aac1tTJtdTLe7thK8GoMgHl
    YnBxZV98mrpZmrP/DW0LgxUp03ztFNxoS8lZo9rsBjQCcAi1WpSFyNKZ13JVKHmz
    WDnMrKZu49E63JBOxo7qFmui1ssisUmY7BbNJJPcCWoZyNcq6ihWISrTdVdvOLFF
    nLZ1Yqpv2YKmUABA+3xWSweLnCM2E6yeAmo2QCTC1IxFFfMF12TefDk1dw87tXaG
    1nqTZGxugFX3EgQaVfnyWvXTPlaM7oKGWircur1gTgXJ7mGnVmMRuM6NOezF/AiR
    cC1y0tXhnqH/z/ase9t4mrawesPia0+4IG90oRhz3M5s20ZUnVSH4QItSnBD972E
    8fQsBmBsGNHDUDP88bd63YHxaSVUtyNF5FQYR1NBRBC19ukcUTZGOVW4pQqkhFWY
    YcXj7/92O+paE/1DIm7YQfvYlWNjw9YsCeHUZpFQueg2mbS12+jBCmhL4NTAuM4i
    ObLahivbB6Z+fiJSC0EtYLB+MVBjeIpGeSde0objeZtBzz8bXO06C4TA9JTA9QFc
    gNcuaHPIg0FYJv7cOOAZBwr/+VapSkIBxs3F9nTo8J8cE0JdIwN2iuNq9rX1vF/l
    q5RIRjMzFUPYNHVa54mMhmaoVXuWI0HUn4usC8kZlmM90hcgrMJpCXn5crIa5XI+
    lvFsOFyeYiQWJHBg8lxdwFDRMnJA+ku4sDQDg1Lk7tkQOW6TtS6GAWgwnPPwRA0Z
    PEGj+mJE5O0gxZouMqtJkgtwwnw4dfHbJnZZnW8LNbo5Bf+3aInCoda2XeRZ8bzX
    EFHTllYtaAyH04KgHg1QiCGAx8SW
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHlPk9EYp8YSYyy+jehEfLBzSD4o8bWSMr/wDmWDGSBNQqgF4mV57anWYo
  quUHyolLfLrDkkBd56FC2kw5uJTgo=
  -----END SSH SIGNATURE-----
