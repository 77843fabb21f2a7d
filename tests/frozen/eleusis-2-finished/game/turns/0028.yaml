pbem: turn
format: 2
number: 28
time: 2027-03-04T22:00:00Z
round: 1
events:
- {event: auction-opened, seat: Zoë, asked: [李, No]}
table:
  god: Ada
  mainline: [JH, 8D, KD]
  hands: {No: 4, Zoë: 4, 李: 6}
  played: 4
  sudden_death: no
  expelled: []
  to_play: 李
  auction: {bidders: [Zoë, 李, No], awaited: [李, No]}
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
  ask: bid
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 9cb73b5a21c057f34d38bab815ddf44b
- seat: No
  ask: bid
  optional: no
  round: 1
  due: 2027-03-07T18:00:00Z
  id: 411a5d16d7340720a4bfbf35f01ce399
- seat: 李
  ask: play
  optional: no
  round: 1
  on_hold: yes
  id: 246cad510cee4204aa533b2945874d27
- seat: Zoë
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: dd9047aedd869a3172b13cd294112832
- seat: 李
  ask: bid
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 750f93be284e416a19428dd65445710b
- seat: Zoë
  ask: play
  optional: no
  round: 2
  on_hold: yes
  id: fee55fb68939a8f89ad9ad2aa4d339e4
