"""Whether a move is legal, as far as its player can know. A wrong card is a legal move."""

from pbem.engine.cards import Cards, require_held
from pbem.errors import PbemError
from pbem.rulesets.eleusis import actions
from pbem.rulesets.eleusis.by_hand import correctable, meaning
from pbem.rulesets.eleusis.rule import check_hypothesis, check_rule
from pbem.rulesets.eleusis.table import Judgement, Pending, SeatView, Table


def check(view: SeatView, move: actions.Move) -> None:
    table = view.table
    match move:
        case actions.PlayCards():
            _check_string(move.cards, view.private.hand)
        case actions.SealRule():
            check_rule(move.rule)
        case actions.Hypothesise() if move.rule is not None:
            check_hypothesis(move.rule)
        case actions.Hypothesise() if not table.hypothesis_stands:
            raise PbemError(
                "no-hypothesis",
                "You have no hypothesis to withdraw.",
                "You are asked for each call until you seal one.",
            )
        case actions.Call() if table.pending:
            _check_judgement("call", Judgement(move.right, move.card), table.pending)
        case actions.Verdict() if table.pending:
            _check_judgement("verdict", meaning(move, table.pending), table.pending)
        case actions.Correct():
            _check_correction(move, table)


def _check_string(cards: Cards, hand: Cards) -> None:
    if not 1 <= len(cards) <= actions.LONGEST_STRING:
        raise PbemError(
            "card-count",
            f"A play is one to four cards, not {len(cards)}.",
            "Name them in order, as in `play 7H 8S`, or claim `no-play`.",
        )
    require_held(cards, hand)


def _check_judgement(verb: str, judgement: Judgement, pending: Pending) -> None:
    if judgement.right or not pending.no_play:
        if judgement.card is not None:
            raise PbemError(
                "card-not-wanted",
                "A card is named only to show that a no-play is wrong.",
                f"Answer `{verb} right` or `{verb} wrong`.",
            )
    elif judgement.card not in pending.cards:
        hint = f"Answer `{verb} wrong CARD` with one of: {' '.join(pending.cards)}."
        if judgement.card is None:
            message = "To find a no-play wrong, name the card that could have been played."
            raise PbemError("card-needed", message, hint)
        raise PbemError("card-not-shown", f"That card is not in {pending.seat}'s hand.", hint)


def _check_correction(correction: actions.Correct, table: Table) -> None:
    index = correctable(table, correction.turn)
    if index is None:
        turns = ", ".join(str(play.turns[0]) for play in table.plays if play.turns)
        raise PbemError(
            "no-such-play",
            f"Turn {correction.turn} holds no play of cards that you have judged in this round.",
            f"Name one of these turns: {turns}. A no-play cannot be corrected.",
        )
    play = table.plays[index]
    if play.right == correction.right:
        verdict, other = ("right", "wrong") if play.right else ("wrong", "right")
        raise PbemError(
            "same-verdict",
            f"{' '.join(play.cards)} already stands as {verdict}.",
            f"To change that, answer `correct {correction.turn} {other}`.",
        )
