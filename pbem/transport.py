"""What `sync` asks of git, of mail, and of any other way that a game's files may travel."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, runtime_checkable

from pbem.documents.turn import Turn
from pbem.errors import InternalError, PbemError
from pbem.player.follower import Follower
from pbem.referee.moves_folder import IncomingMove
from pbem.referee.session import Referee
from pbem.storage.archive import open_archive
from pbem.storage.files import cannot
from pbem.storage.machine import Machine


@dataclass(frozen=True)
class SyncContext:
    """One game in one sync, and what there is to tell the user about it."""

    machine: Machine
    folder: Path
    game_id: str | None
    """None if this machine has not met the folder before."""
    adopt: bool = False
    notes: list[str] = field(default_factory=list)
    """Sentences about what was out of the ordinary."""
    sent: list[str] = field(default_factory=list)
    """Sentences about what went out."""
    errors: list[PbemError] = field(default_factory=list)

    def pinned_first_turn(self) -> Turn | None:
        """This machine's own copy of turn 0, since anyone may have changed the folder's."""
        home, game_id = self.machine.home, self.game_id
        for path in (home.journal(game_id), home.record(game_id)) if game_id else ():
            if path.exists():
                with open_archive(path) as archive:
                    if first := archive.turn(0):
                        return first
        return None


class TransportSession:
    """One transport's part in a game's sync. Its methods are called in the order given here.

    After one of them raises a PbemError, only `close` is called; the other transports go on.
    """

    def is_idle(self) -> bool:
        """Nothing has come, and nothing is due or unsent. It must be cheap.

        When every session of a game is idle, `sync --all` does not open the game.
        """
        return False

    def fetch(self) -> None:
        """Reach the outside, before the game is opened. If it fails, no deadline is applied."""

    def incoming_moves(self, referee: Referee) -> Sequence[IncomingMove]:
        """For the referee: the moves that have come. If it fails, no deadline is applied."""
        return ()

    def has_unread(self) -> bool:
        """For the referee: something waits that cannot be read yet, so no deadline is applied."""
        return False

    def is_behind(self, referee: Referee) -> bool:
        """For the referee: a turn of an earlier run has never gone out, so nobody is late."""
        return False

    def send_turns(self, referee: Referee) -> None:
        """For the referee, who has dealt with every move: send whatever is still unsent."""

    def bring_turns(self, follower: Follower) -> None:
        """For a player: hand over the turns and notices that have come."""

    def send_moves(self, follower: Follower) -> None:
        """For a player: send the moves that are pending."""

    def close(self) -> None:
        """Let go of whatever `fetch` took hold of."""


@runtime_checkable
class Announcer(Protocol):
    """A transport that can bring word of games which this machine has not met."""

    def announcements(self) -> Iterator[SyncContext]: ...


Transport = Callable[[SyncContext], TransportSession | None]
"""It serves all the games of one sync, and gives None for a game that does not travel its way."""


class TransportSessions(ExitStack):
    """The sessions of one game's sync. One that fails drops out."""

    def __init__(self, context: SyncContext, transports: Sequence[Transport]) -> None:
        super().__init__()
        self.context = context
        self.working: list[TransportSession] = []
        for transport in transports:
            with collecting_errors(context):
                if session := transport(context):
                    self.working.append(session)
                    self.callback(session.close)
        self.has_transport = bool(self.working or context.errors)

    def is_idle(self) -> bool:
        with collecting_errors(self.context):
            idle = all(session.is_idle() for session in self.working)
            return bool(self.working) and idle and not self.context.errors
        return False

    def each(self, step: Callable[[TransportSession], object]) -> None:
        sessions, self.working = self.working, []
        for session in sessions:
            with collecting_errors(self.context):
                step(session)
                self.working.append(session)


def sync_context(machine: Machine, path: Path, adopt: bool = False) -> SyncContext:
    folder = path.resolve()
    return SyncContext(machine, folder, machine.home.pinned(folder), adopt)


@contextmanager
def collecting_errors(context: SyncContext) -> Iterator[None]:
    try:
        yield
    except PbemError as error:
        context.errors.append(error)
    except OSError as error:
        context.errors.append(cannot("use", error.filename or context.folder, error))
    except Exception as error:
        # Not even a fault of pbem's own may let one game stop the others.
        context.errors.append(InternalError(error))
