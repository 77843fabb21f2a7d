says: Two red cards, then a black one, and so on again.
rule: card.black if position % 3 == 0 else card.red
hint: Only the colours matter.
difficulty: easy
