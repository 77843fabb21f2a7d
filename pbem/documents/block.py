"""A block: a file or a bundle in base64 between two marker lines, which survives mail and chat."""

import base64
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pbem.crypto.armour import to_armour
from pbem.documents.bundle import inflate, is_bundle, pack, read_line, unpacks_too_far
from pbem.documents.signed import Signed
from pbem.errors import PbemError

MAX_BLOCK_BYTES = 4 * 1024 * 1024
"""Of all the blocks in one text together, once inflated."""

_WIDTH = 64
# Hyphens turn into dashes, and wrapping or quoting can come between any two letters.
_MARKER = re.compile(
    re.sub(
        "(?<=[A-Z])(?=[A-Z])",
        lambda _: r"[\s>]{0,9}",
        r"(?:BEGIN|(?P<end>END))\W{0,40}PBEM\W{0,40}(?P<kind>MOVE|TURN|NOTICE)",
    )
)
_IGNORED = re.compile(r"[\s>|\"'`*\\\-\xab\xad\xbb\u200b-\u201f\u2060\u2212\u2e3a\u2e3b\ufeff]+")


@dataclass(frozen=True)
class Block:
    kind: str
    file: bytes | None
    """None if a part of the block is missing."""
    error: PbemError | None = None
    """Or else, why a bundle could not be read."""


def to_block(kind: str, file: bytes) -> str:
    return to_armour(f"PBEM {kind.upper()}", _with_length(file), _WIDTH)


def to_bundle_block(documents: Sequence[Signed]) -> str:
    """Format 2's block, which is marked with the kind of its first document."""
    return to_armour(f"PBEM {documents[0].kind().upper()}", pack(documents), _WIDTH)


def has_block(text: str) -> bool:
    return bool(_MARKER.search(text))


def blocks_in(text: str) -> Iterator[Block]:
    """Every block in a text, whole or not, in order. A bundle gives one for each document."""
    room = MAX_BLOCK_BYTES
    for kind, body in _bodies(text):
        data = _decoded(body)
        if not is_bundle(data):
            yield Block(kind, _whole_file(data))
            continue
        try:
            lines = inflate(data, "The block", MAX_BLOCK_BYTES)
            room -= len(lines)
            if room < 0:
                raise unpacks_too_far("The text", MAX_BLOCK_BYTES)
            documents = [read_line(line, "The block") for line in lines.splitlines()]
        except PbemError as error:
            yield Block(kind, None, None if error.code == "damaged" else error)
            if error.code == "too-large":
                return
        else:
            yield from (Block(each.kind(), each.file_bytes()) for each in documents)


def _bodies(text: str) -> Iterator[tuple[str, str]]:
    """Each block's kind, and what is between its markers: nothing, if one of them is missing."""
    begin: re.Match[str] | None = None
    for marker in _MARKER.finditer(text):
        ends = bool(marker["end"])
        if begin and ends:
            yield _kind(begin), text[begin.end() : marker.start()]
        elif begin or ends:
            yield _kind(begin or marker), ""
        begin = None if ends else marker
    if begin:
        yield _kind(begin), ""


def _kind(marker: re.Match[str]) -> str:
    return re.sub(r"\W", "", marker["kind"]).lower()


def _decoded(body: str) -> bytes:
    try:
        return base64.b64decode(_IGNORED.sub("", body), validate=True)
    except ValueError:
        return b""


def _whole_file(data: bytes) -> bytes | None:
    file, comment, _ = data.rpartition(b"\n# ")
    if not comment:
        return data if data.rstrip().endswith(b"-----END SSH SIGNATURE-----") else None
    return file + b"\n" if data == _with_length(file + b"\n") else None


def _with_length(file: bytes) -> bytes:
    """A lost line leaves good base64, and would otherwise pass for a forged signature."""
    return file + b"# %d bytes\n" % len(file)
