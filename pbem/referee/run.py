"""Advancing a game: the inbox, then the deadlines."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from pbem.documents.move import Deadline
from pbem.documents.turn import OpenRequest, Turn
from pbem.protocol.game import Game
from pbem.referee.inbox import IncomingMove, empty_inbox
from pbem.referee.session import Referee, Refusal, refereeing
from pbem.storage.machine import Machine


class Advanced(Struct, frozen=True):
    """What one sitting of the referee did."""

    game: Game
    newest: Turn
    turns: tuple[Turn, ...]
    refused: tuple[Refusal, ...]
    repairs: tuple[str, ...]


def advance(
    machine: Machine, path: Path, handed_in: Sequence[IncomingMove] = (), *, adopt: bool = False
) -> Advanced:
    """Take in moves/ and the moves `handed_in`, then apply the deadlines that have passed."""
    with refereeing(machine, path, adopt=adopt) as referee:
        empty_inbox(referee, handed_in)
        apply_deadlines(referee)
        return outcome(referee)


def apply_deadlines(referee: Referee) -> None:
    """Call it only once every way that a move may come has been looked at."""
    while late := overdue(referee):
        referee.decide(Deadline(late.seat, late.ask))
        # A default move can free a move that was on hold.
        empty_inbox(referee)


def overdue(referee: Referee) -> OpenRequest | None:
    now = referee.now()
    return next((each for each in referee.newest.requests if each.due and each.due <= now), None)


def outcome(referee: Referee) -> Advanced:
    refused = tuple(dict.fromkeys(referee.refused))
    return Advanced(
        referee.game, referee.newest, tuple(referee.written), refused, tuple(referee.repairs)
    )
