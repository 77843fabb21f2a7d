pbem: turn
format: 2
number: 14
time: 2027-03-01T22:00:00Z
round: 2
events:
- {event: queued, seat: Ada}
table:
  god: No
  mainline: [3D]
  hands: {Zoë: 5, 李: 5, Ada: 4}
  played: 1
  sudden_death: no
  expelled: []
  pending: {seat: Ada, cards: [3S], no_play: no, turn: 9, sudden_death: no}
  scientists: [Zoë, 李, Ada]
  resigned: []
  deck: 88
  decks: 2
  prophets: []
  hypothesis_stands: no
  hypothesisers: []
  by_hand: no
  corrections: 0
  plays: []
  kept: {turn: 8, status: kept}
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
- round: 1
  leader: Ada
  turn: 12
  hash: 2365c4c9f1662f16d85ac23951d55d46f111fae4c40bf9b300f3860ceb9ce5db
- {round: 2, leader: No, turn: 14, queues: {Ada: {turn: 14}}}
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
previous: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
move:
  pbem: move
  format: 2
  game: eab2ffa788aa7dca6e4fb5e59ba07d6351a5d63ae921d57549a39ffb2f9df608
  seat: Ada
  request: queue-2
  counter: 1
  seen:
    turn: 13
    hash: 7c9e4c79a4bd07e8cc3b9e689c6745aad514e594266f720ec1448fd175c6f22a
  round: 2
  digest: 91811941f7752e4f8b7493985cce900f17fb3ca397371179411c7a040e690c51
  sealed: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBCZGpo
    aXNPMnFtbCtPUnlEdWhaWnYxZ0tyM1lKalBLZ0ZjdGkrU1JrMnpNCnpWdjZQY1JS
    SW1WaGVJcjR0T1lwQzIrTkF2QVBWcDZ4OE1CZEt3U1VkUG8KLS0tIFVUZHRROEQ3
    d2w5NVN4WkRWZ0hvaVU3MjlUYmcyZ0prSTFmcG9VU0hMMzAKbM2z+atXDMonB16B
    cVNCdIfDjMGug1Tq+XlrItDR5SzjLEgjju/I6L1y4982UwLGP+J6Y/FkQCcaSHdq
    OkLayOl32/71PL402JRROUfmwg8OgoOyHJY2AH+DC6oVVOBM6DiBKMelbYIqZBJA
    9VF4+UaYGP+kIk7+JuYMmKbGD84ayfAAdRK2Hx9nWzzDr64eBWhHYWqfRZbcMFDR
    EPWpInACWIz3Dly+V880Taowi8dzOYzSqZhzdpajfpP7QD1VxpG8K1ICk7gNJQ/W
    XooLomE7BY7YtLQ8TINpnN+h6TKI379Uj/6pg8204ltV+GWuYIUviuhwz8HqRjR4
    4HC8+c6rmsQoD1CfGCmKrvCa69oXoT4ki6Cjrcw/ub0+hwGm15vxb5HKrkBs1xWO
    vtkTHAFDXrWaLVlNlZiALkyyUlzvktfa2DUy2gxCxG6UUiOxE0vqw69OIz1pvrlq
    3Hm3xcUo9QU3fwf4FtBWxbNWwOw6GLymGuIiHWag8pvBKm+F4N9WFl8cQg43NN2p
    QmwjT6ffq7glsePaGzm6nhnAdJxbNVx4+QMwKoyRpIplpelD9aa9Q64vEnuiOrdl
    wGKLgKgaxfxixu44pNcFXB7ifaxxvnw5IrUjZnlXLVQJW3bm5U9BTvPONCRvelq+
    0AliciT2yF4dRsVaB3O+N59Z76j8YqqploB/MVfWPOg1x6Lqpdnjx6A94XzwpwU6
    6agOZ52ytzsoANSPCwmHTEq6e1nunKtQyhQzVTVzt9lnGmj2Sp6PxU8EDgsXg5ij
    So5XCorKiSQrgczohnNKNfnz8eQF9FfbOXADM1GXzBC+o48MNA9eUvkdWyX6O83y
    /QZEOsHFxhryJpNuYMeDEpsjIbrEK/8c/Z+OeLbjIPjytaaJ/ZityffdT1/OyTZ2
    WBM9kDEv5EBc+TCdZP1e54GMnCE1tDAjErle6tEtWL5HzzP6yatQlTX1cN5snek+
    OQRnritosxi6m1d2w5B1088i5e6B9dEkTNoBM5Jhqej1yp5kyXUSsePYfK3PA8HP
    qLke2AYt3rhuG3vtmWyssG/DBNShX1YgEfESXMv0YoxXa4Ob3IGIRFL4+nbeGgF5
    D1M+4d31x/1iBQORA0G0PeMEmAl74C1gjXGl35Mg9VYr8JUpBMaI1rJ3ggNKwHud
    RtqP0DAFV4vtToHOtMoF55Oi7zICYUSl04ACvgsQZ9ympeSPXYADDoVZ729IYfvx
    vETdqClIxHiTt9JL2iBSxASsc1EY2fUvmwFvwt1G9XkTfST4IBSnTPAQnkDy+yXR
    75i3oGPp/MUv2ttuVsDqNOVPK8kJAhQO0Soy
    -----END AGE ENCRYPTED FILE-----
  signature: |-
    -----BEGIN SSH SIGNATURE-----
    U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgenP5I58EWPEerOf24oH0nKod38
    np4XkO4LanIJ3T6rYAAAAJcGJlbS1tb3ZlAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
    ZDI1NTE5AAAAQHdeC0jrWsmjMbhRqKLR+LAHllXqkUIXxOdzGs0a4ntqOE8sBUbEBad8oN
    Vfn1JK98X/cp9N3bAe3dAJLD6glwI=
    -----END SSH SIGNATURE-----
