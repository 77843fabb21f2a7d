"""The library behind the primitives: `cryptography`, or in the page libsodium.

Both modules have the same functions, on bytes. tests/crypto/vectors.py is run against each.
"""

import sys

if sys.platform == "emscripten":
    from pbem.crypto import sodium as primitives
else:
    from pbem.crypto import openssl as primitives

__all__ = ["primitives"]
