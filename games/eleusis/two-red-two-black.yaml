says: Two cards of one colour, then two of the other.
rule: card.color == last.color if position % 2 == 0 else card.color != last.color
hint: Ranks do not matter.
difficulty: easy
