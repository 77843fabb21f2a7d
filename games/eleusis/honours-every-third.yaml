says: >-
  Aces and picture cards may lie only at every third position; 2 to 10 may lie anywhere.
rule: position % 3 == 0 or 2 <= card.rank <= 10
hint: Some cards must wait for their moment.
difficulty: hard
