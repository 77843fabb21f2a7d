"""What a rule would be like to play: how much it accepts, and where it gets stuck."""

from collections.abc import Sequence
from typing import Literal

from pbem.engine.cards import DECK, Cards
from pbem.engine.model import Model
from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.language.limits import USUAL_LINE
from pbem.rulesets.eleusis.rule import Rule, accepted, usual_cost

TIGHT, LOOSE = 15, 70
"""The shares of cards accepted, in per cent, outside which a rule is little fun."""

_STEPS_TO_SPEND = 20_000_000

Concern = Literal["too-tight", "too-loose", "dead-end"]


class Profile(Model, frozen=True):
    """What was met on `lines` main lines, each grown by lot from the accepted cards."""

    lines: int
    sample: Cards
    starters: int
    share: int
    """Of the 52 cards, the per cent accepted on average after the starter."""
    fewest: int
    most: int
    """The fewest and the most cards that were ever accepted after the starter."""
    stuck: int
    """The lines that came to a dead end, where no card is accepted."""
    dead_end: Cards | None
    """The shortest of them."""

    @property
    def concerns(self) -> tuple[Concern, ...]:
        found: dict[Concern, bool] = {
            "too-tight": self.share < TIGHT,
            "too-loose": self.share > LOOSE,
            "dead-end": self.dead_end is not None,
        }
        return tuple(concern for concern, holds in found.items() if holds)


def profile_of(rule: Rule, rng: Rng, lines: int) -> Profile:
    """The rule must be executable and checked. A costly one is tried on fewer lines."""
    lines = min(lines, 1 + _STEPS_TO_SPEND // (len(DECK) * USUAL_LINE * usual_cost(rule)))
    starters = accepted(rule, ())
    openings = (rule.starter,) if rule.starter else rng.shuffled(starters)
    grown = [_grow(rule, (openings[number % len(openings)],), rng) for number in range(lines)]
    counts = [count for _, each in grown for count in each]
    dead_ends = [line for line, each in grown if not each[-1]]
    return Profile(
        lines=lines,
        sample=max((line for line, _ in grown), key=len),
        starters=len(starters),
        share=(200 * sum(counts) // (len(DECK) * len(counts)) + 1) // 2,
        fewest=min(counts),
        most=max(counts),
        stuck=len(dead_ends),
        dead_end=min(dead_ends, key=len, default=None),
    )


def _grow(rule: Rule, line: Cards, rng: Rng) -> tuple[Cards, Sequence[int]]:
    """A line, and how many cards were accepted at each step of it."""
    counts = []
    while len(line) < USUAL_LINE:
        cards = accepted(rule, line)
        counts.append(len(cards))
        if not cards:
            break
        line += (rng.choice(cards),)
    return line, counts
