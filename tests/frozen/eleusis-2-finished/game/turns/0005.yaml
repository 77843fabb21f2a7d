pbem: turn
format: 2
number: 5
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {No: 0, Zoë: 0, 李: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [No, Zoë, 李]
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
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: Ada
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
rounds:
- {round: 1, leader: Ada, turn: 5}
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
previous: 23d0913d15932d9b5a080fd54094051c198bbc5224636e3ece8b6f5d5b6573f3
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: 23d0913d15932d9b5a080fd54094051c198bbc5224636e3ece8b6f5d5b6573f3
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG3Am57FDPHYDlX7rwsbUBAmC0WV0HgzS2ovi0VP+NSF74pgQJwISpiwd5
    8jdTwYdSHZ42tbWBmCr7OyV4Rpygk=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: f6b847635ec0e2ad7f24a5767deea9826fb92cfbf47089b96621ca6e351848a9
    No: 1dc37943573afbc4f4b0037b0d05b47f3c706d78abae86c2b552fc30a1c81ead
    Zoë: ebb8cd8eb622e2c7bf891ec49227122d771cb0a454fc8d94c5744cf09fcf4347
    李: 3bd047b258a38e0b9eff17564848bd6a4ecdb07e4f2c7c3a1eca33cd456fb835
  snapshot: 2b7fcc093d5c3de778811697adc029ebe5008c93c6ebf7f61a5fc60d73bea786
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBtNThv
    YWZkY3kyN3FZMzIvcGpwdFV2cTROM2lNV0p2a3VLNUVzc3pOekJJCjNyT1IrZmNT
    bU45QTVmTlEyTWQ0Z3JEdHZScDJXak1jamZkYm1qT3ovZzQKLS0tIEF3WllXUWZi
    Q296SjJ0WU5VYmVrSGl3ZlNvK0piYTNwU0svMGlzYU56OXMKPAByN9qkpP/AwmAd
    bYakyFLrb3YBgT/o6fOSiPrD5ft/QDxjjUa4MyUXTFeqBl/0Xx2VvlefMUmD1b5X
    24FEKyNsNf4QQRx7KW6wubIVDAQ8Jw8IkiOOGrt8J6jfKT+vyv8hH9Ei3RD99+Xh
    HJkaoWlAAQsO8pSs16DxGAxQPb4F
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBUMUJm
    S2pla1MwejZzdG9HQ3hRTUJiUmk5YUxvN2RPUWlZNS9FNVdSOXprCitRODhlSjNu
    d1VSa29xQzJJcHFpZ3dMYlgyWW8zZ0N3Mmc5cGVpMERyYzAKLS0tIHVBTTVFeXVP
    b2s2OHVteWtaTGZWZHF6N0s1MXY3V1laM05LclJuQXltc1EKZdxmv6LMkSeaay3z
    f9gkYGaAs1cMUmxDrUaWcPFVhvJrDGAtFycRsO51mSUlZ82g/S5Mml8ssgRWDnIP
    Pqugij3uxfzXNSq1fWpbBsVHx4izTqs/Viz2nJRAA3jH0ov+qs3a7e9p3lvtkphT
    7jY9lKra4QZfDKnBsg5xclhiD3Ix
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBiME9B
    WVJTNGQ4ZEEvYzZIREtNNkpVMi9kZ1BJd2NvZFNvcVpkWHdlc1FNCmxlZ3pQOUZS
    SlNSUWxXN01LdVNRSnBXMldPK05DOEFDVEJzYlRqTlVvdTAKLS0tIG5UQ2lNMnJn
    andMRTBIazhNQURERHB2TTRVV3pFZURzRVp5NjVWQWVyZDAKVtxAEgYEJaxAn3JT
    MvLWxuL88/OR1qkuDWWns97tABOd3xyQjc+c7BCPDr7+i92OhLRSOm3uRA14+gkR
    Vewq/NJRYxfQ4qqHyOM9Nn/qvXqFxhxwqgRcF1tE+SVnJwSgvP0EL6ikeKWFBVeJ
    TYzgj/pY0+TzxYHVQECGMWk2ynDz
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBYbzh6
    aWozNHVia3JqalRIcSsyYk55aXppQ255TFBsajFBZTJ2TDFoa1QwCnN1S2lpR1FV
    bG1zcTg2VVo2a2Voc1YwQ2RQeDFZVWJzdk1LNm1nb29NMlEKLS0tIHAvMEFKemZH
    eXA2REp4TStYRmVyeVlzVGR1OHhhWFQ4UUkvT2ZMOUNMMFkKm9WQpHlXrwJdXuTc
    a8+8BrBy64ZYrNd2b4gRqeDAsaKoONkF1CygGe73GPoOjUF0+0iRLua3hfL6u35E
    ATl2RhLzWmoHS4h9UVEeKk7D69CXYnAcj4f75SwUk0csVMdAPH+FGdaGCi+8cIcW
    5U1nsvBivqAcA6MrEdbbHU2FwrVq
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyAvbHdC
  Z2RUYjdaM3N3QjdGQWgvOWpYTEpubmZ1eVd4QWFGbFFvTzVkZ2kwClhjeFNmWVNL
  aXZML3lYbC9sV0Z5ZGJMaURaNlRMUEVpRjVkaXdsM1FNZ2sKLS0tIEN0Tzg5dmZl
  bENiZVg1dzU4V2ZmYnZ1OXhGbzZTVjJnd0RNS0IwMEVIVWMKe3LtAu7IrcBH6c45
  kkVA8F1z7yJzivhzRt49LIZCzeIc6xhcPUM1wVvmbgiJW20rl3S0TQjGDQUsoxHl
  nqCG3LKNxQYaSnDEG9CzBbQHnYUHsI/xwHyVunkpC6L7Mz7dKYl5K0gZ6MBlXDid
  7OjzWTBhMMKPLpFttvvelRbHHKN47pEZu8xWkVDiCs2Ibf6LvBDVzX+XLS3VvR21
  2JTyiak0VucT/bZ5N/xEXDtqZnTebSxURPlKsOEqbm4ByYuts/+u2yBYuxE5jUl1
  W4h4JK95mhDetow+NVlEYTu81vyGVyx6vg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQD/5cenPaDU264ApfImtdG7kq1zVh1z2sjiLCtuNI2W4u9Fv1+tnik0ulT
  J7vGnP150CerRUminPRwsSaUfJKAw=
  -----END SSH SIGNATURE-----
