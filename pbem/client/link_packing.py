"""Compresses a link's text, a sixth better than gzip alone does.

Half of a link is hashes, keys, signatures and envelopes, which gzip never gets back down to their
size as bytes. So each is put as bytes after the text and a zero byte, and leaves a mark in the
text: its spelling's number as one byte, its length in decimal, and a semicolon. JSON has no such
bytes of its own.
"""

import re
import zlib
from base64 import b64decode, b64encode
from binascii import hexlify, unhexlify
from contextlib import suppress
from io import BytesIO

from pbem.documents.bundle import inflate
from pbem.errors import PbemError

_HEX, _KEY, _ENVELOPE, _SIGNATURE = 1, 2, 3, 4
_LINE_WIDTH = {_KEY: 68, _ENVELOPE: 64, _SIGNATURE: 70}
_LINE_BREAK = rb"\n"
# A group's number is that of its spelling.
_SPELLED = re.compile(
    rb'(?<=")([0-9a-f]{32,64})(?=")'
    rb"|(?<=ssh-ed25519 )([A-Za-z0-9+/]{68})"
    rb"|(?<=BEGIN AGE ENCRYPTED FILE-----\\n)([A-Za-z0-9+/=\\]+)(?=\\n-)"
    rb"|(?<=BEGIN SSH SIGNATURE-----\\n)([A-Za-z0-9+/=\\]+)(?=\\n-)"
)
_MARK = re.compile(rb"([\x01-\x04])([0-9]{1,7});")
_GZIP = 16 + zlib.MAX_WBITS


def pack(text: bytes) -> bytes:
    """`text` is lines of JSON. The result is a gzip file."""
    binary = BytesIO()

    def mark(found: re.Match[bytes]) -> bytes:
        spelling, spelled = found.lastindex or 0, found[0]
        with suppress(ValueError):
            data = _read(spelling, spelled)
            if _spell(spelling, data) == spelled:
                return b"%c%d;" % (spelling, binary.write(data))
        return spelled

    packer = zlib.compressobj(9, wbits=_GZIP)
    # Each half gets a block, and so a Huffman code, of its own.
    first = packer.compress(_SPELLED.sub(mark, text) + b"\0") + packer.flush(zlib.Z_BLOCK)
    return first + packer.compress(binary.getvalue()) + packer.flush()


def unpack(packed: bytes, max_bytes: int) -> bytes:
    """`max_bytes` limits what is inflated. The text is at most about twice that."""
    text, _, rest = inflate(packed, "The link", max_bytes).partition(b"\0")
    if sum(int(length) for _, length in _MARK.findall(text)) != len(rest):
        raise PbemError("damaged", "The link's parts do not fit together.")
    binary = BytesIO(rest)
    return _MARK.sub(lambda mark: _spell(mark[1][0], binary.read(int(mark[2]))), text)


def _read(spelling: int, spelled: bytes) -> bytes:
    return unhexlify(spelled) if spelling == _HEX else b64decode(spelled.replace(_LINE_BREAK, b""))


def _spell(spelling: int, data: bytes) -> bytes:
    if spelling == _HEX:
        return hexlify(data)
    text, width = b64encode(data), _LINE_WIDTH[spelling]
    return _LINE_BREAK.join(text[start : start + width] for start in range(0, len(text), width))
