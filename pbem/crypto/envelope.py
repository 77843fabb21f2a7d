"""Armoured age v1 files for one `ssh-ed25519` recipient, which `age -d -i KEY` opens.

The age libraries draw their own randomness; here the caller gives it, so that an auditor can
make the referee's envelopes again.
"""

import base64
import hmac
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from pbem.crypto.armour import from_armour, to_armour
from pbem.crypto.backend import primitives
from pbem.crypto.keys import PrivateKey, PublicKey, hkdf
from pbem.errors import PbemError

RANDOM_BYTES = 64
"""A file key of 16 bytes, an ephemeral key of 32 and a nonce of 16."""

_LABEL = "AGE ENCRYPTED FILE"
_WIDTH = 64
_INFO = b"age-encryption.org/v1/ssh-ed25519"
_CHUNK = 64 * 1024
_TAG = 16
_HEADER = re.compile(
    rb"(age-encryption\.org/v1\n-> ssh-ed25519 [A-Za-z0-9+/]{6} ([A-Za-z0-9+/]{43})\n"
    rb"([A-Za-z0-9+/]{43})\n---) [A-Za-z0-9+/]{43}\n"
)


def seal(recipient: PublicKey, plaintext: bytes, randomness: bytes) -> str:
    file_key, ephemeral, nonce = randomness[:16], randomness[16:48], randomness[48:RANDOM_BYTES]
    share = primitives.x25519_public(ephemeral)
    wrapping_key = _wrapping_key(recipient, primitives.x25519(ephemeral, recipient.x25519), share)
    wrapped = primitives.encrypt(wrapping_key, bytes(12), file_key)
    header = _header(recipient, share, wrapped, file_key)
    payload_key = hkdf(file_key, nonce, b"payload")
    payload = b"".join(
        primitives.encrypt(payload_key, *each) for each in _chunks(plaintext, _CHUNK)
    )
    return to_armour(_LABEL, header + nonce + payload, _WIDTH)


def unseal(key: PrivateKey, envelope: str) -> bytes:
    with _opening():
        header, nonce, payload = _split(envelope)
        share, wrapped = (base64.b64decode(part + b"=") for part in header.group(2, 3))
        wrapping_key = _wrapping_key(key.public, primitives.x25519(key.x25519, share), share)
        file_key = primitives.decrypt(wrapping_key, bytes(12), wrapped)
        if not hmac.compare_digest(header[0], _header(key.public, share, wrapped, file_key)):
            raise ValueError("the header was changed")
        return _decrypted(file_key, nonce, payload)


def unseal_own(file_key_for: Callable[[bytes], bytes], envelope: str) -> bytes:
    """For the one who sealed it, with a file key that they derived from its payload nonce."""
    with _opening():
        _, nonce, payload = _split(envelope)
        return _decrypted(file_key_for(nonce), nonce, payload)


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except ValueError:
        raise PbemError(
            "bad-envelope",
            "An envelope is damaged, or was sealed for another key.",
            "Get the file again from whoever wrote it.",
        ) from None


def _split(envelope: str) -> tuple[re.Match[bytes], bytes, bytes]:
    """The header, the payload's nonce, and the payload."""
    data = from_armour(_LABEL, envelope, _WIDTH)
    header = _HEADER.match(data)
    if not header:
        raise ValueError("not an age file for one ssh-ed25519 key")
    return header, data[header.end() :][:16], data[header.end() + 16 :]


def _decrypted(file_key: bytes, nonce: bytes, payload: bytes) -> bytes:
    chunks = _chunks(payload, _CHUNK + _TAG)
    if len(chunks) > 1 and len(chunks[-1][1]) == _TAG:
        raise ValueError("only an empty file may end in an empty chunk")
    payload_key = hkdf(file_key, nonce, b"payload")
    return b"".join(primitives.decrypt(payload_key, *chunk) for chunk in chunks)


def _wrapping_key(recipient: PublicKey, shared: bytes, share: bytes) -> bytes:
    tweaked = primitives.x25519(hkdf(b"", recipient.wire, _INFO), shared)
    return hkdf(tweaked, share + recipient.x25519, _INFO)


def _header(recipient: PublicKey, share: bytes, wrapped: bytes, file_key: bytes) -> bytes:
    tag = sha256(recipient.wire).digest()[:4]
    text = b"age-encryption.org/v1\n-> ssh-ed25519 %b %b\n%b\n---" % tuple(
        map(_unpadded, (tag, share, wrapped))
    )
    mac = hmac.digest(hkdf(file_key, b"", b"header"), text, "sha256")
    return b"%b %b\n" % (text, _unpadded(mac))


def _unpadded(data: bytes) -> bytes:
    return base64.b64encode(data).rstrip(b"=")


def _chunks(data: bytes, size: int) -> list[tuple[bytes, bytes]]:
    """Each chunk behind its nonce: a count, and whether it is the last."""
    starts = range(0, len(data) or 1, size)
    return [
        (count.to_bytes(11, "big") + bytes([start == starts[-1]]), data[start : start + size])
        for count, start in enumerate(starts)
    ]
