"""The referee reads a guest's reply, and signs the move for them or keeps an answer to send."""

import re
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from msgspec.structs import replace

from pbem.documents.move import Away, Move
from pbem.documents.turn import Turn
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.mail.guests.answers import forget_answers, keep_answer
from pbem.mail.guests.moves import guests_move, key_of_guest
from pbem.mail.guests.quotes import own_lines
from pbem.mail.guests.tokens import sent_to
from pbem.mail.reading.parsed_input import Mail, ParsedInput
from pbem.mail.reading.tags import codes_in, tag_of, tags_in
from pbem.protocol.soundness import NONSENSE
from pbem.referee.inbox import IncomingMove
from pbem.referee.session import Referee, Refusal

_OUT_OF_OFFICE = re.compile(r"(?i)out of (the )?office|\bauto(matic|mated)?[ -]?(reply|response)")
_PUBLIC_CODES = ("no-token", "stale", "automatic", "game-over")
_UNANSWERED = ("automatic", "game-over")


class _Latest(Model, frozen=True):
    """The last answer that was signed for a request."""

    counter: int
    written: datetime | None


@dataclass(frozen=True)
class Reply:
    source: str
    in_mailbox: bool
    mail: Mail
    seat: Seat
    turn: Turn | None
    """The turn of the mail that it answers; None if it has no genuine code."""
    lines: tuple[str, ...]

    @property
    def digest(self) -> str:
        """The same for a mail that comes twice, by whatever way."""
        sent = self.mail.message_id or str(self.mail.date)
        words = " ".join(self.lines).split()
        return sha256(
            repr((sent, self.seat, self.turn and self.turn.number, words)).encode()
        ).hexdigest()


def reply_in(referee: Referee, parsed: ParsedInput) -> Reply | None:
    """What a person wrote to a guest's mail. A `From:` only says whom to tell of a lost code."""
    if referee.game.settings.email is None:
        return None
    mails = [mail for mail in parsed.mails if not (mail.automatic or parsed.mails[0].automatic)]
    for mail in mails:
        genuine = {code: sent for code in codes_in(mail) if (sent := sent_to(referee, code))}
        if len({holder.name for _, holder in genuine.values()}) == 1:
            turn, holder = max(genuine.values(), key=lambda sent: sent[0].number)
            lines = tuple(own_lines(mail.text, genuine))
            return Reply(parsed.source, parsed.in_mailbox, mail, holder.name, turn, lines)
    if mails and not parsed.found and tag_of(referee.game.id) in tags_in(parsed):
        for holder in referee.newest.seats:
            if holder.guest and (holder.email or "").lower() == mails[0].sender:
                lines = tuple(own_lines(mails[0].text, ()))
                return Reply(parsed.source, parsed.in_mailbox, mails[0], holder.name, None, lines)
    return None


def is_dealt_with(referee: Referee, reply: Reply) -> bool:
    return bool(referee.journal.note("reply", reply.digest, bool))


def take_reply(referee: Referee, reply: Reply) -> IncomingMove | None:
    """Put the guest's move in moves/. Of a refusal the referee learns nothing but that it was."""
    letter, holder = None, referee.newest.holder(reply.seat)
    try:
        if holder and holder.guest:
            letter = _signed(referee, reply, _drafted(referee, reply))
        else:
            message = f"It answers a mail to {reply.seat}, who is no longer a guest."
            referee.refused.append(Refusal(reply.source, "not-a-guest", message))
    except PbemError as error:
        if error.code == "file-error":
            raise
        code = error.code if error.code in _PUBLIC_CODES else "bad-reply"
        words = " ".join(reply.lines).strip()
        told = code not in _UNANSWERED and keep_answer(
            referee, reply.seat, reply.mail, words, error
        )
        message = (
            f"A reply for {reply.seat} changed nothing" + f"; a mail tells {reply.seat} why" * told
        )
        referee.refused.append(Refusal(reply.source, code, f"{message}."))
    referee.journal.set_note("reply", reply.digest, True)
    return letter


def _signed(referee: Referee, reply: Reply, move: Move) -> IncomingMove | None:
    """Of two replies to one request the later stands, whichever comes first."""
    latest = referee.journal.note("guest-move", move.request, _Latest) or _Latest(0, None)
    if latest.written and reply.mail.date and reply.mail.date < latest.written:
        return None
    move = replace(move, counter=latest.counter + 1).signed_by(key_of_guest(referee, reply.seat))
    file = referee.folder.write_move(move)
    referee.journal.set_note("guest-move", move.request, _Latest(move.counter, reply.mail.date))
    forget_answers(referee, reply.seat)
    return IncomingMove(move, reply.source, file.name)


def _drafted(referee: Referee, reply: Reply) -> Move:
    automatic = PbemError("automatic", "It is an out-of-office reply.")
    seems_automatic = bool(_OUT_OF_OFFICE.search(" ".join(reply.lines)))
    try:
        move = guests_move(referee, reply.seat, reply.turn, reply.lines)
    except PbemError as error:
        raise (automatic if seems_automatic else error) from None
    except NONSENSE:
        # What the exception says may be secret, and one reply must not stop every later run.
        raise PbemError("not-understood", "It could not be read.", "Try other words.") from None
    if seems_automatic and isinstance(move.action, Away):
        raise automatic
    return move
