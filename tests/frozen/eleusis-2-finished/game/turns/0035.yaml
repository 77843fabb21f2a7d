pbem: turn
format: 2
number: 35
time: 2027-03-05T08:00:00Z
round: 2
events:
- {event: hypothesised, seat: Zoë, withdrawn: no}
table:
  god: No
  prophet: Zoë
  mainline: [5D, AH]
  hands: {Zoë: 5, 李: 4, Ada: 6}
  played: 3
  sudden_death: no
  expelled: []
  to_play: 李
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 86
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
  ask: call
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 021e101892c68b262b31c78f2e487c41
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: aab3e2c6a31d77ba4c4cc6bbb936a99c
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 65e4c307c9501df989c54430375f61a0
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 34
  hash: d0e5882b1e34fb459861d64849617fa20e1b9e6619ce3a6430ff446b45369e55
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 35
  queues: {Ada: {turn: 20}, 李: {turn: 23, stopped: yes}}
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
previous: d0e5882b1e34fb459861d64849617fa20e1b9e6619ce3a6430ff446b45369e55
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: e708300ae21315a9911ba167d00146ab
  counter: 1
  seen:
    turn: 34
    hash: d0e5882b1e34fb459861d64849617fa20e1b9e6619ce3a6430ff446b45369e55
  round: 2
  digest: 975e70f7697aeafa16240e33c3260ed5b9ec3615f33b5fe3f7fe7fd20fc18db9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBUVldZ
    Ukk2YlpVZlZyUzhaRk1QU2lrQ29vanEybTM0WEIyU0VCK3lDNUhvClk5REZZbG0x
    THVvZ1puSzNaUmxlRXBtSnpZMHRkUHk4NnNUc2orYTArMG8KLS0tIG9aTzZlRzBV
    YzZmNi8vdHZaQ2RoU2lEeDZiQi84ZEkvanhBM0NKQy9hMTgK5sVeUS0Mhlw948is
    Jy+aJBk0lqWW0KpfbyaoY8c39HSS8Qn30mqk9GFqC4ZTHPyA+d7YYVxX4yYsEDao
    f+Ju+jfNqJxGIE6Y9B9FFYnk+/6uNHHm3eJ5jd51Knbt0GYVaJAp7AT9S+KIx53A
    4Kox8fATXdHHnpR+PT8fIlEo75CxyMZTY0ai+S5BoBZ8hB0e+qkdrWTuaM+/68PD
    xiHgS/i52bscc/bsq/13bnAshu0uf0CRii6CSezsbFyEHkjrwi2BgVRLDHsXIB/r
    0AMIfL4q9PWJ3i36rX3tkRvhY9aMrfpoUhByE7MgpreJ1DYKoo47FVdJpSetAbDQ
    ET/n+EmHUKuxItM1f7J4hGv4cv99x663Ic+6rcA+9oYHf5mO8+5rTgk7vCb7JPmJ
    fOaRQCqssnD73QmL9SYvZNfhTFfXaftGAdAFYhuR7SG9EunHi6nHz5XHnctd45ar
    cxz3SG0L1jdQrAJaGfOOxP+0Wt+9LLEjGKvRiBPloyrpe0u+zjEaCq9IdP6Yu2Yr
    M8hhcPFSzeuwQP37iqmvAKh7ih9I1+r2R+ejJbn4bZL8ja/s+bil9dI4ykWXfxWc
    7muVcv3Hc8/SnBckzP9ekzt4kVqQ8sqTyNjaNKSW+yjD+641K9G3FqSCuo49J6Ok
    Td59r6V1TCVOE/cHJ5U405Qm0ES4M660SWws7Co6DM2SWOlNRqXa4lctlbm6jQmX
    yquGQ7bCWSdQR0tlTV2/NxgDknFV30hCr4YRd+jKcWG3J1zdqBT3JMr3JY3JgcSX
    bf4A/97bUTqyit3wc3hQ+GJ2lKOat2BM34FejypGpRY3+pAjQz8mcnIQT4yyUXFA
    zJQJC7PFw98ANdQ7lDg88IMui0MmokDMpMArtcHyeXRXZWl77Rgw+PclbzEYke5k
    ISGTYnKmr78VxV+bHWBbEMsYCL6yixfPUtAaBvQxvC1z8V9kFGCORramnUZaE0pH
    /joKdhQLp5I4awFtZYtjy3cGtWIzWUboZwkPyAUxF7i7pzyf8EiTxO7Ul+a14gKf
    8H0zbyWP6hU2ELv4URFK/pC3IjFO9gAkW/jRm8a+RV3VQFK33MGh72DR5Zr2QFv4
    9G+d6a1+VR2K/0jzsJZsUkxNfzybu6jGzMkb64nqubeSUMRfvAUmB2Cqvxd9e7/C
    2qhk5MEKu1OHoBj2nH2kNXJkjUE3F0jS2N6gjYUWvXddvnQc9CLIe8ill4hhfuiB
    Ec8ehi5xh0ZXVkdGbvKJ0bvHbc3SkkTkqgJHlKrIhT2nrTyspFMvdsDUb+pJT3Ah
    Ke29T12tIcQ3HdklsohMnA3V1YoTFDx+hTrCLznqWzpM0+ew+ITXwMVAPhRK1LG8
    PRyeBpLSONl+epnOW3rkQH7HbeE+RzXWqMzueFtmEw4vfOfqYxYfQTekM8/Vul2y
    6iYlJDYEXfI/AEw1FEDX2t8GlR/EPLooDg0AE2pPGeew+NUpUPEAmNeW+XvSGEUr
    3ZWLPrG0Eg619gs7A5hc6fzOgnOo6PSo83B7Ock1J6RMMNiyrVXzAqVlzg5v3LFx
    wRfiYXFlDJaYOasDiXXDvURaWFC++nz4C1dhOSOfzCTBS4/C4YBcJVr6tJHW4h+L
    yB3SooYi0WaDCMqj08Eytfhwh68TXGuCsjjedn3pZoODXmK029wrSBLYR1QPcBBX
    1eXr7hQ387w7/GX/96qAwrUDSWT0W/uql3uLdBu3jxuLof/BO9fg
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPbu+ZGQsHnZJ1hPnodTOpUSQuWtpl8+HxWO2gE+SjJdqPAlQ90ncb6SUx
    se895pmubiz+ge+tK2Ssq4bKCFGgM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: da144777f1a8ebeb72110dc4f81a617dcffaf0dba5580b90c967899c76567d4d
    No: df8792ea82228383f4bf88a7c67f02bff3da2e69b1a58e297113c92a8b7fa65c
    Zoë: 49d692e0dd5ddb0122243d477bfc7d2c04fc0fa0c33e6f68f389f6a6583c79ed
    李: e4073b2bdcce80c0580413cb1dffc34d06498ea43ea7e86fd384f1d486ac05e3
  snapshot: 6efefd88944c93ff532081713fe082b4a567da9d114bc6ea1345294222b95304
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBpcEtn
    ckFQaGRyWDFMUCs5R0VoZzlIb244SFZGZWZVem1iNG56blNDb3pFCllTN2s1UFUv
    SklULzFXU1hJSFN6Q3VMQkZPL0RHRFVDZTB5a1FoR1dYNXMKLS0tIHlrenBhaG9l
    NHRwYVJxVTlqVkhNMDVMamFWRGVSQ2JlL3crWHlTaGZzZW8K15/yaeJYsVRSYSf1
    H2I3S3mHkKRCXT8nd1ohDuwnc/iyLOGGqonxWO2svawFm4MiJH0fLAn3Cs7NpkRi
    qO2h7QNPdZcUdEVRypzHVJoWjkJGLK86h8VfPGkGDrp6wxcBGF/iJ/pVv+qrwk3j
    x/T3vDqGmUn7pvK+wpRIgxDPf/oj/CRN/igDoOvTkf0XtBedd1zhpejs2873oWKL
    CRQsdO94PK2F
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBNbHZp
    V1VQSWpDVkEvSTdvc0xNTWpPaHZwdnJTODRIWmNsNW8ySFZyRFhJClB4SGI3RVZR
    VStqdXVXS1ZaZDlBeHo2c20rdnhGWUVlVUJ5U2JGK0FYRUUKLS0tIEIrSU1DOWhF
    azlzVzExbWFOQ3FsbDRrZG9QbFNjNUVRaFMyb3JnNm9mWmsKTXcg05IZOUt/u0Ow
    F/xRAroiChETK4zWmOLxbVVOIafr/WFBJb6SZqz72wtFaRbXef0gIhcqaXBS0mFw
    TXPwY2dn/xxaxV8p3K9jlsCAwj1u0GIqu9B2JkxdZ6Bzs2eOovpxPsT5038uwtA/
    UM/qBaTmT39e3bm4P3ojlxneVJjE4S2YeNa6a91kT2Z1zl5HPvffFeJZxwF04boX
    yUH+RwAzTT+kti5ITNRYc+KW5KESp+39cufwTLUr8eofqSxIDuk+2tCqO8unqtS6
    SYdwLW8qOLAbyl380HP4BpLGDuQjUF+oan8iPoL+q/x4PXk/XNXvsK4zIc3P/QX8
    4btwHX30B/0xbYyAysW2lKm5/fMCA+6qmlJnNqv1doiimUz0y++862hfcXCebatY
    PxTu4yK4SPHzd5f0cfZd4+C5du59cu1aKfFTIYAVQB35a0wfKLRqQXqkpRIzL62G
    rDd34diX+/xvJPKJPv3SDWz2zEQrThsPqIkGLhS+eAvEdlRkwFTM3JyH77MpvVva
    x+gjVSrUWei+PeOnVSyTsQQNJ+nsJgnoBmVdoj7oEEjgu2zTguluI5evZHhoe7WU
    jlu6z20l/svtqwi0Cf6dlpjgNuN5kio53CRjS88mQisl2p2I4UXW3xedFjPfQDao
    VsolaR3q/RRuLQpvMChwybZ+toRwL9zpFSUlVqYy4HTv3duVWKReECSFuC0rGBqP
    1MjWP7EhR1uDhpdR4aNrtI+KLh0gonMbGDEldgDU4atqj8tphdlr7ct1yDerIYS+
    xO7XcPrmIoa0D2R00SI5I1oqPcCMd5Xme297DKAQGLcUyL6FRoFWgzj41WmSalO7
    szxPO/TU4CepACsd371bJ+AgKnsEODmG9Bdf3bKAGjyUVr3aKSqYz3CRDpxTZJF8
    xgO39Y1x/bif6ZRELd/R7HwebwgDgEUmbGVAxnP/+nZ2WT2EdLKTJsPXDpBWaS5v
    gu/Ld/kVEyCFrOQCX0YY2YV+sZR7fs6RYbEYUpbzneofmRkY3BnV08xpkEp3AOSD
    Q4gmYwHBAJBAGvR6KXEYd0SE+gSiWzwJI6AZGcdErtoVmBrWj1bmoPFwO1ja1D7j
    AkmZpli8m0yaaCZTQJimn2J+kxyk1ZVaiBdmDasJMJsNcZvL1mYiDRYVKLNloG/2
    QVnqESao3hGkyIZrgO9TRAgukEypU7Wc/NTmpEb/cY7jIrjk9UDTw8zgan8Y++cw
    TE1eHXFf8G/kNqK1v33OM8XHCo0014hNKGtYJKkLB+lkTUvyAwnJ3XHh66vGZy7S
    UeoGwu637EUv0ueXStL2VlzEkrObMF8ExAAPZPJs6dXDmLdLrXszmPQQj1QB5UNz
    /hd52TTYXMfW2ZYsVymBZ2w5XgTLcGNZMSo5FKru4HgMI80Q4yBv2a7nqpSZOI9S
    ZfCi7jlMz7dbzXvmLWSuh8HzKjdjtkHK6Xy5ypgy7v+rVexSnVDmyaXSwMEK6YgH
    25TzG/gWo7hjzvSv3yzmD8fS2KY2QC2s4iTyMpCweKK5TczgSQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBCU3FJ
    WGVtMXpSemFSNS9PTzlEdDU3ZWhBNG1IeFVVTFByYiswNnJCSG40CnhnOXFrSW1E
    azZ0Wm1taytUNEZZRzh6Skhhc09vTk5jbml5QTg5L0dWenMKLS0tIHF6d3JHeGlh
    WWQ2aWxIeWtzV1B2U3ZhT251dVR6VmJEdnllcTluMWlodFEKiqe83YRrS4IAqaZV
    W7H8rvgoBBzOkizWWCPHUygrU2RVGFuajqna4DV6GpgWzMBHnlUr+/muBxZYObTA
    amelHdGK8e0j3qJEg/attYTA9sHf1yA1kqybbX8iNxAZ7XteM1QwPIyFRK+vpnU9
    cvvSNLbrEep4SlXXgb/y1f5P7K/6bNpkl065Ks5WsgDuAh3HhGD23Q1g8jYsH6qP
    xIgZKa7Snk1aqo8M/D133hrvZ7CiD4tzCNM6tzH40JO5psQtPEOlF1q4+gWNwzh2
    Wx2CdaYFzZjgQessMVF09GKpBLojRnpGYh05niVn2S+XcvQu7VlDh9awtACMFuzm
    skX8WBJ+U4pHqooCTIZozOGkaLjBWRIqaeEuC6iWMHsrquOa0c2+aYm2QJDnXjLK
    cKbNA26qKmY5WfsyFC8r/nmM3z+qVr+7QkzPVVcHE8fslaKxziqFT3mxkC9yLgPc
    UEHrT+Ij6k3dAG5RYkghYyAvM7XYv5VrSDLiCuc36Wyep0uK/Nxm+gC9gADfpNS0
    5IqbR4rnBZvMSwJ7PLoj2plP7H8WTSAaT26w+Kdd6szpKDpEsFRrTN2l19svrpgk
    MpdjM/oCFWRWIo5PdZhiNd/G8q9mexvcwITD7azwC/sc49Eau8cQjji8+K3VvZED
    EB39BdnNsGBXXcqlCi5WnTo2k/7XUs08Wk6+aOjvplvK5ylOnyi9OezhlRqk9WlK
    igp6bGBlUT8OtFP/S0Ae9osCpLE0AFZGooAH17P8llI4/26bLvUu+fMLB55atomF
    6mGluQqZY/NIgacIr5CIyafC87u+ktNwYPmOT81hY6fBRczb6RCzX+PiM+1riaCG
    wRYifh9AnONXJ4FVVSjqr9Y/rQtr/jMmR5DugkrVI2UAG/RXnThOolFkOBwtDoqk
    jbJHcjgY8Pgu9C997JezgO+eBwJt55KEAJt1hri36X/JBR4Ny0JgDMrwFlgY6tM+
    82P4q4l/4xNmFUNLfoKg9Ei2RLbTOAxzuuL4gk8Q4w5Gc0HhshVEeRUDuTxyw32D
    SiD4ja792B+OKkAgVJcpOpg3ifh9pHd78OvRLBAA3o2V3GqbrnPvcNzCahAWem6D
    6ND07W98hwiebfxX1hBZ6LiWqu5QgAvj1JJlDQ6QTz2J7t3bzzv+gFPKPmXAXPHK
    1JLanTW40WxWtGRFk/kBU6M4BZlC+buq7tWTnZ1Qwkce3qJ8sAqfw2op3U1CCOSH
    iS8f+EmvVqLHdm5Mp2OXoa6IKamhutTB6ZUT0brXtvTGgc89Nx1ljDNSgeKaaBb/
    crfevHZ0ryzSaJeqT4wBI23+IZtN3CziqhL1USRobJVlYIu/bwHixAtUT5yOtMg8
    RFkTokjA/UjRbMKfUmLE6ZkMcLthCTlMMKs2pZeqGZLj0JZIc+URAZWi3cqYagTW
    0k47wCy7DxeaJJVrrkk0FHgS+2qzqTKsmUDiWmQYFp/gbLld24IT7SEDj6349JFI
    taJoC13vQmsyKD0A7M5BWEc+EWwghrgLzUZX96GRWaAMMHSk7nFQ0538rbP9xfYs
    tiQ3rj+MZ6nebdnRVWYPJBz3Mw==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBEdG1u
    bE90YVVESDF1N3RFbXZmSUFKMjlPamRNSkx0VEpBWEVDa2phdWdBCitqOEhyL0Mr
    aVJEL0M0NEZIYWNja0ZNMVpPZWJxWEhiZ3RNM2N2OXpRbXMKLS0tIGNNc1NvY2Z2
    dXFsNVhTN3p5NzBiMThvRG9wZ0dlbFZJRnh0dmhIdnZmQ2MKiwOW0aKXTdpbfQua
    fg6U92qjgo8oK9VDU6Hx/vDD4JIuNVPGWjWMHZPtwyLHkVhoZKuxh11F2VYuuI1h
    i/LGbD67pa7+e1L3tNAAgU0nE6pv5qQkimdsmoQWnhhAnV8cyj35Bmjs71YbvQJU
    olLFPwUFa+LiHp4OrWAKAwPWo313w18WC3/oRVTXU3rHopimfNtRSvpMCEZuzSZ3
    CC76njcQpn86maSicZZAAVyxoWf6jjLr5DtmsSwVoBMF9GG7xhsTIj/HviUVdymS
    ALsJ99i5sc/wfCTy9xX+exYAm4N8wxBmLB4+s6NnLGCsMu5+ebUk/DgsqpPtwRE3
    D+V7JjyjWAVBu3HNx90I0KzaY+wKnG3KRbOUqRcRhyhRAXNF9URnHRR0juHKivF/
    ojrBzJRrpM/3of4Rwi45TMPluYBmsHq/JYIYel8yVYPZbogwhJD2AislG8KPlNOQ
    abBST2E5+OUoPoGs0IJ7wPlJ8l+Z66xSARGxnOOYYGmDtLEObefAuo9JOEBcsGKp
    Tqtv2uaUKkJG+OuQug==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBLRmxM
  cDJMMnpIakJTK1huQVZGYmUwNzRqYlcxbzNsa1VwMlYrZ1dpT0N3CnlxQlpRMkhM
  OElTY3FkNmcwTnBWb3JOZC9iYnNmbHFKNDVLL21ZeUVDcU0KLS0tIFFuMjZVYXpS
  M0pmeGNXTkh5ckk4Lzh0clV1bU9ReUtHOE4vMWFmUlQwSmcK7fkhwISiFPviCbp+
  BKCZ9K5yQki4O2JeoyC+s3Neqwpye4h/k9i3EZckxsv5UPtdtPGvA9ogAdOY52QC
  tZn2vSMwiklcv2d0C7IDKDaHDC8noNG2JTmdQS+Xw18wTG/9rjjSy97wd2VrS8cQ
  A+zfaZHsOvp/1PqTlrg8aeCSGl7tHQUX/EqUCl/v/lhEppdQJptSOUeLsZnPV6Ot
  jrkOaEajcaWRDVpewgAP1cXpR/wmdY3r0qBAtPsgyPT3fI8eAkwLXRX3nJcxciWw
  70egCpjdt6gAgVKstW1zVCP4igPzVychcUheyIL47m8GkYlEFvm6TVCNFU2O58qL
  dCqYM3Zweii498cUO5wvyCZ2HGEZDi+oOZrrEUKW9sA7SJjQoWvuH1zjDkVT8R1W
  8tejcT6XPsWe0us2nQvEJfPHRObGuHSmQP+SeOchCDUsbKCBdMxT2E1e0xXBrCI9
  wGTKnRZ4Ex4vv8Ndfnw+D+q6u9G//5a0cK58zpSMjrwH/AzSaPi/HVw6IqmXLcCB
  rzpZwlu+Nt90m24eUNy8wVOUK2PGcBPXrF9EKb71J//SonV2iyLh6bcmEaTdLlJS
  ZPTidnCYEMZL7QzRwPx+Hyz13cyD1WDgwb/JON1tcggFQABgBE137E2v11XGzPtd
  sRyAbacU2VHj9Yvf9b3GNmeeUY9/siVZ3RUtgsaYTMiUw+N4d8ktQ5uRngZ0yZg7
  O28aQd3HS8Z7YS5nWrr6zQb8DW/4D56TabwFBhPs1rH279Gn/nn5wV4yJ+cpD0Sc
  snlPUfKE7T3hPJE2goK0KtQHi8ftq7O14m8IB6JHdEj1IS9sm/3fL+IUorBgccb3
  RKzZWyDKtfL9UIJ+xDky17DkgLp4zmz+pwFDA1BEmydNooIWJZ1YttkI87dT5iSr
  lWVCUCAFQcc1niR3iexOZY37918UCGgoR5emFhqVhlfTO80EHK9MgKDynqbXTN+9
  3ZW2EjrjfcVZbsfsqgONNsfGXMWIiS/e5jPNJ6Wody287nAE9wyJBx93eh5bOXSb
  V3MEKr+/BW/cEXQekhuMlX7mRMTclF+uFsqTD/hgkIfY8Nfk31SVnR+Yf4VXZ1oi
  cSl7vh0cULEFpAeXOumZ71Q/cgyxMUWtWNC3Ax/oljTUGGtTiY9NNA6deaW0yRVy
  A/tywBscbCf8cJ3vw23FseWB2QL/TNgEVVlDriK/6intopVl/GjXavi1cNb8Nu+G
  Fxy/8Cj6x1sfMR2G/NDgyPL03LHYFxTYxfm/uYB/3/Ec6gnQw5XIJnXDnRhMQ5zD
  pdgtnoP/P6u2viwgSqx2O44J5ujguSvSnkfy2tBB3r+app8B4UhJFfdJfgyRvZ02
  UhREC04G/+UFiAGsxQnuMzPZucF/QR61D+thMfoiCf30meebQX/mggIGLHV9d3Zy
  pv04bfAMqq151gIDTiFGjWoe0PSet29L7zmBvxpsYHRHusaZt9twvjYL6UBBPjgW
  JdxYe8V26aToT6Ickg3jkNol7GjnM/zuzRv7tlaDcKiscn9Zo12VZGl6g2dhYSy0
  1Iq2vCM5PUYidWO01QntMcE4Gbw3sIFve347irhlkMCB5o13WJb/3KdaTbViQIu4
  N/AeslgpDSc/if/h9vH0ChIiikrfM8cLfw/XpLKuzPpa73+hhSm9sJiqQT3JEj+4
  5UueT5yTOOwbiaRfJKSdn2rjjDoCzbLFS94FPIn0Pc5Yxf6MmPoNoztGEJkOQSUE
  S3Ix8TvjoBnwkfwWd9F2KuAwLQgEYYksuGpaCxr/1QGfQsVgRYWAdVii81AWotlY
  FAtnYVF0ZlLC77/8d7WflGNdRK75w9ZOvq28KKZPBRUg3cZUyMWHDCSoz2YCLZIC
  PjZFXKBbWmhe0WnuG3g8j+NgFxTd8qyWaxFBwypnEV50ce3k9nwz/YQ6WyCnnD+L
  x1CSTMkzau+0Jn3Iwbk/THFFPTpDpni0tdzNdPDAj8aAfLjlqI2T6KeLQ+lrBOSL
  07GsdZhNXvJav+K0VJTLSVJHwUrseqZW0hPJfgCdmR/I1jcMAQg5xZeZ/F+LENYP
  IOPc4UF26yZkAkA7qSuF7Shc3sY0xg8BJ3GmoMzD9gVbqs3SCLdX3LeoEO8wymVo
  fxvOLjMUsRa7XbpFUH6PpqfUxTYLFPL6hDONGUrhYkYoDLvd5Q1LK6GqV1VMlEFk
  fXGXWnsHy8iUZFwjKTgZff3jAXC3/L/EPY6OUcnniRb5uzyRaeFwKHqyE5Ziork7
  ercUhzZ02GO9jlprUqXaKqoARcwzvuM5M+Nm4TIcfFZXebKOvCyhFujew5EPvDmB
  BifDDDrwFKZoJ62ncqZS9MiCijT7jCswOJdUTuMJ8h1V5M3JkM6YQmgoTyxoYFTs
  cktQMigPIk3IvTOF4aU6IzN1favXk4cakD8BRdF4i9ri50BkZCGPHN6Vck+E9vxx
  rEsVv7UQnx8MVco4r3NavDNPUtT+OE2p0iuDYaKyLflcZROai2HiD6Qx5lam98jZ
  9yNJWXl+S7267uR4OZj267sKHo4CqjpkI+D2scoFppFQcY3AqBfjIGw5k4TPnFXJ
  Kr90No3oyQO47oTzKRT4UEzsaqJuwRU4LwbNGuNKkGINDqW38ONGLFR3Xn8C4JNf
  Z+qjL8AH3u7EOnkazcM+EqOLKmX5oYIYElGW3xhJAn2BdM/Uxlt0Vv1v0tqrNmme
  hNWDGIoylidvtHAOkitqdwKQzBSLUJukKwFveiiGdFG8uTyjApL3mDtVJjhiSqwz
  H02Dam/EPuRa17uMUAGAe31nmmyUMQLZwjtYHhUOAcPhn0ujbk9+hLQ+345Zd11a
  7AeWai0wfU8la9OCoPFXjRaZQn/gYHx83lfgVn02fXa5tRrLJJTREg2RxlvrN0f5
  SHfzfIZBzYKLs4RflEheh1f8eknESjpsZzaTKIlIoMVOQI8RrouVY1kG734s9SZl
  279jU7DR8Kyn0jvrEJ6MhhYhO2RMXfUkvSETMCJ0UFKrVIOfynOu3FprjG1g8vZh
  N+dJ+eLENhMCo/egY5c5PQt9MYEzCYXtCOHWZ6HxrOFMx1Z3oYy0K1cfX5DfVPYk
  zYdxBbFpL1TpA6nJiQ69AgI7al+PHpOpt+s5UISEjb1DgufCgNH9R4UIFCs4oYcP
  xxRMmw4p0EKPTKqXuGtTwHwkpIQrzSALxbUd8U1qJs6HywTcsDf+2vLeVohXekUU
  Ftz5jNDlk1DHmK5Fb2uVzJKxGlkorzFA7qgR4xcHHw6dy0rKFvhTOJSmgkcv3pdq
  JyaJWoCdjmTjBlhjhn33Mn8NuL1EmsFpanZ11WjkwMJiL/ZJqNS/DHB9TKLEOgZm
  4Ykq/viofbcv8uCu1Ud02LbH4UNuA1xXtQRDqxOlkIPX5mPitqWRcP/HEgqhf5Kg
  DbC74qOTsGYalH07uVh763E2KX1gLIP3Uz+l2LEAIGDVV2om2JyqI4LxiPvg6s28
  oEXbLfInpSrxz+JiJq6Zpj99nkRZc73nigMM/RF8C4XAVxlaIX+5ABdiJcj5qzuG
  a3+3mXrYEeItChlTMH7dGZrFyzXqll9bAdPBKB007jB/9pO81cRwoDrPWM4evj5x
  N2R3HpRS/y4PfcrnPnsMvJc4Xxc3ay4MfIKfWMMPCaJZ1NxdaFYdjVrEoZlFDQuB
  b3gw2u9KN0qxc5qjDycupMLFDtTXlwRUg6I1oZtT37x7hrzncxw0pC3uVvrTSHK8
  /UuNLu3kCnlfpMeRtyINOZlvD2+J9H54Nu5mSWgVq9pi7DAiKRtGFnPnvQwNJNGe
  0ePWgqS9ytUt2/xsUZP12QxXF323RU5EKb+6hm6uvztZgBb6SfeTeluou5B1JXsm
  d+bM1mQl3hgbiIwSB+6pt6rbXIXUYTELWOGv3U6PE3H2Grti41ME1YBuDQV291pd
  3YovWsvp0CK6Kcz9k4Dpka2TFMizfcFDYDAP6M8q7LRruymRoYXVqMGAICiOkB2A
  reGeZtK0dvHh+RmFhPtrm1pdO8xL2MYfwg6MYPyKrRgCZlVXh2yL6LiinZD1VhZW
  MWQM2AJEosmyO8vZqrmKnzvUQJXrZBmKE5t2P0a6qcBpjXYqOA2MA3oCycU8VNv9
  7S6/HzppVySy4iPwYrJFLk3fhlQRjXUAUPdJCAsIR2K9jSqogXk7o+6vsXYha68h
  ZwcVdFbDiPpLF6agBAqb91TlWYST3fs=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQF3yLJ2NgFb8l370Dj61c5fwqmPGP/SCY2ch7GZBmOgGLEdV9/ajSrIq9i
  0FFSiyEolAga5zlLYy7J5yro4Viw8=
  -----END SSH SIGNATURE-----
