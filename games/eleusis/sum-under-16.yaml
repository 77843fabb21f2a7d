says: The card and the last one add up to 15 at most.
rule: card.rank + last.rank <= 15
hint: Do a little arithmetic with the last card.
difficulty: medium
