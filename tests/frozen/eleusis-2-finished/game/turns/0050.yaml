pbem: turn
format: 2
number: 50
time: 2027-03-06T14:00:00Z
round: 2
events:
- {event: put-forward, seat: 李, cards: [8D], no_play: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [8D], right: no, waited: yes}
- {event: prophet-fell, seat: Zoë, overthrown: yes}
- {event: drew, seat: Zoë, cards: 5}
- {event: spared, seat: 李}
table:
  god: No
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 10, 李: 4, Ada: 7}
  played: 10
  sudden_death: no
  expelled: []
  to_play: Ada
  may_declare: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Zoë]
  hypothesis_stands: no
  hypothesisers: [Zoë]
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
  due: 2027-03-08T18:00:00Z
  id: 4c78a40debc0e4420547a7b910462f15
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T18:00:00Z
  id: 196c6f542fe10fee4d13b5deb8f7dd32
- seat: 李
  ask: prophet
  optional: yes
  round: 2
  id: d32e4342173243d02908047c677d1a69
rounds:
- round: 1
  leader: Ada
  turn: 49
  hash: 1dea634399556c554a73e2c9a53c4ee204d3bd84dd7ef856aa738305dd1af7d4
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 50}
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
previous: 1dea634399556c554a73e2c9a53c4ee204d3bd84dd7ef856aa738305dd1af7d4
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 1de10f90da1d711dfe843bb8efc1d9ec
  counter: 1
  seen:
    turn: 49
    hash: 1dea634399556c554a73e2c9a53c4ee204d3bd84dd7ef856aa738305dd1af7d4
  round: 2
  digest: c8e1450e21fbfe2f348cafa43eba5e5027cb908f0fe00dd5d1f1d99ce1bd9937
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBhTmRY
    WFU3UzRtMzRDd280R3lxQ0NvbXVCT1JvTjhPMWVyZVJSWWpaamt3CjBuT0xTL2F1
    bDZIVDk4N0tpYU1GemxkRVViU3MreHlCcWdaUmhBenhvajgKLS0tIHVKZHRWd2Jz
    OTZjN1Z1a2k2V0VQMWNwQklRcmNadFF2bkJJbE90Y1pGUlkKoZrG1AEIrNFPgT1p
    yj2skAcDQaFKY2VMfQEKUrd+8pqA6rAu1QvSNiM1bBNO2lIMNDVtFroAc6QuGola
    gUUP6ZQ2n9IjUF3T1kXs3XctjkdrUrFNJ5YXmiifXvu5UI3W2FtqNHwQ4N8ogn10
    WxXnLF4aNnr7GeEkFepZZZ7F6itlX3/lm/T/4yPr3KDE9ohlXDddo2ADFZZP/9FD
    qp+Gnmv3/SxKEndCnYgHQConajw8/g5H07W8yHruUJZvghIW4eeROydt0pV3jtsz
    eL9sRXjixnCLmoc3IcWNsoQIz1v/ZC0xlkM6LY1RmFPfDBv//v/SJ7kIsi6xQmN9
    16hueqACaSAbvvG3brgUCXJrEjaVcg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJ3aB4UGfDPy3bMhycUZYoktPGY3znciQB8TXFWIr8/6X+3vfWDdQd71aF
    ul0pFRgQKK8LtOrgdJDQkt4NTFdAQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: d99038e199a2068e800279d1bcb91cb3120cfc8efcdb2cd26e5182ab5733abfb
    No: 836db57f4f8d08d913f677adbd2301b3ec216f019d88babf5c3daee61707ec57
    Zoë: a77626c2be93d4f33c734e66db3934828966cc2d53277b5c89b3877868b26c82
    李: c277ad027f97d6f710cc36d388ea536d9d7b5cd64adf79c4c12559eac295afd9
  snapshot: 09bfb4140e49cfb9bb469f77f6549a74a3a77705b7be38b29a042f27ecc49605
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyAwNTZs
    Zzd5bG9BY1dLekQ4TldyU1dzYjhwOHF6NW1XdFpLMDVIWDJlclRnCnNUOFJKekJj
    Rnl6OWpzaXY0ZkQ2cC9EQWZEeVpHbzZPMWJRcVN5Z0xUdlUKLS0tIENNcy92NkhO
    dHZrWWVOY00wQTh6bkdSdlM0S0p4N3cvTjl4VGFaRUpHU0EK3yr7DhOdUhAK0aUi
    aoDRXyeLbMwwoZRjeK+8SXI5K8zXrBKXnGDEH3VVmkvRsLlCTqYPvNMyrHCo0Ria
    4soOHWImQofHUAaV/5I/DxxlWnazatAhf00taXv8Gy/y5PdjNZiYhERD4U8jgNCa
    rF4r1wBlM+ADmrdmD7AsK22dE4CkTktNhIQBxIR9hc52SVaZssto7hl0C/60sI/z
    Jssua5hErOfCCD+q+3ll
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSA5R2pa
    S0h6M1p4UWRBV1NrbjZ0Z2FIOGcvcTA3T2NCMlA1RzNOV3NMcmdnCjI0dG53RXR3
    eGNYbVgrT0hBbHkyQ1RVNW96WGw3VHd4WUtXeHVKcXJCN2cKLS0tIFUwWHdIaHBs
    aUVMOE9QNEQvYVlURVVBM3FZYnVqYURZT1k1ZVpaY001UXMKxPA/IrOSRbKcyV4Y
    RyGo3ets/xw8DSkWYdk1FN+qe/JQzsFE9HDWpwdGjSh5DduX0z1cQJWQmA1bEuqJ
    Kvi+I/xJNr0zYC6voy8w4zJJl74GJo+mEJ9jodlt3oqLKp/96gKN0bn+KNmoIIdt
    omi2SdrkJiZW0W/tW4n3mLBQbW0Ax2yTiM1SecrIwXvF47TSf7wjLhbW9YGe2AzU
    cTy4W5FfvQ3nmzc3PcZIkds690l9csXUZ6tWr9muGwlfqpbcMxvakKiVVVlR4RL0
    VuNtttO81H/PDVA6VliirfCwRGboPMdWSIEb5OTLCrIl7o6gp3yb3vq70ckwrpNF
    pAxJcZ/erUj4yq69e2+q1WpNSkyorApucURczz/5xuYzY0VKZgpvVfzKnwgXP+hi
    8oLYTNRly2HtCxIkzMZnRo8OU12zjhi4y20BDzSXosQPT7GoHSdxkOrZNnxqsi5j
    124bhpn4Azr9ccGNGfb2/WGEoofMSrCyw5IgkFs8NPKWMKSGywlgr4PSqOnGZgFs
    h/5LUkyBFQRoTbxu+BJiPT6dtfxAylaKXeJGgz6el4V2u6WDlglWmd+9rVzw3aR6
    GYLDTukqt9qHKG54YEh14GEY1JIRjYwbc3vEW2B2g+GKR9wGMKaSb2zBmtn3O9cz
    9YSTnOM4WSwYt/doC/kRObNLYi/bijR0FScYN3SDO5bV11iQYjiy94XKn/hR7dNF
    mn7RpBoHept/igXYsXw/mbQYssq1DRSU3gZYRdy/br1tWGUf6F6q+j1KJpvgJYZs
    qcM+DErRwpasuX2wr6D5wqG5VIbbpcwkkETG1BzoBmBnMZxo4Wpste4cU69EyuJp
    r6kP5l6Rx6bSRuHDbzdBMgTLRJ0QOU6blCQQVnUTO2byKwWS65VQKJYOliGJsT+z
    r2PnztNi2va17hTPaIx59MhSpmCMdtjsIRo91j17ri5aO0fbZw37zxA1DwsjhCZ+
    yq78uaxdromMDVxJ0x7HW1JHxMP6UEjJq/1Su6obYuOs1t0ECx6ntGANj865UE62
    zd8TBQpJr7spco9+YkQ6zsqyQLqt8LJHx9TP7vZmEm4iqJIc2Ecl/0Ud3xhLuD3g
    8lH622pphWWdVa+RMe1pf5pu/S48hhOoo0A+c8+4PBi2Ur/LDDpdedCvcC1KxBuT
    2ZQphVHOz4B7DpeFLU36HBRmButhTRCkn4rnirVeaTjVXx/WcBDDkAWGI5ln1zmI
    wDzFCcelt7WbWU399qZOvyVFXdyRD9oIiXW9f0T60seRdT2TlumBMQ7UXT4yVdAG
    V1nI4lHjekqKL+CL6qKr3eKNBrgAT1gI/oeGPQeFfW8QUys+cWQPyf2Fn5TepPej
    /7jePpUgET//mEuiFmWOUNMR84UQt5yY4Y2SPi66FSNij0YzvwCrbHvBD/vO/3ub
    h961BWq/cqen+5HHqyMpnBjQv5weQgl7rzzIgPDnNZ+xSKywQP1l50Raw1Abvp2g
    5BcoulzkdyO+6iEPIsvxGLX5atjfDzfVSF9nbUIS21Uy487iNQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBjRW5z
    WXgyQ2JZWUtMelJLYlZFcmEvTFEwMnR4QjFmTE5GVHZOalB4cndRClErazJkRThB
    REVvRkVmMWNBNXVYM1VKZWtPcFpneGloMFBVVnVrSGk4bW8KLS0tIDlLcEQxYjQw
    dm1kSFc0djJ2WjVwUUZZc0VrZmpuNlV2T1dFVzNTb1VGNVUKtSzNVWYKIpOhIYU5
    o0tMUHsufDWzMiT5AyMjC6fNh2jP8P1IQx9/78lGR6oKzJ99Z4WG4YJTZ2l3RWfx
    BsuISYkyUFwayWUgHuoz7dkaYibfXi2Vm4mezFyUeeB/W3foqtZWdv6GQ41NnB1u
    AsEL65Sqg5r9hrZEKC+OUQ0EZhtWC/mqCJGXhnsUm0klOD9V7ARfDsMTw+wtwIPs
    /6Nku5662gtCIG0qbqXicblZdJvujA8wnzAM+dvRe72M
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBEbGpS
    ckd2anhEaVo2Sm9Ga3h5VU9RbGFSUUV6NmtRUEppN1ZkVjh2bkVNCjI2Mnh3S2I0
    cDJQdEVucHpFN0pReUJTRllpa2JpRHBBTFpZeWpMSDlWL2cKLS0tIFN6QnJPMzRm
    eFJydDZTVzZXeFN0aUNEVCthOXRPbDh4SG52b0Vvc0VKakUKSqIMAE+p9gB3YuGq
    jX62OEw2BmE55T0UdFj4KWvu665hUuLifxiczCVpsf+cFafDrFc7wXU/PhzwwZji
    uPixCv/teFu/KqPjCdbrH3A3zekBNDaF5yllUXGmIZhJSV/d4CcbydGPuV1hfKcp
    AFpkVAthfmE/ai+ErqbeidZ2MEcI30aCMN/eoEBDIvTujSpmjS1fY3Fa0/Kc
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USAzMzBt
  SHpmcGxTaElZZzFNZHRlbzBwZE9IOXJoSjVrenA4WUJaVndMemlvClVkWTJDMitn
  aENPQ3VHYTJXR283UVdqT2dGYXd5V29OQnd6RGRtcmNuUjQKLS0tIHJPVXV4Vzl0
  K2MyWTYvQlpCZURUQzNINTJ0SHdsZHVKRkdiWWRybWxCMWMK7LFPv2JIYMg7w0px
  Lv33AONwmxExfGci9YN1RtFSY6kdMCkKExfgDRPpq6TIT3aazJfoPcHLinGwS2VO
  jOdLNBZbDXTKkWCUn83+izo5qhtnY9Q8t7kDvqklnetDxilwKSoH91JTaWuVbOlW
  OnRrgndxHGXpeLkgnNQ7ngywdwu8OiTlFXKJPuob8t1BWfRsS6it64BXFZS7RqF+
  X0ooz32DFT3zahbzCZmKh/T3NESgpB9HsIsVHAdx1cig1tIERMKelLOls6K7MsZZ
  MmkO3rK54ECaeUgp08IpEeTfbokouzlwv2RmQ0SxRgx3hChlxJnVnatWxgU6PhVm
  SzDqfzfHkzwFcadqwiMk1pyZvr84NXi8DoDEc8loYFExC45yGb9dgeQSyGxzpnUD
  P7oOB/kbqpzOqrg3LmroALcqsXV2XyXP8kQgIrvPuGzwGct+UPOL4KN+onmBARC8
  eSt9YnIKYO/dHdzmeXV0yukYN2Obst1KVfP2YWCwtJkHJBSJ3rYsPfqJMaDwj+RJ
  2cQtdKdSSun5Kj9s1LDqh/g24lu4eqaXaMI/OES33D1aZhno34zNrcCu3nFIc24/
  NiweeqQmZPacu11FE0hH9wphVr3PPWDHKIVSj1HP8bhk7IOKiImQzlfg+Sb//UZL
  /csUJ656XJVf13miBFxP3AF50je8oyYEvErdERWY9aOPDOM/oJfv0+Rq4TnwFtJu
  MzAS6GmRjNLPFng5VLhjKSkSRMCl4TuvIgtq59a7x+3r9vJ0Q+TEncU/HDd/B8YN
  iS5osz7jjy77PJr2l+ivFVirF4+ycL4b6g+aWCds1jMyyLOxW+LcPXpAYWCX9gvr
  xTgmMzG0QJHG3lu79lTIyQ5RArNXkaBk9E+pBVDxvSDPjpz87UESHcC4LLn/xdH9
  vAES8Z6vZLaLqb69jG/5TmjTIqVBJx+PNYfiibGEYTf0Y2OhmIO8yE6awPOLXC/J
  XowqYjqW2D5ytPUsDlQsjrW74t3tPTTG1Km2jdUGZAifrrlaGbZRj4xb51IBeF65
  ZH7gkc+NyVe+2COzo5GdRJBmyWnX6+s5A2mbF5zWiVv5vqcijTAIHgUiw1aSliX6
  5HgCeZ0estZTvkookks7/5Ny0Wx4w3qqowxgaLRO+EthviCOnP3AubbzaPtpmahW
  83l1vphoJAj0CwmD/Tx8zsA8ZG+KI+R84vZ6uAu761DCvneGqMDVF13SAL0/CCsT
  ZQd7RJwuQJ/0jxDqZs3fAhasLdx+FYcdhaPgzxQqdQWd8rW7h6hEA0Hp+ApBMRKX
  eW7qccicNzvnSb69j53jd1yxcxAxXHZa3b7Co1yIJUIYsG3fcCyzV2BTymjJVPqU
  Rk+4mNGUCPLs6HFzZqo6o1Jz70JHE84E7Q9uG/P0X2lduuuMaRxmnMK2r7rBLC/P
  hgJRek00Q2FVoKQ4TiBEIHrst2kXiuiC5bvtWB38ZMwb5GjZJh/P3p7ilw7OsDhv
  6XzeUafuHaz86dJ3w11yb+0Vf1HKe5wl5Bi+xDDQAXxoD3h8WNP6GFdMISV2WW71
  imCcqvcwJ/KJ/drSy965AksOpr1JQl1eNNWKbelLIwFQxgsyKYenU/KRuC9/odhf
  z44mFTEJtJO/tU5F4hfT+CK3C4xmk7Jk1vrK8+J3N5eM9MlLBOVa+b2vsI4oQn74
  zyaM3Aqi1iDcNMy8IJBp3++eLBMM9c2h5b117QLLlUX8Uxmnfma8/hnX/UoEU1tv
  kQmRNOW90T5cZbehfftZ2n9mD1NJPvR/Qvfhl+Oc49KBqYtchz2FSlQde7RKT1kD
  yr0oRdW4Gbxe5EgOc4LdGusSSWqTqlYyKXMDg7CgjEgLv1xy7D3uP79onAyIdDHw
  23x4jI0lBt6LkbJde/moeJMhnxn8DrFIfQNGor+TgWk+Q0JJgErNfEL/OPP/jnRj
  UcW9Oe+J5RexbwZYLLYuOLrh02jV/8Afq76dYNlr+N/rl6ADx7AKZu4rRArpakej
  y7XPhZxmlnVPBxEjzNtKNsS4kWpiQxnipczCekdO5SA1vlDOB2S6lv8aLqU3h19F
  s7BY5C+qIlZlvkpNMKS61QTEAT0t1nK3Xzo7Cs3nJKE8cYLVfpodbyFm5zW/q5YU
  6PweO+b6FUHX/ruNy/hSfdI4HTYZ/mH39QBI58AJNpFqlDTWaCGNDAWoxihMBbfM
  lqmvuztTm65gCIIgxvdwR7/ewVwlqVBz+osKOXfGxxGNNmHxkOjd4jx1YHUY10wy
  JURBCur8xKAzn+SxvJDIArXbSeFUOLbCog7hxevPEa2LEmJkYJuW8A0t4aH1T9fY
  9MmK9zFxRKyjs6pu6fgWFcXF7Ip+5JFbFHukG9DuT29BCdoqqtNG+vQdBrbua/Uc
  tRW3EiU9HewCCxbYfzyeiwIaCzFQ14WFKJIMPeAYzBnfEeAFRZ89VnknhKPmc6bL
  ZF1N0ino1PvvXpBvXs6GeZnxsU0B/qkZTGG/DFXj+jresT3xdNYIwCbYY0iLh2Pi
  +ebhX3MCMGKyXr+mJwQhM71vea4BgoR0AGP0lBcwYEX9FroiJZXtE5m/EqfzMHMk
  cvGE4pZU1sBqArmX06r9IHVlYqajDfRsJOdRP0xqMRv1WcdzBHU6K1h53VLfQ7yl
  s3lEsjw8ozgYEOsxlvxop2mUVyKOMqhxTDt8e3unOaSTq9I0SoLqZhM0Q0VKRpDh
  HPntWxpeZz5DgIetju2CVx67NSIGPQVU1FqMeMPREz2pAtTW+wpgfOJO0Xn102+C
  efto/1i4+csRXpCx+IPOAV1ekRU3GBRJZ8qvou5D7atshcDjrD03/untSlZseywB
  AcOxpIafZayRwwXxKU3TQ9tjLSa52hJnhyU83CIoYOjYNZU4csDe9i/Mv9fQ1V/K
  mboVQFVVWcaTCA7DAjxYP6ICFjDvAtfB7A5z2+ZPv5kGfQbMMjiBb9mzWCSMJ+tW
  b4OkurkuCE4YShW6YtJZ9gMO/lkMsW3IMGGzrpjZCRb7zV84oNx7/hShnQDws8yr
  RsDoO8eg8W36yavgxHGTD2/xuf7uYpeeBP88PrCySCqLKv433LRb1JuwDNIGDE3D
  TFBdhcBPGjuH3u22FsV7kYvt4TroIOnsfTsJM4Li0ZfaaF1h2jVYfqjmy+KpbLDV
  odd+A4gnAF4qSIRmbZSQ9p9YPG7WLFJH55TEEppSFIp9ddUPVmDahGiurnosTYrm
  gV9escksyXHfrfsACZXqeIRcRvUcabs7lLQJKO6pWwwxwO1+SISntfJSJ5b9f/R0
  T2H6E1c+a60fMXEEiPVR41tAsp5KY9b+LW5C724VDHTo+td34K/ZpcQ2Hji58ote
  c4kqja/t1ldT1D1XaDrKFTOhAiRHeZgJAU7BXAl1+Ey1wxITxGnytQcbZ3eIFzmd
  ipZlO4XRTnJIq+9wr4iJP6h8wD0DQDDLtUXQBw2TrMs+BeScBjST/+4wjb+xuul+
  M2HDmCCTvMnWlkYjHMTgdn4BUABcU9hEHQUC/dPyOWNQNl3C4psTipp1J9HXsKvz
  pYiL86lorXsXM5Gw4HtKp5jpBEKMHYy7rq06//atl/9nMu5vQLiqslCP/D82xvbR
  2EWMHxHOdIXGd39+KDsPHlYPEG9hiZ/UzE8w+16FIexCuATAgMpT0maUiw6ZDNXu
  ELFefwcFdWmVHl6mW22knam6a4Uq7rVgdVXS9Er7TqF7nJNRb04nceHX2OJFfrf1
  BW7akhbXOKelOvNcb2yzTRj9wdu74Ay6yeRG+4qwX8jC+tY0MiWE0Crn+oz1d+Uf
  TzHdxV7MTnZGeDDCiQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNSBfE3PFLf/WDvGOIHex+7oxg0SYmQwFUqHDXPkgBuZbH6DABqIoOQ2av
  XnnBAKkhD+i8V8f/MOHAyAuyqC1gM=
  -----END SSH SIGNATURE-----
