"""What everyone, and the audit, learns when a round is over."""

from msgspec.structs import replace

from pbem.engine.model import Seat
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.rule import Definition, Rule
from pbem.rulesets.eleusis.table import Round, Table
from pbem.rulesets.eleusis.words import right_or_wrong, words


def reveal(state: Round) -> Table:
    hidden = state.hidden
    return replace(state.table, rule=hidden.rule, hypotheses=hidden.hypotheses or None)


def disclose(state: Round, seat: Seat, move: actions.Move) -> str | None:
    table, rule = state.table, state.hidden.rule
    match move:
        case actions.Hypothesise() if move.rule is not None:
            return f"{seat} sealed the hypothesis: {rule_in_full(move.rule)}"
        case actions.Hypothesise():
            return f"{seat} withdrew the hypothesis."
        case actions.Verdict() if table.pending and rule:
            pending = table.pending
            turn = ("no-play with " if pending.no_play else "") + " ".join(pending.cards)
            card = f", naming {move.card}" if move.card else ""
            return (
                f"{seat} judged {pending.seat}'s {turn} after {table.mainline[-1]} to be "
                f"{right_or_wrong(move.right)}{card} (not checked). The rule: {rule_in_full(rule)}"
            )
        case actions.Correct() if rule:
            return f"{seat} sent `{words(move)}` (not checked). The rule: {rule_in_full(rule)}"
    return None


def caveats(table: Table) -> list[str]:
    if not table.by_hand:
        return []
    return [f"{table.god} judged by hand from a rule in words: the verdicts could not be checked."]


def rule_in_full(rule: Rule) -> str:
    """On one line: the words, the expression, or both."""
    where = "; ".join(map(definition, rule.where))
    code = f"{rule.rule}, where {where}" if where else rule.rule
    text = f"{rule.says} ({code})" if rule.says and code else rule.says or code or ""
    return " ".join(text.split())


def definition(named: Definition) -> str:
    return f"{named.name}: {named.expression}"
