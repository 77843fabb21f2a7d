pbem: turn
format: 2
number: 62
time: 2027-03-07T15:00:00Z
round: 2
events:
- {event: played, seat: 李, cards: [7C], right: yes, waited: no}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C]
  hands: {Zoë: 9, 李: 8, Ada: 8}
  played: 13
  sudden_death: no
  expelled: []
  to_play: Ada
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李]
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
  - {seat: Ada, cards: [QS], right: no}
  - {seat: Zoë, cards: [9C], right: yes}
  - {seat: 李, cards: [7C], right: yes}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 209095906049538d28579a491c52bc23
rounds:
- {round: 2, leader: No, turn: 62}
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
previous: 18ef95ac35b4ca4acdea69f471baa8a049b7d5a6cf838365d6c04f1ff2703de6
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: 李
  request: 738ab7ea7cc52142f0ca70035a486aa0
  counter: 1
  seen:
    turn: 60
    hash: 4d36fe0564573691f7d40d06e3f8fc05b3455bd167670a09949716d537e761ff
  round: 2
  digest: ecbb1609254bc438b4bdfefa2cfb681a40f57795b18f54fd67c3ba8e07d43c5c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBVYVEx
    U3R3M09sTFN1MVpUTERBU3RpSXQvTjNaOUZHQ1YyOWw2Nk01RWhZCmhXSVpkNkRa
    cWpkaW0vTnpoRjdGKy8xd0JDNVZnbWduMDNtOHpoaXdhVG8KLS0tIDJiL3g5bkpF
    bEgyalRTTEd3RTducnNacm9neW9ENjJsVDIxeDhPVGV5d1kKgl4uimFhsGkgKnhw
    dAvuE9K7SkXdtrA7R+aV7DZVSXh7tY42ih+prAg4UdTKTSbcyoV6z6V4RDoWUnTQ
    RAOmzfIk/TffYkMk1mUPpUeRhIcL2GpckG1D28hrfrLEiO7lFMBipwX9nAuXDSl2
    WeRH3LoiChZN9r2NxCmAv4s0gmq99A25x3t4kH4Lc/b68fLkMhfIZ8519RXi4QNn
    OeBLi0/JB14riYU0jMQbYgZhPm3T0SwLphBsSvM1bCBcfg0iuHT+g570toxW5yWV
    KSvcJWT0ljPZWUzVEw/JVvZem9PudodBVkM27t+N4+vC5A9AmweBC/Jr+AVz4rPe
    /Vb4VgIKnsPugfI8i+0TkdQ+g9L4yw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAglThqJeJ6T3aOxEL5MuAxlqzGqL
    Gy9u7vNVX1tkSjwHsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQEqaHkHdhkUXRiofDviyrr1Ny7+YhhBZHQF7pwyOl45vGv8UyYtJi8t+ii
    ZfSXh95HUlJHgsV6iWupcELFDgcwo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 92c3ab05ca4cb85200efb3867dc83b928f4b60570d07334a0798f9e4325b7a39
    No: 797f51f07b13b097d019fb8d80f11adc1a4d35ffc2cf471399908c76c307368e
    Zoë: 1590dc857a713e87b5a36e400559b981bb814a57efb6effe7cb170cc6117bab4
    李: 2fb689c6e3b2c3bd579509f094fee279cc25e8496599695f39f3c2a9869a1dc6
  snapshot: c8302ad988c73b3b6793303966ae7ae77d46842d22ff685f75ed9fb8f684d9a4
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyA0eXZ1
    QjFkMWJpa01QTWZuY0orTmZmR1pKZk1qMlZqWER3VVE4QUhqZXc0Cjk5MFVlMTRI
    SWVFUmNBTDFESjhYK3NFOUMxdUJEWTlSRWFaVHNnRS9BWDgKLS0tIEhEVWNlRWI5
    SHdkYS96bXVSaEh6SHdJOGVYalQ5cEpvNGlzOFFnWXEvY0EKvjZgBePdWLc5jqqF
    0FwxUoCRjxpOFxIygfqec8riol5kie2QFnVr2lAUTL3SaENGTj8buVDJmHAayxaD
    IzCiNeKoD99uO08VfkfY8ZOFo9kGqCYI17oNOLW5lrG01mBeD7iEu/snnfQf9+Ap
    cWg6j8sUux2dm6k7/SqoOcjd9vp7adQ/ieHKeoDirxGypr8aJ1iMw5/nNzbB2dEf
    YAIUs3Fiq09WygVnMia6ru8/VmeQ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSAxY0tt
    QWV5T2RhT1RxTjRLb1NjM2JKMXQzdnpOOW05WVJHZE1aR3A1cW1VCk56U2lzbDc1
    UnB3TkpzbzVldyt1TGNJTkxuNHdPdndhRkdVQ2RBOS9TRzgKLS0tIDcyVmt4cmg0
    T0JtSjJxRkRiTzlSMXlBZW53R2ZRTFl2bW9QMGh4SUhvTTQKKQ4L4WhC1kHVHAsV
    EoEKzA3ptrMCSS6m1f4OioTIhGZWbzJD9CDOKiQhjoZAXHFxXmt5LF75msHzxsh6
    g3n1QCnwzO3RZWeqWJAsyYqb+RxP9UKkS0qMyzKcsXGMrg4zZawwXc15AlNtGw+t
    mf9GayA0wCNQHOMVUZSCWEJJebM+bOK+BLOZhOCoetilRRkVs346dYHRorTWLIYx
    p0iQJg6Q1cBQUj8EtMcRBRApThBRu3op160yLAB2ckA4rpnizgq+grS1uoE6ZF3D
    M7WCbqjEL+ibzquqTwO+L7KOZiHin0xNsJdFrXXOTJnFpmMzX7W8yi8NZgbeJA/k
    gwgAKs0uXHGi37zO6OfbeecyYjwRjOk/VuF8DZvnzsUwuu/ghGSOuJ/eBt7jlDFp
    f2G2LIhcfE4xKZUzx8sYXb6vRcfAimPoP76Xs58+z3wvIRK3qXn6NI84KazgNHkH
    o99GCQVxabobF9XTUZG3Q0Cv8O+L1BC9idkkNEB67TqLm59wJecVlqiig3Smq6I1
    YBBPC3vAwT3iROUzxeL0cGwEvpAKkzV34GSBfBHWQyldzqcFDt3CMqwGFM+Q8/5x
    vVq1jArUIHkZL29Z5AaFQJlstU32uKhVfUScj1fbkK23vLc9c55gMupDoVosjFP/
    jLpLh7Bvbhui4FEGC/46HZ4BEgUXVF38cVLbF30RBW8G0dmlGZao2/nZVO9e9YTd
    ZKKgGu/EE7RKrXLIzaqPvhpNNO7JkKxyW3g6UprhIGFRfcTSBRtt5bEUrSRD0mJb
    weB5mKV4FB8lzBH5uB7a1i8WEQwUYbwzEfvLmJtC+5GfWKeHIjY4og4vs8azP592
    ag89xeMiRMO14B863ln70+/6KZYDX59dVjmbpbT6itmLJhuHINhvXdemMf2udNRM
    2zCVkY3xe00iC/ca6bPJ/02+7atjclN8La0UDL0usRapMQDHGoUjBEPKUslFjiz8
    Z2aaofUGBx3EQboCcRSuGF6fjOpc4jq+9DQtWzfez058hl7aMzmKOV9Y0y+Li70Q
    SmbIkkHVf26CtJ+RXV3fjisGmrR5M7IoAPiSbstY3wjBmdT/ayMRwImOmfQTRZ8y
    S9M3N+g6RFeoEcb4DpOBjWNqTgNXLpnAKuOwHkoap3OGSqfltYU9/MJQW/Ntl4zI
    ZQsaCUcht5GUgZAl/+5P6b9IilXA9ZnvL9fINsFIZvOYOOq8Ic2Zcn8BCzuPUXQW
    eBS0mBQFs6Zzwmjh4O1D8rusrD9sCDSmo2H/LPA251oZcuaEthnSqrEhT5y+VC26
    T3MqJu9TOEpq8Vrfwb0EV6gF3xWXThy9HKdKwZ0SSvHIA2Qzdj6Sh+j9s5AM4On6
    hy5TGXQ3u6bkYm1RA8Ph4VLPbF2mbawX+IKu8Fr7vDik6U93gSU173IEKzpPD4vf
    i55FF0eY67dRm3Ynf8ygh+61abN5wbVtyRcnWtqtrPM7v9IeiZ+77K51ByagDalc
    EpalE97nl/24jMJFWKwGVtcTFkdARqS/LTxDhgYmMgfO2l+9IQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBHZU1s
    KzlXdGhnZVBTdVpzOTBPSWU0L1p4ZWorY3h2OU94cWZIaVdVZ0RjCisvdDhLRmY0
    RUdWcFhBNlFpWlNUR0VsU3dvWmFNTHEyUENlTG9PS1JuRFkKLS0tIC9aeUFUcUtv
    dEkrT1pBWDMxbTF4SGlpS01FSnBwcS80VkhzV1k3MC9ZZzQKFKA/0/ZFXYI5vaSo
    9oFBjaJDkO8Kiaf6zVSyzCJDV1VrO6OoOyFHBq23ZpvcKjLxrsr+MTKeQJLWzxPZ
    piGrI+tx6ANLqpfh8Cfgq3ajTrsGAsEPOpl5ouBZgmuz1NByXC6AXdarVX69Q1GC
    5s/9xIu5/ZgOsumOAL3bPKtgpwsCUStpysAWFgdnDBrqyLTQt2ec8GOCB8+I5Wc8
    mfNSYSrTPW+7TzcKShKcEOAAj3h5G3ivoa6s
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBIdWdX
    d0ptOXJsVGZlNFRYTVU4YUN6MmpBd2FuVWFuMkp0NURGekl0NFZnCnJ3WDRyYXYr
    K1NKalVIYmxXdVVmRFNaMlZCN3dJVjlVTmNNSUpLK2s5blUKLS0tIHNURlpUVURU
    VXNpemFPWWZ0ZEExWE1ZbnB0YW5pNHR3czFGcXFONG81VkkKqqp68l6MorijioG5
    tn4yH2RkVKRZ+V4smHOgyEugAkQ5HS3V0eKjevZC9RFujkJjM7z3yh+FOZlLJQlS
    zlBtB5RgjV+fvfvDWqbHg49PukCk2zERTsBrv3Kxs8rS9Gvb6iuhi7owusitcIvx
    1TuBFMgyWXIq8ZMqcX2A/+JTINAmPEbnuckznUVX1SlzOV6/5ltroRq3xwAKgihk
    lMui7s5yUNbrmavcI0rOWESRZKJs
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USB4SDR6
  a2UzSys4S1RWOWtmMlU5VUt3TG5peWZSUXdPOFZXbmdIaWFrREdJCnM3SnZURndF
  VlprZkxLTktyTE50THUyeGF4K2hpMnk3RWcxOFhIZG5vYWcKLS0tIHpFbGZFcmlw
  S0NsS3UvZVczRkZBVmNQTmlKaWJHbTNZSHRMTHNuL3MyVzgKL1CNWkSBeRQcMH1c
  M1JqTRjveK/eVVlPdiC7RBTXXCT414CEB0o9lLnzQRyJzNc7AXjoXeitlKlKXcjo
  4IABRL3QIPj9DB3VvvkS1pkpabzHmsFZSEsAJlhgAOO7Evh8TGcCAByyOx7qNeQB
  83foDNMZkA/mcVhUG6e78ZZZ7moOBAKCAuHXPzs3R5qh/PBu+qU4YNHfR5eILBrm
  Esz6paZViZL0CBrsTt7ntGshUXaKVTzdq3gMEM40Rx2TKGlZ4IqCmnUmmFt99xUU
  C4GZidnVa0YBrZCPY8c1rOWzc9fZBmYw7ugRqsVF1FEejs/giwTN/XHzSPq6j7tg
  IJk0aYojXb5g75auZcZbKa4eTg+WiB2AxLt7b6NHeVJmFj1hSmrmRPGJeUvPaVoZ
  cwziUPbMQGyKB0jRAUKm7nOOvuLt1RWYMJDHLQeh3QJIsVuFBoR4rO6oaAtV8PaW
  qURhWt0s2ZMuglWieSO6pOh4ZYoPVQkpE1iIU+ZDuQmViHZAG8EbrVIZXYe7zApb
  dnt2hLtlZHSPIXOu/NrIZY4iiuy9nX7LCDqIXhOfVsAwEnEuYTVeFXRUobdZtsSP
  il1C6JKoPo/YuNCrRqk09HIgzaNy/ipEuvCYi0E9fWv4tFJb1VVHtI+hZtNDwmC0
  6Ygub5zVuHNF7lpF4yT47jw6RSOXxllUMUUtsMZfirVu3ejlSCL9kiaWOiI76KYH
  mbdlQkmqGpmUPUkF1Wt9dNxrM0hiLZePO/oVzGNa/0yWNqMCzlhbUpmjJjZHxpj0
  iVi9jDMiWkGGDjfVGYdE3nbvYBHTbGQWVoxaYv32M56BkwnsJfdA2CF9zFmukcWM
  Qn59RvDwmuEyBnpS6qKXLZVPjS73cYfz6Lr98kHUkla97+fB+8go8n7sP4cb6ru6
  /e2SPGJ44ik3OGIbMHnfCKrQ1XtmSiS86koQ91dw3BCCD1+4DtCop6tYZy+N7aHC
  +V7a3Sjb3q/LvcOm1XWeEb5YqUNOBEsnSZ/QZoG/jrpm2lKtx0P+gu09UoBHcJaP
  UXyujAGz0kM9mgBsgV8AWEVeCxW9YgQ+mcUWDlqcg4h3pIrAiGmyjuRHlhAv0aE0
  gHHBzueZPovjaEbn71wvaxOfaG5J9oEKcuhjEhnEasloN/Phh8gvDlTuWtu0NCl7
  YD6F/m2pdqC/VmxhYy70Z+0yRqPAawgLBn0qNw99rhHDQcJ4taJSYMfWhcbd/0VR
  kOZOJVjezdBzhIhPXE3nbtcjQiR1ujIOnrUCpk7nqKQ8XeTPv5PMvOsHmT6rbEdH
  jZnlyZHimSuKhpAptNUs/9Jvxp8paRT2SmM/34/Mdi9+djXXXnqLSbhOCfY1iFEZ
  JxEercfMptR6aUKSCuyqGBi1qjeqMTI69DgXYSZROD91Vebv43gciC/Nlko+6lDX
  KtBajruhtBfYajt6GFvWPsKD3+Os0pLA6z21gBoH85a+BuNR1VTK/8JITxD96kiS
  BTpzQ8Vf/S3HhYe+tYl8SO0TwoDpf8P/3T6x5K6uPoyP1qYqPFbP40v3h+WkAZ7W
  3muTJkQur+6CbT8w5y2GpPN5IuXfXZjcxFFuHmQZ+1yoLpd0OUUhxRWgq7cHOXyP
  AukdhHJbchmCDUgfu1eccRJ5glvTqO1En8ST+0DPuEaxcI01kZtJmAsMFXswqcq+
  Vh+/XnVPofPQvhAGGomKZJdWtYIDA+AibIQZqIKMexkQbrB9AvdFNFCJJop1J09O
  7AKEnVgVdc3v628t7UH5NIWz/j/hcUyPWtVYqzWzk/4wWjKwOLpJadtMk4TF5nEi
  AKa1/3LpwlKYiwC9bX/r0WZfeY2rO69LUEqgNgYODQHXvQZyF11oE5ntmImRWpjc
  4K6rKGGry3kR85EfHSVdRlUsvmkekviRGcGMYd3OvbQorDZQQtZYRM0q/BraW6tM
  9pcK6EQqgE8Gmw6fCBDCipQ4Asl7b+6zTifiYBxOJzk4YlwIJ/C317dhfEO6e0UV
  e2y7OHUxAow1xJKs8+e4367SYH3IxdhNaMNre/VYBl8uLNC5DVdeOqHt3XmjeKDG
  87JCd03D+vNPx3LYd7hCM6hFqKtfo0kFy7hpHqxamNpkD56tqXrn+LNgGvPzrGyQ
  2w0yq7Ir2D1MN82gdKSJYYT/P/sf+jUODEv1GgLXIcIrnJ45bZWqHLv/GsEoGzhd
  lKJsF6k5U4Robrv0fk1avKj79Mta5HW9YQ3XeivWCehR+XKG75mvjWegYRvvVBGI
  gmk6jcOev6ThQwx+9IiQHna49k3obJ0jVJDXH7FhceaaoKVy2FLJuvDT1zXcuR81
  OI39N9VwKHIc0Tjeei6vZCE53FHdZKy/oXpiRyn8NqfVdROO4E+8DzX60iS8MGDR
  jVr4s024rBqzKKMhWcbq37Gzf2SuFqK8zfpYgc5qm5od2WdPI4pJ+CIVgTSCxEpC
  b9ybfLbNCQxy0r3eD9Y+950wHiXzRA1EYXbBwh3HKxx91M0W3r12PC2uYR3SbRsX
  39P7QdWied5UZlvJfKYSPY0CXNk4rLa8h+PZPh4VkuMxLyrexg35B8AqrOUkwON/
  OnRWIy78AE7uiE7KyPFmvpe6tGJ45kE6K1hypYkVBBkuq9+ER9jrti84bbVl+e6U
  fpl4BG0hLpFKG9l7mGKt/Uh2S1vbsSi+hTCSSSeOTTtCdnIX5XuH8rYWsqS3qgGf
  ig2b6KmG4ILL2yGoN1W/NWjsBJteUIj6gxyOgADu85k5ZB36BCcg5IFXrOpyb5PZ
  dkLYFOcL6EQciWQSslqL45bf7OS4Yfl6R7tqaFeXfLKS817geipYJk5E+Fk8K3XB
  TE0cfCw5HjR9ZBynRoZOfjZFeIDG2bNcM2gvwC4TG84jLVAbhlqCnJ9m7VmiLBN9
  hzTvxUYMZlRbzHDbodtIgo11TGyn/tKMYXAXnFS5QhnmSePlkN2l6jZ5sYVowXrd
  GWnWUV8YaMoIEDI6PDUtnoY0kMkRT+qF+h3Hjc2gq3Qjg/wUGRIbuZsY8/A3lXjN
  U/huNFIcT5iXPBxm7N93o+eqKacDcacHTYHbjwFGPbHC/gEXdkYbhv0edy6RtRpb
  xz4WdfqHhkPHVVYIhJ4tzX7ULbel6jsAyyKKeBy4xlovOYKMa5/ueGh7u/q2Yisw
  cY0EngWEcr4mIjIX3dXzWJuwJHR9xr/iRO+COrcS8h2nL+GEBCW5GQTT8fAr/vob
  xvTPJnU7JucPwBPS9lvAPEV1uwsqqUO+ss1eJ9T15H3QpbrfxI1QNmG/QmnFYF+h
  Mra68RZfqxchsN6UmrEYS0s2tejc6spoTtJ1YnjJt64zkJSvR4sn0MULWWMShO8d
  CbmMM3HYiOKrfQZyV4y3gq6Q8HMIHLGS535mmhFOSMT7pr/CnY2NsJ9xQGjpcvjk
  1lpyuKgy/xYevAEhgkHsK2zjs9cIzljpLnv7vxLlqz8T1eiKv5rjaeXwisE71oqO
  tfICsmrpei/6eKgDmbqh+1xUj4OofU1KySV4WPNibUe7q+pX1HTfOMwily+B1u/3
  bHu7te4p+12tnvs+86zVY3fHgoOJ5SIVS3Vnh5jCpP/mrJ6lPL4fGb2+W6jE1yEc
  xfjowiO8AgsZyX0znhkNF0ZhzllCtfjMzvdJTApgq/c04d5bmtyqlKHLpHDoqju/
  QJSSzKjlUkTzb8JTGOf0tf7fqNLkuCGIyN4SuJxMBiAVcXRjV6UaHGcNGpUekqo/
  CjvhxGdxmNeKLvmoYpJzpL6k15GeoZWZy80KCDRtLVgUg7aaL0WYyaF8iTSjNwEY
  Hd9fUNqY/Bn1MdCrH/RihyudKnkFsFfjdVkmN4vcjQNAQ8ZMJFngWVmrtSPWVr3o
  EtrWX5/b82lW5ps9ggiRNllXp2GxCMf7mUCvx/qRyo6aMXZg4Xxw4AJ014RPahuW
  FTp0MBsIDhdIJbqkpPj6erUfog5VO7betQEgc1DQC/IhVankLczDk6rhgk6ezvgZ
  hIVSV6jEfx1J6J4V2gK/8FbwMk6pGdDniFJUVE/ZcaVDJaTf7Uoyga7UY2txjGmr
  RVMqy9zhWPHyR0eUuSecm8ezPoZYALMWlnGKZ8zR5TdCWgEs712+PxME/fri2FfR
  B56bGLPaj+V6ho1PdatbY7flMzNcDaCjoI9gALidLbss3zUy5tyGfdMPuRGtJ3Ut
  4cM46OeiDJC8ObPCRy4e8sjwUExjxY3Je0dalG5BLxT+C3QtYdMtDjiq5AGkgByF
  0tq0TM7suthCZt4111CZHdfNEIvNl/0MdKsRAFAQNDjZEkKF6eM6MHsFyNU70Cpf
  nS5ZH+QovsZO9m6oHzn3eMdPndaQIonV7B2YtGMCLwL+qcB7X/yK41rrFXuJz0ti
  Y0KcFTRAjU6Ms5diWFrjgK5Pw8YztHZWHQc2KtjEqJ+N12VFsxJJMLFQ5j47grKS
  SQPzRp01XEKkLO2mhql2NeV/MevsvGS2gpF8zt2ikty6oqWs1vXa/4HH+Okxh0HR
  bN827g2JVUxsiShrxf0T6Q5QnjTXprEAlqm1ZNHzB9IfVS6zRy1uapVavQ6aAfsU
  fcvnrjhIDsVzwOiVfEYte+FP6/eDc9ebZqfaLnDpImh/IKo2lID6knJ++WIzXJBV
  lO2hhC9v3DhYmVDj+HaOOXDx+ZcPGs5Sdhdbil8FPw4NdyTJgB4BLvFjqyLHYbgh
  T3hc0l8dlT5RX6oc1GAFU+2Ubl1pt9CRaCpMYzWrr5FQw28kVL5ZDUikzj5lZky4
  ojtj+AMlo8AP1H4vWLnrWmmxclRa763ebWTsSJ7fLJpComwo04eRKKdksMyXBrYU
  JNQBPXpKvId2myQt/D84nSB1Rx7y3iic6lRxMdllJyh2ltLk8dfqGDly3Gwci9Tn
  h0bgoclg3X+pVTQjzaQFUAyFrhpXsfiPVz3jSt9WXUq66yOdLH1JpeP0OCwhwe/A
  mI7h61vivoecMRoNKM831VMCcHyHwOUNUQ2axJG7qHEfCEJcsMqA+4YNeru5DzTC
  pTnbuiV9EAwbnc10K/oRTcAfllUAl8fC6tP03VnOZLPTfjB5NH4zt5q8h8pYcSCz
  F9Er8EYKRhD4OraGK7UdQUGFQvl1Mc/lcDvyesseN5BKFDRNk/6+urLc0zA5PsNH
  X/V6GlBh1aJboIuC/C/2jqQTn2XkY2k=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO1PaRx3pDVKgJT2l3bEKSwRB9p6ScCHVkV5yKH/KOv6oi8Zo/+topxIRr
  KqCYmGYJuF3venszFBljBGJArMrAg=
  -----END SSH SIGNATURE-----
