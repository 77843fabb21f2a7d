pbem: turn
format: 2
number: 40
time: 2027-03-02T23:00:00Z
round: 1
events:
- {event: became-prophet, seat: No}
table:
  god: Ada
  prophet: No
  mainline: [7S, 8D]
  hands: {No: 7, Zoë: 6, 李: 4}
  played: 5
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [No]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-04T18:00:00Z
  id: cf8448e1759d8502b8dc8fe0bc17b014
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
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T18:00:00Z
  id: 6429bfad3fa1f5c67ce8b3edf0f8eb23
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: c3f889642d85f30232d19ce33d571875
rounds:
- {round: 1, leader: Ada, turn: 40}
- round: 2
  leader: No
  turn: 39
  hash: 23ed2013ab3890070e8d17c92572ca494aed4f7dad1ca36022bb5fec3ca10c08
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
previous: 23ed2013ab3890070e8d17c92572ca494aed4f7dad1ca36022bb5fec3ca10c08
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 0ccbbeb20004bc88757c0a87b40e2f49
  counter: 1
  seen:
    turn: 38
    hash: 271823324e3e3db9f921aec029dd1f72c4f6a31017a59563d945fa64eb0de45c
  round: 1
  digest: 0e8659fb98cac15ab2c11aac7b9ab650fba40a2632e13a90bb49358e7ef9bfdf
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBIOWxk
    QU53V1U1VUNiQUpWY2JNd0dTUVRGRmk4Rjd2TnNBa3NyNXJJWTFNCjZPZ1ljaDVF
    czRieTdVV3BHY1J3QkVMVHJVY3hzMm9OcXMvMzV3MkhQVWMKLS0tIFozbXY3K3Nu
    R0xYbkZid0Roenh6OUlQZ0hhRlBocTBoNGhjcjVBTVhUYWMKL/Lei8FK4403Nu2T
    bPSTd23Co0YjISbxhsRxwBMdWH2ITFAFrb14fzkxh9RMLMv/mYbCDiUMCDCVuYww
    qVqaUj30xH804SVS7D2VwG5X07KMzJMoKkwfzuwWML8OHTst+xVZVZTZxvV3toHh
    5KzcLMPLQTijh6TVu0sDPeLG++NJ+UMO9qNAGuXOxF+tN+jzvtGMtXT9wz8UMkki
    SuENHSdyS6YiE//AXT0Tk3HnDl9C8aSOpvq8OdY+4in86ZY8nnKFWgDDbvAGymKo
    gox8bV/NuKG1ZG+Y8OwYr/7GzVunQ5rkZyKMfe3DrzKoHztMF05s2lhlhmV6HHck
    tIXr0s6vEe2gue2LAz01HmUrKUNO
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCtcFoKVVhUTum8OmzJExgkBV/6QCz3GrHsDm5bME1XU07T7N9Bb/3afCT
    DNK3ATYMIBSaRtgJLZQ7TLAUfffwI=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 4483fdb8e2f6ab60780c7189a2042572badffff6f3f4daded10b02182431bb0a
    No: c9c44f0175a9942b3775fa9e700b48c9295999f5fcd1f2c108c8082944ec17af
    Zoë: d013dea4a0cc27b0fdd833338cfef9c6118c9458046511ce018f19e946354cd9
    李: 265e9afeaa79d4a7da40fa81f88f2ad7e5022ceb133ab5d853f910a77f5b3242
  snapshot: 3813b477aa8131e83433f9366ce1d5811988d6566fdc3ce14263c0e585f72902
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBxTTlX
    aHkrc2tKdDBCQWdnMDVvS3BJNVpWNXo3bzEwY1JsYmEvVU5LWHpFCmxGdnVkUURy
    ZW14cEdFT245L3R0d25mVXZpVmphTW9Eb3Vkc1BSTnQzUnMKLS0tIElqeXBleTBn
    ald1WFB4bzB5OGhKa3dpeVlzNDR6d2FRTGE3YkJ6ZTVqSHcK1cHLDXg85693sjtd
    E/0qILuZEJsp+PU5ISot4Hf4lm4ZzTNAV6Hb7l7C/kWrPm6DOtbG29NYlisIWX2F
    DPaz20yszP/i2AcZAV1r3gjtU3qdU6myQZeP6RPaDD9ngyXltY0PWzC9I4+4u9qC
    mG0lx9zhQzmKufCSE84Kqgx86YjD
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBlbFk0
    Z3JmMVA2S3c4KzlRbU1wcTg0aDVHbE5ybkVzcGVIWUUzQUNMTjFFCnBDbFNhKzZ1
    aXRJaERIck9GWXNYU2xLZHNpaUphbGpHdzNhbklEbVp2U28KLS0tIHRteUF3a1dj
    SVAzMDhQK29abGx5NU1sTkVCMFdUUHhPQk4zMWZuQU5rc2cK2X+QIVUg1jTkdAlI
    sxHIa5z4EFUUf1efwtN3Zh1iV3gLEMLfyFwC3IqynrHgGlO22a7QZhdysL8OerFh
    dUzZ6x1ytLLZdQmV1MjsbdZDRJpzaoIgx532/lqLLDw1NUXf9HwNl2Ol0HH0C9Tz
    TfaE8IzS57XrJ76itzSAjTuP9DgwbTFuBT4S4ZMIcgsPESdE/O0qx0Lt0uBIv04G
    UkwEaB60dMqZeBKbyAYH
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBQVjdi
    SmxaeHgyYUpBWEo5UFhiOXphclUxUjEwRkI3MkQxbmhweFVvZmdnCjZwNSs3amNr
    SWVGMXgyRzJjRUFHbG8rNndCNXg5TEhFRDlCVzhoY2RZNncKLS0tIGlkUVhKQWM0
    b1YvYkRidkFDVUhSdmZBMjAzbmxKUWUrL3l4S2ZFUlBzWDAKsfeGh/DI53fXHbRP
    kmT6T/+jYa1fHjIdT6wswD0C+XyF0Mo4p7EuNlVKJWtCTsFnW++MyJTbTQsIS6qo
    61r/lTDCQcyKsONk9Ik9vsMN9ROvzuI8ptgKQyebGhXjSIvTmcxtwyeO2EfDkuW6
    1h4SXvhHrltIgjsXxNieAEDTS8d4U8FfGH9ZP833U77qTbM6Th/hkcUExCktrjze
    j6CMfxOZkwi+
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBkTUph
    ZW9oNURuUkdRS0FmZDcwZXVUMGFXUitMenNsa09RQWovS3BxcWhJCnk0MU5EeDdF
    blFHUE81MFRrK3A0b0tMbUw3aDJhTWFEQVI3ZktjRUcwaE0KLS0tIDVQRWhRYjlU
    QW51Mzc4SjhrRUxSSktEdThaVzlwTlIrRVZ0eXVNY3Zta0kK9YUl9r9Q0KL7p1hJ
    u+fafBYSRvW3JXKs/t3kGQQPKietqob/ABecpEN87hzIMWO+CxVjx5SQsveVP16V
    5CvmGs95b0/31o4aF2v+jZDNaLty9mvJZbXWAdzkE7Y0cqfc1EHJzm/zTmSNwnHA
    RFP/YwEW5pJmdQTKouPDvuNbg4PX5sJ28zJfMGF4gzZPVYrJDIeMkNTkC3TS
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBnUWpP
  RE1KMEM0VmtwZjZ6N0x4R0R5dWcwOTE3YTlibC9ZRkJFczdXMGprCm44ZjJ5Tk5W
  MnZSQnBJT2d0U1BFMGFHYTFyM0hobHRIOUlpSzRvSXc2Vm8KLS0tIHRnRzFNNWNQ
  MEtONjRLaVErQ3EvUnlocHY3NERhYXZSWTk5VlhjV29yVUUK50G9G3LzbE/PbI7J
  TGUY45U7AHnODVqvoAI3r76gLQ9LlFQIcQrF5Qzyee/HmylAXhvNR506D3qRyiVN
  a95TuecUsn78OCxVPwHVOSqlWLPG6Midb8V3Br1b/RCHvZqoFeYqfdmeOlQppxsR
  bboS4rJiGwjM935NVNigejM4U70EpC8IlSpWKbKFMIxJcOGbQYxAVdudB5HTKBSM
  Ex/kwFs+Gp2gU1QyXgmXEW25KZjsmA1sRIPis6qxbeYiOww5o4IA0CXabZiVE2un
  p+Op5MheMo7j9lrH9Sf98nxL5fSTCD0Le+24hk7MSjscyepiqbu6bOcgS/QZovxX
  iWilheNRjrgR4W+bpjyyfbHlD9m8vcx6W9vDUT7oxZMLx7dXs5tZtqfdPxgJHCJv
  5tYOnnCbqK0HXw2mf7Z623wxESdWm/1ppXgwfpNT5zAQNpOucqsGMPgCZsNxsDfM
  Y6YzW3BuYI8qdYRYcT1LW+UMFlS+dQWRmnsZyTCDGu3lIJEDu8ypXgwZbYET3snh
  us6RvR39PrTd0fger4gCdQP8oL3zbqUkYznxlpd13vYv4tCeCWH5DSGVPCusy0qM
  b3a71ZFM16IDdxqgs6KRxd2PGB0oglWTs9A9PF7Kue9jbeeUVZ0GfcS1EKTdOPUA
  XLB1TvNsp/Q/gT4NbYdXZvwKB1NEYVbeSiEuzJTRZHL79cKVdDneN+2KXA86P+8T
  kiJ1GB63gKtPn8p2SCNvx2/dYQXbKamaQuaX9UWCN9KzCRB/TdiqE/OcY5lLYRHb
  /MBb4MmnQiGlfiMCK4cDKOhPh1ccIOqCfOvY/3npuofSYWv4r5R+gQSFmXGboVYc
  B9FmQeoB0DPfGaGxZBA2KnNPRBkfEUAr1urUw3IIe1YM8s9F8uHTFObpl2RaKABE
  oAYEEBeuHKdmqIF8w3D2ajRKnyQlzS0u8PYQKlw0P2U1Inx0Fa5xpOfERendO3mU
  S+MQqqOtCJJ1dip3nFWqIRPJeRkNUO27eJ7JNtPhntV3mkWUtA36m0nxPlkNGvrZ
  22LmX+oxsjudiDkF3vWBkoQRIC19AILgj5z+/a/7Gx8LFx8eUY6n411XWg==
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
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLpRpSR49McoDFitALbl/GRadD9wMSxI4do7PmqCWSrvwloejWGS/obqjy
  /veIa7FynyKkqX9xzal+jDgbpHtgE=
  -----END SSH SIGNATURE-----
