pbem: turn
format: 2
number: 10
time: 2027-03-01T22:00:00Z
round: 1
events:
- {event: put-forward, seat: No, cards: [9S], no_play: no}
table:
  god: Ada
  mainline: [7S]
  hands: {No: 4, Zoë: 5, 李: 5}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: No, cards: [9S], no_play: no, turn: 10, sudden_death: no}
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
  kept: {turn: 7, status: kept}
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
  due: 2027-03-03T22:00:00Z
  id: 275051152410014d7138122ec5ff3afa
- seat: Ada
  ask: entrust
  optional: yes
  round: 1
  id: 8eec356a372e183db857796773b5dfa2
- seat: No
  ask: verdict
  optional: no
  round: 2
  patient: yes
  due: 2027-03-03T22:00:00Z
  id: 68609f62c70f1e11f622002741a0008b
- seat: No
  ask: entrust
  optional: yes
  round: 2
  id: 282c8383b81003a4f799fd40c3aa8616
rounds:
- {round: 1, leader: Ada, turn: 10}
- round: 2
  leader: No
  turn: 9
  hash: b4321b33444edaa1923b91d52dcc29f0074dea25529a253dd5b8f1ecdd7cc384
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIMa90qCD3cqjgcIGxrI6rJNrrjYbh79PvtBdsbLnqez
  status: joined
  guest: no
  nonce: 82da08f96b2fb02c180ea7cbcf8b6082ef68fb8e2b0eb54f0164d0d9e562156a
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFqOqHIkBslsv/Xroeyxtw3YrOWuIF6idz28IMmTNIh5
  status: joined
  guest: no
  nonce: ba81671677807b4106b84846666fd1af7606c2adab6a661af735cf137529b599
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOw9SJsiHSH3eV758akaxuYyA8bmRdVhmOubo2/ISjyw
  status: joined
  guest: no
  nonce: 92442cf9d941111f578df5c322217944ca4c107c6413bc7d1adbf3d8380f54e7
- name: 李
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPhqs01sWZrLa/WgF4oCct6s4DlJ7r1XjaJTvRWzYIWi
  status: joined
  guest: no
  nonce: 092942f466705135b62b680470955789f7529bd07acf409604358066d59e09da
game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
previous: b4321b33444edaa1923b91d52dcc29f0074dea25529a253dd5b8f1ecdd7cc384
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: No
  request: 07edca76c6c2e6c69bba5c445d203f0a
  counter: 1
  seen:
    turn: 8
    hash: 6af9489f3944e5f591ca279a39c0256110c1a264ed9baa9eba0a32178a6ca0df
  round: 1
  digest: a4d8f62b2fde3c3a3ea3b720875ae03331155c8f3c0ff31cad8282a73c6d6ef5
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSA0M1VB
    T0ViQ29xNmRCdTlYNFZvazF2RkdxcHVNVzdxTDlqcmJjZWNlYUhFCnpGdStxU2hY
    L1F3L1lKdnN1NFhVQ01yNVpoS1U5RC9tdnZCc1p1amhDNU0KLS0tIHp1ZkVxREN1
    OU0xRzZsSnkyWkRZeWdvWU5GVWVKSnFSZElEZVFCckxLaXMKECVTrfXPw4o4w0E0
    DsO9jbcaJKRSBPpgekVlEJv9cAhOiaK66Uh40UfNdgc+9haQJoXkzt40hNlAhHBN
    FV2TTWpScz3MdvMl+9C8O79phQcEtE/HvFr2m/DLOQ/DnrdzakOuBxGSaJ6dZtrG
    tDTO4vmo+vy9gFHIY2LnSHNiGe1H9lSfQ1sRuRjNpkcKHf2WNnCoRBDfmhAeaEzO
    tb5Qx6JoQbLzuVTo3eSwVgKQXVo/tVaHRHuQypOVdFZf3vXW9s4uhBJ1xtii6iqi
    TdqHwYJ7CpC774GhPQ2G3Eb3JLUcoY75i5bdbjaK6dOG5cyzZB4SEae1xiURmPvL
    RVqoBX7R1wwHePXzXghb34YrdVOD
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgWo6ociQGyWy/9euh7LG3Ddis5a
    4gXqJ3PbwgyZM0iHkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQOso2bIvCDdCZKT6RGMYIA6wfgLly/VkK446htuzUKAJmNhbJIPkiNRCR3
    p+1TylYggVLA6cFVvlhGHms+9fng0=
    -----END SSH SIGNATURE-----
