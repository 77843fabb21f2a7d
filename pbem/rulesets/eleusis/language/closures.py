"""How a checked rule runs.

None is the unknown value. Cards, suits and colours are their names; lists, tuples and sets are all
tuples, a set's in sorted order. No collection holds an unknown: it is then unknown as a whole.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from pbem.engine.cards import DECK
from pbem.rulesets.eleusis.language.limits import LARGEST_NUMBER

Value = Any
Frame = list[Value]
"""One verdict's memory: the line, the card, then a slot for each `where` name and loop variable."""
Run = Callable[[Frame], Value]
Each = Callable[[Frame], Iterable[Value]]
"""Gives a collection's items, unknown ones too, so that `all` and `any` can look past those."""

LINE_SLOT, CARD_SLOT, FIRST_FREE_SLOT = range(3)
UNSET = object()

_DECK_ORDER: dict[str, int] = {card: place for place, card in enumerate(DECK)}


def bounded(number: int) -> int | None:
    return number if -LARGEST_NUMBER <= number <= LARGEST_NUMBER else None


def applied(function: Callable[..., Value], runs: Sequence[Run]) -> Run:
    """The function of the runs' values, or unknown if any of them is."""
    if len(runs) == 1:
        (only,) = runs
        return lambda frame: None if (value := only(frame)) is None else function(value)
    if len(runs) == 2:
        left, right = runs
        return lambda frame: (
            None if (a := left(frame)) is None or (b := right(frame)) is None else function(a, b)
        )

    def run(frame: Frame) -> Value:
        values = [each(frame) for each in runs]
        return None if None in values else function(*values)

    return run


def joined(runs: Sequence[Run], decisive: bool) -> Run:
    """`or` if a true operand is decisive, `and` if a false one is."""

    def run(frame: Frame) -> bool | None:
        result: bool | None = not decisive
        for each in runs:
            truth = each(frame)
            if truth is None:
                result = None
            elif truth == decisive:
                return decisive
        return result

    return run


def quantified(each: Each, decisive: bool) -> Run:
    """`any` if a true item is decisive, `all` if a false one is."""

    def run(frame: Frame) -> bool | None:
        result: bool | None = not decisive
        for item in each(frame):
            if item is None:
                result = None
            elif bool(item) is decisive:
                return decisive
        return result

    return run


def chosen(test: Run, if_true: Run, if_false: Run) -> Run:
    def run(frame: Frame) -> Value:
        truth = test(frame)
        if truth is None:
            return None
        return if_true(frame) if truth else if_false(frame)

    return run


def remembered(run: Run, slot: int) -> Run:
    """Works a value out when a verdict first needs it, and only then."""

    def recall(frame: Frame) -> Value:
        if frame[slot] is UNSET:
            frame[slot] = run(frame)
        return frame[slot]

    return recall


def items_of(run: Run) -> Each:
    return lambda frame: (None,) if (items := run(frame)) is None else items


def gathered(each: Each) -> Run:
    return lambda frame: None if None in (items := tuple(each(frame))) else items


def looped(over: Run, slot: int, test: Run | None, body: Run, nested: bool) -> Each:
    """One `for` of a comprehension. `body` gives an item, or if `nested` the next `for`'s items."""

    def each(frame: Frame) -> Iterator[Value]:
        items = over(frame)
        if items is None:
            yield None
            return
        for frame[slot] in items:
            passes = test is None or test(frame)
            if passes is None:
                yield None
            elif passes and nested:
                yield from body(frame)
            elif passes:
                yield body(frame)

    return each


def as_set(items: Iterable[Value]) -> tuple[Value, ...]:
    # By sorting alone: hashing has a worst case that a rule could aim for.
    return tuple(item for item, _ in groupby(sorted(items, key=_order)))


def _order(value: Value) -> Value:
    return tuple(map(_order, value)) if type(value) is tuple else _DECK_ORDER.get(value, value)


def item_at(items: Sequence[Value], index: int) -> Value:
    return items[index] if -len(items) <= index < len(items) else None
