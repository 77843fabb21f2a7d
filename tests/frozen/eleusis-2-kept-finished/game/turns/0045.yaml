pbem: turn
format: 2
number: 45
time: 2027-03-03T04:00:00Z
round: 2
events:
- {event: called, seat: Ada, right: yes, by_hypothesis: no}
- {event: played, seat: Zoë, cards: [9H], right: no, waited: yes}
- {event: prophet-fell, seat: Ada, overthrown: yes}
- {event: drew, seat: Ada, cards: 5}
- {event: spared, seat: Zoë}
table:
  god: No
  mainline: [3D, 3S]
  hands: {Zoë: 6, 李: 7, Ada: 10}
  played: 8
  sudden_death: no
  expelled: []
  to_play: 李
  may_declare: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Ada]
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
  - {seat: Zoë, cards: [9H], right: no}
  kept: {turn: 8, status: entrusted}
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
  id: 94fbadb739105ad3fcb25993891bc552
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-05T04:00:00Z
  id: b0dea3da3161fdc208d055aefe13d07d
- seat: Zoë
  ask: prophet
  optional: yes
  round: 2
  id: f970479afb7d8451c1bf019d0b3ea3f3
rounds:
- round: 1
  leader: Ada
  turn: 44
  hash: a8aa9a423f3894f636bfb32601289e654713c09f030162cc2b1d871a7eb8d55d
