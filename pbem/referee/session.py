"""The referee at work on one game, with its journal locked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from pbem.crypto.keys import PrivateKey
from pbem.documents.move import Decision, Move
from pbem.documents.signed import read_signed
from pbem.documents.turn import Turn
from pbem.engine.model import Model, Seat
from pbem.errors import PbemError
from pbem.protocol import secrets
from pbem.protocol.chain import check_seen
from pbem.protocol.game import Game, open_game
from pbem.protocol.moves import decision_move
from pbem.protocol.rounds import round_of, still_needed
from pbem.protocol.soundness import NONSENSE
from pbem.protocol.step import step
from pbem.referee.clock import check_clock
from pbem.referee.folder_repair import FolderRepair
from pbem.rulesets import find_ruleset
from pbem.storage.archive import Archive, open_archive
from pbem.storage.folder import TURNS, Folder, turn_name
from pbem.storage.keyring import OwnKey, key_among
from pbem.storage.machine import Machine


class Refusal(Model, frozen=True):
    """A file that was not taken in. The message tells nothing that was sealed."""

    file: str
    code: str
    message: str


class Referee:
    """Signs turns. Its four lists tell what it has done and noticed since it was opened."""

    def __init__(
        self, machine: Machine, folder: Folder, game: Game, journal: Archive, key: OwnKey
    ) -> None:
        self.machine = machine
        self.folder = folder
        self.game = game
        self.journal = journal
        self._key = key
        self.newest = game.first
        self.written: list[Turn] = []
        self.refused: list[Refusal] = []
        self.repairs: list[str] = []
        self.notes: list[str] = []
        self._needed: dict[int, Turn] = {}
        """The earlier turns that steps ask for, so that a lap reads each only once."""

    @property
    def key(self) -> PrivateKey:
        return self._key.unlock(self.machine)

    def now(self) -> datetime:
        """The referee's time, which never goes back."""
        return max(self.machine.now(), self.newest.time)

    def round_secret(self, number: int) -> bytes:
        return secrets.round_secret(self.key, self.game.settings.nonce, number)

    def find_turn(self, number: int) -> Turn | None:
        if number not in self._needed and (turn := self.journal.turn(number)):
            self._needed[number] = turn
        return self._needed.get(number)

    def refuse(self, source: str, error: PbemError) -> None:
        """Report a file that is not taken in. The error must tell nothing that was sealed."""
        message = f"{error.message} Upgrade pbem." if error.code == "upgrade" else error.message
        self.refused.append(Refusal(source, error.code, message))

    def restore_folder(self, *, adopt: bool = False) -> None:
        """Undo whatever others have done to the chain's files."""
        repair = FolderRepair(
            self.game, self.folder, self.journal, self.machine.home, self.round_secret
        )
        self.repairs += repair.restore(adopt=adopt)
        self._needed.clear()
        self.newest = self.journal.turn(self.journal.newest_number() or 0) or self.game.first

    def next_turn(self, move: Move, key: PrivateKey) -> Turn:
        """The signed turn that a move leads to. It writes nothing; every error is a refusal."""
        self._check_seen(move)
        number = round_of(self.game, self.newest, move)
        secret = self.round_secret(number) if number else None
        try:
            turn = step(self.game, self.newest, move, secret, self.now(), self.find_turn).turn
            turn = turn.signed_by(key)
        except NONSENSE:
            # What the exception says may be secret, and one move must not stop every later run.
            raise _unplayable("The rules failed on the move") from None
        with suppress(PbemError):
            if read_signed(turn.file_bytes(), "", Turn).tree == turn.tree:
                return turn
        raise _unplayable("The move makes a turn that could not be read back")

    def _check_seen(self, move: Move) -> None:
        number, newest = move.seen.turn, self.newest
        known = newest.previous if number == newest.number - 1 else self.journal.hash_of(number)
        if known is None and 0 <= number < newest.number:
            message = f"The move was made after turn {number}, which the referee no longer has."
            raise PbemError("stale", message, "Make it again, from the newest turn.")
        check_seen(move, known)

    def publish(self, turn: Turn, take_notes: Callable[[], None] = lambda: None) -> None:
        """The journal first: what is there has happened, and the folder can be made from it.

        What `take_notes` writes to the journal is there if and only if the turn is.
        """
        check_clock(self.machine, self.game, self.newest)
        file = turn.file_bytes()
        with self.journal.transaction():
            self.journal.add(turn, file)
            self.newest = turn
            take_notes()
        self._needed = still_needed(self._needed, turn)
        self.written.append(turn)
        self.folder.write_turn(turn.number, file)

    def decide(
        self,
        decision: Decision,
        say: str | None = None,
        take_notes: Callable[[], None] = lambda: None,
    ) -> None:
        move = replace(decision_move(self.game, self.newest, decision), say=say)
        self.publish(self.next_turn(move.signed_by(self.key), self.key), take_notes)

    def invitation_code(self, seat: Seat) -> str | None:
        """The code that opens a seat now, if it waits for one."""
        holder = self.newest.holder(seat)
        if holder is None or holder.status != "invited":
            return None
        for number in range(self.newest.number, -1, -1):
            code = secrets.invitation_code(self.key, self.game.settings.nonce, seat, number)
            if secrets.invitation_key(code).public.line == holder.key:
                return code
        return None


