"""The bot that counts cards: it weighs a play's points against the hand that may follow."""

from collections.abc import Iterator
from math import sqrt

from pbem.engine.cards import JOKER, SUIT, Cards, without
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Request
from pbem.rulesets.discard.choices import by_suit, whole_sets
from pbem.rulesets.discard.course import opening_gift, own_turns_left, partner_of
from pbem.rulesets.discard.model import Contribute, Move, Play, SeatView, partner_hand
from pbem.rulesets.discard.odds import Mix, added, draw_odds, expected_pool, kind, scaled
from pbem.rulesets.discard.scoring import bonus_suit, play_points

# An opponent draws from the pool before the partner does.
PARTNERS_SHARE = 0.5


def counting_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move:
    if request.ask == "contribute":
        wanted = _most_wanted(view.private.stash, view.private.hand + partner_hand(view.private))
        return Contribute(wanted[: opening_gift(view.table)])
    pool = expected_pool(view)
    return max(_candidates(view), key=lambda play: _worth(view, play, pool))


def _most_wanted(cards: Cards, hand: Cards) -> Cards:
    """`cards`, those of the hand's longest suit first."""
    held = [kind(card) for card in hand]
    return tuple(sorted(cards, key=lambda card: -held.count(kind(card))))


def _candidates(view: SeatView) -> Iterator[Play]:
    hand = view.private.hand
    for cards in whole_sets(hand).values():
        for count in range(len(cards), 0, -1):
            played = cards[:count]
            left = without(hand, played)
            wanted = _most_wanted(view.private.stash, left + partner_hand(view.private))
            give = wanted[0] if wanted else None
            spare = [card for card in reversed(_most_wanted(left, left)) if card != JOKER]
            for discards in range(min(view.options.discards, len(spare)) + 1):
                yield Play(played, played[0], give, tuple(spare[:discards]))


def _worth(view: SeatView, play: Play, pool: Mix) -> float:
    options, table, suit = view.options, view.table, SUIT[play.keep]
    points = play_points(len(play.cards), suit, bonus_suit(options, table, view.seat))
    if options.bonus == "stack":
        points += _stack_gain(table.stacks[view.seat], suit)
    if own_turns_left(table, view.seat) == 1:
        return points
    pool, left = (
        _drawn_from(view, play, pool),
        without(view.private.hand, play.cards + play.discard),
    )
    mine = _next_set(view, left, len(play.cards) + len(play.discard), suit, pool)
    return points + mine + PARTNERS_SHARE * _partners_set(view, pool)


def _partners_set(view: SeatView, pool: Mix) -> float:
    """What the partner may score after playing their longest suit and drawing from this pool."""
    hand = partner_hand(view.private)
    partner = partner_of(view.options, view.table, view.seat)
    if not (partner and hand) or own_turns_left(view.table, partner) < 2:
        return 0
    suit, cards = max(whole_sets(hand).items(), key=lambda item: len(item[1]))
    return _next_set(view, without(hand, cards), len(cards), suit, added(pool, cards[1:]))


def _stack_gain(stack: Cards, suit: str) -> int:
    counts = {each: len(cards) for each, cards in by_suit(stack).items()}
    longest = max(counts.values())
    return longest + 1 if counts.get(suit) == longest else 0


def _drawn_from(view: SeatView, play: Play, pool: Mix) -> Mix:
    """The cards that the draw after this play will come from."""
    table = view.table
    going_in = [*play.cards[1:], *play.discard, *filter(None, [play.give])]
    pile = table.pool - table.discard_pile
    if view.options.draw == "pile" and pile >= len(play.cards) + len(play.discard):
        rest = added(pool, table.discarded, -1)
        return scaled({suit: max(count, 0.1) for suit, count in rest.items()}, pile)
    return added(pool, going_in)


def _next_set(view: SeatView, left: Cards, draws: int, kept_suit: str, pool: Mix) -> float:
    """What the best set may score next turn: squares let the longest suit count for most."""
    held, size = added({}, left), sum(pool.values())
    bonus_for = kept_suit if view.options.bonus == "own" else None
    total = 0.0
    for suit in {**held, **pool}:
        if suit != JOKER:
            have = int(held.get(suit, 0) + held.get(JOKER, 0))
            odds = draw_odds(pool.get(suit, 0) + pool.get(JOKER, 0), size, draws)
            for count, chance in enumerate(odds, have):
                total += chance * play_points(count, suit, bonus_for) ** 2 if count else 0
    return sqrt(total)
