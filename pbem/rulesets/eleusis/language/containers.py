"""Checking collections: written out, made by a loop, indexed and sliced."""

import ast
from collections.abc import Callable, Sequence
from operator import itemgetter

from msgspec.structs import replace

from pbem.rulesets.eleusis.language.closures import (
    Value,
    as_set,
    gathered,
    item_at,
    joined,
    looped,
)
from pbem.rulesets.eleusis.language.source import SYNTAX, TYPE
from pbem.rulesets.eleusis.language.term import Scope, Term, composed, computed, literal
from pbem.rulesets.eleusis.language.types import NOTHING, TRUTH, Type, common, tuple_of

Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp

_KINDS = {ast.ListComp: "list", ast.SetComp: "set", ast.GeneratorExp: "generator"}
_LOOP_SETUP = 8
"""What starting a loop costs, in steps."""
_LARGEST_CONSTANT = 1000
"""Collections of constants are made while checking, if that takes no more steps than this."""


def shared_type(scope: Scope, nodes: Sequence[ast.expr], terms: Sequence[Term]) -> Type:
    """The one type of things that stand in the same place: a list's items, a choice's outcomes."""
    shared = NOTHING
    for node, term in zip(nodes, terms, strict=True):
        both = common(shared, term.type)
        if both is None:
            hint = "The items of a list, and the two sides of an else, must be of one sort."
            raise scope.mistyped(node, term, f"{shared} like what comes before it", hint)
        shared = both
    return shared


def _member(scope: Scope, node: ast.expr, as_key: bool = False) -> Term:
    term = scope.term(node)
    if term.type.kind == "generator":
        raise scope.mistyped(node, term, "a list", "Put square brackets round the loop.")
    if as_key and not term.type.is_key:
        hint = "Use a tuple, as in (last.even, last.color)."
        raise scope.source.fault(node, TYPE, "cannot be a key, or be in a set", hint)
    return term


def _written(type_: Type, make: Callable[..., Value], terms: Sequence[Term], work: int) -> Term:
    term = computed(type_, make, *terms, work=work + len(terms) + 2)
    constants = [each.constant for each in terms]
    if None in constants or type_.size > _LARGEST_CONSTANT:
        return term
    return replace(literal(type_, make(*constants)), depth=term.depth)


def _sorting_work(type_: Type) -> int:
    return type_.size * (4 + type_.longest.bit_length()) + _LOOP_SETUP


def display(scope: Scope, node: ast.List | ast.Tuple | ast.Set) -> Term:
    is_set = isinstance(node, ast.Set)
    terms = [_member(scope, each, is_set) for each in node.elts]
    if isinstance(node, ast.Tuple):
        type_ = tuple_of([term.type for term in terms])
    else:
        type_ = Type("set" if is_set else "list", shared_type(scope, node.elts, terms), len(terms))
    if is_set:
        term = _written(type_, lambda *items: as_set(items), terms, _sorting_work(type_))
    else:
        term = _written(type_, lambda *items: items, terms, 0)
    if term.constant is not None:
        return term
    runs = [each.run for each in terms]
    return replace(term, each=lambda frame: [run(frame) for run in runs])


def dictionary(scope: Scope, node: ast.Dict) -> Term:
    key_nodes = list(filter(None, node.keys))
    keys = [_member(scope, key, as_key=True) for key in key_nodes]
    values = [_member(scope, value) for value in node.values]
    key_type = shared_type(scope, key_nodes, keys)
    type_ = Type("dict", key_type, len(keys), value=shared_type(scope, node.values, values))
    count = len(keys)

    def make(*parts: Value) -> Value:
        return dict(zip(parts[:count], parts[count:], strict=True))

    return _written(type_, make, keys + values, count * count * key_type.size + _LOOP_SETUP)


