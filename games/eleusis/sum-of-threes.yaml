says: The card and the last one add up to a multiple of 3.
rule: (card.rank + last.rank) % 3 == 0
hint: Only your rank and the last card's matter.
difficulty: medium
