says: >-
  Suits with a round top (clubs, hearts) and suits with a pointed top (diamonds, spades)
  take turns.
rule: (card.suit in round_top) != (last.suit in round_top)
where:
  round_top: (clubs, hearts)
hint: Ranks do not matter.
difficulty: easy
