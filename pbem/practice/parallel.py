"""A simulation spread over every core, with the outcomes that one core would give."""

import os
import signal
from collections.abc import Iterator, Mapping
from functools import partial
from time import perf_counter
from typing import Any

from pbem.engine.model import Seat
from pbem.engine.ruleset import Library
from pbem.practice import simulation
from pbem.practice.setup import Setting
from pbem.practice.simulation import Outcome
from pbem.rulesets import find_ruleset

SECONDS_ALONE = 0.3
"""The first games are played here, to learn how long one takes."""
SECONDS_WORTH_SHARING = 1.0
SECONDS_A_BATCH = 0.1


def simulate_on_all_cores(
    setting: Setting,
    bots: Mapping[Seat, str],
    games: int,
    seed: int,
    puzzle: object = None,
    gauged: bool = False,
) -> Iterator[Outcome]:
    """As `simulate`, in the same order. A run that is nearly over starts no process."""
    cores, began = usable_cores(), perf_counter()
    outcomes = simulation.simulate(setting, bots, games, seed, puzzle, gauged)
    for done, outcome in enumerate(outcomes, 1):
        yield outcome
        spent = perf_counter() - began
        left = spent / done * (games - done)
        if min(cores, games - done) > 1 and spent > SECONDS_ALONE and left > SECONDS_WORTH_SHARING:
            break
    else:
        return

    from multiprocessing import get_context

    size = max(1, int(SECONDS_A_BATCH * done / spent))
    batches = (range(first, min(first + size, games)) for first in range(done, games, size))
    # A ruleset cannot be pickled, so each process looks it up again.
    key = setting.ruleset.name, setting.ruleset.revision
    play = partial(_play_batch, key, setting.options, setting.library, bots, seed, puzzle, gauged)
    # Ctrl-C reaches every process, and this one alone should hear it. The others inherit this.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = get_context("spawn").Pool(
            min(cores, games - done), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
    with pool:
        for batch in pool.imap(play, batches):
            yield from batch


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _play_batch(
    key: tuple[str, int],
    options: Any,
    library: Library,
    bots: Mapping[Seat, str],
    seed: int,
    puzzle: object,
    gauged: bool,
    numbers: range,
) -> list[Outcome]:
    setting = Setting(find_ruleset(*key), options, len(bots), (), library)
    stop, first = numbers.stop, numbers.start
    return list(simulation.simulate(setting, bots, stop, seed, puzzle, gauged, first))
