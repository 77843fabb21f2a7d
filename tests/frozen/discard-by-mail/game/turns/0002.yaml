pbem: turn
format: 1
number: 2
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Cy}
standing:
  round: 0
  scores: {Ada: 0, Cy: 0}
  led: {Ada: 0, Cy: 0}
  resigned: []
  over: no
  winners: []
requests: []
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
  status: joined
  guest: yes
  email: cy@example.org
  request: df4015121498f98b2cfed824fb321c19
game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
previous: b6ec21bc4149de8df5bdac46dde63dd9ffaf23756f172232f277160f79f4a294
move:
  pbem: move
  format: 1
  game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  seat: Cy
  request: b869a4034c1cbf49a91aa3294a73ee89
  counter: 1
  seen:
    turn: 0
    hash: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  action: {do: join}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgS/NF07KizMK2xq+TWhjxfVlDgq
    MVbn0LrKOGjyq80t4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJExo20XePk1Nk7snAtS1RqwIx0oPaauN7j+Bjiz9kP0X2kJ7T1ngrMfrg
    FYCA6UNJItm5Ydh3BFV4GDj6599w4=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
  umZQ/Pap3V0jzZ7kQAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLcIyZ1Vhg/fThpmk1HOUeH7uRyvNeZEcFbwWElJjD3hrRJjD8r/EXbPlg
  UC3Hutd5S1fcJ6w9PshSZQxYcxeww=
  -----END SSH SIGNATURE-----
