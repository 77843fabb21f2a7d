says: Keep within 1 of the rank two cards back; king and ace are neighbours.
rule: gap(card.rank, line[-2].rank) <= 1
hint: The last card does not matter.
difficulty: hard
