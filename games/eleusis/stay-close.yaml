says: Keep within 3 of the last rank.
rule: abs(card.rank - last.rank) <= 3
hint: Look at the last card's rank.
difficulty: easy
