"""The days that a game takes, beside the estimate of `pbem new`: python -m bench.pace [GAMES]

`best` bots play through signed turns. Each looks once a day, at a time of its own between 7:00 and
23:00, and makes all its moves on what it saw then; the referee takes them in at once. A bot that
queues leaves one next play at each table, from the cards that it did not just play.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count
from statistics import median
from typing import Any

from msgspec.structs import replace

from pbem.engine.cards import JOKER, without
from pbem.engine.pace import likely_days
from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyView, Request
from pbem.errors import PbemError
from pbem.protocol.answers import answerable, as_asked
from pbem.protocol.queues import Queue, QueuedMove
from tests.support.chain import Chain


@dataclass(frozen=True)
class Setup:
    game: str
    players: int
    at_once: int = 1
    queued: bool = False
    options: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        options = "".join(f", {name} {value}" for name, value in self.options.items())
        queues = "queues" if self.queued else "no queues"
        return f"{self.game}, {self.players} players{options}, {self.at_once} at once, {queues}"


SETUPS = [
    *(Setup("eleusis", 5, at_once, queued) for at_once in (1, 5) for queued in (False, True)),
    *(Setup("eleusis", 4, 4, queued, {"hand": 8}) for queued in (False, True)),
    *(Setup("discard", players, 1, queued) for players in (2, 5) for queued in (False, True)),
]


def played(setup: Setup, seed: int) -> tuple[float, Chain]:
    """The days from the invitations to the last turn, and the game."""
    settings = {"at_once": setup.at_once} if setup.at_once > 1 else {}
    chain = Chain(setup.game, setup.players, settings=settings, seed=seed, **setup.options)
    rng, invited = Rng(b"pace %d" % seed), chain.now
    midnight = invited.replace(hour=0)
    times = sorted((timedelta(hours=7, minutes=rng.below(16 * 60)), seat) for seat in chain.keys)
    looks = (
        (midnight + timedelta(days=day) + time, seat) for day in count() for time, seat in times
    )
    joined = set()
    while not chain.newest.standing.over:
        now, seat = next(looks)
        if len(joined) == setup.players:
            chain.now = now
            for round in sorted(chain.newest.heads):
                _look(chain, seat, round, setup.queued, rng)
        elif now > invited:
            joined.add(seat)
    return (chain.now - invited) / timedelta(days=1), chain


def _look(chain: Chain, seat: str, round: int, queued: bool, rng: Rng) -> None:
    ruleset, view = chain.game.ruleset, chain.view(seat, round)
    bot, queueing, left = ruleset.bots["best"], ruleset.queueing, view
    for request in sorted(answerable(chain.newest, seat, round), key=lambda each: each.awaited):
        move = bot(view, as_asked(request), rng, chain.library)
        if move is not None and request in chain.newest.requests:
            chain.move(seat, move, round)
            left = _after(left, move) if request.ask == queueing.ask else left
    if not queued or round not in chain.newest.heads or not queueing.forms(view):
        return
    standing = chain.newest.queue_of(seat, round)
    if (standing is None or standing.stopped) and set(left.private.hand) - {JOKER}:
        move = bot(left, Request(seat, queueing.ask), rng, chain.library)
        # The move just made may have been the seat's last, which the referee then tells it.
        with suppress(PbemError):
            chain.queue(seat, round=round, queue=Queue((QueuedMove(move),)))


def _after(view: AnyView, move: Any) -> AnyView:
    """Less the cards that the move used, and without those that it will draw."""
    private = replace(view.private, hand=without(view.private.hand, getattr(move, "cards", ())))
    if getattr(move, "give", None):
        private = replace(private, stash=without(private.stash, [move.give]))
    return replace(view, private=private)


def measured(games: int = 5) -> Iterator[tuple[Setup, list[float], int]]:
    """Each setup, the days of each of its games, and the estimate."""
    for setup in SETUPS:
        results = [played(setup, seed) for seed in range(games)]
        game = results[0][1].game
        estimate = likely_days(
            game.ruleset, game.options, setup.players, setup.at_once, setup.queued
        )
        yield setup, [days for days, _ in results], estimate


if __name__ == "__main__":
    for setup, days, estimate in measured(*map(int, sys.argv[1:])):
        spread = f"{min(days):.1f} to {max(days):.1f}"
        print(f"{setup!s:52}{median(days):6.1f} days ({spread}), estimated {estimate}", flush=True)
