"""Auditing a game folder. It needs no key, and neither reads nor writes anything private."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pbem.documents.signed import read_signed
from pbem.documents.text import decode
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.audit import Audit, Filed, Finding, OnTurn, audit_chain
from pbem.protocol.chain import revealed_secret
from pbem.protocol.game import Game, open_game
from pbem.render.sentences import tell_stored
from pbem.rulesets import find_ruleset
from pbem.storage.folder import TURNS, Folder, number_in_name

Progress = Callable[[int, int], None]
"""Is told how many files are done, and how many there are."""


@dataclass(frozen=True)
class Audited:
    game: Game | None
    """None if turn 0 itself is at fault."""
    audit: Audit

    @property
    def game_id(self) -> str | None:
        return self.game.id if self.game else None


def audit(path: Path, on_turn: OnTurn | None = None, progress: Progress | None = None) -> Audited:
    folder = Folder(path.resolve())
    try:
        game = open_game(folder.first_turn()[0], find_ruleset)
    except PbemError as error:
        if error.code == "upgrade" or not folder.names(TURNS):
            raise
        missing = error.code == "no-game"
        finding = Finding(0, "missing-turn" if missing else error.code, error.message)
        return Audited(None, Audit(False, False, 0, (), finding))
    files, tell = _filed(folder, progress), partial(tell_stored, game.ruleset)
    return Audited(game, audit_chain(game, files, revealed_secrets(game, folder), tell, on_turn))


def revealed_secrets(game: Game, folder: Folder) -> dict[int, bytes]:
    """By round. A secret proves itself against turn 0, so it is good whichever file it is in."""
    secrets = {}
    for name in folder.names(TURNS):
        with suppress(PbemError):
            file = folder.read(TURNS, name, Turn.MOST_BYTES)
            if b"secret" in file or (b"\0" in file and "secret" in decode(file, name)):
                turn = read_signed(file, name, Turn)
                if secret := revealed_secret(game, turn):
                    secrets[turn.standing.round] = secret
    return secrets


def _filed(folder: Folder, progress: Progress | None) -> Iterator[Filed]:
    """A file stands under the number in its name; without one, under the number in the turn."""
    places = []
    for name in folder.names(TURNS):
        number = number_in_name(name)
        if number is None and isinstance(turn := _read(folder, name), Turn):
            number = turn.number
        if number is not None:
            places.append((number, name))
    for done, (number, name) in enumerate(sorted(places), 1):
        yield Filed(number, _read(folder, name))
        if progress:
            progress(done, len(places))


def _read(folder: Folder, name: str) -> Turn | PbemError:
    try:
        return folder.document(TURNS, name, Turn)
    except PbemError as error:
        return error
