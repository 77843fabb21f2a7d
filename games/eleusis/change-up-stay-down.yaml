says: >-
  Go up and change the colour, or go down and keep it; but three of a colour in a row is
  the most.
rule: >-
  card.rank > last.rank if card.color != last.color else card.rank < last.rank and not
  three_alike
where:
  three_alike: len(line) >= 3 and all(c.color == last.color for c in line[-3:])
hint: Colour and rank work together, and one card is not enough to look at.
difficulty: hard
