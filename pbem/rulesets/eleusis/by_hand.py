"""A rule in words: God gives every verdict, and may correct one."""

from msgspec.structs import replace

from pbem.rulesets.eleusis.actions import Correct, Verdict
from pbem.rulesets.eleusis.dealer import Dealer
from pbem.rulesets.eleusis.events import Corrected
from pbem.rulesets.eleusis.plays import settle_pending
from pbem.rulesets.eleusis.table import Judgement, Pending, Table


def meaning(verdict: Verdict, pending: Pending) -> Judgement:
    """A bare `wrong` on a no-play upholds the card that the Prophet named."""
    if verdict.right or verdict.card or pending.call is None:
        return Judgement(verdict.right, verdict.card)
    return Judgement(right=False, card=pending.call.card)


def give_verdict(dealer: Dealer, verdict: Verdict) -> None:
    assert dealer.table.pending is not None
    settle_pending(dealer, meaning(verdict, dealer.table.pending))


def correctable(table: Table, turn: int) -> int | None:
    """The index in `plays` of the string that was played or judged in that turn."""
    found = (index for index, play in enumerate(table.plays) if turn in (play.turns or ()))
    return next(found, None)


def correct(dealer: Dealer, correction: Correct) -> None:
    """The cards move to where they belong, and all else stands."""
    table = dealer.table
    index = correctable(table, correction.turn)
    assert index is not None
    corrected = replace(table.plays[index], right=correction.right)
    plays = (*table.plays[:index], corrected, *table.plays[index + 1 :])
    laid = (card for play in plays if play.on_mainline for card in play.cards)
    dealer.table = replace(
        table, plays=plays, mainline=(table.mainline[0], *laid), corrections=table.corrections + 1
    )
    dealer.announce(Corrected(table.god, corrected.seat, corrected.cards, corrected.right))
