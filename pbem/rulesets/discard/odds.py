"""Counting cards: what one seat can work out about the pool, and about the hand it will draw."""

from collections.abc import Iterable, Mapping

from pbem.engine.cards import JOKER, SUIT, Card, without
from pbem.rulesets.discard.course import partner_of
from pbem.rulesets.discard.model import SeatView, partner_hand
from pbem.rulesets.discard.options import pack
from pbem.rulesets.discard.pool import seen_again

Mix = dict[str, float]
"""How many cards of each suit are expected, with jokers as a suit of their own."""

# The chance that a remembered card is still in the pool, for each pool's worth seen go in since.
STAYING = 0.6
# The chance that a card never seen is in the pool, and not in another's hand or stash.
UNSEEN = 0.3


def kind(card: Card) -> str:
    return SUIT.get(card, JOKER)


def added(mix: Mix, cards: Iterable[Card], weight: float = 1) -> Mix:
    mix = dict(mix)
    for card in cards:
        mix[kind(card)] = mix.get(kind(card), 0) + weight
    return mix


def scaled(mix: Mapping[str, float], size: float) -> Mix:
    total = sum(mix.values())
    return {suit: count * size / total for suit, count in mix.items()} if total else {}


def expected_pool(view: SeatView) -> Mix:
    """The pool as a whole. The longer ago a card went in, the likelier it has been drawn."""
    table, seen = view.table, view.private.seen
    placed = [*view.private.hand, *view.private.stash, *partner_hand(view.private)]
    in_sight = (view.seat, partner_of(view.options, table, view.seat))
    for seat in table.seats:
        placed += table.stacks[seat][1:]
        placed += table.open_cards[seat] if seat not in in_sight else ()
    unseen = seen_again(without(pack(view.options, len(table.seats)), placed), seen)
    mix = added({}, unseen, UNSEEN)
    for age, card in enumerate(reversed(seen)):
        mix = added(mix, [card], STAYING ** (age / max(table.pool, 1)))
    return scaled(mix, table.pool)


def draw_odds(wanted: float, pool: float, draws: int) -> list[float]:
    """The chances of drawing none, one, two and so on of the `wanted` cards of a pool."""
    odds = [1.0]
    for drawn in range(min(draws, round(pool))):
        after = [0.0] * (drawn + 2)
        for hits, chance in enumerate(odds):
            hit = min(1.0, max(0.0, (wanted - hits) / (pool - drawn)))
            after[hits] += chance * (1 - hit)
            after[hits + 1] += chance * hit
        odds = after
    return odds
