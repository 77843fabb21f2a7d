says: Keep within 1 of the rank two cards back; king and ace are neighbours.
rule: gap(card.rank, line[-2].rank) <= 1
hint: Suits do not matter, and one card is not enough to look at.
difficulty: hard
