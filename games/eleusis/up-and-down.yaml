says: Go up, then down, then up again; an equal rank will always do.
rule: card.rank >= last.rank if position % 2 == 0 else card.rank <= last.rank
hint: Suits do not matter, and one card is not enough to look at.
difficulty: easy
