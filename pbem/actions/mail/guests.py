"""The referee reads a guest's reply, and signs the move for them or keeps an answer to send."""

import re
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from msgspec.structs import replace

from pbem.actions.drafting import SEAT_VERBS, Drafter
from pbem.actions.inbox import Letter
from pbem.actions.mail.answers import forget_answers, keep_answer
from pbem.actions.mail.tokens import requests_of, sent_to
from pbem.actions.mail.understanding import Understood, understand
from pbem.actions.referee import Referee, Refusal
from pbem.crypto.keys import PrivateKey, read_public_key
from pbem.documents.move import Join, Move
from pbem.documents.text import one_line
from pbem.documents.turn import JOIN, Holder, Turn
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError, quoted
from pbem.protocol.admission import admit, game_over
from pbem.protocol.moves import clear_move
from pbem.protocol.sealing import open_view
from pbem.protocol.secrets import guest_key
from pbem.storage.shelf import shelf_for
from pbem.transport.mail.marks import codes_in, tag_of, tags_in
from pbem.transport.mail.parcel import Mail, Parcel
from pbem.transport.mail.quoting import own_lines

_OUT_OF_OFFICE = re.compile(r"(?i)out of (the )?office|\bauto(matic|mated)?[ -]?(reply|response)")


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


def key_of_guest(referee: Referee, seat: Seat) -> PrivateKey:
    return guest_key(referee.key, referee.game.settings.nonce, seat)


def reply_in(referee: Referee, parcel: Parcel) -> Reply | None:
    """What a person wrote to a guest's mail. A `From:` only says whom to tell of a lost code."""
    if not any(holder.guest for holder in referee.game.first.seats):
        return None
    mails = [mail for mail in parcel.mails if not (mail.automatic or parcel.mails[0].automatic)]
    for mail in mails:
        genuine = {code: sent for code in codes_in(mail) if (sent := sent_to(referee, code))}
        if len({holder.name for _, holder in genuine.values()}) == 1:
            turn, holder = max(genuine.values(), key=lambda sent: sent[0].number)
            lines = tuple(own_lines(mail.text, genuine))
            return Reply(parcel.source, parcel.in_mailbox, mail, holder.name, turn, lines)
    if mails and not parcel.found and tag_of(referee.game.id) in tags_in(parcel):
        for holder in referee.newest.seats:
            if holder.guest and (holder.email or "").lower() == mails[0].sender:
                lines = tuple(own_lines(mails[0].text, ()))
                return Reply(parcel.source, parcel.in_mailbox, mails[0], holder.name, None, lines)
    return None


def is_dealt_with(referee: Referee, reply: Reply) -> bool:
    return bool(referee.journal.note("reply", reply.digest, bool))


def take_reply(referee: Referee, reply: Reply) -> Letter | None:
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
        code = error.code if error.code in ("no-token", "stale", "automatic") else "bad-reply"
        words = " ".join(reply.lines).strip()
        told = code != "automatic" and keep_answer(referee, reply.seat, reply.mail, words, error)
        message = (
            f"A reply for {reply.seat} changed nothing" + f"; a mail tells {reply.seat} why" * told
        )
        referee.refused.append(Refusal(reply.source, code, f"{message}."))
    referee.journal.set_note("reply", reply.digest, True)
    return letter


def _signed(referee: Referee, reply: Reply, move: Move) -> Letter | None:
    """Of two replies to one request the later stands, whichever comes first."""
    latest = referee.journal.note("guest-move", move.request, _Latest) or _Latest(0, None)
    if latest.written and reply.mail.date and reply.mail.date < latest.written:
        return None
    move = replace(move, counter=latest.counter + 1).signed_by(key_of_guest(referee, reply.seat))
    file = referee.folder.write_move(move)
    referee.journal.set_note("guest-move", move.request, _Latest(move.counter, reply.mail.date))
    forget_answers(referee, reply.seat)
    return Letter(move, reply.source, file.name)


