"""Plain text as mail programs wrap it."""

import re


def unflowed(text: str, delete_space: bool) -> str:
    """Undo format=flowed (RFC 3676): a line that ends in a space goes on in the next."""
    paragraphs: list[tuple[int, list[str]]] = []
    goes_on = False
    for line in re.split("\r?\n", text):
        words = line.lstrip(">")
        depth, words = len(line) - len(words), words.removeprefix(" ")
        if not (goes_on and paragraphs[-1][0] == depth and words != "-- "):
            paragraphs.append((depth, []))
        goes_on = words.endswith(" ") and words != "-- "
        paragraphs[-1][1].append(words[:-1] if goes_on and delete_space else words)
    return "\n".join(_quoted("".join(pieces), depth) for depth, pieces in paragraphs)


def _quoted(line: str, depth: int) -> str:
    return f"{'>' * depth} {line}" if depth else line
