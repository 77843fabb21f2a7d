"""Mail that has been fetched and not yet dealt with, kept by game in the user's own directory.

One mailbox serves many games, and is read once for all of them. Each takes its share from here.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from pbem.client.mail_text import tag_of
from pbem.mail.reading.parsed_input import MAX_MAIL_BYTES
from pbem.storage.files import cannot, make_folder, read_named, write_whole
from pbem.storage.home import Home

MAX_FOR_UNKNOWN_GAMES = 256 * 1024 * 1024
"""Bytes. Anyone can send mail, so beyond this it is left in the mailbox."""
_LEAST_COUNTED = 64 * 1024


class Spool:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.path = home.path / "mail" / "waiting"
        self._used: int | None = None

    def tags(self) -> set[str]:
        """The games for which something waits."""
        try:
            return {path.name for path in self.path.iterdir()}
        except FileNotFoundError:
            return set()
        except OSError as error:
            raise cannot("read", self.path, error) from None

    def put(self, tag: str, data: bytes) -> None:
        """It is on the disk when this returns. The same bytes twice are kept once."""
        if tag not in self.known and not self._has_room(len(data)):
            return
        for folder in (self.home.path, self.path.parent, self.path, self.path / tag):
            make_folder(folder, private=True)
        digest, files = sha256(data).hexdigest()[:32], self.files(tag)
        if not any(file.stem.endswith(digest) for file in files):
            last = files[-1].name[:8] if files else ""
            place = int(last) + 1 if last.isdecimal() else len(files)
            write_whole(self.path / tag / f"{place:08d}-{digest}.eml", data, private=True)

    def files(self, tag: str) -> list[Path]:
        """In the order in which they came."""
        return sorted((self.path / tag).glob("*.eml"))

    def read(self, files: list[Path]) -> Iterator[bytes]:
        return (read_named(file, MAX_MAIL_BYTES) for file in files if file.exists())

    def discard(self, tag: str, files: list[Path]) -> None:
        for file in files:
            file.unlink(missing_ok=True)
        with suppress(OSError):
            (self.path / tag).rmdir()

    @cached_property
    def known(self) -> set[str]:
        """The games that this machine has met."""
        return {tag_of(path.name) for path in (self.home.path / "games").glob("*")}

    def _has_room(self, size: int) -> bool:
        if self._used is None:
            files = (file for tag in self.tags() - self.known for file in self.files(tag))
            self._used = sum(max(file.stat().st_size, _LEAST_COUNTED) for file in files)
        self._used += max(size, _LEAST_COUNTED)
        return self._used <= MAX_FOR_UNKNOWN_GAMES