keepers:
  No: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIDnTwKeLCUxDEJKCs5A10ymneVQk2ahmC60s4YZXU6Nf
digests:
  envelopes:
    Ada: 1b3f6933e88ef94981ad17a6350ed4812188572d98411257b7bcbfe63664fd19
    No: 83810efc6b0c81644c2e86ec1d6649543a37920517d17e830a07a98e103a3193
    Zoë: 06b8ff71d5988c86ea4f3cf825b6214d7132c5e591526ed44e3525cf83306a67
    李: 171e4ff8cf631a082c58097960e0089cf9fd2c84db17aa08394ebe93c6ab7381
  snapshot: 184b4f938048ebb29406769206fe8ecf2fcbec74e85a8ff8d234d6e4ff75c25d
  kept: {No: 5d5dc37a0be499aa02127eb8cc0de766fc2e65f9bf6e1a4289e87439cab39c59}
envelopes:
  Ada: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGwyTURTZyBqOUJl
    eE0rb2I3bGJ3NzQvT1hEWE9Kb0tXYVlCWlV4YitKYXNsZDJRMFJFClRjb0w5dW9Q
    UGRITWw2SVJhWWNxY3JUS1FzQWt1SE9wQ05yYWJzTVRScmcKLS0tIGx5QnI4dm9B
    MW9LL3VUMnk5QU1oRVVJYndTY0ZBNGxWT3VIRUs5ZHN3Y3MKBE4nPNxs0NJgKGjx
    dTpyQfdBhPkmrwrg0TbmVHY0cHcCz89Oau/Vql5CjMuCrqN3/oMS06JDQzUUl+2/
    JsTvjCVZCiFIdW06dsO9TMUUmwf6bqHHYo2b7yvWjGZPtqb/DAHvWiRnPDbqyLQV
    kscyi4O06viGbJGYbbKfZ+ubb3LVy8o8ySoQdVJz10Rajn4L84a+6qnKNBRp
    -----END AGE ENCRYPTED FILE-----
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IGs3aHlqZyBMci80
    UDExQmM4ZmpOeWpKZ3RCMmxxdjNoVmdRdnk3akgya0ZpL0RMOXdBClJSNmhCOVZL
    Y0FKdXdSS292bE9MV1hrUzBJa1BOeDMydmU3S1hGMEltRWsKLS0tIERNb21kTFo3
    eU9TN1FmMkwzR2M1WEFIY1NXVHRtU2tFWW9ZNHJ0M2RuQ2cKFnLCiKyoq5Mf1sf0
    XNJ6dQxD3ZJQfG6nDjt8hUQpkfancl9v2dfK4ECkuCpoxxlhKDZBgiLUu+Mb8Vsq
    59I2UnwIuC1TeePmJwwV4pJQFZX7v/LLW0m6mFBhRvNhDVq+ga91VZs/MICyH6Jk
    tSWVu+lc8CNgxNT5AP0EJLb9TsnM
    -----END AGE ENCRYPTED FILE-----
  Zoë: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IEtLdVVPdyBVYnhM
    RnlMV3I3NWxyZXVNamNkcEZtcEdPTWg2ZmhhQ0YzcVRvU0N4M20wCkVyMzB0ZnB5
    ZnVrZ0plZHhpblA1eko1cTIvQ1E4U3RSUW5KN0tJd3dUejAKLS0tIHp1VTJTRzNF
    WVl3aENNRVVDbk1FeHRVNWEvYnFZTHhIU0JZQk1QWWJDWDAKZQ3lS9YcYG1lX2ta
    UjoJfx/bwr/7nDW8D3wrPYevetuLTW6tBfxujIy1z/DVXrgmINKBJO/EjAf75jX5
    b6hBgdR6JFlGbAzC93kEVi80GgQcfuG4XboExnTv8MBnKorZYx1HATPGtzaSSN1Y
    XlFCng3ba4TPUB+/K37ACOV5gdkJJMVJtGlL2Hc/eX23kFw9JwrtsIKAfmd/og/B
    SUxd
    -----END AGE ENCRYPTED FILE-----
  李: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IFdGdHJNQSBtTHdm
    Mk8yd1gyUkFZazREb3BzSXRlRk5XUmRjcDdmR0JsaGFYd0JocVNBClEvcFRLeG1u
    b3g5Wi9sa1JtMVJmWUlhaEJlQ3NVUDFERUxLT08vbFhoUnMKLS0tIGRscExIQktB
    NmZaaDNZQUtEWlpzTDhVci8zQSttSmdGcDFwWFpES3R5cDQKDRAhV93VhEHJ3iXC
    oGEQz1RsTAAweblRxz/kYbPGMwiKvnuAyZP9tHWNkkLb+WXKCYnPKu1YHfbvlF9v
    3BwmBzpbDqOmRwm7DZe+aqc85PBEuvrhvWME07xYe7sqb1Si3/J2vSi6kZ2/wsxK
    DGgyD/llsd9dtUZc+R/L0dCfvBbwmEn02k4tuLBhIWLMs5CDDkOfFoq/UHTBrSz/
    zmhH
    -----END AGE ENCRYPTED FILE-----
