"""What a user may name: a file of any kind, a folder of them, a Maildir, or `-`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from pbem.documents.loader import too_large
from pbem.errors import PbemError
from pbem.mail.reading.documents import parcels_in
from pbem.mail.reading.parsed_input import (
    MAX_MAIL_BYTES,
    MAX_MAILBOX_BYTES,
    ParsedInput,
    UnreadablePart,
)
from pbem.storage.files import cannot, read_named

PASTED = "the pasted text"
MAX_FILES = 100_000


def read_inputs(paths: Sequence[Path]) -> Iterator[ParsedInput]:
    """A path that cannot be read gives a parcel with a fault, so that it stops no other."""
    for path in paths:
        try:
            if str(path) == "-":
                yield from parcels_in(_pasted(), PASTED)
            elif path.is_dir():
                for file in _files_in(path):
                    yield from _from_file(file, in_mailbox=True)
            else:
                yield from _from_file(path, in_mailbox=False)
        except OSError as error:
            yield ParsedInput(
                str(path), faults=(UnreadablePart(None, cannot("read", path, error)),)
            )
        except PbemError as error:
            yield ParsedInput(str(path), faults=(UnreadablePart(None, error),))


def _pasted() -> bytes:
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the text, then press {end} on a new line.", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_MAIL_BYTES + 1)


def _from_file(path: Path, in_mailbox: bool) -> Iterator[ParsedInput]:
    try:
        if path.is_file() and path.stat().st_size > MAX_MAILBOX_BYTES:
            raise too_large(str(path), MAX_MAILBOX_BYTES)
        data = read_named(path, MAX_MAILBOX_BYTES if path.is_file() else MAX_MAIL_BYTES)
    except PbemError as error:
        yield ParsedInput(str(path), faults=(UnreadablePart(None, error),), in_mailbox=in_mailbox)
        return
    yield from parcels_in(data, str(path), in_mailbox=in_mailbox)


def _files_in(folder: Path) -> list[Path]:
    """A Maildir's mails, or else the files that lie directly in a folder."""
    maildir = [folder / part for part in ("cur", "new") if (folder / part).is_dir()]
    files = [path for part in maildir or [folder] for path in part.iterdir()]
    if len(files) > MAX_FILES:
        message = f"{folder} holds more than {MAX_FILES:,} files."
        raise PbemError("too-large", message, "Put the game's mail in a folder of its own.")
    return sorted(path for path in files if path.is_file() and not path.name.startswith("."))
