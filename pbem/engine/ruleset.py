"""What a ruleset is: a few models and pure functions. docs/adding-a-game.md walks through it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from pbem.engine.drawing import Drawing
from pbem.engine.lot import Lot
from pbem.engine.model import Event, Model, Seat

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


class Offer(Model, frozen=True):
    """One way to answer a request: the words after `pbem move`, and what they do."""

    words: str
    meaning: str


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


class Shelf(Protocol):
    """The documents that the words of a move may name: the library's, and perhaps the user's."""

    def names(self) -> Sequence[str]:
        """The names in the library, sorted."""

    def find(self, name: str, model: type[Document]) -> Document | None:
        """The document of that name, or None. One that is there but faulty raises PbemError."""

    def place(self, name: str, keys: Sequence[str]) -> str:
        """Where those keys stand in a document that was found, as in `mine.yaml, line 3`."""


Bot = Callable[[View[Options, Table, Private], Request, Lot, Shelf], Act | None]
"""Answers a request from the seat's view alone. None passes over an optional request."""


class Ruleset(Struct, Generic[Options, Table, Hidden, Private, Act], frozen=True, kw_only=True):
    """One revision of one game. Stored games replay through it, so its results never change."""

    name: str
    revision: int
    title: str
    primer: Sequence[str] = ()
    """The game in a few short paragraphs, for a newcomer to `practice`."""
    usual_players: int = 4
    """How many sit down to practice or a simulation, unless told."""

    options_model: type[Options]
    """The game file's `options`. Every field has a default."""
    table_model: type[Table]
    hidden_model: type[Hidden]
    private_model: type[Private]
    action_model: object
    """The union of the actions that a player may send. Default moves need not be among them."""
    event_model: object
    """The union of the ruleset's events."""

    # The game as a whole.

    settle: Callable[[Options, int], Options]
    """Checks the options for a number of players, and spells out every default."""
    advice: Callable[[Options, int], Sequence[str]]
    """What the host should know about settings that are allowed but unwise."""
    rounds: Callable[[Options], int]
    """The most rounds that settled options can lead to."""
    leader: Callable[[Options, Sequence[Seat], Standing], Seat | None]
    """Who leads the next round; None ends the game."""
    bonuses: Callable[[Standing], Mapping[Seat, int]]
    """Points added when the game ends."""
    bonus_reason: str = ""
    """What those points are for, as the end of a sentence: `for never having been God`."""
    resigned_may_win: bool

    # Those that see the whole state.

    start: Callable[
        [Options, Sequence[Seat], Standing, Lot], tuple[State[Options, Table, Hidden], Events]
    ]
    """Begins the round that the standing names, under its leader."""
    apply: Callable[
        [State[Options, Table, Hidden], Seat, Act, Lot, int],
        tuple[State[Options, Table, Hidden], Events],
    ]
    """Makes a checked or default move, in the turn of that number. It never refuses."""
    resign: Callable[
        [State[Options, Table, Hidden], Seat, Lot], tuple[State[Options, Table, Hidden], Events]
    ]
    """What a resignation does at once. The match makes default moves for the seat afterwards."""
    scores: Callable[[State[Options, Table, Hidden]], Mapping[Seat, int] | None]
    """The scores of a round that is over; None if it does not count."""
    private: Callable[[State[Options, Table, Hidden], Seat], Private]
    reveal: Callable[[State[Options, Table, Hidden]], Table]
    """The table with its secrets shown, when the round is over or cut short."""
    disclose: Callable[[State[Options, Table, Hidden], Seat, Act], str | None]
    """For the audit: what was secret or uncheckable in a move made from this state."""
    disclose_round: Callable[[State[Options, Table, Hidden]], Sequence[str]] = lambda state: ()
    """For the audit, of a round's last state: secrets of default moves, which `disclose` misses."""
    draw_open: Callable[[State[Options, Table, Hidden]], Drawing]
    """For a replay: the table with every hand and secret open."""

    # Those that see only the table or a view.

    over: Callable[[Table], bool]
    requests: Callable[[Table], Sequence[Request]]
    """At least one that is neither optional nor on hold, until the round is over."""
    verbs: Sequence[str]
    """The words that a move can begin with."""
    parse: Callable[[Sequence[str], View[Options, Table, Private], Shelf], Act]
    """Reads a move whose first word is one of `verbs`. Whether it is legal is left to `check`."""
    words: Callable[[Act], str]
    """The move in a few words, for its own player: as `parse` reads it, where that is short."""
    answers: Callable[[Act], str]
    """The `ask` of the request that a move answers."""
    check: Callable[[View[Options, Table, Private], Act], None]
    """Raises PbemError for an illegal answer to an open request. It trusts nothing in the move."""
    default: Callable[[View[Options, Table, Private], Request, Lot], Act]
    """The move of someone who missed a request that is not optional."""
    offers: Callable[[View[Options, Table, Private], Request], Sequence[Offer]]
    bots: Mapping[str, Bot[Options, Table, Private, Act]]
    """By name. Every ruleset has `random` and `best`."""
    draw_table: Callable[[Options, Table], Drawing]
    draw_private: Callable[[View[Options, Table, Private]], Drawing]
    tell: Callable[[Any], str]
    """One of the ruleset's events as a sentence."""
    tally: Callable[[Any], str | None]
    """The heading under which a simulation counts one of the ruleset's events, if any."""
    tallies: Sequence[str] = ()
    """The headings that a simulation reports even when it counted nothing under them."""
    gauges: Callable[[State[Options, Table, Hidden]], Mapping[str, float]] = lambda state: {}
    """Figures of the whole state, by name, which `simulate --gauges` averages over the moves."""
    caveats: Callable[[Table], Sequence[str]]
    """For the audit: what a replay of this revealed round could not check."""

    # Envelopes are padded, so that their size tells nothing that the table does not.

    action_room: Callable[[str], int]
    """The most bytes that an answer to this `ask` takes as canonical JSON."""
    private_room: Callable[[Options, Table, Seat], int]
    hidden_room: Callable[[Options, Table], int]


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
AnyState = State[Any, Any, Any]
AnyView = View[Any, Any, Any]
