pbem: turn
format: 2
number: 0
time: 2027-03-01T12:00:00Z
events: []
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 12c496b61ed1f7e144b53ca1714737f4
- seat: No
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: e7a003c86ca62227465e7666e5e365b5
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: dcd118359543059aa1c6b4c7d8587076
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: 9c1e05830c9bc038a8518ce219dc23f2
settings:
  name: Friday club
  game: discard
  revision: 2
  options:
    rounds: 2
    extra_suit: no
    jokers: 0
    draw: shuffle
    open_cards: 0
    bonus: own
    discards: 0
    stash: 5
    partners: yes
  deadline_seconds: 172800
  absent_after: 1
  at_once: 2
  referee: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH4ov9aKruKUl3rynHYCLNHK5rjF4uTJQ1yl0+uhtAA5
  nonce: b05d86a1e6fca5cc86f42880a2dba1cc5cbf76a186fd108d3b1dbae37b052283
  round_keys:
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGPlXeXSgP6y4vBcNkCuooJSBoiZlqM9sHv6RmXuWZOU
  - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPvkAWT4m+NrwTkd46eGt3gRXobUag39l9y96PdN775T
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: listed
  guest: no
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: listed
  guest: no
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: listed
  guest: no
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBdUEYL0UbpphqzJblzKuVKuWStmEoNvJ3vPwN8wm+EgqtS+E+GVOCFGwy
  nMV8F95/jlZyoyQE9S+a//AA1JCgU=
  -----END SSH SIGNATURE-----
