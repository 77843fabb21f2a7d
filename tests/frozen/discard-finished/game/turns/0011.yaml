pbem: turn
format: 1
number: 11
time: 2027-03-02T23:00:00Z
events:
- event: played
  seat: Zoë
  cards: [KD, 2D]
  kept: KD
  points: 6
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Zoë: 2, 李: 3}
  pool: 9
  stacks: {Ada: [AC, 8D], Zoë: [AD, KD], 李: [AH]}
  points: {Ada: 1, Zoë: 6, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: 李
  discard_pile: 3
  discarded: [2D]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  due: 2027-03-05T23:00:00Z
  id: 19c65e6863f2cbaa3a317761e7c274ad
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 0206d656aa7fa470d7e0d3900989b79e
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: 714b3337c91d9812dd6208a28883421b5cb954ae60f0fe5986975f0f027c22a5
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  seat: Zoë
  request: 8bc09f30db0ccdb42cf0d9fa3f1e0cae
  counter: 1
  seen:
    turn: 10
    hash: 714b3337c91d9812dd6208a28883421b5cb954ae60f0fe5986975f0f027c22a5
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSB4RHhi
    ZThSZ2xaTzhXcjNkL25jcmJ3ZjVvQjJmL001OXRNNTJxQUNEdWxrCkd4bVBMZFZV
    cnp0VTJPcGJmTWgyT0VHM2hXK09tMzROSmloQ2ZtLzhKbDgKLS0tIEFJbkRmK1pM
    SFM5eEkrUER3STJwdWFZQ2I0V0FXb3BiRFBTc2FIamVnV3cKvzyvrN/4i+71hH4u
    Pgf42ajKtwpxnsf79/CfkrFEfnFHsOQUgJZXRTR+1oszo+1bcKfck7WtO8eNVOC5
    l8KhCJVnjvWui48fRTp6BddDu6maqOSK6S6IOrdwDlbfnz9bNwRV4lL0CschdnGl
    Lgm2N4fupu0e0MHnAHuVFMNxyxhZx6ChaqxUSD5SAY5xjfb/BRN55v6m0ZiHiiuA
    m8zmEbY0CwAQdQyo65JbqdBgaIBE+b3TohN/huK6thtSJxTX/hsfp75XYCk07KDD
    vOUD0j8Qf+z064Dq/EyD4Q67XS4LYSbKDihaG0b3bk/o5SWCn4pb6gaZQl1lU+a0
    OXaCsoCZAE2dmvTbyYxpuDQPRQVG6mLMwpmGSOqFkc+q/vh+8RLTeLPKpse6Oitf
    eD4prOXEzi+MZhf9b2HM9HSk8gBoRkcrZP5eGRsQhgllq0qKzT9Zbwx4XxvvtOm8
    RB/M4nt1XgCmcFCKf2vMllpckJ1/FA6oj0r6fSXns5OlCHgPKJOAHHA7wAeK9vjO
    2YkgSo8sEeTI4aBROlTaBV/zSOjznCA780hclCI7f5uHGqxpy75GBnLSjBPGIaCL
    YXqjDjzEG8/eZEMNQQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg3HOPvN8ASVBdc9bXwJspnkSfeR
    h6o26dhI8QZ7hS/AsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAFu+FH8nvYAntNTIA7EsC7maDW1PjwUfrcV5sDkOXL8ZslT36xBy4zSt2
    Rcb74++c3P2AAE4SJky/pSNraArAg=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyA1Tk80
    eTcreWlEbnc5SjhsTlpnZGUyRlhVNHRlQWROemczemJ2a0ZzQ1dvCmxUOVBuV3ZY
    cjZmZ1hCV2wrUEg1OHpBUDNKNll6YmVKMmgyb1lKcFhvajAKLS0tIHlLaXdob3Nh
    SEsxSTVDamx3eElzcmR1ZzJwUHlBck9vWGhGT1I5Qmt6cUEK63pQFdwMskEeyKU9
    UoBdXtnsZetvLyGaIJi+7h+wIAoMcqyArrTdofzv1JQgbKg9gcasxsD2aqZrn6Xy
    yRBmtDWp9eXbCNuSKl1n3A04gnFmnDNGHNyYs+MGRDbkSXME5ricY521PcquCi58
    suVgvHx/uJUDi9EKFFYDOfrALscoaJtlgXvXU7KE/C9/399kqDvI2kDs0g6J5woB
    TIsgFRZqM5bw/wdrWPsm7c1ioYSH9Uk1aU2bBt3JDWL+P7jUFqObXeI6ItbCwEXj
    1btE63cOpcnA+DwiCuxFhcjOuEiG8LiyL/+UAmLijYw1fGlDyBefy7005dR0AsZl
    Q+A=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBmRVlw
    UGpCTUt4bGF6MWcza2Y5QXJrQzU5TjhSdDlVbzI1RGk3RzdBZUdZCmVRcHp3Tzhx
    R1JNS0pTb05lRkJqNHBCUGwwVUNqbmxhb1ZJZTZOdGQ1SFkKLS0tIDJid3lST0dj
    d3V5Q2piSWpnRWZtNzQrcVRRak9jYlVVRjNiOEs5RHBEWEEK/tbw+vc+BmEYqQnZ
    4pFBnzXfj5xjtyo7Rve3KItapXfc1QsZHYgaVYp+Q1Plu1ikbQZz0RNoaI3SUVVM
    v5pH+KfwxsLmprm4bmi1e61KWXYHUGQPmeIzUaefarljdcfPHxYxOULGPMb8A9Y3
    +6tDHfUgLat7JzqVeS5LDUqM/NHYowH7ndvMMrdB14xUa2LsLtto+UheB9rE0IM0
    2QVsWYOmXPpDWyIKAcj35LV0jDzNtd191ONRKaVaBVezZ7T89pWwWZFliBUvGhhK
    L1YBuMGBsIcC0QBkP3FapOmsBGp80+96zzeVL48aZt2n2g1RyILTYnszncWr3E77
    9oU=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBkeGUv
    Z01IWVZJYXM1K21DWkhnU25nY3EydTkxTWtmRmRFTWh2dHlJY3pRCjUvVUJ0dWY2
    SmNXMi9rTGYvTFgzaEV2TjZkS2p4dFJvQkI0SGJVRXNWSDgKLS0tIFgwVy92TTVZ
    eTh2ZXVmcXJRVi9HQUlGYWFMSkh1SEhDRE5ZN0F3N3dXUmcKsSbY99BG6j878/IO
    kjyVjoX+GHfuDUbPffeg5pO95EPf7d81Tfht7MP6bVpL4Nn6DXYPIpaV/9qX4vrZ
    jKig5gs4aYJHJCk+Qj3rJKGrwE7zHPwCb02+HItIFWgSvrQ4q/skEBxKLcrA0DeI
    AtNt8yzF8Lgq3I4/M19pAAQzaaeDDZXi+PxiV97T8xDPJIb3BX8ofjD196lqTqWY
    NfxT3ptGVRetEucE+mzgcltXAucvcYg9aAWlekM5j5pAYugnsDGhj6R30Z0kt5i+
    fWcHv0QvEKZ1DyEgSwt9adgRwhlwtj72bia9o+4QAoSoOe7MpQPXa0a+d05f5SCW
    v0Xpe/ZrI8M=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSA5M3Zo
  VFJjcHhaUTBndld0MDdQN0tCa01oOTdyaTNHNEkySUw0RkRmbWdJCitkZ1I3cGdp
  b3hobE5uU3ZON0VTWW5ZcFpLZ2xXbEZSNEpMQU9GUzJoMWMKLS0tIE1KOXp6ZVNa
  SHJ0c2NySVdEcWorMFVZMEpZZ2xla0ZUVkRPbTYxYTlOTW8KhadmixabBpGdhz93
  8HDduiI7hn4f6OyBEjlC+fdwMOkEl/Ior1jdLQXkFvJHKlqeU4ayUigMtM+2itd5
  bXmkeM4Y3g47GKzfUJC0xIMoyz4vT52C5DXheJxLBNwyH01my5tOYlN32c3/UuDk
  wYNi7UKW2xyZYL0xmyd+ZRln/f2JSfE/pMm/3yB9NFSDdAqg+rCOaWo73MW5l9Bc
  1K/8gsNy6+1faAD55lZvI+gzu/C7XU5SXiAyShXD1cFHxxSSBRa001JBUX/G1v/p
  jgWPcowqc0Je6NvWqT9H5+7Ridc8MR7GhvDAjALmLaBx+HVRJVHAROob2O++NTMI
  XH0j80974aiwb1KOmAs3gEtL0gZ7RpYFyrAXWa+138KIJnypk/480K0wRK327cbk
  746RvfRqSYPaoT4u8esZGkqKV5tMhWvxfv0OPTF8qeyxNu7Vb/qW+aBgomVT5JhP
  /TRZVZYFQwrzoOsnAHomDE7Ct0MorhhtYs6ufmdMUqryyCHSVx57v4C5OoeFcXnG
  I2LVTeM4iLz2xVpJyNXGMqx7bScR+crQQFOvqHOjOwDvtwDHqWPEmb+wa7FnVv/J
  OhNc51s20TCLdfAAqi10UgT1qP5YTno4jJDXIZpUNaOv40ujDQ2arJnj3emZr06C
  QuiidDd3hGKWfXfC+cXbhD1Eyn5UPIK+AtaqoycTP9sXd+gcul1Vvy7G9OBoo0mF
  zBl9L4Q/Dn2NvAAY4asUNH3t1t4XRah9OxD6+PSLZA1xZjNGOpbWUCfiv8T8Jrzc
  iOnK3QuDF0tfI4F+P94ErFSgSYS2ztpSVEB+lqv2SqgeGGWzNlrdZs68jnSW5Cbz
  1LGNxLtT8Uvk1WNXgouhUnGyGeWU6OduBAdFFxMTBT0uZ4wTlaFFdNhoXG2fGsRN
  wJpFX8k/rwcbY5h8k0pIvkB1E+7MP+zN2M9znR9cfV7mWyFR4C6ph5PmhYDMIZEy
  ea7Gy1yd0OvXZYK+eS9o7nEa0wKWyxuR/BK8QXit0dpUfNxPM3ig2akLs/6pMCQ0
  yOzwEYw0QiNHQYqaZsgt8lIgPrlKWgW2sCmMH3YsfpXU9Gt+sk9/s0X7zz+BR4z1
  y26gzAtCdA+efTcvMZsRRkwiPyDfZ1iBDIZgP8XhDFVIZWOv0DAPEdS/vdPTm0gQ
  MeTysqn1NArcuygppGzibKN7kFC34VikKjMIJRFfiaqXMDaXW047E4gtyqG/tlnN
  gaVhnTZDTosWG93jzAr+a/R8hlf5LpL4XDr6QBe4HrogCIfYKlVt1mHmMw5rToHg
  SIYZKXm8wn3uc32zgi4pSSxmzePvG6PKEhtXcgcUfzJVesOD+EzLECdZP9eGcVdA
  wo5SXG3k++Exb17JxPlR5NY5rjGxvK2OG7Mhgvo=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO9103337122+090ksLE7QRM3NcaJWYfHkarC5tn4KhfkKiI/BxnSEAj5E
  GUdlf8zm9vbBXlGH64/D+j/yE2zgk=
  -----END SSH SIGNATURE-----
