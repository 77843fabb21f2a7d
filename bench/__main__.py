"""`make bench`: each figure as a ratio, measured beside its yardstick in the same run.

`python -m bench commands audit` runs only those parts.
"""

import compileall
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pbem
from bench.audit import audit_cost, stock_seconds
from bench.commands import COMMANDS, command_costs
from bench.long_game import LongGame, long_game


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        target = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}"
        met = self.value <= self.at_most if self.at_most else self.value >= self.at_least
        verdict = "met" if met else "MISSED"
        return f"{self.what:46}{self.value:6.2f}  {target:13}{verdict:7}{self.detail}"


@cache
def game_at(scratch: Path, turn: int) -> LongGame:
    return long_game(scratch / str(turn), turn)


def audit(scratch: Path) -> Iterator[Figure]:
    short, long = (audit_cost(game_at(scratch, turn)) for turn in (200, 2000))
    ours, stock = long.seconds / 2000, stock_seconds(game_at(scratch, 200), scratch)
    detail = f"{ours * 1000:.1f} ms against {stock * 1000:.1f} ms"
    yield Figure("audit of a turn, times faster than stock tools", stock / ours, detail, at_least=5)
    detail = f"{long.seconds:.1f} s against {short.seconds:.1f} s"
    yield Figure("audit of 2,000 turns / 200: time", long.seconds / short.seconds, detail, 11)
    detail = f"{long.megabytes:.0f} MB against {short.megabytes:.0f} MB"
    yield Figure(
        "audit of 2,000 turns / 200: memory", long.megabytes / short.megabytes, detail, 1.5
    )


def commands(scratch: Path) -> Iterator[Figure]:
    costs = command_costs({turn: game_at(scratch, turn) for turn in (20, 2000)})
    imports = costs["imports", 0].seconds
    for name in COMMANDS:
        early, late = costs[name, 20].seconds, costs[name, 2000].seconds
        detail = f"{early * 1000:.0f} ms against {imports * 1000:.0f} ms"
        yield Figure(f"{name} / the imports", early / imports, detail, 1.6)
        yield Figure(f"{name} at turn 2,000 / turn 20", late / early, f"{late * 1000:.0f} ms", 1.2)
    most = max(cost.megabytes for cost in costs.values())
    yield Figure("the most memory of any of these, in MB", most, "", 80)


def simulation(scratch: Path) -> Iterator[Figure]:
    from bench.simulation import YARDSTICK, moves_a_second

    rates = moves_a_second()
    uno = rates.pop(YARDSTICK)
    for name, rate in rates.items():
        detail = f"{rate:,.0f} against {uno:,.0f} moves a second"
        if name.startswith(("discard", "eleusis")):
            yield Figure(f"simulate {name} / {YARDSTICK}", rate / uno, detail, at_least=1)
        else:
            print(f"({YARDSTICK}, {name}: {rate:,.0f} moves a second)")


def mail(scratch: Path) -> Iterator[Figure]:
    from bench.mail import FEW, MANY, sync_all_seconds

    seconds = sync_all_seconds()
    detail = f"{seconds[MANY]:.2f} s against {seconds[FEW]:.2f} s"
    yield Figure(f"sync --all of {MANY:,} games / {FEW}", seconds[MANY] / seconds[FEW], detail, 3)


PARTS = {part.__name__: part for part in (audit, commands, simulation, mail)}

# An installed package is compiled; a checkout may not be.
compileall.compile_dir(Path(pbem.__file__).parent, quiet=1)
with TemporaryDirectory() as folder:
    for part in sys.argv[1:] or PARTS:
        for figure in PARTS[part](Path(folder)):
            print(figure, flush=True)
