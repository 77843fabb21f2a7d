"""What has become of the moves that a device signed: pending, taken in, or refused, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from pbem.client.drafts import Draft
from pbem.client.history import History
from pbem.crypto.keys import PrivateKey
from pbem.documents.move import TALK, Move, NewKey, Seen
from pbem.documents.notice import Notice
from pbem.documents.signed import read_signed
from pbem.documents.turn import Turn
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.protocol.sealing import open_reason
from pbem.render.report import OwnMove

_OVERTAKEN = "It was not taken in before its request closed."
_OLD_KEY = "It is signed with a key, or under a name, that the seat no longer has. Make it again."
_MAX_SETTLED = 50
_GUEST_COUNTER_STEP = 1000
"""A guest's typed replies, which a device never sees, take the counters in between."""


class Sent(Model, frozen=True):
    """A move that this device signed, kept so that it can be sent again."""

    seat: Seat
    key: str
    request: str
    counter: int
    seen: int
    words: str
    file: bytes
    automatic: bool = False
    """The device made it by itself, so its player may not have looked at that turn."""

    def move(self) -> Move:
        return read_signed(self.file, "a move of yours", Move)


def as_sent(move: Move, key: str, words: str, *, automatic: bool = False) -> Sent:
    assert move.seat is not None
    file = move.file_bytes()
    return Sent(move.seat, key, move.request, move.counter, move.seen.turn, words, file, automatic)


