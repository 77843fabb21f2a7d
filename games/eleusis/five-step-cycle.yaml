says: >-
  Low black, high red, low red, high black, any card, and round again; a 7 is both low
  and high.
rule: >-
  [low and card.black, high and card.red, low and card.red, high and card.black,
  True][len(line) % 5]
where:
  low: card.rank <= 7
  high: card.rank >= 7
hint: Colour and rank work together, and one card is not enough to look at.
difficulty: hard
