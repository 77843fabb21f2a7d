"""What an audit gives: a report of each round, and the fault that it found, if any."""

from pbem.crypto.keys import PublicKey
from pbem.documents.tree import Tree
from pbem.engine.drawing import Fact
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.protocol.remarks import Remark


class Finding(Model, frozen=True):
    turn: int
    code: str
    message: str
    signer: str | None = None
    """The fingerprint of the key that signed the fault: the referee's, or a keeper's."""


class Disclosure(Model, frozen=True):
    turn: int
    text: str


class RoundReport(Model, frozen=True):
    round: int
    replayed: bool = False
    scores: dict[Seat, int] | None = None
    rule: Tree = None
    disclosed: tuple[Disclosure, ...] = ()
    revealed: tuple[Fact, ...] = ()


class Audit(Model, frozen=True):
    ok: bool
    complete: bool
    turns: int
    """How many turns were found sound, turn 0 included."""
    rounds: tuple[RoundReport, ...]
    finding: Finding | None
    remarks: tuple[Remark, ...] = ()


def blame(referee: PublicKey, number: int, error: PbemError) -> Finding:
    """The finding for a fault that bears the referee's signature."""
    message = f"The referee ({referee.fingerprint}) signed turn {number}. {error.message}"
    return Finding(number, error.code, message, referee.fingerprint)


def mishap(number: int, error: PbemError) -> Finding:
    """The finding for a fault that anyone with the folder could have caused."""
    message = (
        f"{error.message} No signature says who did this: put the file right from the referee's "
        "or another player's copy, and audit again."
    )
    return Finding(number, error.code, message)
