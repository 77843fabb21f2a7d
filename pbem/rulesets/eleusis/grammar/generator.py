"""A fair rule of the grammar, drawn by lot, and how hard a rule is."""

from math import isqrt, prod

from pbem.engine.cards import DECK
from pbem.engine.rng import Rng
from pbem.rulesets.eleusis.grammar import measured
from pbem.rulesets.eleusis.grammar.parts import CONDITIONS
from pbem.rulesets.eleusis.grammar.sentences import Sentence, filled
from pbem.rulesets.eleusis.grammar.templates import TEMPLATES
from pbem.rulesets.eleusis.rule import Difficulty, Rule, judge_of
from pbem.rulesets.eleusis.workshop import grow_lines

EASY_BELOW, HARD_FROM = 15, 32
"""The bot's share of wrong beliefs (see measured.py) at which the difficulty changes."""

FAIR_SHARES = range(23, 63)
"""Of the cards, the per cent that a drawn rule accepts: well inside what `rule check` allows."""
FEWEST_ACCEPTED = 4

_LINES_TRIED = 3
_OPENING = 12
"""After so many cards, a line has fallen into any rut that the rule has."""
_CONDITIONS = {part.key: Rule(rule=part.expression) for part in CONDITIONS}

# By its size alone the largest template would crowd out the rest; by equal lots, the few rules of
# the smallest would come often enough to be guessed.
_LOTS = tuple(
    template
    for template in TEMPLATES
    for _ in range(isqrt(prod(len(slot.choices) for slot in template.slots)))
)


def new_rule(rng: Rng, difficulty: Difficulty | None = None) -> Sentence:
    """Unless told otherwise it is easy or medium, which makes the better game."""
    wanted = (difficulty,) if difficulty else ("easy", "medium")
    while True:
        sentence = any_sentence(rng)
        if difficulty_of(sentence) in wanted and is_fair(sentence):
            return sentence


def any_sentence(rng: Rng) -> Sentence:
    """It may be unfair."""
    template = rng.choice(_LOTS)
    return filled(template, [rng.choice(slot.choices) for slot in template.slots])


def difficulty_of(sentence: Sentence) -> Difficulty:
    wrong = measured.TEMPLATES[sentence.template]
    wrong += sum(measured.PARTS[key] for key in sentence.choices.values())
    if wrong < EASY_BELOW:
        return "easy"
    return "medium" if wrong < HARD_FROM else "hard"


def is_fair(sentence: Sentence) -> bool:
    """On a few lines, it leaves a fair share of the cards open, and keeps meeting both its cases.

    The lines are drawn with a fixed seed, so a rule is always fair or never.
    """
    chosen = sentence.choices
    if len(set(chosen.values())) == 1 < len(chosen):
        return False
    if "otherwise" in chosen and chosen["then"] == chosen["otherwise"]:
        return False
    for line, counts in grow_lines(Rule(rule=sentence.rule), Rng(b"fair"), _LINES_TRIED):
        settled = counts[_OPENING:]
        if min(counts) < FEWEST_ACCEPTED:
            return False
        if 100 * sum(settled) // (len(DECK) * len(settled)) not in FAIR_SHARES:
            return False
        if "condition" in chosen:
            holds = judge_of(_CONDITIONS[chosen["condition"]])
            if len({holds(line[:end], DECK[0]) for end in range(_OPENING, len(line))}) == 1:
                return False
    return True
