"""`show`, `move` and `advance` as whole processes, early and late in a game."""

import os
import sys
import time
from collections import defaultdict

from bench.long_game import REFEREE, SEATS, LongGame
from bench.processes import PBEM, Cost, cost_of, typical
from pbem.player.play import bot_move
from pbem.player.report import show
from pbem.sync.advance import advance

IMPORTS = "import typer, yaml, cryptography.hazmat.primitives.serialization"
COMMANDS = ("show", "move", "advance")


def command_costs(games: dict[int, LongGame], plays: int = 21) -> dict[tuple[str, int], Cost]:
    """By command and the game's turn; the yardstick is under ("imports", 0). It plays on."""
    # In a real game the old turns are days old, and every machine has met them before.
    time.sleep(3)
    for game in games.values():
        advance(game.machines[REFEREE], game.folder)
        for seat in SEATS:
            show(game.machines[seat], game.folder)
    costs = defaultdict(list)
    for _ in range(plays):
        for turn, game in games.items():
            costs["imports", 0].append(cost_of(sys.executable, "-c", IMPORTS))
            for command, cost in _one_play(game).items():
                costs[command, turn].append(cost)
    return {name: typical(each) for name, each in costs.items()}


def _one_play(game: LongGame) -> dict[str, Cost]:
    while True:
        turn = advance(game.machines[REFEREE], game.folder).newest
        # The table that has waited longest, so that `advance` has to find its head.
        awaited = [each for each in turn.requests if each.awaited]
        request = min(awaited, key=lambda each: turn.heads[each.round])
        if request.ask == "play":
            break
        bot_move(game.machines[request.seat], game.folder, "random", round=request.round)

    def run(name: str, *arguments: str) -> Cost:
        home = {"PBEM_HOME": str(game.machines[name].home.path)}
        return cost_of(PBEM, *arguments, "-C", game.folder, env=os.environ | home)

    shown = run(request.seat, "show")
    card = show(game.machines[request.seat], game.folder, round=request.round).view.private.hand[0]
    moved = run(request.seat, "move", "play", card, "--round", str(request.round))
    return {"show": shown, "move": moved, "advance": run(REFEREE, "advance")}
