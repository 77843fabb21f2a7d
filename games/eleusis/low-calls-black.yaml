says: After a low card (ace to 7) comes a black one, and after a high card a red one.
rule: card.black if last.rank <= 7 else card.red
hint: The last card decides which colours may follow.
difficulty: easy
