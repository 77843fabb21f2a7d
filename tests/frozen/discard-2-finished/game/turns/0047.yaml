pbem: turn
format: 2
number: 47
time: 2027-03-05T23:00:00Z
round: 2
events:
- event: played
  seat: Yes
  cards: [6S]
  kept: 6S
  points: 1
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 7
  stacks:
    Ada: [AC, 7C, JH, 4D]
    Yes: [AD, 10D, 10C, 2C, 6S]
    Zoë: [AH, 4C, 7H, KD]
    李: [AS, 6C, 2S, 7S]
  points: {Ada: 6, Yes: 10, Zoë: 3, 李: 6}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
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
  due: 2027-03-07T18:00:00Z
  id: e28287f8f94f3213794f433676a4769c
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T23:00:00Z
  id: ba35bd376dc04fd54aad55353b8ad74e
rounds:
- round: 1
  leader: Ada
  turn: 44
  hash: 94293260e39cb5c9885ccd56d8d12b504a0ae3e68fcb2559f8d372d4314e9eb3
- {round: 2, leader: Yes, turn: 47}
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
previous: 2170fd6f9864bddfb52ebd4de23a3dea6499a4ac1e6cc6671a0a0a5f4b5d25e0
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Yes
  request: 9247d625d18d88b9441ee188fe31d447
  counter: 1
  seen:
    turn: 46
    hash: 2170fd6f9864bddfb52ebd4de23a3dea6499a4ac1e6cc6671a0a0a5f4b5d25e0
  round: 2
  digest: 2f6b50f956932c7361d289bc82715cdf4b8406762a638a0efee92b026f45f341
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBmOGRm
    OE9qckNzRzg5YXhxVVZEWktYdFJnS2dSZS9aM1o3NkljbXM3VlRBCmJhYytxNzFy
    OTVEclpuZzJEajVWa1ZKdW1haG5TT0RvdjZLMUtvTUM5QTAKLS0tIFozbldVWERG
    Y2VGcDRuVlE5SFQ3aXBxMVNDUWF3ZnJuMlIwR1A0RDFkVW8KDTqf6H/tyyebrBQ6
    4B5MMM1g13+gK/4Jo5QO8neu1pGeii47Q54FWZsgi4AkZzbSKFzY8CF1zRP2j+hj
    J/wyUy9KClb6ENOTlecbW2NYtTFxoxy3UK3Bkllr+qDY0InubBMo3LxxEJcWDK6k
    0ql/FWxpOH/OLFziMEVSPGdt7W934vkjTCtOBModheo6jRpDLBboIf+K2/20y7oz
    BS2OhYGinbIRSrF9m7Xuj4L2wDd+f73tpWlOOykRFNtAb/ZjgDhutsBTf8N8SH32
    eZHd6DjQOVix6HfhQw+keb+vndtBnc4Rk+uBeeX74Vv53uvvE8f69d607uogs1Lv
    8JyQd9xEqQvixjBCC3OEIkdFi9EojPOdnNeHjNcX
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXFTpvNQdU2h0JVfRjTanT9kgvY
    jB1pObWLDL7bFaO2sAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEEzIHVloj2Bc0mNwiCB5+6th4CkQNKjiZlEWqDtAaIhepSw05zhAtwLPF
    4O4bRs2sXMJmzWl3vaFl4oM3y3hwU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4dddfb48ea657c7ce91fbd21be3342df65a085e299da193cfff42a173aabb177
    Yes: 6c5633576c9c6690943949a3b1d42d0d8aceefc9b0761f956d1053956fd6655f
    Zoë: c621a074b49603fbbe467144b0fc204cfbae4545976509d44a4d86a462e4eae7
    李: 9a0d205689cbdf2ae4e9b508d9506550dcefb700bcae71c0f28d03d76a55524b
  snapshot: 14fede593486505a8ce8694f004ad4ad137561cdaf5025420b90bca6cab85228
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBhc0w5
    bzhLMWZVNXllVWxxM1YyR1hpc1hNSE9qaGxBc0JtcU1RMzNFYVRNCmNBanRXMngw
    RTNJUlU3UnlqTFJqUEhRTTdXbjdjOUk5bzJNQUdua0RRUk0KLS0tIHd2ellES1B3
    Y29uT05KM2tvRGY5bFVRSDFvMmFBQytyM3J3UVNRdExsbjQKio3BOxyV8qbR46BN
    BolZZYpp1FmKS2XX2uYJ75skYxMHF3yRuJw8rygrI4OIxNnWZRZBykbTOwgKy206
    NeGPti5cF70hZHVGlrZsSZ/bu5PeSesTbFZ8ydKq0MRUaGoxdVwcTIe2SwW9TaOC
    p+s6DkrDWRSgrDBgef3jHn/+9yR8ovY9zJHvm7tdgfwZ6eeWmwVJlH5u/B/E7PiD
    Fi/mlpDOECL6qcFulTwgTcplsHIqBgrhBRP/QwmZlSN2CkcIJOBvrt0oP3dnStwD
    ZQiscr/cnydEao7H9R/m0bskyBGUW/liMoRd539Qah7xCFgksMIGUsxUGlRBXytZ
    kxxziON+XAHHFVuATxgcSEpljQdezg1r5ZQ3DU4sZnJnFdLWz2y8zijZGQOVzdU+
    ZcdkCiLm6T/2jOUI8geVF0wCHCW6bXexK6SR4bc6nic=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSAzeWhW
    Z2tJUEJBVGZGd2RpTGFWSmpmVmtDbDd4eWJnRDcxSTl1NEpzcnh3CnBJWHhBS3Na
    L1ErNnJ6bmd6bnpOZFkvMUxzZ3RJVUlRVjFrUzR3RlVBRTAKLS0tIE1hb0o5aXlK
    d1BzK1dRcU9pTE1WNmRETFRwNDhKU2FDY2dNaFZGOXFxeEUKOe8rWkB3yNyRsCul
    87yhLeZL3NNIiQ7L6QPRRHhzToIRTahbayw04oSG0cqVUZcrgmFSOHy3Xhfq/uLh
    oU+LcEKnPRDI/Ywyvgn7RigkEoS4bYMtBOiv97Jap5qT0jSAyKqAa2qmKY6aDv/G
    TbNbc0SZDctGmEafQcn4FHbwzo+483xRnHwPCO2LDOHv9ClelrGD5P3XOCotWJW+
    oQ3VD53X3jc3TPsX9kmvL54neow6kMAL2xmmTE7dpm7YbAYRhzHaR8R0mAwVsi/d
    iXjzWiDlE6BBzVr1WkYTIdLg71I4SPF1tLBe7F1zba517U1xWGsfEGR0CN8qZpy1
    3REuzFKmoVXGzXZleeytJ25mqCe7OSnrZs8zRH53jzGQ55bQYb9g3cK5ZgGCCW93
    c3Ljmhzx5yB4rZj8Ngo2imPsNvg7/esoZyFEL/wJIF0=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyArd3Bh
    bDNoQS8vREppWVBHK25pNkhFTEhwYVBWVmNwc3NoZGg1Rkh2a1U0CnF4SjJXV0pm
    aC83YzhwK3h6N0VXTkFJYU9ueXVHZWVlOUZFUmkwZlAyelkKLS0tIEZURVRRYjJC
    ZEc3bHNraCsvU3cxdWc1VlFOZkZTbkVzaEt5Q1B5OWxBalkKO0xzdpnybwRGq1UF
    1i/xn3xI+afOM4Tr7m6bbdp+MIVAioQiOIXVl13Ly+aAFLajoarLgWBhwzezgMX7
    tb/Y8QupBxXNiCGfaJ7KNHW1vApy02aksDptgIOudmK7C1HFDEKJf882pnsD6bck
    eDD4H5EX7wfyKE1cQqBk/KUEEEI5A+kho2bD4bbqFl9hhPgHyODp9nUwQaAFOfC0
    lj8UzC/ndwIUjJ2daO54RunzcZ2R9vdLWE8tcnCWCktP07jSXliNGJlc51nTkC3o
    Itde+4XbTcpyShsd7QC3ncBifgH8/fMTkcxqPbt3j5j70tlH+fy/BGfJrgIz37R1
    TfHgAG7fQXux5Fhuq2E2/XuOPeF0bCVs6XbcYj8TeI0bSavLr7yeFCdBZS11ET8F
    XfkxECcS0a2eheXq2R7vRJzpxdK6T/FT3IXVexoV7lg=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB6YXFK
    RGExbEQ2SktCT2sxWnRLQkpzYUZSTkpOM0JvdkdxUzZGZkozL3k0CjRkTnBoRG1N
    NURUYnY5NlBKbDhockc2aVpNbklyYXg3WGdSKzgwdXQ0b1kKLS0tIGhaQlNSa2Jx
    MGR5cXVxdnJQV2J6Wm9ERmlxaDRVTXJxZGdPa3RQb2xGVncKMsMz2Sq/IZziWMk0
    8kHH2yRpr5gxTH5PhoVNzR+bsO7vwqIdlhDKSRaPBvDH3JVbc8SFDcohh3WScl7R
    hRq2ZnVa45O4mFfGcKu1otFaOzpMhCdN8piXF0MY+B4TNtMkAJ2DBCYCv7PEyQN7
    7+TSCCh1LsO7MwMwak2T/mv+l1g0HgDLDVyTBfCe4daXdwaNw1Oyyp128K977QER
    AzAlqT8aDSs1yDCOArjOHZMeWzPJJ2Fopl7B4cZGsi1Ursnu3z8NzlwLJelZc1m7
    ceE+TSsLeHYjyJbaoVlq8xptDxUOV3ZHtXYRb0Z5hW+xPElzm0d32ItaLRSH52l5
    iAU6UnikAP1pzTFDpB5GkcH1SC6Z43h3I8SZIJn7sedcP10B8qyThWBaA/MyAumI
    9gvJRRM0F4eNz66sMKUxQTLp0/aOyeJIggIM+SRYY1U=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyBMUi9Z
  aWpqNTh6ZHVlV25Za0JyQlN3UEhPY2JtNmE3NmZiTENhakZwN3hJCkU3cFNwRmVB
  N2JaeVNTK255SG9CVy9NV3FuK2NuNGZoQ1djVmliWlZTQU0KLS0tIGYvYUhPbVBC
  UkFsV3dJaVpXdnBIb3JGRWJzODFhUWlWbHBlV3lET0JUM3cKF4xa30KVtV8Zapkb
  uNOf8BxnB5IrI3RHMMXjpdEBWmYvSPvZsh1Exqb+3yDc+GEDLd5JgI0zeePA2Rjy
  67Gq6NRf4Wq2Ebu2CpqlgasVXqIwCaz1UfYo1jQIK5Oy9f24fyh5oFCqks2WQnFP
  fdyr60UH48Tvu4yxGqfEO8iEtAtvjZ9l7OpqoiIyjxHYXM24lrxtzzCV1K/joKGb
  YgZMum+F6BDIIxMpBmNXlvcGYsp9Q7hFchnqblcOFdStqFSt1xXIs0VOo/77e79B
  3yPsybqBlfEA6Qwyz7Q7y+tn7pCDbluVzzq/HTA8Ktrqo23vZWuMfUTuMNhyXDD3
  ucnGjb2g4xTwftWpe7+Iv4pOf0Am4fEgZf9/q1DDbJcTOskn6e69LcUqHanSh/Yz
  r3qu6O8oBTJZHWHwGcaTvE/rRA3QK399NR98uRYky8wK5ZUtsGGyxI2Iz2+OG9V9
  BD4slzK980SIGdCwIuuyYGu9AClzJ/naD2hIrorlWIsghWgorb+z6CVBgCXh/GN4
  u8YRY2qqVUNN2dndnjh47Ug03saE+NAjlnFBidNK40yvBy+osW5yj/HjNl5jbF2/
  uOfBtOuyYuDrhc8mNGSGdZqo1+XBCQKq3fKE9J+9LZs3UQhB7JF/k8rDFRN2PL8+
  lzIa0RwlVvoQVYtFXDeEDBssW2l90MHNCL66nwZmxPSrMUYdnDwT9OKt1sIfhhAD
  EWBIAjNOrso8tXACLLTveBHqa3/hCRfy6L/6YyVNsJTj8zzH9pyG2ektOyyF6n/U
  QzhfsLqGIJK/k5JqJvbwuVZPdM3+f4meCRX6akjwqCizqsr7VFzX89JxtCNOGj6H
  53JCHDefTKf9y3O/fAF+lMBSrJqtDGOWy69Cp7BiRXYd5xMQtyI4QPnWQypsunzW
  E43vFFCBpXN7RADgzJv0Myn3Vqpm+5MrgdzgX5thrVCRF7mk54aNFEyUy4xFhs0l
  gpf+WV+zORsH94dexcp7i6T8MWUPoOaseJZ8fRMJHRiX7DFMCtwoyVjwU9Lrla2Q
  2BwKU4oLL9RbFujvlnGibLZSpOcyNHEYu+jtqMjg0fVRv0LMBUlfCLhTHBiugH7I
  aFEXvXrQ0ltxJluRhEBRvlf6Dws4wHRdUPcxSsXod/CpfVl5B2pHqxaHfIACQOYC
  PL0LfaIKDAjkeYo5xuGIad6ihhV+sSJH98j3dhLVqv4KTcAeXbzJyuPEm4yWvWAk
  /58WVEDLwJUZHpO/1iE6yQFHS4x3KxMU4hhXOQNUDpaBFmrXwuvzkRg4j+S86Ef3
  sKF4GCM3saYW71lAFK7VwZ6EFLFrjoFhmTQmr9eXdZqWNS+E0hk6SvJEOqLPzviT
  zjen0/n3KsxJHWoOD0xJ+vBoMVD/AyRZEY7dNMdk/ELrRY0hLBQ1+Es+XWf9DCoy
  gSU/V7wwy0Es5xHMQPUaN9rwo2Ye9dToBVqy9/vLd4OEr3/0yDO4Ejao/jWdY86k
  H6C12wWokMuIG8rZUqIj1xBTJ+lvcld1id64eFK3tQb4PhqEgt+m87yaUNENRh5I
  3a4eS+QH334w0WY727V/cHl9Q7O3pZ2nzYgqDT7/LdKzPl7Ktn5ca5iz8bBqPFL0
  H/YWteDMJETQHOCC6ENIjpq014raDUQBGhXxr+kzBVxIH+KG2o9LDAm4PwhK03HR
  NiawoYPL3/cmMgAKBegU6k8Vevo7bvXuXrJ7FCTRwAX+3BRs773aws7B62AAjWNC
  0FzJhZIs3A==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHQ0PM2yHzBQA2kyFElDylstB5UZpTQLDJD1wK2XRdEfMYz4EdZh3DFX7+
  gdzzEbh1Bsl0uNHwrZfF1bIRcwaQA=
  -----END SSH SIGNATURE-----