keepers:
  Ada: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIH/2Wcv9tx7lW8yuRXzHpxtQDN80SVk7t1Wwo+9fPiXr
digests:
  envelopes:
    Ada: 51912e90209d87252886b8a4a60a8450178d171284de4ee7d56f61762a101823
    No: 8c0c97af9d7fb88a9220208012b23eb68251470b49adf08d090d6588f3d5812f
    Zoë: 0163146bdc5a636a0aa77e694707a964a440a2877fc00d77f87153de3c359e40
    李: c011700ce07e77175845682f67142c56e366524933b4c36edf0801d7395c3ef2
  snapshot: 005c9eba7153d7633ba53e6bc2ca128138604f966ab8733253c4c51783171491
  kept:
    Ada: e0ce5172619dc80a004914863b19aaa50d59a3fbed4354a878b2cf309bc060e9
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElSSVRkZyArT25q
    TEVNRE41aTV3dFR4RWhDK1o5bStzQzEvMjdVRXJielVLZVA4MndzCkV4MDNyeE13
    TTlPUVpHWUZGQzRndGJsckhhU0pZTGk3eDZHUnh4VWozSzAKLS0tIHZCZmFYQW8w
    enFsM25OeXVOWW95S3hFaXVpKzlwR3B3YkxCYTFNTUVGQkEKTFUMvDJqxyp3Jjkz
    lfZUViLSv9igDbjTmHde7TGHkREKmOks8BlhpbWZNX5nBM6epVNFokK5lvaOrrAk
    aQ8w7eYYSBh24LjBA9XVGCHxTbU9Mr2HG+Tw8p7df8ZGqqQNlzLcPvntL3fNc5BI
    w+ADqk5EcAQPOtLKzNzY1q7s+AqI
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyA3YTlk
    SlE0Q1FuQklHU2l2WEJSUDVFZTJ6V0tLNHlUaksraG11NG5PQkM0CmJpUE9OS2lx
    MUo1SVRsdUpzZVJyWklZQUh3Nng0QitEMTVBWDNuUHA3ck0KLS0tIHBYTkEvUjZo
    WjFkWENlNnd1QXBYbElNY20wVi9XamhBbFBWbmczRHpjM2cKwSOnHksDedO/7PWg
    dGX6zZ3zy5mIgU6dTBnpD5lbEwhnWHnV0FDrxJBivL3tws7YGx3BY3QflxP3EujV
    Q8Llmt0zIy2vPZnv/Bo/FNkoNCqKGBwJZMnUDwFCCK/rpFB3F90IlHBwHqktznaX
    fYRSjMFeIf199BKckYBKY7vW/UIDA6R5wIgrnPPCqG+sB3s1r1ick6f8Tqst
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBPempZ
    b3dZQVF1T3NPWEhlRzROTlFnb1JYUEZjbFdaZHpQa1pxcW5lRlhRCmxlYUZmY0tG
    aDBnc1BWTmtuZnhOVllBTUxmMlNDSEw4M1dwNklnNUxnS3MKLS0tIEtBaUFRVHJp
    Zkd2VVZOU3IrTlVRKzBZcDh2L1lFS0lMaUhGQjVzQ0J4elkKPqJBAokaIH+kYbC2
    sqVxrtERvB0gawGeWOgob4/s4BIp4pitYfDfCWWxMWY8NwCtKWWBK2I+feDw8e1z
    Mt0rzYt97LxHJ04oUoYXo4yAgswMOZWrZHQNnp0iGrq/K1NUWNEXgZ9xv9uVS2gZ
    Ej+vEJp4r3ZZu0v+z8QuyICSoc5qVAfLC8dYicC6+hs6jUMUxWVEWj94vktkbNLE
    xQa+
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBjRkda
    YjhFRWN2THJXWTFNbGx1cjdUTURIVU0yaThVYVd1Mm5UMi9XQXhjClMrWUcyUkNa
    QlFkeW52NlJnSVNXL25KK2I3NXB2L3dqZXpueE1kWFlscE0KLS0tIDcyc0NnSVRF
    SXVFS09qOVZSRUNBRlpzZXJCWjZSeUNmWFNQODhUQmhUTncKm7fIMJNw7YdSjXKc
    Fpb77L5ZroJG8ee5RjPPO80oKib8uRKPLEr//xUUne9xmMkfsQQgRs5AKxTW9tsE
    wTFGUYAvKNktBriTNK9nn05S5iRV/QvaQIxMciNAoCLm9CEYwjGK1nOwPyMl61z2
    RGrBadfNChuQBzVrwmfBdOAufN8oclr6h/poJX1KdtG0/2SBG4SCmYhVLosNuXKZ
    1mSA
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElPdUdFUSBTQUZM
  cHBXVTYyNmVwTnozVGpKdFN2OGFvRGoxRmhYMGRoc2Z6ZE5LN0dnCkt6QzNnY2pH
  RDZCZGFzZFlQTzJKRktwMUVJenlUM29FZmdiMHpoWUhiZVkKLS0tIDhzZktXaXM3
  c3k5TUZ4MHBiZDJKSXp3Z2pUdzBzT3Qra2lQRnJEcFdLU2sKcPZmRs/lWcWO/QOT
  sJyO2jQzFX9C84X0I8tEurUm7gPz3bPfFoJI0HHKTH4473r8YpZQlBgqzpeuSct5
  DlhY2zEljJ+J1ZSF9uF/6a3dqSKnwpijt9xQI9jB/u7iftEuiHs/V27JyXUge3iF
  tANqNNSltD0NLkEEFa8E4zJvENEmbB0s/xW/gfOGq82P9PRe1pFqsU4E3RUtvKaJ
  vtmZ5H3i6eJiV7Kl35Bxbx/zlkrviDIFJ0SYVx4X3sbE3wWEnJ2tHHOia1TaS+Ck
  kN0d8ceXaMnCKDBeVGwwMNUbDTQ7jTXBHj7zCOjpLcUp9vcSkg2Td216oDQhRVwo
  Dd74gn4Cg9er4fGi4EZMnzVlEX15m+J32s3VnhMcjJyGo9ASDupJISW+4HWzPkr1
  EJfmzwf9X9rkz7pOvJ2MGVNdgCCjc35vL84yabcw+0Iu7ToSHKTZ9pgv8w4ojBXL
  NphU9GQdyhVLll+fJZ3G3yz61E7Jhhn2DPDUDcYi7fCC8STW7+Xd1vMQOtFBoouL
  KvMlc8xFc3wHP1hUt1anvxdY0IIMRopTfDb9jtpB6a8ePCrTFkcTMcAPoNXpzQYq
  /Lp1tYubswxard7OCI0FKdG54F526Be4fl46YigKG7Z21/fm+UDVhDmLGetz2V4c
  +vWz04YaXlT3zPn5O5+vXkUTlYvmGcAjIZoDIyjiziprtb7faBCBKJjr/vhRhhfs
  lWcRImz/Ziv6/ceca4w5mIuFcpH/Nfq+wd8RnYkAbC9VbJqIVtMrhvPh5f1584oe
  HhbN/AX25oqqyfZqwyrMfH1J0FavxuSn7j5A+MHIE+c2kyZFAYGiVx0EUeI69TeE
  PXcop/HDpUBF+agxByu3tCO0THh4RHEXj9DwKYAQBdKQgWiXyezmCkSj8s39CcGE
  4n7EjNjExC1bg+Zx8d5kfeRz68B0gvreBtuqoGuFKNvX/rFt9QSdFtbAUoXYmptp
  8x1eaoPOFfjPbbnl4ReqNbcxxnTyiBW54DBGTvg+DT0t3enZMz3foGXrrqZh5mRD
  oLHOPERWxNtkX+LR1DCaG/pmEaXxj1BDSz4e+nb0GEu9hnnjzjefKcRE4ab5kZ8+
  N0sCa8L3q8HopvbGiw==
  -----END AGE ENCRYPTED FILE-----
