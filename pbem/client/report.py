"""Gathering what one reader may see at one turn."""

from pbem.client.history import History
from pbem.crypto.keys import PrivateKey
from pbem.documents.turn import Turn
from pbem.engine.model import Seat
from pbem.protocol.game import Game
from pbem.protocol.sealing import open_view
from pbem.render.report import PlayerReport, RoundView

MAX_TOLD = 60
"""The most turns that one report tells of."""
_TOLD_TO_ONLOOKERS = 8


def first_to_tell(history: History, turn: Turn, seat: Seat | None) -> int:
    """The number of the turn at which a report begins: the seat's last move, if that is recent."""
    if seat is None:
        return turn.number - _TOLD_TO_ONLOOKERS + 1
    return max(history.last_move_of(seat, turn.number) or 0, turn.number - MAX_TOLD + 1)


def report_from(
    game: Game, history: History, turn: Turn, since: int, seat: Seat | None, key: PrivateKey | None
) -> PlayerReport:
    """A seat's report of a turn, from turn `since` on. Without its key, its cards are left out."""
    happened = history.happenings(since, turn.number)
    reveals = [each.turn for each in happened if each.reveals and each.turn < turn.number]
    tables = open_tables(game, turn, seat, key)
    reveal = history.turn(reveals[-1]) if reveals else None
    view = tables[0].view if tables else None
    return PlayerReport(game, turn, seat, view, tuple(happened[-MAX_TOLD:]), reveal, tables=tables)


def open_tables(
    game: Game, turn: Turn, seat: Seat | None, key: PrivateKey | None
) -> tuple[RoundView, ...]:
    """The rounds in play, those that await the seat first."""
    if not turn.in_round:
        return ()
    view = open_view(game, turn, seat, key) if seat and key else None
    return (RoundView(turn.standing.round, turn, view),)
