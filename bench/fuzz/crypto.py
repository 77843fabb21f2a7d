"""Fuzz the readers of envelopes, signatures and keys.

    pip install atheris; python bench/fuzz/crypto.py -max_total_time=180

Each input is a splice into a sound file. A changed envelope or signature is never accepted, and
nothing but a PbemError is raised.
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["pbem"]):
    from pbem.crypto.armour import from_armour, to_armour
    from pbem.crypto.envelope import seal, unseal
    from pbem.crypto.keys import PrivateKey, read_key_file, read_public_key
    from pbem.crypto.signature import sign, verify
    from pbem.errors import PbemError

KEY = PrivateKey(b"k" * 32)
ENVELOPE = seal(KEY.public, b"7H 8S", bytes(range(64)))
SIGNATURE = sign(KEY, "pbem-move", b"7H 8S")
KEY_FILE = KEY.file_text().decode().strip()


def spliced(sound, data):
    start = int.from_bytes(data[:2], "big") % (len(sound) + 1)
    return sound[:start] + data[3:] + sound[start + data[2] :]


def bendings(text, label, width, data):
    """The splice made in the armour, and made in the bytes inside it."""
    yield spliced(text.encode(), data).decode(errors="replace")
    yield to_armour(label, spliced(from_armour(label, text, width), data), width)


def one_input(data):
    data = data.ljust(3, b"\0")
    for envelope in bendings(ENVELOPE, "AGE ENCRYPTED FILE", 64, data):
        with suppress(PbemError):
            unseal(KEY, envelope)
            assert envelope.strip() == ENVELOPE
    for signature in bendings(SIGNATURE, "SSH SIGNATURE", 70, data):
        assert signature.strip() == SIGNATURE or not verify(
            KEY.public, "pbem-move", b"7H 8S", signature
        )
    for text in bendings(KEY_FILE, "OPENSSH PRIVATE KEY", len(KEY_FILE.split("\n")[1]), data):
        with suppress(PbemError):
            read_key_file(text).unlock(None)
    with suppress(PbemError):
        read_public_key(spliced(KEY.public.line.encode(), data).decode(errors="replace"))


if __name__ == "__main__":
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()
