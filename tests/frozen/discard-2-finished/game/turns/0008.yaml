pbem: turn
format: 2
number: 8
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: contributed, seat: Ada, count: 2}
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 3, No: 5, Zoë: 5, 李: 5}
  pool: 2
  stacks: {Ada: [AC], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: [No, Zoë, 李]
  aside: 0
  to_play: Ada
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
- seat: No
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 472734c6c5ee33cb1a7e7b6a0ba5fe49
- seat: Zoë
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 97997fd528ec0826d7354df657a14460
- seat: 李
  ask: contribute
  optional: no
  round: 1
  due: 2027-03-03T12:00:00Z
  id: 09eef3d3399faa96f37991212d11e6ad
- seat: No
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 3dabdfc0e6f50748db84a78e05eff053
- seat: Zoë
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: 9f7192dd55e206e5084706d9f4996d83
- seat: 李
  ask: contribute
  optional: no
  round: 2
  due: 2027-03-03T12:00:00Z
  id: a890191427395d0d6c2521e1a9d59a53
rounds:
- {round: 1, leader: Ada, turn: 8}
- round: 2
  leader: No
  turn: 7
  hash: ff27bc2d9a188d5d2f3407ac5e35defd17373da96cbf3678815ad6e6675e51a9
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: ff27bc2d9a188d5d2f3407ac5e35defd17373da96cbf3678815ad6e6675e51a9
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Ada
  request: 5d8edb38c23d64023b1d0ef65a898993
  counter: 1
  seen:
    turn: 6
    hash: 06ae5838c170d5ca0055353844c45947eb83b57b219152265d90dcaf38c7041e
  round: 1
  digest: 55d7a98316f13ff14018fabe342b0f50fbf8ba31f1847ccfaffe92a3e9750e98
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB4K25h
    dFhBOTErQWdlWGhrMUQrYm52QjhjTmVYQ0JOMU80eU1wcVhoREM0CkZVS0pVeW0z
    cGRRVVlEN1FhRi85YVlpbFhPeEZmTHUzODNOY2x2WkNHczQKLS0tIHVsT0l4empn
    MGxLbjdzUXdUMlJMM0tRM3Y2b1pXcjZ6Nnp6emplcEV4aEUKiqoOJDCmGeOL3l36
    M6SqyJNKU8rdmdrkrRmUlr70tXU9gEstaMjLm4NBaOqBhoy5ZHh+GV6xkxyqSInz
    0EHx+3lQj3FRviQKo7r/nsmU5c7xUEq2aYZm14sWJ9uI94O2lUD89eb2JXGJe4ry
    Cj98FFiKG5Ep7xU0m7GtK8OXkTRy8uEViZeB5ouXbq4uMIFAaMdzp8XuZJIIO3Dh
    6BjTeGcDlUfy3yYp5ygv8kwFFG/we4GB3xP22sCNn1nmKD6YN1hKPwrC5CWpok+c
    9S6hSajtx2ulYyCE8lDFLTI1cyzs6ETwJti4
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgMBguneAUGfij8YsknCUz3YNPEE
    Wz3wEIIVR8vlCD6kUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIUTPM/NHCOlTaq8Wfc7nw12g4Fi/wFlLdcqIPril7cMn6QIwaRSgzs9dF
    VnOjc/u9FFvo+mCDXOcHeWO7yMBA4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 35ef7366541469d7478e620e660581b515f90020054f2f3995e545a070e7c35a
    No: aea8e2179def59c285165f8079040423f618d8c96b33e0d587ad27ca4d2b53d9
    Zoë: 6a11c1215b5004bb06299309fb8c7c8f308f78065768c927590943f2368baef5
    李: 4a075f573c122b44daf6f1c5d914eab610882bddcbc00ca55ac782beed432598
  snapshot: 3eb8d63bc3c34800a740c489bf3049b4d2dfebcbc60d2a92dad9f3ff45c9d8ed
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA2aDU2
    N3R6emhvRVQ5S2VUVDJQdk1uVUhHQWxkN3dWbUVqY2JFOS8wbzFNCjdXdTB6cDhZ
    K3JuOWtCcTYzSEc5VnJOc0FTamZOMldlbVFZVUlVdytJc3MKLS0tIFFyMDRTM3hB
    ZWZsK0NOY3Z5SEk1N2lKR1o5ODZnSS9sbEhucm5OVTl6SlkK6Tg9Vur9FJG3befB
    QSkshwsafHZHhdxRmWgKa41F5tN6pLCSI0KlfnTr7Hx/SUjh5sV1f6C/VK21jum0
    r6C/+S3vTXgTzav0Ee3TXHsJE0xnflAypuiVq+02slH3Xtm7Bp/gV9Rlzczxhc59
    b9aUWvlctBc/AAaSxbj6s9062Lc3jEYMiZS0Q1Qa0glOmeUCYm4x88GiPvRpgS2O
    M+SsPbnzYaql7kknzm8Y+jEZFpKb+t3SGvMZr+Lr3ceNqyGzjp8EeZzxLCL1seP9
    i6wo5jJRmgGSYNG3SB3KO7IBNLVSXPrAlfwzmn1CYEpWvLSQLCffRTL1XQ/UuIVR
    g31iR4rPXVRByGsA7UPtlY1pakzhODHf5Dr4lFZHazY3QuvnW/uidNkSCVyh68sF
    Hc3tWouxqHrWy3ONBIDed6PkQg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBzNWVD
    WnNLTDE5R1FOcFRUQkw4WXZVK0xZVVQ5MU1mbk1Za0RRTGF3RzFnCmp4WnRtRjZI
    K3BkcVZsaDZUdEZGVEN4K0ZobUhQSVpWL0NKYXpWeUgxR2sKLS0tIHdkRHhTaGxW
    eGZIeTdwWTRjdTBEd1p2MlM2bEtzTkxIRDFtaE1SN0JtQTAKuIGMnNZeia6Mjy+I
    wpywlQj4ALjFOCX1jY/t9sNLTADvgeZQFjVjrwysrrWJ2uGeUt3515o07S5kzEHo
    V2hxkOCJwpifhxWz+EYATRUvjZIEQo2QhNHoTSmdkARRDvRZAz311Eq0sui3bomt
    Tt4bbp9sHDN1zw4ex2D+bUerqmok5R2jq9e0hg9ROeuqFrdGy2ZsA2v650jhfayA
    dzrCns4SKILW3Y+lZddNYCKS4yNSn+vPLD7PoOzm7/O5HenXYrl1NreE51PVNWo1
    rZGJo5AY8VYu9Le4M7nejgRch/gqVnLdvBfSNbQY23XRhCTRLJIZ79M1hUaFTtpY
    CEdYxgTlEDYKbkW7YcKXpKPFPf5gY86LpBcCxsXlG8R3nZxdBF0KqnKtdpoDeepY
    eVXZB4ObcI4+354PeXGhx++OO2hi55SoFr1VBnHqGQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB5RUl2
    MFU0djd3eHNXdi9hODlrcytTYm9weGhXRisrTE9RSGNRcU10WlZJCk93dUlHSi9T
    UGp2WURyRzVwcHhBVDlXTlhuZTA2QUVVbE5VVEUxaXJ6Q2MKLS0tIG1zdHlEZEor
    MFJYZW5KeDViZlZaQTRFWm9uR21sM1puUTAvQnZCelVwQlUKlWQJqHRUORv6+W2y
    EAw0yN5+XZfnmHWy+QG0/HJrmZV/nurYnIKRxlord81nhnsdbCk4wwDSQHM2ZQq0
    6PzXDhuWBXFZ7g/HIL609EKxXJTmKvP+D5uhA9MDgb33OL8QHUB1n7u77QCezsFp
    ldpqIW4588y0CIF6yGz9hXqLChKcbnvCbs9PPlt7X0oqKJTyL8gaR1p8lUUA8Cv2
    7vW92fgAbqnWplTSGo0V0Bd+02RTx3IHW4AQ8/H6QTKjaq80rkL72cNFwN8lfuUy
    vXdCboJf6oF0O74aVMTUazcyi8hZhDFASdZnYMT27clSD72xd4MJG5PlUY1gc1f1
    Ne7UK7sS3wmagI5bCNIt653oZHU8MUn9ls2mR9puCcgIlOWEtew9KYsNrzTXRbrf
    L4zKBzzUcRwf0hMXPZkRueHkKJtfwWclNKJ7j0iAJA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAwT0lI
    N1A1NDBuUXNsbmUwMzkweHI0ODZHMWFscm1uTzJaOTNoR0J6TXlNCm8rcUduYkFK
    dWhaUUwvMUgvb2R5aUQxWkRqV1AxVzhmemgrMjFrejFPVHcKLS0tIHBEdmk2OTlV
    Y1lKd2NHZkovdUNCUFQydCt5SEppSlRvTTFGQW42aGVsS3MKEZZypoxbZQfbsMCp
    mQqrqxgX5QiZ+Z6FE9AOG3eWjQ/UYuxUpWidYAlLeQVTYdkndDOwmjJskJ3h6DUY
    5R3PDb+rNSwMeBA2Ts+zsj8Xds2x2oq81mLhaXZ/4RzauxaB5NPAzWPnt7b2ZV7u
    GU8FHt3FCB5ae9Sxipr+EmSV1VH1cClcudDaBgu5pbQfeDquXpE+8V2GaXzKdOWx
    1nbXqtobOJMx/NbtPsxsCYzyJr7tDJOQtN412uj2UQhZseUfn05E/46iNdxlypxF
    Vafrm/y6xndmPsOMtuB5SwuIg5wzA2dHbG7jd3yWJGM+hJAesfACe1LTldpLhIEX
    nx13XMtDWxs91cku7u34QuKTArbd1+8RRXb0BvZZU6E0V5AEnJHMHeVOPGwU7M4L
    mdkeq5bAyYwTNlE8obSy1qqg+vemrG7vygQ27NBeqw==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBEWnR3
  aFhBRGtOdU5YRXo0OWhnNmZrNi95V2dXM2JQSGloRjlub01iOFVzCjR5b1dBbHBU
  bEpzTXZZbHBHKzdXd0FSOHlUOGU2U1JkVXN6WDExMHB1WDQKLS0tIHliQzNDb0ZY
  RzlML2hWT0ZsazZMMG5tamtVRkdWQU1KMGpIWTV4aXBrRTQKw1vqieyMQFDH8gUQ
  kE6tYtPhcXH+XX208thuMh4MuLPUV/kdfgsigIVT7hhCd1aucYcc0y6zsw9u1auf
  dnWKUWwYgh8Ra6MgPh34nqbOVRHmck3xZgXnroP9Ftks/Ew5uvKv4DEsePvGOxKn
  JEq5F+ORvTceoCSm9zjGbt/PwPJa+daInshZmSAh0vIDEAS3/25vCnpnaXhcR2Lv
  +jMEspiLb2jVfzAKXsLjnet6gkUctAdULLslrUazmve1TUuCI4Nyu87JXELplPFi
  JYuZn2sz1UY+GrazQIIvMt6rJHrotxf88c9Lap5ghsgZuTvQpSkf2XDjhbXZB9mm
  ygFHA+po8ByCWYLDg1JskS453+UMYzn6sMg1Pg+Swjp6eHxeprtTWqSc5twpAAwa
  3QS7Dks3oLvzjlUncKxC5ArKbu9oS603AlSKNKI5jXrutoSIWLCVG+Uz9ndOEAYl
  Ifh8w1rRjq2eQOgBBYjvo1v6y/qF43og7jPBPFVzDQfFCLA83nPg++MnLlTnY+Q4
  h1XF2DD+HQ1kbOiMF196WLqMoYYDwYjMDDluMS/KjKzI5eAkd7rvoNS96W/UVxrJ
  neXWtLL0YKvvAiTIa1g34JFIHdYf3Ra+6/IzGZgRPaY6cwv9mmUIJxubdpHj05pL
  9dS19ck2FJ6f6xP/wBJAQo7Z5/gNkelcWffRFvk8LZDyL/mz/x39K5fsIdBY6isl
  Y+4FdFIweulb+B5VVRe6r9Q9fGIR8fuEMWDcmPilSIK8wj0qkEKelvaQVIzLzbYQ
  T5vIwNTDlZl08fkjRbj5njsWxi7PzG511JbiQdPrF6zPonat0o9zcGvkINvqpCIb
  nc5GF6A6eLAfCWtP97WbSmADOXb8jREGiWpiiH6FZ1awYfvAQGV1WB0eNHriffIo
  PvNLcodTB/fmiRmoG8T+In+avjmJNZpi7lAnRQSnTPwCdF8EOa4/CbzJSzIYQwgU
  4jFRw6XQHZ1lMb32AL8ylnV+PZVrKgKR9FlagE7qOEScH7HeToV/lqpPjdJ8v/3/
  0jLWJBNQlxVSIgv9xTdWLt2altWHEZ5hDOe8J1Zu8BjZQY1CMUVBp8BbjK6n+Bfa
  xf9T3UMn6m2DjUDIfKzvf7mReFRYWdMR4Oip7JRoVqQ0G/NsS67XNoRoCSZrIZU7
  YERv6SNJO3Hi9dlugNsolD1OydUv96tFMWk4jFksckEd9ZrD6UA4didZSReZQDVj
  c1CmG61F8p1y2haPwnluOiBekEI90lWjU+YT4k+O76hWWii9AjCN+ny5x+C1+i9U
  pj/gaYRy560ctA7xoUPrs1FhJ3EyF1oWWKr+SJMfoXizYbRE3n8///Z/4Jur7ASw
  Tg9vLza5j41efTxfgOT7ayQQMIRHFmoIhpjvYeOYiOtpBWML8VWcAM9+NRysexcJ
  08CA69NBvEZwHozF32dV3wKWE3ZpkpsFQSUgge2CmbWoRoLM4NcVJVp7fmvD+1Qx
  H/e2AawBRWXprpXRf6HPNIe8L4ECz/eDig+iLA3S2/HW/hXMKkgZB9zZ3aU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG4UaB5qBxNdykCGHRb10omV7w/KlvNU9E5f4jEqwbK4UozSpDZURycmcE
  BytAzi8LMZvbk42IC8YNqrXkNCYgM=
  -----END SSH SIGNATURE-----
