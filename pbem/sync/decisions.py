"""The referee's decisions. Moves that are waiting go in first, so that none is lost to one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pbem.crypto.keys import PublicKey
from pbem.documents.game_file import find_seat, read_address
from pbem.documents.move import Decision, End, Extend, Readdressed, Replace, Skip
from pbem.documents.text import one_line
from pbem.documents.times import read_seconds
from pbem.errors import PbemError, UsageError
from pbem.protocol import secrets
from pbem.protocol.admission import SEE_SHOW, game_over
from pbem.referee.inbox import IncomingMove, empty_inbox
from pbem.referee.run import Advanced, outcome
from pbem.referee.session import Referee, is_referee, refereeing
from pbem.storage.machine import Machine
from pbem.sync.games import transports
from pbem.transport import TransportSessions, sync_context


def skip(
    machine: Machine, path: Path, seat: str, say: str | None = None, *, offline: bool = False
) -> Advanced:
    """Make a seat's default move now, unless its own move turns out to be in the inbox."""
    with _deciding(machine, path, offline) as (referee, letters):
        seat = find_seat(seat, referee.game.seats)
        owed = referee.newest.owed_by(seat)
        if not owed:
            raise PbemError("not-awaited", f"The game is not waiting for {seat}.", SEE_SHOW)
        empty_inbox(referee, letters)
        if any(each.id == owed[0].id and each.awaited for each in referee.newest.requests):
            _decide(referee, Skip(seat, owed[0].ask), say)
        else:
            referee.repairs.append(f"{seat} is no longer awaited for that, and is not skipped.")
    return outcome(referee)


def extend(
    machine: Machine, path: Path, length: str, say: str | None = None, *, offline: bool = False
) -> Advanced:
    """Put off every deadline that is running; one that has passed counts from now."""
    decision = Extend(read_seconds(length))
    with _deciding(machine, path, offline) as (referee, letters):
        empty_inbox(referee, letters)
        _decide(referee, decision, say)
    return outcome(referee)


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
    with _deciding(machine, path, offline) as (referee, letters):
        seat = find_seat(seat, referee.game.seats)
        empty_inbox(referee, letters)
        code, nonce = None, referee.game.settings.nonce
        holder = referee.newest.holder_of_key(key.line) if key and address else None
        to: Readdressed | None = None
        if guest:
            key, to = secrets.guest_key(referee.key, nonce, seat).public, "guest"
        elif key is None:
            code = secrets.invitation_code(referee.key, nonce, seat, referee.newest.number + 1)
            key = secrets.invitation_key(code).public
        elif holder and holder.name == seat and holder.status != "invited":
            to = "guest" if holder.guest else "address"
        _decide(referee, Replace(seat, key.line, code is not None, address, to), say)
    return outcome(referee), code


def end(machine: Machine, path: Path, say: str | None = None, *, offline: bool = False) -> Advanced:
    """Stop the game. A round in play is revealed and not scored."""
    with _deciding(machine, path, offline) as (referee, letters):
        empty_inbox(referee, letters)
        if not referee.newest.standing.over:
            _decide(referee, End(), say)
    return outcome(referee)


@contextmanager
def _deciding(
    machine: Machine, path: Path, offline: bool
) -> Iterator[tuple[Referee, list[IncomingMove]]]:
    """A sitting between a fetch and a send. The caller must take in the letters.

    It is refused unless every carrier fetched. A send that fails is told among the repairs, since
    what was decided stands. With `offline`, nothing is fetched or sent.
    """
    errand = sync_context(machine, path)
    with (
        transports(machine) as ways,
        TransportSessions(errand, () if offline else ways) as sessions,
    ):
        if is_referee(machine, path):
            sessions.each(lambda session: session.fetch())
        with refereeing(machine, path) as referee:
            letters = sessions.letters(referee)
            for error in errand.errors:
                hint = "Nothing was decided, as a move may be waiting; --offline decides anyway."
                raise PbemError(error.code, error.message, hint)
            if referee.newest.standing.over:
                raise game_over()
            yield referee, letters
            sessions.each(lambda session: session.send_turns(referee))
            referee.repairs += errand.notes
            for error in errand.errors:
                referee.repairs.append(f"{error.message} The decision stands: run `pbem sync`.")


def _decide(referee: Referee, decision: Decision, say: str | None) -> None:
    referee.decide(decision, one_line(say or "") or None)
    empty_inbox(referee)
