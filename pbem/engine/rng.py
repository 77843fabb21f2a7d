"""A round's one stream of randomness. docs/formats.md specifies it; it must never change."""

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

_WORDS_IN_BLOCK = 64
_BLOCK = Struct(f">{_WORDS_IN_BLOCK}I")
_WORD_RANGE = 1 << 32


class Rng:
    """The seed and `position`, the count of words used, decide all that follows."""

    __slots__ = ("_block", "_seed", "position")

    def __init__(self, seed: bytes, position: int = 0) -> None:
        self._seed = seed
        self.position = position
        self._block = self._present_block() if position % _WORDS_IN_BLOCK else ()

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely as the others."""
        fair_range = _WORD_RANGE - _WORD_RANGE % bound
        while True:
            place = self.position % _WORDS_IN_BLOCK
            if not place:
                self._block = self._present_block()
            self.position += 1
            word = self._block[place]
            if word < fair_range:
                return word % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        below = self.below
        for last in range(len(order) - 1, 0, -1):
            other = below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)

    def _present_block(self) -> tuple[int, ...]:
        number = (self.position // _WORDS_IN_BLOCK).to_bytes(8, "big")
        return _BLOCK.unpack(shake_256(self._seed + number).digest(_BLOCK.size))
