pbem: turn
format: 2
number: 39
time: 2027-03-02T23:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 7, 李: 7, Ada: 5}
  played: 7
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 78
  decks: 2
  prophets: [Ada]
  prophet_began: 5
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
  kept: {turn: 8, status: entrusted}
  hypothesis_kept: yes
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
  due: 2027-03-04T18:00:00Z
  id: cf8448e1759d8502b8dc8fe0bc17b014
- seat: No
  ask: prophet
  optional: yes
  round: 1
  id: 0ccbbeb20004bc88757c0a87b40e2f49
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T18:00:00Z
  id: 6429bfad3fa1f5c67ce8b3edf0f8eb23
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: c3f889642d85f30232d19ce33d571875
rounds:
- round: 1
  leader: Ada
  turn: 37
  hash: b5fa0bb52439df3bfe9551871695dd4864288d730f0425b9579aad29f0923db7
- {round: 2, leader: No, turn: 39}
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
previous: 271823324e3e3db9f921aec029dd1f72c4f6a31017a59563d945fa64eb0de45c
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 38b0c0f32805ccf8fbd903cfaece2b49
  counter: 1
  seen:
    turn: 38
    hash: 271823324e3e3db9f921aec029dd1f72c4f6a31017a59563d945fa64eb0de45c
  round: 2
  digest: 6bdab0b5a9e9711d3dadf8ef6cac89c57df657bceb6b2824cbdcff7bd0b984d7
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBxbWtx
    OVZvRDd5TDVNM000K0psdG0xZWlYb3c5aUdtdEhpVVpzWk9CemhBClA3SXdhRXBS
    dVBYenVuc2Q4Y1BuS1kycEtQU056bW5qWXpxUGFGM3dmOXcKLS0tIGJQNlhaUER5
    dHJySWlzaGYwY2k3Q2lvdFE2OFRXY0NxeEtla3dtWnV5RkkKi/sTkahjQN97+cn1
    Ay5j7r1VheSElRSv1Jg0WNoand6HG1Br+42c9mrrBgt4LzR32XWhbDdQWdHeSqHP
    I9Yjtt0zP/+4kbcCkchMDFJ7m11H7ByZ2IlwvD6q5BusEY8iDxPt4B8xA5ozWzlW
    /UY22S/mD6TaRp113Z84EiclK4yh2cfU2ALi4vPqZumFCg41Ysq6R+2zUfflMR3m
    B5RBTROLGwAecLIPQNdM6nyT4Gz0E4nSn/3dt2/3f1CeKwqwUbp1NPCSkPvKiuIw
    Tx1XeV9rPzcTPWTzuA4XFcZSnfYP6hqIP5OGdeSW2w4h66NyaKyN8QIFZB8OkTZ9
    KQV4GP7BiPzgHn6rjn8KZ6gKA61Q7piGNl1bysaT1+7Xa/ApQXM54ktPQch3efWe
    mYn2wPukFizZt54cElPeject/oNzS03hFJdO39Ce16WVmk0XEwRE0Br8xuGab0f/
    12M1o3tjCJFbYZ4U1PKtVVG0DtQatQ7wRoNoFym0jw64VqcGYIAMAYtRzIA3uP88
    3tbLz42rQEmrKj3rk0OH3HUZFNc/39lCyprxZbq+HzfFzT4NvDyWBfjGiDrMkYpj
    Fx/aO9fI2CMB9ItYvXRdTVTIFJeuOlIgcXb6igMh1bl6ni6e9beIkpgY3y82jlLb
    JcVuA5g/DOvIJDJ2CfCOfgrwWBFAt0oXdBpKT70RVO25ukfGqpiqEla6a32oxx9s
    o7G4vAPGvtMXjh4XGpfOiyj4a7amjvpC5seQZqUSvUHtSfACEjxhCChcUnDz55p3
    LMAUHRi03ICXmp9zJjNpXTYovYqwWLAXj3S566oOw1oKTE/gqz969TqYv+kvF4QB
    pi/JrfJKLoASFUrT7UFPYNbUoi+CsEVu2q/X+DSuB+vUj/c4EYYR86nFkK3j0E4g
    0U7pzbXTvabNeicty93rQ+XbFGcrcma0GVYdLa/XgLGCcnmW6Qku3Hbb/5JFN8D5
    66Lj95auA+vjBECYEVDF1BgXO2teRPczd+qErW5V2n6si8Kf5y19vLKi1bbyW0uo
    T+UxQVt0BAf9yUT8XD/l8lpSlVQgZXaX6NX997IyzBMc44qRg39+e3adborRY6wT
    yxIq5SZAaRsVykbCk/FfoiEhKdXl2rjFm68BLzraWa/QZodnLekm/mZaDqCDDjuV
    qu7fWc8LtjnQY9wfmCdEnIqs4AlQvq7LWLRUsHDYP+8HS5W9roJlAGKZafOGNLZG
    lN4I1kfAWPzoCl52FpsSSKjZxP+R07tvbPpffye1a8m3m54/gmSkvwvDS/XEr3SL
    /nxykDRUGq8uCKOb4oc92sLKKws54PAlhN9mlz3JTTHI9jlgnCeKbPZ0w5iuxPGg
    0L99s8qJSGZEnmBQOJEMfgGbl5DCRTEtXs6hMkUEb/360EbQN5q+6EoyQt82ONTy
    96XnftiGFrN1v9tkE1wwYE45bQe+xluw4IoPcic6vweftpSepvbinrod1xfO7ol+
    XyieITyhvgAn0A7A3URJFNYQt8Va1i3wG92Xr+AiMGNBqvfQJHbCcScp72Fkt5vk
    fw28YHoQ72e64v9TgPANuAIWcNAsB9046al1kmNLOHZR6M6IP0YfXxFDPBQDHCDi
    vEIcFyUI5PUdNWeeMtIT1NdRPD6ctO7PSRDlkK5FwxtdYnkxbb3JSZb0bYfFMxY0
    CUNFiPCYiB+5A4GjWTo3+KvaN+SCUKrrPayV08aGENhWZOtn5cTw+QCdlIco+idu
    894q72l4VOv4+6qC6gc7HNhcmuuMzx+CzLWXFQDXGGXUSb4lHP1mC0QATp/zYqYy
    cAsxK4kEDzez34jw5FM/kkKunRGv2kVDvMe2BfkncoGDQPlSyHk0fWg5LL3fBH9t
    +9r/hCz47Rt0yL+gLmQkhlsqKIrM2MHKS0A13OqEUJHYkEIJHswmoubhnhVlyoIo
    Pndp2cfPGT+QS7EuiarRPCvdiXjKjO0BGy0BlaouE7w9T1Xo/+2fJrfAP9Z32+oM
    IfUoV0dVootXbcpeOeqDhDd1CeKSYkTzW9QKJsIBmiaji89oVJ9uqgCmBXqUZlwc
    n2BfJW5sDye3f0hAnznK587E60+ysSjB7Eg8eZNC+m4YDMmagdm34zuq4pj8DkLU
    GifSIi1wgrZs9lMXzNNQ2lNLs3o7xUhJAGucc8oZC7c7yj4vGh72UlEcLvSDbSdj
    BhbInus9qDOtnv0rFTYrRu1sd0I75Y8UKk2hWUISoShaFTDeIIRTXEu5lYJ3mqB6
    u4XrttENCsnE3IAoPlMvuVxrPb3sSo/Kn/E5/XvNob2mtXa/PdK0R3B3lC+Lhhms
    xagR5x0WBSb1RWkXgVp2WTvUlZwVgHzjQI5xn/nWOPcRi7W+S/r+364vQS0Z5x+q
    Xo/rolDjRz9jQsnhNygffIN0Hcz8k0cShQWrAZmVdU6CsDLP0Uzi0KOIyY9ERvz8
    6jJIjji6IwWNSf/X3abEzJ+xlOoim+OGxaQnsrxf317O+a/JjnwlcjE4+9yvfRgN
    +yCrgIFBtjVY4bdqFbjDHEpA7Ecokf9Z40SFybtqFpmkt9C4jrc5J7Fmu4+Kj947
    HEP7kGKMB8+CEu1693vgDWx3TLC9BJCaXKn+h6g4m2XU2cmLwkhZ6nOmYAdcHwmu
    L7IRlNSmwVp2NWh/4rJhtfRZI3Slqpebwxd09qQrlPPK/A5FV+tGPdMHps3YkVLA
    jZTK7SfMHVC/zPDn/hdUUIzmLKr4lnIzqfSJtM8e7YZ1R30JpMPpx/7WOR+ZCMqM
    BWihs2cpkoAfzcQsbytqX2Z0ZgNaGf1IYkCMaN2E0UmVih5+XHdyFdxmaMZXaW3r
    oILqdMv9trAwOxL6LtmxDoDOPswsZhWaTy/4hD6LzD2fnsBMZW0diR+DKWS6VV0H
    hqmWBEbxojbyPp+Ueh9vwDuqTb5T83NJtMfocNT13VNosZdZaGp5YR87JCg6F8xf
    IS4anC2S31698zHLDIkVI0G2Xo6CInHjKOf4YV2+M/I+hsP1u+qW+d4bxO8biSoW
    1P1siNTw1Wx1WNa5TRApaSTN22hzfpKaZbvyUxmWDyqK6tamwsFPP3g/D0j1aDZ1
    +e9jcyeAnOz4I584OK8=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOoHY+5IRzVHTEyiMAmXLc2BkSIOiJH7uf8gPJJxwhj+YJH0cW1ad109De
    wHHV5x3sRu02MsONqzB1lL9dZAxwI=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: c9a98e600c349cefa4d0a52baee54ba55c91b3745ad26ba39ce86491ab3c5464
    No: 7c2d5507129b44ae95f5edeef2ca0029f9600042969e97f5cf0db2cebd8b9f7a
    Zoë: 0ad207c3983870af3a4280fcc4a081c1779ee6b1979e5aea774a3fa4db588714
    李: 0d94b9864f485fbfb34fc5cfd7b6254acf7195592927889542c52a322e2529e1
  snapshot: 8e1e7db6a3eb7cb660bfe418feaef1c211bb72f5fb28da0bb202a36d282e76c1
  kept:
    Ada: 8912994c682ec51ac4c2240f3058bfd74b22928cf6bcebef08b3ade2004fe712
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBrNEJS
    bEdHVVBLQTE1eWFkcDRHNUlTUG5PODRHeXN5UUxFbjJlVEt2WFRrCms2akV2ZlM0
    bVA5TGNpVE10R014WXFubHZIMDBpV0dvc21uMkh6NFNJT3cKLS0tIHR5L0JzVkt3
    bWlKQ01WV25OdXI1UDAwMkNReVRwMUVEeWVScGkyWWQ5MjgK16od0pU9mCVSLv2b
    2i93HXxfVU1Q+/trrZWQzo7SJUvJL/TcudsVx5qa2bw+uSiZSxmsoutgcAWjalSb
    AR7MJZAts5qC927WFJTjGPrwQv3MXL2+ATGxzZYqERKEoxCtCnCuFasFeMzrS0Sz
    ndYrP2NrWTjWspAUVeWmxnrY0xew44kuo+2PXnv7nxlXzBclf69+dyTK9bZycMbd
    aA1n
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA2c2V6
    dFpwamYwNk4vTVhIeVhWejRKWDZqQTZCMGRvblB1OWo1aElxM21FCnpTVFRBakdD
    MFRSZWNoTytOUEl6ZVlRejdTMDJFT2ZRbFJ1RDhFeHJqNGMKLS0tIEI5OEFrTUZi
    QlpMMzhRSXduUWtSM1BXaVlid2hGZ010M29uZUozRFVQbGcKW9u5hFaN6//qkAQo
    qD4mJGckjGWsTYyeVVU/93eNbr+OdV1jT8vTeyiWcBgrsmahtsyRrykLF6liGMYD
    2x6X1eCTdq4zwV23YN2sTvmMsl4z+JlvNp6AfQf9oUCYu6jPR/R77hJUlIhGdBum
    xH5qR3Y5paKT/FUXyJ1h7LyqxKL8FCNruNhe6vbXFqe2U/Gr4oau1xC+v9U97gXQ
    70ICPsb/SosKKt1F7/UsqY+E3zGTaWEALRPLZzmxsAz0JDmk3wJr5+FL6t76B2Xx
    RYbpvlKhycNdkGGn+5pf8XOkPtkcETBddaTYcmA5+v8vdoo1Hm6sYw8vYEUfE99A
    QlMjU6z2hlNBG6xKU0OpC5MEHP1l9lqPY6VE0bgRxgrKWzu7lCBR/l2WuZgk+91q
    YWcZX0Ll7mmra/3x9Hhz+RwNB4prKGgBgbYD9FZCIWy6sETUULfSiE3KgxPJboRI
    sp810ccfXxnzhvTmQHwOZ1u78w3GSd4ltaI5o9tLw0MC9STQYzGCdhhYF4CsIXV/
    Rmqbn2YLPYzKOcA/WOjs2pYm+2HHWgYLRVKAyiobDeBvf7lhLZcC+kq15HEEE61R
    1o/dL6iNg0fIU38i2n9ZVpRvDWDEBzp20Tl/mfVppMAU/O/zlvCARzHGaujlgPwl
    1mWkMkSZgK6tZmNonqCtBuiHznIIbTnKpQL4PyU3kO+LfWiDgaPhmXzax3xG5gRt
    dQiEcme1WnQbecPwOlIaGCp4W0U4FcsCXSSYeWxiB6yJs5oHd0UH61/M1gYG1X9X
    sZVisdpvw89qbmFotUp2lhTLykib4iQXKg2Sw+DGoN7Wflhyh48B/1tJRZ4mOG2M
    4kuduzQ39B5Q1YB9jIgSVvUgwquQSNvmg0+WM3mLQ+IeSS/BXjx2FdsEh5MbACYT
    nCEAPvzwr9gwIwTfIDliA+3ASjPhwKceRhT+YW+YpQbuypA8Epm6IXU+Yw1rnWGy
    jkP25teyMe/l+YoWFf8/C/V0ZLIoKRpl17NdqlHbexfd42xrehlc7Qq2d3JNtOHP
    02A6WxtLrGOef/vfzU/JqyS70GIlu/XtTKTItmGHWCiT2GNw2+ldmMJChxMjyvz+
    3rQQp+Q/Oe3CAl7g0ZHBo/2HFC4BAZxCIYY723CybmcCGetu9BZzxIzkK7Ukcjt1
    UPMjYmJ201cqiAokmrFltu+a5Bf0jqZdWInDAT+IhKELtb8+cxCIhwm+JOw8J+yM
    Pm7ZYVX8Wb9PWRWTMLn8sMn9dLGxI+gU/RqGvlXWbqMwodHSMzAE4LhyT3JeBvjh
    CMpxsNG3eXlgi2muINNgoQPNzCUjf8bd+bYnOf3GH5IEwsYngfemXUGVOsnJpNGR
    1cXbLm8HTpoul4uPpLRUwT4r9lpKQPyce7sFU26Nc+LKaBluyIeHt9TWHjRBmnO3
    PusZjGfoD1yR+0khekrf2urCScev3uVvI34hx5lnb8LVFg6/Ve8FETIMGp0934Fo
    dKcHH15PdAbqdJIybwNpxUzCXSsK+lVyr7v6kG3jqxMzqujAGQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyA4Y25w
    TGp1T0pROFl6dVlLNmxxT1ZObFRhNEg5eTBwK3NzN2MybkdCcVZFClJKWTFBMytS
    eGk4bER2R2pvMUprSHR5bkJvUHZVc2lhdWhGN3ZmbEZTUk0KLS0tIGNNL3NFMlNG
    cWtLMjRka3dBblZLZndCR21DaW1jZXNUOWJlWkRqckdjc2cK07BKbp/R8ozTlEQX
    xa7uDL1btUxKVfLDAsjygnkZPWFH70Yrx62A4PDRvr6AnTPNbIaYz6UmKwyuLM84
    vJPBHVqfwDEiiMSjD8xkr2wRXklG3diq1OrQEACLhaTESwRSDKvcsc/um5DXrfQK
    wCX4eye35J6iEkdSkLrIanaUYnupGHd0briu9aEBzjT046FS6WTp9/EKLUNiNKR/
    WR170Lf/atcjotmxYQtD
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSB2RVk0
    Y1IwZUcrWHl4NGZDWXpreTBVNlVRekRCNytLZjFsamZ4S3cwekR3CkRZaWpjdkpT
    MXovM3F2OGVYanV0SHhSbURLbk1vQ3JYTUxnUmJJY09Pc2MKLS0tIHRiL0lLNVlj
    ZzBZbzhyM25QQ1dyUzhSbS9NVFJiQUZVSTJYYTAzVUM1Q0kK29wg0C0+pfL7M7NY
    m/WfW38yCc7czqUyzI3wXP3+kN1PJx4c0QFx9ZKHacvj82XkWneIjW5HlIrmVCIa
    h24r4EERybnVySthRP2wZSr1gy84duT5LjFmzK/fcJAp9I8tGDN6gn0TzU4/lPdP
    7G3LEYt4grwDN1KQoce9pUEko6ufXsEL7C5VxDCDTitwVRoojlSlpZxuOZzgmQ5L
    6TdsMxkYnt4ghUSqPDXw
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyAwUU42
  TnNmS3pRVU9SVEJReVc5dVhjU1NrTGduT3RCUWdSKzdKRVAvS1JrCkRZL1JiSkJF
  VjhlREx0eWdRSHhyV3JMRkprY0dNZEMvK2ttaDFoOWpQdEUKLS0tIFFOTi9nMFAv
  dkxvRDlFZjVwVGJDMzU0RVVQNTR2bWE0NXZsNmZ5NGRNbFEKxTrYh3l7kxBVe5LS
  I3tuiXuPDC1N2WDjUMVxXUcm1yAt3OL+PmopmGy/47BQIgEFH2WYuMRjx2NopMZf
  HgVJkzjPfg/2i6TIFDEhWMpSXCXAYnkQXCG713omydveNtjCwHuNmqdCIr7b1Enr
  J3vgCYrWmF1qPU13AbN1I93C7EiKfBF5kB/yGRBEg/8/gw0Naa2nWFAz1GUEySXP
  MIFwUL4IlcqY83C5sjxK95gImP0KKvop4hVOQx6me7rvATOsDaI0O/lMBkvSyZtD
  H08RhjfXz0NWCEU88fa7REOrCeiqn4i6fhRjn/5AJIebYWQlpAubJ2dAE0nBgQVP
  P6FhMLCH8d9qmeS+8yJr7WElKqC6xU7fjXfICc4J91mJ5t9otqa43fhnlHf2GqXY
  x9+ePRukjmzJtJVYjZylBlVjvDW7eFYHqQsVHLFmE4b+cZGDPNrLLPt2QIDu1oi6
  OIHqSkhspPWjpBx5a6DI8XWDXmJtmF2W3WF71KsgQtdgOMMGCdtdqW4tCbKcbN5n
  Pf+jABCqpWEfwnpATNWFWt4tUnZk9n/WSSPvKoUtjk/ajfXL6AtqK7a3uYJkx5BP
  8kSK7tqA6aKhKGQFHzpEe53FtJ1cBnyE1YaP82vD/HGp2XrECNWKKmm2VHH0T5n/
  MhJ6UX8gJ9OiKxBb0FKhqXQqXDPBEyR3/a6yjG1xCv5Rp4Co58qufxiKDxirHSD0
  /k3e/ixCrxYH/r5TbMyFYM+Ua4aD5Y1d7SNI43mfo7ndE5OvlT2fQNSpW2/HqrsQ
  lp/INeYfjgRRgo/DgD7X31g8ZXPm9ROP4XojcxP7KQH9Ze3rDKxtL5KPGoXhUIhd
  4ZLF/keYGBFhkhMzfSlVgWWSm1557iKiBCpNrBRHgs9wd76yxK3Gz5gGA7woSERO
  H/PzAp2A46L3GOBFcvfeL8Ny69+2HCYioEWb43E2JvbdP/WVNwj6wvLAZRi2LQ54
  zPpEWBc4MQDfFrldiPbYUVU1r0WYBTJZ3dyU3z39PfjP/HsH9fXWfxK5JjIcmpzX
  Neik1I6/ofCcsv9c/tf+Q7riSVAOe4jAq8YzVO15aFCfdcrKEWvt+lRpgbNd/svw
  KRYr/3MXTfb35BoPuSobILmHEKM6Ty5p+63U813Hn9Eveg3PRdokCfD01lZfp3AK
  QdlAAajcDlk+L2zix23w3IurdTW2ogwLqWzst6F8PwAhK1FtUjC6+s+TzrWhJnLS
  b6IqHQZFbHHPFesNB+V8XNwx8QVBYrlnnqodPgENI5CkvcQ+4cH/e/pdZieG3jRB
  hJ/BJcHH4E+7iH0T2eYJnJ1JzsDdiBFSZzytNPAJxWTMjKsEizmPG6oRAGkNwTF5
  0XTNVytaa0d634EGNRKxCNiQ2qNv2IXhxqDpvlmT0/HzQk77G706XtpeH5VczOq1
  teDbc3erpR+ovABIiY5CTDZgkYlXUhksrjUQen+QTo90/HM05umVnfplqZQvO12F
  bKJT/Abd1v+g9YxsOUH00GwXo9B4Paq+wnjsHgtNagQ40afBjQ+auuTu8WVauX47
  O8DotqSX1V5+BWCnQ+xl3ml7NkfejMjr4j8CkREm4qrrkLt/K4nhn9PRel8kqoUe
  6BmBCKcXe91hgvqCaCbq2dVqTksurW/O897447VXadpH0bAvwVtEQAMKzj/xvc5H
  BycWv0ACnY9PMIQRCB0XHbGATYjbvJFNX2iOdvgme6u3WR1oQJbARVNMvaqSB3Im
  jmocc9n9KP37g8CDrdCZS19WzGeqhxPTsHdeWJliEO9OC3tQRI8r8JJIrePMyqld
  hN3lr5CUEXVyHrbvyd4Nxgigz3R1QngQW87bR7YoWQUnR+ktCjfwLcs3juPecprA
  OZXeNOk/xUZ9DU22dW1shVGX5HrqwxUy1+3pzXzW9fBtwtBnMJqA3Me4Exa67hOq
  3W6V8bHl7o/W/jeHzawNwaC7KBaAv3H+PGdXFJfhYBKOIeBZtCXP3OCVLlRl1X9w
  C/tkqKRuNGKfYcR8fQfjhNbS3j8Z0u3yluKmtKDWP7zQZKvus4nNFfLVYM7cwC46
  YfYOpt+0Wk3TkqcApJuEoG4ew7/w0y2fyKj87660sHFIg8Kef+uyltgqggE395aJ
  LOPUhi2Ux2Mxnrkso89sm//JjUj7PU6j8yzji42CwTWe945GaWlk+gCkjKxUQw7C
  PfZwmY+1L6Fb2qK/tbUvHhS0iMB9iFuHrUNE1etedbmXYlyqoPBtlN0I/7Siv+QT
  Vpfoa6zOmSiHreniKNZZXtJ3j5jeGphJYqHK1i07o1JJ6jeynENoJr873MMLq96Z
  7P9GOBJQWyVgEDTDUHhV0xFG9kjEAcsqCVJCdasSjFL4ElBPrfxfTTro7XxhB0zG
  l823oCuln/DKUPBFTNt6BMKt0KIu81Szk+udZkaXHWIFVkBcEz2+Hq/aJbxx5HcU
  sA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBXNmdn
    UUQ4ZjhpcUZ1MWNjcG1oa0pEcjZ4RGdjS1B1Y3hEanRsd2dzUG04CnA2d0lYWnRJ
    MmpPd2pRamdJbHg5YkdrUmloNHFUN1RpM2NxTzk3K25KMmcKLS0tIFlibnhKMmt5
    WGhPNnBoM0pXVmk5aDZkMTdQWUdmTDV1RjlSQlIzWWQ3Z0UKdMFelpAQZI+rBEwD
    vTUiOSB+3STfpOR/xDpklgGjx23bEXQlHagvCjNzDZtaiNOQoxiirpAjx2Vl3NTV
    oN4G2pTyyx5Piq7JD/O7QrSZydX6D/nV0KvUuay9GC96Xt94zWkAPB3DNRfe3lwP
    y/uQTEa6k8g3D9twidnV4NUzPzk+m1KGbPvRqvQ0Qh5Pqa9BhiqDtJ4z6CmjgOcS
    eGDTBrDGP3auvemEyH+Gt2HKC+n0e7nW7Cdw3CHHBnMzAJrYhyIFDFW7eY+kGADR
    zcDfl7OgwlfB4QrQcRQLPLfDu/padPQxPGGl3T3hRfPPA190mz5/Jq/mpJAnGzBm
    KKuyVOPJ/wSVuORddauSdSuVWb7NZtR6WHoNE8Hkau8o/Qi2YwVYlUZwGM8Clpv5
    itP+pLmLbEHwIYlB7jjFUxhXA94SVcgCsTYxGxH9nyuVtKoCCLZlaOgnlY0YR399
    5TybBMJYhZz79NfScjobFkabJkMz1vMZdZzvJfCKqz7NzZrfDNIIrS8cx53p27yn
    81MYQkw5cntArxlrdFDGKsOvJSbfw/Q7uX5vxrtS1rczYDWm0dhh+4oryZwxYiQl
    WLuCqkxFLt4Sk9bla7s7yCrASTOSnRX6/42C/xaQMrm7pDxqmcwViBLjoDLsOexd
    F9XsaJ8c3Blw73vu0axDyHoi6M/swkgCeey51Y8AN//cLj1DhrWVzPsAdLpCqrUc
    j/r6DQLRyoZpyhUTqTogX/R7d8v3OFxWSierE7dE8Wn9u1oZg+0tALd4Tu4GQbFf
    fbLA8e/ibNka6ytme5DolR/XI/bUmCH6/wU2dgQHnMZn44Vs1ImCgQM+9Ib/H0Ib
    Y7aljm6QOshUXzKPkMuCX9T4KgoCIr4cokbJO+SpiqUr2xz0syLBieW4xR5QPk24
    971PXkiZIOHl6UbFV4ZnLY2Y+y5M5p//yEvxQ8g/lxWr8pYQ2Eu6JHK4+AhakJXd
    rUHgt1qJtFVgoMxcbetrll3RNsliyEfaW2RP3W5xyl8u8jXG11Z13AjDVxVI/ejq
    ZmXDVTwxmyjN5E8yWqBSMoTCIHPmeE9jr3VLblQ3XzbSaN7lI97evPYedu6q5uax
    IZC84s4TSAh0MtnduYNbaUi3ty5zp7oAPFzxiKh7nHWocUq3DYQHNwtNJOJCAtdK
    i1x+uPu8Ysy96wwlN7NJwyror4XS/8BqMRvYCTNH7JiZIPO5W5HW/WatCPO2OS9c
    4+SHcUOTZB2HtbnR167AhImRxlkMQN7CtI91pcUrJpo4sVv3njaQbsoFJNTYZ9dt
    GxWfBj5SzrPC+f0KEVBzP5tge3sW7iV8W97wIlIctv842aC1bnPZAUPgIT3xJ3Io
    AKW5gxeaidCZOqSWl455CevjvYaG17CTNmOL8dDErB5kk5z83u06Hn+aj46t/Cme
    ozvGRy+o8PZWifjbJTbC/kYjyA3eeRvRiD2g+IBoEkDVFnKTpf4BM4hR5zIz1dbY
    f/uIZ8VqfibzEy02RMZxjhvCoz9gCWkkQx5+9BtxNuBa7taF2gnmF/+ST0okcbpG
    25pJy9/9tNvvU43OVmZXcqbTeQLt
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPQ/pPUJ6pw0oFwBAN0irbB19vwez33+KRlLhAzs4Uim6YMj89FUYFsDKR
  HtfdogewwXK8RWW4zSIan2DNzKtwg=
  -----END SSH SIGNATURE-----
