"""What can happen in public in a round of Eleusis."""

from typing import Literal

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Event, Seat
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.table import Ending, Fault, Withheld


class GodNamed(Event, frozen=True, tag="god-named"):
    seat: Seat


class RuleSealed(Event, frozen=True, tag="rule-sealed"):
    """`keeper` says who can open it, in a game with `keeper: god`."""

    seat: Seat
    by_hand: bool
    hint: str | None = None
    keeper: Literal["referee", "god"] | None = None


class Dealt(Event, frozen=True, tag="dealt"):
    starter: Card
    each: int
    begins: Seat


class PutForward(Event, frozen=True, tag="put-forward"):
    """A turn that must wait for a call or a verdict. Of a no-play, `cards` is the hand."""

    seat: Seat
    cards: Cards
    no_play: bool


class Called(Event, frozen=True, tag="called"):
    seat: Seat
    right: bool
    by_hypothesis: bool
    card: Card | None = None


class Played(Event, frozen=True, tag="played"):
    """`waited` says that the cards were put forward before."""

    seat: Seat
    cards: Cards
    right: bool
    waited: bool


class NoPlayed(Event, frozen=True, tag="no-played"):
    seat: Seat
    hand: Cards
    right: bool
    waited: bool
    card: Card | None = None


class Drew(Event, frozen=True, tag="drew"):
    """`owed` more were due than the deck could supply."""

    seat: Seat
    cards: int
    owed: int | None = None


class DeckAdded(Event, frozen=True, tag="deck-added"):
    decks: int


class Spared(Event, frozen=True, tag="spared"):
    seat: Seat


class Expelled(Event, frozen=True, tag="expelled"):
    seat: Seat


class SuddenDeath(Event, frozen=True, tag="sudden-death"):
    began: bool


class BecameProphet(Event, frozen=True, tag="became-prophet"):
    seat: Seat


class ProphetFell(Event, frozen=True, tag="prophet-fell"):
    seat: Seat
    overthrown: bool


class DeclarationLapsed(Event, frozen=True, tag="declaration-lapsed"):
    seat: Seat


class AuctionOpened(Event, frozen=True, tag="auction-opened"):
    seat: Seat
    asked: tuple[Seat, ...]


class BidMade(Event, frozen=True, tag="bid-made"):
    seat: Seat


class BidsRead(Event, frozen=True, tag="bids-read"):
    wanting: tuple[Seat, ...]


class Hypothesised(Event, frozen=True, tag="hypothesised"):
    seat: Seat
    withdrawn: bool
    kept: bool | None = None


class Corrected(Event, frozen=True, tag="corrected"):
    """Of a no-play, `cards` is the one that now stands on the main line, if any."""

    god: Seat
    seat: Seat
    cards: Cards
    right: bool
    no_play: bool | None = None


class Missed(Event, frozen=True, tag="missed"):
    seat: Seat
    ask: str


class Finished(Event, frozen=True, tag="finished"):
    """`seat` is the scientist who went out, if one did."""

    ending: Ending
    seat: Seat | None = None
    true_prophet: Seat | None = None


class RuleShown(Event, frozen=True, tag="rule-shown"):
    seat: Seat
    rule: Rule
    hypothesis: bool


class Entrusted(Event, frozen=True, tag="entrusted"):
    seat: Seat
    by_hand: bool


class Unrevealed(Event, frozen=True, tag="unrevealed"):
    seat: Seat
    reason: Withheld


class FaultFound(Event, frozen=True, tag="fault-found"):
    seat: Seat
    fault: Fault


EleusisEvent = (
    GodNamed
    | RuleSealed
    | Dealt
    | PutForward
    | Called
    | Played
    | NoPlayed
    | Drew
    | DeckAdded
    | Spared
    | Expelled
    | SuddenDeath
    | BecameProphet
    | ProphetFell
    | DeclarationLapsed
    | AuctionOpened
    | BidMade
    | BidsRead
    | Hypothesised
    | Corrected
    | Missed
    | Finished
    | RuleShown
)
EleusisEvent2 = EleusisEvent | Entrusted | Unrevealed | FaultFound
