"""The names that every rule knows, what a card has, and what words in quotes mean."""

from collections.abc import Mapping
from operator import itemgetter

from pbem.engine import cards
from pbem.engine.cards import DECK, RANK, RED_SUITS, SUIT_NAMES, Card, read_card
from pbem.errors import PbemError
from pbem.rulesets.eleusis.language.closures import CARD_SLOT, LINE_SLOT, Value
from pbem.rulesets.eleusis.language.limits import LONGEST_LINE
from pbem.rulesets.eleusis.language.term import Term, literal
from pbem.rulesets.eleusis.language.types import CARD, COLOUR, NUMBER, SUIT, TRUTH, Type

_SUITS = {letter: literal(SUIT, SUIT_NAMES[letter]) for letter in "CDHS"}
_COLOURS = {name: literal(COLOUR, name) for name in ("red", "black")}
_COURT = {"ace": 1, "jack": 11, "queen": 12, "king": 13}

NAMES: Mapping[str, Term] = {
    "card": Term(CARD, itemgetter(CARD_SLOT)),
    "last": Term(CARD, lambda frame: line[-1] if (line := frame[LINE_SLOT]) else None),
    "line": Term(Type("list", CARD, LONGEST_LINE), itemgetter(LINE_SLOT)),
    "position": Term(NUMBER, lambda frame: len(frame[LINE_SLOT]) + 1),
    **{name[0].upper(): literal(NUMBER, rank) for name, rank in _COURT.items()},
    **{term.constant: term for term in _SUITS.values()},
    **_COLOURS,
}

_RED = {card: cards.SUIT[card] in RED_SUITS for card in DECK}
_COLOUR = {card: "red" if _RED[card] else "black" for card in DECK}

ATTRIBUTES: Mapping[str, tuple[Type, Mapping[Card, Value]]] = {
    "rank": (NUMBER, RANK),
    "suit": (SUIT, {card: SUIT_NAMES[cards.SUIT[card]] for card in DECK}),
    "color": (COLOUR, _COLOUR),
    "colour": (COLOUR, _COLOUR),
    "red": (TRUTH, _RED),
    "black": (TRUTH, {card: not _RED[card] for card in DECK}),
    "odd": (TRUTH, {card: RANK[card] % 2 == 1 for card in DECK}),
    "even": (TRUTH, {card: RANK[card] % 2 == 0 for card in DECK}),
    "face": (TRUTH, {card: RANK[card] > 10 for card in DECK}),
}

QUOTED_WORDS: Mapping[str, Term] = {
    **{term.constant: term for term in _SUITS.values()},
    **{term.constant[:-1]: term for term in _SUITS.values()},
    **{letter.lower(): term for letter, term in _SUITS.items()},
    **_COLOURS,
    **{name: literal(NUMBER, rank) for name, rank in _COURT.items()},
    **{name.lower(): literal(NUMBER, rank) for rank, name in enumerate(cards.RANKS, 1)},
}


def quoted_term(text: str) -> Term | None:
    """The suit, colour, rank or card that a word in quotes names."""
    if term := QUOTED_WORDS.get(text.strip().lower()):
        return term
    try:
        card = read_card(text)
    except PbemError:
        return None
    return literal(CARD, card) if card in DECK else None
