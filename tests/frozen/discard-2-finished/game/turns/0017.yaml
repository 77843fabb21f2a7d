pbem: turn
format: 2
number: 17
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queued, seat: Zoë}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 3, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: No
  discard_pile: 0
  discarded: []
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T17:00:00Z
  id: ab0e061de730cc27f71fb7c96e9f2894
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- round: 1
  leader: Ada
  turn: 16
  hash: 2284ed347cb7bdec3c0085bd502f465236377c5f097e4c4409ef1936d3178a89
  queues: {No: {turn: 16}}
- round: 2
  leader: No
  turn: 17
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 2284ed347cb7bdec3c0085bd502f465236377c5f097e4c4409ef1936d3178a89
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: queue-2
  counter: 1
  seen:
    turn: 14
    hash: 2a859d4234bd9bf2521f78f83f6f7130b86c67e5684e2cd7cb754c2157b0dc44
  round: 2
  digest: 4f4e2e4c41c4640e6b74525b004852d087b01fc8d3f47fe627c37b8343223f18
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBjS2xx
    QU5yUFVodVpoYXFuNm4vOWN3b3d0Q0VNbmdUVllFUHdtVlpyR1I4CjVJTzZDa2lG
    ZitDNCtoVy82SGtHYm45Ny9nS3BDRUNTanZQZE51NlpQa1kKLS0tIFhVaEtFeWRW
    TytlamlTQWZFcTNtSERiT09UMFM2RUROdGtvTHdWY2pyUGsKsGfQmZiF8tgS6bZz
    +CuO8bxfE2eE+KloZIDXYf522VBiNKl9SlvMrNjpOZOtMDpXXkJthxkEEAXAS7eO
    sEglQ+WB+7Z0UBxndWvfNjcv/CGnLdmDO/iu7OWX1jdgmrit4r/WasKUzDEtyI/t
    w1HF2kh+Ms3O1Psa2NW1mWivD8+SIIjTwKoOwloThKogwMuLEQ9TLfePOCmnztO+
    HSniYQCkOdfVRqVx+suliYdGMbksKPnKNNj+te9aY2jpatwCxpT4tdNGq12Wa0ns
    kgmMF+hxyMeRLu5oGMhXHso/WbyBlOS3THuG+VkEoPvOHEwby/T8l6j+CEUrmHRX
    vTPmAnlsvLJvV4EIb3CquQMrXP+eNmoIoMEGzVLMQpYsSJ88QRlCii2eUuezi7V7
    Nsq580KKvO7D6019OdwnI1r/6YwZqBt50qAjXQLN57TDFjyyc+6dqCHjABm/JWW3
    jeLX/9ZzFufkXptcGsDr+JNB5/gRX3tjmBVmS1kbTizotNtl64/X6jXzJse2RtCZ
    xrekQ91fBu3VsI2OVTX1OOdoQs4RmgZGLvPDPdXacB3Av8MrDWWbjJOMSFHSIJXz
    KonBh+ZrREXT6lJL4plCAFgwYTHqksahIiw5KQJzm9XGdr5fJ6r49VAxECh6Z88J
    hg+v6xcZ2UA+5xjn1i0lakEM5nsoKKShaOerrXEHzgwVtGA9A0oyn0sqtp8rTU+P
    T4XvTQ7f+W/jOI5xJRfv1RgzRjZNehm8QqLG3TavcmidmEncSo4oGx0f33eM2yUl
    EKRu4+HXrE/E6bO/Zw2dCpAbGr5QKqFHs2XzhvyCer5dW6aaUWWj32vv0GCKKv2+
    k5oTFgJRIPcOkJr6Yp50duaeZe2cajQhizxlRVXh5RI+UymHFsx99MVJwgfNlzer
    d/e0pnLrPfdpTye8FhnQXjvt032zEsJTt/cDPsdl6bJEod1JEoIwlr6WQVFiJJ5k
    CCMxvlljjS6XvX9aMaieXOrkhPEyzoi3u9pJG3WfDTxG9lS2PzIlxnZwnoux3T8h
    txRpROGcdTOXxvYaJamL8FWNC1rPA2iQVEX9iCmOlqM6O53FDNbtEVzfn1o7Lvvv
    Vl+U71F1OxD7jshvdXLzhhhkCC6Cfy205REy3NelM36xeNsp34DJFhpSRV10rT3c
    9GTwrccqd4L1s+L0EyqA8KTj+SXkIC3nRtoRDA0hIKVrLUxti0ttEHjL3qdaNLFQ
    WWLEyK/tDVAvkax3GHn1g7uZPKrV6XOySs9dwiXyd454/11pWWHq8UHGOwzvsfY6
    Lqa1EAxSPC8eC6urnc2hiGxUjsLiNr08Q/hJKl891Adn6KGXJoAFreBbX4uTfOw2
    EFZX3he3P5p93XiCKjT0Un91zn4BSFUQjVtsUI9y+PMqF2859hwqWlfVRhTGZYfC
    4n97SMyRy4eUjJruDnWXhXU4zNyOjCKFueVs+GkzSnd2+cwy2/EAEhP55wWm/hLE
    tDyfjlA+HEJKM9XB6iK1KzPjf6dxm8DDmDLIgGWig6+VPGoQlQIZrSDSTnohQlxa
    5VNBDa+9VJHVtZhWrQ4/XjGSpdsmDMgthYQDmYyRk9W0Y5ZE5mKChbwKAqdSSn6w
    AFfxymLiQAZcFwz1731C67HlenlODX9LT7yGSHA4npAf0woS7WjLj3srT9A=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGxDRihgxm5UY6C2uvbDNfjgxBMma1dfrSAvAYMtQs6A3piTJ5tQmso+XU
    VjW/wrixxPOrqdCeawiSxgNTTPnwo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f8ff288ca1e448e813e67287ed9e4ec4711f6218cb075c31522806e4120060ff
    No: d3c450ccabff84b1f4e93898947b2846e0dd4aa38107a7e3802bf417cabea3af
    Zoë: 1abd765ee5351724121bb4ee5db9aac86590efe1396aae20b5dfc6de8f95ca32
    李: 73b64b1d3b4401753cedd776d86cca9ac923ee9c580852bc494b65a0849d64a5
  snapshot: 3c666d6b7afa20bf23f21c5a056541432894122835b23271ae7fb6d6185e1672
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBtamVS
    MG1ZSDRHdUNMTW0raDk0NUJhMmRTQStkT2hLL000NmdURzlDc0hZCk1CSDhteUdI
    b3BwcXZIYXJ1eU40c2ZzNGhEay9aUVRGblZmOGYwVVdVL1kKLS0tIDRnQjhNcUVy
    OUdxZkV4Z0FKeFFoWjI1TmFKS21PN1hLdGNuMDB2OFZJVGcKyjHueaydyobVrB2+
    TqbJplpZLDogIphEqy0+pBFQxT56rbL59fyXogrLPXebYV8guyaPh8U9C34/GsG9
    HU3HRdbEVolQm8IvuogqVVrwlqhjRqmKs4HkAatCLuBxmA2FaCsjARgyDCtK0Xib
    xlMTgGacIYC3NPTbruGOVXwVuaWdXlwIA7aSy3kWpWMTe5q3Am7PCfPD+SXvV9Bp
    Cm7NY2/7fvsVdueHl6fI8ok/hSs0BnqoEfGaLQg/fYn1IvFJqgXhz0r4dXvvyEBv
    Mov6dtQ73yu803N5FDSNzWStT52k8YBu3aPtdHx4muJ8xtBkPSsmKA/iVVsD3Pwn
    pir0egYVtm1Xdk4Qvsvyr2kyRRPWdPipEbZkkwKozAfjDMg1mDl0RNKLDUzp6s9I
    LZZGnnlr0c0zOUa2B5GcdsU9nzCEDzk3wU1IwBgjdPZnNoZdZm7I6ZjGj34TECxj
    yVtCZslb5w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSA2SnRt
    YzYvYkZqMGVqVGpFaHJqbGo0V2NJL1p6RFIyeFV1U1hBemFqY0c0CnNKNFFHQjVX
    YmlGanZwWUtsUjM1MVV3YW9BSlVIVDg4NVF0b0RyRWcwNUUKLS0tIDhiS1NkTDFF
    YXBGVDNUZ0ZMN1B0VGlTcWVubVV6N1dFc2lzcDQra0M5dXcK5ILnK1w1mPesCx3p
    FXShlB6wDd1KamuC92ajP2rNiMJfkEoOnCGtB89Hv39UgDxKBUZ1TKCKlPGJ/t3/
    NXIvpC+FFaMFsvo19FXP4dGQpop92EU2TIqX0T6qaz3MO1xhJzTWMVbQiMvsTYtz
    QGnPYIaXVtJjvE5N3lHugd4vd62QN0PY8cboemtVJgHbP+UZXjnTDTeyaDS7Tsvl
    5PjNPhZCxVkI13KE2JX7XGU/ydxxK1USE+0TLIyDwSlSdQFtAdoRaoiykmunL7f9
    1nrGoPk1UEKizEBL+5WNCJg/ekxRqTQAqNvDCK0/3zTshsDrE/dzlW7LSjP8NkBF
    fniumxkXX79kllHk5dbLbiVK8I4kMkR6ubEAkfobFII3tGQgIdLx5O2z3Lsw3dti
    uF/oZYxZDW5/1xMZmoKKvDwKDL1ZyR4OQn3uRHTVRCMBS54HahAaooiXACgXs08T
    dRyCcM+Ypg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBpaGJ6
    R0FYMW1hai9NTUV4Yy9idC9rdG1rQkpndE9DUm91ak9KMzRTMm0wCmNTU2ltQ3pV
    MXBMNWkwNnlJMjdIMXh4WTd1RjdvclBWeWMrSzBBeU1aS0UKLS0tIEtnVklrUi8r
    eUo0Tlo4Q3pINGpOa3BhWlhiY3VzY0dUMW9ZWjl4TDZralEK+NJDuEfZj+MTc2u6
    +2W4QryL+p/iC1g3Mx9zXwrgz0G7lA24/XWEVaRWABQ+YXKutMuQ1NgIxbGiPiVb
    Rs6tqd1+rAbqG8Z+xGWx+Nia8EFkjEZeAhoYceSSmLymbe02Ix/8hbBtw2gyMdmI
    FaLGeZpaq9GzA54beDHuX96kGOmKhknbksim5lcGbYneoJcuhOcsCnPbErVZXS1O
    i1j6A67yJ4RcbGo12dGe2HxJtNH4OyTi9WgjVmRWI1FnkSIu9p+xO3XXse7w99+I
    EfR7n7NSZHOpjQnyQRDCxrGPhfOlp62jD0biUYiGIMv229XaQgLGViV45JXAXgL2
    DrfCs2bCjIv2d0S3F6RpOOp4HrnD/R90KKy7JLs81SvWOMrrPon/MwR2Qmzf2xv3
    WiJt+DNe+NSNYrecv1QgkVUenxDeEEQvgHGwmwRvAjMB/v1fCAli349XZRwvjHrD
    DUit2sEvmQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAvaEsv
    akVwaFJ1blo5TlY4T2Z6b3dUeFFGbFdRblBpVXpEUlZ5b1hwc0QwClpuYm4zWkM0
    U0JaaE05RmJJOWVaYk05dnJwTUhReHVodVREclpWV0NweXcKLS0tIHFaaDlPZ0w3
    WHdUUHE0cTlWckl1T2dhN2VjR1k5VzFEUFl4NjZXQTk1c2sKcdQkKkZ3yKV5MGhG
    S6urFEekIiIAQ6nxpJ4gljfxlre/9MstnkDAdTt75JiSj5ISkLTtynRWsxn0ybpQ
    RvbTuYE41ak5LYUHXCmgqY2STTYaJe22iSAhvIqYJR8GOcpgpQXaTl6w7io/9Faz
    RQn/Sa4oVPDH8dngPobmsftfIbgbf5rvj9o/pz2PYIVtJXvYVNunb4BNXbXQipHs
    T7PBONMoMqQ3wfPuchZEStshJgQtnOIgQO/N9YKpJ4AfALOKjmGEuDRQnWL3Aicu
    kn4/wR9pAia6mYw5CrQJhzC3xFoWwAwQb/17SozjreZSKsvVF0aU1CxM/JqChmAS
    7o7kR6s/1wwePyQfhTZ6qctlWPBTyCNUxUvHiq1PJNjn6h6sMYE8w0oIArLge42q
    UrqJrqMwLMR19LlLTF7dhIwvzUsPdmMABCXNtT1C1VBOb5djRGFFCKfckqb/F4sS
    j4sNJb+hAg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBlNFNX
  UUE2cVcwZnVPMTVLbEk2c3ZtakNuMXN4c2c2a2w3ZmlzcDl6Umg4CmpBQ2VBNEg0
  aDJyMGF6RytoZ2lqU0ZaT3YxYXFGZ2s4MGIvdFpGYnBqKzQKLS0tIDlSRnpLdFhV
  WkxBeWdNRWd0SndNcEZUd2RPR2t6eXZkd3Qzakt6c1hyZ3cK6qQiqz/1tJLux7By
  LeBPboL+1ADgVrpEwucSe/+VPSrEDcIhzUGyksqOlRc+6jdBPvGm/5Pqg8rJ4V5J
  OzYrMOJnQS+DT90LKpM7Q4JIPV2CxXUrLegEvnf0BoGVY9Ng+4AIUkIDnXLZ8W3T
  LaIrDIXg95YEIMZ+H+SmJaplGX1sZO+TOQiyKgyiK0bQiqDuM/AD6fGigLPh9XHq
  Sr0oBAfPJIIZS0RC7kU9N4AvdKDXq7qihcknR/ZXuWe4iKAc5nhDIwZoJ0Lw8VIF
  u+UkG2IpjA24Sn/G3jhDz+uFqsNkaNhzX2qN6u7Ls/IRnFe1RZM1+ikGM9vn423M
  x68MJLO+3PegYwKO6SxGnZXeOkyFqNuXiKEDXoN17RDwrCMpy3ogWbdHjd7cIwGw
  KFo8v+Ibk4f7xw0sWfAvHvUDRgoQpV6mcyWrSRhG3T6gAV8/CztdhT6bhMcCXhzB
  VN0DjWyPQl1zZeez0gAmGOa0l1vhbEuakGQ1IezBGFU+gyradiPb7Smpjwvzhbcm
  W0TbNynoJ7pVU8YU7q03DT9ErWlH1hrCne2UdWKRncbRt+fxUd8SwlRIEEqEbKl7
  Oen3MExkmo2IeutgYDk1JUh6+OGvagUuzYEODyeE8SPzk2kKfyZLy4t/zfTlt5Sf
  Yd2e7Ku4tk2s37kGRo5eaL2HKHKBb7axovO137Eiszm0z8wCPPFhYLn8YtYrVt7Q
  OeIJh6cIrQzAcBDfBZ2kBqs+kHKcGNpXKGpSWm4YZngtpS7PA77Q9gn7QlX8tIW/
  sXVQncBPqDU5ppF0cAMMqGVzsFrgBSQ62Q9y7ur6BamzpbrIYDN89Y6aXCkPxwoE
  qi36i6FiZeca4eCFUiNf1BvdOy6HBUl/Y/XcAJWypNk5r3DEeIaQj/jrFd8XkV5r
  /znMR7B40x6jkQQWIHdO2AmF2eanBPVzWtUEHp3FGhu2mC2A1B71vsblVfmhejeg
  tjKuR6r6hPt+lREJrAOHMJAcLW7KtzmEW/1zthGFax5LI2NtYKzOW59OMNLxmjJE
  QX+H6k/xztXDaFqj+rbA/4wAlNxB1FM6TFfc0xuwq3X3q5bsj575L9PDK4m2na7N
  5FVNNbcVTQGv8zWJBSTP+JLvg2kv2NytILXmOf4ARdPUEEeEg73ZvIKLSkMv5hUx
  6fJogpDQjb41RDVIXv2W8O4PoaW5WDR1E/RdCxUBlkwX9KBMrtkbZn+PZ/WSSfRw
  RMbRUKIhmLWdJXZ1q5SLa5dxwVxNr7aOjNzi9oP/7ErO5e5iza8CxL0XNyKsyv8e
  XupDryAfa53qB2bIwXfDqiwoJnCscOzmFbZiV7WmTvoFjGz2nng83W8lJGKI739y
  jXdex/SjIkHURe0W+tlSmdSgmAcMBHXfTBeAEsu+VlvKo/TtG3yT7wZHrvDecal7
  GzhoUE+FsIkYxyJbSt/3dqcnM/F1+G4p7cRsWpS1fyQ52iu7M06gnpvm791+JwT3
  H9ihcj4EyB7AiZ1q18HG8viCaUsRzx/nEiBdyVAyfdAJQPHDsEHiSz6LoAktbi+O
  ULffEPbnL/BjHzKJfDjINjtYKKvusafTVJ6WStcSOTMo9HxGzjA1IuJ3ykiPIACJ
  SPxB7sum3aS5rdm+TkXQRghiQi+5kFeT3hdtysH5yr8C4xREcapsIrWBYLKerdwi
  iMkMv0B7PC4s4p+g/HWl3VQbXk37aQp9VCK0UhkQXEYobSlsDSY9xgz2JzNvZZwT
  QKTuiApaVMZewQOimt+DP+gIhf7TeawfTJvLRCo=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOh/aLClCoL3yyTQrMHPtS8M4J1hYM+wkOHgmU38E3OvWahQOy9xQTlquX
  f027JopS/n5a+J/d/napyQ0w7XigI=
  -----END SSH SIGNATURE-----
