"""Keeping users' text apart from ours, so that right-to-left writing reorders nothing around it.

Such text is put between Unicode's FSI and PDI (UAX #9), which terminals, mail programs and
browsers all read. Text that could do no harm is left as it is.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")

FSI, PDI = "\u2068", "\u2069"

_DIRECTIONAL = frozenset(("R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF"))
_RUN_KINDS = {"R": "R", "AL": "R", "AN": "R", "NSM": "m", "L": "L", "EN": "L", "B": "L"}
_RUN = re.compile("R([Rm ]*R)?m*")
_ISOLATE_CODES = re.compile("[\u2066-\u2069]")
_ISOLATE = re.compile(f"{FSI}([^\u2066-\u2069\n]*){PDI}")


def has_direction(text: str) -> bool:
    """Whether the text could change the order in which its neighbours are shown."""
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(char) in _DIRECTIONAL or char == "\u200e" for char in text)


def isolated(text: str) -> str:
    """A user's text, ready to go into a sentence. Doing it twice changes nothing.

    A backtick is isolated too, since in our own sentences it marks a command.
    """
    if text.isascii() and "`" not in text:
        return text
    lines = _ISOLATE_CODES.sub("", text).split("\n")
    return "\n".join(
        f"{FSI}{line}{PDI}" if has_direction(line) or "`" in line else line for line in lines
    )


def isolate_runs(text: str) -> str:
    """For a sentence that was made with no care for direction, such as an audit's finding.

    Each stretch of right-to-left writing is isolated. It ends at a digit or any other letter, so
    no number changes sides. What is isolated already stays as it is.
    """
    if text.isascii():
        return text
    return "".join(
        f"{FSI}{piece}{PDI}" if is_isolated else _with_runs_isolated(piece)
        for piece, is_isolated in split_isolates(text)
    )


def _with_runs_isolated(text: str) -> str:
    kinds = "".join(_RUN_KINDS.get(unicodedata.bidirectional(char), " ") for char in text)
    for run in reversed(list(_RUN.finditer(kinds))):
        start, end = run.span()
        text = f"{text[:start]}{FSI}{text[start:end]}{PDI}{text[end:]}"
    return text


def isolate_all(value: T) -> T:
    """A model with every text in it isolated, for a ruleset to draw or tell. Never store it."""
    return cast(T, _isolated_deeply(value))


def _isolated_deeply(value: Any) -> Any:
    if isinstance(value, str):
        return isolated(value)
    if isinstance(value, tuple | list):
        return type(value)(map(_isolated_deeply, value))
    if isinstance(value, dict):
        return {_isolated_deeply(key): _isolated_deeply(item) for key, item in value.items()}
    if isinstance(value, Struct):
        names = value.__struct_fields__
        return replace(value, **{name: _isolated_deeply(getattr(value, name)) for name in names})
    return value


def split_isolates(text: str) -> list[tuple[str, bool]]:
    """The pieces of a text, without the two codes, and for each whether it was isolated."""
    pieces = enumerate(_ISOLATE.split(text))
    return [(piece, place % 2 == 1) for place, piece in pieces if piece]


def closed_on_each(lines: Iterable[str], indent: int) -> Iterator[str]:
    """Wrapped lines, with an isolate that a break has cut closed, and opened on the next line."""
    inside = False
    for line in lines:
        whole = line[:indent] + FSI + line[indent:] if inside else line
        inside = whole.count(FSI) > whole.count(PDI)
        yield whole + PDI if inside else whole
