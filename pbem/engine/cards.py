"""Playing cards. A card is its own name: `7H`, `10S`, `QD`, `AX` (stars), `JK` (a joker)."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NewType
from unicodedata import normalize

from pbem.errors import PbemError, quoted

Card = NewType("Card", str)
Cards = tuple[Card, ...]

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S", "X")
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "X": "stars"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "X": "★"}
RED_SUITS = ("D", "H")
JOKER = Card("JK")


def whole_suit(suit: str) -> Cards:
    """The thirteen cards of a suit, ace first."""
    return tuple(Card(rank + suit) for rank in RANKS)


DECK: Cards = tuple(card for suit in SUITS[:4] for card in whole_suit(suit))
"""One standard deck, in sorted order."""

RANK: dict[Card, int] = {
    card: rank for suit in SUITS for rank, card in enumerate(whole_suit(suit), 1)
}
"""From 1 for an ace to 13 for a king. A joker has none."""

SUIT: dict[Card, str] = {card: card[-1] for card in RANK}
"""The suit's letter. A joker has none."""

_ORDER = {card: place for place, card in enumerate((*RANK, JOKER))}
ALL_CARDS = frozenset(_ORDER)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted by suit and then by rank, jokers last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """`cards` less the first copy of each of `taken`, which must all be there."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def require_held(wanted: Sequence[Card], held: Sequence[Card], place: str = "hand") -> None:
    """Refuse cards that `held` cannot supply, counting copies."""
    for card, count in Counter(wanted).items():
        copies = held.count(card)
        if copies < count:
            has = f"only {copies} of {card}" if copies else f"no {card}"
            raise PbemError(
                "card-not-held",
                f"Your {place} holds {has}.",
                f"Choose from: {' '.join(in_order(held))}." if held else f"Your {place} is empty.",
            )


_SPOKEN_RANKS = "ace two three four five six seven eight nine ten jack queen king"
_RANK_SPELLINGS = (
    {rank.lower(): rank for rank in RANKS}
    | dict(zip(_SPOKEN_RANKS.split(), RANKS, strict=True))
    | {"t": "10"}
)
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, hollow in zip(SUITS, "♧♢♡♤☆", strict=True)
    for spelling in (
        suit.lower(),
        SUIT_NAMES[suit],
        SUIT_NAMES[suit][:-1],
        SUIT_SYMBOLS[suit],
        hollow,
    )
} | {"❤": "H", "⭐": "X"}
_SPELLINGS = {"jk": JOKER, "joker": JOKER} | {
    spelling: Card(rank + suit)
    for rank_word, rank in _RANK_SPELLINGS.items()
    for suit_word, suit in _SUIT_SPELLINGS.items()
    for spelling in (rank_word + suit_word, suit_word + rank_word)
    # Whole words are joined only as they are spoken, or "sace" and "tens" would be cards.
    if len(suit_word) == 1 and len(rank_word) <= 2
}
# Phones follow a suit symbol with a selector that asks for its emoji or its text form.
_SEPARATORS = re.compile(r"[\s,;\ufe0e\ufe0f]+")


def read_cards(words: Iterable[str]) -> Cards:
    """The cards that people's words name: `7h`, `TS`, `7♥`, `H7`, `7 of hearts`, with commas."""
    text = normalize("NFKC", " ".join(words))
    left = [word for word in _SEPARATORS.split(text) if word and word.lower() != "and"]
    cards = []
    while left:
        card, length = _first_card([word.lower() for word in left[:3]])
        if card is None:
            raise PbemError(
                "not-a-card",
                f"{quoted(left[0])} is not a card.",
                "Write a rank and a suit, as in 7H, 10S, QD or AC.",
            )
        cards.append(card)
        del left[:length]
    return tuple(cards)


def read_card(*words: str) -> Card:
    """The one card that the words name."""
    cards = read_cards(words)
    if len(cards) != 1:
        raise PbemError(
            "not-a-card", f"{quoted(' '.join(words))} is not one card.", "Name one, as in 7H."
        )
    return cards[0]


def read_suit(word: str) -> str | None:
    """The letter of the suit that a word names: `h`, `Hearts`, `♥`."""
    return _SUIT_SPELLINGS.get(_SEPARATORS.sub("", normalize("NFKC", word)).lower())


def _first_card(words: list[str]) -> tuple[Card | None, int]:
    if words[0] in _SPELLINGS:
        return _SPELLINGS[words[0]], 1
    length = 3 if words[1:2] == ["of"] else 2
    if len(words) >= length and words[0] in _RANK_SPELLINGS:
        suit = _SUIT_SPELLINGS.get(words[length - 1])
        if suit:
            return Card(_RANK_SPELLINGS[words[0]] + suit), length
    return None, 0
