"""Syncing: fetch, then one sitting of the referee or a player's catching up, then send."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pbem.actions.advancing import Advanced, apply_deadlines, outcome, overdue
from pbem.actions.by_git.trip import git_trip
from pbem.actions.carrying import Announcer, Carrier, Errand, Trips, errand_to, noting
from pbem.actions.following import following
from pbem.actions.inbox import empty_inbox
from pbem.actions.news import News, newest_known, news_of
from pbem.actions.referee import Referee, is_referee, refereeing
from pbem.actions.status import is_still_there
from pbem.documents.move import Extend
from pbem.errors import PbemError
from pbem.storage.keyring import key_among
from pbem.storage.machine import Machine
from pbem.transport.mail.account import stored_account

BeforeSend = Callable[[Errand], None]
"""Called with the new turns in the journal. If it raises a PbemError, nothing is sent."""


@dataclass(frozen=True)
class Synced:
    """What one sync did for one game. With errors, it may have done a part."""

    errand: Errand
    carried: bool = False
    """The game has a way to travel."""
    sitting: Advanced | None = None
    news: News | None = None


@contextmanager
def carriers(machine: Machine) -> Iterator[Sequence[Carrier]]:
    """Every carrier, for one pass over one game or many."""
    account = stored_account(machine.home)
    if account is None:
        yield (git_trip,)
        return
    from pbem.actions.mail.carrier import MailCarrier

    with closing(MailCarrier(machine, account)) as by_mail:
        yield git_trip, by_mail


def sync(
    machine: Machine, path: Path, *, adopt: bool = False, before_send: BeforeSend | None = None
) -> Synced:
    """Sync one game. What went wrong is in the result's `errand.errors`."""
    with carriers(machine) as ways:
        return _sync(Trips(errand_to(machine, path, adopt), ways), before_send)


def sync_by(machine: Machine, path: Path, carrier: Carrier) -> Synced:
    """Sync one game by that carrier alone."""
    return _sync(Trips(errand_to(machine, path), [carrier]), None)


def sync_all(machine: Machine, before_send: BeforeSend | None = None) -> Iterator[Synced]:
    """Sync every game that this machine knows, but for those with nothing to do."""
    with carriers(machine) as ways:
        for pin in machine.home.pins():
            trips = Trips(Errand(machine, Path(pin.folder), pin.game), ways)
            if not trips.is_idle() and is_still_there(trips.errand.folder):
                yield _sync(trips, before_send)
        for way in ways:
            if isinstance(way, Announcer):
                yield from (Synced(errand, carried=True) for errand in way.announcements())


def _sync(trips: Trips, before_send: BeforeSend | None) -> Synced:
    errand = trips.errand
    machine, synced = errand.machine, Synced(errand, bool(trips.trips or errand.errors))
    with noting(errand), trips:
        known = newest_known(machine, errand.game_id)
        trips.each(lambda trip: trip.fetch())
        if errand.adopt or is_referee(machine, errand.folder):
            synced = replace(synced, sitting=_sit(trips, before_send))
        with following(machine, errand.folder) as follower:
            if synced.sitting is None:
                trips.each(lambda trip: trip.bring_turns(follower))
                trips.each(lambda trip: trip.send_moves(follower))
                errand.notes.extend(follower.warnings)
            news = news_of(follower, known)
        synced = replace(synced, news=news)
        if synced.sitting is None:
            _check_not_referee(errand, news)
    return synced


def _sit(trips: Trips, before_send: BeforeSend | None) -> Advanced:
    errand = trips.errand
    with refereeing(errand.machine, errand.folder, adopt=errand.adopt) as referee:

        def send() -> None:
            with noting(errand):
                if before_send:
                    before_send(errand)
                trips.each(lambda trip: trip.send_turns(referee))

        letters = trips.letters(referee)
        behind = any(trip.is_behind(referee) for trip in trips.trips)
        empty_inbox(referee, letters)
        unread = _has_unread_mail(referee, trips)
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


def _has_unread_mail(referee: Referee, trips: Trips) -> bool:
    """Moves may wait in a mailbox that pbem cannot read: a guest's, or without git anyone's."""
    if not referee.game.settings.email or stored_account(referee.machine.home):
        return False
    newest, carried = referee.newest, bool(trips.trips or trips.errand.errors)
    return not newest.standing.over and (not carried or any(each.guest for each in newest.seats))


def _check_not_referee(errand: Errand, news: News) -> None:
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
