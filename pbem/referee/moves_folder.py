"""Reading moves/, where anyone may have put anything."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec import Struct

from pbem.documents.move import Move
from pbem.documents.signed import read_signed
from pbem.errors import PbemError
from pbem.protocol.chain import bears_signature
from pbem.referee.session import Referee
from pbem.storage.folder import MOVES, source_name


class IncomingMove(Struct, frozen=True):
    """A move as it reached the referee: as `name` in moves/, or else from somewhere outside."""

    move: Move
    source: str
    name: str | None = None


Unwrap = Callable[[Referee, str, str], list[IncomingMove] | None]
"""Given the name and the path of a file in moves/ that is no move, the moves inside it.

None if it is no block or saved mail either.
"""


def read_moves(referee: Referee, unwrap: Unwrap) -> Iterator[IncomingMove]:
    """Junk is set aside, so that it is refused only once."""
    folder = referee.folder
    for name in folder.names(MOVES):
        source, file = str(folder.path / source_name(MOVES, name)), b""
        try:
            file = folder.read(MOVES, name, Move.MAX_BYTES)
            yield IncomingMove(read_signed(file, source_name(MOVES, name), Move), source, name)
        except PbemError as error:
            if _may_be_good(referee, file, error):
                referee.refuse(source, error)
                continue
            inside = unwrap(referee, name, source)
            if inside is None:
                referee.refuse(source, error)
            if name not in (each.name for each in inside or ()):
                set_aside(referee, name)
            yield from inside or ()


def set_aside(referee: Referee, name: str) -> None:
    # Junk that cannot be moved must not hold up the good moves behind it.
    with suppress(PbemError):
        referee.machine.home.set_aside(referee.game.id, referee.folder.path / MOVES / name)


def _may_be_good(referee: Referee, file: bytes, error: PbemError) -> bool:
    """A file that could not be opened, or a player's from a newer pbem, stays for a later run."""
    if error.code == "upgrade":
        keys = (holder.key for holder in referee.newest.seats)
        return bears_signature(referee.game, file, Move, keys)
    return error.code == "file-error"
