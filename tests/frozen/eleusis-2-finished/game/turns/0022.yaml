pbem: turn
format: 2
number: 22
time: 2027-03-01T17:00:00Z
round: 1
events:
- {event: queued, seat: Zoë}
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
  turn: 22
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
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
  counters: {queue-1: 2, queue-2: 1, talk: 1}
  talked: {times: 1, last: '2027-03-01T17:00:00Z'}
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJU4aiXiek92jsRC+TLgMZasxqixsvbu7zVV9bZEo8B7
  status: joined
  guest: no
  nonce: adfa63c10dfaf7fd408764e3879d90b6c1006bd02a641bc109ded28af0cffb89
game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
previous: 206ead10b83f2145d355ca744677027f632256bcf715dbed7dd8ba435b9e6589
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: queue-1
  counter: 2
  seen:
    turn: 19
    hash: 8d4e16166acf749d5a4abc7b987d529dd87809c814ba3338f98561d4c6bbfb44
  round: 1
  digest: 597820799a4b947729ecc56c02d4845daab5e10e0fc7cbd33b4035e975d0f19b
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBjclJm
    QmdCcmRnMHB6RnROMVQxamVyUkFSL09ZdHJ2Sjh4SDFud25lVzNFCmdMSTJwU085
    ZEtnSWF2bkx0NTVpVzZMOFd3Q0t2VlZsRDM3K0tWQUpOd3MKLS0tIEREenptbWNK
    eEpXTkdmVkZzWDRBRmRtNGRiZ2xzQXFSN1BOTWxDRnY0aTQKSkJag/iPnAItyMhK
    icEDvA+ZXjsgOUwTyUDD2uvHbSd+ErS2wKIfGUsLk5AcWxU2cnIVzMbde25spd1Q
    RvIIdZ6ne2oqBzpod0Pd5AjarvBkVQIu3QmuotnjfBRyvWUyjdi3MooG3VDkzOi3
    CEs584OjS7aDf/qrnTlI0/FccnAknMBSOt9id7jMP93sCvVsNrMewuZw5TMTM5WN
    T/r1kuDoy/gJsJ8DPvlqt2aim0lxLKnQwqwp728qNpq77ZrGEYfiVHZkjRJnbnJG
    4MpI8NIxY+qa3msYAng2xNZIg3nlbhAeDTITwGHKV6MiHr2BtD1S4mzfi+fz5bk8
    Mbf+wW48oAsxldNo9DstRUd95cYPg0vyPVqe5DbIybjlS6sAlthh/ZOnXO5HEJj7
    bxJ6aJ7x26H6UqRYfjCMrDDfOwFVEzxg7zkHtiL8p4KZ/+f+B+zt2lCS7tQyJR3d
    W3aFlO7O5Z8Lc4u6CQAUXSvX1G/zpb2YgTePbyDYjohBZLd4eWOm1YLZP1WWALFH
    29nlUifChRh/7RDcij4RXRv/QTRkYqPvR4QlHor6wP6AiPI1hT0bn4hdvBzERvjj
    7uJ2aOm9d5bamvjZxhy8fQzM63emZRSYYdytviqX2SHbpBc8ZZ8pCiC4kdAju+GE
    7JVXUnLosXOKXQ1b5Zte6aVK6giAUM8RHF+Xd/ma3q0xZTjpPnoiaBY6Gvsu/K1M
    dE9b1peOh5E8pyYJLrmUaVKyPqWczTR29y6Iv4jrJuYnS9WGqTo7PyT6Y8CYiR/1
    +2DLKxYz2f1c+Cnpk7j/LcdSc0mlUmZhMi6dNnOP6riBkpGyu+xa/nTtWTw+HCny
    Yu4yMfAlKLKhstq/wdTiw3NBMtb1KdFFL0JIzwc0UcNoIyrt262EE48NaAYxya7z
    rWmpc0WHrZpejmyBPlbeHVoJYMwcQX5SfbZj+pB5HK4DPRLuCt6KrFbdPnOpKBeO
    QfhvtE7DPfbHIQfruFEfYQlpDFYTgVGObpi6UrnEpPmt3ixuHBYR62NAnWjMGl4k
    DbMgNDzMGod9hYkIuipclwKUzEU49qfAH1qpMJNJJLncRazQtxU8oBfeL9xuMlZa
    aLpzBP68LZykd44+byHS5w0wM2bz/1zRLzU3uUYr+4O6xQf6Gy0pn6NqudqNpReo
    gx64wGvyTwEWZKQxAhIE7+E4oC2NpR2UlpqGsrVORY4hB7peZNJcaN3kBFSlaZzA
    Co4/Fo2lEo+9eIexPw8biYWPp2I+v6TOGimmRKK5HswG0nia5dj/3e1om4evKS6J
    KioyE3NpuqNm3VlGEfHBYlsZkBtHRTOcEgpmqA==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQJfJV9ed8xhZLgEy8pdSYUD4FE7SjCrCWwx7J73qFjRvVazugJ4dLeXfFK
    zhpBxwK2i6L1Rt1wn9GTDhpraLWg0=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 05b35643074d0074af5146580be62a460c17cb6713eca377d225432937f43496
    No: 027c571005807d023ba081ec011ad46db8120214d5845e80788ec4d1595b2e70
    Zoë: 632ad81aed09e54a41fbea5e98377faf2c1243d4a579f0a02dc3725123ddb878
    李: 04d94e88d0c6ab9728ce4d6575356fd572358387ee9d7ed8d309619f47e74f9c
  snapshot: 3536d0598158f7a5a689afa6a556814397bfd023be658fdefedc0c4d57d31769
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyB4YnNm
    MEY4Mk5YRXFZa3JWcXVMQitCQzZXZlVWb01rNEdVOHBsVFlCMURBCmRBbUJYTmxi
    bUNzeGlsOTY3WHJZSXl3MEs3RWRGWUQwYmFWVURkbmY5WVUKLS0tIEZoRm5hWHY2
    QXg2UkxoazJqQjRFSUt4dXdTTXhjMTlndG02L0JOcHFHaW8KNb9Ag2g8GkMgX3dI
    goyj7YXru1vAZ/p1I35CZiwRjZt1YecLsrGg/m+DrKW7UKHvhvj8NNGWzaPvXW0U
    QijseUGAhytCkO6Z+XdCxOS59JU4tt8hi+VRz4v6pDrMOE79ztM5ZMXZvayDxZQc
    njeQt1kMzd0QiHBPZrHjuJjN/WVKO9csip1RK99FQKBjDYXtvoUhXRT/2xSi8JME
    Wu0IJaIRwmk+c5AiNOYhgl26w8rXO9GYm2ROvpEweGC2PSNxDFYkFaZkljIHJbB5
    pnluRDsZtNnsSR/C4bhTyfweliKNuCvBYCOlzmMJ+qzmbw/4HQiwUJv9aUyrPcFn
    vyCFS1orT/Qr4F6Qeh6qAn8nzoOPXU+m8SkbLdRwibtTMvf2LDuh5gYKgDHwXcK4
    5Ff71UrdAnkvRT2xMh/0iXm2bHEPO4SKpaBKpaquqwyaxuM+qdIKjz2vsIfcWJAt
    0ozxsKV4xvko0/2Xm/SJdzNwluR//CQ76LMm/CLvMLRLCYynRpS4zl6X2xJIxm9p
    /omOTwJdaxQUruIQAAUlBTVjqNeYl1uK0regvZL8cLukcEenlSbaFYk50OSy5LuY
    IDqWKrGbha8xkyaqsuH2hTlsiGOH+cuGd0c/tqqsK/0iVPZxxuE6ug2fqGDx5Dc1
    wc2tONfKaBONSwkAOlaTorMMOc9qKus8q03fRp/SOuyLOITmwbL5MEoLvCC/TzOF
    WcjI1pxxV3neH7554L5khakPyekykYBQnG8E4gh+D6NgnKRTMt9LOcDXBajOZ4XY
    Ig8gWa63nNYekuNPCdOtgzISpxty+EGR23xbS1eELyAfvcxHX47C2ulzzd838iCa
    WOBd4jlYSVm8yjgmAPEi4gErAehR1p3bjlw9bQB+rA7VNYF2bdmo1CwDFwlYGNLq
    PLVEuL/7vylUSlKqLBQcu6plbcCHAcU54cVUY4s0pcBXMc5e9w/kBHefC0x3eSkM
    nGVcAEQDIXRgCtWjR4mZG1VaBOiIWL2y4Nu5Fj5gX9LgRKi0NBfcRjZUEOybpEmX
    41NNmnilABSlG46IyFWINAiCohQ+GpEHQO0PPAwBHu9wI/O/WeUjlCrEJT3E6dS8
    RVFBwINu8Sij+aC/p/mESopMVutJETDR5U7wtr/6FjpLYZquABNE5Y5+e8iiAMzb
    MsSYLEHehwgIWJEikF6L1vnhzWKni22ePtg3t/zR76NQG5EB/3WweOSuu3MAFgc0
    AWL96T3Fek+80+bvGrER62I0274WA6WpACJnEWBjK7xPmiqpM2oypYZc6+YW9kzX
    zcdK5sYY6etXubHWK0U7dcem++lpVt80S2MOQ+nEKLR8dGvjTKGG7PtLUbOfjBzj
    Elvnva6rZaTG5D2XZzaw708nMAChj3HiFZ305+QgtGEKLz+DbA1IVart8VCY2n42
    R4lYWOuaLutmIznoyXPdFpqMDj1U9T80b3H4QgArlr+7HfPiNgKkCcul5j5DfDvW
    zwBlwbLCvRQosxVu2tPARbTXRrUl4J5Udq2rwCSCPcKzEz2rAA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBIclJw
    Y2NYWW1nR2dsTVVZRSt5V1RYM0NKcFV1c285RVduQmpmMjlYL0E4CjllcS8zeVpX
    VnFSbGZwb3o3cm0wR2p0VW9jQmI5VEE1WTQ5cjg5N3M4RWcKLS0tIElGWHpnR3V3
    NEh4bFIxYjdPclhJVmR4QnZBNW1JVm9rNkNBQzdxSWtMTVUKXzxCR+nhlAhQge/m
    ZR0g4vST8PxPHIMMD23r4TB7Y6UDo2jHZNF4yzlwcEGfWZsPHVxyo//9BfiwKtxr
    PIHh0IPuf1ieaim+gQ+6IzARoXG57eg/vyq5gUSjrVIxAYOJn0sOeueKYFXJVQa4
    aakRtyuUe4Nl0QXCI0ardQL517mOWesNAmEsaZjmTtyNWx6W+TpArg7xDfzi
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBMekQ5
    cnR3aEt3dzB4UWF2OTlJSVZGOWJZNGVMTTZtclkyMjFtOWsxWGhrCkk1QWZyMkpo
    Z2tScHhWQnZRL3RTYVIvbTAyM2t1OVZob05CdkFqaTdZcjQKLS0tIFc3RmdCM1cy
    M0UwcEdUeGY1V002eFR6Ryt4b2hIZS9vNG9WS2VjOFQ0c3cKNXejtZJcIcFK+tHp
    1zUdySgE6Av8taesW/2pHDrRAY293mQc344fmduxOEeKinszhZu0Qsu/l9T5te8D
    Ew4syyozRcfm2DoKJ1ny3fPKeX952P77Y2rQK9vvyhpdXMu/VhEF4nxvs/Psi3mD
    sK7X59sf69fTePa5zgeyoH+V9YVrp0PEyt9comjNvHdj+aG6BZKmStDkkCbH
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyAwZlMr
    SyttQzdoNnVSNkVHSnJnNDh2amUvYVVpY0RIa2doTmpoZkxIRVVBCkdpbkxJMHhY
    ZklHcTlxK21hNGlQdlZjZUJlY0oxZjNvOStUVHlGL0s2Y1EKLS0tIGU0cU9yamxh
    S1JRbVBFaDBqUXoxN3RhQ0M2Si9qYXgyZC9DR3E5T1dBc3MK44YWuUEgxTGphJtI
    fs0ry5q28JXVTbEgT42yfH7OU7a4mJo51S9co3eyO0WFKF29rYsEPn2LKEaSMPRS
    5qlP4+dUfi2bAwyj+L5X2O1JtM7RWYO5uynG102wUVihH5WInty2kIr2Ka3NU6Lj
    tGxYX0EN7HW71K62lrJ4y7/YKhde5hNZSnAj/WnSJNOUj5IrfKCYwiT3jynqWE4F
    EVWixvburQk/
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBmV2dk
  MDJsQ3B2K0FBQ0djRzlSRVVwcnZrRDY4ZXBWUUNvcE1pRlpzVkdFCjFYYlpZMjZq
  cU9Bd0lrdkxwWHVjdFRQbnN4SUNLc0RDSXcrSUN0VGhEV1EKLS0tIHpxSnZyd2c5
  RUFvbk1zWm1FRU12MFQyQWluQzJpb3ZwN0lGY21ESnpDaFkK3lKAR5sQd+RM9mZI
  FAPkmEybzvJinXQQbi6CkuNFv93XmHf04jjWmCmZRrXhSsNhlBjuNlfcrsJEUbKV
  Dgt4SkFLoEwoDSRpihRgCBxoIexqDpY2DuVxt2NnEZgB6pr70/Szjwrj0QQEhrtO
  Mrd+BBRdAujeEy3ZyF6U+T++JtDxzNlACuBKBz1sEwq7MZ5MXI7UfEDOUmR8HcKb
  YCKrl0kl94v6UzO+CwSnwkDcwLE2gWHGRu3HignMznk9C+hlOcU971LR7FW3MFW5
  IM+IAljzIrMMc+vTtrNRaMF13Xqm5CqkR+I7bUSQ8TSp9DilILMm5XKa4FmqYJqU
  Tf7Xn2mHYQkE7NUTuOBpj0bGg1zURN0f1Hb916DLTZR5Rl0z6Cyi+qyxW8fQ6H9/
  8C9D4f5z5xRDpCAgYPjlTrRMxJmwC4mBGH3oMmuGbEg5WHb25fAokvUMHGXDxutF
  f6iA+8tX54h5N7FysH7/JkqFasIKdPHnFBrgwvhvT8IOZkCP8/pyUHC9wiwC1ZVd
  szAulusutggyCzXU12WG5mqmIAXm18yDIRqYjKjNrEnQQK9fmwNQz5/AdEYyM1EG
  bfxwnYEp1EpEC0TcY4v74DUPKcq9cvRkf5X8zwK5InjLI0Q7x1nUUQqLPH8nUY3q
  DgULsah63uUSt7z8uszlXPjK1H5krLRW7swdhF73sXEBMKUlRH+DPbE7y7fRmT0L
  N8M3T5HbGjEfAMu9raFeps+MeP9p3eMeoEeMKYRmO4eg1/ZlhTgkY+wtbyfBmQ48
  HHt3wakESJXisxUVM1EExq/B8TIgU5EJv4m+AhCTt9zC2pdL7ErHxwYF4u0DwrMh
  xch0KwJO2UbC6IKcYBNBiIncofqLwgEBbt3FTA1DZAFqoJsLE5WNYdQCMU/PdnBl
  WAnTvf0b9qoCZ/yjaiWzEVAenrycLBJLYqhKWPwPaU3B7rB8tJ+dIHECzh79NSjB
  Goedyeh6OQ4iw83xr9EG8quGbkFFOPuIEXzRrIUOkahDsDMCClSupCAcxjlDTyEc
  r9tUNL3f6A52Nv0Oa/zcu156YaAsV4O8uWNHQtNrt/Di+CaOBjkLqUI89PzSArUP
  OtJGxNLx6814DDREp37hZDz0uTUKNaguPdhiNRrahxtzcDOcPPtItL+h8ayPKEQR
  T8RJbXW8oRtDhwkKmjlIY1aP13mr3gK97x1RLWp8LmlgCHJnFZf4PEgGoDdheqnM
  zBaD4mZ6VUVRNObtbOp9hQh+zMOJUOn07o+87viVF3IjGVe1aQYWD/7H3jA5GBBx
  7QGSAlCMoYQ6lXo2CajRUEC3QEXQY7ijJaNsbSM9zCli7OFo7+73UwNarAiDOCGs
  JKd3wNW5j/STcUdFSSXvCuCCGetstBhJiTTNFh193tPcQ3hE3Pfiy8sBGdoILp2x
  yGx+hsYTipa6x8n/vc8hgQGDX9d2XSr7RQz+qPb+J3YBpDvW4rd8Rafx7LYx31QZ
  qrKBwsU9Z64+ozRjgBV1ORAbquIfNV1cDqN/0yQzhG40yF3gBTsUhbFgETxnqhLT
  77x+eEGnc8f2dgTMUlKXCibMKdj7ueZNf3bD5mSYrBGBiqiIkig1dCP4Llea/9WQ
  zHmFtaIUYhvJauH5ZD43GH/QHnuR1L/c2r84x6caIXOpxSYrlvS4BWhwXs8JOUCC
  YBrZvb8P2lo/kVx4TxAVNXZyUDOEbZkXx6TbMhJ3D7n4thmUL/69TVIypJdFhCkY
  QZNv+sp3MpunmoU7FfD6WmIMcZhWvJhOScrhPpscLmfs8G4ItsgxjAiu95jMk+/B
  gzJUx0bUIwvnGgHEx3nIeWsJAZYG/pt41scw+s1+Xb8nIJ1XHz2FQxUVGzdFIs87
  eptMxaCb7DpZDTMnTNH/fZNpN4mTvdFvYVL0VPBuJVuTqAZwJ/IZwRFlKyTyswQ0
  f5pHkaYe/hKsG0e3366cKqYkzSCEJLvoKEO+UGYfwerY6pUnYqswQHLUlELT4XkF
  mn6YA7V6yw1WslSp/8b7JG/j7pdolim4+IcRi6p7mhQAY4LJmervchdO7aeI7RBO
  12vgwfqRKRxb7HKb8qj2ADa6jCnVXaBataBt+uZ4H9EOsbXxftmjXjfM207+4ULq
  1sv5j1xEyPnheuYSAGwz0CN+ILuBnmiN4PydkOH4dP25JXYVxb8r7PJMCOnJemi8
  1vEbB7FLd1M0vVsGUQsDnxoCBGENexz2O8aUDb2VpzNJDLkLn47ac8QXiHJUVgtV
  u5+QaI92w/+c6Vp8eJMr83Hq2pHyfLtUt+NUsUzIFNI6HlGPAcQWEydt2nihSyvD
  lu6/e74mASLqxQDwZf4XRw45UKYyKIQCf/EcTp+Afr7vllZHY2PspjiM0ihp2How
  Lg2xoxu66EbHOO8k6t3ne2k6ZHpb9gLgsFse3TN6AyBxWxqL1EPWaWTzE7a0eo5r
  83bxXheJ0rh/5DDJ0DGb2xA=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQBTcDHLDF7CqaZ3cDcW9ShVMKGUzCm2wfjq0z1FCGbjTUCvJhkKW5pynQP
  25IQtJELaJBbvVcKcxnMf4yaXhKwo=
  -----END SSH SIGNATURE-----
