"""Auditing a game folder. It needs no key, and neither reads nor writes anything private."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from pbem.crypto.keys import read_public_key
from pbem.documents.signed import read_signed
from pbem.documents.text import decode
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.audit import Filed, OnTurn, audit_chain
from pbem.protocol.chain import read_turn, revealed_secret
from pbem.protocol.findings import Audit, Finding, blame, mishap
from pbem.protocol.game import Game, open_game
from pbem.render.sentences import tell_stored
from pbem.rulesets import find_ruleset
from pbem.storage.folder import TURNS, Folder, number_in_name, source_name
from pbem.storage.machine import Progress


class Audited(Struct, frozen=True):
    game: Game | None
    """None if turn 0 itself is at fault."""
    audit: Audit

    @property
    def game_id(self) -> str | None:
        return self.game.id if self.game else None


def audit(path: Path, on_turn: OnTurn | None = None, progress: Progress | None = None) -> Audited:
    folder = Folder(path.resolve())
    try:
        game = open_game(folder.first_turn(), find_ruleset)
    except PbemError as error:
        if error.code == "upgrade" or not folder.names(TURNS):
            raise
        return Audited(None, Audit(False, False, 0, (), _fault_of_turn_zero(folder, error)))
    files, tell = _filed(game, folder, progress), partial(tell_stored, game.ruleset)
    return Audited(game, audit_chain(game, files, revealed_secrets(game, folder), tell, on_turn))


def _fault_of_turn_zero(folder: Folder, error: PbemError) -> Finding:
    with suppress(PbemError):
        first = folder.first_turn()
        if first.settings and first.is_signed_by(first.settings.referee):
            return blame(read_public_key(first.settings.referee), 0, error)
    if error.code == "no-game":
        error = PbemError("missing-turn", "Turn 0 is missing, and later ones are here.")
    return mishap(0, error)


def revealed_secrets(game: Game, folder: Folder) -> dict[int, bytes]:
    """By round. A secret proves itself against turn 0, so it is good whichever file it is in."""
    secrets = {}
    for name in folder.names(TURNS):
        with suppress(PbemError):
            file = folder.read(TURNS, name, Turn.MAX_BYTES)
            text = decode(file, name)
            # Parsing is the slow part. Only with an escape can YAML spell a key in another way.
            if "secret" in text or "\\" in text:
                turn = read_signed(file, name, Turn)
                if secret := revealed_secret(game, turn):
                    secrets[turn.own_round or 0] = secret
    return secrets


def _filed(game: Game, folder: Folder, progress: Progress | None) -> Iterator[Filed]:
    """A file stands under the number in its name; without one, under the number in the turn."""
    places = []
    for name in folder.names(TURNS):
        number = number_in_name(name)
        if number is None and isinstance(turn := _read(game, folder, name), Turn):
            number = turn.number
        if number is not None:
            places.append((number, name))
    for done, (number, name) in enumerate(sorted(places), 1):
        yield Filed(number, source_name(TURNS, name), _read(game, folder, name))
        if progress:
            progress(done, len(places))


def _read(game: Game, folder: Folder, name: str) -> Turn | PbemError:
    try:
        return read_turn(game, folder.read(TURNS, name, Turn.MAX_BYTES), source_name(TURNS, name))
    except PbemError as error:
        return error
