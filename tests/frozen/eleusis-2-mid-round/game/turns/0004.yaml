pbem: turn
format: 2
number: 4
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {No: 0, Zoë: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [No, Zoë]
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
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  leader: Ada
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
rounds:
- {round: 1, leader: Ada, turn: 4}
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
previous: b49a9ea0d8a8e9b2eb2d55141368a0780a0f35cb8432ed004743f82b883439ef
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  request: referee
  counter: 1
  seen:
    turn: 3
    hash: b49a9ea0d8a8e9b2eb2d55141368a0780a0f35cb8432ed004743f82b883439ef
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
    wD8GsIeFSgruBRBe4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKthdZhhv6PxUVYBLFQzAyXyzC2I2anudh+HgWIcHGTPsyQI3rET0J6DEQ
    cJPG8zN88RLVJSHoHTU0ezxf0zagU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a449adfd299a16247c94e68f14dbbea532516f1074b0e722de35f58d43723c2a
    No: d9fad5391dcf0da5cd11cd63add5d6659c3efba7ba6daa3250bb30d94fba8fbc
    Zoë: ca0821b4fcdd86cc824731210da08a5df67b273eddce658f69bf2e29e57793f4
  snapshot: ea84e6c037b004dd308e6f4fb74d353cedd46565423e8dc38ce066f4ca7857b0
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc1NmZaUSB1NWhZ
    QmFqdkE0M1VpMVdPdEhQOGwvR0RkVlRmTnNnWmNVcGlvYkZMTXdBCkMwM3NwODVs
    bGRsUUNYK0t2NEVPWDBuUWNDL2d0a1hvUE95dTN5eCtvN00KLS0tIEZ6NmpGWm5j
    cHZoNjI2NnlPSXlBN2hFZ0RuNERKY1gxaHQ0R3Ezay9nSkEKefRmDhMJAl4e5qpN
    q2gqWJOxUcUsGHBesZhHAQbmTvAOH39CQ3LXpGqJxRcFmIGjnLdL/zMXoMSeQ/A8
    /lZYVSHaPNed5g+pKOD+Nw7SHU2G4/PeNq8Peqwyem0njk8/HCzBC8MYeeybxpsA
    G7Znphht+tpxre+SgDTCe9QygHvF
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERJUU4xUSA3aGJq
    MWkvaDF0Vnd4RWNMaTdwUHEyQU9xRmNaZDFocUxiT1dsdzZST1NrClErbDNVZk1X
    VjVJbm81RmxuUXhmWklKdUFKOTF1UzVkSkxqOCtDT2lSVHMKLS0tIHRsQ2xLOHdZ
    RTVXNzdzcUpGeDVsQzRWZDU3N29XN1dsS3Z3YStkaTJoUlEKa9wd8QYVyUY1YMVQ
    3ywhdn2ZjMI9WPpmyYYfdHDgPvLUlYcJxtrBT1M6Wc/5lZ2fgvQ1oWrmQ80YfkIA
    HtgrskDSf2uXIwR7wTZl5YQZcJbA4xlF8/hY22yRnbIYetCpBL5juSpsWSsEW3er
    JRebOVDkrqH2Kk0TRQd6AaehyAsb
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJuTjhOZyB2WTV5
    WEYzWnpqY002UlQya1JEKzc5dzNleHh3WVdzQUVidm9hY29ZZDBZCk1JMFlSQk5m
    Y3lxL0lKcWpXUS9PczdKaGJWV1RBUWRXNG5DQXVrTzlDOGcKLS0tIHd1TDBhMUV3
    TW5hUXVvUmxtN2oyRGhaVnNGa2xiKzZLYjdTUEowMWVOaGcKqSRJ8s2z6kRtxOif
    WTM08yksJw7rf6bdpeNBNLUjr7ACWlkllXgYCnsLgiV8LOEkMeCbo7EV+yzuvZt6
    rsWalmMPjsw5CN27sDErteqcDRyFdGNCvw5k7HN6/0yny2Zww4XHmDuTvQzsvGn+
    fZLeeFZ//JycFlf9qdBlRIH9wDFB
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJFeTJXdyA1S3VR
  T0oxK2c4VERobTN6ZHFyMXhuM0wyR2ozYlNhTUpVVVlhY29ic0M0Cm40NElSdVpZ
  d0FvYVRYRWNLVUY0MlFBN01MSmhzSk51OEo0V21mNC8zOGMKLS0tIFM0S1NkU0ZV
  NFdYc25uc3BVNXY3RGlMM2J3Y1FKQXh2bSs3Und5SDNmNXMKGOAd3ZEoZRS+KXaF
  74ws+6TWOlDPlV1sJZAFJIYiW1ROrar5AdBBwWOKlIoGEpMqFMK7SOsC3+TfZ8wg
  7QQdeK+g1gyqCPBO86BTD2LGAL3thfw50bN8j5phkV4Z+GkggoIZC5+lA4mChfIB
  R1VLreMPhk8LVB+6foPfGXBBqm57XLSNdezj/UYA9u+TkBJf8PlOYNIB7U84wMwW
  XWza67AEsGLX0yue1mw9JTm5ewZG2Z+FQ/T3BE0bUJsEUTQdfRhF4dsBQ/YqAFc1
  SfkzSguoZztNyazPjA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGpJhJjw/y0l2b4AtAQalEplPRQLe7kC2Xv7vfolXK2rm6SN73DCYbSWhG
  QGiw86S1GjK6EkXD0+BxonvDoR7Ag=
  -----END SSH SIGNATURE-----
