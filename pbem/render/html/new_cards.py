"""Marking the cards that a turn has brought, by comparing its drawing with the one before."""

from collections import Counter
from collections.abc import Callable, Hashable

from pbem.engine.drawing import Column, Drawing, Laid, Line, Part, Row, Section, Sideline

Place = tuple[Hashable, ...]
"""Says which card lies where, in terms that stay the same as more cards are added."""


class NewLaid(Laid, frozen=True):
    pass


class RowWithNew(Row, frozen=True):
    new: tuple[bool, ...] = ()
    """For each of the cards."""


class NewCards:
    """Is handed the drawings of one round in order. Marks stay until other cards arrive."""

    def __init__(self) -> None:
        self._known: set[Place] = set()
        self._new: set[Place] = set()

    def marked(self, drawing: Drawing) -> Drawing:
        """Nothing is marked in the first drawing that has cards, where all of them are new."""
        places: set[Place] = set()

        def note(place: Place) -> bool:
            places.add(place)
            return False

        _marked(drawing, note)
        if self._known:
            self._new = places - self._known or self._new
        self._known = places
        return _marked(drawing, self._new.__contains__)


def laid_on(line: Line) -> list[Laid]:
    aside = (laid for column in line.columns for side in column.sidelines for laid in side.cards)
    return [*(column.head for column in line.columns), *aside]


def has_new(drawing: Drawing) -> bool:
    parts = [part for section in drawing for part in section.parts]
    laid = [each for part in parts if isinstance(part, Line) for each in laid_on(part)]
    return any(isinstance(each, NewLaid | RowWithNew) for each in (*parts, *laid))


def _marked(drawing: Drawing, is_new: Callable[[Place], bool]) -> Drawing:
    seen = Counter[Place]()

    def check(*place: Hashable) -> bool:
        seen[place] += 1
        return is_new((*place, seen[place]))

    def laid(card: Laid, *place: Hashable) -> Laid:
        return NewLaid(card.card, card.token, card.spoiler) if check(*place, card.card) else card

    def column(old: Column, *place: Hashable) -> Column:
        head = laid(old.head, *place)
        sidelines = (
            Sideline(tuple(laid(card, *place, "aside") for card in side.cards))
            for side in old.sidelines
        )
        return Column(head, tuple(sidelines))

    def part(old: Part, title: str) -> Part:
        if isinstance(old, Line):
            return Line(tuple(column(each, title, at) for at, each in enumerate(old.columns)))
        if isinstance(old, Row):
            new = tuple(check(title, old.label, card) for card in old.cards)
            if any(new):
                return RowWithNew(old.label, old.cards, old.note, old.face_down, new)
        return old

    return tuple(
        Section(section.title, tuple(part(each, section.title) for each in section.parts))
        for section in drawing
    )
