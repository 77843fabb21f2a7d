"""`pbem sync --all` by mail with one new move, 1,000 games beside 10: python -m bench.mail

Needs dovecot-imapd. Two referees, each with a mailbox on loopback, sync in turn as whole
processes. Each time, a guest has answered in one game, and is mailed. The median run counts.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from pbem.mail.servers.account import PASSWORD_VARIABLE
from tests.support.club import REFEREE
from tests.support.post import ByServer, reply_to
from tests.support.servers import PASSWORD, MailServers, mail_servers

FEW, MANY = 10, 1000


def _club_with(games: int, root: Path, servers: MailServers) -> ByServer:
    club = ByServer(root, servers)
    for number in range(games):
        club.folder = root / f"game{number}"
        club.host("discard", ("Ada", "Cy"), ("Ada", "Cy"), deadline="3 days")
    _sync_all(club)
    return club


def _sync_all(club: ByServer) -> tuple[float, str]:
    home = str(club.machine(REFEREE).home.path)
    variables = {"PBEM_HOME": home, "PBEM_NOW": club.now.isoformat(), PASSWORD_VARIABLE: PASSWORD}
    command, began = [sys.executable, "-m", "pbem", "sync", "--all"], perf_counter()
    out = subprocess.check_output(command, env={**os.environ, **variables}, text=True)
    return perf_counter() - began, out


def sync_all_seconds(runs: int = 7) -> dict[int, float]:
    """By the number of games."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    with tempfile.TemporaryDirectory(dir=memory) as root, mail_servers() as servers:
        clubs = {games: _club_with(games, Path(root, str(games)), servers) for games in (FEW, MANY)}
        invitations = {games: club.inbox("Cy") for games, club in clubs.items()}
        seconds: dict[int, list[float]] = {games: [] for games in clubs}
        for run in range(runs):
            for games, club in clubs.items():
                club.post(reply_to(invitations[games][run], "join"))
                taken, out = _sync_all(club)
                if out.count("Cy joins") != 1:
                    raise RuntimeError(f"The move was not taken in:\n{out}")
                seconds[games].append(taken)
    return {games: median(each) for games, each in seconds.items()}


def sync_all_ratio() -> float:
    seconds = sync_all_seconds()
    return seconds[MANY] / seconds[FEW]


if __name__ == "__main__":
    measured = sync_all_seconds()
    for games, taken in measured.items():
        print(f"{games:5,} games {taken:6.2f} s, {taken / measured[FEW]:.2f} times {FEW} games")
