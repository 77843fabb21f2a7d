# Eleusis with the earlier sudden death of other editions: shorter rounds, which suit mail.
game: eleusis
name: Quick Eleusis
options:
  sudden_death: 30          # cards on the table, when there is no Prophet
  prophet_sudden_death: 20  # cards laid since the standing Prophet began
