"""Guarding against a wrong clock. The chain's time never goes back, so a wrong date lasts."""

from datetime import timedelta

from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game
from pbem.storage.machine import Machine

MAX_LATENESS = timedelta(days=180)
"""A run that comes later than this after the first deadline more likely has the year wrong."""
_SLACK = timedelta(hours=1)


def check_clock(machine: Machine, game: Game, newest: Turn) -> None:
    """Refuse to date a turn by a clock that has jumped, unless the user vouches for it.

    A game without deadlines may sleep for years, so no gap is a sign of anything there.
    """
    if machine.trust_clock or game.settings.deadline_seconds is None:
        return
    first_due = min((each.due for each in newest.requests if each.due), default=newest.time)
    now = machine.now()
    if now > max(first_due, newest.time) + MAX_LATENESS:
        raise PbemError(
            "clock-jump",
            f"This machine's clock says {now:%Y-%m-%d}, which is {(now - newest.time).days:,} days "
            f"after turn {newest.number}. No turn is written, since its date could not be undone.",
            "Set the clock; or if it is right, run the command again with --trust-clock.",
        )


def clock_warning(machine: Machine, game: Game, newest: Turn) -> str | None:
    """What to say while the chain is dated ahead of the clock, which stops the game's time."""
    if newest.standing.over or newest.time <= machine.now() + _SLACK:
        return None
    ahead = f"The game is dated {newest.time:%Y-%m-%d %H:%M} UTC, ahead of this machine's clock"
    if game.settings.deadline_seconds is None:
        return f"{ahead}, and new turns keep that date until then. Set the clock if it is wrong."
    return (
        f"{ahead}, and no deadline falls before then. Set the clock if it is wrong; otherwise use "
        "`pbem skip` for whoever is late."
    )
