"""Means and shares, each with its 95% confidence interval."""

from math import sqrt

from pbem.engine.model import Model

_NORMAL = 1.959964
_STUDENT = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469}


class Estimate(Model, frozen=True):
    """`low` and `high` are None where a single game gives no interval."""

    mean: float
    low: float | None
    high: float | None


class Sample:
    """One figure from each of many independent games."""

    __slots__ = ("count", "squares", "total")

    def __init__(self) -> None:
        self.count, self.total, self.squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def mean(self) -> Estimate:
        """With Student's interval."""
        mean = self.total / self.count
        if self.count < 2:
            return Estimate(mean, None, None)
        variance = max(0.0, self.squares - self.total * mean) / (self.count - 1)
        margin = _student(self.count - 1) * sqrt(variance / self.count)
        return Estimate(mean, mean - margin, mean + margin)

    def share(self) -> Estimate:
        """Of figures from 0 to 1, with Wilson's interval, which holds near both ends too."""
        share, pull = self.total / self.count, _NORMAL**2 / self.count
        middle = (share + pull / 2) / (1 + pull)
        margin = sqrt(max(0.0, pull * share * (1 - share)) + pull**2 / 4) / (1 + pull)
        return Estimate(share, max(0.0, middle - margin), min(1.0, middle + margin))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, from seven degrees on by the Cornish-Fisher series."""
    z = _NORMAL
    return _STUDENT.get(freedom) or (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
