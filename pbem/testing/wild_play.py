"""Seeded random play of any ruleset, with misses, resignations and kept secrets mixed in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pbem.documents.tree import canonical, from_json, to_tree
from pbem.documents.typed import from_tree
from pbem.engine import match as matches
from pbem.engine.bots import AnyBot
from pbem.engine.match import Match
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, Events, Opened, Request
from pbem.errors import PbemError
from pbem.protocol.game import settled_options
from pbem.storage.library import library_for

MAX_STEPS = 3000


@dataclass(frozen=True)
class Step:
    """`lose` is the replacement of a seat that keeps a secret. `opened` is one handed over."""

    kind: Literal["open", "move", "miss", "resign", "lose"]
    seat: Seat = ""
    request: Request | None = None
    move: object = None
    opened: Opened | None = None


@dataclass(frozen=True)
class Taken:
    before: Match
    step: Step
    after: Match
    events: Events


def stored(value: object, model: object) -> Any:
    """The value as the next turn would read it from a file."""
    return from_tree(from_json(canonical(to_tree(value))), model)


def new_match(ruleset: AnyRuleset, seats: Sequence[Seat], options: object) -> Match:
    """The options are spelled as in a game file."""
    return matches.new_match(ruleset, seats, settled_options(ruleset, options, len(seats)))


def take(match: Match, step: Step, rng: Rng, turn: int) -> tuple[Match, Events]:
    rules, keeping = match.ruleset.rules, match.ruleset.keeping
    if step.kind == "open":
        return matches.open_round(match, rng)
    if step.kind == "resign":
        return matches.resign(match, step.seat, rng, turn)
    assert match.state is not None
    if step.kind == "lose":
        assert keeping is not None
        return matches.go_on(match, *keeping.lose(match.state, step.seat, rng), rng, turn)
    assert step.request is not None
    if step.kind == "miss":
        return matches.miss(match, step.request, rng, turn)
    rules.check(match.view(step.seat), step.move)
    assert rules.answers(step.move) == step.request.ask
    if keeping and keeping.opens(step.move):
        outcome = keeping.apply_opened(match.state, step.seat, step.move, step.opened, rng, turn)
        return matches.go_on(match, *outcome, rng, turn)
    return matches.apply(match, step.seat, step.move, rng, turn)


def wild_game(match: Match, player: AnyBot, seed: bytes) -> Iterator[Taken]:
    """Every step of a game, to its end. The table's generator has the same seed."""
    rng, players = Rng(seed), _Players(match, player, Rng(b"whim " + seed))
    for turn in range(MAX_STEPS):
        if match.standing.over:
            return
        step = players.next_step(match)
        after, events = take(match, step, rng, turn)
        yield Taken(match, step, after, events)
        match = after
    raise AssertionError(f"the game has not ended after {MAX_STEPS} steps")


class _Players:
    """Everyone at the table, and what their devices keep. The second seat is a guest."""

    def __init__(self, match: Match, player: AnyBot, rng: Rng) -> None:
        self.player, self.rng = player, rng
        self.library = library_for(match.ruleset.name, files=False)
        self.kept: dict[Seat, Opened] = {}

    def next_step(self, match: Match) -> Step:
        rng = self.rng
        staying = [seat for seat in match.seats if seat not in match.standing.resigned]
        if staying and not rng.below(60):
            return Step("resign", rng.choice(staying))
        if not match.in_round:
            self.kept.clear()
            return Step("open")
        if self.kept and not rng.below(80):
            seat = rng.choice(list(self.kept))
            del self.kept[seat]
            return Step("lose", seat)
        requests = [each for each in match.requests() if not each.on_hold and each.seat in staying]
        owed = [each for each in requests if not each.optional]
        assert owed, "the round is not over, and nobody who could move is asked to"
        request = rng.choice(requests if not rng.below(3) else owed)
        move = self._answer(match, request)
        if move is None or not rng.below(15) or self._is_refused(match, request.seat, move):
            request = rng.choice(owed)
            return Step("miss", request.seat, request)
        return self._sent(match, request, move)

    def _answer(self, match: Match, request: Request) -> object:
        view, keeping = match.view(request.seat), match.ruleset.keeping
        # Now and then a keeper answers as it likes, and not as its secret says.
        if keeping and request.seat in self.kept and self.rng.below(10):
            move = keeping.answer(view, request, self.kept[request.seat])
            if move is None and not self.rng.below(10):
                move = keeping.entrust(view)
            if move is not None and match.ruleset.rules.answers(move) == request.ask:
                return move
        return self.player(view, request, self.rng, self.library)

    def _is_refused(self, match: Match, seat: Seat, move: object) -> bool:
        """Only a move that hands a secret over can be refused after its check."""
        keeping = match.ruleset.keeping
        if keeping and match.state and keeping.opens(move):
            try:
                keeping.apply_opened(match.state, seat, move, self.kept.get(seat), Rng(b""), 0)
            except PbemError:
                return True
        return False

    def _sent(self, match: Match, request: Request, move: object) -> Step:
        seat, keeping = request.seat, match.ruleset.keeping
        if keeping and keeping.opens(move):
            return Step("move", seat, request, move, self.kept.pop(seat, None))
        if keeping and seat != match.seats[1]:
            seed = f"{match.seats.index(seat)} {match.standing.round}".encode()
            if parts := keeping.split(match.view(seat), move, seed):
                move, self.kept[seat] = parts[0], Opened(parts[1], seed)
        return Step("move", seat, request, move)
