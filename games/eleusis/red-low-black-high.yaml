says: Red cards from ace to 7, and black cards from 8 to king.
rule: card.rank <= 7 if card.red else card.rank >= 8
hint: The cards already played do not matter.
difficulty: easy
