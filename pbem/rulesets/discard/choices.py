"""The moves open to a seat: its sets, and its default."""

from pbem.engine.cards import JOKER, SUIT, Card, Cards
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Request
from pbem.rulesets.discard.course import opening_gift
from pbem.rulesets.discard.model import Contribute, Move, Play, SeatView


def by_suit(cards: Cards) -> dict[str, Cards]:
    """The real cards of each suit, in the order given."""
    suits: dict[str, Cards] = {}
    for card in cards:
        if card != JOKER:
            suits[SUIT[card]] = (*suits.get(SUIT[card], ()), card)
    return suits


def whole_sets(hand: Cards) -> dict[str, Cards]:
    """The largest set that a hand can play in each suit, jokers and all."""
    jokers = (JOKER,) * hand.count(JOKER)
    return {suit: cards + jokers for suit, cards in by_suit(hand).items()}


def random_gift(view: SeatView, rng: Rng) -> Card | None:
    stash = view.private.stash
    return rng.choice(stash) if stash else None


def random_contribution(view: SeatView, rng: Rng) -> Contribute:
    return Contribute(rng.shuffled(view.private.stash)[: opening_gift(view.table)])


def default(view: SeatView, request: Request, rng: Rng) -> Move:
    if request.ask == "contribute":
        return random_contribution(view, rng)
    card = rng.choice([card for card in view.private.hand if card != JOKER])
    return Play((card,), card, random_gift(view, rng))