class Outbox(Struct, frozen=True):
    newest: Turn
    history: History
    sent: Mapping[str, Sent]
    """By the hash of the move, in the order of signing."""
    notices: Callable[[Seat], Mapping[str, Notice]]
    """The referee's authentic notices to a seat, by the hash of the move."""
    waiting: Callable[[Seat, str], Iterable[Move]] = lambda seat, request: ()
    """A seat's authentic answers to a request that are on their way, from whichever device."""

    def pending(self) -> list[Sent]:
        """The last answer to each request that is still open, unless it can no longer count."""
        standing = {
            _slot(sent): sent
            for move_hash, sent in self.sent.items()
            if self._is_open(sent)
            and not self._has_old_key(sent)
            and move_hash not in self.notices(sent.seat)
        }
        return list(standing.values())

    def replaced_by(self, draft: Draft) -> Sent | None:
        """The pending move that a draft would stand in for."""
        if draft.move.request == TALK:
            return None
        return next((sent for sent in self.pending() if sent.request == draft.move.request), None)

    def answered(self) -> set[str]:
        """The ids of the requests that have a pending answer."""
        return {sent.request for sent in self.pending()}

    def next_counter(self, seat: Seat, request: str) -> int:
        """One that is above every counter that the seat is known to have used for the request."""
        holder = self.newest.holder(seat)
        counters = [each.counter for each in self.sent.values() if each.request == request]
        counters += [each.counter for each in self.waiting(seat, request)]
        last = max([holder.counter(request) if holder else 0, *counters])
        return last + (_GUEST_COUNTER_STEP if holder and holder.guest else 1)

    def forgettable(self) -> list[str]:
        """The hashes of moves that were settled long ago."""
        return [name for name, sent in self.sent.items() if not self._is_open(sent)][:-_MAX_SETTLED]

    def to_sign_again(self, key: str) -> list[Draft]:
        """Moves that this device's own change to `key` has overtaken, ready for that key.

        Each keeps its counter, so it overrules no later move. Naming the newest turn gives it a
        hash that the referee has not refused already.
        """
        stranded = [
            sent
            for sent in self._latest().values()
            if self._is_open(sent) and self._has_old_key(sent)
        ]
        drafts = []
        for sent in stranded:
            if sent.request != "key" and self._changed_key(sent, key) and not self._is_redone(sent):
                seen = Seen(self.newest.number, self.newest.hash)
                move = replace(sent.move(), seen=seen, signature=None, cosignature=None)
                drafts.append(Draft(move, sent.words, "", round=move.round))
        return drafts

    def own_moves(self, seat: Seat, unlock: Callable[[], PrivateKey]) -> list[OwnMove]:
        """What the seat should be told: refusals that are still news, then what is pending."""
        return [*self._refused(seat, unlock), *self._still_pending(seat)]

    def stranded(self) -> list[OwnMove]:
        """For someone whose key holds no seat any more: the moves that went with it."""
        return [
            OwnMove("refused", sent.words, code="old-key", reason=_OLD_KEY)
            for sent in self._latest().values()
            if self._is_open(sent) and self._has_old_key(sent)
        ]

    def _refused(self, seat: Seat, unlock: Callable[[], PrivateKey]) -> Iterator[OwnMove]:
        notices, looked = self.notices(seat), self._last_looked(seat)
        moved = self.history.last_move_of(seat, self.newest.number) or 0
        for move_hash, notice in notices.items():
            if move_hash not in self.sent and notice.turn >= moved:
                yield from _told_by(notice, None, unlock)
        others = set(self.newest.names) - {seat}
        for move_hash, sent in self._latest().items():
            if sent.seat in others or self.history.turn_of_move(move_hash):
                continue
            if self._is_open(sent) and self._has_old_key(sent):
                if not self._is_redone(sent):
                    yield OwnMove("refused", sent.words, code="old-key", reason=_OLD_KEY)
            elif move_hash in notices:
                if notices[move_hash].turn >= looked:
                    yield from _told_by(notices[move_hash], sent.words, unlock)
            elif self._was_overtaken(sent, looked):
                yield OwnMove("refused", sent.words, code="stale", reason=_OVERTAKEN)

    def _still_pending(self, seat: Seat) -> Iterator[OwnMove]:
        mine = [sent for sent in self.pending() if sent.seat == seat]
        for sent in mine:
            yield OwnMove("pending", sent.words, sent.request)
        requests = [each.id for each in self.newest.requests if each.seat == seat]
        requests += [
            each.request for each in self.newest.seats if each.name == seat and each.request
        ]
        for request in (*requests, *self.newest.topics(seat)):
            if all(sent.request != request for sent in mine) and any(
                move.hash not in self.notices(seat)
                and self.newest.is_open(seat, request, move.counter)
                for move in self.waiting(seat, request)
            ):
                yield OwnMove("pending", None, request)

    def _latest(self) -> dict[str, Sent]:
        """By hash, the moves that no later one has stood in for."""
        last = {_slot(sent): move_hash for move_hash, sent in self.sent.items()}
        return {move_hash: self.sent[move_hash] for move_hash in last.values()}

    def _is_open(self, sent: Sent, turn: Turn | None = None) -> bool:
        return (turn or self.newest).is_open(sent.seat, sent.request, sent.counter)

    def _has_old_key(self, sent: Sent) -> bool:
        holder = self.newest.holder(sent.seat)
        if holder is None:
            return True
        return holder.key != sent.key and not (holder.status == "invited" and sent.words == "join")

    def _is_redone(self, sent: Sent) -> bool:
        """Whether another device has made a move in its place, with the seat's present key."""
        return sent.request != TALK and any(self.waiting(sent.seat, sent.request))

    def _changed_key(self, sent: Sent, key: str) -> bool:
        """Whether a move of this device's took the seat from the key of `sent` to that one."""
        return any(
            isinstance(action := each.move().action, NewKey) and action.key == key
            for each in self.sent.values()
            if each.key == sent.key and each.words.lower().startswith("key")
        )

    def _last_looked(self, seat: Seat) -> int:
        """The newest turn at which the seat's player has made a move, here or elsewhere."""
        seen = [
            each.seen for each in self.sent.values() if each.seat == seat and not each.automatic
        ]
        if (move := self._last_move(seat)) and move.hash not in self.sent:
            seen.append(move.seen.turn)
        return max(seen, default=0)

    def _was_overtaken(self, sent: Sent, looked: int) -> bool:
        """Its request has closed without it, and its player has made no move since then."""
        if self._is_open(sent):
            return False
        if looked > sent.seen:
            then = self.history.turn(looked)
            if then is None or not self._is_open(sent, then):
                return False
        # With a turn missing, or known only by its hash, the move may be in it.
        since = self.history.happenings(sent.seen + 1, self.newest.number)
        if len(since) < self.newest.number - sent.seen:
            return False
        own = self._last_move(sent.seat)
        overruled = own and own.request == sent.request and own.counter > sent.counter
        return sent.request == TALK or not overruled

    def _last_move(self, seat: Seat) -> Move | None:
        number = self.history.last_move_of(seat, self.newest.number)
        turn = self.history.turn(number) if number else None
        return turn.move if turn else None


def _slot(sent: Sent) -> tuple[str, int]:
    """Of the moves that have the same slot, only the last counts. All talk counts."""
    return sent.request, sent.counter if sent.request == TALK else 0


def _told_by(notice: Notice, words: str | None, unlock: Callable[[], PrivateKey]) -> list[OwnMove]:
    key = unlock()
    try:
        reason = open_reason(notice.sealed, key)
    except PbemError:
        # It is sealed to the seat's earlier key.
        unread = "The reason was sent to your earlier key."
        return [OwnMove("refused", words, code="refused", reason=unread)] if words else []
    why = f"{reason.message} {reason.hint}".strip()
    return [OwnMove("refused", words, code=reason.code, reason=why)]
