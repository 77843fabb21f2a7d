"""Files that the player has picked."""

from msgspec import Struct

from pbem.client.device import documents_in
from pbem.documents.turn import Turn
from pbem.errors import PbemError, quoted


class PickedFile(Struct, frozen=True):
    name: str
    data: bytes


def turns_in(files: list[PickedFile]) -> list[Turn]:
    """At least one, in order of number. No signature is checked."""
    turns: list[Turn] = []
    for file in files:
        try:
            turns += [each for each in documents_in(file.data) if isinstance(each, Turn)]
        except PbemError as error:
            message = f"{quoted(file.name)} could not be read. {error.message}"
            raise PbemError(error.code, message, error.hint) from None
    if not turns:
        hint = "Pick the file that is attached to one of the game's mails."
        raise PbemError("wrong-file", "There is no turn of a game in that.", hint)
    return sorted(turns, key=lambda turn: turn.number)
