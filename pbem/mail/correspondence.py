"""Who is owed a mail. Nothing is queued: the journal notes what each seat has been told."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from msgspec.structs import replace

from pbem.documents.events import Happening
from pbem.documents.notice import Notice
from pbem.documents.signed import read_signed
from pbem.documents.turn import Holder, OpenRequest
from pbem.errors import PbemError
from pbem.mail.composing.message import REJECTED, Outgoing
from pbem.mail.guests.answers import forget_answers, waiting_answer
from pbem.mail.guests.tokens import befell, requests_of
from pbem.mail.turn_mail import Contents, Told, write_mail
from pbem.referee.notices import stored_notices
from pbem.referee.session import Referee
from pbem.storage.folder import notice_prefix

MAX_CARRIED_BYTES = 2 * 1024 * 1024
MAX_CARRIED_TURNS = 200
_LONGEST_WARNING = timedelta(days=1)

Send = Callable[[Outgoing], None]


def write_to(referee: Referee, holder: Holder, send: Send, *, again: bool = False) -> bool:
    """Send the seat what it is owed, if anything; with `again`, the whole game.

    If `send` fails, the same is owed next time. After a refusal for good, only the turns are.
    """
    journal, newest = referee.journal, referee.newest
    told = journal.note("told", holder.name, Told) or Told()
    since = journal.happenings(told.turn + 1, newest.number)
    if befell(holder.name, since, "referee-replaced"):
        told = Told(mails=told.mails, notices=told.notices)
    notices = _notices_to(referee, holder)
    untold = {name: notice for name, notice in notices.items() if name not in told.notices}
    warned = tuple(each.id for each in _deadlines(referee, holder) if _is_near(referee, each))
    news = told.turn < 0 or _is_news(referee, holder, told, since)
    reminder = not set(warned) <= set(told.reminded)
    answer = waiting_answer(referee, holder.name)
    if not (again or news or reminder or answer or untold):
        return False
    # Even a reminder has the newest turn, which is all that is needed to move.
    first = newest.number + 1 if holder.guest else min(told.carried + 1, newest.number)
    *earlier, last = _loads(referee, 0 if again else first)
    asked = requests_of(newest, holder)
    done = {"turn": newest.number, "asked": asked, "reminded": warned, "notices": tuple(notices)}
    is_reminder = reminder and set(warned) <= set(told.asked)
    contents = Contents(last, tuple(untold.values()), answer, is_reminder)
    try:
        for load in earlier:
            told = _sent(referee, holder, told, Contents(load, bare=True), send)
            journal.set_note("told", holder.name, told)
        told = _sent(referee, holder, told, contents, send)
    except PbemError as error:
        if error.code == REJECTED:
            _note_told(referee, holder, replace(told, **done))
        raise
    _note_told(referee, holder, replace(told, **done))
    return True


def next_due(referee: Referee) -> datetime | None:
    """When time alone will next call for something: a reminder, or a deadline."""
    now = referee.now()
    dues = [each.due for each in referee.newest.requests if each.due]
    warnings = [due - _warning(referee) for due in dues]
    return min((*dues, *(time for time in warnings if time > now)), default=None)


def is_late_untold(referee: Referee) -> bool:
    """A deadline has passed for someone who has an address, and was never mailed the request."""
    for holder in (holder for holder in referee.newest.seats if holder.email):
        told = referee.journal.note("told", holder.name, Told) or Told()
        for request in _deadlines(referee, holder):
            if request.due and request.due <= referee.now() and request.id not in told.asked:
                return True
    return False


def _sent(referee: Referee, holder: Holder, told: Told, contents: Contents, send: Send) -> Told:
    mail = write_mail(referee, holder, told, contents)
    send(mail)
    carried = contents.turns[-1] if contents.turns else told.carried
    return replace(
        told, carried=carried, mails=told.mails + 1, thread=told.thread or mail.message_id
    )


def _note_told(referee: Referee, holder: Holder, told: Told) -> None:
    with referee.journal.transaction():
        referee.journal.set_note("told", holder.name, told)
        forget_answers(referee, holder.name)


def _is_news(referee: Referee, holder: Holder, told: Told, since: list[Happening]) -> bool:
    newest = referee.newest
    if not since:
        return False
    # A guest has no other way to learn what became of their move.
    moved = (referee.journal.last_move_of(holder.name, newest.number) or -1) > told.turn
    missed = befell(holder.name, since, "missed-deadline", "referee-skipped")
    if newest.standing.over or (holder.guest and (moved or missed)):
        return True
    if holder.name in newest.standing.resigned:
        return False
    asked = not set(requests_of(newest, holder)) <= set(told.asked)
    return asked or holder.mail == "every-turn" or any(each.reveals for each in since)


def _notices_to(referee: Referee, holder: Holder) -> dict[str, Notice]:
    """But for those about a move that came in a bounce, which must never be answered."""
    prefix, journal = notice_prefix(referee.game, holder.name), referee.journal
    files = {
        name: file for name, file in stored_notices(journal).items() if name.startswith(prefix)
    }
    notices = {name: read_signed(file, name, Notice) for name, file in files.items()}
    return {
        name: each
        for name, each in notices.items()
        if not journal.note("unanswered", each.move, bool)
    }


def _deadlines(referee: Referee, holder: Holder) -> list[OpenRequest]:
    return [each for each in referee.newest.requests if each.seat == holder.name and each.due]


def _is_near(referee: Referee, request: OpenRequest) -> bool:
    return request.due is not None and request.due - _warning(referee) <= referee.now()


def _warning(referee: Referee) -> timedelta:
    return min(
        timedelta(seconds=(referee.game.settings.deadline_seconds or 0) // 3), _LONGEST_WARNING
    )


def _loads(referee: Referee, first: int) -> Iterator[range]:
    """The turns from `first` on, in as few mails as servers will take. The last may be empty."""
    size = 0
    for number in range(first, referee.newest.number + 1):
        if size > MAX_CARRIED_BYTES or number - first >= MAX_CARRIED_TURNS:
            yield range(first, number)
            first, size = number, 0
        size += len(referee.journal.file_of(number) or b"")
    yield range(first, referee.newest.number + 1)
