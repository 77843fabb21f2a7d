"""The faces of the cards: where the pips lie on a card 100 wide and 140 high."""

from pbem.engine.cards import JOKER, RANK, RANKS, SUIT, SUIT_NAMES, Card
from pbem.engine.model import Model

_LEFT, _MIDDLE, _RIGHT = 38, 50, 62
_CENTRE = 70


def _pairs(*heights: int) -> tuple[tuple[int, int], ...]:
    return tuple((x, y) for y in heights for x in (_LEFT, _RIGHT))


def _singles(*heights: int) -> tuple[tuple[int, int], ...]:
    return tuple((_MIDDLE, y) for y in heights)


_PIPS = {
    2: _singles(28, 112),
    3: _singles(28, 70, 112),
    4: _pairs(28, 112),
    5: _pairs(28, 112) + _singles(70),
    6: _pairs(28, 70, 112),
    7: _pairs(28, 70, 112) + _singles(49),
    8: _pairs(28, 70, 112) + _singles(49, 91),
    9: _pairs(23, 53, 87, 117) + _singles(70),
    10: _pairs(22, 55, 85, 118) + _singles(38, 102),
}
_SPOKEN = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


class Pip(Model, frozen=True):
    x: int
    y: int
    upside_down: bool


class Face(Model, frozen=True):
    """A joker has neither rank nor suit; an ace and a court card have no `pips`."""

    card: Card
    name: str
    rank: str = ""
    suit: str = ""
    pips: tuple[Pip, ...] = ()


def face_of(card: Card) -> Face:
    if card == JOKER:
        return Face(card, "joker")
    rank, suit = RANKS[RANK[card] - 1], SUIT_NAMES[SUIT[card]]
    pips = tuple(Pip(x, y, y > _CENTRE) for x, y in _PIPS.get(RANK[card], ()))
    return Face(card, f"{_SPOKEN.get(rank, rank)} of {suit}", rank, suit, pips)
