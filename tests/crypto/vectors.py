"""One set of vectors for both backends. The page's tests run this source under Pyodide."""

from hashlib import sha256

from pbem.crypto import envelope, signature
from pbem.crypto.backend import primitives
from pbem.crypto.keys import PrivateKey, PublicKey, hkdf, read_key_file, read_public_key
from pbem.errors import PbemError


def outcome(function, *arguments):
    try:
        result = function(*arguments)
    except PbemError as error:
        return error.code
    except ValueError:
        return "refused"
    return sha256(result).hexdigest() if isinstance(result, bytes) else str(result)


def results(edges, key_file):
    """`edges` are signatures on which libraries are known to differ."""
    found = {}
    for edge in edges:
        key, raw = PublicKey(bytes.fromhex(edge["key"])), bytes.fromhex(edge["signature"])
        found[edge["what"]] = key.verifies(raw, edge["message"].encode())
    key, other = PrivateKey(b"a" * 32), PrivateKey(b"b" * 32)
    for size in (0, 1, 65535, 65536, 65537):
        text = bytes(range(256)) * 257
        sealed = envelope.seal(key.public, text[:size], text[size % 7 :][:64])
        signed = signature.sign(key, "pbem", text[:size])
        changed = sealed[:-45] + ("A" if sealed[-45] != "A" else "B") + sealed[-44:]
        found[f"{size} bytes"] = [
            sha256((sealed + signed).encode()).hexdigest(),
            envelope.unseal(key, sealed) == text[:size],
            outcome(envelope.unseal, other, sealed),
            outcome(envelope.unseal, key, changed),
            [signature.verify(each.public, "pbem", text[:size], signed) for each in (key, other)],
        ]
    found["hkdf"] = [hkdf(b"s" * n, b"t" * n, b"i" * n, 1 + n).hex() for n in (0, 31, 32, 100)]
    points = [n.to_bytes(32, "little") for n in (0, 1, 2, 9, 2**255 - 20, 2**255 - 19, 2**256 - 1)]
    found["x25519"] = [outcome(primitives.x25519, b"k" * 32, point) for point in points]
    found["keys"] = [outcome(read_public_key, PublicKey(point).line) for point in points]
    found["signed by"] = [PublicKey(point).verifies(point + bytes(32), b"") for point in points]
    texts = (key_file, key.file_text().decode())
    found["files"] = [read_key_file(text).unlock(None).public.line for text in texts]
    return found
