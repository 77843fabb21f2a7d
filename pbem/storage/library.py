"""The presets and each game's library: in pbem's games/, or in that of another package."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from os import urandom
from pathlib import Path

from msgspec import Struct

from pbem.documents.loader import MAX_WRITTEN_BYTES, Written, load_written
from pbem.engine.ruleset import Document, Library
from pbem.errors import PbemError, quoted, suggestion
from pbem.rulesets import REGISTRY, added_rulesets
from pbem.storage.files import read_named


def shipped(name: str) -> Path:
    """games/ or schemas/: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def presets() -> list[str]:
    folders = (shipped("games"), *_other_folders())
    return sorted({path.stem for folder in folders for path in folder.glob("*.yaml")})


def _other_folders() -> Iterator[Path]:
    """The games/ of each package that adds a game. Nothing of the package is run to find it."""
    for point in added_rulesets().values():
        package = find_spec(point.module.partition(".")[0])
        for place in (package and package.submodule_search_locations) or ():
            yield Path(place, "games")


def _games_folders() -> Iterator[Path]:
    """pbem's own first, so that looking for a built-in game reads no package's metadata."""
    yield shipped("games")
    yield from _other_folders()


def game_file_path(name: str) -> Path:
    """A game file of the user's, or else the preset of that name."""
    if is_file(name):
        return Path(name).expanduser()
    for folder in _games_folders():
        if name.lower() in _names_in(folder):
            return folder / f"{name.lower()}.yaml"
    raise PbemError(
        "unknown-game",
        f"{quoted(name, 200)} is neither a game file nor a preset.",
        suggestion(name, presets()),
    )


def read_written(path: Path) -> Written:
    return load_written(read_named(path, MAX_WRITTEN_BYTES), str(path))


def library_for(game: str, *, files: bool = True) -> Library:
    """A game's library, and with `files` the user's own too. Never give a guest the files."""
    folders = () if (game, 1) in REGISTRY else _other_folders()
    found = (folder / game for folder in folders if (folder / game).is_dir())
    return _Library(next(found, shipped("games") / game), files)


class _Library(Struct, frozen=True):
    folder: Path
    files: bool

    def names(self) -> tuple[str, ...]:
        return _names_in(self.folder)

    def find(self, name: str, model: type[Document]) -> Document | None:
        if self.files and is_file(name):
            return read_written(Path(name).expanduser()).typed(model)
        if name.lower() not in self.names():
            return None
        document = _from_library(self.folder, name.lower(), model)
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
def _names_in(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in folder.glob("*.yaml")))


@cache
def _from_library(folder: Path, name: str, model: type) -> object:
    return read_written(folder / f"{name}.yaml").typed(model)


def is_file(name: str) -> bool:
    try:
        path = Path(name).expanduser()
        return path.exists() and not path.is_dir()
    except (OSError, ValueError, RuntimeError):
        return False
