says: Black cards from 2 to 8, and red cards from 10 to king.
rule: 2 <= card.rank <= 8 if card.black else card.rank >= 10
hint: The cards already played do not matter.
difficulty: medium
