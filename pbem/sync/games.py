"""Syncing: fetch, then one sitting of the referee or a player's catching up, then send."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pbem.documents.move import Extend
from pbem.errors import PbemError
from pbem.git.transport import git_session
from pbem.mail.servers.account import stored_account
from pbem.player.follower import following
from pbem.player.news import News, newest_known, news_of
from pbem.player.status import is_still_there
from pbem.referee.inbox import empty_inbox
from pbem.referee.run import Advanced, apply_deadlines, outcome, overdue
from pbem.referee.session import Referee, is_referee, refereeing
from pbem.storage.keyring import key_among
from pbem.storage.machine import Machine
from pbem.transport import (
    Announcer,
    SyncContext,
    Transport,
    TransportSessions,
    noting,
    sync_context,
)

BeforeSend = Callable[[SyncContext], None]
"""Called with the new turns in the journal. If it raises a PbemError, nothing is sent."""


@dataclass(frozen=True)
class Synced:
    """What one sync did for one game. With errors, it may have done a part."""

    errand: SyncContext
    carried: bool = False
    """The game has a way to travel."""
    sitting: Advanced | None = None
    news: News | None = None


@contextmanager
def transports(machine: Machine) -> Iterator[Sequence[Transport]]:
    """Every carrier, for one pass over one game or many."""
    account = stored_account(machine.home)
    if account is None:
        yield (git_session,)
        return
    from pbem.mail.transport import MailTransport

    with closing(MailTransport(machine, account)) as by_mail:
        yield git_session, by_mail


def sync(
    machine: Machine, path: Path, *, adopt: bool = False, before_send: BeforeSend | None = None
) -> Synced:
    """Sync one game. What went wrong is in the result's `errand.errors`."""
    with transports(machine) as ways:
        return _sync(TransportSessions(sync_context(machine, path, adopt), ways), before_send)


def sync_by(machine: Machine, path: Path, transport: Transport) -> Synced:
    """Sync one game by that carrier alone."""
    return _sync(TransportSessions(sync_context(machine, path), [transport]), None)


def sync_all(machine: Machine, before_send: BeforeSend | None = None) -> Iterator[Synced]:
    """Sync every game that this machine knows, but for those with nothing to do."""
    with transports(machine) as ways:
        for pin in machine.home.pins():
            sessions = TransportSessions(SyncContext(machine, Path(pin.folder), pin.game), ways)
            if not sessions.is_idle() and is_still_there(sessions.errand.folder):
                yield _sync(sessions, before_send)
        for way in ways:
            if isinstance(way, Announcer):
                yield from (Synced(errand, carried=True) for errand in way.announcements())


def _sync(sessions: TransportSessions, before_send: BeforeSend | None) -> Synced:
    errand = sessions.errand
    machine, synced = errand.machine, Synced(errand, bool(sessions.sessions or errand.errors))
    with noting(errand), sessions:
        known = newest_known(machine, errand.game_id)
        sessions.each(lambda session: session.fetch())
        if errand.adopt or is_referee(machine, errand.folder):
            synced = replace(synced, sitting=_sit(sessions, before_send))
        with following(machine, errand.folder) as follower:
            if synced.sitting is None:
                sessions.each(lambda session: session.bring_turns(follower))
                sessions.each(lambda session: session.send_moves(follower))
                errand.notes.extend(follower.warnings)
            news = news_of(follower, known)
        synced = replace(synced, news=news)
        if synced.sitting is None:
            _check_not_referee(errand, news)
    return synced


def _sit(sessions: TransportSessions, before_send: BeforeSend | None) -> Advanced:
    errand = sessions.errand
    with refereeing(errand.machine, errand.folder, adopt=errand.adopt) as referee:

        def send() -> None:
            with noting(errand):
                if before_send:
                    before_send(errand)
                sessions.each(lambda session: session.send_turns(referee))

        letters = sessions.letters(referee)
        behind = any(session.is_behind(referee) for session in sessions.sessions)
        empty_inbox(referee, letters)
        unread = _has_unread_mail(referee, sessions)
        if unread:
            errand.notes.append(
                "This game's mail is not fetched or sent, so no deadline is applied. Run `pbem "
                "mail setup`, or work by hand with `pbem advance FILE... --eml DIR`."
            )
        if not (errand.errors or behind or unread):
            apply_deadlines(referee)
        send()
        if errand.errors and overdue(referee):
            errand.notes.append("A deadline has passed, but none is applied until a sync succeeds.")
        elif behind and overdue(referee):
            errand.notes.append("A turn went out only after its deadline, so that is put off.")
            referee.decide(Extend(referee.game.settings.deadline_seconds or 0))
            send()
        return outcome(referee)


def _has_unread_mail(referee: Referee, sessions: TransportSessions) -> bool:
    """Moves may wait in a mailbox that pbem cannot read: a guest's, or without git anyone's."""
    if not referee.game.settings.email or stored_account(referee.machine.home):
        return False
    newest, carried = referee.newest, bool(sessions.sessions or sessions.errand.errors)
    return not newest.standing.over and (not carried or any(each.guest for each in newest.seats))


def _check_not_referee(errand: SyncContext, news: News) -> None:
    """A referee on a new machine must not take a player's sync for a sitting."""
    if key_among(errand.machine, news.game.id, [news.game.settings.referee]):
        error = PbemError(
            "needs-adopt",
            "You have the referee's key, but this machine has no journal of the game.",
            "If it is refereed nowhere else, run `pbem sync --adopt`.",
        )
        if news.status.seat is None:
            raise error
        if errand.game_id is None or (news.status.pending and not errand.sent):
            errand.notes.append(str(error))
