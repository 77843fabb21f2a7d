says: After an odd card keep the colour, and after an even card change it.
rule: card.color == last.color if last.odd else card.color != last.color
hint: The rank of your own card does not matter until the next turn.
difficulty: medium
