"""What the frame and a ruleset hand each other: states, views, requests and standings."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from pbem.engine.model import Event, Model, Seat
from pbem.engine.rng import Rng

Options = TypeVar("Options")
Table = TypeVar("Table")
Hidden = TypeVar("Hidden")
Private = TypeVar("Private")
Act = TypeVar("Act")
Document = TypeVar("Document", bound=Model)

Events = tuple[Event, ...]


class State(Model, Generic[Options, Table, Hidden], frozen=True):
    """A whole round. `table` is published in every turn; `hidden` is the referee's snapshot."""

    options: Options
    table: Table
    hidden: Hidden


class View(Model, Generic[Options, Table, Private], frozen=True):
    """What one seat may see."""

    options: Options
    table: Table
    seat: Seat
    private: Private


class Request(Model, frozen=True):
    """A seat is asked for something.

    A request keeps its id for as long as the same seat has the same `ask` unanswered.
    One that is `on_hold` cannot be answered for now, but an answer already sent stays good.
    """

    seat: Seat
    ask: str
    optional: bool = False
    on_hold: bool = False
    patient: bool = False
    """From format 2 on, its deadline only brings reminders: the default move takes a `skip`."""


class Standing(Model, frozen=True):
    """All that lasts from one round to the next. None of it is secret."""

    round: int
    """The number of the round in play or last played; 0 before the first."""
    scores: dict[Seat, int]
    led: dict[Seat, int]
    """How many rounds each seat has led to their end: as God, or as the one who begins."""
    leader: Seat | None = None
    resigned: tuple[Seat, ...] = ()
    over: bool = False
    winners: tuple[Seat, ...] = ()


class Library(Protocol):
    """The documents that the words of a move may name: the library's, and perhaps the user's."""

    def names(self) -> Sequence[str]:
        """The names in the library, sorted."""

    def find(self, name: str, model: type[Document]) -> Document | None:
        """The document of that name, or None. One that is there but faulty raises PbemError."""

    def place(self, name: str, keys: Sequence[str]) -> str:
        """Where those keys stand in a document that was found, as in `mine.yaml, line 3`."""

    def entropy(self) -> bytes:
        """32 fresh bytes that nobody can guess, for words that ask for something at random."""


Bot = Callable[[View[Options, Table, Private], Request, Rng, Library], Act | None]
"""Answers a request from the seat's view alone. None passes over an optional request."""


AnyState = State[Any, Any, Any]
AnyView = View[Any, Any, Any]
