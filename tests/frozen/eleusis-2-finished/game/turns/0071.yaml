pbem: turn
format: 2
number: 71
time: 2027-03-09T07:00:00Z
round: 2
events:
- {event: played, seat: Zoë, cards: [3D], right: no, waited: no}
- {event: drew, seat: Zoë, cards: 2}
- {event: expelled, seat: Zoë}
- {event: finished, ending: all-expelled}
- event: rule-shown
  seat: No
  rule:
    says: If the last card is higher than the one before it, the next card must be the same colour as the last card; otherwise it must be odd.
    rule: card.color == last.color if last.rank > line[-2].rank else card.odd
    where: []
  hypothesis: no
- event: rule-shown
  seat: Zoë
  rule: {rule: card.red, where: []}
  hypothesis: yes
- event: rule-shown
  seat: 李
  rule: {rule: card.red, where: []}
  hypothesis: yes
- event: rule-shown
  seat: Ada
  rule: {rule: card.red, where: []}
  hypothesis: yes
- {event: round-ended, round: 2, scores: {No: 5, Zoë: 5, 李: 5, Ada: 0}}
- {event: final-bonus, seat: Zoë, points: 10}
- {event: final-bonus, seat: 李, points: 10}
- {event: game-ended, winners: [Zoë]}
table:
  god: No
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H, 10H, 10D, KS]
  hands: {Zoë: 8, 李: 8, Ada: 13}
  played: 20
  sudden_death: yes
  expelled: [李, Ada, Zoë]
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 55
  decks: 2
  prophets: [Zoë, 李, Ada]
  hypothesis_stands: no
  hypothesisers: [Zoë, 李, Ada]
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
  - {seat: Ada, cards: [9H], right: yes}
  - {seat: Zoë, cards: [10H], right: yes}
  - {seat: 李, cards: [10D], right: yes}
  - {seat: Zoë, cards: [KS], right: yes}
  - {seat: 李, cards: [AD], right: no}
  - {seat: Ada, cards: [JD], right: no}
  - {seat: Zoë, cards: [3D], right: no}
  ending: all-expelled
  rule:
    says: If the last card is higher than the one before it, the next card must be the same colour as the last card; otherwise it must be odd.
    rule: card.color == last.color if last.rank > line[-2].rank else card.odd
    where: []
  hypotheses:
    Ada: {rule: card.red, where: []}
    Zoë: {rule: card.red, where: []}
    李: {rule: card.red, where: []}
standing:
  round: 2
  scores: {Ada: 8, No: 13, Zoë: 30, 李: 15}
  led: {Ada: 1, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: yes
  winners: [Zoë]
requests: []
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
previous: 501f2e32f908387d1c03be377a6b1946d3b55cb83f6cc86f7bfdb33984c45de0
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: 1283a7b635a8e31b6f2051d79aefdeca
  counter: 1
  seen:
    turn: 70
    hash: 501f2e32f908387d1c03be377a6b1946d3b55cb83f6cc86f7bfdb33984c45de0
  round: 2
  digest: 61693bb092801001bdcd9bb807e583a03b9d5e6ab3bd74f3180b60dd24d1b060
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA5MlFw
    QjU4aWw5UHBmcWNJK3VHcEpoZEl4STViZkVwU3RYdUdGMEFKR1NBCllERmhFbTlw
    YkYrRTJIaURmUzVsRkVBUkN1T0FYZUpneDJNWFMzU0k2ZTAKLS0tIEE0cHB2M0px
    TjRYVFErZ0plMVBvU1oxQUJhQWhqS1QrZWNHRTVMN2x0RWMK0jlimbuQxOScsniv
    XAj3eUeTKq0YwtryCkmIPV7Un4diOWcFOsPzp7DIi+OICwblh2vhdxrkB7HC0RKT
    vJvtelj2tgdPutwV6mnpI8jA3lQzjAf+RVk9CmNUYSpSFPK+HjgyXPCjeoK2iZAV
    Rb1PuXSkueM+lkblnjAofLf7haiOe/UJ+5DU1mVwo36ijiS8f6GJAVXdiHzVXRvr
    eiao7yt00h7CLs71QU3wn6xH9jYtrpBTB49Rmf7lnQe9fY0k4uMq+AXRGiLlXg/T
    WrZ3aiBEMBdP+zfDQlJFX8Wsu+NZqAc4GSWHnfO6C4qtVupdYpYr51OAybP/KZg2
    4Uvd+3vcS0XSV6591hEsmk/nMSIzxy0=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFR4rsF2BIg0aeTUFQdXxbH0Rm2P3vybpwNlngMtWeYM05TNO9xZ/wcgDg
    gUICa517VEcyAu+FDALjifF7rhCAo=
    -----END SSH SIGNATURE-----
secret: 08291eb7bc90b66c212760fc44690bb54b11306713b31275d6d100644b90e613
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGv0YN4ECBQq5gTKaCVr4ObRRumUR9EjgbQy1Z1KpCvsXe6XL9sAb1lBy3
  WC9lvpvd2+ho6s3t/YOQUXsit1mA4=
  -----END SSH SIGNATURE-----
