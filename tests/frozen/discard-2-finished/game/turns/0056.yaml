pbem: turn
format: 2
number: 56
time: 2027-03-06T14:00:00Z
round: 1
events:
- event: played
  seat: 李
  cards: [8H, 5H]
  kept: 8H
  points: 3
  bonus: 0
  gave: no
  discarded: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  pool: 4
  stacks:
    Ada: [AC, 5C, 6S, 5S, 7H]
    Yes: [AD, 2C, JH, KD, 3S]
    Zoë: [AH, 3C, 7S, 7C, 5D]
    李: [AS, 4C, 9C, 3D, 8H]
  points: {Ada: 10, Yes: 11, Zoë: 8, 李: 16}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Ada
  discard_pile: 0
  discarded: []
standing:
  round: 2
  scores: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  led: {Ada: 0, Yes: 0, Zoë: 0, 李: 0}
  leader: Yes
  resigned: []
  over: no
  winners: []
requests:
- seat: Ada
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T14:00:00Z
  id: 1f2104bcb630d5f46b4baab9dcc35dd2
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-08T14:00:00Z
  id: 28b985c0a47320cb8ea7c9d8b05a273d
rounds:
- {round: 1, leader: Ada, turn: 56}
- round: 2
  leader: Yes
  turn: 55
  hash: 2c472d52fbd71e996bb8af1fa53e3e01d3dedcdcd2b74dcff663085a877ee88f
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDAYLp3gFBn4o/GLJJwlM92DTxBFs98BCCFUfL5Qg+pF
  status: joined
  guest: no
  nonce: e25b26710ae12d655ef74a4a4a332b80553a7d2a748800f563d9546dc26d2bc1
  counters: {queue-2: 1}
  missed: {times: 1, last: '2027-03-04T17:00:00Z'}
  absent: yes
