says: >-
  Ranks written with a loop (6, 8, 9, 10, queen) may lie only at even positions; the
  others may lie anywhere.
rule: position % 2 == 0 or card.rank not in (6, 8, 9, 10, Q)
hint: Count the cards; suits do not matter.
difficulty: hard