- {round: 2, leader: No, turn: 45}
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
previous: a8aa9a423f3894f636bfb32601289e654713c09f030162cc2b1d871a7eb8d55d
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 20b9e75ac603301164fea3498f42023d
  counter: 1
  seen:
    turn: 42
    hash: 255871846800fe9bab053bad6834b95ca2cbc9bad202bc5a6b2c9899ddb874ba
  round: 2
  digest: 01623651a2d9e5aa57bb7cc7c16efe90081542b2410d3af873d3f9d6480004c9
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBncldZ
    MnhDL3hxcjhpdWU3OUtNY1FjYk0yTEplR2k3aXFWcEVnbXJwMVRRCk9hVnlTY0Yz
    MWNBaVIzUXg0LytTbnc0VkYrbDJvcGJoNVhFMDVaMEZqWDQKLS0tIG5BNEFRT1R3
    ZlJyZysxZ2NDcEU1Nys5NGU4OUxFbGlKY3JaVVMzUVc3V2MKd+N5/ppvVXfZk/n8
    MtZjpZDrdlTjvTCNdrDtF5nKTCHzJ4pr9MUM+2gFi8Om6GnzfJZr9QwlvwE6kAcW
    H4wQSag3vzU3a1iSX2SfOkfeEpOFMKtJAHtV40D1n4tZfIalt2A0lo+bPRSaiEzh
    IRhyeMe2DKGaVjOhGeCv1nPS0GijyGI1cCiOOFBoMTo2RFicO/nSUYEBIoIunNMw
    xTQ0gcr8PSzpAiyvRC/qqgVp5ytHB5mCNBxxbk3ql0TbjdqeYSCmcvFMoxY3v5IK
    97XQnoe5gP4WNb6pTVInBAHgiuf1Faw1AhwP8iRa9Qr7tu1aWrVtG4O9IePpZ3cP
    K0/rZHVB78WchLsj4UIVDaKxFtSelw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQBdkhd8aRNrT1YWzCVdzTk+X37/g8DX/uLb/n6uFum7krApJY1F8Q3lofX
    uUja38tD53FjjU54e95u805Zh8dQY=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 56265b998a0d1f9a3a14678bdd2c42e0a3cabdc3ce8cec2d80f3e92dbe812745
    No: a8c1c6b94c73c864edc8f8af795d1a284e5d68218947d86ec6640a4672f73dfc
    Zoë: de83d16d156467656d8ad1c51ccb664dbf47e2fd42cf106e40aa2c4918576ca5
    李: 6561ef912a4dd02e8b175d67e3643f2aea73d85c52ca2855c8a0a092c95f76c4
  snapshot: 5d3fe9f889b004ef9618bf25f1da6e0f123a58d58763d7145422d8b939659481
  kept:
    Ada: 2aa3fb99c4470f5821e101f06ab8b548cf40238d4ad04533fa628b278dd2b58f
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyA3R2U2
    UlFKbUVNTzhqVkYxOXNkMGl5b0JkRUgwMUtNT2pwQis4eVMvN2drCitXSnlBV0ph
    TlhnRklXYVhSa3pzUi8zY2c1YUlheEc5aDk2L3pENjBRN0UKLS0tIEZyVkg3OStx
    bDlWMjl0S1plY1RiNVpnZWlVQ3NRNWpWT09RamRXQ0xSMDAKIyt9u4ppU0xWn2O0
    BgPtAz02G6Z09of1lL2y7IP4DK79bhJ9/a1KepI5jdPUnylSl1G1tMhodEYHQsDH
    T9Uccn8JG2qzHaxpOZMv3SvtN+dNk9VP8IbPqURluPqRnbXMwhoMRHCcnNslwF+6
    XLnK6OgpPHxEr49bUYAqmOVnKgIZml3DLPEtJ1AhFiaZ/9eE40qTONiWgyKk+Fq5
    Z/ct9NDzgjok2Iu2lLt4ZrIEgx+6eEXY5s5/d7HC6oIm
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBXS290
    aFJ6WW1XTWJDSXNVNW1TakpyL1NmRmhZVEN5V2dIT0NuTk9taDNFCkFUWHkxUnJh
    TjhYYzJTTlY1Szk5Zm5VYk1tVGVPeWZzVEFCNEdDc3Z5dEEKLS0tIFdHSVZyTzRZ
    b0tJeE1aalhueW8zT3ZZTFhQUnN4amRIWmNocHR1N2hUbFUKR5OtYiTH6Y0oA2rp
    +dbUEwLeNeHHG34M/veU8w4+hZeqXvUDyoadQ85cNw9kAUeFBmIi0ObUaqO6NHID
    1W8AiJlLRqSEFSpAr0hEqPVF7e7DqHSVdGWhmDjkjEzqNv1o9wNiQ87c6/3t+dHE
    FZmkClhAxbnRlR+6fhaKNPUGHJHoqa1UN5AuM4QxAtUUEDvXOq6Pnm4oMwSVlcon
    7MetJwyop3Ie8Qp0HvP8+HKyJrUP63WrsWx1P8GYF+yBYXWmHevkdYjHMGYj7pOi
    k7CXE6ExgSm2Q4eDWejq6SivyULqn8mTfAoQoQJNMpB7CpEAuXvgNs/svdyijk3q
    ndJ99+H33JA/2XQGJwc+K/EO9brpQ/CfmZ8nmWsnkGlhPGa7oaa9+DoBcipK7L++
    VqqK4mIWw5O00F+LTpDzKGSTeItxolEwZhhJI5FYJavv3b5yFRc8XDp7qCOt0aZN
    KvFPa7lwIBgITjoL0KrAFuoSMsEcY6S/8y/N4AzMQ6MdG9qrkem/llUDJNak9hZT
    b279K6JydY8zZ7ahK0+8n/fwzdgXid44W2Em4XZ5yqG3oq35ujl92EtGb1cPbr8k
    XSGFq0JW+ZfVmLHqlq90P4Dgha5UwgcAHeHuq/fAZaisFah99OZH7mfyAq1YHaKW
    H1/in1MlO9xG+VtG8MlQv/im+BwYz79ASWbOunp6IzkdCD0W8Q3X6FYKQal5WGTn
    mShvUnMe5Te962KGWibTjPivPYHPVUnD46gzc4MI2k6AO6yiSMaCZ59fw+LGR7TV
    9i69vk5fyOp9PR5TZC/ydcIqehZiT0LZzZlS0YMQd5qjokEH9URJc6bR3RoefoxQ
    Vq8Ip1Sc8oEzlewojIrAjSk1cDFNdPrz8g/0s2Syv/dbGCAQtH45iuEzIDafldI8
    6/sf8C/KNbBVnv93/fUD6QTUs57Ezq/CpS2+pjBp3U5n5wqvaLc+gZQrggxnjWCJ
    ZkLxBR6Eh7ZnBvXZoEWxu3NyxFZeHn92DF3AASvR/fYXbeMQKNEmT/7eV7N7AVt+
    e0KRiB+MW1PZOiZaNYlxVE7IVFhP8bH5PXWr3gDlu7TZNo32bVrFADqDOvBuAQFe
    npzrYCug5VB2SrTC68JnHOn24U2+a1jeg68YG64Vr8I9tkPZukWjOVW7M3sCsij6
    onxyrRRTXJySCNvmA+Ugsc9XNQiPULdYu8P+6ZYWA+0e0Q8MOFv1p1TvkKWzfL+t
    fi0n7Uobase1iqZU4QAbawE1JayGxchBa3Y5cBHbG2bAhMaIRJx8hHsVQ2Q87aj7
    wPnrqMuz9x30o2iv8WI6eAl013a/1W5MEiwrkDaQoo81N9J+DuL66QFjJ7lY4AwS
    CqMcXSI8ooSRePQkiDms9uZZv1IuNuB58KGwGO8L4Ia9/qpnFs86H47AVmYhPfzH
    p5cKRgsZVh6S+GM/wTvcXvyfq21ppPE5dzUaKkDIttXuPD0TxiNU3CTgVOUD8X6p
    07aX6wV2AI1lXEYa6CsaAVCVXAz2uuK3DdvTwQraBPUKL8v0zg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBFK1A2
    SXc1VXZhdWhueVdQRDhwTEk3TGlQZXVNVDEyMmUzQkZUaGVPUWxJCkdTWTdVQk9q
    RTlaVU00c0FwN01NVFd5ZHpwRkZxUEl2TXZ5SDRCUHZLdGcKLS0tICt2TUt0em4x
    amppckZIa3hnZTgranNxN1NkeWR2Yll0K3JQMEo2SzJCbkEKTRv8s4tW5HwnAjFE
    merqv7jiVV9Bps+SwtMmgPRfJ78X4bke/NYJTxF7sRJOkyjqBH/sKtuFWN46Xc9L
    NQ215FHKFR0co2E/bYsSsdDCUW2eMLIUPdW9YJ7WfKubCNPY3SyHjPBjBB7nUF9y
    6PtYnNHKLSxca3Jmn/IFm8wsgJKPB9gTU+fLfeMoXFdMDpQ5M8/FZgeds4t2gz8M
    W2S8Qp38v8rM
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBrR0h3
    eWs2ZGV1VmpvdHhLWG93R2ZQQjJPbTBmT0RuVkpyL3MzMGk5TGlJCmEvYjU1SXVE
    MG9oMkM3TUl5dUJFS3pUdU5jVFAwbzJOTlErSXhUM3Z1aWsKLS0tIHFHOHJBc1Zv
    Mm9VZzJlcWgxaXlVT3VsNzBZY3VsZHh4T1dhOHV5M0ZHWVEKJ9O73WzowHhqVE8h
    NRJdTBa0AIyuV+oe86f4SIKmq15Y9kKaxKeprN9bquRoZ2/VdrKyu9rzplB/iaai
    5gjLb/kqMH+5cuDl5yWN1C2dnlUslZApsoDBNDdwe4quRjq+n7wIPeEp/g5ka0Jq
    ld/PhlRHTKALz2PH6JMQPnWNTXeGFiE1CQnXvdow4QUO/p3I1VUZs33NjpZiSxra
    nfOolQFSEn4XcCnFBQmQ
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBoTlFE
  VjRRS3JuQk1jUTZGMnlEZVBiYmZaS2Ztc1dudTg3ZmlNdGI3eWdBCjF3RVNwWkhs
  RmZzT3YrWUVNQm9XeWduUGw2a3NtRklxblUwaHMrb1NMWVUKLS0tIDBZR3VMN2xK
  dGxhWlNBZmhRZFVwcXk4eXZFOGVGNlU3QzZKclg2L3NMRm8K92x7KiA06ekjDX9A
  aYWjTTUuFO/FmCI7hNKheLnFo+VvZbKIahlB5v0lMRCTHGX9F/9fBcNLt5v7WpWv
  NRAFxODhLol0oxjnLwh5/ERE2tZ7qzZwgvzbvPiec3Gy1JTeSyYmnHLQCxpIv/DP
  Vk5OZ2EUY3rJLVhMl0pVfYlC6/pzLVyTZERKELuhqIy1gGyJTmcnkG7WStTGZJIK
  iftTcd4ETeV0AdAo1oPA1E6a5CKR/VVtTdXJTAcGDBi4PvrJoK71fp1uRHoUyOyu
  IFjeL1lDjqMnVj1UyXwF7IdqMqjSAwc9oXbdXfHZuRGABgQcXnzKxKKkZQ+tUJVZ
  nwfMszpm8AbXHIDlQ48bFrehldQD6zrhhO80WX3h+xhMYt2jBnWXAykjFltqRAcG
  N+MDp2w3U0Wxb4byh0tujh2KI5nZ5OCTUgq1vmn5Y1os6W87GzCT0zooIHa9VE3q
  BnHPg6JK6tNBdOeyAK/urfJVfgG01rnH0MnzgvQxjYcLwkF9VTy3LdbDxVsIHLqm
  WFR6WgOSTn/U6d69WL+Lvez6/JHcbpIzKX0NWjPGSoc2YHSutaj4HvWDraEVdWr6
  u72QNl41+L3V+Q9gQQjtl0ytOaYtgu5vOfX5fN+NBrRvq10lpB1yMgj53JLSAgpf
  rOxRJY4Ou87cUXNQZHvHEugpeWx2CDTlFfzCNVxBunSbisWgc5m+GVF/AgEImwre
  eorX/Ec724Xor9eKtJbd6UCtLfpe2O/5Acdqsz+va+daueRUb3Vybz6stpxVREe9
  AuTSqvm5KU6MlaMdhtFlTUVrEeodmVNPJPRLeea+vlBjgusDzlgDSm/hlo6PQfwy
  ZQHkFPgTq3VVyTrB0jI0h5nq6l/hv8QYtbV5WKR1OlnN5oRwUliBAZz19aNZP83q
  +oz1LHb2ABzKbPZqEYII7DeOIKDZ1xJH/Fy4q12M4noflBETP/TSHIMQxecy9+yo
  UqazxOV6oLALWNE//+by8n9Lzexst2lh61R9e5Qwn2qUY0GPnqU22Rq1Od8oxHYN
  EW06nfb69sZarhPygRuRvpfiolg1K29gv9XAb4rXpnV8vXNqj0py5hY+i9XHIXhB
  H4c8Y51adsDIZeqfpDY98AH50XE59m9UK7R0BudVJBixIFvyYwgBVQ+R8Z+BTqaf
  c3uZBg424YfMuXaEW4yNHDYnBES9CVDkm7Ig3V+33LslHtFQWrfIYt+M+1en25nB
  1LNT4S1KEB1rcN2go4w35xjxkVtBFkK70UEF+12l/1sGvEPD5yM1otZZIXk04e7J
  OMob+uTa4DVIs2tCNM2t5aXT/tTIFcfzBq6h2HKNZo+1qmZ3PlTBTaUsEyP+SMFn
  tzQDd6fpagbsMYJrHXBp4IofJ4dwgZV6e5V7ta0mg3DtOwxj7qGjW7I4i51Qt9rT
  //yMLsjOiiRNQ7vYlDp/FOwBhFqlOX+fy4IL3Z0RQOAG2vMb9dgQ4g3YeHfnrlrP
  QUOzflZnWsZ0Fk4/PhJXAV2n9SfUBYLe/+blcarardTId3Z8Sb+2O2+/besnWvUJ
  oQPOSl1Wax8RZmKV3oh47OMRbLqnF7t51mr+BYzS/f+7KGd37xvlCAQN82FE59QB
  tZQBmGVme7v7Rd5FXRTYZbt3xQLm6AugfXH39VPWYUHcULpkVxkAtDbz/G7qnVGd
  qoeP4Zk5Xz870dgoMvXBsf5yJqvEnkW4OUHZgGe4lIvz0cibpZqFJ+A2DPF2xZv8
  vK5Uk24qD0Y4Uv3OEqm2A+FOfbHiQMxCNblnCy35D7Xkw7oDnWsI+76dLMUJDEh+
  3sXBDNQYvzGTDwDftLbc9TIkHs5wyqhdKRWHTJ1K6uiT5iyp7Wb8ShbbzA1m52PV
  Ukejrgu/5wrtPxQ2KksfDg8d5o8FpPZ6+UMZSiGKjGooStGUYVe9CDBdhnbOUBmg
  GoAMQbB1N/Db70S8M44oEeiS7Eix6sy1w10tljHThQOu63efYh/RB82oHFM45f1v
  9RgL0HQd19398vvBt3AlsL2LSQiruBk9F+odh3NLZYJKD5O/XTyqF6gPnJQhmFWc
  BlFqpitLDXPsZQpV1NMYoLG50yOvApDQ2DeN21JwKHOFrw3iiak1o9hD6s2S4OMk
  /ghbvwA5N0D9YzquC2d6/lIHPDazzK9od5akeHRTp1N3Po0EqJgdFMhGE5VeMMA+
  LrKQf1DyJI9FiQZvBArfdN1FhNX+YLqwjEK0w+sUr97Jx2COUA7GYwsd6EzrXpcU
  oc0T0tBbVqacZAD0qDYl/Fhpk0vo8bH9U1LGrI7odAbYIsTHfIYudgZlYTHbixZm
  07osc9vUSuP3Bfs5osVGdALB90RBQEoi6C31ila8sLxNpSEzCdxoKVOOLaTvN12G
  vkGlr8nyPlGMBG5d07yp0eRNWhtdcdSIMxju0/LSQOyjLIHazClMwDOYzQ==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBuL2kz
    Z2hiWFA0dks0TkF6d3U0cmoyTXVXUGhwTUhxSXNQSXplakpFbDE0CjZ3OVVSY2Y2
    bjdaYWJRYU9panNKQWx0UnYzNXY5L0NDUm93V2ZrRlZkRWMKLS0tIHR2KzZQSHJM
    K3JSWm40OFZOZzhoSng4OHFEVjNhNjZnckh6MUJZRXR2SDAKWck15BfO/GcOv+5b
    oe2CkKCQ4rLjwTcgpC4V7cCMTMDIziqg8d8gFljYNYW0o4VE6wgx0jwKk+4XeWSM
    s0Al89yKJlMUwyKEIttV8ZuJycnzgkvKc2+zQ4cx4scwt0jfzLZPds4rS0w7lnKG
    sRSryjhWoC0pChnfRZMW7tqIc9t6tGHkxivLbdg9QQ1VsrjNlrlzb+Saa02bfuYI
    hAmNCKdjKwL74ocKJx232DG02GdK6U9hzuBzyii5Y707VOVe9g70WSXuLJCKRCGZ
    FBQ/2gePwlDbVyjHP5r+W/SYvli7O14O3r+PLhCnk/g6i6frXAfxU7JYsqZkx7lb
    Dh8BjCgXoDxiFo2RN2gomheq7eAiLZ2/wyai+oJunYtDSXwMmajL8S2VFOHKlB4z
    Ydzq3fPOty+mLBdG3fKpsIGFG6YqGGyaMted+V3UqwL9q8QmY0Bt8W9OpXll1h/z
    Qz+dNGiVUAq2F5Wsp540iBLmmfbW3rm9QYzjWwOmF4dMOjfI/y97tGJDZO+8/8GL
    PGCDiqgGSn/PvNVymN/hfbvdL7YFo/6YMAyB7whntedSd83y4xechq7ReurWWQpA
    hy2m8Cu2FS258c0fv2Sx8O04joUrcZTLDnEfsWb2oTG/UjbOKp/2rvelUjc9OTbI
    VhQgv85tAWSJDDqv30SzZTinbmmdOlhqVFCR/UZS1PVt/o2CGa3RhlyZLZn+DS/N
    XRbSEa7/hygEq99yxKD8OzZGmJXomPc+Wzh6u96xOkM5Vukh1EBTk+s6GScdA0T1
    TPNjOLHYii3hjznWAh1RRkwSYDeZAxOFrYJmpeXQ9g3gK3UNMcqcG8ieBpLFZd+5
    5bkApefrQf3bo1Rlkp3+td+XdrElxBtBAkcALdc7RHFxv8eWQ/LN1eAwlusT/rS/
    ZFh0N9l64TG+NYQ4UJxmkQjIPEtnXvjExcSbkad3TPCXPArR+PXHk5eU8E9Pns9K
    UJa1bN6KdzuGRGibY2SsQjI2fNHn+Q4hVPFAomHEk+JlhjqZI6PoTyWyMTWxkbKc
    it2C1/5g0CLU7r6JYkYWbRx14Ysb8peMRWZdoj4RamlqOfDoyCgQ/CxXj0fL8jtJ
    nZm7rmair6YQDtgffw2C2uSPJJoGe2U77NmduxbSM5UVNWFhhCPumzXcnv11OGvI
    hmFlSdo0ht1Z2uohHV4+cySOBBlol+dqJSHppBo+JY/THsbmom5UkyDSV9uAjTLl
    EgKwk9t/M4vG7JG/Ik+RGTaKKWvm4xzXFUZfkRIowA1NvTJwdSnBj3aJRL1plCEU
    QjbFwLbeR92VLEvrBKv+dL7r40LwhQWfqcjgbN2HaH6z8DwWh4tHOi5SvZ/YeyHm
    sJ42o15KoMVwVMX/HNoVxA+v/f8ByNlnxrw1tKcb6YDixLVSx1eLyvQdk57xOFLL
    ZyOXQc6wdi4abe1T44lrmOthOO/tnzymJlDCQRxNTYaoD9ts6mJMVYPdvzcxCQEu
    MhiS86ICHSyPtSSSeycgpjdpTF2zFeI5NblLSUo5Wfafny+817YcemfNlxTFJTDk
    9X4uGbMZmskAuyAzou6DlUpLkfbF
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDl7Kn2FIcIjS+4sP6pz+Ea2u8hv4+CvPjK9rLF/l0520nLZ5cAxUg4eEZ
  mZ1ZReC/2NJ1rdvNwlJxL5n3rb1Qs=
  -----END SSH SIGNATURE-----
