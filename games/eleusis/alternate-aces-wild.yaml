says: Red and black take turns, but an ace may always be played.
rule: card.color != last.color or card.rank == A
hint: Ranks and suits both play a part; look at the last card only.
difficulty: medium
