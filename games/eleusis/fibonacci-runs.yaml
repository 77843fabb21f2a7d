says: >-
  The colour changes after 1 card, then after 1, 2, 3, 5, 8 and so on, each run as long
  as the two before it together.
rule: card.color != last.color if complete else card.color == last.color
where:
  lengths: runs([c.color for c in line])
  complete: lengths[-1] >= fib(len(lengths))
hint: Only the colours matter.
difficulty: hard
