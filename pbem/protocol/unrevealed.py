"""All that can be known of a turn in a round whose secret is not out."""

from typing import get_args

from msgspec.structs import replace

from pbem.documents.events import SeatEvent
from pbem.documents.move import Deadline, End, Move, OpenRound, Resign, Skip
from pbem.documents.tree import Tree, to_tree
from pbem.documents.turn import JOIN, Turn
from pbem.engine.ruleset import Standing
from pbem.errors import PbemError
from pbem.protocol.comparison import TellEvent, compare
from pbem.protocol.game import Game
from pbem.protocol.requests import next_requests
from pbem.protocol.seats import seat_events, seats_after
from pbem.protocol.soundness import check_sound, unsound

_SEAT_TAGS = [model.__struct_config__.tag for model in get_args(SeatEvent)]


def check_in_public(game: Game, previous: Turn, turn: Turn, move: Move, tell: TellEvent) -> None:
    """For a turn whose move was rightly let in. What the cards decided is taken as it stands."""
    try:
        table = game.table(turn)
    except PbemError as error:
        raise unsound(turn, f"in its table, {error.message}") from None
    ends = isinstance(move.action, End) or (table is not None and game.ruleset.rules.over(table))
    if ends or not turn.in_round:
        raise PbemError("no-reveal", "It ends a round without revealing the round's secret.")
    if table is None:
        raise unsound(turn, "it has no table.")
    standing, seats = _standing_after(game, previous, move), seats_after(game, previous, move)
    asked = game.ruleset.rules.requests(table)
    requests = next_requests(game.settings, previous, move, turn.time, seats, standing, asked)
    due = replace(turn, standing=standing, seats=seats, requests=requests)
    events = tuple(to_tree(seat_events(move)))
    if _moves_cards(move):
        due = replace(due, events=(*events, *filter(_is_of_the_cards, turn.events)))
    else:
        due = replace(due, events=events, table=previous.table)
    compare(turn, replace(due, secret=None, settings=None), None, tell)
    check_sound(game, turn)


def _standing_after(game: Game, previous: Turn, move: Move) -> Standing:
    standing = previous.standing
    if isinstance(move.action, OpenRound):
        leader = game.ruleset.course.leader(game.options, game.seats, standing)
        return replace(standing, round=standing.round + 1, leader=leader)
    if isinstance(move.action, Resign):
        return replace(standing, resigned=(*standing.resigned, move.seat))
    return standing


def _moves_cards(move: Move) -> bool:
    if isinstance(move.action, Deadline | Skip):
        return move.action.ask != JOIN
    return move.action is None or isinstance(move.action, OpenRound | Resign)


def _is_of_the_cards(event: Tree) -> bool:
    return not (isinstance(event, dict) and event.get("event") in _SEAT_TAGS)
