"""What a guest is to be told about replies that changed nothing, and the guard against loops."""

from datetime import date
from hashlib import sha256

from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.mail.composing.guest_wording import in_guest_words
from pbem.mail.reading.parsed_input import Mail
from pbem.referee.session import Referee

MAX_A_DAY = 10
"""Answers to one guest. An answering machine that hides what it is gets no more."""


class Answer(Model, frozen=True):
    text: str
    to: str
    """The Message-ID of the reply."""


class _Tally(Model, frozen=True):
    day: date
    answered: tuple[str, ...]


def keep_answer(referee: Referee, seat: Seat, mail: Mail, words: str, error: PbemError) -> bool:
    """False if it is not to be answered: the same words again, or too many in one day."""
    journal, today = referee.journal, referee.now().date()
    tally = journal.note("answered", seat, _Tally)
    answered = tally.answered if tally and tally.day == today else ()
    digest = sha256(f"{referee.newest.number} {error.code} {words}".encode()).hexdigest()[:16]
    if digest in answered or len(answered) >= MAX_A_DAY:
        return False
    with journal.transaction():
        journal.set_note("answered", seat, _Tally(today, (*answered, digest)))
        journal.set_note("answer", seat, Answer(told_to_guest(error), mail.message_id))
    return True


def told_to_guest(error: PbemError) -> str:
    return f"Your reply changed nothing. {in_guest_words(str(error))}"


def waiting_answer(referee: Referee, seat: Seat) -> Answer | None:
    return referee.journal.note("answer", seat, Answer)


def forget_answers(referee: Referee, seat: Seat) -> None:
    referee.journal.drop_notes("answer", [seat])
