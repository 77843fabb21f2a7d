"""Letting bots move in a match."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from pbem.engine.match import Match
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Bot, Library

AnyBot = Bot[Any, Any, Any, Any]

_IS_OPTIONAL = attrgetter("optional")


def bots_move(
    match: Match, bots: Mapping[Seat, AnyBot], rng: Rng, library: Library
) -> tuple[Seat, object] | None:
    """The next move of any of these seats. As at a referee's, optional answers come first."""
    requests = match.requests()
    if len(requests) > 1:
        requests = sorted(requests, key=_IS_OPTIONAL, reverse=True)
    for request in requests:
        if request.seat in bots and not request.on_hold:
            move = bots[request.seat](match.view(request.seat), request, rng, library)
            if move is not None:
                return request.seat, move
    return None
