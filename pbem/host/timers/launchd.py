"""An agent of the user's in macOS's launchd."""

import os
import plistlib
import shutil
import time
from pathlib import Path

from pbem.host.timers.timer import Job, call, check, succeeds
from pbem.storage.files import make_folder, write_whole

_SECONDS_TO_LEAVE = 6
"""`bootout` may return while the old job is still stopping, and until then its name is taken."""


class Launchd:
    def is_available(self) -> bool:
        return shutil.which("launchctl") is not None

    def install(self, job: Job) -> None:
        self.remove(job.name)
        agent = {
            "Label": job.name,
            "ProgramArguments": job.command,
            "StartInterval": job.minutes * 60,
            "RunAtLoad": True,
        }
        path = _agent_file(job.name)
        make_folder(path.parent)
        write_whole(path, plistlib.dumps(agent))
        # launchd refuses a file that others may write to, whatever the umask allows.
        path.chmod(0o644)
        loading = ("launchctl", "bootstrap", _domain(), str(path))
        if not succeeds(*loading):
            time.sleep(_SECONDS_TO_LEAVE)
            check(call(*loading))

    def remove(self, name: str) -> None:
        if self.has(name):
            check(call("launchctl", "bootout", f"{_domain()}/{name}"))
        _agent_file(name).unlink(missing_ok=True)

    def has(self, name: str) -> bool:
        return succeeds("launchctl", "print", f"{_domain()}/{name}")

    def limits(self) -> str:
        return (
            "It runs while this Mac is awake and you are logged in. Keep games out of Desktop, "
            "Documents and Downloads, which macOS may close to it."
        )


def _domain() -> str:
    return f"gui/{os.getuid()}"


def _agent_file(name: str) -> Path:
    return Path.home() / "Library" / "LaunchAgents" / f"{name}.plist"
