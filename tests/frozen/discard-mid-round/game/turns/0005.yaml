pbem: turn
format: 1
number: 5
time: 2027-03-01T17:00:00Z
events:
- {event: contributed, seat: 李, count: 3}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 6, Zoë: 6, 李: 3}
  pool: 3
  stacks: {Ada: [AC], Zoë: [AD], 李: [AH]}
  points: {Ada: 0, Zoë: 0, 李: 0}
  open_cards: {Ada: [3D, AS], Zoë: [2D, 10C], 李: [QS, KC]}
  contributing: [Ada, Zoë]
  aside: 12
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: ecf52699349b00d3c7dff614c0fcd166
- seat: Zoë
  ask: contribute
  optional: no
  due: 2027-03-04T12:00:00Z
  id: b19f944815c5a5ede34708c34aeb2a57
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBWUb6cCMAuUOK3ZzOX+Y3o7Np1BIaEhLIL8MExknakH
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: 957251dce27945d685e87e9d2b6de128
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  request: bcb0dabd9d89aa8b26696f514c521b8c
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqUfRyI7t4hnLGkDXyeKC+JtMDpuouTvCHmpYAYgs4t
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
previous: 32cff89773a34e6285d640f0d6ee00b72995daf98241674877138cd51158f80b
move:
  pbem: move
  format: 1
  game: 791356bd6df080d56016aab9b1345105771550d67c92f2ce8d83f88b06d4841c
  seat: 李
  request: 0251555dc05dd9d4edba332e0a49fd19
  counter: 1
  seen:
    turn: 4
    hash: 32cff89773a34e6285d640f0d6ee00b72995daf98241674877138cd51158f80b
  round: 1
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSAxblJB
    K2ZGdlE3NWNmblRONW5FdjRjamZwK2ZZaDQ5djQxek5QMFpScDNNClVrTzRyZDM3
    MkhKK1JoaGZselJDMjFyOHZ3NTZCZkJ4VXR5UnUrZHBaNE0KLS0tIHlQLzBxNTZM
    MmJDMys0bVhIMEh1TW9WbnQ3bVhMRVp1NEM0c2pWSXpMaFEK0thlcsleZvsM27u8
    F3Vs7vqyf5dih5d/iF5Kw+Jf8nYK2tIsrWBSTB8V95SQEDgmfWa49DDK+YS4et+p
    26nl0l5sCWUKVBy7jFOwvklczoklSTABSHVVGQ/gRTLosFNIBknnqzbQgZOUGuXG
    2bwmkT8WzG6fUD4lm0ks5z9hRQsok0KLxd7Jdl0PkiCOUajd25fTndaNoIxy9qxx
    7znNyyTEL0ZlHSmIMJdlT7e1VssKcg8sZoF6vIetZjuSLEG5xDG1z7m9Xg5iLTCm
    l8zlWW9Z+AfI/fcIFlnea6m2EHFJQ6ZKIG+Vp848sIxNI0G//vUbmxRwPZBIeCVD
    9Sv+2EtvvuG5/q3dJTNIRABtTLjY4iL4l8eFlAhc4CvS/REcg9j7Xqx9RsgsVUKy
    fVH2qyJMViUGj4E6Jwmr6ygfDFnFZZFCyqjVYwPOXqEvpylGq86KauvOmG4LOr+E
    CzyGlYFfZEBZgGWe+zqEGJ6WaY27jjgNiMM2aCl00FwB7jlt00RRxEsq6npA3KOk
    RSiSdnkuzydwHw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgepR9HIju3iGcsaQNfJ4oL4m0wO
    m6i5O8IealgBiCzi0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGB8C4lcvWgCrnLXGNyz5VO3dJYhg75RgjcnDoIP6WQl2QYxDSyO8oxmzc
    yucHgcILN8IiuBKOgSBJQ5ADOVOwA=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNzelFldyBrR1hh
    RmJHdUtsVlpQcitJS3JBTzdydDBiSlA4cmorYXkycnhJVjZOMTI4CnBKOTV6V0g4
    aGZHVi9LVU12Vm5Bb29wZ1Fqc2FGT0g1aFp5WVdqL2UxUmsKLS0tIHJvVGpUdWdQ
    d1RBZk9PZHFqcDZ6U0tCUUt0dlBwRVhvYnJUTlVBT3JVZHcK4bmdVD0DVR6zpsmi
    pO4bqn6fmbKdo5CyrE2dQZBme4h3ZoeSmRbN7llPKeHZhb5pwc3auv+kx7sZtSEc
    sBf1kjKXDKkmyPWzhyxhuQrnPia0cfNAh22oEympDFwCcPtw9bV/oTFiWmiYbWBR
    6ipf/+tiTYVb3ZZWAjDEEy+nWXtfxIrg5rCmNtTGGyOJowmJarQ3ytZmiKgDYIwf
    9Z2Z+sRX3Yh164mlDXnCgTA8+gvRwNE0Co3zvueWCzhWu0OykGJ/G6o+Ut8PKOeC
    2S6qqALQGJ99cebeW3cG0INWM2rMWDmS8yZDxm95UmkTiT53D2o=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyB6N2d3
    Qkd4dkFzZTJWd1dkUVZaenRvdzFtTnJJY3VXRXhDVWVoYVRsV3pNCk9XNUNBc09u
    QURPTnBuR3FodFo0VlFOYjBiMHNGUTJDYUZFWmFaWTVrN2cKLS0tIFZzMlI2THNG
    MXJPMDJqd2Z5cWtnUGtibEcxSmJXKzVWVnNIajE5VUd5YU0KuZsm57Yv385uY6JD
    //EyhetLhUPFwro8LNMbIH5OiL4/BAFuzLWntHDCXdMsYBTXyiZXvfjvUMqujSEm
    cZ3kXufglskQ6htKDCzRR2E5mHIk/rFDYaQ6tFnOt0ahGK8kjOLrU09170ab1PEt
    MplOhPPRvK8gx2V2zET0LS7d5EJ0bApZjz3NbX1M5p5VLY8FzCG/BpzhJT4/NKJE
    O5uXOYAF7QUeIWA4uY6rcd2fKERuMc570wWHnvoF43NvS2ZfeggKP+a4+61Q1SVu
    v+ZrMpo14k6Nw8ra/Wciff4WgtT82B8JhIyNlb50uLkHfzm9i3Y=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGlLZTl6dyBBYVFw
    eHk4eWRWZEdwRldKY1grclpGZWVDdlpGUm8yVDZCSHRKczVUcUdFCk5wODFMQ2I1
    ZFFCaTltMXNvSjVGWlpHaDd1WEh1VXdPa2lsZDAvNXF6STQKLS0tIE5NMk5qOUc0
    blJKb21pb1RNR3RHaGtnSVZPVHhRS0U3dG8rbGNmWW9DSXMK2UGmX2OLNthVbNf5
    x2VuqLes+vt24qg3f/tg65/9uvMqTtI1dbfybbGOTWdZXG/DbEE9DVMCyZroRIZP
    xuryR3ssYD5HOwcAN4X08xCfBEFAB97J1DcCnblt1501rZ1I/ryWlaIyUvlsM2/K
    1eiHKiW4AHIJZ3GcVNkgbqqrsYZmeABwWX9Wtw5s69lNWLmy7/5LdeT+bhaDIM0Z
    pCLhRpKHjdnSaPQ6qPn5rnYyyBgOhSHm71sDSXN/a0Z43HdrUdAedfZ0B2YP2GFu
    eNglrj4wFLDCwUur+8YXD2R1OjU=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBjZ3JH
  WXh0d2tZdDNsWmZxSGxBRlRycmIwRk9ad3QzZXpXdmRGZU5XZUFNCkU5NGZiVGZT
  ZzNLUmtIT3J0QWJqa3ZhZ29UYU9Wem5YYm5FS0IzeDg4cmcKLS0tIFlTR3k4TkNN
  VFZqYysrd2w2Z0ZDTW1adlFiMlBBclJyMi9mekFzUklEelEK3dokwPDG2Y1jKPWO
  hdluZ+pz0XjIMsi4VD8OigSJHCTtKnRV9Hnh3yr1kNbAx5ord4vtlmNE5vqGyo0G
  GDEd/FzbGB3Rq599swH+dzSWv4AQK/YQ/a97l6nAmQ/Lmn5XyqiJ905EMlmXIOD2
  E0ON6Z39Fe4839yJsoyGA4fReoaBkmLdM/K4zmnSa+HZCskDUiWSnjfc0RV+yKat
  XY5GMpJUwGisF9eeA+ipIsyZlsMYlA3CKbKMeqNn1I4OQjbPUnHJnF64omaDsXMK
  2Qyh3s1u9ciWzUHmyIkDk8UPYpXyXx93KuIfLDrVodoEo3kQD3ai4fWrL2w5dCJw
  JrOT2FDZRKuDPrYEE4/q0C+aWMp74sqwMyePZMQ0eLZPlLfI0B9wdlvcFCuEZBP0
  wKbSqslfws94/cONzrD3EpSUtg4tE8DaYfwjmVYbikaEL/2AeBqnNux2hxpYyDRN
  sBoSLoyqUD7rkt2slB+uKOp1w/sgb1/GQ7PL0PxBoytSpRCO6ObeT3lavRiuEWTA
  rHDwJZ1TETSsnGqlCh7UsrBc3wD0Y0kX0vIUUQ7o7pe94LK0ZGPka+7hcmxP4e32
  gbBd/BolkwvWjsSt/oso2Odi6JcU1gRAT4vYL6e/m9AVgRVZDuy7PnC7XON3kW3t
  Bhu8OSwgimPHkpyD/e0yh+mtL/TkNVcjdmA6EIN98FP5b1n5nHMEbG/0xdpyZYiJ
  JJGGpUQBmyvRWSe3x/5VTPbd+14mKkJx1V6mdSPVssN46noiyYVbFUI01EbQFxCH
  TmXoFOHOA1MUGYXL4u8hFLyO95Iw5VuWkxHTMGf9cZbv1HP4tWVIGBzbsoiAvY1U
  7IhIUccgNKqmonWG9jwJN3Uj8K+mkXnR09i8Ph/YpdO9Y9ukIaRB6TijB2POfMUH
  rnkd+IVgqjt1g0tzUPEcF8jUW7Rr1HhHDWU4+hek6tznsUd1/l/eVULGCZso9uxh
  DNikJA3Z1dZwZwNNqPzEfVtF1yu1YcRfr0zpug27rB3lygAkBSTzrG0JQ+2JePE5
  yGJmKgHduYrB7b9+UM4DYkc7X8RlCguhLilJBlKMOrBXsH/p2Hug2O69DvvzocKJ
  g9hpaPoSUNy17/abWRkjvM2UXN3z8QMWnNGJzZbj1NJ8ifc9+k2qgYDDt/OOM1yD
  krR5PVkri1FjpiPSt8/jLs5HXao4qriVRyvxrGvsobE=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMKzq+qh84Ua82+95u6dfgkK8oAoMGoAONko/lIfg3B8wMtGQOOjROXGig
  yvnB1Q/YdXuPVB0iD0GJItZom6PwY=
  -----END SSH SIGNATURE-----
