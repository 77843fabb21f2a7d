pbem: turn
format: 2
number: 7
time: 2027-03-01T12:00:00Z
round: 1
events:
- {event: rule-sealed, seat: Ada, by_hand: no}
- {event: dealt, starter: JH, each: 5, begins: 李}
table:
  god: Ada
  mainline: [JH]
  hands: {No: 5, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  to_play: 李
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
  id: 076bea7df0a60a4f8a56a38c535439dc
- seat: No
  ask: rule
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T18:00:00Z
  id: 9bfcea63c7150e2ee73b4b4e3d89e50d
rounds:
- {round: 1, leader: Ada, turn: 7}
- round: 2
  leader: No
  turn: 6
  hash: 033b2dbff16deef3d0146042f809f1c91151b4ee39f26095c001f91fff6316af
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIcDOFfcYu36531AHhfoc9uqLb7HM0JVnpEhlc4a8Wr2
  status: joined
  guest: no
  nonce: 0eedbc8a605670b2af91fbef6f04edb771cf34a6ba3a3f5e5ceb949273ee9a6f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGOgF9XIDlqL5vOoDSy6dDxQC1lwsU1hBjvQRSvVOmtd
  status: joined
  guest: no
  nonce: 5a617cddb8cc8245527058f30b08fccabf91f0eda2f79eee0f3b67e42eccc2f5
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJCoGfmZ90G9G9vegHTyQAsQx/r39+dSJTJpsr6OUS6d
  status: joined
  guest: no
  nonce: 04a007283964d15cc01cba928f847b9aae0bb80e035e53cd4f32b2590e4de316
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 033b2dbff16deef3d0146042f809f1c91151b4ee39f26095c001f91fff6316af
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: a024842f1a095d5666fe5e7a0a5a1167
  counter: 1
  seen:
    turn: 6
    hash: 033b2dbff16deef3d0146042f809f1c91151b4ee39f26095c001f91fff6316af
  round: 1
  digest: 5190d753655ab25cb7b907a4f4c6433d38283a8846311f6c6d1b86d5f2f7ea21
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyByK2Rt
    RG1YcTMvVGlJczZyL3lldXArUm44aFZDRUt6WFRuUDJmRDNibFdBCjN2RkJEanFa
    U0ovRUczVHgzS01KSDJoK3lrcVRrTmttVnBBRmdmbFM1WTQKLS0tIG5rQ0pZNHMx
    NzdYUkQ0U1BzL2krSW1sdHJLRUUzVjZ3ZFc0YzJYL2NWeWMKfaq65DvAxRuo96mH
    SYlSa4A/W9eZXM6KyettuhXBuq9znKmmvqafYicVh33kWTRkOC0aevCby0+ORIUA
    w9/d3oT30UukkcQNbTPGmb0eA+QzqAK81SvGp2kpZBvfv14MNrHpduBJPqyxXCO6
    Atb/GORy2A8j6g6IGsxZlt0THS0K+E4SKHvj59b3xbJRuzMIHDm3sth8TwdvUQKa
    eDpa6SoIYb+Ccbec+66Q84nXm4DNP5SuototPRYyTqJdjjw2BM67wW8daP6vqVL5
    xOXK+OVeosBnu8ynjdNzCpkTVRNHztD5AT21F2BShwrvW9a+opvTbjwRJ9I/usal
    SthYcIX+/HpDeN4QYoKBXZbb4Tqn5VSWYa9EpguyNjtQlT+a1IPXBx7bWvZ5Rica
    Vx+J/wJIZ6J5yLqyTsgjwtLu2zNzrsS9TgR8ojn27z67+MvLu/ezedqZGZ9vzY9X
    PDXlvX7OEZsJLlFd0aZOY7+TPa2VHtWDTAPIni3GFKtoo4H3W0JjERZpIsOSIDs7
    39LDYKFs7mFHCPhQhZnyAwecJc03yExhZ5tlsHc5DDjN5AWRtXhNDKctynBITkbS
    ER3D3hlY00y90IyCEgbaZTvRqVXqudmP9oUYPQPsZLjHAFGLp8oJ5bsOIqwJhA+g
    F+0MdWSQNRa1xQqtfZsocx8Iu8EgxqviaJFvF7BD4uIsuhNSj3P4D9P1KkqGn0pu
    PYqQdQA97hwjb0Sd5Xyr/SyIWkwVX1ltLIOv0mpdS8d8+StVNofG7tmMpm5wpaU5
    zTQB+B5dDeXrqZnfi5ywR2/EtJCnvRLuM9DOmEBgzp+xSO5TlWdoLXr2kiFK/enB
    2Yvb69KJ4/wl6ZFJ6QURHOeb38yiV4GZkbPpGfOOj7IFbnwx7SsE4aVUtzfnDFJG
    yUMbVA+s0H6eag5IOdQa9WiHxX5S+qAmCL+4obRhWA4dtagbuZuuGkKObaX02f5Z
    tEC4ITVFYd53HG++hLqb2W2FGRHYQDGbLykPNNrdam46sZs1gDRDrK+C8aDdzzSF
    BYlDhGClJAexfgi/AYDUswBsybWqoYilJXgliSr9Np69Sfdu1JHBbjYzsp2sG/Ub
    v9D0dkADAqkJUrxfIP5p1SIfX0s2pm44qIJyPuG4EzvIlTbKD/1YihaAmwlwS1Sk
    Ox9zqsR4wdM0Bu/tEWNFSccnD0Rp0IU4RzuiFG/K2E5T4pCx/NqEKBCkua1hxy0T
    ox9tSNWTT3bUpz3KcqICf+iJrrzmX3zRrddXK45gvlvD6M87W49Cfov411Uswihf
    Gyn8D6JSLYQVa/bVWd+q40xsTH9DYSIlMOPU2J0AL3dEwxYt2cZpJu/SMquIL1ln
    CmoslTuiP2GmDE1axqg0rIpzUMwiP7hataEFAl2oWmitxs8uNo2qzhtsMexs7Wdg
    9nB3OTJuBmCPgdcNu3sicnEMs5y7sXkVTGpSH3LsVoayeR4k/Wy4f50mMf0Ry4cj
    i8Dn87fORfGbIyKRPKqCFzW/6lCl+lecQs+aw4rDHGAjmW087rqKb2S13oYBpkCw
    thB7dHxfqBnfiAVjnmsFswPPNqNFaOIEmdR6ss3ym74GZnQzK7nS4+Jh/a+hKoYJ
    7eRRmHx48WVSXTFdlWJkxAF5aw08gdaBKz2nG0atx1hY3oL5Obi/vcgxKOeICfZ3
    q1KSzC3M0GrOyw7XUrCCgC+ELXhfQukl70wm1N5bomoNTiagLkFMCAFAgmo=
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQD30ILx4vQmULebTjho5P1oi1gUkXBJopOyf5l1wAB33SJQcU1nvcrTkKY
    SPu1K5GCdrAIzX/gMMxGLELA5etQQ=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: eea263bae04772c4d4130d9e2ff7d6a2d5bdfce953650002bc4f99b46523f992
    No: 685622393d9333d636572214baee0ba63d6fba110aeb89aa4d3c6b8ce197a8d8
    Zoë: de0cd259238bf05a35b3779bbf620d8d5aeb72609aad702b064d899d5c1b3611
    李: 5b80132d154cc40986941c7883b152a0b10b8a12a4f5c0fc2617214f0a711fc9
  snapshot: c770e8e7746769e36479f0db287557f91b6dd122baadf01091104f2b20653f5c
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyByVitO
    MG5zNElyaGNMb3hrZlNsc2w3ZmY1YlR5V1pQWXAwNVVJWTB6QlZBCmxkT2tKODVn
    a3NMbElMMmU0MzEzM1lNck1LWkRFQURBZWRQSW45NDllUncKLS0tIHBtRnZyV2ta
    OGk5THg0NERTWHk1a1pwYmRZSWR6UDVHZktvYXNEYUduKzgKNSzK0i6OvIYlJ0vw
    m2s56R8/txbsibjxB4LLPahLL4p/E8UCzL5yaVU15eRbB8lFDJM4RIpnKFUPSsPP
    Zuab7me5COH2WQ6Y+P99f4oVP5bSY7Ceav0Tboqtp1U7sWnWmphmTiTpA7d6Ih9C
    0mNOFa/e2ublgKSz5h+MTfGbtQxPzgxdsBqg17SN8r8VgRpU+8mFinvwC3iyD7Xe
    1G7Pn06qxBJPX9hFQ06J+iaOvIa/P3/KIvu+bwsr63C7stsU6CDtvkvhNEYrgqxV
    zVK1bDKVMi25+QLQVncLnkiXtof/SqoWgiU617znX9e6z/uIXa/Xerl49+3GkUtV
    3nTK6Pez+wocdO/vrG2NM8S3+kjIQFlObRz1R7q/9gpXUNBDmo2Y4mSb4q4WdM+l
    bSov6n+fGdpcyWxh7vkqxa1GQbxzJJTVwGyFZZTHcwlNidKoTFZeJu5Es1ZzhefR
    96SfCpJ7OfzSy8hMjBId7+2I64RsQjWJIhdLLBHHpc0sHOnSEj6WiSYWx/dv94Yc
    G2d7qdbvWLBZLEQ4P06VFLrGLJKTExTQxqtTK7W8CQUCXBOZIcL3f28+mYRP7rGK
    wp+7UYBo++80MvHI0Z9wpx+JwY6mdAuuLGrZ6Gpt3TEKAjh58qYubAElLonvONMm
    p60w4AahEDid+rrlr2H+SGJRkMhf8SRmpS/hLQ0AFAJFJQSEpquZhm019XgU/0SN
    t6Tn+YxkXSW+1fmu3QI3jYaKhw8k3t2I+fBGImvSgevs4gi6TP8i0Ns8chSc+czc
    4Pey61fl1pLOV2u4XzyM9o2qXPclnUC9swOpj/jTW0/I0lS1s4cexoO98WQdWeEh
    fywFqiurHTh+aIg7uj7i4boaCk+A8h/lGx7CMVUOATyc+4PppwtcpX1hG5k1Jn1B
    w36k29lQEFE+hATb/VXbTmfWA5MxhMC5TBUz+V+e9C23HnmgGYLAkqlCRAnzJ2is
    +oJP1OE2j9QqWw3RycXYCnz+F+OZknxzXFVYZqmNoG2aSfXYzPUihfqYAV/NUOyh
    iLtG3ynaqEKVXLcNTCGn+8+N39T4QbdSX7drq8MgutIGthlu4sp9fpJmpA4Nd1jm
    wGNor5ElEmoVjivpxfeV54lPD466Fv10c4uTC+swYyCZhMwyC6DpsHOxwd7ia4K9
    CAZqzm5bN+BrxNOVBe3KJWH2AFflgK/FLc1wecKiplTIVwXjbIpM+iPr+f9JErfo
    0zFbHYppj36uHihimreAi8mn4USmxpxSJzIp0t4wO/P8r4xcPsAXJvZh9cUocoDn
    s+d7uwKB1WJbvoECbwQG/rpHdrvYTJJadAgzzSietCh1ZYnnQ39KyNO44m6abzHc
    Kk4s+oEANk2PlhjDXndouFqAlgf5BASeKAHSwZdy/ufRC632WmLjntNnmB/a0V85
    DcjeV5XMYojd92ZXwrZncUvmmL/mEtRtImw2otXmeesVOvBmQFfCcKwWmLxyH0/4
    GzmgP5M0Ou4FkYXOkp+mDivAAykZ3/fti1JCTrdD6ddcf1lZeA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBFMUtR
    OGYzOHNUbmRUYTU4VEZINUZhYUJMNjhWWlVlMU0wZlp3YzNtV1JNCjY2RXdrZmxD
    a3NxTXZKRlhMSFBMd3J4Wk9maDN2RVVyTUJ2WUFZdUtGMWMKLS0tIGNjdzZ2aHFK
    QXNXbk12dkJVWTY3UFB4NWI4ZGt0QVBidU45L0VOcUNoQjQKPWZHHzjOHfzrhquW
    Pqn51Hoji579ZfpWl39ggFBjWKnylmJS7aEF7XFvVVLkleNNw9jY4eg0dRKv/ID4
    S89YAjLllda7gaSUI0bvjRAHuhQWq5BZleotyxn17dgU105ST+/im4ek0YwlxVsb
    YpaOwp6Atq/z2+CS/OvMq4BzWDX7JSNoEt70oCFA1Nm4h5vVbIp+CBNPJ9ZIiu+O
    5H2M
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBzVVp3
    MDRnNGlwNlRUTmF1d0ZKNFRhdzVyZGtrZ0dCVGF3Q2VVK3AxRWlBCmYzQk55ZWhR
    MllHNlp2UG5aT3dMLzcwbTRQdW91akV5aUVXU0lwbm5SZXcKLS0tIFF4NUVNQmox
    R0FoM0s4Nmc5K0kxTXdrZWpza1NuKzJLWUpLbFhZZ3pFQWcKXi/c0Ia3TNLWTdms
    D3ZgGvDRHYbZyr+ntY9A7N874O4Hns4eIlL2SPtGskvvd67155UqBmPB3b46tYhx
    /RithET9QkjLS32EpAaHRq4Jpyd6N8HQQp4SazbrPiOzy5AEQpJ3Z3b5usgVrMI7
    957B0qm0fDjp5lZPxZYv4QX8+EGiiZDENa0mhOw2+Z6HP2fmY6LZ60AJnjkUjmBw
    sZHw
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyAzSlYy
    aVFDb1JIL0g5SDA4em9RMFI2blVXVFRvcjZPYjFLL1dCQzhmYkE0Ck14Q3ZBcnNl
    bjJaS1crVXo0VVBQR1pxTE5teFZXRlZOTHNmZTVEY2RYdjAKLS0tIDFoMjdjVFFj
    MkhITlFicTFLSnZCRFN2M2MwcythemdaV251eGhZbm1nbGMKiy7D6DklZul/9hUh
    m4/dB7fZm/sVzgIe4F7e6d8wrbmJZoJMsDnG9mCfp8F7j/vobA/rLIFT/Ovh8bRT
    w1A7a1jW1271AagFAUj+meY2UzaxF+fcfPvhYGr3eqQjSiIcmB+vpR25Kxwz70vH
    QcXOIBKBQxr7TQGHVUTvmVjp0dkMg2NiFSKvV/63PQ86zwsk5+/nBCThAPuXiWGD
    0woO
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBHMEwx
  Um4vT2doNmxtcnhuSU9JaHBKdGEyVnZMUXZwekdza3dweG84TURVCkNnUnlORU9Y
  Zkh0NEZMcWVRMkI0aE8xUlVaYmlxZThld0FnV0FiR1JEU3MKLS0tIE5wYWNrN2Ja
  aDZiMmhPRWxtaHlzbnZCTGtPeVF0ZGJRU1AzcDUxS3JWc28KIv+OG+zGcVrgbPuc
  aMxwabCgruyXaCCxnTxOdwcZr/phvTBHz41ZPIQShtOXWdwk6tWdAB/nRQDcmj4s
  almrmbWW6QdHFYN2gUuWsIx6iA9ZsKUOpihla+mFRsL/7bgWLkkhCjTkCuLsUTTQ
  1UkQqDGpiH9vpl+eh1wnBURFK2G5uE0PEoZAIyCgGc2i78sncvfr/ZTTNGclIpqB
  /h3b3ZKbRRoK9R6vhXByAfpXpu0Ofuyby9Cn0Eh4NKQ/ulYQsLzjdD0csM3QEXEl
  VX+pCLf+afUuAIPKu8klExGrpU/7k36BZaTLBzm2UfccOh+YDlyvDtz0zf1CBSnE
  vufAxTr5NaXPlf235OQaLh+BOkhRnHo9EQt9DecYcgiDrZs7XZ2/sWMmXY8iz6m0
  IzR8bThzhe8oLvAQVleoPIGa6dFUxF+6J0x11RATMVP2T/2+ou08eHxVhCowBW6v
  b/N6su+vtun/ZargX2O2CUdlEqPfFean3axEKQGHdbXjFngtQoIJa8NmE7C+EvNS
  ZkW4fk8nVEkJ9X932NR8dUOFa3EUJ/48+LVlXgUpXQOPTyMU689Gb06Z4jzLCrOA
  J53CBc7vO/tK68ZRb4C1aes71LuIreNLHmriniHvydLj7orWeDZ0gh5jB+9B3iJ9
  AKwsZIZdtzASr2mdU2PTHpNNp2mg5nhnog6ivzSK/W3KSK4jAS3iyhB/VDzkHgjL
  C/eTAwWEl/uDFe8ZbBvcL3qSnBhc22NA0X5MNJfKzU5bXmzBx+U5CrB9D8BOPgMV
  FTkjELKJqMr+CkBV3drJpCl8cTT4jkokEwL4elq35meOL/y5C0x4pb+n/79KBLC+
  hFkvRWISKJLk4j4HGBGMDGlIjvyE9fLQHz51oIFCDH/Y8o8ebwGXabg8Qm0382BF
  uiyc3oRdleAV8Ioj8M+xGkQcXNPoUkicDCF+Qzsi4ZPmzDsqXCBhjvgO4e2WdC/c
  CuFfj8lcWhw8XkDQQ8FLQ2AL92S5UIy2O1De+IS4rGVTRtBg+CggMoIDY5mR7Km7
  gQWWY41Y9LwrhElbOU0YfM8lbGiT7FCXyCmvqpr68nzS8YVoss9NO7gq4n2S/0Sk
  rZvWcS5QG7CbrwUjkY0Jr5+Cd29SHIAW8W//es/7SG9O3JspjwWJABv+cwJ7NvhJ
  d0/dHJ9t9sAEaWY7ak42pR3AH9njqEmwt7OHBAU31drPAk5AoAOkFDY+OrPzk7dw
  he87SYTD2d3jnB0/vfg/GjULxs+U+oiMeghVrIHLHBAkKydJyWPO4GkWHafYyy9q
  yeUJ4i/SO47TVFM2CARHXV+QLrK/Z48e9zs4uqQrDMs+9zC3IRkAnCqp7XQjQHka
  ZmFSqnmewE0LJz5ALwv/wIqBieH55YwmVXdnuS49cymOpF1LF0iJypifsSIhlflr
  HRGDRdqzBh2u/EHiCGZz2S6RHh+CNnqgJSbmDkLdCJkBEWtf+mLOZ+tqI7F/eAle
  8/KmF//CVIFmMHnC4dDRyflx4pWaALA9HR9ib4lHVPOymjxP+0aQKRxkbgeB7p4s
  LjAZ6vIebENvfKaIIgo6o5kk1/xzpIcY6kUDl42agRxxaXSrgyU1N1jLwez/4O2C
  0R4/sH2icwNyig1KATLtrR9TP5WdQ5Itmsn63UDuk4ixPsZwRq7EmZN9zg786t+c
  yVEjRYL5xE1Yofub3Cngi6Fub0spirfZB8daHb0NTsv4kYQcgstd6cWWIM/X5Rgs
  jmf4NuCIHe1uO+QvSTN/mKVpB9X4LuCZecc0HN7wV7K70MJ9aA8pfr03uwPU8SuN
  h3gzGQgFZgybLzCnvFY0miBJ1Iv8Ojlo+u6O0lt3/jNcfYD1mr5TGw5ja/Hp7+aZ
  g4UUJ1FgHeFaNickJcJHB61y+1hcWTuF3kfnQibfDU968dJ8KbxCJT9jGP/uFNtU
  6rRCqbKAGhQq9IZfpPJxyddGUyjWw+67VPHj389LF4yuwbvs2vuhq3NVzGL4wMzh
  6HFg0RQnjLGZGbsVEOWsa9QnZLLAJbuk4EBvouLVhtDP+qVGlCVNtIlUmebhiUzu
  6EwCJamS873jLuHINTFWSL7m8yrlOz3MLf0a/JnannrjSG3CxU09BkL94jFB3hG+
  APnahiHgCNb2gO+mzg7g7q8DnYxQYgh1ZGQoBEj1K8MqR7+QTTKgLu73q8m8/c9n
  hcICBDcUljCXbX3gUkXxN0UDPkJv2wUvyN1kd3eIo7Ycje58MpJmjerXo3PLitV5
  ktY8WBLT6nZWAZVeFe2kxuZbA+CdGpjgWg+1WNItubxRG4iU1TqyAR7Rw0BCg2Mx
  0r93wuxirr+fsOHL+uQa1bQSIdnn1znOIG8vwo2h+KoER0J9SaQSVvYcjOvj37VJ
  fakLWimZPk7L4PU6UsheNyhThlQeeehIBAVmGPvRPe7E6boFEpcfFJavaSY4/O5r
  plEFVazVCKPf9WGaZO5eOvXBue5Bu+IHdGpMwrcC+B2NBZ4=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJKuJHmckkLgWLdItA7ftV0MvPUEQuTZDefd7ZJp1ftulIHA7BpHCcQvoB
  8O13ol/X9HEpra6O0rytTlRcRxewI=
  -----END SSH SIGNATURE-----
