"""The referee's decisions. Moves that are waiting go in first, so that none is lost to one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from pbem.crypto.keys import PublicKey
from pbem.documents.game_file import find_seat, read_address
from pbem.documents.move import End, Extend, Readdressed, Replace, Skip
from pbem.documents.text import one_line
from pbem.documents.times import read_seconds
from pbem.errors import PbemError, UsageError
from pbem.protocol import secrets
from pbem.protocol.admission import SEE_SHOW, game_over
from pbem.referee.moves_folder import IncomingMove
from pbem.referee.run import Advanced, Decide, run
from pbem.referee.session import Referee, is_referee, refereeing
from pbem.storage.machine import Machine
from pbem.sync.channel import SyncChannel, transports
from pbem.transport import TransportSessions, sync_context


def skip(
    machine: Machine, path: Path, seat: str, say: str | None = None, *, offline: bool = False
) -> Advanced:
    """Make a seat's default move now, unless its own move turns out to be in the inbox."""
    with _deciding(machine, path, offline) as deciding:
        referee = deciding.referee
        seat = find_seat(seat, referee.game.seats)
        owed = referee.newest.owed_by(seat)
        if not owed:
            raise PbemError("not-awaited", f"The game is not waiting for {seat}.", SEE_SHOW)

        def decide() -> Skip | None:
            if any(each.id == owed[0].id for each in referee.newest.owed_by(seat)):
                return Skip(seat, owed[0].ask)
            referee.repairs.append(f"{seat} is no longer awaited for that, and is not skipped.")
            return None

        return deciding.run(decide, say)


def extend(
    machine: Machine, path: Path, length: str, say: str | None = None, *, offline: bool = False
) -> Advanced:
    """Put off every deadline that is running; one that has passed counts from now."""
    decision = Extend(read_seconds(length))
    with _deciding(machine, path, offline) as deciding:
        return deciding.run(lambda: decision, say)


def replace_seat(
    machine: Machine,
    path: Path,
    seat: str,
    key: PublicKey | None = None,
    email: str | None = None,
    say: str | None = None,
    *,
    offline: bool = False,
    guest: bool = False,
) -> tuple[Advanced, str | None]:
    """Give a seat to a key, to a `guest` at `email`, or else to a new invitation.

    An invitation's code is returned. With the seat's present key, only its address changes.
    """
    address = read_address(email) if email else None
    if guest and (key or not address):
        raise UsageError("A guest has an address and no key.", "Give only the address.")
    with _deciding(machine, path, offline) as deciding:
        referee = deciding.referee
        seat = find_seat(seat, referee.game.seats)
        advanced = deciding.run(lambda: _replacement(referee, seat, key, address, guest), say)
        return advanced, None if key or guest else referee.invitation_code(seat)


def _replacement(
    referee: Referee, seat: str, key: PublicKey | None, address: str | None, guest: bool
) -> Replace:
    nonce = referee.game.settings.nonce
    if guest:
        line = secrets.guest_key(referee.key, nonce, seat).public.line
        return Replace(seat, line, False, address, "guest")
    if key is None:
        code = secrets.invitation_code(referee.key, nonce, seat, referee.newest.number + 1)
        return Replace(seat, secrets.invitation_key(code).public.line, True, address)
    holder = referee.newest.holder_of_key(key.line)
    if address and holder and holder.name == seat and holder.status != "invited":
        to: Readdressed = "guest" if holder.guest else "address"
        return Replace(seat, key.line, False, address, to)
    return Replace(seat, key.line, False, address)


def end(machine: Machine, path: Path, say: str | None = None, *, offline: bool = False) -> Advanced:
    """Stop the game. A round in play is revealed and not scored."""
    with _deciding(machine, path, offline) as deciding:
        return deciding.run(lambda: None if deciding.referee.newest.standing.over else End(), say)


class _DecisionChannel(SyncChannel):
    def incoming_moves(self, referee: Referee) -> Sequence[IncomingMove]:
        moves = super().incoming_moves(referee)
        for error in self.context.errors:
            hint = "Nothing was decided, as a move may be waiting; --offline decides anyway."
            raise PbemError(error.code, error.message, hint)
        return moves


@dataclass(frozen=True)
class _Deciding:
    referee: Referee
    channel: _DecisionChannel

    def run(self, decide: Decide, say: str | None) -> Advanced:
        """A send that fails is told among the repairs, since what was decided stands."""
        advanced = run(self.referee, self.channel, decide, one_line(say or "") or None)
        context = self.channel.context
        failed = [
            f"{each.message} The decision stands: run `pbem sync`." for each in context.errors
        ]
        repairs = (*advanced.repairs, *context.notes, *failed)
        return replace(advanced, repairs=repairs, sent=tuple(context.sent))


@contextmanager
def _deciding(machine: Machine, path: Path, offline: bool) -> Iterator[_Deciding]:
    """Fetch, and open the game. With `offline`, nothing is fetched or sent."""
    with (
        transports(machine) as every,
        TransportSessions(sync_context(machine, path), () if offline else every) as sessions,
    ):
        if is_referee(machine, path):
            sessions.each(lambda session: session.fetch())
        with refereeing(machine, path) as referee:
            if referee.newest.standing.over:
                raise game_over()
            yield _Deciding(referee, _DecisionChannel(sessions))
