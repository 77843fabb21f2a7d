pbem: turn
format: 1
number: 5
time: 2027-03-01T12:00:00Z
events:
- {event: round-began, round: 1}
- {event: god-named, seat: Ada}
table:
  god: Ada
  mainline: []
  hands: {No: 0, Zoë: 0, 李: 0}
  played: 0
  sudden_death: no
  expelled: []
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 0
  decks: 0
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
standing:
  round: 1
  scores: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, No: 0, Zoë: 0, 李: 0}
  leader: Ada
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: rule
  optional: no
  due: 2027-03-04T12:00:00Z
  id: ce5d67b6eeb8d9f194de4a9270cf2669
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILU+Q7gXs5fknW8Pmg5b1wRA1aGu/we9E8JZ253DbBqw
  status: joined
  guest: no
  nonce: fc21802b8d426abd1ad1074b2b98db14f53476d3578948a85b27c9ca0f6d9778
  request: b8528a95b85485a82df8d5812e59b1be
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFBU0qON5sVatyiR+92KwYLpvz9oKLCiNEIyqUdSkBFP
  status: joined
  guest: no
  nonce: 81799b2c8f35e821e0e31fe43990934385d5333b163abe90de76be7b9f5da344
  request: 29dc3cb4ed7a35af7d68e0ecf98020e1
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIBdz6IopdK3jSBUhGkOJ+i/0V2wQkL44PcpbTjsMiOPr
  status: joined
  guest: no
  nonce: 3dc70019aaa7a9bcb0461e1156288ac0375eff96046162c649b1d641adf31dfa
  request: db30181d6e69f8c6969a09617cd825bd
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIINNYNl0xIVVqjSzG4ehF2ie3UC5mGfVPjvsd5hb/Cfk
  status: joined
  guest: no
  nonce: 985206dd7c342bbe41d63dc49f4ea21cc7d3798f560a86eca318bace5202e63d
  request: 304c419baf532ff70c95305ffa43f81a
