pbem: turn
format: 2
number: 38
time: 2027-03-02T18:00:00Z
round: 2
events:
- {event: called, seat: Ada, right: no, by_hypothesis: no}
- {event: played, seat: 李, cards: [AS], right: no, waited: yes}
- {event: drew, seat: 李, cards: 2}
table:
  god: No
  prophet: Ada
  mainline: [3D, 3S]
  hands: {Zoë: 7, 李: 7, Ada: 5}
  played: 7
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 78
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
  - {seat: Zoë, cards: [10D], right: no}
  - {seat: 李, cards: [AS], right: no}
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
- seat: Zoë
  ask: play
  optional: no
  round: 1
  due: 2027-03-04T18:00:00Z
  id: cf8448e1759d8502b8dc8fe0bc17b014
- seat: No
  ask: prophet
  optional: yes
  round: 1
  id: 0ccbbeb20004bc88757c0a87b40e2f49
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
  id: 38b0c0f32805ccf8fbd903cfaece2b49
rounds:
- round: 1
  leader: Ada
  turn: 37
  hash: b5fa0bb52439df3bfe9551871695dd4864288d730f0425b9579aad29f0923db7
- {round: 2, leader: No, turn: 38}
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
previous: b5fa0bb52439df3bfe9551871695dd4864288d730f0425b9579aad29f0923db7
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: 41b092f720954d2793dea8cf3ede037f
  counter: 1
  seen:
    turn: 35
    hash: 798aadc227bf27b7871a6246f2bcdcdc2f6277c5867e1fe9ebc70c123ce54037
  round: 2
  digest: 55d0e9373ad6419afb442ff59fe85b5c5fbe40270ec1ae40933509a47b2ed812
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBjZHFE
    T2pZaWl3UkJDbjdhTEJXUlo4QzE0SzBJN0dGbk50czZZdXN5V0FrCkx0S2QxdHVI
    bzJjRXJLWG50SGZIL1FBeGNwM2hwcFhFVGhFUkFJZWdORU0KLS0tIEV0ODFuelZr
    Ti9KZmhuTUJ2K283NGMyb3VZSm56TGtqc0ZWZVgydGJReTgKdjRFqB/8jd51s6Eh
    qLRh2CX5Ptih+25Rpw2oHtaxLJeOOMbmkE6SJF5x+aHUJ+5zTRA2c/QN+ZIWVe/r
    MWb7sQfLGzbYDNahbXx3yAVeZejYDja5ErLkmmF2+/NKA2usp9iCAnLKCSejWolB
    C1Lpk9T8QFB3MnaMgZ4ddMtq41FwUkxxTWQEdrT4CT7b4FW4Ndh1eaZ71gl1zR3Y
    k8jzFzjb8kMSgMxGQnbosg6jo8kBWYsyRms1+FtBiQwzf2BrrwmeMOwpmKGXOOoa
    L4uMGafss5QeexWJ2M8N20+nkCL+7jAjV1aMO6KhM+/OGP7sha4wxZV3XhVL/kJ8
    2cYQvrnm5dYCFke/b/b7tZKtIvGDBw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQO3OnVvuTui4qdDMYBvLBnLyr9BtvLWy90wA+z0yvSkQ8Ie9OpIP9fuS7H
    od5PEHaFEUTKHiywpMaGqAoe2cWA4=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILPBD+l9czXbbpvLrE1rVfmoUyD8wV/a2HehUmIcTKtC
