pbem: turn
format: 2
number: 16
time: 2027-03-01T17:00:00Z
round: 2
events:
- {event: queue-stopped, seat: Zoë}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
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
  turn: 11
  hash: 0aa684ad4b206e7fa28a476e3b4253a1d5f8d4a9ae7aaa384af3cd72a2d6ef32
  queues: {No: {turn: 10}, Zoë: {turn: 11}}
- round: 2
  leader: No
  turn: 16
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
previous: 8917cdd79f84cc37ed58f96e4e5a66bc79da6bb7594618db54042c192f555153
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 15
    hash: 8917cdd79f84cc37ed58f96e4e5a66bc79da6bb7594618db54042c192f555153
  action: {do: run-queue, seat: Zoë, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAY2lbugiJBsmFaEJwhAPRIgHKZgPqk3saFxdT3XTjYfn5bBwqpTeR4GvA
    86Sajbjz6vVzxczmLNWrV0P8c/6ww=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 660db3d56c71da4d0f016272bf4611eb3ac9d35bad412128be6ba6b4f825e7e6
    No: f0774849f56e108f5a9122c5521f6699112236466c00a7daeadeb770bac0d7c0
    Zoë: a90c906cbc79fe0eee765adecafea07d8d1f3a83996f79d39e20d468ecb74d43
    李: 268fe221aebe879ddff21d9838c9a7d7b83ec37ced7e7eebe9794ce845ea8596
  snapshot: 42efb396405701a907ca9aca0f404b1f23b4c468a8efc89751570ab920407dd6
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA4bUxM
    SzE2ekdhRFJnQ2hrLytGUlgyVEpjK3huOHFINWhib2pVK01lU0VrCmh0Mm5iYWRE
    SmhtR3QxSkVaYUJqMXpNZ0MxMTZabHNDcThUekNJSHlNYm8KLS0tIEFFN2VlODhV
    eWc4L2JJTmJuR2M3Mm40K0xzdVB5N2pZU3hYS0c0QXp0eGMKiMpcoFxXDaX4weS8
    GWFxismw5MMQ3bFpawX1cuXJo+iCKuxwmWBJ4/WNjjGKQB63PF5nqcHzERWgs73+
    uZMjrvG84X6hwAsKpEK8hoS0QOM72sW+zDqq1UTFlviAIofaC8qjXQcBEBgChVfT
    08jVSNgNu/vLNqA9e49Va5421rz2GgHbWgSDPFjDi4GIjaZaa0Ds/calD6k3c+to
    9iRSV38H8Nqg
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBzVkx2
    bnVsUjhDWVE3a1J3a2twUVJhdnlzWm1nRjBPVGxsbGdXU0lqa2drClFHNzdxY21l
    MFkyclVlUEx5UDZ0VHdTQ1daZTZEZXpTMkc1a2U3ZVFIdUEKLS0tIHJkSllEdUlp
    ektIc3YrTnZpZ25QWkVuSkNOYjNhdTNGb3REUDZ3UFV6YWsKTb96ZSR8EM2pRLwz
    hrBC9lj8X1sKQDm30Js2du5yTu0x287HRNHb/MLpwjRLKRyiZ8lEy7UElrWIu3FM
    jsayzEzC8eTZw4aUS8KRMbYuTYlu/G2w+fkCxKBLmtcQAV2N38y0bDnqi7tSYlwk
    KGRvC0BRQVVjkHJIRjkAlrm4TJvF7YYj2vGfgURYDpVQfzqrYPDfnswDu4mQTBAr
    Ibt/mDI/ajlFjtbNSEepbjWP30TkkL1NXLa9D+ZH3Em7Rfl+1JtWahF44WoMfM+G
    UvSBAHsk/+PfKE8drR1alpt0zRBYasbAJBqnHHp01z0nT31J70G3v3J4IOUJvZv+
    8iA1KeMQrxXUK3BZp1/3YLjV//1DiRh72Cdkj42le4l6yTY8zDlVFlkJx1kStjgx
    51CIfRHEdlu/zOxpg8nK4rcm4oX8KfJrRGY+UvxRrYY/ObbQAUxYhw3k09fvbbQ7
    GC1M2lv4X/q8F5L5LDEyJkCv1ONceXFojmgsHgHo+Q1yzEpYO26QiIT2/0Qgnuvg
    Dymt1bnmbT82LfFVod6XP38pWmBF5iOpqGsWpoV3ndtG39/jFGuxo9Vzusyd/cKh
    QypoZQ61PJGmBhG7j0OsC7mozLRv8wJmh34jVBF3qKpMCrjEWqhuJdOxvlAquONf
    N20MXsF8ejFycKuWz8bRGmUbLJ7F4qNgMGDrafQO0gPnwRdK0niytAZdheBvz4z9
    zbuljt7G0DHBN51/ZIbfxOQgJrN7J/JRgWgqaea6wJ/xUU2ZoS+S1qHbOpOILFwi
    J/AKREy1qTDnIv+qyOCpQcvoc8L1mnaIWk/SzhsVQ2CelKyJmhgnHpN1HpnmKFLN
    CDxjeOb5hzGCopaREUQJ4M6/IVcn1kPU63r++hXgt7DFWG2oUWszmOpbdpLYE+QQ
    l2naqnLvAOG7vbtESlqoYDrLl0PJuvTmcM+NyIdk+vt49Fh7sGWYMeFaPF91KTpF
    akpgkpDDUvoKm7mHq75xToT2lxmz+aSJ3deRberrWXD4I20NddjMxFDAfMv1eS/x
    WBcTiDY5APeVcAI0IOgTiPFA7mykOvf4EcTEndB0o6fIhjiVcjWQyoE2GBOqFKZQ
    7YHgohIZ+VgWAW/4nbr3XvKYZoZpTzksRyei6867+oUbvWmTrrAesUsHRPn+KkN/
    CVL4nXnToebSOkiXPGH4dVZUWCd/H/zqTF75Yqd1zSljliKjLBxaukGbU8SkVYJZ
    zpVDOT+aKPj2nliECU19xgnyI5Zr3a3D2DTz7l5TxEe0YRT8DEB8xkzMPTbiqLAw
    PTjfrEYUl3ASmBMzx0bZ5OwGb+oICnlSj3B1eadt41OT7tZfluPjWb92EhmEWT1e
    TqJocVxCdJE4XkyfavKkrkEshqAlHeo6EFHcm0SgdLrDrSCnXE3iN5oFK01SHl/7
    1UMNMvu9GTFCqNI5IXKiJQxEevcnx1FJi2LzRZUu1EWty8Vv6nlHETI8ayNfijd7
    ZzpjWJYw8HK9r2rsCsmH4wHgVFULvZnMZ1cmwox+R8zRdI9PMw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBTdm9l
    TjFIWkdBdzR6d2dScmZUaU5YeTY2M2dhZWpCUGlZNDVIbVkvcm5jCkx4S2c4QWpq
    OWxib1djbFhCLzcreVl0ZGxwaXZOZk9uU3V4Ykdqbm5VU1kKLS0tIENGUGd5d1hv
    WStZS2N3cTR1VmVzdlBxbEJmRkMvZ1VKOHpXcC9YaFNnYjAK0MbOr/hLE3NaQTtr
    KCMRnR3Y6xiLnP+okeL11jdqRbvZhN829sohpNzrGGE8n86nvOF4+mYFphsoB98t
    us/o+SQ5f5f1hnxRZz0L2ELFGPzXpv+aDdASAjDiXiCrcYPICY7B+dh7EchEe7pv
    2XW8FmVnG+YtNKmMJ6rT+NAKp6dKglpcBqrmZ9tUuwg0pVZMUroezfgVMvwm0E8r
    +BscaiTpcRvwf3uCZHSD8CpIUoU0GZ+3vsl1wESDEo7xc6XumaRc1OVFa1YXfJCM
    1dMIme7YEdCFUDwnx4QONkrUreuUztxvPX9f/HPeuCYc3a0D25bXhqoEhcqLXiHc
    bTDLv0b1qUPn6rbyOBbJDnGOGP2HyuLdw+/EPu0IIaE4F4uGyGqjA77ME8lcjVcs
    PuglcGVWFCrnj/oBsvNg5gI1LsBR7z2V2s2oi+bme7kmvVfPady1OhW9zpb5EFCL
    JQPO5a8XB6uCByJ0JdeFsSXCs/ge7BvCKxJTQ+v3AcPHu++VQbde8tBcGxObyqDF
    0jl25kUgJ3y+GngIltHJvlRI0A==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyA4NlJj
    aGZYeVp5ZlJyTVJSN2I4TjBMTXpTdzVieVZLWnVPUDFqZWgvNEJJCkIzWXFQaCtF
    b0UweitxekJDZFZUdDcrbUhXaXJsV2JIVHVibFlDYmxJRGcKLS0tIEUvN3UwL0Fn
    YklvNmdzZmF0OE93MzUrUlFaWGR4VE9YZlVDU1VoU09FSTAKST6XkAReACR7Uj3d
    BxP3xJ6nMGTQUUuGmmxZG7RWOdQJp8ohCg9nwYeH0suojwesb5il2KgtSmFIrnu6
    sSpgfMs9tNhAzKwrl2Nt/2NENIOlnhzHIJcQCpLP0eaOnZffcC/AI/DacTuT0bp6
    U2MOAeREY/E+w/34HLxx6iU31Mz/8+ZJJV6NFlRV8vD8zOnS9SbqrMNCHw8l
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBrWElT
  a2VPaGlLRmVueHY2RGRtQ1BZZW1EM3NvWGprTkFEMG5XRWQ3emhNCkNza2JMWTJj
  WDc5dDNGRlAyTDBhV25hTTJCeDY0dVkxY0liQzBzQ09pY1kKLS0tIHc3dlRISzJz
  SStOYkVtcW5qcExJK1Vsb1dUb0NLUVh5K3VkZityY1J1SEkKS5B0AaFKbL4PWTxo
  uP0UhfQWVBaJFagt9M+2K5bDM9sA5ba6G9fKM2YOUydhZfdfmGtnWZ4M8AEFPA/m
  +ZXTUwYbIX1csofX2cfoMPeXfJtM6O5dqE/9vdMIOJdR7ve2h+Gz7fimYfr+P5Bl
  tn5sfheUAXMiCVI+E24JTvahtDOHQKoF6wHCGq+zz/iMHnBklhYwo7Mu1Q/vD6/S
  LhCZaRPiaWz5ECO8Yfj08UBExEuCaH8bOD8mmZIY3YYShl2RwmxrID2JxncGHFR4
  vT+VXCvIkGHdgD9+U7ZEuk18I5AgCdowz+LX5uYskblSTOsqNbnYLn2q73+f+J4Z
  OhHqxgkxRGrCx6/ao1zkXuZ9+bhci4ZNy7kzZAjkTi/gr3xdm2zq7a4WTZ45Sqmi
  KP7Dm+1by/0QX4DwyBwaOeM7GZ87Z27QZEABB8qE75EYmpFFeu8L9xtm8P965J7t
  qLNerAP7C6C7e4lbd7lOSnBDgu6vJio3Nf9QMIbDZeqmrUpYCqPCS49l1zLJsY5H
  4diO3QPOaWT7vBuUxt0/86DiZQiHPS9BA4OYBEX1Aoj4Yj0CVsCOWHoM28lIU+le
  DLDubn9GHbrY5Uo5vgpnxEFOYlZR3newWh8fGD23V1eYY9ktc20sM55h/OWt2Nf7
  GOMSuf+7SXZRwTbT+WusdYREZsqa3QgAQH+556C0yIO2BcYaD6gbYLS0o4VWk94Q
  XFofDYtq2+P7o0nGW5iqjO+V9gU6k+XY6UH+UBb9aJ7vATt6/s/B8unU86A+0c2e
  //lMqZ/FmQqi6Iw4HxaKJeT/3zpMuWKN5f9ya3FOaFAn9sNc1bVnqSVq+DPj/39R
  tINogUlfEwY3LZFIFUvJJLUbKbnW88u6/qnAEPUcCGj+8YPzeydNPuEK+A0Q9P0q
  qClyrwMI6tArRXNCbl+K4xrDsEyDByF83a/K6PEI+tZXi9b2bcBJ5rX3yuAgSeIn
  Uc82fzCQPP4ayguronJL5xhOhaS6Zyeio/LH0z7DI595i8CPBkbFXUrFgnCvtx4V
  giZheCojDQKJiaPEd4D3XzD4uuTqCfn5nkVOdupPtdvG00keltwXbknLenzYLT9S
  t5sn13n6fjccCcnhsCPmM+NL/v45cufyuaSxkWfX9sq15goDNfwzvJY3zgjBn9px
  9s2D/fGpXx7SzI2mgQBjy7kEDkmrDObdgiwHH7umFCqUprrYRHTAceCBwvE+eDTn
  4zJz0avGQah5QZ+k4BFMAD55K4grZGq5TUrmxOUMHZtXm5Fxy92aY8gwhI8lO/pp
  mAmElRkyBnANpnxKk7/a5LkRp6pDAc7+qjaxIy/J/HD+wRSzuIQYKI3jcY+S3xOj
  3x2l3pS2gs2BKzOzODxUU7qMhK1waCz99e1ZzUnCUxQRf3b4hyCdcRi9Dg765qMw
  Y5Sb2EvSzM45PhjK2gmordQZLBmQmYp0BFosAw1SFkvyu2XDWUp86Ei1dAsRY14o
  +HOVaQIUNwMqp7Gx94b2IKd9Uu+lVuy687HmM9ntPSSOPCWwRkX7B2IgHJxFIz6u
  pP6U4vu6BoSyc5bQpd/zBkOLSDMqQPd0FJ4LFfHsJchJaw+z4JEEKEKAjEbdmiW6
  B+bMUDUpGl98vtfqxyCvV+xHn9VWePRec8gpsK9GvShDFuKKXti5sFG9WhKfoXUI
  WliRkDLhPg7PlHL5jKKpzh9+1Wf43VVWdgA5U8x+TEAh+W/DxmOygAc/iEvEPUw+
  sueXaJC4pyqcyEQycR2wvKOTUn858/GLTrdrbCaAvRlOF6hbaprG/fPpHSprGKFc
  k2cDraRScGql4QgKblMnjKpeSvyaMBeNTX2YjaoBKqCYoB/BgqFIdLZ99fY06zEh
  SHgvc/olC6MVBIiHrpBT2oYtnrrHqjZAcn9ZX3s8gMIY5uY0xC6y6JrGXxcGXukv
  //Ptu008NHgWVVMTkoqTK5eoWBPTgQWzgZvTh8t+tOgTDUDYvlWN/DQuEOSJZ8lr
  E3XU/UMEfK651EuP2GLFqm1Nx5TVxdBSM5Df+ZZxkWAm3UVMLEKKY0jzzBp4b0MR
  M4hVvdQOu6N5mOF2tEoO3psbqhg2e0dIxZqHZdJCNuGEYUErRI1UapweWJlgbuhV
  W+yasKgvRvgRZli9y/e2CRlJOP2wKHvw0g0rk+zQ7RqxzKoz3e6m76bH/PAqyvvc
  SzoO9oqh53hbpHbuWdHyxHe+I6vDVJqo0dc0zEpcRhnRPSlQJLv6UOZZ4Lqhy3g6
  gXGoi3QbD05f/sdrH0+sjQauNYJe+3zNjmXhWF1OzNR4xmuBgk7vrrzGpoFPfF1b
  Pjsb4KbWKCv+axm8D8VRWc4VcBTe7L5mnn4g1oY3ocRcXP8agSB6Tf/X3r9/tGNJ
  iS8HKCbVYrE7tnh5qHOwQrYV5Bn6IBW+B5zEncG2j2OBE+BAkobqqXV+CeMauG2N
  n20oD1UEEwBiECeJ37UtrUQwvGHNxBZ5hVvNrofKn9pJ1C3RhwX190JiysMgGpxD
  XD8j6w27rxcKmhe+dZr0QEhEpnBtUJfr7MCy0YewpqvBkNVAsRv6wSZ1Gr+m/BnR
  Eh3hbON5e+gzTodhWDVIfTL7aoDK5oRq0i0+kz/vIZQx+GcjrLqwKe1OtmRm4+KR
  YJQfv9HruPIYH29qSeZGCc3QvVAFhLDxhqZ0z1xbyGXY3Gp0MFL6xLiKkxJ2NEAU
  +SBxftmEzyTi0k548Kiw7lu/O7cK0XRmPoxnBS2bzEnM2JGb1rAiG+OIbo8NJWDf
  EBO8hwfbkv3fY50bdXbXlnzHufYz4CMMRv9UOCXHVLFUb0RJVD0ByOU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG5rlmNU+1+KM7BnlD6FAUwUvpKCT476AXhXioPWeQvP3Lz0j4BmlBCLvE
  5qOxqNDrh6xC9qMgB4Ero7rettkg0=
  -----END SSH SIGNATURE-----
