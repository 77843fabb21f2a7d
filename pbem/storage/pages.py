"""Where an HTML page may be written."""

from pathlib import Path

from pbem.errors import PbemError
from pbem.storage.files import cannot
from pbem.storage.folder import MOVES, REFUSED, TURNS, enclosing_game_folder

_DOCTYPE = b"<!doctype html"


def place_for_page(file: Path, folder: Path, *, private: bool) -> Path:
    """The real path for the page that the user named, or a refusal."""
    try:
        named = file.expanduser()
        named = named.parent.resolve() / named.name
        shared = _is_shared(named.parent, folder)
        # Anyone may have planted a link in a game folder, so one there is replaced, not followed.
        path = named if shared and named.is_symlink() else named.resolve()
        _check_replaceable(path, file)
        if private and (shared or _is_shared(path.parent, folder)):
            raise PbemError(
                "private-page",
                f"The page shows what only you may see, and {file} is in a game folder.",
                f"Write it outside, where nobody else gets it: --html ~/{named.name}",
            )
    except RuntimeError as error:
        raise cannot("write", file, OSError(str(error).rstrip("."))) from None
    except OSError as error:
        raise cannot("write", file, error) from None
    if path.parent.name in (TURNS, MOVES, REFUSED) and _is_shared(path.parent.parent, folder):
        raise _not_for_a_page(file, f"is in the game's {path.parent.name}/")
    return path


def _is_shared(place: Path, folder: Path) -> bool:
    """Whether a real folder is, or lies in, this game's folder or any other's."""
    return (
        place.is_relative_to(folder.resolve()) or enclosing_game_folder(place / "page") is not None
    )


def _check_replaceable(path: Path, file: Path) -> None:
    """A slip of the shell's completion must not cost a key or a game file."""
    if path.is_symlink() or not path.exists():
        return
    if not path.is_file():
        raise _not_for_a_page(file, "is not a plain file")
    with path.open("rb") as old:
        start = old.read(len(_DOCTYPE)).lower()
    if start not in (b"", _DOCTYPE) and path.suffix.lower() not in (".html", ".htm"):
        raise _not_for_a_page(file, "exists, and is not a page")


def _not_for_a_page(file: Path, reason: str) -> PbemError:
    return PbemError(
        "bad-page-path", f"{file} {reason}.", "Name another file, as in --html ~/table.html."
    )
