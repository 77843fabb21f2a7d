"""A move file, and the actions that it carries in clear."""

from datetime import datetime
from typing import Literal

from pbem.documents.signed import Signed
from pbem.documents.tree import Tree
from pbem.engine.model import Action, Model, Seat

MAX_SAY = 500
"""Characters of table talk on one move."""

REFEREE_REQUEST = "referee"
"""The request that a decision answers. `seen` ties it to one place in the chain."""

MailWhen = Literal["awaited", "every-turn"]

Readdressed = Literal["guest", "address"]
"""A seat goes to a guest at an address, or keeps its key and gets a new address."""


class Join(Action, frozen=True, tag="join"):
    """`key` is given with an invitation, whose own key then co-signs the move."""

    nonce: str | None = None
    key: str | None = None


class Resign(Action, frozen=True, tag="resign"):
    pass


class Away(Action, frozen=True, tag="away"):
    until: datetime


class NewKey(Action, frozen=True, tag="key"):
    key: str


class WantMail(Action, frozen=True, tag="mail"):
    when: MailWhen


class OpenRound(Action, frozen=True, tag="open-round"):
    pass


class Deadline(Action, frozen=True, tag="deadline"):
    seat: Seat
    ask: str


class Skip(Action, frozen=True, tag="skip"):
    seat: Seat
    ask: str


class Extend(Action, frozen=True, tag="extend"):
    seconds: int


class Replace(Action, frozen=True, tag="replace"):
    """With `invited`, the key is an invitation's and the seat must be joined again."""

    seat: Seat
    key: str
    invited: bool
    email: str | None = None
    to: Readdressed | None = None


class End(Action, frozen=True, tag="end"):
    pass


SeatAction = Resign | Away | NewKey | WantMail
"""What answers a seat's standing request."""

Decision = OpenRound | Deadline | Skip | Extend | Replace | End
"""What the referee signs."""


class Seen(Model, frozen=True):
    """The newest turn that a move's sender had."""

    turn: int
    hash: str


class Move(Signed, frozen=True, kw_only=True, tag="move"):
    """One answer to one request: an `action` in clear, or a body `sealed` to a round's key."""

    format: Literal[1]
    game: str
    seat: Seat | None = None
    """None on the referee's decisions."""
    request: str
    counter: int
    seen: Seen
    say: str | None = None
    action: Join | SeatAction | Decision | None = None
    round: int | None = None
    sealed: str | None = None
    cosignature: str | None = None
    signature: str | None = None


class MoveBody(Model, frozen=True):
    """What is sealed. It repeats its move's address, so nobody can pass it off as their own."""

    game: str
    seat: Seat
    request: str
    action: Tree
