"""Putting a move together for a turn. The caller signs it."""

from pbem.documents.move import REFEREE_REQUEST, Decision, Join, Move, SeatAction, Seen
from pbem.documents.turn import JOIN, Holder, OpenRequest, Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.protocol.sealing import seal_action


def sealed_move(
    game: Game, turn: Turn, request: OpenRequest, action: object, randomness: bytes
) -> Move:
    return Move(
        format=1,
        game=game.id,
        seat=request.seat,
        request=request.id,
        counter=1,
        seen=Seen(turn.number, turn.hash),
        round=turn.standing.round,
        sealed=seal_action(game, turn, request, action, randomness),
    )


def clear_move(game: Game, turn: Turn, holder: Holder, action: Join | SeatAction) -> Move:
    join = turn.request_to(holder.name, JOIN)
    request = join.id if join and isinstance(action, Join) else holder.request
    if request is None:
        raise PbemError(
            "resigned", f"{holder.name} has resigned.", "You can still follow the game."
        )
    return _in_clear(game, turn, holder.name, request, action)


def decision_move(game: Game, turn: Turn, decision: Decision) -> Move:
    return _in_clear(game, turn, None, REFEREE_REQUEST, decision)


def _in_clear(
    game: Game, turn: Turn, seat: str | None, request: str, action: Join | SeatAction | Decision
) -> Move:
    seen = Seen(turn.number, turn.hash)
    return Move(
        format=1, game=game.id, seat=seat, request=request, counter=1, seen=seen, action=action
    )
