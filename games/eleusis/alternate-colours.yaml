says: Red and black take turns.
rule: card.color != last.color
hint: Ranks do not matter.
difficulty: easy
