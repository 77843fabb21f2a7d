"""The bot that others are measured against: it plays one random card."""

from pbem.engine.lot import Lot
from pbem.engine.ruleset import Request, Shelf
from pbem.rulesets.eleusis.actions import Bid, Call, Move, PlayCards, SealRule, Verdict
from pbem.rulesets.eleusis.rule import RuleFile, from_file
from pbem.rulesets.eleusis.table import SeatView


def random_bot(view: SeatView, request: Request, lot: Lot, shelf: Shelf) -> Move | None:
    if request.ask == "play":
        return PlayCards((lot.choice(view.private.hand),))
    if request.optional:
        return None
    if request.ask == "rule":
        file = shelf.find(lot.choice(shelf.names()), RuleFile)
        assert file is not None
        return SealRule(from_file(file))
    yes = lot.choice((True, False))
    if request.ask == "bid":
        return Bid(yes)
    pending = view.table.pending
    assert pending is not None
    card = lot.choice(pending.cards) if pending.no_play and not yes else None
    return Call(yes, card) if request.ask == "call" else Verdict(yes, card)
