"""The totals after each round, laid out as a line chart."""

from collections.abc import Mapping, Sequence
from itertools import count

from pbem.engine.model import Model, Seat

WIDTH, HEIGHT = 420, 240
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, WIDTH - 18, 12, HEIGHT - 28
_MAX_LEVELS, _MAX_STOPS = 5, 10


class Tick(Model, frozen=True):
    label: str
    at: int


class Series(Model, frozen=True):
    seat: Seat
    total: int
    points: tuple[tuple[int, int], ...]


class Chart(Model, frozen=True):
    levels: tuple[Tick, ...]
    stops: tuple[Tick, ...]
    series: tuple[Series, ...]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = _LEFT
    right: int = _RIGHT


def chart_of(seats: Sequence[Seat], totals: Mapping[str, Mapping[Seat, int]]) -> Chart | None:
    """`totals` are by the label of each stop, in order. Everyone starts from nothing."""
    if not totals:
        return None
    stops = {"start": dict.fromkeys(seats, 0), **totals}
    values = [stop[seat] for stop in stops.values() for seat in seats]
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if step * _MAX_LEVELS >= max(values) - min(values))
    low, high = min(values) // step * step, max(-(-max(values) // step), 1) * step

    def x(place: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * place // len(totals)

    def y(value: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - low) // (high - low)

    lines = {seat: [stop[seat] for stop in stops.values()] for seat in seats}
    labelled = list(enumerate(stops))[:: 1 + len(totals) // _MAX_STOPS]
    return Chart(
        levels=tuple(Tick(str(value), y(value)) for value in range(low, high + 1, step)),
        stops=tuple(Tick(label, x(place)) for place, label in labelled),
        series=tuple(
            Series(seat, line[-1], tuple((x(place), y(value)) for place, value in enumerate(line)))
            for seat, line in lines.items()
        ),
    )
