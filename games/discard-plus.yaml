# DisCardGame with the variants that its author found to play better.
# It lasts 13, 11 or 9 turns a player; add `stash: 6` to make it 7.
game: discard
name: DisCardGame plus
options:
  extra_suit: yes
  jokers: 2
  draw: pile
