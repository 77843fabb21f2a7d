says: Play the last card's suit or its rank.
rule: card.suit == last.suit or card.rank == last.rank
hint: You may know this one from another card game.
difficulty: easy