def comprehension(scope: Scope, node: Comprehension) -> Term:
    loops = []
    for clause in node.generators:
        over, item = scope.collection(clause.iter)
        slot = next(scope.slots)
        names = _bound(scope, clause.target, Term(item, itemgetter(slot)))
        scope = replace(scope, names={**scope.names, **names})
        loops.append((over, slot, [scope.truth(test) for test in clause.ifs]))

    kind = _KINDS[type(node)]
    body = element = _member(scope, node.elt, kind == "set")
    longest = 1
    for over, slot, tests in reversed(loops):
        run_tests = joined([test.run for test in tests], decisive=False)
        test = tests[0] if len(tests) == 1 else composed(TRUTH, run_tests, *tests)
        each = looped(over.run, slot, test.run if tests else None, body.run, body is not element)
        rounds = over.type.longest
        longest *= rounds
        # Every item is handed up through each loop that it lies in.
        cost = _LOOP_SETUP + over.cost + rounds * (body.cost + (test.cost if tests else 0) + 1)
        body = Term(NOTHING, each, cost + longest, 1 + max(over.depth, test.depth, body.depth))

    type_ = Type(kind, element.type, longest)
    term = composed(type_, gathered(body.run), body)
    if kind == "set":
        term = computed(type_, as_set, term, work=_sorting_work(type_))
    return replace(term, each=body.run)


def _bound(scope: Scope, target: ast.expr, item: Term) -> dict[str, Term]:
    """The names that a loop gives to each item, or to the parts of each."""
    if isinstance(target, ast.Name):
        return {target.id: item}
    if not isinstance(target, ast.Tuple) or not 0 < len(target.elts) == len(item.type.fields):
        hint = "Give each item one name, as in [c.rank for c in line]."
        raise scope.source.fault(target, SYNTAX, f"cannot name {item.type}", hint)
    names: dict[str, Term] = {}
    for place, (part, type_) in enumerate(zip(target.elts, item.type.fields, strict=True)):
        names |= _bound(scope, part, computed(type_, itemgetter(place), item))
    return names


def subscript(scope: Scope, node: ast.Subscript) -> Term:
    whole = scope.term(node.value)
    type_ = whole.type
    if type_.item and type_.value and not isinstance(node.slice, ast.Slice):
        key = scope.term(node.slice)
        if common(type_.item, key.type) is None or not key.type.is_key:
            hint = "Look up the same sort of thing as stands before each colon."
            raise scope.mistyped(node.slice, key, f"{type_.item} like the dict's keys", hint)
        return computed(type_.value, dict.get, whole, key, work=(type_.longest + 1) * key.type.size)
    if type_.kind not in ("list", "tuple"):
        hint = "Square brackets pick from a list, as in line[-2] or line[-3:]."
        raise scope.mistyped(node.value, whole, "a list", hint)
    if isinstance(node.slice, ast.Slice):
        return _slice(scope, node, node.slice, whole)
    index = scope.number(node.slice)
    field = None if index.constant is None else item_at(type_.fields, index.constant)
    item = field or type_.item
    if item is None:
        raise _mixed(scope, node)
    return computed(item, item_at, whole, index, work=1)


def _mixed(scope: Scope, node: ast.Subscript) -> Exception:
    hint = "Pick from a tuple of mixed things with a plain number, as in [0]."
    return scope.source.fault(node, TYPE, "could be different sorts of thing", hint)


def _slice(scope: Scope, node: ast.Subscript, cut: ast.Slice, whole: Term) -> Term:
    if whole.type.item is None:
        raise _mixed(scope, node)
    parts = (cut.lower, cut.upper, cut.step)
    given = {place: scope.number(part) for place, part in enumerate(parts) if part}

    def sliced(items: Sequence[Value], *numbers: int) -> Value:
        bounds: list[int | None] = [None, None, None]
        for place, number in zip(given, numbers, strict=True):
            bounds[place] = number
        return None if bounds[2] == 0 else items[slice(*bounds)]

    longest = whole.type.longest
    start, stop, step = (given[place].constant if place in given else None for place in range(3))
    if cut.step is None or (step or 0) > 0:
        if start is not None and start < 0:
            longest = min(longest, -start)
        if stop is not None and stop >= 0:
            longest = min(longest, stop)
    type_ = Type(whole.type.kind, whole.type.item, longest)
    return computed(type_, sliced, whole, *given.values(), work=longest + _LOOP_SETUP)
