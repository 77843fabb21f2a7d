says: >-
  Aces and picture cards may lie only at every third position; 2 to 10 may lie anywhere.
rule: position % 3 == 0 or 2 <= card.rank <= 10
hint: Count the cards; suits do not matter.
difficulty: hard
