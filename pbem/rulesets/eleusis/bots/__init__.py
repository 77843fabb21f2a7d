"""Players that see only their seat's view."""

from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Request
from pbem.rulesets.eleusis.actions import Move, SealRule
from pbem.rulesets.eleusis.bots.simple import random_bot
from pbem.rulesets.eleusis.table import SeatView


def best_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move | None:
    """God is handed the library; the scientist is not."""
    # Imported here, since every command loads the ruleset and few need a bot.
    from pbem.rulesets.eleusis.bots import god, scientist

    if request.ask == "rule":
        return SealRule(god.choose_rule(rng, library))
    return scientist.answer(view, request.ask, rng)


BOTS = {"random": random_bot, "best": best_bot}
