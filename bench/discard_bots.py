"""How often DisCardGame's `best` bot beats `greedy`: python bench/discard_bots.py [GAMES]

Two players. The bots swap seats for half of the games, and ties are left out.
"""

import sys

from pbem.practice.game_files import read_setting
from pbem.practice.simulation import seat_bots, simulate
from pbem.practice.statistics import Estimate, Sample

# The bot was tuned on other seeds than these.
SEEDS = {("best", "greedy"): 9001, ("greedy", "best"): 9002}


def share_won(game: str = "discard", games: int = 10_000) -> tuple[Estimate, int]:
    """The share of decided games that `best` won, and how many were decided."""
    setting, wins = read_setting(game, 2), Sample()
    for names, seed in SEEDS.items():
        bots = seat_bots(setting, names)
        for outcome in simulate(setting, bots, games // 2, seed):
            if len(winners := outcome.standing.winners) == 1:
                wins.add(bots[winners[0]] == "best")
    return wins.share(), wins.count


if __name__ == "__main__":
    for preset in ("discard", "discard-plus"):
        share, decided = share_won(preset, *map(int, sys.argv[1:]))
        interval = f"{share.low:.1%} to {share.high:.1%}"
        print(f"{preset}: best wins {share.mean:.1%} ({interval}) of {decided} decided games")
