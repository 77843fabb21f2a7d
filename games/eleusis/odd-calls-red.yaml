says: After an odd card comes a red one, and after an even card a black one.
rule: card.red if last.odd else card.black
hint: The last card decides which colours may follow.
difficulty: easy
