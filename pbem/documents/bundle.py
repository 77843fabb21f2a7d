"""A bundle: many documents as one gzip file, with the canonical JSON of each on a line."""

import gzip
import zlib
from collections.abc import Iterable

from pbem.documents.loader import MAX_DEPTH
from pbem.documents.move import Move
from pbem.documents.notice import Notice
from pbem.documents.signed import Signed, signed_from_tree
from pbem.documents.tree import Tree, canonical, from_json
from pbem.documents.turn import Turn
from pbem.engine.model import FORBIDDEN
from pbem.errors import PbemError

MAX_BUNDLE_BYTES = 32 * 1024 * 1024
"""Once inflated."""

_MAGIC = b"\x1f\x8b\x08"
_GZIP_WINDOW = 16 + zlib.MAX_WBITS
_GET_AGAIN = "Get it again from whoever wrote it."

Document = Turn | Move | Notice


def pack(documents: Iterable[Signed]) -> bytes:
    return gzip.compress(b"".join(canonical(each.tree) + b"\n" for each in documents), mtime=0)


def is_bundle(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def unpack(data: bytes, source: str, max_bytes: int = MAX_BUNDLE_BYTES) -> list[Document]:
    """No signature is checked."""
    lines = inflate(data, source, max_bytes).splitlines()
    return [read_line(line, source) for line in lines]


def inflate(data: bytes, source: str, max_bytes: int) -> bytes:
    inflater = zlib.decompressobj(_GZIP_WINDOW)
    try:
        text = inflater.decompress(data, max_bytes + 1)
    except zlib.error:
        raise PbemError("damaged", f"{source} was changed on its way.", _GET_AGAIN) from None
    if len(text) > max_bytes:
        raise unpacks_too_far(source, max_bytes)
    if not inflater.eof:
        raise PbemError("damaged", f"{source} is cut short.", _GET_AGAIN)
    return text


def unpacks_too_far(source: str, max_bytes: int) -> PbemError:
    message = f"{source} unpacks to more than {max_bytes // 1024:,} KiB, which is the limit."
    return PbemError("too-large", message, "Check that it is the right one.")


def read_line(line: bytes, source: str) -> Document:
    """The document that a line of canonical JSON holds, within the limits of its own file."""
    try:
        tree = from_json(line) if len(line) <= Turn.MAX_BYTES else None
    except PbemError:
        tree = None
    if not isinstance(tree, dict) or not _could_be_a_file(tree):
        raise PbemError("wrong-file", f"{source} is not a pbem bundle.", _GET_AGAIN)
    document = signed_from_tree(tree, source, Turn, Move, Notice)
    assert isinstance(document, Document)
    if len(line) > document.MAX_BYTES:
        raise PbemError("too-large", f"{source} holds too large a {document.kind()}.", _GET_AGAIN)
    return document


def _could_be_a_file(tree: Tree, depth: int = 0) -> bool:
    if isinstance(tree, str):
        return not FORBIDDEN.search(tree)
    items = [*tree, *tree.values()] if isinstance(tree, dict) else tree
    return depth < MAX_DEPTH and all(_could_be_a_file(item, depth + 1) for item in items)
