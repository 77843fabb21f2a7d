"""A whole rule, with its `where` names, checked and ready to judge cards."""

import ast
import keyword
import re
from collections.abc import Callable, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from pbem.engine.cards import Card
from pbem.errors import PbemError, quoted
from pbem.rulesets.eleusis.language.check import build
from pbem.rulesets.eleusis.language.closures import FIRST_FREE_SLOT, UNSET, Value, remembered
from pbem.rulesets.eleusis.language.limits import LONGEST_LINE, MAX_DEFINITIONS, USUAL_LINE
from pbem.rulesets.eleusis.language.source import LIMIT, NAME, ExpressionFault, Source
from pbem.rulesets.eleusis.language.syntax import parse
from pbem.rulesets.eleusis.language.term import Scope, Term
from pbem.rulesets.eleusis.language.vocabulary import NAMES

Where = Sequence[tuple[str, str]]
Reading = Callable[[Sequence[Card], Card], Value]

_NAME = re.compile(r"[A-Za-z]\w{0,39}", re.ASCII)


class Program(Struct, frozen=True):
    outcome: Callable[[Sequence[Card], Card], bool | None]
    """What the rule comes to for a card after a line; None is unknown."""
    cost: int
    """The most steps that this can take."""
    usual_cost: int
    """The most on a line of the usual length."""


def program_of(expression: str, where: Where = ()) -> Program:
    """Raises PbemError, with the place and the reason, for anything outside the language."""
    if len(where) > MAX_DEFINITIONS:
        message = f"There are {len(where)} names under where, and the limit is {MAX_DEFINITIONS}."
        raise PbemError(LIMIT, message, "Write some of them out where they are used.")
    outcome, cost = _checked(expression, where, LONGEST_LINE, Scope.truth)
    _, usual_cost = _checked(expression, where, USUAL_LINE, Scope.truth)
    return Program(outcome, cost, usual_cost)


def reading_of(expression: str) -> Reading:
    """Like a program's outcome, for an expression of any type."""
    return _checked(expression, (), LONGEST_LINE, Scope.term)[0]


def _checked(
    expression: str, where: Where, line_length: int, check: Callable[[Scope, ast.expr], Term]
) -> tuple[Reading, int]:
    line = NAMES["line"]
    names = {**NAMES, "line": replace(line, type=replace(line.type, longest=line_length))}
    slots = count(FIRST_FREE_SLOT)
    for place, (name, text) in enumerate(where):
        _check_name(name, taken=name in names)
        source = Source(("where", name), text)
        later = tuple(name for name, _ in where[place:])
        term = Scope(source, names, later, slots, build, line_length).term(parse(source))
        if term.constant is None:
            recall = remembered(term.run, next(slots))
            term = replace(term, run=recall, cost=term.cost + 1, depth=term.depth + 1)
        names[name] = term
    source = Source(("rule",), expression)
    whole = check(Scope(source, names, (), slots, build, line_length), parse(source))
    run, blank = whole.run, [UNSET] * (next(slots) - FIRST_FREE_SLOT)
    return lambda line, card: run([tuple(line), card, *blank]), whole.cost


def _check_name(name: str, taken: bool) -> None:
    if not _NAME.fullmatch(name) or "__" in name:
        raise ExpressionFault(
            ("where", name),
            NAME,
            f"In where: {quoted(name)} cannot be a name.",
            "Use up to 40 letters, digits and single underscores, a letter first, as in low_card.",
        )
    if taken or keyword.iskeyword(name):
        message = f"In where: {quoted(name)} already has a meaning."
        hint = f"Choose another name, such as my_{name}."
        raise ExpressionFault(("where", name), NAME, message, hint)
