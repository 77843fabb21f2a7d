"""A club that plays through a bare repository, each member in a clone of their own."""

import os
import shlex
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest

from pbem.audit import folder_audit
from pbem.player import play
from pbem.storage.folder import TURNS
from pbem.sync import games
from pbem.sync.new_remote import host_on
from tests.support.club import REFEREE, Club
from tests.support.programs import needs

_SOMEONE = ("-c", "user.name=Someone", "-c", "user.email=someone@example.org")


def git(folder, *arguments, feed=None):
    """Plain git, as a person would run it."""
    command = ["git", "-C", str(folder), *_SOMEONE, *map(str, arguments)]
    done = subprocess.run(command, input=feed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.rstrip("\n")


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


class GitClub(Club):
    """`folder` is the referee's. git has no identity, and `settings` is its global config."""

    def __init__(self, root):
        super().__init__(root)
        self.remote = root / "remote.git"
        self.settings = root / "gitconfig"
        self._clones = count()
        self.folders = {REFEREE: self.folder}
        git(root, "init", "--quiet", "--bare", "--initial-branch=main", self.remote)

    def host(self, *arguments, **options):
        super().host(*arguments, **options)
        assert host_on(self.machine(REFEREE), self.folder, str(self.remote)) is None
        return self

    def clone(self, *options):
        path = self.root / f"clone{next(self._clones)}"
        git(self.root, "clone", "--quiet", *options, self.remote, path)
        return path

    def folder_of(self, name):
        if name not in self.folders:
            self.folders[name] = self.clone()
        return self.folders[name]

    def try_sync(self, name=REFEREE, **options):
        return games.sync(self.machine(name), self.folder_of(name), **options)

    def sync(self, name=REFEREE, **options):
        synced = self.try_sync(name, **options)
        assert synced.errand.errors == []
        return synced

    def deliver(self, name):
        self.sync(name)
        return self

    def advance(self, **options):
        return self.sync(**options).sitting

    def join(self, name, code=None):
        posted = play.join(self.machine(name), self.folder_of(name), code)
        self.sync(name)
        return posted

    def sign(self, name, words=None):
        """Fetch, and make a move that is not yet sent; without words, a bot's."""
        self.sync(name)
        if words:
            return play.move(self.machine(name), self.folder_of(name), shlex.split(words))
        return play.bot_move(self.machine(name), self.folder_of(name), "random")

    def bot(self, name):
        posted = self.sign(name)
        self.sync(name)
        return posted

    def audit_of(self, folder):
        return folder_audit.audit(folder).audit

    @property
    def tip(self):
        return git(self.remote, "rev-parse", "HEAD")

    def pushed(self):
        """Every path on the remote, with its mode and id."""
        lines = git(self.remote, "ls-tree", "-rz", "HEAD").split("\0")[:-1]
        return {line.partition("\t")[2]: line.partition("\t")[0] for line in lines}

    def pushed_turns(self):
        return sum(path.startswith(f"{TURNS}/") for path in self.pushed())

    @contextmanager
    def meddling(self):
        """Whatever is done to the clone that this gives is committed and pushed."""
        path = self.clone()
        yield path
        git(path, "add", "--all", "--force")
        git(path, "commit", "--quiet", "--message", "Nothing to see")
        git(path, "push", "--quiet")

    @contextmanager
    def unreachable(self):
        away = self.remote.rename(self.root / "away.git")
        yield
        away.rename(self.remote)

    @contextmanager
    def rejecting(self):
        hook = write_script(self.remote / "hooks" / "pre-receive", "echo closed today; exit 1")
        yield
        hook.unlink()


@pytest.fixture
def table(tmp_path, monkeypatch):
    needs("git")
    for name in [name for name in os.environ if name.startswith(("GIT_", "SSH_", "EMAIL"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    return GitClub(tmp_path)
