"""Whether a move may enter the chain, as far as anyone can tell without a secret."""

from datetime import datetime

from msgspec.structs import replace

from pbem.documents.move import (
    MAX_SAY,
    REFEREE_REQUEST,
    Away,
    Deadline,
    Decision,
    Extend,
    Join,
    Move,
    NewKey,
    OpenRound,
    Replace,
    SeatAction,
    Seen,
    Skip,
)
from pbem.documents.times import LONGEST, checked_seconds
from pbem.documents.turn import JOIN, Holder, Turn
from pbem.errors import PbemError, quoted
from pbem.protocol.game import Game, check_new_holder
from pbem.protocol.seats import adds_nonce
from pbem.protocol.secrets import is_nonce

SEE_SHOW = "Run `pbem show` to see what is open to you now."


def authenticate(game: Game, previous: Turn, move: Move) -> None:
    """Refuse a move that is not truly from the seat that it names, or else from the referee."""
    if move.game != game.id:
        raise PbemError("wrong-game", "The move is for another game.", "Send it to that game.")
    holder = previous.holder(move.seat)
    if move.seat is None:
        signed = move.cosignature is None and move.is_signed_by(game.settings.referee)
    elif holder is None:
        raise PbemError("unknown-seat", f"No seat is called {quoted(move.seat)}.", SEE_SHOW)
    elif holder.status == "invited":
        key = move.action.key if isinstance(move.action, Join) else None
        signed = bool(
            key and move.is_signed_by(holder.key, "cosignature") and move.is_signed_by(key)
        )
    else:
        # No signature covers the cosignature, so anyone could hang one on a move that has none.
        by_invitation = isinstance(move.action, Join) and move.action.key is not None
        signed = move.is_signed_by(holder.key) and (move.cosignature is None or by_invitation)
    if not signed:
        whose = f"the key that holds {move.seat}'s seat" if move.seat else "the referee's key"
        raise PbemError(
            "bad-signature",
            f"The move is not signed by {whose}: it is forged, or was changed.",
            "Its player should make it again.",
        )


def admit(game: Game, previous: Turn, move: Move, time: datetime) -> None:
    """Refuse an authentic move that may not follow `previous` at that time."""
    if previous.standing.over:
        raise game_over()
    if move.say is not None and not (0 < len(move.say) <= MAX_SAY and "\n" not in move.say):
        raise PbemError(
            "bad-say", f"Table talk is one line of at most {MAX_SAY} characters.", "Say less."
        )
    round_of_body = None if move.action else previous.standing.round
    holder = previous.holder(move.seat)
    if holder and move.request not in previous.open_ids():
        raise PbemError("stale", "The move answers a request that is no longer open.", SEE_SHOW)
    if (move.action is None) == (move.sealed is None) or move.round != round_of_body:
        raise _malformed()
    if holder is None:
        _admit_decision(game, previous, move, time)
    else:
        _admit_answer(game, previous, holder, move, time)


def round_is_due(turn: Turn) -> bool:
    """Nothing is left but for the referee to open a round."""
    awaited = any(request.awaited for request in turn.requests)
    return not (turn.standing.over or turn.in_round or awaited)


def game_over() -> PbemError:
    return PbemError("game-over", "The game is over.", "Run `pbem show` or `pbem audit`.")


def _admit_answer(game: Game, previous: Turn, holder: Holder, move: Move, time: datetime) -> None:
    action = move.action
    if move.request == holder.request:
        if not isinstance(action, SeatAction):
            raise _malformed()
        _admit_seat_action(previous, holder, action, time)
        return
    mine = (each for each in previous.requests if (each.id, each.seat) == (move.request, move.seat))
    request = next(mine, None)
    if request is None:
        raise PbemError("wrong-seat", "The move answers another seat's request.", SEE_SHOW)
    if request.on_hold:
        raise PbemError("on-hold", "The move has to wait until others have answered.", SEE_SHOW)
    if request.ask == JOIN and isinstance(action, Join):
        _admit_join(game, previous, holder, action)
    elif request.ask == JOIN or action is not None:
        raise _malformed()


