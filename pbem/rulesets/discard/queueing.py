"""Plays that are queued. A hand changes only in its own turn, so they are checked like any play."""

from collections.abc import Sequence

from pbem.engine.cards import SUIT, SUIT_NAMES, read_suit
from pbem.engine.forms import Form
from pbem.engine.queueing import Queueing
from pbem.errors import PbemError
from pbem.rulesets.discard import moves
from pbem.rulesets.discard.course import own_turns_left, previous_seat
from pbem.rulesets.discard.forms import play_form
from pbem.rulesets.discard.model import Move, Play, Private, SeatView, Table
from pbem.rulesets.discard.options import Options


def _forms(view: SeatView) -> Sequence[Form]:
    return (play_form(view),) if own_turns_left(view.table, view.seat) else ()


def _check(view: SeatView, move: Move) -> None:
    if not isinstance(move, Play):
        raise PbemError(
            "not-queueable", "Only a play can be queued.", "Make your contribution as a move."
        )
    if not own_turns_left(view.table, view.seat):
        raise PbemError(
            "not-queueable", "You have had your last turn of this round.", "Wait for its end."
        )
    moves.check(view, move)


def _read_condition(typed: str) -> str:
    suit = read_suit(typed)
    return SUIT_NAMES[suit] if suit else typed


def _holds(view: SeatView, condition: str) -> bool:
    top = view.table.stacks[previous_seat(view.table, view.seat)][-1]
    return SUIT_NAMES[SUIT[top]] == condition


QUEUEING: Queueing[Options, Table, Private, Move] = Queueing(
    ask="play",
    forms=_forms,
    check=_check,
    conditions={
        name: f"a {name[:-1]} is on top of the previous player's stack"
        for name in SUIT_NAMES.values()
    },
    read_condition=_read_condition,
    holds=_holds,
    max_bytes=1088,
)
