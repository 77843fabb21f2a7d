says: Low cards (ace to 7) and high cards (8 to king) take turns.
rule: (card.rank <= 7) != (last.rank <= 7)
hint: Only your rank and the last card's matter.
difficulty: easy
