"""A whole rule, with its `where` names, checked and ready to judge cards."""

import keyword
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count

from pbem.engine.cards import Card, Cards
from pbem.errors import PbemError, quoted
from pbem.rulesets.eleusis.language.check import build
from pbem.rulesets.eleusis.language.closures import FIRST_FREE_SLOT, UNSET, Value, remembered
from pbem.rulesets.eleusis.language.limits import MOST_DEFINITIONS
from pbem.rulesets.eleusis.language.source import LIMIT, NAME, Source
from pbem.rulesets.eleusis.language.syntax import parse
from pbem.rulesets.eleusis.language.term import Scope
from pbem.rulesets.eleusis.language.vocabulary import NAMES

_NAME = re.compile(r"[A-Za-z]\w{0,39}", re.ASCII)


@dataclass(frozen=True)
class Program:
    outcome: Callable[[Sequence[Card], Card], bool | None]
    """What the rule comes to for a card after a line; None is unknown."""
    cost: int
    """The most steps that this can take."""


def program_of(expression: str, where: Sequence[tuple[str, str]] = ()) -> Program:
    """Raises PbemError, with the place and the reason, for anything outside the language."""
    if len(where) > MOST_DEFINITIONS:
        message = f"There are {len(where)} names under where, and the limit is {MOST_DEFINITIONS}."
        raise PbemError(LIMIT, message, "Write some of them out where they are used.")
    names = dict(NAMES)
    slots = count(FIRST_FREE_SLOT)
    for place, (name, text) in enumerate(where):
        _check_name(name, taken=name in names)
        source = Source(f"where.{name}", text)
        later = tuple(name for name, _ in where[place:])
        term = Scope(source, names, later, slots, build).term(parse(source))
        if term.constant is None:
            recall = remembered(term.run, next(slots))
            term = replace(term, run=recall, cost=term.cost + 1, depth=term.depth + 1)
        names[name] = term
    source = Source("rule", expression)
    rule = Scope(source, names, (), slots, build).truth(parse(source))
    run, blank = rule.run, [UNSET] * (next(slots) - FIRST_FREE_SLOT)
    return Program(lambda line, card: run([tuple(line), card, *blank]), rule.cost)


def reading_of(expression: str) -> Callable[[Cards, Card], Value]:
    """The value of an expression of any type, for a card after a line; None is unknown."""
    source, slots = Source("rule", expression), count(FIRST_FREE_SLOT)
    run = Scope(source, NAMES, (), slots, build).term(parse(source)).run
    blank = [UNSET] * (next(slots) - FIRST_FREE_SLOT)
    return lambda line, card: run([line, card, *blank])


def _check_name(name: str, taken: bool) -> None:
    if not _NAME.fullmatch(name) or "__" in name:
        raise PbemError(
            NAME,
            f"In where: {quoted(name)} cannot be a name.",
            "Use up to 40 letters, digits and single underscores, a letter first, as in low_card.",
        )
    if taken or keyword.iskeyword(name):
        message = f"In where: {quoted(name)} already has a meaning."
        raise PbemError(NAME, message, f"Choose another name, such as my_{name}.")
