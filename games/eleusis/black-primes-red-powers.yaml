says: >-
  A black card's rank must be prime (2, 3, 5, 7, jack, king), and a red card's a power
  of two (ace, 2, 4, 8).
rule: prime(card.rank) if card.black else card.rank in (A, 2, 4, 8)
hint: The cards already played do not matter.
difficulty: hard
