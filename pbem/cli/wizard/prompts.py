"""Asking one question until its answer will do."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from pbem.cli.output import say
from pbem.documents.text import one_line
from pbem.errors import PbemError
from pbem.render.text import plain

T = TypeVar("T")


def heading(text: str) -> None:
    say(f"\n== {text}")


def ask(question: str, read: Callable[[str], T], usual: str = "") -> T:
    """`read` makes sense of the answer, or raises the PbemError that says what is wrong with it."""
    prompt = plain(f"{question} [{usual}]: " if usual else f"{question}: ")
    while True:
        try:
            return read(input(prompt).strip() or usual)
        except PbemError as error:
            say(str(error))


def confirm(question: str, *, usual: bool = True) -> bool:
    def read(text: str) -> bool:
        if text.lower() not in ("y", "yes", "n", "no"):
            raise PbemError("usage", "Answer yes or no.")
        return text.lower().startswith("y")

    return ask(question, read, "yes" if usual else "no")


def choose(question: str, choices: Mapping[str, str], usual: str | None = None) -> str:
    """One of the keys, which is typed itself or by its number. The first is the usual one."""
    keys = list(choices)
    for number, (key, description) in enumerate(choices.items(), 1):
        say(f"{number}. {key}: {description}")

    def read(text: str) -> str:
        for number, key in enumerate(keys, 1):
            if one_line(text).lower().rstrip(".") in (str(number), key.lower()):
                return key
        raise PbemError("usage", f"Answer with a number from 1 to {len(keys)}.")

    return ask(question, read, str(keys.index(usual or keys[0]) + 1))
