"""The shapes of a rule. `$name`, in the sentence and in the expression, is a slot.

However its slots are filled, no template has a dead end: every test passes some card, and where a
card must meet two tests, one is of its suit and the other of its rank.
"""

from pbem.engine.model import Model
from pbem.rulesets.eleusis.grammar import parts
from pbem.rulesets.eleusis.grammar.parts import Part


class Slot(Model, frozen=True):
    name: str
    label: str
    """A heading for its menu."""
    choices: tuple[Part, ...]


class Template(Model, frozen=True):
    name: str
    title: str
    says: str
    rule: str
    slots: tuple[Slot, ...]
    """In the order of the sentence."""


_PLAIN_KEYS = "red black club diamond heart spade odd even low high picture"
_PLAIN = tuple(part for part in parts.SUITS + parts.RANKS if part.key in _PLAIN_KEYS.split())
_SUIT = parts.SUITS + parts.RELATIVE_SUITS
_RANK = parts.RANKS + parts.RELATIVE_RANKS
_ANY = _SUIT + _RANK

_TEST = Slot("test", "The card must be", _ANY)
_CONDITION = Slot("condition", "If", parts.CONDITIONS)
_THEN = Slot("then", "Then the card must be", _ANY)
_OTHERWISE = Slot("otherwise", "Otherwise it must be", _ANY)
_PERIOD = Slot("period", "Every", parts.PERIODS)
_SUIT_AND_RANK = (Slot("suit", "By its suit", _SUIT), Slot("rank", "By its rank", _RANK))

TEMPLATES = (
    Template("simple", "One test", "Each card must be $test.", "$test", (_TEST,)),
    Template(
        "cases",
        "Two cases, by the cards before",
        "If $condition, the next card must be $then; otherwise it must be $otherwise.",
        "$then if $condition else $otherwise",
        (_CONDITION, _THEN, _OTHERWISE),
    ),
    Template(
        "sometimes",
        "A test that holds only sometimes",
        "If $condition, the next card must be $then; otherwise any card is right.",
        "$then if $condition else True",
        (_CONDITION, _THEN),
    ),
    Template(
        "by-suit",
        "Two cases, by the card's suit",
        "If the card played is $suit, it must be $then; otherwise it must be $otherwise.",
        "$then if $suit else $otherwise",
        (
            Slot("suit", "If the card is", _SUIT),
            Slot("then", _THEN.label, _RANK),
            Slot("otherwise", _OTHERWISE.label, _RANK),
        ),
    ),
    Template(
        "either",
        "Either of two tests",
        "A card is right if it is $suit, and also if it is $rank; any other card is wrong.",
        "$suit or $rank",
        _SUIT_AND_RANK,
    ),
    Template(
        "both",
        "Both of two tests",
        "Each card must be $suit, and it must also be $rank.",
        "$suit and $rank",
        _SUIT_AND_RANK,
    ),
    Template(
        "one-of",
        "Just one of two tests",
        "A card is right if just one of these is true: it is $suit; it is $rank.",
        "($suit) != ($rank)",
        _SUIT_AND_RANK,
    ),
    Template(
        "wild",
        "One test, with wild cards",
        "Each card must be $test, but $wild is always right.",
        "$test or $wild",
        (_TEST, Slot("wild", "Always right", parts.WILD_CARDS)),
    ),
    Template(
        "beat",
        "Two cases, by position",
        "Counting the starter as the first, every $period card of the main line must be $then; "
        "each of the others must be $otherwise.",
        "$then if $period else $otherwise",
        (_PERIOD, _THEN, _OTHERWISE),
    ),
    Template(
        "rest",
        "One test, with free positions",
        "Counting the starter as the first, every $period card of the main line may be any card; "
        "each of the others must be $test.",
        "$period or $test",
        (_PERIOD, _TEST),
    ),
    Template(
        "cycle",
        "A cycle of three",
        "The starter must be $first; the next card must be $second; the next must be $third; "
        "and so on, round and round.",
        "[$first, $second, $third][len(line) % 3]",
        (
            Slot("first", "First", _PLAIN),
            Slot("second", "Then", _PLAIN),
            Slot("third", "Then", _PLAIN),
        ),
    ),
    Template(
        "runs",
        "Runs",
        "Runs of $kinds take turns, and from the starter on their lengths are $lengths.",
        "((card.$kinds) != (last.$kinds)) == (runs([c.$kinds for c in line])[-1] >= $lengths)",
        (Slot("kinds", "Runs of", parts.HALVES), Slot("lengths", "Their lengths", parts.LENGTHS)),
    ),
)
