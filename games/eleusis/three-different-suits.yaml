says: Play a suit that neither of the last two cards has.
rule: card.suit not in [c.suit for c in line[-2:]]
hint: Ranks do not matter.
difficulty: medium
