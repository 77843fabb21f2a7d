"""Reading the words of a move, and the small grammar of sentences about one."""

from collections.abc import Sequence

from pbem.errors import PbemError, quoted, suggestion


def split_flags(
    words: Sequence[str], flags: Sequence[str]
) -> tuple[list[str], dict[str, list[str]]]:
    """The words before any flag, and those after each flag, by the flag's bare name.

    `--keep 8H` and `--keep=8H` are the same. So is a dash that a phone made of the hyphens.
    """
    plain: list[str] = []
    flagged: dict[str, list[str]] = {}
    current = plain
    for word in words:
        bare = word.lstrip("-–—")
        if not (word.startswith(("--", "–", "—")) and bare[:1].isalpha()):
            current.append(word)
            continue
        name, _, value = bare.partition("=")
        if name.lower() not in flags:
            known = [f"--{flag}" for flag in flags]
            hint = suggestion(f"--{name}", known) if flags else "This move takes none."
            raise PbemError("bad-words", f"{quoted('--' + name)} is no option of this move.", hint)
        current = flagged.setdefault(name.lower(), [])
        if value:
            current.append(value)
    return plain, flagged


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Sequence[str]) -> str:
    """`Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
