"""The one family of errors: a stable code, what is wrong, and what to do next."""

from collections.abc import Iterable


class PbemError(Exception):
    """Something was refused or failed, for a reason that the user can act on.

    Scripts match on `code`, so a released code never changes its meaning.
    """

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message} {self.hint}".strip()


class UsageError(PbemError):
    """The command was called wrongly, whatever the state of the game."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__("usage", message, hint)


class InternalError(PbemError):
    """pbem itself went wrong."""

    def __init__(self, cause: Exception) -> None:
        hint = "Please report it, with what the command prints when PBEM_DEBUG=1 is set."
        super().__init__("internal", f"pbem has a fault: {cause!r}.", hint)
        self.cause = cause


def quoted(text: str, most: int = 40) -> str:
    """Someone's text, cut short and in quotes, for use in a message."""
    return repr(text if len(text) <= most else text[:most] + "...")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known spelling that `word` most resembles, if any is close."""
    from difflib import get_close_matches

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word[:80].casefold(), spellings, n=1)
    return spellings[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not known: the nearest spelling, or else all of them."""
    names = list(known)
    close = nearest(word, names)
    return f"Did you mean {close!r}?" if close else f"Use one of: {', '.join(names)}."
