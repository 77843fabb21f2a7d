says: Change the colour, or change between odd and even, but not both.
rule: (card.color != last.color) != (card.odd != last.odd)
hint: Ranks and suits both play a part; look at the last card only.
difficulty: medium
