says: Move at least 4 ranks away from the last card, up or down.
rule: abs(card.rank - last.rank) >= 4
hint: Only your rank and the last card's matter.
difficulty: easy