snapshot: |-
  -----BEGIN AGE ENCRYPTED FILE-----
  YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDlpUWhIZyBWM1NC
  VExkdzA3UTVoOHMrYVRWVWp5RVFRbGhDMzMyYUY2ZldUYW9udTFJCndNMGk0Yi90
  NDVDQXZhTUpQejJJbVIyb05WazJYSjg0TnloRXdyR1lvSzQKLS0tIGZnRGEzWnpO
  aTF3WmlKaWNpelFZMUdRNWt2TUxKZS95SDM2UEFYaWcrelEKc86IV9wWa5zY4/l7
  clJFyc/8PJ6djXrX2Naa/nKEU7ipUQ4GPBBpt4OR8PhlxmTBYXtzpNBXjjhVtiP4
  EEc/Rl3aRnr0AVlIzTbq931b61uAmbsrhpbRkekVDrs25PegAGuWWQZ1UJjEm9F4
  8t/5D9FprzIKH6m8x96TXoKxhqPYiQcJ82OdmdrYETzSs7BFfaMg+WGk1IrS0smK
  d7kUIPI7UZMm+ZaiLsFJADwQdxbnb2f8yGV9ZufxOKEP2VUabCFCCgxZaR9Q1ON8
  Ab45f60oYBQowWWhmQeLRLL+6ohAlKl7J3858JjM/Q3NsOzUkt46bCvc9mnoXQ5+
  yLizykAN8p1wJJA/0vqFxKKtY/TgMMm49T+CccktFmuPzhlPU9wnRj1g7c1wR3IQ
  sDyvx3PXh84WXGmOk3SErxaIeri09sa9X5nFLejoNxbTNidWUMHDUfs7OgLj/X5H
  VDhjGU8nrZga3bOEomYZGdhaKd8/dMW6ifEw8ShcM5seSqDlofrxJbXQawjIe1rA
  PA5zpcVQ+sG00OGeIQRCU6JlTE5Zm+QLBpiJTgzgdRESclGQ1uDf1cgSEbBDAge/
  r9I0LzrK5HPR6rZ5iOgPgclXNp+Era+iEPsLj/HiK/UFlrhIHkIkArlqyueZ5PlX
  MxG+QSvSl0g0M9Vhpt+9JoLlDdQ0jce6oU4NUvoUMCRydmLmqBOOb6PO8EgCYYd9
  z2bxu1hsbqOTfYk4FVf69EMYDSUUzKWHi55nAMpywI6Xdl/+e0+kyvaG/TDAtADI
  LzmKpOZ1RBlsO5sh3EFB/EVbHzRjkvOqiPZsYKU+GRMkwHCCJZ1cO5vvMpy6Y3hh
  7pk4nDrRZ31JeECKpI+RXgtQ59Eq0GRzjhsuTOrwJPiHJ9lQudbGh8F7Cs+DZYc9
  wTwi3lipO38jhrJP7m5zHQUqLmP20kalr9xWZHMW/7xqqjumkBSTmGti9MXyjous
  9QXghL6/AgOXfPYkvvT4zrLtdfKIgzCvxzBNSd/vVxZ+ZIAjZW1a3DAenTFW4J+g
  G1XhoBLTEnhF+iKvAXqcciSbmESgnFs1Vq8NmbZcwKZtJ0v/M7uAx9uGvSR1wuPH
  8NMzSQ5iJ9akAsVUoT1F
  -----END AGE ENCRYPTED FILE-----
