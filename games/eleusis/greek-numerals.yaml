says: >-
  Keep the colour, or keep the length of the rank in Greek numerals, where 1 to 10 take
  one letter and 11 to 13 take two.
rule: card.color == last.color or card.face == last.face
hint: Ranks and suits both play a part; look at the last card only.
difficulty: hard
