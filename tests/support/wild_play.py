"""Seeded random play of any ruleset, with misses and resignations mixed in."""

from dataclasses import dataclass

from pbem.documents.tree import canonical, from_json, to_tree
from pbem.documents.typed import from_tree
from pbem.engine import match as matches
from pbem.engine.match import Match
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Request
from pbem.protocol.game import settled_options
from pbem.storage.library import library_for

MAX_STEPS = 3000


@dataclass(frozen=True)
class Step:
    """`kind` is open, move, miss or resign."""

    kind: str
    seat: str | None = None
    request: Request | None = None
    move: object = None


@dataclass(frozen=True)
class Taken:
    before: Match
    step: Step
    after: Match
    events: tuple


def stored(value, model):
    """The value as the next turn would read it from a file."""
    return from_tree(from_json(canonical(to_tree(value))), model)


def new_match(ruleset, seats, options):
    return matches.new_match(ruleset, seats, settled_options(ruleset, options, len(seats)))


def take(match, step, rng, turn):
    if step.kind == "open":
        return matches.open_round(match, rng)
    if step.kind == "resign":
        return matches.resign(match, step.seat, rng, turn)
    if step.kind == "miss":
        return matches.miss(match, step.request, rng, turn)
    match.ruleset.rules.check(match.view(step.seat), step.move)
    assert match.ruleset.rules.answers(step.move) == step.request.ask
    return matches.apply(match, step.seat, step.move, rng, turn)


def wild_game(match, player, seed):
    """Every step of a game, to its end. The table's lot has the same seed."""
    rng, whim = Rng(seed), Rng(b"whim " + seed)
    library = library_for(match.ruleset.name, files=False)
    for turn in range(MAX_STEPS):
        if match.standing.over:
            return
        step = _wild_step(match, player, whim, library)
        after, events = take(match, step, rng, turn)
        yield Taken(match, step, after, events)
        match = after
    raise AssertionError(f"the game has not ended after {MAX_STEPS} steps")


def _wild_step(match, player, whim, library):
    staying = [seat for seat in match.seats if seat not in match.standing.resigned]
    if staying and not whim.below(60):
        return Step("resign", whim.choice(staying))
    if not match.in_round:
        return Step("open")
    requests = [each for each in match.requests() if not each.on_hold and each.seat in staying]
    owed = [each for each in requests if not each.optional]
    assert owed, "the round is not over, and nobody who could move is asked to"
    request = whim.choice(requests if not whim.below(3) else owed)
    move = player(match.view(request.seat), request, whim, library)
    if move is None or not whim.below(15):
        request = whim.choice(owed)
        return Step("miss", request.seat, request)
    return Step("move", request.seat, request, move)
