pbem: turn
format: 2
number: 41
time: 2027-03-02T23:00:00Z
round: 1
events:
- {event: put-forward, seat: Zoë, cards: [8H], no_play: no}
table:
  god: Ada
  prophet: No
  mainline: [7S, 8D]
  hands: {No: 7, Zoë: 5, 李: 4}
  played: 5
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [8H], no_play: no, turn: 41, sudden_death: no}
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 82
  decks: 2
  prophets: [No]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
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
- seat: No
  ask: call
  optional: no
  round: 1
  due: 2027-03-04T23:00:00Z
  id: a0843cc7be0f34fc85de9b73ecdb6c4e
- seat: No
  ask: hypothesis
  optional: yes
  round: 1
  id: 29d53c1283cf63b6c9f7dc4d77c983a2
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-04T18:00:00Z
  id: 6429bfad3fa1f5c67ce8b3edf0f8eb23
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: c3f889642d85f30232d19ce33d571875
rounds:
- {round: 1, leader: Ada, turn: 41}
- round: 2
  leader: No
  turn: 39
  hash: 23ed2013ab3890070e8d17c92572ca494aed4f7dad1ca36022bb5fec3ca10c08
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
previous: bdfa2fea3fa1b61cef395fc23f238f0759a57e7806f9e7b4bbcd2b3d478d561a
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Zoë
  request: cf8448e1759d8502b8dc8fe0bc17b014
  counter: 1
  seen:
    turn: 38
    hash: 271823324e3e3db9f921aec029dd1f72c4f6a31017a59563d945fa64eb0de45c
  round: 1
  digest: 059fcc0102f11d993c24af270db162f1eec261d5dc0bea37e07344f38511925a
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBDYXFq
    YTEvdmE0OURoa0diTkl0aEsvVElWN3pTeFpLQU1vSmlwUHZ4YlhJCjVUajhlV3VS
    QXJlTXhicDFrenJjS210TDZaTGh0Ylg5Z21VcmxJYjg3RE0KLS0tIGJRYUJVdkF3
    U2FJc1FDeitqQ2hUTW1wVk9GS3N6S1NNemtGd0VjYklrQkkK/wRT0Vc4ReYec3V0
    CT4Pfkbmla3RRSDCZ6llAIQ5WtzG8fFyE5xK5OuaRyrYcyYf6tnNaNgHeTUB317h
    HN8TLa8uYDW3wVt11fih0L17Dh9D8k4LEdOU7wCffkRo+57jIG6b3WZP65XqVyX8
    Ns+0oY4s1JNDDib9Fg/7VcD/LZ73tTmqsullaQnWObcA018Pl+4vfkAf+YZtmEID
    xAg7TvB/tiibktUxk4pzkHTTdWt1aGrTxrp7esQ+sgh9tp9HAkI1d9746JaVoptJ
    i8/TzowWcZLDWczWWU96Zrpsru0/HC0OGLZVQOA92GIKksalhbbjnoUOrM8jrKdU
    48hihNPVO4O7Yh6tWBBd5fBBI5ejtp4=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg7D1ImyIdIfd5XvnxqRrG5jIDxu
    ZF1WGY65ujb8hKPLAAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQG64cpn5TE6yqMUzPLuqSEm+5a2jwuSwKMwWLQ1YZzMVpErcXtf17vkIb5
    tDwUzU5eQxZB8huHyjzVuHc3tMbQ4=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 9c0148fe61f607a8661c4562a0dd80509a83a4c4a509d0cd272a316e879d8f3e
    No: 382361eb6929f27a5f52e700d16e26b992b6abb0354a86166cd66bac1dac67a7
    Zoë: 07d00341c523498da7590c208fa75ae8fb9dcc9257adc7d2f05e54aadc6a844d
    李: 0a668fb270c6bfbd8af8e1cb3b69acaf8f61d61080997f5fc600c41dbc4c953e
  snapshot: eee04adb81b6fbed1f941f5bd4bb4c3e70c71be2ee5a0d530a995870a1901535
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBqUzBB
    WU9MMWJDN05yd0FUVnN3MmtrQnZqYkRIY3FVM0hIOVYzQzhPbWtZClV6YjNDY29u
    bXZ0cU8zNjNpbUFKN083d2NqYzUySU5Bb0YrcXR0VG9zbEkKLS0tIHg0a3dpc01i
    bXBuWFlnSWFaK2I4NldyOVkxUm5tcGpxOW44N0JSZGExcXcKvXigmyL8b7s5apM+
    d/iQ6AKSWmVtFUKHDvLCkVlvo/+Vbl2q2sWme3J3HVLAitTNXCgPPaQ0e95hrAz9
    qdUg+o2qmbdyXvjiRgG+7h3MWDn9Q6QYe4fCbxhylO4P38n8U83XdQZK9CRIH0jB
    DZvYP5+K2o78Caaum6gkX737YopK
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBmQm45
    QS9uUzg1dHNtWVowZHpMREg3VElVS2daOENGS1c0aW5jekJEMDNFClBVejUrbVVJ
    TkZzOTFTbzM0SjVBcGVqUURaa3NCc3ZRYVJZYVFSRE1iNUkKLS0tIExlbU9kYlh3
    OXgyekxYNzU4Uksyc0dPeXUxR05sQ1lDM3pYYU1nVU9LNUkKTUaoBiJdVWOGAMZx
    EruVkAN0uW+AMCO8qPzFFWss/SCdGHFFrjnfGaBh0pBZUAiiwH/TEoLuFCB3WgYe
    QTwy66IRHeQNZWzB4s8a3KYJOdkjk1tLuVhT9Ito+izy//EtgBCk+N+LrxB7Urwj
    Yyc7JjYSwNoiezCPaGEPjQ0Q2epc59iX5KLrRkVpv8Wr+T2R3Yjeh9zfKg6GA4x6
    df3OGkWlGZRk+NXrL6Ap
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBMSGlD
    ZnAydENPcjZ4MC85ZXZLRVJqdWVQb2VHbnd4VlM1U2pUc3UydkRnClFUY2xPSXRL
    L0g0R1dpVkJ2d24zZUF4ZStFbXVnVUJwbitZMkExUDFGQUkKLS0tIGdGb0QvZEM4
    VnpLdy92K2VEV1lzb29aMitQck1YNG0wY1V0NDNYWFpUcEkKXmXtFgpsv9Qka9bk
    a6+WO/bhCz1620OHcqZOpObllCJ9QiDvcYcENTEPQCc7wVOZ1t7AI5lPXWI1t7ww
    xvzKbjyuc5PTyLiKqJ4y2/DSn7QkKmIAE0mRyPMkhy3SYP1pp1EFZy49f3hlnib9
    7KGV93801/Alk8C/bXSZnXcO9ft9C6aNaPwmVG4qRcDBUGK9eBQ+n6fPUhIHRC60
    asax
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBnby9B
    Vm5wNlZZY3R3K1VrQVF4cWZnRWlNUERpeGtqSUFqUlF0aUdyR1dJCkQxa0grN3hS
    c3ZYV3BIOE54SXQvWGVaelhtdEJibHBtRUdScHhUN1VxVlEKLS0tIDJ4ZHRKUnVR
    bFhROVBHQXRUQTdYYVM4SGhLbTB6ZTlkRHlLZ2YrMlRLbDAKRGYj3PMp/euQRFxg
    vaekL0q2HuYNmqEe48RT+B5PudG0kpsigEJroWiWYNvdUeBypfqOtoYDZioAjMN6
    fOywBumH5PJ6qBpNaL2vqFDSMZESn+kEGlFkhmu0FK3Oe8AzLYNae9glMRLUADFm
    F98uXWNgPcbZPGnAt2v0nKEf3ZkxC4FN4B2aZJ9KhgSNjZKmw1XipgGLlA5m
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA5TThn
  T0o3YmQ0bWdqem9VSlE3eUtzbk1mek8ycFRIN09HUDhBVWF1MEhRCmpnQ0Vzdkc2
  MkhxTzZkemprRm5EbW93c3JKem5HOUhESGF6VDZRUmEwb3MKLS0tIFl6WDczNFUy
  TVN3QVk4ZnJ1M3p1V0MvK05WUHVVQURxbTRQQkhUZndSMHMK5SIX0rvR5cAAKqpQ
  ge1o01UgOfSiX5rGK2U0WhChL8a4kUxecvG5pdDj6osCmw8EIl/zvqSOjDRGFY9L
  FIPYzSK4rPv57XUKHNuE8I4KPNNktm99IkVIABuu/AChDLqGQdWajZ4R6ad2Em3V
  qnnA4luSYBU5F4Papx6K7dOyjTJENbwaMFhSUW/C6KbkLLY2fLlX43IGlRpYmw/I
  1tRaD4FgHG6k577FJorkhGAB/fiuxzqx/ai+Do3yLFObeEm7iyJXAy0aOcvXRce5
  SDcWQOEW1gnTwDjpKyxJHf4Swyoa/tT/XCqaFibeDH+sMuyQ3Jfy5InjedVHznFN
  nhPFqa0oTSQ/EsaWTT9OcYbDI57wHKBbIp/S1/026KTkQUxkMb8CiHdlcFXH2AsB
  7qtcUBcogyzu0xhYzifBmkObXGouWjw90ROcGg56QuElKKBK0s7cHa7H+42HFr4B
  u0DosDJBnAaatELojZ2r9iKiqf40hqKLuBWMSG5AewWVbjUcA/R6NDmVbPTmpytd
  saCK3R6Ihl+qItsXB2zgUEc8L2HIIR71dmj+ygUp0Hw5p+EiucPDsV4ldeMNgDJW
  yPBWC/OGei8DF+zNb8R246Y7Wx4uAjx0ri7ujUJUZk2s0e0YXQONxktMQSqUZQv3
  X43M+SSYYO1vfsQhkqTG/6G8eHv86tdYL1fhtR/WY4zxChKMr72pcawLCjjv2iJS
  AHUATnqoucKA5pHjT1Lj3G3EHIg/ffGsA21CK7ywabrtFysb/m4vilozDswlX4e3
  BaF+VfVBhE+9jDc/wH9o6V9GdsKloE5Ld0RhQdrq/sbGiAwVzfQBzhvgHmTCaVSS
  hhy+9sOhFwDuxTYNTbL/TeTvxqCngdhv3CoJz/rFDUn29F5G2teWgkMCSgihIVr0
  +51QtYSw/6akh0R34aCPwAsFxyj81a3gVsr27H7cKRfIp02lPrYj7P3xJwoSmiyj
  bvuqL1s06mVTNeOnUzazFrYKHNIA2F6gbN9FxY0ciiTpkGLJiSpN6l9iaUB9UtYP
  p5sBj7X0OPo37kyukucMrarWSOF0j+QbN6nJnIlYZyS+UDvhYw==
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
  ZDI1NTE5AAAAQI9ewbG/v8sYLFbwr6MtlEncwyqM61+knBmgmCdI3Jjejfbwl4+ErQgpPk
  lXdcTyJ+tDJebNxzlHluqgrLTr/g4=
  -----END SSH SIGNATURE-----
