pbem: turn
format: 2
number: 85
time: 2027-03-05T21:00:00Z
round: 1
events:
- {event: played, seat: No, cards: [4D], right: no, waited: yes}
- {event: prophet-fell, seat: 李, overthrown: yes}
- {event: drew, seat: 李, cards: 5}
- {event: spared, seat: No}
- {event: sudden-death, began: yes}
table:
  god: Ada
  mainline: [7S, 8D]
  hands: {No: 12, Zoë: 11, 李: 8}
  played: 10
  sudden_death: yes
  expelled: []
  to_play: Zoë
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 63
  decks: 2
  prophets: [No, Zoë, 李]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: No, cards: [9S], right: no, turns: [10, 25]}
  - {seat: Zoë, cards: [4C], right: no, turns: [26, 29]}
  - {seat: 李, cards: [8D], right: yes, turns: [30, 33]}
  - {seat: No, cards: [2C], right: no, turns: [34, 37]}
  - {seat: Zoë, cards: [8H], right: no, turns: [41, 49]}
  - {seat: 李, cards: [QH], right: no, turns: [54, 61]}
  - {seat: No, cards: [4H], right: no, turns: [64, 70]}
  - {seat: Zoë, cards: [8S], right: no, turns: [74, 79]}
  - {seat: No, cards: [4D], right: no, turns: [81, 85]}
  kept: {turn: 7, status: kept}
