pbem: turn
format: 2
number: 30
time: 2027-03-05T03:00:00Z
round: 2
events:
- {event: bid-made, seat: Zoë}
table:
  god: No
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: Zoë
  auction: {bidders: [Ada, Zoë, 李], awaited: [李]}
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
  ask: bid
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 9cb73b5a21c057f34d38bab815ddf44b
- seat: 李
  ask: play
  optional: no
  round: 1
  on_hold: yes
  id: 246cad510cee4204aa533b2945874d27
- seat: 李
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 750f93be284e416a19428dd65445710b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: fee55fb68939a8f89ad9ad2aa4d339e4
rounds:
- round: 1
  leader: Ada
  turn: 29
  hash: 7abd4da824c8aa1d0b46b8efa2618aedf6cca5d113e07ca514de46df890b691c
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 30
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}, 李: {turn: 23}}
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
previous: 7abd4da824c8aa1d0b46b8efa2618aedf6cca5d113e07ca514de46df890b691c
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: dd9047aedd869a3172b13cd294112832
  counter: 1
  seen:
    turn: 28
    hash: c193941a59252c4c901d5dcf6edee0503fdc88e13271c0a8bb1af482872c758b
  round: 2
  digest: 14c7a148258550b5dc1c3f9b46af838c7e37fa846146b656272ee74c91e96636
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBra0Ji
    eU9Jd1oxdFgyRk9wYXgzTmc2ZVM3OGNqZXZ6aW41cHE0VlFBSFFJCmt5RGJQdUwy
    L2txM1EvV25xSE5WblgrRW5qSEJCVHBGc2JUMGg5d2JoNUEKLS0tIGcrYUxCdENC
    RTBtT25waDJxZS95ZnVOTWI0N0lQYXoydFNFNkZRMU0wcU0KruxO9aHj7QSIvnRf
    Iq8zfUdFSNAipdKpHSEyVicl7Qj3e6biy6kfMNbHdM4TeICnu6QmiWDgBS5lOreX
    Dus3wfklKHTjMZ88nCvHZvEMTfy67Z5rtDV0qyi7nLDxR9mZU69lMsn04d+JWeDs
    lcfotRRSCAwBhjVFMiy91w0pbF6htB0lMsfd3AaasdW7vwwpww35tnzpk9u49Lk+
    HipTgXPtEVxVpTnqE0SIPYcQrqCPfZgICoPVIgMKPlXoMQP5IUoIzrBWL7VHSG6p
    KcPgHh2YwGvAu9HMlQyrIgGpFgj3/BP2hW36gwAlvsYwOz85obipjUVvWi+2jpe5
    PuUlmmt2LB9QOqgfCbjTOn0HqHiFTAM=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQC5PaKnTTEwFeLuzCsUqQp7iUzpuBgOFTjJbWIyTqt6ZIKDLJ09xGLIAHi
    R2kfOc9nQb2taEOz/JPVCDWVZURgU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 401994b8a61d7d1b535a6ff53203efa974deac9ab4148ac7e9221e683cee2500
    No: ebb285c2601488f809cdf7738e622fdd434bf0a91b020263c1abdeb902afd620
    Zoë: a13740febfe86813a366436643f93531bd0f35da433dd7591122f3b998427130
    李: fe48b736f7af6073c20ee84bb45ae7474199316df56e2d3e2522e81bcde5f199
  snapshot: 6bd188aa682432eeb9e00f71742e2e7f137c4d5b370adfed3f475550d3766584
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA2cm03
    dnZvUFJVNHN6TWdxRWpVdElZL3dvNW43aGkvOGNPTnR0TGl2TlZnCkZKcTBJK1BS
    MFdTRTkvb3lRMkoxcFQ5NXJnY2daWXJVUVhZbG9HaHFlUm8KLS0tIGQxaFpGQllP
    cHhDWnhiS0xMVnNRdEdwcjlUQ3I1VVRzRTBabDd1RFlHd2cKmX0Mt74oOCFZt8+f
    74FqgC00YNSdcTajjUzf8WViXEUCq+8k8fzG25w0UM0QhyQrzJPA6qdIwmLC8rDu
    YYuJAXVkuSQAC7YwjDRmC/lLM2FfS0cNpIEUPn1ndtM+jnbXrf+80oskwATOQp/Z
    PoWWErUv9+/FIyAotACx5jjvEyTQOED/Kcnv6MxVBSao1FB/6Q2eZ5tWhKBGgWYV
    cKXCICV2PX4g
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSA4WFFp
    V0NSTUVpenJBQ2tnSlE1Z0ZiMmtJaXdNbDRLaXl6aXNFZnpOV2o0Cm9KYkZGb1VX
    OFlBaXhVSlNDcngxcWpIcEROVHpNQWp6dVlUazlpeTdKVkUKLS0tIHN5Z1J5b1Nm
    MHVmazNqQUtFeUllempnVGZQc3dtcWJ3cjVTbUFVZFdwNE0KfHkUTrr0NZRDFB+S
    D3bl0KVM1J519thaCHGkHzBwsFKaPa2PU9EKIaA8iNjXrMayO4Ee5xyxloVS05vq
    YFxGwYTSXL6a0riMK9YvarXNUrHblFvk/0EhbN99TvoggQ7OlSJ4gDmMggEJq8eq
    tp1OLap7H2LTEIRkcQhawFCVp+by6bZcTUdj1ZYyyui7ueoX5ySUR6aX1aNHS78B
    bm1FdHJnBg8zrUwn2ZsZBrxpLeuD6CzjnUjYWZKY3MSQtYBg0R8vP89q8/JRrQDp
    8nShq55BF0I2sOBzqqVGj5LVg1li7EiP9YoLKykx+VPSAq8JMmnh66AU5qBz21ns
    N/NnMrCkxNV7hCIN8Dg0Q+eRoy7GNKiIo/XDpWY/klv+X74f+7hUrIN7llBcO1Ei
    V/cPJyEGQ9XFFKyO1iBwLUkL06hzmN+GGWKWu8RA16BZhQSlt+FcbEumOSppoyGV
    RDwETfjHSGRyq42jsAD0lWPpPSOXZw46xhiHfg9593pdtPE+EbbN4NHeCv27nsmn
    cBahQTl3c4sc7ewpH7KPS47DEbY4oA88cv9cH+VUrwMsQs13F+BBwp89HWloMyGx
    BvRkpKbzwgNbeMPDDjY1twDd0ApxcI3qZfiLAE8FhVN3dkdymcBjbpTWt86uG8YQ
    ji/COwhgM5KLg8G1aBt2TtSKu+kVLlXUxXb5vRbBNF6ibA/NuuppSfnGI4nkJD9Y
    SMp7tm4sjtDEpUkJy338TiC3TCu8NND6GsXrxk2/L0wse1D9dh/5uBFnA9V6HHzd
    R8XICk0gihBO+IE44zV4gQz/lWtx+MHRIPvIAnE4lo8hrUmNar8n9ZvUPG4++LJ+
    oFai53xYK4yew0boNgQR6cF2ExE9JATMu4pNrP3jU7c76AfKC25mbBJnHn8jMR5M
    5KWpGwsqsdqp5GkKCa4gJy0iI+cMzCOendTdAdgRjzFIT1k9cI3k33Bz+8ju37YP
    aJi8ryXf5Fc7RjmAZc9IspvRv7wNXmimA6r4YZtfibAF3CvIgt8DOrj67/9vxNF0
    KAMvMlJXmrP1r+SrwKpVOkdr6H0HCKsTG32/kYKV9iXrixdj5Itfdf6dS6L4TWlm
    s/tHXKm63m8ffbjDlC+3MfCZdSNGZk6tIY/fEB1dhV8FHPTkWsqTzGxxEHeKBg9A
    O0rETk/dRvC/Q1HSYSby2FZ8ZAXYUw8B9O+jOGrknGl2kNM/IfkOdTQOw9I9+AwI
    kxAIESGUBqerB7IGJ3aW6eDhFEFnoh5xUyRGm6IlmRMP2L8hXKxNEaF6VQSovsOK
    Ap81ZRiog/ZyLqt31EHZI/Er8FA+200s81glspRck4BS819xmdnSOlXRdsHndvOu
    aKjdMCz2PR/8mffN3SwDUYEQrwQQ/IKhR73b9ukqkLiRgTugYGURAVh7a6ee1A7P
    r3diJPZHM2Xup6kROQZwe20w9KJFEzafjJNm7czC2zRWAN4/x/y1vnBCk1VR5ASy
    kOBLT9WVpUoayyKOi/v88Zj151gG1FjPUD845oEXJv7YH3YHQw==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBkQ3JQ
    ZGZMVnBlUSs0emJNTXZpOXozSlc0aWtDN1N2bTNWcTk4QWU1dzIwCjNTdGZwME80
    K0U2USs5UnJQNzYzajFxZE1Nd3R1QjVLVVFuN2lWWWlvRUEKLS0tIHpXL0VkLzd1
    cFZRRUpySW1wZWFDamM2bHF2c1dmZXdNUldwQldMUGxMNXMKZSg73twDP+PuOewo
    pzFcnNV7/tCOMD7xauaSICgIJXSVnjDh/Px6Dk2580rCTOnJkobZpEMW8s5skEPL
    9J42NMjsmx5UimqeidJtdjtw8zRVe0JSHC2mF1kTY157YOcNQElyAYZIuvJGoFTQ
    W1rxrB9qIxh6H2s+nW9OZKmiEi6L0vKU5CnyJogKWAmQWOCfz2PyHHNAGD8e3a7L
    sFY1StjvbPAzVNmHHEkL6+xzNc5n9vrmoL3X1w/iDeHt4Fjr8D35H7ih6OXjg7Gz
    DWiKduZxdNiwB3VrG6Yw5ls0dkCbJE9Xcg8HOUe6iVMv0H6BJuF6IgzngjaOpgNa
    QH9e0Jyw00iI2W5/J1L0+llrifGgs4G6tawESByFMFhyEV1JmM5MMqTkYLLXwGTw
    tMdPm42INMTz7mHRf0nxkOXoDK+MPc/dXCQAnQnr3k0TTlJC5+bwHpPbnMa6BLgh
    ShU0YBwzSvRwXe5PQw0rdkcE4u6+sA12eL0ThXy+O60/csPFKwX1GR8IDdCRWSfu
    qcuWQ0MLDnEKKGPa1tlitogVoA==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBrSVNl
    SGxKNDVmaWthUExWYnpNSThXTG1ZZ29Xc3ZFRzJjZmJJdWo1VVJFCkZWMDhNeis0
    REFGeWdHanhheTh3V0llNlJjRUZxMTBHSEJQbVhOOWV6bU0KLS0tIDc1OU91TmVz
    SUFqQmRXY1UxL1lvL0plbEduVkw1MFpTY0JrRnp6YUZBd0kKpZYoXz42E1qCU9w7
    Gr/wjKDczoNOfPhED3VRNUVSIYpY+sWl0A03AOf73tHyn/Pq5BUAkElzlaQt3/JJ
    GAUFmAELEFYJ7Ky/d7i6QYa44Vk0KIyQ8RDxO4aXCzTmE/wy5p+J8iWkDAzgi55N
    ifwYF1xaM95WPBJZefcrG02jX/jX8SwV/G0qd2L/QV51UyAAxBo6d0pKGX2Z
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBockl2
  NjJRRWJZQmxQUGYzZ1NHYXBycXg4RUdOQWYwSDdOeENLY1JnYlF3ClNlcEdvalRy
  NlRzN1V1VW1xZ2drdmR3Mm9JcFVNbTVsRjdEdkFnc2RCdk0KLS0tIFVyMHB0VHNR
  UG1aN0liUlkxYm9wUFNzc21UdGNFbzcxa3k0d3VHTVF3QzgKxAkys6dSqN8gHHr7
  1gGzf5kV0Gzz2WF6Zo1e1gkCrVTavhsUGqsdrkyGj2Ukh70lW5cnqmlhWtXSDVpX
  iAKbyQBo7FmM0tBsS+gy+lYYhPp/fb+DrPLgThQo32ZeA18Ghrv0zLZ8tcoHeYUk
  Bs7WZpe3cvY0qDGty71EKRBfD7DibVtqA0dEJVmlTLrQGMmfV/DV61i7ErUIBdyE
  uGEA/E2cRbbD6LwIikxaD7nZ5d/9n5IjBhiizSqbFMAjCtYn6nkr33TH4HxB0F9t
  keziPG2s40KuUHDPjgYPMYCZyCzeXA7rcg2fto9WPcmIRsIP1PJva9oVELoEF9JK
  GWyDxlsxnPMGCtPA1AVP6MvrlxvthKv07vf57BicC0U0O7Tsg7rsiOmhHjVo0QHn
  dtyohN/321QP9JLDN47hzZLHmEbD3n/wa+GV0ffdTf2E1K3z+wKmNIxNzoU7L+wg
  KCa1i4sFosVRWqf9WU/YudV90+4epyAwDLrfQ6KLZdAPJL4lrFmTnJXYsNpcHe5X
  N5CkQziSKo5Ucfa9PUp50q0e7FMEP4Jl3EybtdHhx/Tf1586eEAfed8twOZ51pN/
  Qm3ukeEd6KnV3zMKsbIUC8rpEdTEj6BDTxAJy2wqIaxZoMrxfVWB8diWoUTimT0J
  nZflZkTXcq6zgLrfLy96MzVXBIqOb7GZturPP8ubX511w3XxIwT31psURZtzN0rR
  LN7DL12XEZUkamnP/H1OOH7MDe2FHs30AcTiBcdG2eId2ThR7kVFUgXsb8DuPZGk
  AJ77hlOdueJyjRAHKifH5H9cD7jExKBYkC+mFnCadjvM3sD1ngnAw4Nrtay9ivFs
  3yc337k73RfVWVMOAPAB46ve0eiDj2i9/0nAyYOGwXrxtoTfrHhN1bwrBSXnO6pm
  bbH1Ur7syCr/UmpPZgEHKlxmfpMZ+YFmkduV2zha7Vz21q6CYeg3qcyERGh21b/G
  Nn5qQ1WYeElIbi/G/Eb5KjhUUAh8k/asc30n6+mPfOvpTbNnI1y+hjHO3FLkynYG
  PtiVgT0hI/r8iuN1fJfG5txsNUCUTGT5z/INeQtnN5O+09+iw5TmASFQUHCAj24e
  0CEGrwL5N99G0ghi/ZscOyZqkZGTnH20Pq4bBQBC+Sl3NAhABG50xvRX7fOWiWHK
  EuMEpfNTL00PoCUqDfIqcp52Lp2Ux1JO7m5VNG56XL7/8ULVBPRk1FAzDI2E7tr/
  fC1xHWXal8weg6D2YEoCCZpI/x94NR7yByw6fsrTTgenn/a/CxGCB6UyC/bV5vkB
  /LNNdP2HQvDZoJSpy8V8onJrCIkESzp6CuTI5Snn4+2Mt5f/I+M6kebeNJrfOvti
  cmJT62JVfbhA1IbJyBMfBAvmjPiGTMoad+QA5pbENXAuXYfzQVcFopOCm+/01bFK
  O56iISfHng99WyrBeJNZq1Sd1ZB8i3HSUYf+h7KEPpyl3xMcw6CI9XgsTgK14RWn
  oKCptM6uSwQHnPRh06nq9+fNl/BYZkFT5IuLVJ8Ye8VwvnripOyQ+1IZOEJdKO1F
  as2LPhy/Sg7Aa2Cl8mbM2bA62HHzYgHu+Lw9ZFWCJBNjtIPgL6nDux1yRPUKz9iO
  U2OaGhrcuKLbsw4O88AAPJQS42EC6g5bsT51mNDfu+9E5OIO/jiuC68LMaQn2VgD
  3x7HeV9n5Qa6rXTYmOnZtX0eVUSGAeoSn1sJra/ZEz2qbr1G3enoKAyocTO1/t7k
  q4d8s+tEV56KtpHyfFGATNuCPrR3Cl7/CVGj5enpkcST9yz63DQjkUm06PIS0WRc
  PI3Z9KeUXcdxU6dWiy2zyw+bXGM1EotkfXHaguLUCtctVWVgLm1ILPhaecPKlavv
  kEtFK630DiTlhuIZyt4EAVqKHyc6aPiqqJq/klCp3oaZlqRFL5hoepS7ObVu9M2+
  42HnvvEIA5yrvQahWrcWqCaRRfeTFMdZMSEaPw5rwE/pgWQOqgSB9AkPre/VK+NM
  Q3Rqf7PYAbzHsh8F9Gj1ml0NLD23QaVhW3BxXBczs3kaeQx5iMWv5VABL+SgnT7B
  LMQh0YEfBBM1e4dm+dsmTGiF/RHahgvoiuzASS8Am7WfaiGmFeJD99nKQUqatSEg
  6+QIAgvf2zGQvYOBSOE/T63DelBhm74ZjPt2yn/Zrjh25keG35oLVdQyvhAfBY0x
  dftRKZ6zo/3Ht7Uy5Gzx8XtD4LByJZjc/RZ6d1jCU3JhVB7vEcnqYc1L5dZfNYYh
  HGfwjpgFx650p+neDuDczJA+KJrStX1ltYtcaAYax9VHUKXRSD/Vl8DsL3FLb2wf
  Aw7+QXu97JK0PyDu3faw01nmnZvo/VJrfW+ZYeZjsRosCvG0kQeqbWT/S3CiGE70
  +/VpI815YYSLT9qofrV9FT69F+oi86bjMcV6/xLKXxv1C6qbp0kLc1EGvmNKoWQ1
  c46inWabgI9flVIsjIFeYC80b3gQUOnqncvpPZKgn0wKBCIN49t/hj+gH4g1lCpi
  lDGdjUO1wg7uTkuqLj0Z8sYquk6a+IrBc1++lUeT10DR4FCuDtCZmzfNG1I/iiLM
  yMT/V89JPcvOyRnIp7bdrUtac+Zbe5EXO10aYq+yoF/FnQbOcPSe57Fz1y4sXPVh
  T/rGKNBlfXaFaoIymKlIVmOG6YYTBnw3bkRQLMiuSuCUlDgGpVwmWhUltYdRaMAJ
  3GGi7/V6gyxp74kjghw+kSYATK7efEtfLIq1TQggxRj6aQb6o+7xG/CHJ6GmMdTd
  +BDzislTsCEbybEF/QzQX2F2x78f46SdHNudELMntrLUOEyorrS6hhgE0EJKXMMd
  87aDdUYJkn6Q+UJMBma9ZsyKUfKhK2hcD9XgQwnyCw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQL2PsfdBZ5bCJnOmfsP8SGIq0Fi/QB7PZQ2K8L3Aqjg74+ia5VKBPw9bIE
  tZ+jRHLyL/5f6M/dA/U7TNKARx9wM=
  -----END SSH SIGNATURE-----
