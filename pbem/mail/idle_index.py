"""Which games have nothing to do, so that `sync --all` need not open a thousand to find one."""

import os
from datetime import datetime
from pathlib import Path

from pbem.engine.model import Model
from pbem.errors import PbemError
from pbem.storage.folder import MOVES, TURNS
from pbem.storage.home import Home

_INDEX = "mail/resting.json"


class IdleGame(Model, frozen=True, array_like=True):
    game: str
    archive: str
    """The journal or record, which changes with every turn, notice and move on this machine."""
    stamp: str
    until: datetime | None


class IdleIndex:
    """Losing the index, or an entry of it, only means that a game is opened once more."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._changed = False
        try:
            self._games = home.read(_INDEX, dict[str, IdleGame]) or {}
        except PbemError:
            self._games = {}

    def knows(self, folder: Path, game_id: str | None) -> bool:
        game = self._games.get(str(folder))
        return game is not None and game.game == game_id

    def is_idle(self, folder: Path, now: datetime) -> bool:
        game = self._games.get(str(folder))
        if game is None or (game.until and game.until <= now):
            return False
        return game.stamp == _stamp(str(folder), game.archive)

    def mark_idle(self, folder: Path, game_id: str, archive: Path, until: datetime | None) -> None:
        self._games[str(folder)] = IdleGame(
            game_id, str(archive), _stamp(str(folder), str(archive)), until
        )
        self._changed = True

    def wake(self, folder: Path) -> None:
        self._changed |= bool(self._games.pop(str(folder), None))

    def save(self) -> None:
        if self._changed:
            self._home.write(_INDEX, self._games)


def _stamp(folder: str, archive: str) -> str:
    """Paths are joined as text here, since pathlib would take most of an idle game's time."""
    marks = []
    for path in (archive, f"{folder}/{TURNS}", f"{folder}/{MOVES}"):
        try:
            status = os.stat(path)  # noqa: PTH116
            marks.append(f"{status.st_size}.{status.st_mtime_ns}")
        except OSError:
            marks.append("none")
    return " ".join(marks)
