says: Four cards below ten, then one picture card, and so on again.
rule: card.face if position % 5 == 0 else card.rank < 10
hint: Count the cards; suits do not matter.
difficulty: hard
