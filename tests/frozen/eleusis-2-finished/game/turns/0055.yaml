pbem: turn
format: 2
number: 55
time: 2027-03-07T00:00:00Z
round: 2
events:
- {event: put-forward, seat: Ada, cards: [QS], no_play: no}
table:
  god: No
  prophet: 李
  mainline: [5D, AH, KH, 9D]
  hands: {Zoë: 10, 李: 4, Ada: 6}
  played: 10
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [QS], no_play: no, turn: 55, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 73
  decks: 2
  prophets: [Zoë, 李]
  prophet_began: 10
  hypothesis_stands: no
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [AH], right: yes}
  - {seat: Ada, cards: [QD], right: no}
  - {seat: 李, cards: [KH], right: yes}
  - {seat: Ada, cards: [3C], right: no}
  - {seat: 李, cards: [10S], right: no}
  - {seat: Ada, cards: [6S], right: no}
  - {seat: 李, cards: [JC], right: no}
  - {seat: Ada, cards: [9D], right: yes}
  - {seat: 李, cards: [8D], right: no}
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
  due: 2027-03-09T18:00:00Z
  id: 8ec33a5f371884c4a1526400ffaf5cdc
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: call
  optional: no
  round: 2
  due: 2027-03-09T18:00:00Z
  id: 1f6ecec00421eeb9524e9d643eac9000
- seat: 李
  ask: hypothesis
  optional: yes
  round: 2
  id: d5e344a8561b17bb3c41955a1da4718b
rounds:
- round: 1
  leader: Ada
  turn: 53
  hash: e5dc317b401b4df73965a1d237d0f27a4ae82176d24b5af94f62323af87ee0e8
  queues: {Zoë: {turn: 22}}
