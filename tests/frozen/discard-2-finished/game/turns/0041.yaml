pbem: turn
format: 2
number: 41
time: 2027-03-05T08:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- event: played
  seat: Ada
  cards: [5S]
  kept: 5S
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 1, Zoë: 1, 李: 1}
  pool: 8
  stacks:
    Ada: [AC, 5C, 6S, 5S]
    Yes: [AD, 2C, JH]
    Zoë: [AH, 3C, 7S]
    李: [AS, 4C, 9C]
  points: {Ada: 9, Yes: 2, Zoë: 2, 李: 7}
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
  due: 2027-03-07T08:00:00Z
  id: 49cfee9ac98d83370b23a35500075d49
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T08:00:00Z
  id: 4d087d0f4bd179275c651e1d886b7daa
rounds:
- {round: 1, leader: Ada, turn: 41}
- round: 2
  leader: Yes
  turn: 39
  hash: e8b125a959f8ffd4dc27295803b831a0263d6b129c64cdcfcb80694fa7b330b1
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
previous: 03762e8dc2f93fd539fcc25764e5e43d251c6c7612359007a608acba43a244e6
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 40
    hash: 03762e8dc2f93fd539fcc25764e5e43d251c6c7612359007a608acba43a244e6
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGgU6v3et8unCsU5foid9Hi4/tyN61/LDSC65T+HXmKKcsIEB7+uEJ9tWA
    5zmxAHVrIy96NEeINR9FX+tSQKpQA=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0fa0ab6a6c2a8da0301d4f5fe76ad32060cf0ecf186ea690a03fdc2a4a9f9db2
    Yes: e6fa23e1549d9d1e9ce4a7a9385ed3899b0fd4a2cedad01cfa44ca54b93cc4c2
    Zoë: bd97d35dcab7591b0301e2fad8ae81e3c25cb530573ad2742794471c20af1ee4
    李: e6886d1484f8df0aedaba983e8d261949bdff3f262180d878d6a27b78f95ef9e
  snapshot: 1bcd650b596a7fe453e06dadf39738d9889e9267d1f33705f46993e137b63fd4
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyB5aTA3
    aHdEMW56SkhzVjhRUzRhZG9ESTBUT1lSTUF4WUlCWnZRdjBvWUZrCkxDcm1vTytO
    WVAzQVJvcCtyL2RjSVZnMjBaeFgwd29TZjZ1Ylg4dnhHSlEKLS0tIHBicWtYMEZj
    RitaaTdRM2MwVDZrVUFhYzJQeXR3U2VZMTZJTW1WMEJVMmsK5mJ0ZybYUx+2ueJw
    ZfMddWb+VVuF0es6gwXeaj8cMR16vVNLTdninOkbQEwAmKmLTHRCjIycNeAzpN2W
    CqL2SmMCaPwihm+pwA5nM6HjXTJvojACaeWfqcgzRiZeeT1Qx3dY40vupkRze/9v
    P7k7fgtsxD7qIfnItrvKm728G2T8zNByggtMqh/PRK78CgWg/RV1D1rDpXV5p93z
    2UV2rRdxNPtt08TZvpEXHv4F8gSlcdXTjTC0eRONcBZZcflJQUsmuNaid404PrbZ
    LXWKa91hOivfpqqEluiypNRxVA9p4f13L8NI2cGOaWmU+gByhSSMHs+zVSjRge7W
    Nw8PYQlQEpc/pbr9jq+P9NYwcoWFXn8OP1bynCfQAoHssoBehyF/9W7Fa81FZdo8
    pVeQ9mR50LOG8RYFsVgjxX4BbljKZinqojIy8V1cxjs2X/AQ6iI=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBubE1h
    RGdjV3N3ZG1kZEcyaS8vSy9sT3NvaENqQ1lackdWSkJtVGdLM0JjCmVDWFNZdGVP
    SXdnSERLSlpjdzJ1alpSL2dpWjNXOGpGVlR0SERPdmcxcDAKLS0tIDNsMnhEdUdz
    U2RMREFRZ2FXdW5ZTVltd2NTeldwRGJUYTJxY0FXd0lPWW8Kj+afxZiuyFEGgX5c
    mN57+WKrmXYBLzSqFh8LVqStVnEvPsIwWIXBnvOOy8fhjDoQiYG5p8jy+W5w9tl2
    xAhc3DfsgpkmFTK22+3qyVaDSBmK+fosD2bzCw6HbQlj5K/XBlsyK9ioDmhAAPeK
    V+ahYlLoBemJ3OHIqb1Y6Wemav7l9OOJ8IwZ+uedUK/caY6jpeacQnPNkIdY1svy
    4qVQuKDMCYtnkkicD8pgQuLMg+3l8M9xcoislUWVss6jLpRHcfhnwORgQW1lPMyw
    s+NAmJq437jkgC5v4PuG0Xi78qQ/MSH/wBuLTtwtpUaxO6di+VtqpqaXZ92yDgxR
    xEkeAJGyRorRSWyXCKeAbAh4kbs++EJPRXFmzOqeN48DVIXrI9ya3sO1jcfN4cPE
    CwuIQdThKuzRlsyIoqVWm7PGMFszb8WJgX1exhngjJbV+y4YavbPNkDZ9A==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyAxSU54
    clBydThsSTlSNmpvSzljOVY5RDZwQ3FNWEdBd2s5YVM3MGhKVzJJCkVlY1ZFZ1Fu
    YXRjWHMvV0dRZWwzWmpaL05iajk1NldqMG0vYUo5Y08xRmcKLS0tIHVSS3kxNlR1
    MWN3VG8xSUFKOW0wS2p6TkxZdm1tRitOeStzdTROdWM3dUkK8WGh6DzYh3iDTTNw
    f72rttQBtgb06HtmB5mx0DR/nLA7BiP/XDVt9b0de75IDlqgQVYnwCZ+TFLTyubt
    girOT2l3WUsf9litKsJrrmey7si0ir+Yz6JpUAYIxYjMB4iP288HFQu2aueJMAE0
    GOnPgGVFd4dd2iDGZoum4EJ34poJobFzrFdiz5HLdSc/R6/92iRHLaQh39zSX24b
    4oauNgXzihoZ5qw3Q3yUy6t+zONwUoAMCllkIcNTxVzshOYfHG+Z4HlfUH1uMRF4
    ldq2BNaQiPQxls7I4wAc0bu8orNK2b9Dpex/VMVWh5rV8HrzQBKLoOfBNqeDa3Ya
    7W7ATlzTWH0ZaIwxWl0PsmDoFZtIlDZqaXZCqJtqKYp+UXSCGSG0nFYRAX55Ph5d
    d/6o2C+x+eCJSPO7iQ/A0g/U0gtJsaByg/08ZwTa14OdmKY26J6QFtT3pQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAxbkpR
    emlrVWQ4OTk0WEVPK0EwQU5YR2o4YkJwSjIwOFRLSFZpVlRweVVnCk5LZWU0aHgw
    RjZZNDJqK2hjWXpoWXk0OHlRUTdDSXZadmoxczd5Q2wyeDgKLS0tIFhFQ0pVdUR3
    RXZLU2QwY3BOaFFNT1Zwc251Qm5WV2dlSElSZE1oQmtNQmcKnfOfywjX6oNjagnk
    xMPU/q+v2FnvCLvpXehUcpS46SkXTfG4lgV+mXxQWaFFBwwWww9KRaWChk5MxXAo
    u1UHK4M398ppj5aywenr5TWG2E0jygWr+Xryl25wQ+4WiGZMtjtlU+/Oo4xcvmyL
    5TMmrHsR1avIPkvssa5cyY7YUfS6IhxgT617vSCUFip5Ju+LeLEhP9lH7XRvRhR7
    VkZN9ck1Ll50QP/tRkSyogTS5ZfWdiPTLGgC2K39pA4eMlLEnQe6xxclJR/jcibk
    A6bjmuI5JHFIlPo+vbHn1em6TtV6H1kIk+tk0Hlcg0RuclffVVMwue4z2NfVzB9H
    8FW181U+wcS82AfGhWtCQ7NyfA44oX6XRK/v8qQN8PuqCjLHZpyLECYjBUVaakaO
    kCMUlfQHNYlTMM4/qvgcbUrVh8O/yrXHPnpyp2QP5IhN1UPj5sQISRohPA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyAvOC9l
  UjB0RysxWEhnclBXL0ljMjVwWlBZSlVEZXdkN0VqNjhETkZzVFVVCm5Rd0k4bGdq
  eWJwbHBJaHhpNWd2ekh2NXgzKzdudVV1MUQ2TkR2emFxcUEKLS0tIEl5THBKTmQ5
  Z09FSXEyVzJudml5eXZqczd2MmRIQ3M0cm9kWGQvakxyeFUKjLRj53OCs/PYxNH+
  0KJCw0nKiA3f+BEh1UlwPvIirxXr6OxXxnComEech34BxALp9CqwLViF2og0ZlGp
  /9uxCaCedqBETlQ1CqpyoI7S/K/Y53J/n7BXV0mUt0w1eZCDOA1QZuBygQGhrnnD
  UiN8gLu1ofEXscfJDEwxRKjp2786yG/NiOaufnSFIxA/Ckf53Ah2DhoD1U8Dbm5G
  6qIjYR7Glx9Uq60pCM3hP/Pd93mKx7W28AxHVuklwrhxmwe4kinrQjovI/EojuPc
  pZDVk6N1bd8+s+woiGqb0S4Ln8+b0jjY6RT0X2gKMsGn1MD0wS9bsaPlIGEpnyOv
  yh7vGjUovVPZE+vw1Y32341ELnAofuzLLTnykS0dppaLnxNV6DgIG5o0ZvEpuSAJ
  fQm8gd1Z7SMdeDnwTNOI4qEPWi9uQ5j1V97nt4IjQKcjOp7jXo2ijD+JBX6MIZve
  tWoDVuUg7jyl2D47MBWFpULbvdU5X3jP81M0bIJrF1Ec9XLFrUN8GSiWzKT8xBl2
  yzWxOqj1KsYlXXQ5WczKlZ1XB8yN9+hQ4cMDLokomnYfDQGhBPvsV2KuvAXm9/5v
  WifI3Bw5O6dDBqhb648HpaXiegcL7KLq7XKsx7PNhkSPNsBVUCEH4fyeMB7rPE9e
  LXhJH7O2on2yfPPCzyV49V0qhJbCl0rtIS7cRhEmOfMYAvFqUfeDgDo7OA8Hx9fj
  SeYZ7qrF7OzdepH3mMXp1FA1GYIoVqraysEgR0eqNx9hDIaxBFd35JJhshAR8zCx
  o4RXblN17olSYV4rQjNlrhZgopfNhWQi5PsmHWiSmADWycs8hVWLdYpB5lOe+8zd
  +ONPOycNmVguzo/H6U5JcNkIt1b31990PiRH9YI/5ZPHsRFTuIJXLzx8l9XyG06x
  C3JFWTjXDE0SpDkTAuBZEghP6j4lcli7qi1tWYa6i7Wk/bNuBqdfzw+0H3IvDTOB
  RBrctZomQq3eKFibc8L+5BRIC1hmO4wjD+b/30l6k0TRf9//r54AJgA4l+buog5r
  dfgu5WfgZFMfr60ZB4PQuRf5zj9aYTmE+irBpAxQHhg01iPdQJvE8gw3B1k2ac0d
  clY8NdJ9X2ncoYbTyiuW2x58vtfhNFym7c4ks9HXke39dIS7JzWOA+bTerQj7YuT
  RtWwrCPz4w11h+ehPVG7gyRxndJG4Cf8pXIrMDOPYeFc3U9U7Tlyat3/T06YIMtg
  z55W8rWacx0VXOpFyRzlQIcP+jC6o1Q+/Qb1yfQIFK5iGej3beZzihUT2wgBuFYj
  EBzvcKhSf/K8QkFxLhFRlMjbEtju8TkEzjGhFhpX50yIw643BICSPxiVKBVOnh+0
  7F97IDEKYWsq2ZYt3z7jCgdqUPYYfYoP2pLCkEh9ASO186upruiPO+l7jsxaP4GQ
  wRSe3tteFTbgLNHS4g9BExEheYedtAyiPes3F6bF34+SteS/hmvrZ+MxdUdsRwIB
  mFtd5GG4IDVf+uiod158dRdtKV2hGzuDZ4hwnxZR7mf/vra0PinllubJdsDtiYCU
  4drCJ+tJ7ar3OtYVkruhs65/aro9WkS4Aj+oQk/d4rclEjJ3WnguFx80nGty3mLU
  3pjevg2j9psNSUmhhVDqjDgWyv6LLPFg8waAMqhcAtLpXhAWrbAmqTwIQStDVwMG
  Mu+U8OCun+PaVUC+rOgATHBpCV+nn/F4ekl1aKajqAfJllu2o2Dtjl3UISWuIb8Z
  hmNoZzNdqKOT0PBAgrvSqRVBibGwkeCYy7njVuvWxtyyJA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQK9Xu/x2cFnJj+bhkwCb62FH7mlP87ZKDUUp4EORDAhc2hvCUbjWG3AYrY
  OvxyVJueXXeR5Ipbp8CHqwLxEt9QY=
  -----END SSH SIGNATURE-----
