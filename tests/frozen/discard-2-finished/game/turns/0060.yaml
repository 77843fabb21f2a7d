pbem: turn
format: 2
number: 60
time: 2027-03-07T00:00:00Z
round: 1
events:
- event: played
  seat: Zoë
  cards: [QH]
  kept: QH
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 1
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H, 10H]
    Yes: [AD, 2C, JH, KD, 3S, 10C]
    Zoë: [AH, 3C, 7S, 7C, 5D, QH]
    李: [AS, 4C, 9C, 3D, 8H]
  points: {Ada: 14, Yes: 14, Zoë: 9, 李: 16}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-09T00:00:00Z
  id: 7f247fff17455ab05ebe0a5c3f9571d5
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T19:00:00Z
  id: 16529df0510695627f2893b969f98022
rounds:
- {round: 1, leader: Ada, turn: 60}
- round: 2
  leader: Yes
  turn: 59
  hash: 4218ea2a86101c0e5fc404b37176a72f92317caa06133aca01bdd75f3f5c7db7
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: 4218ea2a86101c0e5fc404b37176a72f92317caa06133aca01bdd75f3f5c7db7
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: 4f365bc6e8e7ef8d7fe98a1b1a2ae025
  counter: 1
  seen:
    turn: 59
    hash: 4218ea2a86101c0e5fc404b37176a72f92317caa06133aca01bdd75f3f5c7db7
  round: 1
  digest: e818b0f925fee5b7396e6e60a67eb8b02ec7fcfafeb32ddd98d27352839b0365
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyAyWUg3
    cnZvTC9sclgxS2YrU0dsRVRjaENSdlgxSU5TcXd4VWEycHRJTVJZCnV0d2FLM1pY
    SEJhVUNxRTJvVEcrQ3BzRm50dytKWUphV3VqbkFsSWJvVUkKLS0tIG81c1htTUtO
    Vk93NThpTzdJNFcxSW9QODNsc2VXOU5BSmtJcStZcHcyd1UKlv8s/sKC+Ci9xcNI
    7NJ6JZdbSBHjnCgJecysDHZggJcFhR0PvzAnDwfOdg70G1IQCP8664+/NPv0BKfy
    WEG7NCqy+KAQT4XgVcNEuLjfQoQU5yfaC/DHWdFP15cKXrQeFsF0iYUdmu+PiLI7
    e8TAYXJaHS5B+eiDUC2q6dcNADfsE6ybEaa6Ix4A5bp/ZPtcLzko4QaKiZDqdJ4S
    lM6UddCofQDbZiC9lr//z86XC/AA7vCi0Q1hYzSbHfOoJ2cJRueaGxd96o0l+jo7
    cMjSUo/8YiSrH4n6B/L+SnwYyjKqyE/P+h6p/enqlO2at8B9wOFoovrb5ZwVRqlL
    7VXt9tqcQAv1lqbDw/K+AynW0uEQZBukro6mOxZSOA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQPr6BkzYJUMab3WyWxK7EGAudF4J3ELCR+HZQchA5ZnyXcxSJICDbAyXvo
    Hg7Z54dSF6B0Fl3iW4cXCYSBoMEQM=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 2cba89f03351ea3dfde17ef9f0abec1ef2be498d5b5b20bb0a7ddd3bba377ca9
    Yes: f78e54815c97f9d1318de76bcd4a48c544ca9eb77ac5bbf9a1201247cd582f77
    Zoë: b18dd0160afcd0719d1625e5046148c9426526517e13d4fc10bafb667f44bb76
    李: 20ae2dc3d3ff7b024c4f13cdaa525496c143214b75f524e02450085f4b9de8dd
  snapshot: 04b1ac960a4631b2483742ff5cab8140f33e36972bb1920001ef5a2ae5b2b335
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBDOW9T
    UFFGSHBOQ1dOZDhKUlFKRjFWRUJuZEtwd2tmMHcwYUR2Q1dCS21FCkFJMjZVdWhw
    NVF1VkgyYkp4U0dGdDJtazVabmhKMUpxU2J4RTMyOU9MWGMKLS0tIEpwWEtISHZP
    bHFTcUlNN2E0bE1RRzRWSTR4MGNRVzRSZnNZSTFYakxtaTgK8pG1lrXvw42T/bSW
    jQ6wXFcM42WdrI7h2K4F/LCxwAp+jUMnKrLkpp3/XTTKmRJ9KlhRWyao2+wqvkGG
    JG5GoXCazXFj3JEiKYb0wzseQH7Cr6fLzqBw++ylLeDNHrqCNP5m5UyAjTJMtJr7
    YCd8+qVd/RpmWmZWUNSqBQ8O1GbIyYLz6JqtFE2WfATSRvZWvKuOlPAAxo3WKtH+
    dX5ViTjzHizOxmbr1bJWI1nV1WdLGaJFIgpHRhZ2L8O1Ju5QlumeCn3ObGJ4S9oo
    QZ+7ghG/GF1EFTVUeyMpT4Ev5r4KRSG6AuCb5ysIeNyRBx5DiF4uZKyUfje2dEia
    4AcveTVCQozc6s+yCpv6KE5AIW0H7UxkEvfeonc7JxoZCB7EsOKahyNLQU0=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBld1VY
    M1BkSjRCRTlIU2Z2UFNLWGpmdVhOOW82WEJEMFp4TjlRSDgzRkVzCkVseHRrVlR2
    MDFTWHE2NWN4LzFxdUhXajRDT1JHcnBtczNyczh3SjhQdW8KLS0tIDFjWWI1aXg4
    Z0JsSktUSlhZcWJQaWVmbVBJUTR5Q1BxVEV5WHBNeWp5cjAKc939NHENjCYBaLjO
    rBgyyhB7rXmm0j49WKJouShx5v3aMKX5X5vU3yddxGGDSGW1DMU4MxIKOuIAKpia
    prSgHlFNzLh1C/0U5VfnxG0l6OHz6FGEpQlutgfQrqJ4Zz3anwy9zwfJPqSghv5F
    OFO+iFX6nN02gboW6VVIW59v3ZDEyyIL/7Af/zSwxmMsI0aXEpbTqYXmZluGhxFS
    gub9xov6wdVKiyAHJhQJ2yEtl9iwG+0hh2u5oTnb+GS6UoSet/P8Dmc8jihR1MYJ
    n2S5wFnWap9/jQu0sDX1d1Z2KlFBlnAvzFlXfV6baMcouZnPec9K2n3fL5Mx1/ol
    5cAEpS9QK5dS1Rd0zI3bUojGzk1Lpf2MgCQAmsXuaNIItNzVvaKKaK3ogiM=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyB3cjFY
    TzVET2xISkkwNDJDdXROYkNrZXhIaHVLdmgxVmNtckJROFdPWWlJCjVMbGMxSGhB
    cHRJcGNCZzR6SjRkYXl1bWcrWGFycTExQVlscjg3Y2Y1dHMKLS0tIE83SnJ1NExW
    UG0vZDFMWkVIU3ljQWNZd3ZnYllpQVdaaGJqMWZwcW8rb0kK9cAB1SSSfMbgC/ig
    Tj/Sq+EPciLzoipblikVeVGbVrdfqXsmYig3agl+f/KTn5NU+2WyDX0eDSpX5mu5
    RSfaKg1ZLOA4o1mb1vuabusm3jpIpxgsVTStdNJnxMxZGGFDJyj0/uhaSQgqUJv9
    tcFc0eX+jEV8rE+3PgfGwPbv/2BJqnJZEw3/y1Y6q4QIxSjeknfwm3Dvy4wsMyJy
    94IhRenIdMUs2/irdgpWrQJCoqVCOilkI8fI/MACcq/uLJk4qoZ6zYaZ+b3Ljpoz
    8h/XkPZl9xUn6BEkInwcoHOtiUT8QPHYSJKPP6EB+n2H5+r3Dz1yImyO41zzAK/f
    XdGvIvbZWvnHBj3i7BTgRps/wVcuZi7NFOJXglroWBkHe7x6vdX+53I+FqE=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBMWjJq
    MHAvRlIxWmROZjVUbFlxTlFjVzdQZ1Z6bmkvcVJxNXdTTndia0F3CnFJQzVsR0RQ
    aXVpOHM2T0RSSkN2UStxdy9MLzE4NnJIRXlCdVZRcGYvTnMKLS0tIFg2MVV4clc2
    OGdXRmJUalFIQU9SdjgrQ2lJVGJrNmdnT2JDRG84b3ArYm8KsKvfGF9jWdEgphVV
    vhg14t3jNCJIaVmzsLPliHFAHN2E54K7GzIWsjUSOJ1mSH9U70fsUaj6Uibs9qzm
    1WVVPeI0C2D25IeBRPeHdClBF/lmuYo5K1fumo6W7jZ53qGqYhDCZF7c4i0r/LDh
    5/oNnvm+pse4M6+C7uuhsRLq4hlfUXfsksS1FjMvH2VmI9yF6263tDQ/+cyk1YqQ
    Ox97g6cQe16MeHbKi2KMS/koeK2CJ0wGkqqGlygnsYDMrwdkyjZlPm1T35szPe2u
    JM0fqAECPTFGNlmKWCPVkCfYW2BDalC+f153h7Q1mxdDDWwtawHrMfML3LGUpuR+
    WYIeS84cVEOzP8WivTYsTMj9iVk90nPrIgxmMZFqfaufAetSf+DRx0MQ1og=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyB4UCts
  M2NxOTdNU1ZWVi9YRWt3OGlOV3kvbUNtNkJITjlNMVQyS3FiZjA4CmVDUVhRM2lE
  b2tQRnVUWktMZWhhOEdlUmdxWWFhcHJSWGtoWVBHd281c2MKLS0tIEJ4ZUg3NEN6
  MTltdmtITVJickd3NytqUWt0d0o5UVJ2UWx4YW1XOFJwMjQKTKvx6jrPUJ6h7YT0
  to5QmoEtjvzTXVOoHmxQggvos7ZkjCun7mrkSEU3TAMeQy07hcSqsyCToJyRAcTY
  wu5elpqDCBNEnB2O+OYE9GObFQxZwhcnsMuy7LBEjLJnnRFPETZXw3X2vn3lzmR+
  PcKTvILcGhfTvWh/yLrnQdqp+RB4FL45dgKo9ofxseZ8dJ7HWV2HgawnOdFns93Q
  HH04sQ9rpW3Ekop+6GEGamkbnosCiCnZ/y9JfME0y5pGZWKW40W2kNeOUkvgOsIJ
  cLwHJ52M+tza8DksJm+Ov6NPjNt0pWJV4deGAbSs8MbhX+ygiIRj2eaccbdqI0Sh
  iT0L0Tx+k1WYAIJ4i/o9mM2izgR2yGPazV7Mzku3xz4Nfo5mb3z+p9dDq+sMLV0l
  /NOBfDMlR6v5m9jNJH9racZSE2BJzMu6UVxfvJbszj/+mQzBSP/EtTQtoQCtTEL9
  vteNSMDdbhIAdwb01UZH351u2nc+RC6F+uThKtYYWvw1/5x7s9ay3Cua0RXNtmVK
  04CRmN6YUcIqFXWN5TTxRbQ/kZXoGMpefUuAoOf15UE5EiWv/MFPT872fg7hQYac
  hlwDKsW40aZbzCX9enXKist2boBjuHziYuejdxaC671EEefHHOu87LOjVexa0M4s
  46XOzhWc3GVAvOguU/kGX3nnz3pfYfYP+bRONEunk6HYa/FtHJziOU+7wTp0Lc4L
  WuTfCi8NHuSjzzMSFnqgn7Tt+OVq9TU8bvM+g4fgFNCAI+cdbwt1/A9KvctkxIz+
  81Zf5QROIbGnINtj5D8Ugw0jX9bGjhoeYaZHHO449DRyFe6onMxMk+7QOAkZ0KVi
  wKfdmA3gqSfz5oTE655RBYKIdhmMUIVblRpZ0M4r7m1q7K5LxiJkbSkyl4ORPwK0
  rf+FR0K0Of9KL4EkK98Bsd/ZB6ieO2xIoiujFPBvoi/uEuFKLkIyCQwG2yMscLuI
  L0p4X1EEoJJTDZh8H9gv7JH/U38ckGxSQ07zaRTVa7/ZF0ZjSXXZXRuDjmePlfWU
  jpaKaZ9BaOhjgw+Vkinvg8aK8OW6Ug8pAgciuCh9Zhx9gJ+/1d+l999ThEnsCTa3
  nrkzxjezGvQNdgb7SzjRNs7be+DChgH1GwqhRuC43HRB8qaDemc0UCim/5W7QlGL
  eUJYi3TrTQwYJiGnPd0+b4m0131VltAIC+Q9iRbY5365bTZdHiXT2vj0tEOxexOj
  25Ev08wtVmt+41PnoxNAZA+W78IxuxcSPdIneWUCpO35pY8n6shx0S7b/ckBSz0p
  yrgyF1LUWoK2h8mwy0++oPGtpfeMvEVOTqkeoduvEL/5lpY2w9hTnGSBWh78Ys3w
  +TchOcuLzWgR25epEVkUhEjhfLgpjHqhHxN1wtt9UuDMSIywfLda3OzxQ8flzqiV
  HLIWxv+cf4FiUdzo1q1ugu/nP6kpF0MR/blvbQ1ZtsTCCnKBXgZDinEgzEpjN5rL
  +c/SRGezLZEs2WppWKIfa4HyGQ==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMFIri5RhjbTUg0k9x80vAf3cMQ1n/oXrd7rHyGpFq+pLt0wI55ma6i9UE
  f+pw2q+YAdoVReRtt8Yq+DuRf4Tws=
  -----END SSH SIGNATURE-----
