"""All that a device without files remembers of one seat in one game, as plain bytes."""

import msgspec
from msgspec import Raw, Struct

from pbem.client.history import Released
from pbem.client.outbox import Sent
from pbem.documents.bundle import read_line
from pbem.documents.events import Happening
from pbem.documents.parts import merged
from pbem.documents.tree import canonical
from pbem.documents.turn import Turn
from pbem.engine.model import Seat
from pbem.errors import PbemError

_VERSION = 1


class StoredTurn(Struct, frozen=True):
    """A turn as canonical JSON, behind the few facts that are needed without reading it."""

    hash: str
    move: str | None
    mover: Seat | None
    happening: Happening
    json: Raw


class Memory(Struct, kw_only=True, dict=True):
    """It is a `History`. Turns are read only when asked for, so that a long game loads at once."""

    version: int = _VERSION
    position: int
    """Of the seat, from 0."""
    turns: dict[int, StoredTurn] = {}
    previous: dict[int, str] = {}
    """For each turn that is known, or proved by its digest, the hash of the one before."""
    sent: dict[str, Sent] = {}
    notices: dict[str, bytes] = {}
    """Their files, by the hash of the refused move."""
    released: dict[int, Released] = {}
    """By round."""
    proof: list[bytes] = []
    """The files of turns that cannot be in one history, and any link that shows it."""
    guest_key: bytes | None = None
    code: str | None = None
    unchecked: bool = False
    """The newest turn could not be shown to follow from the one that was remembered."""

    def __post_init__(self) -> None:
        self.__dict__["read"] = {}

    def to_bytes(self) -> bytes:
        return msgspec.json.encode(self)

    def add(self, turn: Turn) -> None:
        """Keep a turn that fits the others, or the parts of it that are new."""
        turn = merged(known, turn) if (known := self.turn(turn.number)) else turn
        move, json = turn.move, Raw(canonical(turn.tree))
        happening = Happening(turn.number, bool(turn.secret), turn.events, turn.round)
        self.turns[turn.number] = StoredTurn(
            turn.hash, move.hash if move else None, move.seat if move else None, happening, json
        )
        self.previous[turn.number] = turn.previous or ""
        self.__dict__["read"][turn.number] = turn

    def known_hash(self, number: int) -> str | None:
        """Also of a turn that is known only as the one before another."""
        stored = self.turns.get(number)
        return stored.hash if stored else self.previous.get(number + 1)

    def hash_of(self, number: int) -> str | None:
        return self.known_hash(number) if number in self.previous else None

    def turn(self, number: int) -> Turn | None:
        read: dict[int, Turn] = self.__dict__["read"]
        if number in self.turns and number not in read:
            document = read_line(bytes(self.turns[number].json), "What this device remembers")
            assert isinstance(document, Turn)
            read[number] = document
        return read.get(number)

    def turn_of_move(self, move_hash: str) -> int | None:
        return next((n for n, each in self.turns.items() if each.move == move_hash), None)

    def last_move_of(self, seat: Seat, up_to: int) -> int | None:
        own = (n for n, each in self.turns.items() if each.mover == seat and n <= up_to)
        return max(own, default=None)

    def happenings(self, first: int, last: int) -> list[Happening]:
        return [self.turns[n].happening for n in sorted(self.turns) if first <= n <= last]


class _Version(Struct):
    version: int


def read_memory(state: bytes) -> Memory:
    try:
        if msgspec.json.decode(state, type=_Version).version > _VERSION:
            raise PbemError("upgrade", "A newer pbem has stored this game.", "Reload the page.")
        memory = msgspec.json.decode(state, type=Memory)
    except msgspec.MsgspecError:
        memory = None
    if memory is None or 0 not in memory.turns:
        message = "What this device remembers of the game is damaged."
        raise PbemError("damaged-archive", message, "Forget the game, and open its newest link.")
    return memory