game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
previous: c5cb65ba2adc9820f505fef302346808e88ad5ecefef2dde80fcf304f76559e5
move:
  pbem: move
  format: 1
  game: 926aea5b9d9a8e7338c3dea558d50b9514d99d2637bb900e5d0acc004ea7a5cc
  request: referee
  counter: 1
  seen:
    turn: 4
    hash: c5cb65ba2adc9820f505fef302346808e88ad5ecefef2dde80fcf304f76559e5
  action: {do: open-round}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
    SDhwwko3qBG3AlDRsAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQGMKLNG0wuLjL2I8pi3mCmuRvFgY2huDTuiU1nZb/BkKN6dEth1jjhfqkO
    4ghL6+OmaMKL8G+dS4nOlSN5x6UgY=
    -----END SSH SIGNATURE-----
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFVnWDlXZyBwbjh1
    YnFQTjFXOE0vNXdsWGxyTWI2U1JmTjN3YWs1OHJlVXR3c1RzTHdjCjFBdEZHTlFv
    VG9xL1BPMkJVSjBjWU81NTlYMDhlNzJybUFNbDRJcHIwVW8KLS0tIFhOT2lIbnp5
    TDZPWjRUd2tjV3ZVZnQ4RWtoRGk4bXRNNUtXVlBnN0J3b1kKYMhIkV91nkuVnoLn
    gLunY6tozAkmaEf0bBV2XQYjolojuzBmG1IKSiaV2Hqa+Lymv/GrCVHunFmcznub
    vQv6EmmKPMQGUhdWP7SawEnqQsEkzcxbfoVdeBVEiG9pftx0U12qs3Iagq4l+xXv
    zAZdgXOxewfjBnioDnbhxR62k/QI
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IE9LMkxvUSBkVkVZ
    WjJsd0hYak13VkZmMmdQTWZiNU00emJPdU9PZ3A4NVRibUFIVEhVCjBtaFlWNGxJ
    Tmdubkk3Z0ZTUGo1TDA1RENodWdxa1BINlVyU3JUZFdaRTAKLS0tIFJ6cUJRVDNS
    bUtTVkU3SmFpNXoxdUhhUVBzaDlsZGsyekJubHJZTjF3WkUKiENqPlgzLiXAajdZ
    uiPubGIej57CZo8gKtE1+X/ZDgj+2PtQV9CgjTdyYcNUxqH0uMEDoW+/shI413hd
    lJSOUlnT2v0bI8dZlsHAeMFuO58tYAw4TXPfyhM/SJZ1CYsseB3SA/KTaJCL5pEH
    mp7r9iC4bltTyG4SlRggecsBRSDW
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFRVMGszUSA5ZFVG
    elpqZkFBYUl6TExzMTJHMTJnc0JLSG5sME9rMkxDNnkxNU9HWGlJClp0eEZBc2M0
    ZmVWb1R2MnM5WjgyamQ2WVBwS3lPTGFmL0xYYVExdVhxdlEKLS0tIHBWQ3EwUFVj
    UGkrcER6M1U0M0dsaUNqamZaTlExME13R0VyMkNYU09nVm8KS9LAc5iAsL0+62pX
    hd9Zcw0IGpBJ/Lfvg9yA28LLKa+B/ZfL64BU/uj65amGdGL3BzpvqituDGr0sftn
    eVn4DBm4d1xc9SnD874V3K/H4kn9IltgNjYajKmeRmX64L8K/zmWrjt71/UVfRbb
    ucHJR0Br6BCuZGinO2zQEGtQaGMK
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElNL1N0QSBGaDNy
    WUNSZHVZYmN4L01lcWFmdkExemNvSGcrT0N3TTZGVHkzclRVUlM0Ck9EUlcrZlZ1
    Vmo4aE5YV1RMc2VrTmUrODAraHZYSmVVT1JiNk92Tnlwc1UKLS0tIFlSWmlHUVYx
    aks3ZlA0dHo2Q0oxV0R1NVdodXVOM2NYRU8xRFpWMDRwTXMKq9qc2pKf9aGYRAMh
    Kl9C+KVJmbRHOK5G7AMOdKkaV3nS7owWF0AXuG/81SyKwiQ5fGK578iMojZWPRpA
    mM0DLZKUSzv7hsk5kKjo1NzHHeroo2qqGUf9d6m+1M/mRHyCg1SRM6DSwAUJbOk3
    SKYoCzDzQTd3phCB8mmSW4etvAEU
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNROUQ5USBXeThp
  cXVseC9taExXbWdVanZYekdaeUM1UkdIZVJiZEtlemlFQStpVEZrCkZDN3o2VUJ6
  UHNVazdONXEvQnVhbG9LeFZKekI1TTdWUWhzYkhZT2V0TG8KLS0tIHhsdTNCZmVk
  T3JMSXkvUzkxSkdQVzBTUUJqRE9KT1pkT0JjWWxZanYvWUUK2pKukMxUZp/NpJDz
  XUDLtug8Pbd1cHWFcA4iVbssHdnLeHfo2h8bi+PLRzACK3rB0COhrsrdfC4ZWsa/
  VlRDlirMt3iY5goeVh9OMfBtLrtYUZB5/WAevO3ULm1SvYF1lNDd8NASMGX3HdNs
  xCqrhpCv7UPuC+bZGrZ79VFDqTvhdDvSRh/K8DP8B5UinkS3s33Hd9PFaKGl9Sge
  5bh1UbrJepzlpN6asHXgq1wtsR0Ncc5qgNYln4F7llq/EnS9aUnpYqVNUFSL2t3P
  8eCy2KhZBnWYCyW9adjFdQ7fJHDAPYWxwg==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgi6SVWd4e59vHZiXFKJtwBqKzSX
  SDhwwko3qBG3AlDRsAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAoRTh/D7PlLQ4i0oxVvsLFoZJJYwz1U8g44ZqqeUurR785F7Vbf0slNqJ
  N3sCpPOocKf10NTf0bPbWpj3Na4Qo=
  -----END SSH SIGNATURE-----
