pbem: turn
format: 2
number: 28
time: 2027-03-02T08:00:00Z
round: 2
events:
- {event: hypothesised, seat: Ada, withdrawn: no, kept: yes}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 5, 李: 6, Ada: 5}
  played: 5
  sudden_death: no
  expelled: []
  pending: {seat: Zoë, cards: [10D], no_play: no, turn: 27, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 82
  decks: 2
  prophets: [Ada]
  prophet_began: 5
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays:
  - {seat: Ada, cards: [3S], right: yes}
  - {seat: Zoë, cards: [5C], right: no}
  - {seat: 李, cards: [9D], right: no}
  - {seat: Ada, cards: [8C], right: no}
  kept: {turn: 8, status: entrusted}
  hypothesis_kept: yes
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
  due: 2027-03-04T03:00:00Z
  id: 6016588c0ff0d6e86c1faa9c79f80858
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: Ada
  ask: call
  optional: no
  round: 2
  due: 2027-03-04T03:00:00Z
  id: 4b1d7b0a5873410180c4078665edbc3a
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: 0113f81911baf195fe1217ec3ac68c40
rounds:
- round: 1
  leader: Ada
  turn: 26
  hash: 134a12e0598b78cd11fd75158d44f43680878ca7f4e2cdde82639bbbc4ba9ea9
  queues: {No: {turn: 15}, 李: {turn: 19}}
- {round: 2, leader: No, turn: 28}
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
previous: 57399606b6011c7690edde03b5ec5196e13a565a94f3d239cf9da22718157984
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: ebd57e8b974ff5554c35e8c1f4dc51b9
  counter: 1
  seen:
    turn: 27
    hash: 57399606b6011c7690edde03b5ec5196e13a565a94f3d239cf9da22718157984
  round: 2
  digest: de53ad8578b12e34eb575d647b14b037da393306882df92a93b51ab65c5516aa
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBPZCsr
    OFZxeHdqQ0FvMjh1QWQ0eGI2bGhCZ01PVi9jaStVcUM3WjQ2TkhBCitBZzNGdFBL
    VERaQndQN2p4RnRFUlJZNkhBeU9keHRhOUEvS2dZVWMwd28KLS0tIEdZMWpjZ2Ry
    VHlDbDNyaEtpOW04N2xOaE1MSjhrbEVwUTJyV283c2FPbzQK4R4SrVRQOcT9lUL7
    c5D05f2vd/5NBSZ3/HsFFfmXO25M0LTdgG4sN9ij5Q6WE6XyaeqfFrli8yXwXjlB
    +ICKMPUMnXQ3+vO4kRUQO0CS2VuYa7X+Utq3L7HTcaIWjUSzyPRFV2iy5BL09b+a
    X0CdpS3gmvKlJqdhOExfpV8CEgpvMr8dJDBQPiXitB05NRu+shSEOMX7G+zXtdlI
    g4/B1tBX562S919cmFXp92OpnJtpR74sdZC0RcWzIiCtqgnYog+QTQ71NYQ6gSg8
    2wYRQwkQoplz4hQS4/QPogfw67LgkpHMzqEj/QtjAImcQc2mwT3eblfwdJ30SFER
    v771XnjyTfreaIUSV7NqMyMaY8+g1ZtLHCZmK9KkEXtUMWWhWvtspQ358BaFBvsz
    GKmsHQmUN/kn7ovJcQnuB2HU+0dIMJtVzvBYD+INfzJOQfZZh+olnAJi3eZkObRX
    zoKsdJPIpVXns9CRlYf/BLGGdtYs76dO8Y/lqYbH9Xe/S8R909+EfRQYY7tsBKd/
    78ZpyOX0N2hAY8R1+QxM0gcRudpFDBfWMWgMbQaqvziFCNPBJtUz9wBmeRxTlcLE
    yo6m3k4yVK8ah3AHIye5AVtfFQRZ8dy9L+1EyXnvjuXZkZ8zxjdIdEdPnQFVoE5q
    AuPCIxJS8xlvpQCdVvEAosXxaGPaMzQrEM8/kauhzuUXWLTxpT/8Teov7U6Ac2bK
    d1ohz9ySs3nnx32h3klLh1OZkoQrM1TTDWY9o7FMZ3tpUEAElbxmVW9n3Iz/2SW6
    QCqBS+9A9V6s9Ubm5BqpKVe/3SOZlnTqvB0qYJD5lRjNlKKT+Y8415MK0CQuQZg9
    sC/0bxU4LPl7zUX368Mp824H8bXd+ykuQ969mi1M3tKqjr3oZAqwNA7WlMwVi4RB
    wrtwW/Jbwm8RE3DMLAAsau0Y6e1cnClUDz6APAzJkvU1aD1jX+7fgsG8Y/kwymxM
    BhR4hpCqu6jNdvHoInS4yc4TejEsntVgq9uEfrN8i8BGFs5YA5OmuV1B/GHvYfXL
    v2tY2S2N8v/7Ff626I/A0am+MU3vbuP2XAVxaGdjzm+qI40As90l0W6tWxTTJNjV
    /xHqKzTym//yD9OnAvr/e8UUflloQynRsalEVQad7IkLJrEw9RFXGedRQ/6ro4Yj
    QORcZ8yMdxIrnzd30gY7hTvz4Ditioctsz8PU8OUDuQk/lF7MNKIjeiIa285BOKJ
    pDNGMKI3xtOl+MHx49jzmwT0XMEuNEte5Xm46U2PfE9rBxUbaNQZIDx4IcG8MgtQ
    lDSMOQqc4ArJpdiso7ahBrqCQV3KEo97TYPJHXk/MsRvXyZB1RYhCMjGNonbQtA4
    CkGPlmkh0Izk2F/AoDvzk47Jq89WtP2wMcXtgmLuugIk3qBJxoflFN/yQpWXIMNK
    vt7c0QyuWSR2o9VrWqO67Pqz80JLzPA2Qq8vFJ1L0Omv9eO2rYOid6B1QvDEekPM
    NMt01+IKHEJaD/gTXMbwfsoP8qamYGo2YpX7Jvf8vKgEps8fgme3p5iiVm0yVAtn
    uYhRAASvtQruI2xEqbrADR2idzREb3n59r8wuz6rKw1fFL3kmMzzb4jh/pm8jIYz
    hs9BiV1y9iNnWDYqGuvIG2NipQP5j2Bgf2T/Q2BwgSgZFB30va9/ro+4vrFDGwq3
    Gj+DRjd1yjSXyO/TBfKb4w0tzTRRcSw4OKpqBKnjjDvX4MpxMapTecrzQY+idCdT
    se8xBMKqW7X/INPRQRuZ6FhbuQG3XdjbTM04x50EU32IEzjufqMZKintAeP0gBcm
    1q72ImGvWa2Hr8LxHdwrGXHuFcU5Qugv4nJL26Ya8HAxWk1kt/1q7nyJ40BDi7Nh
    uOWCLhSULnb0mrtR26DpXAqHhX/g1fP4yhlUZiIpw6thikY6vGJY5jN4rqiiSPbp
    7ilIQy5WGUKgK4594BdwmD024jQ1dkcIfanCTQZT2YTU2WxmshhZ7UFM77mK8sym
    2yPx4RFOIzrhhLdToBAEa4SPIK4r42WoEpX1lSDXIV17mDA31vDZKADCqu2cs4m/
    2pBkkoPZnPTL70yPntCpBN/IZUxg0QjtvlAcO1wgoouC6i6GFb3UhppcFmvI0jZR
    vVtT6il0UXNXmhznIi6KCmFojrEX/0bPSfZi5jovhYlcBXxuNsz+IVr+wleKYBFv
    Fr5LG+9teU8CvrXKIkLv/URBIpBZRaVslUOogDtgZ3/0U9uH1IYULZqN3nBYSQWF
    bdBfMWaFMN+sTDAmrDGrfxTKMd5toGFivhhAX5SyAZWwvKjRE1CfTdqUjx/L4aow
    mjfrNQ9oNo+EoHDoOHcHYbigMBkcKoyxVASMdpvzozlwFO+vjtSrDwbhzBtPDO+F
    BIvcXjuz202qnFy0mDS+p1ms1SBea5hlOy/NKSsZ6ncjc7IqIIf1lqAksxptoQFJ
    YvqZmSqDcA9hcGM3bRH/osTT4mNg6Dkvybv8BT8J1VCaAXcWp5lbB+HxNB1ZiDDS
    iA0G1P26aUgw/If+cVVklgo/CJJFIPrq5szHQtnfVthNBV9c/ouysNXysaoXG/Vw
    xfrsecMwWi5vTWhkkkQ65VjlWR5ZGpALQOZx2ukjh4yEvBTxJnZV/oINXvQcbvCu
    JE3ImWLebHshs+sVjJNuB+aRN5srQik39Cn4eD8TN2Gcp16+2tlr2pm0QWfowdb2
    6wO0TPJyIXNNhCTURjaJzRDsXXTb7UDNrSnQW/q5G8ohbwYlkPLQGxtzTAnRlcdo
    N6doYxOM++3CGPpa38GofcGxr1kiVB/0gf1uyXw/4VFIL+NNr3o9R0O+2t4OXtyV
    CYo5SOGLSb2593CiurDcNtFHgXN+jPXxOAAA5jvSm+qBElB41xYS+nPkbZkK/BVn
    MdAFN8PlIbw0NMk0UZSsfK27QrWFRSc30AKkAUE3x+MDuSf4vi6p9KAprVp3Qd4L
    F1TSpXA/acIWBRsDyNf7ixRpBDpd47I4a5r6x7cb8Mrpo38UCVBurcYAF0iYbxrg
    gFcy+9JNewexbrcNRNmtEz48usS1tY6KKwcnqI7+d+/PbiyzhKLKagPdJ0/mBbh2
    29mRy4PM3jtMuSy9+WY=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQL1VE1D7nmRzewhfjRa2SusxVopOnJPn0K6tISCt09T70dynZTOLPrZb5e
    3Te3QY+j3Rk9X6FwVK05A48/PuJwE=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: 8ed1b41f377dc84effa056254b95266f0132af6df4d50b92e037b6cb29dd3d11
    No: d1fcc18f2a49abc59b3c43261707b42e3bf8148f0ed06d1542ad11bb8a2d02de
    Zoë: 8541009d9dfb10b0c6be61126abd55ec6acf99bc6817473a888432bfd112bb8b
    李: 244617942ac7380db3856578d4aa23d2d7a62bceedf1f4ca3b74c9d111dac300
  snapshot: f8a9746efd37eb0fa4ea01472ec357b1ab12ee87abdc3f0f6f256c1dcefcdf2e
  kept:
    Ada: 4769c56a7aeabe2659e7cee74e59955151c0224577ee2c87cb80e62cad4721df
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyB6eHlI
    VEJRM3MvM2lrZTVMdzBudkRzaEZaRVROaUxIemdhbTE0NmpidjJjCk9kVDIvdTBu
    S1BpelprU3JIRmJmQ3dTWUxTcGZERGZvZ09MRVNuOWxtZEkKLS0tICswMGo1cW9z
    dDlDTUpsWGhSZVhmbEhXdHpkQ3RRSUxyMDJkOHVDSTZKdTQKsWyUeuQHzgbg2z4s
    FyXP8JtRCC2OV2ecWIEX0MmkGcSUJ9ObWLH96fyUZK9ayJIp/MPp92CjMOw2GfDY
    RUb6IIEzkHz3kmSXO3z0FS08Z4Ac39mFkIbjTxVKPradQ+u92BbWDxFbiHggbNUq
    suYEmFUQrdORTNLsg/LPg5Cypt65KBcqdiW2KXVB3owVg2J81AzIxOsdP5+inm2K
    GIFm
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyAxcURQ
    bkVyVkhobVZkQU01ZmkwL1ZmQWI4azI2YTVYQVlrd1hUTTBnYWhRClY1clNFVDNz
    UG45cW1PdVRRdzdoNGpqS0o3czdZTHRxV1dBSE85eWZKa28KLS0tICs2U0VVK1VN
    cnp4R3ovemlHWXhoTFEwbXZoZzlHeFBDZ0pNMGx4WXhzakEKipPfePDUt89Bf1PA
    iaZRh/LW2KJShFHcXuiDLUry+SlPGslm70YLLHpwRJxMVELj8StDW52Yhxz4bgog
    L97QRNc4HQZx31fDai39NeNa0T3yOCHrt50zKK5qwx0Pt9xCcI18ta2azZoFVneo
    ZRr/o0XYEufQH5pNDR9wdp6IrhgEgjvuYwBW10BCLLiJ3jQaqknt8AsE/k2U7l+L
    Bt0Z+QFRBwyuwUhU6uJ4fiZvagXXaPvq++ObhKaqu+EuuyNR0zb/2C4ctyP0TdFs
    ZJSOtHxb1NLZqRsdBtVY3h/V+7JY1blmW5TJ/ZzWBIedsL+8MG9qm3KhZ9IJFG89
    HC/3IVu1Lc90tPF0zIdgC/cbWf1x9YgUBB4RWb520J1Z1nf+Z6b4MzxA4IgwRPrh
    cD5bzzg66Zirt0XNvCGuWpX0/BA/fdpBfNGBfEDmfrcnoyiRBgsnbKDy5xONHIo8
    H6SV+zi3SyF2ImWJKRedUksdSvfrLrka8YR38YFRKn+W7s2pIgp8nd7u96y3s544
    weW+oHi1juCprtSsYDoQDL2RtSzbyLWHhhklN+OgZDpBEXBCUKIdpoKnvjXuqGoB
    p/+4G9zNih6sRpchIgzbrXnjf+l4pON6HqAMCVWCcgcNtN25fFkuKxILRSFZB/pe
    cXB+c9sKSX58yCfIv5Sp1/HLNZgfMHPl8WxkYY+gthbP+htM5GJFPbQCSYp7HCZ2
    cD3/Ler1XahnxTxgP44WeqcRXLvEDv37XJarp3Ch05+758qsL0EzjbAhudmbfgoZ
    2ZSrzQGdMzr9G24IIyMKZChdlZ2/V11qz51JP9g5s4KnljCJxDB+t4nDJKZrjOfb
    dd39HeoEuJLBq5y3vcPzdsIAVjzTofntNkpGHKXH/Vbi/metOE0jkvv2XZOp6QfL
    hGUFKrl2NZtI6F7W3dGrst0sJLh4E5cli4lu2f8QVqL3o4G6uGd3nHI6xc1nIDQ2
    rFXvmZ2RdCV9esWP00I0lCd7/t839odNEtd1Q3X3w7lUPM5Rzx2o0YYUEvPaGavI
    Fnwl+ZQWHhLXwFBvYA3mnU/U/2o4c9ZI2te324lWAUEvcNhkGoMo9oHeNk+8j3mj
    1j+HOVvff98V87DadDs5bh79v0NSn+FKYBhQOu3zj66oDP2+6op4txvREfQyIDwV
    rcuKrxv6UDO6NYzy9OebGMNfpgm5UM8FwNNHiRG7VYtnv38PhLl0Oa4UbswwxwLV
    stLFMCAg6RjzjsykCjiFHn7/ggsDo4XV3uo7FuhVaQiPVvOGUn3dvJ6ZGkO09ACU
    uMNk1dAHi4lbKSSqTwWO6SuwzLIMrYxnL0/Ol6lPNa+fLip2ivQ9npY3jcCL56Pf
    ysr8XPI23/K/HQ+ym9xdPVB+/EU5/qeHaFPdQ0250rr1H245zcZPbFWCPshNfMks
    nVBo1AU0JyW8Pcn7auLE4okDBHaAxyQXPOzjiGEEso1QuCa1+KwKrGuJQ6+zIZDv
    eljLASrGppbPta7bbgX2GOH4MpzH/KZoTd0fVkvmnGGIyGFDAA==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBwUGxq
    SDVZQnJmRHJDVFV6RGtxWWI5RnhKanFzTXpTVUZnTDRFQVgvajBjCk9XRVFHVjlj
    WlJhbTZ5U2dXVWZYTnFiUmVTV2xGSDZxYzZaYWx6ZGNhU3cKLS0tIDdWUVBXS1lB
    ZWIvaHlnZUxGcUJReUF1eUFpa2pmdGs1allGczlNclUwNXMK7OxLLn288D+ySjkm
    ZMLlTLZHg6IARzj8CCa/im+aPtxeMvYQYOkE1lRW26j+5w6LM6iOw/kwoc2Lh4iD
    LicOOda80WC+K5pgIVmm7MuHaIv81q1SnEWHb1Bh2LjaDST0lEkpxEFLzhhhkWbq
    WMQmu2PRfojm7du5g2UdhVTqN+7xFcShOelLXij+UgNTroHX3J2Ee7nAGvNjkfYM
    YBuK
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSB2K0hk
    bGgrbkxCTjNaZkppVGZxbnoyOHNoeXRocVZjWXdnbitGdVZkQ3ljCnNQYkx6aHJW
    WWg4QmdQSnlFQzVhVk5LbDZUaVpnaFV6Q0RsbFhRL0RZd00KLS0tIFRSbVZ1N2pF
    VTkrMjNGbTN5Mkt1czhpUUV2bHRVRE1QQ3RYZkEySE1ZSmcKXkIxykhawybNvAJN
    kJ4T7kXZ5qTvIXDB3qCn4YQdass3KW4NgyhuI7v4shBWOkBKoCCcgEJMP9DkPw8j
    jZYEiApp9xxi1Z0fDSvS70BKsBVixCS7IHB5cSWL8gfeFOrhcRriwZxUCOsuSPaF
    r5w2GNwo06nen7d/LYYq743al603klbFzGpE0AWiyloo8ChD4RoFrzW7bhIqyAKQ
    bl1FI77yFdEO
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBDZHNo
  SE9UMVFVNTJRbXZhdTVDK0VKRVZNU2hCdVgzYzJra3M3ZVc4cG5BCmVyL05SS1k0
  ajc1dDNjcmFxS3ZRb1JQUmp6WmFsSlVEK3lSNU5VR2F5Q2cKLS0tIGpJclNXQmo2
  T3pRQ0tuOThqcGlnK2V0bEtNdFBBTzM2UlJRcDloNm9Jdk0KLeIlBd3VpamtGAbV
  LJlSFpuBRN+aff9lHYvdu1wGTF2nkFIjWS6lojMiGUobFAxWVjHUpbTqsEmUSV5H
  VshxXj5CJO0DANhMJ/7iIbcUqRI67FOrY5NwHJerZBZl1yROGooYhtSKbNtE/T13
  wRY3emvEDZl/8Fo2Zl5SjQLN+E3Pdqjnb32Tzx09Wiqvj289qPcfQ9XeqNH2Xdug
  5a77IbpWTzriFmp48n/0e0KLa0GW04tvYdbt9Wb29AbA18K4qZZP53Qzzm3iY9w8
  TZNmjzNvuxN0tFwDXrro4PshrNyEbxT1YY/BRVahjc8Y7f5r6JxHCmfOSbC4l4KP
  J4zQt4isouZBp0cvsK+hD/Mv6vHS/nn9iAw7HCqKJYQPF/aoJOAMCa6RyqG/wdFN
  5zMGUdDZyKW/6H+ougdxVBH8PZh/m4LOBrD7X91/v8Jbf/dZlU7HYyOuPp2TIznF
  gScDfLXXawLp7WD+mhmh1tAsBTuiT7rl7mACAdIDiCjgpJQ6pkoD9forVJ4OyXxm
  hCsQuzGvSyTxA/hyoX3Hk19XV2usslwxFYuZKCnA35zHfnPlYVu2+uHn05zAddLv
  xlQ2GGu8ufxKhWEOpoBwSj3KB+t7pupW7kuzNZ/RPX8dXCvZVg4qpBQfFhlq609t
  HwPmvUA0A+6CqN5xgPiWZdDbEEK0u2Bp4KDymhGLrWuEW7JbocyF6IwgEfh/OdsJ
  Fmdwt8wvHIEH42Vr6ZBTEq+QSCB/Bvxzfopw5hlB1S5p6sftDTXPqEUd6RnNNLgJ
  cDrpRBVrDpnecOTbJ1foz58mpjPeBuL8jgLFy0x/bb7l2RGw63MVwFluo5t9aaEv
  AMKSDk79boLh3vF9KTBS2bXqaHnHiEcJS1qVB7C2xa6yGRQF01+8dHqx5Lcx457q
  p120cL+GOMcO6UAAmTDhhbMxdEqieBGwMOYjfxXoN2KDJVjxJDqCHtc/hExL/U+m
  NsjP1JvFRADXSfpGKQ5srUsWzEbneUzF9QYsh1RHlu5cjpEF/aKfRO/pgWGDGw2Y
  3M1YdjVH6LEU9fSXHJZXXmTFXLWiOhlnNxkroyaigtfUBCACagWEpfPsf1rPhogV
  jECtBkqW5YsLpEnpPl+rfwMLZSQulTtPSHGIfLWEVqiKjHMpOJy4/KFXTyEB1Lvx
  gyr+lp2Nd3UvoFB86ePE4U65hZMkZY9R57C+vnkCdnGhEzYx2mgMSxxlwS7EuhEP
  WMgSokBWvT4MkLq1AJBK8//hH1V9AKt/u4ufn9ZXhurh7WNCRHa/CPgXTnN51/IC
  t9DHMGPG7mUNKotOywFyZcKDcNEYu+QYTPaDltTCV1ge2kTrqToKMSiqArsKNkmz
  u9t8XNlws/lZsyTlx5KTcNaWEOYo95I6U3FnJXVUi4eHeuZfSytSLuLL4s5y8M3I
  wr1MZAYEG+QwlqWCD+6w5R9zR1XBgB1StUxuqphk184fNbH3jjcWPTS3w/Dk2TMK
  b1TwJzw8CRLlRE3u2WXUA34hP73kntXdYQcobjLni2XWrdDCjdMSKubD4Ii4DlPA
  lHwxzE0AwtFm+MmugKQ0GCjT6u5YQQBa1kazuWvFC9V5zos15Fa5hjj3lqgLHPyG
  FRa2QrghviVnLNnKoyRG+2rK0IAIMTnjrFNXANsAxme0aWOHgz9TgWEBnSWhTAkv
  RXGzAUAVF0qQJoN+iQHOtKfD6Pcrc4+Usiv9rEC9KdjE307/b26bwND7ygo/3NyW
  GzLx318lF0bztN8Shh1vQnbz2KMZnOFCY8t+4ZM3lJvmFMml1HmvlPuir+4O7gyJ
  SERZ8nVYRnqRwCfSZhiJTnwpxKtMI2YBgf4KLpg3JfyikplYGV4D4Aw7XP6ATpX6
  HcXW28PhZzjUdjzypgrxc27jbLG/F0+h8FEsbnu/x64G1pxAgbL/EjBHwh66Jm1V
  7i6frgKrXn6pHO/g2AW4esnZhv26s3H5wVnKYZzd258xgz2jAeuZVadfH7KFwtau
  NKm/XyQcxdSgznAB9ago9v595tcfeC+FrVnwS9Y1ht65mWAxKKdgmTw7twOHLC3D
  2D7NUvQAqKfqiRqN4DRCwQXuynTC8EaRU0rWki4o4YELS0Oqlx30XwwHfJ61wAF3
  AxZaw/kPXgYtXhSvjV7W1gUl9bHnJLcV26uy0egjXThEtWZqDkINznuF+eoZvIJU
  ZXnNuQ7UdKAKeLtqdh76b9XBSueGU4xc6hEMQN8vc4UbLwZrqvfsNroWh0R2ONmf
  hogE7FsBWqfVkwKt9zXq6LzXImFZOPdzePWYkvbgHQoPyiRAlyXr3yZUTQPkv2Rk
  7tvAUI+3ofw6QsYKZA0uirKUU7e/Qlp9qRaeR9eDUlzifguGPztw6LKtiD6nEnqm
  4EHnRbQewlQwtexblm1P2F/TkUziR1+viqVdbsf3DuIGV8IhotE0lK066sGtPe/i
  rfnsHWU7+Q==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSA1L2FB
    d3d0RmlvaUxnTldPM1VXM2Q1YmRudzN5ZXJIdWxMRFZiY2p0bWdBCkFiVXFjY2Jp
    MVB1dHZneW5HQVdqVG9uS1Flay9vWk1uOVF6b2lvclZ0MGcKLS0tIEhSSXROSEdW
    YjhtUU04VmVJTGFPRHVSTjZxVm9RV3piS0dpVUJaZGxGRzAKbtCx8Jw+WlXRQhV9
    /PW90RvO/cmVa5UeVJ+SDXxGbCYYNQf+VsLPvQa4PVFAbGarccKz1eW/Tzb3e1Nl
    8yenfuuFR4Im4pXr+W8SsFNWdswsUIvTUSH2U26r4L36MaiCYs6y1NFijofUvS9W
    o5fClqFEsONpvJ5G2eHUCeoT9aDVu6eCvpUpQ5FHJYPo/wkIH7fq4nIMHOIkoWW9
    ShJErKIORRQIoZCmUB9ZsE7aoTrU8Ay348h7sAIiGjw6AcpwSz/XnsGbbDeY5ghD
    fINijl9m7ICuNiH6GBjGHayr+ounueIIlb0n4yn7s4vRKeS+4QEIOg+qBZo8xjQD
    IxjpDlXEb+0Mw2cb1ekizgND8zRzhrDDTUkHCK3SZqUy+XFUep0ip4jImeJhABLn
    jhGhZNTTizXp1peMcBJE4xvtpMkf9Pu1TMWvf3w/w3GmIasBzSkY7KW/staJXvIM
    N7iXqb8BXPbbLjWuXCoJZnuNlyc/NzzHDtcNqHp0MYqyD31X0K76pABbOyUIfnBq
    zKQS02aYud7Wu5jHFO3g+4yNugYV1PcbmCMM+4N5bbvLGWoAx2VffyBVU+L4dZjr
    DJO6XBKNaSUwcHHFjehnwjIZcEx+TdEwGsFeRDWlPve0ZTkktTFhV4nTGGWJirsH
    z/Lan2BhMhIejXViCOeGVPL7ZKhzqomowGLpwdqMQe2uIzQIQ92R8SqfFpK0OFTJ
    90Iyzexzcs56WkD3F6aE/V0Xishyfsxq5gCuJsWFCItmaCxLsAtD2sRvAAeDalVl
    aBrCZGpuIU/L7gPvzVm5I8jReOhMOUchkcX+R6Fu7J0GGJ17jDtk/PxPWMazHoBs
    WacDC/JlHBC+kXbgjnDVaYL9hG/6BNN2nyrlqT+hL37ogvOX9D20cjG6Toot2noA
    vC+voWTmeQIWemgSqykUTsBIvOuyfMHKj+vmae/d6LQ1Cl6SDkP+Dj7zoFmb/iVv
    ih92TrPOTcBnm/+iPFsf3mxWzAmoa/FAr96cjJCu6bSRK4uOgQcLDt2CQpf4zrw8
    /L0EtyABeLCsB3+hajfeDeHJGd6oL3E1cB8YJ8e7BSeGrRtWTnoOcRNbcYNiWOSD
    Z87nNC0+8TVCeh/9ntCK57+Nci1fYvlj4bm0fKyselXiQ3/+Vug04TrNgbYKBnh2
    T8O/ngRCdFpM2TczvbONoLos9s2guBfHftUW9PKnrLd3xAvQTBezgWPKGe5lGvh3
    NjPM1E40z3Ow4nsNmZqp/nxTacGNIvUAwt9F2CY9Uin6Dzf3ScKpH7LmOLp+wYwx
    PnqPEiM3IjeNmIKz17+IZNZgR2rxcWF4UE5TJpawu6zEJs6XZAAu4svO92gVUZ6N
    cW43qs1UuCYgMsXrAG7nWfXPdacAlQo0nW7vldyndJmVoe6PAeExriWmACYCX6qs
    fMheLKwCpdBCXI1VXT5XQKReXpcw3zmyqfc5AWfqhlQQEbGzo2FSgXnFWlu6uWKU
    3wtMXbc/7TIFzJx2F+T9oxm8y0T88Lv7Z6UQRn6hNAxUNCSVU4fX5rFDF0qPq4gw
    P0wwmmKnq7onq+tx9XeFHV7JW2Vg
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQDF7B226lA74iAPf8NYzc+kOxrTXMNxsMadZu/JJihIsOqNJkEhG+PAd0X
  ksFWFL2rEHMFrZteSveZj5+dRhMAs=
  -----END SSH SIGNATURE-----
