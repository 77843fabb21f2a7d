pbem: turn
format: 1
number: 4
time: 2027-03-01T12:00:00Z
events:
- {event: referee-replaced, seat: Ada, invited: yes}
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
  ask: join
  optional: yes
  id: 6cddc42bece3847c673ad730521ba53a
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
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB6vMvllYBwtiOhRymiSldO0/vQ7qqe3LmgDhqc5yiVi
  status: invited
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
previous: f502f157ec8775d45e4b02f6e061c059e9a36c8feb770f4f0b60e7162a9a74db
move:
  pbem: move
  format: 1
  game: dd0c317225b60359b6a749979c70b94bc96ac8b7c7df6f5c34a489623d00f88e
  request: referee
  counter: 1
  seen:
    turn: 3
    hash: f502f157ec8775d45e4b02f6e061c059e9a36c8feb770f4f0b60e7162a9a74db
  action:
    do: replace
    seat: Ada
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB6vMvllYBwtiOhRymiSldO0/vQ7qqe3LmgDhqc5yiVi
    invited: yes
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
    umZQ/Pap3V0jzZ7kQAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBYL1smvDoUKVs5W06T4ed/BgDFtaPkjpK1z2ngy/rVQv5wC5B8dqlejdz
    WhvQA/lhfqAuuNip6tvnY85iSfjAc=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhlemZDdyBXZFZV
    bmN4ZnJlU2xWVEpLbkQyTTN1QjZaeVBORys4RkR3TDdMVUh2dHhjCnR3YkFJSVpo
    V0lzSnFPMlBYMjdJN2NRM1RkWnh5d2I1Rk5BNmdnRU1FZ2cKLS0tIHlQeEFWUEh2
    a1Y1djNERndPY3diMHFacVRVUFJsdUlUNGFFZG8xY2hnbVEK/JCVL275kC3+XqoS
    zIhKa9lpChZdvcX8DjNpTrJz84+CNpGQvQDnYxUhOHWf3qA1ZsewmQge3oqmh969
    hThwH1VeiQ7nWc+xODAhxaLF7Fr9zPc20ju3U1r9xq6BhQfqTKOm09GgG9XTw8ps
    ybI+rN6pG8hiu0M1NFK1+JNSqIM1x4NlO8MlJivyz1qeAX4HfDZIbBXBltOvKmFA
    p1vkSN4KNm5lv2CIYXhhCcXlhlo=
    -----END AGE ENCRYPTED FILE-----
  Cy: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtGMFllZyB0SjM4
    Y09SQUZ5SmFDcXRiRXdWQWpGWXRyWjdXZE5WVDFoOHNrWFFhSFg4CmlzNWk1L0M3
    VW9TTHR0ZTVJNkViUTl6VXIyOCtZQlpxSlVZdUxXUnBKbmsKLS0tIDNzSlRVWFpU
    cVNscmVjZ1BMWnlhRFRrWXpPc01zalVOVzN0TVI1dzB6TVEK0HBZ77/Z6VvSwxZm
    I2xh4PhHsG7UPTet4e4poXB02ZlU/RnYHKIwVrw7VCfA4DoAyJ85fTwxcDgLnPEK
    KYv7J5CZiqWe7JIgNWkuHQOAyjRrRDr/PhhVubuhgJWK+0fi5wRHEx4KZXQ9LB5K
    qMU2AfhFLJSFIz54CTuQZ9xfdzcpuxOf/1ovv8yxVPhCW1Q2cSym3+G+stungW6B
    AX6OfYF0IyowuM2Gbgor6Gu5Ik4=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFVaV3pJUSBMSFNX
  L2I2Q3lWRURHaUZFVWlHMlZNRUx2UmwzTlNiOHZoa1hZT0Nza3lrClVSOG51b1NW
  TkZhVVdGcHJ4Ky9oU2s4NEpRU0JTcTVqS1picHgyNTZnSTAKLS0tIDc3WFhKWU1Y
  THhQVDBoQTAxZXk3UXR2eWIrZjA1VGExSDN5YmJoZnBkTFEKJQjVlywg34YuhCcU
  WC0XVPU2Qx/mzzfnvNRKPQjVZLGEP7wCqKMt22xwqiQcL+SCzoionLjHBfiSTHef
  fxwZ9w1endjwK6SYRG1B2KqFKVbAi5FgNXhxUlQBJFBzLJ/M1+YXPFQm0xy0YOXk
  EAfjtsdL6rRoceGunE3JFC6RzRU18gJGCTcJs1djBWd7p0+XNW/u0FgOjdIpmY1L
  UWh1JyOtCyM9VDcQJjW0m71AgKUP4bb5+l8rNHvN/BtkwroGnLoYOJnWgSKBbM15
  89c+vIzThK7L10BJ/TcgwF/sL8HFBlNb1niBA3EnDnDSgoP4DTl/fkCiacH2qTIc
  7bZBwZVCSZEDhu0qzPoxT6cO+qBlwMzae5bGAkNj+VTkc1BILhRkhRjrOAn6OkWP
  BEzf+KjZz9pqhWBRTZfHLS0GSBjF3zqVi7wJK9N850ZI7q17nYsBP1fffl4uZ0mY
  5ELOPDWKTtvSu9wG+yemN13FK6du/g8OBXmHdprPE5oDnx56d0/b/p5+HD0vrHLj
  +ezwhiubnXKEjGI8icEkiKFmiK4UhPc6PIZxsMKp92rFGY6aJ7chB5QNJ9k62Zqo
  4a91bwblTzbIns4Ka+qD2mPENNxjWJ/R
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg2yTW84McoUvtWvlhLWlIFIL5VS
  umZQ/Pap3V0jzZ7kQAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQPHLNOMWfH4TUR4pkmI/iKkkPZq/5UGgaK+9Vm5jqmfLm8q2oP5Wznga7c
  dJJPHGLc8K5KtyEsVkAW/pHVoLaAg=
  -----END SSH SIGNATURE-----
