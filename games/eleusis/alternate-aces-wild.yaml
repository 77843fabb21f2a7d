says: Red and black take turns, but an ace may always be played.
rule: card.color != last.color or card.rank == A
hint: A simple rule, with one exception.
difficulty: medium