- {round: 2, leader: No, turn: 55}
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
previous: 33440460f50ce09f4f1cb3f0ad0b66c302226b1edc0a21e29e33d56b9c89a502
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: 196c6f542fe10fee4d13b5deb8f7dd32
  counter: 1
  seen:
    turn: 51
    hash: ec8da0016b135a550440779450622216a846af609487a92d8d8f645da39a23c5
  round: 2
  digest: ee69117c5e33b71992f722ca0aec4302983e3dba2506cc9251ba02f30d20306e
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USA5WDJP
    dU5zKzlndXZxNm56VEYyWHFmMktRaEpySzVvWldiSzdyWnA3a2dJCkdjdkcxRGhS
    MllTTk1ZWTl1U09scUd0S1lTNXpra3JTcW5PY2grb2EwQjQKLS0tIFEzQjZac0th
    M3BQVmtDY1dpa1RtSllPdmtMMXp4QjBWT1JtNFJ5citvbGsKyJyKoR2i9fZ/6e9j
    ufZa12CmVj1oE6Lmo2gt7u3Yurm0WV6Lifi7ncdzC3W54JcuKJic1JCRTXFPtFwd
    oWlk++KjOh3E6FGjqZ1VGGKA/Adk6AF1JWkaoA3ecceePKT+xow3Zpo6D+RcMEUK
    fA9pgncNGaLSIc0nOVIyDDXqhEWV6rVHGqJEpaaZ5ur5t3SnjSkEHt9CED8uBwIk
    SvCPiqT7WLVprd2ka/Z7nakYs4ePAQkXHZK7476gvfh7GuG2nT8vhzWCrXpAHQVj
    yWpYdbMkuoGHDqPsQfHDImkcCoUcsA6c1hDdiVzAy+bQvrYSEWkhqtAXVtee2MDP
    dXwV5q/0jdHyyfuBhdTAPI6jIQQTUw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDtr4qCZ2swwocJDcdgfGsk5i5tMoa7e4HGqX3D/Ja3uC9/KawThogMeuh
    M+076EEGtTVe/Q2r5uLixPJoMVsg0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 519674641e65e080a0b054f760a6424c2bd61a815026c4fad048b500d7478adc
    No: f7da62bf7bea2fdfd96c8d9a858948c2337c06379dd7cdd16c981021d43b02df
    Zoë: b46e2483a6ae7011f8928c2301f09528382c59b776901d4df3d6ffc9d153b12a
    李: d0576086bc1d6a55b2c6a416c8e90f2c23a336488dc1068eeb6d4307e8ba2899
  snapshot: fdb129962723e7fb5855624c8c30cb3f28d4b41e51c2e9c17b7641f9d90ab2cb
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBYd2VM
    UnNjbW43eGFNQ0YrUE51bkVTUEcvMkd0TEVYYkJSdnNpUThIL2pvCjJ4VC9tbDNI
    eFp3dkxWSXp3amlvRkw5T1RhSmkzVDlFdnRnbkNSbDU3YVkKLS0tIEFmdHpwNzFz
    UEJNUGdxZFc3S3lsSGlEaTBJdkRFMENac0RsTnFhRFN6Y2sK3g6gUEzeWY5VGNGG
    +B2NM3PdLgbUzb3eebKKzeWnyoVwnuLNY2rKpLvbNDMRVL0c2ocZx2MZCk66ppC8
    z8R59atYJx+F0Wf4MSHkxPC7GVB4Uf9zWhxUDXOGeRrVZ0hKlMaTfTssIPXssoJT
    GoR9/p1kTSNdcXA1xsB/DDMRkw1elSDbe0MimEhQwLjespRYS07/cDYYayp2saKQ
    rPFXyMnxNcbC
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBoZEZU
    a1REOFZRTVN5dVFRdS9TbkdxcXRFUTRlMTl3S2I4RjQ5SkEreFc0ClVybTBJc0Fn
    Y3poQzIvbkRXSk83ZzdXRWc4M3N4RlBFUnJjUkpuSHNBRm8KLS0tIGMwUmNnK3RP
    VytVRWpRU1pCUzBaZ3N1aWNKNlFaMFF5NVhockdRdEJsQTgKQyEk6U/IpbVzr11B
    KI7AO3l5Hw9taYUzzYXcnDLZ/8TQUNczSGT62LU3mxFgT0KHiVrbf24X4fokr9rV
    vWyOgesvW7WPP4vn1vOnUT+7cdv4aH37UO3JzMwTPh8+yKmBjD4tcoA+7WzkEyFb
    MfSV2SBK3j7TnmHY3C7v8HZnsocsmbvDw5S6eMJf6TKC85n5+wZg9+GP6QjsjotC
    1++9WkT4wJCl34qACMb3YFOpfOCfJmssLh0YNLIu34b7uDSPxQnzAEO3F4kCulN8
    Gh9b5e6LM0Ih252yK5FKj1atjPdO1p5ftpkhAo6yEyu83pv0uOi6dX1SySF6de7g
    S82uC/E2ga66TCC/C6QqMAx0XH8v2hKnTW3buLYm/anjnNdxuwp3kGFPsBj66CA4
    l3tkBQ6Th0NPAuQbElLMgWMFDhGnw9GSvEw6nLAqKtsBNuh2Yg8nEDuDK3TEmV1P
    IKrcgCUSy/spfQhYYlgV5xAV99vgu+S2+HYVri42pVZHCW4k1auGjNyPqQPfl9l3
    t9rtsIWu6m4AQWyeWihWNKBKYNMJeWH4HwjsshEPGUxhn5H5Pux4XgmKHj3ADWdd
    zpTxgGghV1y7Ediljcgxn+ctDpgHS9QA3K6rlGyDSmE7urJPcffe5eDwvznVoTTP
    5KHJ/WfAe9ohO1M1xqyoEJwMh3QeaQO3/7OrfCtZ9nupYfNHMMhe5JuEYEYF+5s7
    xu8gs5Ku5frLAV2S9l/5Wx2jXsclWPPlst4XS6FylchIMbUFC5U7uXdsW9aQirGS
    4N7+JWn+vyL59TWVyTjmeDqgfy6dmegXFSBiDM2BQQLZ7c/aGtrUcqlMSqpSE57K
    KRiAEjRHMol/LavQZiMQp0EsLc46N0QrpGtaB+HviB9sAjH0TVpdGTkHGS369TcX
    0iZmy7EThiP4UbGBTMYDYeo1y3IakuCVDjdeNBKahfyaNA/T6wLVmBkaTU+2HFv0
    DGJAHzsHpkDbcoQ2k5DkNiKaqHwq+DeOQ5F13U1mtYpAjNVGDk/HCUb+uRaI7OaL
    62vWMicvpLhYsESb1YDVy4CH+vmhseuvUns3YlVObu3C3ef8rVm8H2CRNyIYz1wi
    wCNjd1EYGIkj8psMaPAFZlFSew8mVP3tVNlA0fFy6MsKSizqg2AR72j0T+20pDov
    B0KYcFz+wuuexx0DqoXeVx+jUiDRldQHd7gbwgIz9UaACW0vRlvWlcFRdpLYuFw5
    FJbtOuVPnHjqFvzj9KTqKBYamNzT+4PYnT/D+2MidODguro45cgi0PQZgubF8G45
    TFOI0KduN0W/PafzI1cEb1zR/5bYHXmiTGWPv/HCmy6hkMR6899bGyh2uHzjf+7n
    IsoYNzySg8Ik2SwcOXg1OjD+VezXbmx5dCXunRR8TPJiyC16Es8ypPGFtgwncbo1
    OmQjZ8X3FrE6Tai7m0T6hwrP1ld5Ne8EZ819gcExMNTRSDllQmgrGph+7ZBJi0AV
    PJiT69jHOvi7dlQQBpgAspqJVo92w+1joykUoZ8vbzxM0lQDkQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBkdi9w
    SHE3UStSTzVOc3RHamxHUDc2SnNBRENnNHJQMnZydUFsRTA2V0VrClNxMG9MOFJj
    d0hwcjU5TklOdkc1cEJYS0x1MndGUEJ5VFhBdTMrUUpWM2MKLS0tIHptK3I2SklI
    VGMwVEphTW9CV1dpVjBEQkVKc3pzTEhyUHc0RDRUZFBQU3cK3pydIqKxsOdekOCs
    BBelgr4yIZk6+yZO9q9D0wAVsAc9NrTwhOS7JXvh3uwAdfUZjzTa5uxqllVDGdSS
    /jpECOJ1PV8kuaD7xvde9Te/otmK6+5XT+TbM8W4LuY2ZTgedzW02cOjQIXqidal
    E+v77xFS+Ud23nRMmPp1pDfh0oekW0eMkO3izZPojjPWPYT6caNn7fKWTNVn5NRX
    5m7lka2AhxQxeJBnZ9LPX7uOYPG4WB2cMj2rStmP+p+L
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBtQ1Bp
    L3hIS242SUk1V0VoY2JoTTRLODRLV1pFNURDeGxmcFdpckVmNmlJCnVrQ1pXZjI0
    Rm84OU13K1BkZTRFNUlaU25ZWkxDQlAyeXdzQ0UyVzg4MlkKLS0tIFEzRUJpK1po
    U1BFcnViWXlEa3gvQWtuK3ZmeVFzbmUwaXBwTEExZVlQZEkKp6DdR3awnprKjn/m
    gUzXGR1mD/4602MU7Kg0dmVBVL1l5hwTogdBfWHSRs6yZCkG3B1aZ+KTzGbpVBv5
    TuPNet/1IuGWxHG4sCmxQAyqkpNOX9XMkjIba3/Afi1fhsJeskQtO3jkQZcwvxKG
    a9i8igwfTDa9NGhW4HLNJXrJdR9QKpbIAQBMts9//afkYxP2F8GxkBUHIPo/
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USByZTlY
  Qm03TXE5UW5ydnJMZ0pXWVhwTnlwTHZsWmh5c01TSkY4S01jSzB3CkRFRzZDNFhX
  bkUvL1VZYjRNRDhtbEMwZW4yTEFCSDBUQ2RMcjV3eVROQ0EKLS0tIE9qVUVNR01h
  L2MvUGxWbXhRTDVwMmZNWkNzc3Bjd1F5WUxhVXFCVkxUeVEKkrgAXT9Z8LGyg+8K
  t3CPEBXD0zv7IPJVhLSWqSBD9hKjItgAH78k008yC/VpO19DXYDlQQfRerOqF+xD
  e+fPBA1QKT2ljuhfr1KEhXLOQ2925hA/9X0EMOIvoQF6asU5UVsyeU/L6cDiGtzE
  ERd8it3H2lh+SAhisb/cBemsGmlNzA98R1wvxenBptOBzQSWGZ3H1vciHmk14DVo
  krUabo9XS4sTpgnevTTbNq5evx6XMMoZNBoePWZ7xcanJQqsInTtUCEhSI2yWJkU
  e7DMMVIlpABlV8NFTYIbwyGFEf1OaxnEglMPK8qiiyjpG2v0yKb4rY9xO9phkP8B
  LJIuDzH+VbWGucez9Xm4sxVDtQOJcua3KDXJc5ojV8AZYUkSJtwj+s77tYSTG8Qq
  DAfVUdpVmdE5QqLtngdtExLXFH3sPH1XNoTTtz+/K0AIv7/6R3qPxTl3OMPHO+g3
  +jWoFftSVYyIKK+5YR5fW5fTI6yl2cz3lDnRDo2eW3dQFDy12TfwzZPdzH8xG7mf
  HqH8EeMZbvnr5FZzDufuHg9eoS+TSVeM6bcQRniZ5c3X5R+NqJpLR0MojPkRHXAK
  zRqjN7C1Xq2o+z4KjKLcjC/zwjjQiFtCVUtF3dPxgDgtn1dhcqFgvc/imesqOco+
  BTw5tjvK+yFKCIUWHFcBNwd+k9uQRlxTtBkFwukH62zDZvj6gCHgbQ3hKuqs9jNU
  k9sDnHMcG3H+eYBD/yQiRAqtpyZY6N3NcOdOlQNVn1jJNaWQn1w1w7xe3R2J+d4C
  iP/TRGXWxfmFrnXx0NpdWdeWdYYr190ZDofdzCcCegsENY4d8+zjwdX+7NVhLsen
  uRu6CLX+l1Y8U+jmtuhUx61Hsue/iK4Prpfi+dF2cByYmZd5BhRQxX52fNEE3uao
  pKMvb5/dwai0OSy/41S2agSFwkqBDMP4eTjSDbS6eUS5dsH7vTiWNw42ijqCdzZQ
  twlwBu3cmyIkU4Pm4nc0lKE4IBoJ+1w4yufZA5Axfqg57KzhCu5zRUIpgZqi1A0+
  TIi91VZCErOEBy/U4bZEIipvJpKQCuCAruhmRmE/bs9ZfPN9SMcGr0T/kws3Ng4n
  WOOQETKGSSkHw9pW9ShnhQz08wXD3msYWeIJfgM8VMLUPbpCRPo62R9JRr0oFG5j
  xI8kM/S2jUZXEtR1LLHvKMGBpj/ZAZ7Ls2qiNIS5iyx+c215Eoa5HdjVMMJUZ2fC
  poFAynNCGPjOYtbGMC2fugRQSfKmPiiY71y852LXttc9VOqXwO2vjBnPxVVnH8Cz
  QFA8na9cGjgRq7GVBHH64MdvAQY1qGIGz5OMxll/Y/10fY8M8TpY6zX687RUgh5w
  Fh05oQmDheTxmktqskGK2LfWS7ooWX72hJwnN2FsWdSsxvzZDx/bJiSGA12Yhgnk
  2y+i3ZGeWMgMzc+0OzIN95oJ3UkaCJJeOkDk5WM7DSJXE/x0ytWBvyb31tutlVxd
  RPM2aHWY5woBsjSvJwlUWg1CQI92kiOzSn/2XjJLMQOhMlrcHQEKxZSVNEwYB10f
  QCJyIXQ3XPCQoFRkytbW+zlepV445nqwwe8EAZyd+9iv3sW7f+SVmzEme6FyaA3u
  Lg6ZaYBeZJSpVXRzJaYNkumeJGOHapqWxUfzmZHfaRganHyrCo+up/7Nuf/vH8yk
  dSn0bhim8Gn1jHnSA3HIec6ENsoJvqSD0vImS98mu7TRWRAYSwfChCV0wj4bmLcs
  NbfMpRuWNThTIuP53wjU2ou6ISUJUk/Ap31KetgYcSRjjS0Qgd27E9QXWEa/0SUe
  XZ8Py2PJI96wkw4x7TsllCM7jXxMjRakHF9CU63pjvESCo2fqdO8gp2ge5sHpu8A
  fXqaDz7aPc5xhpRbic+FIjLP5dkKSdiNOEofeAiMmebLyzC7mG4DnSisDFwdSHbx
  HR4tEkHpiRYnWC6TLr/88aJoNlEXxGWuK1rShYmRlNTE+tIcLwRswPUvy1Y77+c8
  mCfoqgmiQZM4KLOS8qmTQI15Yz8RMPqx0joWcoxT4DpZ8SEiZKwH6WFEMLf6uONu
  m0Q0okAcXnE5JPASGxzhC+VNwGI/GIn/CyHyMRqs6QvhTxda58tXaLJVLNR0ucgy
  XdAGBBBOTko3mkrkDqUWGG3QRjJwRPHqWiN7pAEIRigtjh3TB5lkd41N3iJjV84k
  QXiJE08bnc0GibwigQI07+muR9Bq1Cma4IISfxIUdhByktvbC2FRVSb5It3EaTne
  e6yhE3782HnyJ0prNI9nNFJjo22j09x6xcM9xfDa2H+cTxRsriBC+/moob6GhqsS
  ojGna2/JaezFc/0sOLA8IlYk3HW80aaexCggsFnaMl50bDHjr42K0hFeKeKesWG2
  tRyclIr084eaN074fCbwyLS276IWDAju1mkFJlInhx+iObHJehVfi6fthas9zuJe
  HWe13zM+2JyM+QkC04CwL6Hk7X6N6B8bSI6x9OxC0RvhnVGsR+OR4Dh8CfaqUmyJ
  DnTYgFMA8VGVAUK8g0LAxwV/EEWyYKeuI8yJhlYpNMo6s0Yn54QLmcB2Udj07z6v
  SKQ65oagHn+o+A/NHmc5M3CNbb1auDSSrinqFYM46HoOOr+vLr2Iv3097JQGc7PQ
  SJ9nbafJhvmPorpRrZm4Gro/eyXRQB2CVDQd/qa052X4tyx4IMJnyJ1cHJMczf5a
  gOJMCnFOn/EHCqgggoKdCiyq/nTyKheI0mORkAcYINQMcNEmmPQkLdb7uvXqmC9O
  U9N0gD53jDmVbz7K0O/HLJ1r/mRYP/KeHh3BDf7WutG1uUY51KwqgDciV0fJcK4p
  k36dx4wdjcmZjDWNF4sAjMv8/56mXAor3pGmmxBdfq/KdSiY7UgWUw+BpiQTn2nP
  auktZ3e/mK0mf8/tVp9dYQicYjyRntrr+NUi+5B2TPYwayYVd1twU9Kej2dZzQGQ
  rLPA3LCeFU3HIAFuqvyAr2BqGwWmTaTrJgklJDO64BBIYqc7PLuu5w8UDYw9hnof
  rAvae1fV+6Smkc6yyYI2JXchICqjkDYWtnDi7ooLDRQW+JjFo5MArqZ3ksHNujwa
  PeG1+RtgRaUCay3w4m4m7/Mqn4isXl+9spwkJ6hyOv21KRFoVZ5tr6pkiYy6Kru+
  5Obab2eexXPb7BRIQAtF583+hR41MbpHjxN4NI5H9rBxyUAssv8ufgAJV3M5VQcy
  10ijLeIZ3+FEX1DT4bqKDgkQ3JOzYUq6NVNz3Cy2O6hJ+usAldTgvtmvc75NsFvQ
  sfrf1EFUTN+vfVsNJFxFdNTnpe6S6Omai3lJI4Wv32HZS8pYqVdzqdcXu7hh8uKS
  bq6goXexmSsiseFaofDSIWRZbLjfaMGqFM+lbusTTskPPMhESfo9MAZNMa99hpmx
  yXqmSTHNLdJlQcwtqEFseRkWCECvR61gRKC1iXLdsNsIKL3jgAGFuajgGQFMMqRl
  cfY/RhC/nYaBPhHuRTgW04lZpnCuYhukAZ/SuXdXAuIi1r/VPPKI3sHXL6rhKLBk
  rP8+vjL4WvHLVMgXxgvSv3knh55g1iXVDAQS78RfCQYiue0Uai9FUqhiYVo9D9so
  +iHJIaFij+bOOzsDwkmOK1tydQdsxNxd0BtrZbglK4raYqT82NL/C+FWYEfBKJ9U
  Z1kWtpqwjM0CqW7lbBSeUoyiaq19+MWNDK+I+tHnhgz4F2rze8WNDZOgJMjjsxpP
  n5TuHOdRkp2LIFGs5PvQLPOGgoJ7RwcgEKmOVPV9ur5Dph4FNFEOE+2A85kLg/Zz
  jLTYCPrnOw==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQOv01Jq1Y5LAyIxw/paYEzkExX8XYeCgCjPYtxi+jXaq6307OIYS26CiSc
  YXOuAXxnxLlbpdmh7Xx/qZDfbHIAk=
  -----END SSH SIGNATURE-----
