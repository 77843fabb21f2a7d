"""What a ruleset is: a few models and pure functions. docs/adding-a-game.md walks through it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from pbem.engine.drawing import Drawing
from pbem.engine.forms import Form, Preview
from pbem.engine.forms import Offer as Offer
from pbem.engine.model import Event, Model, Seat
from pbem.engine.rng import Rng
from pbem.engine.usage import offers_of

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


class Models(Struct, Generic[Options, Table, Hidden, Private], frozen=True, kw_only=True):
    options: type[Options]
    """The game file's `options`. Every field has a default."""
    table: type[Table]
    hidden: type[Hidden]
    private: type[Private]
    action: object
    """The union of the actions that a player may send. Default moves need not be among them."""
    event: object
    """The union of the ruleset's events."""


class Course(Struct, Generic[Options], frozen=True, kw_only=True):
    """The game as a whole, around its rounds."""

    settle: Callable[[Options, int], Options]
    """Checks the options for a number of players, and spells out every default."""
    advice: Callable[[Options, int], Sequence[str]]
    """What the host should know about settings that are allowed but unwise."""
    rounds: Callable[[Options], int]
    """The most rounds that settled options can lead to."""
    leader: Callable[[Options, Sequence[Seat], Standing], Seat | None]
    """Who leads the next round, or None if there is none. Open rounds count as led."""
    bonuses: Callable[[Standing], Mapping[Seat, int]]
    """Points added when the game ends."""
    bonus_reason: str = ""
    """What those points are for, as the end of a sentence: `for never having been God`."""
    resigned_may_win: bool = False
    leader_title: str = ""
    """What the leader of a round is called, if anything: `God`."""
    host_plays: Callable[[Options], Sequence[str]] = lambda options: ()
    """What a host who holds a seat should know about settled options."""
    round_length: Callable[[Options, int], int] = lambda options, players: 6 * players
    """For a number of players, how many moves of a usual round each wait for the one before."""


class Rules(Struct, Generic[Options, Table, Hidden, Private, Act], frozen=True, kw_only=True):
    """One round. Those that take a table or a view cannot leak."""

    start: Callable[
        [Options, Sequence[Seat], Standing, Rng], tuple[State[Options, Table, Hidden], Events]
    ]
    """Begins the round that the standing names, under its leader."""
    apply: Callable[
        [State[Options, Table, Hidden], Seat, Act, Rng, int],
        tuple[State[Options, Table, Hidden], Events],
    ]
    """Makes a checked or default move, in the turn of that number. It never refuses."""
    resign: Callable[
        [State[Options, Table, Hidden], Seat, Rng], tuple[State[Options, Table, Hidden], Events]
    ]
    """What a resignation does at once. The match makes default moves for the seat afterwards."""
    scores: Callable[[State[Options, Table, Hidden]], Mapping[Seat, int] | None]
    """The scores of a round that is over; None if it does not count."""
    private: Callable[[State[Options, Table, Hidden], Seat], Private]
    reveal: Callable[[State[Options, Table, Hidden]], Table]
    """The table with its secrets shown, when the round is over or cut short."""
    over: Callable[[Table], bool]
    requests: Callable[[Table], Sequence[Request]]
    """At least one that is neither optional nor on hold, until the round is over."""
    answers: Callable[[Act], str]
    """The `ask` of the request that a move answers."""
    check: Callable[[View[Options, Table, Private], Act], None]
    """Raises PbemError for an illegal answer to an open request. It trusts nothing in the move."""
    default: Callable[[View[Options, Table, Private], Request, Rng], Act]
    """The move of someone who missed a request that is not optional."""
    active: Callable[[Table], Sequence[Seat] | None] = lambda table: None
    """The seats that still take turns; None for all of them."""


class Notation(Struct, Generic[Options, Table, Private, Act], frozen=True, kw_only=True):
    """Moves as words. None of it is replayed."""

    verbs: Sequence[str]
    """The words that a move can begin with."""
    parse: Callable[[Sequence[str], View[Options, Table, Private], Library], Act]
    """Reads a move whose first word is one of `verbs`. Whether it is legal is left to `check`."""
    words: Callable[[Act], str]
    """The move in a few words, for its own player: as `parse` reads it, where that is short."""
    offers: Callable[[View[Options, Table, Private], Request], Sequence[Offer]] = None  # type: ignore[assignment]
    forms: Callable[[View[Options, Table, Private], Request], Sequence[Form]] = lambda view, _: ()
    """The ways to answer a request, the most usual first."""
    preview: Callable[[View[Options, Table, Private], Act], Preview] = lambda view, _: Preview()

    def __post_init__(self) -> None:
        if self.offers is None:
            force_setattr(self, "offers", lambda view, ask: offers_of(self.forms(view, ask)))


