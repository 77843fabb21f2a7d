pbem: turn
format: 2
number: 18
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queue-fired, seat: No}
- {event: played, seat: No, cards: [8D], right: yes, waited: no}
table:
  god: Ada
  mainline: [JH, 8D]
  hands: {No: 4, Zoë: 5, 李: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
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
  due: 2027-03-03T18:00:00Z
  id: a070b6145239bc68df017428cdb25e6c
- seat: No
  ask: prophet
  optional: yes
  round: 1
  id: f7c8a7386e28e0453f930ee20fe865bd
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: fee55fb68939a8f89ad9ad2aa4d339e4
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: f2dcd3807886d21eda0b06b89e0c8694
rounds:
- round: 1
  leader: Ada
  turn: 18
  queues: {Zoë: {turn: 11}, No: {turn: 10, fired: 1}}
- round: 2
  leader: No
  turn: 16
  hash: f9cf4215b0835b6a418bf77c630c0194036375287f6d45e28b733fd857188d1e
  queues: {Ada: {turn: 9, fired: 1}, Zoë: {turn: 12, stopped: yes}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 055a8a2b2fc3287a1a1f775259d848e111c04fab80de9f987e8bcfa906b2ab6d
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 17
    hash: 055a8a2b2fc3287a1a1f775259d848e111c04fab80de9f987e8bcfa906b2ab6d
  action: {do: run-queue, seat: No, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHD5jqQW7r25uNqM/sfUJkzF9K772wXrNf8yAg8Q90WQcpw+b1wfeMDVOf
    02rI7SqImD+qgca74gd2WPQUy9oAs=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 0a376528fc24b6cb8701d7168612a07e60f16df41fcbeaf06ff7652bd68f11f3
    No: 98c116fb81b8735793607b5d8f1ecab6ffd3fb177bba3e029b835d7c76f2bb9a
    Zoë: 520a5bd415e4468f907ff39f185c151305d50e2427c0811d5ecb7db6faea8daf
    李: 7118965ce6901360a3f016d3eeab44fbbc311a79611d4350dab887f612ad13cb
  snapshot: 92c6204299be24be0c5361e6259611fa5b94fc7229a3257b93be34c47a327fe7
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyAyYnBS
    OXgwYUtJakI4UkJCUjQ4aU55aFpBLzdEdSt2NldtdzYrTUdPODI4CjR3WkYxQmdt
    NXErTTJqUDBOZzlTNWJrdzdrUTRUT1NrT0YwTFE1ZWpyYTgKLS0tIFA4Q1c2bzdH
    MzI0Sm1PbnRoWm5SOXNaMnVlV0xFOHF3RHBPQ3FpdkJCRFkK7dIEY8fTNGCZilaK
    NGhARUT+LrX18+0ZB5tH+Hx0CgS3cPDsdY/DNKy2pozHdA3iW3aaIMz2UggKL1WM
    X13f0pbmqTAvOUtvhcCeQBZDTUM0voQJ0fJ4h2iwFvdFR243sTYuArXMxYViOE7i
    sv1O5ak4G2IehZSIkgA6lh6Kt8tnVUtQ9vnKANxds8NJDu2w/54/JZqTAcpQyXDp
    19NNBMvunwIhiJfhXYpNTMQ0SqSN/qPWizH4aYc2tCqXKWAlzRbn7H7Vq6IqOwUH
    6tM55q0UdNvVA1DkqHOY4QvFyaSLzLszWJ1BPvcm2eMZamhHw74RSppoHek7TzTD
    SMKbWwHm59pEDuOVUUf3CXayytRoE5Co42QsIx1garuchjxRltmAUDcluWx0qTcj
    scabCo9RfqyRVR904957PhQxxUCGV3qXbQlP702EjSSZCqFYho1nCT5lerFK/S1e
    mV/gAtTV9z7sqgTe2x/t6yktnYw7HQvF8N6h0u7SKVtJPYELxg3eyx0UQi7kEg6z
    md5YqDyXYfidWDcJPD8k0w52D1iYhYWdk8M0xQNcLDymIB0Ew2nEVV1Q6YVdlIYZ
    HZ/4y3q1v5Sp4ZnztNIfTRsOVthav4tQUHnF4CFetTaJOOYPk1Oz8Jyi7EPuPKDT
    OOXGNMeFt0XVVC63VnbqxNKEzMQuE7DoqR+nvDmZ8xIn14AecAfjBjB3sZi4dhfw
    tjNoafb2G9IpewhIniHzs2QZq59819QD7woLT98AXXOhLuQcpxubJCdFs3qTfizK
    7sinoNt7nQLVqjn/1gp8M4iNnoTSfv/rKIqyejk4wqe4W0NrML+7rS+QMzK122KB
    07i23Q/4xudKbg5+xg5FZK1TMdFDfXkvQd78Fe0lqk6nL7Zkpez7WoF148HeR1jR
    FSHof4HgrrR7A+ftmIRkKEaCqnqQTd8wNqWHjOeQyOhvtD2Saw7eFoMTln9/+F/T
    16No62inLFrS2Wt3/lkmTouGfAOezyK+MJgsJcApLAyJMw0mQIyMeCL3Cyf8EWOo
    qC02FHuHO6G7nNkW2/Si9TCnwoaTgiI5epjdyGJKYfu3jKJ/olKq94oVEg+f5d1G
    n+FfTZMHJfZI6cYV6PRUr5eKGhl+tJGiQJxfScNGs68eCGdr0clD+UDX+j8RkjP1
    vlehhietbKX3gzxI8TpWO5th6zObYQrOEGhMBV+Vau+kohxxl56/m/OFMusc6Sb1
    D/l7HIZak2NBcgpItVbsxZQ5DWnD3mgoa2qwqFm/u4cPbkKNaYpewj8UhgCK/H6n
    MQ2+Xqq28W8/6dWUcQFia9DQBnuPHwQn0QA2j1nCo7pG3wdfj7j8uiu+n+yETGiq
    PS3C8rSm7AzSzsvjZDOQ8qqMGAG9CIrRdpxhNS6HQLPH8KaDzTbD70APc/W/XWfb
    BSxyspw8/6+q4adLTQ7L5xxWDe8CVKlN4Hk0W7T7PXpCIWgtiSM4I0mtLOVHc2IS
    Nl5SFz2jaskK0bQndvPPU+xg3XOuiCWcn6rXoEpVLc46IFMLEQ==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBLK01E
    ZUlrSzJmdXhuZW8reWRKZXVCZFVNbUxxdEhIQUdzMENWT052TVNvClFFWm1DOFRI
    cE8vajhGc2pUUHJjR01Bd1lUSEJqejB2NEVUTUkwR091YkkKLS0tIGExTytZQzlW
    R2tFNTNEc1RxVlpSdVIrdE4xZS9RaEUvTEU2M1hWVkExeEkKG+fGDnAcle2sXnDG
    7ORwJliXjdlPM7xVEgZf6FQkTWkXau1+qLgJpjgystotMqvDw7nS3LFY5rGaZ5S7
    ISOMMrI3HKf0MQKnt/VnjRweSVuJvTKpgBYEbAyb1KIlPLWWWSp9SS+k4rx9E9u8
    xf/4tlXG0Zei13s9jXKe3JixJnY1pKGJiMY1x0Y1k1v2pu9aBm31svbRuqJq
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBtcGVP
    Y3h1RVVLemV6SDdYcTBZTUx5bmlkTWhjdXRLT0k4WkJCRUFKSnljCnBDZW9MOUsv
    azRyK0tqeEFTNjE5bVJqdkM0M2twMjlkT1lFaGp4OU82R3MKLS0tIFZoMUtGcUNM
    eWYvVGxPWFhwZDgzQ2N6V1lOakltdHdhK2RDTWhoa0ZnbWcKzwkc78MF0hNiXbnN
    0mBE5eUY4ZsrtCX3WwsXwyiFVslCsEUFH6xyUl18YBASZ/VzBqszu15ITuxtvzHA
    YrZhtVCdmKQnJlm3BMzC4QIUa3VdNN8Cnnfzf7d/HhCWda56/XO5iKfMPgaEk2Am
    L4I4SF8nzLdDwrpEFYcJ0LtfKltVtytChNZLi+ACJ5viO6D1pfhjcCrIKjs3MhDK
    v0Os
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyB6cHZR
    ZVlvQjhFb0VoTDNEY2hzVm4ybitxRWZZeElOdndEZWtndkozQ0UwCjdONmdNMkZB
    SkRxTFZxTzMwQkN1UzlvOS94REQvNnhQUFZTS2IwYnRzYncKLS0tIFhwQ3BpWHZG
    L3FVMXNSWEJQdmVuYlFpTDNVVDVQNmMreElCVUkrK2RzZWcKAoIdNA7wxNzpR8rz
    /tqUQ0yBcGp6SfrACLSVBvsvfcxGC62lZcCs40myciw/XPe3iBSlqlkhMHcNRMch
    aAHAMLyCLnIwU+2nPP0p9t5RYlGFqQmb3D38Pu2gtfl59uhq5TE/LGDGub2OFYXy
    7wzvQk19Q7bvsSoL+g9VxKYHpySpMCf7EIIQdfn38dnMOOIwYlljYRvOKATnj0tP
    CMCBLN0yZIfM
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyA2bVJq
  bGNNZVRUVVlVQkNOTjFLdGJkRHZRdnBhOE15Rm9hVi82UzliT0QwClhHTFJybFRU
  bzI5c2RhcUpkK0MzL3Y2ZDAxTmpMdnJoWnR2MmFCSXdHVVkKLS0tIGx0cVc2MERC
  U0xmYTYvOEVaRHJRL1VQZWRQTWRJbXRYN2RxTkdydHdwak0KY5+COS3l+QLWsO0K
  jRZjpFEyykEWNtU0DggMVBMfvU+cNdk4sxCUVehGKh5q3zHud6aIvz0SiHKaisyj
  HIsVE1IZfQfM5D3k4U79VAfu+HwIuD8vtGLg+Fo5BBKyx+4b3s8tkdDdfAII6rtN
  EcI0gcIr71jWGx/7211c7uTravRvRLN+apYicFAB/eckyES24JLgYedN7DZ9f7PX
  CCbWiSDUoCM7u0Glym9zBIFl+VVb/bCUC7phG0b/uD9YCSCEcqsCdIIQTY4HvD0/
  TbYTdBE5gQpeqwP7PP7yBs/fzCTnBc3Q7Y8uN+H86FcRnn2nK6ww/E0bZtMzp1kU
  MjAKiY+k8vIZrVSIpM1XWz+QrxNGL6VJGBD1NLeLW4pmtWxqgTYpSKb0UpRPZW3d
  hG0qsDfT2kxNNGjr+Ly7B2Rt7S8SmDBV8ds8Mesr52Q+Z9hiCfbFIiXlJ4sDsLIr
  iXzUizFO8a94eyC2Fuw+13jTzHmKn3MjE8SoEKXnSylpVxVqiFPoD8xOmH0YhmNF
  e28HK3lBiSa/Gl6nR2hJEtTbHcfHWrWoZww4BuNrISis0TmJTRWRs8cRoMvXgGD+
  sz/XqcdCh/0aRDjcXFrI4r91ZOHkGvjF1pUnz8ibh/ZBV7A3sqrkH1s6H66+v3ea
  ZznUvqp7ri5se2o4y3hLm0M+XcBMyvdB7CuGevJm5r3jvEFh63JirmyZw3enPIzv
  qezhLbL5BmD8ObSjUaw0NdRE45c4sqGGa0jSsHNWk54H+U6VQRBojqWqyWc7Ro5B
  O80s3PTu707MOpnmJetQl9a1vQ3Mt5kr7nm2y2NPxX/CgOLYQKR47qvgRbZSqais
  iSPLL/iVzskEtDIsMoZERzfflPWU7pa4TPYDmAj9xVjZByqEdisg4gn2Or71Iyku
  zBRI7zVro20regtiYmrlF5LjKK8GWzySZaOVN+DMdq0irrrPHbSjBv6PmG/M4ccA
  V1a5h0FpcsjnVKdnU8dot+q5a8bKKcxEAghu6JasKpBx3Cg4ljpmczX2gTJJwF3A
  nUnXcWevQ1ZXAipRhiguIDwnfMC4Lj4s6sW6j1cdPYyt8TMpuD2IVNusIYkBGvws
  NeVLnM83zR1D1xs45bTzCU8qmYY9cobvrODtlg3th7VJLfILmGY2niEdcN7La2Vq
  uVC+1GFEX2wkifSplYCpkj0pgc0HTw9jbw3Nxe7AIoBM1xzCXD26aDAqsYX8ojFn
  MgVp1SSmFN5nmElQZOuHjizOxz/SQbm7uODWxlfx3lo4IAulKq40JDgV+zgFm6JF
  fZQ69/QSIik9p/0old2U0brDtt2sqS7mK8yRc6oSp1TCVioqWJ8Va2+KkGDFhWje
  yJYux44VTjHmcdtkLLDNx8Y6qmFXA5+242Pt+qL97Yp+hzp2RpnFmbu2APL84kV3
  CrckKNYZs+d2tjwI8+WVs6hvAWWVGNxT3GRk+6tFUmz+Som01HA/fCNsMcAp9U4x
  /+gLhJOMh5HzX0Q4QxT/+w8HgqGJNVJ50GvP3H1xaXTrSxUhgN8cf8OQxN8Eugx9
  issCoLxRXTzrT9S+lW17WmzmAo/u2YjHkn17t2luSnZPs2zjdMnPkk1pAapFyauP
  +m/gNcCam6xB2AUDra1t83iwBHYkW6R23h3QyMjEXz/9AB5KolE3QnM/g5OT3lcl
  CEfbrzAZ7AL2bVt2/CPmBtAubC1AF4vXg0Lt7DcsfehRect5fompldkDzsWC1uVl
  cSyq4wOLsKh/QxkpCc9lLEq/gW2FUOsPrJatP6IWafzVO8qDJpE6fdAKhgEfinnx
  RODyzWqrSsU+HXFT7CABf2xbLIiCz6yWLKYm116l2+/ojM5pBCseQZDNOHZLPh4h
  BhKB4XS3dVsFXCD2tqlmefO4tR3S1pwc2cOFsX/Jo/Ho+I6MSuKimVmOr24uS0+h
  YinxjTkYk+CyIgsUOj3mkDJru4lVj5fJigYi3/04pnIsHkLL4+V2NgtVgBcuv8fK
  XZ6uG+bCg7nxPqF4At9quz7r/FMg8K/aO5wF3HBaHL3oxkkJ71SbCWboBedWWBRa
  meQwfAgK4F+WZYpG8xZOAVmoZ4AYILo9/UWJFMciI/BwcWwJVbUoLqrYFtjTIQUJ
  zIecB6/7BuBBBfO9F6SsRsWeuQeyIVF+rKA/5RTgX64pSWQEJpzwsb0iC6b6DjP3
  FU9DP2ldpvdlZnNz8/0dziTHnq03lX09/4DjgZqI6729jKtd/UgE8FoMcI63JFnw
  SJoIq8DD/KFR0R+T9k+w/YN9et9lfUbXSYHfjEPwXDezA9c2WNYt+iqfzRFREjs1
  HzQbprBzolBOEnxnB+5UUvutDULkwmOf0tOJ27x/3es7kWoHIQf0XhUDDloofS7i
  WYa6cz89hPbDttb1KfmZyNt06S4T9pCTrW2pKtmw/6aIvMMKvVB68yYghWd2871H
  F8dvT+lSP05GJv649oL445pnXGUPW1Q=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGHCE5752ADPqC+QPUE6JN4LtrStdiZBkxb5u+LRuDqGZt9nhRM0hVTc6l
  HYYwB7eDUpVLHH1TKOJJofiuIVwgA=
  -----END SSH SIGNATURE-----
