"""A checked piece of a rule, and the scope in which pieces are checked."""

import ast
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from pbem.errors import PbemError
from pbem.rulesets.eleusis.language.closures import Each, Run, Value, applied
from pbem.rulesets.eleusis.language.limits import MAX_COST, MAX_DEPTH, MAX_PARTS
from pbem.rulesets.eleusis.language.source import LIMIT, TYPE, Source
from pbem.rulesets.eleusis.language.types import (
    CARD,
    COLOUR,
    COUNTABLE,
    NOTHING,
    NUMBER,
    SUIT,
    TRUTH,
    Type,
)

_STEP = 2
"""What an operation costs before its operands: a closure, and the function that it applies."""


class Term(Struct, frozen=True):
    type: Type
    run: Run
    cost: int = 1
    """The most steps that `run` can take."""
    depth: int = 1
    constant: Value = None
    """The value, if it is written out in the text."""
    each: Each | None = None


def literal(type_: Type, value: Value) -> Term:
    return Term(type_, lambda _: value, constant=value)


def composed(type_: Type, run: Run, *operands: Term, work: int = 0) -> Term:
    """A term that runs each operand once at most, and does `work` steps of its own."""
    cost = _STEP + work + sum(operand.cost for operand in operands)
    return Term(type_, run, cost, 1 + max((operand.depth for operand in operands), default=0))


def computed(type_: Type, function: Callable[..., Value], *operands: Term, work: int = 0) -> Term:
    """A function of the operands, which is unknown if any of them is."""
    run = applied(function, [operand.run for operand in operands])
    return composed(type_, run, *operands, work=work)


class Scope(Struct, frozen=True):
    source: Source
    names: Mapping[str, Term]
    later: tuple[str, ...]
    """The `where` names that are not defined yet."""
    slots: Iterator[int]
    """The frame's free slots."""
    build: Callable[["Scope", ast.expr], Term]
    line_length: int
    """Costs are worked out for a line of this length."""
    level: int = 0

    def term(self, node: ast.expr) -> Term:
        """The node, checked for its types and against the limits."""
        if self.level >= MAX_DEPTH:
            raise self._too_deep(node)
        term = self.build(replace(self, level=self.level + 1), node)
        if term.depth > MAX_DEPTH or term.type.parts > MAX_PARTS:
            raise self._too_deep(node)
        if term.cost > MAX_COST[self.line_length]:
            raise self.source.fault(
                node,
                LIMIT,
                f"could take {term.cost:,} steps on a line of {self.line_length} cards, "
                f"and the limit is {MAX_COST[self.line_length]:,}",
                "Loop over a slice such as line[-5:], nest fewer loops, or repeat fewer names.",
            )
        return term

    def truth(self, node: ast.expr, hint: str | None = None) -> Term:
        """The node as a condition: a truth, or a list or set that is true unless it is empty."""
        term = self.term(node)
        if term.type.kind in ("list", "set"):
            return computed(TRUTH, bool, term)
        if term.type in (TRUTH, NOTHING):
            return term
        hint = hint or _as_condition(self.source.excerpt(node), term.type)
        raise self.mistyped(node, term, "true or false", hint)

    def number(self, node: ast.expr) -> Term:
        return self.as_number(node, self.term(node))

    def as_number(self, node: ast.expr, term: Term) -> Term:
        if term.type in COUNTABLE:
            return term
        raise self.mistyped(node, term, "a number", as_number(self.source.excerpt(node), term.type))

    def collection(self, node: ast.expr) -> tuple[Term, Type]:
        """The node as something to look through, and the type of its items."""
        term = self.term(node)
        if term.type.item:
            return term, term.type.item
        if term.type.fields:
            hint = "A tuple of mixed things can only be compared, or be a key."
            raise self.source.fault(node, TYPE, "mixes different sorts of thing", hint)
        hint = "Write a list, such as line, (hearts, spades) or [c.rank for c in line]."
        raise self.mistyped(node, term, "a list", hint)

    def mistyped(self, node: ast.expr, term: Term, wanted: str, hint: str) -> PbemError:
        return self.source.fault(node, TYPE, f"is {term.type}, not {wanted}", hint)

    def _too_deep(self, node: ast.expr) -> PbemError:
        hint = "Simplify it: a dict or sum([...]) can stand for a long chain of operations."
        return self.source.fault(node, LIMIT, "is nested too deeply", hint)


def _as_condition(text: str, type_: Type) -> str:
    if type_ in (SUIT, COLOUR) and "." not in text:
        return f"Write card.{'suit' if type_ == SUIT else 'color'} == {text}."
    if type_ == NUMBER and (text.isdigit() or text in ("A", "J", "Q", "K")):
        return f"Write card.rank == {text}."
    if type_.kind == "tuple":
        return "Join conditions with and, or; list choices in brackets: card.rank in (7, 8)."
    if type_.kind == "generator":
        return "Put all or any before it, as in any(c.red for c in line)."
    if type_.kind == "dict":
        return "Look something up in it, as in {red: card.odd, black: card.even}[last.color]."
    ending = {CARD: ".red", SUIT: " == hearts", COLOUR: " == red"}.get(type_, " == 1")
    return f"Ask something about it, as in {text}{ending}."


def as_number(text: str, type_: Type) -> str:
    """How to get a number from a value that is not one."""
    if type_ == CARD:
        return f"Write {text}.rank."
    if type_ == SUIT:
        order = "{clubs: 1, diamonds: 2, hearts: 3, spades: 4}"
        return f"Suits have no order or number; give them one with {order}[card.suit]."
    if type_ == COLOUR:
        return "Compare colours with == or !=; in a sum, card.red counts as 1 or 0."
    return f"Count it with len({text}), or take one item, as in {text}[-1]."