rounds:
- round: 1
  leader: Ada
  turn: 28
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 27
  hash: 79a902c0266256547667f5a89ab1c1094a332674c54eef3de3435ed40f3598cc
  queues: {Zoë: {turn: 12, stopped: yes}, Ada: {turn: 20}, 李: {turn: 23}}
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
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
  counters: {queue-2: 1}
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 79a902c0266256547667f5a89ab1c1094a332674c54eef3de3435ed40f3598cc
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: 460daed6270cc4441b189f4872674aec
  counter: 1
  seen:
    turn: 26
    hash: c8b16fa51dd30e821c1fb0148d4650de3e0bde5347130327ffb84a86b997c8ec
  round: 1
  digest: 2d0f91450ec8a2eabca2842ff3a8dadd66c2a3ecbe3351a1f3a87a73a700f893
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBQVmpv
    Q2ZvN2tNQ2gvd3lKcEZXS1A4MmRSejYrVVI5SXFWT25sbCt1MVM4CmlqbDh6Y3Nj
    dmhmVGs1dXVkRktsN1Y2M0RwU1Ryb2wvNlhqTk5CSzBuaUUKLS0tIEhSM0NrNnJV
    WDhHdVBLMXJvbDFmN3NiSEZqemZxRGxBWDIxK1M3cXlseVkKZ8EKiOtTJL3Rj5dx
    6rdQtP5/TtqADeotTZKIqbWv8kce20WDm0HTvriEwUaIcSVvan53qiK157bbgv1B
    FVLE8fJvRkY/GY1eHgThRKHo69VFpErkLrKLfb0vxZAbYliC/5jX+jNUKgpRZu3R
    XHFOCH5cU6yGGZKetW04x5g5yGnoYht9wObgZNBtGemgoMFOfL1vQHuMUvgn2y4E
    4P3txfxscUKNn/I7ewQuR8/gp/XhKxvjYRiViA74XOM2Mpr8tDhPqE0P7KsVI/PU
    XCs4HeRbqOkmfgwZrp3AtcM5oKsxXiHDsCkVISAidRSwvfMGSW8YaUp5v5FjZGOt
    asQLyQ77BxPaElD32ipe52kSwnhTyg0=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDBHoNjOIEr/4OIjm5E7s2WG8eJWBq0JXT5xbkCcR3WhDHnkVxdipkvcSk
    oIVPiy5cyn7k0ek9pDkRM2UmcnUQU=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: c1dcf36c19189eeecfb5daa01faff5b419ee41a4077ba4080079b3151304d7cd
    No: 43c2a738566c4c895f94ee22e59917546d8aa4d4d810ffd0bd221f03c63b032d
    Zoë: ec88e9a91353928761e3afe15d521ccea4f7052b824274f384a632e73f2dd53f
    李: e95fe6fbb053bddc01d334283b0893ff0096933468ffc26fe23eb15a0d7be7f8
  snapshot: cc680f245a2d18437166d55abe9884d1421ea304d3d8a48533d24b212d6bd017
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBsa2Nj
    SVJJMnc5R1d0NUlDNXI2TFV2NVNKYkNRUVp2dkNIdFBKNlBiRHdjClk2UjZ4NG4r
    b2tnVGEzaVUxMzhHbm9xTjliTHp0c0YzVXNWOC9KcFlQQXMKLS0tIHpJbEtYR1R6
    Y0lUWVRmUlpRaVEwZEJTY2tXMGs2M3l6YXVFNTVldERCMVUKeIFWRFm/qjVq3iO4
    URtQRWrjdpB4ELKmxVRioyFua8f6UV2C6E2u3U7o1zyXanjzrA6roYk+JQePo8EZ
    1CkbTkKXG8IU+uJNo4dqvHHtHu8rpzaR+pqIfl7/mlF7ssQXkH4QxcQQ5lBK2Brd
    XduwhITjpidJmJ1d2E771lF9sAtt600GYciLSFV5KTFgpohOfoKHK71mDLtAke6v
    kaC/5g+5J6ex9SdS4C9pMUQMBDSJcuOXvj7xeae1LrkcRLAmLe36YlzYPjZJKu4A
    x0f6ChyG/12lKWH3kP3QF+ATHY6mgSVnO0MRG50IV6pt+dvgnX2sPLKw2Pe7pwb6
    5GUSwZoAfp0WqD5RVlhF3aoB9nrPm54mYhX0K/7vE9cKoZ4ZCIC+C46B02pdcTAQ
    xeU9A3s8a+L7l0jQLJeI62auADw1hq3BNEylqZqYadN8+e0QAHUq4NYnufVPU53R
    oeGwFVBO9vv0tAiA/DyB1rnGI7qcyyWFb3NMuavpeH0Ho/212HfWWZyY57NOQx0U
    zu9/VTZzSIJRqbluXb7Me2N7YevOPrDzA48Ygjucij3DTWoyYF3Sl9yPN4yV2hcF
    CWIvB3htokR9WonL8zDjFxwwp7KTVcO9hIRdeu1N3J7tpe6NarbQESIsu/+j3ECv
    nRbc59bk7V32dOyqFYNeEZAYcjRD3Algl072z3PuhRPLok82QlZX4bms0Loejr/W
    twhCwWZGXYT5UdSolgMjipGuTknzq1IYHco/rCoDrWz8zbYshaNjHmK7Ju8FUHPv
    fwAot7vGZrgBy0QLwrKae9Atf+gL542yBEqb+bsA3tlRcWjj6bdr3piQzJhIz8Gd
    QlnG5OCKG/iVQdw5zBBRKJfXrkujDnQoBD6TXSennX9a08rJqlUwnAdWIKnk3M1O
    CRhaJmWsy+BnitJO6YG/mBOFpyY0hRGXyeTbKwSYtCNe+O0T9XWIt0yyANISggwT
    hQPjzvvD+cQWH01tLDtgHyZYMXu1K943oRTAWGB95Ofr/eiAQnCGsqvirxcrZwQ3
    fJPaJT/UUjswLBty8LmH8pefiN5ZXXiS+K2aTAX/GvSE9v305lLLDDv9iknMN+Yu
    TKFnxIgS4g94K1Hi/eWuAKvdBaoyPPSH6VKQ6dtup5B0WSpEr0QoY51cqzISUI9G
    +aUy35cbhqOLbgsZqQBPkHGQotEISxdMNFl9tftaulBwTv76KIRkTiJAeBGbs8qf
    zM/v0i+zWmoOpaGiNToquBsEsL4gIkGme6uF6MFuccF8bP5trksVkG4BYRsFlbLs
    a3Gnb8tci1vgg4gcqtSmION0E8Aueijpa8meCHKmpsWe9h/XPif7q4SS530P1iAI
    rEbntUnKDAykhYZNHAgkIbxcTSPoLa7thVUr/F2veV7XKmhFtm0F7W2vPgiwwmv0
    ++J1LmojInbJu4tSl+MSasnEBKOn0UYSuCnLQJzcrMBTX67E+mwUqfaZXZ/gk0nQ
    mqFzlsKphBcgWYeiKRKSwPiomzGF3tkCsPLtlR0UriImeTajCg==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBtSGNF
    WlJSSzRvRkFKWTFpbDdISE5TdmV0Tlpma0w5M2lkVXVicENKbVFNCnhvVzNMSG9s
    ZnJZRWR4NXhvc2t0c2xMSHpQM1VIK1NXYWt0bkdVZ2p3clkKLS0tIGdxNFVRSTZz
    U2JqV0hQK09NVGtWVnJqT1NwZ2lYNnRYenVHdCswdDRGVjgKIKqarKf/41hRPpD7
    GqzBX4b40MkmmVnUxbQHc3E1jrxGGOqGEAp9t8z5LMuI9IjKPwOj2QuvTG9K1O09
    ltBzakVkEfrIothlN7HiAJecwM1cF9MKz32xhvEyqstfmDOtQzvgHusKsBeY2QYn
    2J1XK76XTdlptG9wV+eAyRdPldB3PWsvDJ6wjnImBTi1kaC6zdmMSLYAJ3dF
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USA0WXBR
    a2RSMTRVS1BqdjRNeEFMVGJqL291akdGVTg1SFpRblI2dW4wSFVVCk0zc0syMzFZ
    aFhKV050ZTZISjZ6aTFDQytHSUZPWEV6ZVZJWkM2U2tmSEUKLS0tIE1vT0trWGJY
    d011Q05xWEtSMC9jY01aUjFHYWJXaDE5cjl6Z0lSckUyTE0KKNpNhLTGGo0S00Wo
    skVXB/NphDDOAtlBN9dPcvtF2n08OEQNSit2zafbYGfJxY6tHEeWsidemGeCjCl+
    FQtuSUUMhRw5AGpEMPQ2rCTLlYBPJlNRpM1D04NDx/Kzvbgu50Ud7+AhCHugkPs8
    Sr9+tC2td3dGsyJpTn+ORj2rNvX99Oq8g2cn/ZHmI4AOvN2j0KMC+tYLGdkt
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBGUGVQ
    N0U2ei9waWk4QjJ2THJucTZBQUdPTHpnbXpMOXZ1U3ljRnhjaFFFClE2NWFvUUFP
    ZjNmYktWTG1KMmx0dm5TQWlIcDZldDhkOWU4NEtjL210QmcKLS0tIEZta0lhMG5w
    ckdXdEdMSVZnTG5JWFRxd0VZM2pOZUQ3SUp6Skc1ZlBURGMKE8r2oRfqPydq70JL
    jkJlumEMhBi8s279a54i6pdxAdbMGeJrfacmv4Y5yUKmb4zwcX0CpD2uBnGC9KkN
    zPpd4R+Xo0KzuN2uW6KqlTd/ywEKXadDIm1pXYK8v0QNHNEh+g2XJ8ayF37Zz6wL
    8xZ6Y9Rw+tSsE8NwHC0UD3mP0AddlC/AJFBq5y2etyyJjjoeBKYIITzwme+eYB4M
    ylXA/bcXXc8e
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBzb3hI
  WUNSVnRTekZpQzBWQk1HMlFtRnpIOUh4NURyQU5aZEVXTUY5VHhNCnlOOTF2bER6
  M0FoZzhnUnNxTW40WFp6amE4Lzlza3FZUmVUUi9DMXFzd00KLS0tIHBhMTlKaWNy
  c0duQSt5ZlhFTjNqTTg1Szh1c3dRUzJXZ0w5MnAvTVk4bHMKIiPmzPWXfuEKNzr0
  pBYcXe7+98dDXv7SL4+Gj+Rah1slhf7ZzhSUUfcmSOBfFgWi0D+2MOXOQYERNc1u
  WFZP6pSy7B8RiueLoSQgGpg0/krNtkSAORkmqwrHPjzW1+/zFTUkXPpenxTKuUmK
  HkVt8vlXKblHELKoJE0S+atoHZ0rt7BnPiWm9kvm/BrOFoTF8UIqWZ4wDusFQkYD
  lbTUi5Gw95JgZCoG5BTzax/tMsHWupAQ2hstWGz1KeCFTZKeFb7V6X9KZ8up1+U9
  UG4Zni2N8+sqN8ffmi+sFl+62vuQa9wIo5b96hQA9hh6DZGXqu88kfcyOe1ajlq0
  oLE82sfTw4Sku97Dq6A78ywtGlaJFEWkgl/sJA3afHcOddpL1D5Pm9gdy2CU/qkQ
  GANzC6vjrPuQwRvXCNR6ItpxpBoG8ABEN++Xf9B1ZIWv3ZPkqExIwkaYYmzc0iyI
  POYJWFn8iMdn4BvaaCuFprqxdTkaVndFca7eowiFNHTQR7J/TerANGsDorSRTDjA
  UbK5JHZhM+y3NeotrVIp8h5pxdmTSc27+aOaqNsmvV1l5YjGqo/cKJrUTXXv25fK
  MFVLUsBOJtX66keu5nUHKosLWQZ4vOKo0zG/o2d7XvSxBzdjXg5Abhq0yYj4V4SJ
  ZJoFxVPMTDg4XePr7bsn69T6TbPahWqtx+61tx+N7KKGEmPOTsZqDQCcHgSxWxno
  7YqZf5C5KQ237NoAIF/FijmlCYjpERooRMV8AQbPiQ50YAv6yOMSOsB7SZDhQt8b
  zUstGeOqo1TDSqoPazAqbq6YT0kPu8ffJumgurSAprzfy3lCCQ9DT8he5wnmEKAA
  xECSM9Ei1uVgeP26LN2sa0+m4qXjPFEmAh3gt1bCF2wVqIdcNb7rR8RFLzjDaXCu
  /Orro/gDYyHM07uHrCxlEZTje0ptM7VCxOxP0wiPFUCeWPsej/yDjpM93wSu6XsR
  IjLlWw8I0A/9FMdpOqy+iSUvuGkqt4jAaWnDNEe4afHfPBPmXXcy0opUvxDE6/De
  bA+2T8Pq8xwXBcFYAtviQxJDkjb+l7zTkl4dd43HCAQQfmUg032+NH+aAqql+BXb
  nXFT9uwOG93jjvY1UWyrGxZR31eWRj8VaGB2d2Lqlj258vLcDnbu6poKrdKzyIHu
  lv0eFz7hHiHI6I4poe2NcKbW2ARXLzIytAqUQvlh5kLYyWQWSGwJ2TrJkvN3LOOq
  GYwN+CKvfWMJ0HUWK0kOpUqT4IjmNvoaDjzamlO3BlwdamMK/in8AeJMwQ2nAUMe
  hTqhMxh57PQ/3Aqb0arFZH19lQej68iUcH29+2aarzTxjS6nHWLiyST6YPB5TfcX
  X1E3awnr1wvX9jvVrLJ9Dcpjs26aU9rEoCDRAeMFOcdJwI9jB8XqMXsmnCREOglX
  CS66zFMKYPvWeK9i4VweMmm+sijvU8zyF29kYZMzugnYK9FMKKLuQOrXTImG7Dom
  AgcMeNLMRBjc2qpeMxwD++Z9a4r6NwspmI7dXRy7pemEEGwF8wFGOy92TSgouisj
  8QCLd8TQbTueZxf6oHYkuIMlvwzzKIqGl1wunjor/0RSX92ePLnstxC5VVyC3CDK
  kcC5QELffWbEs9OWZdfxIz7u++d1GtGkk+LvGVFNAKcZ2lDNIpy9TOFOCmoJNYF5
  4I+iWUe+PqpUqw7KX5qzLZwIrXz7un1nmQrjOW+6FQaXKxiVdBxhIeuQDpD7Vdl8
  Nr9ZhTH8Nk0K4ZQLv4b0kOwgT1ZGiMkIQp4m0Om6g5yXL8fzLwCRx5/B5WRR2qi1
  xlBvpF2ULyllfiORHaEmOoEXfK/IxGGFS8bauxHob4YmioYL/Nn7nbM11HwTGS7E
  Td387DOLyOmG8TbP2io+Kv07UIW1tW1hy4UtIiyfeaPVpl52iaDvKAeO9qH4S+P7
  qmQUOgduTu8ZrEUHG63MaraJzLl1IKR2PS9nRrN08t5hfR0PYJoRMA0N31eThaO7
  vCPC7Tkd6EcQP5I3+6rliQ1lcFJA3tSzJGTVN8IWfcdSBHqtM1jLWIeaKs2i4EUI
  P71v6aDat3g48w/l6ms+DYT42VV9aDfzJkjPqZZlbVoUBaswb6e/0FUHhUOI2NWo
  1AVSiZPIWvwm/Xz8N31HP0Ei480wPobGOnJvebk4GonBOUqvP2heFFaMTQxXrumg
  ymis2DGjliKYuCGJtkyZNzJar2UzR0izHMUIFnvag3pN415E8/TpskdKrkiem4pU
  xvXq1X3cTe+Nox9/E3w2Uotkzkcn5+M43sibw5auA4Q4xrmRpBYfPnYaIwahjEk4
  FvJp9fu1mxwGSyQFVdCxPSsZbIpE/hwe6bNNKXqn1wY/hb6qM1YXU7cGXBF9/cDl
  +T9x1KnihANxBgqtoo+twOv2gfBPBeMCeo/iwTcbmMDqo+otQT38grEaZbouJQNQ
  F8sVsBtDJA9s4F0aoCLLINxKMRgqWweODhADi0e8gPaE6gHHziY58B88ObBGq7d4
  F9Jne8k=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGWYPrOBqN0ebki75X5ogMcnvF+gnch+3KBAeLVRW2Nnj50WmlqZ44B69/
  h1pIQYZ8BjzIlBz/94E+qbml/xcgg=
  -----END SSH SIGNATURE-----
