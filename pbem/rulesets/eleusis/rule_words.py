"""A rule as a move names it: a library name, a file, an expression or plain words."""

import re

from msgspec.structs import replace

from pbem.engine.cards import read_card
from pbem.engine.ruleset import Library
from pbem.engine.words import split_flags
from pbem.errors import PbemError, nearest, quoted
from pbem.rulesets.eleusis.language.source import ExpressionFault
from pbem.rulesets.eleusis.rule import Rule, RuleFile, check_hypothesis, from_file

_PATH = r"(?i)^(\.{0,2}[/\\]|~|[a-z]:[/\\])|\.(ya?ml|txt|json|rule)$"
_EXPRESSION = r"(?i)(?<![\w-])(card|last|line|position)(?![\w-])|[=<>(\[%]|^(true|false)$"
_QUOTES = ('""', "''", "“”", "‘’")


def read_rule(verb: str, words: list[str], library: Library) -> Rule:
    """The rule that the words after `rule` or `hypothesis` give. Flags overrule a file."""
    plain, flags = split_flags(words, ["says", "hint", "starter"])
    for flag, value in flags.items():
        if not _text(value):
            wanted = "a card" if flag == "starter" else "some words"
            raise PbemError("bad-words", f"--{flag} has nothing after it.", f"Give it {wanted}.")
    text = _text(plain)
    if not text and "says" not in flags:
        raise PbemError("bad-words", f"`{verb}` needs a rule after it.", _ways(verb))

    shelved = _from_library(text, library) if text else RuleFile()
    file = shelved or _as_expression(verb, text, library)
    if "starter" in flags:
        file = replace(file, starter=read_card(*flags.pop("starter")))
    rule = from_file(replace(file, **{flag: _text(value) for flag, value in flags.items()}))
    if shelved and rule.rule is not None:
        _check_in_file(rule, text, library)
    return rule


def _text(words: list[str]) -> str:
    """The words as one text, less the quotes that a shell would have taken off and mail has not."""
    text = " ".join(words).strip()
    if len(text) > 1 and text[0] + text[-1] in _QUOTES and text[-1] not in text[1:-1]:
        return text[1:-1].strip()
    return text


def _check_in_file(rule: Rule, name: str, library: Library) -> None:
    """Only here is it known which file an expression came from."""
    try:
        check_hypothesis(rule)
    except ExpressionFault as fault:
        message = f"{library.place(name, fault.keys)}: {fault.message}"
        raise PbemError(fault.code, message, fault.hint) from None


def _as_in_library(name: str) -> str:
    return "-".join(name.lower().split())


def _from_library(name: str, library: Library) -> RuleFile | None:
    file = library.find(name, RuleFile)
    if file is None and _as_in_library(name) in library.names():
        return library.find(_as_in_library(name), RuleFile)
    return file


def _as_expression(verb: str, text: str, library: Library) -> RuleFile:
    """For a text that names no rule: it is one itself, or else a mistaken name."""
    if re.search(_EXPRESSION, text) and not re.search(_PATH, text):
        return RuleFile(rule=text)
    close = nearest(_as_in_library(text), library.names())
    raise PbemError(
        "unknown-rule",
        f"There is no file, and no rule in the library, called {quoted(text, 120)}.",
        f"Did you mean {close!r}?" if close else _ways(verb),
    )


def _ways(verb: str) -> str:
    ways = "Give a name from `pbem rule list`, a file, or an expression such as `card.red`"
    if verb == "hypothesis":
        return f"{ways}; `hypothesis none` withdraws one."
    return f"{ways}; for plain words, `rule --says WORDS --starter CARD`."


def rule_in_brief(rule: Rule) -> str:
    return quoted(" ".join((rule.says or rule.rule or "").split()), 60)
