says: Clubs, diamonds, hearts, spades, and round again.
rule: card.suit == next_suit[last.suit]
where:
  next_suit: >-
    {clubs: diamonds, diamonds: hearts, hearts: spades, spades: clubs}
hint: Ranks do not matter.
difficulty: easy
