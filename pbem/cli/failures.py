"""Whatever stops a command, as a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

import typer

from pbem.cli.output import fail
from pbem.errors import InternalError, PbemError, UsageError

_TRY_AGAIN = "Mend that and run the command again."


def report_failure(error: BaseException, arguments: Sequence[str]) -> int:
    """Say what went wrong, on whichever stream still works, and return the exit status."""
    explained = _explained(error, arguments)
    try:
        sys.stdout.flush()
        status = 1 if isinstance(error, BrokenPipeError) else fail(explained, "--json" in arguments)
        sys.stdout.flush()
        sys.stderr.flush()
        return status
    except OSError as trouble:
        _discard(sys.stdout)
        if not isinstance(error, OSError):
            problem = explained
        else:
            message = f"Cannot write the output: {trouble.strerror}."
            problem = PbemError("file-error", message, "What the command did before that stands.")
        try:
            if not isinstance(trouble, BrokenPipeError):
                fail(problem, as_json=False)
            sys.stderr.flush()
        except OSError:
            _discard(sys.stderr)
        return 1


def _discard(stream: TextIO) -> None:
    """Python flushes its streams on leaving, and would fail on this one again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _explained(error: BaseException, arguments: Sequence[str]) -> PbemError:
    match error:
        case PbemError():
            return error
        case typer.TyperException():
            command = getattr(getattr(error, "ctx", None), "command_path", "pbem")
            return UsageError(error.format_message(), f"See `{command} --help`.")
        case typer.Abort() | KeyboardInterrupt() | EOFError():
            return PbemError("stopped", "Stopped.")
        case OSError():
            where = f": {error.filename}" if error.filename else ""
            return PbemError("file-error", f"{error.strerror or error}{where}.", _TRY_AGAIN)
        # pathlib tells these two apart from other faults by their words alone.
        case RuntimeError() if str(error).startswith("Symlink loop"):
            return PbemError("file-error", f"{error}.", _TRY_AGAIN)
        case RuntimeError() if "home directory" in str(error):
            path = next((f" {word}" for word in arguments if "~" in word), " a path")
            message = f"The ~ in{path} names a home directory that does not exist."
            return PbemError("file-error", message, "Write the path out in full.")
    if os.environ.get("PBEM_DEBUG") or not isinstance(error, Exception):
        raise error
    return InternalError(error)
