pbem: turn
format: 2
number: 48
time: 2027-03-03T09:00:00Z
round: 2
events:
- {event: became-prophet, seat: Zoë}
table:
  god: No
  prophet: Zoë
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 7, Ada: 10}
  played: 8
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Ada, Zoë]
  prophet_began: 8
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  - {seat: Zoë, cards: [9H], right: no}
  kept: {turn: 8, status: entrusted}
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
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-05T04:00:00Z
  id: b65d5bfda9b28dd493bc494fa3c90993
- seat: No
  ask: hypothesis
  optional: yes
  round: 1
  id: 4e927e38ce55060e623005bcb5aeb51f
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T04:00:00Z
  id: b0dea3da3161fdc208d055aefe13d07d
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6cb97539f76251e7b6b226febfb92f19
rounds:
- round: 1
  leader: Ada
  turn: 47
  hash: 0f4b3afce1f0fef2408e052d05f652ea0bf6e268281d5837612a58cfb93bad5e
- {round: 2, leader: No, turn: 48}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 0f4b3afce1f0fef2408e052d05f652ea0bf6e268281d5837612a58cfb93bad5e
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: f970479afb7d8451c1bf019d0b3ea3f3
  counter: 1
  seen:
    turn: 46
    hash: 2d0575beb89db6ee7a2a2545c48380753290a8c4a82b5820168eca09f92bc220
  round: 2
  digest: f21bf43189546bc6a6e5cfd858c1b9d80f03abc046212a97cef7d2fb1120a137
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBvRS9n
    TzBKUmJTR1NlK3dVUlpOeE43ZWxyd2JxRzkrMWROeUQvNkowd2lFCkNMaXNXL1Jp
    YU1vTHU0Snpuc1lxdHFMLzlTVHRXT0REMisvQXM0L0tsN0kKLS0tIFYrSVBTSm5a
    WHMxSzk5eEtoVFJ0Z3dvdDhCRzlMT2crZlVjMTJsVDJ0RWMKVRmGbS2998yqI4YE
    66ctpjo+edqRAPO2Go5qBkPcaRpGSoBO8VmEk4INCOMRoWSTHktNL6Pd/t00RiCd
    m3wNVzC0u269r8RNrJiV7gzTA/trks9eBkUpZYwGj2ErqwDiXRFzx+JAidSB3KSd
    6tUP6H5MRYWOR6gJ+kx3dGRhEFTtFCdFliuyNa54L4EipHRbqC+GqsTTR43gFYFY
    B+Ofzx+WjtgLvpEFRx02LGu0uhypZxZ4A8O5B7j0696qP1F5zXp39cUuysKu44fr
    NSKZMSfEINoUmRAxIIByrsp0QwEehkZNNQvn4u2HzW3o/KQU5eO5Hvrbft1HdqrU
    nRmdmlRx3qTwGyRjCYPp4LZH1NKN6dk=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBqHnlJhasarYSez5Ayc2HI0om5GT4jTfJytTJe2n0KBOW80lHy5gwOCSV
    dSUMsG7V8sEFbeZazJQ5g+YOCChgo=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 71c415e6f1fdfae8f23197fce9eb98c5dca12bd442074c75d0bae7099e4d3491
    No: cbe042f7fd062fe438e8262e060880e80497c84674ffe3b1784174a49f09e293
    Zoë: e008cf6505e5a2da8fcd894f5e52a5199638a92c244d2e6c0daf8e070da5971d
    李: 08d253712c6aaab4105ce8f8f94ddb1131fd61ef66aba1c50cffaf8d7a68c865
  snapshot: ec1accd315c64b1f395bc84ce0f1e6ee6ac4e501524bad0ddc2fe1905311ee7d
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBNTjEv
    QTFBWlhMZVJzeElwT2V6MkhKZXp0d3BPYjFqMVFOalBpN2dBb2tBCmxvc2hXYmRV
    dUNpNktzOUo1aVpxMlNVN0NNYmNzME9LOG1tT1pHTEo0NmcKLS0tIFhrZ1NVS3dm
    TmJQY0JwQ1ozc1NncHhpMXFWbG13eEIvMDI2c2JsdW96OWcKgcokdwcJS3qkirYY
    mMhmJADEoPoLRz8EXlHEZhauguaoPCNANflEgwnzf6E+uyl3DssGAzkPZTEfkVKP
    zr155VTavK9/rjW7osWYB6hg3oNrP8vi+IUew7g7GBUBNyAs3mCCXiavEIMWTZof
    +NWcZx5Bxyxp+/LFgFU1yhs7thTzTUd3ALFkIqUpK0TMT4xlXtaX2aOB/LLn0I0h
    JjVJVw1TEWvYRt+Ow/YT2z9CVNijKgCJ4Bz+qggTinv2
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBWbFlx
    Vyt1NGJYaXpCdnlqbVczRUgzc1ZDeVo2N0FxTG55WVFUcHBQWUE0CnhrYlFUTWNR
    cWdPTVhrTFVIZ3VvaVJWWHZGSkFNN2UvOVpuNmNGdXcvd00KLS0tIHBwMHdsMUk4
    VW5mekVubGE5Skw4ejRORHlVUzk4RFI1WFRpV1RTaFJTcncKsbY6nwtiVIFMhRV/
    Qyt2RBQCHy0Nf6HG8fsvB879ZuNgwFSzKa4hPfNIL9XDEFX2Kg+1oYpeM8XEv99G
    4FYLg3RnxpDDS2AXN/F+SaQDWaLqghFEooxnndfiTe54rTlIfrbVl83LThY4Ih22
    2hentsPoOXhYrTfycAarq2pgA5K352+NvA7gvzoj7seM7I3MtEe4ziaZkuVC51AA
    Pc12P5WUgaA6Htbp2JlPeer3349tlhSNO9qPzpJNbTmMWYjyusH2ge/jZjzpy+xo
    sMvb2LAbHxVvAu5qfVrJuzTC3NugvLy1VweRCBj8vd5Cxwm7luN5VFjD/wZ9+nFW
    CzEA9ApNEyfVWIaq8IT9ruxEjOFkwqrgjx/lv4tywUPzBe8S2dU1P5HOJIKcBfxu
    Z3VpXLuqRhersx1iuRTjAd22y7mYAApXDZC5HbJv3WjZ+8UI+Zy3p3f5vb/8kf1E
    qfJyTenk0whCNIyBsRaQ8dCffuSOUzMNgzebtYif2l5fb1QhwkxDYZKaoKP74Zq2
    eUYUCjHlsl1K2MYsvnbePGfHHfIpP6XlZIp2IsF9YwhzihXdJZHBuZztAKbkNJXi
    yNk3WsouzcIOdEkkwtLrod3TPrwIVkEY1Z5Fp+6U7sXtCjXIkm/kucd+SIGChgnh
    bjdH7lwIFY5kOm4ipjXEjAB6OsUgxaNVgCvnHeOBlu4SMQN2esNP439q6XEN6fFP
    whsybZ6mm433bPWknSiMzQ9AN1EITq3DhLnlGlFXtZl6D2n+2A1pa6GpSFzsVEWr
    abEqN9slK2j+qw16W4EFiUfSwF8iVbYgKOj8uyxup5ha4QVdoGHPK7AawwogqMyf
    Ps2Re5p9qBrnIaZLz7SWzHpWDuEsMdtpknms6IxZE/dgcm3C7qfVz4v5xNpkoqBX
    joGQA8WwTcHVgkBF7ck8TEZNhefcX8vPn70+sTCCljlCCNts+Xn7T2mYmRe5anSp
    BJTqcKV3Sat4Pa/96tDtibt7x8o5JYa3PN9a5vczDZFInMhlpkF+6cjl0aGX/MMt
    9JelnN895ueFiw4EUWqMwpbN10Od7hFPsvhK6+mehqiTtKtAy0EHqxm60DYCmISt
    mCoM9EHVm31vxpkEWIJOD2PVK1GMy2dVZvIm+4pvauPJ8wrLLFhhrprClulU8DA6
    ySh2p6xtBxOYomwuIF7y2+m4TMbWFqSeSF6LaZETJiOGtzW5J9dRYyagzwhlvwR2
    4KBH4amBueRzoh5gLmLEgB8wpgkZo0oadxeNqgjlsYHmXpLGIm5vCl/JQiy/0cH0
    JuaQbYqXJ2E+rqhpUEUWEB2PHvGsJyZlF7+2Li2k7xw29kli6NoLrolQwugC89jj
    ObMnHTKjcpaUPJQxcpUHHVcI45KWjlldhuE4KcTREx/epoW27Ntn9LLvlbOAPR69
    AV6d4krNW0DIMNrCPc/TIE2j2Da8pox4r80/agC6irIskXz4GquiDnHLs/7jB7Wz
    5HrZg8DqSp5zvJVgYlcUBv0ZUs3ukxYc/iZjy+7ms6zsJ/kilg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyB3aVV6
    Ym5JUkQ3bUVYbHhkRkllZzFXN1ArUkxNWkx1R0llTDBlMUtIM0ZRCkdRb1ZuSVQz
    NzVENDA3N0RRSGQ1Z1hvYVlNbVpBNm90QlhGbk1YSEoxcU0KLS0tIDV3SGR3VlBZ
    R2E0RUVUS0RudUN2d3QrOTRRU09DUUlXZ3IxdzIzVktEUGsK8jmO8ayF/gKGEUMu
    tfYMI2BrDRbvQ3AfkY/Grwb5Ih5A7+TqZ1yE/ght+GjXCoQb4Ztk/BWhHNMrjaTF
    4TLfk6V9nBT0GumCgBrYSbByeYhNU1pTvasLTnJtkLdvqen6vL5ClGjgmLTB7iWx
    iRO1tSxWewqjIdwOxb1KS0xosyrHh/HLiYQzZ7cBcGhlG9eHm9JBmG37dZBjUbZi
    BzdeKy9JV+5y
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBKTUFE
    T2lOQVdlZDQyK2liOU5uTUcrcEk0MnJ3NGxYVTQ0ZG1NVlgyMlhNCkdOUk96TjVu
    bmdia1kvWHdFQTNIMmVPRzZQWnN5S3ZlUmdWTTVpblJZbEUKLS0tIHg4RldMSnNF
    ZE5CblpGRkQ3dnJCUTJIYkJiejZsVmlrYkdPNy8xM1N1UUkKCMwTGhIrQkTRDaF7
    kQKQ3NdnQ13RHY/rwDkgd614eeumLTwx50CRX1/hm/t0Dsh10lH2nkamSMUrgNPA
    K1nLWL1hw/EXhYZLIFp4Yimy4lYxEGpaNbTPyE01zLXHgA90VbH3oBGikj/19NOm
    teg+P4ptVNvNFJ/Nm90DIbkyvXT6HqNn+OtZvXrNnLGVZnfGD94dNUnOhKkoE7rP
    zyHpuEAS55m6dH/Zn9nO
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyAva2JN
  S0N5bTYxTVNmemJLWWk5eG1aM1R1cC9tVnduVEdndTlia1VGajBNCjJYQ0VIbDZU
  M2hqQ1MzdVAzakE1YktwZURlNUpGcklWN1FuQjBpc1I5UlEKLS0tIHNhTittU3pz
  WHRMUDJPbjZpRnUyT2FnQzJCWi85NFplWjlnU25IekErU0UKl06iQNWK6sp3Pvd2
  j7ukcDkM9gTO2chtubB/LpXelELKRRQVpWK2OydWSkOmrJCyYAynUVgNsa0oQj7V
  GuHOJy29CZ06NNfjG/2wxyvflNFE3E/CX8KEJUhghl3ntXR1axIWH9RDwXNqBhgM
  IOrmB6msfl+uPrvMggopAH0MOK7nP1mORk0G6RYp5Xhl4YuOMb8gdmh9aDq8PIKz
  3KKQqQCjZM923vTf+wVzMr54uiwXR5btmLdBcOLsRfS4m2v2SZksCeBq7fTiPQTT
  OWVp3/ERRdsamg5jW7PjLL6cwzqDiGnSI2HG2kvVa705PCHHMxswxp/O9NbwkoGo
  b17GwaGlC87j/MIphnLmup3Z6aD629aMpW/pYHjU+joJdsfc14ESWhHo1tEa17rp
  TZKtg7DmFJzgZvNu8qEKKnkcPPfcuRz2AGvfQyAQdzN4U+rmYh7oyadI0Cj3QqZm
  NCb5e1HKdAHjG5K35l7C63ASCuVuYyX68/AhzsCxlZUJPHUFv7liPDbmmlG/39xf
  LztYcUboOlWD+q0Dpjw13uWBTLdz6TCkTMdZeDfNmO33WsXNCbnX9zKID6oEMnmu
  0/DdLxe+Aveickm1cW/x6bprbhDaVehiR5JU1Mz3A7a/22rqKb+Prqyn5jWxQd7G
  nkeBBVbHhkbaYQx5MXovBwIyjsChu2WIXITmKY+DXzJm7ZMvu9WQaDKE7XR4WHru
  UeuhRa3/z4RI1Iuu0fHDl2lq585usw6+FVF+yRulAmCxzM+id0BP1isUU2UDLqrj
  7EBvwJONPkq14Y5bpGRQjbDQMWhmWKuJWYYoQQRA8UWm6OsiFflH/bMxsLz4jQ8W
  /s5YPiAu1fVtJ6zAzCAAOv+80MK+kru713kOdPZGX7Nx3AnB4mjZ+/YMf3N+Bgs9
  qwsXN/9hRB+yKZbqCwFL+BEWGW+6y4F9+hkA105RPu70Fl/4XkHcrr8UcoOYT5I8
  jTQO4D1uNIVeIRf+renryk5FU4nhUbkh6fRZh+f3Y8IXkHwQ4d7TJkEgL29ncd9h
  qRYt8G1v2twhLYA+6EY+WiRmU+UQOqSkm44vco22NFANVBlpwDp01dnmwEyWEB2X
  hAD0GG0I4HMCMduXJ138oupJ/AOByotDvgYy+Lb7x1u453qZwTytJfLFfnDLGlX/
  yYhvzIsrX+zF6+vy2oev9+kSdWnJUTF3oWM4NvDmDT1ERBXtvXoreAYc7SK/hdws
  mGqGGDfYSn232WcVv3tw+x4V0VYbo3DAWPTJvHsK5BQ+rFplZUiQ7SjYigbO5sIq
  XJtOByQ5I5FvznY0LSJFC9zLuyOaPD0TyLftsdN1FfaybsBgTfNwC6Tu/ZXDe3sN
  03PnroYI/8ybOko7Em91AE54yHHaEp3uhkGdGrOhDDCpoYlcQ1bEZMWiSD5xiARQ
  zPxwrYKKN/qe66T5Bz9dyfwMlbaNFtrIT0O7UsP4Vn0zVd3Nu4W6Ac0BU3G4egdU
  Yqu5hHooexvjPoie4isyAGcnye0+OMFVCqryRNyEY1efKnhpzBE5/PgPTW9z0N2Y
  Bb0Iu1pzKbDGNGgdk1Lw5G7oZI9kJdgX45tqNWvozcyWQsDdL0PvEuzf02nPa/uZ
  B1TVwq1uVeGPLaJtvfOHqmfzr9rfGEvQegXl1eGNjuoj8OeqjPR58rl2p4iK2YXM
  ddg+mmI84Xstw4FWVz42lpxF6OvlcyltZfSgNUZujnsCDpsMfxlm53oSe/6vU5rn
  2kMqa2+0WiFoprTaoPkQ55HtQBVL+iHE+7tbDjFMAv2CzhZkLBhhBIuyt0hraDGq
  UlyeLSN+vsnxwktrs8K5pfCXs9APC3frEzgV8TbTw0OPWG+yhOJSlzqMhOrCaZQa
  xj+sqX89eTCDIaOj40/d3m4dWYsCGj3Xz4KusiUYMkjK01XUXZcVi1BlUf0tYWu+
  wZZXMe8mdEHL10krZyt2QlAOKFphxUwetz18KdFC0Zfj30PIxVJdCJf3G/wKe7AL
  0EI1wKhee0mT4AFMcIB61iUjOXt8+W7uubI+ta38VaOIxLCibEVx8VZcFdIMW7iI
  7B/Kh7CI/NNx7qHBt7QyxnL0muDzGVYIveOpZmk9Z9hsy/3Em2ciToU3BdR7CB8M
  ixOVSpYT9rN3148KLFOOHFqNpI8wM/qJWNwozqFOMgYYlZBUfsvHP0b9Bz/f5lDY
  t+SfNfteWhwWY57zliDTrUkQZ88g5bcACIhY9S80uqmOkMe3HhiqrJExXMXiAhWL
  dz1vZs9fjx3JieSiVCmyfcYignrJzlr/xV2YqYikn84XhPMp8+KvlrLJWw8UubK9
  nFoU19m3DWOhieOyHN8CxZyJUklwbQOK+FsU24rKK+RepYJJikZJgjI7QGASqDvz
  mUx/5XyS3rJcfzgf8SmbWqdOg4ayNGuPWQNU1JBbylmSj7HvCTgijmeZvg==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQK/viCLiJsTMhuFYRfPjsXne/RV2NKjCOYWB45D+UDdMgJux7uAsGnfVx+
  QWP96Y3MaZza2lr34NJhqyXaOHBgA=
  -----END SSH SIGNATURE-----
