"""Many games between bots, without keys or files, and what they add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import get_args

from pbem.engine.bots import AnyBot, bots_move
from pbem.engine.match import Match, MatchEvent, apply, new_match, open_round
from pbem.engine.model import Event, Model, Seat
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Standing
from pbem.engine.words import counted
from pbem.errors import UsageError
from pbem.practice.puzzles import setting_bot
from pbem.practice.setup import SeededLibrary, Setting
from pbem.practice.statistics import Estimate, Sample

_MATCH_EVENTS = frozenset(get_args(MatchEvent))


class Outcome(Model, frozen=True):
    """One game. Each gauge is its mean over the moves after which it could be read."""

    standing: Standing
    moves: int
    tallies: Mapping[str, int]
    gauges: Mapping[str, float]


class SeatSummary(Model, frozen=True):
    seat: Seat
    bot: str
    score: Estimate
    advantage: Estimate
    """The seat's score less the mean of the others' in the same game."""
    wins: Estimate
    """The share of games won, a tie being split."""


class Summary(Model, frozen=True):
    games: int
    moves: int
    length: Estimate
    """The moves in a game."""
    shortest: int
    longest: int
    ties: Estimate
    seats: tuple[SeatSummary, ...]
    tallies: dict[str, int]
    gauges: dict[str, Estimate]


def seat_bots(setting: Setting, names: Sequence[str]) -> dict[Seat, str]:
    """The name of each seat's bot, from one name for all or one a seat."""
    if len(names) not in (1, setting.players):
        raise UsageError(
            f"--bot names {counted(len(names), 'bot')} for {setting.players} players.",
            "Name one for all, or one a seat, as in --bot best,random.",
        )
    seats = setting.names or [f"Seat {place + 1}" for place in range(setting.players)]
    return {seat: names[place % len(names)].lower() for place, seat in enumerate(seats)}


def usual_games(setting: Setting, bots: Mapping[Seat, str]) -> int:
    """As many as take some seconds. Solving a puzzle is far slower than any other play."""
    return 10 if setting.ruleset.puzzle and "best" in bots.values() else 1000


def simulate(
    setting: Setting,
    bots: Mapping[Seat, str],
    games: int,
    seed: int,
    puzzle: object = None,
    gauged: bool = False,
    first: int = 0,
) -> Iterator[Outcome]:
    """Play the games from number `first` on. Each depends only on the seed and its number.

    `puzzle` is the move with which every leader sets the secret, in place of the bot's choice.
    """
    players = {seat: setting.bot(name) for seat, name in bots.items()}
    if puzzle is not None:
        players = {seat: setting_bot(setting, puzzle, bot) for seat, bot in players.items()}
    match = new_match(setting.ruleset, tuple(bots), setting.options)
    for number in range(first, games):
        yield _play(match, players, setting.library, f"{seed} {number}".encode(), gauged)


def _play(
    match: Match, bots: Mapping[Seat, AnyBot], library: Library, seed: bytes, gauged: bool
) -> Outcome:
    # The bots have a generator of their own, so that a seed deals the same first hands to any bots.
    rng, bots_rng = Rng(b"table " + seed), Rng(b"bots " + seed)
    library = SeededLibrary(library, Rng(b"library " + seed))
    happened: list[Event] = []
    readings: defaultdict[str, Sample] = defaultdict(Sample)
    moves = 0
    while not match.standing.over:
        match, events = open_round(match, rng)
        happened += events
        while match.in_round:
            answer = bots_move(match, bots, bots_rng, library)
            assert answer is not None, "a bot passed over a request that is not optional"
            moves += 1
            match, events = apply(match, answer[0], answer[1], rng, moves)
            happened += events
            if gauged and match.state is not None:
                for name, value in match.ruleset.statistics.gauges(match.state).items():
                    readings[name].add(value)
    tally = match.ruleset.statistics.tally
    headings = [tally(event) for event in happened if type(event) not in _MATCH_EVENTS]
    gauges = {name: sample.mean().mean for name, sample in readings.items()}
    return Outcome(match.standing, moves, Counter(filter(None, headings)), gauges)


def summarise(setting: Setting, bots: Mapping[Seat, str], outcomes: Iterable[Outcome]) -> Summary:
    """Needs at least one game, and keeps none of them."""
    length, ties, lengths = Sample(), Sample(), set[int]()
    seats = {seat: (Sample(), Sample(), Sample()) for seat in bots}
    tallies = Counter(dict.fromkeys(setting.ruleset.statistics.tallies, 0))
    gauges: defaultdict[str, Sample] = defaultdict(Sample)
    for outcome in outcomes:
        scores, winners = outcome.standing.scores, outcome.standing.winners
        length.add(outcome.moves)
        lengths.add(outcome.moves)
        ties.add(len(winners) > 1)
        total = sum(scores.values())
        for seat, (score, advantage, wins) in seats.items():
            score.add(scores[seat])
            advantage.add(scores[seat] - (total - scores[seat]) / (len(seats) - 1))
            wins.add(1 / len(winners) if seat in winners else 0)
        tallies.update(outcome.tallies)
        for name, value in outcome.gauges.items():
            gauges[name].add(value)
    return Summary(
        games=length.count,
        moves=round(length.total),
        length=length.mean(),
        shortest=min(lengths),
        longest=max(lengths),
        ties=ties.share(),
        seats=tuple(
            SeatSummary(seat, bots[seat], score.mean(), advantage.mean(), wins.share())
            for seat, (score, advantage, wins) in seats.items()
        ),
        tallies=dict(sorted(tallies.items())),
        gauges={name: sample.mean() for name, sample in gauges.items()},
    )
