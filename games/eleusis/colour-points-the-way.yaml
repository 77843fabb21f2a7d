says: >-
  After a red card go up, and after a black card go down; an equal rank will always do.
rule: card.rank >= last.rank if last.red else card.rank <= last.rank
hint: Ranks and suits both play a part; look at the last card only.
difficulty: medium
