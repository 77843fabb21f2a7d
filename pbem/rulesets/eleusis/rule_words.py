"""A rule as a move names it: a library name, a file, an expression or plain words."""

import re

from msgspec.structs import replace

from pbem.engine.cards import read_card
from pbem.engine.ruleset import Shelf
from pbem.engine.words import split_flags
from pbem.errors import PbemError, nearest, quoted
from pbem.rulesets.eleusis.rule import Rule, RuleFile, from_file

_PATH = re.compile(r"^(\.{0,2}[/\\]|~|[A-Za-z]:[/\\])|\.(ya?ml|txt|json|rule)$", re.IGNORECASE)
_EXPRESSION = re.compile(r"\b(card|last)\.\w|[=<>(\[%]|^(true|false)$", re.IGNORECASE)
_QUOTES = ('""', "''", "“”", "‘’")


def read_rule(verb: str, words: list[str], shelf: Shelf) -> Rule:
    """The rule that the words after `rule` or `hypothesis` give. Flags overrule a file."""
    plain, flags = split_flags(words, ["says", "hint", "starter"])
    for flag, value in flags.items():
        if not _text(value):
            wanted = "a card" if flag == "starter" else "some words"
            raise PbemError("bad-words", f"--{flag} has nothing after it.", f"Give it {wanted}.")
    text = _text(plain)
    if not text and "says" not in flags:
        raise PbemError("bad-words", f"`{verb}` needs a rule after it.", _ways(verb))

    if not text:
        file = RuleFile()
    elif _EXPRESSION.search(text) and not _PATH.search(text):
        file = RuleFile(rule=text)
    else:
        file = _from_shelf(verb, text, shelf)
    if "starter" in flags:
        file = replace(file, starter=read_card(*flags.pop("starter")))
    return from_file(replace(file, **{flag: _text(value) for flag, value in flags.items()}))


def _text(words: list[str]) -> str:
    """The words as one text, less the quotes that a shell would have taken off and mail has not."""
    text = " ".join(words).strip()
    if len(text) > 1 and text[0] + text[-1] in _QUOTES and text[-1] not in text[1:-1]:
        return text[1:-1].strip()
    return text


def _from_shelf(verb: str, name: str, shelf: Shelf) -> RuleFile:
    spelled_as_in_library = "-".join(name.lower().split())
    file = shelf.find(name, RuleFile)
    if file is None and spelled_as_in_library in shelf.names():
        file = shelf.find(spelled_as_in_library, RuleFile)
    if file is not None:
        return file
    close = nearest(spelled_as_in_library, shelf.names())
    raise PbemError(
        "unknown-rule",
        f"There is no file, and no rule in the library, called {quoted(name, 120)}.",
        f"Did you mean {close!r}?" if close else _ways(verb),
    )


def _ways(verb: str) -> str:
    ways = "Give a name from `pbem rule list`, a file, or an expression such as `card.red`"
    if verb == "hypothesis":
        return f"{ways}; `hypothesis none` withdraws one."
    return f"{ways}; for plain words, `rule --says WORDS --starter CARD`."


def rule_in_brief(rule: Rule) -> str:
    return quoted(" ".join((rule.says or rule.rule or "").split()), 60)
