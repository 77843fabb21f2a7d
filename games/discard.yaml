# Vitenka's DisCardGame with no variants: six turns a player.
game: discard
name: DisCardGame
options:
  rounds: 1
