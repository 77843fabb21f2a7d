"""Putting a new game on a remote."""

from pathlib import Path

from pbem.errors import PbemError
from pbem.git.remote import make_repository
from pbem.git.transport import git_session
from pbem.storage.machine import Machine
from pbem.sync.games import sync_by


def host_on(machine: Machine, folder: Path, url: str) -> PbemError | None:
    """Make the folder a repository and push it. After the error returned, the game still stands."""
    try:
        make_repository(folder, url)
    except PbemError as error:
        hint = "Mend that; then run `git init`, `git remote add origin URL` and `pbem sync` there."
        return PbemError(error.code, error.message, hint)
    # No invitation is mailed before the host has seen the addresses.
    return next(iter(sync_by(machine, folder, git_session).errand.errors), None)
