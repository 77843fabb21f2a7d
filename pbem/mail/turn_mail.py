"""The referee's mail to one seat."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from pbem.documents.block import to_block
from pbem.documents.notice import Notice
from pbem.documents.turn import Holder
from pbem.engine.model import Model
from pbem.errors import PbemError
from pbem.mail.composing.guest_wording import word_for_guest
from pbem.mail.composing.html_body import as_html
from pbem.mail.composing.message import Outgoing, message_id
from pbem.mail.composing.occasion import Occasion
from pbem.mail.composing.player_wording import word_for_player
from pbem.mail.composing.text_body import Wording, as_plain_text
from pbem.mail.guests.answers import Answer, told_to_guest
from pbem.mail.guests.moves import key_of_guest
from pbem.mail.guests.tokens import code_for
from pbem.mail.reading.tags import subject_of, tag_of
from pbem.player.report import report_from
from pbem.protocol.sealing import open_reason
from pbem.referee.session import Referee
from pbem.render.report import PlayerReport
from pbem.storage.folder import turn_name


class Told(Model, frozen=True):
    """What one seat has been sent."""

    turn: int = -1
    carried: int = -1
    """It has the files of all turns up to this one."""
    asked: tuple[str, ...] = ()
    reminded: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    thread: str | None = None
    """The id of its first mail."""
    mails: int = 0


@dataclass(frozen=True)
class Contents:
    turns: range
    notices: tuple[Notice, ...] = ()
    answer: Answer | None = None
    reminder: bool = False
    bare: bool = False
    """It only carries turns that do not fit in the mail that follows."""


def write_mail(referee: Referee, holder: Holder, told: Told, contents: Contents) -> Outgoing:
    game, journal = referee.game, referee.journal
    files = [("turn", turn_name(n), file) for n in contents.turns if (file := journal.file_of(n))]
    if not holder.guest:
        files += [("notice", f"notice-{n.move[:8]}.yaml", n.file_bytes()) for n in contents.notices]
    if contents.bare:
        span = f"{contents.turns[0]} to {contents.turns[-1]}"
        wording = Wording(f"Turns {span} of the game are attached; more follow.", (), (), ())
    elif holder.guest:
        code = code_for(referee, referee.newest, holder)
        wording = word_for_guest(_guest_occasion(referee, holder, told, contents), str(code))
    else:
        occasion = Occasion(
            _sight(referee, holder, told),
            referee.machine.zone,
            contents.reminder,
            refusals=len(contents.notices),
            invitation=referee.invitation_code(holder.name),
        )
        wording = word_for_player(occasion, tuple(to_block(kind, file) for kind, _, file in files))
    subject, address = subject_of(game.settings.name, game.id), game.settings.email
    text, answered = as_plain_text(wording), contents.answer.to if contents.answer else None
    # A mail that is tried again keeps its id, so that one sent twice is shown once.
    digest = sha256(f"{holder.name} {told.mails} {text}".encode()).hexdigest()[:16]
    mark = wording.reply_code or f"pbem-{tag_of(game.id)}"
    return Outgoing(
        sender=address,
        to=holder.email,
        reply_to=address,
        subject=subject,
        message_id=message_id(f"{mark}.{digest}", address),
        date=referee.machine.now(),
        text=text,
        html=as_html(wording, address, subject),
        attachments=tuple((name, file) for _, name, file in files),
        thread=tuple(filter(None, (told.thread, answered))),
        mark=message_id(mark, address) if wording.reply_code else None,
        submitted="auto-replied" if contents.answer else "auto-generated",
    )


def _sight(referee: Referee, holder: Holder, told: Told) -> PlayerReport:
    """From the seat's last mail on, or if nothing is new, from its last move."""
    game, journal, turn = referee.game, referee.journal, referee.newest
    since = told.turn + 1
    if since > turn.number:
        since = journal.last_move_of(holder.name, turn.number) or 0
    key = key_of_guest(referee, holder.name) if holder.guest and turn.in_round else None
    return report_from(game, journal, turn, since, holder.name, key)


def _guest_occasion(referee: Referee, holder: Holder, told: Told, contents: Contents) -> Occasion:
    problems = [contents.answer.text] if contents.answer else []
    for notice in contents.notices:
        with suppress(PbemError):
            reason = open_reason(notice.sealed, key_of_guest(referee, holder.name))
            problems.append(told_to_guest(PbemError(reason.code, reason.message, reason.hint)))
    return Occasion(
        _sight(referee, holder, told),
        referee.machine.zone,
        contents.reminder,
        tuple(dict.fromkeys(problems)),
        newcomer=told.thread is None,
    )
