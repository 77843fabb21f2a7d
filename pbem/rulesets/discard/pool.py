"""Drawing from the pool, and what each seat can remember of it."""

from pbem.engine.cards import Card, Cards, in_order
from pbem.engine.rng import Rng


def draw_shuffled(pool: Cards, count: int, rng: Rng) -> tuple[Cards, Cards]:
    """The cards drawn and those left. Drawing each at random is the same as shuffling first."""
    left = list(in_order(pool))
    drawn = [left.pop(rng.below(size)) for size in range(len(left), 0, -1)[:count]]
    return tuple(drawn), tuple(left)


def draw_from_pile(
    pile: Cards, discards: Cards, count: int, rng: Rng
) -> tuple[Cards, Cards, Cards]:
    """The cards drawn, and the draw pile and discard pile that are left."""
    if count > len(pile):
        pile, discards = pile + rng.shuffled(in_order(discards)), ()
    return pile[:count], pile[count:], discards


def seen_again(memory: Cards, cards: Cards) -> Cards:
    """What is left of a seat's memory of the pool when it sees these cards elsewhere."""
    left: list[Card] = list(memory)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)
