pbem: turn
format: 2
number: 36
time: 2027-03-05T08:00:00Z
round: 1
events:
- {event: hypothesised, seat: Zoë, withdrawn: no}
- {event: called, seat: Zoë, right: yes, by_hypothesis: yes}
- {event: played, seat: 李, cards: [6H], right: yes, waited: yes}
table:
  god: Ada
  prophet: Zoë
  mainline: [JH, 8D, KD, 6H]
  hands: {No: 4, Zoë: 4, 李: 5}
  played: 5
  sudden_death: no
  expelled: []
  to_play: No
  scientists: [No, Zoë, 李]
  resigned: []
  deck: 86
  decks: 2
  prophets: [Zoë]
  prophet_began: 4
  hypothesis_stands: yes
  hypothesisers: [Zoë]
  by_hand: no
  corrections: 0
  plays:
  - {seat: 李, cards: [8C], right: no}
  - {seat: No, cards: [8D], right: yes}
  - {seat: Zoë, cards: [KD], right: yes}
  - {seat: 李, cards: [6H], right: yes}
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
  due: 2027-03-07T18:00:00Z
  id: bb7ff13efa10a350454a7f7c5b75e361
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 1
  id: 140fd148664cddfd3e4850e43f599ece
- seat: 李
  ask: play
  optional: no
  round: 2
  due: 2027-03-07T18:00:00Z
  id: 65e4c307c9501df989c54430375f61a0
- seat: Zoë
  ask: hypothesis
  optional: yes
  round: 2
  id: 6b20bbfda8f7f6973525487c697ae682
rounds:
- round: 1
  leader: Ada
  turn: 36
  queues: {No: {turn: 21}, Zoë: {turn: 22}}
