# Eleusis with half the hand and an earlier sudden death: shorter rounds, which suit mail.
game: eleusis
name: Quick Eleusis
options:
  hand: 7                   # cards dealt to each scientist
  sudden_death: 30          # cards on the table, when there is no Prophet
  prophet_sudden_death: 20  # cards laid since the standing Prophet began
