pbem: turn
format: 2
number: 25
time: 2027-03-02T03:00:00Z
round: 1
events:
- {event: played, seat: No, cards: [9S], right: no, waited: yes}
- {event: drew, seat: No, cards: 2}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 6, Zoë: 5, 李: 5}
  played: 2
  sudden_death: no
  expelled: []
  to_play: Zoë
  may_declare: No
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
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  kept: {turn: 7, status: kept}
standing:
  round: 2
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-04T03:00:00Z
  id: 64b59b4715f3d223ce280bac77f49a7b
- seat: No
  ask: prophet
  optional: yes
  round: 1
  id: 710223a0e4066b21077934e94b229aed
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-03T22:00:00Z
  id: a74379c1c9ab07b845d3a96a002912a0
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: ebd57e8b974ff5554c35e8c1f4dc51b9
rounds:
- round: 1
  leader: Ada
  turn: 25
  queues: {No: {turn: 15}, Zoë: {turn: 16}, 李: {turn: 19}}
- round: 2
  leader: No
  turn: 24
  hash: 35fbb3c3cd5f789a9fa3c96c0f72af5276c4429db24a001130480550560d5e99
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHpz+SOfBFjxHqzn9uKB9JyqHd/J6eF5DuC2pyCd0+q2
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
  counters: {key: 1, queue-2: 1}
  carried: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBuT3VU
    TWwrMHZtSkltNTkrbHFCR2hzZ3U0YWZZM09rakFqZWR2dnNBUnpFCmpIVGIrcngw
    T2NHM2VWRmlJcFJJUDJRZlk5Qy9mSDBseHFhaVcvUU5tcjQKLS0tIE5GNkNSR250
    RHhxRUk2ZkdtdktCYmMvOW5Vb2NYTTFCWk81aDQyaWdRZmMKFZja8sUMjIzJPYuq
    9VgRknc1H+RvYgwrU5JF6n2b24Xsfc1gxp5ELDbHQP4oPOytUghD1hjq6DQ8JYbH
    sTr4Tdq3H/LXYYdrGWFpv5rO0GepK3G71+PA7CgoUDMtV3rlyPPqgqs=
    -----END AGE ENCRYPTED FILE-----
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
  counters: {queue-1: 1}
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
  counters: {queue-1: 1, queue-2: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
  counters: {queue-2: 1, queue-1: 1}
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: 35fbb3c3cd5f789a9fa3c96c0f72af5276c4429db24a001130480550560d5e99
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 275051152410014d7138122ec5ff3afa
  counter: 1
  seen:
    turn: 23
    hash: b19564fb10be10df2abef53a3a084dc37a828e5064d8bb9b79f8586051baac3d
  round: 1
  digest: ab31c9dac563b4cf6630d9c720383c4199a6708513bdae81b71d72910b812420
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSB5K1NS
    MUU0Nk5qZnJIYmNKYWVoclZYQzF1VlVUNmNKV2RmcUZYRXFnWTBFCm5rR1FjZHhh
    cHZrZnh4aEJGVExHYXlTanltS1dKSmg2bS83aWZGODlWN1EKLS0tIHdwR2dpOWZu
    M1RIL3dPNjl2b3h4WDdLQ09KNmFJQkt2V0RiMG5GMVd1dGsKWFeNO2a3qH944nju
    aInFZemmZeazeXRLDav3yLtmyuJN/NG9hONnEFluaIIcpgE8AuqgHJINoM5JZZ2D
    JtBJH8G3QDhJNO27PTRr6yfJNjhd9pncmBQmKXoQLwkyy4ZRDFzcOiZVmIB7/b1w
    jURaVfbLkVd+HegwpX17To8muREZ6zFROLiYsErf/rFggYYUhgxsYE0MCU0Wznay
    FiNruuK4pLH9sXD24yU2ERoUvdIK7piEhfHtogB8EAMNrQl1wHrkZgbrxzSUMIz/
    qmKHJU6TOwkY+v488U2u5B1RDNUqC7+CY1B8BsQQpRciVi3J4nGmzyHyynh2NQE3
    dSLwOPIoINCChIeh5pNSlHXR27Kejg==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQIGUcgMZZtZ3wT1/GiVkSWozGqkRCjBbNL7yXKmKavi8Qf5opVXjU/qRu4
    aWYKVjm3mdg4c20Al8Oyl67AwIGQA=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 23783d52bdf6bad23cb7e590028e81ca484c047fbd42f0e24877b18809d9b551
    No: 4064e7b2aa6c458c621e333f79c6665e4b1a134f331974cb1bac1f81e4267955
    Zoë: 8e8674d50bbe34ce2a1a384191b01b801f6f0230ccf8b217cf5ecf047f48c80e
    李: ff65a4955c759f536160c20a64ce129157c171d33f77c00f6052af6cf862804d
  snapshot: 71ce13053b31cbfe66d8123c64094061eb21938e7ebdf1ed6873b7afc607047d
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBtUWhw
    SHBENjZaZ21oSHlWK1A2LzkwaFMreURmdUVsQmd3V09HcjlpR25FCkQ0UU9xRHU1
    enoxazFJS0NLeGQ3a1pDbHFZcFl4eUdlejEzVSs5ajVxQWMKLS0tIGIrZFZMcDd0
    SFhyaVM5UlVKU3hoN0tKWmNrNFNMd0lxcHM0SlJ4aE1reUUKP4AhZoQjl3kCsfA/
    tL8853OzHslKQbiG5l4CoyeTGa+zo4mac7sPIaJTtl0h0RSBkMcGtlCbS3QVwtKB
    GEltwFGCbywZZ9yhzPsCEYP9xYBGjeBvvAnVj1y/BHNDKa7Y3geAcgCjG9vlxsVq
    U6rDOPuV0myWx57zxL/9wo4oQVd7
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBwZ20r
    SEU4cTZUcEZ0WGoyV3Mzb1RSK2hFNjFxMjBSVzc1VUJ0dGtLUmlzCmtiWmpzK042
    Mis4WW8ybnFVOHJONytqTTZzWHRTa1NXL0dXV21xTFhGVFUKLS0tIDVtMDBMV3NG
    TDFQZjlMRXpZVzFvcWF3ZXhYMlFnemxpRTZpakJ0TmdyRDAKGFzKqNwAmCevVO8p
    PQx81qGfw496Z2AFeaWGKaj58SPv1i9x9R8UzyX3OfY2wsJIf3Ox7jpmwUDR1tIM
    OWWQQ46fWzq0Ex1RNXMcjDIXJKWjuTcvzvcTmJyQ0lTlnPbd+DZbiWNS/uYH9AwI
    VWS8ANn3iRYOTiGUigBslKIYyl/+tFVXsrO5sapcggbPCsisAAU7JV7zN1GrIrQ6
    OJlVhut50pmF
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBzMXR6
    a1dWSGxHQWJ2SW9Dckxja0pHUmJlTlo5d0xQOE53VXc1UllGa1FvCkI5MzRmbWg1
    REpsOFd4QS9ZQ0tzRkVodG1qZTdSK2gxM2NSV2NkVTc2TnMKLS0tIHdvcUl1aEp3
    dm5iSlBRNjNIdXV5aVBXa1ZFeThuUURTNUduS3FMUVRjeU0KNcJ5BE3L7y5fanXG
    ohZwnBfBD3EAJMyO0ilQ+E/6rajBhcsiqLafr7kE+ahtv1Yui7QU+X8ONGOLpSrh
    Ay+3G27KqlKXjXusXOvY8uVyLDJSz33m/MAcjricM8QeqYN7T3xFWD5qwOJBUlns
    r+IBo/m306hbQkEqLAlQ9rslMmOFRBGGJ/5DgLkLRD6lwOR7NAI0/B42yH0jN5Om
    cvC5
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSA0S29a
    UFVISVp5WGQzaDliaWlWaXpET0hhTzR4UjNCWjVud1VXRDV4SGdFClVWRUJEVEc2
    dkJpZTQxYVM1djNELysyWEp6aFlVRHlaS3lzellRYmdLdTQKLS0tIEhrSkJCeFdM
    cTZ0cFNZY3FFcmlacHcrWUZ0TTRMS3NLUDhxeTZTWHBsc3cK6txkB4Gw2vD4hX12
    H9zZc3acq3qfMnXLmp59v/2SANhLdANY6vYfUrGFRD3QsbTI/RYWmnN7GPGLdQsp
    Ipr7qDxaLq6fb0ys48iE4mCzJhI/6idIj5TNjTl0GpE5Pe27Pet+w+7aXNgXBbpW
    7IEQOPXjlkhK2TkDT+/y/bQHdRpyjea0Yq9B0OfBkv0klAHWR5gJasLxzc8sb3Xy
    6noj
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBHMTN4
  UWxZOVVlU1JFZFBpalVTcXZhTXNjUjhRS01yUlNEZ3FCNGRsV1gwCnJWMmNJckpU
  WGh4d0NvOFlNTy9zRmJiODhoSmI0M0V0MDlqL2ZibWtqbkkKLS0tIHZlbWd3OUNZ
  NXRZM2JBdEJ0UFRyRXg4b0k1NnU3MHFMNUt2c0tSWEROUm8KQp80dqaKbpdmzdTn
  v0EQ27/6afKaUCWiFC78MV9We1mIi6rFeX4IiciTik8qiEqrj8oT7n+oUse4xShd
  gMfT0Vwm/SUxoR9AlURl263s6cAPpAGRa3W2bfjPgeZqEdWqbu0g4WZVYvUFdZId
  WnDigYmWj4QnJzRrUc6tnZVzlo2g3BmOnElkx5VWuuHSq1DxLN4rpJbLJe3w4oEe
  a3lkdTpdRqS2bW9VV/00zuDzR+JAbql5mZU0T8vBmGs0vujJd18v0hDENvzcU03x
  O65chr4CDL0p191Zefopm9LqSdn0dlzxFRckTVV9RS1dEq90H5ee4Ms8nCvEL0uV
  MfmJckbCt+POHQB/m7LdB60+HLQe3qV0pInnlVQTv1VGFyEuNr8dSw3HT3wQscdT
  bNTD++ee/mGZQrtCxcd0B2zYGgicz4mJUQJ13F+8Q+hOtxaa6TIkj9QEtccM6RGh
  s4qEiOcaKlgAR0CU5sQgbZXMOnz92t0YagCjB0WI1ZfXfI4Z8go92L2WgKUVAONE
  Spc0OUKL27gpF9GRqu2fCDQ9gHpM62oZVTqC/oeDLFdEGJLe5tGqFaX3GVzp2I20
  cXJUJk64Q19skZnIyQCJtK5gFBAXruBr6NwjmPBnjcjRr9yDudqBdg5FwlS7EWD0
  wCOi6mBAwkkg9dE1M9kQ25XbT1PorjuYlilFSc+WR6upypIktcAlomZiWgGNqgRZ
  9NUtnXotTEc58eu2AuSc5trVYPwLYC3i4sScG66vNqoWcc1JsCxLY4YfjszWZ7rU
  CJtX3YnEIOLcUtYVk0xF0zl4WLUFheNhK2CAhyN9NPehZPLnsvAIOhUExzPE9g1g
  Yh142ESeSovGl+kMOW4vXtfujQOnYKqtv/w8YxpHZSnIlRW7aUffj0T0EoEevLWD
  IGv0Cds+RQpZ2zG8gKM2DZZ5sbnYAhLHulR03+1NRqyJeNvg/ruKAGUkHl7Hc+m1
  JcLas5AiwAk3AD5hgO9FFLF8x62oDjHsdG9cBz0ssxY/T9iRg5hViNSwwrzsWvHf
  JmKnLST2lZiy9cN0cy2ZGZlCOTCv8S4G84gssZU2u54YdzWyTL2j5jc859trAJhM
  NnAaxyKShFaVwex3UA==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCkQyuwN0ylPARhIWtpp7GGyJYHHQiXwYD+XoM419qcPO25VZJHR01jinx
  tK/q5qJSJ5q8hLrCtD1kao6RVvsQc=
  -----END SSH SIGNATURE-----
