"""A turn file: one link of the chain."""

from datetime import datetime
from typing import ClassVar, Literal

from pbem.documents.loader import MAX_BYTES
from pbem.documents.move import MailWhen, Move
from pbem.documents.signed import Signed
from pbem.documents.tree import Tree
from pbem.engine.model import Model, Seat
from pbem.engine.ruleset import Standing

JOIN = "join"
"""The one `ask` that is the protocol's and not a ruleset's."""


class Settings(Model, frozen=True, kw_only=True):
    """What turn 0 fixes for the whole game."""

    name: str
    game: str
    revision: int
    options: Tree
    deadline_seconds: int | None = None
    email: str | None = None
    referee: str
    nonce: str
    round_keys: tuple[str, ...]
    """The commitment to each round's secret."""


class Holder(Model, frozen=True, kw_only=True):
    """Who holds a seat at present."""

    name: Seat
    key: str
    status: Literal["invited", "listed", "joined"]
    """An invited seat's key is its invitation's; a listed one has its own, but has not joined."""
    guest: bool
    email: str | None = None
    mail: MailWhen | None = None
    nonce: str | None = None
    away: datetime | None = None
    request: str | None = None
    """The id of the seat's standing request."""


class OpenRequest(Model, frozen=True, kw_only=True):
    seat: Seat
    ask: str
    optional: bool
    on_hold: bool | None = None
    due: datetime | None = None
    id: str

    @property
    def awaited(self) -> bool:
        """The game cannot go on without it."""
        return not (self.optional or self.on_hold)


class Turn(Signed, frozen=True, kw_only=True, tag="turn"):
    MAX_BYTES: ClassVar[int] = MAX_BYTES

    format: Literal[1]
    number: int
    time: datetime
    events: tuple[Tree, ...]
    table: Tree = None
    standing: Standing
    requests: tuple[OpenRequest, ...]
    settings: Settings | None = None
    """In turn 0 alone, which has no `game`, `previous` or `move`."""
    seats: tuple[Holder, ...]
    game: str | None = None
    previous: str | None = None
    move: Move | None = None
    secret: str | None = None
    """In the turn that ends a round, which has no envelopes and no snapshot."""
    envelopes: dict[Seat, str] | None = None
    snapshot: str | None = None
    signature: str | None = None

    @property
    def in_round(self) -> bool:
        return self.snapshot is not None

    def holder(self, seat: Seat | None) -> Holder | None:
        return next((holder for holder in self.seats if holder.name == seat), None)

    def holder_of_key(self, key_line: str) -> Holder | None:
        return next((holder for holder in self.seats if holder.key == key_line), None)

    def request_to(self, seat: Seat | None, ask: str) -> OpenRequest | None:
        return next((each for each in self.requests if (each.seat, each.ask) == (seat, ask)), None)

    def owed_by(self, seat: Seat | None) -> list[OpenRequest]:
        """The requests for which the game waits on that seat."""
        return [each for each in self.requests if each.seat == seat and each.awaited]

    def open_ids(self) -> set[str]:
        """Every request that a move can still answer, the standing ones too."""
        standing = {holder.request for holder in self.seats if holder.request}
        return standing | {request.id for request in self.requests}


class Snapshot(Model, frozen=True):
    """What the referee seals to the round key: all that the table does not show."""

    position: int
    hidden: Tree
