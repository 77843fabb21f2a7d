pbem: turn
format: 2
number: 9
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: queued, seat: Ada}
table:
  god: No
  mainline: [5D]
  hands: {Zoë: 5, 李: 5, Ada: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T18:00:00Z
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: 441b349f6dbb78bbd0a836785eec8ce5
rounds:
- round: 1
  leader: Ada
  turn: 7
  hash: ec41e9e21ba8e89cf14f7612566ba7e9bf4a4392ad0c5565b25a2236bf4b4e85
- {round: 2, leader: No, turn: 9, queues: {Ada: {turn: 9}}}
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
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: d5d2f4f62ac9d0bc84579adb0ae3dd0f4770ef2c8badb8de082d9e692e423f3c
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: queue-2
  counter: 1
  seen:
    turn: 8
    hash: d5d2f4f62ac9d0bc84579adb0ae3dd0f4770ef2c8badb8de082d9e692e423f3c
  round: 2
  digest: 56ea01cb0c4880c1442057a5369ff66a63652b58efe6d5118b42c0f8cbda57f7
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBHS2Q3
    d3dLQlRpOFgwU2tsYlFIajJJUTcyRmRtS05ZWmtLWVR1bHFua2hVCmxWeThjbEZO
    QVVFMDNmWE94eGgxWWc1NDdCZTl6RjFqUlVKaFdHK0J1OG8KLS0tIE5qT3FzYXJo
    M2JxeXhPYVErcmsxbjg2TmJQUWlSWTFWSEcvRjRoSUJXUFUKIgi5wotnb1n4pWvM
    lqI76nJKbG+ZtYP0Sg4HqbuiOpdpjgiWyQwlqYLmtM19Ct8ftWLQZKiO6URfeCNF
    3l0VqjffYzysl0kzLZdoeWrV7j9NOU78sM2O6pi4A5696xK1rZMoEHWWGdWi7gTu
    ytSCQ6a4Idf45/up1pDoo/5bSajvgeJw3VQdarZ3hYu0GdXlfISWkyjmA2YA6A/G
    +13JIv3BL/iG6vjV+kU7Tawk3+96VAaB18jpB0tULGhRsgUn5RqzZxhGNQdlgahF
    MLkvODXvlYqGmsH+DKsxGzMKqx57ATVlIITLbbaiXRjswyD+A7+9VcAKRY5XRRRA
    EtLvHeP/V5p8RdWL2EZsE+wlUzt9RoxeAv8+uet9f7hK502HK0p5HNRPNLUdWYPj
    9pUdMABYHYtyZ50Rfw9a21gCJqSampGJPC/A6WYI+22e+zP2BbP6yZT7OvVp8aXT
    2Qpjz4Br9ZzyqUXb5OrMSFY31lyT8yq8OPiAzSFjjadTfZYbvxGjdVaOH2LCEGi2
    cuoCFNg5r1jXWOtXfIwoyPldZ9gh823RgX1MK/XfQNq/qm+yGu2ihfshG8RGcn4J
    HgeOFHRGnQnqnGY2E4LPqpJiph5AtVuFvnE/sLXsHttyGa51qgSXTcwJyWeuBnKQ
    SCxf5pKNu2u/270jAszMC6vZ7mHXycEgl8nUpchGJT0ycf78EWu1FIUfnRktJOxr
    SiEeQBR8DmYaN9wqCMCo45yXoxwPuNZx1BU/ko5FEU8lN0gYhUiigfeD9C4Brilu
    eUciPV72arYHdsYBB7t+MBgVbYNl3H2/EvD7mmrCu9Au0YAmY832pU75tT0+3gsH
    yJLZzKMx+MJMoFH08emmVwBcax7e290DDS+BxvdDXWwd46m4iriSUSr4j+Jvl1X7
    hRPox5hWBV91ZmxkF6nZWsJSvifyCMmP0lxYkmVUIe9T2HMISZx0pTB9XeGVeyJg
    85OeRs4AgO1qRUY/RJ+CnFCicuOHK2ISOnXFpsJAnrEAydtZIldJXq5bcYD+3hvD
    /ckGsLzr7d5bkzYU3eCnDI6mbqQfX894zhOz+yZJ+qnWjpn8sHhSfSs+DXyIk613
    ifq+NnCD3xFIiqM2ZIu/7FIdq09I+/KrFQd0WfP995Vj1LyfjfO4fvKKGz99UBfA
    9/YNWadyNuY5t/JJuNHgph6smqBKXcfKfCv8VX12SPJjnyb1y0gnlusO2I1GhHUu
    hdJICQbVIho+7oFE1T/kJ73pujFhfr88O0olUHomy/Q9CIhHSWutSRTVkVpurNln
    gVoz4MWTqRUDfd2fLvmI4cPhQpusneof4JeT
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBHjDWwvDI64tjcl4NfQj34/KAHdsa4GO641fXq9MvD3uOqHq5v28t6kcI
    RRKDWu2HtOFADMdNwA38444dGTNQE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 16e0a2d70a81fadd32d66984002bbe1559840b9ede265e1b677e475439002e22
    No: 3d96e08bbcc9132299c2cce6562db299450eb184d6af2aef297c64c9d27b7ae1
    Zoë: e4a5eba5b0ce376b0043e91cb72f0cd09a588c8cef0a9e6ab28edd2b954d41a0
    李: 56b29902cadcb9ee4817ead903c86c28c87d355d125c80f260692129b8df2bbc
  snapshot: 7716fa49407b677311c7d50bd3036832d8036a7b020aedd9d785e180e2c41dbf
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBVUGl5
    MWhSZWZ2RmFISGhjbXdDV3JjWmMxc0hzc0JXTHdxQXlBTTFBc0NZCk9Bd0txSVBo
    UDF4Y2dtd3VDRlJQY015UlJWYjd0OGh3dEU0VnRVdGUwZnMKLS0tIC9IV29MaXls
    VVhtazVTcExOREZJa2VnY2Y2UXprSEFEUFpQOGpXK2hTZWcKPzrOfjnEeqFfbjH6
    4DLagf6jXnr8HY2tes3I0tjfDIy7UTCDjdITcjb0ukYb+XyK0uasEQ0phB9+xtaB
    s6AiJsz50K2RzMwkLWd37PRfNR9EjzaBdEqvHdacmDGOd0W3WaVCtQ3IAwnSJdwa
    KK0e0tQN2wyO2b9p6PA/Z0CvTetMeyqbUrIh9Bz2PCjPQlpBaueWbGwDNrg24WJT
    vTb1
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAvWjJQ
    c251dnZ0elNLdUlMTlFtd0g0dXJ3MVZVUkR2V1RzdStGZ1NiRUNBCnNkUUgwdHBC
    elhmUDJkMzBUQjYvQ2RhWitodThLcWhXSGlZRjVSc0lvSncKLS0tIGtYQ1p5Smta
    QzJIaEJzdEFLRzNWYnBYakdIcUxCL3BJUm01RWVlcVN1cmcKla7xfKFZsiJ31Ats
    dHZVjcZUNOUEBWhvpf6ydQiNAjTLjEGg1SrNxG0eks2yJ9R7uHImwdXZCaATJY5y
    OqCJHHcQD/gUGZclEyyF8joJjYQBZBoTIPq/SKM1zl4GbMbLWQxD3QCiYK2F1r4d
    BtLVMowcwhrCQopf6rfko9tPO3Y61f0n7ThuvJGw7Zr8TVFhijMMnCIvSO33I3VH
    h9i5tm3VyZSQ7ODduUXVkmo8MPqBAglNJUVUwIxQaCoD1X7gjpEn6NG4gAtf7uvo
    ldII4YJHXqggogrmhUIi99Af56sOjt4CkNshAqkH1anMyztQtUMBv6xovsL+X+UM
    1YNjgaCcRjFcdOos2ALdIYTKmH1uMzCxBss8OoEvokakc4VmgyfQIc5rjvNP9g3S
    BXF1ZvPJf/X38Al/Mki+0xvOB6HScqP+EBhHUjrYt9G7hG/DStjSGU3zZS9DzA1z
    6bUyoi185dFHr1N/Wl1ECDD4GJX3FV5ixuuKqilyDd+nOu4Ct7XLNmT2dQPxL9Gn
    v6Jyb3beHEawya7uLMX9RSzdLcLuAiJ1ui5VltYctxHMjZyJhgZUMf6MYtU7e/Q3
    MBk8eFAJ86kJExGBg8acPj5ulW+m0ZCW/Ii/WLDFuHHCf4ULpQnrMEvfl7tbA/L/
    g1zrBWWZSD6yDr1jVI/GuHDVQBHCEq00OGCNK7DVOxX7+pbCcD/9VpWlv4rV4/QG
    LiXDfhUQfPMHCJms12WsgFrNEiwcxxTsxdHZtWLHWhEXidMbaCLnanutJsqK0dwo
    Kw48e7jtcxAR+bkIZ6OxUmf6PbeQ24NHpQ3h+F9/4bg5Q/oGpqsA0q7ehTmulGkW
    McztZX3NjoM0SVDfWIkjhU0fWbX4eU4qWWzmFUrsGzm+4ZWS9dvQIklU0FPz+RHv
    E0Pn7IAHXDBK89YfmxDULKleO+BBA8+gNye1GE3c+3HTuyb/qtYiiR8899/zELHY
    5DPF9XQEKS1EvS0hmhU6Ad53fdknCZBrDJA4gx+MddCByo8cexCV2tzUAi1IzOz+
    ldYgCnDbfhE7oQb8akrejaZ+eYlkAC3/wjfJfgzZaFfJOi25GRqkMeOiwF1GUaKj
    lYm8tbhuVaT+GdqfJFFZ2sZbFO9GxOfcuqBee9+8WuOMwHGj7/vO+HLAXzUxTln+
    woRNfjm/d2e8H4F+B5ca3n0HrOXjd2lhEpLhNrembm4iFdXWCAdDkNAUq4MZlLgJ
    Vr7+rrU1p49pybhXOjM8yIvtriZNfXP6I3kKG02OyxPRAFenZeiPuKWg6oTaL3gx
    oMU2mPHKTrefeCVG0vro4CTJzooIQsnUaWPPs2n4hj3y4LFdCAC8jVYrPgm0hvxx
    R+9H3ElIx4KXyDPbXPv5qMxWXULdUgoWvPyYZbxMSpxnVHbzNuFMQb86OW2jNKA9
    xtcWlHvHw4xPOIXuMEPz6DLzWfsYby9H0lw67fTrj8EtzRXl95IwqdjsYK+Rbpk2
    bh4zh8KO6nUi/yqdwQU35NrLMkiqOurr7zjCJwLZEsr577Oeqw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBTYWox
    WkpvTnFmQjJJd0NVdFpoclRhbytFTEE2Sm1JZHVMK09yOTNwM1hRCkY5RGZHcmJx
    cjZ2Q1RaWWt3Y1lDb05Id2xuWUoveGVnUXQrWS9xQ2o2KzQKLS0tIDg3R3YvdXhl
    QnpyTjg0enppVTBJdUlERCtxZXBWZkhOM1kvOExyMUxkdUkKgSVChBxdEr4pqa6f
    fCbXD5gZ+Y+/XnRr+g0XG4ZNCg3gV5Li426tSLQUnqX05vYaLM49HXN/4KTpfe/+
    bUR37GcYDsobn+DzauJYAZSEAstnqNhFd9KJcgivhV7d+ED2BHXb/NuzI217j7v7
    kPmCCr1E6ee5sOTTaEIeWivRTTjzbo4LaVkobdhHuL+/Fjn/rLIDqiveixDWCNei
    L81/
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBPeXdY
    ajJaZll4V3BZOG1JekcvM1oyZUNFcjNFQnpPSnJlbVgzSVZxV1ZRClloWnlvclpu
    MitJMFU0cnpLM2dvUEh3bElsWXZwVWdlYTd4QlBBeC9IMmMKLS0tIGJlZFo3dXRR
    L0tJeWNNalM1d3VqbHhvYjRHTVVnRTNOQWd3cE4xdGdZSW8KubgTx4bVgLwjE6lq
    GYZKu+spJ8Wb6SPX1jow1uiwX5RQtjcAEjvRo2PxMLxeoh67kR1yNpEgzUAUSE/j
    HVnZc42xbtaMfL9bNCNnGQvLYLElboOaYV3+upbiMjLGhG8lr40eOVpYpAmfnV3U
    jWo47XJ6q9mFHZRtaGrWZ22G0qol5rzAI6jmow1FLA+7pCbNCF2uPimHgDrFKN39
    Cads
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBpNkpx
  TWFhZEI5R2UyUUZDL1BDdDhtQWJYWjA3K3BhV0pzZXVNUFZUWTFRCkFCWUdtZEh5
  KytzWjVjdCs1Zm9UWFdPM0h6aXRTem0vSVpBQ3Y3NDBsNVUKLS0tIEd5dldjaytI
  eE9DRGRjVW5ydkM4eDIzbWJlTlNzbWFJeHRmOG5JWlFSSlEKxIoy3JmQ+YO7UGgh
  JSZLIRAaW1cxd/dPjNS81fn/WoqLl8WmK3GKvIbjh2U7yMMoSxlvZRC8JzKttllY
  rkCKU2rDS4cpWUjSo8xznTlqHcBwV8JS3gV9FrgZKUgsnG0W8KpPgyIn9UuAKIb9
  L1KQM+8tZj7L+K2TlAIqBqRm/GcLvIbNl8Y5FHMSUnWaaiGRx0Q4BS/DzpnivnR+
  aztgvtt5/9my52Fz4ynrpdr7dVxeRzRbO79tECLeghygTLWfEAjY+qZA5GEf+K2U
  4O7HgtJjbE40Vhl+3mcAbNT7tJasHTI+DthaKkIKF1BWCcMLW0SB+ruf8xtyqQWE
  hZT+g9zi64LzA9zbjwwfpD2i58IKMHjS4j8w0BOtAsByG4kR/Zw5K5B1Qg4Sbpoy
  NPDXvACnTYIJBamOnYJrrTh1tyrZntN3yTX/L3PEklNoP4HAITt6s3y7sa85FZ/0
  aXjeeIvnauQHrV383T/v6elwvoLejHXZMQNnqBJB2kKiu8usy/n5x1Vu7/fKOUjy
  uUMH2GdrzAl5cvT8AMFKWMJJBI7TxjrCviGlK0fYF0T7RFXj06m2gS0kRpcO3vY4
  nqvkK0xmqzwokjFEVGOsTu5NQ/c9EUUSRYLaisYfVSue7Vdmxx/3QAxQEnHj0FJ7
  45Q0eE9v+d+GvreLjKZFKu8q0Uf9rXjytyWPqTX7nMJBczewizDq3XcWOe6HCXtB
  1ubwkilzZBquczoldss3W0YrgSv4bQaRV6jvIlUEAmTJRGRhuXxAUKbgWQWjsl5A
  4YwIOdzwHqLh1tVnPaR7It+p4UodXgCvKQ/dYjN17QFXGP+AA7viQ5hhNYmTa77v
  DuwIQoXKnimmmPhgf7PVp6qXzsYwH31giMRgPgWYB7io0+SyuZa30nqGRedhs3TU
  jDfOUF+U6/6hNBPUEhMOUEk/i1KRs2xZMNCgGGptVoG82TxOA+GPX0X7ULqA7hrC
  XBkF54OHuVwNj0pLLidyCo15cyNS8H22T4ZxlGMkk1o8GsDUJ/T4kZWo7iPQJJkh
  SUi7z76I4O6gMBbHZ/3SrRlA8hjIuoslVfblWKgVWkdIt46hTGS5djSY9G8ke0Ce
  14Y0Srej2QITzSg0FFmjuTE6tYj2uBBnARIxEYyOSj1HL7aJgkkJ/jOfJisp6MSE
  9IRZROhQeFIWh33oZs99t7wJcTBYgxLeqrQO4lNRA9G3rambBW27yL+iWEM7+okq
  hw1KfPDADhbC10KM0v7oRid69lJ/xuStWAtL570NpLq9E8FVcn7Fmyl4ZYaqSxeO
  oMMp2R+PhGhuOMRnkDJem2cQUGE1hh/6/Uvix3p5wOf6nYVE3DCbgrrt19wUTC0i
  WdwSrCavMTvZA3vwgFvoDZWGNQP78yzILuNc/p6ES14XalVopkJ6t+b63b9ZTCs5
  3jYEQmRROoUnqn8GubLouPB3C7Dcu9KvBTdJn+tMt3e+ZKApfUCQoZvQvpFBwDlD
  Zy2PcLVdWlmVHAqRfFvdMyIDXNlg2WSw3iPKsWKu5Vg4g//TW9meKsLIoQlAk+uV
  LZzTwNyTpRk6a20YfCgvcB2Is+3k1hMn6tu1YvFYTdTJ5UdBAF351QDd9jRca9+T
  bKnGNuwZrrOQCnStmLFnkd/i8C/m9uwQZoXResdYE+NrkB1bf4PHYbmksmLhNGQO
  mFMyVJU4UTeloX30toHwaiHnzEK6xx9GGH1WiEAQDTXrGZq+sAgv/ZyiaeSY+A6N
  6eQxFHFI63WXHyAKT/GVdb9XdCFsekwU65VgEaC29ZCPVZ4u3Or+IT/P42bXuPPa
  QJNG7WBhtH7eOtHSV/D+VQjzqR5X17pqGAfpjmBc4zxAUpVf/JI5rDYIK6LoC1gC
  URdfQy7i5s/V16+rWD96kUcddKEfo06lpEU7SjC84uSNjmOUT3PGmzZWVlLRXH7O
  UvjajccG/6vQKr+ZvdVhpQlgcIXYzfHFFnYf/bpSqLyOLQ5MqaA39e9coJ8ONIpV
  U4ID87U6trxgRQ8o3hYw6GLG3fK1oeod0Oj+NPJFpmi9M6AogYOcBJxyjd9e/APS
  oQ1lQs6uq03YoWznn0A6Pa5plPqau568PVUVGjHOgfyYVSZkjJFI9wS23o9YWAjd
  Wvwpj/wBCtP76+GQBprTmoNL69bjEMDOkwL6AszdnL/lE0l6KQxbUBNjF1On4uG6
  zWrMiUXC58IbcQth9bNkK+h8JTnCI724toMzJi2CCW+uYKhy7P+NmuH2D+Issz9Y
  L8Rgz4ZLU+DlLHrVNNTbvghvZ3OfqJarnCZt3M886dFJBqkqBnVlLD/GpRfJK6Bm
  ReNaeJK9ej362EL+DblhrVysC6vE4FDT1pMYv1yKa4e2OCTNBtIuSh+d4MvHbBs2
  AU1iD863fdJj+q3ZvLuR/lIal57hHsUJSbOSKZqhDbh+ZzcX3/yl0O5aNSAnC8pe
  IHHzwXQux1N9SNqakBcjJNFgQRVSoCfh2vt8/0baHQEvVkb2XQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQEJcZpBE+3WBkIsmU/OOdcigCxuSLIX84TKLEqd/5uo8TAMUKx2TPRSEtH
  YkvuSHzwUh5I0Eng6FwvGcAIDYAwM=
  -----END SSH SIGNATURE-----
