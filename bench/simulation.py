"""Moves a second of `simulate --bot random`, beside RLCard's uno: python bench/simulation.py

Needs `pip install rlcard`. Each contender runs for several short spells in turn, timed in process
CPU time, and the median spell counts.
"""

import random
from collections.abc import Callable
from statistics import median
from time import process_time

from pbem.practice.game_files import read_setting
from pbem.practice.simulation import seat_bots, simulate, summarise

YARDSTICK = "RLCard uno"
BARE = "its game alone"
GAMES_IN_A_SPELL = {"discard": 1000, "discard-plus": 500, "eleusis": 100}

Spell = Callable[[int], int]
"""Plays some games from a seed, and returns the number of moves made."""


def pbem_spell(game: str) -> Spell:
    setting = read_setting(game)
    bots, games = seat_bots(setting, ["random"]), GAMES_IN_A_SPELL[game]
    return lambda seed: summarise(setting, bots, simulate(setting, bots, games, seed)).moves


def uno_spell(seed: int) -> int:
    """A plain loop over `env.step`, which keeps no trajectories."""
    import rlcard

    env, choice, moves = rlcard.make("uno", config={"seed": seed}), random.Random(seed).choice, 0
    for _ in range(300):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
            moves += 1
    return moves


def bare_uno_spell(seed: int) -> int:
    """The game inside RLCard's environment, without the observations that an agent is given."""
    import rlcard

    game, choice, moves = (
        rlcard.make("uno", config={"seed": seed}).game,
        random.Random(seed).choice,
        0,
    )
    for _ in range(600):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            moves += 1
    return moves


def moves_a_second(spells: int = 7) -> dict[str, float]:
    """By preset, and under YARDSTICK and BARE."""
    contenders: dict[str, Spell] = {YARDSTICK: uno_spell, BARE: bare_uno_spell}
    contenders |= {game: pbem_spell(game) for game in GAMES_IN_A_SPELL}
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for seed in range(spells):
        for name, spell in contenders.items():
            began = process_time()
            moves = spell(seed)
            rates[name].append(moves / (process_time() - began))
    return {name: median(each) for name, each in rates.items()}


if __name__ == "__main__":
    measured = moves_a_second()
    for name, rate in measured.items():
        print(f"{name:16}{rate:9,.0f} moves a second, {rate / measured[YARDSTICK]:.2f} times uno")
