"""The primitives under Pyodide, from libsodium, which web/src/worker/sodium.ts hands over."""

import hmac
from collections.abc import Callable
from functools import partial
from importlib import import_module

from pbem.crypto.armour import to_armour
from pbem.crypto.wire import KEY_FILE_MAGIC, KEY_TYPE, ssh_strings

_sodium = import_module("libsodium")


def _call(function: str, *arguments: bytes) -> bytes:
    """Raises ValueError for whatever libsodium refuses."""
    result = getattr(_sodium, function)(*(each.hex() for each in arguments))
    if result is None:
        raise ValueError(f"libsodium's {function} refused")
    return bytes.fromhex(result)


def hkdf(secret: bytes, salt: bytes, info: bytes, length: int) -> bytes:
    """RFC 5869 over the standard library's HMAC: libsodium's wrappers do not expose theirs."""
    key, block, output = hmac.digest(salt, secret, "sha256"), b"", b""
    for count in range(1, -(-length // 32) + 1):
        block = hmac.digest(key, block + info + bytes([count]), "sha256")
        output += block
    return output[:length]


def ed25519_pair(seed: bytes) -> tuple[bytes, Callable[[bytes], bytes]]:
    public = _call("ed25519Public", seed)
    return public, partial(_call, "sign", seed + public)


def ed25519_verify(public: bytes, signature: bytes, message: bytes) -> bool:
    try:
        return _call("verify", public, signature, message) == b"\1"
    except ValueError:
        return False


def x25519_public(scalar: bytes) -> bytes:
    return _call("x25519Public", scalar)


def x25519(scalar: bytes, point: bytes) -> bytes:
    return _call("x25519", scalar, point)


def encrypt(key: bytes, nonce: bytes, plaintext: bytes) -> bytes:
    return _call("encrypt", key, nonce, plaintext)


def decrypt(key: bytes, nonce: bytes, ciphertext: bytes) -> bytes:
    return _call("decrypt", key, nonce, ciphertext)


def write_key_file(seed: bytes, passphrase: bytes) -> bytes:
    """As OpenSSH's PROTOCOL.key lays it out. A passphrase would need bcrypt, which is not here."""
    if passphrase:
        raise NotImplementedError
    kind, (public, _) = KEY_TYPE.encode(), ed25519_pair(seed)
    private = bytes(8) + ssh_strings(kind, public, seed + public, b"")
    private += bytes(range(1, 1 + -len(private) % 8))
    body = KEY_FILE_MAGIC + ssh_strings(b"none", b"none", b"") + (1).to_bytes(4, "big")
    body += ssh_strings(ssh_strings(kind, public), private)
    return to_armour("OPENSSH PRIVATE KEY", body, 70).encode() + b"\n"


def open_locked_key(body: bytes, passphrase: bytes | None) -> bytes:
    raise NotImplementedError