class Display(Struct, Generic[Options, Table, Hidden, Private], frozen=True, kw_only=True):
    """What people read. None of it is replayed."""

    primer: Sequence[str] = ()
    """The game in a few short paragraphs, for a newcomer."""
    draw_table: Callable[[Options, Table], Drawing]
    draw_private: Callable[[View[Options, Table, Private]], Drawing]
    draw_open: Callable[[State[Options, Table, Hidden]], Drawing]
    """For a replay: the table with every hand and secret open."""
    tell: Callable[[Any], str]
    """One of the ruleset's events as a sentence."""
    running_scores: Callable[[Options, Table], Mapping[Seat, int] | None] = lambda options, _: None
    """What each seat has scored so far in a round in play, if points are scored as it goes."""


class Audit(Struct, Generic[Options, Table, Hidden, Act], frozen=True, kw_only=True):
    """What an audit tells of a revealed round."""

    disclose: Callable[[State[Options, Table, Hidden], Seat, Act], str | None]
    """What was secret or uncheckable in a move made from this state."""
    disclose_round: Callable[[State[Options, Table, Hidden]], Sequence[str]] = lambda state: ()
    """Of a round's last state: secrets of default moves, which `disclose` misses."""
    caveats: Callable[[Table], Sequence[str]]
    """What a replay could not check."""


class Statistics(Struct, Generic[Options, Table, Hidden], frozen=True, kw_only=True):
    """What a simulation counts."""

    tally: Callable[[Any], str | None]
    """The heading under which one of the ruleset's events is counted, if any."""
    tallies: Sequence[str] = ()
    """The headings that are reported even when nothing was counted under them."""
    gauges: Callable[[State[Options, Table, Hidden]], Mapping[str, float]] = lambda state: {}
    """Figures of the whole state, by name, which `simulate --gauges` averages over the moves."""


class Sizes(Struct, Generic[Options, Table, Act], frozen=True, kw_only=True):
    """The most bytes that each sealed value takes as canonical JSON. Envelopes are padded to them.

    Everyone sees these sizes, so they must tell nothing that the table does not.
    """

    action: Callable[[str, Act], int]
    """Of an answer to that `ask`. It may look at the answer only for what will be public."""
    private: Callable[[Options, Table, Seat], int]
    hidden: Callable[[Options, Table], int]


class Strategy(Struct, Generic[Options, Table, Private, Act], frozen=True, kw_only=True):
    """A standing order that chooses a seat's moves for several turns, as a theory does."""

    verb: str
    model: type[Model]
    form: Callable[[View[Options, Table, Private]], Form | None]
    """None while the seat cannot queue one."""
    parse: Callable[[Sequence[str], View[Options, Table, Private], Library], Any]
    """Reads words that begin with `verb`."""
    words: Callable[[Any], str]
    check: Callable[[View[Options, Table, Private], Any], None]
    """Raises PbemError for one that cannot be queued now. It trusts nothing in it."""
    follow: Callable[[View[Options, Table, Private], Any, Table, int, Rng], tuple[Act, bool] | str]
    """Is given the table when it was queued, and how many moves it has made.

    Returns its next move and whether it goes on afterwards, or else a key of `stops`.
    """
    stops: Mapping[str, str]
    """Why it can stop: a code of at most 24 letters, which is stored, and its sentence."""


class Queueing(Struct, Generic[Options, Table, Private, Act], frozen=True, kw_only=True):
    """Moves that are made ahead, for when the seat's turn comes. The referee replays them."""

    ask: str
    """The request that a queue answers."""
    forms: Callable[[View[Options, Table, Private]], Sequence[Form]]
    """The moves that the seat could queue now."""
    check: Callable[[View[Options, Table, Private], Act], None]
    """Raises PbemError for a move that cannot be queued now, such as a card that is not held."""
    conditions: Mapping[str, str] = {}
    """The words that may follow `after`, each with its meaning."""
    read_condition: Callable[[str], str] = str.lower
    """The usual spelling of what was typed after `after`."""
    holds: Callable[[View[Options, Table, Private], str], bool] = lambda view, condition: False
    """Whether one of `conditions` is true now."""
    strategy: Strategy[Options, Table, Private, Act] | None = None
    max_bytes: int = 1024
    """Holds 8 moves with their conditions, or a strategy. Every queue is padded to it."""


