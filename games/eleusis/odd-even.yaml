says: Odd and even cards take turns.
rule: card.odd != last.odd
hint: Only your rank and the last card's matter.
difficulty: easy
