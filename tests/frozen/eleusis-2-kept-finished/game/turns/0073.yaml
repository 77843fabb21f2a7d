pbem: turn
format: 2
number: 73
time: 2027-03-04T20:00:00Z
round: 2
events:
- {event: played, seat: Zoë, cards: [2D], right: no, waited: no}
- {event: drew, seat: Zoë, cards: 2}
- {event: expelled, seat: Zoë}
table:
  god: No
  mainline: [3D, 3S, 4D, 4H]
  hands: {Zoë: 11, 李: 9, Ada: 8}
  played: 14
  sudden_death: yes
  expelled: [李, Zoë]
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 62
  decks: 2
  prophets: [Ada, Zoë]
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
  - {seat: 李, cards: [QC], right: no}
  - {seat: Ada, cards: [9D], right: no}
  - {seat: Zoë, cards: [4D], right: yes}
  - {seat: 李, cards: [7C], right: no}
  - {seat: Ada, cards: [4H], right: yes}
  - {seat: Zoë, cards: [2D], right: no}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T15:00:00Z
  id: 257e8dc62e238bb3d7801df968c3a380
- seat: 李
  ask: hypothesis
  optional: yes
  round: 1
  id: 5eb01d46c30fd4aa9df1d9cc37691464
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T20:00:00Z
  id: 1b64c1bd2c2ce78c97d34bcab297bffd
rounds:
- round: 1
  leader: Ada
  turn: 72
  hash: c3309712a2129938b606c66efb7a5b2e435bb4bc818fad3ed6386bc207d6d0e8
- {round: 2, leader: No, turn: 73}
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
previous: c3309712a2129938b606c66efb7a5b2e435bb4bc818fad3ed6386bc207d6d0e8
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: b9e64feeae780fbfe1c55a6f75670cf8
  counter: 1
  seen:
    turn: 71
    hash: 3399603ba3ebe2eb6f2f88218cdf9d4522e5bc45972d08063d36570d206731e9
  round: 2
  digest: 9d323c250fede70d20a85b6677bcb5d2e92a7773651045db5df2fce700de0228
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyB2anVM
    TndVd0dpN2lkYzNMeFd6Qml2UVNkWWo5dG5MTy9yUktDUGhzVnkwCmNHSXpVaXBv
    RU1DS3dEZDRRWXNZRVJ3aUU3U0ZoTVFLYnB4KzU0NWx2NUEKLS0tIGVjL2JTd2Fh
    TDlPQTUvb0x4KzQvSXhWcTl4bnFQNXJDN21RM3l3RDM5TkEK2/jA5pDmBdaz7+6b
    2SBIjq0YaFJW6767Lf0V9bu8/Jcvss9Q4xxI1EAExgRrZTugghHy6Qlc1FVCW79c
    i+ggylvutjUxWtgtvWP8KJvBAW+PRy+x3/4boE4byRDe+kLUH3pJpKiWkMB82/V3
    6BB1cpY4Rzin8Ik/oRLh3ynEccExVjC3P01RS3Csl96NCIobruY3esMdPm/ySA61
    5Yw0VLtsYTYKZPBzR96rsroWrvTWC2GLTeqZNDRh65kpB+z/bTymradUiy+kQRkV
    qscMond7Fby7x5EFJ2KYjvdy1m5+lPQhV99k2Vhoh6Uuewelb3Gb8r2QORLuZuU+
    3TqSHirAI9sf4g7EXuZ7jSRhPFIsJzU=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD8a/lja3me4vgxbFdyZm+NtZzy3vEHDJbphb4lunRTgmLcp9+xtQw34pR
    Q6Du4L+1emI6Vk9i1Yo5n2BZrvCQI=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPZ9osFHWhxCiuuXXe74InkW+OO0XGXlobCuy0dl7KPJ
