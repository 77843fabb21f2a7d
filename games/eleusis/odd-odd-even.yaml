says: Two odd cards, then an even one, and so on again.
rule: card.even if position % 3 == 0 else card.odd
hint: Count the cards; suits do not matter.
difficulty: medium
