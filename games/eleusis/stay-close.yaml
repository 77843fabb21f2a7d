says: Keep within 3 of the last rank.
rule: abs(card.rank - last.rank) <= 3
hint: Only your rank and the last card's matter.
difficulty: easy
