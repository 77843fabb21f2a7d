"""Mail as a carrier for `pbem sync`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from pbem.engine.model import Model
from pbem.engine.words import listed
from pbem.errors import PbemError
from pbem.mail.composing.message import REJECTED
from pbem.mail.composing.move_mail import move_mail
from pbem.mail.correspondence import is_late_untold, next_due, write_to
from pbem.mail.delivery import deliver, tell_delivery
from pbem.mail.idle_index import IdleIndex
from pbem.mail.intake import take_in
from pbem.mail.invitations import invitations, waiting_parcels
from pbem.mail.reading.tags import tag_of
from pbem.mail.receive import receive
from pbem.mail.servers.account import Account
from pbem.mail.session import MailSession
from pbem.player.follower import Follower
from pbem.player.outbox import Sent, pending
from pbem.referee.inbox import IncomingMove
from pbem.referee.session import Referee
from pbem.storage.folder import MOVES, Folder
from pbem.storage.machine import Machine
from pbem.transport import SyncContext, TransportSession

_MAX_ATTEMPTS = 3
_BETWEEN_ATTEMPTS = timedelta(days=1)


class _Mailed(Model, frozen=True):
    """A move that stays pending is sent again, in case its mail was lost."""

    attempts: int = 0
    again: datetime | None = None


class MailTransport:
    def __init__(self, machine: Machine, account: Account) -> None:
        self.office = MailSession(machine, account)
        self.resting = IdleIndex(machine.home)
        self.now = machine.now()
        self.failure_told = False

    def __call__(self, errand: SyncContext) -> TransportSession | None:
        if self.resting.knows(errand.folder, errand.game_id) or _has_address(errand):
            return _GameSession(self, errand)
        is_empty = not errand.folder.exists() or not any(errand.folder.iterdir())
        return _FirstSession(self, errand) if is_empty and errand.game_id is None else None

    def announcements(self) -> Iterator[SyncContext]:
        """After all known games: new invitations, or a failure that no game has told."""
        machine = self.office.machine
        try:
            for each in invitations(self.office, only_new=True):
                notes = [f"{each} `pbem sync -C NEW-FOLDER` takes the game in."]
                yield SyncContext(machine, Path(each.mails), each.id, notes=notes)
        except PbemError as error:
            if not self.failure_told:
                yield SyncContext(machine, self.office.spool.path.parent, None, errors=[error])

    def close(self) -> None:
        self.office.close()
        self.resting.save()


def _has_address(errand: SyncContext) -> bool:
    first = errand.pinned_first_turn()
    with suppress(PbemError):
        first = first or Folder(errand.folder).first_turn()
    return bool(first and first.settings and first.settings.email)


class _GameSession(TransportSession):
    def __init__(self, transport: MailTransport, errand: SyncContext) -> None:
        self.transport, self.office, self.errand = transport, transport.office, errand

    def is_idle(self) -> bool:
        """If the mailbox cannot be read, one game says so for all that are at rest."""
        errand, fetched = self.errand, self.office.fetched
        if isinstance(fetched, PbemError):
            quiet = self.transport.failure_told
        else:
            quiet = tag_of(errand.game_id or "") not in fetched
        return quiet and self.transport.resting.is_resting(errand.folder, self.transport.now)

    def fetch(self) -> None:
        self.transport.resting.wake(self.errand.folder)
        self.transport.failure_told = isinstance(self.office.fetched, PbemError)
        self.office.fetch()

    def letters(self, referee: Referee) -> Sequence[IncomingMove]:
        tag = tag_of(referee.game.id)
        files = self.office.spool.files(tag)
        letters = take_in(referee, waiting_parcels(self.office, files))
        self.office.spool.discard(tag, files)
        return letters

    def is_behind(self, referee: Referee) -> bool:
        return is_late_untold(referee)

    def send_turns(self, referee: Referee) -> None:
        reached, settled = [], True
        for holder in referee.newest.seats:
            try:
                if holder.email and write_to(referee, holder, self.office.send):
                    reached.append(holder.name)
            except PbemError as error:
                if error.code == REJECTED:
                    hint = "`pbem mail resend` tries again, and `pbem replace` mends an address."
                    error = PbemError(error.code, f"{holder.name}: {error.message}", hint)
                settled = settled and error.code == REJECTED
                self.errand.errors.extend([error] * (error not in self.errand.errors))
        self.errand.sent.extend([f"Mailed {listed(reached)}."] * bool(reached))
        if settled and not referee.folder.names(MOVES):
            self._rest(referee.game.id, referee.journal.path, next_due(referee))

    def bring_turns(self, follower: Follower) -> None:
        tag = tag_of(follower.game.id)
        files = self.office.spool.files(tag)
        parcels = waiting_parcels(self.office, files)
        delivery = deliver(follower, parcels)
        self.errand.notes.extend(tell_delivery(delivery))
        for refusal in dict.fromkeys(delivery.refused):
            if refusal.code == "fork":
                self.errand.errors.append(PbemError(refusal.code, refusal.message))
            else:
                self.errand.notes.append(f"A mail is passed over. {refusal.message}")
        if any(parsed.mails and parsed.mails[0].failure for parsed in parcels):
            self.errand.notes.append("A mail of this game came back undelivered: see your mailbox.")
        self.office.spool.discard(tag, files)

    def send_moves(self, follower: Follower) -> None:
        times = [again for sent in pending(follower) if (again := self._send_move(follower, sent))]
        self._rest(follower.game.id, follower.record.path, min(times, default=None))

    def _send_move(self, follower: Follower, sent: Sent) -> datetime | None:
        """When it is to be sent again, if ever."""
        move, now, record = sent.move(), follower.machine.now(), follower.record
        mailed = record.note("mailed", move.hash, _Mailed) or _Mailed(0, now)
        if mailed.again is None or now < mailed.again:
            return mailed.again
        try:
            self.office.send(move_mail(follower.game, follower.newest, move, now, mailed.attempts))
        except PbemError as error:
            if error.code != REJECTED:
                raise
            record.set_note("mailed", move.hash, _Mailed(mailed.attempts + 1))
            hint = "Ask the referee about the address, then make the move again."
            raise PbemError(error.code, error.message, hint) from None
        again = now + _BETWEEN_ATTEMPTS if mailed.attempts + 1 < _MAX_ATTEMPTS else None
        record.set_note("mailed", move.hash, _Mailed(mailed.attempts + 1, again))
        more = " again, in case it was lost" if mailed.attempts else "; you hear back when asked"
        self.errand.sent.append(f"Mailed your move to {follower.game.settings.email}{more}.")
        return again

    def _rest(self, game_id: str, archive: Path, until: datetime | None) -> None:
        self.transport.resting.rest(self.errand.folder, game_id, archive, until)


class _FirstSession(_GameSession):
    """A new or empty folder becomes that of the game that the user is invited to."""

    def fetch(self) -> None:
        super().fetch()
        errand, waiting = self.errand, invitations(self.office)
        if len(waiting) > 1:
            message = f"You are invited to {len(waiting)} games."
            raise PbemError("many-invitations", message, "`pbem mail invitations` lets you choose.")
        for each in waiting:
            parcels = waiting_parcels(self.office, self.office.spool.files(tag_of(each.id)))
            received, refused = receive(errand.machine, errand.folder, parcels)
            errand.notes.append(str(each))
            errand.notes.extend(note for game in received for note in tell_delivery(game.delivery))
            errand.errors.extend(PbemError(each.code, each.message) for each in refused)