- name: Yes
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFxU6bzUHVNodCVX0Y02p0/ZIL2IwdaTm1iwy+2xWjtr
  status: joined
  guest: no
  nonce: d49ee9d7e3ed97e867f4876e8e66e6a92a0d5de63056e78ec6a52dceb637419e
  counters: {queue-1: 1}
  since: 31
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
previous: 2c472d52fbd71e996bb8af1fa53e3e01d3dedcdcd2b74dcff663085a877ee88f
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  seat: 李
  request: 29ffd8339f253714a3feac657eeca086
  counter: 1
  seen:
    turn: 54
    hash: 56771f209220f1653b568e6ed01a6c68f1fca3dc4365a44ff9cd4605b0756a19
  round: 1
  digest: 499c01fd0493d16d9b730b0ca2c4117b7428a11bc42f0c9f0d6729ebb66504fa
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBBMjhj
    VnNFR3l1cnVFZjZYOEIvTnNZZC81L1V2Qml1RVM5WkEyMTcyZXlzClFzR2VBdDhw
    Yk1xVGovWGh4N1cvSk9lVW9vc3VNcFVqdUM5TDlkVmxvK0kKLS0tIDIxelMxK1BL
    TnJHOE43dHN5K0tpcG5sUE0wendtS2JMTm5nMitsSmlXb0EKhC+sBN+4zLnD9+jc
    JKrLxXKlCR1NNM6RbXv/jYM6IHU4L4hpy982r1QvhJF59Rs9dMqhu7zNBv0Y7zOd
    Js+EYslHQKaHNIOKbXwRxeqiazQ5GabJO8Dmb3LnYnropSa/g4w3BHJE28YUhaX8
    wjzThJCKVST2rt7ZqNLZOibFz6aPBJU2S7ylTJefdRXGlkX0zFwn/0Vk+A2K6UFB
    e8+6cVhi0vB3WvpaTDKt7NyBc6OQyV7Gq9k+dkp3sf3Be40cWnotUfnvSlx7DuHB
    cyNrPNk/XD8a4QfK+f/TThQSi8kSMgEnJymgD0OytE7aLuV2gQfVF17YH6oRRLLh
    /VV6NvsddUeATc+GrNigPp0MAvEBboE+o0MsUX96
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgHSONvz6jwru8U9urYWB9wbz9gn
    mqSb5ydGPUXFm/i64AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQB9x/jW7sZT/tX5AaJwX/ophHDjqj4t4q7ABLfRhlNdeDjW7byRA+kHdPP
    /9RdsH0f00wgRXlUOvgNBwcxjtSgg=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: a60d2dd3fb653df20a4c476ba8e97b3b4b47de14a4146a94b9944beeffc95e45
    Yes: 71323eb3c78e7c32b177a5c6da90937762338659d4d00dd254f2e9061c47aec0
    Zoë: 21b05856d530eddb7f4f7466d808753fa01ddec521a925a742fe3bbedf65c9ec
    李: fa96b73dd370860343c6dde39efb567aa38d391f2ccaf2b7efdea596683048b6
  snapshot: f99dfd3634c07b4caddbae67c6280202e755cdaa0aa8a83c5f86ed38a4dccbe4
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBTR0p5
    UkpUVWdnOU5LUTNWOTZER2p4TWtyUTQ2bkJxZENpRUp3QUpRdzJvClVNMXA0c1oy
    NWRYN0J3RnltWE1peGJueWFGREdRZHpwdzRzdlRsOU9UdDgKLS0tIEdyZTZqY3pT
    MzNaZTVBTXZTb0dnaXdhUnEyZEFSZ2JtK0xmZmZZT1F2NUkKS5ym0dRVBL8LFUeS
    C4jHVZ7PuIziEL0jEOkApz3xWVDuAPRi1xPrTFfnoSNrbh6xFVsaOB8iafKzIJ15
    MRxVyJU96S11A+M0LMieUZ1C6Vdy+1gjacvnoKcP6lvUem3whqWL2Aj9XmMbNKMr
    S54bKVObNAHgAlPefgu8L+m7DK7ri77FjZtG8MGgEwSKG8RW+SEjEpVPFASZi/U/
    NL+wau6ILtNS7IXwZqhyaXa8xXmiFyNZE2Q01ufAt26oxSpLhcReHVepfuAmwgQW
    4K+SUIG8qe3EceWA3gxpHP8gVJaOcN7EjAKWaL6tO+4/3IojaNbP45Gb7cEKR7lH
    wPeV6JEaJF+CFb7dp/10a5GWZQZDx6y4JVAjZBIMAVdWJBsDqzFhlP4VvEr/TPpC
    zJmDkePj78Kw6YFxK7M=
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBJNEh0
    dmFpaXlJbW9tWWlWeEF1S0hXT3NFUk43MGRWWGd6b1d2aGt2Q3p3CmxuYm53amZ3
    WVpLRkc1a05CazdyWkVlVHlVbjZBeElpd0I0cGZ6RndCZU0KLS0tIFZUVGdKUmZF
    VDNEckdJRjhBRnhhWUhCRUVCYjNNMEphb21zRG40QWRueEEKYNp0AHXdFV5PTmI6
    8wWLio0upQWoR24WDyPzj8LumhxwJfiCAds4C+vtVX4Q3/N+o2sPlDJQwuy/mw+y
    XHh9Ktc3XcQNQwq2z71rrUzUZD0/+PwoTb/iQ/iMf1IUWpECtdqKiB0vCgaRpygK
    Zrqbk96sT21XkTXlYtRDDUMH24dVIdiWdvjQC3K+w+9JcUCDqGcXwzqBEoziiyKp
    WkGZ6xudLaiqUpObKRXkf7CCD6ydgj7DYEzlcQ+Rcn8eeSsN97oygICJvkBpvgRX
    8cWcjgJyHc2sfJ38z4rg+BhIcPLM4bA/2B6a2wVr8GPKk2pPawNqwfwgGU/eGY77
    SNM+5y7rQZAh1rC2zVfOMkkEqEO7O5iZjoeH2U+pOl44BF9LXQjWdSEAkFzL+Cyb
    LPvsSOyaRcjPVAfJI08=
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyArenN1
    OEpDMFA2LzE3MjV5WlN5ME12YnhnaXExQmgwWW9MaVZDcGNOSjJ3Cno1S3hYbUtz
    VXlRNFVCdWNESGdlVnFmYXc2MEhETk5BampKNTB6ZDZNNTgKLS0tIFJmVGUwUEJi
    R1hKWlczOXB1UEtHT3dWQThCNENGTHA1a0w3NWpsTWdzUGsKUes1ZXSk/SiPJpCq
    JR6Q6Arw/5MFY2+3WvBwa6ed+EGvlNpySTZAhyhdQ1MDN/VOEu8GEGfsa49FQBEG
    oB6uecQMWBiwqWMl31Gd0+cKawuiDrCznatLm6OyvCxRB4Vmk8cvMFuKkL9qE0Yc
    +D8Ep//93HgQDnkwdwmXaaJDtRO2accfR7RPzo0ZY1PwQNSRl2nleQIneEiG4HjB
    LNSIefOTRFCRnaOZUzfzUDDUJFjYjQ77Tpizu5PuKn8ozQFzDpaC0VIv4/Zj7OV9
    d+EtNK/QDK4nIbNrhJjcDeQrIkRCGEePf+dnnDBCsRX+OlyG1bCjKMWsLSMUUeuP
    nGio0hXT4SNVedTNMHf8XedpnvXJMSNqMEqXOkLXp50fNIKESTeKEgAdyftuMUKC
    NCEnx1tIALOhR08hLcY=
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB1dmFB
    SWszdlRWTVFJak1KQ0orenM1ekF6ZFlxR3UxbVMxZDB5Ny85WkUwCk5Jcmp3ZGJK
    WWpDRTNGYVRYbG5YVGFQYjBQb1ZtaGpXMGpvOGgyYk5FTDQKLS0tIDBMbGxrbWNK
    YktXbi9EZE9PamE0dXMrVkJWTkYvZ0VYaUxrcFE2QjRxQ2MK06mrRAsOGctIQH4j
    ukGskpsUN8++E8zvfZ1wU+vc8BWMwy33KOLie2GeHJ1fACCLdzaFxtdr45iVKEVS
    ftTMUyumUCoW9ElAnx+xoGBozwfWx9zmK3sPBulwQ9K/4E99UKrpX+gXr7Kyjl0f
    LbA0c3AHoFv58EpctkDd4pbgE2hsM8L0nxPWA/vf97BIcf1lMUhkfhTGUpl8995S
    nxUy5Skv/yVz0Ih6FVBzjdar/bUJct3Wxfe75u1fGTaqlodYMYA4+Msptr+l1Ne2
    UxzKzf+cBkPwS+YKpaLN07TtVrXK4yRcZ77qOWdU8MMMdLvxlRyArdwmY95ZwCzv
    iUVc0ZWZbogHpbfRvggmXmjE6I1M2ZL5viPc9xOs+tPNmy4e8DbF6D2RzqejA7iw
    Om0AZNfaKururu6rqvM=
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBxY056
  cW4rM25KTlYwNWsvVUtqTm9FUEgzd3ZFSEVqekVySUZSaU1EdUFBClorb0M0S1ZQ
  eld3Z1FqbUFGYXkxVWhOLzNHL3JTME1EQmE1OERMNDdSc1kKLS0tIFpRUlFFRkpm
  aURPaUhKeEZGSjJVUEdqT2FkUDNmdGV2Uk9vUlg1em5FWW8KlSGm394rdMVf1V+E
  wX5gjQGaFiK5WwskSdDk7uYu1//0aghyNUh1Z3SOAjUUez4pcCNx0E3K2WYwlCu3
  0MW/dSngh853QTqdZtO70oA3k/qX8Ci2Sbc7RgEYbFoyFXZK30NvUFL8ID3m7i48
  WthCmOEhtQBohogGmaNigR+OELcgI2V3ODxR01f3B3KGlAHMwOJ4akyjPa4vLD5/
  YRkYo805pHmfP3Slo92f2O/agw2xj+unQ+CF1j7LAQRVxMcP5E2zIEDifcgH/W8n
  oQSMx04QoEUbya7bsNDhhgglyezLsqbP7Ty2cZOrPPyevC+DO2umlNjDUvU22Bqs
  4hhxAh1cmmlqFg42akQzBBBvEUAx6NEUd3A6kgV3g9724p9iVSJtUG7aSYiwt4Ur
  vFCUiXWnvJBG2vzqNDpWuah4P5rbdI3TMGMR5J+GOAmIr0VUC/4UMXPA5ux+MEOA
  QCCVC9RR9on1CgnNzslXifIT88i+KZjY/ElE/48ab1977NydaaWhgOBwYIS1PUN8
  v+tEBOKwYDG/eAlSoSIM9twtFq1rCbi5r5M/aUxCdTTEhbeA7VwBj42rbGSI6RFV
  9Vjpy6lHiktfldnuOaJahQrT3CGtDmQoy/aAIJ4jFCxb+A1n4AhlvlPdizZU1ouk
  NGbOhmFvlqSw04C+aL1qcyH9GbtJRG+MQ9n+4U172sKx2mVQbj6lIXozhWfLXHTo
  7Qp87I25oZE5V2cuBdthC2ODLUPvB/ZR0M3icSNNr/KfXb0enHsT1+1J8LTt4mcS
  eg1liKvAdgf628mZ42mzmtcdCtSdumD4bAFeqS8QU2/l8RSCAOqww2qHUXpTVxCb
  k0JQn5i93PetTtP9LYBoMg+jhrTZyGiropZD0DCj4WrdiBVfXqCdlVJWcUfdeMmD
  buWkEYn7NQqfyLMm1TK3mMvMGqHC1hbs9x/IqtjYnESWtb8ohidKCiyRf21/tzSb
  FcuSJv5qZkKr+0VBO7o62kFINKJLqpXYLVA9fMmcpf7xu/ui5MD7e+i94t4AeI19
  QWUGavWUxGU7n8qfZ+ZzMNuQCvOXtPms1m1+hw99vS+r5I+s8G2c3BSWWSZAZhFw
  cOyaSuOiwTGVqTnNNjTqXgtYs6k0YkKIQ3UztoF8guYSt50G/t0iMwAhqouUsG3E
  aHvqRu70HK9C9DKxwa0EfgSeavHqJb1IWZV8Vm8kmCLQzuX5cZGHhS5mxVIrgUow
  8X2GeGGg99RVEP9Y+DwGI84v0s/G8zu7xDp19oq9Fk/hoJ7biLh+9c4wzm4NLhUW
  uhwvlDQUTUwnJN4E1qkN7FqVjLCYbDNU6X/HZzWX2Sp+S7lZZD383p6XIztBGEx8
  OCJnsIcGw5uLs008m3Klrua6GFU2fhikYhkzMW7oOHtTT5S8DXiz9JgSX1z9c0oY
  449pnm3BMhLWcYRj/XkAQY1PW2uUIViseLZ2Yy9XsydLCumyI2Vh7Cauldczs//o
  BWmZ/LTFTia/uq89kMQIbXrYrlAXnGEjSh3PTiqYyzubqvUfqqg3jwfMHPmub4IC
  dHYu0dcfICwPMXdo2ALMgmgJnvVZzSsCVP8084QFqbbuiJ4xxJ7JHWPT6qKpaxxC
  EsbxlNMiSFkT3aNwUA==
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQI+QZn3Y6PPpNTC+gXmKrzAxGXaOwEMjV4mCtGTi+jcpznCLZJRs3X9PFl
  jxBbHYAH/VK59oeppXDtB6fe3FkAM=
  -----END SSH SIGNATURE-----
