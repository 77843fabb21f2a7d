"""Reading and writing single files, so that neither a crash nor a strange file does harm."""

import os
import stat
import time
from contextlib import suppress
from pathlib import Path

from pbem.documents.loader import MAX_BYTES, too_large
from pbem.errors import PbemError

UNFINISHED = ".pbem-unfinished-"
"""Begins the name of a file that is still being written."""
SET_ASIDE = ".pbem-set-aside-"
"""Begins the name of junk that could not be taken out of its folder."""

_BINARY = getattr(os, "O_BINARY", 0)
_UNTRUSTING = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


def expand_user(path: Path) -> Path:
    """`~` and `~name` as a shell reads them, which leaves an unknown name as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def read_named(path: Path, max_bytes: int) -> bytes:
    """A file that the user named, which may be a link or a pipe."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise cannot("read", path, error) from None
    if len(data) > max_bytes:
        raise too_large(str(path), max_bytes)
    return data


def read_shared(path: Path, max_bytes: int, source: str) -> bytes:
    """A file that anyone may have put in a game folder: only a plain file is opened."""
    try:
        status = path.lstat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a symbolic link" if stat.S_ISLNK(status.st_mode) else "not a plain file"
            raise PbemError("not-a-file", f"{source} is {kind}.", "Put the file itself there.")
        if status.st_size > max_bytes:
            raise too_large(source, max_bytes)
        with os.fdopen(os.open(path, os.O_RDONLY | _BINARY | _UNTRUSTING), "rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise cannot("read", source, error) from None


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Afterwards, even after a crash, the file is either as it was or whole and on the disk."""
    # Nobody who shares the folder can guess the name, and put something in the way.
    unfinished = path.with_name(f"{UNFINISHED}{os.urandom(8).hex()}")
    try:
        write_new(unfinished, data, private=private)
        _rename(unfinished, path)
        _sync_folder(path.parent)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise cannot("write", path, error) from None


def write_new(path: Path, data: bytes, *, private: bool = False) -> None:
    """Raises OSError if anything is at `path` already."""
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY
    with os.fdopen(os.open(path, flags, 0o600 if private else 0o666), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def move_aside(path: Path, target: Path) -> Path:
    """Get something out of the way without following it, and say where it went.

    To another file system only a small plain file is copied. A link or a pipe holds nothing and
    is removed; anything else stays in its folder, under a name that is never read.
    """
    try:
        with suppress(OSError):
            return path.rename(target)
        with suppress(OSError, PbemError):
            if path.is_symlink() or not (path.is_file() or path.is_dir()):
                path.unlink(missing_ok=True)
                return target
            data = read_shared(path, MAX_BYTES, "")
            target.write_bytes(data)
            path.unlink()
            return target
        return path.rename(path.with_name(SET_ASIDE + os.urandom(8).hex()))
    except OSError as error:
        raise cannot("move", path, error) from None


def make_folder(path: Path, *, private: bool = False) -> Path:
    try:
        path.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    except OSError as error:
        raise cannot("make", path, error) from None
    return path


def _rename(source: Path, target: Path) -> None:
    # Windows refuses while either file is open, as it briefly is to a virus scanner.
    for pause in (0.01, 0.1, 0.5):
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def _sync_folder(path: Path) -> None:
    # Windows cannot open a folder, and some network file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def cannot(verb: str, path: Path | str, error: OSError) -> PbemError:
    if isinstance(error, FileNotFoundError):
        hint = "Check the name and the folder."
    else:
        hint = "Mend that and run the command again; nothing is lost."
    reason = error.strerror or str(error)
    return PbemError("file-error", f"Cannot {verb} {path}: {reason}.", hint)
