pbem: turn
format: 1
number: 13
time: 2027-03-12T04:00:00Z
events:
- {event: missed-deadline, seat: Ada, ask: verdict}
- {event: missed, seat: Ada, ask: verdict}
- {event: finished, ending: no-verdict}
- event: rule-shown
  seat: Ada
  rule: {says: As I please., where: [], starter: 6D}
  hypothesis: no
- {event: round-ended, round: 1}
table:
  god: Ada
  mainline: [6D, JH, AH, 3C]
  hands: {No: 16, Zoë: 12, 李: 11}
  played: 4
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [KH, 8D], no_play: no, turn: 12, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 59
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: yes
  corrections: 0
  plays:
  - {seat: 李, cards: [JH, AH, 3C], right: yes, turns: [8, 10]}
  ending: no-verdict
  rule: {says: As I please., where: [], starter: 6D}
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests: []
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICppglShf1i25Emo3QCtLc9KcqOfuW+kHfVFmsCF8Ngl
  status: joined
  guest: no
  nonce: 802fa98b2225b134fe10c84bd8549ed2b579232e7c611d59dcbac5f122db6c7c
  request: ce3b6a27a7bec589d9a458cc9b2ae72a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF7LLQRSvJkSJh0CfmS6zRLUzLa4FMWU2cVoC105G8H9
  status: joined
  guest: no
  nonce: 3e8131f4fbfe2657a9ecc2b80105e56d5be94b9111a6f5b28fe705098b7bf9d5
  request: 16d7734b19648c34ed01ffdecbe76afb
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIK6lRRYRYcaR+VuWipVUnY0l0kEtCrcVbudn68VzwKBp
  status: joined
  guest: no
  nonce: 54f2bba1c69a9145e1716c0d36aa3829a53cbb2f1f9294ddb8b6f43b19ec01b5
  away: 2027-03-03T00:00:00Z
  request: 201f8f25b25aae033416f4282273c8ea
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAXY3QRJoIPfj9mvzt0iydMJfUptDzrqsjjQKGs/aVE3
  status: joined
  guest: no
  nonce: c3575eef191cbe3a98502f1aae8f26108009e69fdb409d5ede04e91f2d751481
  request: 0ca00e9a89b779c9f232dcbf68c91464
game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
previous: faa70eb9b78d416252c751e99796b9fb7a7739fbfefa102933342a8c63a86873
move:
  pbem: move
  format: 1
  game: 8df6589febb9044aabaad67f09293b1ac8357a2ea910d4bfb0dbde9fc7cf4412
  request: referee
  counter: 1
  seen:
    turn: 12
    hash: faa70eb9b78d416252c751e99796b9fb7a7739fbfefa102933342a8c63a86873
  action: {do: deadline, seat: Ada, ask: verdict}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
    av4nYVY8Jdp+KNHdEAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCMDNkXUSvPEQZEtEIP7MZGiLKaFsdlHQEHiz+NCJKiz4D+P0SfWo0sdzT
    GFDff3BxPcMxJwDtK3F/v/JZgHtgk=
    -----END SSH SIGNATURE-----
secret: 2658aea0928d75a04bac0b1e09b4b92f744e4503318da6c9bbb3efa0c35daaf5
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgwtPT+LCEKcFkJ4y6QMzn8oed7q
  av4nYVY8Jdp+KNHdEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJNBXhE6uCEsC/IgMrSxCWyrBAEPdD0YUor220ytmgwSM31nRFQnpWENtY
  oF9wnsSN6AiUm3lLD3QDjbtFvRVwc=
  -----END SSH SIGNATURE-----
