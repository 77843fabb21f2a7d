pbem: move
format: 2
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
seat: Ada
request: talk
counter: 1
seen:
  turn: 13
  hash: 06a4006da1a72fff7ef248370bb815d0ad30204611c1af4f127ac6378c5adc40
say: Take your time.
action: {do: talk}
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAga9KD4TUtWSVc9opKNN9pS50ao+
  VQFXe3dm4qzGeYYWwAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFt17jJnbOgKeDiYMUmQG2151zB+ONApeTDD7oFfUsHMDtTx6DvecIzHSI
  IOpycvnW4R0qnoYAvWgRFn7497fwQ=
  -----END SSH SIGNATURE-----
