pbem: turn
format: 2
number: 3
time: 2027-03-01T12:00:00Z
events:
- {event: joined, seat: Zoë}
standing:
  round: 0
  scores: {Ada: 0, No: 0, Zoë: 0}
  led: {Ada: 0, No: 0, Zoë: 0}
  resigned: []
  over: no
  winners: []
requests: []
seats:
- name: Ada
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIGvSg+E1LVklXPaKSjTfaUudGqPlUBV3t3ZuKsxnmGFs
  status: joined
  guest: no
  nonce: 1e08ee3ec6a97a03006398b23164acaaf78c65d17ed7adf702c87019dda2c96f
- name: No
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHypN0epRIyF7CdXUDveds+klrxCYkbwaHnO7cIyjk9E
  status: joined
  guest: no
  nonce: c39fe8cd9282600cda223cfc81bb6b0dda5dba6ffa680fa7c00a3ef1b0f6a91e
- name: Zoë
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFYXJsDwWD5vlAQR2wNu1yduqjI7gsdr3gNlwP2vLkke
  status: joined
  guest: no
  nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
previous: dd6bd8df57b2b2e0b6b841ad577f4f76f7c0c93df1ed1607e9d1c5f3f8a92d83
move:
  pbem: move
  format: 2
  game: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  seat: Zoë
  request: fb5883e925397ce8c262fce55e14ce30
  counter: 1
  seen:
    turn: 0
    hash: d02874c4f0150d6ec8bdd394f37c730e07544eff5e9957cd19fea4e17affbe97
  action:
    do: join
    nonce: e97fc7aebaabbacd05fe2115c50ee93d7192b67c3f749f510f8101243f5f6938
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgVhcmwPBYPm+UBBHbA27XJ26qMj
    uCx2veA2XA/a8uSR4AAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQI7NN8PuNXGWwv7H5mmUX54YM+tBEjiCvo4cGMdqlGHcOZklwvRLgJI8vc
    sw4rrqxkgVPbmD+W7qeWkpr9zcfQI=
    -----END SSH SIGNATURE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgQXpUNXKbhn7KfjhiO80LPQd/zF
  wD8GsIeFSgruBRBe4AAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQCG8vC6Chuo8niNUuo80BcPdm3y9T++/jql5G43DKWtNOQs63xmUTtMn1B
  7EFhopVpcjC9mz4AN1/lXOHAS3QgY=
  -----END SSH SIGNATURE-----
