"""Players that see only their seat's view."""

from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Request
from pbem.rulesets.eleusis.actions import Move, SealRule
from pbem.rulesets.eleusis.bots.simple import random_bot
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.table import SeatView


def best_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move | None:
    """As God it draws a rule from the grammar, and gives no hint."""
    # Imported here, since every command loads the ruleset and few need a bot.
    from pbem.rulesets.eleusis.bots import scientist

    if request.ask == "rule":
        from pbem.rulesets.eleusis.grammar.generator import new_rule

        sentence = new_rule(rng)
        return SealRule(Rule(sentence.says, sentence.rule))
    return scientist.answer(view, request.ask, rng)


BOTS = {"random": random_bot, "best": best_bot}
