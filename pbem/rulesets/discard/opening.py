"""The deal, and the secret contributions that make the opening pool."""

from collections.abc import Sequence

from msgspec.structs import replace

from pbem.engine.cards import SUITS, Card, Cards, in_order, without
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Events, Standing, State
from pbem.rulesets.discard.model import Contribute, Contributed, Dealt, Hidden, Round, Table
from pbem.rulesets.discard.options import HAND, Options, pack, stash_size


def deal(
    options: Options, seats: Sequence[Seat], standing: Standing, rng: Rng
) -> tuple[Round, Events]:
    assert standing.leader is not None
    cards = rng.shuffled(pack(options, len(seats)))
    stash = stash_size(options, len(seats))
    hands, stashes = {}, {}
    for seat in seats:
        hands[seat] = cards[:HAND]
        stashes[seat] = in_order(cards[HAND : HAND + stash])
        cards = cards[HAND + stash :]
    table = Table(
        seats=tuple(seats),
        hands=dict.fromkeys(seats, HAND),
        stashes=dict.fromkeys(seats, stash),
        pool=0,
        stacks={seat: (Card("A" + suit),) for seat, suit in zip(seats, SUITS, strict=False)},
        points=dict.fromkeys(seats, 0),
        open_cards={seat: hands[seat][: options.open_cards] for seat in seats},
        contributing=tuple(seats),
        aside=len(cards),
        to_play=standing.leader,
    )
    nothing: dict[Seat, Cards] = dict.fromkeys(seats, ())
    hidden = Hidden(
        hands, stashes, gifts=nothing, seen=nothing, pool=(), discard_pile=(), aside=cards
    )
    return State(options, table, hidden), (Dealt(stash, len(cards), standing.leader),)


def contribute(state: Round, seat: Seat, move: Contribute, rng: Rng) -> tuple[Round, Events]:
    table, hidden = state.table, state.hidden
    contributing = tuple(other for other in table.contributing if other != seat)
    given = in_order(move.cards)
    stash = without(hidden.stashes[seat], given)
    # Sorted, so that the order in which contributions arrive decides nothing.
    pool = in_order(hidden.pool + given)
    if not contributing and state.options.draw == "pile":
        pool = rng.shuffled(pool)
    table = replace(
        table,
        stashes={**table.stashes, seat: len(stash)},
        pool=len(pool),
        contributing=contributing,
    )
    hidden = replace(
        hidden,
        stashes={**hidden.stashes, seat: stash},
        gifts={**hidden.gifts, seat: given},
        seen={**hidden.seen, seat: given},
        pool=pool,
    )
    return State(state.options, table, hidden), (Contributed(seat, len(given)),)
