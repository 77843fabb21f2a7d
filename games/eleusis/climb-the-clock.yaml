says: Go up by 1 to 5 ranks, counting on from the king to the ace.
rule: 1 <= (card.rank - last.rank) % 13 <= 5
hint: Only your rank and the last card's matter.
difficulty: easy
