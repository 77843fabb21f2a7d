"""The moves that wait for the referee: each enters the chain, is refused, replaced or held."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from pbem.documents.move import Move, OpenRound, RunQueue, UpdateRound
from pbem.errors import PbemError
from pbem.protocol.automatic import due_decision, queued_request
from pbem.protocol.moves import decision_move
from pbem.protocol.refusals import SealedRefusal
from pbem.referee.move_order import in_order, latest_first, rivalry
from pbem.referee.moves_folder import IncomingMove, set_aside
from pbem.referee.notices import Dropped, is_settled, note_dropped, replayed, settle
from pbem.referee.senders import check_sender
from pbem.referee.session import Referee, Refusal
from pbem.storage.folder import MOVES

MAX_ANSWERS = 10
"""Of the answers to one request, so many are tried; those with lower counters are replaced."""

# Any other code for a sealed move could tell the referee of a card or a rule.
_PUBLIC_CODES = ("bad-envelope", "wrong-envelope")
# The journal lacks a turn or a part of one, which must not be held against a move.
_JOURNAL_CODES = ("damaged", "missing-turn")


class Inbox:
    def __init__(self, referee: Referee, incoming: Iterable[IncomingMove]) -> None:
        self._referee = referee
        self._waiting: dict[str, IncomingMove] = {}
        """By the hash of the move."""
        self._dropped: list[Dropped] = []
        """Refused or replaced, and not yet in the journal."""
        self._done: list[IncomingMove] = []
        """Dealt with, and perhaps still in moves/."""
        self.stuck: PbemError | None = None
        """Why a turn that is due cannot be made. Until it can, every move waits."""
        for each in incoming:
            if self._is_genuine(each) and self._waiting.setdefault(each.move.hash, each) != each:
                self._done.append(each)
        answers = Counter[tuple[str | None, str]]()
        for move in sorted(self._moves(), key=latest_first):
            answers[rivalry(move)] += 1
            if answers[rivalry(move)] > MAX_ANSWERS:
                self._drop(move, None)

    def empty(self) -> None:
        """Take in every move that can count now. One that is on hold stays, in moves/ too."""
        self.stuck = None
        while self._make_next_turn():
            pass
        settle(self._referee, self._dropped)
        self._dropped.clear()
        self._tidy_folder()

    def _moves(self) -> list[Move]:
        return [each.move for each in self._waiting.values()]

    def _is_genuine(self, incoming: IncomingMove) -> bool:
        referee, move = self._referee, incoming.move
        if is_settled(referee.journal, move.hash):
            referee.refuse(incoming.source, replayed(referee.journal, move.hash))
            self._done.append(incoming)
            return False
        try:
            refusal = check_sender(referee, move)
        except PbemError as error:
            referee.refuse(incoming.source, error)
            if incoming.name:
                set_aside(referee, incoming.name)
            return False
        if refusal:
            # At once, so that whoever has stolen the old key cannot crowd out the seat's moves.
            self._waiting[move.hash] = incoming
            self._refuse(move, refusal)
        return refusal is None

    def _make_next_turn(self) -> bool:
        """A round to open or update, or a queue to run, comes before any move. False at the end."""
        referee = self._referee
        due = due_decision(referee.game, referee.newest)
        if due is None:
            return self._take_one(self._moves())
        request = isinstance(due, RunQueue) and queued_request(referee.game, referee.newest)
        # A move that the seat sent for the request itself comes before its queue.
        answers = [move for move in self._moves() if request and move.request == request.id]
        return self._take_one(answers) or self._make_due_turn(due)

    def _make_due_turn(self, due: OpenRound | UpdateRound | RunQueue) -> bool:
        referee, key = self._referee, self._referee.key
        move = decision_move(referee.game, referee.newest, due).signed_by(key)
        try:
            turn = referee.next_turn(move, key)
        except PbemError as error:
            if error.code in _JOURNAL_CODES:
                raise
            self.stuck = _stuck(due)
            return False
        referee.publish(turn, self._note_dropped)
        return True

    def _take_one(self, moves: list[Move]) -> bool:
        """Refuse moves, in order, until one is taken in. False if none is left to try."""
        referee = self._referee
        for move in in_order(referee.newest, moves):
            # Outside the `try`: a wrong passphrase is no fault of the move.
            key = referee.key
            try:
                turn = referee.next_turn(move, key)
            except PbemError as error:
                if error.code in _JOURNAL_CODES and not isinstance(error, SealedRefusal):
                    raise
                self._refuse(move, error)
                continue
            self._done.append(self._waiting.pop(move.hash))
            for rival in self._moves():
                if rivalry(rival) == rivalry(move):
                    self._drop(rival, None)
            referee.publish(turn, self._note_dropped)
            return True
        return False

    def _note_dropped(self) -> None:
        note_dropped(self._referee, self._dropped)
        self._dropped.clear()

    def _refuse(self, move: Move, error: PbemError) -> None:
        if error.code in ("bad-signature", "unknown-seat"):
            # The move was genuine when it came, so the seat's key has changed during this run.
            try:
                error = check_sender(self._referee, move) or error
            except PbemError as reason:
                error = reason
        code, message = error.code, error.message
        if isinstance(error, SealedRefusal) and code not in _PUBLIC_CODES:
            code, message = (
                "illegal-move",
                f"The move is not legal; a notice tells {move.seat} why.",
            )
        source = self._waiting[move.hash].source
        self._referee.refused.append(Refusal(source, code, f"From {move.seat}: {message}"))
        self._drop(move, error)

    def _drop(self, move: Move, error: PbemError | None) -> None:
        self._done.append(self._waiting.pop(move.hash))
        self._dropped.append(Dropped(move, error))

    def _tidy_folder(self) -> None:
        folder = self._referee.folder
        for move_hash, each in self._waiting.items():
            name = each.name or folder.write_move(each.move).name
            self._waiting[move_hash] = IncomingMove(each.move, each.source, name)
        held = {each.name for each in self._waiting.values()}
        for each in self._done:
            if each.name and each.name not in held:
                # If it cannot be removed, the journal knows it next time.
                with suppress(PbemError):
                    folder.remove(MOVES, each.name)
        self._done.clear()


def _stuck(due: OpenRound | UpdateRound | RunQueue) -> PbemError:
    """It leaves out the fault's own words, which could tell of a queue or a hand."""
    what = "The next round cannot be opened"
    if isinstance(due, RunQueue):
        what = f"{due.seat}'s queue cannot be run"
    elif isinstance(due, UpdateRound):
        what = f"Round {due.round} cannot be updated"
    message = f"{what}, which is a fault in pbem. All other moves and deadlines wait."
    hint = "Upgrade pbem and report it, or use `pbem end`."
    if isinstance(due, RunQueue):
        hint = f"A move of {due.seat}'s own gets past it. {hint}"
    return PbemError("unplayable", message, hint)
