"""The bot that others are measured against: it plays one random card."""

from msgspec.structs import replace

from pbem.engine.rng import Rng
from pbem.engine.ruleset import Library, Request
from pbem.rulesets.eleusis.actions import Bid, Call, Move, PlayCards, Reveal, SealRule, Verdict
from pbem.rulesets.eleusis.rule import RuleFile, from_file
from pbem.rulesets.eleusis.table import SeatView


def random_bot(view: SeatView, request: Request, rng: Rng, library: Library) -> Move | None:
    if request.ask == "play":
        return PlayCards((rng.choice(view.private.hand),))
    if request.optional:
        return None
    if request.ask == "reveal":
        return Reveal()
    if request.ask == "rule":
        file = library.find(rng.choice(library.names()), RuleFile)
        assert file is not None
        return SealRule(from_file(replace(file, hint=None)))
    yes = rng.choice((True, False))
    if request.ask == "bid":
        return Bid(yes)
    pending = view.table.pending
    assert pending is not None
    card = rng.choice(pending.cards) if pending.no_play and not yes else None
    return Call(yes, card) if request.ask == "call" else Verdict(yes, card)
