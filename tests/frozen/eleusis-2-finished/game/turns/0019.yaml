pbem: turn
format: 2
number: 19
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queue-fired, seat: Zoë}
- {event: played, seat: Zoë, cards: [KD], right: yes, waited: no}
table:
  god: Ada
  mainline: [JH, 8D, KD]
  hands: {No: 4, Zoë: 4, 李: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: 李
  may_declare: Zoë
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-03T18:00:00Z
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: prophet
  optional: yes
  round: 1
  id: 460daed6270cc4441b189f4872674aec
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T18:00:00Z
  id: fee55fb68939a8f89ad9ad2aa4d339e4
- seat: Ada
  ask: prophet
  optional: yes
  round: 2
  id: f2dcd3807886d21eda0b06b89e0c8694
rounds:
- round: 1
  leader: Ada
  turn: 19
  queues: {No: {turn: 10, fired: 1}, Zoë: {turn: 11, fired: 1}}
- round: 2
  leader: No
  turn: 16
  hash: f9cf4215b0835b6a418bf77c630c0194036375287f6d45e28b733fd857188d1e
  queues: {Ada: {turn: 9, fired: 1}, Zoë: {turn: 12, stopped: yes}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 1}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
  counters: {queue-1: 1, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 0b7cd76e8dbbf751c6561533d6ad70b5c7d1dd5f9c20dd5dbc6ff1b7723ea2e1
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  request: referee
  counter: 1
  seen:
    turn: 18
    hash: 0b7cd76e8dbbf751c6561533d6ad70b5c7d1dd5f9c20dd5dbc6ff1b7723ea2e1
  action: {do: run-queue, seat: Zoë, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
    dRO5SeAu1deuXb28EAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJHJjkkAk026i0iM3k56dskV3FMkI24yOqPxWDA/GFN8krjLpVHTqclV1l
    XE9hkpKWQDCnEzXoBmRA2gBlpQAAE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: b52d3eca5fa6f8ca64d2e68e0f73f4d6dd79dcadd25cdaa760165980d9d93c4b
    No: 14e2d6c68de2a07259cbfbf04e4a30b58d2896a508223c44268a3979c08b3c7f
    Zoë: 7182554cc6d26c3f798f2eb21ea4e47768e59282dce8d9c29054adbfd19a29fc
    李: 67267671c1eb2c879cfc8884372b90a964069e60ef7169ddaeeec7a8c56312ec
  snapshot: 0610e88e33684895a112343e6c572472172cbed73b7955661d84de46325542a3
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB6TktH
    MTlueVRBQ2JrVzBQK0VXVE5BaTVxUlF0VkpSZUNiVjYyQXREZ1NBClVyODgrSkM2
    aHlQeUVvQm1zLzNKZWRoazdsSnB1UDlyM2l4YzBvWmdZbzQKLS0tIDdQQVdZTkVu
    S01nRHJxZFNucXdtUTdCbkkvaWI1WUVXV1dPUHU1S0xQdEUK6DL36N7ujRoOkwd9
    jrtVwkQX5J6GYleoWKxDlLWtgldXRk+DFvRUXtl654BAhOMojsRB8Ll9pUR7OlQs
    57tkQz9zo3pAXL2qFy8NgtT9PeaMOxztrXWvgZYzb8+v4hz+3JjkGD8io9kT1bZY
    yil1mFL1ddGR8Ysa4EkOoJTH/hEFHzUBdJLqhDNdRzTum6KyRiuFf1zRl9BF8R2g
    ZbyXdqoPrGh65MpKbwSPPwsKu2ayx3mZvCZtjKTk6dZFALOxv8izglGq9akMRdgj
    8xY5+JuaYoGfYffXZW9ZWVOtCybu2bGah3LMGmi/UXzj9aM7XHfr/juwbsy4RFhi
    fQlhA0PH0qnrsO5hOBbDca5SgoKy4e31SeVmKc12ir2KMpc2v9+Xmbbm7O1fgcH7
    7yp2+SyYpk6ghtIKJXXJnwa6YhP2tRuV5IgP8r9yZqLS2BkAKhmwGWshnZP8JPnz
    hHoKrjeMlCbudD1Ngc1KTtgu/5G63f941N6DXwyelWU3dnRL7LcuAwkttqmJrVVG
    YRpIQ5eim4y/kwthHb5ptp1bRFtnDGTz6EAL/guyAdECyb24bymgEFT2PCvP5/qd
    SAsOOU2Tnz7H9YLUdn1V3DGyd2Q5vxVYAFoIvdaRy/mXTdowZHDhjm1l2jgMeLva
    bLky2g7SnTCt3DiNbBzfEYnq4a0W+GvDzKBUQcU7fb2d6k0sG0IOtSHebAh6zNT/
    jeslwXmlooX6iFtMVK8kqC24oaPPMn/Krnynydefu0GAuP6fwjvdCUvTlGOvAJVW
    pLb+FqGrzhgsvbW6mEcQPyIjntIr0wCK98UyEeyqd0hL7kb8N9YVuOKpGyIJ2QiG
    fb/x1vBLFVoJcxAw5tMRmdAa0dYSvS2gheR0riUMHTdKc6KvS05gFZZIVfx6D4Zp
    lQAp1wo2X94S7BX6ssFfAs92o2lsPLlgmiflCbo6a0cjaG8waspL1koINwNYscYG
    0oXU9U32Ilg8GoszHTETvWNBi+LTk+F5f+Xz8dfZPbAEhQ5gIBnn6wdV4K8FyIyh
    h9LBgzGPBzRH0ZwkDQ3ZxkN+FkjFnrmfarcLqo95EqdOozmH+oh14hAqIgABkqG3
    SjJkXz9dm2SwOijiFj5d6rUMB3VCo31rpmR7UDKPBhFyV5V+o8SFfPbJiGMEU5lf
    ll8lAQX+//hTiHva/lfatxouO76jWhnyy/S3vD96ulx3i/JkD637lDIK5dZv3mq3
    p692yA35SScT/mvfN0Y9mRnF5+3dpTVFeXiGfgDssH0dIkOUMOYKg9UxS82NBE+X
    0HeRHTt71+3+2TjblKCgmkFEZ2NATTa04YMUph0m55mkQRLA3vJu1PxcI5RAz1pd
    5lRLk6rjePQyn0QweKkK5gs2w6ydH8r712bZ2m2pz1uNZLlhju6GhUDNNlZXIURS
    T7U6DeVfteGjjmdjXrCt1bcigqMMxRZdXazGGSYpX4zZB4rIgcYpme1xpYmSMgkc
    /8xwmKD8MIWLw96vnf97FWShmgwehGcBJ8TgpOgk55GunSIjXg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSA1VzIx
    NDJaVy9hejlFUXZjWFpZTExlTmFyVWdDZ2RYK1ZSRTVuSVk0R3pvCjN1d2pwRk5w
    bCsxZUdqMTE4Y3RBcytWd3FWWm9PVk9oaks5eFViamFUUkkKLS0tIE9DNkpORXR4
    OTdlc3dBQWVTSkVTdGpvY1lUWVBJYWVZeFJvUDBBTWI3VEUKeluk6pgU/Qk7num8
    JVsq+VVl8R3jHwRB89KP07Le2HiHBLIgwdO1+PU1cnYg5geHJGeEU1JlaHFDiaqA
    VG0V7SwN7HUlvYVyXa3IhBkAEIpJhvj1gVDe0eBLzKuxYQe+xfPeFr3fO5ex0ATU
    ZyVeB1hyGVRhTph42uzVnDfFcg77ys/6eW21Ok0jGuA9FEV7AdXXBGFof2qd
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USAyanZG
    TmFYQkFPbkUrelFwZmRyM0JqbHhVdVFWaGtiaG1uR240WFREVG4wCitkWXQ1L1FZ
    VlAvc29QV3VGbnJkVzZsaDUxa0U2VUdMVXJoWlhlWDYvM3MKLS0tIGgrLzk0UHBX
    QithYUtyOHZ1MWtPUDFWbFNnNVNzaXZ1a1RabkViOE9ZOE0KCansEZtlw4Xt/VGx
    dAs8Hq77KMg1jIbfZCrBi91NM8M9+bPNi1oxZ9tZlWDGHfwehjWehs4c6OPjMGVu
    2RCo3llszWCrcx7PpHkmfcAMdM1bQIPKZUr8/pA+3LSIn5R92dj1Pka7XAFdZswd
    6yN4gvZM5t/muR5Mq3hmr1rnf/Lcknu7yzxgTb/JB4S7eVBfcZ/WcjbJnU5w
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBqUVg4
    RjNXSTJGR1ByZUc5RWpJZUg5YjNMOUgxNHNEblFtdTZxMmJVM2hZCkh6YzYzaDdm
    WXdldjU3ekRjdE5Cc0xaTlVHNDc1TnFvVXRJdmZzSVNhakUKLS0tIGJsZGhadnFu
    UTF0QnFmbUEvWGVrb3MxOEpITGhTUm9KWDA3THpkS2kyb0kKLALXk+ipulN4iHo5
    qb16O86bawKaKx5Ymuh9WtYbXr9tIAid20Wt9EbotewtmGY511nw0wjmIHKTEvH5
    YDO8XCAQaOnXC+oofMH94y5kLnyNQM+NXi3LMLjfhq+SJ/6X0ApuTiRYiOiTiZS3
    11OPKr31uH4mVLBb+bEu0poM3ZVqavdMUWiS8o+fXwxQNw5xoUVPzMWzwcJ04KZd
    ty23nGcLMrqY
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBYc3Jq
  em9za0l6Z1N4TUl0UTJnUEF6eDQ2c2h2ckF2a3RqM2pjZ2dyWjJzCm85VU0wTzhR
  cnBya0tPeENVSmloT1l2SVF3UFc0WmgyV1o5SlVhMHd2TG8KLS0tIFVWcDB0NHpv
  b2ZUUW1NeHFYQXcyMlpTS2tZMjBmckpraE1DT3RjcWljcncK1apxw3bha5ODFGDN
  1anZ3w3cO2vejgTyR28jtlORniUbR4rXLsqUJsYoGN8TPi6h8aUp8bXpgYq6URhn
  z4PIQb95/ULqROgDQD5hYZkfcUn8hW36000GwRZDHF60ZaVRddY/XJ5QJTV8CnHX
  oRSJI3XTPH/8uaE0DvTNgvxNHnYQZGL0DtkY0HcHisMwAjd0nYef+Wljwddpdf3e
  9sszOI6DaXrl1lfKejAWVkDabZY/o5XfcU/WtGq56GCLR2G6nE3I6uGyCqxIc0we
  TrPoIB2wDxRdIh3DLsgFEZlvbGBXlxjQpF+bzd1XakK0yzoX1tUMoT7J93rJDLQI
  Waob7/uRvPYKu49qCaC72/sEcWMPI0DjI7eNANLmqV5l6o8sa1Nk6tOyhNPoGQxx
  K8tipNxGPeGZ06TVZDw54LTGEd0bYsbFL/2mzxl6U75aU2QcFhxYWe6nbBI4DUxY
  u550p7Fu1KxH82dANQT/MWxm7VTDB19qIEBgNhuhScMJMoi8UYhWAkPQBp+1+daA
  pxAPMPp35BhG2nOFRqVwMMDnRFVb+wVYDuWyk07dxJ+lvvMhYe/kvsO6A/jUTWOj
  dxTqEkMc68zcE9VOSX8T/+gtvtU7ItebNG3ZbEA/bBSF9z28PFIZIM3PdFSrHr8c
  TVM9UuKUUQMQY4gi8mYrw3VLg3pOyVtJ14WrvVhJP0rYMZGu973lu9JM2tWWOFEN
  m38UCJzxob4w/1v98p4wkS3N410wN6WqZRX035ZarONskxjoqH4tWLzDJPv3Yt7/
  JnfWPS0q/qiRhuYGxXHlTH7NawYTzu6qk/Wd2LicBeJ3HLGdCans/Eg1rU4vkR5n
  HmLYPUvRHgWliKlo/Q2m5N+j0Uk1lQKWM6enfUcO1Cx9Y0nyANewBMN8vP6D17dn
  j8X8MKaa3HtQJ0yGECmuBYb9ykYPn+vYRZmNXOOulGoEf3+0vXBLUf2BCajJIgSM
  /08OwBfOds5KNoLBsfmdoMB9t4mMu1FyjQXV/SObj35TWwtveoaDJfwfyupLKmWV
  DO6oBUDrBgrzKnVZH1TuA3bYzWnVNy5oW4zUYjCfD2lTRJW3YX0wv8O/qQfXFYMx
  ZPg6YLe8qBpoUrvjhcQmpdfIWeBV6XUBEbzqo0/4ETljLQNm5wuj/tznvxF/uuz1
  c1X/NtL3fSXoQ0GZfE1z7nY/rN2KKJdREyXtXIpVzYVo80Gc5rxd/uHrLkZ6peNQ
  8+5H1cVWzkWcciZQEIfG36hEdIagui842sVA3JxxLHvAKeObBZv8PGFJ1HuWfoZZ
  rkEAKXdMu44bz8uH8UjyF2fC/IorwnQEfUYJihOGd0lQsAGrfoSppO6lBrGsE0sy
  CVtojjbFaalOrWME9Ej+N5MEsaPPwz9PJ8enBXJ88Mq5BUSkQh4hFAWut00tYXZB
  mgo/gqAEN5YZxYvEPqChil/4osYlZGUbf6kkZClQzMH0aotd3u5+PesntTQB1bbZ
  zBZGDUvHwcljy5MLgS8lt6EgZ8JUfu5kldRq3HwicSg7mQrG4t/PswXQrtt46exF
  Eq0zChk6sGw8RmjF9cXI0bWBj7ni6erdZ8deiNjJKP0CmV3CpHOkUWCYDGytyx3V
  R5mrKEmUKmbAr25pLkOGrenJQnaNneDMdZwaPFG+n6f3EjcDVqqhHCXCKWwq1dRQ
  pqAw17dOdU1aCCFi7e9OoAF1jaKKYN7ZX5s4pXc8lb2VpqQFcNZw04hocJMEzs29
  s81EFs3STtNL2K30MR86aInvbz6wP27RgG+hMijR55gCo1qkKdwB9zpuucnnpVgg
  9cSAujAp7X0ny2gNQjQk/eWrFL+VIS9P4LQmh6RaVYUeepWmT6TJzS63SHQqG1hK
  rcYnKSnPFLvMK6xY2sHInWN8ZVjfxLotoo4zoAfmeK9ssu/mZ+Izzqudd9pLWrfz
  kCfd2nbenaDtTCadQUQrKnrf/OSKA7FVF2V7ZzRKXNE4OFgCUvi99FXVk6f6tQym
  mwkLaGxA4S8v5CvY1Aiw2SxeWyqmAyBlAcOrO+YvGwoLv2rSxmOCrQQJFL0GFafR
  ee8ynSJXoRZRbYFy0adWcBne1GaWcOSdURVjiie21XhmrTosKSDlOOq4YP7BGb3E
  dPZh6u46m71t+chSBwV+1B3zYtujD0XnU8RKHfmYtlKeWDYmOEDvupUop6hXe2LI
  2MEW74bgFljYdgFTifrDh0iiL1q+BAIMJeY9o3EtDChSuLMWP5zfPme5Qx6db35f
  dBZ18J1EzFr99xDgdXDnt7TEV8ag2UoqkMc83SPNfaaDO5ajAWE+7DMLj3EyoX2h
  1bjALss/zfr/kNmOr+evdKf/Ik7whEPPLgoFzFqKASBW8vtbTxDkRV9LsggxlygA
  829ZZ2dpD9h7mUmT43EBOjpdEQjrXISyTJRY+17RxhQrxpEEUAlFPj2GomNppKlp
  c4NRvqnY10+lGUmz+azQnXk=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMQzF9/FAP7I5a3xDzIjsi2TB7iD9v/PChdQCTVYwUnuYAw0gj8e9GJtSi
  ghrcPD/0FraBCb0cgGz7FcZ9Y2ugg=
  -----END SSH SIGNATURE-----
