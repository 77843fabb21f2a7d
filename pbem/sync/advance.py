"""Advancing a game from its folder, with nothing fetched or sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pbem.referee.moves_folder import IncomingMove
from pbem.referee.run import Advanced, Channel, run
from pbem.referee.session import Referee, refereeing
from pbem.storage.machine import Machine


@dataclass
class FolderChannel(Channel):
    """moves/, with the blocks and saved mails that lie in it."""

    handed_in: Sequence[IncomingMove] = ()

    def incoming_moves(self, referee: Referee) -> Sequence[IncomingMove]:
        return self.handed_in

    def unwrap(self, referee: Referee, name: str, source: str) -> list[IncomingMove] | None:
        # Most runs meet only move files, and need not pay for loading the mail package.
        from pbem.mail.intake import unwrapped

        return unwrapped(referee, name, source)


def advance(
    machine: Machine, path: Path, handed_in: Sequence[IncomingMove] = (), *, adopt: bool = False
) -> Advanced:
    """Take in moves/ and the moves `handed_in`, then apply the deadlines that have passed."""
    with refereeing(machine, path, adopt=adopt) as referee:
        return run(referee, FolderChannel(handed_in))
