says: >-
  After a red card go up, and after a black card go down; an equal rank will always do.
rule: card.rank >= last.rank if last.red else card.rank <= last.rank
hint: The last card says which way to go.
difficulty: medium
