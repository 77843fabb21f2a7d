"""From the words that a player types to a move, and back."""

from collections.abc import Sequence

from pbem.engine.cards import Card, read_card, read_cards
from pbem.engine.ruleset import Library
from pbem.engine.words import split_flags
from pbem.errors import PbemError, quoted
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.rule_words import read_rule, rule_in_brief
from pbem.rulesets.eleusis.table import Declare, SeatView

VERBS = (
    *("rule", "play", "no-play", "prophet", "call", "hypothesis", "bid", "verdict", "correct"),
    *("no", "noplay"),
)
ALIASES = {"right": ("yes", "accepted"), "wrong": ("no", "rejected", "incorrect")}
"""Other words for a call or a verdict."""
_VERDICTS = {alias: word for word, aliases in ALIASES.items() for alias in aliases}
_LONGEST_TURN_NUMBER = 9


def parse(words: Sequence[str], view: SeatView, library: Library) -> actions.Move:
    verb, rest = words[0].lower(), list(words[1:])
    if verb == "rule":
        return actions.SealRule(read_rule(verb, rest, library))
    if verb == "hypothesis":
        withdrawn = _lowered(rest) == ["none"]
        return actions.Hypothesise(None if withdrawn else read_rule(verb, rest, library))
    if verb in ("play", "no-play", "no", "noplay"):
        return _parse_turn(verb, rest)
    return _parse_answer(verb, _lowered(split_flags(rest, ())[0]))


def _lowered(words: Sequence[str]) -> list[str]:
    """Single words in small letters, without the punctuation of a sentence."""
    bare = (word.strip(".,!") for word in " ".join(words).lower().split())
    return [word for word in bare if word]


def _parse_turn(verb: str, rest: list[str]) -> actions.Move:
    plain, flags = split_flags(rest, ["declare"])
    declare = _parse_declare(flags["declare"]) if "declare" in flags else None
    if verb == "play":
        return actions.PlayCards(read_cards(_lowered(plain)), declare)
    if _lowered(plain) != (["play"] if verb == "no" else []):
        raise _misworded([verb, *plain], "Write `no-play`, which names no cards.")
    return actions.NoPlay(declare)


def _parse_declare(words: list[str]) -> Declare:
    match "-".join(_lowered(words)):
        case "always":
            return "always"
        case "if-right":
            return "if-right"
    raise _misworded(["--declare", *words], "Write `--declare always` or `--declare if-right`.")


def _parse_answer(verb: str, rest: list[str]) -> actions.Move:
    if verb in ("call", "verdict"):
        rest = [_VERDICTS.get(word, word) for word in rest]
    match verb, rest:
        case "prophet", []:
            return actions.DeclareProphet()
        case "bid", ["yes" | "no" as answer]:
            return actions.Bid(answer == "yes")
        case "call", ["right" | "wrong" as answer, *card]:
            return actions.Call(answer == "right", _named(card))
        case "verdict", ["right" | "wrong" as answer, *card]:
            return actions.Verdict(answer == "right", _named(card))
        case "correct", [turn, "right" | "wrong" as answer] if _is_turn(turn):
            return actions.Correct(int(turn), answer == "right")
    usage = {
        "prophet": "`prophet` alone",
        "bid": "`bid yes` or `bid no`",
        "correct": "`correct TURN right` or `correct TURN wrong`, with the number of the turn",
    }.get(verb, f"`{verb} right` or `{verb} wrong`, and of a wrong no-play `{verb} wrong CARD`")
    raise _misworded([verb, *rest], f"Write {usage}.")


def _is_turn(word: str) -> bool:
    return word.isdecimal() and len(word) <= _LONGEST_TURN_NUMBER


def _named(words: list[str]) -> Card | None:
    return read_card(*words) if words else None


def _misworded(words: list[str], hint: str) -> PbemError:
    return PbemError("bad-words", f"{quoted(' '.join(words))} is not understood.", hint)


def words(move: actions.Move) -> str:
    rest: tuple[str | None, ...] = ()
    match move:
        case actions.NoPlay():
            return " ".join(["no-play", *_declare_words(move.declare)])
        case actions.PlayCards():
            rest = (*move.cards, *_declare_words(move.declare))
        case actions.SealRule() | actions.Hypothesise():
            rest = (rule_in_brief(move.rule) if move.rule else "none",)
        case actions.Call() | actions.Verdict():
            rest = (right_or_wrong(move.right), move.card)
        case actions.Bid():
            rest = ("yes" if move.wants else "no",)
        case actions.Correct():
            rest = (str(move.turn), right_or_wrong(move.right))
        case actions.Miss():
            rest = ("(missed)",)
    return " ".join(filter(None, [actions.answers(move), *rest]))


def _declare_words(declare: Declare | None) -> tuple[str, ...]:
    return ("--declare", declare) if declare else ()


def right_or_wrong(right: bool) -> str:
    return "right" if right else "wrong"
