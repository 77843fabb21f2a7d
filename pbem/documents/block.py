"""A block: a document in base64 between two marker lines, which survives mail and chat."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pbem.crypto.armour import to_armour

_WIDTH = 64
# Hyphens turn into dashes, and wrapping or quoting can come between the words.
_MARKER = re.compile(r"(BEGIN|END)\W{0,40}PBEM\W{0,40}(MOVE|TURN|NOTICE)")
_IGNORED = re.compile(r"[\s>|\"'`*\\\-\xab\xad\xbb\u200b-\u201f\u2060\u2212\u2e3a\u2e3b\ufeff]+")
_ARMOUR_LINE = re.compile(rb"^ +[A-Za-z0-9+/=]+\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    kind: str
    file: bytes | None
    """None if a part of the block is missing."""


def to_block(kind: str, file: bytes) -> str:
    return to_armour(f"PBEM {kind.upper()}", file, _WIDTH)


def has_block(text: str) -> bool:
    return bool(_MARKER.search(text))


def blocks_in(text: str) -> Iterator[Block]:
    """Every block in a text, whole or not, in order."""
    begin: re.Match[str] | None = None
    for marker in _MARKER.finditer(text):
        ends = marker[1] == "END"
        if begin and ends:
            yield Block(begin[2].lower(), _decoded(text[begin.end() : marker.start()]))
        elif begin or ends:
            yield Block((begin or marker)[2].lower(), None)
        begin = None if ends else marker
    if begin:
        yield Block(begin[2].lower(), None)


def _decoded(body: str) -> bytes | None:
    try:
        file = base64.b64decode(_IGNORED.sub("", body), validate=True)
    except ValueError:
        return None
    return file if _looks_whole(file) else None


def _looks_whole(file: bytes) -> bool:
    """Lost lines leave good base64, and would otherwise pass for a forged signature."""
    if not file.rstrip().endswith(b"-----END SSH SIGNATURE-----"):
        return False
    for piece in file.split(b"-----BEGIN ")[1:]:
        armour, ended, _ = piece.partition(b"-----END ")
        lines = armour.split(b"\n")[1:-1]
        # What a player says may look like the start of armour, but never fills a line.
        if (
            ended
            and lines
            and _ARMOUR_LINE.fullmatch(lines[0])
            and len(set(map(len, lines[:-1]))) > 1
        ):
            return False
    return True
