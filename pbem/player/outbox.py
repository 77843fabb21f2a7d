"""A player's own moves that have not entered the chain: those still pending, and those refused."""

from collections.abc import Iterator
from contextlib import suppress

from pbem.documents.move import Move
from pbem.documents.notice import Notice, Reason
from pbem.documents.signed import read_signed
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.player.follower import Follower
from pbem.protocol.admission import authenticate
from pbem.protocol.chain import is_notice_of
from pbem.protocol.sealing import open_reason
from pbem.render.report import OwnMove
from pbem.storage.folder import MOVES, REFUSED, notice_prefix, request_prefix
from pbem.storage.keyring import OwnKey

_OVERTAKEN = "It was not taken in before its request closed."
_MAX_KEPT = 50


class Sent(Model, frozen=True):
    """A move that this machine signed, kept so that it can be sent again."""

    seat: Seat
    key: str
    request: str
    counter: int
    seen: int
    words: str
    file: bytes

    def move(self) -> Move:
        return read_signed(self.file, "a move of yours", Move)


def remember(follower: Follower, move: Move, key: OwnKey, words: str) -> None:
    assert move.seat is not None
    record, open_ids = follower.record, follower.newest.open_ids()
    sent = Sent(
        move.seat, key.line, move.request, move.counter, move.seen.turn, words, move.file_bytes()
    )
    earlier = record.notes("sent", Sent)
    done = [name for name, each in earlier.items() if each.request not in open_ids]
    with record.transaction():
        record.drop_notes("sent", done[:-_MAX_KEPT])
        record.set_note("sent", move.hash, sent)


def next_counter(follower: Follower, seat: Seat, request: str) -> int:
    sent = follower.record.notes("sent", Sent).values()
    counters = [each.counter for each in sent if each.request == request]
    counters += [move.counter for move in _in_folder(follower, seat, request)]
    return max(counters, default=0) + 1


def pending(follower: Follower) -> list[Sent]:
    """This machine's last answer to each request that is still open, unless it was refused."""
    open_ids, standing = follower.newest.open_ids(), {}
    for name, sent in follower.record.notes("sent", Sent).items():
        if sent.request in open_ids and name not in _notices(follower, sent.seat):
            holder = follower.newest.holder(sent.seat)
            if holder and (holder.key == sent.key or holder.status == "invited"):
                standing[sent.request] = sent
    return list(standing.values())


def own_moves(follower: Follower, seat: Seat, key: OwnKey) -> list[OwnMove]:
    """What the seat should be told: refusals since it last moved, then what is pending."""
    notices = _notices(follower, seat)
    return [*_refused(follower, seat, key, notices), *_still_pending(follower, seat, notices)]


def _refused(
    follower: Follower, seat: Seat, key: OwnKey, notices: dict[str, Notice]
) -> Iterator[OwnMove]:
    record = follower.record
    sent = {name: each for name, each in record.notes("sent", Sent).items() if each.seat == seat}
    last, moved = next(reversed(sent), None), record.last_move_of(seat, follower.newest.number)
    for name, notice in notices.items():
        is_old = notice.turn < (moved or 0) or (name in sent and name != last)
        if not is_old and (reason := _reason(follower, notice, key)):
            words = sent[name].words if name in sent else None
            why = f"{reason.message} {reason.hint}".strip()
            yield OwnMove("refused", words, code=reason.code, reason=why)
    if last and last not in notices and _was_overtaken(follower, last, sent[last]):
        yield OwnMove("refused", sent[last].words, code="stale", reason=_OVERTAKEN)


def _still_pending(follower: Follower, seat: Seat, notices: dict[str, Notice]) -> Iterator[OwnMove]:
    words = {each.request: each.words for each in pending(follower) if each.seat == seat}
    turn = follower.newest
    requests = [each.id for each in turn.requests if each.seat == seat]
    requests += [each.request for each in turn.seats if each.name == seat and each.request]
    for request in requests:
        from_elsewhere = (move.hash not in notices for move in _in_folder(follower, seat, request))
        if request in words or any(from_elsewhere):
            yield OwnMove("pending", words.get(request), request)


def _was_overtaken(follower: Follower, move_hash: str, sent: Sent) -> bool:
    record, newest = follower.record, follower.newest
    if sent.request in newest.open_ids() or record.turn_of_move(move_hash):
        return False
    # With a turn missing, the move may be in it; with a later move, this one is old news.
    unbroken = all(map(record.hash_of, range(sent.seen, newest.number)))
    return unbroken and (record.last_move_of(sent.seat, newest.number) or 0) <= sent.seen


def _in_folder(follower: Follower, seat: Seat, request: str) -> Iterator[Move]:
    """The seat's answers that wait in moves/, from whichever machine."""
    for name in follower.folder.names(MOVES):
        if name.startswith(request_prefix(request)):
            with suppress(PbemError):
                move = follower.folder.document(MOVES, name, Move)
                authenticate(follower.game, follower.newest, move)
                if (move.seat, move.request) == (seat, request):
                    yield move


def _notices(follower: Follower, seat: Seat) -> dict[str, Notice]:
    """The referee's notices to the seat, by the hash of the move."""
    game, notices = follower.game, {}
    for name in follower.folder.names(REFUSED):
        if name.startswith(notice_prefix(game, seat)):
            with suppress(PbemError):
                notice = follower.folder.document(REFUSED, name, Notice)
                if notice.seat == seat and is_notice_of(game, notice):
                    notices[notice.move] = notice
    return notices


def _reason(follower: Follower, notice: Notice, key: OwnKey) -> Reason | None:
    """None for a notice to the seat's earlier holder."""
    private = key.unlock(follower.machine)
    try:
        return open_reason(notice.sealed, private)
    except PbemError:
        return None
