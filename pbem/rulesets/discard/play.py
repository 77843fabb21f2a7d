"""A turn: play a set, score it, keep one card, give one, and draw back to seven."""

from msgspec.structs import replace

from pbem.engine.cards import SUIT, Cards, without
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Events, State
from pbem.rulesets.discard.course import next_seat, partner_of
from pbem.rulesets.discard.model import (
    Hidden,
    Play,
    Played,
    RanShort,
    Reshuffled,
    Round,
    StackScored,
    Table,
)
from pbem.rulesets.discard.options import HAND
from pbem.rulesets.discard.pool import draw_from_pile, draw_shuffled, seen_again
from pbem.rulesets.discard.scoring import SUIT_BONUS, bonus_suit, largest_set, set_points


def play(state: Round, seat: Seat, move: Play, rng: Rng) -> tuple[Round, Events]:
    options, table, hidden = state.options, state.table, state.hidden
    bonus = SUIT_BONUS if SUIT[move.keep] == bonus_suit(options, table, seat) else 0
    points = set_points(len(move.cards)) + bonus

    shown = move.cards + move.discard
    thrown = without(shown, (move.keep,))
    given = () if move.give is None else (move.give,)
    stash = without(hidden.stashes[seat], given)
    events: Events = (
        Played(seat, move.cards, move.keep, points, bonus, bool(given), move.discard),
    )

    discarded: Cards = ()
    discard_pile: Cards = ()
    if options.draw == "shuffle":
        drawn, pool = draw_shuffled(hidden.pool + thrown + given, len(shown), rng)
    else:
        waiting = hidden.discard_pile + thrown + given
        drawn, pool, discard_pile = draw_from_pile(hidden.pool, waiting, len(shown), rng)
        if discard_pile:
            discarded = table.discarded + thrown
        elif waiting:
            events += (Reshuffled(len(waiting)),)
    hand = without(hidden.hands[seat], shown) + drawn

    ran_short = table.ran_short
    if ran_short is None and len(hand) < HAND:
        ran_short = seat
        events += (RanShort(seat),)
    follower = next_seat(table, seat)

    face_up = hand[: options.open_cards]
    seen = _watched(state, seat, shown, thrown, face_up)
    seen[seat] = seen_again(hidden.seen[seat] + thrown + given, drawn)
    if partner := partner_of(options, table, seat):
        seen[partner] = seen_again(hidden.seen[partner] + thrown, drawn)

    hidden = Hidden(
        hands={**hidden.hands, seat: hand},
        stashes={**hidden.stashes, seat: stash},
        gifts={**hidden.gifts, seat: hidden.gifts[seat] + given} if given else hidden.gifts,
        seen=seen,
        pool=pool,
        discard_pile=discard_pile,
        aside=hidden.aside,
    )
    table = Table(
        seats=table.seats,
        hands={**table.hands, seat: len(hand)},
        stashes={**table.stashes, seat: len(stash)},
        pool=len(pool) + len(discard_pile),
        stacks={**table.stacks, seat: (*table.stacks[seat], move.keep)},
        points={**table.points, seat: table.points[seat] + points},
        open_cards={**table.open_cards, seat: face_up},
        contributing=(),
        aside=table.aside,
        to_play=None if follower == ran_short else follower,
        ran_short=ran_short,
        discard_pile=len(discard_pile),
        discarded=discarded,
    )
    if table.to_play is None and options.bonus == "stack":
        table, scored = _score_stacks(table)
        events += scored
    return State(options, table, hidden), events


def _watched(
    state: Round, player: Seat, shown: Cards, thrown: Cards, face_up: Cards
) -> dict[Seat, Cards]:
    """What the other seats remember of the pool after watching a turn."""
    turned_up: Cards = ()
    if face_up:
        # A joker that lay face up was already seen again, and must not be counted twice.
        lay_open = state.table.open_cards[player]
        turned_up = face_up[len(seen_again(lay_open, shown)) :]
        shown = seen_again(shown, lay_open)
    seen = {}
    for seat, memory in state.hidden.seen.items():
        if seat != player:
            memory = seen_again(memory, shown) + thrown
            seen[seat] = seen_again(memory, turned_up) if turned_up else memory
    return seen


def _score_stacks(table: Table) -> tuple[Table, Events]:
    scored = []
    for seat in table.seats:
        suit, count = largest_set(table.stacks[seat])
        scored.append(StackScored(seat, suit, count, set_points(count)))
    points = {each.seat: table.points[each.seat] + each.points for each in scored}
    return replace(table, points=points), tuple(scored)