digests:
  envelopes:
    Ada: 6423c9e385f35f92a0b7acf2ae1cf46640661f7d5d7fab4e97c08996028209da
    No: 72edb7787262538f077cf7437275637c270eee48b8a26cdee572739127338a06
    Zoë: 0317b2a5551fecccc49ff3f04691079ccc886c61bc536c203ed15e8e0948547f
    李: aac04ea8727c26de8fb72fa3935edd7bd70a41791636346a58b7e55068fa4dc2
  snapshot: cfa46cfa19958d8ffd1e7a8e38d8b8f3ec2e36e72ca26565a5fa79cb945edd09
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
    Zoë: b6039eeb1ba7cae0f8db111a888352c317c0587c078a64c15a17e5a6a9576437
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBzbDNE
    d0p5eVNPWmVld0lPWHNhN1pOZGY4Z2JvblJvNEFPZW82RWg4Nlc0Cno3emw0Yzk1
    elAzM1ROaENUQzZ5anlCWWY1eUxXMmN0RlFidm9Sc0NHM0kKLS0tIHhYM09mMnY1
    MDFUb2pmWFJrQXhzeGNtM0lWYno2NW03NEhzUWJHWTMwVjQKyfsEnDjk+vLT5FiZ
    B4E1vHHSnq5Z5YkMVlyRppBmB9XlqOpcWlk5Tt6hzCqNZqSOgJnswoZI9CkEkqqE
    QI8qP0VRMtYDMcFrtRK85dD/BGPFEtfAWL4voEXh4pcGfUssmSAPZI++kGNZqlt5
    Pg8/PyzwDcuquMSIRHfY364EXmxM90pkejwA2Ahi1JGkPoPH8mDvv1/vTpH9Yumg
    jbp1ccMCLSc7SAGTMjoRYco8C2tq
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAwbnAx
    aFNCYWNld1NGK241OXFJa2k3OXh5aVdNVmxIY1pVdityN3dIV2lZCjYxVUFXWkNy
    b25ucG9obWFIRCtVNXpYbHdwaUt6MWQ5SFFlVW5wTTN3NEkKLS0tIHdCbG9tMG55
    NmxTa3dMUXlTRXJNaWJpaWxmV3d4OEdlODJPMTJaMlRFTHcKbyJUKirxrTRmvVyW
    wH7vTs77qGrfTyd+smHdJE2FqLqznGIv3EFKBUtG5pKu2LpApZLGUupiChAs7R6B
    z6fhCo4XTix+dHH/EZTnFhshOlOaAZCK+z+75E7TlsAeHZRaz4YQKq48EYLYlbuS
    XaLbiTl99qzxymwDbIEOZMFTTGFaXdXFjLWD2A6b7vjF6W2IAiklqtftK/FhkCkf
    tmxZBd+XTDSYL8qBruaR3j6TRJUHX2Cc6XJb4+CNPtC5LgZ4OwBF0t4FsRaCtGcf
    fEYuShR2qNKj/5sPi/tPY7I+PB1lZH83n5L1TEHcQnchXdakC8uiXMsOGOGL0phk
    yR4i/3yjXKt+kWCAXAqpZHcrbNJV83AX5ricn8z082lrWYYv/ZysPPWQ0xz6pNUH
    +1Pwe2XJPjS8osuCcPIub7gsCrYxA5E6g6UbbopC5BJm0ay2EV1oL3KotJGcn7a/
    YktlZwNaUlf/Rm+j+VDNzJm3FJuMjeM1WazVwxxtqfAueB4MXpTOPDLX7GIyZr5Q
    jeZkaWyeiRZ92ZSXyF9lSRjClqlc6zQsYLu6pKNAkX9VFqkxgEgvluZ3TnZdivno
    SolzLwj8Gl6d2ZVP2Bi4jKCW0uguj4uFPWoYO58/GzbUKTCRszSSZnxSC+rtiBr+
    Gv6OKMoiCq70aFegJo8GC//HR94Q1MM4DcK2OOWTMj2nQvIhkdYxJH0VRD2Ip6J5
    UESm4mez8DgfYCMubE5Or/ATpY7iyAQIW699Lh/DuaVcpkG+qd8aQaxEJayB2q9s
    BTBZSdHZTdsyg4eZXMNtWzVGw+VXWa1QF4tL/WsuLOaUcOdYfizLJpuO5p4z34ap
    s+AgLNphHbq24zPas6U885Cl0SCoWaYDcCmnEiG1yZWbmfmwz6Frnet39wlRyrQN
    R/VBnqDt4sVKjtwTJWu6JURGYBEanXU/X0exMmj199FoBa6a8k1LVNTcEtHeZYao
    1rx5wjY7JK+DBXIozM26DrN9dRc0XTzkMNFNAcHeu7a9SoRalS4K3nC8nimCdoTN
    7RnfS1ZSePZNVDuQ3U7t3sZ9bB9AHGuw8AB5ye3n4XjakOinGE8WdBECIZghIkjW
    OAq4LcvimKIfra9ZNMwHdu55H750FhqBWBkJa+tXfb9C+50OyQp8PNor1VnTHvPF
    VLkhV9hkg0cbPNik6z1ZyxcrEU5qgf1BSPvXNfTkBQ7JkQrguVCcso2ILMStzuc2
    hpKPocdGEzKE5hgn3I/m9qDOPauFqNpjzF7sbeC7ECfdwYQQMi7daCKBnLMbBugi
    slOiEWTAZfoH+2n74K2J6rrPsMzLC2yG1xa1p7IlXlI/s7D1MxXJitVlpaR1q9EH
    5xDz1yZH/+KOHHDvgEXS30uvEZdWG/Nsjr1yarJ9t8vua6cTclr/N9n/48/LEGBM
    9e0hE5595NsA2DEmTdRtlY6NdPblUNteBFx6k4uiVkMU8+dvaBH8CoQ9i3dytiK4
    Ofcv0NPCtgXpolAvvZB4KrB2lT22oBB6ftHK9wfYeey1YfMDgw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBJbVRH
    dmUyUjREL0lMcCtjSGhUMXI3TUtFUnNHNTZUY3JmKzFKNElGVEVJCnNtYzJkVVRX
    WDZrNys5NG9XN1FnVGlDK2w3SHdIS2tCYlpoMG53RU1oL1EKLS0tIDJPQndveVlF
    bGM3ai9LVmVXZnRnd1VQUmxqeGxRVmtDWWt0Y2ZUYjZHTjgKkCiB9RadZSB5Dn9t
    hOGFgvMHyFuP//j0juis1Iu9f1JhQYRnzmNKhhGF+3ojan1WPssOCYol4MVeI7oO
    AYs3wMkQzTM2zOGYkxTO3nPZaJZ8equn1XqtHyWKnSu6jWqvbC47/05VISIk7QHl
    8Z/TIyMbSpW+D9yoPOmYXoyh/ETi/nnBBJuStQheAGjSTJdn5C+WNR8hxiEd4kIz
    KMGBroItyJ/icgO74wUSn6/Im1Q4VMgWssT6C4V5Gl6GjxnLrapI
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBHSHcz
    cEhlZ1U3Wk5RTC9RdWVsVmpYam5QcGxHUGxFbjJxYXZ1Q3FYZ25rCmswUUhlRDBr
    SEkyOFhkbTM4bjNUd2IzaFkrZkdqaUptWDdSRSs0YVFRWnMKLS0tIFRNamdhdHZ3
    d3lla3RpVkNPdjhleHR0VFdMVU42bVFITWVRVXF6YkNyclkKpHqvmBbF4DcXjfTV
    3b0zxgsDcruCgkIv2OvqeuKuoUhGPBslsz7U9Pzlf9YUIzGHcsP7XkdaPjhtw9VH
    MIA51J7l3VOV2PEc9m2btcyc8DsH0vhegSb322lhU5vXmO8UyQ+xSqoywW3MMtuo
    /+vNUygp0CoO0//sL5Ovp5Nm2qm0TyBnkCi5kXUqsLyQpyx/9l67ViXaRiIhpEmr
    gryDUGEHc6CuASEnB2VXiUs8GJAHR7yybjy/
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyA2WkxB
  MUMyQmljQzk3ZVh6RTduYTB1bEg5ZS9wTHUwQmVpWVdNWHdidHd3CnVzY1R4MUFW
  TThuZXBMNWRET0pQVTdkWEE1WXFFWFlzNnFUOStNb0FDWncKLS0tIER1MnlJYjJH
  Uld6Ukg1QjlxbThBT21uYnNNeER5Vjcyc0tXMHZ0NUtQUU0K7N8w8PFoi2v6Wv5D
  Bxsh30wbU2Umg2Uv2Fgjf/wfz4X2Tp0ZvEBQNq3+fqrh7l3vq2iSiUxzxlyOJbDO
  qp+H0m1/5203VBmJuastw7JtN25tkjWLjduudMczVouAs2ZWKummvqV1gv8FL+el
  djs1OU7ZEyYceq1n/iARUJbPZnqmtPMhHAArWGvDD60m/rp/1am68onpaM5z62Qc
  TeD11jDp51DazVNfVn/pRAkce15dBdiz71r/Ra9GoATabrFL/jNb3qpDFmgsVO8N
  8pPgO26qe+cG/NgX2XUlNmHIrnoYdaJ0rPnPEyqm9W2Ru11kD14y++Yxza90c6/4
  wuF4s/xW3W5a2Z/wZ4RG0Kj/A+zfBXkD2OLGgwZjSPU8vFuW0T+PlofP/ultwfb+
  eMalJ8AHsMRyg6S9Y+Z1HpzODvZsofJ2YsAhHgfuAyoz1TR/4iPAv1quCxqhDl9j
  eIFPiF6InIVqSlOngGFfD0O3sOWXyQTO4KdfL3fJX4/wIA2pmJEq9HjRjm2aImh9
  Vgk6gmmzNiLfAshz/+bJmSPFycDCKdEF6TYXppx0rBIoK5QY45WVHpjMR6lgtQyW
  KZ+JJw7hp2oPfwsTFI6pnm3YQRHKxcQda7Xq8czu99i4VFwtdt4RyWiUa6NwVVeJ
  fMh+tip75zent0vuu+LwXhImBrI1Usuuvx/ynKJ603o/o6Axq6D4RGs4UfTvaYw5
  rEZWP1LVYGnMCs/ycs0GIZAaTvNq1rNiuJnm2e8cR9r6QCyeL6AX7JkgUSkRnGFA
  tRGUHSzVpxYcDp3oiuQEkDUePGuFWLk6XVvdHL48NdMFklSau0pPDEqiPoTkXxuD
  Z8ZU7xK6hVGeUVop6VhlnhUuIG8w8jOdBd/Ci2Ik8Mz2fEPdVuaQBMhl/sIvRdoS
  ekb/ojO3QFKXrgAB47eApfx7VMqyQw8hen/y9I3PVygfFfoUWuDlMemaKXvdwrlG
  9x57yrgUxoi/ugi83gSI7HDWMPCHNfxxTvGdKAOGXWmgFH932xEz4d7qz4AmOFF7
  HRRDwP79yJbZbXgl7/lX+DTEs/pc3QSDzZIugJ8gxYDa9LqPlldT24OWYBAV8Ji9
  lK8AmmI8DSfld+2RR0LDj8Dlr+6t6Qz6oAcvvd6IbhbN1VeQouU2Hjzn0xuhsytt
  7wpEJaqLVR6WNvGxU1J+BztYrNJdHtKCPnMPrn/6pYF/V8tc7zsvs0xUq0Wl/U4b
  w6cSe7WafB52LUVSl6f+idtbBO3KytikO/Ha2cpoblfhpUTj7MG41BAwCfCvVMbk
  zb0gg35uEjKUVO9M9IyPpox+/rof3/96PFEQF91d9jX8H6A8npOtZvifgll3OvZ6
  OKnJEka7TwRp23Ab530Qa9Zxp5Pyq/GuuVYGzSQStXOpMtK9jDOu0tGrAsEUxd9O
  P1GE8vIN+4A+EFU9EoNa+L1KWEu+2hmuh7x3jPH9e6s+TK8AGaFa00FkYePDFvEM
  8qA6CEhlB+PeaAOM1+gNm3kdt2FGVEij/GiReFv4veG0WHYQZcvnGHtHuGxDZz0t
  2J/HDy/hgbQrPPoJAnaijcOp3k1QwyAo3gJIiJZfK4vq2UlHZD6tGhB2jOL+ZGNI
  tCjqO4B49lxrJUzuaHbcm8ODbpz6oLoMon3ExKHLNbN6DQ/Yc9qt7SV4V1i5ejr/
  Ff2hTggxOUe1EtZM+ObF9uhqetmZoQY1+9uwCzANT3s2EYHlCSkLSdElDl6/M6fj
  wGT9c1bDADBengG14HOo042x6KuF1Q1wZpihr+pmDDPPSHowEU6eA0798QCBWGQ7
  fVek+diUXG34x6yl2hMhuz5Ne1STEgvY0onXKFgC4psd5lSEAR9mTBEvmLHZYknm
  nfILUm+OdeBU/VeKCwybr55/pusiSt7traAYM2isLeifQG7+nZCwW1RTxnbk7O/z
  MC/9sN9af+rVZ3kb/CYHWRFF9ieiMXbkLYerzXPzP1Sjr3fd9D+jIuFd7t8L9Fwy
  1tosSV4/5yKnb/jJQiSd3AVWSdYvXxlBTVRgm6pFht8ktes1sZ8fX14bGMp6hzxv
  0k9vUk3xnwDxVjmWjKWAoa6Fxzq2JUhEjJUvnJ/s6JBjrX2Nb3POkVLkTRVRWqD2
  ZdHmCSN59/4ucWdgUskKM3gXfuzFT2EptuBRODvqSW0cxqTfmEdcoiTHOIcOqDDt
  K8HyUmvrqVbOWGxDke0gdw4uYgJtx+DEQVuZKLfVXfp/mbgYTZhiPflkjhLw7zqE
  9eLNMl64b8yy3JVBooliuNOEdY7onC+ERnkXlMAJLe6EuUBaX4q50jIeQSEcCIyT
  FHh+8AU5df1lHHzkz/vuj5AyWEoLqHOtJdwF68o09/6akbETRm7msd1TETNbduxj
  Zf+wJK6Q/g==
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
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlHNjFoZyBSM2N4
    YmdiV1JpQi9UQitqOWlFakdsY3YxSEljSkNMQThWNy8zeWZ5eGg0CkRZdWZ5c2sy
    SGZKZHNnVXFabysxZFdlY0JLRk9wcHc3TkZxRnZ4ZHhucTQKLS0tIGVDVWliMDQr
    ZCs2eHlmb0kwaXlWdGxYVVljKzFjUEpyWnpCb1JKRlNuWm8KRZ8oBVsOcnYl6dEg
    uTBzx9PX+Z6sEHXN+1ugdum8J9jmNg9ZQvoyPeMiimtARdSpJ49E51RtfpQCXV0r
    wD3NgeZjdy2nLJM1eKXgBTTx6t6wq6M8mWq/jwrAFLW/iGHAuay+adOIaqT9C7XK
    IyuN4asbtZKL6wNB7+DCBDH1tFsseTHRdjW1aW82L2NbVKh7TEqDAR+4f7m9X0LP
    /d6Z2KRGxN5xo35q/AVQFR0sG2JIlST+HtcGtT6OVHA1heH6pDFQOE1JwDVp+0mz
    1npRh1de4dC2rCiow2xzbARClX+1Pg3fmMFkblwbk5BWqyqU1zJg/+tpvLq2eJE4
    PqX+hyETtw0SxNgpPkxiUqABAZzNT6PgSGZs42D2y5/KszxfsBrv3MhEOX58VUJU
    SzZIateWOET1/qjhdtz/yDbyN2XZhsM0v7yqx2LhQFxVOvJ2FLhTGvJKCSV9q/Ax
    TOHbjB13GOorOVfXOa/MPHoi8TqaYmeo/wAfQS+1jkdFmkilvqgsO1WOmz9q9a5y
    Ewvux3qVgUVxTFyNErfeFsRGYWdOYCdTiLplL3gFeul/vMkeX1MgYzlqc+dqEsNo
    lc4GHGfCVxyuLhyxLH6m4z/etY4wYD5UQPzXnVlvPgynrWPkF2gQso4h8LQmf+E2
    Roimd138dh76VTLmZdSLUY9ndgKGgN0iutJHU1BzuZ2pd6thEzK5v7N1cKfRNrRZ
    r14bZqyP4Bh/ymn9ah7mk2zubShv4qHaIefcZ4g3ud2zfmYcxFbszjeDz9T08U1B
    pXwsjfxU+1NDN12HgMtHl7ePCnqYA9Sh10oKFcP7tC83UMj5bcdvWfhqHj7jjZln
    1ctv2EiacwWbqojdkwjNw1H48T2rQdGNobDHrnjbTxwAGPVlGonqMK8NrN9ZX00b
    D5bWPSTagIC+KGewztGVvP6zX5ciP8Px2iCJZXIO/sfC7oCK8TCwYD0mR3AfZ8y7
    g43OQ7E4mBz8oGr8UJ4+b6xyzL5DL1oP/jC7FEEtTvMBX9wNzPBFm56zDRvZlKy8
    eYkhWG5Pd082UUlfkn9mXRKChx8Gh8aY8CyYPDEL7+Mcw9azQt8pST+YGkr/e2DJ
    qH7OPcB9f+3sqJBLT0F89m4lu8z/Fg0kDfxu5ssbWmEK/7IgfaiMgjU0FSRllLnO
    vQ9YhTqqLuxr7/6vxMN7XVvVX2FmfTpnU/Ryf894kghNkR1Vhr33NDNHLPrg1JsC
    IQUEC1BMOK/FLnG6sYhxcHbINCeQaBaCiFFJi94XLxSsGuIr5RDZTkPT6RBNN8hy
    AnAKnZ82Ob8gMuCTnq9o6+n2l4O0Tb/0zf9B1OHu/FEuN1vgAJdYOwiMDvLVwnEy
    izcUIvghI8KmnJBlRgl0uDxX9zAu6pGshxH1gZTf9i1e+HJTh+jYoSnZ9apjYPIN
    26tA/0Su4BAGiVg9n/w5jMoKVIp2aXsmCQDwOwU2Vr86NZZawmjGZqJ+wjPwPqDy
    MzRd+sstFyNQaWlMeWB7dHMcVs1xNocTES+53Tk3NF5eWVzJfRhr7d0T0H4KfSgH
    00nWNZ+rZPoj/i8iq/WlMfU5vMc1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQC7hh8N22L5vR94y3vSsctSFYVRv48tmyh1y8TAyTEdUmw27RJYLBm3oJB
  LK6APx9rS1BcYDVfvFbJ197slNygU=
  -----END SSH SIGNATURE-----
