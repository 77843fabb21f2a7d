"""A round of Eleusis as data: the public table, the referee's secrets, and a seat's own."""

from collections.abc import Iterator
from typing import Literal

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import State, View
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.rule import Rule

Declare = Literal["always", "if-right"]
Ending = Literal["empty-hand", "all-expelled", "deck-out", "no-rule", "no-verdict", "too-few"]
SCORED_ENDINGS = ("empty-hand", "all-expelled", "deck-out")
Withheld = Literal["skipped", "resigned", "replaced"]
KeptStatus = Literal["kept", "entrusted", "revealed", Withheld]
FaultCode = Literal["bad-secret", "illegal-rule", "refused-starter", "false-verdict", "wrong-card"]


class Play(Model, frozen=True):
    """A settled turn: a string of `cards`, or a no-play with the hand that was `shown`.

    The `cards` of a wrong no-play are the one that went to the main line; a right one has none.
    """

    seat: Seat
    cards: Cards
    right: bool
    shown: Cards | None = None
    misnamed: Card | None = None
    """A card of the shown hand that a Prophet took to be accepted, and that is not."""
    turns: tuple[int, ...] | None = None
    """Where God gave the verdict: the turns of the play and of that verdict."""
    named: Card | None = None
    """As in `Pending`."""
    discarded: Cards | None = None
    """Of a no-play whose verdict was corrected: its cards that are out of play."""

    @property
    def on_mainline(self) -> bool:
        return self.right or self.shown is not None

    @property
    def in_brief(self) -> str:
        return " ".join(self.cards) if self.shown is None else "no-play"

    @property
    def out_of_play(self) -> Cards:
        """The cards of a shown hand that are neither in a hand nor on the table."""
        if self.discarded is not None:
            return self.discarded
        return self.shown if self.shown and self.right else ()


class Judgement(Model, frozen=True):
    """Right or wrong. Of a wrong no-play, `card` is one that could have been played."""

    right: bool
    card: Card | None = None


class Pending(Model, frozen=True):
    """A turn that has been taken in and is not settled. Of a no-play, `cards` is the hand."""

    seat: Seat
    cards: Cards
    no_play: bool
    turn: int
    sudden_death: bool
    call: Judgement | None = None
    named: Card | None = None
    """Under a kept rule, the card of the call. It stays if the Prophet resigns, since God may
    have signed a verdict that relies on it."""

    @property
    def shown(self) -> Cards | None:
        return self.cards if self.no_play else None


class Auction(Model, frozen=True):
    """`bidders` are in the order in which bids are read, the one who declared first."""

    bidders: tuple[Seat, ...]
    awaited: tuple[Seat, ...]


class Fault(Model, frozen=True):
    """What a kept rule proved against God when it opened, and the turn of that move."""

    turn: int
    code: FaultCode


class Kept(Model, frozen=True):
    """A rule that God did not show the referee when sealing it, in that `turn`."""

    turn: int
    status: KeptStatus = "kept"
    faults: tuple[Fault, ...] | None = None


class Table(Model, frozen=True, kw_only=True):
    """All that is public in a round."""

    god: Seat
    prophet: Seat | None = None
    hint: str | None = None
    mainline: Cards = ()
    """Starter first. It is empty until God has sealed a rule."""
    hands: dict[Seat, int]
    played: int = 0
    """The cards on the main line and its sidelines."""
    sudden_death: bool = False
    expelled: tuple[Seat, ...] = ()
    to_play: Seat | None = None
    pending: Pending | None = None
    may_declare: Seat | None = None
    auction: Auction | None = None
    scientists: tuple[Seat, ...]
    """In seating order from the one after God. The Prophet and the expelled are among them."""
    resigned: tuple[Seat, ...] = ()
    deck: int = 0
    decks: int = 0
    owed: dict[Seat, int] | None = None
    """The cards that an exhausted deck could not supply."""
    prophets: tuple[Seat, ...] = ()
    """All who have been Prophet, the standing one too."""
    prophet_began: int | None = None
    """The cards that lay on the table when the standing Prophet began."""
    hypothesis_stands: bool = False
    hypothesisers: tuple[Seat, ...] = ()
    """All who have sealed a hypothesis."""
    by_hand: bool = False
    corrections: int = 0
    plays: tuple[Play, ...] = ()
    ending: Ending | None = None
    rule: Rule | None = None
    """Filled in by the reveal, like `hypotheses`."""
    hypotheses: dict[Seat, Rule] | None = None
    # Revision 1 leaves the rest out.
    kept: Kept | None = None
    hypothesis_kept: bool | None = None
    """The Prophet's device holds a hypothesis. One that `stands` is in the referee's hands."""
    long_rules: tuple[Seat, ...] | None = None
    """Whose rule or hypothesis, in the referee's hands, is padded to the larger size."""
    plays_before_prophet: int | None = None
    """Where God judges by hand: the turns that were settled when the standing Prophet began."""


class Hidden(Model, frozen=True):
    """What only the referee knows. Hands are sorted, and the deck's top card comes first."""

    hands: dict[Seat, Cards]
    hypotheses: dict[Seat, Rule]
    """The last that each Prophet sealed."""
    deck: Cards = ()
    rule: Rule | None = None
    declare: Declare | None = None
    """What rides on the pending turn."""
    wanting: tuple[Seat, ...] = ()
    """Who has bid yes in the open auction."""


class Private(Model, frozen=True):
    hand: Cards = ()
    rule: Rule | None = None
    hypothesis: Rule | None = None


Round = State[Options, Table, Hidden]
SeatView = View[Options, Table, Private]


def right_or_wrong(right: bool) -> str:
    return "right" if right else "wrong"


def private(state: Round, seat: Seat) -> Private:
    table, hidden = state.table, state.hidden
    if seat == table.god:
        return Private(rule=hidden.rule)
    if seat == table.prophet and table.hypothesis_stands:
        return Private(hidden.hands[seat], hypothesis=hidden.hypotheses[seat])
    return Private(hidden.hands.get(seat, ()))


def over(table: Table) -> bool:
    return table.ending is not None and not awaits_reveal(table)


def is_kept(table: Table) -> bool:
    """Whether God's rule is still closed to the referee."""
    return table.kept is not None and table.kept.status == "kept"


def god_judges(table: Table) -> bool:
    """Whether each turn waits for a verdict from God."""
    return table.by_hand or is_kept(table)


def awaits_reveal(table: Table) -> bool:
    return is_kept(table) and table.ending in SCORED_ENDINGS


def history(table: Table) -> Iterator[tuple[Cards, Play]]:
    """The evidence: every settled turn in order, with the main line that it was judged after."""
    length = 1
    for play in table.plays:
        yield table.mainline[:length], play
        if play.on_mainline:
            length += len(play.cards)
