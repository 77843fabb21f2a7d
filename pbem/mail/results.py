"""The moves whose results a seat is to hear by mail, and whether each is settled yet."""

from dataclasses import dataclass

from pbem.documents.events import Happening
from pbem.documents.move import TALK
from pbem.documents.turn import Holder, Turn
from pbem.mail.guests.tokens import befell
from pbem.mail.notes import BY_MAIL, Told
from pbem.referee.session import Referee


@dataclass(frozen=True)
class Result:
    turn: int
    """The number of the turn that the move made."""
    settled: bool
    queueable: bool
    """A queue could make such a move next time."""


def untold_results(
    referee: Referee, holder: Holder, told: Told, since: list[Happening]
) -> list[Result]:
    """Of moves that came by mail, and of queues that fired."""
    journal = referee.journal
    fired = [each.turn for each in since if befell(holder.name, [each], "queue-fired")]
    numbers, last = [*told.unsettled, *fired], referee.newest.number + 1
    if holder.guest or referee.game.format > 1:
        while (last := journal.last_move_of(holder.name, last - 1) or -1) > told.turn:
            if (turn := referee.find_turn(last)) and _wants_result(referee, holder, turn):
                numbers.append(last)
    turns = filter(None, map(referee.find_turn, numbers))
    return [
        Result(turn.number, _is_settled(referee, turn), _is_queueable(referee, turn))
        for turn in turns
    ]


def _wants_result(referee: Referee, holder: Holder, turn: Turn) -> bool:
    assert turn.move is not None
    if holder.guest:
        # A guest has no other way to learn that a reply was understood.
        return turn.move.request != TALK
    # A keeper's device answers by itself, and knows what it said.
    is_keeper = holder.name in (turn.keepers or {})
    return not is_keeper and bool(BY_MAIL.get(referee.journal, turn.move.hash))


def _is_settled(referee: Referee, turn: Turn) -> bool:
    """The round has since come to its next ordinary move, after any calls and verdicts."""
    queueing, newest, move = referee.game.ruleset.queueing, referee.newest, turn.move
    if queueing is None or turn.round is None or move is None or move.is_counted:
        return True
    for number in range(newest.number, turn.number - 1, -1):
        later = newest if number == newest.number else referee.find_turn(number)
        asked = later.requests_in(turn.round) if later else []
        if all(each.ask == queueing.ask for each in asked if each.awaited and each.round):
            return True
    return False


def _is_queueable(referee: Referee, turn: Turn) -> bool:
    queueing, move = referee.game.ruleset.queueing, turn.move
    if queueing is None or turn.round not in referee.newest.heads or move is None:
        return False
    if move.seat is None:
        return True
    before = referee.find_turn(turn.number - 1)
    requests = before.requests if before else ()
    return any((each.id, each.ask) == (move.request, queueing.ask) for each in requests)
