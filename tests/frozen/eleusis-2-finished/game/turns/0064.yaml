pbem: turn
format: 2
number: 64
time: 2027-03-08T01:00:00Z
round: 2
events:
- {event: became-prophet, seat: Ada}
- {event: sudden-death, began: no}
table:
  god: No
  prophet: Ada
  mainline: [5D, AH, KH, 9D, 9C, 7C, 9H]
  hands: {Zoë: 9, 李: 8, Ada: 7}
  played: 14
  sudden_death: no
  expelled: []
  to_play: Zoë
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 66
  decks: 2
  prophets: [Zoë, 李, Ada]
  prophet_began: 14
  hypothesis_stands: no
  hypothesisers: [Zoë, 李]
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
  - {seat: Ada, cards: [QS], right: no}
  - {seat: Zoë, cards: [9C], right: yes}
  - {seat: 李, cards: [7C], right: yes}
  - {seat: Ada, cards: [9H], right: yes}
standing:
  round: 2
  scores: {Ada: 8, No: 8, Zoë: 15, 李: 0}
  led: {Ada: 1, No: 0, Zoë: 0, 李: 0}
  leader: No
  resigned: []
  over: no
  winners: []
requests:
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-10T18:00:00Z
  id: 1c634025e96230e398f80208589c588b
- seat: Ada
  ask: hypothesis
  optional: yes
  round: 2
  id: cc5429f248efc158f43351ba4f91514a
