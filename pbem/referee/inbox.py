"""Emptying moves/: which move goes in first, and what becomes of those that do not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from pbem.documents.move import Move, NewKey
from pbem.documents.signed import read_signed
from pbem.documents.turn import Turn
from pbem.errors import PbemError
from pbem.protocol.admission import authenticate
from pbem.protocol.chain import bears_signature
from pbem.protocol.step import SealedRefusal
from pbem.referee.notices import Dropped, is_settled, note_dropped, replayed, settle
from pbem.referee.session import Referee, Refusal
from pbem.storage.folder import MOVES, source_name

MAX_ANSWERS = 10
"""Of the answers to one request, so many are tried; those with lower counters are replaced."""

# Any other code for a sealed move could tell the referee of a card or a rule.
_TELLING_NOTHING = ("bad-envelope", "wrong-envelope")


class IncomingMove(Struct, frozen=True):
    """A move as it reached the referee: as `name` in moves/, or else from somewhere outside."""

    move: Move
    source: str
    name: str | None = None


def empty_inbox(referee: Referee, handed_in: Sequence[IncomingMove] = ()) -> None:
    """Take in or refuse every move. One that is on hold, too new or unreadable stays."""
    _Inbox(referee).empty(handed_in)


class _Inbox:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.dropped: list[Dropped] = []
        self.done: list[IncomingMove] = []

    def empty(self, handed_in: Sequence[IncomingMove]) -> None:
        self.referee.open_due_round()
        waiting: dict[str, IncomingMove] = {}
        for letter in (*handed_in, *self.read_folder()):
            if self.is_genuine(letter) and waiting.setdefault(letter.move.hash, letter) != letter:
                self.done.append(letter)
        answers = Counter[tuple[str | None, str]]()
        for letter in sorted(waiting.values(), key=_latest_first):
            answers[_asked(letter)] += 1
            if answers[_asked(letter)] > MAX_ANSWERS:
                self.replace(waiting.pop(letter.move.hash))
        while self.take_one(waiting):
            self.referee.open_due_round()
        settle(self.referee, self.dropped)
        folder = self.referee.folder
        held = {each.name or folder.write_move(each.move).name for each in waiting.values()}
        for letter in self.done:
            if letter.name and letter.name not in held:
                # If it cannot be removed, the journal knows it next time.
                with suppress(PbemError):
                    folder.remove(MOVES, letter.name)

    def read_folder(self) -> Iterator[IncomingMove]:
        folder = self.referee.folder
        for name in folder.names(MOVES):
            source, file = str(folder.path / source_name(MOVES, name)), b""
            try:
                file = folder.read(MOVES, name, Move.MAX_BYTES)
                yield IncomingMove(read_signed(file, source_name(MOVES, name), Move), source, name)
            except PbemError as error:
                if self.may_be_good(file, error):
                    self.throw_out(source, None, error)
                else:
                    yield from self.unwrap(source, name, error)

    def unwrap(self, source: str, name: str, error: PbemError) -> list[IncomingMove]:
        """A file that is no move may be a block or a saved mail, and hold some."""
        from pbem.mail.intake import unwrapped

        letters = unwrapped(self.referee, name, source)
        if letters is None:
            self.throw_out(source, name, error)
        elif name not in (letter.name for letter in letters):
            self.set_aside(name)
        return letters or []

    def may_be_good(self, file: bytes, error: PbemError) -> bool:
        """A file that could not be opened, or a player's from a newer pbem, waits for a cure."""
        keys = (holder.key for holder in self.referee.newest.seats)
        if error.code == "upgrade":
            return bears_signature(self.referee.game, file, Move, keys)
        return error.code == "file-error"

    def throw_out(self, source: str, name: str | None, error: PbemError) -> None:
        """What is not truly a player's earns no notice, and is not read again."""
        referee = self.referee
        advice = " Upgrade pbem." if error.code == "upgrade" else ""
        referee.refused.append(Refusal(source, error.code, error.message + advice))
        if name:
            self.set_aside(name)

    def set_aside(self, name: str) -> None:
        referee = self.referee
        # Junk that cannot be moved must not hold up the good moves behind it.
        with suppress(PbemError):
            referee.machine.home.set_aside(referee.game.id, referee.folder.path / MOVES / name)

    def is_genuine(self, letter: IncomingMove) -> bool:
        referee, move = self.referee, letter.move
        if is_settled(referee.journal, move.hash):
            error = replayed(referee.journal, move.hash)
            referee.refused.append(Refusal(letter.source, error.code, error.message))
            self.done.append(letter)
            return False
        try:
            authenticate(referee.game, referee.newest, move)
            if move.seat is None:
                raise PbemError("bad-move", "A decision of the referee's does not come by post.")
        except PbemError as forgery:
            self.throw_out(letter.source, letter.name, forgery)
            return False
        return True

    def take_one(self, waiting: dict[str, IncomingMove]) -> bool:
        """Refuse moves, in order, until one is taken in. False if none is left to try."""
        referee = self.referee
        for letter in _in_order(referee.newest, list(waiting.values())):
            key = referee.key
            self.done.append(waiting.pop(letter.move.hash))
            try:
                turn = referee.next_turn(letter.move, key)
            except PbemError as error:
                self.refuse(letter, error)
                continue
            for rival in [each for each in waiting.values() if _asked(each) == _asked(letter)]:
                self.replace(waiting.pop(rival.move.hash))
            referee.publish(turn, lambda: note_dropped(referee, self.dropped))
            self.dropped.clear()
            return True
        return False

    def replace(self, letter: IncomingMove) -> None:
        self.dropped.append(Dropped(letter.move, None))
        self.done.append(letter)

    def refuse(self, letter: IncomingMove, error: PbemError) -> None:
        seat = letter.move.seat
        code, message = error.code, f"From {seat}: {error.message}"
        if isinstance(error, SealedRefusal) and code not in _TELLING_NOTHING:
            code = "illegal-move"
            message = f"From {seat}: The move is not legal; a notice tells {seat} why."
        self.referee.refused.append(Refusal(letter.source, code, message))
        self.dropped.append(Dropped(letter.move, error))


def _asked(letter: IncomingMove) -> tuple[str | None, str]:
    return letter.move.seat, letter.move.request


def _latest_first(letter: IncomingMove) -> tuple[int, str]:
    return -letter.move.counter, letter.move.hash


def _in_order(turn: Turn, letters: Sequence[IncomingMove]) -> list[IncomingMove]:
    """Optional answers first, in seat order; of two answers to one request, the higher counter.

    A change of key comes last, or it would void the seat's other moves that are waiting.
    """
    held = {request.id for request in turn.requests if request.on_hold}
    awaited = {request.id for request in turn.requests if request.awaited}
    seats = {holder.name: place for place, holder in enumerate(turn.seats)}
    ready = [letter for letter in letters if letter.move.request not in held]
    ready.sort(key=_latest_first)
    ranks: dict[tuple[str | None, str], tuple[bool, bool, int]] = {}
    for letter in ready:
        move = letter.move
        rank = isinstance(move.action, NewKey), move.request in awaited, seats[move.seat or ""]
        ranks.setdefault(_asked(letter), rank)
    return sorted(ready, key=lambda letter: ranks[_asked(letter)])