def _drafted(referee: Referee, reply: Reply) -> Move:
    """The move is made at the turn that the guest was shown, so it answers nothing newer."""
    turn, is_automatic = reply.turn, bool(_OUT_OF_OFFICE.search(" ".join(reply.lines)))
    holder = turn.holder(reply.seat) if turn else None
    try:
        if not (turn and holder):
            message = "It came without the code that shows that it is from you."
            raise PbemError("no-token", message, "Reply to this mail, and keep its last line.")
        if referee.newest.standing.over:
            raise game_over()
        asks = [each.ask for each in turn.requests if each.seat == reply.seat]
        verbs = (*referee.game.ruleset.verbs, *SEAT_VERBS, JOIN)
        understood = understand(reply.lines, verbs, asks, reply.seat)
        if is_automatic and understood.words[0] == "away":
            raise PbemError("automatic", "")
        move = _move_from(referee, turn, holder, understood)
    except PbemError as error:
        if is_automatic:
            raise PbemError("automatic", "") from None
        raise (
            _too_late() if turn and holder and _is_past(referee, turn, holder) else error
        ) from None
    if move.request not in referee.newest.open_ids():
        raise _too_late()
    return move


def _move_from(referee: Referee, turn: Turn, holder: Holder, understood: Understood) -> Move:
    game, machine, words = referee.game, referee.machine, understood.words
    if words[0] == JOIN:
        if words[1:] and re.search(r"\w", "".join(words[1:])):
            raise PbemError("bad-words", "That is not how to join.", "Reply with `join` alone.")
        if turn.request_to(holder.name, JOIN) is None:
            raise PbemError("joined", "You have joined already.")
        move = clear_move(game, turn, holder, Join())
        move = replace(move, say=one_line(understood.say or "") or None)
        admit(game, turn, move, referee.now())
        return move
    key = key_of_guest(referee, holder.name)
    view = open_view(game, turn, holder.name, key) if turn.in_round else None
    # A guest's words must never name a file of the referee's.
    shelf = shelf_for(game.ruleset.name, files=False)
    drafter = Drafter(
        game,
        turn,
        holder,
        view,
        shelf,
        referee.now(),
        machine.zone,
        machine.entropy,
        read_public_key,
    )
    try:
        return drafter.from_words(words, understood.say).move
    except PbemError as error:
        if error.code != "unknown-rule":
            raise _for_guest(error, words) from None
        name = " ".join(words[1:]).partition(" --")[0]
        if words[0] == "rule" and " " in name and "--starter" in words and "--says" not in words:
            return drafter.from_words(("rule", "--says", *words[1:]), understood.say).move
        close = f"{error.hint} " if error.hint.startswith("Did you") else ""
        hint = "For a rule in your own words, add a line such as `starter 4H`." * (
            words[0] == "rule"
        )
        raise PbemError(
            error.code, f"No rule is called {quoted(name, 60)}.", close + hint
        ) from None


def _for_guest(error: PbemError, words: tuple[str, ...]) -> PbemError:
    if words[0] == "key":
        hint = "Reply `key`, then the whole line of a .pub file, which begins ssh-ed25519."
        return PbemError(error.code, error.message, hint)
    if words[0] == "rule" and error.code == "rule-syntax":
        hint = f"{error.hint} If those are plain words, begin with `rule says:`."
        return PbemError(error.code, error.message, hint)
    return error


def _is_past(referee: Referee, turn: Turn, holder: Holder) -> bool:
    """The seat's requests have changed since that turn, and none that it owed is still open."""
    then, newest = set(requests_of(turn, holder)), referee.newest
    mine = [each for each in newest.requests if each.seat == holder.name and not each.optional]
    if any(each.id in then for each in mine) or newest.standing.over:
        return False
    return then != set(requests_of(newest, newest.holder(holder.name) or holder))


def _too_late() -> PbemError:
    message = "It answers an earlier mail, and the game has moved on since."
    return PbemError("stale", message, "Always reply to the newest mail, which is now this one.")
