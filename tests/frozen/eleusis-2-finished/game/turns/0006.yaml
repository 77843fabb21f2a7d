pbem: turn
format: 2
number: 6
time: 2027-03-01T12:00:00Z
round: 2
events:
- {event: round-began, round: 2}
- {event: god-named, seat: No}
table:
  god: No
  mainline: []
  hands: {Zoë: 0, 李: 0, Ada: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T18:00:00Z
  id: a024842f1a095d5666fe5e7a0a5a1167
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T18:00:00Z
  id: 9bfcea63c7150e2ee73b4b4e3d89e50d
rounds:
- round: 1
  leader: Ada
  turn: 5
  hash: 7cdce867a7b88da551f4f79a5ee7fb664d4f07e8164594d064d54402032e1c2b
- {round: 2, leader: No, turn: 6}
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
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 7cdce867a7b88da551f4f79a5ee7fb664d4f07e8164594d064d54402032e1c2b
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 5
    hash: 7cdce867a7b88da551f4f79a5ee7fb664d4f07e8164594d064d54402032e1c2b
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLctu1WQCkozXvtHUZJbrGiZ8dboOQvcF77Nw/Z/+PHUn3iCInp2QGlrP/
    OS6115WqfvvxmF7Vvvhw/dtshlaAI=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f66c03b246805fcd688151129198ffb8dfe66b182d9ac57d555ada45c7e08bed
    No: 8f89f9f27a98b7806c57fd2961ec561b28749bca20e5f68a7f88f3915728af9c
    Zoë: d8842baca470413f94eca5ba6bd6de1b630c06daf09f098d8b47c100d5cd42f0
    李: 4c4c316f0885806158547a7c6b4fb9400080f74647223fd7834b4361e2b84ef5
  snapshot: 74c25b6ed9ec0d8848554340801e5d2521eba444fff0fe0715b341e48d8cc6ab
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBWdzVZ
    S0tGNStSaFV3aFV0c1liUy9meGpDZzJ2Wm9RNldWZkhFTkY5TlQ4Ckx6eDJlUFJm
    NGl1MVp0SEpNM2R3VnF4T0xxZC9PbGx4S0JPdWhLOEJTSTgKLS0tIHJObHRSS3Bw
    amJXbkhUQi9JbG9yc2FENmdrVWNTa3p3dlRSWEkwUXMxUU0Kse6tyqW10lBG+o1c
    kEgpy59+p+ExXTB6bekd7ag8UslNmm4TdN60oszf1t21SdScXY5Cq0gu4JJAr92Y
    UP8ZNPp/+K2NXSlFPCs7HBhGW6It78WhU72Rxi3OI1V1ynuhwNZ4iIvf72MxX+5q
    k2l2FK3sZvuixjC+KN1mmEKV+YZP
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBpOVF4
    QTM1aVlFTWpzSkNTVzl6N3lqWmc5S1k2cDREZGdvYVJwUitBTXd3Ck90YzFYWXJ0
    WE4wbnVMbHhLQldOZnJFT1FmVHovK2l6aTIvclJjOGxIaGMKLS0tIEJqWFd1SmNT
    Wi9KNWZvSFNMcmxEYS80YkFqeFZsRDR0TEhMSEsyYlFVY1kKf7PELZfJpFVrqd02
    ZgW4dgpiahq8MIKkbj0pO93GQUptjXLyaCilysTWBJQmbUVA0tOxhtcM5+lWUw9r
    +XD1smxpCkO5QX8ioFJZPnlUpivMMVapHMxeqyi0Glt/OGRAmSBWD39iaHTvy9sD
    FRlX0ZZfYsuy6kKMntv0vueFux+Y
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBZc3c0
    QjNPUkNxYi9ZOGpoN0pqUWlGVWsvanhYY2x2dmxDeVppVy9DM1JjCm5mTjcvSDhx
    T3N6ZnZhd0FPd2xFWFhzVmg5QzNhaFp4VGV1WVVMQnMxM2sKLS0tIGlJVUpWcm8v
    OTU4a3RwN0xBNnUySklLc3JYUkhtTmZPaUtvQWxnVGI0Qm8KQ47ryjEchTmZhWNz
    gNmLSNT1MKePC3+y20hv8kaQDumWqxmehV5+w+WhJmIw+MDVd9Kzqz87W6Kiru1a
    wYzPqx+i/9Q8GM4B6FDZWaY0M/SdGFB9nXsWXe+uxzmqFXZnrBRVMemflVUlJpcH
    p66BrQq7s4biPM/462zknxql4w3c
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBkS0NT
    M2RxWEFRWmZaUzJSUTdHOGdTRkRTMmxia3JabHBJQzliNWl1aVcwCjZGQ1JPNDJx
    TG5acEhUOVFHQUtIS3BCU2hBTXBiZll4cm5ON0ZZN3ZyOUEKLS0tIFVSbXd1T1BP
    T2RDeDJKUnlmTVNjUHZXVDBXL1ZTdEw4dTdSZ3pCK0JSencK2mtBqeS1vMccIAkz
    qoItOGQVB5msiJLIAb6//eKjdPVSV8NUvTzKRDv/kO4h7vr9E+hGrkgN4E4f76lF
    2/0LxdkLsVlMJGdp9+GQTIXFTyNZhAi2X5QyhbYNpxibon92SiklwQ410phrST52
    hI0eSIoemd/STIsPIAB0vbca+tMV
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBmblAw
  RlJTd0xBZ1RZclVqSzhJeGZCREZjdWlJTXFpdXZ3RVZEQ1Q0UUEwCkowSmkxckZZ
  eHRFTFBRcTBFZ1NPNVZVNStoclBYRnczNW5lTVQrdlhVa2cKLS0tIDFKVlU2S25n
  UE0xYXB3YytISlljNXNUSUdMMEc3RU0zaDFvajQ0VU5rTzgK33d+6fzCfjIxUNpv
  KqDIZI9e5Z/nwqgOuvtmdvqEN2CZkAAkBRxyJ4jRXqmSjXa2bg3uF2imKKhCGmh5
  c8klUVC/JQn4bejJpg8alUZIKrGIPwJTAMTzz32ngr1bLtE4u8j+a+XawhCnSUsr
  YQp0qv6KJHiLHHSi0rGvgq5h6J1bJcbDLqeq09QPG5u1PWId/8NKMzsbD+nbY5Dj
  0hKXDQ2piiibsEJnmFKDoAL+9p9wTOYg3GvhVmaDk12Z/vn5S9XAs55jUJnT5kOd
  cNoZV2S01KOboBO1Bixgi/ztFyo/8yTU3Nvp
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ7IsvzqUpvpgh89zmqZEtssCSOP1uAt4WmOaBzzJb2a47c4iqRbRSX1rS
  e2HkycI6laVF3uTeJSd6BRWWuCfAo=
  -----END SSH SIGNATURE-----
