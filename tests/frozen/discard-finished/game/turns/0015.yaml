pbem: turn
format: 1
number: 15
time: 2027-03-12T19:00:00Z
events:
- {event: referee-replaced, seat: 李, invited: no}
table:
  seats: [Ada, Zoë, 李]
  hands: {Ada: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Zoë: 2, 李: 2}
  pool: 9
  stacks: {Ada: [AC, 8D, 9D], Zoë: [AD, KD], 李: [AH, 7D]}
  points: {Ada: 5, Zoë: 6, 李: 4}
  open_cards: {Ada: [3D, 3H], Zoë: [10C, 9S], 李: [QS, KC]}
  contributing: []
  aside: 12
  to_play: Zoë
  discard_pile: 6
  discarded: [2D, AS]
standing:
  round: 1
  scores: {Ada: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  due: 2027-03-15T14:00:00Z
  id: 1cdc70302064c1c6d3026389e2d56236
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAabTpXwicrgl7j3C00lpMFvegk1grrMItxXg2+koRop
  status: joined
  guest: no
  nonce: d2f0c573f57d77269fd45d7d3a3ec9b5033fe6447b13e709b4be98805664e5c3
  request: dd0a66827842db08f9fc985148d078dd
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxzj7zfAElQXXPW18CbKZ5En3kYeqNunYSPEGe4UvwL
  status: joined
  guest: no
  nonce: b504a03d06e4598349573781c03270fc13ba7ebbe69c8382dd2d4c4619fd6ac7
  away: 2027-03-03T00:00:00Z
  request: 0206d656aa7fa470d7e0d3900989b79e
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
  status: joined
  guest: no
  nonce: 0e61702ceafeb0a9e7b0539e54d8ce8b599ba86b670476137cc214164faf8cff
  request: 068434c6dd27ed06f79b1940d2fb7def
game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
previous: e3512c41fa0c6cc4fa015dddfb48325c4b4be338bbf4fe5cdb2bb1d82910e84d
move:
  pbem: move
  format: 1
  game: 526280f37a5611d3cafdfd3c10861d7d552970d617332c8eccb82353ef057180
  request: referee
  counter: 1
  seen:
    turn: 14
    hash: e3512c41fa0c6cc4fa015dddfb48325c4b4be338bbf4fe5cdb2bb1d82910e84d
  action:
    do: replace
    seat: 李
    key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILdsnefxDxV88Do8B/lvAMGRryZx9Rsb9DLJaH+wMnGt
    invited: no
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
    /9w7QkRgHJ18CuAXcAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQLFzz+DW8W+4Ad14DJZzh97SsRjg93qKLXlGCEntXwVqUN7lhDmVhY+pce
    h5F8T77eyGwAhRpD2+cZeEzm3EfAU=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEIzdGNrZyBLb1J1
    Z1dOQnYycFl2WkVmdFFOZVpsaWk2RnFUTWwvMFB4bDlocTIxRnk0CnVHby95c1FQ
    dE4xTVlUZmZrajJtS0pBbjIveWV0YlZ2WEpXZUJKZTBrdjQKLS0tIFlRamhENTRU
    eHk4WW45TjNMV0NhMkJyU25zQkZNTTNFQTh0UndYSXJOajQKwfo+JcshwQMHGTkB
    O08c6Knf8PXdPAgsDYDLc/937nLEx4pUPw22cD+3jdzffkFSSBSUgEe7UdxBYayc
    S4V2HjAYMr8uuR7qAxSsj/jI/1rL5VZuU4gDSCpMUJ2D1Aw7FPUFQz+beNRgV7DA
    cWe7h+wzXRljnSjPClKsGT/U+ubc0WKdHY2C6SZaMFWwquSV+1yBcZP3lsHexg7A
    YkrVQb+g4OjJgv+Ug7impouAZUEQE3yvqHF0FOeTSv1phKQKustuKKTfQZ48aqXU
    AIQ4Oh6Aj/l6G9WzRP6kEL88L2YJAKOm21c52f4uU1wy1VOPC3mkuhcPWh8=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFBSaTRrZyBtaDds
    eHdvdGhwaG5YOXJRVVdQOGZaQlVCYmtDVCtJbXdTcG55WHFCZFV3CjhYV0tHSkl1
    eC9jV29vNzdNTW9EVUhVOUlwSzBXcXJLN09tUWhlNk4wREUKLS0tIEJxaGdzdUVm
    c1MwVHh3SjZzZ0p4UWxHUXd4Vk9CT3RKVEFNKy9YaWxyZDAK5OLYqDkUBqtCPxD9
    O4sHplSL4hCieMzG4koG7ewdayAI15SQ8D+jOCNDm4nBwCoIzUp2aupxk5VkBLSq
    YBQDiT5hfsbmcjsK/wT2GaVxpqG6SEotCPshUbyyKwCJ8Qjfsw3tHubxZCGnE4eh
    VWMKehfkCZCCFnqpbp2av6lpAVRBu+yJYNe4WdrqSiGQpwqplCk56bhCgeoxkAYS
    uchP6ZpRxbGRqDVqH/dslAbuR6c4SmRsdic2YThvN+2BMZAkPSJnPzWPO/m+2xT9
    4r+xRsEXR7IVCkjm2PYaeZwI34nq8x26cQwsgialrq3zga3eIvq2ntnymmKu0/sL
    02c=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFgzeUpwZyB4bEFn
    SHpHd2REaXk4c01Sa1ZMMHRyMGx2empZek9GVm53RGZkcXhMVkJzCkdYd0s0Qkhu
    WmFLLzFrNlZEWms5QlVtcWw4V2FDYmpnSXNiYlhDc1pqUzQKLS0tIDdGS29QcnJU
    elhZZG1rWk9yaVk1NWVYSVNmSHZGWHBhOHBzZUF0QTMrdmsKoyrgEe0xXbH4r4Kx
    +wFcUl21T59cgh3wmXMMP5ieDeIVGJ0WbaEYyaesNAdJGi9/JY2NNQHasAAzePOg
    xAKYQUA4Ta7RmaYARnASduIKIwUlsv5YUXGVLxNbOlzrfuC+I7B3JpKreDFOOUc6
    dthURavtnjiVV7ju5uyMl64JQ05jlRQgX0hTxZJ3pOKsYWqO4OC652Q4Ze8dHRJb
    J1WIG+esc55XEdP+cR+vo9qNxEdG1UQ7OBgb8dy3Gmm7moRg1g6ApCO/hoXgpvGQ
    ShFMttYxjeqnyOnFLBbtF49HhtiiRMc7RTdRUgIXdqw4zeNR9EGUTLb1mRl3tGHt
    6Ho=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IC9lR0dMUSBscnlE
  dXMra0tpL0QzRjRCcnlJaGczU1Y0dlYzRk5MTStGUkxKRzJudDJZCk9iVDJ2SnVq
  cE4zeHBGWXRRV09CMWJVZy9GZkQvV01XK2l5cjlJdVlQNGcKLS0tIFlnM1ZSZkJt
  R0JuMG1JYnRXelBCV0xXendRb0tZcGhQZWNJbmJCRlVVQlEKvvUZb1r5aMjgREgX
  orWyaU6irMV51Ttx92j5x7fyP/P9QkoE5uXlIl9V/vVqL/ZlOiND7Pwt4U0VPWmL
  nQjIp92iaYxY0ajskPBZ4sun08b6eFpEXB9ItNjrRrhpvy8JuSm5mUphWJk45Uon
  CwPNUJpt6+Y0MnRcnVhMPMQ0ejjd/OaJPB+Ws+yziyxNFVUCy9pC70Uc33rKQ+ag
  Rn+98BeQ/X712G9MI/ABD8/yD/XvM1Lw3zEKXedqy1PkXLe2SQjxBbBsHqIunjsO
  sfDc4cnV9uL9tS+h17/OAQJGMr00hNO/XNYc/6DpVF6NqTrqaGfbcLXtRiA/yfV7
  XcknDH//WuXaG29DsJF1L7cXPqDMviWMTwCbQ2WPORSQdZhacBn/FvmVkUHjhvX3
  xnjFB54LuXH7n7Uq3pgO3bH7XzJ9uKg/GggVQwbxuoYIefJzmGSCAMLbeSqRxUs0
  hlQ4tOIP7MA+CfEYiBq4RmQTm7MWBK3yIoSdDZBxnXMNbkBD3nT4RZaIUMILKcyi
  gclZ1tda1QUY44YAaL6+o8WDNIpGxyvX4pBaDijElD+KaZw1NSkRcP62LRhyzsxW
  qXZNHOjpXFw1JrnWx/v92Dy/Y82QZGT/sOHcHGQnDjb10kkBAeOIXR0WhF+sv60a
  McDLsTNcf5iVCGUvgMdBI3/dVVDmGG+3DSLd0P4dBSm1mhXUOWOFvoni6m2v/tU2
  TgXZl/bcTTY+oNVkiO/jPXu08euyA7oOx5P3tsawmI3eIH1NDdCbIpuFk1wEg+Lp
  Xcm8dWR5HE9sOGkMJ20ECeQraPoylSo5XdqTKd/VUT5scgS/zNXYGT+sgvMHcjRV
  iZBL8Y3zoQpQoTz5vP6cDjZdVMzSjT3xewPXjHfgsYEUI3YWT7CSAPBscWHXOg+b
  sMUa22VTmqbTGfTc42mjyZAjeixOrTtOsowrX4ZvSoM0Hg89aSJ+ZdToA2VrZ84g
  FxRzmh6sJQ7ifFpSqiD8hStzE24eXIboWL+u+Yam4CzaaoIfd+wZiFWCCnnKJ8ln
  ArIhRzDtp7My2Y3oniXYBEbZj2dF9tbegKZGxyP13pYDzowo8FO9snBDhXa0zYDG
  evVhU4whbe0aRSZ5cos73/5UytlwOG0HmwpZKoVkghZ3LQcVqIBSK+HW+wwVucF6
  2RH8FSuMEL0Cob9Kn/Qsk7OxZFVpTK+qWaBQ62r6116/PbLDqoHyZ+bzfl41Aebn
  kFtZ3X0ntPkT2v9FXJ0zekV0TTJBkzBpvW3YPaVJNzjjTue4JrB/cyiOp0Vlt/ts
  1oQfA8hAsZXZQIpnml8GoCq4o7KkK2KORL7rs8L/GJ6E8f2XrDGvUQgjRGNHXL11
  d8RYV9dVNzJqLbzmCUUesxJVOGI/T/JpuGnk2WU=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgtbimoS+l+HY93YPM/dahnv8G45
  /9w7QkRgHJ18CuAXcAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBPaFJGhCaxRybSXogpfwh6YLZ0y/CpazvLuWXu6rJOW/IIUkxcJwXe9hk
  j1i050lR1he6Dnw1819dT87eFqRA0=
  -----END SSH SIGNATURE-----
