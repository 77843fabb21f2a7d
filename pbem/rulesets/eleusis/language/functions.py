"""The functions that a rule may call: what each takes, gives and costs."""

import ast
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from msgspec import Struct

from pbem.rulesets.eleusis.language.closures import Value, bounded, items_of, quantified
from pbem.rulesets.eleusis.language.limits import LARGEST_NUMBER, MAX_TOKENS
from pbem.rulesets.eleusis.language.term import Scope, Term, composed, computed
from pbem.rulesets.eleusis.language.types import CARD, COUNTABLE, NOTHING, NUMBER, TRUTH, Type

Arguments = Sequence[ast.expr]

_WITNESSES = (2, 3, 5, 7)
"""Miller and Rabin's test is exact with these for every number below 3,215,031,751."""

_FIBONACCI = [1, 1]
while sum(_FIBONACCI[-2:]) <= LARGEST_NUMBER:
    _FIBONACCI.append(sum(_FIBONACCI[-2:]))


def prime(number: int) -> bool:
    if number < 11 or any(number % witness == 0 for witness in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    for witness in _WITNESSES:
        power = pow(witness, (number - 1) >> twos, number)
        if power == 1:
            continue
        for _ in range(twos):
            if power == number - 1:
                break
            power = power * power % number
        else:
            return False
    return True


def fib(place: int) -> int | None:
    return _FIBONACCI[place - 1] if 1 <= place <= len(_FIBONACCI) else None


def gap(one: int, other: int) -> int:
    return min((one - other) % 13, (other - one) % 13)


def runs(values: Sequence[Value]) -> tuple[int, ...]:
    return tuple([len(list(run)) for _, run in groupby(values)])


def _of_numbers(
    function: Callable[..., Value], gives: Type, work: int, scope: Scope, arguments: Arguments
) -> Term:
    return computed(gives, function, *map(scope.number, arguments), work=work)


def _numbers(scope: Scope, node: ast.expr) -> tuple[Term, Type]:
    term, item = scope.collection(node)
    if item not in COUNTABLE:
        listed = scope.source.excerpt(node) if item == CARD else "line"
        hint = f"Take a number from each, as in [c.rank for c in {listed}]."
        raise scope.mistyped(node, term, "a list of numbers", hint)
    return term, item


def _extreme(pick: Callable[..., Value], scope: Scope, arguments: Arguments) -> Term:
    if len(arguments) > 1:
        terms = [scope.number(argument) for argument in arguments]
        gives = TRUTH if all(term.type == TRUTH for term in terms) else NUMBER
        return computed(gives, pick, *terms, work=len(terms))
    term, item = _numbers(scope, arguments[0])
    return computed(item, partial(pick, default=None), term, work=term.type.longest + 2)


def _sum(scope: Scope, arguments: Arguments) -> Term:
    term, _ = _numbers(scope, arguments[0])
    operands = (term, *map(scope.number, arguments[1:]))
    return computed(NUMBER, lambda *values: bounded(sum(*values)), *operands, work=term.type.size)


def _len(scope: Scope, arguments: Arguments) -> Term:
    term = scope.term(arguments[0])
    if not (term.type.item or term.type.fields):
        raise scope.mistyped(arguments[0], term, "a list", "Count a list, as in len(line).")
    return computed(NUMBER, len, term)


def _quantifier(decisive: bool, scope: Scope, arguments: Arguments) -> Term:
    term, item = scope.collection(arguments[0])
    if item not in (TRUTH, NOTHING) and item.kind not in ("list", "set"):
        hint = "Ask something of each item, as in all(c.rank > 3 for c in line)."
        raise scope.mistyped(arguments[0], term, "a list of truths", hint)
    run = quantified(term.each or items_of(term.run), decisive)
    return composed(TRUTH, run, term, work=term.type.longest + 2)


def _runs(scope: Scope, arguments: Arguments) -> Term:
    term, _ = scope.collection(arguments[0])
    longest = term.type.longest
    return computed(
        Type("list", NUMBER, longest), runs, term, work=term.type.size + 4 * longest + 8
    )


class Function(Struct, frozen=True):
    build: Callable[[Scope, Arguments], Term]
    example: str
    fewest: int = 1
    most: int = 1


FUNCTIONS: Mapping[str, Function] = {
    "abs": Function(partial(_of_numbers, abs, NUMBER, 0), "abs(card.rank - last.rank)"),
    "min": Function(partial(_extreme, min), "min(c.rank for c in line)", most=MAX_TOKENS),
    "max": Function(partial(_extreme, max), "max(c.rank for c in line)", most=MAX_TOKENS),
    "sum": Function(_sum, "sum(c.rank for c in line)", most=2),
    "len": Function(_len, "len(line)"),
    "any": Function(partial(_quantifier, True), "any(c.red for c in line)"),
    "all": Function(partial(_quantifier, False), "all(c.red for c in line)"),
    "prime": Function(partial(_of_numbers, prime, TRUTH, 200), "prime(card.rank)"),
    "fib": Function(partial(_of_numbers, fib, NUMBER, 1), "fib(position)"),
    "gap": Function(partial(_of_numbers, gap, NUMBER, 3), "gap(card.rank, last.rank)", 2, 2),
    "runs": Function(_runs, "runs([c.color for c in line])"),
}
