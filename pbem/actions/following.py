"""A player's machine follows a game: it pins the id, and keeps every turn that it meets."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pbem.actions.survey import Survey, forks
from pbem.documents.turn import Holder, Turn
from pbem.errors import PbemError
from pbem.protocol.game import Game, open_game
from pbem.rulesets import find_ruleset
from pbem.storage.archive import Archive, open_archive
from pbem.storage.folder import TURNS, Folder, number_in_name, turn_name
from pbem.storage.keyring import OwnKey, key_among
from pbem.storage.machine import Machine

_MOST_WARNINGS = 5
_TRUST = "pbem show --trust-folder"


class Follower:
    """One game as this machine knows it, which may be more than its folder still holds."""

    def __init__(self, machine: Machine, folder: Folder, game: Game, record: Archive) -> None:
        self.machine = machine
        self.folder = folder
        self.game = game
        self.record = record
        self.newest = game.first
        self.warnings: list[str] = []

    def seat_at(self, turn: Turn) -> tuple[Holder, OwnKey] | None:
        """The seat that one of the user's keys holds in that turn."""
        key = key_among(self.machine, self.game.id, [holder.key for holder in turn.seats])
        holder = key and turn.holder_of_key(key.line)
        if not (key and holder):
            return None
        if turn is self.newest:
            self.machine.home.use_key(self.game.id, key.path)
        return holder, key

    def learn(self, turn: Turn, file: bytes, *, trust: bool = False) -> None:
        """Keep a turn that the referee signed. One that forks the chain is kept as proof."""
        while rival := forks(self.record, turn):
            proof = self._keep_proof(turn, file, rival)
            if not trust:
                raise PbemError(
                    "fork",
                    f"The referee has signed two histories: turn {turn.number} does not fit the "
                    f"turn {rival.number} that you saw before. Both are kept in {proof}.",
                    f"Show them to the other players; `{_TRUST}` goes on with the folder's.",
                )
            self.record.forget_from(rival.number)
        self.record.add(turn, file)
        if turn.number >= self.newest.number or trust:
            self.newest = turn

    def catch_up(self, *, trust: bool = False) -> None:
        """Learn what is new in turns/. What the referee did not sign is passed over, aloud."""
        survey, faults = Survey(self.game, self.folder, self.record), []
        with self.record.together():
            for stranger in survey.strangers():
                if isinstance(stranger.turn, Turn):
                    self.learn(stranger.turn, stranger.file, trust=trust)
                    if number_in_name(stranger.name) in (None, stranger.turn.number):
                        survey.accept(stranger.name)
                elif not stranger.name.startswith("."):
                    faults.append((stranger.name, stranger.turn))
            survey.remember()
        number = self.record.newest_number() or 0
        if self.newest.number != number:
            self.newest = self.record.turn(number) or self.game.first
        for name, error in faults:
            if error.code == "upgrade" and name == turn_name(number + 1):
                raise error
        self.warnings = [
            f"{TURNS}/{name} is passed over. {error.message}" for name, error in faults
        ]
        del self.warnings[_MOST_WARNINGS:]
        if not survey.has_turn(number):
            self.warnings.append(
                f"Turn {number} is gone from the folder, but this machine kept it."
            )

    def _keep_proof(self, turn: Turn, file: bytes, rival: Turn) -> Path:
        for each, data in ((rival, self.record.file_of(rival.number) or b""), (turn, file)):
            path = self.machine.home.keep(self.game.id, _proof_name(each), data)
        return path.parent


@contextmanager
def following(machine: Machine, path: Path, *, trust: bool = False) -> Iterator[Follower]:
    """Open a game as a player or onlooker. With `trust`, the folder overrules what was known."""
    folder = Folder(path.resolve())
    game = _pinned_game(machine, folder, trust)
    with open_archive(machine.home.record(game.id)) as record:
        follower = Follower(machine, folder, game, record)
        follower.catch_up(trust=trust)
        machine.home.pin(folder.path, game.id)
        yield follower


def _pinned_game(machine: Machine, folder: Folder, trust: bool) -> Game:
    home = machine.home
    pinned = None if trust else home.pinned(folder.path)
    try:
        first, file = folder.first_turn()
        game = open_game(first, find_ruleset)
    except PbemError:
        known = _known_first_turn(machine, pinned) if folder.names(TURNS) else None
        if known is None:
            raise
        return open_game(known, find_ruleset)
    if pinned in (None, game.id):
        return game
    proof = home.keep(pinned or "", _proof_name(first), file)
    raise PbemError(
        "swapped-game",
        f"Turn 0 was swapped: this folder held game {(pinned or '')[:16]}, and now holds "
        f"{game.id[:16]}. The new turn is kept in {proof.parent}.",
        f"Ask the other players; if you put another game here yourself, run `{_TRUST}`.",
    )


def _known_first_turn(machine: Machine, game_id: str | None) -> Turn | None:
    if game_id is None or not machine.home.record(game_id).exists():
        return None
    with open_archive(machine.home.record(game_id)) as record:
        return record.turn(0)


def _proof_name(turn: Turn) -> str:
    return f"{turn.number:04d}-{turn.hash[:16]}.yaml"
