says: Odd and even cards take turns.
rule: card.odd != last.odd
hint: Suits do not matter.
difficulty: easy
