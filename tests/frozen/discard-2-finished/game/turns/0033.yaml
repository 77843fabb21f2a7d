pbem: turn
format: 2
number: 33
time: 2027-03-04T17:00:00Z
round: 2
events: []
table:
  seats: [Ada, Yes, Zoë, 李]
  hands: {Ada: 7, Yes: 7, Zoë: 7, 李: 7}
  stashes: {Ada: 2, Yes: 1, Zoë: 2, 李: 2}
  pool: 8
  stacks: {Ada: [AC, 7C], Yes: [AD, 10D, 10C], Zoë: [AH, 4C], 李: [AS, 6C]}
  points: {Ada: 4, Yes: 5, Zoë: 1, 李: 1}
  open_cards: {Ada: [], Yes: [], Zoë: [], 李: []}
  contributing: []
  aside: 0
  to_play: Zoë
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
- round: 1
  leader: Ada
  turn: 32
  hash: 2e30193ed75dab693205dbbf741daf8ad1d9c9225244617702341cc8ae580591
- {round: 2, leader: Yes, turn: 33}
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
previous: 2e30193ed75dab693205dbbf741daf8ad1d9c9225244617702341cc8ae580591
move:
  pbem: move
  format: 2
  game: 855fa9c7586546b274982f97297f226a12bf1dcb9a913dc363537f04e44e2948
  request: referee
  counter: 1
  seen:
    turn: 32
    hash: 2e30193ed75dab693205dbbf741daf8ad1d9c9225244617702341cc8ae580591
  action: {do: update-round, round: 2}
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
    Xi5MlDXKXT66G0ADkAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQFEB3qfG3dsBGWUdKE4cTKRMonTgyIV7a5qo1pDnzTOqpreoMkdHrD5OJ+
    UXXmLKqtj0r0DLrV7E/d8+ud/eTAc=
    -----END SSH SIGNATURE-----
