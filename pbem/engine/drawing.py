"""The neutral terms in which a ruleset draws its table; render/ makes text or HTML of them."""

from typing import Literal

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Model


class Laid(Model, frozen=True):
    """A card on the table. `spoiler` marks, in a replay, the card that made its string wrong."""

    card: Card
    token: Literal["light", "dark"] | None = None
    spoiler: bool = False


class Sideline(Model, frozen=True):
    """Cards that were laid together under a card of a line."""

    cards: tuple[Laid, ...]


class Column(Model, frozen=True):
    head: Laid
    sidelines: tuple[Sideline, ...] = ()


class Line(Model, frozen=True):
    """Cards laid from left to right, the first at position 1, with sidelines hanging under them."""

    columns: tuple[Column, ...]


class Row(Model, frozen=True):
    """Cards side by side: a hand, a stack, a set. `face_down` more lie beside them."""

    label: str
    cards: Cards
    note: str = ""
    face_down: int = 0


class Fact(Model, frozen=True):
    """A label and its text, or with an empty label a plain sentence. `code` is shown as typed."""

    label: str
    text: str
    code: bool = False


class Grid(Model, frozen=True):
    """A small table of text."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


Part = Line | Row | Fact | Grid


class Section(Model, frozen=True):
    title: str
    parts: tuple[Part, ...]


Drawing = tuple[Section, ...]
