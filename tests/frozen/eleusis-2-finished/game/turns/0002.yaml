pbem: turn
format: 2
number: 2
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: No}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: join
  optional: no
  due: 2027-03-03T18:00:00Z
  id: 0dd97aa3f10ed9d308d052e5a263b023
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T18:00:00Z
  id: 45f120b0d1a07dc29d32be9a6ec9a095
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: listed
  guest: no
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 2b2d3c91a5172ef897abd86a8fdd6170d7204336af8328a94532370b3acf5ca1
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: e662cf6f1b6e2773b5017e4940338b5a
  counter: 1
  seen:
    turn: 0
    hash: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  action:
    do: join
    nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQL16nK2POuseTIaSuiM8X/zRHloVIWRDODdohQgM++PVQ2TQv8NCh9lvW6
    Xln5s2ezpbZjvw27zxFq9IgL5Vdg0=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQHfNb2McZXVTPmIGeJ1tIxDybm/i+QtfeUIAxY6+bV4FyemvOTMJw5Qg1T
  ODoVGULBM6fNJw/xXwDtK2sfG9Jw0=
  -----END SSH SIGNATURE-----
