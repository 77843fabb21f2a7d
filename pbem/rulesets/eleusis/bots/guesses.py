"""Guesses at the rule, in the rule language, in a form that is tried on many cards at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from pbem.engine.cards import Card, Cards
from pbem.rulesets.eleusis.language.closures import Value
from pbem.rulesets.eleusis.language.program import reading_of

Trial = tuple[Cards, Card]
"""A card after a line."""
Bits = int
"""A set of trials: bit n stands for the nth."""

_reading = cache(reading_of)


@lru_cache(maxsize=1024)
def _notes(trial: Trial) -> dict[str, Value]:
    """What has been worked out about a trial, since every turn goes over the same evidence."""
    return {}


class Trials:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.every: Bits = (1 << len(trials)) - 1
        self._trials = [(trial, _notes(trial)) for trial in trials]
        self._sorted: dict[str, dict[Value, Bits]] = {}

    def by_value(self, feature: str) -> dict[Value, Bits]:
        """The trials, sorted by what an expression comes to in each. None is unknown."""
        if feature not in self._sorted:
            read = _reading(feature)
            groups = self._sorted[feature] = {}
            for place, (trial, notes) in enumerate(self._trials):
                if feature not in notes:
                    notes[feature] = read(*trial)
                value = notes[feature]
                groups[value] = groups.get(value, 0) | 1 << place
        return self._sorted[feature]


@dataclass(frozen=True, eq=False)
class Guess:
    text: str
    cost: int
    """How unlikely it is beforehand: each unit halves its weight."""
    accepts: Callable[[Trials], Bits]
    """As with any rule, a trial that comes out unknown is accepted."""
    compound: bool = False
    opposite: "Callable[[], Guess] | None" = None

    @property
    def operand(self) -> str:
        return f"({self.text})" if self.compound else self.text


@dataclass(frozen=True)
class Split:
    """A question with a few answers, each of which may call for a different guess."""

    feature: str
    cost: int
    answers: tuple[Value, ...] = (True, False)


ANYTHING = Guess("True", 3, lambda trials: trials.every)


def asking(
    feature: str, yes: str, no: str, holds: Callable[[Value], bool], cost: int
) -> tuple[Guess, Guess]:
    """A test of a feature and its opposite. In their texts, {} stands for the feature."""

    def accepting(wanted: bool) -> Callable[[Trials], Bits]:
        verdicts: dict[Value, bool] = {None: True}

        def accepts(trials: Trials) -> Bits:
            bits = 0
            for value, group in trials.by_value(feature).items():
                if value not in verdicts:
                    verdicts[value] = holds(value) == wanted
                if verdicts[value]:
                    bits |= group
            return bits

        return accepts

    test: Guess = Guess(
        yes.replace("{}", feature), cost, accepting(True), opposite=lambda: opposite
    )
    opposite = Guess(no.replace("{}", feature), cost, accepting(False), opposite=lambda: test)
    return test, opposite


def both(one: Guess, other: Guess, cost: int) -> Guess:
    text = f"{one.operand} and {other.operand}"
    return Guess(text, cost, lambda trials: one.accepts(trials) & other.accepts(trials), True)


def either(one: Guess, other: Guess, cost: int) -> Guess:
    text = f"{one.operand} or {other.operand}"
    return Guess(text, cost, lambda trials: one.accepts(trials) | other.accepts(trials), True)


def branching(split: Split, branches: Sequence[Guess], cost: int) -> Guess:
    """One guess for each of the split's answers."""

    def accepts(trials: Trials) -> Bits:
        groups = trials.by_value(split.feature)
        bits = groups.get(None, 0)
        for answer, branch in zip(split.answers, branches, strict=True):
            bits |= groups.get(answer, 0) & branch.accepts(trials)
        return bits

    text = branches[-1].operand
    for answer, branch in reversed(list(zip(split.answers[:-1], branches, strict=False))):
        question = split.feature if answer is True else f"{split.feature} == {answer}"
        text = f"{branch.operand} if {question} else {text}"
    return Guess(text, cost, accepts, compound=True)