kept:
  No: |-
    -----BEGIN AGE ENCRYPTED FILE-----
    YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNzaC1lZDI1NTE5IDdMN2FOQSBqNnN0
    bzkrUVExQmU3ZGdiYjhWNS8yZzRuYzNEYkowclRYaDZmcnJ4cEdVClVxTS9hQ2RQ
    eFQrSEd6WUNtWjcxV2Z5cFhnZUxkOE50Z2ZRU3RLZlpzU3MKLS0tIHpvNEJWT2lP
    Q2pXV1M5RldzckcxWnliOUU5TU9nb01ZWFdOYkZxT01JK2cKD2aih/YhIwKtNCx5
    K8BzDfmClam3zaGLj6WBtO1xhUkBITmchVt+HiX+DmK4GTR3XYHPC7YU4RPQJK+F
    r/g6N1xuAibR21fhbbGFbfLTrvGgMT4IxyZeTxFfgpO3lkOcYSEUXQOrnOUZf29L
    95LOgX3dXzsOUjmB6/lzPozMzDfBr+X4usFEnnjiQ3I0psimB4zCl20N5YGdkWkS
    nZngogwOcXFzhzdeelk/0ncCgUaV5BUbDnD86KIwwWpiBOqeJhuV+mZq95d1aPys
    yekXMNWI3K7Q4GsIdhVM3X8BrpXv7CRHi/jGRwsUriI1CBh98ZnFi5VGqO0Q6Icb
    4LcExGhk8NDFPW66Gor46n+ZgLqyY5zIu82KZobXDZbQQ5llfAlLGrX+Dfajmnly
    +LvXPpHvsKYcFvcxoR04Lcf321EFV/X+suNiptWydLDjfnVmMTavdY3DCQSz6st7
    3tErLMHSXN0tRpg2p9hIuz8ci1g8JQuezza7hOvG2Ut8ixTmxGlMUO8usorWD6w1
    ntRbuqgckaAWPiDLLQN0rWW+oyKSxEHcLi8Dvg9xE76DKTyjAwM0lgkZ2x08pXNv
    KwifAB5CFFpMePL7ijAOANcDpzuCmfPttjyUSyqLqrnx0UMONv40Vf0klHSHoJc/
    lR9nTtac/RiLItCkHWJsI1qFa0oycQXdb3oF0uUOEffhPcPIYqf8muK4otFFvcTB
    /gnbuwb7CanggYeIJtWjKqBv+hD6hgZyWPteM199Ngk9x1GWQ4jMlxV8ZazCj7l+
    fAc2NngTVqxHbNYqK0Xtuwc62E4K/h375bJFvJ+P3uCdfv8ykaKUDQ0acLQV9wl4
    QVdq+eiregD7pv81MD/MBQIYfCZ8AIjY5FEW04cMGeFUb9MV9ELGyxTs8/YwaNzW
    ChanI2qhpnAFI1Gpl8j1CJqlntT0kMzpzjaWoliUit0EdPj202kYwM6qDEZ+d2MX
    DjSVLAvuWN7fPBAVTHJdNBBfMzI37JTZ0gEHFiW+nzstmHEU5/hjGXuU2k6qLxnk
    qYYChQHVvAZCs7NR2W3bSH5g1eB7KLwvsCAIg4ERsy14k1iUsPNTtUJm7qxBRSmG
    SYcx3yUwN4DWo6bJfELyJtZAjnTSMGtcZ2ap7MKY9NwN6T256UkWE1X75asG8ygh
    /F7dZjfM946lRTRzIBCiN5smt2ns+Q035uLR1h7A6vkN2tyO0PHke4L8/BY9ig6K
    wddAStNingtyzbSwpssAytH3EJGSM9L7HnyUlJoWP7lBsFNH24cRX1JbkU3b+OYk
    Y7QG08kqTOP/dbt0QXdwxT1tYfACBcMi4bFDK9bZ+AB5TTqBMzwo/++1jqJdPCyx
    64WlPqhxxRnR+7Gr7rWnNIgPJ69E0aDpSWziQZjIqy+xbX/dX4G45a3UE2Jc/Yk1
    C7+OC9yfBPD38SA+IvfHdZp7CPS86XfX0NjZwrEaTGK6r2/Og7GWCEleKZiuHU7E
    vhpCNY61o0weFbivnIMN6I0+wDhGTqjWY37GroAUzpnIgZfREFlJ6VOrFiuh3oWc
    j1kx7fppembFCs7YS7EOGpzUaPS/
    -----END AGE ENCRYPTED FILE-----
signature: |-
  -----BEGIN SSH SIGNATURE-----
  U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg+QTg1XoLpfIV6K4zykff/lnx9P
  2jj6UOlBLT4bZH0bEAAAAJcGJlbS10dXJuAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1l
  ZDI1NTE5AAAAQGCKeDFiFYDO5TkeYfVo77vninoLJjnT/Jpx/sBX4P1pGwGe2qIWtakL0W
  GMzUc1tig/O4xdP+4zhMy6cIBaIgc=
  -----END SSH SIGNATURE-----
