"""Who may see which hidden cards, and the bytes that they take in an envelope."""

from msgspec.json import encode
from msgspec.structs import replace

from pbem.engine.cards import Card, Cards, in_order
from pbem.engine.model import Seat
from pbem.rulesets.discard.course import partner_of
from pbem.rulesets.discard.model import (
    Contribute,
    Hidden,
    Move,
    Play,
    Private,
    Private2,
    Round,
    Secrets,
    Table,
)
from pbem.rulesets.discard.options import HAND, OPENING_GIFT, Options, stash_size

_WIDEST = Card("10S")


def private(state: Round, seat: Seat) -> Private:
    hidden = state.hidden
    return Private(in_order(hidden.hands[seat]), hidden.stashes[seat], hidden.seen[seat])


def private_2(state: Round, seat: Seat) -> Private:
    own, partner = private(state, seat), partner_of(state.options, state.table, seat)
    shared = in_order(state.hidden.hands[partner]) if partner else ()
    return Private2(own.hand, own.stash, own.seen, shared)


def reveal(state: Round) -> Table:
    hidden = state.hidden
    secrets = Secrets(
        hands={seat: in_order(hand) for seat, hand in hidden.hands.items()},
        stashes=hidden.stashes,
        gifts=hidden.gifts,
        pool=in_order(hidden.pool + hidden.discard_pile),
        aside=in_order(hidden.aside),
    )
    return replace(state.table, revealed=secrets)


def disclose(state: Round, seat: Seat, move: Move) -> str | None:
    if isinstance(move, Contribute):
        return f"{seat} gave {' '.join(in_order(move.cards))} to the opening pool."
    return None if move.give is None else f"{seat} gave {move.give} to the pool."


def disclose_round(state: Round) -> list[str]:
    gifts = ((seat, state.hidden.gifts[seat]) for seat in state.table.seats)
    return [f"In all, {seat} gave {' '.join(cards)} to the pool." for seat, cards in gifts if cards]


# Each size is that of the widest value that the public table allows. These models hold
# nothing but text, so their plain JSON is as long as their canonical JSON.


def action_max_bytes(ask: str, action: object) -> int:
    if ask == "contribute":
        return len(encode(Contribute(_wide(max(OPENING_GIFT.values())))))
    return len(encode(Play(_wide(HAND), _WIDEST, _WIDEST)))


def private_max_bytes(options: Options, table: Table, seat: Seat) -> int:
    hand, stash = _wide(table.hands[seat]), _wide(table.stashes[seat])
    return len(encode(Private(hand, stash, _widest_memory(table, seat))))


def private_2_max_bytes(options: Options, table: Table, seat: Seat) -> int:
    hand, stash = _wide(table.hands[seat]), _wide(table.stashes[seat])
    partner = partner_of(options, table, seat)
    shared = _wide(table.hands[partner]) if partner else ()
    return len(encode(Private2(hand, stash, _widest_memory(table, seat), shared)))


def hidden_max_bytes(options: Options, table: Table) -> int:
    dealt = stash_size(options, len(table.seats))
    widest = Hidden(
        hands={seat: _wide(count) for seat, count in table.hands.items()},
        stashes={seat: _wide(count) for seat, count in table.stashes.items()},
        gifts={seat: _wide(dealt - count) for seat, count in table.stashes.items()},
        seen={seat: _widest_memory(table, seat) for seat in table.seats},
        pool=_wide(table.pool - table.discard_pile),
        discard_pile=_wide(table.discard_pile),
        aside=_wide(table.aside),
    )
    return len(encode(widest))


def _widest_memory(table: Table, seat: Seat) -> Cards:
    """A remembered card is still in the pool, or else in another's hand."""
    return _wide(table.pool + sum(table.hands.values()) - table.hands[seat])


def _wide(count: int) -> Cards:
    return (_WIDEST,) * count