digests:
  envelopes:
    Ada: a23beb647c938f08f041ab845ae36660ec3edd7f9579bb2755fa774d5464a63a
    No: ff6b43ce1b8c03cecc4c8aa9b75f912dc63c42727eea3fe66ef5ee86e138e32d
    Zoë: 50f85054ee4b15d70c25c1b54702bdfafd9a211f3e9cf36d1d036539828f0773
    李: f453801889a1af06c0353dbfd41752192708ffb8dc7a9855868f9f8d302d7a6a
  snapshot: c05a52f64f431afc3cedcaab5aa3a268dd3d816542c52e4a105eebda053cc395
  kept:
    Ada: e431e33b72a3571c9e98a0edcce4241a65dcc32316c696c1b72cfe62c7aac9d1
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyAyUXdw
    Z2Y2dVdhTWYvRWt6b2tmdFJkMXVwem84SkMwWXFIQTdRbkp0VW00Cnk3bVZKOGk4
    cWpoUVNiWGVpYm42N3FVTXFoNzhwQnloRW50RDFVMHpHNG8KLS0tIGJGNnhPZ0xa
    cUg1TU01Nm00RUtCcGxIQURIb1E3cXNDaGZDUHlURms3MzgKOpIZIfhBcq3g0xHZ
    7Yg4OAm9noAy2tPEvoJ/PdfBPxhyb+aLSaw4GqS3Mmtj655Rqi6uoxJ/Nkg9SEZd
    cLoSTT7/4P5740nPDzkeKhaj/4i9ZQ5CTLX0B2MjsU/UHTXnMYAYaVXytL+LiiaC
    arTTRiY1IyxQ3/kUcrcNub30flDm9heOY3tmu6hNDdp/PjqxNOKZrpakPO0pJyoB
    Y91g
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBvKzc0
    WE44bUgyem9JOXB1ZWpCS0RGeEJTWEUybUhVMWZFWEJTMzlGaGpBCnNHNTF6MVhL
    dURib1Z1Tk1HNEpra1RZZ0FVTmx1anQ1VGxsbDJFV1ZCUG8KLS0tIG9PQ1NmanBy
    T0RvdkJuSnFsSGQrY1dNaGpqTXdwc1dpUm0xc25rVm5WeW8Ki+lxXaCT7qbXK90Y
    NAdb1CZdJsRJsJ36udrjNrj8r/MTY6A8K9NuWp/9zHFbKrToM/naiIGcSISoVLBB
    fQTTMLB2YDD+Ny69v9UVqTyB/hvfZ6vgMhkbV+ZZjitk7QjznI4KtmN2AkrjjqK5
    el/L0EV8TU7QEo8gV8eHwmwHpsP8WWu9nNXUey3Lv+K8/6U+VwBLSmGkVJijJOYz
    uiq0tiHAVUN6Yg/fOox+vkXLndunutnFH1H9zoHZWwGivBnIIyrRUEeq7k9fCj6c
    ubZKnLRkCZ0lWdL4ombhEGZBYKievktHCwvadGMSJJ5Yi60CwBQfGb1YwG6ZC4W9
    2aXP1lY6AyKNWRJiVGG2+M7MLWD0pTnxa6mgcmYz50Zhs5L6kHHOZL/RpP8NTOzr
    6zx3Vl9mwXSjnNc4oNaSJKZ1w+aEPRv5Y/tvTecIit7YtNxPgqBCsS4QzUhoJH73
    z0ToRwdXB2fjnqAu9vtCahGzNPaAv3TJt5rMGoydcDbtOFJVfstAo5PetAnPM3Nq
    BYP7VdJo0vvIVl8Lrs0V20m33sFKChYV1L/FMiHwONtvexH1EaoPT9CbioxSvBLd
    MaB/EAiVUDF54AuiIQ/l1QUy7nd7a7L2O7v6D50H4SYvZ9bXt3fDzHm8bkHmICqm
    U4MszsKMGcsCYje2tOs2T39VCmVEDRvJmWxKH3kBG+ddFwNaBzG1cEwo+li+1ZaA
    /tmnHcAIZt7YvfFwc/eFgoIpPa+4KnaOcs4VC2Yq+BHERHXh1tyVlU+Gi3MQH6wa
    gebrzRvbukxVvn++JDiryt9w7v0ZEMLsbxa0mxpZQ1ggM2dGuwZukJiWfly1xBgG
    eYqTuYZ0t8NvMiQhr+yEEtnL2FF/G+sBDYUU1pGPPdYUfVegL1qBdtMvetSbVotQ
    NR1BS/LXvQhH8u0lmwgPuxg6lXxUUEChkhBqhqAn6+xEN77dyjm9Au+wpLoRcD2w
    48B+VWyD5rHlzzPJyK1tDVRHtga4ScrD06HXVBrzaD8j6tCDLl9WYm3te/8ZIfKD
    VBSEXpSOEZLt0tB0ioMdAqgJPrze4k+P/xMTOVq/H7LqWI8SerIKcSmwh3QZzS27
    qpayPXDcTwJYVlzV7Tb8cy+c8Je/HwXUx5GID9vmIYJzQx+7MLCngm30+JG3tSWB
    Cst6Wym+ROEnNYVe1secHqRY1Qqi3TMvNWyxtWv5BOcMlh16C7QTi/MJw5e2LCDw
    U8SYaRWf5uRbX71VxStUCaWTc+geOfI+mOvpGOwZ3FRmv0KYcI9dstW9Jx5tY57s
    dUOKhYllOXt6WAS4RDSF6nJcnuuIQ8bDsmCZLOrwpvQJuBIz61wnNDC7XnQ2DoCS
    2B5Sji3sCNJQT6gNWzl0mOUsBhZtKsPFCNNRD+R3YJvOSqSQXl/BQrpJ3d9ny42T
    /pkhIASMUolY+TKwyGgqy4YyPzz2fLSyg7nRgSnYP4hJmwIfA6w3xtV7AOJNjLtl
    KF+f3kqu2V/DYTlVmRbMfQH6Mqv8KAB0/zYUvB0KrbL1Fv6KEQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBmTzlE
    TnNSRXFXd25ud01zNk9GcnhPUEtGaEg5eEI4NVU2eHB1bXUyTWdvCmJJbWpRL3h5
    R2Z5djNrcnd1aC9WQkhOTUVESlJ5QzZGWjJkQy9WYmFqbkkKLS0tIGo1dldONEwy
    b3UzelhaOUxZUTJqOGRaRDZZcG1Gb3lCeE1wZ05FcXJxV2sKtbCPIjjzxho1djye
    0hGZXWtYLADVmnDh0QmUPCnc/j61Ud2Gnqj9EHV0qladgkJb2aFzo+T3vCDMKow7
    QBwnJPWjowvAxUcFDY7LRHpjZvAKVQvTcO9WK8f6hpsCH+31RD6RVdfG8dYC/oQK
    BKf+jlGaL7hTFFxP9wnriJXdirPlcyDexDGT9qn6F/3RvSdGqTHRkLFB40G8S5rC
    FAeez7Pkup6Pd6nPL1pm
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBUZXJk
    cXFuUHBtSXlsd05uTzIxNkpRQU9tS2xLa2Q0QzJubXJTQ09ZWldzCjV0bXVIc1NF
    bUZZZkROVkZMS25QM3hOVXd3RVRQbEo4bjBod0d5QVIxY28KLS0tIG9URldHcVZ3
    YnBBL0RGeVBGOXZ4Ky9RSk13Z2I5N2lsMnRZbXFBQ01IV0EKMjWDN4GT1SvqV3F2
    2Wqauz2l3OoBvJU0dvidgL1oprPzO5AjJmJMjN7Em5G+uC4+ctndtVDn0tiYD/da
    8454BxiuyARWb1oJnMbxqO6gBdC0WlyUlZ+cmXDcYL+9APAcT6rk9yfGTo/FJTj2
    DVv4s1SUDOVWgOGtB1U4BW3t78b91zFZ1FzPrSBdV2S75YpsXq0g4Nl03h2Fylbr
    RbdjnY9Ls76Tl1AIo+3e
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBBZDdz
  Zk04ZDFPaGlWaVprSHIrUmpwaDNVNnM5dGdoUW9zRGdyNHM4enprCmZYUkVxRW8y
  ajZrZFgraTVLL0QwazVsc3NOWThsbkhUVmdveXQ1dExjUEUKLS0tIGwvZzV6MVJZ
  d0dvM2EydGw4K3V2enZSVEhpUEpkQUhqZmRwdmFaU3dhRWsKmJEvgGnNf8cGDciu
  oL5XDQuSfyrX8reqHb2n33XewD6bwMWwejBkMx7O9iajunZl8sEgUCQHvg7PkiqK
  hqfysFplbOuHUfwaRjroD41w1zK7DF5Xc5LBSXu7rt+VHRQn4bciQuadhsdoC0vF
  tWtKBCDrY8dzht+4v1o2y/pLR9OJnhEgQmnAIWeHg9SuyVlWsNPL6kd5q7rQ/2Ny
  xBE4gGS8WrWFHoV4vkp9XnJsoRW61rsuAKcY8lxCQyLhBVNXtLtmmRbDS35F7Jzs
  Zqh40ccbTndB64VRBRcui8Kw16t8vV0KSDeaLXf6264qP9uKPSo5pTacAsAsqRrh
  U6x0YRm40lwilE+vrB82Mu/Ak0xiIaB2zkzTI0XEHin7j51aMfNQW9YmV93l2m8q
  AMKfqx8bCqhUpoB8W/Ji1fkMqsshrBTuqHlRWCr9GLHTtA9sMCqbwXLRlLVi2LDx
  zderSt7YbSOtWM0NIv3OamvmQ+XCLIpNMCPR9N+pqr9qi3uQ2PLiKHkxP1UVwQs6
  nRmP7lX1A6LEdxnhoZFRzcXSxxe8IIfgG/9eKpsZtpuTQnGkB8H95l3FE33RoOrO
  +ltHk4JUP1D/kLujNgKM+RjpkcvIU1GAcBolRhetDRwKHV1XiBl1R+pEjCd/dz+N
  x4uSZfl7abWKo+4BJZHaaoKBrPrryOr5R2LC1OgEgnnUcFqAnC77xMDIdIvTZI+U
  KCWSSZWYYTEUrbRK1N63Kzup5lPKiijKsg4UObYeMpvEOKE6Nx5Yi6hY4wRpJ6rJ
  4qMzFuV9YAWpFC9BOo6Ro5nFv8PM/p7UwkV26F5uLYD1xO22589jICgyrA+2sniT
  EqZ2UezWc42j5QmjsnGD9w/+WJEpQCdk8IYhj3LJFT0fymHws011jMeg2uS19iQI
  KvmVk5Wp+l64UVxQ0SJudYWZT7sKsHhFJsqLlzTizV2frr+8gX0tUVIv6eSBGMRM
  joaPEAWux6D7QmcZPykJ/I/6s8uOUPXheqqTzptyhBUcTPp8WYgh4ajFLStIsnE1
  RxGmaPK9xSNvti6JryyVFcwK/Z5M7wVh3rrg0i9WYc0GFWG0VdRymUC7o2TCg/HH
  gt4cooXbpcVTgshcyci9FpKo2u79FwQ3gFGJdroNDC84FBs4GilGIspBXWs5O4yv
  wSEOQDqbRpcMJ9YwsgOTwaymzQa1Miy+/WTjZKqV9Uxe6lnZ+2O8sbhSi+tyP0V8
  LNhERX2eLk4XyWCDK74ey3WNu5Pf6XO3cCB3oVc++ldR2Mf/DsS3LeIjPEs9kikg
  a1E84jahny8uq7UjCWQCsUaFB4VINnX+KUthPV3MHjcvtRQmKutkvjSceIYD559C
  d5WhWYwOhBrS7DRowBWr7sZcKv4WSAZj/6F1CoNVSoc3s4vwjlSJCtJ3sXKchLhi
  vpA3yiajx9ix7bG+qY9SwKZiq19WuJsrbADEYkEdjlNKIijWS75fbZD2baDCrGOS
  p66hnZSkjufpj294mHSlNm753ZEB0UKaD8riwhWwTd5RYiQgXqApHRpT9gqt6ajc
  vA9ShbmcXRxA/pZe3d526os1VUg+0KVYOiJqroaRcRLxKTrYxMTtCINbNgO3gBHH
  jsBx6422So1DDqgHlI8LX1pl6vRqBDkcfH4Jt1xCzeFgawXXy0Q+sf1MloXDXKLr
  jj/ob5vJ0h9nS2Qyp/uNiTDlPn4XAkd4J1kMo8ajPee8ffxUshzBz4WsGBVLnNJ8
  qj1233HK0DfUDEuSz6GPvXw2hEZn+ALe8Nwb0w41ivHWZr5iv+ltpADBwZV0nxQd
  9RFDC6ZcpFFeVzlcUJPeZV8GUa50eKMKz9QNnTTnQOiPCTHxeM6GjBGilcydkWSd
  HLSPnz2iIdlMVFvrY8XefPxBbDBrBl2MJz4oijg/6ZW+U2SkKLw3MZ1RS3PUQvGL
  GDORFCqhbK3yLith2WQsu8seiQF4Ir6J3JTOtoIC+b6Go/i1s6rD5d1Boy+urYrb
  lR0k/x+JlCLtPW1FC1SP2G3c3TvfkI+ctwXtyTb2Rm6naIwsanucj1WdVdqWOm13
  9DJeLu7yLQdavEa9lrmz0eVOOiN0RoL0+ff47cKOMAsaJKwvP+Hmt//lyq1wOKuF
  7dq2L2pAu0Y71Uo3+9mw+H9qCxOAP7kRRMUW41ej72W3gJTWOPQo2udtiCjtnrmU
  4aKLK8sIjCVQX0XwFH+opxScgi2wp+Ny9oxP6KTTpkpKRhkRFfrcOBVdh0v2UHWC
  FfSRjTVfy3ASI1NPg4Rlzc/Kl3twrbXNvmUdXSONS3Cs0j0wLgVnG4VJV1fhcfbY
  +glGPIcxKP1/Y/88rRGsWQ+7RcMigq5+3iFYBUm+m8H2+kt788ggbYxEbdQWL5mZ
  C8apBYcgijjbH2YUcOTiT9P8M2g+PLuqZYto6mj55HwP31rgmwJTFzcdDOCxGQKA
  6A==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IERmZFFtQSBnbzRv
    RmVDY25PY1ltK0pwRWJjdmxZQWJZZ3pySUcydTJUUkw3N1JlL0VzCmdyM3R0WktZ
    QlllaklnWU4vb3JBaG9VTGVSVy9UVnBMNTZxcWE3MnB1Z2cKLS0tIEh4cHk2Sm4r
    QlFVZ09tQ2NETDhFODdEUXJkZ0VOc20waUlWUmhMUDVJNUEK0ZaeR1duvTd7uf0x
    UmvaZD8SdigwTO8LncNSodkhZKnFYdvXDZiYh6++e4bEbhJDsbhQJsvLxkGEtOZP
    HlsccuPEggHNY4VWsPjzm2rhAnmCfblAtYzNBevwrTJU+TrrSWLMvnIvUievzBtE
    m2WBjRbj4C2swoP32rlQlqwUeg0ffaetjDpYSmzYn4p536fed69X3VhLNOvaIxfn
    HLS3Lul/q/hTG4xibN/v0IuPyrcwu/orJTpMEWrY90yXnkFp3nFT6TdwtGh9j08j
    z24wWc+9ymKEiLrcxZuep0yaxyKuqLMKDk440hx8sGAvAWpqB757QMKIjbCdWIa+
    beb/Yl78ZYWmoaxscpAw5uDy3RXxYTnEUSw09AO2XjCwI3/aEhwLFzpDp4Q9Kro3
    S+J9hQYQkYI+5QhxkNr06wianBkdFt1uDCLof0UC52rTrR3+fQFM16PiUeM5U0LW
    zZRxv48npvFHTwPSn2AkYvluUAWZwjWJ/eKjZNdC561mcKbPgj1KLL7fMKsQ/87h
    6+PDSApxKt+3cFjnzYYSWZhkNhCLrGmQMhA83NA50lgkYR71TdZU12LR4kW+bvMl
    uLntoFOPxVKOd/oWMHRu62m6dzVjGOHORlznbW9bYN4ukkryxguCTi0DRdbEhnoE
    fRsqHIJywkzaRETRCowuMFbSjCBg2X0iobbI7OQqiKp3ifb0SPgUXDqzaIpoE40s
    BgRDDVT7u9BkrDUea2tFF4phj0W2d+EuSCexCdDjIchhiqTaVt4fFu6pvyFdVyh/
    0oPDFdIGsdKFhTIPHSJmj73ipbKerfoG9qhHcA6wM+gT+rP0PFaJ3lblcYNPhp7F
    1/Ky8rrVQjgD4WZyv6Pd+oemcYefyVy5qvBvg03d+hEMz4fOPGhbg45MqtHq2xP+
    jOxpRkHDnnQfKK7vJfs1mo5D5NAssCCpb7S8PS6Lv8gikMmAlcoVRhtzl1GE0ZxO
    rWpt55A8sjTyTDbRSu7ftjOta//qJHSuEYEPfq4ZTuYaeA20Y2YAP4a4OVQD+6Hz
    CNl/RPNZK6VlW2+NywhtMPDEgEMlbyYACqFz6qAHLWgZBfOtaIjcUJEpX1zu3ywF
    CxZv7QqUVHss6S6vMTzXlQJ/mT51ctmomYXWbxWKjLb6KJsSzc6k2aab5LnAu+6u
    Nx7KNB9Zf0I4gHtmC4eFgyNAQ+gIKRasQnRzR4FVg7U6/6AE3H2g0DghFUWVmew6
    sHM7SGdAircELJWkwDtNev3X+IE20OefusaMgyJ6DTuxNL3E2O5nx9WKhB0MphRg
    QYrTnCwt2Fu3li/lrPDEf5+Vjo34zMfXN26dC6KkEFSbt4TaWVUmZ/zxU8LPOkoI
    jPfffKyf9fPHiNv48o5VVyC8XZLpPj+CcX1H7L+CfgZDUJefbz6hTfVNPGEcgKx9
    Wtvy0pA9fAW9ECIPe5ZmbQZf+iK10tydZZrkw3S+JWxAkNMPuCeMkOEU+2KtrVR7
    MQ7g0AtqmtNQGqqAGOp8c5Knjj9SHBM8meuXwSk+1bmqc9gRmWcCRNpjS9bLRrI1
    8lxdx9PYl7I6zWIvxVRZUns2WW19
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQLqpvpPgYsghkn29aSYGEHXFkkLS4iuscZ4s5D770eY7Zcx6b9cNaiR0cj
  tVEdWZp+/UsYwW89sdM664AVZMsgo=
  -----END SSH SIGNATURE-----
