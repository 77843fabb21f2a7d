"""The one step from a turn to the next. The referee signs its result; an auditor compares it."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from pbem.documents.move import Deadline, End, Move, OpenRound, Resign, Skip
from pbem.documents.tree import to_tree
from pbem.documents.turn import JOIN, Turn
from pbem.engine import match as matches
from pbem.engine.match import Match
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyState, Events, Request
from pbem.errors import PbemError
from pbem.protocol.admission import admit, authenticate
from pbem.protocol.answers import check_answer
from pbem.protocol.game import Game
from pbem.protocol.requests import next_requests
from pbem.protocol.sealing import open_action, open_state, seal_private, seal_snapshot
from pbem.protocol.seats import seat_events, seats_after
from pbem.protocol.secrets import rng_seed


class SealedRefusal(PbemError):
    """A refusal whose words tell what was in a sealed move, and are for its player alone."""


class Step(Struct, frozen=True):
    """A turn, not yet signed, and the secrets behind it, for an audit to show."""

    turn: Turn
    before: AnyState | None
    action: Any
    """What the move's envelope held, if it had one."""
    after: AnyState | None


def round_of(previous: Turn, move: Move) -> int | None:
    """The round whose secret the step needs; None for a move outside any round."""
    if previous.in_round:
        return previous.standing.round
    return previous.standing.round + 1 if isinstance(move.action, OpenRound) else None


def step(game: Game, previous: Turn, move: Move, secret: bytes | None, time: datetime) -> Step:
    """The turn that follows from one signed move. Raises PbemError for a move to be refused.

    It is pure. `secret` is that of the round that `round_of` names.
    """
    authenticate(game, previous, move)
    admit(game, previous, move, time)
    secret = secret or b""
    before, position = open_state(game, previous, secret) if previous.in_round else (None, 0)
    rng = Rng(rng_seed(secret, previous.seats), position)
    match = Match(
        game.ruleset, game.seats, game.options, previous.standing, before, previous.in_round
    )
    action = None if move.action else _checked_action(game, previous, move, match, secret)
    number = previous.number + 1
    match, events = _play(match, move, action, rng, number)

    seats, state = seats_after(game, previous, move), match.state
    table, revealed, envelopes, snapshot = previous.table, None, None, None
    if state and match.in_round:
        table = to_tree(state.table)
        envelopes = {each.name: seal_private(game, state, each, secret, number) for each in seats}
        snapshot = seal_snapshot(game, state, rng.position, secret, number)
    elif state:
        table, revealed = to_tree(game.ruleset.rules.reveal(state)), secret.hex()
    turn = Turn(
        format=1,
        number=number,
        time=time,
        events=tuple(to_tree((*seat_events(move), *events))),
        table=table,
        standing=match.standing,
        requests=next_requests(
            game.settings, previous, move, time, seats, match.standing, match.requests()
        ),
        seats=seats,
        game=game.id,
        previous=previous.hash,
        move=move,
        secret=revealed,
        envelopes=envelopes,
        snapshot=snapshot,
    )
    return Step(turn, before, action, state)


def _checked_action(game: Game, previous: Turn, move: Move, match: Match, secret: bytes) -> Any:
    assert move.seat is not None
    try:
        action = open_action(game, move, secret)
        if check_answer(game, previous, match.view(move.seat), action).id != move.request:
            raise PbemError(
                "bad-move", "The move is not of the kind that was asked for.", "Make it again."
            )
    except PbemError as error:
        raise SealedRefusal(error.code, error.message, error.hint) from None
    return action


def _play(match: Match, move: Move, action: Any, rng: Rng, turn: int) -> tuple[Match, Events]:
    match move.action:
        case None if move.seat:
            return matches.apply(match, move.seat, action, rng, turn)
        case Resign() if move.seat:
            return matches.resign(match, move.seat, rng, turn)
        case OpenRound():
            return matches.open_round(match, rng)
        case Deadline(seat, ask) | Skip(seat, ask) if ask != JOIN:
            return matches.miss(match, Request(seat, ask), rng, turn)
        case End():
            return matches.stop(match)
    return match, ()
