pbem: turn
format: 1
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: round-began, round: 1}
- {event: dealt, stash: 5, aside: 0, begins: Ada}
table:
  seats: [Ada, Cy]
  hands: {Ada: 7, Cy: 7}
  stashes: {Ada: 5, Cy: 5}
  pool: 0
  stacks: {Ada: [AC], Cy: [AD]}
  points: {Ada: 0, Cy: 0}
  open_cards: {Ada: [], Cy: []}
  contributing: [Ada, Cy]
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 1
  scores: {Ada: 0, Cy: 0}
  led: {Ada: 0, Cy: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: contribute
  optional: no
  id: 684b9e826bc9299fcac8ae0692ea0f1b
- seat: Cy
  ask: contribute
  optional: no
  id: 5eac4d9c43b48eba058e7d54691cbb9a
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
previous: 5b9ffdcb74924356083e84f310b5120a516911d36d9d1c838fcdff42279d2443
move:
  pbem: move
  format: 1
  game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  request: referee
  counter: 1
  seen:
    turn: 2
    hash: 5b9ffdcb74924356083e84f310b5120a516911d36d9d1c838fcdff42279d2443
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
    umZQ/Pap3V0jzZ7kQAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQCn88ZtOzb0I3FqvSCV6XH0I3WrDozFUjjS2iPpNOHf93RkuS1jU+zuzke
    4NHjkBMC87Hv1iWbEen2K4g276NwU=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEc5S1ZmUSBEZTh1
    ZEdpRHVnVk5lSE1FaENLb09UbjB3eVB1SnhhM3JyNFEwR1RIV3k0CmwwR2Q3SjdD
    VG45SEtqWG1RQUh0Z1VmTGw0SnYzcnNTUEJUVGYxOVlLUlkKLS0tIFEvV29SeS8z
    cmR4ZmdOVFNZZjQ1VHpqM1dhdVJjZHdodXRnT0hMZ2tRNEkKq/4FjCLpVCe7w0yu
    9BhvzsG+4EvT159dKuZjqtNaWf7RcpaivTSsXbhajc2fbnDDkXl2R0JtK04ZWlKv
    4C1PvOMcDqDkkR51seX10tW3iB3S9AfQFkkkFe8jaw50alh8sfGyW3hlPwmfpcRq
    XVZQ3Cc3QtJv6wWxFc6bF102/hiBqzHlgFJr7AtwnZeh+4GpC209/vLDfNnEb/xp
    fYG9JOgH4HoIlcd1tq3IubgJkvM=
    -----END AGE ENCRYPTED FILE-----
  Cy: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtGMFllZyBIazlZ
    RkpHdkRsSndHUC91U0NUMjdxTE9rMGFYY2FIb0xmK1NrN2IyUkVnCnYrb3ZqYnVB
    Z2tVQ2lMUUFVYWFKalRnaVd0bVpHZWhobmN2SGlSSGZKbGMKLS0tIHYyN3NEMnZh
    VVYzc2FkZ0pBTVFNZWNKejBhY3NlenUwMng2alNOcU5WQ1kK0KlWMh3y645nRcud
    6RD8K0XFJ0VKJwI4/dMgJ1oDsOG4Kktkj8nP3TL8ExcZ0xl7d25p+axU3CMMKRGS
    fsEUUpUV8ewLTyd3ECrHP9ZQyFCg4eTVMgr4x8MG/xxGYdQubZqAnYog8pk1NP2w
    CBnHHgA4PFQ/1SLxhqvMAGwe9RE3FVw6XkE/jW1Zqk5Ju772ACdJqFKPQoXhOKE2
    us/eBHZNiogaac82C8U6o0ZDMT0=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFVaV3pJUSBJOU9j
  NXFCOE5PL0dtaW1GSHk0T0dBaUxoRVNCM1ppSmFxVWpPS0c2ZDBBCndTUHpWeVlF
  VTFrRnY0c3hvZ3FpVU5pODBpZ0tZVmNjQW1vRzhnSnA2VEUKLS0tIGJMRTQxZmRm
  YUZVZGxVMzVLejk3ZEdmZ0R1K3E1dFd5dTlKZEZOWGhMb2MKc5rlsoGSsXbge/vp
  bCpgfUZf1TMElaBkA/HkC3hlVkG05lUaqzqk11K5OxCNnlHbeudqOd+wwFLeBUbC
  1df+QVQR+9/ke5N6HapLkqLNJ933U9UxId8pvikKQxdSY7Bu1oKVRUITORx/lUtf
  lQnRbLm0JR0u1tCpI4zNGeO7z32lN0Si9j64THAprbqqrry3zoNRb70gkNb1imXR
  y9JKEYGxyn47yyGpEpGWdKAaW8D2Rl60/EjhiKYeWJYvOHL/gnHHuDeqy+T2jDd5
  36csz1dvUpjlPKl+IOwlRWK0eItftq7Fhz8bV/QaQgOobWSaq6qO3rj6t3kJnjkI
  aPxNPb8fCiYUpMw8myXTfek5siblpEdHR0Yd+cf7bse6Nf3EwRZR28esnxLBvEr+
  U3QD9w5duO7Z7lvDuMGk3tMRfXhq0XQ1LwFNAXBMGEC2XzNNzn9gaefcbtUIJfX7
  jQz+6nva/r5Pf+evKRjoJRcPT/i3AcOur3AJ5dgJ5oHsypLC2oeSGRfye9tmIXjw
  /sOH+88YtBqhMQ3uGXBjABajb+QobT4uxAtobq/afp8sp7bV0msrwNdAui4/kJkc
  XVMCjetK5j1lVp0lkyTEcidrhs0FxXK7
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
  umZQ/Pap3V0jzZ7kQAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJbKwPDaw9FRV5AmaP2dytZk4x+t+1KakSK5G6VbmXqvjeCR3mAd7G8cMC
  09Nwxjc8eyPy/QzmDugt2KXGBf0wU=
  -----END SSH SIGNATURE-----
