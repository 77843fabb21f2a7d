pbem: turn
format: 2
number: 21
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queued, seat: No}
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
  turn: 21
  queues: {Zoë: {turn: 11, fired: 1}, No: {turn: 21}}
- round: 2
  leader: No
  turn: 20
  hash: 31cb82bec01c752f9d2dd477bb9093bb414cc24c016918198f8170cf74f46fa6
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}}
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
  counters: {queue-2: 2}
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
  counters: {queue-1: 2}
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
previous: 31cb82bec01c752f9d2dd477bb9093bb414cc24c016918198f8170cf74f46fa6
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: No
  request: queue-1
  counter: 2
  seen:
    turn: 19
    hash: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
  round: 1
  digest: 04830be9182881789a9c4aade14f3381c9c9c267d383dfd148778830f31ff2d6
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBKUzRw
    dlp4VFRDSWhqeFRjbXRYZGJXUGJVVnFsWlR4bGpCVjVzZFQ2alVnCjJyVXZHSGFQ
    SkkvQlFBc0NCQ09xeFd4cEJwVlJVcHR1UTdHZ1lrL1VwVlkKLS0tIFY2RWxGVlJD
    Q3VYcnByQ3g1cVlueTd3OFJnRHcraHJGZXgwL1diQ1RVTjgKsiUVojKeKzghsx6v
    DzB4VLtTywl4SRf6r/2i0brPcQd2tOukZUwpNjZM2qbUFaCt5vIQMoi/kzLInMAM
    tf4kZTgT9GQBjxRRrh0Ujnj0boUQci8rbdWymbpID61QTrH59IMTvTTyIvVaJ0+Y
    kskOtm7/pmqWdSLkFG0tikhhZ5h//OmyMlSTqpxj+gczFMYkVOFEctYf1hNqiltJ
    6V5mXevetPpYz8WMWQCoV5CP739LIsV2AVv/QEBDv1nCWy4EN2BXVkRf+VheCOW7
    P+v7tOrTmnN0p6903G+D8MwTTfrGOEUSkxi//qb2Up2nE+r5Tda6rNVEWvFVLfeW
    fcusNRtkHHOfqboFuTyLcibT8Q/TFVyOKLc+nv7wdOqSWb8c5/6cS3vQRI/JewJb
    EMMLmojMufvSOow2xGLZoXvoGLdbkylVFF+tEIHBIlnCjRpEg2uCuHMUuggBgfMZ
    FwaeCA1XZ4BqU7IkZXGQfGflpwTsJeOUJJuFSymU8KH8vZ6nMS/pzH+B6A4GgseK
    P0T1vw8ogmk7jq4EZ41iv7/vcyr02oRU4y61AtOR9yAzvc0Xlx1TpAOGO1WO/RgJ
    BbNj3b8oH9Zne8XZVlrnfwHqYaHQhiR65xQHITzHIjYN84nHWPq/s/EbqPzP94xF
    YKppbQVJxfnJJu2WlsucUEzec5XqDdpWRYzgWSIniWsDQHCvoXR4AzyMCKeaZReS
    J0M0uyDIwJUC1AxRKlcipQz5Is2O1r3Mp2dGw8jfPtyitRlYe7oaejZ1zzxR4eS4
    phDi6EY2X5yY+rWwMGLz89w/hvPKbId/FsC16fk0PmoizNzoYRxSC4EnK6G+uD6k
    fM453QaFBY7l65JPc8BRSJp6pKYiDsX2ZdpiXlxyu5NMFAquAQjuCgaDiIBYwKOT
    75rZsqCS2j3Tlt0OYHDmwzKJVQE0wnYStBV2Q6o/TIq5gSc5jtY9jO5okN2WDTVR
    1J2Bzv4ZvJ758IkdMXnvSqP2ATjhxaF/ovRROYm45cpGm/tPHX17fUXGaAXMo6D0
    SBJDtVLDV3/cPdqdaupDr3M6rkRexqPhlPG/Y1ytszGyEE00XSadSYBa4IJzkMaN
    lINXuEsXDBSxsBPcd4DWM8uQ9CXCxwP1qCGA1aLlzGf/Bk/nmhmbgBV01gzfmsqe
    ZuCmo6lZD5/TAbckqyUa6/0hapqSRhJC4Xviz9KRyZWF4trz3nKa9vVOpofIuzci
    Snfj1bKTgSlCg4YMtCZ3ihVnPtJcB4ImZ8fm+A+CPpnd6bVjIzdCH5GAsvsuznJ5
    2r/JsCNQRYPFb70F1sBzUrTCHYu+8whW2KE=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgY6AX1cgOWovm86gNLLp0PFALWX
    CxTWEGO9BFK9U6a10AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQNYpKgXRVPlgJtTkwtPLXaD7T6QO0gn3rD5CXnjwEnGUk+pPDY81+TkMiH
    iBh0tDbXp/U6ikCXXnSXb7VtmQ0Ac=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4f89f8411a628089d04e54104abcf05f63d755fcd065a912df75cd30a1af7fe4
    No: 4f06a85cbd50b4a66740bc7159ea579b2162e51c27fa27f30f8a59700f7b32fb
    Zoë: 8a369c7af84b51f46924b83c3c08ef7041b591a73a77fd2d3d44e8501a30faa4
    李: 702a5f4f2d9092f071f0647bc013920cc6aa38fe4fea12bb8a565461b061fef8
  snapshot: c6d0b94456a7565380b30c117a5e0dc0adc5c9f60b3f549032967aae55d3403d
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB4UDJJ
    b1ZoZHBlOEw4Uko2T0s1MEtyVDJZaFZoNXorRTIvdURQMW5TREZJCm9VRTdiZFZw
    QUswb0dPdzJtc1psekxwcTdLUE11Vm5iNURLTldHZGk3eUEKLS0tIDhyLzhzTnVo
    cXdScW84eFk4RXNLSjNlN3hVN24vamg3MkNtekYyWlhBNWsKES0V1H4B62k07aS/
    hm3iNyiy43l+qa3ivHo794FIvVyHwjnrCBfmruNFQy7YR4cSrXbmXRqVoRsG+NCd
    dnuJP/ZRhcgxhlqUitWmaA0na5e3arH9UCyEHAGAm7TiOX+iJBGLP0ZpK40whvEA
    VjC+xtCdYEefTWTdO+KLoUfdEaCyGIFBCSJW0IfavLcdUoFheA29X7LCWNMTtvRA
    M2eAlHrO8HoxihaAPPCvNM2fWERdx7OtYh6XZ2CYDfIKDT7XpOYhd7PdSZGgPwu9
    OX4NhBA5KUCCOYbrjcEy+pjy9L78TK0eag66ZI5S99/9oUIjkdHVfOvfyKzYKvq6
    mifxCpYoglsJJSGaMmRPgHjRddzWL0kAQhxSkolsxS8xLO241FP7rXlDIhSIls12
    X7EvHwHsA7Y0DMtUAejOKVVKWc8ACbEnezGKmSDibR+iWWwjKERTTyj84CBELysL
    DeiUSUcuSAgiBubpUm5I5umx0RubWo/8qITyj4D0Uvf0jz0PorLRa64FjkqLZf5f
    8EdzkrJVBs+BIBOQwwEeBVt7RxOm763455inxqqg3Y1CqquH0nL8PfBLmMUHe9mo
    ImozJKY60UlGBqqqRpPTrrcZJlk3tmNuZrzFnCR1FX0XufEd5tZPL0uhy967LFAP
    Hhgexis0KcZNGsAH2ApoRTemOxxsrKzd1UkzusmFvdW5AyJ/6fTq+urpKzT5im5N
    LP2Q90YhcQ0GPkeP7Spvimvcxx2rq62yUzv7o9JAbLR7SesHuIHlyRe8RYFNvDYh
    NXDGyv+XVxh/8YOTFBbPlM9OnhVw/LPniW3SynRbCkn5B4aKcScJMWKSxQpBNkdL
    XztLSwL9nC74ds1tfPMThGnvHT/OcXDUsB93zN+OnxAUP8SIpHagihTsNs0EqvNH
    SSlDwSg8WwF+snPp0t0OGFBKrU97V+ifeYfHAoTA0m8ZcufydIc1PpT6lF2FHllx
    HRfrMeNgbZEiT9+cENM9jbrgmKmeroJOZYa0G+eYlReREagkTALjnh/c2nX+RXR1
    xHTFvyQ11IVGOEp/6HzIgfZkPWheSOF3so/9ZfaS7JUJCZczMGf7IeJ4NwZ28R9A
    FjyQ2lANgek39ZXTVgJE8Vnzhf3Ur2sjNcVUll/Taa4UNbE7ODHA1INuzGzI8OvA
    DwxMvdMYb+F313IyyVhPon2q+TIXS3qgLC+qEyW8oGCWcg8MNt4kzmNomvDNPjuK
    g/w2zI9f603t3pu11ygUES6hRgRsPaiDlEjAwY/M9MtiAtA9GFqd/Hyjjf97bo81
    Bks8uDhiziRPAEj91tjazifjpRjM7MY0teYrb0dLOTXT9zLaQieIPduLBieWt5gO
    eGYSPucL4fmY0AmE0wGqz5q68eo5fuN9op3HU7qA/dcaDsvjJuPbkfJlPQd0FZ+s
    /inKtC0+Wb27uPM26TO1PI43yNIwqX/z0qtpGrrfU9VFmzIoNGIhbtvBXL71ZeIc
    GATwpkJDvpdUODC0SP2A/pbkRX0nn1oKdGCDT3mnKVLw9/NfNw==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBIenFS
    cGthMTQ3Qk9YVmZyV2N0eEJWTHhhVTFJVnNXdlVSd2Jla0ZIM1F3ClEyRWhvSlNm
    YU1pSFFZWXIvUzdEQjNEVkx6a0FGK0E1VXZDa0dCQUxQZmMKLS0tIFpTSW5aQ2VU
    WDJLN0FEUndobVJkeGhsbFFYTFI3TVJIT2MwOGR6NExqNGMKp7/Z83O0WnSAweMp
    miPmUir4vckS32QSuMXeGz00RojkYLiCs9abvm9smU5c+ek3U26/XUlE4oH4LXZf
    vRvShQ7KeoAYpfxfs+u7/a2kn8O07rAjEh5gL8KnKLHIfB/Z8B7E+i4/Ruehx499
    dUBmk8MY1VACUgNi/uSi8qPwgOgU1CfdMnEVwCqBvyk5nL84E69wyMXwmhUJ
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBaL0lv
    RWp6N3c4TXB1dUNRMEc4bHdQSCtNSXA0MGhRV0kyencyZWM1cDBrCkZCb2x2dzVi
    OGtodEljWjJYNEx2d2dqaUNwZEppWmk1akRzeVdYNHM1WmMKLS0tIFZFa25hZmpi
    YnRhRFlWMmRKMjNUejhMZjUvNUwvazZBVFlHaDVNVmxOR00K/Po1yAENs+f5dQKy
    3zVWURR4ggCVloAcn1aphKqF/Y4NK3XFqoTOlmk4w8GtXVvyXqQsYlJ7EW5WNiEb
    Kb7lCdBSSwIbskxeoG+2VZhdbYfNuQNUzoogufMpCzDdJcp/KAO160MhVa5Lq6Ry
    wqnizQYuuVRXP1or73VT9qKJzUFkZ1CmTcmmnWo9s/T2KvnlNCrUpNEvhaEI
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBSWGhr
    OTNVYURhb0Z2eWdpUDlUbDdlTTA0WlR4WVRiYkdYaVJoU0w2dUNzCnZpelBOT0Qr
    U0taYU5WOEcybVFpNnpUdFQySnhURVQ1WVZ3amFlRmg5K1UKLS0tIHNrZGx6Ynhm
    UmhLaHYvL1d3RmxrUWJhOFZZbk44bm5pS01ka0NRbGc1YWsK+1q7A1zMsMX8xkMY
    WVbfKiC34VcGpc3RdNt/mf0ksZ+yaIAUu8YYlT+r3OzhcGo9Ttq4U4jO/SbBXunE
    oPvULuWo/u33uSR6E8h0qr3J13h4FnggrdrrSkfO5JPEioWCmn9ROrlsaOh8WbwX
    J9T9RLSbwtG2hbqZnwNm0U4IsBY5H1+ufdtevI/+rAXU9qhJeH9HrPEbN9Paat7a
    6zAg64nKAsxw
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBGNldX
  VzJPMndlYTcrU0RxalRQRE1NM3drN2hGU0xUWXR5YkFORzE3Qm1vCjRPRmlNK1I4
  bzhLMXE3NWtvSXFGUVRobi9JcE96MmJBSWNVS2N3UGZEV0UKLS0tIE8rN1NPWDBU
  N0dkNUY1eHB0Q25UaEdTY0VYNTBZS1ZPQ3plUEdobXJnQ0EKv2K/JHKomPLUL9hk
  10dAwIcy4d6+DHyI5jE2Bu2nYxWwhJJP5GaO3C8b6GTRG7o2jZswhL3XctZSCGyo
  D/IuxXwIBUaTyJTV7ch0//9hn2455xw5S0zh71Z7vvEfTkq2/4CDRbOIGyskSfpg
  nwFOZV8/x+Rl678ldrrmJMhjjIcJZ53ELH1cEa0w1tIT9+fasF+pTYYA5xbkpr+p
  GjivrA+QjTyJhwWrSBjcdR/HMAKOsR7J72zIVclfr6chk4stVCKAk/V8SLhQ5+m4
  +Ydzg4SCV1JBiEv14N4wJF7h9OMGYEj/LE/XVU2XrxrYJFKb654DXDOpLkkqf1EO
  55raqgElZ5X7esujrTBkCS41+XOJ1rgHQgRLsdnqCKuKgJjQ0zrg+2H+FyC4BFcY
  h7fgTMZf2uX8JEI0UCoc0ux5NewGh9vXgCaYouuXS8m5v3/lNZl0Il8tfY/9gOWE
  yGwy3xUsSXnj2JT5th/M4nAlQmpB7nXnaauNnTLDtTTQ70rxJaq8cOWQfb1Eo2C5
  8PtZmv2FgB+iCPAmy7/br22m8MWcffrY/j4+zhwJAfibldtHsh6dANxI42SgZPAO
  JO3GEW3W5ZS0QIPIVC+/xSuewNav6Ey9Z4t9GXxMRnge3Yrl7XG5VL3xP4YQvvwy
  COiYX97J6w6u93E9xsBcSn1jJ+ohR6eS9CEvySmNcCh6OBGqug5pmgz8hinXUZj1
  Con/beSgiJ4tujnTHK7dBxbGIyAm0xkpUBpLI2rlMFmGGcYIQYVklUXH18RR7F6b
  FwhwUlc++dZQZlToRTAoBBYTMyxeYIxnUta7JzoMcNip8esx1D2kVtawQNtBNA0O
  Czrkeicr5/qW9InBIC58oMgPUo8JEnXyuzCL5wb//1fqY1chsAUp4AihO8IkdZtk
  XCBDzVZFSzk9u/O11lA2ZwqIHDmhR0IzKGmF7WFxT3QuEZ1VIqk0bwBYG/MbiIP3
  QDMA9pMsV12nFJvnK4EDrkpt09hDe/X28YnS2xxA7FX02OGMXaBVOaAujIASddSS
  TifU/uKQsttFUx651S9sfbJcpVWCg5E4XMCpW1JruRRo0Z0LDim6pZMoqmkdwdJV
  7L4YMkman0Iv9+BH0447ORjXAOWHVzSaD1JIthnpb7nM2D9qQVnPlwmJ18b67vIw
  YCHAxwZOcltTABxmi1N2WuMFOXUSlq+tZc91fKrPJr6bHqnJnjmgCdFn7x4w2tF2
  WN96a4yPDTnCMBUW2567s1ReDP9s8zye0fuhU2xNb1ciNi/3ijUGmEhZ8Venpogb
  d8h0Ts6CuPRqXwkZfGhbKcM2CantoRt2hH+szsN36NF80Pv8sbMPUPnbzWYXzft/
  Np0B9FY2OjBl3F5mwnMxHeTuTufmMvpnbbkrgxpFJkfpygQVIzBMpFUS/LvstONy
  JcPz7fr6uhijHMnoxP6yEVaP0IPaOJQPJK0QDZfjqtgpVkNVc6MjR1N4vZ/shRVz
  fmptkiiJIT2uIo4qTafblB4jBUvn/sOUTLmCs3I+f18yShjevN+MOkjmJqO3u/lZ
  VhoP8m59iBb86v/bdNEQspyoF9pmO2dZdevBud/5SCldSqLeu/wVIjbdqT3j+G8n
  z2kWsL66BHTJaVZxmhEs90aBY9tSu7VXYQECyas8lZexCPZkb8eeeUq+HbDxf1wS
  TcZnbOtArUjd36gFo/7Jkni+DrI3M9h2DxDTnQWbk/8CNf9Vk8jrASnWQagagVPK
  DwBXaZZzXW9oRt621InhZdsnoOkvtEu1BQY0IC+DpqXkggDjnObWTW7w+4lRLMIE
  vAazeY7ed85BjNC6478rhKBIm3OVImvpnYrCkWarcwLYp8v23WZVB88N0fK+W5qm
  31mN95yCFlZAAlElALENnLcjhYNVXWBqunNYBV/wNxYBtE1n+06dwYaxvqq9LTlM
  g60I5foZgIgY3BL3lnWzF9y3TAi8rHKR6J/cacrPRxRagoCmtltjzwycfbIEY0Om
  IhZM/+rrkFrIlLuIt5WOZzP5U365vHNtmoNX0TQdLZgNcsFVoXh504SwvicBfpxD
  w0gypkKwVptNboLEl09KKCybu9Nz9pH0+A7zN2SsIIkIMnaFJScoICyO497exE9i
  mGFp6J+EppmUbAXnWBVYjcanZgQCiOY+yXo503Z0Bkne8n4EXsDotWGz5uUA/9f8
  L6tF5FboW0oo9oxP+45lP+C1+O1u9K8hQqgevMPv1Wkiw3H5GDFMOwNdvu8JpavJ
  QIc7N7Nn0wTRTr7t5/vVnP+7kJHepxq4KlDbwwm7TUJAwP4xgUZINBNeuV1v+aVG
  R8XMEerqkEdFVCZHag+DJ7mBYKZP3Pia9lG1CWzkzNN+IUZy8STRrgdwUE7Jf8eg
  1QNgeC0midwgLrcjpeIqGhJ5oxGuVeKwge4yBgFY9rEb06RVibz/NwHQiW0CheqJ
  NlER0vC+SGu1l94XYuFeTfE=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAi1uh3RilV/4SQgQPq8HxWU7RhId/Now3f3z20nNB6CvlMo9PIy7Gzg4P
  oF39v+IHWlIRf2SJu09yvHR/PhnAc=
  -----END SSH SIGNATURE-----
