"""The system's own timers. Each runs one command every so many minutes, as this user."""

import sys

from pbem.errors import PbemError
from pbem.host.schedule_files import TimerName
from pbem.host.timers.cron import Cron
from pbem.host.timers.launchd import Launchd
from pbem.host.timers.systemd import Systemd
from pbem.host.timers.task_scheduler import TaskScheduler
from pbem.host.timers.timer import Timer

TIMERS: dict[TimerName, Timer] = {
    "systemd": Systemd(),
    "cron": Cron(),
    "launchd": Launchd(),
    "schtasks": TaskScheduler(),
}
_BY_PLATFORM: dict[str, tuple[TimerName, ...]] = {"darwin": ("launchd",), "win32": ("schtasks",)}


def available_timers() -> list[TimerName]:
    """The best first."""
    usual = _BY_PLATFORM.get(sys.platform, ("systemd", "cron"))
    return [name for name in usual if TIMERS[name].is_available()]


def choose_timer(wanted: TimerName | None = None) -> TimerName:
    if wanted and TIMERS[wanted].is_available():
        return wanted
    if not wanted and (available := available_timers()):
        return available[0]
    raise PbemError(
        "no-timer",
        f"This machine has no {wanted or 'timer'} that pbem can use.",
        "Install cron, or leave `pbem sync --all --watch` running.",
    )
