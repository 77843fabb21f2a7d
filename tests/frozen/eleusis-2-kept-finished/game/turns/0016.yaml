pbem: turn
format: 2
number: 16
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: queued, seat: Zoë}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 4, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [9S], no_play: no, turn: 10, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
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
- seat: Ada
  ask: verdict
  optional: no
  round: 1
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- round: 1
  leader: Ada
  turn: 16
  queues: {No: {turn: 15}, Zoë: {turn: 16}}
- round: 2
  leader: No
  turn: 14
  hash: 48e8f8c44f881459807017c5276454b23d1fad58a89dd36245d21718e24efd9d
  queues: {Ada: {turn: 14}}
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
  counters: {queue-1: 1}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: b428e9458a2e7edd11891724795186cd90f9b2d3311378c2af25bf013a3a4ff7
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: queue-1
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 1
  digest: 35a7c31bfec39309822c94f1b48a695904e7eab5170190a734cd19e54bc85239
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBsTzdy
    WndyeCtnakZ5ZjBNa3dRL1Z4WlVVZjM4ZUJkYVVZa1dIRjQ2M1RBCnl3cHh0ZGRT
    NHh0by84bWphY1ovMjNzYWZBUFZtRk1MVVFXbDRheDNUK28KLS0tIDM2bUlrVUV0
    N3ZiVjBvR1NRckdJUmtsNURiWUpHM3NYTUpndGlna0RLV2sKmCEb6KeL8llgcIZP
    wrO+SDR/n1Fqq5YkNANw2WhXAWxiftyeN5MnfagqyecZJA9Wul/+48J5SHXLJcAo
    hd2d4D6fZlOGsgc4VT4d4EraX0J3bSmoiniStbNvbOyn34tkfL8z7J9blTu5dTeV
    FWiJegEu/xqlsGlzQE3yG5bsEkl0l3kspW3n1W1LI6Kuo4Djo3IzayV5KTGRErTg
    pzwXozOQYv9ktQdZ3w4wfAsE+HnWdbRBrxh9l73M5tdRTgrSs/GF4XV+xVRyp8mR
    f2fI10eyFMyH0JKOg464LSqIvv2sZOyztVLF+a8869zkzt2GhY9DVqvXMfw1sLqZ
    lUFPS1j5hN7yjrvNYDdEV1XGGiNqzFByD7LQJMWSooq5K/UKh5rVIJrk9WEhKhfv
    hVa8uXid+xeBeu3Sr5M2ULfViY2+KUW7slVyb1lWbRqhMeAKEMC0y5wby64mSLDW
    Qax4P+dGC7mF5ZqKtoCqskBo2LsEqjfEBey1u45cz2b9H1j6MaVyHkClJ0K+PwfM
    xHi0mytw2fqRCWulA1VcTkl19TwLlhLwM7IWIf32GRBxmNuqN54a3f4CloMjaq+/
    6EgBzYDEOcN65JyVvPsF03rKqDq+KyG39Hzpo+tu85QnGShX1jIwju/fJVwplK6Q
    GM2lnCAtOuNOya17H3myqvMkV2sk3zi86PFaZvo88TGgNtWGtG7t3LfWq7g9Q0gy
    GnAIuUU2rsPFyLxME9Wylo3W4nE5/1JIZ3iqmi7Bm15sMyjpbzaulLlrBiizjBsD
    Ez8drD6krQ+8jKS6Exdzk+nRL/jXV92VXXjp1megQ8cHspxyUl42SFT+nLlYaAIW
    D19RXE52nkQzZm//DBKBOEdeaHB9XpAbi2c9LtpQibJlgDHDrQ0q+bWEwgH+wjAw
    0KgW9XIweoYGME27okdEn6E25lTJIwyZKho0okQfgBMQmmz2pT+OfHQ6e049wAi3
    8kQA1f70OPB9UjcMhvzdjBK+wR9F8Xk9F4SqMtCFgrlnJhCrV4f/QLHnDI7KvFkj
    WkhDPT3vu6LJJfbzLyban/gFtA5veJir4D7SSesO626t/FKsKsbsMmDR19y21O7V
    XchJpY2H4MKgNgTN2oCBwmNV3tqnSgP7gNx0f1kAz+/uMhZHMAkeDobOuE5zDOVG
    5784AXIGuEyrSESVwunc3uO3OheBRLYaEx9+jIoz3iVjucFQw1CwMWcI+uDMCN/4
    EynZ1gCh33cP3CVL2GnhOQq0HpQsKVcLk1IZNe0XPZ9+Q6BkefZXQwFahyjXfAg9
    RUF8TtnPvs7CrnKcc+TqLOFoDwi8RmvJWm9llQ==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJ6rEQdKwfP3BJHAp5RAdFtK3qaoOtEGnW7rEmddzJAtS3ZTA+76c2qiuG
    ulzxNlcI6Uro321Ra4rUJL+tDoYw8=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 5e3cb42600a30969bbf68403e209ec677c4e63c3b5ea301a2e6fa9af814e4434
    No: 4374cef43894910b358800eddaa8661a0b77e03488e7510db63148bc34c36494
    Zoë: 31d5197115b2c126b7880ecf18ee16e85b839ae4c32bf1b4f3d1996670b74716
    李: 596a4e2d02e73977dc7dc88eaed9ca9d93825b51af947c692f2aa1042ff1bf11
  snapshot: 487e476b59ad9554fccdf69850739a33305d4cf055a65664b3a1f14d82529af9
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB6SUFn
    czNqeEtjWURkSnNjdk16SGxTMGpabUxWOGV4eFFncnhTV04wWlZNCkJ5MjVxa2FU
    RzdOZCthRHZvWXd5a0d4eFRRSkJGZHUydEUxTVZnUXhmVzQKLS0tIGlEL091ckM2
    Qk1vMEpkT1owOXRmTkorODZzcUptUWkvWjF0YXVhVks3WkEKkLY1/o3gU65cTgJa
    qRsIwZQsbkmR6ZJFds9qUQsgamAdkFjj/lTCK2C2ZWP8t/zxpfmCXaus7T0qddeB
    0JaMlGGsU23xyvWi73aTsb/JErKhr6qduR2Hp/Z/nmewEpa/9ECQqZdT9f4bLjqu
    Yy0hEi7Hm975wQl5y4aTvYjt4uDM
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBXRXZ4
    SVpCVFJPVkJzTVN1ekNUK1hiOXEwZTMwWFNLRFlRa3hLZFhjRGpFCmdacklyTkpS
    TUhjN3JzUjRlN09uRHBySW1LKzQ3QzNXRVJNNHB4aFZEc28KLS0tIE9iZW9HMVlo
    Y2xCaWhmeWdndDhLSzBlUGtQOGNBVXp2V1AwSng3NFhUSDAKFZK7k80XurSIxRT2
    McYkFJqFPtAvBBFL9+wvMYlKBRvmXooln9Us69NDytFSYfhg3I4JZv0eJEpzT3Tf
    H/rHS0Buf9HEvk1NIZt2mRDHQ4keLUlNbMFIJlHKTVpWsJCzoFOQv7m65sp/55Of
    uAen/JmImhufoQE0AS2ZM+r89o9aWXx9B/ddFbl7DXPIWXUmKPus+ngQ242C
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBlNEJT
    WDhZMm5HMWUwQW50d0xqUXArWkdCRU1xY2ZCZDIzQW1Odks2REJnCng5Zk83ZVdK
    TVhQaHl1OUY4UkRzSGN2dE5kTFNPdHE4UmhpM2pJR3lkUVkKLS0tIGhadHNiQnc3
    bWxQVmZZNHgwWmVoc3hjK1phNjdvR0xsdDQ4NTBuOEMyZ28K9uEHX4qJBLkO4NvD
    tLpJqicyzbus08WmT3bcGUoqzWGh/ySy3VEHISO6WpRGMAj5Ae3YgOajxW2v/Q8S
    6IL+uZTk9a5sIFHVq7Qe9La/EKpm+5Zm+rUCTFNBbLlIwMTK7BgA4b1IQYnzBzan
    ZxSvvmb3QYp1aWRVjhm6Uo4aO9/hI8EqB6/5aNe0nFKBCsBjlgf1d0XXOFepAeEU
    xa2N
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBFdmtS
    aHg2bjJwcktiV2M2K1RjNTE1RThXM3AzTHRpTmZsUGdaNU1XekJjCkFRM0dtbmFi
    VGJvbzJHUXlEK2lOTU45aThvZzNQN3RURTJCQWgyRks2WFEKLS0tIEF0elErQ2dJ
    NTdsbi9KRStjNVRvUVhlS0ZrOWZVSlhwWEVvTmxETlFlWFEKbtKPL8s7Y95FQspJ
    vRB1Cuk9UvcbqmXEZcGKhYTSb2yycZhy/uOE7R1VsS0En/49dTK9TSU87mRkNIAH
    G8Phb/nfxHCiGVzT5rdzI1PfqsPBATiDh5Ub4Er6WB4GHQ43BzQ1LSza8JvE3cRq
    cezbCyuloG2v/btbwEMDfLWOaTZNfE/SLaDqF55wLBS05wGKjNXBXP09oPtez49c
    my8C
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBqd1Yx
  VlR6eEFNc0hqczVGMktRcEpBWWtlZ09EWXhqZFJsbW9GZTZuZTNJCnV4WUJNdlBF
  M3dBb0gzYmg0SVcxT0JXQVdDeWxXd0Q5TnNWRG8xQjJONjQKLS0tIGxialVZTlJV
  L1crODlTWmlSczFZeTArSVBsTUZMODRLd3RsNlBBRGMyWkkKXvees0amsiCAS8nQ
  f7KgNKNTa2A/4KGORbpxkzBRVHqgtqsDnG4kdB81SIJjTqXjZJhGMOAdo68dLrZj
  rg0JQrv/h4pkOO061ziBSNIlwUGOQAQCD8gPKjIT0zqt5GPFTn8j5VHbJTM/jQeE
  6ayoevHKCZoOnC44tk9z+/ipBcDemhOJPCJ/PhDNcty63uxu+vFixmN0D5+8k85n
  bCatvaA1UaqYxbl4z/tW0AMKIJZ5nukhexleZvrq3FD8eSp1o8u4NVm6yKWDmjAd
  CTZVz2d8wpCMK7ek460040JlgKQxnhR42v+GmQQ3yqKEkuf+GajEqSA91/fxZ6W3
  JO4epjB4N6ysFE0veSNaU7aV7fYsGjCIX11fX0LFa41j4f/tkBai4fJqfMYc5E/d
  6c/J8NymfNBlQqW+TKTZaL5+pgjLqSp30E0f/V1UGEksTPeRzed2IL/6n2s8FvDp
  eHsPQmV+XcSvrFS6fidN1mAa+yaLU+kv5VeyqLQD1UF7sOCw08IFEjNfdHQsMBiz
  asBWSoc8bBwzF8kbSL5xrDHADgN9pvkqKw5EA0O7V8qNN/XNWOJRALAnfBoIgthN
  zGgyuTqW5e0HzjJDxhK8rImszLfJMiVUhuLfo4a0lpcYi4wXjDXGOYWsa6qYhBP1
  rSZvZpOlBkVqId5n6geiHfD9a0UGmQmc7P9gpgxqNoWzh9a1LdAqrG9jJom3JeqG
  kZpzRzPqTM0LejB2leagDfHagJOXSNKOCLpQzNurmUPo3IIzUdntYNKNcEYjhNy2
  Vaikvxgvz2TZF2brOSz2zJSus7HpuqI2hbElmGLYacjdIOleBrE7QKNi8vlAb2P/
  o8O5Sbc/2ImeHL3FmpyHjZCCLzvv9AGURMCSaCqAqmTPoJXWFTq6ycsV0qHNEFc3
  PwCao0ohILhc2zWRljD99lSGsTJVwJoa+wngaQ4pDGQLLenr8I8pW3JlotBtCVw7
  RgkyHLISyTj9gzOFohieFUgsfT1IqWBFvyrfVXrVHDsYmPxTD8UTAns/Uh7r5QuI
  l3PuS2JddT6arl1gIDQEfWLxoSY19ndim/D+yXOZiyU3T4hKDUmUDU9ytoKSy91e
  h4qQFluGk/+rvCmvHw==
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
  ZDI1NTE5AAAAQAGxpQ2PnKEzXUcdWiLXQiyRZRV61bZiGhX77LlJ3Nbx7IAY5V5ePLvPXH
  RLdegr3PexAwkfBSt8KFy2tQ3X9Q0=
  -----END SSH SIGNATURE-----
