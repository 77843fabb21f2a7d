"""What an executable rule, God's or a Prophet's, makes of a string or of a shown hand."""

from pbem.engine.cards import Cards
from pbem.rulesets.eleusis.rule import Rule, judge_of


def spoiler(rule: Rule, line: Cards, cards: Cards) -> int | None:
    """The index of the first of `cards` that is not accepted after those before it."""
    judge = judge_of(rule)
    for index, card in enumerate(cards):
        if not judge(line + cards[:index], card):
            return index
    return None


def playable(rule: Rule, line: Cards, hand: Cards) -> Cards:
    """The cards of a hand that could come next."""
    judge = judge_of(rule)
    return tuple(card for card in hand if judge(line, card))
