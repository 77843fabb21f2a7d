says: >-
  One card of a colour, two of the other, three of the first, each run a card longer
  than the one before.
rule: card.color != last.color if complete else card.color == last.color
where:
  lengths: runs([c.color for c in line])
  complete: lengths[-1] >= len(lengths)
hint: Only the colours matter.
difficulty: medium
