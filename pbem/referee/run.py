"""The referee's run: collect the moves, take them in, decide or apply deadlines, and send."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from pbem.documents.move import Deadline, Decision, End, Extend
from pbem.documents.turn import OpenRequest, Turn
from pbem.protocol.game import Game
from pbem.referee.clock import clock_warning
from pbem.referee.inbox import Inbox
from pbem.referee.moves_folder import IncomingMove, read_moves
from pbem.referee.session import Referee, Refusal


class Advanced(Struct, frozen=True):
    """What one run of the referee did."""

    game: Game
    newest: Turn
    turns: tuple[Turn, ...]
    refused: tuple[Refusal, ...]
    repairs: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """Warnings that every run repeats until their cause is gone."""
    sent: tuple[str, ...] = ()
    """For a decision, sentences about what was pushed and mailed."""
    unhurried: tuple[OpenRequest, ...] = ()
    """Requests that are past their time, but to which no deadline may be applied."""


class Channel:
    """How moves reach a run and how its turns leave. This one is the game folder alone."""

    def incoming_moves(self, referee: Referee) -> Sequence[IncomingMove]:
        """The moves that come from outside moves/."""
        return ()

    def unwrap(self, referee: Referee, name: str, source: str) -> list[IncomingMove] | None:
        """The moves inside a file of moves/ that is no move itself; None if it is junk."""
        return None

    def why_no_deadline(self, referee: Referee) -> str | None:
        """A sentence for the user, if a move that was sent in time may not have been read."""
        return None

    def is_behind(self, referee: Referee) -> bool:
        """A turn of an earlier run has never gone out, so nobody can be late for it."""
        return False

    def send_turns(self, referee: Referee) -> bool:
        """Send whatever is unsent. False if anything failed."""
        return True


Decide = Callable[[], Decision | None]
"""Gives the host's decision once the waiting moves are in, or None if they made it needless."""


def run(
    referee: Referee, channel: Channel, decide: Decide | None = None, say: str | None = None
) -> Advanced:
    """One run. Waiting moves go in first, so that none is lost to a deadline or a decision.

    With `decide`, the host decides, and says `say` with it. Only absent seats are then defaulted.
    """
    incoming = channel.incoming_moves(referee)
    behind = not decide and channel.is_behind(referee)
    inbox = Inbox(referee, (*incoming, *read_moves(referee, channel.unwrap)))
    inbox.empty()
    if decide and (decision := decide()):
        if inbox.stuck and not isinstance(decision, End):
            raise inbox.stuck
        referee.decide(decision, say)
        inbox.empty()
    reason = channel.why_no_deadline(referee)
    if reason and not decide and _overdue(referee):
        referee.notes.append(reason)
    absent = True if decide else None
    while not (reason or behind or inbox.stuck) and (late := _overdue(referee, absent)):
        referee.decide(Deadline(late.seat, late.ask, late.round))
        # A default move can free a move that was on hold, or fire a queue.
        inbox.empty()
    is_sent = channel.send_turns(referee)
    if inbox.stuck:
        referee.notes.append(f"{inbox.stuck.message} {inbox.stuck.hint}")
    elif is_sent and behind and _overdue(referee, absent=False):
        referee.notes.append("A turn went out only after its deadline, so that is put off.")
        referee.decide(Extend(referee.game.settings.deadline_seconds or 0))
        channel.send_turns(referee)
    if warning := clock_warning(referee.machine, referee.game, referee.newest):
        referee.notes.append(warning)
    return Advanced(
        referee.game,
        referee.newest,
        tuple(referee.written),
        tuple(dict.fromkeys(referee.refused)),
        tuple(referee.repairs),
        tuple(referee.notes),
        unhurried=tuple(each for each in _past_due(referee) if each.patient),
    )


def _overdue(referee: Referee, absent: bool | None = None) -> OpenRequest | None:
    """The first request whose default move is due: of any seat, or one that is `absent` or not."""
    absentees = {holder.name for holder in referee.newest.seats if holder.absent}
    for request in _past_due(referee):
        if not request.patient and absent in (None, request.seat in absentees):
            return request
    return None


def _past_due(referee: Referee) -> list[OpenRequest]:
    now = referee.now()
    return [each for each in referee.newest.requests if each.due and each.due <= now]
