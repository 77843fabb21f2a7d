# Robert Abbott's game of induction, for two to eight players; best with four or five.
game: eleusis
name: Eleusis
options:
  # rounds: 4               # one a player, unless given; with more, God goes round again
  hand: 14                  # cards dealt to each scientist, from 5 to 20
  # decks: 2                # 2, or 3 from six players, unless given; at most 8
  deck_out: end             # or add-deck, to shuffle in a fresh deck when the cards run out
  prophet_auction: no       # yes lets the others bid to be Prophet instead of whoever declares
  sudden_death: 40          # cards on the table, when there is no Prophet
  prophet_sudden_death: 30  # cards laid since the standing Prophet began
  keeper: referee           # or god: only God can open the rule, and each play waits for God's device
