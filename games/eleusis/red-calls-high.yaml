says: >-
  After a red card comes a high one (8 to king), and after a black card a low one (ace
  to 7).
rule: card.rank >= 8 if last.red else card.rank <= 7
hint: Ranks and suits both play a part; look at the last card only.
difficulty: easy
