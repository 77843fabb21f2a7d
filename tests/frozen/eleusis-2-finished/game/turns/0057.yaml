pbem: turn
format: 2
number: 57
time: 2027-03-07T05:00:00Z
round: 2
events:
- {event: hypothesised, seat: 李, withdrawn: no}
- {event: called, seat: 李, right: no, by_hypothesis: yes}
- {event: played, seat: Ada, cards: [QS], right: no, waited: yes}
- {event: drew, seat: Ada, cards: 2}
table:
  god: No
  prophet: 李
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 10, 李: 4, Ada: 8}
  played: 11
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 71
  decks: 2
  prophets: [Zoë, 李]
  prophet_began: 10
  hypothesis_stands: yes
  hypothesisers: [Zoë, 李]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: 李, cards: [JC], right: no}
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
  - {seat: Ada, cards: [QS], right: no}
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
  due: 2027-03-09T18:00:00Z
  id: 6e3168852940dabd8024d5b56d092395
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: de66ef5b71911a50af9392e2ef1eb39a
- seat: 李
  ask: hypothesis
  optional: yes
  round: 2
  id: 35876db1b3c407f3e4f79eecafe30f81
rounds:
- round: 1
  leader: Ada
  turn: 56
  hash: 87d13cfb7cd50f4da3e6cff692f1933a7d8532a5ec5ac4954d3908b9b88820e1
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 57}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 87d13cfb7cd50f4da3e6cff692f1933a7d8532a5ec5ac4954d3908b9b88820e1
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: d5e344a8561b17bb3c41955a1da4718b
  counter: 1
  seen:
    turn: 56
    hash: 87d13cfb7cd50f4da3e6cff692f1933a7d8532a5ec5ac4954d3908b9b88820e1
  round: 2
  digest: a14b1deba7d9f0464553db000ca80cf04bb3bacf808e9500395f9a9a74881fdd
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBoMVI4
    dmZib3AyR1htWXd0citrSHFNV1BKemVLT1NmK29DTW5uN2VzdFhnCitUYnpXZTdy
    UDRFYnliWEIzbTk1SzlkblIweSt6a2kzSHFCaHRDWEZHd0kKLS0tIE1qZk5lSWpM
    dUxRczk5VnVpM2JhQWNUTHFJcHFya3NwUFk4YnVTdVhVL1EKtkXKPffyjHU/DAu9
    J+gY+Il7dF9OTmYFV1euT7+VnXS3uaQ7h7i4hDD/o3/ezYoGeszxp9n69CniuB+k
    Sf6l6qBQMPTXCrEQLYLu+/s6Wii0/m3g4rfeJt5DuQ4XhR3U1Ji04vchW2OU2evQ
    2grEqNpE9JnDZO6roHZoVyqauKZzncA2VTeNWYDoUuaZN169og6c9ayDE8MAFKph
    R8t2pHCaD2arfpkMKU2Phs4txtmZUwaA5MPsOk0z6Re5YfVW6wt6+7OeZWkMzuRM
    DcZxmV+q1HUTh0gzyJNWxc9NWQcP6j+HxnzS9ADHSxfoWDkuLY9OLaRtv/d2i8Xu
    DJfI491pMoYaAForZwPGaaHw8+m8CraXTjLkmWYWXH8yIsQrRd7p7BILiezfteA4
    JQ8/zc9r9JSoPEnnlSIPI9GxFNakbBDlwlvoNg1q3krFcmdEffvdDNJIOK6DO4Y7
    oxQDlJ2QPQUsTmPBUp6XBlLZ/6V+gpfF0v9PvSEg707GfwzS5Ia9WxlChvq+p7Df
    3e6yejMQgqFnVUw+1D/vm4AJNrvIlnXDOSWcjkyC02dHuOM0/sDYP1rQGLGSz/Dh
    bl1xreZRRdeIgxwtK0VvPHYQoAx8BzR/xZFEsX1NOuqebazAyMUx18AnSI8SS/GH
    k/r169qbsylp1CnA7NhIWvrgfsLC5jV2gC6FB1CBzw1Ww2KeOiac8hSoWWRb1hOv
    lM0d9OsjSPHd866RFO5XcpRJxsY37vJsry4CKeMNJwbDaup7tMYHj1VrBTwXF48u
    tV1QNw33KAUhxIusXCOWlS6/qITJgCXHs4ozA6cnUf5K82T5yBcku2qz/JHJ2cgV
    rt5KyygbwFas+Qni729aCV0n7YDXpBL3oqwPJlTN9ZgWrSRcT0G2KHy1sf5I8y+V
    jTyZV2ehmJWGpBNE+KsGo5uBtUhvV6LKtpJbYsn3B66W91ylZSZbl6FIPVdydzur
    KoIVZWliOB6E/ZBLgQ+PYSb1XqbZWgNHVstsUz+Oe6Jp3H4A0oVLpGDL1RYBWjij
    YOv7wp7E3yCC8hu2ht9P48vz/3HxTzMmJdQi0kUPc2m8ornWI6/aacNMnfqDxH1d
    C5oiWHMImpAgHKIYCUwUUg/anPYMwcQkvBmoERAXABHg9v+k385tg6kGn1wv6uxa
    sdY5csM7n5jUF0nKoqPAU/FxYaxr/C+jB7N02NMQ1wQt+u7h/T+vaFgWmvSHkV1b
    87ouYGiQkMrzU+IhmZrx34S/jQJCCO3VDnYb35f/jwFYXmUUTd7TKCFWvFFVF0s2
    yA4oHWhWI6qo0kKQ6eC8DZYkjy19Xx66esb5kAZu3FTfsUifyhtd2jEt1UEF1qCs
    rZhjrTLKxUFh6xPu7y2QE2nW6qAwTUzhp8tUYcGRMnD79dSCp31kfQFJBf93isRE
    NlwPtGU6DAFZEwEqgOVybJY5CjOv9xZ66RxUtvbCYvkhf4glv/Sulq//51KdnNyF
    o9yvw5uBW689FmCgtuG3xoKBh3hP7MnRrHcG3xJfzZfU1O2lAgyBZcohF2wCdy9s
    kK3fbZvJel3CsZDqORtMatbEx14l9eyN3TFhHCOTDFQXAbiAVvGKBBmzTwxiPGKG
    1wWpEUfOwAphqnt/nFvUW7LhTjZbfw3JrMGUt1vQtSwAF33TR1NkTTzA1zD+3AbJ
    ALczpYJjbXLDdtjYGo5MF/Rai0XHfj8T7PPIceiJVFjnEisjWvw=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJi2iqjeQu7nxPX8FlgcFyGizVg320/ZUXGi5o+pV/IjiSwZQVS06uwiVg
    gD8ah1f+CYsRUa6U7zOEH7AP/mrgQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 15963316626a35e7f442b5ced4d0ccbad8c32d5d681e952adebaaf2ffc98d4e2
    No: 032893c35b18777047e96b76ae2543e7cd19331eb91947390a41de6bbf3e2061
    Zoë: e8f820356f19f11277000d645815f6743714dd360c55acf3dfbc48cd4029adbc
    李: ced8a20bf9d33f25c084af44868130b35cd92f3997765c404f03f481a1b21c6b
  snapshot: 308a05fece6f0225e61f7e9c4dbf82a05a64b5cdfe8fb8fe7b566afcccadb65d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBGRVZQ
    RWwvN1oxNEVUT1l5d2xKd3Vaak5OWmpYNUgxNlRndFJKUENudGdrClp5SEZMSW1a
    YmUvV2J3MldwbGxUU1ZaZ2RZVzF0N08vbExHK3cwbFl5ZmsKLS0tIEZMREYwSFN1
    UXZVN1JBRnpXeEdqWFBjT2ozelo1ZC84SG1ubm9OdElXeUkK7/W2C5CMEjX8wSEv
    +/UA7Vw6t+g0fxsxcKkX4ZTZTGRMO9e9q/iQFk8MuAqmA2ozZNao2KNRQvWDsqrn
    UyYRzY4ILBXx+WWk3/XD2N0TfjzAJs1FV7jAS8dHJ1QqqOCqUX9vDbDiSL79yeHL
    5DdvoC0VPZ+21SRJ7J5Llrg8a2zuvPse2Ekcm5mLZVCWcZwDZ+7FUgpsSW+8Bne2
    U4UKtLYojTwsTG/o5j6WwmKK0dTR
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBvbTky
    Q1VPZGdOWXo1QzZWaUtINi9KOFk1M2xOeWpma2krWThXUVJtRUJBCk9MZXdSRCtP
    Ymhoa2ttdm8zdWhyNkFaWkhUcE9rNUJTNlZ3RXdwRDBWdEkKLS0tIHlFdmtpZE0r
    UU4zbDY3NXptLzBrc2xSWkRPeXBLdXJaa1FacVdUcmRZd2cKmJnEYWNs+bLbCVa/
    zAgB2SDOqLKdIRuquJgwZzk6dCRQZl+j7+H8PyT7K8wT0XmXB6mhT81kG0VmtoNY
    mKeYfT2vN8FDO9GK0USyfik8RuHqMLo7+aGPG/B+cPbYArtH+0E7txD7ZELy76Og
    +0BHUvIuawptxzB/UKA+MDLY42ek09ZUAmkNGJAybo/3zQNx0RxmGj0rgG/tje7d
    AgWeFUjOKtsAqydMsAspAtYRNyRqBTY7J/syrs40EaUpq7yTWzdx7kcBJNjc6V68
    zSG2YZYFRkosJkeJxEeKUtCCFqVmOelWYDCrRWZgwABz2AFovESTlyNdd41rRcHK
    7+p3OmUilHvYF546mL8DGhPc28/iwH09wcIBdacLhkdBp6vRM751N3ejGqsrKg1L
    oq4TkhNsuqixjia6rjpIige9IGfLD4Yj9pBbdBTGURgGjm88rwYaZrXGjVuJuKpo
    IoRry5l+x8dT7bUqclgMupuOkUDvRYCSl/obF0Cq72NGZgYVjOL8ygcUP8Jdbb+q
    tURCNuQuPGo91G61FCj1xi7af35rbQ4NiKVyniZ4mIDfnSjM+mqRtHOqXuS6eFBA
    m83zGcKcpcq45SUDREGEr2fyebT4t11d1l1uSyB4zRG3t+7hsCOYNlZaB1pXY3Sq
    VIEHJjCafcYL2vznlNcjhF1/m0zIdGazcYGWnp7OAGg0dtpMzTbIL9ijcioTUnG9
    3JQIgWmFgHd7bHJPn2EuMoh7pPPwyE7SG4WxjrBHMfc9zZxlDYgoD6lfJVQ1xmB5
    ExaElDOXVOlBp/Yy180ESDX9majT7du3zHBN9lxK8nEJF4n72GtzJnyOqhx9zSbA
    5JL5LG2NUX/aKjXNUhhHH2f5wQZXzqjadrINwubWgmmrYVJ3iBgRXkIWQnlB52n/
    ld7ixPgqdLmeU0DepRceUzEEejAHyzIA2Q+AuFPmllKsGxZ+LWXD6QVUpJB5djB9
    kuXFmFRn6obMyZvebmVHJfCE7bGfPcq9x8+DeS+jUGeen8Fy4KEsPW9McYFs0Sy9
    j24GXUqWqg4HOdqvarIHfhFL2/SlwDw8oIcIMUDNwDJt3QTrI7ORdQVNmSxH1/61
    5aIxT3pNNZAzODe6qDhgj5MqRQ93c+oHpNDdGih867PhvWEL7asjJmM4tjzI4UFh
    KGD5iX0TOetcTKUZSNxvTMaDnqKSIJp8rLLGnCLP1BPIi8J/AeSUo6DKjeIQ79YZ
    HAODRGheyYZbEsjNBl+KAeH8THw+dBKTV15/Qmh2gUmOhYxYneD8Q4PusH+WY1e4
    BPb2MEieA6/XW+9q1YkrTLU42hKw1Lc64X9PA+u31VkLKPOaGotnxIVnjF0S8yt7
    1/HTOuz8fOVQBTMLcj1C0GqcOH1qlNTp6XjH60fdKHyr9YS/JXvoJXWBtUmQMi9F
    mx28oksnkk5CTITUlcWEBzpMVeZtOwCzJQBQWj+SOHausHlHf5Ab2BW2mtmjbw6y
    CWD8zD/WuiXjw5TVESvMQMZjcH9faxCIq6OiQnXurhw5oYRO9Q==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBoc2x6
    V0NlZFhIRHJ3NzJLbHZ2RFZMMngzTDVTako4V0RDK1hEU2lpWVRNCllkbDJMdm5B
    a3NhdkpGMTVlbkl4UnJHU1FoMW9CN05CMXBFdVV3aVQxcWcKLS0tIEk4Z09SaE9Q
    QU05WkNMS3FUcGk5WS9BTE5vcjVGTjJueHhGM3BEU0QzS0UK5GczKZEC9cPejKdo
    kLYIx5U9/f/7rbGIJQI8fml4lFzC9JHmrHRO5m0gftTzOj8w9eHFzvUSRc2IFBKq
    dHvCDieyTunPbm2uI1JXXML4jM9hq114NSRlhcF593x80elape+fwIF7J+Tug5wS
    fwluMwcYUB01NHLnn03JU0ijVTdYhvofCgBbHdmUOGNwolZf41K51rDQnXleiQZh
    zFmkR34a1m4BaztwRwsWa/d9jnpQx36FqAgih6rHKPxT
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyAwcVRy
    eng4dHptRkxHS2FZOHRBK2lUTG1SVW5WZ2tZREo3ZjVTUEJJOFdrClhDeUUybVhY
    RFdTQWFLSXRZeDZMY3lFU0l0N3RhWWdBS3QvWnRwTytLZlUKLS0tIGQ1K3kwZExY
    RFRmM3FqWG5EVkZoODZmNnpXWUVGN0U3bEZhVkUrM3hnQmMKHaKVvKp4tqwDkkIa
    uQDK0n4FJP1yS8ycG1Fac31vT+vGB0/YL4c7KIkmDD7194jJZRDgqTFFGgBZZQjZ
    U8KgtHAsSlAzqy9Jf7UnW3sBx0KiEygFBcLujszSwx9Qc0jkKkJ/8dS8iQoYEOes
    EnjBzxODOd1Z1ZCkFXajQcvNziiGzPSGlqogA1Igizl/VBKGWrS5zzwkDKS8Pj+t
    Q6FJVfuVyGlmCU9u2/H7rz6tJhhAAR6gunuGZ9DNGN8F8X/a/bLgCz0I19je0Hm2
    plsJVZ8CPPlJPKm03Dp8Jzvp5ogDdjYJrEXLuG3dbBlAM3YI7d0Dw/SswXK0RdX0
    t56LR2JB4d1erBID1EoPIv9DF2fzRVmzgxOG3bPFNTwvqkC0O8UmbcuWhwUsQ3mr
    gdj/eXd/VBfLm/Z781/s5HOIbN0m2N068qdc+kAiu5JBgcTF/vNI1PlQ+HAJQ7a7
    EkmzLZCCy6Z3KO9yHEnL9zzt6aulrIkY2+bx9ZFdLoF2cMaGJ3rDfoEIElI1J9kQ
    L3HdVylKzzf6dEruJp+rs+GbfIe+TWk+i3bdFaBeLWdKnGV+5S8puFdDMP0id5Nm
    neiqpv+oWnDIIsHyMTkqYuuCa2kvw/k5S+7kJ25p5q+zUz3vJbzulvg2wXTOlzM5
    E6DY+eVrShxPD6UGt8RKNcetPm8QzyoVF3nd3brBR07SGmjjTtq4sIIzuZMZ96xM
    uMXaqve4HfG0K7ACjnsAr+79IMWZGArL+A+Ub5AjtSjXgxlx7i3vh6WGtXj1J86T
    I7fqxftbBMW9F5bU8VFXDDREGpFJXLQArAFPE2qq1n+8pm6acLsllE1BoUMYDHzp
    h1O8j3coMtd4xwGeljJ/ajzAdzp0diJA63bijVFAVZEpwtQ+Aey2ba2k9OBMicJY
    IqV+MV9xS1AoN3s0ft1InCNzIEuihGXA+l9g0BcFmNWgex/FpWA/V+bTAgvwM/xb
    MuqMaDlVfabp9tMSn81gqea4fWYLOV3vs8i8IXOubJXGhcAskESfDs5if5l1sqzh
    igHrQzxfcNROmHmsjMN+JR3gPI7/ryTnwkfbStpEgeEFt7YyhGzOdF/Hlzs8SLAU
    57X3X+/pr6b7bUiwfad4g5lmHLU9jE1e+9QblVLg+w62g9sn2YcZ4c4AOxMawa9o
    WlCoyV8Fe94Trvbf1PZNdhGLy/TxTFVwpJvg45AORElzFpSbuJ65P0/c9oVtDqfn
    NNM8H4VewHiP3CBEkDUAywuo/8GKjeWT4FM6u7mHNNDH8Pv4rKEWQ8Oey5JFNTpk
    1nvj/LosFHGHFaTpo/6UWzgucAQRdtcJvwelZFv6/ISq8sMdkDVjaAE9+eb4J1Ng
    /6a+5A+EVsuFFfvwTffWNU7vKZfT2qwyBUI/j8on41mDbTSKLmqdhcEsNlIwSSrx
    x9t5hlysJA3Tdy6YTBsbMaQYOMB4oZngMIdj4xgFt7lC1Zkdlf+S7AmZ2d7830NB
    8OSq0cpXKZbRqI+Y9ZXm6uVywgWTyfLx6CGUPPKANbyBWAaHjVbOTW4tJu8Y8HrY
    r5Hz4VP38osPuThIig==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB5cndL
  OUlPY3QxNHRaWXJJN3ZaR2ZsenM2Z0s2Q2hUaGdUUlIvODhSZ2pJCjROOE5xcThp
  SDltWWtvMjgzM3UxbGVveVRvSE1aMFlBbFpUUmZ5dXlBUVEKLS0tIDdGTXhodHZL
  RGRnT0pCWWJuMDZJMWFxN0tyK3FrZjg3RWlLOHJOd0pMakEKk2s4pHGrxRkMhO14
  jz9f0cD3OQw9KynQQqwnGkg0T/hIso0qJC0eVL5tlsfKfijE7MkJgogmbOkX4lKD
  gIsraaylTkGPw4VhQyqRiF2KeHtWSl1+nN3nEVtyVI9HZCsqhwJ7a2rI4dR/1ghm
  JqZCii5N0DbrQ7t86NKDyWVc3Zxv8Q9GSFpWFkdNRPhn3THuBKK3A2uoWHmT7rDn
  e2cKWB2JFwTaqINWFcGhdavOFmTqwoPy22PnXpSseXzPmI9ddmd76EHeIadZTjKd
  b3sf3vbJ7SzzU9Y6k88N5StkzDvMqdXomK2UYPiXfjUP3gu8WNC0BAXznWpWVf77
  5Z3WgBz/6wNVY5Oou0WqP4M1eO4pMLnE+0n9oyL4usvdUbiVIwE2dmNblNm3q3dG
  XB+ZUaxE0haEtTXjPzzW4ktDVizeqQG2P5qJcI/i+gPvpqrmv2bZ15icYABswx34
  8mqYn9tzect2ynGPcbysxAGxSQ3eYZZPMIFqOpD6uL/k4zM0F2QaT5vGxfsfC6Ql
  bhgfksmHpHf7WoQsbr0l40Pk/wLZeagKkcfpgDCEC2xOFlWH6VExQgFbW6j1QoXw
  qLmzxpDc2o46YAbCXvRsSOZrtZLDmHbD3Cth1Z6Tpojc/hXtHeGH2gZaORAT3ang
  36cjVVKfOyD3CNTcU0ETZOUNKfzOiL/B3kL3hvGZU6D4+AM8/cpxNClWEEIXCirn
  Ja0LMJsaawyQfTuUdghqaz78XeUF+8CpK2wQFAh8b9QAqd2xcbKhe4gLtocRC0gf
  FTon5k3OwEZ66qxhdItpO5qnd/893ogXK03tdoYJSe0fFgJTvBERFfWdmYHIabn1
  QNvafT9M4gGmnJrNfAN9gdg2buMEIKMHXWX3MzxEhjfrY5uyvLJOXvRzl8Ke/mDk
  FQdAmMLRAxbX4OhQU3LxNutyV8drtF+r+yHmTP62IywcqITAKWFZ6yusUnHdqvNp
  dLItQkZxW0Xn+K+S+1oAbTNo/kcEB0lzD2XdFsIg4i/oq65HMIzbCdJnEcMi3OPH
  aeQnc68y8LggtymoEbw2QzU/O7zPca+cRauskKduL4ULRMaGiq/RXVDf8HWmReZp
  gzQO+dPK7o4tOz7Z/EDHwGctrlR0XoQqYLRUxjF7rdMsNsVM4rOKbqKw7sI3OW6o
  R3eXdRxwQHu8gHcvLktyiY9eBCjNW5zK6wIPzA+3ypAi67n+FYfyhv9uc1FgjN9M
  4wpZ++mxBwZr9mNYH2nc1cj1esT+sVc0KhHWr05fTz0TSkbXS7t0ILqyvt+tLkkC
  8kFT0vtWGunshdvfRu9tQjcV1FaKPt+WtBV6w0/woyNgxdMLjyTM8gpMJpiF75nH
  ojjGK4shAInyj8EcrSJLm9dm6a010BQFnNv3Dirt+DbeNRnm0XrAj31hFb+Gp/uR
  9dburiucc/2QXw3q05DStvxi0rkU4IGXJr/OWZpL5GLJND4PWBG3p47eCKIr02zg
  MVEfoi9ANBOTZNezPLuKYQWs3bFGfOrJMIbt1/BYUz/AiL2mCP6mtieAjobQWhCY
  yl3sOYJvr7V9Z6dLJ1qtGOWeRVk3kIXchzzDWKQhi4KeXN91r96mgeHty0sjZgCf
  G5YxSd5osHfnGP1feUAlLDSraKVHfnRFXA8NKQMObZ/8ULnfsKVrABKlaTiWbL3j
  UOavBkYjsbIccZaYm14R/HUusjsP755BqUcrydXOpdtbVYDHejpLJCLBsPnCe+UH
  Edz2mKwoNvJIIRgVfsWG1+BpOVwmlVRddjX7JzdzoVAGkT9046dLD0irU1JIl6F0
  +f3E1LAUXBL6anb2LETUEunUvy67peVmcWvwuW2qKEoNXWf+5Z6NvMDPmZOQxKyv
  NJkhI0X6VTCEqLk8sqs+J1CG2ghj6AiN1KVaRxzMr45C/yqsxqPfku9TYlP2k1MY
  jbB73ygSCfvFnQVdQaFMWMUQHH9ty9fgKSui/yACB55xrSJUWAw8HCa34x/CfR+T
  jts1ztPVWvhFYxGkEG03OWZCvDfB5/iG92tuYa1owwZCcTKLuCXc5AdjNk8tOd92
  7vUuEIOoMf6pw2Ae8M4r0oGcdjDuJY1kL39WRIaKeXa3y7IG1CT+AoI2rtoettJN
  +zhAjpVgT8ZDgshVUEK7mR/F5qCekzxn88255/px6DjhYrE1CawzS8RFOqvyzYZd
  vkyQ1fzl8DediOi+4JdHHkcz/wM1BmzgirNguD6zSdbN+unlN17yISxr4sxuOse6
  CcKqCUsDajsc1Z5Waat7SiGnPdcJk6Hy5VYHhcQ42YkCT5lXFJxZ/NVlIzKR3j3+
  RylINC0E4isGZuEYUhFdhE9vE/kPHZ1GwIJiVv92EuuDCSXa4QLY6SzB8HghhyM1
  3QkLmvGSoq4N+x+GbWprzVKjEO7C39yrihnc4EKsPn5VZfPLTWzwP/9x2sWImgoC
  qFLrFELBLDT1GU+0BnH6Q2ci7bIn5JVAvyPRRjn9EsXd20aCwpBFokTW8zw7fyCA
  SbR1ZUNtLeCNDoJ8nSQNH84Cy6gDYzXswNWNAR3cfim66nMJ16UDCGbBBUipdUt2
  zPtKPI0Ook7CxCC/AWirxRQutjqIV3ojjxpTmRAFNbE4WrUGwQu6GGuyqwu5FNQ/
  bHxaECh90PFcBq/ZNenLNB6sOsaHHWVVdjZoH2OK1FlUCnBduzFsCxkm7mp2Gx60
  9T5b6vuX04y73L3sS66TMXG19UHE1WIZEOABfJC3fWws8V05IXHWuBNMGELsFmNk
  Vj2pbNk7k2/VdrZ+lKiM4m0OAuPd9f46wvsEUbDEfLcxZP7RorrzfTWBBXT0XR+m
  PScY7WddkTsa4QpZBKVTj24ay9xxPz2EHjunznBzx6F9AdfVOtDYQOVCpLaPYDp7
  fYShsx/8/RmLhOtqtLSgdp7ZYehUXbN+G+OeW3XTMkE2qlDlCfRsQoU1RjA4uU7c
  v7mWyXuigwXhbshHn2KeZUfmrbQ69QKbhsvw94bTycOdHzsHs+3COxGomuJS9rPZ
  52yBzoku/HNs0pHjSTXPsiSsvCsjNBoZiiYfUpSIoicdJ+UUEXIENT6Z8PQ+z7Hk
  ihoAbLc/Rk5MZK6Cb9YTAje10S/oup8C5mLf7f1cJYcbmMFHRon74RrKUE8D3xOv
  kqnrIchQFg73p/p7WDjLC5zgUY2XEFgDH+SlTUOTR3o2ayAbgoJdNuJe8Mdv/sGL
  h6cyWSJoqDgnOGSxnrM2VAewe4UnAmCe111AS2Ar05WJLWduj5EII1hprZ6TwN+k
  KXjIsTzCz2N7PiSZ8csIJOxHWSYzQY0iUUkUMdsztPxomqqpHOHiqFwXkL7OoD16
  w3umnbO1PH6bxdgc+uVBddOAYphyt4IefXaU+hccxRgvnud3lqPUcnP2h/T0Ve0q
  Rau1cj3UQqA1CJYefywfQt2e5m/fAIVwkJBFlAb0cmA6ffxx25tiK+3JkRSMLYYr
  64gvee2PrB0535gi4QUjrRrpeXPdVHWTwXFIePAFMQMqA8QuOY9684uMrWkfBp4A
  C6tKL1iL2dfc7YGViCcosbxp0Eu29oszdH7vjwEp/HX+heEEhBJL5AMcvoX26weg
  THWGnC5oBR+KRMqjKrkiAB94Db4nOnCoRBvuj7BeBaWVJkABsh2lzmnB/tSaCbhI
  DB2zW1ubUace9xsewdNdmi/ME3fu8wkGC+oxgku2/3K2X8HNtrvnMr5Zuy4fyGP5
  J0CRIB4Ybd7qnekHd2Bx+ww5fKjk7OmXu0wPOorrPWO7uhBY9epwAZKsdlvZC/y1
  BetgrpeOe/9A/Yb/e7VvPLWVvGEwtUMVgMqfXRcBzOIY8dBuIu7ziXlny2Ux6biE
  +jhyp5Kh/fxnDC2alda4BU2yZMigGPzoRSQiT//yNdsWV5RLX5UdwNzT/7KK+Q+g
  zJq/w+0wg/KwmyEjTxLMzCmYRu2+ckEY5sZOIKwqy4gZyCIRmgfq7+xAT/WPrCqN
  2zHlsHcFD8y5gb7MOVvfr4bTCVu2Lx2TxFFx2TUbw+diatD+hX6D51MMbrCPOOcE
  WscmxsMWGhCegRDuu+cUoaqhHQLRB6tfo/RuOVCuJ7HBU3etoR9XzHqCzdQy4KAL
  2NzKDngJmBWdMtuVUcwEm8EwRoL6mrLeoCQ/u73aw4GCQHfp6QK+foxw+y8neejl
  Sp4nI5V8vDOV/o6zPLzMy48J/bGBsvhIouXu0TB5jZ5T2TOWKb9Fb+1jSAm8pbHm
  0YyNpgVKBuCvhoTbMvUO2L0EVqAWqeqyW9vaU2jchx5NVhkkaRV0l9wHOaEEfpYv
  mNLY3p0BCec9n4QArDIPWeQoIsdq/6yzSY6jnkp5lmN8RRn4yPxKUJ7m6ezHloQl
  SkiQWjwFyTZHmrOeHzIwtvT2Stqez92b/dO4eC/nCt6eWU1quG6OvcX4SZAAfuGF
  /gMx0fKg6zapdeyYjQkSyOlAyDZCMGV4cB2FBG2K8n8cuwgnyhZLSyOusNEpuO18
  LDry1gIKOinjYFCnIZWcdg7oysa6EeCs+pOhEe+cq4QK7r2mYJSQNFOSejRTI2VV
  +6UNy3C9cr1xro/D9CYe33ypFWqiO1ya6ZccevAxhxLMFSl7rxJceAsKvql6pPye
  1RggQL2WoHtZ6cG+KwMKzWCigfeWuzJGO+IspwMfgnPeMpFBXf/kDaqKmdql77Bu
  q/adFtjgljigd9LJ26qjEpp0NBQVVMhUNsrBdYWm3bABIlbKsmt4e1/KhJ+o4ojp
  dPfKAByxewVzWclVGNoNa0dou4l2DZNnjLTVvviNnY+nSZcM0dDiuiJPiqCJUgNQ
  5Zd1VxilevVYMtD1cGaTT6X1u6nKr2jG5rGfkA4usKWFHkS+AdpbL94lQF+kyQRz
  yDmu4YZiPP1mbNJAyxTrIlHV1lbQymkdJYgoj1TLNdx1fCSU1jq/BNHRqL+ZARGF
  U/CK3RuxK37iLZbe9NVC97z1rCy9SpV6lMYfolvYrNQStbAOeoJhUdgBtIAsE7SK
  afedjgmCSCNfIcFelR9Gn9wXOJ5CCbohZQF28sdRBe98CRlfjZb4HLh2r3x/BCuZ
  yV5WGk0aIpTT2o1IwmsqXtf624c2G/nw1RvzD+vnXf7PHSUa3Vysy/erO+67I1J/
  687SKOrSP7FoyxI90c2R2pk/pU/uFRugj8Q5iza7ojRS98c=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBvU5tM+LwxfbTLc6vmEUAO9ODH21dpDhiA4JgRyiEAhRs6+QJa8k9iJbw
  6erYXTyb+tbKZja6zFbs2N3JmRKAA=
  -----END SSH SIGNATURE-----
