"""What a move does to the holders of the seats. All of it is public."""

from msgspec.structs import replace

from pbem.documents import events
from pbem.documents.move import (
    Away,
    Deadline,
    End,
    Extend,
    Join,
    Move,
    NewKey,
    Replace,
    Resign,
    Skip,
    WantMail,
)
from pbem.documents.turn import Holder, Turn
from pbem.engine.model import Event
from pbem.protocol.game import Game
from pbem.protocol.requests import standing_request


def adds_nonce(game: Game, turn: Turn, holder: Holder, key: str) -> bool:
    """Whether a join with `key` stirs the shuffle. The referee must have no say in it."""
    return turn.standing.round == 0 and not holder.guest and key != game.settings.referee


def seats_after(game: Game, previous: Turn, move: Move) -> tuple[Holder, ...]:
    seat = move.action.seat if isinstance(move.action, Replace) else move.seat
    return tuple(
        _changed(game, previous, holder, move) if holder.name == seat else holder
        for holder in previous.seats
    )


def _changed(game: Game, previous: Turn, holder: Holder, move: Move) -> Holder:
    if move.request == holder.request:
        holder = replace(holder, request=standing_request(move.hash + previous.hash, holder.name))
    match move.action:
        case None:
            return replace(holder, status="joined")
        case Join(nonce, key):
            key = key or holder.key
            nonce = nonce if adds_nonce(game, previous, holder, key) else holder.nonce
            return replace(holder, key=key, status="joined", nonce=nonce)
        case Resign():
            return replace(holder, request=None)
        case Away(until):
            return replace(holder, away=until)
        case NewKey(key):
            return replace(holder, key=key, guest=False)
        case WantMail(when):
            return replace(holder, mail=when)
        case Replace(email=email, to="address"):
            return replace(holder, email=email)
        case Replace(_, key, invited, email, to):
            listed = "joined" if holder.status == "joined" else "listed"
            status = "invited" if invited else listed
            email, guest = email or holder.email, to == "guest"
            return replace(holder, key=key, status=status, guest=guest, away=None, email=email)
    return holder


def seat_events(move: Move) -> tuple[Event, ...]:
    said = (events.Said(move.say, move.seat),) if move.say else ()
    event = _seat_event(move)
    return (event, *said) if event else said


def _seat_event(move: Move) -> Event | None:
    seat = move.seat or ""
    match move.action:
        case Join():
            return events.Joined(seat)
        case Away(until):
            return events.WentAway(seat, until)
        case NewKey():
            return events.ChangedKey(seat)
        case WantMail(when):
            return events.ChoseMail(seat, when)
        case Deadline(late, ask):
            return events.MissedDeadline(late, ask)
        case Skip(late, ask):
            return events.Skipped(late, ask)
        case Extend(seconds):
            return events.Extended(seconds)
        case Replace(replaced, _, invited, _, to):
            return events.Replaced(replaced, invited, to)
        case End():
            return events.Stopped()
    return None
