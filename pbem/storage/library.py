"""What ships with pbem in games/: the presets, and each game's library."""

from collections.abc import Sequence
from functools import cache
from os import urandom
from pathlib import Path

from msgspec import Struct

from pbem.documents.loader import MAX_WRITTEN_BYTES, Written, load_written
from pbem.engine.ruleset import Document, Library
from pbem.errors import PbemError, quoted, suggestion
from pbem.storage.files import read_named


def shipped(name: str) -> Path:
    """games/ or schemas/: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def presets() -> list[str]:
    return sorted(path.stem for path in shipped("games").glob("*.yaml"))


def game_file_path(name: str) -> Path:
    """A game file of the user's, or else the preset of that name."""
    if is_file(name):
        return Path(name).expanduser()
    if name.lower() in presets():
        return shipped("games") / f"{name.lower()}.yaml"
    raise PbemError(
        "unknown-game",
        f"{quoted(name, 200)} is neither a game file nor a preset.",
        suggestion(name, presets()),
    )


def read_written(path: Path) -> Written:
    return load_written(read_named(path, MAX_WRITTEN_BYTES), str(path))


def library_for(game: str, *, files: bool = True) -> Library:
    """A game's library, and with `files` the user's own too. Never give a guest the files."""
    return _Library(shipped("games") / game, files)


class _Library(Struct, frozen=True):
    library: Path
    files: bool

    def names(self) -> tuple[str, ...]:
        return _names_in(self.library)

    def find(self, name: str, model: type[Document]) -> Document | None:
        if self.files and is_file(name):
            return read_written(Path(name).expanduser()).typed(model)
        if name.lower() not in self.names():
            return None
        document = _from_library(self.library, name.lower(), model)
        assert isinstance(document, model)
        return document

    def place(self, name: str, keys: Sequence[str]) -> str:
        if not (self.files and is_file(name)):
            return name
        line = read_written(Path(name).expanduser()).lines.get(tuple(keys))
        return f"{name}, line {line}" if line else name

    def entropy(self) -> bytes:
        return urandom(32)


@cache
def _names_in(library: Path) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in library.glob("*.yaml")))


@cache
def _from_library(library: Path, name: str, model: type) -> object:
    return read_written(library / f"{name}.yaml").typed(model)


def is_file(name: str) -> bool:
    try:
        path = Path(name).expanduser()
        return path.exists() and not path.is_dir()
    except (OSError, ValueError, RuntimeError):
        return False
