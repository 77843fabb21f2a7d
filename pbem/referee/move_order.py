"""Which of the waiting moves is tried first."""

from collections.abc import Sequence

from pbem.documents.move import Move, NewKey
from pbem.documents.turn import Turn


def request_of(move: Move) -> tuple[str | None, str]:
    """The same for moves of which only one can count."""
    return move.seat, move.request


def latest_first(move: Move) -> tuple[int, str]:
    return -move.counter, move.hash


def in_order(turn: Turn, moves: Sequence[Move]) -> list[Move]:
    """The moves that can be tried now: optional answers first, then in seat order.

    Of two answers to one request, the higher counter comes first. A change of key comes last, and
    waits for the seat's move that is on hold, since it voids whatever the old key has signed.
    """
    on_hold = {request.id for request in turn.requests if request.on_hold}
    awaited = {request.id for request in turn.requests if request.awaited}
    places = {holder.name: place for place, holder in enumerate(turn.seats)}
    holding = {
        move.seat for move in moves if move.request in on_hold and not turn.owed_by(move.seat)
    }
    ready = [
        move
        for move in sorted(moves, key=latest_first)
        if move.request not in on_hold
        and not (isinstance(move.action, NewKey) and move.seat in holding)
    ]
    ranks: dict[tuple[str | None, str], tuple[bool, bool, int]] = {}
    for move in ready:
        rank = isinstance(move.action, NewKey), move.request in awaited, places[move.seat or ""]
        ranks.setdefault(request_of(move), rank)
    return sorted(ready, key=lambda move: ranks[request_of(move)])
