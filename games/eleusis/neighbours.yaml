says: Repeat the last rank, or go one up or one down; king and ace are neighbours.
rule: gap(card.rank, last.rank) <= 1
hint: Only your rank and the last card's matter.
difficulty: medium