class Opened(Struct, frozen=True):
    """What a seat kept, and a seed that follows from its secret and that nobody else knew."""

    content: Any
    seed: bytes


class KeeperFault(Struct, frozen=True):
    """What the reveal proved against a seat that kept a secret, and the turn of that move."""

    seat: Seat
    turn: int
    code: str
    message: str


class Keeping(Struct, Generic[Options, Table, Hidden, Private, Act], frozen=True, kw_only=True):
    """Secrets that a seat commits to and keeps from the referee, and later reveals.

    A seat keeps one at a time in a round. A guest keeps none, since its key is the referee's.
    """

    in_use: Callable[[Options], bool]
    """Whether these options keep any secret. A key change then carries the secrets over."""
    model: type[Model]
    max_bytes: Callable[[Any], int]
    """What that content is padded to."""
    split: Callable[[View[Options, Table, Private], Act, bytes], tuple[Act, Any] | None]
    """On the player's device: a checked move as the one to send, and the content to keep.

    It is given the seed that `Opened` will hold.
    """
    commits: Callable[[Act], bool]
    """Whether this is a move that `split` makes."""
    must_keep: Callable[[View[Options, Table, Private], Act], bool]
    """Whether the move shows the referee what only a guest may show."""
    opens: Callable[[Act], bool]
    """Whether the move hands the seat's secret to the referee."""
    apply_opened: Callable[
        [State[Options, Table, Hidden], Seat, Act, Opened | None, Rng, int],
        tuple[State[Options, Table, Hidden], Events],
    ]
    """Makes such a move, with None for a secret that does not open what was committed to.

    Unlike `apply`, it may refuse the move with a PbemError.
    """
    lose: Callable[
        [State[Options, Table, Hidden], Seat, Rng], tuple[State[Options, Table, Hidden], Events]
    ]
    """A seat was replaced that committed to a secret in this round, and has not opened it."""
    answer: Callable[[View[Options, Table, Private], Request, Opened], Act | None]
    """On the keeper's device: the answer that the secret gives, with no thought from its player."""
    entrust: Callable[[View[Options, Table, Private]], Act | None]
    """The move that hands the secret over, for a keeper who leaves; None if there is none now."""
    draw: Callable[[View[Options, Table, Private], Any], Drawing]
    """The content, for its keeper."""
    faults: Callable[[Table], Sequence[KeeperFault]]
    """Of a revealed round."""


class Puzzle(Struct, frozen=True, kw_only=True):
    """For practice and simulations of a game whose leader sets a secret for the others to find."""

    ask: str
    """The request by which it is set, and the verb of its answer."""
    pick: Callable[[str, Rng, Library], str]
    """One that is `easy`, `medium` or `hard`, as the text that follows the verb."""
    check_bot: Callable[[Request], None]
    """Raises PbemError for a request that only the person who set the secret can answer."""
    file: type[Model] | None = None
    """The model of a file that holds one. Its schema is named after `ask`."""


class Ruleset(Struct, Generic[Options, Table, Hidden, Private, Act], frozen=True, kw_only=True):
    """One revision of one game. Stored games replay through it, so its results never change."""

    name: str
    revision: int
    title: str
    usual_players: int = 4
    """How many sit down to practice or a simulation, unless told."""
    models: Models[Options, Table, Hidden, Private]
    course: Course[Options]
    rules: Rules[Options, Table, Hidden, Private, Act]
    notation: Notation[Options, Table, Private, Act]
    display: Display[Options, Table, Hidden, Private]
    sizes: Sizes[Options, Table, Act]
    audit: Audit[Options, Table, Hidden, Act]
    statistics: Statistics[Options, Table, Hidden]
    bots: Mapping[str, Bot[Options, Table, Private, Act]]
    """By name. Every ruleset has `random` and `best`."""
    queueing: Queueing[Options, Table, Private, Act] | None = None
    keeping: Keeping[Options, Table, Hidden, Private, Act] | None = None
    puzzle: Puzzle | None = None


AnyRuleset = Ruleset[Any, Any, Any, Any, Any]
AnyState = State[Any, Any, Any]
AnyView = View[Any, Any, Any]