rounds:
- {round: 2, leader: No, turn: 64}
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
previous: af0769237fc8febe1f4df3c4559a1907129d0231586d0f2985bc267939fba512
move:
  pbem: move
  format: 2
  game: b73ae2e09ed9c39635299742fec393423670a02e73209c159f1d73797cc2fd4b
  seat: Ada
  request: c8da2f06c0ab3f9897d23e469a50befe
  counter: 1
  seen:
    turn: 63
    hash: af0769237fc8febe1f4df3c4559a1907129d0231586d0f2985bc267939fba512
  round: 2
  digest: ddb6a276b28b7bef62de20db044ed1aad2df07f2204ed2ec6fe234acbeb68e4e
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBYbUFv
    N0lzaG9saG4zNlZJNm5nS3NhUkpIYkM2UHZOaTJNMkozTm8xMVZBCjJUZ2w3a0Mr
    eVRlcmFsMVRtQWVtdWJhNHM0d0UzYWJTQVVPbFVQaElnaHMKLS0tIEVWbnloWHFl
    VXVSckdBSVlsbWJVdEVSZWhqRzNWYTZTSTA4ZUpYK2lZQmcKrTOFNDEAPnls+n7U
    zJ7JOCugTpJvenywsJKKOS7hvaIBy6DDniuigfTGjXJOzMlSY/mqfBL+f/iz9bYQ
    iRbEVcr0kwMYFy6gy7tgiRsC4kauPRnsJbnFo5+A3IEaI2LBMwEcdB7LzxC4Yjkm
    8E2uCIzyvr/O7ldHruyUxbpOMRFzhKr3rYxKd7m2uIjDSBouIpXTyFzbLR+rDBJy
    RtGoEqSLqvYRCVPY4uLsFEmulh6oILFK/K7NOY8LYowuFWkxy/PyhM8vEU1/BiMl
    HwFiYlGyG3bgiJhzRRI5GRPkT01IIIzO5wgguuSYuMfp/h0swYNgjRSZBBdoGJIA
    1EYqC4q0W9VQ1sJNJ6Ha751ywm3JWw==
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghwM4V9xi7frnfUAeF+hz26otvs
    czQlWekSGVzhrxavYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQB2nn3U91mW8H0C+jINYnjw6EMlzGJKU46Awc0337xdp/XUdbWy4ncmsfc
    4j21s3uPRBJg6p+mYMzV9rqfJ2Rw4=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 6d19f7d881481afc714098a923a594e92ebb883a7299646122e9b8db70459084
    No: c97f86149619995e25524f4b283efd60a2abf9b8458063c907922a0036eeadbe
    Zoë: e89105a3037b736f0e68d892f1727fa378ffb50e13ed87b5f6c45aabbf794ace
    李: ad31b84d2c53071c9f534f439b3e786e352c7319a0dd0d432de7f7b82dc572c3
  snapshot: de5ba544af0aa28eaa7ac74d8f3dcdedb76177d99f82a8ade208151457b055fa
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IHJDMHZYdyBvWEt1
    VEI5TDBJSnFFRWZRbm9NNHJwUk9uT2xFYWNYN3BSUEJLWFBoYVNJCmhqeFF5b3Zl
    anZWdkN0b1p4b1RQcDJBYVBJMURCaytFMjdBMkp0ZFUzNWcKLS0tIE5OdW1GWTA3
    RTl0cUlCN1lKSTJnM2xralFYcSthNlFRSGZmU3p5Y2lRZVUKUsdydIyke1LQ57qy
    OElDvBBGrC52S1k3Oxl2CaK9JU63bOY+/5z4jHsY1NOqb4vcoko4Peaf9lcu3PTs
    gou2gSJoH7o3fi/JGqS/qMXSeK0oakEwE994gWnYZ/Ae+Hr7QqH+RDhL9QedGsja
    R6QNnDQ8WDG1zZt5q8JgNGfD2VAj60+1MfIp+gdRJN1Oxs1VuxalmeoV+SqwqnYj
    4U9MI5oxw+/AFdn0OOhu
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFZ1L3pkUSBLMFIv
    SU54OG9YTzY5akVWK3NPSWZ0V0pVR3g0M29qQ09ZSVNQSXFHa1JJCmpqZ0VHQ25w
    L3pYTnkzQmRFakFneDhJMW44QWlWRHVBVWs2cVR6MnpWdTAKLS0tIFVMTFp3NTdk
    T2VCRzI2WDJqamxpaVdybVlyeWZueWd5UmNDTzNYeXNHbVUKwAZgGkYTz4UKdKj3
    5EkUMnorf/ISfYjq4z6sBnoHoUZyvxUI0ATnnhj07vwU5x7DErI+DOdK8s9EH6Up
    crfWKGe+0ftW3N7q1vYMATKJj22WsaMFJ5VVSxjF+/5vJR7nK2xVjSzYOvRWOlwe
    fMMWEXtNHQjMTvWstzyHPA6j6SBa9kxqM5mL56wldyNPIpAR1eRZavgIR53TTUVb
    bBeIq+lxAMnUYpffbM7tPmw4eJpdE0OHzHKvl5yFa3s4dm6iFc7N7p+uuPCVR1pn
    OmuU6nxS265ONjimpryRRy/bOVbqWDsMd73L0YVuvRA0n91vQi0HYFALIzj3LaMF
    LnMZRM6QDBj5VLgq6886Ml0wpEkeJ9wmpu7IrPg1tOlPWNOqLz1L9k9z6fs9V2/f
    WsmsSmKPZ9i1NoEAcxl45OQlbtMcdrkJYSIJcrar1j36iWUHEoaDHQxGOGYOoK97
    XuQyfXP32B3onX6rXvl2csqXBxXhkThRmbIDbze0qsfuwlFEmVM1Sqti93EMgueh
    RmDXWmxWElbj8M5RcK4JlY1bfodL2lW+obvB1HEaKmElOR1/OCAKcbQPL+Wh50Ug
    4ZMAVh1Lz0a50WdYGjp3hBVsXcpoXP0wqrF39R0LNZp5eZHuQcWh1hE7NWCDhRcX
    e6ZuvJ0fMARyXf6TZrfBQmii8vAYqqPeh2XAnEqiS2Y5bE9up8xAjc3gcTvLOeS1
    oS3vxE7fvImC8OiDFM9JVqVur5RfdNzLhunfQ1zKSd2epwY8T7fPx1qcn6FLQKXr
    yHlwlhjRk7CXyhUgiHJheIQ4qTWwpWEr2JAI1WsvnlGDdBRsQLhO83zKr9bkSmwp
    fw7ZHXjsgmEOIu2kzJcqDdeelXvqy4S/qHYRckUTiU1W5b1kszAYl7uJyveXBXbc
    U1yMArW8+O4qpkQes40Veh9oOl2uFyC4i78MWk+lo3+G1/cgyb+IoiaC2PQhaEAP
    hQ0ghrexe4IT9/UaW2GM0Z2VEs0qssS2l12JsnUloQyRapZzTzswzPZtPbLYc00X
    K3oxgGlT+u40Ui8+STAbt/uAVmeSfmf+g7KYZuDpE+P4+TR3peFVdRA4jETru6B1
    exyUgZSwaoIUuHWl0LYzA9IroYdTM9Js5rWhPvrqntr4QhIEkdSYUCWNrqbV3d5J
    bI6SAPEF2i3OFzuS745xSV3FGuYRLEau2EU+C5RFWpDJmE2OcklHexnU2Gto9l/g
    lSxxSCIceVaH1/hdJyOPSXo5Ldp3SrTV66r1zAeHutMVGMgrGyJYjEX4XXtpbgzq
    MsH0Mnlb/D+bbjgQZ/drGQaD5ABgFGUj3MHafTXpwedxhJ5ZL/NQXiHN0Cq4GLHk
    ljpKLd6CUoye0iUF6NS9rD4VLJURK/JOdahiTVEACSUhO40iU5I5GdzuWre8wbkX
    LT95u4kkSTdyNtgtTB8yLjLi/v7dzqetcxT8yi14SefrE5Cdho0bkgd3NZqPwyko
    oRlSR3wMsvM9krBuFAzXEaQVOVRlsaN3FwVsbYFAJFmvtwV83g==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFFldkI4USA2OHBT
    QW9BRlUwSk11aGhSYVZBREtQbGpzS2loL2dYV0crbHhWdlRybVhJCkVrRnZSLzFn
    Tkl0NFNYR254MEZIbkVpMUNadWd4RmwxYWY5RkRRRTZFdVEKLS0tIC92T0xjWjNk
    K1BEZ0VCd0lBSzQ3YzU2UmRDczZpU1JWVTU5dStpZE1NTXcK5qZU/hnqMqmF+TWD
    ULM/hfzKoa/uuF7+FoUXewrqltYp0nL/21Rt9WW8JiW56nZJaLGVF0Mj8+4xkRk8
    E6YJFhj2uUu5sFQSdnxJsEns1LOrvUMPPJPbkZiaXHDjgxvVVDQ2Q+LCz2EZbOke
    1Ynum4PWcJQMAHCkS3ycDQVb9c1/R/FWiRe4rwelwX2G/rwQRvxxFIVxBV/v4FnV
    axsW8gAKtBj6OGXKbP0ZzyYZ99CDgT/ANGlJ
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IElpQ05idyBGL2o0
    WWF0cDI1cGFLVXRPbGx3aW9LMERDMDJkSmtnbXpUVHhHaW0wVWxFClg3UkxIeFNY
    N1I3Umd0c1NpK3UrUTJZdGdaMnIrellxVDh1RXNlVHNITjQKLS0tIEtWdkdJdEEw
    QmM3eGlRRjFzbHF0OENkTmFZT3FScUJocTEwUUJRd1J4eUEKHKLZvEFFuAkUO/2i
    DDUmtDxe3LgSzw0hJKnklOHeOhQjsFr9Pzhw6olLWsRb/QNZkgJ/8g8iAIDgMvt3
    vNcSqOkPZJWiFhyYz7yCcsjFIPM/pD+YQKjSxRKj4yqVHlGJdcS928pTrGlVXRzh
    89ovqaGHiwy0doQuBlR4AoanZWRS9CcYJEXSO342JM11QzGPhdDzjscIDIHHXiAF
    hF0r7WdWJHYoO6wFtUxt4V4SZ29Y
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtpek02USBGdVJS
  SGpTUUdEUHVPNU5TcGZROElyQkFrTnhyZ3VON3JmQ3dRNWxPNjNNCi93WlM3Ukhr
  T0VLT3pHaG04QlZPVDd4NGhKSWpPQ3VNTnZzaW9ybEFmSHMKLS0tIHlCOFdiL3NJ
  RkJmeFRFRFhwUjI2MDJOTlFGSi9YbFBVd2lXYWdSL25rem8Kk3XgCBNy+9RxTzuf
  VXGgYDGE7pVkQJM5mghQZYbdwspV0n+LjGSodexlmx74BgC0m03kf/zseqRa/kXi
  /Ci2GFOYODl4Nunz8VtNCY5s2+HZ/RTFgYwOm2zJLAq9mzhIu6fcv+rRXS5x1kFQ
  p9qQgz6R9KEn9Os1kcJ9f7ytOBHLBgtmreyApwwBSZKzuCUnXoX173PFE+aRNAjp
  1SjZKwdl6pq0c2VmaV7oSlgpTZVCH70Oct+MFJSZpmZfHpjOGwqWIUQrbIkButCn
  P73R+gE0x3ptj0eaJKENzcGo1yRghLf2VcDaSi5/7JLhljrV093131AOi3wqTnXN
  KXJXIdo/rCn+Yb/gDAJS/1ZrBuVDUj/wVQW83L4KAEgL/UBrpW+iivCyzGNINXdT
  QRTv+0yr48R48Swvk1wjzDlbb2UsQVU1ea9tfNuYtzkxTg7BFBkiVflgNUiVv7KY
  D1oQlSdYGJv34garIsnzMralfPGoxC2E+D0h7KBfDEw9PC0Iq3hB4dicsyzAPHqF
  S/wbXQTIlkjO945gmlYQSO/Bn0P0MEV13qFyl/nyBtMu/Js5CikIjM/Q39Br52uw
  R6DkDstu/f6vlH9wJvcnBEp5vRN0maOYtDcYXTraFw2vN5hrlXrodquDlRWvJKsW
  GOHnUwRA3fONhHFHPHaxRlAWV76rNcwpybcCesbZ/hsMsvjo8uInwtsf9mhWsDVp
  HLqPKXkp/mP6tt+YKooWZ98ram33vij8s/LnMtcT6A15IbEmdSoO/ZdOwlqQpGBd
  o4ax/segrUz2FH+Rr6j6kfFpa2C+ZU8ey+48A0JOqcTOsM/sim9GA8AInvbR/Otn
  Kf5iF8NOljzhPx6I8cUUveMr8g1mnawsmy05dLpiHcAgTlvd+PP2/ZoJPd0slQM7
  p6r6i4aIssd2fVKgZYyCixudObl/8gllGBc181I4I7vgsEdd/EAOQ2fNVMnMVw4l
  lBTBq8jGCyE4ZcoDFRbuyxhBU6HO4cbIgecsUCmXUW4PZB6bDDVD/HCE6yqhKSY2
  B3UAkukznvFYfey3PORpp7/v/vQoYncHeUwM5fk9+VMe6uqTmFK8LrZ/t41Yw05L
  QKJlXMQNE+QWju+8DCLxDtqmCV1H7xU2Qa+ynYsnQBcllHyuQUgX+/iaJP8genCK
  duPvGNpxNt/134SfVcPF9WrU3F0Jg/bz3F2Aw9uoKd3YEeGFZBCHRvT/GDNIKFoH
  CYx4GiS6kZuXD8BsJggh6M8l68kX8Easg24fuDVqOd90uxzKRuvzm8JMkb7LXSm7
  2aAQekFQKb+CSryTj/TxR00cG8VQsrh9NFQJ5/SjUrTOIV2Dw1Tc0UwgRlLiWbgK
  08wioSQjrVrjR3ig/tbcWfNhD9p+D4Xx0pqYbF8VelS12ilgrij+Xl9SiWjNPvCB
  XhjwYbxEfTjCQRSY75Gc8QgoL5q5QhJfNCUwZTfYMqtFwXtQdK0AGoGFfqdTSOF4
  xvhwxl5A2NZYk8aVq8B8fobXdTBHXh7SxylNYEbobOSwHPQxeXief72G+RzwUFT5
  qULJqCwzEc++npr478s4M52w+Nn0qbZNpVFEPz4+zObJGfcUZXPfmPcuC12Es2x5
  fnjX4XcJPhbEw6M1Qmpqof+2Nwr1ffJDocFf3wLeFc7WwGuXl2jRq1KCsxl20JQh
  cou/OVQffC9hImBsDn3r+w6zhCDOKuutNrzJqtFDkDAQPyu9smqSeyMPzkyLL/Fi
  IRi4venEMYgUFA4dRjuc5Y96AkXo3t/PtnghQEwf9nlHVjx2HqiVVjydkffA15pv
  9gO0PVWJ8S6mvr1pD6+gwnv8WVurHC/Qr/sM43AjqwX4UmnICXmWtYs+ZK3XzunH
  6k6LRluLG6ZMPANSjAMrChAWPxNko+OKxY1oOOaV8ur+38Vzxy5nfqP+Dk3jW1y5
  /hu4iOAnUh8cKPtKPyaq1hhUTJXVOOuAxf87Hj7YWvD2I9/7iu3QpfAtsaBVw5eZ
  OsCCtIMVYgnx2ymIew74G4dsAaZcpq5pGzJae4ZUyLwCptfeVcF3mufi35ZcaJHd
  kYCTJTlK1PO77bzn/tAx+OV2klLVqfGt/Ll3iuO3znLaENoJBMxBk6T+qK8tXgsw
  6FgQhHfGQ0C4jzCxZKDGVozay1HpsgV9UOfiv1TMIPOkVtJ5RXftU3pO7pyYVyUC
  xA9n6pCdqeB2XlpLxdYtiieCuiAQ106JaWcORzefEdJ2/4sGoZlVvBqQanw3r6+3
  TTZg8VvTx3dS1MOEssl2gyWOUnjwZOKIaLD1/csrBkgQ11ViStSH58UFGlYXqpxB
  oWGZ0rkKm0v/r1geEjUUSdYF53AF3iAd6Zeq5UFynSuo9JK5kqmcE2z0pXNZ4uIy
  WOsPApOIEHqMpIjOaio5y0ERIgOYNpGY2L5ke+38/096yPz1Qb4LVe3ClItVfARg
  ZAzzubOzwtyOj3l79vB+Fi2dLgCBh1se0Ozk5X/ZMobFvIMiHTgbsRKGRTtgut7R
  ztWSS5KZ6pBxpz6REMM/bOxGxpq8cJY84f5TuKdtFdjUBxu7yrFZJ9eIHWkvBdqb
  ogsEPFqj0RAqhVXwJRfjDxERJD++l071BK9+Ki/EtEmOS1IZahFPK+xAFcb7tVXI
  MihE5BcpGcyfKDqtmvnIUXw0fBEkTMsC0W6CuWV0+RF9BJ8YJ0EgVZE807eZzeQ5
  hwX2Dq39SCWdcfJnyDCKWJY3vSJhsIgDfl2bEZ/lKmSdvZUsd34ANrRP+ZQ+MC+l
  ql/PfK/8L2+rwjcur4Rycf8ISs2NW66WQ75687DkBupAGbVLqdhcwfx1VSf1bSeJ
  eLqO6W6y8NC0Dzo8cCQtlbnMW825RaFkptrl3KxEUKfHZ261hCt4UyY7jd3ak51z
  HARyUvw/ud61j8MHm1h7cAHQs+8Q/kzWNrXjhxgNbqmmPlSu2qTtOjuZGMXVWrzW
  mkB8I8QVwUQiw0eOR8BkivVCQmz8cs0x9ZSR5Y1JkBkPC7F11KRklfASAkEplEhL
  yCu+FDSjtEjUOF5DQuRTr2Gy3QQbUCrzbuWh8HdP9xFKhY4I4g1IZMwdU4oyM64/
  UQP+ucqpaOJpdHFRM1bwN9Gj8hGOxxEjjeEckPP/0uOjN7hr/OYQrMjlFQVG8J73
  4qvrO1l+bz2j8Q9JjTyAkh6jYSYaOONhaHPzf7lB4YsPd59pB2nyeein7CE2OSR9
  XO8SPsxKVVgX/6YkYCFyDVDrf4cWZ4QYTUPbc1+XmLkqBPIw8MY3B/ncuRJEe27z
  HJ2uHzq6ep0Od47JHEHAQexHXmLtT4FnZfyZoIMdDyUVkOargo3AyciX3ZSKiTfn
  43HVHb/x1zzfK8DgV3ZhS7Wv0O4F7D2HfO/l2UW11wyfDCy3H7Z7Svz7FiZ9CF1W
  OuHrPudON7X0zNWQEX9U2QKde0mTa3zN6+8cyM3ol4/0qzGM6Q6ZtKRZuk9CKomg
  XGtYiid2AjLzumvNmFhXOJg7n0W3nHCL80lHPet52dc0uYjAPb6qfRYWhd4e1++3
  V4IVYXseRdT2AdFG1Ah4YgsULpY/HS0ULftSi5dz5OcIR2sT5yHTEVIAdh5CGjci
  7peKcHQdCB8iOkpA2rs7ZVWs5ivj0I4jppfv3xMd5LYj5xJZj3W2PRsLhMjoQ5yH
  I+SaDCQOrG90GHmw26z+62uhzkZ1wsSlqUPbqb0/jwaJzXNEIMzGKzwRaBQ+bcTT
  Qpm6eO6Wx2IXL9gGa6Vh/LYXxVckqtcknyHbQRayOIVv4g+FmS/1s0f4hSZLoDbo
  Pr6l8Q9dvrNp2gXQ0H9PWkWNG0HpE8SFuZKpHhm5ioja0TNtoM6pJqpONsiROlLx
  sHDynxFNjD9fsDau001MSYOOI9JZeLp7U5Tlzqcr3kqWWIScl417oJGaLRNfwMVx
  zCCATdHl2gon7OXZ3w0M/egSYHFckpQttQEfokN/Gf3BuvtLiFp/JfUVqv4VqnUt
  SolWL1pTjc3/hyqe2MPXlvUQaK0jLEai3zVBVHrKwVOSPbtAnCrrJr5xhPPMwoNd
  Yv2TiKQuh15wEPPcBUicNAWYRC1og9X6XyPC6d2X8TokaeLGTejYS7uJve1uQglz
  CwbtDLXoJ7CCOmjFyWp7IUdvGbGvx/INqq/moG9ODoCpwn+ZTdMaomXoV0wcxWTf
  LAMrf6bvqXq0fFhGlfJnUzUBvtkCmmrWDJa6Ut8iClz71MGAZfBQpPacqfOdV6Ub
  sGUSn3knK8++2O0HzEplq3kh9Nwg/6SXrsPH4x/rkWO/9J5GEQfeBQVIOuS8C3Mw
  GJsYlY6man1mh90aiwJAyW3JXjHfn77nv+amwtXgKMh6u4XOPTUyM6868GxR+6mT
  A4cSMRlt61HxdapI3HNfzQ1DiLgfI5EBn6hejPm11eWdjGxMhUi2mde/QgA+8jsf
  hzuO6xpWcw+S6q9e5/ZDIKuCiNf8JTaYzNmsNWh4RU6vqZrb6BSAjTOH+vjFFqAj
  qUUnJEGg66lVwtkgzU9Ta5Tz+LkO3z5A+HssM3qZmZ1X9acaDXjtx4a1T1TxgTgj
  DC1bk4lmh1m8quKL9pE/0jmcoLua+ffH0Z0zMge85DEOudxofK/23J5tKDSXSacM
  /J2UO7gCQF15ozEvzy2ksvOxB4GcwiGG9/ZZUMu/A09xV+jYVWlkXTqvlDb7JCkd
  a0nFp8Fj9o4kOjxcxiUnG23QUp9b5cYV4+FPUu79Q9zSKQ1FSKSucznzEiIyN7Mt
  pvuYG6z1CWj/OFyusTQmhZ5Id9tync/Dm+wbifvvX6sEc5izm8rE9OHKKdtaJsWV
  soEEsCxAOWWTF+QTnsqX7KNvokiJRgohEqAfz+eTmzEkcd9kDrZ4FbSlfJjYAijQ
  WFnob8ODs/xWcKQlkiMDUKQQuYNQpuQBjzLWJ5Y+f6DGpiJkUtO+u0sUnnvY7yz4
  YCsyVKWDaeUPnXvGmusDyZ19WdVx66Sz+TDUoRBpQePnNSyvXd0o1JM113rtcmNZ
  z0OgLHkblbt5d4zy/rAEwwBtKJKrJI7oEZmLtdHsNJzHsNCOI9glg4nSoH5mXW3o
  Llotx1gNmcIx28IhgAYKSiQE0J5n+kzmP8Ur6X3lNzj9mk1iUr9Ko8wGcyKGGBXY
  B+XcdJoQfSkGXc5EOBVCJMM=
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgeoXaUANPw9L4h5AY16K2GWbdRZ
  dRO5SeAu1deuXb28EAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQL7Zvw2O+laoWf2C5N227cg21qJmRLesS0B23dqB9Pk2kxss5g7+xBT6YC
  wmRAd0Swp0NtBk3viG4Kr0EUUwng8=
  -----END SSH SIGNATURE-----