def _admit_join(game: Game, previous: Turn, holder: Holder, join: Join) -> None:
    if (join.key is not None) != (holder.status == "invited"):
        raise _malformed()
    if join.key is not None:
        _check_new_key(previous, replace(holder, key=join.key))
    needed = adds_nonce(game, previous, holder, join.key or holder.key)
    if (needed or join.nonce is not None) and not is_nonce(join.nonce):
        raise _malformed()


def _admit_seat_action(previous: Turn, holder: Holder, action: SeatAction, time: datetime) -> None:
    if isinstance(action, NewKey):
        _check_new_key(previous, replace(holder, key=action.key))
    if isinstance(action, Away) and action.until > time + LONGEST:
        raise PbemError("bad-date", "You can be away for at most a year.", "Name an earlier date.")


def _check_new_key(previous: Turn, holder: Holder) -> None:
    if any((each.name, each.key) == (holder.name, holder.key) for each in previous.seats):
        raise PbemError("same-key", "That key holds the seat already.", "Name the new key.")
    check_new_holder(holder, [each for each in previous.seats if each.name != holder.name])


def _admit_decision(game: Game, previous: Turn, move: Move, time: datetime) -> None:
    action = move.action
    if not isinstance(action, Decision) or move.request != REFEREE_REQUEST:
        raise _malformed()
    if move.seen != Seen(previous.number, previous.hash):
        raise PbemError("stale", "The decision was made for another turn.", "Make it again.")
    match action:
        case OpenRound() if not round_is_due(previous):
            raise PbemError("round-not-due", "A round is opened before its time.", SEE_SHOW)
        case Deadline() | Skip():
            _admit_default(previous, action, time)
        case Extend(seconds):
            checked_seconds(seconds)
            if game.settings.deadline_seconds is None:
                raise PbemError("no-deadline", "This game has no deadlines.", "Nobody is hurried.")
        case Replace():
            _admit_replacement(game, previous, action)


def _admit_replacement(game: Game, previous: Turn, action: Replace) -> None:
    holder = previous.holder(action.seat)
    if holder is None or action.seat in previous.standing.resigned:
        raise PbemError("no-seat", f"{quoted(action.seat)} is not in the game.", SEE_SHOW)
    successor = replace(holder, key=action.key, email=action.email)
    if action.to is None:
        _check_new_key(previous, successor)
        return
    has_own_key = not holder.guest and holder.status != "invited"
    keeps_own_key = has_own_key and action.key == holder.key
    if action.invited or action.email is None or (action.to == "address" and not keeps_own_key):
        raise _malformed()
    if action.to == "guest" and game.settings.email is None:
        message = "A guest replies to the game's address, and this game has none."
        raise PbemError("bad-guest", message, "Give the seat to a key or an invitation instead.")
    check_new_holder(successor, [each for each in previous.seats if each != holder])


def _admit_default(previous: Turn, action: Deadline | Skip, time: datetime) -> None:
    request = previous.request_to(action.seat, action.ask)
    if request is None or not request.awaited:
        raise PbemError("not-awaited", f"The game is not waiting for {action.seat}.", SEE_SHOW)
    if isinstance(action, Deadline) and (request.due is None or time < request.due):
        until = f"had until {request.due:%Y-%m-%d %H:%M} UTC" if request.due else "had none"
        raise PbemError(
            "early-deadline",
            f"A deadline is applied at {time:%Y-%m-%d %H:%M} UTC, but {action.seat} {until}.",
            "Wait for it, or use `pbem skip`.",
        )


def _malformed() -> PbemError:
    return PbemError(
        "bad-move", "The move does not fit the request that it answers.", "Make it again with pbem."
    )
