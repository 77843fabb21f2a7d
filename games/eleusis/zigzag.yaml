says: >-
  Stay within 3 of the last rank, and never go up twice running or down twice running.
rule: abs(step) <= 3 and step * step_before <= 0
where:
  step: card.rank - last.rank
  step_before: last.rank - line[-2].rank
hint: Suits do not matter, and one card is not enough to look at.
difficulty: hard
