says: The card and the last one add up to 15 at most.
rule: card.rank + last.rank <= 15
hint: Only your rank and the last card's matter.
difficulty: medium
