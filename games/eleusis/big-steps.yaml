says: Move at least 4 ranks away from the last card, up or down.
rule: abs(card.rank - last.rank) >= 4
hint: Look at the last card's rank.
difficulty: easy
