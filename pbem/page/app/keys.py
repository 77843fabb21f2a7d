"""The player's own key. A seed crosses to the page as base64, and the page stores it."""

from pbem.crypto.keys import PrivateKey, hkdf, read_key_file
from pbem.errors import PbemError


def seed_from(secret: list[int]) -> bytes:
    """From a passkey's secret or a recovery phrase's. Seats depend on this: it never changes."""
    return hkdf(bytes(secret), b"pbem", b"page key")


def seed_in_file(text: str) -> bytes:
    file = read_key_file(text)
    if file.locked:
        raise PbemError(
            "bad-key",
            "That key has a passphrase, which the page cannot open.",
            "Take it off a copy with `ssh-keygen -p -f COPY`.",
        )
    return file.unlock(None).seed


def export(seed: bytes) -> dict[str, str]:
    key = PrivateKey(seed)
    return {"file": key.file_text().decode(), "fingerprint": key.public.fingerprint}
