"""Bots play a short game through real keys, real envelopes and real signed files."""

from collections.abc import Iterator
from pathlib import Path

from pbem.documents.game_file import GameFile, Player
from pbem.player.play import bot_move
from pbem.referee.new_game import new_game
from pbem.referee.plan import Plan
from pbem.referee.run import Advanced, Channel, run
from pbem.referee.session import refereeing
from pbem.storage.home import Home
from pbem.storage.keyring import make_key
from pbem.storage.machine import Machine

SEATS = ("Ada", "Bo", "Cy", "Di")


def play_demo(plan: Plan, folder: Path, homes: Path) -> Iterator[Advanced]:
    """Each run of the referee, to the end of one round. Everyone has a home under `homes`."""
    host = Machine(Home(homes / "referee"))
    make_key(host)
    bots = {seat: Machine(Home(homes / seat)) for seat in SEATS}
    players = tuple(Player(seat, make_key(machine).line) for seat, machine in bots.items())
    changes = GameFile(plan.file.game, "Demo", players, {"rounds": "1"})
    turn = new_game(host, plan, folder, changes).game.first
    while not turn.standing.over:
        for seat in dict.fromkeys(request.seat for request in turn.requests):
            bot_move(bots[seat], folder)
        with refereeing(host, folder) as referee:
            advanced = run(referee, Channel())
        assert advanced.turns, "every bot that is awaited has a legal move"
        turn = advanced.newest
        yield advanced
