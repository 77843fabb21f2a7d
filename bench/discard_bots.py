"""How often DisCardGame's `best` bot beats `greedy`: python bench/discard_bots.py [GAMES]

Two players. With partners, two that see each other's hands meet two that do not look. The bots
swap seats for half of the games, and ties are left out.
"""

import sys

from msgspec.structs import replace

from pbem.engine.rng import Rng
from pbem.engine.ruleset import AnyView, Library, Request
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


def share_won_by_looking(games: int = 3000) -> tuple[Estimate, int]:
    """As `share_won`, of partners who are both `best`."""
    setting, wins = read_setting("discard", 4, ["partners=yes"]), Sample()
    best = setting.bot("best")

    def blind(view: AnyView, request: Request, rng: Rng, library: Library) -> object:
        private = replace(view.private, partner_hand=())
        return best(replace(view, private=private), request, rng, library)

    setting = replace(
        setting, ruleset=replace(setting.ruleset, bots={"best": best, "blind": blind})
    )
    for names, seed in {("best", "blind"): 9003, ("blind", "best"): 9004}.items():
        bots = seat_bots(setting, names * 2)
        for outcome in simulate(setting, bots, games // 2, seed):
            if len(winners := outcome.standing.winners) == 2:
                wins.add(bots[winners[0]] == "best")
    return wins.share(), wins.count


def _report(what: str, share: Estimate, decided: int) -> None:
    interval = f"{share.low:.1%} to {share.high:.1%}"
    print(f"{what}: best wins {share.mean:.1%} ({interval}) of {decided} decided games")


if __name__ == "__main__":
    for preset in ("discard", "discard-plus"):
        _report(preset, *share_won(preset, *map(int, sys.argv[1:])))
    _report("partners", *share_won_by_looking(*map(int, sys.argv[1:])))
