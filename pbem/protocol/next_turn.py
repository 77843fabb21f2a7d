"""The public part of the next turn, given what the move did to its own round."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pbem.documents.events import QueueFired, QueueStopped
from pbem.documents.move import End, Join, Move, NewKey, Pause, Replace, Resign, Resume, RunQueue
from pbem.documents.tree import Tree, to_tree
from pbem.documents.turn import Holder, OpenRequest, QueueState, RoundInPlay, Turn
from pbem.engine.model import Seat
from pbem.engine.rename import renamed
from pbem.engine.ruleset import Standing
from pbem.protocol.deadlines import Clock
from pbem.protocol.game import Game
from pbem.protocol.requests import Asked, next_requests
from pbem.protocol.seats import seat_events

QueueFate = Literal["spent", "goes-on", "stopped"]


class RoundResult(Struct, frozen=True, kw_only=True):
    """All that only the round's secret can tell. `round` is None for a turn outside any."""

    standing: Standing
    events: tuple[Tree, ...] = ()
    round: int | None = None
    table: Any = None
    goes_on: bool = False
    queue: QueueFate | None = None


def new_names(before: Turn, seats: tuple[Holder, ...]) -> dict[Seat, Seat]:
    pairs = zip(before.names, seats, strict=True)
    return {name: holder.name for name, holder in pairs if name != holder.name}


def next_turn(
    game: Game,
    previous: Turn,
    move: Move,
    time: datetime,
    seats: tuple[Holder, ...],
    result: RoundResult,
) -> Turn:
    """Without its sealed parts, its keepers and its secret."""
    paused = isinstance(move.action, Pause) or (
        previous.paused and not isinstance(move.action, Resume)
    )
    clock = Clock(game.settings, time, move, bool(paused))
    asked = _asked(game, previous, move, seats, result)
    requests = next_requests(clock, previous, seats, result.standing, asked)
    events = list(seat_events(previous, move, seats))
    if isinstance(move.action, RunQueue):
        events.append((QueueStopped if result.queue == "stopped" else QueueFired)(move.action.seat))
    rounds = _rounds(game, previous, move, seats, result, requests) if game.format > 1 else ()
    return Turn(
        format=game.format,
        number=previous.number + 1,
        time=time,
        round=result.round if game.format > 1 else None,
        events=(*to_tree(events), *result.events),
        table=_table(game, previous, seats, result),
        standing=result.standing,
        requests=requests,
        rounds=rounds or None,
        paused=(paused and not result.standing.over) or None,
        seats=seats,
        game=game.id,
        previous=previous.hash,
        move=move,
    )


def _table(game: Game, previous: Turn, seats: tuple[Holder, ...], result: RoundResult) -> Tree:
    """With one round at a time, the last round's table stays until the next begins."""
    if result.round is not None:
        return to_tree(result.table)
    if game.at_once > 1 or previous.table is None:
        return None
    names = new_names(previous, seats)
    return to_tree(renamed(game.table(previous), names)) if names else previous.table


def _asked(
    game: Game, previous: Turn, move: Move, seats: tuple[Holder, ...], result: RoundResult
) -> Asked:
    if not result.goes_on:
        return Asked(result.round)
    rules, queueing, answered = game.ruleset.rules, game.ruleset.queueing, None
    if queueing and isinstance(move.action, RunQueue) and result.queue != "stopped":
        request = previous.request_to(move.action.seat, queueing.ask, result.round)
        answered = request.id if request else None
    active = rules.active(result.table)
    active = [holder.name for holder in seats] if active is None else active
    return Asked(result.round, rules.requests(result.table), active, answered)


def _rounds(
    game: Game,
    previous: Turn,
    move: Move,
    seats: tuple[Holder, ...],
    result: RoundResult,
    requests: tuple[OpenRequest, ...],
) -> tuple[RoundInPlay, ...]:
    number, rounds = previous.number + 1, []
    for playing in previous.rounds or ():
        queues = _queues(game, previous, move, playing, result, requests)
        if playing.round != result.round:
            head, behind = playing.hash or previous.hash, _news(move) or playing.behind
            rounds.append(replace(playing, hash=head, behind=behind, queues=queues))
        elif result.goes_on:
            rounds.append(replace(playing, turn=number, hash=None, behind=None, queues=queues))
    rounds = [renamed(playing, new_names(previous, seats)) for playing in rounds]
    if result.goes_on and result.round not in previous.heads:
        assert result.round and result.standing.leader
        rounds.append(RoundInPlay(round=result.round, leader=result.standing.leader, turn=number))
    return tuple(rounds)


def _news(move: Move) -> Literal["seats", "end"] | None:
    """What a round that the move does not belong to must still be told."""
    if isinstance(move.action, End):
        return "end"
    brings_key = isinstance(move.action, Join) and move.action.key is not None
    return "seats" if brings_key or isinstance(move.action, Resign | NewKey | Replace) else None


def _queues(
    game: Game,
    previous: Turn,
    move: Move,
    playing: RoundInPlay,
    result: RoundResult,
    requests: tuple[OpenRequest, ...],
) -> dict[Seat, QueueState] | None:
    queues, action = dict(playing.queues or {}), move.action
    if isinstance(action, Replace | Resign):
        queues.pop(action.seat if isinstance(action, Replace) else move.seat or "", None)
    if playing.round != result.round:
        return queues or None
    if move.is_queue and move.seat:
        queues.pop(move.seat, None)
        if action is None:
            queues[move.seat] = QueueState(previous.number + 1)
    if isinstance(action, RunQueue):
        queue = queues.pop(action.seat)
        if result.queue == "goes-on":
            queues[action.seat] = replace(queue, fired=(queue.fired or 0) + 1)
        elif result.queue == "stopped":
            queues[action.seat] = replace(queue, stopped=True)
    ask, still_open = game.ruleset.queueing and game.ruleset.queueing.ask, {r.id for r in requests}
    waiting = {
        each.seat
        for each in previous.requests_in(playing.round)
        if each.ask == ask and each.id in still_open
    }
    return {
        seat: each for seat, each in queues.items() if seat in waiting or not each.stopped
    } or None
