"""God's workshop: the library, a rule tried on a line, and a rule tried on the bots."""

from collections.abc import Sequence

from pbem.engine.cards import DECK, Cards, read_cards
from pbem.engine.match import apply, new_match, open_round
from pbem.engine.model import Model
from pbem.engine.rng import Rng
from pbem.errors import PbemError
from pbem.practice.simulation import bots_move
from pbem.rulesets.eleusis.actions import SealRule
from pbem.rulesets.eleusis.language.limits import LONGEST_LINE
from pbem.rulesets.eleusis.options import Options
from pbem.rulesets.eleusis.rule import (
    Difficulty,
    Rule,
    RuleFile,
    accepted,
    check_hypothesis,
    check_rule,
    judge_of,
)
from pbem.rulesets.eleusis.rule_words import read_rule
from pbem.rulesets.eleusis.ruleset import RULESET
from pbem.rulesets.eleusis.table import Play, Table
from pbem.rulesets.eleusis.workshop import Profile, profile_of
from pbem.storage.library import library_for

DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

_LINES = 104
"""Two from each starter, if any card may start."""
_ENOUGH_TURNS = 75
_SEATS = ("God", "Bo", "Cy", "Di")


class Entry(Model, frozen=True):
    name: str
    difficulty: Difficulty | None
    says: str | None
    hint: str | None


class Attempt(Model, frozen=True):
    """`strays` are the positions in the line whose cards the rule itself would have refused."""

    line: Cards
    accepts: Cards
    strays: tuple[int, ...]


class Outing(Model, frozen=True):
    """Rounds that three scientist bots of one kind played against a rule."""

    rounds: int
    turns: int
    wrong: int
    went_out: int
    """The rounds that ended with an empty hand."""
    true_prophets: int
    god_scores: tuple[int, ...]


class Review(Model, frozen=True):
    """A rule that may be sealed. One in words has no profile, and meets no bots."""

    rule: Rule
    profile: Profile | None = None
    thinkers: Outing | None = None
    guessers: Outing | None = None


def library(difficulty: str | None = None) -> list[Entry]:
    """Easiest first."""
    library = library_for(RULESET.name, files=False)
    files = [(name, library.find(name, RuleFile)) for name in library.names()]
    return [
        Entry(name, file.difficulty, file.says, file.hint)
        for level in DIFFICULTIES
        for name, file in files
        if file and file.difficulty == level and difficulty in (None, level)
    ]


def try_rule(words: Sequence[str], line_words: Sequence[str]) -> Attempt:
    """Which cards may follow a line, which is taken as given."""
    rule, line = _named(words), read_cards(line_words)
    check_hypothesis(rule)
    if len(line) > LONGEST_LINE:
        message = f"The line has {len(line)} cards, and no line is longer than {LONGEST_LINE}."
        raise PbemError("line-too-long", message, "Give a shorter one.")
    for card in line:
        if card not in DECK:
            message = f"Eleusis is played without {card}."
            raise PbemError("not-a-card", message, "Use the 52 cards, as in 7H, 10S, QD or AC.")
    judge = judge_of(rule)
    strays = (place + 1 for place, card in enumerate(line) if not judge(line[:place], card))
    return Attempt(line, accepted(rule, line), tuple(strays))


def review_rule(words: Sequence[str], rounds: int | None, seed: int) -> Review:
    """Check a rule as sealing does, and see how it plays. The seed decides every lot.

    Unless told how many rounds, the bots play as many as take a few seconds.
    """
    rule = _named(words)
    check_rule(rule)
    if rule.rule is None:
        return Review(rule)
    profile = profile_of(rule, Rng(f"lines {seed}".encode()), _LINES)
    if rounds == 0:
        return Review(rule, profile)
    thinkers = outing(rule, "best", rounds, str(seed))
    return Review(rule, profile, thinkers, outing(rule, "random", thinkers.rounds, str(seed)))


def outing(rule: Rule, bot: str, rounds: int | None, seed: str) -> Outing:
    """The same seed deals the same hands to either kind of bot."""
    played: list[tuple[Table, int]] = []
    plays: list[Play] = []
    while len(played) < rounds if rounds else len(plays) < _ENOUGH_TURNS:
        table, score = _round(rule, bot, f"{seed} {len(played)}".encode())
        played.append((table, score))
        plays += table.plays
    return Outing(
        rounds=len(played),
        turns=len(plays),
        wrong=sum(not play.right for play in plays),
        went_out=sum(table.ending == "empty-hand" for table, _ in played),
        true_prophets=sum(table.prophet is not None for table, _ in played),
        god_scores=tuple(score for _, score in played),
    )


def _round(rule: Rule, bot: str, seed: bytes) -> tuple[Table, int]:
    """The table at the end, and God's score."""
    god, library = _SEATS[0], library_for(RULESET.name, files=False)
    rng, bots_rng = Rng(b"table " + seed), Rng(b"bots " + seed)
    bots = dict.fromkeys(_SEATS, RULESET.bots[bot])
    options = RULESET.course.settle(Options(rounds=1), len(_SEATS))
    match, _ = open_round(new_match(RULESET, _SEATS, options), rng)
    match, _ = apply(match, god, SealRule(rule), rng, 0)
    while answer := bots_move(match, bots, bots_rng, library):
        match, _ = apply(match, *answer, rng, 0)
    assert match.state is not None
    return match.state.table, match.standing.scores[god]


def _named(words: Sequence[str]) -> Rule:
    return read_rule("rule", list(words), library_for(RULESET.name))
