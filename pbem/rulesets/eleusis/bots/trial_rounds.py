"""A rule tried on three bots, to see how hard it is."""

from collections.abc import Callable

from pbem.engine.bots import bots_move
from pbem.engine.match import apply, new_match, open_round
from pbem.engine.model import Model
from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library
from pbem.rulesets.eleusis.actions import SealRule
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.ruleset import RULESET
from pbem.rulesets.eleusis.table import Play, Table

_ENOUGH_TURNS = 75
_SEATS = ("God", "Bo", "Cy", "Di")


class BotResults(Model, frozen=True):
    """Of the rounds that three scientist bots of one kind played against a rule."""

    rounds: int
    turns: int
    wrong: int
    went_out: int
    """The rounds that ended with an empty hand."""
    true_prophets: int
    god_scores: tuple[int, ...]


def play_rounds(
    rule: Rule,
    bot: str,
    rounds: int | None,
    seed: str,
    library: Library,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> BotResults:
    """Unless told how many rounds, they play as many as take a few seconds.

    The same seed deals the same hands to either kind of bot.
    """
    played: list[tuple[Table, int]] = []
    plays: list[Play] = []
    while len(played) < rounds if rounds else len(plays) < _ENOUGH_TURNS:
        table, score = _round(rule, bot, f"{seed} {len(played)}".encode(), library)
        played.append((table, score))
        plays += table.plays
        progress(len(played) if rounds else len(plays), rounds or _ENOUGH_TURNS)
    return BotResults(
        rounds=len(played),
        turns=len(plays),
        wrong=sum(not play.right for play in plays),
        went_out=sum(table.ending == "empty-hand" for table, _ in played),
        true_prophets=sum(table.prophet is not None for table, _ in played),
        god_scores=tuple(score for _, score in played),
    )


def _round(rule: Rule, bot: str, seed: bytes, library: Library) -> tuple[Table, int]:
    """The table at the end, and God's score."""
    god = _SEATS[0]
    rng, bots_rng = Rng(b"table " + seed), Rng(b"bots " + seed)
    bots = dict.fromkeys(_SEATS, RULESET.bots[bot])
    options = RULESET.course.settle(Options(rounds=1), len(_SEATS))
    match, _ = open_round(new_match(RULESET, _SEATS, options), rng)
    match, _ = apply(match, god, SealRule(rule), rng, 0)
    while answer := bots_move(match, bots, bots_rng, library):
        match, _ = apply(match, *answer, rng, 0)
    assert match.state is not None
    return match.state.table, match.standing.scores[god]
