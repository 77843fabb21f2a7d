"""SSH's framing of byte strings (RFC 4251)."""

KEY_FILE_MAGIC = b"openssh-key-v1\0"
KEY_TYPE = "ssh-ed25519"


def ssh_strings(*parts: bytes) -> bytes:
    """Each part behind its length."""
    return b"".join(len(part).to_bytes(4, "big") + part for part in parts)


def split_ssh_strings(data: bytes, count: int) -> tuple[list[bytes], bytes]:
    """The first `count` framed parts and what follows them; ValueError if they are cut short."""
    parts = []
    for _ in range(count):
        end = 4 + int.from_bytes(data[:4], "big")
        if end > len(data):
            raise ValueError("cut short")
        parts.append(data[4:end])
        data = data[end:]
    return parts, data
