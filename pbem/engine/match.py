"""A match of rounds and totals. Signed games, practice and simulations all run through here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from pbem.engine.model import Event, Model, Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, AnyState, AnyView, Events, Request, Standing, View


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int


class RoundEnded(Event, frozen=True, tag="round-ended"):
    round: int
    scores: dict[Seat, int] | None = None


class Resigned(Event, frozen=True, tag="resigned"):
    seat: Seat


class Bonus(Event, frozen=True, tag="final-bonus"):
    seat: Seat
    points: int


class GameEnded(Event, frozen=True, tag="game-ended"):
    winners: tuple[Seat, ...]


MatchEvent = RoundBegan | RoundEnded | Resigned | Bonus | GameEnded


class Match(Model, frozen=True):
    """A game between any two moves. `state` is the round in play, or the one that just ended."""

    ruleset: AnyRuleset
    seats: tuple[Seat, ...]
    options: Any
    standing: Standing
    state: AnyState | None = None
    in_round: bool = False
    beside: tuple[Seat, ...] = ()
    """The leaders of the other rounds that are in play at the same time."""
    opened: int = 0
    """How many rounds have begun, if that is more than this one's number."""

    def next_leader(self) -> Seat | None:
        """Of the next round to begin, counting those `beside` as led already."""
        standing = self.standing
        if self.beside or self.opened:
            led = _added(standing.led, Counter(self.beside))
            standing = replace(standing, round=max(standing.round, self.opened), led=led)
        return self.ruleset.course.leader(self.options, self.seats, standing)

    def requests(self) -> Sequence[Request]:
        return self.ruleset.rules.requests(self.state.table) if self.state and self.in_round else ()

    def view(self, seat: Seat) -> AnyView:
        state = self.state
        assert state is not None
        return View(self.options, state.table, seat, self.ruleset.rules.private(state, seat))


def first_standing(seats: Sequence[Seat]) -> Standing:
    return Standing(round=0, scores=dict.fromkeys(seats, 0), led=dict.fromkeys(seats, 0))


def new_match(ruleset: AnyRuleset, seats: Sequence[Seat], options: object) -> Match:
    """A match before its first round. The options must be settled."""
    return Match(ruleset, tuple(seats), options, first_standing(seats))


def open_round(match: Match, rng: Rng) -> tuple[Match, Events]:
    """Begin the next round, or end a game that too many have left before it began."""
    leader = match.next_leader()
    if leader is None:
        return _end_game(match, ())
    standing = replace(match.standing, round=match.standing.round + 1, leader=leader)
    state, events = match.ruleset.rules.start(match.options, match.seats, standing, rng)
    match = replace(match, standing=standing, in_round=True)
    return go_on(match, state, (RoundBegan(standing.round), *events), rng, 0)


def apply(match: Match, seat: Seat, action: object, rng: Rng, turn: int) -> tuple[Match, Events]:
    """Make a move that has passed the ruleset's check."""
    assert match.state is not None
    state, events = match.ruleset.rules.apply(match.state, seat, action, rng, turn)
    return go_on(match, state, events, rng, turn)


def miss(match: Match, request: Request, rng: Rng, turn: int) -> tuple[Match, Events]:
    """Make the default move for a request."""
    action = match.ruleset.rules.default(match.view(request.seat), request, rng)
    return apply(match, request.seat, action, rng, turn)


def resign(match: Match, seat: Seat, rng: Rng, turn: int) -> tuple[Match, Events]:
    standing = replace(match.standing, resigned=(*match.standing.resigned, seat))
    match = replace(match, standing=standing)
    if match.state is None or not match.in_round:
        return match, (Resigned(seat),)
    state, events = match.ruleset.rules.resign(match.state, seat, rng)
    return go_on(match, state, (Resigned(seat), *events), rng, turn)


def stop(match: Match) -> tuple[Match, Events]:
    """End the game now. A round in play is not scored, and does not count as led.

    With other rounds beside it, this stops the one round, and the last to stop ends the game.
    """
    events = (RoundEnded(match.standing.round),) if match.in_round else ()
    match = replace(match, in_round=False)
    return (match, events) if match.beside else _end_game(match, events)


def go_on(
    match: Match, state: AnyState, events: Events, rng: Rng, turn: int
) -> tuple[Match, Events]:
    """Take the new state, move for those who resigned, and close the round if it is over."""
    ruleset, resigned = match.ruleset, match.standing.resigned
    while resigned and not ruleset.rules.over(state.table):
        request = _owed_by(resigned, ruleset.rules.requests(state.table))
        if request is None:
            break
        action = ruleset.rules.default(replace(match, state=state).view(request.seat), request, rng)
        state, more = ruleset.rules.apply(state, request.seat, action, rng, turn)
        events += more
    match = replace(match, state=state)
    return _end_round(match, state, events) if ruleset.rules.over(state.table) else (match, events)


def _owed_by(seats: Sequence[Seat], requests: Sequence[Request]) -> Request | None:
    owed = (each for each in requests if each.seat in seats and not (each.optional or each.on_hold))
    return next(owed, None)


def _end_round(match: Match, state: AnyState, events: Events) -> tuple[Match, Events]:
    standing, scores = match.standing, match.ruleset.rules.scores(state)
    assert standing.leader is not None
    standing = replace(
        standing,
        scores=_added(standing.scores, scores or {}),
        led=_added(standing.led, {standing.leader: 1}),
    )
    match = replace(match, standing=standing, in_round=False)
    events += (RoundEnded(standing.round, None if scores is None else dict(scores)),)
    if not match.beside and match.next_leader() is None:
        return _end_game(match, events)
    return match, events


def _end_game(match: Match, events: Events) -> tuple[Match, Events]:
    ruleset, standing = match.ruleset, match.standing
    bonuses = ruleset.course.bonuses(standing)
    scores = _added(standing.scores, bonuses)
    contenders = [
        seat
        for seat in match.seats
        if ruleset.course.resigned_may_win or seat not in standing.resigned
    ]
    best = max((scores[seat] for seat in contenders), default=0)
    winners = tuple(seat for seat in contenders if scores[seat] == best)
    events += tuple(Bonus(seat, bonuses[seat]) for seat in match.seats if seat in bonuses)
    standing = replace(standing, scores=scores, over=True, winners=winners)
    return replace(match, standing=standing), (*events, GameEnded(winners))


def _added(totals: Mapping[Seat, int], more: Mapping[Seat, int]) -> dict[Seat, int]:
    return {seat: total + more.get(seat, 0) for seat, total in totals.items()}
