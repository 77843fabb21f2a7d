"""What a player should know of a move before signing it."""

from pbem.engine.forms import Preview
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.reveal import rule_in_full
from pbem.rulesets.eleusis.rule import Rule
from pbem.rulesets.eleusis.scoring import CORRECTION_FINE
from pbem.rulesets.eleusis.table import Declare, SeatView


def preview(view: SeatView, move: actions.Move) -> Preview:
    match move:
        case actions.SealRule():
            return _rule_preview(move.rule)
        case actions.Hypothesise() if move.rule is not None:
            return Preview(sealed=(f"Your hypothesis: {rule_in_full(move.rule)}",))
        case actions.PlayCards():
            return Preview(sealed=_declaration(move.declare))
        case actions.NoPlay():
            hand = f"Your whole hand: {' '.join(view.private.hand)}."
            return Preview(public=(hand,), sealed=_declaration(move.declare))
        case actions.Bid():
            return Preview(sealed=("Your bid, until all are in.",))
        case actions.Correct():
            return Preview(public=(f"You lose {CORRECTION_FINE} points for the correction.",))
    return Preview()


def _rule_preview(rule: Rule) -> Preview:
    public = []
    if rule.rule is None:
        public.append("The rule is in words, so you will judge every play by hand.")
    if rule.starter:
        public.append(f"The starter: {rule.starter}.")
    if rule.hint:
        public.append(f"Your hint: {rule.hint}")
    return Preview(public=tuple(public), sealed=(f"Your rule: {rule_in_full(rule)}",))


def _declaration(declare: Declare | None) -> tuple[str, ...]:
    return ("Your declaration as Prophet, until the turn is settled.",) if declare else ()
