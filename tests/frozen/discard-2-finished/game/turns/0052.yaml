pbem: turn
format: 2
number: 52
time: 2027-03-06T09:00:00Z
round: 1
events:
- event: played
  seat: Zoë
  cards: [5D, 4D]
  kept: 5D
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 5
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H]
    Yes: [AD, 2C, JH, KD, 3S]
    Zoë: [AH, 3C, 7S, 7C, 5D]
    李: [AS, 4C, 9C, 3D]
  points: {Ada: 10, Yes: 11, Zoë: 8, 李: 13}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: 李
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: 李
  ask: play
  optional: no
  round: 1
  due: 2027-03-08T09:00:00Z
  id: 29ffd8339f253714a3feac657eeca086
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T04:00:00Z
  id: f00d727d6701ec4bb66013979d0867f2
rounds:
- {round: 1, leader: Ada, turn: 52}
- round: 2
  leader: Yes
  turn: 51
  hash: f08e3cc6e242b76e0f1065aa992bb628edce536fa11a6315f420dfdd498f8b74
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFFuyFG1PhLgRBzntXs8q8YIw2qJ/tYeTC/ioOP8yt0o
  status: joined
  guest: no
  nonce: ec3effc85d65754a042de3d6ca782f5482c20d9adb2f422e23654d634ba2931f
  counters: {queue-2: 1, queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIB0jjb8+o8K7vFPbq2FgfcG8/YJ5qkm+cnRj1FxZv4uu
  status: joined
  guest: no
  nonce: 20fb229ba8d8b583572f6c7871354aac5c055e5d7d9620b82ed7a7ecc9b4ab7e
  counters: {queue-2: 1, queue-1: 1}
game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
previous: f08e3cc6e242b76e0f1065aa992bb628edce536fa11a6315f420dfdd498f8b74
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: Zoë
  request: e93a135a5e5820aa0cb4cc341c28a80b
  counter: 1
  seen:
    turn: 51
    hash: f08e3cc6e242b76e0f1065aa992bb628edce536fa11a6315f420dfdd498f8b74
  round: 1
  digest: f66a99b5242471eb55defbfbdcb4957d0e260a1fb577f8f9d90b80517846826c
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyA2R3Rs
    UGdaUzlkOWpJbE82MVcrSjJwL2FzcGUyVmg5R3p4RXRlVk04RmpFCkF1TFB1OWpk
    REV0MklIOUpFeVpVTFo2MDNkMExzeUZWMXJsYzkvR0V5Vm8KLS0tIGZBdHAzQTNF
    Qms5ditnbU9Rc3JEYkRObS9IZDE0VVRYeURHdThOODFVSDgKv1CF91GI5BJBnAua
    ITdK4yQUn8P1C48t+ubxIJIjeFt4yEDs1LoESp+I3oULt9+0kmhRe5n6RHkk/lcu
    O89S/iYJBI8mTwOy9R5Kjan0x+UoFXgms+ZwTTLINGHiF7j7snW6OX2ezTnHPFq1
    3txhK6T+WqwMhOhjqqnT9NiYpub/tGmPBSBodQ8HIg1+GT/L9kcVt/Wlhs+rHRe7
    G51Ki9z+vP052xF+MP609zfoN+QajOn/A1MBs8MHrzL/d/SpHB+nF3QEichG5wSC
    oZw+GuSLiLVmZgW+Q57RmHFWz8g5/fljZra4nyd2Pl0O7lOiWuoQNyNJeULcAzHZ
    aFnriRFwAfOrkz+j/pPVJP5fUiS+h3M9X/huNNclAg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgUW7IUbU+EuBEHOe1ezyrxgjDao
    n+1h5ML+Kg4/zK3SgAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNzGza5WaPisBA2zYrU+LunD2A58L8KAEgG/5CPyfk7Nzn6nE1tr66Urd7
    X9lBgFJs+nbmTXGi62HtfUqjGNygw=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: cbf8f11b2e07560e3b7a685dcd383a959ddd143a4c128131bd180c2963edc303
    Yes: 9ead396196e5f00a08b2a40958c84eb5a0e55ce6537ca7f9bcca05e4a96f9cf5
    Zoë: fdc49699102aae1af18286fb69d7ef70ac4a2ea1697b5cc1f04dff403f037798
    李: 72fa73f23d0cd1ed11b1b3a8a5fa872160d1dc8d90d7e99508bd3ca0686d6d06
  snapshot: 9d93979f59adb1ec39f0838a6f2708b1a55e348f6ab5673ac0e7b8f8a4034df1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBOdUZF
    Sk5jVC9BSjY4UFBpaXh4RWREazhIMFEzbWJneVZLaDVsM2hxelQwCnpsWHFhRFNT
    QTFiRGpPdEZlT2dDbjVWRzV0a3lYY0l1NGg3ZVlQdTFQL28KLS0tIGJhUG9HWXRR
    THF2b0docTEraER4ZGRSYzU2MzlFck1NWmtjdGxtNHJPSXcKRoXUJ1LJL1eDv1i1
    9v67T0t5Tg5F4dhwDeCDVkmToltP47Sr7vdONKhYq4ovW/1Of6Bt5+dY833NIB0w
    PlITwRIBAzXwzOErwI04tt4SNzIIMcSZXetjCLn4W35QHNrb5ZCaA6yWiRBf6iJf
    DTZlZ5MOcfO3z8SzT15lmyjS5IlsK9kNd3A+ZxAa70bmVjblTiYVCacGPLsh7l6b
    PH7/yVActbz3qBvCifYmT7c5Yf1JwF+X56OsJaHQmHH2qRaiJjAoeFYUkfahJqta
    3J0vxQ6L2PmniMs6hJzk7apK6WDYV0YPXcvavjoHG5+7Jj36cf5oCfUjV6cpe7Ov
    D516rUzKKrGBYZNcPxDKp6/KWhUIUPD4H3Y7pPzdSLZFY7vgar743RzW2todiaxI
    h2ylcNZPfbWkCxGQLsjd66DOpRQ=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSAvNEZx
    eHVpYWJkTmFaVjEvQXpJMmpsMm9BSHlRL3A3K29CdUlMdGhnQlIwCkZVajFJTVNs
    c2U4SFZQZDhKMm1RRjVtYmdtMTNYTE9VOVdYUktjNU5yMWsKLS0tIHQ0SXN5bzVH
    UDlKc2pYbUtqY2FjN0VlTWVZektFaUR4UGt0T2ZDR01ZTUEKDBTPpMo680AyMnRe
    KBh+YrMPHe0IFc+H4itxPKLYPK1unaFFrlI8fL/ltSjXEARLH1wwQoYWzGBPAXZB
    C8VHy+77J//ovyjlNxEP3p8EdkDwYMV2nyFQM68gSilkD5MWFvvalYduBgBOKc6M
    f57L3lv0Bu3e9TMKzhGfji/zGRjtqXZhPKXLb2W/6er8MM07iMabydSeADx7Pk9j
    DySXjdp+4jlYxRZbnl9TaCdvMf81YAshafkm2PnJ3AQG08pRbInUL/70SrdqOAXU
    Msu+9f1rgdt/lHlZKHKcPKFORI57zDsCObpF/rXfXea38dLwqha7cMmxgx0yVzcr
    dTfFt7Okczhb2KM8iIBmkBZkWaLNViRO8OvSJ4xKsj9DtrM76nroV2gQdyXwgGoR
    2CoPOmyOu6G7WdW8gX18+jCoMOU=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyByQTVp
    ZXk2OUR0VEdIZTNSMUZ3YzE3OUhZdWRLVDdvSSsxSmFsT0M5L3hrClZSdzlER0R0
    VkZQTmlzVld4WWdFTFJPTUxjdnZSaUlRZEhuU3o1OUNDOVEKLS0tIGhmYVJJeUVZ
    RE5zeTBDMU9RT29HNjV6dXd0cEt6TTJkSzREbENJY0Q1N1kK/LqgzBZEsI3Rx9lW
    AY4ASlXVne3AYQG34xt/T5Kq6UYY63IM3gzKWuOVnWrnkV+sx6Dwcd9f9qtgvGp0
    Qe73jHIOpdybdsGEKA5zoe4GKgxQsdzklbHnj2YJO3Qs4/SQco59OaQq2TLgFQNV
    8ejQkbxXdItj1Q0Bn32uGgUvB6vMxVVl50H8TdJvQHsbrv/sJwi6UqoIaDDMNxte
    mw9LU4NNZSplT9Cp+mrmVD0Qj9S5TvLwzK58NQzVhUAYiGewN1t+J5B/1hBHAmCw
    3Epz0LQbE+tQIV92kxxJkbXsI7AbYwvLMVID82EK/u10vezs5vcKou6xCl4GnHuP
    N39mVOP1jo6lW/CwAXQDpaAdp5KAaKQjtqLXpPcGjF1WdjhK5fwibS3M3TNN4DqV
    pk6zxniaZi7JPpJHXMyDgESGDMA=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyAvbC8v
    MjFqMDEzd3JDcXZnUmt0RXZTMC90N2NBdkxEODVaLzc0YWJsMURnClVWY1czenEy
    S21TWmo0M0twdC9YSTZRblpvc2NwR2F1TlhuUE1uOW9VUjgKLS0tIGcramxTeDJo
    WWJ6cStmNnZoNy8zUEZZd2FRczZlYzJxVVl5QzB5YS9BMzAK0X4NVGDtIxWfs39D
    OAb3UZsuNbeVYhIeaoCmO22pZiaGUAVhhNvWKr32SpfHS1XpojsuWnytWhNYWDvm
    Er+6v+RQWMoMf/rObpHW1SgMGbCL3HtVYJm619Y/WALIHIym7j+n4YbNdClL0Hp4
    /fSqb9I5Ozs6CWOWqsLe3+POj5/LGFZTKtWNJ2RmIn7PlAJVq5Z463X3abDqgArv
    fiG78Sz/QnujWQuerAfvMAbWmoGzxumnhliQ6JpFEbF+tt1+SVgnQsVPC1wAobJa
    PogBGlogxe1m7iU1cX/UkW8JmhDdhrbjDf9l83hH1A7KOqzoX9pF0GhnRLA0aITe
    1ZG1R/jSsxImmmRiZCCv5zIz2WCSuaVjUG5ninkYl70BjPYJreEhaxOHICCq1ViN
    lWqtQz4wITvMf1DWJIMlh3wTsak=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBYVjQ0
  NXZ1WGlUbEUzSlFOdS91UkpETXVad2Y4T2Z3Z3hDQkc4MHhIbFR3CjdLZk9oeUV1
  UUp2N1kwZ0dhdTRZT3hmNjlDOGlibVg2d3BYOHlYTlFJUVkKLS0tIDhLNEgyNXVv
  cHFONmYrWUNsWGVVQUY5V3ZnRWc3VDM4L0Z3SVVCQ1VQaUUKCZUnxabpTrEQuiMi
  fJZI1X46MpD0p2afapYJiPIsST+8NIF2LZRFD7D9KrxnYzE73xyBXpYtzYPDwazx
  668LUw9cj5XwIobogxUMp8oytFHwL6WQ7KZo1IcVArc7s0J+w12RYqy5sJc81ZjU
  6eegg2RoDTv+okbQVYHHi7yUll7JAEaJspdbwUYTjS59f6LQzZbFKWf7Vl6oqXBm
  NXSdRP3qquONwA5EfSyLmbLZcP91kEsu6MGoiY4n7z8el3ztLUXpXYp21RhJsyE3
  atXj/V6cwhEczAJqytpsIWVHPeyEEw+HPWBNYRkUzzH43dATQbJkqyhnzG3s0la2
  ggvHyD31NM4MKr+SnMUtqXIJFltRqfi957/71ALlZP8vUe04QTiabnkXM6bGLloL
  2pFRj6Yg5O400sN2nAfKYWvC1xRNYZYWbvhr4yr7znJaGYF9V5xvqroXMRaTSFW2
  wGIB1npEa5sbhKzwJPtAt3Ic7bXBcfv6ciMeBgeOP4VE3htiIauduEGZbrHAM9MA
  lLfHBIiEZIqk3i3XonfCzHgo8mohpyTszvlottOd+Oj1K5TaPdbLalZ35uAIm431
  6GSPKkACsLiCpfpkh3+uVDgeRPWbzqWY4bGFOdmigETxkDY+dgBYoJ/mkmfLwZ5x
  /x+P2vdxJ8PN7ymB/7Z2/mhMU6ZvFqyabVBdlLJ5rghixPM4xhC6en9pRMR30JYR
  NcUZcaZUZ0HuYf8cl78ZDY9Gd9rllZZFcMwChmK+aGRb8fpYydj/OpZES6fFNLrT
  1IO0Ien3T414i/l/ZeWcUAVJ3OrlAUawayGdH6Ne9eNduH/dF8fCpUT1JfebK0/X
  I6rhGP8wBRLjbE1oYtno18MpbK8b0IqqdbAw1qGANGGpn0xwAPMdRtj02HH4pc7i
  VHF+nE6edMq9ZpUZSxv2+ROS39ZLj+sUODrQKsEWyGVco3BnRyUc8cvAtkZHs+uD
  8z9qsk8VCzJjg+pF2EsxbnGIzyb7hNcF3DJEfcqxJMqhpUydTIjcBJJI5NLwa927
  8L+Uha0aVBkHGeYk0uAdq+v3yndyT/RXZrlxfTU9RDy8135ERVMUK19SqcM6DJkO
  /N7yJeCIbiPYi/5MJJ+Zoc6UE6pRgdQWxqmpE2njwrUDvjhhCOKkz4SpkEQ7uiHp
  LOrrYP9Szq+F7IrkOY759mpNTKhA3MWcdYx8UlI8lNLgjAIX1yYK/8TaS2TNsH61
  3ZnpiqoRBTBUnjnsW+MDdHDF9XGvAktC4emvzrZ7KUMx7HjJx8ZGoPGhFb2/dXby
  Eh8o4PfYFzCLkDGozmM/kgtNok3gxIPIq+5lvT38wmXCwurAR0POGfu3xZdzkNhg
  WNzEP3Pvo2Bsg6bC8ycnepeSYb4Dy1OdcMPZOJH2xUjuSXxjKgnrHAUk9nSCSc68
  OuntZ6MrHaQEGkVSYVHbFaDzE7Bkg3E9E2Bgzwi5/UcCavnUU0hMVYga2qLtbBBR
  gC5SNE0e1DKpo2vWKj3cvnDq+QibIG4xjULC5gMdJzmNSNSXEmBNIOP9gtLXnR4y
  jUgXMDsAR+8JRg2QKoAIyMKE/w7BPI+bBmj3822EpkKRxAYeTQVeV+WbR0VT7qbg
  yvLswVt3EyxGOZ5tBsPh15vMzozO+XZbOJ6V+sXVe3YGnKi1JWX/BXEyBg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQO9AMEHtOOpy+GY2mF1Pe5TQFij3ELPsU94zP+JxYKeeuWP161QV9Z20WQ
  mcNcQ1Tnl6qSscmF4tfb83VruF/AU=
  -----END SSH SIGNATURE-----
