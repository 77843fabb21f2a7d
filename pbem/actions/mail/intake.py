"""The referee takes the moves and the guests' replies out of mails, files and pasted text."""

from collections.abc import Iterable
from hashlib import sha256

from pbem.actions.inbox import Letter
from pbem.actions.mail.guests import Reply, is_dealt_with, reply_in, take_reply
from pbem.actions.notices import is_settled, replayed
from pbem.actions.referee import Referee, Refusal
from pbem.documents.move import Move
from pbem.errors import PbemError
from pbem.protocol.admission import authenticate
from pbem.storage.folder import MOVES
from pbem.transport.mail.finding import parcels_in
from pbem.transport.mail.marks import tag_of, tags_in
from pbem.transport.mail.parcel import Parcel

_MOST_IN_FOLDER = 4 * 1024 * 1024


def take_in(referee: Referee, parcels: Iterable[Parcel]) -> list[Letter]:
    """Put every good move in moves/. What is refused is added to the referee's `refused`."""
    letters: list[Letter] = []
    replies: list[Reply] = []
    for parcel in parcels:
        moves = [each.document for each in parcel.found if isinstance(each.document, Move)]
        ours = [move for move in moves if move.game == referee.game.id]
        fresh = [move for move in ours if not is_settled(referee.journal, move.hash)]
        letters += _from_moves(referee, parcel, fresh)
        reply = reply_in(referee, parcel)
        if parcel.mails and parcel.mails[0].failure:
            _report_failure(referee, parcel)
        elif reply:
            replies.append(reply)
        elif not fresh and (error := _why_useless(referee, parcel, ours or moves)):
            referee.refused.append(Refusal(parcel.source, error.code, str(error)))
    for reply in replies:
        if not is_dealt_with(referee, reply):
            letters += filter(None, [take_reply(referee, reply)])
        elif not reply.in_mailbox:
            message = f"This reply for {reply.seat} was read already."
            referee.refused.append(Refusal(reply.source, "replayed", message))
    return letters


def unwrapped(referee: Referee, name: str, source: str) -> list[Letter] | None:
    """The moves in a block or a saved mail that lies in moves/; None if it is no such thing."""
    try:
        parcels = list(parcels_in(referee.folder.read(MOVES, name, _MOST_IN_FOLDER), source))
    except PbemError:
        return None
    for parcel in parcels:
        cause = parcel.fault_for("move")
        named = cause and cause.code in ("cut-block", "winmail")
        moves = any(isinstance(each.document, Move) for each in parcel.found)
        if moves or named or reply_in(referee, parcel):
            return take_in(referee, parcels)
    return None


def _from_moves(referee: Referee, parcel: Parcel, moves: list[Move]) -> list[Letter]:
    """Beside a move that can count, one whose request has closed is only a quote."""
    open_ids, letters = referee.newest.open_ids(), []
    for move in [move for move in moves if move.request in open_ids] or moves:
        try:
            authenticate(referee.game, referee.newest, move)
        except PbemError as error:
            referee.refused.append(Refusal(parcel.source, error.code, error.message))
            continue
        if parcel.mails and parcel.mails[0].returned:
            referee.journal.set_note("unanswered", move.hash, True)
        letters.append(Letter(move, parcel.source, referee.folder.write_move(move).name))
    return letters


def _why_useless(referee: Referee, parcel: Parcel, moves: list[Move]) -> PbemError | None:
    """None where that is no news: a mailbox holds old moves, and all kinds of other mail."""
    fault = parcel.fault_for("move")
    if parcel.in_mailbox:
        return fault if fault and tag_of(referee.game.id) in tags_in(parcel) else None
    if fault:
        return fault
    if moves and moves[0].game != referee.game.id:
        return PbemError("wrong-game", "The move is for another game.")
    if moves:
        return replayed(referee.journal, moves[0].hash)
    if parcel.found or parcel.faults:
        message = f"{parcel.source} holds what a referee sends out, and no move."
        return PbemError("wrong-file", message, "Players take that in with `pbem receive`.")
    if parcel.mails and parcel.mails[0].automatic:
        return PbemError("automatic", f"{parcel.source} was sent by a program, and holds no move.")
    guests = any(holder.guest for holder in referee.newest.seats)
    nor_reply = ", and no guest's reply with its code" * guests
    message = f"{parcel.source} holds no move{nor_reply}."
    return PbemError("wrong-file", message, "Check that it is the right file, and whole.")


def _report_failure(referee: Referee, parcel: Parcel) -> None:
    bounce = parcel.mails[0]
    digest = sha256(f"{bounce.message_id} {bounce.text}".encode()).hexdigest()
    if tag_of(referee.game.id) not in tags_in(parcel) or referee.journal.note(
        "reply", digest, bool
    ):
        return
    referee.journal.set_note("reply", digest, True)
    text = bounce.text.lower()
    seats = [each for each in referee.newest.seats if each.email and each.email.lower() in text]
    whom = f" to {seats[0].name} <{seats[0].email}>" if len(seats) == 1 else ""
    referee.repairs.append(
        f"A mail{whom} came back undelivered. `pbem mail resend SEAT` sends the game again, and "
        "`pbem replace` mends an address."
    )
