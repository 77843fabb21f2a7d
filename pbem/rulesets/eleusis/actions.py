"""The moves of Eleusis."""

from pbem.engine.cards import Card, Cards
from pbem.engine.model import Action, Seat
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.table import Declare

LONGEST_STRING = 4


class SealRule(Action, frozen=True, tag="rule"):
    rule: Rule
    begins: Seat | None = None


class KeepRule(Action, frozen=True, tag="keep-rule"):
    """All that the referee learns of a rule that God keeps."""

    starter: Card
    by_hand: bool
    hint: str | None = None
    begins: Seat | None = None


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


class KeepHypothesis(Action, frozen=True, tag="keep-hypothesis"):
    pass


class Bid(Action, frozen=True, tag="bid"):
    wants: bool


class Verdict(Action, frozen=True, tag="verdict"):
    """With `reveal`, the secret of a kept rule comes with it."""

    right: bool
    card: Card | None = None
    reveal: bool | None = None


class Correct(Action, frozen=True, tag="correct"):
    turn: int
    right: bool
    card: Card | None = None


class Entrust(Action, frozen=True, tag="entrust"):
    pass


class Reveal(Action, frozen=True, tag="reveal"):
    pass


class Miss(Action, frozen=True, tag="miss"):
    """The default move. Nobody can send it."""

    ask: str


SentMove = (
    SealRule | PlayCards | NoPlay | DeclareProphet | Call | Hypothesise | Bid | Verdict | Correct
)
SentMove2 = SentMove | KeepRule | KeepHypothesis | Entrust | Reveal
Move = SentMove2 | Miss

_ASKS = {"no-play": "play", "keep-rule": "rule", "keep-hypothesis": "hypothesis"}


def answers(move: Move) -> str:
    """The ask that a move answers."""
    if isinstance(move, Miss):
        return move.ask
    tag = str(move.__struct_config__.tag)
    return _ASKS.get(tag, tag)
