"""One marked line in the user's crontab. Every other line keeps its bytes."""

import os
import shutil

from pbem.host.timers.timer import Job, call, check

# Each cron says in its own words that the user has no table yet.
_NO_TABLE = (b"no crontab for", b"No such file")
# cron reads % as a line break, and some read two backslashes as one. No shell sees a difference.
_ESCAPES = str.maketrans({"'": "'\"'\"'", "%": "'\\%'", "\\": "\\''"})


class Cron:
    def is_available(self) -> bool:
        return shutil.which("crontab") is not None

    def install(self, job: Job) -> None:
        minutes = "0" if job.minutes == 60 else f"*/{job.minutes}"
        command = " ".join(f"'{word.translate(_ESCAPES)}'" for word in job.command)
        line = os.fsencode(f"{minutes} * * * * {command}") + _mark(job.name)
        _write([*_other_lines(job.name), line])

    def remove(self, name: str) -> None:
        if self.has(name):
            _write(_other_lines(name))

    def has(self, name: str) -> bool:
        return any(_is_job(line, name) for line in _read())

    def limits(self) -> str:
        return "It runs while this machine is awake and its cron service is running."


def _mark(name: str) -> bytes:
    return f" # {name}".encode()


def _is_job(line: bytes, name: str) -> bool:
    return line.rstrip().endswith(_mark(name)) and not line.lstrip().startswith(b"#")


def _other_lines(name: str) -> list[bytes]:
    return [line for line in _read() if not _is_job(line, name)]


def _read() -> list[bytes]:
    """A table that cannot be read is never taken for an empty one, and so never overwritten."""
    done = call("crontab", "-l")
    if not any(words in done.stderr for words in _NO_TABLE):
        check(done)
    return done.stdout.removesuffix(b"\n").split(b"\n") if done.stdout else []


def _write(lines: list[bytes]) -> None:
    check(call("crontab", "-", stdin=b"\n".join(lines) + b"\n") if lines else call("crontab", "-r"))
