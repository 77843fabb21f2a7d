"""A God who draws a rule from the library, or invents a fair one."""

from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library
from pbem.rulesets.eleusis.rule import Rule, RuleFile, from_file
from pbem.rulesets.eleusis.workshop import profile_of

FAIR_SHARES = range(25, 61)
"""Of the cards, the per cent that an invented rule accepts."""
FEWEST_OPEN = 4

_LINES_TRIED = 3

_OCCASIONS = (
    ("After a red card", "last.red"),
    ("After an odd card", "last.odd"),
    ("After a low card (ace to 7)", "last.rank <= 7"),
    ("After a picture card", "last.face"),
    ("After a heart or a spade", "last.suit in (hearts, spades)"),
    ("After two cards of one colour", "last.color == line[-2].color"),
    ("After a rise in rank", "last.rank > line[-2].rank"),
    ("At every second position", "position % 2 == 0"),
    ("At every third position", "position % 3 == 0"),
)
_DEMANDS = {
    "suits": (
        ("a red card", "card.red"),
        ("a black card", "card.black"),
        ("the last card's colour", "card.color == last.color"),
        ("the other colour than the last card's", "card.color != last.color"),
        ("the last card's suit", "card.suit == last.suit"),
        ("a club or a heart", "card.suit in (clubs, hearts)"),
    ),
    "ranks": (
        ("an odd card", "card.odd"),
        ("an even card", "card.even"),
        ("a low card (ace to 7)", "card.rank <= 7"),
        ("a high card (8 to king)", "card.rank >= 8"),
        ("a picture card", "card.face"),
        ("the last rank or a higher one", "card.rank >= last.rank"),
        ("the last rank or a lower one", "card.rank <= last.rank"),
        ("a rank within 3 of the last", "abs(card.rank - last.rank) <= 3"),
    ),
}


def choose_rule(rng: Rng, library: Library) -> Rule:
    names = library.names()
    file = library.find(rng.choice(names), RuleFile) if names and rng.below(2) else None
    return from_file(file) if file else invent_rule(rng)


def invent_rule(rng: Rng) -> Rule:
    """A rule with its words and a hint, that leaves a fair share of the cards open."""
    while True:
        rule = _any_rule(rng)
        profile = profile_of(rule, rng, _LINES_TRIED)
        if profile.share in FAIR_SHARES and profile.fewest >= FEWEST_OPEN:
            return rule


def _any_rule(rng: Rng) -> Rule:
    occasion, test = rng.choice(_OCCASIONS)
    demands = [(about, *demand) for about, some in _DEMANDS.items() for demand in some]
    (about, words, then), (about_else, words_else, otherwise) = rng.shuffled(demands)[:2]
    matter = about if about == about_else else "now suits and now ranks"
    return Rule(
        says=f"{occasion} play {words}; otherwise play {words_else}.",
        rule=f"{then} if {test} else {otherwise}",
        hint=f"There are two cases. In the card that you play, {matter} matter.",
    )
