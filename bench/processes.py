"""Timing whole processes."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PBEM = str(Path(sys.executable).with_name("pbem"))

# A child's peak memory starts at its parent's, so a small process in between does the measuring.
_STOPWATCH = """
import os, sys, time
began = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - began, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def cost_of(*command: object, env: dict[str, str] | None = None) -> Cost:
    """Wall time and peak memory."""
    stopwatch = [sys.executable, "-S", "-c", _STOPWATCH, *map(str, command)]
    seconds, peak = subprocess.check_output(stopwatch, env=env).split()
    return Cost(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3))


def typical(costs: Sequence[Cost]) -> Cost:
    """The median time, and the most memory."""
    return Cost(median(each.seconds for each in costs), max(each.megabytes for each in costs))
