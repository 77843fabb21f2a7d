"""What lies on the table, what is hidden, what a player may do, and what everyone sees happen."""

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Action, Event, Model, Seat
from pbem.engine.ruleset import State, View
from pbem.rulesets.discard.options import Options


class Secrets(Model, frozen=True):
    """The cards that lay face down when a round ended, and those that were given in secret."""

    hands: dict[Seat, Cards]
    stashes: dict[Seat, Cards]
    gifts: dict[Seat, Cards]
    pool: Cards
    aside: Cards


class Table(Model, frozen=True):
    seats: tuple[Seat, ...]
    hands: dict[Seat, int]
    stashes: dict[Seat, int]
    pool: int
    """With `draw: pile`, both piles together."""
    stacks: dict[Seat, Cards]
    """The top card is last."""
    points: dict[Seat, int]
    """Scored so far in this round."""
    open_cards: dict[Seat, Cards]
    contributing: tuple[Seat, ...]
    """Those who have yet to give to the opening pool."""
    aside: int
    to_play: Seat | None = None
    """Who plays next, once the opening pool is made. Nobody does when the round is over."""
    ran_short: Seat | None = None
    """The first who could not draw back to seven."""
    discard_pile: int = 0
    """With `draw: pile`, how many of the pool's cards wait for the next shuffle."""
    discarded: Cards = ()
    """Those of the discard pile that went there openly."""
    revealed: Secrets | None = None


class Hidden(Model, frozen=True):
    hands: dict[Seat, Cards]
    """The longest held card is first."""
    stashes: dict[Seat, Cards]
    gifts: dict[Seat, Cards]
    """What has gone from each stash to the pool, by choice or at random: the contribution first."""
    seen: dict[Seat, Cards]
    pool: Cards
    """What is drawn from: the whole pool, or the draw pile with its top card first."""
    discard_pile: Cards
    aside: Cards


class Private(Model, frozen=True):
    hand: Cards
    stash: Cards
    seen: Cards
    """What this seat has seen go into the pool and has not seen again, oldest first."""


class Private2(Private, frozen=True):
    """That of revision 2."""

    partner_hand: Cards = ()


def partner_hand(private: Private) -> Cards:
    return private.partner_hand if isinstance(private, Private2) else ()


Round = State[Options, Table, Hidden]
SeatView = View[Options, Table, Private]


class Contribute(Action, frozen=True, tag="contribute"):
    cards: Cards


class Play(Action, frozen=True, tag="play"):
    """A whole turn. `give` is None when the stash is empty."""

    cards: Cards
    keep: Card
    give: Card | None = None
    discard: Cards = ()


Move = Contribute | Play


class Dealt(Event, frozen=True, tag="dealt"):
    stash: int
    aside: int
    begins: Seat


class Contributed(Event, frozen=True, tag="contributed"):
    seat: Seat
    count: int


class Played(Event, frozen=True, tag="played"):
    """`points` includes `bonus`."""

    seat: Seat
    cards: Cards
    kept: Card
    points: int
    bonus: int
    gave: bool
    discarded: Cards


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    count: int


class RanShort(Event, frozen=True, tag="ran-short"):
    seat: Seat


class StackScored(Event, frozen=True, tag="stack-scored"):
    seat: Seat
    suit: str
    count: int
    points: int


Happening = Dealt | Contributed | Played | Reshuffled | RanShort | StackScored