- round: 2
  leader: No
  turn: 35
  hash: ecb887e2406c4a9efb3f672d9373d93935f3cf4f6d0ee525f8e7a500454e288c
  queues: {Ada: {turn: 20}, 李: {turn: 23, stopped: yes}}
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
previous: ecb887e2406c4a9efb3f672d9373d93935f3cf4f6d0ee525f8e7a500454e288c
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Zoë
  request: aab3e2c6a31d77ba4c4cc6bbb936a99c
  counter: 1
  seen:
    turn: 34
    hash: d0e5882b1e34fb459861d64849617fa20e1b9e6619ce3a6430ff446b45369e55
  round: 1
  digest: 1abe665b2fced70bdfb829da681c0b41c841fc005c149dc7cc87039421e62185
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyBQWEJq
    Q01VL0pld1diVFV2SDU2Nkh4QmwvazloRzFMSk9MclBML211TUJBCnk3Z2ZmZmdR
    OUprQ1VQckVVSUlxTkhYMVZSNmgrKytVNWtVbTJUMUE4Qk0KLS0tIE5Dem0wSXV4
    RmxnSWUxblNoeS8ydFhpaFJ5eHAxR2NtSXpJUGFZdUYyTEkKMXpTHGbVgJ/CBoiv
    gPE2Nr2nYnxdkBLaVWDdZbB5KHUUBJtf6t+NrfVXviN6IImcLilnh4tclbtb5ovH
    XBRkhU09dynXy3OU+2Gng0rmNTz2Ow73Uz4iRfqdDMX7lk5HWxpIdQYK/PHoqzCP
    nbLJCHHYYrxqXczqiEp7o3zMvcbeKTqI2JbX88u1QfqhBwzC0BdQWi8d/GQFVTNM
    5RMC3kcu//h/5SaVHiqXxM5HMMd+vp4kEV9c9dPciV6wvP/7pFqhmixzcu4lzTvv
    +G1qT7IzG4eOThueePD07nvYhZATX47ilB3QCgZ+M/tPHSlFqwTB6x26ImB00veL
    tqOclWQr99t1K4u6ASS4ebTl0yPznPLreqrKpn28gUmSPz3kjOBho0KONghepdKj
    Di/H8XD+LKzvBm17xyc3jbuMJpPzN+CgK6N7gDsEg7FnpT4jIpDyxI9YvZJRs9Am
    IeWpFX+2w5zNbCK5fNEkWIy4ujuqeN1q4euC8UuxQqtURodKYBdOI38uTGxx2MAi
    98AoySdY86UzNMfzinRn7gHh49533nCK64ISwfKW4JhbLN6Bzm8Ys7dPBLbMNDP0
    8oJ9bK2+u2qnCjvgtx/zhYouzO2fMope2bYQ9yNpX/zdYfRDnx0EeLwYn6FgzwEw
    KZrjyjV7VnWRDSRPpvBrHcWbNPodDoLO4i4OEp5LTgAsYJcoekmP8ba4wjXGPRsV
    +oibCVnTqU3FGFrQEq2oQjXfZosTZ3RS//p7rsQvSD8cMLR0cuFdlUA5ads9WTb4
    YyUzzfG4c8cuSQYsK7LDUqJbBiHjAxqqJhvj2xFHYkj/vwVQane61ViEdjbBZrVl
    obAfgyyxmlvLnBZKmipcETOzXPt/Dg5wWxlHPuqmh5hdbpJiX8EFqss9W/szaxbF
    g1CSLqlM1SeRJDupVoaintkKA/U44KLUUCi+6L9eQgkkR1MEaKmiqksjLylhR6N3
    UOfEob5UaFJjURGY+9iDhYfyE3BBmxmWNXL2DrGtXEoRc06mbTEJZmgF/1YZahHe
    FdaChlNQyU4yZU6T9lhJXbcQakeokWfIdD2pfnPgpxdyqyioBN4glJYbSniRJ+N5
    ZuNirzJe1fRv39W3jps2kQnzN3Ch+fqGXi33B+lNEFa8WLLOnsaJsKXLMHbFGr78
    kc9ihKxgoe5TKakzltYNNP06V7bv7Ukn3dxDLk3Cb2pJ3UOzHrKlduDHZ5d24UcJ
    h+r2cTL7PEH4HVJBGLilsRnnPV29MqcEH7+SmIVVR1QxCfB0uv3haHCpc/oGWNXt
    99aHVcxaWIOcBqeDpIE6zs3cgy1AkKbUfbQLsYZ0wknHL/3jnpeKCVTP0xPsYsLK
    4kU+MghaH8IWCGG9CPuGnEjRNJQ94ndj3gmyTUd3A9TfJ02l0QsKID3vJGv5v75o
    4nvgdB06D6eQmxp8ZR4KlqkOcLjDSo6b8GRXVr7uimPruTZk8jjY5WR5FPs7iIol
    g4ew3Ok7LdE0sfRWmSPayISPFEf+iF/n23ZLV/JQpCFbo11sNfzgAxcdO0jXnOv4
    WOE0Vt7VxdSkzo+BSwo6at5avEjBtiwtVoYJ6rQxKVjJRIXT0joSq5XLDW80IOJ8
    xbAKkrhe/el/8Pu9w1PZVHhxrli9nMKAWjJeUhU9e8HAorWhTSQbk1hfvVm8D/vJ
    iKvFMZ7+KKDYhCYQ6GH7yFTLSJmIV2Pb7XLryCMT/v5vZBguoLFB
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgkKgZ+Zn3Qb0b296AdPJACxDH+v
    f351IlMmmyvo5RLp0AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQKD5rZNqaeRNvRZCiVaopIFCtAoDcfhToxothu2+eQ7SySJQO2LAIX7WLI
    rxefJfeI0cvztJchx6mye5nfH6fgE=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 8c8a5c41fb63dce2eb0b86db3bbee20639bbda1a04badf5245acbf5ae23155e5
    No: 7178f44f9743992cb137bafecba21773bd5bbc3bb176005099e8819aab59e1e8
    Zoë: dba7e86c4947448a3d5a6921bc6e746bba3cc8dff18e5a5015460aec8541ae6e
    李: 9db801461f9d16cd6ccec9fb9f797732df74982aadee93fdd22f7404a99f1624
  snapshot: 78191803a092c7d118f55c1e0e9b711a4495d1ec27afcded7bbbc6c049adfb59
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyAxb3Ru
    WnMzVTBBZ0E1V1pWdWdVWVdGNHZ0WFkzNjU0NW1PSndsNWFDRmx3ClJQejVHT0Fh
    N2FjejkvSHRXTkJiZTNTQnN4NXRRWlFqY0l6V0duOS9TTmMKLS0tIGtweFNVUlVx
    Zkd4MEc3MWxqZG9BL1FENHFZUUZUd1I5UHNPSit0SFR5SWsKO311uCXT+FEpltCY
    HdRaUuaChjYG1hpMdKMwMK4eLADLaseiDoIdWeI5kZcKXOU7+E+tAH/Wj9JJ1+6D
    TbgUm8KCnhAjgG75NyAYYNTUVYZiQ/T12UqlaBVh49YHziPFJlDFKOdotf7uJtkM
    n7O0Z1Xsrfg9sDl57pifhajJuhqeUlWPpxFzdOUHwvcIE52wzHNhwcmbrymce0rr
    Bar5J9ZwF38CDACuRJZXEIqr20bgKdmzMZQ9c4mHZqNBUAtLxWp1NesN+sx1CfKv
    EujU3fhBhaj+GXxHBO99BSY1LLIzKkUJr+fWsHTu3Xnns6bY/hytuGQe6e6SdKwn
    khCqw47SBBb75aKMdtqOJn/4BsuPVtOKGF2PexgSTl3vcWSBJ5PsAqXj2WbWszqU
    dNZU/dxO9Ldt14po8pHDw1j2eiqaeqIzQJCZdagvRJ0izYuec0eJvnVGE20NF9F5
    KdLKtOXBZw9VhFiBXkBUXtz19T4aVcgo9XxE8wwam2RHY5MX1DrhvMSlbwcnYDWi
    R6byATBNq8tJNJlR/8OhWr/IuCPwAUmZfnnmmfYnTGPu5Sqa5Y2O8Q9TU9OicVfg
    Xl9V4Qpd2IZMxmKOD6F6jSb7jlL1CVecSRLAkK0BpKtFwAr+OhjdavwORM5/xirD
    3Phyo494+GZFvn7Ps+ln3s0eFAzKM7V25zLa9fZI4gWBzmDkUPsliITVFwJl1Hnx
    MLkgCuWkBb/rgSrcdiobwmto3it426ZDgFLQU1sYr3Ucusjal6B+5e5ZJJ1iK7AC
    920xjnLcj8CHWsunobO4cHkNW3jj97n7XnE7bkeZ/KoiSipgTP/LLhDYJETEVdPj
    MwP9hfIHawjlcHFZcj7K4I58RHLQhvOwpnQLLme31rVAjAnpCvs0PdeAMJLzSl+w
    STlsvHqCNEfGyDTZTqW90trskuTem4zcYnUxI6HQsZJyh+O4unFA9NECAeD/DG40
    UkSDyuR54SqG914df4e0ERF3hSTm9N0oHomx0GJ7AGwcreugvq0utRwX9ABcOJx0
    wyE//SWakaR29LTcsus//ZZiWY8DMy1bfxNqmmEhd6WOANDXJZ+BuHJIVNR1NXHQ
    G/lRmL9az1lEF5eXWgZO0juTuT0YMpB6wUk7so8paWDZmiQCz3UcGD622QwUBgaD
    g1WV5XOL1xjwSK2rv2Ut1Mba1WcaBtelfysHa9SZuvFJFyyFu+UbACZlV80Ii1z8
    2mvaY3cjW94UuKhtK1jlg0ixNmDR5NuN1DnTdBHiTKlpSav9JYKR1X/rKVHnN0WE
    Q1DWRst1AM2COifI975lP32yi/RDuZVuVZAwNo/pxsZoJqXimH4S0en+RH2BAAid
    Gr1vD5lECItY0eh5cEdXQqhmzRhqHew3sv6WJHq0TV5s3D1MKhBoXsiC357oeazv
    tNGrn2TeSc5AcndzZpKJGHf8Ce87mW7dbDahtcnyqPfazlqvwbHpDm6B2Co/B7X4
    MK5adGFnqI8DTXbpzc+wzQW1t1z1ItIQyfhI6XWqSI9GhD+8DA==
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBjTm95
    eDVURDIzWWx1eDJ3aTYvZFlKSGtKTUhwaVQwTlk1RXVUWTdhUmtjCjBlVnE3ZVFI
    YkdPTjUzY1NvM3RxNnlDRmdQVnB4YzVndW1tL3hKNTl1bUEKLS0tIDBXVDlyUlJH
    QXNTSHN4QmUrVnZQbnM1STBUMXJ5OU5WSVF2RzR5UUxrZUUK4ICPkvqY4B+1aRh4
    M2ODfptVxegX5MJXRvEO31v1mALwnUkzzu/uxdo1X2FMmIPG34ahacI5wJar0Inv
    p/YLLexFWDyIOLwRGyKjZ7CGsYoRIzNxbDiiHJ+Dkp7x1w5Z74VSHwMTIlhn/a32
    TAXDddcZ43M9RPB1vDl7imwH9ruZGQ3wnJBB0dP4Q8RPUoPNmMXHiZ7jzTvh
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USBlWDNm
    Zlp3NXU1WVV6TWY5RzJxWTNaTGpVSStUWkFPVmhybDFzQ0JqQUZrCmhnVExIVVNh
    c2Q4Y21hK2d4Ulppd0swandtZGhpMlF6bW5hbC9PMCtXc1kKLS0tIEk0Z2YvWTZl
    VTdheGdjUzNybmRzK1M3UU90UHRmQVBZQWpnVkplZFQzSEkKhK+xeCO5VNhj9lMt
    L0ET41ih5ZB8TqFASz/dYGGFqn6uSQnC822LY2poHGKO6l83o7U73kfVgjrLo5wg
    7PkXfpp//dA6e2W+X9FKVqCn8WJowfG90OmSInE7yfZate2XBBJ20nUyIWXx95EB
    rxlJD5eofwqCSVJO5zoh+MlJm4ndyflBuKpuaChr0X3kgodR5GgaMHw9ht6Goir9
    4LlT9PKyhBsev1UpbyHohNNueo1BqwTRIcWPYRkE4y2Lovq1mPWXYRWPaGbhlPAs
    rjjkC2vdsOCWc9LRPUllxk1/w1PE3YhLqpMNwLw8iokPyRMuFbZjb8fCZg3T8zYO
    Gvyvi4UiqPDVP+Cvkm9H6yDqPly9ZzOcygwKCGxuct01nK8LrZme1ShfaLKC1yCF
    6Ovkzt5EP2cPUcibqk8pznhhh85NVmTkDe7GXY93UdviutAHRcQzwoga+G2VCIvw
    pwpcheIBPEghEeGHyYsgGBDLn7HF6h0vvZcQXt2c4605EGFlWIstj0SvxIK9ZE6R
    CCZzG5JGo9eKD49lMfvH+tqTG34D46F8GbdlPXvRVXun98U2NFycGd17NsxP8Lsx
    RSsCAQsqmWjsOOF8+GchejdAwaDI3+eCbuzhWiInvJhmvsPlA0pZUwBxdhn/w/eP
    nqe4sYqqSwGlXwpWU28zrS540ckOIl1Pqo2eZK9mwy555gb9g/b0gIZuXaveekK6
    rX4BtnHVnrk7Amfk1Luv5DRqUFYXWSw92VHHu1Yc+lvBlfRgNbM5+Di9uSNXWUBl
    aTqEtUJ292JlnyoDQ5tbx0wF3lhAtzVcwOe1+yE8BPRp2Azi9GQXjPi+G6LSeNyI
    zk1k0SKLMeid0qsBEm/iXP3MQKdEGjk3SEOHNhMWmk49bgl+7F54PI5n6NAuFIwu
    HpqGKpMtAWNVMpXFe0Qs95zh3BiLAFFJbiJpxkVH4NeRA11pz22ZeGRvlvsZp9ls
    LLrcmbNZV0lC/UM1Lm7SY7d+z9fSa4oMd6IF1X6Q4kqSZw0rhnyC3phFtvVbM0qq
    b1fC2oiQHFpCo5Hlr+nKvWvZOZQjctdNstrl/MWsyybB7gnPRGpTJZNTVTZIMSEj
    wDu6E2MkQrH3Q3OMyqb9QGuiiB2TRCvahhzcSoETSVNolUQXppFYTZicT6HNDppL
    2z0CKo02dAZ4td8zwEawCwOKcHl4FHetwbRlsVtow21AW9bncVDHABMsCSUOqLi3
    zrpm6WijWHDozzObeMrzgAZh4Nfb4pazYX2n8G/y2OZX6d8083pCGiwL84ctZZjU
    Ax6Bp+Nr5x6lp1BQqXkb2l+Cg4H/+NJwQxg/wsvG5NT2ooYRHdZMUdE1PIV0TysY
    PufKL7PcFp130rd/eEuDwqMbYtzkze7TkTTqExSukKReaGkNW5Q6HVtooUmlw5cq
    FG4b7VbGnv/7IYrjE4O+LOMZUtHxA+NM3RX0M+Q9+hN/t1QQ0hxbXXd/2TDG5doi
    Kvw74zGL8Y/C15a2P8Qr7NEaXnY4C74r+V9+o7dhnP3eyBCCbjsBGufZh3JFHu5D
    MJ9kBMnGJ5Ww7IG0mQ==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBJQXoz
    K0lSTU5EUmVVTDBSNnNndFdvU2dFSE5kWUlIWDRwVDFQSkdHdGt3Cm0rVkw2NTV2
    eHNCL0xHQVhmTHd0alZteGN6a2NMa0h5QVVqL0s3WkREc3MKLS0tIEZuU0ZVL0Vp
    TTJXeTdNV1ZaSW8rZHp0T0dqVUpwOU1JS2dUTlpjdTl2SW8KTJxYZOUxPbK4mtJS
    RTr0qWlm1sQqVvVpn+IDukdq8OIdjr5UeZWOYL2oHi8S2qCTm3wBitjF5V8gjT5f
    TGagpAeOL3PuD0NiJ+/jdqZUCUBq/SGCGfSGMsxJV1EXpViuADI+aFx/kw6zbmqU
    zR8L87zmEilUaVLgh4gI1Rr9NghIGOb+yCcf16Z/AM9IGRu7hxboqthboIxhderR
    5lWg
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDNMZ0dRZyB5TWE0
  VmM0L2owejdEQ2prWHBxQXlUbUtvaGxOZFZES2hMazVmMWJSYzE4CklibmNyNjR4
  ekdCWDdmRDErZFhBdkdYWVpwR1ZqYVJwZnI5NDAwSTZvYW8KLS0tIE02b0p1QVow
  Y1dWalEySlJLOGRoNVpoK3dqVWMrWnpQK0gwVHlBWlMwY1UKkIn4CIh2QM8PbEeW
  kMMHUH/yAk+fB5uHmzfnHejEXEPvhK8Gs9I1EpGcd5P12PLKL1ZmD2RjMkuR4EZG
  IO5EuIVf5fZaDYADekcVtRnCPMAkbKdQCP8jAyfhVZz8kCdNjZvgLOSCQZq/epR5
  69PjgSAYZSCLMFsUa5XvKQLf/+o0eapsP6oB4SFeipsJS+/rUOw/oy+0XZc/xNEU
  eyQ7TtwJdnoQlrPrADXm2RIArYTOBiZHqZhgCo1TC2X3uyk46T9cGAg2haYSUPyh
  BECUw8dyNBUWLd31MocLvgs86J8k8/kkHw/vUGUuXv+oOkHPjr+nrygUI5H77eHj
  ZKg8vUxE8NKEreqeAlPIWFk0VYWk6vhJ2fsI0F5DXGXcrl2YW0EBN7uPp7XGEAtz
  Jo+C6LNCyKIZdv3XeppgQN9S3TWeuhaDUZdtciE0bCiAcvY87I4saB7dMLZEh0nC
  eB8jtS2+gUI5OXYk6YdtG+TDqDYuPVc4/ZOyfcZmfGMkKRUk3PvE7H6oYauj7x6G
  5eOt9Z14d12e7Zvardqq35btAfxvNzuJUthhVfRWumn/LCghH+pL0D0sakjEPP+D
  UA96aJTnXMHueopKQ6n/qAAEJwxz1ldK+aSnBjwcDHXj4+YIW2n6398l2D3LEwpo
  Etqa2+usLT8aAV3vcjFZkwVs1+gc8vcxLg+UlTUTMsGYWIE6e2gcIMWuHUVeAy3p
  Gxi+pHZRrAUqKslru0O7GaszPYsSycYUvayGi44WrSBpltyi6+sR2Z+lBiVTplJa
  GqhceY3DFlWwSi54KXHRCBuWHwxBp0X6HEaWWTYyVilE0KFSrx/9iTB4oj1OgsDK
  o3UmCJW3iY/51A9AdVxQ9cPcwEDkb1c5X2Ppj4PuqOwYTTU182coEU3CTOtlQJKq
  gZggstiCL4WyV6Oflzno8UZn4PkJ4dcVpAhdlNq4rApibxf6EJnx7eu2+bg+D3eh
  MuOLkPLnX2h6gtImqmfKMkc9jst/y71NSmiZ4y5erq3wC5jnBJj+H6Tdy7iRYsTp
  OFUdDWH7FoRfl4auub336JHE8vAztnyxHbEEtd1+E41MP7vyHwW1BAT3Caz9MUUQ
  WuKAYDJPl9LuAEZ7B3rawx1AlAlFWw7WRKLucLGXGDiMkjLKBmctLFH/oX3o8BBJ
  JyXYNxWOgvzobNnFhiCRxl2TA+S1pKapOLl09j8d9JhTH7qOKN0NviIYFSjWxwOK
  8clXNFvmFRyd35DTciJv04szsU8x32RH6/tXxivvVuqsHkTQbEx8B++iL78S43XL
  kr6pkEt8SLKBkUO7tkM5xsNjqvvTuRKGfqpZpNYBy2Zu3/OaVHUZIBYwZZKV9uRZ
  qsSBZu8Izsp4q8UczErMgJsYjGq2m5ynU06MLLp1z3MZbeIo8eruOngP1bL41jax
  /Yjrb3cGiNtw9bqtDSipytHcOQBOOISQYsBlNXqYlhtVrzMxLDqZ6xiKAB7ZPR6/
  dDBd3/DJPT6K2Tq7YHPeUUZk2lsfBR24EBAo3kvr8vnXhaHhYA8ZgUHyZ96XUS5F
  6F/7eNlySiORKbJfOShn2t3+U0HMZBZ/Jh6leGqaBl28GK7TGyslPYkcqDG8Jgke
  v1Cfj/p4SXDXP+looS+piQ00dgbdjznllgmtsLWWJeGl7Swbf+y42zwSUDBtwTSA
  TLJJzpTKxJ73A1OZAn22P81F8VjaA6HFw8NtU9U8dCcRwvntzgmK2919NJWmGX5m
  zyhXmFrCjU+BDzb5iQct+vIEZ9DceSbROZmytD7FH1+2V1rfc+T1r7FMumax2Qqa
  d+0YtUJvfSM9n88ytZSEke9zwteTvj/gXoQd8HfwkbJe6qAYoA+PdQYfrQ/yLAkf
  GnGyiNHQc9H2pn4I0eqHGhpUnV3WmTbzcqxCa9Auhfxk0OdnqrvNSDAiWuSARLT1
  4zh26GGma0ZK1w0G1MbovpVnzsaVEIg3KBjzmnVtjnDBcIioGEQCpXPmLSicABdp
  mAH9FIVtJTrfnSwUKq0+66rL7wtccfq84kFp6QC0tjIanE/q3b5j4Pm68zva7MpP
  M/ri4Pejd9n4CshtAlD3bTUJN3tbuxQ7e3GZw1yl9APq4/dSeAon5Nd3tzDxvF1D
  R6pX6T7WSW/MU/rhYPRA/WvHNv7AaOol4BE8mHi4QXTvpaVj2Kk/WKZXXcWr1tiW
  b5qZYg2vJdKWVU96vtGqyNpbpLbror1iZNsEC78zMRLj5RmLXqajZKACcaXljdrH
  7eOpimMKpqwwjEUXe0AjlgzOc3isl1DTvy7WMQvt4PKg+hhkmH41hOdyXLpuQMo/
  Td1s5bzEYRHo70MAsidJHAj7Egr5RATfq3ddyAd9rB1gBYLX/5wVpsuSTq10U7eU
  7T5S8L8TbGG6HFW9G1Xpvy+cPnbnvTOtnjdV33XIlaBVX8nWzHjPNFDmDIRCVRR7
  wz/5xwyJkgN8Mng0wkwA6Ub7k4h6iUnwLEH+Q1Hjxk/DRb6qtQzHN8YzIjQVCGyX
  XZ6aEGHZ6QpZz2KLmj+0NWwwTbUbwoNR4CF+3e2M8dyBhWRqpEaokSE99atrqHLj
  0NwXnrL62ZZf2045lY8pu0WwuzoYPq10oN3+dur18P01aHYB6chygsE6yefyjd9c
  IXfXf0RTS1kmWb8ChMoiXaJAmkW0eMf2K8jZOHPEvBvggDIVH5hpEmkEx4lmNjzx
  fgap77/NEGUgpwrC0Wl6IKBnFNXZ+endww1CawjN/oPfm+MADME0r326Pd+AQ0kw
  WdogMb71OPnlHBuUmMok8Vf8qewSGLgOqCrm/mj3YETyALE2G1wMOn7QSGx+aq/j
  L/vX5VMWlCYnUpM86Q4qcrbtwRiy4glOJSz5C0Q4ip19Ti6R4/gNGCPUTlYIjJ93
  Ezqp59oFyhfv714LSVcPfwbiNYh0Hq3QxlbD1paKfbmSRKgzjaVOEsw9821R8wR6
  +DwrAFlaoKysi7kkFCW2Ak1nINgVIYG//hIevVwA4Evp7Fotn+AtE7wsYOw2WPSE
  VIVOdB0Jt/3l0oUaEGJPwrBaD5uKPwOl4e8PlOITn380RS9YTx9B49r/9I5/IoZc
  pPTMBl5l0jpaqO7UEe1cH0Ie4SJscqsmjJlBh4cgccptbPeXd9mIxNbnSTfE/Vrh
  ujOfGkr+/gyR+ns5G9PMHqVypnUmK9mXhhjbI2mVL9+TTZNc+MJuY98K8Qm3tkaV
  dQo2cXrMYI6ZbCWxUt978/X9petnnKT6WMQraKDToV4aVKUWHCjS4q40+34E4xt0
  JOnlModct4PzZr1etnnIsEhgfIq2JPP1xQWNeEX8JK3neDVRQ0m6EhViwuQ+mCth
  1mCuvmYHK5sYtsLBxlooJIrqn2ShezX3vtwbHbppBinA642/STRZ9owk2Qpfbm64
  6Q1mKMmRI0xGBhpTHSsPAmkO5YmLM1stEEAva53aUxdo8ZKMKv70QBI4sI+NTgvd
  g6Q9B6CJ3wqYR/KZ4l5YRMoWTxrebrmBUDWmrAvA1YvGA7WIsEv4Al/w30fBrynJ
  q0RIb+gt+KONlFmoMGU4eI9v8zUbOZFwbrm4QWeM0u9XSS2MpBB1iLyqMmOS5C1Q
  THqmPQuT5BcJeRWY3HPWJGZooq+oCuXiZpuWQXIJNX8wQLdkxZL7nzIj4HDSwBif
  vAjmKyTZ/s2tyBS0zBmto+V2pNRXYi34JIqVANBsVurQbHTaznEbWXhDpzHww5I5
  3WdMFtbTGgNtqVdpYCTid/es/PmPDMNqqcWzUOYs1ol/BC5bao6cPQYYszeg7Q/6
  lSnBoxfPn7RNOfPdcGYHLT+8kR4M5bgFT2b4AexzAQO7foXTDLqXWFk=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQAiAxaCuFfa4LlpY5Z2NFLkyvXxVXK0yIZvuma/uTLzer6fmMJNXwbj56J
  k/CuzEbBqEtHINdEjHAkzE207Q9gI=
  -----END SSH SIGNATURE-----
