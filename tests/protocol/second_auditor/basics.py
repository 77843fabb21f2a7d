"""Text trees, hashes, signatures, derivations and the random stream."""

import base64
import gzip
import hmac
import json
import subprocess
import tempfile
from functools import cache
from hashlib import sha256, sha512, shake_256
from itertools import count

import rfc8785
import yaml
from cryptography.hazmat.primitives import serialization as ser
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.programs import needs

JSON = rfc8785.dumps
PARTS = ("envelopes", "snapshot", "kept", "sealed")


def load(file):
    return yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def digest(data):
    return sha256(data.encode() if isinstance(data, str) else data).hexdigest()


def without_parts(tree):
    return {
        key: without_parts(value) if key == "move" else value
        for key, value in tree.items()
        if key not in PARTS
    }


def signed_bytes(tree):
    tree = tree if tree["format"] == "1" else without_parts(tree)
    return JSON({k: v for k, v in tree.items() if k not in ("signature", "cosignature")})


def hash_of(tree):
    body = digest(signed_bytes(tree))
    is_linked = tree["pbem"] == "turn" and tree["format"] != "1"
    return digest(tree.get("previous", "") + body) if is_linked else body


def unarmoured(text):
    return base64.b64decode("".join(text.strip().split("\n")[1:-1]))


def unbundled(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def verify(tree, key):
    parts = f"pbem-{tree['pbem']}".encode(), b"", b"sha512", sha512(signed_bytes(tree)).digest()
    message = b"SSHSIG" + b"".join(len(part).to_bytes(4, "big") + part for part in parts)
    ser.load_ssh_public_key(key.encode()).verify(unarmoured(tree["signature"])[-64:], message)


def derive(secret, *context, length=32):
    key, block, output = hmac.digest(b"pbem", secret, "sha256"), b"", b""
    for number in (1, 2):
        block = hmac.digest(key, block + JSON(list(context)) + bytes([number]), "sha256")
        output += block
    return output[:length]


def public_key(seed):
    key = Ed25519PrivateKey.from_private_bytes(seed).public_key()
    return key.public_bytes(ser.Encoding.OpenSSH, ser.PublicFormat.OpenSSH).decode()


def age(*arguments, data):
    done = subprocess.run([needs("age"), *arguments], input=data, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@cache
def opened(envelope, seed):
    """The plaintext, by stock age."""
    key = Ed25519PrivateKey.from_private_bytes(seed)
    with tempfile.NamedTemporaryFile() as file:
        file.write(
            key.private_bytes(ser.Encoding.PEM, ser.PrivateFormat.OpenSSH, ser.NoEncryption())
        )
        file.flush()
        return age("-d", "-i", file.name, data=envelope.encode())


class Stream:
    def __init__(self, seed):
        blocks = (shake_256(seed + n.to_bytes(8, "big")).digest(256) for n in count())
        self.words = (int.from_bytes(b[at : at + 4]) for b in blocks for at in range(0, 256, 4))
        self.position = 0

    def below(self, bound):
        while True:
            self.position += 1
            if (word := next(self.words)) < 2**32 - 2**32 % bound:
                return word % bound

    def choice(self, items):
        return items[self.below(len(items))]

    def shuffle(self, items):
        for place in range(len(items) - 1, 0, -1):
            other = self.below(place + 1)
            items[place], items[other] = items[other], items[place]
        return items
