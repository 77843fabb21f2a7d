"""How the last syncs went, so that `status` can tell a referee that a game is stuck."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pbem.engine.model import Model
from pbem.errors import PbemError
from pbem.host.schedule_files import last_run, log_file, stored_schedule
from pbem.player.status import GameStatus
from pbem.render.direction import isolated
from pbem.render.sentences import local_time
from pbem.storage.machine import Machine

FAILURES_FOR_A_WARNING = 3
_MISSED_RUNS_FOR_A_WARNING = 3
_LONGEST_PAUSE_BY_HAND = timedelta(days=2)
_LAST_OF_ALL = "last-sync-all.json"


class LastSync(Model, frozen=True):
    time: datetime
    failures: int = 0
    """In a row, up to this sync."""
    error: str | None = None


def note_sync(machine: Machine, folder: Path, errors: Sequence[PbemError]) -> None:
    """Like `note_sync_of_all`, it never fails: a sync is worth more than its record."""
    home, now = machine.home, machine.now()
    with suppress(PbemError):
        if game_id := home.pinned(folder):
            outcome = LastSync(now)
            if errors:
                before = _last_sync(machine, game_id) or outcome
                outcome = LastSync(now, before.failures + 1, str(errors[0]))
            home.write(_file(game_id), outcome)


def note_sync_of_all(machine: Machine) -> None:
    """`sync --all` has looked at every game, though it opens none that is idle."""
    with suppress(PbemError):
        machine.home.write(_LAST_OF_ALL, LastSync(machine.now()))


def sync_warnings(machine: Machine, games: Sequence[GameStatus]) -> list[str]:
    """Only for the referee of a game that goes on, since nobody else holds up the others."""
    home = machine.home
    running = [game for game in games if not game.over and home.journal(game.id).exists()]
    if not running:
        return []
    # One game tells of a mailbox's failure for all, and it may be any of them.
    lasts = [(game, last) for game in games if (last := _last_sync(machine, game.id))]
    failing = [
        f"The last {last.failures} syncs of {_name(game)} failed. {last.error}"
        for game, last in lasts
        if last.failures >= FAILURES_FOR_A_WARNING
    ]
    if stored_schedule(home):
        return [*schedule_warnings(machine), *failing]
    of_all = _read(machine, _LAST_OF_ALL) or LastSync(datetime.min.replace(tzinfo=UTC))
    stopped = [
        f"{_name(game)} was last synced on {local_time(time, machine.zone)}, and waits for you. "
        "Run `pbem sync --all`, or have this machine do it: `pbem schedule on`."
        for game, last in lasts
        if game in running and not game.paused
        if machine.now() - (time := max(last.time, of_all.time)) > _LONGEST_PAUSE_BY_HAND
    ]
    return [*stopped, *failing]


def schedule_warnings(machine: Machine) -> list[str]:
    schedule, run = stored_schedule(machine.home), last_run(machine.home)
    if schedule is None:
        return []
    since = max(schedule.since, run.time) if run else schedule.since
    if machine.now() - since > timedelta(minutes=schedule.minutes) * _MISSED_RUNS_FOR_A_WARNING:
        return [
            f"No scheduled sync has run since {local_time(since, machine.zone)}. Unless this "
            "machine was off or asleep, run `pbem schedule on` again."
        ]
    if run and run.failures >= FAILURES_FOR_A_WARNING:
        return [f"The last {run.failures} scheduled syncs failed: see {log_file(machine.home)}"]
    return []


def _name(game: GameStatus) -> str:
    return isolated(game.name or game.folder)


def _file(game_id: str) -> str:
    return f"games/{game_id}/last-sync.json"


def _last_sync(machine: Machine, game_id: str) -> LastSync | None:
    return _read(machine, _file(game_id))


def _read(machine: Machine, name: str) -> LastSync | None:
    """A damaged record is as good as none, and the next sync writes it anew."""
    with suppress(PbemError):
        return machine.home.read(name, LastSync)
    return None
