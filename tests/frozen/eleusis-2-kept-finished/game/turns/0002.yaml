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
  due: 2027-03-03T12:00:00Z
  id: 826f2d238300ee75622f9e7f743848f5
- seat: 李
  ask: join
  optional: no
  due: 2027-03-03T12:00:00Z
  id: da1fe85a3dcbb7518fd505a00b977d48
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: listed
  guest: no
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: listed
  guest: no
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: bce5d59d84c06fc699cdacb2062b5f68a2dc22fcffa039f1239ff2a017c3debb
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 9c9ee684973e779cd3fc4c92808cfe28
  counter: 1
  seen:
    turn: 0
    hash: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  action:
    do: join
    nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKAfNJbLtr4lacf0robzmPgV0+ji1FAvf1hOzvV5V9H8W1LFCGDiUbcNP2
    0c/UhIMrw8Ca3RfNtNPxx7muJBTQ8=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQNWVRZTA4EF08e+PHxIxxCQb6/PUPVqSSV+xp1mPUCbgwklh44IesaQJ7a
  yOZRsCmvImMoOdS4OFLeYXZ69vAA4=
  -----END SSH SIGNATURE-----
