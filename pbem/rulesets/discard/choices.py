"""The moves open to a seat: its sets, the examples that it is offered, and its default."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.engine.cards import JOKER, SUIT, SUIT_NAMES, Card, Cards, without
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Offer, Request
from pbem.engine.words import counted
from pbem.rulesets.discard.course import opening_gift
from pbem.rulesets.discard.model import Contribute, Move, Play, SeatView
from pbem.rulesets.discard.moves import words
from pbem.rulesets.discard.scoring import bonus_suit, play_points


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


def gift_by_lot(view: SeatView, rng: Rng) -> Card | None:
    stash = view.private.stash
    return rng.choice(stash) if stash else None


def contribution_by_lot(view: SeatView, rng: Rng) -> Contribute:
    return Contribute(rng.shuffled(view.private.stash)[: opening_gift(view.table)])


def default(view: SeatView, request: Request, rng: Rng) -> Move:
    if request.ask == "contribute":
        return contribution_by_lot(view, rng)
    card = rng.choice([card for card in view.private.hand if card != JOKER])
    return Play((card,), card, gift_by_lot(view, rng))


def offers(view: SeatView, request: Request) -> Sequence[Offer]:
    hand, stash = view.private.hand, view.private.stash
    if request.ask == "contribute":
        due = opening_gift(view.table)
        meaning = f"give these, or any {due} of your stash, to the pool"
        return (Offer(words(Contribute(stash[:due])), meaning),)
    bonus_for = bonus_suit(view.options, view.table, view.seat)
    sets, give = whole_sets(hand), stash[0] if stash else None
    points = {suit: play_points(len(cards), suit, bonus_for) for suit, cards in sets.items()}
    suits = sorted(sets, key=lambda suit: -points[suit])
    examples = [
        Offer(
            words(Play(sets[suit], sets[suit][0], give)),
            f"{SUIT_NAMES[suit]}, for {counted(points[suit], 'point')}",
        )
        for suit in suits
    ]
    best = sets[suits[0]]
    single = Play(best[:1], best[0], give)
    if len(best) > 1:
        score = counted(play_points(1, suits[0], bonus_for), "point")
        examples.append(Offer(words(single), f"part of a set, for {score}"))
    if view.options.discards:
        throwing = replace(single, discard=without(hand, single.cards)[-1:])
        most = counted(view.options.discards, "other card")
        examples.append(Offer(words(throwing), f"also throw away up to {most}"))
    return examples
