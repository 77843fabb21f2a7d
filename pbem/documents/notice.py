"""A notice: the referee tells one player, and nobody else, why a move was refused."""

from typing import Literal

from pbem.documents.signed import Signed
from pbem.engine.model import Model, Seat


class Reason(Model, frozen=True):
    code: str
    message: str
    hint: str


class Notice(Signed, frozen=True, kw_only=True, tag="notice"):
    format: Literal[1]
    game: str
    seat: Seat
    move: str
    """The hash of the refused move."""
    turn: int
    """The newest turn when it was refused."""
    sealed: str
    """A Reason, sealed to the seat's key."""
    signature: str | None = None
