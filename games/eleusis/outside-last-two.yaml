says: Go higher than both of the last two cards, or lower than both.
rule: card.rank > max(last.rank, before) or card.rank < min(last.rank, before)
where:
  before: line[-2].rank
hint: Suits do not matter, and one card is not enough to look at.
difficulty: hard
