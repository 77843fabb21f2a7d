pbem: turn
format: 2
number: 19
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queued, seat: 李}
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
  turn: 18
  hash: a3bba676f635c2da9319b76eb16ca8969c418af15aaff316dfad74579df89a40
  queues: {No: {turn: 16}, Zoë: {turn: 18}}
- round: 2
  leader: No
  turn: 19
  queues: {Ada: {turn: 15}, Zoë: {turn: 17}, 李: {turn: 19}}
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
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: a3bba676f635c2da9319b76eb16ca8969c418af15aaff316dfad74579df89a40
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: queue-2
  counter: 1
  seen:
    turn: 14
    hash: 2a859d4234bd9bf2521f78f83f6f7130b86c67e5684e2cd7cb754c2157b0dc44
  round: 2
  digest: ec1d7e28b22d4da59b66213da0c35fe7dc5d1dc6a08da20407bf85f9a1766e6f
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBZOHUw
    enV6bUxFd1NlcjlpdkVZUDBNTlJDY1B4Y3F0VXROOHNnVzREbzBjCmNKY01XZVV3
    eUhPNm5kV08rakp4WEE1SGZybk84S1RhYXoxWTFMVUhnOXMKLS0tIEtlV1hIME1p
    TkRwSlVDSE54NnpFL0JIR0ZZdUR1aitXaDFEQjJvdXNtalkKkqoBX8nWlOacVIoX
    lVN5cB5irZQ/b5Q03gCSUctYbGUKgZeFuOkp0NNdqui3ZCFgx24U1Xl2sD83ohEU
    b1swZGMH3qLJUYnfHRxlPS25MfIXxzyD+B/9Rh7Mb91kgSfllA6zkBBAejhOuoa0
    PXN6+WcOBofec+JhY+gYkIM0J6D6/vObbcOiCNF1sOB2MM2XA0/43yaLPKpBHp+x
    MWgJi9hx1ulsWRF6O7JiM81fwbZMIWX4V9YfJS91sKp3SOO0zNlMFR+p+IHBrCIm
    +mPaZMFv/ZPPH14q10Az6mj4nAQqpuUp5CT5lO2eUyF7Ug5YKkRso1RTf09dmBqV
    aE718wmtd4gcItj36tnCgnfoVUjBIjA9qacaEbSsbKSUl28Xp+LUwrTxvOOktJyF
    QpRJC5KDI+puoP8liZ1Rt0JGlmzP4axCn1rEbhHlC/Tgvb7Vo6GexIMv+BsQMdIS
    6lG9iY2Qmi/h9OzTgafEkJy0mpCw46gYP1y20xVjhcPhDLkx2xrE0lFYyeYjfERD
    Q24wAmcUwWN92Q+w+52iWNWltaAq/40akX6+Ug2oIqCoNbSxyPkPnNugLCMBacvZ
    9xWSLr5BIpjpGM4t8ud6cys1CaqJvKiar8gWZYVnoDE46W/4x04PCcFEYd8n39+l
    a7QQDKla7UHfKNd1ppdN2HkYY+p0rLlqRXk1EU6ljGeakbowLvxSi+089B/Ikkrq
    AjxB5yQpRvHLGknHRLvV29CT+6oH8SUgnuRui0eRTO/1dNemcJ9E5x6Lj7WS+U5L
    +td3Ee7boa1clLizQ2X/Pg7K+6DAeLp9QQViiDiN1lsPZMPSdERciAhRTfGD0u+f
    JCJZL8tyM1CDBeXrJXZ/2Rtzp4X71aO3tkwrFV+HhBGLcIVgjm0NWPsRaHYo78BX
    C5zs/V8vMDWbh+9X8hhJUJlT+40M1cqQOjWu2qgwugE9zErGfh3WqIivzJ5CO+TT
    jcsXN7x++DGnAjQWZbwDqG3+ZNtYrDG98jkf+02jGEae8gs+yNNeknNQoqmNE14O
    Fimi2qRkTrLRISYVMBgJ0uOsrIhkXKmjXGJm/jbFPiVkAmVtXylsw6sewouAKLTc
    FQBckSOemrHLX268jXctwoeB63nFrDIv50VJF1xBRoJuhpA/D7BRKPWCdL+l4w/M
    JvqNDBDxT3q1MZazN+zHfrEFSfGQ3A9MCWp+zIqOkEKrshkTDOFhN1TZA3251aeZ
    xvjcseAalbdfR+eascsm7I0/6hJcIAFuxTKezheNiDtSHMBGdKI7YbNglIh+s9Ez
    ADcT6+kNQQVTR4Cd6A9XSXsg1bPEfk/2XMTsutXjz7/naeuH5G+hwK0luS0U8LtO
    DvvZP70HMCxwohv6OcMespw+1izoE0ZVeuxQPx/GZY+qP24NTOon84gURzBB+z1t
    lOCBOrwx/s11EYiLabJ2gEwrRD9+picp2bfr+b9awnnEJnH+S12u8rYe/QQd1NU7
    q8VaxHBrJLPjYEt+1IAai3u3BLrYhb6s0lBjE+DpIurDUGNj2Q3195tQm1ZmuXqQ
    fu3D2D6BRhbH+guxJqsLjQHf6yZ98oNQyA9ngA6E5Tf5+A2lt2FaCR3We7h1YAe/
    UON+kVWutNk05uh4kgEZ2zjP9kdtKMMzUStH8tHIX5tsGYshva5wd6cb5g==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFi9IKuq9dW3TjDB1GJFon70upf96LcVmixGVXivGZd7/BmeVAcPwNqnLV
    qE/WMzJQT1uBSFa2ZEky+uR5Tb5QY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f2829e861eadb83a3411c70f1dbac5aee5cad3e08512c27d0bacde2958b3c315
    No: df17882d057d8de66c2d80944b895946d759bb8a54f9e6c950b480c6d534229d
    Zoë: 0f4a121dd0619db4ce19de89d84df6527e4c59492f6a4183f0fe7d4c2b9dae46
    李: 12d08907a58e5e32255ff86c93ded8e4a6983b60c2f14b6fc9e6a2ee7044d215
  snapshot: afb7c35b75c54fa04838acf2d84f30edd13d984202b928b6dd5cd596624d3404
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBhYXp6
    d2RXZDRXdzFyNkJ0OFFtRTBWVUxiaWpKd1IrZzlzcFhOSkZ0cW00Cktkb3VuSXVw
    eCtCdWpsSzZqVW1jcjVoSytxdDRhZTFtWktIdjkvK201SnMKLS0tIG5wckRRM1pF
    Umc4YVhlT050OTdoZGliTk55cUo2S1NORktyQ3ZzaDQzL2cK9U/R6/7CILupShVO
    WPtLdCyZMF8EqFa3fp7ptLKkDu/yHnxqMA57af6avxVMP/JmuuSWW1Tr7OUPgeAP
    T4Fh0iUVHDVbwxCuZkpO9qWlPYm/eoBnoL0fag9OB1l0EUJ264Z7c1HPKpqzRXHk
    Qh2Gss7eEs1CeIm1i/w2Cb11dzG28/300Eyotg2NtcO6ywxaVKRISzYA6ul6Z5GJ
    jYld4ddfiuzJHRQxrUY4OS1HjVFZzDqLf2nFnfMzjJQSYtl48gDhdYhnY/qMXI17
    aDIMHgbwtK//DXVWOKWXrYu9UJ5lV6IXDejJswaUmVv3AUQmOXiBAB1cwAeB+vFX
    /cB5zNeXnmt4ma9BhXn3xIIGMT+5nsnmFiu2JthxRYW5fuNhDIVndquY0MOSD6j/
    fHKAjo4kgnuNz5OXa98yvA4hYmd49sMIXRRH0hStxUqISMK97CeDCa39LItaX6BD
    lHD9Ay4NbA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSB5c2Uv
    K3hZaDRIYkdzQWFldzg1b21ScWRWTWZiS2pscWtJU1hucmQ2eHhjCkVHTGNQSDZz
    dTE2UDEwd3pVcWpTd1pIcG5rYkZ6LzJUcldiVzVDdk4yWGsKLS0tIFp4d1haSGtJ
    ZnVrcmYwMXFjL2xBbFRJSlpkTjJQRURWRmJqRk11dmhBTEkKTa1lL19XeK9zn8GW
    Q6ly5qOp+QeNklOWIupa3p9GwDenEH2owsQcv2hCn0hi5n3rkHi1DYsWBlce8zt4
    a1lC7z0csqezhrCZONen85SuWBXLoEZWhkRgN/a9eOnRDAbGz1XBmU0ltoirYqK3
    amba3hTszzyTzSHSfDX2H5biC2BTT3bb9EcSpVnDjsxlxNJkedPPpPAA0RA1ekla
    pw8702xnozaUthOaBCWROqiyGufrXSXUBUaOzNGwJiII0uBoMq9v+jBJPDfRZYUc
    npljlpjOeAAN0R/leD9dVaOBqyGEfi0hbBzs7WX4/6XpnKj3kfWRPe+PoZw+Nrwr
    8+F3kqyUT+Hkv+Hzs7iND+X6jnRWIKz3u6lTfUxo1bzyOpXJgsWmxOeJGZW7C0be
    PhgdpL+1LyVQD25haV59NG/0/xd1G2sB8cCm5xAu1G8kmjWNTfgAWR/w+to2krWR
    8/txhhu6sw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB5V3N6
    Z0tNb052WDhjdE96aUFIdTZORE1pVGgzY2ZFbUlQS2F0NEU5Umc4CllSZjVxaHRR
    TUdCdVNiYVpPL0k0dXJJVTIxbnliaTZqeXN4dUxOMm5hTzgKLS0tIGFKY2JHYlhn
    YkhuamRkUDVQMW5EcGdkV1l6eG9ueHhTMjhNNnVhY3VERUUKzLzLrbowUv2kX+GJ
    Ym7ikYjLqcAqtUbPJ/F85qT/cpnPhEISIcI6yLTOycVAYwNsvrySzfkow3v4TO9F
    qU43ysrc2UXfpXW0ASynZhY6a9VIE/HDl8d1K1QPZrOyfRYz7QuTFXSc/KwAoNpt
    FhXb5eFL21bRV2IsjcDrl4D/SRyxjvmQgpVI2Ci9HLbiqZJCriuoOhbltVZClGrk
    /+d3XXDcn5HrifB+TM2/DRaRhOxm9o+UMhpUA3yyH62ZkD9+jM2xfGZghhILVgwY
    xrPNOmbbKxHdRV8PUBkxbbkt2Up6mX8qoFm6uAaH4NNz7yWN6Gjc/kYVSLInYLC9
    cJXoICNzdbebAjetSUThqW/Co1UBEOg/rM3sSOMQnqMIjq4Y/H0eVsO5sEq0qICC
    9meC6lu38cYc7vYEvK/5tPRf5aBVD+bpprf1mG8apd/PZhGWRVR+wIU03bh1sGg/
    9WRyDho12A==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBoSGgx
    MVdIeVRrRXpkdEt5bDgvMmdVZmVWeGRFbTlBcTdST3EzL2VxY1VVCk9VTzVzanFn
    VHVIcmlXSXV2bEVXU29yblBDajZyZDdQTy8rOWxKcHRlL2sKLS0tIC9ZZGNxZDRB
    dW9qWDhNVGxsOWpyTFB1NTBzc2Y1aEZvdml3cTkwM082YjQKnGct4RVNaHaR5o/t
    o3tp1JP7t4U0r11dDya4WnJDYpbpqb1HC14QGW2M9uj6w7OmKhCmK/k8r9wqpv6j
    9ejEzsFIYw3EGQVR7eUXyN4cLhZZ7H8FscZCkSRIMG1vooMc4Kl0Hrcy32rP8W3N
    XlkFJiOT5bKJLYLsT1gi+NPCJjf9eLbh1BYsmQsBictDCwIXQdt+I/9HndkqcLLs
    mNNgLCrp1PFRjX1FtcErrNwvIFcoCx28cXnjESV36rlZH5Fl7AXxFTLwv7unHI+S
    gH2aFv7H+JCXcnkpOmivIOIHhmOyRfOCCXPg0soyrI/SPTFbtKcg0thjKgm/dzyI
    8dLvo5uGJFKk60OjIdgMj9QMfPrbWEU6ZyHWQa/w8Fu2hBzFBvowW7PmvNWEvGIB
    5bowXu21OOpFDMnYWGD0t6TJ0rxvKdNtHDKEG5JWrLtN/tkMQ6pDMw2he9dfOKBa
    qaWoTQAC6w==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyAyRHVw
  YlVpbW1CVHJFMTBZZ1dLREZYQ3IxYzJQdGxzbTJCaHFHd1cyYlQwCmtrbVAwbXgx
  RENGeHZXK25jcE1GWW4yRnNpaXFKQ1g0RWlJVWZNQmd3NkEKLS0tIFBpMFFZSzU5
  WXZLdTViWkdyZ0k0RjRJTkYyK3QvanRlK2ZWSk9ZSFhEaU0KctEfVcyf9Q3GPTWV
  GKRVz6y3VfXIlCpfb1+AA2cnnZ/DrAmwpKBWBvYj3pxbz3hguCVjF7e03jKXlFAJ
  KhQGO1S6kc96AnKhkupKekUouPO7aica4Lpk8hJc5/q9UU9XF9AFK944NIQ1uo2y
  zQ1TwPI2pwJSPoHkV2xZjfG24oGjcrAuoOJddEyvSAIUtLaqBj0kJCynBn3gVXez
  DTUcZyztJgtTCbuC32otvwgB0CKJ4ATiwUXuoT8UbxseJEh/2FmykcoRNg/Avx3A
  S4Nntwq0cM97Kx4TTzmINObNpQJIVP0cvV706NiPU9981GtBbBXXJOCcGhCYKVZP
  7906c7UhPm1mJTR+NrnszwNOiewN+ejRH80hXgujSXnQAqXPePyp6wnHVDjrdtfd
  hLoXD92ja6w+EKU+j7fAjWfARK7t2GMRuzLGvisPAYae8MRIUfCEG2+W7eCcdfrh
  5cjGNcXWDfitxDynoPgQCBwmnnRoQqlobnyNY0epnmK+wIExuaIbF72BnckRB8Nt
  XQsEe/tlzhXWXJq45IIsRZ5I61MlE7q/ueF5qxLoucLxTQO/GAkwj4S73991MGf1
  ItTk7EkTPAct7LcdHNxOHPNAwWkl5OchIdzGIcAUWZjXRxFteaLTU6QJwKAv+Zhr
  LCzVvvnqw3uN6ZR0CmEAWrsD9AvCRi7cAnFkjreEGlcH6rB2QxLbht1bJyv67djn
  QMdwEj6vqdRni/oazoYZxhS/7QnIKravwiqXIIN3s4RYUV72iVLfv7/QB/Unyh0k
  gIjA5mzxzjG7W7corU5Q5CT/dmbj5ZkLz3KYU1E0cRbHxjjcm+4JQvuqdQ+6mR2p
  e0KqowQ97zPwjUwZcOEU0x0apuV8aDJx/xFjG0gvSzb3VqKS2SMSeP6nISOOgTTp
  IGrwm7KLZ1WA9ox1Fb0Uy3wjGdlfbr1G8HsTrwa215ySRUaGOnHCK3Ltn+R2sdmK
  RvUPLYiyeyWB0aMJMNYeREFgkGi3EHRBglGYE3eZq+qu9urU0DVQCL1NMtwxUSzn
  Kc+mJqRk5Pog5+jC+Y3uIrdh9F38fOFD+leIwfh061EWH8mnxAOQ9SW3Qnf22zs2
  hYs/ouCmpNZg8yUVVXNcLXcOE6YXFXZq1s22PyIToful+imZwiQC/Q7h2ZSCBXWP
  V+gxDmH1KeU0ggHJMTorZm9S4ksGZob5Q0jbN3c7pQ9xH9dywT8JzvqEg/RTPVXB
  7AicZxFuyv3RIUQGE8GNpQPrOAWfB4s/eQwXJVkyHshMaerMbLjGlYNYlRawQpmJ
  DvPVQ6IhJu2eFaJ76pMC2hF1DhLrh7oByiad+r/LBoIlqUmHjF2A9yl9YKIqz8ev
  PqoQOaoqbf26JEwwAsQKhDIwpl4AcQImEBtHgQWnpvjQ8xBY4Mnejle9zy0sTkG4
  DyUv9gUs+7qlSt+mv8itfkXQesplE22rnWs0CoKd+gbKAAEp9mrLRVb5cai6TtNx
  opVNsZJmDG//0z4SIkyx1LpS4CvCVZeU6/CSqNkQdcj8Q8v8g1NwLD1Z6LmKGHaQ
  1CZwCdNW4Uli/Xs67GbnmDpcgTW20Pm1ylebn/iOOT+oFnIqgW901H+Bc2cU8Gbn
  QobAcXmwqNMXmZK1hyaI1ZmVXBZA5CKF5+TIOlwSs3FbdvHJVvaItMjVqFSp8Ci5
  TippZwPwXn+3VhgusFeBAdr7bTRUYxoxwCHvbNi/qWN3ubWYVg8VB0p1tjXRUjkC
  9NDELR99MKtsyNYr6gQf3D35+WX6Ex7hHYGA+WQ=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMv/2ksrJoN5Ju3z6QyeolShiojYFfQ4eYxSrvrAA1rDY4F58xwZgVkOUb
  WQc8/6p4pCuGRu1IU/zXt4ZBp+fAU=
  -----END SSH SIGNATURE-----
