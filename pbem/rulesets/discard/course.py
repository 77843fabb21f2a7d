"""The course of a game: who begins, who is asked, and how near the end is."""

from collections.abc import Sequence

from pbem.engine.model import Seat
from pbem.engine.ruleset import Request, Standing
from pbem.rulesets.discard.model import Table
from pbem.rulesets.discard.options import OPENING_GIFT, Options, has_partners


def leader(options: Options, seats: Sequence[Seat], standing: Standing) -> Seat | None:
    if standing.round >= options.rounds or len(standing.resigned) == len(seats):
        return None
    return seats[standing.round % len(seats)]


def over(table: Table) -> bool:
    return table.to_play is None


def requests(table: Table) -> Sequence[Request]:
    if table.contributing:
        return [Request(seat, "contribute") for seat in table.contributing]
    return () if table.to_play is None else (Request(table.to_play, "play"),)


def opening_gift(table: Table) -> int:
    return OPENING_GIFT[len(table.seats)]


def next_seat(table: Table, seat: Seat) -> Seat:
    seats = table.seats
    return seats[(seats.index(seat) + 1) % len(seats)]


def previous_seat(table: Table, seat: Seat) -> Seat:
    return table.seats[table.seats.index(seat) - 1]


def partner_of(options: Options, table: Table, seat: Seat) -> Seat | None:
    """Partners sit opposite each other."""
    return table.seats[table.seats.index(seat) - 2] if has_partners(options) else None


def turns_left(table: Table) -> int:
    """The turns still to be played by everyone together, which no choice of play can change.

    Each turn takes one card out of the stashes and the pool, onto a stack. When none is left,
    every player has a last turn.
    """
    if table.to_play is None:
        return 0
    seats = table.seats
    if table.ran_short is not None:
        return (seats.index(table.ran_short) - seats.index(table.to_play)) % len(seats)
    return sum(table.stashes.values()) + table.pool + len(seats)


def own_turns_left(table: Table, seat: Seat) -> int:
    if table.to_play is None:
        return 0
    seats = table.seats
    wait = (seats.index(seat) - seats.index(table.to_play)) % len(seats)
    return len(range(wait, turns_left(table), len(seats)))
