pbem: turn
format: 2
number: 30
time: 2027-03-04T17:00:00Z
round: 2
events:
- {event: missed-deadline, seat: No, ask: play}
- event: played
  seat: No
  cards: [10C]
  kept: 10C
  points: 1
  bonus: 0
  gave: yes
  discarded: []
table:
  seats: [Ada, No, Zoë, 李]
  hands: {Ada: 7, No: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, No: 1, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 7C], No: [AD, 10D, 10C], Zoë: [AH, 4C], 李: [AS, 6C]}
  points: {Ada: 4, No: 5, Zoë: 1, 李: 1}
  open_cards: {Ada: [], No: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
  discard_pile: 0
  discarded: []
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
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T17:00:00Z
  id: cdbc4cb85ed3fc0a42be2752c56f20e9
rounds:
- round: 1
  leader: Ada
  turn: 25
  hash: ea1b1434f2b5486aafa066e7349623172785edb316728f417a1116d659101cd7
- {round: 2, leader: No, turn: 30}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA3kwvuPZ4T5l9b6usdQNSWcGqrnL5c6WxC9ZOp66tbf
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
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
previous: cbaa1ce821108baa00e5b6499c8ac4cd6a9c9534263d212f1e2f98f2851e3abe
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 29
    hash: cbaa1ce821108baa00e5b6499c8ac4cd6a9c9534263d212f1e2f98f2851e3abe
  action: {do: deadline, seat: No, ask: play, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOYau9kIenn5YXj2EATDF+GnKe8pySYqbRDXMqsqqGJZNYhPP+Tz/aliuw
    dZ03C7Lb2xO4onwmXMLwhv0qPQMAo=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 37b4dd25351aed9766b9b123cf1021f584493eefd3ea731887e4479c21b0aa91
    No: f63be1a20d64c52654f2afb58501ac4ca72075a8f34e944e75845fa6e0561542
    Zoë: 30e4d361e4f9c554568e28b5cc4e4ca6a68e34271c615156b08123b86dfbebe6
    李: ce2cdf9368f1d002374de47ee6ffd640163c72d53bfe0faf2749337fbd8aac05
  snapshot: 29fe3b9990bd6f611fd29a1d387361053eb3340a98a9eff210af8b3e2d9af0ed
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBYRFNx
    M0dmRDhTUFUvc1FYbW1zNGRNUWVTeWkxczFHc0VlR1JMM1lpOFZFCk4vOHJtU0lu
    WVgzdUo2RlRvb2RxdUl3YVQva2MxVWl4UFl4N2NnLzNkQUkKLS0tIFk0MkFMdXEy
    L1NwbDNRVll6bncwRzBmejYrUWU1MWkxT05TVjRxd1ZQUm8KyXNeDnF8uGz8B2Gr
    1ksICaQ+DtK2dfXr5Pmyc08JxR6boMCWk60+/f8QrYcKc7SmVLgbqHecWQK8hg4W
    dnz43zJfjYn6ugv4GTt2vNhTsvNAYSXvklkvMH9biLqE/ehXsCplfQD+MVAT7VJW
    g1KJBvwzqcLy97+pcTPgfNDyl9kslvAQ1GibmvBKmgZFvdC0NQZoC191HyDiQvVM
    iJoCYCq9m2YAKrxlG1IjwlQunOh/z5mYG68tKKG9Ppyi8/f20EdeYCN8A9/HEhsK
    NR+Qh9Zii3qO+13vsNvmtlh8T0GJgHVl1nAGwiieCHJfEmCJQYPilRAFP6gfgsB8
    CzIPKEt9+fhpVnz6+uh8gizkNN9KkLCd9we5wtVeIeY2BYZVAfVvZnfGEyQPzmaZ
    QjBOI5ubSt8ahkvCxcfopwx6v/RFoUMHmo6XbbYwp0jjy0xoQvfVNoMni1GNZrMX
    6g==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDBiVWVLUSBnSmI0
    MkIwNWpRRlUydVRkWUtxeGFjVUdJZXRTUEpNRkttNlY0YUkzTDBvCnM3RWo1V1RY
    eW40YmhFeUpYT3lWVkV0ZnNRTXFtT1lqSVY4NkJ2SVdPMXcKLS0tIGNvZjJWbWFT
    b0lxd3NhYi9SK3p3VnAyZWdxb1dpTVo5MG10TWVHNFZ4ZlUKjo5+aTxQCuuQZTl2
    LxmrZalGvjNn3UDFu7e1cDwPJgdikSaeW5I1NUWuflOCXivo92Fbgq3K4wu46F1B
    di7usityMcSta0CUeXSLpj+Z5jwOovZcmBmd8D1Vn0D2PcsSBetvBAg6E9JuxV8w
    IEvMqXscspBRiCcIg9AaAojDCFaSTmqvOT7CZhX2+pBppSCFsVYiYO+m+Uj43sUY
    W7hdPvEpX2VtvApCdCqz5sbKmbJ6jFj+kVh1H2t+18z/mK6kZOacgqEZ0KH1VWPK
    LmjqD3CyiRjCGtLlHZR3sp4FXRAAGynP/p3dfdFo2ov1qgJ8ns7DCfqUToBFdJbH
    rtaAKiM1T5kv79gywmDn/NmgZ8GxJwaWX3/epHtq/q2J0HALti7juAVw5ts9MLD1
    QIWunXrbF5z9ANqVTw4tT6uF2R4tDTr/p5Blmj12rKAytV8M0fPkjVV6aA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyByU1A2
    c0pmMTJ1aHlIY092dHlPWmVBUWZXL2YxeS8xUDNZOU5mbmcwMVFNCmxFWVhkQVlJ
    WmpWcXpSU2ZmRlNERXRxRDhBTzJMdVJyVmp3UDg4Smkwa3MKLS0tIDFhU0d2ZnUy
    c0pEZE1EMDdoZ2tFRnprMWk5eHkxVDlIcFF4em9va1E1MUkKarFtt/fJDE36+eZo
    jdzobAZCvzcaX3uoPBqwse9zSPlTS4ADn90eOD2QdO1ydKNt3nzs8Esraxq6Ntgw
    SwBLP8Ik1kdOZWYhICOGo7g++rEkNz77m7JnGMWf+IsOZySjDX+XrtDjK8Hp9/nM
    tOTv1ZG1azMu/QX/PBXY5srtepMCazyRvSbDpw+1m6OgWxjGPMk+AenxlyHUxNBb
    XmnGg1L4DRzvg+OV5L6aGovCxVwFEH5HmDUJm9cEDNHitlyC+chOthv7QpS8zy90
    AWKypaacORED0SyDS1MkGzB35SJ3GSm0SdPh0xQbbjpbfGD3SzUQrm+4r4ZNSQPR
    XM9wgTzNmuxNMFuukbaxXO6R5qTXMjCBokHrX+lps8cgsu0sK9kB2SiHJ+Bwa+Qp
    Gvg9prn9VGPiqT4HrpQ/lJdwn0ksh08zxFF0H/ZxexpGbuFkFKZK18KwihMERlBL
    Kg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBiVGt0
    OUVpK0J0TkcrR2RKZWwxaGZhWlM5ZFRDemx2V3cvSENBWlpxUmtjCnRrb0YrdWQw
    Z29DTHU5SzVwK25LV2hVOHRKbEs3UHIvUEdYMlIrYUY0ME0KLS0tIE9vQzYydlUy
    MklWdXVqMFBKZEhENzl6QU5lVm1aV29PbDU2S29lYTY2T1EKD1XADTtsKQGz56O3
    NpIwWEv77iHycgMDkxBcQnc8nIXATRwsn87YZAUCCe/3wmo+ZjKfSEi0WWdQuPIr
    DQrOYcDAS3GUgruNp0G71vvae3BlKLHCsHiorYMk7Y2E0OvKBeUKKpq7MTGXIDuK
    bGK+h1MDzkjEehMUUTXZKdvTqt/P8NR2bu/WkfH1bTxDmbufdbpT7/XAc4ibZRS7
    tRiFre5YQnu2z9jxyKGpW9sZxSMVsnAuEb+XutdSimgkkwOyuCzTRo17gm1dGJq8
    39BbANoY651nZYjhDUkJO0kAGGqqmi0gjHvxmNloMn9UqiieVO/oovsX/yGuuIQ9
    rl9bHOp4LGOBn8OfnI4FN8jg5Qz604AwyXaP4rRkx8cGSalHsbEpgSDIn0CFDF9R
    ldJeXqgQt9KWDMP0S41BCNvM+5mL1RXzUgBn1k/wBgf2UtUAMvJS5oJaVuoHxm0y
    MA==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyAxZFRu
  aXZzREU5SUlRWFkxcjgrTGlSd1RvWkpLMW9RRlNvQmRuUDVST1FJCnhrR2dFWGFE
  b0U0MWwreEQ2am16SWMzbUNPNURyY1VNSEVpcU1YVVc0aGcKLS0tIGFWaVVXakRV
  TjhFaEh0SnQrcVN4aVp5ZzNWRHdOQ0ZhR0FTNmJidmlJWU0KT4L468C6kuM2jVFg
  OVAYGvy8Jiq3sglYJOCsEv4jsQYMNZ9tjqHDXAiApvk8zaIkdZ7wpbehJWcntlIz
  x/TaX4rXHb9xtrLVYHUiLag2g74tL2i00ubZDplA1jElW8fi8cwFLHodPRrZTdSK
  fpOuXu/EKiv3Yh8/g+tVOGdZaVEY3UUM7scbbIDHSoDQH7w0d9WJYWzKllubkz2E
  h0J9HxBPmvBKw5hAZA/44/zhjmIQPmNkE83zS5av58m/owYhaZCRQbF8KnWG4g2Z
  BVg6RowF4ucwrycecZ8cwA7ZNCz+RtKi502tiQPxARveP+YD0ZgToeqvmzVAmRr1
  A7D/tsx7stLwfa5BnSTCf5h07+13RCuR2XDx0ckgRkvn7UaO7C6MMYfepe+GeFVA
  To+NwcuEbDOAgmV4dYRWa3zzfJ5wDWfnzRYiE3Sz+8Aegna5kRdP7jO6gVRsg4tN
  wou6Jc3ujKgB3Jg4nJ38qa+ZNR1yQDiSgK6Ji/OKg59fGwCfKy6GnTsgKtyLOz1k
  3jV2UODk/lc3fAMHxnH2EJ3AQRH8NI5yWjUHDkdDEELQdOtw3A+s+QAv2P4uFPBt
  ME2s7dcP6y3bYOyNYbDamEpIBlNEwLxJ0A0TJxtpEt2wLrEFezXLAu9A8f+LRcSu
  gUd8c+B00mXlaZPqxQV02Qp0L4hmPQwwmj3zj6QJN2+XQX0rxiB1hV8Kqqx3QKOv
  0/tOvvkjKmMQ4XrSFbHq/9vyuU6VWRR6dtUHcV9Jfslm4wJF932qZUtlIcS8Q1ZT
  bFG4hdF/TJ94h/53usUp6NagT10CJ2xwYxuEZgHHXgIn5ZaQMHdkAttOG5pvrxXU
  RENPsjTnReVIcqQToWtDMH7LPBknj5159zMj3FIDe+edHs6n2p85z9YLF9pvQT/F
  L/qKEQIo9MoPkrSCtrsX4M7B491LnnrvJbD212y8n41iuawiwuvArBECPhp64jOW
  k/dCIMjLGh4B71VKYwokTXt/UShdyc0W0lE/u0JSLlUhs+VF9AunPn1sWgdrNaIy
  DNhmIqdXL5iKocZkJPFhNoeff47FQRc464fZDYbKxQprIub6y9WT7CmMCcV37C6l
  m452lcoL6E7KW5wY/FqWwMeobKFKpZEdjCVMELQp4gOXm8kdt2wfXAEU71YVk0hE
  aOoAY8IvjnxOxE0HsWD3zmkA/oHvdzgERqJIXpJPD/C7Gw2wu7Pg+bI5Q+0/Zlm/
  azj/dX40cAg1wPpMn7RfcP2wt0GBWULzyG918trPLhUlG3gFRHAMNblGlghPuHQL
  PdsCXlczeSLIdc67tfBPYVVC5KzcvRJRHfgSwdNSI7HPRNJdgoPrIOyzB37KCb/H
  YUwOPoSxDSRV15S8uiwVuAGJfF7fe/cKKdF0BZIYwe3AtZ98Hq4ooVbsk08eZiSQ
  liMCqYg2NIVFazqO9V1FbwrAy2jnefAIUCUsQIeprEKLytPfMdz2ox8OGvWYp+gW
  fBEZ+P1C821LSc/UEHXA7Myiw9uJukz6ru9v3ABaR9U+GrFkOiC+HRYUjYidmUDq
  fe9174bWCQ1nuj4HKSlf4b5f79PKfnXh+cpcOIhKShS/Wl+q9E+bupjxJo6/AOww
  re4tvWxr7DFKhrvNbsO6IPZKw1/g9B9TlSBY+qhNzrva4oVsZe7bLhzveYlffrjW
  xQWY+LAE0dS1AqSsTrVlDZzD6f1K28MHyTIHADpyH4pfoEKKNMpQq7FMGHhLM6f8
  iVfWpKnP3EI0DvRklgj7ejVIFF65JXOoiRyN578=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQMj45sfTN7sSmwbXKJhT0PC6JIS5/5Nv8tNYqrpLpOHvnt7VnKD277/leW
  MDSXFBC3/OOQlRfa3egSnwL+St3gY=
  -----END SSH SIGNATURE-----
