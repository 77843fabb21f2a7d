pbem: move
format: 2
game: cca1f65bedd1e59f9fa64d91328c69a70fb0a76b6b7d9e9206ad9cb98449d109
seat: No
request: talk
counter: 1
seen:
  turn: 16
  hash: 741518990fe517fecc93b386969426614c64bb13079219b19c9bff9979cb4153
say: Stars, again?
action: {do: talk}
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgrrkzrdF8Z/XkAPbRMO0rMLlLiA
  slt1PiYSCUmrNZvN8AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQKbGzh3usT3TnMBghBAxZNJQgjopFoHqlNbwOiVLOJo+ZZNTCaMV1yvbpX
  /B6aGU7QhgLnRrxBO5SAUZRjZTzA0=
  -----END SSH SIGNATURE-----
