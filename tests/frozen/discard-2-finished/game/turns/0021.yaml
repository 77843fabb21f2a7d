pbem: turn
format: 2
number: 21
time: 2027-03-04T17:00:00Z
round: 1
events:
- {event: missed-deadline, seat: Ada, ask: play}
- {event: absent, seat: Ada}
- event: played
  seat: Ada
  cards: [5C]
  kept: 5C
  points: 4
  bonus: 3
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 3, Zoë: 3, 李: 3}
  pool: 8
  stacks: {Ada: [AC, 5C], No: [AD], Zoë: [AH], 李: [AS]}
  points: {Ada: 4, No: 0, Zoë: 0, 李: 0}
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
- seat: No
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: fcc2aa78422a77169a5aea308ee1d18f
- seat: No
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T17:00:00Z
  id: 9388a958475ac7d786cb9cb0a7da903d
rounds:
- round: 1
  leader: Ada
  turn: 21
  queues: {No: {turn: 16}, Zoë: {turn: 18}, 李: {turn: 20}}
- round: 2
  leader: No
  turn: 19
  hash: 7913c4d91d53631accb636d43bd7c2667c6c21a0e5e52c9ab42b65b9339c7dca
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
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
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 8644e41b2b1a569b8fb882ca04526cf055de22fa2277623121a54ae0aaf80df2
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 20
    hash: 8644e41b2b1a569b8fb882ca04526cf055de22fa2277623121a54ae0aaf80df2
  action: {do: deadline, seat: Ada, ask: play, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHF2d66C3K2JjrTcZx0lj3Qwm0Vu6X5QAOzjo5cBOH4zN1Q1hBqys9lOSf
    PcdSEh/XjBmlwKQN2NeZpjtrjjtwI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 5ba39d043eac18294d31c8b3419d1223c0b06986e03775999aeb3962d2860784
    No: 1deb242b8b0683248d50d7c56b7450472701a078dec607f3314ba919e60e8559
    Zoë: 6dedf50d775746e8b7e9cf8af9d61ae179844661cfc53f6952cba51a1d2c2cbc
    李: b4738216e9c0960f9679330734817d9321abf74b0d7ac6cec686f21affcde1e1
  snapshot: 7f772fff3c88b5256a6b9aa42102bfb3dc8f768c1f9ef52bfe20852a5f3d1315
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBiaFVW
    R0I3bmN0c1pRUElQVFNRRi9FbmVzTmxDUUZKR3FpTkZEVHRNdm1jClhTU21mNmsy
    bWhRNGEvditlUDJqMlI2ZWJuYlZwN214OXhIRUV4YVVsZTAKLS0tIC9pcldseUlr
    bWlTYVRpMGZ6QTAwTHJMTGVhbGpka0NhcUc4NUtlL3RsOW8KQwRZ36fi7EFwS+Sy
    E+l0ElNwFFQ3yZxNKLmVuVowJG+oJjGFwFZWRqXMJ2NcXZJKhDeMZaUL4SijB+cI
    NhvOcbKK4uGn/qVeKiapBRzFwXJUHYKLjThdWfQH1hRnmQiRFCF1FoP7onCn6ksN
    y12D1Ci6HRbz2GEsTKC3/nbor7AV5abifYGF62RDUSoKXF020U8vgBh0r56ImxSw
    Zv58UCJ1VyVQgIW5OlzZ7ctll8cocQaCpnBzP8EmP3HR6rLamXd6XX6e0jQCfD6u
    giUtYhIt+sX16Myo4uQ+LVTrINQzb1cfu6KIgye77zzGn5RmukiAjaH0gyfoGfNg
    RVmm36tDTBiCiahKRIq9zAP+oGjhglLJzhDpz8VuC0tcjXcQtV/WhKsC8IpnJfEr
    vd8xpmq+4AyP8/yhXXmfeokjJUjMhwOwl/n/hj5p6VCqGAj13b7UlhnZ45BJIcdf
    1w==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBnTDBB
    Sjh4ZlRmQXFjSklkY1Z0ZUVmRUVTUm1Ya1FkRWJkUWNHc3U3c2tRClFsVk54SVhi
    UWlCdXJRNU9GdUxoQ0piZDFrM1JqcG1WNEszTG9vV2NEZWcKLS0tIGIxdUxaN2pE
    Nlc0T0QycFJ5ZXQ5dWJKRFN2bXlhWGduT2VqRCtLdXJDbjQKOCRstXrm+qaizmtY
    sg/Z91kxU83GjPTXzK9+SOXx67lo6InPM4yJZtaT8/VUklXsely9JU0bAQ82eFBW
    XMlLSHm6umO65ccMDe6hncxzKSrEj+hyvsC5jgokw8wRMiN3zvlZ3axPDsCXia/R
    H7zZffAHh3oQX0kYUAYlqv9lB1EU/t2syc7A6fv3mq4pHMuy/72445E0o0CbgObA
    eghjoD+o8pZqVnwdoVZQf/4E/y6zTrCG79O+fGaYkTXfHps1dfaUaBeCT1ZYB6ly
    VpBD3b38qYaoW/ltnFpGoZD8mr3ws5wxQmODHIDJ0HThSQhhqWgX+IVTeOvMNRgV
    XZf1gnTNMGjlOhcdxRqxyNN8MDoeIf9gg9HqMet6R3AXsnA0fTUjdBDa/kivHjAG
    3DhCZlVer0RvbrTYWkpObjFC9Oz/ve7fN9I0UgULOGR6Kkt7VOjLULGtxBGzApgg
    +NDW+AeCEg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBNcFlV
    OG9oOS9FRlVYT29JdnRsWXhQRU9TWSszWktaMU9xMEliR3BkblUwCmxwRmcwMWd2
    cEhvaUtLcTRVTk1BaFZFdjM5UCt6YVE4UStjNGhGRjJNVDgKLS0tIDNRK2hwMlNw
    N0pVdVpqOVFENUdBb09pMlJ5WVBuV0pvTXJ0TVlrR1ZQU2MKFru539A57LdF2NW9
    rrDNWI5OlKnPo5TPOO5xY1lKBz6EEd/scpZKnvOJpYXN8F/CLQ1XRYhkhI9WjJoQ
    O2FicUBPsxb+ZeG6GfU/gdYVJWI4XAaJRVX+KLLZNXIdux56l9n++o96P/HRiCpM
    cH2MKU3QErcW4GpR4G2cwVQ2sYOYEJqKy+c6X9OcroYc8HZ8Pa7WmN8x5inBO2Ag
    aIBvvp84iw0TCgp9ExH4EKGU3i6jXTMEMbtLBmPPW7fmfPEi9jbNF1W+4r2UO/5s
    yY8CDlUT2GfklOxEQqSPYgO7nQSb+wJsoVET7Kd0a3/X4h9zoGoJ1B3VY27cX9Qn
    /kHHiEVYFRyyhicVricRBnN518vVBDY8JphuN2VyaRpa21jSusVi5Io2s0gheyOo
    /buOXD5MsqGFTvfq/3QtFqeqrmE/nnnhG5YuBertz8VN2nsBw+3PZ6U2Dn1oZRiS
    HEaAdecK6g==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBXK2Zy
    UmdNajJqTGFIN2FScmI0d2c2Yk1oaGlwUEl6TjZKbmU0Y1dSeHhRClRiTGhxeVUy
    NWNtM0l6K0dLcWsvZ0JzZ21BeWN0MUlVWlhMc0JJN3dJQlEKLS0tIEFWZUFwUjlQ
    WHdJMUt3MHBQL3dPYmgwb3ZTYmtkWVBWdFdFY00reko5UkUKgOx31UrKMoJ0EOc/
    9rP+THbut4ihCaWXD8Z1d9Z36iVBpb/Pi+D25xVQI6mXHYeTSxEs8atvUEWJ9D8b
    aP6AfTEiMiJJObh2LTUZV+NRUwh9c7oKxotE879a2H/gYYAx+tw8ZNvfi0CfB2d0
    GCMYyPbSoG9+FS/5oMMj72Ib5ZwzFNYuS4wTwaD4zK+gxOuhhTi67NWcDEMr7TMc
    ng5HP6pL/1X53o8A4JPDzq3av0PHnTMR0mTWZSrK88C+DaRfUbXhvumIzpNZGCS3
    cwZfgRCbutdjxrTp2lawcx383/KivsjWu72w8dIk3YRCEHrH73CTtVEqTkZ/zkmm
    svmzk6THF7NLxRwVdkP1HhOsc+M1TP4YUpsy6lNnv1GUl37Orb4UlIAYOdZZ/jku
    407SyHFMM60avf3jVy1Iv22rCs9LxPO5HH0j1yyCX8/b4on1wZovtL3L83iiHx1g
    RQIkbqpBbQ==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBiK3NF
  ak5TS01SbzhnWFdwNDVkVDVKY0JxOWYrVTNleDJzQjIzelJhd2lRCkdwbDVLYjd4
  Mmh6REUzYzBOUnJJZ29qeDdQeGw2ZTIzTUtndlpxWGhJZ0EKLS0tIGYvUWt1ajBa
  QzhjZXU0ZFhEZXBCQVk1V2J6Qm1xZ0luRFNDVVV4Q1B0bE0KKW2ILlFex2gbuBSo
  25Yalb4LNfwzVG23gdRRwW6xYuWmrf/9ZA7IHWXyx0ewN5wt06bfVWDTac5si9w3
  tFJzHzcSmQ6E+A6zU5Cf0cdeBJtAgj48Lnydl57TnLFAVPtuZKmQzPXZKbwIc3Bb
  Vv5pwZQHGXelhrR8kSsXVMea0UHO0wjFj2+WqMNQxu/c3YmeKnzljSqq83UPjDaU
  CDOhh34nROpd2vNv+vPon3uGsnuRZ0Zg4fIdK1au1NcGTIx2SLeUtDqSaGMZWRkf
  P6Nq7kv43mOxtPkYCYGb1s0zydP5oAFTHp5pGXfVrGvLSUqUzuFsKVAeecBLdLJc
  fp5NmhCepGbnwcrKWBVWNgPZYXbCoXlAkENWMgPYUazknv5dROUJyOv3WvgVziu4
  Kltms3h23HlSA81YvySS7B2kF2mIHpcYx8sn1+u/9GZh6LfWxx0WenVb4kWdWLgI
  RLvAGJGStVF//Z6kSoyWokJS1R2ih9WND316OH+rszgdeqRwDM4NnvN0hm2fi3d+
  lmxutH9imHI/uMgWpwc5yyDOzXaF7hM4+g4jfNA52kbNe9X9J36GPLhq7n78bbR2
  pPLUA7xTnqvOK914JoKUXJUgMWt3YIwneYC478acaZYzoVMZ1J3tx77yWJvW0vYw
  2MZVY7puLc3DgR43df4BDAKvMU5kPf3WtSqMnQWLGEUY7gjQWmWr/uG8LMJmzTgl
  xqaMtvsvU4OheliSjF7ct/rB550ICmCm8BljZzI4hwtxaipGzrC9Lme6NBifT5Kh
  9wf48y5nVqAKixHNIvJQInKKRO64yHcpWEIbrDLdcUqTqSbtXKa4jmX19dwpZPxB
  iIv/T5uDls5IrFoUYMg0xRalM89FZSP1h2MUY6NW7MWVmDzlp/WLd1kyarK5ugIv
  Lq+QKk8V12WPAhllUeTKdZ9bAof0EUjOyFcOTsGZbUZCb3MKt5ofUcbXH+efw/aB
  K6ONb5zeWAwHByDOm0K9042u7JJO2El1R25aKcOVyL6P1aYPMrDqMj3KqXnMW26y
  /73TJY9jl72yanztvlF/10lGthnDna7wsxwkNtZJtemSTk8mXFArKtYYfIgS1lET
  bRLlYBJCdaDMa6oNPl47Waq5yNOdLet6F2cI9hkjSKtztLm/RUtC7mCIuQJwRALu
  HNwJSI9kimgQwH30X1apy3B8HcvoyylPnETwBn0NAzea+bGpzUQRqf3zDaxbKD2K
  NglDQrFD1qWc9Be4puxS3ntZVXK3KdNiULkOLbsW4sH4hsQs0ZMKOuSVu9SHsiFb
  hv0+UZF10sz7NbnFLA9YQqn8NsleKrTH2u22afd71WTiK/njTCvJMpKICPbJpUze
  e0l6vQgMq5ih2Xe6Ka2zGX92ApO9/vVWykdw0Ddq0v+P3dEghJyOPs67uZPrBM/E
  iSWl9kTZZ3XAyejre/sQk6nMDuM9sTT8n6Rmk8i+5px+0q/hdZv/mR8pu55f3OSt
  9ykBfTgeSmom+fEyEvzmCka8yief9nJ0vMGBlD4d/MZjrbc8S3G9PPuAKpdXE73t
  e2YwkUO44tU+3et3InvohMJxaQZqoIw7H5w95RnZHpX0aTP7Y6Jlm1vbCN/5cQZJ
  ET07Om7VVmnUDH/lOauA5CgtzQtMeTaAGryozIKBLYWg0sNWv1McHhTPvRkLhOrb
  4/PMCLXwJGT1RpbfhA9KC2yWwWo8se+pf1RqqEtmMudiWcWT48nCBkgOL2BVRqej
  3tDvgeWyW/OBJtf8JFP7blIncZE/s7Cg7vRY+LU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQC9cdaq4lvcbfTImx+x+5qWycHuCax/FScpD89uFhoRRxBqvYlJujeNwip
  4WMWWUGIFR4A/IRvlOnk3pmmmsqAM=
  -----END SSH SIGNATURE-----
