"""Every transport of a game together, as the channel of a referee's run."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from pbem.git.transport import git_session
from pbem.mail.servers.account import stored_account
from pbem.referee.moves_folder import IncomingMove
from pbem.referee.session import Referee
from pbem.storage.machine import Machine
from pbem.sync.advance import FolderChannel
from pbem.transport import SyncContext, Transport, TransportSessions, collecting_errors

BeforeSend = Callable[[SyncContext], None]
"""Called with the new turns in the journal. If it raises a PbemError, nothing is sent."""


@contextmanager
def transports(machine: Machine) -> Iterator[Sequence[Transport]]:
    """Every transport, for one pass over one game or many."""
    account = stored_account(machine.home)
    if account is None:
        yield (git_session,)
        return
    from pbem.mail.transport import MailTransport

    with closing(MailTransport(machine, account)) as by_mail:
        yield git_session, by_mail


class SyncChannel(FolderChannel):
    """The sessions have fetched already. Their errors are collected in their context."""

    def __init__(self, sessions: TransportSessions, before_send: BeforeSend | None = None) -> None:
        super().__init__()
        self.sessions = sessions
        self.context = sessions.context
        self.before_send = before_send

    def incoming_moves(self, referee: Referee) -> Sequence[IncomingMove]:
        moves: list[IncomingMove] = []
        self.sessions.each(lambda session: moves.extend(session.incoming_moves(referee)))
        return moves

    def why_no_deadline(self, referee: Referee) -> str | None:
        if self.context.errors:
            return "A deadline has passed, but none is applied until a sync succeeds."
        sessions = self.sessions.working
        if self.has_unread_mail(referee) or any(each.has_unread() for each in sessions):
            return "A deadline has passed, but a move may be waiting in the mailbox."
        return None

    def is_behind(self, referee: Referee) -> bool:
        return any(session.is_behind(referee) for session in self.sessions.working)

    def send_turns(self, referee: Referee) -> bool:
        with collecting_errors(self.context):
            if self.before_send:
                self.before_send(self.context)
            self.sessions.each(lambda session: session.send_turns(referee))
        return not self.context.errors

    def has_unread_mail(self, referee: Referee) -> bool:
        """Moves may wait in a mailbox that pbem cannot read: a guest's, or without git anyone's."""
        if not referee.game.settings.email or stored_account(referee.machine.home):
            return False
        newest, has_git = referee.newest, self.sessions.has_transport
        has_guests = any(holder.guest for holder in newest.seats)
        return not newest.standing.over and (has_guests or not has_git)
