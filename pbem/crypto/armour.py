"""Bytes as lines of base64 between two marker lines, as both OpenSSH and age write them."""

import base64


def to_armour(label: str, data: bytes, width: int) -> str:
    encoded = base64.b64encode(data).decode()
    lines = (encoded[start : start + width] for start in range(0, len(encoded), width))
    return "\n".join((f"-----BEGIN {label}-----", *lines, f"-----END {label}-----"))


def from_armour(label: str, text: str, width: int) -> bytes:
    """Raises ValueError unless `text` is just what the stock programs would accept and write."""
    text = text.removesuffix("\n")
    data = base64.b64decode("".join(text.split("\n")[1:-1]), validate=True)
    if to_armour(label, data, width) != text:
        raise ValueError(f"not a well-formed {label}")
    return data
