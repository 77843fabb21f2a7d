says: After an odd red card comes a black one; after any other, anything.
rule: card.black if last.red and last.odd else True
hint: The last card decides which colours may follow.
difficulty: hard
