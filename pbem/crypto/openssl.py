"""The primitives under CPython, from `cryptography`."""

from collections.abc import Callable
from functools import lru_cache

from cryptography.exceptions import InvalidSignature, InvalidTag, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from pbem.crypto.armour import to_armour

# Loading a scalar costs as much as using it, and most are used many times.
_x25519_key = lru_cache(maxsize=64)(X25519PrivateKey.from_private_bytes)


def hkdf(secret: bytes, salt: bytes, info: bytes, length: int) -> bytes:
    return HKDF(SHA256(), length, salt, info).derive(secret)


def ed25519_pair(seed: bytes) -> tuple[bytes, Callable[[bytes], bytes]]:
    """The public key, and a function that signs."""
    key = Ed25519PrivateKey.from_private_bytes(seed)
    return key.public_key().public_bytes_raw(), key.sign


def ed25519_verify(public: bytes, signature: bytes, message: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(public).verify(signature, message)
    except InvalidSignature:
        return False
    return True


def x25519_public(scalar: bytes) -> bytes:
    return _x25519_key(scalar).public_key().public_bytes_raw()


def x25519(scalar: bytes, point: bytes) -> bytes:
    """Raises ValueError for a point of small order."""
    return _x25519_key(scalar).exchange(X25519PublicKey.from_public_bytes(point))


def encrypt(key: bytes, nonce: bytes, plaintext: bytes) -> bytes:
    return ChaCha20Poly1305(key).encrypt(nonce, plaintext, None)


def decrypt(key: bytes, nonce: bytes, ciphertext: bytes) -> bytes:
    """Raises ValueError for the wrong key or a changed byte."""
    try:
        return ChaCha20Poly1305(key).decrypt(nonce, ciphertext, None)
    except InvalidTag:
        raise ValueError("the tag does not match") from None


def write_key_file(seed: bytes, passphrase: bytes) -> bytes:
    from cryptography.hazmat.primitives import serialization

    return Ed25519PrivateKey.from_private_bytes(seed).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.OpenSSH,
        serialization.BestAvailableEncryption(passphrase)
        if passphrase
        else serialization.NoEncryption(),
    )


def open_locked_key(body: bytes, passphrase: bytes | None) -> bytes:
    """The seed. Raises ValueError, or NotImplementedError for a cipher that the library lacks."""
    from cryptography.hazmat.primitives import serialization

    text = to_armour("OPENSSH PRIVATE KEY", body, 70) + "\n"
    try:
        key = serialization.load_ssh_private_key(text.encode(), passphrase)
    except UnsupportedAlgorithm:
        raise NotImplementedError from None
    except TypeError:
        raise ValueError("a passphrase is missing, or not wanted") from None
    assert isinstance(key, Ed25519PrivateKey)
    return key.private_bytes_raw()