standing:
  round: 2
  scores: {Ada: 2, No: 2, Zoë: 0, 李: 2}
  led: {Ada: 0, No: 1, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-07T21:00:00Z
  id: 97132621f120053ec8f130373e72405d
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
rounds:
- {round: 1, leader: Ada, turn: 85}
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
previous: 5e2de86e37ab97cd6c8bdebf302b5fa9b2c93d5d952f8da2eaf313a677982063
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: af4da3592d59c7a44196fb7f548ec3e9
  counter: 1
  seen:
    turn: 83
    hash: 8344fdf9a99100b5ff6a77959c3c56b8be175370f35b56d062e7c22b7e543d03
  round: 1
  digest: 3a771dfba353669b83e054fc3582e544b96372cef1acd6b7ed8ed552d444aa50
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBPd0RR
    S0JvUFlKQk9OZ3RYYkxKQnBvRWhWU1lsWnNFeVpHRmdTL0xaaXhNCk5yRXFWd0Q1
    R2pxSGpvNms1MjFJUVRFWkxDM2FHRmpVbURVbk9Mek1CYzgKLS0tIHM2TFAvaWdn
    akgwMkptYmduRG50MHUvWW5xb3JnT2tFeXRJR2ZUTnM4alkKpiRr7lIl+QqesBGQ
    fVVXad3DYAs9joPvkBSBCz2/49U8Rsf81HLf17hByqwi6z/5g3XTG3QKnPFgW09o
    W9NM9YpgH6mClx39Gje2gS8pElQ6nrkA/w7SXd72TTuCrN0EgIA6dKlPcONRrMuZ
    BeJ8JPVubd7NtLm80+2nTaEx8VkPUMBE4TFo0M/Gl1kr/xk3u915u1WOKNRasqu9
    mi72Ltpm899Fg2Nj8U/MnWWVTSB3i07CnO66CsDpx+b92f4ictQ8H+oQnytCOivF
    VFLyaM/xSFFElZrPBl+zKzYm7LJAQ5lwTxGXJhq+902Z44x3l1bQ2Ixr3PJg4EaY
    5IlR75UY1350/Z8zhiUsqeo4acAnJA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBVf9BQFTqxZPrQy8ZjE6QP7vKJ6pD1+9Q8n2sFR3/SoVcbiUQKYyyJwiZ
    AWk6ASGQuuCxpSyMJL4D4IRiu+wwE=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBkFzFtei1hHVDM6xIL8ZdXKaI0cIKkVR1HqsdU7DeYw
  Zoë: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHVq+Hheuj1hwa+Qu2oyA+k6sMkeZjJw/qmFt2EVv1xC
  李: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAINxoR557qYf8wLjrEw8W0wiq4GwAphyVBaedB+HwI3nM
digests:
  envelopes:
    Ada: 26c161ad4b340dcba12ac85b0b8071fe354f23f084e5b6c7c8f049c88d1886f5
    No: 444892ecadde010b6d8c5ead4f358f7d3c77353df6c9af834842f0f08ae981b0
    Zoë: ba2669fb6c1239e4a61597e1f935c67c4db172f5cf0fc0352ac42a2eb7d3a8d9
    李: 47ae5e9e67095a1f3a89b5ab592c88011af10d4b017abfb3ae24ba268827fdc1
  snapshot: cc3801323cd5dbbc1e1a1492c7630fdadf4210b9dd02eaac90285312b8a9d3d3
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
    No: 7408de8301e5cb948d2aaa617e89df27db2e236ebe23d2f81b6eaa0f0fdbe39b
    Zoë: 20dffaa1d5479305547be8d171cd79305327a414c85e0064c7fef81bb2d457ae
    李: 38a3e3799e5a887bcfd1f3aa739e2aa7cab2b0e29362c9d056a7877653d6db4d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB2ck9m
    SC9ORFlIbDI0NG82WnYvbGd0RWdxNERmTVM2WHVzd1YvbjF1MW1NCjZUSUJvODlL
    QmVoVytobllvazN4dEp6WXQ3cm5KYUJWay9VMlczV1A5VGMKLS0tIHRkK2Q4VS8v
    bWs2K2lRZmhRZHVTU216b0RkbUV1eWo5NStibVhQbnNDV00K3US9RTm/yiqNXmYO
    mC5jVgH9ywv3TsauDgL6YTlBOvSiwHKdlpXUOoYq6x3nDMambU3vldUPBLo99XC3
    tSVPr9oNCXS+4m05ePxzDODvyIiVJ2ahy5sOOK92P6BDiisQiFQoHUf+mmsyp+PM
    KnZ+tx+3JItddKlU4KGa3WRlplAZ
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBRNlZT
    ZEpTTHdnQTFJZGtyVEYzV3pqQ1VsdVlFcVdXeXpZODlYTHRuN0FnClg1dDljc1Av
    YTB3Y09vVWVZT2VGU3FFZElQcm9nKzlmWkR3NmR4R3VaSTAKLS0tIDIxZ1ZVd3Y1
    Q2YyeUltWFNIQ3RjeE5Sb0djeW5iUVY1RHdhZ2VYWVQrejgKiHteP/6Vj2ki7v4X
    z0MM4uEKEscvoBux0EJO09QMf0rgYu75LnufUN3HqN5nPyyvci+jOxCocEIUuAoF
    IMzq+WF1R5NN8gt1DDh0gk/KElJxBD2wHQOhtA7KH/LLlHSdBR7zP6bN7l7T/9iF
    ol8TvO7AK7U+RvGp1WaiZ72weVfVm/+wuJ984bIZXm95LKf2dk4lBQxTwDTg8Yja
    fVPeumgggTv/N2DNe2wl0b2/5FaKNftLJVGi46BznC0vbT3ON9w8e99Xpi1E
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBkRjA3
    M1VSRHZweCtLak5xejB2bTUxd3A3dlZiYXhXR2l6N0tjWjFONVM0CmdXNE1mWUY1
    UDRFZkdSZkd0MFROSlJsbUtyZU1VRmdtcHJlVUt0aUQ4K3MKLS0tIHE4NmtHZnc3
    QjkyN3IxS0hyaWJEaEpzQk5tVWhuUWxRVjhnT1h4d25FMkEKd5butKIRcj9xfsor
    SA52YeWTS/XuZdI1quwV76ZkrbfQpbr6y6QphzttKblfrEWgYU4WuMicWjfoDDMg
    8K5JkpTTuqX3m6yAXu87NsLjWBbA5WqpdHoBw1lhSHnd/Iwk8LzdbwAOwRw/K/RJ
    NbngTrIREMM5CX54WtQa/5xntKYg43ddxmxPCeEZpcCNeCvq+Vfg3IonjKAELjvY
    JLOiqpdMgRbjjkjbyHQW9VlMdX2rzw4jsot0jPMODqdD9SCla4yB
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBhais5
    cFNMakxHYkZacDR2cmVqT3BoUjByT0twTU5tcHQvNHJMZVZpUEFBClM4TUU0ajBL
    QTVMRWFFbkR0anJlUGE2b0Nkd2x6T2VWL0xQNk5aNlRyd00KLS0tIHNjTWRncjFi
    K2c5OWFiR1pCME5LVXUyajlPNHQyU1FKM091YjlsVjQ1cVEKydZzIsXHUhAdZTqL
    w0AscBQC6W+/tpA9VgHkE/rYJ/tOOTI4u/C3rXSpARYtQEJndRmVi+upK96cyvsP
    +7iIZdD6m1XrFF4Wg9/wcToXLI8VhtkbufGciJe8uardbCcy8ZUurtFX64VSPeyi
    3rNOdSY88lN/oOvOxKuJpgrmUdVm2OkYbxMWnCQgPJE5OF40loxoTo7I3/VYBcH9
    Rlb3sfE7BJkDjhRkJ5FkuJ0hJ1T5
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA5bHJU
  NHZhNDJQd1hrSkZrVnF4R2tCU2hLNWNrZjdTUjFJVXpkYjlJRmhNCnBiZVI1ZlJh
  TTNidWNqNXh2em55T1RXMVJhcHJKMUZ6MTJYS2FsL1JQSGsKLS0tIHJLeDdRRERq
  QkJaWGJBS0VTemJJbGxFMGJjcHljM1ZHZjdpT3Z6dnREM3MKPPexwcIBEUnvX8fd
  HAiQXMGzPn8kVfOeBCkppHVyI753D9ZhpU4srY6HqsTP6noRaKsB284PUwc0Rrce
  351Bx9ACs9dGQQRvUGjCsBLEbA9Qxg0gshGgkS+bvDsdMJ34TciJXZkpTw505aTs
  PlyUkwyuO4tFQL3uUIXMARvM/0o5KUpRb9KxPgQ07IZEAjyj/d4DHRNV/biuCSzp
  bxA/iuAf/J555/ssrTRQ0VXux4kCkMQG2sCotKEPAlf54Ij6Eln7JOljVuh+k4G/
  M2cZxWtjBU+sxME+ZxJKUquL4G9FNXVRebik2O8iT0Memo3e5skxhrzlAGJrUICt
  QIXLuCwiLrGKek6UWPVXQNvOJxZ0ChviTgcBzls5Qt8dxMT1v5u/Xp4Nf3w/a8k3
  tYKQviHMNMfO0+gNmTnRJnclF9cGaOJP3h8CgIr+blK27hfxII3hnCurDb1ATle3
  ouNrcT7voRkKRZqCiqN78ju6q9I/8muIIi+aFT7z7MU3QmrXtxwxBXcp/E+40Efv
  7RvsAnljVFaX8s+8wxz7i387B8YM8H9YF+qyVjyqPoEg8Ajp7HAZrfVvu4zHH4HY
  AenenTeOFV5Cgw3rXCre9hi+dR10wTDGx0UwltwPdVjBashzBr+StGJy9sPoXsbZ
  pgpUKQbmqb6dID/b/dVuIg7o05F5MnBcw9GaThFKDJ6fIIUV4Swjm1F2wn27R6dQ
  GIP1eDNzO+x6ZrKH59HLkl7atOlRsxgyBjdzl814VEmIXKMXvBag6wUOlknkRHfF
  9DZla+9axEui3fDBvDFNZldwglIAMYW99/jByOUa9B1er7zhDD0HwQUUVIjZrj8d
  Vw6OFVzP0mrag0OIa08j8Nw0avu00zHHAQZv5pdc7eWMFvi8H5LGMOWVAInDp2Q6
  WciIiuTa8qkNra9erMLjiKyKT051qjmf5KEfCfiNRNYdNjvb90+FWLqulvsmETt1
  i42NnYIw+IdyoZE+XIRWTu7kvTthKbzPX/CAiAc6T+NK5FyFolFNkykhYlIcy6CB
  v1Ge0tpog52HpdJo4Q==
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
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGdLOGg0dyA1UHRs
    ajJTQlY1dXBhME9hb09DZmpPY3lBTXl5VXBKYnRIZmJhRVBha1Q0CnAyMU4wQ0ty
    NHVHYjF4aU5QNWZNc05NZFduazNwNmM1OURzS1VwOCtxeDgKLS0tIEVBU3EwLzgv
    NnZZVHBlOWtWM2NHYjlWVXNUTGtKeVJkQWMxR0t1eHo5K28KfDQw7GWWweCEB3CN
    zlJarZyne+dlNT3Rlmy9y8+X90ie28RdvKE6Uby39Rb5TangPR25cRFKAkMQPzAQ
    Lrz8Pj3i3PVRMLheDOTz3EihQXrr5P1Q2bw28Ki3Bfav32khaEgTR5NZ1qZXuI45
    wXljJ+UoRwH3A/l5NtxIBXSj2jUj7oZRkVBFctpSp4ZRe8mjmaKi6GDID5wn4k9d
    azayFYAz/7NZCw52pf4Pmo2mVn+LBMY3tJ6skENnjRhrKIzsj5rN+mpgNUZTf8mb
    C70b2DNC3juszAQV9xxE9ShCGYYLb28uW7wFeLbgHAKC1pHgtlOfmgJGDXPHSjaR
    K1bCVFw/SuXh1ZGWsKBvxFg9dD+Kv6YLJ9Yud39P2J0z9flaRqvSs3rWQqErvvk6
    OseZ2ekQ9wq5u7CftSPXlENVSaRNR8I6yJ2XpN53qZqyHADldqwDIzms+Zi/A25R
    xyz+BL35gjQvA7Xl1TmMEtTJdB6I541qE9woJ6yn3ZPbjNrzyquZ6LAIEZQCUz26
    OEazulPOIBN2dkC8PnH7/pScqQk12zSqiBSNrZqG7g615P0ImW9tasrONr8OTgy0
    XsRRBqK/O8DlFqvRXvzOZ4WsC9Sjngq1nbIKvHUrlfNkvv3TQ0OBML/+Iebu67AH
    /AaAopqSgzePy4jUz59Xr3QDRZ+ruboVGzk7re4iIl0FxIBp/C57d1LV3Pz7DBxe
    vgyGgm0/fT3BCPiOdBP1vKjFJoLrlwYGlbRsY1UsexgaRlaJ32dC8BA2S+iPO+AZ
    ijgzJxo85MDnwz/b2Xf6nSVLPzkvVkPGx6wpgxskiqUWVZsLeboaaeml/N9p0lop
    I7QE8ToDu2eWwcsiXrydKfPSTxyuZZhnmGCBK1dtEpucoXGNsHTfKyIrPQbg1U45
    ghWORmHX9RmGri6jABIGDBw05ClVPfm7Ffrx4dDhwqxj9Gv2puGO+oF4NNa+pe12
    v4aPBh2sXIhO/zLWrvPI4SGDAJtzaTaLW7j66rqwwmSEKohDlzGjumDVZK+LRoTa
    jc2QJof7raw1uOLbHDAH3XRbX1hZOa5yOyl7WD6KWiz+HMSbBso0kJ15MMYXgcXP
    ztiMAQfRzo1ka3rQ3/Jb6Zcon2e6h6R+yYWSu6N/MCPQrtj+tq3OunL3B0WS0OBc
    OdWO+WGErUjOmnNs1ZegCd2z0yRUj+TbXZFkgAV2H2hRCFmoTP6CPG2H7x1JSfrV
    aaoHtjYRB7y2BJAqdO03iPW3pgbWHZJM979v7eTSrLmurP16IpD8qIgA7sFpfO3A
    /YNXD2/JK5oSwoatXAaCPvrYspQMKu0prt2B+uQE7lVKl23O/eUz9gyvUpp14uah
    2YLXaNVUmZU5PL6doiOOSFZ6U2UP1BxzT4cepH4oZeON7UG+q9IOdHwpmbXySTEP
    wEEL7qKjtj+ATL7xi6blrqvz7gr8QyjDgNK3aoZB33xgMYs3DI5IxCuF6njGbc5q
    T1h09NZg+Y+Q2srrRkr7KJtQ27ExP3rhk+lrHrWF/ipzc4rSlQ+KF0s0GKcoEb3D
    b95lzVoSUnkXhwj9Hc8GszzwLApD
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRoRE9xZyAzSmNX
    VW1CNWNEc1RPS1kyOVFWWkloUms0czFNaUhTalpkbUtldWtPKzNBCjFZRURTYVl1
    dDVPWU42RjV5Vk5mNU51UmFwQjRvMGR1alRDTTU5R3JVYXMKLS0tIHJiS2xWL2tF
    RGczT2hCeUV5cklIa25ZNUY4aXNJSnI0bHE2N3huSnN1RkEK9p+ql7sdCv8HsT4t
    U8BvcZNq3nKroXjf4o+en0qkfS1r09Mt9Np7X8DmFv1c33UPIwTY0O20dTuSfiGW
    cbzM1CxHl+bKxgni5arK4A/Wb7qZjMnv/qMv5hSRV30nDksTguW8DNNrTmqJFq1m
    GzJRQQhkT6EhS0x3HOqN3GHFGnNb9jL3PdzYmnf6q+ypa+RPkdc6VS45M7n83fCS
    hFICuChB3e8ekfOTYmd24XtXw1C0ofifYdbgrDiRT14RFH7eITnPSpdBi0b/5fli
    g9PL4KhLH69c49kKhG4lUDI03gVKSI0wdsMGO41luhWLkzaSs81MapuFnUGAN+Pr
    gHq0oOB+yEl71c0PsuGej9GwVP2BlE4pogFd8yQwcVB4nSY7AC7V3Bj8jewQ2lMO
    VyucG1kp17Qs2FSxq8ut/2UHBbw9nIjoi2EZFN+RKcU8zaFjKcBdOJ2unGU2E7tj
    P+7gOFY6p+67WfCYnTJ4dauJk4vfDxv4H7hpHIeKnPEiu5SYZB3VdB8Aatw9RDES
    zKDOPTWeJwpay0Ute2/TqfuOnk7FQHR3fTNOd/XGTqYnmyLpZmQnsTTckDxIY4yI
    O10gQZ0M5ZMP7LnS0FzGPni2Xkdyy9o7rS/f0PbNuphT3TJvclNEQ1BhanWrPzsj
    EAGtoezTv5Hh1gYXrolunbU0CUQcfiuoByeic740fwTZejfszyQX+51+7i6nHdg2
    m1aD/vNRd8lCmAUBr6LF6C9Axv9FepMWF3dZhXa75aac1tTJtdTLe7thK8GoMgHl
    YnBxZV98mrpZmrP/DW0LgxUp03ztFNxoS8lZo9rsBjQCcAi1WpSFyNKZ13JVKHmz
    WDnMrKZu49E63JBOxo7qFmui1ssisUmY7BbNJJPcCWoZyNcq6ihWISrTdVdvOLFF
    nLZ1Yqpv2YKmUABA+3xWSweLnCM2E6yeAmo2QCTC1IxFFfMF12TefDk1dw87tXaG
    1nqTZGxugFX3EgQaVfnyWvXTPlaM7oKGWircur1gTgXJ7mGnVmMRuM6NOezF/AiR
    cC1y0tXhnqH/z/ase9t4mrawesPia0+4IG90oRhz3M5s20ZUnVSH4QItSnBD972E
    8fQsBmBsGNHDUDP88bd63YHxaSVUtyNF5FQYR1NBRBC19ukcUTZGOVW4pQqkhFWY
    YcXj7/92O+paE/1DIm7YQfvYlWNjw9YsCeHUZpFQueg2mbS12+jBCmhL4NTAuM4i
    ObLahivbB6Z+fiJSC0EtYLB+MVBjeIpGeSde0objeZtBzz8bXO06C4TA9JTA9QFc
    gNcuaHPIg0FYJv7cOOAZBwr/+VapSkIBxs3F9nTo8J8cE0JdIwN2iuNq9rX1vF/l
    q5RIRjMzFUPYNHVa54mMhmaoVXuWI0HUn4usC8kZlmM90hcgrMJpCXn5crIa5XI+
    lvFsOFyeYiQWJHBg8lxdwFDRMnJA+ku4sDQDg1Lk7tkQOW6TtS6GAWgwnPPwRA0Z
    PEGj+mJE5O0gxZouMqtJkgtwwnw4dfHbJnZZnW8LNbo5Bf+3aInCoda2XeRZ8bzX
    EFHTllYtaAyH04KgHg1QiCGAx8SW
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHNkdnFrQSB2alhF
    M2cySE1CdDdmVnp1dXd0RGhQL1I4NUtvYXJlNlFtQnl5L00xNjJvCmRLd2ZjdEh6
    dTJXcTJBNWRsQ0tNL2JuZU1KUkJBRmtRT3BxNytwS3QwT3cKLS0tIFFhdEdUMW8z
    TUpVOStxNzc0K1RxYmJqZDhJV3ZxdHY1a00wMHVYMWxNWmsKMMDO1JFdVIWbIMnd
    IDzokVt5DsxegkRhPD4EKNe/2/NZ+0xtJgTDP8G42Bsl1n/22QZ0Tbw1qBpMSpCN
    jd3xwiHy7HxieekX09GZPYjzXRt2G3UqADEMk32YhteIbuIsuqZ3XEJbkaqPhcNK
    BwlLwjbGw3tWNhrlhiQg0RDQwi2aJF6CTNEqapgB0xOvZzPmAG3H0kgi8ocFlzb8
    CqL9CH6vxjNWSm4+16abc+3XyEoym7YNrf+g2XJ51q+lxvq6gdxZ0khFkbM+8fAu
    Z5TlUAo6nFQ9cUtm9Jli+YfNCOh+7l5Sil3jsf5TrGF6MV/n5j2t84ek9PC1mH7v
    Mzd7FaU7Fnv/bIYylCsrBmSOzgP9dlkJRPKXeXzonitKDXlaExu0T5kfsfsQKESe
    uGl8LdwDfgVzuGEAGVIluLGkiB23HnP5MSx+fuaOPoWUIwVciDDxwosyY4sgf06j
    2JLi375pGBPATzVZ8JzbCxbyaRYW9rNFZH7BNrW2U3f7fp1G+s5+KhZB0rUdH8Y9
    EjU40cUdZn9olFaHNJD5V2fRfN7uwojSeD7x8ZyNdYEJIkVZYr7cJ90AsSzg07IZ
    /16S5B9rNoLoL0KS415S6bV0Z8f/40/ZYLPmLozDUEGIYrytnD+4WK2p6zjHbvyy
    OIbF4bkzpNuZRAVot0u2eTBlPAb3OWmuja3wUf1dmFJfzMfchOTpG8xCOPoEUSKT
    mzlAz4v7k8e+0BqymlkCluzHvH6jNCkDDNhc8+YLkzywxnO7oDdBRIWZS9c0tD72
    sXra8Z1eWi1EBZRCr2h+iaZPkd1wAr9uowZXcZ3gNpWSJ4/27/TqQvl36noq3wMB
    vJeNIofY1W/uz6zoegDuwUgdzr52yIUW9rv3f0qjRf/fuYUOVTAQDTxTPn3miUGU
    aXJGyQaCzhzpmiCx+gLdR2LX39Ja8uBuPWGHqQQYTPmZ/kr8hoSDZfAUDKuANvy2
    /N8hm9fZ1YOAPlFzyG/imAX1NFDDzqEqJq2KoZmCzuq1DIFncR8odUJpv3+Yscg/
    XbRRpD6unpBnUWVrKuEIDYM9n/60YIxMV2rg1kuquK1J6Qzzr3auII++CZOxm64S
    N4ohCTEm3pAyjMBwb2LxFXFnQBy0zIOJYSGDfibeIRfQcJuUP2t0yGocqP6A1i3E
    qZnQxnf9BQa/ZbUV4i4510TrNFEGdrSA0SXfwWO1CfsEgR7TecrW6Rz4nygRL5k6
    nhwSiLAPm/hvLdR+QXvQUh+RQcQ5u6Z2fp6YY13BCBuHZKkHlZmaEJKXXwHijK9K
    G0pJnki9zBlt+u08L0PyUn+4npti2KumSgptrI44ZeK48uovnaxP8ua0r8Fs45LJ
    A0UeakwUvkvkVggunpHvWrgT7t+Xchn6WXuNAA2fzSnSXQO8Wv0cSMqti3uMMfcn
    Lq1uSRwZUnAy8IL+gFAifdjive31rFyVjWYnyfE3V3rTeoHzAe622tWl6BDGmGhF
    esTFtjAHj+IKJ4k/gqP3gq+zTRNSAh14guZkIiRcFP9EnXDtE7vD/wBGA6YxUDrl
    GVofRDQZJ4BCkWBtYXIu6ZL5OVwq
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLxGs8Q8qKhmh1u3RM0foueh49G9jfYs5TcN9fdywkKInWWMLEcqeEDtnq
  OfeEbNUuUs8+49K/WQBKWkKMqNcgI=
  -----END SSH SIGNATURE-----
