says: Play the last card's suit or its rank.
rule: card.suit == last.suit or card.rank == last.rank
hint: Ranks and suits both play a part; look at the last card only.
difficulty: easy
