pbem: turn
format: 1
number: 1
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Ada}
standing:
  round: 0
  scores: {Ada: 0, Cy: 0}
  led: {Ada: 0, Cy: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Cy
  ask: join
  optional: no
  id: b869a4034c1cbf49a91aa3294a73ee89
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIF5nUvAJ/92xIQMVo9O8OkIogNwt6Tg7QTuFz1OfKQn1
  status: joined
  guest: no
  email: ada@example.org
  nonce: 8391e98584a83b998372557f8631bd4f04f269932225fe590a1ae33980a0821a
  request: be612464ac708041ead4652331876285
- name: Cy
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEvzRdOyoszCtsavk1oY8X1ZQ4KjFW59C6yjho8qvNLe
  status: listed
  guest: yes
  email: cy@example.org
  request: df4015121498f98b2cfed824fb321c19
game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
previous: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
move:
  pbem: move
  format: 1
  game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  seat: Ada
  request: ae15b72cb4ea177578d923fa1ae50cd7
  counter: 1
  seen:
    turn: 0
    hash: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  action:
    do: join
    nonce: 8391e98584a83b998372557f8631bd4f04f269932225fe590a1ae33980a0821a
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgXmdS8An/3bEhAxWj07w6QiiA3C
    3pODtBO4XPU58pCfUAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLaybdy/VV6GtC6K3LDsI8GWdn2TG6mFNg8OSWEnVwj/9rFrgGCC6aoipl
    oWZfC3Um7U8wjWlqRdNvG+pYxFyAQ=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
  umZQ/Pap3V0jzZ7kQAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGnujatO0MoTYwyOK56s15kpcdFUyMgqCuikHi6WHQgxR1yUCgseYEgclc
  yif6yIISd1bjCz6YhibepMzTDtlwg=
  -----END SSH SIGNATURE-----
