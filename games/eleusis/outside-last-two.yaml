says: Go higher than both of the last two cards, or lower than both.
rule: card.rank > max(last.rank, before) or card.rank < min(last.rank, before)
where:
  before: line[-2].rank
hint: Watch the ranks of the last two cards.
difficulty: hard
