"""What happens to the seats, whatever the game."""

from datetime import datetime

from pbem.documents.move import MailWhen, Readdressed
from pbem.documents.tree import Tree
from pbem.engine.model import Event, Model, Seat


class Joined(Event, frozen=True, tag="joined"):
    seat: Seat


class Said(Event, frozen=True, tag="said"):
    text: str
    seat: Seat | None = None
    """None for the referee."""


class WentAway(Event, frozen=True, tag="away"):
    seat: Seat
    until: datetime


class ChangedKey(Event, frozen=True, tag="changed-key"):
    seat: Seat


class ChoseMail(Event, frozen=True, tag="chose-mail"):
    seat: Seat
    when: MailWhen


class MissedDeadline(Event, frozen=True, tag="missed-deadline"):
    seat: Seat
    ask: str


class Skipped(Event, frozen=True, tag="referee-skipped"):
    seat: Seat
    ask: str


class Extended(Event, frozen=True, tag="referee-extended"):
    seconds: int


class Replaced(Event, frozen=True, tag="referee-replaced"):
    seat: Seat
    invited: bool
    to: Readdressed | None = None


class Stopped(Event, frozen=True, tag="referee-stopped"):
    pass


SeatEvent = (
    Joined
    | Said
    | WentAway
    | ChangedKey
    | ChoseMail
    | MissedDeadline
    | Skipped
    | Extended
    | Replaced
    | Stopped
)


class Happening(Model, frozen=True):
    """The events of one turn, and whether it reveals a round."""

    turn: int
    reveals: bool
    events: tuple[Tree, ...]
