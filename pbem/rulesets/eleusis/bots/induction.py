"""The search for the simplest rules that fit the evidence.

A guess scores its cost plus a fine for each fact against it, and each point halves its weight. So
an exact fit wins where there is one, and a rule beyond the scientist's notions is still
approximated. All is in whole numbers, so that the result is the same on every machine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from pbem.engine.cards import Cards
from pbem.rulesets.eleusis.bots import notions
from pbem.rulesets.eleusis.bots.evidence import Evidence, evidence_of
from pbem.rulesets.eleusis.bots.guesses import Bits, Guess, Split, both, branching, either
from pbem.rulesets.eleusis.table import Play

_FINE = 6
_JOINING_COST = 1
_KEPT = 40
_HORIZON = 12
"""A guess that scores this much worse than the best has no say."""
_BRANCH_CHOICES = 4
_AMENDED = 5
_AMENDMENTS = 6

Scored = tuple[int, Guess]


@dataclass(frozen=True)
class Belief:
    """The guesses that are still in the running, best first, with their weights."""

    guesses: tuple[tuple[Guess, int], ...]
    exact: bool
    """No fact speaks against the best."""
    margin: int
    """By how many bits the best explains the verdicts better than chance does."""


@lru_cache(maxsize=8)
def belief_from(mainline: Cards, plays: tuple[Play, ...]) -> Belief:
    evidence = evidence_of(mainline, plays)
    search = _Search(evidence)
    search.branch(evidence.wrong)
    search.amend()
    if evidence.strings:
        search.branch(evidence.wrong | search.culprits())
    search.amend()
    ranked = search.ranked()
    best_score, best = ranked[0]
    limit = best_score + _HORIZON
    return Belief(
        tuple((guess, 1 << (limit - score)) for score, guess in ranked if score <= limit),
        exact=best_score == best.cost,
        margin=evidence.information - best_score,
    )


class _Search:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._tests = [(test, test.accepts(evidence.trials)) for test in notions.tests()]
        self._amended: set[str] = set()
        self._found: dict[str, Scored] = {
            test.text: (test.cost + _FINE * evidence.errors(bits), test)
            for test, bits in self._tests
        }

    def ranked(self) -> list[Scored]:
        return sorted(self._found.values(), key=itemgetter(0))[:_KEPT]

    def branch(self, wrong: Bits) -> None:
        """Try each split, with the tests that best fit the trials of each of its answers."""
        right, trials = self._evidence.right, self._evidence.trials
        misses = [(test, right & ~bits | wrong & bits) for test, bits in self._tests]
        limit = self.ranked()[0][0] + _HORIZON
        found: list[tuple[int, int, Split, tuple[Guess, ...]]] = []
        for split in notions.splits():
            groups = trials.by_value(split.feature)
            sides = [groups.get(answer, 0) for answer in split.answers]
            unknown = _FINE * (groups.get(None, 0) & wrong).bit_count()
            for score, cost, branches in _combinations(misses, sides, limit - split.cost):
                score += split.cost + unknown
                found.append((score, cost + split.cost, split, branches))
                limit = min(limit, score + _HORIZON)
        for _, cost, split, branches in sorted(found, key=itemgetter(0))[: 2 * _KEPT]:
            self._consider(branching(split, branches, cost))

    def amend(self) -> None:
        """Narrow with `and`, or widen with `or`, guesses that have a few facts against them."""
        evidence = self._evidence
        limit = self.ranked()[0][0] + _HORIZON
        for guess, bits in self._worth_amending():
            base = guess.cost + _JOINING_COST
            errors = evidence.errors(bits)
            tried = [
                (base + test.cost + _FINE * left, base + test.cost, join, test)
                for test, other in self._tests
                if base + test.cost <= limit
                for join, joined in ((both, bits & other), (either, bits | other))
                if joined != bits and (left := evidence.errors(joined)) < errors
            ]
            for _, cost, join, test in sorted(tried, key=itemgetter(0))[:_AMENDMENTS]:
                self._consider(join(guess, test, cost))

    def culprits(self) -> Bits:
        """Of each wrong string, the card that the leading guesses most often refuse."""
        leaders = [guess.accepts(self._evidence.trials) for _, guess in self.ranked()[:10]]
        culprits = 0
        for string in self._evidence.strings:
            cards = [1 << n for n in range(string.bit_length()) if string >> n & 1]
            culprits |= min(cards, key=lambda card: sum(bool(card & bits) for bits in leaders))
        return culprits

    def _worth_amending(self) -> Iterator[tuple[Guess, Bits]]:
        """The best inexact guesses, and the best tests that err on one side only."""
        evidence = self._evidence
        inexact = [guess for score, guess in self.ranked() if score > guess.cost]
        too_wide = [test for test, bits in self._tests if not evidence.right & ~bits]
        too_narrow = [test for test, bits in self._tests if not evidence.wrong & bits]
        for guesses in (inexact, too_wide, too_narrow):
            fresh = (guess for guess in guesses if guess.text not in self._amended)
            best = sorted(fresh, key=lambda guess: self._found[guess.text][0])
            for guess in best[: _AMENDED if guesses is inexact else 2]:
                self._amended.add(guess.text)
                yield guess, guess.accepts(evidence.trials)

    def _consider(self, guess: Guess) -> None:
        errors = self._evidence.errors(guess.accepts(self._evidence.trials))
        scored = (guess.cost + _FINE * errors, guess)
        self._found[guess.text] = min(
            self._found.get(guess.text, scored), scored, key=itemgetter(0)
        )


def _combinations(
    misses: Sequence[tuple[Guess, Bits]], sides: Sequence[Bits], limit: int
) -> list[tuple[int, int, tuple[Guess, ...]]]:
    """The best ways to give each side a test, as score, cost and tests."""
    ways: list[tuple[int, int, tuple[Guess, ...]]] = [(0, 0, ())]
    for side in sides:
        fits = _best_fits(misses, side, limit - ways[0][0])
        longer = []
        for score, cost, tests in ways:
            for fit, test in fits:
                saving = test.cost - 1 if _echoes(test, tests) else 0
                longer.append((score + fit - saving, cost + test.cost - saving, (*tests, test)))
        ways = sorted(longer, key=itemgetter(0))[: 2 * _BRANCH_CHOICES]
        if not ways:
            break
    return [way for way in ways if len(set(way[2])) > 1]


def _echoes(test: Guess, earlier: Sequence[Guess]) -> bool:
    """A test that has been thought of already, or whose opposite has, costs next to nothing."""
    return test in earlier or (test.opposite is not None and test.opposite() in earlier)


def _best_fits(misses: Sequence[tuple[Guess, Bits]], side: Bits, limit: int) -> list[Scored]:
    fits: list[Scored] = []
    for test, missed in misses:
        if test.cost > limit:
            break  # The tests come cheapest first.
        score = test.cost + _FINE * (missed & side).bit_count()
        if score <= limit:
            fits.append((score, test))
            if len(fits) >= _BRANCH_CHOICES:
                fits.sort(key=itemgetter(0))
                del fits[_BRANCH_CHOICES:]
                limit = fits[-1][0] - 1
    return fits