digests:
  envelopes:
    Ada: 9f6bc3554c87b44bd8824ce7dc3981927317ca20f1fbeea0da27b3ae00db3180
    Yes: 0b33ca6bb48d6b992db76d632d65eab596e7cc8b7b15b167ac192c07755efd4d
    Zoë: 66242887f3312bdca069d508fa077b9a79909e1d8cd3c1249d17cca08777333d
    李: cf09208b3fd6aea777e2be15f9679a39fc13746ca5faad3833faed4a67a0c28e
  snapshot: e8cb5a6372f49d5ac8998cfdd14760a7391145e7457d67c40ce7d0df70d609eb
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtlNnBzdyA5ZDA2
    Wk1FSkd0dDFmWitPOGRtVWlCb3pMUnFlcU1rc1dvSGljS0VFYlU4CjRybnF4TldG
    WndhTDlacENnVTZOUmh6R0luemJla3Y3VUdYRUZpSTlUdGMKLS0tIGhjbFdFT0tV
    VEUzVDhiZjEyQ0Y2Vk40dERDQ1VEUmYrUEhxYWxMeGhMUFkKuv2BtsbDcio9Ss5I
    evOWeztz4i12kERtAIAD6td4N1L2cTJ7bZERO62aeDZyCB25pKZ+2VvLyG1f715M
    iscyaAmGlt1v8bb8fEra6lcBLMAtuT1n2lNPS4Y8lIMLXVDUZ55qhXtiyhgmVYAZ
    shId5yHBs5NzJzLcgZr6Dw7hr/2nnS2MyuNIIVRAR0DdRRP8eMaIswAaP9QnkGCe
    m0x0JDYdEl0EYCFcMmpVHsNLNDiIlQUBE4knH6jaxKBMMS8AbgxiPb0qHiogrQQp
    JgpoGycqWc2FfOkN82Yw6RYsyfKbLZs20NgOMaykVUwH1pfrcjx2v61Epbs10784
    70nJfBeRux57foHel8QL6UW0tM3ZZ/NlImAGyygY+7cMskjc2v6jVKzh/M4ye3H1
    1Dz6re7buHV0WvliNqBsUJy+wI6tPooswYan6vqNK0vH28O8/n+DrLq6GOTVoKtJ
    Tg==
    -----END AGE ENCRYPTED FILE-----
  Yes: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdrZ3kvQSBzeFBy
    S2ordDJKMXpqOWxwRHVNcUtlU0J6WHZ0R3JEdWpyUXhQb1pxOUdrCkRkWUNUT2VG
    czlqTUdrc1JhTjhJVjlSNzN4cVRwVDBCOFBTbys0YStXMmcKLS0tIDJodkxVTXBK
    ejliQUxmMmRXdFp0VVR1QzY1WDZRTG5QNE5tRmFKMlJqc3cKh5JE4TvyGgfemjJv
    e3g/M/pI+Rav+0RXZhcVqK3tRLf1xjkwi/Lg7c4jrONJiY0rXLrZEaFKl3XUwkjX
    krZ5HYDJEGmz1qtZRkrYVrVS91FsahhJBFji4iR5N5gdYrLZTVVh/6zP7FEfcBrQ
    NIXdHV2DjcI5wfbuugzyZQtxm/w6V5BvnAA4Na1Hlgg2QvQVTlsfLG9XagVr+sxM
    uwIgk0HPjWbp7s58hUQd7KV2LndK22g1cPO8KnWaQcevSeoLtLAVE8g2LnhzcNb2
    fwgSTTIReSJUs0UPlJeV4iVHUlYrw7Oud0kuAGsX46zRYtH7XsY32F06sUE6pHQY
    0a1G+Ib+POFUt4PNPjJPXzXRfZobcMPWLCy34NJKfzDEGWwHUJzOxNEKoD8QvcBK
    kvUFxaRahV3X29rRxzo0C1aHy3CCgc8CNIZeRBYblU2eEvtUiOBZ9UDaWg==
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEFnRlY0dyBsMGNN
    dWZ3Y1hOa1FOV083WGx0SWlCWmNzNVp5REx4V25xWXdHRTQ4ZnlZCi9SOWdWSUdP
    dklqNzZ0eHRPTzJvLzNQRDJDaC8xMjhIeDQ3dENHdk5sVkEKLS0tIFMxWmFrNUxT
    Y0UyR0hsNng2Ukw1ZVhVWStRUjVJTmt3THVRN3RCUDh5aGMKNF3U6abqZeoAUX77
    8a+S5qMUJ37/B3hnw6jJrb4RFLNFZtFhlkREFKkmbJGhKwR112W0VB4by5Xnpli4
    zlB/dGKFlRxj8lmj+pAtXeNUdXLHm3/pSX3VZ0N+2tnR8kby2ZZAaFUfvdeTpUBi
    3lEHcAZsDsO5XXeaTMuDwDjdH7ngRXHxtv7nBjZeIKzSXYpSVDsAAEZ8ah0DQiPa
    tovbm2VTh7cVBLgC11D43rflicMobzuaoKClveMISoOzK5trgCfSCBgWLAV+QQ/W
    nLRDYqdaPet5blLgZogi4rmuCqRZY9nGaygT/QHXcUEorE0DXvCVZRz5hN1DDqnz
    hhXgNB7rzio+DJI1KJt3XsRpvCKzFoh9N7d1JtV/SPFMbXFTX77smmc95A1Qw/6z
    kOZa4cageGuO6Isj2d+ZOgZBktYYDzMqK/0N/fHVhQngNijbQY6+OeEx8xAJuTYO
    Hg==
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDQwR01CZyBlSWxB
    S1Z4U29PTUd6QlNmTEs1UXZYMmFjcldXb0I1QTY4QUNFck8wd2gwCi84ejdnRk9V
    eWw0dzlCazRVSVJMNjhFYkg0clhtbEt3SXQ1SGpxN2trODAKLS0tIGVhU09FVEJl
    VW43ejFISzhYK05iUitCL3NYWFZUSEZrMktscG1CWVFWSEEKOs2R2QhZfmasgh/8
    6QFuTmMRiui4dmam6WnQ/twQ208FGwO/eAfZfvcX4qV9njsYff7Tz0t7vuZHOPEY
    xgbSdfJz8gMQWnFUZ9hhaNNWZrYeoopy+KRrRv7BtwGceQPWyhGuGcCnmmM51KKz
    YbSNJveRuAYDGaNyxcbH3J+G0FkIUAgxzvRzsVtU5dinx824/ybzzHLFRQJsA9mj
    e5IsZtWRNumElfARpYmN7w3s2QTCAmdpU7BkDVwbDopSgExD9valfWg62Vl72h3C
    Tm+5mlbcqy4IBCN+t27ShPPfhL3NB+JwiSnlNEU2EyKkTd/x7w9hq/ZgYL/MHTrk
    zTjFdTELPz9Q+pD391XnJgKf+tZt0vIRWA0JS0MeZVyNpJi65+kJOlZ9NcJ1Q7ZN
    IC9CEbFOumohnRHp5s6rY1HUxCRC2nQ1kqH/dSO3RwEGtws5LFZSyzYcK6vmco0D
    Dg==
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGhDTExHdyAvNzZL
  d0UrQ29VNUNkd0c0YTJPZTZUSmE2VjB5MUp4b0lWWllDWFNtSXgwClJZMVM4RHQ1
  azBlVEV0TWlGWkRYL3l6Yis3QnhJSkVoRDd1cnFmaW9mbXMKLS0tIDBzVHRIVWJ0
  dnJMSk5XRXBEaEQwWDliWitNbytoTUtsQ2NrK2I5SVFoNTgKxt27ZlL7Wls3AyzK
  vF4ebotI/qrmoD5DGQ1GsuO8kbwt38XjZyOHXk5Mb8Nm93cBFBtYiHyCbfIhEmQk
  ReiIVh2GIGPfaIPui128KkLIUjxyoHwqnSK9YnluXav17460+7E4PCi6VKH2juz/
  lQr3eMdOvcP9A3mNk1EqFPnRslf+w69lN9J/v6xIs6a8aoemzKac7UFItanCHroC
  CT1dqHZ72/e9K3vN4dpJ2ek4Um1xs5eEIUGiD08qrLTRWG57cEKfT+1xgzeWS70u
  tBaZdJbjI5YZaJ8El03fP2tD5VwLDABX63LGa5nCy+JYxKgSl/IBn8fNuc4TrxRg
  xPk8bQoAjMfF7dqW2SPeHy8p1qBuzC3W5wZKunZe21ZQKTR8pNFi8b7BRtjZdl00
  OPjluEZFYJXfZrnmFMKciYRlsbDEqagSzqhW0i3b0O+EUHJQk0FLULr5tb03UnVr
  vVD91QzOfLlDQO/SvrkJ3sfHnsqKz1rUAYrYCCoEaQZ7kuJU1jlWHJ0NoPYnhAoD
  FeSpNK44yUgxYn0EcMHD6ghsPXzUS4MIbTpZxsTyn9TxVo8bRQWqWzHx70G7zfVl
  PS4kl2OFtxSRPxHQo0MmSPWlbKBaSYJ7ySxz9Hv0YDlLDGvhSMo9/X2i1bH8VuQ/
  ifINZLTB3mAdUc4LjYYp5HaSJqM1ITnphK8qtdb0bzxmLSR75okocammnLzzX7sd
  RGJHIIyJGGEbFTEazAvW0Oxww2HFrKoMhqyZP5O82h5bAjStCeJ4lHPd0a824dbK
  wEP5Fnan+Fx7vAwkms+nGM+YSX1hLew0C/jVXSZP3fOQRxMt8wfDaX0Q6fBGIxBu
  J+wNgYUqvVsNKM68c60abf9D+q8TSXlApg6UoKkpjG/CHO8xjeUD+zN3U/nNUSNq
  OUXQHkIbfJ+MQJOLRm+dUIJDbKaAQXOpb4V+fB+VRZg4t4jN/z9lhnkn6/i91VAw
  GOv15fE03dru6Zh04U7VkP/Vrq0y/k/lj/IdpIoDY9HtTnYKGXVHlwVYF7v6J9PG
  CT5DkXSrr1YKGe6XnkcIyjU50SG72SpGtlftjexCiehXmroEp6lSCiVlgaqpNnYa
  o7UgEqdYVMV15VkcKPHqaZB77FpQSpQgzi9buSmY98cUMs1pHSZapVO+SU6+vS0v
  I27We3x7RUO8bnR8C1gyEUup2vQzNf7asAL8fgrdApAPL5FzEbZG46rRp5hwniFE
  5Qt1ldjB/gEgHLvmwytWQkleHicUMHVcpC64bENfb7TnhXW5Ux7XryOl23Qgr5fT
  +KFv4TpY639djp4nuMs0PE7JjRZiiddViNRN4VF6OG8kfS2To8xVP3P4du1ICSuY
  XngwB3zCBBrKR5xsWX2wrGIlcQA8COCes50327IrWA6XFM7SaG7Lc8jYO6g2cETu
  wQAlrK4Zp/y0MbzsPtoueaEm+Vj+1/L4JfIjD4MysFQ1KXxvR973UvYL9Dtb/g9F
  Ao7DTJtMSdGbWBpQ6VkKa2zB7iVNMUCKoMGE5czu0INE7sWKoP2rjfbfLvWoolS1
  3HwiR9jYQZe5Jdqn64whrqEHVgdqAYkcc4GOSX0lKiTqmOG0K4K0cQ1p+6WrtkHX
  rZUAbSdirLfiYK1SX+uU7onh86Ap06q9gGuB5J6ke1+oIDrrYK6E+AXW4jBtShTH
  rZoQnEjaKis8FJHQprLiMjiX2D9pdwIdCYWVKGMjUWzGd8fgxwFjw+S3jiB42nJp
  J/8YvrzGU9yn1iAC2vZBMZEWc7C6nAzOvysPBWelm0r8
  -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgfii/1oqu4pSXevKcdgIs0crmuM
  Xi5MlDXKXT66G0ADkAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQJ8TMMXdA/72FvDvZ+llJ65HtscTmza8HM5i8HnRj+OV9frGS9yxQwn2Of
  yq8oe5H1KfVt2OzQhF3iszD/TU8Qs=
  -----END SSH SIGNATURE-----
