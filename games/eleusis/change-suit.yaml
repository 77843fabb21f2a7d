says: Never play the suit of the last card.
rule: card.suit != last.suit
hint: Ranks do not matter.
difficulty: easy
