says: >-
  The red cards count upwards by one and the black cards downwards by one, each colour
  on its own; king and ace are neighbours.
rule: (card.rank - same[-1].rank) % 13 == (1 if card.red else 12)
where:
  same: >-
    [c for c in line if c.color == card.color]
hint: Colour and rank work together, and one card is not enough to look at.
difficulty: hard
