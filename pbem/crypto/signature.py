"""SSHSIG signatures (OpenSSH's PROTOCOL.sshsig), which `ssh-keygen -Y verify` checks."""

from hashlib import sha256, sha512

from pbem.crypto.armour import from_armour, to_armour
from pbem.crypto.keys import PrivateKey, PublicKey
from pbem.crypto.wire import KEY_TYPE, split_ssh_strings, ssh_strings

_LABEL = "SSH SIGNATURE"
_WIDTH = 70
_MAGIC = b"SSHSIG"
_HEAD = _MAGIC + (1).to_bytes(4, "big")
_HASHES = {b"sha512": sha512, b"sha256": sha256}


def sign(key: PrivateKey, namespace: str, message: bytes) -> str:
    raw = key.sign(_signed_data(namespace, b"sha512", message))
    return to_armour(_LABEL, _blob(key.public, namespace, b"sha512", raw), _WIDTH)


def verify(key: PublicKey, namespace: str, message: bytes, signature: str) -> bool:
    try:
        blob = from_armour(_LABEL, signature, _WIDTH)
        (_, _, _, hash_name, _), _ = split_ssh_strings(blob[len(_HEAD) :], 5)
    except ValueError:
        return False
    raw = blob[-64:]
    return (
        hash_name in _HASHES
        and blob == _blob(key, namespace, hash_name, raw)
        and key.verifies(raw, _signed_data(namespace, hash_name, message))
    )


def _blob(key: PublicKey, namespace: str, hash_name: bytes, raw: bytes) -> bytes:
    inner = ssh_strings(KEY_TYPE.encode(), raw)
    return _HEAD + ssh_strings(key.wire, namespace.encode(), b"", hash_name, inner)


def _signed_data(namespace: str, hash_name: bytes, message: bytes) -> bytes:
    digest = _HASHES[hash_name](message).digest()
    return _MAGIC + ssh_strings(namespace.encode(), b"", hash_name, digest)
