pbem: turn
format: 2
number: 32
time: 2027-03-04T17:00:00Z
round: 1
events: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 1, Yes: 2, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 5C, 6S], Yes: [AD, 2C], Zoë: [AH, 3C], 李: [AS, 4C]}
  points: {Ada: 5, Yes: 1, Zoë: 1, 李: 1}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Yes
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
- seat: Yes
  ask: play
  optional: no
  round: 1
  due: 2027-03-06T17:00:00Z
  id: 9f75f3cf8ca8b97c08ca94aad587c619
- seat: Zoë
  ask: play
  optional: no
  round: 2
  due: 2027-03-06T17:00:00Z
  id: cdbc4cb85ed3fc0a42be2752c56f20e9
rounds:
- {round: 1, leader: Ada, turn: 32}
- round: 2
  leader: Yes
  turn: 30
  hash: b7408499bd2273c2f42431e1c28bde9de494121cb8c1c6b652168b06ff3f53b1
  behind: seats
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
previous: 27a9b2bb86460f7555bd3c03646d71f831bf42ce8ae73e2007c5e82ebcd87955
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 31
    hash: 27a9b2bb86460f7555bd3c03646d71f831bf42ce8ae73e2007c5e82ebcd87955
  action: {do: update-round, round: 1}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQDrngXEYuRmMFLT1KrAY7AwpmxvIxQ1BK9h04RqZ119JWbUtFwZW+8bssE
    EPqjNocAqgZsGptNk60yMN18dAzgc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 4e31420d32aec50a93f5b9f414bc8d8871a3cac291cfc8ff4314a646744b3dd8
    Yes: 23a7769ad90e2706b2de7386e9a1b3c28420febedcd6aa73a15fdc997c3f027f
    Zoë: da67852f9ae231524d2f68e5082bc88a6909575db13b2fbfe989145520dc9b7d
    李: c3e9250e74c6ab45a791b9ca58a3670afd1c1f8ca2025c9945fc5f6043205853
  snapshot: 9653bd39b3b4070526b1c7aea827b449f1767903d9f736a0ba48b378cb00eb00
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyBKazNs
    bzNwckRWMmMxVmhjdDJBYkNNOUNJZWhPL3M4NHN6TGxuRGlPbG1FCjhiczBDc3FH
    Qlk4amR2YkVvcFBUNlNKOHhvT0ZHbTRrM1c1SmVqRHhpcEkKLS0tIEJNQVZrMDdZ
    Nm04Kzg2c01DL2hiYlhROWN3eW5EYm1uTk9vRjV0TXNoN0UKeXwu68T/OV/6z3lw
    xC+TnzLutmL1FeTOuYHyZb7+OIJWAA+HK9UEkLEKCrhjAM0DXfihGn66H2J3R1qd
    li9BzivBCVjKE8EZzXfcFNAwIvNrvxoRZfAYRA07q4Fj7Sc9nfpLmS7JtcwezxPv
    kcil/V2lf+lYRfMe+ZwyDwLtVKl/i2+Ncpc5aCeYvhjHqkTW3+tPJSM1mkBxAQoF
    ateaSu0qOh4VxyR4pZcNCUDLOgR3QfFaNHw7aBMPmblH8lvNdHso1totM5Me4ACF
    LEHmkHAOhjL5KBmOQ8JaiUBccSzH3LhsWd9Mm0mSR+KhROUfSsEHmxWQ0q/a/e3c
    O+KCQxcY9mt1VE5YR26B41TPZ7S094yUQnaznUDUToD4HCiGMau7652FhcWxBEf8
    /0RWJ58YTyYXM2LhRI0jRCcbRe7y4RaFsdtXgHiLcjs7R6/IA9gMTEx0aQ==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBZZVBD
    cGdLYXFVYjMzdndiVUNLYXJaajQwZTNzdktnd1BxVm1YQ3Y4bWw0CnpiRDNHVzhF
    Ym1XS09SY2FRUzJyNEhKbitqTHd4L0hBUCs2QmJBZGdBNmcKLS0tIEYxalc1QmV3
    S3BJSHVuOVpLSGx0cG1LVjE3VUJNYnFvcmttWllxdDQwbFUKafEMLD+m0HyGkxz/
    r4vIWfwqYplPXCoAIkrcEK+HW5oIB5AdWvYBwRkXzOoHYAbNy0hBi/4L74U1DaVj
    gCbMzb55lJimF7mcaJ3VuJ3MBHTSd9rQfNuCSZXdRFhh7UqiUWzTZn4onsf0beR8
    cMhjfphru585OLApk6qlWuTZ+C+VhtrT7MffeUGxQB8QmLJXRUi1NmBGYekIuFON
    OnYL637+GdFoAwwaCqAboWvUlkALEORYh71p15CAw6+qP/d+LDveEjJRZX4FgGUT
    dbiGxBEmuAxlvF/VuvA4P/Uemus6Ipz/Lndrn18lscnfRKrEjJjgEH10pj/JG49W
    9Vy1nrlp78CPhOAxQIGHTrkVxCfxQsN61Uwhnvfn+07Zm7AAtWZjkRzinAAwEeR2
    F/b+hLhpHr89fQ+HYkh8edeBFZ2dpOSQD2GivFmrEkhprooyAO5k1BL553asLUc1
    UQ==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBkOFlL
    RDgrcFJiL1FNdCs3eDV6dDhudGM0c3llUXV2Ylk2WG92SHhmWFdnCmFDTlNEcS9R
    L1Z0Z0pOUElnNHNUS3Q2TU0vS0dianhIY1l4Um1mZTdVNkEKLS0tIFNzRitDQnBO
    cnUwQkNUcEFvR1gwYnNPQzBZYU9MQkJTRmJ0WW10MFFpUjgKhJeCWDyXhHLYqqof
    ZwvschGtpUmUHjwKKi/Na/YIYeq8RSEmAP43UggxIsatU7mQdwXX7ybmiAZ4rLeq
    x6U2512MlXStH93BrkpgywSloNDlmHxmMTiygyXhEJbm2JACQZRxH4dsHyfxCKa3
    2tCKipC3Zfr3DpuoOXdw8A5nJ1CtAoFrDDBeDlykaMxIug0JIwi6ozQCIYhGkvQ/
    fHvH7CmbSfW1N4emVzAzT2ii4IrwrAYSNGsrU1cIsmgxVMwlqK8SBM6FKbBpJ0ZS
    bJS/1VkJWKcHvwg80k16ahlaaI+wSjbVYsmjJYUWOePUzWqX9xoOfwRBbwqqcqdQ
    e4JqjlHMr+ho978JACrAZjzj8gOw/egpppzYOOMeaW98ON4imnY5fsobooGsV43J
    IWpUpnkGL3XjV6El4uyAlFpztUtUGWmsQLhHRTBIqMuIQnW+LL3CXUrIzv/iHW7A
    4g==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyB2VGM1
    MU9sRDBsai9JVlZmQlJjdkJzcVlYQ1JPWVo3a09VY00reWoxKzN3CnpUSHlkZU51
    S3ZXcUxFeGp3Qk1uR2xGdndmbENLT1VyTEZCT1c4MUNlTDgKLS0tIEQxWTREZ2hN
    RGp3MDBnOEpKUnNnMnBxOTZBYnNoT041YnhjNS9Kak1Ua0EK9+aUuaW3b1JQBcVX
    3fefjEXqyA2cVXoTzh3mU612gSEbplQvwOqdNfAvyrjKf5ZQZyKzCNGdG+9IqYXl
    Ak1KkKPSL+5eSzwfe+RHQ3/UntUY3iKllyF6m7pI8/44vBrOMoHIjts3rcVhIcvj
    3Q5RORfxUQEA4Q7uZSNKzE+wrrosuLWK3Os5TqOVl2GqZHbIUeqwaieakWkHBzex
    vXFiQTMjdgb19JvxBSXvoMps70bBuOvPAdp75oZ2SPsoEYKMuoJm15kDY/vLdA2X
    osjIR8sZZS5rEUnXdJV9Uee+pi9pVBR8P4BETv9ptbhB+9WSHlp47D/I7a60nEOd
    A3kprjPQ1PjaXme9orY2L0krMBHF8zrqfjHhWKjFjtXc4fOc/0HKAnTuLqk1iqsx
    hNOF4oSNZ/EQGqNJ+MvLWUNiceDonFsXhsQzoZGWfqINONnGZZqLwfoz8/aRw9O9
    sg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdvVTZTdyBoR2FC
  WTZEQmVCemFwaFdiaEkreTVMM1F3ZHBSWGRHRmFiMFZpQktuN0ZRCi83eTB0UEVa
  OWovQmdyNWo5OFYxa1NHYytRc21iN1BydCs5a0xLc0VRZkUKLS0tIDJoSjF6ZGZN
  K2dSdzZNRVJYb01OQWJrOEd1Vm1BTEVMNitsaENpOGtYNWcKMfCnOfPtf1Akt5uv
  w+adcU8wI97DYtkWZzp4CQyj3457eF05gYyQ1PZJ+NfzOFUFAlIFocZpbI4eb/yh
  np4Xr+GLxC9MYnN6LFisKya2PXW2ZdpwjEw1ILy+lsrnFiydz2t+hsj+/gokVf4d
  9hbwyUzoLRjkl4Kg8eXa0x74gnybTU3mxtD4EtdJ2MzuzDKOwm1HGtNGRU7ldAWw
  YTKLSv0g9ngw32AM5I3ktzefznplWvGKWygeZ+gph1rlZEU6sFYJyuo6qY85yhp1
  lC7krGfYzw2vpK12vDLcmxcayS+e5+HGFGE41wFri7YeflDBjmX3OZvc3/1B43P1
  WQ35kQ/ejwCS9oy7/lypQH/iT3EVSvriLVZ09M4qUZCUbfSj+5ELbKorkTed8Ppw
  dL/e1vERqASXxBRQHMOmD7732t2PdZZRiB3w/xT7shsJGytWmAxTHnjp7YHUUJSP
  i7F6HlErAWnRqMxvwURtyKE1RrfZPnGdw6jD4lM92e3ID7CjctSwVy+yqV/nHrUO
  O9A0QUXjqPNQlI3la2jleedt+JL7C2jUCXmPUFcM0P5uQYE1UjLlh/yNgIIX667s
  hB7ewp6lCwL3pCenaElj57N5jpWwD/rg25Yb8zEX0Q3EEICYfPpsrvjZXG+5xQ/Q
  xnSyCo7e2uGeDdHTPWSy5RQlgBSMVcBvKGoV+tobfX02j0yFB+LwvhPwDq5dd2d8
  w0A145pBwhK9kzLCCRD/ucyKZrtvq/7gRHxjQ9MpREyD4n2bCaUU/DJrN7TGF90n
  AVAbb5ug9w5HHNBRxgiVXRfuEuIGZoPuf8Y2bmYzbPnegSPmHZzs2sjVSphqlY6A
  15j9SPdSFwLLgV1SSr+az9EoH2V8iBfUkmv6kjfeo73QU0GXWeVdrAaJWe9p6riP
  Hbm7PwAeskUa5MlSmdJHrxuSWS9CbT7Zqziw61fr5y7vaIHaxs469XQ9W7bbwE8N
  //64/UcRr1gbJtyAyrkKhyZiBjzXTS8MToFjbLGOTlD+/BS3yr+Ip1ikxuepHw7K
  0JxSmrZRFVW7X4P3sTPzLsID7UwRJE0ddPxFzCDyCWpSwoYJDJEvsbFSShEcx+0W
  +L/uvuPswLak6T1hhoYO2SPSMkGPxUf8yeTDU+lwLZP8ZjQb8bROZrzEpkdWccK3
  xir7zOJF9Wwdc1ZloTwnnbI5WW0jkEIaWoO5vp1w7J/fSbDSk+2fW2rJHkP2QAJA
  oaOoUcMwNVlhSwcUZIuDSUJKs3VlQfXYhl0cme0YjviTdufJk7niBdhxDUegpwC2
  eXhA3cDJVCZQTCJtUrsTl4DDnzHh7afu7zmsouGr2xTcma8VqEa+wJ4izKaR5ftp
  jGIB+QgmnJFDhzvVgUlBnYX2ckA0U+BHDODjgpfRT7WsNZvxOjRFl4xZ9rqPa55J
  JQGZbfQSXoNF8yp33P7I9t67etNbrENWcvm7HBTa9DoA4MLqm+6Y0EdUmVKRessw
  Nd2t4dcsykfsYeyZZ+4tfeCj8LqX1vYTks6TEEdRX+Sr4lnXYvaHBBSSA+3Gp8Zm
  bv6mr9VkNo4nYtQ0kZ+JYAh0aZReqbgk0CFXYQXniv6lbL0h2UMOVkCwi8NnW4U8
  p4fHRLgKXsDjdGegP/fMD8yPMnMH4Krn8hhsgaXAKoDAiiHQA012SP7Nh1EWR0Y6
  k8v+RuexpJsD2lEbNIQnmzQrUbiSaNKAtWfuWQOWVxj4K2aESKMzmTVhZYHovhZj
  xB/GkBad4tMWbNVrDsCi42AW0Wo3gNmcZ7X1xFix3CMW
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQFF7ZZG3kuMA5+3wYB+qMKUnDlJxTHZ/38PnOUwHfxCVSV36sPXxT9PknM
  36UjAZk7GFowueeb8KIKB5SaIXbQw=
  -----END SSH SIGNATURE-----