kept:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHRvUGRxUSB6ZW5C
    TFVJSk9taDI0aEU5eGtCdDV1cVJIeDJ4dUJvSklNeXNQV05zcjEwCk9xYTV0djkr
    RENiSWJrbkF6bmNzQVhHR1UwRUtJakNGa2RaQzV2RmlwUDAKLS0tIHZpa1FZWWcw
    b1pmSG5uWGF6TTZicVlQUDQ3K0lPVFdINFlja2RaUGRNZkEKJSn9655uShKSn21Z
    PcMsx8ixJx6bpuO32DnfDC0uSGj8Ow+12gCmc6hSRS12JZHc2Bc63DZUiTh7H2Ev
    5cGDPt51FTTfc/sqNeD1f7o2fAfbjmpZJH/XGga5uwEut/7v+zFbjJnazuqYE7AB
    s7Ze5r9CI2jDe+QG+9/QR0aEBnNYWwV63sLQRPsEjFe/FAhqbE8EHfVnJZEJnJpw
    Wl0nTXpsNkqFCjB5uySc5PMRZ/xY9b9aP2b1VZ8J2IomHYcV/Tcf2sOyAMuh7L8z
    apV2eAa7OqtUGtpttuipU+bzUY4PXAJjSXwzLnO8zusWGYqcH9INZAF2UTAvaqrs
    uuD2ySRl29TaYudDOpQRGwZ0ZiUvpcvfCAEXLbIkdunqUHOSehs6eiASZ9YLm8Uz
    OcyqHc2E2qo8/91X813Rz6YcaOgo20aRGYBZWItdcfMw2Uyy6+DcHRywnNvO0x/0
    71gaJ8XCCUS/wmkp2/yyavcQMSoAY+FEoPsUTeyr2ei4ceXP2e7kedgFmOZJ7Q4C
    /PNtFfCyXTu/OdbVgSW0Ge77+/YXuxzF/QA4mCZCWfWnxhCr+1ljZ5WFswHHdVw5
    ELnqLhtLzZYvI9kbkMR+eIoxQImPbvNRgCwjgi7/7Yr9RmfwkPIPNyEEmToaT/wa
    Kw3KzwNklD5KL/9XSDEbErtQScL/unY8Ogz0EXa4G6ennUMeQI6pbL2UafZPjH2Y
    SdZuIcVZCQSrP7zwO1wVMCGwVGiSQSxa7bTXc1DIMT7WDxTbPDxzh8AIzuAmkP9v
    qcLhwSALU1AZdutQIQlezkGso6ByxgHkzwiIG+yXeKUmlSa/GcaHUtUUy/9Us/SR
    MHqJWbVIrdFEHGuW5l/cKst6SKGwP6XpxEmyv6Do08FpO+aghrtdLDF8RLDt0kgD
    Vx7kn2uIa1JuGqj0/QxUPRSlp1cYv41PUKalMCulNdXQXO8guqyJiPUc6Ln3TfG8
    cOvMEDw8V5uf/7pV9upvEAMFB5drSO+iWH3Aw+j4Z7y+ev3U3njNmcdIkg38A7+K
    HaSePwj4vCHr8BUBRN9z7bbosHg1vhcMW+HNPxCTo6QEq86ampc4ZRi9nvD/5QI5
    2gF87yn0TtUIcJvPfeq5yxHY6qa07Z7XiSdi+8FYJompHYf7OBwugD4n1wMX2anz
    zDpSgEB3HHzGMetUZP4gkBCWKUYI5f9rr17D4ZxyW+W6AlrhHJarS0Ad7QUJEDF+
    MZtwJu5PplJkZkOkGbLmywskZfvu3HTlvrDFsWNjNtazQRCYVMGC9rCOaS4c3sA2
    OuCSQqYeAxVdrRCQWYzMSog+308cl/4IgaY1b7Ltw2+5u0YMTSeSYucu9yxxYT5+
    yvUDGAr2/5CidgBIe/j2BP59tdz9mFAhZ3oLUTr16Ot5BQBcJ7ogUS7YBF5Rdywe
    LnQgT+a+XC9OVK4j+QDCkLKkqq0dNkaUZ8Ni5L5V7WxAWn8qzBh3m3v0Aj0sgXBA
    K5rH3zAuMIWtYw36rT4AnNg269aX8jK8w1vetfFIl5dfji49TPtULlfVQQrjgrnP
    56qMSgCs3G1mmT+b5T/nJnj7/Ol1
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFexuKb5aREPe+61ugP5CZzpUk8OhNjFOcSekZyxqHc948OoSKV08lObei
  0rqzVYdgwyAa1OejOnJjSus1ho2AM=
  -----END SSH SIGNATURE-----