def is_referee(machine: Machine, path: Path) -> bool:
    """Whether this machine keeps the journal of the game in that folder."""
    game_id = machine.home.pinned(path)
    if game_id is None:
        with suppress(PbemError):
            game_id = Folder(path).first_turn().hash
    return game_id is not None and machine.home.journal(game_id).exists()


@contextmanager
def refereeing(machine: Machine, path: Path, *, adopt: bool = False) -> Iterator[Referee]:
    """Lock the game's journal and put its folder right. Another run waits until this one ends."""
    folder, home = Folder(path.resolve()), machine.home
    game_id = None if adopt else home.pinned(folder.path)
    if game_id is None or not home.journal(game_id).exists():
        game = open_game(folder.first_turn(), find_ruleset)
        _referee_key(machine, game)
        game_id = game.id
        if not (adopt or home.journal(game_id).exists()):
            raise _needs_adopt()
    with open_archive(home.journal(game_id), exclusive=True) as journal:
        first = journal.turn(0)
        if first is None and not adopt:
            raise _needs_adopt()
        game = open_game(first or folder.first_turn(), find_ruleset)
        key = _referee_key(machine, game)
        _check_not_another_of_mine(game, folder, journal)
        referee = Referee(machine, folder, game, journal, key)
        referee.restore_folder(adopt=adopt)
        home.pin(folder.path, game.id)
        home.use_key(game.id, key.path)
        yield referee


def _referee_key(machine: Machine, game: Game) -> OwnKey:
    key = key_among(machine, game.id, [game.settings.referee])
    if key is None:
        raise PbemError(
            "not-referee",
            f"Only the referee can do that, with the key {game.referee.fingerprint}.",
            "If that is you, name the key with --key FILE.",
        )
    return key


def _unplayable(reason: str) -> PbemError:
    message = f"{reason}, which is a fault in pbem."
    return PbemError("unplayable", message, "Make another move, and please report this one.")


def _needs_adopt() -> PbemError:
    return PbemError(
        "needs-adopt",
        "This machine has no journal of this game, and cannot tell whether the folder is whole.",
        "Make sure that it has the newest turn, then run `pbem advance --adopt`.",
    )


def _check_not_another_of_mine(game: Game, folder: Folder, journal: Archive) -> None:
    """A host who moves one of their games to where another was must not have it overwritten."""
    try:
        if folder.read(TURNS, turn_name(0), Turn.MAX_BYTES) == journal.file_of(0):
            return
        first = folder.first_turn()
        last = folder.document(TURNS, folder.names(TURNS)[-1], Turn)
    except PbemError:
        return
    whole = (last.game or last.hash) == first.hash != game.id
    if whole and first.is_signed_by(game.settings.referee):
        raise PbemError(
            "swapped-game",
            f"This folder held your game {game.id[:16]}, and now holds {first.hash[:16]}.",
            f"Run `pbem advance --adopt` to go on with it, or empty {TURNS}/ for the other.",
        )
