pbem: turn
format: 2
number: 42
time: 2027-03-05T18:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [10S], no_play: no}
- {event: called, seat: Zoë, right: no, by_hypothesis: yes}
- {event: played, seat: 李, cards: [10S], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH, KH]
  hands: {Zoë: 5, 李: 4, Ada: 7}
  played: 6
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 82
  decks: 2
  prophets: [Zoë]
  prophet_began: 3
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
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
  due: 2027-03-07T18:00:00Z
  id: 60e8c2c93b13a87ccfb4e05d181dfb65
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: fc1262784c396bd2b92c6dd974b73108
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 41
  hash: e844709fbe2da846dc4d902e1463a60283400efe45895a73f69e0509f7a2355b
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 42}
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
previous: e844709fbe2da846dc4d902e1463a60283400efe45895a73f69e0509f7a2355b
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 0e6bf6cff2dc6f6606cc03491eab45a9
  counter: 1
  seen:
    turn: 41
    hash: e844709fbe2da846dc4d902e1463a60283400efe45895a73f69e0509f7a2355b
  round: 2
  digest: 11cc17e99ff000711b60fd62bec17cbc686dfca51be9bd541688d29f3a0f498e
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBrUTNN
    TVBBTEl2U0RjZzA1dWpqQmxJYjNqWHJMWXpTUTBSUzZ3OFdZMXhBCnZORnNWTEFu
    czY4VERxdVhZaUxRKzIrTWxONEVMVm1pT0hkZWRjTGdYancKLS0tIGRUZmpselU0
    S1U1aUI5MGNTaGZ5TS91RTdqY1M3YWg2ZnNPYVdDWkYxRVUKEN2QHf2gSMl8lEWu
    ROc6P0YzcIplC4KvLS2ktdL4SuRV7cH5oj9ySQim81Ec+vEJt3Kh2I8MvqZ9WzzR
    eBgwIVhOmuDuKyp6rRqvhYJ8Q6wDIdXsOp9ybo64eSZlumcSDCEfLKw6Tx+eLzkM
    wCxvZqdPJhiyp8EfR+zoknvkaH0/wBPgcrxFqSaQ4Z86hq3ywOKK2YhlolLxB20U
    gQ44mxBqp8wU8OIxAUeOR7G6z+MJpC3JH20SnojofE72hjYCPpexY0w/9eWxU3Ou
    9bK8r4lRwROdfdXp91Jb3z45DSlg+V16iwxyubdbByaz0DNsB+NvKJOiTesGBA1m
    JlDsOD5WiBfrhYJP7+DLz3NrWQPGMg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG0OtjcQxOWUZl5zsmdRTOARdD81s7+fXeRJfk9sm3VXbF1J0/r1Tstyut
    gTJiyC50pGymKKByHxa94cP9r1KAI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4f9a7fbb9b49de95d9c6a9048ab53e3efff45c5b24e8f004413860b946c7869e
    No: 77926a6aa76b54d0d5c3045c9b0ed6a85f3dba46648980cd331c0940ce304027
    Zoë: f1a9175c35e1eba6aeb4a25f521ce3884abf333c8a3db6c12393282fa094b6c0
    李: 45b8d8e3caea2d41068af8fd23c0aaf4b3fbcf43e3116a222c234ef0c5e02853
  snapshot: 81645fe5f0db8d59da20e1ffdd2a5d52f0a723a722bffcd9f792291b5ae6cff5
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA0bGV1
    R0ZqNDNaQk5jdUZPcVFkZ2NmZXFESEYzTU1kSE9PYmR1TEQ0SGxRCkZVL3NjL1dm
    b1FhMXhjY0hEVGVzMjBqTzJGdHpQWGtJNlVWUkZqK1RMcWsKLS0tIG90TTlzdFRH
    NkFRQmhhbXBtSmo3a05wbjc3djEraGMxUE10Vyt6VmpBTEEKSyMigeDAWFMIPpX/
    O48izewv8raXyNZdhVRNARTFPgpfqOYZs8mW7IXdOl8izYY6PTUq3G7jUcb9Aa7l
    9SnE+TwClSwoty1CDeAxNTRThruN0zfbp5r1b2zI5yO5XPgItqIXyj6hOKugh0Iw
    VVxTPHnBefjbP6WwqZwefe5B2O2jjQBAC70z8zFPJrfhlE+jbzCjIPjLTYVDEogJ
    Etion0XjP/X5yw98ygeR
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBNa0FG
    UWRpeXpqWjY3WTZMMjM4S2hwUmJMODk1cGJWUXNiTElIOXpYelJzCkFRK25RUHZD
    YUhWVGdNTVFvSFZhNGxranVyRHRQdkdlWUluaGxzbkkzMFUKLS0tIERiUVRHV21z
    SmlxOE5NSVdWMURUcVJaWU11VjhDOFlEaFA2bjVreGhoT2MKFBpVg4FPNQj1k6v2
    D5uaA9+VS4HuPpTaCDVR+W07b8+tpk98Szdyrbl+snD0G/5RA92N8EbhR6PH7624
    YS5XgSND9NQAmH3DyE5tv8x756jRxRWtnYxOduQmz4wepvkf4jJZzHUMbsQcsx9j
    SJ4LRJ5m7c/rXWqjGjQNmnFWzUwd9FhK47a+cezUr/KJrE/Hazkvn+Cm4yspWmiu
    CqIhqZQhMe8w7twljXC3kDuyWaDkDuSAkqRsFAOzJWSZ5x0X35lHnw2AtoqXOTRX
    449nlFWVlAqlqxcdWEH1CoIFxXammp+knxKzuck0lWtGyY9KAoh+2XntYftsoE2s
    wGnqbX7zdRinyMMpHurC16FyTgASh3whRe7tpGYQibTSkK/ABXa8490lStY4j9g2
    bYvX/IazdYFvsChBJAuncr0X8u1u7deWw7vaCZR3jkpr5VVB4SlkQOdReg45uJOO
    vRlwbntnvEbJL+AWmzfwRT+rhMbXO5MQ/uQ1FMOspDcNRw2o5lO9a7IaqbqTHaQQ
    RNC2SW4ukVAmpKJVzI6tqCYmY1Y/sOydsWPLsF1+LvoItOHb70pDb21Q5AZEFRSH
    8kPECyKsScJxmoZwgpocUNMU0DzuCUJB1qGYOSwZ8KJyfRXJ7w8gd0ycaHC2Gp86
    AdFeWvEHrtw70AiW76I9hQOxE2FlzDydtNPbdeYH14mIfOQHG8AS8P8aeeI+2UFg
    9ROnz3chJ3q7tJH4Ct/30pHqOLBCCPoYiCmNoAzjzDjDCGOjxDVednTf376Ies6i
    7HMXIjHBiCQk6yv4FE+lqTSfKurC2E7NmsyUQ7y+YHM6uYXIIQi0I52kWgLosCRG
    dRtiyGYbDNR8LDLrQIkuBEblMeKh8gYUqBo2Xq2YeajM4wHy783c5jQg5E/FZSjS
    kst3pIga4IUYCYIjeGkBImeIll71feGMEaWcX/7yVrWaB0m5lQp9ndcn8FFVtVcU
    OVk0U8oKBgsr+aqKhiwlI7Ui8xHtL+6iMmYkVtWUwulwhTj/iw/LtJe6a3Wekduv
    H0HvYqhfloiXE811DnLz4vp1pKZ8hlFFSww+VuEqX9b76fb/WbKmP4NWJhYEi3cd
    J38dbUx166c3qyZEIvNRf4YlriFBHyiNaqseIL5vCJGfV0pXB5wWla5hIcBk0BbX
    9vj2rlrcLpUH9FUdilD7qF+pI8cdggqqSmvohPolsX1zZ6GAmj3SJfAbzy0AcgXk
    rrJFzUDx8enm+nDZy9BFtgy5Qrjc+LrFGrq59ShJtDCZdtZzJ6ut+4Z/7+7S4vfA
    96TbS40krrYJcGoKxz+AVu6Y3GUObG3X7sFRTNZYos2SgFWkVg5X4TT6CjKXNzkG
    a4e54bUKQ6e4GitkOyjjJovVZXMLHM4ktHMdge/bqgfSjDM2xLdDBlEu2B2GkEPJ
    CnMAqJCOrzKURKCOnuHHRJ6XbFQVk3BtAar4NGXMbucflAhVueuRc6TcPL1IoDJ3
    fZfx4bGVeHzNxGkklMXrx54nfMkdG+7EyufAZd3Sq3jH9FBMCg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USB1Q2Vn
    YXM0d3V0bFRsbVVBSFNZSjFONGNuU3VXSGlPbnRKZ1dJM2VWNWlVCkFabWhTZTVH
    bi9vMU1Uc3BLdU9iOVhyTVFEVjdEU1BHTE9rdUhPWEVJSUUKLS0tIHp6NGdzQmx0
    dWRPRHJ6WHlpbC96V0E1SVRQdTIvZWhTRDlTUkJWaVFvbTQK5yDisTUtQVOSonLe
    YGdbnvrpz/iCxophop6qqSexmYeCV2zSZ7rX3PLxufpJbINBoaDAQSyk3QVSnIOx
    E+ymM0eIEhQUKxivs8Xd2CdOz4zo330wWX1Owex8GonaFbsDvi3f3DV4eEPwcw8+
    Vf31pSCO+QqQc9koqmeDVKUL8ghVYdwUCrt0fVjSoWxjA20s5ENG9L6hfw8SyAi8
    RYHflRgSxPKqf7tbAQ0vDRUQr4z3hsSBZPHC6Q0VozaAvqAGMx5FGi3+5Wn7MWG5
    9OQbDvdakTH4AcmmOyosmF8elQDEbqR3vmHKOJbmdIkhX4ziQ9s3tke7RaXC+zhw
    IIiW9dxTEmX4qw5Io1iWbbu/qQY05ph3VDtcllmnp3xnNVaCa5yhguZRSzN31Eud
    y0Mva1P5i/IEUjtrWPfYRm7zmS6m/7Xmp5KhC6z+Vcke11HUf9DlKLp00p+frBgk
    dEBo520zXuHuLKrTBY5lCg+NiZkAQXhwwbsvBE0NQoFGeX06iSXS02FFNdqmTgs0
    unxlH7hDMOZgs3CVvMy2ZtquI2beNU+UWPCELHeYrzYmx1xMbQ22ih26BDxg/l+6
    NGbfU3Dk/iZyzW6J70PrF3ncW74a0VFlixBoSX/RrFjC081WSNfTzeMQycaKe0sa
    6AuNUTjoZyqWmANUk/yA8Wak95AvFQKR8iEaMwgi3s6Ew3ulrBsAMrTjoGqm5Mdc
    S170Zmcx3s+3/5rT6b3ROKcuW1a/zBAyRG6KYDgQgGhjGyBCOAWrA8jx1TCQ4fzS
    tCbvURBFwj5iBG6Acj78QcbCVMCV/YbOLPqfmYb0N0se0UxZF779uRCOEXmJB1GS
    ixPw/63ZVuNhxxOjUo9YNP68FgRGlT3PzrKVQ6scq/LaREpqB3kVBfumHV3MrTa7
    ZDD25/aovkwxYY/nA1wj3NzVscpYsuLvGyCnobiaUE+Gg/4HGqLAu36DL08NyjAZ
    rga+zUM6WT8CDKxovNUUtdWn7ADjt7wrB6biZ9GIMjVWr6hm0t6IviF61IDosLW/
    KDdncJX5Bogr0o5O1HgIoY/xvvB+NccB0EI2Zn1Y1ZPfvQuRbHNUjuS1IGd9M9Ws
    d/0fI/fISoaHky1Z2vaF3snD3EFVKA8wiV8D9lSfxDPRL0MiIiRmRtarhn9igoKy
    ZwIaOunol21NcwtgXq+83fFa0KOBIhIBGOVYllrOoabltGoPo2m0b8rzyLW8yLs3
    tSJbqk/ubymOZsa0fAvKSkiHaNiOnPClgKguqwON9Le40v3aR4sABx3DkeaBRkwU
    +oqLv71DhKB1qeNpoyF5LF35XbG/j/lVbHQ7fCLhmkhSvmWdBa+ZRSSiNzLttGdK
    QuQMRwhaZt2dbXMjIVAV/RKdKDFLFAYVXL5dnLPNeElN2L3XbKNktNlVHMwBRN6v
    T+niERRXWJo/QHKIfeeAMKslgVGaVIxumSd1/Xkhh3Y7H1TuVqJfGVtU2dvH8upn
    4uwmzpbsGqCEV8wXxugnegENlKgPjItoQpasi4YNQ/eoz+orQ3TnTjVaAoxevY7l
    HLkxNSlw/7kPsMMX0hPTl89ESg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBwYzhM
    cUVWVTZNT20zd0dyZGxEaTdKbkxaNW81K3lUZlIwdmlTM1cwKzBFCjJDaE5uaCtS
    MUxxOWZIVU1OaWdFdmhQVmZFZjRjK0JQNDZ0UytTNXlXL0UKLS0tIDNQcUZNRzI2
    VGM4VGFYYmpyUmdJbDJOS2wrbXFCVG1uUGlCNXE3ckt0SEkKA1HXB7AwIjvE0fya
    v7EADtzQ1HXyIPC7UNdWD+tIf7/gXAtzrfeGhsF0Oi2rqHnKckw/oNWvo99YvtpP
    hFq6UNOfhJ3UtTw7TT6EASJRGUXHai9obzAlJAxqkYElNQ+A1nm1F4OI68Wt92EE
    ohDBEb4DjBDaRJTjv+S7qr3pA4EU1u+Y+j8uDuBBc0mLhfewow2cOPiVabLV
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBWdG8w
  NkxJVnVKZU4xVUZ5RnZtellkYmlvNDQyeXVSWk5vOGV6Ti9JVHhjCmd6MzF4UmR0
  Wk1hakNQTVFYYXI3T1JlRHhHK3FoQ1dXTzFVeUJRbHR6U2MKLS0tIFNLSU01SW8v
  R2FOOHpyTlNVUmJCR01kK1A5bTZHWHJxbTJSc1NEb0JGcHMKxy3YDD212H3UMKsM
  q03A0vikiAITtl6yrEtGsy/c3eyfEJADgp3+olbdGsNPdMigPk0qGBw6W/g6U9zy
  OXrykBONDA/9Rwjxa8ZjY+AVLAB46FPk1HSQJbWIMYN34i0R5Wx6/1jgt6f6ihaI
  R0NwB5uG8TuDdQr0YNOVgX3z68HTdX+f2KyRkHY4bRYJCR67Eg6hkPXMlbQ0ZVcW
  FBWxjNTpflSJe+9UiTkf+dTv7pccrtfdIeKBvtDaUTy2Sn2lcJcnbAxL/xQ74/zR
  uxNloOYEB17x3lk+JGZD7eUXC9vLVXY174OK2e3i0MjPRLt67Yj6VLmAp4eSSSLs
  IXBj2zr/28Lr/1LC0ALeqGaN61MF0U4teJIn99/9ewsMIDibGT94EUDkVYkFwsQ8
  gFpOYA5s1qwQyBNXN//p2UF7KZjDkXeqdSsX4HBMXKKggdKG7TuJesg5FOQ6KZtP
  zlnXO8T7RQCVdX00SW2IvOFPDenC3ezKdGNhOBB7/mdQQZHsVws1bLqp1NBJh0a+
  HIOstuchQ6R6/422V+EDU0do7CWNR7WqIvgcQxgbXnUf9ePytlMvr8/ZILhTwVMb
  Zi7/imbE+vORYqOZZM9VJFkM2hS3EID6uHBRdH1VgK8wYlWbEibLJLyWRGpANQAO
  QrgVbrSxbl0YpBrOHO4uxIcBmgwlg5kuzTtHGrDQ009+sWYUHeQnvMY/Bg9fLKAZ
  ANRz2Iijgmld4DpP29powTMv931Bvz/wgqKZ3rRRtLHWYnIzcBXs33R/i+7uinPx
  NIutoFosv+8pOc0rm2y3D5S/B5jwoiT97gZcO1umnJbC9p65nUEmRX4Gjz+csOrY
  A1ejkSIeGB21qfHqYLm9SyDekdpbrzV9U8OXcJgAQdsWgwmYoW9SgOen3qoPuO09
  nHH1Lls8YX9Vnh9FwqNATA2/N4Q4xPL3apuoQj8lAg+FlCSfznog9J7e48euAkod
  ufT0CA+zmW2TibwfeixN8u1bPQS5SC3cRufgS5Am+/WwSdR12kAMVGj84VKMH/vx
  65DeR0VfEBtpDp2iRJBgNt7KKxuY36L4MBNIaCsDEBCxp1P+DnVdtSrD7Y2WQS5a
  bWeBZ5LSy+Ly5pkTcETmukOFUSyNvwLk5SoJj4KwvaFF5ctBYHqVf5mmS0Ufq+nr
  AAXJkrhIiJCnK5aX+HQnQQdB3zEebPlrgwUpbP1IRSkofyNl03tbuWQpHrD/3nQg
  EsJceYP9wKre59/Io53/t5h0RTRYfMxDA4FtMqKeHUA19KHvVjv1IFleKFrA9Vr2
  pBmW1t/1DaSJTL2QIp7yZ8Mqm5PDu0Ry9wbyA8SOD1yJ1WWpq/BxQ74nYy2SX8oU
  HkHNGxshJ5LWgY4Vj2dFbRSBIBXdr47TUAmKCyN1NDvRn/7P0WGZlRBpQYmAREnG
  Quw04Is5jmV23piDGPj22jkxw3edRu7xQWSNrB+nB+hN2pC6LH/D7N8lWFgFBnuV
  nPx3W62GFHzAkfHgulQ0KwUlYF+Yr48Nx7FeEkJsQrXVq88pxb42VEdFZ15X++R9
  kjRnl6YqD2nXOCBF7wUqlYDZIcsLAi42NMq/AHMjBuwszl/8syD6pdZz9/7vCxlB
  aBGakfrGhx7dWTSMuyE+5Cm4Q9UenOusgPk37foJWzf6v/Do1xKDvFlPmsIf/lUD
  eLSiHBmRLRXxJxm+qEkabgV7HHlzsBibngMjDin0eBRYJ2XQ5gjdSU9GX8PAcabU
  7XISli7Mxv60HfTVNGh6dq2FqYkCW1eYFPL9hrpRKX8yJDmHExPoa4M3fw84E2dx
  dfjUrir0feUKK578wOIT2Zi0sJZAoUYN6+uwlNz/guIPm7JCVrAi8sKZy5SiBFGV
  4wTWDobcPKRT8+xZTeYhpS8T20V0sXqXev0x0kGCBOATt1ElctlHqnPmPA7zY1Bf
  kpGB7cV8TNpxNMIBRnU+VbtUImoW1sgxh0TTdocSCbEbb4SP3MG2Z5LMG/+UYYFC
  JQdgCEVaGP99eWoAVRFI/q+ZUiiQcWSdax6LbfcGttrRTNPWM1s7Ks5eGkztU5mT
  zDwS6C16UvxKnFo7m0hWe3M/vftqq6DM0yZtnvwmjy8aTLBePxKzprytfY2teDfD
  IvgZNOwL6tBNtzUtvropzjs/uSj/Vkd1Efkv6C4Q0IBUlg/5K6JhE0M4XoX4R2D3
  mJH//rxAReqAC+zbcItTMijrt+F0dsQP+y4Kj+FVu+v3ULrv6DiwwrF7PGVUepS6
  3j//wLDm0A6A95Txp84qXQXjTrapwayjbWYMV/V5cNBPYlJ8DAiVVV0MNz4JFheX
  JhhfLhfYpAM6Y2FRR+s3Ehunl58aUCSjhA8W7RybEihMzSwu73SoMF+4bHbDI06P
  ykIVyAsThuRC58vOkyccAfXXMEFncnXtPr7/AT27v3ON4DtUn0Pl8Fciq9dLwy8I
  N0feC7kAyAQAo23b12mZU7V+hguZbmYXcGGCe4EAgwZLIe6/WtCl/x5Z6SycpsMX
  gwI4If2HRi8xEfrIlWXPifR0X9xlIBZjH23APPOvIhvMhoL4yHQCQ6ZfTpV4upUt
  Qg0cXixGWaZ4fTIyWxBsMexZA2GA/NNlwLa9Z/oF4mWKKMDededb9aR7y/uUNORm
  wtAgHofrQDvfpiSQDz1bCuK08xgB68uEWnRadirZhAscevMDaUSyxTfB08uk5cCh
  +k5YjMA5f2Z+SyX8C1uUNJxdjcbdYh3srFm7D+UIwp/eFq5duysHpwM6n2Uj/zqu
  4QOJxSj9QHI6BQ4eRcyB4Whnm1ynKody5yP2cONgJpVPv7oceJadHdpYTJsNii8y
  L9uh+mKgfphyP4YOVB6CPv2qhpmDIESiSqf5xmF0k399uXVv5lATO3xBPICrO6E4
  u6PK0mYl4YeDfoc/SOXrVt/B4g9BF9ljZybjn/DerO7RXaLqbWGjvHFJgiPCmxZ+
  DwgAhB3JRm9+pGlBt9U42UPcOhOo8oYLS8jjeslgaQQ/UNORk/OIyPLHGPKMcW+p
  PnVH1Q9K0XG7AVW8rADsM3SivJT37ZoCcHIuIO5RgDSf5DHHp/RGg738jHdBfgDF
  3yCxINsx2BZQ0MHuiJ/heeVOF7RY3cMZWOzMmR4MOYjzeVSvKgcFIyMGFiS4WA7n
  uh2cyfo2C33SE08iRF3bm/W68R686pIIt4DwrarKXoE80woepBIIyKcfMoe0LXX7
  DfGfhhNBOUzClzoeIJT9urWWcUaPJfSxjQYnDSA7xlCbd56UR2FlAcUevnUw8KnP
  DvDVdj3Madqu2cM+hZ7Y1qqi8NepMSFNo8IH9YYKLzf8vPvu0nJsseTvdaMlGe2B
  ZyCJ7SOE1yryfiQmPsEajrlnSoR2wUR/4N4KEMtQy+OZLy6SeoLSBRgaDiUBNH49
  M91YcviDNEI0ByvUkPfexjaTakIQQCEbDSbVwG3jmVkhcktQa+to+EZwRUE292yW
  HvFbb0tHNMRXA58pcVhOkW6zPVWTDBYTyHaizT5K0rTEHmGv1Dgv3F6XJ4stp18o
  xkJKqMXdcMBl3sUfBxFwtzsn+eMwU//IAa+0w7rbaQ6gefMk/vr1fRLoLsBFZNyy
  axhE6i4wpi70x1/uzGMR3cwwqoIjT+aOeL488qrhqX0vvmu1weehIb1jtpzvpcmc
  CVHO6b1T8J812xX1RZR+oUIdsH9/Ibr9+sasr2Gb4CO674fN/KrFh9/2ivYK4aHo
  wiojSnTViV0DmV5VHKzyC1hRlblpbZvTcNaZr3h58Wf0aAJRJo2dxptmP4bFJTs7
  h8I18iVlxODUe4dk2IFvLWiFTOfDTMHcgMEzRsXx01Odz1vZug==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQM/q4M4ReioOzadAZyxGz8uotvJDmFJ1/5pifxc8ev7TpU7di4HiOewE01
  fSyIYXZVfARLRRhWbqajxFQFWUSQU=
  -----END SSH SIGNATURE-----
