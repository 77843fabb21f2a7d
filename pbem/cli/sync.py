"""`pbem sync`."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

import typer

from pbem.cli.options import HERE, AsJson, GameFolder, KeyFile
from pbem.cli.output import fail, print_json, say, warn
from pbem.cli.synced import has_news, report_synced, synced_json
from pbem.documents.times import read_seconds, spell_seconds
from pbem.errors import InternalError, PbemError, UsageError
from pbem.player.news import is_first_call
from pbem.storage.machine import this_machine
from pbem.sync.games import Synced, sync_all
from pbem.sync.games import sync as sync_one
from pbem.transport import SyncContext

_USUAL_PAUSE = "1 minute"
_COMMAND_PATIENCE_SECONDS = 600


def sync(
    every_game: Annotated[bool, typer.Option("--all", help="Every game of mine.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Keep going until Ctrl-C.")] = False,
    every: Annotated[
        str | None,
        typer.Option(metavar="TIME", help=f"The pause when watching. Default: {_USUAL_PAUSE}."),
    ] = None,
    on_turn: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Run this when I become awaited, once a request."),
    ] = None,
    before_send: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="As referee: send only once this has succeeded."),
    ] = None,
    adopt: Annotated[
        bool, typer.Option("--adopt", help="As referee on a new machine: take over the game.")
    ] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Print nothing but news.")] = False,
    folder: GameFolder = HERE,
    key: KeyFile = None,
    as_json: AsJson = False,
) -> int:
    """Send my moves and fetch the new turns. As referee: fetch, advance and send."""
    if adopt and (every_game or watch):
        raise UsageError("--adopt is for one game, once.", "Leave out --all and --watch.")
    if every and not watch:
        raise UsageError("--every is the pause of --watch.", "Add --watch.")
    machine = this_machine(key)
    saving = partial(_before_send, before_send) if before_send else None

    def games() -> Iterable[Synced]:
        if every_game:
            return sync_all(machine, saving)
        return [sync_one(machine, folder, adopt=adopt, before_send=saving)]

    one_pass = _Pass(games, every_game, on_turn, as_json)
    if not watch:
        return one_pass.run(quiet)
    pause = every or _USUAL_PAUSE
    return _watch(one_pass, read_seconds(f"{pause}s" if pause.isdecimal() else pause), quiet)


class _Pass:
    """One go over the games. An error is told once, and again only after it has gone away."""

    def __init__(
        self, games: Callable[[], Iterable[Synced]], many: bool, on_turn: str | None, as_json: bool
    ) -> None:
        self.games, self.many, self.on_turn, self.as_json = games, many, on_turn, as_json
        self.told: dict[object, list[str]] = {}

    def run(self, quiet: bool) -> int:
        results, failed = [], False
        for synced in self.games():
            for error in synced.errand.errors:
                if isinstance(error, InternalError) and os.environ.get("PBEM_DEBUG"):
                    raise error.cause
                failed = True
            if self.is_fresh(synced) or not quiet:
                results.append(synced)
                if not self.as_json:
                    report_synced(synced, titled=self.many)
            if self.on_turn:
                _call_user(self.on_turn, synced)
        if self.as_json and (results or not quiet):
            told = [synced_json(synced) for synced in results]
            print_json({"games": told} if self.many else told[0])
        elif not (results or quiet):
            say("Nothing new in any game. `pbem status` lists them.")
        return int(failed)

    def is_fresh(self, synced: Synced) -> bool:
        errand = synced.errand
        troubles = [*errand.notes, *(error.code for error in errand.errors)]
        troubles += [str(move) for move in synced.news.refused] if synced.news else []
        before, self.told[errand.folder] = self.told.get(errand.folder, []), troubles
        return has_news(synced) or troubles != before


def _watch(one_pass: _Pass, seconds: int, quiet: bool) -> int:
    if not (quiet or one_pass.as_json):
        say(f"Syncing every {spell_seconds(seconds)}. Ctrl-C stops it.")
    try:
        while True:
            try:
                one_pass.run(quiet)
            except PbemError as error:
                fail(error, one_pass.as_json)
            quiet = True
            sys.stdout.flush()
            time.sleep(seconds)
    except KeyboardInterrupt:
        return 0


def _call_user(command: str, synced: Synced) -> None:
    news = synced.news
    if news and is_first_call(synced.errand.machine, news):
        facts = {
            "PBEM_GAME_ID": news.game.id,
            "PBEM_GAME_NAME": news.game.settings.name,
            "PBEM_SEAT": news.status.seat or "",
            "PBEM_ASK": news.status.awaited[0],
            "PBEM_TURN": str(news.newest.number),
        }
        if not _succeeds(command, synced.errand, facts):
            warn("pbem: The command of --on-turn failed.")


def _before_send(command: str, errand: SyncContext) -> None:
    if not _succeeds(command, errand, {}):
        raise PbemError(
            "command-failed",
            "The command of --before-send failed, so nothing was sent.",
            "Mend it and sync again; the new turns are in the journal.",
        )


def _succeeds(command: str, errand: SyncContext, facts: dict[str, str]) -> bool:
    """Other people chose those facts, so they never become part of the command line."""
    sys.stdout.flush()
    try:
        done = subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            # Standard output may be promised to --json.
            stdout=sys.__stderr__,
            env={**os.environ, "PBEM_FOLDER": str(errand.folder), **facts},
            timeout=_COMMAND_PATIENCE_SECONDS,
        )
    except (subprocess.SubprocessError, OSError):
        return False
    return done.returncode == 0
