"""The moves of Eleusis."""

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Action
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.table import Declare

LONGEST_STRING = 4


class SealRule(Action, frozen=True, tag="rule"):
    rule: Rule


class PlayCards(Action, frozen=True, tag="play"):
    cards: Cards
    declare: Declare | None = None


class NoPlay(Action, frozen=True, tag="no-play"):
    declare: Declare | None = None


class DeclareProphet(Action, frozen=True, tag="prophet"):
    pass


class Call(Action, frozen=True, tag="call"):
    right: bool
    card: Card | None = None


class Hypothesise(Action, frozen=True, tag="hypothesis"):
    """Without a rule, it withdraws the hypothesis that stands."""

    rule: Rule | None = None


class Bid(Action, frozen=True, tag="bid"):
    wants: bool


class Verdict(Action, frozen=True, tag="verdict"):
    right: bool
    card: Card | None = None


class Correct(Action, frozen=True, tag="correct"):
    turn: int
    right: bool


class Miss(Action, frozen=True, tag="miss"):
    """The default move. Nobody can send it."""

    ask: str


SentMove = (
    SealRule | PlayCards | NoPlay | DeclareProphet | Call | Hypothesise | Bid | Verdict | Correct
)
Move = SentMove | Miss


def answers(move: Move) -> str:
    """The ask that a move answers."""
    if isinstance(move, Miss):
        return move.ask
    return "play" if isinstance(move, NoPlay) else str(move.__struct_config__.tag)
