"""What stands in for the functions that a ruleset leaves out.

Stored games replay through `settle`, `leader`, `over`, `answers`, `check` and `default`, so their
results never change.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, get_args

from msgspec.structs import asdict, replace

from pbem.engine import form_moves
from pbem.engine.cards import ALL_CARDS, Card
from pbem.engine.drawing import Drawing, Fact, Part, Row, Section
from pbem.engine.forms import Form
from pbem.engine.model import Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyRuleset, derived
from pbem.engine.state import AnyState, AnyView, Library, Request, Standing
from pbem.errors import PbemError


def with_defaults(given: AnyRuleset) -> AnyRuleset:
    """The same ruleset with nothing left out."""
    defaults = _Defaults()
    groups = {}
    for name in ("course", "rules", "notation", "display"):
        group = getattr(given, name)
        missing = [field for field, value in asdict(group).items() if value is derived]
        groups[name] = replace(group, **{field: getattr(defaults, field) for field in missing})
    if not given.notation.verbs:
        groups["notation"] = replace(groups["notation"], verbs=tuple(_actions(given)))
    bots = given.bots
    if not {"random", "best"} <= set(bots):
        random = bots.get("random", partial(_default_bot, groups["rules"].default))
        bots = {"random": random, "best": random, **bots}
    title = given.title or given.name.capitalize()
    defaults.ruleset = replace(given, title=title, bots=bots, **groups)
    return defaults.ruleset


class _Defaults:
    """Each method is named after the field that it fills."""

    ruleset: AnyRuleset

    def settle(self, options: Any, players: int) -> Any:
        """Refuses a number of players outside `course.players`, and fewer rounds than one."""
        allowed = self.ruleset.course.players
        if players not in allowed:
            count = f"{allowed[0]} to {allowed[-1]}" if allowed[1:] else allowed[0]
            message = f"{self.ruleset.title} is for {count} players, not {players}."
            raise PbemError("player-count", message, f"Play with {count}.")
        if self.ruleset.course.rounds(options) < 1:
            raise PbemError("bad-option", "A game needs a round.", "Make rounds 1 or more.")
        return options

    def leader(self, options: Any, seats: Sequence[Seat], standing: Standing) -> Seat | None:
        """Each round is begun by the next seat."""
        played_all = standing.round >= self.ruleset.course.rounds(options)
        if played_all or len(standing.resigned) == len(seats):
            return None
        return seats[standing.round % len(seats)]

    def over(self, table: Any) -> bool:
        """A round is over when nobody is asked for anything."""
        return not self.ruleset.rules.requests(table)

    def answers(self, action: Any) -> str:
        """A move answers the request that is named like its tag."""
        return form_moves.verb_of(action)

    def check(self, view: AnyView, action: Any) -> None:
        """A move is legal if its form allows it."""
        verb = form_moves.verb_of(action)
        form_moves.check(self._form(view, verb), action)

    def default(self, view: AnyView, request: Request, rng: Rng) -> Any:
        """The request's first form, filled at random."""
        form = self.ruleset.notation.forms(view, request)[0]
        return form_moves.at_random(form, _actions(self.ruleset)[form.verb], rng)

    def parse(self, words: Sequence[str], view: AnyView, library: Library) -> Any:
        """The verb names a form and an action, and the form's slots fill the action's fields."""
        form = self._form(view, words[0].lower())
        return form_moves.parse(form, _actions(self.ruleset)[form.verb], words[1:])

    def words(self, action: Any) -> str:
        return form_moves.words(action)

    def draw_private(self, view: AnyView) -> Drawing:
        """Each field of the private model under its own name, cards as cards."""
        parts: list[Part] = []
        for name, value in asdict(view.private).items():
            label, items = name.replace("_", " ").capitalize(), form_moves.as_words(value)
            if not set(items) <= ALL_CARDS:
                parts.append(Fact(label, " ".join(items)))
            elif items:
                parts.append(Row(label, tuple(map(Card, items))))
        return (Section("Only you see", tuple(parts)),) if parts else ()

    def draw_open(self, state: AnyState) -> Drawing:
        """The revealed table."""
        return self.ruleset.display.draw_table(state.options, self.ruleset.rules.reveal(state))

    def _form(self, view: AnyView, verb: str) -> Form:
        for request in self.ruleset.rules.requests(view.table):
            if request.seat == view.seat:
                for form in self.ruleset.notation.forms(view, request):
                    if form.verb == verb:
                        return form
        raise PbemError("not-asked", f"You are not asked for `{verb}` now.", "Wait for your turn.")


def _default_bot(default: Any, view: AnyView, request: Request, rng: Rng, library: Library) -> Any:
    return None if request.optional else default(view, request, rng)


def _actions(ruleset: AnyRuleset) -> dict[str, Any]:
    """By tag."""
    models = get_args(ruleset.models.action) or (ruleset.models.action,)
    return {form_moves.verb_of(model): model for model in models}
