says: Red and black take turns.
rule: card.color != last.color
hint: Only the colours matter.
difficulty: easy
