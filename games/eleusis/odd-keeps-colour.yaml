says: After an odd card keep the colour, and after an even card change it.
rule: card.color == last.color if last.odd else card.color != last.color
hint: The last card decides which colours may follow.
difficulty: medium
