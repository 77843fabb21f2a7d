pbem: turn
format: 2
number: 5
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: round-began, round: 2}
- {event: god-named, seat: No}
table:
  god: No
  mainline: []
  hands: {Zoë: 0, Ada: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Zoë, Ada]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: b64bdd2c0e28e24d0315f4b137d64774
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T12:00:00Z
  id: 6bb11720ac3403508b359e11180dc057
rounds:
- round: 1
  leader: Ada
  turn: 4
  hash: ea5a2fec9957dc0be97b6b1ea00eaa1bed5750085486f515ab636a9189d82c9e
- {round: 2, leader: No, turn: 5}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: ea5a2fec9957dc0be97b6b1ea00eaa1bed5750085486f515ab636a9189d82c9e
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: ea5a2fec9957dc0be97b6b1ea00eaa1bed5750085486f515ab636a9189d82c9e
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
    wD8GsIeFSgruBRBe4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQAfJq4brZbvleGMuPobXCsZwqI7WG+mZ1am1IOsp6kSw67XbtEcGbjnK1q
    SDElVCPmLAudYJe8vwL1SzavY8LAY=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 67a55abaff7c87a26d594f144f0939b547848c49eadcbafd8e9ca3e5aa45eba9
    No: a0da359c37d5ab40768ef4d2192978bcf4fda74f9661afa1da749700e311bc83
    Zoë: 6b9d1f786ba18828d39ad6ab75aacee53c3342ab8c0c5c219133db5560cbc54f
  snapshot: 7555266045c45be9e22c0d676027f1e4833b6d727535ca62c2b829696644828d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSByNWFm
    QTdjQXpoNDIwcXNWemphR29OV0JTWWhuazZ2cEh1N0hvc1M1NkZvClVGTUhuaHFQ
    M3dKTEx2UzNyRm9zYkpleWNuaHpCOGdOV0ZTSkVzZU0yWHMKLS0tIGxVZ3pYZVFR
    RXNDMUQrWkNIZFpEUDZWSmsxV21wNXJtRHZXN21QOWF3WGMKIM7+iVIT1tbhEKi8
    3etN85qilmN5mZWuopdCKKuPZ74Axa0Nb87Fxu5dGbiUnemGtTiymoMDBybzcuWA
    nKL3D4NwgYvEGIau6TlYO55R3ScX08/BP8fTSMj7vWaIHAF6conLHlisdjQ/DJTU
    Bhq01HV44nuo5ET5WDVTuodr6/ip
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSArUFRP
    dUVmb1RKM2lWT20xVXhId3Z4N1hLMUlIN1RtcHgvVzlUNDVoZ2lBCnpudGI1Y3R2
    OVVmMmxDWlp0WGM2ZTZpZldVMGg5SEtQYzErWSt1RmlSMGsKLS0tIG9uaEFwdW9O
    N0hkMXVBMXdXMEdENFJLamxDcmo2SWhaaFEva0twTW5iZ3cKIq36BTOHLvO3QfAi
    jmw8S1FHkfhwnRwSartPrr47PVhb0T8ydEl0sS2poHJh4IDILkjqBBjvyMGEeDJ2
    PdY+5CKAYQgRL+X9gPPYJlMHmjpIBuDG9EB9YCY1gvJarjF0RchBclM+sO4j5jcS
    MyzW0DRHVXuWxzpTc1VHEqg6G0TT
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyB4T2t5
    dUpjejgwdDgrT0VNZSt5TU5qSEYrMkdxSTM5NmU3bURTMmI2c0NZCjh4cXU5R2Vm
    MUxUZzRGL1E3NkxXcm5aNk56MDBiWHRUMG0yRU1PSjZ0SWsKLS0tIGwrU3FJZHVt
    cXlYUGxKWDlnWGsxcWlWSGRtZFNVbGZnWFpWTzBkVE1YN2MKV6a2HcRaLTqixpV9
    /D5yp/EmXXUO6U1ftL1pRdwjFpXaohLuappIbTXNoCS2gAVivUAM928g15yzfi0c
    ebSI5ffdRAWplkJJ3oS1bvXxF4Tj5/Zq8fWosqakTFsk8Oa+xxEA3ODbc+LxNhN0
    50GjvP0z2O53zmOBbdw4dj15FVG4
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IG5zeXM4dyBCL0NC
  elF0VE5YaUZZc3hiVTZueWFrZEpjWTBveFlJQnlCUmhNSVZrTUcwCkJuQXEra2pD
  S284cWdnejB3QlpzTHc3ZjBZV0liNkgzNlRteEtKZnN2R0EKLS0tIFFkdVFjd3BK
  N2ZzZjRyYVd1QWwvTWFUdGVqa1pWdDVjdFdLc0ZNL1BueTgKZcoACAqv+YsJWGSI
  QzCnge9bepNisnm+8BL2DqZq826WU4UuH81mlpziPOskUxrLfIKLTTNT1C6KWuQG
  EcRdVbh4pFVMvTqnR+51f8Zvq//gDPoyeT/j5D9kzWAYI6rd5ip6vUz4BIvUSmzc
  pz8Bk9/M76MtyyLwCvNyg50fcL9m3Pb8I4BUIBItnMCuboIFODOOu3yfvhNvQCWK
  nGa41CSSN23rcls7nfOEq+jjDiEPxsRoEX8xI20ux2lsWaFz5zKNEw0THqr/Fpuc
  q4MpWaVCnqeM6JCmfMpD
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQG9SFA33Kn3Gq1cNnxZzPyvlPRsXQWXSPXzNAZwlPqqZNaodUencxxjQ8y
  95PgYrCP+hYHufvUvnU09F1VeVrAg=
  -----END SSH SIGNATURE-----
