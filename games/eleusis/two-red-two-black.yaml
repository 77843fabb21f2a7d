says: Two cards of one colour, then two of the other.
rule: card.color == last.color if position % 2 == 0 else card.color != last.color
hint: Only the colours matter.
difficulty: easy
