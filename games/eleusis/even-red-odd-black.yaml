says: A red card must be even, and a black card odd.
rule: card.even if card.red else card.odd
hint: The cards already played do not matter.
difficulty: easy
