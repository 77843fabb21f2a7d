"""The requests that a turn leaves open: their ids, and when each is due."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pbem.documents.move import Deadline, Extend, Move, Replace, Skip
from pbem.documents.turn import JOIN, Holder, OpenRequest, Settings, Turn
from pbem.engine.model import Seat
from pbem.engine.ruleset import Request, Standing
from pbem.protocol.secrets import request_id


def standing_request(source: str, seat: Seat) -> str:
    return request_id(source, seat, "standing")


def first_requests(
    settings: Settings, seats: Sequence[Holder], time: datetime
) -> tuple[OpenRequest, ...]:
    due = _due_from(time, settings)
    return tuple(_opened(Request(holder.name, JOIN), settings.nonce, due) for holder in seats)


def next_requests(
    settings: Settings,
    previous: Turn,
    move: Move,
    time: datetime,
    seats: Sequence[Holder],
    standing: Standing,
    asked: Sequence[Request],
) -> tuple[OpenRequest, ...]:
    """What is open after a move: the joins that are left, and what the ruleset has `asked`."""
    if standing.over:
        return ()
    away = {holder.name: holder.away for holder in seats}
    requests = []
    for request in (*_joins(previous, move, seats, standing), *asked):
        if request.seat in standing.resigned:
            continue
        kept = previous.request_to(request.seat, request.ask)
        if kept and _is_answered(kept, move):
            kept = None
        due = _due(kept, move, time, settings)
        due = due and max(due, away[request.seat] or due)
        requests.append(_opened(request, move.hash + previous.hash, due, kept))
    return tuple(requests)


def _joins(
    previous: Turn, move: Move, seats: Sequence[Holder], standing: Standing
) -> list[Request]:
    """A join that was missed stays open for a latecomer, but holds nobody up."""
    joins = []
    for holder in seats:
        if holder.status != "joined":
            before = previous.request_to(holder.name, JOIN)
            missed = before and (before.optional or _is_defaulted(before, move))
            excused = bool(missed) and not _is_replaced(holder.name, move)
            joins.append(Request(holder.name, JOIN, optional=excused or standing.round > 0))
    return joins


def _is_answered(request: OpenRequest, move: Move) -> bool:
    return move.request == request.id or (request.ask != JOIN and _is_defaulted(request, move))


def _is_defaulted(request: OpenRequest, move: Move) -> bool:
    action = move.action
    if not isinstance(action, Deadline | Skip):
        return False
    return (action.seat, action.ask) == (request.seat, request.ask)


def _is_replaced(seat: Seat, move: Move) -> bool:
    return isinstance(move.action, Replace) and move.action.seat == seat


def _due(
    kept: OpenRequest | None, move: Move, time: datetime, settings: Settings
) -> datetime | None:
    if kept is None or kept.due is None:
        return _due_from(time, settings)
    if _is_replaced(kept.seat, move):
        return max(kept.due, _due_from(time, settings) or time)
    if isinstance(move.action, Extend):
        return max(kept.due, time) + timedelta(seconds=move.action.seconds)
    return kept.due


def _due_from(time: datetime, settings: Settings) -> datetime | None:
    seconds = settings.deadline_seconds
    return time + timedelta(seconds=seconds) if seconds else None


def _opened(
    request: Request, source: str, due: datetime | None, kept: OpenRequest | None = None
) -> OpenRequest:
    return OpenRequest(
        seat=request.seat,
        ask=request.ask,
        optional=request.optional,
        on_hold=request.on_hold or None,
        due=None if request.optional or request.on_hold else due,
        id=kept.id if kept else request_id(source, request.seat, request.ask),
    )
