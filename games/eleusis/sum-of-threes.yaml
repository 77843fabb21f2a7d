says: The card and the last one add up to a multiple of 3.
rule: (card.rank + last.rank) % 3 == 0
hint: Do a little arithmetic with the last card.
difficulty: medium
