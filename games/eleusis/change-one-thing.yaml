says: Change the colour, or change between odd and even, but not both.
rule: (card.color != last.color) != (card.odd != last.odd)
hint: Compare two things about the last card.
difficulty: medium
