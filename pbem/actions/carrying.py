"""What `sync` asks of git, of mail, and of any other way that a game's files may travel."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, runtime_checkable

from pbem.actions.following import Follower
from pbem.actions.inbox import Letter
from pbem.actions.referee import Referee
from pbem.errors import PbemError
from pbem.storage.machine import Machine


@dataclass(frozen=True)
class Errand:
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


class Trip:
    """One carrier's part in an errand. Its methods are called in the order in which they stand.

    After one of them raises a PbemError, only `close` is called; the other carriers go on.
    """

    def is_idle(self) -> bool:
        """Nothing has come, and nothing is due or unsent. It must be cheap.

        When every trip of a game is idle, `sync --all` does not open the game.
        """
        return False

    def fetch(self) -> None:
        """Reach the outside, before the game is opened. If it fails, no deadline is applied."""

    def letters(self, referee: Referee) -> Sequence[Letter]:
        """For the referee: the moves that have come. If it fails, no deadline is applied."""
        return ()

    def is_behind(self, referee: Referee) -> bool:
        """For the referee: a turn of an earlier sitting has never gone out, so nobody is late."""
        return False

    def send_turns(self, referee: Referee) -> None:
        """For the referee, who has dealt with every letter: send whatever is still unsent."""

    def bring_turns(self, follower: Follower) -> None:
        """For a player: hand over the turns and notices that have come."""

    def send_moves(self, follower: Follower) -> None:
        """For a player: send the moves that are pending."""

    def close(self) -> None:
        """Let go of whatever `fetch` took hold of."""


@runtime_checkable
class Announcer(Protocol):
    """A carrier that can bring word of games which this machine has not met."""

    def announcements(self) -> Iterator[Errand]: ...


Carrier = Callable[[Errand], Trip | None]
"""It serves all the games of one sync, and gives None for a game that does not travel its way."""
