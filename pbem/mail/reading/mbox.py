"""The mails of an mbox, one at a time, so that a large one is never all in memory."""

import re
from collections.abc import Iterator
from typing import BinaryIO

_CHUNK_BYTES = 1024 * 1024
# A header must follow, since not every program escapes a `From ` that begins a line of text.
_SEPARATOR = re.compile(rb"\nFrom [^\n]{0,1000}\n(?=[!-9;-~]{1,76}:)")
_LONGEST_SEPARATOR = 1100


def is_mbox(start: bytes) -> bool:
    return bool(_SEPARATOR.match(b"\n" + start[:_LONGEST_SEPARATOR]))


def mails_in(file: BinaryIO) -> Iterator[bytes]:
    """Of a file that `is_mbox`."""
    pieces: list[bytes] = []
    unsearched, begun = b"\n", False
    while chunk := file.read(_CHUNK_BYTES):
        *ended, rest = _SEPARATOR.split(unsearched + chunk)
        for end in ended:
            if begun:
                yield b"".join((*pieces, end, b"\n"))
            pieces, begun = [], True
        pieces.append(rest[:-_LONGEST_SEPARATOR])
        unsearched = rest[-_LONGEST_SEPARATOR:]
    yield b"".join((*pieces, unsearched))
