"""`pbem simulate`."""

from collections.abc import Iterator
from time import perf_counter
from typing import Annotated

import typer
from msgspec.structs import asdict

from pbem.cli.bot_games import GameName, GameOptions, Players, RuleName, Seed, chosen_seed
from pbem.cli.options import AsJson
from pbem.cli.output import draw, print_json
from pbem.cli.progress import progress_bar
from pbem.engine.drawing import Drawing, Fact, Grid, Section
from pbem.practice import simulation
from pbem.practice.game_files import read_setting
from pbem.practice.parallel import simulate_on_all_cores
from pbem.practice.puzzles import read_puzzle
from pbem.practice.simulation import Outcome, Summary
from pbem.practice.statistics import Estimate

Games = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="How many. Default: 1000; in Eleusis with best, 10."),
]
Bots = Annotated[
    str,
    typer.Option(metavar="NAME", help="random or best; or one a seat, as in best,random."),
]
Gauges = Annotated[
    bool, typer.Option("--gauges", help="Also measure hidden things, such as the pool's suits.")
]


def simulate(
    game: GameName,
    games: Games = None,
    players: Players = None,
    rule: RuleName = None,
    bot: Bots = "random",
    seed: Seed = None,
    option: GameOptions = None,
    gauges: Gauges = False,
    as_json: AsJson = False,
) -> None:
    """Statistics over many games between bots: lengths, scores, and each seat's advantage."""
    names, seed = bot.replace(",", " ").split(), chosen_seed(seed)
    setting = read_setting(game, len(names) if players is None and names[1:] else players, option)
    bots = simulation.seat_bots(setting, names)
    games = games or simulation.usual_games(setting, bots)
    puzzle = None if rule is None else read_puzzle(setting, rule, seed)
    outcomes = simulate_on_all_cores(setting, bots, games, seed, puzzle, gauges)
    began = perf_counter()
    summary = simulation.summarise(setting, bots, _watched(outcomes, games))
    seconds = perf_counter() - began
    if as_json:
        scores = {each.seat: each.score.mean for each in summary.seats}
        about = {"game": setting.ruleset.name, "options": setting.options, "seed": seed}
        print_json(
            about | asdict(summary) | summary.tallies | {"seconds": seconds, "scores": scores}
        )
    else:
        count = "1 game" if summary.games == 1 else f"{summary.games:,} games"
        stopped = f" (stopped, of {games:,})" if summary.games < games else ""
        title = f"{setting.ruleset.title}: {count}{stopped}, seed {seed}"
        draw(_draw_summary(title, summary, seconds))


def _watched(outcomes: Iterator[Outcome], games: int) -> Iterator[Outcome]:
    """Shows progress. Ctrl-C ends the run early, and the games so far are reported."""
    done = 0
    with progress_bar("Playing") as show:
        show(done, games)
        try:
            for done, outcome in enumerate(outcomes, 1):
                yield outcome
                show(done, games)
        except KeyboardInterrupt:
            if not done:
                raise


def _draw_summary(title: str, summary: Summary, seconds: float) -> Drawing:
    length = f"{_mean(summary.length)} moves a game, from {summary.shortest} to {summary.longest}"
    if summary.shortest == summary.longest:
        length = f"{summary.longest} moves in every game"
    speed = f"{summary.moves:,} moves in {seconds:.1f} s, {summary.moves / seconds:,.0f} a second"
    facts = (Fact("Length", length), Fact("Ties", _share(summary.ties)), Fact("Speed", speed))
    seats = tuple(
        (each.seat, each.bot, _mean(each.score), _mean(each.advantage, "+"), _share(each.wins))
        for each in summary.seats
    )
    total = sum(summary.tallies.values()) or 1
    counts = tuple(
        (name.replace("_", " "), f"{count:,}", f"{count / total:.1%}")
        for name, count in summary.tallies.items()
    )
    gauges = tuple(
        Fact(name.replace("_", " "), _mean(value, digits=3))
        for name, value in summary.gauges.items()
    )
    legend = (
        "Advantage is a seat's score less the mean of the others'. A tie counts as part of a win. "
        "± and brackets give 95% confidence intervals."
    )
    grid = Grid(("", "Bot", "Score", "Advantage", "Wins"), seats)
    sections = (
        Section(title, facts),
        Section("Seats", (grid,)),
        Section("Counted", (Grid((), counts),) if counts else ()),
        Section("Gauges, averaged over each game", gauges),
        Section("", (Fact("", legend),)),
    )
    return tuple(section for section in sections if section.parts)


def _mean(estimate: Estimate, sign: str = "", digits: int = 2) -> str:
    margin = "" if estimate.high is None else f" ± {estimate.high - estimate.mean:.{digits}f}"
    return f"{estimate.mean:{sign}.{digits}f}{margin}"


def _share(estimate: Estimate) -> str:
    return f"{estimate.mean:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"
