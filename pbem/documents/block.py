"""A block: a file or a bundle in base64 between two marker lines, which survives mail and chat."""

import base64
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pbem.crypto.armour import to_armour
from pbem.documents.bundle import is_bundle, pack, unpack
from pbem.documents.signed import Signed
from pbem.errors import PbemError

MAX_BLOCK_BYTES = 4 * 1024 * 1024
"""Once inflated."""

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
    begin: re.Match[str] | None = None
    for marker in _MARKER.finditer(text):
        ends = bool(marker["end"])
        if begin and ends:
            yield from _decoded(_kind(begin), text[begin.end() : marker.start()])
        elif begin or ends:
            yield Block(_kind(begin or marker), None)
        begin = None if ends else marker
    if begin:
        yield Block(_kind(begin), None)


def _kind(marker: re.Match[str]) -> str:
    return re.sub(r"\W", "", marker["kind"]).lower()


def _decoded(kind: str, body: str) -> list[Block]:
    try:
        data = base64.b64decode(_IGNORED.sub("", body), validate=True)
    except ValueError:
        return [Block(kind, None)]
    if not is_bundle(data):
        return [Block(kind, _whole_file(data))]
    try:
        documents = unpack(data, "The block", MAX_BLOCK_BYTES)
    except PbemError as error:
        return [Block(kind, None, None if error.code == "damaged" else error)]
    return [Block(each.kind(), each.file_bytes()) for each in documents]


def _whole_file(data: bytes) -> bytes | None:
    file, comment, _ = data.rpartition(b"\n# ")
    if not comment:
        return data if data.rstrip().endswith(b"-----END SSH SIGNATURE-----") else None
    return file + b"\n" if data == _with_length(file + b"\n") else None


def _with_length(file: bytes) -> bytes:
    """A lost line leaves good base64, and would otherwise pass for a forged signature."""
    return file + b"# %d bytes\n" % len(file)
